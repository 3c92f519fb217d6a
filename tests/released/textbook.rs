//! The two textbook searches.

use ninequeens::sudoku::{Cell, Digits, Grid, Mark};
use ninequeens::{queens, sudoku};

use crate::{PUZZLE, SOLUTION, cell, digit, grid, mark, same};

/// The items of an iterator that borrows nothing, and can be sent.
fn owned<T>(items: impl Iterator<Item = T> + Send + Sync + 'static) -> Vec<T> {
    items.collect()
}

#[test]
fn the_sudoku_search() {
    use sudoku::textbook::{Search, Step, solutions};
    let clues = grid(PUZZLE);
    same::<Vec<Grid>>(owned(solutions(&clues)), vec![grid(SOLUTION)]);

    let mut search: Search = Search::new(&clues);
    same::<(&Grid, bool)>((search.grid(), search.is_solved()), (&clues, false));
    same::<(Option<Cell>, Option<Step>)>(
        (search.current(), search.last_step()),
        (Some(cell(2)), None),
    );
    same::<Digits>(search.allowed(cell(2)), [1, 2, 4].map(digit).into_iter().collect());
    let moves = search.by_ref().take(6).map(|step| match step {
        Step::Place(mark) => (true, mark),
        Step::Retreat(mark) => (false, mark),
    });
    same::<Vec<(bool, Mark)>>(
        moves.skip(4).collect(),
        vec![(true, mark(7, 9)), (false, mark(7, 9))],
    );
    same::<[u64; 2]>([search.placements(), search.backtracks()], [5, 1]);
    same::<Option<Step>>(search.step_back(), Some(Step::Retreat(mark(7, 9))));
    assert_eq!(search.last_step(), Some(Step::Place(mark(7, 9))));
    while !search.is_solved() {
        search.next().unwrap();
    }
    assert_eq!(search.grid(), &grid(SOLUTION));
}

#[test]
fn the_queens_search() {
    use queens::textbook::{Action, Search, Step, layouts};
    same::<Vec<Vec<usize>>>(owned(layouts(4_usize)), vec![vec![1, 3, 0, 2], vec![2, 0, 3, 1]]);

    let mut search: Search = Search::new(4_usize);
    let moves = search.by_ref().take(9).map(|Step { row, column, action }| {
        let (row, column): (usize, usize) = (row, column);
        let letter = match action {
            Action::Place => 'P',
            Action::RefuseColumn => 'c',
            Action::RefuseFalling => 'f',
            Action::RefuseRising => 'r',
            Action::Retreat => 'R',
        };
        format!("{letter}{row}{column}")
    });
    assert_eq!(moves.collect::<Vec<_>>().join(" "), "P00 c10 f11 P12 c20 r21 c22 f23 R12");
    same::<[u64; 2]>([search.placements(), search.backtracks()], [2, 1]);
    let retreat = Some(Step { row: 1, column: 2, action: Action::Retreat });
    same::<[Option<Step>; 2]>([search.last_step(), search.step_back()], [retreat; 2]);
    same::<(&[usize], bool)>((search.queens(), search.is_solved()), (&[0, 2], false));
    same::<&[bool]>(search.columns(), &[true, false, true, false]);
    same::<&[bool]>(search.falling(), &[false, false, false, true, true, false, false]);
    same::<&[bool]>(search.rising(), &[true, false, false, true, false, false, false]);
    search.nth(21);
    assert_eq!((search.queens(), search.is_solved()), (&[1, 3, 0, 2][..], true));
}
