## `statwright sweep`

combat-sweep-range = Sweeping { $figure } from { $from } to { $to }, in steps of { $step }.
combat-sweep-count = { $count ->
    [0] No duel or { combat-cost-name } verdict flips in this range.
    [one] Verdicts flip at { $n } value.
   *[other] Verdicts flip at { $n } values.
}
combat-sweep-now = It is now { $now }.
combat-sweep-steady = It is now { $now }, and from { $from } to { $to } every verdict stays as it is now.
combat-sweep-battles = Battles at equal cost (estimates)
combat-sweep-no-battle-turns = No battle is a clear win at one end of the range and a clear loss at the other.
combat-sweep-battle-turn = Between { $from } and { $to }, { $name } { $verdict ->
    [win] starts to win against { $other }
   *[loss] starts to lose to { $other }
}

## The least change that makes one unit beat another

combat-sweep-goal = { $kind ->
    [duel] the duel against { $other }
   *[cost] { combat-cost-for-cost } against { $other }
}
combat-sweep-fixes = { $name } wins { $goal } with any one of these, the least change first:
combat-sweep-already-wins = { $name } already wins { $goal }.
combat-sweep-no-fix = No single change that was tried makes { $name } win { $goal }.
combat-sweep-no-fix-in-range = No value in this range makes { $name } win { $goal }.
combat-sweep-was = was { $from }, { $percent }
combat-sweep-other-flips = { $count ->
    [0] Nothing else flips.
    [one] { $n } other verdict flips:
   *[other] { $n } other verdicts flip:
}

## The chart

combat-sweep-chart-title = Fights won as { $figure } changes
combat-sweep-chart-caption = Each step in a line is a fight that flips. In the shaded band every verdict stays as it is now. Wins { combat-cost-for-cost } count only opponents with a real cost.
combat-sweep-chart-now = now { $now }
combat-sweep-duels-won = Duels won
combat-sweep-costs-won = Won { combat-cost-for-cost }
combat-sweep-value = Value
combat-sweep-flips = What flips there
