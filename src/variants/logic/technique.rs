//! What a step is called. Those that a classic has too keep their names and their ids.

use crate::message::Message;
use crate::sudoku::logic::Technique as Classic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Technique {
    Classic(Classic),
    CageCombinations,
    ThermoBounds,
    ArrowBounds,
    SumBounds,
    RuleLimits,
    RuleOptions,
    RulePointing,
    InniesAndOuties,
    LockedCandidates,
    Contradiction,
}

impl Technique {
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Classic(technique) => technique.id(),
            Self::CageCombinations => "cage-combinations",
            Self::ThermoBounds => "thermo-bounds",
            Self::ArrowBounds => "arrow-bounds",
            Self::SumBounds => "sum-bounds",
            Self::RuleLimits => "rule-limits",
            Self::RuleOptions => "rule-options",
            Self::RulePointing => "rule-pointing",
            Self::InniesAndOuties => "innies-and-outies",
            Self::LockedCandidates => "locked-candidates",
            Self::Contradiction => "contradiction",
        }
    }

    pub(crate) fn message(self) -> Message {
        match self {
            Self::Classic(technique) => technique.message(),
            _ => Message::new("variant-technique").with("id", self.id()),
        }
    }
}
