//! A strip is a stretch of tokens that holds only cells and what stands between them. This finds
//! its cells, by how they are laid out: in fields, in the columns of a frame, spaced, or packed.

use super::encoding::chars;
use super::slot::Slot;
use super::token::{Kind, Token};

#[derive(Clone, Copy)]
pub(super) struct Strip<'a> {
    pub(super) text: &'a [u8],
    pub(super) tokens: &'a [Token],
    /// Whether it follows a word, which owns the field before the first separator.
    pub(super) after_word: bool,
    /// Whether a word or a closing bracket follows, so that a last separator opens no field.
    pub(super) closed: bool,
}

impl<'a> Strip<'a> {
    pub(super) fn slots(self) -> Vec<Slot> {
        let strip = self.without_list_number();
        let (mut words, mut packed) = (0, 0);
        for word in strip.words() {
            words += 1;
            packed += usize::from(is_packed(&strip.spell(word)));
        }
        let is_packed = packed * 2 > words;
        let in_fields = || b";,\t&|".iter().find_map(|&separator| strip.fields(separator));
        let laid_out = if is_packed { None } else { in_fields() };
        laid_out.or_else(|| strip.columns()).unwrap_or_else(|| {
            let spelt = strip.words().map(|word| strip.spell(word));
            if is_packed || words < 7 {
                spelt.flatten().collect()
            } else {
                spelt.map(|word| Slot::sum(&word)).collect()
            }
        })
    }

    /// The nine rows of a strip that holds a whole puzzle, if some separator marks them.
    pub(super) fn rows(self) -> Option<Vec<Self>> {
        for &symbol in b"\n;/|,\t " {
            let separator = match symbol {
                b'\n' => Kind::Newline,
                b' ' => Kind::Space,
                _ => Kind::Separator(symbol),
            };
            let mut rows = Vec::new();
            for tokens in self.tokens.split(|token| token.kind == separator) {
                let row = Self { tokens, after_word: false, closed: symbol == b'\n', ..self };
                if row.words().next().is_some() {
                    rows.push(row);
                }
            }
            if rows.len() == 9 {
                return Some(rows);
            }
        }
        None
    }

    pub(super) fn count(self, kind: Kind) -> usize {
        self.tokens.iter().filter(|token| token.kind == kind).count()
    }

    fn words(self) -> impl Iterator<Item = Token> + 'a {
        self.tokens.iter().copied().filter(|token| token.is_cells())
    }

    fn spell(self, word: Token) -> Vec<Slot> {
        let mut slots = Vec::new();
        match word.kind {
            Kind::Spelt(slot) => slots.push(slot),
            _ => Slot::spell(word.text(self.text), &mut slots),
        }
        slots
    }

    /// Drops the `1.` of a numbered list, unless every cell is written so, as NumPy does.
    fn without_list_number(self) -> Self {
        let is_number = |word: &Token| matches!(word.text(self.text), [b'0'..=b'9', b'.']);
        let mut words = self.words();
        match (words.next(), words.next()) {
            (Some(first), Some(second)) if is_number(&first) && !is_number(&second) => {
                let skipped = self.tokens.iter().take_while(|token| token.start < first.end);
                Self { tokens: &self.tokens[skipped.count()..], ..self }
            }
            _ => self,
        }
    }

    /// One cell to a field, as in a spreadsheet, an array or a table. An empty field counts.
    fn fields(self, separator: u8) -> Option<Vec<Slot>> {
        let kind = Kind::Separator(separator);
        let is_rule = separator == b'|';
        if self.count(kind) < if is_rule { 7 } else { 5 } {
            return None;
        }
        let padded = self.count(Kind::Space) > 0;
        let last = self.count(kind);
        let mut slots = Vec::new();
        for (index, tokens) in self.tokens.split(|token| token.kind == kind).enumerate() {
            let mut words = Self { tokens, ..self }.words();
            let first = words.next();
            // All that may follow in a field is the zero after a decimal comma.
            let decimal = |word: Token| self.text[..word.end].ends_with(b",0");
            if !words.all(decimal) {
                return None;
            }
            let is_margin = match (index == 0, index == last) {
                (true, _) => self.after_word && !is_rule,
                (_, true) => self.closed && !is_rule,
                _ => is_rule && padded && tokens.is_empty(),
            };
            match first {
                Some(word) => slots.push(Slot::sum(&self.spell(word))),
                None if is_margin => {}
                None => slots.push(Slot::Void),
            }
        }
        Some(slots)
    }

    /// A framed row whose empty cells are spaces. The rules between the boxes fix the columns.
    fn columns(self) -> Option<Vec<Slot>> {
        let (mut rules, mut digits, mut column) = (Vec::new(), Vec::new(), 0);
        for token in self.tokens {
            for c in chars(token.text(self.text)) {
                match token.kind {
                    Kind::Separator(b'|') => rules.push(column),
                    Kind::Space => {}
                    _ => digits.push((column, Slot::of(c).digit()?)),
                }
                column += 1;
            }
        }
        let (left, right) = match rules[..] {
            [left, right] => (left, right),
            [a, left, right, b] if left - a == right - left && b - right == right - left => {
                (left, right)
            }
            _ => return None,
        };
        let width = right - left;
        let (first, pitch) = match width {
            4 => (1, 1),
            6 => (1, 2),
            8 => (2, 2),
            10 => (2, 3),
            _ => return None,
        };
        let place = |cell: usize| left + cell / 3 * width + first + cell % 3 * pitch;
        let mut slots = vec![Slot::Void; 9];
        for (column, digit) in digits {
            slots[(0..9).find(|&cell| place(cell) == column + width)?] = Slot::Digit(digit);
        }
        Some(slots)
    }
}

/// Whether a word is several cells, rather than one number or a cell's pencil marks, which ascend.
fn is_packed(spelt: &[Slot]) -> bool {
    match Slot::sum(spelt) {
        Slot::Group(_) => !spelt.is_sorted_by_key(|slot| slot.digit()),
        Slot::Jumble | Slot::Stray(_) => spelt.len() > 2,
        _ => false,
    }
}
