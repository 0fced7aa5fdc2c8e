// Two to four rows side by side, and what the computed tables say of them.
"use strict";

/* global PackData */
(() => {
  const { t, element, byId } = Site;
  const MAX_CHOSEN = 4;
  /** A computed table with more lines than this for the chosen rows starts folded. */
  const MAX_OPEN_LINES = 30;
  const MAX_LINES = 400;
  const [table, ...computedTables] = PackData.tables;
  const target = PackData.targets[table.fields[0].target ?? ""];
  const addRow = byId("add-row", HTMLInputElement);
  const comparison = byId("comparison", HTMLElement);
  const problems = byId("problems", HTMLElement);
  const pageTitle = document.title;
  /** Counts the redrawings, so that a slow load cannot overwrite a later one. */
  let drawings = 0;

  /**
   * A row's position, from its id or its name.
   * @param {string} typed
   */
  function find(typed) {
    const folded = Site.fold(typed);
    const byStem = target.stems.indexOf(folded);
    return byStem === -1 ? target.names.findIndex((name) => Site.fold(name) === folded) : byStem;
  }

  /** The rows that the address names, and what is wrong with it. */
  function readAddress() {
    /** @type {number[]} */
    const chosen = [];
    const messages = [];
    for (const typed of PackData.parameter("rows").split(",").filter(Boolean)) {
      const row = find(typed);
      if (row === -1) messages.push(t("pack-js-unknown-row", { typed }));
      else if (!chosen.includes(row)) chosen.push(row);
    }
    if (chosen.length > MAX_CHOSEN) messages.push(t("pack-js-too-many", { most: MAX_CHOSEN }));
    return { chosen: chosen.slice(0, MAX_CHOSEN), messages };
  }

  /** @param {number[]} chosen */
  function choose(chosen) {
    const rows = chosen.map((row) => target.stems[row]).join(",");
    PackData.setParameters({ rows }, { push: true });
    show();
  }

  /**
   * @param {number} row
   * @param {number[]} chosen
   */
  function removeButton(row, chosen) {
    const name = target.names[row];
    const label = t("pack-js-remove", { name });
    const button = element("button", { type: "button", "aria-label": label }, `${name} ×`);
    button.addEventListener("click", () => {
      choose(chosen.filter((other) => other !== row));
      addRow.focus();
    });
    return element("li", {}, button);
  }

  /**
   * The rows of a table whose first field of a role names one row of the compared table.
   * @param {PackTable} source
   * @param {"title" | "key"} role
   * @param {number} link
   */
  async function rowsNaming(source, role, link) {
    const columns = await PackData.load(source, PackData.partWith(source, link));
    const key = columns.find(({ field }) => field.role === role) ?? columns[0];
    const rows = [...key.codes.keys()].filter((row) => linkOf(key.value(row)) === link);
    return { columns, rows };
  }

  /** @param {PackValue} value */
  function linkOf(value) {
    return Array.isArray(value) ? value[0] : undefined;
  }

  /**
   * The cells of one line. The best has a star, unless all are the same.
   * @param {PackColumnView} column
   * @param {PackValue[]} values
   */
  function comparedCells(column, values) {
    const numbers = values.filter((value) => typeof value === "number");
    const { better } = column.field;
    const differ = numbers.some((number) => number !== numbers[0]);
    const best = better === "higher" ? Math.max(...numbers) : Math.min(...numbers);
    return values.map((value) => {
      const isBest = better !== null && differ && value === best;
      const star = element(
        "span",
        { class: "star", role: "img", "aria-label": t("pack-js-best") },
        "★ ",
      );
      return element("td", { class: isBest && "best" }, isBest && star, ...column.nodes(value));
    });
  }

  /**
   * @param {string} name
   * @param {(Node | string)[]} headings
   * @param {HTMLElement[]} lines
   */
  function framedTable(name, headings, lines) {
    const cells = headings.map((heading) => element("th", { scope: "col" }, heading));
    const head = element("thead", {}, element("tr", {}, ...cells));
    const made = element("table", {}, head, element("tbody", {}, ...lines));
    return element("div", { class: "table compared", "data-name": name }, made);
  }

  /**
   * @param {(Node | string)[]} heading
   * @param {HTMLElement[]} cells
   */
  function line(heading, cells) {
    return element("tr", {}, element("th", { scope: "row" }, ...heading), ...cells);
  }

  /** @param {number[]} chosen */
  async function figures(chosen) {
    const found = await Promise.all(chosen.map((row) => rowsNaming(table, "title", row)));
    const [title, ...others] = found[0].columns;
    const lines = [];
    for (const [index, column] of others.entries()) {
      const values = found.map(({ columns, rows }) => columns[index + 1].value(rows[0]) ?? null);
      if (values.every((value) => value === null)) continue;
      lines.push(line([PackData.label(column.field)], comparedCells(column, values)));
    }
    const headings = [title.field.label, ...chosen.map((row) => title.linkNode(row))];
    const made = element("div", {}, framedTable("comparison", headings, lines));
    if (made.querySelector(".star")) {
      made.append(element("p", { class: "muted small" }, t("pack-js-star")));
    }
    return made;
  }

  /**
   * The rows of a table of pairs in which two of the chosen rows meet.
   * @param {PackTable} source
   * @param {{columns: PackColumnView[], rows: number[]}[]} found For each chosen row.
   * @param {number[]} chosen
   */
  function headToHead(source, found, chosen) {
    const lines = [];
    for (const [index, { columns, rows }] of found.entries()) {
      const listed = columns.filter(({ field }) => field.is_listed);
      const opponent = columns.filter(({ field }) => field.role === "key")[1];
      for (const row of rows) {
        const other = Number(linkOf(opponent.value(row)));
        if (other === chosen[index] || !chosen.includes(other)) continue;
        lines.push(element("tr", {}, ...listed.map((column, at) => column.cell(row, at === 0))));
      }
    }
    const headings = source.fields.filter((field) => field.is_listed).map(PackData.label);
    return { headings, lines };
  }

  /**
   * A table such as health by level, with a column for each chosen row.
   * @param {PackTable} source
   * @param {{columns: PackColumnView[], rows: number[]}[]} found For each chosen row.
   * @param {number[]} chosen
   */
  function sideBySide(source, found, chosen) {
    /** @type {Map<string, (number | undefined)[]>} Each chosen row's row, by the other keys. */
    const byKeys = new Map();
    for (const [index, { columns, rows }] of found.entries()) {
      const keys = columns.filter(({ field }) => field.role === "key").slice(1);
      for (const row of rows) {
        const texts = keys.map((key) => `${key.field.label} ${key.text(key.value(row))}`);
        const sameKeys = byKeys.get(texts.join(", ")) ?? chosen.map(() => undefined);
        sameKeys[index] = row;
        byKeys.set(texts.join(", "), sameKeys);
      }
    }
    const lines = [];
    for (const [at, column] of found[0].columns.entries()) {
      if (!column.field.is_listed || ["title", "key"].includes(column.field.role)) continue;
      for (const [keys, rows] of byKeys) {
        const values = rows.map((row, index) =>
          row === undefined ? null : found[index].columns[at].value(row),
        );
        const heading = [
          PackData.label(column.field),
          " ",
          element("small", { class: "muted" }, keys),
        ];
        lines.push(line(heading, comparedCells(column, values)));
      }
    }
    return { headings: [source.label, ...chosen.map((row) => target.names[row])], lines };
  }

  /**
   * What one computed table says of the chosen rows.
   * @param {PackTable} source
   * @param {number[]} chosen
   */
  async function computedSection(source, chosen) {
    if (source.parts.length === 0) return "";
    const found = await Promise.all(chosen.map((row) => rowsNaming(source, "key", row)));
    const [first, second] = source.fields.filter((field) => field.role === "key");
    const isOfPairs = second?.target === first.target;
    const { headings, lines } = (isOfPairs ? headToHead : sideBySide)(source, found, chosen);
    if (lines.length === 0) return "";
    const shown = lines.slice(0, MAX_LINES);
    const counts = { shown: shown.length, total: lines.length };
    return element(
      "details",
      { open: lines.length <= MAX_OPEN_LINES },
      element("summary", {}, source.label),
      framedTable(source.name, headings, shown),
      shown.length < lines.length && element("p", {}, t("pack-js-first-rows", counts)),
    );
  }

  async function show() {
    const drawing = (drawings += 1);
    const { chosen, messages } = readAddress();
    byId("chosen", HTMLElement).replaceChildren(...chosen.map((row) => removeButton(row, chosen)));
    addRow.disabled = chosen.length === MAX_CHOSEN;
    problems.replaceChildren(
      ...messages.map((text) => element("p", { class: "callout error" }, text)),
    );
    if (chosen.length < 2)
      problems.append(element("p", { class: "callout" }, t("pack-js-choose-more")));
    const names = chosen.map((row) => target.names[row]).join(" × ");
    document.title = names ? `${names} · ${pageTitle}` : pageTitle;
    comparison.replaceChildren();
    if (chosen.length === 0) return;

    const sections = computedTables.map((source) => computedSection(source, chosen));
    const parts = await Promise.all([figures(chosen), ...sections]).catch(() => [
      PackData.loadFailure(),
    ]);
    if (drawing !== drawings) return;
    comparison.replaceChildren(...parts);
    Tables.enhance(comparison);
  }

  const choices = target.names.map((title, row) => ({
    title,
    detail: target.stems[row],
    words: "",
    row,
  }));
  choices.sort((a, b) => PackData.collator.compare(a.title, b.title));
  Picker.attach(addRow, {
    choices: () => {
      const { chosen } = readAddress();
      return choices.filter(({ row }) => !chosen.includes(row));
    },
    pick: ({ row }) => choose([...readAddress().chosen, row]),
    // Listing thousands of rows at a click would be slow, and no help.
    browse: choices.length <= 300,
  });
  addEventListener("popstate", show);
  show();
})();
