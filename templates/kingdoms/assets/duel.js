// The chart of both units' hit points over a duel.
"use strict";

/* global KingdomsParts */
/* exported KingdomsDuel */
const KingdomsDuel = (() => {
  const { element } = Site;
  const { t, mark, pairMarks } = KingdomsParts;
  /** A weapon may hit millions of times; the chart steps through at most this many of them. */
  const MOST_STEPS = 300;
  /** Far below a tick, and above the error of `hit × reload`. */
  const SAME_INSTANT = 1e-10;

  /**
   * The steps of a unit's hit points under the hits of `incoming`, until `end`.
   * @param {number} hp
   * @param {Matchup} incoming
   * @param {number} end
   */
  function steps(hp, incoming, end) {
    const firing = incoming.weapons.filter((use) => use.hits);
    /** @type {(use: WeaponUse, instant: number) => number} */
    const hitsBy = (use, instant) =>
      Math.floor((instant + SAME_INSTANT + instant * 1e-14) / use.weapon.reload) + 1;
    const instants = firing.flatMap((use) => {
      const stride = Math.ceil(hitsBy(use, end) / MOST_STEPS);
      return Array.from(
        { length: Math.ceil(hitsBy(use, end) / stride) },
        (_, at) => at * stride * use.weapon.reload,
      );
    });
    /** @type {[number, number][]} */
    const points = [[0, hp]];
    for (const instant of [...instants, end].sort((a, b) => a - b)) {
      const left = firing.reduce((rest, use) => rest - use.damage * hitsBy(use, instant), hp);
      points.push([instant, points[points.length - 1][1]], [instant, Math.max(0, left)]);
    }
    return points;
  }

  /**
   * None where a side cannot be timed: a flat line would say that it does no harm.
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   * @param {"h2" | "h4"} heading
   */
  function chart(a, b, heading) {
    const [onA, onB] = [b.against(a), a.against(b)];
    const end = Math.min(onA.kill?.seconds ?? Infinity, onB.kill?.seconds ?? Infinity);
    if (end === Infinity || onA.status === "untimed" || onB.status === "untimed") return null;
    const series = [
      { label: a.name, points: steps(a.hp, onA, end) },
      { label: b.name, points: steps(b.hp, onB, end) },
    ];
    const figure = Charts.figure({
      label: t("compare-chart"),
      series,
      xLabel: t("compare-chart-time"),
      yLabel: t("word-hp"),
    });
    return element(
      "section",
      {},
      element(heading, {}, t("compare-chart"), mark(pairMarks(a, b))),
      figure,
    );
  }

  return { chart };
})();
