// Runs in the head, so that the page never flashes in the wrong theme.
"use strict";

document.documentElement.classList.add("scripted");
try {
  const theme = localStorage.getItem("statwright-theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage may be blocked; the system's theme then applies.
}
