stoneshard-patch-steady = Nenhum resultado muda: efeitos líquidos, limites e distâncias continuam iguais.
stoneshard-patch-item = fome líquida { $net_hunger }, sede líquida { $net_thirst }
stoneshard-patch-net = um uso agora dá { $new } de { $meter ->
    [hunger] fome
   *[thirst] sede
} no total, antes { $old }
stoneshard-patch-of-stage = estágio { $stage }: { $what }
stoneshard-patch-with = { " " }com { $traits }
stoneshard-patch-resistance = Resistência à Fome { $level }
stoneshard-patch-wild-hunt = Caça Selvagem no nível { $level }
stoneshard-patch-distance = { $activity ->
    [hit] sofrendo dano
    [nightmare] em pesadelos
    [rest] descansando
    [sleep] dormindo
   *[walk] andando
}{ $with }: os estágios de { $meter ->
    [hunger] fome
   *[thirst] sede
} chegam após { $new } { $unit ->
    [events] golpes
    [hours] horas
    [turns] turnos
   *[tiles] casas
}, antes { $old }
stoneshard-patch-thresholds = os estágios de { $meter ->
    [hunger] fome
   *[thirst] sede
} começam em { $new }{ $with }, antes { $old }
stoneshard-patch-rest = a { $meter ->
    [hunger] fome
   *[thirst] sede
} ganha no Modo de Descanso muda em { $n } dos casos listados, no máximo { $old } → { $new } em 1000 turnos
stoneshard-patch-health = { $turn } turnos no último estágio de { $meter ->
    [hunger] fome
   *[thirst] sede
} custam { $new }% da Vida Máx., antes { $old }%
stoneshard-patch-name = nome
stoneshard-patch-category = categoria
stoneshard-patch-price = preço
stoneshard-patch-uses = usos
stoneshard-patch-fresh-hours = horas até estragar
stoneshard-patch-hunger = fome
stoneshard-patch-thirst = sede
stoneshard-patch-duration = duração em turnos
stoneshard-patch-hunger-change = fome por turno
stoneshard-patch-thirst-change = sede por turno
stoneshard-patch-hunger-resistance = Resistência à Fome
stoneshard-patch-nausea-chance = chance de Náusea
stoneshard-patch-poison-chance = chance de Envenenamento
stoneshard-patch-poison-duration = turnos de Envenenamento
stoneshard-patch-rule-general = Regras gerais
stoneshard-patch-rule-austerity = Austeridade
stoneshard-patch-rule-wild-hunt = Caça Selvagem
stoneshard-patch-rule-hunger = Fome
stoneshard-patch-rule-thirst = Sede
stoneshard-patch-rule-community = Valores da comunidade
stoneshard-patch-rule-items = Notas sobre itens
stoneshard-patch-rule-meter-max = máximo de cada medidor
stoneshard-patch-rule-turns-per-hour = turnos por hora
stoneshard-patch-rule-nightmare-factor = fator em pesadelos
stoneshard-patch-rule-threshold-bonus = somado a cada limite
stoneshard-patch-rule-gain-factor = fator sobre os ganhos
stoneshard-patch-rule-threshold-per-level = limite por nível
stoneshard-patch-rule-levels-listed = níveis listados
stoneshard-patch-rule-walk = ganho por casa
stoneshard-patch-rule-hit = ganho por golpe sofrido
stoneshard-patch-rule-sleep = ganho por hora de sono
stoneshard-patch-rule-rest-base = Modo de Descanso: base
stoneshard-patch-rule-rest-power = Modo de Descanso: expoente
stoneshard-patch-rule-rest-factor = Modo de Descanso: fator
stoneshard-patch-rule-rest-cap = Modo de Descanso: teto
stoneshard-patch-rule-penalty-every-turns = turnos entre perdas de Vida Máx.
stoneshard-patch-rule-penalty-percent = cada perda de Vida Máx., em porcentagem
stoneshard-patch-rule-threshold = limite
stoneshard-patch-rule-name-en = nome em inglês
stoneshard-patch-rule-name-pt-br = nome em português
stoneshard-patch-rule-satiety-enabled = a Saciedade se aplica
stoneshard-patch-rule-satiety-turns-per-point = Saciedade: turnos por ponto
stoneshard-patch-rule-satiety-max-turns = Saciedade: máximo de turnos
stoneshard-patch-rule-satiety-hunger-resistance = Saciedade: Resistência à Fome
stoneshard-patch-rule-vomiting-hunger = Vômito: fome
stoneshard-patch-rule-vomiting-thirst = Vômito: sede
stoneshard-patch-rule-idle-enabled = o ganho ocioso se aplica
stoneshard-patch-rule-idle-hunger = fome ociosa por turno
stoneshard-patch-rule-idle-thirst = sede ociosa por turno
stoneshard-patch-per-turn = { $stat } por turno
