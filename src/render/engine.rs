//! minijinja, set up for one language.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Rest, Serde, ValueKind};
use minijinja::{
    AutoEscape, Environment, ErrorKind, HtmlEscape, Output, State, UndefinedBehavior, Value,
};
use serde::Serialize;

use super::{Argument, Language, Templates, escape};
use crate::input::SourceFile;
use crate::output::file_stem;
use crate::problem::Problem;
use crate::table::decimal;

type TemplateResult<T> = Result<T, minijinja::Error>;

/// How many steps one page or report may take, where the project or a pack has templates of its
/// own. The largest of our pages takes a small part of this.
const MAX_STEPS: u64 = 20_000_000;
/// The most decimal places that a number filter writes.
const MAX_PLACES: u32 = 9;

/// A view struct as a template's value. What templates can see is a promise, which
/// `docs/reference/templates.md` lists.
pub(crate) fn view(value: &impl Serialize) -> Value {
    Value::from(Serde(value))
}

pub(crate) struct Engine {
    environment: Environment<'static>,
    templates: Templates,
    /// Set once a template has run out of steps. Every other page would most likely spend as long
    /// on the same loop, so they fail at once.
    endless_loop: OnceLock<Problem>,
}

impl Engine {
    pub(crate) fn new(templates: &Templates, language: &Arc<Language>) -> Self {
        let mut environment = Environment::new();
        let syntax = SyntaxConfig::builder()
            .trim_blocks(true)
            .lstrip_blocks(true)
            .keep_trailing_newline(true)
            .build();
        environment.set_syntax(syntax.expect("the default delimiters are valid"));
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_debug(true);
        if templates.has_custom_templates() {
            environment.set_fuel(Some(MAX_STEPS));
        }
        let files = templates.clone();
        environment.set_loader(move |name| {
            let text = files.get(name).map(SourceFile::text).transpose();
            text.map_err(|problem| failure(problem.to_string()))
        });
        environment.set_auto_escape_callback(escaper_for);
        environment.set_formatter(write_value);
        add_message_functions(&mut environment, language);
        add_number_filters(&mut environment, language);
        environment.add_filter("file_stem", |id: &str| file_stem(id));
        Self {
            environment,
            templates: templates.clone(),
            endless_loop: OnceLock::new(),
        }
    }

    pub(crate) fn add_global(&mut self, name: &'static str, value: Value) {
        self.environment.add_global(name, value);
    }

    pub(crate) fn render(&self, template: &str, context: Value) -> Result<String, Problem> {
        if let Some(problem) = self.endless_loop.get() {
            return Err(problem.clone());
        }
        self.environment
            .get_template(template)
            .and_then(|template| template.render(context))
            .map_err(|error| self.explain(&error))
    }

    fn explain(&self, outermost: &minijinja::Error) -> Problem {
        let error = innermost(outermost);
        if error.kind() == ErrorKind::OutOfFuel {
            let message = format!("template error: it was stopped after {MAX_STEPS} steps");
            let problem = Problem::new(message).help("look for a loop that never ends");
            let problem = self.locate(problem, error);
            return self.endless_loop.get_or_init(|| problem).clone();
        }
        let message = match error.detail() {
            Some(detail) => format!("template error: {}: {detail}", error.kind()),
            None => format!("template error: {}", error.kind()),
        };
        self.locate(Problem::new(message), error)
    }

    fn locate(&self, problem: Problem, error: &minijinja::Error) -> Problem {
        let Some(file) = error.name().and_then(|name| self.templates.get(name)) else {
            return problem;
        };
        match error.line() {
            Some(line) => problem.at_line(&file.shown, &file.text().unwrap_or_default(), line),
            None => problem.in_file(&file.shown),
        }
    }
}

/// An error in an included template or in a block is wrapped by each template above it.
fn innermost(outermost: &minijinja::Error) -> &minijinja::Error {
    let mut found = outermost;
    let mut source = std::error::Error::source(outermost);
    while let Some(error) = source.and_then(|any| any.downcast_ref::<minijinja::Error>()) {
        if error.name().is_some() {
            found = error;
        }
        source = std::error::Error::source(error);
    }
    found
}

fn failure(detail: String) -> minijinja::Error {
    minijinja::Error::new(ErrorKind::InvalidOperation, detail)
}

fn escaper_for(template: &str) -> AutoEscape {
    match template.rsplit('.').next() {
        Some("csv") => AutoEscape::Custom("csv".into()),
        Some("md") => AutoEscape::Custom("markdown".into()),
        Some("txt") => AutoEscape::None,
        _ => AutoEscape::Html,
    }
}

/// Writes `{{ value }}` with the template's escaper. `none` writes nothing.
fn write_value(out: &mut Output, state: &mut State, value: &Value) -> TemplateResult<()> {
    if value.is_none() {
        return Ok(());
    }
    let written = match state.auto_escape() {
        AutoEscape::Custom(_) if value.is_safe() => write!(out, "{value}"),
        _ if value.kind() == ValueKind::Bool => write!(out, "{}", value.is_true()),
        AutoEscape::Custom(format) if *format == "csv" => {
            out.write_str(&escape::csv(&value.to_string()))
        }
        AutoEscape::Custom(_) => out.write_str(&escape::markdown(&value.to_string())),
        AutoEscape::Html if let Some(text) = value.as_str().filter(|_| !value.is_safe()) => {
            escape::html(out, text)
        }
        _ => return minijinja::escape_formatter(out, state, value),
    };
    Ok(written?)
}

fn add_message_functions(environment: &mut Environment<'static>, shared: &Arc<Language>) {
    let language = Arc::clone(shared);
    environment.add_function("t", move |key: &str, arguments: Kwargs| {
        translate(&language, key, &arguments)
    });
    let language = Arc::clone(shared);
    environment.add_function("has_message", move |key: &str| language.has(key));
    let language = Arc::clone(shared);
    // Every page asks for the same few sets of messages, so each set is made once.
    let sets = Mutex::new(HashMap::<Vec<String>, Value>::new());
    environment.add_function("messages", move |Rest(prefixes): Rest<String>| {
        let mut sets = sets.lock().unwrap_or_else(PoisonError::into_inner);
        let set = sets.entry(prefixes).or_insert_with_key(|prefixes| {
            Value::from_pairs(prefixes.iter().flat_map(|prefix| language.patterns(prefix)))
        });
        set.clone()
    });
}

/// A message as text. If an argument is markup, such as a link, the message is HTML in which all
/// else is escaped.
fn translate(language: &Language, key: &str, given: &Kwargs) -> TemplateResult<Value> {
    let mut arguments = Vec::new();
    let mut markup = Vec::new();
    for name in given.args() {
        let value: Value = given.get(name)?;
        let argument = if value.is_undefined() {
            return Err(failure(format!("`{name}` is undefined")));
        } else if value.is_number() {
            Argument::Number(f64::try_from(value)?)
        } else if value.is_safe() {
            // No input holds a NUL, so none can forge this placeholder.
            let placeholder = format!("\0{name}\0");
            markup.push((placeholder.clone(), value));
            placeholder.into()
        } else {
            value.to_string().into()
        };
        arguments.push((name, argument));
    }
    let text = language.try_format(key, &arguments).map_err(failure)?;
    if markup.is_empty() {
        return Ok(text.into());
    }
    let mut html = HtmlEscape(&text).to_string();
    for (placeholder, value) in markup {
        html = html.replace(&placeholder, &value.to_string());
    }
    Ok(Value::from_safe_string(html))
}

/// Writes a number, with the decimal places that the template asked for, if any.
type NumberWriter = fn(&Language, f64, Option<u32>) -> String;

const NUMBER_FILTERS: [(&str, NumberWriter); 4] = [
    ("number", |language, value, places| match places {
        Some(places) => language.rounded(value, places),
        None => language.number(value),
    }),
    ("fixed", |language, value, places| {
        language.fixed(value, places.unwrap_or(3))
    }),
    ("signed", |language, value, _| language.signed(value)),
    ("decimal", |_, value, places| {
        decimal::fixed(value, places.unwrap_or(3))
    }),
];

/// Adds the filters `number`, `fixed`, `signed` and `decimal`.
pub(crate) fn add_number_filters(environment: &mut Environment<'static>, shared: &Arc<Language>) {
    for (name, write) in NUMBER_FILTERS {
        let language = Arc::clone(shared);
        environment.add_filter(name, move |value: Value, places: Option<u32>| {
            if value.is_none() {
                return Ok(String::new());
            }
            let number = f64::try_from(value)?;
            if !number.is_finite() {
                return Err(failure(format!("expected a finite number, found {number}")));
            }
            Ok(write(
                &language,
                number,
                places.map(|places| places.min(MAX_PLACES)),
            ))
        });
    }
}
