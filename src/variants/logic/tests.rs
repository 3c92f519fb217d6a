//! The parts that the board asks for directly. `tests/variants/logic.rs` checks the steps.

use super::parts::combinations;
use super::rulebook::Rulebook;
use crate::variants::problem::Problem;
use crate::variants::solver::mask;
use crate::variants::text::read_one;
use crate::variants::work::finish;

fn with_book<T>(clues: &str, rules: &str, ask: impl FnOnce(&Rulebook) -> T) -> T {
    let puzzle =
        read_one(format!(r#"{{ "size": 9, "clues": "{clues:.<81}", "rules": [{rules}] }}"#))
            .unwrap();
    ask(&finish(Rulebook::new(Problem::new(&puzzle).unwrap())))
}

#[test]
fn combinations_are_the_subsets_with_that_sum() {
    for count in 0..=9 {
        for total in 0..=46 {
            let sum = |set| mask::digits(set).into_iter().map(usize::from).sum::<usize>();
            let subsets =
                (0..512u32).filter(|&set| set.count_ones() as usize == count && sum(set) == total);
            let mut found = combinations(9, count, total).unwrap();
            found.sort_unstable();
            assert_eq!(found, Vec::from_iter(subsets), "{count} cells, {total}");
        }
    }
    assert_eq!(combinations(25, 12, 156), None);
}

#[test]
fn only_the_digits_that_break_a_rule_are_blamed() {
    let broken =
        |clues, rules| with_book(clues, rules, |book| (book.broken().cells, book.broken().rules));
    let thermo = r#"{ "type": "thermo", "cells": [0, 1, 2, 3] }"#;
    assert_eq!(broken("1.39", thermo), (vec![], vec![]));
    assert_eq!(broken("1.29", thermo), (vec![2], vec![0]));
    assert_eq!(broken("5.69", thermo), (vec![0, 2], vec![0]));
    let cage = r#"{ "type": "anti-knight" }, { "type": "cage", "cells": [0, 1, 2], "value": 8 }"#;
    assert_eq!(broken("12", cage), (vec![], vec![]));
    assert_eq!(broken("6", cage), (vec![0], vec![1]));
    assert_eq!(broken("..1..........1", cage), (vec![2, 13], vec![0]));
    assert_eq!(broken("....7...7", cage), (vec![4, 8], vec![]));
    assert_eq!(
        broken("4", r#"{ "type": "allowed", "cells": [0], "digits": [1, 3] }"#),
        (vec![0], vec![0])
    );
}

#[test]
fn a_selection_sums_to_what_its_cages_and_houses_allow() {
    let cages = r#"{ "type": "cage", "cells": [0, 1, 2], "value": 7 }, { "type": "cage", "cells": [3, 4], "value": 17 }"#;
    let sums = |clues, cells: &[usize]| with_book(clues, cages, |book| book.possible_sums(cells));
    assert_eq!(sums("", &[0, 1, 2, 3, 4]), [24]);
    // Two of 1, 2 and 4.
    assert_eq!(sums("", &[0, 1]), [3, 5, 6]);
    assert_eq!(sums("..4", &[0, 1]), [3]);
    assert_eq!(sums("", &[2, 3]), [9, 10, 11, 12, 13]);
    assert_eq!(sums("", &Vec::from_iter(0..9)), [45]);
    assert_eq!(sums("", &[40, 41]), Vec::from_iter(3..=17));
    assert_eq!(sums("", &[40, 80]), Vec::from_iter(2..=18));
    assert!(sums("9", &[0, 1]).is_empty());
}
