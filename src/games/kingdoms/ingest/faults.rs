//! The errors and warnings of one unit file, each on its line.

use crate::formats::tdf::MAX_FAULTS;
use crate::problem::Problem;

/// Gathers the first few errors and warnings of one file.
pub struct Faults<'a> {
    file: &'a str,
    text: &'a str,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl<'a> Faults<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Self {
        Self {
            file,
            text,
            errors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn error(&mut self, line: usize, problem: Problem) {
        if self.errors.len() < MAX_FAULTS {
            self.errors.push(self.locate(line, problem));
        }
    }

    pub fn warn(&mut self, line: usize, problem: Problem) {
        if self.warnings.len() < MAX_FAULTS {
            self.warnings.push(self.locate(line, problem));
        }
    }

    pub fn locate(&self, line: usize, problem: Problem) -> Problem {
        problem.at_line(self.file, self.text, line)
    }
}
