//! A battle's result in words.

use super::army::{self, percent};
use crate::cli::arena::Arena;
use crate::cli::console::{self, BOLD, DIM};
use crate::combat::battle::{Army, Estimate, LeftOut, Options, Verdict, army_size};
use crate::diff::Phrase;

pub(super) fn answer(
    arena: &Arena,
    armies: &[Army; 2],
    options: &Options,
    estimate: &Estimate,
) -> String {
    let names = [0, 1].map(|side| army::name(arena, &armies[side]));
    let mut lines = vec![
        console::styled(BOLD, &headline(arena, &names, options, estimate)),
        String::new(),
        console::columns(&table(arena, armies, estimate)),
    ];
    lines.extend(notes(arena, armies, options, estimate));
    lines.push(console::styled(DIM, &conditions(arena, options, estimate)));
    lines.join("\n") + "\n"
}

/// Who wins, and how often.
fn headline(arena: &Arena, names: &[String; 2], options: &Options, estimate: &Estimate) -> String {
    let winner = usize::from(estimate.loss > estimate.win);
    let share = estimate.win.max(estimate.loss);
    let key = match estimate.verdict {
        Verdict::Unknown => "battle-says-unknown",
        Verdict::None if estimate.seconds >= arena.roster.battles().constants().max_seconds => {
            "battle-says-too-long"
        }
        Verdict::None => "battle-says-none",
        _ if estimate.draw > share => "battle-says-draw",
        _ if options.steady => "battle-says-steady-win",
        Verdict::Close => "battle-says-close",
        Verdict::Win | Verdict::Loss => "battle-says-win",
    };
    let arguments = [
        ("winner", names[winner].as_str().into()),
        ("loser", names[1 - winner].as_str().into()),
        ("share", percent(share).into()),
        ("margin", (estimate.margin * 100.0).ceil().into()),
    ];
    let mark = if estimate.left_out.is_empty() {
        ""
    } else {
        "*"
    };
    arena.text(key, &arguments) + mark
}

fn table(arena: &Arena, armies: &[Army; 2], estimate: &Estimate) -> Vec<Vec<String>> {
    let language = &arena.language;
    let headings = ["army", "cost", "wins", "survivors", "hp-left"];
    let headings = headings.map(|word| arena.text(&format!("battle-heading-{word}"), &[]));
    let mut rows = vec![headings.to_vec()];
    for (side, share) in [estimate.win, estimate.loss].into_iter().enumerate() {
        let result = &estimate.armies[side];
        let full_hp = arena.roster.battles().army_hp(&armies[side]);
        let hp_left = language.rounded(result.hp_left, 0);
        rows.push(vec![
            army::name(arena, &armies[side]),
            language.rounded(result.cost, 0),
            percent(share),
            survivors(arena, result.survivors, army_size(&armies[side])),
            format!("{hp_left} ({})", percent(result.hp_left / full_hp)),
        ]);
        if result.units.len() == 1 {
            continue;
        }
        for squad in &result.units {
            let unit = arena.roster.index_of(&squad.unit).expect("it fought");
            rows.push(vec![
                format!("  {}", army::unit_name(arena, unit)),
                String::new(),
                String::new(),
                survivors(arena, squad.survivors, squad.count),
            ]);
        }
    }
    if estimate.draw > 0.0 {
        let draws = arena.text("battle-heading-draws", &[]);
        rows.push(vec![draws, String::new(), percent(estimate.draw)]);
    }
    rows
}

fn survivors(arena: &Arena, mean: f64, count: u32) -> String {
    let arguments = [
        ("survivors", arena.language.rounded(mean, 1).into()),
        ("all", f64::from(count).into()),
    ];
    arena.text("battle-survivors", &arguments)
}

/// The time, what was left out, and what a player might do differently.
fn notes(arena: &Arena, armies: &[Army; 2], options: &Options, estimate: &Estimate) -> Vec<String> {
    let mut notes = Vec::new();
    if estimate.verdict != Verdict::None && estimate.seconds > 0.0 {
        let seconds = arena.language.rounded(estimate.seconds, 1);
        notes.push(arena.text("battle-time", &[("seconds", seconds.into())]));
    }
    for weapon in &estimate.left_out {
        notes.push(left_out(arena, weapon));
    }
    let battles = arena.roster.battles();
    for (side, army) in armies.iter().enumerate() {
        for squad in army {
            let mut enemies = armies[1 - side].iter();
            if !options.kite && enemies.any(|enemy| battles.can_kite(squad.unit, enemy.unit)) {
                let name = army::unit_name(arena, squad.unit);
                notes.push(arena.text("battle-try-kite", &[("unit", name.into())]));
            }
            if arena.roster.units[squad.unit].has_placeholder_cost {
                let name = army::unit_name(arena, squad.unit);
                notes.push(arena.text("battle-placeholder-cost", &[("unit", name.into())]));
            }
        }
    }
    notes
}

/// "* Left out: Paralyze Arrow (Mage Archer): it stuns".
fn left_out(arena: &Arena, left_out: &LeftOut) -> String {
    let index = arena.roster.index_of(&left_out.unit).expect("it fought");
    let weapon = arena.roster.units[index].weapon(left_out.slot);
    let weapon = match weapon.filter(|weapon| !weapon.name.is_empty()) {
        Some(weapon) => weapon.name.clone(),
        None => arena.text(
            "battle-weapon",
            &[("slot", f64::from(left_out.slot).into())],
        ),
    };
    // A game that has no words for battles of its own has some for the tables.
    let own_prefix = format!("{}-battle-left-out", arena.game());
    let mut reason = arena.say(&Phrase::label(&own_prefix, &left_out.reason));
    if reason == left_out.reason {
        let prefix = format!("{}-reason", arena.game());
        reason = arena.say(&Phrase::label(&prefix, &left_out.reason));
    }
    let arguments = [
        ("unit", army::unit_name(arena, index).into()),
        ("weapon", weapon.into()),
        ("reason", reason.into()),
    ];
    arena.text("battle-leaves-out", &arguments)
}

fn conditions(arena: &Arena, options: &Options, estimate: &Estimate) -> String {
    let distance = arena.language.rounded(estimate.distance, 2);
    let ground = format!("battle-ground-{}", estimate.ground.as_str());
    let arguments = [
        ("count", f64::from(estimate.trials).into()),
        ("ground", arena.text(&ground, &[]).into()),
        (
            "distance",
            arena
                .text("battle-length", &[("length", distance.into())])
                .into(),
        ),
    ];
    let key = if options.steady {
        "battle-conditions-steady"
    } else {
        "battle-conditions"
    };
    arena.text(key, &arguments)
}
