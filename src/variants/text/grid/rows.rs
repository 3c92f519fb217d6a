//! From lines of text to rows of symbols, without their frames, separators and brackets.

use super::alphabet::Symbol;
use super::side_of;
use crate::sudoku::text::{INVISIBLE, fold};
use crate::variants::SIZES;

pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Symbol>,
    ends_in_separator: bool,
    /// It has nothing but separators.
    is_void: bool,
}

impl Row {
    fn new(line: usize, text: &str, cells: Vec<Symbol>) -> Self {
        let (text, separators) = (text.trim_matches(' '), [',', ';', '\t']);
        let is_void = text.trim_matches(separators).is_empty();
        Self { line, cells, ends_in_separator: text.ends_with(separators), is_void }
    }
}

const BLANKS: [char; 6] = ['.', '-', '_', '*', '?', '•'];
const BLANK_WORDS: [&str; 7] = ["", "None", "null", "nil", "NaN", "NA", "-1"];

/// The rows, in runs that no words interrupt. Blank lines and borders are passed over.
pub(super) fn runs(text: &str) -> Vec<Vec<Row>> {
    let lines: Vec<String> = text.lines().map(cleaned).collect();
    // A line of dashes is a border, unless dashes are this text's empty cells.
    let has_dashes_as_cells = lines.iter().any(|line| {
        let cells = line.chars().filter(|c| c.is_ascii_digit() || *c == '-');
        line.matches('-').count() > 2
            && cells.count() > line.matches('-').count()
            && !line.contains("-1,")
    });
    let mut runs = vec![Vec::new()];
    for (line, text) in (1..).zip(&lines) {
        // In source code, the innermost brackets are rows, and what leads up to them is not.
        let pieces =
            text.split([']', '}']).map(|piece| piece.rsplit(['[', '{']).next().unwrap_or(piece));
        for piece in pieces.filter(|piece| !is_border(piece, has_dashes_as_cells)) {
            match cells(piece) {
                Some(cells) if cells.len() < *SIZES.start() => {}
                Some(cells) => {
                    runs.last_mut().expect("it starts with one").push(Row::new(line, piece, cells))
                }
                None if runs.last().is_some_and(Vec::is_empty) => {}
                None => runs.push(Vec::new()),
            }
        }
    }
    runs.retain(|run| !run.is_empty());
    runs.iter_mut().for_each(trim);
    runs
}

/// The line in plain characters, without a mail's quoting, quotes or a comment.
fn cleaned(line: &str) -> String {
    let plain = |c: char| match fold(c) {
        '"' | '\'' | INVISIBLE => None,
        // That is what it makes of every letter that it doesn't know.
        'a' if !matches!(c, 'a' | 'ａ') => Some(c),
        '…' => Some(c),
        folded => Some(folded),
    };
    let line: String = line.chars().filter_map(plain).collect();
    let line = line.replace('…', "...");
    let line = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { &line };
    ["#", "//", "%"]
        .iter()
        .fold(line, |line, comment| line.split(comment).next().unwrap_or(line))
        .into()
}

fn is_border(line: &str, has_dashes_as_cells: bool) -> bool {
    let is_drawn = line.contains(['+', '=', ':']) || line.contains('-') && !has_dashes_as_cells;
    is_drawn && line.chars().all(|c| "-+=:|.*, \t".contains(c))
}

/// The line's cells, unless it is words.
fn cells(line: &str) -> Option<Vec<Symbol>> {
    let words =
        || line.split([' ', '\t', ',', ';', '|', ':', '(', ')']).filter(|word| !word.is_empty());
    let has_words = words().any(|word| !BLANK_WORDS.contains(&word) && is_prose(word));
    // A whole puzzle may have a name before it, and a rating or its solution after.
    let is_whole =
        |word: &&str| word.len() > *SIZES.end() || side_of(word.len()).is_some() && has_words;
    if let Some(whole) = words().filter(is_whole).find(|word| !is_prose(word)) {
        return Some(whole.chars().map(symbol).collect());
    }
    if has_words {
        return None;
    }
    let as_fields = |separator| {
        let line = if separator == '|' { line.trim().trim_matches('|') } else { line };
        let fields: Vec<Symbol> =
            line.split(separator).map(|text| field(text.trim())).collect::<Option<_>>()?;
        (fields.len() >= *SIZES.start()).then_some(fields)
    };
    let spaced = || {
        words().map(field).collect::<Option<Vec<_>>>().filter(|cells| cells.len() >= *SIZES.start())
    };
    let packed = || words().flat_map(str::chars).map(symbol).collect();
    Some(
        ['\t', ';', ',', '|']
            .into_iter()
            .find_map(as_fields)
            .or_else(spaced)
            .unwrap_or_else(packed),
    )
}

/// Cells have few small letters, and words have few of anything else.
fn is_prose(text: &str) -> bool {
    let is_wordy = |c: char| c.is_alphabetic() && !c.is_ascii_uppercase() && c != 'x';
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let cells = text.chars().filter(|c| c.is_ascii_digit() || BLANKS.contains(c)).count();
    let is_shouted = text.contains(['R', 'S', 'T', 'U']) && cells == 0 && letters < 17;
    letters >= 2 && (text.contains(is_wordy) && letters > 4 * cells || is_shouted)
        || text.contains('/')
        || text.contains('=')
}

/// One cell that stands apart from the others.
fn field(text: &str) -> Option<Symbol> {
    let mut chars = text.chars();
    let first = chars.next();
    if BLANK_WORDS.contains(&text) {
        Some(Symbol::Blank)
    } else if chars.as_str().is_empty()
        || text.len() == 2 && text.starts_with(BLANKS) && chars.next() == first
    {
        first.map(symbol)
    } else {
        let number = text.strip_suffix(".0").unwrap_or(text);
        let is_number = number.len() <= 2 && number.bytes().all(|byte| byte.is_ascii_digit());
        number.parse().ok().filter(|_| is_number).map(Symbol::Number)
    }
}

fn symbol(c: char) -> Symbol {
    match c.to_digit(36) {
        Some(digit @ ..=9) => Symbol::Number(digit as usize),
        Some(letter) => Symbol::Letter(letter as usize - 9),
        None if BLANKS.contains(&c) => Symbol::Blank,
        None => Symbol::Other(c),
    }
}

/// Drops a spreadsheet's spacer rows, and the empty cell after a last separator, if that leaves a
/// square. In source code, the last row may lack that separator.
fn trim(rows: &mut Vec<Row>) {
    let count = rows.iter().filter(|row| !row.is_void).count();
    if rows.iter().all(|row| row.cells.len() == count) {
        rows.retain(|row| !row.is_void);
    }
    let count = rows.len();
    let is_longer = |row: &Row| row.cells.len() == count + 1 && row.ends_in_separator;
    if rows[..count - 1].iter().all(is_longer) {
        rows.iter_mut().filter(|row| is_longer(row)).for_each(|row| row.cells.truncate(count));
    }
}
