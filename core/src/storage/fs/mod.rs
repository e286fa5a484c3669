//! The calls on files that the core makes: the system's own, or in a browser, the same in memory.

#[cfg(not(target_family = "wasm"))]
mod disk;
pub mod memory;
#[cfg(test)]
mod tests;

#[cfg(not(target_family = "wasm"))]
pub use disk::*;
#[cfg(target_family = "wasm")]
pub use memory::*;
