//! Waits for the inputs to change.
//!
//! What counts is a listing of every file's size and time, taken again and again. A listing follows
//! links and survives a folder being deleted and made anew, which the system's notifications do
//! not. Those only wake us early, so that an ordinary edit shows at once.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant, SystemTime};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use walkdir::{DirEntry, WalkDir};

use crate::output::MANIFEST_FILE;

/// The shortest time between two listings when nothing wakes us.
const POLL_INTERVAL: Duration = Duration::from_millis(250);
/// For a large input the interval grows, so that listing takes at most one part in this many.
const IDLE_FACTOR: u32 = 20;
/// An editor saves in several steps. An edit is over when the files stay the same for this long.
const QUIET_TIME: Duration = Duration::from_millis(10);
/// How long a file that was emptied gets to fill again before that counts as an edit.
const EMPTY_FILE_GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
struct FileState {
    bytes: u64,
    modified: Option<SystemTime>,
}

type Listing = BTreeMap<PathBuf, FileState>;

/// What changed since the last listing.
pub(super) struct Edit {
    /// The inputs' files that were changed, added or removed.
    pub paths: Vec<PathBuf>,
    /// Whether an earlier version changed.
    pub is_of_history: bool,
}

pub(super) struct Watcher {
    inputs: Area,
    /// The earlier versions. They may hold many times the inputs' files and seldom change, so they
    /// are listed only when nothing else is happening.
    history: Area,
    next_look_at_history: Instant,
    /// Files that had content and now have none.
    emptied: BTreeSet<PathBuf>,
    /// `None` where the system gives no notifications.
    notifier: Option<RecommendedWatcher>,
    wake_ups: Receiver<()>,
    /// Keeps the channel open where there is no notifier.
    _sender: SyncSender<()>,
}

/// Some files and folders, as they were when last listed.
#[derive(Default)]
struct Area {
    roots: BTreeSet<PathBuf>,
    /// What lies under a root but belongs to another area.
    excluded: BTreeSet<PathBuf>,
    listing: Listing,
}

impl Watcher {
    pub(super) fn new() -> Self {
        let (sender, wake_ups) = sync_channel(1);
        let own_sender = sender.clone();
        let notifier = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // Our own reads raise events too.
            if event.is_ok_and(|event| !event.kind.is_access()) {
                // If the channel is full, a wake-up is already waiting.
                let _ = sender.try_send(());
            }
        });
        Self {
            inputs: Area::default(),
            history: Area::default(),
            next_look_at_history: Instant::now(),
            emptied: BTreeSet::new(),
            notifier: notifier.ok(),
            wake_ups,
            _sender: own_sender,
        }
    }

    /// Starts to watch an input, which need not exist yet.
    pub(super) fn add(&mut self, root: &Path) {
        if let Some(notifier) = &mut self.notifier {
            // Without notifications an edit still shows, a moment later.
            let _ = notifier.watch(root, RecursiveMode::Recursive);
        }
        self.inputs.add(root);
    }

    /// Starts to watch an earlier version, which need not exist yet.
    pub(super) fn add_history(&mut self, root: &Path) {
        if self.inputs.excluded.insert(root.to_owned()) {
            self.inputs
                .listing
                .retain(|path, _| !path.starts_with(root));
            self.history.add(root);
        }
    }

    pub(super) fn has_emptied_files(&self) -> bool {
        !self.emptied.is_empty()
    }

    /// Blocks until an edit is over.
    pub(super) fn wait(&mut self) -> Edit {
        loop {
            let started = Instant::now();
            let listing = self.inputs.list();
            if listing != self.inputs.listing {
                let listing = self.inputs.wait_until_quiet(listing);
                return Edit {
                    paths: self.accept(listing),
                    is_of_history: false,
                };
            }
            // A timeout and a wake-up both mean that it is time to look again.
            let is_idle = self.wake_ups.recv_timeout(pause_after(started)).is_err();
            if is_idle && self.has_history_changed() {
                return Edit {
                    paths: Vec::new(),
                    is_of_history: true,
                };
            }
        }
    }

    fn has_history_changed(&mut self) -> bool {
        let started = Instant::now();
        if started < self.next_look_at_history {
            return false;
        }
        let listing = self.history.list();
        self.next_look_at_history = Instant::now() + pause_after(started);
        if listing == self.history.listing {
            return false;
        }
        self.history.listing = self.history.wait_until_quiet(listing);
        true
    }

    /// Takes a new listing of the inputs, and returns the paths in which it differs from the last.
    fn accept(&mut self, listing: Listing) -> Vec<PathBuf> {
        self.emptied.extend(self.inputs.newly_emptied(&listing));
        self.emptied
            .retain(|path| listing.get(path).is_some_and(|file| file.bytes == 0));
        let old = std::mem::replace(&mut self.inputs.listing, listing);
        let new = &self.inputs.listing;
        let paths = old.keys().chain(new.keys());
        paths
            .filter(|&path| old.get(path) != new.get(path))
            .cloned()
            .collect()
    }
}

/// How long to rest after a listing that began at `started`.
fn pause_after(started: Instant) -> Duration {
    POLL_INTERVAL.max(started.elapsed() * IDLE_FACTOR)
}

impl Area {
    fn add(&mut self, root: &Path) {
        self.roots.insert(root.to_owned());
        list(root, &self.excluded, &mut self.listing);
    }

    fn list(&self) -> Listing {
        let mut listing = Listing::new();
        for root in &self.roots {
            list(root, &self.excluded, &mut listing);
        }
        listing
    }

    fn wait_until_quiet(&self, mut listing: Listing) -> Listing {
        let started = Instant::now();
        loop {
            std::thread::sleep(QUIET_TIME);
            let next = self.list();
            let awaits_content =
                started.elapsed() < EMPTY_FILE_GRACE && !self.newly_emptied(&next).is_empty();
            if next == listing && !awaits_content {
                return listing;
            }
            listing = next;
        }
    }

    fn newly_emptied(&self, listing: &Listing) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for (path, file) in listing {
            if file.bytes == 0 && self.listing.get(path).is_some_and(|old| old.bytes > 0) {
                paths.push(path.clone());
            }
        }
        paths
    }
}

fn list(root: &Path, excluded: &BTreeSet<PathBuf>, listing: &mut Listing) {
    let walk = WalkDir::new(root).follow_links(true).into_iter();
    for entry in walk.filter_entry(|entry| {
        entry.depth() == 0 || may_be_input(entry) && !excluded.contains(entry.path())
    }) {
        // A folder, or a link that leads nowhere, matters only by being there.
        let mut state = FileState {
            bytes: 0,
            modified: None,
        };
        let path = match &entry {
            Ok(entry) => entry.path(),
            Err(error) if error.depth() > 0 => error.path().unwrap_or(root),
            Err(_) => continue,
        };
        if let Ok(metadata) = path.metadata()
            && metadata.is_file()
        {
            state.bytes = metadata.len();
            state.modified = metadata.modified().ok();
        }
        listing.insert(path.to_owned(), state);
    }
}

/// Hidden files and a built site are never read.
fn may_be_input(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_built_site = name == "site" && entry.path().join(MANIFEST_FILE).is_file();
    !name.starts_with('.') && !is_built_site
}
