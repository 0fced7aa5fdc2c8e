//! A few units, each against each of the others: the answer to `versus`, before it is put in words.

mod odds;

pub(crate) use odds::{Experiment, MAX_INSTANTS, Odds};

use super::time::seconds;
use super::{Breakpoint, Duel, Fighter, Figure, Pair, Roster, Whose};

/// The units that were asked about, and their fights.
pub(crate) struct Lineup<'a> {
    pub roster: &'a Roster,
    /// In the order given, each once.
    pub units: Vec<&'a Fighter>,
    pub bouts: Vec<Bout<'a>>,
    /// The settings of the odds, if they were asked for.
    pub experiment: Option<Experiment>,
}

/// The fight of two units.
pub(crate) struct Bout<'a> {
    /// From the first unit's side, then from the second's. A unit against itself has only one.
    pub views: Vec<View<'a>>,
    pub odds: Option<Odds>,
}

/// A fight from one unit's side.
pub(crate) struct View<'a> {
    roster: &'a Roster,
    /// The indexes of the two units in the roster.
    pub attacker: usize,
    pub defender: usize,
    pub duel: Duel<'a>,
    pub pair: Pair,
}

/// A breakpoint in the terms of the game's files.
pub(crate) struct Suggestion<'a> {
    pub unit: &'a Fighter,
    pub figure: Figure,
    /// What `--set` calls the figure: `arasword.weapon1.reloadtime`.
    pub path: String,
    /// A reload is in seconds.
    pub from: f64,
    pub to: f64,
    /// For a reload: the nearest value that also changes its number of frames.
    pub to_whole_frames: Option<f64>,
}

impl Suggestion<'_> {
    /// The argument of `--set` that gives the figure this value.
    pub(crate) fn assignment(&self, value: f64) -> String {
        format!("{}={value}", self.path)
    }
}

impl<'a> Lineup<'a> {
    /// `given` are indexes in the roster. A unit that is given twice fights itself.
    pub(crate) fn new(roster: &'a Roster, given: &[usize], experiment: Option<Experiment>) -> Self {
        let mut lineup = Self {
            roster,
            units: Vec::new(),
            bouts: Vec::new(),
            experiment,
        };
        for (position, &first) in given.iter().enumerate() {
            if !given[..position].contains(&first) {
                lineup.units.push(&roster.units[first]);
            }
            for &second in &given[position + 1..] {
                lineup.add_bout(first, second);
            }
        }
        lineup
    }

    fn add_bout(&mut self, first: usize, second: usize) {
        if self
            .views()
            .any(|view| view.attacker == first && view.defender == second)
        {
            return;
        }
        let mut views = vec![View::new(self.roster, first, second)];
        if first != second {
            views.push(View::new(self.roster, second, first));
        }
        let odds = self
            .experiment
            .and_then(|experiment| experiment.run(&views[0].duel));
        self.bouts.push(Bout { views, odds });
    }

    pub(crate) fn views(&self) -> impl Iterator<Item = &View<'a>> {
        self.bouts.iter().flat_map(|bout| &bout.views)
    }
}

impl<'a> View<'a> {
    pub(crate) fn new(roster: &'a Roster, attacker: usize, defender: usize) -> Self {
        Self {
            roster,
            attacker,
            defender,
            duel: roster.duel(attacker, defender),
            pair: roster.pair(attacker, defender),
        }
    }

    pub(crate) fn unit(&self) -> &'a Fighter {
        self.duel.attacker()
    }

    pub(crate) fn opponent(&self) -> &'a Fighter {
        self.duel.defender()
    }

    /// The changes that each make this unit win. A unit against itself has none, since both would
    /// change.
    pub(crate) fn suggestions(&self) -> Vec<Suggestion<'a>> {
        if self.attacker == self.defender {
            return Vec::new();
        }
        let breakpoints = self.duel.breakpoints().into_iter();
        breakpoints
            .filter_map(|found| self.suggestion(found))
            .collect()
    }

    fn suggestion(&self, breakpoint: Breakpoint) -> Option<Suggestion<'a>> {
        let figure = breakpoint.figure;
        let unit = match breakpoint.whose {
            Whose::Attacker => self.unit(),
            Whose::Defender => self.opponent(),
        };
        Some(Suggestion {
            unit,
            figure,
            path: self
                .roster
                .rules
                .path_to_set(unit, figure.slot(), figure.column())?,
            from: as_in_files(figure, breakpoint.from),
            to: as_in_files(figure, breakpoint.to),
            to_whole_frames: breakpoint.to_whole_frames.map(seconds),
        })
    }

    /// This unit's cost at which the verdict by cost is a draw.
    pub(crate) fn even_cost(&self) -> Option<f64> {
        let cost = self.pair.even_cost(self.opponent().cost);
        cost.filter(|_| self.attacker != self.defender)
    }
}

fn as_in_files(figure: Figure, value: u64) -> f64 {
    match figure {
        Figure::Reload(_) => seconds(value),
        Figure::Hp | Figure::Damage(_) => value as f64,
    }
}
