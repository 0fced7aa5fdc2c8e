kingdoms-patch-no-matchups = A side lacks the matchups, or one of their verdicts, so flips may be missing here.
kingdoms-patch-no-flips = No outcome changes: no duel or mana verdict flips.
kingdoms-patch-flips = Flipped: { $duels } and { $mana }.
kingdoms-patch-duels = { $count ->
    [one] { $n } duel
   *[other] { $n } duels
}
kingdoms-patch-manas = { $count ->
    [one] { $n } mana verdict
   *[other] { $n } mana verdicts
}
kingdoms-patch-unconfirmed = † rests on a damage category's value, which is read as a multiplier but not confirmed.
kingdoms-patch-partial = { "*" } leaves out a weapon that would do damage, such as a beam or a spell.

kingdoms-patch-now-duel = { $verdict ->
    [win] now wins the duel against { $other }
    [loss] now loses the duel to { $other }
    [draw] now draws the duel with { $other }
    [none] now has no duel with { $other }, as neither hurts the other
   *[unknown] now has no known winner in the duel with { $other }
}
kingdoms-patch-now-mana = { $verdict ->
    [win] now wins mana for mana against { $other }
    [loss] now loses mana for mana to { $other }
    [draw] is now even mana for mana with { $other }
    [none] now has no contest mana for mana with { $other }, as neither hurts the other
   *[unknown] now has no known winner mana for mana with { $other }
}
kingdoms-patch-was = { $verdict ->
    [win] was a win
    [loss] was a loss
    [draw] was a draw
    [none] was no contest
   *[unknown] was unknown
}
kingdoms-patch-grounds = { $now } ({ $grounds })
kingdoms-patch-times = { $own } against { $other }
kingdoms-patch-unhurt = { $other } cannot hurt it
kingdoms-patch-harmless = it cannot hurt { $other }
kingdoms-patch-seconds = { $seconds } s
kingdoms-patch-ratio = { $ratio }×
kingdoms-patch-time-moved = kills { $other } in { $new }, was { $old }
kingdoms-patch-ratio-moved = beats { $other } mana for mana by { $new }, was { $old }

kingdoms-patch-unit = { $hp } hit points, { $cost } mana
kingdoms-patch-slot = weapon { $slot }
kingdoms-patch-named-slot = { $name } (weapon { $slot })
kingdoms-patch-explosion = explosion
kingdoms-patch-of-weapon = { $weapon }: { $stat }
kingdoms-patch-against = { $weapon }: multiplier{ $mark } against { $category }
kingdoms-patch-stat-name = name
kingdoms-patch-stat-side = faction
kingdoms-patch-stat-hp = hit points
kingdoms-patch-stat-cost = mana cost
kingdoms-patch-stat-category = damage category
kingdoms-patch-stat-flies = flies
kingdoms-patch-stat-switches = one weapon at a time
kingdoms-patch-stat-mobile = mobile
kingdoms-patch-stat-monarch = monarch
kingdoms-patch-stat-build-time = build time
kingdoms-patch-stat-heal-time = heal time
kingdoms-patch-stat-speed = speed
kingdoms-patch-stat-sight = sight distance
kingdoms-patch-stat-max-mana = mana pool
kingdoms-patch-stat-mana-recharge = mana recharge
kingdoms-patch-stat-type = type
kingdoms-patch-stat-subtype = subtype
kingdoms-patch-stat-damage-type = damage type
kingdoms-patch-stat-damage = damage
kingdoms-patch-stat-reload = reload (s)
kingdoms-patch-stat-range = range
kingdoms-patch-stat-min-range = minimum range
kingdoms-patch-stat-area = area of effect
kingdoms-patch-stat-mana-per-shot = mana per shot
kingdoms-patch-stat-no-air = cannot hit flyers
kingdoms-patch-stat-air-only = hits only flyers
