//! The search for causes: which of a patch's changes bear on a fight.
//!
//! # Overview
//!
//! The *candidates* are the changes of the fight's two units, and any change of the rules. Each is
//! tried alone in two ways: *made* in the old version, and *undone* in the new one. If either
//! gives another answer than the version that it started from, the change is a cause.
//!
//! Causes are then ranked. One that decides the verdict comes first: it flips the verdict when it
//! is made alone, or flips it back when it is undone alone. Among equals, the one that moves the
//! figures furthest the way that the whole patch did comes first.
//!
//! Sometimes no change matters alone. Say that a unit gains 10 damage on each of three weapons, and
//! that any two of the three save it a hit. Making one is not enough, and undoing one leaves
//! enough. For that case the changes are made one after another, starting from each in turn, and
//! every change that moves the answer as it is made is a cause.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use super::path::StatPath;
use super::versions::{UnitVersions, Versions};
use crate::combat::{Definition, Duel, Fighter, Rules, UnitStats, Whose};
use crate::diff::{Both, Cause, Entry};

/// What a question gives for one version of a fight.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Answer {
    pub verdict: &'static str,
    /// The figure that favours the attacker as it grows, such as the time that it survives.
    pub for_attacker: Option<f64>,
    /// The figure that favours the defender as it grows.
    pub for_defender: Option<f64>,
}

impl Answer {
    /// How far the attacker is ahead.
    fn lead(self) -> f64 {
        match (self.for_attacker, self.for_defender) {
            (Some(own), Some(other)) => own - other,
            _ => 0.0,
        }
    }
}

/// Asks something of an attacker and a defender. It gives `None` where the rules fail for them.
pub(super) type Ask<'a> = &'a dyn Fn(&dyn Rules, &Fighter, &Fighter) -> Option<Answer>;

/// What the exact method can be asked of a fight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Question {
    Duel,
    Cost,
    /// How long the attacker takes to kill the defender.
    Time,
}

impl Question {
    /// What JSON calls a flip of its verdict.
    pub(crate) fn kind(self, definition: &Definition) -> &str {
        match self {
            Self::Cost => &definition.cost_word,
            Self::Duel | Self::Time => "duel",
        }
    }

    pub(crate) fn ask(
        self,
        rules: &dyn Rules,
        attacker: &Fighter,
        defender: &Fighter,
    ) -> Option<Answer> {
        let pair = Duel::between(rules, attacker, defender).ok()?.pair();
        Some(match self {
            Self::Duel => Answer {
                verdict: pair.duel.as_str(),
                for_attacker: pair.attack.kill.and(pair.reply.seconds()),
                for_defender: pair.reply.kill.and(pair.attack.seconds()),
            },
            Self::Cost => Answer {
                verdict: pair.cost.as_str(),
                for_attacker: pair.cost_ratio,
                for_defender: Some(1.0),
            },
            Self::Time => Answer {
                verdict: "",
                for_attacker: Some(0.0),
                for_defender: pair.attack.seconds(),
            },
        })
    }
}

/// A cause, and which of the fight's units it changed. A change of the rules has no owner.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Blame {
    pub cause: Cause,
    pub owner: Option<Whose>,
}

/// One change of one unit.
pub(super) struct Candidate<'a> {
    pub cause: Cause,
    pub path: &'a StatPath,
    /// The old unit with only this change.
    pub made: Fighter,
    /// The new unit with every change but this.
    pub undone: Fighter,
}

/// A unit that both sides have.
pub(super) struct Contestant<'a> {
    stats: &'a Both<UnitStats>,
    pub fighters: Both<Fighter>,
    pub candidates: Vec<Candidate<'a>>,
}

impl<'a> Contestant<'a> {
    /// `None` where a side lacks the unit, or has figures that the rules cannot take.
    fn new(rules: Both<&dyn Rules>, unit: &'a UnitVersions, entry: Option<usize>) -> Option<Self> {
        let Both { old, new } = &unit.stats;
        let fighters = Both {
            old: rules.old.fighter(old.clone()).ok()?,
            new: rules.new.fighter(new.clone()).ok()?,
        };
        let mut candidates = Vec::new();
        for (change, path) in unit.changes.iter().enumerate() {
            let mut made = old.clone();
            path.copy(new, &mut made);
            let mut undone = new.clone();
            path.copy(old, &mut undone);
            candidates.push(Candidate {
                cause: Cause {
                    entry: entry?,
                    change,
                },
                path,
                made: rules.old.fighter(made).ok()?,
                undone: rules.new.fighter(undone).ok()?,
            });
        }
        Some(Self {
            stats: &unit.stats,
            fighters,
            candidates,
        })
    }
}

/// Every change that may bear on a fight.
pub(super) struct Candidates<'a> {
    pub(super) rules: Both<&'a dyn Rules>,
    /// By id.
    pub(super) units: BTreeMap<&'a str, Contestant<'a>>,
    /// The changes outside the units, which are tried together as a change of the rules.
    rule_changes: Vec<Cause>,
}

impl<'a> Candidates<'a> {
    /// `entries` are those of the listed units, and from `first_other` on the game's own.
    pub(super) fn new(versions: &'a Versions<'a>, entries: &[Entry], first_other: usize) -> Self {
        let ids = versions.listed().map(|(id, _)| id);
        let entry_of: HashMap<&str, usize> = ids.zip(0..).collect();
        let units = versions.units.par_iter().filter_map(|(id, unit)| {
            let entry = entry_of.get(id.as_str()).copied();
            Some((id.as_str(), Contestant::new(versions.rules, unit, entry)?))
        });
        let mut rule_changes = Vec::new();
        for (entry, other) in entries.iter().enumerate().skip(first_other) {
            rule_changes.extend((0..other.changes.len()).map(|change| Cause { entry, change }));
        }
        Self {
            rules: versions.rules,
            units: units.collect(),
            rule_changes,
        }
    }

    /// Every change outside the units.
    pub(super) fn rule_changes(&self) -> Vec<Blame> {
        let causes = self.rule_changes.iter();
        causes.map(|&cause| Blame { cause, owner: None }).collect()
    }

    /// A unit before and after the patch, if both sides have it.
    pub(super) fn fighters(&self, id: &str) -> Option<&Both<Fighter>> {
        self.units.get(id).map(|unit| &unit.fighters)
    }

    /// The causes for a question of the exact method, given the attacker's and the defender's ids.
    pub(super) fn exact_causes(&self, ids: [&str; 2], question: Question) -> Vec<Blame> {
        self.causes(ids[0], ids[1], &|rules, attacker, defender| {
            question.ask(rules, attacker, defender)
        })
    }

    /// The changes that bear on the answer, the most decisive first.
    pub(super) fn causes(&self, attacker: &str, defender: &str, ask: Ask<'_>) -> Vec<Blame> {
        let (Some(attacker), Some(defender)) = (self.units.get(attacker), self.units.get(defender))
        else {
            return Vec::new();
        };
        let search = Search {
            all: self,
            attacker,
            defender,
            ask,
        };
        search.run().unwrap_or_default()
    }
}

/// The search in one fight.
struct Search<'a> {
    all: &'a Candidates<'a>,
    attacker: &'a Contestant<'a>,
    defender: &'a Contestant<'a>,
    ask: Ask<'a>,
}

/// The answers with one change made alone, and with it undone alone.
struct Trial {
    blame: Blame,
    made: Answer,
    undone: Answer,
}

impl Trial {
    /// In how many of the two ways the change decides the verdict.
    fn decisiveness(&self, answers: Both<Answer>) -> u8 {
        u8::from(self.made.verdict == answers.new.verdict)
            + u8::from(self.undone.verdict != answers.new.verdict)
    }

    /// How far it moves the figures the way that the whole patch did.
    fn push(&self, answers: Both<Answer>) -> f64 {
        let leads = answers.map(Answer::lead);
        let moved = self.made.lead() - leads.old + leads.new - self.undone.lead();
        moved * (leads.new - leads.old).signum()
    }
}

impl<'a> Search<'a> {
    fn run(&self) -> Option<Vec<Blame>> {
        let rules = self.all.rules;
        let attacker = &self.attacker.fighters;
        let defender = &self.defender.fighters;
        let answers = Both {
            old: (self.ask)(rules.old, &attacker.old, &defender.old)?,
            new: (self.ask)(rules.new, &attacker.new, &defender.new)?,
        };
        let candidates = self.candidates().into_iter();
        let mut trials: Vec<Trial> = candidates
            .filter_map(|(owner, candidate)| self.try_alone(owner, candidate))
            .collect();
        trials.extend(self.try_rule_changes().unwrap_or_default());
        trials.retain(|trial| trial.made != answers.old || trial.undone != answers.new);
        if trials.is_empty() && answers.old != answers.new {
            return self.joint_causes(answers.old);
        }
        trials.sort_by(|first, second| {
            let order = second
                .decisiveness(answers)
                .cmp(&first.decisiveness(answers));
            order.then(second.push(answers).total_cmp(&first.push(answers)))
        });
        Some(trials.into_iter().map(|trial| trial.blame).collect())
    }

    fn candidates(&self) -> Vec<(Whose, &'a Candidate<'a>)> {
        let mut all = Vec::new();
        for (owner, unit) in [
            (Whose::Attacker, self.attacker),
            (Whose::Defender, self.defender),
        ] {
            all.extend(unit.candidates.iter().map(|candidate| (owner, candidate)));
        }
        all
    }

    fn try_alone(&self, owner: Whose, candidate: &Candidate<'_>) -> Option<Trial> {
        let rules = self.all.rules;
        let attacker = &self.attacker.fighters;
        let defender = &self.defender.fighters;
        let blame = Blame {
            cause: candidate.cause,
            owner: Some(owner),
        };
        Some(match owner {
            Whose::Attacker => Trial {
                blame,
                made: (self.ask)(rules.old, &candidate.made, &defender.old)?,
                undone: (self.ask)(rules.new, &candidate.undone, &defender.new)?,
            },
            Whose::Defender => Trial {
                blame,
                made: (self.ask)(rules.old, &attacker.old, &candidate.made)?,
                undone: (self.ask)(rules.new, &attacker.new, &candidate.undone)?,
            },
        })
    }

    /// Fights the old units under the new rules, and the new units under the old.
    fn try_rule_changes(&self) -> Option<Vec<Trial>> {
        if self.all.rule_changes.is_empty() {
            return None;
        }
        let rules = self.all.rules;
        let made = self.ask_of(
            rules.new,
            &self.attacker.stats.old,
            &self.defender.stats.old,
        )?;
        let undone = self.ask_of(
            rules.old,
            &self.attacker.stats.new,
            &self.defender.stats.new,
        )?;
        let trials = self.all.rule_changes.iter().map(|&cause| Trial {
            blame: Blame { cause, owner: None },
            made,
            undone,
        });
        Some(trials.collect())
    }

    /// The causes where no change matters alone.
    fn joint_causes(&self, old_answer: Answer) -> Option<Vec<Blame>> {
        let mut causes = Vec::new();
        let mut candidates = self.candidates();
        for _ in 0..candidates.len() {
            let mut attacker = self.attacker.stats.old.clone();
            let mut defender = self.defender.stats.old.clone();
            let mut answer = old_answer;
            for &(owner, candidate) in &candidates {
                match owner {
                    Whose::Attacker => candidate.path.copy(&self.attacker.stats.new, &mut attacker),
                    Whose::Defender => candidate.path.copy(&self.defender.stats.new, &mut defender),
                }
                let next = self.ask_of(self.all.rules.old, &attacker, &defender)?;
                let blame = Blame {
                    cause: candidate.cause,
                    owner: Some(owner),
                };
                if next != answer && !causes.contains(&blame) {
                    causes.push(blame);
                }
                answer = next;
            }
            candidates.rotate_left(1);
        }
        Some(causes)
    }

    fn ask_of(
        &self,
        rules: &dyn Rules,
        attacker: &UnitStats,
        defender: &UnitStats,
    ) -> Option<Answer> {
        let attacker = rules.fighter(attacker.clone()).ok()?;
        let defender = rules.fighter(defender.clone()).ok()?;
        (self.ask)(rules, &attacker, &defender)
    }
}
