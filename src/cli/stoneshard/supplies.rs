//! The options that say what a plan may use: what the traveller has, and what may be bought.

use std::collections::{BTreeMap, BTreeSet};

use super::Context;
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::plan::{self, Supply};
use crate::games::stoneshard::trip::Leg;
use crate::problem::{Log, Problem, shorten};

/// The most uses of one item that `--have` takes.
const MAX_OWNED: u32 = 999;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "For a trip")]
#[group(requires = "steps")]
pub(super) struct ShopArgs {
    /// Buy only these items [default: any safe item that has a price]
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

impl ShopArgs {
    /// The ids of the items that may be bought for a trip.
    pub(super) fn for_sale<'a>(
        &self,
        context: &'a Context,
        trip: &[Leg],
        allow_risky: bool,
        log: &mut Log,
    ) -> BTreeSet<&'a str> {
        let shop = find_ids(context, &self.shop, log);
        let without = find_ids(context, &self.without, log);
        let mut for_sale = BTreeSet::new();
        if self.no_shop {
            return for_sale;
        }
        for item in &context.data.items {
            let id = item.id.as_str();
            let is_offered = if shop.is_empty() {
                plan::is_bought_by_default(item, allow_risky)
            } else {
                shop.contains(id)
            };
            let lasts = self.ignore_spoilage || plan::stays_fresh(item, &context.data.rules, trip);
            if is_offered && lasts && !without.contains(id) {
                for_sale.insert(id);
            }
        }
        for_sale
    }
}

fn find_ids<'a>(context: &'a Context, names: &[String], log: &mut Log) -> BTreeSet<&'a str> {
    let mut ids = BTreeSet::new();
    for name in names {
        if let Some(item) = log.ok(context.find_item(name.trim())) {
            ids.insert(item.id.as_str());
        }
    }
    ids
}

/// How much of one item the traveller has.
#[derive(Clone, Copy, Default)]
pub(super) struct Owned {
    uses: u32,
    /// The whole items that hold those uses.
    pub items: u32,
}

/// Reads `--have`, by the id of each item.
pub(super) fn inventory<'a>(
    context: &'a Context,
    entries: &[String],
    log: &mut Log,
) -> BTreeMap<&'a str, Owned> {
    let mut inventory = BTreeMap::<_, Owned>::new();
    for entry in entries {
        if let Some((item, uses)) = log.ok(read_entry(context, entry)) {
            let owned = inventory.entry(item.id.as_str()).or_default();
            owned.uses += uses;
            owned.items += uses.div_ceil(context.data.rules.uses_or_one(&item.id));
            // Water with no uses left is an empty container.
            if uses == 0 && item.is_water() {
                owned.items += 1;
            }
        }
    }
    inventory
}

/// Reads `ITEM:USES`, or `ITEM` for one whole item.
fn read_entry<'a>(context: &'a Context, entry: &str) -> Result<(&'a Item, u32), Problem> {
    let Some((name, uses)) = entry.rsplit_once([':', '=']) else {
        let item = context.find_item(entry.trim())?;
        return Ok((item, context.data.rules.uses_or_one(&item.id)));
    };
    let item = context.find_item(name.trim())?;
    match uses.trim().parse() {
        Ok(uses) if uses <= MAX_OWNED => Ok((item, uses)),
        _ => Err(Problem::new(format!(
            "--have {}: expected a whole number of uses from 0 to {MAX_OWNED}",
            shorten(entry)
        ))),
    }
}

/// Every item that is in the inventory or for sale.
pub(super) fn combine<'a>(
    items: &'a [Item],
    inventory: &BTreeMap<&str, Owned>,
    for_sale: &BTreeSet<&str>,
) -> Vec<Supply<'a>> {
    let mut supplies = Vec::new();
    for item in items {
        let owned = inventory.get(item.id.as_str()).copied().unwrap_or_default();
        let price = item.price.filter(|_| for_sale.contains(item.id.as_str()));
        if owned.items > 0 || price.is_some() {
            supplies.push(Supply {
                item,
                owned: owned.uses,
                owned_items: owned.items,
                price,
            });
        }
    }
    supplies
}
