//! The bivalue universal grave: but for a few extra candidates, all the empty cells together are a
//! [deadly pattern](super::deadly).

use super::deadly::Deadly;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::choice::Choice;
use crate::sudoku::logic::finding::{Easiest, Rated};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Premise;
use crate::sudoku::logic::sets::Marks;
use crate::sudoku::{Digit, House};

const TYPES: [Rated; 4] = [
    (Technique::BivalueUniversalGrave1, 56),
    (Technique::BivalueUniversalGrave2, 57),
    (Technique::BivalueUniversalGrave3, 57),
    (Technique::BivalueUniversalGrave4, 57),
];

pub(super) fn find(position: &Position, found: &mut Easiest) {
    let crowded = position.open - position.bivalue();
    let mut extras = Marks::NONE;
    let mut core = position.clone();
    // A digit with a third place in a house is extra there, if only one cell can spare it.
    for digit in Digit::all() {
        for house in House::all().filter(|&house| position.slots(digit, house).count_ones() > 2) {
            let spare = position.places(digit, house) & crowded;
            match spare.len() {
                0 => return,
                1 => extras[digit] |= spare,
                _ => {}
            }
        }
        core.remove(digit, extras[digit]);
    }
    let is_paired =
        |choice| position.options[choice] == 0 || core.options[choice].count_ones() == 2;
    if !crowded.is_empty() && Choice::all().all(is_paired) {
        let cells = extras.cells();
        Deadly {
            core: core.marks,
            extras,
            types: TYPES,
            premise: Premise::BivalueUniversalGrave { cells, extras: extras.digits_in(cells) },
            hidden_subsets: false,
            position,
        }
        .escape(found);
    }
}
