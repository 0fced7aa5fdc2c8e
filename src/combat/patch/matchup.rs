//! What the patch notes need of one row of the matchups, whether it was read or computed.

use super::causes::Question;
use super::{PARTIAL, UNCONFIRMED};
use crate::combat::{Definition, Outcome, Pair, Status};
use crate::diff::{Both, Phrase, Row};
use crate::table::decimal::three_places;

/// One unit's results against another, rounded as in the table.
#[derive(Debug, Clone, Copy)]
pub(super) struct Matchup {
    /// A verdict is `None` where a table lacks its column.
    duel: Option<Outcome>,
    cost: Option<Outcome>,
    pub is_harmless: bool,
    /// An empty cell is NaN here. Millions of these may be held, and an `Option` doubles a float.
    seconds: f64,
    ratio: f64,
    /// The marks of the attack, which its time carries.
    pub attack_marks: Marks,
    /// The marks of both directions, which the verdicts carry.
    pub pair_marks: Marks,
}

/// Whether a result has † and `*`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Marks {
    pub unconfirmed: bool,
    pub partial: bool,
}

impl Marks {
    fn of_cells(unconfirmed: &str, partial: &str) -> Option<Self> {
        Some(Self {
            unconfirmed: unconfirmed.parse().ok()?,
            partial: partial.parse().ok()?,
        })
    }

    pub(super) fn after(self, value: Phrase) -> Phrase {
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
    pub(super) fn of_row(row: Row<'_>, definition: &Definition) -> Self {
        Self {
            duel: row.find("duel").map(Outcome::from_word),
            cost: row.find(&definition.cost_word).map(Outcome::from_word),
            is_harmless: row.text("status") == Status::Harmless.as_str(),
            seconds: row.number("seconds").unwrap_or(f64::NAN),
            ratio: row.number(&definition.ratio_column()).unwrap_or(f64::NAN),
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

    /// `None` unless the line is a row exactly as we write it, so that other text means other
    /// values.
    pub(super) fn of_line(line: &str) -> Option<Self> {
        let mut cells = line.split(',').skip(2);
        let status = cells.next()?;
        whole_number(cells.next()?)?;
        let seconds = result(cells.next()?)?;
        result(cells.next()?)?;
        let attack_marks = Marks::of_cells(cells.next()?, cells.next()?)?;
        let duel = verdict(cells.next()?)?;
        whole_number(cells.next()?)?;
        let cost = verdict(cells.next()?)?;
        let ratio = result(cells.next()?)?;
        let pair_marks = Marks::of_cells(cells.next()?, cells.next()?)?;
        let is_ours = matches!(status, "kills" | "untimed" | "harmless") && cells.next().is_none();
        is_ours.then_some(Self {
            duel: Some(duel),
            cost: Some(cost),
            is_harmless: status == Status::Harmless.as_str(),
            seconds,
            ratio,
            attack_marks,
            pair_marks,
        })
    }

    pub(super) fn of_pair(pair: &Pair) -> Self {
        Self {
            duel: Some(pair.duel),
            cost: Some(pair.cost),
            is_harmless: pair.attack.status() == Status::Harmless,
            seconds: pair.attack.seconds().map_or(f64::NAN, three_places),
            ratio: pair.cost_ratio.map_or(f64::NAN, three_places),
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

    pub(super) fn seconds(self) -> Option<f64> {
        Some(self.seconds).filter(|seconds| !seconds.is_nan())
    }

    pub(super) fn ratio(self) -> Option<f64> {
        Some(self.ratio).filter(|ratio| !ratio.is_nan())
    }

    /// The old verdict and the new, if they differ.
    pub(super) fn flip(matchups: Both<Self>, question: Question) -> Option<Both<Outcome>> {
        let old = matchups.old.verdict(question)?;
        let new = matchups.new.verdict(question)?;
        (old != new).then_some(Both { old, new })
    }

    fn verdict(self, question: Question) -> Option<Outcome> {
        match question {
            Question::Duel => self.duel,
            Question::Cost => self.cost,
            Question::Time => None,
        }
    }

    /// "11.9 s", with its marks.
    pub(super) fn time_phrase(self) -> Option<Phrase> {
        let seconds = Phrase::Number(self.seconds()?);
        let time = Phrase::of_game("patch-seconds", [("seconds", seconds)]);
        Some(self.attack_marks.after(time))
    }

    /// "1.045×", with its marks.
    pub(super) fn ratio_phrase(self) -> Option<Phrase> {
        let ratio = Phrase::of_game("patch-ratio", [("ratio", Phrase::Number(self.ratio()?))]);
        Some(self.pair_marks.after(ratio))
    }
}

fn verdict(cell: &str) -> Option<Outcome> {
    Some(Outcome::from_word(cell)).filter(|outcome| outcome.as_str() == cell)
}

/// `None` unless the cell is empty, or is digits with no needless zero before them.
fn whole_number(cell: &str) -> Option<()> {
    let is_plain = cell.bytes().all(|byte| byte.is_ascii_digit());
    (is_plain && (cell == "0" || !cell.starts_with('0'))).then_some(())
}

/// A number with three places, or NaN for an empty cell.
fn result(cell: &str) -> Option<f64> {
    if cell.is_empty() {
        return Some(f64::NAN);
    }
    let (whole, places) = cell.split_once('.')?;
    whole_number(whole)?;
    cell.parse()
        .ok()
        .filter(|_| !whole.is_empty() && places.len() == 3)
}
