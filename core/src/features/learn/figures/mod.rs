//! The lessons' own figures.

pub mod anagram;
pub mod doubling;
pub mod round;
