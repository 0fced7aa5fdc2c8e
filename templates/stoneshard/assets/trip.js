// The trip builder's fields. The address holds the state: a change writes the address, and the page
// shows what the address says.
"use strict";

/* global Trip, TripAccount, TripPacking, TripRates, TripRequest */
(() => {
  const { t, element, byId } = Site;
  const { data, stepTexts, split, findItems, toAddress, toField, parameters } = TripRequest;
  const list = byId("steps", HTMLOListElement);
  const verdict = byId("verdict", HTMLElement);
  const account = byId("account", HTMLElement);
  // A project's own copy of the page may have no packing list.
  const packing = typeof TripPacking === "undefined" ? null : TripPacking;

  /** @param {string[]} steps */
  function setSteps(steps) {
    showSteps(steps);
    TripRequest.setParameter("steps", steps.join(","), { push: true });
    showResult();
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
      TripRequest.setParameter("steps", steps.join(","));
      showResult();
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
    if (activity === "refill") return element("span", {}, t("stoneshard-js-step-refill"));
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
    const packedSteps = packing?.update(steps, traveller, problems);
    verdict.replaceChildren(...TripRequest.showProblems(problems));
    account.replaceChildren();
    if (problems.length > 0) return;

    const trip = new Trip(data.rules, traveller, packedSteps ?? steps);
    verdict.append(...TripAccount.verdict(trip, Boolean(packedSteps)));
    if (steps.length === 0) {
      account.append(element("p", { class: "callout" }, t("stoneshard-js-empty")));
    } else {
      account.append(TripAccount.details(trip));
      Tables.enhance(account);
    }
  }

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
  TripRequest.connectFields(showResult);
  TripRequest.nowAndOnBack(() => {
    showSteps(stepTexts(parameters()));
    showResult();
  });
})();
