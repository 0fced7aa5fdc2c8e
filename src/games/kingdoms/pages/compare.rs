//! What the compare page looks up: the units to choose from, and each one's results against all others.
//! `templates/kingdoms/assets/results.js` reads the latter.

use std::sync::Arc;

use minijinja::{Value, context};
use serde::Serialize;

use super::figures::Figures;
use super::listing::{Entry, Listing};
use super::overview;
use super::wiki::Edition;
use crate::games::kingdoms::GAME;
use crate::games::kingdoms::rules::{
    Breakpoint, Figure, Outcome, WeaponWorking, Whose, breakpoints, seconds, working,
};
use crate::output::OutputFile;
use crate::render::script;

pub fn choices(edition: &Edition<'_>) -> Value {
    let entries = &edition.listing.entries;
    let choice = |at: usize| {
        let (entry, name) = (&entries[at], &edition.names()[at]);
        let aliases = Value::from_iter(&name.aliases);
        context! { id => &entry.unit.id, stem => &entry.stem, name => &name.label, side_name => &name.side, aliases }
    };
    context! {
        choices => (0..entries.len()).map(choice).collect::<Value>(),
        example => overview::example(entries).map(|pair| Value::from_iter(pair.map(choice))),
    }
}

pub fn file<'a>(listing: &Arc<Listing<'a>>, at: usize) -> OutputFile<'a> {
    let entry = &listing.entries[at];
    let name = format!("{GAME}/{}/{}", listing.roster.name, entry.stem);
    let (source, listing) = (entry.unit.origin.shown.clone(), Arc::clone(listing));
    OutputFile::whole(format!("data/{name}.js"), source, move || {
        let own = &listing.entries[at];
        let mut words = Words::default();
        let rows = listing
            .entries
            .iter()
            .map(|other| row(&listing, own, other, &mut words))
            .collect();
        Ok(script(
            &name,
            &Results {
                unit: Figures::new(own),
                words,
                rows,
            },
        ))
    })
}

#[derive(Serialize)]
struct Results<'a> {
    unit: Figures<'a>,
    words: Words,
    rows: Vec<Row<'a>>,
}

/// The words that rows use, each written once. A row gives a word's position.
#[derive(Default, Serialize)]
struct Words(Vec<&'static str>);

type Word = usize;

impl Words {
    fn number(&mut self, word: &'static str) -> Word {
        self.0
            .iter()
            .position(|&known| known == word)
            .unwrap_or_else(|| {
                self.0.push(word);
                self.0.len() - 1
            })
    }
}

/// Arrays and not objects, since there is one for each pair: the defender's stem, then the parts below.
type Row<'a> = (
    &'a str,
    AttackPart,
    PairPart,
    Vec<WeaponPart>,
    Vec<BreakpointPart>,
);
/// Status, †, `*`, and for a kill: hits, seconds and kills a minute.
type AttackPart = (Word, u8, u8, Option<(u32, f64, f64)>);
/// Duel, hit points left, mana, the ratio where the attacker does not lose by it, and the attacker's even cost.
type PairPart = (Word, Option<u32>, Word, Option<f64>, Option<f64>);
/// Reason, damage of a hit, category value, and hits until the kill.
type WeaponPart = (Word, u32, Option<f64>, u64);
/// Whose, which figure, the weapon's slot or 0, and the new value.
type BreakpointPart = (Word, Word, u8, f64);

fn row<'a>(
    listing: &Listing<'_>,
    own: &Entry<'_>,
    other: &'a Entry<'_>,
    words: &mut Words,
) -> Row<'a> {
    let pair = listing.pair(own, other);
    let attack = pair.attack;
    let kill = attack
        .kill
        .map(|kill| (kill.hits, seconds(kill.ticks), kill.rate.per_minute()));
    let attack_part = (
        words.number(attack.status().as_str()),
        attack.unconfirmed.into(),
        attack.partial.into(),
        kill,
    );
    let pair_part = (
        words.number(pair.duel.as_str()),
        pair.duel_hp_left,
        words.number(pair.mana.as_str()),
        pair.winners_ratio().filter(|_| pair.mana != Outcome::Loss),
        pair.even_cost(other.unit.cost),
    );
    let weapon = |work: WeaponWorking<'_>| {
        let hits = attack
            .kill
            .map_or(0, |kill| work.hits_by(kill.ticks) as u64);
        (
            words.number(work.effect.reason.as_str()),
            work.effect.damage,
            work.effect.multiplier,
            hits,
        )
    };
    let weapons = working(own.unit, other.unit)
        .into_iter()
        .map(weapon)
        .collect();
    let changes = breakpoints(own.unit, other.unit, &pair)
        .into_iter()
        .map(|change| breakpoint(change, words));
    (
        &other.stem,
        attack_part,
        pair_part,
        weapons,
        changes.collect(),
    )
}

fn breakpoint(
    Breakpoint {
        whose, figure, to, ..
    }: Breakpoint,
    words: &mut Words,
) -> BreakpointPart {
    let whose = if whose == Whose::Attacker {
        "attacker"
    } else {
        "defender"
    };
    let (figure, slot, to) = match figure {
        Figure::Hp => ("hp", 0, to as f64),
        Figure::Damage(slot) => ("damage", slot, to as f64),
        Figure::Reload(slot) => ("reload", slot, seconds(to)),
    };
    (words.number(whose), words.number(figure), slot, to)
}
