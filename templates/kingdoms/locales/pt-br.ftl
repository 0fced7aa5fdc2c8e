kingdoms-title = Kingdoms
kingdoms-full-title = Total Annihilation: Kingdoms
kingdoms-summary = Quem vence quem, um contra um e mana por mana, calculado a partir dos arquivos de unidades do jogo.
kingdoms-credit = O jogo e os números das unidades são da Cavedog Entertainment; as mudanças de um mod são de seus autores. Este site não é oficial.

## Navegação

kingdoms-nav-categories = Categorias de dano
kingdoms-rules-standard = Regras padrão
kingdoms-rules-crusades = Regras Crusades

## Palavras comuns às páginas e aos scripts

kingdoms-word-cost = Custo em mana
kingdoms-word-build_time = Esforço de construção
kingdoms-word-speed-unit = px/s
kingdoms-word-sight-unit = px
kingdoms-word-radar-unit = px
kingdoms-word-range-unit = px
kingdoms-word-longest_range-unit = px
kingdoms-word-min_range-unit = px
kingdoms-word-area-unit = px
kingdoms-word-splash_edge-unit = %
kingdoms-word-mana_recharge-unit = por segundo
kingdoms-word-heal_time = Tempo de cura
kingdoms-word-sight = Visão
kingdoms-word-max_mana = Reserva de mana
kingdoms-word-mana_recharge = Recarga de mana
kingdoms-word-mana_per_shot = { kingdoms-unit-mana-per-shot }
kingdoms-word-category = Categoria de dano
kingdoms-word-mana = Mana por mana
kingdoms-word-monarch = Monarca

## Facções, pelo nome no arquivo de regras

kingdoms-side-campaign = Campanha
kingdoms-side-wildlife = Fauna
kingdoms-side-monsters = Monstros

## As marcas

kingdoms-mark-unconfirmed = Depende do valor de uma categoria de dano, lido como multiplicador do dano da arma. Essa leitura não foi confirmada no código do jogo.
kingdoms-mark-partial = Deixa de fora uma arma que causaria dano, mas cujo tempo não dá para calcular: um feixe, uma chama, uma magia de área, um efeito especial ou uma que gasta mana.

## O que acontece com uma arma

kingdoms-use-beam = Fora dos confrontos: não se confirmou o ritmo do dano de feixes e chamas
kingdoms-use-area_spell = Fora dos confrontos: é uma magia de área
kingdoms-use-costs_mana = Fora dos confrontos: gasta mana, então o ritmo depende da reserva da unidade
kingdoms-use-special_effect = Fora dos confrontos: o dano listado não é o seu efeito
kingdoms-use-unknown_type = Fora dos confrontos: não conhecemos este tipo de arma

## Uma unidade

kingdoms-unit-measures = Tempos de construção e de cura, velocidade, visão e alcance estão como no arquivo da unidade e não mudam nenhum confronto.
kingdoms-unit-mana-per-shot = Mana por disparo
kingdoms-unit-rankings = O que a mana rende, sem contar alcance nem terreno
kingdoms-unit-counters = Estas a vencem mana por mana
kingdoms-unit-counters-lead = O número diz quantas vezes a própria mana elas conseguem derrotar.
kingdoms-unit-best-targets = Ela vence estas mana por mana
kingdoms-unit-best-targets-lead = O número diz quantas vezes a própria mana ela consegue derrotar.
kingdoms-unit-ratio = Razão de mana de quem vence
kingdoms-kind-melee = Corpo a corpo
kingdoms-kind-ballistic = Balística
kingdoms-kind-guided = Guiada
kingdoms-kind-line-of-sight = Linha de visão
kingdoms-kind-remote-effect = Efeito a distância
kingdoms-kind-wandering = Errante

## Comparar

kingdoms-compare-mana-win = Um grupo dessa unidade derrota { $ratio } × a própria mana gasta na outra.
kingdoms-compare-mana-draw = A mesma mana compra grupos de mesma força.
kingdoms-compare-even-cost = Mana por mana, dá empate se { $name } custar { $to } em vez de { $from }.
kingdoms-map-cost = Mana

## Método

kingdoms-method-categories = Ao contrário de Total Annihilation, Kingdoms não lista o dano de uma arma unidade por unidade. Ele lista categorias de dano, como fort (fortificação) ou monarch (monarca), e uma unidade tem no máximo uma. Contra um alvo de categoria que não está na lista, vale o dano normal da arma. Até aqui não há dúvida, e é o que acontece na maior parte das lutas entre tropas.
kingdoms-method-multiplier = Cada categoria da lista tem um valor, em geral uma fração como 0,5, com jeito de multiplicador do dano normal. Projetos que estudam o motor do jogo relatam o mesmo, mas não confirmamos isso no código; por isso, † acompanha todo número que depende dessa leitura. Um 0 na lista é dano nenhum em qualquer interpretação, e não leva marca.
kingdoms-method-truncated = O produto é truncado para um número inteiro, em ponto flutuante, como se relata que o jogo faz: 100 × 0,29 dá 28.
kingdoms-method-left-out = Armas que ficam de fora
kingdoms-method-left-out-lead = Um número leva * quando uma destas teria causado dano:
kingdoms-method-beams = Feixes e chamas, como raios e sopros de fogo: o ritmo em que causam dano não foi confirmado.
kingdoms-method-spells = Magias de área, a exemplo de terremotos e tempestades.
kingdoms-method-mana-weapons = Armas que gastam mana: o ritmo dos disparos depende da reserva da unidade.
kingdoms-method-effects = Petrificação, congelamento e controle mental: o dano listado não é o efeito que têm.
kingdoms-method-unknown-types = Armas de um tipo que não conhecemos.
kingdoms-method-stun = Uma arma que apenas atordoa não tira vida, então não entra na conta nem gera marca. A explosão ao morrer aparece na página da unidade e nunca é contada.
kingdoms-method-flyers = Uma unidade voadora só é atingida por armas de ataque a distância que não estejam marcadas como incapazes disso. Nada mais impede uma arma, então uma bomba sem essa marcação atinge quem voa.
kingdoms-method-air-only = Uma arma marcada como antiaérea não atinge unidades no solo. Nenhuma unidade do jogo original tem essa marcação.
kingdoms-method-variation = Numa partida, recarga e dano oscilam ao acaso, numa medida que não apuramos, e quem luta corpo a corpo pode se atrasar entre os golpes. Como usamos os valores listados, o tempo no corpo a corpo é o melhor possível, e um duelo apertado pode ir para qualquer lado.
kingdoms-method-switching = Quem troca de arma, em vez de disparar todas juntas, usa a que destrói o alvo mais cedo. No empate, vale a maior taxa de abates e, depois, a arma que vem primeiro.
kingdoms-method-healing = As unidades recuperam vida aos poucos. Isso não entra nos tempos, e faz mais diferença quanto mais longa for a luta.
kingdoms-method-groups = Um duelo e uma batalha podem ter finais diferentes. Uma tropa barata talvez perca sempre sozinha, mas ganhe se a mesma mana pagar três dela.
kingdoms-method-lanchester = Para pesar isso, usamos a lei quadrática de Lanchester, um velho modelo de batalha em que todos lutam de uma vez. A força de um lado é a taxa de abates multiplicada pelo quadrado do número de unidades. Com gasto igual de mana, ganha o grupo de maior força:
kingdoms-method-ratio = O número junto a quem vence diz quantas vezes a própria mana, gasta na outra unidade, um grupo seu derrota. Com 1,5, ele derrota um exército 50% mais caro. Exatamente 1 é empate. Se um custo é 0 ou menos, o resultado é incerto.
kingdoms-method-ignores = Esse modelo não vem do código do jogo. Alcance, velocidade e terreno não entram nele, e no corpo a corpo nem todos chegam ao inimigo de uma vez. Ele mede o que a mana rende; não prevê a batalha.
kingdoms-method-placeholders = Custos simbólicos
kingdoms-method-placeholders-lead = Algumas unidades têm um custo que nenhum jogador paga. Seus confrontos aparecem, com ‡ onde o custo importa, mas elas ficam fora das classificações e das respostas por mana. Neste site, são:
kingdoms-method-placeholder-sides = Unidades de facções não jogáveis, como as da campanha e as selvagens.
kingdoms-method-placeholder-monarchs = Monarcas.
kingdoms-method-placeholder-categories = Unidades destas categorias de dano: { $categories }.
kingdoms-method-placeholder-cost = Unidades que custam { $cost } ou menos.
kingdoms-method-measures = As distâncias estão em pixels (px), 16 por célula do mapa. Os arquivos dão as velocidades em pixels por quadro, e as páginas as mostram por segundo, com os 30 quadros por segundo que os projetos sobre o motor do jogo relatam. O tempo de construção, em segundos, é o esforço de construção da unidade dividido pelo poder de construção de quem a faz. O tempo de cura completa também segue a leitura desses projetos.
