// A trip, exact to the turn: the twin of `statwright survive`. Between two changes turns are alike, and pass in stretches.
"use strict";

/**
 * @typedef {object} TripItem
 * @property {string} id
 * @property {string} name
 * @property {string[]} names
 * @property {string} path
 * @property {{instant: MeterFigures, per_turn: MeterFigures, resistance: number, duration: number}} dose
 * @property {[number, number, number]} risks The chances of Nausea and Poisoning, and the turns of Poisoning.
 *
 * @typedef {{item: TripItem} | {activity: Activity, ticks: number}} TripStep
 * @typedef {{turn: number, kind: string, meter?: Meter, item?: string, stage?: number, now?: number, penalties?: number,
 *   last_turn?: number, turns_dropped?: number, turns?: number}} TripEvent
 */

/* global TripRates */
/* exported Trip */
class Trip {
  /** @type {Meter[]} */
  static METERS = ["hunger", "thirst"];
  static SEVERE = 3;

  /**
   * @param {TripRules} rules
   * @param {Traveller} traveller
   * @param {TripStep[]} steps
   */
  constructor(rules, traveller, steps) {
    const { each, amount } = TripRates;
    this.rules = rules;
    this.rates = TripRates.of(rules, traveller);
    this.top = amount(rules.meter_max);
    this.meters = each((meter) => amount(traveller.figures[meter]));
    this.stages = each((meter) => this.stageOf(meter));
    /** @type {Map<TripItem, number>} The turns that each effect has left. */
    this.effects = new Map();
    this.satiety = 0;
    this.turn = 0;
    /** @type {Record<Meter, {turns: number, event?: TripEvent}>} Each unbroken stay at the last stage. */
    this.stays = each(() => ({ turns: 0 }));
    this.penalties = each(() => 0);
    /** The highest stage of each meter so far, and how many turns have ended in it. */
    this.worst = each((meter) => ({ stage: this.stages[meter], turns: 0 }));
    /** @type {TripEvent[]} */
    this.events = [];
    /** @type {Record<Meter, [number, number][]>} The corners of each meter's line. */
    this.points = each((meter) => [[0, traveller.figures[meter]]]);

    for (const step of steps) {
      if ("item" in step) this.take(step.item);
      else this.go(step.activity, step.ticks);
    }
    this.events.sort((a, b) => a.turn - b.turn);
    const left = each((meter) => (1 - rules[meter].penalty.percent / 100) ** this.penalties[meter]);
    this.maxHealth = traveller.figures["max-health"] * left.hunger * left.thirst;
  }

  /** @param {Meter} meter */
  stageOf(meter) {
    return this.rates.thresholds[meter].filter((threshold) => this.meters[meter] >= threshold)
      .length;
  }

  resistance() {
    const sated = this.satiety
      ? TripRates.amount(this.rules.community.satiety.hunger_resistance)
      : 0n;
    return [...this.effects.keys()].reduce(
      (sum, item) => sum + TripRates.amount(item.dose.resistance),
      sated,
    );
  }

  /** @param {TripItem} item */
  take(item) {
    const { amount, each, scaled, positivePart, UNIT } = TripRates;
    const { satiety, vomiting } = this.rules.community;
    const { instant, duration } = item.dose;
    const excess = positivePart(-amount(instant.hunger) - this.meters.hunger);
    this.log({ kind: "used", item: item.id });
    this.add(
      each((meter) => this.rates.reduced(meter, amount(instant[meter]), this.resistance())),
      0,
    );
    if (duration) this.effects.set(item, duration);
    if (this.satiety && instant.hunger < 0) {
      this.satiety = 0;
      this.log({ kind: "vomiting", item: item.id });
      this.log({ kind: "satiety_ended" });
      this.add(
        each((meter) => amount(vomiting[meter])),
        0,
      );
    } else if (!this.satiety && satiety.enabled) {
      this.satiety = Math.min(
        satiety.max_turns,
        Number(scaled(excess, amount(satiety.turns_per_point)) / UNIT),
      );
      if (this.satiety) this.log({ kind: "satiety_started", turns: this.satiety });
    }
  }

  /**
   * @param {Activity} activity
   * @param {number} left Turns, or hits.
   */
  go(activity, left) {
    const takesTime = activity !== "hit";
    while (left > 0) {
      if (activity === "rest" && Object.values(this.stages).includes(Trip.SEVERE)) {
        this.log({ kind: "rest_blocked", turns_dropped: left });
        return;
      }
      const resistance = this.resistance();
      const running = takesTime ? [...this.effects.keys()] : [];
      const change = TripRates.each((meter) => {
        const timed = running.map((item) =>
          this.rates.reduced(meter, TripRates.amount(item.dose.per_turn[meter]), resistance),
        );
        return timed.reduce(
          (sum, part) => sum + part,
          this.rates.tickGain(meter, activity, resistance),
        );
      });
      // A tick that changes a stage goes alone, so that all the ticks of a stretch end in the same stages.
      const room = Math.max(
        1,
        Math.min(...Trip.METERS.map((meter) => this.ticksInStage(meter, change[meter]))),
      );
      const timers = takesTime ? [...this.effects.values(), this.satiety || Infinity] : [];
      const ticks = Math.min(left, room, ...timers);
      const turns = takesTime ? ticks : 0;
      left -= ticks;
      this.add(
        TripRates.each((meter) => change[meter] * BigInt(ticks)),
        turns,
      );
      Trip.METERS.forEach((meter) => this.runTimer(meter, turns));
      this.age(turns);
    }
  }

  /**
   * @param {Meter} meter
   * @param {bigint} change
   */
  ticksInStage(meter, change) {
    const [value, thresholds] = [this.meters[meter], this.rates.thresholds[meter]];
    const above = thresholds.find((threshold) => threshold > value && threshold <= this.top);
    const below = thresholds.findLast((threshold) => threshold <= value);
    if (change > 0n && above !== undefined)
      return Number(TripRates.divideUp(above - value, change)) - 1;
    return change < 0n && below !== undefined ? Number((value - below) / -change) : Infinity;
  }

  /**
   * Changes the meters evenly over `turns`, and finds the stages.
   * @param {Record<Meter, bigint>} change
   * @param {number} turns
   */
  add(change, turns) {
    for (const meter of Trip.METERS) {
      const sum = this.meters[meter] + change[meter];
      const value = sum > this.top ? this.top : TripRates.positivePart(sum);
      // The line bends where it meets the top or the bottom.
      if (value !== sum)
        this.points[meter].push([
          this.turn + (turns * Number(value - this.meters[meter])) / Number(change[meter]),
          TripRates.figure(value),
        ]);
      this.points[meter].push([this.turn + turns, TripRates.figure(value)]);
      this.meters[meter] = value;
    }
    this.turn += turns;
    for (const meter of Trip.METERS) {
      const [before, now] = [this.stages[meter], this.stageOf(meter)];
      this.stages[meter] = now;
      if (now > this.worst[meter].stage) this.worst[meter] = { stage: now, turns: 0 };
      if (now === this.worst[meter].stage) this.worst[meter].turns += turns;
      if (now > before) this.log({ kind: "stage_entered", meter, stage: now });
      if (now >= before) continue;
      this.log({ kind: "stage_left", meter, stage: before, now });
      this.stays[meter] = { turns: 0 };
    }
  }

  /**
   * @param {Meter} meter
   * @param {number} turns That have just ended.
   */
  runTimer(meter, turns) {
    if (this.stages[meter] !== Trip.SEVERE) return;
    const [stay, every] = [this.stays[meter], this.rules[meter].penalty.every_turns];
    const before = Math.floor(stay.turns / every);
    stay.turns += turns;
    const penalties = Math.floor(stay.turns / every);
    if (penalties === before) return;
    this.penalties[meter] += penalties - before;
    const began = this.turn - stay.turns;
    stay.event ??= this.log({ kind: "max_health_loss", meter }, began + every);
    Object.assign(stay.event, { penalties, last_turn: began + penalties * every });
  }

  /** @param {number} turns */
  age(turns) {
    for (const [item, left] of [...this.effects].sort(([a], [b]) => (a.id < b.id ? -1 : 1))) {
      this.effects.set(item, left - turns);
      if (left > turns) continue;
      this.effects.delete(item);
      this.log({ kind: "effect_ended", item: item.id });
    }
    if (this.satiety && this.satiety === turns) this.log({ kind: "satiety_ended" });
    this.satiety = Math.max(0, this.satiety - turns);
  }

  /**
   * @param {Omit<TripEvent, "turn">} happening
   * @param {number} [turn]
   */
  log(happening, turn = this.turn) {
    const event = { turn, ...happening };
    this.events.push(event);
    return event;
  }
}
