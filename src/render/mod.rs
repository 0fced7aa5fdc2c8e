//! Templates, escapers and languages.

mod catalogue;
mod engine;
mod escape;
mod language;
mod message_check;
mod numbers;
mod templates;

pub use engine::{Engine, add_number_filters, view};
pub use escape::script;
pub use language::{Argument, FALLBACK as FALLBACK_LANGUAGE, Language};
pub use templates::{Layer, Templates};
