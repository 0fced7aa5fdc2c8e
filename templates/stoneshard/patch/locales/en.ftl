stoneshard-patch-steady = No outcome changes: net effects, thresholds and distances stay as they were.
stoneshard-patch-item = net hunger { $net_hunger }, net thirst { $net_thirst }
stoneshard-patch-net = one use now nets { $new } { $meter }, was { $old }
stoneshard-patch-of-stage = stage { $stage }: { $what }
stoneshard-patch-with = { " " }with { $traits }
stoneshard-patch-resistance = Hunger Resistance { $level }
stoneshard-patch-wild-hunt = Wild Hunt at level { $level }
stoneshard-patch-distance = { $activity ->
    [hit] taking damage
    [nightmare] nightmares
    [rest] resting
    [sleep] sleeping
   *[walk] walking
}{ $with }: the stages of { $meter } come after { $new } { $unit }, was { $old }
stoneshard-patch-thresholds = the stages of { $meter } start at { $new }{ $with }, was { $old }
stoneshard-patch-rest = the { $meter } gained in Rest Mode moves in { $n } of the listed cases, at most { $old } → { $new } in 1000 turns
stoneshard-patch-health = { $turn } turns at the last stage of { $meter } cost { $new }% of Max Health, was { $old }%
stoneshard-patch-name = name
stoneshard-patch-category = category
stoneshard-patch-price = price
stoneshard-patch-uses = uses
stoneshard-patch-fresh-hours = hours until it spoils
stoneshard-patch-hunger = hunger
stoneshard-patch-thirst = thirst
stoneshard-patch-duration = duration in turns
stoneshard-patch-hunger-change = hunger per turn
stoneshard-patch-thirst-change = thirst per turn
stoneshard-patch-hunger-resistance = Hunger Resistance
stoneshard-patch-nausea-chance = chance of Nausea
stoneshard-patch-poison-chance = chance of Poisoning
stoneshard-patch-poison-duration = turns of Poisoning
stoneshard-patch-rule-general = General rules
stoneshard-patch-rule-austerity = Austerity
stoneshard-patch-rule-wild-hunt = Wild Hunt
stoneshard-patch-rule-hunger = Hunger
stoneshard-patch-rule-thirst = Thirst
stoneshard-patch-rule-community = Community figures
stoneshard-patch-rule-items = Notes on items
stoneshard-patch-rule-meter-max = top of each meter
stoneshard-patch-rule-turns-per-hour = turns in an hour
stoneshard-patch-rule-nightmare-factor = factor in nightmares
stoneshard-patch-rule-threshold-bonus = added to each threshold
stoneshard-patch-rule-gain-factor = factor on gains
stoneshard-patch-rule-threshold-per-level = threshold per level
stoneshard-patch-rule-levels-listed = levels listed
stoneshard-patch-rule-walk = gain per tile
stoneshard-patch-rule-hit = gain per hit taken
stoneshard-patch-rule-sleep = gain per hour of sleep
stoneshard-patch-rule-rest-base = Rest Mode: base
stoneshard-patch-rule-rest-power = Rest Mode: power
stoneshard-patch-rule-rest-factor = Rest Mode: factor
stoneshard-patch-rule-rest-cap = Rest Mode: cap
stoneshard-patch-rule-penalty-every-turns = turns between losses of Max Health
stoneshard-patch-rule-penalty-percent = each loss of Max Health, in percent
stoneshard-patch-rule-threshold = threshold
stoneshard-patch-rule-name-en = English name
stoneshard-patch-rule-name-pt-br = Portuguese name
stoneshard-patch-rule-satiety-enabled = Satiety applies
stoneshard-patch-rule-satiety-turns-per-point = Satiety: turns per point
stoneshard-patch-rule-satiety-max-turns = Satiety: most turns
stoneshard-patch-rule-satiety-hunger-resistance = Satiety: Hunger Resistance
stoneshard-patch-rule-vomiting-hunger = Vomiting: hunger
stoneshard-patch-rule-vomiting-thirst = Vomiting: thirst
stoneshard-patch-rule-idle-enabled = idle gain applies
stoneshard-patch-rule-idle-hunger = idle hunger per turn
stoneshard-patch-rule-idle-thirst = idle thirst per turn
stoneshard-patch-per-turn = { $stat } per turn
