//! Whole solves, hints and new puzzles. Each technique has its own tests, beside it.

mod support;

use std::collections::BTreeSet;

use ninequeens::ErrorKind;
use ninequeens::sudoku::logic::{
    Level, Link, Step, StepKind, Symmetry, Technique, apply, candidates, explain, generate, hint,
    rate,
};
use ninequeens::sudoku::{
    Cell, Digit, Digits, Grid, Mark, Puzzle, Verdict, generate_minimal, solve,
};
use support::corpus;
use support::grids::solves;

/// Arto Inkala's puzzle of 2012, which is beyond dynamic chains.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Pencil marks that owe nothing to the engine.
struct Sheet {
    grid: Grid,
    marks: [Digits; 81],
}

impl Sheet {
    fn new(clues: &Grid) -> Self {
        let mut sheet = Self { grid: Grid::EMPTY, marks: [Digits::ALL; 81] };
        clues.filled().for_each(|clue| sheet.place(clue));
        sheet
    }

    fn has(&self, mark: &Mark) -> bool {
        self.marks[mark.cell.index()].contains(mark.digit)
    }

    fn strike(&mut self, Mark { cell, digit }: Mark) {
        self.marks[cell.index()] = self.marks[cell.index()] - digit.into();
    }

    fn place(&mut self, Mark { cell, digit }: Mark) {
        self.grid.set(cell, Some(digit));
        self.marks[cell.index()] = Digits::NONE;
        cell.peers().for_each(|cell| self.strike(Mark { cell, digit }));
    }
}

/// Checks every step of a solve, and that it ends at the solution.
fn assert_explains(clues: &Grid) {
    let Verdict::Unique(solution) = solve(clues) else { panic!("{clues} is not proper") };
    let is_true = |mark: &Mark| solution.get(mark.cell) == Some(mark.digit);
    let mut sheet = Sheet::new(clues);
    for step in explain(clues).unwrap() {
        let sound = step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true);
        assert!(sound, "{clues}: {step:?}");
        let mut marks = step.placements.iter().chain(&step.eliminations).chain(&step.pattern);
        assert!(marks.all(|mark| sheet.has(mark)), "{clues}: {step:?}");
        assert!(step.placements.is_empty() != step.eliminations.is_empty(), "{clues}: {step:?}");
        assert!(is_fit_to_show(&step), "{clues}: {step:?}");
        step.eliminations.iter().for_each(|&mark| sheet.strike(mark));
        step.placements.iter().for_each(|&mark| sheet.place(mark));
    }
    assert!(solves(&sheet.grid, clues), "{clues}");
}

fn is_fit_to_show(step: &Step) -> bool {
    let is_drawn = |&Link { from, to, .. }: &Link| {
        let related = from.cell == to.cell
            || (from.digit == to.digit && from.cell.peers().any(|peer| peer == to.cell));
        related && from != to && step.pattern.contains(&from) && step.pattern.contains(&to)
    };
    let is_prose = |text: &str| {
        text.starts_with(char::is_uppercase)
            && text.ends_with('.')
            && text.matches('.').count() <= 2
            && !text.contains(['&', '|', '$', '@'])
            && !text.contains("  ")
    };
    !step.houses.is_empty()
        && !step.pattern.is_empty()
        && step.links.iter().all(is_drawn)
        && is_prose(&step.text)
        && is_prose(&step.look)
}

fn puzzles_of(file: &str) -> Vec<Grid> {
    let grid = |line: &String| line.split(' ').find(|word| word.len() == 81)?.parse().ok();
    corpus::lines(&format!("{file}.txt")).iter().map(|line| grid(line).unwrap()).collect()
}

#[test]
fn generated_puzzles_are_explained() {
    (0..1000).for_each(|seed| assert_explains(&generate_minimal(seed).clues));
}

/// The files of proper puzzles, and how far apart those of the quick test are.
const CORPUS: [(&str, usize); 8] = [
    ("rated/medium", 1),
    ("rated/hard", 1),
    ("rated/diabolical", 1),
    ("speed/easy", 10),
    ("speed/17-clue", 10),
    ("speed/top1465", 20),
    ("speed/se11", 100),
    ("speed/hardest", 20),
];

#[test]
#[ignore = "needs NINEQUEENS_CORPUS"]
fn the_corpus_is_explained() {
    for (file, stride) in CORPUS {
        puzzles_of(file).iter().step_by(stride).for_each(assert_explains);
    }
}

#[test]
#[ignore = "needs NINEQUEENS_CORPUS"]
fn the_techniques_corpus_is_explained() {
    for name in "2sk bf2 bf3 er h2 h3 h4 lc2 n2 n3 n4 rp u1 u2 u3 u4 x xy xyz".split(' ') {
        puzzles_of(&format!("techniques/{name}")).iter().for_each(assert_explains);
    }
}

#[test]
#[ignore = "takes minutes: cargo test --release --test sudoku_logic -- --ignored"]
fn all_of_the_corpus_is_explained() {
    for (file, _) in CORPUS {
        puzzles_of(file).iter().for_each(assert_explains);
    }
}

#[test]
fn a_rating_is_the_hardest_step() {
    for puzzle in (0..200).map(generate_minimal) {
        let (rating, steps) = (rate(&puzzle.clues).unwrap(), explain(&puzzle.clues).unwrap());
        let hardest =
            steps.reduce(|so_far, step| if step.rating > so_far.rating { step } else { so_far });
        let hardest = hardest.unwrap();
        assert_eq!((rating.value(), rating.technique()), (hardest.rating, hardest.technique));
        assert_eq!(rating.technique_id(), Some(hardest.technique_id));
    }
    assert_eq!(rate(&generate_minimal(0).solution).unwrap().to_string(), "0.0");
}

#[test]
fn trial_and_error_is_named_and_makes_the_rating_a_lower_bound() {
    let clues = INKALA.parse().unwrap();
    assert_explains(&clues);
    assert!(explain(&clues).unwrap().any(|step| step.technique_id == Technique::TrialAndError));
    assert!(rate(&clues).unwrap().is_lower_bound());
}

#[test]
fn improper_puzzles_are_refused() {
    let clash: Grid = INKALA.replacen('.', "8", 1).parse().unwrap();
    for (clues, kind) in
        [(clash, ErrorKind::NoSolution), (Grid::EMPTY, ErrorKind::MultipleSolutions)]
    {
        assert_eq!(rate(&clues).unwrap_err().kind(), kind);
        assert_eq!(explain(&clues).err().unwrap().kind(), kind);
        assert_eq!(hint(&clues.into()).unwrap_err().kind(), kind);
    }
}

/// Applies hints until there is none, and returns them.
fn follow_hints(puzzle: &mut Puzzle) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some(step) = hint(puzzle).unwrap() {
        assert!(!steps.contains(&step), "{step:?} came twice");
        *puzzle = apply(puzzle, &step);
        steps.push(step);
    }
    steps
}

#[test]
fn following_hints_retraces_the_explanation() {
    for seed in 0..20 {
        let clues = generate(Level::ALL[seed % 5], Symmetry::None, seed as u64).clues;
        assert_eq!(follow_hints(&mut clues.into()), Vec::from_iter(explain(&clues).unwrap()));
    }
}

#[test]
fn hints_lead_from_any_mess_to_the_solution() {
    for seed in 0..60 {
        let generated = generate(Level::ALL[seed as usize % 5], Symmetry::HalfTurn, seed);
        let mut puzzle = Puzzle::from(generated.clues);
        // Other puzzles serve as dice: a few entries, most of them wrong, and careless marks.
        let [entries, first, second] = [1, 2, 3].map(|offset| generate_minimal(seed + offset));
        for cell in Cell::all().filter(|&cell| generated.clues.get(cell).is_none()) {
            puzzle.entries.set(cell, entries.clues.get(cell).filter(|digit| digit.get() < 4));
            let marks = [first.clues, first.solution, second.solution].map(|grid| grid.get(cell));
            if second.clues.get(cell).is_some() {
                puzzle.marks[cell.index()] = marks.into_iter().flatten().collect();
            }
        }
        let steps = follow_hints(&mut puzzle);
        let urgency =
            |step: &Step| (step.kind != StepKind::WrongEntry, step.kind == StepKind::Deduction);
        assert!(steps.is_sorted_by_key(urgency), "{steps:?}");
        let mut struck = BTreeSet::new();
        let deductions = steps.iter().filter(|step| step.kind == StepKind::Deduction);
        for mark in deductions.flat_map(|step| &step.eliminations) {
            assert!(struck.insert((mark.cell, mark.digit)), "{mark:?} was struck twice");
        }
        assert_eq!(puzzle.clues, generated.clues);
        let digit = |cell| puzzle.clues.get(cell).or(puzzle.entries.get(cell));
        assert!(Cell::all().all(|cell| digit(cell) == generated.solution.get(cell)));
    }
}

#[test]
fn a_hint_builds_on_the_players_marks() {
    let mut puzzle = Puzzle::from(INKALA.parse::<Grid>().unwrap());
    assert_eq!(hint(&puzzle).unwrap().unwrap().technique_id, Technique::TrialAndError);
    let truth = Mark { cell: Cell::new(1).unwrap(), digit: Digit::new(1).unwrap() };

    puzzle.marks[1] = candidates(&puzzle)[1] - truth.digit.into();
    let step = hint(&puzzle).unwrap().unwrap();
    assert_eq!((step.kind, step.pattern), (StepKind::MissingMark, vec![truth]));

    // The 8 beside it rules out the mark that the player has not tidied away.
    puzzle.marks[1] = [1, 8].into_iter().filter_map(Digit::new).collect();
    let step = hint(&puzzle).unwrap().unwrap();
    assert_eq!((step.technique_id, step.placements), (Technique::NakedSingle, vec![truth]));
}

#[test]
fn new_puzzles_have_the_level_and_the_symmetry_asked_for() {
    let bands = [(1.0, 1.5), (1.6, 2.4), (2.5, 4.9), (5.0, 7.0), (7.1, 12.0)];
    let images = |r: usize, c: usize| [(8 - r, 8 - c), (r, c), (r, 8 - c), (c, r), (8 - c, r)];
    for (level, (least, most)) in Level::ALL.into_iter().zip(bands) {
        for (index, &symmetry) in Symmetry::ALL.iter().enumerate() {
            for puzzle in (0..4).map(|seed| generate(level, symmetry, seed)) {
                assert_eq!(solve(&puzzle.clues), Verdict::Unique(puzzle.solution));
                assert_eq!(rate(&puzzle.clues).unwrap(), puzzle.rating);
                assert!((least..=most).contains(&puzzle.rating.value()), "{puzzle:?}");
                assert!(!puzzle.rating.is_lower_bound());
                for Mark { cell, .. } in puzzle.clues.filled() {
                    let (row, column) = images(cell.row(), cell.column())[index];
                    assert!(puzzle.clues.get(Cell::new(row * 9 + column).unwrap()).is_some());
                }
            }
        }
    }
}

/// The API tests hold the wasm to the same file.
#[test]
fn a_seed_gives_the_recorded_puzzle() {
    for (index, line) in include_str!("cases/generated.txt").lines().enumerate() {
        let (level, symmetry) = (Level::ALL[index / 5], Symmetry::ALL[index % 5]);
        let seed = line.split(' ').nth(2).unwrap().parse().unwrap();
        let puzzle = generate(level, symmetry, seed);
        assert!(line.ends_with(&format!("{} {}", puzzle.clues, puzzle.rating)), "{line}");
    }
}

/// `tests/api/messages.test.js` holds JavaScript's wording to the same samples.
#[test]
fn steps_have_the_sampled_sentences() {
    let samples: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("cases/sentences.json")).unwrap();
    for sample in samples {
        let clues: Grid = sample["clues"].as_str().unwrap().parse().unwrap();
        let number = sample["step"].as_u64().unwrap() as usize;
        let step = explain(&clues).unwrap().nth(number).unwrap();
        let said = [step.technique_id.id(), step.technique, &step.look, &step.text];
        let expected = ["techniqueId", "technique", "where", "text"].map(|key| &sample[key]);
        assert_eq!(said.map(Some), expected.map(serde_json::Value::as_str));
    }
}
