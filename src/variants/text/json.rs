//! Our JSON: a [`Variant`], field for field. A field that we don't know is refused, since it may be
//! a rule.

use serde::Deserialize;
use serde_json::{Deserializer, Map, Value};

use super::{Inline, fpuzzles, symbols};
use crate::message::{self, Message};
use crate::variants::error::quoted;
use crate::variants::variant::expected_grid;
use crate::variants::{NotApplied, Regions, Rule, SIZES, Variant, VariantError};

const FIELDS: [&str; 12] = [
    "size",
    "clues",
    "regions",
    "rules",
    "entries",
    "marks",
    "corners",
    "colours",
    "name",
    "author",
    "text",
    "notApplied",
];

type Object = Map<String, Value>;

/// The next object in the text that is or holds puzzles of ours, or of f-puzzles. Any other is left
/// for the classic readers, which know many.
pub(super) fn next(text: &str) -> Option<Inline> {
    let mut from = 0;
    loop {
        let start = from + text[from..].find('{')?;
        let mut stream = Deserializer::from_str(&text[start..]).into_iter::<Value>();
        match stream.next()? {
            Ok(object) => {
                from = start + stream.byte_offset();
                let mut puzzles = Vec::new();
                gather(&object, &mut puzzles);
                if !puzzles.is_empty() {
                    return Some((start..from, puzzles.into_iter().collect()));
                }
            }
            Err(error) => {
                let lines = text[start..].split_inclusive('\n').take(error.line() - 1);
                let end = start + lines.map(str::len).sum::<usize>() + error.column();
                let read = &text.as_bytes()[start..end.min(text.len())];
                let has = |key: &str| memchr::memmem::find(read, key.as_bytes()).is_some();
                if ["\"size\"", "\"rules\"", "\"regions\""].into_iter().any(has) {
                    let place = start + read.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
                    let place = place + usize::from(place > start);
                    return Some((place..place, Err(VariantError::damaged("JSON"))));
                }
                from = ((start + 1).max(end - 1)..=text.len())
                    .find(|&at| text.is_char_boundary(at))?;
            }
        }
    }
}

fn gather(value: &Value, puzzles: &mut Vec<Result<Variant, VariantError>>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| gather(item, puzzles)),
        Value::Object(object) => match read_any(object) {
            Some(puzzle) => puzzles.push(puzzle),
            None => object.values().for_each(|member| gather(member, puzzles)),
        },
        _ => {}
    }
}

fn read_any(object: &Object) -> Option<Result<Variant, VariantError>> {
    let has = |key| object.contains_key(key);
    let is_long = |clues: &Value| clues.as_str().is_some_and(|clues| clues.len() != 81);
    if has("clues") && (has("size") || has("rules") || has("regions")) {
        Some(read(object))
    } else if object.get("clues").is_some_and(is_long) {
        // It may also be a classic grid with spaces in it.
        read(object).ok().filter(|puzzle| puzzle.check().is_ok()).map(Ok)
    } else if has("size") && object.get("grid").is_some_and(|grid| grid[0][0].is_object()) {
        Some(fpuzzles::read(object))
    } else {
        None
    }
}

/// The puzzle is not checked yet.
pub(crate) fn read(object: &Object) -> Result<Variant, VariantError> {
    if let Some(unknown) = object.keys().find(|key| !FIELDS.contains(&key.as_str())) {
        let message = Message::new("variant-unknown-field").with("field", quoted(unknown));
        return Err(VariantError::invalid(message.with("fields", message::Value::all_of(FIELDS))));
    }
    let get = |field| object.get(field).filter(|value| !value.is_null());
    let wrong = |field, key| VariantError::in_field(field, Message::new(key));
    let rules = match get("rules") {
        None => Vec::new(),
        Some(Value::Array(rules)) => {
            rules.iter().enumerate().map(read_rule).collect::<Result<_, _>>()?
        }
        Some(_) => return Err(wrong("rules", "variant-expected-rules")),
    };
    let clues = get("clues")
        .and_then(Value::as_str)
        .ok_or_else(|| wrong("clues", "variant-expected-text"))?;
    let size = get("size").map_or(Some(clues.len().isqrt()), |size| usize::deserialize(size).ok());
    let size = size.filter(|size| SIZES.contains(size)).ok_or_else(VariantError::bad_size)?;
    let grid = |field| {
        let digits = |value: &Value| symbols::read(value.as_str()?, size);
        let wrong = || VariantError::in_field(field, expected_grid(size));
        get(field).map(|value| digits(value).ok_or_else(wrong)).transpose()
    };
    let text = |field| {
        let string =
            |value| String::deserialize(value).map_err(|_| wrong(field, "variant-expected-text"));
        get(field).map(string).transpose()
    };
    let lists = |field| get(field).map(|lists| Vec::deserialize(lists).unwrap_or_default());
    // What is not even of the right type is left for the check, which says what it should be.
    Ok(Variant {
        size,
        clues: grid("clues")?.unwrap_or_default(),
        regions: match get("regions") {
            None => Regions::Boxes,
            Some(name) if name == "boxes" => Regions::Boxes,
            Some(name) if name == "none" => Regions::None,
            Some(list) => Regions::Custom(Vec::deserialize(list).unwrap_or_default()),
        },
        rules,
        entries: grid("entries")?,
        marks: lists("marks"),
        corners: lists("corners"),
        colours: lists("colours"),
        name: text("name")?,
        author: text("author")?,
        text: text("text")?,
        not_applied: get("notApplied")
            .map_or(Some(Vec::new()), |list| {
                list.as_array()?.iter().map(read_not_applied).collect()
            })
            .ok_or_else(|| wrong("notApplied", "variant-expected-not-applied"))?,
    })
}

pub(super) fn read_rule((index, rule): (usize, &Value)) -> Result<Rule, VariantError> {
    let (Some(object), Some(kind)) = (rule.as_object(), rule["type"].as_str()) else {
        return Err(VariantError::invalid(Message::new("variant-not-a-rule").with("index", index)));
    };
    let rule =
        Rule::from_json(kind, object).map_err(|flaw| VariantError::in_rule(index, kind, flaw))?;
    let rule = rule.ok_or_else(|| VariantError::unknown_rule(kind))?;
    let fields = rule.fields();
    let is_known = |key: &&String| *key == "type" || fields.iter().any(|(field, _)| field == key);
    if let Some(unknown) = object.keys().find(|key| !is_known(key)) {
        let place =
            Message::new("variant-unknown-rule-field").with("index", index).with("type", kind);
        return Err(VariantError::invalid(place.with("field", quoted(unknown))));
    }
    Ok(rule)
}

fn not_applied_name(what: NotApplied) -> &'static str {
    match what {
        NotApplied::Text => "text",
        NotApplied::Drawings => "drawings",
    }
}

fn read_not_applied(name: &Value) -> Option<NotApplied> {
    [NotApplied::Text, NotApplied::Drawings]
        .into_iter()
        .find(|&what| name == not_applied_name(what))
}

/// What is absent, empty or the default is left out.
pub(crate) fn write(puzzle: &Variant) -> Value {
    let list = |items: Vec<Value>| if items.is_empty() { Value::Null } else { items.into() };
    let values: [Value; FIELDS.len()] = [
        puzzle.size.into(),
        symbols::write(&puzzle.clues).into(),
        match &puzzle.regions {
            Regions::Boxes => Value::Null,
            Regions::None => "none".into(),
            Regions::Custom(regions) => regions.clone().into(),
        },
        list(puzzle.rules.iter().map(write_rule).collect()),
        puzzle.entries.as_deref().map(symbols::write).into(),
        puzzle.marks.clone().into(),
        puzzle.corners.clone().into(),
        puzzle.colours.clone().into(),
        puzzle.name.clone().into(),
        puzzle.author.clone().into(),
        puzzle.text.clone().into(),
        list(puzzle.not_applied.iter().map(|&what| not_applied_name(what).into()).collect()),
    ];
    object(FIELDS.into_iter().zip(values))
}

pub(super) fn write_rule(rule: &Rule) -> Value {
    let fields = rule.fields().into_iter().map(|(name, field)| (name, field.to_json()));
    object(fields.chain([("type", rule.kind().into())]))
}

/// An object of the members that are not null.
pub(super) fn object<'a>(members: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    members.into_iter().filter(|(_, value)| !value.is_null()).collect()
}
