//! Handwriting. A way to write the digit is taken from `strokes.txt`, and bent anew each time.

use std::sync::LazyLock;

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};

use super::fonts::{centred, moved};
use crate::chance::Chance;

type Point = [f32; 2];

/// One smooth run of the pen.
struct Run {
    /// Whether it starts where the last one ended.
    joined: bool,
    points: Vec<Point>,
}

static WAYS: LazyLock<[Vec<Vec<Run>>; 10]> = LazyLock::new(|| {
    let mut ways = <[Vec<_>; 10]>::default();
    for line in include_str!("../../strokes.txt").lines().filter(|line| !line.starts_with('#')) {
        let strokes = line[1..].split('|').flat_map(|stroke| stroke.split('/').enumerate());
        let runs = strokes.map(|(at, run)| Run {
            joined: at > 0,
            points: run.split_whitespace().map(point).collect(),
        });
        ways[line[..1].parse::<usize>().expect("a digit")].push(runs.collect());
    }
    ways
});

fn point(text: &str) -> Point {
    let (x, y) = text.split_once(',').expect("a point");
    [x, y].map(|number| number.parse::<f32>().expect("a number") / 100.0 - 0.5)
}

/// What stays alike in all that one person writes.
pub struct Hand {
    /// The width of the pen's line, as a share of a digit's height.
    pub nib: f32,
    slant: f32,
    width: f32,
    /// How far a digit strays from its model.
    pub haste: f32,
}

impl Hand {
    pub fn new(chance: &mut Chance) -> Self {
        Self {
            nib: chance.between(0.05, 0.22),
            slant: chance.around(0.45) - 0.12,
            width: chance.between(0.7, 1.25),
            haste: chance.between(0.5, 1.3),
        }
    }

    /// An outline about one unit high, centred on the origin.
    pub fn write(&self, digit: u8, chance: &mut Chance) -> Path {
        let bend = self.bend(chance);
        let (mut outline, mut pen) = (PathBuilder::new(), [0.0; 2]);
        for run in chance.pick(&WAYS[digit as usize]) {
            let shift =
                [0, 1].map(|_| if run.joined { 0.0 } else { chance.around(0.06 * self.haste) });
            let mut points = Vec::from_iter(run.joined.then_some(pen));
            points.extend(run.points.iter().map(|point| {
                bend(
                    [0, 1].map(|axis| point[axis] + shift[axis] + chance.around(0.06 * self.haste)),
                )
            }));
            pen = points[points.len() - 1];
            self.trace(&points, chance, &mut outline);
        }
        let path = centred(outline.finish().expect("every digit has a stroke"));
        let scale = 1.0 / path.bounds().height().max(path.bounds().width());
        moved(path, Transform::from_scale(scale, scale))
    }

    /// Lines back and forth, as over a mistake.
    pub fn scribble(&self, chance: &mut Chance) -> Path {
        let points: Vec<Point> =
            (0..14).map(|_| [0, 1].map(|_| chance.between(-0.5, 0.5))).collect();
        let mut outline = PathBuilder::new();
        self.trace(&points, chance, &mut outline);
        outline.finish().expect("a scribble has strokes")
    }

    /// A smooth distortion: slow waves, a taper, a slant and a turn.
    fn bend(&self, chance: &mut Chance) -> impl Fn(Point) -> Point + use<> {
        let waves = [0, 1].map(|_| {
            [
                chance.around(0.11 * self.haste),
                chance.around(6.0),
                chance.around(6.0),
                chance.angle(),
            ]
        });
        let (taper, sag) = (chance.around(0.6 * self.haste), chance.around(0.45 * self.haste));
        let (width, slant) = (self.width + chance.around(0.2), self.slant + chance.around(0.15));
        let (sin, cos) = chance.around(0.25 * self.haste).sin_cos();
        move |[x, y]| {
            let [right, down] =
                waves.map(|[size, a, b, phase]| size * (a * x + b * y + phase).sin());
            let y = y + down + sag * (0.25 - y * y);
            let x = (x + right) * width * (1.0 + taper * y) + slant * y;
            [x * cos - y * sin, x * sin + y * cos]
        }
    }

    /// A Catmull-Rom curve through the points, under a pressure that wanders.
    fn trace(&self, points: &[Point], chance: &mut Chance, outline: &mut PathBuilder) {
        let mut pressure = 1.0;
        for at in 0..points.len() - 1 {
            let near = [at.saturating_sub(1), at, at + 1, (at + 2).min(points.len() - 1)];
            let [before, from, to, after] = near.map(|at| points[at]);
            let leave = [0, 1].map(|axis| from[axis] + (to[axis] - before[axis]) / 6.0);
            let arrive = [0, 1].map(|axis| to[axis] - (after[axis] - from[axis]) / 6.0);
            let mut curve = PathBuilder::new();
            curve.move_to(from[0], from[1]);
            curve.cubic_to(leave[0], leave[1], arrive[0], arrive[1], to[0], to[1]);
            pressure = (pressure + chance.around(0.2)).clamp(0.6, 1.3);
            let pen = Stroke {
                width: self.nib * pressure,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            if let Some(stroke) = curve.finish().and_then(|curve| curve.stroke(&pen, 40.0)) {
                outline.push_path(&stroke);
            }
        }
    }
}
