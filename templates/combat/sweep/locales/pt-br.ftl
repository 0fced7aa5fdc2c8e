## `statwright sweep`

combat-sweep-range = Variando { $figure } de { $from } a { $to }, em passos de { $step }.
combat-sweep-count = { $count ->
    [0] Nenhum duelo nem veredito por { combat-cost-name } vira nesta faixa.
    [1] Há viradas em { $n } valor.
   *[other] Há viradas em { $n } valores.
}
combat-sweep-now = Hoje vale { $now }.
combat-sweep-steady = Hoje vale { $now }, e de { $from } a { $to } todos os vereditos ficam como estão.
combat-sweep-battles = Batalhas a custo igual (estimativas)
combat-sweep-no-battle-turns = Nenhuma batalha é vitória clara numa ponta da faixa e derrota clara na outra.
combat-sweep-battle-turn = Entre { $from } e { $to }, { $name } { $verdict ->
    [win] passa a vencer { $other }
   *[loss] passa a perder para { $other }
}

## A menor mudança que faz uma unidade vencer outra

combat-sweep-goal = { $kind ->
    [duel] o duelo contra { $other }
   *[cost] { combat-cost-for-cost } contra { $other }
}
combat-sweep-fixes = { $name } vence { $goal } com qualquer uma destas mudanças, a menor primeiro:
combat-sweep-already-wins = { $name } já vence { $goal }.
combat-sweep-no-fix = Nenhuma das mudanças isoladas que foram testadas faz { $name } vencer { $goal }.
combat-sweep-no-fix-in-range = Nenhum valor desta faixa faz { $name } vencer { $goal }.
combat-sweep-was = antes { $from }, { $percent }
combat-sweep-other-flips = { $count ->
    [0] Nada mais vira.
    [1] Mais { $n } veredito vira:
   *[other] Mais { $n } vereditos viram:
}

## O gráfico

combat-sweep-chart-title = Lutas vencidas conforme { $figure } muda
combat-sweep-chart-caption = Cada degrau de uma linha é uma luta que vira. Na faixa sombreada, todos os vereditos ficam como estão. As vitórias { combat-cost-for-cost } contam só adversários de custo real.
combat-sweep-chart-now = hoje { $now }
combat-sweep-duels-won = Duelos vencidos
combat-sweep-costs-won = Vitórias { combat-cost-for-cost }
combat-sweep-value = Valor
combat-sweep-flips = O que vira ali
