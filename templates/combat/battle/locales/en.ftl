## Words for battles, shared by the commands, the pages and the patch notes.

combat-battle-verdict-win = Win
combat-battle-verdict-loss = Loss
combat-battle-verdict-close = Too close to call
combat-battle-verdict-none = No winner
combat-battle-verdict-unknown = Unknown
combat-battle-ground-land = on land
combat-battle-ground-water = on water
combat-battle-ground-shore = at the shore
# A game adds its own measure, such as pixels or tiles.
combat-battle-length = { $length }
combat-battle-needs-import = There are no battles here, because an earlier release imported this data and did not keep the figures that they need. Import the game's files again.
combat-battle-skipped = The tables of battles and counters were skipped, because the game has more than 400 armed units.

## Why a counter wins. "It" is the unit that it beats.

combat-battle-reason-flies = flies, where it cannot be hit
combat-battle-reason-cannot-hit-back = cannot be hurt by it
combat-battle-reason-from-shore = outshoots it from the shore
combat-battle-reason-bonus-damage = does extra damage to it
combat-battle-reason-resists = takes little damage from it
combat-battle-reason-inside-minimum-range = gets too close for it to fire
combat-battle-reason-outranges = outranges it
combat-battle-reason-splash = hits several at once
combat-battle-reason-closes-fast = is fast enough to catch it
combat-battle-reason-explodes = shoots it from afar, and its explosions kill its friends
combat-battle-reason-overall = is a little better all round
combat-battle-reason-cheaper = cheaper, so you field more
combat-battle-reason-tougher = has more hit points for its cost
combat-battle-reason-hits-harder = does more damage for its cost
combat-battle-if-target-stands = only if it stands still: it is faster and shoots farther

## Why a battle leaves a weapon out.

combat-battle-left-out-stun = it stuns
combat-battle-left-out-wandering = it wanders about the field
combat-battle-left-out-duration = its effect lasts for a while
combat-battle-left-out-special-effect = its effect is not damage
combat-battle-left-out-unknown-type = its type is unknown

## The `battle` command.

combat-battle-says-win = { $winner } beats { $loser } in { $share } of battles (±{ $margin }%).
combat-battle-says-steady-win = { $winner } beats { $loser }.
combat-battle-says-close = It is close: { $winner } beats { $loser } in { $share } of battles (±{ $margin }%).
combat-battle-says-draw = { $winner } and { $loser } draw.
combat-battle-says-none = A draw: neither army can finish the other.
combat-battle-says-too-long = A draw: both armies are still standing when time runs out.
combat-battle-says-unknown = Unknown: one army has only weapons that battles leave out. The figures below are without them.
combat-battle-heading-army = Army
combat-battle-heading-faction = Faction
combat-battle-heading-cost = Cost
combat-battle-heading-wins = Wins
combat-battle-heading-draws = Draws
combat-battle-heading-survivors = Survivors
combat-battle-heading-hp-left = Hit points left
combat-battle-survivors = { $survivors } of { $all }
combat-battle-time = It is over in about { $seconds } s.
combat-battle-weapon = weapon { $slot }
combat-battle-leaves-out = { "*" } Left out: { $weapon } ({ $unit }): { $reason }.
combat-battle-try-kite = { $unit } is faster than an enemy and shoots farther, but stands still here. --kite lets it keep its distance.
combat-battle-placeholder-cost = No player pays the cost that { $unit } has in the files.
combat-battle-conditions = An estimate from { $count ->
        [one] 1 trial
       *[other] { $n } trials
    }, { $ground }, starting { $distance } apart.
combat-battle-conditions-steady = An estimate with no variation or healing, { $ground }, starting { $distance } apart.

## The `counter` command.

combat-counter-title = What beats { $unit } at equal cost
combat-counter-line = { $unit }: { $reason } ({ $own } against { $against }; wins { $share }, with { $kept } of its hit points left)
combat-counter-no-answer = No unit is a clear and practical answer.
combat-counter-armies = The best armies against { $enemy }, for a budget of { $budget }
combat-counter-none-wins = No army that was tried beats { $enemy } for a budget of { $budget }. These come closest.
combat-counter-nothing = A budget of { $budget } buys no unit that can get at { $enemy }.
combat-counter-factions = { $n } factions
combat-counter-partial = { "*" } The battle leaves out a weapon.
combat-counter-if-target-stands = ¶ It wins only if the enemy stands still, and the enemy is faster and shoots farther.
combat-counter-estimate = These are estimates (±{ $margin }%). To see one: { $command }

## Patch notes.

combat-battle-patch-now = { $verdict ->
        [win] in battle, now beats { $other }
       *[loss] in battle, now loses to { $other }
    } ({ $own } against { $against }, an estimate)
combat-battle-patch-was = { $verdict ->
        [win] was a win
       *[loss] was a loss
    }
combat-battle-patch-flips = { $count ->
        [one] 1 battle at equal cost flips
       *[other] { $n } battles at equal cost flip
    } (an estimate).
combat-battle-patch-no-flips = No battle at equal cost flips (an estimate).
combat-battle-patch-needs-import = Battles were not compared, because an earlier release imported one of the versions and did not keep the figures that they need.
combat-battle-patch-skipped = Battles were not compared, because the game has more than 400 armed units.

## The downloads page.

combat-table-battles = Battles
combat-table-battles-about = An estimate of who wins when armies of two units meet at equal cost.
combat-table-counters = Counters
combat-table-counters-about = Each faction's best answers to each unit, by those battles.

## The method page.

combat-battle-method-1 = A battle is an estimate. Two armies fight on a flat field many times, with seeded dice, and we count who wins. It changes none of the exact figures, and we have not checked it against the game itself.
combat-battle-method-2 = Each army starts as a block, with its shortest-ranged units in front. Unless you choose a distance, the front ranks start as far apart as the longest range in the fight. A unit walks towards the nearest enemy that it can hurt, and stands as soon as it is in range. It has one target at a time. Melee strikes in contact, and only as many can strike one target as fit round it: six, where all are the same size.
combat-battle-method-3 = A weapon fires with no wind-up, and not inside its minimum range. A shot takes its flight time and never misses, so shots at a target that dies first are wasted. A unit that uses one weapon at a time fires the one that does the most damage and that it can pay for. Pools start full.
combat-battle-method-4 = Splash fades towards its edge and hurts friends too, though not the shooter. The sweep of a blade spares friends. Splash stays in the air or on the surface, as its target is. A unit that explodes does so as it dies.
combat-battle-method-5 = Land units and ships meet at a shore halfway between them, with a gap of { $shore } that no blade crosses. An army that cannot move stands beside the shore. Flyers and hovering units cross it.
combat-battle-method-6 = Reloads vary by up to { $reload }% and hits by up to { $damage }%, where the game is reported to do so, and units that heal do. A steady battle turns that off. With kiting, a unit that is both faster and longer-ranged than its target backs away while it reloads.
combat-battle-method-7 = A battle ends at once, as a draw, when nobody can be hurt or reached. It is also a draw after { $minutes } minutes. A weapon that a battle cannot model is left out, with *. Turning, terrain, veterans, auras and a player's orders are left out with no mark.
combat-battle-method-8 = For the tables, each side gets whole units, at least { $units } in all, with costs within { $tolerance }% of each other. A side wins if it takes at least 85% of the trials and ends, on average, 10 points ahead in its share of hit points. Otherwise the battle is too close to call. The verdict is unknown where a side has only weapons that are left out.
combat-battle-method-9 = A counter can be built, can move, can get at its target, and wins that battle. A ship counters only ships, and a land unit counters a ship only if it shoots at least as far. Artillery is no counter to a melee unit of twice its speed, which would dodge its shots. Each faction's counters are ranked by the hit points that they keep and by how soon they win. Those that must fight from the shore or need the target to stand still come last. One that costs over twelve times as much as its target is no practical answer, and is not listed.
