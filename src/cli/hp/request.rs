//! From what was typed to a character, with every fault reported.

use std::ops::RangeInclusive;

use super::Args;
use crate::games::dnd::ID;
use crate::games::dnd::rulebook::{Bonus, Class, Names, Rulebook};
use crate::games::dnd::rules::{Character, LEVELS, Method, SCORES, modifier};
use crate::input::settings::Settings;
use crate::lookup::{self, Candidate};
use crate::problem::{Log, Problem, shorten};
use crate::wording::count;

/// The result means nothing if `log` holds an error afterwards.
pub fn read<'a>(
    args: &Args,
    rulebook: &'a Rulebook,
    settings: &Settings,
    log: &mut Log,
) -> (Character<'a>, Method) {
    let levels = levels(&args.classes, rulebook, settings, log);
    let rolls = match &args.rolls {
        // Without the classes there are no dice to hold the rolls against.
        Some(typed) if !log.has_errors() => rolls(typed, &levels, log),
        _ => Vec::new(),
    };
    let con = score(&args.con, log);
    let bonuses = bonuses(&args.bonus, rulebook, settings, log);
    let method = log.ok(method(&args.method)).unwrap_or(Method::Fixed);
    let character = Character {
        levels,
        con,
        bonuses,
        rolls,
    };
    if !log.has_errors() {
        warn_of_idle_bonuses(&character, log);
    }
    (character, method)
}

fn whole(what: &str, typed: &str, range: RangeInclusive<i32>) -> Result<i32, Problem> {
    typed
        .trim()
        .parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let (typed, least, most) = (shorten(typed), range.start(), range.end());
            Problem::new(format!(
                "{what} is `{typed}`; expected a whole number from {least} to {most}"
            ))
        })
}

/// Players often type their modifier, which has a sign, in place of their score.
fn score(typed: &str, log: &mut Log) -> i32 {
    let typed = typed.trim();
    let outcome = whole("CON", typed, SCORES);
    let as_modifier = typed.parse::<i8>().ok();
    let Some(meant) = as_modifier.filter(|_| typed.starts_with(['+', '-'])) else {
        return log.ok(outcome).unwrap_or_default();
    };
    let help = match SCORES
        .into_iter()
        .find(|&score| modifier(score) == i32::from(meant))
    {
        Some(score) => {
            format!("--con takes the score; for a modifier of {typed}, type --con {score}")
        }
        None => "--con takes the score, which has no sign".to_owned(),
    };
    match outcome {
        Ok(score) => {
            let message = format!(
                "`--con {typed}` is read as a score of {score}, whose modifier is {:+}",
                modifier(score)
            );
            log.warn(Problem::new(message).help(help));
            score
        }
        Err(problem) => {
            log.error(problem.help(help));
            0
        }
    }
}

fn find_class<'a>(
    typed: &str,
    rulebook: &'a Rulebook,
    settings: &Settings,
) -> Result<&'a Class, Problem> {
    let mut candidates = Vec::new();
    for class in &rulebook.classes {
        candidates.push(candidate(&class.id, &class.names, settings, class));
    }
    lookup::find("class", typed, candidates).map_err(|problem| {
        let how_to_add = format!(
            "to add a class, write the header `class,hit_die` and a row such as `{},d8` in a .csv \
             file; put it in raw_data/dnd/, or give it with --data",
            shorten(typed)
        );
        match problem.help.clone() {
            Some(help) => problem.help(format!("{help}\n  {how_to_add}")),
            None => problem.help(how_to_add),
        }
    })
}

fn candidate<'a, T>(
    id: &'a str,
    names: &'a Names,
    settings: &'a Settings,
    value: T,
) -> Candidate<'a, T> {
    Candidate {
        id,
        names: names.all().chain(settings.all_names(ID, id)).collect(),
        value,
    }
}

fn levels<'a>(
    typed: &[String],
    rulebook: &'a Rulebook,
    settings: &Settings,
    log: &mut Log,
) -> Vec<&'a Class> {
    let mut levels = Vec::new();
    for part in typed.iter().flat_map(|argument| split_classes(argument)) {
        let Some((name, level)) = part.rsplit_once(':') else {
            log.error(Problem::new(format!(
                "`{}` has no level; expected CLASS:LEVEL, such as wizard:5",
                shorten(part)
            )));
            continue;
        };
        let class = log.ok(find_class(name, rulebook, settings));
        let level = log.ok(whole(
            &format!("the level of {}", shorten(name)),
            level,
            LEVELS,
        ));
        levels.extend(
            class
                .zip(level)
                .into_iter()
                .flat_map(|(class, level)| (0..level).map(move |_| class)),
        );
    }
    if levels.len() > LEVELS.count() {
        let (total, least, most) = (levels.len(), LEVELS.start(), LEVELS.end());
        log.error(Problem::new(format!(
            "the levels add up to {total}; expected a total from {least} to {most}"
        )));
    }
    levels
}

/// Players write a multiclass as `rogue:3/bard:4`, but a class's own name may hold a slash or a comma.
fn split_classes(argument: &str) -> Vec<&str> {
    let parts: Vec<&str> = argument
        .split(['/', ','])
        .filter(|part| !part.trim().is_empty())
        .collect();
    if !parts.is_empty() && parts.iter().all(|part| part.contains(':')) {
        parts
    } else {
        vec![argument]
    }
}

fn rolls(typed: &str, levels: &[&Class], log: &mut Log) -> Vec<i32> {
    // PowerShell hands over 3,4,1 as "3 4 1". Two commas in a row stay an error, or later rolls would move up a level.
    let typed = typed.trim().trim_end_matches([',', ';']);
    let words = |part| {
        if str::trim(part).is_empty() {
            vec![""]
        } else {
            str::split_whitespace(part).collect()
        }
    };
    let rolls: Vec<&str> = if typed.is_empty() {
        Vec::new()
    } else {
        typed.split([',', ';']).flat_map(words).collect()
    };
    if rolls.len() >= levels.len() {
        let (given, level) = (count(rolls.len(), "roll", "rolls"), levels.len());
        let problem = Problem::new(format!(
            "{given} for a character of level {level}; expected at most {}",
            level - 1
        ));
        log.error(problem.help("level 1 takes the full die, so the rolls start at level 2"));
    }
    let checked = rolls
        .iter()
        .zip(&levels[1..])
        .zip(2..)
        .map(|((roll, class), level)| {
            whole(
                &format!(
                    "the roll for level {level} ({}, d{})",
                    class.names.english, class.hit_die
                ),
                roll,
                1..=class.hit_die,
            )
        });
    checked.filter_map(|roll| log.ok(roll)).collect()
}

fn bonuses<'a>(
    typed: &[String],
    rulebook: &'a Rulebook,
    settings: &Settings,
    log: &mut Log,
) -> Vec<&'a Bonus> {
    let find = |name: &str| {
        let candidates = rulebook
            .bonuses
            .iter()
            .map(|bonus| candidate(&bonus.id, &bonus.names, settings, bonus));
        lookup::find("bonus", name, candidates)
    };
    let names = typed.iter().flat_map(|list| {
        if find(list).is_ok() {
            vec![&**list]
        } else {
            list.split(',').collect()
        }
    });
    let mut bonuses: Vec<&Bonus> = Vec::new();
    for name in names {
        let Some(bonus) = log.ok(find(name)) else {
            continue;
        };
        match bonuses.iter().find(|earlier| earlier.family() == bonus.family()) {
            _ if bonuses.iter().any(|earlier| earlier.id == bonus.id) => {
                log.warn(Problem::new(format!("the bonus `{}` is given twice, and counts once", bonus.id)));
                continue;
            }
            Some(earlier) => log.warn(Problem::new(format!(
                "`{}` and `{}` are two forms of one bonus; both are counted, but a character has only one",
                earlier.id, bonus.id
            ))),
            None => {}
        }
        bonuses.push(bonus);
    }
    bonuses
}

fn method(typed: &str) -> Result<Method, Problem> {
    let candidates = Method::ALL.map(|method| Candidate {
        id: method.id(),
        names: Vec::new(),
        value: method,
    });
    lookup::find("method", typed, candidates).map_err(|problem| {
        problem.help(format!(
            "expected one of: {}",
            Method::ALL.map(Method::id).join(", ")
        ))
    })
}

fn warn_of_idle_bonuses(character: &Character<'_>, log: &mut Log) {
    for bonus in character
        .bonuses
        .iter()
        .filter(|bonus| !character.earns(bonus))
    {
        let (class, level) = (
            bonus.class.as_deref().unwrap_or("character"),
            bonus.from_level,
        );
        log.warn(Problem::new(format!(
            "the bonus `{}` adds nothing: it starts at {class} level {level}",
            bonus.id
        )));
    }
}
