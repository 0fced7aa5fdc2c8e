//! `statwright counter`: what to build against a unit, or against an army.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Finish;
use super::arena::{Arena, ArenaArgs};
use super::battle::army::{self, percent};
use super::console::{self, BOLD, DIM};
use crate::combat::battle::{Answer, Army, CounterReason, Squad, army_size};
use crate::formats::json::to_json;
use crate::lookup::{self, Candidate};
use crate::problem::{Problem, Result};
use crate::project::Registry;

/// Find the best armies against a unit or an army, by fighting battles
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright counter troll
  statwright counter troll:6 arabow:4 --side ver --budget 3000")]
pub(super) struct Args {
    /// The enemy. For one unit and no budget, you get its counters from each faction
    #[arg(value_name = "UNIT[:COUNT]", required = true)]
    enemy: Vec<String>,
    /// Use only this faction's units, by code or by name
    #[arg(long, value_name = "SIDE")]
    side: Option<String>,
    /// The most that an army may cost [default: what the enemy costs]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    budget: Option<f64>,
    #[command(flatten)]
    arena: ArenaArgs,
}

/// An answer, with the enemy that it fought.
struct Listed {
    answer: Answer,
    enemy: Army,
    /// Only the counters of one unit have a reason.
    reason: Option<CounterReason>,
}

#[derive(Serialize)]
struct Json<'a> {
    game: &'a str,
    rules: Option<&'a str>,
    is_estimate: bool,
    /// The counters of one unit have none, since each is fought at equal cost.
    budget: Option<f64>,
    answers: Vec<AnswerJson<'a>>,
    /// The factions with no answer that wins.
    no_answer: Vec<&'a str>,
}

#[derive(Serialize)]
struct AnswerJson<'a> {
    army: Vec<SquadJson<'a>>,
    against: Vec<SquadJson<'a>>,
    sides: &'a [String],
    cost: f64,
    win: f64,
    margin: f64,
    trials: u32,
    survivors: f64,
    seconds: f64,
    reason: Option<CounterReason>,
    if_target_stands: bool,
    partial: bool,
}

#[derive(Serialize)]
struct SquadJson<'a> {
    unit: &'a str,
    count: u32,
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let arena = args.arena.load(registry)?;
    let battles = arena.roster.battles();
    let enemy = army::parse(&arena, &args.enemy)?;
    let factions = match &args.side {
        Some(typed) => vec![find_faction(&arena, typed)?],
        None => battles.factions(),
    };

    let target = enemy[0].unit;
    let text = if army_size(&enemy) == 1 && args.budget.is_none() && battles.takes_part(target) {
        let listed = counters(&arena, target, &factions);
        if args.arena.data.json {
            json(&arena, &listed, None, &factions)?
        } else {
            counters_text(&arena, target, &listed, &factions)
        }
    } else {
        let budget = budget(&arena, &enemy, args.budget)?;
        let mut listed = Vec::new();
        for answer in battles.best_armies(&enemy, &factions, budget) {
            listed.push(Listed {
                answer,
                enemy: enemy.clone(),
                reason: None,
            });
        }
        if args.arena.data.json {
            json(&arena, &listed, Some(budget), &[])?
        } else {
            armies_text(&arena, &enemy, budget, &listed)
        }
    };
    console::print(&text)?;
    Ok(Finish::Done)
}

fn find_faction<'a>(arena: &'a Arena, typed: &str) -> Result<&'a str, Problem> {
    let mut names = Vec::new();
    for code in arena.roster.battles().factions() {
        names.push((
            code,
            [
                arena.roster.rules.faction(code).name,
                arena.faction_name(code),
            ],
        ));
    }
    let candidates = names.iter().map(|(code, names)| Candidate {
        id: code,
        names: names.iter().map(String::as_str).collect(),
        value: *code,
    });
    lookup::find("playable faction", typed, candidates)
}

fn budget(arena: &Arena, enemy: &Army, given: Option<f64>) -> Result<f64, Problem> {
    if let Some(budget) = given {
        if !(budget.is_finite() && budget > 0.0) {
            return Err(Problem::new(format!(
                "--budget is {budget}; expected a number above 0"
            )));
        }
        return Ok(budget);
    }
    for squad in enemy {
        let unit = &arena.roster.units[squad.unit];
        if unit.has_placeholder_cost {
            let message = format!(
                "no player pays the cost of `{}`, so it sets no budget",
                unit.id
            );
            return Err(Problem::new(message).help("say what you can spend, as in --budget 10000"));
        }
    }
    Ok(arena.roster.battles().army_cost(enemy))
}

/// The counters that the unit's page lists, each fought again with more trials.
fn counters(arena: &Arena, target: usize, factions: &[&str]) -> Vec<Listed> {
    let battles = arena.roster.battles();
    let mut by_unit = BTreeMap::new();
    for counter in battles.counters(target) {
        if !factions.contains(&counter.faction.as_str()) {
            continue;
        }
        let listed = by_unit.entry(counter.unit).or_insert_with(|| {
            let [army, enemy] = battles.equal_armies(counter.unit, target);
            let mut answer = battles.answer(army, &enemy, &[]);
            answer.if_target_stands = counter.if_target_stands;
            Listed {
                answer,
                enemy,
                reason: Some(counter.reason),
            }
        });
        listed.answer.factions.push(counter.faction.clone());
    }
    let mut listed: Vec<Listed> = by_unit.into_values().collect();
    listed.sort_by(|first, second| first.answer.compare(&second.answer));
    listed
}

fn json(arena: &Arena, listed: &[Listed], budget: Option<f64>, asked: &[&str]) -> Result<String> {
    let mut no_answer = asked.to_vec();
    let mut answers = Vec::new();
    for Listed {
        answer,
        enemy,
        reason,
    } in listed
    {
        no_answer.retain(|&code| !answer.factions.iter().any(|own| own == code));
        let estimate = &answer.estimate;
        answers.push(AnswerJson {
            army: army_json(arena, &answer.army),
            against: army_json(arena, enemy),
            sides: &answer.factions,
            cost: estimate.armies[0].cost,
            win: estimate.win,
            margin: estimate.margin,
            trials: estimate.trials,
            survivors: estimate.armies[0].survivors,
            seconds: estimate.seconds,
            reason: *reason,
            if_target_stands: answer.if_target_stands,
            partial: !estimate.left_out.is_empty(),
        });
    }
    to_json(&Json {
        game: arena.game(),
        rules: arena.roster.rule_set.as_deref(),
        is_estimate: true,
        budget,
        answers,
        no_answer,
    })
}

fn army_json<'a>(arena: &'a Arena, army: &[Squad]) -> Vec<SquadJson<'a>> {
    let mut squads = Vec::new();
    for squad in army {
        squads.push(SquadJson {
            unit: &arena.roster.units[squad.unit].id,
            count: squad.count,
        });
    }
    squads
}

fn counters_text(arena: &Arena, target: usize, listed: &[Listed], factions: &[&str]) -> String {
    let name = army::unit_name(arena, target);
    let title = arena.text("counter-title", &[("unit", name.into())]);
    // Factions that share their counters share a paragraph.
    let mut paragraphs: Vec<(Vec<String>, String)> = Vec::new();
    for &faction in factions {
        let lines = faction_lines(arena, target, faction, listed);
        let name = arena.faction_name(faction);
        match paragraphs.iter_mut().find(|(_, known)| *known == lines) {
            Some((names, _)) => names.push(name),
            None => paragraphs.push((vec![name], lines)),
        }
    }
    let mut text = console::styled(BOLD, &title) + "\n";
    for (names, lines) in paragraphs {
        text += &format!("\n{}\n{lines}", console::styled(BOLD, &names.join(", ")));
    }
    text + &footer(arena, listed)
}

/// One faction's counters, in the order of the unit's page.
fn faction_lines(arena: &Arena, target: usize, faction: &str, listed: &[Listed]) -> String {
    let mut lines = String::new();
    for counter in arena.roster.battles().counters(target) {
        let fought = listed
            .iter()
            .find(|each| each.answer.army[0].unit == counter.unit);
        let Some(Listed { answer, .. }) = fought.filter(|_| counter.faction == faction) else {
            continue;
        };
        let reason = format!(
            "battle-reason-{}",
            counter.reason.as_str().replace('_', "-")
        );
        let arguments = [
            ("unit", army::unit_name(arena, counter.unit).into()),
            ("reason", arena.text(&reason, &[]).into()),
            ("own", f64::from(counter.count).into()),
            ("against", f64::from(counter.against).into()),
            ("share", percent(answer.estimate.win).into()),
            ("kept", percent(answer.lead.max(0.0)).into()),
        ];
        lines += &format!(
            "  {}{}\n",
            arena.text("counter-line", &arguments),
            marks(answer)
        );
    }
    if lines.is_empty() {
        lines = format!("  {}\n", arena.text("counter-no-answer", &[]));
    }
    lines
}

fn armies_text(arena: &Arena, enemy: &Army, budget: f64, listed: &[Listed]) -> String {
    let key = match listed.first() {
        None => "counter-nothing",
        Some(best) if best.answer.estimate.win > 0.5 => "counter-armies",
        Some(_) => "counter-none-wins",
    };
    let arguments = [
        ("enemy", army::name(arena, enemy).into()),
        ("budget", arena.language.rounded(budget, 0).into()),
    ];
    let title = console::styled(BOLD, &arena.text(key, &arguments));
    if listed.is_empty() {
        return title + "\n";
    }
    let headings = ["army", "faction", "cost", "wins", "survivors"];
    let headings = headings.map(|word| arena.text(&format!("battle-heading-{word}"), &[]));
    let mut rows = vec![headings.to_vec()];
    for Listed { answer, .. } in listed {
        let result = &answer.estimate.armies[0];
        let survivors = [
            (
                "survivors",
                arena.language.rounded(result.survivors, 1).into(),
            ),
            ("all", f64::from(army_size(&answer.army)).into()),
        ];
        let faction = match &answer.factions[..] {
            [only] => arena.faction_name(only),
            several => arena.text("counter-factions", &[("count", several.len().into())]),
        };
        rows.push(vec![
            army::name(arena, &answer.army) + &marks(answer),
            faction,
            arena.language.rounded(result.cost, 0),
            percent(answer.estimate.win),
            arena.text("battle-survivors", &survivors),
        ]);
    }
    format!(
        "{title}\n\n{}{}",
        console::columns(&rows),
        footer(arena, listed)
    )
}

fn marks(answer: &Answer) -> String {
    let mut marks = String::new();
    if !answer.estimate.left_out.is_empty() {
        marks += " *";
    }
    if answer.if_target_stands {
        marks += " ¶";
    }
    marks
}

/// What the marks mean, and how to see the best answer's battle.
fn footer(arena: &Arena, listed: &[Listed]) -> String {
    let mut lines = Vec::new();
    if listed
        .iter()
        .any(|each| !each.answer.estimate.left_out.is_empty())
    {
        lines.push(arena.text("counter-partial", &[]));
    }
    if listed.iter().any(|each| each.answer.if_target_stands) {
        lines.push(arena.text("counter-if-target-stands", &[]));
    }
    if let Some(best) = listed.first() {
        let own = army::typed(arena, &best.answer.army);
        let command = format!(
            "statwright battle {own} vs {}",
            army::typed(arena, &best.enemy)
        );
        let margins = listed.iter().map(|each| each.answer.estimate.margin);
        let margin = (margins.fold(0.0, f64::max) * 100.0).ceil();
        let arguments = [("command", command.into()), ("margin", margin.into())];
        lines.push(arena.text("counter-estimate", &arguments));
    }
    let mut text = String::from("\n");
    for line in lines {
        text += &(console::styled(DIM, &line) + "\n");
    }
    text
}
