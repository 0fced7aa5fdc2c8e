//! Templates, escapers and languages.

mod catalogue;
mod engine;
mod escape;
mod language;
mod message_check;
mod numbers;
mod templates;

pub(crate) use engine::{Engine, add_number_filters, view};
pub(crate) use escape::script;
pub(crate) use language::{Argument, FALLBACK as FALLBACK_LANGUAGE, Language};
pub(crate) use templates::{Layer, Templates};
