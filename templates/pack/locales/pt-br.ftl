## What every game has. A pack's `summary` and `credit` replace these.

pack-summary = Seus números, e o que decorre deles, em tabelas para buscar, ordenar e comparar.
pack-credit = O jogo e seus números pertencem a quem o criou.

## Pages

pack-page-overview = Visão geral
pack-page-name = Nome
pack-page-yes = Sim
pack-page-no = Não
pack-page-win = Vitória
pack-page-draw = Empate
pack-page-loss = Derrota
pack-page-list = { $count ->
    [0] Ver a tabela
    [one] Ver { $n } linha
   *[other] Ver todas as { $n } linhas
}
pack-page-empty = Esta tabela não tem linhas.
pack-page-first-rows = Estas são as primeiras { $shown } de { $total } linhas.
pack-page-download-all = Baixar todas as { $n } linhas em CSV
pack-page-how = Como é calculado
pack-page-rank = { $place }º de { $of }
pack-page-rank-shared = { $place }º de { $of }, empatado
pack-page-as = { $field }: { $name }
pack-page-compare = Comparar
pack-page-compare-with = Comparar com outros
pack-page-compare-title = Comparar: { $table }
pack-page-compare-lead = Escolha de dois a quatro. O endereço guarda a escolha, para você compartilhar.
pack-page-add = Adicionar pelo nome
pack-page-map = Mapa de calor
pack-page-map-title = Mapa de calor: { $table }
pack-page-no-script = Esta página precisa de JavaScript. A lista, não:
pack-page-formulas = Fórmulas
pack-page-formulas-lead = Estas fórmulas, na linguagem Lua, dão as colunas calculadas. Elas são o modelo que esta wiki faz do jogo. Todos os outros números vêm dos dados.
pack-page-no-formulas = Esta wiki não calcula nada: todos os números vêm dos dados.
pack-page-over = Tem uma linha para cada combinação de:
pack-page-where = Só ficam as linhas em que
pack-page-script = As funções que as fórmulas chamam

## Scripts

pack-js-yes = { pack-page-yes }
pack-js-no = { pack-page-no }
pack-js-compare = { pack-page-compare }
pack-js-first-rows = { pack-page-first-rows }
pack-js-load-failed = Os dados da tabela não carregaram. Recarregue a página para tentar de novo.
pack-js-page = { $first } a { $last } de { $total }
pack-js-before = Anterior
pack-js-after = Próxima
pack-js-part = Parte desta tabela grande
pack-js-unknown-row = Esta tabela não tem “{ $typed }”.
pack-js-too-many = Só os { $most } primeiros são comparados.
pack-js-choose-more = Adicione pelo menos dois para comparar.
pack-js-remove = Remover { $name }
pack-js-best = melhor
pack-js-star = ★ marca o melhor número de cada linha.
pack-js-map-verdict = Colorir por
pack-js-map-filter = Nome, nome, …
pack-js-map-hint = Clique em uma célula para ver a linha inteira. Depois, as setas passam de uma célula a outra.
