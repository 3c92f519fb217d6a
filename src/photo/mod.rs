//! Photos.
mod classify;
mod error;
mod image;
mod mesh;
mod patch;
mod picture;
mod plane;
mod point;
mod quad;
mod statistics;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
pub use error::PhotoError;
pub use image::Image;
