//! The game ids of Simon Tatham's Solo.

use ninequeens::variants::text::read_one;
use ninequeens::variants::{self, Regions, Verdict};

use super::refusal;

/// Solo made these, so each has one solution if it is read rightly.
#[test]
fn solo_ids_are_read() {
    for (id, size, has_boxes, has_rules) in [
        ("2x3:b2b4_3c2e1_5_1_6e5c3_4b1b", 6, true, false),
        ("3x2:d3_5_3d2b2f1b5d4_4_1d", 6, false, false),
        ("3x3x:9a2i7a6_9b1_4_6c5b6d3c4b1a5b3c6d7b1c3_8_9b3_2a7i7a2", 9, true, true),
        ("6j:c3a2c4_5c3f5c4_5c5a1c,ca__b______b_bdcbc_b__a__aabc", 6, false, false),
        ("4jx:a2c3d1c4a,b_a_abaaa_ac", 4, false, true),
        (
            "2x3k:zj,aabab_aa____a___ab___a______a____a__aaaa_,5a11a5a8a7a10a6a8_10b7b3a9_9_6b16b6d",
            6,
            true,
            true,
        ),
        (
            "5jk:y,c___c_aabaab_aa___e_,_aa_________aaca_aaa__a_aa_,6_4a12b8_3_3a8c5a7_9d10b",
            5,
            false,
            true,
        ),
        (
            "3x4:b11e12a7b5g9_1_11_7d9_12b8c1_8a5_10a6_7_3c7_4a3a1a10f3_7_2c12_8b9_3c10_5_1f1a11a4a6_10c5_10_12a3_2a11_9c1b6_8d4_2_8_7g6b4a11e7b",
            12,
            true,
            false,
        ),
    ] {
        let puzzle = read_one(format!("https://example.org/puzzles/js/solo.html#{id}")).unwrap();
        assert_eq!(
            (puzzle.size, puzzle.regions == Regions::Boxes, !puzzle.rules.is_empty()),
            (size, has_boxes, has_rules),
            "{id}"
        );
        assert!(matches!(variants::solve(&puzzle), Ok(Verdict::Unique(_))), "{id}");
        assert_eq!(
            refusal(&id[..id.len() - 1]),
            "invalid-puzzle: Line 1: the Solo data is damaged or cut off here."
        );
    }
    assert!(refusal("3x3k#1234567").contains("random seed"));
    assert!(refusal("6x6:a1b").starts_with("unsupported-size"));
}
