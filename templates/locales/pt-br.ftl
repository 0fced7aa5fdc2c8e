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
search-placeholder = Buscar na wiki
theme-dark = Tema escuro
version = Dados: { $version }
version-sample = Dados de amostra: { $version }
version-unknown = Dados: versão não informada
sample-explained = Uma amostra traz só parte do jogo. Para gerar este site com o jogo completo, indique os arquivos dele ao statwright:
kingdoms-sample-input = C:/Games/Kingdoms
skipped = { $game }: os arquivos de { $ids } têm erros e, por isso, ficam fora de todas as tabelas e classificações.
made-with = Feito com statwright
note-title = Notas
note-picture = Ilustração

## Início e downloads

home-title = Início
home-lead = Tabelas de consulta e calculadoras feitas a partir dos números dos jogos, com a conta por trás de cada resultado.
home-trust-title = Até onde confiar em um número
home-trust = As tabelas são calculadas a partir dos dados do jogo, e não digitadas. Quando um cálculo depende de uma suposição, a página avisa.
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
