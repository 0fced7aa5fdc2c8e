// The trip builder's fields. The address holds the state: a change writes the address, and the page
// shows what the address says.
"use strict";

/* global Trip, TripAccount, TripRates, TripRequest */
(() => {
  const { t, element, byId } = Site;
  const { data, stepTexts, split, findItems, toAddress, toField } = TripRequest;
  const list = byId("steps", HTMLOListElement);
  const austerity = byId("austerity", HTMLInputElement);
  const verdict = byId("verdict", HTMLElement);
  const account = byId("account", HTMLElement);

  function parameters() {
    return new URLSearchParams(location.search);
  }

  /**
   * Changes one parameter of the address, and shows the result.
   * @param {string} name
   * @param {string | null} value Null removes it.
   * @param {{push?: boolean}} [options] With `push`, Back undoes it.
   */
  function setParameter(name, value, options) {
    const changed = parameters();
    if (value === null) changed.delete(name);
    else changed.set(name, value);
    Site.setAddress(changed, options);
    showResult();
  }

  /** @param {string[]} steps */
  function setSteps(steps) {
    showSteps(steps);
    setParameter("steps", steps.join(","), { push: true });
  }

  /**
   * Puts the focus on the first of these controls that exists and is enabled.
   * @param {string[]} ids
   */
  function focusFirst(...ids) {
    for (const id of ids) {
      const control = document.getElementById(id);
      if (!control || control.matches(":disabled")) continue;
      control.focus();
      // Typing then replaces a new step's suggested number.
      if (control instanceof HTMLInputElement) control.select();
      return;
    }
  }

  /** @param {string} step */
  function addStep(step) {
    const steps = stepTexts(parameters());
    setSteps([...steps, step]);
    list.scrollTop = list.scrollHeight;
    focusFirst(`step-${steps.length}`);
  }

  /**
   * @param {number} index
   * @param {"up" | "down"} direction
   */
  function moveStep(index, direction) {
    const other = direction === "up" ? index - 1 : index + 1;
    const steps = stepTexts(parameters());
    setSteps(steps.with(index, steps[other]).with(other, steps[index]));
    focusFirst(`${direction}-${other}`, `remove-${other}`);
  }

  /** @param {number} index */
  function removeStep(index) {
    setSteps(stepTexts(parameters()).toSpliced(index, 1));
    focusFirst(`remove-${index}`, `remove-${index - 1}`, "clear");
  }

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
   * The field for the count of an activity.
   * @param {Activity} activity
   * @param {string} count
   * @param {number} index
   */
  function legField(activity, count, index) {
    const isWhole = !TripRates.isSleep(activity);
    const input = element("input", {
      id: `step-${index}`,
      type: "text",
      inputmode: "decimal",
      autocomplete: "off",
      value: toField(count, isWhole),
    });
    input.addEventListener("input", () => {
      const steps = stepTexts(parameters());
      steps[index] = `${activity}:${toAddress(input.value, isWhole)}`;
      setParameter("steps", steps.join(","));
    });
    const unit = element("small", { class: "muted" }, t(`stoneshard-js-unit-${activity}`));
    const name = element("span", {}, `${t(`stoneshard-js-step-${activity}`)} `, unit);
    return element("label", {}, name, input);
  }

  /**
   * A step's field or item. One that cannot be read shows as it was typed.
   * @param {string} text
   * @param {number} index
   */
  function stepLabel(text, index) {
    const { verb, activity, value } = split(text);
    if (activity) return legField(activity, value, index);
    const found = verb === "use" ? findItems(value) : [];
    return element("span", {}, found.length === 1 ? TripAccount.itemLink(found[0]) : text);
  }

  /**
   * @param {"up" | "down" | "remove"} action
   * @param {number} index
   * @param {boolean} [disabled]
   */
  function stepButton(action, index, disabled = false) {
    const sign = { up: "↑", down: "↓", remove: "×" }[action];
    const title = t(`stoneshard-js-${action}`, { position: index + 1 });
    const id = `${action}-${index}`;
    const button = element(
      "button",
      { id, type: "button", "aria-label": title, title, disabled },
      sign,
    );
    onSingleClick(button, () => {
      if (action === "remove") removeStep(index);
      else moveStep(index, action);
    });
    return button;
  }

  /** @param {string[]} steps */
  function showSteps(steps) {
    list.replaceChildren();
    for (const [index, text] of steps.slice(0, TripRequest.MAX_STEPS).entries()) {
      const up = stepButton("up", index, index === 0);
      const down = stepButton("down", index, index === steps.length - 1);
      list.append(element("li", {}, stepLabel(text, index), up, down, stepButton("remove", index)));
    }
  }

  function showResult() {
    const { steps, traveller, problems } = TripRequest.read(parameters());
    const optionFields = data.options.map(({ name }) => byId(name, HTMLInputElement));
    for (const input of [...optionFields, ...list.querySelectorAll("input")]) {
      input.ariaInvalid = String(problems.some(({ field }) => field === input.id));
    }
    verdict.replaceChildren();
    account.replaceChildren();
    for (const { message } of problems) {
      verdict.append(element("p", { class: "callout error" }, message));
    }
    if (problems.length > 0) return;

    const trip = new Trip(data.rules, traveller, steps);
    verdict.append(...TripAccount.verdict(trip));
    if (steps.length === 0) {
      account.append(element("p", { class: "callout" }, t("stoneshard-js-empty")));
    } else {
      account.append(TripAccount.details(trip));
      Tables.enhance(account);
    }
  }

  function showAll() {
    for (const { name, is_whole: isWhole } of data.options) {
      byId(name, HTMLInputElement).value = toField(parameters().get(name) ?? "", isWhole);
    }
    austerity.checked = TripRequest.read(parameters()).traveller.austerity;
    showSteps(stepTexts(parameters()));
    showResult();
  }

  for (const { name, is_whole: isWhole } of data.options) {
    const input = byId(name, HTMLInputElement);
    input.addEventListener("input", () =>
      setParameter(name, toAddress(input.value, isWhole) || null),
    );
  }
  austerity.addEventListener("change", () =>
    setParameter("austerity", austerity.checked ? "1" : null),
  );
  for (const button of document.querySelectorAll("[data-add]")) {
    onSingleClick(button, () => addStep(button.getAttribute("data-add") ?? ""));
  }
  byId("clear", HTMLButtonElement).addEventListener("click", () => setSteps([]));
  const choices = data.items.map((item) => ({
    title: item.name,
    detail: item.id,
    words: item.names.join(" "),
  }));
  Picker.attach(byId("add-item", HTMLInputElement), {
    choices: () => choices,
    pick: (choice) => addStep(`use:${choice.detail}`),
    browse: true,
  });
  addEventListener("popstate", showAll);
  showAll();
})();
