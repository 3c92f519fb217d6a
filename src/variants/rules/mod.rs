//! The rules, a file each. A rule checks its own shape, and says what it means to the solver.

mod check;
mod cycle;
pub(crate) mod field;
mod table;

mod all_dots;
mod all_xv;
mod allowed;
mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod cage;
mod diagonal;
mod difference;
mod disjoint;
mod distinct;
mod entropic;
mod greater;
mod index;
mod little_killer;
mod modular;
mod non_consecutive;
mod palindrome;
mod quad;
mod ratio;
mod region_sum;
mod renban;
mod same;
mod sandwich;
mod skyscraper;
mod thermo;
mod whisper;
mod x_sum;
mod xv;
mod zipper;

pub use all_dots::{AllDots, Dot};
pub use all_xv::AllXv;
pub use allowed::Allowed;
pub use anti_king::AntiKing;
pub use anti_knight::AntiKnight;
pub use arrow::Arrow;
pub(crate) use arrow::LONGEST_CIRCLE;
pub use between::Between;
pub use cage::Cage;
pub use diagonal::{Diagonal, Direction};
pub use difference::Difference;
pub use disjoint::Disjoint;
pub use distinct::Distinct;
pub use entropic::Entropic;
pub use greater::Greater;
pub use index::Index;
pub use little_killer::LittleKiller;
pub use modular::Modular;
pub use non_consecutive::NonConsecutive;
pub use palindrome::Palindrome;
pub use quad::Quad;
pub use ratio::Ratio;
pub use region_sum::RegionSum;
pub use renban::Renban;
pub use same::Same;
pub use sandwich::Sandwich;
pub use skyscraper::Skyscraper;
pub use thermo::Thermo;
pub use whisper::Whisper;
pub use x_sum::XSum;
pub use xv::Xv;
pub use zipper::Zipper;

use check::Checked;
use table::rules;

use super::geometry::Geometry;
use super::solver::Model;

rules! {
    "diagonal" => Diagonal { direction },
    "disjoint" => Disjoint {},
    "anti-knight" => AntiKnight {},
    "anti-king" => AntiKing {},
    "non-consecutive" => NonConsecutive {},
    "all-dots" => AllDots { only },
    "all-xv" => AllXv {},
    "distinct" => Distinct { cells },
    "same" => Same { cells },
    "cage" => Cage { cells, value },
    "allowed" => Allowed { cells, digits },
    "quad" => Quad { cells, digits },
    "thermo" => Thermo { cells },
    "arrow" => Arrow { circle, cells },
    "whisper" => Whisper { cells, value },
    "renban" => Renban { cells },
    "palindrome" => Palindrome { cells },
    "between" => Between { cells },
    "entropic" => Entropic { cells },
    "modular" => Modular { cells, value },
    "zipper" => Zipper { cells },
    "region-sum" => RegionSum { cells },
    "difference" => Difference { cells, value },
    "ratio" => Ratio { cells, value },
    "xv" => Xv { cells, value },
    "greater" => Greater { cells },
    "little-killer" => LittleKiller { cells, value },
    "sandwich" => Sandwich { cells, value },
    "x-sum" => XSum { cells, value },
    "skyscraper" => Skyscraper { cells, value },
    "index" => Index { cells, value },
}

/// What every rule does.
pub(crate) trait Constraint {
    /// Refuses fields that make no sense on this grid.
    fn check(&self, _: &Geometry) -> Checked {
        Ok(())
    }

    /// Tells the solver what must hold. The rule has passed its check.
    fn post(&self, model: &mut Model);
}

/// Each cell of a line, with the next.
fn neighbours(cells: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    cells.windows(2).map(|pair| [pair[0], pair[1]])
}

/// Each cell of a line's first half, with the one as far from the other end.
fn mirrored(cells: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    cells.iter().zip(cells.iter().rev()).take(cells.len() / 2).map(|(&a, &b)| [a, b])
}
