kingdoms-title = Kingdoms
kingdoms-full-title = Total Annihilation: Kingdoms
kingdoms-summary = Quem vence quem, um contra um e mana por mana, calculado a partir dos arquivos de unidades do jogo.
kingdoms-credit = O jogo e os números das unidades são da Cavedog Entertainment; as mudanças de um mod são de seus autores. Este site não é oficial.

## Navegação

kingdoms-nav-overview = Visão geral
kingdoms-nav-units = Unidades
kingdoms-nav-compare = Comparar
kingdoms-nav-map = Mapa de calor
kingdoms-nav-method = Método
kingdoms-rules = Conjunto de regras
kingdoms-rules-standard = Regras padrão
kingdoms-rules-crusades = Regras Crusades
kingdoms-unit-count = { $count ->
    [0] { $n } unidades
    [one] { $n } unidade
   *[other] { $n } unidades
}
kingdoms-no-units = As configurações do projeto ocultam todas as unidades deste conjunto de regras.

## Visão geral

kingdoms-door-compare = Ponha de duas a quatro unidades lado a lado e acompanhe cada luta, golpe a golpe.
kingdoms-door-units = Ordene e filtre todas as unidades. Cada uma tem uma página com armas, respostas e confrontos.
kingdoms-door-map = Veja de relance uma facção contra outra e abra qualquer par.
kingdoms-example = Por exemplo: { $a } contra { $b }
kingdoms-trust = Os números saem dos arquivos de unidades e de algumas suposições declaradas.
kingdoms-trust-link = O que se sabe e o que se supõe

## Palavras comuns às páginas e aos scripts

kingdoms-word-unit = Unidade
kingdoms-word-side = Facção
kingdoms-word-hp = Pontos de vida
kingdoms-word-cost = Custo em mana
kingdoms-word-build_time = Tempo de construção
kingdoms-word-heal_time = Tempo de cura
kingdoms-word-speed = Velocidade
kingdoms-word-sight = Visão
kingdoms-word-max_mana = Reserva de mana
kingdoms-word-mana_recharge = Recarga de mana
kingdoms-word-range = Alcance
kingdoms-word-longest_range = Maior alcance
kingdoms-word-category = Categoria de dano
kingdoms-word-traits = Características
kingdoms-word-weapon = Arma
kingdoms-word-weapons = Armas
kingdoms-word-slot = Arma { $slot }
kingdoms-word-damage = Dano
kingdoms-word-reload = Recarga (s)
kingdoms-word-hits = Acertos
kingdoms-word-seconds = { $seconds } s
kingdoms-word-duel = Um contra um
kingdoms-word-mana = Mana por mana
kingdoms-word-flies = Voa
kingdoms-word-building = Construção
kingdoms-word-monarch = Monarca
kingdoms-word-switches = Uma arma por vez
kingdoms-word-win = Vitória
kingdoms-word-loss = Derrota
kingdoms-word-draw = Empate
kingdoms-word-unknown = Incerto
kingdoms-word-none = Sem luta
kingdoms-word-untimed = Fere, tempo incerto
kingdoms-word-harmless = Não fere
kingdoms-word-no-weapons = Sem armas

## Facções, pelo nome no arquivo de regras

kingdoms-side-campaign = Campanha
kingdoms-side-wildlife = Fauna
kingdoms-side-monsters = Monstros

## As marcas

kingdoms-mark-unconfirmed = Depende do valor de uma categoria de dano, lido como multiplicador do dano da arma. Essa leitura não foi confirmada no código do jogo.
kingdoms-mark-partial = Deixa de fora uma arma que causaria dano, mas cujo tempo não dá para calcular: um feixe, uma chama, uma magia de área, um efeito especial ou uma que gasta mana.
kingdoms-mark-placeholder = Este custo é simbólico, e não um preço que os jogadores pagam; por isso os resultados por mana dizem pouco, e a unidade fica fora das classificações.

## O que acontece com uma arma

kingdoms-use-counted = Conta nos tempos
kingdoms-use-not-chosen = Não usada: a unidade usa uma arma por vez, e outra se sai melhor aqui
kingdoms-use-stun = Não conta: só atordoa
kingdoms-use-cannot_reach_air = Não conta: não atinge unidades voadoras
kingdoms-use-cannot_reach_ground = Não conta: só atinge unidades voadoras
kingdoms-use-no_damage = Não conta: não causa dano
kingdoms-use-beam = Fica de fora: não se confirmou o ritmo do dano de feixes e chamas
kingdoms-use-area_spell = Fica de fora: é uma magia de área
kingdoms-use-costs_mana = Fica de fora: gasta mana, então o ritmo depende da reserva da unidade
kingdoms-use-special_effect = Fica de fora: o dano listado não é o seu efeito
kingdoms-use-unknown_type = Fica de fora: é um tipo de arma que não conhecemos
kingdoms-use-explosion = Nunca conta

## Uma unidade

kingdoms-unit-description = { $name } em Total Annihilation: Kingdoms: números, armas, melhores respostas e todos os confrontos.
kingdoms-unit-compare = Comparar com outra unidade
kingdoms-unit-measures = Tempos de construção e de cura, velocidade, visão e alcance estão nas medidas do jogo e não mudam nenhum resultado.
kingdoms-unit-explosion = Explosão ao morrer
kingdoms-unit-type = Tipo
kingdoms-unit-min-range = Alcance mínimo
kingdoms-unit-area = Área
kingdoms-unit-mana-per-shot = Mana por disparo
kingdoms-unit-targets = Atinge
kingdoms-unit-reaches-all = Solo e ar
kingdoms-unit-reaches-ground = Só o solo
kingdoms-unit-reaches-air = Só o ar
kingdoms-unit-reaches-nothing = Nada
kingdoms-unit-categories = Contra categorias de dano
kingdoms-unit-no-damage = sem dano
kingdoms-unit-unarmed = Esta unidade não tem armas.
kingdoms-unit-together = Todas as suas armas disparam juntas.
kingdoms-unit-switching = Usa uma arma por vez: contra cada alvo, a que o destrói mais cedo.
kingdoms-unit-counters = Melhores respostas
kingdoms-unit-counters-lead = Estas a vencem mana por mana. O número diz quantas vezes a própria mana elas conseguem derrotar.
kingdoms-unit-best-targets = Melhores alvos
kingdoms-unit-best-targets-lead = Ela vence estas mana por mana. O número diz quantas vezes a própria mana ela consegue derrotar.
kingdoms-unit-no-ranking = Nada, entre as lutas em que dá para calcular o tempo dos dois lados.
kingdoms-unit-unanswered = Estas a ferem, e ela não consegue revidar:
kingdoms-unit-defenceless = Ela fere estas, que têm armas, mas não conseguem revidar:
kingdoms-unit-more = e mais { $more } na tabela abaixo
kingdoms-unit-unranked = O custo desta unidade é simbólico, e não um preço que os jogadores pagam; por isso ela não tem respostas nem alvos por mana. Os tempos e os duelos abaixo continuam valendo.
kingdoms-unit-matchups = Todos os confrontos
kingdoms-unit-matchups-lead = Vitórias e derrotas são do ponto de vista de { $name }. Cada resultado em “Um contra um” abre o seu cálculo.
kingdoms-unit-opponent = Oponente
kingdoms-unit-destroys = Destrói em (s)
kingdoms-unit-destroyed = É destruída em (s)
kingdoms-unit-hp-left = Vida restante de quem vence
kingdoms-unit-ratio = Razão de mana de quem vence
kingdoms-unit-source = De onde vêm os números
kingdoms-unit-file = Do arquivo { $file }.
kingdoms-unit-archive = Do arquivo { $file }, no pacote { $archive }.
kingdoms-unit-keys = As chaves que foram lidas
kingdoms-kind-melee = Corpo a corpo
kingdoms-kind-ballistic = Balística
kingdoms-kind-guided = Guiada
kingdoms-kind-line-of-sight = Linha de visão
kingdoms-kind-remote-effect = Efeito a distância
kingdoms-kind-wandering = Errante

## A lista de unidades

kingdoms-list-lead = Ordene por qualquer coluna ou filtre por nome, facção, categoria ou característica. Tempo de construção, velocidade, visão e alcance estão nas medidas do próprio jogo.

## Mapas de calor

kingdoms-map-title = { $rows } contra { $columns }
kingdoms-map-lead = Cada célula é a unidade da linha contra a da coluna, e abre a comparação entre elas. Em cima vem o resultado mana por mana, com a razão de quem vence; embaixo, o resultado um contra um.
kingdoms-map-rows = Linhas
kingdoms-map-columns = Colunas
kingdoms-map-others = Outras facções
kingdoms-map-part = { $side } { $part }/{ $parts }
kingdoms-map-colour = Colorir por
kingdoms-map-row-wins = a linha vence
kingdoms-map-column-wins = a coluna vence
kingdoms-map-draw = empate
kingdoms-map-unknown = incerto
kingdoms-map-none = nenhuma fere a outra
kingdoms-map-no-ratio = Uma vitória por mana não tem razão quando quem perde não consegue ferir quem vence. Cor mais forte indica margem maior. A célula é hachurada quando um dos custos é simbólico.

## Comparar

kingdoms-compare-title = Comparar unidades
kingdoms-compare-lead = Selecione entre duas e quatro unidades e veja seus atributos, em quanto tempo uma derruba a outra e quem vence um contra um e mana por mana. O endereço guarda a seleção, para você compartilhar.
kingdoms-compare-no-script = A comparação precisa de JavaScript. Sem ele, a página de cada unidade lista todos os seus confrontos.
kingdoms-compare-add = Adicionar unidade
kingdoms-compare-search = Nome, facção ou id
kingdoms-compare-chosen = Unidades escolhidas
kingdoms-compare-remove = Remover { $name }
kingdoms-compare-need-more = Adicione outra unidade para comparar.
kingdoms-compare-full = O máximo é quatro. Remova uma unidade para adicionar outra.
kingdoms-compare-too-many = Compare de 2 a 4 unidades. O endereço tem { $given }, então só as 4 primeiras aparecem.
kingdoms-compare-unknown = Este conjunto de regras não tem a unidade “{ $typed }”.
kingdoms-compare-nearest = Você quis dizer { $name }?
kingdoms-compare-ambiguous = Várias unidades se chamam “{ $typed }”. Escolha uma:
kingdoms-compare-load-failed = Não foi possível carregar os resultados. Recarregue a página; se for uma cópia em disco, ela precisa do site inteiro.
kingdoms-compare-figures = Lado a lado
kingdoms-compare-figures-lead = ★ marca o melhor valor de cada atributo.
kingdoms-compare-figure = Atributo
kingdoms-compare-best = Melhor
kingdoms-compare-weapon = { $damage } a cada { $reload } s
kingdoms-compare-times = Tempo para destruir
kingdoms-compare-times-lead = Quanto a unidade da linha demora para destruir a da coluna.
kingdoms-compare-attacker = Atacante
kingdoms-compare-hits = acertos: { $hits }
kingdoms-compare-pairs = Par a par
kingdoms-compare-pair = { $a } contra { $b }
kingdoms-compare-wins = { $name } vence
kingdoms-compare-duel-win = Em { $seconds } s, restando { $left } de { $hp } pontos de vida.
kingdoms-compare-duel-draw = As duas caem aos { $seconds } s.
kingdoms-compare-mana-win = Um grupo dessa unidade derrota { $ratio } × a própria mana gasta na outra.
kingdoms-compare-mana-draw = A mesma mana compra grupos de mesma força.
kingdoms-compare-unanswered = { $name } não consegue revidar.
kingdoms-compare-none = Nenhuma consegue ferir a outra.
kingdoms-compare-untimed = { $name } só causa dano com armas cujo tempo não dá para calcular.
kingdoms-compare-no-cost = Uma unidade sem custo não pode ser avaliada por mana.
kingdoms-compare-working = O cálculo
kingdoms-compare-attack = { $a } ataca { $b }
kingdoms-compare-dealt = Dano × acertos
kingdoms-compare-kill = São { $dealt } de dano contra { $hp } pontos de vida. O primeiro acerto vem em 0 s, e o último, em { $seconds } s.
kingdoms-compare-rate = Contra uma fila contínua desses alvos, a taxa de abates por minuto é { $rate }.
kingdoms-compare-lanchester = Lei quadrática de Lanchester
kingdoms-compare-formula = √(abates por minuto de quem vence ÷ de quem perde) × custo de quem perde ÷ de quem vence
kingdoms-compare-chart = Pontos de vida ao longo do duelo
kingdoms-compare-chart-time = Segundos
kingdoms-compare-breakpoints = O que viraria o jogo
kingdoms-compare-breakpoints-lead = Qualquer uma destas mudanças, cada qual a menor que basta, faz { $name } vencer o duelo:
kingdoms-compare-breakpoint-hp = { $name }, pontos de vida
kingdoms-compare-breakpoint-damage = { $name }, dano de { $weapon }
kingdoms-compare-breakpoint-reload = { $name }, recarga de { $weapon } (s)
kingdoms-compare-no-breakpoint = Nenhuma mudança isolada em pontos de vida, dano ou recarga faz { $name } vencer o duelo.
kingdoms-compare-even-cost = Mana por mana, dá empate se { $name } custar { $to } em vez de { $from }.

## Método

kingdoms-method-title = Como os confrontos são calculados
kingdoms-method-lead = Todo número sai dos arquivos de unidades do jogo e das regras desta página. Nenhum foi medido em partida. Uma regra com o rótulo “Convenção” é escolha nossa, num ponto que os arquivos deixam em aberto.
kingdoms-method-convention = Convenção
kingdoms-method-certain = O que se sabe e o que se supõe
kingdoms-method-categories = Ao contrário de Total Annihilation, Kingdoms não lista o dano de uma arma unidade por unidade. Ele lista categorias de dano, como fort (fortificação) ou monarch (monarca), e uma unidade tem no máximo uma. Contra um alvo de categoria que não está na lista, vale o dano normal da arma. Até aqui não há dúvida, e é o que acontece na maior parte das lutas entre tropas.
kingdoms-method-multiplier = Cada categoria da lista tem um valor, em geral uma fração como 0,5, com jeito de multiplicador do dano normal. Projetos que estudam o motor do jogo relatam o mesmo, mas não confirmamos isso no código; por isso, † acompanha todo número que depende dessa leitura. Um 0 na lista é dano nenhum em qualquer interpretação, e não leva marca.
kingdoms-method-truncated = O produto é truncado para um número inteiro, em ponto flutuante, como se relata que o jogo faz: 100 × 0,29 dá 28.
kingdoms-method-pair-marks = Os resultados de um par levam as marcas dos dois sentidos. Uma arma que fica de fora, ou que não é usada, não gera †.
kingdoms-method-left-out = Armas que ficam de fora
kingdoms-method-left-out-lead = Um número leva * quando uma destas teria causado dano:
kingdoms-method-beams = Feixes e chamas, como raios e sopros de fogo: o ritmo em que causam dano não foi confirmado.
kingdoms-method-spells = Magias de área, a exemplo de terremotos e tempestades.
kingdoms-method-mana-weapons = Armas que gastam mana: o ritmo dos disparos depende da reserva da unidade.
kingdoms-method-effects = Petrificação, congelamento e controle mental: o dano listado não é o efeito que têm.
kingdoms-method-unknown-types = Armas de um tipo que não conhecemos.
kingdoms-method-stun = Uma arma que apenas atordoa não tira vida, então não entra na conta nem gera marca. A explosão ao morrer aparece na página da unidade e nunca é contada.
kingdoms-method-untimed = Uma unidade que só fere o alvo com armas que ficam de fora, como os dragões, aparece como “Fere, tempo incerto”. Isso é diferente de “Não fere”: suas lutas são incertas, a menos que a outra unidade não consiga feri-la de modo algum.
kingdoms-method-times = As suposições por trás dos tempos
kingdoms-method-in-range = A luta começa com as duas unidades ao alcance e todas as armas contadas disparando juntas, e todo disparo acerta em cheio, com dano total. O dano em área sobre unidades vizinhas não entra.
kingdoms-method-first-hit = O primeiro acerto vem em 0 s, e mais um a cada recarga. Com uma só arma, o tempo é (acertos − 1) × recarga. Acertos que caem no mesmo instante valem todos.
kingdoms-method-flyers = Uma unidade voadora só é atingida por armas de ataque a distância que não estejam marcadas como incapazes disso. Nada mais impede uma arma, então uma bomba sem essa marcação atinge quem voa.
kingdoms-method-air-only = Uma arma marcada como antiaérea não atinge unidades no solo. Nenhuma unidade do jogo original tem essa marcação.
kingdoms-method-variation = Numa partida, recarga e dano oscilam ao acaso, numa medida que não apuramos, e quem luta corpo a corpo pode se atrasar entre os golpes. Como usamos os valores listados, o tempo no corpo a corpo é o melhor possível, e um duelo apertado pode ir para qualquer lado.
kingdoms-method-switching = Quem troca de arma, em vez de disparar todas juntas, usa a que destrói o alvo mais cedo. No empate, vale a maior taxa de abates e, depois, a arma que vem primeiro.
kingdoms-method-healing = As unidades recuperam vida aos poucos. Isso não entra nos tempos, e faz mais diferença quanto mais longa for a luta.
kingdoms-method-duel = Vence o menor tempo, e tempos iguais dão empate. A vida restante de quem vence é a sua menos os acertos contados de quem perde, até o último instante, inclusive. Quem não consegue ferir a outra perde; se nenhuma consegue, não há luta.
kingdoms-method-groups = Um duelo e uma batalha podem ter finais diferentes. Uma tropa barata talvez perca sempre sozinha, mas ganhe se a mesma mana pagar três dela.
kingdoms-method-lanchester = Para pesar isso, usamos a lei quadrática de Lanchester, um velho modelo de batalha em que todos lutam de uma vez. A força de um lado é a taxa de abates multiplicada pelo quadrado do número de unidades. Com gasto igual de mana, ganha o grupo de maior força:
kingdoms-method-ratio = O número junto a quem vence diz quantas vezes a própria mana, gasta na outra unidade, um grupo seu derrota. Com 1,5, ele derrota um exército 50% mais caro. Exatamente 1 é empate. Se um custo é 0 ou menos, o resultado é incerto.
kingdoms-method-rate = A taxa de abates é quantos alvos uma unidade destrói em um minuto, diante de uma fila contínua deles. As armas mantêm o ritmo de um alvo para o outro, e o dano que sobra se perde. Com uma arma, ela é 60 ÷ (acertos × recarga). Com várias, é a média exata de longo prazo, ou a dos primeiros 1000 abates, se o ritmo não tiver se repetido até lá.
kingdoms-method-ignores = Esse modelo não vem do código do jogo. Alcance, velocidade e terreno não entram nele, e no corpo a corpo nem todos chegam ao inimigo de uma vez. Ele mede o que a mana rende; não prevê a batalha.
kingdoms-method-placeholders = Custos simbólicos
kingdoms-method-placeholders-lead = Algumas unidades têm um custo que nenhum jogador paga. Seus confrontos aparecem, com ‡ onde o custo importa, mas elas ficam fora das classificações e das respostas por mana. Neste site, são:
kingdoms-method-placeholder-sides = Unidades de facções não jogáveis, como as da campanha e as selvagens.
kingdoms-method-placeholder-monarchs = Monarcas.
kingdoms-method-placeholder-categories = Unidades destas categorias de dano: { $categories }.
kingdoms-method-placeholder-cost = Unidades que custam { $cost } ou menos.
kingdoms-method-breakpoints = Um ponto de virada é a menor mudança em um atributo, de qualquer das duas unidades, que faz quem perde o duelo passar a vencê-lo: pontos de vida ou o dano normal de uma arma, de 1 em 1, ou a recarga, de 0,001 s em 0,001 s. O custo de empate é aquele em que a razão de mana dá exatamente 1.
