language-name = English
number-decimal = .
number-group = ,
site-title = Game reference
