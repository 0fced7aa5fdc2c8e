//! The small shapes that settings of `game.toml` come in.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use toml::Spanned;

use crate::diff::Phrase;
use crate::games::pack::value::Value;

/// The language of text that is given with no language.
const ENGLISH: &str = "en";

/// Text for readers: `"Units"`, or `{ en = "Units", pt-br = "Unidades" }`.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Words(BTreeMap<String, String>);

impl Words {
    pub(crate) fn english(text: String) -> Self {
        Self([(ENGLISH.to_owned(), text)].into())
    }

    /// The text in this language, or else in English.
    pub(crate) fn in_language(&self, language: &str) -> &str {
        self.exactly_in(language).unwrap_or(self.in_english())
    }

    pub(crate) fn in_english(&self) -> &str {
        let found = self.0.get(ENGLISH).or_else(|| self.0.values().next());
        found.map_or("", String::as_str)
    }

    /// The text in this language, or in the language without its region, if it was given.
    pub(crate) fn exactly_in(&self, language: &str) -> Option<&str> {
        let without_region = language.split('-').next().unwrap_or(language);
        let found = self.0.get(language).or_else(|| self.0.get(without_region));
        found.map(String::as_str)
    }

    /// Each language's code and text.
    pub(crate) fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(code, text)| (&**code, &**text))
    }

    pub(crate) fn phrase(&self) -> Phrase {
        Phrase::Translated(self.in_english().to_owned(), self.0.clone())
    }
}

impl TryFrom<Value> for Words {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        const EXPECTED: &str = r#"expected text, or { en = "...", pt-br = "..." }"#;
        let mut by_language = BTreeMap::new();
        if let Some(text) = value.as_text() {
            by_language.insert(ENGLISH.to_owned(), text.to_owned());
        }
        for member in value.members() {
            let code = member.name.to_lowercase().replace('_', "-");
            by_language.insert(code, member.value.as_text().ok_or(EXPECTED)?.to_owned());
        }
        if by_language.is_empty() {
            return Err(EXPECTED);
        }
        Ok(Self(by_language))
    }
}

/// One text, or a list of them.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Texts(Vec<String>);

impl TryFrom<Value> for Texts {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let items = match &value {
            Value::List(items) => items,
            single => std::slice::from_ref(single),
        };
        let mut texts = Vec::new();
        for item in items {
            let text = item
                .as_text()
                .ok_or("expected text in quotes, or a list of such")?;
            texts.push(text.to_owned());
        }
        Ok(Self(texts))
    }
}

impl std::ops::Deref for Texts {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.0
    }
}

/// One entry of an [`Ordered`].
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Named<T> {
    pub(crate) name: String,
    pub(crate) value: T,
}

/// A TOML table whose entries keep the order in which they were written.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Ordered<T>(pub(crate) Vec<Named<T>>);

impl<T> Ordered<T> {
    pub(crate) fn get(&self, name: &str) -> Option<&T> {
        let found = self.0.iter().find(|entry| entry.name == name);
        found.map(|entry| &entry.value)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|entry| entry.name.as_str())
    }
}

impl<T> Default for Ordered<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> std::ops::Deref for Ordered<T> {
    type Target = [Named<T>];

    fn deref(&self) -> &[Named<T>] {
        &self.0
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Ordered<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let by_name = BTreeMap::<Spanned<String>, T>::deserialize(deserializer)?;
        let mut entries = Vec::from_iter(by_name);
        entries.sort_by_key(|(name, _)| name.span().start);
        let named = entries.into_iter().map(|(name, value)| Named {
            name: name.into_inner(),
            value,
        });
        Ok(Self(named.collect()))
    }
}

/// What a dimension of an `over` table goes through.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) enum Over {
    /// The rows of an earlier table.
    Table(String),
    /// `"1..20"`, or `"0..100 by 5"`.
    Range { first: i64, step: i64, count: usize },
    /// Numbers or words, in the order of a key.
    List(Vec<Value>),
}

impl TryFrom<Value> for Over {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        if let Some(text) = value.as_text() {
            if !text.contains("..") {
                return Ok(Self::Table(text.to_owned()));
            }
            let expected = r#"expected a rising range of whole numbers: "1..20", "0..100 by 5""#;
            return parse_range(text).ok_or(expected);
        }
        let mut items = value.items().to_vec();
        let are_numbers = items.iter().all(|item| item.as_number().is_some());
        let are_words = items
            .iter()
            .all(|item| item.as_text().is_some_and(|t| !t.is_empty()));
        if items.is_empty() || !(are_numbers || are_words) {
            return Err(r#"expected a table's name, "1..20", or a list of numbers or of words"#);
        }
        items.sort_by(Value::key_order);
        if items.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err("this list has a value twice");
        }
        Ok(Self::List(items))
    }
}

fn parse_range(text: &str) -> Option<Over> {
    let (bounds, step) = text.split_once("by").unwrap_or((text, "1"));
    let (first, last) = bounds.split_once("..")?;
    let first: i64 = first.trim().parse().ok()?;
    let last: i64 = last.trim().parse().ok()?;
    let step: i64 = step.trim().parse().ok()?;
    if step < 1 || last < first {
        return None;
    }
    let count = usize::try_from(last.checked_sub(first)? / step).ok()? + 1;
    Some(Over::Range { first, step, count })
}
