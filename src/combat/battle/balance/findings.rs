//! A rule set's balance in words, for the terminal and for the page alike.

use std::collections::BTreeMap;

use super::{Balance, Bettered, Fault, FaultKind, Fought, Rating, Standing, Unanswered};
use crate::combat::Roster;
use crate::render::{Argument, Language};

/// How many units a line names before it only counts the rest.
const MAX_NAMED: usize = 6;

/// What units and factions are called in one language.
pub(crate) trait Naming {
    fn language(&self) -> &Language;

    /// It is `None` for a unit that must not be shown. A finding about it is then left out.
    fn unit(&self, index: usize) -> Option<String>;

    /// It is `None` for a faction that has only such units.
    fn faction(&self, code: &str) -> Option<String>;
}

/// The findings of one kind.
pub(crate) struct Section {
    /// The word in the keys of its messages, such as `strong` in `GAME-balance-strong-title`.
    pub kind: &'static str,
    pub findings: Vec<Finding>,
}

/// One finding, with its evidence.
pub(crate) struct Finding {
    /// The unit that `text` speaks of, if there is just one.
    pub unit: Option<usize>,
    pub text: String,
    /// A battle that shows it.
    pub battle: Option<Fought>,
}

struct Writer<'a> {
    roster: &'a Roster,
    naming: &'a dyn Naming,
}

impl Balance {
    /// Every kind of finding, in the order in which a report gives them. Some may be empty.
    pub(crate) fn sections(&self, roster: &Roster, naming: &dyn Naming) -> Vec<Section> {
        let writer = Writer { roster, naming };
        let strong = self
            .rated(Rating::Strong)
            .filter_map(|each| writer.standing(each));
        let weak = self
            .rated(Rating::Weak)
            .rev()
            .filter_map(|each| writer.standing(each));
        let bettered = self
            .bettered
            .iter()
            .filter_map(|each| writer.bettered(each));
        let unanswered = self
            .unanswered
            .iter()
            .filter_map(|each| writer.unanswered(each));
        let close = self.close.iter().filter_map(|each| writer.close(each));
        let mut sections = vec![
            Section::new("strong", strong.collect()),
            Section::new("weak", weak.collect()),
            Section::new("bettered", bettered.collect()),
            Section::new("unanswered", unanswered.collect()),
            Section::new("faults", writer.faults(&self.faults)),
            Section::new("close", close.collect()),
        ];
        for section in &mut sections {
            let findings = &mut section.findings;
            findings.retain(|finding| finding.unit.is_none_or(|unit| naming.unit(unit).is_some()));
        }
        sections
    }

    /// The standings with this rating, with the strongest first.
    pub(crate) fn rated(&self, rating: Rating) -> impl DoubleEndedIterator<Item = &Standing> {
        self.standings
            .iter()
            .filter(move |standing| standing.rating == rating)
    }
}

impl Section {
    fn new(kind: &'static str, findings: Vec<Finding>) -> Self {
        Self { kind, findings }
    }
}

impl Writer<'_> {
    fn text(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        let key = format!("{}-balance-{key}", self.roster.definition().game);
        self.naming
            .language()
            .format(&key.replace('_', "-"), arguments)
    }

    fn standing(&self, standing: &Standing) -> Option<Finding> {
        let language = self.naming.language();
        let score = standing.score;
        let peers = if standing.has_peers {
            standing.role.as_str()
        } else {
            "all"
        };
        let arguments = [
            ("cost", self.roster.units[standing.unit].cost.into()),
            ("fair", standing.fair_cost.into()),
            ("ratio", language.rounded(standing.ratio, 2).into()),
            ("role", peers.into()),
            ("wins", f64::from(score.wins).into()),
            ("rate", (score.win_rate() * 100.0).round().into()),
            ("usual", (standing.usual_win_rate * 100.0).round().into()),
            ("battles", f64::from(score.battles()).into()),
        ];
        let mut text = self.text("standing", &arguments);
        let example = standing
            .example
            .filter(|each| self.naming.unit(each.rival).is_some());
        if let Some(example) = &example {
            let key = if example.battle.margin > 0.0 {
                "example-win"
            } else {
                "example-loss"
            };
            text = format!(
                "{text} {}",
                self.text(key, &self.battle_arguments(example)?)
            );
        }
        Some(Finding {
            unit: Some(standing.unit),
            text,
            battle: example,
        })
    }

    fn battle_arguments(&self, fought: &Fought) -> Option<[(&'static str, Argument); 4]> {
        let battle = &fought.battle;
        Some([
            ("rival", self.naming.unit(fought.rival)?.into()),
            ("own", f64::from(battle.attackers).into()),
            ("against", f64::from(battle.defenders).into()),
            ("kept", (battle.margin.abs() * 100.0).round().into()),
        ])
    }

    fn bettered(&self, bettered: &Bettered) -> Option<Finding> {
        let ways = bettered
            .ways
            .iter()
            .map(|way| self.text(&format!("way-{way}"), &[]));
        let arguments = [
            ("rival", self.naming.unit(bettered.by)?.into()),
            ("ways", ways.collect::<Vec<_>>().join(", ").into()),
        ];
        Some(Finding {
            unit: Some(bettered.unit),
            text: self.text("bettered", &arguments),
            battle: None,
        })
    }

    fn unanswered(&self, unanswered: &Unanswered) -> Option<Finding> {
        let factions = unanswered
            .factions
            .iter()
            .filter_map(|code| self.naming.faction(code));
        let factions = self.some_of(factions.collect())?;
        Some(Finding {
            unit: Some(unanswered.unit),
            text: self.text("unanswered", &[("factions", factions.into())]),
            battle: None,
        })
    }

    fn close(&self, fought: &Fought) -> Option<Finding> {
        Some(Finding {
            unit: Some(fought.unit),
            text: self.text("close", &self.battle_arguments(fought)?),
            battle: Some(*fought),
        })
    }

    /// A fault that several units share is one finding.
    fn faults(&self, faults: &[Fault]) -> Vec<Finding> {
        let mut order = Vec::new();
        let mut owners = BTreeMap::<String, Vec<String>>::new();
        for fault in faults {
            let Some(unit) = self.naming.unit(fault.unit) else {
                continue;
            };
            let text = self.fault(&fault.kind);
            if !owners.contains_key(&text) {
                order.push(text.clone());
            }
            let arguments = [
                ("unit", unit.into()),
                ("slot", f64::from(fault.slot).into()),
            ];
            owners
                .entry(text)
                .or_default()
                .push(self.text("weapon", &arguments));
        }
        let mut findings = Vec::new();
        for text in order {
            let weapons = owners.remove(&text).and_then(|names| self.some_of(names));
            findings.push(Finding {
                unit: None,
                text: format!("{text}: {}.", weapons.unwrap_or_default()),
                battle: None,
            });
        }
        findings
    }

    fn fault(&self, kind: &FaultKind) -> String {
        match *kind {
            FaultKind::Unaffordable { mana, pool } => self.text(
                "unaffordable",
                &[("mana", mana.into()), ("pool", pool.into())],
            ),
            FaultKind::NoRange { min_range, range } => self.text(
                "no-range",
                &[("min", min_range.into()), ("range", range.into())],
            ),
            FaultKind::UnknownCategory { ref category } => self.text(
                "unknown-category",
                &[("category", category.as_str().into())],
            ),
            FaultKind::TruncatedReload { written, actual } => {
                let actual = self.naming.language().rounded(actual, 3);
                self.text(
                    "truncated",
                    &[("written", written.into()), ("actual", actual.into())],
                )
            }
        }
    }

    /// "A, B, C and 4 more". It is `None` where there are no names.
    fn some_of(&self, names: Vec<String>) -> Option<String> {
        if names.len() <= MAX_NAMED {
            return (!names.is_empty()).then(|| names.join(", "));
        }
        let arguments = [
            ("names", names[..MAX_NAMED].join(", ").into()),
            ("count", (names.len() - MAX_NAMED).into()),
        ];
        Some(self.text("and-more", &arguments))
    }
}
