//! The answer for a person to read.

use super::answer::{Answer, Row, Spread, Summary};
use crate::cli::console::{BOLD, columns};
use crate::games::dnd::ID;
use crate::games::dnd::rulebook::Names;
use crate::games::dnd::rules::{PERCENTILES, Source};
use crate::input::settings::Settings;
use crate::problem::printable;
use crate::render::Language;

const BREAKDOWN_HEADINGS: [&str; 8] = [
    "dnd-js-class",
    "dnd-js-level",
    "dnd-js-die",
    "dnd-hp-taken",
    "dnd-hp-modifier",
    "dnd-js-bonus",
    "dnd-js-gain",
    "dnd-js-so-far",
];

/// Words an answer in one language.
pub(super) struct Writer<'a> {
    pub language: &'a Language,
    /// These may give classes and bonuses names of the project's own.
    pub settings: &'a Settings,
    /// `--explain`: show each level.
    pub explain: bool,
    /// `--compare`: show each method.
    pub compare: bool,
}

impl Writer<'_> {
    pub(super) fn write(&self, answer: &Answer<'_>) -> String {
        let mut parts = Vec::new();
        if self.explain {
            parts.push(self.breakdown(answer));
        }
        parts.push(match answer.hp {
            Some(hp) if self.explain || self.compare => {
                let hp = hp.to_string().into();
                let total = self.language.format("dnd-hp-total", &[("hp", hp)]);
                format!("{BOLD}{total}{BOLD:#}\n")
            }
            // Scripts read this bare number, so it is the same in every language.
            Some(hp) => format!("{hp}\n"),
            None => self.odds(&answer.chosen, answer.fixed_hp),
        });
        if self.compare {
            parts.push(self.comparison(answer));
        }
        parts.join("\n")
    }

    fn breakdown(&self, answer: &Answer<'_>) -> String {
        let mut rows = vec![BREAKDOWN_HEADINGS.map(|key| self.language.text(key)).into()];
        for level in &answer.levels {
            rows.push(self.level_row(level, answer.modifier));
        }
        if let Some(last_level) = answer.levels.last() {
            let mut total = last_level.total;
            for once in &answer.once {
                total.min += once.hp;
                total.max += once.hp;
                let mut row = vec![self.name(once.bonus, once.names)];
                row.extend(["", "", "", ""].map(String::from));
                row.extend([format!("{:+}", once.hp), once.hp.to_string(), range(total)]);
                rows.push(row);
            }
        }
        let mut text = format!("{}\n\n{}", self.character(answer), columns(&rows));
        if answer.levels.iter().any(|level| level.minimum_applies) {
            text += &format!("{}\n", self.language.text("dnd-hp-minimum-note"));
        }
        text
    }

    fn character(&self, answer: &Answer<'_>) -> String {
        let key = if answer.bonuses.is_empty() {
            "dnd-hp-character"
        } else {
            "dnd-hp-character-with-bonuses"
        };
        let arguments = [
            ("con", answer.con.to_string().into()),
            ("modifier", format!("{:+}", answer.modifier).into()),
            ("bonuses", printable(&answer.bonuses.join(", ")).into()),
        ];
        self.language.format(key, &arguments)
    }

    fn level_row(&self, level: &Row<'_>, modifier: i32) -> Vec<String> {
        let source = match level.source {
            Source::FirstLevel => self.language.text("dnd-hp-first-level"),
            Source::Rolled => self.language.text("dnd-hp-rolled"),
            Source::Method(method) => method.id().to_owned(),
        };
        let bonus = match level.bonus {
            0 => String::new(),
            bonus => format!("{bonus:+}"),
        };
        let mark = if level.minimum_applies { "*" } else { "" };
        let class = self.name(level.class, level.class_names);
        vec![
            format!("{class} {}", level.class_level),
            level.level.to_string(),
            format!("d{}", level.hit_die),
            format!("{source} {:>2}", range(level.die)),
            format!("{modifier:+}"),
            bonus,
            format!("{mark}{}", range(level.gain)),
            range(level.total),
        ]
    }

    fn odds(&self, summary: &Summary, fixed_hp: i32) -> String {
        let language = self.language;
        let mean = language.fixed(summary.spread.mean, 2);
        let mean = language.format("dnd-hp-mean", &[("mean", mean.into())]);
        let spread = [
            ("mean", format!("{BOLD}{mean}{BOLD:#}").into()),
            ("min", summary.spread.min.to_string().into()),
            ("max", summary.spread.max.to_string().into()),
            ("method", summary.method.into()),
        ];
        let mut percentiles = Vec::new();
        for (&percent, hp) in &summary.percentiles {
            percentiles.push(format!("{}: {hp}", self.percentile(percent)));
        }
        let chances = [
            ("fixed", fixed_hp.to_string().into()),
            ("above", self.percent(summary.p_above_fixed).into()),
            ("equal", self.percent(summary.p_equal_fixed).into()),
            ("below", self.percent(summary.p_below_fixed).into()),
        ];
        format!(
            "{}\n{}\n{}\n",
            language.format("dnd-hp-spread", &spread),
            language.format(
                "dnd-hp-percentiles",
                &[("list", percentiles.join(", ").into())]
            ),
            language.format("dnd-hp-against-fixed", &chances),
        )
    }

    fn comparison(&self, answer: &Answer<'_>) -> String {
        let headings = ["dnd-js-method", "dnd-js-mean", "dnd-js-range"];
        let mut header = Vec::from(headings.map(|key| self.language.text(key)));
        header.extend(PERCENTILES.map(|percent| self.percentile(percent)));
        header.push(self.language.text("dnd-js-beats-fixed"));

        let mut rows = vec![header];
        for summary in &answer.methods {
            // A method goes by its id in every language, since that is what `--method` takes.
            let mut row = vec![
                summary.method.to_owned(),
                self.language.fixed(summary.spread.mean, 2),
                range(summary.spread),
            ];
            row.extend(summary.percentiles.values().map(i32::to_string));
            row.push(self.percent(summary.p_above_fixed));
            rows.push(row);
        }
        columns(&rows)
    }

    fn name(&self, id: &str, names: &Names) -> String {
        let code = &self.language.code;
        let chosen = self.settings.name(code, ID, id);
        chosen.unwrap_or(names.in_language(code)).to_owned()
    }

    fn percentile(&self, percent: u8) -> String {
        let percent = percent.to_string().into();
        self.language
            .format("dnd-hp-percentile", &[("percent", percent)])
    }

    /// A chance is never rounded to none or to all.
    fn percent(&self, chance: f64) -> String {
        let language = self.language;
        match chance {
            0.0 => "0%".to_owned(),
            1.0 => "100%".to_owned(),
            ..0.001 => format!("<{}%", language.fixed(0.1, 1)),
            0.999.. => format!(">{}%", language.fixed(99.9, 1)),
            _ => format!("{}%", language.fixed(chance * 100.0, 1)),
        }
    }
}

fn range(Spread { min, max, .. }: Spread) -> String {
    if min == max {
        min.to_string()
    } else {
        format!("{min}-{max}")
    }
}
