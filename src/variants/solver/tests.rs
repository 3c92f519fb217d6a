//! What the public tests can't see: that each explanation implies what it explains, and that parts
//! share out the solutions.

use std::collections::BTreeMap;

use super::mask::{self, Mask, Var};
use super::propagators::Propagator;
use super::reason::Reason;
use super::store::{Cause, Store};
use super::{Literal, Model};
use crate::random::Random;
use crate::variants::problem::Problem;
use crate::variants::text::read_one;
use crate::variants::work::{Progress, finish};
use crate::variants::{Kind, Variant, generate};

/// Between them, they have every propagator, and every rule that brings its own.
const RULES: [&str; 16] = [
    r#""cage", "cells": [0, 1, 7], "value": 10"#,
    r#""cage", "cells": [2, 3, 9, 15], "value": 14"#,
    r#""renban", "cells": [0, 7, 14]"#,
    r#""thermo", "cells": [0, 1, 8]"#,
    r#""whisper", "cells": [0, 7, 20], "value": 3"#,
    r#""arrow", "circle": [0], "cells": [1, 2, 9]"#,
    r#""arrow", "circle": [0, 1], "cells": [7, 14, 14, 21, 22, 23]"#,
    r#""little-killer", "cells": [0, 7, 14, 21, 28], "value": 22"#,
    r#""region-sum", "cells": [1, 2, 8, 15, 16]"#,
    r#""zipper", "cells": [0, 7, 14, 21, 28]"#,
    r#""between", "cells": [0, 7, 14, 21]"#,
    r#""quad", "cells": [8, 9, 14, 15], "digits": [2, 2, 5]"#,
    r#""sandwich", "cells": [0, 1, 2, 3, 4, 5], "value": 7"#,
    r#""x-sum", "cells": [0, 1, 2, 3, 4, 5], "value": 11"#,
    r#""skyscraper", "cells": [0, 1, 2, 3, 4, 5], "value": 3"#,
    r#""index", "cells": [0, 1, 2, 3, 4, 5], "value": 2"#,
];

fn with_rule(rule: &str) -> Variant {
    let clues = ".".repeat(36);
    read_one(format!(r#"{{ "size": 6, "clues": "{clues}", "rules": [{{ "type": {rule} }}] }}"#))
        .unwrap()
}

/// The values of every variable, auxiliary ones too, in many solutions.
fn witnesses(puzzle: &Variant) -> Vec<Vec<Mask>> {
    let mut search = finish(Problem::new(puzzle).unwrap().search());
    search.shuffle(Random::new(1));
    let witness = |_| {
        search.go_to_root();
        finish(search.find()).expect("it has a solution");
        search.store.domains.clone()
    };
    (0..3000).map(witness).collect()
}

/// Whether the propagator's own variables can take values within the domains that it accepts. It is
/// exact once they are fixed, as the tests against brute force show.
fn has_support(
    propagator: &dyn Propagator,
    domains: &[Mask],
    peers: &[Vec<Var>],
    vars: &[Var],
) -> bool {
    let Some((&var, rest)) = vars.split_first() else {
        return propagator.propagate(&mut Store::new(domains.into())).is_ok();
    };
    mask::each(domains[var]).any(|value| {
        let mut domains = domains.to_vec();
        domains[var] = value;
        peers.get(var).into_iter().flatten().for_each(|&peer| domains[peer] &= !value);
        has_support(propagator, &domains, peers, rest)
    })
}

#[test]
fn each_explanation_implies_what_it_explains() {
    let random = &mut Random::new(7);
    let mut checked = BTreeMap::<&str, usize>::new();
    for rule in RULES {
        let puzzle = with_rule(rule);
        let geometry = puzzle.checked_geometry().unwrap();
        let mut model = Model::new(&geometry, &puzzle.rules);
        finish(model.post(&puzzle.rules[0]));
        finish(model.settle());
        let search = finish(model.into_search());
        let (root, witnesses) = (&search.store.domains, witnesses(&puzzle));
        let (propagators, peers) = (&search.network.propagators, &search.network.peers);
        // The other houses are like the first.
        let is_house = |at: usize| propagators[at].name() == "House";
        for propagator in (0..propagators.len())
            .filter(|&at| at == 0 || !is_house(at) || !is_house(at - 1))
            .map(|at| &*propagators[at])
        {
            for _ in 0..if propagator.name() == "Overlap" { 5 } else { 150 } {
                let thin = |&domain: &Mask| {
                    let mut some = || random.below(1 << 31) as Mask & domain;
                    Some(some() & some() | some() & some())
                        .filter(|&left| left != 0)
                        .unwrap_or(domain)
                };
                let mut store = Store::new(root.iter().map(thin).collect());
                store.cause = Cause::Propagator(0);
                let _ = propagator.propagate(&mut store);
                while !store.trail.is_empty() {
                    let change = store.undo_last();
                    let (var, mut reason) = (change.var as Var, Reason::new(root));
                    reason.add(var, change.removed);
                    let excluded =
                        propagator.explain(var, change.removed, &store.domains, &mut reason);
                    assert_eq!(change.removed & !excluded, 0, "{rule}: it explains too little");

                    let mut supposed: Vec<Mask> =
                        (0..root.len()).map(|each| reason.widest(each)).collect();
                    assert!(
                        (0..root.len())
                            .all(|each| each == var || store.get(each) & !supposed[each] == 0),
                        "{rule}: it cites a value that is there"
                    );
                    supposed[var] = root[var] & (excluded | propagator.excluded(var, &supposed));
                    let fits = |witness: &Vec<Mask>| {
                        witness.iter().zip(&supposed).all(|(value, domain)| value & domain != 0)
                    };
                    assert!(
                        !witnesses.iter().any(fits),
                        "{rule}: {} rules out a solution",
                        propagator.name()
                    );
                    let mut vars = propagator.watched().to_vec();
                    vars.extend((!vars.contains(&var)).then_some(var));
                    assert!(
                        !has_support(propagator, &supposed, peers, &vars),
                        "{rule}: {}",
                        propagator.name()
                    );
                    *checked.entry(propagator.name()).or_default() += 1;
                }
            }
        }
    }
    let names = [
        "Appear",
        "Confined",
        "DigitSet",
        "DistinctSum",
        "Filling",
        "FirstX",
        "House",
        "Linear",
        "Middle",
        "Overlap",
        "Pair",
        "Seen",
    ];
    assert!(checked.keys().eq(&names) && checked.values().all(|&count| count > 50), "{checked:?}");
}

#[test]
fn parts_share_out_the_solutions() {
    let mut puzzles = vec![Variant::new(4)];
    for kind in [Kind::Killer, Kind::Arrow, Kind::Diagonal] {
        let mut puzzle = generate(kind, 9, 3).unwrap().puzzle;
        puzzles.push(puzzle.clone());
        puzzle.rules.drain(..puzzle.rules.len() / 8);
        puzzle.clues[..9].fill(0);
        puzzles.push(puzzle);
    }
    for puzzle in &puzzles {
        let problem = Problem::new(puzzle).unwrap();
        let count = |part: &[Literal]| finish(problem.count(part, u64::MAX, &Progress::default()));
        let parts = finish(problem.split(12));
        assert!(parts.len() <= 12 && (parts.len() > 1 || count(&[]) == 1));
        assert_eq!(parts.iter().map(|part| count(part)).sum::<u64>(), count(&[]));
    }
}
