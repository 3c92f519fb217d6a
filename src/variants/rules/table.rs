//! Makes [`Rule`](super::Rule) from the table of rules, so that a new rule is one line there.

/// Each line is a rule's `type` in JSON, its struct, and that struct's fields.
macro_rules! rules {
    ($($kind:literal => $name:ident { $($field:ident),* },)+) => {
        /// One rule of a puzzle.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Rule {$(
            #[doc = concat!("`", $kind, "`")]
            $name($name),
        )+}

        impl Rule {
            /// Its `type` in JSON, such as `"little-killer"`.
            pub fn kind(&self) -> &'static str {
                match self {
                    $(Self::$name(_) => $kind,)+
                }
            }

            pub(crate) fn constraint(&self) -> &dyn Constraint {
                match self {
                    $(Self::$name(rule) => rule,)+
                }
            }

            /// Its fields, by name.
            pub(crate) fn fields(&self) -> Vec<(&'static str, &dyn field::Field)> {
                match self {
                    $(Self::$name($name { $($field),* }) => vec![$((stringify!($field), $field)),*],)+
                }
            }

            /// The rule of this `type`, if there is one, with the fields that `object` has.
            pub(crate) fn from_json(
                kind: &str,
                object: &serde_json::Map<String, serde_json::Value>,
            ) -> Result<Option<Self>, super::error::Flaw> {
                Ok(Some(match kind {
                    $($kind => Self::$name($name {
                        $($field: field::read(object, stringify!($field))?),*
                    }),)+
                    _ => return Ok(None),
                }))
            }

            /// The cells that it lists. A rule of the whole grid lists none.
            pub fn cells(&self) -> impl Iterator<Item = usize> {
                self.fields().into_iter().flat_map(|(_, field)| field.cells()).copied()
            }
        }
    };
}

pub(super) use rules;
