// Reads a unit's data script, which src/combat/pages/unit_script.rs writes.
// The compare page only shows these results; it computes none.
"use strict";

/**
 * @typedef {object} UnitChoice A unit that the reader can pick.
 * @property {string} id
 * @property {string} stem Its id as it stands in addresses.
 * @property {string} name Told apart from its namesakes.
 * @property {string} side_name
 * @property {string[]} aliases Its names in other languages.
 * @property {string | null} [portrait] A path from the top of the site.
 *
 * @typedef {object} UnitWeapon
 * @property {number} slot
 * @property {string} name
 * @property {number | null} damage Null for a stun.
 * @property {number} reload
 * @property {number} burst The rounds that one trigger fires.
 * @property {number} burst_gap The seconds between them.
 *
 * @typedef {object} UnitFigure One number of a unit, in a player's units.
 * @property {string} column
 * @property {number | null} value
 * @property {"higher" | "lower" | null} better
 *
 * @typedef {object} UnitFigures
 * @property {number} hp
 * @property {number} cost
 * @property {boolean} placeholder_cost
 * @property {string | null} category
 * @property {string[]} traits
 * @property {UnitFigure[]} figures In the same order for every unit.
 * @property {UnitWeapon[]} weapons
 *
 * @typedef {UnitChoice & UnitFigures & {against: (other: UnitChoice) => Matchup}} LoadedUnit
 *
 * @typedef {{unconfirmed?: boolean, partial?: boolean}} Marks
 *
 * @typedef {object} WeaponUse One weapon against one target.
 * @property {UnitWeapon} weapon
 * @property {string} reason
 * @property {number} damage Of one hit.
 * @property {number | null} multiplier
 * @property {number} hits Until the target falls.
 * @property {number} duelHits Until the first of the two units falls.
 * @property {boolean} unconfirmed
 *
 * @typedef {object} Breakpoint A change that makes the attacker win the duel.
 * @property {"attacker" | "defender"} whose
 * @property {"hp" | "damage" | "reload"} figure
 * @property {number} slot
 * @property {number} to
 * @property {number | null} toWholeFrames For a reload: the nearest that the game can tell apart.
 *
 * @typedef {object} Kill
 * @property {number} hits
 * @property {number} seconds
 * @property {number} rate Kills a minute: `cycleKills` in every `cycleSeconds`.
 * @property {number} cycleKills
 * @property {number} cycleSeconds
 *
 * @typedef {object} PairBattle The tables' estimate for two armies of equal cost.
 * @property {string} verdict
 * @property {number} attackers
 * @property {number} defenders
 * @property {string} ground
 * @property {boolean} partial
 *
 * @typedef {object} Matchup One direction of a pair, from the attacker's side.
 * @property {"kills" | "untimed" | "harmless"} status
 * @property {boolean} unconfirmed
 * @property {boolean} partial
 * @property {Kill | null} kill
 * @property {string} duel
 * @property {number | null} hpLeft
 * @property {string} mana The verdict cost for cost.
 * @property {number | null} ratio Null where the attacker loses cost for cost.
 * @property {number | null} evenCost
 * @property {WeaponUse[]} weapons
 * @property {Breakpoint[]} breakpoints
 * @property {number | null} explosion What the attacker's death would do, which is not counted.
 * @property {PairBattle | null} battle
 */

/* exported CombatResults */
const CombatResults = (() => {
  /**
   * @param {number[]} fields
   * @returns {Kill}
   */
  function decodeKill([hits, seconds, rate, cycleKills, cycleSeconds]) {
    return { hits, seconds, rate, cycleKills, cycleSeconds };
  }

  /**
   * @param {any[]} fields
   * @param {string[]} words
   * @param {UnitWeapon} weapon
   * @returns {WeaponUse}
   */
  function decodeWeapon([reason, damage, multiplier, hits, duelHits, unconfirmed], words, weapon) {
    return {
      weapon,
      reason: words[reason],
      damage,
      multiplier,
      hits,
      duelHits,
      unconfirmed: Boolean(unconfirmed),
    };
  }

  /**
   * @param {number[]} fields
   * @param {any[]} words
   * @returns {Breakpoint}
   */
  function decodeBreakpoint([whose, figure, slot, to, toWholeFrames], words) {
    return { whose: words[whose], figure: words[figure], slot, to, toWholeFrames };
  }

  /**
   * @param {number[]} fields
   * @param {string[]} words
   * @returns {PairBattle}
   */
  function decodeBattle([verdict, attackers, defenders, ground, partial], words) {
    return {
      verdict: words[verdict],
      attackers,
      defenders,
      ground: words[ground],
      partial: Boolean(partial),
    };
  }

  /**
   * A row holds arrays in place of objects, and a word's position in `words` in place of the word.
   * @param {any[][]} row
   * @param {any[]} words
   * @param {UnitWeapon[]} weapons
   * @returns {Matchup}
   */
  function decodeRow([, attack, verdicts, uses, changes, battle], words, weapons) {
    const [status, unconfirmed, partial, kill, explosion] = attack;
    const [duel, hpLeft, mana, ratio, evenCost] = verdicts;
    return {
      status: words[status],
      unconfirmed: Boolean(unconfirmed),
      partial: Boolean(partial),
      kill: kill && decodeKill(kill),
      duel: words[duel],
      hpLeft,
      mana: words[mana],
      ratio,
      evenCost,
      weapons: weapons.map((weapon, index) => decodeWeapon(uses[index], words, weapon)),
      breakpoints: changes.map((change) => decodeBreakpoint(change, words)),
      explosion,
      battle: battle && decodeBattle(battle, words),
    };
  }

  /**
   * @param {UnitChoice} choice
   * @returns {Promise<LoadedUnit>}
   */
  async function load(choice) {
    const { scripts, scope } = Site.byId("compare", HTMLElement).dataset;
    const name = `${scope}/${choice.stem}`;
    /** @type {{unit: UnitFigures, words: string[], rows: any[][]}} */
    const { unit, words, rows } = await Site.load(`${scripts}${name}.js`, name);

    /** @param {UnitChoice} defender */
    function against(defender) {
      const row = rows.find(([stem]) => stem === defender.stem);
      if (!row) throw new Error(`${name} has no result against ${defender.stem}`);
      return decodeRow(row, words, unit.weapons);
    }
    return { ...unit, ...choice, against };
  }

  return { load };
})();
