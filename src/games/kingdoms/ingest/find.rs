//! Which files of one input the game would read, loose or in its archives.

use std::collections::BTreeSet;

use super::MAX_UNITS;
use super::recognise::{Kind, extra_in_folder, extra_role, kind_of, parent, version_of};
use super::source::{Role, Source};
use crate::formats::hpi;
use crate::games::kingdoms::GAME;
use crate::games::kingdoms::rule_set::RuleSet;
use crate::games::kingdoms::unit_file::Origin;
use crate::input::{Input, SourceFile};
use crate::problem::{Error, Log, Problem, Result, gather};
use crate::wording::{count, some_of};

/// Room for two full rule sets, with their masks and the copies that they shadow.
const MAX_UNIT_FILES: usize = 6 * MAX_UNITS;
/// The limit for menu files and portraits together. The retail game has about a thousand.
const MAX_EXTRA_FILES: usize = 100_000;

/// The files of one input, by kind.
#[derive(Default)]
struct Files<'a> {
    units: Vec<&'a SourceFile>,
    extras: Vec<&'a SourceFile>,
    archives: Vec<&'a SourceFile>,
}

/// The files of one input that the game would read. This fails if the list would be incomplete.
pub(super) fn sources<'a>(input: &'a Input, log: &mut Log) -> Result<Vec<Source<'a>>> {
    let mut files = Files::of(input, log);
    let mut astray = Vec::new();
    if let Some(folder) = files.game_folder(input)? {
        astray = files.keep_within(folder, log);
    }
    // The game opens every `.hpi` before any `.ufo`.
    files.archives.sort_by_key(|file| file.extension() == "ufo");

    let mut sources = Vec::new();
    let enclosing = enclosing_rule_set(input);
    for file in files.units {
        sources.push(loose_unit(file, enclosing));
    }
    for file in files.extras {
        if let Some(extra) = extra_in_folder(file, input) {
            sources.push(loose(file, extra.role, extra.path));
        }
    }
    check_file_count(input, &sources)?;
    let mut outcomes = Vec::new();
    for (container, archive) in (1..).zip(files.archives) {
        outcomes.push(members(archive, container, log).map(|found| sources.extend(found)));
        check_file_count(input, &sources)?;
    }
    gather(outcomes)?;

    let remedy = "beside the archives, or give them as a later input";
    warn_astray(&astray, remedy, log);
    Ok(sources)
}

fn check_file_count(input: &Input, sources: &[Source<'_>]) -> Result<()> {
    let units = sources.iter().filter(|source| source.is_unit()).count();
    let message = if units > MAX_UNIT_FILES {
        format!(
            "more than {MAX_UNIT_FILES} unit files; \
             expected at most {MAX_UNITS} units in a rule set"
        )
    } else if sources.len() - units > MAX_EXTRA_FILES {
        format!("too many menu files and portraits; expected at most {MAX_EXTRA_FILES}")
    } else {
        return Ok(());
    };
    Err(Problem::new(message).in_file(&input.label).into())
}

impl<'a> Files<'a> {
    fn of(input: &'a Input, log: &mut Log) -> Self {
        let mut files = Self::default();
        for file in &input.files {
            match kind_of(file, input) {
                Some(Kind::Unit) => files.units.push(file),
                Some(Kind::Extra) => files.extras.push(file),
                Some(Kind::Archive) => files.archives.push(file),
                Some(Kind::MisnamedUnit) => log.warn(misnamed(file)),
                None => {}
            }
        }
        files
    }

    /// The topmost folder with game data, where the input holds archives. It ends in `/`, unless
    /// it is the input itself.
    fn game_folder(&self, input: &Input) -> Result<Option<&'a str>> {
        let with_archives: BTreeSet<&str> = self.archives.iter().map(|file| parent(file)).collect();
        let mut with_data = with_archives.clone();
        for file in &self.units {
            if let Some(split) = split_at_rule_folder(&file.relative) {
                with_data.insert(split.before);
            }
        }
        let mut topmost = BTreeSet::new();
        for folder in with_archives {
            // In sorted order, a folder comes before those inside it.
            topmost.extend(
                with_data
                    .iter()
                    .find(|outer| folder.starts_with(**outer))
                    .copied(),
            );
        }
        if topmost.len() > 1 {
            let message = format!("archives lie in several folders: {}", some_of(topmost));
            let help = "give each folder as an input of its own, the base game first";
            return Err(Problem::new(message)
                .in_file(&input.label)
                .help(help)
                .into());
        }
        Ok(topmost.first().copied())
    }

    /// Drops the copies and backups that lie where the game does not look, and returns the names
    /// of the loose files among them.
    fn keep_within(&mut self, folder: &str, log: &mut Log) -> Vec<&'a str> {
        let deeper = self.archives.extract_if(.., |file| parent(file) != folder);
        let deeper: Vec<&String> = deeper.map(|file| &file.shown).collect();
        if !deeper.is_empty() {
            let number = count(deeper.len(), "archive", "archives");
            let names = some_of(deeper);
            log.note(format!(
                "Passed over {number} in subfolders, as the game does: {names}"
            ));
        }
        if self.archives.is_empty() {
            return Vec::new();
        }
        // A project keeps its unit files one folder down.
        let in_project = format!("{folder}{GAME}/");
        let homes = [folder, &in_project];
        let mut astray: Vec<&SourceFile> = Vec::new();
        astray.extend(self.units.extract_if(.., |file| {
            let split = split_at_rule_folder(&file.relative);
            split.is_none_or(|split| !homes.contains(&split.before))
        }));
        astray.extend(self.extras.extract_if(.., |file| {
            let mut paths = homes
                .iter()
                .filter_map(|home| file.relative.strip_prefix(home));
            !paths.any(|path| extra_role(path).is_some())
        }));
        astray.iter().map(|file| file.shown.as_str()).collect()
    }
}

fn misnamed(file: &SourceFile) -> Problem {
    Problem::new(
        "this unit file is not read, by us or by the game, because its name ends in `.txt`",
    )
    .in_file(&file.shown)
    .help("Notepad adds that ending and Explorer hides it; rename the file to end in `.fbi`")
}

fn warn_astray(shown: &[impl AsRef<str>], remedy: &str, log: &mut Log) {
    if shown.is_empty() {
        return;
    }
    let number = count(shown.len(), "file lies", "files lie");
    let names = some_of(shown);
    let message = format!("{number} where the game does not look, with no effect: {names}");
    let help = format!("put unit files in units/ or unitscb/ {remedy}");
    log.warn(Problem::new(message).help(help));
}

/// A path that leads through `units/` or `unitscb/`.
struct Split<'a> {
    before: &'a str,
    rule_set: RuleSet,
    after: &'a str,
}

/// Splits at the last such folder.
fn split_at_rule_folder(path: &str) -> Option<Split<'_>> {
    for (end, _) in path.rmatch_indices('/') {
        let start = path[..end].rfind('/').map_or(0, |slash| slash + 1);
        if let Some(rule_set) = RuleSet::from_folder(&path[start..end]) {
            return Some(Split {
                before: &path[..start],
                rule_set,
                after: &path[end + 1..],
            });
        }
    }
    None
}

/// The rule set whose folder the input is, or lies in.
pub(super) fn enclosing_rule_set(input: &Input) -> Option<RuleSet> {
    // The name as typed comes first, since it may be a link.
    if let Some(rule_set) = RuleSet::from_folder(input.folder_name()) {
        return Some(rule_set);
    }
    let mut folders = input.path.as_deref()?.iter().rev();
    folders.find_map(|name| RuleSet::from_folder(name.to_str()?))
}

fn loose_unit(file: &SourceFile, enclosing: Option<RuleSet>) -> Source<'_> {
    let split = split_at_rule_folder(&file.relative);
    let below = split.as_ref().map_or(&*file.relative, |split| split.after);
    let rule_set = split.map(|split| split.rule_set).or(enclosing);
    let path = match rule_set {
        Some(rule_set) => format!("{}/{below}", rule_set.folder()),
        None => below.to_owned(),
    };
    loose(file, Role::Unit(rule_set), path)
}

fn loose(file: &SourceFile, role: Role, path: String) -> Source<'_> {
    let origin = Origin {
        archive: None,
        file: path,
        shown: file.shown.clone(),
    };
    Source {
        role,
        origin,
        file,
        member: None,
        container: 0,
    }
}

fn members<'a>(file: &'a SourceFile, container: usize, log: &mut Log) -> Result<Vec<Source<'a>>> {
    let mut sources = Vec::new();
    let mut astray = Vec::new();
    for member in list(file)? {
        let shown = format!("{}/{}", file.shown, member.path);
        let top_folder = member.path.split('/').next().unwrap_or_default();
        let role = match (extra_role(&member.path), RuleSet::from_folder(top_folder)) {
            (Some(role), _) => role,
            (None, Some(rule_set)) => Role::Unit(Some(rule_set)),
            (None, None) => {
                astray.push(shown);
                continue;
            }
        };
        let origin = Origin {
            archive: Some(file.name().to_owned()),
            file: member.path.clone(),
            shown,
        };
        sources.push(Source {
            role,
            origin,
            file,
            member: Some(member),
            container,
        });
    }
    warn_astray(&astray, "at the top of the archive", log);
    Ok(sources)
}

/// An archive's unit files, menu files and portraits.
fn list(file: &SourceFile) -> Result<Vec<hpi::Member>> {
    let listed = if version_of(file) == Some(hpi::Version::One) {
        Err(Problem::new(
            "this archive is from classic Total Annihilation (HPI version 1); \
             expected one from Kingdoms",
        ))
    } else {
        hpi::list(&mut file.open()?, is_wanted).map_err(|error| Problem::new(error.to_string()))
    };
    listed.map_err(|problem| Error::from(problem.in_file(&file.shown)))
}

fn is_wanted(path: &str) -> bool {
    let extension = path.rsplit_once('.').unwrap_or_default().1;
    match extension.to_ascii_lowercase().as_str() {
        "fbi" => true,
        "tdf" | "jpg" => extra_role(path).is_some(),
        _ => false,
    }
}
