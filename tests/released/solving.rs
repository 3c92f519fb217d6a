//! Solving and diagnosing Sudoku.

use ninequeens::sudoku::{self, Cell, Clash, Diagnosis, Digit, Grid, House, Mark, Minimal};
use ninequeens::sudoku::{Slip, SlipKind, Verdict};

use crate::{PUZZLE, SOLUTION, cell, changed, digit, grid, mark, same};

#[test]
fn verdicts() {
    let (solution, twofold) = (grid(SOLUTION), changed(&[(25, 0)]));
    let both: Vec<Grid> = sudoku::solutions_up_to(&twofold, 10_usize);
    assert!(both.len() == 2 && both.contains(&solution) && both[0] < both[1]);
    same::<Option<Grid>>(sudoku::first_solution(&twofold), Some(both[0]));
    assert_eq!(sudoku::first_solution(&changed(&[(2, 1)])), None);
    same::<u64>(sudoku::count_up_to(&twofold, 10_u64), 2);
    assert_eq!(sudoku::count_up_to(&Grid::EMPTY, 7), 7);
    assert_eq!(sudoku::solutions_up_to(&Grid::EMPTY, 7).len(), 7);

    let puzzles = [changed(&[(2, 1)]), grid(PUZZLE), twofold];
    let batch: Vec<Verdict> = sudoku::solve_all(&puzzles);
    for verdicts in [batch, puzzles.iter().map(sudoku::solve).collect()] {
        let counts = verdicts.iter().map(|verdict| {
            let (count, carried): (u8, Option<&Grid>) = match verdict {
                Verdict::None => (0, None),
                Verdict::Unique(grid) => (1, Some(grid)),
                Verdict::Multiple(grid) => (2, Some(grid)),
            };
            same::<Option<&Grid>>(verdict.solution(), carried);
            count
        });
        assert!(counts.eq([0, 1, 2]));
        assert_eq!(verdicts[1], Verdict::Unique(solution));
        assert!(both.contains(verdicts[2].solution().unwrap()));
    }
}

#[test]
fn a_minimal_puzzle() {
    let made: Minimal = sudoku::generate_minimal(u64::MAX);
    let Minimal { clues, solution, .. } = made;
    assert_eq!(sudoku::solve(&clues), Verdict::Unique(solution));
    assert!(clues.filled().all(|clue| sudoku::count_up_to(&clues.with(clue.cell, None), 2) == 2));
    assert_eq!(sudoku::generate_minimal(u64::MAX), made);
}

#[test]
fn a_clash_and_its_repair() {
    let clues = changed(&[(2, 5)]);
    let Diagnosis { verdict, count, clashes, repairs, slips, conflict, open, settle, .. } =
        sudoku::diagnose(&clues, 1000_u64);
    same::<(Verdict, u64)>((verdict, count), (Verdict::None, 0));
    same::<[Vec<Mark>; 2]>([repairs, settle], [vec![mark(2, 4)], vec![]]);
    same::<Vec<Slip>>(slips, vec![]);
    same::<[Vec<Cell>; 2]>([conflict, open], [vec![], vec![]]);
    same::<&Vec<Clash>>(&clashes, &sudoku::clashes(&clues));
    let [row, _, block] = cell(0).houses();
    let found = clashes.into_iter().map(|clash| (clash.house, clash.digit, clash.cells));
    let expected = [row, block].map(|house| (house, digit(5), vec![cell(0), cell(2)]));
    same::<Vec<(House, Digit, Vec<Cell>)>>(found.collect(), expected.into());
}

#[test]
fn slips() {
    let fewer = changed(&[(20, 0), (25, 0)]);
    for (clues, expected, mended) in [
        (changed(&[(20, 0), (21, 8)]), (SlipKind::Moved, 1, 1), grid(PUZZLE)),
        (changed(&[(12, 9), (13, 1)]), (SlipKind::Swapped, 2, 2), grid(PUZZLE)),
        (fewer.with(cell(2), Some(digit(1))), (SlipKind::Extra, 1, 0), fewer),
    ] {
        let Diagnosis { slips, conflict, .. } = sudoku::diagnose(&clues, 2);
        let Slip { kind, remove, add, .. } = &slips[0];
        let (remove, add): (&Vec<Mark>, &Vec<Mark>) = (remove, add);
        same::<(SlipKind, usize, usize)>((*kind, remove.len(), add.len()), expected);
        same::<Grid>(slips[0].mend(&clues), mended);
        let blamed = conflict.iter().fold(Grid::EMPTY, |grid, &at| grid.with(at, clues.get(at)));
        assert_eq!(sudoku::solve(&blamed), Verdict::None);
    }
}

#[test]
fn several_solutions_are_settled() {
    let clues = changed(&[(25, 0)]);
    let Diagnosis { verdict, count, open, settle, .. } = sudoku::diagnose(&clues, 1000);
    assert_eq!(count, 2);
    assert_eq!(open, [15, 16, 24, 25, 28, 32, 33, 46, 50, 52, 69, 70].map(cell));
    let settled = settle.iter().fold(clues, |grid, clue| grid.with(clue.cell, Some(clue.digit)));
    assert_eq!(sudoku::solve(&settled), Verdict::Unique(*verdict.solution().unwrap()));
}
