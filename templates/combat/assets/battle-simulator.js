// Fights a battle many times and sums up the trials, or records one trial for a replay.
// The summing up is the twin of engagement.rs, estimate.rs and verdict.rs in src/combat/battle/.
"use strict";

/**
 * @typedef {{unit: BattleUnit, count: number}[]} BattleArmy
 *
 * @typedef {object} BattleOptions What is absent is as in the `battle` command.
 * @property {number | null} [distance]
 * @property {boolean} [steady]
 * @property {boolean} [kite]
 * @property {number | null} [trials]
 * @property {number} [seed]
 *
 * @typedef {{unit: string, slot: number, reason: string}} BattleLeftOut
 * @typedef {{unit: string, count: number, survivors: number}} BattleSquadResult
 *
 * @typedef {object} BattleResult The same as the JSON of the `battle` command.
 * @property {number} win
 * @property {number} loss
 * @property {number} draw
 * @property {number} margin
 * @property {"win" | "loss" | "close" | "none" | "unknown"} verdict
 * @property {number} seconds
 * @property {number} trials
 * @property {number} typical_trial
 * @property {number} distance
 * @property {"land" | "water" | "shore"} ground
 * @property {{cost: number, survivors: number, hp_left: number, units: BattleSquadResult[]}[]} armies
 * @property {BattleLeftOut[]} left_out
 *
 * @typedef {object} BattleShot A blow, or a shot on its way.
 * @property {number} x
 * @property {number} y
 * @property {number} fromX
 * @property {number} fromY
 * @property {number} side
 * @property {boolean} melee
 * @property {boolean} instant Whether it lands as it is fired, as a beam does.
 *
 * @typedef {object} BattleMoment Lengths are in the game's own measure, such as pixels.
 * @property {{x: number, y: number, hp: number}[]} units
 * @property {BattleShot[]} shots
 * @property {{x: number, y: number, radius: number, age: number}[]} bursts
 *
 * @typedef {object} BattleRecording The army that was named first is side 0, on the left.
 * @property {number} frames
 * @property {number} framesPerSecond
 * @property {number | null} winner
 * @property {{left: number, right: number, top: number, bottom: number}} bounds
 * @property {{left: number, right: number, waterSide: number} | null} shore
 * @property {{side: number, id: string, size: number, hp: number, flies: boolean}[]} units
 * @property {(frame: number) => BattleMoment} at
 *
 * @typedef {object} BattleEngagement
 * @property {BattleSetup} setup
 * @property {number} firstSide
 * @property {number} seed
 * @property {number[]} fullHp
 * @property {BattleLeftOut[]} leftOut
 * @property {boolean} isUnknown
 *
 * @typedef {BattleOutcome & {lead: number}} BattleTrialResult
 */

/* global BattleField, BattleTrial */
/* exported BattleSimulator */
const BattleSimulator = (() => {
  const { THOUSAND, MAX_LENGTH, NEVER, divide, divideUp, clamp, position } = BattleField;
  const MAX_UNITS = 500;
  const UNITS_IN_ALL_TRIALS = 6400;
  const MIN_DEFAULT_TRIALS = 10;
  const MAX_DEFAULT_TRIALS = 400;
  const MAX_TRIALS = 100_000;
  const MAX_WORK = 1_100_000_000;
  const MAX_SEED = 2 ** 32 - 1;
  const CLEAR_SHARE = 850;
  const CLEAR_LEAD = 100;
  const Z = 1.96;
  /** A replay shows a blow that has no flight, and a burst, for this many frames. */
  const FLASH_FRAMES = 5;
  const BURST_FRAMES = 12;

  /** @param {number[]} numbers */
  function sum(numbers) {
    return numbers.reduce((total, number) => total + number, 0);
  }

  /** @param {BattleArmy} army */
  function armySize(army) {
    return sum(army.map((squad) => squad.count));
  }

  /** @param {BattleArmy[]} armies */
  function maxTrials(armies) {
    const units = armySize(armies.flat());
    return Math.min(MAX_TRIALS, divide(MAX_WORK, units * (units + 100)));
  }

  /** @param {BattleRules} rules */
  function maxDistance(rules) {
    return MAX_LENGTH / rules.scale;
  }

  /** @type {(armies: BattleArmy[], options: BattleOptions) => number} */
  function trialCount(armies, options) {
    const bySize = divide(UNITS_IN_ALL_TRIALS, armySize(armies.flat()));
    const usual = options.steady ? 1 : clamp(bySize, MIN_DEFAULT_TRIALS, MAX_DEFAULT_TRIALS);
    return options.trials ?? usual;
  }

  /** @type {(name: string, value: number, min: number, max: number) => void} */
  function requireWithin(name, value, min, max) {
    if (!(value >= min && value <= max)) throw new RangeError(`${name} must be ${min} to ${max}`);
  }

  /** @type {(attacker: BattleUnit, target: BattleUnit) => BattleEffects} */
  function effectsOn(attacker, target) {
    const exception = attacker.exceptions.find(({ targets }) => targets.includes(target.order));
    return (exception ?? attacker).effects;
  }

  /** @type {(attacker: BattleUnit, target: BattleUnit) => number[]} */
  function damageOn(attacker, target) {
    return effectsOn(attacker, target).map((effect) => (typeof effect === "number" ? effect : 0));
  }

  /** @type {(army: BattleArmy) => BattleArmy} */
  function merged(army) {
    /** @type {BattleArmy} */
    const squads = [];
    for (const { unit, count } of army) {
      const known = squads.find((squad) => squad.unit.order === unit.order);
      if (known) known.count += count;
      else squads.push({ unit, count });
    }
    return squads.sort((first, second) => first.unit.order - second.unit.order);
  }

  /** @type {(first: BattleArmy, second: BattleArmy) => number} */
  function compareArmies(first, second) {
    for (let index = 0; index < Math.min(first.length, second.length); index++) {
      const byUnit = first[index].unit.order - second[index].unit.order;
      const difference = byUnit || first[index].count - second[index].count;
      if (difference !== 0) return difference;
    }
    return first.length - second.length;
  }

  /** @type {(army: BattleArmy, enemy: BattleArmy) => BattleLeftOut[]} */
  function leftOutWeapons(army, enemy) {
    const leftOut = [];
    for (const { unit } of army) {
      for (const target of enemy) {
        for (const [index, reason] of effectsOn(unit, target.unit).entries()) {
          if (typeof reason !== "string") continue;
          leftOut.push({ unit: unit.id, slot: unit.slots[index], reason });
        }
      }
    }
    return leftOut;
  }

  /** @type {(setup: BattleSetup, side: number) => boolean} */
  function canHurt(setup, side) {
    const own = setup.tactics.filter((_, squad) => setup.squads[squad].side === side);
    return own.flat().some((tactics) => tactics.reach > 0);
  }

  /** @type {(rules: BattleRules, armies: BattleArmy[], options: BattleOptions) => BattleEngagement} */
  function engage(rules, armies, options) {
    for (const army of armies) requireWithin("an army", armySize(army), 1, MAX_UNITS);
    requireWithin("the trials", trialCount(armies, options), 1, maxTrials(armies));
    requireWithin("the distance", options.distance ?? 0, 0, maxDistance(rules));
    requireWithin("the seed", options.seed ?? 0, 0, MAX_SEED);

    const ordered = armies.map(merged);
    const firstSide = compareArmies(ordered[0], ordered[1]) > 0 ? 1 : 0;
    if (firstSide === 1) ordered.reverse();
    const units = ordered.flat().map((squad) => squad.unit);
    const squads = [];
    for (const [side, army] of ordered.entries()) {
      for (const { unit, count } of army) {
        squads.push({ unit, side, count, damage: units.map((target) => damageOn(unit, target)) });
      }
    }
    const distance = options.distance ?? null;
    const conditions = {
      distance: distance === null ? null : Math.round(distance * rules.scale),
      steady: options.steady ?? false,
      kite: options.kite ?? false,
    };
    const setup = BattleField.newSetup(rules, conditions, squads);

    const leftOut = new Map();
    let isUnknown = false;
    for (const side of [firstSide, 1 - firstSide]) {
      const weapons = leftOutWeapons(ordered[side], ordered[1 - side]);
      isUnknown ||= weapons.length > 0 && !canHurt(setup, side);
      for (const weapon of weapons) leftOut.set(JSON.stringify(weapon), weapon);
    }
    return {
      setup,
      firstSide,
      seed: BattleField.seedFrom(units.map((unit) => `${unit.id} `).join(""), options.seed ?? 0),
      fullHp: ordered.map((army) => sum(army.map((squad) => squad.unit.hp * squad.count))),
      leftOut: [...leftOut.values()],
      isUnknown,
    };
  }

  /** @type {(engagement: BattleEngagement, number: number) => BattleState} */
  function startTrial(engagement, number) {
    return BattleTrial.newBattle(engagement.setup, (engagement.seed + number) >>> 0);
  }

  /** @type {(engagement: BattleEngagement, number: number) => BattleTrialResult} */
  function playTrial(engagement, number) {
    const outcome = BattleTrial.run(startTrial(engagement, number));
    const kept = outcome.hpLeft.map((hp, side) => divideUp(hp * THOUSAND, engagement.fullHp[side]));
    return { ...outcome, lead: kept[engagement.firstSide] - kept[1 - engagement.firstSide] };
  }

  /** @type {(trials: BattleTrialResult[], wins: number, losses: number) => BattleResult["verdict"]} */
  function verdictOf(trials, wins, losses) {
    const clearCount = CLEAR_SHARE * trials.length;
    const clearLead = CLEAR_LEAD * trials.length;
    const lead = sum(trials.map((trial) => trial.lead));
    const unfinished = trials.filter((trial) => !trial.hpLeft.includes(0)).length;
    if (wins * THOUSAND >= clearCount && lead >= clearLead) return "win";
    if (losses * THOUSAND >= clearCount && -lead >= clearLead) return "loss";
    return unfinished * THOUSAND >= clearCount ? "none" : "close";
  }

  /** @type {(share: number, trials: number) => number} */
  function marginOfError(share, trials) {
    const weight = (Z * Z) / trials;
    const halfWidth = Math.sqrt(weight * share * (1 - share) + (weight * weight) / 4);
    return (halfWidth + weight * Math.abs(share - 0.5)) / (1 + weight);
  }

  /** @param {BattleSetup} setup */
  function battlefield(setup) {
    if (setup.hasShore) return "shore";
    const grounds = setup.squads.map((squad) => squad.unit.ground);
    return grounds.includes("water") && !grounds.includes("land") ? "water" : "land";
  }

  /** @type {(setup: BattleSetup, trials: BattleOutcome[], side: number) => BattleResult["armies"][0]} */
  function armyResult(setup, trials, side) {
    let cost = 0;
    let allSurvivors = 0;
    const units = [];
    for (const [index, squad] of setup.squads.entries()) {
      if (squad.side !== side) continue;
      const survivors = sum(trials.map((trial) => trial.survivors[index]));
      cost += squad.unit.cost * squad.count;
      allSurvivors += survivors;
      units.push({ unit: squad.unit.id, count: squad.count, survivors: survivors / trials.length });
    }
    const hpLeft = sum(trials.map((trial) => trial.hpLeft[side]));
    return {
      cost,
      survivors: allSurvivors / trials.length,
      hp_left: hpLeft / trials.length,
      units,
    };
  }

  /** @type {(rules: BattleRules, armies: BattleArmy[], options?: BattleOptions) => BattleResult} */
  function fight(rules, armies, options = {}) {
    const engagement = engage(rules, armies, options);
    const { setup, firstSide } = engagement;
    const count = trialCount(armies, options);
    const trials = Array.from({ length: count }, (_, number) => playTrial(engagement, number));

    const wins = trials.filter((trial) => trial.winner === firstSide).length;
    const losses = trials.filter((trial) => trial.winner === 1 - firstSide).length;
    const shares = [wins / count, losses / count, (count - wins - losses) / count];
    const lengths = trials.map((trial) => trial.frames).sort((first, second) => first - second);
    const middleFrames = lengths[divide(count, 2)] + lengths[divide(count - 1, 2)];
    const sign = BattleField.forward(firstSide);
    const byLead = [...trials.keys()];
    byLead.sort((first, second) => sign * (trials[first].lead - trials[second].lead));
    return {
      win: shares[0],
      loss: shares[1],
      draw: shares[2],
      margin: options.steady ? 0 : Math.max(...shares.map((share) => marginOfError(share, count))),
      verdict: engagement.isUnknown ? "unknown" : verdictOf(trials, wins, losses),
      seconds: middleFrames / (2 * rules.frames_per_second),
      trials: count,
      typical_trial: byLead[divide(count, 2)],
      distance: setup.distance / rules.scale,
      ground: battlefield(setup),
      armies: [firstSide, 1 - firstSide].map((side) => armyResult(setup, trials, side)),
      left_out: engagement.leftOut,
    };
  }

  /**
   * Plays one trial and keeps all that happened in it.
   * @param {BattleRules} rules
   * @param {BattleArmy[]} armies
   * @param {BattleOptions} [options]
   * @returns {BattleRecording}
   */
  function record(rules, armies, options = {}, trial = 0) {
    const engagement = engage(rules, armies, options);
    const { setup, firstSide } = engagement;
    const battle = startTrial(engagement, trial);
    const { soldiers } = battle;
    /** @type {BattleLog} */
    const log = {
      motions: soldiers.map((soldier) => [soldier.motion]),
      wounds: soldiers.map((soldier) => [{ frame: 0, hp: soldier.hp }]),
      hits: [],
    };
    battle.log = log;
    const outcome = BattleTrial.run(battle);
    // Turning the field half a circle puts the army that was named first on the left.
    const toGame = BattleField.forward(firstSide) / rules.scale;

    /** @type {(soldier: BattleSoldier, frame: number) => BattlePoint} */
    function placeAt(soldier, frame) {
      const motions = log.motions[soldier.index];
      const motion = motions.findLast((each) => each.start <= frame) ?? motions[0];
      const place = position(motion, Math.max(frame, 0));
      return { x: place.x * toGame, y: place.y * toGame };
    }

    /** @type {(soldier: BattleSoldier, frame: number) => number} */
    function hpAt(soldier, frame) {
      const wounds = log.wounds[soldier.index];
      const wound = wounds.findLast((each) => each.frame <= frame) ?? wounds[0];
      if (wound.hp <= 0) return 0;
      const healed = wound.hp + soldier.healing * Math.max(frame - wound.frame, 0);
      return Math.min(healed / THOUSAND, soldier.unit.hp);
    }

    /** @type {(frame: number) => BattleMoment} */
    function at(frame) {
      const units = soldiers.map((each) => ({ ...placeAt(each, frame), hp: hpAt(each, frame) }));
      /** @type {BattleMoment} */
      const moment = { units, shots: [], bursts: [] };
      for (const { projectile, landed } of log.hits) {
        const { shooter, target, fired } = projectile;
        if (frame < fired || frame >= landed + BURST_FRAMES) continue;
        const weapon = shooter.unit.weapons[projectile.weapon] ?? shooter.unit.explosion;
        const to = placeAt(target, landed);
        if (frame >= landed && weapon.splash_radius > target.unit.size / 2 && !weapon.is_melee) {
          const radius = weapon.splash_radius / rules.scale;
          moment.bursts.push({ ...to, radius, age: (frame - landed) / BURST_FRAMES });
        }
        const isShown = frame < (landed > fired ? landed : landed + FLASH_FRAMES);
        if (isShown && shooter !== target) {
          const from = placeAt(shooter, fired);
          const progress = landed > fired ? (frame - fired) / (landed - fired) : 1;
          moment.shots.push({
            x: from.x + (to.x - from.x) * progress,
            y: from.y + (to.y - from.y) * progress,
            fromX: from.x,
            fromY: from.y,
            side: shooter.side ^ firstSide,
            melee: weapon.is_melee,
            instant: landed === fired,
          });
        }
      }
      return moment;
    }

    const frames = Math.max(outcome.frames, log.hits.at(-1)?.landed ?? 0);
    const bounds = { left: NEVER, right: -NEVER, top: NEVER, bottom: -NEVER };
    for (const soldier of soldiers) {
      const halfSize = soldier.unit.size / rules.scale / 2;
      for (const frame of [...log.motions[soldier.index].map((motion) => motion.start), frames]) {
        const { x, y } = placeAt(soldier, Math.min(frame, frames));
        bounds.left = Math.min(bounds.left, x - halfSize);
        bounds.right = Math.max(bounds.right, x + halfSize);
        bounds.top = Math.min(bounds.top, y - halfSize);
        bounds.bottom = Math.max(bounds.bottom, y + halfSize);
      }
    }
    return {
      frames,
      framesPerSecond: rules.frames_per_second,
      winner: outcome.winner === null ? null : outcome.winner ^ firstSide,
      bounds,
      shore: shoreOf(setup, firstSide),
      units: soldiers.map(({ unit, side }) => ({
        side: side ^ firstSide,
        id: unit.id,
        size: unit.size / rules.scale,
        hp: unit.hp,
        flies: unit.ground === "air",
      })),
      at,
    };
  }

  /** @type {(setup: BattleSetup, firstSide: number) => BattleRecording["shore"]} */
  function shoreOf(setup, firstSide) {
    const held = setup.shoreAhead.findIndex((ahead) => ahead !== null);
    if (held === -1) return null;
    const side = setup.squads[held].side ^ firstSide;
    const nearEdge = (setup.shoreAhead[held] ?? 0) - setup.distance / 2;
    const edges = [nearEdge, nearEdge + setup.rules.shore_gap].map(
      (edge) => (edge * BattleField.forward(side)) / setup.rules.scale,
    );
    const waterSide = setup.squads[held].unit.ground === "water" ? side : 1 - side;
    return { left: Math.min(...edges), right: Math.max(...edges), waterSide };
  }

  return { MAX_UNITS, maxTrials, maxDistance, fight, record };
})();
