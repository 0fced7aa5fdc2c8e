kingdoms-patch-no-matchups = Um dos lados não tem os confrontos, ou um de seus vereditos; podem faltar viradas aqui.
kingdoms-patch-no-flips = Nenhum resultado muda: nenhum duelo nem veredito por mana vira.
kingdoms-patch-flips = Viradas: { $duels } e { $mana }.
kingdoms-patch-duels = { $count ->
    [1] { $n } duelo
   *[other] { $n } duelos
}
kingdoms-patch-manas = { $count ->
    [1] { $n } veredito por mana
   *[other] { $n } vereditos por mana
}
kingdoms-patch-unconfirmed = † depende do valor de uma categoria de dano, lido como multiplicador, mas sem confirmação.
kingdoms-patch-partial = { "*" } deixa de fora uma arma que causaria dano, como um raio ou uma magia.

kingdoms-patch-now-duel = { $verdict ->
    [win] agora vence o duelo contra { $other }
    [loss] agora perde o duelo para { $other }
    [draw] agora empata o duelo com { $other }
    [none] agora não tem duelo com { $other }, pois nenhum fere o outro
   *[unknown] agora não tem vencedor conhecido no duelo com { $other }
}
kingdoms-patch-now-mana = { $verdict ->
    [win] agora vence mana por mana contra { $other }
    [loss] agora perde mana por mana para { $other }
    [draw] agora empata mana por mana com { $other }
    [none] agora não tem disputa mana por mana com { $other }, pois nenhum fere o outro
   *[unknown] agora não tem vencedor conhecido mana por mana com { $other }
}
kingdoms-patch-was = { $verdict ->
    [win] antes vencia
    [loss] antes perdia
    [draw] antes empatava
    [none] antes não havia disputa
   *[unknown] antes não se sabia
}
kingdoms-patch-grounds = { $now } ({ $grounds })
kingdoms-patch-times = { $own } contra { $other }
kingdoms-patch-unhurt = { $other } não consegue causar dano
kingdoms-patch-harmless = não consegue ferir { $other }
kingdoms-patch-seconds = { $seconds } s
kingdoms-patch-ratio = { $ratio }×
kingdoms-patch-time-moved = destrói { $other } em { $new }, antes { $old }
kingdoms-patch-ratio-moved = vence { $other } mana por mana por { $new }, antes { $old }

kingdoms-patch-unit = { $hp } pontos de vida, { $cost } de mana
kingdoms-patch-slot = arma { $slot }
kingdoms-patch-named-slot = { $name } (arma { $slot })
kingdoms-patch-explosion = explosão
kingdoms-patch-of-weapon = { $weapon }: { $stat }
kingdoms-patch-against = { $weapon }: multiplicador{ $mark } contra { $category }
kingdoms-patch-stat-name = nome
kingdoms-patch-stat-side = facção
kingdoms-patch-stat-hp = pontos de vida
kingdoms-patch-stat-cost = custo em mana
kingdoms-patch-stat-category = categoria de dano
kingdoms-patch-stat-flies = voa
kingdoms-patch-stat-switches = uma arma por vez
kingdoms-patch-stat-mobile = móvel
kingdoms-patch-stat-monarch = monarca
kingdoms-patch-stat-build-time = tempo de construção
kingdoms-patch-stat-heal-time = tempo de cura
kingdoms-patch-stat-speed = velocidade
kingdoms-patch-stat-sight = alcance de visão
kingdoms-patch-stat-max-mana = reserva de mana
kingdoms-patch-stat-mana-recharge = recarga de mana
kingdoms-patch-stat-type = tipo
kingdoms-patch-stat-subtype = subtipo
kingdoms-patch-stat-damage-type = tipo de dano
kingdoms-patch-stat-damage = dano
kingdoms-patch-stat-reload = recarga (s)
kingdoms-patch-stat-range = alcance
kingdoms-patch-stat-min-range = alcance mínimo
kingdoms-patch-stat-area = área de efeito
kingdoms-patch-stat-mana-per-shot = mana por disparo
kingdoms-patch-stat-no-air = não atinge voadores
kingdoms-patch-stat-air-only = só atinge voadores
