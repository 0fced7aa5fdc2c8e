//! Writes a `game.toml` whose comments teach the next steps with the table's own columns.
//!
//! A line that starts with `# ` and then a setting works as it stands once the `# ` is removed.

use super::guess::Guess;
use super::survey::Column;
use crate::games::pack::definition::alias;
use crate::games::pack::lua::is_name;
use crate::wording::some_of;

pub(super) fn definition(id: &str, title: &str, guesses: &[Guess<'_>]) -> String {
    let mut text = format!(
        "# This file tells statwright how to read your game. It was guessed from your files, so\n\
         # check it. Remove the # before a setting to use it.\n\
         \n\
         # The version of this file's format. Leave it as it is.\n\
         format = 1\n\
         # The game's name in paths and addresses. Choose it before you publish.\n\
         id = {}\n\
         # The game's name on the site.\n\
         title = {}\n",
        quoted(id),
        quoted(title)
    );
    for guess in guesses {
        text += &source_settings(guess);
        text += &number_settings(guess);
        text += &suggestions(guess);
    }
    text += &guesses.iter().find_map(pair_example).unwrap_or_default();
    text
}

fn source_settings(guess: &Guess<'_>) -> String {
    let table = guess.table;
    let mut lines = vec![
        format!("\n[tables.{}]", bare_or_quoted(&table.name)),
        "# Where its rows are. After a patch, save the new data under the same name.".to_owned(),
        format!("from = {}", quoted(&table.from)),
    ];
    if let Some(sheet) = &table.sheet {
        lines.push(format!("sheet = {}", quoted(sheet)));
    }
    if let Some(path) = &table.path {
        lines.push(format!("path = {}", quoted(path)));
    }

    lines.push("# What tells the rows apart. It should stay the same from patch to patch.".into());
    if let Some(doubt) = &guess.key_doubt {
        lines.push(format!("# Check this one: {}.", doubt.replace('\n', " ")));
    }
    let key: Vec<String> = guess
        .key
        .iter()
        .map(|column| quoted(&column.name))
        .collect();
    lines.push(match &key[..] {
        [only] => format!("key = {only}"),
        several => format!("key = [{}]", several.join(", ")),
    });

    lines.push("# The column that names a row. With one, each row gets a page.".to_owned());
    lines.push(match (guess.name, guess.portuguese_name) {
        (Some(name), Some(portuguese)) => {
            format!(
                "name = {{ en = {}, pt-br = {} }}",
                quoted(&name.name),
                quoted(&portuguese.name)
            )
        }
        (Some(name), None) => format!("name = {}", quoted(&name.name)),
        (None, _) => format!("# name = {}", key[0]),
    });

    if !guess.references.is_empty() {
        let mut entries = Vec::new();
        for reference in &guess.references {
            let column = bare_or_quoted(&reference.column.name);
            entries.push(format!("{column} = {}", quoted(&reference.table.name)));
        }
        lines.push("# Columns that hold a key of another table. The pages link along them.".into());
        lines.push(format!("references = {{ {} }}", entries.join(", ")));
    }
    lines.join("\n") + "\n"
}

fn number_settings(guess: &Guess<'_>) -> String {
    let mut types = Vec::new();
    let mut units = Vec::new();
    for column in guess.decorated_numbers() {
        let name = bare_or_quoted(&column.name);
        types.push(format!("{name} = \"number\""));
        // A heading such as `Crit %` says its unit already.
        if column.has_percentages && !column.name.contains('%') {
            units.push(format!("{name} = \"%\""));
        }
    }
    let mut text = String::new();
    if !types.is_empty() {
        text += "# In these columns 5% is the number 5, and a dash is an empty cell.\n";
        text += &format!("types = {{ {} }}\n", types.join(", "));
    }
    if !units.is_empty() {
        text += &format!("units = {{ {} }}\n", units.join(", "));
    }
    text
}

/// Whether a column numbers its rows from 1, which makes a poor example for a formula.
fn is_row_number(column: &Column) -> bool {
    let mut numbered = column.cells.iter().zip(1_u64..);
    column.cells.len() > 2 && numbered.all(|(cell, number)| cell.parse() == Ok(number))
}

/// The columns of figures that a formula can name.
fn figures<'a>(guess: &Guess<'a>) -> Vec<&'a Column> {
    let mut taken: Vec<&Column> = guess.key.clone();
    taken.extend(guess.references.iter().map(|reference| reference.column));
    let mut figures = Vec::new();
    for column in &guess.table.columns {
        let is_taken = taken.iter().any(|other| other.name == column.name);
        let is_full = !column.has_dashes && column.cells.iter().all(|cell| !cell.is_empty());
        let is_figure = column.is_numeric && !is_row_number(column);
        if is_figure && is_full && !is_taken && is_name(&alias(&column.name)) {
            figures.push(column);
        }
    }
    figures
}

fn suggestions(guess: &Guess<'_>) -> String {
    let figures = figures(guess);
    let Some(first) = figures.first() else {
        return String::new();
    };
    let table = bare_or_quoted(&guess.table.name);
    let column = bare_or_quoted(&first.name);
    let variable = alias(&first.name);
    let variables: Vec<String> = figures.iter().map(|column| alias(&column.name)).collect();
    format!(
        "# Whether \"higher\" or \"lower\" is better. Patch notes then say buff or nerf.\n\
         # better = {{ {column} = \"higher\" }}\n\
         # Which rows to keep.\n\
         # where = \"{variable} > 0\"\n\
         \n\
         # Columns to compute, with formulas in Lua. They can use: {}.\n\
         # [tables.{table}.columns]\n\
         # double_{variable} = \"{variable} * 2\"\n",
        some_of(variables)
    )
}

fn pair_example(guess: &Guess<'_>) -> Option<String> {
    let variable = alias(&figures(guess).first()?.name);
    if guess.key.len() != 1 {
        return None;
    }
    let name = &guess.table.name;
    let pairs = bare_or_quoted(&format!("{name}_pairs"));
    let table = quoted(name);
    Some(format!(
        "\n\
         # A table with a row for every pair. Patch notes list each pair whose verdict changes.\n\
         # [tables.{pairs}]\n\
         # over = {{ first = {table}, second = {table} }}\n\
         # verdict = \"result\"\n\
         # [tables.{pairs}.columns]\n\
         # lead = \"first.{variable} - second.{variable}\"\n\
         # result = \"lead > 0 and 'win' or lead < 0 and 'loss' or 'draw'\"\n"
    ))
}

/// JSON's way to write a string is valid in TOML too, and always stays on one line.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn bare_or_quoted(key: &str) -> String {
    let is_bare = key
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_bare { key.to_owned() } else { quoted(key) }
}
