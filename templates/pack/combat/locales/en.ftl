# The columns that mean something in a pack's combat section.

pack-word-size = Width
pack-word-ground = Moves on
pack-word-mobile = Mobile
pack-word-healing = Healing a second
pack-word-max_mana = Mana pool
pack-word-mana_recharge = Mana a second
pack-word-build_time = Build work
pack-word-build_power = Build power
pack-word-burst_gap = Time between rounds
pack-word-melee = Melee
pack-word-shot_speed = Shot speed
pack-word-splash_radius = Splash radius
pack-word-splash_edge = Share of the damage at the edge
pack-word-mana_per_shot = Mana a shot
pack-kind-land = Land
pack-kind-water = Water
pack-kind-amphibious = Land and water
pack-kind-air = Air
pack-reason-no_reload = it has no reload time
pack-reason-no-reload = it has no reload time
pack-battle-left-out-no_reload = it has no reload time
