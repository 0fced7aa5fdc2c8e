// Loads a table's data files, and shows their cells in the page's language.
"use strict";

/**
 * @typedef {null | boolean | number | string | (number | string)[]} PackValue
 *   An array holds links: the position of a row in the field's target, or a key that it lacks.
 *
 * @typedef {{values: PackValue[], codes: number[]}} PackColumn A row's value is `values[code]`.
 *
 * @typedef {object} PackField
 * @property {string} id
 * @property {string} label
 * @property {string | null} unit
 * @property {"title" | "key" | "verdict" | "other"} role
 * @property {boolean} is_numeric
 * @property {"higher" | "lower" | null} better
 * @property {{count: number, is_padded: boolean}} places
 * @property {string | null} target Its entry in the page's targets.
 * @property {boolean} is_listed
 *
 * @typedef {object} PackTarget The rows of a table that fields link to.
 * @property {string | null} pattern A link's path, with `{}` for the row's stem.
 * @property {string[]} stems
 * @property {string[]} names
 * @property {string | null} compare The page that compares its rows.
 *
 * @typedef {object} PackTable
 * @property {string} name
 * @property {string} label
 * @property {PackField[]} fields
 * @property {Record<string, string>} words
 * @property {{path: string, label: string, last_link: number | null}[]} parts
 * @property {number} page_rows
 */

/* exported PackColumnView, PackData */

/** One field of the rows of one data file. */
class PackColumnView {
  /**
   * @param {PackTable} table
   * @param {PackField} field
   * @param {PackColumn} column
   */
  constructor(table, field, { values, codes }) {
    this.table = table;
    this.field = field;
    this.values = values;
    this.codes = codes;
    this.target = field.target === null ? null : PackData.targets[field.target];
  }

  /** @param {number} row */
  value(row) {
    return this.values[this.codes[row]];
  }

  /**
   * A value as readers see it.
   * @param {PackValue} value
   * @returns {string}
   */
  text(value) {
    if (value === null) return "—";
    if (Array.isArray(value)) return value.map((link) => this.linkText(link)).join(", ");
    if (typeof value === "boolean") return Site.t(value ? "pack-js-yes" : "pack-js-no");
    if (typeof value === "string") {
      return Object.hasOwn(this.table.words, value) ? this.table.words[value] : value;
    }
    // A key such as 10452 is an id, and no amount.
    if (this.field.role === "key" && Number.isInteger(value)) return String(value);
    const { count, is_padded: isPadded } = this.field.places;
    return isPadded ? Site.fixed(value, count) : Site.number(value, count);
  }

  /** @param {number | string} link */
  linkText(link) {
    return typeof link === "number" && this.target ? this.target.names[link] : String(link);
  }

  /**
   * What a value is called in an address, in every language. A list of links has several keys.
   * @param {PackValue} value
   */
  keys(value) {
    if (!Array.isArray(value)) return value === null ? [] : [String(value)];
    return value.map((link) =>
      typeof link === "number" && this.target ? this.target.stems[link] : String(link),
    );
  }

  /**
   * A value with its links, or as a badge if it is a verdict.
   * @param {PackValue} value
   * @returns {(Node | string)[]}
   */
  nodes(value) {
    if (Array.isArray(value)) {
      return value.flatMap((link, index) => [index > 0 ? ", " : "", this.linkNode(link)]);
    }
    if (this.field.role !== "verdict" || value === null || typeof value === "number") {
      return [this.text(value)];
    }
    const tone = { win: "good", loss: "bad" }[String(value)] ?? "";
    return [Site.element("span", { class: `badge ${tone}` }, this.text(value))];
  }

  /** @param {number | string} link */
  linkNode(link) {
    if (typeof link !== "number" || !this.target?.pattern) return this.linkText(link);
    const href = Site.root + this.target.pattern.replace("{}", this.target.stems[link]);
    return Site.element("a", { href }, this.linkText(link));
  }

  /**
   * A row's cell. The first of a row is its heading.
   * @param {number} row
   * @param {boolean} isFirst
   */
  cell(row, isFirst) {
    const nodes = this.nodes(this.value(row));
    if (isFirst) return Site.element("th", { scope: "row" }, ...nodes);
    return Site.element("td", { class: this.field.is_numeric && "num" }, ...nodes);
  }

  /** The codes of its values in rising order: numbers, then text, and an empty value last. */
  sortedCodes() {
    const texts = this.values.map((value) => (typeof value === "number" ? "" : this.text(value)));
    return [...this.values.keys()].sort((a, b) => {
      const first = this.values[a];
      const second = this.values[b];
      if (typeof first === "number" && typeof second === "number") return first - second;
      const byKind = PackColumnView.sortGroup(first) - PackColumnView.sortGroup(second);
      return byKind || PackData.collator.compare(texts[a], texts[b]);
    });
  }

  /** @param {PackValue} value */
  static sortGroup(value) {
    if (value === null) return 2;
    return typeof value === "number" ? 0 : 1;
  }
}

const PackData = (() => {
  const { t, element } = Site;
  const holder = Site.byId("table-data", HTMLScriptElement);
  /** @type {{tables: PackTable[], targets: Record<string, PackTarget>}} */
  const { tables, targets } = JSON.parse(holder.textContent);
  const collator = new Intl.Collator(document.documentElement.lang, {
    numeric: true,
    sensitivity: "base",
  });

  /**
   * The columns of one part of a table.
   * @param {PackTable} table
   * @param {number} part
   */
  async function load(table, part) {
    const { path } = table.parts[part];
    /** @type {PackColumn[]} */
    const columns = await Site.load(holder.dataset.siteRoot + path, path);
    return table.fields.map((field, index) => new PackColumnView(table, field, columns[index]));
  }

  /**
   * The part that holds the rows whose first key is this row of its target.
   * @param {PackTable} table
   * @param {number} link
   */
  function partWith(table, link) {
    return Math.max(
      0,
      table.parts.findIndex((part) => (part.last_link ?? Infinity) >= link),
    );
  }

  function loadFailure() {
    return element("p", { class: "callout error" }, t("pack-js-load-failed"));
  }

  /** @param {PackField} field */
  function label(field) {
    return field.unit ? `${field.label} (${field.unit})` : field.label;
  }

  /** @param {string} name */
  function parameter(name) {
    return new URLSearchParams(location.search).get(name) ?? "";
  }

  /**
   * Changes parameters of the address. An empty value removes one.
   * @param {Record<string, string>} changes
   * @param {{push?: boolean}} [options] With `push`, Back undoes it.
   */
  function setParameters(changes, options) {
    const parameters = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) parameters.set(name, value);
      else parameters.delete(name);
    }
    Site.setAddress(parameters, options);
  }

  /**
   * A menu that keeps its choice in the address. The first choice needs no parameter.
   * @param {string} name
   * @param {{key: string, text: string}[]} choices
   * @param {() => void} onChange
   */
  function menu(name, choices, onChange) {
    const options = choices.map(({ key, text }) => element("option", { value: key }, text));
    const select = element("select", { name }, ...options);
    select.selectedIndex = Math.max(
      0,
      choices.findIndex(({ key }) => key === parameter(name)),
    );
    select.addEventListener("change", () => {
      setParameters({ [name]: select.selectedIndex > 0 ? select.value : "" });
      onChange();
    });
    return select;
  }

  /**
   * The menu of a table's parts.
   * @param {PackTable} table
   * @param {() => void} onChange
   */
  function partMenu(table, onChange) {
    const choices = table.parts.map((part, index) => ({ key: `${index + 1}`, text: part.label }));
    return menu("part", choices, onChange);
  }

  /**
   * "301 to 600 of 900", between buttons for the page before and after. Null if there is one page.
   * @param {{start: number, size: number, total: number}} page
   * @param {(start: number) => void} goTo
   */
  function pager({ start, size, total }, goTo) {
    if (total <= size) return null;
    const last = Math.min(start + size, total);
    const status = element("span", {}, t("pack-js-page", { first: start + 1, last, total }));
    const before = element(
      "button",
      { type: "button", disabled: start === 0 },
      t("pack-js-before"),
    );
    const after = element(
      "button",
      { type: "button", disabled: last === total },
      t("pack-js-after"),
    );
    before.addEventListener("click", () => goTo(start - size));
    after.addEventListener("click", () => goTo(start + size));
    return element("p", { class: "chips pager" }, before, status, after);
  }

  return {
    tables,
    targets,
    collator,
    load,
    partWith,
    loadFailure,
    label,
    parameter,
    setParameters,
    menu,
    partMenu,
    pager,
  };
})();
