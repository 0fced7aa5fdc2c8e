// A heat map's colouring, which lives in its address, and its download.
// The style sheet does the colouring itself, so that it works without scripts.
"use strict";

(() => {
  const radios = [...document.getElementsByName("colour")].filter(
    (radio) => radio instanceof HTMLInputElement,
  );
  const wanted = new URLSearchParams(location.search).get("colour");
  for (const radio of radios) {
    if (radio.value === wanted) radio.checked = true;
    radio.addEventListener("change", () => {
      Site.setAddress(new URLSearchParams(radio.defaultChecked ? {} : { colour: radio.value }));
    });
  }
})();

(() => {
  const { textOf, marksOf } = Tables;
  const frame = document.querySelector(".heat[data-headings]");
  const table = frame?.querySelector("table");
  if (!frame || !table) return;
  /** @type {string[]} */
  const headings = JSON.parse(frame.getAttribute("data-headings") ?? "");

  /**
   * One pair's verdicts, each in a cell of its own. src/combat/pages/heat_map.rs writes the markup.
   * @param {HTMLTableCellElement} cell
   */
  function verdictsOf(cell) {
    const [ratio, byCost, duel, battle] = ["b", "em", "small", "i"].map((tag) =>
      textOf(cell.querySelector(tag) ?? undefined),
    );
    const hasPlaceholderCost = cell.classList.contains("p");
    const marks = marksOf(cell) + (hasPlaceholderCost ? "‡" : "");
    return [duel, byCost, ratio.slice(1), battle, marks];
  }

  Tables.setDownload(frame, () => {
    const [head, ...body] = [...table.rows].map((row) => [...row.cells]);
    const rows = [headings];
    for (const [rowHeading, ...cells] of body) {
      for (const cell of cells) {
        rows.push([textOf(rowHeading), textOf(head[cell.cellIndex]), ...verdictsOf(cell)]);
      }
    }
    return rows;
  });
})();
