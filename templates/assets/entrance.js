// The top address of the site goes on to the language that the reader last chose, or else to one
// that the browser prefers.
"use strict";

(() => {
  const STORAGE_KEY = "statwright-language";
  const links = [...document.querySelectorAll("a")].filter((link) => link.hreflang);

  /**
   * "pt" for "pt-BR".
   * @param {string} tag
   */
  function baseLanguage(tag) {
    return tag.toLowerCase().split("-")[0];
  }

  function chosenLink() {
    try {
      return links.find((link) => link.hreflang === localStorage.getItem(STORAGE_KEY));
    } catch {
      // With storage blocked, no choice was kept.
      return undefined;
    }
  }

  function preferredLink() {
    for (const tag of navigator.languages) {
      const link = links.find((each) => baseLanguage(each.hreflang) === baseLanguage(tag));
      if (link) return link;
    }
    return undefined;
  }

  /** @param {HTMLAnchorElement} link */
  function keepChoice(link) {
    try {
      localStorage.setItem(STORAGE_KEY, link.hreflang);
    } catch {
      // With storage blocked, the reader is asked again next time.
    }
  }

  for (const link of links) link.addEventListener("click", () => keepChoice(link));
  const destination = links.length === 1 ? links[0] : (chosenLink() ?? preferredLink());
  if (destination) location.replace(destination.href);
})();
