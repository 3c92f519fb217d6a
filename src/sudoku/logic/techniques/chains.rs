//! Chains and cycles whose links are strong and weak in turn, the shortest first.
//!
//! Suppose that a candidate is false. A strong link makes another true, a weak link makes a third
//! false, and so on. Wherever that ends on a true candidate, it or the first one is true, so
//! whatever conflicts with both is false. One breadth-first search from each candidate finds its
//! shortest chains and cycles together, and stops at the length that can't beat the best so far.

use crate::sudoku::logic::Technique;
use crate::sudoku::logic::choice::Choice;
use crate::sudoku::logic::claim::Claim;
use crate::sudoku::logic::finding::{Easiest, Finding};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::{Houses, Marks};
use crate::sudoku::{Cells, Digit, Digits, Mark};

/// On one digit, with each strong link within a cell, or neither.
const CHAINS: [Technique; 3] = [Technique::XChain, Technique::XyChain, Technique::AlternatingChain];
const CYCLES: [Technique; 3] = [Technique::XCycle, Technique::XyCycle, Technique::AlternatingCycle];

/// What a chain's length adds to its rating, in tenths: one for each of 4, 6, 8, 12, 16, 24 and so
/// on that its number of claims, less two, exceeds.
pub(super) fn length_rating(claims: usize) -> u8 {
    let mut tenths = 0;
    while claims > 2 + ((4 + tenths % 2 * 2) << (tenths / 2)) {
        tenths += 1;
    }
    tenths as u8
}

/// Which strong links a search may use. The scale rates a chain by this and by its length.
#[derive(Clone, Copy, PartialEq)]
enum Links {
    /// Those within houses, all on one digit.
    Houses,
    /// Those within cells.
    Cells,
    Both,
}

pub(super) fn find(position: &Position, found: &mut Easiest) {
    let mut paired = Marks::NONE;
    for choice in Choice::all() {
        let options = position.options[choice];
        if options.count_ones() == 2 {
            paired.insert(choice.first_of(options));
            paired.insert(choice.first_of(options & (options - 1)));
        }
    }
    let (nodes, links) = (Vec::with_capacity(128), Links::Houses);
    let mut search = Search { position, found, links, usable: paired, nodes, best: (u8::MAX, 0) };
    for links in [Links::Houses, Links::Cells, Links::Both] {
        search.links = links;
        search.usable = match links {
            Links::Cells => Marks::of(Digits::ALL, position.bivalue()).among(&paired),
            _ => paired,
        };
        for digit in Digit::all() {
            for cell in search.usable[digit] {
                search.start_from(Mark { cell, digit });
            }
        }
    }
}

/// A strong link that the search has crossed.
#[derive(Clone, Copy)]
struct Node {
    off: Mark,
    on: Mark,
    /// The node whose `on` made `off` false.
    parent: u16,
    /// The number of candidates in the chain up to here.
    claims: u16,
}

struct Search<'a, 'b> {
    position: &'a Position,
    found: &'a mut Easiest<'b>,
    links: Links,
    /// The candidates that may have a strong link.
    usable: Marks,
    nodes: Vec<Node>,
    /// The rating and the number of claims of the best chain so far.
    best: (u8, usize),
}

impl Search<'_, '_> {
    fn start_from(&mut self, start: Mark) {
        let mut not_off = self.usable;
        let mut on = Marks::NONE;
        not_off[start.digit] = not_off[start.digit] - Cells::of(start.cell);
        self.nodes.clear();
        self.cross(start, 0, 2, &mut on);
        let mut next = 0;
        while let Some(&Node { on: Mark { cell, digit }, claims, .. }) = self.nodes.get(next) {
            let claims = claims + 2;
            if (self.cycle_rating(claims.into()), claims.into()) >= self.best {
                return;
            }
            let peers = not_off[digit] & Cells::seen_by(cell);
            not_off[digit] = not_off[digit] - peers;
            for cell in peers {
                self.cross(Mark { cell, digit }, next, claims, &mut on);
            }
            if self.links == Links::Both {
                for digit in (self.position.digits(cell) - digit.into()).iter() {
                    if not_off[digit].contains(cell) {
                        not_off[digit] = not_off[digit] - Cells::of(cell);
                        self.cross(Mark { cell, digit }, next, claims, &mut on);
                    }
                }
            }
            next += 1;
        }
    }

    /// Follows each strong link from `off` to a candidate that is not yet known to be `true_so_far`.
    fn cross(&mut self, off: Mark, parent: usize, claims: u16, true_so_far: &mut Marks) {
        let choices = Choice::with(off);
        let allowed = match self.links {
            Links::Houses => &choices[1..],
            Links::Cells => &choices[..1],
            Links::Both => &choices,
        };
        for &(choice, bit) in allowed {
            let other = self.position.options[choice] ^ bit;
            if other.is_power_of_two() {
                let on = choice.first_of(other);
                if !true_so_far.contains(on) {
                    true_so_far.insert(on);
                    self.reach(Node { off, on, parent: parent as u16, claims });
                }
            }
        }
    }

    fn cycle_rating(&self, claims: usize) -> u8 {
        length_rating(claims) + if self.links == Links::Both { 70 } else { 65 }
    }

    fn chain_rating(&self, claims: usize) -> u8 {
        length_rating(claims) + if self.links == Links::Houses { 66 } else { 70 }
    }

    /// Records a node, and sees what follows from the start or its end being true.
    fn reach(&mut self, node: Node) {
        self.nodes.push(node);
        let (start, end, claims) = (self.nodes[0].off, node.on, usize::from(node.claims));
        let sees = Cells::seen_by(start.cell).contains(end.cell);
        let (same_cell, same_digit) = (start.cell == end.cell, start.digit == end.digit);
        if claims == 2 || !(same_cell || same_digit || sees) {
            return;
        }
        if same_cell && same_digit {
            return self.offer_chain(None, claims);
        }
        if same_cell || (same_digit && sees) {
            self.offer_cycle(claims);
        }
        let marks = &self.position.marks;
        let (at_start, at_end) = (Cells::of(start.cell), Cells::of(end.cell));
        if same_digit {
            let victims = Cells::seen_by(start.cell) & Cells::seen_by(end.cell);
            if victims.meets(marks[end.digit]) {
                self.offer_chain(Some(&Marks::of(end.digit, victims)), claims + 2);
            }
        } else if same_cell {
            let others = self.position.digits(end.cell) - start.digit.into() - end.digit.into();
            if !others.is_empty() {
                self.offer_chain(Some(&Marks::of(others, at_end)), claims + 2);
            }
        } else if marks[start.digit].meets(at_end) || marks[end.digit].meets(at_start) {
            let mut victims = Marks::of(start.digit, at_end);
            victims[end.digit] = at_start;
            self.offer_chain(Some(&victims), claims + 2);
        }
    }

    /// The last node's chain removes `victims`, or with none, proves its start true.
    fn offer_chain(&mut self, victims: Option<&Marks>, claims: usize) {
        let assumption = self.assumption();
        let reason = match victims {
            Some(_) => Reason::Chain { assumption },
            None => Reason::ChainToItself { assumption },
        };
        self.offer(&CHAINS, (self.chain_rating(claims), claims), victims, reason);
    }

    /// The last node's end conflicts with the start. So either every other candidate of the cycle
    /// is true, or all the rest are.
    fn offer_cycle(&mut self, claims: usize) {
        let mut seen = [Marks::NONE; 2];
        let mut cells = Cells::NONE;
        let last = self.nodes[self.nodes.len() - 1];
        for Node { off, on, .. } in self.ancestry() {
            seen[0][off.digit] |= Cells::seen_by(off.cell);
            seen[1][on.digit] |= Cells::seen_by(on.cell);
            cells |= Cells::of(off.cell) | Cells::of(on.cell);
        }
        let outside = Marks::of(Digits::ALL, Cells::ALL - cells);
        let victims = seen[0].among(&seen[1]).among(&self.position.marks).among(&outside);
        if victims.cells().is_empty() {
            return;
        }
        let start = self.nodes[0].off;
        let reason = Reason::Cycle { assumption: self.assumption() };
        let cost = (self.cycle_rating(claims), claims);
        if let Some(finding) = self.offer(&CYCLES, cost, Some(&victims), reason) {
            finding.link(last.on, start, false);
        }
    }

    /// Describes the chain up to the last node, if it costs less than the best so far.
    fn offer(
        &mut self,
        family: &[Technique; 3],
        cost: (u8, usize),
        victims: Option<&Marks>,
        reason: Reason,
    ) -> Option<&mut Finding> {
        if cost >= self.best {
            return None;
        }
        self.best = cost;
        let start = self.nodes[0].off;
        let path: Vec<Node> = self.ancestry().collect();
        let on_one_digit =
            path.iter().all(|node| [node.off.digit, node.on.digit] == [start.digit; 2]);
        let within_cells = path.iter().all(|node| node.off.cell == node.on.cell);
        let technique = family[if on_one_digit {
            0
        } else if within_cells {
            1
        } else {
            2
        }];
        // Among chains of one rating, the shorter replaces the longer.
        self.found.finding = None;
        let finding = match victims {
            Some(victims) => self.found.remove((technique, cost.0), victims)?,
            None => self.found.place((technique, cost.0), start)?,
        };
        finding.houses = Houses::around(start.cell);
        finding.because(reason);
        let mut previous = None;
        for node in path.iter().rev() {
            if let Some(previous) = previous.replace(node.on) {
                finding.link(previous, node.off, false);
            }
            finding.link(node.off, node.on, true);
        }
        Some(finding)
    }

    fn assumption(&self) -> Claim {
        Claim { mark: self.nodes[0].off, holds: false }
    }

    /// The nodes from the last one back to the start.
    fn ancestry(&self) -> impl Iterator<Item = Node> {
        let parent = |node: &Node| (node.claims > 2).then(|| self.nodes[usize::from(node.parent)]);
        std::iter::successors(self.nodes.last().copied(), parent)
    }
}
