//! Runs the real binary on small folders. One test binary, because each one links polars.
//!
//! Tests named `real_*` need other people's files in `../shared`, so they are ignored by default.

#![expect(
    clippy::disallowed_methods,
    reason = "only the product must write paths one way"
)]

mod architecture;
mod battle;
mod combat_pages;
mod diff;
mod dnd_hp;
mod dnd_inputs;
mod earlier_release;
mod edit;
mod exports;
mod hpi;
mod hpi_writer;
mod inputs;
mod kingdoms_extras;
mod kingdoms_faults;
mod kingdoms_keys;
mod kingdoms_layers;
mod kingdoms_method;
mod kingdoms_pages;
mod layers;
mod left_out;
mod manual;
mod matchups;
mod nothing_lost;
mod packs;
mod plan;
mod project;
mod publishing;
mod repository;
mod set;
mod site;
mod stoneshard_faults;
mod stoneshard_inputs;
mod stoneshard_output;
mod support;
mod survive;
mod sweep;
mod tdf;
mod versus;
mod walkthrough;
mod workbooks;
mod workflows;
