// A trip as the packer sees it: a line of ticks, and a limit that each meter must stay below. A
// position is the number of ticks that have passed. `statwright plan` has the same in Rust.
"use strict";

/**
 * @typedef {{position: number, item: TripItem}} TripUse One use of an item, at a position.
 * @typedef {{activity: Activity, start: number, end: number}} TripSection A leg, in its place.
 *
 * @typedef {object} TripWalker A traveller part of the way along a route.
 * @property {TripBody} body
 * @property {number} position
 *
 * @typedef {object} ScheduleEntry So many uses of one item, and what tells the player to take them.
 * @property {number} turn
 * @property {"start" | "sleep" | "end" | "level" | "threshold"} when
 * @property {Meter} [meter]
 * @property {number} [level]
 * @property {TripItem} item
 * @property {number} uses
 */

/* global Amounts, Meters, TripBody, TripRates */
/* exported TripRoute */
class TripRoute {
  /**
   * @param {TripRates} rates
   * @param {TripLeg[]} legs
   * @param {number} margin How far below the first stage the meters must stay.
   */
  constructor(rates, legs, margin) {
    this.rates = rates;
    this.limits = Meters.each((meter) => rates.thresholds[meter][0] - Amounts.of(margin));
    /** @type {TripSection[]} */
    this.sections = [];
    this.length = 0;
    for (const { activity, ticks } of legs.filter((leg) => leg.ticks > 0)) {
      this.sections.push({ activity, start: this.length, end: this.length + ticks });
      this.length += ticks;
    }
  }

  /** @returns {TripWalker} */
  start() {
    return { body: new TripBody(this.rates), position: 0 };
  }

  /**
   * The index of the first section that is not over at a position.
   * @param {number} position
   */
  sectionAt(position) {
    const index = this.sections.findIndex((section) => section.end > position);
    return index === -1 ? this.sections.length : index;
  }

  /**
   * How many refills lie behind a position.
   * @param {number} position
   */
  refillsBefore(position) {
    const over = this.sections.slice(0, this.sectionAt(position));
    return over.filter((section) => section.activity === "refill").length;
  }

  /** @param {number} position */
  turnsBefore(position) {
    let turns = 0;
    for (const { activity, start, end } of this.sections) {
      if (TripRates.takesTime(activity)) turns += Math.max(0, Math.min(end, position) - start);
    }
    return turns;
  }

  /** @param {TripBody} body */
  meterAtLimit(body) {
    return Meters.BOTH.find((meter) => body.meters[meter] >= this.limits[meter]);
  }

  /**
   * The body after one use of an item, or null if a plan may not take it: it causes Vomiting, or
   * its salt leaves a meter at its limit.
   * @param {TripBody} body
   * @param {TripItem} item
   */
  afterUse(body, item) {
    if (body.wouldVomit(item)) return null;
    const after = body.clone();
    after.take(item);
    for (const meter of Meters.BOTH) {
      if (item.dose.instant[meter] > 0 && after.meters[meter] >= this.limits[meter]) return null;
    }
    return after;
  }

  /**
   * Moves a walker towards `goal` as far as the limits allow. Its old body is left as it was.
   * @param {TripWalker} walker
   * @param {number} goal
   * @returns {Meter | undefined} The meter that stopped it short.
   */
  go(walker, goal) {
    for (let index = this.sectionAt(walker.position); walker.position < goal; index += 1) {
      const { activity, end } = this.sections[index];
      // A traveller who starts too thirsty may still drink at a refill that comes first.
      const full = activity === "refill" ? undefined : this.meterAtLimit(walker.body);
      if (full) return full;
      const body = walker.body.clone();
      const ticks = Math.min(end, goal) - walker.position;
      const { done, stoppedBy } = this.goAlong(body, { activity, ticks });
      // Nobody eats while asleep, so a sleep passes whole or not at all.
      if (stoppedBy && TripRates.isSleep(activity)) return stoppedBy;
      walker.body = body;
      walker.position += done;
      if (stoppedBy) return stoppedBy;
    }
    return undefined;
  }

  /**
   * Goes along one leg as far as the limits allow.
   * @param {TripBody} body
   * @param {TripLeg} leg
   * @returns {{done: number, stoppedBy?: Meter}}
   */
  goAlong(body, { activity, ticks }) {
    let done = 0;
    while (done < ticks) {
      const change = body.change(activity);
      let stretch = Math.min(ticks - done, body.steadyTicks(activity));
      for (const meter of Meters.BOTH) {
        if (change[meter] <= 0n || this.limits[meter] > this.rates.meterMax) continue;
        const room = this.limits[meter] - body.meters[meter];
        stretch = Math.min(stretch, Number(Amounts.divideUp(room, change[meter])) - 1);
        if (stretch <= 0) return { done, stoppedBy: meter };
      }
      body.pass({ activity, ticks: stretch }, change);
      done += stretch;
    }
    return { done };
  }

  /**
   * Goes on to the end, where the thirst that alcohol will still add must stay below the limit too.
   * @param {TripWalker} walker
   * @returns {Meter | undefined} The meter that needs an item first, if any does.
   */
  finish(walker) {
    const stoppedBy = this.go(walker, this.length) ?? this.meterAtLimit(walker.body);
    if (stoppedBy) return stoppedBy;
    let ticks = 0;
    for (const [item, turnsLeft] of walker.body.effects) {
      if (item.dose.per_turn.thirst > 0) ticks = Math.max(ticks, turnsLeft);
    }
    return this.goAlong(walker.body.clone(), { activity: "wait", ticks }).stoppedBy;
  }

  /**
   * Goes on to each use and takes it.
   * @param {TripWalker} walker
   * @param {TripUse[]} uses
   * @returns {boolean} Whether all were reached, and could be taken.
   */
  follow(walker, uses) {
    for (const { position, item } of uses) {
      if (this.go(walker, position)) return false;
      const after = this.afterUse(walker.body, item);
      if (!after) return false;
      walker.body = after;
    }
    return true;
  }

  /**
   * The same valid plan, without any use that it can spare.
   * @param {TripUse[]} uses
   */
  withoutSpareUses(uses) {
    let walker = this.start();
    let index = 0;
    while (index < uses.length) {
      const trial = { ...walker };
      if (this.follow(trial, uses.slice(index + 1)) && !this.finish(trial)) {
        // An earlier use may have been needed only for this one, so the check starts again.
        uses = uses.toSpliced(index, 1);
        walker = this.start();
        index = 0;
      } else {
        this.follow(walker, [uses[index]]);
        index += 1;
      }
    }
    return uses;
  }

  /**
   * The trip with each use in its place.
   * @param {TripUse[]} uses
   */
  steps(uses) {
    /** @type {TripStep[]} */
    const steps = [];
    let next = 0;
    for (const { activity, start, end } of this.sections) {
      let position = start;
      for (; next < uses.length && uses[next].position < end; next += 1) {
        const ticks = uses[next].position - position;
        if (ticks > 0) steps.push({ activity, ticks });
        steps.push({ item: uses[next].item });
        position += ticks;
      }
      steps.push({ activity, ticks: end - position });
    }
    return [...steps, ...uses.slice(next).map(({ item }) => ({ item }))];
  }

  /**
   * A plan in terms that a player can follow. Nobody counts turns, but everyone sees the meters.
   * @param {TripUse[]} uses
   */
  schedule(uses) {
    /** @type {ScheduleEntry[]} */
    const entries = [];
    const walker = this.start();
    for (const [index, use] of uses.entries()) {
      this.go(walker, use.position);
      const previous = uses[index - 1];
      if (previous?.position === use.position && previous.item === use.item) {
        entries[entries.length - 1].uses += 1;
      } else {
        const turn = this.turnsBefore(use.position);
        entries.push({ turn, ...this.cue(walker), item: use.item, uses: 1 });
      }
      this.follow(walker, [use]);
    }
    return entries;
  }

  /**
   * What tells the player that it is time for an item here.
   * @param {TripWalker} walker
   * @returns {Pick<ScheduleEntry, "when" | "meter" | "level">}
   */
  cue({ body, position }) {
    if (position === 0) return { when: "start" };
    if (position === this.length) return { when: "end" };
    const { activity } = this.sections[this.sectionAt(position)];
    if (TripRates.isSleep(activity)) return { when: "sleep" };
    const room = Meters.each((meter) => this.limits[meter] - body.meters[meter]);
    const meter = room.hunger < room.thirst ? "hunger" : "thirst";
    const level = Math.round(Amounts.toNumber(body.meters[meter]));
    const threshold = Amounts.toNumber(this.rates.thresholds[meter][0]);
    if (level < threshold) return { when: "level", meter, level };
    return { when: "threshold", meter, level: threshold };
  }
}
