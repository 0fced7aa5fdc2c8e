//! Seeded dice. They use only 32-bit arithmetic, so that a page's script can roll the same numbers.

/// A counter whose values are scrambled, as in SplitMix.
pub(super) struct Dice {
    counter: u32,
}

impl Dice {
    pub(super) fn new(seed: u32) -> Self {
        Self {
            counter: scramble(seed),
        }
    }

    /// Rolls a number from 0 to just below `limit`.
    pub(super) fn below(&mut self, limit: i64) -> i64 {
        self.counter = self.counter.wrapping_add(0x9E37_79B9);
        i64::from(scramble(self.counter)) % limit
    }

    /// Rolls a number from `-limit` to `limit`.
    pub(super) fn either_way(&mut self, limit: i64) -> i64 {
        self.below(2 * limit + 1) - limit
    }
}

/// Makes a seed from a text and a number. Texts or numbers that are alike give unrelated seeds.
pub(crate) fn seed_from(text: &str, number: u32) -> u32 {
    let mut seed = scramble(number);
    for byte in text.bytes() {
        seed = scramble(seed.wrapping_add(u32::from(byte)));
    }
    seed
}

/// The last step of MurmurHash3, after which every bit depends on every bit of `value`.
fn scramble(mut value: u32) -> u32 {
    value = (value ^ (value >> 16)).wrapping_mul(0x85EB_CA6B);
    value = (value ^ (value >> 13)).wrapping_mul(0xC2B2_AE35);
    value ^ (value >> 16)
}
