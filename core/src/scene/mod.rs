//! Geometry and sound: everything that is drawn or heard, as plain data with no words of its own.

pub mod board;
mod canvas;
pub mod chart;
pub mod disk;
pub mod draw;
pub mod legend;
pub mod map;
pub mod scenery;
pub mod sound;
pub mod theme;

pub use canvas::Canvas;
