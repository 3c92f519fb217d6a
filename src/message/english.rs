//! Wording a message in English, by the rules at the top of the catalogue.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Message, Value};

pub(super) const CATALOGUE: &str = include_str!("../../locales/en.ftl");

/// Fluent's numbers are floats, which would round a larger one.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let resource = FluentResource::try_new(CATALOGUE.into())
        .unwrap_or_else(|(_, errors)| panic!("the catalogue is malformed: {errors:?}"));
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("the catalogue has each key once");
    bundle
});

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&word(self))
    }
}

impl Message {
    /// Its wording with a capital first letter, for a sentence that may start with a value.
    pub(crate) fn to_sentence(&self) -> String {
        let wording = word(self);
        let mut rest = wording.chars();
        let initial = rest.next().into_iter().flat_map(char::to_uppercase);
        initial.collect::<String>() + rest.as_str()
    }
}

fn word(message: &Message) -> String {
    let arguments = message.values.iter().map(|(name, value)| (*name, argument(value)));
    format(message.key, &arguments.collect())
}

fn argument(value: &Value) -> FluentValue<'_> {
    match value {
        Value::Number(number @ ..=LARGEST_EXACT) => number.into(),
        Value::Number(number) => number.to_string().into(),
        Value::Text(text) => text.into(),
        Value::Message(message) => word(message).into(),
        Value::List { joint, items } => match items.split_last() {
            None => "".into(),
            Some((last, rest)) => {
                let rest = rest.iter().map(argument).reduce(|a, b| join("list-comma", a, b));
                rest.map_or_else(|| argument(last), |rest| join(joint, rest, argument(last)))
            }
        },
    }
}

fn join<'a>(key: &str, rest: FluentValue<'a>, last: FluentValue<'a>) -> FluentValue<'a> {
    format(key, &FluentArgs::from_iter([("rest", rest), ("last", last)])).into()
}

/// The catalogue is compiled in, so a key or a value that is missing is a bug, and panics.
fn format(key: &str, arguments: &FluentArgs) -> String {
    let pattern = BUNDLE.get_message(key).and_then(|message| message.value());
    let pattern = pattern.unwrap_or_else(|| panic!("the catalogue lacks {key}"));
    let mut errors = Vec::new();
    let wording = BUNDLE.format_pattern(pattern, Some(arguments), &mut errors);
    assert!(errors.is_empty(), "{key} can't be worded: {errors:?}");
    wording.into_owned()
}
