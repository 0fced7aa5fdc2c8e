## A game's word for cost, in the middle of a sentence

combat-cost-name = cost
combat-cost-for-cost = cost for cost

## Why a weapon is not counted

combat-reason-stun = it only stuns
combat-reason-no_damage = no damage
combat-reason-cannot_reach_air = it cannot reach flyers
combat-reason-cannot_reach_ground = it hits only flyers
combat-reason-explosion = an explosion on death

## The summary of a patch

combat-patch-no-matchups = One version lacks the table of matchups, or a verdict's column, so flips may be missing here.
combat-patch-no-flips = No outcome changes: no duel or { combat-cost-name } verdict flips.
combat-patch-no-counted-flips = No duel or { combat-cost-name } verdict flips.
combat-patch-flips = Flipped: { $duels } and { $mana }.
combat-patch-duels = { $count ->
    [one] { $n } duel
   *[other] { $n } duels
}
combat-patch-manas = { $count ->
    [one] { $n } { combat-cost-name } verdict
   *[other] { $n } { combat-cost-name } verdicts
}
combat-patch-uncounted = { $count ->
    [one] The method for duels does not count this figure, which may still matter in play: { $stats }.
   *[other] The method for duels does not count these figures, which may still matter in play: { $stats }.
}
combat-patch-too-many-flips = They are too many to read, so { $listed } are listed here; statwright diff --format json lists them all.
combat-patch-uncounted-weapon = has the same duels, since the method does not count this weapon ({ $reason })
combat-patch-unconfirmed = † rests on a rule that the game's files do not confirm.
combat-patch-partial = { "*" } leaves out a weapon that would do damage, but cannot be timed.
combat-patch-placeholder = ‡ rests on a placeholder cost, which no player pays, so it says little.

## What happens to a unit. Each message follows the unit's name, or one of its changes.

combat-patch-now-duel = { $verdict ->
    [win] now wins the duel against { $other }
    [loss] now loses the duel to { $other }
    [draw] now draws the duel with { $other }
    [none] now has no duel with { $other }, as neither hurts the other
   *[unknown] now has an unknown result in the duel with { $other }
}
combat-patch-now-mana = { $verdict ->
    [win] now wins { combat-cost-for-cost } against { $other }
    [loss] now loses { combat-cost-for-cost } to { $other }
    [draw] is now even { combat-cost-for-cost } with { $other }
    [none] now has no contest { combat-cost-for-cost } with { $other }, as neither hurts the other
   *[unknown] can no longer be compared with { $other } { combat-cost-for-cost }
}
combat-patch-was = { $verdict ->
    [win] was a win
    [loss] was a loss
    [draw] was a draw
    [none] was no contest
   *[unknown] was unknown
}
combat-patch-grounds = { $now } ({ $grounds })
combat-patch-times = { $own } against { $other }
combat-patch-unhurt = { $other } cannot hurt it
combat-patch-harmless = it cannot hurt { $other }
combat-patch-seconds = { $seconds } s
combat-patch-ratio = { $ratio }×
combat-patch-time-moved = kills { $other } in { $new }, was { $old }
combat-patch-ratio-moved = beats { $other } { combat-cost-for-cost } by { $new }, was { $old }

## The verdict on a unit that was added

combat-patch-rank = ranks { $rank } of { $of } { combat-cost-for-cost }, winning { $wins } of its { $fights } verdicts
combat-patch-unranked = { $why ->
    [unarmed] unarmed, so it has no rank
    [placeholder] its cost is a placeholder, so it has no rank
    [borrowed] borrowed from another rule set, so it has no rank
   *[untimed] its weapons cannot be timed, so it has no rank
}
combat-patch-battle-record = wins { $wins } of { $fights } battles at equal cost (an estimate), and { $count ->
    [0] counters no unit
   *[other] counters { $targets }
}

## The names of changes

combat-patch-renamed = renamed: id
combat-patch-unit = { $hp } hit points, costs { $cost }
combat-patch-slot = weapon { $slot }
combat-patch-named-slot = { $name } (weapon { $slot })
combat-patch-explosion = explosion
combat-patch-of-weapon = { $weapon }: { $stat }
combat-patch-against = { $weapon }: damage{ $mark } against { $category }
combat-patch-stat-cost = cost
combat-patch-stat-stun = stun
combat-patch-stat-key = key
combat-patch-stat-burst = rounds in a burst
combat-patch-stat-burst-gap = time between rounds (s)
combat-patch-stat-name = name
combat-patch-stat-side = faction
combat-patch-stat-hp = hit points
combat-patch-stat-flies = flies
combat-patch-stat-switches = one weapon at a time
combat-patch-stat-mobile = mobile
combat-patch-stat-build-time = build time
combat-patch-stat-speed = speed
combat-patch-stat-sight = sight distance
combat-patch-stat-type = type
combat-patch-stat-damage = damage
combat-patch-stat-reload = reload (s)
combat-patch-stat-range = range
combat-patch-stat-min-range = minimum range
combat-patch-stat-area = area of effect
combat-patch-stat-no-air = cannot hit flyers
combat-patch-stat-air-only = hits only flyers
