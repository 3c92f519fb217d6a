//! Seeded random puzzles of 4×4 to 6×6, with any mix of rules in any shape. Most rules are made to
//! fit a hidden solution, or nearly every puzzle would have none.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::brute_force::Filler;
use crate::naive::{checker, regions_of};

pub(crate) const TYPES: [&str; 31] = [
    "diagonal",
    "disjoint",
    "anti-knight",
    "anti-king",
    "non-consecutive",
    "all-dots",
    "all-xv",
    "distinct",
    "same",
    "cage",
    "allowed",
    "quad",
    "thermo",
    "arrow",
    "whisper",
    "renban",
    "palindrome",
    "between",
    "entropic",
    "modular",
    "zipper",
    "region-sum",
    "difference",
    "ratio",
    "xv",
    "greater",
    "little-killer",
    "sandwich",
    "x-sum",
    "skyscraper",
    "index",
];

struct Setter {
    random: Pcg32,
    size: usize,
}

/// Its first rule is of the `seed`'s own type, so that every type has its turn.
pub(crate) fn puzzle(seed: u64) -> Value {
    let mut setter =
        Setter { random: Pcg32::seed_from_u64(seed), size: [4, 4, 5, 6][seed as usize % 4] };
    let size = setter.size;
    let (mut puzzle, hidden) = setter.grid();
    let mut rules = Vec::new();
    for at in 0..1 + setter.below(6) {
        let kind = TYPES[if at == 0 {
            seed as usize / 4 % TYPES.len()
        } else {
            7 + setter.below(TYPES.len() - 7)
        }];
        if regions_of(&puzzle).is_empty() && matches!(kind, "disjoint" | "region-sum") {
            continue;
        }
        let tries = if setter.below(12) == 0 { 1 } else { 60 };
        let mut rule = setter.rule(kind);
        for _ in 1..tries {
            if kind == "all-dots" || kind == "all-xv" || checker(&puzzle, &rule)(&hidden) {
                break;
            }
            rule = setter.rule(kind);
        }
        rules.extend(marks_for(kind, &hidden, size));
        rules.push(rule);
    }
    // Enough clues that brute force is quick, but none where a rule of the whole grid is broken.
    let is_broken = rules.iter().any(|rule| {
        rule["cells"].is_null()
            && !checker(
                &json!({ "size": size, "regions": puzzle["regions"], "rules": rules }),
                rule,
            )(&hidden)
    });
    let mut clues = vec!['.'; size * size];
    for _ in 0..[0, 4, 9][size - 4]
        + setter.below(3)
        + if puzzle["regions"] == "none" { 3 * (size - 4) } else { 0 }
    {
        let cell = setter.below(size * size);
        clues[cell] = char::from(b'0' + hidden[cell]);
    }
    if is_broken && size < 6 {
        clues.fill('.');
        clues.splice(..5 * (size - 4), "13524".chars().take(5 * (size - 4)));
    }
    puzzle["clues"] = String::from_iter(clues).into();
    puzzle["rules"] = rules.into();
    puzzle
}

/// The dots, or the Xs and Vs, that a grid has.
fn marks_for(kind: &str, grid: &[u8], size: usize) -> Vec<Value> {
    let across = (0..grid.len()).filter(|cell| cell % size > 0).map(|cell| [cell, cell - 1]);
    let mark = |cells: [usize; 2]| {
        let [a, b] = cells.map(|cell| grid[cell]);
        let (kind, value) = match kind {
            "all-dots" if a.abs_diff(b) == 1 => ("difference", 1),
            "all-dots" if a.max(b) == 2 * a.min(b) => ("ratio", 2),
            "all-xv" if (a + b) % 5 == 0 => ("xv", a + b),
            _ => return None,
        };
        Some(json!({ "type": kind, "cells": cells, "value": value }))
    };
    across.chain((size..grid.len()).map(|cell| [cell - size, cell])).filter_map(mark).collect()
}

impl Setter {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    /// An empty puzzle, and one way to fill it.
    fn grid(&mut self) -> (Value, Vec<u8>) {
        let size = self.size;
        let mut puzzle =
            json!({ "size": size, "regions": (["boxes", "boxes", "none"][self.below(3)]) });
        let mut hidden = Vec::new();
        while hidden.is_empty() {
            let mut grid = vec![0; size * size];
            let mut order = self.set(size);
            order.iter().for_each(|&cell| grid[cell] = 1 + self.below(size) as u8);
            order.extend((0..size * size).filter(|&cell| grid[cell] == 0));
            Filler::new(&puzzle).fill(&mut grid, &order, &mut |grid| {
                hidden = grid.to_vec();
                false
            });
        }
        if self.below(3) == 0 {
            // Cells with the same digit may trade regions, even if that leaves those in pieces.
            let mut regions = regions_of(&puzzle);
            regions.extend((regions.len()..size * size).map(|cell| cell / size));
            for _ in 0..3 * size {
                let (a, b) = (self.below(size * size), self.below(size * size));
                if hidden[a] == hidden[b] {
                    regions.swap(a, b);
                }
            }
            puzzle["regions"] = regions.into();
        }
        (puzzle, hidden)
    }

    /// A king's walk of up to `longest` cells, which may cross itself.
    fn path(&mut self, longest: usize) -> Vec<usize> {
        let mut cells = vec![self.below(self.size * self.size)];
        for _ in 0..self.below(longest) {
            let (last, size) = (cells[cells.len() - 1], self.size);
            let is_near = |&cell: &usize| {
                (cell / size).abs_diff(last / size).max((cell % size).abs_diff(last % size)) == 1
            };
            let near: Vec<usize> = (0..size * size).filter(is_near).collect();
            cells.push(near[self.below(near.len())]);
        }
        cells
    }

    fn set(&mut self, largest: usize) -> Vec<usize> {
        let path = self.path(largest);
        (0..path.len()).filter(|&at| !path[..at].contains(&path[at])).map(|at| path[at]).collect()
    }

    fn pair(&mut self) -> Vec<usize> {
        loop {
            if let pair @ [_, _] = &self.path(2)[..] {
                return pair.into();
            }
        }
    }

    fn line(&mut self) -> Vec<usize> {
        let (size, at, way) = (self.size, self.below(self.size), self.below(4));
        let cell = |step| {
            [
                at * size + step,
                at * size + size - 1 - step,
                step * size + at,
                (size - 1 - step) * size + at,
            ][way]
        };
        (0..size).map(cell).collect()
    }

    fn digits(&mut self, most: usize) -> Vec<usize> {
        (0..self.below(most + 1)).map(|_| 1 + self.below(self.size)).collect()
    }

    fn rule(&mut self, kind: &str) -> Value {
        let size = self.size;
        let mut rule = match kind {
            "diagonal" => json!({ "direction": (["down", "up"][self.below(2)]) }),
            "all-dots" => {
                json!({ "only": ([None, None, Some("difference"), Some("ratio")][self.below(4)]) })
            }
            "distinct" | "same" => json!({ "cells": self.set(size + 1) }),
            "cage" => {
                json!({ "cells": self.set(size + 1), "value": Some(self.below(22)).filter(|&sum| sum != 1) })
            }
            "allowed" | "quad" => json!({ "cells": self.set(5), "digits": self.digits(5) }),
            "arrow" if self.below(3) == 0 => {
                json!({ "circle": self.pair(), "cells": self.path(10) })
            }
            "arrow" => json!({ "circle": self.path(1), "cells": self.path(4) }),
            "whisper" | "modular" => json!({ "cells": self.path(7), "value": 1 + self.below(4) }),
            "thermo" | "renban" | "palindrome" | "between" | "entropic" | "zipper"
            | "region-sum" => json!({ "cells": self.path(8) }),
            "difference" | "ratio" => json!({ "cells": self.pair(), "value": 1 + self.below(3) }),
            "xv" => json!({ "cells": self.pair(), "value": 2 + self.below(10) }),
            "greater" => json!({ "cells": self.pair() }),
            "little-killer" => json!({ "cells": self.set(12), "value": self.below(36) }),
            "sandwich" | "x-sum" => {
                json!({ "cells": self.line(), "value": self.below(size * (size + 1) / 2 + 1) })
            }
            "skyscraper" | "index" => {
                json!({ "cells": self.line(), "value": 1 + self.below(size) })
            }
            _ => json!({}),
        };
        rule["type"] = kind.into();
        rule
    }
}
