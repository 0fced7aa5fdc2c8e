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
search-placeholder = Search the wiki
theme-dark = Dark theme
version = Data: { $version }
version-sample = Sample data: { $version }
version-unknown = Data: no version label
sample-explained = A sample holds only part of a game. To build this site from the whole game, give statwright its files:
kingdoms-sample-input = C:/Games/Kingdoms
skipped = { $game }: the files of { $ids } have errors, so they are left out of every table and ranking.
made-with = Made with statwright
note-title = Notes
note-picture = Illustration

## Home and downloads

home-title = Home
home-lead = Reference tables and calculators, worked out from each game's own figures. Every number shows how it was reached.
home-trust-title = How far to trust a number
home-trust = The tables are calculated from the game's data, not typed in. Where a calculation rests on an assumption, its page says so.
home-downloads = See all tables
downloads-title = Downloads
downloads-lead = Every table as a CSV file, ready for Excel in English: cells are separated by commas, and decimals have a point.

## Scripts

script-filter = Filter rows
script-rows = { $shown } of { $total } rows
script-download = Download CSV
script-marks = { $column } (marks)
script-no-match = Nothing matches.
script-matches = Matches: { $total }
