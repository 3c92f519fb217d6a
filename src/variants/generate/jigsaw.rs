//! Irregular regions. Large random ones seldom have a solution that can be found, so we start from
//! compact ones, let neighbours trade cells, and mend the solution after each trade.

use super::checked;
use crate::random::Random;
use crate::variants::geometry::{Geometry, box_shape};
use crate::variants::solver::mask;
use crate::variants::work::pause;
use crate::variants::{Regions, Variant};

const TRADES_A_REGION: usize = 3;
const TRIES_A_REGION: usize = 300;
const MENDING_EFFORT: u64 = 1_000_000;

/// New regions and a solution, from the compact ones and theirs. Every region is in one piece, and
/// above 4×4 none is a plain rectangle.
pub(super) async fn scramble(
    size: usize,
    mut solution: Vec<u8>,
    random: &mut Random,
) -> Option<(Regions, Vec<u8>)> {
    let geometry = Geometry::new(size, &Regions::None).expect("the size was checked");
    let (mut regions, mut trades) = (compact(size), 0);
    for _ in 0..TRIES_A_REGION * size {
        let is_plain = |region| is_rectangle(&cells_of(&regions, region), size);
        if trades >= TRADES_A_REGION * size
            && (0..size as u8).filter(|&region| is_plain(region)).count()
                < if size > 4 { 1 } else { 3 }
        {
            return Some((Regions::Custom(regions), solution));
        }
        pause().await;
        let Some(traded) = trade(&geometry, &regions, random) else { continue };
        let puzzle = Variant { regions: Regions::Custom(traded.clone()), ..Variant::new(size) };
        let mut search = checked(&puzzle).search().await;
        search.prefer(solution.iter().map(|&digit| mask::of_digit(digit)));
        if let Ok(Some(mended)) = search.find_within(MENDING_EFFORT).await {
            (regions, solution, trades) = (traded, mended, trades + 1);
        }
    }
    None
}

fn cells_of(regions: &[u8], region: u8) -> Vec<usize> {
    (0..regions.len()).filter(|&cell| regions[cell] == region).collect()
}

/// The regions after two of them have swapped a cell each, if that leaves both in good shape.
fn trade(geometry: &Geometry, regions: &[u8], random: &mut Random) -> Option<Vec<u8>> {
    let mut borders = geometry.edges();
    borders.retain(|&[a, b]| regions[a] != regions[b]);
    let mut ends = borders[random.below(borders.len())];
    random.shuffle(&mut ends);
    let [giver, taker] = ends.map(|cell| regions[cell]);
    let mut returns = cells_of(regions, taker);
    returns.retain(|&cell| geometry.neighbours(cell).any(|other| regions[other] == giver));
    let mut traded = regions.to_vec();
    traded.swap(ends[0], returns[random.below(returns.len())]);
    [giver, taker]
        .iter()
        .all(|&region| is_shapely(geometry, &cells_of(&traded, region)))
        .then_some(traded)
}

/// The boxes, or for a prime size lengths of a path that winds up and down within bands of rows.
pub(super) fn compact(size: usize) -> Vec<u8> {
    if let Some((height, _)) = box_shape(size) {
        return Geometry::boxes(size, height);
    }
    let (bands, mut regions, mut walked) = (size / size.isqrt(), vec![0; size * size], 0);
    for band in 0..bands {
        let top = band * size / bands;
        let height = (band + 1) * size / bands - top;
        for step in 0..size {
            let column = if band % 2 == 0 { step } else { size - 1 - step };
            for down in 0..height {
                let row = top + if step % 2 == 0 { down } else { height - 1 - down };
                regions[row * size + column] = (walked / size) as u8;
                walked += 1;
            }
        }
    }
    regions
}

/// In one piece, and not straggling: a region of n cells has n − 1 inner edges at the least, and
/// we ask for more as it grows.
fn is_shapely(geometry: &Geometry, cells: &[usize]) -> bool {
    let inside = |cell| geometry.neighbours(cell).filter(|other| cells.contains(other));
    let inner_edges = cells.iter().map(|&cell| inside(cell).count()).sum::<usize>() / 2;
    let mut reached = vec![cells[0]];
    for at in 0..cells.len() {
        let Some(&cell) = reached.get(at) else { return false };
        let new: Vec<usize> = inside(cell).filter(|other| !reached.contains(other)).collect();
        reached.extend(new);
    }
    inner_edges + 1 >= cells.len() + cells.len().saturating_sub(5) / 3
}

/// The cells are in ascending order.
fn is_rectangle(cells: &[usize], size: usize) -> bool {
    let columns = || cells.iter().map(|cell| cell % size);
    let width = columns().max().unwrap_or(0) - columns().min().unwrap_or(0) + 1;
    width * (cells[cells.len() - 1] / size - cells[0] / size + 1) == cells.len()
}
