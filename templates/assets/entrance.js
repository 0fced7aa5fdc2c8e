// Goes on to the reader's language, where the site has it.
"use strict";

(() => {
  const links = [...document.querySelectorAll("a")];
  /** @param {string} tag */
  const family = (tag) => tag.toLowerCase().split("-")[0];
  const preferred = navigator.languages.flatMap((tag) =>
    links.filter((link) => family(link.hreflang) === family(tag)),
  );
  const link = links.length === 1 ? links[0] : preferred[0];
  if (link) location.replace(link.href);
})();
