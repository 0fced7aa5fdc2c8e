//! Templates, languages and the site.

mod engine;
mod escape;
mod language;
mod notes;
mod numbers;
mod page;
pub mod reports;
pub mod site;
mod templates;

pub use engine::{Engine, view};
pub use escape::script;
pub use language::{Argument, FALLBACK as FALLBACK_LANGUAGE, Language};
pub use page::{Locale, Page, SearchEntry};
pub use reports::ReportScope;
pub use templates::Templates;
