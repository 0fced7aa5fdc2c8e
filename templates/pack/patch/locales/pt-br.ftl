pack-patch-flips =
    { $count ->
        [0] Nenhum veredito muda.
        [one] Um veredito muda.
       *[other] { $n } vereditos mudam.
    }
pack-patch-flip = { $table } ({ $row }): { $column } { $old } → { $new }
pack-patch-formulas = Fórmulas de { $table }
pack-patch-exists = no jogo
pack-patch-only-files = Os arquivos do pacote mudaram, mas nenhuma linha que eles leem e nenhuma fórmula mudou.
