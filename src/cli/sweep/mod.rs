//! `statwright sweep`: the values of one figure at which verdicts flip.

mod chart;
mod json;
mod text;

use std::path::PathBuf;

use super::arena::{Arena, ArenaArgs};
use super::{Finish, console};
use crate::combat::patch::Question;
use crate::combat::sweep::{BattleTurn, Contest, Dial, Fix, Grid, Stretch, Sweep};
use crate::diff::{Both, Explanation, Section};
use crate::formats::json::to_json;
use crate::output::write_report;
use crate::paths::Shown;
use crate::problem::{Problem, Result};
use crate::project::Registry;

const VERDICTS: [Question; 2] = [Question::Duel, Question::Cost];

/// Move one figure through a range, and find each value at which a fight flips
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright sweep versword.buildcost=200..400
  statwright sweep swordsman.weapon1.reloadtime=1.2..2.2 -o reload.html
  statwright sweep warrior.hp=2000..4000 --beat swordsman
  statwright sweep warrior --beat swordsman")]
pub(super) struct Args {
    /// The figure, as in --set, and its range. With --beat, a unit alone tries each of its figures
    #[arg(value_name = "UNIT.KEY=FROM..TO")]
    figure: String,
    /// The distance between values [default: 1 for hit points, damage and cost, else 0.001]
    #[arg(long, value_name = "N")]
    step: Option<String>,
    /// Find the least change that makes the unit beat this one, and what else that flips
    #[arg(long, value_name = "UNIT")]
    beat: Option<String>,
    /// Leave out the battles, which take most of the time
    #[arg(long)]
    no_battles: bool,
    /// Write a chart: a page, or only the picture if FILE ends in .svg
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    arena: ArenaArgs,
}

/// What a sweep through a range found.
struct RangeAnswer<'a> {
    /// The figure, as it was typed.
    path: &'a str,
    grid: Grid,
    current: Option<f64>,
    /// The indexes of the units that the figure changes.
    units: Vec<usize>,
    /// One more than there are thresholds, which lie between them.
    stretches: Vec<Stretch>,
    /// The flips at the start of each stretch but the first.
    thresholds: Vec<Section>,
    /// It is `None` where the battles were left out.
    battles: Option<Vec<BattleTurn>>,
}

/// What `--beat` found.
struct BeatAnswer<'a> {
    contest: Contest<'a>,
    /// Each fix, with every flip that it causes.
    fixes: Vec<(Fix, Section)>,
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let Some((path, range)) = args.figure.split_once('=') else {
        return run_for_unit(args, registry);
    };
    let path = path.trim();
    if path.ends_with(['+', '-', '*']) {
        let problem = Problem::new("a sweep takes the figure's own values, and no +=, -= or *=");
        return Err(problem.help("expected UNIT.KEY=FROM..TO").into());
    }
    let grid = Grid::parse(range)?;
    let arena = args.arena.load(registry)?;
    let dial = make_dial(&arena, path, grid, args.step.as_deref())?;
    let sweep = Sweep::run(&dial)?;
    let beat = match &args.beat {
        Some(other) => Some(beat_within(&arena, &sweep, path, other)?),
        None => None,
    };
    let stretches = sweep.stretches()?;
    let thresholds = sweep.thresholds.into_iter();
    let range = RangeAnswer {
        path,
        grid: dial.grid,
        current: dial.current(),
        units: dial.changed_units(),
        stretches,
        thresholds: thresholds
            .map(|found| section(&arena, found.explanation))
            .collect(),
        battles: if args.no_battles {
            None
        } else {
            Some(dial.battle_turns()?)
        },
    };
    if let Some(file) = &args.output {
        let chart = chart::render(&arena, &range, file)?;
        write_report(file, chart.as_bytes(), &arena.files_read())?;
        console::status(&format!("Wrote {}", file.shown()));
    }
    print(args, &arena, Some(&range), beat.as_ref())
}

/// `sweep UNIT --beat OTHER`.
fn run_for_unit(args: &Args, registry: &Registry) -> Result<Finish> {
    let Some(other) = &args.beat else {
        let problem = Problem::new(format!("`{}` has no range", args.figure));
        let help = "expected UNIT.KEY=FROM..TO, such as versword.buildcost=200..400, or a unit \
                    and --beat OTHER";
        return Err(problem.help(help).into());
    };
    if args.output.is_some() || args.step.is_some() {
        let problem = Problem::new("-o and --step need a figure and its range");
        return Err(problem.help("expected UNIT.KEY=FROM..TO").into());
    }
    let arena = args.arena.load(registry)?;
    let contest = contest(&arena, arena.find(&args.figure)?, other)?;
    let beat = with_flips(&arena, contest, contest.fixes())?;
    print(args, &arena, None, Some(&beat))
}

fn make_dial<'a>(arena: &'a Arena, path: &str, grid: Grid, step: Option<&str>) -> Result<Dial<'a>> {
    let first = arena.roster_with(format!("{path}={}", grid.value(0)))?;
    let last = arena.roster_with(format!("{path}={}", grid.value(grid.last())))?;
    let ends = Both {
        old: &*first,
        new: &*last,
    };
    let dial = match step {
        Some(step) => Dial::new(&arena.roster, grid.with_step(step)?, ends)?,
        None => Dial::new(&arena.roster, grid, ends)?.with_usual_step(),
    };
    // The game refuses the second value if the step is one that the figure cannot take.
    let second = arena.roster_with(format!("{path}={}", dial.grid.value(1)))?;
    dial.check(1, &second)?;
    Ok(dial)
}

fn contest<'a>(arena: &'a Arena, unit: usize, other: &str) -> Result<Contest<'a>> {
    let other = arena.find(other)?;
    if other == unit {
        let problem = Problem::new("a unit cannot beat itself, since a change would help both");
        return Err(problem.help("give --beat another unit").into());
    }
    Ok(Contest {
        roster: &arena.roster,
        pair: [unit, other],
    })
}

fn beat_within<'a>(
    arena: &'a Arena,
    sweep: &Sweep<'_>,
    path: &str,
    other: &str,
) -> Result<BeatAnswer<'a>> {
    let [unit] = sweep.dial.changed_units()[..] else {
        let problem = Problem::new(format!("`{path}` changes several units"));
        return Err(problem.help("--beat needs a figure of one unit").into());
    };
    let contest = contest(arena, unit, other)?;
    let mut fixes = Vec::new();
    for question in VERDICTS {
        if !contest.is_won(question) {
            fixes.extend(contest.fix_within(sweep, path, question)?);
        }
    }
    with_flips(arena, contest, fixes)
}

/// The game makes each change as `--set` would, since a weapon may belong to other units too.
fn with_flips<'a>(arena: &Arena, contest: Contest<'a>, fixes: Vec<Fix>) -> Result<BeatAnswer<'a>> {
    let mut answer = BeatAnswer {
        contest,
        fixes: Vec::new(),
    };
    for fix in fixes {
        let flips = contest.flips_to(&*arena.roster_with(fix.assignment())?);
        answer.fixes.push((fix, section(arena, flips)));
    }
    Ok(answer)
}

/// Flips in the form that `diff` writes them from.
fn section(arena: &Arena, explanation: Explanation) -> Section {
    Section {
        game: arena.game().to_owned(),
        old_rules: arena.roster.rule_set.clone(),
        new_rules: arena.roster.rule_set.clone(),
        explanation,
        tables: Vec::new(),
    }
}

fn print(
    args: &Args,
    arena: &Arena,
    range: Option<&RangeAnswer<'_>>,
    beat: Option<&BeatAnswer<'_>>,
) -> Result<Finish> {
    if args.arena.data.json {
        console::print(&to_json(&json::answer(
            arena,
            &args.arena.set,
            range,
            beat,
        ))?)?;
    } else {
        console::print(&text::answer(arena, range, beat))?;
    }
    Ok(Finish::Done)
}

impl RangeAnswer<'_> {
    /// The stretch that holds the figure's present value.
    fn steady(&self) -> Option<&Stretch> {
        let current = self.current?;
        self.stretches
            .iter()
            .find(|stretch| stretch.contains(current))
    }

    /// Each threshold's flips, with the stretch that it starts.
    fn steps(&self) -> impl Iterator<Item = (&Stretch, &Section)> {
        self.stretches[1..].iter().zip(&self.thresholds)
    }
}
