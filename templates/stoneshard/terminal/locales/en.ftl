### The answers of `statwright survive` and `statwright plan`.

## How a trip went

stoneshard-terminal-after = { $count ->
    [one] After { $n } turn
   *[other] After { $n } turns
}
stoneshard-terminal-stage = stage { $stage }, { $name }
stoneshard-terminal-no-stage = no stage (the first is at { $first })
stoneshard-terminal-turn = turn { $turn }
stoneshard-terminal-used = Use { $item }
stoneshard-terminal-effect-ended = The effect of { $item } ends
stoneshard-terminal-enters = { $meter } enters { $stage }
stoneshard-terminal-leaves = { $meter } leaves { $stage }
stoneshard-terminal-falls-to = { $meter } falls to { $stage }
stoneshard-terminal-max-health-loss = { $count ->
    [one] Max Health loses { $percent }% to { $meter }
   *[other] Max Health loses { $percent }% to { $meter }, { $n } times up to turn { $last_turn }
}
stoneshard-terminal-rest-blocked = { $count ->
    [one] Rest is blocked: { $n } turn dropped
   *[other] Rest is blocked: { $n } turns dropped
}
stoneshard-terminal-satiety-started = { $count ->
    [one] Satiety starts, for { $n } turn
   *[other] Satiety starts, for { $n } turns
}
stoneshard-terminal-satiety-ended = Satiety ends
stoneshard-terminal-refilled = Refill: you drink until thirst is 0
stoneshard-terminal-vomiting = Vomiting, from { $item } during Satiety: hunger +{ $hunger }, thirst +{ $thirst }
stoneshard-terminal-risks = Risks of each use, which this result leaves out
stoneshard-terminal-nausea = { $chance }% Nausea
stoneshard-terminal-poison = { $count ->
    [0] { $chance }% Poisoning
    [one] { $chance }% Poisoning for { $n } turn
   *[other] { $chance }% Poisoning for { $n } turns
}

## What to eat now

stoneshard-terminal-on-target = Nothing to take: both meters are on target already.
stoneshard-terminal-meal = Take, in this order
stoneshard-terminal-meal-wait = { $count ->
    [one] then { $n } turn passes while the effects run
   *[other] then { $n } turns pass while the effects run
}
stoneshard-terminal-waste = Waste, the relief beyond what the target needs: { $waste }
stoneshard-terminal-meal-unproven = The search stopped at its limit: a meal with less waste may exist.

## What to pack

stoneshard-terminal-crowns = { $count ->
    [one] { $n } crown
   *[other] { $n } crowns
}
stoneshard-terminal-buy = Buy, for { $cost }
stoneshard-terminal-buy-nothing = Nothing to buy
stoneshard-terminal-list-unproven = The search stopped at its limit: a cheaper list may exist, but none under { $bound }.
stoneshard-terminal-schedule = When to take what

## Any plan

stoneshard-terminal-left-out-risky = Left out: { $item }, which is risky; --allow-risky lets it in.
stoneshard-terminal-left-out-raises-hunger = Left out: { $item }, which raises hunger.
stoneshard-terminal-replay = Replay it: { $command }
stoneshard-terminal-builder = In the trip builder: { $address }
stoneshard-terminal-builder-path = In the trip builder, after your wiki's address: { $address }

## Why there is no plan

stoneshard-terminal-too-little = No plan exists: all that may be used is not enough for { $meter }.
stoneshard-terminal-too-little-for-trip = No plan exists: what you carry, and what is for sale, safe and fresh to the end, is not enough for { $meter }.
stoneshard-terminal-long-sleep = No plan exists: { $hours } hours of sleep take { $meter } from 0 to the stage. Split the sleep.
stoneshard-terminal-long-sleep-margin = No plan exists: { $hours } hours of sleep take { $meter } from 0 into the margin. Split the sleep, or use a smaller --margin.
stoneshard-terminal-too-many-items = No plan exists within --carry. With no limit, the cheapest list buys { $count ->
    [one] { $n } item
   *[other] { $n } items
}. Raise the limit, add a refill, or try --ignore-spoilage.
stoneshard-terminal-no-combination = No plan exists: each choice of these items leaves a meter too high, with the thirst that food and alcohol add counted, or causes Vomiting.
stoneshard-terminal-gave-up = No plan found before the search reached its limit; one may exist. Try fewer items or steps.
