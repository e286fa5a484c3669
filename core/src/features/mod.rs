//! A folder for each feature, with its model, its files and its screens. One reaches another only
//! as a [`crate::ui::Destination`].

pub mod assessment;
pub mod backup;
pub mod calculate;
pub mod check;
pub mod classroom;
pub mod learn;
pub mod play;
pub mod players;
pub mod puzzles;
pub mod race;
pub mod review;
pub mod settings;
pub mod solve;
