//! Waits for an input to change.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::input::DEFAULT_INPUT;
use crate::problem::{Problem, Result};

/// An editor saves in several steps; a rebuild starts after this much quiet.
const QUIET: Duration = Duration::from_millis(15);

pub struct Changes {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    inputs: Vec<PathBuf>,
}

impl Changes {
    pub fn of(inputs: &[PathBuf]) -> Result<Self> {
        let resolve = |path: &Path| {
            path.canonicalize()
                .map_err(|cause| Problem::io("read", path, &cause))
        };
        let inputs = match inputs {
            [] => vec![
                resolve(Path::new(DEFAULT_INPUT))
                    .or_else(|_| resolve(Path::new(".")).map(|here| here.join(DEFAULT_INPUT)))?,
            ],
            _ => inputs
                .iter()
                .map(|path| resolve(path))
                .collect::<Result<_, _>>()?,
        };
        let cannot_watch =
            |cause: notify::Error| Problem::new(format!("cannot watch for changes: {cause}"));
        let (sender, events) = channel();
        // Our own reads raise events too.
        let forward = move |event: notify::Result<Event>| {
            if !event.as_ref().is_ok_and(|event| event.kind.is_access()) {
                let _ = sender.send(event);
            }
        };
        let mut changes = Self {
            watcher: notify::recommended_watcher(forward).map_err(cannot_watch)?,
            events,
            inputs,
        };
        changes.watch().map_err(cannot_watch)?;
        Ok(changes)
    }

    fn watch(&mut self) -> notify::Result<()> {
        // The parent too, since an editor or git may replace the input itself. One inside another input is covered already.
        let parents = self.inputs.iter().filter_map(|input| input.parent());
        for parent in
            parents.filter(|parent| !self.inputs.iter().any(|input| parent.starts_with(input)))
        {
            self.watcher.watch(parent, RecursiveMode::NonRecursive)?;
        }
        self.inputs
            .iter()
            .filter(|input| input.is_dir())
            .try_for_each(|input| self.watcher.watch(input, RecursiveMode::Recursive))
    }

    /// Returns after a change; false if no more can come.
    pub fn wait(&mut self) -> bool {
        let mut quiet_at: Option<Instant> = None;
        let mut was_replaced = false;
        loop {
            let event = match quiet_at {
                None => self.events.recv().ok(),
                Some(moment) => self
                    .events
                    .recv_timeout(moment.saturating_duration_since(Instant::now()))
                    .ok(),
            };
            match event {
                None => break,
                Some(Ok(event))
                    if !event.need_rescan()
                        && !event.paths.iter().any(|path| self.matters(path)) => {}
                Some(event) => {
                    was_replaced |= event.is_ok_and(|event| {
                        event.paths.iter().any(|path| self.inputs.contains(path))
                    });
                    quiet_at = Some(Instant::now() + QUIET);
                }
            }
        }
        if was_replaced {
            // If the input is gone, the rebuild says so.
            let _ = self.watch();
        }
        quiet_at.is_some()
    }

    fn matters(&self, path: &Path) -> bool {
        let is_hidden = |within: &Path| {
            within
                .iter()
                .any(|part| part.to_string_lossy().starts_with('.'))
        };
        self.inputs.iter().any(|input| {
            path.strip_prefix(input)
                .is_ok_and(|within| !is_hidden(within))
        })
    }
}
