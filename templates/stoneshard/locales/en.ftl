## The game

stoneshard-title = Stoneshard
stoneshard-full-title = Stoneshard: hunger and thirst
stoneshard-summary = What to eat and drink, what each stage costs you, and what to pack for the road.
stoneshard-credit = Stoneshard and its figures belong to Ink Stains Games. This site is unofficial.
stoneshard-sample-input = C:/Games/Stoneshard/StoneShard.exe
stoneshard-index-tab = Guide
stoneshard-items-tab = Items
stoneshard-trip-tab = Trip builder
stoneshard-packing-tab = Packing
stoneshard-method-tab = Method
stoneshard-index-title = Hunger and thirst
stoneshard-items-title = Food and drink
stoneshard-trip-title = Trip builder
stoneshard-packing-title = Packing lists
stoneshard-method-title = Method and assumptions
stoneshard-yes = Yes
stoneshard-no = No
stoneshard-both = Both
stoneshard-never = never
stoneshard-austerity = Austerity
stoneshard-wild-hunt = Wild Hunt
stoneshard-satiety = Satiety
stoneshard-vomiting = Vomiting

## Guide: what to do now

stoneshard-guide-lead = Eat and drink first, then check how close each meter is to its next stage. Walking, taking damage, sleeping and Rest Mode all fill both meters; at the last stage you cannot rest, and your Max Health keeps shrinking.
stoneshard-contents = On this page
stoneshard-now-title = What to do now
stoneshard-tip-water-title = Water first
stoneshard-adviser-title = What should I take?
stoneshard-adviser-lead = Enter your hunger and thirst as the game shows them.
stoneshard-tip-water = Start with water when you are thirsty. { $item } takes { $thirst } off thirst in one use, and no safe item takes more.
stoneshard-tip-both-title = Both meters at once
stoneshard-tip-both = When both are climbing, one use can serve both: { $item } takes off { $hunger } hunger and { $thirst } thirst.
stoneshard-tip-cooked-title = Cooked food for hunger
stoneshard-tip-cooked = A prepared meal is the safest way to deal with hunger. { $item } takes off { $hunger }, with no chance of making you ill.
stoneshard-tip-salted-title = Salt costs water
stoneshard-tip-salted = Salted food trades one meter for the other: { $item } takes off { $hunger } hunger and adds { $thirst } thirst.
stoneshard-tip-alcohol-title = Alcohol gives the thirst back
stoneshard-tip-alcohol = A drink helps for a moment, then adds thirst, and usually Intoxication, turn after turn. { $item } takes off { $now } and returns { $later } over { $turns } turns: { $net } in all.
stoneshard-tip-worst-alcohol = The worst is { $item }, at { $net }.
stoneshard-tip-raw-title = Raw meat is a gamble
stoneshard-tip-raw = Raw or spoiled food can bring Nausea and Poisoning. { $item } takes off { $hunger } hunger, at these odds:
stoneshard-tip-satiety-title = Stop eating at Satiety
stoneshard-tip-satiety = While you have Satiety, one more item that lowers hunger brings on Vomiting.
stoneshard-tip-satiety-figures = Satiety starts when a meal relieves more hunger than you have. Vomiting adds { $hunger } hunger and { $thirst } thirst.
stoneshard-tip-use-title = How to use an item
stoneshard-tip-use = Right-click it and pick Eat or Drink from the menu. Alt + left click skips the menu.
stoneshard-per-use = Effects are for one use, not for the whole container, and a negative figure lowers the meter.
stoneshard-one-use = One use
stoneshard-effects-and-risks = Other effects and risks
stoneshard-ranking-filling = Most filling
stoneshard-ranking-filling-unit = Hunger relieved by one use
stoneshard-ranking-cheap_food = Best value for hunger
stoneshard-ranking-cheap_food-unit = Hunger relieved per crown
stoneshard-ranking-cheap_drink = Best value for thirst
stoneshard-ranking-cheap_drink-unit = Thirst relieved per crown
stoneshard-ranking-note = These lists rank the safe items by their net effect. If we do not know how many uses an item has, we count one.
stoneshard-all-items = { $count ->
    [one] See the { $n } item
   *[other] See all { $n } items
}

## Guide: stages

stoneshard-stages-title = Stages and thresholds
stoneshard-stages = Each meter runs from 0 to { $top } and has three stages. A stage starts the moment the meter equals its threshold, and its modifiers replace those of the stage before instead of adding to them. Percentages change in percentage points (pp).
stoneshard-stage = Stage
stoneshard-meter-stage = { $meter }, stage { $stage }
stoneshard-default-threshold = Default threshold
stoneshard-modifiers = Modifiers
stoneshard-consequence = At the last stage
stoneshard-severe-consequence = { $count ->
    [one] Rest is blocked. Every turn, Max Health loses { $percent }% of its current value.
   *[other] Rest is blocked. Every { $n } turns, Max Health loses { $percent }% of its current value.
}
stoneshard-thresholds-title = Your thresholds may be higher
stoneshard-thresholds = The figures above are defaults, not every character's. Austerity lifts all three thresholds by { $bonus } and multiplies what both meters gain by { $factor }. Wild Hunt lifts them by your level × { $per_level }, rounded down. The two add up.
stoneshard-thresholds-of-both = The three thresholds of either meter
stoneshard-thresholds-of-hunger = The three thresholds of hunger
stoneshard-thresholds-of-thirst = The three thresholds of thirst
stoneshard-without-austerity = Without Austerity
stoneshard-with-austerity = With Austerity
stoneshard-no-wild-hunt = No Wild Hunt

## Guide: gains

stoneshard-gains-title = What fills the meters
stoneshard-gains = A gain in hunger is multiplied by (1 − Hunger Resistance / 100), and then by { $factor } with Austerity. Nothing resists thirst, so only Austerity slows it.
stoneshard-gains-relief = Relief is never reduced: food and drink take off their full figure, whatever your resistance. An effect that acts per turn is added at the end of each turn.
stoneshard-gains-caption = What one tile, hit, hour or turn adds before reductions, and how many it takes to go from 0 to the first stage
stoneshard-source = Activity
stoneshard-until = Until { $stage }
stoneshard-condition = When it counts
stoneshard-condition-walk = Each step that you take.
stoneshard-condition-hit = Each time you take damage, however large or small.
stoneshard-condition-sleep = Each hour asleep.
stoneshard-condition-nightmare = The gain of sleep × { $factor }, before the other reductions.
stoneshard-condition-rest = Only awake, never during sleep. Shown at full health and energy; see below.
stoneshard-walks-title = How far can you walk?
stoneshard-walks-caption = Tiles from empty meters to each stage
stoneshard-rest-title = Rest Mode
stoneshard-rest = The worse your state, the more a rest costs. Each ratio runs from 0 (empty) to 1 (full). One turn adds, before reductions:
stoneshard-rest-hunger = health ratio − health limit ratio
stoneshard-rest-thirst = energy ratio
stoneshard-at-most = at most { $cap }
stoneshard-rest-caption = Gain per turn, with the health limit full
stoneshard-rest-ratio = Health and energy ratio

## Guide: the severe stages and the tutorial

stoneshard-severe-title = The severe stages
stoneshard-severe-loss = { $hunger } takes { $hunger_percent }% of your Max Health every { $hunger_turns } turns, and { $thirst } takes { $thirst_percent }% every { $thirst_turns }. Each loss is a share of what is left at that moment. It lowers the maximum and is not damage to your current health.
stoneshard-severe-remedy = You cannot rest in either stage, so eat or drink. The losses stop as soon as the meter is below the threshold again; the longer you wait, the more of them pile up.
stoneshard-severe-rounding = We do not know how the game rounds these losses, so we give no time to death.
stoneshard-severe-caption = Percent of Max Health left
stoneshard-tutorial-title = What the game teaches
stoneshard-tutorial = The tutorial's entry on needs makes three points: the hungrier and thirstier you are, the worse your overall condition; you eat and drink from an item's right-click menu; and Alt + left click is the quick way.
stoneshard-tutorial-attributes = The game's attribute descriptions add that both meters rise over time, with what your character does.

## Items

stoneshard-items-lead = Everything that moves either meter. The net figures add what comes later, such as alcohol's thirst, to what happens at once.
stoneshard-items-key = Net = at once + change per turn × turns. Per crown = the net relief of all its uses ÷ its price. Intoxication is the total of one use. Hunger Resistance is in percentage points and lasts for the turns shown. An item with no price is not for sale.
stoneshard-item = Item
stoneshard-net-hunger = Net hunger
stoneshard-net-thirst = Net thirst
stoneshard-hunger-now = Hunger at once
stoneshard-thirst-now = Thirst at once
stoneshard-risk = Risk
stoneshard-safe = Safe
stoneshard-no-risk = No Nausea, Poisoning or Intoxication
stoneshard-price = Price (crowns)
stoneshard-not-for-sale = Not for sale
stoneshard-uses = Uses
stoneshard-uses-unknown = The game's table does not say how many uses an item has. We count this one as a single use; it may have more.
stoneshard-fresh-hours = Fresh (hours)
stoneshard-keeps = Keeps
stoneshard-spoiled = Already spoiled
stoneshard-intoxication = Intoxication { $amount }
stoneshard-hunger-per-crown = Hunger per crown
stoneshard-thirst-per-crown = Thirst per crown
stoneshard-method-spoiled = The item table does not say which food is spoiled. We count an item as spoiled if its id ends in “_rot” and it can cause Nausea, Poisoning or Intoxication.
stoneshard-item-description = { $name } in Stoneshard: hunger { $hunger }, thirst { $thirst }, with its other effects and risks.
stoneshard-item-meters = On the meters
stoneshard-item-sum = { $now } at once, then { $rate } a turn for { $turns } turns: { $net } in all.
stoneshard-item-at-once = { $now } at once.
stoneshard-item-unchanged = no change.
stoneshard-item-undoes = That makes up for { $tiles } tiles of walking.
stoneshard-item-costs = That is as much as walking { $tiles } tiles.
stoneshard-item-satiety = Eaten with hunger below { $hunger }, it can start Satiety. Eaten during Satiety, it causes Vomiting.
stoneshard-item-try = Try it in the trip builder
stoneshard-item-effects = Effects
stoneshard-item-definition = Where the numbers come from
stoneshard-item-source = These columns of its row in { $file }:
stoneshard-at-once = At once
stoneshard-for-turns = { $count ->
    [one] For { $n } turn
   *[other] For { $n } turns
}
stoneshard-never-runs = Listed with no duration, so they do nothing
stoneshard-unknown-columns = Columns whose meaning we do not know
stoneshard-effect-plain = { $stat } { $value }
stoneshard-effect-per_turn = { $stat } { $value }/turn
stoneshard-effect-points = { $stat } { $value } pp

## Packing lists

stoneshard-packing-lead = The cheapest things to buy so that neither meter reaches its first stage, and when to take them.
stoneshard-packing-assumes = Each list starts from empty meters, with no Austerity or Wild Hunt, and buys only safe food that stays fresh to the end. It leaves no safety margin; the trip builder can add one.
stoneshard-packing-all-assumptions = All assumptions
stoneshard-packing-unaided = With nothing packed: hunger { $hunger }, thirst { $thirst }.
stoneshard-packing-none = No list exists: the safe items for sale cannot keep both meters out of the first stage on this trip.
stoneshard-packing-gave-up = The search reached its limit without finding a list. One may exist.
stoneshard-packing-nothing = You need nothing for this trip.
stoneshard-packing-unproven = A cheaper list may exist, but none under { $floor } crowns.
stoneshard-packing-when = When to take what
stoneshard-packing-at = Turn { $turn }: { $item }
stoneshard-packing-end = You arrive with hunger { $hunger } and thirst { $thirst }.
stoneshard-packing-open = Open in the trip builder
stoneshard-packing-with-margin = Pack with a safety margin
stoneshard-packing-own-trip = Get a list for a trip of your own
stoneshard-total = Total (crowns)
stoneshard-uses-each = { $count ->
    [one] { $n } use each
   *[other] { $n } uses each
}
stoneshard-leg-walk = { $count ->
    [one] { $n } tile
   *[other] { $n } tiles
}
stoneshard-leg-hit = { $count ->
    [one] { $n } hit
   *[other] { $n } hits
}
stoneshard-leg-sleep = { $n } h of sleep
stoneshard-leg-nightmare = { $n } h of nightmares
stoneshard-leg-rest = { $count ->
    [one] { $n } turn of rest
   *[other] { $n } turns of rest
}
stoneshard-leg-wait = { $count ->
    [one] { $n } turn of waiting
   *[other] { $n } turns of waiting
}
stoneshard-leg-refill = a refill

## Method

stoneshard-method-lead = Which numbers are the game's, which come from its community, and what we decided where neither says.
stoneshard-method-figures-title = The figures
stoneshard-method-figures = Items come from an item table, and each item's page shows its row. Thresholds, gains and penalties come from a rules file, taken from a published guide to the game, that this site's keeper can edit when a patch moves them. We have not checked any result in the running game.
stoneshard-method-names = The names of the stages are in that file too. Other sources name the last two stages of thirst differently.
stoneshard-method-turns-title = Our conventions for a trip
stoneshard-method-exact = Small gains add up exactly, with no rounding.
stoneshard-method-exact-example = { $tiles } tiles reach { $stage }, and { $fewer } do not.
stoneshard-method-time = A tile is a turn and an hour is { $turns } turns. Using an item or taking a hit costs no time. Meters start at 0 unless you say otherwise.
stoneshard-method-order = On each turn, the activity and every running effect change the meters. Then the stages are found, any loss of Max Health falls, and each effect loses a turn.
stoneshard-method-timer = The first loss of Max Health comes after a full interval at the last stage. Leaving the stage restarts the count.
stoneshard-method-reductions = Resistance and Austerity reduce each gain by itself, also those from salt and alcohol. The changes of a turn are then added up, and the meter is kept within its range.
stoneshard-method-resistance = Hunger Resistance from effects adds to your own. At 100 or more, hunger does not rise.
stoneshard-method-health = Losses of Max Health compound and are not rounded. The game's own rounding is unknown, so we publish no time to death.
stoneshard-method-rest = Health and energy stay at the given ratios for a whole rest. The last stage blocks Rest Mode but not sleep; a blocked rest loses its remaining turns, and the trip goes on.
stoneshard-method-items-title = Our conventions for items
stoneshard-method-food = Food is whatever changes a meter or gives Hunger Resistance.
stoneshard-method-effects = An effect runs for the item's duration. Using the same item again restarts it, and different items add up. With no duration, timed effects do nothing.
stoneshard-method-net = An item's net effect is its instant change plus its change per turn times its duration, before any reduction.
stoneshard-method-risks = Nausea and Poisoning are shown as chances. They never happen in a simulated trip.
stoneshard-method-price = An item with no price is not for sale; it is not free.
stoneshard-method-uses = The game's table does not give the uses in an item. Each counts as one use, unless the rules file says otherwise.
stoneshard-community-title = From the community wiki
stoneshard-community-badge = Community wiki
stoneshard-community-lead = These figures were reported by players, and are less certain than the rest.
stoneshard-community-satiety = Satiety starts when an item's instant relief exceeds your hunger. It lasts about { $per_point } turns for each point of excess (we round down and stop at { $most }) and gives +{ $resistance } Hunger Resistance.
stoneshard-community-vomiting = Vomiting follows the item's own change, adds { $hunger } hunger and { $thirst } thirst with no reduction, and ends Satiety. Food that acts only per turn does not cause it.
stoneshard-community-idle = An idle gain of { $hunger } hunger and { $thirst } thirst on every turn was described in 2022.
stoneshard-switched-on = Counted here
stoneshard-switched-off = Not counted here
stoneshard-method-plans-title = What the packing lists assume
stoneshard-plans-shop = Every item with a price can be bought, in any number, at the table's price. Weight and space do not count. Food that can cause Nausea, Poisoning or Intoxication is left out, and so is food that would spoil before the end.
stoneshard-plans-timing = Items are taken at the last moment: just before a meter would reach the stage or the safety margin, or before a sleep that would take it there. Nobody wakes up to eat.
stoneshard-plans-counts = Salt, the thirst that alcohol gives back, slow relief and the resistance from food all count. No list causes Vomiting, or overeats to gain Satiety's resistance.
stoneshard-plans-ahead = To save time, the search drops a partial list if another costs no more and has got at least as far, at least as well fed. In rare cases that misses a cheaper list.
stoneshard-plans-margin = Each ready list is the cheapest under these assumptions, unless it says otherwise, and is checked turn by turn. It leaves no margin for a detour.
stoneshard-plans-own = The trip builder's lists come from a quicker search. They are checked turn by turn too, but a cheaper list may exist. Its limit on items counts each whole item as one, whatever its size.
stoneshard-plans-refill = At a refill you drink until thirst is 0 and fill every container of water, at no cost and in no time. The game's table does not say which items are containers, so we take any safe drink that never spoils and only takes thirst off, at once.
stoneshard-plans-adviser = The guide suggests food or drink once a meter is near its first stage. It offers the cheapest safe foods that bring hunger down to half that threshold in a few uses, and then water.

## Trip builder

stoneshard-trip-lead = List what you will do, and see both meters turn by turn. Add your own food and drink, or get a packing list. The address keeps your trip, so you can share it.
stoneshard-trip-no-script = The trip builder needs JavaScript. The guide and the packing lists do not.
stoneshard-trip-steps = Steps
stoneshard-trip-add = Add a step
stoneshard-trip-add-item = Eat or drink an item
stoneshard-trip-clear = Remove all steps
stoneshard-trip-character = Your character
stoneshard-trip-pack-title = Packing
stoneshard-trip-pack = Make a packing list for this trip
stoneshard-trip-no-limit = No limit
stoneshard-trip-pack-help = The margin keeps both meters that many points below the first stage, to leave room for a detour. Add a Refill step wherever you pass a well or a river.
stoneshard-trip-ratios = The ratios run from 0 to 1 and matter only in Rest Mode.
stoneshard-trip-caveat = The figures for Satiety and Vomiting come from the community wiki.

## Also for scripts

stoneshard-js-hunger = Hunger
stoneshard-js-thirst = Thirst
stoneshard-js-max-health = Max Health
stoneshard-js-turns = Turns
stoneshard-js-turn = Turn
stoneshard-js-hours = { $hours } h
stoneshard-js-meter = Meter
stoneshard-js-stage = Stage { $stage }
stoneshard-js-at-stage = Stage { $stage }: { $name }
stoneshard-js-no-stage = No stage
stoneshard-js-at-the-end = At the end
stoneshard-js-at-the-end-packed = At the end, with the packing list
stoneshard-js-worst = Worst on the way: { $stages }.
stoneshard-js-worst-none = Neither meter reaches a stage on the way.
stoneshard-js-worst-stage = { $name } (stage { $stage }) for { $turns } turns
stoneshard-js-worst-stage-briefly = { $name } (stage { $stage }) for a moment
stoneshard-js-chart = Hunger and thirst over the trip, against the thresholds. The events below tell the same in words.
stoneshard-js-empty = Add a step to start your trip.
stoneshard-js-events = Events
stoneshard-js-what = What happens
stoneshard-js-no-events = Neither meter changes stage.
stoneshard-js-risks = Risks of each use, which this result leaves out
stoneshard-js-nausea = Nausea { $chance }%
stoneshard-js-poison = Poisoning { $chance }%
stoneshard-js-poison-for = Poisoning { $chance }%, { $turns } turns
stoneshard-js-step-walk = Walk
stoneshard-js-step-hit = Damage
stoneshard-js-step-sleep = Sleep
stoneshard-js-step-nightmare = Nightmare
stoneshard-js-step-rest = Rest
stoneshard-js-step-wait = Wait
stoneshard-js-step-refill = Refill
stoneshard-js-unit-walk = tiles
stoneshard-js-unit-hit = hits
stoneshard-js-unit-sleep = hours
stoneshard-js-unit-nightmare = hours
stoneshard-js-unit-rest = turns
stoneshard-js-unit-wait = turns
stoneshard-js-option-hunger = Starting hunger
stoneshard-js-option-thirst = Starting thirst
stoneshard-js-option-resistance = Hunger Resistance
stoneshard-js-option-wild-hunt = Level with Wild Hunt
stoneshard-js-option-max-health = Max Health
stoneshard-js-option-health-ratio = Health ratio
stoneshard-js-option-health-limit-ratio = Health limit ratio
stoneshard-js-option-energy-ratio = Energy ratio
stoneshard-js-option-margin = Safety margin
stoneshard-js-option-carry = Most items to carry
stoneshard-js-up = Move step { $position } up
stoneshard-js-down = Move step { $position } down
stoneshard-js-remove = Remove step { $position }
stoneshard-js-event-used = You use { $item }.
stoneshard-js-event-effect_ended = The effect of { $item } ends.
stoneshard-js-event-stage_entered = { $meter } enters stage { $stage }: { $name }.
stoneshard-js-event-stage_left = { $meter } leaves stage { $stage }: { $name }.
stoneshard-js-event-stage_left-to = { $meter } falls to stage { $stage }: { $name }.
stoneshard-js-event-max_health_loss = { $name } takes { $percent }% of Max Health, { $penalties } times up to turn { $last_turn }.
stoneshard-js-event-max_health_loss-once = { $name } takes { $percent }% of Max Health.
stoneshard-js-event-rest_blocked = Rest is blocked. Turns dropped: { $turns_dropped }.
stoneshard-js-event-satiety_started = Satiety starts. Turns: { $turns }.
stoneshard-js-event-satiety_ended = Satiety ends.
stoneshard-js-event-refilled = You drink until thirst is 0, and refill your water.
stoneshard-js-event-vomiting = { $item } during Satiety causes Vomiting: hunger +{ $hunger }, thirst +{ $thirst }.
stoneshard-js-bad-number = { $name }: “{ $typed }” is not a number from { $least } to { $most }.
stoneshard-js-bad-whole = { $name }: “{ $typed }” is not a whole number from { $least } to { $most }.
stoneshard-js-bad-hours = { $name }: “{ $typed }” is not a number of hours from { $least } to { $most } that makes whole turns ({ $turns } an hour).
stoneshard-js-too-long = A trip has at most { $steps } steps, and { $most } turns and hits in all.
stoneshard-js-unknown-step = “{ $typed }” is not a step. A step starts with one of: { $known }.
stoneshard-js-unknown-item = There is no item “{ $typed }”. Did you mean “{ $nearest }”?
stoneshard-js-no-such-item = There is no item “{ $typed }”.
stoneshard-js-ambiguous-item = More than one item is called “{ $typed }”. Use an id: { $ids }.
stoneshard-js-verb-drink = Drink
stoneshard-js-verb-eat = Eat
stoneshard-js-verb-take = Take
stoneshard-js-cue-start = { $verb } before you set out
stoneshard-js-cue-sleep = { $verb } before you sleep
stoneshard-js-cue-end = { $verb } when you arrive
stoneshard-js-cue-level-hunger = { $verb } at about { $level } hunger
stoneshard-js-cue-level-thirst = { $verb } at about { $level } thirst
stoneshard-js-cue-threshold-hunger = { $verb } just before hunger reaches { $level }
stoneshard-js-cue-threshold-thirst = { $verb } just before thirst reaches { $level }
stoneshard-js-at-turn = turn { $turn }
stoneshard-js-total = { stoneshard-total }
stoneshard-js-uses-each = { $uses } uses each
stoneshard-js-water = water
stoneshard-js-bad-margin = The safety margin must be less than { $threshold }, where the first stage starts.
stoneshard-js-packing-title = Your packing list
stoneshard-js-packing-when = { stoneshard-packing-when }
stoneshard-js-packing-nothing = You need to buy nothing.
stoneshard-js-packing-own-items = The items among your steps count as carried already, and the list decides when to take them.
stoneshard-js-packing-checked = Checked turn by turn, with a safety margin of { $margin }. A cheaper list may exist.
stoneshard-js-packing-edit = Turn this list into steps
stoneshard-js-packing-none = No list was found. Try a smaller margin, or split a long sleep in two.
stoneshard-js-packing-too-many = No list was found within your limit of { $most }. The smallest that was found has { $fewest }. Raise the limit, lower the margin or add a refill.
stoneshard-js-packing-too-long = A packing list covers at most { $most } turns and hits.
stoneshard-js-advice-next-stage = Tiles to stage { $stage }: { $tiles }.
stoneshard-js-advice-last-stage = You are losing Max Health, and cannot rest.
stoneshard-js-advice-nothing = You need nothing yet. Keep your supplies.
stoneshard-js-advice-take = Take this
stoneshard-js-advice-take-one = Take one of these
stoneshard-js-advice-drink = Drink { $uses } times
stoneshard-js-advice-drink-once = Drink once
stoneshard-js-advice-leaves = That leaves hunger at { $hunger } and thirst at { $thirst }.
stoneshard-js-advice-lasts = Tiles to the next stage: { $tiles }.
stoneshard-js-advice-cost = Crowns for the food: { $cost }.
stoneshard-js-advice-satiety = It starts Satiety, so eat nothing more.
stoneshard-js-advice-try = Open in the trip builder
stoneshard-js-advice-no-item-hunger = No safe food for sale lowers this much hunger in a few uses. Eat the most filling food that you have.
stoneshard-js-advice-no-item-thirst = This site knows no safe item that lowers thirst.

## The columns of the item table

stoneshard-stat-Hunger_Change = Hunger
stoneshard-stat-Thirst_Change = Thirst
stoneshard-stat-Hunger_Resistance = Hunger Resistance
stoneshard-stat-Intoxication = Intoxication
stoneshard-stat-Toxicity_Change = Intoxication
stoneshard-stat-Toxicity_Resistance = Intoxication Resistance
stoneshard-stat-Pain = Pain
stoneshard-stat-Pain_Change = Pain
stoneshard-stat-Pain_Resistance = Pain Resistance
stoneshard-stat-Pain_Limit = Pain Limit
stoneshard-stat-Fatigue = Fatigue
stoneshard-stat-Fatigue_Change = Fatigue
stoneshard-stat-Fatigue_Gain = Fatigue Resistance
stoneshard-stat-Immunity = Immunity
stoneshard-stat-Immunity_Change = Immunity
stoneshard-stat-Morale = Morale
stoneshard-stat-MoraleSituational = Situational Morale
stoneshard-stat-Morale_Change = Situational Morale
stoneshard-stat-MoraleDiet = Morale from diet
stoneshard-stat-MoraleTemporary = Temporary Morale
stoneshard-stat-Sanity = Sanity
stoneshard-stat-Sanity_Change = Sanity
stoneshard-stat-SanitySituational = Situational Sanity
stoneshard-stat-Condition = Condition
stoneshard-stat-max_hp = Max Health
stoneshard-stat-max_mp = Max Energy
stoneshard-stat-max_hp_res = Health restored
stoneshard-stat-max_mp_res = Energy restored
stoneshard-stat-HP_turn = Health
stoneshard-stat-MP_turn = Energy
stoneshard-stat-Health_Restoration = Health Restoration
stoneshard-stat-MP_Restoration = Energy Restoration
stoneshard-stat-Healing_Received = Healing Received
stoneshard-stat-Received_XP = Experience Gain
stoneshard-stat-Cooldown_Reduction = Cooldown Reduction
stoneshard-stat-Abilities_Energy_Cost = Abilities' Energy Cost
stoneshard-stat-Weapon_Damage = Weapon Damage
stoneshard-stat-Magic_Power = Magic Power
stoneshard-stat-Hit_Chance = Accuracy
stoneshard-stat-FMB = Fumble Chance
stoneshard-stat-CRTD = Critical Damage
stoneshard-stat-Fortitude = Fortitude
stoneshard-stat-VSN = Vision
stoneshard-stat-Bleeding_Resistance = Bleeding Resistance
stoneshard-stat-Knockback_Resistance = Knockback Resistance
stoneshard-stat-Stun_Resistance = Stun Resistance
stoneshard-stat-Physical_Resistance = Physical Resistance
stoneshard-stat-Nature_Resistance = Nature Resistance
stoneshard-stat-Magic_Resistance = Magic Resistance
stoneshard-stat-Slashing_Resistance = Slashing Resistance
stoneshard-stat-Piercing_Resistance = Piercing Resistance
stoneshard-stat-Blunt_Resistance = Blunt Resistance
stoneshard-stat-Rending_Resistance = Rending Resistance
stoneshard-stat-Fire_Resistance = Fire Resistance
stoneshard-stat-Shock_Resistance = Shock Resistance
stoneshard-stat-Poison_Resistance = Poison Resistance
stoneshard-stat-Caustic_Resistance = Caustic Resistance
stoneshard-stat-Frost_Resistance = Frost Resistance
stoneshard-stat-Arcane_Resistance = Arcane Resistance
stoneshard-stat-Unholy_Resistance = Unholy Resistance
stoneshard-stat-Sacred_Resistance = Sacred Resistance
stoneshard-stat-Psionic_Resistance = Psionic Resistance
