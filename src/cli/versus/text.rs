//! The answer for people: the units side by side, their weapons, the times, and then each fight.

use crate::cli::arena::Arena;
use crate::cli::console::{BOLD, DIM, columns, styled};
use crate::combat::time::{Schedule, seconds};
use crate::combat::versus::{Experiment, Lineup, View};
use crate::combat::{Fighter, Reason, Stat, StatKind, Status, Treatment, Value, Visibility};
use crate::combat::{Weapon, column};
use crate::diff::Phrase;
use crate::problem::printable;
use crate::render::Argument;
use crate::table::decimal::three_places;

const NOT_GIVEN: &str = "-";
/// Nearly every unit has this flag, so the units that lack it are shown as buildings.
const MOBILE: &str = "mobile";

/// Puts a lineup into words.
pub(super) struct Writer<'a> {
    pub arena: &'a Arena,
    pub lineup: &'a Lineup<'a>,
}

pub(super) fn titled(title: &str, body: &str) -> String {
    format!("{}\n{}", styled(BOLD, title), indent(body))
}

pub(super) fn indent(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}

/// The marks that follow a result, with a space before them.
pub(super) fn marks(unconfirmed: bool, partial: bool, placeholder: bool) -> String {
    let mut marks = String::new();
    for (is_earned, mark) in [(unconfirmed, '†'), (partial, '*'), (placeholder, '‡')] {
        if is_earned {
            marks.push(mark);
        }
    }
    if marks.is_empty() {
        marks
    } else {
        format!(" {marks}")
    }
}

impl Writer<'_> {
    pub(super) fn answer(&self, with_working: bool) -> String {
        let mut blocks = vec![
            self.arena.heading(),
            self.figures(),
            self.weapons(),
            self.times(),
        ];
        for bout in &self.lineup.bouts {
            blocks.push(self.results(bout));
            if with_working {
                blocks.push(self.working(bout));
            }
        }
        blocks.push(self.notes());
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n")
    }

    /// The message `GAME-versus-KEY`, with arguments that are already in words.
    pub(super) fn text<const N: usize>(&self, key: &str, arguments: [(&str, String); N]) -> String {
        let arguments = arguments.map(|(name, text)| (name, Argument::Text(text)));
        self.arena.text(&format!("versus-{key}"), &arguments)
    }

    /// A unit's name, with its id where another of the units has the same.
    pub(super) fn name(&self, unit: &Fighter) -> String {
        let name = self.arena.name(unit);
        let mut others = self.lineup.units.iter().filter(|other| other.id != unit.id);
        if others.any(|other| self.arena.name(other) == name) {
            format!("{name} ({})", printable(&unit.id))
        } else {
            name
        }
    }

    pub(super) fn weapon_name(&self, weapon: &Weapon) -> String {
        if weapon.name.is_empty() {
            self.text("slot", [("slot", weapon.slot.to_string())])
        } else {
            printable(&weapon.name)
        }
    }

    /// Why a weapon does not count, if it does not.
    pub(super) fn why_not_counted(&self, reason: &Reason) -> Option<String> {
        let key = match reason.treatment {
            Treatment::Counted => return None,
            Treatment::NotCounted => "not-counted",
            Treatment::LeftOut => "left-out",
        };
        let phrase = self.lineup.roster.definition().reason_phrase(&reason.word);
        Some(self.text(key, [("reason", self.arena.say(&phrase))]))
    }

    /// A time in full, or to three places where it has no end, as a thirtieth of a second has none.
    pub(super) fn short_seconds(&self, seconds: f64) -> String {
        let text = seconds.to_string();
        let places = text.split_once('.').map_or(0, |(_, places)| places.len());
        self.arena.number(if places <= 9 {
            seconds
        } else {
            three_places(seconds)
        })
    }

    /// "every 1.7 s", with the burst if there is one.
    pub(super) fn rhythm(&self, schedule: Schedule) -> String {
        let reload = ("reload", self.short_seconds(seconds(schedule.reload)));
        if !schedule.has_burst() {
            return self.text("every", [reload]);
        }
        let gap = ("gap", self.short_seconds(seconds(schedule.burst_gap)));
        self.text(
            "every-burst",
            [reload, ("rounds", schedule.burst.to_string()), gap],
        )
    }

    fn figures(&self) -> String {
        let mut rows = vec![
            self.row(String::new(), |unit| Some(self.arena.name(unit))),
            self.row(self.text("id", []), |unit| Some(unit.id.clone())),
            self.row(self.text("side", []), |unit| {
                Some(self.arena.faction_name(&unit.side))
            }),
        ];
        for stat in &self.lineup.roster.definition().unit_stats {
            let is_above = stat.column == column::NAME || stat.column == column::SIDE;
            if !is_above && stat.visibility != Visibility::Hidden {
                rows.push(self.row(self.stat_title(stat), |unit| self.stat_cell(stat, unit)));
            }
        }
        rows.retain(|row| row[1..].iter().any(|cell| cell != NOT_GIVEN));
        columns(&rows)
    }

    fn row(&self, title: String, cell: impl Fn(&Fighter) -> Option<String>) -> Vec<String> {
        let mut row = vec![title];
        for unit in &self.lineup.units {
            row.push(cell(unit).unwrap_or_else(|| NOT_GIVEN.to_owned()));
        }
        row
    }

    fn stat_title(&self, stat: &Stat) -> String {
        let column = if stat.column == MOBILE {
            "building"
        } else {
            &stat.column
        };
        let key = format!("{}-word-{column}", self.arena.game());
        self.arena
            .say(&Phrase::Label(key, column.replace('_', " ")))
    }

    fn stat_cell(&self, stat: &Stat, unit: &Fighter) -> Option<String> {
        if stat.kind == StatKind::Flag {
            let is_shown = unit.stats.flag(&stat.column) != (stat.column == MOBILE);
            return is_shown.then(|| self.text("yes", []));
        }
        match unit.stats.get(&stat.column)? {
            Value::Number(number) => {
                let is_placeholder = stat.column == column::COST && unit.has_placeholder_cost;
                Some(self.arena.number(*number) + &marks(false, false, is_placeholder))
            }
            other => other.as_text().map(str::to_owned),
        }
    }

    fn weapons(&self) -> String {
        let mut lines = String::new();
        for unit in &self.lineup.units {
            let mut descriptions: Vec<String> = unit
                .weapons
                .iter()
                .map(|weapon| self.describe(weapon))
                .collect();
            if descriptions.is_empty() {
                descriptions.push(self.text("no-weapon", []));
            }
            for description in descriptions {
                lines += &format!("{}: {description}\n", self.name(unit));
            }
        }
        titled(&self.text("weapons", []), &lines)
    }

    fn describe(&self, weapon: &Weapon) -> String {
        let mut parts = vec![self.weapon_name(weapon)];
        if let Some(kind) = weapon.stats.text("type") {
            let key = format!("{}-kind-{}", self.arena.game(), kind.replace(' ', "-"));
            let label = Phrase::Label(key, kind.to_owned());
            parts.push(self.arena.say(&Phrase::Uncapitalised(Box::new(label))));
        }
        let key = if weapon.reason == Reason::STUN {
            "stun"
        } else {
            "damage"
        };
        let amount = ("amount", weapon.damage.to_string());
        parts.push(self.text(key, [amount, ("rhythm", self.rhythm(weapon.schedule))]));
        if let Some(range) = weapon.stats.number("range") {
            parts.push(self.text("range", [("range", self.arena.number(range))]));
        }
        match self.why_not_counted(&weapon.reason) {
            Some(why) => format!("{} ({why})", parts.join(", ")),
            None => parts.join(", "),
        }
    }

    fn times(&self) -> String {
        let mut header = vec![String::new()];
        header.extend(["hits", "seconds", "kill-rate"].map(|key| self.text(key, [])));
        let mut rows = vec![header];
        rows.extend(self.lineup.views().map(|view| self.time_row(view)));
        titled(&self.text("times", []), &columns(&rows))
    }

    fn time_row(&self, view: &View<'_>) -> Vec<String> {
        let attack = view.pair.attack;
        let title = self.text("against", self.both_names(view))
            + &marks(attack.unconfirmed, attack.partial, false);
        let Some(kill) = attack.kill else {
            let key = if attack.status() == Status::Untimed {
                "untimed"
            } else {
                "harmless"
            };
            return vec![title, NOT_GIVEN.to_owned(), self.text(key, [])];
        };
        vec![
            title,
            kill.hits.to_string(),
            self.arena.fixed(seconds(kill.ticks), 3),
            self.arena.fixed(kill.rate.per_minute(), 3),
        ]
    }

    /// The arguments `name` and `other`.
    pub(super) fn both_names(&self, view: &View<'_>) -> [(&'static str, String); 2] {
        [
            ("name", self.name(view.unit())),
            ("other", self.name(view.opponent())),
        ]
    }

    fn notes(&self) -> String {
        let mut notes = Vec::new();
        if self.lineup.views().any(|view| view.pair.unconfirmed()) {
            notes.push(self.text("note-unconfirmed", []));
        }
        if self.lineup.views().any(|view| view.pair.partial()) {
            notes.push(self.text("note-partial", []));
        }
        for unit in &self.lineup.units {
            if unit.has_placeholder_cost {
                notes.push(self.text("note-placeholder", [("name", self.name(unit))]));
            }
            if unit.is_borrowed {
                notes.push(self.text("note-borrowed", [("name", self.name(unit))]));
            }
        }
        notes.push(self.text("note-times", []));
        if let Some(experiment) = &self.lineup.experiment {
            notes.push(self.odds_note(experiment));
        }
        notes.iter().map(|note| styled(DIM, note) + "\n").collect()
    }

    fn odds_note(&self, experiment: &Experiment) -> String {
        let variation = experiment.variation;
        let arguments = [
            (
                "reload",
                self.arena.number(three_places(variation.reload * 100.0)),
            ),
            (
                "damage",
                self.arena.number(three_places(variation.damage * 100.0)),
            ),
            ("healing", experiment.healing.to_string()),
            ("seed", experiment.seed.to_string()),
        ];
        self.text("note-odds", arguments)
    }
}
