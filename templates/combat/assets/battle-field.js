// The ground that a battle is fought on: geometry, dice, tactics and the starting formation.
//
// This file and the other battle-*.js of the simulator are the twin of src/combat/battle/simulator/,
// whose comments explain the rules. Change both together: a browser test holds them equal.
// Every figure is a whole number below 2 ** 53, and every division rounds towards zero.
"use strict";

/**
 * @typedef {{x: number, y: number}} BattlePoint
 * @typedef {{from: BattlePoint, step: BattlePoint, start: number, stop: number}} BattleMotion
 *
 * @typedef {object} BattleRules
 * @property {number} frames_per_second
 * @property {number} max_frames
 * @property {number} scale
 * @property {number} shore_gap
 * @property {number} max_start_distance
 * @property {number} spacing
 * @property {number} reload_variation
 * @property {number} damage_variation
 *
 * @typedef {object} BattleWeapon
 * @property {boolean} is_melee
 * @property {number} range
 * @property {number} min_range
 * @property {number} speed
 * @property {number} splash_radius
 * @property {number} splash_edge
 * @property {number} mana
 * @property {number} reload
 * @property {number} burst
 * @property {number} burst_gap
 *
 * @typedef {(number | string)[]} BattleEffects The damage of each weapon, or why it is left out.
 *
 * @typedef {object} BattleUnit
 * @property {string} id
 * @property {number} order
 * @property {number} cost
 * @property {boolean} needs_import
 * @property {number} hp
 * @property {number} healing
 * @property {number} size
 * @property {number} speed
 * @property {"land" | "water" | "amphibious" | "air"} ground
 * @property {number} mana
 * @property {number} mana_recharge
 * @property {boolean} switches
 * @property {boolean} random_targets
 * @property {BattleWeapon[]} weapons
 * @property {BattleWeapon | null} explosion
 * @property {number[]} slots
 * @property {BattleEffects} effects
 * @property {{effects: BattleEffects, targets: number[]}[]} exceptions
 *
 * @typedef {{unit: BattleUnit, side: number, count: number, damage: number[][]}} BattleSquad
 * @typedef {{distance: number | null, steady: boolean, kite: boolean}} BattleConditions
 *
 * @typedef {object} UsableWeapon
 * @property {number} index
 * @property {number} damage
 * @property {number} reach
 * @property {number} minRange
 * @property {boolean} isMelee
 *
 * @typedef {object} BattleTactics
 * @property {UsableWeapon[]} weapons
 * @property {number} contact
 * @property {number} reach It is 0 against a squad that cannot be hurt.
 * @property {number} minRange
 * @property {number} bestReach
 * @property {boolean} hasMelee
 * @property {boolean} onlyMelee
 * @property {number} ringShare
 *
 * @typedef {object} BattleSetup
 * @property {BattleRules} rules
 * @property {BattleConditions} conditions
 * @property {BattleSquad[]} squads
 * @property {number} distance
 * @property {boolean} hasShore
 * @property {(number | null)[]} shoreAhead
 * @property {BattleTactics[][]} tactics
 * @property {number[]} topSpeed
 *
 * @typedef {{below: (limit: number) => number, eitherWay: (limit: number) => number}} BattleDice
 * @typedef {{squad: number, rank: number, place: BattlePoint}} BattlePlacement
 */

/* exported BattleField */
const BattleField = (() => {
  const THOUSAND = 1000;
  const NEVER = 2 ** 40;
  const LOOK_INTERVAL = 30;
  const MAX_LENGTH = 40_000_000;
  const FIELD_EDGE = 30_000_000;
  const FULL_RING = 1_000_000;
  const SCATTER_PARTS = 8;
  const ZERO = { x: 0, y: 0 };

  /** @type {(value: number, divisor: number) => number} */
  function divide(value, divisor) {
    return Math.trunc(value / divisor);
  }

  /** @type {(value: number, divisor: number) => number} */
  function divideUp(value, divisor) {
    return Math.trunc((value + divisor - 1) / divisor);
  }

  /** @type {(value: number, min: number, max: number) => number} */
  function clamp(value, min, max) {
    return Math.min(Math.max(value, min), max);
  }

  /** @type {(a: BattlePoint, b: BattlePoint) => BattlePoint} */
  function plus(a, b) {
    return { x: a.x + b.x, y: a.y + b.y };
  }

  /** @type {(a: BattlePoint, b: BattlePoint) => BattlePoint} */
  function minus(a, b) {
    return { x: a.x - b.x, y: a.y - b.y };
  }

  /** @type {(point: BattlePoint, numerator: number, denominator: number) => BattlePoint} */
  function scaled(point, numerator, denominator) {
    return {
      x: divide(point.x * numerator, denominator),
      y: divide(point.y * numerator, denominator),
    };
  }

  /** @type {(a: BattlePoint, b: BattlePoint) => number} */
  function squaredDistance(a, b) {
    const x = a.x - b.x;
    const y = a.y - b.y;
    return x * x + y * y;
  }

  /** @type {(a: BattlePoint, b: BattlePoint) => number} */
  function distance(a, b) {
    return Math.trunc(Math.sqrt(squaredDistance(a, b)));
  }

  /** @type {(motion: BattleMotion, frame: number) => BattlePoint} */
  function position(motion, frame) {
    const elapsed = Math.min(frame, motion.stop) - motion.start;
    return {
      x: motion.from.x + motion.step.x * elapsed,
      y: motion.from.y + motion.step.y * elapsed,
    };
  }

  /**
   * The same as the squared distance to a `position`, with no point made in the innermost loops.
   * @type {(point: BattlePoint, motion: BattleMotion, frame: number) => number}
   */
  function squaredDistanceAt(point, motion, frame) {
    const elapsed = Math.min(frame, motion.stop) - motion.start;
    const x = motion.from.x + motion.step.x * elapsed - point.x;
    const y = motion.from.y + motion.step.y * elapsed - point.y;
    return x * x + y * y;
  }

  /**
   * The sign of `x` in the direction that a side faces.
   * @param {number} side
   */
  function forward(side) {
    return side === 0 ? 1 : -1;
  }

  /** @param {number} value */
  function scramble(value) {
    value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
    return (value ^ (value >>> 16)) >>> 0;
  }

  /** @type {(text: string, number: number) => number} */
  function seedFrom(text, number) {
    let seed = scramble(number);
    for (const byte of new TextEncoder().encode(text)) seed = scramble((seed + byte) >>> 0);
    return seed;
  }

  /** @type {(seed: number) => BattleDice} */
  function newDice(seed) {
    let counter = scramble(seed);
    return {
      below(limit) {
        counter = (counter + 0x9e3779b9) >>> 0;
        return scramble(counter) % limit;
      },
      eitherWay(limit) {
        return this.below(2 * limit + 1) - limit;
      },
    };
  }

  /** @type {(first: BattleUnit, second: BattleUnit) => boolean} */
  function areApart(first, second) {
    const grounds = [first.ground, second.ground];
    return grounds.includes("land") && grounds.includes("water");
  }

  /** @type {(squad: BattleSquad, squads: BattleSquad[]) => boolean} */
  function stopsAtShore(squad, squads) {
    const enemies = squads.filter((other) => other.side !== squad.side);
    if (enemies.some((enemy) => enemy.unit.ground === squad.unit.ground)) return false;
    return enemies.some((enemy) => areApart(squad.unit, enemy.unit));
  }

  /**
   * @param {BattleRules} rules
   * @param {BattleSquad} attacker
   * @param {BattleSquad} target
   * @param {number[]} damage
   * @returns {BattleTactics}
   */
  function newTactics(rules, attacker, target, damage) {
    const unit = attacker.unit;
    const contact = divide(unit.size + target.unit.size, 2);
    const isAcrossShore = areApart(unit, target.unit);
    /** @type {UsableWeapon[]} */
    const weapons = [];
    let bestReach = 0;
    let bestRate = -1;
    for (const [index, weapon] of unit.weapons.entries()) {
      const reach = weapon.is_melee ? contact : Math.max(weapon.range, contact);
      const fallsShort = isAcrossShore && (weapon.is_melee || reach < rules.shore_gap);
      const canFire = weapon.mana <= unit.mana && weapon.min_range <= reach;
      if (attacker.side === target.side || damage[index] === 0 || fallsShort || !canFire) continue;
      const usable = {
        index,
        damage: damage[index] * weapon.burst,
        reach,
        minRange: weapon.min_range,
        isMelee: weapon.is_melee,
      };
      const rate = divide(usable.damage * THOUSAND, weapon.reload);
      if (rate > bestRate) {
        bestRate = rate;
        bestReach = reach;
      }
      weapons.push(usable);
    }
    const places = divide(22 * (unit.size + target.unit.size), 7 * unit.size);
    return {
      weapons,
      contact,
      reach: Math.max(0, ...weapons.map((weapon) => weapon.reach)),
      minRange: weapons.length > 0 ? Math.min(...weapons.map((weapon) => weapon.minRange)) : 0,
      bestReach,
      hasMelee: weapons.some((weapon) => weapon.isMelee),
      onlyMelee: weapons.every((weapon) => weapon.isMelee),
      ringShare: divide(FULL_RING, places),
    };
  }

  /**
   * @param {BattleRules} rules
   * @param {BattleConditions} conditions
   * @param {BattleSquad[]} squads
   * @returns {BattleSetup}
   */
  function newSetup(rules, conditions, squads) {
    const tactics = [];
    const topSpeed = [0, 0];
    for (const attacker of squads) {
      tactics.push(
        squads.map((target, index) => newTactics(rules, attacker, target, attacker.damage[index])),
      );
      topSpeed[attacker.side] = Math.max(topSpeed[attacker.side], attacker.unit.speed);
    }
    let longestReach = 0;
    for (const against of tactics.flat()) longestReach = Math.max(longestReach, against.reach);

    const hasShore = squads.some((squad) => stopsAtShore(squad, squads));
    let distance = conditions.distance ?? Math.min(longestReach, rules.max_start_distance);
    if (hasShore) distance = Math.max(distance, rules.shore_gap);
    const openGround = distance - rules.shore_gap;
    const shoreAhead = squads.map((squad) => {
      if (!stopsAtShore(squad, squads)) return null;
      if (topSpeed[squad.side] === 0) return 0;
      return topSpeed[1 - squad.side] === 0 ? openGround : divide(openGround, 2);
    });
    return { rules, conditions, squads, distance, hasShore, shoreAhead, tactics, topSpeed };
  }

  /** @type {(setup: BattleSetup, squad: number) => number} */
  function longestReach(setup, squad) {
    return Math.max(...setup.tactics[squad].map((against) => against.reach)) || NEVER;
  }

  /**
   * Where each soldier of one side starts.
   * @param {BattleSetup} setup
   * @param {number} side
   * @param {BattleDice} dice
   * @returns {BattlePlacement[]}
   */
  function deploy(setup, side, dice) {
    const order = [...setup.squads.keys()].filter((index) => setup.squads[index].side === side);
    order.sort((first, second) => longestReach(setup, first) - longestReach(setup, second));
    const total = order.reduce((sum, index) => sum + setup.squads[index].count, 0);
    const width = Math.trunc(Math.sqrt(4 * total - 1)) + 1;
    const isScattered = total > 1 && !setup.conditions.steady;

    const placements = [];
    let rank = 0;
    let depth = 0;
    let previousSpacing = 0;
    for (const squad of order) {
      const size = setup.squads[squad].unit.size;
      const spacing = divide(size * setup.rules.spacing, THOUSAND);
      let waiting = setup.squads[squad].count;
      while (waiting > 0) {
        if (rank > 0) depth += divide(previousSpacing + spacing, 2);
        const files = Math.min(waiting, width);
        for (let file = 0; file < files; file++) {
          let x = -divide(setup.distance, 2) - depth;
          let y = divide((2 * file + 1 - files) * spacing, 2);
          if (isScattered) {
            x += dice.eitherWay(divide(size, SCATTER_PARTS));
            y += dice.eitherWay(divide(size, SCATTER_PARTS));
          }
          const place = {
            x: clamp(x, -FIELD_EDGE, FIELD_EDGE) * forward(side),
            y: clamp(y, -FIELD_EDGE, FIELD_EDGE) * forward(side),
          };
          placements.push({ squad, rank, place });
        }
        waiting -= files;
        rank += 1;
        previousSpacing = spacing;
      }
    }
    return placements;
  }

  return {
    THOUSAND,
    NEVER,
    LOOK_INTERVAL,
    MAX_LENGTH,
    FIELD_EDGE,
    FULL_RING,
    ZERO,
    divide,
    divideUp,
    clamp,
    plus,
    minus,
    scaled,
    squaredDistance,
    squaredDistanceAt,
    distance,
    position,
    forward,
    seedFrom,
    newDice,
    newSetup,
    deploy,
  };
})();
