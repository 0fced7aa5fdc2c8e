//! `--explain`: how each number of a fight comes about. Every sum gives the result that it prints.

use super::text::{Writer, indent, titled};
use crate::cli::console::columns;
use crate::combat::time::{Ticks, seconds};
use crate::combat::versus::{Bout, View};
use crate::combat::{Kill, Outcome, WeaponWorking};
use crate::render::Argument;
use crate::table::decimal::{fixed, three_places};

/// The most instants of a duel that are listed.
const MAX_MOMENTS: usize = 40;
/// The most decimal places that a kill rate is given in Lanchester's sum.
const MAX_PLACES: u32 = 9;

impl Writer<'_> {
    pub(super) fn working(&self, bout: &Bout<'_>) -> String {
        let mut body: String = bout.views.iter().map(|view| self.attack(view)).collect();
        body.extend(self.hit_by_hit(&bout.views[0]));
        body.extend(bout.views.iter().find_map(|view| self.hp_left(view)));
        // The sum is from the winner's side, so that it gives the ratio of the verdict.
        let winner = bout
            .views
            .iter()
            .find(|view| view.pair.cost != Outcome::Loss);
        body.extend(winner.and_then(|view| self.lanchester(view)));
        titled(&self.text("working", []), &body)
    }

    fn attack(&self, view: &View<'_>) -> String {
        let weapons = view.duel.working();
        let mut lines: Vec<String> = weapons.iter().map(|work| self.weapon(work, view)).collect();
        if weapons.is_empty() {
            lines.push(self.text("no-weapons", []));
        }
        if let Some(kill) = view.pair.attack.kill {
            let arguments = [
                (
                    "sum",
                    Argument::Text(products(&weapons, kill.ticks).join(" + ")),
                ),
                ("total", damage_by(&weapons, kill.ticks).to_string().into()),
                ("count", f64::from(kill.hits).into()),
                ("hp", view.opponent().hp.to_string().into()),
            ];
            lines.push(self.arena.text("versus-sum-damage", &arguments));
            lines.extend(self.time_and_rate(&weapons, kill));
        }
        let title = self.text("against", self.both_names(view));
        format!(
            "{title} ({})\n{}",
            self.target(view),
            indent(&lines.join("\n"))
        )
    }

    /// What the damage depends on in the target.
    fn target(&self, view: &View<'_>) -> String {
        let target = view.opponent();
        let mut parts = vec![self.text("target-hp", [("hp", target.hp.to_string())])];
        if let Some(category) = target.stats.text("category") {
            parts.push(self.text("target-category", [("category", category.to_owned())]));
        } else if self
            .lineup
            .roster
            .definition()
            .unit_stat("category")
            .is_some()
        {
            parts.push(self.text("target-no-category", []));
        }
        if target.stats.flag("flies") {
            parts.push(self.text("target-flies", []));
        }
        parts.join(", ")
    }

    fn weapon(&self, work: &WeaponWorking<'_>, view: &View<'_>) -> String {
        let name = self.weapon_name(work.weapon);
        let mut damage = self.damage(work);
        if let Some(why) = self.why_not_counted(&work.hit.reason) {
            if work.hit.damage == 0 && work.hit.multiplier().is_some() {
                return format!("{name}: {why} ({damage})");
            }
            return format!("{name}: {why}");
        }
        if work.used && work.hit.unconfirmed {
            damage += " †";
        }
        let line = format!("{name}: {damage} {}", self.rhythm(work.weapon.schedule));
        if !work.used {
            format!("{line}; {}", self.text("not-chosen", []))
        } else if view.unit().switches && view.unit().weapons.len() > 1 {
            format!("{line}; {}", self.text("chosen", []))
        } else {
            line
        }
    }

    /// One hit: "360", or "450 × 0.75 = 337.5, rounded down to 337".
    fn damage(&self, work: &WeaponWorking<'_>) -> String {
        let damage = work.hit.damage;
        let Some(multiplier) = work.hit.multiplier() else {
            return damage.to_string();
        };
        let sum = format!("{} × {}", work.weapon.damage, self.arena.number(multiplier));
        let product = f64::from(work.weapon.damage) * multiplier;
        let tidy: f64 = fixed(product, MAX_PLACES).parse().unwrap_or(product);
        if tidy == f64::from(damage) {
            return format!("{sum} = {damage}");
        }
        // In floating point 100 × 0.29 falls just short of 29, which only all its digits show.
        let shown = if tidy.fract() == 0.0 { product } else { tidy };
        let product = ("product", self.arena.number(shown));
        self.text(
            "rounded-down",
            [("sum", sum), product, ("damage", damage.to_string())],
        )
    }

    fn time_and_rate(&self, weapons: &[WeaponWorking<'_>], kill: Kill) -> [String; 2] {
        let time = ("time", self.short_seconds(seconds(kill.ticks)));
        let rate = self.arena.fixed(kill.rate.per_minute(), 3);
        let used: Vec<_> = weapons.iter().filter(|work| work.used).collect();
        if let [only] = used[..]
            && !only.weapon.schedule.has_burst()
        {
            let hits = ("hits", kill.hits.to_string());
            let reload = (
                "reload",
                self.exact_seconds(only.weapon.schedule.reload.into()),
            );
            return [
                self.text("sum-time", [hits.clone(), reload.clone(), time]),
                self.text("sum-rate", [hits, reload, ("rate", rate)]),
            ];
        }
        let arguments = [
            ("count", f64::from(kill.rate.kills).into()),
            ("time", self.exact_seconds(kill.rate.ticks).into()),
            ("rate", rate.into()),
        ];
        [
            self.text("sum-volley-time", [time]),
            self.arena.text("versus-sum-volley-rate", &arguments),
        ]
    }

    /// A time that can go into a sum. One with no end as a decimal is a fraction: "13/30".
    fn exact_seconds(&self, ticks: Ticks) -> String {
        let time = seconds(ticks);
        match self.lineup.roster.definition().frames_per_second {
            Some(rate) if self.short_seconds(time) != self.arena.number(time) => {
                format!("{}/{rate}", (time * f64::from(rate)).round())
            }
            _ => self.arena.number(time),
        }
    }

    fn hit_by_hit(&self, view: &View<'_>) -> Option<String> {
        view.pair.attack.kill.and(view.pair.reply.kill)?;
        let names = [
            self.text("seconds", []),
            self.name(view.unit()),
            self.name(view.opponent()),
        ];
        let mut rows = vec![names.to_vec()];
        let mut moments = view.duel.timeline();
        for moment in moments.by_ref().take(MAX_MOMENTS) {
            rows.push(vec![
                self.arena.fixed(seconds(moment.ticks), 3),
                moment.attacker_hp.to_string(),
                moment.defender_hp.to_string(),
            ]);
        }
        if moments.next().is_some() {
            rows.push(vec![self.text("and-so-on", [])]);
        }
        Some(format!(
            "{}\n{}",
            self.text("hit-by-hit", []),
            indent(&columns(&rows))
        ))
    }

    /// The sum of the winner's hit points, where the loser hurt it.
    fn hp_left(&self, view: &View<'_>) -> Option<String> {
        let left = view.pair.duel_hp_left?;
        let end = view.pair.reply.kill.and(view.pair.attack.kill)?.ticks;
        let taken = products(&view.duel.reversed().working(), end).join(" - ");
        let sum = format!("{} - {taken} = {left}", view.unit().hp);
        Some(
            self.text(
                "sum-hp-left",
                [("name", self.name(view.unit())), ("sum", sum)],
            ) + "\n",
        )
    }

    fn lanchester(&self, view: &View<'_>) -> Option<String> {
        let ratio = view.pair.cost_ratio?;
        let own_rate = view.pair.attack.kills_per_minute()?;
        let other_rate = view.pair.reply.kills_per_minute()?;
        let own_cost = view.unit().cost;
        let other_cost = view.opponent().cost;
        // The rates get as many places as it takes for the printed sum to give the printed ratio.
        let places = (3..MAX_PLACES).find(|&places| {
            let rates = rounded(own_rate, places) / rounded(other_rate, places);
            three_places(rates.sqrt() * other_cost / own_cost) == three_places(ratio)
        });
        let places = places.unwrap_or(MAX_PLACES);
        let sum = format!(
            "√({} / {}) × {} / {} = {}",
            self.arena.fixed(own_rate, places),
            self.arena.fixed(other_rate, places),
            self.arena.number(other_cost),
            self.arena.number(own_cost),
            self.arena.fixed(ratio, 3)
        );
        let line = self.text(
            "sum-ratio",
            [("sum", sum), ("name", self.name(view.unit()))],
        );
        Some(format!(
            "{}\n{}",
            self.text("lanchester", []),
            indent(&line)
        ))
    }
}

/// "8 × 360" for each weapon that fires: its hits by `instant`, times its damage.
fn products(weapons: &[WeaponWorking<'_>], instant: Ticks) -> Vec<String> {
    let used = weapons.iter().filter(|work| work.used);
    used.map(|work| format!("{} × {}", work.hits_by(instant), work.hit.damage))
        .collect()
}

fn damage_by(weapons: &[WeaponWorking<'_>], instant: Ticks) -> u128 {
    let weapons = weapons.iter();
    weapons
        .map(|work| work.hits_by(instant) * u128::from(work.hit.damage))
        .sum()
}

fn rounded(value: f64, places: u32) -> f64 {
    fixed(value, places).parse().unwrap_or(value)
}
