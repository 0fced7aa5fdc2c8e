// The page that `battle --replay` writes. It holds its battle, and loads nothing.
"use strict";

/* global BattleSimulator, BattleReport, ReplayPlayer */
(() => {
  /** @type {{armies: LoadedSquad[][], options: BattleOptions}} */
  const { armies, options } = JSON.parse(Site.byId("battle-data", HTMLScriptElement).textContent);
  const { rules } = armies[0][0].data;
  const result = BattleSimulator.fight(rules, armies.map(BattleReport.forSimulator), options);
  Site.byId("results", HTMLElement).append(
    BattleReport.verdict(result, armies, options),
    ReplayPlayer.create({ armies, options, result, trial: result.typical_trial }),
    BattleReport.details(result, armies, options),
  );
})();
