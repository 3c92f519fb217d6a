//! Digits as characters: `.` for an empty cell, 1 to 9, and then A for 10.

pub(crate) fn write(digits: &[u8]) -> String {
    let symbol = |&digit: &u8| match digit {
        0 => '.',
        1..=9 => char::from(b'0' + digit),
        _ => char::from(b'A' + digit - 10),
    };
    digits.iter().map(symbol).collect()
}

/// In a grid with letters, a 0 may well be a digit, so only smaller grids take it for a blank.
pub(crate) fn read(text: &str, size: usize) -> Option<Vec<u8>> {
    let digit = |symbol: char| match symbol {
        '.' => Some(0),
        '0' if size > 9 => None,
        _ => symbol.to_digit(36).map(|digit| digit as u8),
    };
    text.chars().map(digit).collect()
}
