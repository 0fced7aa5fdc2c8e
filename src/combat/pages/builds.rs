//! Who builds what, and a faction's build tree.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use minijinja::{Value, context};

use super::edition::Edition;
use super::listing::Listing;
use crate::combat::Fighter;

/// The prefix of the list of what a unit builds. An entry is an id, and its value is its place in
/// the builder's menu.
pub(super) const BUILDS: &str = "builds";
/// A unit takes its `build_time`, over its builder's `build_power`, in seconds.
const BUILD_TIME: &str = "build_time";
const BUILD_POWER: &str = "build_power";

/// The build lists of a listing. Both are by position, and hold positions.
pub(super) struct BuildLists {
    /// What each unit builds, in the order of its menu.
    products: Vec<Vec<usize>>,
    builders: Vec<Vec<usize>>,
}

impl BuildLists {
    pub(super) fn new(listing: &Listing<'_>) -> Self {
        let mut products = Vec::new();
        let mut builders = vec![Vec::new(); listing.entries.len()];
        for (builder, entry) in listing.entries.iter().enumerate() {
            let mut menu: Vec<_> = entry.unit.stats.list(BUILDS).iter().collect();
            menu.sort_by_key(|(_, place)| place.as_number().map_or(i64::MAX, |place| place as i64));
            let menu: Vec<_> = menu
                .iter()
                .filter_map(|(id, _)| listing.position_of(id))
                .collect();
            for &product in &menu {
                builders[product].push(builder);
            }
            products.push(menu);
        }
        Self { products, builders }
    }
}

fn build_power(builder: &Fighter) -> Option<f64> {
    builder
        .stats
        .number(BUILD_POWER)
        .filter(|&power| power > 0.0)
}

fn build_seconds(listing: &Listing<'_>, builder: usize, product: usize) -> Option<f64> {
    let work = listing.entries[product].unit.stats.number(BUILD_TIME)?;
    Some(work / build_power(listing.entries[builder].unit)?).filter(|&seconds| seconds > 0.0)
}

/// The variables `built_by`, `builds` and `build_example` of a unit's page.
pub(super) fn variables(edition: &Edition<'_>, position: usize) -> Value {
    let listing = &edition.listing;
    let lists = listing.build_lists();
    let mut built_by = Vec::new();
    for &builder in &lists.builders[position] {
        let seconds = build_seconds(listing, builder, position);
        built_by.push(context! { unit => edition.link(builder), seconds });
    }
    let mut builds = Vec::new();
    for &product in &lists.products[position] {
        let seconds = build_seconds(listing, position, product);
        builds.push(context! { unit => edition.link(product), seconds });
    }
    context! {
        built_by => Value::from(built_by),
        builds => Value::from(builds),
        build_example => build_example(listing, position),
    }
}

/// How long a unit takes at the commonest building power of its faction. It gives a player a time
/// even where the input has no build lists.
fn build_example(listing: &Listing<'_>, position: usize) -> Option<Value> {
    let unit = listing.entries[position].unit;
    let work = unit.stats.number(BUILD_TIME).filter(|&work| work > 0.0)?;
    let faction = listing
        .entries
        .iter()
        .filter(|entry| entry.unit.side == unit.side);
    let mut powers: Vec<f64> = faction
        .filter_map(|entry| build_power(entry.unit))
        .collect();
    powers.sort_by(f64::total_cmp);
    let power = powers
        .chunk_by(|a, b| a == b)
        .max_by_key(|same| same.len())?[0];
    Some(context! { power, seconds => work / power })
}

/// The builders among `members`, each with its menu, and each under the builder that first makes it
/// available. The list is in reading order, and `depth` tells how far to indent an entry.
pub(super) fn tree(edition: &Edition<'_>, members: &[usize]) -> Value {
    let lists = edition.listing.build_lists();
    let Forest { roots, children } = Forest::new(&edition.listing, members);
    let mut nodes = Vec::new();
    let mut pending: Vec<_> = roots.iter().rev().map(|&root| (root, 0)).collect();
    while let Some((builder, depth)) = pending.pop() {
        let menu = lists.products[builder]
            .iter()
            .map(|&product| edition.link(product));
        nodes.push(
            context! { unit => edition.link(builder), builds => menu.collect::<Value>(), depth },
        );
        for &child in children.get(&builder).into_iter().flatten().rev() {
            pending.push((child, depth + 1));
        }
    }
    Value::from(nodes)
}

/// Builders often build one another, so the lists form cycles. A breadth-first search from the
/// starting units turns them into trees, in which each builder is as near the top as it can be.
struct Forest {
    roots: Vec<usize>,
    children: BTreeMap<usize, Vec<usize>>,
}

impl Forest {
    fn new(listing: &Listing<'_>, members: &[usize]) -> Self {
        let lists = listing.build_lists();
        let mut builders = members.to_vec();
        builders.retain(|&unit| !lists.products[unit].is_empty());
        // A game starts with what nothing else builds, and of those a monarch builds the most.
        builders.sort_by_key(|&unit| {
            let is_built = lists.builders[unit].iter().any(|&other| other != unit);
            (is_built, std::cmp::Reverse(lists.products[unit].len()))
        });
        let mut unplaced: BTreeSet<usize> = builders.iter().copied().collect();
        let mut forest = Self {
            roots: Vec::new(),
            children: BTreeMap::new(),
        };
        for root in builders {
            if !unplaced.remove(&root) {
                continue;
            }
            forest.roots.push(root);
            let mut queue = VecDeque::from([root]);
            while let Some(builder) = queue.pop_front() {
                for &product in &lists.products[builder] {
                    if unplaced.remove(&product) {
                        forest.children.entry(builder).or_default().push(product);
                        queue.push_back(product);
                    }
                }
            }
        }
        forest
    }
}
