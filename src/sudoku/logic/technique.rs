//! What a step is called.

use std::sync::LazyLock;

use crate::message::Message;

macro_rules! techniques {
    ($($variant:ident = $id:literal,)+) => {
        /// A way to find a step, or a kind of mistake that a hint mends.
        ///
        /// ```
        /// use ninequeens::sudoku::logic::Technique;
        ///
        /// assert_eq!(Technique::NakedPair.id(), "naked-pair");
        /// assert_eq!(Technique::NakedPair.name(), "Naked pair");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Technique {$(
            #[doc = concat!("`", $id, "`")]
            #[cfg_attr(feature = "serde", serde(rename = $id))]
            $variant,
        )+}

        impl Technique {
            /// Every technique, roughly from the easiest, and then the mistakes.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its stable name, which is the same in every language.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)+
                }
            }

            pub(crate) fn message(self) -> Message {
                Message::new(match self {
                    $(Self::$variant => concat!("technique-", $id),)+
                })
            }
        }
    };
}

techniques! {
    LastValue = "last-value",
    HiddenSingle = "hidden-single",
    DirectPointing = "direct-pointing",
    DirectHiddenPair = "direct-hidden-pair",
    NakedSingle = "naked-single",
    DirectHiddenTriple = "direct-hidden-triple",
    Pointing = "pointing",
    Claiming = "claiming",
    NakedPair = "naked-pair",
    XWing = "x-wing",
    HiddenPair = "hidden-pair",
    NakedTriple = "naked-triple",
    Swordfish = "swordfish",
    HiddenTriple = "hidden-triple",
    Skyscraper = "skyscraper",
    TwoStringKite = "two-string-kite",
    TurbotFish = "turbot-fish",
    XyWing = "xy-wing",
    GroupedSkyscraper = "grouped-skyscraper",
    GroupedTwoStringKite = "grouped-two-string-kite",
    EmptyRectangle = "empty-rectangle",
    XyzWing = "xyz-wing",
    UniqueRectangle1 = "unique-rectangle-1",
    UniqueRectangle2 = "unique-rectangle-2",
    UniqueRectangle3 = "unique-rectangle-3",
    UniqueRectangle4 = "unique-rectangle-4",
    UniqueLoop1 = "unique-loop-1",
    UniqueLoop2 = "unique-loop-2",
    UniqueLoop3 = "unique-loop-3",
    UniqueLoop4 = "unique-loop-4",
    NakedQuad = "naked-quad",
    Jellyfish = "jellyfish",
    HiddenQuad = "hidden-quad",
    ThreeStrongLinks = "three-strong-links",
    WxyzWing = "wxyz-wing",
    BivalueUniversalGrave1 = "bivalue-universal-grave-1",
    ThreeGroupedStrongLinks = "three-grouped-strong-links",
    BivalueUniversalGrave2 = "bivalue-universal-grave-2",
    BivalueUniversalGrave3 = "bivalue-universal-grave-3",
    BivalueUniversalGrave4 = "bivalue-universal-grave-4",
    VwxyzWing = "vwxyz-wing",
    AlignedPairExclusion = "aligned-pair-exclusion",
    UvwxyzWing = "uvwxyz-wing",
    XCycle = "x-cycle",
    XyCycle = "xy-cycle",
    XChain = "x-chain",
    XyChain = "xy-chain",
    AlternatingCycle = "alternating-cycle",
    AlternatingChain = "alternating-chain",
    Nishio = "nishio",
    CellForcingChain = "cell-forcing-chain",
    RegionForcingChain = "region-forcing-chain",
    DynamicContradictionChain = "dynamic-contradiction-chain",
    DynamicCellForcingChain = "dynamic-cell-forcing-chain",
    DynamicRegionForcingChain = "dynamic-region-forcing-chain",
    DynamicDoubleChain = "dynamic-double-chain",
    TrialAndError = "trial-and-error",
    WrongEntry = "wrong-entry",
    MissingMark = "missing-mark",
}

impl Technique {
    /// Its name in English, fit to show.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            Technique::ALL.iter().map(|technique| technique.message().to_string()).collect()
        });
        &NAMES[self as usize]
    }
}
