//! Reads a pipe, such as a shell's `<(…)` or `/dev/stdin`, as if it were a file.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use memchr::memmem;

use super::SourceFile;
use crate::formats::{hpi, text};
use crate::problem::Problem;

const MAX_BYTES: u64 = 256 << 20;
const SNIFFED_BYTES: usize = 4096;

/// A pipe gives its bytes only once, but `diff OLD --with MOD` opens `OLD` for both of its sides.
static ALREADY_READ: Mutex<BTreeMap<PathBuf, Arc<[u8]>>> = Mutex::new(BTreeMap::new());

#[cfg(unix)]
pub(crate) fn is_pipe(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    path.metadata()
        .is_ok_and(|metadata| metadata.file_type().is_fifo())
}

#[cfg(not(unix))]
pub(crate) fn is_pipe(path: &Path) -> bool {
    path.to_string_lossy().starts_with(r"\\.\pipe\")
}

/// All that comes through the pipe. It has no name of its own, so its content gives it one.
pub(crate) fn read(path: &Path, label: &str) -> Result<SourceFile, Problem> {
    let mut already_read = ALREADY_READ.lock().unwrap_or_else(PoisonError::into_inner);
    if !already_read.contains_key(path) {
        already_read.insert(path.to_owned(), drain(path, label)?.into());
    }
    let bytes = Arc::clone(&already_read[path]);
    let name = format!("piped.{}", guess_extension(&bytes));
    Ok(SourceFile::of_bytes(name, label.to_owned(), bytes))
}

fn drain(path: &Path, label: &str) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|pipe| pipe.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| Problem::io("read", Path::new(label), &cause))?;
    let message = if bytes.is_empty() {
        "nothing came through this pipe; the command that feeds it may have failed".to_owned()
    } else if bytes.len() as u64 > MAX_BYTES {
        format!("expected at most {} MiB from a pipe", MAX_BYTES >> 20)
    } else {
        return Ok(bytes);
    };
    Err(Problem::new(message).in_file(label))
}

/// The extension that a file with this content would have.
fn guess_extension(bytes: &[u8]) -> &'static str {
    if bytes.starts_with(hpi::MAGIC) {
        return "hpi";
    }
    if bytes.starts_with(b"MZ") && bytes.contains(&0) {
        return "exe";
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return if memmem::find(bytes, b"xl/workbook.xml").is_some() {
            "xlsx"
        } else if memmem::find(bytes, b"opendocument.spreadsheet").is_some() {
            "ods"
        } else {
            "zip"
        };
    }
    guess_text_extension(&text::decode_lossy(
        &bytes[..bytes.len().min(SNIFFED_BYTES)],
    ))
}

fn guess_text_extension(start: &str) -> &'static str {
    let mut dense = start.to_lowercase();
    dense.retain(|c| !c.is_whitespace());
    let json_openings = ["{", "[{", "[\""];
    if dense.contains("[unitinfo]") {
        "fbi"
    } else if json_openings.iter().any(|text| dense.starts_with(text)) {
        "json"
    } else if dense.contains("game=\"") {
        "toml"
    } else {
        "csv"
    }
}
