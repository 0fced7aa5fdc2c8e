//! Shot by shot, with no arithmetic shared with the rules.

use std::collections::HashMap;

/// Each weapon's damage and reload.
pub type Guns = Vec<(u32, u64)>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Simulated {
    pub hits: u32,
    pub ticks: u64,
    /// Kills, and the ticks that they take.
    pub rate: (u64, u64),
}

struct Firing<'a> {
    guns: &'a Guns,
    next: Vec<u64>,
}

impl<'a> Firing<'a> {
    fn new(guns: &'a Guns) -> Self {
        Self {
            guns,
            next: vec![0; guns.len()],
        }
    }

    fn upcoming(&self) -> u64 {
        self.next.iter().copied().min().unwrap_or(u64::MAX)
    }

    /// Lands the hits of the next instant on `hp`, and counts them.
    fn fire(&mut self, hp: &mut i64) -> u32 {
        let (now, mut hits) = (self.upcoming(), 0);
        for (next, (damage, reload)) in self
            .next
            .iter_mut()
            .zip(self.guns)
            .filter(|(next, _)| **next == now)
        {
            *hp -= i64::from(*damage);
            *next += reload;
            hits += 1;
        }
        hits
    }

    fn kill(&mut self, hp: u32) -> (u32, u64) {
        let (mut hp, mut hits, mut now) = (i64::from(hp), 0, 0);
        while hp > 0 {
            now = self.upcoming();
            hits += self.fire(&mut hp);
        }
        (hits, now)
    }
}

pub fn simulate(guns: &Guns, hp: u32) -> Simulated {
    let (hits, ticks) = Firing::new(guns).kill(hp);
    let (mut line, mut seen) = (Firing::new(guns), HashMap::new());
    for kills in 0.. {
        let start = line.upcoming();
        let phases: Vec<u64> = line.next.iter().map(|next| next - start).collect();
        match seen.insert(phases, (kills, start)) {
            Some((then, since)) => {
                return Simulated {
                    hits,
                    ticks,
                    rate: (kills - then, start - since),
                };
            }
            None if kills == 1000 => {
                return Simulated {
                    hits,
                    ticks,
                    rate: (kills, start),
                };
            }
            None => line.kill(hp),
        };
    }
    unreachable!()
}

/// Both units' hit points when the first falls. One of them must have a gun.
pub fn duel(guns: [&Guns; 2], hp: [u32; 2]) -> [i64; 2] {
    let (mut sides, mut hp) = (guns.map(Firing::new), hp.map(i64::from));
    while hp.iter().all(|&left| left > 0) {
        let now = sides[0].upcoming().min(sides[1].upcoming());
        for (side, target) in sides
            .iter_mut()
            .zip([1, 0])
            .filter(|(side, _)| side.upcoming() == now)
        {
            side.fire(&mut hp[target]);
        }
    }
    hp
}
