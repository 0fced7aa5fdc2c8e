## O jogo

dnd-title = D&D 5e
dnd-full-title = Dungeons & Dragons 5e: pontos de vida
dnd-summary = Os pontos de vida máximos de qualquer personagem, nível a nível, e as chances exatas de quem rola os dados.
dnd-credit = Os dados de vida das classes básicas são fatos do System Reference Document 5.1, da Wizards of the Coast LLC, sob a licença CC BY 4.0. Este site não é oficial.

## Os campos da calculadora

dnd-calculator-tab = Calculadora
dnd-calculator-title = Calculadora de pontos de vida
dnd-calculator-words = pv hp máximo multiclasse rolar dnd
dnd-calculator-lead = Os pontos de vida máximos do seu personagem, com a conta. O endereço guarda cada escolha, para você compartilhar.
dnd-calculator-no-script = A calculadora precisa de JavaScript. Sem ele, a página de cada classe, abaixo, lista os pontos de vida por nível e Constituição.
dnd-character = Seu personagem
dnd-classes-legend = Classes, na ordem em que vieram
dnd-add-class = Adicionar classe
dnd-con-score = Constituição
dnd-method-label = A cada novo nível
dnd-rolls-label = Dados já rolados (opcional)
dnd-rolls-hint = Do nível 2 em diante, sem o modificador. A escolha acima vale para os outros níveis.
dnd-why = Por que diferem

## Bônus

dnd-bonus = Bônus
dnd-bonuses = Bônus
dnd-bonuses-lead = Talentos, traços e itens somam ao total depois do mínimo de 1, a menos que mudem o modificador. Essa ordem é uma convenção nossa, a mesma do sistema dnd5e do Foundry. Um bônus que começa em um nível mais alto passa então a contar também os níveis anteriores.
dnd-effect = Efeito
dnd-effect-per-level = { $hp } por nível de personagem
dnd-effect-per-class-level = { $hp } por nível de { $class }
dnd-effect-modifier = { $hp } no modificador, antes do mínimo de 1
dnd-effect-once = { $hp } uma vez
dnd-effect-from-level = a partir do nível { $level }
dnd-effect-from-class-level = a partir de { $class } { $level }
dnd-shortcut-title = Duas formas de contar { $bonus }
dnd-shortcut = Um atalho comum conta { $bonus } como { $modifier } no modificador de Constituição. O livro de regras soma o bônus ao total. Os dois diferem com CON baixa: um nível que daria menos de 1 ponto de vida já dá 1, então aumentar o modificador rende menos.
dnd-shortfall = “{ $shortcut }” dá menos que “{ $bonus }” em { $lower } das { $cells } combinações de classe, nível e CON: { $class } { $level } com CON { $con } fica com { $low } contra { $high }.

## Classes

dnd-classes-tab = Classes
dnd-classes-title = Pontos de vida por classe
dnd-classes-words = classes dados de vida tabela pv hp dnd
dnd-classes-lead = A classe define o dado de vida, e o dado define o resto. Os totais usam o valor fixo (a média do dado, arredondada para cima) em cada nível, sem bônus.
dnd-hit-die = Dado de vida
dnd-last-level-plain = Nível 20, CON 10
dnd-last-level-most = Nível 20, CON 20
dnd-download-all = Baixar todas as classes, níveis e valores de CON em uma tabela
dnd-class-title = { $class }: pontos de vida
dnd-class-lead = Começa com { $die } pontos de vida mais o modificador de Constituição. Cada nível seguinte soma { $fixed }, ou uma rolagem de d{ $die }, mais o modificador.
dnd-open-calculator = Abrir na calculadora
dnd-grid-title = Por nível e Constituição
dnd-grid-lead = Pontos de vida máximos com o valor fixo em cada nível e sem bônus.
dnd-growth-title = Progressão
dnd-gains-title = Quanto cada nível dá
dnd-gains-lead = Cada total acima é o nível 1 mais o ganho fixo de cada nível seguinte.
dnd-first-level = Nível 1
dnd-gain-fixed = Demais níveis, fixo
dnd-gain-rolled = Demais níveis, média rolando
dnd-gain-better = Melhor em média
dnd-gain-either = Tanto faz

## A regra

dnd-rules-tab = A regra
dnd-rules-title = Como se contam os pontos de vida
dnd-rules-words = regra método fórmula constituição modificador mínimo pv hp dnd
dnd-rules-lead = Três coisas decidem os pontos de vida máximos: classe, nível e Constituição (CON). O total é o que o nível 1 dá, mais o que cada nível seguinte soma.
dnd-step-modifier-title = O modificador
dnd-step-modifier-formula = (CON − 10) ÷ 2, arredondado para baixo
dnd-step-modifier = Para baixo também nos negativos: CON 9 dá −1, e não 0. De CON 1 a 20, o modificador vai de −5 a +5.
dnd-step-first-title = O nível 1
dnd-step-first-formula = dado de vida cheio + modificador
dnd-step-first = Ninguém rola no nível 1: vale a maior face do dado de vida da sua classe. O resultado é no mínimo 1.
dnd-step-later-title = Cada nível seguinte
dnd-step-later-formula = dado ÷ 2 + 1 + modificador, no mínimo 1
dnd-step-later = Você pode rolar o dado ou ficar com o valor fixo, que é a média arredondada para cima. As tabelas usam o valor fixo. Um personagem de nível 3 subiu duas vezes.
dnd-example = Veja { $class } { $level } com CON { $con }. O dado é um d{ $die } e o modificador é { $modifier }; assim, o nível 1 dá { $first } e cada nível seguinte, { $gain }: { $first } + { $later } × { $gain } = { $hp } pontos de vida.
dnd-dice-title = Dados de vida
dnd-con-title = Quando a Constituição muda
dnd-con-changes = Um modificador novo vale para todos os níveis que você já tem, como se sempre tivesse sido esse. Só importa o valor de hoje; informe esse.
dnd-con-range = Aventureiros costumam ter valores de 1 a 20, e as tabelas cobrem esses. A calculadora vai até { $max }, para as características e magias que passam desse limite.
dnd-minimum-title = O mínimo de 1
dnd-minimum = Por mais baixo que seja o modificador, um nível novo soma pelo menos 1 ponto de vida. O mínimo vale para cada nível em separado, rolado ou fixo, e nunca para a soma.
dnd-minimum-history = As primeiras tiragens das regras não diziam isso. Os jogadores se apoiavam em um comentário do designer Mike Mearls, de março de 2015, que mostrava a intenção, mas não era decisão oficial. A errata de 2018 e o System Reference Document 5.2 fizeram dele uma regra.
dnd-cap-title = Por que o nível { $level } é o último
dnd-cap = As tabelas do livro, inclusive a de experiência, terminam no nível { $level }. Nada diz quanto um nível a mais custaria ou daria, então estas páginas também param ali.
dnd-multiclass-title = Mais de uma classe
dnd-multiclass = Só o primeiro nível do personagem recebe o dado cheio. O primeiro nível de uma segunda classe é um nível novo como outro qualquer, então a ordem importa: começar pelo dado maior rende mais. A soma de todos os níveis vai até { $level }.
dnd-rolling = Em geral, não: com um dado comum, o valor fixo fica meio ponto acima da média da rolagem, em cada nível.
dnd-rolling-exception = Uma Constituição muito baixa inverte isso, porque o mínimo de 1 salva as rolagens ruins: { $class } { $level } com CON { $con } tem em média { $mean } rolando, contra { $fixed } com o valor fixo.
dnd-rolling-exact = O livro oferece o valor fixo e a rolagem simples; os outros são regras da casa. As chances da calculadora são exatas: contam todos os resultados, sem simulação.
dnd-method-how = Como funciona
dnd-how-fixed = Use a média do dado, arredondada para cima.
dnd-how-max = Use a maior face em todos os níveis.
dnd-how-roll = Role uma vez e fique com o resultado.
dnd-how-reroll-ones-once = Se sair 1, role de novo e fique com o segundo resultado, mesmo que seja 1.
dnd-how-reroll-ones-always = Role de novo até não sair 1.
dnd-how-advantage = Role duas vezes e fique com o melhor.
dnd-how-at-least-fixed = Role, e use o valor fixo se ele for melhor.
dnd-credit-title = Créditos
dnd-credit-full = Este site inclui material do { $srd }, da Wizards of the Coast LLC, sob a licença { $licence }: os dados de vida das classes básicas. Qualquer outra classe vem dos dados desta própria wiki.

## Scripts: campos e erros

dnd-js-class = Classe
dnd-js-first-class = Primeira classe
dnd-js-next-class = Depois
dnd-js-level = Nível
dnd-js-remove-class = Remover a classe { $position }
dnd-js-method = Método
dnd-js-method-fixed = Valor fixo
dnd-js-method-max = Maior face
dnd-js-method-roll = Rolar
dnd-js-method-reroll-ones-once = Rerrolar 1 uma vez
dnd-js-method-reroll-ones-always = Rerrolar todo 1
dnd-js-method-advantage = Melhor de dois
dnd-js-method-at-least-fixed = Rolar, no mínimo o fixo
dnd-js-level-of = Nível de { $class }
dnd-js-roll-of = Rolagem do nível { $level } (d{ $die })
dnd-js-bad-number = { $what }: “{ $typed }” não é permitido. Informe um número inteiro de { $min } a { $max }.
dnd-js-no-number = { $what }: informe um número inteiro de { $min } a { $max }.
dnd-js-too-many-levels = Os níveis somam { $total }. O total deve ser de { $min } a { $max }.
dnd-js-too-many-rolls = Rolagens demais: um personagem de nível { $level } tem no máximo { $max }, pois o nível 1 usa o dado cheio.
dnd-js-unknown-class = Não existe a classe “{ $typed }”. Você quis dizer “{ $nearest }”?
dnd-js-unknown-bonus = Não existe o bônus “{ $typed }”. Você quis dizer “{ $nearest }”?
dnd-js-unknown-method = Não existe o método “{ $typed }”. Você quis dizer “{ $nearest }”?
dnd-js-no-such-class = Esta wiki não tem a classe “{ $typed }”. Qualquer classe com o mesmo dado de vida tem os mesmos pontos de vida, então você pode escolher uma delas.
dnd-js-no-such-bonus = Não existe o bônus “{ $typed }”.
dnd-js-no-such-method = Não existe o método “{ $typed }”.
dnd-js-ambiguous = “{ $typed }” pode ser qualquer um destes: { $ids }.
dnd-js-twin-bonus = “{ $first }” e “{ $second }” são duas formas do mesmo bônus. As duas entram nesta conta, mas um personagem só tem uma.
dnd-js-idle-bonus = “{ $bonus }” ainda não soma nada: começa no nível { $level }.
dnd-js-idle-class-bonus = “{ $bonus }” ainda não soma nada: começa em { $class } { $level }.

## Scripts: a resposta

dnd-js-hit-points = Pontos de vida
dnd-js-total = PV máximos
dnd-js-total-rolled = PV em média, de { $min } a { $max }
dnd-js-who = { $who } · CON { $con } · modificador { $modifier }
dnd-js-levels-title = Nível a nível
dnd-js-die = Dado
dnd-js-modifier-short = Mod.
dnd-js-bonus = Bônus
dnd-js-gain = Ganho
dnd-js-so-far = Total
dnd-js-first-level = Dado cheio
dnd-js-rolled = Sua rolagem
dnd-js-minimum-note = {"*"} O dado e o modificador, juntos, dão no mínimo 1. Os bônus vêm depois disso.
dnd-js-roll-title = Vale a pena rolar?
dnd-js-nothing-to-roll = Não resta nenhum nível para rolar. Aumente o nível para ver as chances.
dnd-js-advice-fixed = O valor fixo é melhor em média.
dnd-js-advice-roll = Rolar é melhor em média.
dnd-js-advice-either = Em média, tanto faz.
dnd-js-odds = “{ $method }” dá em média { $mean }, contra { $fixed } do valor fixo. A chance de ficar acima é de { $above }; de empatar, { $equal }; e de ficar abaixo, { $below }.
dnd-js-mean = Média
dnd-js-range = Faixa
dnd-js-beats-fixed = Supera o fixo
dnd-js-percentile-note = P25 é o percentil 25: pelo menos um quarto desses personagens termina nesse valor ou abaixo dele. P50 é a mediana.
dnd-js-chart-label = A chance de cada total com “{ $method }”. A tabela abaixo traz o resumo.
dnd-js-chart-chance = Chance (%)
dnd-js-chart-fixed = Fixo: { $hp }
dnd-js-chart-above = Supera o valor fixo (à direita da linha)
dnd-js-chart-not-above = Não supera
dnd-js-growth = Pontos de vida por nível para quatro valores de Constituição. A tabela acima traz os mesmos números.
