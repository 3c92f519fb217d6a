//! The fast Sudoku engine against the textbook search.

mod support;

use std::collections::HashSet;
use std::mem::discriminant;

use ninequeens::Cause;
use ninequeens::sudoku::*;
use proptest::prelude::*;
use support::grids::{damaged, solves};

/// No more than the textbook search can list in a moment.
const LIMIT: usize = 40;

fn textbook_solutions(grid: &Grid) -> Vec<Grid> {
    textbook::solutions(grid).take(LIMIT).collect()
}

fn agrees(verdict: &Verdict, grid: &Grid) -> bool {
    match (verdict, &textbook_solutions(grid)[..]) {
        (Verdict::None, []) => true,
        (Verdict::Unique(ours), [theirs]) => ours == theirs,
        (Verdict::Multiple(ours), [_, _, ..]) => solves(ours, grid),
        _ => false,
    }
}

proptest! {
    #![proptest_config(support::seeded(300))]

    #[test]
    fn every_question_gets_the_textbook_answer(grid in damaged()) {
        let expected = textbook_solutions(&grid);
        prop_assert!(agrees(&solve(&grid), &grid));
        prop_assert_eq!(first_solution(&grid), expected.first().copied());
        prop_assert_eq!(count_up_to(&grid, LIMIT as u64), expected.len() as u64);
        if expected.len() < LIMIT {
            prop_assert_eq!(solutions_up_to(&grid, LIMIT), expected);
        }
    }
}

proptest! {
    #![proptest_config(support::seeded(10))]

    #[test]
    fn puzzles_that_share_the_lanes_do_not_mix(grids in prop::collection::vec(damaged(), 0..100)) {
        let verdicts = solve_all(&grids);
        prop_assert_eq!(verdicts.len(), grids.len());
        for (verdict, grid) in verdicts.iter().zip(&grids) {
            prop_assert!(agrees(verdict, grid), "{grid}");
        }
    }

    #[test]
    fn the_textbook_search_retraces_its_steps(grid in damaged()) {
        let mut search = textbook::Search::new(&grid);
        let mut history = Vec::new();
        for _ in 0..5000 {
            let before = search.clone();
            let Some(step) = search.next() else { break };
            history.push((before, step));
        }
        for (before, step) in history.into_iter().rev() {
            prop_assert_eq!(search.step_back(), Some(step));
            prop_assert_eq!(format!("{search:?}"), format!("{before:?}"));
        }
        prop_assert_eq!(search.step_back(), None);
    }
}

#[test]
fn a_limit_of_zero_finds_nothing() {
    assert_eq!(count_up_to(&Grid::EMPTY, 0), 0);
    assert_eq!(solutions_up_to(&Grid::EMPTY, 0), []);
}

#[test]
fn the_iterator_gives_each_of_the_textbook_solutions_once() {
    for seed in 0..5 {
        let top = Cell::all().take(36);
        let grid = top.fold(generate_minimal(seed).solution, |grid, cell| grid.with(cell, None));
        let mut lazy = solutions(&grid);
        let mut found: Vec<Grid> = lazy.by_ref().collect();
        found.sort();
        assert!(found.len() > 50);
        assert_eq!(found, textbook::solutions(&grid).collect::<Vec<_>>());
        assert_eq!(lazy.next(), None);
    }
}

#[test]
fn a_large_count_is_the_number_of_solutions_that_are_listed() {
    for seed in 0..5 {
        let mut grid = generate_minimal(seed).clues;
        while solutions(&grid).nth(2000).is_none() {
            let clue = grid.filled().next().unwrap();
            grid.set(clue.cell, None);
        }
        let listed = solutions(&grid).count() as u64;
        for limit in [999, 1000, 1001, listed - 1, listed, u64::MAX] {
            assert_eq!(count_up_to(&grid, limit), listed.min(limit), "{grid}");
        }
    }
}

#[test]
fn an_endless_search_resumes_on_another_thread() {
    let mut lazy = solutions(&Grid::EMPTY);
    let mut found: HashSet<Grid> = lazy.by_ref().take(3000).collect();
    found.extend(std::thread::spawn(|| lazy.take(3000).collect::<Vec<_>>()).join().unwrap());
    assert_eq!(found.len(), 6000);
    assert!(found.iter().all(|solution| solves(solution, &Grid::EMPTY)));
}

#[test]
fn a_grid_converts_to_rows_and_back() {
    let grid = generate_minimal(1).clues;
    let mut rows = <[[u8; 9]; 9]>::from(grid);
    let line: String = rows.as_flattened().iter().map(u8::to_string).collect();
    assert_eq!(line, grid.to_string().replace('.', "0"));
    assert_eq!(Grid::try_from(rows), Ok(grid));

    rows[4][7] = 10;
    let error = Grid::try_from(rows).unwrap_err();
    assert_eq!(error.cause(), &Cause::NotADigit { cell: Cell::new(43).unwrap(), value: 10 });
    let message = "The cell at row 5, column 8 must be a digit, or 0 if it is empty, not 10.";
    assert_eq!(error.to_string(), message);
}

#[test]
fn minimal_puzzles_are_proper_and_have_no_clue_to_spare() {
    for seed in 0..40 {
        let Minimal { clues, solution, .. } = generate_minimal(seed);
        assert_eq!(textbook_solutions(&clues), [solution]);
        for clue in clues.filled() {
            assert_eq!(count_up_to(&clues.with(clue.cell, None), 2), 2, "{clues}");
        }
    }
}

#[test]
#[ignore = "needs NINEQUEENS_CORPUS"]
fn the_corpus_is_solved() {
    for set in ["easy", "17-clue", "top1465", "se11", "hardest", "ambiguous"] {
        let lines = support::corpus::lines(&format!("speed/{set}.txt"));
        let grids: Vec<Grid> = lines.iter().map(|line| line.parse().unwrap()).collect();
        for (verdict, grid) in solve_all(&grids).iter().zip(&grids) {
            assert!(solves(verdict.solution().unwrap(), grid), "{grid}");
            assert_eq!(matches!(verdict, Verdict::Multiple(_)), set == "ambiguous", "{grid}");
            let alone = solve(grid);
            assert!(solves(alone.solution().unwrap(), grid), "{grid}");
            assert_eq!(discriminant(&alone), discriminant(verdict), "{grid}");
        }
    }
}

#[test]
fn true_candidates_and_redundant_clues_agree_with_the_textbook() {
    let proper: Grid =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
            .parse()
            .unwrap();
    let clues = Vec::from_iter(proper.filled().map(|mark| mark.cell));
    let all_of = |grid: &Grid| Vec::from_iter(textbook::solutions(grid));
    let spare = Vec::from_iter(
        clues.iter().copied().filter(|&cell| all_of(&proper.with(cell, None)).len() == 1),
    );
    assert!((1..clues.len()).contains(&spare.len()));
    assert_eq!(redundant(&proper), spare);

    let open = clues[20..24].iter().fold(proper, |grid, &cell| grid.with(cell, None));
    let clashing = proper.with(clues[1], proper.get(clues[0]));
    for grid in [proper, open, clashing] {
        let solutions = all_of(&grid);
        let digits_at =
            |cell| Digits::from_iter(solutions.iter().filter_map(|each| each.get(cell)));
        assert_eq!(Vec::from_iter(Cell::all().map(digits_at)), true_candidates(&grid));
    }
    assert!(all_of(&open).len() > 1 && redundant(&open).is_empty());
}
