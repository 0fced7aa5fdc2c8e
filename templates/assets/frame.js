// The frame of the page: search, the theme, links that keep the page's state, and the tips on marks.
"use strict";

(() => {
  const search = Site.byId("search", HTMLInputElement);
  Picker.attach(search, {
    /** @returns {Promise<(Choice & {path: string})[]>} */
    choices: () => Site.load(`${Site.root}search-index.js`, "search"),
    pick: (entry) => location.assign(Site.root + entry.path),
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || document.activeElement?.matches("input, select, textarea")) return;
    event.preventDefault();
    search.focus();
  });
})();

(() => {
  const button = Site.byId("theme", HTMLButtonElement);
  const { dataset } = document.documentElement;
  const isDark = () =>
    dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  button.ariaPressed = String(isDark());
  button.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    button.ariaPressed = String(isDark());
    try {
      localStorage.setItem("statwright-theme", dataset.theme);
    } catch {
      // With storage blocked, the choice lasts for this page only.
    }
  });
})();

(() => {
  function carryState() {
    for (const link of document.querySelectorAll("a[data-keep-state]")) {
      const [path] = (link.getAttribute("href") ?? "").split(/[?#]/);
      link.setAttribute("href", path + location.search + location.hash);
    }
  }
  for (const event of ["addresschange", "popstate", "hashchange"])
    addEventListener(event, carryState);
  carryState();
})();

// A mark links to its explanation on the page, which shows as a tip instead.
(() => {
  const tip = Site.element("div", { id: "tip", role: "tooltip", hidden: true });
  document.querySelector("main")?.append(tip);

  /** @param {Event} event */
  function follow(event) {
    const mark = event.target instanceof Element ? event.target.closest("a.mark") : null;
    const explanation =
      mark instanceof HTMLAnchorElement && document.getElementById(mark.hash.slice(1));
    if (!mark || !explanation) {
      const isFocused = event.type === "mouseover" && document.activeElement?.matches("a.mark");
      tip.hidden ||= event.target !== tip && !isFocused;
      return;
    }
    if (event.type === "click") event.preventDefault();
    mark.setAttribute("aria-describedby", explanation.id);
    tip.textContent = explanation.textContent;
    tip.hidden = false;
    const box = mark.getBoundingClientRect();
    const left = Math.min(
      box.left - tip.offsetWidth / 2,
      document.documentElement.clientWidth - tip.offsetWidth - 8,
    );
    tip.style.left = `${scrollX + Math.max(8, left)}px`;
    tip.style.top = `${scrollY + box.bottom}px`;
  }
  for (const event of ["mouseover", "focusin", "click"]) addEventListener(event, follow);
  addEventListener("keydown", (event) => (tip.hidden ||= event.key === "Escape"));
})();
