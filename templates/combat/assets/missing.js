// Explains why the switch between rule sets led to another page: the rule set lacks the unit or
// the faction whose page the reader was on. The link gives its name as `missing`.
"use strict";

(() => {
  const parameters = new URLSearchParams(location.search);
  const name = parameters.get("missing");
  const notice = document.getElementById("missing");
  if (!name || !notice) return;
  notice.querySelector("b")?.append(name);
  notice.hidden = false;
  // The notice is about this one step, so links that keep the page's state must not carry it.
  parameters.delete("missing");
  Site.setAddress(parameters);
})();
