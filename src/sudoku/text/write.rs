//! Writing a puzzle in each of the common forms.

use crate::sudoku::{Cell, Digits, Grid, Puzzle};

/// A form to write a puzzle in. Each reads back to the same clues, except that
/// [`PencilMarks`](Self::PencilMarks) can't always tell a lone candidate from a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The 81 cells on one line, with `.` for an empty one.
    Line,
    /// Nine lines of nine cells.
    Rows,
    /// Nine rows in an ASCII frame, as forums like them.
    Grid,
    /// Nine lines of nine fields, for a spreadsheet.
    Csv,
    /// The JSON array of LeetCode's problem 37.
    LeetCode,
    /// SadMan Software's `.sdk`, with the name, the entries and the pencil marks.
    Sdk,
    /// A frame with the candidates of every empty cell, and `u5` for an entry.
    PencilMarks,
}

/// The puzzle as text, with no line break at the end.
///
/// ```
/// use ninequeens::sudoku::{Grid, text};
///
/// let rows = text::write(&Grid::EMPTY.into(), text::Format::Rows);
/// assert_eq!(rows.lines().count(), 9);
/// ```
pub fn write(puzzle: &Puzzle, format: Format) -> String {
    let mut out = Writer { puzzle, board: puzzle.played(), text: String::new() };
    match format {
        Format::Line => out.table(Layer::Clues, "", ""),
        Format::Rows => out.table(Layer::Clues, "", "\n"),
        Format::Grid => out.frame(Layer::Clues),
        Format::Csv => out.table(Layer::Fields, ",", "\n"),
        Format::LeetCode => {
            out.put(r#"[[""#).table(Layer::Clues, r#"",""#, r#""],[""#).put(r#""]]"#)
        }
        Format::Sdk => out.sdk(),
        Format::PencilMarks => out.frame(Layer::Candidates),
    };
    out.text
}

/// What is written for each cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Clues,
    /// The clues, with nothing for an empty cell.
    Fields,
    Board,
    Marks,
    Candidates,
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    board: Grid,
    text: String,
}

impl Writer<'_> {
    fn put(&mut self, text: &str) -> &mut Self {
        self.text += text;
        self
    }

    fn digits(&self, layer: Layer, cell: Cell) -> Digits {
        let grid = if matches!(layer, Layer::Clues | Layer::Fields) {
            &self.puzzle.clues
        } else {
            &self.board
        };
        let marks = self.puzzle.marks[cell.index()];
        match (layer, grid.get(cell)) {
            (Layer::Marks, _) => marks,
            (_, Some(digit)) => digit.into(),
            // A mark that a peer rules out would make that peer read as a candidate.
            (Layer::Candidates, None) => {
                let allowed = self.board.allowed(cell);
                if (marks & allowed).is_empty() { allowed } else { marks & allowed }
            }
            _ => Digits::NONE,
        }
    }

    /// Writes a cell, and returns its width.
    fn cell(&mut self, layer: Layer, cell: Cell) -> usize {
        let (start, digits) = (self.text.len(), self.digits(layer, cell));
        if layer == Layer::Candidates && self.board.get(cell) != self.puzzle.clues.get(cell) {
            self.put("u");
        }
        if digits.is_empty() && !matches!(layer, Layer::Fields | Layer::Marks) {
            self.put(".");
        }
        self.text.extend(digits.iter().map(|digit| char::from(b'0' + digit.get())));
        self.text.len() - start
    }

    fn table(&mut self, layer: Layer, between_cells: &str, between_rows: &str) -> &mut Self {
        for cell in Cell::all() {
            self.cell(layer, cell);
            if cell.index() < 80 {
                self.put(if cell.column() < 8 { between_cells } else { between_rows });
            }
        }
        self
    }

    fn frame(&mut self, layer: Layer) -> &mut Self {
        // A first pass only measures the columns.
        let mut widths = [0; 9];
        for cell in Cell::all() {
            widths[cell.column()] = self.cell(layer, cell).max(widths[cell.column()]);
        }
        self.text.clear();
        self.border(&widths);
        for cell in Cell::all() {
            let column = cell.column();
            self.put(if column == 0 { "\n| " } else { " " });
            let padding = widths[column] - self.cell(layer, cell);
            self.put(&" ".repeat(padding));
            self.put(if column % 3 == 2 { " |" } else { "" });
            if cell.index() % 27 == 26 {
                self.put("\n").border(&widths);
            }
        }
        self
    }

    fn border(&mut self, widths: &[usize]) {
        self.put("+");
        for (column, &width) in widths.iter().enumerate() {
            self.put(&"-".repeat(width + 1));
            self.put(if column % 3 == 2 { "-+" } else { "" });
        }
    }

    fn sdk(&mut self) -> &mut Self {
        if let Some(name) = &self.puzzle.name {
            self.put("#D ").text.extend(name.chars().map(|c| c.max(' ')));
            self.put("\n");
        }
        let has_marks = self.puzzle.has_marks();
        if self.board == self.puzzle.clues && !has_marks {
            return self.table(Layer::Clues, "", "\n");
        }
        self.put("[Puzzle]\n").table(Layer::Clues, "", "\n");
        self.put("\n[State]\n").table(Layer::Board, "", "\n");
        if has_marks { self.put("\n[PencilMarks]\n").table(Layer::Marks, ",", "\n") } else { self }
    }
}
