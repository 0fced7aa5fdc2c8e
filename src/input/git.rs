//! A file or folder as it was in a git revision, named as git names it: `HEAD~1:raw_data`.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use crate::output::{Kind, MANIFEST_FILE, TemporaryFolder};
use crate::paths::normalise;
use crate::problem::Problem;

/// A revision's name, and a path in it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Revision<'a> {
    name: &'a str,
    path: &'a str,
}

/// A temporary copy, which lasts as long as this value.
pub(crate) struct Checkout {
    pub path: PathBuf,
    _folder: TemporaryFolder,
}

/// A file of a revision.
struct Blob {
    object: String,
    /// The path from the top of the repository.
    path: String,
    is_link: bool,
}

impl<'a> Revision<'a> {
    /// `None` for a plain path: one that exists under `folder`, or starts with a drive letter.
    pub(crate) fn parse(typed: &'a str, folder: &Path) -> Option<Self> {
        // The date in `main@{2025-01-01 12:00}:out` has a colon of its own.
        let mut in_braces = false;
        let (name, path) = typed.split_once(|c| {
            in_braces = (in_braces || c == '{') && c != '}';
            c == ':' && !in_braces
        })?;
        let exists = folder.join(typed).symlink_metadata().is_ok();
        if name.is_empty() || is_drive_letter(name) || exists {
            return None;
        }
        Some(Self { name, path })
    }

    /// Copies it out of the repository that holds `folder`.
    pub(crate) fn check_out(&self, folder: &Path) -> Result<Checkout, Problem> {
        let prefix = run(git(folder).args(["rev-parse", "--show-prefix"])).map_err(|why| {
            self.failure(why).help(
                "there is no such file or folder, \
                 so this was read as a git revision and a path in it",
            )
        })?;
        let Some(tree) = find_tree(folder, self.name) else {
            let problem = self.failure(format!("git knows no revision `{}`", self.name));
            return Err(problem.help(self.advice(folder)));
        };
        for path in self.possible_paths(prefix.trim_end_matches('\n')) {
            let blobs = list(folder, &tree, &path).map_err(|why| self.failure(why))?;
            if blobs.iter().any(|blob| blob.is_within(Path::new(&path))) {
                return self.copy(folder, &path, blobs);
            }
        }
        let why = format!("the revision `{}` has no `{}`", self.name, self.path);
        let help = "expected a committed path, from the top of the repository or from here";
        Err(self.failure(why).help(help))
    }

    fn copy(&self, folder: &Path, path: &str, mut blobs: Vec<Blob>) -> Result<Checkout, Problem> {
        // Of a built folder only the tables matter, and its site is far larger.
        let tables = Path::new(path).join(Kind::Csv.folder());
        let manifest = tables.join(MANIFEST_FILE);
        if blobs.iter().any(|blob| blob.is_within(&manifest)) {
            blobs.retain(|blob| blob.is_within(&tables));
        }
        if let Some(link) = blobs.iter().find(|blob| blob.is_link) {
            let problem = self.failure(format!("{} is a link or a submodule", link.path));
            let help = "check that revision out with `git worktree add`, and give its folder";
            return Err(problem.help(help));
        }
        let copy = extract(folder, &blobs).map_err(|cause| self.failure(cause.to_string()))?;
        Ok(Checkout {
            path: copy.path().join(path),
            _folder: copy,
        })
    }

    fn failure(&self, why: String) -> Problem {
        Problem::new(format!("cannot read {}:{}: {why}", self.name, self.path))
    }

    /// What to try when git does not know the revision.
    fn advice(&self, folder: &Path) -> String {
        // A fresh clone, as in CI, has other branches only under the name of their remote.
        let remotes = run(git(folder).arg("remote")).unwrap_or_default();
        for remote in remotes.lines() {
            let name = format!("{remote}/{}", self.name);
            if find_tree(folder, &name).is_some() {
                return format!("did you mean `{name}:{}`?", self.path);
            }
        }
        "a shallow clone lacks earlier commits and tags; `git fetch --unshallow --tags` brings them"
            .to_owned()
    }

    /// The path from the top of the repository, as git reads it, and then from the current
    /// folder `prefix`, as a person may mean it.
    fn possible_paths(&self, prefix: &str) -> Vec<String> {
        let path = self.path.replace('\\', "/");
        let mut paths = Vec::new();
        if !matches!(path.split('/').next(), Some("." | "..")) {
            paths.extend(normalise(&path));
        }
        paths.extend(normalise(&format!("{prefix}{path}")));
        paths
    }
}

impl Blob {
    /// Reads an entry of `git ls-tree`: the mode, the type and the object, then a tab and the path.
    fn parse(entry: &str) -> Option<Self> {
        let (details, path) = entry.split_once('\t')?;
        Some(Self {
            object: details.rsplit(' ').next()?.to_owned(),
            path: path.to_owned(),
            is_link: !details.starts_with("100"),
        })
    }

    fn is_within(&self, path: &Path) -> bool {
        Path::new(&self.path).starts_with(path)
    }
}

fn is_drive_letter(name: &str) -> bool {
    let letters = name.trim_start_matches(r"\\?\").as_bytes();
    matches!(letters, [letter] if letter.is_ascii_alphabetic())
}

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder).arg("--literal-pathspecs");
    command
}

/// What a command prints, or why it failed.
fn run(command: &mut Command) -> Result<String, String> {
    let output = command
        .output()
        .map_err(|cause| format!("cannot run git: {cause}"))?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
    }
    let why = String::from_utf8_lossy(&output.stderr);
    Err(why.trim().trim_start_matches("fatal: ").to_owned())
}

/// The id of a revision's top folder, if git knows the revision.
fn find_tree(folder: &Path, revision: &str) -> Option<String> {
    let tree = format!("{revision}^{{tree}}");
    let id = run(git(folder).args(["rev-parse", "--verify", "--end-of-options", &tree]));
    Some(id.ok()?.trim().to_owned())
}

/// The files at or under `path`, and any manifest above it.
fn list(folder: &Path, tree: &str, path: &str) -> Result<Vec<Blob>, String> {
    let mut command = git(folder);
    command.args(["ls-tree", "-r", "-z", "--full-tree", tree]);
    if !path.is_empty() {
        command.args(["--", path]);
        for (end, _) in path.match_indices('/') {
            command.arg(format!("{}/{MANIFEST_FILE}", &path[..end]));
        }
    }
    let entries = run(&mut command)?;
    Ok(entries.split('\0').filter_map(Blob::parse).collect())
}

fn extract(folder: &Path, blobs: &[Blob]) -> io::Result<TemporaryFolder> {
    // The requests go through a file. Writing to one pipe while another fills would wait for ever.
    let objects: Vec<&str> = blobs.iter().map(|blob| blob.object.as_str()).collect();
    let mut requests = tempfile::tempfile()?;
    writeln!(requests, "{}", objects.join("\n"))?;
    requests.rewind()?;

    let copy = TemporaryFolder::new()?;
    let mut child = git(folder)
        .args(["cat-file", "--batch"])
        .stdin(requests)
        .stdout(Stdio::piped())
        .spawn()?;
    let outcome = match child.stdout.take() {
        Some(answers) => save_all(BufReader::new(answers), copy.path(), blobs),
        None => Ok(()),
    };
    child.wait()?;
    outcome.map(|()| copy)
}

/// Saves the answers of `git cat-file --batch`. Each is a line that ends in the size, then the
/// content, then a line feed.
fn save_all(mut answers: impl BufRead, root: &Path, blobs: &[Blob]) -> io::Result<()> {
    for blob in blobs {
        let mut heading = String::new();
        answers.read_line(&mut heading)?;
        let size = heading.trim_end().rsplit(' ').next().unwrap_or_default();
        let mut parts = Path::new(&blob.path).components();
        let stays_inside = parts.all(|part| matches!(part, Component::Normal(_)));
        let Some(size) = size.parse().ok().filter(|_| stays_inside) else {
            let message = format!("cannot copy {} out of git", blob.path);
            return Err(io::Error::other(message));
        };
        let target = root.join(&blob.path);
        fs::create_dir_all(target.parent().unwrap_or(root))?;
        io::copy(&mut answers.by_ref().take(size), &mut File::create(target)?)?;
        answers.read_exact(&mut [0])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(typed: &str) -> Option<(&str, &str)> {
        Revision::parse(typed, Path::new(".")).map(|revision| (revision.name, revision.path))
    }

    fn paths_in_wiki(path: &str) -> Vec<String> {
        Revision { name: "HEAD", path }.possible_paths("wiki/")
    }

    #[test]
    fn a_drive_letter_is_no_revision() {
        for path in [
            "C:/Games/Kingdoms",
            r"d:\mods",
            "C:mods",
            r"\\?\C:\mods",
            "raw_data",
        ] {
            assert_eq!(parse(path), None, "{path}");
        }
        assert_eq!(parse("HEAD~1:raw_data"), Some(("HEAD~1", "raw_data")));
        assert_eq!(
            parse("main@{2025-01-01 12:00}:out"),
            Some(("main@{2025-01-01 12:00}", "out"))
        );
    }

    #[test]
    fn a_path_is_read_from_the_top_and_then_from_here() {
        assert_eq!(paths_in_wiki(r"out\csv\"), ["out/csv", "wiki/out/csv"]);
        assert_eq!(paths_in_wiki("./out"), ["wiki/out"]);
        assert!(paths_in_wiki("../../out").is_empty());
    }
}
