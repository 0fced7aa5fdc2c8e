//! Finds the messages of a project or a pack that cannot work, before any page is written.

use std::collections::BTreeSet;

use super::Templates;
use super::catalogue::{Catalogue, Definition, with_prefix};
use super::templates::Layer;
use crate::lookup;
use crate::problem::Problem;

/// Keys with one of these words name something in a game's data, such as a mod's new faction. We
/// cannot know them all, so an unknown one is no typo.
const DATA_WORDS: [&str; 10] = [
    "side", "stat", "word", "rules", "patch", "column", "type", "table", "category", "report",
];

/// What is wrong with the catalogues of one language.
#[derive(Default)]
pub(super) struct Findings {
    pub warnings: Vec<Problem>,
    /// The keys whose topmost message cannot be written.
    pub broken_keys: BTreeSet<String>,
}

/// `catalogues` are in the order in which they override each other. `inherited` are the games'
/// copies of the shared ones.
pub(super) fn check(
    catalogues: &[Catalogue],
    inherited: &[Catalogue],
    templates: &Templates,
) -> Findings {
    let checker = Checker {
        catalogues,
        inherited,
        templates,
    };
    let mut findings = Findings::default();
    for catalogue in catalogues {
        for message in catalogue.messages() {
            let key = &message.name.key;
            findings.broken_keys.remove(key);
            if catalogue.layer == Layer::BuiltIn {
                continue;
            }
            if let Some(problem) = checker.why_broken(catalogue.layer, message) {
                findings.broken_keys.insert(key.clone());
                findings
                    .warnings
                    .push(catalogue.place(problem, &message.name));
            } else if let Some(problem) = checker.why_unused(catalogue.layer, key) {
                findings
                    .warnings
                    .push(catalogue.place(problem, &message.name));
            }
        }
    }
    findings
}

struct Checker<'a> {
    catalogues: &'a [Catalogue],
    inherited: &'a [Catalogue],
    templates: &'a Templates,
}

impl Checker<'_> {
    fn why_broken(&self, layer: Layer, message: &Definition) -> Option<Problem> {
        let key = &message.name.key;
        if let Some(function) = message.functions.first() {
            let text =
                format!("the message `{key}` calls {function}(), but there are no functions");
            return Some(
                Problem::new(text).help("numbers are already written in the language's way"),
            );
        }
        for reference in &message.references {
            let mut known = self.definitions().map(|each| &each.name);
            if !known.any(|name| name.key == reference.key && name.is_term == reference.is_term) {
                let quoted = &reference.key;
                let text = format!("the message `{key}` quotes `{quoted}`, which does not exist");
                return Some(Problem::new(text).help("a variable starts with $, as in { $name }"));
            }
        }
        let given = self.variables_given(layer, key)?;
        let mut unknown = message
            .variables
            .iter()
            .filter(|name| !given.contains(name.as_str()));
        // A template of the project's own may pass more variables than ours do.
        let variable = unknown.find(|name| !self.is_passed_by_custom_template(key, name))?;
        let names: Vec<String> = given.iter().map(|name| format!("${name}")).collect();
        let help = if names.is_empty() {
            "this message has no variables".to_owned()
        } else {
            format!("this message has {}", names.join(", "))
        };
        let text = format!("the message `{key}` uses the unknown variable ${variable}");
        Some(Problem::new(text).help(format!("{help}; the built-in text shows instead")))
    }

    fn is_passed_by_custom_template(&self, key: &str, variable: &str) -> bool {
        self.templates.custom_files_mention(key) && self.templates.custom_files_mention(variable)
    }

    /// The variables of the messages that this one overrides; `None` if it overrides none.
    fn variables_given(&self, layer: Layer, key: &str) -> Option<BTreeSet<&str>> {
        let overridden = self.overridden(layer, key);
        if overridden.is_empty() {
            return None;
        }
        let mut names: BTreeSet<&str> = overridden
            .iter()
            .flat_map(|message| &message.variables)
            .map(String::as_str)
            .collect();
        // A plural gets its number twice: as `count` to choose by, and as `n` to show.
        if names.contains("count") || names.contains("n") {
            names.extend(["count", "n"]);
        }
        Some(names)
    }

    /// The messages of lower layers that have this key, or that a game inherits under it.
    fn overridden(&self, layer: Layer, key: &str) -> Vec<&Definition> {
        let mut keys = vec![key.to_owned()];
        for (game, folders) in self.templates.parents() {
            keys.extend(
                folders
                    .iter()
                    .filter_map(|folder| with_prefix(key, game, folder)),
            );
        }
        self.messages_below(layer)
            .filter(|message| keys.contains(&message.name.key))
            .collect()
    }

    fn why_unused(&self, layer: Layer, key: &str) -> Option<Problem> {
        let is_used = layer != Layer::Project
            || !self.overridden(layer, key).is_empty()
            || key
                .split('-')
                .skip(1)
                .any(|word| DATA_WORDS.contains(&word))
            || self.is_quoted(key)
            || self.is_asked_for(key);
        if is_used {
            return None;
        }
        let problem = Problem::new(format!(
            "there is no message `{key}`, so this has no effect"
        ));
        let known = self
            .messages_below(layer)
            .map(|each| each.name.key.as_str());
        Some(match lookup::nearest(key, known) {
            Some(nearest) => problem.help(format!("did you mean `{nearest}`?")),
            None => problem,
        })
    }

    fn is_quoted(&self, key: &str) -> bool {
        let mut references = self.definitions().flat_map(|each| &each.references);
        references.any(|reference| reference.key == key)
    }

    /// Whether a custom template names the key, or a prefix of it as in `t("my-" ~ name)`.
    fn is_asked_for(&self, key: &str) -> bool {
        if self.templates.custom_files_mention(key) {
            return true;
        }
        key.match_indices('-').any(|(position, _)| {
            let prefix = &key[..=position];
            self.templates
                .custom_files_mention(&format!("\"{prefix}\""))
                || self.templates.custom_files_mention(&format!("'{prefix}'"))
        })
    }

    fn definitions(&self) -> impl Iterator<Item = &Definition> {
        let all = self.catalogues.iter().chain(self.inherited);
        all.flat_map(|catalogue| &catalogue.definitions)
    }

    fn messages_below(&self, layer: Layer) -> impl Iterator<Item = &Definition> {
        let all = self.catalogues.iter().chain(self.inherited);
        all.filter(move |catalogue| catalogue.layer < layer)
            .flat_map(Catalogue::messages)
    }
}
