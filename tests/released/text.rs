//! Sudoku as text, and both boards as links.

use ninequeens::link::{LinkError, QueensState, SudokuState};
use ninequeens::sudoku::Puzzle;
use ninequeens::sudoku::text::{self, Format, ReadError};
use ninequeens::{Error, ErrorKind};

use crate::{Outcome, PUZZLE, cell, digit, grid, refusal, same};

fn played() -> Puzzle {
    let mut puzzle = Puzzle::from(grid(PUZZLE));
    puzzle.entries.set(cell(2), Some(digit(4)));
    puzzle.marks[3] = [digit(2), digit(6)].into_iter().collect();
    puzzle.name = Some("Café ♛".into());
    puzzle
}

#[test]
fn reading() {
    same::<usize>(const { text::MAX_BYTES }, 256 << 20);
    let puzzle = Puzzle::from(grid(PUZZLE));
    let owned = (PUZZLE.to_owned(), PUZZLE.as_bytes().to_vec());
    let forms: [Result<Puzzle, ReadError>; 4] = [
        text::read_one(PUZZLE),
        text::read_one(PUZZLE.as_bytes()),
        text::read_one(owned.0),
        text::read_one(owned.1),
    ];
    assert!(forms.iter().all(|form| form.as_ref() == Ok(&puzzle)));

    let list = format!("{PUZZLE}\n{}\n{PUZZLE}", &PUZZLE[1..]);
    let all: Vec<Result<Puzzle, ReadError>> = text::read(list.as_bytes()).collect();
    assert_eq!(all.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn each_reason_why_text_is_unreadable() {
    for (text, code, line) in [
        (format!("\n{}", &PUZZLE[1..]), "invalid-puzzle", Some(2)),
        ("12.4".repeat(64), "unsupported-size", Some(1)),
        (format!("https://example.org/killer/{PUZZLE}"), "variant-rules", Some(1)),
        ("Nothing to see here".into(), "no-puzzle", None),
        (format!("{PUZZLE}\n{PUZZLE}"), "several-puzzles", None),
        ("PNG\r\n\x1a\n\0\0\0\r\0\x01\x02\x03".into(), "binary-file", None),
    ] {
        let error = text::read_one(text).unwrap_err();
        same::<(&'static str, Option<usize>)>((error.code(), error.line()), (code, line));
        assert!(!error.to_string().is_empty());
    }
}

#[test]
fn writing() -> Outcome {
    for (format, start) in [
        (Format::Line, PUZZLE),
        (Format::Rows, "53..7....\n6..195...\n"),
        (Format::Grid, "+-------+-------+-------+\n| 5 3 . | . 7 . | . . . |\n"),
        (Format::Csv, "5,3,,,7,,,,\n"),
        (Format::LeetCode, r#"[["5","3",".","#),
        (Format::Sdk, "#D"),
    ] {
        let written: String = text::write(&played(), format);
        assert!(written.starts_with(start) && !written.ends_with('\n'), "{written}");
        assert_eq!(text::read_one(written)?.clues, grid(PUZZLE));
    }
    assert_eq!(text::read_one(text::write(&played(), Format::Sdk))?, played());
    let pencilled = text::read_one(text::write(&played(), Format::PencilMarks))?;
    assert_eq!(pencilled.entries, played().entries);
    Ok(())
}

#[test]
fn a_sudoku_link() {
    let mut state = SudokuState::from(played());
    same::<(&Puzzle, Option<u32>)>((&state.puzzle, state.seconds_played), (&played(), None));
    state.seconds_played = Some(754);
    let released =
        "s1.rMuFiOahnAWYFhOhhMjcSFlglgKRyVDBfOgAAAAAAABERAAAAAAAAAAAAAy3UkNhZsOpIOKZmwQ5ZXOA";
    let encoded: String = state.encode();
    for link in [released, &encoded, &format!("https://example.org/#{encoded}")] {
        same::<Result<SudokuState, LinkError>>(SudokuState::decode(link), Ok(state.clone()));
    }
}

#[test]
fn a_queens_link() -> Outcome {
    let mut state = QueensState::new(8_usize);
    let QueensState { n, layout, pinned, blocked, distinct, seed, by_hand, .. } = state.clone();
    same::<(usize, Option<Vec<usize>>, Option<u64>)>((n, layout, seed), (8, None, None));
    same::<[Vec<(usize, usize)>; 2]>([pinned, blocked], [vec![], vec![]]);
    same::<[bool; 2]>([distinct, by_hand], [false, false]);

    state.layout = Some(vec![0, 4, 7, 5, 2, 6, 1, 3]);
    (state.pinned, state.blocked) = (vec![(0, 0)], vec![(1, 2)]);
    let decoded: Result<QueensState, LinkError> = QueensState::decode("q1.QRPVi4CUAqMKe3A");
    assert_eq!(decoded?, state);
    (state.distinct, state.seed, state.by_hand) = (true, Some(42), true);
    let encoded: Result<String, Error> = state.encode();
    assert_eq!(QueensState::decode(&encoded?)?, state);
    state.pinned.push((8, 0));
    assert_eq!(refusal(state.encode()), ErrorKind::InvalidArgument);
    Ok(())
}

#[test]
fn each_reason_why_a_link_is_refused() {
    for (link, error, code) in [
        ("hello", LinkError::Foreign, "bad-link"),
        ("q1.MIIggvx3l", LinkError::Damaged, "bad-link"),
        ("q99.AAAAAAAA", LinkError::Newer, "newer-link"),
    ] {
        assert_eq!(QueensState::decode(link), Err(error));
        same::<&'static str>(error.code(), code);
        assert!(!error.to_string().is_empty());
    }
}
