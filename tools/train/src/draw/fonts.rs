//! The freely licensed typefaces in `fonts.tsv`, as outlines.

use std::collections::HashMap;
use std::fs;
use std::path::Path as Folder;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::Result;
use crate::chance::Chance;

const LIST: &str = include_str!("../../fonts.tsv");

/// No digit could be taken for one of these.
pub const LETTERS: &str = "ACDEFHKMNPRUVWXYacdehkmnruvwxy";

/// Each family has several weights.
pub struct Families(Vec<Vec<Font>>);

impl Families {
    /// Those that the list gives this `role`, from where their packages were installed.
    pub fn load(packages: &Folder, role: &str) -> Result<Self> {
        let rows = LIST.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let families = rows.filter(|row| row[0] == role).map(|row| weights(packages, row[1]));
        Ok(Self(families.collect::<Result<_>>()?))
    }

    pub fn pick(&self, chance: &mut Chance) -> &Font {
        let family = chance.pick(&self.0);
        chance.pick(family)
    }
}

fn weights(packages: &Folder, name: &str) -> Result<Vec<Font>> {
    let file = |weight| packages.join(format!("{name}/files/{name}-latin-{weight}-normal.woff"));
    let files: Vec<_> =
        [300, 400, 500, 700, 800].map(file).into_iter().filter(|file| file.exists()).collect();
    if files.is_empty() {
        return Err(format!("The font {name} is not in {}.", packages.display()).into());
    }
    files.iter().map(|file| Font::parse(&fs::read(file)?)).collect()
}

/// Outlines in which an 8 is one unit high, each with its advance.
pub struct Font(HashMap<char, (Path, f32)>);

impl Font {
    fn parse(woff: &[u8]) -> Result<Self> {
        let bytes =
            wuff::decompress_woff1(woff).map_err(|_| "A font is not in the WOFF format.")?;
        let face = Face::parse(&bytes, 0)?;
        let glyph = |symbol| {
            let (id, mut outline) = (face.glyph_index(symbol)?, Outline(PathBuilder::new()));
            face.outline_glyph(id, &mut outline)?;
            Some((outline.0.finish()?, face.glyph_hor_advance(id)? as f32))
        };
        let unit = 1.0 / glyph('8').ok_or("A font has no digits.")?.0.bounds().height();
        let scaled = ('0'..='9').chain(LETTERS.chars()).filter_map(|symbol| {
            let (path, advance) = glyph(symbol)?;
            Some((symbol, (path.transform(Transform::from_scale(unit, -unit))?, advance * unit)))
        });
        Ok(Self(scaled.collect()))
    }

    /// Centred on the origin.
    pub fn write(&self, text: &str) -> Path {
        let (mut line, mut x) = (PathBuilder::new(), 0.0);
        for symbol in text.chars() {
            let (path, advance) = &self.0[&symbol];
            line.push_path(&moved(path.clone(), Transform::from_translate(x, 0.0)));
            x += advance;
        }
        centred(line.finish().expect("the text is not empty"))
    }
}

pub fn moved(path: Path, transform: Transform) -> Path {
    path.transform(transform).expect("the transform is finite")
}

pub fn centred(path: Path) -> Path {
    let bounds = path.bounds();
    let (x, y) = (bounds.left() + bounds.right(), bounds.top() + bounds.bottom());
    moved(path, Transform::from_translate(-x / 2.0, -y / 2.0))
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
