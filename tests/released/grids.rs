//! Cells, digits, houses, grids and puzzles.

use ninequeens::sudoku::text::ReadError;
use ninequeens::sudoku::{Cell, Digit, Digits, Grid, House, Mark, Puzzle};

use crate::{PUZZLE, cell, digit, grid, mark, same};

/// The items of an iterator that can be cloned and sent.
fn listed<T>(items: impl Iterator<Item = T> + Clone + Send + Sync) -> Vec<T> {
    items.collect()
}

#[test]
fn cells() {
    const fn place(cell: Cell) -> ([usize; 4], [usize; 3]) {
        let [a, b, c]: [House; 3] = cell.houses();
        (
            [cell.index(), cell.row(), cell.column(), cell.box_index()],
            [a.index(), b.index(), c.index()],
        )
    }
    assert_eq!(place(cell(43)), ([43, 4, 7, 5], [4, 16, 23]));
    same::<Option<Cell>>(Cell::new(81), None);
    same::<Vec<Cell>>(listed(Cell::all()), (0..81).map(cell).collect());
    assert_eq!(Cell::all().next_back(), Some(cell(80)));
    let peers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 18, 19, 20, 27, 36, 45, 54, 63, 72];
    same::<Vec<Cell>>(listed(cell(0).peers()), peers.map(cell).into());
    assert_eq!(cell(43).to_string(), "row 5, column 8");
    assert!(cell(8) < cell(9));
}

#[test]
fn houses() {
    let all: Vec<House> = listed(House::all());
    assert!(all.iter().map(|house| house.index()).eq(0..27) && all.is_sorted());
    assert_eq!(House::all().next_back(), Some(all[26]));
    same::<[Cell; 9]>(all[19].cells(), [3, 4, 5, 12, 13, 14, 21, 22, 23].map(cell));
    assert_eq!([0, 10, 26].map(|at| all[at].to_string()), ["row 1", "column 2", "box 9"]);
}

#[test]
fn digits() {
    const fn value(digit: Digit) -> u8 {
        digit.get()
    }
    same::<[Option<Digit>; 2]>([Digit::new(0), Digit::new(10)], [None, None]);
    assert!(listed(Digit::all()).into_iter().map(value).eq(1..=9));
    assert_eq!(Digit::all().next_back(), Some(digit(9)));
    assert_eq!(digit(7).to_string(), "7");
    assert!(digit(1) < digit(2) && mark(0, 9) < mark(1, 1));
}

#[test]
fn sets_of_digits() {
    const fn facts(set: Digits, digit: Digit) -> (bool, usize, bool) {
        (set.contains(digit), set.len(), set.is_empty())
    }
    const BOUNDS: [Digits; 2] = [Digits::NONE, Digits::ALL];
    let set = |values: &[u8]| values.iter().copied().map(digit).collect::<Digits>();
    assert_eq!(BOUNDS.map(|set| facts(set, digit(4))), [(false, 0, true), (true, 9, false)]);
    let (a, b) = (set(&[1, 2]), set(&[2, 3]));
    same::<[Digits; 3]>([a | b, a & b, a - b], [set(&[1, 2, 3]), set(&[2]), set(&[1])]);
    same::<Digits>(!a, set(&[3, 4, 5, 6, 7, 8, 9]));
    assert_eq!([Digits::default(), Digits::from(digit(5))], [Digits::NONE, set(&[5])]);
    same::<Vec<Digit>>(listed(set(&[9, 4]).iter()), vec![digit(4), digit(9)]);
}

#[test]
fn grids() {
    const EMPTY: Grid = Grid::EMPTY;
    assert_eq!(EMPTY.to_string(), ".".repeat(81));
    let parsed: Result<Grid, ReadError> = PUZZLE.replace('.', "0").parse();
    let mut clues = parsed.unwrap();
    assert_eq!(clues.to_string(), PUZZLE);
    assert_eq!(PUZZLE[1..].parse::<Grid>().unwrap_err().code(), "invalid-puzzle");

    same::<[Option<Digit>; 2]>([clues.get(cell(0)), clues.get(cell(2))], [Some(digit(5)), None]);
    same::<Digits>(clues.allowed(cell(3)), [digit(2), digit(6)].into_iter().collect());
    let filled: Vec<Mark> = listed(clues.filled());
    assert_eq!((filled.len(), filled[2]), (30, mark(4, 7)));
    let Mark { cell: first, digit: five } = filled[0];
    let fewer: Grid = clues.with(first, None);
    clues.set(first, None);
    assert_eq!(clues, fewer);
    clues.set(first, Some(five));
    assert_eq!(clues, grid(PUZZLE));
    assert!(EMPTY < fewer && fewer < clues);
}

#[test]
fn puzzles() {
    let Puzzle { clues, entries, marks, name, .. } = Puzzle::from(grid(PUZZLE));
    same::<[Grid; 2]>([clues, entries], [grid(PUZZLE), Grid::EMPTY]);
    same::<[Digits; 81]>(marks, [Digits::NONE; 81]);
    same::<Option<String>>(name, None);
}
