//! One Fluent file, and what its syntax tree says of each message.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::templates::Layer;
use crate::problem::{Error, Problem, Result};

/// The messages of one file, in one language.
pub(super) struct Catalogue {
    pub layer: Layer,
    pub language: String,
    pub resource: Arc<FluentResource>,
    pub definitions: Vec<Definition>,
    /// The file's name, for errors.
    shown: String,
}

/// A message or a term.
pub(super) struct Definition {
    pub name: Name,
    /// Each `$variable` that it uses.
    pub variables: BTreeSet<String>,
    /// Each message and term that it quotes.
    pub references: Vec<Name>,
    /// Each function that it calls. We offer none.
    pub functions: Vec<String>,
}

/// The name of a message or term, where it stands in the file.
pub(super) struct Name {
    /// Without the `-` that starts a term.
    pub key: String,
    pub is_term: bool,
    /// In bytes, from the start of the file.
    pub offset: usize,
}

impl Catalogue {
    pub(super) fn parse(layer: Layer, language: &str, shown: &str, text: String) -> Result<Self> {
        let resource = FluentResource::try_new(text).map_err(|(resource, errors)| {
            let mut problems = Vec::new();
            for error in errors {
                let problem = Problem::new(format!("not a Fluent message: {}", error.kind));
                problems.push(problem.at_offset(shown, resource.source(), error.pos.start));
            }
            Error::from_iter(problems)
        })?;
        let source = resource.source();
        let mut definitions = Vec::new();
        for entry in resource.entries() {
            let (name, value) = match entry {
                Entry::Message(message) => (
                    Name::new(source, message.id.name, false),
                    message.value.as_ref(),
                ),
                Entry::Term(term) => (Name::new(source, term.id.name, true), Some(&term.value)),
                _ => continue,
            };
            definitions.push(Definition::new(source, name, value));
        }
        Ok(Self {
            layer,
            language: language.to_owned(),
            resource: Arc::new(resource),
            definitions,
            shown: shown.to_owned(),
        })
    }

    /// Its messages, without its terms.
    pub(super) fn messages(&self) -> impl Iterator<Item = &Definition> {
        self.definitions.iter().filter(|each| !each.name.is_term)
    }

    /// Puts a problem on the line that holds `name`.
    pub(super) fn place(&self, problem: Problem, name: &Name) -> Problem {
        problem.at_offset(&self.shown, self.resource.source(), name.offset)
    }

    /// This shared catalogue as a game's own, or `None` if it holds nothing of `folder`.
    ///
    /// Each `FOLDER-x` becomes `GAME-x`. So does each reference to a shared message, which is how a
    /// shared sentence comes to hold the game's own word for something.
    pub(super) fn inherited_by(&self, heir: &Heir<'_>, folder: &str) -> Result<Option<Self>> {
        let mut renames = Vec::new();
        for definition in &self.definitions {
            let Some(key) = with_prefix(&definition.name.key, folder, heir.game) else {
                continue;
            };
            if !heir.own_keys.contains(key.as_str()) {
                renames.push((&definition.name, key));
            }
            for reference in &definition.references {
                if let Some(key) = heir.own_key(&reference.key) {
                    renames.push((reference, key));
                }
            }
        }
        if renames.is_empty() {
            return Ok(None);
        }
        let mut text = self.resource.source().to_owned();
        // From the end, so that the offsets of the earlier names stay true.
        for (name, key) in renames.iter().rev() {
            text.replace_range(name.offset..name.offset + name.key.len(), key);
        }
        Self::parse(self.layer, &self.language, &self.shown, text).map(Some)
    }
}

/// A game that inherits shared messages.
pub(super) struct Heir<'a> {
    pub game: &'a str,
    /// The shared folders, whose names are also the prefixes of their messages.
    pub folders: &'a [String],
    /// The keys that games define themselves, in any language. A game's own word in English is
    /// nearer to the truth than the shared word in the reader's language.
    pub own_keys: &'a BTreeSet<&'a str>,
}

impl Heir<'_> {
    /// The game's key for a shared key.
    fn own_key(&self, shared_key: &str) -> Option<String> {
        let mut folders = self.folders.iter();
        folders.find_map(|folder| with_prefix(shared_key, folder, self.game))
    }
}

/// `new-x` for `old-x`, and `None` for a key with another prefix.
pub(super) fn with_prefix(key: &str, old: &str, new: &str) -> Option<String> {
    let rest = key.strip_prefix(old)?.strip_prefix('-')?;
    Some(format!("{new}-{rest}"))
}

impl Name {
    /// The syntax tree has no positions, but each name in it is a slice of `source`.
    fn new(source: &str, name: &str, is_term: bool) -> Self {
        Self {
            key: name.to_owned(),
            is_term,
            offset: name.as_ptr().addr() - source.as_ptr().addr(),
        }
    }
}

impl Definition {
    fn new(source: &str, name: Name, value: Option<&Pattern<&str>>) -> Self {
        let mut definition = Self {
            name,
            variables: BTreeSet::new(),
            references: Vec::new(),
            functions: Vec::new(),
        };
        if let Some(pattern) = value {
            definition.read_pattern(source, pattern);
        }
        definition
    }

    fn read_pattern(&mut self, source: &str, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(source, expression);
            }
        }
    }

    fn read_expression(&mut self, source: &str, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(source, inline),
            Expression::Select { selector, variants } => {
                self.read_inline(source, selector);
                for variant in variants {
                    self.read_pattern(source, &variant.value);
                }
            }
        }
    }

    fn read_inline(&mut self, source: &str, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.push(Name::new(source, id.name, false));
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.push(Name::new(source, id.name, true));
            }
            InlineExpression::FunctionReference { id, .. } => {
                self.functions.push(id.name.to_owned());
            }
            InlineExpression::Placeable { expression } => self.read_expression(source, expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
