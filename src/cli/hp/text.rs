//! The answer for a person to read.

use super::answer::{Answer, Row, Spread, Summary};
use crate::cli::console::{BOLD, columns};
use crate::games::dnd::rules::PERCENTILES;
use crate::problem::printable;
use crate::table::decimal::fixed;

pub fn write(answer: &Answer<'_>, explain: bool, compare: bool) -> String {
    let mut parts = Vec::new();
    parts.extend(explain.then(|| breakdown(answer)));
    parts.push(match answer.hp {
        Some(hp) if explain || compare => format!("{BOLD}{hp} hit points{BOLD:#}\n"),
        Some(hp) => format!("{hp}\n"),
        None => odds(&answer.chosen, answer.fixed_hp),
    });
    parts.extend(compare.then(|| comparison(answer)));
    parts.join("\n")
}

fn breakdown(answer: &Answer<'_>) -> String {
    let mut text = format!("CON {}, modifier {:+}", answer.con, answer.modifier);
    if !answer.bonuses.is_empty() {
        text += &printable(&format!("; with {}", answer.bonuses.join(", ")));
    }
    let mut rows = vec![
        [
            "Class", "Level", "Die", "Taken", "Modifier", "Bonus", "Gain", "Total",
        ]
        .map(String::from)
        .into(),
    ];
    rows.extend(
        answer
            .levels
            .iter()
            .map(|level| level_row(level, answer.modifier)),
    );
    let mut added = 0;
    for (once, last) in answer
        .once
        .iter()
        .zip(answer.levels.last().into_iter().cycle())
    {
        added += once.hp;
        let total = Spread {
            min: last.total.min + added,
            max: last.total.max + added,
            ..last.total
        };
        let figures = [format!("{:+}", once.hp), once.hp.to_string(), range(total)];
        rows.push(
            [once.name, "", "", "", ""]
                .map(String::from)
                .into_iter()
                .chain(figures)
                .collect(),
        );
    }
    text += &format!("\n\n{}", columns(&rows));
    if answer.levels.iter().any(|level| level.minimum_applies) {
        text += "* The die and the modifier give at least 1; bonuses come after that.\n";
    }
    text
}

fn level_row(level: &Row<'_>, modifier: i32) -> Vec<String> {
    vec![
        format!("{} {}", level.class_name, level.class_level),
        level.level.to_string(),
        format!("d{}", level.hit_die),
        format!(
            "{} {:>2}",
            level.source.replace("first-level", "full die"),
            range(level.die)
        ),
        format!("{modifier:+}"),
        if level.bonus == 0 {
            String::new()
        } else {
            format!("{:+}", level.bonus)
        },
        format!(
            "{}{}",
            if level.minimum_applies { "*" } else { "" },
            range(level.gain)
        ),
        range(level.total),
    ]
}

fn odds(summary: &Summary, fixed_hp: i32) -> String {
    let percentiles: Vec<_> = summary
        .percentiles
        .iter()
        .map(|(percent, hp)| format!("{percent}th: {hp}"))
        .collect();
    format!(
        "{BOLD}{} hit points on average{BOLD:#}, from {} to {} ({})\n\
         Percentiles: {}\n\
         Against the fixed value, {fixed_hp}: {} more, {} the same, {} less\n",
        fixed(summary.spread.mean, 2),
        summary.spread.min,
        summary.spread.max,
        summary.method,
        percentiles.join(", "),
        percent(summary.p_above_fixed),
        percent(summary.p_equal_fixed),
        percent(summary.p_below_fixed),
    )
}

fn comparison(answer: &Answer<'_>) -> String {
    let header = ["Method", "Mean", "Range"].map(String::from).into_iter();
    let header = header
        .chain(PERCENTILES.map(|percent| format!("{percent}th")))
        .chain(["Beats fixed".to_owned()]);
    let row = |summary: &Summary| {
        let start = [
            summary.method.to_owned(),
            fixed(summary.spread.mean, 2),
            range(summary.spread),
        ]
        .into_iter();
        start
            .chain(summary.percentiles.values().map(i32::to_string))
            .chain([percent(summary.p_above_fixed)])
            .collect()
    };
    columns(
        &std::iter::once(header.collect())
            .chain(answer.methods.iter().map(row))
            .collect::<Vec<_>>(),
    )
}

fn range(Spread { min, max, .. }: Spread) -> String {
    if min == max {
        min.to_string()
    } else {
        format!("{min}-{max}")
    }
}

/// Never rounds a chance to none or to all.
fn percent(chance: f64) -> String {
    match chance {
        0.0 => "0%".to_owned(),
        1.0 => "100%".to_owned(),
        ..0.001 => "<0.1%".to_owned(),
        0.999.. => ">99.9%".to_owned(),
        _ => format!("{}%", fixed(chance * 100.0, 1)),
    }
}
