//! The answer for scripts. `docs/reference/sweep.md` lists the fields.

use serde_json::{Value, json};

use super::{BeatAnswer, RangeAnswer};
use crate::cli::arena::Arena;
use crate::combat::patch::Question;
use crate::combat::sweep::{BattleTurn, Stretch};
use crate::combat::tables::plain_number;
use crate::diff::output::json::flips;

/// `changes` are the arguments of `--set`.
pub(super) fn answer(
    arena: &Arena,
    changes: &[String],
    range: Option<&RangeAnswer<'_>>,
    beat: Option<&BeatAnswer<'_>>,
) -> Value {
    let mut answer = json!({"game": arena.game(), "rules": arena.roster.rule_set, "set": changes});
    if let Some(range) = range {
        let units = range.units.iter().map(|&unit| id(arena, unit));
        let battles = range.battles.as_ref();
        answer["figure"] = json!(range.path);
        answer["units"] = units.collect();
        answer["from"] = number(range.grid.value(0));
        answer["to"] = number(range.grid.value(range.grid.last()));
        answer["step"] = number(range.grid.step());
        answer["current"] = range.current.map(number).into();
        answer["steady"] = range.steady().map(stretch).into();
        answer["thresholds"] = thresholds(arena, range);
        answer["stretches"] = range.stretches.iter().map(stretch).collect();
        answer["battle_flips"] = battles
            .map(|turns| Value::from_iter(turns.iter().map(|turn| battle(arena, turn))))
            .into();
    }
    if let Some(beat) = beat {
        answer["beat"] = fixes(arena, beat);
    }
    answer
}

fn number(value: f64) -> Value {
    plain_number(value).into()
}

fn id(arena: &Arena, unit: usize) -> &str {
    &arena.roster.units[unit].id
}

fn stretch(stretch: &Stretch) -> Value {
    json!({
        "from": number(stretch.from),
        "to": number(stretch.to),
        "duel_wins": stretch.duel_wins,
        "cost_wins": stretch.cost_wins,
    })
}

fn thresholds(arena: &Arena, range: &RangeAnswer<'_>) -> Value {
    let steps = range.steps().zip(&range.stretches);
    let thresholds = steps.map(|((stretch, section), before)| {
        json!({
            "value": number(stretch.from),
            "previous": number(before.to),
            "until": number(stretch.to),
            "flips": flips(section, &arena.translator()),
        })
    });
    thresholds.collect()
}

/// As in a flip, `a` is the lesser id, and the verdicts are from its side.
fn battle(arena: &Arena, turn: &BattleTurn) -> Value {
    let [own, other] = turn.pair.map(|unit| id(arena, unit));
    let old = if own < other {
        turn.old
    } else {
        turn.old.reversed()
    };
    json!({
        "estimate": true,
        "a": own.min(other),
        "b": own.max(other),
        "old": old.as_str(),
        "new": old.reversed().as_str(),
        "from": number(turn.from),
        "to": number(turn.to),
        "partial": turn.partial,
    })
}

fn fixes(arena: &Arena, beat: &BeatAnswer<'_>) -> Value {
    let contest = beat.contest;
    let changes = beat.fixes.iter().map(|(fix, section)| {
        json!({
            "kind": fix.question.kind(arena.roster.definition()),
            "figure": fix.path,
            "from": fix.from.map(number),
            "to": number(fix.to),
            "set": fix.assignment(),
            "flips": flips(section, &arena.translator()),
        })
    });
    json!({
        "unit": id(arena, contest.pair[0]),
        "other": id(arena, contest.pair[1]),
        "wins_duel": contest.is_won(Question::Duel),
        "wins_by_cost": contest.is_won(Question::Cost),
        "changes": Value::from_iter(changes),
    })
}
