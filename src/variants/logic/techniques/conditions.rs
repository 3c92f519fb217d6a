//! What one rule allows, or one sum of innies and outies.

use crate::variants::Rule;
use crate::variants::logic::Walk;
use crate::variants::logic::finding::{Effect, Finding, Marks, Reason};
use crate::variants::logic::technique::Technique;
use crate::variants::solver::mask::{self, Mask};

/// How hard a condition is looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    /// All its other cells are filled.
    LastCell,
    /// Bounds and combinations. With two cells open, every way to fill them is as plain.
    Limits,
    EveryWay,
    /// It can't do without a digit, which the cells that see all its places for it then lack.
    Needs,
    /// A house has a digit only in its cells, so it must use that.
    Confined,
}

/// A sum of more cells is hard to spot, even with all but one of them filled.
const MOST_PLAIN_INNIES: usize = 3;

pub(crate) const DEPTHS: usize = Depth::Confined as usize + 1;

impl Walk<'_> {
    /// Of several steps, the one that leaves a cell the fewest candidates.
    pub(super) async fn in_conditions(
        &mut self,
        innies: bool,
        depth: Depth,
        rating: u8,
    ) -> Option<Finding> {
        let mut best: Option<(u32, Finding)> = None;
        self.spent[depth as usize].resize(self.book.conditions.len(), 0);
        for index in 0..self.book.conditions.len() {
            let condition = &mut self.book.conditions[index];
            let open =
                condition.cells.iter().filter(|&&cell| !self.position.is_filled[cell]).count();
            if condition.rule().is_none() != innies
                || open == 0
                || depth == Depth::LastCell && open > 1
            {
                continue;
            }
            // What is confined to it depends on other cells too.
            let left =
                condition.cells.iter().map(|&cell| self.position.open(cell).count_ones()).sum();
            if depth != Depth::Confined && self.spent[depth as usize][index] == left {
                continue;
            }
            if innies && depth == Depth::LastCell && condition.cells.len() > MOST_PLAIN_INNIES {
                continue;
            }
            let is_plain = matches!(depth, Depth::LastCell | Depth::Limits);
            if !is_plain || open == 2 {
                let size = self.book.geometry.size;
                condition.list_ways(&self.position.candidates, size, &mut self.pacer).await;
            }
            let found = match depth {
                Depth::Needs => self.needs(index).await,
                Depth::Confined => self.confined(index).await,
                _ => self.narrowed(index, !is_plain || open == 2, !is_plain).await,
            };
            let Some((removed, reason)) = found else {
                self.spent[depth as usize][index] = left;
                continue;
            };
            let left =
                |&(cell, gone): &(usize, Mask)| (cell, self.position.candidates[cell] & !gone);
            let (cell, digits) = removed.iter().map(left).min_by_key(|left| left.1.count_ones())?;
            if depth == Depth::LastCell && !mask::is_fixed(digits)
                || best.as_ref().is_some_and(|&(fewest, _)| fewest <= digits.count_ones())
            {
                continue;
            }
            let effect = match mask::is_fixed(digits) && depth != Depth::Needs {
                true => Effect::place(cell, digits),
                false => Effect::Remove(removed),
            };
            let rule = self.book.conditions[index].rule().map(|rule| &self.book.puzzle.rules[rule]);
            let technique = technique_for(rule, depth);
            best = Some((digits.count_ones(), Finding { technique, rating, effect, reason }));
            if mask::is_fixed(digits) {
                break;
            }
        }
        best.map(|(_, finding)| finding)
    }

    async fn narrowed(
        &mut self,
        index: usize,
        exactly: bool,
        every_way: bool,
    ) -> Option<(Marks, Reason)> {
        let condition = &self.book.conditions[index];
        self.pacer.spend(condition.cost()).await;
        let mut cells = condition.pick(&self.position.candidates);
        if exactly { condition.narrow(&mut cells) } else { condition.limit(&mut cells) }
            .then_some(())?;
        Some((self.removed_from(index, &cells)?, Reason::Condition { condition: index, every_way }))
    }

    async fn needs(&mut self, index: usize) -> Option<(Marks, Reason)> {
        let condition = &self.book.conditions[index];
        condition.is_tight().then_some(())?;
        self.pacer.spend((1 + condition.onlookers.len()) * condition.cost()).await;
        let &(onlookers, digit) = condition.needs(&self.position.candidates).first()?;
        let seen = condition.onlookers[onlookers].seen.iter().map(|&at| condition.cells[at]);
        let cells = self.position.places(&Vec::from_iter(seen), digit);
        let removed = self.position.among(self.book.peers.seeing_all(&cells), digit);
        Some((removed, Reason::Needs { condition: index, cells, digit }))
    }

    async fn confined(&mut self, index: usize) -> Option<(Marks, Reason)> {
        let (condition, position) = (&self.book.conditions[index], &self.position);
        condition.is_tight().then_some(())?;
        let is_inside = |cell: &usize| condition.cells.contains(cell);
        for (house, cells) in self.book.houses().iter().map(|house| &house.cells).enumerate() {
            let digits_where = |inside| {
                let cells = cells.iter().filter(|cell| is_inside(cell) == inside);
                cells.fold(0, |all, &cell| all | position.open(cell))
            };
            self.pacer.spend(cells.len() * condition.cells.len()).await;
            for digit in mask::each(digits_where(true) & !digits_where(false)) {
                let mut kept = vec![0; condition.cells.len()];
                for place in position.places(cells, digit) {
                    self.pacer.spend(condition.cost()).await;
                    let mut trial = condition.pick(&position.candidates);
                    trial[condition.cells.partition_point(|&cell| cell < place)] = digit;
                    if condition.narrow(&mut trial) {
                        kept.iter_mut().zip(trial).for_each(|(kept, digits)| *kept |= digits);
                    }
                }
                if let Some(removed) = self.removed_from(index, &kept) {
                    return Some((removed, Reason::Confined { condition: index, house, digit }));
                }
            }
        }
        None
    }

    /// What a condition's cells lose by keeping only these candidates, if anything.
    fn removed_from(&self, index: usize, kept: &[Mask]) -> Option<Marks> {
        let cells = self.book.conditions[index].cells.iter().zip(kept);
        let removed: Marks =
            cells.flat_map(|(&cell, kept)| self.position.among([cell], !kept)).collect();
        (!removed.is_empty()).then_some(removed)
    }
}

fn technique_for(rule: Option<&Rule>, depth: Depth) -> Technique {
    match (rule, depth) {
        (None, _) => Technique::InniesAndOuties,
        (_, Depth::Needs) => Technique::RulePointing,
        (Some(Rule::Cage(_)), _) => Technique::CageCombinations,
        (_, Depth::EveryWay | Depth::Confined) => Technique::RuleOptions,
        (Some(Rule::Thermo(_)), _) => Technique::ThermoBounds,
        (Some(Rule::Arrow(_)), _) => Technique::ArrowBounds,
        (Some(Rule::LittleKiller(_) | Rule::Sandwich(_) | Rule::XSum(_)), _)
        | (Some(Rule::RegionSum(_) | Rule::Zipper(_)), _) => Technique::SumBounds,
        _ => Technique::RuleLimits,
    }
}
