// Finds a cheap packing list for a trip. It is quick, and does not prove that none is cheaper.
//
// The traveller goes on until a meter is about to reach its limit, and then takes something for it:
// an item in hand if one helps, and otherwise that meter's staple, which is bought. So a pair of
// staples, a food and a drink, makes a whole plan.
//
// The packer first tries every pair. It then goes through the stops of the best plan, and at each
// one tries another item there, and another staple from there on. It keeps whatever is better.
"use strict";

/**
 * @typedef {object} PackState A plan up to one of its stops.
 * @property {TripWalker} walker
 * @property {Map<TripItem, number>} inHand The uses that are left of each item.
 * @property {Map<TripItem, number>} items The whole items in the pack, bought or brought.
 * @property {number} itemCount
 * @property {number} cost
 * @property {TripUse | null} use The use that led here.
 * @property {PackState | null} previous
 * @property {Staples} staples Those that the plan was following.
 *
 * @typedef {Record<Meter, TripItem | undefined>} Staples
 *
 * @typedef {object} PackingList
 * @property {TripUse[]} uses
 * @property {Map<TripItem, number>} purchases How many to buy of each item.
 * @property {number} cost
 * @property {number} itemCount With the items that the traveller brings.
 */

/* global Amounts, Meters */
/* exported TripPacker */
class TripPacker {
  /** The packer stops looking for a better list after trying this many uses. */
  static MAX_WORK = 60_000;
  /** No plan takes more than this many uses at one stop, or in all. */
  static MAX_USES_AT_A_STOP = 30;
  static MAX_USES = 1000;

  /**
   * @param {TripRoute} route
   * @param {TripItem[]} items All the items of the game.
   * @param {Map<TripItem, number>} owned The uses that the traveller has already.
   * @param {number} maxItems The most items to carry, with those that are owned.
   */
  constructor(route, items, owned, maxItems) {
    this.route = route;
    this.owned = owned;
    this.maxItems = maxItems;
    this.work = 0;
    const hours = route.turnsBefore(route.length) / route.rates.rules.turns_per_hour;
    const shop = items.filter(
      (item) => item.price !== null && (item.fresh_hours ?? hours) >= hours,
    );
    /** The items that are worth buying for each meter. */
    this.shortlist = Meters.each((meter) => this.bestFor(meter, shop));
  }

  /**
   * What one use takes off a meter. No more can come off at once than the meter ever holds.
   * @param {TripItem} item
   * @param {Meter} meter
   */
  relief({ dose }, meter) {
    const limit = Amounts.toNumber(this.route.limits[meter]);
    const highest = Math.max(limit, this.route.rates.traveller.figures[meter]);
    return Math.min(-dose.instant[meter], highest) - dose.per_turn[meter] * dose.duration;
  }

  /**
   * The items that help a meter, without those that a cheaper one equals in every way.
   * @param {Meter} meter
   * @param {TripItem[]} shop
   */
  bestFor(meter, shop) {
    const helpful = shop.filter((item) => this.relief(item, meter) > 0);
    helpful.sort(
      (a, b) => Number(a.price) - Number(b.price) || this.relief(b, meter) - this.relief(a, meter),
    );
    /** @type {TripItem[]} */
    const kept = [];
    for (const item of helpful) {
      if (!kept.some((cheaper) => this.isAsGood(cheaper, item))) kept.push(item);
    }
    return kept;
  }

  /**
   * @param {TripItem} item
   * @param {TripItem} other
   */
  isAsGood(item, other) {
    if (item.uses < other.uses || (other.is_water && !item.is_water)) return false;
    return Meters.BOTH.every(
      (meter) =>
        this.relief(item, meter) >= this.relief(other, meter) &&
        item.dose.instant[meter] <= other.dose.instant[meter],
    );
  }

  /**
   * The best list that it finds, or null if it finds none. The list has more than `maxItems` only
   * if every list that it found does.
   * @returns {PackingList | null}
   */
  pack() {
    const start = this.start();
    let best = null;
    for (const hunger of [...this.shortlist.hunger, undefined]) {
      for (const thirst of [...this.shortlist.thirst, undefined]) {
        best = this.complete(start, { hunger, thirst }, best) ?? best;
      }
    }
    if (!best) return null;
    best = this.improve(best);
    const uses = this.statesUpTo(best).flatMap((state) => state.use ?? []);
    return this.listFor(this.route.withoutSpareUses(uses));
  }

  /**
   * Tries other items and staples at the stops of a plan, until none is better or work runs out.
   * @param {PackState} best The end of a plan.
   */
  improve(best) {
    const maxWork = this.work + TripPacker.MAX_WORK;
    const others = new Set([...this.shortlist.hunger, ...this.shortlist.thirst]);
    let before = null;
    while (best !== before) {
      before = best;
      // The last stops come first, since they are quick to try and leave the most over.
      const states = this.statesUpTo(best).slice(0, -1).reverse();
      for (const state of states) {
        for (const item of others) {
          if (this.work > maxWork) return best;
          const { staples } = best;
          best = this.complete(state, staples, best, item) ?? best;
          for (const meter of Meters.BOTH.filter((each) => this.shortlist[each].includes(item))) {
            best = this.complete(state, { ...staples, [meter]: item }, best) ?? best;
          }
        }
      }
    }
    return best;
  }

  /** @returns {PackState} */
  start() {
    const items = new Map();
    let itemCount = 0;
    for (const [item, uses] of this.owned) {
      items.set(item, Math.ceil(uses / item.uses));
      itemCount += items.get(item);
    }
    return {
      walker: this.route.start(),
      inHand: this.owned,
      items,
      itemCount,
      cost: 0,
      use: null,
      previous: null,
      staples: { hunger: undefined, thirst: undefined },
    };
  }

  /**
   * Finishes a plan with these staples.
   * @param {PackState} state
   * @param {Staples} staples
   * @param {PackState | null} rival The end of the best plan so far.
   * @param {TripItem} [first] An item to try first at the next stop.
   * @returns {PackState | null} The end of the plan, if it has one and is better than the rival.
   */
  complete(state, staples, rival, first) {
    let usesHere = 0;
    for (let count = 0; count < TripPacker.MAX_USES; count += 1) {
      if (rival && !this.isBetter(state, rival)) return null;
      const walker = { ...state.walker };
      const meter = this.route.finish(walker);
      if (!meter) return { ...state, staples };
      usesHere = walker.position === state.walker.position ? usesHere + 1 : 1;
      if (usesHere > TripPacker.MAX_USES_AT_A_STOP) return null;

      const inHand = this.inHandAt(state, walker.position);
      const helpful = [...inHand.keys()].filter((item) => this.relief(item, meter) > 0);
      // The drink comes last, for when a salty food needs water before it.
      const choices = [count === 0 ? first : undefined, ...helpful, staples[meter], staples.thirst];
      const next = this.takeFirstThatHelps(state, walker, choices);
      if (!next) return null;
      state = next;
    }
    return null;
  }

  /**
   * @param {PackState} state
   * @param {TripWalker} walker The traveller at the next stop.
   * @param {(TripItem | undefined)[]} choices
   */
  takeFirstThatHelps(state, walker, choices) {
    const { body, position } = walker;
    for (const item of choices) {
      if (!item) continue;
      this.work += 1;
      const after = this.route.afterUse(body, item);
      if (!after) continue;
      const lowersAMeter = Meters.BOTH.some((meter) => after.meters[meter] < body.meters[meter]);
      const isSlow = Meters.BOTH.some((meter) => item.dose.per_turn[meter] < 0);
      if (lowersAMeter || (isSlow && !body.effects.has(item))) {
        return this.withUse(state, { body: after, position }, item);
      }
    }
    return null;
  }

  /**
   * The uses in hand at a later position, with the water full again if a refill lies between.
   * @param {PackState} state
   * @param {number} position
   */
  inHandAt(state, position) {
    const inHand = new Map(state.inHand);
    if (this.route.refillsBefore(position) > this.route.refillsBefore(state.walker.position)) {
      for (const [item, count] of state.items) {
        if (item.is_water) inHand.set(item, count * item.uses);
      }
    }
    return inHand;
  }

  /**
   * The plan with one more use, for which an item is bought if none is in hand.
   * @param {PackState} state
   * @param {TripWalker} walker The traveller just after the use.
   * @param {TripItem} item
   * @returns {PackState}
   */
  withUse(state, walker, item) {
    const inHand = this.inHandAt(state, walker.position);
    const use = { position: walker.position, item };
    const next = { ...state, walker, inHand, use, previous: state };
    if (!inHand.has(item)) {
      next.items = new Map(state.items).set(item, (state.items.get(item) ?? 0) + 1);
      next.itemCount += 1;
      next.cost += Number(item.price);
    }
    const usesLeft = (inHand.get(item) ?? item.uses) - 1;
    if (usesLeft > 0) inHand.set(item, usesLeft);
    else inHand.delete(item);
    return next;
  }

  /**
   * A plan is better if it is less far over the limit on items, then cheaper, then lighter.
   * @param {PackState} state
   * @param {PackState} rival
   */
  isBetter(state, rival) {
    const overLimit =
      Math.max(0, state.itemCount - this.maxItems) - Math.max(0, rival.itemCount - this.maxItems);
    return (overLimit || state.cost - rival.cost || state.itemCount - rival.itemCount) < 0;
  }

  /**
   * The states of a plan, from its start to this one.
   * @param {PackState} last
   */
  statesUpTo(last) {
    const states = [last];
    for (let state = last.previous; state; state = state.previous) states.push(state);
    return states.reverse();
  }

  /**
   * @param {TripUse[]} uses
   * @returns {PackingList}
   */
  listFor(uses) {
    const start = this.start();
    let state = start;
    for (const { position, item } of uses) {
      state = this.withUse(state, { ...state.walker, position }, item);
    }
    const purchases = new Map();
    for (const [item, count] of state.items) {
      const bought = count - (start.items.get(item) ?? 0);
      if (bought > 0) purchases.set(item, bought);
    }
    return { uses, purchases, cost: state.cost, itemCount: state.itemCount };
  }
}
