//! One layout of any size: checking it, turning it and flipping it.

use super::Square;
use super::lines::{LineSet, lines_through};
use crate::{Cause, Error};

/// The smallest turn that leaves a layout as it is. No reflection does, beyond one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Its family has eight layouts.
    None,
    /// Its family has four layouts.
    HalfTurn,
    /// Its family has two layouts, or one for a lone queen.
    QuarterTurn,
}

/// Whether `columns` places a queen in each row of a square board, with none under attack.
///
/// ```
/// # use ninequeens::queens::is_layout;
/// assert!(is_layout(&[1, 3, 0, 2]));
/// assert!(!is_layout(&[1, 3, 2, 0]));
/// ```
pub fn is_layout(columns: &[usize]) -> bool {
    check_layout(columns).is_ok()
}

/// `layout` turned a quarter of the way round, clockwise.
///
/// ```
/// assert_eq!(ninequeens::queens::turn(&[0, 2, 4, 1, 3])?, [4, 1, 3, 0, 2]);
/// # Ok::<(), ninequeens::Error>(())
/// ```
///
/// # Errors
/// If it is not a layout.
pub fn turn(layout: &[usize]) -> Result<Vec<usize>, Error> {
    check_layout(layout)?;
    Ok(turned(layout))
}

fn turned(layout: &[usize]) -> Vec<usize> {
    let mut turned = vec![0; layout.len()];
    for (row, &column) in layout.iter().enumerate() {
        turned[column] = layout.len() - 1 - row;
    }
    turned
}

/// Replaces `layout` with the one that stands for its family.
pub(super) fn make_least(layout: &mut [usize]) {
    let mut image = layout.to_vec();
    for turns in 0..8 {
        if turns == 4 {
            image.reverse();
        }
        image = turned(&image);
        if *image < *layout {
            layout.copy_from_slice(&image);
        }
    }
}

/// `layout` mirrored from left to right.
///
/// ```
/// assert_eq!(ninequeens::queens::flip(&[1, 3, 0, 2])?, [2, 0, 3, 1]);
/// # Ok::<(), ninequeens::Error>(())
/// ```
///
/// # Errors
/// If it is not a layout.
pub fn flip(layout: &[usize]) -> Result<Vec<usize>, Error> {
    check_layout(layout)?;
    Ok(layout.iter().map(|column| layout.len() - 1 - column).collect())
}

/// Which turns leave `layout` as it is.
///
/// ```
/// # use ninequeens::queens::{Symmetry, symmetry};
/// assert_eq!(symmetry(&[1, 3, 5, 0, 2, 4])?, Symmetry::HalfTurn);
/// # Ok::<(), ninequeens::Error>(())
/// ```
///
/// # Errors
/// If it is not a layout.
pub fn symmetry(layout: &[usize]) -> Result<Symmetry, Error> {
    let once = turn(layout)?;
    Ok(if once == layout {
        Symmetry::QuarterTurn
    } else if turned(&once) == layout {
        Symmetry::HalfTurn
    } else {
        Symmetry::None
    })
}

/// Names the first queen that keeps `columns` from being a layout.
pub(crate) fn check_layout(columns: &[usize]) -> Result<(), Error> {
    let n = columns.len();
    if n == 0 {
        return Err(Error::new(Cause::EmptyLayout));
    }
    let mut taken = LineSet::new(n);
    for (row, &column) in columns.iter().enumerate() {
        let queen = Square::new(row, column);
        if column >= n {
            return Err(Error::new(Cause::QueenOffBoard { queen }));
        }
        for line in lines_through(n, queen) {
            if taken.contains(line) {
                return Err(Error::new(Cause::QueenAttacked { queen }));
            }
            taken.toggle(line);
        }
    }
    Ok(())
}
