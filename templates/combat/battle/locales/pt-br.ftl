## Words for battles, shared by the commands, the pages and the patch notes.

combat-battle-verdict-win = Vitória
combat-battle-verdict-loss = Derrota
combat-battle-verdict-close = Equilibrada
combat-battle-verdict-none = Sem vencedor
combat-battle-verdict-unknown = Desconhecido
combat-battle-ground-land = em terra
combat-battle-ground-water = na água
combat-battle-ground-shore = na costa
# A game adds its own measure, such as pixels or tiles.
combat-battle-length = { $length }
combat-battle-needs-import = Não há batalhas aqui, porque uma versão anterior importou estes dados sem guardar os números de que elas precisam. Importe os arquivos do jogo de novo.
combat-battle-skipped = As tabelas de batalhas e de counters não foram geradas, porque o jogo tem mais de 400 unidades armadas.

## Why a counter wins. "O alvo" is the unit that it beats.

combat-battle-reason-flies = voa, e o alvo não atinge voadores
combat-battle-reason-cannot-hit-back = não sofre dano do alvo
combat-battle-reason-from-shore = vence a troca de tiros a partir da costa
combat-battle-reason-bonus-damage = causa dano extra ao alvo
combat-battle-reason-resists = sofre pouco dano do alvo
combat-battle-reason-inside-minimum-range = chega perto demais para o alvo atirar
combat-battle-reason-outranges = tem mais alcance
combat-battle-reason-splash = atinge vários de uma vez
combat-battle-reason-closes-fast = tem velocidade para alcançar o alvo
combat-battle-reason-explodes = atira de longe, e as explosões do alvo matam os aliados dele
combat-battle-reason-overall = é um pouco melhor no conjunto
combat-battle-reason-cheaper = custa menos, então você leva mais
combat-battle-reason-tougher = tem mais vida pelo que custa
combat-battle-reason-hits-harder = causa mais dano pelo que custa
combat-battle-if-target-stands = só se o alvo ficar parado: ele é mais rápido e atira mais longe

## Why a battle leaves a weapon out.

combat-battle-left-out-stun = atordoa
combat-battle-left-out-wandering = vaga pelo campo
combat-battle-left-out-duration = seu efeito dura algum tempo
combat-battle-left-out-special-effect = seu efeito não é dano
combat-battle-left-out-unknown-type = seu tipo é desconhecido

## The `battle` command.

combat-battle-says-win = { $winner } vence { $loser } em { $share } das batalhas (±{ $margin }%).
combat-battle-says-steady-win = { $winner } vence { $loser }.
combat-battle-says-close = É equilibrado: { $winner } vence { $loser } em { $share } das batalhas (±{ $margin }%).
combat-battle-says-draw = { $winner } e { $loser } empatam.
combat-battle-says-none = Empate: nenhum exército consegue acabar com o outro.
combat-battle-says-too-long = Empate: os dois exércitos continuam de pé quando o tempo acaba.
combat-battle-says-unknown = Desconhecido: um exército só tem armas que as batalhas deixam de fora. Os números abaixo não contam com elas.
combat-battle-heading-army = Exército
combat-battle-heading-faction = Facção
combat-battle-heading-cost = Custo
combat-battle-heading-wins = Vitórias
combat-battle-heading-draws = Empates
combat-battle-heading-survivors = Sobreviventes
combat-battle-heading-hp-left = Vida restante
combat-battle-survivors = { $survivors } de { $all }
combat-battle-time = Termina em cerca de { $seconds } s.
combat-battle-weapon = arma { $slot }
combat-battle-leaves-out = { "*" } Fica de fora: { $weapon } ({ $unit }): { $reason }.
combat-battle-try-kite = { $unit } tem mais velocidade e mais alcance que um inimigo, mas aqui não recua. Com --kite, mantém a distância.
combat-battle-placeholder-cost = Nenhum jogador paga o custo que { $unit } tem nos arquivos.
combat-battle-conditions = Estimativa de { $count ->
        [one] 1 simulação
       *[other] { $n } simulações
    }, { $ground }, começando a { $distance } de distância.
combat-battle-conditions-steady = Estimativa sem variação nem cura, { $ground }, começando a { $distance } de distância.

## The `counter` command.

combat-counter-title = O que vence { $unit } com o mesmo custo
combat-counter-line = { $unit }: { $reason } ({ $own } contra { $against }; vence { $share }, com { $kept } da vida restante)
combat-counter-no-answer = Nenhuma unidade é uma resposta clara e prática.
combat-counter-armies = Os melhores exércitos contra { $enemy }, com um orçamento de { $budget }
combat-counter-none-wins = Nenhum exército testado vence { $enemy } com um orçamento de { $budget }. Estes chegam mais perto.
combat-counter-nothing = Um orçamento de { $budget } não compra nenhuma unidade capaz de atingir { $enemy }.
combat-counter-factions = { $n } facções
combat-counter-partial = { "*" } A batalha deixa uma arma de fora.
combat-counter-if-target-stands = ¶ Só vence se o inimigo ficar parado, e o inimigo é mais rápido e atira mais longe.
combat-counter-estimate = São estimativas (±{ $margin }%). Para ver uma: { $command }

## Patch notes.

combat-battle-patch-now = { $verdict ->
        [win] em batalha, agora vence { $other }
       *[loss] em batalha, agora perde para { $other }
    } ({ $own } contra { $against }, estimativa)
combat-battle-patch-was = { $verdict ->
        [win] era vitória
       *[loss] era derrota
    }
combat-battle-patch-flips = { $count ->
        [one] 1 batalha com o mesmo custo muda de vencedor
       *[other] { $n } batalhas com o mesmo custo mudam de vencedor
    } (estimativa).
combat-battle-patch-no-flips = Nenhuma batalha com o mesmo custo muda de vencedor (estimativa).
combat-battle-patch-needs-import = As batalhas não foram comparadas, porque uma versão anterior do programa importou um dos lados sem guardar os números de que elas precisam.
combat-battle-patch-skipped = As batalhas não foram comparadas, porque o jogo tem mais de 400 unidades armadas.

## The downloads page.

combat-table-battles = Batalhas
combat-table-battles-about = Uma estimativa de quem vence quando exércitos de duas unidades se enfrentam com o mesmo custo.
combat-table-counters = Counters
combat-table-counters-about = As melhores respostas de cada facção a cada unidade, segundo essas batalhas.

## The method page.

combat-battle-method-1 = Uma batalha é uma estimativa. Dois exércitos lutam muitas vezes em um campo plano, com sorteios reproduzíveis, e contamos quem vence. Ela não altera nenhum dos números exatos, e não a conferimos no próprio jogo.
combat-battle-method-2 = Cada exército começa em bloco, com as unidades de menor alcance à frente. Se você não escolher uma distância, as primeiras fileiras começam separadas pelo maior alcance da luta. Uma unidade anda até o inimigo mais próximo que consegue ferir e para assim que o tem ao alcance. Ela tem um alvo por vez. O corpo a corpo exige contato, e só atacam um alvo tantas unidades quantas cabem à sua volta: seis, se todas têm o mesmo tamanho.
combat-battle-method-3 = Uma arma dispara sem preparação, e nunca dentro do seu alcance mínimo. O tiro leva seu tempo de voo e nunca erra; por isso, os tiros em um alvo que morre antes são perdidos. Uma unidade que usa uma arma por vez dispara a que causa mais dano entre as que consegue pagar. As reservas começam cheias.
combat-battle-method-4 = O dano em área diminui em direção à borda e também fere aliados, mas não o atirador. O golpe de uma lâmina poupa os aliados. O dano em área fica no ar ou na superfície, conforme o alvo. Uma unidade que explode faz isso ao morrer.
combat-battle-method-5 = Unidades terrestres e navios se encontram em uma costa a meio caminho, com uma faixa de { $shore } que nenhuma lâmina atravessa. Um exército que não se move fica à beira da costa. Voadores e anfíbios a atravessam.
combat-battle-method-6 = As recargas variam até { $reload }% e os golpes até { $damage }%, quando há relatos de que o jogo faz isso, e as unidades que se curam o fazem. Uma batalha sem variação desliga tudo isso. Com kiting, uma unidade mais rápida e de maior alcance que o alvo recua enquanto recarrega.
combat-battle-method-7 = A batalha termina na hora, empatada, quando ninguém pode ser ferido ou alcançado. Também empata depois de { $minutes } minutos. Uma arma que a batalha não consegue simular fica de fora, com *. Giro, terreno, veteranos, auras e as ordens do jogador ficam de fora, sem marca.
combat-battle-method-8 = Nas tabelas, cada lado recebe unidades inteiras, pelo menos { $units } no total, com custos que diferem no máximo { $tolerance }%. Um lado vence se ganha pelo menos 85% das simulações e termina, em média, 10 pontos à frente na proporção de vida restante. Senão, a batalha é equilibrada. O veredito é desconhecido quando um lado só tem armas que ficam de fora.
combat-battle-method-9 = Um counter pode ser construído, se move, consegue chegar ao alvo e vence essa batalha. Um navio só é counter de navios, e uma unidade terrestre só é counter de um navio se atira pelo menos tão longe quanto ele. Artilharia não é counter de uma unidade corpo a corpo com o dobro da sua velocidade, que desviaria dos tiros. Os counters de cada facção são ordenados pela vida que conservam e pela rapidez da vitória. Ficam por último os que precisam lutar da costa ou dependem de o alvo ficar parado. Um que custa mais de doze vezes o alvo não é uma resposta prática, e não aparece.
