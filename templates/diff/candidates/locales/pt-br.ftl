## `diff --candidate`: várias mudanças lado a lado

diff-candidates-title = Propostas para { $old }
diff-candidates-totals = Totais
diff-candidates-changes = Mudanças
diff-candidates-flips = Quem vence
diff-candidates-before = Antes
diff-candidates-changed = Alterações
diff-candidates-flipped = Viradas: { $kind }
diff-candidates-fight = { $first } e { $second }, { $kind }
diff-candidates-duel = duelo
diff-candidates-battle = batalha (uma estimativa)
diff-candidates-no-winner = { $verdict ->
    [draw] empate
    [none] sem luta
   *[unknown] desconhecido
}
