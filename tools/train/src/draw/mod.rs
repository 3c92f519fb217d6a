//! Draws grids as printers, apps and players do, and photographs them.

pub mod camera;
pub mod colour;
pub mod fonts;
pub mod hand;
pub mod sheet;
pub mod style;
