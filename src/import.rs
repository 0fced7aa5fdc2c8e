//! Copies the figures that we use into a project, a folder for each game.

use std::path::Path;

use crate::build;
use crate::input::{SourceFile, sample};
use crate::output::{self, MANIFEST_FILE, Manifest, Outcome, OutputFile, Target};
use crate::problem::{Problem, Result};
use crate::project::{LoadedGame, Project};

/// Replaces what earlier imports wrote for the games that `project` holds. `force` allows removing much of it.
pub fn import(project: &Project, into: &Path, force: bool) -> Result<Vec<Outcome>> {
    let targets = project.games.iter().map(|loaded| target(loaded, into, force)).collect::<Result<Vec<_>>>()?;
    output::publish(into, &targets)
}

fn target(loaded: &LoadedGame, into: &Path, force: bool) -> Result<Target<'static>> {
    let id = loaded.game.id();
    let folder = into.join(id);
    let mut files: Vec<(String, Vec<u8>)> =
        loaded.data.snapshot().into_iter().map(|(path, text)| (path, text.into_bytes())).collect();
    files
        .extend(loaded.sample_label.iter().map(|label| (sample::MARKER.to_owned(), format!("{label}\n").into_bytes())));

    let mut may_drop = force;
    if let Some(old) = Manifest::read(&folder.join(MANIFEST_FILE))? {
        // The keeper may have edited these, and no game install brings them back.
        for &name in loaded.game.rule_files() {
            let path = folder.join(name);
            if old.files.contains(name) && path.is_file() && files.iter().all(|(given, _)| given != name) {
                files.push((
                    name.to_owned(),
                    SourceFile::on_disk(name.to_owned(), path.display().to_string(), path).bytes()?,
                ));
            }
        }
        may_drop |= !old.contents.sample.is_empty();
        let gone = old.files.iter().filter(|path| files.iter().all(|(kept, _)| kept != *path)).count();
        if !may_drop && gone * 2 > old.files.len() {
            let message = format!("this would remove {gone} of the {} files in {}", old.files.len(), folder.display());
            let help = format!(
                "to lay a mod over what is there, give both: statwright import {} MOD; or pass --force",
                into.display()
            );
            return Err(Problem::new(message).help(help).into());
        }
    }
    let file = |(path, bytes): (String, Vec<u8>)| {
        OutputFile::new(path.clone(), format!("the {id} file {path}"), move |out| Ok(out.write_all(&bytes)?))
    };
    Ok(Target {
        folder: id,
        files: files.into_iter().map(file).collect(),
        contents: build::contents(std::slice::from_ref(loaded), &[]),
        may_drop,
    })
}
