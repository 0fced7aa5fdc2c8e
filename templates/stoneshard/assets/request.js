// Reads a trip from the page's address, and says what is wrong with it.
"use strict";

/**
 * @typedef {object} TripBook
 * @property {TripRules} rules
 * @property {Record<Meter, string[]>} stage_names
 * @property {TripItem[]} items
 * @property {{name: string, least: number, most: number | null, is_whole: boolean}[]} options
 * @property {Record<string, number>} defaults
 * @property {number} max_ticks
 * @property {string[]} example
 *
 * @typedef {{field: string, message: string}} TripProblem `field` is the id of the input at fault.
 */

/* global TripRates */
/* exported TripRequest */
const TripRequest = (() => {
  const { t } = Site;
  /** @type {TripBook} */
  const book = JSON.parse(Site.byId("builder", HTMLScriptElement).textContent);
  /** @type {Activity[]} */
  const ACTIVITIES = ["walk", "hit", "sleep", "nightmare", "rest", "wait"];
  const MAX_STEPS = 2000;

  /**
   * The steps as they are written. A comma inside a name or a number does not split them.
   * @param {URLSearchParams} parameters
   */
  function stepTexts(parameters) {
    const text = parameters.get("steps");
    return text === null
      ? [...book.example]
      : text.split(/[,\s]+(?=[a-z]+:)/i).filter((step) => step.trim());
  }

  /** @param {string} step */
  function split(step) {
    const [verb, ...rest] = step.split(":");
    const folded = Site.fold(verb);
    return {
      verb: folded,
      activity: ACTIVITIES.find((known) => known === folded),
      value: rest.join(":").trim(),
    };
  }

  /**
   * With a point or a comma. NaN for other text, and for what may be thousands, such as `3,000`.
   * @param {string} text
   * @param {RegExp} grouped
   */
  function parseNumber(text, grouped) {
    const plain = text.trim().replace("−", "-");
    return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) && !grouped.test(plain)
      ? Number(plain.replace(",", "."))
      : NaN;
  }

  /**
   * The items with this id, or else with this name in any language.
   * @param {string} typed
   */
  function findItems(typed) {
    /** @param {string} text */
    const matches = (text) =>
      Site.fold(text).replace(/[\s_-]+/g, "_") === Site.fold(typed).replace(/[\s_-]+/g, "_");
    /** @type {((item: TripItem) => boolean)[]} */
    const tests = [
      (item) => item.id === typed,
      (item) => matches(item.id),
      (item) => item.names.some(matches),
    ];
    return book.items.filter(tests.find((test) => book.items.some(test)) ?? (() => false));
  }

  /**
   * @param {string} text
   * @returns {TripStep | string} The step, or what is wrong with it.
   */
  function parseStep(text) {
    const { verb, activity, value } = split(text);
    if (verb === "use") {
      const found = findItems(value);
      if (found.length === 1) return { item: found[0] };
      if (found.length)
        return t("stoneshard-js-ambiguous-item", {
          typed: value,
          ids: found.map((item) => item.id).join(", "),
        });
      return t("stoneshard-js-unknown-item", {
        typed: value,
        nearest:
          Site.nearest(
            value,
            book.items.flatMap((item) => [item.name, item.id]),
          ) ?? "",
      });
    }
    if (!activity)
      return t("stoneshard-js-unknown-step", {
        typed: text,
        known: [...ACTIVITIES, "use"].join(", "),
      });
    const perUnit = TripRates.isSleep(activity) ? book.rules.turns_per_hour : 1;
    const most = Math.floor(book.max_ticks / perUnit);
    const count = parseNumber(value, /^\+?[1-9]\d{0,2}[.,]\d{3}$/);
    const ticks = Math.round(count * perUnit);
    if (count >= 0 && count <= most && Math.abs(ticks - count * perUnit) < 1e-6)
      return { activity, ticks };
    const key = perUnit > 1 ? "stoneshard-js-bad-hours" : "stoneshard-js-bad-whole";
    return t(key, {
      name: t(`stoneshard-js-step-${activity}`),
      typed: value,
      least: 0,
      most,
      turns: perUnit,
    });
  }

  /** @param {URLSearchParams} parameters */
  function read(parameters) {
    /** @type {TripProblem[]} */
    const problems = [];
    /** @type {TripStep[]} */
    const steps = [];
    const texts = stepTexts(parameters);
    texts
      .slice(0, MAX_STEPS)
      .map(parseStep)
      .forEach((step, index) => {
        if (typeof step === "string") problems.push({ field: `step-${index}`, message: step });
        else steps.push(step);
      });
    const total = steps.reduce((sum, step) => sum + ("ticks" in step ? step.ticks : 0), 0);
    if (total > book.max_ticks || texts.length > MAX_STEPS) {
      problems.push({
        field: "",
        message: t("stoneshard-js-too-long", { most: book.max_ticks, steps: MAX_STEPS }),
      });
    }

    const figures = { ...book.defaults };
    for (const { name, least, most: given, is_whole: isWhole } of book.options) {
      const typed = parameters.get(name)?.trim();
      if (!typed) continue;
      const [value, most] = [
        parseNumber(typed, /^[+-]?[1-9]\d{0,2},\d{3}$/),
        given ?? book.rules.meter_max,
      ];
      figures[name] = value;
      if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) continue;
      const key = isWhole ? "stoneshard-js-bad-whole" : "stoneshard-js-bad-number";
      problems.push({
        field: name,
        message: t(key, { name: t(`stoneshard-js-option-${name}`), typed, least, most }),
      });
    }
    const austerity =
      parameters.has("austerity") && !["0", "false"].includes(parameters.get("austerity") ?? "");
    return { steps, traveller: { austerity, figures }, problems };
  }

  return { book, MAX_STEPS, stepTexts, split, findItems, read };
})();
