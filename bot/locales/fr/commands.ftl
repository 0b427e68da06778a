## Le sélecteur de commandes de Discord. Une description tient en 100 caractères.

command-dames = Jouer aux dames
command-challenge = Défier quelqu’un aux dames
command-move = Jouer un coup, par exemple 9-13
command-resign = Abandonner la partie de ce salon
command-board = Afficher de nouveau le damier de ce salon
command-leaderboard = Voir le classement du serveur
command-rules = Apprendre les règles
command-help = Découvrir ce que Dames sait faire

option-opponent = adversaire
about-opponent = Qui défier. Sans adversaire, tout le monde peut accepter
option-variant = variante
about-variant = Quel jeu de dames
option-color = couleur
about-color = Votre camp
option-rated = classée
about-rated = La partie compte-t-elle pour le classement ? Oui par défaut
option-move = coup
about-move = Case de départ et case d’arrivée, comme 9-13 ou 9x18

color-white = Blancs
color-black = Noirs
color-random = Au hasard

help =
    ### Dames : le jeu de dames dans ce salon
    `/dames challenge` lance un défi à quelqu’un, ou à qui veut.
    `/move 9-13` déplace la pièce de la case 9 à la case 13.
    `/resign` abandonne la partie.
    `/dames board` affiche de nouveau le damier.
    `/dames leaderboard` donne le classement du serveur.
    `/dames rules` explique les règles.
