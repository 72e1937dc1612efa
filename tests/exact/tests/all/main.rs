//! Every check, in one binary so that there is only one to link.

mod agree;
mod inputs;
mod play;

mod any_shape;
mod awkward_cases;
mod bodies;
mod body_cases;
mod contacts;
mod copies;
mod crowds;
mod judges;
mod large_inputs;
mod masks;
mod memory;
mod mover_cases;
mod mover_details;
mod mover_laws;
mod movers;
mod moving_laws;
mod not_a_number;
mod one_way;
mod pieces;
mod plain_part_one;
mod plain_part_three;
mod plain_part_two;
mod push_out;
mod round;
mod round_cases;
mod segments;
mod steps;
mod sweeps;
mod tiles;
mod tree;
mod work;
mod world;
