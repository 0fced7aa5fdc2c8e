//! One fight's results, in words.

use super::text::{Writer, indent, marks, titled};
use crate::cli::console::columns;
use crate::combat::versus::{Bout, MAX_INSTANTS, Odds, Suggestion, View};
use crate::combat::{Figure, Outcome, Status};
use crate::problem::printable;
use crate::table::decimal::three_places;

impl Writer<'_> {
    pub(super) fn results(&self, bout: &Bout<'_>) -> String {
        let first = &bout.views[0];
        let pair = &first.pair;
        let duel = self.duel(bout) + &marks(pair.unconfirmed(), pair.partial(), false);
        let mut lines = vec![self.text("duel", [("result", duel)])];
        for explosion in first.duel.uncounted_explosions() {
            let name = ("name", self.name(explosion.owner));
            lines.push(self.text(
                "explosion",
                [name, ("damage", explosion.damage.to_string())],
            ));
        }
        if self.lineup.experiment.is_some() {
            let odds = match &bout.odds {
                Some(odds) => self.odds(first, odds),
                None => self.text("no-odds", []),
            };
            lines.push(self.text("odds", [("result", odds)]));
        }
        let has_placeholder =
            first.unit().has_placeholder_cost || first.opponent().has_placeholder_cost;
        let by_cost =
            self.by_cost(bout) + &marks(pair.unconfirmed(), pair.partial(), has_placeholder);
        lines.push(self.text("by-cost", [("result", by_cost)]));
        lines.extend(self.even_costs(bout));
        for view in &bout.views {
            if bout.views.len() > 1 && matches!(view.pair.duel, Outcome::Loss | Outcome::Draw) {
                lines.push(self.suggestions(view));
            }
        }
        titled(&self.text("and", self.both_names(first)), &lines.join("\n"))
    }

    fn duel(&self, bout: &Bout<'_>) -> String {
        let first = &bout.views[0].pair;
        if first.duel == Outcome::Draw
            && let Some(time) = first.attack.seconds()
        {
            return self.text("duel-draw", [("time", self.short_seconds(time))]);
        }
        let Some(winner) = bout
            .views
            .iter()
            .find(|view| view.pair.duel == Outcome::Win)
        else {
            return self.no_winner(bout);
        };
        let [name, other] = self.both_names(winner);
        let Some(time) = winner.pair.attack.seconds() else {
            return self.text("duel-unopposed-untimed", [name, other]);
        };
        let time = ("time", self.short_seconds(time));
        let Some(reply) = winner.pair.reply.seconds() else {
            return self.text("duel-unopposed", [name, other, time]);
        };
        let hp_left = (
            "hp",
            winner.pair.duel_hp_left.unwrap_or_default().to_string(),
        );
        self.text(
            "duel-won",
            [name, time, ("reply", self.short_seconds(reply)), hp_left],
        )
    }

    fn by_cost(&self, bout: &Bout<'_>) -> String {
        if let Some(free) = bout
            .views
            .iter()
            .map(View::unit)
            .find(|unit| unit.cost <= 0.0)
        {
            let cost = ("cost", self.arena.number(free.cost));
            return self.text("cost-free", [("name", self.name(free)), cost]);
        }
        if bout.views[0].pair.cost == Outcome::Draw {
            return self.text("cost-draw", []);
        }
        let Some(winner) = bout
            .views
            .iter()
            .find(|view| view.pair.cost == Outcome::Win)
        else {
            return self.no_winner(bout);
        };
        let name = ("name", self.name(winner.unit()));
        match winner.pair.winners_ratio() {
            Some(ratio) => self.text("cost-won-by", [name, ("ratio", self.arena.fixed(ratio, 3))]),
            None => self.text("cost-won", [name]),
        }
    }

    fn no_winner(&self, bout: &Bout<'_>) -> String {
        let views = bout.views.iter();
        let untimed: Vec<_> = views
            .filter(|view| view.pair.attack.status() == Status::Untimed)
            .collect();
        let names = match untimed[..] {
            [] => return self.text("no-fight", []),
            [only] => self.name(only.unit()),
            [first, ..] => self.text("and", self.both_names(first)),
        };
        self.text("unknown", [("names", names)])
    }

    fn even_costs(&self, bout: &Bout<'_>) -> Option<String> {
        let mut options = Vec::new();
        for view in &bout.views {
            if let Some(cost) = view.even_cost() {
                let arguments = [
                    ("name", self.name(view.unit())),
                    ("cost", self.arena.number(three_places(cost))),
                    ("now", self.arena.number(view.unit().cost)),
                ];
                options.push(self.text("even-cost", arguments));
            }
        }
        let options = options
            .into_iter()
            .reduce(|first, second| self.text("or", [("first", first), ("second", second)]))?;
        let is_even = bout.views[0].pair.cost == Outcome::Draw;
        (!is_even).then(|| self.text("even", [("options", options)]))
    }

    fn odds(&self, view: &View<'_>, odds: &Odds) -> String {
        let mut counts = vec![
            (self.name(view.unit()), odds.wins),
            (self.name(view.opponent()), odds.losses),
        ];
        if odds.draws > 0 {
            counts.push((self.text("odds-draw", []), odds.draws));
        }
        if odds.undecided > 0 {
            let label = self.text("odds-undecided", [("hits", MAX_INSTANTS.to_string())]);
            counts.push((label, odds.undecided));
        }
        let mut shares = Vec::new();
        for (label, count) in counts {
            shares.push(format!(
                "{label} {}%",
                self.arena.fixed(odds.share(count) * 100.0, 1)
            ));
        }
        // The margin is rounded up, so that it is never understated, or shown as 0.
        let margin = (odds.margin() * 1000.0).ceil() / 10.0;
        let arguments = [
            ("shares", shares.join(", ")),
            ("margin", self.arena.fixed(margin, 1)),
            ("trials", odds.trials().to_string()),
        ];
        self.text("odds-shares", arguments)
    }

    fn suggestions(&self, view: &View<'_>) -> String {
        let name = [("name", self.name(view.unit()))];
        let changes = view.suggestions();
        if changes.is_empty() {
            return self.text("no-change-wins", name);
        }
        let rows: Vec<_> = changes
            .iter()
            .map(|change| self.suggestion_row(change))
            .collect();
        let mut lines = String::new();
        for (line, change) in columns(&rows).lines().zip(&changes) {
            lines += &format!(
                "{line}   --set {}",
                printable(&change.assignment(change.to))
            );
            if let Some(reload) = change.to_whole_frames.filter(|&reload| reload != change.to) {
                let remark = self.text("whole-frames", [("reload", self.arena.number(reload))]);
                lines += &format!("   ({remark})");
            }
            lines.push('\n');
        }
        format!(
            "{}\n{}",
            self.text("would-win", name),
            indent(&lines).trim_end()
        )
    }

    fn suggestion_row(&self, change: &Suggestion<'_>) -> Vec<String> {
        let key = match change.figure {
            Figure::Hp => "change-hp",
            Figure::Damage(_) => "change-damage",
            Figure::Reload(_) => "change-reload",
        };
        let weapon = change
            .figure
            .slot()
            .and_then(|slot| change.unit.weapon(slot));
        let weapon = weapon
            .map(|weapon| self.weapon_name(weapon))
            .unwrap_or_default();
        vec![
            self.text(key, [("name", self.name(change.unit)), ("weapon", weapon)]),
            self.arena.number(change.from),
            "→".to_owned(),
            self.arena.number(change.to),
        ]
    }
}
