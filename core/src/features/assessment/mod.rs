//! Assessing planning: protocols, sittings, and their results.

pub mod files;
pub mod model;
mod screens;
pub mod words;

pub use screens::{Assessment, SittingScreen};
