// The chart on a class's page, drawn from four columns of its grid.
"use strict";

(() => {
  const SCORES = ["20", "14", "10", "6"];
  const grid = Site.byId("grid", HTMLTableElement);
  const [header, ...rows] = grid.rows;
  const series = SCORES.map((con) => {
    const column = [...header.cells].findIndex((cell) => cell.dataset.con === con);
    /** @type {[number, number][]} */
    const points = rows.map(({ cells }) => [
      Number(cells[0].textContent),
      Number(cells[column].textContent),
    ]);
    return { label: `CON ${con}`, points };
  });
  const labels = {
    label: Site.t("dnd-js-growth"),
    xLabel: Site.t("dnd-js-level"),
    yLabel: Site.t("dnd-js-hit-points"),
  };
  Site.byId("growth", HTMLElement).append(Charts.figure({ ...labels, series }));
})();
