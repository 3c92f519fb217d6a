//! What each rule means, straight from its definition. It reads a puzzle's JSON and a full grid,
//! and shares nothing with the engine.

use serde_json::Value;

pub(crate) fn numbers(list: &Value) -> Vec<usize> {
    list.as_array().map_or(Vec::new(), |list| {
        list.iter().map(|each| each.as_u64().unwrap() as usize).collect()
    })
}

pub(crate) fn size_of(puzzle: &Value) -> usize {
    puzzle["size"].as_u64().unwrap() as usize
}

/// Each cell's region, or nothing.
pub(crate) fn regions_of(puzzle: &Value) -> Vec<usize> {
    let size = size_of(puzzle);
    let height = (1..=size)
        .filter(|height| size.is_multiple_of(*height) && height * height <= size)
        .max()
        .unwrap();
    match &puzzle["regions"] {
        list @ Value::Array(_) => numbers(list),
        name if name == "none" || height == 1 => Vec::new(),
        _ => (0..size * size)
            .map(|cell| cell / size / height * height + cell % size / (size / height))
            .collect(),
    }
}

/// The pairs of cells whose rows and columns are so far apart.
fn apart(size: usize, steps: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let pairs = (0..size * size).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs
        .filter(|(a, b)| {
            steps.contains(&((a / size).abs_diff(b / size), (a % size).abs_diff(b % size)))
        })
        .collect()
}

fn differ(digits: &[usize]) -> bool {
    (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

fn equal(numbers: &[usize]) -> bool {
    numbers.iter().all(|number| *number == numbers[0])
}

/// Whether a full grid has the puzzle's clues, houses and rules.
pub(crate) fn solves(puzzle: &Value, grid: &[u8]) -> bool {
    let (size, regions) = (size_of(puzzle), regions_of(puzzle));
    let share_a_house = |a: usize, b: usize| {
        a / size == b / size
            || a % size == b % size
            || !regions.is_empty() && regions[a] == regions[b]
    };
    let clues = crate::digits(puzzle["clues"].as_str().unwrap());
    grid.len() == size * size
        && (0..grid.len())
            .all(|a| (1..=size as u8).contains(&grid[a]) && [0, grid[a]].contains(&clues[a]))
        && (0..grid.len()).all(|a| (0..a).all(|b| grid[a] != grid[b] || !share_a_house(a, b)))
        && rules_of(puzzle).iter().all(|rule| checker(puzzle, rule)(grid))
}

pub(crate) fn rules_of(puzzle: &Value) -> &[Value] {
    puzzle["rules"].as_array().map_or(&[], Vec::as_slice)
}

type OnDigits = Box<dyn Fn(&[usize]) -> bool>;
pub(crate) type Checker = Box<dyn Fn(&[u8]) -> bool>;

pub(crate) fn checker(puzzle: &Value, rule: &Value) -> Checker {
    let (size, regions) = (size_of(puzzle), regions_of(puzzle));
    let (cells, listed, circle) =
        (numbers(&rule["cells"]), numbers(&rule["digits"]), numbers(&rule["circle"]));
    let given = rule["value"].as_u64().map(|value| value as usize);
    let value = given.unwrap_or(0);

    let on_pairs = |pairs: Vec<(usize, usize)>, holds: Box<dyn Fn(u8, u8) -> bool>| -> Checker {
        Box::new(move |grid| pairs.iter().all(|&(a, b)| holds(grid[a], grid[b])))
    };
    let edges_without = |kinds: &[&str]| {
        let marks =
            rules_of(puzzle).iter().filter(|rule| kinds.contains(&rule["type"].as_str().unwrap()));
        let marked: Vec<Vec<usize>> = marks.map(|rule| numbers(&rule["cells"])).collect();
        let edges = apart(size, &[(0, 1), (1, 0)]).into_iter();
        edges
            .filter(|(a, b)| !marked.iter().any(|mark| mark.contains(a) && mark.contains(b)))
            .collect()
    };
    let on = |cells: Vec<usize>, holds: OnDigits| -> Checker {
        Box::new(move |grid| {
            holds(&Vec::from_iter(cells.iter().map(|&cell| usize::from(grid[cell]))))
        })
    };
    macro_rules! test {
        (|$digits:ident| $holds:expr) => {
            on(cells.clone(), Box::new(move |$digits| $holds))
        };
    }
    let sum = |digits: &[usize]| digits.iter().sum::<usize>();
    let in_turn = |digits: &[usize], period: usize, class: &dyn Fn(usize) -> usize| {
        let classes = Vec::from_iter(digits.iter().map(|&digit| class(digit)));
        classes.windows(period.min(classes.len())).all(differ)
    };

    match rule["type"].as_str().unwrap() {
        "diagonal" => {
            let column = |row| if rule["direction"] == "down" { row } else { size - 1 - row };
            on((0..size).map(|row| row * size + column(row)).collect(), Box::new(differ))
        }
        "disjoint" => {
            let place =
                |cell: usize| (0..cell).filter(|&other| regions[other] == regions[cell]).count();
            let pairs = (0..size * size).flat_map(|a| (0..a).map(move |b| (a, b)));
            on_pairs(
                pairs.filter(|&(a, b)| place(a) == place(b)).collect(),
                Box::new(|a, b| a != b),
            )
        }
        "anti-knight" => on_pairs(apart(size, &[(1, 2), (2, 1)]), Box::new(|a, b| a != b)),
        "anti-king" => on_pairs(apart(size, &[(0, 1), (1, 0), (1, 1)]), Box::new(|a, b| a != b)),
        "non-consecutive" => on_pairs(edges_without(&[]), Box::new(|a, b| a.abs_diff(b) != 1)),
        "all-dots" => {
            let (white, black) = (rule["only"] != "ratio", rule["only"] != "difference");
            let lacks_dot = move |a: u8, b: u8| {
                white && a.abs_diff(b) == 1 || black && a.max(b) == 2 * a.min(b)
            };
            on_pairs(
                edges_without(&["difference", "ratio"]),
                Box::new(move |a, b| !lacks_dot(a, b)),
            )
        }
        "all-xv" => on_pairs(edges_without(&["xv"]), Box::new(|a, b| ![5, 10].contains(&(a + b)))),
        "distinct" => test!(|digits| differ(digits)),
        "same" => test!(|digits| equal(digits)),
        "cage" => test!(|digits| differ(digits) && given.is_none_or(|value| sum(digits) == value)),
        "allowed" => test!(|digits| digits.iter().all(|digit| listed.contains(digit))),
        "quad" => test!(|digits| {
            let count = |all: &[usize], digit| all.iter().filter(|&each| each == digit).count();
            listed.iter().all(|digit| count(digits, digit) >= count(&listed, digit))
        }),
        "thermo" => test!(|digits| digits.windows(2).all(|pair| pair[0] < pair[1])),
        "arrow" => on(
            [circle.clone(), cells].concat(),
            Box::new(move |digits| {
                let (circle, shaft) = digits.split_at(circle.len());
                circle.iter().fold(0, |number, digit| 10 * number + digit) == sum(shaft)
            }),
        ),
        "whisper" => {
            test!(|digits| digits.windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= value))
        }
        "renban" => {
            let once = (0..cells.len())
                .filter(|&at| !cells[..at].contains(&cells[at]))
                .map(|at| cells[at]);
            let spread =
                |digits: &[usize]| digits.iter().max().unwrap() - digits.iter().min().unwrap();
            on(
                once.collect(),
                Box::new(move |digits| differ(digits) && spread(digits) + 1 == digits.len()),
            )
        }
        "palindrome" => test!(|digits| digits.iter().eq(digits.iter().rev())),
        "between" => test!(|digits| {
            let (a, b) = (digits[0], digits[digits.len() - 1]);
            (1..digits.len() - 1).all(|at| a.min(b) < digits[at] && digits[at] < a.max(b))
        }),
        "entropic" => test!(|digits| in_turn(digits, 3, &|digit| (digit - 1) * 3 / size)),
        "modular" => test!(|digits| in_turn(digits, value, &|digit| digit % value)),
        "zipper" => test!(|digits| {
            let last = digits.len() - 1;
            let pair = |at: usize| {
                if 2 * at == last { digits[at] } else { digits[at] + digits[last - at] }
            };
            equal(&Vec::from_iter((0..=last).map(pair)))
        }),
        "region-sum" => {
            let along: Vec<usize> = cells.iter().map(|&cell| regions[cell]).collect();
            test!(|digits| {
                let mut sums = vec![digits[0]];
                for at in 1..digits.len() {
                    if along[at] != along[at - 1] {
                        sums.push(0);
                    }
                    *sums.last_mut().unwrap() += digits[at];
                }
                equal(&sums)
            })
        }
        "difference" => test!(|digits| digits[0].abs_diff(digits[1]) == value),
        "ratio" => test!(|digits| digits[0] * value == digits[1] || digits[1] * value == digits[0]),
        "xv" | "little-killer" => test!(|digits| sum(digits) == value),
        "greater" => test!(|digits| digits[0] > digits[1]),
        "sandwich" => test!(|digits| {
            let [a, b] =
                [1, size].map(|crust| digits.iter().position(|&digit| digit == crust).unwrap());
            sum(&digits[a.min(b) + 1..a.max(b)]) == value
        }),
        "x-sum" => test!(|digits| sum(&digits[..digits[0]]) == value),
        "skyscraper" => test!(|digits| {
            (0..size).filter(|&at| digits[..at].iter().all(|&before| before < digits[at])).count()
                == value
        }),
        "index" => test!(|digits| digits[digits[value - 1] - 1] == value),
        other => panic!("there is no checker for {other}"),
    }
}
