// Release 0.1.0 had the pieces of common.js under this name, and a project's copy of its
// compare.html still asks for it. A written script runs before the next one of the page.
"use strict";

if (!document.querySelector('script[src$="/common.js"]')) {
  const own = /** @type {HTMLScriptElement} */ (document.currentScript);
  document.write(`<script src="${new URL("common.js", own.src)}"></script>`);
}
