// The working of one pair: each weapon, the sums behind both verdicts, and the breakpoints.
"use strict";

/* global CombatParts */
/* exported CombatWorking */
const CombatWorking = (() => {
  const { element } = Site;
  const { t, sentence, mark, markText, costMark, result, pairMarks } = CombatParts;
  const { weaponName, table } = CombatParts;
  /** The decimal places of a result, as in the tables. */
  const PLACES = 3;
  const MAX_PLACES = 15;

  /**
   * Writes the terms of a sum with the fewest places at which a reader who redoes the sum gets
   * the result that is printed.
   * @param {number[]} terms
   * @param {(terms: number[]) => number} sum
   * @param {string} printed The result, with a fixed number of places.
   */
  function writeTerms(terms, sum, printed) {
    const resultPlaces = printed.split(Site.decimal)[1]?.length ?? 0;
    for (let places = PLACES; places < MAX_PLACES; places += 1) {
      const rounded = terms.map((term) => Number(term.toFixed(places)));
      // On an exact half, readers round one way and the tables another, so that is not enough.
      const redone = sum(rounded);
      const nearby = [redone * (1 - 1e-13), redone * (1 + 1e-13)];
      const agrees = nearby.every(
        (value) => Number.isFinite(value) && Site.fixed(value, resultPlaces) === printed,
      );
      const isExact = rounded.every((term, index) => term === terms[index]);
      if (agrees || isExact) return rounded.map((term) => Site.number(term, places));
    }
    return terms.map((term) => Site.number(term, MAX_PLACES));
  }

  /**
   * A kill rate with three places, or with more if it is so small that those would all be 0.
   * @param {number} rate
   */
  function rateText(rate) {
    return Site.fixed(rate, Math.max(PLACES, -Math.floor(Math.log10(rate))));
  }

  /**
   * A line of the working: what is worked out, and its sum.
   * @param {string} name
   * @param {(string | Node | null)[]} sum
   */
  function sumLine(name, ...sum) {
    const label = element("dt", {}, t(`compare-sum-${name}`));
    return element("div", { "data-sum": name }, label, element("dd", {}, ...sum));
  }

  /**
   * How a hit's damage follows from the weapon's: "450 × 0.75 = 337.5, rounded down".
   * @param {WeaponUse} use
   */
  function scaling({ weapon, damage, multiplier }) {
    const base = weapon.damage ?? 0;
    if (multiplier === null) {
      const differs = damage > 0 && damage !== base;
      return differs && element("small", {}, ` ${t("compare-adjusted", { base })}`);
    }
    const sum = `${Site.number(base)} × ${Site.number(multiplier, 9)}`;
    const product = Number((base * multiplier).toFixed(9));
    if (product === damage) return element("small", {}, ` ${sum}`);
    // In floating point 100 × 0.29 is just under 29, so the game is reported to get 28.
    const key = Number.isInteger(product) ? "compare-just-under" : "compare-rounded-down";
    return element("small", {}, ` ${t(key, { sum, product })}`);
  }

  /** @param {WeaponUse} use */
  function reasonText({ reason, hits }) {
    return t(reason === "counted" && !hits ? "use-not-chosen" : `use-${reason}`);
  }

  /**
   * @param {WeaponUse} use
   * @param {Matchup} matchup
   * @returns {[Node, ...HTMLTableCellElement[]]}
   */
  function weaponRow(use, matchup) {
    const { weapon, damage, multiplier, hits, unconfirmed } = use;
    const reason = element("small", { class: hits > 0 && "good" }, ` ${reasonText(use)}`);
    const damageText = damage || multiplier !== null ? Site.number(damage) : "—";
    const burst = weapon.burst > 1 && t("compare-burst", { burst: weapon.burst });
    const sum = `${Site.number(damage)} × ${Site.number(hits)} = ${Site.number(damage * hits)}`;
    return [
      element("span", {}, weaponName(weapon), reason),
      element("td", {}, damageText, mark({ unconfirmed }), scaling(use)),
      element("td", {}, Site.number(weapon.reload, 6), burst && element("small", {}, ` ${burst}`)),
      element("td", {}, hits ? result("dealt", sum, matchup) : "—"),
    ];
  }

  /**
   * @param {Matchup} matchup
   * @returns {CsvRows}
   */
  function weaponsDownload({ weapons }) {
    const keys = ["weapon", "damage", "marks", "reload", "hits", "remark"];
    const rows = weapons.map((use) => [
      weaponName(use.weapon),
      use.damage,
      markText(use),
      use.weapon.reload,
      use.hits,
      reasonText(use),
    ]);
    return [keys.map((key) => t(`word-${key}`)), ...rows];
  }

  /**
   * The sum for the kill rate. One plain weapon has the source's; others repeat in a cycle.
   * @param {Matchup} matchup
   * @param {Kill} kill
   */
  function rateLine(matchup, kill) {
    const printed = rateText(kill.rate);
    const rate = result("kills_per_minute", printed, matchup);
    const firing = matchup.weapons.filter((use) => use.hits);
    if (firing.length === 1 && firing[0].weapon.burst === 1) {
      const terms = [kill.hits, firing[0].weapon.reload];
      const [hits, reload] = writeTerms(terms, ([hits, reload]) => 60 / (hits * reload), printed);
      return sumLine("rate", `60 ÷ (${hits} × ${reload}) = `, rate);
    }
    const terms = [kill.cycleKills, kill.cycleSeconds];
    const [kills, seconds] = writeTerms(terms, ([kills, time]) => (60 * kills) / time, printed);
    const cycle = element("small", {}, ` ${t("compare-cycle", { kills, seconds })}`);
    return sumLine("rate", `60 × ${kills} ÷ ${seconds} = `, rate, cycle);
  }

  /**
   * The sum for the winner's hit points left, where it has taken any hits.
   * @param {LoadedUnit} winner
   * @param {LoadedUnit} loser
   */
  function hpLeftLine(winner, loser) {
    const { hpLeft } = winner.against(loser);
    const taken = loser.against(winner).weapons.filter((use) => use.duelHits);
    if (hpLeft === null || !taken.length) return null;
    const terms = taken.map((use) => `${Site.number(use.damage)} × ${Site.number(use.duelHits)}`);
    const left = result("hp_left", Site.number(hpLeft), pairMarks(winner, loser));
    const why = element("small", {}, ` ${t("compare-hits-taken", { name: loser.name })}`);
    return sumLine("hp-left", `${[Site.number(winner.hp), ...terms].join(" − ")} = `, left, why);
  }

  /**
   * @param {LoadedUnit} attacker
   * @param {LoadedUnit} defender
   */
  function attack(attacker, defender) {
    const matchup = attacker.against(defender);
    const { kill, weapons, status } = matchup;
    const section = element(
      "section",
      { "data-attacker": attacker.id, "data-status": status },
      element("h4", {}, t("compare-attack", { a: attacker.name, b: defender.name })),
    );
    if (weapons.length) {
      const headings = [t("word-weapon"), t("word-damage"), t("word-reload"), t("compare-dealt")];
      const rows = weapons.map((use) => weaponRow(use, matchup));
      const frame = table(`${attacker.stem}-${defender.stem}`, headings, rows);
      Tables.setDownload(frame, () => weaponsDownload(matchup));
      section.append(frame);
    }
    if (!kill) {
      const why = t(weapons.length ? `word-${status}` : "word-no-weapons");
      section.append(element("p", {}, why, mark(matchup)));
      return section;
    }
    let total = 0;
    for (const use of weapons) total += use.damage * use.hits;
    const outcome = sentence("compare-kill", {
      dealt: result("total", Site.number(total), matchup),
      hp: defender.hp,
      seconds: result("seconds", Site.number(kill.seconds, PLACES), matchup),
    });
    section.append(
      element("p", { class: "small" }, ...outcome),
      element("dl", { class: "sums" }, rateLine(matchup, kill), hpLeftLine(attacker, defender)),
    );
    return section;
  }

  /**
   * The cost at which `unit` would be even with `other`.
   * @param {LoadedUnit} unit
   * @param {LoadedUnit} other
   */
  function evenCost(unit, other) {
    const matchup = unit.against(other);
    if (matchup.evenCost === null || matchup.mana === "draw") return null;
    const text = sentence("compare-even-cost", {
      name: unit.name,
      from: element("span", {}, Site.number(unit.cost, PLACES), costMark(unit)),
      to: result("even_cost", Site.number(matchup.evenCost, PLACES), pairMarks(unit, other)),
    });
    return element("p", { class: "small", "data-unit": unit.id }, ...text);
  }

  /**
   * @param {LoadedUnit} winner Either unit, in a draw.
   * @param {LoadedUnit} loser
   */
  function lanchester(winner, loser) {
    const won = winner.against(loser);
    const lost = loser.against(winner);
    if (!won.kill || !lost.kill || won.ratio === null) return null;
    const ratio = Site.fixed(won.ratio, PLACES);
    const [winnerRate, loserRate, loserCost, winnerCost] = writeTerms(
      [won.kill.rate, lost.kill.rate, loser.cost, winner.cost],
      ([own, other, otherCost, ownCost]) => (Math.sqrt(own / other) * otherCost) / ownCost,
      ratio,
    );
    const formula = element(
      "p",
      { class: "formula" },
      ...["√(", result("rate", winnerRate, won), " ÷ ", result("rate", loserRate, lost), ")"],
      ...[` × ${loserCost}`, costMark(loser), ` ÷ ${winnerCost}`, costMark(winner), " = "],
      element("b", {}, result("ratio", ratio, pairMarks(winner, loser))),
    );
    return element(
      "section",
      {},
      element("h4", {}, t("compare-lanchester")),
      element("p", { class: "muted small" }, t("compare-formula")),
      formula,
      evenCost(loser, winner),
      evenCost(winner, loser),
    );
  }

  /**
   * @param {Breakpoint} change
   * @param {LoadedUnit} loser
   * @param {LoadedUnit} winner
   */
  function breakpoint({ whose, figure, slot, to, toWholeFrames }, loser, winner) {
    const unit = whose === "attacker" ? loser : winner;
    const other = whose === "attacker" ? winner : loser;
    const use = unit.against(other).weapons.find(({ weapon }) => weapon.slot === slot);
    const from = figure === "hp" ? unit.hp : (use?.weapon[figure] ?? 0);
    const marks = pairMarks(loser, winner);
    // A weapon that is unused today brings its own † when the change puts it to use.
    marks.unconfirmed ||= use?.unconfirmed;
    const weapon = use ? weaponName(use.weapon) : "";
    const label = t(`compare-breakpoint-${figure}`, { name: unit.name, weapon });
    const value = result("breakpoint", Site.number(to, 9), marks);
    const inFrames = toWholeFrames && toWholeFrames !== to && { reload: toWholeFrames };
    const note = inFrames ? element("small", {}, ` ${t("compare-whole-frames", inFrames)}`) : null;
    return element(
      "li",
      { "data-unit": unit.id, "data-figure": figure, "data-slot": slot },
      element("span", {}, label, note),
      " ",
      element("b", {}, `${Site.number(from, 9)} → `, value),
    );
  }

  /**
   * The changes that would make `loser` win the duel; null unless it loses or draws.
   * @param {LoadedUnit} loser
   * @param {LoadedUnit} winner
   */
  function breakpoints(loser, winner) {
    const matchup = loser.against(winner);
    if (!["loss", "draw"].includes(matchup.duel)) return null;
    const changes = matchup.breakpoints.map((change) => breakpoint(change, loser, winner));
    const lead = changes.length ? "compare-breakpoints-lead" : "compare-no-breakpoint";
    return element(
      "section",
      { "data-loser": loser.id },
      element("h4", {}, t("compare-breakpoints")),
      element("p", { class: "small" }, t(lead, { name: loser.name })),
      changes.length > 0 && element("ul", { class: "changes" }, ...changes),
    );
  }

  /**
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function sections(a, b) {
    const isMirror = a.id === b.id;
    const byCost = a.against(b).mana === "loss" ? lanchester(b, a) : lanchester(a, b);
    const changes = [breakpoints(a, b), !isMirror && breakpoints(b, a)];
    return [
      element("div", { class: "beside" }, attack(a, b), !isMirror && attack(b, a)),
      element("div", { class: "beside" }, ...changes, byCost),
    ];
  }

  return { sections };
})();
