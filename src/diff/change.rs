//! One figure that differs between two versions.

use serde::{Serialize, Serializer};

use super::{Both, Phrase, RowChange};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Figure {
    Empty,
    Number(f64),
    Flag(bool),
    Text(String),
}

impl Figure {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Empty => Phrase::message("diff-none", []),
            Self::Number(number) => Phrase::Number(*number),
            Self::Flag(flag) => Phrase::message(if *flag { "diff-yes" } else { "diff-no" }, []),
            Self::Text(text) => text.as_str().into(),
        }
    }

    fn magnitude(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Flag(flag) => Some(f64::from(*flag)),
            Self::Empty | Self::Text(_) => None,
        }
    }
}

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty => serializer.serialize_none(),
            Self::Number(number) if *number == (*number as i64) as f64 => {
                serializer.serialize_i64(*number as i64)
            }
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

/// Which way a figure helps its owner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Better {
    Higher,
    Lower,
    Unknown,
}

#[derive(Debug, Clone)]
pub(crate) struct Change {
    /// A column, or a path such as `weapon1.damage`.
    pub stat: String,
    pub label: Phrase,
    pub old: Figure,
    pub new: Figure,
    /// Written before each figure, as the `d` of a die.
    pub prefix: &'static str,
    /// A buff, a nerf, or `None` where the direction is not known.
    pub is_buff: Option<bool>,
}

impl Change {
    pub(crate) fn new(
        stat: impl Into<String>,
        label: Phrase,
        figures: Both<Figure>,
        better: Better,
    ) -> Self {
        let Both { old, new } = figures;
        let is_buff = match (old.magnitude(), new.magnitude(), better) {
            (Some(old), Some(new), Better::Higher) if old != new => Some(new > old),
            (Some(old), Some(new), Better::Lower) if old != new => Some(new < old),
            _ => None,
        };
        Self {
            stat: stat.into(),
            label,
            old,
            new,
            prefix: "",
            is_buff,
        }
    }

    /// The change in one column of a row.
    pub(crate) fn of_cell(
        row: &RowChange<'_>,
        column: &str,
        label: Phrase,
        better: Better,
    ) -> Self {
        let figures = Both {
            old: row.old.map_or(Figure::Empty, |row| row.figure(column)),
            new: row.new.map_or(Figure::Empty, |row| row.figure(column)),
        };
        Self::new(column, label, figures, better)
    }

    /// The old figure and the new.
    pub(crate) fn phrases(&self) -> Both<Phrase> {
        let figures = Both {
            old: &self.old,
            new: &self.new,
        };
        figures.map(|figure| Phrase::Joined(vec![self.prefix.into(), figure.phrase()], ""))
    }

    pub(crate) fn effect(&self) -> Option<&'static str> {
        self.is_buff
            .map(|is_buff| if is_buff { "buff" } else { "nerf" })
    }

    /// By how much it grew, where it keeps its sign.
    pub(crate) fn percent(&self) -> Option<f64> {
        let (Figure::Number(old), Figure::Number(new)) = (&self.old, &self.new) else {
            return None;
        };
        let ratio = new / old;
        let is_meaningful = ratio.is_finite() && ratio >= 0.0 && self.prefix.is_empty();
        is_meaningful.then_some((ratio - 1.0) * 100.0)
    }
}
