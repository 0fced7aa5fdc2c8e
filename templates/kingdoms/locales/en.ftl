kingdoms-title = Kingdoms
kingdoms-full-title = Total Annihilation: Kingdoms
kingdoms-summary = Who beats whom, one on one and mana for mana, worked out from the game's unit files.
kingdoms-credit = The game and its unit figures are Cavedog Entertainment's; a mod's changes are its authors'. This site is unofficial.

## Getting around

kingdoms-nav-overview = Overview
kingdoms-nav-units = Units
kingdoms-nav-compare = Compare
kingdoms-nav-map = Heat map
kingdoms-nav-method = Method
kingdoms-rules = Rule set
kingdoms-rules-standard = Standard rules
kingdoms-rules-crusades = Crusades rules
kingdoms-unit-count = { $count ->
    [one] { $n } unit
   *[other] { $n } units
}
kingdoms-no-units = The project's settings hide every unit of this rule set.

## Overview

kingdoms-door-compare = Put two to four units side by side, and follow each fight hit by hit.
kingdoms-door-units = Sort and filter all units. Each has a page with its weapons, counters and matchups.
kingdoms-door-map = See one faction against another at a glance, and open any pair.
kingdoms-example = For example: { $a } against { $b }
kingdoms-trust = The numbers come from the unit files and a few stated assumptions.
kingdoms-trust-link = What is certain, and what is not

## Words that pages and their scripts share

kingdoms-word-unit = Unit
kingdoms-word-side = Faction
kingdoms-word-hp = Hit points
kingdoms-word-cost = Mana cost
kingdoms-word-build_time = Build time
kingdoms-word-heal_time = Heal time
kingdoms-word-speed = Speed
kingdoms-word-sight = Sight
kingdoms-word-max_mana = Mana pool
kingdoms-word-mana_recharge = Mana recharge
kingdoms-word-range = Range
kingdoms-word-longest_range = Longest range
kingdoms-word-category = Damage category
kingdoms-word-traits = Traits
kingdoms-word-weapon = Weapon
kingdoms-word-weapons = Weapons
kingdoms-word-slot = Weapon { $slot }
kingdoms-word-damage = Damage
kingdoms-word-reload = Reload (s)
kingdoms-word-hits = Hits
kingdoms-word-seconds = { $seconds } s
kingdoms-word-duel = One on one
kingdoms-word-mana = Mana for mana
kingdoms-word-flies = Flies
kingdoms-word-building = Building
kingdoms-word-monarch = Monarch
kingdoms-word-switches = One weapon at a time
kingdoms-word-win = Win
kingdoms-word-loss = Loss
kingdoms-word-draw = Draw
kingdoms-word-unknown = Unknown
kingdoms-word-none = No fight
kingdoms-word-untimed = Hurts, not timed
kingdoms-word-harmless = Cannot hurt
kingdoms-word-no-weapons = Unarmed

## Factions, by their name in the rules file

kingdoms-side-campaign = Campaign
kingdoms-side-wildlife = Wildlife
kingdoms-side-monsters = Monsters

## The marks

kingdoms-mark-unconfirmed = Rests on a damage category's value, read as a multiplier of the weapon's damage. That reading is not confirmed in the game's code.
kingdoms-mark-partial = Leaves out a weapon that would do damage but cannot be timed: a beam, a flame, an area spell, a special effect, or one that spends mana.
kingdoms-mark-placeholder = This cost is a placeholder, not a price that players pay, so results by mana say little and rankings leave the unit out.

## What becomes of a weapon

kingdoms-use-counted = Counts in the times
kingdoms-use-not-chosen = Not used: the unit wields one weapon at a time, and another does better here
kingdoms-use-stun = Not counted: it only stuns
kingdoms-use-cannot_reach_air = Not counted: it cannot hit flyers
kingdoms-use-cannot_reach_ground = Not counted: it hits only flyers
kingdoms-use-no_damage = Not counted: it does no damage
kingdoms-use-beam = Left out: how often a beam or flame does damage is not confirmed
kingdoms-use-area_spell = Left out: an area spell
kingdoms-use-costs_mana = Left out: it spends mana, so its pace depends on the unit's pool
kingdoms-use-special_effect = Left out: its listed damage is not its effect
kingdoms-use-unknown_type = Left out: a type of weapon that we do not know
kingdoms-use-explosion = Never counted

## A unit

kingdoms-unit-description = { $name } in Total Annihilation: Kingdoms: its figures, weapons, counters and every matchup.
kingdoms-unit-compare = Compare with another unit
kingdoms-unit-measures = Build time, heal time, speed, sight and range are in the game's own units, and change no result.
kingdoms-unit-explosion = Explosion on death
kingdoms-unit-type = Type
kingdoms-unit-min-range = Minimum range
kingdoms-unit-area = Area
kingdoms-unit-mana-per-shot = Mana a shot
kingdoms-unit-targets = Reaches
kingdoms-unit-reaches-all = Ground and air
kingdoms-unit-reaches-ground = Ground only
kingdoms-unit-reaches-air = Air only
kingdoms-unit-reaches-nothing = Nothing
kingdoms-unit-categories = Against damage categories
kingdoms-unit-no-damage = no damage
kingdoms-unit-unarmed = This unit has no weapon.
kingdoms-unit-together = Its weapons all fire together.
kingdoms-unit-switching = It uses one weapon at a time: against each target, the one that destroys it soonest.
kingdoms-unit-counters = Best counters
kingdoms-unit-counters-lead = These beat it mana for mana. The number is how many times their own mana they can beat.
kingdoms-unit-best-targets = Best targets
kingdoms-unit-best-targets-lead = It beats these mana for mana. The number is how many times its own mana it can beat.
kingdoms-unit-no-ranking = None, among the fights in which both sides can be timed.
kingdoms-unit-unanswered = It cannot hurt these, and they can hurt it:
kingdoms-unit-defenceless = These are armed but cannot hurt it, and it can hurt them:
kingdoms-unit-more = and { $more } more in the table below
kingdoms-unit-unranked = Its cost is a placeholder, not a price that players pay, so it has no counters or targets by mana. Its times and duels below hold all the same.
kingdoms-unit-matchups = All matchups
kingdoms-unit-matchups-lead = Wins and losses are from the side of { $name }. Each result under “One on one” opens its working.
kingdoms-unit-opponent = Opponent
kingdoms-unit-destroys = Destroys it in (s)
kingdoms-unit-destroyed = Is destroyed in (s)
kingdoms-unit-hp-left = Winner's hit points left
kingdoms-unit-ratio = Winner's mana ratio
kingdoms-unit-source = Where the numbers come from
kingdoms-unit-file = From the file { $file }.
kingdoms-unit-archive = From the file { $file } in the archive { $archive }.
kingdoms-unit-keys = The keys that were read
kingdoms-kind-melee = Melee
kingdoms-kind-ballistic = Ballistic
kingdoms-kind-guided = Guided
kingdoms-kind-line-of-sight = Line of sight
kingdoms-kind-remote-effect = Remote effect
kingdoms-kind-wandering = Wandering

## The list of units

kingdoms-list-lead = Sort by any column, or filter by name, faction, category or trait. Build time, speed, sight and range are in the game's own units.

## Heat maps

kingdoms-map-title = { $rows } against { $columns }
kingdoms-map-lead = Each cell is the row's unit against the column's, and opens their comparison. Above is the result mana for mana, with the winner's ratio; below, the result one on one.
kingdoms-map-rows = Rows
kingdoms-map-columns = Columns
kingdoms-map-others = Other factions
kingdoms-map-part = { $side } { $part }/{ $parts }
kingdoms-map-colour = Colour by
kingdoms-map-row-wins = the row wins
kingdoms-map-column-wins = the column wins
kingdoms-map-draw = draw
kingdoms-map-unknown = unknown
kingdoms-map-none = neither can hurt the other
kingdoms-map-no-ratio = A win by mana has no ratio where the loser cannot hurt the winner. A stronger colour is a wider margin. A cell is hatched where a cost is a placeholder.

## Compare

kingdoms-compare-title = Compare units
kingdoms-compare-lead = Choose two to four units to see their figures, how long each takes to destroy the others, and who wins one on one and mana for mana. The address keeps your choice, so you can share it.
kingdoms-compare-no-script = The comparison needs JavaScript. Without it, each unit's page lists all its matchups.
kingdoms-compare-add = Add a unit
kingdoms-compare-search = Name, faction or id
kingdoms-compare-chosen = Chosen units
kingdoms-compare-remove = Remove { $name }
kingdoms-compare-need-more = Add another unit to compare.
kingdoms-compare-full = Four is the most. Remove a unit to add another.
kingdoms-compare-too-many = Compare 2 to 4 units. The address has { $given }, so only the first 4 are shown.
kingdoms-compare-unknown = This rule set has no unit “{ $typed }”.
kingdoms-compare-nearest = Did you mean { $name }?
kingdoms-compare-ambiguous = Several units are called “{ $typed }”. Choose one:
kingdoms-compare-load-failed = The results could not be loaded. Reload the page; if it is a copy on disk, it needs the whole site beside it.
kingdoms-compare-figures = Side by side
kingdoms-compare-figures-lead = ★ marks the best of each figure.
kingdoms-compare-figure = Figure
kingdoms-compare-best = Best
kingdoms-compare-weapon = { $damage } every { $reload } s
kingdoms-compare-times = Time to destroy
kingdoms-compare-times-lead = How long the row's unit takes to destroy the column's.
kingdoms-compare-attacker = Attacker
kingdoms-compare-hits = hits: { $hits }
kingdoms-compare-pairs = Pair by pair
kingdoms-compare-pair = { $a } against { $b }
kingdoms-compare-wins = { $name } wins
kingdoms-compare-duel-win = In { $seconds } s, with { $left } of { $hp } hit points left.
kingdoms-compare-duel-draw = Both fall at { $seconds } s.
kingdoms-compare-mana-win = A group of it beats { $ratio } times its own mana in the other unit.
kingdoms-compare-mana-draw = Equal mana buys groups of equal strength.
kingdoms-compare-unanswered = { $name } cannot hurt it.
kingdoms-compare-none = Neither can hurt the other.
kingdoms-compare-untimed = { $name } does damage only with weapons that cannot be timed.
kingdoms-compare-no-cost = A unit with no cost cannot be weighed by mana.
kingdoms-compare-working = The working
kingdoms-compare-attack = { $a } attacks { $b }
kingdoms-compare-dealt = Damage × hits
kingdoms-compare-kill = That is { $dealt } damage against { $hp } hit points. The first hit lands at 0 s, and the last at { $seconds } s.
kingdoms-compare-rate = Against a steady line of them, its kill rate is { $rate } a minute.
kingdoms-compare-lanchester = Lanchester's square law
kingdoms-compare-formula = √(winner's kills a minute ÷ loser's) × loser's cost ÷ winner's
kingdoms-compare-chart = Hit points over the duel
kingdoms-compare-chart-time = Seconds
kingdoms-compare-breakpoints = What would turn it
kingdoms-compare-breakpoints-lead = Any one of these changes, each the least that will do, makes { $name } win the duel:
kingdoms-compare-breakpoint-hp = { $name }, hit points
kingdoms-compare-breakpoint-damage = { $name }, damage of { $weapon }
kingdoms-compare-breakpoint-reload = { $name }, reload of { $weapon } (s)
kingdoms-compare-no-breakpoint = No single change to hit points, damage or reload makes { $name } win the duel.
kingdoms-compare-even-cost = Mana for mana is even if { $name } costs { $to } instead of { $from }.

## Method

kingdoms-method-title = How the matchups are worked out
kingdoms-method-lead = Every number comes from the game's unit files and the rules on this page. None was measured in play. A rule labelled “Convention” is our choice, where the files leave the matter open.
kingdoms-method-convention = Convention
kingdoms-method-certain = What is certain, and what is not
kingdoms-method-categories = Unlike Total Annihilation, Kingdoms does not list a weapon's damage unit by unit. It lists damage categories, such as fort or monarch, and a unit belongs to one at most. Against a target whose category is not on the list, a weapon does its normal damage. That much is certain, and it covers most fights between combat units.
kingdoms-method-multiplier = A listed category has a value, usually a fraction such as 0.5, which suggests a multiplier of the normal damage. Projects that study the game's engine report the same, but we have not confirmed it in the game's code, so every number that rests on it carries †. A listed 0 means no damage on any reading, and carries no mark.
kingdoms-method-truncated = The product is cut down to a whole number, in floating point, as the game is reported to do: 100 × 0.29 gives 28.
kingdoms-method-pair-marks = A pair's results carry the marks of both directions. A weapon that is left out, or not used, gives no †.
kingdoms-method-left-out = Weapons that are left out
kingdoms-method-left-out-lead = A number carries * when one of these would have done damage:
kingdoms-method-beams = Beams and flames, such as lightning and fire breath: how often they do damage is not confirmed.
kingdoms-method-spells = Area spells, such as earthquakes and storms.
kingdoms-method-mana-weapons = Weapons that spend mana: how often they fire depends on the unit's mana.
kingdoms-method-effects = Turning to stone, freezing and mind control: their listed damage is not their effect.
kingdoms-method-unknown-types = Weapons of a type that we do not know.
kingdoms-method-stun = Weapons that only stun do no damage, so they are not counted and give no mark. An explosion on death is shown on the unit's page and never counted.
kingdoms-method-untimed = A unit that can hurt its target only with weapons that are left out, as dragons do, shows “Hurts, not timed”. That is not “Cannot hurt”: its fights are unknown, unless the other unit cannot hurt it at all.
kingdoms-method-times = What the times assume
kingdoms-method-in-range = Both units are already in range, all counted weapons start together, and every shot is a direct hit for full damage. Splash damage to units nearby is left out.
kingdoms-method-first-hit = The first hit lands at 0 s, and one more after each reload. With one weapon, the time is (hits − 1) × reload. Hits that fall on the same instant all land.
kingdoms-method-flyers = Only ranged weapons reach a flyer, and not those flagged as unable to. Nothing else bars a weapon, so an unflagged bomb reaches flyers.
kingdoms-method-air-only = A weapon flagged as anti-air cannot hit ground units. No unit of the retail game has that flag.
kingdoms-method-variation = In play, reloads and damage vary at random, by an amount that we have not measured, and melee fighters can lose time between blows. The times use the listed figures, so in melee they are the best that a fighter can do, and a close duel can go either way.
kingdoms-method-switching = A unit that switches between its weapons, instead of firing them together, uses the one that destroys the target soonest. A tie goes to the higher kill rate, then to the earlier weapon.
kingdoms-method-healing = Units slowly heal by themselves. The times leave that out, which matters most in long fights.
kingdoms-method-duel = The shorter time wins, and equal times are a draw. The winner's hit points left are its own less the loser's counted hits, up to and including the last instant. A unit that cannot hurt the other loses; if neither can, there is no fight.
kingdoms-method-groups = A duel and a battle can end differently. A cheap unit may lose every duel, and still win when the same mana buys three of it.
kingdoms-method-lanchester = To weigh that, we use Lanchester's square law, an old model of battles in which everyone fights at once. A side's strength is its kill rate times the square of its numbers. With equal mana spent on each side, the stronger group wins:
kingdoms-method-ratio = The number beside the winner is how many times its own mana, in the other unit, a group of it can beat. At 1.5, it beats one and a half times its own mana. Exactly 1 is a draw. If a cost is 0 or less, the result is unknown.
kingdoms-method-rate = The kill rate is how many of the other unit one unit destroys in a minute, against a steady line of them. Weapons keep their rhythm from one target to the next, and excess damage is lost. With one weapon it is 60 ÷ (hits × reload). With several it is the exact long-run average, or that of the first 1000 kills if their rhythm has not repeated by then.
kingdoms-method-ignores = The model is not the game's code. It ignores range, speed and terrain, and melee fighters cannot all reach the enemy at once. Read it as a measure of value for mana, not as a prediction.
kingdoms-method-placeholders = Placeholder costs
kingdoms-method-placeholders-lead = Some units carry a cost that no player pays. Their matchups are shown, with ‡ where the cost matters, but rankings and counters by mana leave them out. On this site they are:
kingdoms-method-placeholder-sides = Units of factions that cannot be played, such as campaign and wild ones.
kingdoms-method-placeholder-monarchs = Monarchs.
kingdoms-method-placeholder-categories = Units of these damage categories: { $categories }.
kingdoms-method-placeholder-cost = Units that cost { $cost } or less.
kingdoms-method-breakpoints = A breakpoint is the least change to one figure, of either unit, that turns the duel's loser into its winner: hit points or a weapon's normal damage in steps of 1, or its reload in steps of 0.001 s. The even cost is the one at which the mana ratio is exactly 1.
