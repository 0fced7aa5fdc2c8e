//! From what was typed to a character, with every error reported.

use std::ops::RangeInclusive;

use super::Args;
use crate::games::dnd::ID;
use crate::games::dnd::rulebook::{Bonus, Class, Names, Rulebook};
use crate::games::dnd::rules::{Character, LEVELS, Method, SCORES, modifier};
use crate::input::settings::Settings;
use crate::lookup::{self, Candidate};
use crate::problem::{Log, Problem, shorten};
use crate::wording::count;

/// What the user asks about.
pub(super) struct Request<'a> {
    pub character: Character<'a>,
    pub method: Method,
}

/// The result means nothing if `log` holds an error afterwards.
pub(super) fn read<'a>(
    args: &Args,
    rulebook: &'a Rulebook,
    settings: &'a Settings,
    log: &mut Log,
) -> Request<'a> {
    let finder = Finder { rulebook, settings };
    let levels = levels(&args.classes, &finder, log);
    let rolls = match &args.rolls {
        // Without the classes there are no dice to check the rolls against.
        Some(typed) if !log.has_errors() => rolls(typed, &levels, log),
        _ => Vec::new(),
    };
    let character = Character {
        levels,
        con: score(&args.con, log),
        bonuses: bonuses(&args.bonus, &finder, log),
        rolls,
    };
    let method = log.ok(method(&args.method)).unwrap_or(Method::Fixed);
    if !log.has_errors() {
        warn_of_unearned_bonuses(&character, log);
    }
    Request { character, method }
}

/// Finds classes and bonuses by any of their names.
struct Finder<'a> {
    rulebook: &'a Rulebook,
    settings: &'a Settings,
}

impl<'a> Finder<'a> {
    fn class(&self, typed: &str) -> Result<&'a Class, Problem> {
        let classes = self.rulebook.classes.iter();
        let candidates = classes.map(|class| self.candidate(&class.id, &class.names, class));
        lookup::find("class", typed, candidates).map_err(|problem| say_how_to_add(problem, typed))
    }

    fn bonus(&self, typed: &str) -> Result<&'a Bonus, Problem> {
        let bonuses = self.rulebook.bonuses.iter();
        let candidates = bonuses.map(|bonus| self.candidate(&bonus.id, &bonus.names, bonus));
        lookup::find("bonus", typed, candidates)
    }

    fn candidate<T>(&self, id: &'a str, names: &'a Names, value: T) -> Candidate<'a, T> {
        Candidate {
            id,
            names: names.all().chain(self.settings.all_names(ID, id)).collect(),
            value,
        }
    }
}

fn say_how_to_add(problem: Problem, class: &str) -> Problem {
    let how_to_add = format!(
        "to add a class, write the header `class,hit_die` and a row such as `{},d8` in a .csv \
         file; put it in raw_data/dnd/, or give it with --data",
        shorten(class)
    );
    match problem.help.clone() {
        Some(help) => problem.help(format!("{help}\n  {how_to_add}")),
        None => problem.help(how_to_add),
    }
}

fn whole_number(what: &str, typed: &str, range: RangeInclusive<i32>) -> Result<i32, Problem> {
    match typed.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(Problem::new(format!(
            "{what} is `{}`; expected a whole number from {} to {}",
            shorten(typed),
            range.start(),
            range.end()
        ))),
    }
}

/// Players often type their modifier, which has a sign, in place of their score.
fn score(typed: &str, log: &mut Log) -> i32 {
    let typed = typed.trim();
    let outcome = whole_number("CON", typed, SCORES);
    if !typed.starts_with(['+', '-']) {
        return log.ok(outcome).unwrap_or_default();
    }
    let mut scores = SCORES;
    let help = match scores.find(|&score| typed.parse() == Ok(modifier(score))) {
        Some(meant) => format!("for a modifier of {typed}, type the score: --con {meant}"),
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

/// The class of each level, in the order taken.
fn levels<'a>(typed: &[String], finder: &Finder<'a>, log: &mut Log) -> Vec<&'a Class> {
    let mut levels = Vec::new();
    for part in typed.iter().flat_map(|argument| split_classes(argument)) {
        let Some((name, level)) = part.rsplit_once(':') else {
            log.error(Problem::new(format!(
                "`{}` has no level; expected CLASS:LEVEL, such as wizard:5",
                shorten(part)
            )));
            continue;
        };
        let class = log.ok(finder.class(name));
        let what = format!("the level of {}", shorten(name));
        let level = log.ok(whole_number(&what, level, LEVELS));
        if let (Some(class), Some(level)) = (class, level) {
            levels.extend(vec![class; level as usize]);
        }
    }
    if levels.len() > LEVELS.count() {
        log.error(Problem::new(format!(
            "the levels add up to {}; expected a total from {} to {}",
            levels.len(),
            LEVELS.start(),
            LEVELS.end()
        )));
    }
    levels
}

/// Players write a multiclass as `rogue:3/bard:4`, but a class's name may hold a slash or a comma.
fn split_classes(argument: &str) -> Vec<&str> {
    let mut parts: Vec<&str> = argument.split(['/', ',']).collect();
    parts.retain(|part| !part.trim().is_empty());
    if !parts.is_empty() && parts.iter().all(|part| part.contains(':')) {
        parts
    } else {
        vec![argument]
    }
}

fn rolls(typed: &str, levels: &[&Class], log: &mut Log) -> Vec<i32> {
    let typed_rolls = split_rolls(typed);
    if typed_rolls.len() >= levels.len() {
        let problem = Problem::new(format!(
            "{} for a character of level {}; expected at most {}",
            count(typed_rolls.len(), "roll", "rolls"),
            levels.len(),
            levels.len() - 1
        ));
        log.error(problem.help("level 1 takes the full die, so the rolls start at level 2"));
    }
    let mut rolls = Vec::new();
    for (index, (roll, class)) in typed_rolls.iter().zip(&levels[1..]).enumerate() {
        let what = format!(
            "the roll for level {} ({}, d{})",
            index + 2,
            class.names.english,
            class.hit_die
        );
        rolls.extend(log.ok(whole_number(&what, roll, 1..=class.hit_die)));
    }
    rolls
}

fn split_rolls(typed: &str) -> Vec<&str> {
    let typed = typed.trim().trim_end_matches([',', ';']);
    let mut rolls = Vec::new();
    if typed.is_empty() {
        return rolls;
    }
    for part in typed.split([',', ';']) {
        if part.trim().is_empty() {
            // This stays an error, or the later rolls would each move up a level.
            rolls.push("");
        }
        // PowerShell hands over 3,4,1 as "3 4 1".
        rolls.extend(part.split_whitespace());
    }
    rolls
}

fn bonuses<'a>(typed: &[String], finder: &Finder<'a>, log: &mut Log) -> Vec<&'a Bonus> {
    let mut names = Vec::new();
    for argument in typed {
        // An argument may be a list, but a bonus's own name may hold a comma too.
        if finder.bonus(argument).is_ok() {
            names.push(argument.as_str());
        } else {
            names.extend(argument.split(','));
        }
    }
    let mut bonuses: Vec<&Bonus> = Vec::new();
    for name in names {
        let Some(bonus) = log.ok(finder.bonus(name)) else {
            continue;
        };
        let id = &bonus.id;
        if bonuses.iter().any(|earlier| earlier.id == *id) {
            let message = format!("the bonus `{id}` is given twice, and counts once");
            log.warn(Problem::new(message));
            continue;
        }
        if let Some(twin) = bonuses.iter().find(|twin| twin.family() == bonus.family()) {
            log.warn(Problem::new(format!(
                "`{}` and `{id}` are two forms of one bonus; \
                 both are counted, but a character has only one",
                twin.id
            )));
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
    let ids = Method::ALL.map(Method::id).join(", ");
    lookup::find("method", typed, candidates)
        .map_err(|problem| problem.help(format!("expected one of: {ids}")))
}

fn warn_of_unearned_bonuses(character: &Character<'_>, log: &mut Log) {
    for bonus in &character.bonuses {
        if !character.earns(bonus) {
            log.warn(Problem::new(format!(
                "the bonus `{}` adds nothing: it starts at {} level {}",
                bonus.id,
                bonus.class.as_deref().unwrap_or("character"),
                bonus.from_level
            )));
        }
    }
}
