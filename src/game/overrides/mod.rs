//! `--set ENTITY.KEY=VALUE`, for every game.
//!
//! The arguments are parsed once into [`Overrides`]. After layering, each game passes itself to
//! [`Overrides::apply`], which makes the changes that name its entities and logs how each went.
//! When every game has had its turn, [`Overrides::report`] refuses those that applied to nothing.

mod change;

pub(crate) use change::{Change, Precision};

use crate::lookup::{self, Candidate};
use crate::problem::{Error, Log, OverrideOutcome, Problem, Result, add_new, shorten};

const EXAMPLES: &str = "such as arasword.hp=2500, arasword.weapon1.reload-=0.2 or zon*.cost*=1.1";
/// A name may hold dots too, but looking one up at every dot of a long text would be slow.
const MAX_DOTS: usize = 8;

/// A game's entities of one kind, as `--set` sees them.
pub(crate) trait Editable {
    /// What messages call one of them: "unit".
    fn kind(&self) -> &str;

    /// Every entity that can be changed.
    fn entities(&self) -> Vec<Entity>;

    /// Changes one figure to [`Change::new_value`]. `key` is in lower case, and may hold dots.
    fn set(&mut self, id: &str, key: &str, change: &mut Change) -> Result<(), Refusal>;
}

/// Something that `--set` can name.
#[derive(Debug, Clone)]
pub(crate) struct Entity {
    /// What [`Editable::set`] is given.
    pub id: String,
    /// What else a user may call it.
    pub names: Vec<String>,
}

/// Why a change was not made.
#[derive(Debug)]
pub(crate) enum Refusal {
    /// The entity lacks the figure. A wildcard passes over such an entity.
    NoSuchFigure(Problem),
    /// The figure cannot hold the new value, which is always an error.
    BadValue(Problem),
}

/// Every `--set` of a command, in the order given.
#[derive(Debug, Clone, Default)]
pub(crate) struct Overrides(Vec<Override>);

#[derive(Debug, Clone)]
struct Override {
    /// The whole argument, for messages.
    typed: String,
    /// The entity and the key, with the dots between them.
    target: String,
    change: Change,
    /// A problem with no message, placed on the argument or on the row of a sheet.
    place: Problem,
}

/// The entities that an override names, and the key that follows their name.
struct Selection<'a> {
    ids: Vec<&'a str>,
    key: String,
    is_wildcard: bool,
}

impl Overrides {
    /// Fails with every argument that is not of the right form.
    pub(crate) fn parse(arguments: &[String]) -> Result<Self> {
        let mut overrides = Vec::new();
        let mut problems = Vec::new();
        for typed in arguments {
            match Override::parse(typed) {
                Some(parsed) => overrides.push(parsed),
                None => {
                    let problem = Problem::new(format!("expected UNIT.KEY=VALUE, {EXAMPLES}"));
                    problems.push(located(problem, &place_of(typed)));
                }
            }
        }
        Error::unless_empty(problems)?;
        Ok(Self(overrides))
    }

    /// Whether no `--set` was given.
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds the change of a cell in an edited sheet. `place` is a problem placed on its row.
    pub(crate) fn push_cell(&mut self, target: String, value: String, place: Problem) {
        self.0.push(Override {
            typed: format!("{target}={value}"),
            target,
            change: Change::of_cell(value),
            place,
        });
    }

    /// Adds changes that are made after these.
    pub(crate) fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    /// How many changes there are.
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// How many entities the games that have been read so far have changed.
    pub(crate) fn changed_so_far(log: &Log) -> usize {
        log.overrides.iter().map(|outcome| outcome.changed).sum()
    }

    /// The arguments as they were typed.
    pub(crate) fn typed(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|each| each.typed.as_str())
    }

    /// Makes each change that names entities of `editable`.
    pub(crate) fn apply(&self, editable: &mut dyn Editable, log: &mut Log) {
        if self.is_empty() {
            return;
        }
        let entities = editable.entities();
        if entities.is_empty() {
            return;
        }
        log.overrides.resize_with(self.0.len(), Default::default);
        for (index, each) in self.0.iter().enumerate() {
            let mut outcome = std::mem::take(&mut log.overrides[index]);
            each.apply(editable, &entities, &mut outcome, log);
            log.overrides[index] = outcome;
        }
    }

    /// Logs an error for each override that no game applied, and says what a wildcard reached.
    pub(crate) fn report(&self, log: &mut Log) {
        let mut outcomes = std::mem::take(&mut log.overrides);
        // An input that could not be read may hold the entities that seem to be missing.
        if outcomes.is_empty() && !log.errors.is_empty() {
            return;
        }
        outcomes.resize_with(self.0.len(), Default::default);
        for (each, outcome) in self.0.iter().zip(outcomes) {
            if outcome.changed > 0 {
                each.report_wildcard(&outcome, log);
            } else if !outcome.has_failed {
                // Every cell of a sheet's unknown row has the same error.
                let problem = located(each.why_unapplied(outcome), &each.place);
                add_new(&mut log.errors, vec![problem]);
            }
        }
    }
}

impl Override {
    fn parse(typed: &str) -> Option<Self> {
        let (left, value) = typed.split_once('=')?;
        let (target, change) = Change::parse(left.trim(), value);
        let (entity, key) = target.split_once('.')?;
        if entity.trim().is_empty() || key.trim().is_empty() {
            return None;
        }
        Some(Self {
            typed: typed.to_owned(),
            target: target.trim().to_owned(),
            change,
            place: place_of(typed),
        })
    }

    fn apply(
        &self,
        editable: &mut dyn Editable,
        entities: &[Entity],
        outcome: &mut OverrideOutcome,
        log: &mut Log,
    ) {
        let selection = match self.select(editable.kind(), entities) {
            Ok(Some(selection)) => selection,
            Ok(None) => return remember_names(editable.kind(), entities, outcome),
            Err(ambiguity) => {
                outcome.refusal.get_or_insert(ambiguity);
                return;
            }
        };
        outcome.is_wildcard = selection.is_wildcard;
        let mut change = self.change.clone();
        for id in selection.ids {
            match editable.set(id, &selection.key, &mut change) {
                Ok(()) => outcome.changed += 1,
                Err(Refusal::NoSuchFigure(problem)) => {
                    outcome.lacking += 1;
                    outcome.refusal.get_or_insert(problem);
                }
                Err(Refusal::BadValue(mut problem)) => {
                    if selection.is_wildcard {
                        problem.message = format!("for `{id}`, {}", problem.message);
                    }
                    log.error(located(problem, &self.place));
                    outcome.has_failed = true;
                    return;
                }
            }
        }
        if let Some(doubt) = change.doubt(&self.target) {
            log.warn(located(doubt, &self.place));
        }
        if let Some(rounding) = change.rounding() {
            let note = format!("--set {}: {rounding}", shorten(&self.typed));
            log.override_notes.push(note);
        }
    }

    /// A name may hold a dot, so the entity is the longest start of the target that names any.
    fn select<'a>(
        &self,
        kind: &str,
        entities: &'a [Entity],
    ) -> Result<Option<Selection<'a>>, Problem> {
        let dots: Vec<_> = self.target.match_indices('.').take(MAX_DOTS).collect();
        for &(dot, _) in dots.iter().rev() {
            let name = &self.target[..dot];
            let ids = find(kind, name, entities)?;
            if !ids.is_empty() {
                return Ok(Some(Selection {
                    ids,
                    key: self.target[dot + 1..].trim().to_lowercase(),
                    is_wildcard: name.contains('*'),
                }));
            }
        }
        Ok(None)
    }

    fn report_wildcard(&self, outcome: &OverrideOutcome, log: &mut Log) {
        if !outcome.is_wildcard {
            return;
        }
        let mut note = format!(
            "--set {}: {} changed",
            shorten(&self.typed),
            outcome.changed
        );
        if outcome.lacking > 0 {
            note += &format!(", {} skipped for having no such figure", outcome.lacking);
        }
        log.override_notes.push(note);
    }

    fn why_unapplied(&self, outcome: OverrideOutcome) -> Problem {
        if let Some(refusal) = outcome.refusal {
            return refusal;
        }
        if outcome.kinds.is_empty() {
            return Problem::new("this applies to nothing, since no input has figures to change");
        }
        let kinds = outcome.kinds.join(" or ");
        let name = self.target.split('.').next().unwrap_or_default();
        if name.contains('*') {
            return Problem::new(format!("no {kinds} matches `{}`", shorten(name)));
        }
        lookup::unknown(&kinds, name, outcome.names.iter().map(String::as_str))
    }
}

fn place_of(typed: &str) -> Problem {
    Problem::new("").in_file(format!("--set {}", shorten(typed)))
}

fn located(mut problem: Problem, place: &Problem) -> Problem {
    problem.location.clone_from(&place.location);
    problem
}

/// Keeps what a game's entities are called, to suggest the nearest of all games in the end.
fn remember_names(kind: &str, entities: &[Entity], outcome: &mut OverrideOutcome) {
    if !outcome.kinds.iter().any(|known| known == kind) {
        outcome.kinds.push(kind.to_owned());
    }
    for entity in entities {
        outcome.names.push(entity.id.clone());
        outcome.names.extend(entity.names.iter().cloned());
    }
}

/// The ids of the entities that `name` stands for. Without a wildcard, several are an error.
fn find<'a>(kind: &str, name: &str, entities: &'a [Entity]) -> Result<Vec<&'a str>, Problem> {
    let pattern = lookup::fold(name);
    let mut by_id = Vec::new();
    let mut by_name = Vec::new();
    for entity in entities {
        if matches(&pattern, &entity.id) {
            by_id.push(entity);
        } else if entity.names.iter().any(|name| matches(&pattern, name)) {
            by_name.push(entity);
        }
    }
    // Names are a second choice, so that `ara*` means Aramon's ids and not Zhon's Arachnid too.
    let found = if by_id.is_empty() { by_name } else { by_id };
    if found.len() <= 1 || name.contains('*') {
        return Ok(found.iter().map(|entity| entity.id.as_str()).collect());
    }
    let candidates = found.iter().map(|entity| Candidate {
        id: &entity.id,
        names: entity.names.iter().map(String::as_str).collect(),
        value: entity.id.as_str(),
    });
    Ok(vec![lookup::find(kind, name, candidates)?])
}

/// Whether `text` fits a folded `pattern`, in which `*` stands for any letters.
fn matches(pattern: &str, text: &str) -> bool {
    let text = lookup::fold(text);
    let Some((start, after_start)) = pattern.split_once('*') else {
        return text == pattern;
    };
    let (middle, end) = after_start.rsplit_once('*').unwrap_or(("", after_start));
    let between = text
        .strip_prefix(start)
        .and_then(|rest| rest.strip_suffix(end));
    let Some(mut rest) = between else {
        return false;
    };
    for part in middle.split('*') {
        match rest.split_once(part) {
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
    true
}
