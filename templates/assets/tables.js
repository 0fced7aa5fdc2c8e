// Sorting, filtering, scrolling and download for each `<div class="table">`.
"use strict";

/**
 * @typedef {(string | number | null)[][]} CsvRows The headings, then the rows.
 *
 * @typedef {object} SortKey
 * @property {number} group Numbers, then text, then cells with `data-last`, then empty cells.
 * @property {number | string} value
 */

/* exported Tables */
const Tables = (() => {
  const { element } = Site;
  const collator = new Intl.Collator(document.documentElement.lang, {
    numeric: true,
    sensitivity: "base",
  });
  /** @type {WeakMap<Element, () => CsvRows>} */
  const customDownloads = new WeakMap();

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
   * A cell's marks, such as "†‡".
   * @param {Element | undefined} cell
   */
  function marksOf(cell) {
    if (!cell) return "";
    return [...cell.querySelectorAll(".mark")].map((mark) => mark.textContent).join("");
  }

  /**
   * The cells of the lowest row of headings.
   * @param {HTMLTableElement} table
   */
  function headings(table) {
    const rows = [...(table.tHead?.rows ?? [])];
    return [...(rows.at(-1)?.cells ?? [])];
  }

  /** @param {string} name */
  function fromAddress(name) {
    return new URLSearchParams(location.search).get(name) ?? "";
  }

  /**
   * Keeps a table's order or filter in the address, so that a link carries it.
   * @param {string} name
   * @param {string} value
   */
  function toAddress(name, value) {
    const parameters = new URLSearchParams(location.search);
    if (value) parameters.set(name, value);
    else parameters.delete(name);
    Site.setAddress(parameters);
  }

  // Sorting

  /**
   * A cell sorts by its `data-value`, else by the number that it starts with, else by its text.
   * @param {HTMLElement | undefined} cell
   * @returns {SortKey}
   */
  function sortKey(cell) {
    const given = cell?.dataset.value;
    const text = given ?? textOf(cell);
    if (!cell || text === "" || text === "—") return { group: 3, value: "" };
    const number = given ? Number(given) : Site.parse(text.split(/[\s%×]/)[0]);
    const value = Number.isNaN(number) ? text : number;
    if ("last" in cell.dataset) return { group: 2, value };
    return { group: typeof value === "number" ? 0 : 1, value };
  }

  /**
   * @param {number | string} a
   * @param {number | string} b
   */
  function compareValues(a, b) {
    if (a === b) return 0;
    if (typeof a === "number" && typeof b === "number") return a - b;
    return collator.compare(String(a), String(b));
  }

  /**
   * @param {HTMLTableElement} table
   * @param {HTMLTableCellElement} heading
   * @param {boolean} descending
   */
  function sort(table, heading, descending) {
    const body = table.tBodies[0];
    const keyed = [...body.rows].map((row) => ({ row, ...sortKey(row.cells[heading.cellIndex]) }));
    const direction = descending ? -1 : 1;
    keyed.sort((a, b) => a.group - b.group || direction * compareValues(a.value, b.value));
    body.append(...keyed.map(({ row }) => row));
    for (const other of headings(table)) other.ariaSort = null;
    heading.ariaSort = descending ? "descending" : "ascending";
  }

  /**
   * In the address a column goes by its heading's `data-number`, else by its position from 1.
   * `data-number` lets a column move without breaking the links that readers have shared.
   * @param {HTMLTableElement} table
   * @param {string} name
   */
  function makeSortable(table, name) {
    const remembered = Number(fromAddress(`${name}-sort`));
    for (const heading of headings(table)) {
      if (!heading.textContent.trim() || "unsorted" in heading.dataset) continue;
      const number = Number(heading.dataset.number ?? heading.cellIndex + 1);
      const button = element("button", { type: "button", class: "sort" }, ...heading.childNodes);
      heading.append(button, ...button.querySelectorAll(".mark"));
      button.addEventListener("click", () => {
        const descending = heading.ariaSort === "ascending";
        sort(table, heading, descending);
        toAddress(`${name}-sort`, String(descending ? -number : number));
      });
      if (Math.abs(remembered) === number) sort(table, heading, remembered < 0);
    }
  }

  // Filtering

  /**
   * The words in `cells` that have a `data-key`, which is the same in every language.
   * @param {Element[]} cells
   * @returns {Map<string, string>} Each word by its key.
   */
  function keyedWords(cells) {
    const words = new Map();
    for (const cell of cells) {
      for (const holder of [cell, ...cell.querySelectorAll("[data-key]")]) {
        const key = holder.getAttribute("data-key");
        if (key && !words.has(key)) words.set(key, textOf(holder));
      }
    }
    return words;
  }

  /**
   * Replaces whole words of `text`, in any case and with or without accents.
   * @param {string} text
   * @param {string} from
   * @param {string} to
   */
  function replaceWords(text, from, to) {
    const padded = ` ${Site.fold(text)} `;
    const wanted = ` ${Site.fold(from)} `;
    if (!padded.includes(wanted) || Site.fold(from) === Site.fold(to)) return text;
    return padded.replace(wanted, () => ` ${to.toLowerCase()} `).trim();
  }

  /**
   * The box to type in. The address holds keys in place of words, so that a filter for "derrota"
   * becomes one for "loss" on the English page.
   * @param {HTMLTableRowElement[]} rows
   * @param {string} parameter
   */
  function filterBox(rows, parameter) {
    const label = Site.t("script-filter");
    const input = element("input", { type: "search", placeholder: label, "aria-label": label });
    const words = keyedWords(rows);
    input.value = fromAddress(parameter);
    for (const [key, word] of words) input.value = replaceWords(input.value, key, word);
    input.addEventListener("input", () => {
      let text = input.value;
      for (const [key, word] of words) text = replaceWords(text, word, key);
      toAddress(parameter, text);
    });
    return input;
  }

  /**
   * A menu of the words in one column, for a heading with `data-menu`.
   * @param {HTMLTableRowElement[]} rows
   * @param {HTMLTableCellElement} heading
   * @param {string} parameter
   */
  function filterMenu(rows, heading, parameter) {
    const column = textOf(heading);
    const cells = rows.map((row) => row.cells[heading.cellIndex]);
    const words = [...keyedWords(cells)].sort(([, a], [, b]) => collator.compare(a, b));
    const select = element(
      "select",
      { "aria-label": column, "data-column": heading.cellIndex, hidden: words.length === 0 },
      element("option", { value: "" }, Site.t("script-any", { column })),
    );
    for (const [key, word] of words) {
      const label = Site.t("script-only", { column, word });
      select.append(element("option", { value: key }, label));
    }
    select.value = fromAddress(parameter);
    if (select.selectedIndex < 0) select.value = "";
    select.addEventListener("input", () => toAddress(parameter, select.value));
    return select;
  }

  /**
   * @param {HTMLTableRowElement} row
   * @param {HTMLSelectElement} menu
   */
  function passesMenu(row, menu) {
    if (!menu.value) return true;
    const cell = row.cells[Number(menu.dataset.column)];
    const selector = `[data-key="${CSS.escape(menu.value)}"]`;
    return cell.matches(selector) || cell.querySelector(selector) !== null;
  }

  /**
   * @param {HTMLTableElement} table
   * @param {string} name
   */
  function filterControls(table, name) {
    const rows = [...table.tBodies[0].rows];
    const texts = rows.map((row) => {
      const cells = [...row.cells].map((cell) => cell.textContent);
      return Site.fold([...cells, row.dataset.words ?? ""].join(" "));
    });
    const box = filterBox(rows, `${name}-filter`);
    const menus = headings(table)
      .filter((heading) => heading.dataset.menu)
      .map((heading) => filterMenu(rows, heading, `${name}-${heading.dataset.menu}`));
    const count = element("span", { class: "muted", role: "status" });

    function apply() {
      const typed = Site.fold(box.value).split(/\s+/);
      for (const [index, row] of rows.entries()) {
        const hasWords = typed.every((word) => texts[index].includes(word));
        row.hidden = !hasWords || !menus.every((menu) => passesMenu(row, menu));
      }
      const shown = rows.filter((row) => !row.hidden).length;
      count.textContent = Site.t("script-rows", { shown, total: rows.length });
    }
    for (const control of [box, ...menus]) control.addEventListener("input", apply);
    apply();
    return [box, ...menus, count];
  }

  // Scrolling

  /**
   * Makes a wide table scroll by whole columns, so that the pinned first column never covers
   * half of a number. The style sheet does the snapping, from the two lengths that are set here.
   * @param {HTMLElement} frame
   * @param {HTMLTableElement} table
   */
  function setColumnStops(frame, table) {
    const [first, ...others] = headings(table);
    if (!first) return;
    const pinnedWidth = first.tagName === "TH" ? first.offsetWidth : 0;
    const overflow = table.offsetWidth - frame.clientWidth;
    const stops = others.map((heading) => heading.offsetLeft - pinnedWidth);
    const lastStop = stops.find((stop) => stop >= overflow) ?? overflow;
    frame.style.setProperty("--pinned-width", `${pinnedWidth}px`);
    frame.style.setProperty("--scroll-width", `${lastStop + frame.clientWidth}px`);
  }

  /**
   * Tells the reader, in words and with a faded edge, when a table has more columns than fit.
   * @param {HTMLElement} frame
   * @param {HTMLTableElement} table
   */
  function watchWidth(frame, table) {
    const cue = element("p", { class: "scroll-cue", hidden: true }, Site.t("script-scrolls"));
    frame.before(cue);

    function showEdges() {
      const hiddenWidth = table.offsetWidth - frame.clientWidth - frame.scrollLeft;
      frame.classList.toggle("more-left", frame.scrollLeft > 1);
      frame.classList.toggle("more-right", hiddenWidth > 1);
    }
    function measure() {
      const isWide = table.offsetWidth > frame.clientWidth + 1;
      frame.classList.toggle("fits", !isWide);
      frame.classList.toggle("scrolls", isWide);
      cue.hidden = !isWide;
      if (isWide) setColumnStops(frame, table);
      showEdges();
    }
    // Changing a size from inside the observer would make it report a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(frame);
    observer.observe(table);
    frame.addEventListener("scroll", showEdges, { passive: true });
    measure();
  }

  // Download

  /**
   * One cell for Excel: a number with no grouping, or text that cannot run as a formula.
   * @param {string | number | null} value
   */
  function csvCell(value) {
    const text = String(value ?? "");
    const number = typeof value === "number" ? value : Site.parse(text);
    if (!Number.isNaN(number)) return String(number).replace(".", Site.decimal);
    return `"${text.replace(/^(?=[=+\-@])/, "'").replaceAll('"', '""')}"`;
  }

  /**
   * A row's cells, with a gap for each further column that a cell spans.
   * @param {HTMLTableRowElement} row
   * @returns {(HTMLTableCellElement | undefined)[]}
   */
  function cellsByColumn(row) {
    return [...row.cells].flatMap((cell) => [cell, ...Array(cell.colSpan - 1).fill(undefined)]);
  }

  /**
   * The rows on show. Marks get a column of their own, so that numbers stay numbers.
   * @param {HTMLTableElement} table
   * @returns {CsvRows}
   */
  function shownRows(table) {
    const [head, ...body] = [...table.rows].filter((row) => !row.hidden).map(cellsByColumn);
    const isMarked = head.map((_, column) => body.some((cells) => marksOf(cells[column])));
    const titles = head.flatMap((cell, column) => {
      const title = textOf(cell) + marksOf(cell);
      return isMarked[column] ? [title, Site.t("script-marks", { column: title })] : [title];
    });
    const rows = body.map((cells) =>
      cells.flatMap((cell, column) =>
        isMarked[column] ? [textOf(cell), marksOf(cell)] : [textOf(cell)],
      ),
    );
    return [titles, ...rows];
  }

  /** @param {CsvRows} rows */
  function toCsv(rows) {
    const separator = Site.decimal === "," ? ";" : ",";
    const lines = rows.map((cells) => `${cells.map(csvCell).join(separator)}\r\n`);
    return `\ufeff${lines.join("")}`;
  }

  /**
   * The page's path and then the table's name: `kingdoms-crusades-units-arasword-matchups.csv`.
   * @param {string} name
   */
  function fileName(name) {
    const depth = Site.root.split("../").length;
    const path = location.pathname.replace(/(index)?\.html$/, "");
    const parts = path.split("/").slice(-depth).filter(Boolean);
    if (!parts.includes(name)) parts.push(name);
    return `${parts.join("-")}.csv`;
  }

  /**
   * @param {HTMLElement} frame
   * @param {HTMLTableElement} table
   * @param {string} name
   */
  function downloadButton(frame, table, name) {
    const button = element("button", { type: "button" }, Site.t("script-download"));
    button.addEventListener("click", () => {
      const rows = customDownloads.get(frame)?.() ?? shownRows(table);
      const href = URL.createObjectURL(new Blob([toCsv(rows)], { type: "text/csv" }));
      element("a", { href, download: fileName(name) }).click();
    });
    return button;
  }

  /**
   * Gives a table a download of its own. A table needs one when a cell holds several figures.
   * @param {Element} frame
   * @param {() => CsvRows} makeRows
   */
  function setDownload(frame, makeRows) {
    customDownloads.set(frame, makeRows);
  }

  /**
   * Adds the tools to each table under `scope` that has none. Call it after adding a table.
   * @param {ParentNode} scope
   */
  function enhance(scope) {
    for (const frame of scope.querySelectorAll(".table:not([data-enhanced])")) {
      const table = frame.querySelector("table");
      if (!table || !(frame instanceof HTMLElement)) continue;
      const name = frame.dataset.name ?? "table";
      frame.dataset.enhanced = "";
      // A frame that scrolls must be reachable by keyboard.
      frame.tabIndex = 0;
      if ("sortable" in frame.dataset) makeSortable(table, name);
      const tools = element("div", { class: "table-tools" }, downloadButton(frame, table, name));
      if ("filter" in frame.dataset) {
        tools.prepend(...filterControls(table, name));
        frame.before(tools);
      } else {
        frame.after(tools);
      }
      watchWidth(frame, table);
    }
  }

  enhance(document);
  return { enhance, setDownload, textOf, marksOf };
})();
