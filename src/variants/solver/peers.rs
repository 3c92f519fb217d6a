//! Which cells must differ.

use crate::bits::ones;

/// For each cell, a row of bits.
pub(crate) struct Peers {
    words: usize,
    rows: Vec<u64>,
}

impl Peers {
    pub(super) fn new(cell_count: usize) -> Self {
        let words = cell_count.div_ceil(64);
        Self { words, rows: vec![0; words * cell_count] }
    }

    /// Makes peers of all these cells, which are listed once each.
    pub(super) fn join(&mut self, cells: &[usize]) {
        for &a in cells {
            for &b in cells {
                self.rows[a * self.words + b / 64] |= u64::from(a != b) << (b % 64);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn are_peers(&self, a: usize, b: usize) -> bool {
        self.rows[a * self.words + b / 64] >> (b % 64) & 1 != 0
    }

    pub(crate) fn of(&self, cell: usize) -> impl Iterator<Item = usize> {
        let row = self.rows[cell * self.words..][..self.words].iter().enumerate();
        row.flat_map(|(word, &bits)| ones(bits).map(move |bit| 64 * word + bit))
    }

    pub(crate) fn all_differ(&self, cells: impl Iterator<Item = usize> + Clone) -> bool {
        cells
            .clone()
            .enumerate()
            .all(|(at, a)| cells.clone().take(at).all(|b| self.are_peers(a, b)))
    }

    /// The cells that are peers of every one of these, of which there is at least one.
    pub(crate) fn seeing_all(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        (0..self.words).flat_map(move |word| {
            let rows = cells.iter().map(|&cell| self.rows[cell * self.words + word]);
            ones(rows.fold(u64::MAX, |all, row| all & row)).map(move |bit| 64 * word + bit)
        })
    }

    /// The other cells that are peers of at least two of these.
    pub(crate) fn shared_by_two(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        (0..self.words).flat_map(move |word| {
            let (mut once, mut twice, mut own) = (0, 0, 0);
            for &cell in cells {
                let peers = self.rows[cell * self.words + word];
                twice |= once & peers;
                once |= peers;
                own |= u64::from(cell / 64 == word) << (cell % 64);
            }
            ones(twice & !own).map(move |bit| 64 * word + bit)
        })
    }

    /// Each cell's peers.
    pub(crate) fn lists(&self) -> Vec<Vec<usize>> {
        let list = |(cell, row): (usize, &[u64])| {
            let mut list =
                Vec::with_capacity(row.iter().map(|word| word.count_ones() as usize).sum());
            self.of(cell).for_each(|peer| list.push(peer));
            list
        };
        self.rows.chunks(self.words).enumerate().map(list).collect()
    }

    /// Parts cells into groups that are all peers, the largest first, and of `most` cells at most.
    pub(crate) fn groups(&self, cells: &[usize], most: usize) -> Vec<Vec<usize>> {
        let mut groups = Vec::new();
        for cells in cells.chunks(64) {
            let among = |&a: &usize| {
                cells.iter().rev().fold(0, |bits, &b| bits << 1 | u64::from(self.are_peers(a, b)))
            };
            let links: Vec<u64> = cells.iter().map(among).collect();
            let mut left = u64::MAX >> (64 - cells.len());
            while left != 0 {
                let grown = ones(left).map(|seed| grow(seed, left, &links, most));
                let group = grown.min_by_key(|group| group.count_zeros()).expect("one is left");
                groups.push(ones(group).map(|at| cells[at]).collect());
                left &= !group;
            }
        }
        groups
    }
}

/// A group around `seed`. It always takes the candidate that keeps the most others.
fn grow(seed: usize, mut candidates: u64, links: &[u64], most: usize) -> u64 {
    let (mut group, mut next) = (0u64, Some(seed));
    while let Some(member) = next.filter(|_| (group.count_ones() as usize) < most) {
        group |= 1 << member;
        candidates &= links[member];
        next = ones(candidates).min_by_key(|&each| (links[each] & candidates).count_zeros());
    }
    group
}
