## The `balance` command and the balance page.

combat-nav-balance = Balanceamento
combat-door-balance = Veja quais unidades são fortes ou fracas demais pelo que custam, e o que não tem como funcionar.
combat-balance-lead = Uma estimativa, feita com batalhas de mesmo custo entre { $n } unidades armadas.
combat-balance-limits = Construtores, batedores e transportes têm um valor que nenhuma luta mostra, assim como a visão, o tempo de construção e as armas que as batalhas deixam de fora. Tome cada achado como motivo para investigar, e teste a mudança no jogo.
combat-balance-method = O custo justo de uma unidade é aquele com o qual ela lutaria tão bem quanto a unidade mediana do seu papel. A artilharia, e um papel com menos de três unidades, são comparados com todas as unidades. Só contam as batalhas que o custo poderia decidir: aquelas em que os dois lados conseguem se ferir no mesmo terreno, e um deles se move. Uma unidade aparece acima quando seu custo justo é pelo menos 1,4 vez maior ou menor que seu custo, e sua parcela de vitórias, comparada à dessa unidade mediana, aponta na mesma direção. Para uma unidade que quase nunca perde, basta 1,25 vez.
combat-balance-none = Nenhum caso.
combat-balance-more = E mais { $n }: `statwright balance --all` lista todos.
combat-balance-show-more = Mais { $n }
combat-balance-and-more = { $names } e mais { $n }
combat-balance-watch = Assistir

combat-balance-strong-title = Fortes demais pelo que custam
combat-balance-weak-title = Fracas demais pelo que custam
combat-balance-bettered-title = Superadas em tudo por uma unidade da própria facção
combat-balance-unanswered-title = Unidades para as quais uma facção não tem resposta
combat-balance-faults-title = Números que não têm como funcionar
combat-balance-close-title = Equilibradas demais para dizer quem vence
combat-balance-factions-title = Facção contra facção
combat-balance-units-title = Todas as unidades
combat-balance-plot-title = Força e custo

## A finding. Most follow the name of a unit.

combat-balance-standing = custa { $cost }, e seria { $role ->
        [ground] uma unidade terrestre comum
        [flyer] um voador comum
        [ship] um navio comum
        [building] uma construção comum
       *[all] uma unidade comum
    } por cerca de { $fair } ({ $ratio }×). Vence { $wins } de { $battles } batalhas ({ $rate }%, quando o normal é { $usual }%).
combat-balance-example-win = Contra { $rival }, { $own } a { $against }, conserva { $kept }% da vida.
combat-balance-example-loss = Contra { $rival }, { $own } a { $against }, o inimigo conserva { $kept }% da vida.
combat-balance-bettered = fica atrás de { $rival } em: { $ways }.
combat-balance-unanswered = não tem counter em { $factions }.
combat-balance-close = contra { $rival }, { $own } a { $against }.
combat-balance-unaffordable = Um disparo custa { $mana }, e a reserva só comporta { $pool }; por isso, nunca é usado
combat-balance-no-range = O alcance mínimo de { $min } passa do alcance de { $range }; por isso, nunca dispara
combat-balance-unknown-category = Há dano listado contra “{ $category }”, que não corresponde a nenhuma unidade
combat-balance-truncated = O jogo corta uma recarga de { $written } s para { $actual } s
combat-balance-weapon = { $unit } (arma { $slot })

combat-balance-way-cost = custo
combat-balance-way-hp = vida
combat-balance-way-speed = velocidade
combat-balance-way-mana = mana
combat-balance-way-armour = dano sofrido
combat-balance-way-weapons = número de armas
combat-balance-way-range = alcance
combat-balance-way-shot-speed = velocidade dos tiros
combat-balance-way-reload = recarga
combat-balance-way-damage = dano
combat-balance-way-splash = dano em área

## The tables and the plot.

combat-balance-factions-lead = A parcela das batalhas entre unidades móveis que a facção de cada linha vence. Uma batalha equilibrada conta como meia.
combat-balance-heading-all = Todas
combat-balance-heading-unit = Unidade
combat-balance-heading-role = Papel
combat-balance-heading-cost = Custo
combat-balance-heading-fair-cost = Custo justo
combat-balance-heading-ratio = Justo / custo
combat-balance-heading-wins = Vitórias
combat-balance-heading-close = Equilibradas
combat-balance-heading-losses = Derrotas
combat-balance-role-ground = Terrestre
combat-balance-role-flyer = Voador
combat-balance-role-ship = Navio
combat-balance-role-building = Construção
combat-balance-role-artillery = Artilharia
combat-balance-plot-strength = Força, como custo justo
combat-balance-plot-label = O custo justo de cada unidade em função do seu custo. A tabela de todas as unidades traz os mesmos números.
combat-balance-plot-caption = Uma unidade sobre a linha tracejada vale o que custa. ▲ é forte demais, e ▼ é fraca demais.
combat-table-balance = Balanceamento
combat-table-balance-about = Uma estimativa do custo justo de cada unidade armada, com suas vitórias e derrotas.
