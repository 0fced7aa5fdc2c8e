//! The classes and bonuses that the inputs define.

/// The classes and the bonuses, each in the order of their ids.
#[derive(Debug)]
pub(crate) struct Rulebook {
    pub classes: Vec<Class>,
    pub bonuses: Vec<Bonus>,
    pub bonuses_are_built_in: bool,
}

impl Rulebook {
    pub(crate) fn class(&self, id: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }
}

/// What a class or a bonus is called.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Names {
    pub english: String,
    pub portuguese: Option<String>,
    /// One more name to find it by, such as that of another edition.
    pub other: Option<String>,
}

impl Names {
    /// The name in a language other than English, such as `pt-br`, if there is one.
    pub(crate) fn translation(&self, language: &str) -> Option<&str> {
        let is_portuguese = language.split('-').next() == Some("pt");
        self.portuguese.as_deref().filter(|_| is_portuguese)
    }

    /// The name in `language`, or else in English.
    pub(crate) fn in_language(&self, language: &str) -> &str {
        self.translation(language).unwrap_or(&self.english)
    }

    /// Every name, with the English one first.
    pub(crate) fn all(&self) -> impl Iterator<Item = &str> {
        [
            Some(&self.english),
            self.portuguese.as_ref(),
            self.other.as_ref(),
        ]
        .into_iter()
        .flatten()
        .map(String::as_str)
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Class {
    /// The English name in lower case.
    pub id: String,
    pub names: Names,
    /// The number of faces.
    pub hit_die: i32,
    /// The file that defines it, for messages.
    pub source: String,
}

/// A feat, trait or item that adds hit points.
#[derive(Debug, Clone, Default)]
pub(crate) struct Bonus {
    pub id: String,
    pub names: Names,
    /// Added for each level that counts, after the minimum.
    pub per_level: i32,
    /// Added to the Constitution modifier, and so before the minimum.
    pub modifier: i32,
    pub once: i32,
    /// The id of the only class whose levels count.
    pub class: Option<String>,
    /// How many levels must count before it gives anything. Then the earlier ones count too.
    pub from_level: i32,
    /// The id of the bonus that this is another reading or edition of. A character has only one
    /// of the two.
    pub variant_of: Option<String>,
}

impl Bonus {
    /// The id that it shares with its variants.
    pub(crate) fn family(&self) -> &str {
        self.variant_of.as_deref().unwrap_or(&self.id)
    }
}
