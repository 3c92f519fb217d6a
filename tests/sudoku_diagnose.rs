//! Diagnoses against brute force with the textbook search.

mod support;

use ninequeens::sudoku::logic::{Level, Symmetry, generate, rate};
use ninequeens::sudoku::*;
use proptest::prelude::*;
use support::grids::damaged;

/// 0, 1, or 2 for several.
fn solutions(grid: &Grid) -> usize {
    textbook::solutions(grid).take(2).count()
}

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn with_marks(grid: &Grid, marks: &[Mark]) -> Grid {
    marks.iter().fold(*grid, |grid, mark| grid.with(mark.cell, Some(mark.digit)))
}

fn only(grid: &Grid, cells: &[Cell]) -> Grid {
    cells.iter().fold(Grid::EMPTY, |kept, &cell| kept.with(cell, grid.get(cell)))
}

proptest! {
    #![proptest_config(support::seeded(60))]

    #[test]
    fn the_repairs_are_all_those_that_work(grid in damaged()) {
        prop_assume!(solutions(&grid) == 0);
        let changes = grid.filled().flat_map(|clue| Digit::all().map(move |digit| Mark { digit, ..clue }));
        let expected: Vec<_> = changes.filter(|&mark| solutions(&with_marks(&grid, &[mark])) == 1).collect();
        let mut repairs = diagnose(&grid, 10).repairs;
        repairs.sort();
        prop_assert_eq!(repairs, expected);
    }

    #[test]
    fn with_no_repair_the_slips_work_and_the_conflict_is_minimal(grid in damaged()) {
        let found = diagnose(&grid, 10);
        prop_assume!(found.verdict == Verdict::None && found.repairs.is_empty());
        for slip in &found.slips {
            let expected = if slip.kind == SlipKind::Extra { 2 } else { 1 };
            prop_assert_eq!(solutions(&slip.mend(&grid)), expected);
        }
        // Too sparse for the textbook search.
        let conflict = only(&grid, &found.conflict);
        prop_assert_eq!(solve(&conflict), Verdict::None);
        for &cell in &found.conflict {
            let fewer = conflict.with(cell, None);
            prop_assert!(support::grids::solves(solve(&fewer).solution().unwrap(), &fewer));
        }
    }

    #[test]
    fn open_cells_are_exact_even_past_the_limit(grid in damaged()) {
        prop_assume!(solutions(&grid) == 2);
        let all: Vec<Grid> = textbook::solutions(&grid).collect();
        let differs = |&cell: &Cell| all.iter().any(|other| other.get(cell) != all[0].get(cell));
        let found = diagnose(&grid, 3);
        prop_assert_eq!(found.count, all.len().min(3) as u64);
        prop_assert_eq!(found.open, Cell::all().filter(differs).collect::<Vec<_>>());

        let settled = with_marks(&grid, &found.settle);
        let left: Vec<Grid> = textbook::solutions(&settled).collect();
        prop_assert_eq!(left, [*found.verdict.solution().unwrap()]);
        for mark in found.settle {
            prop_assert_eq!(solutions(&settled.with(mark.cell, None)), 2);
        }
    }
}

#[test]
fn an_exchange_of_neighbours_is_found_when_no_digit_explains_it() {
    let mut kinds = Vec::new();
    for seed in 0..4 {
        let puzzle = generate_minimal(seed).clues;
        for (a, b) in Cell::all().zip(Cell::all().skip(if seed % 2 == 0 { 1 } else { 9 })) {
            let slipped = puzzle.with(a, puzzle.get(b)).with(b, puzzle.get(a));
            let found = diagnose(&slipped, 2);
            if found.verdict == Verdict::None && found.repairs.is_empty() {
                kinds.push(
                    found.slips.iter().find(|slip| slip.mend(&slipped) == puzzle).unwrap().kind,
                );
            }
        }
    }
    assert!(kinds.contains(&SlipKind::Moved) && kinds.contains(&SlipKind::Swapped));
}

#[test]
fn a_clash_names_each_house_that_it_is_in() {
    let found = clashes(&grid(&format!("5.5.....5{}", ".".repeat(72))));
    let found: Vec<_> =
        found.iter().map(|clash| (clash.house.to_string(), clash.cells.len())).collect();
    assert_eq!(found, [("row 1".into(), 3), ("box 1".into(), 2)]);
}

#[test]
fn the_empty_grid_is_open_everywhere_and_can_be_settled() {
    let found = diagnose(&Grid::EMPTY, 1000);
    assert_eq!((found.count, found.open.len()), (1000, 81));
    assert!(matches!(solve(&with_marks(&Grid::EMPTY, &found.settle)), Verdict::Unique(_)));
}

#[test]
fn a_clue_left_out_of_a_symmetric_puzzle_is_mostly_put_back() {
    let turns = [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirror, Symmetry::Diagonal];
    // The generator makes one mirror and one diagonal. Turning its puzzles gives the other two.
    for (symmetry, is_turned) in turns.into_iter().flat_map(|kind| [(kind, false), (kind, true)]) {
        let (mut guesses, mut right) = (0, 0);
        for seed in 0..6 {
            let puzzle = generate(Level::Medium, symmetry, seed).clues;
            let puzzle = if is_turned { turned(&puzzle) } else { puzzle };
            for clue in puzzle.filled() {
                let settle = diagnose(&puzzle.with(clue.cell, None), 1000).settle;
                guesses += usize::from(!settle.is_empty());
                right += usize::from(settle == [clue]);
            }
        }
        assert!(3 * right > 2 * guesses, "{symmetry:?}, {is_turned}: {right} of {guesses}");
    }
}

/// By a quarter.
fn turned(grid: &Grid) -> Grid {
    let turn = |cell: Cell| Cell::new(cell.column() * 9 + 8 - cell.row()).unwrap();
    let marks: Vec<_> = grid.filled().map(|clue| Mark { cell: turn(clue.cell), ..clue }).collect();
    with_marks(&Grid::EMPTY, &marks)
}

#[test]
fn where_one_clue_is_enough_the_same_one_settles_whatever_the_limit() {
    for seed in 0..6 {
        let puzzle = generate_minimal(seed).clues;
        for clue in puzzle.filled() {
            let copy = puzzle.with(clue.cell, None);
            let (early, full) = (diagnose(&copy, 2), diagnose(&copy, u64::MAX));
            assert_eq!(early.settle.len(), 1, "{copy}");
            assert_eq!(early.verdict, full.verdict, "{copy}");
            assert_eq!(early.settle, full.settle, "{copy}");
        }
    }
}

#[test]
fn a_clue_left_out_of_a_minimal_puzzle_is_replaced_by_one_that_leaves_little_to_spare() {
    for seed in 0..6 {
        let puzzle = generate_minimal(seed).clues;
        for clue in puzzle.filled() {
            let copy = puzzle.with(clue.cell, None);
            let guess = with_marks(&copy, &diagnose(&copy, 1000).settle);
            // A gentler rating makes up for two.
            assert!(spare_clues(&guess) <= 2, "{copy}");
        }
    }
}

fn spare_clues(puzzle: &Grid) -> usize {
    puzzle.filled().filter(|clue| count_up_to(&puzzle.with(clue.cell, None), 2) == 1).count()
}

#[test]
fn a_repair_that_is_likelier_in_one_way_and_equal_in_the_others_comes_first() {
    // How many pairs a confusable digit, a gentle rating and fewer spare clues each decided.
    let mut decided = [0; 3];
    for seed in 0..40 {
        let puzzle = generate(Level::Medium, Symmetry::HalfTurn, seed).clues;
        for clue in puzzle.filled() {
            let copy = puzzle.with(clue.cell, Digit::new(1 + seed as u8 % 9));
            let merits = |repair: &Mark| {
                let mut digits = [copy.get(repair.cell).unwrap().get(), repair.digit.get()];
                digits.sort();
                let is_confusable = [1, 3].contains(&(digits[1] - digits[0]))
                    || [[1, 7], [3, 8], [4, 9], [6, 8]].contains(&digits);
                let mended = with_marks(&copy, &[*repair]);
                let is_gentle =
                    matches!(rate(&mended).unwrap().level(), Level::Easy | Level::Medium);
                [
                    is_confusable.into(),
                    is_gentle.into(),
                    10usize.saturating_sub(spare_clues(&mended)),
                ]
            };
            let ranked: Vec<_> = diagnose(&copy, 2).repairs.iter().map(merits).collect();
            for (first, second) in ranked.iter().zip(ranked.iter().skip(1)) {
                let differing: Vec<_> = (0..3).filter(|&way| first[way] != second[way]).collect();
                if let [way] = differing[..] {
                    assert!(first[way] > second[way], "{copy}");
                    decided[way] += 1;
                }
            }
        }
    }
    assert!(decided.iter().all(|&pairs| pairs >= 5), "{decided:?}");
}

#[test]
fn the_slip_that_restores_the_symmetry_comes_first() {
    let mut contested = 0;
    for seed in 0..20 {
        let puzzle = generate(Level::Medium, Symmetry::HalfTurn, seed).clues;
        for (from, to) in Cell::all().zip(Cell::all().skip(9)) {
            if puzzle.get(from).is_none() || puzzle.get(to).is_some() {
                continue;
            }
            let copy = puzzle.with(from, None).with(to, puzzle.get(from));
            if let [first, _, ..] = &diagnose(&copy, 2).slips[..] {
                let mended = first.mend(&copy);
                let is_clue = |cell| mended.get(cell).is_some();
                assert!(Cell::all().map(is_clue).eq(Cell::all().rev().map(is_clue)), "{copy}");
                contested += 1;
            }
        }
    }
    assert!(contested >= 5, "{contested}");
}
