//! Puts back the crossings that a digit or a pencil mark led astray.
//!
//! A page bends smoothly, so one cubic surface passes near all the true crossings. It is fitted
//! again and again, each time with less heed to those far from it.

use std::array;

use super::lines::{Axes, Lines, Polarity};
use crate::photo::mesh::Mesh;
use crate::photo::point::Point;
use crate::photo::quad::Quad;

const DEGREE: usize = 3;
const ROUNDS: usize = 8;
/// In cells, and more in a grid larger than 9×9. A crossing further than this from the surface is astray.
const PLAY: f32 = 0.11;

/// `None` if too many are astray, as they are in a lattice of words.
pub(super) fn settled(mesh: &Mesh, lines: Lines) -> Option<Mesh> {
    let curves = curves(mesh.size + 1);
    let play = PLAY * mesh.outline().area().sqrt() / mesh.size.min(9) as f32;

    let surface = (0..ROUNDS).fold(fit(mesh, &curves), |surface, _| {
        let heeded = Mesh::new(mesh.size, |column, row| {
            let (fitted, found) = (surface.node(column, row), mesh.node(column, row));
            fitted.towards(found, 1.0 / (1.0 + ((found - fitted).length() / play).powi(4)))
        });
        fit(&heeded, &curves)
    });
    let is_near = |column, row, node: Point| (node - surface.node(column, row)).length() < play;
    let is_astray = |&(column, row): &(usize, usize)| !is_near(column, row, mesh.node(column, row));
    if 5 * Mesh::sites(mesh.size).filter(is_astray).count() > Mesh::sites(mesh.size).count() {
        return None;
    }
    Some(Mesh::new(mesh.size, |column, row| {
        let (fitted, axes) = (surface.node(column, row), Axes::at(&surface, column, row));
        let is_near = |&node: &Point| is_near(column, row, node);
        let found = Some(mesh.node(column, row)).filter(is_near);
        found.or_else(|| lines.crossing(fitted, axes).filter(is_near)).unwrap_or(fitted)
    }))
}

/// The same, after each crossing has moved to any that is near it.
pub(super) fn snapped(mesh: &Mesh, lines: Lines) -> Option<Mesh> {
    let snap = |column, row| {
        let node = mesh.node(column, row);
        lines.crossing(node, Axes::at(mesh, column, row)).unwrap_or(node)
    };
    settled(&Mesh::new(mesh.size, snap), lines)
}

/// A phone that sharpens its photos leaves a light halo beside each dark line, and that may be what
/// was followed.
pub(super) fn off_halos(mesh: Mesh, lines: Lines) -> Mesh {
    let Polarity::LightLines = lines.polarity else { return mesh };
    let strength = |mesh: &Mesh, lines: Lines| -> f32 {
        mesh.cells().map(|Quad([a, b, c, _])| lines.strength(a, b) + lines.strength(b, c)).sum()
    };
    let dark = Lines { polarity: Polarity::DarkLines, ..lines };
    let moved = snapped(&mesh, dark).filter(|moved| strength(moved, dark) > strength(&mesh, lines));
    moved.unwrap_or(mesh)
}

/// A polynomial of each degree, at `points` even steps. They are orthonormal, so that a fit by
/// least squares is a sum of projections.
fn curves(points: usize) -> [Vec<f32>; DEGREE + 1] {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let mut curves = array::from_fn(|_| Vec::new());
    for degree in 0..=DEGREE {
        let power = |at: usize| (at as f32 - points as f32 / 2.0).powi(degree as i32);
        let mut curve: Vec<f32> = (0..points).map(power).collect();
        for lower in &curves[..degree] {
            let share = dot(&curve, lower);
            curve.iter_mut().zip(lower).for_each(|(value, lower)| *value -= share * lower);
        }
        let length = dot(&curve, &curve).sqrt();
        curves[degree] = curve.iter().map(|value| value / length).collect();
    }
    curves
}

fn fit(mesh: &Mesh, curves: &[Vec<f32>]) -> Mesh {
    let mut terms = Vec::new();
    for (degree, across) in curves.iter().enumerate() {
        for down in &curves[..=DEGREE - degree] {
            let share = |(column, row)| mesh.node(column, row) * across[column] * down[row];
            terms.push((across, down, Mesh::sites(mesh.size).map(share).sum::<Point>()));
        }
    }
    Mesh::new(mesh.size, |column, row| {
        terms.iter().map(|&(across, down, weight)| weight * across[column] * down[row]).sum()
    })
}
