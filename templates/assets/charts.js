// Line and column charts in SVG, drawn at the width that they have. A page that wants them loads this file.
"use strict";

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {[number, number][]} points
 * @property {boolean} [columns] Columns, one unit of x wide, instead of a line.
 *
 * @typedef {object} Chart
 * @property {string} label What the chart shows, for those who cannot see it.
 * @property {Series[]} series
 * @property {string} xLabel
 * @property {string} yLabel
 * @property {number} [yMax]
 * @property {{x?: number, y?: number, label: string}[]} [guides] Dotted lines, such as thresholds.
 */

/* exported Charts */
const Charts = (() => {
  const HEIGHT = 280;
  const MARGIN = { top: 26, right: 14, bottom: 42, left: 52 };

  /**
   * @param {string} tag
   * @param {Record<string, string | number>} attributes
   * @param {...(Node | string)} children
   */
  function shape(tag, attributes, ...children) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    made.append(...children);
    return made;
  }

  /**
   * Round values from `low` to `high`, about `count` of them.
   * @param {number} low
   * @param {number} high
   * @param {number} count
   */
  function ticks(low, high, count) {
    const rough = (high - low) / count;
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
    const first = Math.ceil(low / step);
    return Array.from(
      { length: Math.floor(high / step + 1e-9) - first + 1 },
      (_, index) => (first + index) * step,
    );
  }

  /**
   * @param {Chart} chart
   * @param {number} width
   */
  function plot({ label, series, xLabel, yLabel, yMax, guides = [] }, width) {
    const points = series.flatMap((each) => each.points);
    const xs = [...points.map(([x]) => x), ...guides.flatMap((guide) => guide.x ?? [])];
    const hasColumns = series.some((each) => each.columns);
    const pad = hasColumns ? 0.5 : 0;
    const xLow = xs.reduce((a, b) => Math.min(a, b), xs[0] ?? 0) - pad;
    const xHigh = xs.reduce((a, b) => Math.max(a, b), xLow) + pad;
    const xSpan = xHigh - xLow || 1;
    const yHigh = yMax ?? (points.reduce((most, [, y]) => Math.max(most, y), 0) || 1);
    const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, HEIGHT - MARGIN.bottom];
    /** @param {number} x */
    const px = (x) => left + ((x - xLow) / xSpan) * (right - left);
    /** @param {number} y */
    const py = (y) => bottom - (y / yHigh) * (bottom - MARGIN.top);

    const svg = shape("svg", {
      class: "chart",
      viewBox: `0 0 ${width} ${HEIGHT}`,
      role: "img",
      "aria-label": label,
    });
    /** @type {(x: number, y: number, anchor: string, text: string) => void} */
    const write = (x, y, anchor, text) =>
      svg.append(shape("text", { x, y, "text-anchor": anchor }, text));
    for (const y of ticks(0, yHigh, 5)) {
      svg.append(shape("path", { class: "gridline", d: `M${left} ${py(y)}H${right}` }));
      write(left - 8, py(y) + 4, "end", Site.number(y));
    }
    for (const x of ticks(xLow, xLow + xSpan, Math.max(3, width / 90))) {
      if (!hasColumns || Number.isInteger(x)) write(px(x), bottom + 18, "middle", Site.number(x));
    }
    write(0, 12, "start", yLabel);
    write((left + right) / 2, HEIGHT - 4, "middle", xLabel);
    series.forEach((each, index) => {
      const half = (px(xLow + 1) - left) * 0.42;
      const d = each.columns
        ? each.points
            .map(([x, y]) => `M${px(x) - half} ${bottom}V${py(y)}h${2 * half}V${bottom}z`)
            .join("")
        : `M${each.points.map(([x, y]) => `${px(x)} ${py(y)}`).join("L")}`;
      if (each.points.length) svg.append(shape("path", { class: styleOf(each, index), d }));
    });
    for (const { x, y = 0, label: text } of guides) {
      svg.append(
        shape("path", {
          class: "guide",
          d: x === undefined ? `M${left} ${py(y)}H${right}` : `M${px(x)} ${MARGIN.top}V${bottom}`,
        }),
      );
      if (x === undefined) write(left + 6, py(y) - 5, "start", text);
      else write(px(x), MARGIN.top - 3, px(x) > width / 2 ? "end" : "start", text);
    }
    return svg;
  }

  /**
   * @param {Series} series
   * @param {number} index
   */
  function styleOf(series, index) {
    return `${series.columns ? "column" : "line"} series-${index % 4}`;
  }

  /**
   * A figure that redraws itself when its width changes.
   * @param {Chart} chart
   */
  function figure(chart) {
    const keys = chart.series.map((each, index) => {
      const sample = shape("path", {
        class: styleOf(each, index),
        d: each.columns ? "M8 0h12v10H8z" : "M0 5H28",
      });
      return Site.element(
        "span",
        {},
        shape("svg", { class: "chart", viewBox: "0 0 28 10", "aria-hidden": "true" }, sample),
        each.label,
      );
    });
    let width = 640;
    const made = Site.element(
      "figure",
      {},
      plot(chart, width),
      Site.element("figcaption", { class: "legend" }, ...keys),
    );
    new ResizeObserver(() => {
      if (!made.clientWidth || made.clientWidth === width) return;
      width = made.clientWidth;
      requestAnimationFrame(() => made.firstChild?.replaceWith(plot(chart, width)));
    }).observe(made);
    return made;
  }

  return { figure };
})();
