## `statwright versus`: the units and their weapons

combat-versus-rules = Rules: { $rules }
combat-versus-what-if = What if: { $change }
combat-versus-id = Id
combat-versus-side = Faction
combat-versus-yes = yes
combat-versus-weapons = Weapons
combat-versus-no-weapon = none
combat-versus-slot = Weapon { $slot }
combat-versus-damage = { $amount } damage { $rhythm }
combat-versus-stun = { $amount } stun { $rhythm }
combat-versus-every = every { $reload } s
combat-versus-every-burst = a round, { $rounds } rounds { $gap } s apart, every { $reload } s
combat-versus-range = range { $range }
combat-versus-not-counted = not counted: { $reason }
combat-versus-left-out = left out *: { $reason }

## The times

combat-versus-times = Time to kill
combat-versus-hits = Hits
combat-versus-seconds = Seconds
combat-versus-kill-rate = Kills a minute
combat-versus-against = { $name } against { $other }
combat-versus-untimed = not timed
combat-versus-harmless = cannot hurt

## The verdicts

combat-versus-and = { $name } and { $other }
combat-versus-or = { $first }, or { $second }
combat-versus-duel = Duel: { $result }
combat-versus-duel-won = { $name } wins in { $time } s against { $reply } s, with { $hp } HP left
combat-versus-duel-unopposed = { $name } wins in { $time } s; { $other } cannot hurt it
combat-versus-duel-unopposed-untimed = { $name } wins, since { $other } cannot hurt it
combat-versus-duel-draw = a draw; both fall at { $time } s
combat-versus-no-fight = none; neither can hurt the other
combat-versus-unknown = unknown, since the damage of { $names } cannot be timed
combat-versus-explosion = { $name } explodes when it dies, and that explosion of { $damage } is not counted
combat-versus-by-cost = { combat-word-mana }: { $result }
combat-versus-cost-won = { $name } wins
combat-versus-cost-won-by = { $name } wins by { $ratio }
combat-versus-cost-draw = a draw
combat-versus-cost-free = unknown, since { $name } costs { $cost }
combat-versus-even = It would be even if { $options }
combat-versus-even-cost = { $name } cost { $cost } instead of { $now }

## The odds

combat-versus-odds = Odds (an estimate): { $result }
combat-versus-no-odds = none, since there is no timed duel
combat-versus-odds-shares = { $shares } (±{ $margin } points at 95% confidence, { $trials } duels)
combat-versus-odds-draw = draw
combat-versus-odds-undecided = undecided after { $hits } hits

## The changes that would turn a duel

combat-versus-would-win = { $name } would win the duel with any one of:
combat-versus-no-change-wins = No single change in hit points, damage or reload makes { $name } win the duel
combat-versus-change-hp = { $name }: hit points
combat-versus-change-damage = { $name }: { $weapon } damage
combat-versus-change-reload = { $name }: { $weapon } reload
combat-versus-whole-frames = { $reload } in whole frames

## The working

combat-versus-working = The working
combat-versus-target-hp = { $hp } HP
combat-versus-target-category = category { $category }
combat-versus-target-no-category = no category
combat-versus-target-flies = flies
combat-versus-no-weapons = No weapons
combat-versus-chosen = its quickest counted weapon
combat-versus-not-chosen = not used, since another weapon is as quick or quicker
combat-versus-rounded-down = { $sum } = { $product }, rounded down to { $damage }
combat-versus-sum-damage = Damage: { $sum } = { $total } in { $count ->
    [one] { $n } hit
   *[other] { $n } hits
}, enough for { $hp } HP
combat-versus-sum-time = Time: ({ $hits } - 1) × { $reload } s = { $time } s
combat-versus-sum-rate = Kill rate: 60 / ({ $hits } × { $reload } s) = { $rate } a minute
combat-versus-sum-volley-time = Time: the last of them lands at { $time } s
combat-versus-sum-volley-rate = Kill rate against a steady line: 60 × { $count ->
    [one] { $n } kill
   *[other] { $n } kills
} / ({ $time } s) = { $rate } a minute
combat-versus-hit-by-hit = Hit points left after each hit
combat-versus-and-so-on = and so on
combat-versus-sum-hp-left = Hit points left to { $name }: { $sum }
combat-versus-lanchester = { combat-word-mana }, by Lanchester's square law
combat-versus-sum-ratio = { $sum } for { $name }

## The notes at the end

combat-versus-note-unconfirmed = † Rests on a rule that the game's files do not confirm.
combat-versus-note-partial = { "*" } Leaves out a weapon that does damage but cannot be timed.
combat-versus-note-placeholder = ‡ The cost of { $name } is a placeholder, so { combat-cost-for-cost } says little.
combat-versus-note-borrowed = { $name } is borrowed from another rule set, and may not exist in this one.
combat-versus-note-times = Times assume that both units are in range and every shot hits, the first at 0 s.
combat-versus-note-odds = Odds are an estimate from unconfirmed reports: reload ±{ $reload }%, damage ±{ $damage }%, { $healing ->
    [true] with
   *[false] without
} self-healing; seed { $seed }.
