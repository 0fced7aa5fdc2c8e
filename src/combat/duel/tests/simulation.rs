//! A fight played shot by shot, with no arithmetic shared with the method.

use std::collections::HashMap;

use crate::combat::time::Schedule;

/// One round of a weapon's burst, which comes again after every reload.
#[derive(Debug, Clone, Copy)]
pub(super) struct Round {
    damage: u32,
    reload: u64,
    next: u64,
}

/// The rounds of one weapon.
pub(super) fn rounds(damage: u32, schedule: Schedule) -> Vec<Round> {
    let rounds = (0..schedule.burst).map(|round| Round {
        damage,
        reload: schedule.reload,
        next: u64::from(round) * schedule.burst_gap,
    });
    rounds.collect()
}

/// The first kill, and the long-run rate.
#[derive(Debug, Clone, Copy)]
pub(super) struct Simulated {
    pub hits: u32,
    pub ticks: u64,
    pub rate_kills: u128,
    pub rate_ticks: u128,
}

fn upcoming(rounds: &[Round]) -> u64 {
    rounds
        .iter()
        .map(|round| round.next)
        .min()
        .unwrap_or(u64::MAX)
}

/// Lands the hits that are due at `now`, and counts them.
fn fire(rounds: &mut [Round], now: u64, hp: &mut i64) -> u32 {
    let mut hits = 0;
    for round in rounds.iter_mut().filter(|round| round.next == now) {
        *hp -= i64::from(round.damage);
        round.next += round.reload;
        hits += 1;
    }
    hits
}

/// Kills one target. It gives the hits, and the time of the last.
fn kill(rounds: &mut [Round], hp: u32) -> (u32, u64) {
    let mut hp = i64::from(hp);
    let mut hits = 0;
    loop {
        let now = upcoming(rounds);
        hits += fire(rounds, now, &mut hp);
        if hp <= 0 {
            return (hits, now);
        }
    }
}

pub(super) fn simulate(rounds: &[Round], hp: u32) -> Simulated {
    let (hits, ticks) = kill(&mut rounds.to_vec(), hp);
    let mut line = rounds.to_vec();
    let mut seen = HashMap::new();
    let mut kills = 0;
    loop {
        let start = upcoming(&line);
        let phases: Vec<u64> = line.iter().map(|round| round.next - start).collect();
        let repeated = seen.insert(phases, (kills, start));
        if repeated.is_some() || kills == 1000 {
            let (earlier_kills, earlier_start) = repeated.unwrap_or((0, 0));
            return Simulated {
                hits,
                ticks,
                rate_kills: kills - earlier_kills,
                rate_ticks: (start - earlier_start).into(),
            };
        }
        kill(&mut line, hp);
        kills += 1;
    }
}

/// Both units' hit points when the first falls. At least one of them must be armed.
pub(super) fn duel(
    mut own: Vec<Round>,
    mut other: Vec<Round>,
    own_hp: u32,
    other_hp: u32,
) -> [u32; 2] {
    let mut own_hp = i64::from(own_hp);
    let mut other_hp = i64::from(other_hp);
    while own_hp > 0 && other_hp > 0 {
        let now = upcoming(&own).min(upcoming(&other));
        fire(&mut own, now, &mut other_hp);
        fire(&mut other, now, &mut own_hp);
    }
    [own_hp.max(0) as u32, other_hp.max(0) as u32]
}
