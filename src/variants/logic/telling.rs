//! From a finding to a step: its sentence, and what to draw.

use super::condition::{Condition, Source};
use super::finding::{Effect, Finding, Marks, Reason};
use super::inference::placed_by;
use super::step::candidates_in;
use super::technique::Technique;
use super::words::{all_digits, any_digit, digit, plus, rule_statement};
use super::{Candidate, Step, Walk};
use crate::message::{Message, Value};
use crate::sudoku::logic::{StepKind, Technique as Classic};
use crate::variants::solver::mask::{self, Mask};

/// More of a cage's combinations are counted, and not listed.
const MOST_LISTED: usize = 6;

/// Where a step lies.
#[derive(Clone)]
enum Focus {
    Groups(Vec<usize>),
    Condition(usize),
    Cell(usize),
}

impl Walk<'_> {
    pub(super) fn step(&self, Finding { technique, rating, effect, reason }: &Finding) -> Step {
        let book = &self.book;
        let (changed, conclusion): (Marks, Value) = match effect {
            &Effect::Place(Candidate { cell, digit: placed }) => {
                let placed = mask::of_digit(placed);
                let is_single = matches!(
                    reason,
                    Reason::LastValue { .. } | Reason::HiddenSingle { .. } | Reason::NakedSingle
                );
                let name = if is_single { book.cell_in_full(cell) } else { book.cell(cell) };
                let claim =
                    Message::new("step-must-be").with("cell", name).with("digit", digit(placed));
                (vec![(cell, placed)], claim.into())
            }
            Effect::Remove(marks) => {
                (marks.clone(), book.removal(marks, &self.position.candidates))
            }
        };
        let (text, focus, pattern) = self.tell(reason, &changed);
        let mut step = self.step_at(focus, *technique, text.with("conclusion", conclusion));
        step.tenths = *rating;
        step.pattern = candidates_in(&pattern);
        step.cells = pattern.iter().map(|&(cell, _)| cell).collect();
        match effect {
            Effect::Place(_) => step.placements = candidates_in(&changed),
            Effect::Remove(_) => step.eliminations = candidates_in(&changed),
        }
        if let Reason::Contradiction(links) = reason {
            step.inferences = links.iter().map(|link| self.inference(link)).collect();
        }
        step
    }

    pub(super) fn wrong_entry(&self, entry: Candidate) -> Step {
        let step = self.mistake(Classic::WrongEntry, "step-wrong-entry", entry);
        Step { kind: StepKind::WrongEntry, eliminations: vec![entry], ..step }
    }

    pub(super) fn missing_mark(&self, mark: Candidate) -> Step {
        let step = self.mistake(Classic::MissingMark, "step-missing-mark", mark);
        Step { kind: StepKind::MissingMark, pattern: vec![mark], ..step }
    }

    fn mistake(&self, technique: Classic, key: &'static str, mark: Candidate) -> Step {
        let text = Message::new(key).with("cell", self.book.cell_in_full(mark.cell));
        let text = text.with("digit", digit(mask::of_digit(mark.digit)));
        let step = self.step_at(Focus::Cell(mark.cell), Technique::Classic(technique), text);
        Step { cells: vec![mark.cell], ..step }
    }

    fn step_at(&self, focus: Focus, technique: Technique, text: Message) -> Step {
        let book = &self.book;
        let (groups, rule, name) = match focus {
            // Its row gives less away than the cell itself.
            Focus::Cell(cell) => (vec![cell / book.geometry.size], None, None),
            Focus::Groups(groups) => (groups, None, None),
            Focus::Condition(index) => match &book.conditions[index] {
                Condition { source: Source::Innies { houses, .. }, .. } => {
                    (houses.clone(), None, None)
                }
                condition => (Vec::new(), Some(condition), Some(book.condition(condition).into())),
            },
        };
        let cells = groups.iter().flat_map(|&group| &book.groups[group].cells);
        let own_rules = groups.iter().filter_map(|&group| book.groups[group].rule);
        Step {
            kind: StepKind::Deduction,
            technique,
            tenths: 0,
            look: Message::new("step-look")
                .with("houses", name.unwrap_or_else(|| book.groups(&groups))),
            text,
            houses: groups
                .iter()
                .copied()
                .filter(|&group| book.groups[group].rule.is_none())
                .collect(),
            rules: own_rules.chain(rule.and_then(Condition::rule)).collect(),
            area: cells
                .chain(rule.iter().flat_map(|condition| &condition.cells))
                .copied()
                .collect(),
            cells: Vec::new(),
            pattern: Vec::new(),
            placements: Vec::new(),
            eliminations: Vec::new(),
            inferences: Vec::new(),
        }
    }

    /// The sentence without its conclusion, where it lies, and the candidates that it rests on.
    fn tell(&self, reason: &Reason, changes: &Marks) -> (Message, Focus, Marks) {
        let (cell, changed) = changes[0];
        let (book, position) = (&self.book, &self.position);
        let in_group = |key, group| Message::new(key).with("house", book.group(group));
        let marks = |cells: &[usize], digits| position.among(cells.iter().copied(), digits);
        let single = |key, house| {
            (
                in_group(key, house).with("digit", digit(changed)),
                Focus::Groups(vec![house]),
                Vec::new(),
            )
        };
        let subset = |key, group, cells: &[usize], digits| {
            let text = in_group(key, group).with("cells", book.cells("list-and", cells));
            (
                text.with("digits", all_digits(digits)),
                Focus::Groups(vec![group]),
                marks(cells, digits),
            )
        };
        match *reason {
            Reason::LastValue { house } => single("step-last-value", house),
            Reason::HiddenSingle { house } => single("step-hidden-single", house),
            Reason::NakedSingle => {
                (Message::new("step-naked-single"), Focus::Cell(cell), Vec::new())
            }
            Reason::Locked { house, cover, digit: locked } => {
                let places = position.places(&book.groups[house].cells, locked);
                let text = match cover {
                    Some(cover) => {
                        Message::new("step-intersection").with("cover", book.group(cover))
                    }
                    None => Message::new("variant-step-locked")
                        .with("cells", book.cells("list-or", &places)),
                };
                let text = text.with("base", book.group(house)).with("digit", digit(locked));
                (
                    text,
                    Focus::Groups([house].into_iter().chain(cover).collect()),
                    marks(&places, locked),
                )
            }
            Reason::NakedSubset { group, ref cells, digits } => {
                let stays_within =
                    changes.iter().all(|(cell, _)| book.groups[group].cells.contains(cell));
                let key =
                    if stays_within { "step-naked-subset" } else { "variant-step-naked-subset" };
                subset(key, group, cells, digits)
            }
            Reason::HiddenSubset { house, ref cells, digits } => {
                subset("step-hidden-subset", house, cells, digits)
            }
            Reason::Fish { ref bases, ref covers, digit: fish } => {
                let text = Message::new("step-fish").with("digit", digit(fish));
                let text =
                    text.with("bases", book.groups(bases)).with("covers", book.groups(covers));
                let places = bases.iter().flat_map(|&base| marks(&book.groups[base].cells, fish));
                (text, Focus::Groups(bases.clone()), places.collect())
            }
            Reason::Condition { condition, every_way } => {
                let key = if every_way { "variant-step-every-way" } else { "variant-step-limits" };
                (
                    self.about(key, condition),
                    Focus::Condition(condition),
                    self.pattern_in(condition),
                )
            }
            Reason::Needs { condition, ref cells, digit: needed } => {
                let text = self.about("variant-step-needs", condition).with("digit", digit(needed));
                let text = text.with("cells", book.cells("list-or", cells));
                (text, Focus::Condition(condition), marks(cells, needed))
            }
            Reason::Confined { condition, house, digit: confined } => {
                let places = position.places(&book.groups[house].cells, confined);
                let text =
                    self.about("variant-step-confined", condition).with("digit", digit(confined));
                let text = text
                    .with("house", book.group(house))
                    .with("cells", book.cells("list-or", &places));
                (text, Focus::Condition(condition), marks(&places, confined))
            }
            Reason::Contradiction(ref links) => {
                let [first, between @ .., last] = &links[..] else {
                    unreachable!("it has both ends")
                };
                let text = Message::new("variant-step-contradiction")
                    .with("assumption", self.claim(first))
                    .with("steps", between.len())
                    .with(
                        "consequences",
                        Value::list("list-clauses", between.iter().map(|link| self.claim(link))),
                    )
                    .with("impossibility", self.claim(last));
                (
                    text,
                    Focus::Cell(cell),
                    between.iter().filter_map(|link| placed_by(link.cause)).collect(),
                )
            }
            Reason::TrialAndError => {
                let text = Message::new("step-trial-and-error").with("cell", book.cell(cell));
                let others = position.candidates[cell] & !changed;
                (text.with("digits", any_digit(others)), Focus::Cell(cell), vec![(cell, others)])
            }
        }
    }

    /// Its empty cells, with no candidate singled out.
    fn pattern_in(&self, condition: usize) -> Marks {
        let cells = self.position.places(&self.book.conditions[condition].cells, Mask::MAX);
        cells.into_iter().map(|cell| (cell, 0)).collect()
    }

    /// A message with a condition's name, and with a sentence on what it says.
    fn about(&self, key: &'static str, index: usize) -> Message {
        let (book, condition) = (&self.book, &self.book.conditions[index]);
        let size = book.geometry.size;
        let (premise, name) = match &condition.source {
            Source::Innies { houses, equation } => {
                let premise = Message::new("variant-premise-innies")
                    .with("houses", book.groups(houses))
                    .with("total", houses.len() * size * (size + 1) / 2)
                    .with("equation", book.equation(equation));
                (premise, Message::new("variant-that-sum"))
            }
            &Source::Rule(rule) => match book.cage_combinations(&book.puzzle.rules[rule]) {
                Some((_, sets)) => {
                    let mut cells = condition.pick(&self.position.candidates);
                    condition.limit(&mut cells);
                    let premise = combinations(&Vec::from_iter(sets.left(&cells)));
                    (
                        premise.with("cage", book.condition(condition)),
                        Message::new("variant-that-cage"),
                    )
                }
                None => (rule_statement(&book.puzzle.rules[rule], size), book.condition(condition)),
            },
        };
        Message::new(key).with("premise", premise).with("rule", name)
    }
}

fn combinations(sets: &[Mask]) -> Message {
    if sets.len() > MOST_LISTED {
        return Message::new("variant-premise-many-combinations").with("count", sets.len());
    }
    let sums = sets.iter().filter_map(|&set| mask::each(set).map(digit).reduce(plus));
    Message::new("variant-premise-combinations").with("sums", Value::list("list-or", sums))
}
