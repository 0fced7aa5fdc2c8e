// `statwright serve` adds this to each page. It is not part of a built site.
"use strict";

(() => {
  const PAUSE_MS = 200;
  const stamp = document.currentScript?.dataset.stamp;

  async function poll() {
    // The server may be stopped for now; it reloads the page when it is back.
    const latest = await fetch("/__statwright/stamp").then(
      (response) => response.text(),
      () => stamp,
    );
    if (latest === stamp) setTimeout(poll, PAUSE_MS);
    else location.reload();
  }
  poll();
})();
