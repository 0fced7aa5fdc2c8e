kingdoms-title = Kingdoms
kingdoms-full-title = Total Annihilation: Kingdoms
kingdoms-summary = Who beats whom, one on one and mana for mana, worked out from the game's unit files.
kingdoms-credit = The game and its unit figures are Cavedog Entertainment's; a mod's changes are its authors'. This site is unofficial.

## Getting around

kingdoms-nav-categories = Damage categories
kingdoms-rules-standard = Standard rules
kingdoms-rules-crusades = Crusades rules

## Words that pages and their scripts share

kingdoms-word-cost = Mana cost
kingdoms-word-build_time = Build work
kingdoms-word-speed-unit = px/s
kingdoms-word-sight-unit = px
kingdoms-word-radar-unit = px
kingdoms-word-range-unit = px
kingdoms-word-longest_range-unit = px
kingdoms-word-min_range-unit = px
kingdoms-word-area-unit = px
kingdoms-word-splash_edge-unit = %
kingdoms-word-mana_recharge-unit = per second
kingdoms-word-heal_time = Heal time
kingdoms-word-sight = Sight
kingdoms-word-max_mana = Mana pool
kingdoms-word-mana_recharge = Mana recharge
kingdoms-word-mana_per_shot = { kingdoms-unit-mana-per-shot }
kingdoms-word-category = Damage category
kingdoms-word-mana = Mana for mana
kingdoms-word-monarch = Monarch

## Factions, by their name in the rules file

kingdoms-side-campaign = Campaign
kingdoms-side-wildlife = Wildlife
kingdoms-side-monsters = Monsters

## The marks

kingdoms-mark-unconfirmed = Rests on a damage category's value, read as a multiplier of the weapon's damage. That reading is not confirmed in the game's code.
kingdoms-mark-partial = Leaves out a weapon that would do damage but cannot be timed: a beam, a flame, an area spell, a special effect, or one that spends mana.

## What becomes of a weapon

kingdoms-use-beam = Left out of the matchups: how often a beam or flame does damage is not confirmed
kingdoms-use-area_spell = Left out of the matchups: it is an area spell
kingdoms-use-costs_mana = Left out of the matchups: it spends mana, so its pace depends on the unit's pool
kingdoms-use-special_effect = Left out of the matchups: its listed damage is not its effect
kingdoms-use-unknown_type = Left out of the matchups: we do not know this type of weapon

## A unit

kingdoms-unit-measures = Build time, heal time, speed, sight and range are as the unit's file gives them, and change no matchup.
kingdoms-unit-mana-per-shot = Mana a shot
kingdoms-unit-rankings = Value for mana, ignoring range and terrain
kingdoms-unit-counters = These beat it mana for mana
kingdoms-unit-counters-lead = The number is how many times their own mana they can beat.
kingdoms-unit-best-targets = It beats these mana for mana
kingdoms-unit-best-targets-lead = The number is how many times its own mana it can beat.
kingdoms-unit-ratio = Winner's mana ratio
kingdoms-kind-melee = Melee
kingdoms-kind-ballistic = Ballistic
kingdoms-kind-guided = Guided
kingdoms-kind-line-of-sight = Line of sight
kingdoms-kind-remote-effect = Remote effect
kingdoms-kind-wandering = Wandering

## Compare

kingdoms-compare-mana-win = A group of it beats { $ratio } times its own mana in the other unit.
kingdoms-compare-mana-draw = Equal mana buys groups of equal strength.
kingdoms-compare-even-cost = Mana for mana is even if { $name } costs { $to } instead of { $from }.
kingdoms-map-cost = Mana

## Method

kingdoms-method-categories = Unlike Total Annihilation, Kingdoms does not list a weapon's damage unit by unit. It lists damage categories, such as fort or monarch, and a unit belongs to one at most. Against a target whose category is not on the list, a weapon does its normal damage. That much is certain, and it covers most fights between combat units.
kingdoms-method-multiplier = A listed category has a value, usually a fraction such as 0.5, which suggests a multiplier of the normal damage. Projects that study the game's engine report the same, but we have not confirmed it in the game's code, so every number that rests on it carries †. A listed 0 means no damage on any reading, and carries no mark.
kingdoms-method-truncated = The product is cut down to a whole number, in floating point, as the game is reported to do: 100 × 0.29 gives 28.
kingdoms-method-left-out = Weapons that are left out
kingdoms-method-left-out-lead = A number carries * when one of these would have done damage:
kingdoms-method-beams = Beams and flames, such as lightning and fire breath: how often they do damage is not confirmed.
kingdoms-method-spells = Area spells, such as earthquakes and storms.
kingdoms-method-mana-weapons = Weapons that spend mana: how often they fire depends on the unit's mana.
kingdoms-method-effects = Turning to stone, freezing and mind control: their listed damage is not their effect.
kingdoms-method-unknown-types = Weapons of a type that we do not know.
kingdoms-method-stun = Weapons that only stun do no damage, so they are not counted and give no mark. An explosion on death is shown on the unit's page and never counted.
kingdoms-method-flyers = Only ranged weapons reach a flyer, and not those flagged as unable to. Nothing else bars a weapon, so an unflagged bomb reaches flyers.
kingdoms-method-air-only = A weapon flagged as anti-air cannot hit ground units. No unit of the retail game has that flag.
kingdoms-method-variation = In play, reloads and damage vary at random, by an amount that we have not measured, and melee fighters can lose time between blows. The times use the listed figures, so in melee they are the best that a fighter can do, and a close duel can go either way.
kingdoms-method-switching = A unit that switches between its weapons, instead of firing them together, uses the one that destroys the target soonest. A tie goes to the higher kill rate, then to the earlier weapon.
kingdoms-method-healing = Units slowly heal by themselves. The times leave that out, which matters most in long fights.
kingdoms-method-groups = A duel and a battle can end differently. A cheap unit may lose every duel, and still win when the same mana buys three of it.
kingdoms-method-lanchester = To weigh that, we use Lanchester's square law, an old model of battles in which everyone fights at once. A side's strength is its kill rate times the square of its numbers. With equal mana spent on each side, the stronger group wins:
kingdoms-method-ratio = The number beside the winner is how many times its own mana, in the other unit, a group of it can beat. At 1.5, it beats one and a half times its own mana. Exactly 1 is a draw. If a cost is 0 or less, the result is unknown.
kingdoms-method-ignores = The model is not the game's code. It ignores range, speed and terrain, and melee fighters cannot all reach the enemy at once. Read it as a measure of value for mana, not as a prediction.
kingdoms-method-placeholders = Placeholder costs
kingdoms-method-placeholders-lead = Some units carry a cost that no player pays. Their matchups are shown, with ‡ where the cost matters, but rankings and counters by mana leave them out. On this site they are:
kingdoms-method-placeholder-sides = Units of factions that cannot be played, such as campaign and wild ones.
kingdoms-method-placeholder-monarchs = Monarchs.
kingdoms-method-placeholder-categories = Units of these damage categories: { $categories }.
kingdoms-method-placeholder-cost = Units that cost { $cost } or less.
kingdoms-method-measures = Distances are in pixels (px), 16 to a cell of the map. The files give speeds in pixels a frame, and the pages show them a second, at the 30 frames a second that engine projects report. A unit takes its build work, divided by its builder's building power, in seconds to build. The time to heal fully follows those projects' reading of the files too.
