//! Every queens engine against the textbook search, and against the published figures.

mod support;

use std::collections::HashSet;
use std::sync::LazyLock;

use ninequeens::ErrorKind;
use ninequeens::queens::{self, Board, Order, Question, Square, Symmetry, Tally, textbook};
use proptest::prelude::*;

type Layout = Vec<usize>;

/// OEIS A000170 and A002562, from n = 1.
const ALL: [u64; 17] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365_596, 2_279_184, 14_772_512,
    95_815_104,
];
const DISTINCT: [u64; 16] =
    [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285_053, 1_846_955];

static TEXTBOOK: LazyLock<Vec<Vec<Layout>>> =
    LazyLock::new(|| (1..=13).map(|n| textbook::layouts(n).collect()).collect());

fn textbook(n: usize) -> &'static [Layout] {
    &TEXTBOOK[n - 1]
}

fn turned(layout: &[usize]) -> Layout {
    let row_of = |column| layout.iter().position(|&queen| queen == column).unwrap();
    (0..layout.len()).map(|column| layout.len() - 1 - row_of(column)).collect()
}

fn is_least_of_its_family(layout: &Layout) -> bool {
    let mut turns = std::iter::successors(Some(layout.clone()), |last| Some(turned(last))).take(4);
    turns.all(|image| image >= *layout && image.iter().rev().ge(layout))
}

fn follows(board: &Board, layout: &Layout) -> bool {
    board.pinned().iter().all(|square| layout[square.row] == square.column)
        && board.blocked().iter().all(|square| layout[square.row] != square.column)
        && (!board.is_distinct() || is_least_of_its_family(layout))
}

fn in_shares(board: &Board, question: Question, shares: usize) -> Vec<f64> {
    let tallies = (0..shares).map(|share| {
        let mut tally = Tally::new(board, question, share, shares).unwrap();
        let mut progress = 0.0;
        while tally.advance() {
            assert!((progress..=1.0).contains(&tally.progress()));
            progress = tally.progress();
        }
        tally.counts()
    });
    tallies.reduce(|sums, share| sums.iter().zip(share).map(|(a, b)| a + b).collect()).unwrap()
}

/// Asks `board` every question. `known` has all its layouts in order, and perhaps others.
fn agrees_with(board: &Board, known: &[Layout]) {
    let n = board.n();
    let expected: Vec<_> = known.iter().filter(|layout| follows(board, layout)).cloned().collect();
    let total = expected.len() as u64;

    assert!(board.layouts(Order::Ascending).unwrap().eq(expected.iter().cloned()));
    assert!(board.layouts(Order::Descending).unwrap().eq(expected.iter().rev().cloned()));
    assert_eq!(board.count().unwrap(), total);
    assert_eq!(in_shares(board, Question::Total, 3), [total as f64]);

    let mut heat = vec![0; n * n];
    for (row, column) in expected.iter().flat_map(|layout| layout.iter().enumerate()) {
        heat[row * n + column] += 1;
    }
    assert_eq!(board.heat_map().unwrap(), heat);

    let found = board.find(total).unwrap();
    assert!(found.map_or(expected.is_empty(), |layout| expected.contains(&layout)));

    let samples = || [known, &expected].map(|all| all.iter().step_by(all.len() / 4 + 1));
    for layout in samples().into_iter().flatten() {
        let after = |order| board.layouts_after(layout, order).unwrap().next();
        assert_eq!(after(Order::Ascending).as_ref(), expected.iter().find(|&later| later > layout));
        assert_eq!(after(Order::Descending).as_ref(), expected.iter().rfind(|&less| less < layout));
    }

    let Ok(index) = board.index() else { return assert!(n > 18) };
    assert_eq!(index.total(), total);
    assert_eq!(index.slice(total / 3, u64::MAX).unwrap(), expected[expected.len() / 3..]);
    assert!(index.slice(total, total + 5).unwrap().is_empty());
    assert_eq!(index.nth(total).unwrap_err().kind(), ErrorKind::InvalidArgument);
    for layout in samples().into_iter().flatten() {
        let position = expected.binary_search(layout).ok().map(|k| k as u64);
        assert_eq!(index.position(layout).unwrap(), position);
        assert!(position.is_none_or(|k| index.nth(k).unwrap() == *layout));
    }
}

#[test]
fn empty_boards_agree_with_the_textbook() {
    for n in 1..=13 {
        agrees_with(&Board::new(n).unwrap(), textbook(n));
        agrees_with(&Board::new(n).unwrap().distinct().unwrap(), textbook(n));
    }
}

fn squares(n: usize, most: usize) -> impl Strategy<Value = Vec<Square>> {
    prop::collection::vec((0..n, 0..n).prop_map(|(row, column)| Square::new(row, column)), 0..=most)
}

/// Plain backtracking, for boards too large for the textbook search to list whole. `taken` has the
/// columns and the two kinds of diagonal of the queens so far, pins included.
fn completions(board: &Board, taken: [u64; 3], layout: &mut Layout, all: &mut Vec<Layout>) {
    let row = layout.len();
    if row == board.n() {
        return all.push(layout.clone());
    }
    let pin = board.pinned().iter().find(|pin| pin.row == row);
    for column in 0..board.n() {
        let with_her = with_queen(taken, row, column);
        let is_safe = (0..3).all(|kind| with_her[kind] != taken[kind]);
        if pin.map_or(is_safe, |pin| pin.column == column)
            && board.blocked().binary_search(&Square::new(row, column)).is_err()
        {
            layout.push(column);
            completions(board, with_her, layout, all);
            layout.pop();
        }
    }
}

fn squares_where(n: usize, test: impl Fn(usize, usize) -> bool) -> Vec<Square> {
    let all = (0..n * n).map(|index| Square::new(index / n, index % n));
    all.filter(|square| test(square.row, square.column)).collect()
}

fn with_queen([columns, rising, falling]: [u64; 3], row: usize, column: usize) -> [u64; 3] {
    [columns | 1 << column, rising | 1 << (column + row), falling | 1 << (32 + column - row)]
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn pins_and_blocks_agree_with_the_textbook(
        (n, pinned, blocked) in (1..=13usize).prop_flat_map(|n| (Just(n), squares(n, 2), squares(n, 3 * n))),
    ) {
        agrees_with(&Board::with_squares(n, &pinned, &blocked).unwrap(), textbook(n));
    }

    #[test]
    fn inspection_agrees_with_the_rules(pinned in squares(7, 6), blocked in squares(7, 12)) {
        let board = Board::with_squares(7, &pinned, &blocked).unwrap();
        let inspection = board.inspect().unwrap();
        let attacks = |a: &Square, b: &Square| {
            let (down, across) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
            a != b && (down == 0 || across == 0 || down == across)
        };
        for (at, &attacked) in inspection.attacked.iter().enumerate() {
            let square = Square::new(at / 7, at % 7);
            prop_assert_eq!(attacked, pinned.iter().any(|queen| attacks(queen, &square)));
            let is_pinned = pinned.contains(&square);
            prop_assert_eq!(inspection.conflicts.as_flattened().contains(&square), is_pinned && attacked);
            prop_assert_eq!(inspection.pinned_and_blocked.contains(&square), is_pinned && blocked.contains(&square));
        }
        prop_assert!(inspection.conflicts.iter().all(|[a, b]| attacks(a, b)));
    }
}

proptest! {
    #![proptest_config(support::seeded(40))]

    /// These have enough open rows to be looked ahead on, and few enough squares to be poor.
    #[test]
    fn large_boards_with_many_blocks_agree_with_backtracking(
        (n, blocked) in (15..=17usize).prop_flat_map(|n| (Just(n), squares(n, n * n / 2))),
    ) {
        let lattice = squares_where(n, |row, column| (3 * row + column) % 7 < 3);
        let board = Board::with_squares(n, &[], &[blocked, lattice].concat()).unwrap();
        let mut known = Vec::new();
        completions(&board, [0; 3], &mut Vec::new(), &mut known);
        agrees_with(&board, &known);
    }

    #[test]
    fn large_pinned_boards_agree_with_backtracking(
        (n, rows, blocked) in (15..=32usize).prop_flat_map(|n| {
            (Just(n), prop::sample::subsequence((0..n).collect::<Vec<_>>(), n - 13), squares(n, n))
        }),
        seed: u64,
    ) {
        let layout = Board::new(n).unwrap().find(seed).unwrap().unwrap();
        let pinned: Vec<_> = rows.iter().map(|&row| Square::new(row, layout[row])).collect();
        let blocked: Vec<_> = blocked.into_iter().filter(|square| layout[square.row] != square.column).collect();
        let (board, mut known) = (Board::with_squares(n, &pinned, &blocked).unwrap(), Vec::new());
        let taken = rows.iter().fold([0; 3], |taken, &row| with_queen(taken, row, layout[row]));
        completions(&board, taken, &mut Vec::new(), &mut known);
        prop_assert!(known.contains(&layout));
        agrees_with(&board, &known);
    }
}

#[test]
fn counts_are_the_published_ones() {
    for (n, all) in (1..).zip(ALL) {
        assert_eq!(queens::count(n).unwrap(), all, "n = {n}");
    }
    for (n, distinct) in (1..).zip(DISTINCT) {
        assert_eq!(
            Board::new(n).unwrap().distinct().unwrap().count().unwrap(),
            distinct,
            "n = {n}"
        );
    }
}

#[test]
fn indexes_of_larger_boards_agree_with_listing() {
    for n in [14, 15] {
        for board in [Board::new(n).unwrap(), Board::new(n).unwrap().distinct().unwrap()] {
            let index = board.index().unwrap();
            let mut total = 0;
            for layout in board.layouts(Order::Ascending).unwrap() {
                if total % (index.total() / 20) == 0 {
                    assert_eq!(index.nth(total).unwrap(), layout);
                }
                total += 1;
            }
            assert_eq!(total, index.total());
        }
    }
}

#[test]
#[ignore = "needs NINEQUEENS_CORPUS"]
fn first_layouts_are_those_of_the_corpus() {
    for line in support::corpus::lines("queens/first.tsv").iter().skip(1) {
        let (n, columns) = line.split_once('\t').unwrap();
        let first = columns.split(',').map(|column| Some(column.parse::<usize>().ok()? - 1));
        assert_eq!(queens::layouts(n.parse().unwrap()).unwrap().next(), first.collect());
    }
}

#[test]
fn the_last_distinct_layout_is_in_reach_on_every_board() {
    for n in 14..=32 {
        let board = Board::new(n).unwrap().distinct().unwrap();
        let last = board.layouts(Order::Descending).unwrap().next().unwrap();
        assert!(queens::is_layout(&last) && is_least_of_its_family(&last), "n = {n}");
    }
}

/// No search would ever finish these.
#[test]
fn boards_that_counting_rules_out_have_no_layout() {
    let patterns: [fn(usize, usize, usize) -> bool; 6] = [
        |n, row, column| row <= n / 2 && column < n / 2,
        |n, row, column| row < n / 2 && column < n.div_ceil(2),
        |n, row, column| row + 3 >= n && column != 0 && column != 5,
        |_, row, column| (row + column) % 2 == 0,
        |_, row, column| (row + column) % 2 == 1,
        |n, row, column| 3 * (row + column) < 2 * n,
    ];
    for (index, pattern) in patterns.iter().enumerate() {
        for n in [18, 31, 32, 200] {
            let blocked = squares_where(n, |row, column| pattern(n, row, column));
            let board = Board::with_squares(n, &[], &blocked).unwrap();
            assert_eq!(board.find(1).unwrap(), None, "pattern {index}, n = {n}");
            if n <= 32 {
                assert_eq!(board.layouts(Order::Ascending).unwrap().next(), None);
                assert_eq!(board.count().unwrap(), 0);
            }
        }
    }
}

#[test]
fn a_block_takes_away_what_a_pin_would_leave() {
    for (n, row, column) in [(14, 0, 0), (15, 7, 7), (15, 2, 7), (16, 3, 5)] {
        let square = [Square::new(row, column)];
        let count = |pinned, blocked| Board::with_squares(n, pinned, blocked)?.count();
        assert_eq!(count(&square, &[]).unwrap() + count(&[], &square).unwrap(), ALL[n - 1]);
    }
}

#[test]
fn found_layouts_have_no_queen_under_attack() {
    for n in (4..=160).chain([1000, 16_385, 100_000]) {
        let [layout, again, other] =
            [1, 1, 2].map(|seed| Board::new(n).unwrap().find(seed).unwrap().unwrap());
        for slope in [-1, 0, 1] {
            let lines: HashSet<_> =
                (0..).zip(&layout).map(|(row, &column)| column as isize + slope * row).collect();
            assert_eq!(lines.len(), n);
        }
        assert!(layout.iter().all(|&column| column < n));
        assert!(layout == again && (layout != other || n < 10), "n = {n}");
    }
}

#[test]
fn symmetries_are_the_published_ones() {
    let with = |n, kind| {
        textbook(n).iter().filter(|layout| queens::symmetry(layout).unwrap() == kind).count()
    };
    // OEIS A032522 and A033148.
    for (n, half_turn, quarter_turn) in [(1, 1, 1), (5, 2, 2), (8, 4, 0), (12, 80, 8)] {
        assert_eq!(with(n, Symmetry::QuarterTurn), quarter_turn);
        assert_eq!(with(n, Symmetry::HalfTurn), half_turn - quarter_turn);
    }
    for layout in textbook(8) {
        assert_eq!(queens::turn(layout).unwrap(), turned(layout));
        assert!(queens::flip(layout).unwrap().iter().zip(layout).all(|(a, b)| a + b == 7));
    }
}

#[test]
fn limits_and_nonsense_are_refused() {
    let empty = |n| Board::new(n).unwrap();
    let pinned = |n| Board::with_squares(n, &[Square::new(0, 0)], &[]).unwrap();
    let past_limits = [
        empty(22).count().err(),
        pinned(33).count().err(),
        empty(19).index().err(),
        empty(33).layouts(Order::Ascending).err(),
        empty(10_000_001).find(0).err(),
        pinned(1001).find(0).err(),
        empty(1001).distinct().unwrap().find(0).err(),
        empty(1001).inspect().err(),
        empty(15).index().unwrap().slice(0, 1_000_001).err(),
    ];
    assert_eq!(past_limits.map(|error| error.unwrap().kind()), [ErrorKind::LimitExceeded; 9]);
    let nonsense = [
        Board::new(0).err(),
        Board::with_squares(8, &[], &[Square::new(0, 8)]).err(),
        pinned(8).distinct().err(),
        empty(8).layouts_after(&[1, 3, 0, 2], Order::Ascending).err(),
        Tally::new(&empty(8), Question::Total, 2, 2).err(),
        queens::turn(&[0, 1]).err(),
        queens::flip(&[]).err(),
    ];
    assert_eq!(nonsense.map(|error| error.unwrap().kind()), [ErrorKind::InvalidArgument; 7]);
}
