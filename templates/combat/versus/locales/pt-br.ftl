## `statwright versus`: as unidades e suas armas

combat-versus-rules = Regras: { $rules }
combat-versus-what-if = E se: { $change }
combat-versus-id = Id
combat-versus-side = Facção
combat-versus-yes = sim
combat-versus-weapons = Armas
combat-versus-no-weapon = nenhuma
combat-versus-slot = Arma { $slot }
combat-versus-damage = { $amount } de dano { $rhythm }
combat-versus-stun = { $amount } de atordoamento { $rhythm }
combat-versus-every = a cada { $reload } s
combat-versus-every-burst = por tiro, { $rounds } tiros com { $gap } s entre eles, a cada { $reload } s
combat-versus-range = alcance { $range }
combat-versus-not-counted = não conta: { $reason }
combat-versus-left-out = fica de fora *: { $reason }

## Os tempos

combat-versus-times = Tempo para destruir
combat-versus-hits = Acertos
combat-versus-seconds = Segundos
combat-versus-kill-rate = Abates por minuto
combat-versus-against = { $name } contra { $other }
combat-versus-untimed = sem tempo
combat-versus-harmless = não fere

## Os vereditos

combat-versus-and = { $name } e { $other }
combat-versus-or = { $first }, ou se { $second }
combat-versus-duel = Duelo: { $result }
combat-versus-duel-won = { $name } vence em { $time } s contra { $reply } s, com { $hp } de vida
combat-versus-duel-unopposed = { $name } vence em { $time } s; { $other } não consegue causar dano
combat-versus-duel-unopposed-untimed = { $name } vence, pois { $other } não consegue causar dano
combat-versus-duel-draw = empate; os dois caem aos { $time } s
combat-versus-no-fight = não há; nenhum consegue ferir o outro
combat-versus-unknown = desconhecido, pois não dá para calcular o tempo do dano de { $names }
combat-versus-explosion = { $name } explode ao morrer, e essa explosão de { $damage } não é contada
combat-versus-by-cost = { combat-word-mana }: { $result }
combat-versus-cost-won = { $name } vence
combat-versus-cost-won-by = { $name } vence por { $ratio }
combat-versus-cost-draw = empate
combat-versus-cost-free = desconhecido, pois { $name } custa { $cost }
combat-versus-even = Daria empate se { $options }
combat-versus-even-cost = { $name } custasse { $cost } em vez de { $now }

## As chances

combat-versus-odds = Chances (uma estimativa): { $result }
combat-versus-no-odds = não há, pois o duelo não tem tempo
combat-versus-odds-shares = { $shares } (±{ $margin } pontos com 95% de confiança, { $trials } duelos)
combat-versus-odds-draw = empate
combat-versus-odds-undecided = sem decisão após { $hits } acertos

## As mudanças que virariam um duelo

combat-versus-would-win = { $name } venceria o duelo com qualquer uma destas mudanças:
combat-versus-no-change-wins = Nenhuma mudança isolada de vida, dano ou recarga faz { $name } vencer o duelo
combat-versus-change-hp = { $name }: pontos de vida
combat-versus-change-damage = { $name }: dano de { $weapon }
combat-versus-change-reload = { $name }: recarga de { $weapon }
combat-versus-whole-frames = { $reload } em quadros inteiros

## As contas

combat-versus-working = As contas
combat-versus-target-hp = { $hp } de vida
combat-versus-target-category = categoria { $category }
combat-versus-target-no-category = sem categoria
combat-versus-target-flies = voa
combat-versus-no-weapons = Sem armas
combat-versus-chosen = a mais rápida das armas que contam
combat-versus-not-chosen = não usada, pois outra arma é tão ou mais rápida
combat-versus-rounded-down = { $sum } = { $product }, arredondado para baixo: { $damage }
combat-versus-sum-damage = Dano: { $sum } = { $total } em { $count ->
    [1] { $n } acerto
   *[other] { $n } acertos
}, o bastante para { $hp } de vida
combat-versus-sum-time = Tempo: ({ $hits } - 1) × { $reload } s = { $time } s
combat-versus-sum-rate = Ritmo de abates: 60 / ({ $hits } × { $reload } s) = { $rate } por minuto
combat-versus-sum-volley-time = Tempo: o último deles chega aos { $time } s
combat-versus-sum-volley-rate = Ritmo de abates contra uma fila contínua: 60 × { $count ->
    [1] { $n } abate
   *[other] { $n } abates
} / ({ $time } s) = { $rate } por minuto
combat-versus-hit-by-hit = Pontos de vida após cada acerto
combat-versus-and-so-on = e assim por diante
combat-versus-sum-hp-left = Pontos de vida que restam a { $name }: { $sum }
combat-versus-lanchester = { combat-word-mana }, pela lei quadrática de Lanchester
combat-versus-sum-ratio = { $sum } para { $name }

## As notas do fim

combat-versus-note-unconfirmed = † Depende de uma regra que os arquivos do jogo não confirmam.
combat-versus-note-partial = { "*" } Deixa de fora uma arma que causa dano, mas cujo tempo não dá para calcular.
combat-versus-note-placeholder = ‡ O custo de { $name } é simbólico, e por isso o resultado { combat-cost-for-cost } diz pouco.
combat-versus-note-borrowed = { $name } vem de outro conjunto de regras, e pode não existir neste.
combat-versus-note-times = Os tempos supõem que as duas unidades estão ao alcance e que todo disparo acerta, o primeiro em 0 s.
combat-versus-note-odds = As chances são uma estimativa a partir de relatos não confirmados: recarga ±{ $reload }%, dano ±{ $damage }%, { $healing ->
    [true] com
   *[false] sem
} autocura; semente { $seed }.
