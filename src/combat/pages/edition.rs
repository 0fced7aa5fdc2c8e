//! The rule sets in one language, and the ways between their pages.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use minijinja::{Value, context};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::address::Address;
use super::cells::{Cells, EscapedUnit};
use super::listing::Listing;
use super::names::{self, Name};
use super::words::Words;
use super::{WikiData, battles, figures, heat_map};
use crate::game::Locale;
use crate::render::view;

/// All of a game's rule sets in one language.
pub(super) struct Wiki<'a> {
    pub editions: Vec<Edition<'a>>,
}

/// One rule set in one language. What its pages share is made by the first that needs it.
pub(super) struct Edition<'a> {
    pub listing: Listing<'a>,
    pub words: Words,
    pub cells: Arc<Cells>,
    locale: Locale<'a>,
    names: OnceLock<Vec<Name>>,
    escaped_units: OnceLock<Vec<Arc<EscapedUnit>>>,
    labels: OnceLock<Value>,
}

impl<'a> Edition<'a> {
    fn new(listing: Listing<'a>, locale: &Locale<'a>) -> Self {
        let words = Words::new(&locale.language, listing.game());
        Self {
            cells: Arc::new(Cells::new(&words, listing.roster.battles().is_tabled())),
            words,
            listing,
            locale: locale.clone(),
            names: OnceLock::new(),
            escaped_units: OnceLock::new(),
            labels: OnceLock::new(),
        }
    }

    /// The units' names, by position.
    pub(super) fn names(&self) -> &[Name] {
        self.names
            .get_or_init(|| names::of(&self.listing, &self.locale, &self.words))
    }

    /// The units as cells of markup need them, by position.
    pub(super) fn escaped_units(&self) -> &[Arc<EscapedUnit>] {
        self.escaped_units.get_or_init(|| {
            let named = self.listing.entries.iter().zip(self.names());
            named
                .map(|(entry, name)| Arc::new(EscapedUnit::new(entry, name)))
                .collect()
        })
    }

    /// What a template needs to name a unit and link to it.
    pub(super) fn link(&self, position: usize) -> Value {
        let entry = &self.listing.entries[position];
        let name = &self.names()[position];
        context! {
            id => &entry.unit.id,
            stem => &entry.stem,
            name => &name.label,
            side_name => &name.side,
            cost => entry.unit.cost,
            placeholder_cost => entry.unit.has_placeholder_cost,
            borrowed => entry.unit.is_borrowed,
            portrait => entry.portrait.clone(),
        }
    }

    /// What a template needs to name a faction and link to it.
    pub(super) fn faction_link(&self, position: usize) -> Value {
        let listing = &self.listing;
        let faction = &listing.factions[position];
        context! {
            name => self.words.side_name(&*listing.roster.rules, faction.code),
            path => Address::Faction(position).path(listing),
            count => faction.members.len(),
        }
    }

    /// What a template needs to name a category and link to it.
    pub(super) fn category_link(&self, position: usize) -> Value {
        let category = &self.listing.categories[position];
        context! {
            name => self.words.category_name(category.code),
            path => Address::Category(position).path(&self.listing),
            count => category.members.len(),
        }
    }

    /// "Crusades rules", or `None` in a game without rule sets.
    pub(super) fn rule_set_label(&self) -> Option<String> {
        let name = self.listing.roster.rule_set.as_ref()?;
        Some(
            self.words
                .optional(&format!("rules-{name}"))
                .unwrap_or_else(|| name.clone()),
        )
    }

    /// The label of each figure and trait of a unit, by its column.
    fn labels(&self) -> Value {
        let labels = self.labels.get_or_init(|| {
            let columns = figures::labelled_columns(self.listing.roster.definition());
            let labelled = columns
                .into_iter()
                .map(|column| (column, self.words.label(column)));
            view(&labelled.collect::<BTreeMap<_, _>>())
        });
        labels.clone()
    }

    /// Messages for the compare page's scripts: a label for each figure, trait, reason and
    /// category, including those that the game's catalogue has no text for.
    pub(super) fn script_labels(&self) -> Value {
        let listing = &self.listing;
        let game = listing.game();
        let mut messages = BTreeMap::new();
        for column in figures::labelled_columns(listing.roster.definition()) {
            messages.insert(
                format!("{game}-word-{column}"),
                self.words.label(column).label,
            );
        }
        let mut reasons = BTreeMap::new();
        for attacker in &listing.entries {
            for defender in &listing.entries {
                for hit in listing.roster.hits(attacker.index, defender.index) {
                    reasons.entry(&*hit.reason.word).or_insert(&hit.reason);
                }
            }
        }
        for (word, reason) in reasons {
            messages.insert(format!("{game}-use-{word}"), self.words.reason(reason));
        }
        for category in &listing.categories {
            let key = format!("{game}-category-{}", category.code);
            messages.insert(key, self.words.category_name(category.code));
        }
        view(&messages)
    }

    /// The unit, faction or category on the page at `address` that the rule set `other` lacks.
    fn missing_subject(&self, address: Address, other: &Listing<'_>) -> Option<String> {
        match address {
            Address::Unit(position) => Some(self.names()[position].label.clone()),
            Address::Faction(position) => {
                let code = self.listing.factions[position].code;
                Some(self.words.side_name(&*self.listing.roster.rules, code))
            }
            Address::Category(position) => Some(
                self.words
                    .category_name(self.listing.categories[position].code),
            ),
            Address::HeatMap { rows, columns } => {
                let groups = [rows, columns].map(|position| &self.listing.groups[position]);
                let missing = groups
                    .iter()
                    .find(|group| other.group_position(&group.key).is_none());
                missing.map(|group| heat_map::group_label(self, group))
            }
            _ => None,
        }
    }
}

impl<'a> Wiki<'a> {
    pub(super) fn new(data: &'a dyn WikiData, locale: &Locale<'a>) -> Self {
        let listings = Listing::all(data).into_iter();
        Self {
            editions: listings
                .map(|listing| Edition::new(listing, locale))
                .collect(),
        }
    }

    /// The variables `rules`, `rule_sets`, `labels`, `battles` and `game_t`, which every page sees.
    pub(super) fn shared_variables(&self, edition: &Edition<'_>, address: Address) -> Value {
        let rule_sets = self
            .editions
            .iter()
            .map(|other| rule_set_view(edition, address, other));
        context! {
            rules => rule_set_view(edition, address, edition),
            rule_sets => rule_sets.collect::<Value>(),
            labels => edition.labels(),
            battles => battles::status(&edition.listing),
            game_t => edition.words.template_function(),
        }
    }
}

/// The rule set `other`, as seen from the page at `address` of the rule set `own`.
fn rule_set_view(own: &Edition<'_>, address: Address, other: &Edition<'_>) -> Value {
    let listing = &other.listing;
    let first_map = Address::first_heat_map(listing);
    let same_page = address.in_other(&own.listing, listing);
    let nearest_page = match address {
        Address::HeatMap { .. } => first_map.unwrap_or(Address::List),
        _ => Address::List,
    };
    let missing_name = match same_page {
        Some(_) => None,
        None => own.missing_subject(address, listing),
    };
    let missing = missing_name
        .as_ref()
        .map(|name| utf8_percent_encode(name, NON_ALPHANUMERIC).to_string());
    context! {
        name => listing.roster.rule_set.clone(),
        label => other.rule_set_label(),
        folder => listing.roster.scope().to_string(),
        count => listing.entries.len(),
        overview => Address::Overview.path(listing),
        method => Address::Method.path(listing),
        list => Address::List.path(listing),
        compare => Address::Compare.path(listing),
        battle => Address::Battle.path(listing),
        balance => Address::balance(listing).map(|page| page.path(listing)),
        map => first_map.map(|map| map.path(listing)),
        here => same_page.unwrap_or(nearest_page).path(listing),
        missing,
        missing_name,
    }
}
