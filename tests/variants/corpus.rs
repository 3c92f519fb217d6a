//! Other people's puzzles. `tests/api/variants.test.js` solves them, in wasm.

use ninequeens::variants::text::{Format, read, read_one, write};
use ninequeens::variants::{self, Verdict};
use serde_json::Value;

use crate::naive::solves;
use crate::{digits, variant};

#[path = "../support/corpus.rs"]
#[allow(unreachable_pub, reason = "the other test files share it")]
mod files;

fn entries(name: &str) -> impl Iterator<Item = Value> {
    files::lines(&format!("variants/{name}.jsonl")).into_iter().map(|line| line.parse().unwrap())
}

#[test]
#[ignore = "it needs the corpus"]
fn the_naive_checkers_accept_the_solutions_of_the_corpus() {
    for entry in ["everyday", "hard", "extreme"]
        .into_iter()
        .flat_map(entries)
        .filter(|entry| entry["solution"].is_string())
    {
        assert!(
            solves(&entry["puzzle"], &digits(entry["solution"].as_str().unwrap())),
            "{}",
            entry["name"]
        );
    }
}

#[test]
#[ignore = "it needs the corpus"]
fn the_corpus_keeps_its_solutions_through_f_puzzles() {
    let mut written = 0;
    for entry in entries("everyday").filter(|entry| entry["status"] == "unique") {
        match write(&variant(&entry["puzzle"]), Format::FPuzzles) {
            Ok(link) => {
                let solution = digits(entry["solution"].as_str().unwrap());
                assert_eq!(
                    variants::solve(&read_one(link).unwrap()).unwrap(),
                    Verdict::Unique(solution)
                );
                written += 1;
            }
            Err(error) => assert_eq!(error.code(), "unsupported-rule"),
        }
    }
    assert!(written > 100, "{written}");
}

#[test]
#[ignore = "it needs the corpus"]
fn the_files_of_the_corpus_are_read_whole() {
    for (name, count) in [
        ("everyday.jsonl", 114),
        ("fpuzzles.jsonl", 20),
        ("large-16.txt", 40),
        ("large-25.txt", 40),
    ] {
        assert_eq!(
            read(&files::file(&format!("variants/{name}"))).map(|all| all.len()),
            Ok(count),
            "{name}"
        );
    }
    let hexadecimal = read_one(files::file("files/hexa1.sdk")).unwrap();
    assert!(matches!(variants::solve(&hexadecimal).unwrap(), Verdict::Unique(_)));
}
