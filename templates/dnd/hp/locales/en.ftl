## What the `hp` command prints

dnd-hp-total = { $hp } hit points
dnd-hp-character = CON { $con }, modifier { $modifier }
dnd-hp-character-with-bonuses = CON { $con }, modifier { $modifier }; with { $bonuses }
dnd-hp-taken = Taken
dnd-hp-modifier = Modifier
dnd-hp-first-level = full die
dnd-hp-rolled = rolled
dnd-hp-minimum-note = {"*"} The die and the modifier give at least 1; bonuses come after that.
dnd-hp-mean = { $mean } hit points on average
dnd-hp-spread = { $mean }, from { $min } to { $max } ({ $method })
dnd-hp-percentile = { $percent }th
dnd-hp-percentiles = Percentiles: { $list }
dnd-hp-against-fixed = Against the fixed value, { $fixed }: { $above } more, { $equal } the same, { $below } less
