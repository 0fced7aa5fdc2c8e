//! A file or folder as it was in a git revision, named as git names it: `HEAD~1:raw_data`.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use crate::output::{Kind, MANIFEST_FILE, TemporaryFolder};
use crate::problem::Problem;

#[derive(Debug, PartialEq, Eq)]
pub struct Revision<'a> {
    name: &'a str,
    path: &'a str,
}

/// A temporary copy, which lasts as long as this value.
pub struct Checkout {
    pub path: PathBuf,
    _folder: TemporaryFolder,
}

/// A file of a revision.
struct Blob {
    object: String,
    /// From the top of the repository.
    path: String,
    is_link: bool,
}

impl<'a> Revision<'a> {
    /// `None` for a plain path. A path that exists under `folder`, or a drive letter, wins over a revision.
    pub fn parse(typed: &'a str, folder: &Path) -> Option<Self> {
        // The date in `main@{2025-01-01 12:00}:out` has a colon of its own.
        let mut in_braces = false;
        let (name, path) = typed.split_once(|c| {
            in_braces = (in_braces || c == '{') && c != '}';
            c == ':' && !in_braces
        })?;
        let is_drive = matches!(name.trim_start_matches(r"\\?\").as_bytes(), [letter] if letter.is_ascii_alphabetic());
        let is_path = name.is_empty() || is_drive || folder.join(typed).symlink_metadata().is_ok();
        (!is_path).then_some(Self { name, path })
    }

    /// Copies it out of the repository that holds `folder`.
    pub fn check_out(&self, folder: &Path) -> Result<Checkout, Problem> {
        let failed =
            |why: String| Problem::new(format!("cannot read {}:{}: {why}", self.name, self.path));
        let prefix = answer(git(folder).args(["rev-parse", "--show-prefix"])).map_err(|why| {
            failed(why).help("there is no such file or folder, so this was read as a git revision and a path in it")
        })?;
        let tree = format!("{}^{{tree}}", self.name);
        let tree = answer(git(folder).args(["rev-parse", "--verify", "--end-of-options", &tree]))
            .map_err(|_| {
            failed(format!("git knows no revision `{}`", self.name)).help(self.advice(folder))
        })?;

        for path in self.readings(prefix.trim_end_matches('\n')) {
            let mut blobs = list(folder, tree.trim(), &path).map_err(failed)?;
            if !blobs
                .iter()
                .any(|blob| Path::new(&blob.path).starts_with(&path))
            {
                continue;
            }
            // Of a built folder only the tables matter, and its site is far larger.
            let tables = Path::new(&path).join(Kind::Csv.folder());
            if blobs
                .iter()
                .any(|blob| Path::new(&blob.path) == tables.join(MANIFEST_FILE))
            {
                blobs.retain(|blob| Path::new(&blob.path).starts_with(&tables));
            }
            if let Some(link) = blobs.iter().find(|blob| blob.is_link) {
                return Err(failed(format!("{} is a link or a submodule", link.path))
                    .help("check that revision out with `git worktree add`, and give its folder"));
            }
            let copy = extract(folder, &blobs).map_err(|cause| failed(cause.to_string()))?;
            return Ok(Checkout {
                path: copy.path().join(path),
                _folder: copy,
            });
        }
        Err(failed(format!(
            "the revision `{}` has no `{}`",
            self.name, self.path
        ))
        .help("expected a committed path, from the top of the repository or from here"))
    }

    /// What to try when git does not know the revision.
    fn advice(&self, folder: &Path) -> String {
        // A fresh clone, as in CI, has other branches only under the name of their remote.
        for remote in answer(git(folder).arg("remote"))
            .unwrap_or_default()
            .lines()
        {
            let name = format!("{remote}/{}", self.name);
            if answer(git(folder).args(["rev-parse", "--verify", "--end-of-options", &name]))
                .is_ok()
            {
                return format!("did you mean `{name}:{}`?", self.path);
            }
        }
        "a shallow clone lacks earlier commits and tags; `git fetch --unshallow --tags` brings them"
            .to_owned()
    }

    /// The path from the top of the repository, as git reads it; then from `prefix`, as a person may mean it.
    fn readings(&self, prefix: &str) -> Vec<String> {
        let path = self.path.replace('\\', "/");
        let is_relative = matches!(path.split('/').next(), Some("." | ".."));
        let bases = ["", prefix].into_iter().skip(usize::from(is_relative));
        bases
            .filter_map(|base| normalise(&format!("{base}{path}")))
            .collect()
    }
}

/// Without `.` and `..`; `None` if it leaves the repository.
fn normalise(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder).arg("--literal-pathspecs");
    command
}

/// What a command prints, or why it failed.
fn answer(command: &mut Command) -> Result<String, String> {
    let output = command
        .output()
        .map_err(|cause| format!("cannot run git: {cause}"))?;
    if output.status.success() {
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    } else {
        Err(String::from_utf8_lossy(&output.stderr)
            .trim()
            .trim_start_matches("fatal: ")
            .to_owned())
    }
}

/// The files at or under `path`, and any manifest above it.
fn list(folder: &Path, tree: &str, path: &str) -> Result<Vec<Blob>, String> {
    let mut command = git(folder);
    command.args(["ls-tree", "-r", "-z", "--full-tree", tree]);
    if !path.is_empty() {
        let manifests = path
            .match_indices('/')
            .map(|(end, _)| format!("{}/{MANIFEST_FILE}", &path[..end]));
        command.args(["--", path]).args(manifests);
    }
    let blob = |entry: &str| {
        let (details, path) = entry.split_once('\t')?;
        let object = details.rsplit(' ').next()?.to_owned();
        Some(Blob {
            object,
            path: path.to_owned(),
            is_link: !details.starts_with("100"),
        })
    };
    Ok(answer(&mut command)?.split('\0').filter_map(blob).collect())
}

fn extract(folder: &Path, blobs: &[Blob]) -> io::Result<TemporaryFolder> {
    // Asking through a file, since writing to one pipe while another fills would wait for ever.
    let mut requests = tempfile::tempfile()?;
    requests.write_all(
        blobs
            .iter()
            .map(|blob| format!("{}\n", blob.object))
            .collect::<String>()
            .as_bytes(),
    )?;
    requests.rewind()?;
    let copy = TemporaryFolder::new()?;
    let mut child = git(folder)
        .args(["cat-file", "--batch"])
        .stdin(requests)
        .stdout(Stdio::piped())
        .spawn()?;
    let outcome = child.stdout.take().map_or(Ok(()), |answers| {
        let mut answers = BufReader::new(answers);
        blobs
            .iter()
            .try_for_each(|blob| save(&mut answers, copy.path(), &blob.path))
    });
    child.wait()?;
    outcome.map(|()| copy)
}

/// Saves the next answer of `git cat-file --batch`: a line that ends in the size, the content, and a line feed.
fn save(answers: &mut impl BufRead, root: &Path, path: &str) -> io::Result<()> {
    let unusable = || io::Error::other(format!("cannot copy {path} out of git"));
    let mut heading = String::new();
    answers.read_line(&mut heading)?;
    let size: u64 = heading
        .trim_end()
        .rsplit(' ')
        .next()
        .and_then(|size| size.parse().ok())
        .ok_or_else(unusable)?;
    if !Path::new(path)
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
    {
        return Err(unusable());
    }
    let target = root.join(path);
    fs::create_dir_all(target.parent().unwrap_or(root))?;
    io::copy(&mut answers.take(size), &mut File::create(target)?)?;
    answers.read_exact(&mut [0])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(typed: &str) -> Option<(&str, &str)> {
        Revision::parse(typed, Path::new(".")).map(|revision| (revision.name, revision.path))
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
        let readings = |path| Revision { name: "HEAD", path }.readings("wiki/");
        assert_eq!(readings(r"out\csv\"), ["out/csv", "wiki/out/csv"]);
        assert_eq!(readings("./out"), ["wiki/out"]);
        assert!(readings("../../out").is_empty());
    }
}
