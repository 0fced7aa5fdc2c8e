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
   * Reads a number with either decimal mark, and with or without thousands marks. Only text such as
   * `1,250` can be read in two ways. It is thousands if a whole number is expected, or if its mark
   * is not the `decimal` one.
   * @param {string} text
   * @param {{decimal: string, isWhole: boolean}} expected
   * @returns {number} NaN if the text is no number.
   */
  function parseNumber(text, { decimal, isWhole }) {
    let plain = text.trim().replace("−", "-");
    const mark = plain.match(/^[+-]?[1-9]\d{0,2}([.,\s])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/)?.[1];
    const hasOneMark = plain.match(/[.,\s]/g)?.length === 1;
    if (mark && (isWhole || mark !== decimal || !hasOneMark)) plain = plain.replaceAll(mark, "");
    return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) ? Number(plain.replace(",", ".")) : NaN;
  }

  /**
   * A field's text as the address keeps it: with a decimal point in every language. Text that is no
   * number stays as typed, so that its error can quote it.
   * @param {string} typed
   * @param {boolean} isWhole
   */
  function toAddress(typed, isWhole) {
    const value = parseNumber(typed, { decimal: Site.decimal, isWhole });
    return Number.isNaN(value) ? typed.trim() : plainDigits(value);
  }

  /**
   * A value of the address as a field shows it, in the reader's language.
   * @param {string} stored
   * @param {boolean} isWhole
   */
  function toField(stored, isWhole) {
    const value = parseNumber(stored, { decimal: ".", isWhole });
    return Number.isNaN(value) ? stored : plainDigits(value).replace(".", Site.decimal);
  }

  /** @param {number} value */
  function plainDigits(value) {
    return value.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 12 });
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
      const names = book.items.flatMap((item) => [item.name, item.id]);
      const nearest = Site.nearest(value, names);
      if (!nearest) return t("stoneshard-js-no-such-item", { typed: value });
      return t("stoneshard-js-unknown-item", { typed: value, nearest });
    }
    if (!activity)
      return t("stoneshard-js-unknown-step", {
        typed: text,
        known: [...ACTIVITIES, "use"].join(", "),
      });
    const perUnit = TripRates.isSleep(activity) ? book.rules.turns_per_hour : 1;
    const most = Math.floor(book.max_ticks / perUnit);
    const count = parseNumber(value, { decimal: ".", isWhole: !TripRates.isSleep(activity) });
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
        parseNumber(typed, { decimal: ".", isWhole }),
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

  return { book, MAX_STEPS, stepTexts, split, findItems, toAddress, toField, read };
})();
