## O idioma

language-name = Português
number-decimal = ,
number-group = .

## Todas as páginas

site-title = Guia de jogos
skip-to-content = Pular para o conteúdo
nav-games = Jogos
nav-languages = Idiomas
search-label = Buscar no site
search-placeholder = Buscar unidades, itens, classes
theme-dark = Tema escuro
version = Dados: { $version }
version-sample = Dados de amostra: { $version }
version-unknown = Dados: versão não informada
sample-explained = Uma amostra traz só parte do jogo. Para gerar este site com o jogo completo, indique os arquivos dele ao statwright:
kingdoms-sample-input = C:/Games/Kingdoms
skipped = { $game }: estes têm erros nos arquivos e ficam fora de todas as tabelas e classificações: { $ids }.
made-with = Feito com statwright
note-title = Notas
note-picture = A imagem escolhida para esta página por quem mantém a wiki

## Início e downloads

home-title = Início
home-lead = Tabelas de consulta e calculadoras feitas a partir dos números dos jogos, com a conta por trás de cada resultado.
home-trust-title = Até onde confiar em um número
home-trust = Nenhum resultado aqui foi digitado: cada um vem dos dados e de uma regra declarada. Quando a regra depende de uma suposição, a página avisa, e cada jogo explica o seu método.
home-downloads = Ver todas as tabelas
downloads-title = Downloads
downloads-lead = Cada tabela em um arquivo CSV que o Excel em português abre corretamente, com ponto e vírgula entre as células e vírgula decimal.

## Scripts

script-filter = Filtrar linhas
script-rows = { $shown } de { $total } linhas
script-download = Baixar CSV
script-marks = { $column } (marcas)
script-no-match = Nada encontrado.
script-matches = Resultados: { $total }
