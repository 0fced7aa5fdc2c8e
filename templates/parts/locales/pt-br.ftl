## Tabelas e seletores

script-any = { $column }: tudo
script-only = { $column }: { $word }
script-scrolls = Role para o lado para ver mais colunas →
script-list-failed = Não foi possível carregar a lista. Recarregue a página. Uma cópia em disco precisa do site inteiro.
