//! Where the soldiers stand when a battle begins.
//!
//! An army is a block about four times as wide as it is deep. Each squad has ranks of its own, and
//! those with the shortest reach are in front. The second army is the first turned half a circle.

use super::dice::Dice;
use super::geometry::{FIELD_EDGE, Motion, Point, square_root};
use super::{NEVER, Setup, Soldier, THOUSAND};

/// A soldier starts up to this part of its width away from its place, so that trials differ even in
/// a game with no variation.
const SCATTER_PARTS: i64 = 8;

/// The sign of `x` in the direction that a side faces.
pub(super) fn forward(side: usize) -> i64 {
    if side == 0 { 1 } else { -1 }
}

/// Adds the soldiers of one side.
pub(super) fn deploy<'a>(
    setup: &'a Setup<'a>,
    side: usize,
    dice: &mut Dice,
    soldiers: &mut Vec<Soldier<'a>>,
) {
    let mut order = Vec::new();
    let mut total = 0;
    for (index, squad) in setup.squads.iter().enumerate() {
        if squad.side == side {
            order.push(index);
            total += i64::from(squad.count);
        }
    }
    order.sort_by_key(|&index| longest_reach(setup, index));
    let width = square_root(4 * total - 1) + 1;
    let is_scattered = total > 1 && !setup.conditions.steady;

    let mut rank = 0;
    let mut depth = 0;
    let mut previous_spacing = 0;
    for index in order {
        let squad = &setup.squads[index];
        let spacing = squad.unit.size * setup.rules.spacing / THOUSAND;
        let mut waiting = i64::from(squad.count);
        while waiting > 0 {
            if rank > 0 {
                depth += (previous_spacing + spacing) / 2;
            }
            let files = waiting.min(width);
            for file in 0..files {
                let mut place = Point {
                    x: -(setup.distance / 2) - depth,
                    y: (2 * file + 1 - files) * spacing / 2,
                };
                if is_scattered {
                    place.x += dice.either_way(squad.unit.size / SCATTER_PARTS);
                    place.y += dice.either_way(squad.unit.size / SCATTER_PARTS);
                }
                let place = Point {
                    x: place.x.clamp(-FIELD_EDGE, FIELD_EDGE) * forward(side),
                    y: place.y.clamp(-FIELD_EDGE, FIELD_EDGE) * forward(side),
                };
                soldiers.push(new_soldier(setup, index, rank, place));
            }
            waiting -= files;
            rank += 1;
            previous_spacing = spacing;
        }
    }
}

/// How far a squad can hit any enemy. One that can hurt nobody gets the most, to stand at the back.
fn longest_reach(setup: &Setup<'_>, squad: usize) -> i64 {
    let reaches = (0..setup.squads.len()).filter_map(|target| setup.reach(squad, target));
    reaches.max().unwrap_or(NEVER)
}

fn new_soldier<'a>(setup: &'a Setup<'a>, squad: usize, rank: i64, place: Point) -> Soldier<'a> {
    let unit = setup.squads[squad].unit;
    Soldier {
        unit,
        squad,
        side: setup.squads[squad].side,
        rank,
        motion: Motion {
            from: place,
            step: Point::ZERO,
            start: 0,
            stop: 0,
        },
        is_marching: false,
        // Nobody has had a turn yet, so everyone must reckon that the others will move.
        was_moving: true,
        hp: unit.hp * THOUSAND,
        hp_frame: 0,
        healing: if setup.conditions.steady {
            0
        } else {
            unit.healing
        },
        mana: unit.mana,
        mana_frame: 0,
        died: NEVER,
        next_turn: 0,
        first_weapon: 0,
        target: None,
        touching: None,
        crowd: 0,
    }
}
