//! `statwright balance`: what is too strong, too weak or broken.

use serde::Serialize;
use serde_json::{Value, json};

use super::Finish;
use super::arena::{Arena, ArenaArgs};
use super::battle::army::{self, percent};
use super::console::{self, BOLD, DIM};
use crate::combat::battle::balance::{Balance, Finding, Fought, Naming, Rating, Standing};
use crate::combat::battle::{Battles, MAX_TABLED_UNITS};
use crate::formats::json::to_json;
use crate::problem::{Problem, Result};
use crate::project::Registry;
use crate::render::Language;

/// How many findings of each kind are printed without `--all`.
const MAX_SHOWN: usize = 8;
/// With more factions, a table of each against each is too wide for a terminal.
const MAX_FACTION_COLUMNS: usize = 7;

/// Find the units that are too strong, too weak or broken, by fighting every pair at equal cost
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright balance
  statwright balance --data \"C:/Games/Kingdoms\" --data my-mod --rules crusades
  statwright balance --set zontroll.cost=450 --all")]
pub(super) struct Args {
    /// Print every finding and every unit, not only the first few of each kind
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    arena: ArenaArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    game: &'a str,
    rules: Option<&'a str>,
    is_estimate: bool,
    findings: Vec<Value>,
    units: Vec<Value>,
    factions: Vec<Value>,
    close: Vec<Value>,
    note: String,
}

impl Naming for Arena {
    fn language(&self) -> &Language {
        &self.language
    }

    fn unit(&self, index: usize) -> Option<String> {
        Some(army::unit_name(self, index))
    }

    fn faction(&self, code: &str) -> Option<String> {
        Some(self.faction_name(code))
    }
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let arena = args.arena.load(registry)?;
    let battles = arena.roster.battles();
    check_can_fight(&arena, battles)?;
    let balance = battles.balance();
    console::print(&if args.arena.data.json {
        json(&arena, balance)?
    } else {
        text(&arena, balance, args.all)
    })?;
    Ok(Finish::Done)
}

fn check_can_fight(arena: &Arena, battles: Battles<'_>) -> Result<(), Problem> {
    if battles.is_skipped() {
        let count = battles.entrants().len();
        let message =
            format!("{count} armed units are more than the {MAX_TABLED_UNITS} that are fought");
        let help = format!(
            "put `all_battles = true` under [{}] in statwright.toml",
            arena.game()
        );
        return Err(Problem::new(message).help(help));
    }
    if battles.needs_import() && battles.entrants().is_empty() {
        return Err(army::needs_import("this data"));
    }
    if let Some(note) = battles.note() {
        console::status(&note);
    }
    Ok(())
}

fn text(arena: &Arena, balance: &Balance, shows_all: bool) -> String {
    let limit = if shows_all { usize::MAX } else { MAX_SHOWN };
    let count = [("count", balance.standings.len().into())];
    let mut text = console::styled(DIM, &arena.text("balance-lead", &count)) + "\n";
    for section in balance.sections(&arena.roster, arena) {
        text += &title(arena, section.kind);
        for finding in section.findings.iter().take(limit) {
            text += &format!("  {}\n", line(arena, finding));
        }
        if section.findings.is_empty() {
            text += &format!("  {}\n", arena.text("balance-none", &[]));
        } else if section.findings.len() > limit {
            let count = [("count", (section.findings.len() - limit).into())];
            text += &format!(
                "  {}\n",
                console::styled(DIM, &arena.text("balance-more", &count))
            );
        }
    }
    if !balance.factions.is_empty() {
        text += &title(arena, "factions");
        text += &format!("{}\n", arena.text("balance-factions-lead", &[]));
        text += &console::columns(&faction_rows(arena, balance));
    }
    if shows_all {
        text += &title(arena, "units");
        text += &console::columns(&unit_rows(arena, balance));
    }
    text + "\n" + &console::styled(DIM, &arena.text("balance-limits", &[])) + "\n"
}

fn title(arena: &Arena, kind: &str) -> String {
    let title = arena.text(&format!("balance-{kind}-title"), &[]);
    format!("\n{}\n", console::styled(BOLD, &title))
}

fn line(arena: &Arena, finding: &Finding) -> String {
    let text = console::styled(Default::default(), &finding.text);
    match finding.unit {
        Some(index) => {
            let unit = &arena.roster.units[index];
            format!(
                "{} ({}) {text}",
                console::styled(BOLD, &arena.name(unit)),
                unit.id
            )
        }
        None => text,
    }
}

fn faction_rows(arena: &Arena, balance: &Balance) -> Vec<Vec<String>> {
    let totals = balance.faction_totals();
    let rivals = if totals.len() <= MAX_FACTION_COLUMNS {
        &totals[..]
    } else {
        &[]
    };
    let mut headings = vec![String::new(), arena.text("balance-heading-all", &[])];
    headings.extend(rivals.iter().map(|(code, _)| arena.faction_name(code)));
    let mut rows = vec![headings];
    for (code, total) in &totals {
        let mut row = vec![arena.faction_name(code), percent(total.share())];
        for (rival, _) in rivals {
            let score = balance.faction_score(code, rival);
            row.push(score.map_or("–".to_owned(), |score| percent(score.share())));
        }
        rows.push(row);
    }
    rows
}

fn unit_rows(arena: &Arena, balance: &Balance) -> Vec<Vec<String>> {
    let headings = [
        "unit",
        "role",
        "cost",
        "fair-cost",
        "ratio",
        "wins",
        "close",
        "losses",
    ];
    let headings = headings.map(|word| arena.text(&format!("balance-heading-{word}"), &[]));
    let mut rows = vec![headings.to_vec()];
    for standing in &balance.standings {
        rows.push(vec![
            army::unit_name(arena, standing.unit),
            arena.text(&format!("balance-role-{}", standing.role.as_str()), &[]),
            arena
                .language
                .rounded(arena.roster.units[standing.unit].cost, 0),
            arena.language.number(standing.fair_cost),
            arena.language.fixed(standing.ratio, 2),
            standing.score.wins.to_string(),
            standing.score.close.to_string(),
            standing.score.losses.to_string(),
        ]);
    }
    rows
}

fn json(arena: &Arena, balance: &Balance) -> Result<String> {
    let units = &arena.roster.units;
    let mut findings = Vec::new();
    for standing in balance
        .rated(Rating::Strong)
        .chain(balance.rated(Rating::Weak).rev())
    {
        findings.push(standing_json(arena, standing, "kind"));
    }
    for each in &balance.bettered {
        let unit = &units[each.unit].id;
        let by = &units[each.by].id;
        findings.push(json!({ "kind": "bettered", "unit": unit, "by": by, "ways": each.ways }));
    }
    for each in &balance.unanswered {
        let unit = &units[each.unit].id;
        findings.push(json!({ "kind": "unanswered", "unit": unit, "sides": each.factions }));
    }
    for fault in &balance.faults {
        let mut finding = json!(fault.kind);
        finding["unit"] = json!(units[fault.unit].id);
        finding["slot"] = json!(fault.slot);
        findings.push(finding);
    }
    let mut factions = Vec::new();
    for each in &balance.factions {
        let mut row = json!(each.score);
        row["side"] = json!(each.faction);
        row["against"] = json!(each.against);
        factions.push(row);
    }
    let standings = balance.standings.iter();
    to_json(&Json {
        game: arena.game(),
        rules: arena.roster.rule_set.as_deref(),
        is_estimate: true,
        findings,
        units: standings
            .map(|each| standing_json(arena, each, "rating"))
            .collect(),
        factions,
        close: balance
            .close
            .iter()
            .map(|each| battle_json(arena, each))
            .collect(),
        note: arena.text("balance-limits", &[]),
    })
}

/// `rating_key` names the field that holds `strong`, `ordinary` or `weak`.
fn standing_json(arena: &Arena, standing: &Standing, rating_key: &str) -> Value {
    let unit = &arena.roster.units[standing.unit];
    json!({
        rating_key: standing.rating,
        "unit": unit.id,
        "side": unit.side,
        "role": standing.role,
        "cost": unit.cost,
        "fair_cost": standing.fair_cost,
        "ratio": (standing.ratio * 100.0).round() / 100.0,
        "wins": standing.score.wins,
        "close": standing.score.close,
        "losses": standing.score.losses,
        "example": standing.example.map(|example| battle_json(arena, &example)),
    })
}

fn battle_json(arena: &Arena, fought: &Fought) -> Value {
    json!({
        "attacker": arena.roster.units[fought.unit].id,
        "defender": arena.roster.units[fought.rival].id,
        "attackers": fought.battle.attackers,
        "defenders": fought.battle.defenders,
        "verdict": fought.battle.verdict,
    })
}
