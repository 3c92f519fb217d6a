//! The net's shape, which the trainer shares.

/// A convolution without padding. All but the last are followed by a rectifier.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The side of the square that it takes.
    pub side: usize,
    /// Channels in.
    pub inputs: usize,
    /// Channels out, a multiple of 8.
    pub outputs: usize,
    /// The side of the square that each output sees.
    pub window: usize,
    /// The step between windows. This and `window`, times `inputs`, are even.
    pub stride: usize,
}

impl Shape {
    /// The side of the square that it gives.
    pub const fn output_side(self) -> usize {
        (self.side - self.window) / self.stride + 1
    }

    /// The values in a window, which are ordered by row, then column, then channel.
    pub const fn taps(self) -> usize {
        self.window * self.window * self.inputs
    }

    /// Where each row of the window at `position` starts in the input.
    pub fn window_rows(self, position: usize) -> impl Iterator<Item = usize> {
        let (row, column) = (position / self.output_side(), position % self.output_side());
        let first = (row * self.side + column) * self.stride;
        (0..self.window).map(move |down| (first + down * self.side) * self.inputs)
    }
}

/// From a patch to its scores.
pub const LAYERS: [Shape; 6] = [
    Shape { side: 32, inputs: 1, outputs: 16, window: 6, stride: 2 },
    Shape { side: 14, inputs: 16, outputs: 24, window: 3, stride: 1 },
    Shape { side: 12, inputs: 24, outputs: 32, window: 4, stride: 2 },
    Shape { side: 5, inputs: 32, outputs: 48, window: 3, stride: 1 },
    Shape { side: 3, inputs: 48, outputs: 80, window: 3, stride: 1 },
    Shape { side: 1, inputs: 80, outputs: SCORES, window: 1, stride: 1 },
];

/// The class of a cell with no digit, though it may have pencil marks. Digit `d` is class `d`.
pub const BLANK: usize = 0;
/// The class of letters, longer numbers and scribbles.
pub const OTHER: usize = 10;
/// A digit that lies `q` quarters of a turn clockwise is class `OTHER + q`.
pub const CLASSES: usize = 14;
/// The share of the digits in training that lie each of the three wrong ways.
pub const TURNED_SHARE: f32 = 0.04;
/// After the classes' scores, the log of the odds that a digit is handwritten.
pub const HANDWRITTEN: usize = CLASSES;
/// The last score is spare.
pub const SCORES: usize = 16;
