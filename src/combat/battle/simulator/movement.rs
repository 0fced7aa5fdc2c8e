//! Where a soldier goes: towards its target, away from it, or aside to make room for a friend.
//!
//! Bodies pass through each other while they march. They spread out when they stop, so that a
//! splash hits about as many of them as it would in the game.

use super::formation::forward;
use super::geometry::{FIELD_EDGE, Motion, Point, divide_up};
use super::{Aim, Battle, LOOK_INTERVAL, NEVER};
use crate::combat::battle::figures::Ground;

/// A soldier that stops on a friend tries this many places to each side, in this many rows.
const SIDE_STEPS: i64 = 3;
const ROWS: i64 = 3;
/// A shorter march straight ahead is not worth a turn of its own.
const MIN_STRAIGHT_FRAMES: i64 = 10;

/// The place where a friend stands, and how near to it another body overlaps.
struct Obstacle {
    place: Point,
    squared_clearance: i64,
}

impl Battle<'_> {
    /// Starts or stops the soldier, and returns the frame in which it must think about that again.
    pub(super) fn plan_movement(&mut self, index: usize, aim: &Aim<'_>) -> i64 {
        let wanted = self.wanted_distance(index, aim);
        if aim.distance > wanted {
            return self.advance(index, aim, aim.distance - wanted);
        }
        let speed = self.soldiers[index].unit.speed;
        if let Some(threat) = self.threat_to_flee(index, aim, wanted) {
            let chaser_speed = self.soldiers[aim.target].unit.speed;
            let stop = self.retreat(index, aim, (wanted - aim.distance) / speed);
            let safe_frames = (aim.distance - threat - 1) / chaser_speed;
            return stop.max(self.now + safe_frames.clamp(1, LOOK_INTERVAL));
        }
        let too_close_by = aim.tactics.min_range - aim.distance;
        if too_close_by > 0 && speed > 0 && self.soldiers[aim.target].unit.speed == 0 {
            let stop = self.retreat(index, aim, divide_up(too_close_by, speed));
            if stop > self.now {
                return stop;
            }
        }
        if self.soldiers[index].is_marching {
            self.halt(index);
            self.make_room(index, aim);
        }
        if aim.can_attack() {
            NEVER
        } else {
            self.now + LOOK_INTERVAL
        }
    }

    /// The distance at which the soldier stops advancing.
    fn wanted_distance(&self, index: usize, aim: &Aim<'_>) -> i64 {
        let soldier = &self.soldiers[index];
        let tactics = aim.tactics;
        if tactics.only_melee && !aim.has_room {
            // It queues behind those who are striking, in the order of the ranks.
            return tactics.contact + soldier.unit.size * (1 + soldier.rank);
        }
        if !soldier.unit.switches {
            return tactics.best_reach;
        }
        // A switching unit stays as far away as the weapons that it can pay for allow.
        let next_trigger = self.now.max(self.ready[soldier.first_weapon]);
        let mut reach = 0;
        for weapon in &tactics.weapons {
            if self.paid_frame(index, weapon) <= next_trigger && weapon.min_range <= aim.distance {
                reach = reach.max(weapon.reach);
            }
        }
        if reach > 0 { reach } else { tactics.reach }
    }

    /// The target's reach, if the soldier is kiting: it is both faster and longer-ranged.
    fn threat_to_flee(&self, index: usize, aim: &Aim<'_>, wanted: i64) -> Option<i64> {
        if !self.setup.conditions.kite || aim.tactics.only_melee {
            return None;
        }
        let soldier = &self.soldiers[index];
        let enemy = &self.soldiers[aim.target];
        let threat = self.setup.reach(enemy.squad, soldier.squad)?;
        let is_faster = enemy.unit.speed > 0 && soldier.unit.speed > enemy.unit.speed;
        (is_faster && wanted > threat).then_some(threat)
    }

    /// Walks towards the target, which is `gap` too far away.
    fn advance(&mut self, index: usize, aim: &Aim<'_>, gap: i64) -> i64 {
        let soldier = &self.soldiers[index];
        let speed = soldier.unit.speed.min(aim.distance);
        let top_speed = speed + self.setup.top_speed[1 - soldier.side];
        if top_speed == 0 {
            return self.now + LOOK_INTERVAL;
        }
        // While even the fastest enemy cannot come into range, there is no need to look around.
        let mut frames = LOOK_INTERVAL.max(gap / top_speed);
        let closing_speed = speed + self.soldiers[aim.target].apparent_speed(self.now);
        if closing_speed > 0 {
            frames = frames.min(divide_up(gap, closing_speed));
        }
        if speed == 0 {
            return self.now + frames;
        }
        let way = aim.there.minus(aim.here);
        let wanted = aim.distance - gap;
        // An army keeps its files until it is near. Heading for one target from afar would crowd it
        // into a point, which one splash could then hit whole.
        let straight_frames = (way.x.abs() - wanted - 2 * way.y.abs()) / closing_speed;
        let mut stop = if way.y != 0 && straight_frames >= MIN_STRAIGHT_FRAMES {
            let ahead = Point {
                x: way.x.signum() * speed,
                y: 0,
            };
            self.march(index, ahead, frames.min(straight_frames))
        } else {
            self.march(index, way.scaled(speed, aim.distance), frames)
        };
        if stop == self.now && way.x.abs() <= wanted {
            // The shore is in the way, but going along it will do. The target may come halfway.
            let along = Point {
                x: 0,
                y: way.y.signum() * speed,
            };
            stop = self.march(index, along, frames.min(way.y.abs() / (2 * speed)));
        }
        if stop > self.now {
            stop
        } else {
            self.now + frames
        }
    }

    /// Walks straight away from the target, and returns the frame in which it stops.
    fn retreat(&mut self, index: usize, aim: &Aim<'_>, frames: i64) -> i64 {
        let speed = self.soldiers[index].unit.speed;
        let step = self.away_from_target(index, aim, speed);
        self.march(index, step, frames.min(LOOK_INTERVAL))
    }

    /// The way of a given length that leads from the target through the soldier.
    fn away_from_target(&self, index: usize, aim: &Aim<'_>, length: i64) -> Point {
        if aim.distance == 0 {
            let x = -forward(self.soldiers[index].side) * length;
            return Point { x, y: 0 };
        }
        aim.here.minus(aim.there).scaled(length, aim.distance)
    }

    /// Walks for up to `frames`, or until the shore or the field's edge. Returns when it stops.
    fn march(&mut self, index: usize, step: Point, mut frames: i64) -> i64 {
        let from = self.soldiers[index].motion.position(self.now);
        let facing = forward(self.soldiers[index].side);
        let ahead = self.farthest_ahead(index);
        frames = frames.min(frames_within(from.x * facing, step.x * facing, ahead));
        frames = frames.min(frames_within(from.y, step.y, FIELD_EDGE));
        self.start_motion(index, step, frames);
        self.soldiers[index].is_marching = frames > 0;
        self.now + frames
    }

    /// How far past the middle of the field the soldier may go, in the direction that it faces.
    fn farthest_ahead(&self, index: usize) -> i64 {
        match self.setup.shore_ahead[self.soldiers[index].squad] {
            Some(ahead) => ahead - self.setup.distance / 2,
            None => FIELD_EDGE,
        }
    }

    pub(super) fn halt(&mut self, index: usize) {
        self.start_motion(index, Point::ZERO, 0);
        self.soldiers[index].is_marching = false;
    }

    fn start_motion(&mut self, index: usize, step: Point, frames: i64) {
        let soldier = &mut self.soldiers[index];
        soldier.was_moving = soldier.apparent_speed(self.now) > 0;
        soldier.motion = Motion {
            from: soldier.motion.position(self.now),
            step,
            start: self.now,
            stop: self.now + frames,
        };
        if frames > 0 {
            self.stay_busy_until(self.now + frames);
        }
    }

    /// Steps aside if the soldier has stopped on a friend. It stays in range, and goes on
    /// attacking.
    fn make_room(&mut self, index: usize, aim: &Aim<'_>) {
        let obstacles = self.obstacles_near(index, aim.here);
        if is_free(aim.here, &obstacles) {
            return;
        }
        if let Some(place) = self.free_place(index, aim, &obstacles) {
            let speed = self.soldiers[index].unit.speed;
            let frames = divide_up(aim.here.distance(place), speed).max(1);
            self.start_motion(index, place.minus(aim.here).scaled(1, frames), frames);
        }
    }

    fn obstacles_near(&self, index: usize, here: Point) -> Vec<Obstacle> {
        let soldier = &self.soldiers[index];
        let flies = soldier.unit.ground == Ground::Air;
        let within = (SIDE_STEPS + ROWS) * soldier.unit.size;
        let mut obstacles = Vec::new();
        for &other in &self.alive[soldier.side] {
            let friend = &self.soldiers[other];
            if friend.is_marching || other == index {
                continue;
            }
            let place = friend.motion.position(NEVER);
            let is_near = here.squared_distance(place) < within * within;
            if is_near && flies == (friend.unit.ground == Ground::Air) {
                // Bodies may press a quarter of the way into each other.
                let clearance = (soldier.unit.size + friend.unit.size) * 3 / 8;
                obstacles.push(Obstacle {
                    place,
                    squared_clearance: clearance * clearance,
                });
            }
        }
        obstacles
    }

    /// Looks along the circle around the target, and then along smaller circles inside it.
    fn free_place(&self, index: usize, aim: &Aim<'_>, obstacles: &[Obstacle]) -> Option<Point> {
        let soldier = &self.soldiers[index];
        let stride = soldier.unit.size * 5 / 4;
        // A little inside the circle, so that rounding cannot take the soldier out of range.
        let outer = aim.distance.max(aim.tactics.contact) - soldier.unit.size / 16;
        let inner = aim.tactics.min_range.max(aim.tactics.contact);
        let facing = forward(soldier.side);
        for row in 0..ROWS {
            let radius = outer - row * stride;
            if row > 0 && (radius < inner || aim.tactics.only_melee) {
                break;
            }
            let mut ways = [self.away_from_target(index, aim, radius); 2];
            for _ in 0..=SIDE_STEPS {
                for (way, length) in ways.iter_mut().zip([stride, -stride]) {
                    let place = aim.there.plus(*way);
                    if place.x * facing <= self.farthest_ahead(index) && is_free(place, obstacles) {
                        return Some(place);
                    }
                    *way = step_round(*way, radius, length);
                }
            }
        }
        None
    }
}

fn is_free(place: Point, obstacles: &[Obstacle]) -> bool {
    for obstacle in obstacles {
        if place.squared_distance(obstacle.place) < obstacle.squared_clearance {
            return false;
        }
    }
    true
}

/// Takes a step along the tangent of a circle, and then goes back onto the circle.
fn step_round(from_centre: Point, radius: i64, length: i64) -> Point {
    let tangent = Point {
        x: -from_centre.y,
        y: from_centre.x,
    };
    let outside = from_centre.plus(tangent.scaled(length, radius));
    outside.scaled(radius, outside.distance(Point::ZERO).max(1))
}

/// For how many frames a coordinate can change by `step` and stay from `-FIELD_EDGE` to `max`.
fn frames_within(from: i64, step: i64, max: i64) -> i64 {
    if step > 0 {
        ((max - from) / step).max(0)
    } else if step < 0 {
        ((from + FIELD_EDGE) / -step).max(0)
    } else {
        NEVER
    }
}
