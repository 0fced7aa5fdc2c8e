pack-patch-flips =
    { $count ->
        [0] Nenhum veredito muda.
        [one] Um veredito muda.
       *[other] { $n } vereditos mudam.
    }
pack-patch-flip = { $table } ({ $row }): { $column } { $old } → { $new }
pack-patch-formulas = Fórmulas de { $table }
pack-patch-combat = Regras de combate
pack-patch-exists = no jogo
pack-patch-only-files = Os arquivos do pacote mudaram, mas nenhum número e nenhuma fórmula mudou.
