//! The traits that callers rely on. This module passes by compiling.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use ninequeens::link::{LinkError, QueensState, SudokuState};
use ninequeens::queens::{self, Board, Finder, Index, Inspection, Layouts, Order, Question};
use ninequeens::queens::{Square, Tally};
use ninequeens::sudoku::logic::{self, Generated, Generator, Level, Link, Rating, StepKind, Steps};
use ninequeens::sudoku::text::{Format, ReadError};
use ninequeens::sudoku::{self, Cell, Clash, Diagnosis, Digit, Digits, Grid, House, Mark, Minimal};
use ninequeens::sudoku::{Puzzle, Slip, SlipKind, Verdict};
use ninequeens::{Error, ErrorKind};

/// Each type has these traits, and those that let it cross threads and panics.
macro_rules! implement {
    ([$($bounds:tt)*] $($type:ty),+ $(,)?) => {
        const _: () = {
            const fn check<T>()
            where
                T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($bounds)*,
            {
            }
            $(check::<$type>();)+
        };
    };
}

implement!([Copy + Debug + Ord + Hash + Display] Cell, Digit, Grid, House, Square);
implement!([Copy + Debug + Ord + Hash] Mark, Level);
implement!([Copy + Debug + Eq + Hash + Default] Digits, logic::Symmetry);
implement!([Copy + Debug + Eq + Display] Rating);
implement!([Copy + Debug + Eq] ErrorKind, Verdict, SlipKind, Minimal, Format);
implement!([Copy + Debug + Eq] Generated, Link, StepKind, sudoku::textbook::Step);
implement!([Copy + Debug + Eq] Order, Question, queens::Symmetry);
implement!([Copy + Debug + Eq] queens::textbook::Action, queens::textbook::Step);
implement!([Clone + Debug + Eq] Puzzle, Clash, Diagnosis, Slip, Board, Inspection);
implement!([Clone + Debug + Eq] SudokuState, QueensState);
implement!([Clone + Debug + PartialEq] logic::Step);
implement!([Clone + Debug] Index);
implement!([Clone + Eq + std::error::Error] Error, ReadError);
implement!([Copy + Eq + std::error::Error] LinkError);
implement!([Clone + Iterator<Item = logic::Step>] Steps);
implement!([Clone + Debug + Iterator<Item = Vec<usize>>] Layouts);
implement!([Clone + Debug + Iterator<Item = sudoku::textbook::Step>] sudoku::textbook::Search);
implement!([Clone + Debug + Iterator<Item = queens::textbook::Step>] queens::textbook::Search);
implement!([Sized] Finder, Tally, Generator);
