// The simulation of a trip, exact to the turn. It does the same as `statwright survive`.
//
// A tick is a turn, or else a hit or a refill, which take no time. All ticks of an activity are
// alike until an effect ends or a meter changes stage, so they pass in stretches.
"use strict";

/**
 * @typedef {object} TripDose What one use of an item does to the meters.
 * @property {MeterFigures} instant
 * @property {MeterFigures} per_turn
 * @property {number} resistance
 * @property {number} duration
 *
 * @typedef {object} TripItem
 * @property {string} id
 * @property {string} name
 * @property {string[]} names Its names in every language.
 * @property {string} path
 * @property {TripDose} dose
 * @property {number | null} price Null if a packing list may not buy it.
 * @property {number} uses
 * @property {number | null} fresh_hours
 * @property {boolean} is_water
 * @property {number} nausea_chance
 * @property {number} poison_chance
 * @property {number} poison_duration
 *
 * @typedef {{activity: Activity, ticks: number}} TripLeg
 * @typedef {{item: TripItem} | TripLeg} TripStep
 *
 * @typedef {object} TripEvent An event of `statwright survive --json`.
 * @property {number} turn
 * @property {string} kind
 * @property {Meter} [meter]
 * @property {string} [item]
 * @property {number} [stage]
 * @property {number} [now]
 * @property {number} [penalties]
 * @property {number} [last_turn]
 * @property {number} [turns_dropped]
 * @property {number} [turns]
 */

/* global Amounts, Meters, TripRates */
/* exported Trip, TripBody */

/** The two meters, and the effects that act on them. */
class TripBody {
  /** @param {TripRates} rates */
  constructor(rates) {
    this.rates = rates;
    this.meters = Meters.each((meter) => Amounts.of(rates.traveller.figures[meter]));
    /** @type {Map<TripItem, number>} The turns that each item's effect has left. */
    this.effects = new Map();
    /** The turns of Satiety that are left. */
    this.satiety = 0;
  }

  clone() {
    /** @type {TripBody} */
    const copy = Object.assign(Object.create(TripBody.prototype), this);
    copy.effects = new Map(this.effects);
    return copy;
  }

  /** The Hunger Resistance from Satiety and from effects. */
  resistance() {
    const { satiety } = this.rates.rules.community;
    let resistance = this.satiety > 0 ? Amounts.of(satiety.hunger_resistance) : 0n;
    for (const item of this.effects.keys()) resistance += Amounts.of(item.dose.resistance);
    return resistance;
  }

  /** @param {TripItem} item */
  wouldVomit(item) {
    return this.satiety > 0 && item.dose.instant.hunger < 0;
  }

  /**
   * Takes one use of an item. If that causes Vomiting, the caller then calls `vomit`.
   * @param {TripItem} item
   */
  take(item) {
    const { duration } = item.dose;
    const instant = Meters.each((meter) => Amounts.of(item.dose.instant[meter]));
    const excess = Amounts.positivePart(-instant.hunger - this.meters.hunger);
    const resistance = this.resistance();
    this.add(Meters.each((meter) => this.rates.reduced(meter, instant[meter], resistance)));

    const { satiety } = this.rates.rules.community;
    if (satiety.enabled && this.satiety === 0) {
      const turns = Amounts.multiply(excess, Amounts.of(satiety.turns_per_point)) / Amounts.ONE;
      this.satiety = Math.min(satiety.max_turns, Number(turns));
    }
    if (duration > 0) this.effects.set(item, duration);
  }

  vomit() {
    this.add(Meters.each((meter) => Amounts.of(this.rates.rules.community.vomiting[meter])));
    this.satiety = 0;
  }

  /**
   * What the next tick of an activity changes.
   * @param {Activity} activity
   */
  change(activity) {
    const resistance = this.resistance();
    const change = Meters.each((meter) => this.rates.tickGain(meter, activity, resistance));
    if (!TripRates.takesTime(activity)) return change;
    for (const { dose } of this.effects.keys()) {
      for (const meter of Meters.BOTH) {
        change[meter] += this.rates.reduced(meter, Amounts.of(dose.per_turn[meter]), resistance);
      }
    }
    return change;
  }

  /**
   * For how many ticks the change stays the same: until an effect or Satiety ends.
   * @param {Activity} activity
   */
  steadyTicks(activity) {
    if (!TripRates.takesTime(activity)) return Infinity;
    return Math.min(this.satiety || Infinity, ...this.effects.values());
  }

  /**
   * Lets a stretch of at most `steadyTicks` pass, and returns the items whose effects ended.
   * @param {TripLeg} stretch
   * @param {MeterAmounts} change Of each tick.
   */
  pass({ activity, ticks }, change) {
    this.add(Meters.each((meter) => change[meter] * BigInt(ticks)));
    if (!TripRates.takesTime(activity)) return [];
    this.satiety = Math.max(0, this.satiety - ticks);
    const ended = [];
    for (const [item, turnsLeft] of this.effects) {
      if (turnsLeft > ticks) {
        this.effects.set(item, turnsLeft - ticks);
      } else {
        this.effects.delete(item);
        ended.push(item);
      }
    }
    return ended;
  }

  /**
   * How many ticks of `change` leave a meter in its present stage.
   * @param {Meter} meter
   * @param {bigint} change
   */
  ticksInStage(meter, change) {
    const value = this.meters[meter];
    const above = this.rates.thresholds[meter].find((threshold) => threshold > value);
    const below = this.rates.thresholds[meter].findLast((threshold) => threshold <= value);
    if (change > 0n && above !== undefined && above <= this.rates.meterMax) {
      return Number(Amounts.divideUp(above - value, change)) - 1;
    }
    if (change < 0n && below !== undefined) return Number((value - below) / -change);
    return Infinity;
  }

  /** @param {MeterAmounts} change */
  add(change) {
    const { meterMax } = this.rates;
    this.meters = Meters.each((meter) => {
      const sum = this.meters[meter] + change[meter];
      return sum > meterMax ? meterMax : Amounts.positivePart(sum);
    });
  }
}

/** A simulated trip: how it ended, and what happened on the way. */
class Trip {
  /**
   * @param {TripRules} rules
   * @param {Traveller} traveller
   * @param {TripStep[]} steps
   */
  constructor(rules, traveller, steps) {
    this.rules = rules;
    this.rates = new TripRates(rules, traveller);
    this.body = new TripBody(this.rates);
    this.stages = Meters.each((meter) => this.rates.stage(meter, this.body.meters[meter]));
    this.turn = 0;
    /** @type {Record<Meter, {turns: number, event?: TripEvent}>} The stay at the last stage. */
    this.stays = Meters.each(() => ({ turns: 0 }));
    /** How many times each meter has taken Max Health. */
    this.penalties = Meters.each(() => 0);
    /** The highest stage of each meter so far, and how many turns have ended in it. */
    this.worst = Meters.each((meter) => ({ stage: this.stages[meter], turns: 0 }));
    /** @type {TripEvent[]} */
    this.events = [];
    /** @type {Record<Meter, [number, number][]>} The corners of each meter's line in the chart. */
    this.points = Meters.each((meter) => [[0, traveller.figures[meter]]]);

    for (const step of steps) {
      if ("item" in step) this.take(step.item);
      else this.go(step);
    }
    // A loss of Max Health is logged at the end of its stretch, with an earlier turn.
    this.events.sort((a, b) => a.turn - b.turn);
    this.maxHealth = traveller.figures["max-health"];
    for (const meter of Meters.BOTH) {
      this.maxHealth *= (1 - rules[meter].penalty.percent / 100) ** this.penalties[meter];
    }
  }

  /** @param {TripItem} item */
  take(item) {
    const vomits = this.body.wouldVomit(item);
    const wasSated = this.body.satiety > 0;
    this.log({ kind: "used", item: item.id });
    this.body.take(item);
    this.record(0);
    if (vomits) {
      this.body.vomit();
      this.log({ kind: "vomiting", item: item.id });
      this.log({ kind: "satiety_ended" });
      this.record(0);
    } else if (!wasSated && this.body.satiety > 0) {
      this.log({ kind: "satiety_started", turns: this.body.satiety });
    }
  }

  /** @param {TripLeg} leg */
  go({ activity, ticks: ticksLeft }) {
    if (activity === "refill") this.log({ kind: "refilled" });
    while (ticksLeft > 0) {
      if (activity === "rest" && Object.values(this.stages).includes(TripRates.LAST_STAGE)) {
        this.log({ kind: "rest_blocked", turns_dropped: ticksLeft });
        return;
      }
      const change = this.body.change(activity);
      let ticks = Math.min(ticksLeft, this.body.steadyTicks(activity));
      for (const meter of Meters.BOTH) {
        // A tick that changes a stage goes alone, so that all the ticks of a stretch end in the
        // same stages.
        ticks = Math.min(ticks, Math.max(1, this.body.ticksInStage(meter, change[meter])));
      }
      this.pass({ activity, ticks }, change);
      ticksLeft -= ticks;
    }
  }

  /**
   * @param {TripLeg} stretch
   * @param {MeterAmounts} change Of each tick.
   */
  pass(stretch, change) {
    const turns = TripRates.takesTime(stretch.activity) ? stretch.ticks : 0;
    const wasSated = this.body.satiety > 0;
    const before = this.body.meters;
    const ended = this.body.pass(stretch, change);
    for (const meter of Meters.BOTH) {
      const moved = this.body.meters[meter] - before[meter];
      // The chart's line bends where the meter meets its top or its bottom.
      if (turns > 0 && moved !== change[meter] * BigInt(turns)) {
        this.addPoint(meter, this.turn + Number(moved) / Number(change[meter]));
      }
    }
    this.record(turns);
    for (const meter of Meters.BOTH) this.runPenaltyTimer(meter, turns);
    for (const id of ended.map((item) => item.id).sort())
      this.log({ kind: "effect_ended", item: id });
    if (wasSated && this.body.satiety === 0) this.log({ kind: "satiety_ended" });
  }

  /**
   * Notes the meters and their stages, once they have changed.
   * @param {number} turns That the change took.
   */
  record(turns) {
    this.turn += turns;
    for (const meter of Meters.BOTH) {
      this.addPoint(meter, this.turn);
      const stage = this.stages[meter];
      const now = this.rates.stage(meter, this.body.meters[meter]);
      this.stages[meter] = now;
      if (now > this.worst[meter].stage) this.worst[meter] = { stage: now, turns: 0 };
      if (now === this.worst[meter].stage) this.worst[meter].turns += turns;
      if (now > stage) {
        this.log({ kind: "stage_entered", meter, stage: now });
      } else if (now < stage) {
        this.log({ kind: "stage_left", meter, stage, now });
        this.stays[meter] = { turns: 0 };
      }
    }
  }

  /**
   * @param {Meter} meter
   * @param {number} turn
   */
  addPoint(meter, turn) {
    this.points[meter].push([turn, Amounts.toNumber(this.body.meters[meter])]);
  }

  /**
   * Counts the turns that have just ended towards a meter's losses of Max Health.
   * @param {Meter} meter
   * @param {number} turns
   */
  runPenaltyTimer(meter, turns) {
    if (this.stages[meter] !== TripRates.LAST_STAGE) return;
    const interval = this.rules[meter].penalty.every_turns;
    const stay = this.stays[meter];
    const before = Math.floor(stay.turns / interval);
    stay.turns += turns;
    const penalties = Math.floor(stay.turns / interval);
    if (penalties === before) return;
    this.penalties[meter] += penalties - before;
    const began = this.turn - stay.turns;
    stay.event ??= this.log({ kind: "max_health_loss", meter }, began + interval);
    stay.event.penalties = penalties;
    stay.event.last_turn = began + penalties * interval;
  }

  /**
   * @param {Omit<TripEvent, "turn">} details
   * @param {number} [turn]
   * @returns {TripEvent}
   */
  log(details, turn = this.turn) {
    const event = { turn, ...details };
    this.events.push(event);
    return event;
  }
}
