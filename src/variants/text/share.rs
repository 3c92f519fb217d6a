//! Our own share links.

use serde_json::Value;

use super::{Inline, json};
use crate::link::{AnySudokuState, lists_if_any, sets_of};
use crate::sudoku::text::{ReadError, share};
use crate::variants::{NotApplied, Variant, VariantError};

const NOT_APPLIED: [NotApplied; 2] = [NotApplied::Text, NotApplied::Drawings];

/// The next link of version 2. Those of version 1 are left for the classic readers.
pub(super) fn next(text: &str) -> Option<Inline> {
    text.match_indices("s2.").find_map(|(start, _)| {
        let link = share::link_at(&text[start..])?;
        let address = text[..start]
            .strip_suffix('#')
            .map(|url| url.trim_end_matches(|c: char| !c.is_whitespace()));
        let state = AnySudokuState::decode(link)
            .map_err(|error| ReadError::whole(share::fault(error)).into());
        let puzzle = state.and_then(variant_of).map(|puzzle| vec![puzzle]);
        Some((address.map_or(start, str::len)..start + link.len(), puzzle))
    })
}

fn variant_of(state: AnySudokuState) -> Result<Variant, VariantError> {
    let rules = state.rules.into_iter().map(Value::Object);
    let not_applied = NOT_APPLIED.into_iter().zip(state.not_applied);
    Ok(Variant {
        size: state.size,
        clues: state.clues,
        regions: state.regions,
        rules: rules
            .enumerate()
            .map(|(index, rule)| json::read_rule((index, &rule)))
            .collect::<Result<_, _>>()?,
        entries: Some(state.entries).filter(|entries| entries.iter().any(|&entry| entry != 0)),
        marks: lists_if_any(&state.marks),
        corners: lists_if_any(&state.corners),
        colours: lists_if_any(&state.colours),
        name: state.name,
        author: state.author,
        text: state.text,
        not_applied: not_applied.filter_map(|(what, is_so)| is_so.then_some(what)).collect(),
    })
}

pub(super) fn write(puzzle: &Variant) -> String {
    let cells = puzzle.clues.len();
    let sets = |lists: &Option<Vec<Vec<u8>>>| lists.as_deref().map_or(vec![0; cells], sets_of);
    let state = AnySudokuState {
        size: puzzle.size,
        regions: puzzle.regions.clone(),
        rules: puzzle
            .rules
            .iter()
            .filter_map(|rule| json::write_rule(rule).as_object().cloned())
            .collect(),
        clues: puzzle.clues.clone(),
        entries: puzzle.entries.clone().unwrap_or(vec![0; cells]),
        marks: sets(&puzzle.marks),
        corners: sets(&puzzle.corners),
        colours: sets(&puzzle.colours),
        seconds_played: None,
        name: puzzle.name.clone(),
        author: puzzle.author.clone(),
        text: puzzle.text.clone(),
        not_applied: NOT_APPLIED.map(|what| puzzle.not_applied.contains(&what)),
    };
    state.encode()
}
