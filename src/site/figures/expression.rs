//! Evaluates the expression between `{{` and `}}`.
//!
//! A minijinja function must own its data, and a project's tables are only borrowed. So a call
//! whose row is not known yet stops the evaluation. The row is then looked up outside, and the
//! evaluation starts again, until every call has its row.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minijinja::value::{Kwargs, Object, Rest, ValueOrKwargs, from_args};
use minijinja::{Environment, ErrorKind, UndefinedBehavior, Value};

use super::rows::{Field, ROW_FUNCTIONS, Row};
use super::{Call, embeds};
use crate::lookup;
use crate::problem::Problem;
use crate::render::{Language, add_number_filters};

/// Far more than any sentence needs.
const MAX_STEPS: u64 = 100_000;

pub(super) struct Evaluated {
    pub value: Value,
    /// Every row that was asked for.
    pub rows: Vec<Arc<Row>>,
    /// Every cell that was read, in order.
    pub fields: Vec<Field>,
}

impl Evaluated {
    /// The call, if the expression is one that embeds something.
    pub(super) fn embed_call(&self) -> Option<&Call> {
        self.value.downcast_object_ref()
    }

    /// The row, if the expression names one and no column.
    pub(super) fn whole_row(&self) -> Option<&Row> {
        Some(&self.value.downcast_object_ref::<RowObject>()?.row)
    }
}

impl Object for Call {}

/// What the functions and the rows share with the loop around the evaluation.
#[derive(Debug, Default)]
struct State {
    known: Vec<(Call, Arc<Row>)>,
    /// The call that stopped the evaluation.
    wanted: Option<Call>,
    fields: Vec<Field>,
    unknown_column: Option<Problem>,
}

#[derive(Debug, Clone, Default)]
struct SharedState(Arc<Mutex<State>>);

impl SharedState {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn row_for(&self, call: Call) -> Result<Value, minijinja::Error> {
        let mut state = self.lock();
        let Some((_, row)) = state.known.iter().find(|(known, _)| *known == call) else {
            state.wanted = Some(call);
            return Err(ErrorKind::InvalidOperation.into());
        };
        Ok(Value::from_object(RowObject {
            row: Arc::clone(row),
            state: self.clone(),
        }))
    }
}

/// A row that records which of its cells are read, since their marks go on the result.
#[derive(Debug)]
struct RowObject {
    row: Arc<Row>,
    state: SharedState,
}

impl Object for RowObject {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let mut state = self.state.lock();
        match self.row.field(&key.to_string()) {
            Ok(field) => {
                state.fields.push(field.clone());
                Some(field.value.clone())
            }
            Err(problem) => {
                state.unknown_column = Some(problem);
                None
            }
        }
    }
}

pub(super) fn evaluate(
    source: &str,
    language: &Arc<Language>,
    find_row: impl Fn(&Call) -> Result<Row, Problem>,
) -> Result<Evaluated, Problem> {
    let shared = SharedState::default();
    let environment = environment(language, &shared);
    let expression = environment
        .compile_expression(source)
        .map_err(|error| explain(source, &error))?;
    check_names(&environment, expression.undeclared_variables(false))?;
    loop {
        shared.lock().fields.clear();
        let result = expression.eval(());
        let mut state = shared.lock();
        if let Some(problem) = state.unknown_column.take() {
            return Err(problem);
        }
        if let Some(call) = state.wanted.take() {
            let row = Arc::new(find_row(&call)?);
            state.known.push((call, row));
            continue;
        }
        return Ok(Evaluated {
            value: result.map_err(|error| explain(source, &error))?,
            rows: state.known.iter().map(|(_, row)| Arc::clone(row)).collect(),
            fields: std::mem::take(&mut state.fields),
        });
    }
}

/// An environment for expressions, with no functions of ours.
pub(super) fn plain_environment() -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_fuel(Some(MAX_STEPS));
    environment
}

fn environment(language: &Arc<Language>, shared: &SharedState) -> Environment<'static> {
    let mut environment = plain_environment();
    add_number_filters(&mut environment, language);
    for (function, _) in ROW_FUNCTIONS {
        let state = shared.clone();
        environment.add_function(function, move |given: Rest<ValueOrKwargs>| {
            state.row_for(read_call(function, &given.into_values())?)
        });
    }
    for function in embeds::FUNCTIONS {
        environment.add_function(function, move |given: Rest<ValueOrKwargs>| {
            read_call(function, &given.into_values()).map(Value::from_object)
        });
    }
    environment
}

fn read_call(function: &'static str, given: &[Value]) -> Result<Call, minijinja::Error> {
    let (arguments, named): (&[Value], Kwargs) = from_args(given)?;
    let mut call = Call {
        function,
        arguments: arguments.iter().map(as_text).collect(),
        options: Default::default(),
    };
    for name in named.args() {
        call.options
            .insert(name.to_owned(), as_text(&named.get(name)?));
    }
    Ok(call)
}

/// A list becomes its items with commas between, so `["hp", "cost"]` is `"hp, cost"`.
fn as_text(value: &Value) -> String {
    if value.kind() == minijinja::value::ValueKind::Bool {
        return value.is_true().to_string();
    }
    match value.try_iter() {
        Ok(items) if value.as_str().is_none() => items
            .map(|item| item.to_string())
            .collect::<Vec<_>>()
            .join(", "),
        _ => value.to_string(),
    }
}

/// Refuses a bare word, which is a misspelt function or a name without its quotes.
fn check_names(
    environment: &Environment<'_>,
    names: impl IntoIterator<Item = String>,
) -> Result<(), Problem> {
    let unknown = names
        .into_iter()
        .filter(|name| environment.globals().all(|(own, _)| own != name));
    let Some(name) = unknown.min() else {
        return Ok(());
    };
    let functions = ROW_FUNCTIONS.iter().map(|(function, _)| *function);
    let help = match lookup::nearest(&name, functions.chain(embeds::FUNCTIONS)) {
        Some(function) => format!("did you mean `{function}`?"),
        None => "a name goes in quotes, as in {{ unit(\"troll\").hp }}".to_owned(),
    };
    Err(Problem::new(format!("unknown word `{name}` in a live figure")).help(help))
}

pub(super) fn explain(source: &str, error: &minijinja::Error) -> Problem {
    let why = error
        .detail()
        .map_or_else(|| error.kind().to_string(), str::to_owned);
    let problem = Problem::new(format!("cannot work out `{}`: {why}", source.trim()));
    if source.contains(['“', '”', '‘', '’']) {
        return problem.help("use straight quotes: \"");
    }
    problem
}
