//! Sets of houses and of candidates, as bitboards.

mod houses;
mod marks;

pub(super) use houses::{Houses, boxes_first, is_in_one_third, thirds};
pub(super) use marks::Marks;
