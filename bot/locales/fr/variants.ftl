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
-both-ways = Les pions prennent en avant et en arrière.
-fmjd-64-draws = **Nulles.** Trois fois la même position ; 15 coups de dames de chaque côté sans prise ; une dame seule qui tient 15 coups contre trois dames ou plus, ou 5 contre deux pièces au plus (ou contre trois, si elle garde la grande diagonale) ; avec une dame chacun, 30 coups sans prise ni promotion à 4 ou 5 pièces, ou 60 à 6 ou 7.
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

variant-brazilian = Dames brésiliennes (8×8)
summary-brazilian = Les règles internationales sur un petit damier : prise en arrière, dames volantes, prise majoritaire.
rules-brazilian =
    {""}**Dans cette variante.** { -both-ways } { -flying-king } Il faut prendre le plus de pièces possible.
    { -win }
    { -fmjd-64-draws }

variant-russian = Dames russes (8×8)
summary-russian = Prise en arrière, dames volantes, libre choix de la prise, et un pion promu pendant une rafle la poursuit en dame.
rules-russian =
    {""}**Dans cette variante.** { -both-ways } { -flying-king } Entre plusieurs prises, le choix est libre. Un pion qui touche la dernière rangée pendant une rafle est aussitôt promu, et la poursuit en dame.
    { -win }
    { -fmjd-64-draws }

variant-italian = Dames italiennes (8×8)
summary-italian = Les pions prennent en avant et jamais une dame, pas de dame volante, la meilleure prise est obligatoire.
rules-italian =
    {""}**Dans cette variante.** Les pions ne prennent qu’en avant, et jamais une dame. La dame se déplace et prend d’une case à la fois, en avant ou en arrière. Il faut prendre le plus de pièces ; à égalité, avec une dame ; puis le plus de dames ; puis les dames le plus tôt.
    { -win }
    {""}**Nulles.** Quatre fois la même position (trois, selon d’autres sources), ou 40 coups de chaque côté sans prise ni coup de pion.

variant-spanish = Dames espagnoles (8×8)
summary-spanish = Pas de prise en arrière pour les pions, dames volantes, prise majoritaire obligatoire.
rules-spanish =
    {""}**Dans cette variante.** Les pions ne prennent qu’en avant. { -flying-king } Il faut prendre le plus de pièces ; à égalité, le plus de dames.
    { -win }
    {""}**Nulles**, d’après le règlement portugais. Trois fois la même position ; 20 coups de chaque côté sans prise ni coup de pion ; une dame seule qui tient 12 coups contre trois dames maîtresses de la grande diagonale.

variant-pool = Pool checkers (8×8)
summary-pool = Les pions prennent aussi en arrière, les dames sont volantes, le choix de la prise est libre.
rules-pool =
    {""}**Dans cette variante.** { -both-ways } { -flying-king } Entre plusieurs prises, le choix est libre. Un pion qui ne fait que passer par la dernière rangée pendant une rafle reste un pion.
    { -win }
    {""}**Nulles.** Trois fois la même position, ou une dame seule qui tient 13 coups contre trois dames.

variant-canadian = Dames canadiennes (12×12)
summary-canadian = Les règles internationales sur un grand damier : prise en arrière, dames volantes, prise majoritaire.
rules-canadian =
    {""}**Dans cette variante.** { -both-ways } { -flying-king } Il faut prendre le plus de pièces possible.
    { -win }
    { -fmjd-draws } Ces règles sont empruntées au jeu international.

variant-frisian = Dames frisonnes (10×10)
summary-frisian = On prend aussi le long des rangées et des colonnes, les dames sont volantes, la prise la plus forte est obligatoire.
rules-frisian =
    {""}**Dans cette variante.** Toute pièce prend dans huit directions : en diagonale, et le long des rangées et des colonnes, de case foncée en case foncée. { -flying-king } La prise la plus forte est obligatoire, une dame valant un peu moins que deux pions ; à égalité, c’est la dame qui prend. Tant qu’il vous reste un pion, une même dame ne peut pas jouer quatre fois de suite sans prendre.
    { -win }
    {""}**Nulles.** Deux dames contre une après 7 coups ; une contre une après 2 ; et, règle maison, trois fois la même position.

variant-antidraughts = Qui perd gagne (10×10)
summary-antidraughts = Les règles internationales à l’envers : pour gagner, perdez toutes vos pièces ou faites-vous bloquer.
rules-antidraughts =
    {""}**Dans cette variante.** { -both-ways } { -flying-king } Il faut prendre le plus de pièces possible.
    {""}**Gagner.** Vous gagnez quand **vous** n’avez plus de pièce, ou plus de coup.
    {""}**Nulles.** Trois fois la même position.
