//! A value of the old version beside the same value of the new one.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Both<T> {
    pub old: T,
    pub new: T,
}

impl<T> Both<T> {
    pub fn as_ref(&self) -> Both<&T> {
        Both {
            old: &self.old,
            new: &self.new,
        }
    }

    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Both<U> {
        Both {
            old: convert(self.old),
            new: convert(self.new),
        }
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
