### The French of ninequeens, model-translated from en.ftl, which has the notes on each value.
### The player is "vous". No-break spaces (U+00A0) stand before : ; ? ! % and inside « ».
###
### Glossary
###   puzzle, grid: grille · cell, square: case · row: ligne · box: bloc · house: zone · r1c2: L1C2
###   clue: chiffre donné · hint: indice · candidate: candidat · pencil mark: note
###   single: singleton · naked, hidden: nu, caché · strong link: lien fort · link of a chain: maillon
###   forcing chain: chaîne forcée · wings, fish, X-Chain and XY-Chain keep their English names
###   thermo: thermomètre · whisper: murmures · between line: ligne d’encadrement · dot: point
###   board: plateau (the element), partie (saved), échiquier (queens) · queen: dame
###   attack: menacer · layout: disposition · distinct: fondamentale · pin: fixer · block: bloquer
###   heat map: carte de fréquence · backtrack: retour arrière · dead end: impasse · step: étape
###   backtracking (the method): retour sur trace · pruning: élagage · forward checking: anticipation
###   view (of the site): page · snippet: code · add-on: extension · control: commande
###
### Terms were compared with excerpts of sudoku.megastar.fr, sudokugratuit.fr, fr.sudokupuzzle.org,
### sudokusolveronline.com/fr, French Wikipedia ("Killer sudoku", "Problème des huit dames") and
### interstices.info ("Le problème des 8 reines… et au-delà"), and with French Sudoku apps on GitHub.


## Lists

list-comma = { $rest }, { $last }
list-and = { $rest } et { $last }
list-or = { $rest } ou { $last }
list-clauses = { $rest }, et { $last }


## Places

# A cell has no article: sentences say "en ligne 1, colonne 2" or "en L1C2".
place-cell = ligne { $row }, colonne { $column }
place-short-cell = L{ $row }C{ $column }
# A house brings its article, so never put "de" or "à" before one, nor make a word agree with it.
place-row = la ligne { $number }
place-column = la colonne { $number }
place-box = le bloc { $number }
place-rows = les lignes { $numbers }
place-columns = les colonnes { $numbers }
place-boxes = les blocs { $numbers }
place-square = [{ $row }, { $column }]


## Requests that are refused

error-no-solution = Ce sudoku n’a pas de solution.
error-multiple-solutions = Ce sudoku a plusieurs solutions : la logique ne permet pas de les départager.
error-not-a-digit = La case en { $cell } doit contenir un chiffre, ou 0 si elle est vide, et non { $value }.
error-zero-size = n doit valoir au moins 1, et non 0.
error-too-large =
    { $purpose ->
       *[list] n doit valoir au plus { $limit } pour énumérer les dispositions.
        [solve-n-queens] n doit valoir au plus { $limit } pour solveNQueens ; au-delà, queens.layouts énumère les dispositions au fur et à mesure.
        [index] n doit valoir au plus { $limit } pour numéroter les dispositions.
        [count] n doit valoir au plus { $limit } pour compter les dispositions, ou 32 avec des cases fixées ou bloquées.
        [count-constrained] n doit valoir au plus { $limit } pour compter les dispositions avec des cases fixées ou bloquées.
        [find] n doit valoir au plus { $limit } pour trouver une disposition.
        [find-constrained] n doit valoir au plus { $limit } pour trouver une disposition fondamentale, ou une disposition avec des cases fixées ou bloquées.
        [inspect] n doit valoir au plus { $limit } pour examiner un échiquier.
        [link] n doit valoir au plus { $limit } dans un lien.
        [link-in-full] n doit valoir au plus { $limit } dans un lien qui contient une disposition, ou des cases fixées ou bloquées.
        [check] n doit valoir au plus { $limit } pour vérifier une réponse.
    }
error-pinned-off-board = La case fixée { $square } est hors de l’échiquier, dont les lignes et les colonnes vont de 0 à { $last }.
error-blocked-off-board = La case bloquée { $square } est hors de l’échiquier, dont les lignes et les colonnes vont de 0 à { $last }.
error-distinct-with-squares = distinct est incompatible avec les cases fixées ou bloquées, car tourner ou retourner une disposition les déplacerait.
error-empty-layout = Une disposition doit avoir au moins une dame.
error-queen-off-board = Ce n’est pas une disposition : la dame en { $queen } est hors de l’échiquier.
error-queen-attacked = Ce n’est pas une disposition : la dame en { $queen } est menacée depuis une ligne située plus haut.
error-layout-size =
    { $n ->
        [one] La disposition doit avoir { $n } dame, et non { $queens }.
       *[other] La disposition doit avoir { $n } dames, et non { $queens }.
    }
error-no-such-layout = k part de 0 et doit être inférieur au total, qui est de { $total }.
error-slice-too-long = Une tranche peut contenir { $limit } dispositions, et non { $length }.
error-no-such-share = share doit être inférieur à shares.


## Links that can't be written or opened

error-link-square-off-board = La case { $square } est hors d’un échiquier de taille { $n }.
error-link-layout-misfit =
    { $n ->
        [one] La disposition doit avoir { $n } colonne, de numéro inférieur à { $n }.
       *[other] La disposition doit avoir { $n } colonnes, chacune de numéro inférieur à { $n }.
    }
error-link-seed-too-large = La graine doit être inférieure à 2^53.
error-link-foreign = Ce lien ne mène pas à ce type de plateau, ou il en manque le début.
error-link-damaged = Ce lien a été tronqué ou modifié en route. Redemandez-le.
error-link-newer = Ce lien a été créé par une version plus récente de ninequeens.
error-link-variant = Ce lien contient une variante, or seul le sudoku classique est lu ici. Voir ninequeens/variants.


## Text that can't be read at all

read-too-large = Le texte dépasse la limite de 256 Mio.
read-binary-file = C’est un fichier binaire, et non du texte. Les PDF et les classeurs ne peuvent pas être lus, et une image doit être scannée.
read-no-puzzle = Ce texte ne contient aucune grille.
read-several-puzzles = Ce texte contient plusieurs grilles.


## A puzzle that can't be read

# "du texte" keeps a line of the text apart from a row of the grid: both are "ligne".
read-at-line = Ligne { $line } du texte : { $cause }
read-not-a-puzzle = ce n’est pas une grille.
read-other-size = c’est une grille { $side }×{ $side }, or seules les grilles 9×9 sont lues ici. Voir ninequeens/variants.
read-cell-count =
    { $cells ->
        [one] la grille a { $cells } case au lieu de 81.
       *[other] la grille a { $cells } cases au lieu de 81.
    }
read-far-too-many-cells = il y a bien plus de 81 cases.
read-row-count =
    { $rows ->
        [one] la grille a { $rows } ligne au lieu de 9.
       *[other] la grille a { $rows } lignes au lieu de 9.
    }
read-row-length =
    { $cells ->
        [one] { $row } a { $cells } case au lieu de 9.
       *[other] { $row } a { $cells } cases au lieu de 9.
    }
read-not-a-row = cela ressemble à un en-tête ou à un pied de page, sans lequel la grille a 8 lignes au lieu de 9.
read-labels-for-cells = les lignes semblent porter des étiquettes ou des puces, sans lesquelles elles ont 8 cases au lieu de 9.
read-row-label = { $row } porte une étiquette en double, ou qui ne suit pas l’ordre.
read-out-of-frame = { $row } n’a pas le même cadre que les autres lignes.
read-empty-field = la case en { $cell } est omise entre deux virgules.
read-not-by-rows = les cases sont données par colonne ou par bloc. Donnez-les ligne par ligne.
read-letter = la case en { $cell } contient la lettre { $letter }.
read-character = la case en { $cell } contient le caractère { $character }.
read-several-digits = la case en { $cell } contient plusieurs chiffres.
read-state-differs = l’état de la partie contredit le chiffre donné en { $cell }.
read-bad-deleted-candidate = un candidat supprimé n’est pas de la forme chiffre, ligne, colonne.
read-solution-only = il y a une solution, mais pas de grille de départ.
read-rounded-number = un tableur a converti les chiffres en nombre, et la plupart sont perdus. Mettez la colonne au format texte, puis saisissez ou importez de nouveau les grilles.
read-link-without-grid = le lien ne contient pas de grille, seulement un identifiant propre à ce site. Ouvrez-le et copiez la grille.
read-variant-rules = le lien contient les règles d’une variante, or seul le sudoku classique est lu ici. Voir ninequeens/variants.
read-variant-game = cette grille suit les règles d’une variante, or seul le sudoku classique est lu ici. Voir ninequeens/variants.
read-variant-packing = le lien est compressé dans un format destiné aux variantes, qui ne peut pas être lu. S’il s’agit d’un sudoku classique, ouvrez-le et copiez la grille.
read-seed-only = l’identifiant de la partie contient une graine aléatoire, et non une grille. Copiez plutôt l’identifiant spécifique de la partie.
read-damaged-link = la grille du lien a été tronquée ou modifiée.
read-newer-link = ce lien a été créé par une version plus récente de ninequeens.
read-damaged = les données { $format } sont endommagées ou tronquées à cet endroit.
read-not-a-triple = ce n’est pas de la forme ligne, colonne, chiffre.
read-cell-twice = la case en { $cell } figure deux fois.
read-unclear-origin = on ne sait pas si les lignes et les colonnes sont numérotées à partir de 0 ou de 1. Écrivez le sudoku sous forme de grille.
read-misplaced-candidate = en { $cell }, un candidat occupe la place d’un autre chiffre.


## Checking an answer: a Sudoku

check-changed-clue = Le chiffre donné en { $cell } est { $clue }, mais la réponse y met { $digit }.
check-erased-clue = Le chiffre donné en { $cell } est { $clue }, mais la réponse laisse cette case vide.
check-empty-cell = La case en { $cell } est vide.
check-repeated-digit = Le chiffre { $digit } se répète dans { $house }, en { $cells }.


## Checking an answer: queens

check-wrong = La réponse { $number } est fausse : { $fault }.
check-not-a-layout = Ce n’est pas une disposition : { $fault }.
check-same-column = les dames des lignes { $upper } et { $lower } sont sur la même colonne
check-same-diagonal = les dames des lignes { $upper } et { $lower } sont sur la même diagonale
check-row-count =
    { $rows ->
        [one] il y a { $rows } ligne au lieu de { $n }
       *[other] il y a { $rows } lignes au lieu de { $n }
    }
check-row-length =
    { $squares ->
        [one] la ligne { $row } a { $squares } case au lieu de { $n }
       *[other] la ligne { $row } a { $squares } cases au lieu de { $n }
    }
check-queens-in-row =
    { $queens ->
        [0] la ligne { $row } n’a pas de dame
       *[other] la ligne { $row } a { $queens } dames
    }
check-off-board = la dame de la ligne { $row } est en colonne { $column }, hors de l’échiquier
check-repeated = La réponse { $number } est identique à la réponse { $first }.
check-missing = Il manque cette disposition : [{ $columns }].
check-too-large = Le texte dépasse la limite de { $most } Mio.
check-no-layout = Ce texte ne contient aucune disposition. Affichez chacune sous forme de liste de colonnes, comme [1, 3, 0, 2], ou de lignes de Q et de points.
check-cut-off = Cette liste est tronquée à la mention « more items ». Affichez une disposition par ligne.
check-pairs = Cela ressemble à des couples ligne, colonne. N’affichez que les colonnes de chaque disposition, comme [1, 3, 0, 2].


## A picture that can't be read

photo-no-grid = Aucune grille de sudoku n’a été trouvée dans cette image.
photo-no-digits = La grille de cette image ne contient pas les chiffres d’un sudoku.
photo-other-size = C’est une grille { $size }×{ $size }. Seul un sudoku 9×9 peut être lu dans une image.
photo-too-large = Cette image dépasse { $limit } mégapixels.
photo-data-length = Une image de { $width } × { $height } pixels demande { $needed } octets en RGBA, mais data en contient { $length }.
photo-corners = Les quatre points de corners doivent faire le tour d’une grille, dans l’ordre, et se trouver dans l’image ou tout près.


## A variant that is malformed

variant-field = { $field } doit être { $expected }.
variant-rule-field = Dans rules[{ $index }] ({ $type }), { $field } doit être { $expected }.
variant-unknown-field = Une grille n’a pas de champ « { $field } ». Ses champs sont { $fields }.
variant-unknown-rule-field = rules[{ $index }] ({ $type }) n’a pas de champ « { $field } ».
variant-not-a-rule = rules[{ $index }] doit être un objet doté d’un champ type.
variant-unknown-rule = La règle « { $name } » n’est pas prise en charge, et la grille ne serait pas la même sans elle.
variant-region-size = Chaque région doit avoir { $size } cases, or la région { $region } en a { $count }.
variant-too-many-rules = Une grille peut avoir au plus { $most } règles.
variant-too-many-cells = Les règles d’une grille peuvent citer au plus { $most } cases en tout.

## What a variant's field is $expected to be

variant-expected-number = un entier de { $least } à { $most }
variant-expected-whole-number = un entier
variant-expected-grid = une suite de { $cells } caractères, chacun étant "." ou un chiffre de 1 à { $highest }
variant-expected-text = une chaîne de caractères
variant-expected-rules = une liste de règles
variant-expected-not-applied = une liste de "text" et de "drawings"
variant-expected-marks = une suite de { $cells } listes de nombres de 1 à { $size }
variant-expected-regions = "boxes", "none" ou une liste de { $cells } numéros de région, de 0 à { $last }
variant-expected-some-regions = "boxes" ou une liste de régions, or cette grille n’a ni blocs ni régions
variant-expected-cell-list = une liste de cases, chacune désignée par un entier
variant-expected-cells = une liste d’au moins une case, de 0 à { $last }
variant-expected-set = une liste sans case en double
variant-expected-pair = une paire de cases différentes, de 0 à { $last }
variant-expected-line = une ligne ou une colonne entière, dans l’ordre
variant-expected-circle = une liste de { $most } cases au plus
variant-expected-digit-list = une liste de chiffres
variant-expected-digits = une liste de chiffres de 1 à { $size }
variant-expected-house = la liste des cases d’une ligne, d’une colonne ou d’une région
variant-expected-direction = "down" ou "up"
variant-expected-dot = "difference" ou "ratio"

## A variant that can't be made or written

variant-kind-size = Pour le type { $kind }, size doit valoir au plus { $most }.
variant-not-plain = Une grille simple ne peut contenir ni règles ni régions. Écrivez-la en json ou en fpuzzles, ou prenez son champ clues.
variant-not-in-fpuzzles = f-puzzles ne permet pas d’exprimer rules[{ $index }] ({ $type }). Écrivez la grille en json.


## A variant's text that can't be read

variant-text-too-large = Le texte dépasse la limite de 4 Mio.
variant-link-too-large = une fois décompressé, le lien dépasse la limite de { $most } caractères.
variant-other-size = c’est une grille { $side }×{ $side }, or les tailles vont de 4×4 à 25×25.
variant-size-in-form = une grille { $side }×{ $side } ne peut pas être lue dans ce format. Les tailles vont de 4×4 à 25×25, en lignes simples ou aux formats JSON, f-puzzles et Solo.
variant-drawings-only = ce lien SudokuPad contient des dessins, et non les règles qu’ils représentent. Demandez le lien f-puzzles correspondant.
variant-unknown-form = cette grille suit les règles d’une variante, dans un format qui ne peut pas être lu. Les formats lus sont notre JSON, f-puzzles et les identifiants de partie de Solo.
variant-damaged-rule = l’élément « { $name } » est endommagé ou sort de la grille.
variant-cell-count =
    { $cells ->
        [one] il y a { $cells } case, ce qui ne fait pas une grille. La taille la plus proche est { $side }×{ $side }.
       *[other] il y a { $cells } cases, ce qui ne fait pas une grille carrée. La taille la plus proche est { $side }×{ $side }.
    }
variant-row-count =
    { $rows ->
        [one] la grille a { $rows } ligne de { $size } cases, alors qu’elle devrait être carrée.
       *[other] la grille a { $rows } lignes de { $size } cases, alors qu’elle devrait être carrée.
    }
variant-row-length =
    { $cells ->
        [one] la ligne { $row } a { $cells } case au lieu de { $size }.
       *[other] la ligne { $row } a { $cells } cases au lieu de { $size }.
    }
variant-not-a-digit = la case en { $cell } contient { $symbol }, qui n’est pas un chiffre d’une grille { $size }×{ $size }.
variant-list-or-grid = il peut s’agir de plusieurs grilles { $small }×{ $small }, ou des lignes d’une seule grille { $large }×{ $large }. Écrivez les grilles ligne par ligne.
variant-unclear-letters = A peut être le premier chiffre, ou celui qui suit 9. Écrivez les chiffres sous forme de nombres, à partir de 1.
variant-unclear-zero = 0 peut être un chiffre, ou une case vide. Écrivez les chiffres sous forme de nombres, à partir de 1, et mettez un point pour chaque case vide.
variant-unclear-hexadecimal = les chiffres peuvent aller de 0 à F ou de 1 à G, car il n’y a ni 0 ni G. Écrivez-les sous forme de nombres, à partir de 1.


## The names of techniques

technique-none = Aucune
technique-last-value = Dernière case
technique-hidden-single = Singleton caché
technique-direct-pointing = Candidats pointants directs
technique-direct-hidden-pair = Paire cachée directe
technique-naked-single = Singleton nu
technique-direct-hidden-triple = Triplet caché direct
# Players say "paire pointante", but the pattern may have three cells.
technique-pointing = Candidats pointants
technique-claiming = Réduction ligne/bloc
technique-naked-pair = Paire nue
technique-x-wing = X-Wing
technique-hidden-pair = Paire cachée
technique-naked-triple = Triplet nu
technique-swordfish = Swordfish
technique-hidden-triple = Triplet caché
technique-skyscraper = Gratte-ciel
technique-two-string-kite = Cerf-volant
technique-turbot-fish = Turbot Fish
technique-xy-wing = XY-Wing
technique-grouped-skyscraper = Gratte-ciel groupé
technique-grouped-two-string-kite = Cerf-volant groupé
technique-empty-rectangle = Rectangle vide
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle-1 = Rectangle unique, type 1
technique-unique-rectangle-2 = Rectangle unique, type 2
technique-unique-rectangle-3 = Rectangle unique, type 3
technique-unique-rectangle-4 = Rectangle unique, type 4
technique-unique-loop-1 = Boucle unique, type 1
technique-unique-loop-2 = Boucle unique, type 2
technique-unique-loop-3 = Boucle unique, type 3
technique-unique-loop-4 = Boucle unique, type 4
technique-naked-quad = Quadruplet nu
technique-jellyfish = Jellyfish
technique-hidden-quad = Quadruplet caché
technique-three-strong-links = Trois liens forts
technique-wxyz-wing = WXYZ-Wing
technique-bivalue-universal-grave-1 = BUG (Bivalue Universal Grave), type 1
technique-three-grouped-strong-links = Trois liens forts groupés
technique-bivalue-universal-grave-2 = BUG (Bivalue Universal Grave), type 2
technique-bivalue-universal-grave-3 = BUG (Bivalue Universal Grave), type 3
technique-bivalue-universal-grave-4 = BUG (Bivalue Universal Grave), type 4
technique-vwxyz-wing = VWXYZ-Wing
technique-aligned-pair-exclusion = Exclusion par paire alignée
technique-uvwxyz-wing = UVWXYZ-Wing
technique-x-cycle = X-Cycle
technique-xy-cycle = XY-Cycle
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-alternating-cycle = Cycle alterné
technique-alternating-chain = Chaîne alternée
technique-nishio = Nishio
technique-cell-forcing-chain = Chaîne forcée de case
technique-region-forcing-chain = Chaîne forcée de zone
technique-dynamic-contradiction-chain = Chaîne dynamique par contradiction
technique-dynamic-cell-forcing-chain = Chaîne forcée dynamique de case
technique-dynamic-region-forcing-chain = Chaîne forcée dynamique de zone
technique-dynamic-double-chain = Double chaîne dynamique
technique-trial-and-error = Essais et erreurs
technique-wrong-entry = Chiffre erroné
technique-missing-mark = Note manquante


## Clauses of a step

# These clauses are indicative and follow "si" and "que", so none may start with a vowel.
step-must-be = le { $digit } va en { $cell }
step-cannot-be =
    { $cells-count ->
        [one] { $cells } ne peut pas valoir { $digits }
       *[other] { $cells } ne peuvent pas valoir { $digits }
    }
step-is = { $cell } vaut { $digit }
step-is-not = { $cell } ne vaut pas { $digit }


## Steps

step-look = Observez { $houses }.
step-wrong-entry = Le { $digit } en { $cell } est faux : la solution a un autre chiffre dans cette case.
step-missing-mark = En { $cell }, le { $digit } manque dans les notes, alors que rien ne permet de l’exclure.
step-last-value = Il ne manque que le { $digit } dans { $house }, donc { $conclusion }.
step-hidden-single = { $house } n’a plus qu’une place pour le { $digit }, donc { $conclusion }.
step-naked-single = { $conclusion }, car tous les autres chiffres y sont exclus.
step-intersection = Dans { $base }, toutes les places possibles du { $digit } sont aussi dans { $cover }, donc { $conclusion }.
step-direct-pointing = Dans { $base }, toutes les places possibles du { $digit } sont aussi dans { $cover }. Il ne lui reste alors qu’une place dans { $house }, donc { $conclusion }.
step-naked-subset = Dans { $house }, les cases { $cells } se partagent forcément les chiffres { $digits }, donc { $conclusion }.
step-hidden-subset = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells } : ils occupent donc ces cases. Ainsi, { $conclusion }.
step-direct-subset = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells } : ils occupent ces cases. Il ne reste alors qu’une place pour le { $digit }, donc { $conclusion }.
step-fish = Dans { $bases }, le { $digit } ne peut aller que dans { $covers }. Il n’y a plus d’autre { $digit } à placer dans { $covers }, donc { $conclusion }.
step-strong-links = Si le { $digit } n’est pas en { $start }, il suffit de le suivre dans { $houses } pour voir qu’il est forcément en { $end }. Dans les deux cas, { $conclusion }.
step-wing = Si la case { $tip } ne vaut pas { $digit }, elle vaut { $linked }, et il manque alors un chiffre pour remplir { $body }, sauf si { $holders } vaut { $digit }. Dans les deux cas, { $conclusion }.
step-doubly-linked-wing = Que la case { $tip } vaille { $linked }, elle retire ce chiffre aux cases { $body }, qui doivent alors contenir tous les autres parmi { $digits }. Donc { $conclusion }.
step-aligned-pair = Si { $cell } valait { $digit }, tout chiffre encore possible en { $partner } laisserait { $excluders } sans candidat. Donc { $conclusion }.
step-chain = Si { $assumption }, alors, de proche en proche, { $consequences }. Que l’hypothèse soit vraie ou fausse, { $conclusion }.
step-chain-to-itself = Si { $assumption }, alors, de proche en proche, { $consequences }, ce qui contredit l’hypothèse. Donc { $conclusion }.
step-cycle = Si { $assumption }, alors, de proche en proche, { $consequences } ; sinon, le même cycle se parcourt en sens inverse. Dans les deux cas, { $conclusion }.
step-contradiction = Si { $assumption }, une chaîne montre que { $claim }, et une autre montre le contraire. Donc { $conclusion }.
step-both-ways = Que l’hypothèse « { $claim } » soit vraie ou fausse, une chaîne montre que { $conclusion }.
step-every-digit = Que { $cell } vaille { $digits }, une chaîne montre que { $conclusion }.
step-every-place = Que { $house } ait son { $digit } en { $cells }, une chaîne montre que { $conclusion }.
step-trial-and-error = Aucune technique ne s’applique ici : il faut procéder par essais et erreurs. Tout essai avec { $digits } en { $cell } mène à une impasse, donc { $conclusion }.


## A chain, a link at a time

step-link-only-place = Si { $assumption }, alors { $claim }, car { $house } n’a pas d’autre place pour ce chiffre.
step-link-only-digit = Si { $assumption }, alors { $claim }, car la case n’a pas d’autre candidat.
step-link-same-house = Si { $assumption }, alors { $claim }, car { $house } ne peut contenir ce chiffre qu’une fois.
step-link-same-cell = Si { $assumption }, alors { $claim }.


## Steps that rely on there being one solution

step-unique-loop = Si { $cells } ne contenaient que { $digits }, on pourrait échanger ces chiffres et obtenir une seconde solution. { $escape }
step-bivalue-universal-grave =
    { $extras-count ->
        [one] Sans le candidat supplémentaire { $extras } en { $cells }, chaque case vide aurait deux candidats, et chaque chiffre deux places par zone, ce qui ne donne jamais une solution unique. { $escape }
       *[other] Sans les candidats supplémentaires { $extras } en { $cells }, chaque case vide aurait deux candidats, et chaque chiffre deux places par zone, ce qui ne donne jamais une solution unique. { $escape }
    }
step-one-extra-cell = Donc { $conclusion }.
step-one-extra-digit = Donc { $cells } doit valoir { $digit }, si bien que { $conclusion }.
step-extra-subset = Donc { $cells } doit valoir { $extras } et former un sous-ensemble nu avec { $subset } dans { $house }, si bien que { $conclusion }.
step-confined-digit = Donc { $cells } doit valoir { $extras }, tandis que l’autre case prend le { $digit } dont { $house } a besoin, si bien que { $conclusion }.


## The rules of variants

# Each name brings its article, since the sentences around it can't know its gender. As with a
# house, never put "de" or "à" before one.
variant-rule-name =
    { $type ->
        [diagonal] la diagonale
        [disjoint] le groupe disjoint
        [anti-knight] le saut de cavalier
        [anti-king] le pas de roi
        [non-consecutive] la règle des non-consécutifs
        [all-dots] l’absence de point
        [all-white-dots] l’absence de point blanc
        [all-black-dots] l’absence de point noir
        [all-xv] l’absence de X et de V
        [distinct] la région supplémentaire
        [same] le clone
       *[cage] la cage de somme { $value }
        [bare-cage] la cage
        [odd] le cercle impair
        [even] le carré pair
        [allowed] le choix parmi { $digits }
        [quad] le quadruple { $digits }
        [thermo] le thermomètre
        [arrow] la flèche
        [whisper] la ligne de murmures
        [renban] la ligne renban
        [palindrome] le palindrome
        [between] la ligne d’encadrement
        [entropic] la ligne entropique
        [modular] la ligne modulaire
        [zipper] la ligne zipper
        [region-sum] la ligne à sommes par région
        [white-dot] le point blanc
        [black-dot] le point noir
        [difference] le point blanc marqué { $value }
        [ratio] le point noir marqué { $value }
        [x] le X
        [v] le V
        [xv] la somme { $value }
        [greater] l’inégalité
        [little-killer] le little killer de somme { $value }
        [loose-sum] la somme { $value }
        [sandwich] le sandwich de somme { $value }
        [x-sum] la X-somme { $value }
        [skyscraper] le gratte-ciel { $value }
        [index] l’index du { $value }
    }
variant-rule-statement =
    { $type ->
        [diagonal] Une diagonale tracée contient chaque chiffre une seule fois.
        [disjoint] Les cases qui occupent la même position dans leur bloc contiennent des chiffres différents.
        [anti-knight] Deux cases séparées par un saut de cavalier contiennent des chiffres différents.
        [anti-king] Deux cases qui se touchent, même par un coin, contiennent des chiffres différents.
        [non-consecutive] Deux cases qui ont un côté commun ne contiennent jamais de chiffres consécutifs.
        [all-dots] Tous les points sont indiqués : deux chiffres voisins sans point ne sont pas consécutifs, et aucun n’est le double de l’autre.
        [all-white-dots] Tous les points blancs sont indiqués : deux chiffres voisins sans point ne sont pas consécutifs.
        [all-black-dots] Tous les points noirs sont indiqués : de deux chiffres voisins sans point, aucun n’est le double de l’autre.
        [all-xv] Tous les X et les V sont indiqués : la somme de deux chiffres voisins sans X ni V ne fait ni 5 ni 10.
        [distinct] Aucun chiffre ne se répète dans une région ombrée et bordée d’un trait.
        [same] Les cases marquées de la même lettre contiennent le même chiffre.
       *[cage] Les chiffres d’une cage sont tous différents, et leur somme est inscrite dans son coin.
        [bare-cage] Aucun chiffre ne se répète dans une cage sans nombre.
        [odd] Un cercle gris contient un chiffre impair.
        [even] Un carré gris contient un chiffre pair.
        [allowed] Une case qui porte de petits chiffres en bas contient l’un d’eux.
        [quad] Les chiffres d’un petit cercle figurent tous dans les cases qui l’entourent.
        [thermo] Les chiffres croissent le long d’un thermomètre, à partir de son réservoir.
        [arrow] Les chiffres d’une flèche ont pour somme le nombre de son cercle, et peuvent se répéter.
        [whisper] Sur une ligne de murmures, deux chiffres voisins diffèrent d’au moins { $value }.
        [renban] Une ligne renban contient des chiffres consécutifs, dans n’importe quel ordre.
        [palindrome] Un palindrome se lit de la même façon dans les deux sens.
        [between] Les chiffres d’une ligne d’encadrement sont strictement compris entre ceux de ses deux cercles.
        [entropic] Sur une ligne entropique, trois cases qui se suivent contiennent toujours un petit chiffre, un moyen et un grand.
        [modular] Sur une ligne modulaire, { $value } chiffres qui se suivent ont toujours des restes différents dans la division par { $value }.
        [zipper] Sur une ligne zipper, les chiffres à égale distance du milieu ont toujours la même somme, égale au chiffre du milieu s’il y en a un.
        [region-sum] Une ligne à sommes par région donne la même somme à chacun de ses passages dans un bloc.
        [white-dot] Un point blanc relie deux chiffres consécutifs.
        [black-dot] Un point noir relie deux chiffres dont l’un est le double de l’autre.
        [difference] Un point blanc marqué d’un nombre relie deux chiffres qui ont ce nombre pour différence.
        [ratio] Un point noir marqué d’un nombre relie deux chiffres dont l’un vaut l’autre multiplié par ce nombre.
        [x] Un X relie deux chiffres dont la somme fait 10.
        [v] Un V relie deux chiffres dont la somme fait 5.
        [xv] Un nombre placé entre deux cases indique leur somme.
        [greater] Un signe d’inégalité pointe vers le plus petit des deux chiffres.
        [little-killer] Un little killer, nombre accompagné d’une petite flèche, est la somme de la diagonale qu’il désigne, où les chiffres peuvent se répéter.
        [loose-sum] Les cases entourées d’un trait plein ont pour somme le nombre qui suit le Σ, et leurs chiffres peuvent se répéter.
        [sandwich] Un sandwich, simple nombre hors de la grille, est la somme des chiffres situés entre le 1 et le { $highest } de sa ligne ou de sa colonne.
        [x-sum] Une X-somme, nombre cerclé hors de la grille, est la somme des X premiers chiffres de sa ligne ou de sa colonne, X étant le premier.
        [skyscraper] Un gratte-ciel, nombre encadré hors de la grille, compte les chiffres de sa ligne ou de sa colonne qui dépassent tous ceux qui les précèdent.
        [index] Le chiffre d’une case au coin coupé indique la position, dans sa ligne ou sa colonne, du petit nombre qui y est inscrit.
    }
variant-rule-at = { $name } en { $cell }
variant-rule-on = { $name } entre { $first } et { $last }
variant-rule-from = { $name } de { $first } à { $last }
variant-region = la région de { $cell }
variant-innies = la somme sur { $houses } ({ $equation })
variant-equals = { $left } = { $right }
variant-plus = { $rest } + { $last }


## Steps in variants

variant-technique =
    { $id ->
       *[cage-combinations] Combinaisons d’une cage
        [thermo-bounds] Bornes d’un thermomètre
        [arrow-bounds] Bornes d’une flèche
        [sum-bounds] Bornes d’une somme
        [rule-limits] Ce que permet une règle
        [rule-options] Possibilités d’une règle
        [rule-pointing] Candidats pointants d’une règle
        [innies-and-outies] Innies et outies
        [locked-candidates] Candidats verrouillés
        [contradiction] Contradiction
    }
variant-can-only-be =
    { $cells-count ->
        [one] { $cells } ne peut valoir que { $digits }
       *[other] { $cells } ne peuvent valoir que { $digits }
    }
variant-step-naked-subset = Dans { $house }, les cases { $cells } se partagent forcément les chiffres { $digits }. Une case qui les voit toutes ne peut contenir aucun de ces chiffres, donc { $conclusion }.
variant-step-locked = Dans { $base }, le { $digit } est forcément en { $cells }. Où qu’il soit, { $conclusion }.
variant-step-limits = { $premise } Si l’on veut respecter { $rule }, { $conclusion }.
variant-step-every-way = { $premise } De quelque façon que l’on complète { $rule }, { $conclusion }.
variant-step-needs = { $premise } Toutes les façons de compléter { $rule } placent un { $digit } en { $cells }, donc { $conclusion }.
variant-step-confined = { $premise } Dans { $house }, le { $digit } est forcément en { $cells }. Si l’on veut aussi respecter { $rule }, { $conclusion }.
variant-premise-combinations = { $cage } ne peut être que { $sums }.
variant-premise-many-combinations = { $cage } admet encore { $count } combinaisons.
variant-premise-innies = Sur { $houses }, la somme doit faire { $total }. Compte tenu des sommes qui y sont connues, on obtient { $equation }.
variant-that-cage = la cage
variant-that-sum = cette somme
variant-step-contradiction =
    { $steps ->
        [0] Si { $assumption }, alors { $impossibility }. Donc { $conclusion }.
       *[other] Si { $assumption }, alors, de proche en proche, { $consequences }. Mais dans ce cas, { $impossibility }. Donc { $conclusion }.
    }
variant-claim-removal = { $removal } (d’après { $source })
variant-claim-no-digit = { $cell } n’a plus aucun candidat
variant-claim-no-place = { $house } n’a plus de place pour le { $digit }
variant-claim-broken = il devient impossible de respecter { $rule }
# "Supposons que" would need the subjunctive.
variant-link-assumed = Hypothèse : { $claim }.
variant-link-only-digit = Alors { $claim }, car la case n’a pas d’autre candidat.
variant-link-only-place = Alors { $claim }, car { $house } n’a pas d’autre place pour ce chiffre.
variant-link-locked = Alors { $claim }, où que soit le { $digit } dans { $house }.
variant-link-rule = Alors { $claim }.
variant-link-needs = Alors { $claim }, car cette contrainte se réserve le { $digit }.
variant-link-impossible = Mais dans ce cas, { $claim }.


### What only JavaScript says.

step-rating-is-lower-bound = La cote de difficulté est un minimum.


## An image that JavaScript can't take or decode

photo-not-corners = corners doit être un tableau de quatre points [x, y].
photo-not-an-image = L’image doit être un objet { "{ width, height, data }" } en RGBA, un Blob ou un ImageBitmap.
photo-no-decoder = Seul un navigateur décode un Blob. Ici, décodez-le d’abord, puis passez { "{ width, height, data }" }.
photo-closed-bitmap = Cet ImageBitmap a été fermé.
photo-not-a-picture = Ce fichier n’est pas une image d’un format connu du navigateur.
photo-damaged = Ce fichier { $format } est endommagé ou tronqué.
photo-other-format = Ce navigateur ne peut pas ouvrir les images { $format }. Enregistrez la vôtre en JPEG ou en PNG, ou faites-en une capture d’écran.

## A variant that JavaScript can't take

variant-not-a-puzzle = La grille doit être du texte, ou un simple objet de données avec size et clues.
variant-not-text = Le texte doit être une chaîne de caractères ou un Uint8Array.
variant-marks-reading = marks doit être "complete" ou "partial".
variant-picture = Sudoku


## A picture's text alternative

picture-sudoku =
    { $count ->
        [one] Sudoku avec { $count } chiffre donné
       *[other] Sudoku avec { $count } chiffres donnés
    }
picture-solution = La solution d’un sudoku
picture-row = Ligne { $number } : { $cells }.
picture-blank = vide
picture-chessboard = Échiquier de { $n } sur { $n }
picture-queens = Dames : { $squares }.
picture-blocked = Cases bloquées : { $squares }.
picture-contradiction = La disposition ne respecte pas ces cases fixées ou bloquées.
picture-too-large = Une image peut contenir au plus { $most } dames.


## A board in HTML or Markdown

markup-at-line = Le bloc { $board } de la ligne { $line } est incorrect. { $reason }
markup-in-file = Le bloc { $board } de la ligne { $line } du fichier { $file } est incorrect. { $reason }
markup-unknown-attribute = « { $name } » n’est pas un attribut de ce plateau. Utilisez { $names }.
markup-bad-attribute = L’attribut { $name } est incorrect. { $reason }
markup-unread-attributes = Les attributs sont illisibles à partir d’ici : { $text }
markup-given-twice = Le texte et l’attribut { $name } décrivent tous deux le plateau. N’en gardez qu’un.
markup-no-solution = Ce sudoku n’a pas de solution. Pour l’afficher malgré tout, ajoutez-lui mode="solve".
markup-not-queens = Écrivez un nombre de dames, une liste de colonnes, ou des lignes de Q et de points.


## Many puzzles at once

read-too-many-results = Le texte dépasse la limite de 4 000 000 de grilles et de lignes incorrectes.
read-in-list = Grille { $number } : { $cause }
read-not-a-plain-line = ce n’est pas une suite de 81 chiffres et points. ninequeens/sudoku lit les autres formats.


## An engine that can't load, or fails

error-not-initialized = Appelez d’abord `await init()`.
error-no-simd = WebAssembly avec SIMD n’est pas disponible. Utilisez Chrome 115, Firefox 121, Safari 17.2 ou une version plus récente.
error-wasm-forbidden = Cette page interdit WebAssembly. Ajoutez 'wasm-unsafe-eval' à script-src dans sa Content-Security-Policy.
error-not-unpacked = Le moteur n’a pas pu être décompressé : { $reason }
error-not-compiled = Le moteur n’a pas pu être compilé : { $reason }
error-engine-failed = Le moteur a manqué de mémoire ou rencontré un bogue, et a été relancé : { $reason }
error-searches-disagree = Les deux recherches donnent des résultats différents.


## A program's wrong argument

argument-wrong = { $place } doit être { $expected }, et non { $was }.
argument-row = La ligne { $number }
argument-cell = La case en { $cell }
argument-marks-at = La liste des notes en { $cell }
argument-row-of = La ligne indiquée dans { $square }
argument-column-of = La colonne indiquée dans { $square }


## What is $expected

argument-boolean = true ou false
argument-string = une chaîne de caractères
argument-whole-number = un entier supérieur ou égal à { $least }
argument-seed = un entier de 0 à 2^53 - 1
argument-seconds = un nombre de 0 à 2^32 - 1
argument-one-of = au choix { $choices }
argument-puzzle = du texte, neuf tableaux de neuf cases, ou un objet avec clues
argument-clues = du texte, ou neuf tableaux de neuf cases
argument-entries = une suite de 81 chiffres et points, ou neuf tableaux de neuf cases
argument-rows = un tableau de 9 lignes
argument-cells = un tableau de 9 cases
argument-any-cell = un chiffre de 1 à 9, ou bien 0, ".", "" ou null
argument-leetcode-cell = un caractère de "1" à "9", ou "."
argument-marks = un tableau de 81 tableaux de chiffres
argument-digits = un tableau de nombres de 1 à 9
argument-cell-number = un nombre de 0 à 80
argument-step = un objet avec placements et eliminations
argument-mark-list = un tableau de { "{" } cell: 0 à 80, digit: 1 à 9 { "}" }
argument-candidate-list = un tableau de { "{" } cell: 0 à { $last }, digit: 1 à { $size } { "}" }
argument-board = un objet avec n
argument-squares = un tableau de cases [ligne, colonne]
argument-square = un tableau de 2 nombres
argument-coordinate = un entier, compté à partir de 0, qui ne sort pas de l’échiquier
argument-columns = un tableau de colonnes, ou de lignes comme ".Q.."
argument-answers = un tableau de dispositions, ou du texte
argument-answer = un tableau d’entiers, ou de lignes comme ".Q.."
argument-pixels = un Uint8Array ou un Uint8ClampedArray
argument-corners = un tableau de 4 points [x, y]
argument-date = une date comme "2027-03-01"
argument-colour = une couleur comme "#1a1a1a" ou "navy"
argument-attribute = une chaîne de caractères, un nombre, true ou false


## What it $was

argument-was-string = "{ $text }"
argument-was-long-string = une longue chaîne de caractères
argument-was-array = un tableau de longueur { $length }
argument-was-object = un objet
argument-was-function = une fonction
argument-was-bigint = le BigInt { $number }


## Other wrong arguments and options

argument-too-large = { $name } doit valoir au plus { $most }.
argument-text = Le texte doit être une chaîne de caractères ou un Uint8Array. solveAll accepte aussi un tableau de grilles.
argument-entry-on-clue = Le chiffre saisi en { $cell } diffère du chiffre donné dans cette case.
argument-other-size = Seul le sudoku classique est pris en charge : size doit valoir 9, et non { $was }. Voir ninequeens/variants.
argument-other-regions = Seul le sudoku classique est pris en charge : regions doit être "boxes" ou le bloc de chaque case, et non { $was }. Voir ninequeens/variants.
argument-other-rules = Seul le sudoku classique est pris en charge : rules doit être un tableau vide, et non { $was }. Voir ninequeens/variants.
argument-fixed-row = La ligne { $row } ne peut pas être remplie : elle est gelée, ou c’est le même tableau qu’une ligne précédente.
argument-options = Les options doivent former un objet : { "{" } { $names } { "}" }.
argument-unknown-option = « { $key } » n’est pas une option. Utilisez { $names }.
argument-workers = workers doit être un entier positif ou nul.
argument-signal = signal doit être un AbortSignal.
argument-on-progress = onProgress doit être une fonction.
argument-rate = rate doit être un booléen.
argument-speed-job = La tâche doit être { "{ puzzle }" } ou { "{ n }" }.


## A board's wrong attribute or property

attribute-not-one-of = « { $value } » ne fait pas partie des valeurs possibles : { $choices }.
attribute-labels = Les libellés doivent former un objet de chaînes de caractères.
attribute-labels-json = Les libellés ne sont pas du JSON : { $reason }
attribute-unknown-label = « { $key } » n’est pas un libellé.
attribute-label-not-text = Le libellé « { $key } » doit être une chaîne de caractères.
attribute-not-whole = « { $value } » n’est pas un entier supérieur ou égal à { $least }.
attribute-above-limit = { $value } dépasse la limite de { $most }.
attribute-layout-and-value = Indiquez soit layout, soit value.
attribute-daily-and-puzzle = Indiquez soit daily, soit une grille.
attribute-not-a-date = « { $value } » n’est pas une date de la forme 2027-03-01.
attribute-columns-differ =
    { $columns ->
        [one] Il y a { $columns } colonne, mais n vaut { $n }.
       *[other] Il y a { $columns } colonnes, mais n vaut { $n }.
    }
attribute-contradicts-value = Il contredit l’attribut value.
attribute-too-many-columns = Une disposition peut avoir au plus { $most } colonnes.
attribute-not-a-layout = Une disposition donne pour chaque ligne une colonne de 0 à { $last }, sans qu’aucune dame en menace une autre.
attribute-no-such-layout =
    { $n ->
        [one] Il n’existe pas de disposition numéro { $number } pour { $n } dame.
       *[other] Il n’existe pas de disposition numéro { $number } pour { $n } dames.
    }
attribute-odd-squares = Chaque case s’écrit avec sa ligne et sa colonne, comptées à partir de 0, comme dans "0,0 3,4".
attribute-too-large-to-constrain = On peut fixer et bloquer des cases jusqu’à { $most } dames.
attribute-too-large-by-hand = Le placement à la main est possible jusqu’à { $most } dames.
attribute-too-large-to-search = On peut suivre la recherche jusqu’à { $most } dames.
attribute-search-variant = On ne peut suivre la recherche que sur un sudoku classique 9×9.
attribute-no-search = Aucune recherche n’est suivie sur ce plateau.
attribute-still-seeking = La recherche n’a pas encore atteint l’étape demandée.
attribute-not-ready = Le plateau n’est pas dans une page, ou n’est pas prêt.
attribute-variants-missing = Pour d’autres tailles et règles que le 9×9 classique, cette page a besoin du fichier { $script }.
attribute-variants-not-loaded = Les autres tailles et règles n’ont pas pu être chargées. Vérifiez la connexion, puis rechargez la page.


## A file of My boards that can't be imported

attribute-import-too-large = Le fichier dépasse la limite de { $most } Mo.
attribute-import-not-json = Le fichier est endommagé, ou n’est pas un export de « Mes parties » : { $reason }
attribute-import-not-boards = Le fichier n’est pas un export de « Mes parties ».
attribute-import-newer = Le fichier provient d’une version plus récente.
attribute-import-other-element = Le fichier contient les parties de l’autre jeu. Importez-le dans celui-là.
attribute-import-not-a-board = Il lui manque son état ou sa date.


## Both boards

board-loading = Chargement…
board-more = Plus
board-back = Retour
board-close = Fermer
board-cancel = Annuler
board-undo = Annuler
board-redo = Rétablir
board-stop = Arrêter
board-copied = Copié.
board-copy-failed = Le navigateur n’a pas autorisé la copie.
board-copy-link = Copier le lien
board-bad-attribute = L’attribut { $name } est incorrect. { $reason }


## Both boards: saving

board-keep-unavailable = Cette partie n’est pas enregistrée : le stockage du navigateur est désactivé ou plein. Vous pouvez l’exporter depuis « Mes parties ».
board-keep-unreadable-board = Une sauvegarde est illisible. Elle est conservée tant que vous ne la supprimez pas.
board-keep-unreadable-shelf = La sauvegarde faite ici est illisible. Elle est conservée, et tant que vous ne la supprimez pas, la suite risque de ne pas être enregistrée.
board-keep-other = Vous avez aussi une partie plus ancienne. Elle se trouve dans « Mes parties ».
board-keep-open = L’ouvrir
board-keep-download = La télécharger
board-keep-discard = La supprimer


## Both boards: My boards

board-my-boards = Mes parties
board-no-boards = Les parties que vous commencez sont conservées ici.
board-boards-advice = Elles ne sont que dans ce navigateur, qui peut les effacer : Safari le fait après sept jours sans visite. Exportez-les par précaution.
board-unreadable-board = Une partie illisible
board-board-solved = Terminée
board-name-board = Renommer
board-board-name = Nom de la partie
board-save-name = Enregistrer
board-delete-board = Supprimer
board-delete-question = Supprimer « { $name } » ?
board-export-boards = Exporter
board-import-boards = Importer
board-imported =
    { $count ->
        [0] Aucune partie n’a été ajoutée.
        [one] { $count } partie a été ajoutée.
       *[other] { $count } parties ont été ajoutées.
    }
board-import-known = Déjà ici : { $count }.
board-import-refused =
    { $count ->
        [one] La partie { $number } du fichier a été écartée. { $reason }
       *[other] { $count } parties ont été écartées, à commencer par la partie { $number }. { $reason }
    }
board-import-failed = { $reason } Rien n’a été ajouté.


## Both boards: watching the search

board-watch = Suivre la recherche
board-play-search = Lecture
board-pause-search = Pause
board-step-forward = Avancer d’une étape
board-step-back = Reculer d’une étape
board-restart-search = Revenir au début
board-speed = Vitesse
board-steps-a-second =
    { $steps ->
        [one] { $steps } étape par seconde
       *[other] { $steps } étapes par seconde
    }
board-search-counters = Placements { $placements } · Retours arrière { $backtracks }
board-pseudocode = La recherche, en pseudo-code
board-measuring = Chronométrage de la même tâche à pleine vitesse…
board-comparison = Mesuré ici : la recherche classique prend { $textbook }, et le moteur rapide { $fast }.
board-finish-search = Aller à la fin
board-to-backtrack = Prochain retour
board-to-solution = Solution suivante
board-search-step = Étape
board-seeking = En route vers l’étape { $step }…
board-variables = Ses variables
board-strategy = Stratégie
board-textbook = Classique
board-forward-check = Anticipation
board-fewest-first = Choix minimal
board-propagate = Propagation
board-steps-tab = Recherche
board-race-tab = Course
board-growth-tab = Courbe
board-save-or-share = Enregistrer ou partager
board-save-board-figure = Enregistrer le plateau en SVG
board-save-tree-figure = Enregistrer l’arbre en SVG
board-link-to-step = Copier un lien vers cette étape
board-figure-title = Stratégie « { $strategy } », après l’étape { $step }


## Both boards: the tree of a search

board-tree-help = L’arbre de la recherche. Les touches fléchées choisissent un nœud, et Entrée mène à son étape.
board-tree-key = × impasse · ◆ solution · ▲ branche repliée
board-node-start = Le départ.
board-node = { $move }, coup joué à l’étape { $step }.
board-node-dead-end = { $move }, coup joué à l’étape { $step } : une impasse.
board-node-solution = { $move }, coup joué à l’étape { $step } : une solution.
board-node-folded = { $move }, coup joué à l’étape { $step }. Branche repliée : placements { $placements }, solutions { $solutions }.


## Both boards: strategies side by side

board-rival = La stratégie à affronter
board-steps-taken = Étapes
board-placements-taken = Placements
board-backtracks-taken = Retours arrière
board-race-on = Deux stratégies s’attaquent au même problème, étape par étape. Laquelle finira la première ?
board-race-leader = La stratégie « { $winner } » a fini à l’étape { $steps }. L’autre cherche encore.
board-race-over = La stratégie « { $winner } » a fini à l’étape { $steps }, et « { $loser } » à l’étape { $more }.
board-race-tied = Les deux ont fini à l’étape { $steps }.
board-experiment = Quoi mesurer
board-growth-measuring = Recherches en cours…
board-growth-measured = Compté ici, et tracé en échelle logarithmique.
board-growth-gave-up = Compté ici. Un tiret signale une recherche qui dépasse la limite d’étapes ({ $steps }).
board-save-csv = Enregistrer en CSV


## Both boards: checking an answer

board-check-answer = Vérifier ma réponse
board-printout = Ce que votre programme a affiché
board-check-printout = Vérifier
board-checking = Vérification…
board-long-printout = Le texte collé est trop long pour être affiché ici. Caractères : { $length }.


## Sudoku: the grid, as a screen reader hears it

sudoku-grid = Sudoku
sudoku-cell = { place-cell }
sudoku-row = { place-row }
sudoku-column = { place-column }
sudoku-box = { place-box }
sudoku-a-digit = un { $digit }
sudoku-clue = { $digit }, chiffre donné
sudoku-entry = { $digit }
sudoku-answer = { $digit }, trouvé par le solveur
sudoku-marks = notes { $digits }
sudoku-empty = vide
sudoku-clash = en conflit
sudoku-suspect = chiffre suspect
sudoku-wrong = erreur
sudoku-open = varie selon la solution
sudoku-area = dans la zone à observer
sudoku-key = fait partie du motif
sudoku-target = change à cette étape
sudoku-current = à l’essai
sudoku-stuck = impasse
sudoku-own = votre chiffre
sudoku-spare = superflu
sudoku-corner-marks = notes en coin { $digits }
sudoku-colour =
    { $number ->
        [1] gris à hachures montantes
        [2] vert à tirets
        [3] rose à barres
        [4] orange à hachures descendantes
        [5] rouge à croix
        [6] jaune à pois
        [7] bleu à chevrons
        [8] bleu-vert à signes plus
        [9] violet à anneaux
       *[other] couleur { $number }
    }


## Sudoku: entering and solving

sudoku-pad = Chiffres
sudoku-erase = Effacer
sudoku-gap = Passer
sudoku-solve = Résoudre
sudoku-clear = Vider
sudoku-clue-count =
    { $count ->
        [one] { $count } chiffre donné
       *[other] { $count } chiffres donnés
    }
sudoku-invitation = Tapez, collez ou déposez une grille.
sudoku-unique = Une solution, et une seule.
sudoku-several = Plusieurs solutions.
sudoku-several-so-far = Plusieurs solutions pour l’instant. Continuez.
sudoku-none = Aucune solution.
sudoku-complete = La grille est complète et juste.
sudoku-solved = Grille résolue. C’est la seule solution.
sudoku-solved-on-guess = Grille résolue en l’état.
sudoku-solution-number = Solution { $number } sur { $count }.
sudoku-solution-number-of-many = Solution { $number } sur au moins { $count }.
sudoku-previous-solution = Précédente
sudoku-next-solution = Suivante
sudoku-copy-solution = Copier la solution
sudoku-hide-solution = Masquer la solution
sudoku-reveal = Voir une case
sudoku-revealed = En { $cell }, c’est { $digit }.


## Sudoku: diagnosis

sudoku-diagnose = Voir pourquoi
sudoku-mend-first = Corrigez la grille, et elle pourra être résolue.
sudoku-duplicate = { $house } contient plusieurs { $digit }.
sudoku-duplicate-in-two = { $house } et { $other } contiennent plusieurs { $digit }.
sudoku-more-duplicates = D’autres chiffres donnés sont aussi en conflit.
sudoku-repair = En { $cell }, c’est sans doute { $digit }.
sudoku-repair-among-others = En { $cell }, c’est peut-être { $digit }.
sudoku-all-mends = Les { $count } corrections possibles
sudoku-apply-repair = Mettre { $digit }
sudoku-apply-repair-at = Mettre { $digit } en { $cell }
sudoku-moved = Le { $digit } en { $cell } devrait sans doute être en { $other }.
sudoku-apply-moved = Déplacer le { $digit } de la { $cell } à la { $other }
sudoku-swapped = Les chiffres en { $cell } et en { $other } sont sans doute intervertis.
sudoku-apply-swapped = Échanger { $cell } et { $other }
sudoku-extra = Le { $digit } en { $cell } est sans doute de trop.
sudoku-apply-extra = Retirer le { $digit } en { $cell }
sudoku-conflict = Les { $count } chiffres signalés ne peuvent pas tous être justes.
sudoku-solution-count = { $count } solutions, qui diffèrent dans les cases ombrées.
sudoku-many-solutions = Au moins { $count } solutions, qui diffèrent dans les cases ombrées.
sudoku-settle =
    { $count ->
        [1] Un chiffre donné en { $cell } permettrait de trancher.
       *[other] Des chiffres donnés dans les { $count } cases marquées « ? » permettraient de trancher.
    }
sudoku-apply-settle = Trancher
sudoku-step-through = Les parcourir
sudoku-only-a-guess = Ce n’est qu’une supposition : vérifiez sur l’original.
sudoku-guessed =
    { $count ->
        [1] Le chiffre donné en { $cell } est une supposition : vérifiez-le sur l’original.
       *[other] Les { $count } chiffres marqués « ? » sont des suppositions : vérifiez-les sur l’original.
    }
sudoku-confirm-guess = C’est bien ça
sudoku-own-digits = Certains chiffres sont de moi
sudoku-own-digits-help = Sélectionnez les chiffres que vous avez écrits, et laissez ceux qui sont imprimés.
sudoku-own-digits-more = Sélection : { $count }. Le reste n’a toujours pas de solution : continuez.
sudoku-own-digits-fewer = Sélection : { $count }. Le reste a plusieurs solutions : un chiffre imprimé est donc sélectionné, ou n’a pas été saisi.
sudoku-own-digits-enough = Sélection : { $count }. Le reste a une seule solution.
sudoku-check-own-digits = Vérifier les miens


## Sudoku: hints and the walkthrough

sudoku-hint = Indice
sudoku-thinking = Recherche de l’étape suivante…
sudoku-hint-technique = Quelle technique ?
sudoku-hint-technique-is = { $where } Technique : { $technique }.
sudoku-hint-step = Montrez-moi
sudoku-hint-wrong-entry = Pour commencer, l’un de vos chiffres est faux.
sudoku-hint-missing-mark = Ce raisonnement ne s’appuie pas sur vos notes.
sudoku-step = { $technique }. { $text }
sudoku-notation = L{ $row }C{ $column } signifie ligne { $row }, colonne { $column }
sudoku-apply = Appliquer
sudoku-follow-chain = Maillon par maillon
sudoku-link = Maillon { $number } sur { $count }. { $text }
sudoku-previous-link = Retour
sudoku-next-link = Maillon suivant
sudoku-whole-chain = Conclusion
sudoku-walkthrough = Pas à pas
sudoku-explaining = Calcul des étapes…
sudoku-steps = Étapes
sudoku-step-number = { $number } sur { $count }
sudoku-first-step = Première étape
sudoku-previous-step = Étape précédente
sudoku-next-step = Étape suivante
sudoku-last-step = Dernière étape


## Sudoku: watching the search

sudoku-search-code =
    résoudre() :
      si aucune case n’est vide : fini
      case = la première case vide
      pour chaque chiffre permis :
        l’écrire dans case
        si résoudre() : fini
        l’effacer
      impasse : reculer
sudoku-search-start = La recherche parcourt les cases vides, ligne par ligne.
sudoku-search-place = On essaie { $digit } en { $cell }.
sudoku-search-allows = La case en { $cell } admet { $digits }.
sudoku-search-dead-end = La case en { $cell } n’admet aucun chiffre : c’est une impasse.
sudoku-search-retreat = Retour en { $cell }, où le { $digit } a échoué.
sudoku-search-untried = Reste à essayer : { $digits }.
sudoku-search-spent = Ici non plus, il ne reste rien à essayer.
sudoku-search-solved = Toutes les cases sont remplies : c’est une solution.
sudoku-search-failed = Il ne reste rien à essayer : il n’y a donc pas de solution.
sudoku-fewest-first-code =
    résoudre() :
      si aucune case n’est vide : fini
      case = celle au choix minimal
      pour chaque candidat de case :
        l’écrire ; le rayer des voisines
        si résoudre() : fini
        l’ôter ; rétablir les voisines
      impasse : reculer
sudoku-fewest-first-start = La recherche va toujours là où il y a le moins à essayer.
sudoku-propagate-code =
    résoudre() :
      si aucune case n’est vide : fini
      case sans candidat : reculer
      chiffre sans place : reculer
      case à 1 candidat : l’imposer
      chiffre à 1 place : l’imposer
      sinon, supposer (choix minimal)
      pour chaque chiffre retenu :
        l’écrire ; le rayer des voisines
        si résoudre() : fini
        l’ôter ; rétablir les voisines
      impasse : reculer
sudoku-propagate-start = La recherche ne fait de supposition que si rien n’est imposé.
sudoku-search-fewest = La case en { $cell } a le moins de candidats : { $digits }.
sudoku-search-one-candidate = La case en { $cell } n’a qu’un candidat : { $digits }.
sudoku-search-one-place = { $house } n’a plus qu’une place pour { $digit } : { $cell }.
sudoku-search-no-place = { $house } n’a plus de place pour { $digit } : c’est une impasse.
sudoku-search-move = Le { $digit } en { $cell }
sudoku-search-clash = Les chiffres donnés en rouge sont en double.
sudoku-cell-variable = case = { $cell }
sudoku-digit-variable = chiffre = { $digit }
sudoku-next-variable = suivante = { $cell }
sudoku-untried-variable = à y essayer = { $digits }
sudoku-growth-to-solve = Placements pour résoudre cette grille, une partie de la solution étant fournie
sudoku-growth-axis = Cases vides


## Sudoku: checking an answer

sudoku-answer-help = Collez la solution que votre programme a affichée pour cette grille : JSON de LeetCode, neuf lignes, ou une seule.
sudoku-answer-help-no-clues = Collez ce que votre programme a affiché : la grille de départ, puis sa solution. Ou saisissez d’abord la grille sur le plateau.
sudoku-answer-no-clues = Cette grille respecte les règles. Pour vérifier qu’elle respecte aussi vos chiffres donnés, collez la grille de départ au-dessus.
sudoku-answer-right = C’est juste. Les chiffres donnés sont respectés, et chaque ligne, colonne et bloc contient tous les chiffres.
sudoku-answer-faulty =
    { $count ->
        [one] Pas encore. Il y a { $count } erreur.
       *[other] Pas encore. Il y a { $count } erreurs.
    }


## Sudoku: ratings and new puzzles

sudoku-beginner = Débutant
sudoku-easy = Facile
sudoku-medium = Moyen
sudoku-hard = Difficile
sudoku-expert = Expert
sudoku-diabolical = Diabolique
sudoku-rating = { $level } { $rating }
sudoku-rating-at-least = { $level } { $rating }+
sudoku-hardest-step = Étape la plus difficile : { $technique }
sudoku-new-puzzle = Nouvelle grille
sudoku-symmetry = Symétrie
sudoku-half-turn = Demi-tour
sudoku-quarter-turn = Quart de tour
sudoku-mirror = Miroir
sudoku-diagonal = Diagonale
sudoku-no-symmetry = Aucune
sudoku-generating = Création d’une grille…
sudoku-daily-name = Grille du { $date }
sudoku-todays-puzzle = Grille du jour
sudoku-examples = Exemples
sudoku-example = Un exemple
sudoku-example-easy = Une grille facile
sudoku-example-hard = Une grille difficile
sudoku-example-diabolical = Une grille diabolique
sudoku-example-typo = Une grille avec une coquille
sudoku-example-several = Une grille à plusieurs solutions


## Sudoku: play

sudoku-play-this = Jouer
sudoku-edit-clues = Modifier les chiffres donnés
sudoku-enter-another = Saisir une autre grille
sudoku-stuck-menu = Je bloque
sudoku-no-puzzle = Il n’y a pas encore de grille à jouer.
sudoku-restart = Recommencer
sudoku-pencil = Notes
sudoku-pencil-on = Les chiffres s’inscrivent maintenant comme des notes.
sudoku-fill-marks = Tout annoter
sudoku-own-marks-stay = Les cases que vous aviez annotées restent telles quelles : il peut y manquer des candidats.
sudoku-erase-marks = Effacer toutes les notes
sudoku-check = Vérifier
sudoku-check-as-you-go = Vérifier en continu
sudoku-show-solution = Afficher la solution
sudoku-timer = Temps
sudoku-pause = Pause
sudoku-paused = En pause.
sudoku-resume = Reprendre
sudoku-board-progress =
    { $count ->
        [one] { $count } case remplie sur { $total }
       *[other] { $count } cases remplies sur { $total }
    }
sudoku-cells-left =
    { $count ->
        [1] Plus qu’une case.
       *[other] Encore { $count } cases.
    }
sudoku-full-but-wrong = La grille est remplie, mais il y a une erreur.
sudoku-no-mistakes = Aucune erreur pour l’instant.
sudoku-mistakes =
    { $count ->
        [1] Votre { $digit } en { $cell } est faux.
       *[other] { $count } de vos chiffres sont faux.
    }
sudoku-finished = Grille résolue en { $time }. Bravo !
sudoku-finished-untimed = Grille résolue. Bravo !
sudoku-unplayable = Cette grille n’a pas de solution.
sudoku-ambiguous = Cette grille a plusieurs solutions. N’importe laquelle convient.


## Sudoku: the solver's tools

sudoku-tools = Outils de résolution
sudoku-ink-digit = Chiffre
sudoku-ink-corner = Coin
sudoku-ink-centre = Centre
sudoku-ink-colour = Couleur
sudoku-select-many = Sélection multiple
sudoku-select-many-help = Chaque case touchée s’ajoute à la sélection. Appuyez de nouveau sur le bouton pour arrêter.
sudoku-digit-first = Chiffre d’abord
sudoku-digit-first-help = Choisissez un chiffre, puis touchez ses cases.
sudoku-zoom = Zoom
sudoku-cage-combinations = { $sum } = { $combinations }
sudoku-cage-combination-count =
    { $count ->
        [one] Il reste { $count } combinaison pour cette cage
       *[other] Il reste { $count } combinaisons pour cette cage
    }
sudoku-selection-sums = Somme de ces { $count } cases : { $sums }
sudoku-selection-no-sum = Aucune somme possible pour ces { $count } cases


## Sudoku: other sizes and rules

sudoku-size = Taille
sudoku-size-of = { $size }×{ $size }
sudoku-kind = Type
sudoku-size-and-kind = { $kind } { $size }×{ $size }
sudoku-kind-classic = Classique
sudoku-kind-diagonal = Diagonal
sudoku-kind-jigsaw = Irrégulier
sudoku-kind-killer = Killer
sudoku-kind-thermo = Thermo
sudoku-kind-arrow = Flèches
sudoku-kind-kropki = Kropki
sudoku-kind-sandwich = Sandwich
sudoku-kind-anti-knight = Anti-cavalier
sudoku-kind-other = Variante
sudoku-example-variants = Autres tailles et règles
sudoku-example-small = Une petite grille 6×6
sudoku-easier-than-asked = C’est la grille la plus difficile trouvée pour cette taille et ce type.
sudoku-first-of-variants = C’est la première des { $count } grilles du texte.
sudoku-solving = Résolution…
sudoku-one-of-several = C’est une solution parmi d’autres.
sudoku-rules = Règles
sudoku-by-author = par { $author }
sudoku-rules-boxes = Chaque ligne, colonne et bloc contient une seule fois les chiffres de 1 à { $highest }.
sudoku-rules-regions = Chaque ligne, colonne et région délimitée contient une seule fois les chiffres de 1 à { $highest }.
sudoku-rules-latin = Chaque ligne et chaque colonne contient une seule fois les chiffres de 1 à { $highest }.
sudoku-rules-letters = Après 9 viennent les lettres : A vaut 10.
sudoku-text-not-applied = Les vérifications et les indices suivent les règles de la liste, et non le texte de l’auteur.
sudoku-drawings-not-applied = Le lien contenait aussi des dessins qui ne correspondent ici à aucune règle. Ils sont ignorés.
sudoku-copy-for-f-puzzles = Copier pour f-puzzles
sudoku-copy-as-rows = Copier en lignes
sudoku-copy-as-json = Copier en JSON
sudoku-save-as-json = Télécharger en JSON


## Sudoku: setting

sudoku-set-menu = Créer une grille
sudoku-editor = Éditeur
sudoku-close-editor = Fermer l’éditeur
sudoku-true-candidates = Voir les vrais candidats
sudoku-redundant-clues = Voir les chiffres superflus
sudoku-spare-clues =
    { $count ->
        [0] Tous les chiffres donnés sont nécessaires.
        [1] Le chiffre entouré peut être retiré.
       *[other] Un des { $count } chiffres entourés, au choix, peut être retiré.
    }
sudoku-solutions-at-least = Au moins { $count } solutions.
sudoku-conflict-of-clues = Les chiffres signalés sont incompatibles.
sudoku-conflict-of-rules = Ce qui est tracé en rouge ne peut pas être respecté.
sudoku-conflict-of-both = Les chiffres signalés sont en conflit avec les règles.
sudoku-conflict-of-regions = Ces régions sont impossibles à remplir.
sudoku-conflict-with-rules = Le conflit vient de ceci : { $text }
sudoku-region-size =
    { $count ->
        [one] La région { $number } a { $count } case, et il lui en faut { $size }.
       *[other] La région { $number } a { $count } cases, et il lui en faut { $size }.
    }
sudoku-link-to-play = Copier un lien pour jouer
sudoku-regions = Régions
sudoku-regions-boxes = Blocs
sudoku-regions-drawn = Dessinées
sudoku-regions-none = Aucune
sudoku-whole-grid-rules = Règles de toute la grille
sudoku-puzzle-words = Titre et texte
sudoku-puzzle-title = Titre
sudoku-puzzle-author = Auteur
sudoku-puzzle-own-text = Votre texte
sudoku-rule-list = Toutes les règles
sudoku-add-rule = Ajouter
sudoku-redraw-rule = Retracer la règle
sudoku-delete-rule = Supprimer la règle
sudoku-not-a-rule = Ces cases ne conviennent pas à cette règle.


## Sudoku: what a setter draws

sudoku-tool = Quoi tracer
sudoku-tool-clues = Chiffres
sudoku-tool-select = Choisir une règle
sudoku-tool-regions = Régions
sudoku-tool-cage = Cage
sudoku-tool-thermo = Thermo
sudoku-tool-arrow = Flèche
sudoku-tool-long-arrow = Flèche à deux chiffres
sudoku-tool-white-dot = Point blanc
sudoku-tool-black-dot = Point noir
sudoku-tool-x = X
sudoku-tool-v = V
sudoku-tool-greater = Inégalité
sudoku-tool-whisper = Murmures
sudoku-tool-renban = Ligne renban
sudoku-tool-palindrome = Palindrome
sudoku-tool-between = Encadrement
sudoku-tool-entropic = Ligne entropique
sudoku-tool-modular = Ligne modulaire
sudoku-tool-zipper = Ligne zipper
sudoku-tool-region-sum = Sommes par région
sudoku-tool-little-killer = Little killer
sudoku-tool-sandwich = Sandwich
sudoku-tool-x-sum = X-somme
sudoku-tool-skyscraper = Gratte-ciel
sudoku-tool-odd = Impair
sudoku-tool-even = Pair
sudoku-tool-allowed = Chiffres permis
sudoku-tool-quad = Quadruple
sudoku-tool-distinct = Région en plus
sudoku-tool-same = Clones
sudoku-tool-index = Index
sudoku-rule-diagonal-down = Diagonale descendante
sudoku-rule-diagonal-up = Diagonale montante
sudoku-rule-anti-knight = Anti-cavalier
sudoku-rule-anti-king = Anti-roi
sudoku-rule-non-consecutive = Non-consécutifs
sudoku-rule-disjoint = Groupes disjoints
sudoku-rule-all-dots = Tous les points sont indiqués
sudoku-rule-all-white-dots = Tous les points blancs sont indiqués
sudoku-rule-all-black-dots = Tous les points noirs sont indiqués
sudoku-rule-all-xv = Tous les X et les V sont indiqués
sudoku-help-clues = Saisissez les chiffres donnés, ou choisissez une règle à tracer.
sudoku-help-select = Choisissez une case d’une règle, et recommencez pour passer à sa règle suivante.
sudoku-help-regions = Étirez une région sur ses nouvelles cases, ou choisissez des cases et tapez un numéro.
sudoku-help-cage = Glissez sur les cases d’une cage, ou choisissez-les, puis tapez sa somme.
sudoku-help-thermo = Glissez depuis le réservoir, ou choisissez les cases dans l’ordre, puis « Ajouter ».
sudoku-help-arrow = Glissez depuis le cercle, ou choisissez les cases dans l’ordre, puis « Ajouter ».
sudoku-help-line = Glissez le long de la ligne, ou choisissez ses cases dans l’ordre, puis « Ajouter ».
sudoku-help-patch = Glissez sur les cases, ou choisissez-les, puis « Ajouter ».
sudoku-help-pair = Choisissez ses deux cases.
sudoku-help-greater = Choisissez la case du plus grand chiffre, puis celle du plus petit.
sudoku-help-cells = Choisissez une case.
sudoku-help-allowed = Choisissez des cases, puis tapez leurs chiffres.
sudoku-help-quad = Glissez sur quatre cases, puis tapez leurs chiffres.
sudoku-help-outside = Glissez de la case du bord vers l’intérieur, puis tapez le nombre.
sudoku-help-index = Choisissez la case qui sert d’index, puis une autre de sa ligne ou de sa colonne.
sudoku-help-value = Tapez son nombre, ou continuez.
sudoku-help-digits = Tapez ses chiffres, ou continuez.
sudoku-help-needed-value = Tapez son nombre.
sudoku-help-needed-digits = Tapez ses chiffres.


## Sudoku: sharing

sudoku-link-to-puzzle = Vers la grille
sudoku-link-with-progress = Avec ma progression
sudoku-save-svg = Enregistrer en SVG


## Sudoku: scanning

sudoku-scan = Scanner
sudoku-scan-missing = Pour lire des images, cette page a besoin du fichier { $script }.
sudoku-scan-not-loaded = Le scanner n’a pas pu être chargé. Vérifiez la connexion, puis rechargez la page.
sudoku-scan-private = L’image reste sur cet appareil.
sudoku-scan-starting = Démarrage de la caméra…
sudoku-scan-aim = Visez un sudoku 9×9 avec la caméra.
sudoku-scan-hold-still = Ne bougez plus…
sudoku-scan-shutter = Prendre la photo
sudoku-scan-choose = Choisir une image
sudoku-scan-use-camera = Utiliser la caméra
sudoku-scan-camera-off = La caméra est éteinte.
sudoku-scan-no-camera = Aucune caméra n’a été trouvée.
sudoku-scan-camera-refused = Le navigateur n’a pas autorisé l’accès à la caméra.
sudoku-scan-camera-insecure = La caméra ne fonctionne que sur une page https.
sudoku-scan-camera-failed = La caméra n’a pas démarré. Une autre application l’utilise peut-être.
sudoku-scan-instead = Choisissez, déposez ou collez plutôt une image.
sudoku-scan-drag-corners = Faites glisser les quatre coins sur ceux d’une grille 9×9.
sudoku-scan-top-left = Coin supérieur gauche. Les touches fléchées le déplacent.
sudoku-scan-top-right = Coin supérieur droit. Les touches fléchées le déplacent.
sudoku-scan-bottom-right = Coin inférieur droit. Les touches fléchées le déplacent.
sudoku-scan-bottom-left = Coin inférieur gauche. Les touches fléchées le déplacent.
sudoku-scan-read = Lire la grille
sudoku-scan-move-corners = Déplacer les coins
sudoku-scan-photo = La photo
sudoku-scan-crop = Cette case sur la photo
sudoku-scan-compare = Comparer à la photo
sudoku-scan-doubt = La case en { $cell } était difficile à lire. Confirmez-la, ou choisissez le bon chiffre.
sudoku-scan-mend-help = Voici la case en { $cell }. Si une case a été mal lue, choisissez-la, puis son chiffre.
sudoku-scan-more-doubts = Encore { $count } à vérifier.
sudoku-scan-confirm = C’est { $digit }
sudoku-scan-confirm-empty = Elle est vide
sudoku-scan-empty = Vide
sudoku-scan-clue = Donné
sudoku-scan-entry = De moi
sudoku-scan-done = Terminé
sudoku-scan-unchecked =
    { $count ->
        [1] La case en { $cell } était difficile à lire : vérifiez-la sur l’original.
       *[other] Les { $count } cases marquées « ? » étaient difficiles à lire : vérifiez-les sur l’original.
    }


## Sudoku: files and collections

sudoku-open-text = Coller ou ouvrir
sudoku-puzzle-text = La grille sous forme de texte
sudoku-open-help = Collez une grille, quel qu’en soit le format, ou une liste de grilles.
sudoku-unread = { $reason } Le plateau reste inchangé.
sudoku-load = Charger
sudoku-choose-file = Choisir un fichier
sudoku-reading = Lecture…
sudoku-export-menu = Copier ou télécharger
sudoku-copy-puzzle-as = Copier la grille
sudoku-save-puzzle-as = Télécharger la grille
sudoku-copy-solution-as = Copier la solution
sudoku-save-solution-as = Télécharger la solution
sudoku-as-line = Une ligne
sudoku-as-rows = Neuf lignes
sudoku-as-grid = Grille encadrée
sudoku-as-csv = CSV
sudoku-as-leet-code = Tableau LeetCode
sudoku-as-sdk = .sdk
sudoku-as-marks = Notes
sudoku-collection = Collection
sudoku-collection-closed = La collection était trop grande pour être rouverte. Ce que vous y avez modifié se trouve dans « Mes parties ».
sudoku-changed = Modifiée
sudoku-changes-left-out = Les résultats et le CSV portent sur les grilles d’origine, sans vos modifications.
sudoku-mend-text = Corriger le texte
sudoku-is-export = C’est un export de « Mes parties » : utilisez-y le bouton « Importer ».
sudoku-puzzle-number = Numéro de la grille
sudoku-of-count = sur { $count }
sudoku-previous-puzzle = Grille précédente
sudoku-next-puzzle = Grille suivante
sudoku-puzzles = Grilles
sudoku-line-number = Ligne { $line }
sudoku-filter = Afficher
sudoku-filter-count = { $kind } ({ $count })
sudoku-all-puzzles = Toutes
sudoku-with-one = Une solution
sudoku-with-several = Plusieurs solutions
sudoku-with-none = Aucune solution
sudoku-unreadable = Illisible
sudoku-unsolved = À résoudre
sudoku-solve-all = Tout résoudre
sudoku-rate-all = Les évaluer aussi
sudoku-solve-progress =
    { $count ->
        [one] { $count } traitée, { $rate } par seconde.
       *[other] { $count } traitées, { $rate } par seconde.
    }
sudoku-all-done = Toute la collection est traitée.
sudoku-save-results = Télécharger le CSV
sudoku-skipped-lines =
    { $count ->
        [one] { $count } ligne ignorée (titre ou commentaire)
       *[other] { $count } lignes ignorées (titres ou commentaires)
    }
sudoku-skipped = Lignes ignorées
sudoku-skipped-more = Et { $count } de plus.


## Queens: the board

queens-board = Échiquier de { $n } sur { $n }
queens-square = Ligne { $row }, colonne { $column }
queens-queen = dame
queens-pinned = dame fixée
queens-blocked = bloquée
queens-attacked = menacée
queens-conflict = en conflit
# The noun agrees with $count, not with $total as in English.
queens-square-heat =
    { $total ->
        [one] dans { $count } disposition sur { $total }
       *[other]
            { $count ->
                [one] dans { $count } disposition sur { $total }
               *[other] dans { $count } dispositions sur { $total }
            }
    }
queens-zoom-in = Zoom avant
queens-zoom-out = Zoom arrière
queens-zoom-fit = Voir tout l’échiquier


## Queens: controls

queens-size = Nombre de dames
queens-size-field = Taille libre, jusqu’à un million
queens-size-title = Dames
queens-previous = Disposition précédente
queens-next = Disposition suivante
queens-random = Disposition au hasard
queens-another = Autre disposition
queens-count = Compter
queens-keep-looking = Chercher encore
queens-pin = Fixer
queens-block = Bloquer
queens-heat = Fréquence
queens-clear = Vider
queens-browse = Galerie
queens-by-hand = Placer les dames vous-même
queens-stop-placing = Arrêter de placer
queens-complete-it = Compléter pour moi
queens-start-again = Recommencer
queens-first = Première disposition
queens-last = Dernière disposition
queens-number = Numéro de la disposition
queens-scrubber = Faire défiler les dispositions
queens-thumbnails = Toutes les dispositions
queens-thumbnail = { $number }
queens-distinct = Fondamentales seulement
queens-turn = Tourner dans le sens horaire
queens-flip = Retourner de gauche à droite
queens-copy-as = Copier au format
queens-download-as = Télécharger au format
queens-as-rows = Lignes de Q et de .
queens-as-columns = Liste de colonnes
queens-as-svg = Image SVG
queens-as-png = Image PNG
queens-as-json = Toutes les dispositions, en JSON LeetCode
queens-as-json-distinct = Les dispositions fondamentales, en JSON
queens-as-json-with-marks = Les dispositions qui respectent les cases marquées, en JSON
queens-only-columns = Au-delà de 1 000 dames, les lignes, les images et les liens seraient trop volumineux pour servir.


## Queens: the status line

queens-layout-of = Disposition { $number } sur { $total }
queens-distinct-of = Disposition fondamentale { $number } sur { $total }
queens-layout = Disposition { $number }
queens-distinct-layout = Disposition fondamentale { $number }
queens-one-of-total =
    { $total ->
        [1] La seule disposition
       *[other] Une disposition parmi { $total }
    }
queens-some-layout =
    { $n ->
        [one] Une disposition de { $n } dame
        [many] Une disposition de { $n } de dames
       *[other] Une disposition de { $n } dames
    }
queens-unlisted = Une disposition fondamentale tournée ou retournée
queens-looking = Recherche d’une disposition…
queens-not-found-yet = Pas encore de disposition trouvée
queens-may-take-long = La recherche peut être longue.
queens-none = Aucune disposition possible
queens-none-of-size = { $n } dames ne peuvent pas tenir sur cet échiquier sans se menacer.
queens-none-with-marks =
    { $n ->
        [1] Avec ces cases fixées ou bloquées, il est impossible de placer la dame.
       *[other] Avec ces cases fixées ou bloquées, il est impossible de placer les { $n } dames.
    }
queens-pins-attack = Les dames en ligne { $row }, colonne { $column } et en ligne { $otherRow }, colonne { $otherColumn } se menacent.
queens-pin-on-block = La dame en ligne { $row }, colonne { $column } est fixée sur une case bloquée.
queens-with-marks = Parmi celles qui respectent les cases marquées.
queens-marks-cleared = Les marques des cases ont été effacées. « Annuler » les rétablit.
queens-attempt-kept = Votre essai est conservé : vous le retrouverez en revenant à ce nombre de dames.
queens-half-turn = Invariante par demi-tour.
queens-quarter-turn = Invariante par quart de tour.
queens-published = Total publié : { $total }.
# The noun agrees with $count, not with $n as in English.
queens-placed =
    { $n ->
        [one] { $count } dame placée sur { $n }
       *[other]
            { $count ->
                [one] { $count } dame placée sur { $n }
               *[other] { $count } dames placées sur { $n }
            }
    }
queens-remaining = Dispositions encore possibles : { $total }.
queens-dead-end = Plus aucune disposition n’est possible. Retirez une dame.
queens-finished = Résolu !
queens-finished-detail = Chaque ligne a sa dame, et aucune n’en menace une autre.
queens-at-first = C’est la première disposition.
queens-at-last = C’est la dernière disposition.
queens-distinct-with-marks = Les dispositions fondamentales sont incompatibles avec les cases fixées ou bloquées : une rotation déplacerait ces cases.
queens-too-large-to-mark = On peut fixer et bloquer des cases jusqu’à 1 000 dames.
queens-bad-size = La taille doit être un entier de 1 à 1 000 000.
queens-bad-number = Aucune disposition ne porte ce numéro.


## Queens: My boards

queens-board-size =
    { $n ->
        [one] { $n } dame
        [many] { $n } de dames
       *[other] { $n } dames
    }
queens-pin-count =
    { $count ->
        [one] { $count } fixée
       *[other] { $count } fixées
    }
queens-block-count =
    { $count ->
        [one] { $count } case bloquée
       *[other] { $count } cases bloquées
    }


## Queens: hints and progress

queens-pin-hint = Choisissez une case pour y fixer une dame.
queens-block-hint = Choisissez une case pour l’interdire aux dames.
queens-by-hand-hint = Placez les dames sans qu’elles se menacent. La carte de fréquence donne des indices.
queens-zoom-hint = Zoomez pour voir les cases, et faites glisser pour vous déplacer.
queens-heat-hint = Chaque case indique combien de dispositions l’utilisent.
queens-heat-too-slow = La carte de fréquence apparaît quand il reste au plus 15 dames à fixer.
queens-numbered-up-to = Les dispositions sont numérotées jusqu’à 18 dames.
queens-count-first = La galerie s’ouvre une fois les dispositions comptées.
queens-progress = Progression
queens-counting = Comptage : { $percent } %.
queens-searching = Recherche…
queens-seconds-left = Encore { $count } s environ.
queens-minutes-left = Encore { $count } min environ.
queens-hours-left = Encore { $count } h environ.
queens-days-left =
    { $count ->
        [one] Encore { $count } jour environ.
       *[other] Encore { $count } jours environ.
    }


## Queens: watching the search

queens-watch-code =
    chercher(ligne) :
      si ligne > n : disposition
      pour chaque colonne :
        passer si dans colonnes
        passer si dans descendantes
        passer si dans montantes
        poser ; chercher(ligne+1)
        retirer la dame
queens-watch-start = La recherche pose une dame par ligne, en essayant les colonnes de gauche à droite.
queens-watch-place = Ligne { $row }, colonne { $column } : la case est sûre. On y pose une dame et on passe à la ligne suivante.
queens-watch-column = Ligne { $row }, colonne { $column } : refusée, car la dame de la ligne { $by } tient cette colonne.
queens-watch-falling = Ligne { $row }, colonne { $column } : refusée, car la dame de la ligne { $by } tient sa diagonale descendante.
queens-watch-rising = Ligne { $row }, colonne { $column } : refusée, car la dame de la ligne { $by } tient sa diagonale montante.
queens-watch-retreat = Il ne reste rien à essayer plus bas. On retire la dame en ligne { $row }, colonne { $column }.
queens-watch-found = Ligne { $row }, colonne { $column } : la case est sûre, ce qui donne la disposition { $count }.
queens-watch-done = Tout a été essayé. Dispositions au total : { $count }.
queens-watch-layouts = Dispositions trouvées { $count }
queens-columns-array = colonnes
queens-falling-array = descendantes
queens-rising-array = montantes
queens-array-taken = Places prises dans « { $array } » : { $entries }
queens-nothing-taken = aucune
queens-trial = à l’essai
queens-candidate = candidate
queens-forward-check-code =
    chercher(ligne) :
      si ligne > n : disposition
      une ligne sans candidate : sortir
      pour chaque candidate de ligne :
        y poser une dame
        rayer les cases qu’elle menace
        chercher(ligne+1)
        rétablir les cases rayées
        retirer la dame
queens-forward-check-start = Les points marquent les candidates : les cases qu’aucune dame ne menace. On n’essaie qu’elles, ligne par ligne.
queens-forward-check-place = On pose une dame en ligne { $row }, colonne { $column }, et on raye les cases qu’elle menace. Il reste à la ligne { $next } : { $columns }.
queens-fewest-first-code =
    chercher() :
      si aucune ligne vide : disposition
      ligne = celle au choix minimal
      si aucune candidate : sortir
      pour chaque candidate de ligne :
        y poser une dame
        rayer les cases qu’elle menace
        chercher()
        rétablir les cases rayées
        retirer la dame
queens-fewest-first-start = Les points marquent les candidates : les cases qu’aucune dame ne menace. On traite d’abord la ligne qui en a le moins.
queens-fewest-first-place = On pose une dame en ligne { $row }, colonne { $column }. C’est maintenant la ligne { $next } qui a le moins de candidates : { $columns }.
queens-watch-dead-end = Une dame en ligne { $row }, colonne { $column } ne laisse aucune candidate à la ligne { $next } : c’est une impasse.
queens-row-variable = ligne = { $row }
queens-column-variable = colonne = { $column }
queens-candidates-variable = candidates[{ $next }] = { $columns }
queens-tree-row = L{ $row }
queens-growth-to-all = Placements pour trouver toutes les dispositions
queens-growth-to-first = Placements pour trouver la première disposition
queens-growth-axis = Dames


## Queens: checking an answer

queens-answer-help = Collez toutes les dispositions que votre programme a trouvées pour n = { $n } : JSON de LeetCode, listes de colonnes, ou lignes de Q et de points.
queens-answer-right =
    { $total ->
        [0] C’est juste : il n’existe aucune disposition pour n = { $n }.
        [one] C’est juste : c’est la seule disposition pour n = { $n }.
       *[other] C’est juste : les { $total } dispositions pour n = { $n } y sont, chacune une seule fois.
    }
queens-answer-faulty = Pas encore. Pour n = { $n }, dispositions lues : { $answers } ; fausses : { $wrong } ; en double : { $repeated } ; manquantes : { $missing } sur { $total }.
queens-answer-counts-from-one = Vos colonnes sont numérotées à partir de 1 : elles ont été lues ainsi.


## The site: its masthead

site-title = { $view } · ninequeens
site-description = Résolvez et vérifiez n’importe quel sudoku, jouez-y, et explorez le problème des N dames. Tout se passe dans votre navigateur, même hors ligne.
site-views = Pages
site-sudoku = Sudoku
site-sudoku-job = Saisir et jouer
site-queens = N dames
site-queens-job = Faire varier N
site-embed = Intégrer
site-embed-job = Sur votre page
site-menu = Menu
site-print = Imprimer
site-daily = Quotidien
site-learn = Apprendre
site-language = Langue
site-daily-title = Sudoku du jour
site-learn-title = Comprendre le retour sur trace
site-embed-title = Intégrer un plateau
site-footer = Tout se passe dans votre navigateur, et rien n’est envoyé nulle part. Logiciel libre et gratuit, sous licence MIT.
site-install = Installer l’application


## The site: notices

site-new-version = Une nouvelle version est prête.
site-language-not-loaded = La langue « { $language } » n’a pas pu être chargée. Vérifiez la connexion, puis rechargez la page.
site-part-not-loaded = Cette section du site n’a pas pu être chargée. Vérifiez la connexion, puis rechargez la page.
site-reload = Recharger
site-later = Plus tard
site-link-displaced = Votre partie précédente se trouve dans « Mes parties ».
site-link-go-back = Y revenir
site-link-refused = { $reason } Votre plateau reste inchangé.
site-variant-unfinished = Les régions ou les règles de cette grille sont inachevées. Le plateau montre à quel endroit.


## The site: under the boards

site-about-sudoku = Une grille à résoudre, à corriger ou à jouer
site-about-enter = Saisissez une grille
site-about-enter-text = Scannez-la avec la caméra ou à partir d’une photo. Tapez-la case par case, avec { $zero } ou { $space } pour les cases vides. Vous pouvez aussi la coller, ou déposer un fichier, qu’il contienne une grille ou un million.
site-about-space-key = Espace
site-about-typo = Trouvez la coquille
site-about-typo-text = Si une grille n’a pas de solution, le plateau signale le chiffre qui a le plus de chances d’avoir été mal recopié.
site-about-hints = Sortez de l’impasse
site-about-hints-text = Un indice vous dit d’abord où regarder, puis nomme la technique, et ne dessine l’étape qu’en dernier.
site-about-variants = Jouez à une variante, ou créez-en une
site-about-variants-text = Killer, thermomètres et trente autres règles, du 4×4 au 25×25. Collez un lien f-puzzles, demandez une nouvelle grille ou créez la vôtre.
site-about-queens = Des dames qui se laissent en paix
site-about-puzzle = Le problème
site-about-puzzle-text = Placez { $n } dames sur un échiquier de { $n } × { $n } cases, sans jamais en mettre deux sur la même ligne, la même colonne ou la même diagonale.
site-about-what-if = Demandez-vous « et si… ? »
site-about-what-if-text = Fixez une dame ou bloquez une case, et voyez quelles dispositions restent possibles.
site-about-anywhere = Explorez à votre guise
site-about-anywhere-text = Allez droit à une disposition par son numéro, affichez un échiquier d’un million de dames, ou regardez la recherche se frayer un chemin.
site-about-learning = Vous étudiez le retour sur trace ?
site-about-learning-text = Suivez { $lesson }, ou collez la sortie de votre propre programme dans « Vérifier ma réponse ».
site-about-lesson-link = la leçon

site-speed = Quelle vitesse sur votre appareil ?
site-speed-intro = Faites courir nos moteurs contre les recherches classiques, sur un seul cœur de cet appareil.
site-speed-start = Lancer la course
site-speed-again = Relancer la course
site-speed-easy = Un nouveau sudoku facile
site-speed-diabolical = Un nouveau sudoku diabolique
site-speed-queens = Comptage des dispositions de { $n } dames
site-speed-result = { $race } : { $outcome }
site-speed-faster = { $ratio } fois plus rapide
site-speed-slower = { $ratio } fois plus lent


## The site: the daily puzzle

site-daily-previous = Jour précédent
site-daily-next = Jour suivant
site-daily-date = Jour
site-level = Niveau
site-daily-unknown = Il n’y a pas encore de grille pour ce jour-là : voici celle d’aujourd’hui.
site-daily-share = Partager mon résultat
site-daily-result = J’ai résolu le sudoku ninequeens du { $date } ({ $level }) en { $time }.
site-daily-result-untimed = J’ai résolu le sudoku ninequeens du { $date } ({ $level }).
site-daily-copied = Copié, sans dévoiler aucun chiffre.


## The site: printing

site-print-puzzles = Grilles
site-print-board = Celle-ci
site-print-new = De nouvelles
site-print-sheets = Feuilles
site-print-per-sheet = Par feuille
site-print-solutions = Solutions, sur une page à part
site-print-progress = Mes chiffres et mes notes
site-print-preview = La première feuille
site-print-making = Création des grilles…
site-print-pages =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
site-print-no-solution = Cette grille n’a pas de solution à imprimer.
site-print-number = N° { $number }
site-print-solution = Solution
site-print-solution-to = Solution du n° { $number }
site-print-one-of-several = Une parmi d’autres


## The site: the Embed view

site-embed-heading = Intégrez un plateau à votre page
site-embed-intro = Quelques lignes de HTML suffisent. Le plateau ne fait aucune requête, et n’enregistre rien sauf si vous le demandez.
site-embed-board = Plateau
site-embed-daily = La grille du jour, toujours renouvelée
site-embed-puzzle = Grille
site-embed-puzzle-placeholder = Collez une grille. Sinon, le mode « Jouer » en crée une.
site-embed-mode = Mode
site-embed-mode-play = Jouer
site-embed-mode-solve = Résoudre
site-embed-mode-view = Afficher
site-embed-mode-search = Recherche
site-embed-mode-explore = Explorer
site-embed-mode-by-hand = À la main
site-embed-paused-after = En pause après l’étape
site-embed-size = Taille
site-embed-columns = Colonnes
site-embed-columns-placeholder = Première disposition
site-embed-pinned = Dames fixées
site-embed-blocked = Cases bloquées
site-embed-queens-help = Ici, les lignes et les colonnes sont numérotées à partir de 0. Vous pouvez aussi préparer l’échiquier sur la { $view }, puis revenir.
site-embed-queens-link = page « N dames »
site-embed-theme = Thème
site-embed-theme-automatic = Automatique
site-embed-theme-light = Clair
site-embed-theme-dark = Sombre
site-embed-remember = Mémoriser la progression du visiteur
site-embed-remember-where = Dans son propre navigateur. L’aperçu ne conserve rien.
site-embed-remember-framed = Une iframe ne le permet pas.
site-embed-controls = Commandes
site-embed-controls-count = { $count } sur { $total }
site-embed-controls-in-menu = Seulement dans le menu « Plus »
site-embed-control-needs = Nécessite : { $controls }
site-embed-control-required = Nécessaire pour placer les dames
site-embed-preview = Aperçu
site-embed-no-preview = Pas encore d’aperçu.
site-embed-snippet = Code à intégrer
site-embed-source = Charger depuis
site-embed-source-copy = Ma copie
site-embed-source-site = Ce site
site-embed-source-iframe = Une iframe
site-embed-copy = Copier le code
site-embed-download-script = Télécharger le script
site-embed-download-add-on = Télécharger l’extension
site-embed-download-language = Télécharger la langue
site-embed-picture = Pour une simple image, { $save }.
site-embed-picture-link = enregistrez le plateau en SVG
site-embed-queens-frame = Problème des N dames
site-embed-advice-copy =
    { $scripts ->
        [one] Placez le script à côté de votre page, et collez le code là où le plateau doit apparaître.
       *[other] Placez les scripts à côté de votre page, et collez le code là où le plateau doit apparaître.
    }
site-embed-advice-site = Collez le code là où le plateau doit apparaître. Il fonctionnera tant que ce site sera en ligne.
site-embed-advice-iframe = Pour les hébergeurs qui interdisent les scripts. Le code fonctionnera tant que ce site sera en ligne.
site-embed-advice-local = Cette adresse n’est accessible que depuis cet ordinateur. Publiez d’abord le site.
site-embed-mend = À corriger pour obtenir le code : { $fields }.
site-embed-measuring = Mesure du plateau…
site-embed-frame-silent = La page de l’iframe ne s’est pas chargée. Vérifiez votre connexion.
site-embed-copy-refused = Le navigateur n’a pas autorisé la copie. Le code est sélectionné : il ne vous reste qu’à le copier.
site-embed-script-not-fetched = Le script n’a pas pu être récupéré. Vérifiez votre connexion.
site-embed-no-picture = Il n’y a pas encore de plateau à enregistrer.

site-embed-finding = { $field } : { $finding }
site-embed-variant-search = On ne peut suivre la recherche que sur un sudoku classique.
site-embed-variant = C’est une variante, il lui faut donc aussi l’extension.
site-embed-unplayable = Elle n’a pas de solution, et n’est donc pas jouable. Corrigez-la, ou choisissez « Résoudre ».
site-embed-no-solution = Elle n’a pas de solution.
site-embed-bad-step = Indiquez un entier positif ou nul.
site-embed-bad-size = Indiquez un entier de 1 à { $most }.
site-embed-too-many-by-hand = Le placement à la main est possible jusqu’à { $most } dames.
site-embed-too-many-to-search = On peut suivre la recherche pas à pas jusqu’à { $most } dames.
site-embed-too-many-to-list = Laissez ce champ vide au-delà de { $most } dames.
site-embed-columns-left-out = Elles sont incompatibles avec les cases fixées ou bloquées, et sont donc ignorées.
site-embed-column-count = Indiquez-en une par ligne, soit { $n }, et non { $count }.
site-embed-columns-attack = Deux dames se menacent.
site-embed-pins-attack = Les dames en { $square } et en { $other } se menacent, donc aucune disposition n’est possible.
site-embed-pin-blocked = La case { $square } est bloquée, donc aucune disposition n’est possible.
site-embed-half-a-square = Chaque case s’écrit avec sa ligne et sa colonne, comme dans "0,0 4,2".
site-embed-off-board = « { $text } » n’est pas un numéro de ligne ou de colonne, car ceux-ci vont de 0 à { $last }.

site-control-pad = Pavé numérique
site-control-undo = Annuler et rétablir
site-control-hint = Indices
site-control-diagnose = Corrections
site-control-rating = Difficulté
site-control-check = Vérifier les chiffres
site-control-timer = Chronomètre
site-control-export = Copier et enregistrer
site-control-menu = Menu « Plus »
site-control-open = Ouvrir un fichier
site-control-tools = Notes en coin et couleurs
site-control-set = Aides à la création
site-control-restart = Recommencer
site-control-size = Curseur de taille
site-control-step = Précédente et suivante
site-control-count = Compter les dispositions
site-control-pins = Fixer et bloquer
site-control-transform = Tourner et retourner
site-control-player = Lecture et pas à pas
site-control-strategy = Choix de la stratégie
site-control-tree = Arbre
site-control-code = Pseudo-code
site-control-growth = Courbe de croissance


## The site: the lesson

site-lesson-heading = Le retour sur trace, des quatre dames au sudoku
site-lesson-intro = Faites un choix. S’il ne mène nulle part, revenez en arrière et essayez le suivant. Le retour sur trace, ou backtracking, n’est rien de plus. En dix minutes, vous l’aurez vu à l’œuvre, puis à la peine, et vous saurez comment l’aider.

site-lesson-hand = 1. Quatre dames, à la main
site-lesson-hand-before = Une dame menace sa ligne, sa colonne et ses deux diagonales. Placez-en quatre sans qu’aucune en menace une autre. Commencez par le coin supérieur gauche, puis descendez ligne par ligne. Pour retirer une dame, choisissez-la de nouveau.
site-lesson-hand-hint = Les points marquent les cases menacées.
site-lesson-hand-after = En partant du coin, c’est impossible. Si, après l’avoir constaté, vous avez retiré vos dames pour essayer la case suivante, vous avez fait un retour arrière : c’est tout le principe du retour sur trace.

site-lesson-search = 2. La recherche
site-lesson-search-before = Un programme fait de même, l’intuition en moins. Dans chaque ligne, il essaie les cases de gauche à droite. Dès qu’une case est sûre, il y pose une dame et s’appelle lui-même pour la ligne suivante. Quand cet appel n’a plus rien à essayer, il se termine, et la dame est retirée.
site-lesson-cue-refused = Une case refusée
site-lesson-cue-backtrack = Le premier retour arrière
site-lesson-cue-layout = La première disposition
site-lesson-search-after = Pour savoir tout de suite si une case est sûre, le programme tient à jour trois tableaux de booléens : un pour les colonnes, un pour les diagonales qui descendent vers la droite, et un pour celles qui montent.

site-lesson-tree = 3. L’arbre
site-lesson-tree-before = Dessinez chaque dame posée sous celle qui la précède, et la recherche devient un arbre. Le nombre inscrit dans un nœud est la colonne de la dame. Le chemin en couleur correspond aux dames présentes sur l’échiquier : le programme n’a rien d’autre à retenir. Choisissez un nœud pour y revenir.
site-lesson-cue-tree = L’arbre entier
site-lesson-cue-six = Six dames
site-lesson-tree-after = Il y a 256 façons de poser une dame sur chacune des quatre lignes, mais cet arbre ne compte que { $count } placements. Refuser une case, c’est écarter toutes les suites possibles sans même les examiner.

site-lesson-growth = 4. Pourquoi c’est plus dur à huit
site-lesson-growth-before = Il faut { $six } placements pour six dames, et { $eight } pour huit. Chaque nouvelle ligne multiplie le travail, par un facteur qui augmente lui-même peu à peu. En échelle logarithmique, un facteur constant donnerait une droite. Or ces courbes s’infléchissent vers le haut.
site-lesson-growth-after = Les deux courbes du bas sont celles de la même recherche, avec un peu de prévoyance. Faites passer le graphique à la première disposition pour voir tout ce qu’on peut y gagner.

site-lesson-pruning = 5. L’élagage
site-lesson-pruning-before = La recherche classique doit atteindre une ligne pour découvrir qu’elle est sans issue. La stratégie { $forward } (forward checking) tient à jour les cases candidates de chaque ligne, marquées ici d’un point, et rebrousse chemin dès qu’une ligne n’en a plus. La stratégie { $fewest }, en outre, traite d’abord la ligne qui en a le moins, pour qu’un mauvais choix échoue au plus tôt.
site-lesson-forward-checking = Anticipation
site-lesson-cue-candidates = Les candidates
site-lesson-cue-runs-out = Une ligne sans candidate
site-lesson-pruning-after = Toutes trois trouvent les mêmes { $layouts } dispositions, respectivement en { $textbook }, { $forward } et { $fewest } étapes. Ouvrez « Course » pour en voir deux côte à côte. L’élagage abaisse la courbe, mais ne l’aplatit pas.

site-lesson-sudoku = 6. La même idée, appliquée au sudoku
site-lesson-sudoku-before = Remplacez les lignes par des cases, et les colonnes par des chiffres. La recherche classique remplit cette grille dans le sens de la lecture, et écrit { $textbook } chiffres. La stratégie « Choix minimal » en écrit { $fewest }. La stratégie { $propagation } cherche aussi, comme vous le feriez, un chiffre qui n’a plus qu’une place dans une ligne, une colonne ou un bloc, et en écrit { $propagated }.
site-lesson-propagation = Propagation

site-lesson-engines = 7. Ce que les moteurs rapides font autrement
site-lesson-engines-before = Derrière les boutons « Résoudre » et « Compter » de ce site, les moteurs n’échappent pas non plus à cette croissance. Mais leurs étapes coûtent moins cher, et sont moins nombreuses.
site-lesson-bits = Les ensembles sont des bits.
site-lesson-bits-text = { $point } Un ensemble de colonnes ou de chiffres tient dans un mot machine : une seule instruction suffit donc à en rayer toute une ligne.
site-lesson-vectors = Plusieurs grilles avancent de front.
site-lesson-vectors-text = { $point } Une seule instruction vectorielle traite la même case dans huit sudokus ou plus, ou dans autant d’hypothèses sur un seul.
site-lesson-symmetry = La symétrie ne coûte rien.
site-lesson-symmetry-text = { $point } Tourner ou retourner une disposition en donne une autre, ce qui épargne les sept huitièmes du comptage.
site-lesson-sharing = Le travail est mis en commun.
site-lesson-sharing-text = { $point } Pour compter les dispositions, on énumère une seule fois les façons de remplir un quart de l’échiquier, puis on les assemble.

site-lesson-turn = 8. À vous de jouer
site-lesson-turn-before = Programmez la recherche dans le langage de votre choix, et affichez toutes les dispositions de huit dames. Choisissez ensuite « Vérifier ma réponse » dans le menu « Plus » de ce plateau, et collez la sortie de votre programme. La { $view } vérifie un solveur de la même façon : collez-y la grille de départ, puis sa solution.
site-lesson-sudoku-link = page « Sudoku »
site-lesson-turn-after = Vous enseignez ce sujet ? Toute étape d’une recherche peut figurer { $embed }, ou en SVG sur une diapositive.
site-lesson-embed-link = sur votre propre page
