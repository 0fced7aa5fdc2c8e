## The language itself

language-name = English
number-decimal = .
number-group = ,

## Every page

site-title = Game reference
skip-to-content = Skip to the content
nav-games = Games
nav-languages = Languages
search-label = Search the site
search-placeholder = Search units, items, classes
theme-dark = Dark theme
version = Data: { $version }
version-sample = Sample data: { $version }
version-unknown = Data: no version label
sample-explained = A sample holds only part of a game. To build this site from the whole game, give statwright its files:
kingdoms-sample-input = C:/Games/Kingdoms
skipped = { $game }: these have errors in their files and are left out of every table and ranking: { $ids }.
made-with = Made with statwright
note-title = Notes
note-picture = The picture that the wiki's keeper chose for this page

## Home and downloads

home-title = Home
home-lead = Reference tables and calculators, computed from the games' figures, with the working behind every number.
home-trust-title = How far to trust a number
home-trust = No result here is typed in: each comes from the data and a stated rule. Where a rule rests on an assumption, the page says so, and each game explains its method.
home-downloads = See all tables
downloads-title = Downloads
downloads-lead = Every table as a CSV file that Excel opens correctly in English, with commas between cells and decimal points.

## Scripts

script-filter = Filter rows
script-rows = { $shown } of { $total } rows
script-download = Download CSV
script-marks = { $column } (marks)
script-no-match = Nothing matches.
script-matches = Matches: { $total }
