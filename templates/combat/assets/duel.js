// The chart of both units' hit points over a duel.
"use strict";

/* global CombatParts */
/* exported CombatDuel */
const CombatDuel = (() => {
  const { element } = Site;
  const { t, mark, pairMarks } = CombatParts;
  /** A weapon may hit millions of times, so the chart shows at most this many steps of each. */
  const MAX_STEPS = 300;
  /** Two hits this close are simultaneous. It is far below a tick, and above a float's error. */
  const SAME_INSTANT = 1e-10;

  /**
   * The hits of a weapon up to and including `instant`.
   * @param {UnitWeapon} weapon
   * @param {number} instant
   */
  function hitsBy({ reload, burst, burst_gap: gap }, instant) {
    const end = instant + SAME_INSTANT + instant * 1e-14;
    let hits = 0;
    for (let round = 0; round < burst && round * gap <= end; round += 1) {
      hits += Math.floor((end - round * gap) / reload) + 1;
    }
    return hits;
  }

  /**
   * The instants before `end` at which a weapon hits; an even sample of them if there are many.
   * @param {UnitWeapon} weapon
   * @param {number} end
   */
  function instants({ reload, burst, burst_gap: gap }, end) {
    const rounds = (Math.floor(end / reload) + 1) * burst;
    const stride = Math.ceil(rounds / MAX_STEPS);
    const found = [];
    for (let round = 0; round < rounds; round += stride) {
      found.push(Math.floor(round / burst) * reload + (round % burst) * gap);
    }
    return found.filter((instant) => instant < end);
  }

  /**
   * The corners of the staircase of a unit's hit points under the `incoming` attack.
   * @param {number} hp
   * @param {Matchup} incoming
   * @param {number} end
   */
  function steps(hp, incoming, end) {
    const firing = incoming.weapons.filter((use) => use.hits);
    const times = [...firing.flatMap((use) => instants(use.weapon, end)), end];
    /** @type {[number, number][]} */
    const points = [[0, hp]];
    let before = hp;
    for (const instant of times.sort((a, b) => a - b)) {
      let after = hp;
      for (const use of firing) after -= use.damage * hitsBy(use.weapon, instant);
      after = Math.max(0, after);
      points.push([instant, before], [instant, after]);
      before = after;
    }
    return points;
  }

  /**
   * There is no chart where a side cannot be timed, since a flat line would say "harmless".
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   * @param {"h2" | "h4"} heading
   */
  function chart(a, b, heading) {
    const onA = b.against(a);
    const onB = a.against(b);
    const end = Math.min(onA.kill?.seconds ?? Infinity, onB.kill?.seconds ?? Infinity);
    if (end === Infinity || onA.status === "untimed" || onB.status === "untimed") return null;
    const title = element(heading, {}, t("compare-chart"), mark(pairMarks(a, b)));
    if (end === 0) return element("section", {}, title, element("p", {}, t("compare-no-chart")));
    const figure = Charts.figure({
      label: t("compare-chart"),
      series: [
        { label: a.name, points: steps(a.hp, onA, end) },
        { label: b.name, points: steps(b.hp, onB, end) },
      ],
      xLabel: t("compare-chart-time"),
      yLabel: t("word-hp"),
    });
    return element("section", {}, title, figure);
  }

  return { chart };
})();
