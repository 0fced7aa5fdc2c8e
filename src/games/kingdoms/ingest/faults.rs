//! The errors and warnings of one unit file, each on its line.

use crate::formats::tdf::MAX_FAULTS;
use crate::problem::Problem;

/// Gathers the first few errors and warnings of one file.
pub(super) struct Faults<'a> {
    file: &'a str,
    text: &'a str,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl<'a> Faults<'a> {
    pub(super) fn new(file: &'a str, text: &'a str) -> Self {
        Self {
            file,
            text,
            errors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub(super) fn error(&mut self, line: usize, problem: Problem) {
        if self.errors.len() < MAX_FAULTS {
            self.errors.push(self.locate(line, problem));
        }
    }

    pub(super) fn warn(&mut self, line: usize, problem: Problem) {
        if self.warnings.len() < MAX_FAULTS {
            self.warnings.push(self.locate(line, problem));
        }
    }

    pub(super) fn locate(&self, line: usize, problem: Problem) -> Problem {
        problem.at_line(self.file, self.text, line)
    }
}
