//! Makes the photo reader's weights, and pictures to measure it on. See docs/photo.md.

mod chance;
mod draw;
mod learn;
mod pictures;

use std::path::Path;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [command, fonts, output, seed, count] = &args[..] else {
        return Err(
            "Give weights or pictures, the fonts' folder, the output, a seed and a count.".into()
        );
    };
    let (fonts, output, seed, count) =
        (Path::new(fonts), Path::new(output), seed.parse()?, count.parse()?);
    match command.as_str() {
        "weights" => Ok(fs::write(output, learn::train(fonts, seed, count)?)?),
        "pictures" => pictures::write(fonts, output, seed, count),
        _ => Err(format!("There is no command {command}.").into()),
    }
}
