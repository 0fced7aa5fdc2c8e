//! minijinja, set up for one language.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Rest, Serde};
use minijinja::{AutoEscape, Environment, ErrorKind, HtmlEscape, UndefinedBehavior, Value};
use serde::Serialize;

use super::{Argument, Language, Templates, escape};
use crate::output::file_stem;
use crate::problem::Problem;
use crate::table::decimal;

type TemplateResult<T> = Result<T, minijinja::Error>;

/// A view struct as a template's value. What templates can see is a promise: `docs/reference/templates.md` lists it.
pub fn view(value: &impl Serialize) -> Value {
    Value::from(Serde(value))
}

pub struct Engine {
    environment: Environment<'static>,
    templates: Templates,
}

impl Engine {
    pub fn new(templates: &Templates, language: &Arc<Language>) -> Self {
        let mut environment = Environment::new();
        let syntax = SyntaxConfig::builder()
            .trim_blocks(true)
            .lstrip_blocks(true)
            .keep_trailing_newline(true)
            .build();
        environment.set_syntax(syntax.expect("the default delimiters are valid"));
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_debug(true);
        let files = templates.clone();
        environment.set_loader(move |name| {
            files
                .get(name)
                .map(|file| file.text().map_err(|problem| failure(problem.to_string())))
                .transpose()
        });
        set_escapers(&mut environment);
        add_messages(&mut environment, language);
        add_numbers(&mut environment, language);
        environment.add_filter("file_stem", |id: &str| file_stem(id));
        Self {
            environment,
            templates: templates.clone(),
        }
    }

    pub fn add_global(&mut self, name: &'static str, value: Value) {
        self.environment.add_global(name, value);
    }

    pub fn render(&self, template: &str, context: Value) -> Result<String, Problem> {
        self.environment
            .get_template(template)
            .and_then(|template| template.render(context))
            .map_err(|error| self.explain(&error))
    }

    fn explain(&self, outermost: &minijinja::Error) -> Problem {
        // An error in an included template or a block is wrapped by each template above it.
        let chain = std::iter::successors(Some(outermost), |&error| {
            std::error::Error::source(error)?.downcast_ref()
        });
        let error = chain
            .filter(|error| error.name().is_some())
            .last()
            .unwrap_or(outermost);
        let detail = error
            .detail()
            .map(|detail| format!(": {detail}"))
            .unwrap_or_default();
        let problem = Problem::new(format!("template error: {}{detail}", error.kind()));
        match (
            error.name().and_then(|name| self.templates.get(name)),
            error.line(),
        ) {
            (Some(file), Some(line)) => {
                problem.at_line(&file.shown, &file.text().unwrap_or_default(), line)
            }
            (Some(file), None) => problem.in_file(&file.shown),
            (None, _) => problem,
        }
    }
}

fn failure(detail: String) -> minijinja::Error {
    minijinja::Error::new(ErrorKind::InvalidOperation, detail)
}

fn set_escapers(environment: &mut Environment<'static>) {
    environment.set_auto_escape_callback(|name| match name.rsplit('.').next() {
        Some("csv") => AutoEscape::Custom("csv".into()),
        Some("md") => AutoEscape::Custom("markdown".into()),
        Some("txt") => AutoEscape::None,
        _ => AutoEscape::Html,
    });
    environment.set_formatter(|out, state, value| {
        if value.is_none() {
            return Ok(());
        }
        let written = match state.auto_escape() {
            AutoEscape::Custom(_) if value.is_safe() => write!(out, "{value}"),
            _ if value.kind() == minijinja::value::ValueKind::Bool => {
                out.write_str(if value.is_true() { "true" } else { "false" })
            }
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
    });
}

fn add_messages(environment: &mut Environment<'static>, shared: &Arc<Language>) {
    let language = Arc::clone(shared);
    environment.add_function("t", move |key: &str, arguments: Kwargs| {
        translate(&language, key, &arguments)
    });
    let language = Arc::clone(shared);
    environment.add_function("has_message", move |key: &str| language.has(key));
    let language = Arc::clone(shared);
    // Every page asks for the same few sets.
    let sets = Mutex::new(HashMap::<Vec<String>, Value>::new());
    environment.add_function("messages", move |Rest(prefixes): Rest<String>| {
        let gather = |prefixes: &Vec<String>| {
            Value::from_pairs(prefixes.iter().flat_map(|prefix| language.patterns(prefix)))
        };
        sets.lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(prefixes)
            .or_insert_with_key(gather)
            .clone()
    });
}

/// A message as text; as HTML, with all else escaped, where an argument is markup such as a link.
fn translate(language: &Language, key: &str, given: &Kwargs) -> TemplateResult<Value> {
    let (mut arguments, mut markup) = (Vec::new(), Vec::new());
    for name in given.args() {
        let value: Value = given.get(name)?;
        let argument = if value.is_undefined() {
            return Err(failure(format!("`{name}` is undefined")));
        } else if value.is_number() {
            Argument::Number(f64::try_from(value)?)
        } else if value.is_safe() {
            // No input holds a NUL, so none can forge this stand-in.
            let stand_in = format!("\0{name}\0");
            markup.push((stand_in.clone(), value));
            stand_in.into()
        } else {
            value.to_string().into()
        };
        arguments.push((name, argument));
    }
    let text = language.try_format(key, &arguments).map_err(failure)?;
    if markup.is_empty() {
        return Ok(text.into());
    }
    let fill = |html: String, (stand_in, value): &(String, Value)| {
        html.replace(stand_in, &value.to_string())
    };
    Ok(Value::from_safe_string(
        markup.iter().fold(HtmlEscape(&text).to_string(), fill),
    ))
}

fn add_numbers(environment: &mut Environment<'static>, shared: &Arc<Language>) {
    let mut add = |name: &'static str, write: fn(&Language, f64, Option<u32>) -> String| {
        let language = Arc::clone(shared);
        environment.add_filter(
            name,
            move |value: Value, places: Option<u32>| -> TemplateResult<String> {
                if value.is_none() {
                    return Ok(String::new());
                }
                match f64::try_from(value)? {
                    number if number.is_finite() => {
                        Ok(write(&language, number, places.map(|places| places.min(9))))
                    }
                    number => Err(failure(format!("expected a finite number, found {number}"))),
                }
            },
        );
    };
    add("number", |language, value, places| {
        places.map_or_else(
            || language.number(value),
            |places| language.rounded(value, places),
        )
    });
    add("fixed", |language, value, places| {
        language.fixed(value, places.unwrap_or(3))
    });
    add("signed", |language, value, _| language.signed(value));
    add("decimal", |_, value, places| {
        decimal::fixed(value, places.unwrap_or(3))
    });
}
