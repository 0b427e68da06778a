rules-start =
    Deux camps de { $men } pions, sur les cases foncées d’un damier de { $size }×{ $size }. Les { $side ->
        [white] Blancs
       *[black] Noirs
    } commencent.
    {""}**Se déplacer.** Un pion avance d’une case en diagonale. S’il termine son coup sur la dernière rangée, il devient une dame.
    {""}**Prendre.** Sautez par-dessus une pièce adverse voisine, jusqu’à la case libre derrière elle. La prise est obligatoire, et si la même pièce peut encore sauter, elle continue : c’est une rafle.
rules-notation = **Jouer ici.** Chaque case porte son nom sur l’image. Tapez la case de départ et la case d’arrivée : `/move { $example }`.

-win = **Gagner.** Vous gagnez quand votre adversaire n’a plus de pièce, ou plus de coup.
-flying-king = La dame est volante : elle parcourt toute une diagonale et prend à distance.
-fmjd-draws = **Nulles.** Trois fois la même position ; 25 coups de dames de chaque côté sans prise ; une dame seule qui tient 16 coups contre trois pièces dont une dame, ou 5 coups contre moins.

variant-english = Dames anglaises (8×8)
summary-english = Pas de prise en arrière pour les pions, pas de dame volante, libre choix de la prise.
rules-english =
    {""}**Dans cette variante.** Les pions ne prennent qu’en avant. La dame se déplace et prend d’une case à la fois, en avant ou en arrière. Aller à dame termine le coup. Entre plusieurs prises, le choix est libre.
    { -win }
    {""}**Nulles.** Trois fois la même position, ou 40 coups de chaque côté sans prise ni coup de pion.

variant-international = Dames internationales (10×10)
summary-international = Les pions prennent aussi en arrière, les dames sont volantes, la prise majoritaire est obligatoire.
rules-international =
    {""}**Dans cette variante.** Les pions prennent en avant et en arrière. { -flying-king } Il faut prendre le plus de pièces possible. Les pièces prises quittent le damier à la fin du coup, et aucune n’est sautée deux fois.
    { -win }
    { -fmjd-draws }
