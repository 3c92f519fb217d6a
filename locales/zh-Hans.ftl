### The Simplified Chinese of ninequeens, model-translated from en.ftl, which has the notes on each value.
###
### Style: the player is 你. Punctuation is full-width, and digits are ASCII. No space stands between
### Chinese and Latin letters or digits, since a value may start or end with either. Code and
### equations keep their own spaces and quotes.
###
### Sudoku: grid and board 盘面, cell 单元格 or 格, row 行, column 列, box 宫, region 区域, clue 已知数,
### hint 提示, candidate 候选数, pencil mark 笔记, corner mark 角标, centre mark 中标, solution 解,
### the solution on buttons and a program's answer 答案, collection 题集, line of a text 文本第n行.
### Techniques: hidden single 排除法, naked single 唯一余数, locked candidates and grouped 区块,
### naked 显性, hidden 隐性, pair 数对, subset 数组, chain 链, one link of it 节, cycle 环,
### forcing chain 强制链, innies and outies 45法则. The wings and Nishio keep their English names.
### Variants 变型数独: jigsaw 锯齿, cage 杀手框, thermo 温度计, Kropki 黑白点, anti-knight 无马,
### anti-king 无缘, disjoint 同位, whisper 耳语线, renban 连番线, between 之间线, entropic 熵线.
### Queens: board 棋盘, layout 摆法, distinct 本质不同, pin 固定, block 禁放, falling diagonal 主对角线,
### rising diagonal 副对角线. Search: backtrack 回溯, placement 放置, dead end 死路,
### pruning 剪枝, tree 搜索树, node 节点, flag 标记, forward checking 前向检查, propagation 约束传播.
### Site: view 页面, embed 嵌入, snippet 嵌入代码, control 控件, add-on 扩展脚本, lesson 教程.
###
### Sources of terms: the Chinese READMEs of github.com/kyoyama-kazusa/Sudoku and of the MeetSudoku
### Plugin SDK; the table of puzzles in "Ortools tutorials"; the tool list of an unnamed Chinese
### variant editor; and excerpts of 《数独技巧精讲与示例》, 《数独高阶技巧入门之二》 and other public
### guides and code.


## Lists

list-comma = { $rest }、{ $last }
# Not 和: this also joins clauses, and the numbers of 第1、5行.
list-and = { $rest }、{ $last }
list-or = { $rest }或{ $last }
list-clauses = { $rest }，且{ $last }


## Places

place-cell = 第{ $row }行第{ $column }列
place-short-cell = r{ $row }c{ $column }
place-row = 第{ $number }行
place-column = 第{ $number }列
place-box = 第{ $number }宫
place-rows = 第{ $numbers }行
place-columns = 第{ $numbers }列
place-boxes = 第{ $numbers }宫
place-square = [{ $row }, { $column }]


## Requests that are refused

error-no-solution = 这道数独无解。
error-multiple-solutions = 这道数独有多个解，无法靠推理确定其中一个。
error-not-a-digit = { $cell }必须是1到9的数字，或用0表示空格，不能是{ $value }。
error-zero-size = n至少为1，不能是0。
error-too-large =
    { $purpose ->
       *[list] 列出摆法时，n不能超过{ $limit }。
        [solve-n-queens] 使用solveNQueens时，n不能超过{ $limit }；更大的棋盘可用queens.layouts按需逐个列出。
        [index] 给摆法编号时，n不能超过{ $limit }。
        [count] 统计摆法时，n不能超过{ $limit }；有固定格或禁放格时，不能超过32。
        [count-constrained] 统计带固定格或禁放格的摆法时，n不能超过{ $limit }。
        [find] 寻找摆法时，n不能超过{ $limit }。
        [find-constrained] 寻找本质不同的摆法，或带固定格、禁放格的摆法时，n不能超过{ $limit }。
        [inspect] 分析棋盘时，n不能超过{ $limit }。
        [link] 链接中的n不能超过{ $limit }。
        [link-in-full] 链接带有摆法、固定格或禁放格时，n不能超过{ $limit }。
        [check] 检查答案时，n不能超过{ $limit }。
    }
error-pinned-off-board = 固定格{ $square }在棋盘之外，行号和列号的范围是0到{ $last }。
error-blocked-off-board = 禁放格{ $square }在棋盘之外，行号和列号的范围是0到{ $last }。
error-distinct-with-squares = distinct不能与固定格或禁放格同时使用，因为旋转或翻转摆法会改变这些格的位置。
error-empty-layout = 摆法中至少要有一个皇后。
error-queen-off-board = 这不是有效的摆法：{ $queen }处的皇后在棋盘之外。
error-queen-attacked = 这不是有效的摆法：{ $queen }处的皇后受到上方某行皇后的攻击。
error-layout-size = 摆法中必须有{ $n }个皇后，而不是{ $queens }个。
error-no-such-layout = k从0开始计数，必须小于总数{ $total }。
error-slice-too-long = 一个切片最多包含{ $limit }种摆法，不能是{ $length }种。
error-no-such-share = share必须小于shares。


## Links that can't be written or opened

error-link-square-off-board = 格子{ $square }在边长为{ $n }的棋盘之外。
error-link-layout-misfit = 摆法必须由{ $n }个列号组成，且列号都小于{ $n }。
error-link-seed-too-large = 种子必须小于2^53。
error-link-foreign = 这不是此类盘面的链接，或者链接缺少开头部分。
error-link-damaged = 这个链接在传递中被截断或改动了。请让对方重发。
error-link-newer = 这个链接由较新版本的ninequeens生成。
error-link-variant = 这个链接中是变型数独，而这里只能读取标准数独。参见ninequeens/variants。


## Text that can't be read at all

read-too-large = 文本大小超过了256 MiB的上限。
read-binary-file = 这是二进制文件，不是文本。PDF和工作簿无法读取，图片则需要扫描。
read-no-puzzle = 这段文本中没有题目。
read-several-puzzles = 文本中不止一道题。


## A puzzle that can't be read

# 行 is both a line and a row, so lines say 文本, and rows here say 盘面.
read-at-line = 文本第{ $line }行：{ $cause }
read-not-a-puzzle = 这不是数独题目。
read-other-size = 这是{ $side }×{ $side }的盘面，而这里只能读取9×9。参见ninequeens/variants。
read-cell-count = 题目有{ $cells }格，应为81格。
read-far-too-many-cells = 格数远远超过81。
read-row-count = 盘面有{ $rows }行，应为9行。
read-row-length = 盘面{ $row }有{ $cells }格，应为9格。
read-not-a-row = 这一行像是标题或页脚，去掉后盘面只有8行，应为9行。
read-labels-for-cells = 各行似乎带有行号或项目符号，去掉后每行只有8格，应为9格。
read-row-label = 盘面{ $row }的行号与别的行重复，或顺序不对。
read-out-of-frame = 盘面{ $row }的框线与其他行不一致。
read-empty-field = 两个逗号之间漏掉了盘面{ $cell }。
read-not-by-rows = 单元格是按列或按宫排列的。请改为按行排列。
read-letter = 盘面{ $cell }是字母{ $letter }。
read-character = 盘面{ $cell }是字符{ $character }。
read-several-digits = 盘面{ $cell }不止一个数字。
read-state-differs = 存档中的进度与{ $cell }的已知数不一致。
read-bad-deleted-candidate = 有一个已删除的候选数没有写成数字、行号、列号的形式。
read-solution-only = 只有解，没有题目。
read-rounded-number = 电子表格把这串数字当成了数值，大部分数字已经丢失。请把该列设为文本格式，再重新输入或导入题目。
read-link-without-grid = 链接中没有盘面，只有该网站上的编号。请打开链接，再复制盘面。
read-variant-rules = 链接带有变型规则，而这里只能读取标准数独。参见ninequeens/variants。
read-variant-game = 这道题带有变型规则，而这里只能读取标准数独。参见ninequeens/variants。
read-variant-packing = 链接采用了变型数独的压缩格式，无法读取。如果是标准数独，请打开链接，再复制盘面。
read-seed-only = 这个游戏ID中只有随机种子，没有盘面。请改为复制具体题目的游戏ID（Specific）。
read-damaged-link = 链接中的题目被截断或改动了。
read-newer-link = 这个链接由较新版本的ninequeens生成。
read-damaged = { $format }数据在此处损坏或被截断。
read-not-a-triple = 这一行不是行号、列号、数字的形式。
read-cell-twice = 盘面{ $cell }出现了两次。
read-unclear-origin = 无法判断行号和列号是从0还是从1开始。请把题目写成盘面的形式。
read-misplaced-candidate = 盘面{ $cell }有一个候选数写在了别的数字的位置上。


## Checking an answer: a Sudoku

check-changed-clue = { $cell }的已知数是{ $clue }，答案中却是{ $digit }。
check-erased-clue = { $cell }的已知数是{ $clue }，答案中却是空的。
check-empty-cell = { $cell }是空的。
check-repeated-digit = 数字{ $digit }在{ $house }中重复，位于{ $cells }。


## Checking an answer: queens

check-wrong = 第{ $number }个答案有误：{ $fault }。
check-not-a-layout = 这不是有效的摆法：{ $fault }。
check-same-column = 第{ $upper }行和第{ $lower }行的皇后在同一列
check-same-diagonal = 第{ $upper }行和第{ $lower }行的皇后在同一条对角线上
check-row-count = 共有{ $rows }行，应为{ $n }行
check-row-length = 第{ $row }行有{ $squares }格，应为{ $n }格
check-queens-in-row =
    { $queens ->
        [0] 第{ $row }行没有皇后
       *[other] 第{ $row }行有{ $queens }个皇后
    }
check-off-board = 第{ $row }行的皇后在第{ $column }列，超出了棋盘
check-repeated = 第{ $number }个答案与第{ $first }个相同。
check-missing = 缺少这种摆法：[{ $columns }]。
check-too-large = 文本大小超过了{ $most } MiB的上限。
check-no-layout = 这段文本中没有摆法。请把每种摆法输出为列号列表，如[1, 3, 0, 2]，或用Q和点逐行输出。
check-cut-off = 这个列表在“more items”处被截断了。请每行输出一种摆法。
check-pairs = 这些像是成对的行号和列号。每种摆法请只输出列号，如[1, 3, 0, 2]。


## A picture that can't be read

photo-no-grid = 在这张图片中没有找到数独盘面。
photo-no-digits = 这张图片的网格里不是数独的数字。
photo-other-size = 这个盘面是{ $size }×{ $size }的。从图片中只能识别9×9数独。
photo-too-large = 这张图片超过了{ $limit } MP（百万像素）的上限。
photo-data-length = { $width }×{ $height }像素的图像需要{ $needed }字节的RGBA数据，但它的data有{ $length }字节。
photo-corners = 四个角点必须依次环绕盘面，并且位于图片之内或附近。


## A variant that is malformed

variant-field = { $field }必须是{ $expected }。
variant-rule-field = 在rules[{ $index }]（{ $type }）中，{ $field }必须是{ $expected }。
variant-unknown-field = 题目没有“{ $field }”字段。可用的字段有{ $fields }。
variant-unknown-rule-field = rules[{ $index }]（{ $type }）没有“{ $field }”字段。
variant-not-a-rule = rules[{ $index }]必须是带有type的对象。
variant-unknown-rule = 不支持规则“{ $name }”，而去掉它就成了另一道题。
variant-region-size = 每个区域必须有{ $size }格，而区域{ $region }有{ $count }格。
variant-too-many-rules = 一道题最多只能有{ $most }条规则。
variant-too-many-cells = 一道题的所有规则合计最多只能列出{ $most }个单元格。


## What a variant's field is $expected to be

variant-expected-number = { $least }到{ $most }的整数
variant-expected-whole-number = 整数
variant-expected-grid = { $cells }个字符，每个字符为"."或1到{ $highest }的数字
variant-expected-text = 字符串
variant-expected-rules = 规则列表
variant-expected-not-applied = 由"text"和"drawings"组成的列表
variant-expected-marks = { $cells }个列表，各由1到{ $size }的数字组成
variant-expected-regions = "boxes"、"none"，或由{ $cells }个区域编号（0到{ $last }）组成的列表
variant-expected-some-regions = 宫或区域列表，而这个盘面两者都没有
variant-expected-cell-list = 单元格列表，每项为整数
variant-expected-cells = 由单元格编号（0到{ $last }）组成的非空列表
variant-expected-set = 不含重复单元格的列表
variant-expected-pair = 两个不同的单元格编号（0到{ $last }）
variant-expected-line = 按顺序排列的一整行或一整列
variant-expected-circle = 至多{ $most }个单元格
variant-expected-digit-list = 数字列表
variant-expected-digits = 由1到{ $size }的数字组成的列表
variant-expected-house = 某一行、某一列或某个区域的全部单元格
variant-expected-direction = "down"或"up"
variant-expected-dot = "difference"或"ratio"


## A variant that can't be made or written

variant-kind-size = 题型为{ $kind }时，size不能超过{ $most }。
variant-not-plain = 纯文本盘面无法记录规则或区域。请写成json或fpuzzles，或只取它的clues。
variant-not-in-fpuzzles = f-puzzles无法表示rules[{ $index }]（{ $type }）。请写成json。


## A variant's text that can't be read

variant-text-too-large = 文本大小超过了4 MiB的上限。
variant-link-too-large = 链接解压后超过了{ $most }个字符的上限。
variant-other-size = 这是{ $side }×{ $side }的盘面，而支持的尺寸是4×4到25×25。
variant-size-in-form = 无法以这种格式读取{ $side }×{ $side }的盘面。支持的尺寸是4×4到25×25，格式可以是逐行纯文本、JSON、f-puzzles或Solo。
variant-drawings-only = 这个SudokuPad链接中只有图形，没有图形所代表的规则。请向对方索取这道题的f-puzzles链接。
variant-unknown-form = 这道题带有变型规则，但其格式无法读取。可读取的格式有ninequeens的JSON、f-puzzles和Solo的游戏ID。
variant-damaged-rule = 题目中的“{ $name }”已损坏，或超出了盘面。
variant-cell-count = 题目有{ $cells }格，排不成正方形盘面。最接近的尺寸是{ $side }×{ $side }。
variant-row-count = 盘面有{ $rows }行，每行{ $size }格，而行数和列数应当相等。
variant-row-length = 盘面第{ $row }行有{ $cells }格，应为{ $size }格。
variant-not-a-digit = 盘面{ $cell }是{ $symbol }，而{ $size }×{ $size }的盘面中没有这个数字。
variant-list-or-grid = 这些行既可能是多道{ $small }×{ $small }的题目，也可能是一道{ $large }×{ $large }题目的各行。请把每道题分行书写。
variant-unclear-letters = A既可能是第一个数字，也可能是9之后的数字。请改用从1开始的数来表示。
variant-unclear-zero = 0既可能是数字，也可能表示空格。请改用从1开始的数来表示数字，用点表示空格。
variant-unclear-hexadecimal = 文本中既没有0也没有G，数字可能是0到F，也可能是1到G。请改用从1开始的数来表示。


## The names of techniques

technique-none = 无
technique-last-value = 唯一数
technique-hidden-single = 排除法
technique-direct-pointing = 直观宫区块
technique-direct-hidden-pair = 直观隐性数对
technique-naked-single = 唯一余数
technique-direct-hidden-triple = 直观隐性三数组
technique-pointing = 宫区块
technique-claiming = 行列区块
technique-naked-pair = 显性数对
technique-x-wing = X-Wing
technique-hidden-pair = 隐性数对
technique-naked-triple = 显性三数组
technique-swordfish = 剑鱼
technique-hidden-triple = 隐性三数组
technique-skyscraper = 摩天楼
technique-two-string-kite = 双线风筝
technique-turbot-fish = 多宝鱼
technique-xy-wing = XY-Wing
technique-grouped-skyscraper = 区块摩天楼
technique-grouped-two-string-kite = 区块双线风筝
technique-empty-rectangle = 空矩形
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle-1 = 唯一矩形（类型1）
technique-unique-rectangle-2 = 唯一矩形（类型2）
technique-unique-rectangle-3 = 唯一矩形（类型3）
technique-unique-rectangle-4 = 唯一矩形（类型4）
technique-unique-loop-1 = 唯一环（类型1）
technique-unique-loop-2 = 唯一环（类型2）
technique-unique-loop-3 = 唯一环（类型3）
technique-unique-loop-4 = 唯一环（类型4）
technique-naked-quad = 显性四数组
technique-jellyfish = 水母
technique-hidden-quad = 隐性四数组
technique-three-strong-links = 三强链
technique-wxyz-wing = WXYZ-Wing
technique-bivalue-universal-grave-1 = 全双值格致死解法（类型1）
technique-three-grouped-strong-links = 区块三强链
technique-bivalue-universal-grave-2 = 全双值格致死解法（类型2）
technique-bivalue-universal-grave-3 = 全双值格致死解法（类型3）
technique-bivalue-universal-grave-4 = 全双值格致死解法（类型4）
technique-vwxyz-wing = VWXYZ-Wing
technique-aligned-pair-exclusion = 对齐数对排除
technique-uvwxyz-wing = UVWXYZ-Wing
technique-x-cycle = X环
technique-xy-cycle = XY环
technique-x-chain = X链
technique-xy-chain = XY链
technique-alternating-cycle = 连续环
technique-alternating-chain = 交替推导链
technique-nishio = Nishio
technique-cell-forcing-chain = 单元格强制链
technique-region-forcing-chain = 区域强制链
technique-dynamic-contradiction-chain = 动态矛盾强制链
technique-dynamic-cell-forcing-chain = 动态单元格强制链
technique-dynamic-region-forcing-chain = 动态区域强制链
technique-dynamic-double-chain = 动态二值强制链
technique-trial-and-error = 试数
technique-wrong-entry = 填数有误
technique-missing-mark = 笔记有遗漏


## Clauses of a step

step-must-be = { $cell }一定是{ $digit }
step-cannot-be = { $cells }不能是{ $digits }
step-is = { $cell }是{ $digit }
step-is-not = { $cell }不是{ $digit }


## Steps
## No step starts with a value, which would turn r1c2 into R1c2.

step-look = 观察{ $houses }。
step-wrong-entry = 填在{ $cell }的{ $digit }不对：正解中这一格是别的数字。
step-missing-mark = 你在{ $cell }的笔记中漏了{ $digit }，这一格还不能排除它。
step-last-value = 现在{ $house }只缺{ $digit }，所以{ $conclusion }。
step-hidden-single = 在{ $house }中，{ $digit }只剩一个位置可填，所以{ $conclusion }。
step-naked-single = 其他数字都已排除，所以{ $conclusion }。
step-intersection = 在{ $base }中，能填{ $digit }的位置都属于{ $cover }，所以{ $conclusion }。
step-direct-pointing = 在{ $base }中，能填{ $digit }的位置都属于{ $cover }。这样，它在{ $house }中就只剩一个位置，所以{ $conclusion }。
step-naked-subset = 在{ $house }中，{ $cells }这几格只能填{ $digits }，所以{ $conclusion }。
step-hidden-subset = 在{ $house }中，{ $digits }只能填在{ $cells }，正好占满这几格。因此{ $conclusion }。
step-direct-subset = 在{ $house }中，{ $digits }只能填在{ $cells }，正好占满这几格。这样{ $digit }就只剩一个位置，所以{ $conclusion }。
step-fish = 在{ $bases }中，{ $digit }只能填在{ $covers }。{ $covers }的{ $digit }就此全被占用，所以{ $conclusion }。
step-strong-links = 如果{ $digit }不在{ $start }，沿着{ $houses }推下去，它就一定在{ $end }。两种情况下都可得出{ $conclusion }。
step-wing = 如果{ $tip }不是{ $digit }，它就是{ $linked }；这时{ $holders }必须是{ $digit }，否则{ $body }的数字就不够填。两种情况下都可得出{ $conclusion }。
step-doubly-linked-wing = 已知{ $tip }只能是{ $linked }。无论是哪一个，{ $body }都不能再填它，只能填{ $digits }中其余的数字。所以{ $conclusion }。
step-aligned-pair = 假如{ $cell }是{ $digit }，那么{ $partner }无论填剩下的哪个数字，都会使{ $excluders }无数可填。所以{ $conclusion }。
step-chain = 如果{ $assumption }，则依次可得{ $consequences }。无论假设是否成立，都可得出{ $conclusion }。
step-chain-to-itself = 如果{ $assumption }，则依次可得{ $consequences }，与假设矛盾。所以{ $conclusion }。
step-cycle = 如果{ $assumption }，则依次可得{ $consequences }；如果假设不成立，则可沿同一个环反向推导。两种情况下都可得出{ $conclusion }。
step-contradiction = 如果{ $assumption }，那么一条链推出{ $claim }，另一条链却推出相反的结论。所以{ $conclusion }。
step-both-ways = 无论“{ $claim }”是否成立，都有一条链推出{ $conclusion }。
step-every-digit = 已知{ $cell }只能是{ $digits }。无论是哪一个，都有一条链推出{ $conclusion }。
step-every-place = 在{ $house }中，{ $digit }只能填在{ $cells }。无论填在哪一格，都有一条链推出{ $conclusion }。
step-trial-and-error = 这里没有技巧可用，这一步只能试数。在{ $cell }填{ $digits }，怎么试都走不通，所以{ $conclusion }。


## A chain, a link at a time

step-link-only-place = 如果{ $assumption }，那么{ $claim }，因为这个数字在{ $house }中没有别的位置可填。
step-link-only-digit = 如果{ $assumption }，那么{ $claim }，因为这一格没有别的候选数。
step-link-same-house = 如果{ $assumption }，那么{ $claim }，因为这个数字在{ $house }中只能出现一次。
step-link-same-cell = 如果{ $assumption }，那么{ $claim }。


## Steps that rely on there being one solution

step-unique-loop = 假如{ $cells }只能填{ $digits }，这些数字就可以互换，得到第二个解。{ $escape }
step-bivalue-universal-grave = 假如去掉{ $cells }中多出的{ $extras }，每个空格就都有两个候选数，每个候选数在所在的行、列、宫中也都有两个位置，这样的盘面不可能有唯一解。{ $escape }
step-one-extra-cell = 所以{ $conclusion }。
step-one-extra-digit = 所以{ $cells }一定是{ $digit }，由此可得{ $conclusion }。
step-extra-subset = 所以{ $cells }一定是{ $extras }，并在{ $house }中与{ $subset }构成显性数组，由此可得{ $conclusion }。
step-confined-digit = 所以{ $cells }中有一格是{ $extras }，另一格则要填{ $house }所缺的{ $digit }，由此可得{ $conclusion }。


## The rules of variants

variant-rule-name =
    { $type ->
        [diagonal] 对角线
        [disjoint] 同位组
        [anti-knight] 无马约束
        [anti-king] 无缘约束
        [non-consecutive] 不连续约束
        [all-dots] 无黑白点约束
        [all-white-dots] 无白点约束
        [all-black-dots] 无黑点约束
        [all-xv] 无XV约束
        [distinct] 额外区域
        [same] 克隆格
       *[cage] 杀手框（和为{ $value }）
        [bare-cage] 杀手框
        [odd] 奇数圆圈
        [even] 偶数方块
        [allowed] 限定数字（{ $digits }）
        [quad] 四数提示（{ $digits }）
        [thermo] 温度计
        [arrow] 箭头
        [whisper] 耳语线
        [renban] 连番线
        [palindrome] 回文线
        [between] 之间线
        [entropic] 熵线
        [modular] 模数线
        [zipper] 拉链线
        [region-sum] 区域等和线
        [white-dot] 白点
        [black-dot] 黑点
        [difference] 白点（差为{ $value }）
        [ratio] 黑点（比为{ $value }）
        [x] X标记
        [v] V标记
        [xv] 和值标记（和为{ $value }）
        [greater] 不等号
        [little-killer] 小杀手（和为{ $value }）
        [loose-sum] 实线框（和为{ $value }）
        [sandwich] 三明治（和为{ $value }）
        [x-sum] X和（值为{ $value }）
        [skyscraper] 摩天楼（可见{ $value }座）
        [index] 索引格（数字{ $value }）
    }
variant-rule-statement =
    { $type ->
        [diagonal] 在标出的对角线上，每个数字各出现一次。
        [disjoint] 各宫中位置相同的格，数字互不相同。
        [anti-knight] 相隔一个马步的两格，数字不能相同。
        [anti-king] 相邻的两格，包括斜向相邻，数字不能相同。
        [non-consecutive] 有公共边的两格，数字不能连续。
        [all-dots] 黑白点已全部标出：没有点的相邻两格，数字既不连续，也不是两倍关系。
        [all-white-dots] 白点已全部标出：没有点的相邻两格，数字不连续。
        [all-black-dots] 黑点已全部标出：没有点的相邻两格，数字不是两倍关系。
        [all-xv] X和V已全部标出：没有标记的相邻两格，数字之和既不是5，也不是10。
        [distinct] 带边框的阴影区域内，数字不能重复。
        [same] 标有相同字母的格，数字相同。
       *[cage] 杀手框内的数字不能重复，总和等于框角上的数。
        [bare-cage] 未标和值的杀手框内，数字不能重复。
        [odd] 灰色圆圈中填奇数。
        [even] 灰色方块中填偶数。
        [allowed] 底边标有小数字的格，只能填其中之一。
        [quad] 小圆圈中的数字都要出现在它周围的格里。
        [thermo] 温度计上的数字从圆泡一端起逐格增大。
        [arrow] 箭头上的数字可以重复，总和等于圆圈中的数。
        [whisper] 耳语线上相邻的数字至少相差{ $value }。
        [renban] 连番线上是一组连续的数字，顺序不限。
        [palindrome] 回文线上的数字从两端读起都一样。
        [between] 之间线上的数字介于两端圆圈中的数字之间，且不与它们相等。
        [entropic] 熵线上任意相连的三格，小、中、大数字各有一个。
        [modular] 模数线上任意相连的{ $value }格，数字除以{ $value }的余数各不相同。
        [zipper] 拉链线上与中点等距的每对数字之和都相等；如果正中有一格，这个和就是该格的数字。
        [region-sum] 区域等和线每经过一个宫，宫内那一段的数字之和都相等。
        [white-dot] 白点两侧的数字是连续的。
        [black-dot] 黑点两侧的数字，一个是另一个的两倍。
        [difference] 白点上的数是两侧数字之差。
        [ratio] 黑点上的数是两侧数字中较大者与较小者之比。
        [x] X两侧的数字之和为10。
        [v] V两侧的数字之和为5。
        [xv] 两格之间的数是这两格的数字之和。
        [greater] 不等号的尖端指向较小的数字。
        [little-killer] 小杀手是带小箭头的数，表示所指斜线上的数字之和，斜线上的数字可以重复。
        [loose-sum] 实线框内的数字可以重复，总和等于Σ后面的数。
        [sandwich] 三明治是盘面外不带框的数，表示该行或该列中夹在1和{ $highest }之间的数字之和。
        [x-sum] X和是盘面外带圆圈的数，表示该行或该列从这一侧数起的前X个数字之和，X就是其中第一个数字。
        [skyscraper] 摩天楼是盘面外带方框的数，表示从这一侧看去，该行或该列有几个数字比它前面的都大。
        [index] 缺角格中填的数字，表示格内的小数字位于该行或该列的第几格。
    }
variant-rule-at = { $cell }处的{ $name }
variant-rule-on = { $first }与{ $last }之间的{ $name }
variant-rule-from = { $first }至{ $last }的{ $name }
variant-region = { $cell }所在的区域
variant-innies = { $houses }的求和等式（{ $equation }）
variant-equals = { $left } = { $right }
variant-plus = { $rest } + { $last }


## Steps in variants

variant-technique =
    { $id ->
       *[cage-combinations] 杀手框组合
        [thermo-bounds] 温度计极值
        [arrow-bounds] 箭头极值
        [sum-bounds] 和值极值
        [rule-limits] 规则限制
        [rule-options] 规则枚举
        [rule-pointing] 规则区块
        [innies-and-outies] 45法则
        [locked-candidates] 区块
        [contradiction] 反证法
    }
variant-can-only-be = { $cells }只能是{ $digits }
variant-step-naked-subset = 在{ $house }中，{ $cells }这几格只能填{ $digits }。它们的共同作用格都不能再填这些数字，所以{ $conclusion }。
variant-step-locked = 在{ $base }中，{ $digit }只能填在{ $cells }。无论填在哪一格，都可得出{ $conclusion }。
variant-step-limits = { $premise }要使{ $rule }成立，{ $conclusion }。
variant-step-every-way = { $premise }列出使{ $rule }成立的所有填法，可知{ $conclusion }。
variant-step-needs = { $premise }要使{ $rule }成立，无论怎样填，{ $cells }中总有一个{ $digit }，所以{ $conclusion }。
variant-step-confined = { $premise }在{ $house }中，{ $digit }只能填在{ $cells }。要同时使{ $rule }成立，{ $conclusion }。
variant-premise-combinations = 在{ $cage }中，可行的组合只有{ $sums }。
variant-premise-many-combinations = 在{ $cage }中，可行的组合还有{ $count }种。
variant-premise-innies = 按规则，{ $houses }的数字总和是{ $total }。与其中已知的和值相抵，可得{ $equation }。
variant-that-cage = 这个杀手框
variant-that-sum = 这个等式
variant-step-contradiction =
    { $steps ->
        [0] 如果{ $assumption }，那么{ $impossibility }。所以{ $conclusion }。
       *[other] 如果{ $assumption }，则依次推出：{ $consequences }。但这样一来，{ $impossibility }。所以{ $conclusion }。
    }
variant-claim-removal = 由{ $source }可知{ $removal }
variant-claim-no-digit = { $cell }无数可填
variant-claim-no-place = { $house }中没有位置可填{ $digit }
variant-claim-broken = { $rule }无法成立
variant-link-assumed = 假设{ $claim }。
variant-link-only-digit = 于是{ $claim }，因为这一格没有别的候选数。
variant-link-only-place = 于是{ $claim }，因为这个数字在{ $house }中没有别的位置可填。
variant-link-locked = 接着，{ $claim }，无论{ $digit }填在{ $house }的哪一格都是如此。
variant-link-rule = 接着，{ $claim }。
variant-link-needs = 接着，{ $claim }，因为这条规则本身要用到{ $digit }。
variant-link-impossible = 但这样一来，{ $claim }。


### What only JavaScript says.

step-rating-is-lower-bound = 该难度值只是下限。


## An image that JavaScript can't take or decode

photo-not-corners = corners必须是由四个[x, y]点组成的数组。
photo-not-an-image = 图像必须是RGBA格式的{ "{ width, height, data }" }、Blob或ImageBitmap。
photo-no-decoder = 只有浏览器才能解码Blob。在当前环境中，请先解码，再传入{ "{ width, height, data }" }。
photo-closed-bitmap = 这个ImageBitmap已经关闭。
photo-not-a-picture = 这个文件不是浏览器能识别的图片。
photo-damaged = 这个{ $format }文件已损坏或不完整。
photo-other-format = 这个浏览器打不开{ $format }图片。请另存为JPEG或PNG，或改用截图。


## A variant that JavaScript can't take

variant-not-a-puzzle = 题目必须是文本，或带有size和clues的纯数据对象。
variant-not-text = 文本必须是字符串或Uint8Array。
variant-marks-reading = marks必须是"complete"或"partial"。
variant-picture = 数独


## A picture's text alternative

picture-sudoku = 有{ $count }个已知数的数独
picture-solution = 一道数独的解
picture-row = 第{ $number }行：{ $cells }。
picture-blank = 空
picture-chessboard = 棋盘，{ $n }行{ $n }列
picture-queens = 皇后：{ $squares }。
picture-blocked = 禁放格：{ $squares }。
picture-contradiction = 这种摆法与给定的固定格和禁放格不符。
picture-too-large = 一张图片中最多只能有{ $most }个皇后。


## A board in HTML or Markdown

markup-at-line = 第{ $line }行的{ $board }代码块有误。{ $reason }
markup-in-file = { $file }第{ $line }行的{ $board }代码块有误。{ $reason }
markup-unknown-attribute = 此盘面没有“{ $name }”属性。可用的属性有{ $names }。
markup-bad-attribute = { $name }属性有误。{ $reason }
markup-unread-attributes = 从这里开始的属性无法读取：{ $text }
markup-given-twice = 正文和{ $name }属性都给出了盘面。请只保留一个。
markup-no-solution = 这道数独无解。如果仍要显示，请给它加上mode="solve"。
markup-not-queens = 请写出皇后数、列号列表，或用Q和点逐行写出棋盘。


## Many puzzles at once

read-too-many-results = 文本中的题目和无效行合计超过了4,000,000条的上限。
read-in-list = 第{ $number }题：{ $cause }
read-not-a-plain-line = 这一行不是由数字和点组成的81个字符。其他格式可用ninequeens/sudoku读取。


## An engine that can't load, or fails

error-not-initialized = 请先调用`await init()`。
error-no-simd = 当前环境不支持带SIMD的WebAssembly。请使用Chrome 115、Firefox 121、Safari 17.2或更高版本。
error-wasm-forbidden = 此页面禁止了WebAssembly。请在其Content-Security-Policy的script-src中加入'wasm-unsafe-eval'。
error-not-unpacked = 引擎解压失败：{ $reason }
error-not-compiled = 引擎编译失败：{ $reason }
error-engine-failed = 引擎内存不足或出现错误，已重新启动：{ $reason }
error-searches-disagree = 两种搜索的结果不一致。


## A program's wrong argument

argument-wrong = { $place }必须是{ $expected }，而不是{ $was }。
argument-row = 第{ $number }行
argument-cell = { $cell }的值
argument-marks-at = { $cell }的笔记
argument-row-of = { $square }的行号
argument-column-of = { $square }的列号


## What is $expected

argument-boolean = true或false
argument-string = 字符串
argument-whole-number = 不小于{ $least }的整数
argument-seed = 0到2^53 - 1的整数
argument-seconds = 0到2^32 - 1的数
argument-one-of = { $choices }中的一个
argument-puzzle = 文本、9×9的二维数组或带有clues的对象
argument-clues = 文本或9×9的二维数组
argument-entries = 由数字和点组成的81个字符，或9×9的二维数组
argument-rows = 含9行的数组
argument-cells = 含9个单元格的数组
argument-any-cell = 1到9的数字，或0、"."、""、null之一
argument-leetcode-cell = "1"到"9"或"."
argument-marks = 由81个数字数组组成的数组
argument-digits = 由1到9的数字组成的数组
argument-cell-number = 0到80的整数
argument-step = 带有placements和eliminations的对象
argument-mark-list = 由{ "{" } cell: 0到80, digit: 1到9 { "}" }组成的数组
argument-candidate-list = 由{ "{" } cell: 0到{ $last }, digit: 1到{ $size } { "}" }组成的数组
argument-board = 带有n的对象
argument-squares = 由[行号, 列号]组成的数组
argument-square = 含2个数的数组
argument-coordinate = 从0算起且不超出棋盘的整数
argument-columns = 列号数组，或由".Q.."这样的行组成的数组
argument-answers = 摆法数组或文本
argument-answer = 整数数组，或由".Q.."这样的行组成的数组
argument-pixels = Uint8Array或Uint8ClampedArray
argument-corners = 由4个[x, y]点组成的数组
argument-date = 形如"2027-03-01"的日期
argument-colour = 形如"#1a1a1a"或"navy"的颜色
argument-attribute = 字符串、数值、true或false


## What it $was

argument-was-string = "{ $text }"
argument-was-long-string = 一个很长的字符串
argument-was-array = 长度为{ $length }的数组
argument-was-object = 一个对象
argument-was-function = 一个函数
argument-was-bigint = BigInt值{ $number }


## Other wrong arguments and options

argument-too-large = { $name }不能超过{ $most }。
argument-text = 文本必须是字符串或Uint8Array。solveAll也接受题目数组。
argument-entry-on-clue = { $cell }填入的数字与该格的已知数不同。
argument-other-size = 只支持标准数独，所以size必须是9，而不是{ $was }。参见ninequeens/variants。
argument-other-regions = 只支持标准数独，所以regions必须是"boxes"或各单元格所在的宫，而不是{ $was }。参见ninequeens/variants。
argument-other-rules = 只支持标准数独，所以rules必须是空数组，而不是{ $was }。参见ninequeens/variants。
argument-fixed-row = 第{ $row }行已被冻结，或与前面某一行是同一个数组，因此无法填入。
argument-options = 选项必须是对象：{ "{" } { $names } { "}" }。
argument-unknown-option = 没有“{ $key }”这个选项。可用的选项有{ $names }。
argument-workers = workers必须是不小于0的整数。
argument-signal = signal必须是AbortSignal。
argument-on-progress = onProgress必须是函数。
argument-rate = rate必须是布尔值。
argument-speed-job = 任务必须是{ "{ puzzle }" }或{ "{ n }" }。


## A board's wrong attribute or property

attribute-not-one-of = “{ $value }”不在可选值之列：{ $choices }。
attribute-labels = labels必须是值均为字符串的对象。
attribute-labels-json = labels不是有效的JSON：{ $reason }
attribute-unknown-label = 没有“{ $key }”这个标签。
attribute-label-not-text = 标签“{ $key }”必须是字符串。
attribute-not-whole = “{ $value }”不是大于或等于{ $least }的整数。
attribute-above-limit = { $value }超过了上限{ $most }。
attribute-layout-and-value = layout和value只能指定一个。
attribute-daily-and-puzzle = daily和题目只能指定一个。
attribute-not-a-date = “{ $value }”不是形如2027-03-01的日期。
attribute-columns-differ = 其中有{ $columns }个列号，但n是{ $n }。
attribute-contradicts-value = 它与value属性矛盾。
attribute-too-many-columns = 一种摆法最多只能有{ $most }个列号。
attribute-not-a-layout = 摆法中每行要有一个0到{ $last }的列号，且皇后不能互相攻击。
attribute-no-such-layout = { $n }皇后问题没有第{ $number }种摆法。
attribute-odd-squares = 每一格要写成从0算起的行号和列号，如"0,0 3,4"。
attribute-too-large-to-constrain = 固定和禁放最多支持{ $most }个皇后。
attribute-too-large-by-hand = 手动摆放最多支持{ $most }个皇后。
attribute-too-large-to-search = 观看搜索过程最多支持{ $most }个皇后。
attribute-search-variant = 只有标准9×9数独才能观看搜索过程。
attribute-no-search = 此盘面当前没有在演示搜索过程。
attribute-still-seeking = 搜索还没有到达指定的那一步。
attribute-not-ready = 盘面不在页面中，或尚未就绪。
attribute-variants-missing = 要使用标准9×9以外的尺寸和规则，此页面需要加载{ $script }。
attribute-variants-not-loaded = 其他尺寸和规则加载失败。请检查网络连接，再刷新页面。


## A file of My boards that can't be imported

attribute-import-too-large = 文件大小超过了{ $most } MB的上限。
attribute-import-not-json = 文件已损坏，或不是从“我的盘面”导出的：{ $reason }
attribute-import-not-boards = 这个文件不是从“我的盘面”导出的。
attribute-import-newer = 这个文件来自较新的版本。
attribute-import-other-element = 这个文件中是另一种谜题的盘面。请到那边导入。
attribute-import-not-a-board = 它缺少状态或时间。


## Both boards

board-loading = 正在加载…
board-more = 更多
board-back = 返回
board-close = 关闭
board-cancel = 取消
board-undo = 撤销
board-redo = 重做
board-stop = 停止
board-copied = 已复制。
board-copy-failed = 浏览器不允许复制。
board-copy-link = 复制链接
board-bad-attribute = { $name }属性有误。{ $reason }


## Both boards: saving

board-keep-unavailable = 此盘面未能保存：浏览器存储已关闭或已满。你可以在“我的盘面”中导出它。
board-keep-unreadable-board = 有一个已保存的盘面无法读取。在你丢弃之前，它会一直保留。
board-keep-unreadable-shelf = 保存在这里的内容无法读取。这些内容仍然保留着，但在你丢弃之前，新的进度可能无法保存。
board-keep-other = 你还有一个先前的盘面，在“我的盘面”里。
board-keep-open = 打开
board-keep-download = 下载
board-keep-discard = 丢弃


## Both boards: My boards

board-my-boards = 我的盘面
board-no-boards = 你做过的盘面会保存在这里。
board-boards-advice = 盘面只保存在这个浏览器中，可能会被清除：比如七天没有访问，Safari就会清除它们。为稳妥起见，请导出备份。
board-unreadable-board = 无法读取的盘面
board-board-solved = 已解出
board-name-board = 重命名
board-board-name = 盘面名称
board-save-name = 保存
board-delete-board = 删除
board-delete-question = 要删除“{ $name }”吗？
board-export-boards = 导出
board-import-boards = 导入
board-imported =
    { $count ->
        [0] 没有添加任何盘面。
       *[other] 已添加{ $count }个盘面。
    }
board-import-known = 有{ $count }个已经存在。
board-import-refused = 有{ $count }个盘面未导入，最先出错的是文件中的第{ $number }个。{ $reason }
board-import-failed = { $reason }没有添加任何内容。


## Both boards: watching the search

board-watch = 观看搜索过程
board-play-search = 播放
board-pause-search = 暂停
board-step-forward = 前进一步
board-step-back = 后退一步
board-restart-search = 回到开头
board-speed = 速度
board-steps-a-second = 每秒{ $steps }步
board-search-counters = 放置{ $placements }次 · 回溯{ $backtracks }次
board-pseudocode = 搜索的伪代码
board-measuring = 正在全速运行同一任务并计时…
board-comparison = 本机实测：教科书式搜索用时{ $textbook }，快速引擎用时{ $fast }。
board-finish-search = 跳到结尾
board-to-backtrack = 下一次回溯
board-to-solution = 下一个解
board-search-step = 步数
board-seeking = 正在前往第{ $step }步…
board-variables = 变量
board-strategy = 策略
board-textbook = 教科书式
board-forward-check = 前向检查
board-fewest-first = 最少优先
board-propagate = 约束传播
board-steps-tab = 搜索
board-race-tab = 竞速
board-growth-tab = 增长
board-save-or-share = 保存或分享
board-save-board-figure = 将盘面存为SVG
board-save-tree-figure = 将搜索树存为SVG
board-link-to-step = 复制这一步的链接
board-figure-title = { $strategy }搜索，第{ $step }步之后


## Both boards: the tree of a search

board-tree-help = 搜索树。用方向键选择节点，按回车键跳到对应的那一步。
board-tree-key = × 死路 · ◆ 解 · ▲ 折叠的分支
board-node-start = 起点。
board-node = { $move }，在第{ $step }步放置。
board-node-dead-end = { $move }，在第{ $step }步放置：死路。
board-node-solution = { $move }，在第{ $step }步放置：得到一个解。
board-node-folded = { $move }，在第{ $step }步放置。此处折叠了{ $placements }次放置、{ $solutions }个解。


## Both boards: strategies side by side

board-rival = 对手策略
board-steps-taken = 步数
board-placements-taken = 放置次数
board-backtracks-taken = 回溯次数
board-race-on = 两种策略同步搜索同一道题。哪一种会先完成？
board-race-leader = “{ $winner }”已在第{ $steps }步完成，另一种仍在搜索。
board-race-over = “{ $winner }”在第{ $steps }步完成，“{ $loser }”在第{ $more }步完成。
board-race-tied = 两种策略都在第{ $steps }步完成。
board-experiment = 测量项目
board-growth-measuring = 正在逐一运行搜索…
board-growth-measured = 由本机统计，按对数刻度绘制。
board-growth-gave-up = 由本机统计。短横线表示搜索超过了{ $steps }步。
board-save-csv = 存为CSV


## Both boards: checking an answer

board-check-answer = 检查我的答案
board-printout = 你的程序的输出
board-check-printout = 检查
board-checking = 正在检查…
board-long-printout = 粘贴的文本太长，无法在这里显示，共{ $length }个字符。


## Sudoku: the grid, as a screen reader hears it

sudoku-grid = 数独
sudoku-cell = { place-cell }
sudoku-row = { place-row }
sudoku-column = { place-column }
sudoku-box = { place-box }
sudoku-a-digit = { $digit }
sudoku-clue = { $digit }，已知数
sudoku-entry = { $digit }
sudoku-answer = { $digit }，由求解器填入
sudoku-marks = 笔记{ $digits }
sudoku-empty = 空
sudoku-clash = 有冲突
sudoku-suspect = 可疑
sudoku-wrong = 错误
sudoku-open = 因解而异
sudoku-area = 在要观察的范围内
sudoku-key = 属于该结构
sudoku-target = 这一步有改动
sudoku-current = 正在尝试
sudoku-stuck = 死路
sudoku-own = 你填的
sudoku-spare = 多余
sudoku-corner-marks = 角标{ $digits }
sudoku-colour =
    { $number ->
        [1] 灰色带上斜线
        [2] 绿色带短线
        [3] 粉色带条纹
        [4] 橙色带下斜线
        [5] 红色带叉号
        [6] 黄色带圆点
        [7] 蓝色带尖角
        [8] 青色带加号
        [9] 紫色带圆环
       *[other] 颜色{ $number }
    }


## Sudoku: entering and solving

sudoku-pad = 数字
sudoku-erase = 擦除
sudoku-gap = 跳过
sudoku-solve = 求解
sudoku-clear = 清空
sudoku-clue-count = { $count }个已知数
sudoku-invitation = 输入、粘贴或拖入一道题。
sudoku-unique = 有唯一解。
sudoku-several = 有多个解。
sudoku-several-so-far = 目前有多个解，请继续输入。
sudoku-none = 无解。
sudoku-complete = 盘面已填满，全部正确。
sudoku-solved = 已解出，这是唯一解。
sudoku-solved-on-guess = 已按当前盘面解出。
sudoku-solution-number = 第{ $number }个解，共{ $count }个。
sudoku-solution-number-of-many = 第{ $number }个解，至少有{ $count }个。
sudoku-previous-solution = 上一个
sudoku-next-solution = 下一个
sudoku-copy-solution = 复制答案
sudoku-hide-solution = 隐藏答案
sudoku-reveal = 揭晓一格
sudoku-revealed = { $cell }是{ $digit }。


## Sudoku: diagnosis

sudoku-diagnose = 查找原因
sudoku-mend-first = 修正之后才能求解。
sudoku-duplicate = { $house }有不止一个{ $digit }。
sudoku-duplicate-in-two = { $house }和{ $other }都有不止一个{ $digit }。
sudoku-more-duplicates = 其他已知数也有冲突。
sudoku-repair = { $cell }很可能是{ $digit }。
sudoku-repair-among-others = { $cell }也许是{ $digit }。
sudoku-all-mends = 全部{ $count }种改法
sudoku-apply-repair = 改为{ $digit }
sudoku-apply-repair-at = 把{ $cell }改为{ $digit }
sudoku-moved = { $cell }的{ $digit }很可能本该在{ $other }。
sudoku-apply-moved = 把{ $cell }的{ $digit }移到{ $other }
sudoku-swapped = { $cell }和{ $other }很可能填反了。
sudoku-apply-swapped = 对调{ $cell }和{ $other }
sudoku-extra = { $cell }的{ $digit }很可能是多填的已知数。
sudoku-apply-extra = 删除{ $cell }的{ $digit }
sudoku-conflict = 标出的{ $count }个已知数不可能都对。
sudoku-solution-count = 有{ $count }个解，不同之处在阴影格中。
sudoku-many-solutions = 至少有{ $count }个解，不同之处在阴影格中。
sudoku-settle =
    { $count ->
        [1] 在{ $cell }补一个已知数，解就唯一了。
       *[other] 在标有问号的{ $count }格补上已知数，解就唯一了。
    }
sudoku-apply-settle = 补上
sudoku-step-through = 逐个查看
sudoku-only-a-guess = 这只是推测，请对照原题核实。
sudoku-guessed =
    { $count ->
        [1] { $cell }的已知数是推测的，请对照原题核实。
       *[other] 标有问号的{ $count }个已知数是推测的，请对照原题核实。
    }
sudoku-confirm-guess = 核对无误
sudoku-own-digits = 有些数字是我填的
sudoku-own-digits-help = 选出你自己填的数字，题目上印好的不要选。
sudoku-own-digits-more = 已选{ $count }个。剩下的数字仍然无解，请继续选。
sudoku-own-digits-fewer = 已选{ $count }个。剩下的数字有多个解，说明有印好的数字被误选，或者漏输了。
sudoku-own-digits-enough = 已选{ $count }个。剩下的数字有唯一解。
sudoku-check-own-digits = 检查我填的


## Sudoku: hints and the walkthrough

sudoku-hint = 提示
sudoku-thinking = 正在寻找下一步…
sudoku-hint-technique = 用什么技巧？
sudoku-hint-technique-is = { $where }所用技巧：{ $technique }。
sudoku-hint-step = 看解法
sudoku-hint-wrong-entry = 首先，你有一个数字填错了。
sudoku-hint-missing-mark = 这一步不以你的笔记为依据。
sudoku-step = { $technique }：{ $text }
sudoku-notation = r{ $row }c{ $column }表示第{ $row }行第{ $column }列
sudoku-apply = 应用
sudoku-follow-chain = 逐节查看
sudoku-link = 第{ $number }节，共{ $count }节。{ $text }
sudoku-previous-link = 上一节
sudoku-next-link = 下一节
sudoku-whole-chain = 结论
sudoku-walkthrough = 分步讲解
sudoku-explaining = 正在推导步骤…
sudoku-steps = 步骤
sudoku-step-number = { $number }/{ $count }
sudoku-first-step = 第一步
sudoku-previous-step = 上一步
sudoku-next-step = 下一步
sudoku-last-step = 最后一步


## Sudoku: watching the search

sudoku-search-code =
    solve():
      若没有空格：完成
      cell = 第一个空格
      对cell可填的每个数字digit：
        把digit填入cell
        若solve()成功：完成
        擦除digit
      死路：回溯
sudoku-search-start = 搜索按行依次尝试各个空格。
sudoku-search-place = 在{ $cell }试填{ $digit }。
sudoku-search-allows = { $cell }可填{ $digits }。
sudoku-search-dead-end = { $cell }无数可填：死路。
sudoku-search-retreat = 回到{ $cell }，这里填{ $digit }走不通。
sudoku-search-untried = 还没试过：{ $digits }。
sudoku-search-spent = 这一格也没有可试的数字了。
sudoku-search-solved = 所有格都已填好，这就是一个解。
sudoku-search-failed = 所有可能都已试过，所以无解。
sudoku-fewest-first-code =
    solve():
      若没有空格：完成
      cell = 候选数最少的空格
      对cell的每个候选数digit：
        填入digit；从相关格中删去它
        若solve()成功：完成
        擦除digit；恢复相关格
      死路：回溯
sudoku-fewest-first-start = 搜索总是先尝试候选数最少的格。
sudoku-propagate-code =
    solve():
      若没有空格：完成
      若某格没有候选数：回溯
      若某数字没有位置可填：回溯
      若某格只有一个候选数：确定它
      若某数字只有一个位置：确定它
      否则在候选数最少处猜测
      对确定或猜测的每个数字digit：
        填入digit；从相关格中删去它
        若solve()成功：完成
        擦除digit；恢复相关格
      死路：回溯
sudoku-propagate-start = 只有在没有数字可以确定时，搜索才会猜测。
sudoku-search-fewest = { $cell }的候选数最少：{ $digits }。
sudoku-search-one-candidate = { $cell }只有一个候选数：{ $digits }。
sudoku-search-one-place = { $house }只剩一个位置可填{ $digit }：{ $cell }。
sudoku-search-no-place = { $house }没有位置可填{ $digit }：死路。
sudoku-search-move = { $cell }的{ $digit }
sudoku-search-clash = 红色的已知数有重复。
sudoku-cell-variable = cell = { $cell }
sudoku-digit-variable = digit = { $digit }
sudoku-next-variable = 下一格 = { $cell }
sudoku-untried-variable = 该格待试 = { $digits }
sudoku-growth-to-solve = 预先给出部分答案时，解出本题所需的放置次数
sudoku-growth-axis = 空格数


## Sudoku: checking an answer

sudoku-answer-help = 粘贴你的程序为这道题输出的盘面：可以是LeetCode的JSON、九行文本或单行文本。
sudoku-answer-help-no-clues = 粘贴你的程序的输出：题目在前，答案在后。也可以先在盘面上输入题目。
sudoku-answer-no-clues = 这个盘面符合规则。要确认它也与已知数一致，请把题目粘贴在它的上方。
sudoku-answer-right = 正确。已知数都没有改动，每行、每列、每宫的数字也都齐全。
sudoku-answer-faulty = 还不对，有{ $count }处错误。


## Sudoku: ratings and new puzzles

sudoku-beginner = 入门
sudoku-easy = 简单
sudoku-medium = 中等
sudoku-hard = 困难
sudoku-expert = 专家
sudoku-diabolical = 骨灰级
sudoku-rating = { $level }{ $rating }
sudoku-rating-at-least = { $level }{ $rating }+
sudoku-hardest-step = 最难的一步：{ $technique }
sudoku-new-puzzle = 新题目
sudoku-symmetry = 对称方式
sudoku-half-turn = 中心对称
sudoku-quarter-turn = 90°旋转
sudoku-mirror = 镜像
sudoku-diagonal = 对角线
sudoku-no-symmetry = 无
sudoku-generating = 正在出题…
sudoku-daily-name = { $date }的题目
sudoku-todays-puzzle = 今日一题
sudoku-examples = 例题
sudoku-example = 试试例题
sudoku-example-easy = 简单题
sudoku-example-hard = 困难题
sudoku-example-diabolical = 骨灰级难题
sudoku-example-typo = 抄错一处的题
sudoku-example-several = 有多个解的题


## Sudoku: play

sudoku-play-this = 做这道题
sudoku-edit-clues = 编辑已知数
sudoku-enter-another = 输入另一道题
sudoku-stuck-menu = 我卡住了
sudoku-no-puzzle = 还没有可做的题目。
sudoku-restart = 重新开始
sudoku-pencil = 笔记
sudoku-pencil-on = 现在输入的数字会记为笔记。
sudoku-fill-marks = 自动填笔记
sudoku-own-marks-stay = 你已做过笔记的格保持不变，其中可能漏了候选数。
sudoku-erase-marks = 擦除全部笔记
sudoku-check = 检查
sudoku-check-as-you-go = 边填边检查
sudoku-show-solution = 显示答案
sudoku-timer = 用时
sudoku-pause = 暂停
sudoku-paused = 已暂停。
sudoku-resume = 继续
sudoku-board-progress = 已填{ $count }/{ $total }格
sudoku-cells-left =
    { $count ->
        [1] 只剩最后一格。
       *[other] 还剩{ $count }格。
    }
sudoku-full-but-wrong = 盘面已填满，但有地方不对。
sudoku-no-mistakes = 目前没有错误。
sudoku-mistakes =
    { $count ->
        [1] 你在{ $cell }填的{ $digit }不对。
       *[other] 有{ $count }个数字填错了。
    }
sudoku-finished = 解出来了，用时{ $time }。做得好！
sudoku-finished-untimed = 解出来了，做得好！
sudoku-unplayable = 这道题无解。
sudoku-ambiguous = 这道题有多个解，填出任意一个即可。


## Sudoku: the solver's tools

sudoku-tools = 解题工具
sudoku-ink-digit = 数字
sudoku-ink-corner = 角标
sudoku-ink-centre = 中标
sudoku-ink-colour = 涂色
sudoku-select-many = 多选
sudoku-select-many-help = 现在点到的格都会加入选区。再按一次按钮即可退出。
sudoku-digit-first = 数字优先
sudoku-digit-first-help = 先选数字，再点要填入的格。
sudoku-zoom = 缩放
sudoku-cage-combinations = { $sum } = { $combinations }
sudoku-cage-combination-count = 这个杀手框还剩{ $count }种组合
sudoku-selection-sums = 这{ $count }格之和为{ $sums }
sudoku-selection-no-sum = 这{ $count }格没有可行的和值


## Sudoku: other sizes and rules

sudoku-size = 尺寸
sudoku-size-of = { $size }×{ $size }
sudoku-kind = 题型
sudoku-size-and-kind = { $size }×{ $size }{ $kind }
sudoku-kind-classic = 标准
sudoku-kind-diagonal = 对角线
sudoku-kind-jigsaw = 锯齿
sudoku-kind-killer = 杀手
sudoku-kind-thermo = 温度计
sudoku-kind-arrow = 箭头
sudoku-kind-kropki = 黑白点
sudoku-kind-sandwich = 三明治
sudoku-kind-anti-knight = 无马
sudoku-kind-other = 变型
sudoku-example-variants = 其他尺寸和规则
sudoku-example-small = 6×6小盘面
sudoku-easier-than-asked = 在该尺寸和题型下，这已是找到的最难的一道。
sudoku-first-of-variants = 文本中共有{ $count }道题，这是第一道。
sudoku-solving = 正在求解…
sudoku-one-of-several = 这是多个解中的一个。
sudoku-rules = 规则
sudoku-by-author = 作者：{ $author }
sudoku-rules-boxes = 每行、每列、每宫中，1到{ $highest }各出现一次。
sudoku-rules-regions = 每行、每列、每个粗线区域中，1到{ $highest }各出现一次。
sudoku-rules-latin = 每行、每列中，1到{ $highest }各出现一次。
sudoku-rules-letters = 9之后的数字用字母表示，A就是10。
sudoku-text-not-applied = 检查和提示只依据列出的规则，不依据出题人的文字说明。
sudoku-drawings-not-applied = 链接中还有一些图形，在这里没有对应的规则，已略去。
sudoku-copy-for-f-puzzles = 复制为f-puzzles格式
sudoku-copy-as-rows = 复制为逐行文本
sudoku-copy-as-json = 复制为JSON
sudoku-save-as-json = 下载为JSON


## Sudoku: setting

sudoku-set-menu = 自己出题
sudoku-editor = 编辑器
sudoku-close-editor = 关闭编辑器
sudoku-true-candidates = 显示真正可行的候选数
sudoku-redundant-clues = 显示多余的已知数
sudoku-spare-clues =
    { $count ->
        [0] 每个已知数都不可缺少。
        [1] 圈出的已知数可以去掉。
       *[other] 圈出的{ $count }个已知数中，可以去掉任意一个。
    }
sudoku-solutions-at-least = 至少有{ $count }个解。
sudoku-conflict-of-clues = 标出的已知数不能同时成立。
sudoku-conflict-of-rules = 标红的部分无法成立。
sudoku-conflict-of-both = 标出的已知数与规则冲突。
sudoku-conflict-of-regions = 这样划分的区域无法填满。
sudoku-conflict-with-rules = 冲突源于以下规则：{ $text }
sudoku-region-size = 区域{ $number }有{ $count }格，应为{ $size }格。
sudoku-link-to-play = 复制做题链接
sudoku-regions = 区域
sudoku-regions-boxes = 标准宫
sudoku-regions-drawn = 手绘
sudoku-regions-none = 无
sudoku-whole-grid-rules = 全盘规则
sudoku-puzzle-words = 标题和说明
sudoku-puzzle-title = 标题
sudoku-puzzle-author = 作者
sudoku-puzzle-own-text = 你的说明
sudoku-rule-list = 全部规则
sudoku-add-rule = 添加
sudoku-redraw-rule = 重画规则
sudoku-delete-rule = 删除规则
sudoku-not-a-rule = 这些格无法构成这条规则。


## Sudoku: what a setter draws

sudoku-tool = 绘制内容
sudoku-tool-clues = 已知数
sudoku-tool-select = 选择规则
sudoku-tool-regions = 区域
sudoku-tool-cage = 杀手框
sudoku-tool-thermo = 温度计
sudoku-tool-arrow = 箭头
sudoku-tool-long-arrow = 两位数箭头
sudoku-tool-white-dot = 白点
sudoku-tool-black-dot = 黑点
sudoku-tool-x = X
sudoku-tool-v = V
sudoku-tool-greater = 不等号
sudoku-tool-whisper = 耳语线
sudoku-tool-renban = 连番线
sudoku-tool-palindrome = 回文线
sudoku-tool-between = 之间线
sudoku-tool-entropic = 熵线
sudoku-tool-modular = 模数线
sudoku-tool-zipper = 拉链线
sudoku-tool-region-sum = 区域等和线
sudoku-tool-little-killer = 小杀手
sudoku-tool-sandwich = 三明治
sudoku-tool-x-sum = X和
sudoku-tool-skyscraper = 摩天楼
sudoku-tool-odd = 奇数
sudoku-tool-even = 偶数
sudoku-tool-allowed = 限定数字
sudoku-tool-quad = 四数提示
sudoku-tool-distinct = 额外区域
sudoku-tool-same = 克隆格
sudoku-tool-index = 索引格
sudoku-rule-diagonal-down = 主对角线
sudoku-rule-diagonal-up = 副对角线
sudoku-rule-anti-knight = 无马
sudoku-rule-anti-king = 无缘
sudoku-rule-non-consecutive = 不连续
sudoku-rule-disjoint = 同位
sudoku-rule-all-dots = 黑白点全部标出
sudoku-rule-all-white-dots = 白点全部标出
sudoku-rule-all-black-dots = 黑点全部标出
sudoku-rule-all-xv = X和V全部标出
sudoku-help-clues = 输入已知数，或选一种规则来绘制。
sudoku-help-select = 点选规则所在的格；再点一次，可选中该格的下一条规则。
sudoku-help-regions = 从一个区域拖向要并入的格，或选中若干格后输入区域编号。
sudoku-help-cage = 拖过或逐个选中杀手框的各格，再输入和值。
sudoku-help-thermo = 从圆泡一端开始拖动，或依次选中各格后点“添加”。
sudoku-help-arrow = 从圆圈开始拖动，或依次选中各格后点“添加”。
sudoku-help-line = 沿线拖动，或依次选中各格后点“添加”。
sudoku-help-patch = 拖过各格，或选中各格后点“添加”。
sudoku-help-pair = 选中它两侧的格。
sudoku-help-greater = 先选数字较大的格，再选较小的格。
sudoku-help-cells = 选中一格。
sudoku-help-allowed = 选中若干格，再输入允许的数字。
sudoku-help-quad = 拖过四格，再输入其中要出现的数字。
sudoku-help-outside = 从边上的格向内拖动，再输入数值。
sudoku-help-index = 先选索引格，再选同行或同列的另一格。
sudoku-help-value = 输入它的数值，或直接继续。
sudoku-help-digits = 输入它的数字，或直接继续。
sudoku-help-needed-value = 输入它的数值。
sudoku-help-needed-digits = 输入它的数字。


## Sudoku: sharing

sudoku-link-to-puzzle = 只含题目
sudoku-link-with-progress = 含我的进度
sudoku-save-svg = 存为SVG


## Sudoku: scanning

sudoku-scan = 扫描
sudoku-scan-missing = 要识别图片，此页面需要加载{ $script }。
sudoku-scan-not-loaded = 扫描功能加载失败。请检查网络连接，再刷新页面。
sudoku-scan-private = 图片只留在这台设备上。
sudoku-scan-starting = 正在启动相机…
sudoku-scan-aim = 把相机对准一道9×9数独。
sudoku-scan-hold-still = 请拿稳…
sudoku-scan-shutter = 拍照
sudoku-scan-choose = 选择图片
sudoku-scan-use-camera = 使用相机
sudoku-scan-camera-off = 相机已关闭。
sudoku-scan-no-camera = 没有找到相机。
sudoku-scan-camera-refused = 浏览器不允许使用相机。
sudoku-scan-camera-insecure = 相机只能在https页面上使用。
sudoku-scan-camera-failed = 相机未能启动，可能正被其他应用占用。
sudoku-scan-instead = 你可以改为选择、拖入或粘贴一张图片。
sudoku-scan-drag-corners = 把四个角点拖到9×9盘面的四角上。
sudoku-scan-top-left = 左上角。可用方向键移动。
sudoku-scan-top-right = 右上角。可用方向键移动。
sudoku-scan-bottom-right = 右下角。可用方向键移动。
sudoku-scan-bottom-left = 左下角。可用方向键移动。
sudoku-scan-read = 识别盘面
sudoku-scan-move-corners = 调整四角
sudoku-scan-photo = 照片
sudoku-scan-crop = 照片中的这一格
sudoku-scan-compare = 与照片对照
sudoku-scan-doubt = { $cell }难以辨认。请确认，或选择正确的数字。
sudoku-scan-mend-help = 这是{ $cell }。如有识别错的格，先选中它，再选正确的数字。
sudoku-scan-more-doubts = 还有{ $count }格待核对。
sudoku-scan-confirm = 是{ $digit }
sudoku-scan-confirm-empty = 是空格
sudoku-scan-empty = 空格
sudoku-scan-clue = 已知数
sudoku-scan-entry = 我填的
sudoku-scan-done = 完成
sudoku-scan-unchecked =
    { $count ->
        [1] { $cell }难以辨认，请对照原题核实。
       *[other] 标有问号的{ $count }格难以辨认，请对照原题核实。
    }


## Sudoku: files and collections

sudoku-open-text = 粘贴或打开
sudoku-puzzle-text = 题目文本
sudoku-open-help = 粘贴一道或多道题，格式不限。
sudoku-unread = { $reason }盘面保持不变。
sudoku-load = 载入
sudoku-choose-file = 选择文件
sudoku-reading = 正在读取…
sudoku-export-menu = 复制或下载
sudoku-copy-puzzle-as = 复制题目
sudoku-save-puzzle-as = 下载题目
sudoku-copy-solution-as = 复制答案
sudoku-save-solution-as = 下载答案
sudoku-as-line = 单行文本
sudoku-as-rows = 九行文本
sudoku-as-grid = 带框线的盘面
sudoku-as-csv = CSV
sudoku-as-leet-code = LeetCode数组
sudoku-as-sdk = .sdk
sudoku-as-marks = 笔记
sudoku-collection = 题集
sudoku-collection-closed = 题集太大，无法重新打开。你在其中所做的修改保存在“我的盘面”里。
sudoku-changed = 已修改
sudoku-changes-left-out = 判定结果和CSV都以原始题目为准，不含你的修改。
sudoku-mend-text = 修正文本
sudoku-is-export = 这是从“我的盘面”导出的文件，请在那里用“导入”打开。
sudoku-puzzle-number = 题号
sudoku-of-count = 共{ $count }题
sudoku-previous-puzzle = 上一题
sudoku-next-puzzle = 下一题
sudoku-puzzles = 题目
sudoku-line-number = 文本第{ $line }行
sudoku-filter = 显示
sudoku-filter-count = { $kind }（{ $count }）
sudoku-all-puzzles = 全部
sudoku-with-one = 唯一解
sudoku-with-several = 多解
sudoku-with-none = 无解
sudoku-unreadable = 无法读取
sudoku-unsolved = 尚未求解
sudoku-solve-all = 全部求解
sudoku-rate-all = 同时评定难度
sudoku-solve-progress = 已完成{ $count }题，每秒{ $rate }题。
sudoku-all-done = 题集已全部处理完毕。
sudoku-save-results = 下载CSV
sudoku-skipped-lines = 有{ $count }行被视为标题或注释，已跳过
sudoku-skipped = 跳过的行
sudoku-skipped-more = 另有{ $count }行。


## Queens: the board

queens-board = 棋盘，{ $n }行{ $n }列
queens-square = 第{ $row }行第{ $column }列
queens-queen = 皇后
queens-pinned = 固定的皇后
queens-blocked = 禁放
queens-attacked = 受攻击
queens-conflict = 有冲突
queens-square-heat = { $total }种摆法中有{ $count }种用到此格
queens-zoom-in = 放大
queens-zoom-out = 缩小
queens-zoom-fit = 显示整个棋盘


## Queens: controls

queens-size = 皇后数
queens-size-field = 任意数量，最多一百万
queens-size-title = 皇后数
queens-previous = 上一种摆法
queens-next = 下一种摆法
queens-random = 随机摆法
queens-another = 换一种摆法
queens-count = 计数
queens-keep-looking = 继续寻找
queens-pin = 固定
queens-block = 禁放
queens-heat = 热力图
queens-clear = 清空
queens-browse = 一览
queens-by-hand = 自己摆放皇后
queens-stop-placing = 停止摆放
queens-complete-it = 帮我摆完
queens-start-again = 重新开始
queens-first = 第一种摆法
queens-last = 最后一种摆法
queens-number = 摆法编号
queens-scrubber = 拖动浏览摆法
queens-thumbnails = 全部摆法
queens-thumbnail = { $number }
queens-distinct = 只看本质不同的摆法
queens-turn = 顺时针旋转
queens-flip = 左右翻转
queens-copy-as = 复制为
queens-download-as = 下载为
queens-as-rows = Q和点的逐行文本
queens-as-columns = 列号列表
queens-as-svg = SVG图片
queens-as-png = PNG图片
queens-as-json = 全部摆法（LeetCode JSON）
queens-as-json-distinct = 本质不同的摆法（JSON）
queens-as-json-with-marks = 符合固定和禁放条件的摆法（JSON）
queens-only-columns = 皇后超过1,000个时，逐行文本、图片和链接都会大到无法使用。


## Queens: the status line

queens-layout-of = 第{ $number }种摆法，共{ $total }种
queens-distinct-of = 本质不同的第{ $number }种，共{ $total }种
queens-layout = 第{ $number }种摆法
queens-distinct-layout = 本质不同的第{ $number }种摆法
queens-one-of-total =
    { $total ->
        [1] 唯一的摆法
       *[other] { $total }种摆法之一
    }
queens-some-layout = { $n }皇后问题的一种摆法
queens-unlisted = 由所列摆法旋转或翻转而来
queens-looking = 正在寻找摆法…
queens-not-found-yet = 还没有找到摆法
queens-may-take-long = 搜索可能需要很长时间。
queens-none = 没有可行的摆法
queens-none-of-size = 在这个棋盘上，{ $n }个皇后无法做到互不攻击。
queens-none-with-marks =
    { $n ->
        [1] 按这些固定格和禁放格，这个皇后无处可放。
       *[other] 按这些固定格和禁放格，无法放下全部{ $n }个皇后。
    }
queens-pins-attack = 第{ $row }行第{ $column }列和第{ $otherRow }行第{ $otherColumn }列的皇后互相攻击。
queens-pin-on-block = 第{ $row }行第{ $column }列的皇后固定在了禁放格上。
queens-with-marks = 只计符合标记的摆法。
queens-marks-cleared = 格上的标记已清除，点“撤销”可以恢复。
queens-attempt-kept = 你的进度已保留，下次摆放同样数量的皇后时可以继续。
queens-half-turn = 旋转180°后不变。
queens-quarter-turn = 旋转90°后不变。
queens-published = 已公布的总数：{ $total }。
queens-placed = 已放{ $count }个皇后，共{ $n }个
queens-remaining = 还有{ $total }种可行的摆法。
queens-dead-end = 这样摆下去已经无解。请拿回一个皇后。
queens-finished = 摆好了！
queens-finished-detail = 每行都有一个皇后，且互不攻击。
queens-at-first = 这已是第一种摆法。
queens-at-last = 这已是最后一种摆法。
queens-distinct-with-marks = 只看本质不同的摆法时不能固定或禁放，因为旋转会改变标记的位置。
queens-too-large-to-mark = 固定和禁放最多支持1,000个皇后。
queens-bad-size = 皇后数必须是1到1,000,000的整数。
queens-bad-number = 没有这个编号的摆法。


## Queens: My boards

queens-board-size = { $n }皇后
queens-pin-count = 固定{ $count }格
queens-block-count = 禁放{ $count }格


## Queens: hints and progress

queens-pin-hint = 选一格，把皇后固定在那里。
queens-block-hint = 选一格，禁止在那里放皇后。
queens-by-hand-hint = 摆放皇后，使它们互不攻击。热力图可以给你提示。
queens-zoom-hint = 放大可看清格子，拖动可移动棋盘。
queens-heat-hint = 每一格显示有多少种摆法用到它。
queens-heat-too-slow = 尚未固定的皇后不超过15个时，才会显示热力图。
queens-numbered-up-to = 皇后不超过18个时，摆法才有编号。
queens-count-first = 摆法计数完成后，才能打开“一览”。
queens-progress = 进度
queens-counting = 正在计数：{ $percent }%。
queens-searching = 正在搜索…
queens-seconds-left = 还需约{ $count }秒。
queens-minutes-left = 还需约{ $count }分钟。
queens-hours-left = 还需约{ $count }小时。
queens-days-left = 还需约{ $count }天。


## Queens: watching the search

queens-watch-code =
    search(row):
      若row > n：得到摆法
      对每一列column：
        若列已占：跳过
        若主对角线已占：跳过
        若副对角线已占：跳过
        放置；search(row+1)
        拿起皇后
queens-watch-start = 搜索在每行放一个皇后，从左到右尝试各列。
queens-watch-place = 第{ $row }行第{ $column }列是安全的。放上皇后，转到下一行。
queens-watch-column = 第{ $row }行第{ $column }列不能放：它与第{ $by }行的皇后在同一列。
queens-watch-falling = 第{ $row }行第{ $column }列不能放：它与第{ $by }行的皇后在同一条主对角线上。
queens-watch-rising = 第{ $row }行第{ $column }列不能放：它与第{ $by }行的皇后在同一条副对角线上。
queens-watch-retreat = 往下已经没有可试的位置。拿起第{ $row }行第{ $column }列的皇后。
queens-watch-found = 第{ $row }行第{ $column }列是安全的，由此得到第{ $count }种摆法。
queens-watch-done = 所有可能都已试过，共有{ $count }种摆法。
queens-watch-layouts = 已找到{ $count }种摆法
queens-columns-array = 列
queens-falling-array = 主对角线
queens-rising-array = 副对角线
queens-array-taken = 已占用的{ $array }：{ $entries }
queens-nothing-taken = 无
queens-trial = 正在尝试
queens-candidate = 候选格
queens-forward-check-code =
    search(row):
      若row > n：得到摆法
      若某行没有候选格：返回
      对row的每个候选列column：
        在该处放置皇后
        划去它攻击的格
        search(row+1)
        恢复它划去的格
        拿起皇后
queens-forward-check-start = 圆点表示候选格，即不受任何皇后攻击的格。搜索逐行进行，只尝试这些格。
queens-forward-check-place = 在第{ $row }行第{ $column }列放上皇后，划去它攻击的格。第{ $next }行剩下的候选列：{ $columns }。
queens-fewest-first-code =
    search():
      若没有空行：得到摆法
      row = 候选格最少的空行
      若该行没有候选格：返回
      对row的每个候选列column：
        在该处放置皇后
        划去它攻击的格
        search()
        恢复它划去的格
        拿起皇后
queens-fewest-first-start = 圆点表示候选格，即不受任何皇后攻击的格。候选格最少的行先放。
queens-fewest-first-place = 在第{ $row }行第{ $column }列放上皇后。现在第{ $next }行的候选列最少：{ $columns }。
queens-watch-dead-end = 在第{ $row }行第{ $column }列放上皇后，第{ $next }行就没有候选格了：死路。
queens-row-variable = row = { $row }
queens-column-variable = column = { $column }
queens-candidates-variable = 候选列[{ $next }] = { $columns }
queens-tree-row = 第{ $row }行
queens-growth-to-all = 找出全部摆法所需的放置次数
queens-growth-to-first = 找到第一种摆法所需的放置次数
queens-growth-axis = 皇后数


## Queens: checking an answer

queens-answer-help = 粘贴你的程序在n = { $n }时找到的全部摆法：可以是LeetCode的JSON、列号列表，或由Q和点组成的逐行文本。
queens-answer-right =
    { $total ->
        [0] 正确：n = { $n }时没有可行的摆法。
       *[other] 正确：n = { $n }时共有{ $total }种摆法，没有遗漏，也没有重复。
    }
queens-answer-faulty = 还不对。n = { $n }时：读到{ $answers }个答案，其中{ $wrong }个有误，{ $repeated }个重复；{ $total }种摆法中还缺{ $missing }种。
queens-answer-counts-from-one = 你的列号从1开始，已按此读取。


## The site: its masthead

site-title = { $view } · ninequeens
site-description = 任何数独都能在这里求解、检查、动手做，还可以探索N皇后问题。全部在浏览器中运行，离线也能用。
site-views = 页面
site-sudoku = 数独
site-sudoku-job = 输入一道题
site-queens = N皇后
site-queens-job = 滑动调整大小
site-embed = 嵌入
site-embed-job = 放进你的网页
site-menu = 菜单
site-print = 打印
site-daily = 每日一题
site-learn = 教程
site-language = 语言
site-daily-title = 每日数独
site-learn-title = 回溯算法入门
site-embed-title = 嵌入盘面
site-footer = 一切都在你的浏览器中运行，不会向外发送任何数据。依MIT许可证免费提供。
site-install = 安装为应用


## The site: notices

site-new-version = 新版本已就绪。
site-language-not-loaded = { $language }加载失败。请检查网络连接，再刷新页面。
site-part-not-loaded = 这部分内容加载失败。请检查网络连接，再刷新页面。
site-reload = 刷新
site-later = 稍后再说
site-link-displaced = 你先前的盘面在“我的盘面”里。
site-link-go-back = 返回原盘面
site-link-refused = { $reason }你的盘面保持不变。
site-variant-unfinished = 这道题的区域或规则还不完整，具体位置已在盘面上标出。


## The site: under the boards

site-about-sudoku = 求解、纠错，或者自己做
site-about-enter = 输入题目
site-about-enter-text = 可以用相机扫描，或从照片中识别。也可以逐格输入，没有数字的格按{ $zero }或{ $space }跳过。还可以粘贴题目或拖入文件，一道题也行，一百万道也行。
site-about-space-key = 空格键
site-about-typo = 找出抄错的数字
site-about-typo-text = 题目无解时，盘面会指出最可能抄错的那个已知数。
site-about-hints = 卡住了也不怕
site-about-hints-text = 提示会先告诉你该看哪里，再点明用什么技巧，最后才画出这一步。
site-about-variants = 变型数独，能做也能出
site-about-variants-text = 支持杀手、温度计和另外三十种规则，尺寸从4×4到25×25。可以粘贴f-puzzles链接、生成新题目，或者自己出题。
site-about-queens = 让皇后们相安无事
site-about-puzzle = N皇后问题
site-about-puzzle-text = 在{ $n }×{ $n }的棋盘上摆放{ $n }个皇后，使任意两个都不在同一行、同一列或同一条对角线上。
site-about-what-if = 换个条件会怎样？
site-about-what-if-text = 固定一个皇后，或把某一格设为禁放，看看还剩哪些摆法。
site-about-anywhere = 随意探索
site-about-anywhere-text = 按编号跳到某种摆法，画出摆着一百万个皇后的棋盘，或者观看搜索如何一步步找到出路。
site-about-learning = 正在学回溯算法？
site-about-learning-text = 看看{ $lesson }，或把你的程序的输出粘贴到“检查我的答案”中。
site-about-lesson-link = 这篇教程

site-speed = 在你的设备上有多快？
site-speed-intro = 只用本机的一个CPU核心，让我们的引擎与教科书式搜索比比速度。
site-speed-start = 开始竞速
site-speed-again = 再比一次
site-speed-easy = 一道新出的简单数独
site-speed-diabolical = 一道新出的骨灰级数独
site-speed-queens = 统计{ $n }皇后的摆法
site-speed-result = { $race }：{ $outcome }
# Not 快n倍 and 慢n倍: the first can mean n + 1 times, and the second is not standard.
site-speed-faster = 速度是教科书式的{ $ratio }倍
site-speed-slower = 用时是教科书式的{ $ratio }倍


## The site: the daily puzzle

site-daily-previous = 前一天
site-daily-next = 后一天
site-daily-date = 日期
site-level = 难度
site-daily-unknown = 那一天还没有题目，这是今天的题。
site-daily-share = 分享我的成绩
site-daily-result = 我在ninequeens上解出了{ $date }的数独（{ $level }），用时{ $time }。
site-daily-result-untimed = 我在ninequeens上解出了{ $date }的数独（{ $level }）。
site-daily-copied = 已复制，不会泄露答案。


## The site: printing

site-print-puzzles = 题目
site-print-board = 当前题目
site-print-new = 新题目
site-print-sheets = 页数
site-print-per-sheet = 每页题数
site-print-solutions = 另页附上答案
site-print-progress = 含我填的数字和笔记
site-print-preview = 第一页
site-print-making = 正在出题…
site-print-pages = 共{ $count }页
site-print-no-solution = 这道题无解，没有答案可打印。
site-print-number = 第{ $number }题
site-print-solution = 答案
site-print-solution-to = 第{ $number }题答案
site-print-one-of-several = 多个解之一


## The site: the Embed view

site-embed-heading = 把盘面放进你自己的网页
site-embed-intro = 只需几行 HTML。盘面不发出网络请求，默认也不存储任何数据。
site-embed-board = 盘面
site-embed-daily = 每日一题，天天更新
site-embed-puzzle = 题目
site-embed-puzzle-placeholder = 粘贴一道题。留空时，“做题”模式会自动出题。
site-embed-mode = 模式
site-embed-mode-play = 做题
site-embed-mode-solve = 求解
site-embed-mode-view = 展示
site-embed-mode-search = 搜索
site-embed-mode-explore = 探索
site-embed-mode-by-hand = 手动摆放
site-embed-paused-after = 暂停时的步数
site-embed-size = 皇后数
site-embed-columns = 列号
site-embed-columns-placeholder = 第一种摆法
site-embed-pinned = 固定格
site-embed-blocked = 禁放格
site-embed-queens-help = 这里的行号和列号从0算起。也可以先到{ $view }摆好再回来。
site-embed-queens-link = “N皇后”页面
site-embed-theme = 主题
site-embed-theme-automatic = 自动
site-embed-theme-light = 浅色
site-embed-theme-dark = 深色
site-embed-remember = 记住访客的进度
site-embed-remember-where = 进度保存在访客自己的浏览器中。预览不会保存任何内容。
site-embed-remember-framed = iframe不支持此功能。
site-embed-controls = 控件
site-embed-controls-count = 已选{ $count }/{ $total }
site-embed-controls-in-menu = 仅在“更多”菜单中显示
site-embed-control-needs = 需先启用{ $controls }
site-embed-control-required = 摆放皇后时必需
site-embed-preview = 预览
site-embed-no-preview = 还没有可预览的内容。
site-embed-snippet = 嵌入代码
site-embed-source = 加载方式
site-embed-source-copy = 自行托管
site-embed-source-site = 从本站加载
site-embed-source-iframe = iframe
site-embed-copy = 复制嵌入代码
site-embed-download-script = 下载脚本
site-embed-download-add-on = 下载扩展脚本
site-embed-download-language = 下载语言包
site-embed-picture = 如果只需要图片，可以{ $save }。
site-embed-picture-link = 将盘面存为SVG
site-embed-queens-frame = N皇后问题
site-embed-advice-copy = 把脚本和你的网页放在同一目录下，再把嵌入代码粘贴到要显示盘面的位置。
site-embed-advice-site = 把嵌入代码粘贴到要显示盘面的位置。只要本站在线，就能一直使用。
site-embed-advice-iframe = 适用于不允许使用脚本的平台。只要本站在线，就能一直使用。
site-embed-advice-local = 该地址只有本机能访问。请先发布本站。
site-embed-mend = 修正{ $fields }后，才能生成嵌入代码。
site-embed-measuring = 正在测量盘面尺寸…
site-embed-frame-silent = iframe中的页面加载失败。请检查网络连接。
site-embed-copy-refused = 浏览器不允许复制。嵌入代码已选中，请手动复制。
site-embed-script-not-fetched = 脚本获取失败。请检查网络连接。
site-embed-no-picture = 还没有可保存的盘面。

site-embed-finding = { $field }：{ $finding }
site-embed-variant-search = 只有标准数独才能观看搜索过程。
site-embed-variant = 这是变型数独，还需要扩展脚本。
site-embed-unplayable = 这道题无解，没法做。请修正题目，或改选“求解”。
site-embed-no-solution = 这道题无解。
site-embed-bad-step = 请输入不小于0的整数。
site-embed-bad-size = 请输入1到{ $most }的整数。
site-embed-too-many-by-hand = 手动摆放最多支持{ $most }个皇后。
site-embed-too-many-to-search = 逐步搜索最多支持{ $most }个皇后。
site-embed-too-many-to-list = 皇后超过{ $most }个时，此项请留空。
site-embed-columns-left-out = 与固定格或禁放格矛盾，已略去。
site-embed-column-count = 每行要有一个，应为{ $n }个，现有{ $count }个。
site-embed-columns-attack = 有两个皇后互相攻击。
site-embed-pins-attack = { $square }和{ $other }处的皇后互相攻击，所以没有可行的摆法。
site-embed-pin-blocked = { $square }是禁放格，所以没有可行的摆法。
site-embed-half-a-square = 每一格要写成行号和列号，如“0,0 4,2”。
site-embed-off-board = “{ $text }”不是有效的行号或列号，范围应是0到{ $last }。

site-control-pad = 数字键盘
site-control-undo = 撤销和重做
site-control-hint = 提示
site-control-diagnose = 纠错
site-control-rating = 难度
site-control-check = 检查所填数字
site-control-timer = 计时器
site-control-export = 复制和保存
site-control-menu = “更多”菜单
site-control-open = 打开文件
site-control-tools = 角标和涂色
site-control-set = 出题工具
site-control-restart = 重新开始
site-control-size = 皇后数滑块
site-control-step = 前后切换摆法
site-control-count = 摆法计数
site-control-pins = 固定和禁放
site-control-transform = 旋转和翻转
site-control-player = 播放和单步
site-control-strategy = 策略选择
site-control-tree = 搜索树
site-control-code = 伪代码
site-control-growth = 增长曲线


## The site: the lesson

site-lesson-heading = 回溯算法：从四皇后到数独
site-lesson-intro = 先做一个选择；走不通，就退回来换下一个。回溯就是这么简单。接下来的十分钟里，你会看到它怎样解决问题，何时力不从心，又该如何帮它一把。

site-lesson-hand = 1. 动手摆四皇后
site-lesson-hand-before = 皇后能攻击它所在的行、列和两条对角线。请摆放四个皇后，使它们互不攻击。从左上角开始，一行一行往下摆。想拿起某个皇后，再点它一次即可。
site-lesson-hand-hint = 圆点表示受攻击的格。
site-lesson-hand-after = 从角上开始，怎么摆都行不通。如果你发现了这一点，于是拿起皇后改试下一格，那你就已经在回溯了。

site-lesson-search = 2. 搜索
site-lesson-search-before = 程序的做法也一样，只是没有直觉。它在每一行从左到右逐格尝试，遇到第一个安全的格就放上皇后，再递归调用自己，处理下一行。那次调用无格可试时就会返回，程序随即拿起这个皇后。
site-lesson-cue-refused = 不能放的格
site-lesson-cue-backtrack = 第一次回溯
site-lesson-cue-layout = 第一种摆法
site-lesson-search-after = 为了立刻判断某一格是否安全，程序维护着三组标记：每一列、每条主对角线（左上到右下）、每条副对角线（左下到右上）各有一个标记。

site-lesson-tree = 3. 搜索树
site-lesson-tree-before = 每放一个皇后，就把它画在前一个皇后的下方，搜索过程便成了一棵树。节点中的数字是皇后的列号。彩色路径对应棋盘上现有的皇后，程序要记住的也只有这些。点任意节点，即可回到那一步。
site-lesson-cue-tree = 整棵树
site-lesson-cue-six = 六皇后
site-lesson-tree-after = 四行各放一个皇后，共有256种放法，而这棵树上只有{ $count }次放置。某一格一旦不能放，从它往下的所有放法就一并排除，连看都不用看。

site-lesson-growth = 4. 八皇后为什么更难
site-lesson-growth-before = 六皇后需要{ $six }次放置，八皇后则需要{ $eight }次。每多一行，工作量就成倍增长，而且倍数本身也在慢慢变大。在对数刻度下，按固定倍数增长会画出一条直线，这里的几条线却是向上弯的。
site-lesson-growth-after = 较低的两条线也是同一种搜索，只是多了一点预判。把图表切换到“找到第一种摆法所需的放置次数”，看看这点预判能省多少事。

site-lesson-pruning = 5. 剪枝
site-lesson-pruning-before = 教科书式搜索要走到某一行，才会发现那一行已无处可放。{ $forward }则随时记录每一行的候选格，也就是这里的圆点，只要有一行没了候选格，就立即回头。{ $fewest }更进一步，先放候选格最少的那一行，让错误的选择尽早暴露。
site-lesson-forward-checking = 前向检查
site-lesson-cue-candidates = 候选格
site-lesson-cue-runs-out = 某行无处可放
site-lesson-pruning-after = 三种策略找到的是同样的{ $layouts }种摆法，分别用了{ $textbook }步、{ $forward }步和{ $fewest }步。打开“竞速”，可以并排比较其中两种。剪枝能把曲线压低，却不能把它压平。

site-lesson-sudoku = 6. 用同样的思路解数独
site-lesson-sudoku-before = 把行换成单元格，把列换成数字，就成了数独的解法。教科书式搜索按从左到右、从上到下的顺序解这道题，共填数{ $textbook }次。“最少优先”填{ $fewest }次。{ $propagation }还会像你一样，寻找在某行、某列或某宫中只剩一个位置的数字，只需填{ $propagated }次。
site-lesson-propagation = 约束传播

site-lesson-engines = 7. 快速引擎有何不同
site-lesson-engines-before = 本站“求解”和“计数”背后的引擎同样躲不开这种增长，只是每一步的开销更小，走的步数也更少。
site-lesson-bits = 用二进制位表示集合。
site-lesson-bits-text = { $point }列或数字的集合只占一个机器字，所以一条指令就能划去一整行中该排除的候选。
site-lesson-vectors = 多个盘面齐头并进。
site-lesson-vectors-text = { $point }一条向量指令能同时处理八个甚至更多盘面上的同一格。这些盘面可以是不同的数独，也可以是同一道题的不同猜测。
site-lesson-symmetry = 对称的摆法不必再算。
site-lesson-symmetry-text = { $point }一种摆法旋转或翻转后仍是有效的摆法，计数时就能省去八分之七的工作。
site-lesson-sharing = 算过的结果反复用。
site-lesson-sharing-text = { $point }统计摆法时，四分之一个棋盘的各种放法只需列举一次，再相互匹配拼合。

site-lesson-turn = 8. 轮到你了
site-lesson-turn-before = 用任意一种编程语言写出这个搜索，输出八皇后的全部摆法。然后在这个棋盘的“更多”菜单中选择“检查我的答案”，粘贴程序的输出。{ $view }也能这样检查数独求解程序，粘贴时题目在前、答案在后即可。
site-lesson-sudoku-link = “数独”页面
site-lesson-turn-after = 要拿来讲课？任何一次搜索的任何一步，都可以{ $embed }，或存为SVG放进幻灯片。
site-lesson-embed-link = 嵌入你自己的网页
