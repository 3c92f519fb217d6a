//! Other people's puzzles and figures, which the repository doesn't hold. A test that reads them
//! is ignored unless asked for, and has `corpus` in its name.

/// The bytes of a file of the corpus.
pub fn file(path: &str) -> Vec<u8> {
    let corpus = std::env::var("NINEQUEENS_CORPUS").expect("NINEQUEENS_CORPUS names the corpus");
    std::fs::read(format!("{corpus}/{path}")).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// Its lines, without comments and empty ones.
pub fn lines(path: &str) -> Vec<String> {
    let text = String::from_utf8(file(path)).unwrap();
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(Into::into).collect()
}
