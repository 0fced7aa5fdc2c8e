mod http;
mod preview;
mod server;
mod watch;

use super::Finish;
use super::shared::InputArgs;
use crate::problem::Result;
use crate::project::Registry;
use server::serve;

/// Preview the wiki on this computer; pages reload as you edit the input
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright serve
  statwright serve \"C:/Games/Kingdoms\" mymod --port 9000")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 8130)]
    port: u16,
}

pub fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let InputArgs { inputs, read } = &args.input;
    read.on_threads(|| serve(registry, inputs, &read.options(), args.port))?;
    Ok(Finish::Done)
}
