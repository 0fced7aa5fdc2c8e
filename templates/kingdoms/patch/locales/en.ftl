## Kingdoms' own words in patch notes and in `versus`. The rest are inherited from `combat`.

kingdoms-cost-name = mana
kingdoms-cost-for-cost = mana for mana
kingdoms-reason-beam = a beam or flame
kingdoms-reason-area_spell = an area spell
kingdoms-reason-costs_mana = it costs mana
kingdoms-reason-special_effect = its effect is not its damage
kingdoms-reason-unknown_type = an unknown type
kingdoms-versus-note-unconfirmed = † Rests on a category value, read as a multiplier; the game's code has not confirmed that.

kingdoms-patch-unconfirmed = † rests on a damage category's value, which is read as a multiplier but not confirmed.
kingdoms-patch-partial = { "*" } leaves out a weapon that would do damage, such as a beam or a spell.
kingdoms-patch-unit = { $hp } hit points, { $cost } mana
kingdoms-patch-against = { $weapon }: multiplier{ $mark } against { $category }
kingdoms-patch-stat-cost = mana cost
kingdoms-patch-stat-category = damage category
kingdoms-patch-stat-monarch = monarch
kingdoms-patch-stat-heal-time = heal time
kingdoms-patch-stat-max-mana = mana pool
kingdoms-patch-stat-mana-recharge = mana recharge
kingdoms-patch-stat-subtype = subtype
kingdoms-patch-stat-damage-type = damage type
kingdoms-patch-stat-mana-per-shot = mana per shot
