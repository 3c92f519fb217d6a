//! The next step from where a player stands, and taking it.

use super::finding::Finding;
use super::position::Position;
use super::reason::Reason;
use super::sets::Houses;
use super::step::UnwordedStep;
use super::walk::only_solution;
use super::{Step, StepKind, Technique, techniques};
use crate::Error;
use crate::sudoku::{Cell, Cells, Digits, Mark, Puzzle};

/// The easiest step from the player's own entries and pencil marks, or `None` if the puzzle is
/// solved. A wrong entry comes first, and then a true digit that is missing from a cell's marks.
///
/// It fails unless the clues have exactly one solution.
///
/// ```
/// use ninequeens::sudoku::Puzzle;
/// use ninequeens::sudoku::logic::{Level, Symmetry, apply, generate, hint};
///
/// let mut puzzle = Puzzle::from(generate(Level::Expert, Symmetry::HalfTurn, 1).clues);
/// while let Some(step) = hint(&puzzle)? {
///     puzzle = apply(&puzzle, &step);
/// }
/// assert_eq!(puzzle.clues.filled().count() + puzzle.entries.filled().count(), 81);
/// # Ok::<(), ninequeens::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle) -> Result<Option<Step>, Error> {
    Ok(unworded_hint(puzzle)?.map(UnwordedStep::in_english))
}

/// The hint for a player whose pencil marks are mere notes: the one that the unmarked board would
/// get, once the `eliminated` candidates have left it. Pass the eliminations of earlier hints, or
/// the same hint comes again.
///
/// ```
/// use ninequeens::sudoku::Puzzle;
/// use ninequeens::sudoku::logic::{Level, Symmetry, apply, generate, hint_with_partial_marks};
///
/// let mut puzzle = Puzzle::from(generate(Level::Expert, Symmetry::HalfTurn, 1).clues);
/// let mut eliminated = Vec::new();
/// while let Some(step) = hint_with_partial_marks(&puzzle, &eliminated)? {
///     puzzle = apply(&puzzle, &step);
///     eliminated.extend(step.eliminations);
/// }
/// assert_eq!(puzzle.clues.filled().count() + puzzle.entries.filled().count(), 81);
/// # Ok::<(), ninequeens::Error>(())
/// ```
pub fn hint_with_partial_marks(
    puzzle: &Puzzle,
    eliminated: &[Mark],
) -> Result<Option<Step>, Error> {
    hint(&marked_only_by(puzzle, eliminated))
}

/// `puzzle` without the player's marks, and with those that record the `eliminated` candidates.
pub(crate) fn marked_only_by(puzzle: &Puzzle, eliminated: &[Mark]) -> Puzzle {
    let mut plain = Puzzle { marks: [Digits::NONE; 81], ..puzzle.clone() };
    carry_out(&mut plain, StepKind::Deduction, eliminated, &[]);
    plain
}

pub(crate) fn unworded_hint(puzzle: &Puzzle) -> Result<Option<UnwordedStep>, Error> {
    let solution = only_solution(&puzzle.clues)?;
    let grid = puzzle.played();
    let mut position = Position::new(&grid);
    if let Some(entry) = grid.filled().find(|mark| solution.get(mark.cell) != Some(mark.digit)) {
        return Ok(Some(mistake(StepKind::WrongEntry, entry, &position)));
    }
    for truth in solution.filled() {
        let marks = puzzle.marks[truth.cell.index()];
        if marks.is_empty() || !position.open.contains(truth.cell) {
            continue;
        }
        if !marks.contains(truth.digit) {
            return Ok(Some(mistake(StepKind::MissingMark, truth, &position)));
        }
        (!marks).iter().for_each(|digit| position.remove(digit, Cells::of(truth.cell)));
    }
    let finding = techniques::next_step(&position, &solution, u8::MAX);
    Ok(finding.map(|finding| UnwordedStep::new(finding, &position)))
}

/// The puzzle after a step or a hint. Its clues never change.
///
/// A placed digit leaves the marks of the cells that see it. An unmarked cell that loses a
/// candidate is marked with the rest, so that the next hint knows of it.
pub fn apply(puzzle: &Puzzle, step: &Step) -> Puzzle {
    let concerned =
        if step.kind == StepKind::MissingMark { &step.pattern } else { &step.eliminations };
    let mut next = puzzle.clone();
    carry_out(&mut next, step.kind, concerned, &step.placements);
    next
}

/// The `concerned` marks are eliminations, wrong entries or missing marks, as `kind` says.
pub(crate) fn carry_out(
    puzzle: &mut Puzzle,
    kind: StepKind,
    concerned: &[Mark],
    placements: &[Mark],
) {
    let position = Position::new(&puzzle.played());
    for &Mark { cell, digit } in concerned {
        let marks = &mut puzzle.marks[cell.index()];
        if kind == StepKind::WrongEntry {
            puzzle.entries.set(cell, None);
        } else if marks.is_empty() {
            *marks = position.digits(cell);
        }
        *marks = if kind == StepKind::MissingMark {
            *marks | digit.into()
        } else {
            *marks - digit.into()
        };
    }
    for &Mark { cell, digit } in placements {
        if puzzle.clues.get(cell).is_none() {
            puzzle.entries.set(cell, Some(digit));
            puzzle.marks[cell.index()] = Digits::NONE;
            for peer in Cells::seen_by(cell) {
                puzzle.marks[peer.index()] = puzzle.marks[peer.index()] - digit.into();
            }
        }
    }
}

/// For each empty cell, the digits that the clues and entries in its houses allow.
pub fn candidates(puzzle: &Puzzle) -> [Digits; 81] {
    let position = Position::new(&puzzle.played());
    std::array::from_fn(|index| position.digits(Cell::from_index(index)))
}

fn mistake(kind: StepKind, mark: Mark, position: &Position) -> UnwordedStep {
    let Mark { cell, digit } = mark;
    let is_entry = kind == StepKind::WrongEntry;
    let (technique, reason) = if is_entry {
        (Technique::WrongEntry, Reason::WrongEntry { cell, digit })
    } else {
        (Technique::MissingMark, Reason::MissingMark { cell, digit })
    };
    let mut finding = Finding::new((technique, 0));
    finding.houses = Houses::around(cell);
    finding.because(reason);
    if is_entry {
        finding.removed.insert(mark);
    }
    let mut step = UnwordedStep::new(finding, position);
    step.kind = kind;
    step.cells.push(cell);
    step.pattern.push(mark);
    step
}
