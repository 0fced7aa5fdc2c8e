### The answers of `statwright survive` and `statwright plan`.

## How a trip went

stoneshard-terminal-after = { $count ->
    [0] Depois de { $n } turnos
    [one] Depois de { $n } turno
   *[other] Depois de { $n } turnos
}
stoneshard-terminal-stage = estágio { $stage }, { $name }
stoneshard-terminal-no-stage = nenhum estágio (o primeiro começa em { $first })
stoneshard-terminal-turn = turno { $turn }
stoneshard-terminal-used = Você usa { $item }
stoneshard-terminal-effect-ended = Termina o efeito de { $item }
stoneshard-terminal-enters = { $meter } entra no { $stage }
stoneshard-terminal-leaves = { $meter } sai do { $stage }
stoneshard-terminal-falls-to = { $meter } cai para o { $stage }
stoneshard-terminal-max-health-loss = { $count ->
    [one] A { $meter } tira { $percent }% da Vida Máx.
   *[other] A { $meter } tira { $percent }% da Vida Máx., { $n } vezes até o turno { $last_turn }
}
stoneshard-terminal-rest-blocked = { $count ->
    [one] O descanso é bloqueado: { $n } turno perdido
   *[other] O descanso é bloqueado: { $n } turnos perdidos
}
stoneshard-terminal-satiety-started = { $count ->
    [one] Começa a Saciedade, por { $n } turno
   *[other] Começa a Saciedade, por { $n } turnos
}
stoneshard-terminal-satiety-ended = Termina a Saciedade
stoneshard-terminal-refilled = Reabastecimento: você bebe até zerar a sede
stoneshard-terminal-vomiting = Vômito, por usar { $item } durante a Saciedade: fome +{ $hunger }, sede +{ $thirst }
stoneshard-terminal-risks = Riscos de cada uso, que este resultado não inclui
stoneshard-terminal-nausea = { $chance }% de Náusea
stoneshard-terminal-poison = { $count ->
    [0] { $chance }% de Envenenamento
    [one] { $chance }% de Envenenamento por { $n } turno
   *[other] { $chance }% de Envenenamento por { $n } turnos
}

## What to eat now

stoneshard-terminal-on-target = Nada a usar: os dois medidores já estão na meta.
stoneshard-terminal-meal = Use, nesta ordem
stoneshard-terminal-meal-wait = { $count ->
    [one] depois passa { $n } turno enquanto os efeitos agem
   *[other] depois passam { $n } turnos enquanto os efeitos agem
}
stoneshard-terminal-waste = Desperdício, o alívio além do que a meta pede: { $waste }
stoneshard-terminal-meal-unproven = A busca parou no limite: pode haver uma refeição com menos desperdício.

## What to pack

stoneshard-terminal-crowns = { $count ->
    [one] { $n } coroa
   *[other] { $n } coroas
}
stoneshard-terminal-buy = Compre, por { $cost }
stoneshard-terminal-buy-nothing = Nada a comprar
stoneshard-terminal-list-unproven = A busca parou no limite: pode haver uma lista mais barata, mas nenhuma abaixo de { $bound }.
stoneshard-terminal-schedule = Quando usar cada item

## Any plan

stoneshard-terminal-left-out-risky = Ficou de fora: { $item }, que é arriscado; --allow-risky o inclui.
stoneshard-terminal-left-out-raises-hunger = Ficou de fora: { $item }, que aumenta a fome.
stoneshard-terminal-replay = Para simular: { $command }
stoneshard-terminal-builder = No simulador de viagem: { $address }
stoneshard-terminal-builder-path = No simulador de viagem, depois do endereço da sua wiki: { $address }

## Why there is no plan

stoneshard-terminal-too-little = Não há plano possível: tudo o que pode ser usado não basta para a { $meter }.
stoneshard-terminal-too-little-for-trip = Não há plano possível: o que você leva, mais o que está à venda, é seguro e dura até o fim, não basta para a { $meter }.
stoneshard-terminal-long-sleep = Não há plano possível: { $hours } horas de sono levam a { $meter } de 0 ao estágio. Divida o sono.
stoneshard-terminal-long-sleep-margin = Não há plano possível: { $hours } horas de sono levam a { $meter } de 0 até a folga. Divida o sono ou diminua --margin.
stoneshard-terminal-too-many-items = Não há plano possível dentro de --carry. Sem limite, a lista mais barata compra { $count ->
    [one] { $n } item
   *[other] { $n } itens
}. Aumente o limite, inclua um reabastecimento (refill) ou tente --ignore-spoilage.
stoneshard-terminal-no-combination = Não há plano possível: toda combinação destes itens deixa um medidor alto demais, contando a sede que a comida e o álcool somam, ou provoca Vômito.
stoneshard-terminal-gave-up = A busca chegou ao limite sem achar um plano; pode ser que exista. Tente com menos itens ou etapas.
