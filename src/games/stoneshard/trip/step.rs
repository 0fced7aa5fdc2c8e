//! The steps of a trip, and how people write them: `walk:3000`, `sleep:8`, `use:milk`.

use crate::formats::number::{Separators, unambiguous};
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::rules::{Activity, Rules};
use crate::lookup::{fold, nearest};
use crate::problem::{Error, Problem, Result, shorten};

/// The most turns and hits in one trip.
pub const MAX_TICKS: u32 = 10_000_000;
const USE: &str = "use";

#[derive(Debug, Clone, Copy)]
pub enum Step<'a> {
    /// So many ticks: hits, or turns of anything else.
    Do(Activity, u32),
    Use(&'a Item),
}

impl<'a> Step<'a> {
    /// Reads every step, and reports every bad one.
    pub fn parse_all(
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        rules: &Rules,
        find_item: impl Fn(&str) -> Result<&'a Item, Problem>,
    ) -> Result<Vec<Self>> {
        let (mut steps, mut problems) = (Vec::new(), Vec::new());
        for text in texts {
            match Self::parse(text.as_ref(), rules, &find_item) {
                Ok(step) => steps.push(step),
                Err(problem) => problems.push(problem),
            }
        }
        let total: u64 = steps.iter().map(|step| u64::from(step.ticks())).sum();
        if total > MAX_TICKS.into() {
            problems.push(Problem::new(format!(
                "this trip has {total} turns and hits; expected at most {MAX_TICKS}"
            )));
        }
        Error::unless_empty(problems).map(|()| steps)
    }

    fn parse(
        text: &str,
        rules: &Rules,
        find_item: impl Fn(&str) -> Result<&'a Item, Problem>,
    ) -> Result<Self, Problem> {
        let (verb, rest) = text.split_once(':').unwrap_or((text, ""));
        let verb = fold(verb);
        if verb == USE && !rest.trim().is_empty() {
            return find_item(rest.trim()).map(Self::Use);
        }
        let Some(activity) = Activity::ALL
            .into_iter()
            .find(|activity| activity.id() == verb)
        else {
            let forms = Activity::ALL
                .map(|known| format!("{}:{}", known.id(), known.unit().to_uppercase()));
            let guess = nearest(
                &verb,
                Activity::ALL.map(Activity::id).into_iter().chain([USE]),
            )
            .filter(|_| verb != USE);
            let guess = guess
                .map(|guess| format!("did you mean `{guess}`? "))
                .unwrap_or_default();
            let help = format!("{guess}a step is {} or use:ITEM", forms.join(", "));
            return Err(Problem::new(format!("unknown step `{}`", shorten(text))).help(help));
        };
        let ticks_per_unit = rules.ticks_per_unit(activity);
        let most = MAX_TICKS / ticks_per_unit;
        let count = Separators::default()
            .parse(rest)
            .ok()
            .filter(|count| (0.0..=most.into()).contains(count));
        let ticks = count.map(|count| count * f64::from(ticks_per_unit));
        match ticks.filter(|ticks| (ticks - ticks.round()).abs() < 1e-6) {
            Some(ticks) => Ok(Self::Do(activity, ticks.round() as u32)),
            None => {
                let (text, unit) = (shorten(text), activity.unit());
                let help = if activity.is_sleep() {
                    format!(
                        "part of an hour must make whole turns, of which an hour has {ticks_per_unit}"
                    )
                } else {
                    "write a whole number, with no thousands separator".to_owned()
                };
                Err(Problem::new(format!(
                    "`{text}`: expected a number of {unit} from 0 to {most}"
                ))
                .help(help))
            }
        }
    }

    pub fn activity(&self) -> Option<(Activity, u32)> {
        match *self {
            Self::Do(activity, ticks) => Some((activity, ticks)),
            Self::Use(_) => None,
        }
    }

    pub fn ticks(&self) -> u32 {
        self.activity().map_or(0, |(_, ticks)| ticks)
    }

    pub fn turns(&self) -> u32 {
        if matches!(self, Self::Do(Activity::Hit, _)) {
            0
        } else {
            self.ticks()
        }
    }

    /// In the activity's own unit.
    pub fn count(&self, rules: &Rules) -> f64 {
        match *self {
            Self::Do(activity, ticks) => {
                f64::from(ticks) / f64::from(rules.ticks_per_unit(activity))
            }
            Self::Use(_) => 1.0,
        }
    }

    /// As it is typed.
    pub fn text(&self, rules: &Rules) -> String {
        match self {
            Self::Do(activity, _) => {
                format!("{}:{}", activity.id(), unambiguous(self.count(rules)))
            }
            Self::Use(item) => format!("{USE}:{}", item.id),
        }
    }
}
