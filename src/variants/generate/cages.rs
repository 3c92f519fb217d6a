//! A killer's cages. Random ones seldom leave just one solution, so wherever a rival differs from
//! ours, the cages there are drawn again.

use super::clues::rival;
use crate::random::Random;
use crate::variants::geometry::Geometry;
use crate::variants::rules::Cage;
use crate::variants::work::pause;
use crate::variants::{Rule, Variant};

/// How many cells a cage sets out to have. Leftover cells then join their neighbours.
const CAGE_SIZES: [usize; 10] = [2, 2, 2, 2, 3, 3, 3, 3, 4, 5];
const LARGEST_CAGE: usize = 6;

/// A killer that takes more effort than this, for each cell, is too hard for people.
const EFFORT_A_CELL: u64 = 10_000;
const DRAWINGS_A_PATCH: usize = 20;

type Cages = Vec<Vec<usize>>;

/// Cages of two cells or more that cover the grid, and have only this solution.
pub(super) async fn killer(
    geometry: &Geometry,
    solution: &[u8],
    random: &mut Random,
) -> Option<Vec<Rule>> {
    let setter = Setter { geometry, solution };
    let all: Vec<usize> = (0..solution.len()).collect();
    let mut cages = setter.cover(&all, &CAGE_SIZES, random);
    let mut puzzle = Variant::new(geometry.size);
    for _ in 0..2 * solution.len() {
        pause().await;
        if let Some(single) = cages.iter().find(|cage| cage.len() == 1) {
            cages = setter.redraw(&cages, single[0], &CAGE_SIZES, random, |_| true);
            continue;
        }
        cages.iter_mut().for_each(|cage| cage.sort_unstable());
        cages.sort_unstable();
        let rule = |cells: &Vec<usize>| {
            Rule::Cage(Cage { cells: cells.clone(), value: Some(sum(cells, solution)) })
        };
        puzzle.rules = cages.iter().map(rule).collect();
        cages = match rival(&puzzle, solution, &all, EFFORT_A_CELL * solution.len() as u64).await {
            Ok(None) => return Some(puzzle.rules),
            Ok(Some(rival)) => {
                let differing: Vec<usize> =
                    all.iter().copied().filter(|&cell| rival[cell] != solution[cell]).collect();
                let stops_rival =
                    |new: &Cages| new.iter().any(|cage| sum(cage, &rival) != sum(cage, solution));
                setter.redraw(
                    &cages,
                    differing[random.below(differing.len())],
                    &CAGE_SIZES,
                    random,
                    stops_rival,
                )
            }
            // Smaller cages say more.
            Err(_) => {
                random.shuffle(&mut cages);
                setter.redraw(
                    &cages,
                    cages.iter().max_by_key(|cage| cage.len())?[0],
                    &[2],
                    random,
                    |_| true,
                )
            }
        };
    }
    None
}

fn sum(cells: &[usize], grid: &[u8]) -> u32 {
    cells.iter().map(|&cell| u32::from(grid[cell])).sum()
}

struct Setter<'a> {
    geometry: &'a Geometry,
    solution: &'a [u8],
}

impl Setter<'_> {
    /// The cages, with those at and beside a cell drawn again in a way that `suits`, if we hit on one.
    fn redraw(
        &self,
        cages: &Cages,
        cell: usize,
        sizes: &[usize],
        random: &mut Random,
        suits: impl Fn(&Cages) -> bool,
    ) -> Cages {
        let is_near =
            |cage: &Vec<usize>| cage.iter().any(|&other| self.geometry.distance(cell, other) <= 1);
        let (near, far): (Cages, Cages) = cages.iter().cloned().partition(is_near);
        let patch = near.concat();
        let mut drawings = (0..DRAWINGS_A_PATCH).map(|_| self.cover(&patch, sizes, random));
        let new = drawings.find(|new| new.iter().all(|cage| cage.len() > 1) && suits(new));
        [far, new.unwrap_or(near)].concat()
    }

    /// Parts the cells into cages. A cell that no cage can take is left alone.
    fn cover(&self, cells: &[usize], sizes: &[usize], random: &mut Random) -> Cages {
        let (mut free, mut cages) = (cells.to_vec(), Cages::new());
        random.shuffle(&mut free);
        let mut is_free = vec![false; self.solution.len()];
        cells.iter().for_each(|&cell| is_free[cell] = true);
        // The most hemmed-in cell goes first, so that few are left over.
        let room = |is_free: &[bool], cell| {
            self.geometry.neighbours(cell).filter(|&other| is_free[other]).count()
        };
        while let Some(at) = (0..free.len()).min_by_key(|&at| room(&is_free, free[at])) {
            let mut cage = vec![free.remove(at)];
            let size = sizes[random.below(sizes.len())].min(self.geometry.size - 1);
            while cage.len() < size
                && let Some(at) = free.iter().position(|&cell| self.may_join(cell, &cage))
            {
                cage.push(free.remove(at));
            }
            cage.iter().for_each(|&cell| is_free[cell] = false);
            let has_room = |other: &&mut Vec<usize>| {
                other.len() < LARGEST_CAGE && self.may_join(cage[0], other)
            };
            match cages.iter_mut().filter(has_room).min_by_key(|other| other.len()) {
                Some(other) if cage.len() == 1 => other.push(cage[0]),
                _ => cages.push(cage),
            }
        }
        cages
    }

    fn may_join(&self, cell: usize, cage: &[usize]) -> bool {
        cage.iter().any(|&other| self.geometry.distance(cell, other) == 1)
            && cage.iter().all(|&other| self.solution[other] != self.solution[cell])
    }
}
