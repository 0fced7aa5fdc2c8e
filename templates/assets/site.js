// What every page script may use: messages, numbers, elements and the address.
"use strict";

/* exported Site */
const Site = (() => {
  const { root = "", decimal = ".", group = "," } = document.documentElement.dataset;
  /** @type {Record<string, string>} */
  const messages = {};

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
    const scaled = Math.abs(value) * 10 ** places;
    const floor = Math.floor(scaled);
    const isHalf = Math.abs(scaled - floor - 0.5) <= scaled * 4 * Number.EPSILON;
    const rounded = isHalf ? floor + (floor % 2) : Math.round(scaled);
    const digits = BigInt(rounded)
      .toString()
      .padStart(places + 1, "0");
    const whole = digits.slice(0, digits.length - places);
    const grouped = whole.length > 4 ? whole.replace(/\B(?=(\d{3})+$)/g, group) : whole;
    return (
      (value < 0 && rounded ? "−" : "") + grouped + (places ? decimal + digits.slice(-places) : "")
    );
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
   * The candidate with the least edit distance from `typed`.
   * @param {string} typed
   * @param {string[]} candidates
   * @returns {string | undefined}
   */
  function nearest(typed, candidates) {
    const from = [...fold(typed).slice(0, 80)];
    const distances = candidates.map((candidate) => {
      let row = Array.from({ length: from.length + 1 }, (_, index) => index);
      for (const letter of fold(candidate)) {
        const next = [row[0] + 1];
        from.forEach((other, at) =>
          next.push(Math.min(next[at] + 1, row[at + 1] + 1, row[at] + Number(letter !== other))),
        );
        row = next;
      }
      return row[from.length];
    });
    return candidates[distances.indexOf(Math.min(...distances))];
  }

  /**
   * A new element. Strings become text, never markup; a false or null attribute or child is left out.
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
   * Loads a data script, which works from disk where `fetch` does not.
   * @param {string} address
   * @param {string} name What the script calls its data.
   * @returns {Promise<any>}
   */
  function load(address, name) {
    const data = () => /** @type {any} */ (window).statwrightData?.[name];
    if (data() !== undefined) return Promise.resolve(data());
    return new Promise((resolve, reject) => {
      const script = element("script", { src: address });
      script.addEventListener("load", () => resolve(data()));
      script.addEventListener("error", () => reject(new Error(`cannot load ${address}`)));
      document.head.append(script);
    });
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

  return { root, decimal, t, fixed, number, parse, fold, nearest, element, byId, load, setAddress };
})();
