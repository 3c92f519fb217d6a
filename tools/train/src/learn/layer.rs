//! A convolution as one product of matrices: each window of the input is copied out as a row.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView1, ArrayView2, ArrayViewMut1, ArrayViewMut2, Axis};
use ninequeens::photo::training::Shape;

/// A row for each position in each patch, and a column for each channel.
pub type Values = Array2<f32>;

pub struct Layer<'a> {
    pub shape: Shape,
    /// A row of taps for each output, and then the biases.
    pub weights: &'a [f32],
}

pub fn weight_count(shape: Shape) -> usize {
    shape.outputs * (shape.taps() + 1)
}

impl Layer<'_> {
    pub fn kernels(&self) -> ArrayView2<'_, f32> {
        let size = (self.shape.outputs, self.shape.taps());
        ArrayView2::from_shape(size, self.weights).expect("the weights fill the shape")
    }

    pub fn biases(&self) -> &[f32] {
        &self.weights[self.shape.outputs * self.shape.taps()..]
    }

    pub fn windows(&self, input: &Values) -> Values {
        let input = input.as_slice().expect("rows are in order");
        let rows = input.len() / self.patch_length() * self.shape.output_side().pow(2);
        let mut windows = Vec::with_capacity(rows * self.shape.taps());
        let starts = self.starts();
        for patch in input.chunks_exact(self.patch_length()) {
            for &start in &starts {
                windows.extend_from_slice(&patch[start..start + self.run_length()]);
            }
        }
        Values::from_shape_vec((rows, self.shape.taps()), windows).expect("each window is a row")
    }

    pub fn forward(&self, windows: &Values) -> Values {
        let mut output = Values::zeros((windows.nrows(), self.shape.outputs));
        general_mat_mul(1.0, windows, &self.kernels().t(), 0.0, &mut output);
        output + ArrayView1::from(self.biases())
    }

    /// From the loss's slope at each output, writes its slope at each weight.
    pub fn blame_weights(&self, windows: &Values, slopes: &Values, gradient: &mut [f32]) {
        let (kernels, biases) = gradient.split_at_mut(self.kernels().len());
        let mut kernels =
            ArrayViewMut2::from_shape(self.kernels().dim(), kernels).expect("alike in shape");
        general_mat_mul(1.0, &slopes.t(), windows, 0.0, &mut kernels);
        ArrayViewMut1::from(biases).assign(&slopes.sum_axis(Axis(0)));
    }

    /// From the loss's slope at each output, gives its slope at each input.
    pub fn blame_inputs(&self, slopes: &Values) -> Values {
        let mut windows = Values::zeros((slopes.nrows(), self.shape.taps()));
        general_mat_mul(1.0, slopes, &self.kernels(), 0.0, &mut windows);
        let mut runs =
            windows.as_slice().expect("rows are in order").chunks_exact(self.run_length());
        let patches = slopes.nrows() / self.shape.output_side().pow(2);
        let mut inputs = vec![0.0; patches * self.patch_length()];
        let starts = self.starts();
        for patch in inputs.chunks_exact_mut(self.patch_length()) {
            for (&start, run) in starts.iter().zip(&mut runs) {
                patch[start..].iter_mut().zip(run).for_each(|(input, slope)| *input += slope);
            }
        }
        let size = (patches * self.shape.side.pow(2), self.shape.inputs);
        Values::from_shape_vec(size, inputs).expect("each position is a row")
    }

    fn patch_length(&self) -> usize {
        self.shape.side.pow(2) * self.shape.inputs
    }

    fn run_length(&self) -> usize {
        self.shape.window * self.shape.inputs
    }

    /// Where each row of each window starts in a patch.
    fn starts(&self) -> Vec<usize> {
        (0..self.shape.output_side().pow(2)).flat_map(|at| self.shape.window_rows(at)).collect()
    }
}
