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

  /** @param {Trip} trip */
  function verdict(trip) {
    /** @type {(id: string, value: number, note?: Node) => HTMLElement} */
    const stat = (id, value, note) =>
      element(
        "div",
        {},
        element("dt", {}, t(`stoneshard-js-${id}`)),
        element("dd", {}, element("span", { id: `end-${id}` }, number(value, 3)), note ?? null),
      );
    const meters = Trip.METERS.map((meter) => {
      const stage = trip.stages[meter];
      const text = stage
        ? t("stoneshard-js-at-stage", { stage, name: book.stage_names[meter][stage - 1] })
        : t("stoneshard-js-no-stage");
      return stat(
        meter,
        TripRates.figure(trip.meters[meter]),
        element("small", { class: stage === Trip.SEVERE ? "bad" : stage ? "warn" : "good" }, text),
      );
    });
    const hours = element(
      "small",
      { class: "muted" },
      t("stoneshard-js-hours", { hours: number(trip.turn / book.rules.turns_per_hour, 1) }),
    );
    return element(
      "dl",
      { class: "stats" },
      ...meters,
      stat("max-health", trip.maxHealth),
      stat("turns", trip.turn, hours),
    );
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
