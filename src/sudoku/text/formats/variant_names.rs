//! Whether the name of a page, a parameter or a key is that of a variant.

use crate::sudoku::text::symbol::is_one_of;

/// Each names a variant by itself, in the singular or the plural.
const NAMES: [&str; 43] = [
    "killer",
    "cage",
    "killercage",
    "littlekiller",
    "diagonal",
    "thermo",
    "thermometer",
    "jigsaw",
    "killerjigsaw",
    "irregular",
    "squiggly",
    "nonomino",
    "windoku",
    "hyper",
    "knight",
    "antiknight",
    "antiking",
    "kropki",
    "sandwich",
    "arrow",
    "consecutive",
    "nonconsecutive",
    "disjoint",
    "renban",
    "whisper",
    "palindrome",
    "skyscrapers",
    "evenodd",
    "oddeven",
    "greaterthan",
    "samurai",
    "kenken",
    "kendoku",
    "calcudoku",
    "mathdoku",
    "kakuro",
    "str8ts",
    "futoshiki",
    "argyle",
    "asterisk",
    "girandola",
    "centerdot",
    "penpa",
];
/// These mean so much else that they name a variant only beside "sudoku", or as a puzzle's kind.
const VAGUE_NAMES: [&str; 9] =
    ["x", "xv", "colour", "color", "offset", "king", "skyscraper", "variant", "sum"];
/// The keys and parameters whose value says what kind of puzzle it is, or lists its further rules.
const KIND_KEYS: [&str; 5] = ["type", "kind", "mode", "game", "style"];
const RULE_KEYS: [&str; 7] =
    ["variant", "variants", "rules", "constraint", "constraints", "jigmap", "regions"];
const CLASSIC_VALUES: [&str; 13] = [
    "", "0", "9x9", "false", "no", "off", "none", "null", "classic", "standard", "normal",
    "regular", "sudoku",
];

/// The other words in which the classic rules are named.
const CLASSIC_WORDS: [&str; 9] =
    ["rules", "apply", "row", "rows", "column", "columns", "cols", "box", "boxes"];
/// Rules in more words than this are prose, which is of a variant only if it names one.
const MOST_RULE_WORDS: usize = 6;

/// The words of `text` in lower case, with spaces between. Signs, capitals and "sudoku" part them:
/// `ColourSudoku.aspx` and `coloursudoku.aspx` have three.
fn spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(2 * text.len());
    for (c, before) in text.chars().zip(" ".chars().chain(text.chars())) {
        let is_letter = c.is_ascii_alphabetic() || c == '8' && spaced.ends_with("str");
        let starts_word = !is_letter || c.is_ascii_uppercase() && before.is_ascii_lowercase();
        if starts_word && !spaced.ends_with("anti") {
            spaced.push(' ');
        }
        spaced.extend(is_letter.then(|| c.to_ascii_lowercase()));
        if c.eq_ignore_ascii_case(&'u') && spaced.ends_with("sudoku") {
            spaced.insert(spaced.len() - "sudoku".len(), ' ');
            spaced.push(' ');
        }
    }
    spaced
}

fn is_name(word: &str) -> bool {
    NAMES.contains(&word) || word.strip_suffix('s').is_some_and(|word| NAMES.contains(&word))
}

/// Whether a variant's name stands beside "sudoku". Only that counts in the name of a host.
pub(super) fn qualifies_sudoku(text: &str) -> bool {
    is_beside_sudoku(&spaced(text))
}

fn is_beside_sudoku(spaced: &str) -> bool {
    let is_qualifier = |word: &str| is_name(word) || VAGUE_NAMES.contains(&word);
    let words = || spaced.split_ascii_whitespace();
    words().zip(words().skip(1)).any(|pair| match pair {
        ("sudoku", other) | (other, "sudoku") => is_qualifier(other),
        _ => false,
    })
}

/// Whether a page or a key has a variant's name as one of its words.
pub(super) fn is_named(text: &str) -> bool {
    let spaced = spaced(text);
    let words = || spaced.split_ascii_whitespace();
    let mut pairs = words().zip(words().skip(1).chain([""]));
    pairs.any(|(word, next)| is_name(word) && next != "keys" || is_name(&[word, next].concat()))
        || is_beside_sudoku(&spaced)
}

/// Whether `rules` have words, and none that goes beyond "Normal sudoku rules apply".
pub(crate) fn are_classic(rules: &str) -> bool {
    let spaced = spaced(rules);
    let is_classic = |word| CLASSIC_VALUES.contains(&word) || CLASSIC_WORDS.contains(&word);
    !spaced.trim().is_empty() && spaced.split_ascii_whitespace().all(is_classic)
}

/// Whether the value of a key says what kind of puzzle it is.
pub(super) fn gives_kind(key: &str) -> bool {
    is_one_of(key, &KIND_KEYS) || is_one_of(key, &RULE_KEYS)
}

/// Whether a key that holds a list or an object gives rules beyond the classic ones.
pub(super) fn holds_rules(key: &str) -> bool {
    is_named(key) || is_one_of(key, &RULE_KEYS)
}

/// Whether a parameter, or a key with a plain value, turns a variant on.
pub(super) fn is_set(key: &str, value: &str) -> bool {
    if is_one_of(value, &CLASSIC_VALUES) {
        false
    } else if is_one_of(key, &RULE_KEYS) {
        let is_prose = value.split(' ').count() > MOST_RULE_WORDS;
        if is_prose { is_named(value) } else { !are_classic(value) }
    } else if is_one_of(key, &KIND_KEYS) {
        is_named(value) || is_one_of(value, &["x", "xv"])
    } else {
        is_named(key)
    }
}
