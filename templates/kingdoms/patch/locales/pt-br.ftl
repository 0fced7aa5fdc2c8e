## As palavras próprias de Kingdoms nas notas de patch e no `versus`. O resto vem de `combat`.

kingdoms-cost-name = mana
kingdoms-cost-for-cost = mana por mana
kingdoms-reason-beam = é um feixe ou uma chama
kingdoms-reason-area_spell = é uma magia de área
kingdoms-reason-costs_mana = gasta mana
kingdoms-reason-special_effect = o efeito não é o dano listado
kingdoms-reason-unknown_type = é de um tipo desconhecido
kingdoms-versus-note-unconfirmed = † Depende do valor de uma categoria, lido como multiplicador; o código do jogo não confirmou isso.

kingdoms-patch-unconfirmed = † depende do valor de uma categoria de dano, lido como multiplicador, mas sem confirmação.
kingdoms-patch-partial = { "*" } deixa de fora uma arma que causaria dano, como um raio ou uma magia.
kingdoms-patch-unit = { $hp } pontos de vida, { $cost } de mana
kingdoms-patch-against = { $weapon }: multiplicador{ $mark } contra { $category }
kingdoms-patch-stat-cost = custo em mana
kingdoms-patch-stat-category = categoria de dano
kingdoms-patch-stat-monarch = monarca
kingdoms-patch-stat-heal-time = tempo de cura
kingdoms-patch-stat-max-mana = reserva de mana
kingdoms-patch-stat-mana-recharge = recarga de mana
kingdoms-patch-stat-subtype = subtipo
kingdoms-patch-stat-damage-type = tipo de dano
kingdoms-patch-stat-mana-per-shot = mana por disparo
