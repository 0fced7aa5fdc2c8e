// Each pair on the compare page: who wins one on one and mana for mana, with the working beneath.
"use strict";

/* global KingdomsParts, KingdomsFigures, KingdomsDuel, KingdomsWorking */
/* exported KingdomsPairs */
const KingdomsPairs = (() => {
  const { element } = Site;
  const { t, sentence, mark, costMark, result, pairMarks } = KingdomsParts;

  /**
   * The figures behind a verdict, or why there are none.
   * @param {"duel" | "mana"} kind
   * @param {LoadedUnit} winner Either unit, where neither wins.
   * @param {LoadedUnit} loser
   */
  function grounds(kind, winner, loser) {
    const [won, lost, marks] = [
      winner.against(loser),
      loser.against(winner),
      pairMarks(winner, loser),
    ];
    if (kind === "mana" && Math.min(winner.cost, loser.cost) <= 0) return [t("compare-no-cost")];
    if (won[kind] === "none") return [t("compare-none")];
    if (won[kind] === "unknown") {
      const untimed = [
        won.status === "untimed" && winner.name,
        lost.status === "untimed" && loser.name,
      ];
      return [
        [...new Set(untimed)]
          .flatMap((name) => (name === false ? [] : t("compare-untimed", { name })))
          .join(" "),
      ];
    }
    const unanswered =
      lost.status === "harmless" ? [" ", t("compare-unanswered", { name: loser.name })] : [];
    if (kind === "mana") {
      if (won.mana === "draw") return [t("compare-mana-draw")];
      return won.ratio === null
        ? unanswered
        : sentence("compare-mana-win", {
            ratio: result("mana_ratio", Site.fixed(won.ratio, 3), marks),
          });
    }
    if (!won.kill) return unanswered;
    const seconds = result(
      "seconds",
      Site.number(won.kill.seconds, 3),
      won.duel === "draw" ? marks : won,
    );
    if (won.hpLeft === null) return sentence("compare-duel-draw", { seconds });
    return [
      ...sentence("compare-duel-win", {
        seconds,
        left: result("duel_hp_left", Site.number(won.hpLeft), marks),
        hp: winner.hp,
      }),
      ...unanswered,
    ];
  }

  /**
   * @param {"duel" | "mana"} kind
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function verdict(kind, a, b) {
    const [winner, loser] = a.against(b)[kind] === "loss" ? [b, a] : [a, b];
    const outcome = winner.against(loser)[kind];
    const headline =
      outcome === "win" ? t("compare-wins", { name: winner.name }) : t(`word-${outcome}`);
    const strong = element(
      "strong",
      {},
      headline,
      mark(pairMarks(a, b)),
      kind === "mana" && costMark(a, b),
    );
    return element(
      "div",
      { "data-verdict": kind },
      element("dt", {}, t(`word-${kind}`)),
      element("dd", {}, strong, ...grounds(kind, winner, loser)),
    );
  }

  /**
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function verdicts(a, b) {
    return element("dl", { class: "verdicts" }, verdict("duel", a, b), verdict("mana", a, b));
  }

  /**
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   * @param {Node[]} content
   */
  function card(a, b, ...content) {
    return element(
      "article",
      { class: "card pair" },
      element("h3", {}, t("compare-pair", { a: a.name, b: b.name })),
      ...content,
    );
  }

  /**
   * With only two units, the answer comes first and the working is open.
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function single(a, b) {
    const fight = element("div", {}, KingdomsFigures.times([a, b]), KingdomsDuel.chart(a, b, "h2"));
    const working = element(
      "section",
      {},
      element("h2", {}, t("compare-working")),
      card(a, b, ...KingdomsWorking.sections(a, b)),
    );
    return [
      verdicts(a, b),
      element("div", { class: "beside" }, KingdomsFigures.sideBySide([a, b]), fight),
      working,
    ];
  }

  /** @param {LoadedUnit[]} units */
  function several(units) {
    /** @type {(a: LoadedUnit, b: LoadedUnit) => HTMLElement} */
    const folded = (a, b) =>
      element(
        "details",
        {},
        element("summary", {}, t("compare-working")),
        KingdomsDuel.chart(a, b, "h4"),
        ...KingdomsWorking.sections(a, b),
      );
    const cards = units.flatMap((a, at) =>
      units.slice(at + 1).map((b) => card(a, b, verdicts(a, b), folded(a, b))),
    );
    return [
      KingdomsFigures.sideBySide(units),
      KingdomsFigures.times(units),
      element("section", {}, element("h2", {}, t("compare-pairs")), ...cards),
    ];
  }

  return { single, several };
})();
