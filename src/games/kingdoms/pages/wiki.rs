//! The rule sets in one language, and the ways between their pages.

use std::sync::{Arc, OnceLock};

use minijinja::{Value, context};

use super::cells::Cells;
use super::listing::Listing;
use super::matchups::Opponent;
use super::names::{self, Name};
use crate::game::Locale;
use crate::games::kingdoms::unit::Unit;
use crate::games::kingdoms::{Data, GAME};
use crate::output::file_stem;

pub struct Wiki<'a> {
    pub editions: Vec<Edition<'a>>,
}

/// One rule set in one language. What its pages share is made by the first that needs it.
pub struct Edition<'a> {
    pub listing: Listing<'a>,
    pub locale: Locale<'a>,
    pub cells: Cells,
    names: OnceLock<Vec<Name>>,
    opponents: OnceLock<Vec<Arc<Opponent>>>,
}

impl Edition<'_> {
    /// In the order of the listing's entries, like [`Self::opponents`].
    pub fn names(&self) -> &[Name] {
        self.names
            .get_or_init(|| names::of(&self.listing, &self.locale))
    }

    pub fn opponents(&self) -> &[Arc<Opponent>] {
        let named = || self.listing.entries.iter().zip(self.names());
        self.opponents.get_or_init(|| {
            named()
                .map(|(entry, name)| Arc::new(Opponent::new(entry, name)))
                .collect()
        })
    }
}

/// A page, whichever rule set it is of.
pub enum Place<'a> {
    Overview,
    Method,
    List,
    Compare,
    Unit(&'a Unit),
    /// By the keys of the rows' group and the columns'.
    Map(Arc<str>, Arc<str>),
}

impl Place<'_> {
    pub fn path(&self, rules: &str) -> String {
        match self {
            Self::Overview => format!("{GAME}/index.html"),
            Self::Method => format!("{GAME}/method.html"),
            Self::List => format!("{GAME}/{rules}/index.html"),
            Self::Compare => format!("{GAME}/{rules}/compare.html"),
            Self::Unit(unit) => format!("{GAME}/{rules}/units/{}.html", file_stem(&unit.id)),
            Self::Map(rows, columns) => format!("{GAME}/{rules}/maps/{rows}/{columns}.html"),
        }
    }

    /// This page in a rule set, or the nearest that it has.
    fn path_in(&self, listing: &Listing<'_>) -> String {
        let rules = listing.roster.name;
        let stand_in = match self {
            Self::Unit(unit) if listing.roster.index_of(&unit.id).is_none() => None,
            Self::Map(rows, columns) if !listing.has_group(rows) || !listing.has_group(columns) => {
                first_map(listing)
            }
            _ => Some(self.path(rules)),
        };
        stand_in.unwrap_or_else(|| Self::List.path(rules))
    }
}

/// The first group against the second, or against itself where it is alone.
fn first_map(listing: &Listing<'_>) -> Option<String> {
    let rows = listing.groups.first()?;
    let columns = listing.groups.get(1).unwrap_or(rows);
    Some(Place::Map(Arc::clone(&rows.key), Arc::clone(&columns.key)).path(listing.roster.name))
}

impl<'a> Wiki<'a> {
    pub fn new(data: &'a Data, locale: &Locale<'a>) -> Self {
        let edition = |roster: &'a Arc<_>| Edition {
            listing: Listing::new(roster, &data.settings),
            locale: locale.clone(),
            cells: Cells::new(&locale.language),
            names: OnceLock::new(),
            opponents: OnceLock::new(),
        };
        Self {
            editions: data.rosters.iter().map(edition).collect(),
        }
    }

    /// The variables `rules` and `rule_sets`.
    pub fn navigation(&self, set: usize, place: &Place<'_>) -> Value {
        let rule_set = |Edition { listing, .. }: &Edition<'_>| {
            let name = listing.roster.name;
            context! {
                name,
                count => listing.entries.len(),
                list => Place::List.path(name),
                compare => Place::Compare.path(name),
                map => first_map(listing),
                here => place.path_in(listing),
            }
        };
        let rule_sets: Vec<Value> = self.editions.iter().map(rule_set).collect();
        context! { rules => rule_sets[set].clone(), rule_sets => Value::from_iter(rule_sets) }
    }
}
