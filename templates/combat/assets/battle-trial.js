// One trial of a battle: turns, targets, shots and damage. It is the twin of mod.rs, turn.rs,
// targeting.rs and damage.rs in src/combat/battle/simulator/, where mod.rs gives the overview.
"use strict";

/**
 * @typedef {object} BattleOutcome
 * @property {number | null} winner
 * @property {number} frames
 * @property {number[]} survivors For each squad.
 * @property {number[]} hpLeft For each side.
 */

/* global BattleField, BattleMovement */
/* exported BattleTrial */
const BattleTrial = (() => {
  const { THOUSAND, NEVER, LOOK_INTERVAL, FULL_RING, ZERO } = BattleField;
  const { divide, divideUp, squaredDistanceAt, distance, position } = BattleField;
  const { apparentSpeed, paidFrame, isInRange, canAttack, planMovement, halt } = BattleMovement;
  const WHOLE_HIT = THOUSAND * THOUSAND;

  /** @type {(setup: BattleSetup, placement: BattlePlacement, index: number) => BattleSoldier} */
  function newSoldier(setup, { squad, rank, place }, index) {
    const { unit, side } = setup.squads[squad];
    return {
      unit,
      index,
      squad,
      side,
      rank,
      motion: { from: place, step: ZERO, start: 0, stop: 0 },
      isMarching: false,
      wasMoving: true,
      hp: unit.hp * THOUSAND,
      hpFrame: 0,
      healing: setup.conditions.steady ? 0 : unit.healing,
      mana: unit.mana,
      manaFrame: 0,
      died: NEVER,
      nextTurn: 0,
      ready: unit.weapons.map(() => 0),
      target: null,
      touching: null,
      crowd: 0,
    };
  }

  /** @type {(setup: BattleSetup, seed: number) => BattleState} */
  function newBattle(setup, seed) {
    const dice = BattleField.newDice(seed);
    const placements = [0, 1].flatMap((side) => BattleField.deploy(setup, side, dice));
    const soldiers = placements.map((placement, index) => newSoldier(setup, placement, index));
    const sides = [0, 1].map((side) => soldiers.filter((soldier) => soldier.side === side));
    return {
      setup,
      dice,
      now: 0,
      soldiers,
      sides,
      alive: sides.map((side) => side.length),
      turns: new Map([[0, [...soldiers]]]),
      projectiles: new Map(),
      busyUntil: 0,
      lastHit: 0,
      isDecided: false,
      log: null,
    };
  }

  /**
   * Adds an event to a calendar. One that is due after the time limit is kept just after it.
   * @template T
   * @param {BattleState} battle
   * @param {Map<number, T[]>} calendar
   * @param {number} frame
   * @param {T} event
   */
  function book(battle, calendar, frame, event) {
    const due = Math.min(frame, battle.setup.rules.max_frames + 1);
    const events = calendar.get(due);
    if (events) events.push(event);
    else calendar.set(due, [event]);
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier, frame: number) => void} */
  function bookTurn(battle, soldier, frame) {
    soldier.nextTurn = frame;
    book(battle, battle.turns, frame, soldier);
  }

  /**
   * Plays the frame `battle.now`. Within a frame, the newest event comes first.
   * @param {BattleState} battle
   */
  function playFrame(battle) {
    const turns = battle.turns.get(battle.now) ?? [];
    for (let soldier = turns.pop(); soldier; soldier = turns.pop()) {
      if (soldier.nextTurn === battle.now && !battle.isDecided) takeTurn(battle, soldier);
    }
    battle.turns.delete(battle.now);
    const projectiles = battle.projectiles.get(battle.now) ?? [];
    for (let projectile = projectiles.pop(); projectile; projectile = projectiles.pop()) {
      land(battle, projectile);
    }
    battle.projectiles.delete(battle.now);
    battle.isDecided = battle.alive.includes(0);
  }

  /** @param {BattleState} battle */
  function nextFrame(battle) {
    const hasTurns = battle.turns.size > 0 && !battle.isDecided;
    if (!hasTurns && battle.projectiles.size === 0) return NEVER;
    let frame = battle.now + 1;
    while (!battle.projectiles.has(frame) && !(hasTurns && battle.turns.has(frame))) frame++;
    return frame;
  }

  /** @type {(battle: BattleState) => BattleOutcome} */
  function run(battle) {
    const maxFrames = battle.setup.rules.max_frames;
    for (;;) {
      playFrame(battle);
      const next = nextFrame(battle);
      if (next > battle.busyUntil + 2 * LOOK_INTERVAL) break;
      if (next > maxFrames) {
        if (!battle.isDecided && battle.busyUntil > maxFrames) battle.lastHit = maxFrames;
        break;
      }
      battle.now = next;
    }

    const survivors = battle.setup.squads.map(() => 0);
    const hpLeft = [0, 0];
    for (const soldier of battle.soldiers) {
      if (soldier.died !== NEVER) continue;
      survivors[soldier.squad] += 1;
      const hp = hpAt(soldier, Math.max(battle.lastHit, soldier.hpFrame));
      hpLeft[soldier.side] += divideUp(hp, THOUSAND);
    }
    const standing = [0, 1].filter((side) => battle.alive[side] > 0);
    const winner = standing.length === 1 ? standing[0] : null;
    return { winner, frames: battle.lastHit, survivors, hpLeft };
  }

  /** @type {(soldier: BattleSoldier, frame: number) => number} */
  function hpAt(soldier, frame) {
    const healed = soldier.hp + soldier.healing * (frame - soldier.hpFrame);
    return Math.min(healed, soldier.unit.hp * THOUSAND);
  }

  /** @type {(battle: BattleState, variation: number) => number} */
  function vary(battle, variation) {
    if (battle.setup.conditions.steady || variation === 0) return THOUSAND;
    return THOUSAND + battle.dice.eitherWay(variation);
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier) => void} */
  function takeTurn(battle, soldier) {
    soldier.nextTurn = NEVER;
    const aim = chooseTarget(battle, soldier);
    if (aim === null) {
      halt(battle, soldier);
      return;
    }
    leavePlace(battle, soldier);
    if (aim.tactics.hasMelee && aim.hasRoom && aim.distance <= aim.tactics.contact) {
      soldier.touching = aim.target;
      aim.target.crowd += aim.tactics.ringShare;
    }
    fireWhatIsReady(battle, soldier, aim);
    const nextMove = planMovement(battle, soldier, aim);
    const nextTurn = Math.min(nextMove, nextShot(battle, soldier, aim));
    if (nextTurn < NEVER) bookTurn(battle, soldier, nextTurn);
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier) => BattleAim | null} */
  function chooseTarget(battle, soldier) {
    const here = position(soldier.motion, battle.now);
    if (soldier.target?.died === NEVER && !battle.setup.conditions.kite) {
      const aim = aimAt(battle, soldier, here, soldier.target);
      if (canAttack(aim)) return aim;
    }
    const target = search(battle, soldier, here);
    if (target === null) return null;
    soldier.target = target;
    return aimAt(battle, soldier, here, target);
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier, here: BattlePoint) => BattleSoldier?} */
  function search(battle, soldier, here) {
    const { steady, kite } = battle.setup.conditions;
    const picksAtRandom = soldier.unit.random_targets && !steady && !kite;
    const allTactics = battle.setup.tactics[soldier.squad];
    let nearest = null;
    let nearestSquared = Infinity;
    let lastResort = null;
    let lastResortSquared = Infinity;
    let randomPick = null;
    let inRange = 0;
    for (const enemy of battle.sides[1 - soldier.side]) {
      const tactics = allTactics[enemy.squad];
      if (enemy.died !== NEVER || tactics.reach === 0) continue;
      const squared = squaredDistanceAt(here, enemy.motion, battle.now);
      if (squared >= nearestSquared && !picksAtRandom) continue;
      const isSurrounded = tactics.onlyMelee && !hasRoom(soldier, enemy, tactics);
      if (isSurrounded || squared < tactics.minRange * tactics.minRange) {
        if (squared < lastResortSquared) {
          lastResort = enemy;
          lastResortSquared = squared;
        }
        continue;
      }
      if (squared < nearestSquared) {
        nearest = enemy;
        nearestSquared = squared;
      }
      if (picksAtRandom && squared <= tactics.reach * tactics.reach) {
        inRange += 1;
        if (battle.dice.below(inRange) === 0) randomPick = enemy;
      }
    }
    return randomPick ?? nearest ?? lastResort;
  }

  /**
   * @param {BattleState} battle
   * @param {BattleSoldier} soldier
   * @param {BattlePoint} here
   * @param {BattleSoldier} target
   * @returns {BattleAim}
   */
  function aimAt(battle, soldier, here, target) {
    const tactics = battle.setup.tactics[soldier.squad][target.squad];
    const there = position(target.motion, battle.now);
    const room = hasRoom(soldier, target, tactics);
    return { target, tactics, here, there, distance: distance(here, there), hasRoom: room };
  }

  /** @type {(soldier: BattleSoldier, target: BattleSoldier, tactics: BattleTactics) => boolean} */
  function hasRoom(soldier, target, tactics) {
    return target.crowd + tactics.ringShare <= FULL_RING || soldier.touching === target;
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier) => void} */
  function leavePlace(battle, soldier) {
    const target = soldier.touching;
    if (target === null) return;
    soldier.touching = null;
    target.crowd -= battle.setup.tactics[soldier.squad][target.squad].ringShare;
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier, aim: BattleAim) => void} */
  function fireWhatIsReady(battle, soldier, aim) {
    let best = null;
    for (const weapon of aim.tactics.weapons) {
      if (!isInRange(aim, weapon) || readyFrame(soldier, weapon) > battle.now) continue;
      if (!soldier.unit.switches) fire(battle, soldier, weapon, aim);
      else if (best === null || weapon.damage > best.damage) best = weapon;
    }
    if (best !== null) fire(battle, soldier, best, aim);
  }

  /**
   * @param {BattleState} battle
   * @param {BattleSoldier} shooter
   * @param {UsableWeapon} usable
   * @param {BattleAim} aim
   */
  function fire(battle, shooter, usable, aim) {
    const { unit } = shooter;
    const { rules } = battle.setup;
    const weapon = unit.weapons[usable.index];
    if (weapon.mana > 0) {
      const refilled = shooter.mana + unit.mana_recharge * (battle.now - shooter.manaFrame);
      shooter.mana = Math.min(refilled, unit.mana) - weapon.mana;
      shooter.manaFrame = battle.now;
    }
    const roll = vary(battle, rules.reload_variation);
    const reload = divide(weapon.reload * roll + THOUSAND / 2, THOUSAND);
    shooter.ready[reloadTimer(shooter, usable)] = battle.now + Math.max(1, reload);

    const flight = weapon.speed > 0 ? divideUp(aim.distance, weapon.speed) : 0;
    for (let round = 0; round < weapon.burst; round++) {
      const fired = battle.now + round * weapon.burst_gap;
      const strength = vary(battle, rules.damage_variation);
      const projectile = { shooter, target: aim.target, weapon: usable.index, fired, strength };
      book(battle, battle.projectiles, fired + flight, projectile);
      battle.busyUntil = Math.max(battle.busyUntil, fired + flight);
    }
  }

  /** @type {(soldier: BattleSoldier, weapon: UsableWeapon) => number} */
  function reloadTimer(soldier, weapon) {
    return soldier.unit.switches ? 0 : weapon.index;
  }

  /** @type {(soldier: BattleSoldier, weapon: UsableWeapon) => number} */
  function readyFrame(soldier, weapon) {
    return Math.max(soldier.ready[reloadTimer(soldier, weapon)], paidFrame(soldier, weapon));
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier, aim: BattleAim) => number} */
  function nextShot(battle, soldier, aim) {
    const ownSpeed = soldier.isMarching ? soldier.unit.speed : 0;
    const closingSpeed = ownSpeed + apparentSpeed(aim.target, battle.now);
    let first = NEVER;
    for (const weapon of aim.tactics.weapons) {
      let frame = readyFrame(soldier, weapon);
      if (frame >= NEVER) continue;
      if (isInRange(aim, weapon)) {
        battle.busyUntil = Math.max(battle.busyUntil, frame);
      } else {
        if (aim.distance <= weapon.reach || closingSpeed === 0) continue;
        frame = Math.max(frame, battle.now + divideUp(aim.distance - weapon.reach, closingSpeed));
      }
      first = Math.min(first, frame);
    }
    return first;
  }

  /** @type {(battle: BattleState, projectile: BattleProjectile) => void} */
  function land(battle, projectile) {
    const { shooter, target } = projectile;
    if (shooter.died < projectile.fired) return;
    battle.log?.hits.push({ projectile, landed: battle.now });
    if (projectile.weapon < shooter.unit.weapons.length) {
      hurt(battle, target, projectile, WHOLE_HIT);
      const nearest = divide(target.unit.size, 2);
      splash(battle, projectile, shooter.unit.weapons[projectile.weapon], nearest);
    } else if (shooter.unit.explosion) {
      splash(battle, projectile, shooter.unit.explosion, 0);
    }
  }

  /**
   * @param {BattleState} battle
   * @param {BattleProjectile} projectile
   * @param {BattleWeapon} weapon
   * @param {number} nearest
   */
  function splash(battle, projectile, weapon, nearest) {
    if (weapon.splash_radius <= nearest) return;
    const { shooter, target } = projectile;
    const centre = position(target.motion, battle.now);
    const isInAir = target.unit.ground === "air";
    for (const victim of weapon.is_melee ? battle.sides[target.side] : battle.soldiers) {
      if (victim.died !== NEVER || victim === target || victim === shooter) continue;
      const halfSize = divide(victim.unit.size, 2);
      const reach = weapon.splash_radius + halfSize;
      const isWithin = squaredDistanceAt(centre, victim.motion, battle.now) <= reach * reach;
      if (isWithin && isInAir === (victim.unit.ground === "air")) {
        const place = position(victim.motion, battle.now);
        const toBody = Math.max(distance(centre, place) - halfSize, nearest);
        hurt(battle, victim, projectile, splashShare(weapon, toBody));
      }
    }
  }

  /** @type {(weapon: BattleWeapon, distance: number) => number} */
  function splashShare({ splash_radius: radius, splash_edge: edge }, distance) {
    const nearness = divide((radius - distance) * THOUSAND, radius);
    return edge * THOUSAND + divide((THOUSAND - edge) * nearness * nearness, THOUSAND);
  }

  /**
   * @param {BattleState} battle
   * @param {BattleSoldier} victim
   * @param {BattleProjectile} projectile
   * @param {number} share
   */
  function hurt(battle, victim, projectile, share) {
    const attacker = battle.setup.squads[projectile.shooter.squad];
    const listed = attacker.damage[victim.squad][projectile.weapon];
    const damage = divide(divide(listed * projectile.strength, THOUSAND) * share, WHOLE_HIT);
    if (damage === 0 || victim.died !== NEVER) return;
    victim.hp = hpAt(victim, battle.now) - damage * THOUSAND;
    victim.hpFrame = battle.now;
    battle.log?.wounds[victim.index].push({ frame: battle.now, hp: victim.hp });
    if (!battle.isDecided) battle.lastHit = battle.now;
    if (victim.hp <= 0) kill(battle, victim);
  }

  /** @type {(battle: BattleState, soldier: BattleSoldier) => void} */
  function kill(battle, soldier) {
    halt(battle, soldier);
    leavePlace(battle, soldier);
    soldier.died = battle.now;
    soldier.nextTurn = NEVER;
    battle.alive[soldier.side] -= 1;
    if (soldier.unit.explosion) {
      book(battle, battle.projectiles, battle.now, {
        shooter: soldier,
        target: soldier,
        weapon: soldier.unit.weapons.length,
        fired: battle.now,
        strength: vary(battle, battle.setup.rules.damage_variation),
      });
    }
    for (const enemy of battle.sides[1 - soldier.side]) {
      if (enemy.target === soldier && enemy.died === NEVER) bookTurn(battle, enemy, battle.now + 1);
    }
  }

  return { newBattle, run };
})();
