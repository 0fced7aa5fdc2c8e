## The keeper's pages, and the site's own small pages

prose-pages = Guides
prose-contents = On this page
prose-all-pages = All guides
prose-mentions = Mentioned in:
prose-note-on = Notes on { $name }
prose-edit = Edit this text
prose-add-note = Add a note to this page
prose-live-figures = The figures in this text follow the data: { $data }.
figure-mark-estimate = An estimate from simulated battles.
not-found-title = Page not found
not-found-text = There is no page at this address. It may have been renamed or removed.
not-found-home = Go to the home page
redirect-text = This page has moved.
redirect-link = Go to its new address

## Patch notes

diff-patch-title = Patch { $new }
diff-feed = Follow by RSS
diff-pages = Pages to reread, because their figures moved
diff-figure-moved = line { $line }, { $figure }: { $old } → { $new }
diff-embed-moved = line { $line }, { $figure } changed
diff-figure-lost = line { $line }, { $figure } no longer exists
date-long = { $day } { $month } { $year }
date-month-1 = January
date-month-2 = February
date-month-3 = March
date-month-4 = April
date-month-5 = May
date-month-6 = June
date-month-7 = July
date-month-8 = August
date-month-9 = September
date-month-10 = October
date-month-11 = November
date-month-12 = December

## Columns of an embedded table that a game has no word for

figure-column-name = Name
figure-column-attacker = Attacker
figure-column-defender = Defender
figure-column-status = Attack
figure-column-seconds = Seconds to kill
figure-column-kills_per_minute = Kills a minute
figure-column-duel_hp_left = Hit points left
figure-column-mana_ratio = Mana beaten, per mana spent
figure-column-counter = Counter
figure-column-verdict = Battle
figure-column-slot = Weapon
figure-column-net_hunger = Hunger, in all
figure-column-net_thirst = Thirst, in all
figure-column-fixed_value = Fixed value a level
figure-column-level = Level
figure-column-con = Constitution
figure-column-hp = Hit points
figure-column-unit = Unit
figure-column-reason = Why
figure-column-units = Against this many
figure-column-counters = Field this many
figure-column-if_target_stands = Only if the target stands still
figure-column-attackers = Attackers
figure-column-defenders = Defenders
figure-column-ground = Ground
