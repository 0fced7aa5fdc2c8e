//! The steps of a trip, and how people write them: `walk:3000`, `sleep:8`, `use:milk`.

use crate::formats::number::{Separators, unambiguous};
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::rules::{Activity, Rules};
use crate::lookup::{fold, nearest};
use crate::problem::{Error, Problem, Result, shorten};

/// The most turns and hits in one trip.
pub(crate) const MAX_TICKS: u32 = 10_000_000;
const USE: &str = "use";

/// One activity, for so many ticks: hits, one refill, or turns of anything else.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Leg {
    pub activity: Activity,
    pub ticks: u32,
}

impl Leg {
    pub(crate) const REFILL: Self = Self::new(Activity::Refill, 1);

    pub(crate) const fn new(activity: Activity, ticks: u32) -> Self {
        Self { activity, ticks }
    }

    /// Reads the count of an activity. `step` is the whole step as typed, for the error.
    fn parse(activity: Activity, count: &str, step: &str, rules: &Rules) -> Result<Self, Problem> {
        let ticks_per_unit = rules.ticks_per_unit(activity);
        let max_count = MAX_TICKS / ticks_per_unit;
        if let Ok(count) = Separators::default().parse(count)
            && (0.0..=max_count.into()).contains(&count)
        {
            let ticks = count * f64::from(ticks_per_unit);
            if (ticks - ticks.round()).abs() < 1e-6 {
                return Ok(Self::new(activity, ticks.round() as u32));
            }
        }
        let message = format!(
            "`{}`: expected a number of {} from 0 to {max_count}",
            shorten(step),
            activity.unit()
        );
        let help = if activity.is_sleep() {
            format!("part of an hour must make whole turns, of which an hour has {ticks_per_unit}")
        } else {
            "write a whole number, with no thousands separator".to_owned()
        };
        Err(Problem::new(message).help(help))
    }

    pub(crate) fn turns(&self) -> u32 {
        if self.activity.takes_time() {
            self.ticks
        } else {
            0
        }
    }

    /// Its length in the activity's own unit, such as hours.
    pub(crate) fn count(&self, rules: &Rules) -> f64 {
        f64::from(self.ticks) / f64::from(rules.ticks_per_unit(self.activity))
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Step<'a> {
    Do(Leg),
    Use(&'a Item),
}

impl<'a> Step<'a> {
    /// Reads every step, and reports every bad one.
    pub(crate) fn parse_all(
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        rules: &Rules,
        find_item: impl Fn(&str) -> Result<&'a Item, Problem>,
    ) -> Result<Vec<Self>> {
        let mut steps = Vec::new();
        let mut problems = Vec::new();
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
        Error::unless_empty(problems)?;
        Ok(steps)
    }

    fn parse(
        text: &str,
        rules: &Rules,
        find_item: impl Fn(&str) -> Result<&'a Item, Problem>,
    ) -> Result<Self, Problem> {
        let (verb, value) = text.split_once(':').unwrap_or((text, ""));
        let verb = fold(verb);
        if verb == USE && !value.trim().is_empty() {
            return find_item(value.trim()).map(Self::Use);
        }
        match Activity::from_id(&verb) {
            Some(Activity::Refill) if value.is_empty() => Ok(Self::Do(Leg::REFILL)),
            Some(Activity::Refill) => {
                let message = format!("`{}`: a refill takes no number", shorten(text));
                Err(Problem::new(message).help("write `refill` at each place that has water"))
            }
            Some(activity) => Leg::parse(activity, value, text, rules).map(Self::Do),
            None => Err(unknown_step(text, &verb)),
        }
    }

    pub(crate) fn leg(&self) -> Option<Leg> {
        match *self {
            Self::Do(leg) => Some(leg),
            Self::Use(_) => None,
        }
    }

    pub(crate) fn item(&self) -> Option<&'a Item> {
        match *self {
            Self::Do(_) => None,
            Self::Use(item) => Some(item),
        }
    }

    pub(crate) fn ticks(&self) -> u32 {
        self.leg().map_or(0, |leg| leg.ticks)
    }

    /// Each of these steps as it is typed.
    pub(crate) fn texts(steps: &[Self], rules: &Rules) -> Vec<String> {
        steps.iter().map(|step| step.text(rules)).collect()
    }

    /// The step as it is typed.
    pub(crate) fn text(&self, rules: &Rules) -> String {
        match self {
            Self::Do(Leg::REFILL) => Activity::Refill.id().to_owned(),
            Self::Do(leg) => format!("{}:{}", leg.activity.id(), unambiguous(leg.count(rules))),
            Self::Use(item) => format!("{USE}:{}", item.id),
        }
    }
}

fn unknown_step(text: &str, verb: &str) -> Problem {
    let mut verbs = Vec::new();
    let mut forms = Vec::new();
    for activity in Activity::ALL {
        verbs.push(activity.id());
        let mut form = activity.id().to_owned();
        if activity != Activity::Refill {
            form += &format!(":{}", activity.unit().to_uppercase());
        }
        forms.push(form);
    }
    verbs.push(USE);
    let mut help = format!("a step is {} or use:ITEM", forms.join(", "));
    if verb != USE
        && let Some(guess) = nearest(verb, verbs)
    {
        help = format!("did you mean `{guess}`? {help}");
    }
    Problem::new(format!("unknown step `{}`", shorten(text))).help(help)
}
