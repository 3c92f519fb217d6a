//! The shapes that a grid may have. Links and the board know of them even without the variants.

/// The sides that a grid may have.
pub const SIZES: std::ops::RangeInclusive<usize> = 4..=25;

/// What holds each digit once, besides the rows and the columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Regions {
    /// Boxes, as high as the largest divisor of the size up to its square root. A prime size has none.
    Boxes,
    /// Nothing: the grid is a Latin square.
    None,
    /// Each cell's region, from 0.
    Custom(Vec<u8>),
}
