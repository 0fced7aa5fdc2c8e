// The working of one pair: each weapon, Lanchester's sum and the breakpoints.
"use strict";

/* global KingdomsParts */
/* exported KingdomsWorking */
const KingdomsWorking = (() => {
  const { element } = Site;
  const { t, sentence, mark, costMark, result, pairMarks, weaponName, table } = KingdomsParts;

  /**
   * Three places, as in the tables; more where those would not show `digits` significant ones.
   * @param {number} value
   * @param {number} digits
   */
  function rate(value, digits) {
    return Site.fixed(value, Math.max(3, digits - 1 - Math.floor(Math.log10(value))));
  }

  /**
   * @param {WeaponUse} use
   * @param {Matchup} matchup
   * @returns {[Node, ...HTMLTableCellElement[]]}
   */
  function weaponRow({ weapon, reason, damage, multiplier, hits }, matchup) {
    const why = t(`use-${reason === "counted" && !hits ? "not-chosen" : reason}`);
    const scaling =
      multiplier !== null &&
      element("small", {}, `${Site.number(weapon.damage ?? 0)} × ${Site.number(multiplier)}`);
    const sum = `${Site.number(damage)} × ${Site.number(hits)} = ${Site.number(damage * hits)}`;
    return [
      element("span", {}, weaponName(weapon), element("small", { class: hits > 0 && "good" }, why)),
      element(
        "td",
        {},
        damage || scaling ? Site.number(damage) : "—",
        mark({ unconfirmed: Boolean(multiplier) }),
        scaling,
      ),
      element("td", {}, Site.number(weapon.reload, 9)),
      element("td", {}, hits ? result("dealt", sum, matchup) : "—"),
    ];
  }

  /**
   * @param {LoadedUnit} attacker
   * @param {LoadedUnit} defender
   */
  function attack(attacker, defender) {
    const matchup = attacker.against(defender);
    const { kill, weapons, status } = matchup;
    const title = element("h4", {}, t("compare-attack", { a: attacker.name, b: defender.name }));
    const headings = ["word-weapon", "word-damage", "word-reload", "compare-dealt"].map((key) =>
      t(key),
    );
    const rows = weapons.map((use) => weaponRow(use, matchup));
    const made = element(
      "section",
      { "data-attacker": attacker.id, "data-status": status },
      title,
      rows.length > 0 && table(`${attacker.stem}-${defender.stem}`, headings, rows),
    );
    if (!kill) {
      made.append(
        element("p", {}, t(rows.length ? `word-${status}` : "word-no-weapons"), mark(matchup)),
      );
      return made;
    }
    const dealt = result(
      "total",
      Site.number(weapons.reduce((sum, use) => sum + use.damage * use.hits, 0)),
      matchup,
    );
    const outcome = sentence("compare-kill", {
      dealt,
      hp: defender.hp,
      seconds: result("seconds", Site.number(kill.seconds, 3), matchup),
    });
    made.append(
      element(
        "p",
        { class: "small" },
        ...outcome,
        " ",
        ...sentence("compare-rate", {
          rate: result("kills_per_minute", rate(kill.rate, 1), matchup),
        }),
      ),
    );
    return made;
  }

  /**
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function lanchester(a, b) {
    const [winner, loser] = a.against(b).mana === "loss" ? [b, a] : [a, b];
    const [won, lost, marks] = [winner.against(loser), loser.against(winner), pairMarks(a, b)];
    if (!won.kill || !lost.kill || won.ratio === null) return null;
    /** @param {LoadedUnit} unit */
    const cost = (unit) => element("span", {}, Site.number(unit.cost), costMark(unit));
    const rates = [
      result("rate", rate(won.kill.rate, 4), won),
      " ÷ ",
      result("rate", rate(lost.kill.rate, 4), lost),
    ];
    const sum = [
      "√(",
      ...rates,
      ") × ",
      cost(loser),
      " ÷ ",
      cost(winner),
      " = ",
      element("b", {}, result("ratio", Site.fixed(won.ratio, 3), marks)),
    ];
    /** @type {(unit: LoadedUnit, even: number | null) => HTMLElement | false} */
    const evenAt = (unit, even) => {
      if (even === null || won.mana === "draw") return false;
      const to = result("even_cost", Site.number(even, 3), marks);
      return element(
        "p",
        { class: "small", "data-unit": unit.id },
        ...sentence("compare-even-cost", { name: unit.name, from: cost(unit), to }),
      );
    };
    const explained = [
      element("p", { class: "muted small" }, t("compare-formula")),
      element("p", { class: "formula" }, ...sum),
    ];
    return element(
      "section",
      {},
      element("h4", {}, t("compare-lanchester")),
      ...explained,
      evenAt(loser, lost.evenCost),
      evenAt(winner, won.evenCost),
    );
  }

  /**
   * @param {Breakpoint} change
   * @param {LoadedUnit} loser
   * @param {LoadedUnit} winner
   */
  function breakpoint({ whose, figure, slot, to }, loser, winner) {
    const [unit, other] = whose === "attacker" ? [loser, winner] : [winner, loser];
    const use = unit.against(other).weapons.find(({ weapon }) => weapon.slot === slot);
    const from = figure === "hp" ? unit.hp : (use?.weapon[figure] ?? 0);
    const { unconfirmed, partial } = pairMarks(loser, winner);
    // A weapon that is unused today brings its own † when the change puts it to use.
    const value = result("breakpoint", Site.number(to, 9), {
      unconfirmed: unconfirmed || Boolean(use?.multiplier),
      partial,
    });
    const label = t(`compare-breakpoint-${figure}`, {
      name: unit.name,
      weapon: use ? weaponName(use.weapon) : "",
    });
    return element(
      "li",
      { "data-unit": unit.id, "data-figure": figure, "data-slot": slot },
      element("span", {}, label),
      " ",
      element("b", {}, `${Site.number(from, 9)} → `, value),
    );
  }

  /**
   * @param {LoadedUnit} loser Or either side of a draw.
   * @param {LoadedUnit} winner
   */
  function breakpoints(loser, winner) {
    const matchup = loser.against(winner);
    if (!["loss", "draw"].includes(matchup.duel)) return null;
    const changes = matchup.breakpoints.map((change) => breakpoint(change, loser, winner));
    const lead = element(
      "p",
      { class: "small" },
      t(changes.length ? "compare-breakpoints-lead" : "compare-no-breakpoint", {
        name: loser.name,
      }),
    );
    return element(
      "section",
      { "data-loser": loser.id },
      element("h4", {}, t("compare-breakpoints")),
      lead,
      changes.length > 0 && element("ul", { class: "changes" }, ...changes),
    );
  }

  /**
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function sections(a, b) {
    const isMirror = a.id === b.id;
    const attacks = element("div", { class: "beside" }, attack(a, b), !isMirror && attack(b, a));
    return [
      attacks,
      element(
        "div",
        { class: "beside" },
        breakpoints(a, b),
        !isMirror && breakpoints(b, a),
        lanchester(a, b),
      ),
    ];
  }

  return { sections };
})();
