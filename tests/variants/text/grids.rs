//! Plain grids of any size.

use ninequeens::variants::text::{Format, read, read_one, write};
use ninequeens::variants::{self, Kind, Variant};

use super::{refusal, sample};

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
fn a_plain_grid_does_not_drop_rules() {
    for kind in [Kind::Killer, Kind::Jigsaw] {
        let puzzle = variants::generate(kind, 6, 0).unwrap().puzzle;
        assert_eq!(write(&puzzle, Format::Line).unwrap_err().code(), "unsupported-rule");
    }
}
