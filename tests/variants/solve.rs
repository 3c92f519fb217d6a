//! Counts, verdicts and true candidates, against brute force and published numbers.

use std::collections::{BTreeMap, BTreeSet};

use ninequeens::variants::{self, Regions, SIZES, Variant, Verdict};
use serde_json::{Value, json};

use crate::naive::{numbers, rules_of, solves};
use crate::{brute_force, random, variant};

fn assert_as_brute_force(json: &Value) -> usize {
    let (puzzle, all) = (variant(json), brute_force::solutions(json));
    assert_eq!(variants::count_up_to(&puzzle, u64::MAX).unwrap(), all.len() as u64, "{json}");
    let seen = |cell: usize| Vec::from_iter(BTreeSet::from_iter(all.iter().map(|grid| grid[cell])));
    assert_eq!(
        variants::true_candidates(&puzzle).unwrap(),
        Vec::from_iter((0..puzzle.clues.len()).map(seen)),
        "{json}"
    );
    match variants::solve(&puzzle).unwrap() {
        Verdict::None => assert!(all.is_empty(), "{json}"),
        Verdict::Unique(solution) => assert_eq!(all, [solution], "{json}"),
        Verdict::Multiple(solution) => assert!(all.len() > 1 && all.contains(&solution), "{json}"),
    }
    all.len()
}

#[test]
fn random_puzzles_agree_with_brute_force() {
    let mut solvable = BTreeMap::<String, usize>::new();
    let mut verdicts = [0; 3];
    for json in (0..4000).map(random::puzzle) {
        let count = assert_as_brute_force(&json);
        verdicts[count.min(2)] += 1;
        for rule in rules_of(&json).iter().filter(|_| count > 0) {
            let (kind, cells) = (rule["type"].as_str().unwrap(), numbers(&rule["cells"]));
            let shapes = [
                (true, kind),
                (cells.len() == 1, "a line of one cell"),
                (BTreeSet::from_iter(&cells).len() < cells.len(), "a line that crosses itself"),
                (numbers(&rule["circle"]).len() == 2, "a two-digit circle"),
                (kind == "sandwich" && rule["value"] == 0, "a sandwich of 0"),
            ];
            for (_, shape) in shapes.into_iter().filter(|(is_met, _)| *is_met) {
                *solvable.entry(shape.into()).or_default() += 1;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 300), "{verdicts:?}");
    assert_eq!(solvable.len(), random::TYPES.len() + 4, "{solvable:?}");
}

/// The wasm build is asked the same. To write the file anew, set `NINEQUEENS_REWRITE`.
#[test]
fn the_cases_for_javascript_are_those_of_brute_force() {
    let line = |puzzle: Value| {
        let all = brute_force::solutions(&puzzle);
        let seen = |cell: usize| {
            String::from_iter(BTreeSet::from_iter(
                all.iter().map(|grid| char::from(b'0' + grid[cell])),
            ))
        };
        let candidates =
            Vec::from_iter((0..puzzle["clues"].as_str().unwrap().len()).map(seen)).join(",");
        format!("{}\n", json!({ "puzzle": puzzle, "count": all.len(), "candidates": candidates }))
    };
    let (path, cases) =
        ("tests/cases/variants.jsonl", String::from_iter((0..124).map(random::puzzle).map(line)));
    if std::env::var("NINEQUEENS_REWRITE").is_ok() {
        std::fs::write(path, &cases).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == cases);
}

#[test]
fn odd_shapes_agree_with_brute_force() {
    let cases = [
        (
            json!([{ "type": "cage", "cells": [0, 1, 5], "value": 7 }, { "type": "cage", "cells": [1, 5, 6], "value": 7 }]),
            true,
        ),
        (json!([{ "type": "cage", "cells": [0, 1, 2, 3, 4] }]), false),
        (json!([{ "type": "thermo", "cells": [0, 1, 5, 0] }]), false),
        (json!([{ "type": "renban", "cells": [1, 2, 6, 1] }]), true),
        (json!([{ "type": "arrow", "circle": [0], "cells": [6, 6] }]), true),
        (json!([{ "type": "arrow", "circle": [0], "cells": [0] }]), true),
        (json!([{ "type": "between", "cells": [0, 5, 0] }]), false),
        (json!([{ "type": "modular", "cells": [0, 1, 2, 3, 7], "value": 900 }]), false),
        (json!([{ "type": "whisper", "cells": [3, 3], "value": 0 }]), true),
        (json!([{ "type": "allowed", "cells": [3], "digits": [] }]), false),
        (json!([{ "type": "skyscraper", "cells": [0, 1, 2, 3], "value": 0 }]), false),
        (json!([{ "type": "x-sum", "cells": [0, 1, 2, 3], "value": 1000000 }]), false),
    ];
    for (rules, is_solvable) in cases {
        let json = json!({ "size": 4, "clues": ".".repeat(16), "rules": rules });
        assert_eq!(assert_as_brute_force(&json) > 0, is_solvable, "{json}");
    }
}

/// OEIS A107739 and A002860.
#[test]
fn published_counts_hold() {
    let mut latin = Variant::new(4);
    latin.regions = Regions::None;
    let counts = [Variant::new(4), latin, Variant::new(5)]
        .map(|puzzle| variants::count_up_to(&puzzle, u64::MAX).unwrap());
    assert_eq!(counts, [288, 576, 161_280]);
}

#[test]
fn a_count_stops_at_its_limit() {
    for (size, limit) in [(4, 0), (4, 1), (6, 2), (9, 3000), (16, 50)] {
        assert_eq!(variants::count_up_to(&Variant::new(size), limit).unwrap(), limit);
    }
}

#[test]
fn an_empty_grid_of_each_size_is_filled() {
    for size in SIZES {
        let json = json!({ "size": size, "clues": ".".repeat(size * size) });
        let Verdict::Multiple(solution) = variants::solve(&variant(&json)).unwrap() else {
            panic!("{size}")
        };
        assert!(solves(&json, &solution));
    }
}

/// A rule that says nothing keeps a puzzle from the classic engine, which is then the oracle.
#[test]
fn classics_count_alike_in_both_engines() {
    for seed in 0..30 {
        let mut clues = ninequeens::sudoku::generate_minimal(seed).clues.to_string();
        let first = clues.find(|symbol| symbol != '.').unwrap();
        clues.replace_range(first..=first, ".");
        let idle = json!([{ "type": "distinct", "cells": [0] }]);
        let [classic, general] = [json!([]), idle].map(|rules| {
            variants::count_up_to(
                &variant(&json!({ "size": 9, "clues": clues, "rules": rules })),
                5000,
            )
            .unwrap()
        });
        assert!(classic > 1 && classic == general, "{clues}");
    }
}
