//! The tables for other tools, from the same declaration as the CSV files.

pub(crate) mod mediawiki;
pub(crate) mod parquet;

use rayon::prelude::*;

/// A window is the results that are held at once. It bounds the memory.
const WINDOW_PER_THREAD: usize = 8;
const WIDEST_WINDOW: usize = 64;

/// Computes `count` results in parallel, a window at a time, and gives them in order.
fn in_order<T: Send>(count: usize, compute: impl Fn(usize) -> T + Sync) -> impl Iterator<Item = T> {
    let window = (WINDOW_PER_THREAD * rayon::current_num_threads()).min(WIDEST_WINDOW);
    (0..count).step_by(window).flat_map(move |start| {
        (start..count.min(start + window))
            .into_par_iter()
            .map(&compute)
            .collect::<Vec<_>>()
    })
}
