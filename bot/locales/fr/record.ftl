previous = Précédent
next = Suivant
results = { $wins } V, { $draws } N, { $losses } D
leaderboard-title = Classement · { $variant }
leaderboard-empty = Personne n’a encore terminé de partie classée. Lancez-vous : `/dames challenge`.
leaderboard-own = { $player }, vous êtes **nº { $rank }** : { $record }
leaderboard-provisional = Le signe ? marque une cote provisoire, classée après les autres avant { $games } parties classées.
