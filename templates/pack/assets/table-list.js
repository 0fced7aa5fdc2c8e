// The list of a large table. The page holds only its first rows; this sorts, filters and pages all
// of them. It uses the same parameters in the address as a small table does.
"use strict";

/* global PackData */
(() => {
  const { t, element } = Site;
  const { parameter, setParameters } = PackData;
  const [table] = PackData.tables;
  const list = Site.byId("list", HTMLElement);
  const status = Site.byId("list-status", HTMLElement);
  const frame = /** @type {HTMLElement} */ (list.querySelector(".table"));
  const body = /** @type {HTMLElement} */ (frame.querySelector("tbody"));
  const headings = [...frame.querySelectorAll("thead th")];
  const name = frame.dataset.name;
  const tools = /** @type {HTMLElement} */ (list.querySelector(".table-tools"));
  const controls = element("span", { class: "controls" });
  const count = element("span", { class: "muted", role: "status" });

  /** @type {PackColumnView[]} Every column of the part on show. */
  let columns = [];
  /** @type {PackColumnView[]} Those that the list shows. */
  let listed = [];
  /** @type {number[]} The rows that pass the filters, in order. */
  let rows = [];
  /** @type {Map<PackColumnView, string[]>} The text of each value, as the filter matches it. */
  const foldedTexts = new Map();

  /** @param {PackColumnView} column */
  function textsOf(column) {
    const texts =
      foldedTexts.get(column) ??
      column.values.map((value) => Site.fold(`${column.text(value)} ${column.keys(value)}`));
    foldedTexts.set(column, texts);
    return texts;
  }

  /**
   * Keeps the rows in which some cell holds a word.
   * @param {number[]} candidates
   * @param {string} word
   */
  function withWord(candidates, word) {
    const matches = listed.map((column) => textsOf(column).map((text) => text.includes(word)));
    return candidates.filter((row) =>
      listed.some(({ codes }, index) => matches[index][codes[row]]),
    );
  }

  /**
   * Keeps the rows in which a column has a key.
   * @param {number[]} candidates
   * @param {PackColumnView} column
   * @param {string} key
   */
  function withKey(candidates, column, key) {
    const matches = column.values.map((value) => column.keys(value).includes(key));
    return candidates.filter((row) => matches[column.codes[row]]);
  }

  /** The column that a link from a row's page has narrowed the list by, if any. */
  function narrowingColumn() {
    return columns.find(({ field }) => field.id === parameter("where"));
  }

  function filteredRows() {
    let found = [...columns[0].codes.keys()];
    const narrowing = narrowingColumn();
    if (narrowing) found = withKey(found, narrowing, parameter("is"));
    for (const menu of controls.querySelectorAll("select")) {
      const column = listed[Number(menu.dataset.column)];
      if (column && menu.value) found = withKey(found, column, menu.value);
    }
    for (const word of Site.fold(parameter(`${name}-filter`)).split(/\s+/)) {
      if (word) found = withWord(found, word);
    }
    return found;
  }

  /** In the address a column goes by its position from 1, with a minus for a falling order. */
  function sortRows() {
    const chosen = Number(parameter(`${name}-sort`));
    const column =
      listed[Math.abs(chosen) - 1] ?? listed.find(({ field }) => field.role === "title");
    for (const [index, heading] of headings.entries()) {
      heading.ariaSort = null;
      if (index + 1 === Math.abs(chosen))
        heading.ariaSort = chosen > 0 ? "ascending" : "descending";
    }
    if (!column) return;
    /** @type {number[]} */
    const ranks = [];
    for (const [rank, code] of column.sortedCodes().entries()) {
      // An empty cell comes last in either order.
      ranks[code] =
        column.values[code] === null ? column.values.length : rank * (chosen < 0 ? -1 : 1);
    }
    rows.sort((a, b) => ranks[column.codes[a]] - ranks[column.codes[b]]);
  }

  /** @param {number} start */
  function showPage(start) {
    const size = table.page_rows;
    body.replaceChildren();
    for (const row of rows.slice(start, start + size)) {
      body.append(
        element("tr", {}, ...listed.map((column, index) => column.cell(row, index === 0))),
      );
    }
    const pager = PackData.pager({ start, size, total: rows.length }, (other) => {
      showPage(other);
      frame.scrollTop = 0;
      frame.focus({ preventScroll: true });
      tools.scrollIntoView();
    });
    status.replaceChildren(pager ?? "");
  }

  function update() {
    rows = filteredRows();
    sortRows();
    count.textContent = t("script-rows", { shown: rows.length, total: columns[0].codes.length });
    showPage(0);
  }

  function filterBox() {
    const label = t("script-filter");
    const input = element("input", { type: "search", placeholder: label, "aria-label": label });
    input.value = parameter(`${name}-filter`);
    input.addEventListener("input", () => {
      setParameters({ [`${name}-filter`]: input.value });
      update();
    });
    return input;
  }

  /**
   * A menu of the values of one listed column.
   * @param {number} index
   */
  function valueMenu(index) {
    const column = listed[index];
    const label = column.field.label;
    const texts = new Map();
    for (const value of column.values.filter((each) => each !== null)) {
      for (const single of Array.isArray(value) ? value.map((link) => [link]) : [value]) {
        texts.set(column.keys(single)[0], column.text(single));
      }
    }
    const choices = [{ key: "", text: t("script-any", { column: label }) }];
    for (const [key, word] of [...texts].sort(([, a], [, b]) => PackData.collator.compare(a, b))) {
      choices.push({ key, text: t("script-only", { column: label, word }) });
    }
    const menu = PackData.menu(`${name}-${column.field.id}`, choices, update);
    menu.ariaLabel = label;
    menu.dataset.column = String(index);
    return menu;
  }

  /**
   * A button that says what the list is narrowed to, and widens it again.
   * @param {PackColumnView} column
   */
  function narrowingButton(column) {
    const key = parameter("is");
    const word = column.target?.names[column.target.stems.indexOf(key)] ?? key;
    const text = `${t("script-only", { column: column.field.label, word })} ×`;
    const button = element("button", { type: "button", class: "narrowing" }, text);
    button.addEventListener("click", () => {
      setParameters({ where: "", is: "" });
      button.remove();
      update();
    });
    return button;
  }

  /** @param {number} part */
  async function showPart(part) {
    try {
      const loaded = await PackData.load(table, part);
      // The reader may have chosen another part while this one was loading.
      if (part !== parts.selectedIndex) return;
      columns = loaded;
    } catch {
      body.replaceChildren();
      status.replaceChildren(PackData.loadFailure());
      return;
    }
    listed = columns.filter(({ field }) => field.is_listed);
    foldedTexts.clear();
    controls.replaceChildren(filterBox());
    for (const [index, heading] of headings.entries()) {
      if (heading.hasAttribute("data-menu")) controls.append(valueMenu(index));
    }
    const narrowing = narrowingColumn();
    if (narrowing) controls.append(narrowingButton(narrowing));
    update();
  }

  /** The rows that pass the filters, on every page. */
  function downloadRows() {
    const titles = listed.map(({ field }) => PackData.label(field));
    const cells = rows.map((row) =>
      listed.map((column) => {
        const value = column.value(row);
        return value === null || typeof value === "number" ? value : column.text(value);
      }),
    );
    return [titles, ...cells];
  }

  for (const [index, heading] of headings.entries()) {
    const button = element("button", { type: "button", class: "sort" }, ...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      if (columns.length === 0) return;
      const sign = heading.ariaSort === "ascending" ? "-" : "";
      setParameters({ [`${name}-sort`]: `${sign}${index + 1}` });
      update();
    });
  }
  const parts = PackData.partMenu(table, () => {
    setParameters({ where: "", is: "" });
    showPart(parts.selectedIndex);
  });
  if (table.parts.length > 1) {
    list.prepend(element("label", { class: "field part" }, t("pack-js-part"), parts));
  }
  tools.prepend(controls, count);
  list.querySelector(".scroll-cue")?.before(tools);
  Tables.setDownload(frame, downloadRows);
  showPart(parts.selectedIndex);
})();
