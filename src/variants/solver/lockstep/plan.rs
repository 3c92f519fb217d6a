//! A model's constraints, in the forms that a sweep reads.

use super::MOST_CELLS;
use super::vector::Table;
use crate::variants::solver::Model;
use crate::variants::solver::mask::Mask;
use crate::variants::solver::propagators::Onlookers;

/// From this place on, the boards hold each cell again, with each digit d as 10 − d.
pub(super) const MIRROR: u8 = 128;

type Places = Vec<u8>;

pub(super) const MOST_GROUPS: usize = 16;

/// A sweep that took more effort than this would hold up a step.
const MOST_COST: usize = 20_000;

pub(super) struct Plan {
    pub(super) cell_count: usize,
    pub(super) digits: u16,
    pub(super) houses: Vec<Places>,
    /// Two lots of cells, one after the other, that hold the same digits.
    pub(super) overlaps: Vec<Places>,
    /// Cells, each with those of its peers that share no house with it.
    pub(super) strangers: Vec<(u8, Places)>,
    pub(super) arcs: Vec<Arc>,
    pub(super) sets: Vec<Sets>,
    pub(super) limits: Vec<Limit>,
    /// The effort of a sweep.
    pub(super) cost: usize,
}

/// What one cell's digits allow in another.
pub(super) struct Arc {
    pub(super) from: u8,
    pub(super) to: u8,
    /// Of the digits up to 8, what 1 to 4 allow, what 5 to 8 do, and what 9 does.
    pub(super) allowed: ([Table; 2], u16),
    /// The digits that allow a 9.
    pub(super) before_nine: u16,
}

/// Cells whose digits are one of some sets.
pub(super) struct Sets {
    pub(super) cells: Places,
    pub(super) sets: Vec<u16>,
    /// Other cells, each lot with those of ours that are not their peers.
    pub(super) onlookers: Vec<(Places, Places)>,
}

/// Groups of differing cells, whose digits sum to `most` or less. An equation is two limits: one on
/// its digits, and one on their mirror images.
pub(super) struct Limit {
    pub(super) groups: Vec<Places>,
    pub(super) most: u16,
}

fn places(cells: &[usize]) -> Places {
    cells.iter().map(|&cell| cell as u8).collect()
}

impl Plan {
    pub(super) fn new(model: &Model) -> Option<Self> {
        let cell_count = model.geometry.cell_count();
        if cell_count > MOST_CELLS
            || !model.own_narrowing.is_empty()
            || model.pairs.len() + model.sets.len() > MOST_COST / 10
        {
            return None;
        }
        let mut plan = Self {
            cell_count,
            digits: (1 << model.geometry.size) - 1,
            houses: model.houses.iter().map(|house| places(house)).collect(),
            overlaps: model.geometry.overlaps().iter().map(|cells| places(cells)).collect(),
            strangers: strangers(model),
            arcs: Vec::new(),
            sets: Vec::new(),
            limits: Vec::new(),
            cost: 0,
        };
        for pair in &model.pairs {
            let [a, b] = pair.cells();
            plan.arcs.extend([(0, a, b), (1, b, a)].map(|(side, from, to)| {
                let allows = |digits: Mask| pair.partners(side, digits) as u16;
                let table = |skipped| {
                    std::array::from_fn(|digits| allows((digits as Mask) << skipped) as u8)
                };
                let before_nine = pair.partners(1 - side, 256) as u16;
                Arc {
                    from: from as u8,
                    to: to as u8,
                    allowed: ([table(0), table(4)], allows(256)),
                    before_nine,
                }
            }));
        }
        for (cells, sets) in &model.sets {
            let lots = Onlookers::of(cells, &model.peers);
            let onlookers =
                lots.iter().map(|lot| (places(&lot.cells), places(&lot.unseen))).collect();
            plan.sets.push(Sets {
                cells: places(cells),
                sets: sets.iter().map(|&set| set as u16).collect(),
                onlookers,
            });
        }
        for (groups, total) in &model.sums {
            plan.limits.extend([Limit::new(groups, *total, 1)?, Limit::new(groups, *total, -1)?]);
        }
        plan.cost = plan.effort();
        (plan.cost <= MOST_COST).then_some(plan)
    }

    fn effort(&self) -> usize {
        let sets: usize =
            self.sets.iter().map(|each| each.cells.len() * (3 * each.sets.len() / 2 + 6)).sum();
        let limits: usize = self
            .limits
            .iter()
            .flat_map(|limit| &limit.groups)
            .map(|group| 2 + 3 * group.len())
            .sum();
        let strangers: usize = self.strangers.iter().map(|(_, peers)| peers.len()).sum();
        (3 * self.cell_count
            + 16 * self.houses.len()
            + 8 * self.overlaps.len()
            + strangers
            + 2 * self.arcs.len()
            + sets
            + limits)
            / 2
    }
}

impl Limit {
    /// A digit that is subtracted is its mirror image added, less 10. There is no limit for a
    /// circle of several digits, whose factors are not 1.
    fn new(groups: &[(Vec<usize>, i32)], total: i32, sign: i32) -> Option<Self> {
        let (mut most, mut limit) = (sign * total, Vec::new());
        for (cells, factor) in groups {
            let mut cells = places(cells);
            match sign * factor {
                1 => {}
                -1 => {
                    cells.iter_mut().for_each(|cell| *cell += MIRROR);
                    most += 10 * cells.len() as i32;
                }
                _ => return None,
            }
            limit.push(cells);
        }
        (limit.len() <= MOST_GROUPS)
            .then_some(Self { groups: limit, most: most.clamp(0, i16::MAX.into()) as u16 })
    }
}

fn strangers(model: &Model) -> Vec<(u8, Places)> {
    let mut housemates = [0u128; MOST_CELLS];
    for house in &model.houses {
        let all = house.iter().fold(0, |all, cell| all | 1 << cell);
        house.iter().for_each(|&cell| housemates[cell] |= all);
    }
    let of = |cell: usize| {
        let peers = model.peers.of(cell).filter(|peer| housemates[cell] >> peer & 1 == 0);
        (cell as u8, peers.map(|peer| peer as u8).collect::<Places>())
    };
    (0..model.geometry.cell_count()).map(of).filter(|(_, peers)| !peers.is_empty()).collect()
}
