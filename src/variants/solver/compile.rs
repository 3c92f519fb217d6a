//! From a model to a search: each constraint gets the propagator that suits it.

use std::collections::BTreeSet;
use std::mem::take;

use super::branching::Branching;
use super::crowding::crowded_sums;
use super::innies::innies_and_outies;
use super::mask::{Mask, Var};
use super::network::Network;
use super::propagators::{Confined, DigitSet, House, Local, Overlap, Propagator};
use super::sums::Totals;
use super::{Model, Search};
use crate::bits::lowest;

/// What a decision on a group's total, and on a choice of set, is worth beside one on a cell.
const TOTAL_WEIGHT: f32 = 0.7;
const CHOICE_WEIGHT: f32 = 2.0;

/// Innies and outies that are longer or more scattered than this cost more than they save.
const MOST_DERIVED_CELLS: usize = 5;
const MOST_DERIVED_GROUPS: usize = 3;

type Propagators = Vec<Box<dyn Propagator>>;

impl Model<'_> {
    /// The model must have [settled](Self::settle).
    pub(crate) async fn into_search(mut self) -> Search {
        let mut totals = Totals::new();
        for (groups, total) in take(&mut self.sums) {
            self.pacer.spend(500 * groups.len()).await;
            self.post_groups(groups, total, &mut totals);
        }
        let first_choice = self.domains.len();
        let (mut cheap, mut dear) = (Propagators::new(), Propagators::new());
        cheap.extend(take(&mut self.pairs).into_iter().map(|pair| Box::new(pair) as _));
        cheap.extend(self.houses.iter().map(|house| Box::new(House::new(house.clone())) as _));

        for (cells, sets) in take(&mut self.sets) {
            let choice = self.variable(sets.len());
            dear.extend(self.confinements(&cells, choice, &sets));
            self.pacer.spend(100 * cells.len()).await;
            cheap.push(Box::new(DigitSet::new(cells, choice, sets, &self.peers)));
        }
        dear.extend(
            self.geometry.overlaps().into_iter().map(|cells| Box::new(Overlap::new(cells)) as _),
        );
        let own = take(&mut self.own_narrowing).into_iter();
        dear.extend(own.map(|(cells, by)| Box::new(Local::new(cells, by)) as _));
        let cheap_count = cheap.len();
        let mut propagators = cheap;
        propagators.extend(dear.into_iter().chain(take(&mut self.others)));

        let cell_count = self.geometry.cell_count();
        // Until conflicts say better, the variables that most rules bear on come first.
        let mut activities = vec![0.01; self.domains.len()];
        for watched in propagators.iter().map(|propagator| propagator.watched()) {
            watched.iter().for_each(|&var| activities[var] += 0.1 / watched.len() as f32);
        }
        let weight = |var: Var| match var {
            _ if var < cell_count => 1.0,
            _ if var < first_choice => TOTAL_WEIGHT,
            _ => CHOICE_WEIGHT,
        };
        let branching = Branching::new((0..).map(weight).zip(activities));
        let mut full = self.domains.clone();
        full[..cell_count].fill(lowest(self.geometry.size));
        let network = Network::new(&full, self.peers.lists(), propagators, cheap_count);
        Search::new(cell_count, full, &self.domains, network, branching)
    }

    /// Once the rules are in: posts their equations, and those that follow and are worth their cost.
    pub(crate) async fn settle(&mut self) {
        let mut given = take(&mut self.equations);
        let innies = innies_and_outies(
            self.geometry,
            &self.houses,
            &given,
            MOST_DERIVED_CELLS,
            &mut self.pacer,
        )
        .await;
        given.extend(crowded_sums(self.geometry, &given, &mut self.pacer).await);
        let all = given
            .iter()
            .map(|each| (each, usize::MAX))
            .chain(innies.iter().map(|(_, each)| (each, MOST_DERIVED_GROUPS)));
        let mut posted = BTreeSet::new();
        for (equation, most_groups) in all.filter(|&(equation, _)| posted.insert(equation)) {
            self.post_equation(equation, most_groups);
            self.pacer.spend(1000 + equation.terms.len().pow(2)).await;
        }
        for pair in &mut self.pairs {
            let [a, b] = pair.cells();
            pair.differ = self.peers.are_peers(a, b);
        }
    }

    /// One for each house that holds several of a digit set's cells.
    fn confinements(&self, cells: &[usize], choice: Var, sets: &[Mask]) -> Propagators {
        let size = self.geometry.size;
        let region = |cell| self.geometry.region_of(cell).map(|region| 2 * size + region);
        let houses =
            |&cell: &usize| [cell / size, size + cell % size].into_iter().chain(region(cell));
        let mut met: Vec<usize> = cells.iter().flat_map(houses).collect();
        met.sort_unstable();
        let shared = met
            .chunk_by(|a, b| a == b)
            .filter(|run| (2..size).contains(&run.len()) && sets.len() > 1);
        let outside = |house: &Vec<usize>| {
            house.iter().copied().filter(|cell| !cells.contains(cell)).collect()
        };
        shared
            .map(|run| {
                Box::new(Confined::new(choice, sets, outside(&self.houses[run[0]]), size)) as _
            })
            .collect()
    }
}
