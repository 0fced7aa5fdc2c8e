## Tables and pickers

script-any = { $column }: all
script-only = { $column }: { $word }
script-scrolls = Scroll sideways for more columns →
script-list-failed = The list could not be loaded. Reload the page. A copy on disk needs the whole site beside it.
