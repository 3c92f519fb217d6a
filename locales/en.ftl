### The English of ninequeens, in Fluent: https://projectfluent.org/fluent/guide/
###
### A value arrives already worded, by the messages under "Lists" and "Places".
### In a translation, a list $x comes with its length, $x-count, to choose a plural by.
### Numbers are written without grouping.
### The start of a key says which scripts carry the message, so keep the keys as they are.


## Lists
## A list is built from the left. $rest is the list so far, and $last is the item to add.
## A digit is a number there, so a joint can be chosen by it.

# Adds each item but the last.
list-comma = { $rest }, { $last }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
# Adds the last of several clauses, which may hold lists of their own.
list-clauses = { $rest }, and { $last }


## Places
## A Sudoku's rows, columns and boxes count from 1. Any of the three is a "house".

place-cell = row { $row }, column { $column }
# The notation of Sudoku players, for sentences that name many cells.
place-short-cell = r{ $row }c{ $column }
place-row = row { $number }
place-column = column { $number }
place-box = box { $number }
# $numbers is a list of two or more, here and in the next two.
place-rows = rows { $numbers }
place-columns = columns { $numbers }
place-boxes = boxes { $numbers }
# A square of the queens board as a program gives it, counted from 0.
place-square = [{ $row }, { $column }]


## Requests that are refused
## Leave n, k, distinct, share, shares, solveNQueens and queens.layouts as they are: they are names
## in a program. n is the size of a queens board.

error-no-solution = This Sudoku has no solution.
error-multiple-solutions = This Sudoku has several solutions, so logic can't settle on one.
error-not-a-digit = The cell at { $cell } must be a digit, or 0 if it is empty, not { $value }.
error-zero-size = n must be at least 1, not 0.
# $purpose is what was asked of the board.
error-too-large =
    { $purpose ->
       *[list] n must be at most { $limit } to list layouts.
        [solve-n-queens] n must be at most { $limit } for solveNQueens; queens.layouts lists larger boards lazily.
        [index] n must be at most { $limit } to number layouts.
        [count] n must be at most { $limit } to count layouts, or 32 with pinned or blocked squares.
        [count-constrained] n must be at most { $limit } to count layouts with pinned or blocked squares.
        [find] n must be at most { $limit } to find a layout.
        [find-constrained] n must be at most { $limit } to find a distinct layout, or one with pinned or blocked squares.
        [inspect] n must be at most { $limit } to inspect a board.
        [link] n must be at most { $limit } in a link.
        [link-in-full] n must be at most { $limit } in a link with a layout, pins or blocks.
        [check] n must be at most { $limit } to check an answer.
    }
error-pinned-off-board = The pinned square { $square } is off the board, whose rows and columns run from 0 to { $last }.
error-blocked-off-board = The blocked square { $square } is off the board, whose rows and columns run from 0 to { $last }.
error-distinct-with-squares = distinct can't be used with pinned or blocked squares, because turning or flipping a layout would move them.
error-empty-layout = A layout needs at least one queen.
# $queen is a square, here and in the next.
error-queen-off-board = This is not a layout: the queen on { $queen } is off the board.
error-queen-attacked = This is not a layout: the queen on { $queen } is attacked from a row above.
# $n and $queens are numbers.
error-layout-size =
    { $n ->
        [one] The layout must have { $n } queen, not { $queens }.
       *[other] The layout must have { $n } queens, not { $queens }.
    }
error-no-such-layout = k counts from 0, and must be below the total of { $total }.
error-slice-too-long = A slice may hold { $limit } layouts, not { $length }.
error-no-such-share = share must be below shares.


## Links that can't be written or opened

error-link-square-off-board = The square { $square } is off a board of { $n }.
error-link-layout-misfit =
    { $n ->
        [one] The layout must be { $n } column, below { $n }.
       *[other] The layout must be { $n } columns, each below { $n }.
    }
error-link-seed-too-large = The seed must be below 2^53.
error-link-foreign = This is not a link to this kind of board, or its start is missing.
error-link-damaged = This link was cut off or changed on its way. Ask for it again.
error-link-newer = This link was made by a newer version of ninequeens.
error-link-variant = This link holds a variant, and only classic Sudoku is read here. See ninequeens/variants.


## Text that can't be read at all

read-too-large = The text is larger than the limit of 256 MiB.
read-binary-file = This is a binary file, not text. PDFs and workbooks can't be read, and a picture must be scanned.
read-no-puzzle = There is no puzzle in this text.
read-several-puzzles = The text holds more than one puzzle.


## A puzzle that can't be read
## Each message after the first is its $cause. $cells, $rows and $side are numbers.

read-at-line = Line { $line }: { $cause }
read-not-a-puzzle = this is not a puzzle.
read-other-size = this is a { $side }×{ $side } grid, and only 9×9 is read here. See ninequeens/variants.
read-cell-count =
    { $cells ->
        [one] the puzzle has { $cells } cell, not 81.
       *[other] the puzzle has { $cells } cells, not 81.
    }
read-far-too-many-cells = there are far more than 81 cells.
read-row-count = the grid has { $rows } rows, not 9.
# $row is a place, such as "row 4".
read-row-length =
    { $cells ->
        [one] { $row } has { $cells } cell, not 9.
       *[other] { $row } has { $cells } cells, not 9.
    }
read-not-a-row = this looks like a heading or a footer, and without it the grid has 8 rows, not 9.
read-labels-for-cells = the rows seem to have labels or bullets, and without them they have 8 cells, not 9.
read-row-label = the label of { $row } repeats another or is out of order.
read-out-of-frame = the frame of { $row } does not match that of the other rows.
read-empty-field = { $cell } is left out between two commas.
read-not-by-rows = the cells are listed by column or by box. List them by row.
read-letter = { $cell } holds the letter { $letter }.
read-character = { $cell } holds the character { $character }.
read-several-digits = { $cell } holds more than one digit.
# The state is the part of a saved game that holds the player's digits.
read-state-differs = the state differs from the clue at { $cell }.
read-bad-deleted-candidate = a deleted candidate is not a digit, a row and a column.
read-solution-only = there is a solution but no puzzle.
read-rounded-number = a spreadsheet turned the digits into a number, and most are lost. Format the column as text, and enter or import the puzzles again.
read-link-without-grid = the link holds no grid, only an id on that site. Open it, and copy the grid.
read-variant-rules = the link carries the rules of a variant, and only classic Sudoku is read here. See ninequeens/variants.
read-variant-game = this puzzle has the rules of a variant, and only classic Sudoku is read here. See ninequeens/variants.
read-variant-packing = the link is packed in a form for variants, which can't be read. If it is a classic Sudoku, open it and copy the grid.
read-seed-only = the game id holds a random seed, not a grid. Copy the specific game id instead.
read-damaged-link = the puzzle in the link was cut off or changed.
read-newer-link = a later version of ninequeens made this link.
# $format is a name such as JSON or OpenSudoku.
read-damaged = the { $format } data is damaged or cut off here.
read-not-a-triple = this is not a row, a column and a digit.
read-cell-twice = { $cell } is listed twice.
read-unclear-origin = it is not clear whether rows and columns count from 0 or from 1. Write the puzzle as a grid.
read-misplaced-candidate = a candidate of { $cell } stands in the place of another digit.


## Checking an answer: a Sudoku

check-changed-clue = The clue at { $cell } is { $clue }, but the answer has { $digit } there.
check-erased-clue = The clue at { $cell } is { $clue }, but the answer has nothing there.
check-empty-cell = The cell at { $cell } is empty.
# $cells is a list of two or more.
check-repeated-digit = The digit { $digit } is repeated in { $house }, at { $cells }.


## Checking an answer: queens
## $number and $first count the answers from 1. A $fault is one of the six clauses that follow.

check-wrong = Answer { $number } is wrong: { $fault }.
check-not-a-layout = This is not a layout: { $fault }.
check-same-column = the queens in rows { $upper } and { $lower } share a column
check-same-diagonal = the queens in rows { $upper } and { $lower } share a diagonal
check-row-count =
    { $rows ->
        [one] it has { $rows } row, not { $n }
       *[other] it has { $rows } rows, not { $n }
    }
check-row-length =
    { $squares ->
        [one] row { $row } has { $squares } square, not { $n }
       *[other] row { $row } has { $squares } squares, not { $n }
    }
check-queens-in-row =
    { $queens ->
        [0] row { $row } has no queen
       *[other] row { $row } has { $queens } queens
    }
check-off-board = the queen of row { $row } is in column { $column }, which is off the board
check-repeated = Answer { $number } is the same as answer { $first }.
check-missing = This layout is missing: [{ $columns }].
check-too-large = The text is larger than the limit of { $most } MiB.
check-no-layout = There is no layout in this text. Print each as its columns, such as [1, 3, 0, 2], or as rows of Q and dots.
check-cut-off = This list was cut off where it says "more items". Print one layout a line.
check-pairs = These look like pairs of a row and a column. Print each layout as its columns alone, such as [1, 3, 0, 2].


## A picture that can't be read
## Leave image, data and corners as they are: they are names in a program.

photo-no-grid = No Sudoku grid was found in this picture.
photo-no-digits = The grid in this picture doesn't hold the digits of a Sudoku.
photo-other-size = This grid is { $size }×{ $size }. Only a 9×9 Sudoku can be read from a picture.
photo-too-large = This picture has more than { $limit } megapixels.
photo-data-length =
    An image of { $width } by { $height } pixels needs { $needed } bytes of RGBA, but its data has { $length }.
photo-corners = The four corners must go round a grid, in order, and lie in or near the picture.


## A variant that is malformed
## Leave rules, and the names in $field and $type, as they are: they are names in a program.

variant-field = { $field } must be { $expected }.
variant-rule-field = In rules[{ $index }] ({ $type }), { $field } must be { $expected }.
variant-unknown-field = A puzzle has no field "{ $field }". Its fields are { $fields }.
variant-unknown-rule-field = rules[{ $index }] ({ $type }) has no field "{ $field }".
variant-not-a-rule = rules[{ $index }] must be an object with a type.
variant-unknown-rule = The rule "{ $name }" is not supported, and the puzzle would be another without it.
variant-region-size = Every region must have { $size } cells, and region { $region } has { $count }.
variant-too-many-rules = A puzzle may have at most { $most } rules.
variant-too-many-cells = A puzzle's rules may list at most { $most } cells in all.

## What a variant's field is $expected to be

variant-expected-number = a whole number from { $least } to { $most }
variant-expected-whole-number = a whole number
variant-expected-grid = { $cells } characters, each "." or a digit from 1 to { $highest }
variant-expected-text = a string
variant-expected-rules = a list of rules
variant-expected-not-applied = a list of "text" and "drawings"
variant-expected-marks = { $cells } lists of numbers from 1 to { $size }
variant-expected-regions = "boxes", "none", or a list of { $cells } regions from 0 to { $last }
variant-expected-some-regions = boxes or a list of regions, and this grid has neither
variant-expected-cell-list = a list of cells, each a whole number
variant-expected-cells = a list of one or more cells, from 0 to { $last }
variant-expected-set = a list with no cell twice
variant-expected-pair = two different cells, from 0 to { $last }
variant-expected-line = a whole row or column, in order
variant-expected-circle = at most { $most } cells
variant-expected-digit-list = a list of digits
variant-expected-digits = a list of digits from 1 to { $size }
variant-expected-house = the cells of a row, a column or a region
variant-expected-direction = "down" or "up"
variant-expected-dot = "difference" or "ratio"

## A variant that can't be made or written
## $kind, $type, clues, json and fpuzzles are names in a program.

variant-kind-size = For the kind { $kind }, size must be at most { $most }.
variant-not-plain = A plain grid can't hold rules or regions. Write it as json or fpuzzles, or take its clues.
variant-not-in-fpuzzles = f-puzzles has no way to say rules[{ $index }] ({ $type }). Write it as json.


## A variant's text that can't be read
## Each message after the first follows "Line 3: ".

variant-text-too-large = The text is larger than the limit of 4 MiB.
variant-link-too-large = the link unpacks to more than the limit of { $most } characters.
variant-other-size = this is a { $side }×{ $side } grid, and the sizes are 4×4 to 25×25.
variant-size-in-form = a { $side }×{ $side } grid can't be read in this form. The sizes are 4×4 to 25×25, as plain rows, JSON, f-puzzles or Solo.
variant-drawings-only = this link to SudokuPad holds drawings, and not the rules that they stand for. Ask for its f-puzzles link.
variant-unknown-form = this puzzle has the rules of a variant, in a form that can't be read. Those that can are our JSON, f-puzzles and Solo's game ids.
# $name is a key of f-puzzles, such as thermometer.
variant-damaged-rule = the puzzle's "{ $name }" is damaged, or lies off the grid.
variant-cell-count = the puzzle has { $cells } cells, which is no square grid. The nearest is { $side }×{ $side }.
variant-row-count = the grid has { $rows } rows of { $size } cells, and should be square.
variant-row-length = row { $row } has { $cells } cells, not { $size }.
variant-not-a-digit = { $cell } holds { $symbol }, which is no digit of a { $size }×{ $size } grid.
variant-list-or-grid = these lines could be { $small }×{ $small } puzzles, or the rows of one { $large }×{ $large }. Write the puzzles in rows.
variant-unclear-letters = A could be the first digit, or the one after 9. Write the digits as numbers from 1.
variant-unclear-zero = 0 could be a digit, or an empty cell. Write the digits as numbers from 1, and the empty cells as dots.
variant-unclear-hexadecimal = the digits could be 0 to F, or 1 to G, as there is neither a 0 nor a G. Write them as numbers from 1.


## The names of techniques
## Use the names that players of your language know, even where those are English.

# In place of the hardest technique, for a grid that is already full.
technique-none = None
technique-last-value = Last value
technique-hidden-single = Hidden single
technique-direct-pointing = Direct pointing
technique-direct-hidden-pair = Direct hidden pair
technique-naked-single = Naked single
technique-direct-hidden-triple = Direct hidden triple
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-x-wing = X-wing
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-swordfish = Swordfish
technique-hidden-triple = Hidden triple
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-turbot-fish = Turbot fish
technique-xy-wing = XY-wing
technique-grouped-skyscraper = Grouped skyscraper
technique-grouped-two-string-kite = Grouped two-string kite
technique-empty-rectangle = Empty rectangle
technique-xyz-wing = XYZ-wing
technique-unique-rectangle-1 = Unique rectangle, type 1
technique-unique-rectangle-2 = Unique rectangle, type 2
technique-unique-rectangle-3 = Unique rectangle, type 3
technique-unique-rectangle-4 = Unique rectangle, type 4
technique-unique-loop-1 = Unique loop, type 1
technique-unique-loop-2 = Unique loop, type 2
technique-unique-loop-3 = Unique loop, type 3
technique-unique-loop-4 = Unique loop, type 4
technique-naked-quad = Naked quad
technique-jellyfish = Jellyfish
technique-hidden-quad = Hidden quad
technique-three-strong-links = Three strong links
technique-wxyz-wing = WXYZ-wing
technique-bivalue-universal-grave-1 = Bivalue universal grave, type 1
technique-three-grouped-strong-links = Three grouped strong links
technique-bivalue-universal-grave-2 = Bivalue universal grave, type 2
technique-bivalue-universal-grave-3 = Bivalue universal grave, type 3
technique-bivalue-universal-grave-4 = Bivalue universal grave, type 4
technique-vwxyz-wing = VWXYZ-wing
technique-aligned-pair-exclusion = Aligned pair exclusion
technique-uvwxyz-wing = UVWXYZ-wing
technique-x-cycle = X-cycle
technique-xy-cycle = XY-cycle
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-alternating-cycle = Alternating cycle
technique-alternating-chain = Alternating chain
technique-nishio = Nishio
technique-cell-forcing-chain = Cell forcing chain
technique-region-forcing-chain = Region forcing chain
technique-dynamic-contradiction-chain = Dynamic contradiction chain
technique-dynamic-cell-forcing-chain = Dynamic cell forcing chain
technique-dynamic-region-forcing-chain = Dynamic region forcing chain
technique-dynamic-double-chain = Dynamic double chain
technique-trial-and-error = Trial and error
technique-wrong-entry = Wrong entry
technique-missing-mark = Missing mark


## Clauses of a step

# A $conclusion that places a digit.
step-must-be = { $cell } must be { $digit }
# A $conclusion that removes candidates is a list of these. $digits is joined by "or".
step-cannot-be = { $cells } can't be { $digits }
# An $assumption, a $claim, or one of the $consequences.
step-is = { $cell } is { $digit }
step-is-not = { $cell } is not { $digit }


## Steps
## The first letter is made a capital afterwards, so a sentence may start with a value.
## $conclusion is one or more of the clauses above. $cells and $digits are lists.

# The first part of a hint. $houses is one house or several, and has no count.
step-look = Look at { $houses }.
step-wrong-entry = The { $digit } in { $cell } is wrong: the solution has another digit there.
step-missing-mark = The marks in { $cell } lack { $digit }, which can't be ruled out there.
step-last-value = { $house } lacks only { $digit }, so { $conclusion }.
step-hidden-single = { $house } has only one place left for { $digit }, so { $conclusion }.
step-naked-single = { $conclusion }, since every other digit is ruled out there.
# $base and $cover are two houses that cross, here and in the next.
step-intersection = In { $base }, every place for { $digit } is also in { $cover }, so { $conclusion }.
step-direct-pointing = In { $base }, every place for { $digit } is also in { $cover }. That leaves { $house } one place for it, so { $conclusion }.
step-naked-subset = In { $house }, { $cells } can hold only { $digits } between them, so { $conclusion }.
step-hidden-subset = { $house } has room for { $digits } only in { $cells }, so they fill those cells. Then { $conclusion }.
step-direct-subset = { $house } has room for { $digits } only in { $cells }, so they fill those cells. That leaves one place for { $digit }, so { $conclusion }.
# $bases is two or more rows and $covers as many columns, or the other way round.
step-fish = { $bases } have room for { $digit } only in { $covers }. That uses up the { $digit }s of { $covers }, so { $conclusion }.
# $start and $end are lists of cells, joined by "or". $houses is two or three houses.
step-strong-links = If { $digit } is not in { $start }, following it through { $houses } forces it into { $end }. Either way, { $conclusion }.
# $tip is a cell, whose two candidates are $digit and $linked. $body is several cells.
# $holders is a list of some of those, joined by "or".
step-wing = If { $tip } is not { $digit } then it is { $linked }, which leaves { $body } a digit short unless { $holders } is { $digit }. Either way, { $conclusion }.
# $linked is both candidates of the cell $tip, joined by "or".
step-doubly-linked-wing = Whether { $tip } is { $linked }, it takes that digit from { $body }, which must then hold the rest of { $digits }. So { $conclusion }.
# $partner is a cell. $excluders is a list of cells, joined by "or".
step-aligned-pair = If { $cell } were { $digit }, any digit left for { $partner } would leave none for { $excluders }. So { $conclusion }.
# $consequences is a list of clauses, here and in the next two.
step-chain = If { $assumption }, then in turn { $consequences }. Either way, { $conclusion }.
step-chain-to-itself = If { $assumption }, then in turn { $consequences } after all. So { $conclusion }.
# $assumption is always that a cell is not some digit.
step-cycle = If { $assumption }, then in turn { $consequences }; if it is, the same cycle runs backwards. Either way, { $conclusion }.
# $claim is always that a cell is some digit, here and in the next.
step-contradiction = If { $assumption }, one chain shows that { $claim }, and another that it is not. So { $conclusion }.
step-both-ways = Whether or not { $claim }, a chain shows that { $conclusion }.
# The list is joined by "or", here and in the next two.
step-every-digit = Whether { $cell } is { $digits }, a chain shows that { $conclusion }.
step-every-place = Whether { $house } has its { $digit } in { $cells }, a chain shows that { $conclusion }.
step-trial-and-error = No technique applies here, so this step is trial and error. Every attempt with { $digits } in { $cell } comes to a dead end, so { $conclusion }.


## A chain, a link at a time
## $assumption and $claim are lists of clauses such as "r1c2 is not 4".

step-link-only-place = If { $assumption }, then { $claim }, since { $house } has no other place for it.
step-link-only-digit = If { $assumption }, then { $claim }, since the cell has no other candidate.
step-link-same-house = If { $assumption }, then { $claim }, since { $house } can hold it only once.
step-link-same-cell = If { $assumption }, then { $claim }.


## Steps that rely on there being one solution
## $escape is one of the last four sentences, in which $cells and $extras are joined by "or".
## $extras is a list of digits.

step-unique-loop = If { $cells } held only { $digits }, those digits could swap to give a second solution. { $escape }
step-bivalue-universal-grave = Without the extra { $extras } in { $cells }, each empty cell would have two digits and each digit two places in a house, which never gives just one solution. { $escape }
step-one-extra-cell = So { $conclusion }.
step-one-extra-digit = So { $cells } must be { $digit }, which means that { $conclusion }.
# $subset is a list of cells.
step-extra-subset = So { $cells } must be { $extras } and make a naked subset with { $subset } in { $house }, which means that { $conclusion }.
# $cells is two cells.
step-confined-digit = So { $cells } must be { $extras } while the other takes the { $digit } that { $house } needs, which means that { $conclusion }.


## The rules of variants
## $type is the sort of rule, $value its number, $digits those that it lists, and $highest the
## grid's highest digit. Use the names that players of your language know.

variant-rule-name =
    { $type ->
        [diagonal] diagonal
        [disjoint] disjoint group
        [anti-knight] knight's move
        [anti-king] king's move
        [non-consecutive] non-consecutive rule
        [all-dots] lack of a dot
        [all-white-dots] lack of a white dot
        [all-black-dots] lack of a black dot
        [all-xv] lack of an X or V
        [distinct] extra region
        [same] clone
       *[cage] { $value } cage
        [bare-cage] cage
        [odd] odd circle
        [even] even square
        [allowed] choice of { $digits }
        [quad] { $digits } quadruple
        [thermo] thermo
        [arrow] arrow
        [whisper] whisper line
        [renban] renban line
        [palindrome] palindrome
        [between] between line
        [entropic] entropic line
        [modular] modular line
        [zipper] zipper line
        [region-sum] region sum line
        [white-dot] white dot
        [black-dot] black dot
        [difference] white { $value } dot
        [ratio] black { $value } dot
        [x] X
        [v] V
        [xv] sum of { $value }
        [greater] inequality
        [little-killer] { $value } little killer
        [loose-sum] { $value } sum
        [sandwich] { $value } sandwich
        [x-sum] { $value } X-sum
        [skyscraper] { $value } skyscraper clue
        [index] index for { $value }
    }
variant-rule-statement =
    { $type ->
        [diagonal] A marked diagonal holds each digit once.
        [disjoint] Cells at the same place in their boxes hold different digits.
        [anti-knight] Cells a knight's move apart hold different digits.
        [anti-king] Cells that touch, even at a corner, hold different digits.
        [non-consecutive] Cells that share an edge never hold consecutive digits.
        [all-dots] All dots are given: neighbours without one are not consecutive, and neither is double the other.
        [all-white-dots] All white dots are given: neighbours without a dot are not consecutive.
        [all-black-dots] All black dots are given: of neighbours without a dot, neither is double the other.
        [all-xv] Every X and V is given: neighbours without one sum to neither 5 nor 10.
        [distinct] Digits don't repeat in a shaded region with an outline.
        [same] Cells with the same letter hold the same digit.
       *[cage] Digits in a cage don't repeat, and sum to the number in its corner.
        [bare-cage] Digits don't repeat in a cage without a number.
        [odd] A grey circle holds an odd digit.
        [even] A grey square holds an even digit.
        [allowed] A cell with small digits along its foot holds one of them.
        [quad] The digits in a small circle all appear in the cells around it.
        [thermo] Digits rise along a thermo, from its bulb.
        [arrow] Digits along an arrow sum to the number in its circle, and may repeat.
        [whisper] Neighbours on a whisper line differ by at least { $value }.
        [renban] A renban line holds a run of consecutive digits, in any order.
        [palindrome] A palindrome reads the same from both ends.
        [between] Digits on a between line lie strictly between those in its two circles.
        [entropic] Any three in a row on an entropic line are a low, a middle and a high digit.
        [modular] Any { $value } in a row on a modular line leave different remainders when divided by { $value }.
        [zipper] Digits equally far from the middle of a zipper line have one sum, which is the middle digit if there is one.
        [region-sum] A region sum line has the same sum each time that it passes through a box.
        [white-dot] A white dot joins consecutive digits.
        [black-dot] A black dot joins two digits of which one is double the other.
        [difference] A white dot with a number joins digits that differ by that much.
        [ratio] A black dot with a number joins two digits of which one is that many times the other.
        [x] An X joins digits that sum to 10.
        [v] A V joins digits that sum to 5.
        [xv] A number between two cells is their sum.
        [greater] An inequality sign points at the smaller digit.
        [little-killer] A little killer, a number with a small arrow, is the sum of the diagonal that it points along, where digits may repeat.
        [loose-sum] Cells in a solid outline sum to the number after its Σ, and their digits may repeat.
        [sandwich] A sandwich, a plain number outside the grid, is the sum of the digits between the 1 and the { $highest } of its line.
        [x-sum] An X-sum, a circled number outside the grid, is the sum of the first X digits of its line, where X is the first.
        [skyscraper] A skyscraper clue, a boxed number outside the grid, counts the digits of its line that are higher than all before them.
        [index] A digit in a cell with a cut corner says at which place of its line the small number there stands.
    }
# $name is one of the names above.
variant-rule-at = the { $name } at { $cell }
variant-rule-on = the { $name } between { $first } and { $last }
variant-rule-from = the { $name } from { $first } to { $last }
variant-region = the region at { $cell }
variant-innies = the sum of { $houses } ({ $equation })
variant-equals = { $left } = { $right }
variant-plus = { $rest } + { $last }


## Steps in variants

variant-technique =
    { $id ->
       *[cage-combinations] Cage combinations
        [thermo-bounds] Thermo bounds
        [arrow-bounds] Arrow bounds
        [sum-bounds] Sum bounds
        [rule-limits] What a rule allows
        [rule-options] A rule's options
        [rule-pointing] Pointing from a rule
        [innies-and-outies] Innies and outies
        [locked-candidates] Locked candidates
        [contradiction] Contradiction
    }
# A $conclusion, like step-cannot-be.
variant-can-only-be = { $cells } can only be { $digits }
variant-step-naked-subset = In { $house }, { $cells } can hold only { $digits } between them. No cell that sees them all can have those, so { $conclusion }.
variant-step-locked = In { $base }, { $digit } must be in { $cells }. Wherever it is, { $conclusion }.
# $premise is a rule's statement, or one of the three sentences below. $rule names the rule, or is
# one of the two phrases after those.
variant-step-limits = { $premise } For { $rule } to hold, { $conclusion }.
variant-step-every-way = { $premise } In every way to complete { $rule }, { $conclusion }.
variant-step-needs = { $premise } Every way to complete { $rule } has { $digit } in { $cells }, so { $conclusion }.
variant-step-confined = { $premise } The { $digit } of { $house } must be in { $cells }. For { $rule } to hold with it, { $conclusion }.
variant-premise-combinations = { $cage } can only be { $sums }.
variant-premise-many-combinations = { $cage } has { $count } combinations left.
variant-premise-innies = { $houses } must sum to { $total }. Set against the known sums there, that gives { $equation }.
variant-that-cage = the cage
variant-that-sum = that sum
# $assumption is a step-is. $consequences is a list of $steps clauses, such as the next.
variant-step-contradiction =
    { $steps ->
        [0] If { $assumption }, then { $impossibility }. So { $conclusion }.
       *[other] If { $assumption }, then in turn { $consequences }. But then { $impossibility }. So { $conclusion }.
    }
variant-claim-removal = { $removal } (by { $source })
# The three sorts of $impossibility.
variant-claim-no-digit = { $cell } has no digit left
variant-claim-no-place = { $house } has no place for { $digit }
variant-claim-broken = { $rule } can't hold
# The same, a link at a time. $claim is one of those clauses.
variant-link-assumed = Suppose that { $claim }.
variant-link-only-digit = Then { $claim }, since the cell has no other candidate.
variant-link-only-place = Then { $claim }, since { $house } has no other place for it.
variant-link-locked = Then { $claim }, wherever { $house } has its { $digit }.
variant-link-rule = Then { $claim }.
variant-link-needs = Then { $claim }, which needs the { $digit } for itself.
variant-link-impossible = But now { $claim }.


### What only JavaScript says.

# A note in a collection's CSV.
step-rating-is-lower-bound = The rating is a lower bound.


## An image that JavaScript can't take or decode
## Leave corners, Blob and ImageBitmap as they are: they are names in a program.

photo-not-corners = corners must be an array of four [x, y] points.
photo-not-an-image = The image must be { "{ width, height, data }" } in RGBA, a Blob or an ImageBitmap.
photo-no-decoder = Only a browser decodes a Blob. Here, decode it first, and pass { "{ width, height, data }" }.
photo-closed-bitmap = This ImageBitmap has been closed.
photo-not-a-picture = This file is not a picture of any kind that the browser knows.
# $format is a file format, such as PNG or HEIC, here and in the next.
photo-damaged = This { $format } file is damaged or cut off.
photo-other-format = This browser can't open { $format } pictures. Save it as JPEG or PNG, or take a screenshot of it.

## A variant that JavaScript can't take

variant-not-a-puzzle = The puzzle must be text, or an object of plain data with size and clues.
variant-not-text = The text must be a string or a Uint8Array.
variant-marks-reading = marks must be "complete" or "partial".
# The title of a picture whose puzzle has none.
variant-picture = Sudoku


## A picture's text alternative

picture-sudoku =
    { $count ->
        [one] Sudoku with { $count } clue
       *[other] Sudoku with { $count } clues
    }
picture-solution = The solution of a Sudoku
# $cells is a list of digits, with the next message for each empty cell.
picture-row = Row { $number }: { $cells }.
picture-blank = blank
picture-chessboard = Chessboard, { $n } by { $n }
# $squares is a list of place-cell, parted by semicolons, here and in the next.
picture-queens = Queens: { $squares }.
picture-blocked = Blocked: { $squares }.
picture-contradiction = The layout does not keep to these pinned and blocked squares.
picture-too-large = A picture may have at most { $most } queens.


## A board in HTML or Markdown
## $board is sudoku or queens, and $reason a sentence.

markup-at-line = The { $board } block at line { $line } is wrong. { $reason }
markup-in-file = The { $board } block at line { $line } of { $file } is wrong. { $reason }
markup-unknown-attribute = "{ $name }" is not an attribute of this board. Use { $names }.
markup-bad-attribute = The { $name } attribute is wrong. { $reason }
markup-unread-attributes = The attributes can't be read from here on: { $text }
markup-given-twice = The text and the { $name } attribute both give the board. Keep one.
markup-no-solution = This Sudoku has no solution. To show it all the same, give it mode="solve".
markup-not-queens = Write a number of queens, a list of columns, or rows of Q and dots.


## Many puzzles at once

read-too-many-results = The text has more than the limit of 4,000,000 puzzles and bad lines.
# $cause is a sentence on one puzzle of a program's list.
read-in-list = Puzzle { $number }: { $cause }
# Follows "Line 3: ".
read-not-a-plain-line = this is not 81 digits and dots. ninequeens/sudoku reads the other forms.


## An engine that can't load, or fails
## $reason is what the browser or the engine reported.

error-not-initialized = Call `await init()` first.
error-no-simd = WebAssembly with SIMD is missing. Use Chrome 115, Firefox 121, Safari 17.2 or later.
error-wasm-forbidden = This page forbids WebAssembly. Add 'wasm-unsafe-eval' to script-src in its Content-Security-Policy.
error-not-unpacked = The engine could not be unpacked: { $reason }
error-not-compiled = The engine could not be compiled: { $reason }
error-engine-failed = The engine ran out of memory or hit a bug, and was restarted: { $reason }
error-searches-disagree = The two searches disagree.


## A program's wrong argument
## $place is a name from the program, or one of the next five.

argument-wrong = { $place } must be { $expected }, not { $was }.
argument-row = Row { $number }
argument-cell = The cell at { $cell }
argument-marks-at = The marks at { $cell }
argument-row-of = The row of { $square }
argument-column-of = The column of { $square }


## What is $expected

argument-boolean = true or false
argument-string = a string
argument-whole-number = a whole number from { $least }
argument-seed = a whole number from 0 to 2^53 - 1
argument-seconds = a number from 0 to 2^32 - 1
argument-one-of = one of { $choices }
argument-puzzle = text, nine arrays of nine cells, or an object with clues
argument-clues = text, or nine arrays of nine cells
argument-entries = 81 digits and dots, or nine arrays of nine cells
argument-rows = an array of 9 rows
argument-cells = an array of 9 cells
argument-any-cell = a digit from 1 to 9, or 0, ".", "" or null
argument-leetcode-cell = "1" to "9" or "."
argument-marks = an array of 81 arrays of digits
argument-digits = an array of numbers from 1 to 9
argument-cell-number = from 0 to 80
argument-step = an object with placements and eliminations
argument-mark-list = an array of { "{" } cell: 0 to 80, digit: 1 to 9 { "}" }
argument-candidate-list = an array of { "{" } cell: 0 to { $last }, digit: 1 to { $size } { "}" }
argument-board = an object with n
argument-squares = an array of [row, column] squares
argument-square = an array of 2 numbers
argument-coordinate = a whole number from 0 that is on the board
argument-columns = an array of columns, or of rows such as ".Q.."
argument-answers = an array of layouts, or text
argument-answer = an array of whole numbers, or of rows such as ".Q.."
argument-pixels = a Uint8Array or a Uint8ClampedArray
argument-corners = an array of 4 [x, y] points
argument-date = a date such as "2027-03-01"
argument-colour = a colour such as "#1a1a1a" or "navy"
argument-attribute = a string, a number, true or false


## What it $was

argument-was-string = "{ $text }"
argument-was-long-string = a long string
argument-was-array = an array of { $length }
argument-was-object = an object
argument-was-function = a function
argument-was-bigint = the BigInt { $number }


## Other wrong arguments and options

argument-too-large = { $name } must be at most { $most }.
argument-text = The text must be a string or a Uint8Array. solveAll also takes an array of puzzles.
argument-entry-on-clue = The entry at { $cell } differs from the clue there.
argument-other-size = Only classic Sudoku is supported, so size must be 9, not { $was }. See ninequeens/variants.
argument-other-regions = Only classic Sudoku is supported, so regions must be "boxes" or each cell's box, not { $was }. See ninequeens/variants.
argument-other-rules = Only classic Sudoku is supported, so rules must be an empty array, not { $was }. See ninequeens/variants.
argument-fixed-row = Row { $row } is frozen, or is the same array as an earlier row, so it can't be filled.
argument-options = The options must be an object: { "{" } { $names } { "}" }.
argument-unknown-option = "{ $key }" is not an option. Use { $names }.
argument-workers = workers must be a whole number from 0.
argument-signal = signal must be an AbortSignal.
argument-on-progress = onProgress must be a function.
argument-rate = rate must be a boolean.
argument-speed-job = The job must be { "{ puzzle }" } or { "{ n }" }.


## A board's wrong attribute or property

attribute-not-one-of = "{ $value }" is not one of: { $choices }.
attribute-labels = The labels must be an object of strings.
attribute-labels-json = The labels are not JSON: { $reason }
attribute-unknown-label = "{ $key }" is not a label.
attribute-label-not-text = The label "{ $key }" must be a string.
attribute-not-whole = "{ $value }" is not a whole number from { $least }.
attribute-above-limit = { $value } is above the limit of { $most }.
attribute-layout-and-value = Give either layout or value.
attribute-daily-and-puzzle = Give either daily or a puzzle.
attribute-not-a-date = "{ $value }" is not a date such as 2027-03-01.
attribute-columns-differ =
    { $columns ->
        [one] It has { $columns } column, but n is { $n }.
       *[other] It has { $columns } columns, but n is { $n }.
    }
attribute-contradicts-value = It contradicts the value attribute.
attribute-too-many-columns = A layout may have at most { $most } columns.
attribute-not-a-layout = A layout has one column from 0 to { $last } for each row, and no two queens attack.
attribute-no-such-layout =
    { $n ->
        [one] There is no layout { $number } of { $n } queen.
       *[other] There is no layout { $number } of { $n } queens.
    }
attribute-odd-squares = Each square is a row and a column from 0, as in "0,0 3,4".
attribute-too-large-to-constrain = Pins and blocks work up to { $most } queens.
attribute-too-large-by-hand = Placing by hand works up to { $most } queens.
attribute-too-large-to-search = The search can be watched for up to { $most } queens.
attribute-search-variant = The search can be watched only on a classic 9×9 Sudoku.
attribute-no-search = No search is being watched on this board.
attribute-still-seeking = The search is still on its way to its step.
attribute-not-ready = The board is not in a page, or not ready.
# $script is the name of a file.
attribute-variants-missing = For other sizes and rules than the classic 9×9, this page needs { $script }.
attribute-variants-not-loaded = Other sizes and rules could not be loaded. Check the connection, and reload the page.


## A file of My boards that can't be imported

attribute-import-too-large = The file is larger than the limit of { $most } MB.
attribute-import-not-json = The file is damaged, or is not an export of My boards: { $reason }
attribute-import-not-boards = The file is not an export of My boards.
attribute-import-newer = The file comes from a newer version.
attribute-import-other-element = The file holds the boards of the other puzzle. Import it there.
attribute-import-not-a-board = It lacks its state or its time.


## Both boards
## From here on, a host's `labels` may replace any message: `board-copy-link` is `copyLink`.
## Numbers are written as the page's language writes them.

board-loading = Loading…
board-more = More
board-back = Back
board-close = Close
board-cancel = Cancel
board-undo = Undo
board-redo = Redo
board-stop = Stop
board-copied = Copied.
board-copy-failed = The browser did not allow copying.
board-copy-link = Copy link
# $name is the attribute, and $reason a sentence.
board-bad-attribute = The { $name } attribute is wrong. { $reason }


## Both boards: saving

board-keep-unavailable = This board is not being saved: the browser's storage is off or full. My boards can export it.
board-keep-unreadable-board = A saved board can't be read. It is kept until you discard it.
board-keep-unreadable-shelf = What was saved here can't be read. It is kept, and until you discard it, new work may not be saved.
board-keep-other = You also have an earlier board. It is in My boards.
board-keep-open = Open it
board-keep-download = Download it
board-keep-discard = Discard it


## Both boards: My boards

board-my-boards = My boards
board-no-boards = The boards that you work on are kept here.
board-boards-advice = They are only in this browser, which may clear them: Safari does after seven days without a visit. Export them to be safe.
board-unreadable-board = A board that can't be read
board-board-solved = Solved
board-name-board = Rename
board-board-name = The board's name
board-save-name = Save
board-delete-board = Delete
board-delete-question = Delete “{ $name }”?
board-export-boards = Export
board-import-boards = Import
board-imported =
    { $count ->
        [0] No board was added.
        [one] { $count } board was added.
       *[other] { $count } boards were added.
    }
board-import-known = Already here: { $count }.
# $number is the first of them in the file, and $reason a sentence.
board-import-refused =
    { $count ->
        [one] Board { $number } of the file was left out. { $reason }
       *[other] { $count } boards were left out, starting with number { $number }. { $reason }
    }
# $reason is a sentence.
board-import-failed = { $reason } Nothing was added.


## Both boards: watching the search

board-watch = Watch the search
board-play-search = Play
board-pause-search = Pause
board-step-forward = Step forward
board-step-back = Step back
board-restart-search = Back to the start
board-speed = Speed
board-steps-a-second =
    { $steps ->
        [one] { $steps } step a second
       *[other] { $steps } steps a second
    }
board-search-counters = Placements { $placements } · Backtracks { $backtracks }
board-pseudocode = The search, in pseudocode
board-measuring = Timing the same job at full speed…
# Both values are durations with their units.
board-comparison = Measured here: the textbook search takes { $textbook }, and the fast engine { $fast }.
board-finish-search = To the end
board-to-backtrack = Next backtrack
board-to-solution = Next solution
board-search-step = Step
board-seeking = On the way to step { $step }…
board-variables = Its variables
board-strategy = Strategy
board-textbook = Textbook
board-forward-check = Forward check
board-fewest-first = Fewest first
board-propagate = Propagate
# These three are tabs, which must share a phone's width.
board-steps-tab = Search
board-race-tab = Race
board-growth-tab = Growth
board-save-or-share = Save or share
board-save-board-figure = Save the board as SVG
board-save-tree-figure = Save the tree as SVG
board-link-to-step = Copy a link to this step
board-figure-title = { $strategy } search, after step { $step }


## Both boards: the tree of a search
## $move names a square, or a digit and its cell.

board-tree-help = The tree of the search. The arrow keys pick a node, and Enter goes to its step.
board-tree-key = × dead end · ◆ solution · ▲ folded branch
board-node-start = The start.
board-node = { $move }, placed at step { $step }.
board-node-dead-end = { $move }, placed at step { $step }: a dead end.
board-node-solution = { $move }, placed at step { $step }: a solution.
board-node-folded = { $move }, placed at step { $step }. Folded here: placements { $placements }, solutions { $solutions }.


## Both boards: strategies side by side
## $winner and $loser are strategies.

board-rival = The strategy to race against
board-steps-taken = Steps
board-placements-taken = Placements
board-backtracks-taken = Backtracks
board-race-on = Two strategies search the same puzzle, step for step. Which will finish first?
board-race-leader = { $winner } has finished, at step { $steps }. The other is still searching.
board-race-over = { $winner } finished at step { $steps }, and { $loser } at step { $more }.
board-race-tied = Both finished at step { $steps }.
board-experiment = What to measure
board-growth-measuring = Running each search…
board-growth-measured = Counted here, and drawn on a log scale.
board-growth-gave-up = Counted here. A dash is a search of more than { $steps } steps.
board-save-csv = Save as CSV


## Both boards: checking an answer

board-check-answer = Check my answer
board-printout = What your program printed
board-check-printout = Check
board-checking = Checking…
board-long-printout = The pasted text is too long to show here. Characters: { $length }.


## Sudoku: the grid, as a screen reader hears it

sudoku-grid = Sudoku
sudoku-cell = { place-cell }
sudoku-row = { place-row }
sudoku-column = { place-column }
sudoku-box = { place-box }
# The $digit of sentences such as "Row 1, column 2 is probably a 4."
sudoku-a-digit =
    { $digit ->
        [8] an 8
       *[other] a { $digit }
    }
sudoku-clue = { $digit }, clue
sudoku-entry = { $digit }
sudoku-answer = { $digit }, from the solver
sudoku-marks = pencil marks { $digits }
sudoku-empty = empty
sudoku-clash = clashes
sudoku-suspect = suspect
sudoku-wrong = wrong
sudoku-open = differs between solutions
sudoku-area = in the area to look at
sudoku-key = part of the pattern
sudoku-target = changed by this step
sudoku-current = being tried
sudoku-stuck = dead end
sudoku-own = yours
sudoku-spare = redundant
sudoku-corner-marks = corner marks { $digits }
sudoku-colour =
    { $number ->
        [1] grey with rising strokes
        [2] green with dashes
        [3] pink with bars
        [4] orange with falling strokes
        [5] red with crosses
        [6] yellow with dots
        [7] blue with peaks
        [8] teal with pluses
        [9] violet with rings
       *[other] colour { $number }
    }


## Sudoku: entering and solving

sudoku-pad = Digits
sudoku-erase = Erase
# Leaves a cell empty, and moves on.
sudoku-gap = Skip
sudoku-solve = Solve
sudoku-clear = Clear
sudoku-clue-count =
    { $count ->
        [one] { $count } clue
       *[other] { $count } clues
    }
sudoku-invitation = Type, paste or drop a puzzle.
sudoku-unique = Exactly one solution.
sudoku-several = Several solutions.
sudoku-several-so-far = Several solutions so far. Keep going.
sudoku-none = No solution.
sudoku-complete = The grid is complete, and correct.
sudoku-solved = Solved. This is the only solution.
sudoku-solved-on-guess = Solved as it stands.
sudoku-solution-number = Solution { $number } of { $count }.
sudoku-solution-number-of-many = Solution { $number } of { $count } or more.
sudoku-previous-solution = Previous
sudoku-next-solution = Next
sudoku-copy-solution = Copy solution
sudoku-hide-solution = Hide solution
sudoku-reveal = Reveal a cell
sudoku-revealed = { $cell } is { $digit }.


## Sudoku: diagnosis

sudoku-diagnose = Find out why
sudoku-mend-first = Mend it, and it can be solved.
sudoku-duplicate = { $house } has more than one { $digit }.
sudoku-duplicate-in-two = { $house } and { $other } have more than one { $digit }.
sudoku-more-duplicates = Other clues clash too.
sudoku-repair = { $cell } is probably { $digit }.
sudoku-repair-among-others = { $cell } may be { $digit }.
sudoku-all-mends = All { $count } ways to mend it
sudoku-apply-repair = Make it { $digit }
sudoku-apply-repair-at = Make { $cell } { $digit }
sudoku-moved = The { $digit } in { $cell } probably belongs in { $other }.
sudoku-apply-moved = Move the { $digit } in { $cell } to { $other }
sudoku-swapped = { $cell } and { $other } are probably swapped.
sudoku-apply-swapped = Swap { $cell } and { $other }
sudoku-extra = The { $digit } in { $cell } is probably a clue too many.
sudoku-apply-extra = Remove the { $digit } in { $cell }
sudoku-conflict = The { $count } marked clues can't all be right.
sudoku-solution-count = { $count } solutions, which differ in the shaded cells.
sudoku-many-solutions = { $count } solutions or more, which differ in the shaded cells.
# $cell is the first of them.
sudoku-settle =
    { $count ->
        [1] A clue in { $cell } would settle it.
       *[other] Clues in the { $count } cells marked ? would settle it.
    }
sudoku-apply-settle = Settle it
sudoku-step-through = Step through them
sudoku-only-a-guess = That is a guess, so check it against the paper.
# $cell is the first of them.
sudoku-guessed =
    { $count ->
        [1] The clue in { $cell } is a guess: check it against the paper.
       *[other] The { $count } clues marked ? are guesses: check them against the paper.
    }
sudoku-confirm-guess = It matches
sudoku-own-digits = Some digits are mine
sudoku-own-digits-help = Pick the digits that you wrote yourself, and leave the printed ones.
sudoku-own-digits-more = Picked: { $count }. The rest still have no solution, so go on.
sudoku-own-digits-fewer = Picked: { $count }. The rest have several solutions, so a printed digit is picked, or was never typed.
sudoku-own-digits-enough = Picked: { $count }. The rest have one solution.
sudoku-check-own-digits = Check mine


## Sudoku: hints and the walkthrough

sudoku-hint = Hint
sudoku-thinking = Looking for the next step…
sudoku-hint-technique = Which technique?
# $where is a sentence.
sudoku-hint-technique-is = { $where } The technique: { $technique }.
sudoku-hint-step = Show me
sudoku-hint-wrong-entry = First, one of your entries is wrong.
# Said whenever the player's own marks leave out a candidate, be it the true digit or not.
sudoku-hint-missing-mark = This does not rely on what you pencilled.
sudoku-step = { $technique }. { $text }
# Explains place-short-cell.
sudoku-notation = r{ $row }c{ $column } is row { $row }, column { $column }
sudoku-apply = Apply
sudoku-follow-chain = Link by link
# $text is a sentence.
sudoku-link = Link { $number } of { $count }. { $text }
sudoku-previous-link = Back
sudoku-next-link = Next link
sudoku-whole-chain = Conclusion
sudoku-walkthrough = Walkthrough
sudoku-explaining = Working out the steps…
sudoku-steps = Steps
sudoku-step-number = { $number } of { $count }
sudoku-first-step = First step
sudoku-previous-step = Previous step
sudoku-next-step = Next step
sudoku-last-step = Last step


## Sudoku: watching the search

# Keep the number and the order of the lines: the search lights them up by number.
sudoku-search-code =
    solve():
      if no cell is empty: done
      cell = the first empty cell
      for each digit that cell allows:
        write it in cell
        if solve(): done
        erase it
      dead end: go back
sudoku-search-start = The search goes through the empty cells, row by row.
sudoku-search-place = Try { $digit } in { $cell }.
sudoku-search-allows = { $cell } allows { $digits }.
sudoku-search-dead-end = { $cell } allows nothing: a dead end.
sudoku-search-retreat = Back to { $cell }, where the { $digit } has failed.
sudoku-search-untried = Still to try: { $digits }.
sudoku-search-spent = Nothing is left to try here either.
sudoku-search-solved = Every cell is filled, so this is a solution.
sudoku-search-failed = There is nothing left to try, so there is no solution.
sudoku-fewest-first-code =
    solve():
      if no cell is empty: done
      cell = one with fewest candidates
      for each candidate of cell:
        write it; strike it from peers
        if solve(): done
        erase it; restore the peers
      dead end: go back
sudoku-fewest-first-start = The search always goes where there is least to try.
sudoku-propagate-code =
    solve():
      if no cell is empty: done
      a cell has no candidate: go back
      a digit has no place: go back
      a cell has one candidate: force it
      a digit has one place: force it
      or else guess where fewest are left
      for each digit forced or guessed:
        write it; strike it from peers
        if solve(): done
        erase it; restore the peers
      dead end: go back
sudoku-propagate-start = The search guesses only when nothing is forced.
sudoku-search-fewest = { $cell } has the fewest candidates: { $digits }.
sudoku-search-one-candidate = { $cell } has only one candidate: { $digits }.
# $digit is "a 4" or the like, here and in the next.
sudoku-search-one-place = { $house } has one place left for { $digit }: { $cell }.
sudoku-search-no-place = { $house } has no place left for { $digit }: a dead end.
# A node of the tree.
sudoku-search-move = The { $digit } in { $cell }
sudoku-search-clash = The clues in red repeat a digit.
sudoku-cell-variable = cell = { $cell }
sudoku-digit-variable = digit = { $digit }
sudoku-next-variable = next = { $cell }
sudoku-untried-variable = to try there = { $digits }
sudoku-growth-to-solve = Placements to solve this puzzle, with some of its answer given away
sudoku-growth-axis = Empty cells


## Sudoku: checking an answer

sudoku-answer-help = Paste the grid that your program printed for this puzzle: LeetCode's JSON, nine rows, or one line.
sudoku-answer-help-no-clues = Paste what your program printed: the puzzle, and then its answer. Or enter the puzzle on the board first.
sudoku-answer-no-clues = This grid keeps the rules. To see that it keeps your clues too, paste the puzzle above it.
sudoku-answer-right = Correct. It keeps every clue, and each row, column and box has every digit.
sudoku-answer-faulty =
    { $count ->
        [one] Not yet. There is { $count } fault.
       *[other] Not yet. There are { $count } faults.
    }


## Sudoku: ratings and new puzzles

sudoku-beginner = Beginner
sudoku-easy = Easy
sudoku-medium = Medium
sudoku-hard = Hard
sudoku-expert = Expert
sudoku-diabolical = Diabolical
sudoku-rating = { $level } { $rating }
sudoku-rating-at-least = { $level } { $rating }+
sudoku-hardest-step = Hardest step: { $technique }
sudoku-new-puzzle = New puzzle
sudoku-symmetry = Symmetry
sudoku-half-turn = Half turn
sudoku-quarter-turn = Quarter turn
sudoku-mirror = Mirror
sudoku-diagonal = Diagonal
sudoku-no-symmetry = None
sudoku-generating = Making a puzzle…
# $date is a day as the language writes it, such as "1 March 2027".
sudoku-daily-name = Puzzle of { $date }
sudoku-todays-puzzle = Today's puzzle
sudoku-examples = Examples
sudoku-example = Try an example
sudoku-example-easy = An easy one
sudoku-example-hard = A hard one
sudoku-example-diabolical = A diabolical one
sudoku-example-typo = One with a typo
sudoku-example-several = One with several solutions


## Sudoku: play

sudoku-play-this = Play this one
sudoku-edit-clues = Edit the clues
sudoku-enter-another = Enter another puzzle
sudoku-stuck-menu = I'm stuck
sudoku-no-puzzle = There is no puzzle to play yet.
sudoku-restart = Start again
sudoku-pencil = Pencil marks
sudoku-pencil-on = Digits now go in as pencil marks.
sudoku-fill-marks = Fill in marks
sudoku-own-marks-stay = The cells that you had marked stay as they were, and may lack candidates.
sudoku-erase-marks = Erase all marks
sudoku-check = Check
sudoku-check-as-you-go = Check as you go
sudoku-show-solution = Show the solution
sudoku-timer = Time
sudoku-pause = Pause
sudoku-paused = Paused.
sudoku-resume = Resume
sudoku-board-progress = { $count } of { $total } filled
sudoku-cells-left =
    { $count ->
        [1] One cell to go.
       *[other] { $count } cells to go.
    }
sudoku-full-but-wrong = The grid is full, but something is wrong.
sudoku-no-mistakes = No mistakes so far.
# $cell is the first of them, and holds $digit.
sudoku-mistakes =
    { $count ->
        [1] Your { $digit } in { $cell } is wrong.
       *[other] { $count } entries are wrong.
    }
sudoku-finished = Solved in { $time }. Well done!
sudoku-finished-untimed = Solved. Well done!
sudoku-unplayable = This puzzle has no solution.
sudoku-ambiguous = This puzzle has several solutions. Any of them will do.


## Sudoku: the solver's tools

sudoku-tools = Solver's tools
sudoku-ink-digit = Digit
sudoku-ink-corner = Corner
sudoku-ink-centre = Centre
sudoku-ink-colour = Colour
sudoku-select-many = Select several
sudoku-select-many-help = Taps now add to the selection. Press the button again to stop.
sudoku-digit-first = Digit first
sudoku-digit-first-help = Pick a digit, and then tap its cells.
sudoku-zoom = Zoom
# $combinations is a row of sets of digits, such as "1+5+9 · 2+4+9".
sudoku-cage-combinations = { $sum } = { $combinations }
sudoku-cage-combination-count = This cage has { $count } combinations left
# $sums is a number, or runs such as "3–6, 9".
sudoku-selection-sums = These { $count } cells sum to { $sums }
sudoku-selection-no-sum = These { $count } cells have no possible sum


## Sudoku: other sizes and rules

sudoku-size = Size
sudoku-size-of = { $size }×{ $size }
sudoku-kind = Kind
sudoku-size-and-kind = { $size }×{ $size } { $kind }
sudoku-kind-classic = Classic
sudoku-kind-diagonal = Diagonal
sudoku-kind-jigsaw = Jigsaw
sudoku-kind-killer = Killer
sudoku-kind-thermo = Thermo
sudoku-kind-arrow = Arrow
sudoku-kind-kropki = Kropki
sudoku-kind-sandwich = Sandwich
sudoku-kind-anti-knight = Anti-knight
sudoku-kind-other = Variant
sudoku-example-variants = Other sizes and rules
sudoku-example-small = A small 6×6
sudoku-easier-than-asked = This is the hardest that was found for that size and kind.
sudoku-first-of-variants = This is the first of the { $count } puzzles in the text.
sudoku-solving = Solving…
sudoku-one-of-several = This is one of several solutions.
sudoku-rules = Rules
sudoku-by-author = by { $author }
# $highest is the grid's highest digit, here and in the next two.
sudoku-rules-boxes = Each row, column and box holds 1 to { $highest } once.
sudoku-rules-regions = Each row, column and outlined region holds 1 to { $highest } once.
sudoku-rules-latin = Each row and column holds 1 to { $highest } once.
sudoku-rules-letters = Letters count on from 9, so A is 10.
sudoku-text-not-applied = Checks and hints follow the listed rules, and not the setter's words.
sudoku-drawings-not-applied = The link also had drawings that stand for no rule here. They are left out.
sudoku-copy-for-f-puzzles = Copy for f-puzzles
sudoku-copy-as-rows = Copy as rows
sudoku-copy-as-json = Copy as JSON
sudoku-save-as-json = Download as JSON


## Sudoku: setting

sudoku-set-menu = Set a puzzle
sudoku-editor = Editor
sudoku-close-editor = Close the editor
sudoku-true-candidates = Show true candidates
sudoku-redundant-clues = Show redundant clues
sudoku-spare-clues =
    { $count ->
        [0] Every clue is needed.
        [1] The ringed clue can go.
       *[other] Any one of the { $count } ringed clues can go.
    }
sudoku-solutions-at-least = { $count } solutions or more.
sudoku-conflict-of-clues = The marked clues can't all hold.
sudoku-conflict-of-rules = What is drawn in red can't hold.
sudoku-conflict-of-both = The marked clues clash with the rules.
sudoku-conflict-of-regions = These regions can't be filled.
# $text is the statements of some rules of the whole grid.
sudoku-conflict-with-rules = The clash rests on this: { $text }
sudoku-region-size =
    { $count ->
        [one] Region { $number } has { $count } cell, and needs { $size }.
       *[other] Region { $number } has { $count } cells, and needs { $size }.
    }
sudoku-link-to-play = Copy a link to play
sudoku-regions = Regions
sudoku-regions-boxes = Boxes
sudoku-regions-drawn = Drawn
sudoku-regions-none = None
sudoku-whole-grid-rules = Rules of the whole grid
sudoku-puzzle-words = Title and text
sudoku-puzzle-title = Title
sudoku-puzzle-author = Author
sudoku-puzzle-own-text = Your own words
sudoku-rule-list = All rules
sudoku-add-rule = Add
sudoku-redraw-rule = Redraw the rule
sudoku-delete-rule = Delete the rule
sudoku-not-a-rule = Those cells don't make this rule.


## Sudoku: what a setter draws

sudoku-tool = What to draw
sudoku-tool-clues = Clues
sudoku-tool-select = Select a rule
sudoku-tool-regions = Regions
sudoku-tool-cage = Cage
sudoku-tool-thermo = Thermo
sudoku-tool-arrow = Arrow
sudoku-tool-long-arrow = Arrow with two digits
sudoku-tool-white-dot = White dot
sudoku-tool-black-dot = Black dot
sudoku-tool-x = X
sudoku-tool-v = V
sudoku-tool-greater = Greater than
sudoku-tool-whisper = Whisper line
sudoku-tool-renban = Renban line
sudoku-tool-palindrome = Palindrome
sudoku-tool-between = Between line
sudoku-tool-entropic = Entropic line
sudoku-tool-modular = Modular line
sudoku-tool-zipper = Zipper line
sudoku-tool-region-sum = Region sum line
sudoku-tool-little-killer = Little killer
sudoku-tool-sandwich = Sandwich
sudoku-tool-x-sum = X-sum
sudoku-tool-skyscraper = Skyscraper
sudoku-tool-odd = Odd
sudoku-tool-even = Even
sudoku-tool-allowed = Allowed digits
sudoku-tool-quad = Quadruple
sudoku-tool-distinct = Extra region
sudoku-tool-same = Clones
sudoku-tool-index = Index
sudoku-rule-diagonal-down = Falling diagonal
sudoku-rule-diagonal-up = Rising diagonal
sudoku-rule-anti-knight = Anti-knight
sudoku-rule-anti-king = Anti-king
sudoku-rule-non-consecutive = Non-consecutive
sudoku-rule-disjoint = Disjoint groups
sudoku-rule-all-dots = All dots are given
sudoku-rule-all-white-dots = All white dots are given
sudoku-rule-all-black-dots = All black dots are given
sudoku-rule-all-xv = Every X and V is given
sudoku-help-clues = Type clues, or choose a rule to draw.
sudoku-help-select = Pick a cell of a rule, and again for the next rule there.
sudoku-help-regions = Drag a region over its new cells, or pick cells and type a number.
sudoku-help-cage = Drag over a cage's cells, or pick them, and type its sum.
sudoku-help-thermo = Drag from the bulb, or pick the cells in order and add it.
sudoku-help-arrow = Drag from the circle, or pick the cells in order and add it.
sudoku-help-line = Drag along the line, or pick its cells in order and add it.
sudoku-help-patch = Drag over the cells, or pick them and add it.
sudoku-help-pair = Pick its two cells.
sudoku-help-greater = Pick the greater cell, and then the smaller.
sudoku-help-cells = Pick a cell.
sudoku-help-allowed = Pick cells, and type their digits.
sudoku-help-quad = Drag across four cells, and type their digits.
sudoku-help-outside = Drag inwards from the cell at the edge, and type the number.
sudoku-help-index = Pick the cell that points, and then another of its row or column.
sudoku-help-value = Type its number, or go on.
sudoku-help-digits = Type its digits, or go on.
sudoku-help-needed-value = Type its number.
sudoku-help-needed-digits = Type its digits.


## Sudoku: sharing

sudoku-link-to-puzzle = To the puzzle
sudoku-link-with-progress = With my progress
sudoku-save-svg = Save as SVG


## Sudoku: scanning

sudoku-scan = Scan
# $script is the name of a file.
sudoku-scan-missing = To read pictures, this page needs { $script }.
sudoku-scan-not-loaded = Scanning could not be loaded. Check the connection, and reload the page.
sudoku-scan-private = The picture stays on this device.
sudoku-scan-starting = Starting the camera…
sudoku-scan-aim = Point the camera at a 9×9 Sudoku.
sudoku-scan-hold-still = Hold still…
sudoku-scan-shutter = Take the picture
sudoku-scan-choose = Choose a picture
sudoku-scan-use-camera = Use the camera
sudoku-scan-camera-off = The camera is off.
sudoku-scan-no-camera = No camera was found.
sudoku-scan-camera-refused = The browser did not allow the camera.
sudoku-scan-camera-insecure = The camera works only on an https page.
sudoku-scan-camera-failed = The camera did not start. Another app may have it.
# Follows each of the four above.
sudoku-scan-instead = Choose, drop or paste a picture instead.
sudoku-scan-drag-corners = Drag the four corners onto those of a 9×9 grid.
sudoku-scan-top-left = Top left corner. The arrow keys move it.
sudoku-scan-top-right = Top right corner. The arrow keys move it.
sudoku-scan-bottom-right = Bottom right corner. The arrow keys move it.
sudoku-scan-bottom-left = Bottom left corner. The arrow keys move it.
sudoku-scan-read = Read the grid
sudoku-scan-move-corners = Move the corners
sudoku-scan-photo = The photo
sudoku-scan-crop = This cell in the photo
sudoku-scan-compare = Compare with the photo
sudoku-scan-doubt = { $cell } was hard to read. Confirm it, or pick the right digit.
sudoku-scan-mend-help = This is { $cell }. Pick any cell that was misread, and then its digit.
sudoku-scan-more-doubts = { $count } more to check.
# $digit is sudoku-a-digit.
sudoku-scan-confirm = It's { $digit }
sudoku-scan-confirm-empty = It's empty
sudoku-scan-empty = Empty
# Whether a digit was printed, or written by the player.
sudoku-scan-clue = Clue
sudoku-scan-entry = Mine
sudoku-scan-done = Done
# $cell is the first of them.
sudoku-scan-unchecked =
    { $count ->
        [1] { $cell } was hard to read: check it against the paper.
       *[other] The { $count } cells marked ? were hard to read: check them against the paper.
    }


## Sudoku: files and collections

sudoku-open-text = Paste or open
sudoku-puzzle-text = The puzzle as text
sudoku-open-help = Paste a puzzle in any form, or a list of them.
# $reason is a sentence.
sudoku-unread = { $reason } The board is as it was.
sudoku-load = Load
sudoku-choose-file = Choose a file
sudoku-reading = Reading…
sudoku-export-menu = Copy or download
sudoku-copy-puzzle-as = Copy the puzzle
sudoku-save-puzzle-as = Download the puzzle
sudoku-copy-solution-as = Copy the solution
sudoku-save-solution-as = Download the solution
sudoku-as-line = One line
sudoku-as-rows = Nine rows
sudoku-as-grid = Framed grid
sudoku-as-csv = CSV
sudoku-as-leet-code = LeetCode array
sudoku-as-sdk = .sdk
sudoku-as-marks = Pencil marks
sudoku-collection = Collection
sudoku-collection-closed = The collection was too large to open again. What you changed in it is in My boards.
sudoku-changed = Changed
sudoku-changes-left-out = The verdicts and the CSV are of the puzzles as they came, without your changes.
sudoku-mend-text = Mend the text
sudoku-is-export = That is an export of My boards, which has Import for it.
sudoku-puzzle-number = Puzzle number
sudoku-of-count = of { $count }
sudoku-previous-puzzle = Previous puzzle
sudoku-next-puzzle = Next puzzle
sudoku-puzzles = Puzzles
sudoku-line-number = Line { $line }
sudoku-filter = Show
sudoku-filter-count = { $kind } ({ $count })
sudoku-all-puzzles = All
sudoku-with-one = One solution
sudoku-with-several = Several solutions
sudoku-with-none = No solution
sudoku-unreadable = Unreadable
sudoku-unsolved = Not solved yet
sudoku-solve-all = Solve all
sudoku-rate-all = Rate them too
sudoku-solve-progress = { $count } done, { $rate } a second.
sudoku-all-done = The collection is done.
sudoku-save-results = Download CSV
sudoku-skipped-lines =
    { $count ->
        [one] { $count } line skipped as a title or a comment
       *[other] { $count } lines skipped as titles or comments
    }
sudoku-skipped = Skipped lines
sudoku-skipped-more = And { $count } more.


## Queens: the board

queens-board = Chessboard, { $n } by { $n }
queens-square = Row { $row }, column { $column }
queens-queen = queen
queens-pinned = pinned queen
queens-blocked = blocked
queens-attacked = attacked
queens-conflict = in conflict
queens-square-heat =
    { $total ->
        [one] in { $count } of { $total } layout
       *[other] in { $count } of { $total } layouts
    }
queens-zoom-in = Zoom in
queens-zoom-out = Zoom out
queens-zoom-fit = Show the whole board


## Queens: controls

queens-size = Number of queens
queens-size-field = Any size, up to a million
queens-size-title = Queens
queens-previous = Previous layout
queens-next = Next layout
queens-random = Random layout
queens-another = Another layout
queens-count = Count
queens-keep-looking = Keep looking
queens-pin = Pin
queens-block = Block
queens-heat = Heat map
queens-clear = Clear
queens-browse = Gallery
queens-by-hand = Place the queens yourself
queens-stop-placing = Stop placing
queens-complete-it = Complete it for me
queens-start-again = Start again
queens-first = First layout
queens-last = Last layout
queens-number = Layout number
queens-scrubber = Scrub through the layouts
queens-thumbnails = All layouts
queens-thumbnail = { $number }
queens-distinct = Distinct layouts only
queens-turn = Turn clockwise
queens-flip = Flip left to right
queens-copy-as = Copy as
queens-download-as = Download as
queens-as-rows = Rows of Q and .
queens-as-columns = Column list
queens-as-svg = SVG picture
queens-as-png = PNG picture
queens-as-json = All layouts, as LeetCode JSON
queens-as-json-distinct = The distinct layouts, as JSON
queens-as-json-with-marks = Layouts that fit the pins and blocks, as JSON
queens-only-columns = Above 1,000 queens, rows, pictures and links would be too large to use.


## Queens: the status line

queens-layout-of = Layout { $number } of { $total }
queens-distinct-of = Distinct layout { $number } of { $total }
queens-layout = Layout { $number }
queens-distinct-layout = Distinct layout { $number }
queens-one-of-total =
    { $total ->
        [1] The only layout
       *[other] One of { $total } layouts
    }
queens-some-layout =
    { $n ->
        [one] A layout of { $n } queen
       *[other] A layout of { $n } queens
    }
queens-unlisted = A turn or flip of a distinct layout
queens-looking = Looking for a layout…
queens-not-found-yet = No layout found yet
queens-may-take-long = The search may take a long time.
queens-none = No layout exists
queens-none-of-size = { $n } queens can't share this board without an attack.
queens-none-with-marks =
    { $n ->
        [1] These pins and blocks leave no way to place the queen.
       *[other] These pins and blocks leave no way to place all { $n } queens.
    }
queens-pins-attack = The queens at row { $row }, column { $column } and row { $otherRow }, column { $otherColumn } attack each other.
queens-pin-on-block = The queen at row { $row }, column { $column } is pinned on a blocked square.
queens-with-marks = Among those that fit the marked squares.
queens-marks-cleared = The marked squares were cleared. Undo brings them back.
queens-attempt-kept = Your attempt is kept for when you place that many queens again.
queens-half-turn = Symmetric under a half turn.
queens-quarter-turn = Symmetric under a quarter turn.
queens-published = Published total: { $total }.
queens-placed =
    { $n ->
        [one] { $count } of { $n } queen placed
       *[other] { $count } of { $n } queens placed
    }
queens-remaining = Layouts still possible: { $total }.
queens-dead-end = No layout is left from here. Take a queen back.
queens-finished = Solved!
queens-finished-detail = Every row has its queen, and none attacks another.
queens-at-first = This is the first layout.
queens-at-last = This is the last layout.
queens-distinct-with-marks = Distinct layouts don't go with pins or blocks: a turn would move the marked squares.
queens-too-large-to-mark = Pins and blocks work up to 1,000 queens.
queens-bad-size = The size must be a whole number from 1 to 1,000,000.
queens-bad-number = No layout has that number.


## Queens: My boards

queens-board-size =
    { $n ->
        [one] { $n } queen
       *[other] { $n } queens
    }
queens-pin-count = { $count } pinned
queens-block-count = { $count } blocked


## Queens: hints and progress

queens-pin-hint = Pick a square to pin a queen there.
queens-block-hint = Pick a square to keep queens off it.
queens-by-hand-hint = Place queens so that none attacks another. The heat map gives hints.
queens-zoom-hint = Zoom in to see the squares, and drag to move.
queens-heat-hint = Each square shows how many layouts use it.
queens-heat-too-slow = The heat map appears once at most 15 queens are left to pin.
queens-numbered-up-to = Layouts are numbered up to 18 queens.
queens-count-first = The gallery opens once the layouts are counted.
queens-progress = Progress
queens-counting = Counting: { $percent }%.
queens-searching = Searching…
queens-seconds-left = About { $count } s left.
queens-minutes-left = About { $count } min left.
queens-hours-left = About { $count } hours left.
queens-days-left = About { $count } days left.


## Queens: watching the search

# Keep the number and the order of the lines: the search lights them up by number.
queens-watch-code =
    search(row):
      if row > n: a layout
      for each column:
        skip if in columns
        skip if in falling
        skip if in rising
        place; search(row+1)
        lift the queen
queens-watch-start = The search places one queen a row, trying the columns from the left.
queens-watch-place = Row { $row }, column { $column } is safe. Place a queen, and go on to the next row.
# $by is the row of the queen that attacks the square, here and in the next two.
queens-watch-column = Row { $row }, column { $column } is refused: the queen in row { $by } has that column.
queens-watch-falling = Row { $row }, column { $column } is refused: the queen in row { $by } has its falling diagonal.
queens-watch-rising = Row { $row }, column { $column } is refused: the queen in row { $by } has its rising diagonal.
queens-watch-retreat = Nothing is left to try below. Lift the queen from row { $row }, column { $column }.
queens-watch-found = Row { $row }, column { $column } is safe, and that makes layout { $count }.
queens-watch-done = Every way has been tried. Layouts in all: { $count }.
queens-watch-layouts = Layouts found { $count }
queens-columns-array = columns
queens-falling-array = falling
queens-rising-array = rising
queens-array-taken = Taken in { $array }: { $entries }
queens-nothing-taken = none
queens-trial = under trial
queens-candidate = a candidate
queens-forward-check-code =
    search(row):
      if row > n: a layout
      if a row has no candidate: return
      for each candidate column of row:
        place a queen there
        strike out what she attacks
        search(row+1)
        restore what she struck out
        lift the queen
queens-forward-check-start = The dots are candidates: squares that no queen attacks. Only they are tried, a row at a time.
# $next is the row that is filled next, and $columns lists its candidates, here and below.
queens-forward-check-place = Place a queen on row { $row }, column { $column }, and strike out what she attacks. That leaves row { $next } with: { $columns }.
queens-fewest-first-code =
    search():
      if no row is empty: a layout
      row = one with fewest candidates
      if it has none: return
      for each candidate column of row:
        place a queen there
        strike out what she attacks
        search()
        restore what she struck out
        lift the queen
queens-fewest-first-start = The dots are candidates: squares that no queen attacks. The row with the fewest goes next.
queens-fewest-first-place = Place a queen on row { $row }, column { $column }. Now row { $next } has the fewest candidates: { $columns }.
queens-watch-dead-end = A queen on row { $row }, column { $column } leaves no candidate in row { $next }: a dead end.
queens-row-variable = row = { $row }
queens-column-variable = column = { $column }
queens-candidates-variable = candidates[{ $next }] = { $columns }
# Beside a level of the tree, where there is room for six letters.
queens-tree-row = row { $row }
queens-growth-to-all = Placements to find every layout
queens-growth-to-first = Placements to find the first layout
queens-growth-axis = Queens


## Queens: checking an answer

queens-answer-help = Paste every layout that your program found for n = { $n }: LeetCode's JSON, lists of columns, or rows of Q and dots.
queens-answer-right =
    { $total ->
        [0] Correct: there is no layout for n = { $n }.
        [one] Correct: that is the only layout for n = { $n }.
       *[other] Correct: all { $total } layouts for n = { $n }, each once.
    }
queens-answer-faulty = Not yet. For n = { $n }: { $answers } read, { $wrong } wrong, { $repeated } repeated, and { $missing } of { $total } missing.
queens-answer-counts-from-one = Your columns count from 1, so they were read that way.


## The site: its masthead
## These messages ship with the site alone. "ninequeens" is its name, and stays as it is.
## Where a value is a link, a key or bold text, the site adds the markup. Move it as you need.

# The page's title. $view is the name of what is on show.
site-title = { $view } · ninequeens
site-description = Solve, check and play any Sudoku, and explore the N-Queens puzzle. It all runs in your browser, offline too.
# Names the three tabs for a screen reader.
site-views = Views
# The three tabs share a phone's width. A name has room for 10 letters, and the line under it, which
# says what to do there, for 15. A CJK character counts as two letters.
site-sudoku = Sudoku
site-sudoku-job = Enter a puzzle
site-queens = Queens
site-queens-job = Slide the size
site-embed = Embed
site-embed-job = On your page
# On a phone, this button holds the next four. Each of those has room for 10 letters.
site-menu = Menu
site-print = Print
site-daily = Daily
site-learn = Learn
site-language = Language
# For the page's title.
site-daily-title = Daily Sudoku
site-learn-title = Learn backtracking
site-embed-title = Embed a board
site-footer = Everything runs in your browser, and nothing is sent anywhere. Free under the MIT licence.
site-install = Install as an app


## The site: notices

site-new-version = A new version is ready.
# $language is a language's own name for itself, such as "Deutsch".
site-language-not-loaded = { $language } could not be loaded. Check the connection, and reload the page.
site-part-not-loaded = This part of the site could not be loaded. Check the connection, and reload the page.
site-reload = Reload
site-later = Later
site-link-displaced = Your earlier board is in My boards.
site-link-go-back = Go back
# $reason is a sentence on what is wrong with a link.
site-link-refused = { $reason } Your board is as it was.
site-variant-unfinished = Its regions or rules are unfinished. The board shows where.


## The site: under the boards

site-about-sudoku = Solve it, mend it or play it
site-about-enter = Enter a grid
# $zero and $space are keys of the keyboard.
site-about-enter-text = Scan it with the camera, or from a photo. Type it cell by cell, with { $zero } or { $space } for a gap. Or paste it, or drop a file of one puzzle or a million.
site-about-space-key = Space
site-about-typo = Find the typo
site-about-typo-text = If a grid has no solution, the board points at the clue that was most likely copied wrong.
site-about-hints = Get unstuck
site-about-hints-text = A hint tells you where to look, then names the technique, and only then draws the step.
site-about-variants = Play or set a variant
site-about-variants-text = Killers, thermos and thirty other rules, from 4×4 to 25×25. Paste an f-puzzles link, ask for a new puzzle, or set your own.
site-about-queens = Queens that leave each other alone
site-about-puzzle = The puzzle
# $n is the letter n, in italics.
site-about-puzzle-text = Place { $n } queens on an { $n } × { $n } board, with no two in a row, a column or a diagonal.
site-about-what-if = Ask “what if?”
site-about-what-if-text = Pin a queen or block a square, and see which layouts remain.
site-about-anywhere = Go anywhere
site-about-anywhere-text = Jump to a layout by its number, draw a board of a million queens, or watch the search find its way.
site-about-learning = Learning backtracking?
# $lesson is a link, whose text is the next message.
site-about-learning-text = Take { $lesson }, or paste your own program's output into “Check my answer”.
site-about-lesson-link = the lesson

site-speed = How fast is it here?
site-speed-intro = Race our engines against the textbook searches, on one core of this device.
site-speed-start = Race them
site-speed-again = Race again
site-speed-easy = A new easy Sudoku
site-speed-diabolical = A new diabolical Sudoku
site-speed-queens = Counting the layouts of { $n } queens
# $race is one of the three above, and $outcome one of the two below, in bold.
site-speed-result = { $race }: { $outcome }
site-speed-faster = { $ratio }× faster
site-speed-slower = { $ratio }× slower


## The site: the daily puzzle

site-daily-previous = Previous day
site-daily-next = Next day
site-daily-date = Day
site-level = Level
site-daily-unknown = There is no puzzle for that day yet, so this is today's.
site-daily-share = Share my result
# What a player sends to friends, with a link after it. $date is such as "1 Mar 2027", $level such
# as "Medium", and $time such as "4:05".
site-daily-result = I solved the ninequeens Sudoku of { $date } ({ $level }) in { $time }.
site-daily-result-untimed = I solved the ninequeens Sudoku of { $date } ({ $level }).
site-daily-copied = Copied, with no digit given away.


## The site: printing

# Which puzzles to print: one of the next two.
site-print-puzzles = Puzzles
site-print-board = This one
site-print-new = New ones
site-print-sheets = Sheets
site-print-per-sheet = On each sheet
site-print-solutions = Solutions, on their own page
site-print-progress = My entries and marks
site-print-preview = The first sheet
site-print-making = Making puzzles…
site-print-pages =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
site-print-no-solution = This grid has no solution to print.
# The next four stand above a grid, two to a line, and have room for 20 letters each.
site-print-number = No. { $number }
site-print-solution = Solution
site-print-solution-to = Solution to No. { $number }
site-print-one-of-several = One of several


## The site: the Embed view
## A snippet is the HTML that someone pastes into their own page.

site-embed-heading = Put a board on your own page
site-embed-intro = It takes a few lines of HTML. The board makes no requests, and stores nothing unless asked.
site-embed-board = Board
site-embed-daily = The daily puzzle, new each day
site-embed-puzzle = Puzzle
# "Play" is the mode below.
site-embed-puzzle-placeholder = Paste a puzzle. Without one, Play makes its own.
site-embed-mode = Mode
# Four modes share a phone's width, so no word of theirs has room for more than 9 letters.
site-embed-mode-play = Play
site-embed-mode-solve = Solve
site-embed-mode-view = View
site-embed-mode-search = Search
site-embed-mode-explore = Explore
site-embed-mode-by-hand = By hand
# A field for the step's number follows.
site-embed-paused-after = Paused after step
site-embed-size = Size
site-embed-columns = Columns
site-embed-columns-placeholder = The first layout
site-embed-pinned = Pinned
site-embed-blocked = Blocked
# $view is a link, whose text is the next message.
site-embed-queens-help = Rows and columns count from 0 here. Or set it up in the { $view }, and come back.
site-embed-queens-link = Queens view
site-embed-theme = Theme
site-embed-theme-automatic = Automatic
site-embed-theme-light = Light
site-embed-theme-dark = Dark
site-embed-remember = Remember the visitor's progress
site-embed-remember-where = In their own browser. The preview keeps nothing.
site-embed-remember-framed = An iframe can't do this.
site-embed-controls = Controls
site-embed-controls-count = { $count } of { $total }
site-embed-controls-in-menu = Only in the More menu
# $controls is a list of the names of controls, joined with "or".
site-embed-control-needs = Needs { $controls }
site-embed-control-required = Needed to place queens
site-embed-preview = Preview
site-embed-no-preview = Nothing to preview yet.
site-embed-snippet = Snippet
# One of the next three follows.
site-embed-source = Load it from
site-embed-source-copy = My copy
site-embed-source-site = This site
site-embed-source-iframe = An iframe
site-embed-copy = Copy the snippet
site-embed-download-script = Download the script
site-embed-download-add-on = Download the add-on
site-embed-download-language = Download the language
# $save is a link, whose text is the next message.
site-embed-picture = For a picture alone, { $save }.
site-embed-picture-link = save the board as SVG
# The title of the queens board's iframe.
site-embed-queens-frame = N-Queens
site-embed-advice-copy =
    { $scripts ->
        [one] Put the script beside your page, and paste the snippet where the board should be.
       *[other] Put the scripts beside your page, and paste the snippet where the board should be.
    }
site-embed-advice-site = Paste the snippet where the board should be. It works for as long as this site is up.
site-embed-advice-iframe = For hosts that allow no scripts. It works for as long as this site is up.
site-embed-advice-local = Only this computer can reach that address. Publish the site first.
# $fields is a list of the names of fields.
site-embed-mend = Mend { $fields } to get a snippet.
site-embed-measuring = Measuring the board…
site-embed-frame-silent = The iframe's page did not load. Check your connection.
site-embed-copy-refused = The browser did not allow copying. The snippet is selected, for you to copy.
site-embed-script-not-fetched = The script could not be fetched. Check your connection.
site-embed-no-picture = There is no board to save yet.

# $field is a field's name, and $finding one of the sentences below, or an error.
site-embed-finding = { $field }: { $finding }
site-embed-variant-search = Only a classic's search can be watched.
site-embed-variant = It is a variant, so it needs the add-on too.
# "Solve" is the mode.
site-embed-unplayable = It has no solution, so it can't be played. Mend it, or choose Solve.
site-embed-no-solution = It has no solution.
site-embed-bad-step = Give a whole number from 0.
site-embed-bad-size = Give a whole number from 1 to { $most }.
site-embed-too-many-by-hand = At most { $most } queens can be placed by hand.
site-embed-too-many-to-search = At most { $most } queens can be searched for step by step.
site-embed-too-many-to-list = Leave this empty above { $most } queens.
# "They" are the columns.
site-embed-columns-left-out = They contradict the pins or blocks, and are left out.
site-embed-column-count = Give one for each row: { $n }, not { $count }.
site-embed-columns-attack = Two queens attack each other.
# $square and $other are squares, such as "4,2".
site-embed-pins-attack = { $square } and { $other } attack each other, so the board has no layout.
site-embed-pin-blocked = { $square } is blocked, so the board has no layout.
site-embed-half-a-square = Each square is a row and a column, as in "0,0 4,2".
site-embed-off-board = "{ $text }" is not a row or a column, which go from 0 to { $last }.

# The names of a board's controls, as checkboxes. No word has room for more than 14 letters.
site-control-pad = Digit pad
site-control-undo = Undo and redo
site-control-hint = Hints
site-control-diagnose = Repairs
site-control-rating = Difficulty
site-control-check = Check entries
site-control-timer = Timer
site-control-export = Copy and save
site-control-menu = More menu
site-control-open = Open a file
site-control-tools = Corner marks and colours
site-control-set = Setter's aids
site-control-restart = Restart
site-control-size = Size slider
site-control-step = Previous and next
site-control-count = Count layouts
site-control-pins = Pin and block
site-control-transform = Turn and flip
site-control-player = Play and step
site-control-strategy = Choice of strategy
site-control-tree = Tree
site-control-code = Pseudocode
site-control-growth = Growth chart


## The site: the lesson
## Its numbers are counted as it opens, and may choose a plural. A "cue" is a button that takes the
## board under it to a step. Where the text names a board's button, use that button's words.

site-lesson-heading = Backtracking, from four queens to a Sudoku
site-lesson-intro = Make a choice. If it leads nowhere, take it back and make the next. That is all there is to backtracking, and in ten minutes you will have seen it work, seen it struggle, and seen how to help it.

site-lesson-hand = 1. Four queens, by hand
site-lesson-hand-before = A queen attacks along her row, her column and both diagonals. Place four so that none attacks another. Start in the top left corner, and work down a row at a time. To lift a queen, pick her again.
site-lesson-hand-hint = The dots are squares under attack.
site-lesson-hand-after = The corner can't be made to work. If you found that out, lifted your queens and tried the next square, you were backtracking.

site-lesson-search = 2. The search
site-lesson-search-before = A program does the same, with no intuition. In each row it tries the squares from the left. On the first safe one it places a queen, and calls itself for the row below. When that call has nothing left to try it returns, and the queen is lifted.
site-lesson-cue-refused = A refused square
site-lesson-cue-backtrack = The first backtrack
site-lesson-cue-layout = The first layout
site-lesson-search-after = To see at once whether a square is safe, it keeps three rows of flags: one flag for each column, each diagonal that falls to the right, and each that rises.

site-lesson-tree = 3. The tree
site-lesson-tree-before = Draw each queen that is placed under the queen before her, and the search becomes a tree. The number in a node is her column. The coloured path is what stands on the board now, and is all that the program has to remember. Pick any node to go back to it.
site-lesson-cue-tree = The whole tree
site-lesson-cue-six = Six queens
site-lesson-tree-after = There are 256 ways to put one queen in each of four rows, but this tree has only { $count } placements. A refused square rules out every way that starts with it, unseen.

site-lesson-growth = 4. Why eight is harder
site-lesson-growth-before = Six queens take { $six } placements, and eight take { $eight }. Each new row multiplies the work, and the multiplier itself creeps up. On a log scale, steady multiplying would be a straight line. These lines bend upwards.
site-lesson-growth-after = The two lower lines are the same search with some foresight. Switch the chart to the first layout, and see how much that can be worth.

site-lesson-pruning = 5. Pruning
# In bold, $forward is the next message, and $fewest is board-fewest-first.
site-lesson-pruning-before = The textbook search notices a hopeless row only on reaching it. { $forward } keeps the candidates of every row, which are the dots here, and turns back as soon as any row has none. { $fewest } also picks the row with the fewest, so that a wrong choice fails early.
site-lesson-forward-checking = Forward checking
site-lesson-cue-candidates = Candidates
site-lesson-cue-runs-out = A row runs out
# All four values are numbers.
site-lesson-pruning-after = All three find the same { $layouts } layouts, in { $textbook }, { $forward } and { $fewest } steps. Open Race to see two of them side by side. Pruning lowers the curve, but does not flatten it.

site-lesson-sudoku = 6. The same idea on a Sudoku
# $propagation is the next message, in bold. The other values are numbers of digits.
site-lesson-sudoku-before = Read cells for rows, and digits for columns. The textbook search fills this puzzle in reading order, and writes { $textbook } digits. Fewest first writes { $fewest }. { $propagation } also looks for a digit that has one place left in a row, column or box, as you would, and writes { $propagated }.
site-lesson-propagation = Propagation

site-lesson-engines = 7. How the fast engines differ
site-lesson-engines-before = The engines behind this site's Solve and Count don't escape the growth either. They make each step cheaper, and take fewer.
# Each of four points opens with a bold sentence, $point, which is the message before it.
site-lesson-bits = Sets are bits.
site-lesson-bits-text = { $point } A set of columns or digits is one machine word, so one instruction strikes out a whole row's worth.
site-lesson-vectors = Many boards move at once.
site-lesson-vectors-text = { $point } One vector instruction works on the same cell of eight or more Sudokus, or of as many guesses at one.
site-lesson-symmetry = Symmetry is free.
site-lesson-symmetry-text = { $point } A layout that is turned or flipped is another layout, which spares seven eighths of a count.
site-lesson-sharing = Work is shared.
site-lesson-sharing-text = { $point } To count layouts, the ways to fill a quarter of the board are listed once, and then matched up.

site-lesson-turn = 8. Your turn
# $view is a link, whose text is the next message.
site-lesson-turn-before = Write the search in any language, and print every layout of eight queens. Then choose “Check my answer” in this board's More menu, and paste what it printed. The { $view } checks a solver in the same way, if you paste the puzzle and then its answer.
site-lesson-sudoku-link = Sudoku view
# $embed is a link, whose text is the next message.
site-lesson-turn-after = Teaching this? Any step of any search can go { $embed }, or on a slide as SVG.
site-lesson-embed-link = on your own page
