//! `statwright completions`.

use super::Finish;
use crate::cli::console;
use crate::problem::Result;

/// Print a script that completes statwright's commands in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright completions powershell >> $PROFILE
  statwright completions bash > ~/.local/share/bash-completion/completions/statwright")]
pub(super) struct Args {
    shell: clap_complete::Shell,
}

pub(super) fn run(args: &Args) -> Result<Finish> {
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut super::definition(),
        "statwright",
        &mut script,
    );
    console::print(&String::from_utf8_lossy(&script))?;
    Ok(Finish::Done)
}
