// Where a soldier goes in a battle. It is the twin of src/combat/battle/simulator/movement.rs.
"use strict";

/**
 * @typedef {object} BattleSoldier
 * @property {BattleUnit} unit
 * @property {number} index
 * @property {number} squad
 * @property {number} side
 * @property {number} rank
 * @property {BattleMotion} motion
 * @property {boolean} isMarching
 * @property {boolean} wasMoving
 * @property {number} hp
 * @property {number} hpFrame
 * @property {number} healing
 * @property {number} mana
 * @property {number} manaFrame
 * @property {number} died
 * @property {number} nextTurn
 * @property {number[]} ready For each weapon, the frame from which it can fire again.
 * @property {BattleSoldier | null} target
 * @property {BattleSoldier | null} touching
 * @property {number} crowd
 *
 * @typedef {object} BattleAim
 * @property {BattleSoldier} target
 * @property {BattleTactics} tactics
 * @property {BattlePoint} here
 * @property {BattlePoint} there
 * @property {number} distance
 * @property {boolean} hasRoom
 *
 * @typedef {object} BattleProjectile
 * @property {BattleSoldier} shooter
 * @property {BattleSoldier} target
 * @property {number} weapon
 * @property {number} fired
 * @property {number} strength
 *
 * @typedef {object} BattleLog What a replay needs. The first two have a list for each soldier.
 * @property {BattleMotion[][]} motions
 * @property {{frame: number, hp: number}[][]} wounds
 * @property {{projectile: BattleProjectile, landed: number}[]} hits
 *
 * @typedef {object} BattleState
 * @property {BattleSetup} setup
 * @property {BattleDice} dice
 * @property {number} now
 * @property {BattleSoldier[]} soldiers
 * @property {BattleSoldier[][]} sides
 * @property {number[]} alive
 * @property {Map<number, BattleSoldier[]>} turns
 * @property {Map<number, BattleProjectile[]>} projectiles
 * @property {number} busyUntil
 * @property {number} lastHit
 * @property {boolean} isDecided
 * @property {BattleLog | null} log
 *
 * @typedef {{place: BattlePoint, squaredClearance: number}} BattleObstacle
 */

/* global BattleField */
/* exported BattleMovement */
const BattleMovement = (() => {
  const { NEVER, LOOK_INTERVAL, FIELD_EDGE, ZERO } = BattleField;
  const { divide, divideUp, clamp, forward, position } = BattleField;
  const { plus, minus, scaled, squaredDistance, squaredDistanceAt, distance } = BattleField;
  const SIDE_STEPS = 3;
  const ROWS = 3;
  const MIN_STRAIGHT_FRAMES = 10;

  /** @type {(soldier: BattleSoldier, now: number) => number} */
  function apparentSpeed(soldier, now) {
    const isMoving = soldier.motion.start === now ? soldier.wasMoving : soldier.motion.stop >= now;
    return isMoving ? soldier.unit.speed : 0;
  }

  /** @type {(soldier: BattleSoldier, weapon: UsableWeapon) => number} */
  function paidFrame(soldier, weapon) {
    const missing = soldier.unit.weapons[weapon.index].mana - soldier.mana;
    if (missing <= 0) return 0;
    if (soldier.unit.mana_recharge === 0) return NEVER;
    return soldier.manaFrame + divideUp(missing, soldier.unit.mana_recharge);
  }

  /** @type {(aim: BattleAim, weapon: UsableWeapon) => boolean} */
  function isInRange(aim, weapon) {
    const isWithin = weapon.minRange <= aim.distance && aim.distance <= weapon.reach;
    return isWithin && (aim.hasRoom || !weapon.isMelee);
  }

  /** @param {BattleAim} aim */
  function canAttack(aim) {
    return aim.tactics.weapons.some((weapon) => isInRange(aim, weapon));
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier, aim: BattleAim) => number} */
  function planMovement(battle, soldier, aim) {
    const wanted = wantedDistance(battle, soldier, aim);
    if (aim.distance > wanted) return advance(battle, soldier, aim, aim.distance - wanted);
    const speed = soldier.unit.speed;
    const threat = threatToFlee(battle, soldier, aim, wanted);
    if (threat !== null) {
      const stop = retreat(battle, soldier, aim, divide(wanted - aim.distance, speed));
      const safeFrames = divide(aim.distance - threat - 1, aim.target.unit.speed);
      return Math.max(stop, battle.now + clamp(safeFrames, 1, LOOK_INTERVAL));
    }
    const tooCloseBy = aim.tactics.minRange - aim.distance;
    if (tooCloseBy > 0 && speed > 0 && aim.target.unit.speed === 0) {
      const stop = retreat(battle, soldier, aim, divideUp(tooCloseBy, speed));
      if (stop > battle.now) return stop;
    }
    if (soldier.isMarching) {
      halt(battle, soldier);
      makeRoom(battle, soldier, aim);
    }
    return canAttack(aim) ? NEVER : battle.now + LOOK_INTERVAL;
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier, aim: BattleAim) => number} */
  function wantedDistance(battle, soldier, aim) {
    const tactics = aim.tactics;
    if (tactics.onlyMelee && !aim.hasRoom) {
      return tactics.contact + soldier.unit.size * (1 + soldier.rank);
    }
    if (!soldier.unit.switches) return tactics.bestReach;
    const nextTrigger = Math.max(battle.now, soldier.ready[0]);
    let reach = 0;
    for (const weapon of tactics.weapons) {
      if (paidFrame(soldier, weapon) <= nextTrigger && weapon.minRange <= aim.distance) {
        reach = Math.max(reach, weapon.reach);
      }
    }
    return reach > 0 ? reach : tactics.reach;
  }

  /**
   * @param {BattleState} battle
   * @param {BattleSoldier} soldier
   * @param {BattleAim} aim
   * @param {number} wanted
   */
  function threatToFlee(battle, soldier, aim, wanted) {
    if (!battle.setup.conditions.kite || aim.tactics.onlyMelee) return null;
    const enemy = aim.target;
    const threat = battle.setup.tactics[enemy.squad][soldier.squad].reach;
    const isFaster = enemy.unit.speed > 0 && soldier.unit.speed > enemy.unit.speed;
    return threat > 0 && isFaster && wanted > threat ? threat : null;
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier, aim: BattleAim, gap: number) => number} */
  function advance(battle, soldier, aim, gap) {
    const speed = Math.min(soldier.unit.speed, aim.distance);
    const topSpeed = speed + battle.setup.topSpeed[1 - soldier.side];
    if (topSpeed === 0) return battle.now + LOOK_INTERVAL;
    let frames = Math.max(LOOK_INTERVAL, divide(gap, topSpeed));
    const closingSpeed = speed + apparentSpeed(aim.target, battle.now);
    if (closingSpeed > 0) frames = Math.min(frames, divideUp(gap, closingSpeed));
    if (speed === 0) return battle.now + frames;

    const way = minus(aim.there, aim.here);
    const wanted = aim.distance - gap;
    const straightFrames = divide(Math.abs(way.x) - wanted - 2 * Math.abs(way.y), closingSpeed);
    let stop;
    if (way.y !== 0 && straightFrames >= MIN_STRAIGHT_FRAMES) {
      const ahead = { x: Math.sign(way.x) * speed, y: 0 };
      stop = march(battle, soldier, ahead, Math.min(frames, straightFrames));
    } else {
      stop = march(battle, soldier, scaled(way, speed, aim.distance), frames);
    }
    if (stop === battle.now && Math.abs(way.x) <= wanted) {
      const along = { x: 0, y: Math.sign(way.y) * speed };
      stop = march(battle, soldier, along, Math.min(frames, divide(Math.abs(way.y), 2 * speed)));
    }
    return stop > battle.now ? stop : battle.now + frames;
  }

  /**
   * @param {BattleState} battle
   * @param {BattleSoldier} soldier
   * @param {BattleAim} aim
   * @param {number} frames
   */
  function retreat(battle, soldier, aim, frames) {
    const step = awayFromTarget(soldier, aim, soldier.unit.speed);
    return march(battle, soldier, step, Math.min(frames, LOOK_INTERVAL));
  }

  /** @type {(soldier: BattleSoldier, aim: BattleAim, length: number) => BattlePoint} */
  function awayFromTarget(soldier, aim, length) {
    if (aim.distance === 0) return { x: -forward(soldier.side) * length, y: 0 };
    return scaled(minus(aim.here, aim.there), length, aim.distance);
  }

  /**
   * @param {BattleState} battle
   * @param {BattleSoldier} soldier
   * @param {BattlePoint} step
   * @param {number} frames
   */
  function march(battle, soldier, step, frames) {
    const from = position(soldier.motion, battle.now);
    const facing = forward(soldier.side);
    frames = Math.min(
      frames,
      framesWithin(from.x * facing, step.x * facing, farthestAhead(battle, soldier)),
      framesWithin(from.y, step.y, FIELD_EDGE),
    );
    startMotion(battle, soldier, step, frames);
    soldier.isMarching = frames > 0;
    return battle.now + frames;
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier) => number} */
  function farthestAhead(battle, soldier) {
    const ahead = battle.setup.shoreAhead[soldier.squad];
    return ahead === null ? FIELD_EDGE : ahead - divide(battle.setup.distance, 2);
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier) => void} */
  function halt(battle, soldier) {
    startMotion(battle, soldier, ZERO, 0);
    soldier.isMarching = false;
  }

  /**
   * @param {BattleState} battle
   * @param {BattleSoldier} soldier
   * @param {BattlePoint} step
   * @param {number} frames
   */
  function startMotion(battle, soldier, step, frames) {
    const from = position(soldier.motion, battle.now);
    soldier.wasMoving = apparentSpeed(soldier, battle.now) > 0;
    soldier.motion = { from, step, start: battle.now, stop: battle.now + frames };
    if (frames > 0) battle.busyUntil = Math.max(battle.busyUntil, battle.now + frames);
    battle.log?.motions[soldier.index].push(soldier.motion);
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier, aim: BattleAim) => void} */
  function makeRoom(battle, soldier, aim) {
    const obstacles = obstaclesNear(battle, soldier, aim.here);
    if (isFree(aim.here, obstacles)) return;
    const place = freePlace(battle, soldier, aim, obstacles);
    if (place === null) return;
    const frames = Math.max(1, divideUp(distance(aim.here, place), soldier.unit.speed));
    startMotion(battle, soldier, scaled(minus(place, aim.here), 1, frames), frames);
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier, here: BattlePoint) => BattleObstacle[]} */
  function obstaclesNear(battle, soldier, here) {
    const flies = soldier.unit.ground === "air";
    const within = (SIDE_STEPS + ROWS) * soldier.unit.size;
    const obstacles = [];
    for (const friend of battle.sides[soldier.side]) {
      if (friend.isMarching || friend === soldier || friend.died !== NEVER) continue;
      const isNear = squaredDistanceAt(here, friend.motion, friend.motion.stop) < within * within;
      if (isNear && flies === (friend.unit.ground === "air")) {
        const place = position(friend.motion, friend.motion.stop);
        const clearance = divide((soldier.unit.size + friend.unit.size) * 3, 8);
        obstacles.push({ place, squaredClearance: clearance * clearance });
      }
    }
    return obstacles;
  }

  /**
   * @param {BattleState} battle
   * @param {BattleSoldier} soldier
   * @param {BattleAim} aim
   * @param {BattleObstacle[]} obstacles
   */
  function freePlace(battle, soldier, aim, obstacles) {
    const stride = divide(soldier.unit.size * 5, 4);
    const outer = Math.max(aim.distance, aim.tactics.contact) - divide(soldier.unit.size, 16);
    const inner = Math.max(aim.tactics.minRange, aim.tactics.contact);
    const facing = forward(soldier.side);
    for (let row = 0; row < ROWS; row++) {
      const radius = outer - row * stride;
      if (row > 0 && (radius < inner || aim.tactics.onlyMelee)) break;
      const straight = awayFromTarget(soldier, aim, radius);
      const ways = [straight, straight];
      for (let step = 0; step <= SIDE_STEPS; step++) {
        for (const [turn, length] of [stride, -stride].entries()) {
          const place = plus(aim.there, ways[turn]);
          const isAllowed = place.x * facing <= farthestAhead(battle, soldier);
          if (isAllowed && isFree(place, obstacles)) return place;
          ways[turn] = stepRound(ways[turn], radius, length);
        }
      }
    }
    return null;
  }

  /** @type {(place: BattlePoint, obstacles: BattleObstacle[]) => boolean} */
  function isFree(place, obstacles) {
    for (const obstacle of obstacles) {
      if (squaredDistance(place, obstacle.place) < obstacle.squaredClearance) return false;
    }
    return true;
  }

  /** @type {(fromCentre: BattlePoint, radius: number, length: number) => BattlePoint} */
  function stepRound(fromCentre, radius, length) {
    const tangent = { x: -fromCentre.y, y: fromCentre.x };
    const outside = plus(fromCentre, scaled(tangent, length, radius));
    return scaled(outside, radius, Math.max(1, distance(outside, ZERO)));
  }

  /** @type {(from: number, step: number, max: number) => number} */
  function framesWithin(from, step, max) {
    if (step > 0) return Math.max(0, divide(max - from, step));
    if (step < 0) return Math.max(0, divide(from + FIELD_EDGE, -step));
    return NEVER;
  }

  return { apparentSpeed, paidFrame, isInRange, canAttack, planMovement, halt };
})();
