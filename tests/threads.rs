//! With the feature `threads`, any pool gives the textbook's answers.

#![cfg(feature = "threads")]

mod support;

use std::fmt::Debug;

use ninequeens::queens::{self, Board, Square};
use ninequeens::sudoku::{self, Cell, Digit, Grid, Verdict, generate_minimal, solve_all};
use rayon::ThreadPoolBuilder;
use support::grids::solves;

/// The answer on which pools of several sizes agree.
fn on_any_pool<T: Debug + PartialEq + Send>(question: impl Fn() -> T + Sync) -> T {
    let [one, two, five] = [1, 2, 5].map(|threads| {
        ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(&question)
    });
    assert_eq!((&one, &one), (&two, &five));
    one
}

/// The lower rows of a solution, with one of their digits changed in every third grid.
fn part_of_a_solution(seed: u64) -> Grid {
    let top = Cell::all().take(5 + seed as usize % 23);
    let grid = top.fold(generate_minimal(seed).solution, |grid, cell| grid.with(cell, None));
    if seed.is_multiple_of(3) { grid.with(Cell::new(80).unwrap(), Digit::new(1)) } else { grid }
}

#[test]
fn a_long_list_of_sudokus_keeps_its_order() {
    let grids: Vec<Grid> = (0..1100).map(part_of_a_solution).collect();
    let verdicts = on_any_pool(|| solve_all(&grids));
    assert_eq!(verdicts.len(), grids.len());
    for (verdict, grid) in verdicts.iter().zip(&grids) {
        let count = match verdict {
            Verdict::None => 0,
            Verdict::Unique(_) => 1,
            Verdict::Multiple(_) => 2,
        };
        assert_eq!(count, sudoku::textbook::solutions(grid).take(2).count(), "{grid}");
        assert!(verdict.solution().is_none_or(|solution| solves(solution, grid)), "{grid}");
    }
}

#[test]
fn queens_are_counted_mapped_and_numbered() {
    const N: usize = 12;
    let all: Vec<_> = queens::textbook::layouts(N).collect();
    let allowed = all.iter().filter(|layout| layout[3] == 5 && layout[0] != 1).cloned().collect();
    let constrained = Board::with_squares(N, &[Square::new(3, 5)], &[Square::new(0, 1)]).unwrap();
    for (board, layouts) in [(Board::new(N).unwrap(), all), (constrained, allowed)] {
        let total = layouts.len() as u64;
        let mut heat = vec![0; N * N];
        for (row, column) in layouts.iter().flat_map(|layout| layout.iter().enumerate()) {
            heat[row * N + column] += 1;
        }
        assert_eq!(on_any_pool(|| board.count()), Ok(total));
        assert_eq!(on_any_pool(|| board.heat_map()), Ok(heat));
        let later = on_any_pool(|| board.index()?.slice(total / 3, total));
        assert_eq!(later.unwrap(), layouts[layouts.len() / 3..]);
    }
    assert_eq!(on_any_pool(|| Board::new(N)?.distinct()?.count()), Ok(1787));
    assert!(on_any_pool(|| queens::count(22)).is_err());
}
