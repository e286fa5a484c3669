//! Pieces that several screens share.

pub mod export;
pub mod feedback;
mod metronome;
pub mod pager;
pub mod picture;
mod playback;
mod position_map;
pub mod puzzle_setup;
pub mod puzzles;
mod size;
pub mod spoken_board;
mod typed_number;

pub use export::{Export, ExportAction};
pub use metronome::Metronome;
pub use playback::{Playback, PlaybackAction};
pub use position_map::position_map;
pub use size::{Resize, size_stepper};
pub use typed_number::typed_number;
