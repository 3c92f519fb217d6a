//! The native side of `bench/native.js`. It prints the milliseconds that it took, then each count.
//!
//! With a number it counts that many queens. Otherwise it reads a puzzle a line, and counts the
//! solutions of each: up to two for `solve` and `solve-all`, and up to a limit for `count <limit>`.

use std::error::Error;
use std::io::{read_to_string, stdin};
use std::time::Instant;

use ninequeens::queens;
use ninequeens::sudoku::{self, Grid, Verdict};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let puzzles = read_to_string(stdin())?;
    let start = Instant::now();
    let grids = puzzles.lines().map(str::parse).collect::<Result<Vec<Grid>, _>>()?;
    let counts: Vec<u64> = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["solve"] => grids.iter().map(|grid| up_to_two(&sudoku::solve(grid))).collect(),
        ["solve-all"] => sudoku::solve_all(&grids).iter().map(up_to_two).collect(),
        ["count", limit] => {
            let limit = limit.parse()?;
            grids.iter().map(|grid| sudoku::count_up_to(grid, limit)).collect()
        }
        [n] => vec![queens::count(n.parse()?)?],
        _ => return Err("usage: timed solve | solve-all | count <limit> | <n>".into()),
    };
    println!("{}", start.elapsed().as_secs_f64() * 1000.0);
    counts.iter().for_each(|count| println!("{count}"));
    Ok(())
}

fn up_to_two(verdict: &Verdict) -> u64 {
    match verdict {
        Verdict::None => 0,
        Verdict::Unique(_) => 1,
        Verdict::Multiple(_) => 2,
    }
}
