//! The links of f-puzzles and SudokuPad.

use ninequeens::variants::text::{Format, read_one, write};
use ninequeens::variants::{self, Kind, NotApplied};
use serde_json::{Value, json};

use super::refusal;

pub(super) fn link(fields: Value) -> String {
    let mut json = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] });
    json.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(&json.to_string()))
}

fn rules_in(text: &str) -> Value {
    write(&read_one(text).unwrap(), Format::Json).unwrap().parse::<Value>().unwrap()["rules"].take()
}

#[test]
fn a_link_is_read_however_it_travelled() {
    let puzzle = variants::generate(Kind::Killer, 9, 0).unwrap().puzzle;
    let link = write(&puzzle, Format::FPuzzles).unwrap();
    let packed = link.split_once("load=").unwrap().1;
    assert!(packed.contains('+'));
    let wrapped =
        Vec::from_iter(link.as_bytes().chunks(72).map(String::from_utf8_lossy)).join("\r\n");
    for text in [
        link.replace('+', " "),
        link.replace('+', "%2B").replace("==", "%3D%3D"),
        link.trim_end_matches('=').into(),
        wrapped,
        packed.into(),
        format!("Try [this one]({link}), it took me 20 minutes."),
        format!("https://sudokupad.app/fpuzzles{packed}?setting-nogrid=1"),
        format!("sudokupad.app/?puzzleid=fpuz{}", packed.replace('/', "%2F")),
    ] {
        assert_eq!(read_one(&text).as_ref(), Ok(&puzzle), "{text}");
    }
    assert_eq!(
        refusal(&link[..link.len() - 40]),
        "invalid-puzzle: Line 1: the puzzle in the link was cut off or changed."
    );
}

#[test]
fn a_link_without_rules_says_why() {
    assert!(
        refusal(format!("https://sudokupad.app/scl{}", "N4IgzgrgJ".repeat(20)))
            .contains("holds drawings, and not the rules")
    );
    assert!(refusal("https://sudokupad.app/9q8x7abc12").contains("only an id on that site"));
    assert!(refusal("https://f-puzzles.com/?id=y82pttpx").contains("only an id on that site"));
}

#[test]
fn a_link_that_unpacks_too_far_is_refused() {
    let link = link(json!({ "title": "a".repeat(1_000_000) }));
    assert!(link.len() < 5000);
    assert_eq!(
        refusal(link),
        "limit-exceeded: Line 1: the link unpacks to more than the limit of 1000000 characters."
    );
}

#[test]
fn a_rule_of_f_puzzles_that_we_lack_is_refused_by_name() {
    let lines = json!([{ "lines": [["R1C1", "R1C2"]] }]);
    for (fields, name) in [
        (json!({ "nabner": lines }), "nabner"),
        (json!({ "somethingnew": true }), "somethingnew"),
        (json!({ "negative": ["minimum"] }), "negative minimum"),
        (json!({ "killercage": [{ "cells": ["R1C1"], "value": "<3" }] }), "killercage <3"),
    ] {
        assert!(
            refusal(link(fields))
                .starts_with(&format!("unsupported-rule: Line 1: The rule \"{name}\""))
        );
    }
    assert!(
        refusal(link(json!({ "odd": [{ "cell": "R5C1" }] })))
            .contains("\"odd\" is damaged, or lies off the grid")
    );
}

#[test]
fn words_and_drawings_are_said_not_to_be_applied() {
    let line = json!([{ "lines": [["R1C1", "R1C2"]] }]);
    let puzzle = read_one(link(
        json!({ "ruleset": "Digits on the red line are prime.", "line": line, "nabner": [] }),
    ))
    .unwrap();
    assert_eq!(puzzle.text.as_deref(), Some("Digits on the red line are prime."));
    assert_eq!(puzzle.not_applied, [NotApplied::Text, NotApplied::Drawings]);
}

#[test]
fn f_puzzles_constraints_without_a_twin_become_ours() {
    let maxima = link(json!({ "maximum": [{ "cell": "R1C1" }, { "cell": "R1C2" }] }));
    let greater = |cells| json!({ "type": "greater", "cells": cells });
    assert_eq!(rules_in(&maxima), json!([greater([0, 4]), greater([1, 2]), greater([1, 5])]));
    let dotted = link(json!({ "nonconsecutive": true, "ratio": [{ "cells": ["R1C1", "R1C2"] }] }));
    assert_eq!(rules_in(&dotted)[1], json!({ "type": "all-dots", "only": "difference" }));
    let indexer = link(json!({ "rowindexer": [{ "cells": ["R2C1"] }] }));
    assert_eq!(
        rules_in(&indexer),
        json!([{ "type": "index", "cells": [0, 4, 8, 12], "value": 2 }])
    );
}
