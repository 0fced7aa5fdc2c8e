//! `statwright serve`: a preview of the site that follows the inputs as they are edited.
//!
//! It writes nothing. One thread waits for edits and reads the project again; each page is rendered
//! when a browser asks for it.

mod banner;
mod http;
mod preview;
mod watch;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Instant;

use super::shared::InputArgs;
use super::{Finish, console};
use crate::problem::{Problem, Result};
use crate::project::Registry;
use preview::{Builder, Preview};

/// Preview the wiki on this computer; pages reload as you edit the input
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright serve
  statwright serve \"C:/Games/Kingdoms\" mymod --port 9000")]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 8130)]
    port: u16,
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    args.input.read.on_threads(|| serve(args, registry))
}

/// Returns only with an error. Ctrl+C ends the process.
fn serve(args: &Args, registry: &Registry) -> Result<Finish> {
    for path in &args.input.inputs {
        Path::metadata(path).map_err(|cause| Problem::io("read", path, &cause))?;
    }
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).map_err(|cause| {
        Problem::new(format!("cannot listen on port {}: {cause}", args.port))
            .help("choose another with --port")
    })?;
    let mut builder = Builder::new(registry, &args.input.inputs, args.input.read.options());
    let preview = Arc::new(RwLock::new(Preview::default()));
    rebuild(&mut builder, &preview);

    let server = http::start(listener, Arc::clone(&preview))
        .map_err(|cause| Problem::new(format!("cannot start the server: {cause}")))?;
    console::print(&format!(
        "Serving http://{}/ until Ctrl+C\n",
        server.address
    ))?;
    loop {
        builder.wait_for_edit();
        rebuild(&mut builder, &preview);
    }
}

fn rebuild(builder: &mut Builder<'_>, preview: &RwLock<Preview>) {
    let started = Instant::now();
    // Requests wait for this lock, so none gets a page from before the edit.
    let mut preview = preview.write().unwrap_or_else(PoisonError::into_inner);
    builder.rebuild(&mut preview);
    console::warnings(&preview.warnings);
    if preview.errors.is_empty() {
        console::status(&format!("Ready in {} ms", started.elapsed().as_millis()));
    } else {
        console::errors(&preview.errors);
    }
}
