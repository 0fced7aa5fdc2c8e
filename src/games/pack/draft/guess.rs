//! Guesses which columns of a table are its key, its name, and references to other tables.

use std::collections::HashSet;

use super::survey::{Column, Survey};
use crate::games::pack::definition::alias;
use crate::lookup::fold;
use crate::problem::shorten;
use crate::wording::count;

/// What people call a key, the likeliest first.
const ID_NAMES: [&str; 8] = [
    "id",
    "key",
    "identifier",
    "code",
    "slug",
    "index",
    "codigo",
    "chave",
];
/// What people call a row's name, the likeliest first.
const NAME_NAMES: [&str; 9] = [
    "name_en",
    "english_name",
    "display_name",
    "displayname",
    "name",
    "title",
    "label",
    "nome",
    "titulo",
];
const PORTUGUESE_NAMES: [&str; 4] = ["name_pt", "name_pt_br", "nome_pt", "nome"];
/// A key of several columns is looked for among this many columns from the left.
const MAX_KEY_COLUMNS: usize = 4;
/// Text that is longer than this on average is a description, and neither a key nor a name.
const MAX_NAME_LETTERS: usize = 40;

/// What a table's settings should probably be.
pub(super) struct Guess<'a> {
    pub(super) table: &'a Survey,
    pub(super) key: Vec<&'a Column>,
    /// Why the key is not the column that one would expect, or will not do.
    pub(super) key_doubt: Option<String>,
    pub(super) name: Option<&'a Column>,
    pub(super) portuguese_name: Option<&'a Column>,
    pub(super) references: Vec<Reference<'a>>,
}

/// A column that holds the keys of another table.
pub(super) struct Reference<'a> {
    pub(super) column: &'a Column,
    pub(super) table: &'a Survey,
}

impl<'a> Guess<'a> {
    pub(super) fn new(table: &'a Survey) -> Self {
        let expected = called(table, &ID_NAMES).into_iter().next();
        let found = find_key(table);
        let key_doubt = match (expected, &found) {
            (Some(id), Some(_)) => flaw(id).map(|flaw| format!("`{}` {flaw}", id.name)),
            (_, None) => Some("no column tells all the rows apart, so add one".to_owned()),
            (None, Some(_)) => None,
        };
        let key = found.unwrap_or_else(|| vec![expected.unwrap_or(&table.columns[0])]);
        let name = find_name(table, &key);
        let mut portuguese = called(table, &PORTUGUESE_NAMES).into_iter();
        Self {
            table,
            portuguese_name: portuguese.find(|column| name.is_some_and(|n| n.name != column.name)),
            key,
            key_doubt,
            name,
            references: Vec::new(),
        }
    }

    /// The columns of numbers that would be read as text, for their dashes or percent signs.
    pub(super) fn decorated_numbers(&self) -> Vec<&'a Column> {
        let columns = self.table.columns.iter();
        columns
            .filter(|column| column.is_numeric && (column.has_percentages || column.has_dashes))
            .collect()
    }

    /// The guesses in words.
    pub(super) fn describe(&self) -> Vec<String> {
        let table = self.table;
        let rows = count(table.rows, "row", "rows");
        let mut heading = format!("The table `{}` has {rows} from {}", table.name, table.from);
        if let Some(place) = table.sheet.as_ref().or(table.path.as_ref()) {
            heading += &format!(" [{place}]");
        }
        let mut lines = vec![heading + ". Guessed:"];
        if let Some(line) = table.header_line {
            lines.push(format!("  its header is row {line}"));
        }
        let key: Vec<&str> = self.key.iter().map(|column| column.name.as_str()).collect();
        let mut key = format!("  its key is `{}`", key.join("` and `"));
        if let Some(doubt) = &self.key_doubt {
            key += &format!(" ({doubt})");
        }
        lines.push(key);
        lines.push(match self.name {
            Some(column) => format!("  its rows are named by `{}`", column.name),
            None => "  no column names its rows, so they get no pages".to_owned(),
        });
        if let Some(column) = self.portuguese_name {
            lines.push(format!("  `{}` has their Portuguese names", column.name));
        }
        for column in self.decorated_numbers() {
            let name = &column.name;
            lines.push(if column.has_percentages {
                format!("  `{name}` is in percent, so a formula sees 5 for 5%")
            } else {
                format!("  a dash in `{name}` is an empty cell")
            });
        }
        for Reference { column, table } in &self.references {
            lines.push(format!(
                "  `{}` refers to the table `{}`",
                column.name, table.name
            ));
        }
        lines
    }
}

/// The columns that have one of these names, in the order of the names.
fn called<'a>(table: &'a Survey, names: &[&str]) -> Vec<&'a Column> {
    let mut found = Vec::new();
    for name in names {
        found.extend(
            table
                .columns
                .iter()
                .filter(|column| alias(&column.name) == *name),
        );
    }
    found
}

/// The likeliest columns whose cells tell all the rows apart.
fn find_key(table: &Survey) -> Option<Vec<&Column>> {
    let first = table.columns.first()?;
    let mut single = called(table, &ID_NAMES);
    // A stray row with no id, such as one of units below the header, is for the build to report.
    if let Some(&id) = single.first().filter(|id| lacks_just_one(id)) {
        return Some(vec![id]);
    }
    // `unit_id` is the key of `units`, while `armour_id` there is a reference.
    single.extend(
        table
            .columns
            .iter()
            .filter(|column| is_id_of(column, table)),
    );
    single.extend(called(table, &NAME_NAMES));
    if !first.is_numeric || is_numbering(first) {
        single.push(first);
    }
    let mut candidates: Vec<Vec<&Column>> = single.into_iter().map(|one| vec![one]).collect();

    // A column of figures may have no two cells alike by chance, so it is never tried by itself.
    // In `unit, level, hp` the key is the first two columns.
    let leading: Vec<&Column> = table.columns.iter().take(MAX_KEY_COLUMNS).collect();
    let labels = table.columns.iter().filter(|column| is_short_text(column));
    candidates.extend(labels.map(|column| vec![column]));
    if flaw(first).is_some() {
        for length in 2..=leading.len() {
            candidates.push(leading[..length].to_vec());
        }
    }
    candidates.push(vec![first]);
    candidates
        .into_iter()
        .find(|key| is_unique(key, table.rows))
}

fn lacks_just_one(column: &Column) -> bool {
    let distinct: HashSet<&String> = column.cells.iter().collect();
    distinct.len() == column.cells.len() && distinct.len() > 2
}

fn is_id_of(column: &Column, table: &Survey) -> bool {
    let name = alias(&column.name);
    let subject = name
        .strip_suffix("id")
        .map(|rest| rest.trim_end_matches('_'));
    subject.is_some_and(|subject| !subject.is_empty() && table.name.starts_with(subject))
}

/// Whether a column counts its rows, as `1, 2, 3` does. Other numbers are likelier to be figures.
fn is_numbering(column: &Column) -> bool {
    let numbers: Option<Vec<i64>> = column.cells.iter().map(|cell| cell.parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        numbers
            .windows(2)
            .all(|two| two[1] == two[0].saturating_add(1))
    })
}

fn is_short_text(column: &Column) -> bool {
    let letters: usize = column.cells.iter().map(|cell| cell.chars().count()).sum();
    !column.is_numeric && letters > 0 && letters <= MAX_NAME_LETTERS * column.cells.len()
}

fn is_unique(key: &[&Column], rows: usize) -> bool {
    let mut seen = HashSet::new();
    (0..rows).all(|row| {
        let cells: Vec<&str> = key
            .iter()
            .map(|column| column.cells[row].as_str())
            .collect();
        !cells.contains(&"") && seen.insert(cells)
    })
}

/// Why a column cannot be the key by itself. The text follows the column's name.
fn flaw(column: &Column) -> Option<String> {
    let mut seen = HashSet::new();
    for cell in &column.cells {
        if cell.is_empty() {
            return Some("is empty in some rows".to_owned());
        }
        if !seen.insert(cell) {
            return Some(format!("has `{}` twice", shorten(cell)));
        }
    }
    None
}

fn find_name<'a>(table: &'a Survey, key: &[&'a Column]) -> Option<&'a Column> {
    let mut named = called(table, &NAME_NAMES).into_iter();
    if let Some(column) = named.find(|column| is_short_text(column)) {
        return Some(column);
    }
    let [key] = key else {
        return None;
    };
    let is_an_id = key.is_numeric || ID_NAMES.contains(&alias(&key.name).as_str());
    let mut others = table
        .columns
        .iter()
        .filter(|column| column.name != key.name);
    let label = others.find(|column| is_short_text(column) && flaw(column).is_none());
    // Beside an id, a column whose words all differ is the name if it stands first or is called so.
    let is_name = label.is_some_and(|label| {
        let mut leading = table.columns.iter().take(2);
        key.is_numeric && leading.any(|column| column.name == label.name)
            || fold(&label.name).contains("name")
            || table.name.starts_with(&alias(&label.name))
    });
    if is_an_id && is_name {
        label
    } else {
        Some(key)
    }
}

/// Finds the columns whose every cell is a key of another table.
pub(super) fn add_references(guesses: &mut [Guess<'_>]) {
    let mut targets = Vec::new();
    for guess in guesses.iter() {
        if let [key] = guess.key[..] {
            let cells: HashSet<&str> = key.cells.iter().map(String::as_str).collect();
            targets.push((guess.table, cells));
        }
    }
    for guess in guesses {
        for column in &guess.table.columns {
            if guess.key.len() == 1 && guess.key[0].name == column.name {
                continue;
            }
            let mut others = targets
                .iter()
                .filter(|(table, _)| table.name != guess.table.name);
            if let Some((table, _)) = others.find(|(table, keys)| refers_to(column, table, keys)) {
                guess.references.push(Reference { column, table });
            }
        }
    }
}

fn refers_to(column: &Column, table: &Survey, keys: &HashSet<&str>) -> bool {
    let mut filled = column
        .cells
        .iter()
        .filter(|cell| !cell.is_empty())
        .peekable();
    // Small numbers match a table's ids by chance, so their column must be named after the table.
    let is_named_so = is_id_of(column, table) || table.name.starts_with(&alias(&column.name));
    (is_named_so || !column.is_numeric)
        && filled.peek().is_some()
        && filled.all(|cell| keys.contains(cell.as_str()))
}
