//! The Tower of Hanoi app, whole: the core decides and the shells show.
//!
//! Each module uses only those declared before it, and no feature uses another.
#![forbid(unsafe_code)]

pub mod boundary;

pub mod text;

pub mod calculator;

mod scene;

mod storage;

mod player;

mod ui;

mod features;

mod app;

pub use app::App;
pub use ui::Job;

/// Writing lists of moves, and checking them.
pub mod lists {
    pub use crate::features::check::{
        BadMove, Checker, Fault, Instead, Line, ListError, Mark, Marking, Notation, Numbering,
        Problem, Remark, Report, Source, Task, Trouble, check, is_clutter, is_zip, summary,
        write_csv,
    };
    pub use crate::features::solve::{Format, ListWriter};
}

/// Reading an assessment's protocol, and describing it.
pub mod protocols {
    pub use crate::features::assessment::model::sheet::{MAX_BYTES, read};
    pub use crate::features::assessment::words::{protocol_notes, trial_table, unknown_titles};
}

/// What a shell needs beside the [`App`].
pub mod shell {
    pub use crate::features::play::GameView;
    pub use crate::player::{Game, Help, Origin};
    pub use crate::scene::glyphs::glyph_paths;
    pub use crate::scene::sound::bank as sound_bank;
    pub use crate::scene::theme::disk_color;
}

/// What the browser's shell needs beside that.
pub mod browser {
    pub use crate::scene::theme::{named_colors, palette};
    pub use crate::storage::fs::memory as files;
}

/// For tests, benchmarks and fuzzing only.
#[doc(hidden)]
pub mod testing {
    pub use crate::features::assessment::files::sitting_file;
    pub use crate::features::assessment::files::sittings::id_from;
    pub use crate::features::assessment::model::{Act, BuiltIn, Entry, Sitting, SittingHeader};
    pub use crate::features::backup::file::{Backup, Belongings};
    pub use crate::player::games::MOST_UNFINISHED;
    pub use crate::player::lesson::{GroupResult, Lesson};
    pub use crate::player::{GameAction, code, game_file, records_file};
    pub use crate::scene::sound::Sound;
    pub use crate::storage::{Damage, FileSystem, Format, Lines, RealFileSystem, Store};
}

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
