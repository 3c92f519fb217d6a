//! The searches on whole puzzles: ours, and those of the corpus.

#[path = "../../../../../tests/support/corpus.rs"]
#[allow(unreachable_pub, reason = "the integration tests share it")]
mod files;

use super::super::next_step;
use super::{find, findings, positions};
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::finding::Finding;
use crate::sudoku::logic::position::Position;
use crate::sudoku::{Grid, Mark, generate_minimal, solutions_up_to, solve};

fn corpus(path: &str) -> Vec<Grid> {
    files::lines(path).iter().map(|line| line[..81].parse().unwrap()).collect()
}

/// The position before each step of a solve that is not a hidden single.
fn positions(clues: &Grid) -> impl Iterator<Item = Position> + use<> {
    let solution = *solve(clues).solution().unwrap();
    let mut position = Position::new(clues);
    std::iter::from_fn(move || {
        loop {
            let (before, finding) = (position.clone(), next_step(&position, &solution, u8::MAX)?);
            position.carry_out(&finding);
            if finding.rating > 15 {
                return Some(before);
            }
        }
    })
}

fn assert_keeps(finding: &Finding, solution: &Grid, clues: &Grid) {
    let placed = finding.placement.is_none_or(|mark| solution.get(mark.cell) == Some(mark.digit));
    let spared = solution.filled().all(|truth| !finding.removed.contains(truth));
    assert!(placed && spared, "{:?} loses {solution}, which solves {clues}", finding.technique);
}

#[test]
fn every_search_is_sound_where_an_easier_step_exists() {
    let known: Vec<_> = positions::cases().map(|case| case.technique).collect();
    for puzzle in (0..300).map(generate_minimal) {
        for position in positions(&puzzle.clues) {
            for finding in findings(&position) {
                assert_keeps(&finding, &puzzle.solution, &puzzle.clues);
                assert!(known.contains(&finding.technique), "{:?} is untested", finding.technique);
            }
        }
    }
}

#[test]
fn every_link_that_is_told_holds_by_itself() {
    let mut told = 0;
    for puzzle in (0..300).map(generate_minimal) {
        for position in positions(&puzzle.clues) {
            for finding in findings(&position) {
                assert_eq!(finding.links.is_empty(), finding.inferences.is_empty());
                for inference in &finding.inferences {
                    let marks = [inference.from.list(), inference.to.list()].concat();
                    let Mark { cell, digit } = marks[0];
                    let in_one_cell = marks.iter().all(|mark| mark.cell == cell)
                        && (!inference.strong || position.digits(cell).len() == marks.len());
                    let in_one_house = marks.iter().all(|mark| mark.digit == digit)
                        && inference.house(&position).is_some();
                    assert!(in_one_cell || in_one_house, "{:?}: {marks:?}", finding.technique);
                    told += 1;
                }
            }
        }
    }
    assert!(told > 10_000);
}

fn assumes_one_solution(finding: &Finding) -> bool {
    ["unique-", "bivalue-"].iter().any(|family| finding.technique.id().starts_with(family))
}

/// Goes as far as the techniques that don't assume one solution can. Returns the number of steps.
fn assert_keeps_every_solution(clues: &Grid, every_search: bool) -> usize {
    let solutions = solutions_up_to(clues, 200);
    assert!(solutions.len() > 1);
    let mut position = Position::new(clues);
    let mut steps = 0;
    loop {
        let sound = findings(&position).filter(|finding| !assumes_one_solution(finding));
        let found: Vec<_> = sound.take(if every_search { usize::MAX } else { 1 }).collect();
        for finding in &found {
            solutions.iter().for_each(|solution| assert_keeps(finding, solution, clues));
        }
        let Some(easiest) = found.first() else { return steps };
        position.carry_out(easiest);
        steps += 1;
    }
}

#[test]
fn a_puzzle_short_of_a_clue_keeps_all_its_solutions() {
    let mut steps = 0;
    for seed in 0..100 {
        let mut clues = generate_minimal(seed).clues;
        let cell = clues.filled().nth(seed as usize % 17).unwrap().cell;
        clues.set(cell, None);
        steps += assert_keeps_every_solution(&clues, true);
    }
    assert!(steps > 1000);
}

#[test]
#[ignore = "needs NINEQUEENS_CORPUS"]
fn the_ambiguous_corpus_keeps_all_its_solutions() {
    for clues in corpus("speed/ambiguous.txt") {
        assert_keeps_every_solution(&clues, false);
    }
}

/// Each file of the corpus, and the techniques that its puzzles were chosen for.
const FILES: [(&str, &[Technique]); 19] = [
    ("lc2", &[Technique::Claiming]),
    ("n2", &[Technique::NakedPair]),
    ("n3", &[Technique::NakedTriple]),
    ("n4", &[Technique::NakedQuad]),
    ("h2", &[Technique::HiddenPair]),
    ("h3", &[Technique::HiddenTriple]),
    ("h4", &[Technique::HiddenQuad]),
    ("bf2", &[Technique::XWing]),
    ("bf3", &[Technique::Swordfish]),
    ("2sk", &[Technique::TwoStringKite]),
    ("er", &[Technique::EmptyRectangle, Technique::TurbotFish]),
    ("x", &[Technique::XChain, Technique::XCycle]),
    ("xy", &[Technique::XyWing]),
    ("xyz", &[Technique::XyzWing]),
    // A remote pair is a chain on either of its digits.
    ("rp", &[Technique::XChain, Technique::XCycle]),
    ("u1", &[Technique::UniqueRectangle1]),
    ("u2", &[Technique::UniqueRectangle2]),
    ("u3", &[Technique::UniqueRectangle3]),
    ("u4", &[Technique::UniqueRectangle4]),
];

#[test]
#[ignore = "needs NINEQUEENS_CORPUS"]
fn each_technique_fires_on_its_corpus_file() {
    for (file, techniques) in FILES {
        let puzzles = corpus(&format!("techniques/{file}.txt"));
        let fires =
            |position| techniques.iter().any(|&technique| find(technique, &position, 70).is_some());
        let fired = puzzles.iter().filter(|clues| positions(clues).any(fires)).count();
        // In a house with few empty cells, a subset is found as the smaller one that complements it.
        let percent = if file.starts_with(['n', 'h']) { 85 } else { 100 };
        assert!(fired * 100 >= percent * puzzles.len(), "{fired} of {file} fired");
    }
}
