//! Conflicts and open cells, against brute force.

use ninequeens::variants::{self, Kind, Rule, Verdict};
use serde_json::{Value, json};

use crate::naive::rules_of;
use crate::{brute_force, random, variant};

/// The puzzle with only some of its clues and rules.
fn only(json: &Value, cells: &[usize], rules: &[usize]) -> Value {
    let clue = |(cell, clue)| if cells.contains(&cell) { clue } else { '.' };
    let mut part = json.clone();
    part["clues"] =
        json["clues"].as_str().unwrap().char_indices().map(clue).collect::<String>().into();
    part["rules"] = rules.iter().map(|&index| json["rules"][index].clone()).collect();
    part
}

fn without(all: &[usize], one: usize) -> Vec<usize> {
    all.iter().copied().filter(|&each| each != one).collect()
}

#[test]
fn a_conflict_clashes_and_has_nothing_to_spare() {
    let is_possible = |json: Value| variants::count_up_to(&variant(&json), 1).unwrap() == 1;
    let mut conflicts = 0;
    // Without its dots, a puzzle that shows them all would be another.
    let is_negative = |rule: &Value| rule["type"] == "all-dots" || rule["type"] == "all-xv";
    for json in
        (5000..6500).map(random::puzzle).filter(|json| !rules_of(json).iter().any(is_negative))
    {
        let (diagnosis, all) =
            (variants::diagnose(&variant(&json)).unwrap(), brute_force::solutions(&json));
        let is_open = |&cell: &usize| all.iter().any(|grid| grid[cell] != all[0][cell]);
        assert_eq!(
            diagnosis.open,
            Vec::from_iter((0..json["clues"].as_str().unwrap().len()).filter(is_open)),
            "{json}"
        );
        let (cells, rules) = (&diagnosis.conflict.cells, &diagnosis.conflict.rules);
        assert_eq!(diagnosis.verdict == Verdict::None, all.is_empty());
        assert_eq!(is_possible(only(&json, cells, rules)), !all.is_empty(), "{json}");
        assert!(
            cells.iter().all(|&cell| is_possible(only(&json, &without(cells, cell), rules))),
            "{json}"
        );
        assert!(
            rules.iter().all(|&rule| is_possible(only(&json, cells, &without(rules, rule)))),
            "{json}"
        );
        conflicts += usize::from(all.is_empty());
    }
    assert!(conflicts > 200);
}

#[test]
fn a_wrong_cage_is_in_the_conflict() {
    for seed in 0..6 {
        let mut killer = variants::generate(Kind::Killer, 9, seed).unwrap().puzzle;
        let wrong = 4 * seed as usize;
        let Rule::Cage(cage) = &mut killer.rules[wrong] else { panic!("it has only cages") };
        cage.value = cage.value.map(|sum| sum + 1);
        let conflict = variants::diagnose(&killer).unwrap().conflict;
        assert!(
            conflict.rules.contains(&wrong) && 2 * conflict.rules.len() < killer.rules.len(),
            "{seed}: {conflict:?}"
        );
    }
}

#[test]
fn a_repeated_clue_is_preferred_to_a_longer_conflict() {
    let mut puzzle = variants::generate(Kind::Diagonal, 9, 1).unwrap().puzzle;
    puzzle.clues[36..45].copy_from_slice(&[7, 0, 0, 0, 0, 0, 0, 0, 7]);
    let conflict = variants::diagnose(&puzzle).unwrap().conflict;
    assert_eq!((conflict.cells.len(), conflict.rules), (2, vec![]));
}

#[test]
fn a_dot_that_is_not_at_fault_still_excuses_its_cells() {
    let rules = json!([
        { "type": "difference", "cells": [0, 1], "value": 1 },
        { "type": "all-dots" },
    ]);
    let json = json!({ "size": 9, "clues": format!("34{}67", ".".repeat(77)), "rules": rules });
    let conflict = variants::diagnose(&variant(&json)).unwrap().conflict;
    assert_eq!((conflict.cells, conflict.rules), (vec![79, 80], vec![1]));
}

#[test]
fn regions_that_no_grid_fits_are_an_empty_conflict() {
    let json = json!({ "size": 4, "clues": "1...............", "regions": [0, 0, 0, 1, 1, 1, 1, 0, 2, 2, 2, 2, 3, 3, 3, 3] });
    let diagnosis = variants::diagnose(&variant(&json)).unwrap();
    assert_eq!((diagnosis.verdict, diagnosis.conflict), (Verdict::None, Default::default()));
}
