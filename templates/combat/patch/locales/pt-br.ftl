## A palavra do jogo para o custo, no meio de uma frase

combat-cost-name = custo
combat-cost-for-cost = custo por custo

## Por que uma arma não conta

combat-reason-stun = só atordoa
combat-reason-no_damage = não causa dano
combat-reason-cannot_reach_air = não atinge voadores
combat-reason-cannot_reach_ground = só atinge voadores
combat-reason-explosion = é uma explosão ao morrer

## O resumo de um patch

combat-patch-no-matchups = Uma das versões não tem a tabela de confrontos, ou a coluna de um veredito; podem faltar viradas aqui.
combat-patch-no-flips = Nenhum resultado muda: nenhum duelo nem veredito por { combat-cost-name } vira.
combat-patch-no-counted-flips = Nenhum duelo nem veredito por { combat-cost-name } vira.
combat-patch-flips = Viradas: { $duels } e { $mana }.
combat-patch-duels = { $count ->
    [1] { $n } duelo
   *[other] { $n } duelos
}
combat-patch-manas = { $count ->
    [1] { $n } veredito por { combat-cost-name }
   *[other] { $n } vereditos por { combat-cost-name }
}
combat-patch-uncounted = { $count ->
    [1] O método dos duelos não conta este valor, que ainda pode pesar no jogo: { $stats }.
   *[other] O método dos duelos não conta estes valores, que ainda podem pesar no jogo: { $stats }.
}
combat-patch-too-many-flips = São viradas demais para ler, e por isso só { $listed } aparecem aqui; statwright diff --format json lista todas.
combat-patch-uncounted-weapon = tem os mesmos duelos, pois o método não conta esta arma ({ $reason })
combat-patch-unconfirmed = † depende de uma regra que os arquivos do jogo não confirmam.
combat-patch-partial = { "*" } deixa de fora uma arma que causaria dano, mas cujo tempo não dá para calcular.
combat-patch-placeholder = ‡ depende de um custo simbólico, que nenhum jogador paga, e por isso diz pouco.

## O que acontece com uma unidade. Cada mensagem vem depois do nome dela, ou de uma de suas mudanças.

combat-patch-now-duel = { $verdict ->
    [win] agora vence o duelo contra { $other }
    [loss] agora perde o duelo para { $other }
    [draw] agora empata o duelo com { $other }
    [none] agora não tem duelo com { $other }, pois nenhum fere o outro
   *[unknown] agora tem resultado desconhecido no duelo com { $other }
}
combat-patch-now-mana = { $verdict ->
    [win] agora vence { combat-cost-for-cost } contra { $other }
    [loss] agora perde { combat-cost-for-cost } para { $other }
    [draw] agora empata { combat-cost-for-cost } com { $other }
    [none] agora não tem disputa { combat-cost-for-cost } com { $other }, pois nenhum fere o outro
   *[unknown] já não dá para comparar com { $other } { combat-cost-for-cost }
}
combat-patch-was = { $verdict ->
    [win] antes vencia
    [loss] antes perdia
    [draw] antes empatava
    [none] antes não havia disputa
   *[unknown] antes não se sabia
}
combat-patch-grounds = { $now } ({ $grounds })
combat-patch-times = { $own } contra { $other }
combat-patch-unhurt = { $other } não consegue causar dano
combat-patch-harmless = não consegue ferir { $other }
combat-patch-seconds = { $seconds } s
combat-patch-ratio = { $ratio }×
combat-patch-time-moved = destrói { $other } em { $new }, antes { $old }
combat-patch-ratio-moved = vence { $other } { combat-cost-for-cost } por { $new }, antes { $old }

## O veredito sobre uma unidade adicionada

combat-patch-rank = fica em { $rank }º lugar entre { $of } { combat-cost-for-cost }, vencendo { $wins } dos seus { $fights } vereditos
combat-patch-unranked = { $why ->
    [unarmed] não tem armas, e por isso fica sem classificação
    [placeholder] o custo é simbólico, e por isso fica sem classificação
    [borrowed] vem de outro conjunto de regras, e por isso fica sem classificação
   *[untimed] não dá para calcular o tempo das suas armas, e por isso fica sem classificação
}
combat-patch-battle-record = vence { $wins } de { $fights } batalhas a custo igual (uma estimativa), e { $count ->
    [0] não é resposta para nenhuma unidade
   *[other] é resposta para { $targets }
}

## Os nomes das mudanças

combat-patch-renamed = renomeação: id
combat-patch-unit = { $hp } pontos de vida, custa { $cost }
combat-patch-slot = arma { $slot }
combat-patch-named-slot = { $name } (arma { $slot })
combat-patch-explosion = explosão
combat-patch-of-weapon = { $weapon }: { $stat }
combat-patch-against = { $weapon }: dano{ $mark } contra { $category }
combat-patch-stat-cost = custo
combat-patch-stat-stun = atordoamento
combat-patch-stat-key = chave
combat-patch-stat-burst = tiros por rajada
combat-patch-stat-burst-gap = tempo entre tiros (s)
combat-patch-stat-name = nome
combat-patch-stat-side = facção
combat-patch-stat-hp = pontos de vida
combat-patch-stat-flies = voa
combat-patch-stat-switches = uma arma por vez
combat-patch-stat-mobile = móvel
combat-patch-stat-build-time = tempo de construção
combat-patch-stat-speed = velocidade
combat-patch-stat-sight = alcance de visão
combat-patch-stat-type = tipo
combat-patch-stat-damage = dano
combat-patch-stat-reload = recarga (s)
combat-patch-stat-range = alcance
combat-patch-stat-min-range = alcance mínimo
combat-patch-stat-area = área de efeito
combat-patch-stat-no-air = não atinge voadores
combat-patch-stat-air-only = só atinge voadores
