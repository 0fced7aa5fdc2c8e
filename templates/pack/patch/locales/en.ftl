pack-patch-flips =
    { $count ->
        [0] No verdict flips.
        [one] One verdict flips.
       *[other] { $n } verdicts flip.
    }
pack-patch-flip = { $table } ({ $row }): { $column } { $old } → { $new }
pack-patch-formulas = Formulas of { $table }
pack-patch-combat = Combat rules
pack-patch-exists = in the game
pack-patch-only-files = The pack's files changed, but no figure and no formula did.
