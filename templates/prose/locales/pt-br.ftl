## As páginas de quem mantém a wiki, e as páginas auxiliares

prose-pages = Guias
prose-contents = Nesta página
prose-all-pages = Todos os guias
prose-mentions = Aparece em:
prose-note-on = Notas sobre { $name }
prose-edit = Editar este texto
prose-add-note = Acrescentar uma nota a esta página
prose-live-figures = Os números deste texto acompanham os dados: { $data }.
figure-mark-estimate = Uma estimativa feita com batalhas simuladas.
not-found-title = Página não encontrada
not-found-text = Não há página neste endereço. Ela pode ter mudado de nome ou sido removida.
not-found-home = Ir para o início
redirect-text = Esta página mudou de endereço.
redirect-link = Ir para o novo endereço

## Notas de patch

diff-patch-title = Patch { $new }
diff-feed = Acompanhar por RSS
diff-pages = Páginas a reler, porque os números delas mudaram
diff-figure-moved = linha { $line }, { $figure }: { $old } → { $new }
diff-embed-moved = linha { $line }, { $figure } mudou
diff-figure-lost = linha { $line }, { $figure } não existe mais
date-long = { $day } de { $month } de { $year }
date-month-1 = janeiro
date-month-2 = fevereiro
date-month-3 = março
date-month-4 = abril
date-month-5 = maio
date-month-6 = junho
date-month-7 = julho
date-month-8 = agosto
date-month-9 = setembro
date-month-10 = outubro
date-month-11 = novembro
date-month-12 = dezembro

## Colunas de uma tabela incorporada para as quais o jogo não tem nome

figure-column-name = Nome
figure-column-attacker = Atacante
figure-column-defender = Defensor
figure-column-status = Ataque
figure-column-seconds = Segundos para matar
figure-column-kills_per_minute = Abates por minuto
figure-column-duel_hp_left = Pontos de vida restantes
figure-column-mana_ratio = Mana vencida por mana gasta
figure-column-counter = Resposta
figure-column-verdict = Batalha
figure-column-slot = Arma
figure-column-net_hunger = Fome, no total
figure-column-net_thirst = Sede, no total
figure-column-fixed_value = Valor fixo por nível
figure-column-level = Nível
figure-column-con = Constituição
figure-column-hp = Pontos de vida
figure-column-unit = Unidade
figure-column-reason = Motivo
figure-column-units = Contra quantas
figure-column-counters = Quantas usar
figure-column-if_target_stands = Só se o alvo ficar parado
figure-column-attackers = Atacantes
figure-column-defenders = Defensores
figure-column-ground = Terreno
