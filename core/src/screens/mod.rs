//! One module a screen: its state, its actions and its page. Screens know each other only as
//! the destinations in [`directory`].

mod context;
mod controls;
pub mod directory;
mod job;
mod links;
pub mod parts;
mod screen;
mod shared;
mod ui;

mod about;
pub mod assessment;
mod backup;
pub mod calculate;
mod classroom;
mod learn;
mod map_lesson;
mod more;
mod new_game;
pub mod play;
mod records;
mod review;
mod settings;
mod solve;

pub use context::{Cx, Navigation, Outbox, Question, Resume};
pub use controls::FieldText;
pub use directory::Destination;
pub use job::{Job, Running, Step};
pub use links::{Links, split_token};
pub use screen::{AnyScreen, Call, Changed, Hidden, Key, Screen, Stance};
pub use shared::Shared;
pub use ui::Ui;
