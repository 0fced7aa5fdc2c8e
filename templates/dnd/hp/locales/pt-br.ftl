## What the `hp` command prints

dnd-hp-total = { $hp } pontos de vida
dnd-hp-character = CON { $con }, modificador { $modifier }
dnd-hp-character-with-bonuses = CON { $con }, modificador { $modifier }; com { $bonuses }
dnd-hp-taken = Valor
dnd-hp-modifier = Modificador
dnd-hp-first-level = dado cheio
dnd-hp-rolled = rolou
dnd-hp-minimum-note = {"*"} O dado e o modificador dão no mínimo 1; os bônus vêm depois disso.
dnd-hp-mean = { $mean } pontos de vida em média
dnd-hp-spread = { $mean }, de { $min } a { $max } ({ $method })
dnd-hp-percentile = P{ $percent }
dnd-hp-percentiles = Percentis: { $list }
dnd-hp-against-fixed = Contra o valor fixo, { $fixed }: { $above } acima, { $equal } igual, { $below } abaixo
