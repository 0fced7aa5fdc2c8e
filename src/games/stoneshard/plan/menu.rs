//! A best-first search for a meal, which settles one item at a time.
//!
//! Order matters in two ways only. Salt goes before what quenches it, since a meter stops at 0; and only the last food
//! may start Satiety. So foods go from the saltiest down, then one that was held back, then the drinks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};

use super::sums::Sums;
use super::{Meal, NoPlan, Supply, on_meters, relief, vomits};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::{Meter, Pair, either};
use crate::games::stoneshard::rules::{Activity, Rates};
use crate::games::stoneshard::trip::{Body, Step, simulate};

/// A search gives up after making this many nodes.
const MOST_NODES: usize = 25_000;

/// What a search proves. A large inventory may need a humbler one.
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    WasteAndUses,
    Waste,
    Nothing,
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

/// Least first: two measures that depend on the proof, progress, and the exact waste.
type Rank = (u32, u32, Reverse<usize>, Amount);

pub struct Menu<'a, 'r> {
    rates: &'r Rates<'r>,
    cautious: Rates<'r>,
    courses: Vec<Course<'a>>,
    sums: Pair<Sums>,
    /// The largest relief of one use, from each course on.
    largest: Vec<Pair<Amount>>,
    target: Pair<Amount>,
    need: Pair<Amount>,
    may_hold: bool,
}

impl<'a, 'r> Menu<'a, 'r> {
    /// `cautious` are the rules to search with, and `rates` those to replay with.
    pub fn new(
        rates: &'r Rates<'r>,
        cautious: Rates<'r>,
        supplies: &[Supply<'a>],
        target: Pair<Amount>,
    ) -> Result<Self, NoPlan> {
        let course = |supply: &Supply<'a>| {
            let dose = on_meters(Dose {
                resistance: Amount::ZERO,
                ..supply.item.dose
            });
            // A second use of what acts only over time would just refresh the first.
            let count = if dose.instant == Pair::default() {
                supply.owned.min(1)
            } else {
                supply.owned
            };
            Course {
                item: supply.item,
                dose,
                relief: relief(&dose),
                count,
            }
        };
        let mut courses: Vec<_> = supplies
            .iter()
            .map(course)
            .filter(|course| course.relief != Pair::default())
            .collect();
        courses.sort_by_key(|course| {
            (
                course.is_drink(),
                -course.dose.instant.thirst,
                -course.dose.instant.hunger,
            )
        });
        let sums = Pair::each(|meter| {
            let items: Vec<_> = courses
                .iter()
                .map(|course| (course.relief[meter], course.count))
                .collect();
            Sums::new(&items, rates.rules.meter_max)
        });
        let need =
            Pair::each(|meter| (rates.character.start[meter] - target[meter]).positive_part());
        if let Some(meter) = Meter::BOTH
            .into_iter()
            .find(|&meter| sums[meter].least(0, need[meter]).is_none())
        {
            return Err(NoPlan::TooLittle(meter));
        }
        let mut largest = vec![
            Pair {
                hunger: Amount::SMALLEST,
                thirst: Amount::SMALLEST
            };
            courses.len() + 1
        ];
        for (index, course) in courses.iter().enumerate().rev() {
            largest[index] =
                Pair::each(|meter| largest[index + 1][meter].max(course.relief[meter]));
        }
        Ok(Self {
            rates,
            cautious,
            courses,
            sums,
            largest,
            target,
            need,
            may_hold: true,
        })
    }

    /// With no food held back, which leaves far fewer meals to try.
    pub fn in_one_order(self) -> Self {
        Self {
            may_hold: false,
            ..self
        }
    }

    pub fn search(&self, proof: Proof) -> Result<Meal<'a>, NoPlan> {
        let body = Body::new(self.rates.character.start);
        let mut nodes = vec![Node {
            next: 0,
            body,
            held: None,
            relief: Pair::default(),
            taken: Vec::new(),
        }];
        let mut queue = BinaryHeap::from([Reverse((Rank::default(), 0))]);
        let mut seen = HashSet::new();
        while let Some(Reverse((_, index))) = queue.pop() {
            let node = &nodes[index];
            if !seen.insert((
                node.next,
                node.body.meters,
                node.body.satiety > 0,
                node.held,
                node.relief,
                to_come(node),
            )) {
                continue;
            }
            if node.next == self.courses.len() {
                match self.replay(node, proof) {
                    Some(meal) => return Ok(meal),
                    None => continue,
                }
            }
            if nodes.len() > MOST_NODES {
                return Err(NoPlan::GaveUp);
            }
            for child in self
                .choices(node)
                .into_iter()
                .filter_map(|child| self.with_held_served(child))
            {
                if let Some(rank) = self.rank(&child, proof) {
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
        let is_fresher = |later: &Course<'_>| {
            later.is_food() && later.dose.instant.thirst < course.dose.instant.thirst
        };
        let may_hold = self.may_hold
            && node.held.is_none()
            && course.is_food()
            && self.courses[index..].iter().any(is_fresher);
        let mut choices = Vec::new();
        let mut node = Node {
            next: index + 1,
            ..node.clone()
        };
        for _ in 0..course.count {
            let mut more = Node {
                relief: Pair::each(|meter| node.relief[meter] + course.relief[meter]),
                ..node.clone()
            };
            choices.extend(may_hold.then(|| Node {
                held: Some(index),
                ..more.clone()
            }));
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
    fn rank(&self, node: &Node<'a>, proof: Proof) -> Option<Rank> {
        let held = node.held.map(|index| &self.courses[index]);
        let (mut waste, mut uses_left) = (Amount::ZERO, Pair::<u32>::default());
        for meter in Meter::BOTH {
            let (mut rise, mut fall) = (
                Amount::ZERO,
                held.map_or(Amount::ZERO, |course| course.relief[meter]),
            );
            for later in node
                .body
                .effects
                .iter()
                .map(|effect| effect.dose.later(meter))
            {
                rise += self
                    .cautious
                    .reduced(meter, later.positive_part(), Amount::ZERO);
                fall += (-later).positive_part();
            }
            // A food is worth holding back only if it will empty the meter.
            let target = if held.is_some() && meter == Meter::Hunger {
                Amount::ZERO
            } else {
                self.target[meter]
            };
            let lacking =
                ((node.body.meters[meter] + rise).min(self.rates.rules.meter_max) - fall - target)
                    .positive_part();
            let more = self.sums[meter].least(node.next, lacking)?;
            waste += (node.relief[meter] + more - self.need[meter]).positive_part();
            uses_left[meter] = lacking.steps_of(self.largest[node.next][meter]);
        }
        let uses = node.taken.len() as u32 + u32::from(held.is_some());
        // Overrating the uses to come makes the search dive.
        let hasty_uses = uses_left
            .hunger
            .saturating_add(uses_left.thirst)
            .saturating_mul(2)
            .saturating_add(uses);
        let (first, second) = match proof {
            Proof::WasteAndUses => (
                waste.whole(),
                uses.saturating_add(uses_left.hunger.max(uses_left.thirst)),
            ),
            Proof::Waste => (waste.whole(), hasty_uses),
            Proof::Nothing => (hasty_uses.saturating_add(waste.whole() / 4), 0),
        };
        Some((first, second, Reverse(node.next), waste))
    }

    /// The meal of a finished node, without any use that it can spare, if it holds.
    fn replay(&self, node: &Node<'a>, proof: Proof) -> Option<Meal<'a>> {
        let mut items = node.taken.clone();
        let mut meal = self.meal_of(&items)?;
        let mut index = 0;
        while index < items.len() {
            let mut fewer = items.clone();
            fewer.remove(index);
            if let Some(smaller) = self.meal_of(&fewer) {
                items = fewer;
                meal = smaller;
                index = 0;
            } else {
                index += 1;
            }
        }
        meal.is_proven = proof != Proof::Nothing || meal.waste < Amount::ONE;
        Some(meal)
    }

    /// These items in this order under the full rules, if they reach the target with no Vomiting.
    fn meal_of(&self, items: &[&'a Item]) -> Option<Meal<'a>> {
        let mut steps = Vec::new();
        let mut wait = 0;
        let mut total = Pair::<Amount>::default();
        for &item in items {
            steps.push(Step::Use(item));
            if item.dose.per_turn != Pair::default() {
                wait = wait.max(item.dose.duration);
            }
            total = Pair::each(|meter| total[meter] + relief(&item.dose)[meter]);
        }
        if wait > 0 {
            steps.push(Step::Do(Activity::Wait, wait));
        }
        let outcome = simulate(self.rates, &steps);
        if vomits(&outcome) || either(|meter| outcome.meters[meter] > self.target[meter]) {
            return None;
        }
        let waste = Pair::each(|meter| (total[meter] - self.need[meter]).positive_part());
        Some(Meal {
            steps,
            waste: waste.hunger + waste.thirst,
            is_proven: false,
            outcome,
        })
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
