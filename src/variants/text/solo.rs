//! The game ids of Solo, from Simon Tatham's Portable Puzzle Collection: `3x3k:clues,cages,sums`.

use super::Inline;
use crate::variants::geometry::Geometry;
use crate::variants::rules::{Cage, Diagonal, Direction};
use crate::variants::{Regions, Rule, SIZES, Variant, VariantError};

/// What stands before the colon.
struct Parameters<'a> {
    size: usize,
    /// A jigsaw has none.
    box_height: Option<usize>,
    /// `x` adds the diagonals and `k` cages. The rest is only for Solo's generator.
    options: &'a str,
}

pub(super) fn next(text: &str) -> Option<Inline> {
    let is_small = |c: char| c.is_ascii_digit() || c.is_ascii_lowercase();
    text.match_indices(':').find_map(|(colon, _)| {
        let start = text[..colon].trim_end_matches(is_small).len();
        let parameters = Parameters::read(&text[start..colon])?;
        let rest = &text[colon + 1..];
        let length = rest.find(|c| !is_small(c) && c != '_' && c != ',').unwrap_or(rest.len());
        let description = rest[..length].trim_end_matches(',');
        // `6x6:` may also be the label of a plain line, and a saved game has more than its id.
        let has_runs = description.contains(|c: char| c.is_ascii_lowercase() && c != 'x');
        let is_plain = rest[length..].starts_with(|c: char| c == '.' || c.is_ascii_uppercase());
        // The id may be the fragment of a link, which is then no link without a grid.
        let link = text[..start]
            .strip_suffix('#')
            .map(|link| link.trim_end_matches(|c: char| !c.is_whitespace()));
        (has_runs && !is_plain).then(|| {
            (link.map_or(start, str::len)..colon + 1 + length, parameters.puzzle(description))
        })
    })
}

impl<'a> Parameters<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let (first, rest) = number(text)?;
        let (second, options) = rest
            .strip_prefix('x')
            .and_then(number)
            .or(rest.starts_with('j').then_some((1, rest)))?;
        let size = first.checked_mul(second)?;
        let box_height = (!options.contains('j') && first > 1 && second > 1).then_some(first);
        Some(Self { size, box_height, options })
    }

    fn puzzle(&self, description: &str) -> Result<Vec<Variant>, VariantError> {
        if !SIZES.contains(&self.size) {
            return Err(VariantError::other_size(self.size));
        }
        self.read_parts(description)
            .map(|puzzle| vec![puzzle])
            .ok_or_else(|| VariantError::damaged("Solo"))
    }

    fn read_parts(&self, description: &str) -> Option<Variant> {
        let size = self.size;
        let (mut puzzle, mut parts) = (Variant::new(size), description.split(','));
        let digit = |number| u8::try_from(number).ok().filter(|_| number <= size);
        puzzle.clues =
            numbers(parts.next()?, size)?.into_iter().map(digit).collect::<Option<_>>()?;
        let regions = match self.box_height {
            Some(height) => Geometry::boxes(size, height),
            None => blocks(parts.next()?, size)?.into_iter().map(digit).collect::<Option<_>>()?,
        };
        puzzle.regions = Regions::from_cells(size, regions);
        if self.options.contains('x') {
            let diagonal = |direction| Rule::Diagonal(Diagonal { direction });
            puzzle.rules.extend([Direction::Down, Direction::Up].map(diagonal));
        }
        if self.options.contains('k') {
            let (cages, sums) = (blocks(parts.next()?, size)?, numbers(parts.next()?, size)?);
            for cage in 0..=*cages.iter().max()? {
                let cells: Vec<usize> =
                    (0..cages.len()).filter(|&cell| cages[cell] == cage).collect();
                let mut given = cells.iter().map(|&cell| sums[cell] as u32).filter(|&sum| sum != 0);
                let (value, None) = (given.next(), given.next()) else { return None };
                puzzle.rules.push(Rule::Cage(Cage { cells, value }));
            }
        }
        parts.next().is_none().then_some(puzzle)
    }
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
}

/// A number for each cell. A letter is a run of zeros, from `a` for one, and `_` parts two numbers.
fn numbers(mut text: &str, size: usize) -> Option<Vec<usize>> {
    let mut cells = Vec::new();
    while let Some(&byte) = text.as_bytes().first().filter(|_| cells.len() <= size * size) {
        if let Some((number, rest)) = number(text) {
            cells.push(number);
            text = rest;
        } else {
            cells.resize(cells.len() + run_length(byte)?, 0);
            text = &text[1..];
        }
    }
    (cells.len() == size * size).then_some(cells)
}

fn run_length(byte: u8) -> Option<usize> {
    match byte {
        b'_' => Some(0),
        b'a'..=b'z' => Some(usize::from(byte - b'a') + 1),
        _ => None,
    }
}

/// Each cell's block, from 0. The text goes over the edges within the rows, and then within the
/// columns. Each character is a run of open edges and then a wall, but `z` is 25 and no wall.
fn blocks(text: &str, size: usize) -> Option<Vec<usize>> {
    let across =
        (0..size * size).filter(|cell| cell % size < size - 1).map(|cell| [cell, cell + 1]);
    let turned = |cell: usize| cell % size * size + cell / size;
    let mut edges =
        across.clone().chain(across.map(|edge| edge.map(turned))).map(Some).chain([None]);
    let mut lowest: Vec<usize> = (0..size * size).collect();
    for byte in text.bytes() {
        for _ in 0..run_length(byte)?.min(25) {
            let [a, b] = edges.next()??.map(|cell| lowest[cell]);
            lowest.iter_mut().filter(|each| **each == a.max(b)).for_each(|each| *each = a.min(b));
        }
        if byte != b'z' {
            edges.next()?;
        }
    }
    let firsts: Vec<usize> = (0..size * size).filter(|&cell| lowest[cell] == cell).collect();
    let block = |first| firsts.binary_search(first).ok();
    edges.next().is_none().then(|| lowest.iter().map(block).collect())?
}
