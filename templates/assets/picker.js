// A text box that offers matches as one types, by keyboard or pointer.
"use strict";

/** @typedef {{title: string, detail: string, words: string}} Choice */

/* exported Picker */
const Picker = (() => {
  const MOST_SHOWN = 60;

  /**
   * The choices that hold every typed word; those whose title starts with the text come first.
   * @template {Choice} Kind
   * @param {Kind[]} choices
   * @param {string} typed
   */
  function match(choices, typed) {
    const text = Site.fold(typed);
    const words = text.split(/\s+/);
    /** @param {Kind} choice */
    const rank = (choice) => {
      const title = Site.fold(choice.title);
      return [title === text, title.startsWith(text), title.includes(text), true].indexOf(true);
    };
    return choices
      .filter((choice) => {
        const all = Site.fold(`${choice.title} ${choice.detail} ${choice.words}`);
        return words.every((word) => all.includes(word));
      })
      .sort((a, b) => rank(a) - rank(b));
  }

  /**
   * Makes `input` a combobox. Its parent holds the list.
   * @template {Choice} Kind
   * @param {HTMLInputElement} input
   * @param {{choices: () => Kind[] | Promise<Kind[]>, pick: (choice: Kind) => void, browse?: boolean}} options
   *   With `browse`, an empty box lists everything.
   */
  function attach(input, { choices, pick, browse = false }) {
    const label = input.ariaLabel ?? input.labels?.[0]?.textContent ?? "";
    const list = Site.element("ul", {
      id: `${input.id}-list`,
      role: "listbox",
      "aria-label": label,
      tabindex: -1,
      hidden: true,
    });
    const status = Site.element("div", { class: "visually-hidden", role: "status" });
    input.parentElement?.classList.add("picker");
    input.after(list, status);
    Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
    input.setAttribute("aria-controls", list.id);
    /** @type {Kind[]} */
    let shown = [];
    let active = 0;
    let updated = Promise.resolve();

    /** @param {number} index */
    function activate(index) {
      active = (index + shown.length) % shown.length;
      [...list.children].forEach((option, at) => (option.ariaSelected = String(at === active)));
      input.setAttribute("aria-activedescendant", list.children[active].id);
      list.children[active].scrollIntoView({ block: "nearest" });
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

    async function update() {
      const all = await choices();
      close();
      if (document.activeElement !== input || !(browse || input.value.trim())) return;
      const found = match(all, input.value);
      status.textContent = found.length
        ? Site.t("script-matches", { total: found.length })
        : Site.t("script-no-match");
      if (!found.length) {
        status.className = "picker-empty";
        return;
      }
      shown = input.value.trim() ? found.slice(0, MOST_SHOWN) : found;
      const options = shown.map((choice, index) => {
        const option = Site.element(
          "li",
          { id: `${list.id}-${index}`, role: "option" },
          choice.title,
          Site.element("small", {}, choice.detail),
        );
        option.addEventListener("click", () => choose(choice));
        return option;
      });
      list.replaceChildren(...options);
      list.hidden = false;
      input.ariaExpanded = "true";
      activate(0);
    }

    for (const event of ["input", "click"])
      input.addEventListener(event, () => (updated = update()));
    input.addEventListener("focus", choices);
    input.addEventListener("blur", close);
    // Otherwise the box loses focus, and closes the list, before the click lands.
    list.addEventListener("mousedown", (event) => event.preventDefault());
    input.addEventListener("keydown", async (event) => {
      if (event.key === "Escape") close();
      if (!["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
      event.preventDefault();
      await updated;
      if (!shown.length) updated = update();
      else if (event.key === "Enter") choose(shown[active]);
      else activate(active + (event.key === "ArrowDown" ? 1 : -1));
    });
  }

  return { attach };
})();
