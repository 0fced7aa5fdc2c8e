// The rules for one character, in the same exact arithmetic as `statwright survive`: whole trillionths.
"use strict";

/**
 * @typedef {"hunger" | "thirst"} Meter
 * @typedef {"walk" | "hit" | "sleep" | "nightmare" | "rest" | "wait"} Activity
 * @typedef {Record<Meter, number>} MeterFigures
 * @typedef {{austerity: boolean, figures: Record<string, number>}} Traveller Its figures go by their options' names.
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
 * @property {{enabled: boolean, turns_per_point: number, max_turns: number, hunger_resistance: number}} community.satiety
 * @property {MeterFigures} community.vomiting
 * @property {MeterFigures & {enabled: boolean}} community.idle
 */

/* exported TripRates */
const TripRates = (() => {
  const UNIT = 10n ** 12n;

  /** @param {number} figure */
  const amount = (figure) => BigInt(Math.round(figure * 1e12));
  /** @param {bigint} value */
  const figure = (value) => Number(value) / 1e12;
  /** @type {(a: bigint, b: bigint) => bigint} */
  const divideUp = (a, b) => a / b + (a % b > 0n ? 1n : 0n);
  /** @type {(a: bigint, b: bigint) => bigint} */
  const scaled = (a, b) => divideUp(a * b, UNIT);
  /** @param {bigint} value */
  const positivePart = (value) => (value > 0n ? value : 0n);
  /** @param {string} activity */
  const isSleep = (activity) => activity === "sleep" || activity === "nightmare";

  /**
   * @template Value
   * @param {(meter: Meter) => Value} value
   */
  const each = (value) => ({ hunger: value("hunger"), thirst: value("thirst") });

  /**
   * @param {TripRules} rules
   * @param {Traveller} traveller
   */
  function of(rules, { austerity, figures }) {
    const wildHunt =
      ((amount(rules.wild_hunt.threshold_per_level) * BigInt(figures["wild-hunt"])) / UNIT) * UNIT;
    const bonus = wildHunt + (austerity ? amount(rules.austerity.threshold_bonus) : 0n);
    const thresholds = each((meter) =>
      rules[meter].stages.map((stage) => amount(stage.threshold) + bonus),
    );
    const ratios = {
      hunger: amount(figures["health-ratio"]) + amount(figures["health-limit-ratio"]),
      thirst: amount(figures["energy-ratio"]),
    };

    const baseGains = each((meter) => {
      const { walk, hit, sleep, rest } = rules[meter];
      const strain = positivePart(amount(rest.base) - ratios[meter]);
      const uncapped = scaled(
        Array(rest.power).fill(strain).reduce(scaled, UNIT),
        amount(rest.factor),
      );
      return {
        walk: amount(walk),
        hit: amount(hit),
        sleep: amount(sleep),
        nightmare: scaled(amount(sleep), amount(rules.nightmare_factor)),
        rest: uncapped < amount(rest.cap) ? uncapped : amount(rest.cap),
        wait: 0n,
      };
    });

    /**
     * A change after its reductions, with `resistance` on top of the character's own.
     * @type {(meter: Meter, change: bigint, resistance: bigint) => bigint}
     */
    const reduced = (meter, change, resistance) => {
      if (change <= 0n) return change;
      const share = positivePart(100n * UNIT - amount(figures.resistance) - resistance);
      const resisted = meter === "hunger" ? divideUp(scaled(change, share), 100n) : change;
      return austerity ? scaled(resisted, amount(rules.austerity.gain_factor)) : resisted;
    };

    /**
     * What one turn, or one hit, adds.
     * @type {(meter: Meter, activity: Activity, resistance: bigint) => bigint}
     */
    const tickGain = (meter, activity, resistance) => {
      const own = divideUp(
        reduced(meter, baseGains[meter][activity], resistance),
        BigInt(isSleep(activity) ? rules.turns_per_hour : 1),
      );
      const { idle } = rules.community;
      return idle.enabled && activity !== "hit"
        ? own + reduced(meter, amount(idle[meter]), resistance)
        : own;
    };

    return { thresholds, reduced, tickGain };
  }

  return { UNIT, amount, figure, divideUp, scaled, positivePart, isSleep, each, of };
})();
