//! Hints and explanations, against brute force.

use std::collections::BTreeSet;

use ninequeens::sudoku::logic::{Level, StepKind};
use ninequeens::variants::logic::{Candidate, Step, explain, hint};
use ninequeens::variants::{Kind, Variant, generate, generate_at_level};

use serde_json::json;

use crate::{brute_force, random, variant};

/// Each step is true, tells something new, and can be worded, and together they fill the grid.
fn assert_sound(puzzle: &Variant, solution: &[u8], steps: &[Step]) {
    let (mut grid, mut gone) = (puzzle.clues.clone(), BTreeSet::new());
    for step in steps {
        let told = format!("{}: {} {}", step.technique(), step.look(), step.text());
        assert_eq!(step.placements.len() + usize::from(!step.eliminations.is_empty()), 1, "{told}");
        for &Candidate { cell, digit } in &step.placements {
            assert_eq!((grid[cell], digit), (0, solution[cell]), "{told}");
            grid[cell] = digit;
        }
        for &Candidate { cell, digit } in &step.eliminations {
            assert!(
                grid[cell] == 0 && digit != solution[cell] && gone.insert((cell, digit)),
                "{told}"
            );
        }
        assert!(
            !step.area.is_empty() && step.rules.iter().all(|&rule| rule < puzzle.rules.len()),
            "{told}"
        );
    }
    assert_eq!(grid, solution);
}

/// A random puzzle, with just enough clues added to leave one of its solutions.
fn proper_puzzle(seed: u64) -> Option<(Variant, Vec<u8>)> {
    let json = random::puzzle(seed);
    let (mut puzzle, mut rivals) = (variant(&json), brute_force::solutions(&json));
    let solution = rivals.pop()?;
    while let Some(rival) = rivals.last() {
        let cell = (0..solution.len()).find(|&cell| rival[cell] != solution[cell])?;
        puzzle.clues[cell] = solution[cell];
        rivals.retain(|rival| rival[cell] == solution[cell]);
    }
    Some((puzzle, solution))
}

#[test]
fn no_step_is_unsound_under_any_mix_of_rules() {
    let mut reasoned_from = BTreeSet::new();
    for (puzzle, solution) in (0..1500).filter_map(proper_puzzle) {
        let steps = explain(&puzzle).unwrap();
        assert_sound(&puzzle, &solution, &steps);
        reasoned_from.extend(
            steps.iter().flat_map(|step| &step.rules).map(|&rule| puzzle.rules[rule].kind()),
        );
    }
    // These only make peers or narrow a cell, so no step need name them.
    let silent = ["anti-knight", "anti-king", "allowed"];
    let unused: Vec<_> = random::TYPES
        .iter()
        .filter(|kind| !reasoned_from.contains(*kind) && !silent.contains(kind))
        .collect();
    assert_eq!(unused, [""; 0].each_ref());
}

#[test]
fn a_level_is_that_of_the_hardest_step() {
    let mut techniques = BTreeSet::new();
    for (&kind, level) in Kind::ALL.iter().flat_map(|kind| Level::ALL.map(|level| (kind, level))) {
        let size = if level < Level::Expert { 9 } else { 6 };
        let made = generate_at_level(kind, size, level, 1).unwrap();
        let steps = explain(&made.puzzle).unwrap();
        assert_sound(&made.puzzle, &made.solution, &steps);
        assert_eq!(steps.iter().map(Step::level).max(), made.level, "{kind:?}");
        assert!(
            made.level == Some(level) || size == 6 && made.level < Some(level),
            "{kind:?} {level:?}"
        );
        let is_guess = |step: &Step| step.technique_id() == "trial-and-error";
        assert!(made.level == Some(Level::Diabolical) || !steps.iter().any(is_guess), "{kind:?}");
        techniques.extend(steps.iter().map(Step::technique_id));
    }
    for id in [
        "cage-combinations",
        "innies-and-outies",
        "thermo-bounds",
        "arrow-bounds",
        "sum-bounds",
        "rule-limits",
        "pointing",
        "naked-pair",
        "contradiction",
    ] {
        assert!(techniques.contains(id), "{id}");
    }
}

#[test]
fn steps_speak_as_solvers_do() {
    let cages = [
        (&[0, 4, 5][..], 9),
        (&[1, 2], 4),
        (&[3, 7], 6),
        (&[6, 9, 10, 11], 10),
        (&[8, 12], 3),
        (&[13, 14, 15], 8),
    ];
    let rules =
        cages.map(|(cells, value)| json!({ "type": "cage", "cells": cells, "value": value }));
    let steps = explain(&variant(&json!({ "clues": ".".repeat(16), "rules": rules }))).unwrap();
    assert_eq!(
        (steps[0].technique(), steps[0].look()),
        ("Innies and outies".into(), "Look at row 4.".into())
    );
    assert_eq!(
        steps[0].text(),
        "Row 4 must sum to 10. Set against the known sums there, that gives r4c1 = 2. For that sum to hold, r4c1 must be 2."
    );
    assert_eq!(
        steps[1].text(),
        "The 3 cage at r3c1 can only be 1 + 2. For the cage to hold, r3c1 must be 1."
    );
}

#[test]
fn a_mistake_comes_before_any_step() {
    let made = generate(Kind::Thermo, 6, 1).unwrap();
    let (mut puzzle, solution) = (made.puzzle, made.solution);
    let cell = puzzle.clues.iter().position(|&clue| clue == 0).unwrap();
    let (right, wrong) = (solution[cell], solution[cell] % 6 + 1);

    let mut marks = vec![Vec::new(); 36];
    marks[cell] = vec![wrong];
    puzzle.marks = Some(marks);
    let step = hint(&puzzle).unwrap().unwrap();
    assert_eq!(
        (step.kind, step.pattern),
        (StepKind::MissingMark, vec![Candidate { cell, digit: right }])
    );

    let mut entries = vec![0; 36];
    entries[cell] = wrong;
    puzzle.entries = Some(entries);
    let step = hint(&puzzle).unwrap().unwrap();
    assert_eq!(
        (step.kind, step.eliminations),
        (StepKind::WrongEntry, vec![Candidate { cell, digit: wrong }])
    );

    puzzle.entries = Some(solution);
    assert_eq!(hint(&puzzle), Ok(None));
    assert_eq!(hint(&Variant::new(6)).unwrap_err().code(), "multiple-solutions");
}
