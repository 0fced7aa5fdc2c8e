// Shows how a trip went: the figures at its end, the chart, the events and the risks.
"use strict";

/* global Amounts, Meters, TripRates, TripRequest */
/* exported TripAccount */
const TripAccount = (() => {
  const { t, element, number } = Site;
  const { data } = TripRequest;
  const items = new Map(data.items.map((item) => [item.id, item]));
  /** @type {Record<string, string>} The class that colours each kind of event. */
  const TONES = {
    stage_entered: "warn",
    max_health_loss: "bad",
    rest_blocked: "bad",
    vomiting: "bad",
    stage_left: "good",
    effect_ended: "muted",
  };

  /** @param {number} stage */
  function toneOf(stage) {
    if (stage === TripRates.LAST_STAGE) return "bad";
    return stage > 0 ? "warn" : "good";
  }

  /**
   * @param {number} value
   * @param {number[]} thresholds
   */
  function stageOf(value, thresholds) {
    return thresholds.filter((threshold) => value >= threshold).length;
  }

  /**
   * A meter to three places, or to more where three would round it into another stage.
   * @param {bigint} value
   * @param {bigint[]} thresholds
   */
  function meterText(value, thresholds) {
    const exact = Amounts.toNumber(value);
    const limits = thresholds.map(Amounts.toNumber);
    for (let places = 3; places < 12; places += 1) {
      const rounded = Site.parse(number(exact, places));
      if (stageOf(rounded, limits) === stageOf(exact, limits)) return number(exact, places);
    }
    return number(exact, 12);
  }

  /**
   * @param {string} id
   * @param {string} text
   * @param {Node} [note]
   */
  function stat(id, text, note) {
    return element(
      "div",
      {},
      element("dt", {}, t(`stoneshard-js-${id}`)),
      element("dd", {}, element("span", { id: `end-${id}` }, text), note ?? null),
    );
  }

  /**
   * @param {Trip} trip
   * @param {Meter} meter
   */
  function meterStat(trip, meter) {
    const stage = trip.stages[meter];
    const text = stage
      ? t("stoneshard-js-at-stage", { stage, name: data.stage_names[meter][stage - 1] })
      : t("stoneshard-js-no-stage");
    // Green would hide that the meter reached a stage on the way.
    const hasRecovered = stage === 0 && trip.worst[meter].stage > 0;
    const note = element("small", { class: hasRecovered ? "muted" : toneOf(stage) }, text);
    return stat(meter, meterText(trip.body.meters[meter], trip.rates.thresholds[meter]), note);
  }

  /**
   * The highest stage that each meter was in, at any moment of the trip.
   * @param {Trip} trip
   */
  function worstStages(trip) {
    const stages = [];
    for (const meter of Meters.BOTH) {
      const { stage, turns } = trip.worst[meter];
      if (stage === 0) continue;
      const name = data.stage_names[meter][stage - 1];
      const key = turns > 1 ? "stoneshard-js-worst-stage" : "stoneshard-js-worst-stage-briefly";
      stages.push(t(key, { name, stage, turns }));
    }
    const text = stages.length
      ? t("stoneshard-js-worst", { stages: stages.join("; ") })
      : t("stoneshard-js-worst-none");
    const highest = Math.max(trip.worst.hunger.stage, trip.worst.thirst.stage);
    return element("p", { id: "worst", class: toneOf(highest) }, text);
  }

  /**
   * @param {Trip} trip
   * @param {boolean} isPacked Whether its items are those of a packing list.
   */
  function verdict(trip, isPacked) {
    const hours = number(trip.turn / data.rules.turns_per_hour, 1);
    const hoursNote = element("small", { class: "muted" }, t("stoneshard-js-hours", { hours }));
    const stats = element(
      "dl",
      { class: "stats" },
      ...Meters.BOTH.map((meter) => meterStat(trip, meter)),
      stat("max-health", number(trip.maxHealth, 3)),
      stat("turns", number(trip.turn), hoursNote),
    );
    const heading = t(isPacked ? "stoneshard-js-at-the-end-packed" : "stoneshard-js-at-the-end");
    return [element("h2", {}, heading), stats, worstStages(trip)];
  }

  /**
   * The thresholds, as lines for the chart. Where both meters share them, one set serves.
   * @param {Trip} trip
   */
  function thresholdLines(trip) {
    const { thresholds } = trip.rates;
    const areShared = thresholds.hunger.join() === thresholds.thirst.join();
    const lines = [];
    for (const meter of areShared ? [Meters.BOTH[0]] : Meters.BOTH) {
      for (const [index, threshold] of thresholds[meter].entries()) {
        const y = Amounts.toNumber(threshold);
        const name = areShared
          ? t("stoneshard-js-stage", { stage: index + 1 })
          : data.stage_names[meter][index];
        if (y <= data.rules.meter_max) lines.push({ y, label: `${name} ≥ ${number(y)}` });
      }
    }
    return lines;
  }

  /** @param {Trip} trip */
  function chart(trip) {
    return Charts.figure({
      label: t("stoneshard-js-chart"),
      series: Meters.BOTH.map((meter) => ({
        label: t(`stoneshard-js-${meter}`),
        points: trip.points[meter],
      })),
      xLabel: t("stoneshard-js-turns"),
      yLabel: t("stoneshard-js-meter"),
      yMax: data.rules.meter_max,
      guides: thresholdLines(trip),
    });
  }

  /**
   * An event in words. Every event's message may use any of the values.
   * @param {TripEvent} event
   */
  function describe(event) {
    const { kind, meter = "hunger", item = "", stage, now, ...counts } = event;
    let key = `stoneshard-js-event-${kind}`;
    if (now) key += "-to";
    if (event.penalties === 1) key += "-once";
    // An event with no stage of its own, such as a loss of Max Health, belongs to the last one.
    const namedStage = now || stage || TripRates.LAST_STAGE;
    return t(key, {
      ...counts,
      ...data.rules.community.vomiting,
      meter: t(`stoneshard-js-${meter}`),
      item: items.get(item)?.name ?? item,
      stage: namedStage,
      name: data.stage_names[meter][namedStage - 1],
      percent: data.rules[meter].penalty.percent,
    });
  }

  /** @param {TripEvent[]} events */
  function eventTable(events) {
    if (events.length === 0) return element("p", {}, t("stoneshard-js-no-events"));
    const head = element(
      "tr",
      {},
      element("th", { scope: "col" }, t("stoneshard-js-turn")),
      element("th", { scope: "col" }, t("stoneshard-js-what")),
    );
    const body = element("tbody");
    for (const event of events) {
      const turn = element("th", { scope: "row" }, number(event.turn));
      const what = element("td", { class: TONES[event.kind] ?? null }, describe(event));
      body.append(element("tr", {}, turn, what));
    }
    const table = element("table", {}, element("thead", {}, head), body);
    return element("div", { id: "events", class: "table", "data-name": "events" }, table);
  }

  /**
   * An item's chances of Nausea and Poisoning, in words.
   * @param {TripItem} item
   */
  function chancesOf(item) {
    const chances = [];
    if (item.nausea_chance > 0) {
      chances.push(t("stoneshard-js-nausea", { chance: item.nausea_chance }));
    }
    if (item.poison_chance > 0) {
      const key = item.poison_duration > 0 ? "stoneshard-js-poison-for" : "stoneshard-js-poison";
      chances.push(t(key, { chance: item.poison_chance, turns: item.poison_duration }));
    }
    return chances;
  }

  /**
   * A warning that lists the risky items of a trip, or null if it has none.
   * @param {TripEvent[]} events
   */
  function riskWarning(events) {
    const uses = events.filter((event) => event.kind === "used");
    const list = element("ul");
    for (const item of data.items) {
      const count = uses.filter((use) => use.item === item.id).length;
      const chances = chancesOf(item);
      if (count === 0 || chances.length === 0) continue;
      list.append(element("li", {}, `${count} × `, itemLink(item), `: ${chances.join("; ")}`));
    }
    if (list.children.length === 0) return null;
    const heading = element("strong", {}, t("stoneshard-js-risks"));
    return element("div", { id: "risks", class: "callout warning" }, heading, list);
  }

  /** @param {TripItem} item */
  function itemLink(item) {
    return element("a", { href: Site.root + item.path }, item.name);
  }

  /** @param {Trip} trip */
  function details(trip) {
    return element(
      "div",
      {},
      element("div", { class: "card" }, chart(trip)),
      riskWarning(trip.events),
      element("h2", {}, t("stoneshard-js-events")),
      eventTable(trip.events),
    );
  }

  return { verdict, details, itemLink, toneOf };
})();
