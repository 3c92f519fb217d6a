//! Reading and writing variants.

use ninequeens::variants::text::{Format, MOST_BYTES, read, read_one, write};
use ninequeens::variants::{self, Kind, NotApplied, Regions, Variant, Verdict};
use serde_json::{Value, json};

use crate::{random, variant};

fn refusal(text: impl AsRef<[u8]>) -> String {
    let error = read(text.as_ref()).unwrap_err();
    format!("{}: {error}", error.code())
}

fn link(fields: Value) -> String {
    let mut json = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] });
    json.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(&json.to_string()))
}

fn rules_in(text: &str) -> Value {
    write(&read_one(text).unwrap(), Format::Json).unwrap().parse::<Value>().unwrap()["rules"].take()
}

/// Two fifths of a full grid, with every digit in it.
fn sample(size: usize) -> Variant {
    let mut puzzle = Variant::new(size);
    let full = variants::solve(&puzzle).unwrap().solution().unwrap().to_vec();
    let is_shown = |cell: usize| cell / size == 2 || (cell * cell / 3 + cell / size) % 5 < 2;
    puzzle.clues =
        (0..full.len()).map(|cell| if is_shown(cell) { full[cell] } else { 0 }).collect();
    puzzle
}

/// The grid in each ordinary form, with `symbol` for each digit.
fn forms(puzzle: &Variant, symbol: &dyn Fn(u8) -> String) -> Vec<String> {
    let size = puzzle.size;
    let rows = |blank: &str, gap: &str| -> Vec<String> {
        let cell = |&digit: &u8| if digit == 0 { blank.into() } else { symbol(digit) };
        puzzle
            .clues
            .chunks(size)
            .map(|row| Vec::from_iter(row.iter().map(cell)).join(gap))
            .collect()
    };
    let each = |rows: Vec<String>, line: &dyn Fn(usize, String) -> String| {
        Vec::from_iter((1..).zip(rows).map(|(at, row)| line(at, row))).join("\n")
    };
    let labels = Vec::from_iter((1..=size).map(|at| at.to_string()));
    let border = format!("+{}+", "-".repeat(2 * size));
    let mut forms = vec![
        rows(".", " ").join("\n"),
        rows(".", " ").join(" "),
        rows("-", "  ").join("\r\n"),
        rows("_", "\u{A0}").join("\r"),
        rows("", ",").join("\r\n") + "\r\n",
        rows("", ";").join("\n"),
        rows("", ";").join(";\n") + ";",
        format!("Title\n{0}\n{1}\n{0}", ",".repeat(size - 1), rows("NaN", ",").join("\n")),
        rows("", "\t").join("\n"),
        format!("\u{FEFF}Puzzle 12\n{size}x{size}\n\n{}\n\nGood luck!", rows(".", " ").join("\n")),
        format!("On Monday Ann wrote:\n{}", each(rows(".", " "), &|_, row| format!("> {row}"))),
        format!(
            "{border}\n{}\n{border}",
            each(rows(".", " "), &|at, row| format!(
                "| {row} |{}",
                if at == 2 { format!("\n{border}") } else { String::new() }
            ))
        ),
        format!("```\n{}\n```", each(rows(" ", " | "), &|_, row| format!("| {row} |"))),
        format!(
            "  {}\n{}",
            labels.join(" "),
            each(rows(".", " "), &|at, row| format!("{at} | {row}"))
        ),
        format!(",{}\n{}", labels.join(","), each(rows("", ","), &|at, row| format!("{at},{row}"))),
        format!("board = [[\"{}\"]]", rows(".", "\",\"").join("\"],[\"")),
        format!(
            "int grid[{size}][{size}] = {{ // 1 of 3\n{}\n}};",
            each(rows("-1", ", "), &|_, row| format!("  {{{row}}},"))
        ),
        format!("grid = [\n{}\n]", each(rows("None", ", "), &|_, row| format!("    {row},"))),
    ];
    if symbol(size as u8).len() == 1 {
        forms.extend([
            rows(".", "").join("\n"),
            rows(".", "").concat(),
            format!("Tuesday: {} hard", rows(".", "").concat()),
        ]);
    }
    if symbol(1) == "1" {
        forms.extend([rows("0", " ").join("\n"), format!("[[{}]]", rows("0", ",").join("],["))]);
    }
    forms
}

#[test]
fn a_plain_grid_is_read_in_each_form_and_alphabet() {
    let letter =
        |digit: u8| char::from_digit(digit.into(), 36).unwrap().to_ascii_uppercase().to_string();
    let mut misread = Vec::new();
    for size in [4, 5, 6, 8, 10, 12, 16, 25] {
        let puzzle = sample(size);
        let mut texts =
            [forms(&puzzle, &letter), forms(&puzzle, &|digit| digit.to_string())].concat();
        if size == 16 {
            texts.extend(forms(&puzzle, &|digit| letter(digit - 1)));
            texts.extend(forms(&puzzle, &|digit| letter(digit - 1).to_lowercase()));
            texts.extend(forms(&puzzle, &|digit| letter(digit + 9)));
        }
        for text in texts {
            let read = read_one(&text);
            misread.extend(
                (read.as_ref() != Ok(&puzzle))
                    .then(|| format!("{text}\n{:?}", read.map_err(|error| error.to_string()))),
            );
        }
    }
    assert!(misread.is_empty(), "{} in all:\n{}", misread.len(), misread.join("\n\n"));
}

#[test]
fn a_slip_in_a_grid_is_never_another_puzzle() {
    for size in [4, 6, 12, 16] {
        let text = write(&sample(size), Format::Rows).unwrap();
        let rows: Vec<String> = text.lines().map(Into::into).collect();
        for at in 0..size {
            let with = |new: &[String]| [&rows[..at], new, &rows[at + 1..]].concat().join("\n");
            let row = &rows[at];
            for slip in [
                with(&[]),
                with(&[row.clone(), row.clone()]),
                with(&[row[1..].into()]),
                with(&[format!("{row}.")]),
                with(&[format!("Z{}", &row[1..])]),
            ] {
                assert!(read(slip.as_bytes()).is_err(), "{slip}");
            }
        }
    }
}

#[test]
fn a_fault_in_a_grid_is_named_with_its_place() {
    let rows = "1.....\n.2....\n..3...\n...4..\n....5.\n.....6";
    assert_eq!(
        refusal(rows.replace("..3...", "..3..")),
        "invalid-puzzle: Line 3: row 3 has 5 cells, not 6."
    );
    assert_eq!(
        refusal(&rows[7..]),
        "invalid-puzzle: Line 1: the grid has 5 rows of 6 cells, and should be square."
    );
    assert_eq!(
        refusal(rows.replace('4', "7")),
        "invalid-puzzle: Line 4: row 4, column 4 holds 7, which is no digit of a 6×6 grid."
    );
    assert_eq!(
        refusal(".".repeat(143)),
        "invalid-puzzle: Line 1: the puzzle has 143 cells, which is no square grid. The nearest is 12×12."
    );
    assert_eq!(refusal("1".repeat(80)), "invalid-puzzle: Line 1: the puzzle has 80 cells, not 81.");
    assert_eq!(refusal("Dear Ann, how are you?"), "no-puzzle: There is no puzzle in this text.");
}

#[test]
fn symbols_that_could_mean_two_things_say_so() {
    let rows = write(&sample(16), Format::Rows).unwrap();
    assert!(refusal(rows.replace('G', ".")).contains("could be 0 to F, or 1 to G"));
    assert!(refusal(rows.replacen('.', "0", 1)).contains("0 could be a digit, or an empty cell"));
    assert!(
        refusal(rows.replace(|c: char| c.is_ascii_digit(), "."))
            .contains("A could be the first digit")
    );
    assert!(
        refusal(["1.2.....3.....4."; 16].join("\n"))
            .contains("could be 4×4 puzzles, or the rows of one 16×16")
    );
}

#[test]
fn a_text_may_hold_puzzles_of_every_form() {
    let (classic, small) =
        (write(&sample(9), Format::Rows).unwrap(), write(&sample(4), Format::Line).unwrap());
    let json = write(&sample(5), Format::Json).unwrap();
    let six = write(&sample(6), Format::Rows).unwrap();
    let text = format!(
        "{}\nSolo: 2x2:b4b2d2b1b\n{json}\n\n{classic}\n\nAnd then\n{six}\n\n{six}\n\n{small}\n{small}",
        link(json!({}))
    );
    let sizes = Vec::from_iter(read(text.as_bytes()).unwrap().iter().map(|puzzle| puzzle.size));
    assert_eq!(sizes, [4, 4, 5, 9, 6, 6, 4, 4]);
    assert_eq!(read_one(text).unwrap_err().code(), "several-puzzles");
}

#[test]
fn what_is_written_reads_back() {
    let mut links = 0;
    for json in (0..1200).map(random::puzzle) {
        let puzzle = variant(&json);
        assert_eq!(read_one(write(&puzzle, Format::Json).unwrap()).as_ref(), Ok(&puzzle));
        match write(&puzzle, Format::FPuzzles)
            .map(|link| read_one(link).unwrap_or_else(|error| panic!("{json}: {error}")))
        {
            Ok(again) => {
                assert_eq!(
                    variants::count_up_to(&again, 500),
                    variants::count_up_to(&puzzle, 500),
                    "{json}"
                );
                assert_eq!(
                    variants::true_candidates(&again),
                    variants::true_candidates(&puzzle),
                    "{json}"
                );
                assert_eq!(again.not_applied, []);
                links += 1;
            }
            Err(error) => assert!(
                error.to_string().starts_with("f-puzzles has no way to say rules["),
                "{error}"
            ),
        }
    }
    assert!(links > 600, "{links}");
    for size in [4, 9, 10, 16, 25] {
        let mut puzzles = [sample(size), Variant::new(size), Variant::new(size), sample(size)];
        puzzles[2].clues[0] = size as u8;
        puzzles[3]
            .clues
            .iter_mut()
            .filter(|clue| usize::from(**clue) == size)
            .for_each(|clue| *clue = 0);
        for (puzzle, format) in
            puzzles.iter().flat_map(|puzzle| [(puzzle, Format::Line), (puzzle, Format::Rows)])
        {
            assert_eq!(read_one(write(puzzle, format).unwrap()).as_ref(), Ok(puzzle));
        }
    }
}

#[test]
fn progress_and_words_survive_both_full_formats() {
    let mut marks = vec![json!([]); 16];
    marks[2] = json!([3, 4]);
    let puzzle = variant(&json!({
        "size": 4, "clues": "1...............", "entries": ".2..............", "marks": marks,
        "name": "<b>\"Été\" 100%</b>", "author": "数独 🙂", "text": "Normal sudoku rules apply.",
    }));
    for format in [Format::Json, Format::FPuzzles] {
        assert_eq!(read_one(write(&puzzle, format).unwrap()).as_ref(), Ok(&puzzle));
    }
}

#[test]
fn a_plain_grid_does_not_drop_rules() {
    for kind in [Kind::Killer, Kind::Jigsaw] {
        let puzzle = variants::generate(kind, 6, 0).unwrap().puzzle;
        assert_eq!(write(&puzzle, Format::Line).unwrap_err().code(), "unsupported-rule");
    }
}

#[test]
fn malformed_json_names_the_rule_and_the_field() {
    let with = |field: &str, value: Value| {
        let mut json = json!({ "size": 4, "clues": ".".repeat(16) });
        json[field] = value;
        refusal(json.to_string()).replace("Line 1: ", "")
    };
    let rule = |rule: Value| with("rules", json!([{ "type": "anti-king" }, rule]));
    for (refusal, expected) in [
        (
            rule(json!({ "type": "nabner", "cells": [0] })),
            "unsupported-rule: The rule \"nabner\" is not supported",
        ),
        (
            rule(json!({ "type": "cage", "cells": [0], "sum": 3 })),
            "invalid-argument: rules[1] (cage) has no field \"sum\".",
        ),
        (
            rule(json!({ "type": "cage", "cells": [0], "value": "3" })),
            "invalid-argument: In rules[1] (cage), value must be a whole",
        ),
        (
            rule(json!({ "type": "cage", "cells": [0, 0] })),
            "invalid-argument: In rules[1] (cage), cells must be a list with no cell twice",
        ),
        (
            rule(json!({ "type": "thermo", "cells": [16] })),
            "invalid-argument: In rules[1] (thermo), cells must be a list of one or more cells, from 0 to 15",
        ),
        (
            rule(json!({ "type": "xv", "cells": [0, 1] })),
            "invalid-argument: In rules[1] (xv), value must be",
        ),
        (
            rule(json!({ "type": "sandwich", "cells": [0, 1, 2, 4], "value": 0 })),
            "invalid-argument: In rules[1] (sandwich), cells must be a whole row",
        ),
        (rule(json!("cage")), "invalid-argument: rules[1] must be an object with a type."),
        (
            with("rules", vec![json!({ "type": "anti-king" }); 5001].into()),
            "limit-exceeded: A puzzle may have at most 5000 rules.",
        ),
        (
            rule(json!({ "type": "zipper", "cells": vec![0; 20_001] })),
            "limit-exceeded: A puzzle's rules may list at most 20000 cells",
        ),
        (with("cages", json!([])), "invalid-argument: A puzzle has no field \"cages\"."),
        (with("size", json!(26)), "invalid-argument: size must be a whole number from 4 to 25."),
        (
            with("clues", json!("5...............")),
            "invalid-argument: clues must be 16 characters, each \".\" or a digit from 1 to 4.",
        ),
        (
            with("regions", json!("jigsaw")),
            "invalid-argument: regions must be \"boxes\", \"none\", or a list of 16",
        ),
        (
            with("regions", json!(vec![0; 16])),
            "invalid-argument: Every region must have 4 cells, and region 0 has 16.",
        ),
        (
            with("marks", json!([[1]])),
            "invalid-argument: marks must be 16 lists of digits from 1 to 4.",
        ),
    ] {
        assert!(refusal.starts_with(expected), "{refusal}");
    }
    let cut = "{\n  \"size\": 4,\n  \"clues\": \"................\",\n  \"rules\": [{ \"type\" \"anti-king\" }]\n}";
    assert_eq!(refusal(cut), "invalid-puzzle: Line 4: the JSON data is damaged or cut off here.");
    assert!(refusal(vec![b' '; MOST_BYTES + 1]).starts_with("limit-exceeded"));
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
