//! What entropic and modular lines share.

use crate::variants::solver::Model;

/// Any `period` cells in a row are of different classes, as are all those of a shorter line.
/// There are at most `period` classes, so they come round again in the same order.
pub(super) fn cycle(model: &mut Model, cells: &[usize], period: usize, class: impl Fn(u32) -> u32) {
    let apart = |distance| cells.iter().zip(cells.iter().skip(distance)).map(|(&a, &b)| [a, b]);
    let window = &cells[..period.min(cells.len())];
    if window.len() > model.geometry().size {
        return model.differ(window);
    }
    model.relate((1..window.len()).flat_map(apart), |a, b| class(a) != class(b));
    model.relate(apart(period), |a, b| class(a) == class(b));
}
