//! One layout of any size: checking it, turning it and flipping it.

use super::Square;
use super::lines::{LineSet, lines_through};
use crate::{Cause, Error};

/// The smallest turn that leaves a layout as it is. No reflection does, beyond one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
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
    Ok(moved(layout, Square::turned))
}

/// `layout` with each queen taken where `motion` takes her square.
fn moved(layout: &[usize], motion: impl Fn(Square, usize) -> Square) -> Vec<usize> {
    let mut image = vec![0; layout.len()];
    for (row, &column) in layout.iter().enumerate() {
        let Square { row, column } = motion(Square::new(row, column), layout.len());
        image[row] = column;
    }
    image
}

/// Replaces `layout` with the one that stands for its family.
pub(crate) fn make_least(layout: &mut [usize]) {
    let mut image = layout.to_vec();
    for turns in 0..8 {
        if turns == 4 {
            image.reverse();
        }
        image = moved(&image, Square::turned);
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
    Ok(moved(layout, Square::flipped))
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
    } else if moved(&once, Square::turned) == layout {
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
