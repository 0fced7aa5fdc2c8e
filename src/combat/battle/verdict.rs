//! Who wins a battle, judged from its trials.

use serde::Serialize;

use super::engagement::Trial;
use super::simulator::THOUSAND;

/// A clear winner wins at least this many thousandths of the trials.
pub(super) const CLEAR_SHARE: i64 = 850;
/// A clear winner also ends at least this far ahead on average, as [`Trial::lead`] measures it.
const CLEAR_LEAD: i64 = 100;

/// Who wins a battle, from the first army's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Verdict {
    Win,
    Loss,
    /// Either side could win, or the winner has almost nothing left.
    Close,
    /// Neither side can finish the other.
    None,
    /// A side has only weapons that battles leave out.
    Unknown,
}

impl Verdict {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Close => "close",
            Self::None => "none",
            Self::Unknown => "unknown",
        }
    }

    /// The same verdict from the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            other => other,
        }
    }
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        verdict.as_str()
    }
}

/// A running count of trials, from the side of the army that was named first.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Tally {
    pub trials: i64,
    pub wins: i64,
    pub losses: i64,
    /// The trials that ended with survivors on both sides.
    pub unfinished: i64,
    /// This and `frames` are sums over the trials.
    pub lead: i64,
    pub frames: i64,
}

impl Tally {
    pub(super) fn add(&mut self, trial: &Trial) {
        self.trials += 1;
        self.lead += trial.lead;
        self.frames += trial.outcome.frames;
        match trial.outcome.winner {
            Some(_) if trial.lead > 0 => self.wins += 1,
            Some(_) => self.losses += 1,
            None if trial.outcome.hp_left[0] > 0 => self.unfinished += 1,
            None => {}
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        let clear_count = CLEAR_SHARE * self.trials;
        let clear_lead = CLEAR_LEAD * self.trials;
        if self.wins * THOUSAND >= clear_count && self.lead >= clear_lead {
            Verdict::Win
        } else if self.losses * THOUSAND >= clear_count && -self.lead >= clear_lead {
            Verdict::Loss
        } else if self.unfinished * THOUSAND >= clear_count {
            Verdict::None
        } else {
            Verdict::Close
        }
    }
}
