//! What a cell of a pack's table holds.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Whole numbers below this are all exact in an `f64`.
const MAX_EXACT_WHOLE: f64 = 9_007_199_254_740_992.0;
/// The `toml` crate hands over a date as a table with this one key.
const TOML_DATE_KEY: &str = "$__toml_private_datetime";

/// A cell, or a part of a nested one.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum Value {
    #[default]
    Empty,
    Flag(bool),
    /// Always finite.
    Number(f64),
    Text(Arc<str>),
    List(Arc<[Value]>),
    /// A member that Lua numbers, such as the 3 of `{ [3] = "x" }`, is named `[3]`.
    Map(Arc<[Member]>),
}

/// One named part of a [`Value::Map`].
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Member {
    pub(crate) name: String,
    pub(crate) value: Value,
}

/// The number as an integer, if it is exactly one.
pub(crate) fn whole(number: f64) -> Option<i64> {
    let integer = number as i64;
    (integer as f64 == number && number.abs() <= MAX_EXACT_WHOLE).then_some(integer)
}

impl Value {
    /// An empty text is an empty cell.
    pub(crate) fn text(text: &str) -> Self {
        if text.is_empty() {
            Self::Empty
        } else {
            Self::Text(text.into())
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    pub(crate) fn is_nested(&self) -> bool {
        matches!(self, Self::List(_) | Self::Map(_))
    }

    pub(crate) fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub(crate) fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list. Any other value has none.
    pub(crate) fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// The members of a map. Any other value has none.
    pub(crate) fn members(&self) -> &[Member] {
        match self {
            Self::Map(members) => members,
            _ => &[],
        }
    }

    /// The last member with this name, or else an empty value.
    pub(crate) fn member(&self, name: &str) -> &Self {
        let found = self.members().iter().rfind(|member| member.name == name);
        found.map_or(&Self::Empty, |member| &member.value)
    }

    /// The order of a table's rows: numbers as numbers, and then text.
    pub(crate) fn key_order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Number(own), Self::Number(other)) => (own + 0.0).total_cmp(&(other + 0.0)),
            (Self::Text(own), Self::Text(other)) => own.cmp(other),
            (Self::Number(_), _) => Ordering::Less,
            (_, Self::Number(_)) => Ordering::Greater,
            _ => self.to_string().cmp(&other.to_string()),
        }
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// A number is written in full, and a nested value as JSON.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Flag(flag) => write!(f, "{flag}"),
            // Adding 0 takes the sign off a zero.
            Self::Number(number) => write!(f, "{}", number + 0.0),
            Self::Text(text) => f.write_str(text),
            Self::List(_) | Self::Map(_) => f.write_str(&self.to_json()),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty => serializer.serialize_none(),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Number(number) => match whole(*number) {
                Some(integer) => serializer.serialize_i64(integer),
                None => serializer.serialize_f64(*number),
            },
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items.iter()),
            Self::Map(members) => {
                serializer.collect_map(members.iter().map(|member| (&member.name, &member.value)))
            }
        }
    }
}

/// Unlike `serde_json::Value`, this keeps a repeated name, so that it can be reported.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Empty)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(exact_or_text(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(exact_or_text(number.into()))
    }

    fn visit_f64<E: serde::de::Error>(self, number: f64) -> Result<Value, E> {
        if !number.is_finite() {
            return Err(E::custom("expected a finite number"));
        }
        Ok(Value::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut members = Vec::new();
        while let Some((name, value)) = map.next_entry::<String, Value>()? {
            if name == TOML_DATE_KEY {
                return Ok(value);
            }
            members.push(Member { name, value });
        }
        Ok(Value::Map(members.into()))
    }
}

/// A whole number with more digits than an `f64` keeps is an id, and rounding would change it.
fn exact_or_text(integer: i128) -> Value {
    let number = integer as f64;
    if number as i128 == integer {
        Value::Number(number)
    } else {
        Value::text(&integer.to_string())
    }
}
