//! What is stored in the confidential folder, and what is exported from it.

pub mod export;
pub mod notes;
pub mod protocols;
pub mod sitting_file;
pub mod sittings;
pub mod unsaved;
