## What every game has. A pack's `summary` and `credit` replace these.

pack-summary = Its figures, and what follows from them, in tables that you can search, sort and compare.
pack-credit = The game and its figures belong to its makers.

## Pages

pack-page-overview = Overview
pack-page-name = Name
pack-page-yes = Yes
pack-page-no = No
pack-page-win = Win
pack-page-draw = Draw
pack-page-loss = Loss
pack-page-list = { $count ->
    [0] See the table
    [one] See the { $n } row
   *[other] See all { $n } rows
}
pack-page-empty = This table has no rows.
pack-page-first-rows = These are the first { $shown } of { $total } rows.
pack-page-download-all = Download all { $n } rows as CSV
pack-page-how = How it is computed
pack-page-rank = No. { $place } of { $of }
pack-page-rank-shared = No. { $place } of { $of }, tied
pack-page-as = { $field }: { $name }
pack-page-compare = Compare
pack-page-compare-with = Compare with others
pack-page-compare-title = Compare: { $table }
pack-page-compare-lead = Choose two to four. The address keeps your choice, so you can share it.
pack-page-add = Add one by name
pack-page-map = Heat map
pack-page-map-title = Heat map: { $table }
pack-page-no-script = This page needs JavaScript. The list does not:
pack-page-formulas = Formulas
pack-page-formulas-lead = These formulas, in the language Lua, give the computed columns. They are this wiki's model of the game. Every other figure comes from the data.
pack-page-no-formulas = This wiki computes nothing: every figure comes from the data.
pack-page-over = It has a row for each combination of:
pack-page-where = It keeps only the rows where
pack-page-script = The functions that the formulas call

## Scripts

pack-js-yes = { pack-page-yes }
pack-js-no = { pack-page-no }
pack-js-compare = { pack-page-compare }
pack-js-first-rows = { pack-page-first-rows }
pack-js-load-failed = The table's data did not load. Reload the page to try again.
pack-js-page = { $first } to { $last } of { $total }
pack-js-before = Previous
pack-js-after = Next
pack-js-part = Part of this large table
pack-js-unknown-row = This table has no “{ $typed }”.
pack-js-too-many = Only the first { $most } are compared.
pack-js-choose-more = Add at least two to compare them.
pack-js-remove = Remove { $name }
pack-js-best = best
pack-js-star = ★ marks the best figure of a line.
pack-js-map-verdict = Colour by
pack-js-map-filter = Name, name, …
pack-js-map-hint = Click a cell to see its whole row. The arrow keys then move from cell to cell.
