//! The meal that reaches a target with the least waste: a best-first search that settles one item at a time.
//!
//! Order matters in two ways only. Salt goes before what quenches it, since a meter stops at 0; and only the last food
//! may start Satiety. So foods go from the saltiest down, then one that was held back, then the drinks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};

use super::sums::Sums;
use super::{NoPlan, Supply, on_meters, relief, vomits, without_satiety_resistance};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::{Meter, Pair, either};
use crate::games::stoneshard::rules::{Activity, Rates};
use crate::games::stoneshard::trip::{Body, Outcome, Step, simulate};

/// Nodes for the search that also proves the fewest uses, and then for the one that proves only the least waste.
const THOROUGH_NODES: usize = 15_000;
const HASTY_NODES: usize = 150_000;

#[derive(Debug)]
pub struct Meal<'a> {
    /// The uses, then a wait while their effects run.
    pub steps: Vec<Step<'a>>,
    /// The items' relief beyond what the target needs.
    pub waste: Amount,
    pub outcome: Outcome<'a>,
}

/// `target` is the most that each meter may show once the effects have run out.
pub fn eat<'a>(rates: &Rates<'_>, supplies: &[Supply<'a>], target: Pair<Amount>) -> Result<Meal<'a>, NoPlan> {
    let course = |supply: &Supply<'a>| {
        let dose = on_meters(Dose { resistance: Amount::ZERO, ..supply.item.dose });
        Course { item: supply.item, dose, relief: relief(&dose), count: supply.owned }
    };
    let mut courses: Vec<_> = supplies.iter().map(course).filter(|course| course.relief != Pair::default()).collect();
    courses.sort_by_key(|course| (course.is_drink(), -course.dose.instant.thirst, -course.dose.instant.hunger));
    let sums = Pair::each(|meter| {
        let items: Vec<_> = courses.iter().map(|course| (course.relief[meter], course.count)).collect();
        Sums::new(&items, rates.rules.meter_max)
    });
    let need = Pair::each(|meter| (rates.character.start[meter] - target[meter]).positive_part());
    if let Some(meter) = Meter::BOTH.into_iter().find(|&meter| sums[meter].least(0, need[meter]).is_none()) {
        return Err(NoPlan::TooLittle(meter));
    }
    let mut largest = vec![Pair { hunger: Amount::SMALLEST, thirst: Amount::SMALLEST }; courses.len() + 1];
    for (index, course) in courses.iter().enumerate().rev() {
        largest[index] = Pair::each(|meter| largest[index + 1][meter].max(course.relief[meter]));
    }
    let rules = without_satiety_resistance(rates.rules);
    let cautious = Rates::new(&rules, rates.character);
    let menu = Menu { rates, cautious, courses, sums, largest, target, need };
    match menu.search(false, THOROUGH_NODES) {
        Err(NoPlan::GaveUp) => menu.search(true, HASTY_NODES),
        settled => settled,
    }
}

struct Course<'a> {
    item: &'a Item,
    dose: Dose,
    relief: Pair<Amount>,
    count: u32,
}

impl Course<'_> {
    fn is_food(&self) -> bool {
        self.dose.instant.hunger.is_negative()
    }

    fn is_drink(&self) -> bool {
        !self.is_food() && self.dose.instant.thirst.is_negative()
    }
}

#[derive(Clone)]
struct Node<'a> {
    /// The first course that is not settled.
    next: usize,
    body: Body<'a>,
    /// The food that is kept for last.
    held: Option<usize>,
    relief: Pair<Amount>,
    taken: Vec<&'a Item>,
}

/// Least first: whole points of waste, uses, progress, exact waste.
type Rank = (u32, u32, Reverse<usize>, Amount);

struct Menu<'a, 'r> {
    rates: &'r Rates<'r>,
    cautious: Rates<'r>,
    courses: Vec<Course<'a>>,
    sums: Pair<Sums>,
    /// The largest relief of one use, from each course on.
    largest: Vec<Pair<Amount>>,
    target: Pair<Amount>,
    need: Pair<Amount>,
}

impl<'a> Menu<'a, '_> {
    fn search(&self, is_hasty: bool, most_nodes: usize) -> Result<Meal<'a>, NoPlan> {
        let body = Body::new(self.rates.character.start);
        let mut nodes = vec![Node { next: 0, body, held: None, relief: Pair::default(), taken: Vec::new() }];
        let mut queue = BinaryHeap::from([Reverse((Rank::default(), 0))]);
        let mut seen = HashSet::new();
        while let Some(Reverse(((.., waste), index))) = queue.pop() {
            let node = &nodes[index];
            if !seen.insert((node.next, node.body.meters, node.body.satiety > 0, node.held, node.relief, to_come(node)))
            {
                continue;
            }
            if node.next == self.courses.len() {
                match self.replay(node, waste) {
                    Some(meal) => return Ok(meal),
                    None => continue,
                }
            }
            if nodes.len() > most_nodes {
                return Err(NoPlan::GaveUp);
            }
            for child in self.choices(node).into_iter().filter_map(|child| self.with_held_served(child)) {
                if let Some(rank) = self.rank(&child, is_hasty) {
                    queue.push(Reverse((rank, nodes.len())));
                    nodes.push(child);
                }
            }
        }
        Err(NoPlan::NoCombination)
    }

    /// Each count of the next course, with and without one more held back.
    fn choices(&self, node: &Node<'a>) -> Vec<Node<'a>> {
        let (index, course) = (node.next, &self.courses[node.next]);
        let is_fresher = |later: &Course<'_>| later.is_food() && later.dose.instant.thirst < course.dose.instant.thirst;
        let may_hold = node.held.is_none() && course.is_food() && self.courses[index..].iter().any(is_fresher);
        let mut choices = Vec::new();
        let mut node = Node { next: index + 1, ..node.clone() };
        for _ in 0..course.count {
            let mut more =
                Node { relief: Pair::each(|meter| node.relief[meter] + course.relief[meter]), ..node.clone() };
            choices.extend(may_hold.then(|| Node { held: Some(index), ..more.clone() }));
            if self.serve(&mut more, course).is_none() || more.body == node.body {
                break;
            }
            choices.push(std::mem::replace(&mut node, more));
        }
        choices.push(node);
        choices
    }

    fn serve(&self, node: &mut Node<'a>, course: &Course<'a>) -> Option<()> {
        (!node.body.would_vomit(&course.dose)).then(|| {
            node.body.take(&self.cautious, &course.item.id, course.dose);
            node.taken.push(course.item);
        })
    }

    fn with_held_served(&self, mut node: Node<'a>) -> Option<Node<'a>> {
        let only_drinks_remain = self.courses.get(node.next).is_none_or(Course::is_drink);
        if let Some(held) = node.held.take_if(|_| only_drinks_remain) {
            self.serve(&mut node, &self.courses[held])?;
        }
        Some(node)
    }

    /// The best that any meal which starts so can be; `None` if none reaches the target.
    fn rank(&self, node: &Node<'a>, is_hasty: bool) -> Option<Rank> {
        let held = node.held.map(|index| &self.courses[index]);
        let (mut waste, mut uses_left) = (Amount::ZERO, Pair::<u32>::default());
        for meter in Meter::BOTH {
            let (mut rise, mut fall) = (Amount::ZERO, held.map_or(Amount::ZERO, |course| course.relief[meter]));
            for later in node.body.effects.iter().map(|effect| effect.dose.later(meter)) {
                rise += self.cautious.reduced(meter, later.positive_part(), Amount::ZERO);
                fall += (-later).positive_part();
            }
            // A food is worth holding back only if it will empty the meter.
            let target = if held.is_some() && meter == Meter::Hunger { Amount::ZERO } else { self.target[meter] };
            let lacking =
                ((node.body.meters[meter] + rise).min(self.rates.rules.meter_max) - fall - target).positive_part();
            let more = self.sums[meter].least(node.next, lacking)?;
            waste += (node.relief[meter] + more - self.need[meter]).positive_part();
            uses_left[meter] = lacking.steps_of(self.largest[node.next][meter]);
        }
        let uses = node.taken.len() as u32 + u32::from(held.is_some());
        let uses = if is_hasty {
            uses_left.hunger.saturating_add(uses_left.thirst).saturating_mul(2).saturating_add(uses / 2)
        } else {
            uses.saturating_add(uses_left.hunger.max(uses_left.thirst))
        };
        Some((waste.whole(), uses, Reverse(node.next), waste))
    }

    fn replay(&self, node: &Node<'a>, waste: Amount) -> Option<Meal<'a>> {
        let wait = node.body.effects.iter().map(|effect| effect.turns_left).max();
        let uses = node.taken.iter().map(|&item| Step::Use(item));
        let steps: Vec<_> = uses.chain(wait.map(|turns| Step::Do(Activity::Wait, turns))).collect();
        let outcome = simulate(self.rates, &steps);
        let misses = vomits(&outcome) || either(|meter| outcome.meters[meter] > self.target[meter]);
        (!misses).then_some(Meal { steps, waste, outcome })
    }
}

/// The running effects, with those of one duration summed: what they will do, whichever items they came from.
fn to_come(node: &Node<'_>) -> BTreeMap<u32, Pair<Amount>> {
    let mut sums = BTreeMap::<u32, Pair<Amount>>::new();
    for effect in &node.body.effects {
        let sum = sums.entry(effect.turns_left).or_default();
        *sum = Pair::each(|meter| sum[meter] + effect.dose.per_turn[meter]);
    }
    sums
}
