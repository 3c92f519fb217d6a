//! A square as a camera sees it.

use std::array;

use super::point::Point;

/// Four corners, clockwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quad(pub(super) [Point; 4]);

impl Quad {
    /// The corners may go round either way. `None` unless they make a convex shape.
    pub(super) fn convex(corners: [Point; 4]) -> Option<Self> {
        let [a, b, c, d] = corners;
        [Self([a, b, c, d]), Self([a, d, c, b])].into_iter().find(|quad| {
            let sides = quad.sides();
            (0..4).all(|side| sides[side].cross(sides[(side + 1) % 4]) > 0.0)
        })
    }

    pub(super) fn sides(&self) -> [Point; 4] {
        array::from_fn(|side| self.0[(side + 1) % 4] - self.0[side])
    }

    pub(super) fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    pub(super) fn centre(&self) -> Point {
        self.blend(0.5, 0.5)
    }

    /// The same shape, this many times as large about its centre.
    pub(super) fn scaled(&self, factor: f32) -> Self {
        Self(self.0.map(|corner| self.centre().towards(corner, factor)))
    }

    /// The middle one of the parts, if it were cut into these `columns` and `rows`.
    pub(super) fn part(&self, columns: usize, rows: usize) -> Self {
        let share = |parts: usize, step: usize| (parts / 2 + step) as f32 / parts as f32;
        let corner = |(right, down)| self.blend(share(columns, right), share(rows, down));
        Self([(0, 0), (1, 0), (1, 1), (0, 1)].map(corner))
    }

    /// Its width over its height.
    pub(super) fn aspect(&self) -> f32 {
        let [top, right, bottom, left] = self.sides();
        (top - bottom).length() / (right - left).length()
    }

    /// The point at these shares of the width and the height. It does for a shape as small as a cell.
    pub(super) fn blend(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.towards(d, down).towards(b.towards(c, down), across)
    }

    /// The same in true perspective, where far parts shrink.
    pub(super) fn project(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        let (right, bottom, skew) = (b - c, d - c, a - b + c - d);
        let depth_across = skew.cross(bottom) / right.cross(bottom);
        let depth_down = right.cross(skew) / right.cross(bottom);
        let point = a + (b - a + b * depth_across) * across + (d - a + d * depth_down) * down;
        point * (1.0 / (1.0 + depth_across * across + depth_down * down))
    }
}
