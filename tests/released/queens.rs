//! The fast N-Queens engines.

use ninequeens::queens::{self, Board, Finder, Index, Inspection, Layouts, Order, Question};
use ninequeens::queens::{Square, Symmetry, Tally};
use ninequeens::{Error, ErrorKind};

use crate::{Outcome, refusal, same};

type Answer<T> = Result<T, Error>;

const CORNER: Square = Square::new(0, 0);
const SIX: [[usize; 6]; 4] =
    [[1, 3, 5, 0, 2, 4], [2, 5, 1, 4, 0, 3], [3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]];

#[test]
fn squares() {
    let Square { row, column } = Square::new(1, 2);
    same::<[usize; 2]>([row, column], [1, 2]);
    assert!(Square { row: 0, column: 7 } < Square { row, column });
    assert!(!Square::new(1, 2).to_string().is_empty());
}

#[test]
fn boards() -> Outcome {
    let blocked = [Square::new(7, 7), Square::new(1, 4)];
    let made: Answer<Board> = Board::with_squares(8, &[CORNER, CORNER], &blocked);
    let board = made?;
    same::<(usize, bool)>((board.n(), board.is_distinct()), (8, false));
    same::<[&[Square]; 2]>(
        [board.pinned(), board.blocked()],
        [&[CORNER], &[blocked[1], blocked[0]]],
    );
    same::<Answer<u64>>(board.count(), Ok(3));
    assert_eq!(refusal(board.distinct()), ErrorKind::InvalidArgument);

    let made: Answer<Board> = Board::new(8_usize).and_then(Board::distinct);
    let distinct = made?;
    assert_eq!((distinct.is_distinct(), distinct.count()?), (true, 12));
    same::<Answer<u64>>(queens::count(8_usize), Ok(92));
    let heat: Answer<Vec<u64>> = Board::new(8)?.heat_map();
    assert_eq!(heat?[..9], [4, 8, 16, 18, 18, 16, 8, 4, 8]);
    Ok(())
}

#[test]
fn listing() -> Outcome {
    let all: Answer<Layouts> = queens::layouts(6_usize);
    assert!(all?.eq(SIX));
    let board = Board::new(6)?;
    for order in [Order::Ascending, Order::Descending] {
        let places = match order {
            Order::Ascending => [0, 1, 2, 3],
            Order::Descending => [3, 2, 1, 0],
        };
        let expected = places.map(|place| SIX[place]);
        let [all, rest]: [Answer<Layouts>; 2] =
            [board.layouts(order), board.layouts_after(&expected[1], order)];
        assert!(all?.eq(expected));
        assert_eq!(rest?.collect::<Vec<_>>(), expected[2..]);
    }
    Ok(())
}

#[test]
fn numbering() -> Outcome {
    let built: Answer<Index> = Board::new(6)?.index();
    let index = built?;
    same::<u64>(index.total(), 4);
    same::<Answer<Vec<usize>>>(index.nth(2_u64), Ok(SIX[2].into()));
    same::<Answer<Vec<Vec<usize>>>>(index.slice(3_u64, 9_u64), Ok(vec![SIX[3].into()]));
    same::<Answer<Option<u64>>>(index.position(&SIX[1]), Ok(Some(1)));
    assert_eq!(Board::new(6)?.distinct()?.index()?.position(&SIX[1])?, None);
    assert_eq!(refusal(index.nth(4)), ErrorKind::InvalidArgument);
    Ok(())
}

#[test]
fn finding() -> Outcome {
    let board = Board::new(1000)?;
    let found: Answer<Option<Vec<usize>>> = board.find(u64::MAX);
    let layout = found?.unwrap();
    assert!(layout.len() == 1000 && queens::is_layout(&layout));
    assert_eq!(Board::new(3)?.find(0)?, None);

    let made: Answer<Finder> = Finder::new(&board, u64::MAX);
    let mut finder = made?;
    while finder.advance() {}
    let progress: f64 = finder.progress();
    assert!((0.0..=1.0).contains(&progress));
    same::<Option<Vec<usize>>>(finder.take_layout(), Some(layout));
    Ok(())
}

#[test]
fn shares_of_a_tally_add_up() -> Outcome {
    let board = Board::new(8)?;
    let heat = board.heat_map()?.iter().map(|&count| count as f64).collect();
    for (question, expected) in [(Question::Total, vec![92.0]), (Question::Squares, heat)] {
        let mut sums = vec![0.0; expected.len()];
        for share in 0..3_usize {
            let made: Answer<Tally> = Tally::new(&board, question, share, 3_usize);
            let mut tally = made?;
            while tally.advance() {}
            let progress: f64 = tally.progress();
            assert!(progress > 0.0 && progress <= 1.0);
            let counts: Vec<f64> = tally.counts();
            sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        }
        assert_eq!(sums, expected);
    }
    Ok(())
}

#[test]
fn inspecting() -> Outcome {
    let pins = [CORNER, Square::new(1, 1)];
    let seen: Answer<Inspection> = Board::with_squares(4, &pins, &[CORNER])?.inspect();
    let Inspection { attacked, conflicts, pinned_and_blocked, .. } = seen?;
    same::<Vec<bool>>(attacked, (0..16).map(|at| at != 11 && at != 14).collect());
    same::<Vec<[Square; 2]>>(conflicts, vec![pins]);
    same::<Vec<Square>>(pinned_and_blocked, vec![CORNER]);
    Ok(())
}

#[test]
fn turning_and_flipping() -> Outcome {
    let layout: &[usize] = &[0, 2, 4, 1, 3];
    same::<[bool; 2]>([queens::is_layout(layout), queens::is_layout(&[0, 1])], [true, false]);
    same::<Answer<Vec<usize>>>(queens::turn(layout), Ok(vec![4, 1, 3, 0, 2]));
    same::<Answer<Vec<usize>>>(queens::flip(layout), Ok(vec![4, 2, 0, 3, 1]));
    for (layout, family) in [(layout, 8), (&SIX[0], 4), (&[1, 3, 0, 2], 2)] {
        let symmetry: Answer<Symmetry> = queens::symmetry(layout);
        let size = match symmetry? {
            Symmetry::None => 8,
            Symmetry::HalfTurn => 4,
            Symmetry::QuarterTurn => 2,
        };
        assert_eq!(size, family);
    }
    Ok(())
}
