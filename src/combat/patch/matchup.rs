//! What the patch notes need of one row of the matchups, whether it was read or computed.

use super::causes::Question;
use super::{PARTIAL, UNCONFIRMED};
use crate::combat::{Definition, Outcome, Pair, Status};
use crate::diff::{Phrase, Row};
use crate::table::decimal::three_places;

/// One unit's results against another, rounded as in the table.
#[derive(Debug, Clone, Copy)]
pub struct Matchup {
    /// A verdict is `None` where a table lacks its column.
    duel: Option<Outcome>,
    cost: Option<Outcome>,
    pub is_harmless: bool,
    pub seconds: Option<f64>,
    pub ratio: Option<f64>,
    /// The marks of the attack, which its time carries.
    pub attack_marks: Marks,
    /// The marks of both directions, which the verdicts carry.
    pub pair_marks: Marks,
}

/// Whether a result has † and `*`.
#[derive(Debug, Clone, Copy)]
pub struct Marks {
    pub unconfirmed: bool,
    pub partial: bool,
}

impl Marks {
    pub fn after(self, value: Phrase) -> Phrase {
        let mut parts = vec![value];
        if self.unconfirmed {
            parts.push(Phrase::Mark(UNCONFIRMED));
        }
        if self.partial {
            parts.push(Phrase::Mark(PARTIAL));
        }
        Phrase::Joined(parts, "")
    }
}

impl Matchup {
    pub fn of_row(row: Row<'_>, definition: &Definition) -> Self {
        Self {
            duel: row.find("duel").map(Outcome::from_word),
            cost: row.find(&definition.cost_word).map(Outcome::from_word),
            is_harmless: row.text("status") == Status::Harmless.as_str(),
            seconds: row.number("seconds"),
            ratio: row.number(&definition.ratio_column()),
            attack_marks: Marks {
                unconfirmed: row.flag("unconfirmed"),
                partial: row.flag("partial"),
            },
            pair_marks: Marks {
                unconfirmed: row.flag("pair_unconfirmed"),
                partial: row.flag("pair_partial"),
            },
        }
    }

    pub fn of_pair(pair: &Pair) -> Self {
        Self {
            duel: Some(pair.duel),
            cost: Some(pair.cost),
            is_harmless: pair.attack.status() == Status::Harmless,
            seconds: pair.attack.seconds().map(three_places),
            ratio: pair.cost_ratio.map(three_places),
            attack_marks: Marks {
                unconfirmed: pair.attack.unconfirmed,
                partial: pair.attack.partial,
            },
            pair_marks: Marks {
                unconfirmed: pair.unconfirmed(),
                partial: pair.partial(),
            },
        }
    }

    pub fn verdict(&self, question: Question) -> Option<Outcome> {
        match question {
            Question::Duel => self.duel,
            Question::Cost => self.cost,
            Question::Time => None,
        }
    }

    /// "11.9 s", with its marks.
    pub fn time_phrase(&self) -> Option<Phrase> {
        let seconds = Phrase::Number(self.seconds?);
        let time = Phrase::of_game("patch-seconds", [("seconds", seconds)]);
        Some(self.attack_marks.after(time))
    }

    /// "1.045×", with its marks.
    pub fn ratio_phrase(&self) -> Option<Phrase> {
        let ratio = Phrase::of_game("patch-ratio", [("ratio", Phrase::Number(self.ratio?))]);
        Some(self.pair_marks.after(ratio))
    }
}
