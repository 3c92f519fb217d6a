//! The bindings of `ninequeens/sudoku`.

mod collection;
mod constants;
mod diagnose;
mod generate;
mod link;
mod logic;
mod puzzle;
mod solutions;
pub mod text;
mod textbook;
