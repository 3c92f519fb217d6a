### The English of ninequeens, in Fluent: https://projectfluent.org/fluent/guide/
###
### A value arrives already worded, by the messages under "Lists" and "Places".
### A list $x comes with its length, $x-count, to choose a plural by.
### Numbers are written without grouping.
### The start of a key says which scripts carry the message, so keep the keys as they are.


## Lists
## A list is built from the left. $rest is the list so far, and $last is the item to add.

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
# $numbers is a list, here and in the next two.
place-rows =
    { $numbers-count ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }
place-columns =
    { $numbers-count ->
        [one] column { $numbers }
       *[other] columns { $numbers }
    }
place-boxes =
    { $numbers-count ->
        [one] box { $numbers }
       *[other] boxes { $numbers }
    }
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
    }
error-pinned-off-board = The pinned square { $square } is off the board, whose rows and columns run from 0 to { $last }.
error-blocked-off-board = The blocked square { $square } is off the board, whose rows and columns run from 0 to { $last }.
error-distinct-with-squares = distinct can't be used with pinned or blocked squares, because turning or flipping a layout would move them.
error-empty-layout = A layout needs at least one queen.
# $queen is a square, here and in the next.
error-queen-off-board = This is not a layout: the queen on { $queen } is off the board.
error-queen-attacked = This is not a layout: the queen on { $queen } is attacked from a row above.
# $n and $queens are numbers.
error-layout-size = The layout must have { $n } queens, not { $queens }.
error-no-such-layout = k counts from 0, and must be below the total of { $total }.
error-slice-too-long = A slice may hold { $limit } layouts, not { $length }.
error-no-such-share = share must be below shares.


## Links that can't be written or opened

error-link-square-off-board = The square { $square } is off a board of { $n }.
error-link-layout-misfit = The layout must be { $n } columns, each below { $n }.
error-link-seed-too-large = The seed must be below 2^53.
error-link-foreign = This is not a link to this kind of board, or its start is missing.
error-link-damaged = This link was cut off or changed on its way. Ask for it again.
error-link-newer = This link was made by a newer version of ninequeens.


## Text that can't be read at all

read-too-large = The text is larger than the limit of 256 MiB.
read-binary-file = This is a binary file, not text. Pictures, PDFs and workbooks can't be read.
read-no-puzzle = There is no puzzle in this text.
read-several-puzzles = The text holds more than one puzzle.


## A puzzle that can't be read
## Each message after the first is its $cause. $cells, $rows and $side are numbers.

read-at-line = Line { $line }: { $cause }
read-not-a-puzzle = this is not a puzzle.
read-other-size = this is a { $side }×{ $side } grid, and only 9×9 is supported.
read-cell-count = the puzzle has { $cells } cells, not 81.
read-far-too-many-cells = there are far more than 81 cells.
read-row-count = the grid has { $rows } rows, not 9.
# $row is a place, such as "row 4".
read-row-length = { $row } has { $cells } cells, not 9.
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
read-variant-rules = the link carries the rules of a variant, and only classic Sudoku is supported.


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
