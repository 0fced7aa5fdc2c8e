// A text box that offers matches as one types, by keyboard or pointer.
"use strict";

/**
 * @typedef {object} Choice
 * @property {string} title
 * @property {string} detail What tells it from others with the same title.
 * @property {string} words Other words to find it by.
 * @property {string | null} [picture] The address of a small picture.
 */

/* exported Picker */
const Picker = (() => {
  const { element } = Site;
  const MAX_SHOWN = 60;

  /**
   * How well a title fits the typed text; lower is better.
   * @param {Choice} choice
   * @param {string} text
   */
  function rank(choice, text) {
    const title = Site.fold(choice.title);
    if (title === text) return 0;
    if (title.startsWith(text)) return 1;
    return title.includes(text) ? 2 : 3;
  }

  /**
   * The choices that hold every typed word, best first. Equally good ones keep their order.
   * @template {Choice} Kind
   * @param {Kind[]} choices
   * @param {string} typed
   */
  function match(choices, typed) {
    const text = Site.fold(typed);
    const words = text.split(/\s+/);
    const found = choices.filter((choice) => {
      const all = Site.fold(`${choice.title} ${choice.detail} ${choice.words}`);
      return words.every((word) => all.includes(word));
    });
    return found.sort((a, b) => rank(a, text) - rank(b, text));
  }

  /**
   * @param {Choice} choice
   * @param {string} id
   */
  function optionFor(choice, id) {
    return element(
      "li",
      { id, role: "option" },
      choice.picture ? element("img", { src: choice.picture, alt: "", loading: "lazy" }) : null,
      choice.title,
      element("small", {}, ` ${choice.detail}`),
    );
  }

  /**
   * Makes `input` a combobox. Its parent holds the list.
   * @template {Choice} Kind
   * @param {HTMLInputElement} input
   * @param {object} options
   * @param {() => Kind[] | Promise<Kind[]>} options.choices If it fails, the reader is told.
   * @param {(choice: Kind) => void} options.pick
   * @param {boolean} [options.browse] Whether an empty box lists everything.
   */
  function attach(input, { choices, pick, browse = false }) {
    const list = element("ul", {
      id: `${input.id}-list`,
      role: "listbox",
      "aria-label": input.ariaLabel ?? input.labels?.[0]?.textContent ?? "",
      tabindex: -1,
      hidden: true,
    });
    const status = element("div", { class: "visually-hidden", role: "status" });
    input.parentElement?.classList.add("picker");
    input.after(list, status);
    Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
    input.setAttribute("aria-controls", list.id);
    /** @type {Kind[]} */
    let shown = [];
    let active = 0;
    let lastUpdate = Promise.resolve();

    /** @param {number} index */
    function activate(index) {
      active = (index + shown.length) % shown.length;
      for (const option of list.children) option.ariaSelected = "false";
      const option = list.children[active];
      option.ariaSelected = "true";
      input.setAttribute("aria-activedescendant", option.id);
      option.scrollIntoView({ block: "nearest" });
    }

    function close() {
      shown = [];
      list.hidden = true;
      input.ariaExpanded = "false";
      input.removeAttribute("aria-activedescendant");
      status.className = "visually-hidden";
      status.textContent = "";
    }

    /** @param {Kind} choice */
    function choose(choice) {
      close();
      input.value = "";
      pick(choice);
    }

    /** The choices, or null if they cannot be loaded. */
    async function loadChoices() {
      try {
        return await choices();
      } catch {
        return null;
      }
    }

    async function update() {
      const all = await loadChoices();
      close();
      const isEmpty = !input.value.trim();
      if (document.activeElement !== input || (isEmpty && !browse)) return;
      const found = match(all ?? [], input.value);
      if (!found.length) {
        status.textContent = Site.t(all ? "script-no-match" : "script-list-failed");
        status.className = "picker-empty";
        return;
      }
      status.textContent = Site.t("script-matches", { total: found.length });
      shown = isEmpty ? found : found.slice(0, MAX_SHOWN);
      list.replaceChildren();
      for (const [index, choice] of shown.entries()) {
        const option = optionFor(choice, `${list.id}-${index}`);
        option.addEventListener("click", () => choose(choice));
        list.append(option);
      }
      list.hidden = false;
      input.ariaExpanded = "true";
      activate(0);
    }

    function startUpdate() {
      lastUpdate = update();
    }

    /** @param {KeyboardEvent} event */
    async function onKey(event) {
      if (event.key === "Escape") close();
      if (!["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
      event.preventDefault();
      await lastUpdate;
      if (!shown.length) startUpdate();
      else if (event.key === "Enter") choose(shown[active]);
      else activate(active + (event.key === "ArrowDown" ? 1 : -1));
    }

    input.addEventListener("input", startUpdate);
    input.addEventListener("click", startUpdate);
    input.addEventListener("focus", loadChoices);
    input.addEventListener("blur", close);
    input.addEventListener("keydown", onKey);
    // Otherwise the box loses focus, and closes the list, before the click lands.
    list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  return { attach };
})();
