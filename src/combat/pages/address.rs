//! The pages of a rule set, and their paths.

use super::listing::Listing;

/// A page of one rule set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Address {
    Overview,
    Method,
    List,
    Compare,
    Battle,
    Balance,
    /// By its position among the listing's factions.
    Faction(usize),
    /// By its position among the listing's categories.
    Category(usize),
    /// By the unit's position in the listing.
    Unit(usize),
    /// By the positions of two of the listing's groups.
    HeatMap {
        rows: usize,
        columns: usize,
    },
}

impl Address {
    /// Every page of a rule set.
    pub(super) fn all(listing: &Listing<'_>) -> Vec<Self> {
        let mut all = vec![
            Self::Overview,
            Self::Method,
            Self::List,
            Self::Compare,
            Self::Battle,
        ];
        all.extend(Self::balance(listing));
        all.extend((0..listing.factions.len()).map(Self::Faction));
        all.extend((0..listing.categories.len()).map(Self::Category));
        all.extend((0..listing.entries.len()).map(Self::Unit));
        for rows in 0..listing.groups.len() {
            for columns in 0..listing.groups.len() {
                all.push(Self::HeatMap { rows, columns });
            }
        }
        all
    }

    /// A rule set whose battles are not tabled has no balance page.
    pub(super) fn balance(listing: &Listing<'_>) -> Option<Self> {
        listing
            .roster
            .battles()
            .is_tabled()
            .then_some(Self::Balance)
    }

    /// The first group against the second, or against itself where it is alone.
    pub(super) fn first_heat_map(listing: &Listing<'_>) -> Option<Self> {
        let last = listing.groups.len().checked_sub(1)?;
        Some(Self::HeatMap {
            rows: 0,
            columns: last.min(1),
        })
    }

    /// The pages that a reader works with, each with its word in the messages of the menu.
    pub(super) fn tools(listing: &Listing<'_>) -> Vec<(Self, &'static str)> {
        let mut tools = vec![
            (Self::List, "units"),
            (Self::Compare, "compare"),
            (Self::Battle, "battle"),
        ];
        if let Some(map) = Self::first_heat_map(listing) {
            tools.push((map, "map"));
        }
        if let Some(balance) = Self::balance(listing) {
            tools.push((balance, "balance"));
        }
        tools
    }

    /// Its template, under the game's folder of templates.
    pub(super) fn template(self) -> &'static str {
        match self {
            Self::Overview => "index.html",
            Self::Method => "method.html",
            Self::List => "list.html",
            Self::Compare => "compare.html",
            Self::Battle => "battle.html",
            Self::Balance => "balance.html",
            Self::Faction(_) => "faction.html",
            Self::Category(_) => "category.html",
            Self::Unit(_) => "unit.html",
            Self::HeatMap { .. } => "map.html",
        }
    }

    /// Its path under the language's folder.
    pub(super) fn path(self, listing: &Listing<'_>) -> String {
        let folder = listing.roster.scope();
        match self {
            Self::Overview => top_page(listing, "index"),
            Self::Method => top_page(listing, "method"),
            // Without rule sets, `index.html` is the overview.
            Self::List if folder.rules.is_none() => format!("{folder}/units.html"),
            Self::List => format!("{folder}/index.html"),
            Self::Compare => format!("{folder}/compare.html"),
            Self::Battle => format!("{folder}/battle.html"),
            Self::Balance => format!("{folder}/balance.html"),
            Self::Faction(position) => {
                format!("{folder}/factions/{}.html", listing.factions[position].stem)
            }
            Self::Category(position) => format!(
                "{folder}/categories/{}.html",
                listing.categories[position].stem
            ),
            Self::Unit(position) => {
                format!("{folder}/units/{}.html", listing.entries[position].stem)
            }
            Self::HeatMap { rows, columns } => {
                let groups = &listing.groups;
                format!(
                    "{folder}/maps/{}/{}.html",
                    groups[rows].key, groups[columns].key
                )
            }
        }
    }

    /// The same page in another rule set, if that has it.
    pub(super) fn in_other(self, own: &Listing<'_>, other: &Listing<'_>) -> Option<Self> {
        match self {
            Self::Unit(position) => other
                .position_of(&own.entries[position].unit.id)
                .map(Self::Unit),
            Self::HeatMap { rows, columns } => Some(Self::HeatMap {
                rows: other.group_position(&own.groups[rows].key)?,
                columns: other.group_position(&own.groups[columns].key)?,
            }),
            Self::Faction(position) => other
                .faction_position(own.factions[position].code)
                .map(Self::Faction),
            Self::Category(position) => other
                .category_position(own.categories[position].code)
                .map(Self::Category),
            Self::Balance => Self::balance(other),
            same => Some(same),
        }
    }
}

/// A page beside the rule sets' folders. Each rule set has its own copy, such as
/// `method-standard.html`, so that the menu on that page stays in the reader's rule set.
fn top_page(listing: &Listing<'_>, name: &str) -> String {
    match &listing.roster.rule_set {
        Some(rule_set) if !listing.is_default => {
            format!("{}/{name}-{rule_set}.html", listing.game())
        }
        _ => format!("{}/{name}.html", listing.game()),
    }
}
