// Line and column charts in SVG, drawn at the width that they have.
// A page that wants them loads this file.
"use strict";

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {[number, number][]} points
 * @property {boolean} [columns] Columns, one unit of x wide, instead of a line.
 *
 * @typedef {{x?: number, y?: number, label: string}} Guide A dotted line, such as a threshold.
 *
 * @typedef {object} Chart
 * @property {string} label What the chart shows, for those who cannot see it.
 * @property {Series[]} series
 * @property {string} xLabel
 * @property {string} yLabel
 * @property {number} [yMax]
 * @property {Guide[]} [guides]
 */

/* exported Charts */
const Charts = (() => {
  const HEIGHT = 280;
  const TOP = 26;
  const BOTTOM = HEIGHT - 42;
  const LEFT = 52;
  const RIGHT_MARGIN = 14;
  /** A chart is drawn at this width until the page has laid it out. */
  const FIRST_WIDTH = 640;
  /** The style sheet has this many looks for a series. */
  const STYLES = 4;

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
   * @param {number} x
   * @param {number} y
   * @param {"start" | "middle" | "end"} anchor
   * @param {string} content
   */
  function text(x, y, anchor, content) {
    return shape("text", { x, y, "text-anchor": anchor }, content);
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
    const last = Math.floor(high / step + 1e-9);
    const values = [];
    for (let index = Math.ceil(low / step); index <= last; index += 1) values.push(index * step);
    return values;
  }

  /** The ranges that a chart covers, and where a value lies in the picture. */
  class Axes {
    /**
     * @param {Chart} chart
     * @param {number} width
     */
    constructor({ series, yMax, guides = [] }, width) {
      const points = series.flatMap((each) => each.points);
      const xs = [...points.map(([x]) => x), ...guides.flatMap((guide) => guide.x ?? [])];
      this.hasColumns = series.some((each) => each.columns);
      const padding = this.hasColumns ? 0.5 : 0;
      this.xLow = xs.reduce((low, x) => Math.min(low, x), xs[0] ?? 0) - padding;
      const xHigh = xs.reduce((high, x) => Math.max(high, x), this.xLow) + padding;
      this.xSpan = xHigh - this.xLow || 1;
      this.yHigh = yMax ?? (points.reduce((high, [, y]) => Math.max(high, y), 0) || 1);
      this.width = width;
      this.right = width - RIGHT_MARGIN;
    }

    /** @param {number} value */
    x(value) {
      return LEFT + ((value - this.xLow) / this.xSpan) * (this.right - LEFT);
    }

    /** @param {number} value */
    y(value) {
      return BOTTOM - (value / this.yHigh) * (BOTTOM - TOP);
    }
  }

  /**
   * The grid, the numbers along both axes, and their titles.
   * @param {Chart} chart
   * @param {Axes} axes
   */
  function axisShapes(chart, axes) {
    const shapes = [];
    for (const value of ticks(0, axes.yHigh, 5)) {
      const y = axes.y(value);
      shapes.push(shape("path", { class: "gridline", d: `M${LEFT} ${y}H${axes.right}` }));
      shapes.push(text(LEFT - 8, y + 4, "end", Site.number(value)));
    }
    for (const value of ticks(axes.xLow, axes.xLow + axes.xSpan, Math.max(3, axes.width / 90))) {
      if (axes.hasColumns && !Number.isInteger(value)) continue;
      shapes.push(text(axes.x(value), BOTTOM + 18, "middle", Site.number(value)));
    }
    shapes.push(text(0, 12, "start", chart.yLabel));
    shapes.push(text((LEFT + axes.right) / 2, HEIGHT - 4, "middle", chart.xLabel));
    return shapes;
  }

  /**
   * @param {Series} series
   * @param {Axes} axes
   */
  function pathOf({ points, columns }, axes) {
    if (!columns) return `M${points.map(([x, y]) => `${axes.x(x)} ${axes.y(y)}`).join("L")}`;
    const width = (axes.x(axes.xLow + 1) - LEFT) * 0.84;
    const bars = points.map(
      ([x, y]) => `M${axes.x(x) - width / 2} ${BOTTOM}V${axes.y(y)}h${width}V${BOTTOM}z`,
    );
    return bars.join("");
  }

  /**
   * @param {Guide} guide
   * @param {Axes} axes
   */
  function guideShapes(guide, axes) {
    if (guide.x === undefined) {
      const y = axes.y(guide.y ?? 0);
      const line = shape("path", { class: "guide", d: `M${LEFT} ${y}H${axes.right}` });
      return [line, text(LEFT + 6, y - 5, "start", guide.label)];
    }
    const x = axes.x(guide.x);
    const line = shape("path", { class: "guide", d: `M${x} ${TOP}V${BOTTOM}` });
    return [line, text(x, TOP - 3, x > axes.width / 2 ? "end" : "start", guide.label)];
  }

  /**
   * @param {Series} series
   * @param {number} index
   */
  function styleOf(series, index) {
    return `${series.columns ? "column" : "line"} series-${index % STYLES}`;
  }

  /**
   * @param {Chart} chart
   * @param {number} width
   */
  function plot(chart, width) {
    const axes = new Axes(chart, width);
    const viewBox = `0 0 ${width} ${HEIGHT}`;
    const svg = shape("svg", { class: "chart", viewBox, role: "img", "aria-label": chart.label });
    svg.append(...axisShapes(chart, axes));
    for (const [index, series] of chart.series.entries()) {
      if (!series.points.length) continue;
      svg.append(shape("path", { class: styleOf(series, index), d: pathOf(series, axes) }));
    }
    for (const guide of chart.guides ?? []) svg.append(...guideShapes(guide, axes));
    return svg;
  }

  /**
   * A series' entry in the legend.
   * @param {Series} series
   * @param {number} index
   */
  function legendEntry(series, index) {
    const d = series.columns ? "M8 0h12v10H8z" : "M0 5H28";
    const icon = shape("svg", { class: "chart", viewBox: "0 0 28 10", "aria-hidden": "true" });
    icon.append(shape("path", { class: styleOf(series, index), d }));
    return Site.element("span", {}, icon, series.label);
  }

  /**
   * A figure that redraws itself when its width changes.
   * @param {Chart} chart
   */
  function figure(chart) {
    let width = FIRST_WIDTH;
    const entries = chart.series.map(legendEntry);
    const legend = Site.element("figcaption", { class: "legend" }, ...entries);
    const made = Site.element("figure", {}, plot(chart, width), legend);
    new ResizeObserver(() => {
      if (!made.clientWidth || made.clientWidth === width) return;
      width = made.clientWidth;
      requestAnimationFrame(() => made.firstChild?.replaceWith(plot(chart, width)));
    }).observe(made);
    return made;
  }

  return { figure };
})();
