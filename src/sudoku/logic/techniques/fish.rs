//! Fish: in some rows a digit fits only in as many columns, so it fills those columns from these
//! rows. The same holds with rows and columns exchanged.

use super::locked_sets::each_locked;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::finding::{Easiest, Rated};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::{Houses, Marks};
use crate::sudoku::{Cells, Digit, House};

const FISH: [Rated; 3] =
    [(Technique::XWing, 32), (Technique::Swordfish, 38), (Technique::Jellyfish, 52)];

pub(super) fn find(position: &Position, found: &mut Easiest, size: usize) {
    let (rows, columns) = (House::row(0), House::column(0));
    for (along, across) in [(rows, columns), (columns, rows)] {
        for digit in Digit::all() {
            each_locked(
                position.options.of_nine_houses(digit, along),
                size,
                &mut |bases, covers| {
                    let (bases, covers) = (Houses::at(along, bases), Houses::at(across, covers));
                    let victims = Marks::of(digit, cells_of(covers) - cells_of(bases));
                    if let Some(finding) = found.remove(FISH[size - 2], &victims) {
                        finding.show(bases, digit.into(), cells_of(bases)).because(Reason::Fish {
                            bases,
                            covers,
                            digit,
                        });
                    }
                },
            );
        }
    }
}

fn cells_of(houses: Houses) -> Cells {
    houses.iter().fold(Cells::NONE, |cells, house| cells | Cells::in_house(house))
}
