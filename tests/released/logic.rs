//! Hints, ratings and generating.

use ninequeens::Error;
use ninequeens::sudoku::logic::{self, Generated, Generator, Level, Link, Rating, Step, StepKind};
use ninequeens::sudoku::logic::{Steps, Symmetry};
use ninequeens::sudoku::{self, Cell, Digits, Grid, House, Mark, Puzzle, Verdict};

use crate::{Outcome, PUZZLE, SOLUTION, cell, digit, grid, mark, same};

#[test]
fn a_hint_and_its_fields() -> Outcome {
    let puzzle = Puzzle::from(grid(SOLUTION).with(cell(2), None));
    let hint: Result<Option<Step>, Error> = logic::hint(&puzzle);
    let step = hint?.unwrap();
    let done: Puzzle = logic::apply(&puzzle, &step);
    assert_eq!((done.clues, done.entries.get(cell(2))), (puzzle.clues, Some(digit(4))));
    assert_eq!(logic::hint(&done)?, None);

    same::<StepKind>(step.kind, StepKind::Deduction);
    same::<(&'static str, f64)>((step.technique, step.rating), ("Last value", 1.0));
    let sentences: [String; 2] = [step.look, step.text];
    assert!(!sentences.iter().any(String::is_empty));
    same::<[Vec<Mark>; 2]>([step.placements, step.eliminations], [vec![mark(2, 4)], vec![]]);
    let (houses, cells, pattern): (Vec<House>, Vec<Cell>, Vec<Mark>) =
        (step.houses, step.cells, step.pattern);
    assert!(cell(2).houses().contains(&houses[0]) && cells.contains(&cell(2)));
    assert!(pattern.iter().all(|&each| each == mark(2, 4)));
    same::<Vec<Link>>(step.links, vec![]);
    Ok(())
}

#[test]
fn mistakes_come_first() -> Outcome {
    let mut puzzle = Puzzle::from(grid(PUZZLE));
    let candidates: [Digits; 81] = logic::candidates(&puzzle);
    assert_eq!(
        [candidates[0], candidates[3]],
        [Digits::NONE, [2, 6].map(digit).into_iter().collect()]
    );
    puzzle.marks[3] = digit(2).into();
    let missing = logic::hint(&puzzle)?.unwrap();
    assert_eq!((missing.kind, missing.pattern), (StepKind::MissingMark, vec![mark(3, 6)]));
    puzzle.entries.set(cell(2), Some(digit(1)));
    let wrong = logic::hint(&puzzle)?.unwrap();
    assert_eq!((wrong.kind, wrong.eliminations), (StepKind::WrongEntry, vec![mark(2, 1)]));
    Ok(())
}

#[test]
fn a_chain_has_links() -> Outcome {
    let clues =
        grid(".....53..75...1.6.2..6...17....5..9.6..2.4..5.7..9....31...9..2.4.7...39..84.....");
    let step = logic::explain(&clues)?.find(|step| !step.links.is_empty()).unwrap();
    let links: Vec<(Mark, Mark, bool)> =
        step.links.iter().map(|&Link { from, to, strong, .. }| (from, to, strong)).collect();
    assert!(
        links.iter().all(|(from, to, _)| [from, to].iter().all(|end| step.pattern.contains(end)))
    );
    assert!(links.iter().any(|&(.., strong)| strong));
    Ok(())
}

#[test]
fn steps_and_ratings() -> Outcome {
    let rated: Result<Rating, Error> = logic::rate(&grid(PUZZLE));
    let rating = rated?;
    let facts = (rating.value(), rating.technique(), rating.is_lower_bound(), rating.level());
    same::<(f64, &'static str, bool, Level)>(facts, (1.2, "Hidden single", false, Level::Easy));
    assert_eq!(rating.to_string(), "1.2");

    let explained: Result<Steps, Error> = logic::explain(&grid(PUZZLE));
    let mut steps = explained?;
    assert_eq!(steps.clone().flat_map(|step| step.placements).count(), 51);
    same::<f64>(steps.progress(), 0.0);
    while steps.advance() {}
    same::<(Rating, f64)>((steps.rating(), steps.progress()), (rating, 1.0));
    Ok(())
}

#[test]
fn levels() {
    const ALL: [Level; 5] = Level::ALL;
    let places = ALL.map(|level| match level {
        Level::Easy => 0,
        Level::Medium => 1,
        Level::Hard => 2,
        Level::Expert => 3,
        Level::Diabolical => 4,
    });
    assert!(places == [0, 1, 2, 3, 4] && ALL.is_sorted());
    let names = ["easy", "medium", "hard", "expert", "diabolical"];
    same::<[&'static str; 5]>(ALL.map(Level::name), names);
}

#[test]
fn generating() {
    const ALL: &[Symmetry] = Symmetry::ALL;
    type Image = fn(usize, usize) -> usize;
    let images: [(Symmetry, Image); 5] = [
        (Symmetry::HalfTurn, |row, column| 80 - 9 * row - column),
        (Symmetry::None, |row, column| 9 * row + column),
        (Symmetry::Mirror, |row, column| 9 * row + 8 - column),
        (Symmetry::Diagonal, |row, column| 9 * column + row),
        (Symmetry::QuarterTurn, |row, column| 9 * column + 8 - row),
    ];
    assert_eq!([ALL[0], Symmetry::default()], [Symmetry::HalfTurn; 2]);
    for ((symmetry, image), level) in images.into_iter().zip(Level::ALL) {
        assert!(ALL.contains(&symmetry));
        let made: Generated = logic::generate(level, symmetry, u64::MAX);
        let (clues, solution, rating): (Grid, Grid, Rating) =
            (made.clues, made.solution, made.rating);
        assert_eq!(sudoku::solve(&clues), Verdict::Unique(solution));
        assert_eq!((logic::rate(&clues), rating.level()), (Ok(rating), level));
        let has_image = |at: Cell| clues.get(cell(image(at.row(), at.column()))).is_some();
        assert!(clues.filled().all(|clue| has_image(clue.cell)));

        let mut generator: Generator = Generator::new(level, symmetry, u64::MAX);
        let advanced = std::iter::repeat_with(|| -> Option<Generated> { generator.advance() });
        assert_eq!(advanced.flatten().next(), Some(made));
    }
}
