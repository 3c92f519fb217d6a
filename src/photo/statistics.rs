//! Summaries that a few wild values don't disturb.

/// The value that `share` of the others are below, or 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    sort(&mut values);
    values.get((share * values.len() as f32) as usize).copied().unwrap_or(0.0)
}

pub(super) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// One copy of the sort serves every caller.
pub(super) fn sort(values: &mut [f32]) {
    values.sort_unstable_by(f32::total_cmp);
}
