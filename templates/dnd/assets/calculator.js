// The calculator's fields. The address holds the state: a change writes it, and the page shows
// what it says.
"use strict";

/* global HitPoints, HitPointRequest, HitPointResults */
(() => {
  const { t, element, byId } = Site;
  const { rulebook, matches } = HitPointRequest;
  const form = byId("character", HTMLElement);
  const classRows = byId("class-rows", HTMLElement);
  const addClass = byId("add-class", HTMLButtonElement);
  const con = byId("con", HTMLInputElement);
  const method = byId("method", HTMLSelectElement);
  const rolls = byId("rolls", HTMLInputElement);
  const bonusBoxes = rulebook.bonuses.map((_, index) => byId(`bonus-${index}`, HTMLInputElement));
  const verdict = byId("verdict", HTMLElement);
  const working = byId("working", HTMLElement);

  /**
   * @param {DndTyped["classes"][number]} typed
   * @param {number} index
   * @param {DndTyped["classes"]} all
   */
  function classRow({ name, level }, index, all) {
    const options = rulebook.classes.map((each) =>
      element("option", { value: each.id }, `${each.name} (d${each.hit_die})`),
    );
    const select = element("select", { id: `class-${index}` }, ...options);
    choose(select, matches(rulebook.classes, name), name);
    const input = element("input", {
      id: `level-${index}`,
      type: "number",
      inputmode: "numeric",
      ...rulebook.levels,
      value: level,
    });
    const label = t("dnd-js-remove-class", { position: index + 1 });
    const remove = element("button", { type: "button", "aria-label": label, title: label }, "×");
    remove.addEventListener("click", () =>
      changeClasses((classes) => classes.toSpliced(index, 1), Math.max(0, index - 1)),
    );
    return element(
      "div",
      { class: "fields class-row" },
      element(
        "label",
        { class: "field wide" },
        t(index ? "dnd-js-next-class" : "dnd-js-first-class"),
        select,
      ),
      element("label", { class: "field" }, t("dnd-js-level"), input),
      all.length > 1 && remove,
    );
  }

  /**
   * A name that is not on the list stays in the field, so that it never turns into another unseen.
   * @param {HTMLSelectElement} select
   * @param {{id: string}[]} found
   * @param {string} typed
   */
  function choose(select, found, typed) {
    select.querySelector("option[hidden]")?.remove();
    if (found.length !== 1) select.append(element("option", { value: typed, hidden: true }, typed));
    select.value = found.length === 1 ? found[0].id : typed;
  }

  /** @param {DndTyped} typed */
  function fillFields(typed) {
    classRows.replaceChildren(...typed.classes.map(classRow));
    addClass.disabled = typed.classes.length >= rulebook.levels.max;
    con.value = typed.con;
    choose(method, matches(HitPointRequest.methods, typed.method), typed.method);
    rolls.value = typed.rolls;
    const ticked = typed.bonuses.flatMap((name) => matches(rulebook.bonuses, name));
    for (const box of bonusBoxes) box.checked = ticked.some(({ id }) => id === box.value);
  }

  /** @returns {DndTyped} */
  function readFields() {
    const classes = [...classRows.children].map((_, index) => ({
      name: byId(`class-${index}`, HTMLSelectElement).value,
      level: byId(`level-${index}`, HTMLInputElement).value,
    }));
    const bonuses = bonusBoxes.filter((box) => box.checked).map((box) => box.value);
    return { classes, con: con.value, bonuses, method: method.value, rolls: rolls.value };
  }

  /** @param {DndTyped} typed */
  function showAnswer(typed) {
    const { character, method: chosen, errors } = HitPointRequest.read(typed);
    for (const control of form.querySelectorAll("input, select")) {
      control.ariaInvalid = errors.some(({ field }) => field === control.id) ? "true" : null;
    }
    if (errors.length) {
      verdict.replaceChildren(
        ...errors.map(({ message }) => element("p", { class: "callout error" }, message)),
      );
      working.replaceChildren();
      return;
    }
    const breakdown = HitPoints.breakdown(character, chosen.id);
    verdict.replaceChildren(HitPointResults.verdict(character, breakdown));
    working.replaceChildren(
      ...HitPointRequest.warnings(character).map((warning) =>
        element("p", { class: "callout warning" }, warning),
      ),
      ...HitPointResults.levelByLevel(breakdown),
      ...HitPointResults.shouldIRoll(character, chosen),
    );
    Tables.enhance(working);
  }

  /** @param {{push?: boolean}} [options] */
  function update(options) {
    const typed = readFields();
    Site.setAddress(HitPointRequest.toAddress(typed), options);
    showAnswer(typed);
  }

  /**
   * @param {(classes: DndTyped["classes"]) => DndTyped["classes"]} change
   * @param {number} focus The row that takes the focus.
   */
  function changeClasses(change, focus) {
    const typed = readFields();
    fillFields({ ...typed, classes: change(typed.classes) });
    update({ push: true });
    byId(`class-${focus}`, HTMLSelectElement).focus();
  }

  function followAddress() {
    const typed = HitPointRequest.fromAddress(new URLSearchParams(location.search));
    fillFields(typed);
    showAnswer(typed);
  }

  form.addEventListener("input", () => update());
  addClass.addEventListener("click", () => {
    const taken = readFields().classes.map(({ name }) => name);
    const next = rulebook.classes.find(({ id }) => !taken.includes(id)) ?? rulebook.classes[0];
    changeClasses((classes) => [...classes, { name: next.id, level: "1" }], taken.length);
  });
  addEventListener("popstate", followAddress);
  followAddress();
})();
