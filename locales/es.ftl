### The Spanish of ninequeens, for Spain and Latin America, addressing the player as "tú".
### Model-translated from en.ftl, which has the notes on each value.
###
### Glossary
###   puzzle: sudoku · grid: cuadrícula · board: tablero · cell, square: casilla · box: caja
###   house: unidad · digit: dígito · clue: pista · hint: ayuda · candidate: candidato
###   pencil mark: nota · r1c2: F1C2 · naked, hidden: desnudo, oculto
###   single, pair, triple, quad: único, par, trío, cuarteto · strong link: enlace fuerte
###   link of a chain: eslabón · forcing chain: cadena forzada · cage: jaula · thermo: termómetro
###   whisper: susurros · queen: reina · attack: amenazar · layout: solución
###   distinct layout: solución fundamental · pin: fijar · block: bloquear
###   a backtrack: retroceso · dead end: callejón sin salida · backtracking: backtracking
###   pruning: poda · placement: jugada · textbook search: búsqueda básica
###   forward checking: anticipación · view of the site: sección · embed: insertar
###   snippet: código · add-on: complemento
###   X-Wing, Swordfish, Jellyfish, Turbot Fish, Killer, Kropki and Renban keep their names.
###
### Terms were compared with excerpts of es.sudokupuzzle.org, sudokuonline.io/es, playsudoku.biz,
### efeka.com, microsiervos.com, eightqueenspuzzle.com/es, the Spanish Wikipedia ("Sudoku" and,
### in a mirror, "Problema de las ocho reinas"), and the Spanish of some Sudoku apps on GitHub.


## Lists

list-comma = { $rest }, { $last }
list-and = { $rest } y { $last }
# "o" turns into "u" before "ocho" and "once".
list-or =
    { $last ->
        [8] { $rest } u { $last }
        [11] { $rest } u { $last }
       *[other] { $rest } o { $last }
    }
list-clauses = { $rest }, y { $last }


## Places

# It also stands alone as a label, so each sentence puts "la" before it. Houses bring their own.
place-cell = fila { $row }, columna { $column }
place-short-cell = F{ $row }C{ $column }
place-row = la fila { $number }
place-column = la columna { $number }
place-box = la caja { $number }
place-rows = las filas { $numbers }
place-columns = las columnas { $numbers }
place-boxes = las cajas { $numbers }
place-square = [{ $row }, { $column }]


## Requests that are refused

error-no-solution = Este sudoku no tiene solución.
error-multiple-solutions = Este sudoku tiene varias soluciones, así que la lógica no basta para elegir una.
error-not-a-digit = La casilla de la { $cell } debe ser un dígito, o 0 si está vacía, no { $value }.
error-zero-size = n debe ser al menos 1, no 0.
error-too-large =
    { $purpose ->
       *[list] n debe ser como máximo { $limit } para listar las soluciones.
        [solve-n-queens] n debe ser como máximo { $limit } en solveNQueens; queens.layouts lista bajo demanda las soluciones de tableros mayores.
        [index] n debe ser como máximo { $limit } para numerar las soluciones.
        [count] n debe ser como máximo { $limit } para contar las soluciones, o 32 si hay casillas fijadas o bloqueadas.
        [count-constrained] n debe ser como máximo { $limit } para contar las soluciones con casillas fijadas o bloqueadas.
        [find] n debe ser como máximo { $limit } para buscar una solución.
        [find-constrained] n debe ser como máximo { $limit } para buscar una solución fundamental, o una con casillas fijadas o bloqueadas.
        [inspect] n debe ser como máximo { $limit } para examinar un tablero.
        [link] n debe ser como máximo { $limit } en un enlace.
        [link-in-full] n debe ser como máximo { $limit } en un enlace con una solución o con casillas fijadas o bloqueadas.
        [check] n debe ser como máximo { $limit } para revisar una respuesta.
    }
error-pinned-off-board = La casilla fijada { $square } está fuera del tablero, cuyas filas y columnas van de 0 a { $last }.
error-blocked-off-board = La casilla bloqueada { $square } está fuera del tablero, cuyas filas y columnas van de 0 a { $last }.
error-distinct-with-squares = distinct no se puede usar con casillas fijadas o bloqueadas, porque se moverían al girar o reflejar una solución.
error-empty-layout = Una solución necesita al menos una reina.
error-queen-off-board = Esto no es una solución: la reina de { $queen } está fuera del tablero.
error-queen-attacked = Esto no es una solución: la reina de { $queen } está amenazada desde una fila superior.
error-layout-size =
    { $n ->
        [one] La solución debe tener { $n } reina, no { $queens }.
       *[other] La solución debe tener { $n } reinas, no { $queens }.
    }
error-no-such-layout = k se cuenta desde 0 y debe ser menor que el total, que es { $total }.
error-slice-too-long = Un tramo admite hasta { $limit } soluciones, no { $length }.
error-no-such-share = share debe ser menor que shares.


## Links that can't be written or opened

error-link-square-off-board = La casilla { $square } queda fuera de un tablero de tamaño { $n }.
error-link-layout-misfit =
    { $n ->
        [one] La solución debe constar de { $n } columna, menor que { $n }.
       *[other] La solución debe constar de { $n } columnas, todas menores que { $n }.
    }
error-link-seed-too-large = La semilla debe ser menor que 2^53.
error-link-foreign = Este enlace no es de este tipo de tablero, o le falta el principio.
error-link-damaged = Este enlace se cortó o se alteró por el camino. Pídelo de nuevo.
error-link-newer = Este enlace se creó con una versión más reciente de ninequeens.
error-link-variant = Este enlace contiene una variante, y aquí solo se lee el sudoku clásico. Consulta ninequeens/variants.


## Text that can't be read at all

read-too-large = El texto supera el límite de 256 MiB.
read-binary-file = Esto es un archivo binario, no texto. Los PDF y los libros de hojas de cálculo no se pueden leer, y las imágenes hay que escanearlas.
read-no-puzzle = En este texto no hay ningún sudoku.
read-several-puzzles = El texto contiene más de un sudoku.


## A puzzle that can't be read

read-at-line = Línea { $line }: { $cause }
read-not-a-puzzle = esto no es un sudoku.
read-other-size = esta cuadrícula es de { $side }×{ $side }, y aquí solo se leen las de 9×9. Consulta ninequeens/variants.
read-cell-count =
    { $cells ->
        [one] el sudoku tiene { $cells } casilla, no 81.
       *[other] el sudoku tiene { $cells } casillas, no 81.
    }
read-far-too-many-cells = hay muchas más de 81 casillas.
read-row-count =
    { $rows ->
        [one] la cuadrícula tiene { $rows } fila, no 9.
       *[other] la cuadrícula tiene { $rows } filas, no 9.
    }
read-row-length =
    { $cells ->
        [one] { $row } tiene { $cells } casilla, no 9.
       *[other] { $row } tiene { $cells } casillas, no 9.
    }
read-not-a-row = esto parece un encabezado o un pie, y sin él la cuadrícula tiene 8 filas, no 9.
read-labels-for-cells = las filas parecen llevar etiquetas o viñetas, y sin ellas tienen 8 casillas, no 9.
read-row-label = la etiqueta de { $row } está repetida o no sigue el orden.
read-out-of-frame = el marco de { $row } no coincide con el de las demás filas.
read-empty-field = entre dos comas falta la casilla de la { $cell }.
read-not-by-rows = las casillas están ordenadas por columnas o por cajas. Ordénalas por filas.
read-letter = la casilla de la { $cell } contiene la letra { $letter }.
read-character = la casilla de la { $cell } contiene el carácter { $character }.
read-several-digits = la casilla de la { $cell } contiene más de un dígito.
read-state-differs = el estado de la partida no coincide con la pista de la { $cell }.
read-bad-deleted-candidate = un candidato eliminado no consta de dígito, fila y columna.
read-solution-only = hay una solución, pero falta el sudoku.
read-rounded-number = una hoja de cálculo convirtió los dígitos en un número y se perdió la mayoría. Dale formato de texto a la columna y vuelve a escribir o importar los sudokus.
read-link-without-grid = el enlace no contiene la cuadrícula, solo un identificador de ese sitio. Ábrelo y copia la cuadrícula.
read-variant-rules = el enlace lleva las reglas de una variante, y aquí solo se lee el sudoku clásico. Consulta ninequeens/variants.
read-variant-game = este sudoku tiene las reglas de una variante, y aquí solo se lee el clásico. Consulta ninequeens/variants.
read-variant-packing = el enlace está comprimido en un formato para variantes que no se puede leer. Si es un sudoku clásico, ábrelo y copia la cuadrícula.
read-seed-only = el identificador de la partida contiene una semilla aleatoria, no una cuadrícula. Copia el identificador específico de la partida.
read-damaged-link = el sudoku del enlace se cortó o se alteró.
read-newer-link = este enlace se creó con una versión más reciente de ninequeens.
read-damaged = los datos { $format } están dañados o cortados en este punto.
read-not-a-triple = esto no consta de fila, columna y dígito.
read-cell-twice = la casilla de la { $cell } aparece dos veces.
read-unclear-origin = no está claro si las filas y las columnas se cuentan desde 0 o desde 1. Escribe el sudoku como cuadrícula.
read-misplaced-candidate = un candidato de la { $cell } ocupa el lugar de otro dígito.


## Checking an answer: a Sudoku

check-changed-clue = La pista de la { $cell } es un { $clue }, pero la respuesta tiene ahí un { $digit }.
check-erased-clue = La pista de la { $cell } es un { $clue }, pero la respuesta no tiene nada ahí.
check-empty-cell = La casilla de la { $cell } está vacía.
check-repeated-digit = El { $digit } se repite en { $house }: está en { $cells }.


## Checking an answer: queens

check-wrong = La respuesta { $number } es incorrecta: { $fault }.
check-not-a-layout = Esto no es una solución: { $fault }.
check-same-column = las reinas de las filas { $upper } y { $lower } comparten columna
check-same-diagonal = las reinas de las filas { $upper } y { $lower } comparten diagonal
check-row-count =
    { $rows ->
        [one] tiene { $rows } fila, no { $n }
       *[other] tiene { $rows } filas, no { $n }
    }
check-row-length =
    { $squares ->
        [one] la fila { $row } tiene { $squares } casilla, no { $n }
       *[other] la fila { $row } tiene { $squares } casillas, no { $n }
    }
check-queens-in-row =
    { $queens ->
        [0] la fila { $row } no tiene ninguna reina
       *[other] la fila { $row } tiene { $queens } reinas
    }
check-off-board = la reina de la fila { $row } está en la columna { $column }, fuera del tablero
check-repeated = La respuesta { $number } es igual que la { $first }.
check-missing = Falta esta solución: [{ $columns }].
check-too-large = El texto supera el límite de { $most } MiB.
check-no-layout = En este texto no hay ninguna solución. Imprime cada una como lista de columnas, por ejemplo [1, 3, 0, 2], o como filas de Q y puntos.
check-cut-off = Esta lista se cortó donde dice «more items». Imprime una solución por línea.
check-pairs = Parecen pares de fila y columna. Imprime solo las columnas de cada solución, por ejemplo [1, 3, 0, 2].


## A picture that can't be read

photo-no-grid = No se encontró ninguna cuadrícula de sudoku en esta imagen.
photo-no-digits = La cuadrícula de esta imagen no contiene los dígitos de un sudoku.
photo-other-size = Esta cuadrícula es de { $size }×{ $size }. En una imagen solo se pueden leer sudokus de 9×9.
photo-too-large = Esta imagen tiene más de { $limit } megapíxeles.
photo-data-length =
    Una imagen de { $width } por { $height } píxeles necesita { $needed } bytes de RGBA, pero data tiene { $length }.
photo-corners = Los cuatro puntos de corners deben rodear una cuadrícula, en orden, y quedar dentro o cerca de la imagen.


## A variant that is malformed

variant-field = { $field } debe ser { $expected }.
variant-rule-field = En rules[{ $index }] ({ $type }), { $field } debe ser { $expected }.
variant-unknown-field = Un sudoku no tiene ningún campo "{ $field }". Sus campos son { $fields }.
variant-unknown-rule-field = rules[{ $index }] ({ $type }) no tiene ningún campo "{ $field }".
variant-not-a-rule = rules[{ $index }] debe ser un objeto con type.
variant-unknown-rule = La regla "{ $name }" no se admite, y sin ella el sudoku sería otro.
variant-region-size = Cada región debe tener { $size } casillas, y la región { $region } tiene { $count }.
variant-too-many-rules = Un sudoku puede tener como máximo { $most } reglas.
variant-too-many-cells = Las reglas de un sudoku pueden incluir como máximo { $most } casillas en total.

## What a variant's field is $expected to be

variant-expected-number = un número entero de { $least } a { $most }
variant-expected-whole-number = un número entero
variant-expected-grid = un texto de { $cells } caracteres, cada uno "." o un dígito de 1 a { $highest }
variant-expected-text = una cadena de texto
variant-expected-rules = una lista de reglas
variant-expected-not-applied = una lista de "text" y "drawings"
variant-expected-marks = una serie de { $cells } listas de números de 1 a { $size }
variant-expected-regions = "boxes", "none" o una lista de { $cells } regiones de 0 a { $last }
variant-expected-some-regions = "boxes" o una lista de regiones, y esta cuadrícula no tiene cajas ni regiones
variant-expected-cell-list = una lista de casillas, cada una un número entero
variant-expected-cells = una lista de una o más casillas, de 0 a { $last }
variant-expected-set = una lista sin casillas repetidas
variant-expected-pair = un par de casillas distintas, de 0 a { $last }
variant-expected-line = una fila o una columna entera, en orden
variant-expected-circle = una lista de { $most } casillas como máximo
variant-expected-digit-list = una lista de dígitos
variant-expected-digits = una lista de dígitos de 1 a { $size }
variant-expected-house = la lista de casillas de una fila, una columna o una región
variant-expected-direction = "down" o "up"
variant-expected-dot = "difference" o "ratio"

## A variant that can't be made or written

variant-kind-size = Para el tipo { $kind }, size debe ser como máximo { $most }.
variant-not-plain = Una cuadrícula simple no admite reglas ni regiones. Escribe el sudoku como json o fpuzzles, o usa solo clues.
variant-not-in-fpuzzles = f-puzzles no puede expresar rules[{ $index }] ({ $type }). Escribe el sudoku como json.


## A variant's text that can't be read

variant-text-too-large = El texto supera el límite de 4 MiB.
variant-link-too-large = al descomprimirse, el enlace supera el límite de { $most } caracteres.
variant-other-size = esta cuadrícula es de { $side }×{ $side }, y los tamaños van de 4×4 a 25×25.
variant-size-in-form = una cuadrícula de { $side }×{ $side } no se puede leer en este formato. Los tamaños van de 4×4 a 25×25, como filas simples, JSON, f-puzzles o Solo.
variant-drawings-only = este enlace de SudokuPad contiene dibujos, pero no las reglas que representan. Pide su enlace de f-puzzles.
variant-unknown-form = este sudoku tiene las reglas de una variante en un formato que no se puede leer. Se pueden leer nuestro JSON, f-puzzles y los identificadores de partida de Solo.
variant-damaged-rule = el elemento "{ $name }" del sudoku está dañado o queda fuera de la cuadrícula.
variant-cell-count =
    { $cells ->
        [one] el sudoku tiene { $cells } casilla, que no basta para una cuadrícula. La más cercana es de { $side }×{ $side }.
       *[other] el sudoku tiene { $cells } casillas, que no forman un cuadrado. El más cercano es de { $side }×{ $side }.
    }
variant-row-count =
    { $rows ->
        [one] la cuadrícula tiene { $rows } fila de { $size } casillas, y debería ser cuadrada.
       *[other] la cuadrícula tiene { $rows } filas de { $size } casillas, y debería ser cuadrada.
    }
variant-row-length =
    { $cells ->
        [one] la fila { $row } tiene { $cells } casilla, no { $size }.
       *[other] la fila { $row } tiene { $cells } casillas, no { $size }.
    }
variant-not-a-digit = la casilla de la { $cell } contiene { $symbol }, que no es un dígito de una cuadrícula de { $size }×{ $size }.
variant-list-or-grid = estas líneas pueden ser sudokus de { $small }×{ $small } o las filas de uno de { $large }×{ $large }. Escribe los sudokus por filas.
variant-unclear-letters = la A puede ser el primer dígito o el que sigue al 9. Escribe los dígitos como números a partir del 1.
variant-unclear-zero = el 0 puede ser un dígito o una casilla vacía. Escribe los dígitos como números a partir del 1, y las casillas vacías como puntos.
variant-unclear-hexadecimal = los dígitos pueden ir de 0 a F o de 1 a G, ya que no aparecen ni el 0 ni la G. Escríbelos como números a partir del 1.


## The names of techniques

technique-none = Ninguna
technique-last-value = Último dígito
technique-hidden-single = Único oculto
technique-direct-pointing = Candidatos apuntadores directos
technique-direct-hidden-pair = Par oculto directo
technique-naked-single = Único desnudo
technique-direct-hidden-triple = Trío oculto directo
technique-pointing = Candidatos apuntadores
technique-claiming = Reducción caja-línea
technique-naked-pair = Par desnudo
technique-x-wing = X-Wing
technique-hidden-pair = Par oculto
technique-naked-triple = Trío desnudo
technique-swordfish = Swordfish
technique-hidden-triple = Trío oculto
technique-skyscraper = Rascacielos
technique-two-string-kite = Cometa de dos cuerdas
technique-turbot-fish = Turbot Fish
technique-xy-wing = XY-Wing
technique-grouped-skyscraper = Rascacielos agrupado
technique-grouped-two-string-kite = Cometa de dos cuerdas agrupada
technique-empty-rectangle = Rectángulo vacío
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle-1 = Rectángulo único, tipo 1
technique-unique-rectangle-2 = Rectángulo único, tipo 2
technique-unique-rectangle-3 = Rectángulo único, tipo 3
technique-unique-rectangle-4 = Rectángulo único, tipo 4
technique-unique-loop-1 = Bucle único, tipo 1
technique-unique-loop-2 = Bucle único, tipo 2
technique-unique-loop-3 = Bucle único, tipo 3
technique-unique-loop-4 = Bucle único, tipo 4
technique-naked-quad = Cuarteto desnudo
technique-jellyfish = Jellyfish
technique-hidden-quad = Cuarteto oculto
technique-three-strong-links = Tres enlaces fuertes
technique-wxyz-wing = WXYZ-Wing
technique-bivalue-universal-grave-1 = Bivalue Universal Grave, tipo 1
technique-three-grouped-strong-links = Tres enlaces fuertes agrupados
technique-bivalue-universal-grave-2 = Bivalue Universal Grave, tipo 2
technique-bivalue-universal-grave-3 = Bivalue Universal Grave, tipo 3
technique-bivalue-universal-grave-4 = Bivalue Universal Grave, tipo 4
technique-vwxyz-wing = VWXYZ-Wing
technique-aligned-pair-exclusion = Exclusión de pares alineados
technique-uvwxyz-wing = UVWXYZ-Wing
technique-x-cycle = Ciclo X
technique-xy-cycle = Ciclo XY
technique-x-chain = Cadena X
technique-xy-chain = Cadena XY
technique-alternating-cycle = Ciclo alternante
technique-alternating-chain = Cadena alternante
technique-nishio = Nishio
technique-cell-forcing-chain = Cadena forzada de casilla
technique-region-forcing-chain = Cadena forzada de región
technique-dynamic-contradiction-chain = Cadena dinámica de contradicción
technique-dynamic-cell-forcing-chain = Cadena forzada dinámica de casilla
technique-dynamic-region-forcing-chain = Cadena forzada dinámica de región
technique-dynamic-double-chain = Cadena dinámica doble
technique-trial-and-error = Ensayo y error
technique-wrong-entry = Dígito incorrecto
technique-missing-mark = Nota que falta


## Clauses of a step

# Clauses are in the indicative, so nothing that leads into one may call for the subjunctive.
# $cell is "fila 1, columna 2", or "F1C2" in a few steps of variants.
step-must-be = el { $digit } debe ir en la { $cell }
step-cannot-be =
    { $cells-count ->
        [one] { $cells } no puede ser { $digits }
       *[other] { $cells } no pueden ser { $digits }
    }
step-is = { $cell } es { $digit }
step-is-not = { $cell } no es { $digit }


## Steps

step-look = Fíjate en { $houses }.
step-wrong-entry = El { $digit } de la { $cell } es incorrecto: la solución tiene ahí otro dígito.
step-missing-mark = En las notas de la { $cell } falta el { $digit }, que no se puede descartar ahí.
step-last-value = A { $house } solo le falta el { $digit }, así que { $conclusion }.
step-hidden-single = En { $house } solo queda un lugar para el { $digit }, así que { $conclusion }.
step-naked-single = { $conclusion }, porque ahí están descartados todos los demás dígitos.
step-intersection = En { $base }, todos los lugares posibles para el { $digit } están también en { $cover }, así que { $conclusion }.
step-direct-pointing = En { $base }, todos los lugares posibles para el { $digit } están también en { $cover }. Con eso, a ese dígito le queda un solo lugar en { $house }, así que { $conclusion }.
step-naked-subset = En { $house }, las casillas { $cells } solo pueden repartirse los dígitos { $digits }, así que { $conclusion }.
step-hidden-subset = En { $house }, los dígitos { $digits } solo caben en { $cells }, así que ocupan esas casillas. Por tanto, { $conclusion }.
step-direct-subset = En { $house }, los dígitos { $digits } solo caben en { $cells }, de modo que ocupan esas casillas. Eso deja un solo lugar para el { $digit }, así que { $conclusion }.
step-fish = En { $bases }, el { $digit } solo cabe en { $covers }. Con eso, { $covers } ya tienen su { $digit }, así que { $conclusion }.
step-strong-links = Si el { $digit } no está en { $start }, al seguirlo por { $houses } acaba por fuerza en { $end }. En ambos casos, { $conclusion }.
step-wing = Si { $tip } no es { $digit }, es { $linked }, y entonces falta un dígito para llenar { $body }, salvo que el { $digit } esté en { $holders }. En ambos casos, { $conclusion }.
step-doubly-linked-wing = { $tip } es { $linked }, y en ambos casos les quita ese dígito a { $body }, que deben repartirse los que queden de { $digits }. Por tanto, { $conclusion }.
step-aligned-pair = Si { $cell } fuera { $digit }, cualquier dígito que quedara para { $partner } dejaría sin candidatos a { $excluders }. Por tanto, { $conclusion }.
step-chain = Si { $assumption }, se deduce paso a paso que { $consequences }. Sea cierta o no la suposición, { $conclusion }.
step-chain-to-itself = Si { $assumption }, se deduce paso a paso que { $consequences }, en contra de lo supuesto. Por tanto, { $conclusion }.
step-cycle = Si { $assumption }, se deduce paso a paso que { $consequences }; en el caso contrario, el mismo ciclo se recorre al revés. En ambos casos, { $conclusion }.
step-contradiction = Si { $assumption }, una cadena demuestra que { $claim }, y otra, que no lo es. Por tanto, { $conclusion }.
step-both-ways = Tanto si { $claim } como si no, una cadena demuestra que { $conclusion }.
step-every-digit = { $cell } es { $digits }, y en cada caso una cadena demuestra que { $conclusion }.
step-every-place = { $house } tiene su { $digit } en { $cells }, y en cada caso una cadena demuestra que { $conclusion }.
step-trial-and-error = Aquí no sirve ninguna técnica, de modo que este paso es de ensayo y error. Todo intento con { $digits } en { $cell } lleva a un callejón sin salida, así que { $conclusion }.


## A chain, a link at a time

step-link-only-place = Si { $assumption }, entonces { $claim }, porque ese dígito no tiene otro lugar en { $house }.
step-link-only-digit = Si { $assumption }, entonces { $claim }, porque la casilla no tiene otro candidato.
step-link-same-house = Si { $assumption }, entonces { $claim }, porque ese dígito no puede repetirse en { $house }.
step-link-same-cell = Si { $assumption }, entonces { $claim }.


## Steps that rely on there being one solution

step-unique-loop = Si en { $cells } solo estuvieran los dígitos { $digits }, podrían intercambiarse y habría una segunda solución. { $escape }
step-bivalue-universal-grave =
    { $extras-count ->
        [one] Sin el candidato extra { $extras }
       *[other] Sin los candidatos extra { $extras }
    } en { $cells }, cada casilla vacía tendría dos dígitos, y cada dígito, dos lugares por unidad, lo que nunca da una solución única. { $escape }
step-one-extra-cell = Por tanto, { $conclusion }.
step-one-extra-digit = Por tanto, el { $digit } debe ir en { $cells }, de modo que { $conclusion }.
step-extra-subset = Por tanto, { $cells } debe ser { $extras } y formar un subconjunto desnudo con { $subset } en { $house }, de modo que { $conclusion }.
step-confined-digit = Por tanto, una de las dos casillas, { $cells }, debe ser { $extras }, y la otra se queda con el { $digit } que necesita { $house }, de modo que { $conclusion }.


## The rules of variants

# Every name must be feminine and singular: the three messages after the statements put "la" before it.
variant-rule-name =
    { $type ->
        [diagonal] diagonal
        [disjoint] región disjunta
        [anti-knight] regla anticaballo
        [anti-king] regla antirrey
        [non-consecutive] regla de no consecutivos
        [all-dots] ausencia de punto
        [all-white-dots] ausencia de punto blanco
        [all-black-dots] ausencia de punto negro
        [all-xv] ausencia de X o V
        [distinct] región extra
        [same] serie de clones
       *[cage] jaula de { $value }
        [bare-cage] jaula
        [odd] marca de impar
        [even] marca de par
        [allowed] lista de opciones { $digits }
        [quad] pista cuádruple { $digits }
        [thermo] línea de termómetro
        [arrow] flecha
        [whisper] línea de susurros
        [renban] línea renban
        [palindrome] línea de palíndromo
        [between] línea de intermedios
        [entropic] línea entrópica
        [modular] línea modular
        [zipper] línea zipper
        [region-sum] línea de suma por región
        [white-dot] marca de punto blanco
        [black-dot] marca de punto negro
        [difference] diferencia de { $value } (punto blanco)
        [ratio] proporción de 1 a { $value } (punto negro)
        [x] X
        [v] V
        [xv] suma de { $value }
        [greater] desigualdad
        [little-killer] suma little killer de { $value }
        [loose-sum] suma de { $value }
        [sandwich] suma sándwich de { $value }
        [x-sum] suma X de { $value }
        [skyscraper] pista de { $value } rascacielos
        [index] casilla índice del { $value }
    }
variant-rule-statement =
    { $type ->
        [diagonal] Una diagonal marcada contiene cada dígito una sola vez.
        [disjoint] Las casillas que ocupan la misma posición en sus cajas llevan dígitos distintos.
        [anti-knight] Las casillas que están a un salto de caballo llevan dígitos distintos.
        [anti-king] Las casillas que se tocan, aunque sea por una esquina, llevan dígitos distintos.
        [non-consecutive] Las casillas que comparten un lado nunca llevan dígitos consecutivos.
        [all-dots] Se muestran todos los puntos: dos dígitos vecinos sin punto no son consecutivos, y ninguno es el doble del otro.
        [all-white-dots] Se muestran todos los puntos blancos: dos dígitos vecinos sin punto no son consecutivos.
        [all-black-dots] Se muestran todos los puntos negros: de dos dígitos vecinos sin punto, ninguno es el doble del otro.
        [all-xv] Se muestran todas las X y las V: dos dígitos vecinos sin letra no suman 5 ni 10.
        [distinct] En una región sombreada y con borde no se repite ningún dígito.
        [same] Las casillas con la misma letra llevan el mismo dígito.
       *[cage] Los dígitos de una jaula no se repiten y suman el número de su esquina.
        [bare-cage] En una jaula sin número no se repite ningún dígito.
        [odd] Un círculo gris lleva un dígito impar.
        [even] Un cuadrado gris lleva un dígito par.
        [allowed] Una casilla con dígitos pequeños al pie lleva uno de ellos.
        [quad] Todos los dígitos de un círculo pequeño aparecen en las casillas que lo rodean.
        [thermo] En un termómetro, los dígitos crecen desde el bulbo.
        [arrow] Los dígitos de una flecha suman el número de su círculo y pueden repetirse.
        [whisper] En una línea de susurros, los dígitos vecinos difieren al menos en { $value }.
        [renban] Una línea renban lleva una serie de dígitos consecutivos, en cualquier orden.
        [palindrome] Un palíndromo se lee igual desde los dos extremos.
        [between] Los dígitos de una línea de intermedios están estrictamente entre los de sus dos círculos.
        [entropic] En una línea entrópica, cada tres casillas seguidas llevan un dígito bajo, uno medio y uno alto.
        [modular] En una línea modular, cada { $value } dígitos seguidos dan restos distintos al dividirlos entre { $value }.
        [zipper] En una línea zipper, todos los pares de dígitos a igual distancia del centro suman lo mismo: el dígito central, si lo hay.
        [region-sum] Una línea de suma por región suma lo mismo cada vez que pasa por una caja.
        [white-dot] Un punto blanco une dígitos consecutivos.
        [black-dot] Un punto negro une un dígito con su doble.
        [difference] Un punto blanco con un número une dígitos que difieren en esa cantidad.
        [ratio] Un punto negro con un número une dos dígitos: uno es el otro multiplicado por ese número.
        [x] Una X une dígitos que suman 10.
        [v] Una V une dígitos que suman 5.
        [xv] Un número entre dos casillas es su suma.
        [greater] Un signo de desigualdad apunta al dígito menor.
        [little-killer] Un little killer, un número con una flecha pequeña, es la suma de la diagonal que señala, en la que pueden repetirse dígitos.
        [loose-sum] Las casillas rodeadas por un borde continuo suman el número que sigue a su Σ, y sus dígitos pueden repetirse.
        [sandwich] Un sándwich, un número sin marco fuera de la cuadrícula, es la suma de los dígitos que quedan entre el 1 y el { $highest } de su línea.
        [x-sum] Una suma X, un número en un círculo fuera de la cuadrícula, es la suma de los X primeros dígitos de su línea, donde X es el primero.
        [skyscraper] Una pista de rascacielos, un número en un recuadro fuera de la cuadrícula, cuenta los dígitos de su línea que son mayores que todos los anteriores.
        [index] El dígito de una casilla con la esquina cortada indica en qué posición de su línea está el número pequeño de esa casilla.
    }
variant-rule-at = la { $name } en { $cell }
variant-rule-on = la { $name } entre { $first } y { $last }
variant-rule-from = la { $name } que va de { $first } a { $last }
variant-region = la región de { $cell }
variant-innies = la suma de { $houses } ({ $equation })
variant-equals = { $left } = { $right }
variant-plus = { $rest } + { $last }


## Steps in variants

variant-technique =
    { $id ->
       *[cage-combinations] Combinaciones de una jaula
        [thermo-bounds] Límites de un termómetro
        [arrow-bounds] Límites de una flecha
        [sum-bounds] Límites de una suma
        [rule-limits] Lo que permite una regla
        [rule-options] Opciones de una regla
        [rule-pointing] Candidatos apuntadores de una regla
        [innies-and-outies] Innies y outies
        [locked-candidates] Candidatos bloqueados
        [contradiction] Contradicción
    }
variant-can-only-be =
    { $cells-count ->
        [one] { $cells } solo puede ser { $digits }
       *[other] { $cells } solo pueden ser { $digits }
    }
variant-step-naked-subset = En { $house }, las casillas { $cells } solo pueden repartirse los dígitos { $digits }. Ninguna casilla que las vea a todas puede llevarlos, así que { $conclusion }.
variant-step-locked = En { $base }, el { $digit } debe ir en { $cells }. Esté donde esté, { $conclusion }.
variant-step-limits = { $premise } Para respetar { $rule }, { $conclusion }.
variant-step-every-way = { $premise } Sea cual sea la forma de completar { $rule }, { $conclusion }.
variant-step-needs = { $premise } Todas las formas de completar { $rule } ponen el { $digit } en { $cells }, así que { $conclusion }.
variant-step-confined = { $premise } El { $digit } de { $house } debe ir en { $cells }. Para respetar además { $rule }, { $conclusion }.
variant-premise-combinations = { $cage } solo puede ser { $sums }.
variant-premise-many-combinations = A { $cage } le quedan { $count } combinaciones.
variant-premise-innies = La suma de { $houses } debe ser { $total }. Al compararla con las sumas conocidas de esa zona, resulta { $equation }.
variant-that-cage = la jaula
variant-that-sum = esa suma
variant-step-contradiction =
    { $steps ->
        [0] Si { $assumption }, entonces { $impossibility }. Por tanto, { $conclusion }.
       *[other] Si { $assumption }, se deduce paso a paso que { $consequences }. Pero entonces { $impossibility }. Por tanto, { $conclusion }.
    }
variant-claim-removal = { $removal } (por { $source })
variant-claim-no-digit = { $cell } se queda sin candidatos
variant-claim-no-place = { $house } se queda sin lugar para el { $digit }
variant-claim-broken = es imposible respetar { $rule }
variant-link-assumed = Supón que { $claim }.
variant-link-only-digit = Entonces { $claim }, porque la casilla no tiene otro candidato.
variant-link-only-place = Entonces { $claim }, porque ese dígito no tiene otro lugar en { $house }.
variant-link-locked = Entonces { $claim }, esté donde esté el { $digit } de { $house }.
variant-link-rule = Entonces { $claim }.
variant-link-needs = Entonces { $claim }, porque esa regla necesita el { $digit } en sus propias casillas.
variant-link-impossible = Pero ahora { $claim }.


### What only JavaScript says.

step-rating-is-lower-bound = La dificultad indicada es un mínimo.


## An image that JavaScript can't take or decode

photo-not-corners = corners debe ser un array de cuatro puntos [x, y].
photo-not-an-image = La imagen debe ser { "{ width, height, data }" } en RGBA, un Blob o un ImageBitmap.
photo-no-decoder = Solo un navegador puede decodificar un Blob. Aquí, decodifícalo antes y pasa { "{ width, height, data }" }.
photo-closed-bitmap = Este ImageBitmap ya está cerrado.
photo-not-a-picture = Este archivo no es una imagen de ningún tipo que el navegador reconozca.
photo-damaged = Este archivo { $format } está dañado o incompleto.
photo-other-format = Este navegador no puede abrir imágenes { $format }. Guarda la imagen como JPEG o PNG, o haz una captura de pantalla.

## A variant that JavaScript can't take

variant-not-a-puzzle = El sudoku debe ser texto o un objeto de datos simples con size y clues.
variant-not-text = El texto debe ser una cadena o un Uint8Array.
variant-marks-reading = marks debe ser "complete" o "partial".
variant-picture = Sudoku


## A picture's text alternative

picture-sudoku =
    { $count ->
        [one] Sudoku con { $count } pista
       *[other] Sudoku con { $count } pistas
    }
picture-solution = La solución de un sudoku
picture-row = Fila { $number }: { $cells }.
picture-blank = vacía
picture-chessboard = Tablero de ajedrez de { $n } por { $n }
picture-queens = Reinas: { $squares }.
picture-blocked = Casillas bloqueadas: { $squares }.
picture-contradiction = La solución no respeta estas casillas fijadas y bloqueadas.
picture-too-large = Una imagen puede tener como máximo { $most } reinas.


## A board in HTML or Markdown

markup-at-line = El bloque { $board } de la línea { $line } es incorrecto. { $reason }
markup-in-file = El bloque { $board } de la línea { $line } de { $file } es incorrecto. { $reason }
markup-unknown-attribute = "{ $name }" no es un atributo de este tablero. Usa { $names }.
markup-bad-attribute = El atributo { $name } es incorrecto. { $reason }
markup-unread-attributes = Los atributos no se pueden leer a partir de aquí: { $text }
markup-given-twice = Tanto el texto como el atributo { $name } definen el tablero. Deja solo uno.
markup-no-solution = Este sudoku no tiene solución. Para mostrarlo de todos modos, añádele mode="solve".
markup-not-queens = Escribe un número de reinas, una lista de columnas o filas de Q y puntos.


## Many puzzles at once

read-too-many-results = El texto supera el límite de 4 millones de sudokus y líneas erróneas.
read-in-list = Sudoku { $number }: { $cause }
read-not-a-plain-line = esto no es una línea de 81 dígitos y puntos. ninequeens/sudoku lee los demás formatos.


## An engine that can't load, or fails

error-not-initialized = Llama primero a `await init()`.
error-no-simd = Falta WebAssembly con SIMD. Usa Chrome 115, Firefox 121, Safari 17.2 o una versión posterior.
error-wasm-forbidden = Esta página prohíbe WebAssembly. Añade 'wasm-unsafe-eval' a script-src en su Content-Security-Policy.
error-not-unpacked = No se pudo descomprimir el motor: { $reason }
error-not-compiled = No se pudo compilar el motor: { $reason }
error-engine-failed = El motor se quedó sin memoria o tuvo un error, y se reinició: { $reason }
error-searches-disagree = Las dos búsquedas no coinciden.


## A program's wrong argument

argument-wrong = { $place } debe ser { $expected }, no { $was }.
argument-row = La fila { $number }
argument-cell = La casilla de la { $cell }
argument-marks-at = La lista de notas de la { $cell }
argument-row-of = La fila de { $square }
argument-column-of = La columna de { $square }


## What is $expected

argument-boolean = true o false
argument-string = una cadena de texto
argument-whole-number = un número entero a partir de { $least }
argument-seed = un número entero de 0 a 2^53 - 1
argument-seconds = un número de 0 a 2^32 - 1
argument-one-of = uno de los valores { $choices }
argument-puzzle = texto, nueve arrays de nueve casillas o un objeto con clues
argument-clues = texto o nueve arrays de nueve casillas
argument-entries = un texto de 81 dígitos y puntos, o nueve arrays de nueve casillas
argument-rows = un array de 9 filas
argument-cells = un array de 9 casillas
argument-any-cell = un dígito de 1 a 9, o bien 0, ".", "" o null
argument-leetcode-cell = un carácter de "1" a "9" o "."
argument-marks = un array de 81 arrays de dígitos
argument-digits = un array de números de 1 a 9
argument-cell-number = un número de 0 a 80
argument-step = un objeto con placements y eliminations
argument-mark-list = un array de { "{" } cell: de 0 a 80, digit: de 1 a 9 { "}" }
argument-candidate-list = un array de { "{" } cell: de 0 a { $last }, digit: de 1 a { $size } { "}" }
argument-board = un objeto con n
argument-squares = un array de casillas [fila, columna]
argument-square = un array de 2 números
argument-coordinate = un número entero a partir de 0 que quede dentro del tablero
argument-columns = un array de columnas, o de filas como ".Q.."
argument-answers = un array de soluciones o un texto
argument-answer = un array de números enteros, o de filas como ".Q.."
argument-pixels = un Uint8Array o un Uint8ClampedArray
argument-corners = un array de 4 puntos [x, y]
argument-date = una fecha como "2027-03-01"
argument-colour = un color como "#1a1a1a" o "navy"
argument-attribute = una cadena de texto, un número, true o false


## What it $was

argument-was-string = "{ $text }"
argument-was-long-string = una cadena larga
argument-was-array = un array de longitud { $length }
argument-was-object = un objeto
argument-was-function = una función
argument-was-bigint = el BigInt { $number }


## Other wrong arguments and options

argument-too-large = { $name } debe ser como máximo { $most }.
argument-text = El texto debe ser una cadena o un Uint8Array. solveAll también acepta un array de sudokus.
argument-entry-on-clue = El dígito escrito en la { $cell } no coincide con la pista de esa casilla.
argument-other-size = Solo se admite el sudoku clásico, así que size debe ser 9, no { $was }. Consulta ninequeens/variants.
argument-other-regions = Solo se admite el sudoku clásico, así que regions debe ser "boxes" o la caja de cada casilla, no { $was }. Consulta ninequeens/variants.
argument-other-rules = Solo se admite el sudoku clásico, así que rules debe ser un array vacío, no { $was }. Consulta ninequeens/variants.
argument-fixed-row = La fila { $row } está congelada o es el mismo array que una fila anterior, así que no se puede rellenar.
argument-options = Las opciones deben ser un objeto: { "{" } { $names } { "}" }.
argument-unknown-option = "{ $key }" no es una opción. Usa { $names }.
argument-workers = workers debe ser un número entero a partir de 0.
argument-signal = signal debe ser un AbortSignal.
argument-on-progress = onProgress debe ser una función.
argument-rate = rate debe ser un booleano.
argument-speed-job = La tarea debe ser { "{ puzzle }" } o { "{ n }" }.


## A board's wrong attribute or property

attribute-not-one-of = "{ $value }" no es ninguno de estos valores: { $choices }.
attribute-labels = Las etiquetas deben ser un objeto de cadenas de texto.
attribute-labels-json = Las etiquetas no son JSON: { $reason }
attribute-unknown-label = "{ $key }" no es una etiqueta.
attribute-label-not-text = La etiqueta "{ $key }" debe ser una cadena de texto.
attribute-not-whole = "{ $value }" no es un número entero a partir de { $least }.
attribute-above-limit = { $value } supera el límite de { $most }.
attribute-layout-and-value = Indica layout o value, pero no ambos.
attribute-daily-and-puzzle = Indica daily o un sudoku, pero no ambos.
attribute-not-a-date = "{ $value }" no es una fecha como 2027-03-01.
attribute-columns-differ =
    { $columns ->
        [one] Tiene { $columns } columna, pero n es { $n }.
       *[other] Tiene { $columns } columnas, pero n es { $n }.
    }
attribute-contradicts-value = Contradice el atributo value.
attribute-too-many-columns = Una solución puede tener como máximo { $most } columnas.
attribute-not-a-layout = Una solución tiene una columna de 0 a { $last } por cada fila, y ninguna reina amenaza a otra.
attribute-no-such-layout =
    { $n ->
        [one] No existe la solución { $number } para { $n } reina.
       *[other] No existe la solución { $number } para { $n } reinas.
    }
attribute-odd-squares = Cada casilla es una fila y una columna contadas desde 0, como en "0,0 3,4".
attribute-too-large-to-constrain = Solo se puede fijar y bloquear con un máximo de { $most } reinas.
attribute-too-large-by-hand = A mano se pueden colocar como máximo { $most } reinas.
attribute-too-large-to-search = La búsqueda se puede ver con un máximo de { $most } reinas.
attribute-search-variant = La búsqueda solo se puede ver en un sudoku clásico de 9×9.
attribute-no-search = En este tablero no se está viendo ninguna búsqueda.
attribute-still-seeking = La búsqueda aún no ha llegado al paso indicado.
attribute-not-ready = El tablero no está en una página, o aún no está listo.
attribute-variants-missing = Para tamaños y reglas distintos del 9×9 clásico, esta página necesita { $script }.
attribute-variants-not-loaded = No se pudieron cargar los demás tamaños y reglas. Revisa la conexión y recarga la página.


## A file of My boards that can't be imported

attribute-import-too-large = El archivo supera el límite de { $most } MB.
attribute-import-not-json = El archivo está dañado o no se exportó desde «Mis tableros»: { $reason }
attribute-import-not-boards = El archivo no se exportó desde «Mis tableros».
attribute-import-newer = El archivo es de una versión más reciente.
attribute-import-other-element = El archivo contiene tableros del otro juego. Impórtalo allí.
attribute-import-not-a-board = Le falta el estado o la fecha.


## Both boards

board-loading = Cargando…
board-more = Más
board-back = Atrás
board-close = Cerrar
board-cancel = Cancelar
board-undo = Deshacer
board-redo = Rehacer
board-stop = Parar
board-copied = Copiado.
board-copy-failed = El navegador no permitió copiar.
board-copy-link = Copiar enlace
board-bad-attribute = El atributo { $name } es incorrecto. { $reason }


## Both boards: saving

board-keep-unavailable = Este tablero no se está guardando: el almacenamiento del navegador está desactivado o lleno. Puedes exportarlo desde «Mis tableros».
board-keep-unreadable-board = Hay un tablero guardado que no se puede leer. Se conservará hasta que lo descartes.
board-keep-unreadable-shelf = No se puede leer lo que se guardó aquí. Se conservará y, hasta que lo descartes, puede que no se guarde nada nuevo.
board-keep-other = También tienes un tablero anterior. Está en «Mis tableros».
board-keep-open = Abrirlo
board-keep-download = Descargarlo
board-keep-discard = Descartarlo


## Both boards: My boards

board-my-boards = Mis tableros
board-no-boards = Aquí se guardan los tableros que empieces.
board-boards-advice = Solo están en este navegador, que puede borrarlos: Safari lo hace tras siete días sin visitas. Expórtalos para no perderlos.
board-unreadable-board = Un tablero que no se puede leer
board-board-solved = Resuelto
board-name-board = Renombrar
board-board-name = Nombre del tablero
board-save-name = Guardar
board-delete-board = Eliminar
board-delete-question = ¿Eliminar «{ $name }»?
board-export-boards = Exportar
board-import-boards = Importar
board-imported =
    { $count ->
        [0] No se añadió ningún tablero.
        [one] Se añadió { $count } tablero.
       *[other] Se añadieron { $count } tableros.
    }
board-import-known = Ya estaban aquí: { $count }.
board-import-refused =
    { $count ->
        [one] Se omitió el tablero { $number } del archivo. { $reason }
       *[other] Se omitieron { $count } tableros; el primero es el número { $number }. { $reason }
    }
board-import-failed = { $reason } No se añadió nada.


## Both boards: watching the search

board-watch = Ver la búsqueda
board-play-search = Iniciar
board-pause-search = Pausar
board-step-forward = Avanzar un paso
board-step-back = Volver un paso
board-restart-search = Volver al inicio
board-speed = Velocidad
board-steps-a-second =
    { $steps ->
        [one] { $steps } paso por segundo
       *[other] { $steps } pasos por segundo
    }
board-search-counters = Jugadas: { $placements } · Retrocesos: { $backtracks }
board-pseudocode = La búsqueda, en pseudocódigo
board-measuring = Cronometrando la misma tarea a toda velocidad…
board-comparison = Medido aquí: la búsqueda básica tarda { $textbook }, y el motor rápido, { $fast }.
board-finish-search = Hasta el final
board-to-backtrack = Próximo retroceso
board-to-solution = Próxima solución
board-search-step = Paso
board-seeking = De camino al paso { $step }…
board-variables = Sus variables
board-strategy = Estrategia
board-textbook = Básica
board-forward-check = Anticipación
board-fewest-first = Menos opciones
board-propagate = Propagación
board-steps-tab = Búsqueda
board-race-tab = Carrera
board-growth-tab = Escala
board-save-or-share = Guardar o compartir
board-save-board-figure = Guardar el tablero como SVG
board-save-tree-figure = Guardar el árbol como SVG
board-link-to-step = Copiar un enlace a este paso
board-figure-title = Búsqueda con la estrategia «{ $strategy }», tras el paso { $step }


## Both boards: the tree of a search

board-tree-help = El árbol de la búsqueda. Elige un nodo con las flechas del teclado y ve a su paso con Enter.
board-tree-key = × sin salida · ◆ solución · ▲ rama plegada
board-node-start = El inicio.
board-node = { $move }, jugada del paso { $step }.
board-node-dead-end = { $move }, jugada del paso { $step }: callejón sin salida.
board-node-solution = { $move }, jugada del paso { $step }: una solución.
board-node-folded = { $move }, jugada del paso { $step }. Rama plegada. Jugadas: { $placements }; soluciones: { $solutions }.


## Both boards: strategies side by side

board-rival = Estrategia rival
board-steps-taken = Pasos
board-placements-taken = Jugadas
board-backtracks-taken = Retrocesos
board-race-on = Dos estrategias resuelven el mismo problema, paso a paso. ¿Cuál terminará antes?
board-race-leader = «{ $winner }» terminó en el paso { $steps }. La otra sigue buscando.
board-race-over = «{ $winner }» terminó en el paso { $steps }, y «{ $loser }», en el { $more }.
board-race-tied = Las dos terminaron en el paso { $steps }.
board-experiment = Qué medir
board-growth-measuring = Ejecutando cada búsqueda…
board-growth-measured = Recuento hecho aquí y dibujado en escala logarítmica.
board-growth-gave-up = Recuento hecho aquí. Una raya indica una búsqueda de más de { $steps } pasos.
board-save-csv = Guardar como CSV


## Both boards: checking an answer

board-check-answer = Revisar mi respuesta
board-printout = Lo que imprimió tu programa
board-check-printout = Revisar
board-checking = Revisando…
board-long-printout = El texto pegado es demasiado largo para mostrarlo aquí. Caracteres: { $length }.


## Sudoku: the grid, as a screen reader hears it

sudoku-grid = Sudoku
sudoku-cell = { place-cell }
sudoku-row = { place-row }
sudoku-column = { place-column }
sudoku-box = { place-box }
sudoku-a-digit = un { $digit }
sudoku-clue = { $digit }, pista
sudoku-entry = { $digit }
sudoku-answer = { $digit }, de la solución
sudoku-marks = notas { $digits }
sudoku-empty = vacía
sudoku-clash = en conflicto
sudoku-suspect = bajo sospecha
sudoku-wrong = error
sudoku-open = cambia según la solución
sudoku-area = en la zona que hay que mirar
sudoku-key = parte del patrón
sudoku-target = cambia en este paso
sudoku-current = a prueba
sudoku-stuck = callejón sin salida
sudoku-own = dígito tuyo
sudoku-spare = redundante
sudoku-corner-marks = notas de esquina { $digits }
sudoku-colour =
    { $number ->
        [1] gris con trazos ascendentes
        [2] verde con guiones
        [3] rosa con barras
        [4] naranja con trazos descendentes
        [5] rojo con equis
        [6] amarillo con puntos
        [7] azul con picos
        [8] turquesa con signos más
        [9] violeta con anillos
       *[other] color { $number }
    }


## Sudoku: entering and solving

sudoku-pad = Dígitos
sudoku-erase = Borrar
sudoku-gap = Saltar
sudoku-solve = Resolver
sudoku-clear = Vaciar
sudoku-clue-count =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
sudoku-invitation = Escribe, pega o arrastra un sudoku.
sudoku-unique = Solución única.
sudoku-several = Varias soluciones.
sudoku-several-so-far = Por ahora, varias soluciones. Sigue.
sudoku-none = Sin solución.
sudoku-complete = La cuadrícula está completa y es correcta.
sudoku-solved = Resuelto. Esta es la única solución.
sudoku-solved-on-guess = Resuelto tal como está.
sudoku-solution-number = Solución { $number } de { $count }.
sudoku-solution-number-of-many = Solución { $number } de { $count } o más.
sudoku-previous-solution = Anterior
sudoku-next-solution = Siguiente
sudoku-copy-solution = Copiar solución
sudoku-hide-solution = Ocultar solución
sudoku-reveal = Ver casilla
sudoku-revealed = En la { $cell } va { $digit }.


## Sudoku: diagnosis

sudoku-diagnose = Ver por qué
sudoku-mend-first = Corrígelo para poder resolverlo.
sudoku-duplicate = { $house } tiene más de un { $digit }.
sudoku-duplicate-in-two = { $house } y { $other } tienen más de un { $digit }.
sudoku-more-duplicates = Hay más pistas en conflicto.
sudoku-repair = Probablemente va { $digit } en la { $cell }.
sudoku-repair-among-others = Puede que vaya { $digit } en la { $cell }.
sudoku-all-mends = Las { $count } formas de corregirlo
sudoku-apply-repair = Poner { $digit }
sudoku-apply-repair-at = Poner { $digit } en { $cell }
sudoku-moved = El { $digit } de la { $cell } probablemente va en la { $other }.
sudoku-apply-moved = Mover el { $digit } de { $cell } a { $other }
sudoku-swapped = La pista de la { $cell } probablemente está intercambiada con la de la { $other }.
sudoku-apply-swapped = Intercambiar { $cell } con { $other }
sudoku-extra = Probablemente sobra el { $digit } de la { $cell }.
sudoku-apply-extra = Quitar el { $digit } de { $cell }
sudoku-conflict = Las { $count } pistas marcadas no pueden ser todas correctas.
sudoku-solution-count = { $count } soluciones, que difieren en las casillas sombreadas.
sudoku-many-solutions = { $count } soluciones o más, que difieren en las casillas sombreadas.
sudoku-settle =
    { $count ->
        [1] Con una pista en la { $cell }, la solución sería única.
       *[other] Con pistas en las { $count } casillas marcadas con «?», la solución sería única.
    }
sudoku-apply-settle = Hacerla única
sudoku-step-through = Verlas una a una
sudoku-only-a-guess = Es una suposición, así que compárala con el papel.
sudoku-guessed =
    { $count ->
        [1] La pista de la { $cell } es una suposición: compárala con el papel.
       *[other] Las { $count } pistas marcadas con «?» son suposiciones: compáralas con el papel.
    }
sudoku-confirm-guess = Coincide
sudoku-own-digits = Algunos dígitos son míos
sudoku-own-digits-help = Elige los dígitos que escribiste tú y deja los impresos.
sudoku-own-digits-more = Elegidos: { $count }. Con el resto aún no hay solución, así que sigue.
sudoku-own-digits-fewer = Elegidos: { $count }. Con el resto hay varias soluciones, así que elegiste un dígito impreso o faltó copiar alguno.
sudoku-own-digits-enough = Elegidos: { $count }. Con el resto hay una sola solución.
sudoku-check-own-digits = Revisar los míos


## Sudoku: hints and the walkthrough

sudoku-hint = Ayuda
sudoku-thinking = Buscando el siguiente paso…
sudoku-hint-technique = ¿Qué técnica?
sudoku-hint-technique-is = { $where } Técnica: { $technique }.
sudoku-hint-step = Ver el paso
sudoku-hint-wrong-entry = Antes de nada, uno de tus dígitos es incorrecto.
sudoku-hint-missing-mark = Esto no se basa en tus notas.
sudoku-step = { $technique }. { $text }
sudoku-notation = F{ $row }C{ $column } es la fila { $row }, columna { $column }
sudoku-apply = Aplicar
sudoku-follow-chain = Por eslabones
sudoku-link = Eslabón { $number } de { $count }. { $text }
sudoku-previous-link = Atrás
sudoku-next-link = Siguiente
sudoku-whole-chain = Conclusión
sudoku-walkthrough = Paso a paso
sudoku-explaining = Calculando los pasos…
sudoku-steps = Pasos
sudoku-step-number = { $number } de { $count }
sudoku-first-step = Primer paso
sudoku-previous-step = Paso anterior
sudoku-next-step = Paso siguiente
sudoku-last-step = Último paso


## Sudoku: watching the search

sudoku-search-code =
    resolver():
      si no hay casillas vacías: fin
      casilla = la primera vacía
      para cada dígito que quepa ahí:
        escribirlo en casilla
        si resolver(): fin
        borrarlo
      sin salida: retroceder
sudoku-search-start = La búsqueda recorre las casillas vacías, fila por fila.
sudoku-search-place = Se prueba { $digit } en la { $cell }.
sudoku-search-allows = La casilla de la { $cell } admite: { $digits }.
sudoku-search-dead-end = No cabe nada en la { $cell }: callejón sin salida.
sudoku-search-retreat = Se vuelve a la { $cell }, donde falló el { $digit }.
sudoku-search-untried = Queda por probar: { $digits }.
sudoku-search-spent = Aquí tampoco queda nada por probar.
sudoku-search-solved = Todas las casillas están llenas, así que es una solución.
sudoku-search-failed = No queda nada por probar, así que no hay solución.
sudoku-fewest-first-code =
    resolver():
      si no hay casillas vacías: fin
      casilla = la de menos candidatos
      para cada candidato de casilla:
        ponerlo; tacharlo en las vecinas
        si resolver(): fin
        borrarlo; restaurar las vecinas
      sin salida: retroceder
sudoku-fewest-first-start = La búsqueda va siempre adonde hay menos que probar.
sudoku-propagate-code =
    resolver():
      si no hay casillas vacías: fin
      casilla sin candidatos: retroceder
      dígito sin lugar: retroceder
      casilla con un candidato: forzarlo
      dígito con un solo lugar: forzarlo
      si no, suponer donde queden menos
      para cada dígito forzado/supuesto:
        ponerlo; tacharlo en las vecinas
        si resolver(): fin
        borrarlo; restaurar las vecinas
      sin salida: retroceder
sudoku-propagate-start = La búsqueda solo hace suposiciones cuando no hay nada forzado.
sudoku-search-fewest = La casilla con menos candidatos está en la { $cell }: { $digits }.
sudoku-search-one-candidate = Solo hay un candidato en la { $cell }: el { $digits }.
sudoku-search-one-place = En { $house } solo queda un lugar para { $digit }: { $cell }.
sudoku-search-no-place = En { $house } no queda lugar para { $digit }: callejón sin salida.
sudoku-search-move = El { $digit } en la { $cell }
sudoku-search-clash = Las pistas en rojo repiten un dígito.
sudoku-cell-variable = casilla = { $cell }
sudoku-digit-variable = dígito = { $digit }
sudoku-next-variable = siguiente = { $cell }
sudoku-untried-variable = por probar ahí = { $digits }
sudoku-growth-to-solve = Jugadas para resolver este sudoku, con parte de la solución ya dada
sudoku-growth-axis = Casillas vacías


## Sudoku: checking an answer

sudoku-answer-help = Pega la cuadrícula que imprimió tu programa para este sudoku: el JSON de LeetCode, nueve filas o una sola línea.
sudoku-answer-help-no-clues = Pega lo que imprimió tu programa: el sudoku y, después, su respuesta. O escribe antes el sudoku en el tablero.
sudoku-answer-no-clues = Esta cuadrícula respeta las reglas. Para ver si también respeta tus pistas, pega el sudoku antes de ella.
sudoku-answer-right = Correcto. Respeta todas las pistas, y cada fila, columna y caja tiene todos los dígitos.
sudoku-answer-faulty =
    { $count ->
        [one] Todavía no. Hay { $count } error.
       *[other] Todavía no. Hay { $count } errores.
    }


## Sudoku: ratings and new puzzles

sudoku-beginner = Principiante
sudoku-easy = Fácil
sudoku-medium = Medio
sudoku-hard = Difícil
sudoku-expert = Experto
sudoku-diabolical = Diabólico
sudoku-rating = { $level } { $rating }
sudoku-rating-at-least = { $level } { $rating }+
sudoku-hardest-step = Técnica más difícil: { $technique }
sudoku-new-puzzle = Nuevo sudoku
sudoku-symmetry = Simetría
sudoku-half-turn = Giro de 180°
sudoku-quarter-turn = Giro de 90°
sudoku-mirror = Espejo
sudoku-diagonal = Diagonal
sudoku-no-symmetry = Ninguna
sudoku-generating = Creando un sudoku…
sudoku-daily-name = Sudoku del { $date }
sudoku-todays-puzzle = Sudoku de hoy
sudoku-examples = Ejemplos
sudoku-example = Ver ejemplo
sudoku-example-easy = Uno fácil
sudoku-example-hard = Uno difícil
sudoku-example-diabolical = Uno diabólico
sudoku-example-typo = Uno con una errata
sudoku-example-several = Uno con varias soluciones


## Sudoku: play

sudoku-play-this = Jugar
sudoku-edit-clues = Editar las pistas
sudoku-enter-another = Escribir otro sudoku
sudoku-stuck-menu = No sé seguir
sudoku-no-puzzle = Todavía no hay ningún sudoku para jugar.
sudoku-restart = Reiniciar
sudoku-pencil = Notas
sudoku-pencil-on = Ahora los dígitos se escriben como notas.
sudoku-fill-marks = Poner notas
sudoku-own-marks-stay = Las casillas en las que ya tenías notas quedan como estaban, y puede que les falten candidatos.
sudoku-erase-marks = Borrar todas las notas
sudoku-check = Revisar
sudoku-check-as-you-go = Revisar al escribir
sudoku-show-solution = Ver la solución
sudoku-timer = Tiempo
sudoku-pause = Pausar
sudoku-paused = En pausa.
sudoku-resume = Continuar
sudoku-board-progress = { $count } de { $total } casillas llenas
sudoku-cells-left =
    { $count ->
        [1] Falta una casilla.
       *[other] Faltan { $count } casillas.
    }
sudoku-full-but-wrong = La cuadrícula está llena, pero hay algún error.
sudoku-no-mistakes = Por ahora no hay errores.
sudoku-mistakes =
    { $count ->
        [1] Tu { $digit } de la { $cell } es incorrecto.
       *[other] Hay { $count } dígitos incorrectos.
    }
sudoku-finished = Resuelto en { $time }. ¡Muy bien!
sudoku-finished-untimed = Resuelto. ¡Muy bien!
sudoku-unplayable = Este sudoku no tiene solución.
sudoku-ambiguous = Este sudoku tiene varias soluciones. Vale cualquiera.


## Sudoku: the solver's tools

sudoku-tools = Herramientas de juego
sudoku-ink-digit = Dígito
sudoku-ink-corner = Esquina
sudoku-ink-centre = Centro
sudoku-ink-colour = Color
sudoku-select-many = Elegir varias
sudoku-select-many-help = Ahora cada toque amplía la selección. Vuelve a tocar el botón para terminar.
sudoku-digit-first = Dígito primero
sudoku-digit-first-help = Elige un dígito y luego toca sus casillas.
sudoku-zoom = Zoom
sudoku-cage-combinations = { $sum } = { $combinations }
sudoku-cage-combination-count =
    { $count ->
        [one] A esta jaula le queda { $count } combinación
       *[other] A esta jaula le quedan { $count } combinaciones
    }
sudoku-selection-sums = Estas { $count } casillas suman { $sums }
sudoku-selection-no-sum = Estas { $count } casillas no tienen ninguna suma posible


## Sudoku: other sizes and rules

sudoku-size = Tamaño
sudoku-size-of = { $size }×{ $size }
sudoku-kind = Tipo
sudoku-size-and-kind = { $kind } { $size }×{ $size }
sudoku-kind-classic = Clásico
sudoku-kind-diagonal = Diagonal
sudoku-kind-jigsaw = Irregular
sudoku-kind-killer = Killer
sudoku-kind-thermo = Termómetros
sudoku-kind-arrow = Flechas
sudoku-kind-kropki = Kropki
sudoku-kind-sandwich = Sándwich
sudoku-kind-anti-knight = Anticaballo
sudoku-kind-other = Variante
sudoku-example-variants = Otros tamaños y reglas
sudoku-example-small = Uno pequeño, de 6×6
sudoku-easier-than-asked = Es el más difícil que se encontró de ese tamaño y tipo.
sudoku-first-of-variants = Este es el primero de los { $count } sudokus del texto.
sudoku-solving = Resolviendo…
sudoku-one-of-several = Esta es una de varias soluciones.
sudoku-rules = Reglas
sudoku-by-author = de { $author }
sudoku-rules-boxes = Cada fila, columna y caja contiene los dígitos del 1 al { $highest }, sin repetir.
sudoku-rules-regions = Cada fila, columna y región delimitada contiene los dígitos del 1 al { $highest }, sin repetir.
sudoku-rules-latin = Cada fila y cada columna contiene los dígitos del 1 al { $highest }, sin repetir.
sudoku-rules-letters = Después del 9 vienen las letras, así que la A vale 10.
sudoku-text-not-applied = Las revisiones y las ayudas siguen las reglas de la lista, no el texto del autor.
sudoku-drawings-not-applied = El enlace también tenía dibujos que aquí no representan ninguna regla. Se omitieron.
sudoku-copy-for-f-puzzles = Copiar para f-puzzles
sudoku-copy-as-rows = Copiar como filas
sudoku-copy-as-json = Copiar como JSON
sudoku-save-as-json = Descargar como JSON


## Sudoku: setting

sudoku-set-menu = Crear un sudoku
sudoku-editor = Editor
sudoku-close-editor = Cerrar el editor
sudoku-true-candidates = Ver candidatos viables
sudoku-redundant-clues = Ver pistas redundantes
sudoku-spare-clues =
    { $count ->
        [0] Todas las pistas son necesarias.
        [1] La pista rodeada se puede quitar.
       *[other] Se puede quitar una cualquiera de las { $count } pistas rodeadas.
    }
sudoku-solutions-at-least = { $count } soluciones o más.
sudoku-conflict-of-clues = Las pistas marcadas son incompatibles.
sudoku-conflict-of-rules = Lo dibujado en rojo no se puede cumplir.
sudoku-conflict-of-both = Las pistas marcadas chocan con las reglas.
sudoku-conflict-of-regions = Estas regiones no se pueden rellenar.
sudoku-conflict-with-rules = El conflicto se debe a esto: { $text }
sudoku-region-size =
    { $count ->
        [one] La región { $number } tiene { $count } casilla y necesita { $size }.
       *[other] La región { $number } tiene { $count } casillas y necesita { $size }.
    }
sudoku-link-to-play = Copiar enlace para jugar
sudoku-regions = Regiones
sudoku-regions-boxes = Cajas
sudoku-regions-drawn = Dibujadas
sudoku-regions-none = Ninguna
sudoku-whole-grid-rules = Reglas de toda la cuadrícula
sudoku-puzzle-words = Título y texto
sudoku-puzzle-title = Título
sudoku-puzzle-author = Autor
sudoku-puzzle-own-text = Tu propio texto
sudoku-rule-list = Todas las reglas
sudoku-add-rule = Añadir
sudoku-redraw-rule = Redibujar la regla
sudoku-delete-rule = Eliminar la regla
sudoku-not-a-rule = Esas casillas no sirven para esta regla.


## Sudoku: what a setter draws

sudoku-tool = Qué dibujar
sudoku-tool-clues = Pistas
sudoku-tool-select = Elegir una regla
sudoku-tool-regions = Regiones
sudoku-tool-cage = Jaula
sudoku-tool-thermo = Termómetro
sudoku-tool-arrow = Flecha
sudoku-tool-long-arrow = Flecha de dos dígitos
sudoku-tool-white-dot = Punto blanco
sudoku-tool-black-dot = Punto negro
sudoku-tool-x = X
sudoku-tool-v = V
sudoku-tool-greater = Mayor que
sudoku-tool-whisper = Línea de susurros
sudoku-tool-renban = Línea renban
sudoku-tool-palindrome = Palíndromo
sudoku-tool-between = Línea de intermedios
sudoku-tool-entropic = Línea entrópica
sudoku-tool-modular = Línea modular
sudoku-tool-zipper = Línea zipper
sudoku-tool-region-sum = Suma por región
sudoku-tool-little-killer = Little killer
sudoku-tool-sandwich = Sándwich
sudoku-tool-x-sum = Suma X
sudoku-tool-skyscraper = Rascacielos
sudoku-tool-odd = Impar
sudoku-tool-even = Par
sudoku-tool-allowed = Lista de opciones
sudoku-tool-quad = Cuádruple
sudoku-tool-distinct = Región extra
sudoku-tool-same = Clones
sudoku-tool-index = Índice
sudoku-rule-diagonal-down = Diagonal descendente
sudoku-rule-diagonal-up = Diagonal ascendente
sudoku-rule-anti-knight = Anticaballo
sudoku-rule-anti-king = Antirrey
sudoku-rule-non-consecutive = No consecutivos
sudoku-rule-disjoint = Regiones disjuntas
sudoku-rule-all-dots = Se muestran todos los puntos
sudoku-rule-all-white-dots = Se muestran todos los puntos blancos
sudoku-rule-all-black-dots = Se muestran todos los puntos negros
sudoku-rule-all-xv = Se muestran todas las X y las V
sudoku-help-clues = Escribe pistas o elige una regla para dibujarla.
sudoku-help-select = Elige una casilla de una regla; repite para pasar a la siguiente regla de esa casilla.
sudoku-help-regions = Arrastra una región sobre sus nuevas casillas, o elige casillas y escribe un número.
sudoku-help-cage = Arrastra sobre las casillas de la jaula, o elígelas, y escribe su suma.
sudoku-help-thermo = Arrastra desde el bulbo, o elige las casillas en orden y añádelo.
sudoku-help-arrow = Arrastra desde el círculo, o elige las casillas en orden y añádela.
sudoku-help-line = Traza la línea, o elige sus casillas en orden y añádela.
sudoku-help-patch = Arrastra sobre las casillas, o elígelas y añade la regla.
sudoku-help-pair = Elige sus dos casillas.
sudoku-help-greater = Elige la casilla mayor y luego la menor.
sudoku-help-cells = Elige una casilla.
sudoku-help-allowed = Elige casillas y escribe sus dígitos.
sudoku-help-quad = Arrastra sobre cuatro casillas y escribe sus dígitos.
sudoku-help-outside = Arrastra hacia dentro desde la casilla del borde y escribe el número.
sudoku-help-index = Elige la casilla índice y luego otra de su fila o columna.
sudoku-help-value = Escribe su número o continúa.
sudoku-help-digits = Escribe sus dígitos o continúa.
sudoku-help-needed-value = Escribe su número.
sudoku-help-needed-digits = Escribe sus dígitos.


## Sudoku: sharing

sudoku-link-to-puzzle = Al sudoku
sudoku-link-with-progress = Con mi progreso
sudoku-save-svg = Guardar como SVG


## Sudoku: scanning

sudoku-scan = Escanear
sudoku-scan-missing = Para leer imágenes, esta página necesita { $script }.
sudoku-scan-not-loaded = No se pudo cargar el escáner. Revisa la conexión y recarga la página.
sudoku-scan-private = La imagen no sale de este dispositivo.
sudoku-scan-starting = Iniciando la cámara…
sudoku-scan-aim = Apunta con la cámara a un sudoku de 9×9.
sudoku-scan-hold-still = No te muevas…
sudoku-scan-shutter = Tomar la foto
sudoku-scan-choose = Elegir imagen
sudoku-scan-use-camera = Usar la cámara
sudoku-scan-camera-off = La cámara está apagada.
sudoku-scan-no-camera = No se encontró ninguna cámara.
sudoku-scan-camera-refused = El navegador no permitió usar la cámara.
sudoku-scan-camera-insecure = La cámara solo funciona en páginas https.
sudoku-scan-camera-failed = La cámara no se inició. Puede que otra aplicación la esté usando.
sudoku-scan-instead = En su lugar, elige, arrastra o pega una imagen.
sudoku-scan-drag-corners = Arrastra las cuatro esquinas hasta las de una cuadrícula de 9×9.
sudoku-scan-top-left = Esquina superior izquierda. Se mueve con las flechas del teclado.
sudoku-scan-top-right = Esquina superior derecha. Se mueve con las flechas del teclado.
sudoku-scan-bottom-right = Esquina inferior derecha. Se mueve con las flechas del teclado.
sudoku-scan-bottom-left = Esquina inferior izquierda. Se mueve con las flechas del teclado.
sudoku-scan-read = Leer cuadrícula
sudoku-scan-move-corners = Mover las esquinas
sudoku-scan-photo = La foto
sudoku-scan-crop = Esta casilla en la foto
sudoku-scan-compare = Comparar con la foto
sudoku-scan-doubt = Costó leer la casilla de la { $cell }. Confírmala o elige el dígito correcto.
sudoku-scan-mend-help = Estás en la { $cell }. Elige cualquier casilla mal leída y luego su dígito.
sudoku-scan-more-doubts =
    { $count ->
        [one] Queda { $count } más por revisar.
       *[other] Quedan { $count } más por revisar.
    }
sudoku-scan-confirm = Es { $digit }
sudoku-scan-confirm-empty = Está vacía
sudoku-scan-empty = Vacía
sudoku-scan-clue = Pista
sudoku-scan-entry = Mío
sudoku-scan-done = Listo
sudoku-scan-unchecked =
    { $count ->
        [1] Costó leer la casilla de la { $cell }: compárala con el papel.
       *[other] Costó leer las { $count } casillas marcadas con «?»: compáralas con el papel.
    }


## Sudoku: files and collections

sudoku-open-text = Pegar o abrir
sudoku-puzzle-text = El sudoku como texto
sudoku-open-help = Pega un sudoku en cualquier formato, o una lista de sudokus.
sudoku-unread = { $reason } El tablero sigue como estaba.
sudoku-load = Cargar
sudoku-choose-file = Elegir archivo
sudoku-reading = Leyendo…
sudoku-export-menu = Copiar o descargar
sudoku-copy-puzzle-as = Copiar el sudoku
sudoku-save-puzzle-as = Descargar el sudoku
sudoku-copy-solution-as = Copiar la solución
sudoku-save-solution-as = Descargar la solución
sudoku-as-line = Una línea
sudoku-as-rows = Nueve filas
sudoku-as-grid = Cuadrícula con marco
sudoku-as-csv = CSV
sudoku-as-leet-code = Array de LeetCode
sudoku-as-sdk = .sdk
sudoku-as-marks = Notas
sudoku-collection = Colección
sudoku-collection-closed = La colección era demasiado grande para volver a abrirla. Lo que cambiaste en ella está en «Mis tableros».
sudoku-changed = Modificado
sudoku-changes-left-out = Los resultados y el CSV corresponden a los sudokus originales, sin tus cambios.
sudoku-mend-text = Corregir el texto
sudoku-is-export = Eso se exportó desde «Mis tableros». Ábrelo allí con «Importar».
sudoku-puzzle-number = Número de sudoku
sudoku-of-count = de { $count }
sudoku-previous-puzzle = Sudoku anterior
sudoku-next-puzzle = Sudoku siguiente
sudoku-puzzles = Sudokus
sudoku-line-number = Línea { $line }
sudoku-filter = Mostrar
sudoku-filter-count = { $kind } ({ $count })
sudoku-all-puzzles = Todos
sudoku-with-one = Una solución
sudoku-with-several = Varias soluciones
sudoku-with-none = Sin solución
sudoku-unreadable = Ilegible
sudoku-unsolved = Aún sin resolver
sudoku-solve-all = Resolver todos
sudoku-rate-all = Medir su dificultad
sudoku-solve-progress = Terminados: { $count }, a { $rate } por segundo.
sudoku-all-done = Colección terminada.
sudoku-save-results = Descargar CSV
sudoku-skipped-lines =
    { $count ->
        [one] { $count } línea omitida por ser un título o un comentario
       *[other] { $count } líneas omitidas por ser títulos o comentarios
    }
sudoku-skipped = Líneas omitidas
sudoku-skipped-more = Y { $count } más.


## Queens: the board

queens-board = Tablero de ajedrez de { $n } por { $n }
queens-square = Fila { $row }, columna { $column }
queens-queen = reina
queens-pinned = reina fijada
queens-blocked = bloqueada
queens-attacked = amenazada
queens-conflict = en conflicto
queens-square-heat =
    { $total ->
        [one] en { $count } de { $total } solución
       *[other] en { $count } de { $total } soluciones
    }
queens-zoom-in = Acercar
queens-zoom-out = Alejar
queens-zoom-fit = Ver todo el tablero


## Queens: controls

queens-size = Número de reinas
queens-size-field = Cualquier tamaño, hasta un millón
queens-size-title = Reinas
queens-previous = Solución anterior
queens-next = Solución siguiente
queens-random = Solución al azar
queens-another = Otra solución
queens-count = Contar
queens-keep-looking = Seguir buscando
queens-pin = Fijar
queens-block = Bloquear
# Short for "mapa de calor", which the toolbar has no room for.
queens-heat = Mapa
queens-clear = Vaciar
queens-browse = Galería
queens-by-hand = Colocar las reinas a mano
queens-stop-placing = Dejar de colocar
queens-complete-it = Completar por mí
queens-start-again = Reiniciar
queens-first = Primera solución
queens-last = Última solución
queens-number = Número de solución
queens-scrubber = Recorrer las soluciones
queens-thumbnails = Todas las soluciones
queens-thumbnail = { $number }
queens-distinct = Solo soluciones fundamentales
queens-turn = Girar a la derecha
queens-flip = Reflejar en horizontal
queens-copy-as = Copiar como
queens-download-as = Descargar como
queens-as-rows = Filas de Q y puntos
queens-as-columns = Lista de columnas
queens-as-svg = Imagen SVG
queens-as-png = Imagen PNG
queens-as-json = Todas las soluciones, en JSON de LeetCode
queens-as-json-distinct = Las soluciones fundamentales, en JSON
queens-as-json-with-marks = Las soluciones que respetan las casillas marcadas, en JSON
queens-only-columns = Con más de 1000 reinas, las filas, las imágenes y los enlaces serían demasiado grandes para usarlos.


## Queens: the status line

queens-layout-of = Solución { $number } de { $total }
queens-distinct-of = Solución fundamental { $number } de { $total }
queens-layout = Solución { $number }
queens-distinct-layout = Solución fundamental { $number }
queens-one-of-total =
    { $total ->
        [1] La única solución
       *[other] Una de las { $total } soluciones
    }
queens-some-layout =
    { $n ->
        [one] Una solución con { $n } reina
       *[other] Una solución con { $n } reinas
    }
queens-unlisted = Giro o reflejo de una solución fundamental
queens-looking = Buscando una solución…
queens-not-found-yet = Ninguna solución por ahora
queens-may-take-long = La búsqueda puede tardar mucho.
queens-none = No hay solución
queens-none-of-size = En este tablero no caben { $n } reinas sin amenazarse.
queens-none-with-marks =
    { $n ->
        [1] Con estas casillas fijadas y bloqueadas no hay forma de colocar la reina.
       *[other] Con estas casillas fijadas y bloqueadas no hay forma de colocar las { $n } reinas.
    }
queens-pins-attack = La reina de la fila { $row }, columna { $column } y la de la fila { $otherRow }, columna { $otherColumn } se amenazan.
queens-pin-on-block = La reina de la fila { $row }, columna { $column } está fijada en una casilla bloqueada.
queens-with-marks = Entre las que respetan las casillas marcadas.
queens-marks-cleared = Se quitaron las marcas de las casillas. Puedes recuperarlas con «Deshacer».
queens-attempt-kept = Tu intento queda guardado para cuando vuelvas a colocar ese número de reinas.
queens-half-turn = No cambia al girarla 180°.
queens-quarter-turn = No cambia al girarla 90°.
queens-published = Total publicado: { $total }.
queens-placed =
    { $n ->
        [one] { $count } de { $n } reina colocada
       *[other] { $count } de { $n } reinas colocadas
    }
queens-remaining = Soluciones aún posibles: { $total }.
queens-dead-end = Desde aquí ya no hay solución. Retira una reina.
queens-finished = ¡Resuelto!
queens-finished-detail = Cada fila tiene su reina y ninguna amenaza a otra.
queens-at-first = Esta es la primera solución.
queens-at-last = Esta es la última solución.
queens-distinct-with-marks = Las soluciones fundamentales no admiten casillas fijadas ni bloqueadas: un giro las movería.
queens-too-large-to-mark = Solo se puede fijar y bloquear con un máximo de 1000 reinas.
queens-bad-size = El tamaño debe ser un número entero entre 1 y un millón.
queens-bad-number = Ninguna solución tiene ese número.


## Queens: My boards

queens-board-size =
    { $n ->
        [one] { $n } reina
       *[other] { $n } reinas
    }
queens-pin-count =
    { $count ->
        [one] { $count } fijada
       *[other] { $count } fijadas
    }
queens-block-count =
    { $count ->
        [one] { $count } casilla bloqueada
       *[other] { $count } casillas bloqueadas
    }


## Queens: hints and progress

queens-pin-hint = Elige una casilla para fijar una reina en ella.
queens-block-hint = Elige una casilla para que no la ocupe ninguna reina.
queens-by-hand-hint = Coloca las reinas sin que se amenacen. El mapa de calor te ayuda.
queens-zoom-hint = Acércate para ver las casillas y arrastra para moverte.
queens-heat-hint = Cada casilla muestra cuántas soluciones la usan.
queens-heat-too-slow = El mapa de calor aparece cuando quedan como máximo 15 reinas por fijar.
queens-numbered-up-to = Las soluciones se numeran hasta un máximo de 18 reinas.
queens-count-first = La galería se abre una vez contadas las soluciones.
queens-progress = Progreso
queens-counting = Contando: { $percent } %.
queens-searching = Buscando…
queens-seconds-left =
    { $count ->
        [one] Falta cerca de { $count } s.
       *[other] Faltan unos { $count } s.
    }
queens-minutes-left = Faltan unos { $count } min.
queens-hours-left = Faltan unas { $count } horas.
queens-days-left = Faltan unos { $count } días.


## Queens: watching the search

queens-watch-code =
    buscar(fila):
      si fila > n: solución
      para cada columna:
        saltar si en columnas
        saltar si en bajadas
        saltar si en subidas
        poner; buscar(fila+1)
        retirar la reina
queens-watch-start = La búsqueda coloca una reina por fila y prueba las columnas de izquierda a derecha.
queens-watch-place = Fila { $row }, columna { $column }: casilla segura. Se coloca una reina y se pasa a la fila siguiente.
queens-watch-column = Se descarta la fila { $row }, columna { $column }: la reina de la fila { $by } ocupa esa columna.
queens-watch-falling = Se descarta la fila { $row }, columna { $column }: la reina de la fila { $by } ocupa su diagonal de bajada.
queens-watch-rising = Se descarta la fila { $row }, columna { $column }: la reina de la fila { $by } ocupa su diagonal de subida.
queens-watch-retreat = Más abajo no queda nada por probar. Se retira la reina de la fila { $row }, columna { $column }.
queens-watch-found = Fila { $row }, columna { $column }: casilla segura, y con ella se completa la solución { $count }.
queens-watch-done = Ya se probaron todas las posibilidades. Total de soluciones: { $count }.
queens-watch-layouts = Soluciones: { $count }
queens-columns-array = columnas
queens-falling-array = bajadas
queens-rising-array = subidas
queens-array-taken = Posiciones ocupadas en { $array }: { $entries }
queens-nothing-taken = ninguna
queens-trial = a prueba
queens-candidate = candidata
queens-forward-check-code =
    buscar(fila):
      si fila > n: solución
      alguna fila sin candidatas: volver
      para cada candidata de fila:
        poner ahí una reina
        tachar lo que amenaza
        buscar(fila+1)
        restaurar lo que tachó
        retirar la reina
queens-forward-check-start = Los puntos marcan las candidatas: casillas que ninguna reina amenaza. Solo se prueban esas, fila por fila.
queens-forward-check-place = Se coloca una reina en la fila { $row }, columna { $column }, y se tacha lo que amenaza. Candidatas en la fila { $next }: { $columns }.
queens-fewest-first-code =
    buscar():
      si no hay filas vacías: solución
      fila = la de menos candidatas
      si no tiene ninguna: volver
      para cada candidata de fila:
        poner ahí una reina
        tachar lo que amenaza
        buscar()
        restaurar lo que tachó
        retirar la reina
queens-fewest-first-start = Los puntos marcan las candidatas: casillas que ninguna reina amenaza. Se sigue por la fila que tenga menos.
queens-fewest-first-place = Se coloca una reina en la fila { $row }, columna { $column }. Ahora la fila con menos candidatas es la { $next }: { $columns }.
queens-watch-dead-end = Una reina en la fila { $row }, columna { $column } deja sin candidatas la fila { $next }: callejón sin salida.
queens-row-variable = fila = { $row }
queens-column-variable = columna = { $column }
queens-candidates-variable = candidatas[{ $next }] = { $columns }
# "fila 10" would be one letter too long.
queens-tree-row = f. { $row }
queens-growth-to-all = Jugadas para encontrar todas las soluciones
queens-growth-to-first = Jugadas para encontrar la primera solución
queens-growth-axis = Reinas


## Queens: checking an answer

queens-answer-help = Pega todas las soluciones que encontró tu programa para n = { $n }: el JSON de LeetCode, listas de columnas o filas de Q y puntos.
queens-answer-right =
    { $total ->
        [0] Correcto: no hay ninguna solución para n = { $n }.
        [one] Correcto: esa es la única solución para n = { $n }.
       *[other] Correcto: están las { $total } soluciones para n = { $n }, sin repetir ninguna.
    }
queens-answer-faulty = Todavía no. Respuestas leídas para n = { $n }: { $answers }; incorrectas: { $wrong }; repetidas: { $repeated }. Soluciones que faltan: { $missing } de { $total }.
queens-answer-counts-from-one = Tus columnas se cuentan desde 1, y así se leyeron.


## The site: its masthead

site-title = { $view } · ninequeens
site-description = Resuelve, revisa y juega cualquier sudoku, y explora el problema de las N reinas. Todo funciona en tu navegador, incluso sin conexión.
site-views = Secciones
site-sudoku = Sudoku
site-sudoku-job = Escribe el tuyo
site-queens = Reinas
site-queens-job = Elige el tamaño
site-embed = Insertar
site-embed-job = En tu página
site-menu = Menú
site-print = Imprimir
site-daily = Del día
site-learn = Aprender
site-language = Idioma
site-daily-title = Sudoku del día
site-learn-title = Aprende backtracking
site-embed-title = Insertar un tablero
site-footer = Todo funciona en tu navegador y no se envía nada a ninguna parte. Software libre con licencia MIT.
site-install = Instalar como aplicación


## The site: notices

site-new-version = Hay una nueva versión disponible.
site-language-not-loaded = No se pudo cargar el idioma ({ $language }). Revisa la conexión y recarga la página.
site-part-not-loaded = No se pudo cargar esta parte del sitio. Revisa la conexión y recarga la página.
site-reload = Recargar
site-later = Más tarde
site-link-displaced = Tu tablero anterior está en «Mis tableros».
site-link-go-back = Volver
site-link-refused = { $reason } Tu tablero sigue como estaba.
site-variant-unfinished = Tiene regiones o reglas sin terminar. El tablero indica dónde.


## The site: under the boards

site-about-sudoku = Resuélvelo, corrígelo o juégalo
site-about-enter = Pon tu sudoku en el tablero
site-about-enter-text = Escanéalo con la cámara o desde una foto. Escríbelo casilla por casilla, con { $zero } o { $space } para las vacías. También puedes pegarlo, o arrastrar un archivo con un sudoku o con un millón.
site-about-space-key = Espacio
site-about-typo = Encuentra la errata
site-about-typo-text = Si un sudoku no tiene solución, el tablero señala la pista que con más probabilidad se copió mal.
site-about-hints = Sal del apuro
site-about-hints-text = La ayuda te dice primero dónde mirar, luego qué técnica usar, y solo al final dibuja el paso.
site-about-variants = Juega una variante o crea la tuya
site-about-variants-text = Killer, termómetros y treinta reglas más, de 4×4 a 25×25. Pega un enlace de f-puzzles, pide un sudoku nuevo o créalo tú.
site-about-queens = Reinas que conviven en paz
site-about-puzzle = El problema
site-about-puzzle-text = Coloca { $n } reinas en un tablero de { $n } × { $n } sin que haya dos en la misma fila, columna o diagonal.
site-about-what-if = ¿Qué pasaría si…?
site-about-what-if-text = Fija una reina o bloquea una casilla, y mira qué soluciones quedan.
site-about-anywhere = Explora a tu gusto
site-about-anywhere-text = Salta a una solución por su número, dibuja un tablero con un millón de reinas o mira cómo se abre camino la búsqueda.
site-about-learning = ¿Estás aprendiendo backtracking?
site-about-learning-text = Sigue { $lesson } o pega la salida de tu propio programa en «Revisar mi respuesta».
site-about-lesson-link = la lección

site-speed = ¿Qué velocidad alcanza aquí?
site-speed-intro = Pon a competir nuestros motores con las búsquedas básicas, en un solo núcleo de este dispositivo.
site-speed-start = Iniciar la carrera
site-speed-again = Repetir la carrera
site-speed-easy = Un nuevo sudoku fácil
site-speed-diabolical = Un nuevo sudoku diabólico
site-speed-queens = Contar las soluciones con { $n } reinas
site-speed-result = { $race }: { $outcome }
site-speed-faster = { $ratio } veces más rápido
site-speed-slower = { $ratio } veces más lento


## The site: the daily puzzle

site-daily-previous = Día anterior
site-daily-next = Día siguiente
site-daily-date = Día
site-level = Nivel
site-daily-unknown = Aún no hay sudoku para ese día, así que aquí tienes el de hoy.
site-daily-share = Compartir mi resultado
site-daily-result = Resolví en { $time } el sudoku de ninequeens del { $date } ({ $level }).
site-daily-result-untimed = Resolví el sudoku de ninequeens del { $date } ({ $level }).
site-daily-copied = Copiado, sin revelar ningún dígito.


## The site: printing

site-print-puzzles = Sudokus
site-print-board = Este
site-print-new = Nuevos
site-print-sheets = Hojas
site-print-per-sheet = Sudokus por hoja
site-print-solutions = Soluciones, en página aparte
site-print-progress = Mis dígitos y notas
site-print-preview = La primera hoja
site-print-making = Creando sudokus…
site-print-pages =
    { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }
site-print-no-solution = Este sudoku no tiene solución que imprimir.
site-print-number = N.º { $number }
site-print-solution = Solución
site-print-solution-to = Solución del n.º { $number }
site-print-one-of-several = Una de varias


## The site: the Embed view

site-embed-heading = Pon un tablero en tu página
site-embed-intro = Bastan unas líneas de HTML. El tablero no hace solicitudes de red, y solo guarda datos si se lo pides.
site-embed-board = Tablero
site-embed-daily = El sudoku del día, siempre nuevo
site-embed-puzzle = Sudoku
site-embed-puzzle-placeholder = Pega un sudoku. Si no, el modo «Jugar» crea uno.
site-embed-mode = Modo
site-embed-mode-play = Jugar
site-embed-mode-solve = Resolver
site-embed-mode-view = Ver
site-embed-mode-search = Búsqueda
site-embed-mode-explore = Explorar
site-embed-mode-by-hand = A mano
site-embed-paused-after = En pausa tras el paso
site-embed-size = Tamaño
site-embed-columns = Columnas
site-embed-columns-placeholder = Primera solución
site-embed-pinned = Fijadas
site-embed-blocked = Bloqueadas
site-embed-queens-help = Aquí las filas y las columnas se cuentan desde 0. También puedes preparar el tablero en la { $view } y volver.
site-embed-queens-link = sección Reinas
site-embed-theme = Tema
site-embed-theme-automatic = Automático
site-embed-theme-light = Claro
site-embed-theme-dark = Oscuro
site-embed-remember = Recordar el progreso del visitante
site-embed-remember-where = En su propio navegador. La vista previa no guarda nada.
site-embed-remember-framed = No es posible en un iframe.
site-embed-controls = Controles
site-embed-controls-count = { $count } de { $total }
site-embed-controls-in-menu = Solo en el menú «Más»
site-embed-control-needs = Requiere { $controls }
site-embed-control-required = Hace falta para colocar reinas
site-embed-preview = Vista previa
site-embed-no-preview = Aún no hay nada que mostrar.
site-embed-snippet = Código
site-embed-source = Cargar desde
site-embed-source-copy = Mi copia
site-embed-source-site = Este sitio
site-embed-source-iframe = Un iframe
site-embed-copy = Copiar el código
site-embed-download-script = Descargar el script
site-embed-download-add-on = Descargar el complemento
site-embed-download-language = Descargar el idioma
site-embed-picture = Si solo quieres una imagen, { $save }.
site-embed-picture-link = guarda el tablero como SVG
site-embed-queens-frame = Problema de las N reinas
site-embed-advice-copy =
    { $scripts ->
        [one] Pon el script junto a tu página y pega el código donde quieras que aparezca el tablero.
       *[other] Pon los scripts junto a tu página y pega el código donde quieras que aparezca el tablero.
    }
site-embed-advice-site = Pega el código donde quieras que aparezca el tablero. Funcionará mientras este sitio siga en línea.
site-embed-advice-iframe = Para plataformas que no admiten scripts. Funcionará mientras este sitio siga en línea.
site-embed-advice-local = Solo este equipo puede acceder a esa dirección. Publica primero el sitio.
site-embed-mend = Para obtener el código, corrige lo siguiente: { $fields }.
site-embed-measuring = Midiendo el tablero…
site-embed-frame-silent = No se cargó la página del iframe. Revisa la conexión.
site-embed-copy-refused = El navegador no permitió copiar. El código quedó seleccionado para que lo copies tú.
site-embed-script-not-fetched = No se pudo obtener el script. Revisa la conexión.
site-embed-no-picture = Aún no hay ningún tablero que guardar.

site-embed-finding = { $field }: { $finding }
site-embed-variant-search = La búsqueda solo se puede ver en un sudoku clásico.
site-embed-variant = Es una variante, así que también necesita el complemento.
site-embed-unplayable = No tiene solución, así que no se puede jugar. Corrígelo o elige «Resolver».
site-embed-no-solution = No tiene solución.
site-embed-bad-step = Escribe un número entero a partir de 0.
site-embed-bad-size = Escribe un número entero de 1 a { $most }.
site-embed-too-many-by-hand = A mano se pueden colocar como máximo { $most } reinas.
site-embed-too-many-to-search = La búsqueda paso a paso admite como máximo { $most } reinas.
site-embed-too-many-to-list = Con más de { $most } reinas, deja este campo vacío.
site-embed-columns-left-out = Contradicen las casillas fijadas o bloqueadas, así que se omiten.
site-embed-column-count = Escribe una por fila: { $n }, no { $count }.
site-embed-columns-attack = Hay dos reinas que se amenazan.
site-embed-pins-attack = Las reinas de { $square } y { $other } se amenazan, así que el tablero no tiene solución.
site-embed-pin-blocked = La casilla { $square } está bloqueada, así que el tablero no tiene solución.
site-embed-half-a-square = Cada casilla se indica con su fila y su columna, como en "0,0 4,2".
site-embed-off-board = "{ $text }" no es una fila ni una columna: van de 0 a { $last }.

site-control-pad = Teclado numérico
site-control-undo = Deshacer y rehacer
site-control-hint = Ayudas
site-control-diagnose = Correcciones
site-control-rating = Dificultad
site-control-check = Revisar dígitos
site-control-timer = Cronómetro
site-control-export = Copiar y guardar
site-control-menu = Menú «Más»
site-control-open = Abrir un archivo
site-control-tools = Notas de esquina y colores
site-control-set = Herramientas de creación
site-control-restart = Reiniciar
site-control-size = Selector de tamaño
site-control-step = Anterior y siguiente
site-control-count = Contar soluciones
site-control-pins = Fijar y bloquear
site-control-transform = Girar y reflejar
site-control-player = Iniciar y avanzar
site-control-strategy = Selector de estrategia
site-control-tree = Árbol
site-control-code = Pseudocódigo
site-control-growth = Gráfico de crecimiento


## The site: the lesson

site-lesson-heading = Backtracking: de cuatro reinas a un sudoku
site-lesson-intro = Elige una opción. Si no lleva a ninguna parte, retrocede y prueba la siguiente. En eso consiste el backtracking, o vuelta atrás. En diez minutos verás cómo funciona, dónde le cuesta avanzar y cómo ayudarlo.

site-lesson-hand = 1. Cuatro reinas, a mano
site-lesson-hand-before = Una reina amenaza su fila, su columna y sus dos diagonales. Coloca cuatro sin que ninguna amenace a otra. Empieza por la esquina superior izquierda y baja fila por fila. Para retirar una reina, vuelve a elegirla.
site-lesson-hand-hint = Los puntos marcan las casillas amenazadas.
site-lesson-hand-after = Con una reina en la esquina no hay solución. Si lo descubriste, retiraste tus reinas y probaste con la casilla siguiente, ya hiciste backtracking.

site-lesson-search = 2. La búsqueda
site-lesson-search-before = Un programa hace lo mismo, pero sin intuición. En cada fila prueba las casillas de izquierda a derecha. Coloca una reina en la primera que sea segura y se llama a sí mismo para la fila de abajo. Cuando a esa llamada no le queda nada por probar, termina, y la reina se retira.
site-lesson-cue-refused = Una casilla descartada
site-lesson-cue-backtrack = El primer retroceso
site-lesson-cue-layout = La primera solución
site-lesson-search-after = Para saber al instante si una casilla es segura, el programa mantiene tres listas de indicadores: hay un indicador por cada columna, por cada diagonal que baja hacia la derecha y por cada una que sube.

site-lesson-tree = 3. El árbol
site-lesson-tree-before = Si dibujas cada reina que se coloca debajo de la anterior, la búsqueda se convierte en un árbol. El número de cada nodo es la columna de su reina. El camino de color es lo que hay ahora en el tablero, y es lo único que el programa tiene que recordar. Elige cualquier nodo para volver a él.
site-lesson-cue-tree = Todo el árbol
site-lesson-cue-six = Seis reinas
site-lesson-tree-after = Con cuatro filas, hay 256 formas de poner una reina en cada una, pero este árbol solo tiene { $count } jugadas. Al descartar una casilla se eliminan, sin mirarlas, todas las formas que empiezan así.

site-lesson-growth = 4. Por qué con ocho cuesta más
site-lesson-growth-before = Con seis reinas hacen falta { $six } jugadas, y con ocho, { $eight }. Cada nueva fila multiplica el trabajo, y además el factor aumenta poco a poco. En escala logarítmica, un factor constante daría una recta. Estas líneas se curvan hacia arriba.
site-lesson-growth-after = Las dos líneas de abajo son la misma búsqueda con algo de previsión. Cambia el gráfico a «Jugadas para encontrar la primera solución» y mira cuánto se puede ganar con ella.

site-lesson-pruning = 5. La poda
site-lesson-pruning-before = La búsqueda básica no descubre que una fila es imposible hasta que llega a ella. La estrategia { $forward } (verificación hacia adelante, o «forward checking») lleva la cuenta de las casillas candidatas de cada fila, que aquí son los puntos, y retrocede en cuanto alguna fila se queda sin ellas. La estrategia { $fewest }, además, elige la fila con menos candidatas, para que una mala elección falle pronto.
site-lesson-forward-checking = Anticipación
site-lesson-cue-candidates = Candidatas
site-lesson-cue-runs-out = Una fila sin candidatas
site-lesson-pruning-after = Las tres encuentran las mismas { $layouts } soluciones, en { $textbook }, { $forward } y { $fewest } pasos, respectivamente. Abre «Carrera» para ver competir a dos de ellas. La poda baja la curva, pero no la aplana.

site-lesson-sudoku = 6. La misma idea en un sudoku
site-lesson-sudoku-before = Donde antes había filas, ahora hay casillas, y donde había columnas, dígitos. La búsqueda básica rellena este sudoku en orden de lectura y escribe { $textbook } dígitos. «Menos opciones» escribe { $fewest }. La estrategia { $propagation } busca además, como harías tú, un dígito al que solo le quede un lugar en una fila, columna o caja, y escribe { $propagated }.
site-lesson-propagation = Propagación

site-lesson-engines = 7. Qué cambia en los motores rápidos
site-lesson-engines-before = Los motores que hay detrás de «Resolver» y «Contar» en este sitio tampoco se libran de ese crecimiento. Pero dan menos pasos, y cada uno les cuesta menos.
site-lesson-bits = Los conjuntos son bits.
site-lesson-bits-text = { $point } Un conjunto de columnas o de dígitos cabe en una palabra de máquina, así que basta una instrucción para tachar lo que corresponde a toda una fila.
site-lesson-vectors = Muchos tableros avanzan a la vez.
site-lesson-vectors-text = { $point } Una sola instrucción vectorial actúa sobre la misma casilla de ocho o más sudokus, o de otras tantas suposiciones sobre uno solo.
site-lesson-symmetry = La simetría sale gratis.
site-lesson-symmetry-text = { $point } Al girar o reflejar una solución se obtiene otra, lo que ahorra siete octavos del recuento.
site-lesson-sharing = El trabajo se reutiliza.
site-lesson-sharing-text = { $point } Para contar las soluciones, se enumeran una sola vez las formas de llenar un cuarto del tablero, y luego se combinan.

site-lesson-turn = 8. Te toca a ti
site-lesson-turn-before = Programa la búsqueda en el lenguaje que quieras e imprime todas las soluciones con ocho reinas. Luego elige «Revisar mi respuesta» en el menú «Más» de este tablero y pega el resultado. La { $view } revisa del mismo modo un programa que resuelva sudokus: pega el sudoku y, después, su respuesta.
site-lesson-sudoku-link = sección Sudoku
site-lesson-turn-after = ¿Enseñas este tema? Puedes poner cualquier paso de cualquier búsqueda { $embed }, o en una diapositiva como SVG.
site-lesson-embed-link = en tu propia página
