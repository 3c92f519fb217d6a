//! Why a picture could not be read.

use std::fmt;

use crate::ErrorKind;
use crate::message::messages;

messages! {
    /// Why a picture could not be read.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum PhotoError {
        /// No grid is in sight.
        NoGrid = "photo-no-grid",
        /// A grid of 9 by 9 is, but it is empty, or holds something else.
        NoDigits = "photo-no-digits",
        /// The Sudoku is not 9 by 9.
        OtherSize {
            /// Its cells a side.
            size: usize,
        } = "photo-other-size",
        /// The image has too many pixels.
        TooLarge {
            /// The most that it may have, in millions.
            limit: usize,
        } = "photo-too-large",
        /// The image does not have four bytes for each pixel.
        DataLength {
            /// Its width.
            width: usize,
            /// Its height.
            height: usize,
            /// The bytes that it should have.
            needed: usize,
            /// Those that it has.
            length: usize,
        } = "photo-data-length",
        /// The corners that were given cross, or lie far outside the image.
        Corners = "photo-corners",
    }
}

impl PhotoError {
    /// The stable name that JavaScript sees as `error.code`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoGrid | Self::NoDigits | Self::OtherSize { .. } => "no-grid",
            Self::TooLarge { .. } => ErrorKind::LimitExceeded.code(),
            Self::DataLength { .. } | Self::Corners => ErrorKind::InvalidArgument.code(),
        }
    }
}

impl fmt::Display for PhotoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for PhotoError {}
