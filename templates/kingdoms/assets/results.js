// Reads a unit's data script, which src/games/kingdoms/pages/compare.rs writes. No result is computed in the page.
"use strict";

/**
 * @typedef {object} UnitChoice
 * @property {string} id
 * @property {string} stem Its id as it stands in addresses.
 * @property {string} name Told apart from its namesakes.
 * @property {string} side_name
 * @property {string[]} aliases
 *
 * @typedef {{slot: number, name: string, damage: number | null, reload: number, reason: string}} UnitWeapon
 * @typedef {"build_time" | "heal_time" | "speed" | "sight" | "max_mana" | "mana_recharge" | "longest_range"} OptionalFigure
 * @typedef {{hp: number, cost: number, placeholder_cost: boolean, category: string | null, traits: string[], weapons: UnitWeapon[]}} RequiredFigures
 * @typedef {UnitChoice & RequiredFigures & Record<OptionalFigure, number | null> & {against: (defender: UnitChoice) => Matchup}} LoadedUnit
 *
 * @typedef {{unconfirmed?: boolean, partial?: boolean}} Marks
 * @typedef {{weapon: UnitWeapon, reason: string, damage: number, multiplier: number | null, hits: number}} WeaponUse
 * @typedef {{whose: "attacker" | "defender", figure: "hp" | "damage" | "reload", slot: number, to: number}} Breakpoint
 *
 * @typedef {object} Matchup One direction of a pair, from the attacker's side.
 * @property {"kills" | "untimed" | "harmless"} status
 * @property {boolean} unconfirmed
 * @property {boolean} partial
 * @property {{hits: number, seconds: number, rate: number} | null} kill
 * @property {string} duel
 * @property {number | null} hpLeft
 * @property {string} mana
 * @property {number | null} ratio Null where the attacker loses by mana.
 * @property {number | null} evenCost
 * @property {WeaponUse[]} weapons
 * @property {Breakpoint[]} breakpoints The changes that make the attacker win the duel.
 */

/* exported KingdomsResults */
const KingdomsResults = (() => {
  /**
   * @param {any[]} row
   * @param {any[]} words
   * @param {UnitWeapon[]} weapons
   * @returns {Matchup}
   */
  function decode(
    [, [status, unconfirmed, partial, kill], [duel, hpLeft, mana, ratio, evenCost], uses, changes],
    words,
    weapons,
  ) {
    return {
      status: words[status],
      unconfirmed: Boolean(unconfirmed),
      partial: Boolean(partial),
      kill: kill && { hits: kill[0], seconds: kill[1], rate: kill[2] },
      duel: words[duel],
      hpLeft,
      mana: words[mana],
      ratio,
      evenCost,
      weapons: weapons.map((weapon, at) => {
        const [reason, damage, multiplier, hits] = uses[at];
        return { weapon, reason: words[reason], damage, multiplier, hits };
      }),
      breakpoints: changes.map((/** @type {number[]} */ [whose, figure, slot, to]) => ({
        whose: words[whose],
        figure: words[figure],
        slot,
        to,
      })),
    };
  }

  /**
   * @param {UnitChoice} choice
   * @returns {Promise<LoadedUnit>}
   */
  async function load(choice) {
    const { scripts, scope } = Site.byId("compare", HTMLElement).dataset;
    const name = `${scope}/${choice.stem}`;
    /** @type {{unit: LoadedUnit, words: string[], rows: any[][]}} */
    const { unit, words, rows } = await Site.load(`${scripts}${name}.js`, name);
    /** @param {UnitChoice} defender */
    function against(defender) {
      const row = rows.find(([stem]) => stem === defender.stem);
      if (!row) throw new Error(`${name} has no result against ${defender.stem}`);
      return decode(row, words, unit.weapons);
    }
    return { ...unit, ...choice, against };
  }

  return { load };
})();
