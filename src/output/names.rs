//! File names that are safe on Windows, on disks that ignore case, and in an address.

use std::collections::HashMap;
use std::fmt::Write;

use super::OutputFile;
use crate::problem::{Error, Problem, Result};

const MAX_STEM_BYTES: usize = 64;

/// An id as the name of a file or folder. Letters from `a` to `z`, digits, `_` and `-` stay.
/// Any other byte becomes `~` and its code: `a b` gives `a~20b`.
pub(crate) fn file_stem(id: &str) -> String {
    let mut stem = String::with_capacity(id.len());
    for byte in id.to_lowercase().bytes() {
        match byte {
            b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' => stem.push(char::from(byte)),
            _ => write!(stem, "~{byte:02x}").expect("a String takes any write"),
        }
    }
    if stem.len() > MAX_STEM_BYTES {
        let mut checksum = flate2::Crc::new();
        checksum.update(stem.as_bytes());
        stem = format!("{}~~{:08x}", &stem[..MAX_STEM_BYTES - 10], checksum.sum());
    }
    if stem.is_empty() || is_device(&stem) {
        stem.push('~');
    }
    stem
}

/// Windows opens a device for these names, whatever the extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_ascii_lowercase();
    matches!(
        stem.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    )
}

/// Whether a relative path stays in its folder and can exist on every system.
pub(crate) fn is_safe_path(path: &str) -> bool {
    path.split('/').all(is_safe_name)
}

fn is_safe_name(name: &str) -> bool {
    let has_forbidden = name.contains(|c: char| c.is_control() || "\\:*?\"<>|".contains(c));
    !name.is_empty() && !name.ends_with(['.', ' ']) && !has_forbidden && !is_device(name)
}

/// Refuses unsafe paths, and two files at one path, before anything is written.
pub(crate) fn check_paths(files: &[OutputFile<'_>]) -> Result<()> {
    let mut taken = HashMap::with_capacity(files.len());
    let mut problems = Vec::new();
    for file in files {
        if !is_safe_path(&file.path) {
            problems.push(Problem::new(format!(
                "{} would be written to {}, which is not a safe name on Windows",
                file.source, file.path
            )));
        } else if let Some(first) = taken.insert(file.path.to_lowercase(), file) {
            let message = format!(
                "{} and {} would both be written to {}",
                first.source, file.source, file.path
            );
            problems.push(
                Problem::new(message)
                    .help("rename one of them; letter case does not tell files apart on Windows"),
            );
        }
    }
    Error::unless_empty(problems)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_id_gives_one_safe_name() {
        let long = "x".repeat(300);
        let ids = [
            "arasword",
            "../../evil",
            "a/b",
            "a\\b",
            "CON",
            "com1",
            "nul.txt",
            "",
            "é",
            "a b",
            "a~20b",
            "c:",
            &long,
            &long[1..],
        ];
        let stems: std::collections::HashSet<String> = ids.iter().map(|id| file_stem(id)).collect();
        assert_eq!(stems.len(), ids.len());
        assert!(
            stems.iter().all(|stem| is_safe_path(stem)
                && !stem.contains('/')
                && stem.len() <= MAX_STEM_BYTES)
        );
        assert!(stems.contains("arasword"));
    }

    fn file(path: &str, source: &str) -> OutputFile<'static> {
        OutputFile::whole(path.to_owned(), source, || Ok(""))
    }

    #[test]
    fn a_clash_names_both_sources() {
        let message = check_paths(&[
            file("a/X.html", "first.fbi"),
            file("a/x.html", "second.fbi"),
        ])
        .unwrap_err()
        .to_string();
        assert!(message.contains("first.fbi and second.fbi"), "{message}");
    }
}
