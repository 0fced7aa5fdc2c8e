//! A unit's data script: its figures, and its results against all others. The compare page loads
//! one for each chosen unit, and `templates/combat/assets/results.js` reads it.
//!
//! There is a row for each pair, so a row is kept small. Each of its parts is written as an array,
//! in the order of the fields below, and a word is written as its position in a list of words.
//! A project may hold an older copy of `results.js`, so add new fields only at the end.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::figures::UnitFigures;
use super::listing::Listing;
use crate::combat::time::seconds;
use crate::combat::{Breakpoint, Figure, Outcome, Pair, WeaponWorking, Whose};
use crate::output::OutputFile;
use crate::render::script;

pub(super) fn file<'a>(listing: &Arc<Listing<'a>>, position: usize) -> OutputFile<'a> {
    let entry = &listing.entries[position];
    let name = format!("{}/{}", listing.roster.scope(), entry.stem);
    let source = listing.data.source(listing.roster, entry.unit).shown;
    let listing = Arc::clone(listing);
    OutputFile::whole(format!("data/{name}.js"), source, move || {
        Ok(script(&name, &UnitScript::new(&listing, position)))
    })
}

#[derive(Serialize)]
struct UnitScript<'a> {
    unit: UnitFigures<'a>,
    words: WordList,
    rows: Vec<Row<'a>>,
}

impl<'a> UnitScript<'a> {
    fn new(listing: &'a Listing<'_>, position: usize) -> Self {
        let mut words = WordList::default();
        let mut rows = Vec::new();
        for other in 0..listing.entries.len() {
            rows.push(Row::new(listing, position, other, &mut words));
        }
        Self {
            unit: UnitFigures::new(listing, position),
            words,
            rows,
        }
    }
}

/// The words that rows use, each written once.
#[derive(Default, Serialize)]
struct WordList(Vec<String>);

/// A word's position in the [`WordList`].
type Word = usize;

impl WordList {
    fn position(&mut self, word: &str) -> Word {
        if let Some(position) = self.0.iter().position(|known| known == word) {
            return position;
        }
        self.0.push(word.to_owned());
        self.0.len() - 1
    }
}

/// Declares a struct that is serialised as an array of its fields.
macro_rules! array_struct {
    ($(#[$doc:meta])* struct $name:ident $(<$life:lifetime>)? {
        $($(#[$field_doc:meta])* $field:ident: $kind:ty,)*
    }) => {
        $(#[$doc])*
        struct $name $(<$life>)? {
            $($(#[$field_doc])* $field: $kind,)*
        }

        impl $(<$life>)? Serialize for $name $(<$life>)? {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                ($(&self.$field,)*).serialize(serializer)
            }
        }
    };
}

array_struct! {
    /// The unit against one other.
    struct Row<'a> {
        defender: &'a str,
        attack: AttackPart,
        verdicts: VerdictsPart,
        weapons: Vec<WeaponPart>,
        breakpoints: Vec<BreakpointPart>,
        battle: Option<BattlePart>,
    }
}

array_struct! {
    struct BattlePart {
        verdict: Word,
        attackers: u32,
        defenders: u32,
        ground: Word,
        partial: u8,
    }
}

array_struct! {
    struct AttackPart {
        status: Word,
        /// 0 or 1, like `partial`.
        unconfirmed: u8,
        partial: u8,
        kill: Option<KillPart>,
        /// What the unit's death would do to the other, which the verdicts do not count.
        explosion: Option<u32>,
    }
}

array_struct! {
    struct KillPart {
        hits: u32,
        seconds: f64,
        /// Kills a minute: `cycle_kills` in every `cycle_seconds`.
        rate: f64,
        cycle_kills: u32,
        cycle_seconds: f64,
    }
}

array_struct! {
    struct VerdictsPart {
        duel: Word,
        hp_left: Option<u32>,
        by_cost: Word,
        /// Only where the unit does not lose by cost.
        ratio: Option<f64>,
        even_cost: Option<f64>,
    }
}

array_struct! {
    struct WeaponPart {
        reason: Word,
        damage: u32,
        multiplier: Option<f64>,
        /// Until the other unit falls.
        hits: u64,
        /// Until the first of the two falls.
        duel_hits: u64,
        unconfirmed: u8,
    }
}

array_struct! {
    struct BreakpointPart {
        whose: Word,
        figure: Word,
        /// 0 for hit points.
        slot: u32,
        to: f64,
        /// For a reload: the nearest that wins in a game that drops fractions of a frame.
        to_whole_frames: Option<f64>,
    }
}

impl<'a> Row<'a> {
    fn new(listing: &'a Listing<'_>, own: usize, other: usize, words: &mut WordList) -> Self {
        let duel = listing.duel(own, other);
        let pair = duel.pair();
        let attack = pair.attack;
        let working = duel.working();
        let breakpoints = duel.breakpoints();
        Self {
            defender: &listing.entries[other].stem,
            battle: listing.battle(own, other).map(|battle| BattlePart {
                verdict: words.position(battle.verdict.as_str()),
                attackers: battle.attackers,
                defenders: battle.defenders,
                ground: words.position(battle.ground.as_str()),
                partial: battle.partial.into(),
            }),
            attack: AttackPart {
                status: words.position(attack.status().as_str()),
                unconfirmed: attack.unconfirmed.into(),
                partial: attack.partial.into(),
                kill: attack.kill.map(|kill| KillPart {
                    hits: kill.hits,
                    seconds: seconds(kill.ticks),
                    rate: kill.rate.per_minute(),
                    cycle_kills: kill.rate.kills,
                    cycle_seconds: seconds(kill.rate.ticks),
                }),
                explosion: listing.uncounted_explosion(own, other),
            },
            verdicts: VerdictsPart {
                duel: words.position(pair.duel.as_str()),
                hp_left: pair.duel_hp_left,
                by_cost: words.position(pair.cost.as_str()),
                ratio: pair.winners_ratio().filter(|_| pair.cost != Outcome::Loss),
                even_cost: pair.even_cost(duel.defender().cost),
            },
            weapons: working
                .iter()
                .map(|work| WeaponPart::new(work, &pair, words))
                .collect(),
            breakpoints: breakpoints
                .iter()
                .map(|change| BreakpointPart::new(change, words))
                .collect(),
        }
    }
}

impl WeaponPart {
    fn new(work: &WeaponWorking<'_>, pair: &Pair, words: &mut WordList) -> Self {
        let own_end = pair.attack.kill.map(|kill| kill.ticks);
        let kills = pair.attack.kill.iter().chain(&pair.reply.kill);
        let duel_end = kills.map(|kill| kill.ticks).min();
        Self {
            reason: words.position(&work.hit.reason.word),
            damage: work.hit.damage,
            multiplier: work.hit.multiplier(),
            hits: own_end.map_or(0, |end| work.hits_by(end) as u64),
            duel_hits: duel_end.map_or(0, |end| work.hits_by(end) as u64),
            unconfirmed: work.hit.unconfirmed.into(),
        }
    }
}

impl BreakpointPart {
    fn new(change: &Breakpoint, words: &mut WordList) -> Self {
        Self {
            whose: words.position(match change.whose {
                Whose::Attacker => "attacker",
                Whose::Defender => "defender",
            }),
            figure: words.position(change.figure.column()),
            slot: change.figure.slot().unwrap_or(0),
            to: match change.figure {
                Figure::Reload(_) => seconds(change.to),
                _ => change.to as f64,
            },
            to_whole_frames: change.to_whole_frames.map(seconds),
        }
    }
}
