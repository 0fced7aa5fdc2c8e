//! `statwright plan`.

use std::collections::{BTreeMap, BTreeSet};

use super::Context;
use super::character::{CharacterArgs, OptionReader};
use super::plan_answer::{Answer, Found};
use super::supplies::{self, ShopArgs};
use crate::cli::query::DataArgs;
use crate::cli::{Finish, console};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::options::{self, OptionRange};
use crate::games::stoneshard::plan::{self, Exclusion, Limits, Supply};
use crate::games::stoneshard::rules::{Activity, LAST_STAGE, Rates};
use crate::games::stoneshard::trip::Leg;
use crate::lookup::fold;
use crate::problem::{Error, Log, Problem, Result};
use crate::project::Registry;

const EXAMPLES: &str = "\
With steps, it finds the cheapest shopping list that keeps both meters out of a stage, and says
when to take each item. With none, it finds what to eat now from --have, with the least waste.

Examples:
  statwright plan walk:3000
  statwright plan walk:2000 sleep:8 walk:2000 --have wineskin:4 --without raspberry
  statwright plan walk:3000 refill walk:3000 --margin 5 --carry 4
  statwright plan --hunger 60 --thirst 40 --have bread:2,cheese:3,wineskin --target 10";

/// Stoneshard: what to pack for a trip, or what to eat now
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true, arg_required_else_help = true, after_help = EXAMPLES)]
pub(crate) struct Plan {
    /// The trip: walk:TILES, hit:EVENTS, sleep:HOURS, nightmare:HOURS, rest:TURNS, wait:TURNS, or
    /// refill where there is water to drink and to fill containers with
    #[arg(value_name = "STEP")]
    steps: Vec<String>,
    /// What you carry, and how many uses of it; with no number, one whole item
    #[arg(
        long,
        visible_alias = "inventory",
        value_name = "ITEM[:USES]",
        value_delimiter = ','
    )]
    have: Vec<String>,
    /// Also use food that can cause Nausea or Poisoning, and buy food that intoxicates
    #[arg(long)]
    allow_risky: bool,
    /// Stay below this stage, or get below it
    #[arg(long, value_name = "1|2|3", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(LAST_STAGE)))]
    stage: u8,
    /// Keep the meters this many points below the stage, to leave room for a detour
    #[arg(long, value_name = "N", default_value = "0")]
    margin: String,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    shop: ShopArgs,
    /// Carry at most this many items, counting those of --have
    #[arg(
        long,
        value_name = "N",
        requires = "steps",
        help_heading = "For a trip"
    )]
    carry: Option<String>,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    character: CharacterArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "For eating now")]
#[group(conflicts_with = "steps")]
struct TargetArgs {
    /// Bring both meters down to this [default: just below the stage, less the margin]
    #[arg(long, value_name = "N")]
    target: Option<String>,
    /// Bring hunger down to this
    #[arg(long, value_name = "N")]
    target_hunger: Option<String>,
    /// Bring thirst down to this
    #[arg(long, value_name = "N")]
    target_thirst: Option<String>,
}

impl TargetArgs {
    /// The target of each meter that was given one.
    fn read(&self, reader: &mut OptionReader<'_>) -> Pair<Option<Amount>> {
        let both = read_meter(reader, "target", &self.target);
        Pair {
            hunger: read_meter(reader, "target-hunger", &self.target_hunger).or(both),
            thirst: read_meter(reader, "target-thirst", &self.target_thirst).or(both),
        }
    }
}

fn read_meter(
    reader: &mut OptionReader<'_>,
    option: &'static str,
    typed: &Option<String>,
) -> Option<Amount> {
    let value = reader.read(OptionRange::meter(option), typed.as_ref()?);
    Some(value.into())
}

impl Plan {
    pub(crate) fn run(self, registry: &Registry) -> Result<Finish> {
        if self.steps.is_empty() && self.have.is_empty() {
            let problem = Problem::new("nothing to plan: expected a trip, or what you carry")
                .help("give steps such as walk:3000, or items such as --have bread:2,wineskin");
            return Err(problem.into());
        }
        let context = Context::load(&self.data, registry)?;
        let answer = self.answer(&context)?;
        if self.data.json {
            console::print(&answer.json()?)?;
        } else {
            console::print(&answer.text())?;
        }
        Ok(Finish::Done)
    }

    fn answer<'a>(&self, context: &'a Context) -> Result<Answer<'a>> {
        let is_trip = !self.steps.is_empty();
        let mut log = Log::default();
        let trip = log.ok(self.trip(context)).unwrap_or_default();
        let inventory = supplies::inventory(context, &self.have, &mut log);
        let mut for_sale = BTreeSet::new();
        if is_trip {
            for_sale = self
                .shop
                .for_sale(context, &trip, self.allow_risky, &mut log);
        }
        let character = self.character.character(context, &mut log);
        let rates = Rates::new(&context.data.rules, character);
        let mut reader = OptionReader {
            context,
            log: &mut log,
        };
        let targets = self.target.read(&mut reader);
        let owned_items = inventory.values().map(|owned| owned.items).sum();
        let limits = self.limits(&rates, owned_items, &mut reader);
        Error::unless_empty(log.errors)?;

        let mut supplies = supplies::combine(&context.data.items, &inventory, &for_sale);
        let left_out = self.remove_excluded(&mut supplies);
        let found = if is_trip {
            plan::pack(&rates, &supplies, &trip, &limits).map(Found::Packing)
        } else {
            let target = Pair::each(|meter| {
                let limit = rates.threshold(meter, limits.stage) - limits.margin;
                targets[meter].unwrap_or(limit - Amount::SMALLEST)
            });
            plan::eat(&rates, &supplies, target).map(Found::Meal)
        };
        Ok(Answer {
            context,
            rates,
            found,
            left_out,
            is_trip,
            limits,
            inputs: self.data.data.clone(),
        })
    }

    /// Reads the stage, the margin and the limit on items, of which `owned_items` take a part.
    fn limits(&self, rates: &Rates<'_>, owned_items: u32, reader: &mut OptionReader<'_>) -> Limits {
        let margin = Amount::from(reader.read(options::MARGIN, &self.margin));
        let threshold = Amount::min(
            rates.threshold(Meter::Hunger, self.stage),
            rates.threshold(Meter::Thirst, self.stage),
        );
        if margin.is_positive() && margin >= threshold {
            reader.log.error(Problem::new(format!(
                "--margin: found {margin}; expected less than {threshold}, where the stage starts"
            )));
        }
        let mut max_purchases = None;
        if let Some(typed) = &self.carry
            && let Some(carry) = reader.try_read(options::CARRY, typed)
        {
            max_purchases = (carry as u32).checked_sub(owned_items);
            if max_purchases.is_none() {
                reader.log.error(Problem::new(format!(
                    "--carry: found {carry}; expected at least {owned_items}, the items of --have"
                )));
            }
        }
        Limits {
            stage: self.stage,
            margin,
            max_purchases,
        }
    }

    /// Reads the steps. An item among them gets an error that points to `--have`.
    fn trip(&self, context: &Context) -> Result<Vec<Leg>> {
        let mut problems = Vec::new();
        for step in &self.steps {
            let verb = step.split_once(':').map_or(step.as_str(), |(verb, _)| verb);
            if Activity::from_id(&fold(verb)).is_none() && context.find_item(verb).is_ok() {
                problems.push(plan::item_in_trip(step));
            }
        }
        Error::unless_empty(problems)?;
        plan::read_trip(&self.steps, &context.data.rules)
    }

    /// Removes the supplies that no plan may use, and returns those of them that the traveller has.
    fn remove_excluded<'a>(&self, supplies: &mut Vec<Supply<'a>>) -> BTreeMap<&'a str, Exclusion> {
        let mut left_out = BTreeMap::new();
        for supply in std::mem::take(supplies) {
            match plan::exclusion(supply.item, self.allow_risky) {
                None => supplies.push(supply),
                Some(why) if supply.owned > 0 => {
                    left_out.insert(supply.item.id.as_str(), why);
                }
                Some(_) => {}
            }
        }
        left_out
    }
}
