//! Finishing a board that has few layouts or none, by branching on its tightest row or column.
//!
//! Listing goes row by row, and so learns only at the bottom that the top rows were hopeless. The
//! first layouts of a large board lie among millions of such dead ends. Branching where there are
//! fewest squares, and near the middle among equals, needs a hundredth of the steps at n = 32. But
//! each step costs twenty of the frontier's, so this gives up on a board that turns out to be rich.

use super::candidates::Candidates;
use super::images::WIDEST;
use crate::bits::ones;
use crate::kernel::unroll;

/// A board is searched in earnest if it has few open rows, and few of the squares are left where
/// they cross the free columns. In any other, only a glaring fault is looked for.
const MOST_ROWS: usize = 18;
const MOST_PERCENT_OPEN: usize = 54;
const STEPS_IN_EARNEST: usize = 40_000;
const STEPS_AT_A_GLANCE: usize = 200;

/// A board is rich once it has yielded a few layouts, at more than one in so many steps.
const FEW_LAYOUTS: usize = 4;
const STEPS_A_LAYOUT: usize = 100;

/// The queen's column in each row that was open.
pub(super) type Columns = [u8; WIDEST];

/// For a queen in each column, what she attacks in the rows from 31 above her to 31 below.
static ATTACKS: [[u32; 2 * WIDEST]; WIDEST] = {
    let mut attacks = [[0; _]; _];
    let mut index = 0;
    while index < 2 * WIDEST * WIDEST {
        let (column, row) = (index % WIDEST, index / WIDEST);
        let (queen, distance) = (1_u64 << column, row.abs_diff(WIDEST));
        attacks[column][row] = (queen | queen << distance | queen >> distance) as u32;
        index += 1;
    }
    attacks
};

/// All the ways to finish a narrowed `board`, in no order, unless that takes milliseconds.
pub(super) fn finish(board: &Candidates) -> Option<Vec<Columns>> {
    let open = board.open_rows();
    let mut rows: Vec<Row> = ones(open)
        .map(|row| Row {
            columns: board.columns(row),
            order: (row.abs_diff(middle_of(open)) << 8 | row) as u32,
        })
        .collect();
    let free = rows.iter().fold(0, |free, row| free | row.columns);
    let squares: usize = rows.iter().map(|row| row.columns.count_ones() as usize).sum();
    let is_in_earnest =
        rows.len() <= MOST_ROWS && 100 * squares <= MOST_PERCENT_OPEN * rows.len().pow(2);
    let mut search = Search {
        layout: [0; _],
        found: Vec::new(),
        steps: 0,
        most_steps: if is_in_earnest { STEPS_IN_EARNEST } else { STEPS_AT_A_GLANCE },
        middle_column: middle_of(free) as u32,
    };
    let mut survey = Survey::NONE;
    rows.iter().enumerate().for_each(|(index, &row)| survey.add(index, row));
    let mut room = vec![Row::default(); rows.len() * rows.len()];
    search.branch(&mut rows, &mut room, free, survey)?;
    Some(search.found)
}

fn middle_of(lines: u32) -> usize {
    ones(lines).sum::<usize>() / lines.count_ones() as usize
}

#[derive(Clone, Copy, Default)]
struct Row {
    /// Where its queen may still go.
    columns: u32,
    /// How far off centre it is, and then its number, a byte for each.
    order: u32,
}

/// How tight some rows are, and the columns that cross them.
#[derive(Clone, Copy)]
struct Survey {
    /// The tightest row: a byte for its squares, two for its order, and one for its index.
    row: u32,
    /// The columns that have a square, and those that have several.
    once: u32,
    twice: u32,
}

impl Survey {
    const NONE: Self = Self { row: u32::MAX, once: 0, twice: 0 };

    #[inline(always)]
    fn add(&mut self, index: usize, Row { columns, order }: Row) {
        self.row = self.row.min(columns.count_ones() << 24 | order << 8 | index as u32);
        self.twice |= self.once & columns;
        self.once |= columns;
    }
}

struct Search {
    layout: Columns,
    found: Vec<Columns>,
    steps: usize,
    most_steps: usize,
    middle_column: u32,
}

impl Search {
    /// Tries each square of the tightest line, which is a column if one is as tight as any row.
    /// `room` is for the rows further down. `None` gives up.
    fn branch(
        &mut self,
        rows: &mut [Row],
        room: &mut [Row],
        free: u32,
        survey: Survey,
    ) -> Option<()> {
        if rows.is_empty() {
            self.found.push(self.layout);
            let too_many = FEW_LAYOUTS + self.steps / STEPS_A_LAYOUT;
            return (self.found.len() <= too_many).then_some(());
        }
        let (squares, index) = (survey.row >> 24, survey.row as u8 as usize);
        let columns = match free ^ survey.twice {
            _ if squares == 1 => 0,
            0 => tightest_columns(rows, free, squares),
            lone => lone,
        };
        if columns == 0 {
            for column in ones(rows[index].columns) {
                self.place(rows, room, free, index, column)?;
            }
        } else {
            let column = self.most_central(columns);
            let crossing =
                rows.iter().rev().fold(0, |bits, row| bits << 1 | row.columns >> column & 1);
            for index in ones(crossing) {
                self.place(rows, room, free, index, column)?;
            }
        }
        Some(())
    }

    #[inline(always)]
    fn place(
        &mut self,
        rows: &mut [Row],
        room: &mut [Row],
        free: u32,
        index: usize,
        column: usize,
    ) -> Option<()> {
        self.steps += 1;
        let (last, free) = (rows.len() - 1, free ^ 1 << column);
        rows.swap(index, last);
        let row = rows[last].order as usize % WIDEST;
        let (others, room) = room.split_at_mut(last);
        let mut survey = Survey::NONE;
        for (index, (other, &before)) in others.iter_mut().zip(&*rows).enumerate() {
            let down = (WIDEST + before.order as usize - row) % (2 * WIDEST);
            let after = Row { columns: before.columns & !ATTACKS[column % WIDEST][down], ..before };
            *other = after;
            survey.add(index, after);
        }
        rows.swap(index, last);
        if survey.row >> 24 > 0 && survey.once == free {
            self.layout[row % WIDEST] = column as u8;
            self.branch(others, room, free, survey)?;
        }
        (self.steps < self.most_steps).then_some(())
    }

    fn most_central(&self, columns: u32) -> usize {
        let right = (columns >> self.middle_column).trailing_zeros();
        let left = (columns << (31 - self.middle_column)).leading_zeros();
        (if right < left { self.middle_column + right } else { self.middle_column - left }) as usize
    }
}

/// Those of the `free` columns that have the fewest squares, if that is a few and at most `most`.
#[inline(never)]
fn tightest_columns(rows: &[Row], free: u32, most: u32) -> u32 {
    let mut more_than = [0; 6];
    for row in rows {
        unroll!(count in [5, 4, 3, 2, 1] => more_than[count] |= more_than[count - 1] & row.columns);
        more_than[0] |= row.columns;
    }
    let up_to = more_than.iter().take(most as usize + 1).map(|columns| free ^ columns);
    up_to.fold(0, |tightest, columns| if tightest == 0 { columns } else { tightest })
}
