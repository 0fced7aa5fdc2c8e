//! The best-first search for a meal. The parent module has the overview.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};

use super::Meal;
use super::subset_sums::{Portion, SubsetSums};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::{Meter, Pair, either};
use crate::games::stoneshard::plan::{NoPlan, Supply, meters_only, relief};
use crate::games::stoneshard::rules::{Activity, Rates};
use crate::games::stoneshard::trip::{Body, Leg, Step, simulate};

/// A search gives up after making this many nodes.
const MAX_NODES: usize = 25_000;

/// What is certain of the meal that a search finds. A weaker guarantee takes fewer nodes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Guarantee {
    LeastWasteAndUses,
    LeastWaste,
    AnyMeal,
}

/// An item that the meal may hold.
struct Candidate<'a> {
    item: &'a Item,
    dose: Dose,
    relief: Pair<Amount>,
    max_uses: u32,
}

impl<'a> Candidate<'a> {
    fn new(supply: &Supply<'a>) -> Self {
        let dose = meters_only(Dose {
            resistance: Amount::ZERO,
            ..supply.item.dose
        });
        // A second use of an item that acts only over time would just restart the first.
        let max_uses = if dose.instant == Pair::default() {
            supply.owned.min(1)
        } else {
            supply.owned
        };
        Self {
            item: supply.item,
            dose,
            relief: relief(&dose),
            max_uses,
        }
    }

    fn is_food(&self) -> bool {
        self.dose.instant.hunger.is_negative()
    }

    fn is_drink(&self) -> bool {
        !self.is_food() && self.dose.instant.thirst.is_negative()
    }
}

/// A partial meal.
#[derive(Clone)]
struct Node<'a> {
    /// The index of the first candidate whose count is still to choose.
    next: usize,
    body: Body<'a>,
    /// The index of the food that is held back for last.
    held: Option<usize>,
    /// The relief of all that was chosen, with the held food.
    relief: Pair<Amount>,
    taken: Vec<&'a Item>,
}

/// All of a node that bears on the rest of the meal. Of the nodes that share it, one is enough.
#[derive(PartialEq, Eq, Hash)]
struct State {
    next: usize,
    meters: Pair<Amount>,
    is_sated: bool,
    held: Option<usize>,
    relief: Pair<Amount>,
    /// The sum of the running effects' changes per turn, by the turns that they have left.
    effects: BTreeMap<u32, Pair<Amount>>,
}

impl State {
    fn of(node: &Node<'_>) -> Self {
        let mut effects = BTreeMap::<u32, Pair<Amount>>::new();
        for effect in &node.body.effects {
            *effects.entry(effect.turns_left).or_default() += effect.dose.per_turn;
        }
        Self {
            next: node.next,
            meters: node.body.meters,
            is_sated: node.body.satiety > 0,
            held: node.held,
            relief: node.relief,
            effects,
        }
    }
}

/// The order of the queue. Ranks compare field by field, and the least goes first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The whole points of waste; under [`Guarantee::AnyMeal`], mostly the uses.
    score: u32,
    uses: u32,
    candidates_left: usize,
    exact_waste: Amount,
}

pub(super) struct MealSearch<'a, 'r> {
    /// The full rules, which a finished meal is checked with.
    rates: &'r Rates<'r>,
    /// The rules that the search goes by.
    cautious: &'r Rates<'r>,
    candidates: Vec<Candidate<'a>>,
    sums: Pair<SubsetSums>,
    /// `largest[first]` is the largest relief of one use among the candidates from `first` on.
    largest: Vec<Pair<Amount>>,
    target: Pair<Amount>,
    /// How far each meter starts above its target.
    need: Pair<Amount>,
    may_hold_back: bool,
}

impl<'a, 'r> MealSearch<'a, 'r> {
    pub(super) fn new(
        rates: &'r Rates<'r>,
        cautious: &'r Rates<'r>,
        supplies: &[Supply<'a>],
        target: Pair<Amount>,
    ) -> Result<Self, NoPlan> {
        let mut candidates: Vec<_> = supplies.iter().map(Candidate::new).collect();
        candidates.retain(|candidate| candidate.relief != Pair::default());
        candidates.sort_by_key(|candidate| {
            let instant = candidate.dose.instant;
            (candidate.is_drink(), -instant.thirst, -instant.hunger)
        });

        let sums = Pair::each(|meter| subset_sums(&candidates, meter, rates.rules.meter_max));
        let start = rates.character.start;
        let need = Pair::each(|meter| (start[meter] - target[meter]).positive_part());
        for meter in Meter::BOTH {
            if sums[meter].least(0, need[meter]).is_none() {
                return Err(NoPlan::TooLittle(meter));
            }
        }

        let mut largest = vec![Pair::each(|_| Amount::SMALLEST); candidates.len() + 1];
        for (index, candidate) in candidates.iter().enumerate().rev() {
            let later = largest[index + 1];
            largest[index] = Pair::each(|meter| later[meter].max(candidate.relief[meter]));
        }
        Ok(Self {
            rates,
            cautious,
            candidates,
            sums,
            largest,
            target,
            need,
            may_hold_back: true,
        })
    }

    /// The same search with no food held back, which leaves far fewer meals to try.
    pub(super) fn without_holding_back(self) -> Self {
        Self {
            may_hold_back: false,
            ..self
        }
    }

    pub(super) fn run(&self, guarantee: Guarantee) -> Result<Meal<'a>, NoPlan> {
        let mut nodes = vec![Node {
            next: 0,
            body: Body::new(self.rates.character.start),
            held: None,
            relief: Pair::default(),
            taken: Vec::new(),
        }];
        let mut queue = BinaryHeap::from([Reverse((Rank::default(), 0))]);
        let mut seen = HashSet::new();
        while let Some(Reverse((_, index))) = queue.pop() {
            let node = &nodes[index];
            if !seen.insert(State::of(node)) {
                continue;
            }
            if node.next == self.candidates.len() {
                match self.finish(node, guarantee) {
                    Some(meal) => return Ok(meal),
                    None => continue,
                }
            }
            if nodes.len() > MAX_NODES {
                return Err(NoPlan::GaveUp);
            }
            for mut child in self.children(node) {
                if self.take_held_food_when_due(&mut child)
                    && let Some(rank) = self.rank(&child, guarantee)
                {
                    queue.push(Reverse((rank, nodes.len())));
                    nodes.push(child);
                }
            }
        }
        Err(NoPlan::NoCombination)
    }

    /// A node for each count of the next candidate, with and without one more of it held back.
    fn children(&self, parent: &Node<'a>) -> Vec<Node<'a>> {
        let candidate = &self.candidates[parent.next];
        let may_hold_back = parent.held.is_none() && self.is_worth_holding_back(parent.next);
        let mut children = Vec::new();
        let mut node = parent.clone();
        node.next += 1;
        for _ in 0..candidate.max_uses {
            let mut with_one_more = node.clone();
            with_one_more.relief += candidate.relief;
            if may_hold_back {
                children.push(Node {
                    held: Some(parent.next),
                    ..with_one_more.clone()
                });
            }
            if !self.take(&mut with_one_more, candidate) || with_one_more.body == node.body {
                break;
            }
            children.push(node);
            node = with_one_more;
        }
        children.push(node);
        children
    }

    /// Holding a food back changes the order only if a less salty food comes after it.
    fn is_worth_holding_back(&self, index: usize) -> bool {
        let candidate = &self.candidates[index];
        let salt = candidate.dose.instant.thirst;
        self.may_hold_back
            && candidate.is_food()
            && self.candidates[index..]
                .iter()
                .any(|later| later.is_food() && later.dose.instant.thirst < salt)
    }

    /// Adds one use to a node. Returns false, and adds nothing, if it would cause Vomiting.
    fn take(&self, node: &mut Node<'a>, candidate: &Candidate<'a>) -> bool {
        let Candidate { item, dose, .. } = *candidate;
        if node.body.would_vomit(&dose) {
            return false;
        }
        node.body.take(self.cautious, &item.id, dose);
        node.taken.push(item);
        true
    }

    /// Takes the held food once only drinks remain. Returns false if that would cause Vomiting.
    fn take_held_food_when_due(&self, node: &mut Node<'a>) -> bool {
        let next = self.candidates.get(node.next);
        if next.is_none_or(Candidate::is_drink)
            && let Some(held) = node.held.take()
        {
            return self.take(node, &self.candidates[held]);
        }
        true
    }

    /// The relief that a meter still needs from the candidates that remain.
    fn lacking(&self, node: &Node<'a>, meter: Meter) -> Amount {
        let mut rise = Amount::ZERO;
        let mut fall = Amount::ZERO;
        let mut target = self.target[meter];
        if let Some(held) = node.held {
            fall += self.candidates[held].relief[meter];
            // A food is worth holding back only if it will empty the meter.
            if meter == Meter::Hunger {
                target = Amount::ZERO;
            }
        }
        for effect in &node.body.effects {
            let later = effect.dose.later(meter);
            rise += self
                .cautious
                .reduced(meter, later.positive_part(), Amount::ZERO);
            fall += (-later).positive_part();
        }
        let highest = (node.body.meters[meter] + rise).min(self.rates.rules.meter_max);
        (highest - fall - target).positive_part()
    }

    /// Ranks a node by lower bounds on the waste and the uses of any meal that starts with it.
    /// Returns `None` if no such meal reaches the target.
    fn rank(&self, node: &Node<'a>, guarantee: Guarantee) -> Option<Rank> {
        let mut waste = Amount::ZERO;
        let mut uses_left = Pair::<u32>::default();
        for meter in Meter::BOTH {
            let lacking = self.lacking(node, meter);
            let more = self.sums[meter].least(node.next, lacking)?;
            waste += (node.relief[meter] + more - self.need[meter]).positive_part();
            uses_left[meter] = lacking.steps_of(self.largest[node.next][meter]);
        }
        let uses = node.taken.len() as u32 + u32::from(node.held.is_some());
        // An overestimate of the uses to come makes the search finish a meal before it starts more.
        let overestimate = uses_left
            .hunger
            .saturating_add(uses_left.thirst)
            .saturating_mul(2)
            .saturating_add(uses);
        let mut rank = Rank {
            score: waste.whole(),
            uses: 0,
            candidates_left: self.candidates.len() - node.next,
            exact_waste: waste,
        };
        match guarantee {
            Guarantee::LeastWasteAndUses => {
                rank.uses = uses.saturating_add(uses_left.hunger.max(uses_left.thirst));
            }
            Guarantee::LeastWaste => rank.uses = overestimate,
            Guarantee::AnyMeal => rank.score = overestimate.saturating_add(waste.whole() / 4),
        }
        Some(rank)
    }

    /// The meal of a finished node, without any use that it can spare, if it passes the check.
    fn finish(&self, node: &Node<'a>, guarantee: Guarantee) -> Option<Meal<'a>> {
        let mut items = node.taken.clone();
        let mut meal = self.check(&items)?;
        let mut index = 0;
        while index < items.len() {
            let mut fewer = items.clone();
            fewer.remove(index);
            if let Some(smaller) = self.check(&fewer) {
                items = fewer;
                meal = smaller;
                index = 0;
            } else {
                index += 1;
            }
        }
        meal.is_proven = guarantee != Guarantee::AnyMeal || meal.waste < Amount::ONE;
        Some(meal)
    }

    /// These items in this order under the full rules, if they reach the target with no Vomiting.
    fn check(&self, items: &[&'a Item]) -> Option<Meal<'a>> {
        let mut steps = Vec::new();
        let mut wait = 0;
        let mut total = Pair::<Amount>::default();
        for &item in items {
            steps.push(Step::Use(item));
            if item.dose.per_turn != Pair::default() {
                wait = wait.max(item.dose.duration);
            }
            total += relief(&item.dose);
        }
        if wait > 0 {
            steps.push(Step::Do(Leg::new(Activity::Wait, wait)));
        }
        let outcome = simulate(self.rates, &steps);
        if outcome.has_vomiting() || either(|meter| outcome.meters[meter] > self.target[meter]) {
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

fn subset_sums(candidates: &[Candidate<'_>], meter: Meter, max_need: Amount) -> SubsetSums {
    let mut portions = Vec::new();
    for candidate in candidates {
        portions.push(Portion {
            relief: candidate.relief[meter],
            uses: candidate.max_uses,
        });
    }
    SubsetSums::new(&portions, max_need)
}
