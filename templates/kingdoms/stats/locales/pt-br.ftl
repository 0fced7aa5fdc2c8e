# Um rótulo para cada atributo declarado em src/games/kingdoms/stats.rs, pela sua coluna.

kingdoms-word-movement_class = Classe de movimento
kingdoms-word-footprint_x = Largura em células
kingdoms-word-footprint_z = Profundidade em células
kingdoms-word-yard_map = Planta do terreno
kingdoms-word-hovers = Atravessa a água
kingdoms-word-floats = Flutua
kingdoms-word-turn_rate = Velocidade de giro
kingdoms-word-radar = Alcance do radar
kingdoms-word-random_targets = Escolhe alvos ao acaso
kingdoms-word-cloaks = Pode ficar invisível

kingdoms-word-income = Produção de mana
kingdoms-word-income-unit = por segundo
kingdoms-word-storage = Estoque de mana
kingdoms-word-build_power = Poder de construção
kingdoms-word-unit_limit = Limite por jogador

kingdoms-word-transport_capacity = Unidades transportadas
kingdoms-word-transport_size = Maior unidade transportada
kingdoms-word-untransportable = Não pode ser transportada

kingdoms-word-immune_to_stun = Imune a paralisia
kingdoms-word-immune_to_frost = Imune a congelamento
kingdoms-word-immune_to_stone = Imune a petrificação
kingdoms-word-immune_to_capture = Não pode ser capturada

kingdoms-word-old_snapshot = De uma importação antiga

kingdoms-word-shot_speed = Velocidade do projétil
kingdoms-word-shot_speed-unit = px/s
kingdoms-word-splash_edge = Dano na borda da área
kingdoms-word-duration = Duração
kingdoms-word-duration-unit = s

# O que as notas de atualização dizem das chaves que uma das versões nunca guardou.

kingdoms-patch-stat-key = chave
kingdoms-patch-stat-builds = prioridade no menu de
kingdoms-note-unkept-keys = As linhas de arte, som e direitos autorais não foram comparadas, porque os dados importados ou gerados não as guardam.
kingdoms-note-old-snapshot = Algumas unidades foram importadas por um statwright anterior, que guardava menos chaves. As outras chaves delas, e todas as batalhas, não foram comparadas. Para compará-las, importe essa versão de novo.
