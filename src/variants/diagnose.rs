//! What is wrong with a puzzle that has no solution, or several.

use super::problem::{Problem, Survey};
use super::solver::Undecided;
use super::solver::mask::{self, Mask};
use super::work::{Progress, finish, pause};
use super::{Variant, VariantError, Verdict};

/// A verdict, and where its cause lies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// With none, what clashes. Otherwise it is empty.
    pub conflict: Conflict,
    /// With several, the cells in which they differ, in ascending order.
    pub open: Vec<usize>,
}

/// Clues and rules that can't all hold, though they can without any one of them. It is empty if
/// the regions alone have no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The cells of the clues, in ascending order.
    pub cells: Vec<usize>,
    /// Indexes into [`Variant::rules`], in ascending order.
    pub rules: Vec<usize>,
}

/// Solves a puzzle, and says what clashes or which cells are open.
///
/// ```
/// use ninequeens::variants::{Rule, Variant, diagnose, rules::Cage};
///
/// let mut puzzle = Variant::new(4);
/// puzzle.clues[3] = 1;
/// puzzle.rules.push(Rule::Cage(Cage { cells: vec![8, 9], value: Some(7) }));
/// puzzle.rules.push(Rule::Cage(Cage { cells: vec![0, 1], value: Some(3) }));
/// let conflict = diagnose(&puzzle)?.conflict;
/// assert_eq!((conflict.cells, conflict.rules), (vec![3], vec![1]));
/// # Ok::<(), ninequeens::variants::VariantError>(())
/// ```
pub fn diagnose(puzzle: &Variant) -> Result<Diagnosis, VariantError> {
    let (problem, progress) = (Problem::new(puzzle)?, Progress::default());
    let verdict = finish(problem.verdict(&[], &progress));
    let (mut conflict, mut open) = Default::default();
    match verdict {
        Verdict::None => conflict = finish(problem.conflict(&progress)),
        Verdict::Multiple(_) => {
            open = open_cells(&finish(problem.survey(|_| true, Survey::TwoDigits, &progress)))
        }
        Verdict::Unique(_) => {}
    }
    Ok(Diagnosis { verdict, conflict, open })
}

fn open_cells(seen: &[Mask]) -> Vec<usize> {
    (0..seen.len()).filter(|&cell| !mask::is_fixed(seen[cell])).collect()
}

/// One of the things that a setter could take back.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Clue(usize),
    Rule(usize),
}

/// About a millisecond: a clash that shows within it is one that a person could see too.
const A_GLANCE: u64 = 100_000;

impl Problem<'_> {
    /// The smallest conflict that we find in a puzzle without a solution. To prove that no other is
    /// smaller would take exponential time, so we look where small ones are: around each house.
    pub(crate) async fn conflict(&self, progress: &Progress) -> Conflict {
        let clues = (0..self.geometry.cell_count()).filter(|&cell| self.puzzle.clues[cell] != 0);
        let all: Vec<Item> =
            clues.map(Item::Clue).chain((0..self.puzzle.rules.len()).map(Item::Rule)).collect();
        let mut starts = Vec::new();
        for house in self.geometry.houses() {
            let near: Vec<Item> =
                all.iter().copied().filter(|&item| self.touches(item, &house)).collect();
            if self.clash(&near, A_GLANCE).await == Ok(true) {
                starts.push(near);
            }
        }
        if starts.is_empty() {
            starts = vec![all.iter().copied().rev().collect(), all];
        }
        let mut smallest: Option<Vec<Item>> = None;
        for (done, items) in starts.iter().enumerate() {
            progress.reach(done as f64 / (starts.len() + 1) as f64);
            let items = self.shrink(items.clone(), &mut Vec::new(), A_GLANCE).await;
            smallest = smallest.filter(|smallest| smallest.len() <= items.len()).or(Some(items));
        }
        // Whatever a glance could not decide gets longer and longer looks, so easy removals go first.
        let (mut items, mut needed, mut effort) =
            (smallest.unwrap_or_default(), Vec::new(), A_GLANCE);
        while needed.len() < items.len() {
            effort = effort.saturating_mul(8);
            items = self.shrink(items, &mut needed, effort).await;
            progress.reach(needed.len() as f64 / items.len().max(1) as f64);
        }
        let (cells, rules) = parted(&items);
        Conflict { cells, rules }
    }

    /// Drops what the clashing `items` can do without, in runs as long as will go. Adds to `needed`
    /// those without which there is a solution.
    async fn shrink(&self, mut items: Vec<Item>, needed: &mut Vec<Item>, effort: u64) -> Vec<Item> {
        let (mut at, mut run) = (0, items.len().div_ceil(2));
        while at < items.len() {
            run = items[at..].iter().take(run).take_while(|item| !needed.contains(item)).count();
            let rest = [&items[..at], &items[at + run..]].concat();
            let outcome = if run == 0 { Err(Undecided) } else { self.clash(&rest, effort).await };
            if outcome == Ok(true) {
                (items, run) = (rest, 2 * run);
            } else if run > 1 {
                run /= 2;
            } else {
                needed.extend((outcome == Ok(false)).then_some(items[at]));
                (at, run) = (at + 1, 1);
            }
        }
        items
    }

    /// Whether the items have no solution.
    async fn clash(&self, items: &[Item], effort: u64) -> Result<bool, Undecided> {
        pause().await;
        let (cells, rules) = parted(items);
        let mut search = self.model_with(cells, rules).await.into_search().await;
        Ok(search.find_within(effort).await?.is_none())
    }

    /// Whether an item bears on a house directly. A rule of the whole grid bears on all.
    fn touches(&self, item: Item, house: &[usize]) -> bool {
        let is_inside = |cell| house.binary_search(&cell).is_ok();
        match item {
            Item::Clue(cell) => is_inside(cell),
            Item::Rule(index) => {
                let mut cells = self.puzzle.rules[index].cells().peekable();
                cells.peek().is_none() || cells.any(is_inside)
            }
        }
    }
}

/// The clues' cells, and the rules' indexes.
fn parted(items: &[Item]) -> (Vec<usize>, Vec<usize>) {
    let (mut cells, mut rules) = (Vec::new(), Vec::new());
    for &item in items {
        match item {
            Item::Clue(cell) => cells.push(cell),
            Item::Rule(index) => rules.push(index),
        }
    }
    cells.sort_unstable();
    rules.sort_unstable();
    (cells, rules)
}
