// The rules as they apply to one character, in the same exact arithmetic as `statwright survive`.
// An amount is a BigInt that counts trillionths, so that 1,250 steps of 0.02 make exactly 25.
"use strict";

/**
 * @typedef {"hunger" | "thirst"} Meter
 * @typedef {"walk" | "hit" | "sleep" | "nightmare" | "rest" | "wait" | "refill"} Activity
 * @typedef {Record<Meter, number>} MeterFigures
 * @typedef {Record<Meter, bigint>} MeterAmounts
 *
 * @typedef {object} Traveller
 * @property {boolean} austerity
 * @property {Record<string, number>} figures By the names of their options, such as `wild-hunt`.
 *
 * @typedef {object} SatietyRules
 * @property {boolean} enabled
 * @property {number} turns_per_point
 * @property {number} max_turns
 * @property {number} hunger_resistance
 *
 * @typedef {object} MeterRules
 * @property {number} walk
 * @property {number} hit
 * @property {number} sleep
 * @property {{base: number, power: number, factor: number, cap: number}} rest
 * @property {{every_turns: number, percent: number}} penalty
 * @property {{threshold: number}[]} stages
 *
 * @typedef {object} TripRules
 * @property {number} meter_max
 * @property {number} turns_per_hour
 * @property {number} nightmare_factor
 * @property {{threshold_bonus: number, gain_factor: number}} austerity
 * @property {{threshold_per_level: number}} wild_hunt
 * @property {MeterRules} hunger
 * @property {MeterRules} thirst
 * @property {object} community
 * @property {SatietyRules} community.satiety
 * @property {MeterFigures} community.vomiting
 * @property {MeterFigures & {enabled: boolean}} community.idle
 */

/* exported Amounts, Meters, TripRates */
const Amounts = {
  ONE: 10n ** 12n,

  /** @param {number} figure */
  of(figure) {
    return BigInt(Math.round(figure * 1e12));
  },

  /** @param {bigint} amount */
  toNumber(amount) {
    return Number(amount) / 1e12;
  },

  /** @type {(dividend: bigint, divisor: bigint) => bigint} */
  divideUp(dividend, divisor) {
    return dividend / divisor + (dividend % divisor > 0n ? 1n : 0n);
  },

  /** @type {(a: bigint, b: bigint) => bigint} */
  multiply(a, b) {
    return Amounts.divideUp(a * b, Amounts.ONE);
  },

  /** @param {bigint} amount */
  positivePart(amount) {
    return amount > 0n ? amount : 0n;
  },
};

const Meters = {
  /** @type {Meter[]} */
  BOTH: ["hunger", "thirst"],

  /**
   * Makes a pair by asking for the value of each meter.
   * @template Value
   * @param {(meter: Meter) => Value} valueOf
   */
  each(valueOf) {
    return { hunger: valueOf("hunger"), thirst: valueOf("thirst") };
  },
};

class TripRates {
  static LAST_STAGE = 3;

  /** @param {Activity} activity */
  static isSleep(activity) {
    return activity === "sleep" || activity === "nightmare";
  }

  /**
   * Whether an activity's ticks are turns. Taking damage and refilling cost no time.
   * @param {Activity} activity
   */
  static takesTime(activity) {
    return activity !== "hit" && activity !== "refill";
  }

  /**
   * @param {TripRules} rules
   * @param {Traveller} traveller
   */
  constructor(rules, traveller) {
    const { austerity, figures } = traveller;
    this.rules = rules;
    this.traveller = traveller;
    this.meterMax = Amounts.of(rules.meter_max);

    const wildHunt = Amounts.of(rules.wild_hunt.threshold_per_level) * BigInt(figures["wild-hunt"]);
    let bonus = wildHunt - (wildHunt % Amounts.ONE);
    if (austerity) bonus += Amounts.of(rules.austerity.threshold_bonus);
    this.thresholds = Meters.each((meter) =>
      rules[meter].stages.map((stage) => Amounts.of(stage.threshold) + bonus),
    );
    this.baseGains = Meters.each((meter) => this.baseGainsOf(meter));
  }

  /**
   * The gain of one tile, hit, hour or turn of each activity, before reductions.
   * @param {Meter} meter
   * @returns {Record<Activity, bigint>}
   */
  baseGainsOf(meter) {
    const { walk, hit, sleep } = this.rules[meter];
    return {
      walk: Amounts.of(walk),
      hit: Amounts.of(hit),
      sleep: Amounts.of(sleep),
      nightmare: Amounts.multiply(Amounts.of(sleep), Amounts.of(this.rules.nightmare_factor)),
      rest: this.restGain(meter),
      wait: 0n,
      refill: meter === "thirst" ? -this.meterMax : 0n,
    };
  }

  /** @param {Meter} meter */
  restGain(meter) {
    const { base, power, factor, cap } = this.rules[meter].rest;
    const ratios = meter === "hunger" ? ["health-ratio", "health-limit-ratio"] : ["energy-ratio"];
    let strain = Amounts.of(base);
    for (const ratio of ratios) strain -= Amounts.of(this.traveller.figures[ratio]);
    let gain = Amounts.ONE;
    for (let times = 0; times < power; times += 1) {
      gain = Amounts.multiply(gain, Amounts.positivePart(strain));
    }
    gain = Amounts.multiply(gain, Amounts.of(factor));
    return gain < Amounts.of(cap) ? gain : Amounts.of(cap);
  }

  /**
   * The stage of a value: from 0, for none, to 3.
   * @param {Meter} meter
   * @param {bigint} value
   */
  stage(meter, value) {
    return this.thresholds[meter].filter((threshold) => value >= threshold).length;
  }

  /**
   * A change after its reductions. Relief is never reduced.
   * @param {Meter} meter
   * @param {bigint} change
   * @param {bigint} resistance It adds to the character's own.
   */
  reduced(meter, change, resistance) {
    if (change <= 0n) return change;
    if (meter === "hunger") {
      const percent = Amounts.of(100) - Amounts.of(this.traveller.figures.resistance) - resistance;
      change = Amounts.divideUp(Amounts.multiply(change, Amounts.positivePart(percent)), 100n);
    }
    if (this.traveller.austerity) {
      change = Amounts.multiply(change, Amounts.of(this.rules.austerity.gain_factor));
    }
    return change;
  }

  /**
   * What one turn, or one hit, adds after its reductions.
   * @param {Meter} meter
   * @param {Activity} activity
   * @param {bigint} resistance
   */
  tickGain(meter, activity, resistance) {
    let gain = this.reduced(meter, this.baseGains[meter][activity], resistance);
    if (TripRates.isSleep(activity))
      gain = Amounts.divideUp(gain, BigInt(this.rules.turns_per_hour));
    const { idle } = this.rules.community;
    if (idle.enabled && TripRates.takesTime(activity)) {
      gain += this.reduced(meter, Amounts.of(idle[meter]), resistance);
    }
    return gain;
  }
}
