## Défis

accept = Accepter
decline = Refuser
cancel = Annuler
rated = classée
casual = amicale
challenge-to = ⚔️ { $opponent }, **{ $player }** vous défie aux dames !
challenge-open = ⚔️ **{ $player }** cherche une partie de dames. Tout le monde peut accepter !
challenge-side = **{ $player }** a les { $side ->
        [white] Blancs ⚪
       *[black] Noirs ⚫
    }.
challenge-lapses = Le défi expire { $when }.
challenge-accepted = **{ $opponent }** a relevé le défi lancé par **{ $player }**.
challenge-declined = **{ $opponent }** a refusé le défi lancé par **{ $player }**.
challenge-cancelled = **{ $player }** a retiré son défi.
challenge-lapsed = Le défi lancé par **{ $player }** a expiré.

## Le damier

to-move = Trait aux { $side ->
        [white] Blancs
       *[black] Noirs
    }
your-move = { $player }, à vous de jouer.
played = { $player } a joué `{ $move }`
move-takes = prend { $count ->
        [one] la pièce en { $squares }
       *[other] { $count } pièces, en { $squares }
    }
move-crowns = va à dame
must-capture = **La prise est obligatoire.**
how-to-move = Essayez `/move { $example }`.
none = néant
alt-board = Damier de { $size } cases sur { $size }.
alt-side = Pions { $side ->
        [white] blancs
       *[black] noirs
    } : { $men } ; dames : { $kings }.

## Fins de partie

game-aborted = La partie est annulée, sans résultat.
ending-no-pieces = 🏆 { $winner } gagne : { $loser } n’a plus de pièces.
ending-blocked = 🏆 { $winner } gagne : { $loser } ne peut plus jouer.
ending-resignation = 🏆 { $winner } gagne : { $loser } a abandonné.
ending-timeout = 🏆 { $winner } gagne : { $loser } a dépassé son temps.
ending-agreement = 🤝 **Partie nulle**, d’un commun accord.
ending-repetition = 🤝 **Partie nulle** : la même position s’est répétée.
ending-no-progress = 🤝 **Partie nulle** : seules les dames ont joué, trop longtemps et sans prise.
ending-lone-king = 🤝 **Partie nulle** : la dame seule a tenu bon.
ending-same-material = 🤝 **Partie nulle** : la finale a trop duré, sans prise ni promotion.
