//! One battle between two armies, played out frame by frame.
//!
//! # Overview
//!
//! A battle lasts thousands of frames, and in most of them a soldier does nothing new. So a soldier
//! acts only in its *turns*. In a turn it chooses a target, fires what is ready, and starts or
//! stops walking. Then it works out the first frame in which it could have something else to do,
//! and books its next turn for that frame. Between turns it moves in a straight line, so its
//! position at any frame takes one multiplication. Mana and healing are added up only when they are
//! needed.
//!
//! Each frame has two steps. First, every soldier whose turn it is acts. Then every shot that is
//! due lands. Nobody dies in the first step, so two soldiers can kill each other, and neither army
//! gains from going first.
//!
//! Every figure is an integer below 2⁵³ and the dice are seeded, so that all machines agree.
//! `templates/combat/assets/battle-*.js` is the same simulator for the battle page, function for
//! function. Change both together: a browser test holds them equal.

mod calendar;
mod damage;
mod dice;
mod formation;
mod geometry;
mod movement;
mod setup;
mod targeting;
mod turn;

use std::ops::Range;

use calendar::Calendar;
use dice::Dice;
pub(super) use dice::seed_from;
pub(super) use geometry::MAX_LENGTH;
use geometry::{Motion, Point};
use setup::Tactics;
pub(super) use setup::{Conditions, FieldRules, Setup, Squad, UnitType, WeaponType, are_apart};

/// Hit points and shares are counted in thousandths.
pub(super) const THOUSAND: i64 = 1000;
/// A frame that no battle reaches.
const NEVER: i64 = 1 << 40;
/// A soldier with nothing to shoot at looks around once in this many frames.
const LOOK_INTERVAL: i64 = 30;

/// How one battle ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Outcome {
    /// The side that alone has survivors.
    pub(super) winner: Option<usize>,
    /// The frame of the deciding hit. In a draw it is that of the last hit, or the time limit.
    pub(super) frames: i64,
    /// For each squad.
    pub(super) survivors: Vec<u32>,
    /// For each side, in whole hit points.
    pub(super) hp_left: [i64; 2],
}

/// One unit on the field.
#[derive(Debug, Clone)]
struct Soldier<'a> {
    unit: &'a UnitType,
    squad: usize,
    side: usize,
    /// Its row in the starting block, from 0 at the front.
    rank: i64,
    motion: Motion,
    /// Whether it is on its way somewhere, as opposed to standing or making room for a friend.
    is_marching: bool,
    /// Whether it was moving before its present motion began.
    was_moving: bool,
    /// Its hit points as they were at the frame `hp_frame`.
    hp: i64,
    hp_frame: i64,
    /// What it regains in a frame, which is 0 in a steady battle.
    healing: i64,
    /// Its mana as it was at the frame `mana_frame`.
    mana: i64,
    mana_frame: i64,
    /// The frame of its death, or [`NEVER`].
    died: i64,
    next_turn: i64,
    /// Where its weapons start in [`Battle::ready`].
    first_weapon: usize,
    target: Option<usize>,
    /// The enemy beside which it holds a place for melee.
    touching: Option<usize>,
    /// How much of the ring around it is taken by enemies in melee.
    crowd: i64,
}

/// A hit that is on its way.
#[derive(Debug, Clone, Copy)]
struct Projectile {
    shooter: usize,
    /// An explosion has the soldier that died as both shooter and target.
    target: usize,
    /// An index into the shooter's weapons. The explosion comes after the last.
    weapon: usize,
    /// The frame in which it leaves, which for a later round of a burst is still to come.
    fired: i64,
    /// The roll for its damage, in thousandths.
    strength: i64,
}

/// A soldier's view of its target during one turn.
#[derive(Debug, Clone, Copy)]
struct Aim<'a> {
    target: usize,
    tactics: &'a Tactics,
    here: Point,
    there: Point,
    distance: i64,
    /// Whether the soldier holds a place beside the target, or could take one.
    has_room: bool,
}

/// A battle in progress.
struct Battle<'a> {
    setup: &'a Setup<'a>,
    dice: Dice,
    now: i64,
    soldiers: Box<[Soldier<'a>]>,
    /// Each side's part of `soldiers`.
    sides: [Range<usize>; 2],
    /// Each side's soldiers that are alive, in order.
    alive: [Vec<usize>; 2],
    /// For every weapon of every soldier, the frame from which it can fire again.
    ready: Box<[i64]>,
    turns: Calendar<usize>,
    projectiles: Calendar<Projectile>,
    /// The last frame in which anyone is known to move or fire, or a shot to land.
    busy_until: i64,
    last_hit: i64,
    is_decided: bool,
}

/// Fights one battle. The same setup and seed always give the same outcome.
pub(super) fn fight(setup: &Setup<'_>, seed: u32) -> Outcome {
    let mut battle = Battle::new(setup, seed);
    battle.run();
    battle.outcome()
}

impl<'a> Battle<'a> {
    fn new(setup: &'a Setup<'a>, seed: u32) -> Self {
        let mut dice = Dice::new(seed);
        let mut soldiers = Vec::new();
        formation::deploy(setup, 0, &mut dice, &mut soldiers);
        let first_count = soldiers.len();
        formation::deploy(setup, 1, &mut dice, &mut soldiers);

        let mut turns = Calendar::new();
        let mut weapon_count = 0;
        for (index, soldier) in soldiers.iter_mut().enumerate() {
            soldier.first_weapon = weapon_count;
            weapon_count += soldier.unit.weapons.len();
            turns.add(0, index);
        }
        Self {
            setup,
            dice,
            now: 0,
            sides: [0..first_count, first_count..soldiers.len()],
            alive: [0..first_count, first_count..soldiers.len()].map(Vec::from_iter),
            soldiers: soldiers.into(),
            ready: vec![0; weapon_count].into(),
            turns,
            projectiles: Calendar::new(),
            busy_until: 0,
            last_hit: 0,
            is_decided: false,
        }
    }

    fn run(&mut self) {
        loop {
            while let Some(index) = self.turns.take(self.now) {
                // A turn that was moved, or whose soldier has died, is still in the calendar.
                if self.soldiers[index].next_turn == self.now && !self.is_decided {
                    self.take_turn(index);
                }
            }
            while let Some(projectile) = self.projectiles.take(self.now) {
                self.land(projectile);
            }
            self.is_decided = self.alive[0].is_empty() || self.alive[1].is_empty();

            // Once everyone has looked around and found nothing to do, nothing more can happen.
            let last_chance = self.busy_until + 2 * LOOK_INTERVAL;
            let next_landing = self.projectiles.next_frame();
            let next = if self.is_decided {
                next_landing
            } else {
                next_landing.min(self.turns.next_frame())
            };
            if next > last_chance {
                return;
            }
            if next > self.setup.rules.max_frames {
                if !self.is_decided && self.busy_until > self.setup.rules.max_frames {
                    self.last_hit = self.setup.rules.max_frames;
                }
                return;
            }
            self.now = next;
        }
    }

    fn outcome(&self) -> Outcome {
        let mut survivors = vec![0; self.setup.squads.len()];
        let mut hp_left = [0; 2];
        for soldier in &self.soldiers {
            if soldier.is_alive() {
                survivors[soldier.squad] += 1;
                let hp = soldier.hp_at(self.last_hit.max(soldier.hp_frame));
                hp_left[soldier.side] += geometry::divide_up(hp, THOUSAND);
            }
        }
        let winner = match self.alive.each_ref().map(Vec::len) {
            [0, 0] => None,
            [_, 0] => Some(0),
            [0, _] => Some(1),
            _ => None,
        };
        Outcome {
            winner,
            frames: self.last_hit,
            survivors,
            hp_left,
        }
    }

    fn book_turn(&mut self, index: usize, frame: i64) {
        self.soldiers[index].next_turn = frame;
        self.turns.add(self.within_calendar(frame), index);
    }

    /// Whatever is due after the time limit is kept just after it, so that the calendars stay
    /// short.
    fn within_calendar(&self, frame: i64) -> i64 {
        frame.min(self.setup.rules.max_frames + 1)
    }

    fn stay_busy_until(&mut self, frame: i64) {
        if frame > self.busy_until {
            self.busy_until = frame;
        }
    }

    /// Rolls a figure that varies by up to `variation` thousandths either way, in thousandths.
    fn vary(&mut self, variation: i64) -> i64 {
        if self.setup.conditions.steady || variation == 0 {
            return THOUSAND;
        }
        THOUSAND + self.dice.either_way(variation)
    }
}

impl Soldier<'_> {
    fn is_alive(&self) -> bool {
        self.died == NEVER
    }

    fn hp_at(&self, frame: i64) -> i64 {
        let healed = self.hp + self.healing * (frame - self.hp_frame);
        healed.min(self.unit.hp * THOUSAND)
    }

    fn mana_at(&self, frame: i64) -> i64 {
        let refilled = self.mana + self.unit.mana_recharge * (frame - self.mana_frame);
        refilled.min(self.unit.mana)
    }

    /// Its speed as others see it. A motion that begins in this very frame does not show yet, since
    /// the order of the turns within a frame must not matter.
    fn apparent_speed(&self, now: i64) -> i64 {
        let is_moving = if self.motion.start == now {
            self.was_moving
        } else {
            self.motion.stop >= now
        };
        if is_moving { self.unit.speed } else { 0 }
    }
}
