// A project's copy of parts.js from release 0.1.0 replaces the pieces that it has. The newer ones
// stay ours.
// @ts-nocheck -- Only a project's copy declares the former name.
"use strict";

/* global CombatParts, KingdomsParts */
Object.assign(CombatParts, KingdomsParts);
