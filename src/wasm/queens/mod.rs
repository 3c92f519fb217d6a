//! The bindings of `ninequeens/queens`.

mod board;
mod constants;
mod jobs;
mod layout;
mod link;
mod listing;
mod textbook;
