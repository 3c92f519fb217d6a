//! Where a collection can be cut, so that workers read its parts as they would read the whole.

use super::programs::is_full;

/// The start of a line in `window` that needs nothing from the lines before it: the third in a row
/// that each hold a puzzle of their own. `window` may start and end in the middle of a line.
pub(crate) fn first_cut(window: &[u8]) -> Option<usize> {
    let (mut start, mut streak) = (0, 0);
    for line in window.split_inclusive(|&byte| byte == b'\n') {
        if start > 0 && line.ends_with(b"\n") && !line.trim_ascii().is_empty() {
            streak = if stands_alone(line) { streak + 1 } else { 0 };
            if streak == 3 {
                return Some(start);
            }
        }
        start += line.len();
    }
    None
}

/// A comment, half of a UTF-16 line and a solution all read differently in their place.
fn stands_alone(line: &[u8]) -> bool {
    !matches!(line.trim_ascii(), [b'#' | b'/', ..])
        && !line.contains(&0)
        && super::read_one(line).is_ok_and(|p| !is_full(&p.clues) && !p.has_marks())
}
