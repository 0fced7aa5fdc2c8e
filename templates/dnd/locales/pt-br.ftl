dnd-title = D&D 5e
dnd-full-title = Dungeons & Dragons 5e: pontos de vida
dnd-summary = Os pontos de vida máximos de qualquer personagem, nível a nível, e as chances exatas de quem rola os dados.
dnd-credit = Os dados de vida são fatos do System Reference Document 5.1, da Wizards of the Coast LLC, sob a licença CC BY 4.0. Este site não é oficial.
