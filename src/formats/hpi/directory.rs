//! The tree of folder and file records.

use super::{Error, Member, words};

const FOLDER_BYTES: usize = 20;
const FILE_BYTES: usize = 24;
/// Twice what Windows allows. Each folder adds a byte at least, so this bounds the depth too.
const MAX_PATH_BYTES: usize = 512;

pub fn members(
    records: &[u8],
    names: &[u8],
    archive_length: u64,
    is_wanted: &dyn Fn(&[u8]) -> bool,
) -> Result<Vec<Member>, Error> {
    // Raw names have no checksum, and packed ones with a damaged mark would pass for raw.
    if names.first() != Some(&0) {
        return Err(Error::Corrupt(
            "the list of names does not start with the root's empty name",
        ));
    }
    let visited = vec![false; records.len()];
    let mut walk = Walk {
        records,
        names,
        archive_length,
        is_wanted,
        visited,
        members: Vec::new(),
    };
    let [_, children @ ..] = walk.record::<5>(0)?;
    walk.folder(children, &[])?;
    Ok(walk.members)
}

struct Walk<'a> {
    records: &'a [u8],
    names: &'a [u8],
    archive_length: u64,
    is_wanted: &'a dyn Fn(&[u8]) -> bool,
    /// Each byte belongs to one record, which rules out cycles and keeps the work in step with the size.
    visited: Vec<bool>,
    members: Vec<Member>,
}

impl<'a> Walk<'a> {
    fn folder(
        &mut self,
        [folders_at, folders, files_at, files]: [u32; 4],
        path: &[u8],
    ) -> Result<(), Error> {
        for at in (files_at as usize..)
            .step_by(FILE_BYTES)
            .take(files as usize)
        {
            let [name, offset, size, stored_size, date, _checksum] = self.record(at)?;
            let name = self.name(name, path)?;
            let extent = if stored_size == 0 { size } else { stored_size };
            if extent > 0 && u64::from(offset) + u64::from(extent) > self.archive_length {
                return Err(Error::Cut("a file that it lists"));
            }
            if (self.is_wanted)(name) {
                let path = [path, name].concat();
                let path = encoding_rs::WINDOWS_1252
                    .decode_without_bom_handling(&path)
                    .0
                    .replace('\\', "/");
                self.members.push(Member {
                    path,
                    date,
                    size,
                    stored_size,
                    offset,
                });
            }
        }
        for at in (folders_at as usize..)
            .step_by(FOLDER_BYTES)
            .take(folders as usize)
        {
            let [name, children @ ..] = self.record::<5>(at)?;
            self.folder(children, &[path, self.name(name, path)?, b"/"].concat())?;
        }
        Ok(())
    }

    fn record<const N: usize>(&mut self, at: usize) -> Result<[u32; N], Error> {
        let record = words(self.records, at).ok_or(Error::Corrupt(
            "a folder lists entries outside the directory",
        ))?;
        let visited = &mut self.visited[at..at + 4 * N];
        if visited.contains(&true) {
            return Err(Error::Corrupt(
                "its directory has a cycle, or lists one entry in two places",
            ));
        }
        visited.fill(true);
        Ok(record)
    }

    fn name(&self, at: u32, parent: &[u8]) -> Result<&'a [u8], Error> {
        let rest = self.names.get(at as usize..).unwrap_or_default();
        let room = MAX_PATH_BYTES.saturating_sub(parent.len());
        match memchr::memchr(0, &rest[..rest.len().min(room)]) {
            Some(end) if rest[..end].iter().any(u8::is_ascii_control) => {
                Err(Error::Corrupt("a name is not text"))
            }
            Some(end) => Ok(&rest[..end]),
            None if rest.len() < room => Err(Error::Corrupt(
                "a name runs past the end of the list of names",
            )),
            None => Err(Error::Corrupt(
                "a path is too long or nests too deep; expected under 512 bytes",
            )),
        }
    }
}
