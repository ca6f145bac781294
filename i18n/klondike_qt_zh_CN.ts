<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Appearance</name>
    <message>
        <source>Preparing the pictures…</source>
        <comment>A chosen deck or picture takes some seconds</comment>
        <translation>正在准备图片…</translation>
    </message>
    <message>
        <source>Now using {file}.</source>
        <comment>{file} is a file&apos;s name</comment>
        <translation>现在使用 {file}。</translation>
    </message>
    <message>
        <source>&amp;Open a deck…</source>
        <comment>Button: use a file of card faces</comment>
        <translation>打开纸牌样式(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Open a picture…</source>
        <comment>Button: for the card back or the table</comment>
        <translation>打开图片(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>Art</name>
    <message numerus="yes">
        <source>The deck {name} lacks %n card(s).</source>
        <comment>A file name</comment>
        <translation>
            <numerusform>纸牌样式 {name} 缺少{n:count}张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file {name} is damaged, or is not a card deck for KDE&apos;s games or Aisleriot.</source>
        <comment>KDE is a desktop and Aisleriot is a solitaire program: keep both names</comment>
        <translation>文件 {name} 已损坏，或者不是 KDE 游戏或 Aisleriot 的纸牌样式。</translation>
    </message>
    <message>
        <source>The picture {name} is too large. The limit is {size} megapixels.</source>
        <comment>{name} is a file name</comment>
        <translation>图片 {name} 太大，上限为{size}百万像素。</translation>
    </message>
    <message>
        <source>The drawing {name} has too many parts.</source>
        <comment>{name} is the name of an SVG file</comment>
        <translation>图形 {name} 的元素太多。</translation>
    </message>
    <message>
        <source>{name} takes too long to draw.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>绘制 {name} 耗时太长。</translation>
    </message>
    <message>
        <source>{name} needs too much memory to draw. The limit is {size} MB.</source>
        <comment>{name} is the file of a card deck or a picture. MB is megabytes</comment>
        <translation>绘制 {name} 需要的内存太多，上限为{size} MB。</translation>
    </message>
    <message>
        <source>The drawing {name} links to other files. Save it with its pictures embedded.</source>
        <comment>{name} is the name of an SVG file. Embedded means stored inside that file</comment>
        <translation>图形 {name} 链接了其他文件。请嵌入图片后重新保存。</translation>
    </message>
    <message>
        <source>The file {name} is damaged, or is not a picture.</source>
        <comment>{name} is a file name</comment>
        <translation>文件 {name} 已损坏，或者不是图片。</translation>
    </message>
    <message>
        <source>The folder {name} has no pictures with names such as AS.png or ace_of_spades.png.</source>
        <comment>Keep both file names in English</comment>
        <translation>文件夹 {name} 中没有名称类似 AS.png 或 ace_of_spades.png 的图片。</translation>
    </message>
    <message>
        <source>The deck {name} is for another game. Klondike needs the usual 52 cards.</source>
        <comment>{name} is a folder of cards for tarot or mahjong, say</comment>
        <translation>纸牌样式 {name} 是给其他游戏用的。克朗代克需要常规的52张牌。</translation>
    </message>
    <message>
        <source>The deck {name} has no card back.</source>
        <comment>{name} is the name of a file or a folder</comment>
        <translation>纸牌样式 {name} 没有牌背。</translation>
    </message>
    <message>
        <source>The pictures from {name} could not be stored. The disk may be full or read-only.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>无法保存 {name} 中的图片，磁盘可能已满或为只读。</translation>
    </message>
    <message>
        <source>{name} could not be drawn.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>无法绘制 {name}。</translation>
    </message>
    <message>
        <source>Among them: {cards}.</source>
        <comment>Follows &apos;The deck lacks 9 cards.&apos; and names a few</comment>
        <translation>其中有{cards}。</translation>
    </message>
    <message>
        <source>Missing: {cards}.</source>
        <comment>Follows &apos;The deck lacks 2 cards.&apos; and names one or more</comment>
        <translation>缺少{cards}。</translation>
    </message>
    <message>
        <source>The file {name} is missing or cannot be read.</source>
        <comment>A card deck or a picture</comment>
        <translation>文件 {name} 不存在或无法读取。</translation>
    </message>
    <message>
        <source>The file {name} is too large. The limit is {size} MB.</source>
        <comment>A card deck or a picture. MB is megabytes</comment>
        <translation>文件 {name} 太大，上限为{size} MB。</translation>
    </message>
    <message>
        <source>Card decks, or any card in a folder of cards</source>
        <comment>A kind of file. Choosing one card&apos;s picture opens its whole folder as a deck</comment>
        <translation>纸牌样式，或纸牌文件夹中的任意一张牌</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>A kind of file</comment>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message>
        <source>{pile}: empty.</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}：没有牌。</translation>
    </message>
    <message>
        <source>{pile}: up to {card}.</source>
        <comment>A foundation&apos;s name and top card</comment>
        <translation>{pile}：收至{card}。</translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <comment>A column&apos;s name and cards</comment>
        <translation>{pile}：{cards}。</translation>
    </message>
    <message>
        <source>{column}</source>
        <comment>Labels a column in the board&apos;s summary; add a word if numbers would meet</comment>
        <translation>{column}</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: %n hidden, then {cards}.</source>
        <comment>n lie face down</comment>
        <translation>
            <numerusform>{pile}：暗牌{n:count}张，上面是{cards}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Face down, next first: {cards}.</source>
        <comment>Open cards: in the order that they will turn up</comment>
        <translation>暗牌按翻开顺序是{cards}。</translation>
    </message>
    <message>
        <source>Turn by turn, top card last: {turns}</source>
        <comment>The stock&apos;s cards, three to a sentence</comment>
        <translation>按翻牌顺序，最上面的牌最后报：{turns}</translation>
    </message>
    <message>
        <source>From the top: {cards}.</source>
        <comment>Open cards: all of the waste</comment>
        <translation>从上往下是{cards}。</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <comment>Their top cards</comment>
        <translation>收牌区：{cards}。</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <comment>They have no cards</comment>
        <translation>收牌区没有牌。</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>Stands for an empty column in a list of cards</comment>
        <translation>空列</translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <comment>In a list of cards: n columns in a row</comment>
        <translation>
            <numerusform>空{n:count}列</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <comment>The player has picked it up and not put it down</comment>
        <translation>手里拿着{card}。</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>牌库：{n:count}张。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <comment>It has no cards</comment>
        <translation>牌库没有牌。</translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>废牌堆：{n:count}张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unlimited passes.</source>
        <comment>Through the stock</comment>
        <translation>轮数不限。</translation>
    </message>
    <message>
        <source>Turning reaches {cards}.</source>
        <comment>Stock cards that can come on top</comment>
        <translation>可以翻到{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>可以翻到{n:count}张没见过的牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more.</source>
        <comment>Other stock cards that fit, further away</comment>
        <translation>
            <numerusform>另有{n:count}张。</numerusform>
        </translation>
    </message>
    <message>
        <source>No seen card has a useful move.</source>
        <comment>Answer to &apos;useful moves&apos;</comment>
        <translation>见过的牌里没有值得走的。</translation>
    </message>
    <message>
        <source>No other seen card in reach fits.</source>
        <comment>In the stock and the waste</comment>
        <translation>见过的牌里，其他能翻到的都接不上。</translation>
    </message>
    <message>
        <source>No seen card in reach fits.</source>
        <comment>In the stock and the waste</comment>
        <translation>见过的牌里，能翻到的都接不上。</translation>
    </message>
    <message>
        <source>Turning reaches no card.</source>
        <comment>The stock is used up</comment>
        <translation>翻不到任何牌。</translation>
    </message>
    <message>
        <source>Out of reach: {cards}.</source>
        <comment>Turning cannot bring them on top</comment>
        <translation>翻不到的牌：{cards}。</translation>
    </message>
    <message>
        <source>any king</source>
        <comment>Ends &apos;Columns take {kinds}.&apos;; may have forms</comment>
        <translation>任意K</translation>
    </message>
    <message>
        <source>Columns take {kinds}.</source>
        <comment>kinds is a list such as &apos;red 5, black 9&apos;</comment>
        <translation>各列需要{kinds}。</translation>
    </message>
    <message>
        <source>Foundations take the aces.</source>
        <comment>All four are still empty</comment>
        <translation>收牌区需要A。</translation>
    </message>
    <message>
        <source>Foundations take {cards}.</source>
        <comment>The next card of each suit</comment>
        <translation>收牌区需要{cards}。</translation>
    </message>
    <message>
        <source>In the stock or waste, out of reach: {cards}.</source>
        <comment>Where they are</comment>
        <translation>{cards}在牌库或废牌堆里，翻不到。</translation>
    </message>
    <message>
        <source>On the foundations: {cards}.</source>
        <comment>Where these cards are</comment>
        <translation>{cards}已在收牌区。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen.</source>
        <comment>Of those searched for</comment>
        <translation>
            <numerusform>还有{n:count}张没出现过。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} has not been seen.</source>
        <comment>It has never been face up</comment>
        <translation>{card}还没出现过。</translation>
    </message>
    <message>
        <source>{card} is in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card}在第{column}列。</translation>
    </message>
    <message>
        <source>{card} is face down in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card}是第{column}列的暗牌。</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <comment>The number of a shuffle</comment>
        <translation>牌局{number}。</translation>
    </message>
    <message>
        <source>{program} deal {number}.</source>
        <comment>Names a deal by another solitaire program&apos;s number for it: &apos;KPatience deal 1.&apos;</comment>
        <translation>{program} 牌局{number}。</translation>
    </message>
    <message>
        <source>Imported deal.</source>
        <comment>Said of a deal that has no number, because its cards came from a file or a paste</comment>
        <translation>导入的牌局。</translation>
    </message>
    <message>
        <source>Draw one.</source>
        <comment>The rule in use: one card is turned at once</comment>
        <translation>翻一张。</translation>
    </message>
    <message>
        <source>Draw three.</source>
        <comment>The rule in use: three cards are turned at once</comment>
        <translation>翻三张。</translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <comment>Playing time, e.g. &apos;3 minutes, 5 seconds&apos;</comment>
        <translation>用时：{time}。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <comment>Made so far</comment>
        <translation>
            <numerusform>{n:count}步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <comment>Points so far</comment>
        <translation>得分{score}。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <comment>Clause: on the foundations</comment>
        <translation>
            <numerusform>已收{n:count}张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: cards face down in all the columns</comment>
        <translation>
            <numerusform>暗牌{n:count}张</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards may leave the foundations.</source>
        <comment>The rule in use</comment>
        <translation>可以从收牌区取回牌。</translation>
    </message>
    <message>
        <source>Vegas scoring.</source>
        <comment>The rule in use</comment>
        <translation>维加斯计分。</translation>
    </message>
    <message>
        <source>Standard scoring.</source>
        <comment>The rule in use</comment>
        <translation>标准计分。</translation>
    </message>
    <message>
        <source>No more items.</source>
        <comment>Stepping has passed an end of the last message</comment>
        <translation>没有更多内容了。</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Awards earned: {count} of {total}.</source>
        <comment>Above the list of all awards</comment>
        <translation>已获得{count}项成就，共{total}项。</translation>
    </message>
    <message>
        <source>Earned on {date}</source>
        <comment>Of an award; date is like 26 July 2026</comment>
        <translation>获得于{date}</translation>
    </message>
    <message>
        <source>{count} of {total} so far</source>
        <comment>Progress towards an award: 3 of 10</comment>
        <translation>目前{count}，目标{total}</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <comment>Of an award</comment>
        <translation>尚未获得</translation>
    </message>
    <message>
        <source>Earn {points} points in one month&apos;s daily deals and challenges.</source>
        <comment>What an award takes; points is 200 or 1,400</comment>
        <translation>在一个月的每日牌局和挑战中获得{points}积分。</translation>
    </message>
    <message>
        <source>Winner</source>
        <comment>An award&apos;s name, for a first win. For a player of any gender</comment>
        <translation>旗开得胜</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <comment>What an award takes</comment>
        <translation>赢一局。</translation>
    </message>
    <message>
        <source>Ten wins</source>
        <comment>An award&apos;s name</comment>
        <translation>十胜</translation>
    </message>
    <message>
        <source>Win ten different deals.</source>
        <comment>What an award takes</comment>
        <translation>赢下十个不同的牌局。</translation>
    </message>
    <message>
        <source>A hundred wins</source>
        <comment>An award&apos;s name</comment>
        <translation>百胜</translation>
    </message>
    <message>
        <source>Win a hundred different deals.</source>
        <comment>What an award takes</comment>
        <translation>赢下一百个不同的牌局。</translation>
    </message>
    <message>
        <source>One and three</source>
        <comment>An award&apos;s name, for wins in draw one and draw three</comment>
        <translation>一张与三张</translation>
    </message>
    <message>
        <source>Win in draw one and in draw three.</source>
        <comment>What an award takes</comment>
        <translation>翻一张和翻三张各赢一局。</translation>
    </message>
    <message>
        <source>Comeback</source>
        <comment>An award&apos;s name, for a win after a defeat</comment>
        <translation>卷土重来</translation>
    </message>
    <message>
        <source>Win a deal that you have lost before.</source>
        <comment>What an award takes</comment>
        <translation>赢下一个以前输过的牌局。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <comment>An award&apos;s name, for five wins one after another</comment>
        <translation>五连胜</translation>
    </message>
    <message>
        <source>Win five games in a row with the same draw.</source>
        <comment>What an award takes. The draw is draw one or draw three</comment>
        <translation>用同样的翻牌张数连赢五局。</translation>
    </message>
    <message>
        <source>On your own</source>
        <comment>An award&apos;s name, for a win without help</comment>
        <translation>全靠自己</translation>
    </message>
    <message>
        <source>Win a deal at the first try, with no hint and no undo.</source>
        <comment>What an award takes</comment>
        <translation>不用提示和撤销，首次尝试就赢下一个牌局。</translation>
    </message>
    <message>
        <source>Summit</source>
        <comment>An award&apos;s name, for a hard deal: the top of a mountain</comment>
        <translation>登顶</translation>
    </message>
    <message>
        <source>Win a hard deal at the first try, with no hint and no undo.</source>
        <comment>What an award takes. Hard is as in the setting &apos;Winnable and hard&apos;</comment>
        <translation>不用提示和撤销，首次尝试就赢下一个困难牌局。</translation>
    </message>
    <message>
        <source>Faultless</source>
        <comment>An award&apos;s name, for a game without a mistake</comment>
        <translation>完美无瑕</translation>
    </message>
    <message>
        <source>Win a deal at the first try, with no hint, no undo and perfect accuracy.</source>
        <comment>What an award takes. Accuracy is the review&apos;s share of good decisions</comment>
        <translation>不用提示和撤销，首次尝试就赢下一个牌局，且准确率为100%。</translation>
    </message>
    <message>
        <source>One pass</source>
        <comment>An award&apos;s name: once through the stock</comment>
        <translation>一轮过关</translation>
    </message>
    <message>
        <source>Win without going through the stock a second time.</source>
        <comment>What an award takes</comment>
        <translation>只翻一轮牌库就获胜。</translation>
    </message>
    <message>
        <source>High score</source>
        <comment>An award&apos;s name</comment>
        <translation>高分</translation>
    </message>
    <message>
        <source>Win with a standard score of {score} or more.</source>
        <comment>What an award takes. Standard is the kind of scoring; score is a number such as 700</comment>
        <translation>以标准计分{score}分或更高的成绩获胜。</translation>
    </message>
    <message>
        <source>First star</source>
        <comment>An award&apos;s name. A daily deal won on its day gets a star</comment>
        <translation>第一颗星</translation>
    </message>
    <message>
        <source>Win a daily deal on its own day.</source>
        <comment>What an award takes</comment>
        <translation>在当天赢下每日牌局。</translation>
    </message>
    <message>
        <source>Seven stars</source>
        <comment>An award&apos;s name, for a week of daily deals</comment>
        <translation>七星</translation>
    </message>
    <message>
        <source>Win the daily deal seven days in a row.</source>
        <comment>What an award takes</comment>
        <translation>连续七天赢下每日牌局。</translation>
    </message>
    <message>
        <source>Full moon</source>
        <comment>An award&apos;s name, for a whole month of daily deals</comment>
        <translation>满月</translation>
    </message>
    <message>
        <source>Win every daily deal of a month, on time or late.</source>
        <comment>What an award takes</comment>
        <translation>赢下一个月的全部每日牌局，补玩也算。</translation>
    </message>
    <message>
        <source>A full day</source>
        <comment>An award&apos;s name, for all of one day&apos;s challenges</comment>
        <translation>充实的一天</translation>
    </message>
    <message>
        <source>Complete all three challenges of one day.</source>
        <comment>What an award takes</comment>
        <translation>完成同一天的全部三个挑战。</translation>
    </message>
    <message>
        <source>Crossed swords</source>
        <comment>An award&apos;s name, for a hard challenge</comment>
        <translation>双剑交锋</translation>
    </message>
    <message>
        <source>Complete a hard challenge.</source>
        <comment>What an award takes. Each day has an easy, a medium and a hard one</comment>
        <translation>完成一个困难挑战。</translation>
    </message>
    <message>
        <source>Bronze shield</source>
        <comment>An award&apos;s name, for a month&apos;s bronze medal</comment>
        <translation>铜盾</translation>
    </message>
    <message>
        <source>Golden sun</source>
        <comment>An award&apos;s name, for a month&apos;s gold medal</comment>
        <translation>金色太阳</translation>
    </message>
    <message>
        <source>The key</source>
        <comment>An award&apos;s name, for a first puzzle: the key to a lock</comment>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <comment>What an award takes</comment>
        <translation>解出一道谜题。</translation>
    </message>
    <message>
        <source>Fifty puzzles</source>
        <comment>An award&apos;s name</comment>
        <translation>五十道谜题</translation>
    </message>
    <message>
        <source>Solve fifty different puzzles.</source>
        <comment>What an award takes</comment>
        <translation>解出五十道不同的谜题。</translation>
    </message>
    <message>
        <source>Wise owl</source>
        <comment>An award&apos;s name, for mastering one kind of puzzle</comment>
        <translation>智慧猫头鹰</translation>
    </message>
    <message>
        <source>Master a theme: solve five of its puzzles at the first try, with no hint.</source>
        <comment>What an award takes. A theme is the idea that a group of puzzles shares</comment>
        <translation>掌握一个主题：不用提示，首次尝试就解出它的五道谜题。</translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s): {names}.</source>
        <comment>After a win; names is a list</comment>
        <translation>
            <numerusform>获得{n:count}项新成就：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s)</source>
        <comment>Above their pictures</comment>
        <translation>
            <numerusform>{n:count}项新成就</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message numerus="yes">
        <source>c{column} %ndn {cards}.</source>
        <comment>For braille: column, n face down</comment>
        <translation>
            <numerusform>{column}列 %n暗 {cards}。</numerusform>
        </translation>
    </message>
    <message>
        <source>c{column} {cards}.</source>
        <comment>For braille; c is short for column</comment>
        <translation>{column}列 {cards}。</translation>
    </message>
    <message>
        <source>c{column} empty.</source>
        <comment>For braille; c is short for column</comment>
        <translation>{column}列空。</translation>
    </message>
    <message>
        <source>0</source>
        <comment>Stands for an empty column in a row of cards</comment>
        <translation>0</translation>
    </message>
    <message>
        <source>aces</source>
        <comment>What the four empty foundations take</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <comment>A move that was made; pile is like c3</comment>
        <translation>{card}到{pile}</translation>
    </message>
    <message>
        <source>{cards} home</source>
        <comment>They went to the foundations</comment>
        <translation>收{cards}</translation>
    </message>
    <message>
        <source>new {card} {pile}</source>
        <comment>It was face down there. Three letters</comment>
        <translation>翻 {card} {pile}</translation>
    </message>
    <message>
        <source>end {card} {pile}</source>
        <comment>It is now last there. Three letters</comment>
        <translation>末 {card} {pile}</translation>
    </message>
    <message>
        <source>pass {number} of {total}</source>
        <comment>Clause: through the stock</comment>
        <translation>{number}/{total}轮</translation>
    </message>
    <message>
        <source>Stock refilled</source>
        <comment>From the waste</comment>
        <translation>牌库补回</translation>
    </message>
    <message>
        <source>{card} over {cards}</source>
        <comment>The waste&apos;s top card, and those below</comment>
        <translation>{card} 下有{cards}</translation>
    </message>
    <message>
        <source>stock 0</source>
        <comment>Clause: the stock is now empty</comment>
        <translation>库0</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Turns of the stock; the waste&apos;s card follows</comment>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>{card} back {pile}</source>
        <comment>After undo; pile is like c3, w or home</comment>
        <translation>{card}回{pile}</translation>
    </message>
    <message>
        <source>{card} down</source>
        <comment>Clause after undo: it lies face down again</comment>
        <translation>{card}盖回</translation>
    </message>
    <message>
        <source>c{column}</source>
        <comment>Short for a column</comment>
        <translation>{column}列</translation>
    </message>
    <message>
        <source>home</source>
        <comment>The foundations, in at most four letters</comment>
        <translation>收</translation>
    </message>
    <message>
        <source>w</source>
        <comment>Short for the waste</comment>
        <translation>废</translation>
    </message>
    <message>
        <source>r{rank}</source>
        <comment>Short for a red card of this rank: r7</comment>
        <translation>红色{rank}</translation>
    </message>
    <message>
        <source>b{rank}</source>
        <comment>Short for a black card of this rank: bQ</comment>
        <translation>黑色{rank}</translation>
    </message>
    <message>
        <source>{pile} empty</source>
        <comment>pile is short: c3 or w</comment>
        <translation>{pile}空</translation>
    </message>
    <message>
        <source>fits {places}</source>
        <comment>places is a list such as &apos;home c3&apos;</comment>
        <translation>可放{places}</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <comment>Clause: of the stock</comment>
        <translation>
            <numerusform>翻%n次</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} held</source>
        <comment>Clause: the player has picked it up</comment>
        <translation>拿着{card}</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <comment>The held card has been let go</comment>
        <translation>放回{card}。</translation>
    </message>
    <message>
        <source>Still held.</source>
        <comment>The refused card is not put back</comment>
        <translation>仍拿着。</translation>
    </message>
    <message>
        <source>Put back.</source>
        <comment>Ends a line: the held card is let go</comment>
        <translation>已放回。</translation>
    </message>
    <message>
        <source>Stock and waste empty.</source>
        <comment>Cannot turn</comment>
        <translation>牌库废牌堆都空。</translation>
    </message>
    <message>
        <source>No pass left.</source>
        <comment>Cannot turn the stock</comment>
        <translation>轮数用完。</translation>
    </message>
    <message>
        <source>{card} must stay home.</source>
        <comment>On its foundation: a rule</comment>
        <translation>{card}不可取回。</translation>
    </message>
    <message>
        <source>{card} cannot go there.</source>
        <comment>On the stock or the waste</comment>
        <translation>{card}不能放那里。</translation>
    </message>
    <message>
        <source>{card} waits for {other}.</source>
        <comment>other must go to the foundation first</comment>
        <translation>{card}要先收{other}。</translation>
    </message>
    <message>
        <source>{card} is not a king.</source>
        <comment>For an empty column</comment>
        <translation>{card}不是K。</translation>
    </message>
    <message>
        <source>{card} needs a space.</source>
        <comment>An empty column</comment>
        <translation>{card}需空列。</translation>
    </message>
    <message>
        <source>{card} needs {kind}.</source>
        <comment>kind is short, such as r7</comment>
        <translation>{card}需{kind}。</translation>
    </message>
    <message>
        <source>flips</source>
        <comment>Clause: it turns up a card. Unlike the word for stock turns</comment>
        <translation>翻开</translation>
    </message>
    <message>
        <source>empties</source>
        <comment>Clause: the move empties its column</comment>
        <translation>清空</translation>
    </message>
    <message>
        <source>for {card}</source>
        <comment>Clause: the move makes a place for this card</comment>
        <translation>为{card}</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>Clause: no other card needs this one</comment>
        <translation>安全</translation>
    </message>
    <message numerus="yes">
        <source>{card} in %n turn(s)</source>
        <comment>It is then on the waste</comment>
        <translation>
            <numerusform>{card} 翻%n次</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} on top</source>
        <comment>Of the waste</comment>
        <translation>{card}在顶</translation>
    </message>
    <message>
        <source>the stock</source>
        <comment>Fills &apos;Try {cards}&apos;: turn it</comment>
        <translation>牌库</translation>
    </message>
    <message>
        <source>{card} for {other}</source>
        <comment>card is moved for the other&apos;s sake</comment>
        <translation>{card} 为{other}</translation>
    </message>
    <message>
        <source>Play {cards}: {way}</source>
        <comment>A winning move; way is like &apos;c5 to c2&apos;</comment>
        <translation>走{cards}：{way}</translation>
    </message>
    <message>
        <source>Try {cards}: {way}</source>
        <comment>A hint; way is like &apos;c5 to c2&apos;</comment>
        <translation>试{cards}：{way}</translation>
    </message>
    <message>
        <source>{source} to {target}</source>
        <comment>Each is short, like c3, w or home</comment>
        <translation>{source}到{target}</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <comment>The player tries a position again</comment>
        <translation>找更好的一步。</translation>
    </message>
    <message>
        <source>Play on.</source>
        <comment>A second try has settled nothing yet</comment>
        <translation>继续走。</translation>
    </message>
    <message>
        <source>Holds.</source>
        <comment>A second try is good</comment>
        <translation>可行。</translation>
    </message>
    <message>
        <source>Fails.</source>
        <comment>A second try is no better</comment>
        <translation>不行。</translation>
    </message>
    <message>
        <source>Unsure.</source>
        <comment>The search could not judge a second try</comment>
        <translation>不确定。</translation>
    </message>
    <message>
        <source>{moved} blocks {needed}</source>
        <comment>It took that card&apos;s place</comment>
        <translation>{moved}挡住{needed}</translation>
    </message>
    <message>
        <source>{needed} needs {moved}</source>
        <comment>To lie on, but it went home</comment>
        <translation>{needed}需{moved}</translation>
    </message>
    <message>
        <source>{moved} shifts {needed}</source>
        <comment>Taking the first card from the waste put the second out of reach</comment>
        <translation>{moved}错开{needed}</translation>
    </message>
    <message>
        <source>{needed} passed</source>
        <comment>The stock was turned past a card that was needed</comment>
        <translation>错过{needed}</translation>
    </message>
    <message>
        <source>Still winnable.</source>
        <comment>A review&apos;s finding</comment>
        <translation>还能赢。</translation>
    </message>
    <message>
        <source>Never winnable.</source>
        <comment>A review&apos;s finding</comment>
        <translation>本就赢不了。</translation>
    </message>
    <message>
        <source>Undecided.</source>
        <comment>A review&apos;s finding</comment>
        <translation>无法确定。</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>Clause, in a review</comment>
        <translation>
            <numerusform>失误%n次</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {number} lost.</source>
        <comment>It lost the game</comment>
        <translation>输在第{number}步。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>Of a win</comment>
        <translation>
            <numerusform>%n步</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}: move {number} lost.</source>
        <comment>what is like &apos;JH blocks JD&apos;</comment>
        <translation>{what}：输在第{number}步。</translation>
    </message>
    <message>
        <source>{what}: move {number} wrong.</source>
        <comment>what is like &apos;7D to c3&apos;</comment>
        <translation>{what}：第{number}步失误。</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>{command}: no button</source>
        <comment>It has none on the controller</comment>
        <translation>{command}：无按钮</translation>
    </message>
    <message>
        <source>Buttons</source>
        <comment>Name of a list of commands</comment>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Controllers are turned off.</source>
        <comment>In the settings</comment>
        <translation>手柄功能已关闭。</translation>
    </message>
    <message>
        <source>No controller can be used, because the SDL library (pysdl2-dll) is not installed. It is not made for Windows on Arm.</source>
        <comment>In the settings</comment>
        <translation>无法使用手柄，因为没有安装 SDL 库（pysdl2-dll）。该库没有 Arm 版 Windows 的版本。</translation>
    </message>
    <message>
        <source>No controller can be used, because the SDL library did not start: {reason}</source>
        <comment>In the settings; the reason is in English</comment>
        <translation>无法使用手柄，因为 SDL 库未能启动：{reason}</translation>
    </message>
    <message>
        <source>No controller is connected.</source>
        <comment>In the settings</comment>
        <translation>没有连接手柄。</translation>
    </message>
    <message>
        <source>Connected: {names}.</source>
        <comment>The names of controllers</comment>
        <translation>已连接：{names}。</translation>
    </message>
    <message>
        <source>Change button…</source>
        <comment>For the chosen command</comment>
        <translation>更改按钮…</translation>
    </message>
    <message>
        <source>Remove its button</source>
        <comment>Of the chosen command</comment>
        <translation>移除其按钮</translation>
    </message>
    <message>
        <source>Reset all buttons…</source>
        <comment>Back to the defaults</comment>
        <translation>重置所有按钮…</translation>
    </message>
    <message>
        <source>Menus and dialogs need a button for {command}.</source>
        <comment>It cannot be removed</comment>
        <translation>菜单和对话框需要一个用于“{command}”的按钮。</translation>
    </message>
    <message>
        <source>Give every command its default button again?</source>
        <comment>Question</comment>
        <translation>要把所有命令恢复为默认按钮吗？</translation>
    </message>
    <message>
        <source>All buttons are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>已重置所有按钮。</translation>
    </message>
    <message>
        <source>New button for {command}</source>
        <comment>Dialog title</comment>
        <translation>“{command}”的新按钮</translation>
    </message>
    <message>
        <source>Press the new button now. {cancel} cancels.</source>
        <comment>cancel is a button&apos;s name</comment>
        <translation>请按下新按钮。按{cancel}取消。</translation>
    </message>
    <message>
        <source>{button} is needed for {command}.</source>
        <comment>It cannot be given to another</comment>
        <translation>{button}必须留给“{command}”。</translation>
    </message>
    <message>
        <source>View button</source>
        <comment>Of an Xbox controller; called Back on older ones</comment>
        <translation>视图键</translation>
    </message>
    <message>
        <source>Menu button</source>
        <comment>Of an Xbox controller; called Start on older ones</comment>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Cross</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>叉键</translation>
    </message>
    <message>
        <source>Circle</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>圆圈键</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>方形键</translation>
    </message>
    <message>
        <source>Triangle</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>三角键</translation>
    </message>
    <message>
        <source>Minus</source>
        <comment>The button of a Nintendo controller</comment>
        <translation>减号键</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>The button of a Nintendo controller</comment>
        <translation>加号键</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <comment>Of a controller</comment>
        <translation>十字键左</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <comment>Of a controller</comment>
        <translation>十字键右</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <comment>Of a controller</comment>
        <translation>十字键上</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <comment>Of a controller</comment>
        <translation>十字键下</translation>
    </message>
    <message>
        <source>Left stick press</source>
        <comment>Of a controller</comment>
        <translation>左摇杆键</translation>
    </message>
    <message>
        <source>Right stick press</source>
        <comment>Of a controller</comment>
        <translation>右摇杆键</translation>
    </message>
    <message>
        <source>Home button</source>
        <comment>Of a controller: the one with the maker&apos;s logo</comment>
        <translation>主页键</translation>
    </message>
    <message>
        <source>Extra button</source>
        <comment>Of a controller: share, capture or microphone</comment>
        <translation>附加键</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <comment>Of a controller</comment>
        <translation>触摸板</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <comment>A button under a controller</comment>
        <translation>背键{number}</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <comment>Of a joystick or a switch interface</comment>
        <translation>按钮{number}</translation>
    </message>
    <message>
        <source>{letter}-button</source>
        <comment>Of a controller, in mid-sentence</comment>
        <translation>{letter}键</translation>
    </message>
    <message>
        <source>{command} in the menu</source>
        <comment>Stands where a key&apos;s name would</comment>
        <translation>菜单中的“{command}”</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花A</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花2</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花3</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花4</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花5</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花6</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花7</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花8</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花9</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花10</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花J</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花Q</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>梅花K</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块A</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块2</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块3</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块4</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块5</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块6</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块7</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块8</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块9</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块10</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块J</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块Q</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>方块K</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃A</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃2</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃3</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃4</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃5</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃6</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃7</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃8</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃9</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃10</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃J</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃Q</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>红桃K</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃A</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃2</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃3</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃4</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃5</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃6</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃7</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃8</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃9</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃10</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃J</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃Q</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>黑桃K</translation>
    </message>
</context>
<context>
    <name>Card group</name>
    <message>
        <source>aces</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有A | also: 尖, 一, 幺</translation>
    </message>
    <message>
        <source>twos</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有2 | also: 二, 两</translation>
    </message>
    <message>
        <source>threes</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有3 | also: 三</translation>
    </message>
    <message>
        <source>fours</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有4 | also: 四</translation>
    </message>
    <message>
        <source>fives</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有5 | also: 五</translation>
    </message>
    <message>
        <source>sixes</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有6 | also: 六</translation>
    </message>
    <message>
        <source>sevens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有7 | also: 七</translation>
    </message>
    <message>
        <source>eights</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有8 | also: 八</translation>
    </message>
    <message>
        <source>nines</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有9 | also: 九</translation>
    </message>
    <message>
        <source>tens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有10 | also: 十</translation>
    </message>
    <message>
        <source>jacks</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有J | also: 钩, 勾, 杰克</translation>
    </message>
    <message>
        <source>queens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有Q | also: 圈, 皇后, 王后, 皮蛋</translation>
    </message>
    <message>
        <source>kings</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>所有K | also: 老K, 国王, 凯</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>梅花 | also: 草花</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>方块 | also: 方片, 方砖, 钻石</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>红桃 | also: 红心</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>黑桃 | also: 葵扇</translation>
    </message>
    <message>
        <source>black cards</source>
        <comment>All clubs and spades; typed in Find</comment>
        <translation>黑色牌 | also: 黑, 黑色, 黑牌</translation>
    </message>
    <message>
        <source>red cards</source>
        <comment>All diamonds and hearts; typed in Find</comment>
        <translation>红色牌 | also: 红, 红色, 红牌</translation>
    </message>
</context>
<context>
    <name>Card kind</name>
    <message>
        <source>black ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色A</translation>
    </message>
    <message>
        <source>black 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色2</translation>
    </message>
    <message>
        <source>black 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色3</translation>
    </message>
    <message>
        <source>black 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色4</translation>
    </message>
    <message>
        <source>black 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色5</translation>
    </message>
    <message>
        <source>black 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色6</translation>
    </message>
    <message>
        <source>black 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色7</translation>
    </message>
    <message>
        <source>black 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色8</translation>
    </message>
    <message>
        <source>black 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色9</translation>
    </message>
    <message>
        <source>black 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色10</translation>
    </message>
    <message>
        <source>black jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色J</translation>
    </message>
    <message>
        <source>black queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色Q</translation>
    </message>
    <message>
        <source>black king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黑色K</translation>
    </message>
    <message>
        <source>red ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色A</translation>
    </message>
    <message>
        <source>red 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色2</translation>
    </message>
    <message>
        <source>red 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色3</translation>
    </message>
    <message>
        <source>red 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色4</translation>
    </message>
    <message>
        <source>red 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色5</translation>
    </message>
    <message>
        <source>red 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色6</translation>
    </message>
    <message>
        <source>red 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色7</translation>
    </message>
    <message>
        <source>red 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色8</translation>
    </message>
    <message>
        <source>red 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色9</translation>
    </message>
    <message>
        <source>red 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色10</translation>
    </message>
    <message>
        <source>red jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色J</translation>
    </message>
    <message>
        <source>red queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色Q</translation>
    </message>
    <message>
        <source>red king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>红色K</translation>
    </message>
</context>
<context>
    <name>Card letter</name>
    <message>
        <source>A</source>
        <comment>Corner letter of the ace on local playing cards</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>J</source>
        <comment>Corner letter of the jack on local playing cards</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>Corner letter of the queen on local playing cards</comment>
        <translation>Q</translation>
    </message>
    <message>
        <source>K</source>
        <comment>Corner letter of the king on local playing cards</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>C</source>
        <comment>Shortest distinct abbreviation of clubs, for braille</comment>
        <translation>梅</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Shortest distinct abbreviation of diamonds, for braille</comment>
        <translation>方</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Shortest distinct abbreviation of hearts, for braille</comment>
        <translation>红</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Shortest distinct abbreviation of spades, for braille</comment>
        <translation>黑</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Game</source>
        <comment>Menu title</comment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Menu title: commands that move cards</comment>
        <translation>走牌</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>Menu title: the review of a game, and its solution</comment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Move around</source>
        <comment>Menu title: commands that move the keyboard focus</comment>
        <translation>导航</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>Menu title: commands that give information</comment>
        <translation>查询</translation>
    </message>
    <message>
        <source>View</source>
        <comment>Menu title</comment>
        <translation>视图</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>Menu title</comment>
        <translation>帮助</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>Menu item: shuffle and deal the cards</comment>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>Shuffles and deals again.</source>
        <comment>What it does</comment>
        <translation>洗牌并重新发牌。</translation>
    </message>
    <message>
        <source>New game with options…</source>
        <comment>Menu item</comment>
        <translation>自选规则开局…</translation>
    </message>
    <message>
        <source>Chooses draw, passes, take-backs and scoring.</source>
        <comment>What it does</comment>
        <translation>选择翻牌张数、轮数、能否取回和计分方式。</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <comment>Menu item</comment>
        <translation>重玩本局</translation>
    </message>
    <message>
        <source>Deals the same cards again.</source>
        <comment>What it does</comment>
        <translation>把同样的牌再发一次。</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <comment>Menu item</comment>
        <translation>按编号选牌局…</translation>
    </message>
    <message>
        <source>Deals the cards that belong to a number.</source>
        <comment>What it does</comment>
        <translation>按指定的编号发牌。</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <comment>Menu item: one shuffle a day</comment>
        <translation>每日牌局…</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <comment>Menu item</comment>
        <translation>统计…</translation>
    </message>
    <message>
        <source>Shows your results and past games.</source>
        <comment>What it does</comment>
        <translation>显示你的成绩和历史记录。</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>Menu item</comment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stops the clock until your next command.</source>
        <comment>What it does</comment>
        <translation>停止计时，直到下一次操作。</translation>
    </message>
    <message>
        <source>Open game…</source>
        <comment>Menu item</comment>
        <translation>打开游戏…</translation>
    </message>
    <message>
        <source>Switch games</source>
        <comment>Submenu: go back to a game that waits</comment>
        <translation>切换牌局</translation>
    </message>
    <message>
        <source>Files and sharing</source>
        <comment>Submenu: open, save, copy, export and import</comment>
        <translation>文件与分享</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <comment>Submenu that holds &apos;Column 1&apos; to &apos;7&apos;</comment>
        <translation>转到某一列</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>Submenu: questions about the stock and other piles of cards</comment>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>Messages</source>
        <comment>Submenu: hear again what the game has said</comment>
        <translation>消息</translation>
    </message>
    <message>
        <source>Look at hidden cards</source>
        <comment>Submenu: help that knows face-down cards</comment>
        <translation>查看未翻开的牌</translation>
    </message>
    <message>
        <source>Shows today&apos;s deal, its challenges and the calendar.</source>
        <comment>What it does</comment>
        <translation>显示今日牌局、挑战和日历。</translation>
    </message>
    <message>
        <source>Puzzles…</source>
        <comment>Menu item and button: short card problems with one goal</comment>
        <translation>谜题…</translation>
    </message>
    <message>
        <source>Shows the next puzzle, your rating and the themes.</source>
        <comment>What it does</comment>
        <translation>显示下一道谜题、你的等级分和各个主题。</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <comment>Menu item and button</comment>
        <translation>下一道谜题</translation>
    </message>
    <message>
        <source>Goes to a new puzzle that suits your rating.</source>
        <comment>What it does</comment>
        <translation>转到一道适合你等级分的新谜题。</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <comment>Menu item and button: leave the daily deal or practice</comment>
        <translation>回到我的牌局</translation>
    </message>
    <message>
        <source>Goes to your own game. The open one waits.</source>
        <comment>What it does</comment>
        <translation>转到你自己的牌局。当前这局会保留。</translation>
    </message>
    <message>
        <source>Back to the daily deal</source>
        <comment>Menu item</comment>
        <translation>回到每日牌局</translation>
    </message>
    <message>
        <source>Goes to the daily deal that you played last.</source>
        <comment>What it does</comment>
        <translation>转到你上次玩的每日牌局。</translation>
    </message>
    <message>
        <source>Back to practice</source>
        <comment>Menu item: to a game that is not counted</comment>
        <translation>回到练习</translation>
    </message>
    <message>
        <source>Goes to the practice game that you played last.</source>
        <comment>What it does</comment>
        <translation>转到你上次玩的练习局。</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <comment>Menu item and button: each day has three deals with a goal</comment>
        <translation>下一个挑战</translation>
    </message>
    <message>
        <source>Plays the day&apos;s next challenge that is not done.</source>
        <comment>What it does</comment>
        <translation>开始当天下一个未完成的挑战。</translation>
    </message>
    <message>
        <source>Opens a game file.</source>
        <comment>What it does</comment>
        <translation>打开游戏文件。</translation>
    </message>
    <message>
        <source>Save game as…</source>
        <comment>Menu item</comment>
        <translation>游戏另存为…</translation>
    </message>
    <message>
        <source>Writes this game to a file.</source>
        <comment>What it does</comment>
        <translation>把本局保存到文件。</translation>
    </message>
    <message>
        <source>Copy game</source>
        <comment>Menu item</comment>
        <translation>复制游戏</translation>
    </message>
    <message>
        <source>Copies this game as text.</source>
        <comment>What it does</comment>
        <translation>把本局复制为文本。</translation>
    </message>
    <message>
        <source>Copy deal number</source>
        <comment>Menu item</comment>
        <translation>复制牌局编号</translation>
    </message>
    <message>
        <source>Copies this deal&apos;s number.</source>
        <comment>What it does</comment>
        <translation>复制本局的编号。</translation>
    </message>
    <message>
        <source>Copy result</source>
        <comment>Menu item and button: a win&apos;s figures, to send to a friend</comment>
        <translation>复制结果</translation>
    </message>
    <message>
        <source>Copies the deal, time and moves of the game just won.</source>
        <comment>What it does</comment>
        <translation>复制刚才获胜的牌局编号、用时和步数。</translation>
    </message>
    <message>
        <source>Paste game</source>
        <comment>Menu item</comment>
        <translation>粘贴游戏</translation>
    </message>
    <message>
        <source>Opens a copied game or deal number.</source>
        <comment>What it does</comment>
        <translation>打开已复制的游戏或牌局编号。</translation>
    </message>
    <message>
        <source>Export all my data…</source>
        <comment>Menu item: to move to another computer</comment>
        <translation>导出我的全部数据…</translation>
    </message>
    <message>
        <source>Writes your records, settings and game to one file.</source>
        <comment>What it does</comment>
        <translation>把记录、设置和当前游戏写入一个文件。</translation>
    </message>
    <message>
        <source>Import my data…</source>
        <comment>Menu item: from another computer</comment>
        <translation>导入我的数据…</translation>
    </message>
    <message>
        <source>Adds what an exported file holds to your data.</source>
        <comment>What it does</comment>
        <translation>把导出文件中的内容并入你的数据。</translation>
    </message>
    <message>
        <source>Restore the backup…</source>
        <comment>Menu item</comment>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>Brings back the records that only a backup holds.</source>
        <comment>What it does</comment>
        <translation>找回只存在于备份中的记录。</translation>
    </message>
    <message>
        <source>Settings…</source>
        <comment>Menu item</comment>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Changes speech, looks, keys and language.</source>
        <comment>What it does</comment>
        <translation>更改语音、外观、按键和语言。</translation>
    </message>
    <message>
        <source>Quit</source>
        <comment>Menu item</comment>
        <translation>退出</translation>
    </message>
    <message>
        <source>Closes the window. The game is kept.</source>
        <comment>What it does</comment>
        <translation>关闭窗口。本局会保留。</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <comment>Menu item: draw cards</comment>
        <translation>翻牌</translation>
    </message>
    <message>
        <source>Turns cards onto the waste, wherever the focus is.</source>
        <comment>What it does</comment>
        <translation>无论焦点在哪里，都从牌库翻牌到废牌堆。</translation>
    </message>
    <message>
        <source>Turn to a card that fits</source>
        <comment>Menu item: turn the stock several times</comment>
        <translation>翻到能接的牌</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <comment>Menu item</comment>
        <translation>拿起或放下</translation>
    </message>
    <message>
        <source>Picks up the focused card, or puts the held card here.</source>
        <comment>What it does</comment>
        <translation>拿起焦点所在的牌，或把手中的牌放在这里。</translation>
    </message>
    <message>
        <source>Play the focused card</source>
        <comment>Menu item</comment>
        <translation>走这张牌</translation>
    </message>
    <message>
        <source>Makes the best move of this card or its run.</source>
        <comment>What it does</comment>
        <translation>把这张牌或它的连牌移到最合适的位置。</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>Menu item: let go of a card</comment>
        <translation>放回</translation>
    </message>
    <message>
        <source>Puts the held card back; otherwise leaves full screen.</source>
        <comment>What it does</comment>
        <translation>放回手中的牌；手中没有牌时退出全屏。</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <comment>Menu item and button</comment>
        <translation>自动完成</translation>
    </message>
    <message>
        <source>Finishes the game; until it can, sends up the safe cards.</source>
        <comment>What it does</comment>
        <translation>完成本局；还不能完成时，收走可以放心收的牌。</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>Menu item and button</comment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Takes back the last move.</source>
        <comment>What it does</comment>
        <translation>撤销上一步。</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>Menu item and button</comment>
        <translation>重做</translation>
    </message>
    <message>
        <source>Makes the undone move again.</source>
        <comment>What it does</comment>
        <translation>重做已撤销的一步。</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>Menu item and button</comment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <comment>Menu item</comment>
        <translation>按提示走</translation>
    </message>
    <message>
        <source>Makes the suggested move.</source>
        <comment>What it does</comment>
        <translation>走建议的那一步。</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <comment>Menu item and button</comment>
        <translation>退回能赢的局面</translation>
    </message>
    <message>
        <source>Undoes to the last position that could be won.</source>
        <comment>What it does</comment>
        <translation>撤销到最近一个能赢的局面。</translation>
    </message>
    <message>
        <source>Suggests a move from the cards you have seen, and says why.</source>
        <comment>What it does</comment>
        <translation>根据你见过的牌建议一步，并说明理由。</translation>
    </message>
    <message>
        <source>Turns the stock until a card that fits is on top.</source>
        <comment>What it does</comment>
        <translation>一直翻牌，直到最上面的牌能接上。</translation>
    </message>
    <message>
        <source>Send up safe cards</source>
        <comment>Menu item: Auto-finish, until it can finish</comment>
        <translation>收走可放心收的牌</translation>
    </message>
    <message>
        <source>Board as text</source>
        <comment>Menu item</comment>
        <translation>文本牌面</translation>
    </message>
    <message>
        <source>Opens or closes the board as lines to play from.</source>
        <comment>What it does</comment>
        <translation>打开或关闭逐行显示的牌面，可直接在其中走牌。</translation>
    </message>
    <message>
        <source>Next item</source>
        <comment>Menu item: one part of the last message</comment>
        <translation>下一项</translation>
    </message>
    <message>
        <source>Steps through the last answer, one item at a time.</source>
        <comment>What it does</comment>
        <translation>逐项查看上一条回答。</translation>
    </message>
    <message>
        <source>Previous item</source>
        <comment>Menu item: one part of the last message</comment>
        <translation>上一项</translation>
    </message>
    <message>
        <source>Steps back through the last answer.</source>
        <comment>What it does</comment>
        <translation>在上一条回答中后退一项。</translation>
    </message>
    <message>
        <source>Short names for braille</source>
        <comment>Menu item: turns them on or off</comment>
        <translation>盲文用的简称</translation>
    </message>
    <message>
        <source>Turns on or off the short lines that fit a braille display.</source>
        <comment>What it does</comment>
        <translation>开启或关闭适合盲文点显器的短行。</translation>
    </message>
    <message>
        <source>Winning move</source>
        <comment>Menu item: a hint that looks at the hidden cards</comment>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>Looks at the hidden cards for a move that leads to a win.</source>
        <comment>What it does</comment>
        <translation>查看未翻开的牌，找出通向胜利的一步。</translation>
    </message>
    <message>
        <source>Play the winning move</source>
        <comment>Menu item and button</comment>
        <translation>按必胜走法走</translation>
    </message>
    <message>
        <source>Looks at the hidden cards, and makes a move that leads to a win.</source>
        <comment>What it does</comment>
        <translation>查看未翻开的牌，并走出通向胜利的一步。</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>Menu item and button: look back over this game, move by move</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Steps through this game, and tells where it was lost.</source>
        <comment>What it does</comment>
        <translation>逐步回看本局，并指出输在哪一步。</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <comment>Menu item</comment>
        <translation>观看解法</translation>
    </message>
    <message>
        <source>Shows a win from here on a copy of the game.</source>
        <comment>What it does</comment>
        <translation>在本局的副本上演示如何从这里获胜。</translation>
    </message>
    <message>
        <source>Previous step</source>
        <comment>Menu item and button, in a replay</comment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Goes one step back in a review or a solution.</source>
        <comment>What it does</comment>
        <translation>在复盘或解法中后退一步。</translation>
    </message>
    <message>
        <source>Play or stop</source>
        <comment>Menu item: as for a video, in a replay</comment>
        <translation>播放或停止</translation>
    </message>
    <message>
        <source>Runs a review or a solution by itself, or stops it.</source>
        <comment>What it does</comment>
        <translation>自动播放复盘或解法，或停止播放。</translation>
    </message>
    <message>
        <source>Next step</source>
        <comment>Menu item and button, in a replay</comment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Goes one step on in a review or a solution.</source>
        <comment>What it does</comment>
        <translation>在复盘或解法中前进一步。</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <comment>Menu item and button, in a review</comment>
        <translation>下一处失误</translation>
    </message>
    <message>
        <source>Goes to the next mistake, or to the move that lost.</source>
        <comment>What it does</comment>
        <translation>转到下一处失误，或走输的那一步。</translation>
    </message>
    <message>
        <source>Try again</source>
        <comment>Menu item and button: look for a better move, in a review</comment>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Lets you play another move where one went wrong, and says whether it holds.</source>
        <comment>What it does</comment>
        <translation>在走错的地方换一种走法，并告诉你是否可行。</translation>
    </message>
    <message>
        <source>Turning point</source>
        <comment>Menu item and button: just before the move that lost</comment>
        <translation>转折点</translation>
    </message>
    <message>
        <source>Goes to the last step at which the game could be won.</source>
        <comment>What it does</comment>
        <translation>转到最后一个还能赢的局面。</translation>
    </message>
    <message>
        <source>Change the speed</source>
        <comment>Menu item: of a replay</comment>
        <translation>更改速度</translation>
    </message>
    <message>
        <source>Switches between slow, normal and fast replay.</source>
        <comment>What it does</comment>
        <translation>在慢速、标准和快速回放之间切换。</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <comment>Menu item and button: take over from a replay</comment>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>Leaves a review or a solution.</source>
        <comment>What it does</comment>
        <translation>退出复盘或解法。</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Menu item</comment>
        <translation>第{column}列</translation>
    </message>
    <message>
        <source>Goes to column {column}, or puts the held card there. Again: reads it.</source>
        <comment>What it does. Again means pressing the key a second time</comment>
        <translation>转到第{column}列，或把手中的牌放到那里。再按一次：朗读该列。</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Menu item: the turned cards</comment>
        <translation>废牌堆</translation>
    </message>
    <message>
        <source>Goes to the waste. Again: reads its visible cards.</source>
        <comment>What it does</comment>
        <translation>转到废牌堆。再按一次：朗读露出的牌。</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Menu item: the four piles built from ace to king</comment>
        <translation>收牌区</translation>
    </message>
    <message>
        <source>Goes to the foundations, or puts the held card there. Again: the next one.</source>
        <comment>What it does</comment>
        <translation>转到收牌区，或把手中的牌放到那里。再按一次：转到下一个收牌区。</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item: a direction</comment>
        <translation>向左</translation>
    </message>
    <message>
        <source>Goes to the pile on the left.</source>
        <comment>What it does</comment>
        <translation>转到左边的牌堆。</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item: a direction</comment>
        <translation>向右</translation>
    </message>
    <message>
        <source>Goes to the pile on the right.</source>
        <comment>What it does</comment>
        <translation>转到右边的牌堆。</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item: a direction</comment>
        <translation>向上</translation>
    </message>
    <message>
        <source>Goes up the column, then to the top row.</source>
        <comment>What it does</comment>
        <translation>沿本列向上，然后转到上排。</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item: a direction</comment>
        <translation>向下</translation>
    </message>
    <message>
        <source>Goes down to the columns and through their cards.</source>
        <comment>What it does</comment>
        <translation>向下转到列，再逐张向下。</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <comment>Menu item</comment>
        <translation>本排开头</translation>
    </message>
    <message>
        <source>Goes to the first pile of this row.</source>
        <comment>What it does</comment>
        <translation>转到本排的第一个牌堆。</translation>
    </message>
    <message>
        <source>End of the row</source>
        <comment>Menu item</comment>
        <translation>本排末尾</translation>
    </message>
    <message>
        <source>Goes to the last pile of this row.</source>
        <comment>What it does</comment>
        <translation>转到本排的最后一个牌堆。</translation>
    </message>
    <message>
        <source>Board summary</source>
        <comment>Menu item</comment>
        <translation>牌面概况</translation>
    </message>
    <message>
        <source>Tells the whole board in short.</source>
        <comment>What it does</comment>
        <translation>简要说明整个牌面。</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <comment>Menu item</comment>
        <translation>有用的走法</translation>
    </message>
    <message>
        <source>Tells the moves that change something.</source>
        <comment>What it does</comment>
        <translation>说出能改变局面的走法。</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <comment>Menu item</comment>
        <translation>选择走法…</translation>
    </message>
    <message>
        <source>Lists the useful moves to play one.</source>
        <comment>What it does</comment>
        <translation>列出有用的走法，供你选一步来走。</translation>
    </message>
    <message>
        <source>Playable cards</source>
        <comment>Menu item</comment>
        <translation>可走的牌</translation>
    </message>
    <message>
        <source>Tells the last card of each column, and of the waste.</source>
        <comment>What it does</comment>
        <translation>报出每一列和废牌堆最上面的牌。</translation>
    </message>
    <message>
        <source>Wanted cards</source>
        <comment>Menu item</comment>
        <translation>需要的牌</translation>
    </message>
    <message>
        <source>Tells what the columns and the foundations take.</source>
        <comment>What it does</comment>
        <translation>报出各列和收牌区需要什么牌。</translation>
    </message>
    <message>
        <source>This pile</source>
        <comment>Menu item</comment>
        <translation>当前牌堆</translation>
    </message>
    <message>
        <source>Reads the whole pile under the focus.</source>
        <comment>What it does</comment>
        <translation>朗读焦点所在的整个牌堆。</translation>
    </message>
    <message>
        <source>Cards on the foundations</source>
        <comment>Menu item</comment>
        <translation>收牌区的牌</translation>
    </message>
    <message>
        <source>Tells how far each suit is built.</source>
        <comment>What it does</comment>
        <translation>说出每种花色收到了哪一张。</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <comment>Menu item</comment>
        <translation>牌库和废牌堆</translation>
    </message>
    <message>
        <source>Counts them. Again: the seen cards that turning can reach.</source>
        <comment>What it does</comment>
        <translation>说出张数。再按一次：说出见过且可以翻到的牌。</translation>
    </message>
    <message>
        <source>Stock as a list…</source>
        <comment>Menu item</comment>
        <translation>牌库列表…</translation>
    </message>
    <message>
        <source>Lists the seen cards of the stock, to turn to one.</source>
        <comment>What it does</comment>
        <translation>列出牌库中见过的牌，可选一张翻到它。</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <comment>Menu item</comment>
        <translation>找牌…</translation>
    </message>
    <message>
        <source>Goes to a card, or a kind such as a red 7.</source>
        <comment>What it does</comment>
        <translation>转到某张牌，或某类牌，例如红色7。</translation>
    </message>
    <message>
        <source>Game information</source>
        <comment>Menu item</comment>
        <translation>本局信息</translation>
    </message>
    <message>
        <source>Tells the deal number, time, moves and score.</source>
        <comment>What it does</comment>
        <translation>说出牌局编号、用时、步数和得分。</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <comment>Menu item</comment>
        <translation>还能赢吗？</translation>
    </message>
    <message>
        <source>Looks at the hidden cards to tell whether a win is left.</source>
        <comment>What it does</comment>
        <translation>查看未翻开的牌，判断是否还能赢。</translation>
    </message>
    <message>
        <source>Read column {column}</source>
        <comment>Menu item</comment>
        <translation>朗读第{column}列</translation>
    </message>
    <message>
        <source>Reads column {column}; the focus and a held card stay.</source>
        <comment>What it does</comment>
        <translation>朗读第{column}列，焦点和手里的牌不变。</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <comment>Menu item</comment>
        <translation>重复上一条消息</translation>
    </message>
    <message>
        <source>Says the last message again.</source>
        <comment>What it does</comment>
        <translation>把上一条消息再说一遍。</translation>
    </message>
    <message>
        <source>Message history…</source>
        <comment>Menu item</comment>
        <translation>消息记录…</translation>
    </message>
    <message>
        <source>Shows the recent messages.</source>
        <comment>What it does</comment>
        <translation>显示最近的消息。</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>Menu item</comment>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Fills the screen, or stops doing so.</source>
        <comment>What it does</comment>
        <translation>进入或退出全屏。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>Menu item</comment>
        <translation>放大</translation>
    </message>
    <message>
        <source>Makes the board larger.</source>
        <comment>What it does</comment>
        <translation>放大牌面。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>Menu item</comment>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Makes the board smaller.</source>
        <comment>What it does</comment>
        <translation>缩小牌面。</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <comment>Menu item</comment>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Shows the whole board.</source>
        <comment>What it does</comment>
        <translation>显示整个牌面。</translation>
    </message>
    <message>
        <source>Appearance…</source>
        <comment>Menu item: the look of the cards and the table</comment>
        <translation>外观…</translation>
    </message>
    <message>
        <source>Chooses the deck, the card back and the table.</source>
        <comment>What it does</comment>
        <translation>选择纸牌样式、牌背和牌桌。</translation>
    </message>
    <message>
        <source>Open cards</source>
        <comment>Menu item: a way to play with all hidden cards shown</comment>
        <translation>明牌模式</translation>
    </message>
    <message>
        <source>Shows the face-down cards and the stock, or hides them again.</source>
        <comment>What it does</comment>
        <translation>显示暗牌和牌库，或重新隐藏。</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <comment>Menu item</comment>
        <translation>开关内置语音</translation>
    </message>
    <message>
        <source>Lets the game speak without a screen reader.</source>
        <comment>What it does</comment>
        <translation>让游戏不用读屏软件也能朗读。</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <comment>Menu item</comment>
        <translation>打开菜单</translation>
    </message>
    <message>
        <source>Opens all menus at the focus.</source>
        <comment>What it does</comment>
        <translation>在焦点处打开全部菜单。</translation>
    </message>
    <message>
        <source>Rewinds your game to this step, or practises from it.</source>
        <comment>What it does</comment>
        <translation>把你的牌局退回到这一步，或从这里开始练习。</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <comment>Menu item and button: leave a review or a solution</comment>
        <translation>关闭回放</translation>
    </message>
    <message>
        <source>How to play…</source>
        <comment>Menu item: opens the help</comment>
        <translation>玩法说明…</translation>
    </message>
    <message>
        <source>Opens the rules, tips and keys.</source>
        <comment>What it does</comment>
        <translation>打开规则、技巧和按键说明。</translation>
    </message>
    <message>
        <source>Guided game</source>
        <comment>Menu item: a tutorial</comment>
        <translation>新手教程</translation>
    </message>
    <message>
        <source>Teaches the keys in a short game.</source>
        <comment>What it does</comment>
        <translation>用简短的一局教你使用按键。</translation>
    </message>
    <message>
        <source>Key practice</source>
        <comment>Menu item</comment>
        <translation>按键练习</translation>
    </message>
    <message>
        <source>Makes keys say what they do, and do nothing else.</source>
        <comment>What it does</comment>
        <translation>按键时只说出它的作用，不执行操作。</translation>
    </message>
    <message>
        <source>About Klondike Qt…</source>
        <comment>Menu item</comment>
        <translation>关于 Klondike Qt…</translation>
    </message>
    <message>
        <source>Shows the version and credits.</source>
        <comment>What it does</comment>
        <translation>显示版本和致谢。</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>&amp;Earlier month</source>
        <comment>Button: show the month before.</comment>
        <translation>上个月(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <comment>Button: show the month after.</comment>
        <translation>下个月(&amp;L)</translation>
    </message>
    <message>
        <source>Copy &amp;result</source>
        <comment>Button: copy the selected day&apos;s result as a line of text.</comment>
        <translation>复制结果(&amp;R)</translation>
    </message>
    <message>
        <source>Future days cannot be played.</source>
        <comment>On trying to go past today.</comment>
        <translation>以后的牌局还不能玩。</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <comment>Window title.</comment>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>Streaks and badges</source>
        <comment>Name of the list of these figures.</comment>
        <translation>连胜和徽章</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>Name of the grid of days.</comment>
        <translation>日历</translation>
    </message>
    <message>
        <source>A new daily deal is ready.</source>
        <comment>Said at midnight UTC.</comment>
        <translation>新的每日牌局已就绪。</translation>
    </message>
    <message>
        <source>This day has no result to copy yet.</source>
        <comment>After Copy Result.</comment>
        <translation>这一天还没有可复制的结果。</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <comment>{line} is the result that was copied.</comment>
        <translation>已复制：{line}</translation>
    </message>
    <message>
        <source>won</source>
        <comment>A day&apos;s deal was started on that day and won.</comment>
        <translation>获胜</translation>
    </message>
    <message>
        <source>won late</source>
        <comment>A day&apos;s deal was started later and won.</comment>
        <translation>补玩获胜</translation>
    </message>
    <message>
        <source>tried</source>
        <comment>A day&apos;s deal was played but not won.</comment>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>not played</source>
        <comment>A day&apos;s deal has not been played yet.</comment>
        <translation>未玩</translation>
    </message>
    <message>
        <source>challenges</source>
        <comment>In the calendar&apos;s legend, beside a day&apos;s three dots.</comment>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Won in {time} with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>获胜，用时{time}，共{moves}。</translation>
    </message>
    <message>
        <source>Won late in {time} with {moves}.</source>
        <comment>Won after the deal&apos;s own day. {time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>补玩获胜，用时{time}，共{moves}。</translation>
    </message>
    <message>
        <source>Left unfinished after {time}, with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>未完成，用时{time}，共{moves}。</translation>
    </message>
    <message>
        <source>The game was assisted.</source>
        <comment>Help that sees hidden cards was used.</comment>
        <translation>这局使用了辅助。</translation>
    </message>
    <message>
        <source>Deal {deal}, known to be winnable.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>牌局{deal}，已确认能赢。</translation>
    </message>
    <message>
        <source>Deal {deal}, not checked by a solver.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>牌局{deal}，未经求解器验证。</translation>
    </message>
    <message>
        <source>Month badges</source>
        <comment>Label of the number of months in which every day was won.</comment>
        <translation>月度徽章</translation>
    </message>
    <message>
        <source>The next deal comes at {time}, in {wait}.</source>
        <comment>{time} is the time of day by the player&apos;s clock; {wait} is like &apos;3 hours 5 minutes&apos;.</comment>
        <translation>下一局将在{time}开放，还有{wait}。</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <comment>Said of today&apos;s deal.</comment>
        <translation>还没玩过。</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <comment>Button: go back to today&apos;s deal, already begun.</comment>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: play today&apos;s deal once more.</comment>
        <translation>再玩一次(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>Button: play today&apos;s deal.</comment>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Done.</source>
        <comment>Said of a challenge whose goal is reached.</comment>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Under way.</source>
        <comment>Said of a challenge that is begun.</comment>
        <translation>进行中。</translation>
    </message>
    <message numerus="yes">
        <source>It earns %n point(s).</source>
        <comment>A challenge, towards a medal.</comment>
        <translation>
            <numerusform>可得{n:count}积分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every day won: badge earned.</source>
        <comment>Under the name of a month in the calendar.</comment>
        <translation>每天都赢了，已获得徽章。</translation>
    </message>
    <message>
        <source>{won} of {days} won towards the badge.</source>
        <comment>Under the name of a month. Winning all of its {days} daily deals earns a badge.</comment>
        <translation>徽章进度：{days}天中已赢{won}天。</translation>
    </message>
    <message>
        <source>{month}. {progress}</source>
        <comment>&apos;July 2026. 4 of 31 won towards the badge.&apos;</comment>
        <translation>{month}。{progress}</translation>
    </message>
    <message>
        <source>Today, {date}: {state}</source>
        <comment>{state} is won, tried or not played.</comment>
        <translation>今天，{date}：{state}</translation>
    </message>
    <message>
        <source>{date}: {state}</source>
        <comment>{state} is won, won late, tried or not played.</comment>
        <translation>{date}：{state}</translation>
    </message>
    <message numerus="yes">
        <source>%n challenge(s) done.</source>
        <comment>Of a day&apos;s three.</comment>
        <translation>
            <numerusform>已完成{n:count}个挑战。</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <comment>Label of the days won in a row, up to now.</comment>
        <translation>连胜天数</translation>
    </message>
    <message>
        <source>It is under way.</source>
        <comment>Said of a day&apos;s deal that is begun and can go on.</comment>
        <translation>正在进行中。</translation>
    </message>
    <message>
        <source>Best daily streak</source>
        <comment>Label of the most days won in a row.</comment>
        <translation>最长连胜天数</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>{n:count}天</numerusform>
        </translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <comment>The calendar&apos;s heading: &apos;July 2026&apos;.</comment>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>{date}: not yet available</source>
        <comment>A future day in the calendar.</comment>
        <translation>{date}：尚未开放</translation>
    </message>
    <message>
        <source>Klondike Qt daily deal {date}, draw {draw}.</source>
        <comment>Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.</comment>
        <translation>Klondike Qt 每日牌局 {date}，翻{draw}张。</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>Heading over today&apos;s date.</comment>
        <translation>今日牌局</translation>
    </message>
    <message>
        <source>Today&apos;s deal, {date}. {status} {next}</source>
        <comment>Spoken with the Play button. {status} and {next} are whole sentences, such as &apos;Not played yet.&apos; and &apos;The next deal comes at 01:00, in 3 hours.&apos;</comment>
        <translation>今日牌局，{date}。{status}{next}</translation>
    </message>
    <message>
        <source>Easy challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>简单挑战</translation>
    </message>
    <message>
        <source>Medium challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>中等挑战</translation>
    </message>
    <message>
        <source>Hard challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>困难挑战</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards bronze.</source>
        <comment>A month&apos;s medal; {needed} is 200</comment>
        <translation>已有{points}积分，铜牌需要{needed}积分。</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards silver.</source>
        <comment>A month&apos;s medal; {needed} is 700</comment>
        <translation>已有{points}积分，银牌需要{needed}积分。</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards gold.</source>
        <comment>A month&apos;s medal; {needed} is 1400</comment>
        <translation>已有{points}积分，金牌需要{needed}积分。</translation>
    </message>
    <message>
        <source>Bronze medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>已获得铜牌。</translation>
    </message>
    <message>
        <source>Silver medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>已获得银牌。</translation>
    </message>
    <message>
        <source>Gold medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>已获得金牌。</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in all.</source>
        <comment>A month&apos;s, once it has every medal</comment>
        <translation>
            <numerusform>共{n:count}积分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) earned.</source>
        <comment>Towards the month&apos;s medals</comment>
        <translation>
            <numerusform>获得{n:count}积分。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Restore lost games?</source>
        <comment>Dialog title</comment>
        <translation>要恢复丢失的对局吗？</translation>
    </message>
    <message>
        <source>Exporting your data…</source>
        <comment>Above a progress bar</comment>
        <translation>正在导出你的数据…</translation>
    </message>
    <message>
        <source>Importing your data…</source>
        <comment>Above a progress bar</comment>
        <translation>正在导入你的数据…</translation>
    </message>
    <message>
        <source>Your data has not been changed.</source>
        <comment>After a failed import</comment>
        <translation>你的数据没有改动。</translation>
    </message>
    <message>
        <source>Klondike Qt data</source>
        <comment>A type of file</comment>
        <translation>Klondike Qt 数据</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <comment>Dialog title</comment>
        <translation>不保存就退出吗？</translation>
    </message>
    <message>
        <source>Your latest moves, games or settings could not be saved, and are lost if you quit now. To keep them, make room on the disk, or export your data to another disk.</source>
        <comment>Before quitting</comment>
        <translation>最近的走法、对局或设置未能保存，现在退出就会丢失。要保留它们，请清理磁盘空间，或把数据导出到另一块磁盘。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <comment>Button</comment>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Data from a newer version</source>
        <comment>Dialog title</comment>
        <translation>来自较新版本的数据</translation>
    </message>
    <message>
        <source>Saving has stopped</source>
        <comment>Dialog title: the disk is full</comment>
        <translation>已无法保存</translation>
    </message>
    <message>
        <source>Damaged data</source>
        <comment>Dialog title</comment>
        <translation>数据损坏</translation>
    </message>
    <message>
        <source>It is not an export of Klondike Qt data.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>这不是 Klondike Qt 导出的数据。</translation>
    </message>
    <message>
        <source>It is from a newer version of Klondike Qt.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>它来自较新版本的 Klondike Qt。</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>它已损坏或不完整。</translation>
    </message>
    <message>
        <source>There is also an unfinished game. To get it, do this again when you have finished or left the present one.</source>
        <comment>After restoring or importing</comment>
        <translation>其中还有一局没玩完。要取回它，请在结束或离开当前这局后再操作一次。</translation>
    </message>
    <message>
        <source>Your own unfinished game is waiting for you.</source>
        <comment>After restoring or importing, while the daily deal or practice is on the table</comment>
        <translation>你自己没玩完的牌局还保留着。</translation>
    </message>
    <message>
        <source>Your unfinished daily deal is waiting for you.</source>
        <comment>After restoring or importing, while another game is on the table</comment>
        <translation>你没玩完的每日牌局还保留着。</translation>
    </message>
    <message>
        <source>Your unfinished practice game is waiting for you.</source>
        <comment>After restoring or importing, while another game is on the table</comment>
        <translation>你没玩完的练习局还保留着。</translation>
    </message>
    <message>
        <source>A game that was unfinished here had already been won, and counts as a win.</source>
        <comment>After restoring or importing</comment>
        <translation>这里有一局没玩完，但它之前已经赢了，记为获胜。</translation>
    </message>
    <message>
        <source>A game that is waiting for you now counts as assisted, because its hidden cards have been seen.</source>
        <comment>After restoring or importing</comment>
        <translation>保留着的一局现在记为使用了辅助，因为其中未翻开的牌已被查看过。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has been changed.</source>
        <comment>An export or an import</comment>
        <translation>已取消，没有任何改动。</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>可以恢复{n:count}条对局记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your unfinished game can be restored.</source>
        <comment>From a backup</comment>
        <translation>可以恢复你没玩完的那一局。</translation>
    </message>
    <message>
        <source>Restoring removes nothing.</source>
        <comment>No present game or record is lost</comment>
        <translation>恢复不会删除任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>可以恢复{n:count}次获胜记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your data was exported to {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>数据已导出到 {name}。</translation>
    </message>
    <message numerus="yes">
        <source>Import done: %n past game(s) added.</source>
        <comment>From a file</comment>
        <translation>
            <numerusform>导入完成，新增{n:count}条对局记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import done: there were no past games to add.</source>
        <comment>From a file</comment>
        <translation>导入完成，没有需要新增的对局记录。</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>已恢复{n:count}条对局记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>No past games are missing.</source>
        <comment>After trying to restore</comment>
        <translation>没有缺失的对局记录。</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <comment>No backup has anything more</comment>
        <translation>没有可恢复的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) changed from lost to won.</source>
        <comment>Won on another computer</comment>
        <translation>
            <numerusform>有{n:count}局从失败改为获胜。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>{day} {month}</source>
        <comment>A short date under a chart: &apos;25 Dec&apos;. {day} is a number, {month} a shortened name.</comment>
        <translation>{month}{day}日</translation>
    </message>
    <message>
        <source>{weekday} {day} {month}</source>
        <comment>A date of this year: &apos;Friday 25 December&apos;. {day} is a number. {month} is the month&apos;s name in the form used in dates.</comment>
        <translation>{month}{day}日 {weekday}</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Play a deal by number</source>
        <comment>Dialog title</comment>
        <translation>按编号选牌局</translation>
    </message>
    <message>
        <source>Deal number:</source>
        <comment>Label: a shuffle&apos;s number</comment>
        <translation>牌局编号：</translation>
    </message>
    <message>
        <source>Whose number is it?</source>
        <comment>Heading of a choice of programs</comment>
        <translation>这是哪个程序的编号？</translation>
    </message>
    <message>
        <source>Each program deals different cards for the same number.</source>
        <comment>Under a choice of solitaire programs</comment>
        <translation>同一个编号在不同程序里发的牌不同。</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Button: deal the cards</comment>
        <translation>发牌</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Solitaire</source>
        <comment>Kind of application, shown in the system&apos;s menu</comment>
        <translation>纸牌接龙</translation>
    </message>
    <message>
        <source>Play solitaire by mouse, keyboard, switch or screen reader</source>
        <comment>One line in the system&apos;s menu and software centre, with no full stop. A switch is a single button for players with a motor disability</comment>
        <translation>用鼠标、键盘、辅助开关或读屏软件玩纸牌接龙</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;klondike;accessible;</source>
        <comment>Search words for the system&apos;s menu. End each with an ASCII semicolon</comment>
        <translation>纸牌;接龙;扑克;克朗代克;无障碍;solitaire;klondike;</translation>
    </message>
    <message>
        <source>The classic card game Klondike, drawing one card or three, with unlimited undo, hints, a daily deal and statistics.</source>
        <comment>First paragraph in the software centre</comment>
        <translation>经典的克朗代克纸牌接龙，可翻一张或翻三张，提供无限撤销、提示、每日牌局和统计。</translation>
    </message>
    <message>
        <source>Every move can be made with the mouse, the keyboard or a switch, and is announced by a screen reader or by the game&apos;s own voice. The game never uses the network.</source>
        <comment>Second paragraph in the software centre. A switch is a single button for players with a motor disability</comment>
        <translation>每一步都能用鼠标、键盘或辅助开关完成，并由读屏软件或游戏的内置语音播报。游戏从不联网。</translation>
    </message>
    <message>
        <source>Klondike game</source>
        <comment>What a file manager calls a saved .klondike file</comment>
        <translation>克朗代克游戏存档</translation>
    </message>
    <message>
        <source>Klondike Qt is still running. Close it, then try again. Your game is saved.</source>
        <comment>The Windows installer or uninstaller says this above its Retry and Cancel buttons</comment>
        <translation>Klondike Qt 仍在运行。请先关闭它再重试。你的游戏已保存。</translation>
    </message>
    <message>
        <source>Klondike Qt needs a 64-bit Windows 10 or later.</source>
        <comment>The Windows installer says this before it gives up</comment>
        <translation>Klondike Qt 需要 64 位的 Windows 10 或更高版本。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong</source>
        <comment>Dialog title</comment>
        <translation>出错了</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own. You can play on. To report the error, copy the text below: it holds this game and the details.</source>
        <comment>After an unexpected error</comment>
        <translation>Klondike Qt 发生了内部错误。你可以继续玩。如需报告错误，请复制下面的文本，其中包含本局和错误详情。</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own and cannot start. To report the error, copy the text below.</source>
        <comment>In place of the game&apos;s window</comment>
        <translation>Klondike Qt 发生了内部错误，无法启动。如需报告错误，请复制下面的文本。</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>Name of a text</comment>
        <translation>报告</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <comment>Button</comment>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Report copied.</source>
        <comment>To the clipboard</comment>
        <translation>已复制报告。</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find a card</source>
        <comment>Dialog title</comment>
        <translation>找牌</translation>
    </message>
    <message>
        <source>Such as queen of hearts, QH, red 7 or aces.</source>
        <comment>What can be typed</comment>
        <translation>例如红桃Q、红色7或所有A。</translation>
    </message>
    <message>
        <source>&amp;Turn to it</source>
        <comment>Button: turn the stock until the card is on top</comment>
        <translation>翻到这张(&amp;T)</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>Name of the list of cards that fit the search</comment>
        <translation>匹配结果</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>Button</comment>
        <translation>查找</translation>
    </message>
    <message>
        <source>Card:</source>
        <comment>Label of the search field</comment>
        <translation>牌：</translation>
    </message>
    <message>
        <source>No such card.</source>
        <comment>Nothing fits the search</comment>
        <translation>没有这张牌。</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Leaving this game counts as a loss.</source>
        <comment>Before a new deal</comment>
        <translation>离开本局将记为失败。</translation>
    </message>
    <message>
        <source>Auto-finish could complete this game, so leaving it counts as a win.</source>
        <comment>Before a new deal</comment>
        <translation>本局已可自动完成，离开将记为获胜。</translation>
    </message>
    <message>
        <source>This replaces your own game, which is under way.</source>
        <comment>Asked during the daily deal or practice. What it costs follows</comment>
        <translation>这会替换你自己正在玩的牌局。</translation>
    </message>
    <message>
        <source>This replaces the daily deal that you have begun.</source>
        <comment>Before another day&apos;s deal. What it costs follows</comment>
        <translation>这会替换你已开始的每日牌局。</translation>
    </message>
    <message>
        <source>This replaces the practice game that you have begun.</source>
        <comment>What it costs follows</comment>
        <translation>这会替换你已开始的练习局。</translation>
    </message>
    <message>
        <source>That game then counts as a loss.</source>
        <comment>Of a game that is replaced</comment>
        <translation>那一局将记为失败。</translation>
    </message>
    <message>
        <source>Auto-finish could complete that game, so it counts as a win.</source>
        <comment>Of a game that is replaced</comment>
        <translation>那一局已可自动完成，将记为获胜。</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <comment>Button: go on to the other game</comment>
        <translation>离开本局</translation>
    </message>
    <message>
        <source>Replace a game?</source>
        <comment>Dialog title</comment>
        <translation>要替换牌局吗？</translation>
    </message>
    <message>
        <source>Replace it</source>
        <comment>Button: give up the game that waits</comment>
        <translation>替换</translation>
    </message>
    <message>
        <source>Look at the hidden cards?</source>
        <comment>Dialog title</comment>
        <translation>要查看未翻开的牌吗？</translation>
    </message>
    <message>
        <source>This uses cards that you have not seen. Every attempt at the deal then counts as assisted, and sets no record. You will not be asked again.</source>
        <comment>Before the solver is first used. &apos;Assisted&apos; is a mark in the statistics</comment>
        <translation>此功能会用到你没见过的牌。此后这一牌局的每次尝试都记为使用了辅助，也不会刷新纪录。以后不再询问。</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>Button: agree to use the hidden cards</comment>
        <translation>查看</translation>
    </message>
    <message>
        <source>{name} cannot be opened.</source>
        <comment>A file; the reason follows</comment>
        <translation>无法打开 {name}。</translation>
    </message>
    <message>
        <source>{name} cannot be saved.</source>
        <comment>A file; the reason follows</comment>
        <translation>无法保存 {name}。</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>已保存为 {name}。</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <comment>Dialog title</comment>
        <translation>要离开本局吗？</translation>
    </message>
    <message>
        <source>It does not count in your statistics.</source>
        <comment>About leaving a game</comment>
        <translation>本局不计入统计。</translation>
    </message>
    <message>
        <source>Game copied.</source>
        <comment>To the clipboard</comment>
        <translation>已复制游戏。</translation>
    </message>
    <message>
        <source>Deal number copied.</source>
        <comment>To the clipboard</comment>
        <translation>已复制牌局编号。</translation>
    </message>
    <message>
        <source>The text after the game was not read: “{text}”.</source>
        <comment>After opening a game from a message. text is the start of its signature</comment>
        <translation>存档后面的文字未读取：“{text}”。</translation>
    </message>
    <message>
        <source>To keep the game under 1 MB, moves that only went round in circles were left out. The board and the score are the same.</source>
        <comment>After saving or copying a game of several hundred thousand moves</comment>
        <translation>为使存档小于 1 MB，已略去只是兜圈子的走法。牌面和得分不变。</translation>
    </message>
    <message>
        <source>Klondike games</source>
        <comment>A type of file</comment>
        <translation>克朗代克游戏存档</translation>
    </message>
    <message>
        <source>All files</source>
        <comment>A type of file</comment>
        <translation>所有文件</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message>
        <source>Goal reached!</source>
        <comment>A puzzle or a challenge is done</comment>
        <translation>目标达成！</translation>
    </message>
    <message>
        <source>The goal is reached.</source>
        <comment>Of a task that was done earlier</comment>
        <translation>目标已达成。</translation>
    </message>
    <message>
        <source>The moves for this goal are used up.</source>
        <comment>The goal allowed only so many, and is not reached</comment>
        <translation>这个目标允许的步数已用完。</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <comment>A puzzle&apos;s hint</comment>
        <translation>从这里已无法达成目标。</translation>
    </message>
    <message>
        <source>That is not for puzzles and challenges.</source>
        <comment>A command that works only in ordinary games</comment>
        <translation>此命令不能用于谜题和挑战。</translation>
    </message>
    <message numerus="yes">
        <source>Turn up a card in %n move(s).</source>
        <comment>A goal, as an order: uncover any face-down card of the columns</comment>
        <translation>
            <numerusform>在{n:count}步内翻开一张暗牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Get all four aces home.</source>
        <comment>A goal: onto the foundations</comment>
        <translation>收齐四张A。</translation>
    </message>
    <message>
        <source>Build every foundation up to {rank}.</source>
        <comment>A goal; {rank} is from 2 to 10</comment>
        <translation>把每种花色都收到{rank}。</translation>
    </message>
    <message>
        <source>Get this card home: {card}.</source>
        <comment>A goal: onto its foundation</comment>
        <translation>把{card}收进收牌区。</translation>
    </message>
    <message>
        <source>Get these cards home: {cards}.</source>
        <comment>A goal: onto the foundations</comment>
        <translation>把{cards}收进收牌区。</translation>
    </message>
    <message>
        <source>Turn up every card in the columns.</source>
        <comment>A goal, as an order</comment>
        <translation>翻开各列的所有暗牌。</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %n card(s) face down.</source>
        <comment>A goal; in the columns</comment>
        <translation>
            <numerusform>把暗牌减少到{n:count}张以内。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>得到{n:count}分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win within %n move(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>在{n:count}步内获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Win from here.</source>
        <comment>A goal, as an order: win this game</comment>
        <translation>从这里赢下本局。</translation>
    </message>
    <message>
        <source>Turning the stock is free.</source>
        <comment>It does not count as a move</comment>
        <translation>从牌库翻牌不计步数。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <comment>Of those that a goal allows</comment>
        <translation>
            <numerusform>还剩{n:count}步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>还差{n:count}分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>还差{n:count}张。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A way to the goal in %n step(s).</source>
        <comment>Starts a solution</comment>
        <translation>
            <numerusform>一种{n:count}步达成目标的解法。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, press an arrow key to move around, or click a card.</source>
        <comment>Tutorial; cancel is a key&apos;s name</comment>
        <translation>新手教程，按{cancel}可跳过。目标是把每种花色从A到K依次收到收牌区。请先按方向键移动，或单击一张牌。</translation>
    </message>
    <message>
        <source>Digits jump to the columns. Press {source_key} for {card}.</source>
        <comment>Tutorial; source_key is a digit key</comment>
        <translation>数字键可以跳到各列。按{source_key}转到{card}。</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up, or click it.</source>
        <comment>Tutorial; activate is a key&apos;s name</comment>
        <translation>在{card}上按{activate}把它拿起，或者单击它。</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Press {target_key} to put down {card}, or click its new place.</source>
        <comment>Tutorial; target_key is a digit key</comment>
        <translation>牌可以放在点数比它大一、颜色不同的牌上，或放到它的收牌区。按{target_key}放下{card}，或者单击它的新位置。</translation>
    </message>
    <message>
        <source>There is a quicker way. Press {source_key} then {best}, or double-click, to play {card}.</source>
        <comment>Tutorial; source_key and best are keys</comment>
        <translation>还有更快的办法。先按{source_key}再按{best}，或者双击，就能走{card}。</translation>
    </message>
    <message>
        <source>For new cards, press {turn} or click the stock.</source>
        <comment>Tutorial</comment>
        <translation>想要新的牌，就按{turn}或单击牌库。</translation>
    </message>
    <message>
        <source>You can ask at any time. Press {moves} for the useful moves, or {board} for the board; the Ask menu has more.</source>
        <comment>Tutorial; moves and board are keys</comment>
        <translation>你随时可以查询。按{moves}了解有用的走法，按{board}了解牌面；“查询”菜单里还有更多。</translation>
    </message>
    <message>
        <source>That is all you need. For a hint, press {hint}. To undo, press {undo}. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial; hint and undo are keys</comment>
        <translation>学这些就够了。要提示，按{hint}。要撤销，按{undo}。这一局能赢，祝你玩得开心！</translation>
    </message>
    <message>
        <source>Build each suit from ace to king on the foundations, at the top. To begin, click {card} or drag it.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>把每种花色从A到K收进上方的收牌区。先单击或拖动{card}。</translation>
    </message>
    <message>
        <source>Drag {card} along the arrow, or click it. The columns go down in alternating colours. Build each suit from ace to king on the foundations, at the top.</source>
        <comment>Tutorial, for the mouse; an arrow on the table shows the move</comment>
        <translation>沿箭头拖动{card}，或单击它。各列红黑相间，由大到小。把每种花色从A到K收进上方的收牌区。</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Click the new place for {card}.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>牌可以接在点数比它大一、颜色不同的牌上，或收进收牌区。请单击{card}要放的位置。</translation>
    </message>
    <message>
        <source>There is a quicker way: double-click {card} to play it.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>还有更快的办法：双击{card}就能走这张牌。</translation>
    </message>
    <message>
        <source>For new cards, click the stock.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>想要新的牌，就单击牌库。</translation>
    </message>
    <message>
        <source>If you are unsure what to do, click Hint on the toolbar.</source>
        <comment>Tutorial, for the mouse; Hint is the button&apos;s name</comment>
        <translation>拿不准怎么走，就单击工具栏上的“提示”。</translation>
    </message>
    <message>
        <source>That is all you need. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial, for the mouse</comment>
        <translation>学这些就够了。这一局能赢，祝你玩得开心！</translation>
    </message>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, move around with the D-pad or the left stick.</source>
        <comment>Tutorial, for a controller; cancel is a button&apos;s name</comment>
        <translation>新手教程，按{cancel}可跳过。目标是把每种花色从A到K依次收到收牌区。请先用十字键或左摇杆移动。</translation>
    </message>
    <message>
        <source>Go to {card}, in column {column}. The columns lie under the stock.</source>
        <comment>Tutorial, for a controller</comment>
        <translation>转到第{column}列的{card}。各列在牌库下方。</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up.</source>
        <comment>Tutorial, for a controller; activate is a button&apos;s name</comment>
        <translation>在{card}上按{activate}把它拿起。</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Any direction now leads to a place for {card}. Put it down with {activate}.</source>
        <comment>Tutorial, for a controller; activate is a button&apos;s name</comment>
        <translation>牌可以放在点数比它大一、颜色不同的牌上，或放到它的收牌区。现在按任意方向都会转到能放{card}的位置。按{activate}放下。</translation>
    </message>
    <message>
        <source>There is a quicker way. Go to {card}, in column {column}, and press {best} to play it.</source>
        <comment>Tutorial, for a controller; best is a button&apos;s name</comment>
        <translation>还有更快的办法。转到第{column}列的{card}，按{best}就能走这张牌。</translation>
    </message>
    <message>
        <source>For new cards, press {turn}.</source>
        <comment>Tutorial, for a controller</comment>
        <translation>想要新的牌，就按{turn}。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>{keys}. {description}</source>
        <comment>A command with its keys; what it does</comment>
        <translation>{keys}。{description}</translation>
    </message>
    <message>
        <source>How to play</source>
        <comment>Dialog title</comment>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Topics</source>
        <comment>Name of the list</comment>
        <translation>主题</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>Topic: how the cards are laid out</comment>
        <translation>布局</translation>
    </message>
    <message>
        <source>Klondike is played with one deck of 52 cards.
Seven columns hold 1 to 7 cards. Only the last card of each is face up.
The other 24 cards are the stock. Cards turned from it lie on the waste.
The four foundations start empty: one each for clubs, diamonds, hearts and spades.
The stock, the waste and the foundations are the top row. The columns lie below them.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>克朗代克使用一副52张的扑克牌。
七列分别有1到7张牌。每列只有最后一张是正面朝上的明牌，其余是暗牌。
剩下的24张牌是牌库。从牌库翻出的牌放在废牌堆。
四个收牌区起初没有牌，梅花、方块、红桃、黑桃各占一个。
牌库、废牌堆和收牌区在上排，各列在它们下方。</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>Topic</comment>
        <translation>规则</translation>
    </message>
    <message>
        <source>You win when all 52 cards are on the foundations, each suit built from ace to king.
A card goes on a column whose last card is one rank higher and of the other colour. Diamonds and hearts are red; clubs and spades are black.
A face-up card takes the cards lying on it along. Together they are a run.
Only a king, or a run that starts with one, goes to an empty column.
A face-down card turns up when nothing lies on it.
Turning the stock puts three cards, or one, on the waste. Only the top one can be played. Turning an empty stock refills it from the waste.
Standard scoring gives 10 points for a card on a foundation, 5 for a card from the waste to a column and 5 for a card turned up. Taking a card off a foundation costs 15. Refilling the stock costs 100 in draw one, and 20 from the fourth pass in draw three. Time never counts.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>把52张牌按花色从A到K全部收到收牌区，就获胜了。
如果一列的最后一张牌比某张牌的点数大一且颜色不同，那张牌就能放上去。方块和红桃是红色，梅花和黑桃是黑色。
移动明牌时，压在它上面的牌会一起移动。这些牌合称连牌。
只有K或以K开头的连牌才能放到空列。
暗牌上面没有牌时就会翻开。
每次翻牌，会从牌库翻三张或一张到废牌堆，只有最上面一张能用。牌库没有牌时再翻，就用废牌堆补回牌库。
标准计分：收一张牌得10分，从废牌堆移一张牌到列得5分，翻开一张暗牌得5分。从收牌区取回一张牌扣15分。补回牌库时，翻一张的玩法扣100分，翻三张的玩法从第四轮起扣20分。用时不影响得分。</translation>
    </message>
    <message>
        <source>A waste card that goes straight to a foundation scores 10. By way of a column it scores 15.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>废牌堆的牌直接收进收牌区得10分，先放到列上再收得15分。</translation>
    </message>
    <message>
        <source>An example move</source>
        <comment>Topic</comment>
        <translation>走法示例</translation>
    </message>
    <message>
        <source>Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one lower and of the other colour, so it fits.
By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press 3 and then {best}, which finds the place for you.
By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. A right click sends up every card that is safe to send.
The card under the 9 then turns up. {undo} takes the move back.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>假设第3列最后一张是方块9，第5列最后一张是梅花10。9比10小一且颜色不同，所以能放上去。
用键盘：按3转到方块9，按{activate}拿起，再按5放下。也可以先按3再按{best}，让游戏替你找位置。
用鼠标：把9拖到10上，或依次单击这两张牌，或双击9。单击右键会收走所有可以放心收的牌。
随后，9下面的牌会翻开。按{undo}可撤销这一步。</translation>
    </message>
    <message>
        <source>Controller</source>
        <comment>Topic: a game controller, or gamepad</comment>
        <translation>手柄</translation>
    </message>
    <message>
        <source>The left stick works as the D-pad does. While a card is held, both go first to the piles that take it. Down from the end of a column leads to the buttons on the table.
In a dialog, the D-pad moves and changes values, and the buttons for Undo and Redo go to the previous and the next control. Choosing a text field opens a menu of letters.
Every other command is in the menu, and can be given a button in the settings.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>左摇杆和十字键的作用相同。拿着牌时，两者都会先转到能放这张牌的牌堆。从一列的末尾再向下，可转到牌桌上的按钮。
在对话框中，十字键用于移动和更改数值，“撤销”和“重做”的按钮用于转到上一个和下一个控件。选中文本框会打开字母菜单。
其他命令都在菜单里，也可以在设置中为它们指定按钮。</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>Topic</comment>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <comment>Topic</comment>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Emptying a column when no king is ready for it.
Building one foundation far ahead of the others, so that low cards have nothing left to lie on.
Playing every waste card that fits, when it frees nothing and takes a place that a column&apos;s card needs.
Playing on in a lost game. About one deal in five cannot be won in draw three, and many more are lost on the way. {way_back} returns to the last position that could be won.</source>
        <comment>Help text; keep one paragraph a line; the placeholder is a key</comment>
        <translation>还没有K可放，就清空一列。
某个收牌区收得远比其他的快，结果小牌没处可接。
废牌堆的牌能接就接，既没腾出别的牌，又占了列中的牌需要的位置。
已经赢不了还继续玩。翻三张时，大约五分之一的牌局本来就赢不了，中途走输的就更多了。按{way_back}可退回最近一个能赢的局面。</translation>
    </message>
    <message>
        <source>Hints and review</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>提示与复盘</translation>
    </message>
    <message>
        <source>The coach and the winning move</source>
        <comment>Heading in the help</comment>
        <translation>教练与必胜走法</translation>
    </message>
    <message>
        <source>{hint} asks the coach, who knows only the cards that you have seen, and says why a move is good. {play_hint} plays that move.
{winning_move} gives a move that is sure to win, if there is one. It looks at the hidden cards, so the deal counts as assisted from then on. The statistics can leave such games out.
{open_cards} opens the cards: it shows the face-down ones and the whole stock. The rules stay the same, and the deal counts as assisted.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>按{hint}请教教练。教练只知道你见过的牌，还会说明这一步好在哪里。按{play_hint}走这一步。
按{winning_move}可得到一定能赢的走法（如果有）。它会查看未翻开的牌，所以这一牌局从此记为使用了辅助。统计中可以排除这类对局。
按{open_cards}进入明牌模式，显示暗牌和整个牌库。规则不变，牌局记为使用了辅助。</translation>
    </message>
    <message>
        <source>The review</source>
        <comment>Heading in the help: going through a past game</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Turning up cards matters most. Given a choice, take from the column with the most face-down cards.
Send up aces and twos from the columns at once. Higher cards may still be needed to build on.
In draw three, each card you take from the waste, even an ace, changes which cards the next pass shows. Look through the stock before you take one.
{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>翻开暗牌最重要。有得选时，先动暗牌最多的一列。
各列的A和2要马上收走。更大的牌可能还要用来接牌。
翻三张时，从废牌堆每拿走一张牌，哪怕是A，都会改变下一轮翻到的牌。拿之前先把牌库看一遍。
按{moves}了解有用的走法，按{board}了解整个牌面，按{hint}获得提示。</translation>
    </message>
    <message>
        <source>{review} finds your mistakes by what you could see at the time, and gives your accuracy. With a look at the hidden cards, it also shows which move lost the game, and why. For a past game, choose Review in the statistics.
{next_mistake} goes to the next mistake. There, {try_again} lets you play another move and says whether it holds, {hint} shows the better move, and {watch} the win.
In a review, {redo} steps on, {undo} steps back, {turn} plays and pauses, and {cancel} returns to your game.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>按{review}可根据你当时能看到的牌找出失误，并给出准确率。如果查看未翻开的牌，还能指出输在哪一步以及原因。以前的对局，请在统计中选择“复盘”。
按{next_mistake}转到下一处失误。在那里按{try_again}可换一种走法并得知是否可行，按{hint}显示更好的走法，按{watch}观看赢法。
复盘时，按{redo}前进，按{undo}后退，按{turn}播放或暂停，按{cancel}回到你的牌局。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>Topic of the help: short card problems</comment>
        <translation>谜题</translation>
    </message>
    <message>
        <source>{puzzles} opens the puzzles. Each is a position with a goal, and has no luck in it: every card that you need is shown. Your own game waits.
The whole stock lies in a row, with a bar under each card that turning can reach. Click one to turn to it. By ear, {ask_stock} reads the stock, and {stock_list} turns to a card.
{hint} first names the idea, then the card that matters, and then the move. {watch} shows the solution, and {next_puzzle} goes to the next puzzle.
Only your first try at a puzzle moves your rating. It rises if you solve it with no hint, by half as much if you undo a card&apos;s move. Otherwise it falls.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>按{puzzles}打开谜题。每道谜题都是一个带目标的局面，不靠运气：你需要的牌全都看得见。你自己的牌局会保留。
整个牌库排成一排，能翻到的牌下面有一条横线，单击即可翻到它。借助语音时，按{ask_stock}朗读牌库，按{stock_list}翻到某张牌。
按{hint}会先说思路，再说关键的牌，最后说走法。按{watch}观看解法，按{next_puzzle}转到下一道谜题。
每道谜题只有首次尝试影响等级分。不用提示解出就加分；如果撤销过走牌，只加一半。其他情况会减分。</translation>
    </message>
    <message>
        <source>Planning by ear</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>借助语音规划</translation>
    </message>
    <message>
        <source>These keys use only the cards that you have seen.
{ask_playable} tells the cards that can be played, and {ask_wanted} the cards that the columns and the foundations want.
{moves} tells the useful moves, what each achieves, and which cards of the stock fit.
{turn_to_fit} turns the stock until a card that fits is on top. {stock_list} lists the stock, to turn to any card in reach.
{read_column_1} reads column 1 and leaves the focus where it is. The other columns have keys like it.
{find} finds a card, or a kind such as a red 7. {board_text} shows the whole board as text.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>这些按键只用到你见过的牌。
按{ask_playable}报出可走的牌，按{ask_wanted}报出各列和收牌区需要的牌。
按{moves}报出有用的走法、每一步的作用，以及牌库中哪些牌能接上。
按{turn_to_fit}一直翻到能接的牌。按{stock_list}列出牌库，可以翻到任何翻得到的牌。
按{read_column_1}朗读第1列，焦点不动。其他各列也有类似的按键。
按{find}查找一张牌或一类牌，例如红色7。按{board_text}以文本显示整个牌面。</translation>
    </message>
    <message>
        <source>You can play in that text. The arrows read it, and the other keys work as on the table. {activate}, a click or a braille display&apos;s routing key takes a card, or puts the held card on that line&apos;s pile.</source>
        <comment>Help text about the board as text; the placeholder is a key</comment>
        <translation>你可以在这段文本里走牌。方向键用于阅读，其他按键和在牌桌上一样。按{activate}、单击或按点显器的光标定位键，可以拿起一张牌，或把手中的牌放到该行的牌堆。</translation>
    </message>
    <message>
        <source>Sounds to listen for</source>
        <comment>Heading in the help</comment>
        <translation>值得留意的音效</translation>
    </message>
    <message>
        <source>With a screen reader or the own voice, four sounds let you go on without waiting for the words.
Two equal notes: the card that you have turned fits a column.
Three quick high notes: it can go to its foundation.
A hollow note that slides up: a column has become empty.
Four slow falling notes: no moves are left.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>使用读屏软件或内置语音时，听懂四种音效就不必等播报结束。
两个相同的音：翻到的牌能接到某一列。
三个急促的高音：它可以收进收牌区。
一个上滑的空洞音：有一列空了。
四个缓慢下降的音：无牌可走了。</translation>
    </message>
    <message>
        <source>Variations</source>
        <comment>Topic</comment>
        <translation>其他玩法</translation>
    </message>
    <message>
        <source>Draw one turns a single card, and is easier than draw three.
The passes through the stock can be limited to three or one.
Taking cards back off the foundations can be forbidden.
Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.
The daily deal is the same for everyone, and changes at midnight UTC.
The Game menu has all of these.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>翻一张是每次只翻一张牌，比翻三张容易。
牌库的轮数可以限制为三轮或一轮。
可以禁止从收牌区取回牌。
维加斯计分从负52分开始，收牌区每有一张牌得5分。
每日牌局人人相同，在协调世界时（UTC）零点更换。
这些都在“游戏”菜单里。</translation>
    </message>
    <message>
        <source>Each day also has three challenges, which are deals with a goal. They and the daily deal earn points towards the month&apos;s bronze, silver and gold medals.</source>
        <comment>Help text</comment>
        <translation>每天还有三个挑战，也就是带目标的牌局。挑战和每日牌局都能获得积分，用来赢取当月的铜牌、银牌和金牌。</translation>
    </message>
    <message>
        <source>Deals from other programs</source>
        <comment>Heading in the help</comment>
        <translation>其他程序的牌局</translation>
    </message>
    <message>
        <source>{by_number} plays a deal by its number: one of ours, or one from KPatience, PySolFC or Green Felt.
{open} opens a game file or a game saved by KPatience. {paste} takes a game from a message, or a board from PySolFC, Solvitaire or Klondike-Solver.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>按{by_number}可按编号选牌局：本游戏的编号，或 KPatience、PySolFC、Green Felt 的编号。
按{open}打开游戏存档或 KPatience 保存的游戏。按{paste}可粘贴消息里的游戏，或 PySolFC、Solvitaire、Klondike-Solver 的牌面。</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <comment>Topic</comment>
        <translation>无障碍</translation>
    </message>
    <message>
        <source>With a screen reader, every pile and face-up card has a name, and every move is announced. Without one, {own_voice} turns on the game&apos;s own voice.
{settings} opens the settings: verbosity, short names for braille, large-print and high-contrast decks, zoom, your own keys and switch access.
With one switch, the choices come by in turn, useful moves first, and Space or Enter takes one. With two, Space steps and Enter chooses.
The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal key closes.
For voice control, choose in the settings that cards are buttons. Then say a card&apos;s or a pile&apos;s name to click it.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>使用读屏软件时，每个牌堆和每张明牌都有名称，每一步都会播报。没有读屏软件时，按{own_voice}开启内置语音。
按{settings}打开设置：播报详细程度、盲文用的简称、大字和高对比度纸牌、缩放、自定义按键和开关控制。
用一个开关时，各选项轮流出现，有用的走法在前，按空格或回车选定。用两个开关时，空格切换，回车选定。
打开 Num Lock 后，只用数字小键盘就能玩完整局。在菜单和对话框中，8、2、4、6 是方向键，5 是空格，加号和减号在控件间移动，小数点键用于关闭。
使用语音控制时，请在设置中把纸牌设为按钮，然后说出牌或牌堆的名称即可单击。</translation>
    </message>
    <message>
        <source>Any key, a click, a tap or a controller&apos;s button can be a switch. Choose First switch or Second switch in the settings, and press yours.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>任意按键、单击、轻触或手柄按钮都可以当作开关。在设置中选择“第一个开关”或“第二个开关”，再按下你的开关。</translation>
    </message>
    <message>
        <source>For a shaky hand, the settings can ignore a repeated press and switch dragging off.
On a touch screen, hold a card to magnify it, and slide along its column to choose another. Two fingers zoom.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>如果手抖，可以在设置中忽略重复按下，并关闭拖动。
在触摸屏上，按住一张牌可将它放大，沿该列滑动可改选其他牌。双指可以缩放。</translation>
    </message>
    <message>
        <source>Braille</source>
        <comment>Heading in the help</comment>
        <translation>盲文</translation>
    </message>
    <message>
        <source>{short_names} turns on short names. Each answer is then one short line that stays on the display: 9D is the 9 of diamonds, c5 is column 5, w is the waste, 4dn is four cards face down, and r7 is a red 7.
{next_item} and {previous_item} step through a long answer, one item at a time.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys. Use the short forms of the context Braille</comment>
        <translation>按{short_names}开启简称。此后每条回答都是一个短行，会留在点显器上：“9方”是方块9，“5列”是第5列，“废”是废牌堆，“收”是收牌区，“4暗”是四张暗牌，“红色7”是任意一张红色的7。
按{next_item}和{previous_item}可逐项查看较长的回答。</translation>
    </message>
    <message>
        <source>Screen readers</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>读屏软件</translation>
    </message>
    <message>
        <source>The game needs its letters, digits and arrows, so the screen reader must not take them. It also helps to turn off the echo of typed keys.
Only Orca has been tried with the game. The advice on the others comes from their documentation and from published guides.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>游戏要用到字母、数字和方向键，所以读屏软件不能占用它们。关闭按键回显也有帮助。
本游戏只实际试过 Orca。对其他读屏软件的建议来自它们的文档和公开指南。</translation>
    </message>
    <message>
        <source>Browse mode is for documents, and should not start here. If it does, NVDA+Space changes to focus mode.
If speech lags behind fast play, choose in the game&apos;s settings to speak through NVDA directly.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>浏览模式用于文档，在这里不应启动。如果启动了，按 NVDA+空格切换到焦点模式。
如果玩得快时语音跟不上，请在游戏设置中选择直接通过 NVDA 播报。</translation>
    </message>
    <message>
        <source>If letters or arrows do not reach the game, turn off the virtual cursor with Insert+Z. The game can also speak through JAWS directly.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>如果字母键或方向键传不到游戏，请按 Insert+Z 关闭虚拟光标。游戏也可以直接通过 JAWS 播报。</translation>
    </message>
    <message>
        <source>Narrator</source>
        <comment>Windows&apos; screen reader, by its local name</comment>
        <translation>讲述人</translation>
    </message>
    <message>
        <source>Turn off scan mode with Caps Lock+Space. In scan mode Narrator keeps the arrows, the letters, Space and Enter for itself.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>请按 Caps Lock+空格关闭扫描模式。在扫描模式下，讲述人会占用方向键、字母键、空格和回车。</translation>
    </message>
    <message>
        <source>Turn off Quick Nav by pressing the Left and Right arrows together. Turn off single-key Quick Nav too, with VO+Q.
On a Mac, hold Fn with keys such as F1 and F8, unless the keyboard settings make them standard function keys.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>同时按下左、右方向键，关闭快速导航。再按 VO+Q，关闭单键快速导航。
在 Mac 上按 F1、F8 等键时要按住 Fn，除非已在键盘设置中把它们设为标准功能键。</translation>
    </message>
    <message>
        <source>Nothing needs to be set. If Orca 45 names the cards but not the moves, choose in the game&apos;s settings to send messages to Orca as descriptions.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>无需任何设置。如果 Orca 45 只报牌名而不报走法，请在游戏设置中选择把消息作为描述发给 Orca。</translation>
    </message>
    <message>
        <source>Windows reports AltGr as Ctrl+Alt. None of the game&apos;s keys uses that pair; avoid it when you choose your own.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Windows 会把 AltGr 当作 Ctrl+Alt。游戏的按键都不使用这个组合，自定义按键时也请避开它。</translation>
    </message>
    <message>
        <source>A little history</source>
        <comment>Topic</comment>
        <translation>历史小知识</translation>
    </message>
    <message>
        <source>The game takes its name from the Klondike Gold Rush.
A 1914 edition of Lady Cadogan&apos;s book of patience games calls it “Canfield or Klondike”.
It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with cards by Susan Kare.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>这个游戏得名于克朗代克淘金热。
卡多根夫人的纸牌接龙书在1914年的版本中称它为“Canfield or Klondike”。
1990年，它随 Windows 3.0 走进了办公室，程序由韦斯·切里编写，纸牌由苏珊·卡雷设计。</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Topic: the keyboard commands</comment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Klondike Qt {version}
Klondike solitaire by mouse, keyboard, switch or screen reader.
The translations are model-made and have not been reviewed by native speakers.
Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.
The game never uses the network. It keeps its data in {path}</source>
        <comment>About box; keep one paragraph a line; model-made means made by an AI language model</comment>
        <translation>Klondike Qt {version}
可用鼠标、键盘、辅助开关或读屏软件玩的克朗代克纸牌接龙。
译文由 AI 模型生成，未经母语人士审校。
通过 PySide6 使用 Qt {qt} 制作，语音使用 Prism，音效使用 miniaudio。
游戏从不联网。数据保存在 {path}</translation>
    </message>
    <message>
        <source>Picture: the table at the start of a game.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>图：开局时的牌桌。</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>Caption under one card; keep it very short</comment>
        <translation>牌库</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Caption under one card; keep it very short</comment>
        <translation>废牌堆</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Caption in a picture</comment>
        <translation>收牌区</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>Caption in a picture: the seven piles</comment>
        <translation>牌列</translation>
    </message>
    <message>
        <source>Picture: a column goes down from a black 10 to a red 9 and a black 8. A foundation goes up from the ace of hearts to the 2 and the 3.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>图：一列从黑色10往下接红色9和黑色8。收牌区从红桃A往上收2和3。</translation>
    </message>
    <message>
        <source>Columns go down, red and black in turn</source>
        <comment>Caption</comment>
        <translation>各列红黑相间，由大到小</translation>
    </message>
    <message>
        <source>Foundations go up, in one suit</source>
        <comment>Caption</comment>
        <translation>收牌区同花色，由小到大</translation>
    </message>
    <message>
        <source>Picture: the 9 of diamonds moves onto the 10 of clubs, and the card under it turns up.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>图：方块9接到梅花10上，它下面的牌随即翻开。</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>Caption: the cards before a move</comment>
        <translation>走之前</translation>
    </message>
    <message>
        <source>After</source>
        <comment>Caption: the cards after a move</comment>
        <translation>走之后</translation>
    </message>
    <message>
        <source>Picture: two red 7s fit a black 8. The better one lies on five face-down cards, the other on one.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>图：两张红色7都能接在黑色8上。较好的那张压着五张暗牌，另一张只压着一张。</translation>
    </message>
    <message>
        <source>Take from the column that hides the most</source>
        <comment>Caption</comment>
        <translation>先动暗牌最多的一列</translation>
    </message>
    <message>
        <source>Picture: one card turned from the stock, and three.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>图：从牌库翻一张，以及翻三张。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>It uncovers the deepest column.</source>
        <comment>Why this move: that column has the most face-down cards</comment>
        <translation>能在暗牌最多的一列翻开一张。</translation>
    </message>
    <message>
        <source>It turns up a card.</source>
        <comment>Why this move</comment>
        <translation>能翻开一张暗牌。</translation>
    </message>
    <message>
        <source>{card} is ready for the space.</source>
        <comment>Why: card is a king</comment>
        <translation>空位正好可以放{card}。</translation>
    </message>
    <message>
        <source>It empties a column.</source>
        <comment>Why this move</comment>
        <translation>能清空一列。</translation>
    </message>
    <message>
        <source>It makes a place for {card}.</source>
        <comment>Why this move</comment>
        <translation>能给{card}腾出位置。</translation>
    </message>
    <message>
        <source>It frees {card}.</source>
        <comment>Why this move</comment>
        <translation>这样{card}就能走了。</translation>
    </message>
    <message>
        <source>It builds the foundation.</source>
        <comment>Why this move</comment>
        <translation>能多收一张牌。</translation>
    </message>
    <message>
        <source>No other card needs it.</source>
        <comment>Why a card is safe to send up</comment>
        <translation>别的牌用不着它了。</translation>
    </message>
    <message>
        <source>It brings a stock card into play.</source>
        <comment>Why this move</comment>
        <translation>能用上牌库的一张牌。</translation>
    </message>
    <message>
        <source>It shows new cards.</source>
        <comment>Why to turn the stock</comment>
        <translation>能看到新的牌。</translation>
    </message>
    <message>
        <source>It prepares a later move.</source>
        <comment>Why this move</comment>
        <translation>为后面的走法做准备。</translation>
    </message>
    <message>
        <source>It costs nothing to see the rest of the stock first.</source>
        <comment>Why to turn the stock although a card could move</comment>
        <translation>先看完牌库剩下的牌，没有任何损失。</translation>
    </message>
    <message>
        <source>Then turning reaches {card}.</source>
        <comment>Why to play the waste card: it changes which cards come on top</comment>
        <translation>之后就能翻到{card}。</translation>
    </message>
    <message>
        <source>It helps to move {card} off a hidden card.</source>
        <comment>Why this move: card lies on a face-down card</comment>
        <translation>有助于把{card}从暗牌上移开。</translation>
    </message>
    <message>
        <source>Then {card} can come back too.</source>
        <comment>Why to take a card off its foundation: card lies under it</comment>
        <translation>之后{card}也能取回。</translation>
    </message>
    <message>
        <source>Keep {card} for now: {other} needs it.</source>
        <comment>Do not send card to its foundation yet, since the other card may go on it</comment>
        <translation>先留着{card}，{other}还要用它。</translation>
    </message>
    <message>
        <source>Leave {card} for now: {other} may need that place.</source>
        <comment>Do not play card from the waste yet; other is another card</comment>
        <translation>先别动{card}，{other}可能需要那个位置。</translation>
    </message>
    <message>
        <source>Leave {card} for now: taking it would put {other} out of reach.</source>
        <comment>Playing card from the waste would change which cards come on top; other is a card</comment>
        <translation>先别动{card}，拿走它就翻不到{other}了。</translation>
    </message>
    <message>
        <source>Leave {card} for now: it looks better to move {other} first.</source>
        <comment>Both cards lie on face-down cards; card could move at once</comment>
        <translation>先别动{card}，先走{other}似乎更好。</translation>
    </message>
    <message>
        <source>Winning move: {move}</source>
        <comment>move is a sentence that names a move</comment>
        <translation>必胜走法：{move}</translation>
    </message>
    <message>
        <source>Turn the stock until {card} is on top.</source>
        <comment>A written hint</comment>
        <translation>一直翻牌，直到{card}在最上面。</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>再翻{n:count}次，就能翻到{card}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn the stock for a card that helps.</source>
        <comment>A written hint: once</comment>
        <translation>翻一次牌，就能翻到一张有用的牌。</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>再翻{n:count}次，就能翻到一张有用的牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <comment>move is a whole sentence that names a move</comment>
        <translation>提示：{move}</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Deal</source>
        <comment>Column heading: the deal&apos;s number.</comment>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>Column heading: won or lost.</comment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Date</source>
        <comment>Column heading: the day on which a game ended.</comment>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Column heading: how long the game took.</comment>
        <translation>用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Column heading: how many moves were made.</comment>
        <translation>步数</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Column heading: the points scored.</comment>
        <translation>得分</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <comment>Column heading: the share of good decisions.</comment>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Hints</source>
        <comment>Column heading: how many hints were used. Short.</comment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Undos</source>
        <comment>Column heading: how often undo was used. Short.</comment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>Column heading: options and such things as &apos;assisted&apos;.</comment>
        <translation>备注</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The result of one game.</comment>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>The result of one game.</comment>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>New key for {command}</source>
        <comment>Dialog title</comment>
        <translation>“{command}”的新按键</translation>
    </message>
    <message>
        <source>Press the new key:</source>
        <comment>Label of a field</comment>
        <translation>请按下新按键：</translation>
    </message>
    <message>
        <source>Take the key</source>
        <comment>Button: give it to this command instead</comment>
        <translation>改用于此命令</translation>
    </message>
    <message>
        <source>{key} already belongs to {command}.</source>
        <comment>A conflict between keys</comment>
        <translation>{key}已用于“{command}”。</translation>
    </message>
    <message>
        <source>{command}: no key</source>
        <comment>It has none</comment>
        <translation>{command}：无按键</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <comment>A command and its keys</comment>
        <translation>{command}：{keys}</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Name of the list of commands</comment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Add a key…</source>
        <comment>Button: for the chosen command</comment>
        <translation>添加按键…</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <comment>Button: of the chosen command</comment>
        <translation>移除其按键</translation>
    </message>
    <message>
        <source>Reset all keys…</source>
        <comment>Button: back to the defaults</comment>
        <translation>重置所有按键…</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <comment>Dialog title</comment>
        <translation>重置所有按键</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <comment>Question</comment>
        <translation>要把所有命令恢复为默认按键吗？</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>Button</comment>
        <translation>重置</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>已重置所有按键。</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>The Enter or Return key</comment>
        <translation>回车</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>The space bar</comment>
        <translation>空格</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>The key that is the opposite of End</comment>
        <translation>Home</translation>
    </message>
    <message>
        <source>Page Up</source>
        <comment>The key</comment>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Page Down</source>
        <comment>The key</comment>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>keypad {key}</source>
        <comment>A key of the numeric keypad</comment>
        <translation>小键盘{key}</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>The , key, as in Ctrl+Comma</comment>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Control</source>
        <comment>The modifier key of a Mac, spoken</comment>
        <translation>Control</translation>
    </message>
    <message>
        <source>Option</source>
        <comment>The modifier key of a Mac, spoken</comment>
        <translation>Option</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>The modifier key of a Mac, spoken</comment>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Command</source>
        <comment>The modifier key of a Mac, spoken</comment>
        <translation>Command</translation>
    </message>
    <message>
        <source>{letter}-key</source>
        <comment>A letter key in mid-sentence, so that a voice does not read A as a word: &apos;Taste A&apos;</comment>
        <translation>{letter}键</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>关于%1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <comment>As macOS words it: Settings</comment>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Services</source>
        <comment>As macOS words it in every application&apos;s menu</comment>
        <translation>服务</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>隐藏%1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <comment>As macOS words it: other applications</comment>
        <translation>隐藏其他</translation>
    </message>
    <message>
        <source>Show All</source>
        <comment>As macOS words it: all applications</comment>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>退出%1</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Turn the stock.</source>
        <comment>A possible move: draw cards</comment>
        <translation>翻牌。</translation>
    </message>
    <message>
        <source>Refill the stock.</source>
        <comment>A possible move: turn the waste over</comment>
        <translation>补回牌库。</translation>
    </message>
    <message>
        <source>{card} from the foundation to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}从收牌区移到第{column}列。</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}从第{source}列移到第{column}列。</translation>
    </message>
    <message>
        <source>{card} from column {source} to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card}从第{source}列移到收牌区。</translation>
    </message>
    <message>
        <source>{card} from the waste to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}从废牌堆移到第{column}列。</translation>
    </message>
    <message>
        <source>{card} from the waste to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card}从废牌堆移到收牌区。</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <comment>A possible move, in writing</comment>
        <translation>{card}移到收牌区。</translation>
    </message>
    <message>
        <source>{card} onto {other}.</source>
        <comment>A possible move; other is a card</comment>
        <translation>{card}接到{other}上。</translation>
    </message>
    <message>
        <source>{card} to an empty column.</source>
        <comment>A possible move, in writing</comment>
        <translation>{card}移到空列。</translation>
    </message>
    <message>
        <source>{card} to column {column}.</source>
        <comment>A move that was made</comment>
        <translation>{card}移到第{column}列。</translation>
    </message>
    <message>
        <source>{card} on {target}.</source>
        <comment>A card was moved onto another</comment>
        <translation>{card}接在{target}上。</translation>
    </message>
    <message>
        <source>{card} {origin} {destination}.</source>
        <comment>A move: &apos;from the waste&apos;, &apos;to column 5&apos;</comment>
        <translation>{card}{origin}移{destination}。</translation>
    </message>
    <message>
        <source>{card} to the foundation.</source>
        <comment>A move that was made</comment>
        <translation>{card}移到收牌区。</translation>
    </message>
    <message>
        <source>{card} home.</source>
        <comment>Moved to the foundation, at its shortest</comment>
        <translation>已收{card}。</translation>
    </message>
    <message>
        <source>{card} on {target}, column {column}.</source>
        <comment>Moved onto another card</comment>
        <translation>{card}接到第{column}列的{target}上。</translation>
    </message>
    <message>
        <source>It fits; the held card did not.</source>
        <comment>Another card moved instead</comment>
        <translation>原先拿的牌接不上，改走了这张。</translation>
    </message>
    <message>
        <source>Revealed {card}.</source>
        <comment>A face-down card has been turned face up</comment>
        <translation>翻开{card}。</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <comment>A face-up card is now its column&apos;s last</comment>
        <translation>露出{card}。</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <comment>Its top card</comment>
        <translation>废牌堆：{card}。</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>The waste cards that show under the top one</comment>
        <translation>下面是{cards}。</translation>
    </message>
    <message>
        <source>Column {column} empty.</source>
        <comment>It has no cards</comment>
        <translation>第{column}列已空。</translation>
    </message>
    <message>
        <source>Waste empty.</source>
        <comment>It has no cards</comment>
        <translation>废牌堆没有牌。</translation>
    </message>
    <message>
        <source>Last pass.</source>
        <comment>The stock cannot be refilled again</comment>
        <translation>最后一轮。</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>本轮之后还有{n:count}轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock refilled.</source>
        <comment>The waste has become the stock again</comment>
        <translation>牌库已补回。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>已收{n:count}张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent up {cards}.</source>
        <comment>To the foundations; cards is a list of names</comment>
        <translation>已收{cards}。</translation>
    </message>
    <message>
        <source>{name} {origin}</source>
        <comment>In a list: a card and &apos;from column 3&apos;</comment>
        <translation>{name}（{origin}）</translation>
    </message>
    <message>
        <source>Revealed {card}, column {column}.</source>
        <comment>It was face down there</comment>
        <translation>第{column}列翻开{card}。</translation>
    </message>
    <message numerus="yes">
        <source>after %n turn(s)</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>
            <numerusform>翻了{n:count}次</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <comment>Its last card has been turned</comment>
        <translation>牌库空了。</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n turn(s).</source>
        <comment>Of the stock, after undo</comment>
        <translation>
            <numerusform>已撤销{n:count}次翻牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>已撤销{n:count}步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <comment>move is a sentence: a card went back</comment>
        <translation>已撤销：{move}</translation>
    </message>
    <message>
        <source>{card} {origin} back {destination}.</source>
        <comment>A move was undone</comment>
        <translation>{card}{origin}退回{destination}。</translation>
    </message>
    <message>
        <source>{card} is hidden again.</source>
        <comment>After undo: it lies face down</comment>
        <translation>{card}又成了暗牌。</translation>
    </message>
    <message>
        <source>New on the way: {cards}.</source>
        <comment>Stock cards turned past</comment>
        <translation>途中新见到{cards}。</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>{pile}, empty</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}，没有牌</translation>
    </message>
    <message>
        <source>{card}, foundation</source>
        <comment>The top card of a foundation</comment>
        <translation>{card}，收牌区</translation>
    </message>
    <message>
        <source>{card}, waste</source>
        <comment>The top card of the waste</comment>
        <translation>{card}，废牌堆</translation>
    </message>
    <message>
        <source>{card}, waste, covered</source>
        <comment>A waste card under the top one</comment>
        <translation>{card}，废牌堆，被压住</translation>
    </message>
    <message>
        <source>held</source>
        <comment>Clause: this card has been picked up</comment>
        <translation>已拿起</translation>
    </message>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} {column}列 %n暗</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} c{column}</source>
        <comment>Braille: c is short for column</comment>
        <translation>{card} {column}列</translation>
    </message>
    <message>
        <source>{card}, column {column}</source>
        <comment>A card and where it is</comment>
        <translation>{card}，第{column}列</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Name of the four piles together</comment>
        <translation>收牌区</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>梅花收牌区</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>方块收牌区</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>红桃收牌区</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>黑桃收牌区</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>第{column}列</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>The pile that cards are turned from; may have forms</comment>
        <translation>牌库</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>The pile that turned cards lie on; may have forms</comment>
        <translation>废牌堆</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Vegas: draw one, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>维加斯：翻一张，三轮</translation>
    </message>
    <message>
        <source>Vegas: draw three, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>维加斯：翻三张，三轮</translation>
    </message>
    <message>
        <source>Set to draw one, three passes and Vegas scoring.</source>
        <comment>After a casino preset</comment>
        <translation>已设为翻一张、三轮、维加斯计分。</translation>
    </message>
    <message>
        <source>Set to draw three, three passes and Vegas scoring.</source>
        <comment>After a casino preset</comment>
        <translation>已设为翻三张、三轮、维加斯计分。</translation>
    </message>
    <message>
        <source>The classic game</source>
        <comment>Under &apos;Draw three&apos;</comment>
        <translation>经典玩法</translation>
    </message>
    <message>
        <source>Easier to win</source>
        <comment>Under &apos;Draw one&apos;</comment>
        <translation>更容易赢</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>You won!</source>
        <comment>The game is won</comment>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>No moves left.</source>
        <comment>The game is at a dead end</comment>
        <translation>无牌可走了。</translation>
    </message>
    <message>
        <source>The rest can play itself.</source>
        <comment>Auto-finish is possible</comment>
        <translation>剩下的可以自动完成。</translation>
    </message>
    <message>
        <source>Redone.</source>
        <comment>After redo; the move follows</comment>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>Edge.</source>
        <comment>The focus cannot go further this way</comment>
        <translation>到头了。</translation>
    </message>
    <message>
        <source>No card here.</source>
        <comment>The pile is empty</comment>
        <translation>这里没有牌。</translation>
    </message>
    <message>
        <source>No card is held.</source>
        <comment>There is nothing to put back</comment>
        <translation>手中没有牌。</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <comment>At the start of the game</comment>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <comment>No move has been undone</comment>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>No card is safe to send up.</source>
        <comment>To the foundations</comment>
        <translation>没有可以放心收的牌。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <comment>The clock has stopped</comment>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <comment>The pause is over</comment>
        <translation>游戏继续。</translation>
    </message>
    <message>
        <source>Welcome! {help} opens help and a guided game; {settings} opens the accessibility settings.</source>
        <comment>First start; help and settings are keys</comment>
        <translation>欢迎！按{help}打开帮助和新手教程，按{settings}打开无障碍设置。</translation>
    </message>
    <message>
        <source>Key practice. Press any key to hear what it does; Escape ends it.</source>
        <comment>Keys describe themselves and do nothing</comment>
        <translation>按键练习。按任意键可听到它的作用，按Esc结束。</translation>
    </message>
    <message>
        <source>Key practice ended.</source>
        <comment>Keys work again</comment>
        <translation>按键练习已结束。</translation>
    </message>
    <message>
        <source>Guide skipped.</source>
        <comment>The tutorial has ended early</comment>
        <translation>已跳过教程。</translation>
    </message>
    <message>
        <source>Still searching.</source>
        <comment>The solver needs more time</comment>
        <translation>仍在搜索。</translation>
    </message>
    <message>
        <source>That used hidden cards, so this game counts as assisted.</source>
        <comment>Said once, after the solver has helped</comment>
        <translation>刚才查看了未翻开的牌，本局记为使用了辅助。</translation>
    </message>
    <message>
        <source>This game counts as assisted.</source>
        <comment>Its deal&apos;s hidden cards have been used before</comment>
        <translation>本局记为使用了辅助。</translation>
    </message>
    <message>
        <source>From now on, this deal counts as assisted.</source>
        <comment>After the review of a past game has shown its hidden cards</comment>
        <translation>这一牌局从此记为使用了辅助。</translation>
    </message>
    <message>
        <source>No game waits there.</source>
        <comment>After &apos;Back to the daily deal&apos; or &apos;Back to practice&apos;</comment>
        <translation>那里没有保留的牌局。</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>本局还能赢。</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>本局已经赢不了了。</translation>
    </message>
    <message>
        <source>This deal never could be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>这一牌局从一开始就赢不了。</translation>
    </message>
    <message>
        <source>No move helps, by the cards seen.</source>
        <comment>There is no hint</comment>
        <translation>从见过的牌来看，走哪一步都没用。</translation>
    </message>
    <message>
        <source>Switch access is off, and clicks work as usual.</source>
        <comment>A click was the switch, and the player has ended that</comment>
        <translation>开关控制已关闭，单击恢复正常。</translation>
    </message>
    <message>
        <source>Controller connected.</source>
        <comment>A game controller, or gamepad</comment>
        <translation>手柄已连接。</translation>
    </message>
    <message>
        <source>Controller disconnected.</source>
        <comment>A game controller, or gamepad</comment>
        <translation>手柄已断开。</translation>
    </message>
    <message>
        <source>It is won.</source>
        <comment>Said of a game that is resumed or opened</comment>
        <translation>本局已经获胜。</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <comment>To the clipboard</comment>
        <translation>已复制结果。</translation>
    </message>
    <message>
        <source>There is a result to copy once the game is won.</source>
        <comment>After Copy result</comment>
        <translation>赢了之后才有结果可复制。</translation>
    </message>
    <message>
        <source>Open cards: the hidden cards are shown.</source>
        <comment>The face-down cards and the stock can now be seen and asked about</comment>
        <translation>明牌模式：已显示未翻开的牌。</translation>
    </message>
    <message>
        <source>The hidden cards are hidden again.</source>
        <comment>Open cards has been turned off</comment>
        <translation>未翻开的牌已重新隐藏。</translation>
    </message>
    <message>
        <source>This is a replay, so no card can be moved.</source>
        <comment>In a review or a solution</comment>
        <translation>正在回放，不能走牌。</translation>
    </message>
    <message>
        <source>The search could not tell whether this game can be won.</source>
        <comment>The solver gave up</comment>
        <translation>搜索未能确定本局是否能赢。</translation>
    </message>
    <message>
        <source>The search found no earlier position that can be won.</source>
        <comment>The solver gave up</comment>
        <translation>搜索没有在之前的局面中找到能赢的。</translation>
    </message>
    <message>
        <source>Other moves.</source>
        <comment>Switch scanning: a group of choices</comment>
        <translation>其他走法。</translation>
    </message>
    <message>
        <source>Back.</source>
        <comment>Switch scanning: leave this group of choices</comment>
        <translation>返回。</translation>
    </message>
    <message>
        <source>Scanning rests. Press the switch to go on.</source>
        <comment>Switch scanning has stopped, as nothing was chosen</comment>
        <translation>扫描已暂停。按开关继续。</translation>
    </message>
    <message>
        <source>{command}: {key}.</source>
        <comment>A command&apos;s name, then its key: &apos;Undo: U.&apos;</comment>
        <translation>{command}：{key}。</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>1; 2; 3</source>
        <comment>The numbers that need named forms, such as &apos;1 | feminine: une; 21 | feminine: vingt et une&apos;. Write {n:feminine} for %n, or {column:feminine}, to get one</comment>
        <translation>2 | count: 两</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>fits nowhere</source>
        <comment>Clause about a card, of either gender</comment>
        <translation>无处可放</translation>
    </message>
    <message>
        <source>from column {column}</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>从第{column}列</translation>
    </message>
    <message>
        <source>from the foundation</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>从收牌区</translation>
    </message>
    <message>
        <source>from the waste</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>从废牌堆</translation>
    </message>
    <message>
        <source>to column {column}</source>
        <comment>Fills {destination}: where a card goes</comment>
        <translation>到第{column}列</translation>
    </message>
    <message>
        <source>to the foundation</source>
        <comment>Fills {destination}: &apos;auf den Zielstapel&apos;</comment>
        <translation>到收牌区</translation>
    </message>
    <message>
        <source>to the waste</source>
        <comment>Fills {destination}: where a card goes</comment>
        <translation>到废牌堆</translation>
    </message>
    <message>
        <source>{one} or {another}</source>
        <comment>Two places where a card fits</comment>
        <translation>{one}或{another}</translation>
    </message>
    <message>
        <source>fits {places}</source>
        <comment>Clause about a card; it must suit either gender</comment>
        <translation>可放到{places}</translation>
    </message>
    <message>
        <source>the foundation</source>
        <comment>Fills &apos;fits {places}&apos;; add any preposition</comment>
        <translation>收牌区</translation>
    </message>
    <message>
        <source>column {column}</source>
        <comment>Fills &apos;fits {places}&apos;; add any preposition</comment>
        <translation>第{column}列</translation>
    </message>
    <message>
        <source>{column}</source>
        <comment>Fills &apos;fits {places}&apos;: a column by its number alone</comment>
        <translation>第{column}列</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: n cards lie face down in this column</comment>
        <translation>
            <numerusform>暗牌{n:count}张</numerusform>
        </translation>
    </message>
    <message>
        <source>run from {other}</source>
        <comment>Clause; other is the deepest face-up card</comment>
        <translation>连牌从{other}开始</translation>
    </message>
    <message>
        <source>king&apos;s run</source>
        <comment>Clause: the deepest face-up card is a king</comment>
        <translation>连牌从K开始</translation>
    </message>
    <message>
        <source>{kind}&apos;s run</source>
        <comment>Clause: a run that starts at kind; not its length</comment>
        <translation>连牌从{kind}开始</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <comment>Clause: it covers these cards now; not where it fits</comment>
        <translation>下面是{cards}</translation>
    </message>
    <message>
        <source>starts the run</source>
        <comment>Clause: this is the deepest face-up card</comment>
        <translation>连牌的第一张</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Use a pass?</source>
        <comment>Dialog title: refill the stock, which is limited</comment>
        <translation>要用掉一轮吗？</translation>
    </message>
    <message>
        <source>Use a pass</source>
        <comment>Button: refill the stock and turn to the card</comment>
        <translation>用掉一轮</translation>
    </message>
    <message>
        <source>Seen cards</source>
        <comment>Name of the list of the stock&apos;s cards</comment>
        <translation>见过的牌</translation>
    </message>
    <message>
        <source>Turn to it</source>
        <comment>Button: turn the stock until the card is on top</comment>
        <translation>翻到这张</translation>
    </message>
    <message>
        <source>To reach {card}, the stock must be refilled.</source>
        <comment>Before a question</comment>
        <translation>要翻到{card}，得先补回牌库。</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) will be left after that one.</source>
        <comment>Of the stock</comment>
        <translation>
            <numerusform>那一轮之后还剩{n:count}轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>That will be the last pass.</source>
        <comment>Through the stock</comment>
        <translation>那将是最后一轮。</translation>
    </message>
    <message>
        <source>turns up a card</source>
        <comment>Clause after a possible move: what it gains</comment>
        <translation>能翻开一张暗牌</translation>
    </message>
    <message>
        <source>empties the column</source>
        <comment>Clause after a possible move</comment>
        <translation>能清空该列</translation>
    </message>
    <message>
        <source>frees {card}</source>
        <comment>Clause after a possible move; card can then go up</comment>
        <translation>之后可收{card}</translation>
    </message>
    <message>
        <source>makes a place for {card}</source>
        <comment>Clause after a possible move</comment>
        <translation>能给{card}腾出位置</translation>
    </message>
    <message>
        <source>{source} to {column}</source>
        <comment>Clause: from one column&apos;s number to another</comment>
        <translation>从第{source}列移到第{column}列</translation>
    </message>
    <message>
        <source>{origin} {destination}</source>
        <comment>Clause: &apos;from the waste&apos; and &apos;to column 5&apos;</comment>
        <translation>{origin}移{destination}</translation>
    </message>
    <message>
        <source>{card} home</source>
        <comment>A possible move to the foundation, at its shortest</comment>
        <translation>收{card}</translation>
    </message>
    <message>
        <source>{card} to {column}</source>
        <comment>A possible move; column is a number</comment>
        <translation>{card}到第{column}列</translation>
    </message>
    <message>
        <source>on top of the waste</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>在废牌堆最上面</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) away</source>
        <comment>Clause after a card&apos;s name: it is on top after n turns of the stock. Stands alone</comment>
        <translation>
            <numerusform>还要翻{n:count}次</numerusform>
        </translation>
    </message>
    <message>
        <source>uses a pass</source>
        <comment>Clause: the stock must be refilled, which is limited</comment>
        <translation>要用掉一轮</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>A deal number is a whole number from 0 to {highest}.</source>
        <comment>A typed number was not understood</comment>
        <translation>牌局编号是0到{highest}之间的整数。</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <comment>Reading a game file</comment>
        <translation>“{text}”不是一张牌。</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>无法识别第{number}步“{text}”。</translation>
    </message>
    <message>
        <source>This is over 1 MB, too large for a game.</source>
        <comment>Opening it</comment>
        <translation>内容超过 1 MB，太大了，不可能是游戏存档。</translation>
    </message>
    <message>
        <source>This game is from a newer version of Klondike Qt.</source>
        <comment>Opening a game file</comment>
        <translation>此存档来自较新版本的 Klondike Qt。</translation>
    </message>
    <message>
        <source>This game has no deal number.</source>
        <comment>Opening a game file</comment>
        <translation>此存档没有牌局编号。</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>无法识别第{number}行“{text}”。</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, repeats an earlier line.</source>
        <comment>In a game file</comment>
        <translation>第{number}行“{text}”与前面的一行重复。</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>部分已保存的数据损坏，已移至 {path}。</translation>
    </message>
    <message>
        <source>Some of your stored games are missing.</source>
        <comment>An offer to restore them follows</comment>
        <translation>部分已保存的对局不见了。</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Klondike Qt and is left untouched. You can play, but what belongs in it is not saved.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>{path} 来自较新版本的 Klondike Qt，因此保持原样。你可以玩，但本应写入其中的内容不会保存。</translation>
    </message>
    <message>
        <source>{path} cannot be written; the disk may be full or read-only. You can play on, but nothing is saved until it can.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>无法写入 {path}，磁盘可能已满或为只读。你可以继续玩，但在恢复写入之前不会保存任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) cannot be read. Your statistics leave out what cannot be read, but nothing has been deleted.</source>
        <comment>The stored records of games are garbled</comment>
        <translation>
            <numerusform>有{n:count}条对局记录无法读取。统计不含这些对局，但没有删除任何内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a game or a deal that Klondike Qt can read.</source>
        <comment>Opening or pasting it</comment>
        <translation>这不是 Klondike Qt 能读取的游戏或牌局。</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <comment>Of a file that was opened, or of the clipboard</comment>
        <translation>内容为空，没有可读取的东西。</translation>
    </message>
    <message>
        <source>A {program} deal number is a whole number from {lowest} to {highest}.</source>
        <comment>A typed number was not understood. program is &apos;KPatience&apos;</comment>
        <translation>{program} 的牌局编号是{lowest}到{highest}之间的整数。</translation>
    </message>
    <message>
        <source>This deal has an unknown card, “{text}”. All 52 cards must be given.</source>
        <comment>Opening a board from another program. text is like &apos;??&apos;</comment>
        <translation>这一牌局中有未知的牌“{text}”。必须给出全部52张牌。</translation>
    </message>
    <message>
        <source>A card is missing from this deal: {missing}.</source>
        <comment>Opening a board from another program. missing is a card&apos;s name</comment>
        <translation>这一牌局缺少一张牌：{missing}。</translation>
    </message>
    <message>
        <source>A card is in this deal twice: {doubled}.</source>
        <comment>Opening a board from another program. doubled is a card&apos;s name</comment>
        <translation>这一牌局中有一张牌重复：{doubled}。</translation>
    </message>
    <message>
        <source>A card is in this deal twice: {doubled}. Another is missing: {missing}.</source>
        <comment>Opening a board from another program. Both are names of cards</comment>
        <translation>这一牌局中有一张牌重复：{doubled}。还缺少一张：{missing}。</translation>
    </message>
    <message>
        <source>This is not the start of a Klondike game, which has seven columns of 1 to 7 cards and 24 cards in the stock.</source>
        <comment>Opening a board from another program</comment>
        <translation>这不是克朗代克的开局。开局应有七列，每列1到7张，牌库中有24张。</translation>
    </message>
    <message>
        <source>This is a game of “{text}”, not of Klondike.</source>
        <comment>Opening another program&apos;s save. text is its name for the game, such as &apos;freecell&apos;</comment>
        <translation>这是“{text}”的存档，不是克朗代克。</translation>
    </message>
    <message>
        <source>A Klondike-Solver deal has 156 digits, but this one has {number}.</source>
        <comment>Klondike-Solver is a program&apos;s name; number is a count of digits</comment>
        <translation>Klondike-Solver 的牌局有156位数字，而这个有{number}位。</translation>
    </message>
    <message>
        <source>This {program} file is damaged or incomplete.</source>
        <comment>program is a name such as &apos;KPatience&apos;</comment>
        <translation>这个 {program} 文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>This {program} file is nested too deeply. The limit is {number}.</source>
        <comment>Of XML or JSON. program is a name such as &apos;KPatience&apos;; number counts levels</comment>
        <translation>这个 {program} 文件嵌套太深，上限为{number}层。</translation>
    </message>
    <message>
        <source>This save is in KPatience&apos;s legacy format, which has no moves. Save the game again in the normal format.</source>
        <comment>KPatience is a program&apos;s name</comment>
        <translation>这是 KPatience 的旧格式存档，不含走法。请用常规格式重新保存。</translation>
    </message>
    <message>
        <source>A PySolFC save cannot be read. To play its deal, paste “pysol:NUMBER”, with the game number that PySolFC shows.</source>
        <comment>PySolFC is a program&apos;s name. Keep &apos;pysol:&apos; as it is, and translate NUMBER</comment>
        <translation>无法读取 PySolFC 的存档。要玩其中的牌局，请粘贴“pysol:编号”，编号是 PySolFC 显示的游戏编号。</translation>
    </message>
    <message>
        <source>Move {number} of this KPatience save is not possible in Klondike.</source>
        <comment>KPatience is a program&apos;s name</comment>
        <translation>这个 KPatience 存档的第{number}步在克朗代克中不成立。</translation>
    </message>
    <message>
        <source>This text holds more than one game or deal. Copy only the one that you want.</source>
        <comment>Opening or pasting it</comment>
        <translation>这段文字包含不止一个游戏或牌局。请只复制你要的那一个。</translation>
    </message>
    <message>
        <source>This text mentions {program}, whose numbers are not the same as ours. For that program&apos;s deal, paste “{text}”. For ours, paste the number alone.</source>
        <comment>program is a name such as &apos;KPatience&apos;; text is like &apos;kpat:12&apos;</comment>
        <translation>这段文字提到了 {program}，它的编号与本游戏不同。要玩那个程序的牌局，请粘贴“{text}”。要玩本游戏的，请只粘贴编号。</translation>
    </message>
    <message>
        <source>An imported deal has no number. To share it, copy or save the game.</source>
        <comment>The words &apos;Imported deal&apos; were pasted</comment>
        <translation>导入的牌局没有编号。要分享它，请复制或保存游戏。</translation>
    </message>
    <message>
        <source>The daily deal for {text} is not available yet.</source>
        <comment>A pasted result names a future day. text is like 2026-07-26</comment>
        <translation>{text} 的每日牌局尚未开放。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <comment>Opening or saving</comment>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <comment>A file or folder</comment>
        <translation>你没有访问权限。</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <comment>Saving</comment>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <comment>Saving</comment>
        <translation>磁盘为只读。</translation>
    </message>
    <message>
        <source>That is a pipe or a device, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>那是管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not legal.</source>
        <comment>The reason follows</comment>
        <translation>第{number}步“{text}”不符合规则。</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <comment>Why a file&apos;s move is illegal</comment>
        <translation>本局已经获胜。</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <comment>Button</comment>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Backup restored.</source>
        <comment>After damage to stored data</comment>
        <translation>已恢复备份。</translation>
    </message>
    <message>
        <source>Klondike Qt is already running, but does not answer. It may be stuck, or open on another computer that shares the folder {path}. Close it there, and then try again.</source>
        <comment>In place of the game&apos;s window. path is the data folder&apos;s path</comment>
        <translation>Klondike Qt 已在运行，但没有响应。它可能卡住了，或者正在共用文件夹 {path} 的另一台电脑上运行。请先在那里关闭它，然后重试。</translation>
    </message>
    <message>
        <source>Already running</source>
        <comment>Dialog title: the game is</comment>
        <translation>已在运行</translation>
    </message>
    <message>
        <source>Try again</source>
        <comment>Button: start the game</comment>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle {number}</source>
        <comment>A short card problem, and its number</comment>
        <translation>谜题{number}</translation>
    </message>
    <message>
        <source>A puzzle that you leave counts as not solved.</source>
        <comment>A warning</comment>
        <translation>中途离开的谜题记为未解出。</translation>
    </message>
    <message>
        <source>Your rating</source>
        <comment>Over a number that measures skill at puzzles</comment>
        <translation>你的等级分</translation>
    </message>
    <message>
        <source>&amp;Play puzzle {number}</source>
        <comment>Button</comment>
        <translation>开始谜题{number}</translation>
    </message>
    <message>
        <source>&amp;Themes</source>
        <comment>Heading of a list: the ideas that puzzles are about</comment>
        <translation>主题</translation>
    </message>
    <message>
        <source>Play this t&amp;heme</source>
        <comment>Button: a puzzle of the kind chosen in the list</comment>
        <translation>练习此主题</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <comment>In the list of puzzle themes</comment>
        <translation>你自己的失误</translation>
    </message>
    <message>
        <source>Find a better move where one of your games went wrong.</source>
        <comment>Explains &apos;Your own mistakes&apos;</comment>
        <translation>在你走错过的局面里找出更好的一步。</translation>
    </message>
    <message>
        <source>Mastered.</source>
        <comment>Said of a puzzle theme</comment>
        <translation>已掌握。</translation>
    </message>
    <message>
        <source>{count} of {total}.</source>
        <comment>Puzzles solved, of those that master a theme</comment>
        <translation>已解{count}道，需要{total}道。</translation>
    </message>
    <message>
        <source>None is waiting. They come from the games that you finish.</source>
        <comment>Of the player&apos;s own mistakes, as puzzles</comment>
        <translation>暂时没有。这类谜题来自你已结束的对局。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved.</source>
        <comment>By this player</comment>
        <translation>
            <numerusform>已解出{n:count}道谜题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To master a theme, solve %n puzzle(s) of it at the first try, with no hint.</source>
        <comment>Under the list of themes; n is 5</comment>
        <translation>
            <numerusform>不用提示，首次尝试就解出某个主题的{n:count}道谜题，即可掌握该主题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) waiting.</source>
        <comment>From own mistakes</comment>
        <translation>
            <numerusform>有{n:count}道谜题待解。</numerusform>
        </translation>
    </message>
    <message>
        <source>Example closed.</source>
        <comment>It explained a puzzle&apos;s idea</comment>
        <translation>已关闭示例。</translation>
    </message>
    <message>
        <source>Making a space</source>
        <comment>A puzzle theme: emptying a column</comment>
        <translation>腾出空列</translation>
    </message>
    <message>
        <source>Empty a column, and a king can move there.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>清空一列，K就能移过去。</translation>
    </message>
    <message>
        <source>For example, {a} leaves its column for {b}, and {c} takes the space.</source>
        <comment>a, b and c are cards; a moves onto b, and c is a king</comment>
        <translation>例如，{a}离开所在的列接到{b}上，再把{c}放进空列。</translation>
    </message>
    <message>
        <source>Keeping a space</source>
        <comment>A puzzle theme: not filling an empty column too soon</comment>
        <translation>留住空列</translation>
    </message>
    <message>
        <source>Save an empty column for the king whose colour you need.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>把空列留给你需要的那种颜色的K。</translation>
    </message>
    <message>
        <source>For example, {a} needs {b}, so {c} must not take the space.</source>
        <comment>a is a red queen, b a black king and c a red king</comment>
        <translation>例如，{a}需要{b}，所以不能让{c}占用空列。</translation>
    </message>
    <message>
        <source>Choosing between twins</source>
        <comment>A puzzle theme. Twins are the two cards of one rank and colour</comment>
        <translation>双胞胎二选一</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit alike, but only one of them helps.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>点数和颜色相同的两张牌都能接上，但只有一张有用。</translation>
    </message>
    <message>
        <source>For example, {a} and {b} both fit on {c}. Take the one that frees a card you need.</source>
        <comment>a, b and c are cards</comment>
        <translation>例如，{a}和{b}都能接在{c}上。哪张下面压着你需要的牌，就选哪张。</translation>
    </message>
    <message>
        <source>Holding a card down</source>
        <comment>A puzzle theme: not sending a card to its foundation yet</comment>
        <translation>暂不收牌</translation>
    </message>
    <message>
        <source>A card that could go home may be needed to build on.</source>
        <comment>A puzzle theme&apos;s idea. Home is the foundation</comment>
        <translation>能收的牌，可能还要用来接别的牌。</translation>
    </message>
    <message>
        <source>For example, {a} stays off its foundation, so that {b} can lie on it.</source>
        <comment>a and b are cards</comment>
        <translation>例如，先不收{a}，好让{b}接在它上面。</translation>
    </message>
    <message>
        <source>Taking a card back</source>
        <comment>A puzzle theme: from a foundation to a column</comment>
        <translation>取回一张牌</translation>
    </message>
    <message>
        <source>A card can come back from its foundation, for another to lie on.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>可以从收牌区取回一张牌，让别的牌接在上面。</translation>
    </message>
    <message>
        <source>For example, {a} comes back onto {b}, and then {c} has a place.</source>
        <comment>a, b and c are cards; a leaves its foundation</comment>
        <translation>例如，把{a}取回接到{b}上，{c}就有位置了。</translation>
    </message>
    <message>
        <source>Splitting a run</source>
        <comment>A puzzle theme. A run is the face-up cards of a column, in sequence</comment>
        <translation>拆开连牌</translation>
    </message>
    <message>
        <source>Move part of a run to another column, to free the card under it.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>把连牌的一部分移到另一列，露出它下面的牌。</translation>
    </message>
    <message>
        <source>For example, {a} moves from {b} to {c}, and then {b} can go home.</source>
        <comment>a, b and c are cards; a lay on b. Home is the foundation</comment>
        <translation>例如，把{a}从{b}上移到{c}上，就能收{b}了。</translation>
    </message>
    <message>
        <source>Shifting the triples</source>
        <comment>A puzzle theme. Triples: the stock is turned in threes</comment>
        <translation>错开三张一组</translation>
    </message>
    <message>
        <source>Take a card from the stock, and the next pass brings others to the top.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>从牌库拿走一张牌，下一轮翻到最上面的牌就会不同。</translation>
    </message>
    <message>
        <source>For example, {a} ends one turn and {b} lies deepest in the next. Play {a}, and in the next pass {b} is on top.</source>
        <comment>a and b are cards; a turn of the stock shows three</comment>
        <translation>例如，{a}是某次翻牌的最上面一张，{b}是下一次的最下面一张。走掉{a}，下一轮{b}就在最上面。</translation>
    </message>
    <message>
        <source>A new idea: {theme}.</source>
        <comment>theme is a name, such as &apos;Making a space&apos;</comment>
        <translation>新思路：{theme}。</translation>
    </message>
    <message>
        <source>Find a way to move {card}.</source>
        <comment>A hint: it ends the puzzle</comment>
        <translation>想办法移动{card}。</translation>
    </message>
    <message>
        <source>The next card to move is {card}.</source>
        <comment>A hint</comment>
        <translation>下一张要走的是{card}。</translation>
    </message>
    <message>
        <source>Your rating rises to {rating}.</source>
        <comment>A number for puzzle skill</comment>
        <translation>你的等级分升到{rating}。</translation>
    </message>
    <message>
        <source>With help, your rating falls to {rating}.</source>
        <comment>A number for puzzle skill; the puzzle was solved with a hint</comment>
        <translation>因为用了提示，你的等级分降到{rating}。</translation>
    </message>
    <message>
        <source>Your rating stays at {rating}.</source>
        <comment>A number for puzzle skill</comment>
        <translation>你的等级分仍是{rating}。</translation>
    </message>
    <message>
        <source>Theme mastered: {theme}!</source>
        <comment>theme is like &apos;Making a space&apos;</comment>
        <translation>已掌握主题：{theme}！</translation>
    </message>
    <message>
        <source>The idea: {theme}.</source>
        <comment>theme is like &apos;Making a space&apos;</comment>
        <translation>思路：{theme}。</translation>
    </message>
    <message>
        <source>A position from one of your games.</source>
        <comment>It is set as a puzzle</comment>
        <translation>这个局面来自你玩过的一局。</translation>
    </message>
    <message>
        <source>Close the example</source>
        <comment>Button</comment>
        <translation>关闭示例</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Cut</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <comment>File chooser: label of the folder</comment>
        <translation>查找范围：</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <comment>File chooser: label of a text field</comment>
        <translation>文件名：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <comment>File chooser: label of a list</comment>
        <translation>文件类型：</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>File chooser: button</comment>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <comment>File chooser: button</comment>
        <translation>保存</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <comment>Keep %1, a file&apos;s name</comment>
        <translation>%1 已存在。
要替换它吗？</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <comment>Standard button of a dialog</comment>
        <translation>确定</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <comment>Standard button of a dialog</comment>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <comment>Standard button of a dialog</comment>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <comment>Standard button of a dialog</comment>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>Standard button of a dialog</comment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>Standard button of a dialog</comment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <comment>Standard button of a question</comment>
        <translation>是</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <comment>Standard button of a question</comment>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <comment>The key, as printed on your keyboards: often unchanged</comment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>The key, as players call it in &apos;Shift+F1&apos;: often unchanged</comment>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Alt</source>
        <comment>The key, as printed on your keyboards: often unchanged</comment>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>The Escape key, as printed on your keyboards: often unchanged</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Tab</source>
        <comment>The tabulator key, as players call it: often unchanged</comment>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Backspace</source>
        <comment>The key, as players call it: often unchanged</comment>
        <translation>退格</translation>
    </message>
    <message>
        <source>Del</source>
        <comment>The Delete key, as printed on your keyboards: often unchanged</comment>
        <translation>Delete</translation>
    </message>
    <message>
        <source>End</source>
        <comment>The key that is the opposite of Home: often unchanged</comment>
        <translation>End</translation>
    </message>
    <message>
        <source>Menu</source>
        <comment>The key that opens a context menu</comment>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>左方向键</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>右方向键</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>上方向键</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>下方向键</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <comment>In the menu of a page of text</comment>
        <translation>复制</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In the menu of a page of text</comment>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is won. {key} deals again.</source>
        <comment>key is a key&apos;s name</comment>
        <translation>本局已经获胜。按{key}重新发牌。</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <comment>Cannot turn</comment>
        <translation>牌库和废牌堆都没有牌。</translation>
    </message>
    <message>
        <source>No pass through the stock is left.</source>
        <comment>Cannot turn</comment>
        <translation>牌库的轮数已用完。</translation>
    </message>
    <message>
        <source>That card is not face up.</source>
        <comment>Cannot move it</comment>
        <translation>那是一张暗牌。</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <comment>Another card lies on it</comment>
        <translation>{card}被压住了。</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <comment>Cannot move it there</comment>
        <translation>{card}已经在那里了。</translation>
    </message>
    <message>
        <source>{card} needs a {kind}.</source>
        <comment>It can only lie on such a card; a form can bring the article</comment>
        <translation>{card}只能接在{kind}上。</translation>
    </message>
    <message>
        <source>Cards stay on the foundations in this game.</source>
        <comment>A rule</comment>
        <translation>本局不能从收牌区取回牌。</translation>
    </message>
    <message>
        <source>Cards cannot go on the stock or the waste.</source>
        <comment>A rule</comment>
        <translation>不能把牌放到牌库或废牌堆。</translation>
    </message>
    <message>
        <source>That foundation needs {other} first.</source>
        <comment>other is the next card for it</comment>
        <translation>那个收牌区要先收{other}。</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <comment>A rule</comment>
        <translation>空列只能放K。</translation>
    </message>
    <message>
        <source>A king needs an empty column.</source>
        <comment>A rule</comment>
        <translation>K需要一个空列。</translation>
    </message>
    <message>
        <source>Its foundation is not ready for it.</source>
        <comment>About a card</comment>
        <translation>这张牌还不能收。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <comment>Dialog title</comment>
        <translation>设置</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Own voice: the first of the game&apos;s language</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Search:</source>
        <comment>Label: find a setting</comment>
        <translation>搜索：</translation>
    </message>
    <message>
        <source>Find a setting or a key</source>
        <comment>Grey text in the empty search field</comment>
        <translation>查找设置或按键</translation>
    </message>
    <message>
        <source>Section:</source>
        <comment>Label: group of settings</comment>
        <translation>类别：</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>找到{n:count}项设置。</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the system</source>
        <comment>Choice: use the operating system&apos;s setting</comment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <comment>How much is spoken</comment>
        <translation>播报详细程度</translation>
    </message>
    <message>
        <source>Brief</source>
        <comment>Verbosity</comment>
        <translation>简洁</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Verbosity</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Learning: adds colours and keys</source>
        <comment>Verbosity</comment>
        <translation>初学：加报颜色和按键</translation>
    </message>
    <message>
        <source>Short card names for braille</source>
        <comment>Check box: 9D for 9 of diamonds</comment>
        <translation>盲文用的简短牌名</translation>
    </message>
    <message>
        <source>Say where a card fits</source>
        <comment>When it is turned, turned up or picked up</comment>
        <translation>报出牌能放到哪里</translation>
    </message>
    <message>
        <source>At the Learning level</source>
        <comment>Say where a card fits</comment>
        <translation>仅在“初学”级别</translation>
    </message>
    <message>
        <source>Always</source>
        <comment>Say where a card fits</comment>
        <translation>总是</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>Say where a card fits</comment>
        <translation>从不</translation>
    </message>
    <message>
        <source>Cards are buttons, for voice control</source>
        <comment>Check box</comment>
        <translation>把纸牌设为按钮，便于语音控制</translation>
    </message>
    <message>
        <source>Speak through</source>
        <comment>Where speech goes</comment>
        <translation>播报方式</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <comment>Speak through</comment>
        <translation>读屏软件</translation>
    </message>
    <message>
        <source>Own voice, if no screen reader runs</source>
        <comment>Speak through: the game&apos;s own text-to-speech</comment>
        <translation>没有读屏软件时用内置语音</translation>
    </message>
    <message>
        <source>NVDA or JAWS directly</source>
        <comment>Speak through</comment>
        <translation>直接通过 NVDA 或 JAWS</translation>
    </message>
    <message>
        <source>Messages to Orca</source>
        <comment>How messages reach the Orca screen reader</comment>
        <translation>发给 Orca 的消息</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Messages to Orca</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>As announcements (Orca 46 and later)</source>
        <comment>Messages to Orca</comment>
        <translation>作为通告（Orca 46 及更高版本）</translation>
    </message>
    <message>
        <source>As descriptions (Orca 45 and earlier)</source>
        <comment>Messages to Orca</comment>
        <translation>作为描述（Orca 45 及更低版本）</translation>
    </message>
    <message>
        <source>Own voice</source>
        <comment>Which text-to-speech voice</comment>
        <translation>内置语音</translation>
    </message>
    <message>
        <source>Voice rate</source>
        <comment>Speed of speech</comment>
        <translation>语速</translation>
    </message>
    <message>
        <source>Voice pitch</source>
        <comment>How high or low the speech is</comment>
        <translation>音调</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <comment>Loudness of speech</comment>
        <translation>语音音量</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <comment>Check box; off is mute</comment>
        <translation>播放音效</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <comment>Loudness of sound cues</comment>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Of the whole game</comment>
        <translation>语言</translation>
    </message>
    <message>
        <source>Keep A, J, Q and K on the cards</source>
        <comment>Check box: not the local letters</comment>
        <translation>牌上保留 A、J、Q、K</translation>
    </message>
    <message>
        <source>Give the screen reader kana instead of kanji</source>
        <comment>Check box, shown only in Japanese: for a voice that cannot read kanji, such as eSpeak</comment>
        <translation>向读屏软件提供假名而非日文汉字</translation>
    </message>
    <message>
        <source>Theme of menus and dialogs</source>
        <comment>Light or dark</comment>
        <translation>菜单和对话框的主题</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>Theme: bright colours</comment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>Theme</comment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>The design of the card faces</comment>
        <translation>纸牌样式</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>Deck</comment>
        <translation>经典</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>Deck</comment>
        <translation>大字</translation>
    </message>
    <message>
        <source>Four colours</source>
        <comment>Deck</comment>
        <translation>四色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <comment>Deck</comment>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Dark faces</source>
        <comment>Deck: light symbols on dark cards</comment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The colour behind the cards</comment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Table colour</comment>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Table colour</comment>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>Table colour</comment>
        <translation>酒红色</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <comment>Table colour</comment>
        <translation>石板灰</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>Table colour</comment>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Card back</source>
        <comment>The design of face-down cards</comment>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Card back</comment>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>Card back</comment>
        <translation>红色</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Card back</comment>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Waves</source>
        <comment>Card back: two fish among waves</comment>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <comment>Card back: gold rays on black</comment>
        <translation>光芒</translation>
    </message>
    <message>
        <source>Night sky</source>
        <comment>Card back: stars and moons</comment>
        <translation>夜空</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>Card back with no pattern</comment>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Zoom in percent</source>
        <comment>Size of the board</comment>
        <translation>缩放百分比</translation>
    </message>
    <message>
        <source>Show the focused card enlarged</source>
        <comment>Check box</comment>
        <translation>放大显示焦点所在的牌</translation>
    </message>
    <message>
        <source>Show face-down cards as one, with a count</source>
        <comment>Check box</comment>
        <translation>暗牌合为一张并显示张数</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <comment>Check box: stock and foundations swap sides</comment>
        <translation>左手布局</translation>
    </message>
    <message>
        <source>Animation</source>
        <comment>Speed of card motion</comment>
        <translation>动画</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>Animation</comment>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Animation</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Animation</comment>
        <translation>快</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Animation</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Celebration</source>
        <comment>What the cards do after a win</comment>
        <translation>庆祝动画</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <comment>Celebration: another one every time</comment>
        <translation>轮流播放</translation>
    </message>
    <message>
        <source>Wreath and fireworks</source>
        <comment>Celebration</comment>
        <translation>花环和烟花</translation>
    </message>
    <message>
        <source>Bouncing cards</source>
        <comment>Celebration</comment>
        <translation>弹跳的纸牌</translation>
    </message>
    <message>
        <source>Flowers</source>
        <comment>Celebration: each suit opens in a circle</comment>
        <translation>花朵</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Celebration</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <comment>Check box</comment>
        <translation>显示用时</translation>
    </message>
    <message>
        <source>Show the score</source>
        <comment>Check box</comment>
        <translation>显示得分</translation>
    </message>
    <message>
        <source>Mark the last move</source>
        <comment>Check box: on the table</comment>
        <translation>标出上一步</translation>
    </message>
    <message>
        <source>Show every message</source>
        <comment>Check box: on the line under the table</comment>
        <translation>显示所有消息</translation>
    </message>
    <message>
        <source>New deals</source>
        <comment>Which shuffles are dealt</comment>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>Fair</source>
        <comment>New deals: ones that the coach has won without peeking</comment>
        <translation>公平</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>New deals</comment>
        <translation>能赢</translation>
    </message>
    <message>
        <source>Winnable and easy</source>
        <comment>New deals</comment>
        <translation>能赢，简单</translation>
    </message>
    <message>
        <source>Winnable and medium</source>
        <comment>New deals</comment>
        <translation>能赢，中等</translation>
    </message>
    <message>
        <source>Winnable and hard</source>
        <comment>New deals</comment>
        <translation>能赢，困难</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <comment>New deals: winnable or not</comment>
        <translation>完全随机</translation>
    </message>
    <message>
        <source>Fair hints only: never show the winning move</source>
        <comment>Check box</comment>
        <translation>只用公平提示：从不显示必胜走法</translation>
    </message>
    <message>
        <source>Warn when the game is lost (sees hidden cards)</source>
        <comment>Check box</comment>
        <translation>赢不了时提醒（会查看未翻开的牌）</translation>
    </message>
    <message>
        <source>Send up safe cards after every move</source>
        <comment>Check box: to the foundations</comment>
        <translation>每步之后收走可以放心收的牌</translation>
    </message>
    <message>
        <source>A single click plays a card</source>
        <comment>Check box: instead of a double click</comment>
        <translation>单击即可走牌</translation>
    </message>
    <message>
        <source>Cards can be dragged</source>
        <comment>Check box; when off, every press is a click</comment>
        <translation>允许拖动纸牌</translation>
    </message>
    <message>
        <source>Ignore a repeated press, in milliseconds</source>
        <comment>For a shaky hand: how long a second press of the same key or place does nothing</comment>
        <translation>忽略重复按下（毫秒）</translation>
    </message>
    <message>
        <source>Cards to turn</source>
        <comment>How many leave the stock at once</comment>
        <translation>翻牌张数</translation>
    </message>
    <message>
        <source>One switch: the choices come by in turn</source>
        <comment>Switch access</comment>
        <translation>一个开关：各选项轮流出现</translation>
    </message>
    <message>
        <source>Two switches: the first steps, the second chooses</source>
        <comment>Switch access</comment>
        <translation>两个开关：第一个切换，第二个选定</translation>
    </message>
    <message>
        <source>First switch</source>
        <comment>Which key, click or button it is</comment>
        <translation>第一个开关</translation>
    </message>
    <message>
        <source>Second switch</source>
        <comment>Which key, click or button it is</comment>
        <translation>第二个开关</translation>
    </message>
    <message>
        <source>Play with a controller</source>
        <comment>Check box: a game controller, or gamepad</comment>
        <translation>使用手柄</translation>
    </message>
    <message>
        <source>Draw three</source>
        <comment>Three cards are turned at once</comment>
        <translation>翻三张</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>One card is turned at once</comment>
        <translation>翻一张</translation>
    </message>
    <message>
        <source>Passes through the stock</source>
        <comment>How often the stock can be gone through</comment>
        <translation>牌库轮数</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <comment>Passes</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Three</source>
        <comment>Passes</comment>
        <translation>三轮</translation>
    </message>
    <message>
        <source>One</source>
        <comment>Passes</comment>
        <translation>一轮</translation>
    </message>
    <message>
        <source>Cards may come back off a foundation</source>
        <comment>Check box</comment>
        <translation>允许从收牌区取回牌</translation>
    </message>
    <message>
        <source>Scoring</source>
        <comment>How points are counted</comment>
        <translation>计分方式</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>Scoring</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Vegas</source>
        <comment>Scoring, as in a Las Vegas casino</comment>
        <translation>维加斯</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Scoring</comment>
        <translation>不计分</translation>
    </message>
    <message>
        <source>Single letters and digits are commands</source>
        <comment>Check box: keys such as U and 3</comment>
        <translation>用单个字母和数字键执行命令</translation>
    </message>
    <message>
        <source>Switch access</source>
        <comment>Playing with one or two assistive buttons</comment>
        <translation>开关控制</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>Switch access</comment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Scan step in milliseconds</source>
        <comment>How long one switch stays on each choice</comment>
        <translation>扫描间隔（毫秒）</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>Section</comment>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Rules for new games</source>
        <comment>Heading</comment>
        <translation>新牌局的规则</translation>
    </message>
    <message>
        <source>Hints</source>
        <comment>Heading</comment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>Section: the look of the cards and the table</comment>
        <translation>外观</translation>
    </message>
    <message>
        <source>Display</source>
        <comment>Section: what is shown, how large, and how it moves</comment>
        <translation>显示</translation>
    </message>
    <message>
        <source>Motion</source>
        <comment>Heading: animation</comment>
        <translation>动态效果</translation>
    </message>
    <message>
        <source>Low vision</source>
        <comment>Heading</comment>
        <translation>低视力</translation>
    </message>
    <message>
        <source>Speech</source>
        <comment>Section</comment>
        <translation>语音</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Section: of the keyboard</comment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Controller</source>
        <comment>Section: a game controller, or gamepad</comment>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Tremor and switches</source>
        <comment>Section: for a shaky hand, and assistive buttons</comment>
        <translation>手抖与辅助开关</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Section</comment>
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Put back {card}.</source>
        <comment>The held card has been let go</comment>
        <translation>已放回{card}。</translation>
    </message>
    <message>
        <source>{key}: {description}</source>
        <comment>Key practice: what a key does</comment>
        <translation>{key}：{description}</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <comment>A key with no command</comment>
        <translation>{key}没有对应的操作。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>{n:count}张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}.</source>
        <comment>The name of what has the focus, as a sentence</comment>
        <translation>{name}。</translation>
    </message>
    <message>
        <source>New deal.</source>
        <comment>The cards have been shuffled and dealt</comment>
        <translation>新牌局。</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <comment>The same cards have been dealt again</comment>
        <translation>已重新开始。</translation>
    </message>
    <message>
        <source>Your game is as you left it.</source>
        <comment>At start-up</comment>
        <translation>从离开的地方继续。</translation>
    </message>
    <message>
        <source>Daily deal for {date}.</source>
        <comment>Just dealt</comment>
        <translation>{date}的每日牌局。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>已走{n:count}步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <comment>The seven face-up cards of a new deal</comment>
        <translation>各列依次是{cards}。</translation>
    </message>
    <message>
        <source>Picked up.</source>
        <comment>Follows the name of the card now held</comment>
        <translation>已拿起。</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <comment>The card is now held</comment>
        <translation>已拿起{card}。</translation>
    </message>
    <message>
        <source>Choose its new pile and press {activate}; {cancel} puts it back.</source>
        <comment>For learners; activate and cancel are keys</comment>
        <translation>选好要放的牌堆后按{activate}；按{cancel}放回。</translation>
    </message>
    <message>
        <source>No move.</source>
        <comment>The card cannot go anywhere; the reason follows</comment>
        <translation>走不了。</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s).</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>已退回{n:count}步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game goes on from here.</source>
        <comment>After leaving its review</comment>
        <translation>你的牌局从这里继续。</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>已退回{n:count}步，现在能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>The move that lost: {move}</source>
        <comment>move is a whole sentence</comment>
        <translation>走输的那一步：{move}</translation>
    </message>
    <message>
        <source>No win was found after: {move}</source>
        <comment>move is a sentence</comment>
        <translation>这一步之后没有找到赢法：{move}</translation>
    </message>
    <message>
        <source>No speech service answers. Messages are still shown, and sent to screen readers.</source>
        <comment>The game&apos;s own voice or direct speech cannot be used</comment>
        <translation>语音服务没有响应。消息仍会显示，并发送给读屏软件。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>Separates the items of a list</comment>
        <translation>，</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>{n:count}小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>{n:count}分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>{n:count}秒</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <comment>A length of time: &apos;3 minutes 5 seconds&apos;</comment>
        <translation>{larger}{smaller}</translation>
    </message>
    <message>
        <source>{name} (red)</source>
        <comment>A card, for learners; may have forms</comment>
        <translation>{name}（红色）</translation>
    </message>
    <message>
        <source>{name} (black)</source>
        <comment>A card, for learners; may have forms</comment>
        <translation>{name}（黑色）</translation>
    </message>
    <message numerus="yes">
        <source>{name} and %n more</source>
        <comment>n cards lie on it; may have forms</comment>
        <translation>
            <numerusform>{name}和上面的{n:count}张牌</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Draw three</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>翻三张</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>翻一张</translation>
    </message>
    <message>
        <source>Awards</source>
        <comment>The list of medals for things that the player has done.</comment>
        <translation>成就</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>Names the choice between draw three, draw one and the awards.</comment>
        <translation>显示</translation>
    </message>
    <message>
        <source>Assisted games and practice earn no awards.</source>
        <comment>Above the awards. An assisted game used help that sees hidden cards.</comment>
        <translation>使用了辅助的对局和练习不能获得成就。</translation>
    </message>
    <message>
        <source>&amp;Leave out assisted games</source>
        <comment>Check box. An assisted game used help that sees hidden cards.</comment>
        <translation>不计使用了辅助的对局</translation>
    </message>
    <message>
        <source>Games that began assisted are left out. A game that became assisted later counts as lost.</source>
        <comment>Under the check box &apos;Leave out assisted games&apos;, while it is ticked.</comment>
        <translation>一开始就使用了辅助的对局不计入。中途才使用辅助的对局记为失败。</translation>
    </message>
    <message>
        <source>Wins &amp;by level</source>
        <comment>Heading of the results of easy and hard deals.</comment>
        <translation>各难度胜率</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <comment>Heading of the list: played, won, win rate and so on.</comment>
        <translation>成绩(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Win rate over time</source>
        <comment>Heading of the chart and its text.</comment>
        <translation>胜率走势(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Accuracy over time</source>
        <comment>Heading of the chart of good decisions.</comment>
        <translation>准确率走势</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <comment>Heading of the table of past games.</comment>
        <translation>历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: deal the selected past game again.</comment>
        <translation>再玩一次(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <comment>Button: save all past games as a CSV file.</comment>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <comment>Button: delete all statistics, after a question.</comment>
        <translation>重置(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>Button: step through the selected past game.</comment>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>This game&apos;s moves cannot be read.</source>
        <comment>After choosing Review.</comment>
        <translation>无法读取这一局的走法。</translation>
    </message>
    <message>
        <source>Delete all your statistics, history, results and awards? This cannot be undone. The game in progress is kept.</source>
        <comment>Asked before resetting the statistics.</comment>
        <translation>要删除你的全部统计、历史记录、成绩和成就吗？此操作无法撤销。正在玩的牌局会保留。</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <comment>Shown when there are no statistics.</comment>
        <translation>还没有游戏记录。</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <comment>Window title.</comment>
        <translation>导出统计</translation>
    </message>
    <message>
        <source>Statistics</source>
        <comment>Window title.</comment>
        <translation>统计</translation>
    </message>
    <message>
        <source>{draw}: {won} of {played} won, {rate}.</source>
        <comment>Spoken summary. {draw} is &apos;Draw three&apos; or &apos;Draw one&apos;; {rate} is a percentage.</comment>
        <translation>{draw}：{played}局{won}胜，胜率{rate}。</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <comment>File type. Keep (*.csv) as it is.</comment>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Exporting your games…</source>
        <comment>Above a progress bar.</comment>
        <translation>正在导出你的对局…</translation>
    </message>
    <message>
        <source>The statistics could not be saved as {file}: {reason}. Try another folder.</source>
        <comment>{reason} is the system&apos;s own message, such as &apos;Permission denied&apos;.</comment>
        <translation>无法将统计保存为 {file}：{reason}。请换一个文件夹试试。</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>已将{n:count}局记录导出到 {file}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <comment>Window title.</comment>
        <translation>重置统计</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <comment>Button that confirms deleting the statistics.</comment>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <comment>After resetting.</comment>
        <translation>已重置统计。</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>Label of the number of games played.</comment>
        <translation>已玩局数</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>Label of the number of games won.</comment>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <comment>Label of the percentage of games won.</comment>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Label of the number of wins in a row, up to now.</comment>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Best streak</source>
        <comment>Label of the most wins in a row.</comment>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Best time</source>
        <comment>Label of the time of the fastest win.</comment>
        <translation>最短用时</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>Label of the number of moves in the shortest win.</comment>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Best score</source>
        <comment>Label of the highest standard score.</comment>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <comment>Label of the sum of all Vegas scores.</comment>
        <translation>维加斯余额</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <comment>A figure as it is spoken, such as &apos;Played: 12&apos;.</comment>
        <translation>{label}：{value}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <comment>A percentage.</comment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Average time</source>
        <comment>Label of the average time of the wins.</comment>
        <translation>平均用时</translation>
    </message>
    <message>
        <source>Average moves</source>
        <comment>Label of the average moves of the wins.</comment>
        <translation>平均步数</translation>
    </message>
    <message>
        <source>Total time</source>
        <comment>Label of the time spent on all games.</comment>
        <translation>总用时</translation>
    </message>
    <message>
        <source>Other deals</source>
        <comment>Beside the levels: chosen, daily and older deals.</comment>
        <translation>其他牌局</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>How many moves a game took.</comment>
        <translation>
            <numerusform>{n:count}步</numerusform>
        </translation>
    </message>
    <message>
        <source>none yet</source>
        <comment>In place of a figure, such as the best time.</comment>
        <translation>暂无</translation>
    </message>
    <message>
        <source>{rate} of {played}</source>
        <comment>The share won of a level&apos;s games: &apos;62% of 50&apos;.</comment>
        <translation>{played}局，胜率{rate}</translation>
    </message>
    <message>
        <source>{rate}, {won} of {played} won</source>
        <comment>A level&apos;s games. {rate} is a percentage.</comment>
        <translation>{rate}，共{played}局{won}胜</translation>
    </message>
    <message>
        <source>{start}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} is a date, {rate} a percentage.</comment>
        <translation>{start}：{rate}，共{played}局{won}胜</translation>
    </message>
    <message>
        <source>{start} to {end}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.</comment>
        <translation>{start}至{end}：{rate}，共{played}局{won}胜</translation>
    </message>
    <message numerus="yes">
        <source>{start}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} is a date, {share} a percentage.</comment>
        <translation>
            <numerusform>{start}：共{n:count}局，准确率{share}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} and {end} are dates, {share} a percentage.</comment>
        <translation>
            <numerusform>{start}至{end}：共{n:count}局，准确率{share}</numerusform>
        </translation>
    </message>
    <message>
        <source>accuracy {share}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>准确率{share}</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>How many a past game had.</comment>
        <translation>
            <numerusform>失误{n:count}次</numerusform>
        </translation>
    </message>
    <message>
        <source>daily deal</source>
        <comment>A note on a past game.</comment>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>daily deal of {date}</source>
        <comment>A note on a past game.</comment>
        <translation>{date}的每日牌局</translation>
    </message>
    <message>
        <source>Vegas scoring</source>
        <comment>A note on a past game.</comment>
        <translation>维加斯计分</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>限{n:count}轮</numerusform>
        </translation>
    </message>
    <message>
        <source>no take-backs</source>
        <comment>A note: cards stayed on the foundations.</comment>
        <translation>不可取回</translation>
    </message>
    <message>
        <source>assisted</source>
        <comment>A note: help that sees hidden cards was used.</comment>
        <translation>使用了辅助</translation>
    </message>
    <message>
        <source>no hints, no undo</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>未用提示，未撤销</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>提示{n:count}次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>撤销{n:count}次</numerusform>
        </translation>
    </message>
    <message>
        <source>Won, {date}, {time}: {details}. {deal}</source>
        <comment>A past game, spoken. {time} is the time of day. {details} lists its length, moves, score and notes. {deal} is a sentence such as &apos;Deal 7.&apos;</comment>
        <translation>获胜，{date}，{time}：{details}。{deal}</translation>
    </message>
    <message>
        <source>Lost, {date}, {time}: {details}. {deal}</source>
        <comment>A past game, spoken. {time} is the time of day. {details} lists its length, moves, score and notes. {deal} is a sentence such as &apos;Deal 7.&apos;</comment>
        <translation>失败，{date}，{time}：{details}。{deal}</translation>
    </message>
    <message>
        <source>score {score}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>得分{score}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Can be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>能赢</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>赢不了</translation>
    </message>
    <message>
        <source>Undecided</source>
        <comment>Status line: the solver could not tell</comment>
        <translation>无法确定</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <comment>Status line</comment>
        <translation>牌局 {number}</translation>
    </message>
    <message>
        <source>{program} deal {number}</source>
        <comment>Names a deal by another solitaire program&apos;s number for it: &apos;KPatience deal 1&apos;</comment>
        <translation>{program} 牌局 {number}</translation>
    </message>
    <message>
        <source>Imported deal</source>
        <comment>The name of a deal that has no number, because its cards came from a file or a paste</comment>
        <translation>导入的牌局</translation>
    </message>
    <message>
        <source>Pass {number} of {total}</source>
        <comment>Status line: through the stock</comment>
        <translation>第{number}轮，共{total}轮</translation>
    </message>
    <message>
        <source>Moves {number}</source>
        <comment>Status line: how many were made</comment>
        <translation>步数 {number}</translation>
    </message>
    <message>
        <source>Balance {money}</source>
        <comment>Status line: won or lost in Vegas games</comment>
        <translation>余额 {money}</translation>
    </message>
    <message>
        <source>Score {number}</source>
        <comment>Status line</comment>
        <translation>得分 {number}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <comment>Status line: playing time, such as 3:05</comment>
        <translation>用时 {time}</translation>
    </message>
    <message>
        <source>My game</source>
        <comment>Status line: neither the daily deal nor practice</comment>
        <translation>我的牌局</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>A game that does not count in the statistics</comment>
        <translation>练习</translation>
    </message>
    <message>
        <source>Challenge</source>
        <comment>Status line: a deal with a goal, set for a day</comment>
        <translation>挑战</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Back</source>
        <comment>Menu item: close this menu</comment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item that presses this key</comment>
        <translation>向下</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item that presses this key</comment>
        <translation>向上</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>Menu item that presses this key</comment>
        <translation>回车</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item that presses this key</comment>
        <translation>向右</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item that presses this key</comment>
        <translation>向左</translation>
    </message>
    <message>
        <source>Page down</source>
        <comment>Menu item that presses this key</comment>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Page up</source>
        <comment>Menu item that presses this key</comment>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Done: {text}</source>
        <comment>Menu item: stop typing; text is what is typed</comment>
        <translation>完成：{text}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>Menu item: stop typing</comment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>Menu item that types a space</comment>
        <translation>空格</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>Menu item that presses Backspace</comment>
        <translation>删除</translation>
    </message>
    <message>
        <source>Press your switch now</source>
        <comment>Instruction</comment>
        <translation>请按下你的开关</translation>
    </message>
    <message>
        <source>It can be a key, a click, a tap or a button of a controller. Escape cancels.</source>
        <comment>Under &apos;Press your switch now&apos;</comment>
        <translation>可以是按键、单击、轻触或手柄按钮。按Esc取消。</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <comment>What is used as a switch</comment>
        <translation>单击或轻触</translation>
    </message>
    <message>
        <source>Right click</source>
        <comment>What is used as a switch</comment>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Middle click</source>
        <comment>What is used as a switch</comment>
        <translation>中键单击</translation>
    </message>
    <message>
        <source>{setting}: {switch}</source>
        <comment>Such as &apos;First switch: Space&apos;</comment>
        <translation>{setting}：{switch}</translation>
    </message>
    <message>
        <source>A click or tap is your switch. To turn that off, press here and hold for three seconds.</source>
        <comment>A strip at the foot of the window</comment>
        <translation>单击或轻触现在是你的开关。要关闭此功能，请按住这里三秒。</translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Slow</source>
        <comment>Speed of a replay</comment>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Speed of a replay</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Speed of a replay</comment>
        <translation>快</translation>
    </message>
    <message>
        <source>Next step: {redo}. Previous step: {undo}. Play: {turn}. Back to your game: {cancel}.</source>
        <comment>The keys of a replay; Play is as for a video</comment>
        <translation>下一步：{redo}。上一步：{undo}。播放：{turn}。回到你的牌局：{cancel}。</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <comment>Of a replay</comment>
        <translation>已经是开头了。</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <comment>Of a replay</comment>
        <translation>已经是结尾了。</translation>
    </message>
    <message>
        <source>Playing.</source>
        <comment>The replay runs by itself</comment>
        <translation>正在播放。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <comment>The replay no longer runs by itself</comment>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>This works in a review or a solution.</source>
        <comment>A replay&apos;s command was given during a game</comment>
        <translation>此命令在复盘或解法中可用。</translation>
    </message>
    <message>
        <source>This does not work in a replay. To close it, press {cancel}.</source>
        <comment>A command for the game was given in a review or a solution</comment>
        <translation>回放时不能使用此命令。按{cancel}关闭回放。</translation>
    </message>
    <message>
        <source>There are no moves to review yet. Past games are in Statistics.</source>
        <comment>Statistics is the dialog&apos;s name</comment>
        <translation>还没有可复盘的走法。以前的对局在“统计”里。</translation>
    </message>
    <message>
        <source>No move was found that lost this game.</source>
        <comment>There is no turning point to go to</comment>
        <translation>没有找到输掉本局的那一步。</translation>
    </message>
    <message>
        <source>No mistake was found here.</source>
        <comment>There is none to go to</comment>
        <translation>这里没有发现失误。</translation>
    </message>
    <message>
        <source>Trying again works at a mistake, or at the move that lost.</source>
        <comment>After &apos;Try again&apos; at another step of a review</comment>
        <translation>只能在失误处或走输的那一步再试一次。</translation>
    </message>
    <message>
        <source>This review counts as a hint.</source>
        <comment>In the game that is still open</comment>
        <translation>这次复盘记为一次提示。</translation>
    </message>
    <message>
        <source>Better move</source>
        <comment>Button in a review: show what to play instead</comment>
        <translation>更好的走法</translation>
    </message>
    <message>
        <source>Watch the win</source>
        <comment>Button in a review: a way to win from here</comment>
        <translation>观看赢法</translation>
    </message>
    <message>
        <source>Find the losing move</source>
        <comment>Button in a review; it looks at hidden cards</comment>
        <translation>找出走输的一步</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <comment>Button: leave a second try or a solution</comment>
        <translation>回到复盘</translation>
    </message>
    <message>
        <source>Watch the shortest win</source>
        <comment>Button in the review of a win</comment>
        <translation>观看最短赢法</translation>
    </message>
    <message>
        <source>Judging your moves…</source>
        <comment>While a review is worked out</comment>
        <translation>正在评估你的走法…</translation>
    </message>
    <message>
        <source>Looking for a move that lost…</source>
        <comment>While a review is worked out</comment>
        <translation>正在查找走输的一步…</translation>
    </message>
    <message>
        <source>The coach is playing this deal…</source>
        <comment>In the review of a win</comment>
        <translation>教练正在玩这一局…</translation>
    </message>
    <message>
        <source>After the last move, this game could still be won.</source>
        <comment>A review&apos;s finding</comment>
        <translation>走完最后一步，这一局仍然能赢。</translation>
    </message>
    <message>
        <source>This deal never could be won, whatever you played.</source>
        <comment>A review&apos;s finding</comment>
        <translation>这一牌局无论怎么走都赢不了。</translation>
    </message>
    <message>
        <source>The search could not tell where this game turned.</source>
        <comment>A review&apos;s finding</comment>
        <translation>搜索未能确定本局的转折点。</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>第{number}步是失误：{move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game, and it was a mistake: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>输在第{number}步，这是一次失误：{move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game, by bad luck: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>输在第{number}步，是运气不好：{move}</translation>
    </message>
    <message>
        <source>With every card known: {sentence}</source>
        <comment>Leads into a whole sentence that rests on cards which the player had not seen</comment>
        <translation>如果知道所有的牌：{sentence}</translation>
    </message>
    <message>
        <source>With every card known, this wins instead: {move}</source>
        <comment>move is a whole sentence that names the first move of a win</comment>
        <translation>如果知道所有的牌，改走这一步能赢：{move}</translation>
    </message>
    <message>
        <source>{moved} took the only place for {needed}.</source>
        <comment>Why a move lost; two cards</comment>
        <translation>{moved}占了{needed}唯一能放的位置。</translation>
    </message>
    <message>
        <source>Before you fill a place, think of the other card of that rank and colour.</source>
        <comment>A tip</comment>
        <translation>占用一个位置前，想想点数和颜色相同的另一张牌。</translation>
    </message>
    <message>
        <source>{moved} took the space that {needed} needed.</source>
        <comment>Why a move lost; two kings</comment>
        <translation>{moved}占了{needed}需要的空列。</translation>
    </message>
    <message>
        <source>Keep a space for the king that frees the most cards.</source>
        <comment>A tip</comment>
        <translation>把空列留给能腾出最多牌的K。</translation>
    </message>
    <message>
        <source>{needed} needed {moved} to lie on.</source>
        <comment>Why a move lost: the card &apos;moved&apos; went to its foundation</comment>
        <translation>{needed}本来要接在{moved}上。</translation>
    </message>
    <message>
        <source>Keep a card down while a lower one of the other colour may need it.</source>
        <comment>A tip</comment>
        <translation>如果颜色不同的小牌还可能要接在某张牌上，就先别收它。</translation>
    </message>
    <message>
        <source>In draw three, every card taken from the waste, even an ace, changes which cards come on top.</source>
        <comment>A tip</comment>
        <translation>翻三张时，从废牌堆每拿走一张牌，哪怕是A，都会改变翻到最上面的牌。</translation>
    </message>
    <message>
        <source>taking {moved} shifted the triples, so {needed} was out of reach when it was needed.</source>
        <comment>Why a move lost. Follows a colon. Triples: the stock is turned in threes</comment>
        <translation>拿走{moved}后，三张一组的位置错开了，需要{needed}时翻不到它。</translation>
    </message>
    <message>
        <source>taking {moved} shifted the triples, so {needed} could never come on top.</source>
        <comment>Why a move lost. Follows a colon. Triples: the stock is turned in threes</comment>
        <translation>拿走{moved}后，三张一组的位置错开了，再也翻不到{needed}。</translation>
    </message>
    <message>
        <source>{needed} had to be played before this turn.</source>
        <comment>Why a turn of the stock lost; the card was on top of the waste</comment>
        <translation>这次翻牌之前必须先走{needed}。</translation>
    </message>
    <message>
        <source>Before you turn past a card that fits, see whether it will come round again.</source>
        <comment>A tip</comment>
        <translation>翻过一张能接的牌之前，先看看它还会不会再出现。</translation>
    </message>
    <message>
        <source>A waste card that fits need not be taken: see first what else the stock can give.</source>
        <comment>A tip</comment>
        <translation>废牌堆的牌能接也不一定要接：先看看牌库还有什么。</translation>
    </message>
    <message>
        <source>Your turn: find a better move.</source>
        <comment>The player tries a position again</comment>
        <translation>轮到你了：找出更好的一步。</translation>
    </message>
    <message>
        <source>That holds: by the cards seen, it is a good move.</source>
        <comment>Of a second try</comment>
        <translation>可行：从见过的牌来看，这一步走得好。</translation>
    </message>
    <message>
        <source>That holds: the game can still be won.</source>
        <comment>Of a second try</comment>
        <translation>可行：本局还能赢。</translation>
    </message>
    <message>
        <source>That fails: by the cards seen, there is a better move.</source>
        <comment>Of a second try</comment>
        <translation>不行：从见过的牌来看，还有更好的走法。</translation>
    </message>
    <message>
        <source>That fails: the game can no longer be won.</source>
        <comment>Of a second try</comment>
        <translation>不行：本局已经赢不了了。</translation>
    </message>
    <message>
        <source>That does no harm. Play on.</source>
        <comment>Of a second try that has settled nothing</comment>
        <translation>这一步没有坏处。请继续。</translation>
    </message>
    <message>
        <source>The search could not tell whether that holds.</source>
        <comment>Of a second try</comment>
        <translation>搜索未能确定这一步是否可行。</translation>
    </message>
    <message>
        <source>Your moves could not be judged.</source>
        <comment>The solver has failed</comment>
        <translation>无法评估你的走法。</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <comment>A review&apos;s finding</comment>
        <translation>输在第{number}步。</translation>
    </message>
    <message>
        <source>There was no real choice to judge.</source>
        <comment>In place of an accuracy</comment>
        <translation>没有值得评估的选择。</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy {share}, with %n mistake(s).</source>
        <comment>share: &apos;95%&apos;</comment>
        <translation>
            <numerusform>准确率{share}，失误{n:count}次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy {share}, with no mistake.</source>
        <comment>share is &apos;100%&apos;</comment>
        <translation>准确率{share}，没有失误。</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s).</source>
        <comment>A review&apos;s finding</comment>
        <translation>
            <numerusform>你用{n:count}步获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach loses this deal.</source>
        <comment>Follows &apos;You won in 120 moves.&apos;</comment>
        <translation>教练赢不了这一局。</translation>
    </message>
    <message numerus="yes">
        <source>The coach takes %n move(s).</source>
        <comment>To win the same deal</comment>
        <translation>
            <numerusform>教练用了{n:count}步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest win found takes %n move(s).</source>
        <comment>Same deal</comment>
        <translation>
            <numerusform>找到的最短赢法需要{n:count}步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {number}.</source>
        <comment>Of a replay</comment>
        <translation>第{number}步。</translation>
    </message>
    <message>
        <source>Step {number} of {total}.</source>
        <comment>After a jump in a replay</comment>
        <translation>第{number}步，共{total}步。</translation>
    </message>
    <message>
        <source>Speed: {speed}.</source>
        <comment>speed is Slow, Normal or Fast</comment>
        <translation>速度：{speed}。</translation>
    </message>
    <message numerus="yes">
        <source>A way to win in %n move(s).</source>
        <comment>Starts the solution</comment>
        <translation>
            <numerusform>一种{n:count}步获胜的解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <comment>move is a sentence: what the coach plays</comment>
        <translation>更好的走法：{move}</translation>
    </message>
    <message>
        <source>By the cards seen then, no move was clearly better.</source>
        <comment>Why it was bad luck</comment>
        <translation>从当时见过的牌来看，没有明显更好的走法。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <comment>Slider: a replay&apos;s steps</comment>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <comment>Button; speed is Slow, Normal or Fast</comment>
        <translation>速度：{speed}</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>{name} menu</source>
        <comment>Spoken as a menu opens</comment>
        <translation>{name}菜单</translation>
    </message>
    <message>
        <source>{name}, button</source>
        <comment>Spoken on a button</comment>
        <translation>{name}，按钮</translation>
    </message>
    <message>
        <source>on</source>
        <comment>Spoken state of a check box</comment>
        <translation>已选中</translation>
    </message>
    <message>
        <source>off</source>
        <comment>Spoken state of a check box</comment>
        <translation>未选中</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>Spoken on an empty line, or at the end of a line of text</comment>
        <translation>空白</translation>
    </message>
    <message>
        <source>dot</source>
        <comment>The character .</comment>
        <translation>点</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>The character -</comment>
        <translation>短横线</translation>
    </message>
    <message>
        <source>colon</source>
        <comment>The character :</comment>
        <translation>冒号</translation>
    </message>
    <message>
        <source>semicolon</source>
        <comment>The character ;</comment>
        <translation>分号</translation>
    </message>
    <message>
        <source>question mark</source>
        <comment>The character ?</comment>
        <translation>问号</translation>
    </message>
    <message>
        <source>exclamation mark</source>
        <comment>The character !</comment>
        <translation>感叹号</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <comment>The character &apos;</comment>
        <translation>撇号</translation>
    </message>
    <message>
        <source>quote</source>
        <comment>A quotation mark</comment>
        <translation>引号</translation>
    </message>
    <message>
        <source>left bracket</source>
        <comment>The character (</comment>
        <translation>左括号</translation>
    </message>
    <message>
        <source>right bracket</source>
        <comment>The character )</comment>
        <translation>右括号</translation>
    </message>
    <message>
        <source>{text}, unselected</source>
        <comment>Spoken as a selection of text shrinks</comment>
        <translation>{text}，已取消选择</translation>
    </message>
    <message>
        <source>{text}, selected</source>
        <comment>Spoken as text is selected</comment>
        <translation>{text}，已选择</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message numerus="yes">
        <source>%n win(s) in a row.</source>
        <comment>Always 2 or more</comment>
        <translation>
            <numerusform>{n:count}连胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win!</source>
        <comment>In this draw</comment>
        <translation>首次获胜！</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <comment>A record</comment>
        <translation>刷新最短用时！</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <comment>A record</comment>
        <translation>刷新最少步数！</translation>
    </message>
    <message>
        <source>Your best score!</source>
        <comment>A record</comment>
        <translation>刷新最高得分！</translation>
    </message>
    <message>
        <source>Your longest streak!</source>
        <comment>A record: wins in a row</comment>
        <translation>刷新最长连胜！</translation>
    </message>
    <message>
        <source>A star for the daily deal.</source>
        <comment>Earned by winning it</comment>
        <translation>获得一颗每日牌局之星。</translation>
    </message>
    <message>
        <source>A tick for the daily deal, won late.</source>
        <comment>It was begun on a later day</comment>
        <translation>补玩赢下每日牌局，获得一个对勾。</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row.</source>
        <comment>Daily deals won; 2 or more</comment>
        <translation>
            <numerusform>连续{n:count}天。</numerusform>
        </translation>
    </message>
    <message>
        <source>A badge for the whole month!</source>
        <comment>Every daily deal of it has been won</comment>
        <translation>获得整月徽章！</translation>
    </message>
    <message>
        <source>Practice does not count in your statistics.</source>
        <comment>About a won game</comment>
        <translation>练习不计入统计。</translation>
    </message>
    <message>
        <source>No hints, no undo.</source>
        <comment>The game was won without either</comment>
        <translation>没用提示，也没撤销。</translation>
    </message>
    <message>
        <source>Assisted: hidden cards were used.</source>
        <comment>About a won game</comment>
        <translation>使用了辅助：查看过未翻开的牌。</translation>
    </message>
    <message>
        <source>Won.</source>
        <comment>In a result that is copied to send to a friend</comment>
        <translation>获胜。</translation>
    </message>
    <message>
        <source>Next deal</source>
        <comment>Button: after a win, shuffle and deal again</comment>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under a figure</comment>
        <translation>用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Under a figure: how many were made</comment>
        <translation>步数</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Under a figure</comment>
        <translation>得分</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Under a figure: wins in a row</comment>
        <translation>连胜</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Table</source>
        <comment>Name of the playing area</comment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Button: make the chosen move</comment>
        <translation>走这一步</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <comment>It has been turned on</comment>
        <translation>已进入全屏。</translation>
    </message>
    <message>
        <source>Full screen off.</source>
        <comment>Back to a window</comment>
        <translation>已退出全屏。</translation>
    </message>
    <message>
        <source>Short names on.</source>
        <comment>Of cards, for braille</comment>
        <translation>简称已开启。</translation>
    </message>
    <message>
        <source>Short names off.</source>
        <comment>Of cards, for braille</comment>
        <translation>简称已关闭。</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <comment>The size of the board</comment>
        <translation>缩放{percent}%。</translation>
    </message>
    <message>
        <source>Own voice off.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>内置语音已关闭。</translation>
    </message>
    <message>
        <source>Own voice on.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>内置语音已开启。</translation>
    </message>
    <message>
        <source>Own voice on, when no screen reader runs.</source>
        <comment>One runs now</comment>
        <translation>内置语音已开启，在没有读屏软件运行时使用。</translation>
    </message>
    <message>
        <source>Read a column</source>
        <comment>Submenu that holds &apos;Read column 1&apos; to &apos;7&apos;</comment>
        <translation>朗读某一列</translation>
    </message>
    <message>
        <source>All commands</source>
        <comment>Name of the menu of all menus</comment>
        <translation>所有命令</translation>
    </message>
    <message>
        <source>Daily deal won</source>
        <comment>Toolbar button, once today&apos;s is won</comment>
        <translation>每日牌局已赢</translation>
    </message>
    <message>
        <source>Send up</source>
        <comment>Short for &apos;Send up safe cards&apos;, under an icon</comment>
        <translation>收牌</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <comment>Button: end the tutorial</comment>
        <translation>跳过教程</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <comment>Of a tutorial or a replay</comment>
        <translation>第{number}步，共{total}步</translation>
    </message>
    <message>
        <source>No audio device: sounds are off.</source>
        <comment>Sound cues cannot play</comment>
        <translation>没有音频设备，音效已关闭。</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <comment>Button</comment>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Menu</source>
        <comment>Button: opens all the menus</comment>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Show the choices</source>
        <comment>Button</comment>
        <translation>显示选项</translation>
    </message>
    <message>
        <source>Hide the choices</source>
        <comment>Button</comment>
        <translation>隐藏选项</translation>
    </message>
    <message>
        <source>How would you like to play?</source>
        <comment>At the first start</comment>
        <translation>你想怎么玩？</translation>
    </message>
    <message>
        <source>One-click play</source>
        <comment>Check box</comment>
        <translation>单击走牌</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <comment>Check box: the own voice</comment>
        <translation>语音朗读</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>Button: hide this strip</comment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Deals: {level}</source>
        <comment>Button; level is Winnable, Any shuffle, etc.</comment>
        <translation>牌局：{level}</translation>
    </message>
    <message>
        <source>Paused</source>
        <comment>Heading: the clock has stopped</comment>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>Button: end the pause</comment>
        <translation>继续</translation>
    </message>
    <message>
        <source>End key practice</source>
        <comment>Button</comment>
        <translation>结束按键练习</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>macOS&apos;s menu that holds Cut, Copy and Paste</comment>
        <translation>编辑</translation>
    </message>
</context>
</TS>
