//! Whole-product scenarios, in one binary so that they link once.

mod arbitrary;
mod assessment;
mod assessment_files;
mod assessment_results;
mod assessment_steps;
mod backup;
mod calculate;
mod classroom;
mod hints;
mod journey;
mod layers;
mod learn;
mod limits;
mod list_writing;
mod new_game;
mod phone;
mod play;
mod power_cut;
mod records;
mod recursion;
mod review;
mod saving;
mod settings;
mod solve;
mod solve_lists;
