//! Results as markup. A site has millions of cells, so they are written here and not by a template's loop.

use std::sync::Arc;

use minijinja::HtmlEscape;

use crate::games::kingdoms::rules::{Attack, Outcome, Pair, Status};
use crate::render::Language;
use crate::table::decimal;

const OUTCOMES: [Outcome; 5] = [
    Outcome::Win,
    Outcome::Loss,
    Outcome::Draw,
    Outcome::Unknown,
    Outcome::None,
];
const BLANK: &str = "<td></td>";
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

/// Writes `<td>`s with one language's words, which are looked up and escaped once.
pub struct Cells {
    language: Arc<Language>,
    /// In the order of [`OUTCOMES`].
    outcomes: [String; 5],
    untimed: String,
    harmless: String,
}

impl Cells {
    pub fn new(language: &Arc<Language>) -> Self {
        let word = |key: &str| escaped(&language.text(&format!("kingdoms-word-{key}")));
        Self {
            language: Arc::clone(language),
            outcomes: OUTCOMES.map(|outcome| word(outcome.as_str())),
            untimed: word("untimed"),
            harmless: word("harmless"),
        }
    }

    pub fn outcome(&self, outcome: Outcome) -> &str {
        &self.outcomes[OUTCOMES
            .iter()
            .position(|&each| each == outcome)
            .unwrap_or_default()]
    }

    pub fn seconds(&self, out: &mut String, attack: &Attack) {
        let marks = marks(attack.unconfirmed, attack.partial);
        match attack.seconds() {
            Some(seconds) => out.extend([
                "<td>",
                &self.language.rounded(seconds, PLACES),
                marks,
                "</td>",
            ]),
            None => {
                let word = if attack.status() == Status::Untimed {
                    &self.untimed
                } else {
                    &self.harmless
                };
                out.extend([r#"<td class="none">"#, word, marks, "</td>"]);
            }
        }
    }

    /// Links to the comparison of the units with these stems, from a unit's page.
    pub fn duel(&self, out: &mut String, pair: &Pair, [attacker, defender]: [&str; 2]) {
        out.extend([
            r#"<td class=""#,
            pair.duel.as_str(),
            r#""><a href="../compare.html?units="#,
            attacker,
            ",",
        ]);
        out.extend([
            defender,
            r#"">"#,
            self.outcome(pair.duel),
            "</a>",
            pair_marks(pair),
            "</td>",
        ]);
    }

    pub fn hp_left(&self, out: &mut String, pair: &Pair, left: Option<u32>) {
        match left {
            Some(left) => out.extend([
                "<td>",
                &self.language.fixed(left.into(), 0),
                pair_marks(pair),
                "</td>",
            ]),
            None => out.push_str(BLANK),
        }
    }

    pub fn mana(&self, out: &mut String, pair: &Pair, has_placeholder_cost: bool) {
        let cost_mark = if has_placeholder_cost {
            PLACEHOLDER_MARK
        } else {
            ""
        };
        out.extend([
            r#"<td class=""#,
            pair.mana.as_str(),
            r#"">"#,
            self.outcome(pair.mana),
        ]);
        out.extend([pair_marks(pair), cost_mark, "</td>"]);
    }

    /// The winner's ratio. A loss sorts below every win.
    pub fn ratio(&self, out: &mut String, pair: &Pair) {
        let Some(ratio) = pair.winners_ratio() else {
            return out.push_str(BLANK);
        };
        if pair.mana == Outcome::Loss {
            out.extend([
                r#"<td data-value=""#,
                &decimal::fixed(-ratio, PLACES),
                r#"">"#,
            ]);
        } else {
            out.push_str("<td>");
        }
        out.extend([
            &self.language.fixed(ratio, PLACES),
            pair_marks(pair),
            "</td>",
        ]);
    }
}
