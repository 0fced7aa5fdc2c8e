dnd-title = D&D 5e
dnd-full-title = Dungeons & Dragons 5e: hit points
dnd-summary = The maximum hit points of any character, level by level, and the exact odds of rolling for them.
dnd-credit = Hit dice are facts from the System Reference Document 5.1 by Wizards of the Coast LLC, licensed under CC BY 4.0. This site is unofficial.
