# A label for each stat that src/games/kingdoms/stats.rs declares, by its column.

kingdoms-word-movement_class = Movement class
kingdoms-word-footprint_x = Width in cells
kingdoms-word-footprint_z = Depth in cells
kingdoms-word-yard_map = Ground plan
kingdoms-word-hovers = Crosses water
kingdoms-word-floats = Floats
kingdoms-word-turn_rate = Turn rate
kingdoms-word-radar = Radar range
kingdoms-word-random_targets = Picks targets at random
kingdoms-word-cloaks = Can turn invisible

kingdoms-word-income = Mana income
kingdoms-word-income-unit = per second
kingdoms-word-storage = Mana storage
kingdoms-word-build_power = Building power
kingdoms-word-unit_limit = Limit per player

kingdoms-word-transport_capacity = Units carried
kingdoms-word-transport_size = Largest unit carried
kingdoms-word-untransportable = Cannot be transported

kingdoms-word-immune_to_stun = Immune to stuns
kingdoms-word-immune_to_frost = Immune to freezing
kingdoms-word-immune_to_stone = Cannot be turned to stone
kingdoms-word-immune_to_capture = Cannot be captured

kingdoms-word-old_snapshot = From an old import

kingdoms-word-shot_speed = Shot speed
kingdoms-word-shot_speed-unit = px/s
kingdoms-word-splash_edge = Damage at the splash's edge
kingdoms-word-duration = Duration
kingdoms-word-duration-unit = s

# What the patch notes say of keys that one version never kept.

kingdoms-patch-stat-key = key
kingdoms-patch-stat-builds = menu priority of
kingdoms-note-unkept-keys = Art, sound and copyright lines were not compared, because imported and built data does not keep them.
kingdoms-note-old-snapshot = Some units were imported by an earlier statwright, which kept fewer keys. Their other keys, and all battles, were not compared. To compare them, import that version again.
