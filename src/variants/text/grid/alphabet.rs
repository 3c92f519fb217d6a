//! Which digits a grid's symbols stand for. A 16×16 may be in 1–G, 0–F, A–P, or numbers.

use super::rows::Row;
use crate::message::Message;
use crate::variants::VariantError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Blank,
    Number(usize),
    /// From 1 for A.
    Letter(usize),
    Other(char),
}

impl Symbol {
    /// Its digit if A follows 9.
    fn value(&self) -> Option<usize> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Letter(letter) => Some(letter + 9),
            Self::Blank | Self::Other(_) => None,
        }
    }

    pub(super) fn nonzero(&self) -> Option<usize> {
        self.value().filter(|&value| value != 0)
    }
}

/// Whether the symbols are labels: 1, 2, 3… or A, B, C…
pub(super) fn counts_up<'a>(symbols: impl Iterator<Item = &'a Symbol> + Clone) -> bool {
    let from =
        |first: usize| symbols.clone().zip(first..).all(|(symbol, at)| symbol.value() == Some(at));
    from(1) || from(10)
}

const X: Symbol = Symbol::Letter(24);

pub(super) fn digits(rows: &[Row], size: usize) -> Result<Vec<u8>, VariantError> {
    let cells = || rows.iter().flat_map(|row| row.cells.iter().map(|&cell| (row.line, cell)));
    let symbols: Vec<Symbol> = cells().map(|(_, cell)| cell).collect();
    let unclear = |key| Err(VariantError::unreadable(Message::new(key)).at_line(rows[0].line));
    let has = |test: &dyn Fn(&Symbol) -> bool| symbols.iter().any(test);
    let is_letter = |symbol: &Symbol| matches!(symbol, Symbol::Letter(_)) && *symbol != X;
    let is_lettered = has(&is_letter) && !has(&|symbol| matches!(symbol, Symbol::Number(1..)));
    let x_is_blank = !is_lettered || size < 24;
    let is_blank = |symbol: &Symbol| *symbol == Symbol::Blank || *symbol == X && x_is_blank;
    let has_top = has(&|symbol| symbol.value() == Some(size));

    // What to add to a symbol's value, where A is 10, to get its digit.
    let shift = if is_lettered {
        if size > 9 && !has(&|symbol| is_letter(symbol) && symbol.value() > Some(size)) {
            return unclear("variant-unclear-letters");
        }
        -9
    } else if size <= 9 {
        0
    } else if has(&|&symbol| symbol == Symbol::Number(0)) {
        let zeros =
            |row: &[Symbol]| row.iter().filter(|&&symbol| symbol == Symbol::Number(0)).count();
        match (has(&is_blank), has_top, symbols.chunks(size).any(|row| zeros(row) > 1)) {
            (true, false, false) => 1,
            (false, true, _) | (false, _, true) => 0,
            _ => return unclear("variant-unclear-zero"),
        }
    } else {
        let is_hexadecimal =
            size == 16 && (1..16).all(|digit| has(&|symbol| symbol.value() == Some(digit)));
        if is_hexadecimal && has(&is_letter) && !has_top {
            return unclear("variant-unclear-hexadecimal");
        }
        0
    };

    let digit = |(at, (line, symbol)): (usize, (usize, Symbol))| {
        if is_blank(&symbol) || symbol == Symbol::Number(0) && shift <= 0 {
            return Ok(0);
        }
        let digit = symbol.value().and_then(|value| value.checked_add_signed(shift));
        digit.filter(|&digit| digit <= size).map(|digit| digit as u8).ok_or_else(|| {
            let cell =
                Message::new("place-cell").with("row", at / size + 1).with("column", at % size + 1);
            let message = Message::new("variant-not-a-digit").with("cell", cell).with("size", size);
            VariantError::unreadable(message.with("symbol", spelling(symbol))).at_line(line)
        })
    };
    cells().enumerate().map(digit).collect()
}

fn spelling(symbol: Symbol) -> String {
    match symbol {
        Symbol::Blank => ".".into(),
        Symbol::Number(number) => number.to_string(),
        Symbol::Letter(letter) => char::from(b'@' + letter as u8).into(),
        Symbol::Other(other) => other.into(),
    }
}
