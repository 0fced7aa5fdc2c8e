//! Results as markup. A site has millions of cells, so they are written here and not by a template's loop.

use std::sync::Arc;

use minijinja::{HtmlEscape, Value};

use crate::games::kingdoms::rules::{Attack, Outcome, Pair, Status};
use crate::render::Language;
use crate::table::decimal;

const OUTCOMES: [Outcome; 5] = [Outcome::Win, Outcome::Loss, Outcome::Draw, Outcome::Unknown, Outcome::None];
/// As in the tables.
const PLACES: u32 = 3;
/// Like the other marks, it links to its explanation in `kingdoms/marks.html`.
const PLACEHOLDER_MARK: &str = r##"<a class="mark" href="#cost">‡</a>"##;

fn marks(unconfirmed: bool, partial: bool) -> &'static str {
    match (unconfirmed, partial) {
        (false, false) => "",
        (true, false) => r##"<a class="mark" href="#dagger">†</a>"##,
        (false, true) => r##"<a class="mark" href="#star">*</a>"##,
        (true, true) => r##"<a class="mark" href="#marks">†*</a>"##,
    }
}

pub fn pair_marks(pair: &Pair) -> &'static str {
    marks(pair.unconfirmed(), pair.partial())
}

pub fn escaped(text: &str) -> String {
    HtmlEscape(text).to_string()
}

fn markup(parts: &[&str]) -> Value {
    Value::from_safe_string(parts.concat())
}

/// One language's words, looked up and escaped once.
pub struct Cells {
    language: Arc<Language>,
    /// In the order of [`OUTCOMES`].
    outcomes: [String; 5],
    untimed: Value,
    harmless: Value,
    blank: Value,
}

impl Cells {
    pub fn new(language: &Arc<Language>) -> Self {
        let word = |key: &str| escaped(&language.text(&format!("kingdoms-word-{key}")));
        Self {
            language: Arc::clone(language),
            outcomes: OUTCOMES.map(|outcome| word(outcome.as_str())),
            untimed: markup(&[r#"<td class="none">"#, &word("untimed"), marks(false, true), "</td>"]),
            harmless: markup(&[r#"<td class="none">"#, &word("harmless"), "</td>"]),
            blank: markup(&["<td></td>"]),
        }
    }

    pub fn outcome(&self, outcome: Outcome) -> &str {
        &self.outcomes[OUTCOMES.iter().position(|&each| each == outcome).unwrap_or_default()]
    }

    pub fn seconds(&self, attack: &Attack) -> Value {
        let Some(seconds) = attack.seconds() else {
            return if attack.status() == Status::Untimed { &self.untimed } else { &self.harmless }.clone();
        };
        markup(&["<td>", &self.language.rounded(seconds, PLACES), marks(attack.unconfirmed, attack.partial), "</td>"])
    }

    /// Links to the comparison of the units with these stems, from a unit's page.
    pub fn duel(&self, pair: &Pair, [attacker, defender]: [&str; 2]) -> Value {
        let (class, word, link) = (pair.duel.as_str(), self.outcome(pair.duel), r#""><a href="../compare.html?units="#);
        markup(&["<td class=\"", class, link, attacker, ",", defender, "\">", word, "</a>", pair_marks(pair), "</td>"])
    }

    pub fn hp_left(&self, pair: &Pair, left: Option<u32>) -> Value {
        let cell = |left: u32| markup(&["<td>", &self.language.fixed(left.into(), 0), pair_marks(pair), "</td>"]);
        left.map_or_else(|| self.blank.clone(), cell)
    }

    pub fn mana(&self, pair: &Pair, has_placeholder_cost: bool) -> Value {
        let cost_mark = if has_placeholder_cost { PLACEHOLDER_MARK } else { "" };
        let (class, word) = (pair.mana.as_str(), self.outcome(pair.mana));
        markup(&["<td class=\"", class, "\">", word, pair_marks(pair), cost_mark, "</td>"])
    }

    /// The winner's ratio. A loss sorts below every win.
    pub fn ratio(&self, pair: &Pair) -> Value {
        let Some(ratio) = pair.winners_ratio() else { return self.blank.clone() };
        let shown = self.language.fixed(ratio, PLACES);
        if pair.mana != Outcome::Loss {
            return markup(&["<td>", &shown, pair_marks(pair), "</td>"]);
        }
        let plain = decimal::fixed(-ratio, PLACES);
        markup(&["<td data-value=\"", &plain, "\">", &shown, pair_marks(pair), "</td>"])
    }
}
