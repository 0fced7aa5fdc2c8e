// Sorting, filtering and download for each `<div class="table">`.
"use strict";

/* exported Tables */
const Tables = (() => {
  const collator = new Intl.Collator(document.documentElement.lang, {
    numeric: true,
    sensitivity: "base",
  });

  /**
   * A cell's text without its marks.
   * @param {Element | undefined} cell
   */
  function textOf(cell) {
    if (!cell) return "";
    const copy = /** @type {Element} */ (cell.cloneNode(true));
    for (const mark of copy.querySelectorAll(".mark, [aria-hidden]")) mark.remove();
    for (const part of copy.querySelectorAll("br, small, li")) part.before(" ");
    return copy.textContent.replace(/\s+/g, " ").trim();
  }

  /**
   * What a cell sorts by: its `data-value`, else the number that it starts with, else its text. Null sorts last.
   * @param {HTMLElement | undefined} cell
   * @returns {number | string | null}
   */
  function sortKey(cell) {
    const given = cell?.dataset.value;
    const text = given ?? textOf(cell);
    if (text === "" || text === "—") return null;
    const number = given ? Number(given) : Site.parse(text.split(/[\s%×]/)[0]);
    return Number.isNaN(number) ? text : number;
  }

  /**
   * @param {HTMLTableElement} table
   * @param {number} column
   * @param {boolean} descending
   */
  function sort(table, column, descending) {
    const body = table.tBodies[0];
    const keyed = [...body.rows].map((row) => ({ row, key: sortKey(row.cells[column]) }));
    /** @param {number | string | null} key */
    const tier = (key) => ["number", "string", "object"].indexOf(typeof key);
    keyed.sort(({ key: a }, { key: b }) => {
      const order =
        typeof a === "number" && typeof b === "number"
          ? a - b
          : collator.compare(String(a), String(b));
      return tier(a) - tier(b) || (descending ? -order : order);
    });
    body.append(...keyed.map(({ row }) => row));
    for (const header of headers(table)) {
      header.ariaSort =
        header.cellIndex !== column ? null : descending ? "descending" : "ascending";
    }
  }

  /** @param {HTMLTableElement} table */
  function headers(table) {
    return [...([...(table.tHead?.rows ?? [])].at(-1)?.cells ?? [])];
  }

  /**
   * Keeps a table's order or filter in the address, so that a link or the language switch carries it.
   * @param {string} name
   * @param {string} value
   */
  function remember(name, value) {
    const parameters = new URLSearchParams(location.search);
    if (value) parameters.set(name, value);
    else parameters.delete(name);
    Site.setAddress(parameters);
  }

  /**
   * @param {HTMLTableElement} table
   * @param {string} name
   */
  function makeSortable(table, name) {
    const remembered = new URLSearchParams(location.search).get(`${name}-sort`);
    for (const header of headers(table).filter(
      (cell) => cell.textContent.trim() && !("unsorted" in cell.dataset),
    )) {
      const button = Site.element(
        "button",
        { type: "button", class: "sort" },
        ...header.childNodes,
      );
      header.append(button, ...button.querySelectorAll(".mark"));
      const column = header.cellIndex;
      button.addEventListener("click", () => {
        const descending = header.ariaSort === "ascending";
        sort(table, column, descending);
        remember(`${name}-sort`, `${descending ? "-" : ""}${column + 1}`);
      });
      if (Math.abs(Number(remembered)) === column + 1) sort(table, column, Number(remembered) < 0);
    }
  }

  /**
   * @param {HTMLTableElement} table
   * @param {string} name
   */
  function filterControls(table, name) {
    const label = Site.t("script-filter");
    const input = Site.element("input", {
      type: "search",
      placeholder: label,
      "aria-label": label,
    });
    const count = Site.element("span", { class: "muted", role: "status" });
    const rows = [...table.tBodies[0].rows].map((row) => {
      const words = [...row.cells].map((cell) => cell.textContent).join(" ");
      return { row, text: Site.fold(`${words} ${row.dataset.words ?? ""}`) };
    });
    const apply = () => {
      const words = Site.fold(input.value).split(/\s+/);
      for (const { row, text } of rows) row.hidden = !words.every((word) => text.includes(word));
      count.textContent = Site.t("script-rows", {
        shown: rows.filter(({ row }) => !row.hidden).length,
        total: rows.length,
      });
    };
    input.value = new URLSearchParams(location.search).get(`${name}-filter`) ?? "";
    input.addEventListener("input", () => {
      apply();
      remember(`${name}-filter`, input.value);
    });
    apply();
    return [input, count];
  }

  /**
   * One cell for Excel: a number with no grouping, or text that is no formula.
   * @param {string} text
   */
  function csvCell(text) {
    const number = Site.parse(text);
    if (!Number.isNaN(number)) return String(number).replace(".", Site.decimal);
    return `"${text.replace(/^(?=[=+\-@])/, "'").replaceAll('"', '""')}"`;
  }

  /**
   * The rows on show. Marks get a column of their own, so that the numbers stay numbers and keep their warning.
   * @param {HTMLTableElement} table
   */
  function toCsv(table) {
    /** @param {Element | undefined} cell */
    const marksOf = (cell) =>
      [...(cell?.querySelectorAll(".mark") ?? [])].map((mark) => mark.textContent).join("");
    const rows = [...table.rows].filter((row) => !row.hidden);
    /** @type {(HTMLTableCellElement | undefined)[][]} */
    const grid = rows.map((row) =>
      [...row.cells].flatMap((cell) => [cell, ...Array(cell.colSpan - 1).fill(undefined)]),
    );
    const marked = grid[0].map((_, column) => grid.some((cells) => marksOf(cells[column])));
    const lines = grid.map((cells, line) =>
      cells.flatMap((cell, column) => {
        const text = textOf(cell);
        if (!marked[column]) return [text];
        return [text, line === 0 ? Site.t("script-marks", { column: text }) : marksOf(cell)];
      }),
    );
    const separator = Site.decimal === "," ? ";" : ",";
    return `\ufeff${lines.map((cells) => cells.map(csvCell).join(separator)).join("\r\n")}\r\n`;
  }

  /**
   * @param {HTMLTableElement} table
   * @param {string} name
   */
  function downloadButton(table, name) {
    const button = Site.element("button", { type: "button" }, Site.t("script-download"));
    button.addEventListener("click", () => {
      const page =
        location.pathname
          .split("/")
          .at(-1)
          ?.replace(/\.html$/, "") || "index";
      const href = URL.createObjectURL(new Blob([toCsv(table)], { type: "text/csv" }));
      Site.element("a", { href, download: `${page}-${name}.csv` }).click();
    });
    return button;
  }

  /**
   * Adds the tools to each table under `scope` that has none yet. Call it again after a script adds a table.
   * @param {ParentNode} scope
   */
  function enhance(scope) {
    for (const frame of scope.querySelectorAll(".table:not([data-enhanced])")) {
      const table = frame.querySelector("table");
      if (!table || !(frame instanceof HTMLElement)) continue;
      const { name = "table", sortable, filter } = frame.dataset;
      frame.dataset.enhanced = "";
      // A frame that scrolls sideways must be reachable by keyboard.
      frame.tabIndex = 0;
      if (sortable !== undefined) makeSortable(table, name);
      const controls = filter === undefined ? [] : filterControls(table, name);
      const tools = Site.element(
        "div",
        { class: "table-tools" },
        ...controls,
        downloadButton(table, name),
      );
      frame[controls.length ? "before" : "after"](tools);
    }
  }

  enhance(document);
  return { enhance };
})();
