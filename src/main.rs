//! The `statwright` program.

use statwright::CommandLine;

/// Reading thousands of small files is mostly small allocations, at which this is quicker than the
/// system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    let command_line = CommandLine::parse(std::env::args_os());
    if let Some(jobs) = command_line.jobs() {
        // SAFETY: no other thread has started. Polars has no other way to size its pool.
        unsafe { std::env::set_var("POLARS_MAX_THREADS", jobs.to_string()) };
    }
    CommandLine::clean_up_on_interrupt();
    command_line.run()
}
