//! How publishing tells its caller what it is doing.

use std::path::Path;

pub(crate) trait Progress: Sync {
    /// Another build holds the lock on this folder.
    fn waiting_for(&self, folder: &Path);

    /// Work starts on this many files.
    fn start(&self, files: usize);

    fn file_done(&self);

    /// The work that [`Self::start`] announced has ended.
    fn finish(&self);
}
