//! Finds a pack's files in one input.
//!
//! A path of `game.toml` is looked for under every folder of the input, and the folder that it is
//! found under is its root. Of several roots, the best is read: the pack's own folder, else one
//! whose files show the pack's `evidence`, else the one nearest the top. Within a root, a loose
//! file wins over a member of an archive, and an earlier archive over a later one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::Pattern;
use crate::formats::{hpi, text};
use crate::games::pack::definition::{Archives, DEFINITION_FILE};
use crate::input::{Input, SourceFile};
use crate::problem::Problem;

/// The most that one member of an archive may unpack to, and the most for all of them.
const MAX_MEMBER_BYTES: u32 = 8 << 20;
const MAX_ARCHIVE_BYTES: u64 = 256 << 20;
/// A loose file outranks every archive.
const LOOSE: usize = 0;

/// The files that one table or one setting asks for.
#[derive(Debug, Default)]
pub(crate) struct Wanted {
    pub(crate) patterns: Vec<Pattern>,
    /// A file that holds any of these words is surely the pack's. They are [`squeezed`].
    pub(crate) evidence: Vec<String>,
    /// A file that holds any of these is another game's.
    pub(crate) foreign: Vec<String>,
    /// What `import` calls its copy of the rows.
    pub(crate) snapshot: Option<Pattern>,
}

/// A file that a pattern matched.
#[derive(Debug, Clone)]
pub(crate) struct Found {
    /// A member of an archive is in memory.
    pub(crate) file: SourceFile,
    /// The input's own file: this one, or the archive that holds it.
    pub(crate) holder: SourceFile,
    /// Its path under the root, in lower case.
    pub(crate) path: String,
    pub(crate) has_evidence: bool,
    pub(crate) is_snapshot: bool,
    is_foreign: bool,
    root: String,
    rank: usize,
}

/// What one input has for a pack.
#[derive(Debug, Default)]
pub(crate) struct Selection {
    /// For each [`Wanted`], its files in the order of their paths.
    pub(crate) files: Vec<Vec<Found>>,
    /// The pack's other files: every archive of its version, and the files of a worse root.
    pub(crate) unread: Vec<SourceFile>,
    /// The files of a worse root that show the evidence, which the user may have meant.
    pub(crate) passed_over: BTreeSet<String>,
    /// Whether another game's files lie among the pack's.
    pub(crate) has_foreign_files: bool,
    pub(crate) errors: Vec<Problem>,
    /// Whether an archive of the pack's version cannot be read.
    pub(crate) has_broken_archive: bool,
}

/// Looks for one pack's files.
pub(crate) struct Finder<'a> {
    pub(crate) id: &'a str,
    pub(crate) wanted: &'a [Wanted],
    pub(crate) archives: Option<&'a Archives>,
    /// The pack's `game.toml`, as messages show it.
    pub(crate) definition_file: &'a str,
}

/// How good a root is. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_own_folder: bool,
    is_no_other_pack: bool,
    has_evidence: bool,
    is_named_after_pack: bool,
    nearness: Reverse<usize>,
}

impl Finder<'_> {
    pub(crate) fn select(&self, input: &Input) -> Selection {
        let mut selection = Selection::default();
        // A game's own `locales/` is set aside where the input is also a project.
        let locales = input
            .site_files
            .iter()
            .filter(|file| file.is_within("locales"));
        let mut files: Vec<&SourceFile> = input.files.iter().chain(locales).collect();
        files.retain(|file| file.name_as_meant() != DEFINITION_FILE);
        // Looking for the evidence reads each file that matches.
        let mut candidates: Vec<Vec<Found>> = Vec::new();
        for wanted in self.wanted {
            let found = files
                .par_iter()
                .filter_map(|file| wanted.match_loose(file, input));
            candidates.push(found.collect());
        }
        for file in files {
            let Some(rank) = self.archive_rank(file, input) else {
                continue;
            };
            selection.unread.push(file.clone());
            if let Err(problem) = self.add_members(file, rank, &mut candidates) {
                selection.errors.push(problem);
                selection.has_broken_archive = true;
            }
        }

        for found in &mut candidates {
            selection.has_foreign_files |= found.iter().any(|found| found.is_foreign);
            found.retain(|found| !found.is_foreign);
        }
        let proven = candidates
            .iter()
            .flatten()
            .filter(|found| found.has_evidence);
        let proven_roots: BTreeSet<String> = proven.map(|found| found.root.clone()).collect();
        for (wanted, mut found) in self.wanted.iter().zip(candidates) {
            if !wanted.evidence.is_empty() {
                // A file of no bytes can show nothing, and is there to take a row away.
                found.retain(|found| proven_roots.contains(&found.root) || found.is_blank());
            }
            self.keep_best_root(&mut found, input, &proven_roots, &mut selection);
            selection.files.push(keep_winners(found));
        }
        selection
    }

    /// Where `file` stands in the declared order, if it is an archive of the pack's version.
    fn archive_rank(&self, file: &SourceFile, input: &Input) -> Option<usize> {
        let archives = self.archives?;
        let position = archives
            .patterns()
            .iter()
            .position(|pattern| pattern.matches(file.name()));
        let position = if input.is_folder { position? } else { 0 };
        let version = hpi::version(&file.head(8).ok()?).ok()?;
        (version == archives.hpi_version()).then_some(LOOSE + 1 + position)
    }

    fn add_members(
        &self,
        archive: &SourceFile,
        rank: usize,
        candidates: &mut [Vec<Found>],
    ) -> Result<(), Problem> {
        let mut reader = archive.open()?;
        let members = hpi::list(&mut reader, |path| {
            self.wanted.iter().any(|w| w.matches(path))
        })
        .map_err(|cause| Problem::new(cause.to_string()).in_file(&archive.shown))?;
        let total: u64 = members
            .iter()
            .map(|member| u64::from(member.bytes_to_handle()))
            .sum();
        if total > MAX_ARCHIVE_BYTES {
            let limit = MAX_ARCHIVE_BYTES >> 20;
            let message = format!("the files that the pack reads here unpack to over {limit} MiB");
            return Err(Problem::new(message).in_file(&archive.shown));
        }
        for member in members {
            let shown = format!("{}/{}", archive.shown, member.path);
            let bytes = hpi::read(&mut reader, &member, MAX_MEMBER_BYTES)
                .map_err(|cause| Problem::new(cause.to_string()).in_file(&shown))?;
            let file = SourceFile::of_bytes(member.path.clone(), shown, bytes.into());
            for (wanted, found) in self.wanted.iter().zip(&mut *candidates) {
                if wanted.matches(&member.path) {
                    found.push(Found {
                        holder: archive.clone(),
                        root: folder_of(&archive.relative).to_lowercase(),
                        rank,
                        ..wanted.found(&file, "", &member.path)
                    });
                }
            }
        }
        Ok(())
    }

    fn merit(&self, root: &str, input: &Input, proven_roots: &BTreeSet<String>) -> Merit {
        // The root belongs to the pack whose `game.toml` is nearest above it.
        let owners = input.files.iter().filter(|file| {
            file.name_as_meant() == DEFINITION_FILE
                && root.starts_with(&folder_of(&file.relative).to_lowercase())
        });
        let owner = owners.max_by_key(|file| file.relative.len());
        let is_own_folder = owner.is_some_and(|file| file.shown == self.definition_file);
        Merit {
            is_own_folder,
            is_no_other_pack: is_own_folder || owner.is_none(),
            has_evidence: proven_roots.contains(root),
            is_named_after_pack: root.split('/').any(|folder| folder == self.id),
            nearness: Reverse(root.matches('/').count()),
        }
    }

    fn keep_best_root(
        &self,
        found: &mut Vec<Found>,
        input: &Input,
        proven_roots: &BTreeSet<String>,
        selection: &mut Selection,
    ) {
        let mut merits = BTreeMap::new();
        for each in found.iter() {
            if !merits.contains_key(&each.root) {
                merits.insert(
                    each.root.clone(),
                    self.merit(&each.root, input, proven_roots),
                );
            }
        }
        let best = merits.values().max();
        for worse in found.extract_if(.., |each| merits.get(&each.root) != best) {
            if worse.has_evidence && merits[&worse.root].is_no_other_pack {
                selection.passed_over.insert(worse.holder.shown.clone());
                selection.unread.push(worse.holder);
            }
        }
        let Some(rival) = found.iter().find(|each| each.root != found[0].root) else {
            return;
        };
        if selection.errors.is_empty() {
            let message = format!(
                "{} holds the files of `{}` twice: {} and {}",
                input.label, self.id, found[0].file.shown, rival.file.shown
            );
            let help = "give one of the two folders; or give both, and the later one overrides";
            selection.errors.push(Problem::new(message).help(help));
        }
        selection.unread.extend(rival_files(found));
    }
}

/// Takes out the files of every root but the first.
fn rival_files(found: &mut Vec<Found>) -> Vec<SourceFile> {
    let first_root = found[0].root.clone();
    let rivals = found.extract_if(.., |each| each.root != first_root);
    rivals.map(|each| each.holder).collect()
}

/// Keeps the best ranked file of each path. Two loose files of one path are both kept.
fn keep_winners(mut found: Vec<Found>) -> Vec<Found> {
    found.sort_by(|a, b| a.path.cmp(&b.path).then(a.rank.cmp(&b.rank)));
    let mut winners: Vec<Found> = Vec::new();
    for each in found {
        if each.rank == LOOSE || winners.last().is_none_or(|last| last.path != each.path) {
            winners.push(each);
        }
    }
    winners
}

impl Wanted {
    fn matches(&self, path: &str) -> bool {
        self.patterns.iter().any(|pattern| pattern.matches(path))
    }

    fn match_loose(&self, file: &SourceFile, input: &Input) -> Option<Found> {
        let path = &file.relative;
        if let Some(length) = self
            .snapshot
            .as_ref()
            .and_then(|name| name.root_length(path))
        {
            return Some(Found {
                is_snapshot: true,
                is_foreign: false,
                has_evidence: !self.evidence.is_empty(),
                ..self.found(file, &path[..length], &path[length..])
            });
        }
        let lengths = self
            .patterns
            .iter()
            .filter_map(|pattern| pattern.root_length(path));
        if let Some(length) = lengths.min() {
            return Some(self.found(file, &path[..length], &path[length..]));
        }
        for pattern in &self.patterns {
            // The input may itself be the folder `units` of `units/*.json`, or a file in it.
            let above = folders_above(input, pattern.text.matches('/').count());
            let longer = format!("{above}{path}");
            if let Some(length) = pattern.root_length(&longer) {
                return Some(self.found(file, "", &longer[length..]));
            }
            // A file that shows the evidence may also lie at the top of the input.
            let moved = format!("{}{path}", folder_of(&pattern.text));
            if !self.evidence.is_empty() && pattern.matches(&moved) {
                return Some(self.found(file, "", &moved)).filter(|found| found.has_evidence);
            }
        }
        None
    }

    fn found(&self, file: &SourceFile, root: &str, path: &str) -> Found {
        let mut text = String::new();
        if !self.evidence.is_empty() || !self.foreign.is_empty() {
            text = squeezed(&text::decode_lossy(&file.bytes().unwrap_or_default()));
        }
        Found {
            file: file.clone(),
            holder: file.clone(),
            path: path.to_lowercase(),
            has_evidence: self.evidence.iter().any(|word| text.contains(word)),
            is_foreign: self.foreign.iter().any(|word| text.contains(word)),
            is_snapshot: false,
            root: root.to_lowercase(),
            rank: LOOSE,
        }
    }
}

/// Text in lower case and with no spaces, so that `BuildCost = 1` holds `buildcost=`.
pub(crate) fn squeezed(text: &str) -> String {
    let mut squeezed = text.to_ascii_lowercase();
    squeezed.retain(|letter| !letter.is_ascii_whitespace());
    squeezed
}

impl Found {
    /// Whether the file has no bytes.
    pub(crate) fn is_blank(&self) -> bool {
        self.file.head(1).is_ok_and(|head| head.is_empty())
    }
}

/// The folders of a path, with the last `/`.
pub(crate) fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// The last `count` of the folders that the input's files lie in, each with its `/`.
fn folders_above(input: &Input, count: usize) -> String {
    let mut folder = input.path.as_deref();
    if !input.is_folder {
        folder = folder.and_then(std::path::Path::parent);
    }
    let mut above = String::new();
    for name in folder
        .iter()
        .flat_map(|folder| folder.iter().rev())
        .take(count)
    {
        above = format!("{}/{above}", name.to_string_lossy());
    }
    above
}
