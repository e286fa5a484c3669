//! What every screen is made of: its state, its actions, its page, and the parts that several share.

mod context;
mod controls;
mod destination;
pub mod drawing;
mod job;
pub mod layout;
mod links;
mod page;
pub mod parts;
mod screen;
mod shared;

pub use context::{Cx, Navigation, Outbox, Question, Resume};
pub use controls::FieldText;
pub use destination::Destination;
pub use drawing::Drawing;
pub use job::{Job, Running, Step};
pub use layout::{Layout, Outline, Window};
pub use links::{Links, split_token};
pub use page::Ui;
pub use screen::{AnyScreen, Call, Changed, Hidden, Key, Screen, ScreenFlags};
pub use shared::{IN_BROWSER, Kept, Shared};
