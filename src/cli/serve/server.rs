//! A preview of the site on loopback, which follows the inputs as they are edited. It writes nothing.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::RwLock;
use std::time::Instant;

use super::preview::Preview;
use super::{http, watch};
use crate::cli::console;
use crate::problem::{Problem, Result};
use crate::project::{LoadOptions, Registry};

/// A browser opens about six connections to a host.
const REQUEST_THREADS: usize = 6;

/// Serves until the process is stopped.
pub fn serve(
    registry: &Registry,
    inputs: &[PathBuf],
    options: &LoadOptions,
    port: u16,
) -> Result<()> {
    let mut changes = watch::Changes::of(inputs)?;
    let server = tiny_http::Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|cause| {
        Problem::new(format!("cannot listen on port {port}: {cause}"))
            .help("choose another with --port")
    })?;
    let preview = RwLock::new(Preview::default());
    // Requests wait while this holds the lock, so none gets a page from before the edit.
    let rebuild = || {
        let started = Instant::now();
        match preview
            .write()
            .expect("no request panics")
            .rebuild(registry, inputs, options)
        {
            Ok(()) => console::status(&format!("Ready in {} ms", started.elapsed().as_millis())),
            Err(problems) => console::errors(problems),
        }
    };
    rebuild();
    console::print(&format!(
        "Serving http://{}/ until Ctrl+C\n",
        server.server_addr()
    ))?;

    std::thread::scope(|scope| {
        for _ in 0..REQUEST_THREADS {
            scope.spawn(|| {
                server
                    .incoming_requests()
                    .for_each(|request| http::answer(request, &preview))
            });
        }
        while changes.wait() {
            rebuild();
        }
    });
    Ok(())
}
