//! Everything that crosses between the core and a shell: plain data, no behaviour.
//!
//! Lengths are density-independent pixels, colours are `0xAARRGGBB`, and times are milliseconds
//! on the system's uptime clock. An `action` or a `figure` is a token that a shell hands back unread.
//! Type names stay clear of those in SwiftUI and Compose.

mod block;
mod drawing;
mod effect;
mod event;
mod page;
mod view;

pub use block::*;
pub use drawing::*;
pub use effect::*;
pub use event::*;
pub use page::*;
pub use view::*;
