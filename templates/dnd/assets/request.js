// From the calculator's address to a character, with every error reported.
"use strict";

/**
 * @typedef {{min: number, max: number}} DndRange
 * @typedef {{classes: DndClass[], bonuses: DndBonus[], methods: {id: string, is_random: boolean}[],
 *   percentiles: number[], levels: DndRange, scores: DndRange}} DndRulebook
 * @typedef {{id: string, spellings: string[]}} DndNamed
 * @typedef {{field: string, message: string}} DndError `field` is the id of the control in error.
 *
 * @typedef {object} DndTyped What the address says, right or wrong.
 * @property {{name: string, level: string}[]} classes
 * @property {string} con
 * @property {string[]} bonuses
 * @property {string} method
 * @property {string} rolls
 */

/* global HitPoints */
/* exported HitPointRequest */
const HitPointRequest = (() => {
  /** @type {DndRulebook} */
  const rulebook = JSON.parse(Site.byId("rulebook", HTMLScriptElement).text);
  const { t } = Site;
  const START = { level: "5", con: "14", method: "fixed" };
  const methods = rulebook.methods.map((method) => ({ ...method, spellings: [method.id] }));

  /** @param {string} text */
  const fold = (text) => Site.fold(text).replace(/[\s_-]+/g, " ");

  /**
   * The entities whose id, or else whose name, is `typed`.
   * @template {DndNamed} Entity
   * @param {Entity[]} entities
   * @param {string} typed
   */
  function matches(entities, typed) {
    const byId = entities.filter(({ id }) => fold(id) === fold(typed));
    return byId.length
      ? byId
      : entities.filter(({ spellings }) => spellings.some((name) => fold(name) === fold(typed)));
  }

  /**
   * The message for a name that matches no entity, or several.
   * @param {string} kind "class", "bonus" or "method".
   * @param {DndNamed[]} entities
   * @param {string} typed
   */
  function whyNotFound(kind, entities, typed) {
    const ids = matches(entities, typed).map(({ id }) => id);
    if (ids.length) return t("dnd-js-ambiguous", { typed, ids: ids.join(", ") });
    const names = entities.flatMap(({ spellings }) => spellings);
    const nearest = Site.nearest(typed, names);
    if (nearest) return t(`dnd-js-unknown-${kind}`, { typed, nearest });
    return t(`dnd-js-no-such-${kind}`, { typed });
  }

  /**
   * @param {URLSearchParams} address
   * @returns {DndTyped}
   */
  function fromAddress(address) {
    /** @type {(key: string, known: DndNamed[]) => string[]} */
    const list = (key, known) =>
      address
        .getAll(key)
        .flatMap((value) => (matches(known, value).length ? [value] : value.split(",")));
    const names = address.has("class") ? list("class", rulebook.classes) : [rulebook.classes[0].id];
    const levels = address.has("level") ? list("level", []) : [START.level];
    const length = Math.min(Math.max(names.length, levels.length), rulebook.levels.max + 1);
    return {
      classes: Array.from({ length }, (_, index) => ({
        name: names[index] ?? "",
        level: levels[index] ?? "",
      })),
      con: address.get("con") ?? START.con,
      bonuses: list("bonus", rulebook.bonuses).filter(Boolean),
      method: address.get("method") ?? START.method,
      rolls: address.getAll("rolls").join(","),
    };
  }

  /** @param {DndTyped} typed */
  function toAddress({ classes, con, bonuses, method, rolls }) {
    const pairs = classes.flatMap(({ name, level }) => [
      ["class", name],
      ["level", level],
    ]);
    pairs.push(["con", con], ...bonuses.map((id) => ["bonus", id]));
    if (method !== START.method) pairs.push(["method", method]);
    if (rolls.trim()) pairs.push(["rolls", splitRolls(rolls).join(",")]);
    return new URLSearchParams(pairs);
  }

  /**
   * Two commas in a row leave an empty roll. That is an error, or later rolls would move up.
   * @param {string} text
   */
  function splitRolls(text) {
    const trimmed = text.replace(/[\s,;]+$/, "").trim();
    return trimmed ? trimmed.split(/\s*[,;]\s*|\s+/) : [];
  }

  /**
   * The character means nothing unless `errors` is empty.
   * @param {DndTyped} typed
   */
  function read(typed) {
    /** @type {DndError[]} */
    const errors = [];

    /** @type {(field: string, what: string, text: string, range: DndRange) => number} */
    function whole(field, what, text, { min, max }) {
      const value = /^\s*\+?\d+\s*$/.test(text) ? Number(text) : NaN;
      if (value >= min && value <= max) return value;
      errors.push({
        field,
        message: t(text.trim() ? "dnd-js-bad-number" : "dnd-js-no-number", {
          what,
          typed: text,
          min,
          max,
        }),
      });
      return 0;
    }

    /**
     * @template {DndNamed} Entity
     * @param {string} field
     * @param {string} kind
     * @param {Entity[]} entities
     * @param {string} name
     */
    function find(field, kind, entities, name) {
      const found = matches(entities, name);
      if (found.length === 1) return found[0];
      errors.push({ field, message: whyNotFound(kind, entities, name) });
      return undefined;
    }

    /** @type {DndClass[]} */
    const levels = typed.classes.flatMap(({ name, level }, index) => {
      const taken = find(`class-${index}`, "class", rulebook.classes, name);
      const count = whole(
        `level-${index}`,
        t("dnd-js-level-of", { class: taken?.name ?? name }),
        level,
        rulebook.levels,
      );
      return taken ? Array(count).fill(taken) : [];
    });
    if (levels.length > rulebook.levels.max) {
      const message = t("dnd-js-too-many-levels", { total: levels.length, ...rulebook.levels });
      errors.push({ field: `level-${typed.classes.length - 1}`, message });
    }
    // Without the classes there are no dice to hold the rolls against.
    const typedRolls = errors.length ? [] : splitRolls(typed.rolls);
    if (typedRolls.length > Math.max(0, levels.length - 1)) {
      errors.push({
        field: "rolls",
        message: t("dnd-js-too-many-rolls", { level: levels.length, max: levels.length - 1 }),
      });
    }
    const rolls = levels.slice(1, typedRolls.length + 1).map(({ hit_die: die }, index) => {
      return whole("rolls", t("dnd-js-roll-of", { level: index + 2, die }), typedRolls[index], {
        min: 1,
        max: die,
      });
    });
    const con = whole("con", "CON", typed.con, rulebook.scores);
    const bonuses = [
      ...new Set(typed.bonuses.flatMap((name) => find("", "bonus", rulebook.bonuses, name) ?? [])),
    ];
    const method = find("method", "method", methods, typed.method) ?? methods[0];
    return { character: { levels, con, bonuses, rolls }, method, errors };
  }

  /**
   * What is legal but probably not meant.
   * @param {DndCharacter} character
   */
  function warnings({ bonuses, levels }) {
    return bonuses.flatMap((bonus, index) => {
      const twin = bonuses.slice(0, index).find(({ family }) => family === bonus.family);
      if (twin) return [t("dnd-js-twin-bonus", { first: twin.name, second: bonus.name })];
      if (HitPoints.countedLevels(bonus, levels)) return [];
      const values = { bonus: bonus.name, class: bonus.class_name ?? "", level: bonus.from_level };
      return [t(bonus.class ? "dnd-js-idle-class-bonus" : "dnd-js-idle-bonus", values)];
    });
  }

  return { rulebook, methods, matches, fromAddress, toAddress, read, warnings };
})();
