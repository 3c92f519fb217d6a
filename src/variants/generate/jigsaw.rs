//! Irregular regions: start from compact ones, and let neighbours trade cells.

use crate::random::Random;
use crate::variants::Regions;
use crate::variants::geometry::{Geometry, box_shape};

const TRADES_A_CELL: usize = 20;

/// Each cell's region. Every region is in one piece, and none is a plain rectangle.
pub(super) fn regions(size: usize, random: &mut Random) -> Vec<u8> {
    let geometry = Geometry::new(size, &Regions::None).expect("the size was checked");
    let mut regions = compact(size);
    let mut edges = geometry.edges();
    edges.extend(geometry.edges().into_iter().map(|[a, b]| [b, a]));
    let cells_of = |regions: &[u8], region| {
        Vec::from_iter((0..regions.len()).filter(|&cell| regions[cell] == region))
    };
    let mut trades = 0;
    let is_plain = |regions: &[u8]| {
        (0..size as u8).any(|region| is_rectangle(&cells_of(regions, region), size))
    };
    while trades < TRADES_A_CELL * size || size > 4 && is_plain(&regions) {
        trades += 1;
        let [given, taker] = edges[random.below(edges.len())];
        let pair = [regions[given], regions[taker]];
        let borders =
            |&cell: &usize| geometry.neighbours(cell).any(|other| regions[other] == pair[0]);
        let returns: Vec<usize> = cells_of(&regions, pair[1]).into_iter().filter(borders).collect();
        if pair[0] == pair[1] {
            continue;
        }
        let returned = returns[random.below(returns.len())];
        regions.swap(given, returned);
        if !pair.iter().all(|&region| is_shapely(&geometry, &cells_of(&regions, region))) {
            regions.swap(given, returned);
        }
    }
    regions
}

/// The boxes, or for a prime size lengths of a path that winds up and down within bands of rows.
fn compact(size: usize) -> Vec<u8> {
    if let Some((height, _)) = box_shape(size) {
        return Geometry::boxes(size, height);
    }
    let (height, mut regions, mut walked) = (size.isqrt(), vec![0; size * size], 0);
    for (band, top) in (0..size).step_by(height).enumerate() {
        let height = height.min(size - top);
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
