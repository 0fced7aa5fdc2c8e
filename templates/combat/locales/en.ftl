# The pages of any combat game. A game rewords a message by defining it under its own id.

combat-full-title = { combat-title }
combat-title = Game
combat-summary = Who beats whom, one on one and cost for cost, worked out from the game's files.

## Getting around

combat-nav-overview = Overview
combat-nav-units = Units
combat-nav-compare = Compare
combat-nav-battle = Battle
combat-nav-factions = Factions
combat-nav-categories = Categories
combat-nav-map = Heat map
combat-nav-method = Method
combat-rules = Rule set
combat-unit-count = { $count ->
    [one] { $n } unit
   *[other] { $n } units
}
combat-no-units = The project's settings hide every unit of this rule set.
combat-missing = { $name } is not in the { $rules }.

## Overview

combat-door-compare = Put two to four units side by side, and follow each fight hit by hit.
combat-door-units = Sort and filter all units. Each has a page with its weapons, counters and matchups.
combat-door-battle = Pick two armies, watch them fight, and get an estimate of the odds.
combat-door-map = See one faction against another at a glance, and open any pair.
combat-example = For example: { $a } against { $b }
combat-trust = The numbers come from the game's files and a few stated assumptions.
combat-trust-link = What is certain, and what is not

## Words that pages and their scripts share

combat-word-unit = Unit
combat-word-side = Faction
combat-word-faction = Faction
combat-word-hp = Hit points
combat-word-cost = Cost
combat-word-speed = Speed
combat-word-range = Range
combat-word-damage_per_second = Damage a second
combat-word-burst = Rounds a burst
combat-word-stun = Stun
combat-word-type = { combat-unit-type }
combat-word-subtype = Effect
combat-word-damage_type = Damage type
combat-word-min_range = { combat-unit-min-range }
combat-word-area = { combat-unit-area }
combat-word-reaches = { combat-unit-targets }
combat-word-categories = { combat-unit-categories }
combat-word-longest_range = Longest range
combat-word-category = Category
combat-word-traits = Traits
combat-word-weapon = Weapon
combat-word-weapons = Weapons
combat-word-slot = Weapon { $slot }
combat-word-damage = Damage
combat-word-reload = Reload (s)
combat-word-hits = Hits
combat-word-target = Target
combat-word-marks = Marks
combat-word-remark = Remark
combat-word-seconds = { $seconds } s
combat-word-duel = One on one
combat-word-mana = Cost for cost
combat-word-flies = Flies
combat-word-building = Building
combat-word-on_water = On water
combat-word-switches = One weapon at a time
combat-word-borrowed = Borrowed
combat-word-win = Win
combat-word-loss = Loss
combat-word-draw = Draw
combat-word-unknown = Unknown
combat-word-none = No fight
combat-word-untimed = Hurts, not timed
combat-word-harmless = Cannot hurt
combat-word-no-weapons = Unarmed

## The marks

combat-mark-unconfirmed = Rests on a rule that the game's files do not confirm. The method page says which.
combat-mark-partial = Leaves out a weapon that would do damage, but whose pace the files do not give.
combat-mark-placeholder = This cost is a placeholder, not a price that players pay. Results that weigh cost say little, and rankings leave the unit out.
combat-mark-explosions = Explosions that the results do not count

## What becomes of a weapon

combat-use-counted = Used in the matchups
combat-use-not-chosen = Not used: the unit uses one weapon at a time, and another does better here
combat-use-stun = Not in the matchups: it only stuns
combat-use-cannot_reach_air = Not used: it cannot hit flyers
combat-use-cannot_reach_ground = Not used: it hits only flyers
combat-use-no_damage = Not used: it does no damage
combat-use-explosion = Left out of the matchups
combat-use-left-out = Left out of the matchups: { $why }
combat-use-not-counted = Not used: { $why }

## A unit

combat-unit-description = { $name } in { combat-full-title }: its figures, weapons, counters and every matchup.
combat-unit-compare = Compare with another unit
combat-unit-borrowed = This unit is borrowed: only the other rule set defines it, so these are its figures from there. The game may not have it under these rules, and it is in no ranking.
combat-unit-explosion = Explosion on death
combat-unit-type = Type
combat-unit-min-range = Minimum range
combat-unit-area = Area
combat-unit-targets = Reaches
combat-unit-reaches-all = Ground and air
combat-unit-reaches-ground = Ground only
combat-unit-reaches-air = Air only
combat-unit-reaches-nothing = Nothing
combat-unit-categories = Against damage categories (a fraction of a point is dropped)
combat-unit-no-damage = no damage
combat-unit-unarmed = This unit has no weapon.
combat-unit-together = Its weapons all fire together.
combat-unit-switching = It uses one weapon at a time: against each target, the one that destroys it soonest.
combat-unit-rankings = Value for cost, ignoring range and terrain
combat-unit-rankings-lead = This weighs only damage, hit points and cost, as if every unit could hit every other at once. It is no advice on what to build.
combat-unit-counters = These beat it cost for cost
combat-unit-counters-lead = The number is how many times their own cost they can beat.
combat-unit-best-targets = It beats these cost for cost
combat-unit-best-targets-lead = The number is how many times its own cost it can beat.
combat-unit-no-ranking = None, among the fights in which both sides can be timed.
combat-unit-unanswered = It cannot hurt these, and they can hurt it:
combat-unit-defenceless = These are armed but cannot hurt it, and it can hurt them:
combat-unit-more = and { $more } more in the table below
combat-unit-explosion-uncounted = explosion not counted
combat-unit-unranked = Its cost is a placeholder, not a price that players pay, so it is in no ranking. Its times and duels below still hold.
combat-unit-matchups = All matchups
combat-unit-matchups-lead = “Win” means that { $name } wins. Open a result under “One on one” to see how it is worked out.
combat-unit-opponent = Opponent
combat-unit-destroys = Destroys it in (s)
combat-unit-destroyed = Is destroyed in (s)
combat-unit-hp-left = Winner's hit points left
combat-unit-ratio = Winner's cost ratio
combat-unit-source = Where the numbers come from
combat-unit-file = From the file { $file }.
combat-unit-archive = From the file { $file } in the archive { $archive }.
combat-unit-keys = The keys that were read

## The list of units

combat-list-lead = Sort by any column, or filter by name, faction, category or trait.

## Heat maps

combat-map-title = { $rows } against { $columns }
combat-map-lead = Each cell is the row's unit against the column's, and opens their comparison. Its first line is the result that the map is coloured by.
combat-map-rows = Rows
combat-map-columns = Columns
combat-map-others = Other factions
combat-map-part = { $side } { $part }/{ $parts }
combat-map-colour = Colour by
combat-map-cost = Cost
combat-map-duel = Duel
combat-map-row-wins = the row wins
combat-map-column-wins = the column wins
combat-map-draw = draw
combat-map-unknown = unknown
combat-map-none = neither can hurt the other
combat-map-no-ratio = The number is the winner's ratio, and a stronger colour is a wider margin. There is no ratio where the loser cannot hurt the winner. A cell is hatched where a cost is a placeholder.

## Compare

combat-compare-title = Compare units
combat-compare-lead = Choose two to four units to see their figures, how long each takes to destroy the others, and who wins. The address keeps your choice, so you can share it.
combat-compare-no-script = The comparison needs JavaScript. Without it, each unit's page lists all its matchups.
combat-compare-add = Add a unit
combat-compare-search = Name, faction or id
combat-compare-chosen = Chosen units
combat-compare-remove = Remove { $name }
combat-compare-need-more = Add another unit to compare.
combat-compare-full = Four is the most. Remove a unit to add another.
combat-compare-too-many = Compare 2 to 4 units. The address has { $given }, so only the first 4 are shown.
combat-compare-unknown = There is no unit “{ $typed }”.
combat-compare-elsewhere = { $name } is not in this rule set.
combat-compare-nearest = Did you mean { $name }?
combat-compare-ambiguous = Several units are called “{ $typed }”. Choose one:
combat-compare-loading = Loading…
combat-compare-load-failed = The results could not be loaded. Reload the page; if it is a copy on disk, it needs the whole site beside it.
combat-compare-figures = Side by side
combat-compare-figures-lead = ★ marks the best of each figure.
combat-compare-figure = Figure
combat-compare-best = Best
combat-compare-weapon = { $damage } every { $reload } s
combat-compare-weapon-burst = { $burst } × { $damage } every { $reload } s
combat-compare-burst = { $burst } rounds a burst
combat-compare-times = Time to destroy
combat-compare-times-lead = How long the row's unit takes to destroy the column's.
combat-compare-attacker = Attacker
combat-compare-hits = hits: { $hits }
combat-compare-pairs = Pair by pair
combat-compare-pair = { $a } against { $b }
combat-compare-wins = { $name } wins
combat-compare-duel-win = In { $seconds } s, with { $left } of { $hp } hit points left.
combat-compare-duel-draw = Both fall at { $seconds } s.
combat-compare-mana-win = A group of it beats an army of the other unit that costs { $ratio } times as much.
combat-compare-mana-draw = Groups of equal cost are equally strong.
combat-compare-unanswered = { $name } cannot hurt it.
combat-compare-none = Neither can hurt the other.
combat-compare-untimed = { $name } does damage only with weapons that cannot be timed.
combat-compare-no-cost = A unit with no cost cannot be weighed by cost.
combat-compare-explosion = { $name } explodes when it dies, for { $damage } damage. That is not counted.
combat-compare-working = How it is worked out
combat-compare-attack = { $a } attacks { $b }
combat-compare-dealt = Damage × hits
combat-compare-adjusted = against this target; the listed figure is { $base }
combat-compare-rounded-down = { $sum } = { $product }, rounded down
combat-compare-just-under = { $sum } is just under { $product } in the game's arithmetic, and is rounded down
combat-compare-kill = That is { $dealt } damage against { $hp } hit points. The first hit lands at 0 s, and the last at { $seconds } s.
combat-compare-rate = Against a steady line of them, its kill rate is { $rate } a minute.
combat-compare-sum-rate = Kills a minute, with one target after another
combat-compare-cycle = On average it makes { $kills } in every { $seconds } s.
combat-compare-sum-hp-left = Hit points left
combat-compare-hits-taken = These are the hits that { $name } lands before it falls.
combat-compare-lanchester = Lanchester's square law
combat-compare-formula = √(winner's kills a minute ÷ loser's) × loser's cost ÷ winner's
combat-compare-chart = Hit points over the duel
combat-compare-chart-time = Seconds
combat-compare-no-chart = The duel ends at 0 s, with the first hit.
combat-compare-breakpoints = What would change the winner
combat-compare-breakpoints-lead = { $name } wins the duel after any one of these changes. Each is the smallest that is enough.
combat-compare-breakpoint-hp = { $name }, hit points
combat-compare-breakpoint-damage = { $name }, damage of { $weapon }
combat-compare-breakpoint-reload = { $name }, reload of { $weapon } (s)
combat-compare-whole-frames = The game counts whole frames, so there it takes { $reload }.
combat-compare-no-breakpoint = No single change to hit points, damage or reload makes { $name } win the duel.
combat-compare-even-cost = The two are even cost for cost if { $name } costs { $to } instead of { $from }.

## Method

combat-method-title = How the matchups are worked out
combat-method-lead = Every number comes from the game's files and the rules on this page. None was measured in play. A rule labelled “Convention” is our choice, where the files leave the matter open.
combat-method-convention = Convention
combat-method-certain = What is certain, and what is not
combat-method-pair-marks = A pair's results carry the marks of both directions. A weapon that is left out, or not used, gives no †.
combat-method-untimed = A unit that can hurt its target only with weapons that are left out shows “Hurts, not timed”. That is not “Cannot hurt”: the result is unknown, unless the other unit cannot hurt it at all.
combat-method-times = What the matchups assume
combat-method-in-range = Both units are already in range, all counted weapons start together, and every shot is a direct hit for full damage. Splash damage to units nearby is left out.
combat-method-first-hit = The first hit lands at 0 s, and one more after each reload. With one weapon, the time is (hits − 1) × reload. Hits that fall on the same instant all land.
combat-method-duel = The shorter time wins, and equal times are a draw. The winner's hit points left are its own less the loser's counted hits, up to and including the last instant. A unit that cannot hurt the other loses; if neither can, there is no fight.
combat-method-groups = One unit and an army of them can fare differently. A cheap unit may lose every duel, and still win when the same price buys three of it.
combat-method-lanchester = To weigh that, we use Lanchester's square law, an old model of battles in which everyone fights at once. A side's strength is its kill rate times the square of its numbers. With the same amount spent on each side, the stronger group wins:
combat-method-ratio = The number beside the winner is its ratio. At 1.5, a group of it beats an army of the other unit that costs one and a half times as much. Exactly 1 is a draw. If a cost is 0 or less, the result is unknown.
combat-method-rate = The kill rate is how many of the other unit one unit destroys in a minute, when they come one after another. Weapons keep their rhythm from one target to the next, and excess damage is lost. With one weapon it is 60 ÷ (hits × reload). With several, or with bursts, it is the exact long-run average, or that of the first 1000 kills if their rhythm has not repeated by then.
combat-method-measures = Figures are in the measures that the game's files use.
combat-method-ignores = The model is not the game's code. It ignores range, speed and terrain, and melee fighters cannot all reach the enemy at once. Read it as a measure of value for cost, not as a prediction.
combat-method-breakpoints = The compare page lists the smallest changes to one figure, of either unit, that would make the duel's loser win: hit points or a weapon's normal damage in steps of 1, or its reload in steps of 0.001 s. It also gives the cost at which the ratio would be exactly 1.
combat-method-borrowed = A unit that only the standard rules define also appears under Crusades, marked as borrowed, so that a mod with few units still has every matchup. One engine project reports that the game has no such units under Crusades. They are in no ranking.

## Battles beside the exact results

combat-word-battle = Battle (estimate)
combat-word-estimate = Estimate
combat-word-close = Close
combat-mark-battle-partial = Beside a battle: it leaves out a weapon, such as a stun or a spell that lasts. The battle page names it.
combat-map-battles = The battle is an estimate, for armies of equal cost.
combat-method-battles = Battles
combat-compare-battle-close = { combat-battle-verdict-close }
combat-compare-battle-none = { combat-battle-verdict-none }
combat-compare-battle-unknown = { combat-battle-verdict-unknown }
combat-compare-battle-land = { combat-battle-ground-land }
combat-compare-battle-water = { combat-battle-ground-water }
combat-compare-battle-shore = { combat-battle-ground-shore }
combat-compare-battle-armies = At equal cost: { $a } against { $b }, { $ground }.
combat-compare-no-battle = The site has no battle at equal cost for this pair.
combat-compare-watch = Watch them fight

## A unit's counters

combat-unit-battle = Send it into battle
combat-counters-title = Counters
combat-counters-lead = What to build against { $name }: these clearly win a simulated battle at equal cost.
combat-counters-by-faction = { combat-nav-factions }: the counters that each has
combat-counters-watch = Watch { $own } against { $against }
combat-counters-targets = { $name } is a counter to

## The battle page

combat-battle-page-title = Battle
combat-battle-page-lead = Pick two armies and watch them fight. The odds are an estimate from many simulated trials. The address keeps the battle, so you can share it.
combat-battle-page-no-script = A battle needs JavaScript. Without it, each unit's page lists its counters and its battles at equal cost.
combat-battle-page-replay-no-script = The replay needs JavaScript.
combat-battle-page-estimate = This is a simulation on a flat field, not the game itself.
combat-battle-page-method = How battles are simulated
combat-battle-page-army-0 = Blue army
combat-battle-page-army-1 = Orange army
combat-battle-page-count = How many: { $name }
combat-battle-page-match = Match cost
combat-battle-page-match-about = Resize this army, so that it costs about as much as the other
combat-battle-page-distance = Distance
combat-battle-page-trials = Trials
combat-battle-page-seed = Seed
combat-battle-page-kite = Kiting: back away while reloading
combat-battle-page-steady = Steady: no chance or healing
combat-battle-page-need-both = Add a unit to the other army.
combat-battle-page-leave-out = Leave it out
combat-battle-page-bad-count = { $label }: “{ $typed }” is not a whole number from { $min } to { $max }.
combat-battle-page-bad-number = { $label }: “{ $typed }” is not a number from { $min } to { $max }.
combat-battle-page-too-many = An army has { $size } units, and the most is { $max }.
combat-battle-page-fighting = Fighting…
combat-battle-page-result = The result
combat-battle-page-averages = On average, over all the trials
combat-battle-page-draws = Draws: { $share }.

## The replay

combat-battle-page-replay = Replay
combat-battle-page-field = The field, seen from above: { $battle }
combat-battle-page-play = Play
combat-battle-page-pause = Pause
combat-battle-page-again = Again
combat-battle-page-time = Time in the battle
combat-battle-page-speed = Speed of the replay
combat-battle-page-ending = { $name } wins in { $seconds } s
combat-battle-page-typical = This is trial { $number } of { $trials }, which ends the typical way.
combat-battle-page-trial = This is trial { $number } of { $trials }.
combat-battle-page-next = Watch another

## Building, factions and categories

combat-word-full_heal = Heals fully in
combat-word-full_heal-unit = s
combat-unit-more-figures = More figures
combat-unit-built-by = Built by
combat-unit-builds = Builds
combat-unit-build-example = Built at a building power of { $power } in
combat-unit-factions = Factions that have it
combat-faction-build-tree = Build tree
combat-faction-build-tree-lead = Each builder with what it makes. A builder stands under the one that first gives access to it.
combat-faction-maps = Heat maps against:
combat-collection-weapons = Weapons that do more or less to them
combat-collection-weapons-lead = Every other weapon does its normal damage.
combat-collection-multiplier = Multiplier
combat-collection-normal-damage = Normal damage
combat-collection-damage = Damage to them
combat-method-figures = The figures on a unit's page
combat-method-damage-per-second = Damage a second is a weapon's normal damage over its reload, before any bonus or armour. A unit's is that of the weapons that can fire at one target together. It leaves out weapons that cannot keep firing, such as those that spend a pool. A melee weapon has no range.
