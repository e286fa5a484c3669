//! Geometry and sound: everything that is drawn or heard, as plain data.

pub mod art;
pub mod avatar;
pub mod board;
mod canvas;
pub mod chart;
pub mod disk;
pub mod draw;
pub mod glyphs;
pub mod land;
pub mod legend;
pub mod lettering;
pub mod map;
pub mod miniature;
pub mod motion;
pub mod paper;
pub mod path;
pub mod qr;
pub mod scenery;
pub mod sound;
pub mod stars;
pub mod theme;

pub use canvas::Canvas;
