"""A game's log, written one turn at a time and told to each player."""

from aforesaid import Entity, Writer

mira = Entity("Mira", gender="female")
garrick = Entity("Old Garrick", gender="male", short="Garrick")
goblins = [Entity(noun="goblin", type="thing", id=number, article="a") for number in (17, 18)]
coin = Entity(noun="coin", type="thing", article="a")
key = Entity(noun="key", type="thing", article="a")

PLAYERS = {"mira": mira, "garrick": garrick}
TURNS = [
    ("{actor} enters the forge and lights {actor}'s lamp.", {"actor": mira}),
    ("{actor} finds {loot}.", {"actor": mira, "loot": [coin, coin, coin, key]}),
    ("{actor} attacks {target}.", {"actor": goblins[0], "target": garrick}),
    ("{actor} drops {actor}'s axe and cuts {actor}.", {"actor": garrick}),
    ("{actor} creeps up on {target}.", {"actor": goblins[1], "target": mira}),
    ("{actor} kicks {target} into the fire.", {"actor": mira, "target": goblins[0]}),
    ("{actor} is safe.", {"actor": [mira, garrick]}),
]

log = Writer().discourse()
for player in PLAYERS:
    print(f"To {PLAYERS[player]}:")
    for template, entities in TURNS:
        print(" ", log.render(template, PLAYERS | entities, reader=player))
