// Draws one moment of a battle on a canvas: the ground, the fallen, the living, shots and bursts.
// The field has its own colours, which are the same in both themes.
"use strict";

/**
 * @typedef {object} ReplayLook How one kind of unit is drawn.
 * @property {"round" | "square" | "hull" | "wings"} shape
 * @property {string} letters
 * @property {HTMLImageElement | null} portrait
 *
 * @typedef {object} ReplayScene
 * @property {BattleRecording} recording
 * @property {Map<string, ReplayLook>} looks By the unit's id.
 * @property {"land" | "water" | "shore"} ground
 * @property {(length: number) => string} lengthText Words a length of the field.
 *
 * @typedef {object} ReplayView Turns the field's lengths into the canvas's.
 * @property {number} width
 * @property {number} height
 * @property {number} zoom
 * @property {number} offsetX
 * @property {number} offsetY
 */

/* exported ReplayPainter */
const ReplayPainter = (() => {
  const GRASS = "#36492f";
  const TUFT = "#ffffff14";
  const WATER = "#1c3f5c";
  const SAND = "#8a7d56";
  const ARMIES = [
    { body: "#3f8cf0", light: "#bfdcff" },
    { body: "#ee7f2d", light: "#ffddb0" },
  ];
  /** In screen pixels. A smaller unit could not be seen, and a smaller letter not read. */
  const MIN_RADIUS = 3.5;
  const MIN_RADIUS_FOR_LETTERS = 8;
  /** Units may stand on one another in a battle, so each is drawn a little smaller than it is. */
  const BODY_SHARE = 0.78;
  const MARGIN = 14;
  const FULL_TURN = 2 * Math.PI;

  /**
   * The view that fits `box` on a canvas of this size.
   * @param {ReplayBox} box
   * @param {number} width
   * @param {number} height
   * @returns {ReplayView}
   */
  function viewOf(box, width, height) {
    const across = (width - 2 * MARGIN) / (box.right - box.left);
    const down = (height - 2 * MARGIN) / (box.bottom - box.top);
    const zoom = Math.min(across, down);
    return {
      width,
      height,
      zoom,
      offsetX: width / 2 - ((box.left + box.right) / 2) * zoom,
      offsetY: height / 2 - ((box.top + box.bottom) / 2) * zoom,
    };
  }

  /**
   * @param {ReplayView} view
   * @param {{x: number, y: number}} point
   */
  function onScreen(view, { x, y }) {
    return { x: view.offsetX + x * view.zoom, y: view.offsetY + y * view.zoom };
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {ReplayScene} scene
   * @param {ReplayView} view
   */
  function drawGround(pen, { recording, ground }, view) {
    pen.fillStyle = ground === "water" ? WATER : GRASS;
    pen.fillRect(0, 0, view.width, view.height);
    const { shore } = recording;
    if (shore) {
      const left = view.offsetX + shore.left * view.zoom;
      const right = view.offsetX + shore.right * view.zoom;
      const beach = pen.createLinearGradient(left, 0, right, 0);
      const colours = shore.waterSide === 0 ? [WATER, SAND, GRASS] : [GRASS, SAND, WATER];
      for (const [index, colour] of colours.entries()) beach.addColorStop(index / 2, colour);
      pen.fillStyle = beach;
      pen.fillRect(0, 0, view.width, view.height);
    }
    drawTufts(pen, view);
  }

  /**
   * Scattered marks that are fixed to the ground, so that the eye can tell when the view moves.
   * @param {CanvasRenderingContext2D} pen
   * @param {ReplayView} view
   */
  function drawTufts(pen, view) {
    const spacing = 4 ** Math.ceil(Math.log2(22 / view.zoom) / 2);
    const gap = spacing * view.zoom;
    pen.fillStyle = TUFT;
    for (let row = Math.floor(-view.offsetY / gap); row * gap + view.offsetY < view.height; row++) {
      const first = Math.floor(-view.offsetX / gap);
      for (let column = first; column * gap + view.offsetX < view.width; column++) {
        const scatter = Math.abs(Math.sin(column * 12.9898 + row * 78.233) * 43758.5453);
        const x = view.offsetX + (column + (scatter % 1)) * gap;
        const y = view.offsetY + (row + ((scatter * 7) % 1)) * gap;
        pen.fillRect(x, y, 5, 2);
      }
    }
  }

  /**
   * A bar of a round length, in the bottom left corner.
   * @param {CanvasRenderingContext2D} pen
   * @param {ReplayScene} scene
   * @param {ReplayView} view
   */
  function drawScale(pen, scene, view) {
    const longest = 110 / view.zoom;
    const power = 10 ** Math.floor(Math.log10(longest));
    const length = power * ([5, 2].find((factor) => factor * power <= longest) ?? 1);
    pen.fillStyle = "#ffffffb0";
    pen.fillRect(12, view.height - 12, length * view.zoom, 2);
    pen.font = "11px system-ui, sans-serif";
    pen.textAlign = "left";
    pen.fillText(scene.lengthText(length), 12, view.height - 21);
  }

  /**
   * Traces a shape round the origin. A hull and a pair of wings point to the right.
   * @param {CanvasRenderingContext2D} pen
   * @param {ReplayLook["shape"]} shape
   * @param {number} radius
   */
  function trace(pen, shape, radius) {
    pen.beginPath();
    if (shape === "round") {
      pen.arc(0, 0, radius, 0, FULL_TURN);
    } else if (shape === "square") {
      pen.roundRect(-radius, -radius, 2 * radius, 2 * radius, radius / 4);
    } else if (shape === "hull") {
      pen.moveTo(1.2 * radius, 0);
      pen.quadraticCurveTo(0.4 * radius, radius, -radius, 0.6 * radius);
      pen.lineTo(-radius, -0.6 * radius);
      pen.quadraticCurveTo(0.4 * radius, -radius, 1.2 * radius, 0);
    } else {
      pen.moveTo(1.2 * radius, 0);
      pen.lineTo(-0.9 * radius, 1.15 * radius);
      pen.lineTo(-0.55 * radius, 0);
      pen.lineTo(-0.9 * radius, -1.15 * radius);
    }
    pen.closePath();
  }

  /**
   * Draws a unit round the origin, in its army's colour, with its portrait or its letters.
   * @param {CanvasRenderingContext2D} pen
   * @param {ReplayLook} look
   * @param {number} side
   * @param {number} radius
   */
  function drawToken(pen, { shape, letters, portrait }, side, radius) {
    pen.save();
    if (side === 1) pen.scale(-1, 1);
    trace(pen, shape, radius);
    pen.restore();
    pen.fillStyle = ARMIES[side].body;
    pen.fill();
    const isLarge = radius >= MIN_RADIUS_FOR_LETTERS;
    if (isLarge && portrait?.naturalWidth) {
      const width = (2.4 * radius * portrait.naturalWidth) / portrait.naturalHeight;
      pen.save();
      pen.clip();
      pen.drawImage(portrait, -width / 2, -1.2 * radius, width, 2.4 * radius);
      pen.restore();
      pen.strokeStyle = ARMIES[side].body;
      pen.lineWidth = Math.max(2, radius / 5);
      pen.stroke();
      return;
    }
    pen.strokeStyle = ARMIES[side].light;
    pen.lineWidth = isLarge ? 1.5 : 0.75;
    pen.stroke();
    if (!isLarge) return;
    const size = Math.min(22, radius * (shape === "wings" ? 0.65 : 0.85));
    pen.fillStyle = "#10141c";
    pen.font = `700 ${Math.round(size)}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.fillText(letters, 0, 1);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} share Of its hit points that a unit has left.
   * @param {number} radius
   */
  function drawHealth(pen, share, radius) {
    const height = Math.min(4, Math.max(2, radius / 4));
    const top = -radius - height - 1;
    pen.fillStyle = "#000000b0";
    pen.fillRect(-radius, top, 2 * radius, height);
    // The hue runs from red to green.
    pen.fillStyle = `hsl(${Math.round(share * 115)} 80% 58%)`;
    pen.fillRect(-radius, top, 2 * radius * share, height);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} side
   * @param {number} radius
   */
  function drawFallen(pen, side, radius) {
    const arm = Math.min(radius / 2, 9);
    pen.globalAlpha = 0.45;
    pen.strokeStyle = ARMIES[side].body;
    pen.lineWidth = Math.max(1.5, arm / 2.5);
    pen.beginPath();
    pen.moveTo(-arm, -arm);
    pen.lineTo(arm, arm);
    pen.moveTo(arm, -arm);
    pen.lineTo(-arm, arm);
    pen.stroke();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {ReplayScene} scene
   * @param {ReplayView} view
   * @param {BattleMoment} moment
   * @param {BattleMoment} before A moment ago. A unit that has lost hit points since then flashes.
   */
  function drawUnits(pen, { recording, looks }, view, moment, before) {
    const fallen = [];
    const walking = [];
    const flying = [];
    for (const [index, { hp }] of moment.units.entries()) {
      if (before.units[index].hp === 0 && hp === 0) fallen.push(index);
      else if (recording.units[index].flies) flying.push(index);
      else walking.push(index);
    }
    for (const index of [...fallen, ...walking, ...flying]) {
      const unit = recording.units[index];
      const look = /** @type {ReplayLook} */ (looks.get(unit.id));
      const { hp } = moment.units[index];
      const { x, y } = onScreen(view, moment.units[index]);
      const radius = Math.max(MIN_RADIUS, (unit.size / 2) * view.zoom * BODY_SHARE);
      pen.save();
      pen.translate(x, y);
      if (before.units[index].hp === 0 && hp === 0) {
        drawFallen(pen, unit.side, radius);
      } else {
        drawShadow(pen, radius, unit.flies);
        drawToken(pen, look, unit.side, radius);
        if (hp < before.units[index].hp) drawFlash(pen, radius, hp === 0);
        if (hp > 0 && hp < unit.hp) drawHealth(pen, hp / unit.hp, radius);
      }
      pen.restore();
    }
  }

  /**
   * A flyer's shadow lies well below it.
   * @param {CanvasRenderingContext2D} pen
   * @param {number} radius
   * @param {boolean} flies
   */
  function drawShadow(pen, radius, flies) {
    pen.fillStyle = "#00000040";
    pen.beginPath();
    pen.ellipse(0, radius * (flies ? 1.7 : 0.65), radius, radius / 2, 0, 0, FULL_TURN);
    pen.fill();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} radius
   * @param {boolean} isDeath
   */
  function drawFlash(pen, radius, isDeath) {
    pen.fillStyle = isDeath ? "#ffffffd0" : "#ffffff60";
    pen.beginPath();
    pen.arc(0, 0, radius * (isDeath ? 1.25 : 1), 0, FULL_TURN);
    pen.fill();
  }

  /**
   * A blow is a slash, a shot with no flight is a beam, and any other shot flies with a tail.
   * @param {CanvasRenderingContext2D} pen
   * @param {ReplayView} view
   * @param {BattleShot} shot
   */
  function drawShot(pen, view, shot) {
    const from = onScreen(view, { x: shot.fromX, y: shot.fromY });
    const to = onScreen(view, shot);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    pen.strokeStyle = pen.fillStyle = ARMIES[shot.side].light;
    pen.lineWidth = 2;
    pen.beginPath();
    if (shot.melee) {
      pen.lineWidth = Math.min(3.5, Math.max(1.5, length / 12));
      pen.arc(from.x, from.y, length * 0.68, angle - 0.6, angle + 0.6);
      pen.stroke();
      return;
    }
    const tail = shot.instant ? length : Math.min(length, 14);
    pen.moveTo(to.x - tail * Math.cos(angle), to.y - tail * Math.sin(angle));
    pen.lineTo(to.x, to.y);
    pen.stroke();
    pen.beginPath();
    pen.arc(to.x, to.y, 2.25, 0, FULL_TURN);
    pen.fill();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {ReplayView} view
   * @param {BattleMoment["bursts"][number]} burst
   */
  function drawBurst(pen, view, burst) {
    const { x, y } = onScreen(view, burst);
    const radius = Math.max(5, burst.radius * view.zoom) * (0.5 + 0.5 * Math.sqrt(burst.age));
    const fire = pen.createRadialGradient(x, y, 0, x, y, radius);
    fire.addColorStop(0, "#fff6d0");
    fire.addColorStop(0.5, "#ffc04ab0");
    fire.addColorStop(1, "#ff5a2040");
    pen.globalAlpha = 0.85 * (1 - burst.age);
    pen.fillStyle = fire;
    pen.beginPath();
    pen.arc(x, y, radius, 0, FULL_TURN);
    pen.fill();
    pen.globalAlpha = 1;
  }

  /**
   * Sizes a canvas to its box on the page, and returns a pen that draws in the page's pixels.
   * @param {HTMLCanvasElement} canvas
   * @param {number} width
   * @param {number} height
   */
  function penFor(canvas, width, height) {
    const pixelWidth = Math.round(width * devicePixelRatio);
    const pixelHeight = Math.round(height * devicePixelRatio);
    if (canvas.width !== pixelWidth) canvas.width = pixelWidth;
    if (canvas.height !== pixelHeight) canvas.height = pixelHeight;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.textBaseline = "middle";
    pen.lineCap = "round";
    pen.lineJoin = "round";
    return pen;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {ReplayScene} scene
   * @param {ReplayBox} box The part of the field to show.
   * @param {BattleMoment} moment
   * @param {BattleMoment} before
   */
  function paint(canvas, scene, box, moment, before) {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width <= 2 * MARGIN || height <= 2 * MARGIN) return;
    const pen = penFor(canvas, width, height);
    const view = viewOf(box, width, height);
    drawGround(pen, scene, view);
    drawUnits(pen, scene, view, moment, before);
    for (const shot of moment.shots) drawShot(pen, view, shot);
    for (const burst of moment.bursts) drawBurst(pen, view, burst);
    drawScale(pen, scene, view);
  }

  /**
   * A small picture of one kind of unit, for the key.
   * @param {ReplayLook} look
   * @param {number} side
   */
  function sample(look, side) {
    const size = 28;
    const canvas = Site.element("canvas", { class: "token", "aria-hidden": "true" });
    const pen = penFor(canvas, size, size);
    pen.translate(size / 2, size / 2);
    drawToken(pen, look, side, 11);
    look.portrait?.addEventListener("load", () => drawToken(pen, look, side, 11));
    return canvas;
  }

  return { paint, sample };
})();
