//! Every check, in one binary so that there is only one to link.

mod agree;
mod inputs;

mod any_shape;
mod awkward_cases;
mod bodies;
mod contacts;
mod crowds;
mod judges;
mod memory;
mod mover_cases;
mod mover_laws;
mod movers;
mod not_a_number;
mod plain_part_one;
mod plain_part_three;
mod plain_part_two;
mod round;
mod segments;
mod steps;
mod sweeps;
mod tiles;
mod tree;
mod work;
