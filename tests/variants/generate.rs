//! New puzzles have one solution, and look as they should.

use ninequeens::variants::text::{Format, write};
use ninequeens::variants::{self, Kind, Regions, Rule, Verdict};
use serde_json::Value;

use crate::brute_force;
use crate::naive::solves;

fn is_connected(cells: &[usize], size: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    let mut reached = vec![cells[0]];
    while let Some(&next) = cells
        .iter()
        .find(|&&cell| !reached.contains(&cell) && reached.iter().any(|&other| touch(cell, other)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

fn assert_well_made(kind: Kind, size: usize, seed: u64) {
    let made = variants::generate(kind, size, seed).unwrap();
    let (puzzle, solution) = (&made.puzzle, &made.solution);
    let json: Value = write(puzzle, Format::Json).unwrap().parse().unwrap();
    assert!(solves(&json, solution), "{json}");
    assert_eq!(variants::solve(puzzle).unwrap(), Verdict::Unique(solution.clone()), "{json}");
    if size == 4 {
        assert_eq!(brute_force::solutions(&json).len(), 1, "{json}");
    }
    let clue_count = puzzle.clues.iter().filter(|&&clue| clue != 0).count();
    assert!(5 * clue_count < 3 * solution.len(), "{json}");
    let mut covered: Vec<usize> = puzzle.rules.iter().flat_map(Rule::cells).collect();
    covered.sort_unstable();
    match kind {
        Kind::Killer => {
            assert_eq!((clue_count, covered), (0, Vec::from_iter(0..solution.len())), "{json}");
            let mut cages = puzzle.rules.iter().map(|rule| Vec::from_iter(rule.cells()));
            assert!(cages.all(|cage| cage.len() > 1 && is_connected(&cage, size)), "{json}");
        }
        Kind::Jigsaw => {
            let Regions::Custom(regions) = &puzzle.regions else { panic!("{json}") };
            let cells =
                |region| Vec::from_iter((0..regions.len()).filter(|&cell| regions[cell] == region));
            assert!((0..size as u8).all(|region| is_connected(&cells(region), size)), "{json}");
        }
        Kind::Thermo | Kind::Arrow => {
            assert!(
                covered.is_sorted_by(|a, b| a < b) && 3 * covered.len() >= solution.len(),
                "{json}"
            );
            let is_step = |step: &[usize]| {
                (step[0] / size)
                    .abs_diff(step[1] / size)
                    .max((step[0] % size).abs_diff(step[1] % size))
                    == 1
            };
            assert!(
                puzzle
                    .rules
                    .iter()
                    .all(|rule| Vec::from_iter(rule.cells()).windows(2).all(is_step)),
                "{json}"
            );
        }
        _ => assert_eq!(puzzle.rules.is_empty(), kind == Kind::Classic),
    }
}

#[test]
fn each_kind_is_well_made_at_the_usual_sizes() {
    for &kind in Kind::ALL {
        for size in 4..=9 {
            (0..3).for_each(|seed| assert_well_made(kind, size, seed));
        }
        assert_well_made(kind, 13, 0);
    }
}

#[test]
#[ignore = "it takes minutes"]
fn each_kind_is_well_made_at_every_size() {
    for &kind in Kind::ALL {
        kind.sizes().for_each(|size| assert_well_made(kind, size, 7));
    }
}

#[test]
fn a_seed_decides_the_puzzle() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| variants::generate(Kind::Arrow, 6, seed).unwrap());
    assert!(first == again && first != other);
}

#[test]
fn a_size_that_makes_no_sense_is_refused() {
    let refusal = |kind, size| variants::generate(kind, size, 0).unwrap_err().to_string();
    assert_eq!(refusal(Kind::Classic, 3), "size must be a whole number from 4 to 25.");
    assert!(refusal(Kind::Killer, 25).starts_with("For the kind killer, size must be at most"));
}
