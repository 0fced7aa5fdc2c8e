// Each pair on the compare page: its verdicts, with the working beneath.
"use strict";

/* global CombatParts, CombatFigures, CombatDuel, CombatWorking */
/* exported CombatPairs */
const CombatPairs = (() => {
  const { element } = Site;
  const { t, sentence, mark, costMark, result, pairMarks } = CombatParts;

  /**
   * Why a pair has no winner, where neither can hurt the other or one cannot be timed.
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function whyNoWinner(a, b) {
    const untimed = new Set();
    if (a.against(b).status === "untimed") untimed.add(a.name);
    if (b.against(a).status === "untimed") untimed.add(b.name);
    if (!untimed.size) return t("compare-none");
    return [...untimed].map((name) => t("compare-untimed", { name })).join(" ");
  }

  /**
   * @param {LoadedUnit} winner Either unit, where neither wins.
   * @param {LoadedUnit} loser
   */
  function explainDuel(winner, loser) {
    const won = winner.against(loser);
    const marks = pairMarks(winner, loser);
    if (won.duel === "none" || won.duel === "unknown") return [whyNoWinner(winner, loser)];
    const text = [];
    if (won.kill) {
      const time = Site.number(won.kill.seconds, 3);
      if (won.hpLeft === null) {
        return sentence("compare-duel-draw", { seconds: result("seconds", time, marks) });
      }
      const seconds = result("seconds", time, won);
      const left = result("duel_hp_left", Site.number(won.hpLeft), marks);
      text.push(...sentence("compare-duel-win", { seconds, left, hp: winner.hp }));
    }
    if (loser.against(winner).status === "harmless") {
      text.push(" ", t("compare-unanswered", { name: loser.name }));
    }
    return text;
  }

  /**
   * @param {LoadedUnit} winner Either unit, where neither wins.
   * @param {LoadedUnit} loser
   */
  function explainCost(winner, loser) {
    const won = winner.against(loser);
    if (Math.min(winner.cost, loser.cost) <= 0) return [t("compare-no-cost")];
    if (won.mana === "none" || won.mana === "unknown") return [whyNoWinner(winner, loser)];
    if (won.mana === "draw") return [t("compare-mana-draw")];
    if (won.ratio === null) return [t("compare-unanswered", { name: loser.name })];
    const ratio = result("mana_ratio", Site.fixed(won.ratio, 3), pairMarks(winner, loser));
    return sentence("compare-mana-win", { ratio });
  }

  /**
   * Says that the explosion of `unit` is not counted, if it would hurt `other`.
   * @param {LoadedUnit} unit
   * @param {LoadedUnit} other
   */
  function explosionNote(unit, other) {
    const damage = unit.against(other).explosion;
    if (!damage) return null;
    const text = t("compare-explosion", { name: unit.name, damage });
    return element("small", { class: "warn" }, ` ${text}`);
  }

  /**
   * @param {"duel" | "mana"} kind
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function verdict(kind, a, b) {
    const winner = a.against(b)[kind] === "loss" ? b : a;
    const loser = winner === a ? b : a;
    const outcome = winner.against(loser)[kind];
    const headline = element(
      "strong",
      {},
      outcome === "win" ? t("compare-wins", { name: winner.name }) : t(`word-${outcome}`),
      mark(pairMarks(a, b)),
      kind === "mana" && costMark(a, b),
    );
    const reasons = kind === "duel" ? explainDuel(winner, loser) : explainCost(winner, loser);
    const explosions = [explosionNote(a, b), a.id !== b.id && explosionNote(b, a)];
    return element(
      "div",
      { "data-verdict": kind },
      element("dt", {}, t(`word-${kind}`)),
      element("dd", {}, headline, ...reasons, ...explosions),
    );
  }

  /**
   * The estimate for armies of equal cost, with a link to watch it. A pair that the tables do not
   * fight, such as one with a placeholder cost, still gets the link.
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function battleVerdict(a, b) {
    const { battle } = a.against(b);
    const { attackers, defenders } = battle ?? { attackers: 1, defenders: 1 };
    const href = `battle.html?a=${a.stem}:${attackers}&b=${b.stem}:${defenders}`;
    const content = element("dd");
    if (battle) {
      const winner = { win: a, loss: b }[battle.verdict];
      const headline = winner
        ? t("compare-wins", { name: winner.name })
        : t(`compare-battle-${battle.verdict}`);
      const star = battle.partial && element("a", { class: "mark", href: "#battle-star" }, "*");
      const armies = t("compare-battle-armies", {
        a: `${Site.number(battle.attackers)} × ${a.name}`,
        b: `${Site.number(battle.defenders)} × ${b.name}`,
        ground: t(`compare-battle-${battle.ground}`),
      });
      content.append(element("strong", {}, headline, star), armies);
    } else {
      content.append(t("compare-no-battle"));
    }
    content.append(" ", element("a", { href }, t("compare-watch")));
    const title = element("dt", {}, t("word-battle"));
    return element("div", { "data-verdict": "battle" }, title, content);
  }

  /**
   * A link that is about one verdict names it as `first` in the address, and that one leads.
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function verdicts(a, b) {
    const all = [verdict("duel", a, b), verdict("mana", a, b), battleVerdict(a, b)];
    const list = element("dl", { class: "verdicts" }, ...all);
    const first = new URLSearchParams(location.search).get("first");
    list.prepend(...all.filter((each) => each.dataset.verdict === first));
    return list;
  }

  /**
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   * @param {Node[]} content
   */
  function card(a, b, ...content) {
    const title = element("h3", {}, t("compare-pair", { a: a.name, b: b.name }));
    return element("article", { class: "card pair" }, title, ...content);
  }

  /**
   * With only two units, the answer comes first and the working is open.
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   */
  function single(a, b) {
    const fight = element("div", {}, CombatFigures.times([a, b]), CombatDuel.chart(a, b, "h2"));
    const working = card(a, b, ...CombatWorking.sections(a, b));
    return [
      verdicts(a, b),
      element("div", { class: "beside" }, CombatFigures.sideBySide([a, b]), fight),
      element("section", {}, element("h2", {}, t("compare-working")), working),
    ];
  }

  /**
   * With three or four units, each pair gets a card, and its working is folded away.
   * @param {LoadedUnit[]} units
   */
  function several(units) {
    const pairs = element("section", {}, element("h2", {}, t("compare-pairs")));
    for (const [index, a] of units.entries()) {
      for (const b of units.slice(index + 1)) {
        const working = element(
          "details",
          {},
          element("summary", {}, t("compare-working")),
          CombatDuel.chart(a, b, "h4"),
          ...CombatWorking.sections(a, b),
        );
        pairs.append(card(a, b, verdicts(a, b), working));
      }
    }
    return [CombatFigures.sideBySide(units), CombatFigures.times(units), pairs];
  }

  return { single, several };
})();
