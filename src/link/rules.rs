//! A variant's rules in a link. Each is a JSON object of strings, numbers and lists of numbers.
//!
//! Most rules of a puzzle differ only in their numbers. So a rule is its shape, which is its JSON
//! with those emptied and is spelled out only the first time, and then its numbers.

use serde_json::{Map, Value};

use super::LinkError;
use super::bits::{Reader, Writer};

type Rule = Map<String, Value>;

/// A shape may be used again for a few bits, so these keep a short link from unpacking to much.
const LONGEST_SHAPE: u64 = 200;
const MOST_RULES: u64 = 10_000;
const LARGEST_NUMBER: u64 = u32::MAX as u64;

pub(super) fn write(out: &mut Writer, rules: &[Rule]) {
    let mut shapes: Vec<String> = Vec::new();
    out.number(rules.len() as u64);
    for rule in rules {
        let emptied = |(key, value): (&String, &Value)| match value {
            Value::Number(_) => (key.clone(), 0.into()),
            Value::Array(_) => (key.clone(), Value::Array(Vec::new())),
            _ => (key.clone(), value.clone()),
        };
        let shape = Value::Object(rule.iter().map(emptied).collect()).to_string();
        let known = shapes.iter().position(|each| *each == shape);
        out.number(known.unwrap_or(shapes.len()) as u64);
        if known.is_none() {
            out.text(&shape);
            shapes.push(shape);
        }
        for value in rule.values() {
            let numbers = value.as_array().map_or(std::slice::from_ref(value), |list| {
                out.number(list.len() as u64);
                list
            });
            numbers.iter().filter_map(Value::as_u64).for_each(|number| out.number(number));
        }
    }
}

pub(super) fn read(input: &mut Reader) -> Result<Vec<Rule>, LinkError> {
    let (mut shapes, mut rules) = (Vec::<Rule>::new(), Vec::new());
    for _ in 0..input.number(MOST_RULES)? {
        let index = input.number(shapes.len() as u64)? as usize;
        if index == shapes.len() {
            let json = input.text(LONGEST_SHAPE)?;
            shapes.push(serde_json::from_str(&json).map_err(|_| LinkError::Damaged)?);
        }
        let mut rule = shapes[index].clone();
        for value in rule.values_mut() {
            *value = match value {
                Value::String(_) => continue,
                Value::Number(_) => input.number(LARGEST_NUMBER)?.into(),
                Value::Array(_) => {
                    let length = input.number(LARGEST_NUMBER)?;
                    (0..length).map(|_| input.number(LARGEST_NUMBER)).collect::<Result<_, _>>()?
                }
                _ => return Err(LinkError::Damaged),
            };
        }
        rules.push(rule);
    }
    Ok(rules)
}
