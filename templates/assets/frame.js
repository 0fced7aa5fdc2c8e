// The frame of the page: search, the theme, the language, and the tips on marks.
"use strict";

/**
 * One line of `search-index.js`.
 * @typedef {object} SearchEntry
 * @property {string} title
 * @property {string} detail
 * @property {string} words Other words to find it by.
 * @property {string} path Under the language's folder.
 * @property {string} [scope] The rule set that it belongs to, such as "kingdoms/crusades".
 * @property {string} [picture] Under the top of the site.
 * @property {{anchor: string, text: string}[]} [sections] The text of the page or of its note.
 */

// Search.
(() => {
  const LETTERS_BEFORE_MATCH = 30;
  const EXCERPT_LETTERS = 90;

  const input = Site.byId("search", HTMLInputElement);
  const pageScope = document.querySelector("meta[name=statwright-scope]")?.getAttribute("content");

  /**
   * The rule set that the reader is in, or was last in, for the game of `scope`.
   * @param {string} scope
   */
  function readersScope(scope) {
    const [game] = scope.split("/");
    return pageScope?.startsWith(`${game}/`) ? pageScope : Site.recall(`scope-${game}`);
  }

  /**
   * Leaves out another rule set's copy of a page that the reader's rule set has too.
   * @param {SearchEntry[]} entries
   */
  function withoutCopies(entries) {
    const paths = new Set(entries.map((entry) => entry.path));
    return entries.filter(({ scope, path }) => {
      if (!scope) return true;
      const wanted = readersScope(scope) ?? scope;
      return wanted === scope || !paths.has(path.replace(scope, wanted));
    });
  }

  /**
   * The words around `position`.
   * @param {string} text
   * @param {number} position
   */
  function excerpt(text, position) {
    const start = text.lastIndexOf(" ", position - LETTERS_BEFORE_MATCH) + 1;
    const end = text.indexOf(" ", start + EXCERPT_LETTERS);
    const words = end < 0 ? text.slice(start) : `${text.slice(start, end)}…`;
    return start > 0 ? `…${words}` : words;
  }

  /**
   * An entry as the picker shows it. One that is found by its text quotes it, and leads there.
   * @param {SearchEntry} entry
   * @param {string[]} typedWords
   */
  function toChoice(entry, typedWords) {
    const picture = entry.picture && `${Site.root}../${entry.picture}`;
    const choice = { ...entry, picture, isTextMatch: false };
    if (!entry.sections) return choice;
    const labels = Site.fold(`${entry.title} ${entry.detail} ${entry.words}`);
    const missingWord = typedWords.find((word) => !labels.includes(word));
    if (!missingWord) return choice;
    for (const { anchor, text } of entry.sections) {
      const position = Site.fold(text).indexOf(missingWord);
      if (position < 0) continue;
      choice.isTextMatch = true;
      choice.words = [labels, ...entry.sections.map((section) => section.text)].join(" ");
      choice.detail = excerpt(text, position);
      if (anchor) choice.path += `#${anchor}`;
      break;
    }
    return choice;
  }

  /** Every entry, with those that only mention the typed words last. */
  async function choices() {
    /** @type {SearchEntry[]} */
    const entries = await Site.load(`${Site.root}search-index.js`, "search");
    const typedWords = Site.fold(input.value).split(/\s+/);
    return withoutCopies(entries)
      .map((entry) => toChoice(entry, typedWords))
      .sort((a, b) => Number(a.isTextMatch) - Number(b.isTextMatch));
  }

  if (pageScope) Site.remember(`scope-${pageScope.split("/")[0]}`, pageScope);
  Picker.attach(input, { choices, pick: (choice) => location.assign(Site.root + choice.path) });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || document.activeElement?.matches("input, select, textarea")) return;
    event.preventDefault();
    input.focus();
  });
})();

// The button that switches between the light and the dark theme.
(() => {
  const button = Site.byId("theme", HTMLButtonElement);
  const { dataset } = document.documentElement;

  function isDark() {
    if (dataset.theme) return dataset.theme === "dark";
    return matchMedia("(prefers-color-scheme: dark)").matches;
  }

  button.ariaPressed = String(isDark());
  button.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    button.ariaPressed = String(isDark());
    Site.remember("theme", dataset.theme);
  });
})();

// A change of language or rule set keeps the page's state, and the top address learns the language.
(() => {
  function carryState() {
    for (const link of document.querySelectorAll("a[data-keep-state]")) {
      const [path] = (link.getAttribute("href") ?? "").split(/[?#]/);
      link.setAttribute("href", path + location.search + location.hash);
    }
  }

  for (const event of ["addresschange", "popstate", "hashchange"]) {
    addEventListener(event, carryState);
  }
  carryState();
  for (const link of document.querySelectorAll(".languages a")) {
    const tag = link.getAttribute("hreflang") ?? "";
    link.addEventListener("click", () => Site.remember("language", tag));
  }
})();

// A mark such as † links to its explanation on the page. With scripts, that shows as a tip instead.
(() => {
  const MARGIN = 8;
  const tip = Site.element("div", { id: "tip", role: "tooltip", hidden: true });
  document.querySelector("main")?.append(tip);

  /**
   * @param {HTMLAnchorElement} mark
   * @param {HTMLElement} explanation
   */
  function showTip(mark, explanation) {
    mark.setAttribute("aria-describedby", explanation.id);
    tip.textContent = explanation.textContent;
    tip.hidden = false;
    const box = mark.getBoundingClientRect();
    const centred = box.left - tip.offsetWidth / 2;
    const rightmost = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
    tip.style.left = `${scrollX + Math.max(MARGIN, Math.min(centred, rightmost))}px`;
    tip.style.top = `${scrollY + box.bottom}px`;
  }

  /** @param {Event} event */
  function updateTip(event) {
    const mark = event.target instanceof Element ? event.target.closest("a.mark") : null;
    if (mark instanceof HTMLAnchorElement) {
      const explanation = document.getElementById(mark.hash.slice(1));
      if (explanation) {
        if (event.type === "click") event.preventDefault();
        showTip(mark, explanation);
        return;
      }
    }
    // Moving the pointer does not hide the tip of a mark that has the keyboard's focus.
    const staysForKeyboard =
      event.type === "mouseover" && document.activeElement?.matches("a.mark");
    if (event.target !== tip && !staysForKeyboard) tip.hidden = true;
  }

  for (const event of ["mouseover", "focusin", "click"]) addEventListener(event, updateTip);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") tip.hidden = true;
  });
})();
