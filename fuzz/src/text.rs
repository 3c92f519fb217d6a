//! Any bytes, through the readers and the link decoders. Nothing may panic or take long, and
//! whatever is accepted must survive being written and read again.

#![no_main]

use ninequeens::link::{QueensState, SudokuState};
use ninequeens::sudoku::count_up_to;
use ninequeens::sudoku::text::{self, Fault, Format};
use ninequeens::variants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_text(bytes);
    read_variants(bytes);
    if let Ok(link) = str::from_utf8(bytes) {
        // The fuzzer would never get far into packed JSON either.
        read_variants(format!("?load={}", lz_str::compress_to_base64(link)).as_bytes());
        decode(link);
        decode(&with_checksum(link));
        read_variants(with_checksum(link).as_bytes());
    }
});

fn read_text(bytes: &[u8]) {
    let results: Vec<_> = text::read(bytes).collect();
    assert!(!results.is_empty(), "text without a puzzle gives an error");
    for line in results.iter().filter_map(|result| result.as_ref().err()?.line()) {
        assert!((1..=bytes.len()).contains(&line), "there is no line {line}");
    }
    let Some(puzzle) = results.iter().flatten().next() else { return };
    assert!(puzzle.entries.filled().all(|entry| puzzle.clues.get(entry.cell).is_none()));
    let formats =
        [Format::Line, Format::Rows, Format::Grid, Format::Csv, Format::LeetCode, Format::Sdk];
    let written = text::write(puzzle, formats[bytes.len() % formats.len()]);
    match text::read_one(&written) {
        Ok(again) => assert_eq!(again.clues, puzzle.clues, "{written}"),
        // Cells that count from 1 to 9 are taken for labels, unless the puzzle is proper.
        Err(error) => {
            assert!(matches!(error.fault(), Fault::NotARow | Fault::LabelsForCells), "{written}");
            assert_ne!(count_up_to(&puzzle.clues, 2), 1, "{written}");
        }
    }
}

fn read_variants(bytes: &[u8]) {
    use variants::text::{Format, read, read_one, write};
    let puzzle = match read(bytes) {
        Ok(mut puzzles) => puzzles.swap_remove(0),
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    for format in [Format::Json, Format::Link, Format::Line, Format::Rows, Format::FPuzzles] {
        let Ok(written) = write(&puzzle, format) else { continue };
        let again = read_one(&written).unwrap_or_else(|error| panic!("{written}: {error}"));
        assert_eq!(again.clues, puzzle.clues, "{written}");
        assert!(format != Format::Json || again == puzzle, "{written}");
    }
    if puzzle.size <= 5 {
        variants::solve(&puzzle).expect("what is read has been checked");
    }
}

fn decode(link: &str) {
    if let Ok(state) = SudokuState::decode(link) {
        assert_eq!(SudokuState::decode(&state.encode()), Ok(state));
    }
    if let Ok(state) = QueensState::decode(link) {
        assert_eq!(QueensState::decode(&state.encode().unwrap()), Ok(state));
    }
}

/// The fuzzer would never guess a CRC-32, and so would never get past it.
fn with_checksum(body: &str) -> String {
    const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let step = |crc: u32, _| crc >> 1 ^ ((crc & 1) * 0xEDB8_8320);
    let crc = !body.bytes().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), step));
    let padded = u64::from(crc) << 4;
    let letter = |at: u32| char::from(ALPHABET[(padded >> (30 - 6 * at) & 63) as usize]);
    body.chars().chain((0..6).map(letter)).collect()
}
