//! Reading and writing variants.

mod fpuzzles;
mod grids;
mod json;
mod solo;

use ninequeens::variants::text::{Format, read, read_one, write};
use ninequeens::variants::{self, Variant};
use serde_json::json;

use crate::{random, variant};

fn refusal(text: impl AsRef<[u8]>) -> String {
    let error = read(text.as_ref()).unwrap_err();
    format!("{}: {error}", error.code())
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

#[test]
fn a_text_may_hold_puzzles_of_every_form() {
    let (classic, small) =
        (write(&sample(9), Format::Rows).unwrap(), write(&sample(4), Format::Line).unwrap());
    let json = write(&sample(5), Format::Json).unwrap();
    let six = write(&sample(6), Format::Rows).unwrap();
    let text = format!(
        "{}\nSolo: 2x2:b4b2d2b1b\n{json}\n\n{classic}\n\nAnd then\n{six}\n\n{six}\n\n{small}\n{small}",
        fpuzzles::link(json!({}))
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
    let mut corners = marks.clone();
    (marks[2], corners[2]) = (json!([3, 4]), json!([2]));
    let puzzle = variant(&json!({
        "size": 4, "clues": "1...............", "entries": ".2..............", "marks": marks,
        "corners": corners,
        "name": "<b>\"Été\" 100%</b>", "author": "数独 🙂", "text": "Normal sudoku rules apply.",
    }));
    for format in [Format::Json, Format::FPuzzles] {
        assert_eq!(read_one(write(&puzzle, format).unwrap()).as_ref(), Ok(&puzzle));
    }
}
