//! The meal that reaches a target with the least waste.

use super::menu::{Menu, Proof};
use super::{NoPlan, Supply};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::rules::Rates;
use crate::games::stoneshard::trip::{Outcome, Step};

#[derive(Debug)]
pub struct Meal<'a> {
    /// The uses, then a wait while their effects run.
    pub steps: Vec<Step<'a>>,
    /// The items' relief beyond what the target needs.
    pub waste: Amount,
    /// Whether no meal wastes fewer whole points.
    pub is_proven: bool,
    pub outcome: Outcome<'a>,
}

/// `target` is the most that each meter may show once the effects have run out.
pub fn eat<'a>(
    rates: &Rates<'_>,
    supplies: &[Supply<'a>],
    target: Pair<Amount>,
) -> Result<Meal<'a>, NoPlan> {
    let rules = super::without_satiety_resistance(rates.rules);
    let menu_of = |supplies: &[Supply<'a>]| {
        Menu::new(rates, Rates::new(&rules, rates.character), supplies, target)
    };
    let menu = menu_of(supplies)?;
    match menu.search(Proof::WasteAndUses) {
        Err(NoPlan::GaveUp) => {}
        settled => return settled,
    }
    // A large inventory has too many combinations, but its plain items alone usually waste nothing.
    let is_plain = |Supply { item, .. }: &&Supply<'_>| {
        item.dose.per_turn == Pair::default() && !item.dose.instant.thirst.is_positive()
    };
    let plain: Vec<_> = supplies.iter().filter(is_plain).copied().collect();
    let plain = menu_of(&plain).and_then(|menu| menu.in_one_order().search(Proof::Waste));
    if plain.as_ref().is_ok_and(|meal| meal.waste < Amount::ONE) {
        return plain;
    }
    match (menu.search(Proof::Waste), plain) {
        (Ok(best), Ok(plain)) if best.waste.whole() == plain.waste.whole() => Ok(plain),
        (Err(NoPlan::GaveUp), Ok(plain)) => Ok(Meal {
            is_proven: false,
            ..plain
        }),
        (Err(NoPlan::GaveUp), Err(_)) => menu
            .in_one_order()
            .search(Proof::Nothing)
            .or(Err(NoPlan::GaveUp)),
        (settled, _) => settled,
    }
}
