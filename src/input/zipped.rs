//! Opens a `.zip` as the folder that it would unpack to. Nothing is written to disk.

use std::fmt::Display;
use std::io::Read;

use zip::ZipArchive;

use super::folder::is_clutter;
use super::settings::SETTINGS_FILE;
use super::{DEFAULT_INPUT, SourceFile, join_label};
use crate::output::{Kind, MANIFEST_FILE};
use crate::problem::Problem;

const MAX_UNPACKED_BYTES: u64 = 256 << 20;
const MAX_FILES: usize = 100_000;
const UNPACK_IT: &str = "unpack it yourself, and give the folder";

/// The files in `zip`, except clutter and our own output.
pub(super) fn list(zip: &SourceFile) -> Result<Vec<SourceFile>, Problem> {
    let mut files = unpack(zip)?;
    for folder in built_folders(&files) {
        files.retain(|file| !file.is_within(&folder));
    }
    files.retain(|file| !file.relative.split('/').any(is_clutter));

    let root = root_folder(zip, &files);
    files.retain(|file| file.relative.starts_with(&root));
    for file in &mut files {
        file.relative.drain(..root.len());
    }
    Ok(files)
}

fn unpack(zip: &SourceFile) -> Result<Vec<SourceFile>, Problem> {
    let mut archive = ZipArchive::new(zip.open()?).map_err(|cause| unreadable(zip, cause))?;
    if archive.len() > MAX_FILES {
        return Err(unreadable(zip, format!("it has over {MAX_FILES} files")));
    }
    let mut files = Vec::new();
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let member = archive
            .by_index(index)
            .map_err(|cause| unreadable(zip, cause))?;
        let name = member.name().map_err(|cause| unreadable(zip, cause))?;
        let path = name.replace('\\', "/");
        if !member.is_file() || path.ends_with('/') {
            continue;
        }
        // The size that a zip declares can be false, so the bytes are counted as they come.
        let mut bytes = Vec::new();
        member
            .take(room + 1)
            .read_to_end(&mut bytes)
            .map_err(|cause| unreadable(zip, format!("{path}: {cause}")))?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(|| {
            let limit = MAX_UNPACKED_BYTES >> 20;
            unreadable(zip, format!("it unpacks to more than {limit} MiB"))
        })?;
        let relative = path.trim_start_matches("./").trim_start_matches('/');
        let shown = join_label(&zip.shown, relative);
        files.push(SourceFile::of_bytes(
            relative.to_owned(),
            shown,
            bytes.into(),
        ));
    }
    Ok(files)
}

fn unreadable(zip: &SourceFile, cause: impl Display) -> Problem {
    Problem::new(format!("cannot read this zip: {cause}"))
        .in_file(&zip.shown)
        .help(UNPACK_IT)
}

/// The folders that a build wrote, each known by its name and its manifest.
fn built_folders(files: &[SourceFile]) -> Vec<String> {
    let mut folders = Vec::new();
    for file in files {
        if let Some((folder, MANIFEST_FILE)) = file.relative.rsplit_once('/') {
            let name = folder.rsplit('/').next();
            if Kind::ALL.iter().any(|kind| Some(kind.folder()) == name) {
                folders.push(folder.to_owned());
            }
        }
    }
    folders
}

/// The folder in the zip that stands for the input: empty, or a path that ends in `/`.
///
/// Zipping `mymod/` usually puts everything under `mymod/`, and that folder is the input. The
/// only folder of `mymod.zip` may also be `units/`, whose name matters and must stay.
fn root_folder(zip: &SourceFile, files: &[SourceFile]) -> String {
    let wrapper = only_top_folder(files).unwrap_or_default();
    let project_folders = [
        wrapper.clone(),
        format!("{DEFAULT_INPUT}/"),
        format!("{wrapper}{DEFAULT_INPUT}/"),
    ];
    for folder in project_folders {
        let settings = format!("{folder}{SETTINGS_FILE}");
        if files.iter().any(|file| file.relative == settings) {
            return folder;
        }
    }
    let named_like_wrapper = format!("{}.zip", wrapper.trim_end_matches('/'));
    if zip.name().eq_ignore_ascii_case(&named_like_wrapper) {
        wrapper
    } else {
        String::new()
    }
}

fn only_top_folder(files: &[SourceFile]) -> Option<String> {
    let (name, _) = files.first()?.relative.split_once('/')?;
    let folder = format!("{name}/");
    let holds_all = files.iter().all(|file| file.relative.starts_with(&folder));
    holds_all.then_some(folder)
}
