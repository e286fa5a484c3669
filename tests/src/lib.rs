//! Drives the app as a shell would, and reads it as a user would: by what it shows.

mod board;
mod controls;
mod device;
mod disk;
mod games;
mod monkey;
mod puzzles;
pub mod reading;

pub use board::FIGURE_SIZE;
pub use device::Device;
pub use disk::{Files, TestDisk};
pub use games::{THREE_DISKS, tower_moves};
pub use monkey::{Monkey, TYPED};
