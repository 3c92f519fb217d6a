//! Two or three strong links on one digit: skyscrapers, kites, turbot fish and their kin.
//!
//! A strong link splits a digit's places in a house into two ends, of which one must hold it. If
//! the far end of each link sees the near end of the next, then the first end or the last holds
//! the digit, and no cell that sees both can. An end may be a group of cells in one box and line.

use crate::message::AnyOf;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::finding::{Easiest, Rated};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::{Houses, Marks, is_in_one_third, thirds};
use crate::sudoku::{Cells, Digit, House, Mark};

#[derive(Clone, Copy)]
struct StrongLink {
    house: House,
    near: Cells,
    far: Cells,
    /// The digit's places outside the house that see all of each end.
    sees_near: Cells,
    sees_far: Cells,
}

impl StrongLink {
    #[inline(always)]
    fn leads_to(&self, next: &Self) -> bool {
        next.near.is_within(self.sees_far)
    }
}

pub(super) fn find(position: &Position, found: &mut Easiest, length: usize) {
    let mut links = Vec::with_capacity(64);
    for digit in Digit::all() {
        list_links(position, digit, &mut links);
        for (index, first) in links.iter().enumerate() {
            // A chain reads the same backwards, so its last link may be taken to be the later one.
            for last in &links[index + 1..] {
                let overlap = (first.near | first.far).meets(last.near | last.far);
                if overlap || !first.sees_near.meets(last.sees_far) {
                    continue;
                }
                if length == 2 {
                    if first.leads_to(last) {
                        offer(found, digit, &[first, last]);
                    }
                    continue;
                }
                for middle in &links {
                    if first.leads_to(middle) && middle.leads_to(last) {
                        offer(found, digit, &[first, middle, last]);
                    }
                }
            }
        }
    }
}

/// Lists each link in both directions.
fn list_links(position: &Position, digit: Digit, links: &mut Vec<StrongLink>) {
    links.clear();
    for house in House::all() {
        let slots = position.slots(digit, house);
        match slots.count_ones() {
            2 => {
                let higher = slots & (slots - 1);
                add_link(position, digit, house, slots - higher, links);
                add_link(position, digit, house, higher, links);
            }
            3..=6 => {
                for third in thirds(house) {
                    let (near, far) = (slots & third, slots & !third);
                    if near != 0 && far != 0 && is_in_one_third(far, house) {
                        add_link(position, digit, house, near, links);
                    }
                }
            }
            _ => {}
        }
    }
}

/// Leaves the link out if an end sees nothing, since then it is no use to a chain.
fn add_link(
    position: &Position,
    digit: Digit,
    house: House,
    near: u16,
    links: &mut Vec<StrongLink>,
) {
    let near = Cells::at(house, near);
    let far = position.places(digit, house) - near;
    let outside = position.marks[digit] - near - far;
    let (sees_near, sees_far) = (near.common_peers() & outside, far.common_peers() & outside);
    if !sees_near.is_empty() && !sees_far.is_empty() {
        links.push(StrongLink { house, near, far, sees_near, sees_far });
    }
}

fn offer(found: &mut Easiest, digit: Digit, chain: &[&StrongLink]) {
    let (mut cells, mut houses) = (Cells::NONE, Houses::NONE);
    for link in chain {
        if cells.meets(link.near | link.far) {
            return;
        }
        cells |= link.near | link.far;
        houses = houses | link.house;
    }
    let victims = (chain[0].sees_near & chain[chain.len() - 1].sees_far) - cells;
    let technique = classify(chain, cells.len() > 2 * chain.len());
    let Some(finding) = found.remove(technique, &Marks::of(digit, victims)) else { return };
    let (start, end) = (AnyOf(chain[0].near), AnyOf(chain[chain.len() - 1].far));
    finding.show(houses, digit.into(), cells).because(Reason::StrongLinks {
        houses,
        digit,
        start,
        end,
    });
    let ends: Vec<Cells> = chain.iter().flat_map(|link| [link.near, link.far]).collect();
    for (index, (&from, &to)) in ends.iter().zip(&ends[1..]).enumerate() {
        let strong = index % 2 == 0;
        finding.infer(Marks::of(digit, from), Marks::of(digit, to), strong);
        // A group is drawn from its first cell.
        if let (Some(from), Some(to)) = (from.first(), to.first()) {
            finding.draw_link(Mark { cell: from, digit }, Mark { cell: to, digit }, strong);
        }
    }
}

fn classify(chain: &[&StrongLink], grouped: bool) -> Rated {
    let has = |kind| chain.iter().any(|link| link.house.index() / 9 == kind);
    let (crossed, boxed) = (has(0) && has(1), has(2));
    match (chain.len(), grouped) {
        (2, false) if crossed => (Technique::TwoStringKite, 41),
        (2, false) if boxed => (Technique::TurbotFish, 41),
        (2, false) => (Technique::Skyscraper, 40),
        (2, true) if crossed => (Technique::GroupedTwoStringKite, 43),
        (2, true) if boxed => (Technique::EmptyRectangle, 43),
        (2, true) => (Technique::GroupedSkyscraper, 43),
        (_, false) => (Technique::ThreeStrongLinks, 54 + u8::from(crossed) + u8::from(boxed)),
        (_, true) => (Technique::ThreeGroupedStrongLinks, 57),
    }
}
