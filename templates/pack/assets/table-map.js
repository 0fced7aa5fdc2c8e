// The heat map of a verdict. The table's first key runs down the side and its second along the top.
// Each further key has a menu. A large map shows a window of rows and columns at a time.
"use strict";

/**
 * @typedef {object} MapStyle How the cells of one value of the verdict look.
 * @property {string} sign What a cell shows, so that colour is never the only cue.
 * @property {string} className
 */

/* global PackData */
(() => {
  const { t, element, byId } = Site;
  const { parameter, setParameters } = PackData;
  const WINDOW = 40;
  const SHADES = 7;
  const HUES = 8;
  /** @type {Map<PackValue, string>} The values that have a colour and a place in the key. */
  const KNOWN_VALUES = new Map(
    /** @type {[PackValue, string][]} */ ([
      ["win", "win"],
      [true, "win"],
      ["draw", "draw"],
      ["loss", "loss"],
      [false, "draw"],
    ]),
  );
  const [table] = PackData.tables;
  const controls = byId("map-controls", HTMLElement);
  const map = byId("map", HTMLElement);
  const detail = byId("map-detail", HTMLElement);

  /** @type {PackColumnView[]} */
  let columns = [];
  /** @type {HTMLSelectElement[]} A menu for each key after the second. */
  let sliceMenus = [];
  /** @type {HTMLSelectElement} */
  let verdictMenu;
  /** Where the window starts, on each axis. */
  const starts = { side: 0, top: 0 };

  /** @param {PackField["role"]} role */
  function withRole(role) {
    return columns.filter(({ field }) => field.role === role);
  }

  /** Words come first, since they tell at a glance who wins. */
  function verdictColumns() {
    return withRole("verdict").sort(
      (a, b) => Number(a.field.is_numeric) - Number(b.field.is_numeric),
    );
  }

  /**
   * Numbers get shades by their rank, so that one huge value does not wash out the rest.
   * @param {PackColumnView} verdict
   * @param {number[]} codes Of its numbers, in rising order.
   * @param {number} rank
   * @returns {MapStyle}
   */
  function numberStyle(verdict, codes, rank) {
    const share = codes.length > 1 ? rank / (codes.length - 1) : 0.5;
    const shade = Math.round((verdict.field.better === "lower" ? 1 - share : share) * (SHADES - 1));
    return { sign: verdict.text(verdict.values[codes[rank]]), className: `shade-${shade}` };
  }

  /**
   * The shortest start of each text that tells it from the others, up to three letters.
   * @param {string[]} texts
   */
  function initials(texts) {
    for (let length = 1; length <= 3; length += 1) {
      const signs = texts.map((text) => [...text].slice(0, length).join("").toUpperCase());
      if (new Set(signs).size === texts.length) return signs;
    }
    return texts.map((_, index) => String(index + 1));
  }

  /**
   * The style of each value of a verdict, by its code and in the order of the key.
   * @param {PackColumnView} verdict
   */
  function stylesOf(verdict) {
    /** @type {Map<number, MapStyle>} */
    const styles = new Map();
    const codes = verdict.sortedCodes().filter((code) => verdict.values[code] !== null);
    const numbers = codes.filter((code) => typeof verdict.values[code] === "number");
    for (const [rank, code] of numbers.entries())
      styles.set(code, numberStyle(verdict, numbers, rank));

    const known = [...KNOWN_VALUES.keys()].map((value) => verdict.values.indexOf(value));
    const words = [...new Set([...known, ...codes])].filter(
      (code) => code >= 0 && !styles.has(code),
    );
    const signs = initials(words.map((code) => verdict.text(verdict.values[code])));
    for (const [index, code] of words.entries()) {
      const className = KNOWN_VALUES.get(verdict.values[code]) ?? `hue-${index % HUES}`;
      styles.set(code, { sign: signs[index], className });
    }
    return styles;
  }

  /**
   * @param {PackColumnView} verdict
   * @param {Map<number, MapStyle>} styles
   */
  function showKey(verdict, styles) {
    const key = byId("map-key", HTMLElement);
    key.replaceChildren(element("strong", {}, `${PackData.label(verdict.field)}:`));
    const shades = new Set();
    for (const [code, { sign, className }] of styles) {
      const isNumber = typeof verdict.values[code] === "number";
      // Each shade appears once, with the lowest number that has it.
      if (isNumber && shades.has(className)) continue;
      shades.add(className);
      const swatch = element("span", { class: `swatch ${className}` }, sign);
      key.append(element("span", {}, swatch, !isNumber && verdict.text(verdict.values[code])));
    }
  }

  /** The table's row for each cell, by the codes of its two keys, under the menus' choices. */
  function rowsByCell() {
    const [side, top, ...others] = withRole("key");
    const wanted = others.map((column, index) =>
      column.values.findIndex((value) => column.keys(value)[0] === sliceMenus[index].value),
    );
    const rows = new Map();
    for (const row of side.codes.keys()) {
      if (others.every((column, index) => column.codes[row] === wanted[index])) {
        rows.set(side.codes[row] * top.values.length + top.codes[row], row);
      }
    }
    return rows;
  }

  /**
   * The codes along one axis, in order, that pass its filter. Commas separate several filters.
   * @param {PackColumnView} column
   * @param {"side" | "top"} axis
   */
  function axisCodes(column, axis) {
    const words = parameter(axis).split(",").map(Site.fold).filter(Boolean);
    return column.sortedCodes().filter((code) => {
      const text = Site.fold(column.text(column.values[code]));
      return words.length === 0 || words.some((word) => text.includes(word));
    });
  }

  /**
   * @param {PackColumnView} column
   * @param {"side" | "top"} axis
   * @param {number} total
   */
  function axisPager(column, axis, total) {
    const pager = PackData.pager({ start: starts[axis], size: WINDOW, total }, (start) => {
      starts[axis] = start;
      showMap();
      map.querySelector("div")?.focus();
    });
    pager?.prepend(element("strong", {}, column.field.label));
    return pager ?? "";
  }

  function showMap() {
    const [side, top] = withRole("key");
    const verdict = verdictColumns()[verdictMenu.selectedIndex];
    const styles = stylesOf(verdict);
    const rows = rowsByCell();
    const sideCodes = axisCodes(side, "side");
    const topCodes = axisCodes(top, "top");
    const shownTop = topCodes.slice(starts.top, starts.top + WINDOW);

    const corner = `${side.field.label} ↓ ${top.field.label} →`;
    const head = element("tr", {}, element("th", { scope: "col" }, corner));
    for (const code of shownTop) {
      const label = element("span", {}, ...top.nodes(top.values[code]));
      head.append(element("th", { scope: "col", class: !top.field.is_numeric && "turned" }, label));
    }
    const body = element("tbody");
    for (const sideCode of sideCodes.slice(starts.side, starts.side + WINDOW)) {
      const value = side.values[sideCode];
      const isMarked = side.keys(value).includes(parameter("show"));
      const heading = element("th", { scope: "row" }, ...side.nodes(value));
      const line = element("tr", { class: isMarked && "marked" }, heading);
      for (const topCode of shownTop) {
        const row = rows.get(sideCode * top.values.length + topCode);
        line.append(mapCell(row, verdict, styles));
      }
      body.append(line);
    }
    body.querySelector("td[data-row]")?.setAttribute("tabindex", "0");
    const grid = element("table", {}, element("thead", {}, head), body);
    map.replaceChildren(element("div", { class: "heat-map", tabindex: 0 }, grid));
    if (sideCodes.length === 0 || topCodes.length === 0) map.replaceChildren(t("script-no-match"));
    byId("map-pagers", HTMLElement).replaceChildren(
      axisPager(side, "side", sideCodes.length),
      axisPager(top, "top", topCodes.length),
    );
    showKey(verdict, styles);
    detail.replaceChildren(element("p", { class: "muted small" }, t("pack-js-map-hint")));
  }

  /**
   * @param {number | undefined} row Undefined if the table has no row for the cell.
   * @param {PackColumnView} verdict
   * @param {Map<number, MapStyle>} styles
   */
  function mapCell(row, verdict, styles) {
    if (row === undefined) return element("td");
    const { sign = "—", className = "" } = styles.get(verdict.codes[row]) ?? {};
    const keys = withRole("key").map((column) => column.text(column.value(row)));
    const title = `${keys.join(" · ")}: ${verdict.text(verdict.value(row))}`;
    return element("td", { class: className, title, "data-row": row, tabindex: -1 }, sign);
  }

  /**
   * Shows the whole row of a cell.
   * @param {number} row
   */
  function showDetail(row) {
    const facts = element("p", { class: "callout" });
    for (const column of columns.filter(({ field }) => field.is_listed)) {
      const label = element("span", { class: "muted" }, `${PackData.label(column.field)}: `);
      facts.append(element("span", {}, label, ...column.nodes(column.value(row))), " ");
    }
    const [side, top] = withRole("key");
    const stems = new Set([...side.keys(side.value(row)), ...top.keys(top.value(row))]);
    if (side.target?.compare && side.target === top.target && stems.size === 2) {
      const href = `${Site.root}${side.target.compare}?rows=${[...stems].join(",")}`;
      facts.append(element("a", { href }, t("pack-js-compare")));
    }
    detail.replaceChildren(facts);
  }

  /**
   * The arrow keys move from cell to cell, past any gap.
   * @param {KeyboardEvent} event
   */
  function moveFocus(event) {
    const cell = event.target;
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
    if (!(cell instanceof HTMLTableCellElement) || (across === 0 && down === 0)) return;
    event.preventDefault();
    const lines = [...map.querySelectorAll("tr")];
    const lineIndex = lines.findIndex((line) => line.contains(cell));
    for (let step = 1; step <= WINDOW; step += 1) {
      const next = lines[lineIndex + down * step]?.cells[cell.cellIndex + across * step];
      if (next?.dataset.row) return next.focus();
    }
  }

  /**
   * @param {string} label
   * @param {HTMLElement} control
   */
  function addControl(label, control) {
    controls.append(element("label", { class: "field" }, label, control));
  }

  /**
   * @param {PackColumnView} column
   * @param {"side" | "top"} axis
   */
  function addFilter(column, axis) {
    const input = element("input", {
      type: "search",
      name: axis,
      placeholder: t("pack-js-map-filter"),
    });
    input.value = parameter(axis);
    input.addEventListener("input", () => {
      setParameters({ [axis]: input.value });
      starts[axis] = 0;
      showMap();
    });
    addControl(column.field.label, input);
  }

  function showControls() {
    const [side, top, ...others] = withRole("key");
    controls.replaceChildren();
    if (table.parts.length > 1) addControl(t("pack-js-part"), parts);
    const verdicts = verdictColumns().map(({ field }) => ({ key: field.id, text: field.label }));
    verdictMenu = PackData.menu("verdict", verdicts, showMap);
    if (verdicts.length > 1) addControl(t("pack-js-map-verdict"), verdictMenu);
    sliceMenus = [];
    for (const column of others) {
      const values = column.sortedCodes().map((code) => column.values[code]);
      const choices = values.map((value) => ({
        key: column.keys(value)[0],
        text: column.text(value),
      }));
      const menu = PackData.menu(`at-${column.field.id}`, choices, showMap);
      sliceMenus.push(menu);
      addControl(column.field.label, menu);
    }
    if (side.values.length > WINDOW / 4) addFilter(side, "side");
    if (top.values.length > WINDOW / 4) addFilter(top, "top");
  }

  async function showPart() {
    const part = parts.selectedIndex;
    try {
      const loaded = await PackData.load(table, part);
      // The reader may have chosen another part while this one was loading.
      if (part !== parts.selectedIndex) return;
      columns = loaded;
    } catch {
      map.replaceChildren(PackData.loadFailure());
      return;
    }
    // A link from a row's page opens the window that holds that row.
    const [side] = withRole("key");
    const codes = axisCodes(side, "side");
    const marked = codes.findIndex((code) =>
      side.keys(side.values[code]).includes(parameter("show")),
    );
    starts.side = Math.floor(Math.max(0, marked) / WINDOW) * WINDOW;
    showControls();
    showMap();
  }

  const parts = PackData.partMenu(table, showPart);
  const firstKey = table.fields.find((field) => field.role === "key");
  const markedLink =
    PackData.targets[firstKey?.target ?? ""]?.stems.indexOf(parameter("show")) ?? -1;
  if (markedLink >= 0 && !parameter("part"))
    parts.selectedIndex = PackData.partWith(table, markedLink);
  map.addEventListener("keydown", moveFocus);
  map.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.row) showDetail(Number(target.dataset.row));
  });
  showPart();
})();
