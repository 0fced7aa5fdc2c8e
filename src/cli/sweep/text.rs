//! The answer for people.

use super::{BeatAnswer, RangeAnswer, VERDICTS};
use crate::cli::arena::Arena;
use crate::cli::console::{BOLD, DIM, styled};
use crate::combat::patch::{PARTIAL, Question, legend};
use crate::combat::sweep::{BattleTurn, Contest, Fix};
use crate::diff::{Consequence, Phrase, Section};
use crate::problem::printable;
use crate::render::Argument;

/// How many of a fix's other flips are listed. JSON has them all.
const MAX_OTHER_FLIPS: usize = 12;

pub(super) fn answer(
    arena: &Arena,
    range: Option<&RangeAnswer<'_>>,
    beat: Option<&BeatAnswer<'_>>,
) -> String {
    let mut blocks = vec![arena.heading()];
    if let Some(range) = range {
        blocks.push(summary(arena, range).join("\n") + "\n");
        // With `--beat` the reader asked about one opponent, so the whole list is left out.
        if beat.is_none() {
            blocks.push(thresholds(arena, range));
            blocks.push(battles(arena, range));
        }
    }
    if let Some(beat) = beat {
        for question in VERDICTS {
            blocks.push(fixes(arena, beat, question, range.is_some()));
        }
    }
    blocks.retain(|block| !block.is_empty());
    let mut text = blocks.join("\n");
    let notes = notes(arena, &text);
    if !notes.is_empty() {
        text.push('\n');
    }
    for note in notes {
        text += &(styled(DIM, &note) + "\n");
    }
    text
}

/// The message `GAME-sweep-KEY`, with arguments that are already in words.
pub(super) fn say<const N: usize>(
    arena: &Arena,
    key: &str,
    arguments: [(&str, String); N],
) -> String {
    let arguments = arguments.map(|(name, text)| (name, Argument::Text(text)));
    arena.text(&format!("sweep-{key}"), &arguments)
}

/// What the marks in `text` mean.
pub(super) fn notes(arena: &Arena, text: &str) -> Vec<String> {
    let mut marks = legend();
    // A wildcard in the figure or in a `--set` is no mark.
    let text = text.replace("*.", "").replace("*=", "");
    marks.retain(|(mark, _)| text.contains(mark));
    marks
        .iter()
        .map(|(_, meaning)| arena.say(meaning))
        .collect()
}

/// What was swept, how much flips, and how far the figure can move with no flip.
pub(super) fn summary(arena: &Arena, range: &RangeAnswer<'_>) -> Vec<String> {
    let grid = range.grid;
    let figure = [
        ("figure", range.path.to_owned()),
        ("from", arena.number(grid.value(0))),
        ("to", arena.number(grid.value(grid.last()))),
        ("step", arena.number(grid.step())),
    ];
    let count = [("count", range.thresholds.len().into())];
    let mut lines = vec![
        say(arena, "range", figure),
        arena.text("sweep-count", &count),
    ];
    if let Some(current) = range.current {
        let now = ("now", arena.number(current));
        lines.push(match range.steady() {
            Some(steady) if !range.thresholds.is_empty() => {
                let from = ("from", arena.number(steady.from));
                say(
                    arena,
                    "steady",
                    [now, from, ("to", arena.number(steady.to))],
                )
            }
            _ => say(arena, "now", [now]),
        });
    }
    lines
}

/// A flip as a sentence, with the unit that it speaks of.
pub(super) fn sentence(arena: &Arena, flip: &Consequence) -> String {
    let mut parts: Vec<Phrase> = flip.subject.iter().cloned().map(Phrase::Name).collect();
    parts.push(flip.text.clone());
    arena.say(&Phrase::Joined(parts, " "))
}

fn thresholds(arena: &Arena, range: &RangeAnswer<'_>) -> String {
    let values = range
        .steps()
        .map(|(stretch, _)| arena.number(stretch.from).len());
    let width = values.max().unwrap_or(0);
    let mut text = String::new();
    for (stretch, section) in range.steps() {
        let mut value = arena.number(stretch.from);
        for flip in &section.explanation.consequences {
            let label = styled(BOLD, &format!("{value:>width$}"));
            text += &format!("  {label}  {}\n", sentence(arena, flip));
            value.clear();
        }
    }
    text
}

fn battles(arena: &Arena, range: &RangeAnswer<'_>) -> String {
    let Some(turns) = &range.battles else {
        return String::new();
    };
    let mut text = styled(BOLD, &say(arena, "battles", [])) + "\n";
    for line in battle_lines(arena, turns) {
        text += &format!("  {line}\n");
    }
    text
}

pub(super) fn battle_lines(arena: &Arena, turns: &[BattleTurn]) -> Vec<String> {
    if arena.roster.battles().needs_import() {
        return vec![arena.text("battle-patch-needs-import", &[])];
    }
    if turns.is_empty() {
        return vec![say(arena, "no-battle-turns", [])];
    }
    let mut lines = Vec::new();
    for turn in turns {
        let [name, other] = turn
            .pair
            .map(|unit| arena.distinct_name(&arena.roster.units[unit]));
        let arguments = [
            ("from", arena.number(turn.from)),
            ("to", arena.number(turn.to)),
            ("name", name),
            ("other", other),
            ("verdict", turn.old.reversed().as_str().to_owned()),
        ];
        let mark = if turn.partial { PARTIAL } else { "" };
        lines.push(say(arena, "battle-turn", arguments) + mark);
    }
    lines
}

fn fixes(arena: &Arena, beat: &BeatAnswer<'_>, question: Question, has_range: bool) -> String {
    let contest = beat.contest;
    let [name, other] = contest
        .pair
        .map(|unit| arena.distinct_name(&arena.roster.units[unit]));
    let kind = if question == Question::Duel {
        "duel"
    } else {
        "cost"
    };
    let goal = say(arena, "goal", [("kind", kind.to_owned()), ("other", other)]);
    let arguments = [("name", name), ("goal", goal)];
    if contest.is_won(question) {
        return say(arena, "already-wins", arguments) + "\n";
    }
    let mut body = String::new();
    for (fix, section) in beat
        .fixes
        .iter()
        .filter(|(fix, _)| fix.question == question)
    {
        body += &describe_fix(arena, contest, fix, section);
    }
    if body.is_empty() {
        let key = if has_range {
            "no-fix-in-range"
        } else {
            "no-fix"
        };
        return say(arena, key, arguments) + "\n";
    }
    format!("{}\n{body}", styled(BOLD, &say(arena, "fixes", arguments)))
}

fn describe_fix(arena: &Arena, contest: Contest<'_>, fix: &Fix, section: &Section) -> String {
    let mut text = format!("  --set {}", printable(&fix.assignment()));
    if let (Some(from), Some(share)) = (fix.from, fix.share()) {
        let percent = arena.say(&Phrase::Percent(share * 100.0));
        let remark = say(
            arena,
            "was",
            [("from", arena.number(from)), ("percent", percent)],
        );
        text += &format!("   ({remark})");
    }
    let ids = contest.pair.map(|unit| &arena.roster.units[unit].id);
    let kind = fix.question.kind(arena.roster.definition());
    let mut others = Vec::new();
    for found in &section.explanation.consequences {
        let is_goal = found.flip.as_ref().is_some_and(|flip| {
            flip.kind == kind && ids.contains(&&flip.a) && ids.contains(&&flip.b)
        });
        if !is_goal {
            others.push(found);
        }
    }
    let count = [("count", others.len().into())];
    text += &format!("\n    {}\n", arena.text("sweep-other-flips", &count));
    for flip in others.iter().take(MAX_OTHER_FLIPS) {
        text += &format!("      {}\n", sentence(arena, flip));
    }
    if others.len() > MAX_OTHER_FLIPS {
        let more = Phrase::counted("diff-more", others.len() - MAX_OTHER_FLIPS);
        text += &format!("      {}\n", arena.say(&more));
    }
    text
}
