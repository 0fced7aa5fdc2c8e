//! Compares a file's new content with the old as it is produced, and stages it only if they differ.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;

use super::{OutputFile, WriteError};

const BUFFER_BYTES: usize = 64 << 10;

/// Whether `file` differs from `current`. If so, and `staged` is given, the new content is there.
pub(super) fn stage(
    file: &OutputFile<'_>,
    current: &Path,
    staged: Option<&Path>,
) -> Result<bool, WriteError> {
    // A file that cannot be read counts as different; replacing it will report why.
    let old = current
        .is_file()
        .then(|| File::open(current).ok())
        .flatten();
    let mut stager = Stager {
        old,
        matched: 0,
        scratch: Vec::new(),
        staged,
        new: None,
    };
    file.write_to(&mut stager)?;
    Ok(stager.finish()?)
}

struct Stager<'a> {
    /// The current file, for as long as the new content equals its start.
    old: Option<File>,
    matched: u64,
    scratch: Vec<u8>,
    staged: Option<&'a Path>,
    new: Option<Box<dyn Write>>,
}

impl Stager<'_> {
    fn old_continues_with(&mut self, bytes: &[u8]) -> bool {
        let Some(old) = &mut self.old else {
            return false;
        };
        self.scratch.resize(bytes.len().min(BUFFER_BYTES), 0);
        bytes.chunks(BUFFER_BYTES).all(|chunk| {
            let scratch = &mut self.scratch[..chunk.len()];
            old.read_exact(scratch).is_ok() && scratch == chunk
        })
    }

    /// The staged file, begun on first use with the part that matched.
    fn diverge(&mut self) -> io::Result<&mut Box<dyn Write>> {
        let new: Box<dyn Write> = match (self.new.take(), self.old.take(), self.staged) {
            (Some(new), ..) => new,
            (None, _, None) => Box::new(io::sink()),
            (None, old, Some(staged)) => {
                let mut new = BufWriter::new(File::create(staged)?);
                if let Some(mut old) = old {
                    old.rewind()?;
                    if io::copy(&mut old.take(self.matched), &mut new)? != self.matched {
                        return Err(io::Error::other(
                            "another program changed it during the build",
                        ));
                    }
                }
                Box::new(new)
            }
        };
        Ok(self.new.insert(new))
    }

    fn finish(mut self) -> io::Result<bool> {
        if self
            .old
            .as_mut()
            .is_some_and(|old| matches!(old.read(&mut [0]), Ok(0)))
        {
            return Ok(false);
        }
        self.diverge()?.flush()?;
        Ok(true)
    }
}

impl Write for Stager<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.old_continues_with(bytes) {
            self.matched += bytes.len() as u64;
        } else {
            self.diverge()?.write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_different_file_is_staged_and_it_is_whole() {
        let file = OutputFile::new("f".to_owned(), "", |out| {
            Ok(["ab", "cd"]
                .iter()
                .try_for_each(|part| out.write_all(part.as_bytes()))?)
        });
        for (old, differs) in [
            ("abcd", false),
            ("abcde", true),
            ("abc", true),
            ("abxd", true),
            ("", true),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let current = folder.path().join("current");
            let staged = folder.path().join("staged");
            std::fs::write(&current, old).unwrap();
            assert_eq!(
                stage(&file, &current, Some(&staged)).unwrap(),
                differs,
                "{old}"
            );
            assert_eq!(
                std::fs::read_to_string(&staged).ok().as_deref(),
                differs.then_some("abcd"),
                "{old}"
            );
        }
    }
}
