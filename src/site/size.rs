//! Measures a site as it is written, to warn when it outgrows GitHub Pages.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::output::OutputFile;
use crate::problem::Problem;

const GITHUB_PAGES_MAX_BYTES: u64 = 1_000_000_000;

/// Adds up the bytes of the files that it was put on.
#[derive(Default)]
pub(crate) struct SizeMeter {
    bytes: AtomicU64,
}

impl SizeMeter {
    /// The same files, which now count their bytes as they are produced.
    pub(crate) fn measure<'a>(&'a self, files: Vec<OutputFile<'a>>) -> Vec<OutputFile<'a>> {
        let mut measured = Vec::with_capacity(files.len());
        for file in files {
            let path = file.path.clone();
            measured.push(OutputFile::new(path, file.source.clone(), move |out| {
                file.write_to(&mut CountingWriter { out, meter: self })
            }));
        }
        measured
    }

    /// A warning, if what has been produced is too much for GitHub Pages.
    pub(crate) fn warning(&self) -> Option<Problem> {
        let bytes = self.bytes.load(Ordering::Relaxed);
        if bytes <= GITHUB_PAGES_MAX_BYTES {
            return None;
        }
        let megabytes = bytes.div_ceil(1_000_000);
        let message = format!("the site takes {megabytes} MB, and GitHub Pages holds at most 1 GB");
        Some(Problem::new(message).help("list fewer `languages`, or publish it on another host"))
    }
}

struct CountingWriter<'a> {
    out: &'a mut dyn Write,
    meter: &'a SizeMeter,
}

impl Write for CountingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.meter
            .bytes
            .fetch_add(written as u64, Ordering::Relaxed);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_warning_comes_once_the_files_pass_a_gigabyte() {
        let megabyte = vec![0; 1_000_000];
        let meter = SizeMeter::default();
        let file = OutputFile::whole("page.html".to_owned(), "", || Ok(&megabyte));
        let files = meter.measure(vec![file]);
        for _ in 0..1000 {
            files[0].write_to(&mut io::sink()).unwrap();
        }
        assert_eq!(meter.warning(), None);
        files[0].write_to(&mut io::sink()).unwrap();
        assert!(meter.warning().unwrap().message.contains("1001 MB"));
    }
}
