// Chooses the part of the field that a replay shows, so that it closes in as the armies do.
//
// It finds the box round the living units at a few dozen moments, widens each box to take in its
// neighbours, and glides between them. The view depends only on the frame, so scrubbing is steady.
"use strict";

/** @typedef {{left: number, right: number, top: number, bottom: number}} ReplayBox */

/* exported ReplayCamera */
const ReplayCamera = (() => {
  const MOMENTS = 32;
  /** Each box takes in those of this many moments before and after it. */
  const NEIGHBOURS = 3;
  /** The view is at least this many bodies wide, so that a duel does not fill the screen. */
  const MIN_BODIES_ACROSS = 14;

  /** @param {ReplayBox[]} boxes */
  function union(boxes) {
    return {
      left: Math.min(...boxes.map((box) => box.left)),
      right: Math.max(...boxes.map((box) => box.right)),
      top: Math.min(...boxes.map((box) => box.top)),
      bottom: Math.max(...boxes.map((box) => box.bottom)),
    };
  }

  /** @param {ReplayBox[]} boxes */
  function average(boxes) {
    const mean = { left: 0, right: 0, top: 0, bottom: 0 };
    for (const box of boxes) {
      mean.left += box.left / boxes.length;
      mean.right += box.right / boxes.length;
      mean.top += box.top / boxes.length;
      mean.bottom += box.bottom / boxes.length;
    }
    return mean;
  }

  /**
   * The box round each unit that is alive at `frame`, or was at the moment before.
   * @param {BattleRecording} recording
   * @param {BattleMoment} moment
   * @param {BattleMoment} before
   */
  function boxOfLiving(recording, moment, before) {
    const boxes = [];
    for (const [index, { x, y }] of moment.units.entries()) {
      if (before.units[index].hp === 0) continue;
      const room = recording.units[index].size;
      boxes.push({ left: x - room, right: x + room, top: y - room, bottom: y + room });
    }
    return boxes.length ? union(boxes) : recording.bounds;
  }

  /**
   * Replaces each box by `combine` of it and its neighbours.
   * @param {ReplayBox[]} boxes
   * @param {(boxes: ReplayBox[]) => ReplayBox} combine
   */
  function blend(boxes, combine) {
    return boxes.map((_, index) =>
      combine(boxes.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1)),
    );
  }

  /**
   * A function that gives the box to show at a frame.
   * @param {BattleRecording} recording
   * @returns {(frame: number) => ReplayBox}
   */
  function follow(recording) {
    const step = Math.max(recording.frames, 1) / MOMENTS;
    const boxes = [];
    let before = recording.at(-1);
    for (let number = 0; number <= MOMENTS; number += 1) {
      const moment = recording.at(number * step);
      boxes.push(boxOfLiving(recording, moment, before));
      before = moment;
    }
    // Each union holds its own moment's box, so an average of neighbouring unions holds it too.
    const views = blend(blend(boxes, union), average);
    const minWidth = Math.min(...recording.units.map((unit) => unit.size)) * MIN_BODIES_ACROSS;

    return (frame) => {
      const place = Math.min(Math.max(frame / step, 0), MOMENTS);
      const from = views[Math.floor(place)];
      const to = views[Math.ceil(place)];
      const progress = place % 1;
      const box = { ...from };
      for (const edge of /** @type {const} */ (["left", "right", "top", "bottom"])) {
        box[edge] += (to[edge] - from[edge]) * progress;
      }
      const extra = Math.max(0, minWidth - (box.right - box.left)) / 2;
      return { ...box, left: box.left - extra, right: box.right + extra };
    };
  }

  return { follow };
})();
