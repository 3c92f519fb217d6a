//! A largest set of squares that share no line of two directions, by Kuhn's augmenting paths.

use crate::queens::Square;
use crate::queens::lines::{LineSet, line_count, lines_through};

const LINES_A_STEP: usize = 16;

pub(super) struct Matching {
    /// For each line of the first direction that has squares, the lines that cross it there.
    crossings: Vec<Option<LineSet>>,
    /// Those lines of the first direction that have yet to look for a partner.
    waiting: Vec<usize>,
    /// For each line of the second direction that is `taken`, its line of the first.
    partners: Vec<usize>,
    taken: LineSet,
    /// The lines that have been asked to change partners since one last could.
    asked: LineSet,
    len: usize,
}

impl Matching {
    /// An empty one, for two directions as [`lines_through`] orders them.
    pub(super) fn new(n: usize, squares: &[Square], [first, second]: [usize; 2]) -> Self {
        let mut crossings = vec![None; line_count(n)];
        for &square in squares {
            let lines = lines_through(n, square);
            crossings[lines[first]].get_or_insert_with(|| LineSet::new(n)).insert(lines[second]);
        }
        Self {
            waiting: (0..crossings.len()).filter(|&line| crossings[line].is_some()).collect(),
            crossings,
            partners: vec![0; line_count(n)],
            taken: LineSet::new(n),
            asked: LineSet::new(n),
            len: 0,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The line of the first direction that a taken `line` of the second is matched with.
    pub(super) fn partner(&self, line: usize) -> usize {
        self.partners[line]
    }

    /// Seeks partners for a few more lines, or returns `false` if every line has had its turn.
    pub(super) fn advance(&mut self) -> bool {
        let turns = self.waiting.split_off(self.waiting.len().saturating_sub(LINES_A_STEP));
        for &line in &turns {
            if self.add(line) {
                self.len += 1;
                self.asked.clear();
            }
        }
        !turns.is_empty()
    }

    /// Finds `line` a partner that is free, or whose own line can move on to another.
    fn add(&mut self, line: usize) -> bool {
        while let Some(choices) = &self.crossings[line]
            && let Some(other) =
                choices.first_outside(&self.taken).or_else(|| choices.first_outside(&self.asked))
        {
            self.asked.insert(other);
            if !self.taken.contains(other) || self.add(self.partners[other]) {
                self.partners[other] = line;
                self.taken.insert(other);
                return true;
            }
        }
        false
    }
}
