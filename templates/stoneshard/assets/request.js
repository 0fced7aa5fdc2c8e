// Reads a trip from the page's address, says what is wrong with it, and ties fields to the address.
"use strict";

/**
 * @typedef {object} TripOption A number that the address may hold, and its range.
 * @property {string} name
 * @property {number} least
 * @property {number | null} most Null for the top of the meter.
 * @property {boolean} is_whole
 *
 * @typedef {object} TripData What the page hands its scripts.
 * @property {TripRules} rules
 * @property {Record<Meter, string[]>} stage_names
 * @property {TripItem[]} items
 * @property {TripOption[]} options
 * @property {Record<string, number>} defaults
 * @property {number} max_ticks
 * @property {TripOption[]} packing_options
 * @property {number} default_margin
 * @property {number} max_packing_ticks
 * @property {string[]} example The steps to show when the address has none.
 *
 * @typedef {{field: string, message: string}} TripProblem `field` is the id of the input at fault.
 */

/* global TripRates */
/* exported TripRequest */
const TripRequest = (() => {
  const { t } = Site;
  /** @type {TripData} */
  const data = JSON.parse(Site.byId("builder", HTMLScriptElement).textContent);
  /** @type {Activity[]} */
  const ACTIVITIES = ["walk", "hit", "sleep", "nightmare", "rest", "wait", "refill"];
  const MAX_STEPS = 2000;

  /**
   * The steps as they are written. A comma inside a name or a number does not split them.
   * @param {URLSearchParams} parameters
   */
  function stepTexts(parameters) {
    const text = parameters.get("steps");
    if (text === null) return [...data.example];
    return text.split(/[,\s]+(?=[a-z]+:|refill\b)/i).filter((step) => step.trim());
  }

  /**
   * Splits a step such as `walk:3000` at its colon.
   * @param {string} step
   */
  function split(step) {
    const [typedVerb, ...rest] = step.split(":");
    const verb = Site.fold(typedVerb);
    const activity = ACTIVITIES.find((known) => known === verb);
    return { verb, activity, value: rest.join(":").trim() };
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
   * A name without its case, its accents, or the difference between a space and a dash.
   * @param {string} name
   */
  function simplify(name) {
    return Site.fold(name).replace(/[\s_-]+/g, "_");
  }

  /**
   * The items with this id, or else with this name in any language.
   * @param {string} typed
   */
  function findItems(typed) {
    const exact = data.items.filter((item) => item.id === typed);
    if (exact.length > 0) return exact;
    const wanted = simplify(typed);
    const byId = data.items.filter((item) => simplify(item.id) === wanted);
    if (byId.length > 0) return byId;
    return data.items.filter((item) => item.names.some((name) => simplify(name) === wanted));
  }

  /**
   * @param {string} typed
   * @returns {TripStep | string} The step that uses this item, or what is wrong with it.
   */
  function parseUse(typed) {
    const found = findItems(typed);
    if (found.length === 1) return { item: found[0] };
    if (found.length > 1) {
      const ids = found.map((item) => item.id).join(", ");
      return t("stoneshard-js-ambiguous-item", { typed, ids });
    }
    const names = data.items.flatMap((item) => [item.name, item.id]);
    const nearest = Site.nearest(typed, names);
    if (!nearest) return t("stoneshard-js-no-such-item", { typed });
    return t("stoneshard-js-unknown-item", { typed, nearest });
  }

  /**
   * @param {Activity} activity
   * @param {string} typed Its count of tiles, hits, hours or turns.
   * @returns {TripStep | string} The step, or what is wrong with it.
   */
  function parseLeg(activity, typed) {
    const isWhole = !TripRates.isSleep(activity);
    const ticksPerUnit = isWhole ? 1 : data.rules.turns_per_hour;
    const most = Math.floor(data.max_ticks / ticksPerUnit);
    const count = parseNumber(typed, { decimal: ".", isWhole });
    const ticks = Math.round(count * ticksPerUnit);
    if (count >= 0 && count <= most && Math.abs(ticks - count * ticksPerUnit) < 1e-6) {
      return { activity, ticks };
    }
    const key = isWhole ? "stoneshard-js-bad-whole" : "stoneshard-js-bad-hours";
    const name = t(`stoneshard-js-step-${activity}`);
    return t(key, { name, typed, least: 0, most, turns: ticksPerUnit });
  }

  /**
   * @param {string} text
   * @returns {TripStep | string} The step, or what is wrong with it.
   */
  function parseStep(text) {
    const { verb, activity, value } = split(text);
    if (verb === "use") return parseUse(value);
    if (activity === "refill" && value === "") return { activity, ticks: 1 };
    if (activity && activity !== "refill") return parseLeg(activity, value);
    const known = [...ACTIVITIES, "use"].join(", ");
    return t("stoneshard-js-unknown-step", { typed: text, known });
  }

  /**
   * @param {URLSearchParams} parameters
   * @param {TripProblem[]} problems What is wrong is added to these.
   */
  function readSteps(parameters, problems) {
    const texts = stepTexts(parameters);
    const steps = [];
    let totalTicks = 0;
    for (const [index, text] of texts.slice(0, MAX_STEPS).entries()) {
      const step = parseStep(text);
      if (typeof step === "string") {
        problems.push({ field: `step-${index}`, message: step });
        continue;
      }
      steps.push(step);
      if ("ticks" in step) totalTicks += step.ticks;
    }
    if (totalTicks > data.max_ticks || texts.length > MAX_STEPS) {
      const message = t("stoneshard-js-too-long", { most: data.max_ticks, steps: MAX_STEPS });
      problems.push({ field: "", message });
    }
    return steps;
  }

  /**
   * @param {URLSearchParams} parameters
   * @param {TripOption} option
   * @param {TripProblem[]} problems What is wrong is added to these.
   * @returns {number | undefined} Undefined if the address has no good value for the option.
   */
  function readOption(parameters, option, problems) {
    const { name, least, is_whole: isWhole } = option;
    const typed = parameters.get(name)?.trim();
    if (!typed) return undefined;
    const most = option.most ?? data.rules.meter_max;
    const value = parseNumber(typed, { decimal: ".", isWhole });
    if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
    const key = isWhole ? "stoneshard-js-bad-whole" : "stoneshard-js-bad-number";
    const message = t(key, { name: t(`stoneshard-js-option-${name}`), typed, least, most });
    problems.push({ field: name, message });
    return undefined;
  }

  /**
   * @param {URLSearchParams} parameters
   * @param {TripProblem[]} problems What is wrong is added to these.
   * @returns {Traveller}
   */
  function readTraveller(parameters, problems) {
    const figures = { ...data.defaults };
    for (const option of data.options) {
      figures[option.name] = readOption(parameters, option, problems) ?? figures[option.name];
    }
    return { austerity: isOn(parameters, "austerity"), figures };
  }

  /**
   * Whether the address turns a switch on.
   * @param {URLSearchParams} parameters
   * @param {string} name
   */
  function isOn(parameters, name) {
    return !["0", "false"].includes(parameters.get(name) ?? "0");
  }

  /** @param {URLSearchParams} parameters */
  function read(parameters) {
    /** @type {TripProblem[]} */
    const problems = [];
    const steps = readSteps(parameters, problems);
    const traveller = readTraveller(parameters, problems);
    return { steps, traveller, problems };
  }

  /**
   * A step as it is written.
   * @param {TripStep} step
   */
  function stepText(step) {
    if ("item" in step) return `use:${step.item.id}`;
    if (step.activity === "refill") return step.activity;
    const ticksPerUnit = TripRates.isSleep(step.activity) ? data.rules.turns_per_hour : 1;
    return `${step.activity}:${plainDigits(step.ticks / ticksPerUnit)}`;
  }

  function parameters() {
    return new URLSearchParams(location.search);
  }

  /**
   * Changes one parameter of the address.
   * @param {string} name
   * @param {string | null} value Null removes it.
   * @param {{push?: boolean}} [options] With `push`, Back undoes it.
   */
  function setParameter(name, value, options) {
    const changed = parameters();
    if (value === null) changed.delete(name);
    else changed.set(name, value);
    Site.setAddress(changed, options);
  }

  /**
   * Ties each option and switch that the page has a field for to the address, both ways.
   * @param {() => void} onChange Called after a field has changed the address.
   */
  function connectFields(onChange) {
    for (const { name, is_whole: isWhole } of [...data.options, ...data.packing_options]) {
      const input = document.getElementById(name);
      if (!(input instanceof HTMLInputElement)) continue;
      nowAndOnBack(() => (input.value = toField(parameters().get(name) ?? "", isWhole)));
      input.addEventListener("input", () => {
        setParameter(name, toAddress(input.value, isWhole) || null);
        onChange();
      });
    }
    for (const name of ["austerity", "pack"]) {
      const input = document.getElementById(name);
      if (!(input instanceof HTMLInputElement)) continue;
      nowAndOnBack(() => (input.checked = isOn(parameters(), name)));
      input.addEventListener("change", () => {
        setParameter(name, input.checked ? "1" : null);
        onChange();
      });
    }
  }

  /**
   * Runs `show` now, and again whenever Back or Forward changes the address.
   * @param {() => void} show
   */
  function nowAndOnBack(show) {
    addEventListener("popstate", show);
    show();
  }

  /**
   * Marks the fields at fault, and returns a message for each problem.
   * @param {TripProblem[]} problems
   */
  function showProblems(problems) {
    for (const input of document.querySelectorAll("main input[inputmode]")) {
      input.ariaInvalid = String(problems.some(({ field }) => field === input.id));
    }
    return problems.map(({ message }) => Site.element("p", { class: "callout error" }, message));
  }

  return {
    data,
    MAX_STEPS,
    stepTexts,
    stepText,
    split,
    findItems,
    toAddress,
    toField,
    isOn,
    read,
    readOption,
    readTraveller,
    parameters,
    setParameter,
    connectFields,
    nowAndOnBack,
    showProblems,
  };
})();
