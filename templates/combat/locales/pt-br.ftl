# As páginas de qualquer jogo de combate. Um jogo muda uma mensagem ao defini-la com o seu próprio id.

combat-full-title = { combat-title }
combat-title = Jogo
combat-summary = Quem vence quem, um contra um e custo por custo, calculado a partir dos arquivos do jogo.

## Navegação

combat-nav-overview = Visão geral
combat-nav-units = Unidades
combat-nav-compare = Comparar
combat-nav-battle = Batalha
combat-nav-factions = Facções
combat-nav-categories = Categorias
combat-nav-map = Mapa de calor
combat-nav-method = Método
combat-rules = Conjunto de regras
combat-unit-count = { $count ->
    [0] { $n } unidades
    [one] { $n } unidade
   *[other] { $n } unidades
}
combat-no-units = As configurações do projeto ocultam todas as unidades deste conjunto de regras.
combat-missing = { $name } não existe nas { $rules }.

## Visão geral

combat-door-compare = Ponha de duas a quatro unidades lado a lado e acompanhe cada luta, golpe a golpe.
combat-door-units = Ordene e filtre todas as unidades. Cada uma tem uma página com armas, respostas e confrontos.
combat-door-battle = Escolha dois exércitos, assista à luta e veja uma estimativa das chances.
combat-door-map = Veja de relance uma facção contra outra e abra qualquer par.
combat-example = Por exemplo: { $a } contra { $b }
combat-trust = Os números saem dos arquivos do jogo e de algumas suposições declaradas.
combat-trust-link = O que se sabe e o que se supõe

## Palavras comuns às páginas e aos scripts

combat-word-unit = Unidade
combat-word-side = Facção
combat-word-faction = Facção
combat-word-hp = Pontos de vida
combat-word-cost = Custo
combat-word-speed = Velocidade
combat-word-range = Alcance
combat-word-damage_per_second = Dano por segundo
combat-word-burst = Disparos por rajada
combat-word-stun = Atordoamento
combat-word-type = { combat-unit-type }
combat-word-subtype = Efeito
combat-word-damage_type = Tipo de dano
combat-word-min_range = { combat-unit-min-range }
combat-word-area = { combat-unit-area }
combat-word-reaches = { combat-unit-targets }
combat-word-categories = { combat-unit-categories }
combat-word-longest_range = Maior alcance
combat-word-category = Categoria
combat-word-traits = Características
combat-word-weapon = Arma
combat-word-weapons = Armas
combat-word-slot = Arma { $slot }
combat-word-damage = Dano
combat-word-reload = Recarga (s)
combat-word-hits = Acertos
combat-word-target = Alvo
combat-word-marks = Marcas
combat-word-remark = Observação
combat-word-seconds = { $seconds } s
combat-word-duel = Um contra um
combat-word-mana = Custo por custo
combat-word-flies = Voa
combat-word-building = Construção
combat-word-on_water = Na água
combat-word-switches = Uma arma por vez
combat-word-borrowed = Emprestada
combat-word-win = Vitória
combat-word-loss = Derrota
combat-word-draw = Empate
combat-word-unknown = Incerto
combat-word-none = Sem luta
combat-word-untimed = Fere, tempo incerto
combat-word-harmless = Não fere
combat-word-no-weapons = Sem armas

## As marcas

combat-mark-unconfirmed = Depende de uma regra que os arquivos do jogo não confirmam. A página do método diz qual.
combat-mark-partial = Deixa de fora uma arma que causaria dano, mas cujo ritmo os arquivos não informam.
combat-mark-placeholder = Este custo é simbólico, e não um preço que os jogadores pagam. Os resultados que pesam o custo dizem pouco, e a unidade fica fora das classificações.
combat-mark-explosions = Explosões que os resultados não contam

## O que acontece com uma arma

combat-use-counted = Entra nos confrontos
combat-use-not-chosen = Não usada: a unidade usa uma arma por vez, e outra se sai melhor aqui
combat-use-stun = Fora dos confrontos: só atordoa
combat-use-cannot_reach_air = Não usada: não atinge unidades voadoras
combat-use-cannot_reach_ground = Não usada: só atinge unidades voadoras
combat-use-no_damage = Não usada: não causa dano
combat-use-explosion = Fora dos confrontos
combat-use-left-out = Fora dos confrontos: { $why }
combat-use-not-counted = Não usada: { $why }

## Uma unidade

combat-unit-description = { $name } em { combat-full-title }: números, armas, respostas e todos os confrontos.
combat-unit-compare = Comparar com outra unidade
combat-unit-borrowed = Esta unidade é emprestada: só o outro conjunto de regras a define, e os números vêm de lá. O jogo pode não tê-la nestas regras, e ela fica fora das classificações.
combat-unit-explosion = Explosão ao morrer
combat-unit-type = Tipo
combat-unit-min-range = Alcance mínimo
combat-unit-area = Área
combat-unit-targets = Atinge
combat-unit-reaches-all = Solo e ar
combat-unit-reaches-ground = Só o solo
combat-unit-reaches-air = Só o ar
combat-unit-reaches-nothing = Nada
combat-unit-categories = Contra categorias de dano (a fração de um ponto é descartada)
combat-unit-no-damage = sem dano
combat-unit-unarmed = Esta unidade não tem armas.
combat-unit-together = Todas as suas armas disparam juntas.
combat-unit-switching = Usa uma arma por vez: contra cada alvo, a que o destrói mais cedo.
combat-unit-rankings = O que o custo rende, sem contar alcance nem terreno
combat-unit-rankings-lead = Aqui só pesam dano, pontos de vida e custo, como se todas as unidades pudessem se atingir de uma vez. Não é um conselho sobre o que construir.
combat-unit-counters = Estas a vencem custo por custo
combat-unit-counters-lead = O número diz quantas vezes o próprio custo elas conseguem derrotar.
combat-unit-best-targets = Ela vence estas custo por custo
combat-unit-best-targets-lead = O número diz quantas vezes o próprio custo ela consegue derrotar.
combat-unit-no-ranking = Nada, entre as lutas em que dá para calcular o tempo dos dois lados.
combat-unit-unanswered = Estas a ferem, e ela não consegue revidar:
combat-unit-defenceless = Ela fere estas, que têm armas, mas não conseguem revidar:
combat-unit-more = e mais { $more } na tabela abaixo
combat-unit-explosion-uncounted = sem contar a explosão
combat-unit-unranked = O custo desta unidade é simbólico, e não um preço que os jogadores pagam; por isso ela fica fora das classificações. Os tempos e os duelos abaixo continuam valendo.
combat-unit-matchups = Todos os confrontos
combat-unit-matchups-lead = “Vitória” quer dizer que { $name } vence. Abra um resultado em “Um contra um” para ver o cálculo.
combat-unit-opponent = Oponente
combat-unit-destroys = Destrói em (s)
combat-unit-destroyed = É destruída em (s)
combat-unit-hp-left = Vida restante de quem vence
combat-unit-ratio = Razão de custo de quem vence
combat-unit-source = De onde vêm os números
combat-unit-file = Do arquivo { $file }.
combat-unit-archive = Do arquivo { $file }, no pacote { $archive }.
combat-unit-keys = As chaves que foram lidas

## A lista de unidades

combat-list-lead = Ordene por qualquer coluna ou filtre por nome, facção, categoria ou característica.

## Mapas de calor

combat-map-title = { $rows } contra { $columns }
combat-map-lead = Cada célula é a unidade da linha contra a da coluna, e abre a comparação entre elas. A primeira linha é o resultado que dá a cor ao mapa.
combat-map-rows = Linhas
combat-map-columns = Colunas
combat-map-others = Outras facções
combat-map-part = { $side } { $part }/{ $parts }
combat-map-colour = Colorir por
combat-map-cost = Custo
combat-map-duel = Duelo
combat-map-row-wins = a linha vence
combat-map-column-wins = a coluna vence
combat-map-draw = empate
combat-map-unknown = incerto
combat-map-none = nenhuma fere a outra
combat-map-no-ratio = O número é a razão de quem vence, e cor mais forte indica margem maior. Não há razão quando quem perde não consegue ferir quem vence. A célula é hachurada quando um dos custos é simbólico.

## Comparar

combat-compare-title = Comparar unidades
combat-compare-lead = Selecione entre duas e quatro unidades e veja seus atributos, em quanto tempo uma derruba a outra e quem vence. O endereço guarda a seleção, para você compartilhar.
combat-compare-no-script = A comparação precisa de JavaScript. Sem ele, a página de cada unidade lista todos os seus confrontos.
combat-compare-add = Adicionar unidade
combat-compare-search = Nome, facção ou id
combat-compare-chosen = Unidades escolhidas
combat-compare-remove = Remover { $name }
combat-compare-need-more = Adicione outra unidade para comparar.
combat-compare-full = O máximo é quatro. Remova uma unidade para adicionar outra.
combat-compare-too-many = Compare de 2 a 4 unidades. O endereço tem { $given }, então só as 4 primeiras aparecem.
combat-compare-unknown = Não há unidade “{ $typed }”.
combat-compare-elsewhere = { $name } não existe neste conjunto de regras.
combat-compare-nearest = Você quis dizer { $name }?
combat-compare-ambiguous = Várias unidades se chamam “{ $typed }”. Escolha uma:
combat-compare-loading = Carregando…
combat-compare-load-failed = Não foi possível carregar os resultados. Recarregue a página; se for uma cópia em disco, ela precisa do site inteiro.
combat-compare-figures = Lado a lado
combat-compare-figures-lead = ★ marca o melhor valor de cada atributo.
combat-compare-figure = Atributo
combat-compare-best = Melhor
combat-compare-weapon = { $damage } a cada { $reload } s
combat-compare-weapon-burst = { $burst } × { $damage } a cada { $reload } s
combat-compare-burst = { $burst } disparos por rajada
combat-compare-times = Tempo para destruir
combat-compare-times-lead = Quanto a unidade da linha demora para destruir a da coluna.
combat-compare-attacker = Atacante
combat-compare-hits = acertos: { $hits }
combat-compare-pairs = Par a par
combat-compare-pair = { $a } contra { $b }
combat-compare-wins = { $name } vence
combat-compare-duel-win = Em { $seconds } s, restando { $left } de { $hp } pontos de vida.
combat-compare-duel-draw = As duas caem aos { $seconds } s.
combat-compare-mana-win = Um grupo dessa unidade derrota um exército da outra que custa { $ratio } vezes o seu preço.
combat-compare-mana-draw = Grupos de mesmo custo têm a mesma força.
combat-compare-unanswered = { $name } não consegue revidar.
combat-compare-none = Nenhuma consegue ferir a outra.
combat-compare-untimed = { $name } só causa dano com armas cujo tempo não dá para calcular.
combat-compare-no-cost = Uma unidade sem custo não pode ser avaliada pelo custo.
combat-compare-explosion = { $name } explode ao morrer, com { $damage } de dano. Isso não entra na conta.
combat-compare-working = O cálculo
combat-compare-attack = { $a } ataca { $b }
combat-compare-dealt = Dano × acertos
combat-compare-adjusted = contra este alvo; o valor listado é { $base }
combat-compare-rounded-down = { $sum } = { $product }, arredondado para baixo
combat-compare-just-under = { $sum } dá pouco menos de { $product } na aritmética do jogo, e é arredondado para baixo
combat-compare-kill = São { $dealt } de dano contra { $hp } pontos de vida. O primeiro acerto vem em 0 s, e o último, em { $seconds } s.
combat-compare-rate = Contra uma fila contínua desses alvos, a taxa de abates por minuto é { $rate }.
combat-compare-sum-rate = Abates por minuto, com um alvo atrás do outro
combat-compare-cycle = Em média, faz { $kills } a cada { $seconds } s.
combat-compare-sum-hp-left = Pontos de vida restantes
combat-compare-hits-taken = São os acertos de { $name } antes de cair.
combat-compare-lanchester = Lei quadrática de Lanchester
combat-compare-formula = √(abates por minuto de quem vence ÷ de quem perde) × custo de quem perde ÷ de quem vence
combat-compare-chart = Pontos de vida ao longo do duelo
combat-compare-chart-time = Segundos
combat-compare-no-chart = O duelo termina em 0 s, no primeiro acerto.
combat-compare-breakpoints = O que viraria o jogo
combat-compare-breakpoints-lead = { $name } vence o duelo com qualquer uma destas mudanças. Cada uma é a menor que basta.
combat-compare-breakpoint-hp = { $name }, pontos de vida
combat-compare-breakpoint-damage = { $name }, dano de { $weapon }
combat-compare-breakpoint-reload = { $name }, recarga de { $weapon } (s)
combat-compare-whole-frames = O jogo conta quadros inteiros, então nele é preciso { $reload }.
combat-compare-no-breakpoint = Nenhuma mudança isolada em pontos de vida, dano ou recarga faz { $name } vencer o duelo.
combat-compare-even-cost = Custo por custo, dá empate se { $name } custar { $to } em vez de { $from }.

## Método

combat-method-title = Como os confrontos são calculados
combat-method-lead = Todo número sai dos arquivos do jogo e das regras desta página. Nenhum foi medido em partida. Uma regra com o rótulo “Convenção” é escolha nossa, num ponto que os arquivos deixam em aberto.
combat-method-convention = Convenção
combat-method-certain = O que se sabe e o que se supõe
combat-method-pair-marks = Os resultados de um par levam as marcas dos dois sentidos. Uma arma que fica de fora, ou que não é usada, não gera †.
combat-method-untimed = Uma unidade que só fere o alvo com armas que ficam de fora aparece como “Fere, tempo incerto”. Isso é diferente de “Não fere”: o resultado é incerto, a menos que a outra unidade não consiga feri-la de modo algum.
combat-method-times = As suposições por trás dos confrontos
combat-method-in-range = A luta começa com as duas unidades ao alcance e todas as armas contadas disparando juntas, e todo disparo acerta em cheio, com dano total. O dano em área sobre unidades vizinhas não entra.
combat-method-first-hit = O primeiro acerto vem em 0 s, e mais um a cada recarga. Com uma só arma, o tempo é (acertos − 1) × recarga. Acertos que caem no mesmo instante valem todos.
combat-method-duel = Vence o menor tempo, e tempos iguais dão empate. A vida restante de quem vence é a sua menos os acertos contados de quem perde, até o último instante, inclusive. Quem não consegue ferir a outra perde; se nenhuma consegue, não há luta.
combat-method-groups = Uma unidade sozinha e um exército dela podem ter sortes diferentes. Uma tropa barata talvez perca todo duelo, mas ganhe se o mesmo preço pagar três dela.
combat-method-lanchester = Para pesar isso, usamos a lei quadrática de Lanchester, um velho modelo de batalha em que todos lutam de uma vez. A força de um lado é a taxa de abates multiplicada pelo quadrado do número de unidades. Com gasto igual, ganha o grupo de maior força:
combat-method-ratio = O número junto a quem vence é a sua razão. Com 1,5, um grupo seu derrota um exército 50% mais caro da outra unidade. Exatamente 1 é empate. Se um custo é 0 ou menos, o resultado é incerto.
combat-method-rate = A taxa de abates é quantos alvos uma unidade destrói em um minuto, quando eles vêm um atrás do outro. As armas mantêm o ritmo de um alvo para o outro, e o dano que sobra se perde. Com uma arma, ela é 60 ÷ (acertos × recarga). Com várias, ou com rajadas, é a média exata de longo prazo, ou a dos primeiros 1000 abates, se o ritmo não tiver se repetido até lá.
combat-method-measures = Os números estão nas medidas dos arquivos do jogo.
combat-method-ignores = Esse modelo não vem do código do jogo. Alcance, velocidade e terreno não entram nele, e no corpo a corpo nem todos chegam ao inimigo de uma vez. Ele mede o que o custo rende; não prevê a batalha.
combat-method-breakpoints = A página de comparação lista as menores mudanças em um atributo, de qualquer das duas unidades, que fariam quem perde o duelo vencê-lo: pontos de vida ou o dano normal de uma arma, de 1 em 1, ou a recarga, de 0,001 s em 0,001 s. Ela também dá o custo com o qual a razão seria exatamente 1.
combat-method-borrowed = Uma unidade que só as regras padrão definem aparece também em Crusades, marcada como emprestada, para que um mod com poucas unidades tenha todos os confrontos. Um projeto que estuda o motor do jogo relata que essas unidades não existem em Crusades. Elas ficam fora das classificações.

## Batalhas ao lado dos resultados exatos

combat-word-battle = Batalha (estimativa)
combat-word-estimate = Estimativa
combat-word-close = Parelho
combat-mark-battle-partial = Junto a uma batalha: ela deixa de fora uma arma, como um atordoamento ou uma magia duradoura. A página da batalha diz qual.
combat-map-battles = A batalha é uma estimativa, com exércitos de mesmo custo.
combat-method-battles = Batalhas
combat-compare-battle-close = { combat-battle-verdict-close }
combat-compare-battle-none = { combat-battle-verdict-none }
combat-compare-battle-unknown = { combat-battle-verdict-unknown }
combat-compare-battle-land = { combat-battle-ground-land }
combat-compare-battle-water = { combat-battle-ground-water }
combat-compare-battle-shore = { combat-battle-ground-shore }
combat-compare-battle-armies = Com o mesmo custo: { $a } contra { $b }, { $ground }.
combat-compare-no-battle = O site não tem uma batalha de mesmo custo para este par.
combat-compare-watch = Assistir à luta

## As respostas a uma unidade

combat-unit-battle = Levar para a batalha
combat-counters-title = Respostas
combat-counters-lead = O que construir contra { $name }: estas vencem com folga uma batalha simulada de mesmo custo.
combat-counters-by-faction = { combat-nav-factions }: as respostas de cada uma
combat-counters-watch = Ver { $own } contra { $against }
combat-counters-targets = { $name } é uma resposta a

## A página de batalha

combat-battle-page-title = Batalha
combat-battle-page-lead = Escolha dois exércitos e assista à luta. As chances são uma estimativa, feita com muitas simulações. O endereço guarda a batalha, para você compartilhar.
combat-battle-page-no-script = A batalha precisa de JavaScript. Sem ele, a página de cada unidade lista suas respostas e suas batalhas de mesmo custo.
combat-battle-page-replay-no-script = O replay precisa de JavaScript.
combat-battle-page-estimate = Esta é uma simulação em campo plano, e não o próprio jogo.
combat-battle-page-method = Como as batalhas são simuladas
combat-battle-page-army-0 = Exército azul
combat-battle-page-army-1 = Exército laranja
combat-battle-page-count = Quantidade: { $name }
combat-battle-page-match = Igualar custo
combat-battle-page-match-about = Ajusta este exército para custar quase o mesmo que o outro
combat-battle-page-distance = Distância
combat-battle-page-trials = Simulações
combat-battle-page-seed = Semente
combat-battle-page-kite = Kiting: recuar enquanto recarrega
combat-battle-page-steady = Sem acaso nem cura
combat-battle-page-need-both = Adicione uma unidade ao outro exército.
combat-battle-page-leave-out = Deixar de fora
combat-battle-page-bad-count = { $label }: “{ $typed }” não é um número inteiro de { $min } a { $max }.
combat-battle-page-bad-number = { $label }: “{ $typed }” não é um número de { $min } a { $max }.
combat-battle-page-too-many = Um exército tem { $size } unidades, e o máximo é { $max }.
combat-battle-page-fighting = Lutando…
combat-battle-page-result = O resultado
combat-battle-page-averages = Em média, em todas as simulações
combat-battle-page-draws = Empates: { $share }.

## O replay

combat-battle-page-replay = Replay
combat-battle-page-field = O campo, visto de cima: { $battle }
combat-battle-page-play = Assistir
combat-battle-page-pause = Pausar
combat-battle-page-again = Rever
combat-battle-page-time = Momento da batalha
combat-battle-page-speed = Velocidade do replay
combat-battle-page-ending = Vitória de { $name } em { $seconds } s
combat-battle-page-typical = Esta é a simulação { $number } de { $trials }, que tem o desfecho típico.
combat-battle-page-trial = Esta é a simulação { $number } de { $trials }.
combat-battle-page-next = Ver outra

## Construção, facções e categorias

combat-word-full_heal = Cura-se por completo em
combat-word-full_heal-unit = s
combat-unit-more-figures = Outros números
combat-unit-built-by = Construída por
combat-unit-builds = Constrói
combat-unit-build-example = Pronta, com poder de construção { $power }, em
combat-unit-factions = Facções que a têm
combat-faction-build-tree = Árvore de construção
combat-faction-build-tree-lead = Cada construtor com o que ele faz. Um construtor fica abaixo daquele que primeiro dá acesso a ele.
combat-faction-maps = Mapas de calor contra:
combat-collection-weapons = Armas que causam mais ou menos dano a elas
combat-collection-weapons-lead = Todas as outras armas causam o dano normal.
combat-collection-multiplier = Multiplicador
combat-collection-normal-damage = Dano normal
combat-collection-damage = Dano a elas
combat-method-figures = Os números na página de uma unidade
combat-method-damage-per-second = O dano por segundo é o dano normal de uma arma dividido pela recarga, antes de bônus e armadura. O de uma unidade é o das armas que podem disparar juntas contra um alvo. Ficam de fora as armas que não conseguem manter o ritmo, como as que gastam uma reserva. Uma arma corpo a corpo não tem alcance.
