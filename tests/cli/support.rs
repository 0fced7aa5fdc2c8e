use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) type Row = BTreeMap<String, String>;

/// A path in this repository.
pub(crate) fn repository(path: &str) -> PathBuf {
    // Under Wine the compiled-in path has no drive, and would take that of a temporary folder.
    std::path::absolute(env!("CARGO_MANIFEST_DIR"))
        .unwrap()
        .join(path)
}

/// A path under `../shared`, which must exist.
pub(crate) fn shared(path: &str) -> String {
    let path = repository("../shared").join(path);
    assert!(path.exists(), "this test needs {}", path.display());
    path.to_str().unwrap().to_owned()
}

/// A path under the small inputs that once showed a fault.
pub(crate) fn fault(path: &str) -> String {
    let path = repository("tests/fixtures/faults").join(path);
    path.to_str().unwrap().to_owned()
}

/// A zip of these paths and their text.
pub(crate) fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        let options = zip::write::SimpleFileOptions::default();
        archive.start_file(*path, options).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub(crate) fn read_csv(path: impl AsRef<Path>) -> Vec<Row> {
    let path = path.as_ref();
    let mut reader =
        csv::Reader::from_path(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    reader.deserialize().map(Result::unwrap).collect()
}

/// Seeded, so that a failure repeats.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

#[derive(Debug)]
pub(crate) struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Asserts that standard error holds each of `parts`.
    #[track_caller]
    pub(crate) fn says(self, parts: &[&str]) -> Self {
        for part in parts {
            assert!(
                self.stderr.contains(part),
                "expected `{part}` in:\n{}",
                self.stderr
            );
        }
        self
    }
}

/// An empty temporary folder that commands run in.
pub(crate) struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a copy of the sample as `raw_data/`.
    pub(crate) fn with_sample() -> Self {
        let sandbox = Self::new();
        sandbox.copy(repository("raw_data"), "raw_data");
        sandbox
    }

    pub(crate) fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub(crate) fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    #[track_caller]
    pub(crate) fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative))
            .unwrap_or_else(|error| panic!("{relative}: {error}"))
    }

    /// Replaces the first `old` in a file, which must hold it.
    #[track_caller]
    pub(crate) fn edit(&self, relative: &str, old: &str, new: &str) {
        let text = self.read(relative);
        assert!(text.contains(old), "{relative} lacks `{old}`");
        self.write(relative, text.replacen(old, new, 1));
    }

    /// Copies a folder; `from` may be absolute.
    pub(crate) fn copy(&self, from: impl AsRef<Path>, to: &str) {
        for (name, bytes) in self.files(from) {
            self.write(&format!("{to}/{name}"), bytes);
        }
    }

    /// Every file under a folder, by its path within it.
    pub(crate) fn files(&self, folder: impl AsRef<Path>) -> BTreeMap<String, Vec<u8>> {
        let root = self.0.path().join(folder);
        let mut files = BTreeMap::new();
        for entry in walkdir::WalkDir::new(&root) {
            let entry = entry.unwrap();
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(&root).unwrap().to_str().unwrap();
                files.insert(name.replace('\\', "/"), fs::read(entry.path()).unwrap());
            }
        }
        files
    }

    pub(crate) fn csv(&self, relative: &str) -> Vec<Row> {
        read_csv(self.path(relative))
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_statwright"));
        command.args(arguments).current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Run {
        let output = self.command(arguments).output().unwrap();

        Run {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub(crate) fn exits(&self, code: i32, arguments: &[&str]) -> Run {
        let run = self.run(arguments);
        assert_eq!(
            run.code,
            Some(code),
            "statwright {}\n{}{}",
            arguments.join(" "),
            run.stdout,
            run.stderr
        );
        run
    }

    #[track_caller]
    pub(crate) fn ok(&self, arguments: &[&str]) -> Run {
        self.exits(0, arguments)
    }

    /// Expects the exit status of bad input.
    #[track_caller]
    pub(crate) fn fails(&self, arguments: &[&str]) -> Run {
        self.exits(2, arguments)
    }
}
