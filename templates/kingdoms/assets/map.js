// Keeps a heat map's colouring in its address. The style sheet does the colouring itself.
"use strict";

(() => {
  const byDuel = Site.byId("by-duel", HTMLInputElement);
  if (new URLSearchParams(location.search).get("colour") === "duel") byDuel.checked = true;
  byDuel.closest("[role=radiogroup]")?.addEventListener("change", () => {
    Site.setAddress(new URLSearchParams(byDuel.checked ? { colour: "duel" } : {}));
  });
})();
