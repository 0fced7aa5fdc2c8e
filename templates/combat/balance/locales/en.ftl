## The `balance` command and the balance page.

combat-nav-balance = Balance
combat-door-balance = See which units are too strong or too weak for their cost, and what cannot work.
combat-balance-lead = An estimate, from battles at equal cost between { $n } armed units.
combat-balance-limits = Builders, scouts and transports have worth that no fight shows, and so do sight, build time and weapons that battles leave out. Take a finding as a reason to look, and try the change in the game.
combat-balance-method = A unit's fair cost is the cost at which it would fight as well as the middle unit of its role. Artillery, and a role with under three units, are judged against all units. Only battles that cost could decide are counted: those in which both sides can hurt each other on the same ground, and one can move. A unit is listed above when its fair cost is at least 1.4 times higher or lower than its cost, and its share of wins, beside that middle unit’s, points the same way. For a unit that hardly ever loses, 1.25 times is enough.
combat-balance-none = None.
combat-balance-more = And { $n } more: `statwright balance --all` lists them.
combat-balance-show-more = { $n } more
combat-balance-and-more = { $names } and { $n } more
combat-balance-watch = Watch

combat-balance-strong-title = Too strong for their cost
combat-balance-weak-title = Too weak for their cost
combat-balance-bettered-title = Bettered in every way by a unit of their own faction
combat-balance-unanswered-title = Units to which a faction has no answer
combat-balance-faults-title = Figures that cannot work
combat-balance-close-title = Too close to call
combat-balance-factions-title = Faction against faction
combat-balance-units-title = Every unit
combat-balance-plot-title = Strength against cost

## A finding. Most follow the name of a unit.

combat-balance-standing = costs { $cost }, and would be { $role ->
        [ground] an ordinary ground unit
        [flyer] an ordinary flyer
        [ship] an ordinary ship
        [building] an ordinary building
       *[all] an ordinary unit
    } at about { $fair } ({ $ratio }×). It wins { $wins } of { $battles } battles ({ $rate }%, where { $usual }% is usual).
combat-balance-example-win = Against { $rival }, { $own } to { $against }, it keeps { $kept }% of its hit points.
combat-balance-example-loss = Against { $rival }, { $own } to { $against }, the enemy keeps { $kept }% of its hit points.
combat-balance-bettered = is bettered by { $rival } in: { $ways }.
combat-balance-unanswered = has no counter from { $factions }.
combat-balance-close = against { $rival }, { $own } to { $against }.
combat-balance-unaffordable = A shot costs { $mana }, and the pool holds only { $pool }, so it is never fired
combat-balance-no-range = The minimum range of { $min } is beyond the range of { $range }, so it is never fired
combat-balance-unknown-category = Damage is listed against “{ $category }”, which matches no unit
combat-balance-truncated = The game cuts a reload of { $written } s to { $actual } s
combat-balance-weapon = { $unit } (weapon { $slot })

combat-balance-way-cost = cost
combat-balance-way-hp = hit points
combat-balance-way-speed = speed
combat-balance-way-mana = mana
combat-balance-way-armour = damage taken
combat-balance-way-weapons = number of weapons
combat-balance-way-range = range
combat-balance-way-shot-speed = speed of its shots
combat-balance-way-reload = reload
combat-balance-way-damage = damage
combat-balance-way-splash = splash

## The tables and the plot.

combat-balance-factions-lead = The share of the battles between units that can move which each row's faction wins. A close one counts as half.
combat-balance-heading-all = All
combat-balance-heading-unit = Unit
combat-balance-heading-role = Role
combat-balance-heading-cost = Cost
combat-balance-heading-fair-cost = Fair cost
combat-balance-heading-ratio = Fair / cost
combat-balance-heading-wins = Wins
combat-balance-heading-close = Close
combat-balance-heading-losses = Losses
combat-balance-role-ground = Ground unit
combat-balance-role-flyer = Flyer
combat-balance-role-ship = Ship
combat-balance-role-building = Building
combat-balance-role-artillery = Artillery
combat-balance-plot-strength = Strength, as a fair cost
combat-balance-plot-label = Each unit's fair cost against its cost. The table of every unit has the same figures.
combat-balance-plot-caption = A unit on the dashed line is worth what it costs. ▲ is too strong, and ▼ too weak.
combat-table-balance = Balance
combat-table-balance-about = An estimate of each armed unit's fair cost, with its wins and losses.
