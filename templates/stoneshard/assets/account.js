// Shows how a trip went: the figures at its end, the chart, the events and the risks.
"use strict";

/* global Trip, TripRates, TripRequest */
/* exported TripAccount */
const TripAccount = (() => {
  const { t, element, number } = Site;
  const { book } = TripRequest;
  const items = new Map(book.items.map((item) => [item.id, item]));
  /** @type {Record<string, string>} */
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
    if (stage === Trip.SEVERE) return "bad";
    return stage > 0 ? "warn" : "good";
  }

  /**
   * A meter to three places, or to more where three would round it into another stage.
   * @param {bigint} value
   * @param {bigint[]} thresholds
   */
  function meterText(value, thresholds) {
    const exact = TripRates.figure(value);
    const limits = thresholds.map(TripRates.figure);
    for (let places = 3; places < 12; places += 1) {
      const rounded = Site.parse(number(exact, places));
      if (limits.every((limit) => rounded >= limit === exact >= limit))
        return number(exact, places);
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
      ? t("stoneshard-js-at-stage", { stage, name: book.stage_names[meter][stage - 1] })
      : t("stoneshard-js-no-stage");
    // Green would hide that the meter reached a stage on the way.
    const hasRecovered = stage === 0 && trip.worst[meter].stage > 0;
    const note = element("small", { class: hasRecovered ? "muted" : toneOf(stage) }, text);
    return stat(meter, meterText(trip.meters[meter], trip.rates.thresholds[meter]), note);
  }

  /**
   * The highest stage that each meter was in, at any moment of the trip.
   * @param {Trip} trip
   */
  function worstStages(trip) {
    const stages = [];
    for (const meter of Trip.METERS) {
      const { stage, turns } = trip.worst[meter];
      if (stage === 0) continue;
      const name = book.stage_names[meter][stage - 1];
      const key = turns > 1 ? "stoneshard-js-worst-stage" : "stoneshard-js-worst-stage-briefly";
      stages.push(t(key, { name, stage, turns }));
    }
    const text = stages.length
      ? t("stoneshard-js-worst", { stages: stages.join("; ") })
      : t("stoneshard-js-worst-none");
    const highest = Math.max(trip.worst.hunger.stage, trip.worst.thirst.stage);
    return element("p", { id: "worst", class: toneOf(highest) }, text);
  }

  /** @param {Trip} trip */
  function verdict(trip) {
    const hours = number(trip.turn / book.rules.turns_per_hour, 1);
    const hoursNote = element("small", { class: "muted" }, t("stoneshard-js-hours", { hours }));
    const stats = element(
      "dl",
      { class: "stats" },
      ...Trip.METERS.map((meter) => meterStat(trip, meter)),
      stat("max-health", number(trip.maxHealth, 3)),
      stat("turns", number(trip.turn), hoursNote),
    );
    return [element("h2", {}, t("stoneshard-js-at-the-end")), stats, worstStages(trip)];
  }

  /** @param {Trip} trip */
  function chart(trip) {
    const { thresholds } = trip.rates;
    const isShared = thresholds.hunger.every(
      (threshold, index) => threshold === thresholds.thirst[index],
    );
    const guides = Trip.METERS.slice(0, isShared ? 1 : 2).flatMap((meter) =>
      thresholds[meter].map(TripRates.figure).map((y, index) => {
        const name = isShared
          ? t("stoneshard-js-stage", { stage: index + 1 })
          : book.stage_names[meter][index];
        return { y, label: `${name} ≥ ${number(y)}` };
      }),
    );
    return Charts.figure({
      label: t("stoneshard-js-chart"),
      series: Trip.METERS.map((meter) => ({
        label: t(`stoneshard-js-${meter}`),
        points: trip.points[meter],
      })),
      xLabel: t("stoneshard-js-turns"),
      yLabel: t("stoneshard-js-meter"),
      yMax: book.rules.meter_max,
      guides: guides.filter(({ y }) => y <= book.rules.meter_max),
    });
  }

  /** @param {TripEvent} event */
  function describe({ kind, meter = "hunger", item = "", stage = 1, now, ...counts }) {
    const variant = now ? "-to" : counts.penalties === 1 ? "-once" : "";
    return t(`stoneshard-js-event-${kind}${variant}`, {
      ...counts,
      ...book.rules.community.vomiting,
      meter: t(`stoneshard-js-${meter}`),
      item: items.get(item)?.name ?? item,
      stage: now || stage,
      name: book.stage_names[meter][
        (now || (kind === "max_health_loss" ? Trip.SEVERE : stage)) - 1
      ],
      percent: book.rules[meter].penalty.percent,
    });
  }

  /** @param {TripEvent[]} events */
  function eventTable(events) {
    if (!events.length) return element("p", {}, t("stoneshard-js-no-events"));
    const head = element(
      "tr",
      {},
      ...["turn", "what"].map((key) => element("th", { scope: "col" }, t(`stoneshard-js-${key}`))),
    );
    const rows = events.map((event) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, number(event.turn)),
        element("td", { class: TONES[event.kind] ?? null }, describe(event)),
      ),
    );
    const table = element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
    return element("div", { id: "events", class: "table", "data-name": "events" }, table);
  }

  /** @param {TripEvent[]} events */
  function risks(events) {
    const used = events.filter(({ kind }) => kind === "used").map(({ item }) => item);
    const lines = book.items
      .filter(({ id, risks }) => (risks[0] || risks[1]) && used.includes(id))
      .map((item) => {
        const [nausea, poison, turns] = item.risks;
        const chances = [
          nausea && t("stoneshard-js-nausea", { chance: nausea }),
          poison &&
            t(turns ? "stoneshard-js-poison-for" : "stoneshard-js-poison", {
              chance: poison,
              turns,
            }),
        ];
        const link = element("a", { href: Site.root + item.path }, item.name);
        return element(
          "li",
          {},
          `${used.filter((id) => id === item.id).length} × `,
          link,
          `: ${chances.filter(Boolean).join("; ")}`,
        );
      });
    return lines.length
      ? [
          element(
            "div",
            { id: "risks", class: "callout warning" },
            element("strong", {}, t("stoneshard-js-risks")),
            element("ul", {}, ...lines),
          ),
        ]
      : [];
  }

  /** @param {Trip} trip */
  function details(trip) {
    return [
      element("div", { class: "card" }, chart(trip)),
      ...risks(trip.events),
      element("h2", {}, t("stoneshard-js-events")),
      eventTable(trip.events),
    ];
  }

  return { verdict, details };
})();
