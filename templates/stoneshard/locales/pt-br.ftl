## The game

stoneshard-title = Stoneshard
stoneshard-full-title = Stoneshard: fome e sede
stoneshard-summary = O que comer e beber, quanto cada estágio custa e o que levar na viagem.
stoneshard-credit = Stoneshard e seus números pertencem à Ink Stains Games. Este site não é oficial.
stoneshard-sample-input = C:/Games/Stoneshard/StoneShard.exe
stoneshard-index-tab = Guia
stoneshard-items-tab = Itens
stoneshard-trip-tab = Viagem
stoneshard-packing-tab = O que levar
stoneshard-method-tab = Método
stoneshard-index-title = Fome e sede
stoneshard-items-title = Comidas e bebidas
stoneshard-trip-title = Simulador de viagem
stoneshard-packing-title = Listas do que levar
stoneshard-method-title = Método e premissas
stoneshard-yes = Sim
stoneshard-no = Não
stoneshard-both = Ambas
stoneshard-never = nunca
stoneshard-austerity = Austeridade
stoneshard-wild-hunt = Caça Selvagem
stoneshard-satiety = Saciedade
stoneshard-vomiting = Vômito

## Guide: what to do now

stoneshard-guide-lead = Primeiro coma e beba; depois veja quanto falta para o próximo estágio de cada medidor. Andar, sofrer dano, dormir e o Modo de Descanso enchem os dois; no último estágio não dá para descansar, e a Vida Máx. não para de encolher.
stoneshard-contents = Nesta página
stoneshard-now-title = O que fazer agora
stoneshard-tip-water-title = Água primeiro
stoneshard-adviser-title = O que devo consumir?
stoneshard-adviser-lead = Informe sua fome e sua sede como o jogo mostra.
stoneshard-tip-water = Com sede, comece pela água. { $item } tira { $thirst } de sede em um uso, e nenhum item seguro tira mais.
stoneshard-tip-both-title = Os dois medidores de uma vez
stoneshard-tip-both = Quando os dois sobem, um só uso resolve ambos: { $item } tira { $hunger } de fome e { $thirst } de sede.
stoneshard-tip-cooked-title = Comida pronta para a fome
stoneshard-tip-cooked = Uma refeição preparada é o jeito mais seguro de matar a fome. { $item } tira { $hunger }, sem chance de fazer mal.
stoneshard-tip-salted-title = Sal pede água
stoneshard-tip-salted = Comida salgada troca um medidor pelo outro: { $item } tira { $hunger } de fome e soma { $thirst } de sede.
stoneshard-tip-alcohol-title = O álcool devolve a sede
stoneshard-tip-alcohol = A bebida alivia na hora e depois soma sede, e em geral Intoxicação, turno após turno. { $item } tira { $now } e devolve { $later } em { $turns } turnos: { $net } no total.
stoneshard-tip-worst-alcohol = O pior caso é { $item }, com { $net }.
stoneshard-tip-raw-title = Carne crua é uma aposta
stoneshard-tip-raw = Comida crua ou estragada pode causar Náusea e Envenenamento. { $item } tira { $hunger } de fome, com estas chances:
stoneshard-tip-satiety-title = Com Saciedade, pare de comer
stoneshard-tip-satiety = Durante a Saciedade, mais um item que baixe a fome provoca Vômito.
stoneshard-tip-satiety-figures = A Saciedade começa quando uma refeição tira mais fome do que você tem. O Vômito soma { $hunger } de fome e { $thirst } de sede.
stoneshard-tip-use-title = Como usar um item
stoneshard-tip-use = Clique nele com o botão direito e escolha Comer ou Beber no menu. Alt + botão esquerdo dispensa o menu.
stoneshard-per-use = Os efeitos valem para um uso, não para o recipiente inteiro, e um número negativo baixa o medidor.
stoneshard-one-use = Um uso
stoneshard-effects-and-risks = Outros efeitos e riscos
stoneshard-ranking-filling = O que mais sustenta
stoneshard-ranking-filling-unit = Fome aliviada em um uso
stoneshard-ranking-cheap_food = Mais em conta para a fome
stoneshard-ranking-cheap_food-unit = Fome aliviada por coroa
stoneshard-ranking-cheap_drink = Mais em conta para a sede
stoneshard-ranking-cheap_drink-unit = Sede aliviada por coroa
stoneshard-ranking-note = Estas listas ordenam os itens seguros pelo efeito líquido. Se não sabemos quantos usos um item tem, contamos um.
stoneshard-all-items = { $count ->
    [one] Ver { $n } item
   *[other] Ver todos os { $n } itens
}

## Guide: stages

stoneshard-stages-title = Estágios e limites
stoneshard-stages = Cada medidor vai de 0 a { $top } e tem três estágios. O estágio começa assim que o medidor iguala o limite, e seus modificadores entram no lugar dos anteriores, sem somar. Porcentagens mudam em pontos percentuais (p.p.).
stoneshard-stage = Estágio
stoneshard-meter-stage = { $meter }, estágio { $stage }
stoneshard-default-threshold = Limite padrão
stoneshard-modifiers = Modificadores
stoneshard-consequence = No último estágio
stoneshard-severe-consequence = { $count ->
    [one] Sem descanso. A cada turno, a Vida Máx. perde { $percent }% do valor atual.
   *[other] Sem descanso. A cada { $n } turnos, a Vida Máx. perde { $percent }% do valor atual.
}
stoneshard-thresholds-title = Seus limites podem ser mais altos
stoneshard-thresholds = Os números acima são o padrão e não valem para todo personagem. Austeridade eleva os três limites em { $bonus } e multiplica por { $factor } o ganho dos dois medidores. Caça Selvagem os eleva no seu nível × { $per_level }, arredondado para baixo. Os dois se somam.
stoneshard-thresholds-of-both = Os três limites de cada medidor
stoneshard-thresholds-of-hunger = Os três limites da fome
stoneshard-thresholds-of-thirst = Os três limites da sede
stoneshard-without-austerity = Sem Austeridade
stoneshard-with-austerity = Com Austeridade
stoneshard-no-wild-hunt = Sem Caça Selvagem

## Guide: gains

stoneshard-gains-title = O que enche os medidores
stoneshard-gains = Um ganho de fome é multiplicado por (1 − Resistência à Fome / 100) e, com Austeridade, ainda por { $factor }. Não existe resistência à sede: só a Austeridade a freia.
stoneshard-gains-relief = O alívio nunca é reduzido: comida e bebida tiram o valor inteiro, seja qual for sua resistência. Um efeito por turno entra na conta no fim de cada turno.
stoneshard-gains-caption = Quanto uma casa, golpe, hora ou turno soma antes das reduções, e quantos são precisos para ir de 0 ao primeiro estágio
stoneshard-source = Atividade
stoneshard-until = Até { $stage }
stoneshard-condition = Quando conta
stoneshard-condition-walk = A cada passo seu.
stoneshard-condition-hit = Toda vez que você sofre dano, seja ele grande ou pequeno.
stoneshard-condition-sleep = A cada hora dormida.
stoneshard-condition-nightmare = O ganho do sono × { $factor }, antes das outras reduções.
stoneshard-condition-rest = Só acordado, nunca durante o sono. Aqui, com saúde e energia cheias; veja abaixo.
stoneshard-walks-title = Até onde dá para andar?
stoneshard-walks-caption = Casas dos medidores zerados até cada estágio
stoneshard-rest-title = Modo de Descanso
stoneshard-rest = Quanto pior o seu estado, mais caro o descanso. Cada proporção vai de 0 (vazia) a 1 (cheia). Antes das reduções, um turno soma:
stoneshard-rest-hunger = proporção de saúde − proporção do limite de saúde
stoneshard-rest-thirst = proporção de energia
stoneshard-at-most = no máximo { $cap }
stoneshard-rest-caption = Ganho por turno, com o limite de saúde cheio
stoneshard-rest-ratio = Proporção de saúde e de energia

## Guide: the severe stages and the tutorial

stoneshard-severe-title = Os estágios graves
stoneshard-severe-loss = { $hunger } tira { $hunger_percent }% da sua Vida Máx. a cada { $hunger_turns } turnos, e { $thirst } tira { $thirst_percent }% a cada { $thirst_turns }. Cada perda é uma fração do que resta naquele momento. Ela reduz o máximo e não é dano à saúde atual.
stoneshard-severe-remedy = Não dá para descansar em nenhum dos dois, então coma ou beba. As perdas param assim que o medidor volta a ficar abaixo do limite; quanto mais você espera, mais elas se acumulam.
stoneshard-severe-rounding = Não sabemos como o jogo arredonda essas perdas, por isso não indicamos um tempo até a morte.
stoneshard-severe-caption = Porcentagem da Vida Máx. que resta
stoneshard-tutorial-title = O que o jogo ensina
stoneshard-tutorial = A entrada Necessidades do tutorial ensina três coisas: quanto mais fome e sede, pior o seu estado geral; come-se e bebe-se pelo menu do botão direito de cada item; e Alt + botão esquerdo é o atalho.
stoneshard-tutorial-attributes = As descrições de atributos do jogo acrescentam que os dois medidores sobem com o tempo, de acordo com o que o personagem faz.

## Items

stoneshard-items-lead = Tudo o que mexe em um dos medidores. O efeito líquido soma ao que acontece na hora o que vem depois, como a sede do álcool.
stoneshard-items-key = Líquido = na hora + alteração por turno × turnos. Por coroa = o alívio líquido de todos os usos ÷ o preço. A Intoxicação é o total de um uso. A Resistência à Fome vem em pontos percentuais e dura os turnos indicados. Item sem preço não está à venda.
stoneshard-item = Item
stoneshard-net-hunger = Fome líquida
stoneshard-net-thirst = Sede líquida
stoneshard-hunger-now = Fome na hora
stoneshard-thirst-now = Sede na hora
stoneshard-risk = Risco
stoneshard-safe = Seguro
stoneshard-no-risk = Sem Náusea, Envenenamento nem Intoxicação
stoneshard-price = Preço (coroas)
stoneshard-not-for-sale = Não se vende
stoneshard-uses = Usos
stoneshard-uses-unknown = A tabela do jogo não diz quantos usos um item tem. Contamos este como um uso só; pode ter mais.
stoneshard-fresh-hours = Validade (horas)
stoneshard-keeps = Não estraga
stoneshard-spoiled = Já estragado
stoneshard-intoxication = Intoxicação { $amount }
stoneshard-hunger-per-crown = Fome por coroa
stoneshard-thirst-per-crown = Sede por coroa
stoneshard-method-spoiled = A tabela de itens não diz quais comidas estão estragadas. Contamos um item como estragado se o id termina em “_rot” e ele pode causar Náusea, Envenenamento ou Intoxicação.
stoneshard-item-description = { $name } em Stoneshard: fome { $hunger }, sede { $thirst }, com os demais efeitos e riscos.
stoneshard-item-meters = Nos medidores
stoneshard-item-sum = { $now } na hora e depois { $rate } por turno durante { $turns } turnos: { $net } no total.
stoneshard-item-at-once = { $now } na hora.
stoneshard-item-unchanged = sem alteração.
stoneshard-item-undoes = Isso compensa { $tiles } casas de caminhada.
stoneshard-item-costs = É o mesmo que andar { $tiles } casas.
stoneshard-item-satiety = Com a fome abaixo de { $hunger }, pode dar Saciedade. Durante a Saciedade, provoca Vômito.
stoneshard-item-try = Testar no simulador de viagem
stoneshard-item-effects = Efeitos
stoneshard-item-definition = De onde vêm os números
stoneshard-item-source = Estas colunas da sua linha em { $file }:
stoneshard-at-once = Na hora
stoneshard-for-turns = { $count ->
    [one] Por { $n } turno
   *[other] Por { $n } turnos
}
stoneshard-never-runs = Constam sem duração e, por isso, não fazem nada
stoneshard-unknown-columns = Colunas cujo significado não conhecemos
stoneshard-effect-plain = { $stat } { $value }
stoneshard-effect-per_turn = { $stat } { $value }/turno
stoneshard-effect-points = { $stat } { $value } p.p.

## Packing lists

stoneshard-packing-lead = O mais barato a comprar para que nenhum medidor chegue ao primeiro estágio, e quando usar cada item.
stoneshard-packing-assumes = Cada lista parte de medidores zerados, sem Austeridade nem Caça Selvagem, e só compra comida segura que dure até o fim. Ela não deixa folga; o simulador de viagem pode incluir uma.
stoneshard-packing-all-assumptions = Todas as premissas
stoneshard-packing-unaided = Sem levar nada: fome { $hunger }, sede { $thirst }.
stoneshard-packing-none = Não há lista possível: os itens seguros à venda não mantêm os dois medidores fora do primeiro estágio nesta viagem.
stoneshard-packing-gave-up = A busca chegou ao limite sem achar uma lista. Pode ser que exista.
stoneshard-packing-nothing = Você não precisa levar nada nesta viagem.
stoneshard-packing-unproven = Pode haver uma lista mais barata, mas nenhuma abaixo de { $floor } coroas.
stoneshard-packing-when = Quando usar cada item
stoneshard-packing-at = Turno { $turn }: { $item }
stoneshard-packing-end = Você chega com fome { $hunger } e sede { $thirst }.
stoneshard-packing-open = Abrir no simulador de viagem
stoneshard-packing-with-margin = Levar com folga
stoneshard-packing-own-trip = Montar a lista da sua própria viagem
stoneshard-total = Total (coroas)
stoneshard-uses-each = { $count ->
    [one] { $n } uso cada
   *[other] { $n } usos cada
}
stoneshard-leg-walk = { $count ->
    [one] { $n } casa
   *[other] { $n } casas
}
stoneshard-leg-hit = { $count ->
    [one] { $n } golpe
   *[other] { $n } golpes
}
stoneshard-leg-sleep = { $n } h de sono
stoneshard-leg-nightmare = { $n } h de pesadelos
stoneshard-leg-rest = { $count ->
    [one] { $n } turno de descanso
   *[other] { $n } turnos de descanso
}
stoneshard-leg-wait = { $count ->
    [one] { $n } turno de espera
   *[other] { $n } turnos de espera
}
stoneshard-leg-refill = um reabastecimento

## Method

stoneshard-method-lead = Quais números são do jogo, quais vêm da comunidade e o que decidimos onde nenhum dos dois diz nada.
stoneshard-method-figures-title = Os números
stoneshard-method-figures = Os itens vêm de uma tabela de itens, e a página de cada um mostra a sua linha. Limites, ganhos e penalidades vêm de um arquivo de regras, tirado de um guia publicado sobre o jogo, que quem mantém este site pode editar quando uma atualização os altera. Não conferimos nenhum resultado dentro do jogo.
stoneshard-method-names = Os nomes dos estágios também estão nesse arquivo. Outras fontes dão outros nomes aos dois últimos estágios da sede.
stoneshard-method-turns-title = Nossas convenções para uma viagem
stoneshard-method-exact = Ganhos pequenos se somam com exatidão, sem arredondamento.
stoneshard-method-exact-example = { $tiles } casas levam a { $stage }; { $fewer }, não.
stoneshard-method-time = Uma casa é um turno, e uma hora tem { $turns } turnos. Usar um item ou levar um golpe não gasta tempo. Os medidores começam em 0, a menos que você indique outro valor.
stoneshard-method-order = A cada turno, a atividade e os efeitos em curso alteram os medidores. Depois apuramos os estágios, aplicamos a perda de Vida Máx., se houver, e descontamos um turno de cada efeito.
stoneshard-method-timer = A primeira perda de Vida Máx. vem após um intervalo completo no último estágio. Sair do estágio zera a contagem.
stoneshard-method-reductions = A resistência e a Austeridade reduzem cada ganho em separado, inclusive os do sal e do álcool. Só então as alterações do turno são somadas, e o medidor é mantido dentro da sua faixa.
stoneshard-method-resistance = A Resistência à Fome dos efeitos soma-se à sua. Com 100 ou mais, a fome não sobe.
stoneshard-method-health = As perdas de Vida Máx. são compostas e não são arredondadas. O arredondamento do jogo é desconhecido, por isso não publicamos um tempo até a morte.
stoneshard-method-rest = Saúde e energia ficam nas proporções indicadas durante todo o descanso. O último estágio bloqueia o Modo de Descanso, mas não o sono; um descanso bloqueado perde os turnos restantes, e a viagem continua.
stoneshard-method-items-title = Nossas convenções para os itens
stoneshard-method-food = Comida é tudo o que altera um medidor ou dá Resistência à Fome.
stoneshard-method-effects = Um efeito dura os turnos do item. Usar o mesmo item de novo o reinicia, e itens diferentes se somam. Sem duração, efeitos temporários não fazem nada.
stoneshard-method-net = O efeito líquido de um item é a alteração imediata mais a alteração por turno vezes a duração, antes de qualquer redução.
stoneshard-method-risks = Náusea e Envenenamento aparecem como chances. Nunca acontecem em uma viagem simulada.
stoneshard-method-price = Um item sem preço não está à venda; não é de graça.
stoneshard-method-uses = A tabela do jogo não traz quantos usos há em um item. Cada um conta como um uso, salvo indicação do arquivo de regras.
stoneshard-community-title = Da wiki da comunidade
stoneshard-community-badge = Wiki da comunidade
stoneshard-community-lead = Estes números foram relatados por jogadores e são menos certos que os demais.
stoneshard-community-satiety = A Saciedade começa quando o alívio imediato de um item supera a sua fome. Dura cerca de { $per_point } turnos por ponto de excesso (arredondamos para baixo e paramos em { $most }) e dá +{ $resistance } de Resistência à Fome.
stoneshard-community-vomiting = O Vômito vem depois da alteração do próprio item, soma { $hunger } de fome e { $thirst } de sede sem redução e encerra a Saciedade. Comida que só age por turno não o provoca.
stoneshard-community-idle = Em 2022 foi descrito um ganho passivo de { $hunger } de fome e { $thirst } de sede a cada turno.
stoneshard-switched-on = Vale aqui
stoneshard-switched-off = Não vale aqui
stoneshard-method-plans-title = O que as listas do que levar supõem
stoneshard-plans-shop = Todo item com preço pode ser comprado, em qualquer quantidade, pelo preço da tabela. Peso e espaço não contam. Ficam de fora a comida que pode causar Náusea, Envenenamento ou Intoxicação e a que estragaria antes do fim.
stoneshard-plans-timing = Os itens são usados no último momento: logo antes de um medidor chegar ao estágio ou à folga, ou antes de um sono que o levaria até lá. Ninguém acorda para comer.
stoneshard-plans-counts = Contam o sal, a sede que o álcool devolve, o alívio lento e a resistência dada pela comida. Nenhuma lista provoca Vômito nem come demais para ganhar a resistência da Saciedade.
stoneshard-plans-ahead = Para poupar tempo, a busca descarta uma lista parcial se outra não custa mais e chega pelo menos tão longe, com os medidores pelo menos tão baixos. Em casos raros, isso deixa escapar uma lista mais barata.
stoneshard-plans-margin = Cada lista pronta é a mais barata sob essas premissas, salvo aviso, e é conferida turno a turno. Ela não deixa folga para desvios.
stoneshard-plans-own = As listas do simulador de viagem vêm de uma busca mais rápida. Também são conferidas turno a turno, mas pode haver uma mais barata. O limite de itens conta cada item inteiro como um, seja qual for o tamanho.
stoneshard-plans-refill = Em um reabastecimento você bebe até zerar a sede e enche todos os recipientes de água, sem custo e sem gastar tempo. A tabela do jogo não diz quais itens são recipientes; consideramos toda bebida segura que não estraga e só tira sede, na hora.
stoneshard-plans-adviser = O guia sugere comida ou bebida quando um medidor se aproxima do primeiro estágio. Ele indica as comidas seguras mais baratas que, em poucos usos, baixam a fome à metade desse limite, e depois água.

## Trip builder

stoneshard-trip-lead = Liste o que você vai fazer e acompanhe os dois medidores turno a turno. Inclua sua própria comida e bebida ou peça uma lista do que levar. O endereço guarda a viagem, para você compartilhar.
stoneshard-trip-no-script = O simulador precisa de JavaScript. O guia e as listas do que levar, não.
stoneshard-trip-steps = Etapas
stoneshard-trip-add = Adicionar uma etapa
stoneshard-trip-add-item = Comer ou beber um item
stoneshard-trip-clear = Remover todas as etapas
stoneshard-trip-character = Seu personagem
stoneshard-trip-pack-title = O que levar
stoneshard-trip-pack = Montar a lista do que levar nesta viagem
stoneshard-trip-no-limit = Sem limite
stoneshard-trip-pack-help = A folga mantém os dois medidores esse tanto de pontos abaixo do primeiro estágio, para sobrar espaço para um desvio. Inclua a etapa Reabastecer onde você passar por um poço ou rio.
stoneshard-trip-ratios = As proporções vão de 0 a 1 e só importam no Modo de Descanso.
stoneshard-trip-caveat = Os números de Saciedade e Vômito vêm da wiki da comunidade.

## Also for scripts

stoneshard-js-hunger = Fome
stoneshard-js-thirst = Sede
stoneshard-js-max-health = Vida Máx.
stoneshard-js-turns = Turnos
stoneshard-js-turn = Turno
stoneshard-js-hours = { $hours } h
stoneshard-js-meter = Medidor
stoneshard-js-stage = Estágio { $stage }
stoneshard-js-at-stage = Estágio { $stage }: { $name }
stoneshard-js-no-stage = Nenhum estágio
stoneshard-js-at-the-end = No fim da viagem
stoneshard-js-at-the-end-packed = No fim da viagem, com a lista
stoneshard-js-worst = O pior no caminho: { $stages }.
stoneshard-js-worst-none = Nenhum medidor chega a um estágio no caminho.
stoneshard-js-worst-stage = { $name } (estágio { $stage }) por { $turns } turnos
stoneshard-js-worst-stage-briefly = { $name } (estágio { $stage }) por um instante
stoneshard-js-chart = Fome e sede ao longo da viagem, diante dos limites. Os eventos abaixo contam o mesmo em palavras.
stoneshard-js-empty = Adicione uma etapa para começar a viagem.
stoneshard-js-events = Eventos
stoneshard-js-what = O que acontece
stoneshard-js-no-events = Nenhum medidor muda de estágio.
stoneshard-js-risks = Riscos de cada uso, que este resultado não inclui
stoneshard-js-nausea = Náusea { $chance }%
stoneshard-js-poison = Envenenamento { $chance }%
stoneshard-js-poison-for = Envenenamento { $chance }%, { $turns } turnos
stoneshard-js-step-walk = Andar
stoneshard-js-step-hit = Dano
stoneshard-js-step-sleep = Sono
stoneshard-js-step-nightmare = Pesadelo
stoneshard-js-step-rest = Descanso
stoneshard-js-step-wait = Espera
stoneshard-js-step-refill = Reabastecer
stoneshard-js-unit-walk = casas
stoneshard-js-unit-hit = golpes
stoneshard-js-unit-sleep = horas
stoneshard-js-unit-nightmare = horas
stoneshard-js-unit-rest = turnos
stoneshard-js-unit-wait = turnos
stoneshard-js-option-hunger = Fome inicial
stoneshard-js-option-thirst = Sede inicial
stoneshard-js-option-resistance = Resistência à Fome
stoneshard-js-option-wild-hunt = Nível com Caça Selvagem
stoneshard-js-option-max-health = Vida Máx.
stoneshard-js-option-health-ratio = Proporção de saúde
stoneshard-js-option-health-limit-ratio = Proporção do limite de saúde
stoneshard-js-option-energy-ratio = Proporção de energia
stoneshard-js-option-margin = Folga
stoneshard-js-option-carry = Máximo de itens
stoneshard-js-up = Subir a etapa { $position }
stoneshard-js-down = Descer a etapa { $position }
stoneshard-js-remove = Remover a etapa { $position }
stoneshard-js-event-used = Você usa { $item }.
stoneshard-js-event-effect_ended = Termina o efeito de { $item }.
stoneshard-js-event-stage_entered = { $meter } entra no estágio { $stage }: { $name }.
stoneshard-js-event-stage_left = { $meter } sai do estágio { $stage }: { $name }.
stoneshard-js-event-stage_left-to = { $meter } cai para o estágio { $stage }: { $name }.
stoneshard-js-event-max_health_loss = { $name } tira { $percent }% da Vida Máx., { $penalties } vezes até o turno { $last_turn }.
stoneshard-js-event-max_health_loss-once = { $name } tira { $percent }% da Vida Máx.
stoneshard-js-event-rest_blocked = O descanso é bloqueado. Turnos perdidos: { $turns_dropped }.
stoneshard-js-event-satiety_started = Começa a Saciedade. Turnos: { $turns }.
stoneshard-js-event-satiety_ended = Termina a Saciedade.
stoneshard-js-event-refilled = Você bebe até zerar a sede e reabastece sua água.
stoneshard-js-event-vomiting = { $item } durante a Saciedade provoca Vômito: fome +{ $hunger }, sede +{ $thirst }.
stoneshard-js-bad-number = { $name }: “{ $typed }” não é um número de { $least } a { $most }.
stoneshard-js-bad-whole = { $name }: “{ $typed }” não é um número inteiro de { $least } a { $most }.
stoneshard-js-bad-hours = { $name }: “{ $typed }” não é um número de horas de { $least } a { $most } que dê turnos inteiros ({ $turns } por hora).
stoneshard-js-too-long = Uma viagem tem no máximo { $steps } etapas e { $most } turnos e golpes ao todo.
stoneshard-js-unknown-step = “{ $typed }” não é uma etapa. Uma etapa começa com um destes: { $known }.
stoneshard-js-unknown-item = Não existe o item “{ $typed }”. Você quis dizer “{ $nearest }”?
stoneshard-js-no-such-item = Não existe o item “{ $typed }”.
stoneshard-js-ambiguous-item = Mais de um item se chama “{ $typed }”. Use um id: { $ids }.
stoneshard-js-verb-drink = Beba
stoneshard-js-verb-eat = Coma
stoneshard-js-verb-take = Consuma
stoneshard-js-cue-start = { $verb } antes de partir
stoneshard-js-cue-sleep = { $verb } antes de dormir
stoneshard-js-cue-end = { $verb } ao chegar
stoneshard-js-cue-level-hunger = { $verb } com cerca de { $level } de fome
stoneshard-js-cue-level-thirst = { $verb } com cerca de { $level } de sede
stoneshard-js-cue-threshold-hunger = { $verb } pouco antes de a fome chegar a { $level }
stoneshard-js-cue-threshold-thirst = { $verb } pouco antes de a sede chegar a { $level }
stoneshard-js-at-turn = turno { $turn }
stoneshard-js-total = { stoneshard-total }
stoneshard-js-uses-each = { $uses } usos cada
stoneshard-js-water = água
stoneshard-js-bad-margin = A folga precisa ser menor que { $threshold }, onde começa o primeiro estágio.
stoneshard-js-packing-title = Sua lista do que levar
stoneshard-js-packing-when = { stoneshard-packing-when }
stoneshard-js-packing-nothing = Você não precisa comprar nada.
stoneshard-js-packing-own-items = Os itens que estão nas suas etapas contam como já levados, e a lista decide quando usá-los.
stoneshard-js-packing-checked = Conferida turno a turno, com folga de { $margin }. Pode haver uma lista mais barata.
stoneshard-js-packing-edit = Transformar esta lista em etapas
stoneshard-js-packing-none = Nenhuma lista encontrada. Tente uma folga menor ou divida um sono longo em dois.
stoneshard-js-packing-too-many = Nenhuma lista encontrada dentro do seu limite de { $most }. A menor que achamos tem { $fewest }. Aumente o limite, diminua a folga ou inclua um reabastecimento.
stoneshard-js-packing-too-long = Uma lista cobre no máximo { $most } turnos e golpes.
stoneshard-js-advice-next-stage = Casas até o estágio { $stage }: { $tiles }.
stoneshard-js-advice-last-stage = Você está perdendo Vida Máx. e não pode descansar.
stoneshard-js-advice-nothing = Você ainda não precisa de nada. Guarde seus mantimentos.
stoneshard-js-advice-take = Consuma isto
stoneshard-js-advice-take-one = Escolha uma destas opções
stoneshard-js-advice-drink = Beba { $uses } vezes
stoneshard-js-advice-drink-once = Beba uma vez
stoneshard-js-advice-leaves = A fome fica em { $hunger } e a sede, em { $thirst }.
stoneshard-js-advice-lasts = Casas até o próximo estágio: { $tiles }.
stoneshard-js-advice-cost = Coroas pela comida: { $cost }.
stoneshard-js-advice-satiety = Isso dá Saciedade, então não coma mais nada.
stoneshard-js-advice-try = Abrir no simulador de viagem
stoneshard-js-advice-no-item-hunger = Nenhuma comida segura à venda baixa tanta fome em poucos usos. Coma o que tiver de mais substancioso.
stoneshard-js-advice-no-item-thirst = Este site não conhece nenhum item seguro que baixe a sede.

## The columns of the item table

stoneshard-stat-Hunger_Change = Fome
stoneshard-stat-Thirst_Change = Sede
stoneshard-stat-Hunger_Resistance = Resistência à Fome
stoneshard-stat-Intoxication = Intoxicação
stoneshard-stat-Toxicity_Change = Intoxicação
stoneshard-stat-Toxicity_Resistance = Resistência à Intoxicação
stoneshard-stat-Pain = Dor
stoneshard-stat-Pain_Change = Dor
stoneshard-stat-Pain_Resistance = Resistência à Dor
stoneshard-stat-Pain_Limit = Limite de Dor
stoneshard-stat-Fatigue = Fadiga
stoneshard-stat-Fatigue_Change = Fadiga
stoneshard-stat-Fatigue_Gain = Resistência a Fadiga
stoneshard-stat-Immunity = Imunidade
stoneshard-stat-Immunity_Change = Imunidade
stoneshard-stat-Morale = Moral
stoneshard-stat-MoraleSituational = Moral situacional
stoneshard-stat-Morale_Change = Moral situacional
stoneshard-stat-MoraleDiet = Moral da dieta
stoneshard-stat-MoraleTemporary = Moral temporária
stoneshard-stat-Sanity = Sanidade
stoneshard-stat-Sanity_Change = Sanidade
stoneshard-stat-SanitySituational = Sanidade situacional
stoneshard-stat-Condition = Condição
stoneshard-stat-max_hp = Vida Máx.
stoneshard-stat-max_mp = Energia Máx.
stoneshard-stat-max_hp_res = Vida recuperada
stoneshard-stat-max_mp_res = Energia recuperada
stoneshard-stat-HP_turn = Vida
stoneshard-stat-MP_turn = Energia
stoneshard-stat-Health_Restoration = Recuperação de Vida
stoneshard-stat-MP_Restoration = Recuperação de Energia
stoneshard-stat-Healing_Received = Cura Recebida
stoneshard-stat-Received_XP = Ganho de Experiência
stoneshard-stat-Cooldown_Reduction = Redução de Recarga
stoneshard-stat-Abilities_Energy_Cost = Custo de Energia das habilidades
stoneshard-stat-Weapon_Damage = Dano da Arma
stoneshard-stat-Magic_Power = Poder Mágico
stoneshard-stat-Hit_Chance = Precisão
stoneshard-stat-FMB = Chance de Falha
stoneshard-stat-CRTD = Dano Crítico
stoneshard-stat-Fortitude = Fortitude
stoneshard-stat-VSN = Visão
stoneshard-stat-Bleeding_Resistance = Resistência a Sangramento
stoneshard-stat-Knockback_Resistance = Resistência a Empurrão
stoneshard-stat-Stun_Resistance = Resistência a Atordoamento
stoneshard-stat-Physical_Resistance = Resistência Física
stoneshard-stat-Nature_Resistance = Resistência à Natureza
stoneshard-stat-Magic_Resistance = Resistência Mágica
stoneshard-stat-Slashing_Resistance = Resistência a Corte
stoneshard-stat-Piercing_Resistance = Resistência a Perfuração
stoneshard-stat-Blunt_Resistance = Resistência a Contusão
stoneshard-stat-Rending_Resistance = Resistência a Dilaceração
stoneshard-stat-Fire_Resistance = Resistência a Fogo
stoneshard-stat-Shock_Resistance = Resistência a Choque
stoneshard-stat-Poison_Resistance = Resistência a Veneno
stoneshard-stat-Caustic_Resistance = Resistência a Corrosão
stoneshard-stat-Frost_Resistance = Resistência a Gelo
stoneshard-stat-Arcane_Resistance = Resistência Arcana
stoneshard-stat-Unholy_Resistance = Resistência Profana
stoneshard-stat-Sacred_Resistance = Resistência Sagrada
stoneshard-stat-Psionic_Resistance = Resistência Psiônica
