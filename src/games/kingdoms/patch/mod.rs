//! What a patch does to the units, and to who beats whom.

mod causes;
mod entries;
mod fights;
mod stats;

use causes::Suspects;
use fights::Fights;
use stats::Catalogue;

use super::tables::MATCHUPS;
use crate::diff::{Comparison, Explanation, Phrase};
use crate::problem::Result;

const MOST_MOVES: usize = 10;
const UNCONFIRMED: &str = "†";
const PARTIAL: &str = "*";
const LEGEND: &[(&str, &str)] = &[
    (UNCONFIRMED, "kingdoms-patch-unconfirmed"),
    (PARTIAL, "kingdoms-patch-partial"),
];

pub fn explain(comparison: &Comparison<'_>) -> Result<Explanation> {
    let catalogues = Catalogue::read(comparison)?;
    let entries = entries::list(comparison, &catalogues);
    let suspects = Suspects::new(&entries, &catalogues);
    let fights = Fights::new(comparison, &catalogues, &suspects);
    let (consequences, moves) = (fights.flips(), fights.largest_moves(MOST_MOVES));

    let flips = || {
        consequences
            .iter()
            .filter_map(|consequence| consequence.flip.as_ref())
    };
    let count =
        |kind: &str, key| Phrase::counted(key, flips().filter(|flip| flip.kind == kind).count());
    let is_complete = ["duel", "mana"]
        .iter()
        .all(|column| comparison.covers_column(&MATCHUPS.name, column));
    let mut summary =
        Vec::from_iter((!is_complete).then(|| Phrase::message("kingdoms-patch-no-matchups", [])));
    if !consequences.is_empty() {
        let (duels, mana) = (
            count("duel", "kingdoms-patch-duels"),
            count("mana", "kingdoms-patch-manas"),
        );
        summary.push(Phrase::message(
            "kingdoms-patch-flips",
            [("duels", duels), ("mana", mana)],
        ));
    } else if is_complete {
        summary.push(Phrase::message("kingdoms-patch-no-flips", []));
    }
    Ok(Explanation {
        summary,
        entries,
        consequences,
        moves,
        legend: LEGEND,
    })
}
