//! A queue of events by frame. Adding and taking an event cost the same however many are waiting.

use super::NEVER;

/// Each frame's events form a linked list, newest first, inside one vector.
pub(super) struct Calendar<T> {
    /// For each frame, the number of its newest entry. Entries count from 1, and 0 is none.
    newest: Box<[u32]>,
    entries: Vec<Entry<T>>,
    /// No frame before this one has an event.
    earliest: usize,
    waiting: usize,
}

#[derive(Clone, Copy)]
struct Entry<T> {
    event: T,
    /// The number of the entry that was added to the same frame before this one.
    older: u32,
}

impl<T: Copy> Calendar<T> {
    pub(super) fn new() -> Self {
        Self {
            newest: vec![0; 2048].into(),
            entries: Vec::with_capacity(256),
            earliest: 0,
            waiting: 0,
        }
    }

    #[inline]
    pub(super) fn add(&mut self, frame: i64, event: T) {
        let frame = frame as usize;
        if frame >= self.newest.len() {
            let mut longer = vec![0; 2 * frame];
            longer[..self.newest.len()].copy_from_slice(&self.newest);
            self.newest = longer.into();
        }
        let older = self.newest[frame];
        self.entries.push(Entry { event, older });
        self.newest[frame] = self.entries.len() as u32;
        if self.waiting == 0 || frame < self.earliest {
            self.earliest = frame;
        }
        self.waiting += 1;
    }

    /// Takes the newest event of a frame.
    pub(super) fn take(&mut self, frame: i64) -> Option<T> {
        let frame = frame as usize;
        if frame >= self.newest.len() || self.newest[frame] == 0 {
            return None;
        }
        let entry = self.entries[self.newest[frame] as usize - 1];
        self.newest[frame] = entry.older;
        self.waiting -= 1;
        Some(entry.event)
    }

    /// The first frame that has an event, or [`NEVER`].
    pub(super) fn next_frame(&mut self) -> i64 {
        if self.waiting == 0 {
            return NEVER;
        }
        while self.newest[self.earliest] == 0 {
            self.earliest += 1;
        }
        self.earliest as i64
    }
}
