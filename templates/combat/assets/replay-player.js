// Plays one trial of a battle: the field, what is left of each army, and the controls.
"use strict";

/**
 * @typedef {object} ReplayRequest
 * @property {LoadedSquad[][]} armies
 * @property {BattleOptions} options
 * @property {BattleResult} result
 * @property {number} trial Which of the result's trials to play, from 0.
 * @property {(trial: number) => void} [onTrial] Called when the reader asks for another.
 */

/* global CombatParts, BattleSimulator, BattleReport, ReplayCamera, ReplayPainter */
/* exported ReplayPlayer */
const ReplayPlayer = (() => {
  const { element } = Site;
  const { t } = CombatParts;
  const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32];
  /** A replay starts at the lowest speed at which it takes no longer than this. */
  const USUAL_SECONDS = 22;
  /** A battle that is shorter than this starts in slow motion. */
  const SLOW_MOTION_SECONDS = 3;
  /** A replay runs on for this many frames after the last blow, so that the last burst fades. */
  const CLOSING_FRAMES = 14;
  /** A unit that is hit flashes for this many frames. */
  const FLASH_FRAMES = 4;

  /**
   * @param {BattleUnit} unit
   * @returns {ReplayLook["shape"]}
   */
  function shapeOf(unit) {
    if (unit.ground === "air") return "wings";
    if (unit.speed === 0) return "square";
    return unit.ground === "water" ? "hull" : "round";
  }

  /**
   * Two letters for a name: "GD" for Gold Dragon, and "Sw" for Swordsman.
   * @param {string} name
   */
  function lettersOf(name) {
    const words = name.replace(/ \(.*/, "").split(/\s+/);
    if (words.length === 1) return [...words[0]].slice(0, 2).join("");
    return [words[0], words[words.length - 1]].map((word) => [...word][0] ?? "").join("");
  }

  /** @param {LoadedSquad[]} squads */
  function looksOf(squads) {
    /** @type {Map<string, ReplayLook>} */
    const looks = new Map();
    for (const { choice, data } of squads) {
      const portrait = CombatParts.portrait(choice);
      looks.set(choice.id, {
        shape: shapeOf(data.unit),
        letters: lettersOf(choice.name),
        portrait,
      });
    }
    return looks;
  }

  /** What is left of one army: a bar of its hit points, and how many of each kind are alive. */
  class Tally {
    /**
     * @param {ReplayScene} scene
     * @param {LoadedSquad[]} army
     * @param {number} side
     */
    constructor(scene, army, side) {
      this.scene = scene;
      this.side = side;
      this.bar = element("span");
      /** @type {Map<string, HTMLElement>} The count of each kind, by its id. */
      this.counts = new Map();
      const kinds = element("ul", { class: "chips" });
      for (const { choice } of army) {
        if (this.counts.has(choice.id)) continue;
        const count = element("b");
        this.counts.set(choice.id, count);
        const look = /** @type {ReplayLook} */ (scene.looks.get(choice.id));
        kinds.append(
          element("li", {}, ReplayPainter.sample(look, side), count, ` × ${choice.name}`),
        );
      }
      const strength = element("div", { class: "strength" }, this.bar);
      this.element = element("div", { class: `tally army-${side}` }, kinds, strength);
    }

    /** @param {BattleMoment} moment */
    show(moment) {
      let hp = 0;
      let fullHp = 0;
      const alive = new Map();
      for (const [index, unit] of this.scene.recording.units.entries()) {
        if (unit.side !== this.side) continue;
        hp += moment.units[index].hp;
        fullHp += unit.hp;
        if (moment.units[index].hp > 0) alive.set(unit.id, (alive.get(unit.id) ?? 0) + 1);
      }
      this.bar.style.width = `${(100 * hp) / fullHp}%`;
      for (const [id, count] of this.counts) count.textContent = Site.number(alive.get(id) ?? 0);
    }
  }

  /** One trial on the page. It stops by itself once its element has left the page. */
  class Player {
    /** @param {ReplayRequest} request */
    constructor(request) {
      const { armies, options, result, trial } = request;
      const { rules } = armies[0][0].data;
      const simulated = armies.map(BattleReport.forSimulator);
      const recording = BattleSimulator.record(rules, simulated, options, trial);
      this.request = request;
      /** @type {ReplayScene} */
      this.scene = {
        recording,
        looks: looksOf(armies.flat()),
        ground: result.ground,
        lengthText: (length) => t("battle-length", { length }),
      };
      this.camera = ReplayCamera.follow(recording);
      // The replay opens one frame before the first blow can land, with every unit whole.
      this.frame = -1;
      this.lastFrame = recording.frames + CLOSING_FRAMES;
      this.isPlaying = false;
      this.animation = 0;

      const label = t("battle-page-field", { battle: BattleReport.title(armies) });
      this.canvas = element("canvas", { role: "img", "aria-label": label });
      this.ending = element("p", { class: "ending", hidden: true }, this.endingText());
      this.tallies = armies.map((army, side) => new Tally(this.scene, army, side));
      this.playButton = element("button", { type: "button", class: "primary" });
      this.slider = element("input", { type: "range", min: -1, max: this.lastFrame, value: -1 });
      this.clock = element("span", { class: "clock" });
      this.speed = this.speedMenu();
      this.element = element(
        "section",
        { class: "replay", "aria-label": t("battle-page-replay") },
        element("div", { class: "tallies" }, ...this.tallies.map((tally) => tally.element)),
        element("div", { class: "field-view" }, this.canvas, this.ending),
        element("div", { class: "controls" }, this.playButton, this.slider, this.clock, this.speed),
        this.trialLine(),
      );
      this.listen();
    }

    endingText() {
      const { winner, frames, framesPerSecond } = this.scene.recording;
      if (winner === null) return t("word-draw");
      const name = BattleReport.armyName(this.request.armies[winner]);
      return t("battle-page-ending", { name, seconds: Site.fixed(frames / framesPerSecond, 1) });
    }

    speedMenu() {
      const seconds = this.lastFrame / this.scene.recording.framesPerSecond;
      const menu = element("select", { "aria-label": t("battle-page-speed") });
      for (const speed of SPEEDS) {
        menu.append(element("option", { value: speed }, `${Site.number(speed)}×`));
      }
      const slowest = seconds < SLOW_MOTION_SECONDS ? SPEEDS[0] : 1;
      const usual = SPEEDS.find((speed) => speed >= slowest && seconds / speed <= USUAL_SECONDS);
      menu.value = String(usual ?? SPEEDS.at(-1));
      return menu;
    }

    /** Says which trial this is, and offers the next. */
    trialLine() {
      const { result, trial, onTrial } = this.request;
      if (result.trials === 1) return null;
      const key = trial === result.typical_trial ? "battle-page-typical" : "battle-page-trial";
      const text = t(key, { number: trial + 1, trials: result.trials });
      const next = element("button", { type: "button", class: "next" }, t("battle-page-next"));
      next.addEventListener("click", () => {
        const request = { ...this.request, trial: (trial + 1) % result.trials };
        const replacement = create(request);
        this.element.replaceWith(replacement);
        replacement.querySelector(/** @type {"button"} */ (".next"))?.focus();
        onTrial?.(request.trial);
      });
      return element("p", { class: "muted small trial" }, `${text} `, next);
    }

    listen() {
      this.slider.ariaLabel = t("battle-page-time");
      this.playButton.addEventListener("click", () => this.setPlaying(!this.isPlaying));
      this.canvas.addEventListener("click", () => this.setPlaying(!this.isPlaying));
      this.slider.addEventListener("input", () => {
        this.frame = Number(this.slider.value);
        this.setPlaying(false);
      });
      new ResizeObserver(() => this.draw()).observe(this.canvas);
      for (const { portrait } of this.scene.looks.values()) {
        portrait?.addEventListener("load", () => this.draw());
      }
    }

    /** @param {boolean} isPlaying */
    setPlaying(isPlaying) {
      cancelAnimationFrame(this.animation);
      this.isPlaying = isPlaying;
      if (isPlaying && this.frame >= this.lastFrame) this.frame = -1;
      const isOver = this.frame >= this.lastFrame;
      const action = isPlaying ? "pause" : isOver ? "again" : "play";
      this.playButton.textContent = t(`battle-page-${action}`);
      this.draw();
      if (isPlaying) this.animation = requestAnimationFrame((now) => this.advance(now, now));
    }

    /**
     * @param {number} now In milliseconds, like `then`.
     * @param {number} then The time of the last drawing.
     */
    advance(now, then) {
      if (!this.element.isConnected) return;
      // A hidden tab draws nothing, and the replay should go on from where it was left.
      const seconds = Math.min(now - then, 100) / 1000;
      const frames = seconds * this.scene.recording.framesPerSecond * Number(this.speed.value);
      this.frame = Math.min(this.frame + frames, this.lastFrame);
      if (this.frame === this.lastFrame) {
        this.setPlaying(false);
        return;
      }
      this.draw();
      this.animation = requestAnimationFrame((next) => this.advance(next, now));
    }

    draw() {
      const { recording } = this.scene;
      const frame = Math.min(this.frame, recording.frames);
      // Once the battle is over, the units stand still while the last shots and bursts fade.
      const moment = recording.at(this.frame);
      if (this.frame > frame) moment.units = recording.at(frame).units;
      const before = recording.at(Math.min(this.frame - FLASH_FRAMES, frame));
      ReplayPainter.paint(this.canvas, this.scene, this.camera(frame), moment, before);
      for (const tally of this.tallies) tally.show(moment);

      const seconds = Site.fixed(Math.max(frame, 0) / recording.framesPerSecond, 1);
      this.clock.textContent = this.slider.ariaValueText = t("word-seconds", { seconds });
      this.slider.value = String(this.frame);
      this.ending.hidden = this.frame < this.lastFrame;
    }
  }

  /**
   * The replay's element. It plays once the field is in view, unless the reader has asked for less
   * motion or has already used the controls.
   * @param {ReplayRequest} request
   * @returns {HTMLElement}
   */
  function create(request) {
    const player = new Player(request);
    player.setPlaying(false);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return player.element;
    const observer = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some((sighting) => sighting.intersectionRatio >= 0.5)) return;
        observer.disconnect();
        if (player.frame < 0) player.setPlaying(true);
      },
      { threshold: 0.5 },
    );
    observer.observe(player.canvas);
    return player.element;
  }

  return { create };
})();
