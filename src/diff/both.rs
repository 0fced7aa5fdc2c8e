//! A value of the old version beside the same value of the new one.

use crate::problem::{Result, gather};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Both<T> {
    pub old: T,
    pub new: T,
}

impl<T> Both<T> {
    pub(crate) fn as_ref(&self) -> Both<&T> {
        Both {
            old: &self.old,
            new: &self.new,
        }
    }

    pub(crate) fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Both<U> {
        Both {
            old: convert(self.old),
            new: convert(self.new),
        }
    }
}

impl<T> Both<Result<T>> {
    /// Both values, or else the problems of both sides, each once.
    pub(crate) fn transpose(self) -> Result<Both<T>> {
        let mut values = gather(self)?;
        Ok(Both {
            old: values.remove(0),
            new: values.remove(0),
        })
    }
}

/// The old value, then the new.
impl<T> IntoIterator for Both<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        [self.old, self.new].into_iter()
    }
}
