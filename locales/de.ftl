### The German of ninequeens, model-translated from en.ftl, which has the notes on each value.
### The player is "du".
###
### cell, square: Feld · row: Zeile · column: Spalte · box: Block · house: Einheit · grid: Gitter
### digit: Ziffer · clue: Vorgabe · candidate: Kandidat · pencil mark: Notiz · entry: Eintrag
### hint: Tipp · puzzle: Rätsel · link of a chain: Glied · line of a text: Textzeile
### cage: Käfig · region: Region · jigsaw: Chaos · whisper line: Flüsterlinie
### board: Spielfeld, Brett (chess), Spiel (saved) · queen: Dame · attack: bedrohen
### layout: Lösung · distinct layout: Grundlösung · pin: fixieren · block: sperren
### dead end: Sackgasse · placement: Platzierung · backtrack: Backtrack · tree: Suchbaum
### pruning: Beschneiden · forward checking: Vorausschau · propagation: Propagieren
### N-Queens: Damenproblem · site: Website · page: Seite · view: Ansicht · snippet: Code
### Singles and subsets have German names. Harder techniques and r1c2 stay English, as in HoDoKu.
###
### Terms come from excerpts of hodoku.sourceforge.net/de, logic-masters.de, lovesudoku.net/de,
### zahlwort.blogger.de, thinkgym.de, editions-variations.com, cross-plus-a.com/de, chessmail.de
### and simonknott.de, and of German texts in public Sudoku repositories.


## Lists

list-comma = { $rest }, { $last }
list-and = { $rest } und { $last }
list-or = { $rest } oder { $last }
list-clauses = { $rest }, und { $last }


## Places

place-cell = Zeile { $row }, Spalte { $column }
place-short-cell = r{ $row }c{ $column }
place-row = Zeile { $number }
place-column = Spalte { $number }
place-box = Block { $number }
# These three have an article, so they fit only the nominative and the accusative.
place-rows = die Zeilen { $numbers }
place-columns = die Spalten { $numbers }
place-boxes = die Blöcke { $numbers }
place-square = [{ $row }, { $column }]


## Requests that are refused

error-no-solution = Dieses Sudoku hat keine Lösung.
error-multiple-solutions = Dieses Sudoku hat mehrere Lösungen, daher lässt sich keine davon logisch herleiten.
error-not-a-digit = Das Feld in { $cell } muss eine Ziffer enthalten (0, wenn es leer ist), nicht { $value }.
error-zero-size = n muss mindestens 1 sein, nicht 0.
error-too-large =
    { $purpose ->
       *[list] Zum Auflisten der Lösungen darf n höchstens { $limit } sein.
        [solve-n-queens] Für solveNQueens darf n höchstens { $limit } sein; queens.layouts liefert die Lösungen größerer Bretter nach und nach.
        [index] Zum Nummerieren der Lösungen darf n höchstens { $limit } sein.
        [count] Zum Zählen der Lösungen darf n höchstens { $limit } sein, mit fixierten oder gesperrten Feldern höchstens 32.
        [count-constrained] Zum Zählen der Lösungen mit fixierten oder gesperrten Feldern darf n höchstens { $limit } sein.
        [find] Für die Suche nach einer Lösung darf n höchstens { $limit } sein.
        [find-constrained] Für die Suche nach einer Grundlösung oder einer Lösung mit fixierten oder gesperrten Feldern darf n höchstens { $limit } sein.
        [inspect] Zum Untersuchen eines Bretts darf n höchstens { $limit } sein.
        [link] In einem Link darf n höchstens { $limit } sein.
        [link-in-full] In einem Link mit einer Lösung oder mit fixierten oder gesperrten Feldern darf n höchstens { $limit } sein.
        [check] Zum Prüfen einer Antwort darf n höchstens { $limit } sein.
    }
error-pinned-off-board = Das fixierte Feld { $square } liegt außerhalb des Bretts, dessen Zeilen und Spalten von 0 bis { $last } reichen.
error-blocked-off-board = Das gesperrte Feld { $square } liegt außerhalb des Bretts, dessen Zeilen und Spalten von 0 bis { $last } reichen.
error-distinct-with-squares = distinct lässt sich nicht mit fixierten oder gesperrten Feldern verwenden, weil das Drehen oder Spiegeln einer Lösung sie verschieben würde.
error-empty-layout = Eine Lösung braucht mindestens eine Dame.
error-queen-off-board = Das ist keine Lösung: Die Dame auf { $queen } steht außerhalb des Bretts.
error-queen-attacked = Das ist keine Lösung: Die Dame auf { $queen } wird aus einer Zeile weiter oben bedroht.
error-layout-size =
    { $n ->
        [one] Die Lösung muss { $n } Dame haben, nicht { $queens }.
       *[other] Die Lösung muss { $n } Damen haben, nicht { $queens }.
    }
error-no-such-layout = k zählt ab 0 und muss kleiner sein als die Gesamtzahl { $total }.
error-slice-too-long = Ein Ausschnitt darf höchstens { $limit } Lösungen enthalten, nicht { $length }.
error-no-such-share = share muss kleiner sein als shares.


## Links that can't be written or opened

error-link-square-off-board = Das Feld { $square } liegt außerhalb eines Bretts der Größe { $n }.
error-link-layout-misfit =
    { $n ->
        [one] Die Lösung muss aus { $n } Spaltennummer unter { $n } bestehen.
       *[other] Die Lösung muss aus { $n } Spaltennummern bestehen, jede kleiner als { $n }.
    }
error-link-seed-too-large = Der Seed muss kleiner sein als 2^53.
error-link-foreign = Dieser Link gehört nicht zu dieser Art von Rätsel, oder sein Anfang fehlt.
error-link-damaged = Dieser Link wurde unterwegs abgeschnitten oder verändert. Lass ihn dir noch einmal schicken.
error-link-newer = Dieser Link stammt aus einer neueren Version von ninequeens.
error-link-variant = Dieser Link enthält eine Variante, hier wird aber nur klassisches Sudoku gelesen. Siehe ninequeens/variants.


## Text that can't be read at all

read-too-large = Der Text überschreitet die Grenze von 256 MiB.
read-binary-file = Das ist eine Binärdatei, kein Text. PDFs und Arbeitsmappen lassen sich nicht lesen, und ein Bild muss gescannt werden.
read-no-puzzle = Dieser Text enthält kein Rätsel.
read-several-puzzles = Der Text enthält mehr als ein Rätsel.


## A puzzle that can't be read

# "Textzeile", since "Zeile" is a row of the grid. A sentence after a colon starts with a capital.
read-at-line = Textzeile { $line }: { $cause }
read-not-a-puzzle = Das ist kein Rätsel.
read-other-size = Das ist ein { $side }×{ $side }-Gitter, hier wird aber nur 9×9 gelesen. Siehe ninequeens/variants.
read-cell-count =
    { $cells ->
        [one] Das Rätsel hat { $cells } Feld statt 81.
       *[other] Das Rätsel hat { $cells } Felder statt 81.
    }
read-far-too-many-cells = Das sind weit mehr als 81 Felder.
read-row-count =
    { $rows ->
        [one] Das Gitter hat { $rows } Zeile statt 9.
       *[other] Das Gitter hat { $rows } Zeilen statt 9.
    }
read-row-length =
    { $cells ->
        [one] { $row } hat { $cells } Feld statt 9.
       *[other] { $row } hat { $cells } Felder statt 9.
    }
read-not-a-row = Das sieht nach einer Überschrift oder Fußzeile aus, und ohne sie hat das Gitter 8 Zeilen statt 9.
read-labels-for-cells = Die Zeilen haben offenbar Beschriftungen oder Aufzählungszeichen, und ohne diese bleiben 8 Felder statt 9.
read-row-label = Die Beschriftung von { $row } kommt doppelt vor oder passt nicht in die Reihenfolge.
read-out-of-frame = Der Rahmen von { $row } passt nicht zu dem der anderen Zeilen.
read-empty-field = Zwischen zwei Kommas fehlt das Feld in { $cell }.
read-not-by-rows = Die Felder sind nach Spalten oder Blöcken geordnet. Gib sie zeilenweise an.
read-letter = In { $cell } steht der Buchstabe { $letter }.
read-character = In { $cell } steht das Zeichen { $character }.
read-several-digits = In { $cell } steht mehr als eine Ziffer.
read-state-differs = Der Spielstand weicht von der Vorgabe in { $cell } ab.
read-bad-deleted-candidate = Ein gestrichener Kandidat besteht nicht aus Ziffer, Zeile und Spalte.
read-solution-only = Hier steht eine Lösung, aber kein Rätsel.
read-rounded-number = Eine Tabellenkalkulation hat aus den Ziffern eine Zahl gemacht, und die meisten sind verloren. Formatiere die Spalte als Text und gib die Rätsel neu ein oder importiere sie noch einmal.
read-link-without-grid = Der Link enthält kein Gitter, nur eine ID der betreffenden Website. Öffne ihn und kopiere das Gitter.
read-variant-rules = Der Link enthält die Regeln einer Variante, hier wird aber nur klassisches Sudoku gelesen. Siehe ninequeens/variants.
read-variant-game = Dieses Rätsel hat die Regeln einer Variante, hier wird aber nur klassisches Sudoku gelesen. Siehe ninequeens/variants.
read-variant-packing = Der Link ist in einem Format für Varianten gepackt, das sich nicht lesen lässt. Wenn es ein klassisches Sudoku ist, öffne ihn und kopiere das Gitter.
read-seed-only = Die Spiel-ID enthält einen Seed für den Zufallsgenerator, kein Gitter. Kopiere stattdessen die ID des konkreten Spiels.
read-damaged-link = Das Rätsel im Link wurde abgeschnitten oder verändert.
read-newer-link = Dieser Link stammt aus einer neueren Version von ninequeens.
read-damaged = Die { $format }-Daten sind hier beschädigt oder abgeschnitten.
read-not-a-triple = Das ist keine Angabe aus Zeile, Spalte und Ziffer.
read-cell-twice = Das Feld in { $cell } ist zweimal aufgeführt.
read-unclear-origin = Es ist unklar, ob Zeilen und Spalten ab 0 oder ab 1 zählen. Schreib das Rätsel als Gitter.
read-misplaced-candidate = In { $cell } steht ein Kandidat am Platz einer anderen Ziffer.


## Checking an answer: a Sudoku

check-changed-clue = In { $cell } ist eine { $clue } vorgegeben, in der Antwort steht dort aber eine { $digit }.
check-erased-clue = In { $cell } ist eine { $clue } vorgegeben, in der Antwort steht dort aber nichts.
check-empty-cell = Das Feld in { $cell } ist leer.
check-repeated-digit = { $house } enthält die { $digit } mehrfach, nämlich in { $cells }.


## Checking an answer: queens

check-wrong = Antwort { $number } ist falsch: { $fault }.
check-not-a-layout = Das ist keine Lösung: { $fault }.
check-same-column = Die Damen der Zeilen { $upper } und { $lower } stehen in derselben Spalte
check-same-diagonal = Die Damen der Zeilen { $upper } und { $lower } stehen auf derselben Diagonale
check-row-count =
    { $rows ->
        [one] Es gibt { $rows } Zeile statt { $n }
       *[other] Es gibt { $rows } Zeilen statt { $n }
    }
check-row-length =
    { $squares ->
        [one] Zeile { $row } hat { $squares } Feld statt { $n }
       *[other] Zeile { $row } hat { $squares } Felder statt { $n }
    }
check-queens-in-row =
    { $queens ->
        [0] In Zeile { $row } steht keine Dame
       *[other] In Zeile { $row } stehen { $queens } Damen
    }
check-off-board = Die Dame der Zeile { $row } steht in Spalte { $column } und damit außerhalb des Bretts
check-repeated = Antwort { $number } ist dieselbe wie Antwort { $first }.
check-missing = Diese Lösung fehlt: [{ $columns }].
check-too-large = Der Text überschreitet die Grenze von { $most } MiB.
check-no-layout = Dieser Text enthält keine Lösung. Gib jede als Liste ihrer Spalten aus, etwa [1, 3, 0, 2], oder als Zeilen aus Q und Punkten.
check-cut-off = Diese Liste wurde bei „more items“ abgeschnitten. Gib eine Lösung pro Zeile aus.
check-pairs = Das sieht nach Paaren aus Zeile und Spalte aus. Gib von jeder Lösung nur die Spalten aus, etwa [1, 3, 0, 2].


## A picture that can't be read

photo-no-grid = In diesem Bild wurde kein Sudoku-Gitter gefunden.
photo-no-digits = Das Gitter in diesem Bild enthält nicht die Ziffern eines Sudokus.
photo-other-size = Dieses Gitter hat { $size }×{ $size } Felder. Aus einem Bild lässt sich nur ein 9×9-Sudoku lesen.
photo-too-large = Dieses Bild hat mehr als { $limit } Megapixel.
photo-data-length =
    Ein Bild mit { $width } × { $height } Pixeln braucht { $needed } Byte RGBA, data enthält aber { $length }.
photo-corners = Die vier Ecken in corners müssen der Reihe nach um ein Gitter führen und im Bild oder nahe daran liegen.


## A variant that is malformed

variant-field = { $field } muss Folgendes sein: { $expected }.
variant-rule-field = In rules[{ $index }] ({ $type }) muss { $field } Folgendes sein: { $expected }.
variant-unknown-field = Ein Rätsel hat keine Eigenschaft „{ $field }“. Seine Eigenschaften sind { $fields }.
variant-unknown-rule-field = rules[{ $index }] ({ $type }) hat keine Eigenschaft „{ $field }“.
variant-not-a-rule = rules[{ $index }] muss ein Objekt mit type sein.
variant-unknown-rule = Die Regel „{ $name }“ wird nicht unterstützt, und ohne sie wäre es ein anderes Rätsel.
variant-region-size = Jede Region muss { $size } Felder haben, Region { $region } hat aber { $count }.
variant-too-many-rules = Ein Rätsel darf höchstens { $most } Regeln haben.
variant-too-many-cells = Die Regeln eines Rätsels dürfen insgesamt höchstens { $most } Felder nennen.

## What a variant's field is $expected to be

variant-expected-number = eine ganze Zahl von { $least } bis { $most }
variant-expected-whole-number = eine ganze Zahl
variant-expected-grid = { $cells } Zeichen, jeweils "." oder eine Ziffer von 1 bis { $highest }
variant-expected-text = ein String
variant-expected-rules = eine Liste von Regeln
variant-expected-not-applied = eine Liste aus "text" und "drawings"
variant-expected-marks = { $cells } Listen mit Zahlen von 1 bis { $size }
variant-expected-regions = "boxes", "none" oder eine Liste mit { $cells } Regionsnummern von 0 bis { $last }
variant-expected-some-regions = Blöcke oder eine Liste von Regionen; dieses Gitter hat keins von beiden
variant-expected-cell-list = eine Liste von Feldern, jeweils als ganze Zahl
variant-expected-cells = eine Liste mit mindestens einem Feld, jeweils von 0 bis { $last }
variant-expected-set = eine Liste, in der kein Feld doppelt vorkommt
variant-expected-pair = zwei verschiedene Felder von 0 bis { $last }
variant-expected-line = eine ganze Zeile oder Spalte, der Reihe nach
variant-expected-circle = höchstens { $most } Felder
variant-expected-digit-list = eine Liste von Ziffern
variant-expected-digits = eine Liste mit Ziffern von 1 bis { $size }
variant-expected-house = die Felder einer Zeile, einer Spalte oder einer Region
variant-expected-direction = "down" oder "up"
variant-expected-dot = "difference" oder "ratio"

## A variant that can't be made or written

variant-kind-size = Bei der Art { $kind } darf size höchstens { $most } sein.
variant-not-plain = Ein einfaches Gitter kann keine Regeln oder Regionen aufnehmen. Schreib das Rätsel als json oder fpuzzles oder nimm nur seine clues.
variant-not-in-fpuzzles = In f-puzzles lässt sich rules[{ $index }] ({ $type }) nicht ausdrücken. Schreib das Rätsel als json.


## A variant's text that can't be read

variant-text-too-large = Der Text überschreitet die Grenze von 4 MiB.
variant-link-too-large = Entpackt überschreitet der Link die Grenze von { $most } Zeichen.
variant-other-size = Das ist ein { $side }×{ $side }-Gitter, möglich sind aber 4×4 bis 25×25.
variant-size-in-form = Ein { $side }×{ $side }-Gitter lässt sich in diesem Format nicht lesen. Möglich sind 4×4 bis 25×25, als einfache Zeilen, JSON, f-puzzles oder Solo.
variant-drawings-only = Dieser SudokuPad-Link enthält Zeichnungen, aber nicht die Regeln, für die sie stehen. Frag nach dem f-puzzles-Link.
variant-unknown-form = Dieses Rätsel hat die Regeln einer Variante, aber in einem Format, das sich nicht lesen lässt. Lesbar sind unser JSON, f-puzzles und die Spiel-IDs von Solo.
variant-damaged-rule = Die Angabe „{ $name }“ im Rätsel ist beschädigt oder liegt außerhalb des Gitters.
variant-cell-count =
    { $cells ->
        [one] Das Rätsel hat nur { $cells } Feld. Die nächstliegende Größe ist { $side }×{ $side }.
       *[other] Das Rätsel hat { $cells } Felder, und das ergibt kein quadratisches Gitter. Die nächstliegende Größe ist { $side }×{ $side }.
    }
variant-row-count =
    { $rows ->
        [one] Das Gitter hat { $rows } Zeile mit { $size } Feldern, müsste aber quadratisch sein.
       *[other] Das Gitter hat { $rows } Zeilen mit je { $size } Feldern, müsste aber quadratisch sein.
    }
variant-row-length =
    { $cells ->
        [one] Zeile { $row } hat { $cells } Feld statt { $size }.
       *[other] Zeile { $row } hat { $cells } Felder statt { $size }.
    }
variant-not-a-digit = In { $cell } steht { $symbol }, und das ist keine Ziffer eines { $size }×{ $size }-Gitters.
variant-list-or-grid = Das könnten mehrere { $small }×{ $small }-Rätsel sein oder die Zeilen eines einzigen { $large }×{ $large }-Rätsels. Schreib die Rätsel Zeile für Zeile.
variant-unclear-letters = A könnte die erste Ziffer sein oder die nach der 9. Schreib die Ziffern als Zahlen ab 1.
variant-unclear-zero = 0 könnte eine Ziffer sein oder ein leeres Feld. Schreib die Ziffern als Zahlen ab 1 und die leeren Felder als Punkte.
variant-unclear-hexadecimal = Die Ziffern könnten von 0 bis F oder von 1 bis G reichen, denn weder 0 noch G kommt vor. Schreib sie als Zahlen ab 1.


## The names of techniques

technique-none = Keine
technique-last-value = Letzte Ziffer
technique-hidden-single = Versteckter Einer
technique-direct-pointing = Direktes Pointing
technique-direct-hidden-pair = Direktes verstecktes Paar
technique-naked-single = Nackter Einer
technique-direct-hidden-triple = Direktes verstecktes Tripel
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Nacktes Paar
technique-x-wing = X-Wing
technique-hidden-pair = Verstecktes Paar
technique-naked-triple = Nacktes Tripel
technique-swordfish = Swordfish
technique-hidden-triple = Verstecktes Tripel
technique-skyscraper = Skyscraper
technique-two-string-kite = 2-String Kite
technique-turbot-fish = Turbot Fish
technique-xy-wing = XY-Wing
technique-grouped-skyscraper = Grouped Skyscraper
technique-grouped-two-string-kite = Grouped 2-String Kite
technique-empty-rectangle = Empty Rectangle
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle-1 = Unique Rectangle, Typ 1
technique-unique-rectangle-2 = Unique Rectangle, Typ 2
technique-unique-rectangle-3 = Unique Rectangle, Typ 3
technique-unique-rectangle-4 = Unique Rectangle, Typ 4
technique-unique-loop-1 = Unique Loop, Typ 1
technique-unique-loop-2 = Unique Loop, Typ 2
technique-unique-loop-3 = Unique Loop, Typ 3
technique-unique-loop-4 = Unique Loop, Typ 4
technique-naked-quad = Nacktes Quartett
technique-jellyfish = Jellyfish
technique-hidden-quad = Verstecktes Quartett
technique-three-strong-links = Drei Strong Links
technique-wxyz-wing = WXYZ-Wing
technique-bivalue-universal-grave-1 = Bivalue Universal Grave, Typ 1
technique-three-grouped-strong-links = Drei Grouped Strong Links
technique-bivalue-universal-grave-2 = Bivalue Universal Grave, Typ 2
technique-bivalue-universal-grave-3 = Bivalue Universal Grave, Typ 3
technique-bivalue-universal-grave-4 = Bivalue Universal Grave, Typ 4
technique-vwxyz-wing = VWXYZ-Wing
technique-aligned-pair-exclusion = Aligned Pair Exclusion
technique-uvwxyz-wing = UVWXYZ-Wing
technique-x-cycle = X-Cycle
technique-xy-cycle = XY-Cycle
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-alternating-cycle = Alternating Cycle
technique-alternating-chain = Alternating Chain
technique-nishio = Nishio
technique-cell-forcing-chain = Cell Forcing Chain
technique-region-forcing-chain = Region Forcing Chain
technique-dynamic-contradiction-chain = Dynamic Contradiction Chain
technique-dynamic-cell-forcing-chain = Dynamic Cell Forcing Chain
technique-dynamic-region-forcing-chain = Dynamic Region Forcing Chain
technique-dynamic-double-chain = Dynamic Double Chain
technique-trial-and-error = Versuch und Irrtum
technique-wrong-entry = Falscher Eintrag
technique-missing-mark = Fehlende Notiz


## Clauses of a step
## All are main clauses, so they go after a colon or "Angenommen,", never after "dass" or "wenn".

# Always alone after a colon, hence the capital.
step-must-be = In { $cell } muss die { $digit } stehen
step-cannot-be =
    { $cells-count ->
        [one] { $cells } kann nicht { $digits } sein
       *[other] { $cells } können nicht { $digits } sein
    }
step-is = { $cell } ist { $digit }
step-is-not = { $cell } ist nicht { $digit }


## Steps
## In a variant, a house may be "der 15er-Käfig bei r1c1", so keep houses in the nominative.

step-look = Sieh hier genauer hin: { $houses }.
step-wrong-entry = Die { $digit } in { $cell } ist falsch: In der Lösung steht dort eine andere Ziffer.
step-missing-mark = In den Notizen von { $cell } fehlt die { $digit }, die sich dort nicht ausschließen lässt.
step-last-value = { $house } braucht nur noch die { $digit }. Also gilt: { $conclusion }.
step-hidden-single = { $house } hat nur noch einen Platz für die { $digit }. Also gilt: { $conclusion }.
step-naked-single = { $conclusion }, denn alle anderen Ziffern sind dort ausgeschlossen.
step-intersection = { $base } hat für die { $digit } nur Plätze, die auch { $cover } enthält. Also gilt: { $conclusion }.
step-direct-pointing = { $base } hat für die { $digit } nur Plätze, die auch { $cover } enthält. Damit hat { $house } nur noch einen Platz für sie. Also gilt: { $conclusion }.
step-naked-subset = { $house } enthält die Felder { $cells }, in die zusammen nur die Ziffern { $digits } passen. Also gilt: { $conclusion }.
step-hidden-subset = { $house } hat für die Ziffern { $digits } nur in { $cells } Platz. Damit sind diese Felder belegt. Also gilt: { $conclusion }.
step-direct-subset = { $house } hat für die Ziffern { $digits } nur in { $cells } Platz. Damit sind diese Felder belegt, und für die { $digit } bleibt nur ein Platz. Also gilt: { $conclusion }.
step-fish = { $bases } haben für die { $digit } nur dort Platz, wo sie { $covers } kreuzen. Damit ist die { $digit } für { $covers } vergeben. Also gilt: { $conclusion }.
step-strong-links = Steht die { $digit } nicht in { $start }, führt ihr Weg über { $houses } zwingend nach { $end }. So oder so gilt: { $conclusion }.
step-wing = Steht in { $tip } nicht die { $digit }, steht dort die { $linked }. Dann bleibt für { $body } eine Ziffer zu wenig, es sei denn, { $holders } ist { $digit }. So oder so gilt: { $conclusion }.
step-doubly-linked-wing = Egal, ob in { $tip } die { $linked } steht: Diese Ziffer entfällt in { $body }, und dort müssen dann die übrigen der Ziffern { $digits } stehen. Also gilt: { $conclusion }.
step-aligned-pair = Stünde in { $cell } die { $digit }, ließe jede Ziffer, die für { $partner } noch bleibt, keine mehr für { $excluders } übrig. Also gilt: { $conclusion }.
step-chain = Angenommen, { $assumption }. Dann folgt der Reihe nach: { $consequences }. So oder so gilt: { $conclusion }.
step-chain-to-itself = Angenommen, { $assumption }. Dann folgt der Reihe nach: { $consequences }. Das widerspricht der Annahme. Also gilt: { $conclusion }.
step-cycle = Angenommen, { $assumption }. Dann folgt der Reihe nach: { $consequences }. Trifft die Annahme nicht zu, läuft derselbe Zyklus rückwärts. So oder so gilt: { $conclusion }.
step-contradiction = Angenommen, { $assumption }. Dann zeigt eine Kette: { $claim }. Eine andere zeigt das Gegenteil. Also gilt: { $conclusion }.
step-both-ways = Entweder { $claim } oder nicht. In beiden Fällen zeigt eine Kette: { $conclusion }.
step-every-digit = Egal, ob in { $cell } die { $digits } steht, jedes Mal zeigt eine Kette: { $conclusion }.
step-every-place = Egal, ob { $house } die { $digit } in { $cells } hat, jedes Mal zeigt eine Kette: { $conclusion }.
step-trial-and-error = Hier greift keine Technik, es bleibt nur Ausprobieren. Jeder Versuch mit { $digits } in { $cell } endet in einer Sackgasse. Also gilt: { $conclusion }.


## A chain, a link at a time

step-link-only-place = Angenommen, { $assumption }. Dann folgt: { $claim }, denn { $house } hat keinen anderen Platz für diese Ziffer.
step-link-only-digit = Angenommen, { $assumption }. Dann folgt: { $claim }, denn das Feld hat keinen anderen Kandidaten.
step-link-same-house = Angenommen, { $assumption }. Dann folgt: { $claim }, denn { $house } darf diese Ziffer nur einmal enthalten.
step-link-same-cell = Angenommen, { $assumption }. Dann folgt: { $claim }.


## Steps that rely on there being one solution

step-unique-loop = Stünden in { $cells } nur die Ziffern { $digits }, ließen sie sich vertauschen, und es gäbe eine zweite Lösung. { $escape }
step-bivalue-universal-grave =
    { $extras-count ->
        [one] Ohne den zusätzlichen Kandidaten { $extras }
       *[other] Ohne die zusätzlichen Kandidaten { $extras }
    } in { $cells } hätte jedes leere Feld zwei Kandidaten und jede Ziffer zwei Plätze pro Einheit, und das ergibt nie genau eine Lösung. { $escape }
step-one-extra-cell = Also gilt: { $conclusion }.
step-one-extra-digit = Also muss in { $cells } die { $digit } stehen. Daraus folgt: { $conclusion }.
step-extra-subset = Also muss in { $cells } die { $extras } stehen, und zusammen mit { $subset } entsteht in { $house } eine nackte Teilmenge. Daraus folgt: { $conclusion }.
step-confined-digit = Also muss in { $cells } die { $extras } stehen und im anderen Feld die { $digit }, die { $house } braucht. Daraus folgt: { $conclusion }.


## The rules of variants

# The genders differ, so each name brings its own article. Every sentence takes it in the nominative.
variant-rule-name =
    { $type ->
        [diagonal] die Diagonale
        [disjoint] die disjunkte Gruppe
        [anti-knight] die Springerregel
        [anti-king] die Königsregel
        [non-consecutive] die Regel „Nicht aufeinanderfolgend“
        [all-dots] die Regel „Alle Punkte gegeben“
        [all-white-dots] die Regel „Alle weißen Punkte gegeben“
        [all-black-dots] die Regel „Alle schwarzen Punkte gegeben“
        [all-xv] die Regel „Alle X und V gegeben“
        [distinct] die Extraregion
        [same] der Klon
       *[cage] der { $value }er-Käfig
        [bare-cage] der Käfig
        [odd] der Ungerade-Kreis
        [even] das Gerade-Quadrat
        [allowed] die Ziffernauswahl { $digits }
        [quad] das Quadrupel { $digits }
        [thermo] das Thermometer
        [arrow] der Pfeil
        [whisper] die Flüsterlinie
        [renban] die Renban-Linie
        [palindrome] das Palindrom
        [between] die Between-Linie
        [entropic] die entropische Linie
        [modular] die modulare Linie
        [zipper] die Zipper-Linie
        [region-sum] die Regionssummenlinie
        [white-dot] der weiße Punkt
        [black-dot] der schwarze Punkt
        [difference] der weiße { $value }er-Punkt
        [ratio] der schwarze { $value }er-Punkt
        [x] das X
        [v] das V
        [xv] die Summe { $value }
        [greater] die Ungleichung
        [little-killer] die Little-Killer-Summe { $value }
        [loose-sum] die Summe { $value }
        [sandwich] die Sandwich-Summe { $value }
        [x-sum] die X-Summe { $value }
        [skyscraper] der Hochhaus-Hinweis { $value }
        [index] der Index für die { $value }
    }
variant-rule-statement =
    { $type ->
        [diagonal] Eine markierte Diagonale enthält jede Ziffer genau einmal.
        [disjoint] Felder, die in ihren Blöcken an derselben Stelle liegen, enthalten verschiedene Ziffern.
        [anti-knight] Felder, die einen Springerzug auseinanderliegen, enthalten verschiedene Ziffern.
        [anti-king] Felder, die sich berühren, auch nur an einer Ecke, enthalten verschiedene Ziffern.
        [non-consecutive] Felder mit gemeinsamer Kante enthalten nie aufeinanderfolgende Ziffern.
        [all-dots] Alle Punkte sind gegeben: Nachbarziffern ohne Punkt folgen nicht aufeinander, und keine ist das Doppelte der anderen.
        [all-white-dots] Alle weißen Punkte sind gegeben: Nachbarziffern ohne Punkt folgen nicht aufeinander.
        [all-black-dots] Alle schwarzen Punkte sind gegeben: Von zwei Nachbarziffern ohne Punkt ist keine das Doppelte der anderen.
        [all-xv] Alle X und V sind gegeben: Nachbarziffern ohne Zeichen ergeben zusammen weder 5 noch 10.
        [distinct] In einer schattierten, umrandeten Region wiederholt sich keine Ziffer.
        [same] Felder mit demselben Buchstaben enthalten dieselbe Ziffer.
       *[cage] Die Ziffern in einem Käfig wiederholen sich nicht und ergeben zusammen die Zahl in seiner Ecke.
        [bare-cage] In einem Käfig ohne Zahl wiederholt sich keine Ziffer.
        [odd] In einem grauen Kreis steht eine ungerade Ziffer.
        [even] In einem grauen Quadrat steht eine gerade Ziffer.
        [allowed] Ein Feld mit kleinen Ziffern am unteren Rand enthält eine davon.
        [quad] Die Ziffern in einem kleinen Kreis kommen alle in den Feldern rundherum vor.
        [thermo] Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
        [arrow] Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis und dürfen sich wiederholen.
        [whisper] Nachbarziffern auf einer Flüsterlinie unterscheiden sich um mindestens { $value }.
        [renban] Eine Renban-Linie enthält eine lückenlose Folge von Ziffern, beliebig angeordnet.
        [palindrome] Ein Palindrom liest sich von beiden Enden gleich.
        [between] Die Ziffern auf einer Between-Linie sind größer als die in ihrem einen Kreis und kleiner als die im anderen.
        [entropic] Auf einer entropischen Linie enthalten je drei Felder in Folge eine niedrige, eine mittlere und eine hohe Ziffer.
        [modular] Auf einer modularen Linie lassen je { $value } Ziffern in Folge beim Teilen durch { $value } verschiedene Reste.
        [zipper] Ziffern im gleichen Abstand zur Mitte einer Zipper-Linie ergeben immer dieselbe Summe. Gibt es ein mittleres Feld, steht die Summe dort.
        [region-sum] Eine Regionssummenlinie hat bei jedem Durchgang durch einen Block dieselbe Summe.
        [white-dot] Ein weißer Punkt verbindet aufeinanderfolgende Ziffern.
        [black-dot] Ein schwarzer Punkt verbindet zwei Ziffern, von denen eine das Doppelte der anderen ist.
        [difference] Ein weißer Punkt mit einer Zahl verbindet Ziffern, die sich um diese Zahl unterscheiden.
        [ratio] Ein schwarzer Punkt mit einer Zahl verbindet zwei Ziffern, von denen eine mit dieser Zahl multipliziert die andere ergibt.
        [x] Ein X verbindet Ziffern mit der Summe 10.
        [v] Ein V verbindet Ziffern mit der Summe 5.
        [xv] Eine Zahl zwischen zwei Feldern ist deren Summe.
        [greater] Die Spitze eines Ungleichheitszeichens zeigt auf die kleinere Ziffer.
        [little-killer] Ein Little Killer, eine Zahl mit kleinem Pfeil, ist die Summe der Diagonale in Pfeilrichtung. Dort dürfen sich Ziffern wiederholen.
        [loose-sum] Felder mit durchgezogener Umrandung ergeben zusammen die Zahl hinter dem Σ, und ihre Ziffern dürfen sich wiederholen.
        [sandwich] Eine Sandwich-Summe, eine einfache Zahl außerhalb des Gitters, ist die Summe der Ziffern zwischen der 1 und der { $highest } ihrer Zeile oder Spalte.
        [x-sum] Eine X-Summe, eine eingekreiste Zahl außerhalb des Gitters, ist die Summe der ersten X Ziffern ihrer Zeile oder Spalte, wobei X die erste Ziffer ist.
        [skyscraper] Ein Hochhaus-Hinweis, eine Zahl im Kästchen außerhalb des Gitters, zählt die Ziffern seiner Zeile oder Spalte, die höher sind als alle davor.
        [index] Die Ziffer in einem Feld mit abgeschnittener Ecke gibt an, an welcher Stelle seiner Zeile oder Spalte die dort klein angegebene Zahl steht.
    }
variant-rule-at = { $name } bei { $cell }
variant-rule-on = { $name } zwischen { $first } und { $last }
variant-rule-from = { $name } von { $first } bis { $last }
variant-region = die Region bei { $cell }
variant-innies = die Summengleichung { $equation } ({ $houses })
variant-equals = { $left } = { $right }
variant-plus = { $rest } + { $last }


## Steps in variants

variant-technique =
    { $id ->
       *[cage-combinations] Käfigkombinationen
        [thermo-bounds] Thermometergrenzen
        [arrow-bounds] Pfeilgrenzen
        [sum-bounds] Summengrenzen
        [rule-limits] Was eine Regel erlaubt
        [rule-options] Möglichkeiten einer Regel
        [rule-pointing] Pointing durch eine Regel
        [innies-and-outies] Innies und Outies
        [locked-candidates] Locked Candidates
        [contradiction] Widerspruch
    }
variant-can-only-be =
    { $cells-count ->
        [one] { $cells } kann nur { $digits } sein
       *[other] { $cells } können nur { $digits } sein
    }
variant-step-naked-subset = { $house } enthält die Felder { $cells }, in die zusammen nur die Ziffern { $digits } passen. Kein Feld, das sie alle sieht, kann eine dieser Ziffern enthalten. Also gilt: { $conclusion }.
variant-step-locked = { $base } hat für die { $digit } nur in { $cells } Platz. Wo sie auch steht, immer gilt: { $conclusion }.
variant-step-limits = { $premise } Damit { $rule } aufgeht, muss gelten: { $conclusion }.
variant-step-every-way = { $premise } Auf welche Weise { $rule } auch aufgeht, immer gilt: { $conclusion }.
variant-step-needs = { $premise } In jedem Fall braucht { $rule } die { $digit } in { $cells }. Also gilt: { $conclusion }.
variant-step-confined = { $premise } Nun hat { $house } für die { $digit } nur in { $cells } Platz. Damit { $rule } dabei aufgeht, muss gelten: { $conclusion }.
variant-premise-combinations = { $cage } kann nur aus { $sums } bestehen.
variant-premise-many-combinations = { $cage } lässt noch { $count } Kombinationen zu.
variant-premise-innies = { $houses }: Die Summe muss { $total } betragen. Mit den dort bekannten Summen verrechnet, ergibt das { $equation }.
variant-that-cage = der Käfig
variant-that-sum = diese Summe
variant-step-contradiction =
    { $steps ->
        [0] Angenommen, { $assumption }. Dann { $impossibility }. Also gilt: { $conclusion }.
       *[other] Angenommen, { $assumption }. Dann folgt der Reihe nach: { $consequences }. Damit aber { $impossibility }. Also gilt: { $conclusion }.
    }
variant-claim-removal = { $removal } (Grund: { $source })
# These three start with the verb, since they follow "Dann", "Damit aber" or "Jetzt aber".
variant-claim-no-digit = bleibt für { $cell } keine Ziffer übrig
variant-claim-no-place = hat { $house } keinen Platz für die { $digit }
variant-claim-broken = geht { $rule } nicht auf
variant-link-assumed = Angenommen, { $claim }.
variant-link-only-digit = Dann folgt: { $claim }, denn das Feld hat keinen anderen Kandidaten.
variant-link-only-place = Dann folgt: { $claim }, denn { $house } hat keinen anderen Platz für diese Ziffer.
variant-link-locked = Dann folgt: { $claim }, wo auch immer { $house } die { $digit } hat.
variant-link-rule = Dann folgt: { $claim }.
variant-link-needs = Dann folgt: { $claim }, denn die { $digit } wird dort selbst gebraucht.
variant-link-impossible = Jetzt aber { $claim }.


### What only JavaScript says.

step-rating-is-lower-bound = Die Bewertung ist eine Untergrenze.


## An image that JavaScript can't take or decode

photo-not-corners = corners muss ein Array aus vier Punkten [x, y] sein.
photo-not-an-image = Das Bild muss { "{ width, height, data }" } in RGBA, ein Blob oder ein ImageBitmap sein.
photo-no-decoder = Nur ein Browser kann einen Blob dekodieren. Dekodiere ihn hier zuerst und übergib { "{ width, height, data }" }.
photo-closed-bitmap = Dieses ImageBitmap wurde bereits geschlossen.
photo-not-a-picture = Diese Datei hat kein Bildformat, das der Browser kennt.
photo-damaged = Diese { $format }-Datei ist beschädigt oder abgeschnitten.
photo-other-format = Dieser Browser kann keine { $format }-Bilder öffnen. Speichere das Bild als JPEG oder PNG oder mach einen Screenshot davon.

## A variant that JavaScript can't take

variant-not-a-puzzle = Das Rätsel muss Text sein oder ein reines Datenobjekt mit size und clues.
variant-not-text = Der Text muss ein String oder ein Uint8Array sein.
variant-marks-reading = marks muss "complete" oder "partial" sein.
variant-picture = Sudoku


## A picture's text alternative

picture-sudoku =
    { $count ->
        [one] Sudoku mit { $count } Vorgabe
       *[other] Sudoku mit { $count } Vorgaben
    }
picture-solution = Die Lösung eines Sudokus
picture-row = Zeile { $number }: { $cells }.
picture-blank = leer
picture-chessboard = Schachbrett, { $n } mal { $n }
picture-queens = Damen: { $squares }.
picture-blocked = Gesperrt: { $squares }.
picture-contradiction = Die Lösung passt nicht zu diesen fixierten und gesperrten Feldern.
picture-too-large = Ein Bild darf höchstens { $most } Damen zeigen.


## A board in HTML or Markdown

markup-at-line = Der { $board }-Block in Textzeile { $line } ist fehlerhaft. { $reason }
markup-in-file = Der { $board }-Block in Textzeile { $line } von { $file } ist fehlerhaft. { $reason }
markup-unknown-attribute = „{ $name }“ ist kein Attribut dieses Spielfelds. Verwende { $names }.
markup-bad-attribute = Das Attribut { $name } ist fehlerhaft. { $reason }
markup-unread-attributes = Ab hier lassen sich die Attribute nicht lesen: { $text }
markup-given-twice = Sowohl der Text als auch das Attribut { $name } legen das Spielfeld fest. Behalte nur eins von beiden.
markup-no-solution = Dieses Sudoku hat keine Lösung. Um es trotzdem zu zeigen, gib mode="solve" an.
markup-not-queens = Gib eine Anzahl von Damen, eine Liste von Spalten oder Zeilen aus Q und Punkten an.


## Many puzzles at once

read-too-many-results = Der Text überschreitet die Grenze von 4.000.000 Rätseln und fehlerhaften Textzeilen.
read-in-list = Rätsel { $number }: { $cause }
read-not-a-plain-line = Das sind nicht 81 Ziffern und Punkte. Die anderen Formate liest ninequeens/sudoku.


## An engine that can't load, or fails

error-not-initialized = Ruf zuerst `await init()` auf.
error-no-simd = WebAssembly mit SIMD fehlt. Verwende Chrome 115, Firefox 121, Safari 17.2 oder neuer.
error-wasm-forbidden = Diese Seite verbietet WebAssembly. Ergänze 'wasm-unsafe-eval' unter script-src in ihrer Content-Security-Policy.
error-not-unpacked = Die Engine ließ sich nicht entpacken: { $reason }
error-not-compiled = Die Engine ließ sich nicht kompilieren: { $reason }
error-engine-failed = Die Engine wurde wegen Speichermangels oder eines Fehlers neu gestartet: { $reason }
error-searches-disagree = Die beiden Suchen kommen zu verschiedenen Ergebnissen.


## A program's wrong argument

argument-wrong = { $place } muss { $expected } sein, nicht { $was }.
argument-row = Zeile { $number }
argument-cell = Das Feld in { $cell }
# Singular, to agree with "muss".
argument-marks-at = Die Notizliste für { $cell }
argument-row-of = Die Zeile von { $square }
argument-column-of = Die Spalte von { $square }


## What is $expected

argument-boolean = true oder false
argument-string = ein String
argument-whole-number = eine ganze Zahl ab { $least }
argument-seed = eine ganze Zahl von 0 bis 2^53 - 1
argument-seconds = eine Zahl von 0 bis 2^32 - 1
argument-one-of = einer der Werte { $choices }
argument-puzzle = Text, eine Liste aus neun Arrays mit je neun Feldern oder ein Objekt mit clues
argument-clues = Text oder eine Liste aus neun Arrays mit je neun Feldern
argument-entries = eine Folge von 81 Ziffern und Punkten oder eine Liste aus neun Arrays mit je neun Feldern
argument-rows = ein Array aus 9 Zeilen
argument-cells = ein Array aus 9 Feldern
argument-any-cell = eine Ziffer von 1 bis 9 oder 0, ".", "" oder null
argument-leetcode-cell = "1" bis "9" oder "."
argument-marks = ein Array aus 81 Arrays mit Ziffern
argument-digits = ein Array aus Zahlen von 1 bis 9
argument-cell-number = eine Zahl von 0 bis 80
argument-step = ein Objekt mit placements und eliminations
argument-mark-list = ein Array aus { "{" } cell: 0 bis 80, digit: 1 bis 9 { "}" }
argument-candidate-list = ein Array aus { "{" } cell: 0 bis { $last }, digit: 1 bis { $size } { "}" }
argument-board = ein Objekt mit n
argument-squares = ein Array aus Feldern der Form [Zeile, Spalte]
argument-square = ein Array aus 2 Zahlen
argument-coordinate = eine ganze Zahl ab 0 innerhalb des Bretts
argument-columns = ein Array aus Spalten oder aus Zeilen wie ".Q.."
argument-answers = ein Array aus Lösungen oder ein Text
argument-answer = ein Array aus ganzen Zahlen oder aus Zeilen wie ".Q.."
argument-pixels = ein Uint8Array oder ein Uint8ClampedArray
argument-corners = ein Array aus 4 Punkten [x, y]
argument-date = ein Datum wie "2027-03-01"
argument-colour = eine Farbe wie "#1a1a1a" oder "navy"
argument-attribute = ein String, eine Zahl, true oder false


## What it $was

argument-was-string = "{ $text }"
argument-was-long-string = ein langer String
argument-was-array = ein Array der Länge { $length }
argument-was-object = ein Objekt
argument-was-function = eine Funktion
argument-was-bigint = der BigInt-Wert { $number }


## Other wrong arguments and options

argument-too-large = { $name } darf höchstens { $most } sein.
argument-text = Der Text muss ein String oder ein Uint8Array sein. solveAll nimmt auch ein Array aus Rätseln an.
argument-entry-on-clue = Der Eintrag in { $cell } weicht von der dortigen Vorgabe ab.
argument-other-size = Unterstützt wird nur klassisches Sudoku, daher muss size 9 sein, nicht { $was }. Siehe ninequeens/variants.
argument-other-regions = Unterstützt wird nur klassisches Sudoku, daher muss regions "boxes" oder die Liste der Blöcke aller Felder sein, nicht { $was }. Siehe ninequeens/variants.
argument-other-rules = Unterstützt wird nur klassisches Sudoku, daher muss rules ein leeres Array sein, nicht { $was }. Siehe ninequeens/variants.
argument-fixed-row = Zeile { $row } ist eingefroren oder dasselbe Array wie eine frühere Zeile und lässt sich daher nicht füllen.
argument-options = Die Optionen müssen ein Objekt sein: { "{" } { $names } { "}" }.
argument-unknown-option = „{ $key }“ ist keine Option. Verwende { $names }.
argument-workers = workers muss eine ganze Zahl ab 0 sein.
argument-signal = signal muss ein AbortSignal sein.
argument-on-progress = onProgress muss eine Funktion sein.
argument-rate = rate muss ein boolescher Wert sein.
argument-speed-job = Die Aufgabe muss { "{ puzzle }" } oder { "{ n }" } sein.


## A board's wrong attribute or property

attribute-not-one-of = „{ $value }“ ist keiner dieser Werte: { $choices }.
attribute-labels = Die Beschriftungen müssen ein Objekt aus Strings sein.
attribute-labels-json = Die Beschriftungen sind kein JSON: { $reason }
attribute-unknown-label = Eine Beschriftung „{ $key }“ gibt es nicht.
attribute-label-not-text = Die Beschriftung „{ $key }“ muss ein String sein.
attribute-not-whole = „{ $value }“ ist keine ganze Zahl ab { $least }.
attribute-above-limit = { $value } überschreitet die Grenze von { $most }.
attribute-layout-and-value = Gib entweder layout oder value an.
attribute-daily-and-puzzle = Gib entweder daily oder ein Rätsel an.
attribute-not-a-date = „{ $value }“ ist kein Datum der Form 2027-03-01.
attribute-columns-differ =
    { $columns ->
        [one] Es hat { $columns } Spalte, aber n ist { $n }.
       *[other] Es hat { $columns } Spalten, aber n ist { $n }.
    }
attribute-contradicts-value = Es widerspricht dem Attribut value.
attribute-too-many-columns = Eine Lösung darf höchstens { $most } Spalten haben.
attribute-not-a-layout = Eine Lösung nennt für jede Zeile eine Spalte von 0 bis { $last }, und keine Dame bedroht eine andere.
attribute-no-such-layout =
    { $n ->
        [one] Für { $n } Dame gibt es keine Lösung Nr. { $number }.
       *[other] Für { $n } Damen gibt es keine Lösung Nr. { $number }.
    }
attribute-odd-squares = Jedes Feld besteht aus Zeile und Spalte, ab 0 gezählt, wie in "0,0 3,4".
attribute-too-large-to-constrain = Fixieren und Sperren sind mit bis zu { $most } Damen möglich.
attribute-too-large-by-hand = Von Hand lassen sich bis zu { $most } Damen setzen.
attribute-too-large-to-search = Die Suche lässt sich mit bis zu { $most } Damen verfolgen.
attribute-search-variant = Die Suche lässt sich nur bei einem klassischen 9×9-Sudoku verfolgen.
attribute-no-search = Auf diesem Spielfeld wird gerade keine Suche verfolgt.
attribute-still-seeking = Die Suche ist noch auf dem Weg zu ihrem Schritt.
attribute-not-ready = Das Spielfeld ist in keine Seite eingebunden oder noch nicht bereit.
attribute-variants-missing = Für andere Größen und Regeln als das klassische 9×9 braucht diese Seite { $script }.
attribute-variants-not-loaded = Andere Größen und Regeln ließen sich nicht laden. Prüfe die Verbindung und lade die Seite neu.


## A file of My boards that can't be imported

attribute-import-too-large = Die Datei überschreitet die Grenze von { $most } MB.
attribute-import-not-json = Die Datei ist beschädigt oder kein Export aus „Meine Spiele“: { $reason }
attribute-import-not-boards = Die Datei ist kein Export aus „Meine Spiele“.
attribute-import-newer = Die Datei stammt aus einer neueren Version.
attribute-import-other-element = Die Datei enthält Spiele der anderen Rätselart. Importiere sie dort.
attribute-import-not-a-board = Der Spielstand oder die Zeitangabe fehlt.


## Both boards

board-loading = Wird geladen …
board-more = Mehr
board-back = Zurück
board-close = Schließen
board-cancel = Abbrechen
board-undo = Rückgängig
board-redo = Wiederholen
board-stop = Stopp
board-copied = Kopiert.
board-copy-failed = Der Browser hat das Kopieren nicht erlaubt.
board-copy-link = Link kopieren
board-bad-attribute = Das Attribut { $name } ist fehlerhaft. { $reason }


## Both boards: saving

board-keep-unavailable = Dieses Spiel wird nicht gespeichert: Der Speicher des Browsers ist abgeschaltet oder voll. Unter „Meine Spiele“ kannst du es exportieren.
board-keep-unreadable-board = Ein gespeichertes Spiel lässt sich nicht lesen. Es bleibt erhalten, bis du es verwirfst.
board-keep-unreadable-shelf = Was hier gespeichert war, lässt sich nicht lesen. Es bleibt erhalten, und bis du es verwirfst, wird Neues möglicherweise nicht gespeichert.
board-keep-other = Du hast noch ein früheres Spiel. Du findest es unter „Meine Spiele“.
board-keep-open = Öffnen
board-keep-download = Herunterladen
board-keep-discard = Verwerfen


## Both boards: My boards

board-my-boards = Meine Spiele
board-no-boards = Hier werden die Spiele aufbewahrt, die du angefangen hast.
board-boards-advice = Sie liegen nur in diesem Browser, und der kann sie löschen: Safari tut das nach sieben Tagen ohne Besuch. Exportiere sie zur Sicherheit.
board-unreadable-board = Ein unlesbares Spiel
board-board-solved = Gelöst
board-name-board = Umbenennen
board-board-name = Name des Spiels
board-save-name = Speichern
board-delete-board = Löschen
board-delete-question = „{ $name }“ löschen?
board-export-boards = Export
board-import-boards = Import
board-imported =
    { $count ->
        [0] Es wurde kein Spiel hinzugefügt.
        [one] { $count } Spiel wurde hinzugefügt.
       *[other] { $count } Spiele wurden hinzugefügt.
    }
board-import-known = Schon vorhanden: { $count }.
board-import-refused =
    { $count ->
        [one] Spiel { $number } der Datei wurde ausgelassen. { $reason }
       *[other] { $count } Spiele wurden ausgelassen, als erstes Nummer { $number }. { $reason }
    }
board-import-failed = { $reason } Es wurde nichts hinzugefügt.


## Both boards: watching the search

board-watch = Suche verfolgen
board-play-search = Start
board-pause-search = Pause
board-step-forward = Schritt vor
board-step-back = Schritt zurück
board-restart-search = Zum Anfang
board-speed = Tempo
board-steps-a-second =
    { $steps ->
        [one] { $steps } Schritt pro Sekunde
       *[other] { $steps } Schritte pro Sekunde
    }
board-search-counters = Platzierungen { $placements } · Backtracks { $backtracks }
board-pseudocode = Die Suche als Pseudocode
board-measuring = Dieselbe Aufgabe wird bei vollem Tempo gemessen …
board-comparison = Hier gemessen: Die Lehrbuchsuche braucht { $textbook }, die schnelle Engine { $fast }.
board-finish-search = Zum Ende
board-to-backtrack = Nächster Backtrack
board-to-solution = Nächste Lösung
board-search-step = Schritt
board-seeking = Auf dem Weg zu Schritt { $step } …
board-variables = Variablen
board-strategy = Strategie
board-textbook = Lehrbuch
board-forward-check = Vorausschau
board-fewest-first = Wenigste zuerst
board-propagate = Propagieren
board-steps-tab = Suche
board-race-tab = Rennen
board-growth-tab = Aufwand
board-save-or-share = Speichern oder teilen
board-save-board-figure = Spielfeld als SVG speichern
board-save-tree-figure = Baum als SVG speichern
board-link-to-step = Link zu diesem Schritt kopieren
board-figure-title = Suche „{ $strategy }“, nach Schritt { $step }


## Both boards: the tree of a search

board-tree-help = Der Suchbaum. Die Pfeiltasten wählen einen Knoten, die Eingabetaste springt zu seinem Schritt.
board-tree-key = × Sackgasse · ◆ Lösung · ▲ eingeklappter Zweig
board-node-start = Der Anfang.
board-node = { $move }, gesetzt in Schritt { $step }.
board-node-dead-end = { $move }, gesetzt in Schritt { $step }: eine Sackgasse.
board-node-solution = { $move }, gesetzt in Schritt { $step }: eine Lösung.
board-node-folded = { $move }, gesetzt in Schritt { $step }. Hier eingeklappt: Platzierungen { $placements }, Lösungen { $solutions }.


## Both boards: strategies side by side

board-rival = Die gegnerische Strategie
board-steps-taken = Schritte
board-placements-taken = Platzierungen
board-backtracks-taken = Backtracks
board-race-on = Zwei Strategien lösen dasselbe Rätsel, Schritt um Schritt. Welche ist zuerst fertig?
board-race-leader = „{ $winner }“ ist bei Schritt { $steps } fertig geworden. Die andere Strategie sucht noch.
board-race-over = „{ $winner }“ war bei Schritt { $steps } fertig, „{ $loser }“ bei Schritt { $more }.
board-race-tied = Beide waren bei Schritt { $steps } fertig.
board-experiment = Was gemessen wird
board-growth-measuring = Die Suchen laufen …
board-growth-measured = Hier gezählt und logarithmisch aufgetragen.
board-growth-gave-up = Hier gezählt. Ein Strich steht für eine Suche mit mehr als { $steps } Schritten.
board-save-csv = Als CSV speichern


## Both boards: checking an answer

board-check-answer = Meine Antwort prüfen
board-printout = Die Ausgabe deines Programms
board-check-printout = Prüfen
board-checking = Wird geprüft …
board-long-printout = Der eingefügte Text ist zu lang, um ihn hier anzuzeigen. Zeichen: { $length }.


## Sudoku: the grid, as a screen reader hears it

sudoku-grid = Sudoku
sudoku-cell = { place-cell }
sudoku-row = { place-row }
sudoku-column = { place-column }
sudoku-box = { place-box }
# Nominative or accusative.
sudoku-a-digit = eine { $digit }
sudoku-clue = { $digit }, Vorgabe
sudoku-entry = { $digit }
sudoku-answer = { $digit }, vom Löser
sudoku-marks = Notizen { $digits }
sudoku-empty = leer
sudoku-clash = im Konflikt
sudoku-suspect = verdächtig
sudoku-wrong = falsch
sudoku-open = je nach Lösung verschieden
sudoku-area = im Bereich des Tipps
sudoku-key = Teil des Musters
sudoku-target = von diesem Schritt geändert
sudoku-current = wird gerade probiert
sudoku-stuck = Sackgasse
sudoku-own = von dir
sudoku-spare = überflüssig
sudoku-corner-marks = Ecknotizen { $digits }
sudoku-colour =
    { $number ->
        [1] grau mit steigenden Schrägstrichen
        [2] grün mit Querstrichen
        [3] rosa mit Balken
        [4] orange mit fallenden Schrägstrichen
        [5] rot mit Kreuzen
        [6] gelb mit Punkten
        [7] blau mit Zacken
        [8] türkis mit Pluszeichen
        [9] violett mit Ringen
       *[other] Farbe { $number }
    }


## Sudoku: entering and solving

sudoku-pad = Ziffern
sudoku-erase = Löschen
sudoku-gap = Lücke
sudoku-solve = Lösen
sudoku-clear = Leeren
sudoku-clue-count =
    { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
sudoku-invitation = Rätsel eintippen oder einfügen.
sudoku-unique = Genau eine Lösung.
sudoku-several = Mehrere Lösungen.
sudoku-several-so-far = Bisher mehrere Lösungen. Mach weiter.
sudoku-none = Keine Lösung.
sudoku-complete = Das Gitter ist vollständig und richtig.
sudoku-solved = Gelöst. Das ist die einzige Lösung.
sudoku-solved-on-guess = Gelöst, so wie es dasteht.
sudoku-solution-number = Lösung { $number } von { $count }.
sudoku-solution-number-of-many = Lösung { $number } von mindestens { $count }.
sudoku-previous-solution = Vorige
sudoku-next-solution = Nächste
sudoku-copy-solution = Lösung kopieren
sudoku-hide-solution = Lösung verbergen
sudoku-reveal = Feld aufdecken
sudoku-revealed = In { $cell } steht { $digit }.


## Sudoku: diagnosis

sudoku-diagnose = Ursache finden
sudoku-mend-first = Korrigiere es, dann lässt es sich lösen.
sudoku-duplicate = { $house } enthält die { $digit } mehr als einmal.
sudoku-duplicate-in-two = { $house } und { $other } enthalten die { $digit } mehr als einmal.
sudoku-more-duplicates = Auch andere Vorgaben widersprechen sich.
sudoku-repair = In { $cell } gehört wahrscheinlich { $digit }.
sudoku-repair-among-others = In { $cell } gehört vielleicht { $digit }.
sudoku-all-mends = Alle { $count } möglichen Korrekturen
sudoku-apply-repair = In { $digit } ändern
sudoku-apply-repair-at = { $cell } in { $digit } ändern
sudoku-moved = Die { $digit } in { $cell } gehört wahrscheinlich in { $other }.
sudoku-apply-moved = Die { $digit } von { $cell } nach { $other } verschieben
sudoku-swapped = { $cell } und { $other } sind wahrscheinlich vertauscht.
sudoku-apply-swapped = { $cell } und { $other } tauschen
sudoku-extra = Die { $digit } in { $cell } ist wahrscheinlich eine Vorgabe zu viel.
sudoku-apply-extra = Die { $digit } in { $cell } entfernen
sudoku-conflict = Die { $count } markierten Vorgaben können nicht alle stimmen.
sudoku-solution-count = { $count } Lösungen, die sich in den schattierten Feldern unterscheiden.
sudoku-many-solutions = Mindestens { $count } Lösungen, die sich in den schattierten Feldern unterscheiden.
sudoku-settle =
    { $count ->
        [1] Mit einer Vorgabe in { $cell } wäre es eindeutig.
       *[other] Mit Vorgaben in den { $count } mit „?“ markierten Feldern wäre es eindeutig.
    }
sudoku-apply-settle = Eindeutig machen
sudoku-step-through = Durchblättern
sudoku-only-a-guess = Das ist nur geraten, vergleiche es also mit der Vorlage.
sudoku-guessed =
    { $count ->
        [1] Die Vorgabe in { $cell } ist geraten: Vergleiche sie mit der Vorlage.
       *[other] Die { $count } mit „?“ markierten Vorgaben sind geraten: Vergleiche sie mit der Vorlage.
    }
sudoku-confirm-guess = Stimmt überein
sudoku-own-digits = Einige Ziffern sind von mir
sudoku-own-digits-help = Wähle die Ziffern aus, die du selbst geschrieben hast, nicht die gedruckten.
sudoku-own-digits-more = Ausgewählt: { $count }. Der Rest hat noch keine Lösung, mach also weiter.
sudoku-own-digits-fewer = Ausgewählt: { $count }. Der Rest hat mehrere Lösungen. Eine gedruckte Ziffer ist also mit ausgewählt oder wurde nie eingetippt.
sudoku-own-digits-enough = Ausgewählt: { $count }. Der Rest hat genau eine Lösung.
sudoku-check-own-digits = Meine prüfen


## Sudoku: hints and the walkthrough

sudoku-hint = Tipp
sudoku-thinking = Der nächste Schritt wird gesucht …
sudoku-hint-technique = Welche Technik?
sudoku-hint-technique-is = { $where } Die Technik: { $technique }.
sudoku-hint-step = Zeig es mir
sudoku-hint-wrong-entry = Vorweg: Einer deiner Einträge ist falsch.
sudoku-hint-missing-mark = Dieser Tipp stützt sich nicht auf deine Notizen.
sudoku-step = { $technique }. { $text }
sudoku-notation = r{ $row }c{ $column } heißt Zeile { $row }, Spalte { $column }
sudoku-apply = Anwenden
sudoku-follow-chain = Glied für Glied
sudoku-link = Glied { $number } von { $count }. { $text }
sudoku-previous-link = Zurück
sudoku-next-link = Nächstes Glied
sudoku-whole-chain = Ergebnis
sudoku-walkthrough = Lösungsweg
sudoku-explaining = Die Schritte werden ermittelt …
sudoku-steps = Schritte
sudoku-step-number = { $number } von { $count }
sudoku-first-step = Erster Schritt
sudoku-previous-step = Voriger Schritt
sudoku-next-step = Nächster Schritt
sudoku-last-step = Letzter Schritt


## Sudoku: watching the search

sudoku-search-code =
    löse():
      wenn kein Feld leer ist: fertig
      feld = das erste leere Feld
      für jede in feld erlaubte ziffer:
        trage sie in feld ein
        wenn löse(): fertig
        lösche sie
      Sackgasse: geh zurück
sudoku-search-start = Die Suche geht die leeren Felder Zeile für Zeile durch.
sudoku-search-place = Probiere { $digit } in { $cell }.
sudoku-search-allows = { $cell } erlaubt { $digits }.
sudoku-search-dead-end = In { $cell } passt nichts: eine Sackgasse.
sudoku-search-retreat = Zurück zu { $cell }, wo die { $digit } gescheitert ist.
sudoku-search-untried = Noch zu probieren: { $digits }.
sudoku-search-spent = Auch hier bleibt nichts mehr zu probieren.
sudoku-search-solved = Alle Felder sind gefüllt, das ist also eine Lösung.
sudoku-search-failed = Es bleibt nichts mehr zu probieren, also gibt es keine Lösung.
sudoku-fewest-first-code =
    löse():
      wenn kein Feld leer ist: fertig
      feld = das mit kleinster Auswahl
      für jeden Kandidaten von feld:
        setze; streiche bei Nachbarn
        wenn löse(): fertig
        lösche; setze Nachbarn zurück
      Sackgasse: geh zurück
sudoku-fewest-first-start = Die Suche macht immer dort weiter, wo es am wenigsten zu probieren gibt.
sudoku-propagate-code =
    löse():
      wenn kein Feld leer ist: fertig
      Feld ohne Kandidaten: geh zurück
      Ziffer ohne Platz: geh zurück
      Feld mit 1 Kandidaten: erzwungen
      Ziffer mit 1 Platz: erzwungen
      sonst rate, wo am wenigsten bleibt
      für jede so gewählte Ziffer:
        setze; streiche bei Nachbarn
        wenn löse(): fertig
        lösche; setze Nachbarn zurück
      Sackgasse: geh zurück
sudoku-propagate-start = Die Suche rät nur, wenn nichts erzwungen ist.
sudoku-search-fewest = { $cell } hat die wenigsten Kandidaten: { $digits }.
sudoku-search-one-candidate = { $cell } hat nur einen Kandidaten: { $digits }.
sudoku-search-one-place = { $house } hat nur noch einen Platz für { $digit }: { $cell }.
sudoku-search-no-place = { $house } hat keinen Platz mehr für { $digit }: eine Sackgasse.
sudoku-search-move = Die { $digit } in { $cell }
sudoku-search-clash = Bei den roten Vorgaben wiederholt sich eine Ziffer.
sudoku-cell-variable = feld = { $cell }
sudoku-digit-variable = ziffer = { $digit }
sudoku-next-variable = nächstes = { $cell }
sudoku-untried-variable = dort zu probieren = { $digits }
sudoku-growth-to-solve = Platzierungen zum Lösen dieses Rätsels, wenn ein Teil der Lösung verraten wird
sudoku-growth-axis = Leere Felder


## Sudoku: checking an answer

sudoku-answer-help = Füge das Gitter ein, das dein Programm für dieses Rätsel ausgegeben hat: als LeetCode-JSON, in neun Zeilen oder in einer.
sudoku-answer-help-no-clues = Füge die Ausgabe deines Programms ein: erst das Rätsel, dann die Antwort. Oder trage das Rätsel zuerst ins Spielfeld ein.
sudoku-answer-no-clues = Dieses Gitter hält die Regeln ein. Um zu sehen, ob es auch zu deinen Vorgaben passt, füge darüber das Rätsel ein.
sudoku-answer-right = Richtig. Alle Vorgaben sind erhalten, und jede Zeile, jede Spalte und jeder Block enthält alle Ziffern.
sudoku-answer-faulty =
    { $count ->
        [one] Noch nicht ganz. Es gibt { $count } Fehler.
       *[other] Noch nicht ganz. Es gibt { $count } Fehler.
    }


## Sudoku: ratings and new puzzles

sudoku-beginner = Anfänger
sudoku-easy = Leicht
sudoku-medium = Mittel
sudoku-hard = Schwer
sudoku-expert = Experte
sudoku-diabolical = Teuflisch
sudoku-rating = { $level } { $rating }
sudoku-rating-at-least = { $level } { $rating }+
sudoku-hardest-step = Schwerster Schritt: { $technique }
sudoku-new-puzzle = Neues Rätsel
sudoku-symmetry = Symmetrie
sudoku-half-turn = Halbe Drehung
sudoku-quarter-turn = Vierteldrehung
sudoku-mirror = Spiegelung
sudoku-diagonal = Diagonal
sudoku-no-symmetry = Keine
sudoku-generating = Ein Rätsel wird erstellt …
sudoku-daily-name = Rätsel vom { $date }
sudoku-todays-puzzle = Rätsel des Tages
sudoku-examples = Beispiele
sudoku-example = Beispiel
sudoku-example-easy = Ein leichtes
sudoku-example-hard = Ein schweres
sudoku-example-diabolical = Ein teuflisches
sudoku-example-typo = Eins mit Tippfehler
sudoku-example-several = Eins mit mehreren Lösungen


## Sudoku: play

sudoku-play-this = Spielen
sudoku-edit-clues = Vorgaben bearbeiten
sudoku-enter-another = Anderes Rätsel eingeben
sudoku-stuck-menu = Ich stecke fest
sudoku-no-puzzle = Es gibt noch kein Rätsel zum Spielen.
sudoku-restart = Neu anfangen
sudoku-pencil = Notizen
sudoku-pencil-on = Ziffern werden jetzt als Notizen eingetragen.
sudoku-fill-marks = Auto-Notizen
sudoku-own-marks-stay = Felder mit deinen eigenen Notizen bleiben unverändert. Dort können Kandidaten fehlen.
sudoku-erase-marks = Alle Notizen löschen
sudoku-check = Prüfen
sudoku-check-as-you-go = Laufend prüfen
sudoku-show-solution = Lösung zeigen
sudoku-timer = Zeit
sudoku-pause = Pause
sudoku-paused = Pausiert.
sudoku-resume = Weiter
sudoku-board-progress = { $count } von { $total } ausgefüllt
sudoku-cells-left =
    { $count ->
        [1] Noch ein Feld.
       *[other] Noch { $count } Felder.
    }
sudoku-full-but-wrong = Das Gitter ist voll, aber etwas stimmt nicht.
sudoku-no-mistakes = Bisher keine Fehler.
sudoku-mistakes =
    { $count ->
        [1] Deine { $digit } in { $cell } ist falsch.
       *[other] { $count } Einträge sind falsch.
    }
sudoku-finished = Gelöst in { $time }. Gut gemacht!
sudoku-finished-untimed = Gelöst. Gut gemacht!
sudoku-unplayable = Dieses Rätsel hat keine Lösung.
sudoku-ambiguous = Dieses Rätsel hat mehrere Lösungen. Jede davon zählt.


## Sudoku: the solver's tools

sudoku-tools = Lösungswerkzeuge
sudoku-ink-digit = Ziffer
sudoku-ink-corner = Ecke
sudoku-ink-centre = Mitte
sudoku-ink-colour = Farbe
sudoku-select-many = Mehrfachauswahl
sudoku-select-many-help = Jedes Antippen erweitert jetzt die Auswahl. Zum Beenden drück die Schaltfläche noch einmal.
sudoku-digit-first = Ziffer zuerst
sudoku-digit-first-help = Wähle eine Ziffer und tippe dann auf ihre Felder.
sudoku-zoom = Zoom
sudoku-cage-combinations = { $sum } = { $combinations }
sudoku-cage-combination-count = Dieser Käfig lässt noch { $count } Kombinationen zu
sudoku-selection-sums = Summe dieser { $count } Felder: { $sums }
sudoku-selection-no-sum = Für diese { $count } Felder ist keine Summe möglich


## Sudoku: other sizes and rules

sudoku-size = Größe
sudoku-size-of = { $size }×{ $size }
sudoku-kind = Art
sudoku-size-and-kind = { $kind } { $size }×{ $size }
sudoku-kind-classic = Klassisch
sudoku-kind-diagonal = Diagonal
sudoku-kind-jigsaw = Chaos
sudoku-kind-killer = Killer
sudoku-kind-thermo = Thermo
sudoku-kind-arrow = Pfeil
sudoku-kind-kropki = Kropki
sudoku-kind-sandwich = Sandwich
sudoku-kind-anti-knight = Anti-Springer
sudoku-kind-other = Variante
sudoku-example-variants = Andere Größen und Regeln
sudoku-example-small = Ein kleines 6×6
sudoku-easier-than-asked = Ein schwereres Rätsel dieser Größe und Art wurde nicht gefunden.
sudoku-first-of-variants = Das ist das erste der { $count } Rätsel im Text.
sudoku-solving = Wird gelöst …
sudoku-one-of-several = Das ist eine von mehreren Lösungen.
sudoku-rules = Regeln
sudoku-by-author = von { $author }
sudoku-rules-boxes = Jede Zeile, jede Spalte und jeder Block enthält 1 bis { $highest } je einmal.
sudoku-rules-regions = Jede Zeile, jede Spalte und jede umrandete Region enthält 1 bis { $highest } je einmal.
sudoku-rules-latin = Jede Zeile und jede Spalte enthält 1 bis { $highest } je einmal.
sudoku-rules-letters = Nach der 9 geht es mit Buchstaben weiter, A ist also 10.
sudoku-text-not-applied = Prüfung und Tipps richten sich nach den aufgeführten Regeln, nicht nach dem Begleittext des Rätsels.
sudoku-drawings-not-applied = Der Link enthielt auch Zeichnungen, die hier für keine Regel stehen. Sie wurden weggelassen.
sudoku-copy-for-f-puzzles = Für f-puzzles kopieren
sudoku-copy-as-rows = Als Zeilen kopieren
sudoku-copy-as-json = Als JSON kopieren
sudoku-save-as-json = Als JSON herunterladen


## Sudoku: setting

sudoku-set-menu = Rätsel entwerfen
sudoku-editor = Editor
sudoku-close-editor = Editor schließen
sudoku-true-candidates = Echte Kandidaten zeigen
sudoku-redundant-clues = Überflüssige Vorgaben zeigen
sudoku-spare-clues =
    { $count ->
        [0] Jede Vorgabe wird gebraucht.
        [1] Die eingekreiste Vorgabe kann entfallen.
       *[other] Eine beliebige der { $count } eingekreisten Vorgaben kann entfallen.
    }
sudoku-solutions-at-least = Mindestens { $count } Lösungen.
sudoku-conflict-of-clues = Die markierten Vorgaben können nicht alle gelten.
sudoku-conflict-of-rules = Was rot gezeichnet ist, geht nicht auf.
sudoku-conflict-of-both = Die markierten Vorgaben widersprechen den Regeln.
sudoku-conflict-of-regions = Diese Regionen lassen sich nicht füllen.
sudoku-conflict-with-rules = Der Widerspruch beruht hierauf: { $text }
sudoku-region-size =
    { $count ->
        [one] Region { $number } hat { $count } Feld, braucht aber { $size }.
       *[other] Region { $number } hat { $count } Felder, braucht aber { $size }.
    }
sudoku-link-to-play = Link zum Spielen kopieren
sudoku-regions = Regionen
sudoku-regions-boxes = Blöcke
sudoku-regions-drawn = Gezeichnet
sudoku-regions-none = Keine
sudoku-whole-grid-rules = Regeln fürs ganze Gitter
sudoku-puzzle-words = Titel und Text
sudoku-puzzle-title = Titel
sudoku-puzzle-author = Autor
sudoku-puzzle-own-text = Dein eigener Text
sudoku-rule-list = Alle Regeln
sudoku-add-rule = Anlegen
sudoku-redraw-rule = Regel neu zeichnen
sudoku-delete-rule = Regel löschen
sudoku-not-a-rule = Diese Felder passen nicht zu dieser Regel.


## Sudoku: what a setter draws

sudoku-tool = Zeichenwerkzeug
sudoku-tool-clues = Vorgaben
sudoku-tool-select = Regel auswählen
sudoku-tool-regions = Regionen
sudoku-tool-cage = Käfig
sudoku-tool-thermo = Thermometer
sudoku-tool-arrow = Pfeil
sudoku-tool-long-arrow = Zweistelliger Pfeil
sudoku-tool-white-dot = Weißer Punkt
sudoku-tool-black-dot = Schwarzer Punkt
sudoku-tool-x = X
sudoku-tool-v = V
sudoku-tool-greater = Größer als
sudoku-tool-whisper = Flüsterlinie
sudoku-tool-renban = Renban-Linie
sudoku-tool-palindrome = Palindrom
sudoku-tool-between = Between-Linie
sudoku-tool-entropic = Entropische Linie
sudoku-tool-modular = Modulare Linie
sudoku-tool-zipper = Zipper-Linie
sudoku-tool-region-sum = Regionssummenlinie
sudoku-tool-little-killer = Little Killer
sudoku-tool-sandwich = Sandwich
sudoku-tool-x-sum = X-Summe
sudoku-tool-skyscraper = Hochhaus
sudoku-tool-odd = Ungerade
sudoku-tool-even = Gerade
sudoku-tool-allowed = Erlaubte Ziffern
sudoku-tool-quad = Quadrupel
sudoku-tool-distinct = Extraregion
sudoku-tool-same = Klone
sudoku-tool-index = Index
sudoku-rule-diagonal-down = Fallende Diagonale
sudoku-rule-diagonal-up = Steigende Diagonale
sudoku-rule-anti-knight = Anti-Springer
sudoku-rule-anti-king = Anti-König
sudoku-rule-non-consecutive = Nicht aufeinanderfolgend
sudoku-rule-disjoint = Disjunkte Gruppen
sudoku-rule-all-dots = Alle Punkte gegeben
sudoku-rule-all-white-dots = Alle weißen Punkte gegeben
sudoku-rule-all-black-dots = Alle schwarzen Punkte gegeben
sudoku-rule-all-xv = Alle X und V gegeben
sudoku-help-clues = Gib Vorgaben ein oder wähle eine Regel zum Zeichnen.
sudoku-help-select = Wähle ein Feld einer Regel. Wähle es erneut für die nächste Regel dort.
sudoku-help-regions = Zieh eine Region über ihre neuen Felder oder wähle Felder und gib eine Nummer ein.
sudoku-help-cage = Zieh über die Felder des Käfigs oder wähle sie einzeln. Gib dann die Summe ein.
sudoku-help-thermo = Zieh von der Kugel aus oder wähle die Felder der Reihe nach und dann „Anlegen“.
sudoku-help-arrow = Zieh vom Kreis aus oder wähle die Felder der Reihe nach und dann „Anlegen“.
sudoku-help-line = Zieh die Linie oder wähle ihre Felder der Reihe nach und dann „Anlegen“.
sudoku-help-patch = Zieh über die Felder oder wähle sie und dann „Anlegen“.
sudoku-help-pair = Wähle die beiden Felder.
sudoku-help-greater = Wähle erst das Feld mit der größeren Ziffer, dann das mit der kleineren.
sudoku-help-cells = Wähle ein Feld.
sudoku-help-allowed = Wähle Felder und gib ihre Ziffern ein.
sudoku-help-quad = Zieh über vier Felder und gib ihre Ziffern ein.
sudoku-help-outside = Zieh vom Randfeld nach innen und gib die Zahl ein.
sudoku-help-index = Wähle das Indexfeld und dann ein weiteres in seiner Zeile oder Spalte.
sudoku-help-value = Gib die Zahl ein oder mach weiter.
sudoku-help-digits = Gib die Ziffern ein oder mach weiter.
sudoku-help-needed-value = Gib die Zahl ein.
sudoku-help-needed-digits = Gib die Ziffern ein.


## Sudoku: sharing

sudoku-link-to-puzzle = Zum Rätsel
sudoku-link-with-progress = Mit meinem Spielstand
sudoku-save-svg = Als SVG speichern


## Sudoku: scanning

sudoku-scan = Scan
sudoku-scan-missing = Um Bilder zu lesen, braucht diese Seite { $script }.
sudoku-scan-not-loaded = Der Scanner ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
sudoku-scan-private = Das Bild bleibt auf diesem Gerät.
sudoku-scan-starting = Die Kamera startet …
sudoku-scan-aim = Richte die Kamera auf ein 9×9-Sudoku.
sudoku-scan-hold-still = Ruhig halten …
sudoku-scan-shutter = Foto aufnehmen
sudoku-scan-choose = Bild wählen
sudoku-scan-use-camera = Kamera nutzen
sudoku-scan-camera-off = Die Kamera ist aus.
sudoku-scan-no-camera = Es wurde keine Kamera gefunden.
sudoku-scan-camera-refused = Der Browser hat den Zugriff auf die Kamera nicht erlaubt.
sudoku-scan-camera-insecure = Die Kamera funktioniert nur auf einer https-Seite.
sudoku-scan-camera-failed = Die Kamera ließ sich nicht starten. Vielleicht nutzt eine andere App sie gerade.
sudoku-scan-instead = Du kannst stattdessen ein Bild wählen, hierherziehen oder einfügen.
sudoku-scan-drag-corners = Zieh die vier Ecken auf die Ecken eines 9×9-Gitters.
sudoku-scan-top-left = Ecke oben links. Die Pfeiltasten verschieben sie.
sudoku-scan-top-right = Ecke oben rechts. Die Pfeiltasten verschieben sie.
sudoku-scan-bottom-right = Ecke unten rechts. Die Pfeiltasten verschieben sie.
sudoku-scan-bottom-left = Ecke unten links. Die Pfeiltasten verschieben sie.
sudoku-scan-read = Gitter lesen
sudoku-scan-move-corners = Ecken verschieben
sudoku-scan-photo = Das Foto
sudoku-scan-crop = Dieses Feld im Foto
sudoku-scan-compare = Mit dem Foto vergleichen
sudoku-scan-doubt = { $cell } war schwer zu lesen. Bestätige das Feld oder wähle die richtige Ziffer.
sudoku-scan-mend-help = Das ist { $cell }. Wähle ein falsch gelesenes Feld und dann seine Ziffer.
sudoku-scan-more-doubts = Danach noch { $count } zu prüfen.
sudoku-scan-confirm = Es ist { $digit }
sudoku-scan-confirm-empty = Es ist leer
sudoku-scan-empty = Leer
sudoku-scan-clue = Vorgabe
sudoku-scan-entry = Von mir
sudoku-scan-done = Fertig
sudoku-scan-unchecked =
    { $count ->
        [1] { $cell } war schwer zu lesen: Vergleiche das Feld mit der Vorlage.
       *[other] Die { $count } mit „?“ markierten Felder waren schwer zu lesen: Vergleiche sie mit der Vorlage.
    }


## Sudoku: files and collections

sudoku-open-text = Einfügen oder öffnen
sudoku-puzzle-text = Das Rätsel als Text
sudoku-open-help = Füge ein Rätsel in beliebigem Format ein oder eine ganze Liste.
sudoku-unread = { $reason } Das Spielfeld bleibt unverändert.
sudoku-load = Laden
sudoku-choose-file = Datei wählen
sudoku-reading = Wird gelesen …
sudoku-export-menu = Kopieren oder herunterladen
sudoku-copy-puzzle-as = Rätsel kopieren
sudoku-save-puzzle-as = Rätsel herunterladen
sudoku-copy-solution-as = Lösung kopieren
sudoku-save-solution-as = Lösung herunterladen
sudoku-as-line = Eine Zeile
sudoku-as-rows = Neun Zeilen
sudoku-as-grid = Gitter mit Rahmen
sudoku-as-csv = CSV
sudoku-as-leet-code = LeetCode-Array
sudoku-as-sdk = .sdk
sudoku-as-marks = Notizen
sudoku-collection = Sammlung
sudoku-collection-closed = Die Sammlung war zu groß, um sie wieder zu öffnen. Was du darin geändert hast, findest du unter „Meine Spiele“.
sudoku-changed = Geändert
sudoku-changes-left-out = Die Ergebnisse und die CSV-Datei gelten für die ursprünglichen Rätsel, ohne deine Änderungen.
sudoku-mend-text = Text korrigieren
sudoku-is-export = Das ist ein Export aus „Meine Spiele“. Öffne ihn dort mit „Import“.
sudoku-puzzle-number = Rätselnummer
sudoku-of-count = von { $count }
sudoku-previous-puzzle = Voriges Rätsel
sudoku-next-puzzle = Nächstes Rätsel
sudoku-puzzles = Rätsel
sudoku-line-number = Textzeile { $line }
sudoku-filter = Anzeigen
sudoku-filter-count = { $kind } ({ $count })
sudoku-all-puzzles = Alle
sudoku-with-one = Eine Lösung
sudoku-with-several = Mehrere Lösungen
sudoku-with-none = Keine Lösung
sudoku-unreadable = Unlesbar
sudoku-unsolved = Noch nicht gelöst
sudoku-solve-all = Alle lösen
sudoku-rate-all = Auch bewerten
sudoku-solve-progress = { $count } fertig, { $rate } pro Sekunde.
sudoku-all-done = Die Sammlung ist durchgerechnet.
sudoku-save-results = CSV herunterladen
sudoku-skipped-lines =
    { $count ->
        [one] { $count } Textzeile als Titel oder Kommentar übersprungen
       *[other] { $count } Textzeilen als Titel oder Kommentare übersprungen
    }
sudoku-skipped = Übersprungene Textzeilen
sudoku-skipped-more = Und { $count } weitere.


## Queens: the board

queens-board = Schachbrett, { $n } mal { $n }
queens-square = Zeile { $row }, Spalte { $column }
queens-queen = Dame
queens-pinned = fixierte Dame
queens-blocked = gesperrt
queens-attacked = bedroht
queens-conflict = im Konflikt
queens-square-heat =
    { $total ->
        [one] in { $count } von { $total } Lösung
       *[other] in { $count } von { $total } Lösungen
    }
queens-zoom-in = Vergrößern
queens-zoom-out = Verkleinern
queens-zoom-fit = Ganzes Brett zeigen


## Queens: controls

queens-size = Anzahl der Damen
queens-size-field = Beliebige Größe, bis zu einer Million
queens-size-title = Damen
queens-previous = Vorige Lösung
queens-next = Nächste Lösung
queens-random = Zufällige Lösung
queens-another = Andere Lösung
queens-count = Zählen
queens-keep-looking = Weitersuchen
queens-pin = Fixieren
queens-block = Sperren
queens-heat = Heatmap
queens-clear = Leeren
queens-browse = Galerie
queens-by-hand = Damen selbst setzen
queens-stop-placing = Setzen beenden
queens-complete-it = Für mich ergänzen
queens-start-again = Neu anfangen
queens-first = Erste Lösung
queens-last = Letzte Lösung
queens-number = Nummer der Lösung
queens-scrubber = Durch die Lösungen blättern
queens-thumbnails = Alle Lösungen
queens-thumbnail = { $number }
queens-distinct = Nur Grundlösungen
queens-turn = Im Uhrzeigersinn drehen
queens-flip = Horizontal spiegeln
queens-copy-as = Kopieren als
queens-download-as = Herunterladen als
queens-as-rows = Zeilen aus Q und .
queens-as-columns = Spaltenliste
queens-as-svg = SVG-Bild
queens-as-png = PNG-Bild
queens-as-json = Alle Lösungen, als LeetCode-JSON
queens-as-json-distinct = Die Grundlösungen, als JSON
queens-as-json-with-marks = Lösungen zu den markierten Feldern, als JSON
queens-only-columns = Bei mehr als 1.000 Damen wären Zeilen, Bilder und Links unbrauchbar groß.


## Queens: the status line

queens-layout-of = Lösung { $number } von { $total }
queens-distinct-of = Grundlösung { $number } von { $total }
queens-layout = Lösung { $number }
queens-distinct-layout = Grundlösung { $number }
queens-one-of-total =
    { $total ->
        [1] Die einzige Lösung
       *[other] Eine von { $total } Lösungen
    }
queens-some-layout =
    { $n ->
        [one] Eine Lösung mit { $n } Dame
       *[other] Eine Lösung mit { $n } Damen
    }
queens-unlisted = Eine gedrehte oder gespiegelte Grundlösung
queens-looking = Eine Lösung wird gesucht …
queens-not-found-yet = Noch keine Lösung gefunden
queens-may-take-long = Die Suche kann lange dauern.
queens-none = Es gibt keine Lösung
queens-none-of-size = { $n } Damen passen nicht auf dieses Brett, ohne sich zu bedrohen.
queens-none-with-marks =
    { $n ->
        [1] Mit diesen fixierten und gesperrten Feldern lässt sich die Dame nicht setzen.
       *[other] Mit diesen fixierten und gesperrten Feldern lassen sich nicht alle { $n } Damen setzen.
    }
queens-pins-attack = Die Damen in Zeile { $row }, Spalte { $column } und Zeile { $otherRow }, Spalte { $otherColumn } bedrohen sich.
queens-pin-on-block = Die Dame in Zeile { $row }, Spalte { $column } ist auf einem gesperrten Feld fixiert.
queens-with-marks = Es zählen nur Lösungen, die zu den markierten Feldern passen.
queens-marks-cleared = Die Markierungen wurden entfernt. „Rückgängig“ stellt sie wieder her.
queens-attempt-kept = Dein Versuch bleibt für das nächste Mal mit dieser Damenzahl gespeichert.
queens-half-turn = Bleibt bei einer halben Drehung gleich.
queens-quarter-turn = Bleibt bei einer Vierteldrehung gleich.
queens-published = Veröffentlichte Gesamtzahl: { $total }.
queens-placed =
    { $n ->
        [one] { $count } von { $n } Dame gesetzt
       *[other] { $count } von { $n } Damen gesetzt
    }
queens-remaining = Noch mögliche Lösungen: { $total }.
queens-dead-end = Von hier aus gibt es keine Lösung mehr. Nimm eine Dame zurück.
queens-finished = Gelöst!
queens-finished-detail = Jede Zeile hat ihre Dame, und keine bedroht eine andere.
queens-at-first = Das ist die erste Lösung.
queens-at-last = Das ist die letzte Lösung.
queens-distinct-with-marks = Grundlösungen vertragen sich nicht mit fixierten oder gesperrten Feldern: Eine Drehung würde die Markierungen verschieben.
queens-too-large-to-mark = Fixieren und Sperren sind mit bis zu 1.000 Damen möglich.
queens-bad-size = Die Größe muss eine ganze Zahl von 1 bis 1.000.000 sein.
queens-bad-number = Keine Lösung hat diese Nummer.


## Queens: My boards

queens-board-size =
    { $n ->
        [one] { $n } Dame
       *[other] { $n } Damen
    }
queens-pin-count = { $count } fixiert
queens-block-count = { $count } gesperrt


## Queens: hints and progress

queens-pin-hint = Wähle ein Feld, um dort eine Dame zu fixieren.
queens-block-hint = Wähle ein Feld, um es für Damen zu sperren.
queens-by-hand-hint = Setze die Damen so, dass keine eine andere bedroht. Die Heatmap gibt Tipps.
queens-zoom-hint = Vergrößere das Brett, um die Felder zu sehen, und zieh, um es zu verschieben.
queens-heat-hint = Jedes Feld zeigt, in wie vielen Lösungen es besetzt ist.
queens-heat-too-slow = Die Heatmap erscheint, sobald höchstens noch 15 Damen zu fixieren sind.
queens-numbered-up-to = Lösungen mit bis zu 18 Damen werden nummeriert.
queens-count-first = Die Galerie öffnet sich, sobald die Lösungen gezählt sind.
queens-progress = Fortschritt
queens-counting = Zählung läuft: { $percent } %.
queens-searching = Suche läuft …
queens-seconds-left = Noch etwa { $count } s.
queens-minutes-left = Noch etwa { $count } min.
queens-hours-left = Noch etwa { $count } Stunden.
queens-days-left = Noch etwa { $count } Tage.


## Queens: watching the search

queens-watch-code =
    suche(zeile):
      wenn zeile > n: eine Lösung
      für jede spalte:
        weiter, wenn in spalten
        weiter, wenn in fallend
        weiter, wenn in steigend
        setze; suche(zeile+1)
        nimm die Dame weg
queens-watch-start = Die Suche setzt eine Dame pro Zeile und probiert die Spalten von links durch.
queens-watch-place = Zeile { $row }, Spalte { $column } ist sicher. Setze eine Dame und geh zur nächsten Zeile.
queens-watch-column = Zeile { $row }, Spalte { $column } scheidet aus: Die Dame in Zeile { $by } steht in derselben Spalte.
queens-watch-falling = Zeile { $row }, Spalte { $column } scheidet aus: Die Dame in Zeile { $by } steht auf derselben fallenden Diagonale.
queens-watch-rising = Zeile { $row }, Spalte { $column } scheidet aus: Die Dame in Zeile { $by } steht auf derselben steigenden Diagonale.
queens-watch-retreat = Weiter unten bleibt nichts mehr zu probieren. Nimm die Dame in Zeile { $row }, Spalte { $column } weg.
queens-watch-found = Zeile { $row }, Spalte { $column } ist sicher, und damit steht Lösung { $count }.
queens-watch-done = Alle Möglichkeiten sind durchprobiert. Lösungen insgesamt: { $count }.
queens-watch-layouts = Gefundene Lösungen { $count }
queens-columns-array = spalten
queens-falling-array = fallend
queens-rising-array = steigend
queens-array-taken = Belegt in „{ $array }“: { $entries }
queens-nothing-taken = nichts
queens-trial = wird gerade probiert
queens-candidate = ein Kandidat
queens-forward-check-code =
    suche(zeile):
      wenn zeile > n: eine Lösung
      Zeile ohne Kandidaten: zurück
      für jede mögliche spalte in zeile:
        setze dort eine Dame
        streiche, was sie bedroht
        suche(zeile+1)
        gib das Gestrichene wieder frei
        nimm die Dame weg
queens-forward-check-start = Die Punkte sind Kandidaten: Felder, die keine Dame bedroht. Nur sie werden probiert, Zeile für Zeile.
queens-forward-check-place = Setze eine Dame in Zeile { $row }, Spalte { $column } und streiche, was sie bedroht. Übrig in Zeile { $next }: { $columns }.
queens-fewest-first-code =
    suche():
      keine Zeile mehr leer: eine Lösung
      zeile = die mit kleinster Auswahl
      wenn ohne Kandidaten: zurück
      für jede mögliche spalte in zeile:
        setze dort eine Dame
        streiche, was sie bedroht
        suche()
        gib das Gestrichene wieder frei
        nimm die Dame weg
queens-fewest-first-start = Die Punkte sind Kandidaten: Felder, die keine Dame bedroht. Die Zeile mit den wenigsten kommt als Nächstes dran.
queens-fewest-first-place = Setze eine Dame in Zeile { $row }, Spalte { $column }. Jetzt hat Zeile { $next } die wenigsten Kandidaten: { $columns }.
queens-watch-dead-end = Eine Dame in Zeile { $row }, Spalte { $column } lässt in Zeile { $next } keinen Kandidaten übrig: eine Sackgasse.
queens-row-variable = zeile = { $row }
queens-column-variable = spalte = { $column }
queens-candidates-variable = kandidaten[{ $next }] = { $columns }
# Six letters at most, with the number.
queens-tree-row = Z. { $row }
queens-growth-to-all = Platzierungen, bis alle Lösungen gefunden sind
queens-growth-to-first = Platzierungen bis zur ersten Lösung
queens-growth-axis = Damen


## Queens: checking an answer

queens-answer-help = Füge alle Lösungen ein, die dein Programm für n = { $n } gefunden hat: als LeetCode-JSON, als Spaltenlisten oder als Zeilen aus Q und Punkten.
queens-answer-right =
    { $total ->
        [0] Richtig: Für n = { $n } gibt es keine Lösung.
        [one] Richtig: Das ist die einzige Lösung für n = { $n }.
       *[other] Richtig: alle { $total } Lösungen für n = { $n }, jede genau einmal.
    }
queens-answer-faulty = Noch nicht ganz. Für n = { $n }: { $answers } gelesen, { $wrong } falsch, { $repeated } doppelt und { $missing } von { $total } nicht gefunden.
queens-answer-counts-from-one = Deine Spalten zählen ab 1 und wurden auch so gelesen.


## The site: its masthead

site-title = { $view } · ninequeens
site-description = Jedes Sudoku lösen, prüfen und spielen und das Damenproblem erkunden. Alles läuft in deinem Browser, auch offline.
site-views = Ansichten
site-sudoku = Sudoku
site-sudoku-job = Rätsel eingeben
site-queens = Damen
site-queens-job = Größe wählen
site-embed = Einbetten
site-embed-job = In deine Seite
site-menu = Menü
site-print = Drucken
site-daily = Täglich
site-learn = Lernen
site-language = Sprache
site-daily-title = Sudoku des Tages
site-learn-title = Backtracking lernen
site-embed-title = Spielfeld einbetten
site-footer = Alles läuft in deinem Browser, es werden keine Daten gesendet. Frei nutzbar unter der MIT-Lizenz.
site-install = Als App installieren


## The site: notices

site-new-version = Eine neue Version ist da.
site-language-not-loaded = { $language } ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
site-part-not-loaded = Dieser Teil der Website ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
site-reload = Neu laden
site-later = Später
site-link-displaced = Dein früheres Spiel findest du unter „Meine Spiele“.
site-link-go-back = Zurückholen
site-link-refused = { $reason } Dein Spielfeld bleibt unverändert.
site-variant-unfinished = Die Regionen oder Regeln sind noch unvollständig. Das Spielfeld zeigt, wo.


## The site: under the boards

site-about-sudoku = Lösen, korrigieren oder spielen
site-about-enter = Rätsel eingeben
site-about-enter-text = Scanne es mit der Kamera oder von einem Foto. Tippe es Feld für Feld ein, mit { $zero } oder der { $space } für eine Lücke. Oder füge es ein oder zieh eine Datei aufs Spielfeld, ob mit einem Rätsel oder einer Million.
site-about-space-key = Leertaste
site-about-typo = Tippfehler finden
site-about-typo-text = Hat ein Rätsel keine Lösung, zeigt dir das Spielfeld, welche Vorgabe am ehesten falsch abgeschrieben wurde.
site-about-hints = Wieder weiterkommen
site-about-hints-text = Ein Tipp sagt dir erst, wo du hinsehen sollst, nennt dann die Technik und zeichnet erst zuletzt den Schritt ein.
site-about-variants = Varianten spielen oder entwerfen
site-about-variants-text = Killer, Thermo und dreißig weitere Regeln, von 4×4 bis 25×25. Füge einen f-puzzles-Link ein, lass dir ein neues Rätsel erstellen oder entwirf dein eigenes.
site-about-queens = Damen, die einander in Ruhe lassen
site-about-puzzle = Das Damenproblem
site-about-puzzle-text = Setze { $n } Damen so auf ein Brett mit { $n } × { $n } Feldern, dass keine zwei in derselben Zeile, Spalte oder Diagonale stehen.
site-about-what-if = Was wäre, wenn?
site-about-what-if-text = Fixiere eine Dame oder sperre ein Feld und sieh, welche Lösungen übrig bleiben.
site-about-anywhere = Frei erkunden
site-about-anywhere-text = Ruf eine Lösung über ihre Nummer auf, lass ein Brett mit einer Million Damen zeichnen oder verfolge, wie die Suche ihren Weg findet.
site-about-learning = Du lernst gerade Backtracking?
site-about-learning-text = Arbeite { $lesson } durch oder füge die Ausgabe deines Programms unter „Meine Antwort prüfen“ ein.
site-about-lesson-link = die Lektion

site-speed = Wie schnell geht es hier?
site-speed-intro = Lass unsere Engines gegen die Lehrbuchsuche antreten, auf einem Prozessorkern dieses Geräts.
site-speed-start = Rennen starten
site-speed-again = Noch einmal
site-speed-easy = Ein neues leichtes Sudoku
site-speed-diabolical = Ein neues teuflisches Sudoku
site-speed-queens = Die Lösungen für { $n } Damen zählen
site-speed-result = { $race }: { $outcome }
site-speed-faster = { $ratio }-mal so schnell
site-speed-slower = { $ratio }-mal langsamer


## The site: the daily puzzle

site-daily-previous = Voriger Tag
site-daily-next = Nächster Tag
site-daily-date = Tag
site-level = Schwierigkeit
site-daily-unknown = Für diesen Tag gibt es noch kein Rätsel. Hier ist das von heute.
site-daily-share = Ergebnis teilen
site-daily-result = Ich habe das ninequeens-Sudoku vom { $date } ({ $level }) in { $time } gelöst.
site-daily-result-untimed = Ich habe das ninequeens-Sudoku vom { $date } ({ $level }) gelöst.
site-daily-copied = Kopiert, ohne eine Ziffer zu verraten.


## The site: printing

site-print-puzzles = Rätsel
site-print-board = Dieses
site-print-new = Neue
site-print-sheets = Blätter
site-print-per-sheet = Pro Blatt
site-print-solutions = Lösungen auf eigener Seite
site-print-progress = Meine Einträge und Notizen
site-print-preview = Das erste Blatt
site-print-making = Rätsel werden erstellt …
site-print-pages =
    { $count ->
        [one] { $count } Seite
       *[other] { $count } Seiten
    }
site-print-no-solution = Dieses Rätsel hat keine Lösung, die sich drucken ließe.
site-print-number = Nr. { $number }
site-print-solution = Lösung
site-print-solution-to = Lösung zu Nr. { $number }
site-print-one-of-several = Eine von mehreren


## The site: the Embed view

site-embed-heading = Ein Spielfeld für deine eigene Seite
site-embed-intro = Ein paar Zeilen HTML genügen. Das Spielfeld sendet keine Anfragen und speichert nur auf Wunsch etwas.
site-embed-board = Spielfeld
site-embed-daily = Rätsel des Tages, täglich neu
site-embed-puzzle = Rätsel
site-embed-puzzle-placeholder = Füge ein Rätsel ein. Sonst erstellt „Spielen“ selbst eins.
site-embed-mode = Modus
site-embed-mode-play = Spielen
site-embed-mode-solve = Lösen
site-embed-mode-view = Ansehen
site-embed-mode-search = Suche
site-embed-mode-explore = Erkunden
site-embed-mode-by-hand = Von Hand
site-embed-paused-after = Pausiert nach Schritt
site-embed-size = Größe
site-embed-columns = Spalten
site-embed-columns-placeholder = Die erste Lösung
site-embed-pinned = Fixiert
site-embed-blocked = Gesperrt
site-embed-queens-help = Zeilen und Spalten zählen hier ab 0. Du kannst das Brett auch in der { $view } aufbauen und dann zurückkommen.
site-embed-queens-link = Ansicht „Damen“
site-embed-theme = Design
site-embed-theme-automatic = Automatisch
site-embed-theme-light = Hell
site-embed-theme-dark = Dunkel
site-embed-remember = Spielstand der Besucher speichern
site-embed-remember-where = In ihrem eigenen Browser. Die Vorschau speichert nichts.
site-embed-remember-framed = In einem iframe geht das nicht.
site-embed-controls = Bedienelemente
site-embed-controls-count = { $count } von { $total }
site-embed-controls-in-menu = Nur im Menü „Mehr“
site-embed-control-needs = Braucht { $controls }
site-embed-control-required = Zum Setzen der Damen nötig
site-embed-preview = Vorschau
site-embed-no-preview = Noch keine Vorschau.
site-embed-snippet = HTML-Code
site-embed-source = Quelle
site-embed-source-copy = Meine Kopie
site-embed-source-site = Diese Website
site-embed-source-iframe = iframe
site-embed-copy = Code kopieren
site-embed-download-script = Skript herunterladen
site-embed-download-add-on = Add-on herunterladen
site-embed-download-language = Sprachdatei herunterladen
site-embed-picture = Wenn dir ein Bild genügt, { $save }.
site-embed-picture-link = speichere das Spielfeld als SVG
site-embed-queens-frame = Damenproblem
site-embed-advice-copy =
    { $scripts ->
        [one] Leg das Skript in den Ordner deiner Seite und füge den Code dort ein, wo das Spielfeld erscheinen soll.
       *[other] Leg die Skripte in den Ordner deiner Seite und füge den Code dort ein, wo das Spielfeld erscheinen soll.
    }
site-embed-advice-site = Füge den Code dort ein, wo das Spielfeld erscheinen soll. Er funktioniert, solange diese Website online ist.
site-embed-advice-iframe = Für Plattformen, die keine Skripte erlauben. Das funktioniert, solange diese Website online ist.
site-embed-advice-local = Diese Adresse ist nur von diesem Computer aus erreichbar. Veröffentliche die Website zuerst.
site-embed-mend = Korrigiere Folgendes, um den Code zu erhalten: { $fields }.
site-embed-measuring = Das Spielfeld wird ausgemessen …
site-embed-frame-silent = Die Seite im iframe ließ sich nicht laden. Prüfe die Verbindung.
site-embed-copy-refused = Der Browser hat das Kopieren nicht erlaubt. Der Code ist markiert, du kannst ihn also selbst kopieren.
site-embed-script-not-fetched = Das Skript ließ sich nicht abrufen. Prüfe die Verbindung.
site-embed-no-picture = Es gibt noch kein Spielfeld zum Speichern.

site-embed-finding = { $field }: { $finding }
site-embed-variant-search = Die Suche lässt sich nur bei einem klassischen Sudoku verfolgen.
site-embed-variant = Es ist eine Variante und braucht daher auch das Add-on.
site-embed-unplayable = Es hat keine Lösung und lässt sich daher nicht spielen. Korrigiere es oder wähle „Lösen“.
site-embed-no-solution = Es hat keine Lösung.
site-embed-bad-step = Gib eine ganze Zahl ab 0 an.
site-embed-bad-size = Gib eine ganze Zahl von 1 bis { $most } an.
site-embed-too-many-by-hand = Von Hand lassen sich höchstens { $most } Damen setzen.
site-embed-too-many-to-search = Die Suche lässt sich mit höchstens { $most } Damen Schritt für Schritt verfolgen.
site-embed-too-many-to-list = Lass das bei mehr als { $most } Damen leer.
site-embed-columns-left-out = Sie passen nicht zu den fixierten oder gesperrten Feldern und werden weggelassen.
site-embed-column-count = Gib für jede Zeile eine an, also { $n } statt { $count }.
site-embed-columns-attack = Zwei Damen bedrohen sich.
site-embed-pins-attack = Die Damen auf { $square } und { $other } bedrohen sich, daher gibt es keine Lösung.
site-embed-pin-blocked = Das Feld { $square } ist gesperrt, daher gibt es keine Lösung.
site-embed-half-a-square = Jedes Feld besteht aus Zeile und Spalte, wie in "0,0 4,2".
site-embed-off-board = „{ $text }“ ist keine Zeile oder Spalte. Diese reichen von 0 bis { $last }.

site-control-pad = Zifferntasten
site-control-undo = Rückgängig und Wiederholen
site-control-hint = Tipps
site-control-diagnose = Korrekturen
site-control-rating = Schwierigkeit
site-control-check = Einträge prüfen
site-control-timer = Stoppuhr
site-control-export = Kopieren und Speichern
site-control-menu = Menü „Mehr“
site-control-open = Datei öffnen
site-control-tools = Ecknotizen und Farben
site-control-set = Entwurfshilfen
site-control-restart = Neu anfangen
site-control-size = Größenregler
site-control-step = Vor und zurück
site-control-count = Lösungen zählen
site-control-pins = Fixieren und Sperren
site-control-transform = Drehen und Spiegeln
site-control-player = Start und Einzelschritte
site-control-strategy = Strategiewahl
site-control-tree = Suchbaum
site-control-code = Pseudocode
site-control-growth = Aufwandskurven


## The site: the lesson

site-lesson-heading = Backtracking: von vier Damen zum Sudoku
site-lesson-intro = Triff eine Wahl. Führt sie zu nichts, nimm sie zurück und probiere die nächste. Mehr ist Backtracking nicht. In zehn Minuten weißt du, wie es funktioniert, wo es sich schwertut und wie man ihm auf die Sprünge hilft.

site-lesson-hand = 1. Vier Damen, von Hand
site-lesson-hand-before = Eine Dame bedroht ihre Zeile, ihre Spalte und beide Diagonalen. Setze vier Damen so, dass keine eine andere bedroht. Beginne in der Ecke oben links und arbeite dich Zeile für Zeile nach unten. Um eine Dame wegzunehmen, wähle sie noch einmal aus.
site-lesson-hand-hint = Die Punkte markieren bedrohte Felder.
site-lesson-hand-after = Mit einer Dame in der Ecke geht es nicht auf. Hast du das gemerkt, deine Damen weggenommen und das nächste Feld probiert? Dann war das schon Backtracking.

site-lesson-search = 2. Die Suche
site-lesson-search-before = Ein Programm macht dasselbe, nur ohne Gespür. In jeder Zeile probiert es die Felder von links durch. Auf das erste sichere setzt es eine Dame und ruft sich selbst für die Zeile darunter auf. Hat dieser Aufruf nichts mehr zu probieren, kehrt er zurück, und die Dame wird wieder weggenommen.
site-lesson-cue-refused = Ein Feld scheidet aus
site-lesson-cue-backtrack = Der erste Backtrack
site-lesson-cue-layout = Die erste Lösung
site-lesson-search-after = Um sofort zu sehen, ob ein Feld sicher ist, führt das Programm drei Listen mit Flags: je ein Flag für jede Spalte, jede nach rechts fallende und jede nach rechts steigende Diagonale.

site-lesson-tree = 3. Der Suchbaum
site-lesson-tree-before = Zeichnet man jede gesetzte Dame unter ihre Vorgängerin, wird aus der Suche ein Baum. Die Zahl in einem Knoten ist die Spalte der Dame. Der farbige Pfad zeigt, was gerade auf dem Brett steht, und mehr muss sich das Programm nicht merken. Wähle einen beliebigen Knoten, um zu ihm zurückzuspringen.
site-lesson-cue-tree = Der ganze Baum
site-lesson-cue-six = Sechs Damen
site-lesson-tree-after = Es gibt 256 Möglichkeiten, in vier Zeilen je eine Dame zu setzen, doch dieser Baum hat nur { $count } Platzierungen. Scheidet ein Feld aus, entfallen unbesehen alle Möglichkeiten, die so anfangen.

site-lesson-growth = 4. Warum acht schwerer sind
site-lesson-growth-before = Für sechs Damen sind { $six } Platzierungen nötig, für acht schon { $eight }. Jede weitere Zeile vervielfacht den Aufwand, und auch der Faktor selbst wächst langsam. Auf einer logarithmischen Skala ergäbe ein fester Faktor eine Gerade. Diese Kurven aber krümmen sich nach oben.
site-lesson-growth-after = Die beiden unteren Kurven zeigen dieselbe Suche mit etwas Weitblick. Stell das Diagramm auf „Platzierungen bis zur ersten Lösung“ um und sieh, wie viel das ausmachen kann.

site-lesson-pruning = 5. Den Baum beschneiden
site-lesson-pruning-before = Die Lehrbuchsuche bemerkt eine aussichtslose Zeile erst, wenn sie dort ankommt. Die { $forward } (Forward Checking) führt Buch über die Kandidaten jeder Zeile, hier als Punkte zu sehen, und kehrt um, sobald eine Zeile keine mehr hat. { $fewest } wählt außerdem die Zeile mit den wenigsten Kandidaten, damit eine falsche Wahl früh scheitert.
site-lesson-forward-checking = Vorausschau
site-lesson-cue-candidates = Kandidaten
site-lesson-cue-runs-out = Zeile ohne Kandidaten
site-lesson-pruning-after = Alle drei finden dieselben { $layouts } Lösungen und brauchen dafür { $textbook }, { $forward } und { $fewest } Schritte. Unter „Rennen“ siehst du zwei von ihnen nebeneinander. Das Beschneiden (Pruning) senkt die Kurve, flach wird sie dadurch aber nicht.

site-lesson-sudoku = 6. Dieselbe Idee beim Sudoku
site-lesson-sudoku-before = Aus Zeilen werden Felder, aus Spalten Ziffern. Die Lehrbuchsuche füllt dieses Rätsel in Leserichtung aus und trägt dabei { $textbook } Ziffern ein. Bei „Wenigste zuerst“ sind es { $fewest }. Beim { $propagation } sucht das Programm außerdem, so wie du, nach einer Ziffer, die in einer Zeile, einer Spalte oder einem Block nur noch einen Platz hat, und kommt mit { $propagated } aus.
site-lesson-propagation = Propagieren

site-lesson-engines = 7. Was die schnellen Engines anders machen
site-lesson-engines-before = Auch die Engines, die hier hinter „Lösen“ und „Zählen“ stecken, entkommen diesem Wachstum nicht. Aber jeder Schritt kostet sie weniger, und sie brauchen nicht so viele.
site-lesson-bits = Mengen sind Bits.
site-lesson-bits-text = { $point } Eine Menge von Spalten oder Ziffern passt in ein Maschinenwort. So streicht ein einziger Befehl Kandidaten in einer ganzen Zeile.
site-lesson-vectors = Viele Gitter laufen gleichzeitig.
site-lesson-vectors-text = { $point } Ein Vektorbefehl bearbeitet dasselbe Feld in acht oder mehr Sudokus oder in ebenso vielen Rateversuchen für ein einziges.
site-lesson-symmetry = Symmetrie gibt es geschenkt.
site-lesson-symmetry-text = { $point } Eine gedrehte oder gespiegelte Lösung ist wieder eine Lösung. Das spart beim Zählen sieben Achtel der Arbeit.
site-lesson-sharing = Arbeit wird mehrfach genutzt.
site-lesson-sharing-text = { $point } Zum Zählen der Lösungen werden die möglichen Belegungen eines Brettviertels nur einmal aufgelistet und dann passend kombiniert.

site-lesson-turn = 8. Jetzt du
site-lesson-turn-before = Programmiere die Suche in einer beliebigen Sprache und gib alle Lösungen für acht Damen aus. Wähle dann bei diesem Brett im Menü „Mehr“ den Punkt „Meine Antwort prüfen“ und füge die Ausgabe ein. Die { $view } prüft auf dieselbe Weise einen Sudoku-Löser, wenn du erst das Rätsel und dann seine Antwort einfügst.
site-lesson-sudoku-link = Ansicht „Sudoku“
site-lesson-turn-after = Du unterrichtest das Thema? Jeden Schritt jeder Suche kannst du { $embed } oder als SVG auf eine Folie setzen.
site-lesson-embed-link = in deine eigene Seite einbetten
