// A project may hold a copy of one of the compare page's scripts from release 0.1.0, where their
// names began with "Kingdoms". This lets such a copy and our scripts find each other: a name that
// no script declares stands for its other form.
// @ts-nocheck -- Only a project's copies declare the former names.
"use strict";

/* global CombatResults, CombatParts, CombatFigures, CombatDuel, CombatWorking, CombatPairs */
/* global KingdomsResults, KingdomsParts, KingdomsFigures, KingdomsDuel */
/* global KingdomsWorking, KingdomsPairs */
Object.defineProperties(window, {
  KingdomsResults: { configurable: true, get: () => CombatResults },
  KingdomsParts: { configurable: true, get: () => CombatParts },
  KingdomsFigures: { configurable: true, get: () => CombatFigures },
  KingdomsDuel: { configurable: true, get: () => CombatDuel },
  KingdomsWorking: { configurable: true, get: () => CombatWorking },
  KingdomsPairs: { configurable: true, get: () => CombatPairs },
  CombatResults: { configurable: true, get: () => KingdomsResults },
  CombatParts: { configurable: true, get: () => KingdomsParts },
  CombatFigures: { configurable: true, get: () => KingdomsFigures },
  CombatDuel: { configurable: true, get: () => KingdomsDuel },
  CombatWorking: { configurable: true, get: () => KingdomsWorking },
  CombatPairs: { configurable: true, get: () => KingdomsPairs },
});
