//! The bindings of `ninequeens/sudoku`.

mod board_link;
mod collection;
mod constants;
mod diagnose;
mod generate;
mod link;
mod logic;
mod puzzle;
mod setting;
mod solutions;
pub mod text;
mod textbook;
