//! Each search alone, against the textbook, on boards that the others would have taken from it.

use super::*;
use crate::random::Random;
use crate::sudoku::{Cell, Digit, Digits, generate_minimal, textbook};

/// A board with candidates struck at random, as guesses leave it, and all its solutions.
fn sample(seed: u64) -> (Candidates, Vec<Grid>) {
    let mut random = Random::new(seed);
    let mut any_cell = || Cell::from_index(random.below(81));
    let puzzle = generate_minimal(seed);
    let mut clues = puzzle.clues;
    (0..seed % 8).for_each(|_| clues.set(any_cell(), None));
    for cell in (0..6).map(|_| any_cell()) {
        clues.set(cell, puzzle.solution.get(cell));
    }
    let mut board = Candidates::of(&clues);
    for digit in Digit::all().take(seed as usize % 5) {
        let cell = any_cell();
        board.set(cell, board.get(cell) - digit.into());
    }
    let fits = |grid: &Grid| grid.filled().all(|mark| board.get(mark.cell).contains(mark.digit));
    (board, textbook::solutions(&clues).filter(fits).collect())
}

#[test]
fn every_search_gives_the_textbook_answer() {
    let mut weighted = WeightedSearch::new();
    let mut seen = [0; 3];
    for seed in 0..150 {
        let (board, solutions) = sample(seed);
        let count = solutions.len() as u64;
        seen[solutions.len().min(2)] += 1;
        assert_eq!(templates::count(&board, u64::MAX), Some(count), "seed {seed}");
        assert_eq!(templates::count(&board, 3), Some(count.min(3)), "seed {seed}");
        assert_eq!(weighted.has_solution(&board), count > 0, "seed {seed}");
        assert_eq!(weighted.has_one_solution(&board), count == 1, "seed {seed}");
        match verdict(board) {
            Verdict::None => assert_eq!(count, 0, "seed {seed}"),
            Verdict::Unique(only) => assert_eq!(solutions, [only], "seed {seed}"),
            Verdict::Multiple(one) => assert!(count > 1 && solutions.contains(&one), "seed {seed}"),
        }
    }
    assert!(seen.iter().all(|&boards| boards > 10), "{seen:?}");
}

/// No cell is solved, so there are more open cells than a template has bits.
#[test]
fn templates_count_a_board_that_is_all_open() {
    let mut most = 0;
    for seed in 0..20 {
        let mut board = Candidates::of(&generate_minimal(seed).solution);
        board.include(&Candidates::of(&generate_minimal(seed + 100).solution));
        for cell in Cell::all() {
            let next = Digits::from_bits(board.get(cell).lowest().bits() * 2 % 511);
            board.set(cell, board.get(cell) | next);
        }
        let count = count_one_by_one(board, u64::MAX);
        assert_eq!(templates::count(&board, u64::MAX), Some(count), "seed {seed}");
        most = most.max(count);
    }
    assert!(most > 2);
}

#[test]
fn templates_give_up_on_cells_that_no_digits_can_fill() {
    let rest = Cell::all().skip(18);
    let two_rows = rest.fold(generate_minimal(1).solution, |grid, cell| grid.with(cell, None));
    let mut board = Candidates::of(&two_rows);
    for cell in [72, 75, 78, 79, 80] {
        board.set(Cell::from_index(cell), Digits::from_bits(0b1_1110_0000));
    }
    assert_eq!(templates::count(&board, 1), None);
    assert!(!WeightedSearch::new().has_solution(&board));
}
