// What every page script may use: messages, numbers, elements and the address.
"use strict";

/* exported Site */
const Site = (() => {
  const { root = "", decimal = ".", group = "," } = document.documentElement.dataset;
  /** @type {Record<string, string>} */
  const messages = {};
  /** @type {Map<string, Promise<unknown>>} The data scripts that are on their way, by address. */
  const loading = new Map();

  const MAX_TYPED_LETTERS = 80;
  const MIN_SUBSTRING_LETTERS = 3;
  const LETTERS_PER_TYPO = 4;

  /**
   * A message from one of the page's `<script class="messages">` blocks.
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  function t(key, values = {}) {
    if (!(key in messages)) {
      for (const block of document.querySelectorAll("script.messages"))
        Object.assign(messages, JSON.parse(block.textContent));
    }
    if (!(key in messages)) throw new Error(`no message ${key}`);
    return messages[key].replace(/\{([\w-]+)\}/g, (_, name) => {
      const value = values[name];
      if (value === undefined) throw new Error(`no ${name} for ${key}`);
      return typeof value === "number" ? number(value) : value;
    });
  }

  /**
   * With exactly `places` places and halves to even, as in the tables.
   * @param {number} value
   * @param {number} places
   */
  function fixed(value, places) {
    const rounded = roundHalfToEven(Math.abs(value) * 10 ** places);
    const digits = String(BigInt(rounded)).padStart(places + 1, "0");
    let text = digits.slice(0, digits.length - places);
    // Four digits stay ungrouped, so that 1.045 is never mistaken for a thousand.
    if (text.length > 4) text = text.replace(/\B(?=(\d{3})+$)/g, group);
    if (places) text += decimal + digits.slice(-places);
    return value < 0 && rounded ? `−${text}` : text;
  }

  /**
   * The nearest whole number. A value within floating-point error of a half counts as a half.
   * @param {number} value Not negative.
   */
  function roundHalfToEven(value) {
    const floor = Math.floor(value);
    const isHalf = Math.abs(value - floor - 0.5) <= value * 4 * Number.EPSILON;
    return isHalf ? floor + (floor % 2) : Math.round(value);
  }

  /**
   * With at most `places` places.
   * @param {number} value
   * @param {number} [places]
   */
  function number(value, places = 6) {
    const needed = Number.isInteger(value) ? 0 : places;
    const [whole, fraction = ""] = fixed(value, needed).split(decimal);
    const kept = fraction.replace(/0+$/, "");
    return kept ? whole + decimal + kept : whole;
  }

  /**
   * Reads back a number as the site writes it; NaN for other text.
   * @param {string} text
   */
  function parse(text) {
    const plain = text.trim().replaceAll(group, "").replace(decimal, ".").replace("−", "-");
    return /^[+-]?\d+(\.\d+)?$/.test(plain) ? Number(plain) : NaN;
  }

  /**
   * Lower case with no accents, for matching.
   * @param {string} text
   */
  function fold(text) {
    return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  }

  /**
   * How many letters must be added, removed, replaced or swapped to turn one text into the other.
   * @param {string} from
   * @param {string} to
   */
  function editDistance(from, to) {
    // `distances[i][j]` is the answer for the first i letters of `from` and the first j of `to`.
    const distances = [Array.from({ length: to.length + 1 }, (_, j) => j)];
    for (let i = 1; i <= from.length; i++) {
      distances.push([i]);
      for (let j = 1; j <= to.length; j++) {
        const replaced = distances[i - 1][j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1);
        let least = Math.min(replaced, distances[i - 1][j] + 1, distances[i][j - 1] + 1);
        const isSwap = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
        if (isSwap) least = Math.min(least, distances[i - 2][j - 2] + 1);
        distances[i].push(least);
      }
    }
    return distances[from.length][to.length];
  }

  /**
   * What the reader probably meant: the shortest candidate that holds `typed`, or else one that
   * differs from it by a typo. Undefined when nothing is that near.
   * @param {string} typed
   * @param {string[]} candidates
   * @returns {string | undefined}
   */
  function nearest(typed, candidates) {
    const wanted = fold(typed).slice(0, MAX_TYPED_LETTERS);
    if (wanted.length >= MIN_SUBSTRING_LETTERS) {
      const holders = candidates.filter((candidate) => fold(candidate).includes(wanted));
      if (holders.length) return holders.sort((a, b) => a.length - b.length)[0];
    }
    let best;
    let bestDistance = Math.max(1, Math.floor(wanted.length / LETTERS_PER_TYPO)) + 1;
    for (const candidate of candidates) {
      const distance = editDistance(wanted, fold(candidate));
      if (distance < bestDistance) {
        best = candidate;
        bestDistance = distance;
      }
    }
    return best;
  }

  /**
   * A new element. Strings become text, never markup. An attribute or a child that is false or null
   * is left out.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string | number | boolean | null>} [attributes]
   * @param {...(Node | string | false | null)} children
   */
  function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== false && value !== null)
        made.setAttribute(name, value === true ? "" : String(value));
    }
    made.append(...children.filter((child) => child !== false && child !== null));
    return made;
  }

  /**
   * The element with this id, which the page must have.
   * @template {Element} Kind
   * @param {string} id
   * @param {new () => Kind} kind
   */
  function byId(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`no #${id}`);
    return found;
  }

  /**
   * What a data script has handed to the page, if it has run.
   * @param {string} name
   */
  function loadedData(name) {
    return /** @type {any} */ (window).statwrightData?.[name];
  }

  /**
   * Loads a data script, which works from disk where `fetch` does not. After a failure, the next
   * call tries again.
   * @param {string} address
   * @param {string} name What the script calls its data.
   * @returns {Promise<any>}
   */
  async function load(address, name) {
    if (loadedData(name) !== undefined) return loadedData(name);
    if (!loading.has(address)) loading.set(address, runScript(address));
    await loading.get(address);
    loading.delete(address);
    if (loadedData(name) === undefined) throw new Error(`cannot load ${address}`);
    return loadedData(name);
  }

  /**
   * Resolves when the script has run or has failed to load.
   * @param {string} address
   * @returns {Promise<unknown>}
   */
  function runScript(address) {
    return new Promise((resolve) => {
      const script = element("script", { src: address });
      script.addEventListener("load", resolve);
      script.addEventListener("error", resolve);
      document.head.append(script);
    });
  }

  /**
   * Keeps one of the reader's choices for later pages.
   * @param {string} name
   * @param {string} value
   */
  function remember(name, value) {
    try {
      localStorage.setItem(`statwright-${name}`, value);
    } catch {
      // With storage blocked, the choice lasts for this page only.
    }
  }

  /**
   * A choice that `remember` kept, or null.
   * @param {string} name
   */
  function recall(name) {
    try {
      return localStorage.getItem(`statwright-${name}`);
    } catch {
      return null;
    }
  }

  /**
   * Puts the page's state in its address. With `push`, Back returns to the state before.
   * @param {URLSearchParams} parameters
   * @param {{push?: boolean}} [options]
   */
  function setAddress(parameters, { push = false } = {}) {
    const query = parameters.toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
    const address = location.pathname + (query && `?${query}`) + location.hash;
    if (address === location.pathname + location.search + location.hash) return;
    history[push ? "pushState" : "replaceState"](null, "", address);
    dispatchEvent(new Event("addresschange"));
  }

  return {
    root,
    decimal,
    t,
    fixed,
    number,
    parse,
    fold,
    nearest,
    element,
    byId,
    load,
    remember,
    recall,
    setAddress,
  };
})();
