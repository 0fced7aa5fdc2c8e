// The trip builder's packing list: it reads the options, runs the packer and shows the list.
"use strict";

/* global Amounts, Meters, Trip, TripAccount, TripPacker, TripRates, TripRequest, TripRoute */
/* exported TripPacking */
const TripPacking = (() => {
  const { t, element, number } = Site;
  const { data, parameters } = TripRequest;
  const panel = Site.byId("packing", HTMLElement);

  /**
   * The margin and the limit on items.
   * @param {TripRates} rates
   * @param {TripProblem[]} problems What is wrong is added to these.
   */
  function readLimits(rates, problems) {
    const [margin, carry] = data.packing_options.map((option) =>
      TripRequest.readOption(parameters(), option, problems),
    );
    const limits = { margin: margin ?? data.default_margin, maxItems: carry ?? Infinity };
    const firsts = Meters.BOTH.map((meter) => Amounts.toNumber(rates.thresholds[meter][0]));
    const threshold = Math.min(...firsts);
    if (limits.margin >= threshold) {
      problems.push({ field: "margin", message: t("stoneshard-js-bad-margin", { threshold }) });
    }
    return limits;
  }

  /**
   * Splits steps into the legs of the trip and the uses that the traveller has already. Two legs of
   * one activity that only an item kept apart become one, but two sleeps stay two.
   * @param {TripStep[]} steps
   */
  function separate(steps) {
    /** @type {TripLeg[]} */
    const legs = [];
    /** @type {Map<TripItem, number>} */
    const owned = new Map();
    for (const step of steps) {
      const last = legs.at(-1);
      if ("item" in step) {
        owned.set(step.item, (owned.get(step.item) ?? 0) + 1);
      } else if (last?.activity === step.activity && isDivisible(step.activity)) {
        last.ticks += step.ticks;
      } else {
        legs.push({ ...step });
      }
    }
    return { legs, owned };
  }

  /** @param {Activity} activity */
  function isDivisible(activity) {
    return !TripRates.isSleep(activity) && activity !== "refill";
  }

  /**
   * Whether the simulation finds no Vomiting, and no meter entering a stage.
   * @param {Trip} trip
   */
  function holds(trip) {
    return trip.events.every(({ kind }) => kind !== "stage_entered" && kind !== "vomiting");
  }

  /**
   * Shows the list for a trip, if the reader asks for one.
   * @param {TripStep[]} steps
   * @param {Traveller} traveller
   * @param {TripProblem[]} problems What is wrong with the options is added to these.
   * @returns {TripStep[] | null} The trip with the list's uses in it, if there is a list.
   */
  function update(steps, traveller, problems) {
    const isWanted = TripRequest.isOn(parameters(), "pack");
    Site.byId("packing-options", HTMLElement).hidden = !isWanted;
    panel.hidden = true;
    if (!isWanted) return null;
    const rates = new TripRates(data.rules, traveller);
    const { margin, maxItems } = readLimits(rates, problems);
    if (problems.length > 0 || steps.length === 0) return null;

    const { legs, owned } = separate(steps);
    const route = new TripRoute(rates, legs, margin);
    if (route.length > data.max_packing_ticks) {
      return showNoList(t("stoneshard-js-packing-too-long", { most: data.max_packing_ticks }));
    }
    const list = new TripPacker(route, data.items, owned, maxItems).pack();
    if (!list) return showNoList(t("stoneshard-js-packing-none"));
    if (list.itemCount > maxItems) {
      const counts = { most: maxItems, fewest: list.itemCount };
      return showNoList(t("stoneshard-js-packing-too-many", counts));
    }
    const packed = route.steps(list.uses);
    if (!holds(new Trip(data.rules, traveller, packed))) {
      return showNoList(t("stoneshard-js-packing-none"));
    }
    showList(list, route, { margin, hasOwnItems: owned.size > 0 });
    return packed;
  }

  /** @param {(Node | false)[]} parts */
  function fillPanel(...parts) {
    const heading = element("h2", {}, t("stoneshard-js-packing-title"));
    panel.replaceChildren(heading, ...parts.filter((part) => part !== false));
    panel.hidden = false;
  }

  /** @param {string} why */
  function showNoList(why) {
    fillPanel(element("p", { class: "callout warning" }, why));
    return null;
  }

  /**
   * @param {PackingList} list
   * @param {TripRoute} route
   * @param {{margin: number, hasOwnItems: boolean}} request
   */
  function showList(list, route, { margin, hasOwnItems }) {
    const schedule = route.schedule(list.uses);
    const nothing = element("p", {}, t("stoneshard-js-packing-nothing"));
    const checked = t("stoneshard-js-packing-checked", { margin });
    fillPanel(
      hasOwnItems && element("p", { class: "small" }, t("stoneshard-js-packing-own-items")),
      list.purchases.size > 0 ? receipt(list) : nothing,
      schedule.length > 0 && element("h3", {}, t("stoneshard-js-packing-when")),
      schedule.length > 0 && element("ol", { class: "schedule" }, ...schedule.map(scheduleRow)),
      element("p", { class: "muted small" }, checked),
      schedule.length > 0 && editLink(route.steps(list.uses)),
    );
  }

  /** @param {PackingList} list */
  function receipt({ purchases, cost }) {
    const rows = element("ul", { class: "receipt" });
    for (const [item, count] of purchases) {
      const what = element("span", {}, `${number(count)} × `, TripAccount.itemLink(item));
      // The game calls a mug of water just "Mug".
      const notes = item.is_water ? [t("stoneshard-js-water")] : [];
      if (item.uses > 1) notes.push(t("stoneshard-js-uses-each", { uses: item.uses }));
      what.append(" ", element("small", { class: "muted" }, notes.join(", ")));
      rows.append(element("li", {}, what, element("span", {}, number(count * Number(item.price)))));
    }
    const total = element("strong", { class: "cost" }, number(cost));
    rows.append(element("li", {}, element("strong", {}, t("stoneshard-js-total")), total));
    return rows;
  }

  /**
   * The figures do not tell milk from a grape, so an item that mostly relieves thirst, but hunger
   * too, is just "taken".
   * @param {TripItem} item
   */
  function verbFor({ dose }) {
    const relief = Meters.each(
      (meter) =>
        Math.max(0, -dose.instant[meter]) + Math.max(0, -dose.per_turn[meter] * dose.duration),
    );
    if (relief.hunger === 0 && relief.thirst > 0) return t("stoneshard-js-verb-drink");
    return t(relief.hunger >= relief.thirst ? "stoneshard-js-verb-eat" : "stoneshard-js-verb-take");
  }

  /** @param {ScheduleEntry} entry */
  function scheduleRow({ turn, when, meter, level = 0, item, uses }) {
    const key = meter ? `stoneshard-js-cue-${when}-${meter}` : `stoneshard-js-cue-${when}`;
    return element(
      "li",
      {},
      `${t(key, { verb: verbFor(item), level })}: `,
      uses > 1 && `${number(uses)} × `,
      TripAccount.itemLink(item),
      " ",
      element("small", { class: "muted" }, t("stoneshard-js-at-turn", { turn })),
    );
  }

  /**
   * A link to the same trip with the list's uses as steps of its own, which the reader can move.
   * @param {TripStep[]} steps
   */
  function editLink(steps) {
    if (steps.length > TripRequest.MAX_STEPS) return false;
    const query = parameters();
    query.set("steps", steps.map(TripRequest.stepText).join(","));
    query.delete("pack");
    const link = element(
      "a",
      { class: "button", href: `?${query}` },
      t("stoneshard-js-packing-edit"),
    );
    return element("p", {}, link);
  }

  // With no trip in the address, the page opens on the example's legs and packs for them.
  if (!parameters().has("steps")) {
    const { legs } = separate(TripRequest.read(parameters()).steps);
    TripRequest.setParameter("steps", legs.map(TripRequest.stepText).join(","));
    TripRequest.setParameter("pack", "1");
  }

  return { update };
})();
