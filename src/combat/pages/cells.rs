//! Results as markup. A large mod has millions of cells, so they are written here and not by a
//! template's loop.

use std::fmt;
use std::sync::Arc;

use minijinja::{HtmlEscape, Value};

use super::listing::Entry;
use super::matchups::Matchup;
use super::names::Name;
use super::words::Words;
use crate::combat::battle::Verdict;
use crate::combat::{Attack, Outcome, Pair, Status};
use crate::render::Language;
use crate::table::decimal;

/// The decimal places of a result, as in the tables.
const PLACES: u32 = 3;
/// Room for a row with a mark in each cell.
const USUAL_ROW_BYTES: usize = 768;
/// Each mark links to its explanation in the template `marks.html`.
const PLACEHOLDER_MARK: &str = r##"<a class="mark" href="#cost">‡</a>"##;
const BATTLE_MARK: &str = r##"<a class="mark" href="#battle-star">*</a>"##;

/// Which results a row holds. Templates choose by the variable that they use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// The variable `cells`, which projects' own templates rely on, so it never changes.
    Short,
    /// The variable `results`, which our templates use.
    Full,
}

/// What cells say of a unit. It is the same on every page, so it is escaped once.
#[derive(Debug)]
pub(super) struct EscapedUnit {
    /// The only field that is not escaped.
    pub raw_id: String,
    pub stem: String,
    pub has_placeholder_cost: bool,
    is_borrowed: bool,
    id: Value,
    name: Value,
    side: Value,
    side_name: Value,
    words: Value,
}

impl EscapedUnit {
    pub(super) fn new(entry: &Entry<'_>, name: &Name) -> Self {
        Self {
            raw_id: entry.unit.id.clone(),
            stem: escaped(&entry.stem),
            has_placeholder_cost: entry.unit.has_placeholder_cost,
            is_borrowed: entry.unit.is_borrowed,
            id: safe(&entry.unit.id),
            name: safe(&name.label),
            side: safe(&entry.unit.side),
            side_name: safe(&name.side),
            words: safe(&name.words),
        }
    }

    /// One of its fields, for a template.
    pub(super) fn field(&self, key: &str) -> Option<Value> {
        Some(match key {
            "id" => self.id.clone(),
            "stem" => Value::from_safe_string(self.stem.clone()),
            "name" => self.name.clone(),
            "side" => self.side.clone(),
            "side_name" => self.side_name.clone(),
            "words" => self.words.clone(),
            "borrowed" => self.is_borrowed.into(),
            _ => return None,
        })
    }
}

fn escaped(text: &str) -> String {
    HtmlEscape(text).to_string()
}

fn safe(text: &str) -> Value {
    Value::from_safe_string(escaped(text))
}

pub(super) fn marks(unconfirmed: bool, partial: bool) -> &'static str {
    match (unconfirmed, partial) {
        (false, false) => "",
        (true, false) => r##"<a class="mark" href="#dagger">†</a>"##,
        (false, true) => r##"<a class="mark" href="#star">*</a>"##,
        (true, true) => r##"<a class="mark" href="#marks">†*</a>"##,
    }
}

pub(super) fn pair_marks(pair: &Pair) -> &'static str {
    marks(pair.unconfirmed(), pair.partial())
}

/// A § for each explosion that the verdicts do not count.
pub(super) fn write_explosion_marks(out: &mut String, matchup: &Matchup) {
    for unit in &matchup.exploding {
        out.extend([
            r##"<a class="mark" href="#explosion-"##,
            &unit.stem,
            r#"">§</a>"#,
        ]);
    }
}

/// Writes `<td>`s with one language's words, which are looked up and escaped once.
pub(super) struct Cells {
    pub language: Arc<Language>,
    /// Whether rows have a cell for the battle.
    has_battles: bool,
    win: String,
    loss: String,
    draw: String,
    unknown: String,
    none: String,
    untimed: String,
    harmless: String,
    close: String,
    no_winner: String,
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cells({})", self.language.code)
    }
}

impl Cells {
    pub(super) fn new(words: &Words, has_battles: bool) -> Self {
        Self {
            has_battles,
            language: Arc::clone(&words.language),
            win: escaped(&words.text("word-win")),
            loss: escaped(&words.text("word-loss")),
            draw: escaped(&words.text("word-draw")),
            unknown: escaped(&words.text("word-unknown")),
            none: escaped(&words.text("word-none")),
            untimed: escaped(&words.text("word-untimed")),
            harmless: escaped(&words.text("word-harmless")),
            close: escaped(&words.text("word-close")),
            no_winner: escaped(&words.text("battle-verdict-none")),
        }
    }

    pub(super) fn outcome(&self, outcome: Outcome) -> &str {
        match outcome {
            Outcome::Win => &self.win,
            Outcome::Loss => &self.loss,
            Outcome::Draw => &self.draw,
            Outcome::Unknown => &self.unknown,
            Outcome::None => &self.none,
        }
    }

    pub(super) fn battle_verdict(&self, verdict: Verdict) -> &str {
        match verdict {
            Verdict::Win => &self.win,
            Verdict::Loss => &self.loss,
            Verdict::Close => &self.close,
            Verdict::None => &self.no_winner,
            Verdict::Unknown => &self.unknown,
        }
    }

    /// The cells of a row on a unit's page. The full layout starts with the verdicts, so that a
    /// phone shows them without scrolling.
    pub(super) fn table_row(&self, matchup: &Matchup, layout: Layout) -> String {
        let mut row = String::with_capacity(USUAL_ROW_BYTES);
        let out = &mut row;
        let pair = &matchup.pair;
        match layout {
            Layout::Short => {
                self.seconds(out, &pair.attack);
                self.seconds(out, &pair.reply);
                self.duel(out, matchup, layout);
                self.hp_left(out, matchup);
                self.by_cost(out, matchup, layout);
                self.ratio(out, matchup);
            }
            Layout::Full => {
                self.duel(out, matchup, layout);
                self.by_cost(out, matchup, layout);
                if self.has_battles {
                    self.battle(out, matchup);
                }
                self.ratio(out, matchup);
                self.seconds(out, &pair.attack);
                self.seconds(out, &pair.reply);
                self.hp_left(out, matchup);
            }
        }
        row
    }

    fn seconds(&self, out: &mut String, attack: &Attack) {
        let marks = marks(attack.unconfirmed, attack.partial);
        if let Some(seconds) = attack.seconds() {
            out.extend([
                "<td>",
                &self.language.rounded(seconds, PLACES),
                marks,
                "</td>",
            ]);
        } else if attack.status() == Status::Untimed {
            out.extend([r#"<td class="none">"#, &self.untimed, marks, "</td>"]);
        } else {
            out.extend([r#"<td class="none">"#, &self.harmless, marks, "</td>"]);
        }
    }

    /// The verdict one against one, as a link to its working.
    fn duel(&self, out: &mut String, matchup: &Matchup, layout: Layout) {
        let pair = &matchup.pair;
        open_verdict(out, pair.duel.as_str());
        out.push_str(r#"<a href="../compare.html?units="#);
        out.extend([&matchup.attacker.stem, ",", &matchup.defender.stem, r#"">"#]);
        out.extend([self.outcome(pair.duel), "</a>", pair_marks(pair)]);
        if layout == Layout::Full {
            write_explosion_marks(out, matchup);
        }
        out.push_str("</td>");
    }

    /// The estimate at equal cost, as a link to the battle.
    fn battle(&self, out: &mut String, matchup: &Matchup) {
        let Some(battle) = matchup.battle else {
            out.push_str("<td></td>");
            return;
        };
        open_verdict(out, battle.verdict.as_str());
        out.push_str(&format!(
            r#"<a href="../battle.html?a={}:{}&amp;b={}:{}">"#,
            matchup.attacker.stem, battle.attackers, matchup.defender.stem, battle.defenders
        ));
        out.extend([self.battle_verdict(battle.verdict), "</a>"]);
        if battle.partial {
            out.push_str(BATTLE_MARK);
        }
        out.push_str("</td>");
    }

    fn hp_left(&self, out: &mut String, matchup: &Matchup) {
        out.push_str("<td>");
        if let Some(left) = matchup.winners_hp_left {
            out.extend([
                &self.language.fixed(left.into(), 0),
                pair_marks(&matchup.pair),
            ]);
        }
        out.push_str("</td>");
    }

    fn by_cost(&self, out: &mut String, matchup: &Matchup, layout: Layout) {
        let pair = &matchup.pair;
        open_verdict(out, pair.cost.as_str());
        out.extend([self.outcome(pair.cost), pair_marks(pair)]);
        if matchup.has_placeholder_cost() {
            out.push_str(PLACEHOLDER_MARK);
        }
        if layout == Layout::Full {
            write_explosion_marks(out, matchup);
        }
        out.push_str("</td>");
    }

    /// The winner's ratio. It sorts from the worst loss to the best win. A fight in which the loser
    /// does no damage has no ratio, and sorts at that end. Placeholder costs sort after all others.
    fn ratio(&self, out: &mut String, matchup: &Matchup) {
        let pair = &matchup.pair;
        let ratio = pair.winners_ratio();
        out.push_str("<td");
        match (pair.cost, ratio) {
            (Outcome::Loss, Some(ratio)) => {
                out.extend([r#" data-value=""#, &decimal::fixed(-ratio, PLACES), "\""]);
            }
            (Outcome::Loss, None) => out.push_str(r#" data-value="-Infinity""#),
            (Outcome::Win, None) => out.push_str(r#" data-value="Infinity""#),
            _ => {}
        }
        if matchup.has_placeholder_cost() {
            out.push_str(" data-last");
        }
        out.push('>');
        if let Some(ratio) = ratio {
            out.extend([&self.language.fixed(ratio, PLACES), pair_marks(pair)]);
            if matchup.has_placeholder_cost() {
                out.push_str(PLACEHOLDER_MARK);
            }
        }
        out.push_str("</td>");
    }
}

/// The class colours a verdict, and the key lets a filter find it in any language.
fn open_verdict(out: &mut String, verdict: &str) {
    out.extend([
        r#"<td class=""#,
        verdict,
        r#"" data-key=""#,
        verdict,
        r#"">"#,
    ]);
}
