language-name = Português
number-decimal = ,
number-group = .
site-title = Guia de jogos
