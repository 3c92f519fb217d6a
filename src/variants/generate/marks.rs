//! Rules that a solution decides by itself: its dots, and its sandwich sums.

use crate::variants::geometry::Geometry;
use crate::variants::rules::{AllDots, Difference, Ratio, Rule, Sandwich};

/// Where a 1 meets a 2 either dot would do, and it is the black one.
pub(super) fn dots(geometry: &Geometry, solution: &[u8]) -> Vec<Rule> {
    let dot = |edge: [usize; 2]| match edge.map(|cell| solution[cell]) {
        [a, b] if a == 2 * b || b == 2 * a => {
            Some(Rule::Ratio(Ratio { cells: edge.into(), value: 2 }))
        }
        [a, b] if a.abs_diff(b) == 1 => {
            Some(Rule::Difference(Difference { cells: edge.into(), value: 1 }))
        }
        _ => None,
    };
    geometry
        .edges()
        .into_iter()
        .filter_map(dot)
        .chain([Rule::AllDots(AllDots { only: None })])
        .collect()
}

pub(super) fn sandwiches(geometry: &Geometry, solution: &[u8]) -> Vec<Rule> {
    let sandwich = |cells: Vec<usize>| {
        let is_crust = |&cell: &usize| [1, geometry.size].contains(&solution[cell].into());
        let filling = cells.split(is_crust).nth(1).expect("a line has both crusts");
        let value = filling.iter().map(|&cell| u32::from(solution[cell])).sum();
        Rule::Sandwich(Sandwich { cells, value })
    };
    geometry.houses().take(2 * geometry.size).map(sandwich).collect()
}
