## `diff --candidate`: several changes side by side

diff-candidates-title = Candidates for { $old }
diff-candidates-totals = Totals
diff-candidates-changes = Changes
diff-candidates-flips = Who wins
diff-candidates-before = Before
diff-candidates-changed = Changed
diff-candidates-flipped = Flipped: { $kind }
diff-candidates-fight = { $first } and { $second }, { $kind }
diff-candidates-duel = duel
diff-candidates-battle = battle (an estimate)
diff-candidates-no-winner = { $verdict ->
    [draw] a draw
    [none] no fight
   *[unknown] unknown
}
