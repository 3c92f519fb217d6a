//! The links of f-puzzles, which SudokuPad also opens: JSON, compressed by lz-string.

use serde_json::Value;

use super::link::Link;
use super::variant_names::are_classic;
use super::{json_grid, packed};
use crate::sudoku::Puzzle;
use crate::sudoku::text::Fault;
use crate::sudoku::text::assemble::Groups;
use crate::sudoku::text::freeform::heading;
use crate::sudoku::text::symbol::split_while;

/// Every other key adds a rule, or a drawing that stands for one.
pub(crate) const CLASSIC_KEYS: [&str; 9] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];
/// A classic puzzle with all of its marks packs into a third of this. The limit also bounds the
/// unpacked size, which can grow as the square of the packed one.
const LONGEST_CLASSIC: usize = 6000;

pub(super) fn read(link: &Link) -> Option<Result<Puzzle, Fault>> {
    let in_sudokupad = || {
        let id = packed::sudokupad_id(link)?;
        id.strip_prefix("fpuzzles").or_else(|| id.strip_prefix("fpuz"))
    };
    let own = link
        .parameter("load")
        .filter(|it| link.host.contains("f-puzzles") || it.starts_with("N4I"));
    // A query turns each `+` into a space.
    let text = own.or_else(in_sudokupad)?.replace(' ', "+");
    Some(unpack(split_while(&text, |byte| byte.is_ascii_alphanumeric() || b"+/".contains(&byte)).0))
}

fn unpack(packed: &str) -> Result<Puzzle, Fault> {
    if packed.len() > LONGEST_CLASSIC {
        return Err(Fault::VariantRules);
    }
    let json = lz_str::decompress_from_base64(packed).map(|units| String::from_utf16_lossy(&units));
    let Some(Ok(Value::Object(members))) = json.as_deref().map(serde_json::from_str) else {
        return Err(Fault::DamagedLink);
    };
    let text = |key| members.get(key).and_then(Value::as_str);
    let adds_rule = |(key, value): (&String, &Value)| {
        !CLASSIC_KEYS.contains(&key.as_str()) && json_grid::is_set(value)
    };
    if members.iter().any(adds_rule)
        || text("ruleset").is_some_and(|rules| !rules.trim().is_empty() && !are_classic(rules))
    {
        return Err(Fault::VariantRules);
    }
    let grid = members.get("grid").and_then(|grid| json_grid::read(grid, 1, Groups::Faults));
    let mut puzzle = grid.ok_or(Fault::DamagedLink)?.map_err(|error| error.fault().clone())?;
    puzzle.name = text("title").and_then(heading::given_name);
    Ok(puzzle)
}
