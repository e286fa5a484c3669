//! Pieces that several screens share.

pub mod code_card;
pub mod discovery;
pub mod export;
pub mod feedback;
pub mod letterhead;
mod metronome;
pub mod pager;
pub mod picture;
mod playback;
pub mod portraits;
mod position_map;
pub mod printing;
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
