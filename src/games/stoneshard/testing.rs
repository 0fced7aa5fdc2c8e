//! What this game's unit tests share.

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};

use super::{Data, ingest};
use crate::game::{Ingest, Overrides};
use crate::input::sample;
use crate::input::settings::Settings;
use crate::problem::Log;

pub(super) static SAMPLE: LazyLock<Data> = LazyLock::new(|| {
    let mut log = Log::default();
    let inputs = [sample::input(&mut log)];
    ingest::read(
        &Ingest {
            inputs: &inputs,
            settings: &Settings::default(),
            rules: None,
            rules_have_other_use: false,
            overrides: &Overrides::default(),
        },
        &mut log,
    )
    .unwrap()
});

pub(super) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
