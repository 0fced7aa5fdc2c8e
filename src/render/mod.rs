//! Templates, escapers and languages.

mod engine;
mod escape;
mod language;
mod numbers;
mod templates;

pub use engine::{Engine, view};
pub use escape::script;
pub use language::{Argument, FALLBACK as FALLBACK_LANGUAGE, Language};
pub use templates::Templates;
