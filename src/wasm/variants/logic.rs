//! Hints, and what the board asks about a puzzle's rules.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::jobs::job;
use super::text::{Source, puzzle};
use crate::message::Message;
use crate::sudoku::logic::{Level, StepKind};
use crate::sudoku::text::symbols;
use crate::variants::Variant;
use crate::variants::logic::words::{rule_name, rule_statement};
use crate::variants::logic::{self, Candidate, Inference, Rulebook, Technique, Walk};
use crate::variants::problem::Problem;
use crate::variants::solver::mask;
use crate::variants::work::finish;
use crate::wasm::argument::{Passed, wrong};
use crate::wasm::job::Job;
use crate::wasm::output::{to_js, typed};
use crate::wasm::refusal::Result;

#[wasm_bindgen(typescript_custom_section)]
const CANDIDATE: &str = "export interface Candidate { cell: number; digit: number }";

/// One step towards the solution, with its reason and all that is needed to draw it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct UnwordedVariantStep {
    /// A hint may mend a mistake: the wrong entry is in `eliminations`, the missing mark in
    /// `pattern`.
    #[tsify(type = r#""step" | "wrong-entry" | "missing-mark""#)]
    kind: StepKind,
    /// Such as "cage-combinations". It is the same in every language.
    technique_id: &'static str,
    technique: Message,
    /// On the scale of the classic ratings. A mistake is rated 0.
    rating: f64,
    /// The band that the rating lies in.
    #[tsify(type = r#""easy" | "medium" | "hard" | "expert" | "diabolical""#)]
    level: Level,
    #[serde(rename = "where")]
    look: Message,
    text: Message,
    /// A deduction places one digit, or removes candidates, and never both.
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    /// The rows count from 0, then the columns, then the regions.
    houses: Vec<usize>,
    /// Indexes into the puzzle's `rules`.
    rules: Vec<usize>,
    /// The cells to look at.
    area: Vec<usize>,
    /// The cells of the pattern.
    cells: Vec<usize>,
    /// The candidates that the step rests on.
    pattern: Vec<Candidate>,
    /// A contradiction, a sentence at a time.
    #[tsify(
        type = "{ from: Candidate[]; to: Candidate[]; removed: Candidate[]; area: number[]; text: Message }[]"
    )]
    inferences: Vec<Inference>,
}

impl From<logic::Step> for UnwordedVariantStep {
    fn from(step: logic::Step) -> Self {
        Self {
            technique_id: step.technique_id(),
            technique: step.technique_name(),
            rating: step.rating(),
            level: step.level(),
            kind: step.kind,
            look: step.look,
            text: step.text,
            placements: step.placements,
            eliminations: step.eliminations,
            houses: step.houses,
            rules: step.rules,
            area: step.area,
            cells: step.cells,
            pattern: step.pattern,
            inferences: step.inferences,
        }
    }
}

/// The puzzle, and the only solution, which the caller has found.
fn solved(source: Ts<Source>, solution: &str) -> Result<(Variant, Vec<u8>)> {
    let puzzle = puzzle(source)?;
    let solution = symbols::read(solution, puzzle.size).expect("the solver wrote it");
    Ok((puzzle, solution))
}

#[wasm_bindgen(js_name = variantHintJob, unchecked_return_type = "JobOf<UnwordedVariantStep | undefined>")]
pub fn hint_job(
    source: Ts<Source>,
    solution: &str,
    reads_marks: bool,
    eliminated: &JsValue,
) -> Result<Job> {
    let (mut puzzle, solution) = solved(source, solution)?;
    let (size, cells) = (puzzle.size, solution.len());
    let fits = |each: &Candidate| each.cell < cells && (1..=size).contains(&each.digit.into());
    let Some(marks) =
        Passed::<Vec<Candidate>>::from(eliminated).get().filter(|all| all.iter().all(fits))
    else {
        let expected =
            Message::new("argument-candidate-list").with("last", cells - 1).with("size", size);
        return Err(wrong("eliminated".into(), expected, eliminated));
    };
    puzzle.marks = puzzle.marks.filter(|_| reads_marks);
    job(async move |_| {
        let step = logic::hint_from(Problem::new(&puzzle)?, &solution, &marks).await;
        Ok(step.map(UnwordedVariantStep::from))
    })
}

#[wasm_bindgen(js_name = variantExplainJob, unchecked_return_type = "JobOf<UnwordedVariantStep[]>")]
pub fn explain_job(source: Ts<Source>, solution: &str) -> Result<Job> {
    let (puzzle, solution) = solved(source, solution)?;
    job(async move |progress| {
        let steps = Walk::new(Problem::new(&puzzle)?).await.explain(&solution, progress).await;
        Ok(Vec::from_iter(steps.into_iter().map(UnwordedVariantStep::from)))
    })
}

/// The rating, the technique and the level of the hardest step, and whether it may be harder. Past
/// an expert's steps it stops, since the rest may take long.
#[wasm_bindgen(js_name = variantRateJob, unchecked_return_type = "JobOf<[number, Message, string, boolean]>")]
pub fn rate_job(source: Ts<Source>) -> Result<Job> {
    let puzzle = puzzle(source)?;
    job(async move |_| {
        let mut walk = Walk::new(Problem::new(&puzzle)?).await;
        let hardest = walk.advance(Level::Expert).await;
        let is_stuck = !walk.empty_cells().is_empty();
        let (tenths, technique) = match is_stuck {
            true => (Level::Expert.ceiling() + 1, Some(Technique::Contradiction)),
            false => (hardest.tenths, hardest.technique),
        };
        let technique = technique.map_or(Message::new("technique-none"), Technique::message);
        Ok((f64::from(tenths) / 10.0, technique, Level::of_tenths(tenths), is_stuck))
    })
}

/// What never changes while a puzzle is played.
#[derive(Serialize, Tsify)]
pub struct Outline {
    /// For each cell, those that can't hold its digit.
    peers: Vec<Vec<usize>>,
    /// What each cell may hold on an empty grid.
    allowed: Vec<Vec<u8>>,
}

fn ask<T>(source: Ts<Source>, question: impl FnOnce(&Rulebook) -> T) -> Result<T> {
    let puzzle = puzzle(source)?;
    Ok(question(&finish(Rulebook::new(Problem::new(&puzzle)?))))
}

#[wasm_bindgen(js_name = variantOutline)]
pub fn outline(source: Ts<Source>) -> Result<Ts<Outline>> {
    ask(source, |book| {
        let allowed = book.allowed.iter().copied().map(mask::digits).collect();
        typed(&Outline { peers: book.peers.lists(), allowed })
    })
}

/// Each rule's name and statement. It asks only that the rules be known, and not that they fit.
#[wasm_bindgen(js_name = ruleWords, unchecked_return_type = "{ name: Message; statement: Message }[]")]
pub fn rule_words(source: Ts<Source>) -> Result<JsValue> {
    #[derive(Serialize)]
    struct Words {
        name: Message,
        statement: Message,
    }
    let Variant { rules, size, .. } = puzzle(source)?;
    let words = |rule| Words { name: rule_name(rule, size), statement: rule_statement(rule, size) };
    Ok(to_js(&Vec::from_iter(rules.iter().map(words))))
}

/// Among the clues: the cells that clash or break a rule, and the rules that they break.
#[wasm_bindgen(js_name = brokenRules, unchecked_return_type = "[number[], number[]]")]
pub fn broken_rules(source: Ts<Source>) -> Result<JsValue> {
    ask(source, |book| book.broken()).map(|broken| to_js(&(broken.cells, broken.rules)))
}

#[wasm_bindgen(js_name = possibleSums, unchecked_return_type = "number[]")]
pub fn possible_sums(source: Ts<Source>, cells: &[usize]) -> Result<JsValue> {
    ask(source, |book| to_js(&book.possible_sums(cells)))
}

#[wasm_bindgen(js_name = cageCombinations, unchecked_return_type = "number[][] | undefined")]
pub fn cage_combinations(source: Ts<Source>, rule: usize) -> Result<JsValue> {
    let sets = ask(source, |book| book.combinations_left(rule))?;
    Ok(to_js(&sets.map(|sets| Vec::from_iter(sets.into_iter().map(mask::digits)))))
}
