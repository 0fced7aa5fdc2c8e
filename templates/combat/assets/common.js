// The small pieces that the compare page and the battle page share.
"use strict";

/* exported CombatParts */
const CombatParts = (() => {
  const { element } = Site;
  /** Stands in a message where an element goes. No input holds it. */
  const HOLE = "\0";
  /** The page's game, and its rule set if it has any: `kingdoms/crusades`. */
  const scope = document.querySelector("main [data-scope]")?.getAttribute("data-scope") ?? "";
  const [game] = scope.split("/");

  /**
   * One of the game's messages.
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  function t(key, values) {
    return Site.t(`${game}-${key}`, values);
  }

  /**
   * A message that the game may lack, or null.
   * @param {string} key
   */
  function optional(key) {
    try {
      return t(key);
    } catch {
      return null;
    }
  }

  /**
   * A message with elements among its values.
   * @param {string} key
   * @param {Record<string, string | number | Node>} values
   * @returns {(string | Node)[]}
   */
  function sentence(key, values) {
    /** @type {Record<string, string | number>} */
    const texts = {};
    for (const [name, value] of Object.entries(values)) {
      texts[name] = value instanceof Node ? HOLE + name + HOLE : value;
    }
    // Splitting leaves text at the even positions, and the names of elements at the odd ones.
    const pieces = t(key, texts).split(HOLE);
    return pieces.map((piece, index) =>
      index % 2 ? /** @type {Node} */ (values[piece]).cloneNode(true) : piece,
    );
  }

  /** @param {Marks} marks */
  function markText({ unconfirmed, partial }) {
    return (unconfirmed ? "†" : "") + (partial ? "*" : "");
  }

  /**
   * A result's † and *, as a link to what they mean.
   * @param {Marks} marks
   */
  function mark(marks) {
    const text = markText(marks);
    const href = { "†": "#dagger", "*": "#star", "†*": "#marks" }[text];
    return href ? element("a", { class: "mark", href }, text) : null;
  }

  /**
   * ‡, if any of the units has a placeholder cost.
   * @param {{placeholder_cost: boolean}[]} units
   */
  function costMark(...units) {
    if (!units.some((unit) => unit.placeholder_cost)) return null;
    return element("a", { class: "mark", href: "#cost" }, "‡");
  }

  /**
   * A result with its marks.
   * @param {string} name Its column in the tables, where it has one.
   * @param {string} text
   * @param {Marks} marks
   */
  function result(name, text, marks) {
    return element("span", { "data-result": name }, text, mark(marks));
  }

  /**
   * A pair's results carry the marks of both directions.
   * @param {LoadedUnit} a
   * @param {LoadedUnit} b
   * @returns {Marks}
   */
  function pairMarks(a, b) {
    const there = a.against(b);
    const back = b.against(a);
    return {
      unconfirmed: there.unconfirmed || back.unconfirmed,
      partial: there.partial || back.partial,
    };
  }

  /** @param {UnitWeapon} weapon */
  function weaponName(weapon) {
    return weapon.name || t("word-slot", { slot: weapon.slot });
  }

  /**
   * A unit's portrait, if the site has one.
   * @param {UnitChoice} unit
   */
  function portrait(unit) {
    if (!unit.portrait) return null;
    return element("img", { class: "portrait", src: `${Site.root}../${unit.portrait}`, alt: "" });
  }

  /**
   * @param {string} name For its download.
   * @param {(Node | string)[]} headings
   * @param {[Node | string, ...HTMLTableCellElement[]][]} rows Each with its heading first.
   */
  function table(name, headings, rows) {
    const head = element("tr");
    for (const heading of headings) head.append(element("th", { scope: "col" }, heading));
    const body = element("tbody");
    for (const [heading, ...cells] of rows) {
      body.append(element("tr", {}, element("th", { scope: "row" }, heading), ...cells));
    }
    const whole = element("table", {}, element("thead", {}, head), body);
    return element("div", { class: "table", "data-name": name }, whole);
  }

  /** @param {(string | Node | null)[]} content */
  function problem(...content) {
    return element("p", { class: "callout error" }, ...content);
  }

  /**
   * The units that a word of the address may mean: by id, else by name in any language.
   * @template {UnitChoice} Unit
   * @param {Unit[]} units
   * @param {string} typed
   */
  function findUnits(units, typed) {
    const byId = units.filter(({ id, stem }) => [id, stem].includes(typed.toLowerCase()));
    if (byId.length) return byId;
    const wanted = Site.fold(typed);
    return units.filter(({ name, aliases }) => [name, ...aliases].map(Site.fold).includes(wanted));
  }

  /**
   * Says why a word of the address is not one unit, with buttons for the likely ones.
   * @param {UnitChoice[]} units
   * @param {string} typed
   * @param {(unit: UnitChoice) => void} pick
   */
  function unknownUnit(units, typed, pick) {
    /**
     * @param {UnitChoice} unit
     * @param {string} label
     */
    function offer(unit, label) {
      const button = element("button", { type: "button" }, label);
      button.addEventListener("click", () => pick(unit));
      return button;
    }

    const namesakes = findUnits(units, typed);
    if (namesakes.length) {
      const offers = namesakes.map((unit) => offer(unit, unit.name));
      return problem(t("compare-ambiguous", { typed }), ...offers);
    }
    /** @type {UnitChoice[]} The units that only other rule sets have. */
    const elsewhere = JSON.parse(document.getElementById("elsewhere")?.textContent ?? "[]");
    const [absent] = findUnits(elsewhere, typed);
    if (absent) return problem(t("compare-elsewhere", { name: absent.name }));

    const spellings = units.flatMap(({ id, name }) => [name, id]);
    const nearest = Site.nearest(typed, spellings);
    const [near] = nearest ? findUnits(units, nearest) : [];
    const suggestion = near ? offer(near, t("compare-nearest", { name: near.name })) : null;
    return problem(t("compare-unknown", { typed }), suggestion);
  }

  /**
   * A unit as an entry of a picker.
   * @template {UnitChoice} Unit
   * @param {Unit} unit
   */
  function pickerChoice(unit) {
    return {
      unit,
      title: unit.name,
      detail: unit.side_name,
      words: [unit.id, ...unit.aliases].join(" "),
      picture: unit.portrait && `${Site.root}../${unit.portrait}`,
    };
  }

  const plainTitle = document.title;

  /**
   * Puts what the page now shows at the front of its title, for tabs, bookmarks and the history.
   * @param {string} subject Empty when nothing is chosen.
   */
  function setTitle(subject) {
    document.title = subject ? `${subject} · ${plainTitle}` : plainTitle;
  }

  return {
    t,
    optional,
    sentence,
    markText,
    mark,
    costMark,
    result,
    pairMarks,
    weaponName,
    portrait,
    table,
    problem,
    findUnits,
    unknownUnit,
    pickerChoice,
    setTitle,
  };
})();
