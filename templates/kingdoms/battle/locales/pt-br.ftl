kingdoms-battle-length = { $length } px
