//! Every check, in one binary so that there is only one to link.

mod agree;
mod inputs;

mod awkward_cases;
mod contacts;
mod judges;
mod memory;
mod movers;
mod not_a_number;
mod pairs;
mod segments;
mod steps;
mod sweeps;
