// The trip builder's fields. The address holds the state: a change writes it, and the page shows what it says.
"use strict";

/* global Trip, TripAccount, TripRates, TripRequest */
(() => {
  const { t, element, byId } = Site;
  const { book, stepTexts, split, findItems, toAddress, toField } = TripRequest;
  const list = byId("steps", HTMLOListElement);
  const addItem = byId("add-item", HTMLInputElement);
  const austerity = byId("austerity", HTMLInputElement);
  const options = book.options.map(({ name }) => byId(name, HTMLInputElement));
  const verdict = byId("verdict", HTMLElement);
  const account = byId("account", HTMLElement);
  const parameters = () => new URLSearchParams(location.search);

  /**
   * The steps move under the pointer when one is added, moved or removed, so the second click of a
   * double click would act on another step. It is ignored.
   * @param {Element} button
   * @param {() => void} action
   */
  function onSingleClick(button, action) {
    button.addEventListener("click", (event) => {
      if (event instanceof UIEvent && event.detail <= 1) action();
    });
  }

  /**
   * @param {string} name
   * @param {string | null} value
   * @param {boolean} [push] Whether Back undoes it.
   */
  function set(name, value, push = false) {
    const changed = parameters();
    if (value === null) changed.delete(name);
    else changed.set(name, value);
    Site.setAddress(changed, { push });
    showResult();
  }

  /**
   * Adds, moves or removes steps, then puts the focus on the first of `focus` that can take it.
   * @param {(steps: string[]) => string[]} change
   * @param {string[]} focus
   */
  function changeSteps(change, ...focus) {
    const steps = change(stepTexts(parameters()));
    showSteps(steps);
    set("steps", steps.join(","), true);
    const control = focus
      .map((id) => document.getElementById(id))
      .find((control) => control && !control.matches(":disabled"));
    control?.focus();
    // Typing then replaces a new step's suggested number.
    if (control instanceof HTMLInputElement) control.select();
  }

  /**
   * @param {string} text
   * @param {number} index
   */
  function stepLabel(text, index) {
    const { verb, activity, value } = split(text);
    if (!activity) {
      const found = verb === "use" ? findItems(value) : [];
      return element(
        "span",
        {},
        found.length === 1
          ? element("a", { href: Site.root + found[0].path }, found[0].name)
          : text,
      );
    }
    const isWhole = !TripRates.isSleep(activity);
    const input = element("input", {
      id: `step-${index}`,
      type: "text",
      inputmode: "decimal",
      autocomplete: "off",
      value: toField(value, isWhole),
    });
    input.addEventListener("input", () =>
      set(
        "steps",
        stepTexts(parameters())
          .with(index, `${activity}:${toAddress(input.value, isWhole)}`)
          .join(","),
      ),
    );
    const unit = element("small", { class: "muted" }, t(`stoneshard-js-unit-${activity}`));
    return element(
      "label",
      {},
      element("span", {}, `${t(`stoneshard-js-step-${activity}`)} `, unit),
      input,
    );
  }

  /** @param {string[]} steps */
  function showSteps(steps) {
    const rows = steps.slice(0, TripRequest.MAX_STEPS).map((text, index) => {
      /** @type {(action: string, sign: string, disabled: boolean, click: () => void) => HTMLElement} */
      const button = (action, sign, disabled, click) => {
        const label = t(`stoneshard-js-${action}`, { position: index + 1 });
        const made = element(
          "button",
          { id: `${action}-${index}`, type: "button", "aria-label": label, title: label, disabled },
          sign,
        );
        onSingleClick(made, click);
        return made;
      };
      /** @type {(to: number, action: string) => () => void} */
      const move = (to, action) => () =>
        changeSteps(
          (now) => now.with(index, now[to]).with(to, now[index]),
          `${action}-${to}`,
          `remove-${to}`,
        );
      const remove = () =>
        changeSteps(
          (now) => now.toSpliced(index, 1),
          `remove-${index}`,
          `remove-${index - 1}`,
          "clear",
        );
      const up = button("up", "↑", index === 0, move(index - 1, "up"));
      const down = button("down", "↓", index === steps.length - 1, move(index + 1, "down"));
      return element(
        "li",
        {},
        stepLabel(text, index),
        up,
        down,
        button("remove", "×", false, remove),
      );
    });
    list.replaceChildren(...rows);
  }

  function showResult() {
    const { steps, traveller, problems } = TripRequest.read(parameters());
    for (const input of [...options, ...list.querySelectorAll("input")]) {
      input.ariaInvalid = String(problems.some(({ field }) => field === input.id));
    }
    if (problems.length) {
      verdict.replaceChildren(
        ...problems.map(({ message }) => element("p", { class: "callout error" }, message)),
      );
      account.replaceChildren();
      return;
    }
    const trip = new Trip(book.rules, traveller, steps);
    verdict.replaceChildren(...TripAccount.verdict(trip));
    account.replaceChildren(
      ...(steps.length
        ? TripAccount.details(trip)
        : [element("p", { class: "callout" }, t("stoneshard-js-empty"))]),
    );
    Tables.enhance(account);
  }

  function showAll() {
    for (const { name, is_whole: isWhole } of book.options) {
      byId(name, HTMLInputElement).value = toField(parameters().get(name) ?? "", isWhole);
    }
    austerity.checked = TripRequest.read(parameters()).traveller.austerity;
    showSteps(stepTexts(parameters()));
    showResult();
  }

  for (const { name, is_whole: isWhole } of book.options) {
    const input = byId(name, HTMLInputElement);
    input.addEventListener("input", () => set(name, toAddress(input.value, isWhole) || null));
  }
  austerity.addEventListener("change", () => set("austerity", austerity.checked ? "1" : null));
  for (const button of document.querySelectorAll("[data-add]")) {
    const step = button.getAttribute("data-add") ?? "";
    onSingleClick(button, () =>
      changeSteps((steps) => [...steps, step], `step-${list.children.length}`),
    );
  }
  byId("clear", HTMLButtonElement).addEventListener("click", () => changeSteps(() => []));
  const choices = book.items.map(({ id, name, names }) => ({
    title: name,
    detail: id,
    words: names.join(" "),
  }));
  const pick = (/** @type {Choice} */ { detail }) => {
    changeSteps((steps) => [...steps, `use:${detail}`]);
    list.scrollTop = list.scrollHeight;
  };
  Picker.attach(addItem, { choices: () => choices, pick, browse: true });
  addEventListener("popstate", showAll);
  showAll();
})();
