## The game

dnd-title = D&D 5e
dnd-full-title = Dungeons & Dragons 5e: hit points
dnd-summary = The maximum hit points of any character, level by level, and the exact odds of rolling for them.
dnd-credit = The standard classes' hit dice are facts from the System Reference Document 5.1 by Wizards of the Coast LLC, licensed under CC BY 4.0. This site is unofficial.

## The calculator's fields

dnd-calculator-tab = Calculator
dnd-calculator-title = Hit point calculator
dnd-calculator-words = hp max multiclass roll dnd
dnd-calculator-lead = Your character's maximum hit points, with the working. The address keeps every choice, so you can share it.
dnd-calculator-no-script = The calculator needs JavaScript. Each class's page below lists its hit points by level and Constitution without it.
dnd-character = Your character
dnd-classes-legend = Classes, in the order taken
dnd-add-class = Add a class
dnd-con-score = Constitution
dnd-method-label = At each new level
dnd-rolls-label = Dice already rolled (optional)
dnd-rolls-hint = From level 2 on, without the modifier. The choice above covers the other levels.
dnd-why = Why they differ

## Bonuses

dnd-bonus = Bonus
dnd-bonuses = Bonuses
dnd-bonuses-lead = Feats, traits and items add to the total after the minimum of 1, unless they change the modifier. That order is our convention, and also that of Foundry's dnd5e system. A bonus that starts at a later level then counts the earlier levels too.
dnd-effect = Effect
dnd-effect-per-level = { $hp } per character level
dnd-effect-per-class-level = { $hp } per { $class } level
dnd-effect-modifier = { $hp } to the modifier, before the minimum of 1
dnd-effect-once = { $hp } once
dnd-effect-from-level = from level { $level } on
dnd-effect-from-class-level = from { $class } { $level } on
dnd-shortcut-title = Two ways to count { $bonus }
dnd-shortcut = A common shortcut counts { $bonus } as { $modifier } to the Constitution modifier. The rulebook adds it to the total instead. The two differ at a low CON: a level that would give less than 1 hit point gives 1 anyway, so raising the modifier adds less.
dnd-shortfall = “{ $shortcut }” gives less than “{ $bonus }” in { $lower } of the { $cells } combinations of class, level and CON: { $class } { $level } with CON { $con } has { $low } against { $high }.

## Classes

dnd-classes-tab = Classes
dnd-classes-title = Hit points by class
dnd-classes-words = classes hit dice table hp dnd
dnd-classes-lead = A class sets the hit die, and the hit die sets the rest. Totals take the fixed value (the die's average, rounded up) at each level, with no bonus.
dnd-hit-die = Hit die
dnd-last-level-plain = Level 20, CON 10
dnd-last-level-most = Level 20, CON 20
dnd-download-all = Download every class, level and CON as one table
dnd-class-title = { $class }: hit points
dnd-class-lead = Starts with { $die } hit points plus the Constitution modifier. Each later level adds { $fixed }, or a roll of a d{ $die }, plus the modifier.
dnd-open-calculator = Open in the calculator
dnd-grid-title = By level and Constitution
dnd-grid-lead = Maximum hit points with the fixed value at each level and no bonus.
dnd-growth-title = Growth
dnd-gains-title = What each level gives
dnd-gains-lead = Each total above is level 1 plus the fixed gain for every later level.
dnd-first-level = Level 1
dnd-gain-fixed = Later levels, fixed
dnd-gain-rolled = Later levels, mean roll
dnd-gain-better = Better on average
dnd-gain-either = Either

## The rule

dnd-rules-tab = The rule
dnd-rules-title = How hit points are counted
dnd-rules-words = rule method formula constitution modifier minimum hp dnd
dnd-rules-lead = Three things decide maximum hit points: class, level and Constitution (CON). The total is what level 1 gives, plus what each later level adds.
dnd-step-modifier-title = The modifier
dnd-step-modifier-formula = (CON − 10) ÷ 2, rounded down
dnd-step-modifier = Negative values round down too: CON 9 gives −1, not 0. From CON 1 to 20 the modifier runs from −5 to +5.
dnd-step-first-title = Level 1
dnd-step-first-formula = full hit die + modifier
dnd-step-first = Nobody rolls at level 1: you take the highest face of your class's hit die. The result is at least 1.
dnd-step-later-title = Each later level
dnd-step-later-formula = die ÷ 2 + 1 + modifier, at least 1
dnd-step-later = You may roll the die or take the fixed value, its average rounded up. The tables take the fixed value. A level 3 character has gained twice.
dnd-example = Take { $class } { $level } with CON { $con }. The die is a d{ $die } and the modifier { $modifier }, so level 1 gives { $first } and each later level { $gain }: { $first } + { $later } × { $gain } = { $hp } hit points.
dnd-dice-title = Hit dice
dnd-con-title = When Constitution changes
dnd-con-changes = A new modifier applies to every level that you already have, as if you had always had it. Only today's score matters, so enter that one.
dnd-con-range = Adventurers normally have scores from 1 to 20, and the tables cover those. The calculator goes on to { $max }, for the features and magic that pass that limit.
dnd-minimum-title = The minimum of 1
dnd-minimum = However low the modifier, a new level adds at least 1 hit point. The minimum applies to each level by itself, rolled or fixed, and never to the sum.
dnd-minimum-history = The first printings of the rules did not say so. Players relied on a remark that the designer Mike Mearls made in March 2015, which showed the intent but was no ruling. The 2018 errata and System Reference Document 5.2 made it a rule.
dnd-cap-title = Why level { $level } is the last
dnd-cap = The book's tables, including the one for experience, end at level { $level }. Nothing says what a further level would cost or give, so these pages stop there too.
dnd-multiclass-title = More than one class
dnd-multiclass = Only the character's very first level gets a full die. The first level of a second class is an ordinary new level, so the order matters: starting with the larger die gives more. All levels together add up to at most { $level }.
dnd-rolling = Usually not: with an ordinary die, the fixed value is half a point above the average roll, at every level.
dnd-rolling-exception = A very low Constitution turns that around, because the minimum of 1 lifts the bad rolls: { $class } { $level } with CON { $con } averages { $mean } by rolling, against a fixed { $fixed }.
dnd-rolling-exact = The book offers the fixed value and the plain roll; the others are house rules. The calculator's odds are exact: they count every outcome, and simulate nothing.
dnd-method-how = How it works
dnd-how-fixed = Take the die's average, rounded up.
dnd-how-max = Take the highest face at every level.
dnd-how-roll = Roll once and keep it.
dnd-how-reroll-ones-once = Roll again on a 1, and keep the second roll even if it is a 1.
dnd-how-reroll-ones-always = Roll again until it is not a 1.
dnd-how-advantage = Roll twice and keep the better.
dnd-how-at-least-fixed = Roll, and take the fixed value if that is better.
dnd-credit-title = Credit
dnd-credit-full = This site includes material from the { $srd } by Wizards of the Coast LLC, under the { $licence } licence: the hit dice of the standard classes. Any other class comes from this wiki's own data.

## Scripts: fields and errors

dnd-js-class = Class
dnd-js-first-class = First class
dnd-js-next-class = Then
dnd-js-level = Level
dnd-js-remove-class = Remove class { $position }
dnd-js-method = Method
dnd-js-method-fixed = Fixed value
dnd-js-method-max = Highest face
dnd-js-method-roll = Roll
dnd-js-method-reroll-ones-once = Reroll a 1 once
dnd-js-method-reroll-ones-always = Reroll every 1
dnd-js-method-advantage = Best of two
dnd-js-method-at-least-fixed = Roll, at least fixed
dnd-js-level-of = Level of { $class }
dnd-js-roll-of = Roll for level { $level } (d{ $die })
dnd-js-bad-number = { $what }: “{ $typed }” is not allowed. Enter a whole number from { $min } to { $max }.
dnd-js-no-number = { $what }: enter a whole number from { $min } to { $max }.
dnd-js-too-many-levels = The levels add up to { $total }. The total must be from { $min } to { $max }.
dnd-js-too-many-rolls = Too many rolls: a character of level { $level } has at most { $max }, since level 1 takes the full die.
dnd-js-unknown-class = There is no class “{ $typed }”. Did you mean “{ $nearest }”?
dnd-js-unknown-bonus = There is no bonus “{ $typed }”. Did you mean “{ $nearest }”?
dnd-js-unknown-method = There is no method “{ $typed }”. Did you mean “{ $nearest }”?
dnd-js-no-such-class = This wiki has no class “{ $typed }”. Any class with the same hit die has the same hit points, so you can pick one of those.
dnd-js-no-such-bonus = There is no bonus “{ $typed }”.
dnd-js-no-such-method = There is no method “{ $typed }”.
dnd-js-ambiguous = “{ $typed }” could mean any of these: { $ids }.
dnd-js-twin-bonus = “{ $first }” and “{ $second }” are two forms of one bonus. Both are counted here, but a character has only one.
dnd-js-idle-bonus = “{ $bonus }” adds nothing yet: it starts at level { $level }.
dnd-js-idle-class-bonus = “{ $bonus }” adds nothing yet: it starts at { $class } { $level }.

## Scripts: the answer

dnd-js-hit-points = Hit points
dnd-js-total = maximum HP
dnd-js-total-rolled = HP on average, from { $min } to { $max }
dnd-js-who = { $who } · CON { $con } · modifier { $modifier }
dnd-js-levels-title = Level by level
dnd-js-die = Die
dnd-js-modifier-short = Mod.
dnd-js-bonus = Bonus
dnd-js-gain = Gain
dnd-js-so-far = Total
dnd-js-first-level = Full die
dnd-js-rolled = Your roll
dnd-js-minimum-note = {"*"} The die and the modifier together give at least 1. Bonuses come after that.
dnd-js-roll-title = Should I roll?
dnd-js-nothing-to-roll = No level is left to roll for. Raise the level to see the odds.
dnd-js-advice-fixed = The fixed value is better on average.
dnd-js-advice-roll = Rolling is better on average.
dnd-js-advice-either = On average it makes no difference.
dnd-js-odds = “{ $method }” averages { $mean } against a fixed { $fixed }. The chance of more is { $above }, of the same { $equal } and of less { $below }.
dnd-js-mean = Mean
dnd-js-range = Range
dnd-js-beats-fixed = Beats fixed
dnd-js-percentile-note = P25 is the 25th percentile: at least a quarter of such characters end at or below it. P50 is the median.
dnd-js-chart-label = The chance of each total with “{ $method }”. The table below sums it up.
dnd-js-chart-chance = Chance (%)
dnd-js-chart-fixed = Fixed: { $hp }
dnd-js-chart-above = Beats the fixed value (right of the line)
dnd-js-chart-not-above = Does not
dnd-js-growth = Hit points by level for four Constitution scores. The table above holds the same figures.
