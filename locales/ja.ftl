### The Japanese of ninequeens, model-translated from en.ftl, which has the notes on each value.
###
### Sudoku ナンプレ (数独 is Nikoli's trademark) · puzzle 問題 · grid, board 盤面 · cell, square マス
### row 行 · column 列 · box ブロック · region 領域 · clue 初期数字 · hint ヒント · candidate 候補
### pencil mark メモ · solution, queens layout 解 · distinct layout 基本解 · someone's answer 解答
### technique 解法 · walkthrough 解説 · variant 変則ナンプレ · cage ケージ · dot 白丸, 黒丸
### thermo サーモ · arrow アロー · skyscraper スカイスクレーパー (technique), ビルディング (rule)
### attack 利き · pin 固定 · block 禁止 · heat map 分布図 · search 探索 · placement 配置
### backtrack バックトラック · dead end 行き止まり · My boards マイ盤面
### tree 探索木 · pruning 枝刈り · textbook search 基本の探索 · daily 日替わり · snippet (埋め込み)コード
###
### Terms were checked against excerpts of numberplace.site, test01.numberplace.tokyo, numpre7.com,
### puzkan.jp, tanoshii-games.com, daido-it.ac.jp/~oishi and Japanese puzzle apps on GitHub.
### 基本解 and the names of the rarer techniques and rules were not found in them.


## Lists
## A list is built from the left. $rest is the list so far, and $last is the item to add.

list-comma = { $rest }、{ $last }
# Not と, which would spoil "1、5行目" and the clauses of a chain.
list-and = { $rest }、{ $last }
list-or = { $rest }か{ $last }
list-clauses = { $rest }、{ $last }


## Places
## A Sudoku's rows, columns and boxes count from 1. Any of the three is a "house".

place-cell = { $row }行{ $column }列
place-short-cell = r{ $row }c{ $column }
place-row = { $number }行目
place-column = { $number }列目
place-box = ブロック{ $number }
place-rows = { $numbers }行目
place-columns = { $numbers }列目
place-boxes = ブロック{ $numbers }
place-square = [{ $row }, { $column }]


## Requests that are refused
## Leave n, k, distinct, share, shares, solveNQueens and queens.layouts as they are: they are names
## in a program. n is the size of a queens board.

error-no-solution = このナンプレには解がありません。
error-multiple-solutions = このナンプレには解が複数あるため、論理だけでは1つに決められません。
error-not-a-digit = { $cell }のマスには数字（空きマスなら0）を指定してください。{ $value }は使えません。
error-zero-size = nは1以上にしてください。0は指定できません。
error-too-large =
    { $purpose ->
       *[list] 解を列挙するには、nを{ $limit }以下にしてください。
        [solve-n-queens] solveNQueensでは、nを{ $limit }以下にしてください。それより大きい盤面の解は、queens.layoutsで1つずつ取り出せます。
        [index] 解に番号を付けるには、nを{ $limit }以下にしてください。
        [count] 解を数えるには、nを{ $limit }以下（固定マスや禁止マスがある場合は32以下）にしてください。
        [count-constrained] 固定マスや禁止マスのある盤面で解を数えるには、nを{ $limit }以下にしてください。
        [find] 解を探すには、nを{ $limit }以下にしてください。
        [find-constrained] 基本解や、固定マス・禁止マスのある盤面の解を探すには、nを{ $limit }以下にしてください。
        [inspect] 盤面を調べるには、nを{ $limit }以下にしてください。
        [link] リンクでは、nを{ $limit }以下にしてください。
        [link-in-full] 解、固定マス、禁止マスのいずれかを含むリンクでは、nを{ $limit }以下にしてください。
        [check] 答え合わせをするには、nを{ $limit }以下にしてください。
    }
error-pinned-off-board = 固定マス{ $square }が盤面の外にあります。行と列の範囲は0から{ $last }までです。
error-blocked-off-board = 禁止マス{ $square }が盤面の外にあります。行と列の範囲は0から{ $last }までです。
error-distinct-with-squares = distinctは固定マスや禁止マスと併用できません。解を回転・反転すると、それらのマスも動いてしまうためです。
error-empty-layout = 解にはクイーンが1個以上必要です。
error-queen-off-board = 解になっていません。{ $queen }のクイーンが盤面の外にあります。
error-queen-attacked = 解になっていません。{ $queen }のクイーンが、上の行のクイーンの利きに入っています。
error-layout-size = 解にはクイーンが{ $n }個必要ですが、{ $queens }個になっています。
error-no-such-layout = kは0から数えます。総数の{ $total }より小さい値にしてください。
error-slice-too-long = 一度に取り出せる解は{ $limit }個までですが、{ $length }個が指定されています。
error-no-such-share = shareはsharesより小さい値にしてください。


## Links that can't be written or opened

error-link-square-off-board = マス{ $square }は、サイズ{ $n }の盤面の外にあります。
error-link-layout-misfit = 解には、{ $n }未満の列番号を{ $n }個並べてください。
error-link-seed-too-large = シードは2^53未満にしてください。
error-link-foreign = この種類の盤面へのリンクではないか、リンクの先頭が欠けています。
error-link-damaged = このリンクは、途中で切れたか書き換わっています。もう一度送ってもらってください。
error-link-newer = このリンクは、より新しいバージョンのninequeensで作られています。
error-link-variant = このリンクの問題は変則ナンプレです。ここでは通常のナンプレしか読み込めません。ninequeens/variantsを参照してください。


## Text that can't be read at all

read-too-large = テキストが上限の256 MiBを超えています。
read-binary-file = これはテキストではなく、バイナリファイルです。PDFや表計算のブックは読み込めません。画像には読み取り機能を使ってください。
read-no-puzzle = このテキストには問題が含まれていません。
read-several-puzzles = このテキストには問題が複数含まれています。


## A puzzle that can't be read
## Each message after the first is its $cause. $cells, $rows and $side are numbers.

# 行 is both a line and a row, so these say テキストの and 盤面の.
read-at-line = テキストの{ $line }行目：{ $cause }
read-not-a-puzzle = 問題として読み込めません。
read-other-size = { $side }×{ $side }の盤面です。ここでは9×9しか読み込めません。ninequeens/variantsを参照してください。
read-cell-count = 問題のマスが81個ではなく、{ $cells }個になっています。
read-far-too-many-cells = マスの数が81個を大きく超えています。
read-row-count = 盤面が9行ではなく、{ $rows }行になっています。
read-row-length = 盤面の{ $row }のマスが9個ではなく、{ $cells }個になっています。
read-not-a-row = 見出しかフッターのようです。これを除くと盤面は8行で、9行になりません。
read-labels-for-cells = 各行にラベルか箇条書きの記号が付いているようです。それを除くと8マスで、9マスになりません。
read-row-label = 盤面の{ $row }のラベルが、ほかと重複しているか、順番どおりではありません。
read-out-of-frame = 盤面の{ $row }の枠線が、ほかの行と合っていません。
read-empty-field = カンマの間にあるはずの{ $cell }の値が抜けています。
read-not-by-rows = マスが列ごと、またはブロックごとに並んでいます。行ごとに並べてください。
read-letter = { $cell }に文字の{ $letter }が入っています。
read-character = { $cell }に使えない文字{ $character }が入っています。
read-several-digits = { $cell }に数字が2つ以上入っています。
read-state-differs = 保存された途中経過が、{ $cell }の初期数字と食い違っています。
read-bad-deleted-candidate = 消去済みの候補に、数字・行・列の組になっていないものがあります。
read-solution-only = 解だけがあり、問題がありません。
read-rounded-number = 表計算ソフトが数字の並びを数値に変換したため、大半の桁が失われています。列の書式を文字列にしてから、問題を入力し直すか、取り込み直してください。
read-link-without-grid = このリンクには盤面がなく、そのサイト内のIDしか含まれていません。リンクを開いて、盤面をコピーしてください。
read-variant-rules = このリンクには変則ルールが含まれています。ここでは通常のナンプレしか読み込めません。ninequeens/variantsを参照してください。
read-variant-game = この問題には変則ルールがあります。ここでは通常のナンプレしか読み込めません。ninequeens/variantsを参照してください。
read-variant-packing = このリンクは変則ナンプレ用の形式で圧縮されているため、読み込めません。通常のナンプレであれば、リンクを開いて盤面をコピーしてください。
read-seed-only = このゲームIDに含まれているのは、盤面ではなく乱数のシードです。代わりに、その問題固有のゲームIDをコピーしてください。
read-damaged-link = リンク内の問題が、途中で切れたか書き換わっています。
read-newer-link = このリンクは、より新しいバージョンのninequeensで作られています。
read-damaged = { $format }のデータが、ここで壊れているか途切れています。
read-not-a-triple = 行・列・数字の組になっていません。
read-cell-twice = { $cell }が2回出てきます。
read-unclear-origin = 行と列を0から数えるのか、1から数えるのかを判断できません。問題を盤面の形で書いてください。
read-misplaced-candidate = { $cell }の候補に、別の数字の位置に書かれているものがあります。


## Checking an answer: a Sudoku

check-changed-clue = { $cell }の初期数字は{ $clue }ですが、解答では{ $digit }になっています。
check-erased-clue = { $cell }の初期数字は{ $clue }ですが、解答では空いています。
check-empty-cell = { $cell }のマスが空いています。
check-repeated-digit = { $house }で{ $digit }が重複しています（{ $cells }）。


## Checking an answer: queens
## $number and $first count the answers from 1. A $fault is one of the six clauses that follow.

check-wrong = { $number }番目の解答は誤りです。{ $fault }。
check-not-a-layout = 解になっていません。{ $fault }。
check-same-column = { $upper }行目と{ $lower }行目のクイーンが同じ列にあります
check-same-diagonal = { $upper }行目と{ $lower }行目のクイーンが同じ斜めの線上にあります
check-row-count = { $n }行のはずが、{ $rows }行になっています
check-row-length = { $row }行目のマスが{ $n }個ではなく、{ $squares }個になっています
check-queens-in-row =
    { $queens ->
        [0] { $row }行目にクイーンがありません
       *[other] { $row }行目にクイーンが{ $queens }個あります
    }
check-off-board = { $row }行目のクイーンが、盤面の外の{ $column }列目にあります
check-repeated = { $number }番目の解答は、{ $first }番目と同じです。
check-missing = 解[{ $columns }]が抜けています。
check-too-large = テキストが上限の{ $most } MiBを超えています。
check-no-layout = このテキストには解が含まれていません。それぞれの解を、[1, 3, 0, 2]のような列番号の並びか、Qとピリオドの行で出力してください。
check-cut-off = このリストは「more items」のところで省略されています。解を1行に1つずつ出力してください。
check-pairs = 行と列の組が並んでいるようです。それぞれの解を、[1, 3, 0, 2]のように列番号だけで出力してください。


## A picture that can't be read
## Leave image, data and corners as they are: they are names in a program.

photo-no-grid = この画像にはナンプレの盤面が見つかりませんでした。
photo-no-digits = この画像のマス目には、ナンプレの数字が入っていません。
photo-other-size = この盤面は{ $size }×{ $size }です。画像から読み取れるのは9×9のナンプレだけです。
photo-too-large = この画像は{ $limit }メガピクセルを超えています。
photo-data-length = { $width }×{ $height }ピクセルの画像にはRGBAで{ $needed }バイト必要ですが、dataは{ $length }バイトです。
photo-corners = 四隅は、盤面を一周する順に、画像の中かその近くに指定してください。


## A variant that is malformed
## Leave rules, and the names in $field and $type, as they are: they are names in a program.

variant-field = { $field }には{ $expected }を指定してください。
variant-rule-field = rules[{ $index }]（{ $type }）の{ $field }には{ $expected }を指定してください。
variant-unknown-field = 問題に「{ $field }」というフィールドはありません。使えるフィールドは{ $fields }です。
variant-unknown-rule-field = rules[{ $index }]（{ $type }）に「{ $field }」というフィールドはありません。
variant-not-a-rule = rules[{ $index }]には、typeを持つオブジェクトを指定してください。
variant-unknown-rule = ルール「{ $name }」には対応していません。このルールを省くと、別の問題になってしまいます。
variant-region-size = どの領域も{ $size }マスにする必要がありますが、領域{ $region }は{ $count }マスです。
variant-too-many-rules = 1つの問題に設定できるルールは{ $most }個までです。
variant-too-many-cells = 1つの問題のルールに指定できるマスは、延べ{ $most }個までです。

## What a variant's field is $expected to be

variant-expected-number = { $least }から{ $most }までの整数
variant-expected-whole-number = 整数
variant-expected-grid = 「.」と1から{ $highest }までの数字だけを使った{ $cells }文字の文字列
variant-expected-text = 文字列
variant-expected-rules = ルールのリスト
variant-expected-not-applied = "text"や"drawings"を要素とするリスト
variant-expected-marks = 1から{ $size }までの数のリスト{ $cells }個
variant-expected-regions = "boxes"、"none"、または0から{ $last }までの領域番号を{ $cells }個並べたリスト
variant-expected-some-regions = ブロックか領域のリスト（この盤面にはどちらもありません）
variant-expected-cell-list = マスを整数で表したリスト
variant-expected-cells = 0から{ $last }までのマスを1つ以上含むリスト
variant-expected-set = マスの重複がないリスト
variant-expected-pair = 0から{ $last }までの異なる2つのマス
variant-expected-line = 1行分または1列分のマスを順に並べたもの
variant-expected-circle = { $most }個以下のマス
variant-expected-digit-list = 数字のリスト
variant-expected-digits = 1から{ $size }までの数字のリスト
variant-expected-house = 1つの行、列、または領域を構成するマス
variant-expected-direction = "down"か"up"
variant-expected-dot = "difference"か"ratio"

## A variant that can't be made or written
## $kind, $type, clues, json and fpuzzles are names in a program.

variant-kind-size = 種類が{ $kind }の場合、sizeは{ $most }以下にしてください。
variant-not-plain = 数字だけの盤面には、ルールや領域を含められません。jsonかfpuzzlesで書き出すか、cluesだけを取り出してください。
variant-not-in-fpuzzles = rules[{ $index }]（{ $type }）は、f-puzzlesでは表現できません。jsonで書き出してください。


## A variant's text that can't be read
## Each message after the first follows "Line 3: ".

variant-text-too-large = テキストが上限の4 MiBを超えています。
variant-link-too-large = リンクを展開すると、上限の{ $most }文字を超えます。
variant-other-size = { $side }×{ $side }の盤面です。対応しているサイズは4×4から25×25までです。
variant-size-in-form = { $side }×{ $side }の盤面は、この形式では読み込めません。対応しているのは4×4から25×25までで、形式は数字だけの行、JSON、f-puzzles、Soloです。
variant-drawings-only = このSudokuPadのリンクには図形しかなく、図形が表すルールは含まれていません。f-puzzlesのリンクを送ってもらってください。
variant-unknown-form = この問題の変則ルールは、読み込めない形式で書かれています。読み込めるのは、ninequeensのJSON、f-puzzles、SoloのゲームIDです。
variant-damaged-rule = 問題の「{ $name }」が壊れているか、盤面の外にあります。
variant-cell-count = 問題のマスが{ $cells }個で、正方形の盤面になりません。最も近いサイズは{ $side }×{ $side }です。
variant-row-count = 盤面は正方形のはずですが、{ $size }マスの行が{ $rows }行あります。
variant-row-length = 盤面の{ $row }行目のマスが{ $size }個ではなく、{ $cells }個になっています。
variant-not-a-digit = { $cell }にある{ $symbol }は、{ $size }×{ $size }の盤面で使える数字ではありません。
variant-list-or-grid = { $small }×{ $small }の問題が並んでいるのか、{ $large }×{ $large }の問題が1つなのかを判断できません。問題ごとに、盤面の行に分けて書いてください。
variant-unclear-letters = Aが最初の数字なのか、9の次の数字なのかを判断できません。数字は1から始まる数で書いてください。
variant-unclear-zero = 0が数字なのか、空きマスなのかを判断できません。数字は1から始まる数で、空きマスはピリオドで書いてください。
variant-unclear-hexadecimal = 0もGもないため、数字が0からFまでなのか、1からGまでなのかを判断できません。1から始まる数で書いてください。


## The names of techniques
## Use the names that players of your language know, even where those are English.

technique-none = なし
technique-last-value = 最後の1マス
technique-hidden-single = 隠れシングル
technique-direct-pointing = ダイレクトポインティング
technique-direct-hidden-pair = ダイレクト隠れペア
technique-naked-single = ネイキッドシングル
technique-direct-hidden-triple = ダイレクト隠れトリプル
technique-pointing = ポインティング
technique-claiming = クレーミング
technique-naked-pair = ネイキッドペア（2国同盟）
technique-x-wing = Xウイング
technique-hidden-pair = 隠れペア
technique-naked-triple = ネイキッドトリプル（3国同盟）
technique-swordfish = ソードフィッシュ
technique-hidden-triple = 隠れトリプル
technique-skyscraper = スカイスクレーパー
technique-two-string-kite = ツーストリングカイト
technique-turbot-fish = ターボットフィッシュ
technique-xy-wing = XYウイング
technique-grouped-skyscraper = グループ化スカイスクレーパー
technique-grouped-two-string-kite = グループ化ツーストリングカイト
technique-empty-rectangle = エンプティレクタングル
technique-xyz-wing = XYZウイング
technique-unique-rectangle-1 = ユニークレクタングル（タイプ1）
technique-unique-rectangle-2 = ユニークレクタングル（タイプ2）
technique-unique-rectangle-3 = ユニークレクタングル（タイプ3）
technique-unique-rectangle-4 = ユニークレクタングル（タイプ4）
technique-unique-loop-1 = ユニークループ（タイプ1）
technique-unique-loop-2 = ユニークループ（タイプ2）
technique-unique-loop-3 = ユニークループ（タイプ3）
technique-unique-loop-4 = ユニークループ（タイプ4）
technique-naked-quad = ネイキッドクアッド（4国同盟）
technique-jellyfish = ジェリーフィッシュ
technique-hidden-quad = 隠れクアッド
technique-three-strong-links = 3連強リンク
technique-wxyz-wing = WXYZウイング
technique-bivalue-universal-grave-1 = BUG（タイプ1）
technique-three-grouped-strong-links = グループ化3連強リンク
technique-bivalue-universal-grave-2 = BUG（タイプ2）
technique-bivalue-universal-grave-3 = BUG（タイプ3）
technique-bivalue-universal-grave-4 = BUG（タイプ4）
technique-vwxyz-wing = VWXYZウイング
technique-aligned-pair-exclusion = アラインドペア除外
technique-uvwxyz-wing = UVWXYZウイング
technique-x-cycle = Xサイクル
technique-xy-cycle = XYサイクル
technique-x-chain = Xチェーン
technique-xy-chain = XYチェーン
technique-alternating-cycle = 交互サイクル
technique-alternating-chain = 交互チェーン（AIC）
technique-nishio = ニシオ
technique-cell-forcing-chain = マスのフォーシングチェーン
technique-region-forcing-chain = 領域のフォーシングチェーン
technique-dynamic-contradiction-chain = 動的矛盾チェーン
technique-dynamic-cell-forcing-chain = マスの動的フォーシングチェーン
technique-dynamic-region-forcing-chain = 領域の動的フォーシングチェーン
technique-dynamic-double-chain = 動的ダブルチェーン
technique-trial-and-error = 仮置き
technique-wrong-entry = 入力の誤り
technique-missing-mark = メモの抜け


## Clauses of a step

# These end in a noun, so that they can be listed, and can stand before と, なら and です.
step-must-be = { $cell }は{ $digit }
# 以外 rules out all of "4か7". With 除外 or 入らない, it could mean just one of them.
step-cannot-be = { $cells }は{ $digits }以外
step-is = { $cell }＝{ $digit }
step-is-not = { $cell }≠{ $digit }


## Steps
## The first letter is made a capital afterwards, so a sentence may start with a value.
## $conclusion is one or more of the clauses above. $cells and $digits are lists.

# No step opens with a short cell name, as r1c2 would become R1c2.
step-look = { $houses }に注目してください。
step-wrong-entry = { $cell }の{ $digit }は誤りです。このマスには別の数字が入ります。
step-missing-mark = { $cell }のメモに{ $digit }が抜けています。この候補はまだ消せません。
step-last-value = { $house }に足りない数字は{ $digit }だけなので、{ $conclusion }です。
step-hidden-single = { $house }で{ $digit }が入るマスは1つしかないので、{ $conclusion }です。
step-naked-single = ほかの数字はどれも入らないので、{ $conclusion }です。
step-intersection = { $base }で{ $digit }が入るマスは、すべて{ $cover }にも含まれています。したがって、{ $conclusion }とわかります。
step-direct-pointing = { $base }で{ $digit }が入るマスは、すべて{ $cover }にも含まれています。すると、{ $house }でこの数字が入るマスは1つだけになるので、{ $conclusion }です。
step-naked-subset = { $house }では、{ $cells }の候補を合わせても{ $digits }しかありません。したがって、{ $conclusion }とわかります。
step-hidden-subset = { $house }で{ $digits }が入るマスは{ $cells }だけなので、これらのマスはその数字で埋まります。したがって、{ $conclusion }とわかります。
step-direct-subset = { $house }で{ $digits }が入るマスは{ $cells }だけなので、これらのマスはその数字で埋まります。すると、{ $digit }が入るマスは1つだけになるので、{ $conclusion }です。
step-fish = { $bases }で{ $digit }が入るマスは、{ $covers }にしかありません。{ $covers }の{ $digit }はそこで使い切るので、{ $conclusion }とわかります。
step-strong-links = { $digit }は{ $start }に入るか、そうでなければ、{ $houses }をたどって{ $end }に入ります。どちらの場合も、{ $conclusion }とわかります。
step-wing = もし{ $tip }が{ $digit }でなければ、このマスは{ $linked }です。すると、{ $body }を埋める数字が1つ足りなくなるので、{ $holders }が{ $digit }になるしかありません。どちらの場合も、{ $conclusion }とわかります。
step-doubly-linked-wing = マス{ $tip }には{ $linked }が入ります。どちらにしても、その数字は{ $body }には入らず、これらのマスは{ $digits }のうち残りの数字で埋まります。したがって、{ $conclusion }とわかります。
step-aligned-pair = もし{ $cell }が{ $digit }だとすると、{ $partner }に残りのどの候補を入れても、{ $excluders }に入る数字がなくなります。したがって、{ $conclusion }とわかります。
step-chain = もし{ $assumption }なら、順に{ $consequences }となります。この仮定が正しくても誤りでも、{ $conclusion }とわかります。
step-chain-to-itself = もし{ $assumption }なら、順に{ $consequences }となり、仮定と食い違います。したがって、{ $conclusion }とわかります。
step-cycle = もし{ $assumption }なら、順に{ $consequences }となります。そうでなければ、同じサイクルが逆向きに成り立ちます。どちらの場合も、{ $conclusion }とわかります。
step-contradiction = もし{ $assumption }なら、あるチェーンからは{ $claim }が、別のチェーンからはその否定が導かれます。したがって、{ $conclusion }とわかります。
step-both-ways = チェーンをたどると、{ $claim }であってもなくても、{ $conclusion }とわかります。
step-every-digit = チェーンをたどると、{ $cell }が{ $digits }のいずれであっても、{ $conclusion }とわかります。
step-every-place = チェーンをたどると、{ $house }の{ $digit }が{ $cells }のいずれに入っても、{ $conclusion }とわかります。
step-trial-and-error = ここでは使える解法がないため、仮置きで進めます。{ $cell }に{ $digits }を入れると必ず行き止まりになるので、{ $conclusion }とわかります。


## A chain, a link at a time
## $assumption and $claim are lists of clauses such as "r1c2 is not 4".

step-link-only-place = もし{ $assumption }なら、{ $claim }です。{ $house }には、この数字が入るマスがほかにないからです。
step-link-only-digit = もし{ $assumption }なら、{ $claim }です。このマスには、ほかに候補がないからです。
step-link-same-house = もし{ $assumption }なら、{ $claim }です。{ $house }には、同じ数字は1つしか入らないからです。
step-link-same-cell = もし{ $assumption }なら、{ $claim }です。


## Steps that rely on there being one solution
## $escape is one of the last four sentences, in which $cells and $extras are joined by "or".
## $extras is a list of digits.

step-unique-loop = もし{ $cells }に{ $digits }しか入らないとすると、数字を入れ替えた別の解ができてしまいます。{ $escape }
step-bivalue-universal-grave = もし{ $cells }に余分な候補{ $extras }がないとすると、どの空きマスも候補が2つになり、どの数字も入るマスが行・列・ブロックごとに2つになります。この形では、解が1つに決まることはありません。{ $escape }
step-one-extra-cell = したがって、{ $conclusion }とわかります。
step-one-extra-digit = そのため、{ $cells }には必ず{ $digit }が入ります。したがって、{ $conclusion }とわかります。
step-extra-subset = そのため、{ $cells }には必ず{ $extras }が入り、{ $house }で{ $subset }と同盟（ネイキッドサブセット）を作ります。したがって、{ $conclusion }とわかります。
step-confined-digit = そのため、{ $cells }の一方には{ $extras }が入り、もう一方には{ $house }に必要な{ $digit }が入ります。したがって、{ $conclusion }とわかります。


## The rules of variants
## $type is the sort of rule, $value its number, $digits those that it lists, and $highest the
## grid's highest digit. Use the names that players of your language know.

variant-rule-name =
    { $type ->
        [diagonal] 対角線
        [disjoint] 同位置グループ
        [anti-knight] アンチナイト
        [anti-king] アンチキング
        [non-consecutive] 非連続ルール
        [all-dots] 「丸なし」
        [all-white-dots] 「白丸なし」
        [all-black-dots] 「黒丸なし」
        [all-xv] 「X・Vなし」
        [distinct] 追加領域
        [same] クローン
       *[cage] 合計{ $value }のケージ
        [bare-cage] ケージ
        [odd] 奇数マス
        [even] 偶数マス
        [allowed] 数字指定「{ $digits }」
        [quad] クアドラプル「{ $digits }」
        [thermo] サーモ
        [arrow] アロー
        [whisper] ウィスパーライン
        [renban] 連番ライン
        [palindrome] 回文ライン
        [between] ビトウィーンライン
        [entropic] エントロピーライン
        [modular] モジュラーライン
        [zipper] ジッパーライン
        [region-sum] 領域和ライン
        [white-dot] 白丸
        [black-dot] 黒丸
        [difference] 白丸「{ $value }」
        [ratio] 黒丸「{ $value }」
        [x] X
        [v] V
        [xv] 合計「{ $value }」
        [greater] 不等号
        [little-killer] リトルキラー「{ $value }」
        [loose-sum] 合計{ $value }の枠
        [sandwich] サンドイッチ「{ $value }」
        [x-sum] Xサム「{ $value }」
        [skyscraper] ビルディング「{ $value }」
        [index] インデックス「{ $value }」
    }
variant-rule-statement =
    { $type ->
        [diagonal] 線の引かれた対角線には、各数字が1つずつ入ります。
        [disjoint] ブロック内の位置が同じマスどうしには、異なる数字が入ります。
        [anti-knight] チェスのナイトが1手で行き来できるマスどうしには、異なる数字が入ります。
        [anti-king] 縦・横・斜めに接するマスどうしには、異なる数字が入ります。
        [non-consecutive] 縦横に隣り合うマスには、連続する数字は入りません。
        [all-dots] 丸はすべて示されています。間に丸のない隣どうしの数字は、連続せず、一方がもう一方の2倍にもなりません。
        [all-white-dots] 白丸はすべて示されています。間に丸のない隣どうしの数字は、連続しません。
        [all-black-dots] 黒丸はすべて示されています。間に丸のない隣どうしの数字は、一方がもう一方の2倍にはなりません。
        [all-xv] XとVはすべて示されています。間にどちらもない隣どうしの数字は、合計が5にも10にもなりません。
        [distinct] 枠で囲まれた網掛けの領域では、数字は重複しません。
        [same] 同じ文字の付いたマスには、同じ数字が入ります。
       *[cage] ケージ内の数字は重複せず、合計は隅に書かれた数になります。
        [bare-cage] 数の書かれていないケージでは、数字は重複しません。
        [odd] 灰色の円には奇数が入ります。
        [even] 灰色の四角には偶数が入ります。
        [allowed] 下端に小さな数字が並ぶマスには、そのうちの1つが入ります。
        [quad] 小さな円の中の数字はすべて、その周りのマスに入ります。
        [thermo] サーモ（温度計）上の数字は、球の側から順に大きくなります。
        [arrow] アロー（矢印）上の数字の合計は、根元の円の中の数になります。数字は重複してもかまいません。
        [whisper] ウィスパーライン上で隣り合う数字の差は、{ $value }以上です。
        [renban] 連番ラインには、連続する数字が順不同で入ります。
        [palindrome] 回文ライン上の数字は、どちらの端から読んでも同じ並びになります。
        [between] ビトウィーンライン上の数字は、両端の円の小さいほうの数字より大きく、大きいほうの数字より小さくなります。
        [entropic] エントロピーライン上の連続する3マスには、必ず小・中・大の数字が1つずつ入ります。
        [modular] モジュラーライン上の連続する{ $value }マスの数字は、{ $value }で割った余りがすべて異なります。
        [zipper] ジッパーラインでは、中央から等距離にある2つの数字の合計がどれも同じです。中央にマスがあれば、その数字がこの合計になります。
        [region-sum] 領域和ラインは、ブロックの境界で区切ったどの区間でも、数字の合計が同じになります。
        [white-dot] 白丸の両側には、連続する数字が入ります。
        [black-dot] 黒丸の両側の数字は、一方がもう一方の2倍です。
        [difference] 数の付いた白丸は、両側の数字の差を表します。
        [ratio] 数の付いた黒丸は、両側の数字の一方がもう一方の何倍かを表します。
        [x] Xの両側の数字は、合計が10です。
        [v] Vの両側の数字は、合計が5です。
        [xv] 2つのマスの間にある数は、その2マスの合計です。
        [greater] 不等号のとがった側に、小さいほうの数字が入ります。
        [little-killer] リトルキラー（小さな矢印の付いた数）は、矢印の指す斜めの線上にある数字の合計です。数字は重複してもかまいません。
        [loose-sum] 実線の枠内の数字の合計は、Σの後ろの数になります。数字は重複してもかまいません。
        [sandwich] サンドイッチ（盤面の外にある囲みのない数）は、その行または列で1と{ $highest }に挟まれた数字の合計です。
        [x-sum] Xサム（盤面の外にある丸囲みの数）は、その行または列の手前からX個の数字の合計です。Xは、いちばん手前の数字です。
        [skyscraper] ビルディング（盤面の外にある四角囲みの数）は、その行または列で、手前のどの数字よりも大きい数字の個数です。
        [index] 角の欠けたマスの数字は、そこに小さく書かれた数が、その行または列の何番目に入るかを表します。
    }
# These four can open a step, so the cell does not come first.
variant-rule-at = { $name }（{ $cell }）
variant-rule-on = { $name }（{ $first }と{ $last }の間）
variant-rule-from = { $name }（{ $first }～{ $last }）
variant-region = マス{ $cell }を含む領域
variant-innies = { $houses }の合計（{ $equation }）
variant-equals = { $left }＝{ $right }
variant-plus = { $rest }＋{ $last }


## Steps in variants

variant-technique =
    { $id ->
       *[cage-combinations] ケージの組み合わせ
        [thermo-bounds] サーモの上限と下限
        [arrow-bounds] アローの上限と下限
        [sum-bounds] 合計の上限と下限
        [rule-limits] ルールによる絞り込み
        [rule-options] ルールを満たす組み合わせ
        [rule-pointing] ルールによるポインティング
        [innies-and-outies] イニーとアウティー
        [locked-candidates] ロックされた候補
        [contradiction] 背理法
    }
variant-can-only-be = { $cells }の候補は{ $digits }だけ
variant-step-naked-subset = { $house }では、{ $cells }の候補を合わせても{ $digits }しかありません。これらすべてのマスから見えるマスにその数字は入らないので、{ $conclusion }とわかります。
variant-step-locked = { $base }では、{ $digit }は必ず{ $cells }に入ります。どこに入っても、{ $conclusion }とわかります。
variant-step-limits = { $premise }{ $rule }の条件から、{ $conclusion }とわかります。
variant-step-every-way = { $premise }{ $rule }の条件を満たすどの埋め方でも、{ $conclusion }です。
variant-step-needs = { $premise }{ $rule }の条件を満たすどの埋め方でも、{ $digit }は{ $cells }に入ります。したがって、{ $conclusion }とわかります。
variant-step-confined = { $premise }{ $house }の{ $digit }は、必ず{ $cells }に入ります。これと{ $rule }の条件を合わせると、{ $conclusion }とわかります。
variant-premise-combinations = { $cage }に入る組み合わせは、{ $sums }だけです。
variant-premise-many-combinations = { $cage }には、組み合わせが{ $count }通り残っています。
variant-premise-innies = { $houses }の合計は{ $total }になるはずです。すでにわかっている合計と差し引きすると、{ $equation }となります。
variant-that-cage = このケージ
variant-that-sum = この合計
variant-step-contradiction =
    { $steps ->
        [0] もし{ $assumption }なら、{ $impossibility }。したがって、{ $conclusion }とわかります。
       *[other] もし{ $assumption }なら、順に{ $consequences }となります。ところが、これでは{ $impossibility }。したがって、{ $conclusion }とわかります。
    }
variant-claim-removal = { $removal }［根拠：{ $source }］
# These three always end a sentence.
variant-claim-no-digit = { $cell }に入る数字がなくなります
variant-claim-no-place = { $house }で{ $digit }が入るマスがなくなります
variant-claim-broken = { $rule }の条件を満たせなくなります
variant-link-assumed = まず、{ $claim }と仮定します。
variant-link-only-digit = すると、{ $claim }となります。このマスには、ほかに候補がないからです。
variant-link-only-place = すると、{ $claim }となります。{ $house }には、この数字が入るマスがほかにないからです。
variant-link-locked = すると、{ $house }の{ $digit }がどこに入っても、{ $claim }となります。
variant-link-rule = すると、{ $claim }となります。
variant-link-needs = すると、{ $claim }となります。この条件のかかるマスのどれかに、必ず{ $digit }が入るからです。
variant-link-impossible = ところが、これでは{ $claim }。


### What only JavaScript says.

step-rating-is-lower-bound = この難易度は下限値です。


## An image that JavaScript can't take or decode
## Leave corners, Blob and ImageBitmap as they are: they are names in a program.

photo-not-corners = cornersには、4つの点[x, y]の配列を指定してください。
photo-not-an-image = 画像には、RGBAの{ "{ width, height, data }" }、Blob、ImageBitmapのいずれかを指定してください。
photo-no-decoder = Blobをデコードできるのはブラウザだけです。この環境では、先にデコードしてから{ "{ width, height, data }" }を渡してください。
photo-closed-bitmap = このImageBitmapはすでに閉じられています。
photo-not-a-picture = このファイルは、ブラウザが認識できる形式の画像ではありません。
photo-damaged = この{ $format }ファイルは、壊れているか途中で切れています。
photo-other-format = このブラウザでは{ $format }形式の画像を開けません。JPEGかPNGで保存するか、スクリーンショットを撮ってください。

## A variant that JavaScript can't take

variant-not-a-puzzle = 問題には、テキストか、sizeとcluesを持つプレーンなデータのオブジェクトを指定してください。
variant-not-text = テキストには、文字列かUint8Arrayを指定してください。
variant-marks-reading = marksには"complete"か"partial"を指定してください。
variant-picture = ナンプレ


## A picture's text alternative

picture-sudoku = 初期数字が{ $count }個のナンプレ
picture-solution = ナンプレの解
picture-row = { $number }行目：{ $cells }。
picture-blank = 空き
picture-chessboard = { $n }×{ $n }のチェス盤
picture-queens = クイーン：{ $squares }。
picture-blocked = 禁止マス：{ $squares }。
picture-contradiction = この解は、指定された固定・禁止の条件に合っていません。
picture-too-large = 画像にできるのは、クイーン{ $most }個までです。


## A board in HTML or Markdown
## $board is sudoku or queens, and $reason a sentence.

markup-at-line = { $line }行目の{ $board }ブロックに誤りがあります。{ $reason }
markup-in-file = { $file }の{ $line }行目の{ $board }ブロックに誤りがあります。{ $reason }
markup-unknown-attribute = この盤面に「{ $name }」という属性はありません。使える属性は{ $names }です。
markup-bad-attribute = { $name }属性に誤りがあります。{ $reason }
markup-unread-attributes = ここから先の属性を読み込めません：{ $text }
markup-given-twice = 盤面がテキストと{ $name }属性の両方で指定されています。どちらか一方にしてください。
markup-no-solution = このナンプレには解がありません。それでも表示するには、mode="solve"を指定してください。
markup-not-queens = クイーンの数、列番号のリスト、Qとピリオドの行のいずれかを書いてください。


## Many puzzles at once

read-too-many-results = テキスト内の問題と読み込めない行が、合わせて上限の400万件を超えています。
read-in-list = 第{ $number }問：{ $cause }
read-not-a-plain-line = 数字とピリオドの81文字になっていません。ほかの形式はninequeens/sudokuで読み込めます。


## An engine that can't load, or fails
## $reason is what the browser or the engine reported.

error-not-initialized = 先に`await init()`を呼び出してください。
error-no-simd = SIMD対応のWebAssemblyを利用できません。Chrome 115、Firefox 121、Safari 17.2、またはそれ以降のバージョンを使ってください。
error-wasm-forbidden = このページではWebAssemblyが禁止されています。Content-Security-Policyのscript-srcに'wasm-unsafe-eval'を追加してください。
error-not-unpacked = エンジンを展開できませんでした：{ $reason }
error-not-compiled = エンジンをコンパイルできませんでした：{ $reason }
error-engine-failed = メモリ不足か不具合のため、エンジンを再起動しました：{ $reason }
error-searches-disagree = 2つの探索の結果が一致しません。


## A program's wrong argument
## $place is a name from the program, or one of the next five.

argument-wrong = { $place }には{ $expected }を指定してください。渡されたのは{ $was }です。
argument-row = { $number }行目
argument-cell = { $cell }のマス
argument-marks-at = { $cell }のメモ
argument-row-of = { $square }の行
argument-column-of = { $square }の列


## What is $expected

argument-boolean = trueかfalse
argument-string = 文字列
argument-whole-number = { $least }以上の整数
argument-seed = 0から2^53 - 1までの整数
argument-seconds = 0から2^32 - 1までの数
argument-one-of = { $choices }のいずれか
argument-puzzle = テキスト、9マスの配列9個、またはcluesを持つオブジェクト
argument-clues = テキスト、または9マスの配列9個
argument-entries = 数字とピリオドの81文字、または9マスの配列9個
argument-rows = 9行の配列
argument-cells = 9マスの配列
argument-any-cell = 1から9までの数字、0、"."、""、nullのいずれか
argument-leetcode-cell = "1"から"9"までの数字か"."
argument-marks = 数字の配列を81個並べた配列
argument-digits = 1から9までの数の配列
argument-cell-number = 0から80までの値
argument-step = placementsとeliminationsを持つオブジェクト
argument-mark-list = { "{" } cell: 0～80, digit: 1～9 { "}" }の配列
argument-candidate-list = { "{" } cell: 0～{ $last }, digit: 1～{ $size } { "}" }の配列
argument-board = nを持つオブジェクト
argument-squares = [行, 列]で表したマスの配列
argument-square = 2つの数の配列
argument-coordinate = 盤面に収まる0以上の整数
argument-columns = 列番号の配列、または".Q.."のような行の配列
argument-answers = 解の配列かテキスト
argument-answer = 整数の配列、または".Q.."のような行の配列
argument-pixels = Uint8ArrayかUint8ClampedArray
argument-corners = 4つの点[x, y]の配列
argument-date = "2027-03-01"のような日付
argument-colour = "#1a1a1a"や"navy"のような色
argument-attribute = 文字列、数値、true、falseのいずれか


## What it $was

argument-was-string = "{ $text }"
argument-was-long-string = 長い文字列
argument-was-array = 長さ{ $length }の配列
argument-was-object = オブジェクト
argument-was-function = 関数
argument-was-bigint = BigIntの{ $number }


## Other wrong arguments and options

argument-too-large = { $name }は{ $most }以下にしてください。
argument-text = テキストには、文字列かUint8Arrayを指定してください。solveAllには問題の配列も渡せます。
argument-entry-on-clue = { $cell }の入力が、そのマスの初期数字と異なります。
argument-other-size = 通常のナンプレにしか対応していないため、sizeは9にしてください。渡されたのは{ $was }です。ninequeens/variantsを参照してください。
argument-other-regions = 通常のナンプレにしか対応していないため、regionsは"boxes"か、各マスの属するブロックにしてください。渡されたのは{ $was }です。ninequeens/variantsを参照してください。
argument-other-rules = 通常のナンプレにしか対応していないため、rulesは空の配列にしてください。渡されたのは{ $was }です。ninequeens/variantsを参照してください。
argument-fixed-row = { $row }行目は、凍結されているか、前の行と同一の配列であるため、書き込めません。
argument-options = オプションはオブジェクトで指定してください：{ "{" } { $names } { "}" }
argument-unknown-option = 「{ $key }」というオプションはありません。使えるオプションは{ $names }です。
argument-workers = workersには0以上の整数を指定してください。
argument-signal = signalにはAbortSignalを指定してください。
argument-on-progress = onProgressには関数を指定してください。
argument-rate = rateには真偽値を指定してください。
argument-speed-job = ジョブには{ "{ puzzle }" }か{ "{ n }" }を指定してください。


## A board's wrong attribute or property

attribute-not-one-of = 「{ $value }」は指定できません。使える値は{ $choices }です。
attribute-labels = labelsには、値が文字列のオブジェクトを指定してください。
attribute-labels-json = labelsがJSONになっていません：{ $reason }
attribute-unknown-label = 「{ $key }」というラベルはありません。
attribute-label-not-text = ラベル「{ $key }」には文字列を指定してください。
attribute-not-whole = 「{ $value }」は{ $least }以上の整数ではありません。
attribute-above-limit = { $value }は上限の{ $most }を超えています。
attribute-layout-and-value = layoutとvalueは、どちらか一方だけを指定してください。
attribute-daily-and-puzzle = dailyと問題は、どちらか一方だけを指定してください。
attribute-not-a-date = 「{ $value }」は、2027-03-01のような形式の日付ではありません。
attribute-columns-differ = 列番号が{ $columns }個ありますが、nは{ $n }です。
attribute-contradicts-value = value属性と矛盾しています。
attribute-too-many-columns = 解に指定できる列番号は{ $most }個までです。
attribute-not-a-layout = 解には、どのクイーンも互いの利きに入らないように、0から{ $last }までの列番号を各行に1つずつ指定してください。
attribute-no-such-layout = クイーンが{ $n }個の場合、{ $number }番の解はありません。
attribute-odd-squares = マスは「0,0 3,4」のように、0から数えた行と列で指定してください。
attribute-too-large-to-constrain = 固定と禁止を使えるのは、クイーン{ $most }個までです。
attribute-too-large-by-hand = 自分で置けるのは、クイーン{ $most }個までです。
attribute-too-large-to-search = 探索の様子を見られるのは、クイーン{ $most }個までです。
attribute-search-variant = 探索の様子を見られるのは、通常の9×9のナンプレだけです。
attribute-no-search = この盤面では、探索を表示していません。
attribute-still-seeking = 探索は、まだ指定のステップへ移動中です。
attribute-not-ready = 盤面がページ内にないか、まだ準備ができていません。
attribute-variants-missing = 通常の9×9以外のサイズやルールを使うには、このページに{ $script }が必要です。
attribute-variants-not-loaded = ほかのサイズやルールを読み込めませんでした。接続を確認して、ページを再読み込みしてください。


## A file of My boards that can't be imported

attribute-import-too-large = ファイルが上限の{ $most } MBを超えています。
attribute-import-not-json = ファイルが壊れているか、マイ盤面から書き出したものではありません：{ $reason }
attribute-import-not-boards = このファイルは、マイ盤面から書き出したものではありません。
attribute-import-newer = このファイルは、より新しいバージョンで作られています。
attribute-import-other-element = このファイルには、もう一方のパズルの盤面が入っています。そちらで取り込んでください。
attribute-import-not-a-board = 状態か日時のデータがありません。


## Both boards
## From here on, a host's `labels` may replace any message: `board-copy-link` is `copyLink`.
## Numbers are written as the page's language writes them.

board-loading = 読み込み中…
# その他 would be wider than the English, on a crowded toolbar.
board-more = 詳細
board-back = 戻る
board-close = 閉じる
board-cancel = やめる
board-undo = 戻す
board-redo = やり直す
board-stop = 停止
board-copied = コピーしました。
board-copy-failed = ブラウザでコピーが許可されませんでした。
board-copy-link = リンクをコピー
board-bad-attribute = { $name }属性に誤りがあります。{ $reason }


## Both boards: saving

board-keep-unavailable = ブラウザのストレージが無効か満杯のため、この盤面は保存されていません。マイ盤面から書き出すことはできます。
board-keep-unreadable-board = 保存した盤面に、読み込めないものがあります。破棄するまでは残しておきます。
board-keep-unreadable-shelf = ここに保存されていたデータを読み込めません。データは残してありますが、破棄するまでは新しい内容を保存できないことがあります。
board-keep-other = 以前の盤面も、マイ盤面に残っています。
board-keep-open = 開く
board-keep-download = ダウンロード
board-keep-discard = 破棄


## Both boards: My boards

board-my-boards = マイ盤面
board-no-boards = 取り組んだ盤面は、ここに保存されます。
board-boards-advice = 盤面はこのブラウザにしか保存されず、ブラウザが消去することもあります。Safariでは、7日間アクセスがないと消去されます。念のため書き出しておいてください。
board-unreadable-board = 読み込めない盤面
board-board-solved = 完成
board-name-board = 名前変更
board-board-name = 盤面の名前
board-save-name = 保存
board-delete-board = 削除
board-delete-question = 「{ $name }」を削除しますか？
board-export-boards = 書き出す
board-import-boards = 取り込む
board-imported =
    { $count ->
        [0] 追加された盤面はありません。
       *[other] 盤面を{ $count }件追加しました。
    }
board-import-known = { $count }件はすでに保存されています。
board-import-refused =
    { $count ->
        [1] ファイル内の{ $number }件目の盤面を取り込めませんでした。{ $reason }
       *[other] ファイル内の{ $number }件目をはじめ、{ $count }件の盤面を取り込めませんでした。{ $reason }
    }
board-import-failed = { $reason }何も追加されていません。


## Both boards: watching the search

board-watch = 探索の様子を見る
board-play-search = 再生
board-pause-search = 停止
board-step-forward = 1ステップ進む
board-step-back = 1ステップ戻る
board-restart-search = 最初に戻る
board-speed = 速さ
board-steps-a-second = 毎秒{ $steps }ステップ
board-search-counters = 配置{ $placements }回・バックトラック{ $backtracks }回
board-pseudocode = 探索の擬似コード
board-measuring = 同じ処理を最高速度で計測中…
board-comparison = この端末での計測では、基本の探索が{ $textbook }、高速エンジンが{ $fast }でした。
board-finish-search = 最後へ
board-to-backtrack = バックトラックへ
board-to-solution = 次の解へ
board-search-step = ステップ
board-seeking = ステップ{ $step }へ移動中…
board-variables = 変数
board-strategy = 探索法
board-textbook = 基本
board-forward-check = 前方チェック
board-fewest-first = 最少候補優先
board-propagate = 制約伝播
board-steps-tab = 探索
board-race-tab = 競争
board-growth-tab = 増え方
board-save-or-share = 保存・共有
board-save-board-figure = 盤面をSVGで保存
board-save-tree-figure = 探索木をSVGで保存
board-link-to-step = このステップのリンクをコピー
board-figure-title = 探索法「{ $strategy }」、ステップ{ $step }の時点


## Both boards: the tree of a search
## $move names a square, or a digit and its cell.

board-tree-help = 探索木です。矢印キーでノードを選び、Enterキーでそのステップに移動します。
board-tree-key = × 行き止まり　◆ 解　▲ 折りたたんだ枝
board-node-start = 開始地点です。
board-node = { $move }、ステップ{ $step }で配置。
board-node-dead-end = { $move }、ステップ{ $step }で配置。行き止まりです。
board-node-solution = { $move }、ステップ{ $step }で配置。解になります。
board-node-folded = { $move }、ステップ{ $step }で配置。この先の配置{ $placements }回と解{ $solutions }個は折りたたまれています。


## Both boards: strategies side by side
## $winner and $loser are strategies.

board-rival = 競争相手の探索法
board-steps-taken = ステップ数
board-placements-taken = 配置回数
board-backtracks-taken = バックトラック
board-race-on = 2つの探索法が、同じ問題を1ステップずつ進めます。先に終わるのはどちらでしょうか？
board-race-leader = 「{ $winner }」が{ $steps }ステップで終了しました。もう一方はまだ探索中です。
board-race-over = 「{ $winner }」は{ $steps }ステップ、「{ $loser }」は{ $more }ステップで終了しました。
board-race-tied = どちらも{ $steps }ステップで終了しました。
board-experiment = 計測する内容
board-growth-measuring = それぞれの探索を実行中…
board-growth-measured = この端末で数えた結果を、対数目盛で示しています。
board-growth-gave-up = この端末で数えた結果です。表の「—」は、探索が{ $steps }ステップを超えたことを表します。
board-save-csv = CSVで保存


## Both boards: checking an answer

board-check-answer = 答え合わせ
board-printout = プログラムの出力
board-check-printout = 判定
board-checking = 判定中…
board-long-printout = 貼り付けたテキストは長すぎるため、ここには表示できません（{ $length }文字）。


## Sudoku: the grid, as a screen reader hears it

sudoku-grid = ナンプレ
sudoku-cell = { place-cell }
sudoku-row = { place-row }
sudoku-column = { place-column }
sudoku-box = { place-box }
sudoku-a-digit = { $digit }
sudoku-clue = { $digit }、初期数字
sudoku-entry = { $digit }
sudoku-answer = { $digit }、自動で解いた数字
sudoku-marks = メモ{ $digits }
sudoku-empty = 空き
sudoku-clash = 衝突あり
sudoku-suspect = 誤りの疑いあり
sudoku-wrong = 誤り
sudoku-open = 解によって異なる
sudoku-area = 注目する範囲内
sudoku-key = パターンの一部
sudoku-target = このステップで変化
sudoku-current = 試行中
sudoku-stuck = 行き止まり
sudoku-own = 自分で書いた数字
sudoku-spare = 省略可能
sudoku-corner-marks = 隅のメモ{ $digits }
sudoku-colour =
    { $number ->
        [1] 灰色、右上がりの斜線
        [2] 緑、横線
        [3] ピンク、縦線
        [4] オレンジ、右下がりの斜線
        [5] 赤、バツ印
        [6] 黄色、水玉
        [7] 青、山形
        [8] 青緑、十字
        [9] 紫、輪
       *[other] 色{ $number }
    }


## Sudoku: entering and solving

sudoku-pad = 数字
sudoku-erase = 消す
sudoku-gap = 空欄
sudoku-solve = 解く
sudoku-clear = 消去
sudoku-clue-count = 初期数字{ $count }個
sudoku-invitation = 問題を入力、貼り付け、またはドロップ。
sudoku-unique = 解は1つだけです。
sudoku-several = 解が複数あります。
sudoku-several-so-far = 今のところ解が複数あります。入力を続けてください。
sudoku-none = 解がありません。
sudoku-complete = すべてのマスが正しく埋まっています。
sudoku-solved = 解けました。解はこれ1つだけです。
sudoku-solved-on-guess = 今の盤面のまま解きました。
sudoku-solution-number = { $count }個の解のうち{ $number }番目です。
sudoku-solution-number-of-many = { $count }個以上ある解のうち{ $number }番目です。
sudoku-previous-solution = 前へ
sudoku-next-solution = 次へ
sudoku-copy-solution = 解をコピー
sudoku-hide-solution = 解を隠す
sudoku-reveal = 1マスだけ見る
sudoku-revealed = { $cell }は{ $digit }です。


## Sudoku: diagnosis

sudoku-diagnose = 原因を調べる
sudoku-mend-first = 修正すると、解けるようになります。
sudoku-duplicate = { $house }で{ $digit }が重複しています。
sudoku-duplicate-in-two = { $house }と{ $other }で{ $digit }が重複しています。
sudoku-more-duplicates = ほかにも衝突している初期数字があります。
sudoku-repair = { $cell }は、おそらく{ $digit }です。
sudoku-repair-among-others = { $cell }は{ $digit }かもしれません。
sudoku-all-mends = 修正案をすべて見る（{ $count }件）
sudoku-apply-repair = { $digit }にする
sudoku-apply-repair-at = { $cell }を{ $digit }にする
sudoku-moved = { $cell }の{ $digit }は、おそらく{ $other }に入る数字です。
sudoku-apply-moved = { $cell }の{ $digit }を{ $other }に移す
sudoku-swapped = { $cell }と{ $other }は、おそらく入れ替わっています。
sudoku-apply-swapped = { $cell }と{ $other }を入れ替える
sudoku-extra = { $cell }の{ $digit }は、おそらく余分な初期数字です。
sudoku-apply-extra = { $cell }の{ $digit }を消す
sudoku-conflict = 印の付いた{ $count }個の初期数字のどれかに誤りがあります。
sudoku-solution-count = 解は{ $count }個あり、色の付いたマスが解によって異なります。
sudoku-many-solutions = 解は{ $count }個以上あり、色の付いたマスが解によって異なります。
sudoku-settle =
    { $count ->
        [1] { $cell }に初期数字を加えると、解が1つに決まります。
       *[other] 「?」の付いた{ $count }マスに初期数字を加えると、解が1つに決まります。
    }
sudoku-apply-settle = 1つに絞る
sudoku-step-through = 解を順に見る
sudoku-only-a-guess = これは推測なので、元の紙面と照らし合わせてください。
sudoku-guessed =
    { $count ->
        [1] { $cell }の初期数字は推測です。元の紙面と照らし合わせてください。
       *[other] 「?」の付いた{ $count }個の初期数字は推測です。元の紙面と照らし合わせてください。
    }
sudoku-confirm-guess = 合っている
sudoku-own-digits = 自分で書いた数字がある
sudoku-own-digits-help = 自分で書いた数字を選んでください。印刷されていた数字は、そのままにします。
sudoku-own-digits-more = { $count }個を選択中です。残りの数字ではまだ解がないので、続けて選んでください。
sudoku-own-digits-fewer = { $count }個を選択中です。残りの数字では解が複数あります。印刷されていた数字を選んでしまったか、入力し忘れたようです。
sudoku-own-digits-enough = { $count }個を選択中です。残りの数字で解が1つに決まります。
sudoku-check-own-digits = 答え合わせ


## Sudoku: hints and the walkthrough

sudoku-hint = ヒント
sudoku-thinking = 次の一手を探しています…
sudoku-hint-technique = 解法を見る
sudoku-hint-technique-is = { $where }使う解法は「{ $technique }」です。
sudoku-hint-step = 手順を見る
sudoku-hint-wrong-entry = その前に、入力した数字に誤りがあります。
sudoku-hint-missing-mark = このヒントは、書き込んだメモを前提にしていません。
sudoku-step = { $technique }：{ $text }
sudoku-notation = r{ $row }c{ $column }は{ $row }行{ $column }列のマス（rは行、cは列）
sudoku-apply = 反映
sudoku-follow-chain = 順にたどる
sudoku-link = リンク{ $number }/{ $count }：{ $text }
sudoku-previous-link = 戻る
sudoku-next-link = 次へ
sudoku-whole-chain = 結論
sudoku-walkthrough = 解説
sudoku-explaining = 手順を調べています…
sudoku-steps = 手順
sudoku-step-number = { $number }/{ $count }
sudoku-first-step = 最初のステップ
sudoku-previous-step = 前のステップ
sudoku-next-step = 次のステップ
sudoku-last-step = 最後のステップ


## Sudoku: watching the search

sudoku-search-code =
    solve():
      空きマスがなければ完了
      マス = 最初の空きマス
      マスに入る各数字について:
        その数字をマスに書く
        solve()が成功すれば完了
        その数字を消す
      行き止まりなので戻る
sudoku-search-start = 空きマスを、上の行から順に調べていきます。
sudoku-search-place = { $cell }に{ $digit }を入れてみます。
sudoku-search-allows = { $cell }に入る数字は{ $digits }です。
sudoku-search-dead-end = { $cell }に入る数字がなく、行き止まりです。
sudoku-search-retreat = { $cell }に戻ります。{ $digit }ではうまくいきませんでした。
sudoku-search-untried = まだ試していない数字は{ $digits }です。
sudoku-search-spent = ここにも、もう試せる数字がありません。
sudoku-search-solved = すべてのマスが埋まったので、これが解です。
sudoku-search-failed = もう試せる数字がないので、解はありません。
sudoku-fewest-first-code =
    solve():
      空きマスがなければ完了
      マス = 候補が最も少ないマス
      マスの各候補について:
        書いて、関連マスの候補から除く
        solve()が成功すれば完了
        消して、関連マスの候補を戻す
      行き止まりなので戻る
sudoku-fewest-first-start = 常に、候補が最も少ないマスから調べていきます。
sudoku-propagate-code =
    solve():
      空きマスがなければ完了
      候補のないマスがあれば戻る
      入るマスのない数字があれば戻る
      候補が1つのマスがあれば確定
      入るマスが1つの数字があれば確定
      なければ最少候補の所で仮置き
      確定・仮置きする各数字について:
        書いて、関連マスの候補から除く
        solve()が成功すれば完了
        消して、関連マスの候補を戻す
      行き止まりなので戻る
sudoku-propagate-start = 確定できる数字がないときだけ、仮置きをします。
sudoku-search-fewest = 候補が最も少ないのは{ $cell }で、その候補は{ $digits }です。
sudoku-search-one-candidate = { $cell }の候補は{ $digits }だけです。
sudoku-search-one-place = { $house }で{ $digit }が入るマスは、{ $cell }だけです。
sudoku-search-no-place = { $house }で{ $digit }が入るマスがなく、行き止まりです。
sudoku-search-move = { $cell }の{ $digit }
sudoku-search-clash = 赤い初期数字が重複しています。
sudoku-cell-variable = マス = { $cell }
sudoku-digit-variable = 数字 = { $digit }
sudoku-next-variable = 次 = { $cell }
sudoku-untried-variable = そこで試す数字 = { $digits }
sudoku-growth-to-solve = 解の一部を埋めた状態から、この問題を解くまでの配置回数
sudoku-growth-axis = 空きマスの数


## Sudoku: checking an answer

sudoku-answer-help = この問題に対してプログラムが出力した盤面を貼り付けてください。LeetCodeのJSON、9行、1行のどの形式でもかまいません。
sudoku-answer-help-no-clues = プログラムの出力を、問題、解答の順に貼り付けてください。先に問題を盤面に入力しておくこともできます。
sudoku-answer-no-clues = この盤面はルールを満たしています。初期数字とも合っているかを確かめるには、その上に問題を貼り付けてください。
sudoku-answer-right = 正解です。初期数字はすべてそのままで、どの行・列・ブロックにも全部の数字がそろっています。
sudoku-answer-faulty = まだ正解ではありません。誤りが{ $count }か所あります。


## Sudoku: ratings and new puzzles

sudoku-beginner = 入門
sudoku-easy = 初級
sudoku-medium = 中級
sudoku-hard = 上級
sudoku-expert = 難問
sudoku-diabolical = 超難問
sudoku-rating = { $level } { $rating }
sudoku-rating-at-least = { $level } { $rating }以上
sudoku-hardest-step = 最も難しい解法：{ $technique }
sudoku-new-puzzle = 新しい問題
sudoku-symmetry = 対称性
sudoku-half-turn = 点対称
sudoku-quarter-turn = 90度回転
sudoku-mirror = 線対称
sudoku-diagonal = 対角線
sudoku-no-symmetry = なし
sudoku-generating = 問題を作成中…
sudoku-daily-name = { $date }の問題
sudoku-todays-puzzle = 今日の問題
sudoku-examples = 例題
sudoku-example = 例題を試す
sudoku-example-easy = 初級の問題
sudoku-example-hard = 上級の問題
sudoku-example-diabolical = 超難問
sudoku-example-typo = 入力ミスのある問題
sudoku-example-several = 解が複数ある問題


## Sudoku: play

sudoku-play-this = この問題で遊ぶ
sudoku-edit-clues = 初期数字を編集
sudoku-enter-another = 別の問題を入力
sudoku-stuck-menu = 困ったとき
sudoku-no-puzzle = 遊べる問題がまだありません。
sudoku-restart = 最初から
sudoku-pencil = メモ
sudoku-pencil-on = 数字はメモとして入力されます。
sudoku-fill-marks = メモを自動入力
sudoku-own-marks-stay = すでにメモのあったマスはそのままなので、候補が抜けていることがあります。
sudoku-erase-marks = メモをすべて消す
sudoku-check = 判定
sudoku-check-as-you-go = 入力のたびに判定
sudoku-show-solution = 解を見る
sudoku-timer = 時間
sudoku-pause = 中断
sudoku-paused = 中断しています。
sudoku-resume = 再開
sudoku-board-progress = { $total }マス中{ $count }マス入力済み
sudoku-cells-left =
    { $count ->
        [1] あと1マスです。
       *[other] あと{ $count }マスです。
    }
sudoku-full-but-wrong = マスはすべて埋まりましたが、どこかに誤りがあります。
sudoku-no-mistakes = ここまで誤りはありません。
sudoku-mistakes =
    { $count ->
        [1] { $cell }に入れた{ $digit }は誤りです。
       *[other] 誤りが{ $count }か所あります。
    }
sudoku-finished = { $time }で完成しました。お見事です！
sudoku-finished-untimed = 完成しました。お見事です！
sudoku-unplayable = この問題には解がありません。
sudoku-ambiguous = この問題には解が複数あります。どの解でも正解です。


## Sudoku: the solver's tools

sudoku-tools = 入力ツール
sudoku-ink-digit = 数字
sudoku-ink-corner = 隅
sudoku-ink-centre = 中央
sudoku-ink-colour = 色
sudoku-select-many = 複数選択
sudoku-select-many-help = タップしたマスが選択に追加されます。終了するには、もう一度ボタンを押してください。
sudoku-digit-first = 数字優先
sudoku-digit-first-help = 数字を選んでから、入れるマスをタップしてください。
sudoku-zoom = 拡大
sudoku-cage-combinations = { $sum } = { $combinations }
sudoku-cage-combination-count = このケージの組み合わせは残り{ $count }通り
sudoku-selection-sums = この{ $count }マスの合計は{ $sums }
sudoku-selection-no-sum = この{ $count }マスで作れる合計はありません


## Sudoku: other sizes and rules

sudoku-size = サイズ
sudoku-size-of = { $size }×{ $size }
sudoku-kind = 種類
sudoku-size-and-kind = { $size }×{ $size } { $kind }
sudoku-kind-classic = 通常
sudoku-kind-diagonal = 対角線
sudoku-kind-jigsaw = ジグソー
sudoku-kind-killer = キラー
sudoku-kind-thermo = サーモ
sudoku-kind-arrow = アロー
sudoku-kind-kropki = クロプキ
sudoku-kind-sandwich = サンドイッチ
sudoku-kind-anti-knight = アンチナイト
sudoku-kind-other = 変則
sudoku-example-variants = ほかのサイズとルール
sudoku-example-small = 小さな6×6
sudoku-easier-than-asked = このサイズと種類で見つかったなかでは、これが最も難しい問題です。
sudoku-first-of-variants = テキストに含まれる{ $count }問のうち、最初の問題です。
sudoku-solving = 解いています…
sudoku-one-of-several = 複数ある解のうちの1つです。
sudoku-rules = ルール
sudoku-by-author = 作：{ $author }
sudoku-rules-boxes = どの行・列・ブロックにも、1から{ $highest }までが1つずつ入ります。
sudoku-rules-regions = どの行・列・領域（太線の囲み）にも、1から{ $highest }までが1つずつ入ります。
sudoku-rules-latin = どの行・列にも、1から{ $highest }までが1つずつ入ります。
sudoku-rules-letters = 英字は9に続く数を表し、Aが10です。
sudoku-text-not-applied = 判定とヒントは、作者の説明文ではなく、一覧にあるルールに従います。
sudoku-drawings-not-applied = リンクには、ここで使えるルールに該当しない図形も含まれていました。それらは省いています。
sudoku-copy-for-f-puzzles = f-puzzles用にコピー
sudoku-copy-as-rows = 行形式でコピー
sudoku-copy-as-json = JSONでコピー
sudoku-save-as-json = JSONでダウンロード


## Sudoku: setting

sudoku-set-menu = 問題を作る
sudoku-editor = エディター
sudoku-close-editor = エディターを閉じる
sudoku-true-candidates = 実際に入りうる候補を表示
sudoku-redundant-clues = 省ける初期数字を表示
sudoku-spare-clues =
    { $count ->
        [0] どの初期数字も必要です。
        [1] 丸で囲んだ初期数字は省けます。
       *[other] 丸で囲んだ{ $count }個の初期数字は、どれでも1つなら省けます。
    }
sudoku-solutions-at-least = 解が{ $count }個以上あります。
sudoku-conflict-of-clues = 印の付いた初期数字は、同時には成り立ちません。
sudoku-conflict-of-rules = 赤く示した条件は成り立ちません。
sudoku-conflict-of-both = 印の付いた初期数字が、ルールと衝突しています。
sudoku-conflict-of-regions = この領域の分け方では、盤面を埋められません。
sudoku-conflict-with-rules = 衝突には、次のルールが関係しています。{ $text }
sudoku-region-size = 領域{ $number }は{ $count }マスです。{ $size }マスにしてください。
sudoku-link-to-play = 出題用リンクをコピー
sudoku-regions = 領域
sudoku-regions-boxes = ブロック
sudoku-regions-drawn = 手描き
sudoku-regions-none = なし
sudoku-whole-grid-rules = 盤面全体のルール
sudoku-puzzle-words = 題名と説明文
sudoku-puzzle-title = 題名
sudoku-puzzle-author = 作者
sudoku-puzzle-own-text = 説明文
sudoku-rule-list = ルール一覧
sudoku-add-rule = 追加
sudoku-redraw-rule = ルールを描き直す
sudoku-delete-rule = ルールを削除
sudoku-not-a-rule = 選んだマスでは、このルールを作れません。


## Sudoku: what a setter draws

sudoku-tool = 描くもの
sudoku-tool-clues = 初期数字
sudoku-tool-select = ルール選択
sudoku-tool-regions = 領域
sudoku-tool-cage = ケージ
sudoku-tool-thermo = サーモ
sudoku-tool-arrow = アロー
sudoku-tool-long-arrow = 2桁のアロー
sudoku-tool-white-dot = 白丸
sudoku-tool-black-dot = 黒丸
sudoku-tool-x = X
sudoku-tool-v = V
sudoku-tool-greater = 不等号
sudoku-tool-whisper = ウィスパー
sudoku-tool-renban = 連番
sudoku-tool-palindrome = 回文
sudoku-tool-between = ビトウィーン
sudoku-tool-entropic = エントロピー
sudoku-tool-modular = モジュラー
sudoku-tool-zipper = ジッパー
sudoku-tool-region-sum = 領域和
sudoku-tool-little-killer = リトルキラー
sudoku-tool-sandwich = サンドイッチ
sudoku-tool-x-sum = Xサム
sudoku-tool-skyscraper = ビルディング
sudoku-tool-odd = 奇数
sudoku-tool-even = 偶数
sudoku-tool-allowed = 数字指定
sudoku-tool-quad = クアドラプル
sudoku-tool-distinct = 追加領域
sudoku-tool-same = クローン
sudoku-tool-index = インデックス
sudoku-rule-diagonal-down = 右下がりの対角線
sudoku-rule-diagonal-up = 右上がりの対角線
sudoku-rule-anti-knight = アンチナイト
sudoku-rule-anti-king = アンチキング
sudoku-rule-non-consecutive = 非連続
sudoku-rule-disjoint = 同位置グループ
sudoku-rule-all-dots = 丸をすべて明示
sudoku-rule-all-white-dots = 白丸をすべて明示
sudoku-rule-all-black-dots = 黒丸をすべて明示
sudoku-rule-all-xv = XとVをすべて明示
sudoku-help-clues = 初期数字を入力するか、描くルールを選んでください。
sudoku-help-select = ルールのあるマスを選んでください。もう一度選ぶと、そのマスの次のルールに移ります。
sudoku-help-regions = 領域から加えたいマスへドラッグするか、マスを選んで番号を入力してください。
sudoku-help-cage = ケージにするマスをなぞるか選んでから、合計を入力してください。
sudoku-help-thermo = 球にするマスからなぞるか、マスを順に選んで追加してください。
sudoku-help-arrow = 円にするマスからなぞるか、マスを順に選んで追加してください。
sudoku-help-line = ラインにするマスをなぞるか、順に選んで追加してください。
sudoku-help-patch = マスをなぞるか、選んで追加してください。
sudoku-help-pair = マスを2つ選んでください。
sudoku-help-greater = 大きいほうのマス、小さいほうのマスの順に選んでください。
sudoku-help-cells = マスを選んでください。
sudoku-help-allowed = マスを選んで、入れてよい数字を入力してください。
sudoku-help-quad = 4つのマスをなぞって、そこに入る数字を入力してください。
sudoku-help-outside = 端のマスから内側へなぞって、数を入力してください。
sudoku-help-index = 位置を示すマスを選んでから、同じ行か列の別のマスを選んでください。
sudoku-help-value = 数を入力するか、そのまま次へ進んでください。
sudoku-help-digits = 数字を入力するか、そのまま次へ進んでください。
sudoku-help-needed-value = 数を入力してください。
sudoku-help-needed-digits = 数字を入力してください。


## Sudoku: sharing

sudoku-link-to-puzzle = 問題のみ
sudoku-link-with-progress = 途中経過つき
sudoku-save-svg = SVGで保存


## Sudoku: scanning

sudoku-scan = 読取
sudoku-scan-missing = 画像を読み取るには、このページに{ $script }が必要です。
sudoku-scan-not-loaded = 読み取り機能を準備できませんでした。接続を確認して、ページを再読み込みしてください。
sudoku-scan-private = 画像がこの端末の外に送られることはありません。
sudoku-scan-starting = カメラを起動中…
sudoku-scan-aim = 9×9のナンプレにカメラを向けてください。
sudoku-scan-hold-still = そのまま動かさないでください…
sudoku-scan-shutter = 撮影
sudoku-scan-choose = 画像を選ぶ
sudoku-scan-use-camera = カメラを使う
sudoku-scan-camera-off = カメラはオフになっています。
sudoku-scan-no-camera = カメラが見つかりませんでした。
sudoku-scan-camera-refused = ブラウザでカメラの使用が許可されませんでした。
sudoku-scan-camera-insecure = カメラはhttpsのページでしか使えません。
sudoku-scan-camera-failed = カメラを起動できませんでした。ほかのアプリが使用中かもしれません。
sudoku-scan-instead = 代わりに、画像を選ぶか、ドロップするか、貼り付けてください。
sudoku-scan-drag-corners = 4つの角をドラッグして、9×9の盤面の四隅に合わせてください。
sudoku-scan-top-left = 左上の角。矢印キーで動かせます。
sudoku-scan-top-right = 右上の角。矢印キーで動かせます。
sudoku-scan-bottom-right = 右下の角。矢印キーで動かせます。
sudoku-scan-bottom-left = 左下の角。矢印キーで動かせます。
sudoku-scan-read = 読み取る
sudoku-scan-move-corners = 四隅を調整
sudoku-scan-photo = 写真
sudoku-scan-crop = このマスの写真
sudoku-scan-compare = 写真と見比べる
sudoku-scan-doubt = { $cell }は、はっきり読み取れませんでした。このまま確定するか、正しい数字を選んでください。
sudoku-scan-mend-help = これは{ $cell }です。読み間違えたマスがあれば、そのマスを選んでから正しい数字を選んでください。
sudoku-scan-more-doubts = 確認するマスは、ほかに{ $count }個あります。
sudoku-scan-confirm = { $digit }で確定
sudoku-scan-confirm-empty = 空欄で確定
sudoku-scan-empty = 空欄
sudoku-scan-clue = 印刷
sudoku-scan-entry = 手書き
sudoku-scan-done = 完了
sudoku-scan-unchecked =
    { $count ->
        [1] { $cell }は、はっきり読み取れませんでした。元の紙面と照らし合わせてください。
       *[other] 「?」の付いた{ $count }マスは、はっきり読み取れませんでした。元の紙面と照らし合わせてください。
    }


## Sudoku: files and collections

sudoku-open-text = 貼り付け・開く
sudoku-puzzle-text = 問題のテキスト
sudoku-open-help = 問題を貼り付けてください。形式は問いません。複数の問題も、まとめて貼り付けられます。
sudoku-unread = { $reason }盤面は元のままです。
sudoku-load = 読み込む
sudoku-choose-file = ファイルを選ぶ
sudoku-reading = 読み込み中…
sudoku-export-menu = コピー・ダウンロード
sudoku-copy-puzzle-as = 問題をコピー
sudoku-save-puzzle-as = 問題をダウンロード
sudoku-copy-solution-as = 解をコピー
sudoku-save-solution-as = 解をダウンロード
sudoku-as-line = 1行
sudoku-as-rows = 9行
sudoku-as-grid = 枠線つき
sudoku-as-csv = CSV
sudoku-as-leet-code = LeetCodeの配列
sudoku-as-sdk = .sdk
sudoku-as-marks = メモつき
sudoku-collection = 問題集
sudoku-collection-closed = 問題集が大きすぎるため、開き直せませんでした。変更した問題は、マイ盤面に残っています。
sudoku-changed = 変更あり
sudoku-changes-left-out = 判定結果とCSVは、読み込んだ時点の問題に対するものです。変更は反映されていません。
sudoku-mend-text = テキストを修正
sudoku-is-export = これはマイ盤面から書き出したファイルです。マイ盤面の「取り込む」を使ってください。
sudoku-puzzle-number = 問題番号
sudoku-of-count = / { $count }問
sudoku-previous-puzzle = 前の問題
sudoku-next-puzzle = 次の問題
sudoku-puzzles = 問題一覧
sudoku-line-number = { $line }行目
sudoku-filter = 表示
sudoku-filter-count = { $kind }（{ $count }）
sudoku-all-puzzles = すべて
sudoku-with-one = 唯一解
sudoku-with-several = 複数解
sudoku-with-none = 解なし
sudoku-unreadable = 読み込み不可
sudoku-unsolved = 未処理
sudoku-solve-all = 全部解く
sudoku-rate-all = 難易度も判定
sudoku-solve-progress = { $count }問完了（毎秒{ $rate }問）。
sudoku-all-done = 問題集の処理が終わりました。
sudoku-save-results = CSVで保存
sudoku-skipped-lines = 題名やコメントとして{ $count }行を読み飛ばしました
sudoku-skipped = 読み飛ばした行
sudoku-skipped-more = ほかに{ $count }行あります。


## Queens: the board

queens-board = { $n }×{ $n }のチェス盤
queens-square = { $row }行{ $column }列
queens-queen = クイーン
queens-pinned = 固定したクイーン
queens-blocked = 禁止マス
queens-attacked = 利きあり
queens-conflict = 衝突あり
queens-square-heat = { $total }個の解のうち{ $count }個で使用
queens-zoom-in = 拡大
queens-zoom-out = 縮小
queens-zoom-fit = 盤面全体を表示


## Queens: controls

queens-size = クイーンの数
queens-size-field = 任意のサイズ（100万まで）
queens-size-title = 個数
queens-previous = 前の解
queens-next = 次の解
queens-random = ランダムな解
queens-another = 別の解
queens-count = 集計
queens-keep-looking = 探し続ける
queens-pin = 固定
queens-block = 禁止
queens-heat = 分布図
queens-clear = 消去
queens-browse = 一覧
queens-by-hand = 自分でクイーンを置く
queens-stop-placing = 置くのをやめる
queens-complete-it = 残りを自動で置く
queens-start-again = 最初から
queens-first = 最初の解
queens-last = 最後の解
queens-number = 解の番号
queens-scrubber = スライドして解を切り替える
queens-thumbnails = すべての解
queens-thumbnail = { $number }
queens-distinct = 基本解のみ（回転・反転を除く）
queens-turn = 時計回りに回転
queens-flip = 左右反転
queens-copy-as = コピー
queens-download-as = ダウンロード
queens-as-rows = Qとピリオドの行
queens-as-columns = 列番号のリスト
queens-as-svg = SVG画像
queens-as-png = PNG画像
queens-as-json = すべての解（LeetCodeのJSON）
queens-as-json-distinct = 基本解（JSON）
queens-as-json-with-marks = 固定・禁止の条件に合う解（JSON）
queens-only-columns = クイーンが1,000個を超えると、行形式、画像、リンクは大きくなりすぎて使えません。


## Queens: the status line

queens-layout-of = { $number }番目の解（全{ $total }個）
queens-distinct-of = { $number }番目の基本解（全{ $total }個）
queens-layout = { $number }番目の解
queens-distinct-layout = { $number }番目の基本解
queens-one-of-total =
    { $total ->
        [1] 唯一の解
       *[other] { $total }個ある解の1つ
    }
queens-some-layout = { $n }クイーンの解
queens-unlisted = 基本解を回転・反転したもの
queens-looking = 解を探しています…
queens-not-found-yet = 解はまだ見つかっていません
queens-may-take-long = 探索には時間がかかることがあります。
queens-none = 解はありません
queens-none-of-size = この盤面には、{ $n }個のクイーンを互いの利きに入らないように置くことはできません。
queens-none-with-marks =
    { $n ->
        [1] この固定・禁止の条件では、クイーンを置けません。
       *[other] この固定・禁止の条件では、{ $n }個のクイーンをすべて置くことはできません。
    }
queens-pins-attack = { $row }行{ $column }列と{ $otherRow }行{ $otherColumn }列のクイーンが、互いの利きに入っています。
queens-pin-on-block = { $row }行{ $column }列のクイーンは、禁止マスに固定されています。
queens-with-marks = 固定・禁止の条件に合う解だけが対象です。
queens-marks-cleared = 固定と禁止を解除しました。「戻す」で元に戻せます。
queens-attempt-kept = 途中の盤面は残してあります。次に同じ個数で置くときは、続きから始められます。
queens-half-turn = 180度回転しても同じ形です。
queens-quarter-turn = 90度回転しても同じ形です。
queens-published = 公表されている総数は{ $total }個です。
queens-placed = クイーン{ $n }個中{ $count }個を配置
queens-remaining = ここから作れる解は{ $total }個です。
queens-dead-end = ここから作れる解はありません。クイーンを1つ取り除いてください。
queens-finished = 完成です！
queens-finished-detail = すべての行にクイーンがあり、どれも互いの利きに入っていません。
queens-at-first = これが最初の解です。
queens-at-last = これが最後の解です。
queens-distinct-with-marks = 基本解のみの表示は、固定や禁止と併用できません。回転すると、指定したマスも動いてしまうためです。
queens-too-large-to-mark = 固定と禁止を使えるのは、クイーン1,000個までです。
queens-bad-size = サイズは1から1,000,000までの整数にしてください。
queens-bad-number = その番号の解はありません。


## Queens: My boards

queens-board-size = { $n }クイーン
queens-pin-count = 固定{ $count }個
queens-block-count = 禁止{ $count }マス


## Queens: hints and progress

queens-pin-hint = クイーンを固定するマスを選んでください。
queens-block-hint = クイーンを置けないようにするマスを選んでください。
queens-by-hand-hint = 互いの利きに入らないように、クイーンを置いてください。分布図がヒントになります。
queens-zoom-hint = 拡大するとマスが見えます。ドラッグで移動できます。
queens-heat-hint = 各マスに、そこにクイーンを置く解の数を示しています。
queens-heat-too-slow = 分布図は、固定していないクイーンが15個以下になると表示されます。
queens-numbered-up-to = 解に番号が付くのは、クイーン18個までです。
queens-count-first = 一覧は、解の集計が終わると開きます。
queens-progress = 進行状況
queens-counting = 集計中です（{ $percent }%）。
queens-searching = 探索中…
queens-seconds-left = 残り約{ $count }秒です。
queens-minutes-left = 残り約{ $count }分です。
queens-hours-left = 残り約{ $count }時間です。
queens-days-left = 残り約{ $count }日です。


## Queens: watching the search

queens-watch-code =
    search(行):
      行 > n なら解を発見
      各列について:
        「列」にあれば飛ばす
        「右下がり」にあれば飛ばす
        「右上がり」にあれば飛ばす
        置いて search(行+1)
        クイーンを取り除く
queens-watch-start = 左の列から順に試しながら、各行にクイーンを1つずつ置いていきます。
queens-watch-place = { $row }行{ $column }列は安全です。クイーンを置いて、次の行に進みます。
queens-watch-column = { $row }行{ $column }列には置けません。{ $by }行目のクイーンと同じ列です。
queens-watch-falling = { $row }行{ $column }列には置けません。{ $by }行目のクイーンと同じ、右下がりの斜線上です。
queens-watch-rising = { $row }行{ $column }列には置けません。{ $by }行目のクイーンと同じ、右上がりの斜線上です。
queens-watch-retreat = この先はすべて試しました。{ $row }行{ $column }列のクイーンを取り除きます。
queens-watch-found = { $row }行{ $column }列は安全です。これで{ $count }番目の解ができました。
queens-watch-done = すべての置き方を試しました。解は全部で{ $count }個です。
queens-watch-layouts = 見つかった解：{ $count }個
queens-columns-array = 列
queens-falling-array = 右下がり
queens-rising-array = 右上がり
queens-array-taken = 「{ $array }」で使用中：{ $entries }
queens-nothing-taken = なし
queens-trial = 試行中
queens-candidate = 候補
queens-forward-check-code =
    search(行):
      行 > n なら解を発見
      候補のない行があれば戻る
      行の候補の各列について:
        そこにクイーンを置く
        利きにある候補を消す
        search(行+1)
        消した候補を戻す
        クイーンを取り除く
queens-forward-check-start = 点は候補、つまりどのクイーンの利きもないマスです。候補だけを、1行ずつ試していきます。
queens-forward-check-place = { $row }行{ $column }列にクイーンを置き、その利きにある候補を消します。{ $next }行目に残る候補の列は{ $columns }です。
queens-fewest-first-code =
    search():
      空いた行がなければ解を発見
      行 = 候補が最も少ない行
      その行に候補がなければ戻る
      行の候補の各列について:
        そこにクイーンを置く
        利きにある候補を消す
        search()
        消した候補を戻す
        クイーンを取り除く
queens-fewest-first-start = 点は候補、つまりどのクイーンの利きもないマスです。候補が最も少ない行から試していきます。
queens-fewest-first-place = { $row }行{ $column }列にクイーンを置きます。候補が最も少ないのは{ $next }行目になり、候補の列は{ $columns }です。
queens-watch-dead-end = { $row }行{ $column }列にクイーンを置くと、{ $next }行目の候補がなくなり、行き止まりです。
queens-row-variable = 行 = { $row }
queens-column-variable = 列 = { $column }
queens-candidates-variable = 候補[{ $next }] = { $columns }
queens-tree-row = { $row }行
queens-growth-to-all = すべての解を見つけるまでの配置回数
queens-growth-to-first = 最初の解を見つけるまでの配置回数
queens-growth-axis = クイーンの数


## Queens: checking an answer

queens-answer-help = n = { $n }でプログラムが見つけた解を、すべて貼り付けてください。LeetCodeのJSON、列番号のリスト、Qとピリオドの行のどの形式でもかまいません。
queens-answer-right =
    { $total ->
        [0] 正解です。n = { $n }には解がありません。
       *[other] 正解です。n = { $n }の解（全{ $total }個）が、過不足なく出力されています。
    }
queens-answer-faulty = まだ正解ではありません。n = { $n }として読み込んだ解答{ $answers }個のうち、誤りが{ $wrong }個、重複が{ $repeated }個です。全{ $total }個の解のうち、抜けは{ $missing }個です。
queens-answer-counts-from-one = 列番号が1から始まっているため、1始まりとして読み込みました。


## The site: its masthead

site-title = { $view } · ninequeens
site-description = どんなナンプレも、解いて、確かめて、遊べます。Nクイーン問題の解も自由に調べられます。すべてブラウザの中で動き、オフラインでも使えます。
site-views = 画面の切り替え
site-sudoku = ナンプレ
site-sudoku-job = 問題を入力
site-queens = Nクイーン
site-queens-job = 個数を変える
site-embed = 埋め込み
site-embed-job = 自分のページに
site-menu = メニュー
site-print = 印刷
site-daily = 日替わり
site-learn = 学ぶ
site-language = 言語
site-daily-title = 日替わりナンプレ
site-learn-title = バックトラック入門
site-embed-title = 盤面を埋め込む
site-footer = すべてブラウザの中で動作し、外部には何も送信しません。MITライセンスで自由に利用できます。
site-install = アプリとしてインストール


## The site: notices

site-new-version = 新しいバージョンがあります。
site-language-not-loaded = 言語「{ $language }」を読み込めませんでした。接続を確認して、ページを再読み込みしてください。
site-part-not-loaded = サイトのこの部分を読み込めませんでした。接続を確認して、ページを再読み込みしてください。
site-reload = 再読み込み
site-later = あとで
site-link-displaced = 以前の盤面は、マイ盤面に残っています。
site-link-go-back = 元の盤面へ
site-link-refused = { $reason }盤面は元のままです。
site-variant-unfinished = 領域かルールが未完成です。該当する箇所は、盤面で確認できます。


## The site: under the boards

site-about-sudoku = 解く、直す、遊ぶ
site-about-enter = 問題を入力する
site-about-enter-text = カメラや写真から読み取れます。1マスずつ入力するときは、{ $zero }か{ $space }で空欄にします。貼り付けや、ファイルのドロップもできます。ファイルの中身は、1問でも100万問でもかまいません。
site-about-space-key = スペース
site-about-typo = 入力ミスを見つける
site-about-typo-text = 解がないときは、写し間違えた可能性が最も高い初期数字を盤面に示します。
site-about-hints = 行き詰まったらヒントを
site-about-hints-text = ヒントは、まず注目する場所を、次に解法の名前を教えます。手順を図で示すのは、そのあとです。
site-about-variants = 変則ナンプレで遊ぶ・作る
site-about-variants-text = キラーやサーモのほか30種類のルールと、4×4から25×25までのサイズに対応しています。f-puzzlesのリンクを貼り付けることも、新しい問題を出してもらうことも、自分で作ることもできます。
site-about-queens = 取り合わないクイーンたち
site-about-puzzle = どんなパズル？
site-about-puzzle-text = { $n }×{ $n }の盤面に{ $n }個のクイーンを、どの2個も同じ行・列・斜めの線上に並ばないように置きます。
site-about-what-if = 「もしも」を試す
site-about-what-if-text = クイーンを固定したり、マスを禁止したりして、どの解が残るかを調べられます。
site-about-anywhere = どこへでも自由に
site-about-anywhere-text = 番号を指定して解に移動したり、クイーン100万個の盤面を描いたり、探索が解にたどり着く様子を眺めたりできます。
site-about-learning = バックトラックを勉強中なら
site-about-learning-text = { $lesson }をご覧ください。自作のプログラムの出力を「答え合わせ」に貼り付けて、確かめることもできます。
site-about-lesson-link = 入門レッスン

site-speed = この端末での速さは？
site-speed-intro = この端末の1コアを使って、当サイトのエンジンと基本の探索を競争させます。
site-speed-start = 競争させる
site-speed-again = もう一度競争
site-speed-easy = 新しいナンプレ（初級）
site-speed-diabolical = 新しいナンプレ（超難問）
site-speed-queens = { $n }クイーンの解の集計
site-speed-result = { $race }：{ $outcome }
site-speed-faster = { $ratio }倍速い
site-speed-slower = { $ratio }倍遅い


## The site: the daily puzzle

site-daily-previous = 前の日
site-daily-next = 次の日
site-daily-date = 日付
site-level = 難易度
site-daily-unknown = その日の問題はまだないため、今日の問題を表示しています。
site-daily-share = 結果を共有
site-daily-result = ninequeensの{ $date }のナンプレ（{ $level }）を{ $time }で解きました。
site-daily-result-untimed = ninequeensの{ $date }のナンプレ（{ $level }）を解きました。
site-daily-copied = コピーしました。答えの数字は含まれていません。


## The site: printing

site-print-puzzles = 問題
site-print-board = この問題
site-print-new = 新しい問題
site-print-sheets = 枚数
site-print-per-sheet = 1枚あたりの問題数
site-print-solutions = 解を別のページに印刷
site-print-progress = 入力した数字とメモも印刷
site-print-preview = 1枚目のプレビュー
site-print-making = 問題を作成中…
site-print-pages = { $count }ページ
site-print-no-solution = この盤面には、印刷できる解がありません。
site-print-number = 第{ $number }問
site-print-solution = 解
site-print-solution-to = 第{ $number }問の解
site-print-one-of-several = 複数ある解の1つ


## The site: the Embed view

site-embed-heading = 自分のページに盤面を埋め込む
site-embed-intro = 必要なのは、数行のHTMLだけです。通信は行わず、指定しない限り何も保存しません。
site-embed-board = 盤面
site-embed-daily = 日替わりの問題（毎日更新）
site-embed-puzzle = 問題
site-embed-puzzle-placeholder = 問題を貼り付けてください。空のままなら、「遊ぶ」では自動で作成します。
site-embed-mode = モード
site-embed-mode-play = 遊ぶ
site-embed-mode-solve = 解く
site-embed-mode-view = 表示のみ
site-embed-mode-search = 探索
site-embed-mode-explore = 解を見る
site-embed-mode-by-hand = 手で置く
site-embed-paused-after = 停止しておくステップ
site-embed-size = サイズ
site-embed-columns = 列番号
site-embed-columns-placeholder = 最初の解
site-embed-pinned = 固定マス
site-embed-blocked = 禁止マス
site-embed-queens-help = ここでは、行と列を0から数えます。{ $view }で盤面を用意してから、ここに戻ることもできます。
site-embed-queens-link = Nクイーンの画面
site-embed-theme = テーマ
site-embed-theme-automatic = 自動
site-embed-theme-light = ライト
site-embed-theme-dark = ダーク
site-embed-remember = 訪問者の途中経過を保存
site-embed-remember-where = 保存先は訪問者のブラウザです。プレビューでは保存されません。
site-embed-remember-framed = iframeでは使えません。
site-embed-controls = 使える機能
site-embed-controls-count = { $total }個中{ $count }個
site-embed-controls-in-menu = 「詳細」メニュー内のみ
site-embed-control-needs = 必要な機能：{ $controls }
site-embed-control-required = クイーンを置くのに必要
site-embed-preview = プレビュー
site-embed-no-preview = プレビューできるものがまだありません。
site-embed-snippet = 埋め込みコード
site-embed-source = 読み込み元
site-embed-source-copy = 自分で設置
site-embed-source-site = このサイト
site-embed-source-iframe = iframe
site-embed-copy = コードをコピー
site-embed-download-script = スクリプトをダウンロード
site-embed-download-add-on = アドオンをダウンロード
site-embed-download-language = 言語ファイルをダウンロード
site-embed-picture = 画像だけでよければ、{ $save }できます。
site-embed-picture-link = 盤面をSVGで保存
site-embed-queens-frame = Nクイーン
site-embed-advice-copy = スクリプトをページと同じフォルダーに置き、盤面を表示したい場所にコードを貼り付けてください。
site-embed-advice-site = 盤面を表示したい場所にコードを貼り付けてください。このサイトが公開されている限り動作します。
site-embed-advice-iframe = スクリプトを使えないサイト向けです。このサイトが公開されている限り動作します。
site-embed-advice-local = このアドレスには、このコンピューターからしかアクセスできません。先にサイトを公開してください。
site-embed-mend = { $fields }の欄を修正すると、コードが表示されます。
site-embed-measuring = 盤面の大きさを計測中…
site-embed-frame-silent = iframe内のページを読み込めませんでした。接続を確認してください。
site-embed-copy-refused = ブラウザでコピーが許可されませんでした。コードを選択してあるので、手動でコピーしてください。
site-embed-script-not-fetched = スクリプトを取得できませんでした。接続を確認してください。
site-embed-no-picture = 保存できる盤面がまだありません。

site-embed-finding = { $field }：{ $finding }
site-embed-variant-search = 探索の様子を見られるのは、通常のナンプレだけです。
site-embed-variant = 変則ナンプレなので、アドオンも必要です。
site-embed-unplayable = 解がないため、この問題では遊べません。修正するか、「解く」を選んでください。
site-embed-no-solution = 解がありません。
site-embed-bad-step = 0以上の整数を入力してください。
site-embed-bad-size = 1から{ $most }までの整数を入力してください。
site-embed-too-many-by-hand = 手で置けるのは、クイーン{ $most }個までです。
site-embed-too-many-to-search = 1ステップずつ探索できるのは、クイーン{ $most }個までです。
site-embed-too-many-to-list = クイーンが{ $most }個を超える場合は、空のままにしてください。
site-embed-columns-left-out = 固定・禁止の条件と矛盾するため、省いています。
site-embed-column-count = 各行に1つずつ、{ $n }個必要ですが、{ $count }個になっています。
site-embed-columns-attack = 2個のクイーンが、互いの利きに入っています。
site-embed-pins-attack = 「{ $square }」と「{ $other }」が互いの利きに入っているため、この盤面には解がありません。
site-embed-pin-blocked = 「{ $square }」は禁止マスなので、この盤面には解がありません。
site-embed-half-a-square = マスは「0,0 4,2」のように、行と列の組で指定してください。
site-embed-off-board = 「{ $text }」は行や列の番号として使えません。範囲は0から{ $last }までです。

site-control-pad = 数字パッド
site-control-undo = 戻す・やり直す
site-control-hint = ヒント
site-control-diagnose = 修正案
site-control-rating = 難易度
site-control-check = 入力の判定
site-control-timer = タイマー
site-control-export = コピー・保存
site-control-menu = 詳細メニュー
site-control-open = ファイルを開く
site-control-tools = 隅のメモと色
site-control-set = 問題作りの補助
site-control-restart = 最初から
site-control-size = 個数スライダー
site-control-step = 前の解・次の解
site-control-count = 解の集計
site-control-pins = 固定・禁止
site-control-transform = 回転・反転
site-control-player = 再生・コマ送り
site-control-strategy = 探索法の選択
site-control-tree = 探索木
site-control-code = 擬似コード
site-control-growth = 増え方のグラフ


## The site: the lesson

site-lesson-heading = バックトラック入門：4クイーンからナンプレまで
site-lesson-intro = まず1つ選んでみる。行き止まりなら、取り消して次を選ぶ。バックトラックとは、たったこれだけのことです。これからの10分で、うまくいく様子と苦戦する様子、そして手助けする方法を見ていきましょう。

site-lesson-hand = 1. 4クイーンを手で解く
site-lesson-hand-before = クイーンは、同じ行、同じ列、そして斜め2方向の線上に利いています。互いの利きに入らないように、4個置いてみましょう。左上の隅から始めて、1行ずつ下へ進んでください。置いたクイーンは、もう一度選ぶと取り除けます。
site-lesson-hand-hint = 点は、クイーンの利きがあるマスです。
site-lesson-hand-after = 実は、隅に置くとどうやっても完成しません。それに気づいてクイーンを取り除き、隣のマスを試したなら、それがバックトラックです。

site-lesson-search = 2. 探索
site-lesson-search-before = プログラムも同じことをします。ただし、勘は働きません。各行でマスを左から順に試し、最初に見つかった安全なマスにクイーンを置いて、次の行について自分自身を呼び出します。呼び出した先で試すマスがなくなると、処理が戻ってきて、そのクイーンを取り除きます。
site-lesson-cue-refused = 置けないマス
site-lesson-cue-backtrack = 最初のバックトラック
site-lesson-cue-layout = 最初の解
site-lesson-search-after = マスが安全かどうかをすぐに判定できるように、プログラムはフラグの配列を3つ持っています。列、右下がりの斜線、右上がりの斜線のそれぞれに、1本につき1つのフラグがあります。

site-lesson-tree = 3. 探索木
site-lesson-tree-before = クイーンを置くたびに、1つ前のクイーンの下に描いていくと、探索は木の形になります。ノードの中の数は、クイーンを置いた列です。色の付いた経路が今の盤面にあたり、プログラムが覚えておく必要があるのはこれだけです。どのノードでも、選ぶとその時点に戻れます。
site-lesson-cue-tree = 探索木の全体
site-lesson-cue-six = 6クイーン
site-lesson-tree-after = 4つの行にクイーンを1個ずつ置く方法は256通りありますが、この探索木での配置はわずか{ $count }回です。あるマスに置けないとわかれば、そこから先の置き方は、調べるまでもなくすべて除外できるからです。

site-lesson-growth = 4. 8クイーンが難しい理由
site-lesson-growth-before = 配置回数は、6クイーンでは{ $six }回、8クイーンでは{ $eight }回です。1行増えるたびに手間は何倍にもなり、その倍率自体も少しずつ上がっていきます。倍率が一定なら対数目盛では直線になるはずですが、このグラフの線は上向きに反っています。
site-lesson-growth-after = 下の2本の線は、同じ探索に少し先読みを加えたものです。グラフを「最初の解を見つけるまでの配置回数」に切り替えて、先読みの効果を確かめてみましょう。

site-lesson-pruning = 5. 枝刈り
site-lesson-pruning-before = 基本の探索は、どこにも置けない行があっても、その行に着くまで気づきません。{ $forward }は、すべての行の候補（この盤面の点）を覚えておき、どこかの行で候補がなくなると、すぐに引き返します。{ $fewest }は、さらに候補が最も少ない行を選ぶので、間違った選択が早めに行き止まりになります。
site-lesson-forward-checking = 前方チェック
site-lesson-cue-candidates = 候補
site-lesson-cue-runs-out = 候補が尽きた行
site-lesson-pruning-after = どの探索法でも同じ{ $layouts }個の解が見つかりますが、ステップ数は順に{ $textbook }、{ $forward }、{ $fewest }です。「競争」を開くと、2つを並べて比べられます。枝刈りをするとグラフの曲線は低くなりますが、平らになるわけではありません。

site-lesson-sudoku = 6. 同じ考え方をナンプレに
site-lesson-sudoku-before = 行をマスに、列を数字に読み替えてみましょう。基本の探索は、この問題を左上から1行ずつ埋めていき、数字を{ $textbook }回書き込みます。最少候補優先なら{ $fewest }回です。{ $propagation }は、人が解くときと同じように、行・列・ブロックの中で入るマスが1つしかない数字も探すので、{ $propagated }回で済みます。
site-lesson-propagation = 制約伝播

site-lesson-engines = 7. 高速エンジンは何が違うのか
site-lesson-engines-before = このサイトの「解く」や「集計」を動かすエンジンも、手間の増加からは逃れられません。そこで、1ステップあたりの処理を軽くし、ステップ数も減らしています。
site-lesson-bits = 集合をビットで表す。
site-lesson-bits-text = { $point }列や数字の集合が1ワードに収まるので、1命令で1行分の候補をまとめて消せます。
site-lesson-vectors = 多くの盤面を同時に進める。
site-lesson-vectors-text = { $point }1つのベクトル命令で、8問以上のナンプレの同じマスを一度に処理します。1問に対する8通り以上の仮置きも、同じように処理できます。
site-lesson-symmetry = 対称性で手間を省く。
site-lesson-symmetry-text = { $point }解は回転・反転しても解なので、集計の手間の8分の7を省けます。
site-lesson-sharing = 計算結果を使い回す。
site-lesson-sharing-text = { $point }解を数えるときは、盤面の4分の1の埋め方を一度だけ列挙しておき、それらを組み合わせます。

site-lesson-turn = 8. 自分で書いてみよう
site-lesson-turn-before = 好きなプログラミング言語で探索を書いて、8クイーンの解をすべて出力してみましょう。できたら、この盤面の「詳細」メニューで「答え合わせ」を選び、出力を貼り付けてください。{ $view }でも、問題、解答の順に貼り付ければ、ナンプレを解くプログラムを同じように確かめられます。
site-lesson-sudoku-link = ナンプレの画面
site-lesson-turn-after = 授業で使うなら、どの探索のどのステップでも、{ $embed }ことができます。SVGにしてスライドに貼ることもできます。
site-lesson-embed-link = 自分のページに埋め込む
