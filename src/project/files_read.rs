//! The files on disk that a project was read from.

use super::{Project, Registry};
use crate::input::settings::SETTINGS_FILE;
use crate::input::{Input, SourceFile};
use crate::output::ReadFiles;

/// A report from an earlier run may lie in an input folder, and may be written again.
const REPORT_EXTENSIONS: [&str; 5] = ["md", "html", "svg", "json", "txt"];

impl Project {
    /// What no command may replace or remove while it uses this project.
    pub(crate) fn files_read(&self) -> ReadFiles {
        let mut read = ReadFiles::default();
        self.add_files_read(&mut read);
        read
    }

    pub(crate) fn add_files_read(&self, read: &mut ReadFiles) {
        self.registry.add_files_read(&self.inputs, read);
    }
}

impl Registry {
    /// Adds the files of `inputs` that a command may have read.
    pub(crate) fn add_files_read(&self, inputs: &[Input], read: &mut ReadFiles) {
        for input in inputs {
            let Some(path) = &input.path else {
                continue;
            };
            if !path.is_dir() {
                read.add(path);
                continue;
            }
            read.add(&path.join(SETTINGS_FILE));
            let data = input
                .files
                .iter()
                .filter(|file| !self.is_old_report(file, input));
            let files = data.chain(&input.site_files).chain(&input.history_files);
            read.add_all(&Vec::from_iter(files.map(|file| path.join(&file.relative))));
            for version in input.settings.iter().flat_map(|settings| &settings.history) {
                for earlier in &version.inputs {
                    read.add(&path.join(earlier));
                }
            }
        }
    }

    fn is_old_report(&self, file: &SourceFile, input: &Input) -> bool {
        let mut games = self.games().iter();
        REPORT_EXTENSIONS.contains(&file.extension().as_str())
            && !games.any(|game| game.recognise(file, input).wants_file())
    }
}
