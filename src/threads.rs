//! Thread pools.

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::problem::Problem;

pub(crate) const STACK_BYTES: usize = 8 << 20;

/// With 0 threads, one for each core.
pub(crate) fn pool(threads: usize) -> Result<ThreadPool, Problem> {
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads)
        .stack_size(STACK_BYTES)
        .build();
    pool.map_err(|cause| Problem::new(format!("cannot start threads: {cause}")))
}
