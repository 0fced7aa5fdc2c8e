//! `statwright battle`: two armies on a field.

pub(super) mod army;
mod text;

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::arena::{Arena, ArenaArgs};
use super::{Finish, console};
use crate::combat::battle::{Army, Battles, Estimate, Options};
use crate::combat::pages::Replay;
use crate::formats::json::to_json;
use crate::output::write_report;
use crate::paths::Shown;
use crate::problem::{Problem, Result, gather};
use crate::project::Registry;

/// The words that may stand between the two armies.
const SEPARATORS: [&str; 3] = ["vs", "vs.", "versus"];

/// Estimate who wins when two armies meet, with range, speed, water, splash and spells
#[derive(Debug, clap::Args)]
#[command(
    override_usage = "statwright battle [OPTIONS] <UNIT[:COUNT]>... vs <UNIT[:COUNT]>...",
    after_help = "\
Examples:
  statwright battle swordsman:10 vs troll:6
  statwright battle swordsman:8 \"mage archer:3\" vs troll:14 --distance 800
  statwright battle swordsman:10 vs troll:8 --set zontroll.hp=4000 --replay fight.html"
)]
pub(super) struct Args {
    /// The units of the first army, then `vs`, then those of the second; up to 500 a side
    #[arg(value_name = "UNIT[:COUNT]", required = true)]
    armies: Vec<String>,
    /// How far apart the front ranks start, in the game's own measure [default: the longest range]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    distance: Option<f64>,
    /// Turn off variation, healing and random targets
    #[arg(long)]
    steady: bool,
    /// Let a unit that is both faster and longer-ranged than its target keep its distance
    #[arg(long)]
    kite: bool,
    /// How many times to fight it [default: 400 for small armies, down to 10 for the largest]
    #[arg(long, value_name = "N")]
    trials: Option<u64>,
    /// The seed of the dice; the same seed gives the same answer
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// Also write a page that plays the fight; it needs no other file
    #[arg(long, value_name = "FILE.html")]
    replay: Option<PathBuf>,
    #[command(flatten)]
    arena: ArenaArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    game: &'a str,
    rules: Option<&'a str>,
    is_estimate: bool,
    steady: bool,
    kite: bool,
    seed: u32,
    #[serde(flatten)]
    estimate: &'a Estimate,
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let words = split_armies(&args.armies)?;
    let arena = args.arena.load(registry)?;
    let armies = gather(words.map(|words| army::parse(&arena, words)))?;
    let armies: [Army; 2] = armies.try_into().expect("there are two lists of words");
    let battles = arena.roster.battles();
    let options = args.options(battles, &armies)?;

    if let Some(path) = &args.replay {
        write_replay(&arena, &armies, &options, path)?;
    }
    let estimate = battles.estimate(&armies, &options);
    console::print(&if args.arena.data.json {
        to_json(&Json {
            game: arena.game(),
            rules: arena.roster.rule_set.as_deref(),
            is_estimate: true,
            steady: options.steady,
            kite: options.kite,
            seed: options.seed,
            estimate: &estimate,
        })?
    } else {
        text::answer(&arena, &armies, &options, &estimate)
    })?;
    Ok(Finish::Done)
}

fn write_replay(arena: &Arena, armies: &[Army; 2], options: &Options, path: &Path) -> Result<()> {
    let replay = Replay {
        roster: &arena.roster,
        armies,
        options,
        name: &|unit| arena.distinct_name(&arena.roster.units[unit]),
        templates: &arena.templates(),
        language: &arena.language,
    };
    write_report(path, replay.render()?.as_bytes(), &arena.files_read())?;
    console::status(&format!("Wrote {}", path.shown()));
    Ok(())
}

/// The words before `vs`, and those after it.
fn split_armies(words: &[String]) -> Result<[&[String]; 2], Problem> {
    let parts = words.split(|word| SEPARATORS.contains(&word.to_lowercase().as_str()));
    match parts.collect::<Vec<_>>()[..] {
        [first, second] if !first.is_empty() && !second.is_empty() => Ok([first, second]),
        _ => Err(Problem::new("expected two armies, with `vs` between them")
            .help("as in: statwright battle swordsman:10 vs troll:6")),
    }
}

impl Args {
    fn options(&self, battles: Battles<'_>, armies: &[Army; 2]) -> Result<Options, Problem> {
        let max_distance = battles.max_distance();
        if let Some(distance) = self.distance
            && !(0.0..=max_distance).contains(&distance)
        {
            let message = format!("--distance is {distance}; expected 0 to {max_distance}");
            return Err(Problem::new(message));
        }
        let max_trials = Battles::max_trials(armies);
        if let Some(trials) = self.trials
            && !(1..=u64::from(max_trials)).contains(&trials)
        {
            return Err(Problem::new(format!(
                "--trials is {trials}; expected 1 to {max_trials} for armies of this size"
            )));
        }
        Ok(Options {
            distance: self.distance,
            steady: self.steady,
            kite: self.kite,
            trials: self.trials.map(|trials| trials as u32),
            seed: self.seed,
        })
    }
}
