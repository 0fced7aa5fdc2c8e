// The small pieces that the compare page's sections share.
"use strict";

/* exported KingdomsParts */
const KingdomsParts = (() => {
  const { element } = Site;
  /** Stands in a message where an element goes. No input holds it. */
  const HOLE = "\0";

  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  function t(key, values) {
    return Site.t(`kingdoms-${key}`, values);
  }

  /**
   * A message with elements among its values.
   * @param {string} key
   * @param {Record<string, string | number | Node>} values
   * @returns {(string | Node)[]}
   */
  function sentence(key, values) {
    const holes = Object.entries(values).map(([name, value]) => [
      name,
      value instanceof Node ? HOLE + name + HOLE : value,
    ]);
    const pieces = t(key, Object.fromEntries(holes)).split(HOLE);
    return pieces.map((piece, at) =>
      at % 2 ? /** @type {Node} */ (values[piece]).cloneNode(true) : piece,
    );
  }

  /** @param {Marks} marks */
  function mark({ unconfirmed, partial }) {
    if (!unconfirmed && !partial) return null;
    const [href, text] = !partial
      ? ["#dagger", "†"]
      : !unconfirmed
        ? ["#star", "*"]
        : ["#marks", "†*"];
    return element("a", { class: "mark", href }, text);
  }

  /** @param {LoadedUnit[]} units */
  function costMark(...units) {
    return (
      units.some((unit) => unit.placeholder_cost) &&
      element("a", { class: "mark", href: "#cost" }, "‡")
    );
  }

  /**
   * A result with its marks. `name` is its column in the tables, where it has one.
   * @param {string} name
   * @param {string} text
   * @param {Marks} marks
   */
  function result(name, text, marks) {
    return element("span", { "data-result": name }, text, mark(marks));
  }

  /**
   * A pair's results carry the marks of both directions.
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   * @returns {Marks}
   */
  function pairMarks(a, b) {
    const both = [a.against(b), b.against(a)];
    return {
      unconfirmed: both.some((each) => each.unconfirmed),
      partial: both.some((each) => each.partial),
    };
  }

  /** @param {UnitWeapon} weapon */
  function weaponName(weapon) {
    return weapon.name || t("word-slot", { slot: weapon.slot });
  }

  /**
   * @param {string} name For its download.
   * @param {(Node | string)[]} headings
   * @param {[Node | string, ...HTMLTableCellElement[]][]} rows Each with its heading first.
   */
  function table(name, headings, rows) {
    const head = element(
      "tr",
      {},
      ...headings.map((heading) => element("th", { scope: "col" }, heading)),
    );
    const body = rows.map(([heading, ...cells]) =>
      element("tr", {}, element("th", { scope: "row" }, heading), ...cells),
    );
    const made = element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
    return element("div", { class: "table", "data-name": name }, made);
  }

  return { t, sentence, mark, costMark, result, pairMarks, weaponName, table };
})();
