//! `statwright plan`.

use std::collections::BTreeMap;

use super::Pantry;
use super::character::{CharacterArgs, number};
use super::plan_text::{Answer, Found};
use crate::cli::Finish;
use crate::cli::console;
use crate::cli::query::DataArgs;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::options::OptionRange;
use crate::games::stoneshard::plan::{self, Supply};
use crate::games::stoneshard::rules::{Activity, Rates, SEVERE};
use crate::problem::{Error, Log, Problem, Result, shorten};
use crate::project::Registry;

const MAX_OWNED: u32 = 999;
const EXAMPLES: &str = "\
With steps, it finds the cheapest shopping list and when to take each item, so that no meter reaches a stage.
With none, it finds what to eat now from --have, with the least waste.

Examples:
  statwright plan walk:3000
  statwright plan walk:2000 sleep:8 walk:2000 --have wineskin:4 --without raspberry
  statwright plan --hunger 60 --thirst 40 --have bread:2,cheese:3,wineskin --target 10";

/// Stoneshard: what to pack for a trip, or what to eat now
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true, arg_required_else_help = true, after_help = EXAMPLES)]
pub struct Plan {
    /// The trip: walk:TILES, hit:EVENTS, sleep:HOURS, nightmare:HOURS, rest:TURNS or wait:TURNS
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
    #[arg(long, value_name = "1|2|3", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=i64::from(SEVERE)))]
    stage: u8,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    shop: ShopArgs,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    character: CharacterArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "For a trip")]
#[group(requires = "steps")]
struct ShopArgs {
    /// Buy only these items [default: any that has a price]
    #[arg(long, value_name = "ITEM", value_delimiter = ',')]
    shop: Vec<String>,
    /// Never buy these items
    #[arg(long, value_name = "ITEM", value_delimiter = ',')]
    without: Vec<String>,
    /// Buy nothing: make do with --have
    #[arg(long, conflicts_with = "shop")]
    no_shop: bool,
    /// Also buy food that would spoil before the trip ends
    #[arg(long)]
    ignore_spoilage: bool,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "For eating now")]
#[group(conflicts_with = "steps")]
struct TargetArgs {
    /// Bring both meters down to this [default: just below the stage]
    #[arg(long, value_name = "N", value_parser = number)]
    target: Option<f64>,
    /// Bring hunger down to this
    #[arg(long, value_name = "N", value_parser = number)]
    target_hunger: Option<f64>,
    /// Bring thirst down to this
    #[arg(long, value_name = "N", value_parser = number)]
    target_thirst: Option<f64>,
}

impl Plan {
    pub fn run(self, registry: &Registry) -> Result<Finish> {
        if self.steps.is_empty() && self.have.is_empty() {
            let problem = Problem::new("nothing to plan: expected a trip, or what you carry");
            return Err(problem
                .help("give steps such as walk:3000, or items such as --have bread:2,wineskin")
                .into());
        }
        let pantry = Pantry::load(&self.data, registry)?;
        let (rules, mut log) = (&pantry.data.rules, Log::default());
        let activities = log.ok(self.activities(&pantry)).unwrap_or_default();
        let mut supplies = self.supplies(&pantry, &activities, &mut log);
        let character = log.ok(self.character.character(rules)).unwrap_or_default();
        let TargetArgs {
            target,
            target_hunger,
            target_thirst,
        } = self.target;
        for (name, value) in [
            ("target", target),
            ("target-hunger", target_hunger),
            ("target-thirst", target_thirst),
        ] {
            log.errors
                .extend(value.and_then(|value| OptionRange::meter(name).check(value, rules)));
        }
        Error::unless_empty(log.errors)?;

        let unfit = |supply: &Supply<'_>| plan::unfit(supply.item, self.allow_risky);
        let owned = supplies.iter().filter(|supply| supply.owned > 0);
        let left_out = owned
            .filter_map(|supply| Some((supply.item.id.as_str(), unfit(supply)?)))
            .collect();
        supplies.retain(|supply| unfit(supply).is_none());
        let rates = Rates::new(rules, character);
        let found = if self.steps.is_empty() {
            let given = Pair {
                hunger: target_hunger.or(target),
                thirst: target_thirst.or(target),
            };
            let below =
                |meter| rates.thresholds[meter][usize::from(self.stage) - 1] - Amount::SMALLEST;
            plan::eat(
                &rates,
                &supplies,
                Pair::each(|meter| given[meter].map_or(below(meter), Amount::from)),
            )
            .map(Found::Meal)
        } else {
            plan::pack(&rates, &supplies, &activities, self.stage).map(Found::Packing)
        };
        let answer = Answer {
            pantry: &pantry,
            rates,
            found,
            left_out,
            is_trip: !self.steps.is_empty(),
        };
        console::print(&if self.data.json {
            answer.json()?
        } else {
            answer.text()
        })?;
        Ok(Finish::Done)
    }
}

impl Plan {
    fn activities(&self, pantry: &Pantry) -> Result<Vec<(Activity, u32)>> {
        let is_activity = |verb: &str| {
            Activity::ALL
                .iter()
                .any(|activity| activity.id().eq_ignore_ascii_case(verb))
        };
        let is_item = |text: &&String| {
            text.split(':')
                .next()
                .is_some_and(|verb| !is_activity(verb) && pantry.find(verb).is_ok())
        };
        Error::unless_empty(
            self.steps
                .iter()
                .filter(is_item)
                .map(|text| plan::not_a_step(text))
                .collect(),
        )?;
        plan::trip(&self.steps, &pantry.data.rules)
    }

    /// All that is carried or may be bought.
    fn supplies<'a>(
        &self,
        pantry: &'a Pantry,
        activities: &[(Activity, u32)],
        log: &mut Log,
    ) -> Vec<Supply<'a>> {
        let mut owned = BTreeMap::<&str, u32>::new();
        for (item, uses) in self
            .have
            .iter()
            .filter_map(|text| log.ok(carried(pantry, text)))
        {
            *owned.entry(&item.id).or_default() += uses;
        }
        let mut ids = |typed: &[String]| -> Vec<&str> {
            typed
                .iter()
                .filter_map(|name| Some(log.ok(pantry.find(name.trim()))?.id.as_str()))
                .collect()
        };
        let (shop, without) = (ids(&self.shop.shop), ids(&self.shop.without));
        let is_for_sale = |item: &Item| {
            let is_offered = if shop.is_empty() {
                plan::is_bought_by_default(item, self.allow_risky)
            } else {
                shop.contains(&&*item.id)
            };
            let is_listed = is_offered && !without.contains(&&*item.id);
            let keeps =
                self.shop.ignore_spoilage || plan::keeps(item, &pantry.data.rules, activities);
            !self.steps.is_empty() && !self.shop.no_shop && is_listed && keeps
        };
        let supply = |item: &'a Item| {
            let price = item.price.filter(|_| is_for_sale(item));
            Supply {
                item,
                owned: owned.get(&*item.id).copied().unwrap_or(0),
                price,
            }
        };
        pantry
            .data
            .items
            .iter()
            .map(supply)
            .filter(|supply| supply.owned > 0 || supply.price.is_some())
            .collect()
    }
}

/// Reads `ITEM` or `ITEM:USES`.
fn carried<'a>(pantry: &'a Pantry, text: &str) -> Result<(&'a Item, u32), Problem> {
    let Some((name, uses)) = text.rsplit_once([':', '=']) else {
        return pantry
            .find(text.trim())
            .map(|item| (item, pantry.data.rules.uses(&item.id).unwrap_or(1)));
    };
    let uses = uses.trim().parse().ok().filter(|&uses| uses <= MAX_OWNED);
    let bad = || {
        Problem::new(format!(
            "--have {}: expected a whole number of uses from 0 to {MAX_OWNED}",
            shorten(text)
        ))
    };
    Ok((pantry.find(name.trim())?, uses.ok_or_else(bad)?))
}
