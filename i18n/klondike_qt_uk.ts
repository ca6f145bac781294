<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk_UA" sourcelanguage="en">
<context>
    <name>Appearance</name>
    <message>
        <source>Preparing the pictures…</source>
        <comment>A chosen deck or picture takes some seconds</comment>
        <translation>Підготовка зображень…</translation>
    </message>
    <message>
        <source>Now using {file}.</source>
        <comment>{file} is a file&apos;s name</comment>
        <translation>Тепер використовується {file}.</translation>
    </message>
    <message>
        <source>&amp;Open a deck…</source>
        <comment>Button: use a file of card faces</comment>
        <translation>Відкрити набір карт…</translation>
    </message>
    <message>
        <source>&amp;Open a picture…</source>
        <comment>Button: for the card back or the table</comment>
        <translation>Відкрити зображення…</translation>
    </message>
</context>
<context>
    <name>Art</name>
    <message numerus="yes">
        <source>The deck {name} lacks %n card(s).</source>
        <comment>A file name</comment>
        <translation>
            <numerusform>Набір {name} неповний: треба ще {n:feminineobject} карту.</numerusform>
            <numerusform>Набір {name} неповний: треба ще {n:feminineobject} карти.</numerusform>
            <numerusform>Набір {name} неповний: треба ще {n:feminineobject} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file {name} is damaged, or is not a card deck for KDE&apos;s games or Aisleriot.</source>
        <comment>KDE is a desktop and Aisleriot is a solitaire program: keep both names</comment>
        <translation>Файл {name} пошкоджений або не є набором карт для ігор KDE чи Aisleriot.</translation>
    </message>
    <message>
        <source>The file {name} is missing or cannot be read.</source>
        <comment>A card deck or a picture</comment>
        <translation>Файла {name} немає, або його не вдається прочитати.</translation>
    </message>
    <message>
        <source>The file {name} is too large. The limit is {size} MB.</source>
        <comment>A card deck or a picture. MB is megabytes</comment>
        <translation>Файл {name} завеликий. Межа — {size} МБ.</translation>
    </message>
    <message>
        <source>The picture {name} is too large. The limit is {size} megapixels.</source>
        <comment>{name} is a file name</comment>
        <translation>Зображення {name} завелике. Межа — {size} Мпкс.</translation>
    </message>
    <message>
        <source>The drawing {name} has too many parts.</source>
        <comment>{name} is the name of an SVG file</comment>
        <translation>Малюнок {name} має забагато частин.</translation>
    </message>
    <message>
        <source>{name} takes too long to draw.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>Малювання {name} триває надто довго.</translation>
    </message>
    <message>
        <source>{name} needs too much memory to draw. The limit is {size} MB.</source>
        <comment>{name} is the file of a card deck or a picture. MB is megabytes</comment>
        <translation>Для малювання {name} потрібно забагато пам&apos;яті. Межа — {size} МБ.</translation>
    </message>
    <message>
        <source>The drawing {name} links to other files. Save it with its pictures embedded.</source>
        <comment>{name} is the name of an SVG file. Embedded means stored inside that file</comment>
        <translation>Малюнок {name} посилається на інші файли. Збережіть його з вбудованими зображеннями.</translation>
    </message>
    <message>
        <source>The file {name} is damaged, or is not a picture.</source>
        <comment>{name} is a file name</comment>
        <translation>Файл {name} пошкоджений або не є зображенням.</translation>
    </message>
    <message>
        <source>The folder {name} has no pictures with names such as AS.png or ace_of_spades.png.</source>
        <comment>Keep both file names in English</comment>
        <translation>У папці {name} немає зображень із назвами на зразок AS.png чи ace_of_spades.png.</translation>
    </message>
    <message>
        <source>The deck {name} is for another game. Klondike needs the usual 52 cards.</source>
        <comment>{name} is a folder of cards for tarot or mahjong, say</comment>
        <translation>Набір {name} призначений для іншої гри. Для «Косинки» потрібні звичайні 52 карти.</translation>
    </message>
    <message>
        <source>The deck {name} has no card back.</source>
        <comment>{name} is the name of a file or a folder</comment>
        <translation>У наборі {name} немає сорочки.</translation>
    </message>
    <message>
        <source>The pictures from {name} could not be stored. The disk may be full or read-only.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>Не вдалося зберегти зображення з {name}. Можливо, диск заповнений або доступний лише для читання.</translation>
    </message>
    <message>
        <source>{name} could not be drawn.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>Не вдалося намалювати {name}.</translation>
    </message>
    <message>
        <source>Among them: {cards}.</source>
        <comment>Follows &apos;The deck lacks 9 cards.&apos; and names a few</comment>
        <translation>Серед них: {cards}.</translation>
    </message>
    <message>
        <source>Missing: {cards}.</source>
        <comment>Follows &apos;The deck lacks 2 cards.&apos; and names one or more</comment>
        <translation>Відсутні карти: {cards}.</translation>
    </message>
    <message>
        <source>Card decks, or any card in a folder of cards</source>
        <comment>A kind of file. Choosing one card&apos;s picture opens its whole folder as a deck</comment>
        <translation>Набори карт або будь-яка карта в папці з картами</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>A kind of file</comment>
        <translation>Зображення</translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message>
        <source>Draw one.</source>
        <comment>The rule in use: one card is turned at once</comment>
        <translation>По одній карті.</translation>
    </message>
    <message>
        <source>Draw three.</source>
        <comment>The rule in use: three cards are turned at once</comment>
        <translation>По три карти.</translation>
    </message>
    <message>
        <source>Unlimited passes.</source>
        <comment>Through the stock</comment>
        <translation>Проходи без обмежень.</translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <comment>Playing time, e.g. &apos;3 minutes, 5 seconds&apos;</comment>
        <translation>Час: {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <comment>Made so far</comment>
        <translation>
            <numerusform>%n хід.</numerusform>
            <numerusform>%n ходи.</numerusform>
            <numerusform>%n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <comment>Points so far</comment>
        <translation>Рахунок {score}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <comment>Clause: on the foundations</comment>
        <translation>
            <numerusform>у домах {n:feminine} карта</numerusform>
            <numerusform>у домах {n:feminine} карти</numerusform>
            <numerusform>у домах {n:feminine} карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: cards face down in all the columns</comment>
        <translation>
            <numerusform>у стовпцях {n:feminine} закрита</numerusform>
            <numerusform>у стовпцях {n:feminine} закриті</numerusform>
            <numerusform>у стовпцях {n:feminine} закритих</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards may leave the foundations.</source>
        <comment>The rule in use</comment>
        <translation>Карти можна брати з домів.</translation>
    </message>
    <message>
        <source>Vegas scoring.</source>
        <comment>The rule in use</comment>
        <translation>Підрахунок «Вегас».</translation>
    </message>
    <message>
        <source>Standard scoring.</source>
        <comment>The rule in use</comment>
        <translation>Стандартний підрахунок.</translation>
    </message>
    <message numerus="yes">
        <source>%n more.</source>
        <comment>Other stock cards that fit, further away</comment>
        <translation>
            <numerusform>Ще {n:feminine}.</numerusform>
            <numerusform>Ще {n:feminine}.</numerusform>
            <numerusform>Ще {n:feminine}.</numerusform>
        </translation>
    </message>
    <message>
        <source>No seen card has a useful move.</source>
        <comment>Answer to &apos;useful moves&apos;</comment>
        <translation>Жодна бачена карта не має корисного ходу.</translation>
    </message>
    <message>
        <source>No other seen card in reach fits.</source>
        <comment>In the stock and the waste</comment>
        <translation>Інші бачені досяжні карти не підходять.</translation>
    </message>
    <message>
        <source>No seen card in reach fits.</source>
        <comment>In the stock and the waste</comment>
        <translation>Жодна бачена досяжна карта не підходить.</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>Можна дістати {n:feminineobject} небачену карту.</numerusform>
            <numerusform>Можна дістати {n:feminineobject} небачені карти.</numerusform>
            <numerusform>Можна дістати {n:feminineobject} небачених карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning reaches {cards}.</source>
        <comment>Stock cards that can come on top</comment>
        <translation>Гортанням можна дістати {cards:object}.</translation>
    </message>
    <message>
        <source>Turning reaches no card.</source>
        <comment>The stock is used up</comment>
        <translation>Гортанням не дістати жодної карти.</translation>
    </message>
    <message>
        <source>Out of reach: {cards}.</source>
        <comment>Turning cannot bring them on top</comment>
        <translation>Поза досяжністю: {cards}.</translation>
    </message>
    <message>
        <source>any king</source>
        <comment>Ends &apos;Columns take {kinds}.&apos;; may have forms</comment>
        <translation>будь-який король | object: будь-якого короля</translation>
    </message>
    <message>
        <source>Columns take {kinds}.</source>
        <comment>kinds is a list such as &apos;red 5, black 9&apos;</comment>
        <translation>Стовпці приймають {kinds:object}.</translation>
    </message>
    <message>
        <source>Foundations take the aces.</source>
        <comment>All four are still empty</comment>
        <translation>Доми приймають тузів.</translation>
    </message>
    <message>
        <source>Foundations take {cards}.</source>
        <comment>The next card of each suit</comment>
        <translation>Доми приймають {cards:object}.</translation>
    </message>
    <message>
        <source>In the stock or waste, out of reach: {cards}.</source>
        <comment>Where they are</comment>
        <translation>У колоді чи відбої, поза досяжністю: {cards}.</translation>
    </message>
    <message>
        <source>On the foundations: {cards}.</source>
        <comment>Where these cards are</comment>
        <translation>У домах: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen.</source>
        <comment>Of those searched for</comment>
        <translation>
            <numerusform>{n:feminine} небачена карта.</numerusform>
            <numerusform>{n:feminine} небачені карти.</numerusform>
            <numerusform>{n:feminine} небачених карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} has not been seen.</source>
        <comment>It has never been face up</comment>
        <translation>{card:genitive} ви ще не бачили.</translation>
    </message>
    <message>
        <source>{card} is face down in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card} лежить долілиць у стовпці {column}.</translation>
    </message>
    <message>
        <source>{card} is in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card} у стовпці {column}.</translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <comment>A column&apos;s name and cards</comment>
        <translation>{pile}: {cards}.</translation>
    </message>
    <message>
        <source>{pile}: empty.</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}: порожньо.</translation>
    </message>
    <message>
        <source>{column}</source>
        <comment>Labels a column in the board&apos;s summary; add a word if numbers would meet</comment>
        <translation>{column}</translation>
    </message>
    <message>
        <source>{pile}: up to {card}.</source>
        <comment>A foundation&apos;s name and top card</comment>
        <translation>{pile}: до {card:genitive}.</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: %n hidden, then {cards}.</source>
        <comment>n lie face down</comment>
        <translation>
            <numerusform>{pile}: спершу {n:feminine} закрита, далі {cards}.</numerusform>
            <numerusform>{pile}: спершу {n:feminine} закриті, далі {cards}.</numerusform>
            <numerusform>{pile}: спершу {n:feminine} закритих, далі {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face down, next first: {cards}.</source>
        <comment>Open cards: in the order that they will turn up</comment>
        <translation>Закриті, від найближчої: {cards}.</translation>
    </message>
    <message>
        <source>Turn by turn, top card last: {turns}</source>
        <comment>The stock&apos;s cards, three to a sentence</comment>
        <translation>У порядку гортання, верхня карта остання: {turns}</translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>Відбій: {n:feminine} карта.</numerusform>
            <numerusform>Відбій: {n:feminine} карти.</numerusform>
            <numerusform>Відбій: {n:feminine} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>From the top: {cards}.</source>
        <comment>Open cards: all of the waste</comment>
        <translation>Згори: {cards}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <comment>Their top cards</comment>
        <translation>Доми: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <comment>They have no cards</comment>
        <translation>Доми порожні.</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>Stands for an empty column in a list of cards</comment>
        <translation>порожньо</translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <comment>In a list of cards: n columns in a row</comment>
        <translation>
            <numerusform>%n порожній</numerusform>
            <numerusform>%n порожні</numerusform>
            <numerusform>%n порожніх</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <comment>The player has picked it up and not put it down</comment>
        <translation>У руці {card}.</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <comment>The number of a shuffle</comment>
        <translation>Розклад {number}.</translation>
    </message>
    <message>
        <source>{program} deal {number}.</source>
        <comment>Names a deal by another solitaire program&apos;s number for it: &apos;KPatience deal 1.&apos;</comment>
        <translation>Розклад {program} {number}.</translation>
    </message>
    <message>
        <source>Imported deal.</source>
        <comment>Said of a deal that has no number, because its cards came from a file or a paste</comment>
        <translation>Імпортований розклад.</translation>
    </message>
    <message>
        <source>No more items.</source>
        <comment>Stepping has passed an end of the last message</comment>
        <translation>Більше пунктів немає.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>Колода: {n:feminine} карта.</numerusform>
            <numerusform>Колода: {n:feminine} карти.</numerusform>
            <numerusform>Колода: {n:feminine} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <comment>It has no cards</comment>
        <translation>Колода порожня.</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Awards earned: {count} of {total}.</source>
        <comment>Above the list of all awards</comment>
        <translation>Здобуто нагород: {count}, усього {total}.</translation>
    </message>
    <message>
        <source>Earned on {date}</source>
        <comment>Of an award; date is like 26 July 2026</comment>
        <translation>Здобуто {date}</translation>
    </message>
    <message>
        <source>{count} of {total} so far</source>
        <comment>Progress towards an award: 3 of 10</comment>
        <translation>Поки що {count}, треба {total}</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <comment>Of an award</comment>
        <translation>Ще не здобуто</translation>
    </message>
    <message>
        <source>Earn {points} points in one month&apos;s daily deals and challenges.</source>
        <comment>What an award takes; points is 200 or 1,400</comment>
        <translation>Наберіть {points} очок у щоденних розкладах і випробуваннях одного місяця.</translation>
    </message>
    <message>
        <source>Winner</source>
        <comment>An award&apos;s name, for a first win. For a player of any gender</comment>
        <translation>Перша перемога</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <comment>What an award takes</comment>
        <translation>Виграйте гру.</translation>
    </message>
    <message>
        <source>Ten wins</source>
        <comment>An award&apos;s name</comment>
        <translation>Десять перемог</translation>
    </message>
    <message>
        <source>Win ten different deals.</source>
        <comment>What an award takes</comment>
        <translation>Виграйте десять різних розкладів.</translation>
    </message>
    <message>
        <source>A hundred wins</source>
        <comment>An award&apos;s name</comment>
        <translation>Сто перемог</translation>
    </message>
    <message>
        <source>Win a hundred different deals.</source>
        <comment>What an award takes</comment>
        <translation>Виграйте сто різних розкладів.</translation>
    </message>
    <message>
        <source>One and three</source>
        <comment>An award&apos;s name, for wins in draw one and draw three</comment>
        <translation>Одна і три</translation>
    </message>
    <message>
        <source>Win in draw one and in draw three.</source>
        <comment>What an award takes</comment>
        <translation>Виграйте у грі по одній карті й по три.</translation>
    </message>
    <message>
        <source>Comeback</source>
        <comment>An award&apos;s name, for a win after a defeat</comment>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Win a deal that you have lost before.</source>
        <comment>What an award takes</comment>
        <translation>Виграйте розклад, який раніше програли.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <comment>An award&apos;s name, for five wins one after another</comment>
        <translation>П&apos;ять поспіль</translation>
    </message>
    <message>
        <source>Win five games in a row with the same draw.</source>
        <comment>What an award takes. The draw is draw one or draw three</comment>
        <translation>Виграйте п&apos;ять ігор поспіль з однаковим гортанням.</translation>
    </message>
    <message>
        <source>On your own</source>
        <comment>An award&apos;s name, for a win without help</comment>
        <translation>Власними силами</translation>
    </message>
    <message>
        <source>Win a deal at the first try, with no hint and no undo.</source>
        <comment>What an award takes</comment>
        <translation>Виграйте розклад з першої спроби, без підказок і скасувань.</translation>
    </message>
    <message>
        <source>Summit</source>
        <comment>An award&apos;s name, for a hard deal: the top of a mountain</comment>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Win a hard deal at the first try, with no hint and no undo.</source>
        <comment>What an award takes. Hard is as in the setting &apos;Winnable and hard&apos;</comment>
        <translation>Виграйте складний розклад з першої спроби, без підказок і скасувань.</translation>
    </message>
    <message>
        <source>Faultless</source>
        <comment>An award&apos;s name, for a game without a mistake</comment>
        <translation>Бездоганно</translation>
    </message>
    <message>
        <source>Win a deal at the first try, with no hint, no undo and perfect accuracy.</source>
        <comment>What an award takes. Accuracy is the review&apos;s share of good decisions</comment>
        <translation>Виграйте розклад з першої спроби, без підказок і скасувань, з ідеальною точністю.</translation>
    </message>
    <message>
        <source>One pass</source>
        <comment>An award&apos;s name: once through the stock</comment>
        <translation>Один прохід</translation>
    </message>
    <message>
        <source>Win without going through the stock a second time.</source>
        <comment>What an award takes</comment>
        <translation>Виграйте, не проходячи колоду вдруге.</translation>
    </message>
    <message>
        <source>High score</source>
        <comment>An award&apos;s name</comment>
        <translation>Високий рахунок</translation>
    </message>
    <message>
        <source>Win with a standard score of {score} or more.</source>
        <comment>What an award takes. Standard is the kind of scoring; score is a number such as 700</comment>
        <translation>Виграйте зі стандартним рахунком {score} або більше.</translation>
    </message>
    <message>
        <source>First star</source>
        <comment>An award&apos;s name. A daily deal won on its day gets a star</comment>
        <translation>Перша зірка</translation>
    </message>
    <message>
        <source>Win a daily deal on its own day.</source>
        <comment>What an award takes</comment>
        <translation>Виграйте щоденний розклад у його день.</translation>
    </message>
    <message>
        <source>Seven stars</source>
        <comment>An award&apos;s name, for a week of daily deals</comment>
        <translation>Сім зірок</translation>
    </message>
    <message>
        <source>Win the daily deal seven days in a row.</source>
        <comment>What an award takes</comment>
        <translation>Вигравайте щоденний розклад сім днів поспіль.</translation>
    </message>
    <message>
        <source>Full moon</source>
        <comment>An award&apos;s name, for a whole month of daily deals</comment>
        <translation>Повний місяць</translation>
    </message>
    <message>
        <source>Win every daily deal of a month, on time or late.</source>
        <comment>What an award takes</comment>
        <translation>Виграйте всі щоденні розклади місяця, вчасно чи пізніше.</translation>
    </message>
    <message>
        <source>A full day</source>
        <comment>An award&apos;s name, for all of one day&apos;s challenges</comment>
        <translation>Насичений день</translation>
    </message>
    <message>
        <source>Complete all three challenges of one day.</source>
        <comment>What an award takes</comment>
        <translation>Пройдіть усі три випробування одного дня.</translation>
    </message>
    <message>
        <source>Crossed swords</source>
        <comment>An award&apos;s name, for a hard challenge</comment>
        <translation>Схрещені мечі</translation>
    </message>
    <message>
        <source>Complete a hard challenge.</source>
        <comment>What an award takes. Each day has an easy, a medium and a hard one</comment>
        <translation>Пройдіть складне випробування.</translation>
    </message>
    <message>
        <source>Bronze shield</source>
        <comment>An award&apos;s name, for a month&apos;s bronze medal</comment>
        <translation>Бронзовий щит</translation>
    </message>
    <message>
        <source>Golden sun</source>
        <comment>An award&apos;s name, for a month&apos;s gold medal</comment>
        <translation>Золоте сонце</translation>
    </message>
    <message>
        <source>The key</source>
        <comment>An award&apos;s name, for a first puzzle: the key to a lock</comment>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <comment>What an award takes</comment>
        <translation>Розв&apos;яжіть задачу.</translation>
    </message>
    <message>
        <source>Fifty puzzles</source>
        <comment>An award&apos;s name</comment>
        <translation>П&apos;ятдесят задач</translation>
    </message>
    <message>
        <source>Solve fifty different puzzles.</source>
        <comment>What an award takes</comment>
        <translation>Розв&apos;яжіть п&apos;ятдесят різних задач.</translation>
    </message>
    <message>
        <source>Wise owl</source>
        <comment>An award&apos;s name, for mastering one kind of puzzle</comment>
        <translation>Мудра сова</translation>
    </message>
    <message>
        <source>Master a theme: solve five of its puzzles at the first try, with no hint.</source>
        <comment>What an award takes. A theme is the idea that a group of puzzles shares</comment>
        <translation>Опануйте тему: розв&apos;яжіть п&apos;ять її задач з першої спроби й без підказок.</translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s): {names}.</source>
        <comment>After a win; names is a list</comment>
        <translation>
            <numerusform>{n:feminine} нова нагорода: {names}.</numerusform>
            <numerusform>{n:feminine} нові нагороди: {names}.</numerusform>
            <numerusform>{n:feminine} нових нагород: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s)</source>
        <comment>Above their pictures</comment>
        <translation>
            <numerusform>%n нова нагорода</numerusform>
            <numerusform>%n нові нагороди</numerusform>
            <numerusform>%n нових нагород</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message numerus="yes">
        <source>c{column} %ndn {cards}.</source>
        <comment>For braille: column, n face down</comment>
        <translation>
            <numerusform>с{column} %nзк {cards}.</numerusform>
            <numerusform>с{column} %nзк {cards}.</numerusform>
            <numerusform>с{column} %nзк {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>c{column} {cards}.</source>
        <comment>For braille; c is short for column</comment>
        <translation>с{column} {cards}.</translation>
    </message>
    <message>
        <source>c{column} empty.</source>
        <comment>For braille; c is short for column</comment>
        <translation>с{column} порожньо.</translation>
    </message>
    <message>
        <source>0</source>
        <comment>Stands for an empty column in a row of cards</comment>
        <translation>0</translation>
    </message>
    <message>
        <source>aces</source>
        <comment>What the four empty foundations take</comment>
        <translation>тузи</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <comment>A move that was made; pile is like c3</comment>
        <translation>{card} на {pile}</translation>
    </message>
    <message>
        <source>{cards} home</source>
        <comment>They went to the foundations</comment>
        <translation>{cards} у дім</translation>
    </message>
    <message>
        <source>new {card} {pile}</source>
        <comment>It was face down there. Three letters</comment>
        <translation>нов {card} {pile}</translation>
    </message>
    <message>
        <source>end {card} {pile}</source>
        <comment>It is now last there. Three letters</comment>
        <translation>кін {card} {pile}</translation>
    </message>
    <message>
        <source>pass {number} of {total}</source>
        <comment>Clause: through the stock</comment>
        <translation>прохід {number}/{total}</translation>
    </message>
    <message>
        <source>Stock refilled</source>
        <comment>From the waste</comment>
        <translation>Колоду поповнено</translation>
    </message>
    <message>
        <source>{card} over {cards}</source>
        <comment>The waste&apos;s top card, and those below</comment>
        <translation>{card} над {cards}</translation>
    </message>
    <message>
        <source>stock 0</source>
        <comment>Clause: the stock is now empty</comment>
        <translation>колода 0</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Turns of the stock; the waste&apos;s card follows</comment>
        <translation>Скасовано</translation>
    </message>
    <message>
        <source>{card} back {pile}</source>
        <comment>After undo; pile is like c3, w or home</comment>
        <translation>{card} назад {pile}</translation>
    </message>
    <message>
        <source>{card} down</source>
        <comment>Clause after undo: it lies face down again</comment>
        <translation>{card} закрито</translation>
    </message>
    <message>
        <source>c{column}</source>
        <comment>Short for a column</comment>
        <translation>с{column}</translation>
    </message>
    <message>
        <source>home</source>
        <comment>The foundations, in at most four letters</comment>
        <translation>дім</translation>
    </message>
    <message>
        <source>w</source>
        <comment>Short for the waste</comment>
        <translation>в</translation>
    </message>
    <message>
        <source>r{rank}</source>
        <comment>Short for a red card of this rank: r7</comment>
        <translation>чв{rank}</translation>
    </message>
    <message>
        <source>b{rank}</source>
        <comment>Short for a black card of this rank: bQ</comment>
        <translation>чн{rank}</translation>
    </message>
    <message>
        <source>{pile} empty</source>
        <comment>pile is short: c3 or w</comment>
        <translation>{pile} порожньо</translation>
    </message>
    <message>
        <source>fits {places}</source>
        <comment>places is a list such as &apos;home c3&apos;</comment>
        <translation>іде на {places}</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <comment>Clause: of the stock</comment>
        <translation>
            <numerusform>%n горт.</numerusform>
            <numerusform>%n горт.</numerusform>
            <numerusform>%n горт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} held</source>
        <comment>Clause: the player has picked it up</comment>
        <translation>{card} у руці</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <comment>The held card has been let go</comment>
        <translation>{card} повернуто.</translation>
    </message>
    <message>
        <source>Still held.</source>
        <comment>The refused card is not put back</comment>
        <translation>Досі в руці.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <comment>Ends a line: the held card is let go</comment>
        <translation>Повернуто.</translation>
    </message>
    <message>
        <source>Stock and waste empty.</source>
        <comment>Cannot turn</comment>
        <translation>Колода й відбій порожні.</translation>
    </message>
    <message>
        <source>No pass left.</source>
        <comment>Cannot turn the stock</comment>
        <translation>Проходів немає.</translation>
    </message>
    <message>
        <source>{card} must stay home.</source>
        <comment>On its foundation: a rule</comment>
        <translation>{card} лишається вдома.</translation>
    </message>
    <message>
        <source>{card} cannot go there.</source>
        <comment>On the stock or the waste</comment>
        <translation>{card} туди не можна.</translation>
    </message>
    <message>
        <source>{card} waits for {other}.</source>
        <comment>other must go to the foundation first</comment>
        <translation>{card} чекає на {other}.</translation>
    </message>
    <message>
        <source>{card} is not a king.</source>
        <comment>For an empty column</comment>
        <translation>{card} не король.</translation>
    </message>
    <message>
        <source>{card} needs a space.</source>
        <comment>An empty column</comment>
        <translation>{card}: треба вільне місце.</translation>
    </message>
    <message>
        <source>{card} needs {kind}.</source>
        <comment>kind is short, such as r7</comment>
        <translation>{card}: треба {kind}.</translation>
    </message>
    <message>
        <source>flips</source>
        <comment>Clause: it turns up a card. Unlike the word for stock turns</comment>
        <translation>відкриє</translation>
    </message>
    <message>
        <source>empties</source>
        <comment>Clause: the move empties its column</comment>
        <translation>спорожнить</translation>
    </message>
    <message>
        <source>for {card}</source>
        <comment>Clause: the move makes a place for this card</comment>
        <translation>для {card}</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>Clause: no other card needs this one</comment>
        <translation>безпечно</translation>
    </message>
    <message numerus="yes">
        <source>{card} in %n turn(s)</source>
        <comment>It is then on the waste</comment>
        <translation>
            <numerusform>{card} через %n горт.</numerusform>
            <numerusform>{card} через %n горт.</numerusform>
            <numerusform>{card} через %n горт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} on top</source>
        <comment>Of the waste</comment>
        <translation>{card} зверху</translation>
    </message>
    <message>
        <source>the stock</source>
        <comment>Fills &apos;Try {cards}&apos;: turn it</comment>
        <translation>колоду</translation>
    </message>
    <message>
        <source>{card} for {other}</source>
        <comment>card is moved for the other&apos;s sake</comment>
        <translation>{card} для {other}</translation>
    </message>
    <message>
        <source>Play {cards}: {way}</source>
        <comment>A winning move; way is like &apos;c5 to c2&apos;</comment>
        <translation>Грайте {cards}: {way}</translation>
    </message>
    <message>
        <source>Try {cards}: {way}</source>
        <comment>A hint; way is like &apos;c5 to c2&apos;</comment>
        <translation>Спробуйте {cards}: {way}</translation>
    </message>
    <message>
        <source>{source} to {target}</source>
        <comment>Each is short, like c3, w or home</comment>
        <translation>{source} на {target}</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <comment>The player tries a position again</comment>
        <translation>Знайдіть кращий хід.</translation>
    </message>
    <message>
        <source>Play on.</source>
        <comment>A second try has settled nothing yet</comment>
        <translation>Грайте далі.</translation>
    </message>
    <message>
        <source>Holds.</source>
        <comment>A second try is good</comment>
        <translation>Вдало.</translation>
    </message>
    <message>
        <source>Fails.</source>
        <comment>A second try is no better</comment>
        <translation>Невдало.</translation>
    </message>
    <message>
        <source>Unsure.</source>
        <comment>The search could not judge a second try</comment>
        <translation>Невідомо.</translation>
    </message>
    <message>
        <source>{moved} blocks {needed}</source>
        <comment>It took that card&apos;s place</comment>
        <translation>{moved} блокує {needed}</translation>
    </message>
    <message>
        <source>{needed} needs {moved}</source>
        <comment>To lie on, but it went home</comment>
        <translation>{needed} треба {moved}</translation>
    </message>
    <message>
        <source>{moved} shifts {needed}</source>
        <comment>Taking the first card from the waste put the second out of reach</comment>
        <translation>{moved} зсуває {needed}</translation>
    </message>
    <message>
        <source>{needed} passed</source>
        <comment>The stock was turned past a card that was needed</comment>
        <translation>{needed} пропущено</translation>
    </message>
    <message>
        <source>Still winnable.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Ще можна виграти.</translation>
    </message>
    <message>
        <source>Never winnable.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Виграшу не було.</translation>
    </message>
    <message>
        <source>Undecided.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Не визначено.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>Clause, in a review</comment>
        <translation>
            <numerusform>%n помилка</numerusform>
            <numerusform>%n помилки</numerusform>
            <numerusform>%n помилок</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {number} lost.</source>
        <comment>It lost the game</comment>
        <translation>Хід {number} програв.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>Of a win</comment>
        <translation>
            <numerusform>%n хід</numerusform>
            <numerusform>%n ходи</numerusform>
            <numerusform>%n ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}: move {number} lost.</source>
        <comment>what is like &apos;JH blocks JD&apos;</comment>
        <translation>{what}: хід {number} програв.</translation>
    </message>
    <message>
        <source>{what}: move {number} wrong.</source>
        <comment>what is like &apos;7D to c3&apos;</comment>
        <translation>{what}: хід {number} хибний.</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>{command}: no button</source>
        <comment>It has none on the controller</comment>
        <translation>{command}: без кнопки</translation>
    </message>
    <message>
        <source>Buttons</source>
        <comment>Name of a list of commands</comment>
        <translation>Кнопки</translation>
    </message>
    <message>
        <source>Controllers are turned off.</source>
        <comment>In the settings</comment>
        <translation>Контролери вимкнено.</translation>
    </message>
    <message>
        <source>No controller can be used, because the SDL library (pysdl2-dll) is not installed. It is not made for Windows on Arm.</source>
        <comment>In the settings</comment>
        <translation>Контролери недоступні, бо не встановлено бібліотеку SDL (pysdl2-dll). Для Windows на Arm її немає.</translation>
    </message>
    <message>
        <source>No controller can be used, because the SDL library did not start: {reason}</source>
        <comment>In the settings; the reason is in English</comment>
        <translation>Контролери недоступні, бо бібліотека SDL не запустилася: {reason}</translation>
    </message>
    <message>
        <source>No controller is connected.</source>
        <comment>In the settings</comment>
        <translation>Контролер не під&apos;єднано.</translation>
    </message>
    <message>
        <source>Connected: {names}.</source>
        <comment>The names of controllers</comment>
        <translation>Під&apos;єднано: {names}.</translation>
    </message>
    <message>
        <source>Change button…</source>
        <comment>For the chosen command</comment>
        <translation>Змінити кнопку…</translation>
    </message>
    <message>
        <source>Remove its button</source>
        <comment>Of the chosen command</comment>
        <translation>Прибрати кнопку</translation>
    </message>
    <message>
        <source>Reset all buttons…</source>
        <comment>Back to the defaults</comment>
        <translation>Скинути всі кнопки…</translation>
    </message>
    <message>
        <source>Menus and dialogs need a button for {command}.</source>
        <comment>It cannot be removed</comment>
        <translation>Для меню й діалогів потрібна кнопка команди «{command}».</translation>
    </message>
    <message>
        <source>Give every command its default button again?</source>
        <comment>Question</comment>
        <translation>Повернути всім командам типові кнопки?</translation>
    </message>
    <message>
        <source>All buttons are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>Усі кнопки скинуто.</translation>
    </message>
    <message>
        <source>New button for {command}</source>
        <comment>Dialog title</comment>
        <translation>Нова кнопка команди «{command}»</translation>
    </message>
    <message>
        <source>Press the new button now. {cancel} cancels.</source>
        <comment>cancel is a button&apos;s name</comment>
        <translation>Натисніть нову кнопку. {cancel} скасовує.</translation>
    </message>
    <message>
        <source>{button} is needed for {command}.</source>
        <comment>It cannot be given to another</comment>
        <translation>{button}: ця кнопка потрібна для команди «{command}».</translation>
    </message>
    <message>
        <source>View button</source>
        <comment>Of an Xbox controller; called Back on older ones</comment>
        <translation>Кнопка «Подання»</translation>
    </message>
    <message>
        <source>Menu button</source>
        <comment>Of an Xbox controller; called Start on older ones</comment>
        <translation>Кнопка «Меню»</translation>
    </message>
    <message>
        <source>Cross</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Хрестик</translation>
    </message>
    <message>
        <source>Circle</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Коло</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Triangle</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Трикутник</translation>
    </message>
    <message>
        <source>Minus</source>
        <comment>The button of a Nintendo controller</comment>
        <translation>Мінус</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>The button of a Nintendo controller</comment>
        <translation>Плюс</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <comment>Of a controller</comment>
        <translation>Хрестовина ліворуч</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <comment>Of a controller</comment>
        <translation>Хрестовина праворуч</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <comment>Of a controller</comment>
        <translation>Хрестовина вгору</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <comment>Of a controller</comment>
        <translation>Хрестовина вниз</translation>
    </message>
    <message>
        <source>Left stick press</source>
        <comment>Of a controller</comment>
        <translation>Натискання лівого стика</translation>
    </message>
    <message>
        <source>Right stick press</source>
        <comment>Of a controller</comment>
        <translation>Натискання правого стика</translation>
    </message>
    <message>
        <source>Home button</source>
        <comment>Of a controller: the one with the maker&apos;s logo</comment>
        <translation>Кнопка «Додому»</translation>
    </message>
    <message>
        <source>Extra button</source>
        <comment>Of a controller: share, capture or microphone</comment>
        <translation>Додаткова кнопка</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <comment>Of a controller</comment>
        <translation>Сенсорна панель</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <comment>A button under a controller</comment>
        <translation>Пелюстка {number}</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <comment>Of a joystick or a switch interface</comment>
        <translation>Кнопка {number}</translation>
    </message>
    <message>
        <source>{letter}-button</source>
        <comment>Of a controller, in mid-sentence</comment>
        <translation>кнопка {letter}</translation>
    </message>
    <message>
        <source>{command} in the menu</source>
        <comment>Stands where a key&apos;s name would</comment>
        <translation>«{command}» у меню</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефовий туз | object: трефового туза | genitive: трефового туза</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефова двійка | object: трефову двійку | genitive: трефової двійки</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефова трійка | object: трефову трійку | genitive: трефової трійки</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефова четвірка | object: трефову четвірку | genitive: трефової четвірки</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефова п&apos;ятірка | object: трефову п&apos;ятірку | genitive: трефової п&apos;ятірки</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефова шістка | object: трефову шістку | genitive: трефової шістки</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефова сімка | object: трефову сімку | genitive: трефової сімки</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефова вісімка | object: трефову вісімку | genitive: трефової вісімки</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефова дев&apos;ятка | object: трефову дев&apos;ятку | genitive: трефової дев&apos;ятки</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефова десятка | object: трефову десятку | genitive: трефової десятки</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефовий валет | object: трефового валета | genitive: трефового валета</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефова дама | object: трефову даму | genitive: трефової дами</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>трефовий король | object: трефового короля | genitive: трефового короля</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубновий туз | object: бубнового туза | genitive: бубнового туза</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубнова двійка | object: бубнову двійку | genitive: бубнової двійки</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубнова трійка | object: бубнову трійку | genitive: бубнової трійки</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубнова четвірка | object: бубнову четвірку | genitive: бубнової четвірки</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубнова п&apos;ятірка | object: бубнову п&apos;ятірку | genitive: бубнової п&apos;ятірки</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубнова шістка | object: бубнову шістку | genitive: бубнової шістки</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубнова сімка | object: бубнову сімку | genitive: бубнової сімки</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубнова вісімка | object: бубнову вісімку | genitive: бубнової вісімки</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубнова дев&apos;ятка | object: бубнову дев&apos;ятку | genitive: бубнової дев&apos;ятки</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубнова десятка | object: бубнову десятку | genitive: бубнової десятки</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубновий валет | object: бубнового валета | genitive: бубнового валета</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубнова дама | object: бубнову даму | genitive: бубнової дами</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>бубновий король | object: бубнового короля | genitive: бубнового короля</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвовий туз | object: чирвового туза | genitive: чирвового туза</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвова двійка | object: чирвову двійку | genitive: чирвової двійки</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвова трійка | object: чирвову трійку | genitive: чирвової трійки</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвова четвірка | object: чирвову четвірку | genitive: чирвової четвірки</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвова п&apos;ятірка | object: чирвову п&apos;ятірку | genitive: чирвової п&apos;ятірки</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвова шістка | object: чирвову шістку | genitive: чирвової шістки</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвова сімка | object: чирвову сімку | genitive: чирвової сімки</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвова вісімка | object: чирвову вісімку | genitive: чирвової вісімки</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвова дев&apos;ятка | object: чирвову дев&apos;ятку | genitive: чирвової дев&apos;ятки</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвова десятка | object: чирвову десятку | genitive: чирвової десятки</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвовий валет | object: чирвового валета | genitive: чирвового валета</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвова дама | object: чирвову даму | genitive: чирвової дами</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>чирвовий король | object: чирвового короля | genitive: чирвового короля</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>піковий туз | object: пікового туза | genitive: пікового туза</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>пікова двійка | object: пікову двійку | genitive: пікової двійки</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>пікова трійка | object: пікову трійку | genitive: пікової трійки</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>пікова четвірка | object: пікову четвірку | genitive: пікової четвірки</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>пікова п&apos;ятірка | object: пікову п&apos;ятірку | genitive: пікової п&apos;ятірки</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>пікова шістка | object: пікову шістку | genitive: пікової шістки</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>пікова сімка | object: пікову сімку | genitive: пікової сімки</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>пікова вісімка | object: пікову вісімку | genitive: пікової вісімки</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>пікова дев&apos;ятка | object: пікову дев&apos;ятку | genitive: пікової дев&apos;ятки</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>пікова десятка | object: пікову десятку | genitive: пікової десятки</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>піковий валет | object: пікового валета | genitive: пікового валета</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>пікова дама | object: пікову даму | genitive: пікової дами</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>піковий король | object: пікового короля | genitive: пікового короля</translation>
    </message>
</context>
<context>
    <name>Card group</name>
    <message>
        <source>aces</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>тузи | also: туз</translation>
    </message>
    <message>
        <source>twos</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>двійки | also: двійка, два</translation>
    </message>
    <message>
        <source>threes</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>трійки | also: трійка, три</translation>
    </message>
    <message>
        <source>fours</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>четвірки | also: четвірка, чотири</translation>
    </message>
    <message>
        <source>fives</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>п&apos;ятірки | also: п&apos;ятірка, п&apos;ять</translation>
    </message>
    <message>
        <source>sixes</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>шістки | also: шістка, шість</translation>
    </message>
    <message>
        <source>sevens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>сімки | also: сімка, сім</translation>
    </message>
    <message>
        <source>eights</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>вісімки | also: вісімка, вісім</translation>
    </message>
    <message>
        <source>nines</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>дев&apos;ятки | also: дев&apos;ятка, дев&apos;ять</translation>
    </message>
    <message>
        <source>tens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>десятки | also: десятка, десять</translation>
    </message>
    <message>
        <source>jacks</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>валети | also: валет, нижник</translation>
    </message>
    <message>
        <source>queens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>дами | also: дама, краля, королева</translation>
    </message>
    <message>
        <source>kings</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>королі | also: король</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>трефи | also: трефа, треф, трефова, трефовий, трефові, хрести, хреста, хрестова, хрестовий, жир</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>бубни | also: бубна, бубон, бубнова, бубновий, бубнові, дзвінка</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>чирви | also: чирва, чирвова, чирвовий, чирвові, черви, черва, червова, червовий</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>піки | also: піка, пік, пікова, піковий, пікові, вино, вина, винова, виновий</translation>
    </message>
    <message>
        <source>black cards</source>
        <comment>All clubs and spades; typed in Find</comment>
        <translation>чорні карти | also: чорна, чорний, чорні</translation>
    </message>
    <message>
        <source>red cards</source>
        <comment>All diamonds and hearts; typed in Find</comment>
        <translation>червоні карти | also: червона, червоний, червоні</translation>
    </message>
</context>
<context>
    <name>Card kind</name>
    <message>
        <source>black ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорний туз | object: чорного туза | genitive: чорного туза</translation>
    </message>
    <message>
        <source>black 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорна двійка | object: чорну двійку | genitive: чорної двійки</translation>
    </message>
    <message>
        <source>black 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорна трійка | object: чорну трійку | genitive: чорної трійки</translation>
    </message>
    <message>
        <source>black 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорна четвірка | object: чорну четвірку | genitive: чорної четвірки</translation>
    </message>
    <message>
        <source>black 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорна п&apos;ятірка | object: чорну п&apos;ятірку | genitive: чорної п&apos;ятірки</translation>
    </message>
    <message>
        <source>black 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорна шістка | object: чорну шістку | genitive: чорної шістки</translation>
    </message>
    <message>
        <source>black 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорна сімка | object: чорну сімку | genitive: чорної сімки</translation>
    </message>
    <message>
        <source>black 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорна вісімка | object: чорну вісімку | genitive: чорної вісімки</translation>
    </message>
    <message>
        <source>black 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорна дев&apos;ятка | object: чорну дев&apos;ятку | genitive: чорної дев&apos;ятки</translation>
    </message>
    <message>
        <source>black 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорна десятка | object: чорну десятку | genitive: чорної десятки</translation>
    </message>
    <message>
        <source>black jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорний валет | object: чорного валета | genitive: чорного валета</translation>
    </message>
    <message>
        <source>black queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорна дама | object: чорну даму | genitive: чорної дами</translation>
    </message>
    <message>
        <source>black king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>чорний король | object: чорного короля | genitive: чорного короля</translation>
    </message>
    <message>
        <source>red ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червоний туз | object: червоного туза | genitive: червоного туза</translation>
    </message>
    <message>
        <source>red 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червона двійка | object: червону двійку | genitive: червоної двійки</translation>
    </message>
    <message>
        <source>red 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червона трійка | object: червону трійку | genitive: червоної трійки</translation>
    </message>
    <message>
        <source>red 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червона четвірка | object: червону четвірку | genitive: червоної четвірки</translation>
    </message>
    <message>
        <source>red 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червона п&apos;ятірка | object: червону п&apos;ятірку | genitive: червоної п&apos;ятірки</translation>
    </message>
    <message>
        <source>red 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червона шістка | object: червону шістку | genitive: червоної шістки</translation>
    </message>
    <message>
        <source>red 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червона сімка | object: червону сімку | genitive: червоної сімки</translation>
    </message>
    <message>
        <source>red 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червона вісімка | object: червону вісімку | genitive: червоної вісімки</translation>
    </message>
    <message>
        <source>red 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червона дев&apos;ятка | object: червону дев&apos;ятку | genitive: червоної дев&apos;ятки</translation>
    </message>
    <message>
        <source>red 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червона десятка | object: червону десятку | genitive: червоної десятки</translation>
    </message>
    <message>
        <source>red jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червоний валет | object: червоного валета | genitive: червоного валета</translation>
    </message>
    <message>
        <source>red queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червона дама | object: червону даму | genitive: червоної дами</translation>
    </message>
    <message>
        <source>red king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>червоний король | object: червоного короля | genitive: червоного короля</translation>
    </message>
</context>
<context>
    <name>Card letter</name>
    <message>
        <source>A</source>
        <comment>Corner letter of the ace on local playing cards</comment>
        <translation>Т</translation>
    </message>
    <message>
        <source>J</source>
        <comment>Corner letter of the jack on local playing cards</comment>
        <translation>В</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>Corner letter of the queen on local playing cards</comment>
        <translation>Д</translation>
    </message>
    <message>
        <source>K</source>
        <comment>Corner letter of the king on local playing cards</comment>
        <translation>К</translation>
    </message>
    <message>
        <source>C</source>
        <comment>Shortest distinct abbreviation of clubs, for braille</comment>
        <translation>т</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Shortest distinct abbreviation of diamonds, for braille</comment>
        <translation>б</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Shortest distinct abbreviation of hearts, for braille</comment>
        <translation>ч</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Shortest distinct abbreviation of spades, for braille</comment>
        <translation>п</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Game</source>
        <comment>Menu title</comment>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Switch games</source>
        <comment>Submenu: go back to a game that waits</comment>
        <translation>Перемкнути гру</translation>
    </message>
    <message>
        <source>Files and sharing</source>
        <comment>Submenu: open, save, copy, export and import</comment>
        <translation>Файли й обмін</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Menu title: commands that move cards</comment>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Move around</source>
        <comment>Menu title: commands that move the keyboard focus</comment>
        <translation>Навігація</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <comment>Submenu that holds &apos;Column 1&apos; to &apos;7&apos;</comment>
        <translation>Перейти до стовпця</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>Menu title: commands that give information</comment>
        <translation>Запитати</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>Submenu: questions about the stock and other piles of cards</comment>
        <translation>Стоси</translation>
    </message>
    <message>
        <source>Messages</source>
        <comment>Submenu: hear again what the game has said</comment>
        <translation>Повідомлення</translation>
    </message>
    <message>
        <source>View</source>
        <comment>Menu title</comment>
        <translation>Вигляд</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>Menu title</comment>
        <translation>Довідка</translation>
    </message>
    <message>
        <source>Look at hidden cards</source>
        <comment>Submenu: help that knows face-down cards</comment>
        <translation>Зазирнути в закриті карти</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>Menu title: the review of a game, and its solution</comment>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>Menu item: shuffle and deal the cards</comment>
        <translation>Новий розклад</translation>
    </message>
    <message>
        <source>Shuffles and deals again.</source>
        <comment>What it does</comment>
        <translation>Тасує та роздає знову.</translation>
    </message>
    <message>
        <source>New game with options…</source>
        <comment>Menu item</comment>
        <translation>Нова гра з параметрами…</translation>
    </message>
    <message>
        <source>Chooses draw, passes, take-backs and scoring.</source>
        <comment>What it does</comment>
        <translation>Задає гортання, проходи, повернення з домів і підрахунок.</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <comment>Menu item</comment>
        <translation>Розклад за номером…</translation>
    </message>
    <message>
        <source>Deals the cards that belong to a number.</source>
        <comment>What it does</comment>
        <translation>Роздає карти, що відповідають номеру.</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <comment>Menu item</comment>
        <translation>Почати розклад заново</translation>
    </message>
    <message>
        <source>Deals the same cards again.</source>
        <comment>What it does</comment>
        <translation>Знову роздає ті самі карти.</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <comment>Menu item: one shuffle a day</comment>
        <translation>Щоденний розклад…</translation>
    </message>
    <message>
        <source>Shows today&apos;s deal, its challenges and the calendar.</source>
        <comment>What it does</comment>
        <translation>Показує сьогоднішній розклад, випробування та календар.</translation>
    </message>
    <message>
        <source>Puzzles…</source>
        <comment>Menu item and button: short card problems with one goal</comment>
        <translation>Задачі…</translation>
    </message>
    <message>
        <source>Shows the next puzzle, your rating and the themes.</source>
        <comment>What it does</comment>
        <translation>Показує наступну задачу, ваш рейтинг і теми.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <comment>Menu item and button</comment>
        <translation>Наступна задача</translation>
    </message>
    <message>
        <source>Goes to a new puzzle that suits your rating.</source>
        <comment>What it does</comment>
        <translation>Переходить до нової задачі за вашим рейтингом.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <comment>Menu item and button: leave the daily deal or practice</comment>
        <translation>До моєї гри</translation>
    </message>
    <message>
        <source>Goes to your own game. The open one waits.</source>
        <comment>What it does</comment>
        <translation>Переходить до вашої гри. Відкрита гра зачекає.</translation>
    </message>
    <message>
        <source>Back to the daily deal</source>
        <comment>Menu item</comment>
        <translation>До щоденного розкладу</translation>
    </message>
    <message>
        <source>Goes to the daily deal that you played last.</source>
        <comment>What it does</comment>
        <translation>Переходить до щоденного розкладу, який ви грали востаннє.</translation>
    </message>
    <message>
        <source>Back to practice</source>
        <comment>Menu item: to a game that is not counted</comment>
        <translation>До тренування</translation>
    </message>
    <message>
        <source>Goes to the practice game that you played last.</source>
        <comment>What it does</comment>
        <translation>Переходить до вашої останньої тренувальної гри.</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <comment>Menu item and button: each day has three deals with a goal</comment>
        <translation>Наступне випробування</translation>
    </message>
    <message>
        <source>Plays the day&apos;s next challenge that is not done.</source>
        <comment>What it does</comment>
        <translation>Починає наступне непройдене випробування дня.</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <comment>Menu item</comment>
        <translation>Статистика…</translation>
    </message>
    <message>
        <source>Shows your results and past games.</source>
        <comment>What it does</comment>
        <translation>Показує ваші результати й минулі ігри.</translation>
    </message>
    <message>
        <source>Open game…</source>
        <comment>Menu item</comment>
        <translation>Відкрити гру…</translation>
    </message>
    <message>
        <source>Opens a game file.</source>
        <comment>What it does</comment>
        <translation>Відкриває файл гри.</translation>
    </message>
    <message>
        <source>Save game as…</source>
        <comment>Menu item</comment>
        <translation>Зберегти гру як…</translation>
    </message>
    <message>
        <source>Writes this game to a file.</source>
        <comment>What it does</comment>
        <translation>Записує цю гру у файл.</translation>
    </message>
    <message>
        <source>Copy game</source>
        <comment>Menu item</comment>
        <translation>Копіювати гру</translation>
    </message>
    <message>
        <source>Copies this game as text.</source>
        <comment>What it does</comment>
        <translation>Копіює цю гру як текст.</translation>
    </message>
    <message>
        <source>Copy deal number</source>
        <comment>Menu item</comment>
        <translation>Копіювати номер розкладу</translation>
    </message>
    <message>
        <source>Copies this deal&apos;s number.</source>
        <comment>What it does</comment>
        <translation>Копіює номер цього розкладу.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <comment>Menu item and button: a win&apos;s figures, to send to a friend</comment>
        <translation>Копіювати результат</translation>
    </message>
    <message>
        <source>Copies the deal, time and moves of the game just won.</source>
        <comment>What it does</comment>
        <translation>Копіює розклад, час і ходи щойно виграної гри.</translation>
    </message>
    <message>
        <source>Paste game</source>
        <comment>Menu item</comment>
        <translation>Вставити гру</translation>
    </message>
    <message>
        <source>Opens a copied game or deal number.</source>
        <comment>What it does</comment>
        <translation>Відкриває скопійовану гру або номер розкладу.</translation>
    </message>
    <message>
        <source>Export all my data…</source>
        <comment>Menu item: to move to another computer</comment>
        <translation>Експортувати всі дані…</translation>
    </message>
    <message>
        <source>Writes your records, settings and game to one file.</source>
        <comment>What it does</comment>
        <translation>Записує ваші результати, налаштування та гру в один файл.</translation>
    </message>
    <message>
        <source>Import my data…</source>
        <comment>Menu item: from another computer</comment>
        <translation>Імпортувати дані…</translation>
    </message>
    <message>
        <source>Adds what an exported file holds to your data.</source>
        <comment>What it does</comment>
        <translation>Додає вміст експортованого файла до ваших даних.</translation>
    </message>
    <message>
        <source>Restore the backup…</source>
        <comment>Menu item</comment>
        <translation>Відновити з резервної копії…</translation>
    </message>
    <message>
        <source>Brings back the records that only a backup holds.</source>
        <comment>What it does</comment>
        <translation>Повертає записи, які є лише в резервній копії.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <comment>Menu item</comment>
        <translation>Налаштування…</translation>
    </message>
    <message>
        <source>Changes speech, looks, keys and language.</source>
        <comment>What it does</comment>
        <translation>Змінює мовлення, оформлення, клавіші та мову.</translation>
    </message>
    <message>
        <source>Quit</source>
        <comment>Menu item</comment>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Closes the window. The game is kept.</source>
        <comment>What it does</comment>
        <translation>Закриває вікно. Гра зберігається.</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <comment>Menu item: draw cards</comment>
        <translation>Гортати колоду</translation>
    </message>
    <message>
        <source>Turns cards onto the waste, wherever the focus is.</source>
        <comment>What it does</comment>
        <translation>Перекладає карти у відбій, хоч де стоїть фокус.</translation>
    </message>
    <message>
        <source>Turn to a card that fits</source>
        <comment>Menu item: turn the stock several times</comment>
        <translation>Гортати до придатної карти</translation>
    </message>
    <message>
        <source>Turns the stock until a card that fits is on top.</source>
        <comment>What it does</comment>
        <translation>Гортає колоду, доки зверху не буде карти, що підходить.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <comment>Menu item and button</comment>
        <translation>Дограти</translation>
    </message>
    <message>
        <source>Finishes the game; until it can, sends up the safe cards.</source>
        <comment>What it does</comment>
        <translation>Дограє гру; доки це неможливо, відправляє безпечні карти в дім.</translation>
    </message>
    <message>
        <source>Send up safe cards</source>
        <comment>Menu item: Auto-finish, until it can finish</comment>
        <translation>Відправити безпечні карти в дім</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>Menu item and button</comment>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Takes back the last move.</source>
        <comment>What it does</comment>
        <translation>Скасовує останній хід.</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>Menu item and button</comment>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>Makes the undone move again.</source>
        <comment>What it does</comment>
        <translation>Знову робить скасований хід.</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>Menu item</comment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Stops the clock until your next command.</source>
        <comment>What it does</comment>
        <translation>Зупиняє годинник до наступної команди.</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <comment>Menu item</comment>
        <translation>Взяти або покласти</translation>
    </message>
    <message>
        <source>Picks up the focused card, or puts the held card here.</source>
        <comment>What it does</comment>
        <translation>Бере карту у фокусі або кладе сюди взяту.</translation>
    </message>
    <message>
        <source>Play the focused card</source>
        <comment>Menu item</comment>
        <translation>Зіграти карту у фокусі</translation>
    </message>
    <message>
        <source>Makes the best move of this card or its run.</source>
        <comment>What it does</comment>
        <translation>Робить найкращий хід цією картою чи її ланцюжком.</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>Menu item: let go of a card</comment>
        <translation>Покласти назад</translation>
    </message>
    <message>
        <source>Puts the held card back; otherwise leaves full screen.</source>
        <comment>What it does</comment>
        <translation>Кладе взяту карту назад; інакше виходить із повноекранного режиму.</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Menu item</comment>
        <translation>Стовпець {column}</translation>
    </message>
    <message>
        <source>Goes to column {column}, or puts the held card there. Again: reads it.</source>
        <comment>What it does. Again means pressing the key a second time</comment>
        <translation>Переходить до стовпця {column} або кладе туди взяту карту. Удруге: читає його.</translation>
    </message>
    <message>
        <source>Read column {column}</source>
        <comment>Menu item</comment>
        <translation>Прочитати стовпець {column}</translation>
    </message>
    <message>
        <source>Reads column {column}; the focus and a held card stay.</source>
        <comment>What it does</comment>
        <translation>Читає стовпець {column}; фокус і взята карта лишаються.</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Menu item: the turned cards</comment>
        <translation>Відбій</translation>
    </message>
    <message>
        <source>Goes to the waste. Again: reads its visible cards.</source>
        <comment>What it does</comment>
        <translation>Переходить до відбою. Удруге: читає його видимі карти.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Menu item: the four piles built from ace to king</comment>
        <translation>Доми</translation>
    </message>
    <message>
        <source>Goes to the foundations, or puts the held card there. Again: the next one.</source>
        <comment>What it does</comment>
        <translation>Переходить до домів або кладе туди взяту карту. Удруге: наступний дім.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item: a direction</comment>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Goes to the pile on the left.</source>
        <comment>What it does</comment>
        <translation>Переходить до стосу ліворуч.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item: a direction</comment>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Goes to the pile on the right.</source>
        <comment>What it does</comment>
        <translation>Переходить до стосу праворуч.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item: a direction</comment>
        <translation>Угору</translation>
    </message>
    <message>
        <source>Goes up the column, then to the top row.</source>
        <comment>What it does</comment>
        <translation>Іде стовпцем угору, потім до верхнього ряду.</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item: a direction</comment>
        <translation>Униз</translation>
    </message>
    <message>
        <source>Goes down to the columns and through their cards.</source>
        <comment>What it does</comment>
        <translation>Іде вниз до стовпців і їхніми картами.</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <comment>Menu item</comment>
        <translation>Початок ряду</translation>
    </message>
    <message>
        <source>Goes to the first pile of this row.</source>
        <comment>What it does</comment>
        <translation>Переходить до першого стосу ряду.</translation>
    </message>
    <message>
        <source>End of the row</source>
        <comment>Menu item</comment>
        <translation>Кінець ряду</translation>
    </message>
    <message>
        <source>Goes to the last pile of this row.</source>
        <comment>What it does</comment>
        <translation>Переходить до останнього стосу ряду.</translation>
    </message>
    <message>
        <source>Board summary</source>
        <comment>Menu item</comment>
        <translation>Огляд столу</translation>
    </message>
    <message>
        <source>Tells the whole board in short.</source>
        <comment>What it does</comment>
        <translation>Стисло описує весь стіл.</translation>
    </message>
    <message>
        <source>Board as text</source>
        <comment>Menu item</comment>
        <translation>Стіл як текст</translation>
    </message>
    <message>
        <source>Opens or closes the board as lines to play from.</source>
        <comment>What it does</comment>
        <translation>Відкриває чи закриває стіл у вигляді рядків, з яких можна грати.</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <comment>Menu item</comment>
        <translation>Корисні ходи</translation>
    </message>
    <message>
        <source>Tells the moves that change something.</source>
        <comment>What it does</comment>
        <translation>Називає ходи, які щось змінюють.</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <comment>Menu item</comment>
        <translation>Вибрати хід…</translation>
    </message>
    <message>
        <source>Lists the useful moves to play one.</source>
        <comment>What it does</comment>
        <translation>Показує корисні ходи, щоб зробити один із них.</translation>
    </message>
    <message>
        <source>Playable cards</source>
        <comment>Menu item</comment>
        <translation>Доступні карти</translation>
    </message>
    <message>
        <source>Tells the last card of each column, and of the waste.</source>
        <comment>What it does</comment>
        <translation>Називає останню карту кожного стовпця та відбою.</translation>
    </message>
    <message>
        <source>Wanted cards</source>
        <comment>Menu item</comment>
        <translation>Потрібні карти</translation>
    </message>
    <message>
        <source>Tells what the columns and the foundations take.</source>
        <comment>What it does</comment>
        <translation>Каже, що приймають стовпці й доми.</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <comment>Menu item</comment>
        <translation>Знайти карту…</translation>
    </message>
    <message>
        <source>Goes to a card, or a kind such as a red 7.</source>
        <comment>What it does</comment>
        <translation>Переходить до карти чи типу карт, як-от червона сімка.</translation>
    </message>
    <message>
        <source>Game information</source>
        <comment>Menu item</comment>
        <translation>Відомості про гру</translation>
    </message>
    <message>
        <source>Tells the deal number, time, moves and score.</source>
        <comment>What it does</comment>
        <translation>Називає номер розкладу, час, ходи й рахунок.</translation>
    </message>
    <message>
        <source>This pile</source>
        <comment>Menu item</comment>
        <translation>Цей стос</translation>
    </message>
    <message>
        <source>Reads the whole pile under the focus.</source>
        <comment>What it does</comment>
        <translation>Читає весь стос у фокусі.</translation>
    </message>
    <message>
        <source>Cards on the foundations</source>
        <comment>Menu item</comment>
        <translation>Карти в домах</translation>
    </message>
    <message>
        <source>Tells how far each suit is built.</source>
        <comment>What it does</comment>
        <translation>Каже, до якої карти зібрано кожну масть.</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <comment>Menu item</comment>
        <translation>Колода й відбій</translation>
    </message>
    <message>
        <source>Counts them. Again: the seen cards that turning can reach.</source>
        <comment>What it does</comment>
        <translation>Рахує їхні карти. Удруге: бачені досяжні карти.</translation>
    </message>
    <message>
        <source>Stock as a list…</source>
        <comment>Menu item</comment>
        <translation>Колода списком…</translation>
    </message>
    <message>
        <source>Lists the seen cards of the stock, to turn to one.</source>
        <comment>What it does</comment>
        <translation>Показує бачені карти колоди, щоб догортати до однієї з них.</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <comment>Menu item</comment>
        <translation>Повторити останнє повідомлення</translation>
    </message>
    <message>
        <source>Says the last message again.</source>
        <comment>What it does</comment>
        <translation>Знову промовляє останнє повідомлення.</translation>
    </message>
    <message>
        <source>Next item</source>
        <comment>Menu item: one part of the last message</comment>
        <translation>Наступний пункт</translation>
    </message>
    <message>
        <source>Steps through the last answer, one item at a time.</source>
        <comment>What it does</comment>
        <translation>Читає останню відповідь пункт за пунктом.</translation>
    </message>
    <message>
        <source>Previous item</source>
        <comment>Menu item: one part of the last message</comment>
        <translation>Попередній пункт</translation>
    </message>
    <message>
        <source>Steps back through the last answer.</source>
        <comment>What it does</comment>
        <translation>Читає останню відповідь у зворотному порядку.</translation>
    </message>
    <message>
        <source>Message history…</source>
        <comment>Menu item</comment>
        <translation>Історія повідомлень…</translation>
    </message>
    <message>
        <source>Shows the recent messages.</source>
        <comment>What it does</comment>
        <translation>Показує недавні повідомлення.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>Menu item</comment>
        <translation>На весь екран</translation>
    </message>
    <message>
        <source>Fills the screen, or stops doing so.</source>
        <comment>What it does</comment>
        <translation>Вмикає чи вимикає повноекранний режим.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>Menu item</comment>
        <translation>Збільшити</translation>
    </message>
    <message>
        <source>Makes the board larger.</source>
        <comment>What it does</comment>
        <translation>Збільшує стіл.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>Menu item</comment>
        <translation>Зменшити</translation>
    </message>
    <message>
        <source>Makes the board smaller.</source>
        <comment>What it does</comment>
        <translation>Зменшує стіл.</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <comment>Menu item</comment>
        <translation>За розміром вікна</translation>
    </message>
    <message>
        <source>Shows the whole board.</source>
        <comment>What it does</comment>
        <translation>Показує весь стіл.</translation>
    </message>
    <message>
        <source>Appearance…</source>
        <comment>Menu item: the look of the cards and the table</comment>
        <translation>Оформлення…</translation>
    </message>
    <message>
        <source>Chooses the deck, the card back and the table.</source>
        <comment>What it does</comment>
        <translation>Вибирає набір карт, сорочку та стіл.</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <comment>Menu item</comment>
        <translation>Увімкнути чи вимкнути власний голос</translation>
    </message>
    <message>
        <source>Lets the game speak without a screen reader.</source>
        <comment>What it does</comment>
        <translation>Дає грі говорити без читача екрана.</translation>
    </message>
    <message>
        <source>Short names for braille</source>
        <comment>Menu item: turns them on or off</comment>
        <translation>Короткі назви для Брайля</translation>
    </message>
    <message>
        <source>Turns on or off the short lines that fit a braille display.</source>
        <comment>What it does</comment>
        <translation>Вмикає чи вимикає короткі рядки, що вміщуються на брайлівському дисплеї.</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <comment>Menu item</comment>
        <translation>Відкрити меню</translation>
    </message>
    <message>
        <source>Opens all menus at the focus.</source>
        <comment>What it does</comment>
        <translation>Відкриває всі меню біля фокуса.</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>Menu item and button</comment>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>Suggests a move from the cards you have seen, and says why.</source>
        <comment>What it does</comment>
        <translation>Радить хід за баченими картами й пояснює чому.</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <comment>Menu item</comment>
        <translation>Зіграти за підказкою</translation>
    </message>
    <message>
        <source>Makes the suggested move.</source>
        <comment>What it does</comment>
        <translation>Робить запропонований хід.</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <comment>Menu item</comment>
        <translation>Чи ще можна виграти?</translation>
    </message>
    <message>
        <source>Looks at the hidden cards to tell whether a win is left.</source>
        <comment>What it does</comment>
        <translation>Зазирає в закриті карти й каже, чи можлива перемога.</translation>
    </message>
    <message>
        <source>Winning move</source>
        <comment>Menu item: a hint that looks at the hidden cards</comment>
        <translation>Виграшний хід</translation>
    </message>
    <message>
        <source>Looks at the hidden cards for a move that leads to a win.</source>
        <comment>What it does</comment>
        <translation>Шукає за закритими картами хід, що веде до перемоги.</translation>
    </message>
    <message>
        <source>Play the winning move</source>
        <comment>Menu item and button</comment>
        <translation>Зробити виграшний хід</translation>
    </message>
    <message>
        <source>Looks at the hidden cards, and makes a move that leads to a win.</source>
        <comment>What it does</comment>
        <translation>Зазирає в закриті карти й робить хід, що веде до перемоги.</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <comment>Menu item and button</comment>
        <translation>До виграшної позиції</translation>
    </message>
    <message>
        <source>Undoes to the last position that could be won.</source>
        <comment>What it does</comment>
        <translation>Скасовує ходи до останньої виграшної позиції.</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>Menu item and button: look back over this game, move by move</comment>
        <translation>Розбір</translation>
    </message>
    <message>
        <source>Steps through this game, and tells where it was lost.</source>
        <comment>What it does</comment>
        <translation>Проходить цю гру крок за кроком і каже, де її програно.</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <comment>Menu item</comment>
        <translation>Переглянути розв&apos;язок</translation>
    </message>
    <message>
        <source>Shows a win from here on a copy of the game.</source>
        <comment>What it does</comment>
        <translation>Показує на копії гри, як виграти звідси.</translation>
    </message>
    <message>
        <source>Open cards</source>
        <comment>Menu item: a way to play with all hidden cards shown</comment>
        <translation>Відкриті карти</translation>
    </message>
    <message>
        <source>Shows the face-down cards and the stock, or hides them again.</source>
        <comment>What it does</comment>
        <translation>Показує закриті карти й колоду або знову ховає їх.</translation>
    </message>
    <message>
        <source>Previous step</source>
        <comment>Menu item and button, in a replay</comment>
        <translation>Попередній крок</translation>
    </message>
    <message>
        <source>Goes one step back in a review or a solution.</source>
        <comment>What it does</comment>
        <translation>Повертається на крок у розборі чи розв&apos;язку.</translation>
    </message>
    <message>
        <source>Play or stop</source>
        <comment>Menu item: as for a video, in a replay</comment>
        <translation>Пуск або стоп</translation>
    </message>
    <message>
        <source>Runs a review or a solution by itself, or stops it.</source>
        <comment>What it does</comment>
        <translation>Запускає чи зупиняє відтворення розбору або розв&apos;язку.</translation>
    </message>
    <message>
        <source>Next step</source>
        <comment>Menu item and button, in a replay</comment>
        <translation>Наступний крок</translation>
    </message>
    <message>
        <source>Goes one step on in a review or a solution.</source>
        <comment>What it does</comment>
        <translation>Іде на крок уперед у розборі чи розв&apos;язку.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <comment>Menu item and button, in a review</comment>
        <translation>Наступна помилка</translation>
    </message>
    <message>
        <source>Goes to the next mistake, or to the move that lost.</source>
        <comment>What it does</comment>
        <translation>Переходить до наступної помилки або програшного ходу.</translation>
    </message>
    <message>
        <source>Try again</source>
        <comment>Menu item and button: look for a better move, in a review</comment>
        <translation>Спробувати ще</translation>
    </message>
    <message>
        <source>Lets you play another move where one went wrong, and says whether it holds.</source>
        <comment>What it does</comment>
        <translation>Дає зробити інший хід замість хибного й каже, чи він вдалий.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <comment>Menu item and button: just before the move that lost</comment>
        <translation>Перелом</translation>
    </message>
    <message>
        <source>Goes to the last step at which the game could be won.</source>
        <comment>What it does</comment>
        <translation>Переходить до останнього кроку, коли ще можна було виграти.</translation>
    </message>
    <message>
        <source>Change the speed</source>
        <comment>Menu item: of a replay</comment>
        <translation>Змінити швидкість</translation>
    </message>
    <message>
        <source>Switches between slow, normal and fast replay.</source>
        <comment>What it does</comment>
        <translation>Перемикає повільний, звичайний і швидкий повтор.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <comment>Menu item and button: take over from a replay</comment>
        <translation>Грати звідси</translation>
    </message>
    <message>
        <source>Rewinds your game to this step, or practises from it.</source>
        <comment>What it does</comment>
        <translation>Повертає вашу гру до цього кроку або починає з нього тренування.</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <comment>Menu item and button: leave a review or a solution</comment>
        <translation>Закрити повтор</translation>
    </message>
    <message>
        <source>Leaves a review or a solution.</source>
        <comment>What it does</comment>
        <translation>Виходить із розбору чи розв&apos;язку.</translation>
    </message>
    <message>
        <source>How to play…</source>
        <comment>Menu item: opens the help</comment>
        <translation>Як грати…</translation>
    </message>
    <message>
        <source>Opens the rules, tips and keys.</source>
        <comment>What it does</comment>
        <translation>Відкриває правила, поради та клавіші.</translation>
    </message>
    <message>
        <source>Guided game</source>
        <comment>Menu item: a tutorial</comment>
        <translation>Навчальна гра</translation>
    </message>
    <message>
        <source>Teaches the keys in a short game.</source>
        <comment>What it does</comment>
        <translation>Навчає клавіш у короткій грі.</translation>
    </message>
    <message>
        <source>Key practice</source>
        <comment>Menu item</comment>
        <translation>Вивчення клавіш</translation>
    </message>
    <message>
        <source>Makes keys say what they do, and do nothing else.</source>
        <comment>What it does</comment>
        <translation>Клавіші лише кажуть, що вони роблять, і нічого не виконують.</translation>
    </message>
    <message>
        <source>About Klondike Qt…</source>
        <comment>Menu item</comment>
        <translation>Про Klondike Qt…</translation>
    </message>
    <message>
        <source>Shows the version and credits.</source>
        <comment>What it does</comment>
        <translation>Показує версію та авторів.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Copy &amp;result</source>
        <comment>Button: copy the selected day&apos;s result as a line of text.</comment>
        <translation>Копіювати результат</translation>
    </message>
    <message>
        <source>Future days cannot be played.</source>
        <comment>On trying to go past today.</comment>
        <translation>Майбутні дні недоступні для гри.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <comment>Window title.</comment>
        <translation>Щоденний розклад</translation>
    </message>
    <message>
        <source>Streaks and badges</source>
        <comment>Name of the list of these figures.</comment>
        <translation>Серії та значки</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>Name of the grid of days.</comment>
        <translation>Календар</translation>
    </message>
    <message>
        <source>A new daily deal is ready.</source>
        <comment>Said at midnight UTC.</comment>
        <translation>Новий щоденний розклад готовий.</translation>
    </message>
    <message>
        <source>This day has no result to copy yet.</source>
        <comment>After Copy Result.</comment>
        <translation>За цей день ще немає результату.</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <comment>{line} is the result that was copied.</comment>
        <translation>Скопійовано: {line}</translation>
    </message>
    <message>
        <source>won</source>
        <comment>A day&apos;s deal was started on that day and won.</comment>
        <translation>виграно</translation>
    </message>
    <message>
        <source>won late</source>
        <comment>A day&apos;s deal was started later and won.</comment>
        <translation>виграно пізніше</translation>
    </message>
    <message>
        <source>tried</source>
        <comment>A day&apos;s deal was played but not won.</comment>
        <translation>була спроба</translation>
    </message>
    <message>
        <source>not played</source>
        <comment>A day&apos;s deal has not been played yet.</comment>
        <translation>не зіграно</translation>
    </message>
    <message>
        <source>challenges</source>
        <comment>In the calendar&apos;s legend, beside a day&apos;s three dots.</comment>
        <translation>випробування</translation>
    </message>
    <message>
        <source>&amp;Earlier month</source>
        <comment>Button: show the month before.</comment>
        <translation>Попередній місяць</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <comment>Button: show the month after.</comment>
        <translation>Наступний місяць</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>Heading over today&apos;s date.</comment>
        <translation>Сьогоднішній розклад</translation>
    </message>
    <message>
        <source>Today&apos;s deal, {date}. {status} {next}</source>
        <comment>Spoken with the Play button. {status} and {next} are whole sentences, such as &apos;Not played yet.&apos; and &apos;The next deal comes at 01:00, in 3 hours.&apos;</comment>
        <translation>Сьогоднішній розклад, {date}. {status} {next}</translation>
    </message>
    <message>
        <source>Won in {time} with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Виграно, час {time}, {moves}.</translation>
    </message>
    <message>
        <source>Won late in {time} with {moves}.</source>
        <comment>Won after the deal&apos;s own day. {time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Виграно пізніше, час {time}, {moves}.</translation>
    </message>
    <message>
        <source>Left unfinished after {time}, with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Не дограно, час {time}, {moves}.</translation>
    </message>
    <message>
        <source>The game was assisted.</source>
        <comment>Help that sees hidden cards was used.</comment>
        <translation>Гра була з допомогою.</translation>
    </message>
    <message>
        <source>It is under way.</source>
        <comment>Said of a day&apos;s deal that is begun and can go on.</comment>
        <translation>Гра триває.</translation>
    </message>
    <message>
        <source>Deal {deal}, known to be winnable.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Розклад {deal}, гарантовано виграшний.</translation>
    </message>
    <message>
        <source>Deal {deal}, not checked by a solver.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Розклад {deal}, не перевірений розв&apos;язувачем.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>%n день</numerusform>
            <numerusform>%n дні</numerusform>
            <numerusform>%n днів</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <comment>Label of the days won in a row, up to now.</comment>
        <translation>Серія днів</translation>
    </message>
    <message>
        <source>Best daily streak</source>
        <comment>Label of the most days won in a row.</comment>
        <translation>Найдовша серія днів</translation>
    </message>
    <message>
        <source>Month badges</source>
        <comment>Label of the number of months in which every day was won.</comment>
        <translation>Значки за місяці</translation>
    </message>
    <message>
        <source>The next deal comes at {time}, in {wait}.</source>
        <comment>{time} is the time of day by the player&apos;s clock; {wait} is like &apos;3 hours 5 minutes&apos;.</comment>
        <translation>Наступний розклад о {time}, лишилося: {wait}.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <comment>Said of today&apos;s deal.</comment>
        <translation>Ще не зіграно.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <comment>Button: go back to today&apos;s deal, already begun.</comment>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: play today&apos;s deal once more.</comment>
        <translation>Грати знову</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>Button: play today&apos;s deal.</comment>
        <translation>Грати</translation>
    </message>
    <message>
        <source>Done.</source>
        <comment>Said of a challenge whose goal is reached.</comment>
        <translation>Пройдено.</translation>
    </message>
    <message>
        <source>Under way.</source>
        <comment>Said of a challenge that is begun.</comment>
        <translation>Триває.</translation>
    </message>
    <message numerus="yes">
        <source>It earns %n point(s).</source>
        <comment>A challenge, towards a medal.</comment>
        <translation>
            <numerusform>Дає {n:neuter} очко.</numerusform>
            <numerusform>Дає {n:neuter} очки.</numerusform>
            <numerusform>Дає {n:neuter} очок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every day won: badge earned.</source>
        <comment>Under the name of a month in the calendar.</comment>
        <translation>Виграно всі дні: значок здобуто.</translation>
    </message>
    <message>
        <source>{won} of {days} won towards the badge.</source>
        <comment>Under the name of a month. Winning all of its {days} daily deals earns a badge.</comment>
        <translation>Виграно днів: {won}, для значка треба {days}.</translation>
    </message>
    <message>
        <source>{month}. {progress}</source>
        <comment>&apos;July 2026. 4 of 31 won towards the badge.&apos;</comment>
        <translation>{month}. {progress}</translation>
    </message>
    <message>
        <source>{date}: not yet available</source>
        <comment>A future day in the calendar.</comment>
        <translation>{date}: ще недоступно</translation>
    </message>
    <message>
        <source>Today, {date}: {state}</source>
        <comment>{state} is won, tried or not played.</comment>
        <translation>Сьогодні, {date}: {state}</translation>
    </message>
    <message>
        <source>{date}: {state}</source>
        <comment>{state} is won, won late, tried or not played.</comment>
        <translation>{date}: {state}</translation>
    </message>
    <message numerus="yes">
        <source>%n challenge(s) done.</source>
        <comment>Of a day&apos;s three.</comment>
        <translation>
            <numerusform>Пройдено {n:neuter} випробування.</numerusform>
            <numerusform>Пройдено {n:neuter} випробування.</numerusform>
            <numerusform>Пройдено {n:neuter} випробувань.</numerusform>
        </translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <comment>The calendar&apos;s heading: &apos;July 2026&apos;.</comment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Klondike Qt daily deal {date}, draw {draw}.</source>
        <comment>Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.</comment>
        <translation>Klondike Qt, щоденний розклад {date}, гортання по {draw}.</translation>
    </message>
    <message>
        <source>Easy challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>Легке випробування</translation>
    </message>
    <message>
        <source>Medium challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>Середнє випробування</translation>
    </message>
    <message>
        <source>Hard challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>Складне випробування</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards bronze.</source>
        <comment>A month&apos;s medal; {needed} is 200</comment>
        <translation>Очки на бронзу: є {points}, треба {needed}.</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards silver.</source>
        <comment>A month&apos;s medal; {needed} is 700</comment>
        <translation>Очки на срібло: є {points}, треба {needed}.</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards gold.</source>
        <comment>A month&apos;s medal; {needed} is 1400</comment>
        <translation>Очки на золото: є {points}, треба {needed}.</translation>
    </message>
    <message>
        <source>Bronze medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>Бронзову медаль здобуто.</translation>
    </message>
    <message>
        <source>Silver medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>Срібну медаль здобуто.</translation>
    </message>
    <message>
        <source>Gold medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>Золоту медаль здобуто.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in all.</source>
        <comment>A month&apos;s, once it has every medal</comment>
        <translation>
            <numerusform>Усього {n:neuter} очко.</numerusform>
            <numerusform>Усього {n:neuter} очки.</numerusform>
            <numerusform>Усього {n:neuter} очок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) earned.</source>
        <comment>Towards the month&apos;s medals</comment>
        <translation>
            <numerusform>Здобуто {n:neuter} очко.</numerusform>
            <numerusform>Здобуто {n:neuter} очки.</numerusform>
            <numerusform>Здобуто {n:neuter} очок.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Klondike Qt data</source>
        <comment>A type of file</comment>
        <translation>Дані Klondike Qt</translation>
    </message>
    <message>
        <source>Restore lost games?</source>
        <comment>Dialog title</comment>
        <translation>Відновити втрачені ігри?</translation>
    </message>
    <message>
        <source>Exporting your data…</source>
        <comment>Above a progress bar</comment>
        <translation>Експорт ваших даних…</translation>
    </message>
    <message>
        <source>Importing your data…</source>
        <comment>Above a progress bar</comment>
        <translation>Імпорт ваших даних…</translation>
    </message>
    <message>
        <source>Your data has not been changed.</source>
        <comment>After a failed import</comment>
        <translation>Ваші дані не змінилися.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <comment>Dialog title</comment>
        <translation>Вийти без збереження?</translation>
    </message>
    <message>
        <source>Your latest moves, games or settings could not be saved, and are lost if you quit now. To keep them, make room on the disk, or export your data to another disk.</source>
        <comment>Before quitting</comment>
        <translation>Останні ходи, ігри чи налаштування не вдалося зберегти, і в разі виходу їх буде втрачено. Щоб зберегти їх, звільніть місце на диску або експортуйте дані на інший диск.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <comment>Button</comment>
        <translation>Усе одно вийти</translation>
    </message>
    <message>
        <source>Data from a newer version</source>
        <comment>Dialog title</comment>
        <translation>Дані з новішої версії</translation>
    </message>
    <message>
        <source>Saving has stopped</source>
        <comment>Dialog title: the disk is full</comment>
        <translation>Збереження припинено</translation>
    </message>
    <message>
        <source>Damaged data</source>
        <comment>Dialog title</comment>
        <translation>Пошкоджені дані</translation>
    </message>
    <message>
        <source>It is not an export of Klondike Qt data.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>Це не експорт даних Klondike Qt.</translation>
    </message>
    <message>
        <source>It is from a newer version of Klondike Qt.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>Він із новішої версії Klondike Qt.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>Він пошкоджений або неповний.</translation>
    </message>
    <message>
        <source>There is also an unfinished game. To get it, do this again when you have finished or left the present one.</source>
        <comment>After restoring or importing</comment>
        <translation>Є також незавершена гра. Щоб отримати її, повторіть цю дію, коли завершите чи покинете поточну.</translation>
    </message>
    <message>
        <source>Your own unfinished game is waiting for you.</source>
        <comment>After restoring or importing, while the daily deal or practice is on the table</comment>
        <translation>На вас чекає ваша незавершена гра.</translation>
    </message>
    <message>
        <source>Your unfinished daily deal is waiting for you.</source>
        <comment>After restoring or importing, while another game is on the table</comment>
        <translation>На вас чекає незавершений щоденний розклад.</translation>
    </message>
    <message>
        <source>Your unfinished practice game is waiting for you.</source>
        <comment>After restoring or importing, while another game is on the table</comment>
        <translation>На вас чекає незавершена тренувальна гра.</translation>
    </message>
    <message>
        <source>A game that was unfinished here had already been won, and counts as a win.</source>
        <comment>After restoring or importing</comment>
        <translation>Гру, яка тут була незавершеною, вже виграно, тож її зараховано як перемогу.</translation>
    </message>
    <message>
        <source>A game that is waiting for you now counts as assisted, because its hidden cards have been seen.</source>
        <comment>After restoring or importing</comment>
        <translation>Гра, що чекає на вас, тепер вважається грою з допомогою, бо ви бачили її закриті карти.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has been changed.</source>
        <comment>An export or an import</comment>
        <translation>Скасовано. Нічого не змінилося.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>Можна відновити {n:feminineobject} минулу гру.</numerusform>
            <numerusform>Можна відновити {n:feminineobject} минулі гри.</numerusform>
            <numerusform>Можна відновити {n:feminineobject} минулих ігор.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your unfinished game can be restored.</source>
        <comment>From a backup</comment>
        <translation>Вашу незавершену гру можна відновити.</translation>
    </message>
    <message>
        <source>Restoring removes nothing.</source>
        <comment>No present game or record is lost</comment>
        <translation>Відновлення нічого не видаляє.</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>Можна відновити {n:feminineobject} перемогу.</numerusform>
            <numerusform>Можна відновити {n:feminineobject} перемоги.</numerusform>
            <numerusform>Можна відновити {n:feminineobject} перемог.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your data was exported to {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>Дані експортовано у файл {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Import done: %n past game(s) added.</source>
        <comment>From a file</comment>
        <translation>
            <numerusform>Імпорт завершено: додано {n:feminineobject} минулу гру.</numerusform>
            <numerusform>Імпорт завершено: додано {n:feminineobject} минулі гри.</numerusform>
            <numerusform>Імпорт завершено: додано {n:feminineobject} минулих ігор.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import done: there were no past games to add.</source>
        <comment>From a file</comment>
        <translation>Імпорт завершено: нових минулих ігор не знайдено.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>Відновлено {n:feminineobject} минулу гру.</numerusform>
            <numerusform>Відновлено {n:feminineobject} минулі гри.</numerusform>
            <numerusform>Відновлено {n:feminineobject} минулих ігор.</numerusform>
        </translation>
    </message>
    <message>
        <source>No past games are missing.</source>
        <comment>After trying to restore</comment>
        <translation>Усі минулі ігри на місці.</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <comment>No backup has anything more</comment>
        <translation>Немає чого відновлювати.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) changed from lost to won.</source>
        <comment>Won on another computer</comment>
        <translation>
            <numerusform>{n:feminineobject} поразку змінено на перемогу.</numerusform>
            <numerusform>{n:feminineobject} поразки змінено на перемоги.</numerusform>
            <numerusform>{n:feminineobject} поразок змінено на перемоги.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>{day} {month}</source>
        <comment>A short date under a chart: &apos;25 Dec&apos;. {day} is a number, {month} a shortened name.</comment>
        <translation>{day} {month}</translation>
    </message>
    <message>
        <source>{weekday} {day} {month}</source>
        <comment>A date of this year: &apos;Friday 25 December&apos;. {day} is a number. {month} is the month&apos;s name in the form used in dates.</comment>
        <translation>{weekday} {day} {month}</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Play a deal by number</source>
        <comment>Dialog title</comment>
        <translation>Розклад за номером</translation>
    </message>
    <message>
        <source>Deal number:</source>
        <comment>Label: a shuffle&apos;s number</comment>
        <translation>Номер розкладу:</translation>
    </message>
    <message>
        <source>Whose number is it?</source>
        <comment>Heading of a choice of programs</comment>
        <translation>З якої програми цей номер?</translation>
    </message>
    <message>
        <source>Each program deals different cards for the same number.</source>
        <comment>Under a choice of solitaire programs</comment>
        <translation>Кожна програма роздає за тим самим номером інші карти.</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Button: deal the cards</comment>
        <translation>Роздати</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Solitaire</source>
        <comment>Kind of application, shown in the system&apos;s menu</comment>
        <translation>Пасьянс</translation>
    </message>
    <message>
        <source>Play solitaire by mouse, keyboard, switch or screen reader</source>
        <comment>One line in the system&apos;s menu and software centre, with no full stop. A switch is a single button for players with a motor disability</comment>
        <translation>Пасьянс для миші, клавіатури, перемикача чи читача екрана</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;klondike;accessible;</source>
        <comment>Search words for the system&apos;s menu. End each with an ASCII semicolon</comment>
        <translation>пасьянс;косинка;клондайк;карти;солітер;доступність;solitaire;klondike;</translation>
    </message>
    <message>
        <source>The classic card game Klondike, drawing one card or three, with unlimited undo, hints, a daily deal and statistics.</source>
        <comment>First paragraph in the software centre</comment>
        <translation>Класичний пасьянс «Косинка» по одній чи по три карти, з необмеженим скасуванням ходів, підказками, щоденним розкладом і статистикою.</translation>
    </message>
    <message>
        <source>Every move can be made with the mouse, the keyboard or a switch, and is announced by a screen reader or by the game&apos;s own voice. The game never uses the network.</source>
        <comment>Second paragraph in the software centre. A switch is a single button for players with a motor disability</comment>
        <translation>Кожен хід можна зробити мишею, клавіатурою чи перемикачем, і його озвучить читач екрана або власний голос гри. Гра ніколи не користується мережею.</translation>
    </message>
    <message>
        <source>Klondike game</source>
        <comment>What a file manager calls a saved .klondike file</comment>
        <translation>Гра «Косинка»</translation>
    </message>
    <message>
        <source>Klondike Qt is still running. Close it, then try again. Your game is saved.</source>
        <comment>The Windows installer or uninstaller says this above its Retry and Cancel buttons</comment>
        <translation>Klondike Qt ще працює. Закрийте програму й повторіть спробу. Вашу гру збережено.</translation>
    </message>
    <message>
        <source>Klondike Qt needs a 64-bit Windows 10 or later.</source>
        <comment>The Windows installer says this before it gives up</comment>
        <translation>Для Klondike Qt потрібна 64-розрядна Windows 10 або новіша.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Klondike Qt met an error of its own. You can play on. To report the error, copy the text below: it holds this game and the details.</source>
        <comment>After an unexpected error</comment>
        <translation>У Klondike Qt сталася внутрішня помилка. Можна грати далі. Щоб повідомити про неї, скопіюйте текст нижче: у ньому ця гра й подробиці.</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own and cannot start. To report the error, copy the text below.</source>
        <comment>In place of the game&apos;s window</comment>
        <translation>Klondike Qt не може запуститися через внутрішню помилку. Щоб повідомити про неї, скопіюйте текст нижче.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <comment>Dialog title</comment>
        <translation>Щось пішло не так</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>Name of a text</comment>
        <translation>Звіт</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <comment>Button</comment>
        <translation>Копіювати звіт</translation>
    </message>
    <message>
        <source>Report copied.</source>
        <comment>To the clipboard</comment>
        <translation>Звіт скопійовано.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find a card</source>
        <comment>Dialog title</comment>
        <translation>Знайти карту</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>Button</comment>
        <translation>Знайти</translation>
    </message>
    <message>
        <source>Such as queen of hearts, QH, red 7 or aces.</source>
        <comment>What can be typed</comment>
        <translation>Наприклад: чирвова дама, Дч, червона 7 або тузи.</translation>
    </message>
    <message>
        <source>Card:</source>
        <comment>Label of the search field</comment>
        <translation>Карта:</translation>
    </message>
    <message>
        <source>&amp;Turn to it</source>
        <comment>Button: turn the stock until the card is on top</comment>
        <translation>Гортати до неї</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>Name of the list of cards that fit the search</comment>
        <translation>Збіги</translation>
    </message>
    <message>
        <source>No such card.</source>
        <comment>Nothing fits the search</comment>
        <translation>Такої карти немає.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>{name} cannot be opened.</source>
        <comment>A file; the reason follows</comment>
        <translation>Не вдається відкрити {name}.</translation>
    </message>
    <message>
        <source>{name} cannot be saved.</source>
        <comment>A file; the reason follows</comment>
        <translation>Не вдається зберегти {name}.</translation>
    </message>
    <message>
        <source>All files</source>
        <comment>A type of file</comment>
        <translation>Усі файли</translation>
    </message>
    <message>
        <source>Klondike games</source>
        <comment>A type of file</comment>
        <translation>Ігри «Косинка»</translation>
    </message>
    <message>
        <source>To keep the game under 1 MB, moves that only went round in circles were left out. The board and the score are the same.</source>
        <comment>After saving or copying a game of several hundred thousand moves</comment>
        <translation>Щоб гра вмістилася в 1 МБ, ходи по колу вилучено. Стіл і рахунок ті самі.</translation>
    </message>
    <message>
        <source>Leaving this game counts as a loss.</source>
        <comment>Before a new deal</comment>
        <translation>Вихід із цієї гри зараховується як поразка.</translation>
    </message>
    <message>
        <source>Auto-finish could complete this game, so leaving it counts as a win.</source>
        <comment>Before a new deal</comment>
        <translation>Цю гру можна дограти автоматично, тож вихід зараховується як перемога.</translation>
    </message>
    <message>
        <source>It does not count in your statistics.</source>
        <comment>About leaving a game</comment>
        <translation>У статистиці вона не враховується.</translation>
    </message>
    <message>
        <source>This replaces your own game, which is under way.</source>
        <comment>Asked during the daily deal or practice. What it costs follows</comment>
        <translation>Це замінить вашу розпочату гру.</translation>
    </message>
    <message>
        <source>This replaces the daily deal that you have begun.</source>
        <comment>Before another day&apos;s deal. What it costs follows</comment>
        <translation>Це замінить розпочатий щоденний розклад.</translation>
    </message>
    <message>
        <source>This replaces the practice game that you have begun.</source>
        <comment>What it costs follows</comment>
        <translation>Це замінить розпочату тренувальну гру.</translation>
    </message>
    <message>
        <source>That game then counts as a loss.</source>
        <comment>Of a game that is replaced</comment>
        <translation>Ту гру буде зараховано як поразку.</translation>
    </message>
    <message>
        <source>Auto-finish could complete that game, so it counts as a win.</source>
        <comment>Of a game that is replaced</comment>
        <translation>Ту гру можна дограти автоматично, тож її буде зараховано як перемогу.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <comment>Dialog title</comment>
        <translation>Покинути цю гру?</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <comment>Button: go on to the other game</comment>
        <translation>Покинути гру</translation>
    </message>
    <message>
        <source>Replace a game?</source>
        <comment>Dialog title</comment>
        <translation>Замінити гру?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <comment>Button: give up the game that waits</comment>
        <translation>Замінити</translation>
    </message>
    <message>
        <source>Look at the hidden cards?</source>
        <comment>Dialog title</comment>
        <translation>Зазирнути в закриті карти?</translation>
    </message>
    <message>
        <source>This uses cards that you have not seen. Every attempt at the deal then counts as assisted, and sets no record. You will not be asked again.</source>
        <comment>Before the solver is first used. &apos;Assisted&apos; is a mark in the statistics</comment>
        <translation>Буде використано карти, яких ви не бачили. Кожна спроба цього розкладу вважатиметься грою з допомогою й не встановить рекорду. Більше це запитання не з&apos;явиться.</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>Button: agree to use the hidden cards</comment>
        <translation>Зазирнути</translation>
    </message>
    <message>
        <source>Game copied.</source>
        <comment>To the clipboard</comment>
        <translation>Гру скопійовано.</translation>
    </message>
    <message>
        <source>Deal number copied.</source>
        <comment>To the clipboard</comment>
        <translation>Номер розкладу скопійовано.</translation>
    </message>
    <message>
        <source>The text after the game was not read: “{text}”.</source>
        <comment>After opening a game from a message. text is the start of its signature</comment>
        <translation>Текст після гри не прочитано: «{text}».</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>Збережено як {name}.</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message>
        <source>Goal reached!</source>
        <comment>A puzzle or a challenge is done</comment>
        <translation>Мети досягнуто!</translation>
    </message>
    <message>
        <source>The goal is reached.</source>
        <comment>Of a task that was done earlier</comment>
        <translation>Мети досягнуто.</translation>
    </message>
    <message>
        <source>The moves for this goal are used up.</source>
        <comment>The goal allowed only so many, and is not reached</comment>
        <translation>Ходи для цієї мети вичерпано.</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <comment>A puzzle&apos;s hint</comment>
        <translation>Звідси мети не досягти.</translation>
    </message>
    <message>
        <source>That is not for puzzles and challenges.</source>
        <comment>A command that works only in ordinary games</comment>
        <translation>У задачах і випробуваннях це не працює.</translation>
    </message>
    <message numerus="yes">
        <source>Turn up a card in %n move(s).</source>
        <comment>A goal, as an order: uncover any face-down card of the columns</comment>
        <translation>
            <numerusform>Відкрийте карту за %n хід.</numerusform>
            <numerusform>Відкрийте карту за %n ходи.</numerusform>
            <numerusform>Відкрийте карту за %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get all four aces home.</source>
        <comment>A goal: onto the foundations</comment>
        <translation>Відправте в доми всі чотири тузи.</translation>
    </message>
    <message>
        <source>Build every foundation up to {rank}.</source>
        <comment>A goal; {rank} is from 2 to 10</comment>
        <translation>Зберіть кожен дім до номіналу {rank}.</translation>
    </message>
    <message>
        <source>Get this card home: {card}.</source>
        <comment>A goal: onto its foundation</comment>
        <translation>Відправте в дім {card:object}.</translation>
    </message>
    <message>
        <source>Get these cards home: {cards}.</source>
        <comment>A goal: onto the foundations</comment>
        <translation>Відправте в доми {cards:object}.</translation>
    </message>
    <message>
        <source>Turn up every card in the columns.</source>
        <comment>A goal, as an order</comment>
        <translation>Відкрийте всі карти у стовпцях.</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %n card(s) face down.</source>
        <comment>A goal; in the columns</comment>
        <translation>
            <numerusform>Залиште щонайбільше {n:feminineobject} закриту карту.</numerusform>
            <numerusform>Залиште щонайбільше {n:feminineobject} закриті карти.</numerusform>
            <numerusform>Залиште щонайбільше {n:feminineobject} закритих карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>Наберіть {n:neuter} очко.</numerusform>
            <numerusform>Наберіть {n:neuter} очки.</numerusform>
            <numerusform>Наберіть {n:neuter} очок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win within %n move(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>Виграйте щонайбільше за %n хід.</numerusform>
            <numerusform>Виграйте щонайбільше за %n ходи.</numerusform>
            <numerusform>Виграйте щонайбільше за %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win from here.</source>
        <comment>A goal, as an order: win this game</comment>
        <translation>Виграйте з цієї позиції.</translation>
    </message>
    <message>
        <source>Turning the stock is free.</source>
        <comment>It does not count as a move</comment>
        <translation>Гортання колоди не вважається ходом.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <comment>Of those that a goal allows</comment>
        <translation>
            <numerusform>Лишився %n хід.</numerusform>
            <numerusform>Лишилося %n ходи.</numerusform>
            <numerusform>Лишилося %n ходів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>Ще {n:neuter} очко.</numerusform>
            <numerusform>Ще {n:neuter} очки.</numerusform>
            <numerusform>Ще {n:neuter} очок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>Ще {n:feminine} карта.</numerusform>
            <numerusform>Ще {n:feminine} карти.</numerusform>
            <numerusform>Ще {n:feminine} карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A way to the goal in %n step(s).</source>
        <comment>Starts a solution</comment>
        <translation>
            <numerusform>Шлях до мети за %n крок.</numerusform>
            <numerusform>Шлях до мети за %n кроки.</numerusform>
            <numerusform>Шлях до мети за %n кроків.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, press an arrow key to move around, or click a card.</source>
        <comment>Tutorial; cancel is a key&apos;s name</comment>
        <translation>Навчальна гра; {cancel} пропускає її. Зберіть у домах кожну масть від туза до короля. Спершу натисніть стрілку, щоб перейти, або клацніть карту.</translation>
    </message>
    <message>
        <source>Digits jump to the columns. Press {source_key} for {card}.</source>
        <comment>Tutorial; source_key is a digit key</comment>
        <translation>Цифри ведуть до стовпців. Натисніть {source_key}, щоб перейти до {card:genitive}.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up, or click it.</source>
        <comment>Tutorial; activate is a key&apos;s name</comment>
        <translation>Щоб узяти {card:object}, станьте на карту й натисніть {activate} або клацніть її.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Press {target_key} to put down {card}, or click its new place.</source>
        <comment>Tutorial; target_key is a digit key</comment>
        <translation>Карту кладуть на наступну за старшинством іншого кольору або в дім. Натисніть {target_key}, щоб покласти {card:object}, або клацніть нове місце.</translation>
    </message>
    <message>
        <source>There is a quicker way. Press {source_key} then {best}, or double-click, to play {card}.</source>
        <comment>Tutorial; source_key and best are keys</comment>
        <translation>Є швидший спосіб. Щоб зіграти {card:object}, натисніть {source_key}, потім {best}, або клацніть двічі.</translation>
    </message>
    <message>
        <source>For new cards, press {turn} or click the stock.</source>
        <comment>Tutorial</comment>
        <translation>Щоб отримати нові карти, натисніть {turn} або клацніть колоду.</translation>
    </message>
    <message>
        <source>You can ask at any time. Press {moves} for the useful moves, or {board} for the board; the Ask menu has more.</source>
        <comment>Tutorial; moves and board are keys</comment>
        <translation>Запитувати можна будь-коли. {moves} називає корисні ходи, {board} описує стіл; решта — у меню «Запитати».</translation>
    </message>
    <message>
        <source>That is all you need. For a hint, press {hint}. To undo, press {undo}. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial; hint and undo are keys</comment>
        <translation>Це все, що потрібно. Підказка: {hint}. Скасувати хід: {undo}. Цей розклад виграшний: приємної гри!</translation>
    </message>
    <message>
        <source>Build each suit from ace to king on the foundations, at the top. To begin, click {card} or drag it.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>Зберіть у домах угорі кожну масть від туза до короля. Для початку клацніть або перетягніть {card:object}.</translation>
    </message>
    <message>
        <source>Drag {card} along the arrow, or click it. The columns go down in alternating colours. Build each suit from ace to king on the foundations, at the top.</source>
        <comment>Tutorial, for the mouse; an arrow on the table shows the move</comment>
        <translation>Перетягніть {card:object} за стрілкою або клацніть карту. Стовпці йдуть за спаданням, кольори чергуються. Зберіть у домах угорі кожну масть від туза до короля.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Click the new place for {card}.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>Карту кладуть на наступну за старшинством іншого кольору або в дім. Клацніть нове місце для {card:genitive}.</translation>
    </message>
    <message>
        <source>There is a quicker way: double-click {card} to play it.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>Є швидший спосіб: двічі клацніть {card:object}, щоб зробити хід.</translation>
    </message>
    <message>
        <source>For new cards, click the stock.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>Щоб отримати нові карти, клацніть колоду.</translation>
    </message>
    <message>
        <source>If you are unsure what to do, click Hint on the toolbar.</source>
        <comment>Tutorial, for the mouse; Hint is the button&apos;s name</comment>
        <translation>Якщо не знаєте, що робити, клацніть «Підказка» на панелі.</translation>
    </message>
    <message>
        <source>That is all you need. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial, for the mouse</comment>
        <translation>Це все, що потрібно. Цей розклад виграшний: приємної гри!</translation>
    </message>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, move around with the D-pad or the left stick.</source>
        <comment>Tutorial, for a controller; cancel is a button&apos;s name</comment>
        <translation>Навчальна гра; {cancel} пропускає її. Зберіть у домах кожну масть від туза до короля. Спершу спробуйте рухатися хрестовиною чи лівим стиком.</translation>
    </message>
    <message>
        <source>Go to {card}, in column {column}. The columns lie under the stock.</source>
        <comment>Tutorial, for a controller</comment>
        <translation>Перейдіть до {card:genitive} у стовпці {column}. Стовпці лежать під колодою.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up.</source>
        <comment>Tutorial, for a controller; activate is a button&apos;s name</comment>
        <translation>Щоб узяти {card:object}, станьте на карту й натисніть {activate}.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Any direction now leads to a place for {card}. Put it down with {activate}.</source>
        <comment>Tutorial, for a controller; activate is a button&apos;s name</comment>
        <translation>Карту кладуть на наступну за старшинством іншого кольору або в дім. Тепер будь-який напрямок веде до місця для {card:genitive}. Щоб покласти, натисніть {activate}.</translation>
    </message>
    <message>
        <source>There is a quicker way. Go to {card}, in column {column}, and press {best} to play it.</source>
        <comment>Tutorial, for a controller; best is a button&apos;s name</comment>
        <translation>Є швидший спосіб. Перейдіть до {card:genitive} у стовпці {column} і натисніть {best}, щоб зробити хід.</translation>
    </message>
    <message>
        <source>For new cards, press {turn}.</source>
        <comment>Tutorial, for a controller</comment>
        <translation>Щоб отримати нові карти, натисніть {turn}.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Klondike Qt {version}
Klondike solitaire by mouse, keyboard, switch or screen reader.
The translations are model-made and have not been reviewed by native speakers.
Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.
The game never uses the network. It keeps its data in {path}</source>
        <comment>About box; keep one paragraph a line; model-made means made by an AI language model</comment>
        <translation>Klondike Qt {version}
Пасьянс «Косинка» для миші, клавіатури, перемикача чи читача екрана.
Переклади створила мовна модель, носії мови їх не перевіряли.
Створено на Qt {qt} через PySide6, з Prism для мовлення та miniaudio для звуку.
Гра ніколи не користується мережею. Вона зберігає дані в {path}</translation>
    </message>
    <message>
        <source>How to play</source>
        <comment>Dialog title</comment>
        <translation>Як грати</translation>
    </message>
    <message>
        <source>Topics</source>
        <comment>Name of the list</comment>
        <translation>Теми</translation>
    </message>
    <message>
        <source>{keys}. {description}</source>
        <comment>A command with its keys; what it does</comment>
        <translation>{keys}. {description}</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>Topic: how the cards are laid out</comment>
        <translation>Розташування карт</translation>
    </message>
    <message>
        <source>Klondike is played with one deck of 52 cards.
Seven columns hold 1 to 7 cards. Only the last card of each is face up.
The other 24 cards are the stock. Cards turned from it lie on the waste.
The four foundations start empty: one each for clubs, diamonds, hearts and spades.
The stock, the waste and the foundations are the top row. The columns lie below them.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>У «Косинку» грають одним набором із 52 карт.
У семи стовпцях лежить від 1 до 7 карт. У кожному відкрита лише остання.
Решта 24 карти — це колода. Перегорнуті з неї карти лягають у відбій.
Чотири доми спочатку порожні: по одному для треф, бубон, чирв і пік.
Колода, відбій і доми — це верхній ряд. Стовпці лежать під ними.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>Topic</comment>
        <translation>Правила</translation>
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
        <translation>Ви перемагаєте, коли всі 52 карти в домах, кожна масть від туза до короля.
Карту кладуть на стовпець, остання карта якого на один щабель старша й іншого кольору. Бубни й чирви червоні, трефи й піки чорні.
Відкрита карта переходить разом із тими, що лежать на ній. Разом це ланцюжок.
У порожній стовпець можна покласти лише короля або ланцюжок, що ним починається.
Закрита карта відкривається, коли на ній нічого не лежить.
Гортання колоди кладе у відбій три карти або одну. Грати можна лише верхньою. Гортання порожньої колоди поповнює її з відбою.
Стандартний підрахунок дає 10 очок за карту в домі, 5 за карту з відбою в стовпець і 5 за відкриту карту. Узяти карту з дому коштує 15. Поповнення колоди коштує 100 у грі по одній і 20 з четвертого проходу у грі по три. Час не враховується.</translation>
    </message>
    <message>
        <source>A waste card that goes straight to a foundation scores 10. By way of a column it scores 15.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Карта з відбою одразу в дім дає 10 очок. Через стовпець вона дає 15.</translation>
    </message>
    <message>
        <source>An example move</source>
        <comment>Topic</comment>
        <translation>Приклад ходу</translation>
    </message>
    <message>
        <source>Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one lower and of the other colour, so it fits.
By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press 3 and then {best}, which finds the place for you.
By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. A right click sends up every card that is safe to send.
The card under the 9 then turns up. {undo} takes the move back.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Нехай стовпець 3 закінчується бубновою дев&apos;яткою, а стовпець 5 — трефовою десяткою. Дев&apos;ятка на щабель молодша й іншого кольору, тож підходить.
Клавішами: натисніть 3, щоб перейти до дев&apos;ятки, {activate}, щоб узяти її, і 5, щоб покласти. Або натисніть 3, потім {best}, і місце знайдеться саме.
Мишею: перетягніть дев&apos;ятку на десятку, клацніть одну, а потім другу, або двічі клацніть дев&apos;ятку. Права кнопка відправляє в дім усі безпечні карти.
Карта під дев&apos;яткою відкриється. {undo} скасовує хід.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Topic: the keyboard commands</comment>
        <translation>Клавіші</translation>
    </message>
    <message>
        <source>Controller</source>
        <comment>Topic: a game controller, or gamepad</comment>
        <translation>Контролер</translation>
    </message>
    <message>
        <source>The left stick works as the D-pad does. While a card is held, both go first to the piles that take it. Down from the end of a column leads to the buttons on the table.
In a dialog, the D-pad moves and changes values, and the buttons for Undo and Redo go to the previous and the next control. Choosing a text field opens a menu of letters.
Every other command is in the menu, and can be given a button in the settings.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Лівий стик працює як хрестовина. Коли карту взято, вони спершу ведуть до стосів, які її приймають. Рух униз із кінця стовпця веде до кнопок на столі.
У діалозі хрестовина переміщує та змінює значення, а кнопки команд «Скасувати» й «Повторити» ведуть до попереднього й наступного елемента. Вибір текстового поля відкриває меню літер.
Решта команд є в меню, і в налаштуваннях їм можна призначити кнопки.</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>Topic</comment>
        <translation>Поради</translation>
    </message>
    <message>
        <source>Turning up cards matters most. Given a choice, take from the column with the most face-down cards.
Send up aces and twos from the columns at once. Higher cards may still be needed to build on.
In draw three, each card you take from the waste, even an ace, changes which cards the next pass shows. Look through the stock before you take one.
{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Найважливіше — відкривати карти. Якщо є вибір, беріть зі стовпця, де найбільше закритих.
Тузи й двійки зі стовпців одразу відправляйте в дім. Старші карти ще можуть знадобитися, щоб класти на них інші.
У грі по три кожна взята з відбою карта, навіть туз, змінює те, які карти покаже наступний прохід. Перш ніж брати, перегляньте колоду.
{moves} називає корисні ходи, {board} описує весь стіл, а {hint} дає підказку.</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <comment>Topic</comment>
        <translation>Типові помилки</translation>
    </message>
    <message>
        <source>Emptying a column when no king is ready for it.
Building one foundation far ahead of the others, so that low cards have nothing left to lie on.
Playing every waste card that fits, when it frees nothing and takes a place that a column&apos;s card needs.
Playing on in a lost game. About one deal in five cannot be won in draw three, and many more are lost on the way. {way_back} returns to the last position that could be won.</source>
        <comment>Help text; keep one paragraph a line; the placeholder is a key</comment>
        <translation>Звільняти стовпець, коли для нього немає короля.
Збирати один дім далеко попереду інших, так що молодшим картам немає куди лягти.
Грати кожну придатну карту з відбою, коли вона нічого не звільняє й займає місце, потрібне карті зі стовпця.
Продовжувати програну гру. У грі по три приблизно кожен п&apos;ятий розклад невиграшний, а ще більше програють дорогою. {way_back} повертає до останньої виграшної позиції.</translation>
    </message>
    <message>
        <source>Hints and review</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>Підказки й розбір</translation>
    </message>
    <message>
        <source>The coach and the winning move</source>
        <comment>Heading in the help</comment>
        <translation>Тренер і виграшний хід</translation>
    </message>
    <message>
        <source>{hint} asks the coach, who knows only the cards that you have seen, and says why a move is good. {play_hint} plays that move.
{winning_move} gives a move that is sure to win, if there is one. It looks at the hidden cards, so the deal counts as assisted from then on. The statistics can leave such games out.
{open_cards} opens the cards: it shows the face-down ones and the whole stock. The rules stay the same, and the deal counts as assisted.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{hint} звертається до тренера, який знає лише бачені вами карти й пояснює, чим хід добрий. {play_hint} робить цей хід.
{winning_move} дає хід, що напевно виграє, якщо такий є. Для цього гра зазирає в закриті карти, тож розклад надалі вважається грою з допомогою. Статистика може не враховувати такі ігри.
{open_cards} відкриває карти: показує закриті та всю колоду. Правила ті самі, а розклад вважається грою з допомогою.</translation>
    </message>
    <message>
        <source>The review</source>
        <comment>Heading in the help: going through a past game</comment>
        <translation>Розбір</translation>
    </message>
    <message>
        <source>{review} finds your mistakes by what you could see at the time, and gives your accuracy. With a look at the hidden cards, it also shows which move lost the game, and why. For a past game, choose Review in the statistics.
{next_mistake} goes to the next mistake. There, {try_again} lets you play another move and says whether it holds, {hint} shows the better move, and {watch} the win.
In a review, {redo} steps on, {undo} steps back, {turn} plays and pauses, and {cancel} returns to your game.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{review} знаходить ваші помилки за тим, що ви тоді бачили, й оцінює точність. Зазирнувши в закриті карти, розбір також покаже, який хід програв гру й чому. Для минулої гри виберіть «Розбір» у статистиці.
{next_mistake} веде до наступної помилки. Там {try_again} дає зробити інший хід і каже, чи він вдалий, {hint} показує кращий хід, а {watch} — перемогу.
У розборі {redo} — крок уперед, {undo} — крок назад, {turn} запускає й зупиняє відтворення, а {cancel} повертає до вашої гри.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>Topic of the help: short card problems</comment>
        <translation>Задачі</translation>
    </message>
    <message>
        <source>{puzzles} opens the puzzles. Each is a position with a goal, and has no luck in it: every card that you need is shown. Your own game waits.
The whole stock lies in a row, with a bar under each card that turning can reach. Click one to turn to it. By ear, {ask_stock} reads the stock, and {stock_list} turns to a card.
{hint} first names the idea, then the card that matters, and then the move. {watch} shows the solution, and {next_puzzle} goes to the next puzzle.
Only your first try at a puzzle moves your rating. It rises if you solve it with no hint, by half as much if you undo a card&apos;s move. Otherwise it falls.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{puzzles} відкриває задачі. Кожна — це позиція з метою, і везіння в ній немає: усі потрібні карти видно. Ваша гра зачекає.
Уся колода лежить у ряд, а досяжні карти підкреслено. Клацніть карту, щоб догортати до неї. На слух: {ask_stock} читає колоду, а {stock_list} гортає до карти.
{hint} спершу називає ідею, потім ключову карту, а тоді хід. {watch} показує розв&apos;язок, а {next_puzzle} веде до наступної задачі.
На рейтинг впливає лише перша спроба. Він зростає, якщо розв&apos;язати задачу без підказки, і вдвічі менше, якщо скасувати хід картою. Інакше він падає.</translation>
    </message>
    <message>
        <source>Planning by ear</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>Планування на слух</translation>
    </message>
    <message>
        <source>These keys use only the cards that you have seen.
{ask_playable} tells the cards that can be played, and {ask_wanted} the cards that the columns and the foundations want.
{moves} tells the useful moves, what each achieves, and which cards of the stock fit.
{turn_to_fit} turns the stock until a card that fits is on top. {stock_list} lists the stock, to turn to any card in reach.
{read_column_1} reads column 1 and leaves the focus where it is. The other columns have keys like it.
{find} finds a card, or a kind such as a red 7. {board_text} shows the whole board as text.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Ці клавіші використовують лише бачені вами карти.
{ask_playable} називає карти, якими можна грати, а {ask_wanted} — карти, потрібні стовпцям і домам.
{moves} називає корисні ходи, що дає кожен із них і які карти колоди підходять.
{turn_to_fit} гортає колоду, доки зверху не буде придатної карти. {stock_list} показує колоду списком, щоб догортати до будь-якої досяжної карти.
{read_column_1} читає стовпець 1, не переміщуючи фокус. Інші стовпці мають подібні клавіші.
{find} шукає карту чи тип карт, як-от червона сімка. {board_text} показує весь стіл як текст.</translation>
    </message>
    <message>
        <source>You can play in that text. The arrows read it, and the other keys work as on the table. {activate}, a click or a braille display&apos;s routing key takes a card, or puts the held card on that line&apos;s pile.</source>
        <comment>Help text about the board as text; the placeholder is a key</comment>
        <translation>У цьому тексті можна грати. Стрілки читають його, а решта клавіш працює як на столі. {activate}, клацання або кнопка маршрутизації брайлівського дисплея бере карту чи кладе взяту на стос цього рядка.</translation>
    </message>
    <message>
        <source>Sounds to listen for</source>
        <comment>Heading in the help</comment>
        <translation>Важливі звуки</translation>
    </message>
    <message>
        <source>With a screen reader or the own voice, four sounds let you go on without waiting for the words.
Two equal notes: the card that you have turned fits a column.
Three quick high notes: it can go to its foundation.
A hollow note that slides up: a column has become empty.
Four slow falling notes: no moves are left.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>З читачем екрана чи власним голосом чотири звуки дають грати далі, не чекаючи на слова.
Дві однакові ноти: перегорнута карта підходить до стовпця.
Три швидкі високі ноти: вона може піти в дім.
Глуха нота, що йде вгору: стовпець спорожнів.
Чотири повільні спадні ноти: ходів не лишилося.</translation>
    </message>
    <message>
        <source>Variations</source>
        <comment>Topic</comment>
        <translation>Варіанти</translation>
    </message>
    <message>
        <source>Draw one turns a single card, and is easier than draw three.
The passes through the stock can be limited to three or one.
Taking cards back off the foundations can be forbidden.
Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.
The daily deal is the same for everyone, and changes at midnight UTC.
The Game menu has all of these.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>У грі по одній гортається одна карта, і це легше, ніж по три.
Проходи колоди можна обмежити трьома чи одним.
Можна заборонити брати карти з домів.
Підрахунок «Вегас» починається з мінус 52 і дає 5 за кожну карту в домах.
Щоденний розклад однаковий для всіх і змінюється опівночі за UTC.
Усе це є в меню «Гра».</translation>
    </message>
    <message>
        <source>Each day also has three challenges, which are deals with a goal. They and the daily deal earn points towards the month&apos;s bronze, silver and gold medals.</source>
        <comment>Help text</comment>
        <translation>Щодня є також три випробування — розклади з метою. Вони та щоденний розклад дають очки для бронзової, срібної та золотої медалей місяця.</translation>
    </message>
    <message>
        <source>Deals from other programs</source>
        <comment>Heading in the help</comment>
        <translation>Розклади з інших програм</translation>
    </message>
    <message>
        <source>{by_number} plays a deal by its number: one of ours, or one from KPatience, PySolFC or Green Felt.
{open} opens a game file or a game saved by KPatience. {paste} takes a game from a message, or a board from PySolFC, Solvitaire or Klondike-Solver.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{by_number} починає розклад за номером: наш або з KPatience, PySolFC чи Green Felt.
{open} відкриває файл гри або гру, збережену в KPatience. {paste} вставляє гру з повідомлення або розклад із PySolFC, Solvitaire чи Klondike-Solver.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <comment>Topic</comment>
        <translation>Доступність</translation>
    </message>
    <message>
        <source>With a screen reader, every pile and face-up card has a name, and every move is announced. Without one, {own_voice} turns on the game&apos;s own voice.
{settings} opens the settings: verbosity, short names for braille, large-print and high-contrast decks, zoom, your own keys and switch access.
With one switch, the choices come by in turn, useful moves first, and Space or Enter takes one. With two, Space steps and Enter chooses.
The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal key closes.
For voice control, choose in the settings that cards are buttons. Then say a card&apos;s or a pile&apos;s name to click it.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Для читача екрана кожен стос і кожна відкрита карта мають назву, а кожен хід озвучується. Без нього {own_voice} вмикає власний голос гри.
{settings} відкриває налаштування: докладність, короткі назви для Брайля, набори з великим шрифтом і високим контрастом, масштаб, власні клавіші та керування перемикачами.
З одним перемикачем варіанти йдуть по черзі, спершу корисні ходи, а пробіл чи Enter вибирає. З двома пробіл переходить далі, а Enter вибирає.
Усю гру можна зіграти на цифровому блоці з увімкненим Num Lock. У меню й діалогах його 8, 2, 4 і 6 — стрілки, 5 — пробіл, плюс і мінус переходять між елементами, а десяткова клавіша закриває.
Для голосового керування вкажіть у налаштуваннях, що карти — це кнопки. Тоді назвіть карту чи стос, щоб клацнути.</translation>
    </message>
    <message>
        <source>Any key, a click, a tap or a controller&apos;s button can be a switch. Choose First switch or Second switch in the settings, and press yours.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Перемикачем може бути будь-яка клавіша, клацання, дотик чи кнопка контролера. Виберіть у налаштуваннях «Перший перемикач» або «Другий перемикач» і натисніть свій.</translation>
    </message>
    <message>
        <source>For a shaky hand, the settings can ignore a repeated press and switch dragging off.
On a touch screen, hold a card to magnify it, and slide along its column to choose another. Two fingers zoom.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Якщо тремтять руки, у налаштуваннях можна ігнорувати повторне натискання й вимкнути перетягування.
На сенсорному екрані утримуйте карту, щоб збільшити її, і проведіть уздовж стовпця, щоб вибрати іншу. Два пальці змінюють масштаб.</translation>
    </message>
    <message>
        <source>Braille</source>
        <comment>Heading in the help</comment>
        <translation>Шрифт Брайля</translation>
    </message>
    <message>
        <source>{short_names} turns on short names. Each answer is then one short line that stays on the display: 9D is the 9 of diamonds, c5 is column 5, w is the waste, 4dn is four cards face down, and r7 is a red 7.
{next_item} and {previous_item} step through a long answer, one item at a time.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys. Use the short forms of the context Braille</comment>
        <translation>{short_names} вмикає короткі назви. Тоді кожна відповідь — один короткий рядок, що лишається на дисплеї: 9б — бубнова дев&apos;ятка, с5 — стовпець 5, в — відбій, 4зк — чотири закриті карти, чв7 — червона сімка, а чн7 — чорна.
{next_item} і {previous_item} читають довгу відповідь пункт за пунктом.</translation>
    </message>
    <message>
        <source>Screen readers</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>Читачі екрана</translation>
    </message>
    <message>
        <source>The game needs its letters, digits and arrows, so the screen reader must not take them. It also helps to turn off the echo of typed keys.
Only Orca has been tried with the game. The advice on the others comes from their documentation and from published guides.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Грі потрібні літери, цифри та стрілки, тож читач екрана не повинен їх перехоплювати. Варто також вимкнути озвучення введених символів.
З грою випробувано лише Orca. Поради щодо інших узято з їхньої документації та опублікованих посібників.</translation>
    </message>
    <message>
        <source>Browse mode is for documents, and should not start here. If it does, NVDA+Space changes to focus mode.
If speech lags behind fast play, choose in the game&apos;s settings to speak through NVDA directly.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Режим огляду призначений для документів і тут вмикатися не повинен. Якщо він увімкнеться, NVDA+пробіл перемикає в режим редагування.
Якщо мовлення відстає від швидкої гри, виберіть у налаштуваннях гри мовлення безпосередньо через NVDA.</translation>
    </message>
    <message>
        <source>If letters or arrows do not reach the game, turn off the virtual cursor with Insert+Z. The game can also speak through JAWS directly.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Якщо літери чи стрілки не доходять до гри, вимкніть віртуальний курсор клавішами Insert+Z. Гра також може говорити безпосередньо через JAWS.</translation>
    </message>
    <message>
        <source>Narrator</source>
        <comment>Windows&apos; screen reader, by its local name</comment>
        <translation>Екранний диктор</translation>
    </message>
    <message>
        <source>Turn off scan mode with Caps Lock+Space. In scan mode Narrator keeps the arrows, the letters, Space and Enter for itself.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Вимкніть режим сканування клавішами Caps Lock+пробіл. У цьому режимі Екранний диктор перехоплює стрілки, літери, пробіл і Enter.</translation>
    </message>
    <message>
        <source>Turn off Quick Nav by pressing the Left and Right arrows together. Turn off single-key Quick Nav too, with VO+Q.
On a Mac, hold Fn with keys such as F1 and F8, unless the keyboard settings make them standard function keys.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Вимкніть швидку навігацію, натиснувши разом стрілки ліворуч і праворуч. Вимкніть також одноклавішну швидку навігацію клавішами VO+Q.
На Mac утримуйте Fn із такими клавішами, як F1 і F8, якщо в параметрах клавіатури їх не зроблено стандартними функціональними.</translation>
    </message>
    <message>
        <source>Nothing needs to be set. If Orca 45 names the cards but not the moves, choose in the game&apos;s settings to send messages to Orca as descriptions.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Нічого налаштовувати не треба. Якщо Orca 45 називає карти, але не ходи, виберіть у налаштуваннях гри надсилання повідомлень для Orca як описів.</translation>
    </message>
    <message>
        <source>Windows reports AltGr as Ctrl+Alt. None of the game&apos;s keys uses that pair; avoid it when you choose your own.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Windows сприймає AltGr як Ctrl+Alt. Клавіші гри цю пару не використовують; уникайте її, вибираючи власні.</translation>
    </message>
    <message>
        <source>A little history</source>
        <comment>Topic</comment>
        <translation>Трохи історії</translation>
    </message>
    <message>
        <source>The game takes its name from the Klondike Gold Rush.
A 1914 edition of Lady Cadogan&apos;s book of patience games calls it “Canfield or Klondike”.
It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with cards by Susan Kare.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Англійська назва гри, Klondike, походить від золотої лихоманки на Клондайку.
У книзі пасьянсів леді Кадоган видання 1914 року її названо «Canfield or Klondike».
В офіси вона прийшла 1990 року з Windows 3.0, у програмі Веса Черрі з картами Сьюзен Кер.</translation>
    </message>
    <message>
        <source>Picture: the table at the start of a game.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Малюнок: стіл на початку гри.</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>Caption under one card; keep it very short</comment>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Caption under one card; keep it very short</comment>
        <translation>Відбій</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Caption in a picture</comment>
        <translation>Доми</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>Caption in a picture: the seven piles</comment>
        <translation>Стовпці</translation>
    </message>
    <message>
        <source>Picture: a column goes down from a black 10 to a red 9 and a black 8. A foundation goes up from the ace of hearts to the 2 and the 3.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Малюнок: стовпець спадає від чорної десятки до червоної дев&apos;ятки й чорної вісімки. Дім зростає від чирвового туза до двійки й трійки.</translation>
    </message>
    <message>
        <source>Columns go down, red and black in turn</source>
        <comment>Caption</comment>
        <translation>Стовпці спадають, червоні й чорні по черзі</translation>
    </message>
    <message>
        <source>Foundations go up, in one suit</source>
        <comment>Caption</comment>
        <translation>Доми зростають в одній масті</translation>
    </message>
    <message>
        <source>Picture: the 9 of diamonds moves onto the 10 of clubs, and the card under it turns up.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Малюнок: бубнова дев&apos;ятка переходить на трефову десятку, а карта під нею відкривається.</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>Caption: the cards before a move</comment>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <comment>Caption: the cards after a move</comment>
        <translation>Після</translation>
    </message>
    <message>
        <source>Picture: two red 7s fit a black 8. The better one lies on five face-down cards, the other on one.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Малюнок: на чорну вісімку підходять дві червоні сімки. Краща лежить на п&apos;яти закритих картах, інша — на одній.</translation>
    </message>
    <message>
        <source>Take from the column that hides the most</source>
        <comment>Caption</comment>
        <translation>Беріть зі стовпця, що ховає найбільше</translation>
    </message>
    <message>
        <source>Picture: one card turned from the stock, and three.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Малюнок: одна й три карти, перегорнуті з колоди.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>It uncovers the deepest column.</source>
        <comment>Why this move: that column has the most face-down cards</comment>
        <translation>Це розкриває найглибший стовпець.</translation>
    </message>
    <message>
        <source>It turns up a card.</source>
        <comment>Why this move</comment>
        <translation>Це відкриває карту.</translation>
    </message>
    <message>
        <source>{card} is ready for the space.</source>
        <comment>Why: card is a king</comment>
        <translation>На вільне місце чекає {card}.</translation>
    </message>
    <message>
        <source>It empties a column.</source>
        <comment>Why this move</comment>
        <translation>Це звільняє стовпець.</translation>
    </message>
    <message>
        <source>It makes a place for {card}.</source>
        <comment>Why this move</comment>
        <translation>Це дає місце для {card:genitive}.</translation>
    </message>
    <message>
        <source>It frees {card}.</source>
        <comment>Why this move</comment>
        <translation>Це звільняє {card:object}.</translation>
    </message>
    <message>
        <source>It builds the foundation.</source>
        <comment>Why this move</comment>
        <translation>Це поповнює дім.</translation>
    </message>
    <message>
        <source>No other card needs it.</source>
        <comment>Why a card is safe to send up</comment>
        <translation>Ця карта іншим не потрібна.</translation>
    </message>
    <message>
        <source>It brings a stock card into play.</source>
        <comment>Why this move</comment>
        <translation>Це вводить у гру карту з колоди.</translation>
    </message>
    <message>
        <source>It shows new cards.</source>
        <comment>Why to turn the stock</comment>
        <translation>Це показує нові карти.</translation>
    </message>
    <message>
        <source>It prepares a later move.</source>
        <comment>Why this move</comment>
        <translation>Це готує подальший хід.</translation>
    </message>
    <message>
        <source>It costs nothing to see the rest of the stock first.</source>
        <comment>Why to turn the stock although a card could move</comment>
        <translation>Спершу переглянути решту колоди нічого не коштує.</translation>
    </message>
    <message>
        <source>Then turning reaches {card}.</source>
        <comment>Why to play the waste card: it changes which cards come on top</comment>
        <translation>Тоді гортанням можна дістати {card:object}.</translation>
    </message>
    <message>
        <source>It helps to move {card} off a hidden card.</source>
        <comment>Why this move: card lies on a face-down card</comment>
        <translation>Це допомагає зняти {card:object} із закритої карти.</translation>
    </message>
    <message>
        <source>Then {card} can come back too.</source>
        <comment>Why to take a card off its foundation: card lies under it</comment>
        <translation>Тоді можна повернути й {card:object}.</translation>
    </message>
    <message>
        <source>Keep {card} for now: {other} needs it.</source>
        <comment>Do not send card to its foundation yet, since the other card may go on it</comment>
        <translation>Поки притримайте {card:object}: це місце для {other:genitive}.</translation>
    </message>
    <message>
        <source>Leave {card} for now: {other} may need that place.</source>
        <comment>Do not play card from the waste yet; other is another card</comment>
        <translation>Поки не беріть {card:object}: те місце може знадобитися для {other:genitive}.</translation>
    </message>
    <message>
        <source>Leave {card} for now: taking it would put {other} out of reach.</source>
        <comment>Playing card from the waste would change which cards come on top; other is a card</comment>
        <translation>Поки не беріть {card:object}: інакше не дістати {other:object}.</translation>
    </message>
    <message>
        <source>Leave {card} for now: it looks better to move {other} first.</source>
        <comment>Both cards lie on face-down cards; card could move at once</comment>
        <translation>Поки не беріть {card:object}: краще спершу перекласти {other:object}.</translation>
    </message>
    <message>
        <source>Winning move: {move}</source>
        <comment>move is a sentence that names a move</comment>
        <translation>Виграшний хід: {move}</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <comment>move is a whole sentence that names a move</comment>
        <translation>Підказка: {move}</translation>
    </message>
    <message>
        <source>Turn the stock until {card} is on top.</source>
        <comment>A written hint</comment>
        <translation>Гортайте колоду, доки зверху не буде {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Перегорніть колоду %n раз, щоб дістати {card:object}.</numerusform>
            <numerusform>Перегорніть колоду %n рази, щоб дістати {card:object}.</numerusform>
            <numerusform>Перегорніть колоду %n разів, щоб дістати {card:object}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn the stock for a card that helps.</source>
        <comment>A written hint: once</comment>
        <translation>Перегорніть колоду, щоб дістати корисну карту.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Перегорніть колоду %n раз, щоб дістати корисну карту.</numerusform>
            <numerusform>Перегорніть колоду %n рази, щоб дістати корисну карту.</numerusform>
            <numerusform>Перегорніть колоду %n разів, щоб дістати корисну карту.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Result</source>
        <comment>Column heading: won or lost.</comment>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Date</source>
        <comment>Column heading: the day on which a game ended.</comment>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Column heading: how long the game took.</comment>
        <translation>Час</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Column heading: how many moves were made.</comment>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Column heading: the points scored.</comment>
        <translation>Рахунок</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <comment>Column heading: the share of good decisions.</comment>
        <translation>Точність</translation>
    </message>
    <message>
        <source>Hints</source>
        <comment>Column heading: how many hints were used. Short.</comment>
        <translation>Підказки</translation>
    </message>
    <message>
        <source>Undos</source>
        <comment>Column heading: how often undo was used. Short.</comment>
        <translation>Скасування</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Column heading: the deal&apos;s number.</comment>
        <translation>Розклад</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>Column heading: options and such things as &apos;assisted&apos;.</comment>
        <translation>Примітки</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The result of one game.</comment>
        <translation>Перемога</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>The result of one game.</comment>
        <translation>Поразка</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>{command}: no key</source>
        <comment>It has none</comment>
        <translation>{command}: без клавіші</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <comment>A command and its keys</comment>
        <translation>{command}: {keys}</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>Button</comment>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>New key for {command}</source>
        <comment>Dialog title</comment>
        <translation>Нова клавіша команди «{command}»</translation>
    </message>
    <message>
        <source>Press the new key:</source>
        <comment>Label of a field</comment>
        <translation>Натисніть нову клавішу:</translation>
    </message>
    <message>
        <source>Take the key</source>
        <comment>Button: give it to this command instead</comment>
        <translation>Забрати клавішу</translation>
    </message>
    <message>
        <source>{key} already belongs to {command}.</source>
        <comment>A conflict between keys</comment>
        <translation>{key} уже належить команді «{command}».</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Name of the list of commands</comment>
        <translation>Клавіші</translation>
    </message>
    <message>
        <source>Add a key…</source>
        <comment>Button: for the chosen command</comment>
        <translation>Додати клавішу…</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <comment>Button: of the chosen command</comment>
        <translation>Прибрати клавіші</translation>
    </message>
    <message>
        <source>Reset all keys…</source>
        <comment>Button: back to the defaults</comment>
        <translation>Скинути всі клавіші…</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <comment>Dialog title</comment>
        <translation>Скинути всі клавіші</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <comment>Question</comment>
        <translation>Повернути всім командам типові клавіші?</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>Усі клавіші скинуто.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>The Enter or Return key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>The space bar</comment>
        <translation>Пробіл</translation>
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
        <translation>{key} на цифровому блоці</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>The , key, as in Ctrl+Comma</comment>
        <translation>Кома</translation>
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
        <translation>літера {letter}</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>Про %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <comment>As macOS words it: Settings</comment>
        <translation>Параметри…</translation>
    </message>
    <message>
        <source>Services</source>
        <comment>As macOS words it in every application&apos;s menu</comment>
        <translation>Сервіси</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>Сховати %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <comment>As macOS words it: other applications</comment>
        <translation>Сховати решту</translation>
    </message>
    <message>
        <source>Show All</source>
        <comment>As macOS words it: all applications</comment>
        <translation>Показати всі</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>Завершити %1</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>{card} {origin} {destination}.</source>
        <comment>A move: &apos;from the waste&apos;, &apos;to column 5&apos;</comment>
        <translation>{card} {origin} {destination}.</translation>
    </message>
    <message>
        <source>It fits; the held card did not.</source>
        <comment>Another card moved instead</comment>
        <translation>Ця карта підходить, а взята — ні.</translation>
    </message>
    <message>
        <source>{card} to the foundation.</source>
        <comment>A move that was made</comment>
        <translation>{card} у дім.</translation>
    </message>
    <message>
        <source>{card} home.</source>
        <comment>Moved to the foundation, at its shortest</comment>
        <translation>{card} у дім.</translation>
    </message>
    <message>
        <source>{card} on {target}, column {column}.</source>
        <comment>Moved onto another card</comment>
        <translation>{card} на {target:object}, стовпець {column}.</translation>
    </message>
    <message>
        <source>{card} on {target}.</source>
        <comment>A card was moved onto another</comment>
        <translation>{card} на {target:object}.</translation>
    </message>
    <message>
        <source>{card} to column {column}.</source>
        <comment>A move that was made</comment>
        <translation>{card} у стовпець {column}.</translation>
    </message>
    <message>
        <source>Revealed {card}.</source>
        <comment>A face-down card has been turned face up</comment>
        <translation>Відкрито {card:object}.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <comment>A face-up card is now its column&apos;s last</comment>
        <translation>Звільнено {card:object}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>У дім відправлено {n:feminineobject} карту.</numerusform>
            <numerusform>У дім відправлено {n:feminineobject} карти.</numerusform>
            <numerusform>У дім відправлено {n:feminineobject} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent up {cards}.</source>
        <comment>To the foundations; cards is a list of names</comment>
        <translation>У дім відправлено {cards:object}.</translation>
    </message>
    <message>
        <source>{name} {origin}</source>
        <comment>In a list: a card and &apos;from column 3&apos;</comment>
        <translation>{name} {origin}</translation>
    </message>
    <message>
        <source>Revealed {card}, column {column}.</source>
        <comment>It was face down there</comment>
        <translation>Відкрито {card:object}, стовпець {column}.</translation>
    </message>
    <message>
        <source>Stock refilled.</source>
        <comment>The waste has become the stock again</comment>
        <translation>Колоду поповнено.</translation>
    </message>
    <message numerus="yes">
        <source>after %n turn(s)</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>
            <numerusform>за {n:neuter} гортання</numerusform>
            <numerusform>за {n:neuter} гортання</numerusform>
            <numerusform>за {n:neuter} гортань</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <comment>Its last card has been turned</comment>
        <translation>Колода порожня.</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n turn(s).</source>
        <comment>Of the stock, after undo</comment>
        <translation>
            <numerusform>Скасовано {n:neuter} гортання.</numerusform>
            <numerusform>Скасовано {n:neuter} гортання.</numerusform>
            <numerusform>Скасовано {n:neuter} гортань.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>Скасовано %n хід.</numerusform>
            <numerusform>Скасовано %n ходи.</numerusform>
            <numerusform>Скасовано %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <comment>move is a sentence: a card went back</comment>
        <translation>Скасовано: {move}</translation>
    </message>
    <message>
        <source>{card} {origin} back {destination}.</source>
        <comment>A move was undone</comment>
        <translation>{card} {origin} назад {destination}.</translation>
    </message>
    <message>
        <source>{card} is hidden again.</source>
        <comment>After undo: it lies face down</comment>
        <translation>{card:object} знову закрито.</translation>
    </message>
    <message>
        <source>Turn the stock.</source>
        <comment>A possible move: draw cards</comment>
        <translation>Перегорніть колоду.</translation>
    </message>
    <message>
        <source>Refill the stock.</source>
        <comment>A possible move: turn the waste over</comment>
        <translation>Поповніть колоду.</translation>
    </message>
    <message>
        <source>{card} from the foundation to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} з дому в стовпець {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} зі стовпця {source} у стовпець {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} зі стовпця {source} у дім.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} з відбою в стовпець {column}.</translation>
    </message>
    <message>
        <source>{card} from the waste to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} з відбою в дім.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <comment>A possible move, in writing</comment>
        <translation>{card} у дім.</translation>
    </message>
    <message>
        <source>{card} onto {other}.</source>
        <comment>A possible move; other is a card</comment>
        <translation>{card} на {other:object}.</translation>
    </message>
    <message>
        <source>{card} to an empty column.</source>
        <comment>A possible move, in writing</comment>
        <translation>{card} у порожній стовпець.</translation>
    </message>
    <message>
        <source>New on the way: {cards}.</source>
        <comment>Stock cards turned past</comment>
        <translation>Нові дорогою: {cards}.</translation>
    </message>
    <message>
        <source>Column {column} empty.</source>
        <comment>It has no cards</comment>
        <translation>Стовпець {column} порожній.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <comment>Its top card</comment>
        <translation>Відбій: {card}.</translation>
    </message>
    <message>
        <source>Waste empty.</source>
        <comment>It has no cards</comment>
        <translation>Відбій порожній.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>The waste cards that show under the top one</comment>
        <translation>Нижче {cards}.</translation>
    </message>
    <message>
        <source>Last pass.</source>
        <comment>The stock cannot be refilled again</comment>
        <translation>Останній прохід.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>Далі ще %n прохід.</numerusform>
            <numerusform>Далі ще %n проходи.</numerusform>
            <numerusform>Далі ще %n проходів.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>Foundations</source>
        <comment>Name of the four piles together</comment>
        <translation>Доми</translation>
    </message>
    <message>
        <source>{pile}, empty</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}, порожньо</translation>
    </message>
    <message>
        <source>{card}, foundation</source>
        <comment>The top card of a foundation</comment>
        <translation>{card}, дім</translation>
    </message>
    <message>
        <source>{card}, waste</source>
        <comment>The top card of the waste</comment>
        <translation>{card}, відбій</translation>
    </message>
    <message>
        <source>{card}, waste, covered</source>
        <comment>A waste card under the top one</comment>
        <translation>{card}, відбій, накрито</translation>
    </message>
    <message>
        <source>held</source>
        <comment>Clause: this card has been picked up</comment>
        <translation>у руці</translation>
    </message>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} с{column} %nзк</numerusform>
            <numerusform>{card} с{column} %nзк</numerusform>
            <numerusform>{card} с{column} %nзк</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} c{column}</source>
        <comment>Braille: c is short for column</comment>
        <translation>{card} с{column}</translation>
    </message>
    <message>
        <source>{card}, column {column}</source>
        <comment>A card and where it is</comment>
        <translation>{card}, {column:ordinal} стовпець</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Трефовий дім</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Бубновий дім</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Чирвовий дім</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Піковий дім</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Стовпець {column}</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>The pile that cards are turned from; may have forms</comment>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>The pile that turned cards lie on; may have forms</comment>
        <translation>Відбій</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Vegas: draw one, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Вегас: по одній, три проходи</translation>
    </message>
    <message>
        <source>Vegas: draw three, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Вегас: по три, три проходи</translation>
    </message>
    <message>
        <source>Set to draw one, three passes and Vegas scoring.</source>
        <comment>After a casino preset</comment>
        <translation>Вибрано: по одній, три проходи й підрахунок «Вегас».</translation>
    </message>
    <message>
        <source>Set to draw three, three passes and Vegas scoring.</source>
        <comment>After a casino preset</comment>
        <translation>Вибрано: по три, три проходи й підрахунок «Вегас».</translation>
    </message>
    <message>
        <source>The classic game</source>
        <comment>Under &apos;Draw three&apos;</comment>
        <translation>Класична гра</translation>
    </message>
    <message>
        <source>Easier to win</source>
        <comment>Under &apos;Draw one&apos;</comment>
        <translation>Легше виграти</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>You won!</source>
        <comment>The game is won</comment>
        <translation>Ви перемогли!</translation>
    </message>
    <message>
        <source>No moves left.</source>
        <comment>The game is at a dead end</comment>
        <translation>Ходів не лишилося.</translation>
    </message>
    <message>
        <source>The rest can play itself.</source>
        <comment>Auto-finish is possible</comment>
        <translation>Решту можна дограти автоматично.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <comment>After redo; the move follows</comment>
        <translation>Повторено.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <comment>The focus cannot go further this way</comment>
        <translation>Край.</translation>
    </message>
    <message>
        <source>No card here.</source>
        <comment>The pile is empty</comment>
        <translation>Тут немає карти.</translation>
    </message>
    <message>
        <source>No card is held.</source>
        <comment>There is nothing to put back</comment>
        <translation>У руці немає карти.</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <comment>At the start of the game</comment>
        <translation>Немає чого скасовувати.</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <comment>No move has been undone</comment>
        <translation>Немає чого повторювати.</translation>
    </message>
    <message>
        <source>No card is safe to send up.</source>
        <comment>To the foundations</comment>
        <translation>Безпечних карт для дому немає.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <comment>The clock has stopped</comment>
        <translation>Пауза.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <comment>The pause is over</comment>
        <translation>Гра триває.</translation>
    </message>
    <message>
        <source>Welcome! {help} opens help and a guided game; {settings} opens the accessibility settings.</source>
        <comment>First start; help and settings are keys</comment>
        <translation>Вітаємо! {help} відкриває довідку й навчальну гру; {settings} — налаштування доступності.</translation>
    </message>
    <message>
        <source>Key practice. Press any key to hear what it does; Escape ends it.</source>
        <comment>Keys describe themselves and do nothing</comment>
        <translation>Вивчення клавіш. Натисніть клавішу, щоб почути, що вона робить; Escape завершує.</translation>
    </message>
    <message>
        <source>Key practice ended.</source>
        <comment>Keys work again</comment>
        <translation>Вивчення клавіш завершено.</translation>
    </message>
    <message>
        <source>Guide skipped.</source>
        <comment>The tutorial has ended early</comment>
        <translation>Навчання пропущено.</translation>
    </message>
    <message>
        <source>Still searching.</source>
        <comment>The solver needs more time</comment>
        <translation>Пошук триває.</translation>
    </message>
    <message>
        <source>That used hidden cards, so this game counts as assisted.</source>
        <comment>Said once, after the solver has helped</comment>
        <translation>Використано закриті карти, тож це гра з допомогою.</translation>
    </message>
    <message>
        <source>This game counts as assisted.</source>
        <comment>Its deal&apos;s hidden cards have been used before</comment>
        <translation>Це гра з допомогою.</translation>
    </message>
    <message>
        <source>From now on, this deal counts as assisted.</source>
        <comment>After the review of a past game has shown its hidden cards</comment>
        <translation>Відтепер цей розклад вважається грою з допомогою.</translation>
    </message>
    <message>
        <source>No game waits there.</source>
        <comment>After &apos;Back to the daily deal&apos; or &apos;Back to practice&apos;</comment>
        <translation>Там не чекає жодна гра.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Цю гру ще можна виграти.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Цю гру вже не виграти.</translation>
    </message>
    <message>
        <source>This deal never could be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Цей розклад був невиграшним від початку.</translation>
    </message>
    <message>
        <source>The search could not tell whether this game can be won.</source>
        <comment>The solver gave up</comment>
        <translation>Не вдалося з&apos;ясувати, чи можна виграти цю гру.</translation>
    </message>
    <message>
        <source>The search found no earlier position that can be won.</source>
        <comment>The solver gave up</comment>
        <translation>Ранішої виграшної позиції не знайдено.</translation>
    </message>
    <message>
        <source>No move helps, by the cards seen.</source>
        <comment>There is no hint</comment>
        <translation>За баченими картами жоден хід не допоможе.</translation>
    </message>
    <message>
        <source>Other moves.</source>
        <comment>Switch scanning: a group of choices</comment>
        <translation>Інші ходи.</translation>
    </message>
    <message>
        <source>Back.</source>
        <comment>Switch scanning: leave this group of choices</comment>
        <translation>Назад.</translation>
    </message>
    <message>
        <source>Scanning rests. Press the switch to go on.</source>
        <comment>Switch scanning has stopped, as nothing was chosen</comment>
        <translation>Сканування призупинено. Натисніть перемикач, щоб продовжити.</translation>
    </message>
    <message>
        <source>Switch access is off, and clicks work as usual.</source>
        <comment>A click was the switch, and the player has ended that</comment>
        <translation>Керування перемикачами вимкнено, клацання працює як завжди.</translation>
    </message>
    <message>
        <source>Controller connected.</source>
        <comment>A game controller, or gamepad</comment>
        <translation>Контролер під&apos;єднано.</translation>
    </message>
    <message>
        <source>Controller disconnected.</source>
        <comment>A game controller, or gamepad</comment>
        <translation>Контролер від&apos;єднано.</translation>
    </message>
    <message>
        <source>It is won.</source>
        <comment>Said of a game that is resumed or opened</comment>
        <translation>Гру виграно.</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <comment>To the clipboard</comment>
        <translation>Результат скопійовано.</translation>
    </message>
    <message>
        <source>There is a result to copy once the game is won.</source>
        <comment>After Copy result</comment>
        <translation>Результат можна скопіювати після перемоги.</translation>
    </message>
    <message>
        <source>Open cards: the hidden cards are shown.</source>
        <comment>The face-down cards and the stock can now be seen and asked about</comment>
        <translation>Відкриті карти: закриті карти видно.</translation>
    </message>
    <message>
        <source>The hidden cards are hidden again.</source>
        <comment>Open cards has been turned off</comment>
        <translation>Закриті карти знову сховано.</translation>
    </message>
    <message>
        <source>This is a replay, so no card can be moved.</source>
        <comment>In a review or a solution</comment>
        <translation>Це повтор, карти рухати не можна.</translation>
    </message>
    <message>
        <source>{command}: {key}.</source>
        <comment>A command&apos;s name, then its key: &apos;Undo: U.&apos;</comment>
        <translation>{command}: {key}.</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>1; 2; 3</source>
        <comment>The numbers that need named forms, such as &apos;1 | feminine: une; 21 | feminine: vingt et une&apos;. Write {n:feminine} for %n, or {column:feminine}, to get one</comment>
        <translation>1 | feminine: одна | feminineobject: одну | neuter: одне | ordinal: перший; 2 | feminine: дві | feminineobject: дві | ordinal: другий; 3 | ordinal: третій; 4 | ordinal: четвертий; 5 | ordinal: п&apos;ятий; 6 | ordinal: шостий; 7 | ordinal: сьомий; 21 | feminine: двадцять одна | feminineobject: двадцять одну | neuter: двадцять одне; 22 | feminine: двадцять дві | feminineobject: двадцять дві; 31 | feminine: тридцять одна | feminineobject: тридцять одну | neuter: тридцять одне; 32 | feminine: тридцять дві | feminineobject: тридцять дві; 41 | feminine: сорок одна | feminineobject: сорок одну | neuter: сорок одне; 42 | feminine: сорок дві | feminineobject: сорок дві; 51 | feminine: п&apos;ятдесят одна | feminineobject: п&apos;ятдесят одну | neuter: п&apos;ятдесят одне; 52 | feminine: п&apos;ятдесят дві | feminineobject: п&apos;ятдесят дві</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>fits nowhere</source>
        <comment>Clause about a card, of either gender</comment>
        <translation>нікуди не підходить</translation>
    </message>
    <message>
        <source>from column {column}</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>зі стовпця {column}</translation>
    </message>
    <message>
        <source>from the foundation</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>з дому</translation>
    </message>
    <message>
        <source>from the waste</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>з відбою</translation>
    </message>
    <message>
        <source>to column {column}</source>
        <comment>Fills {destination}: where a card goes</comment>
        <translation>у стовпець {column}</translation>
    </message>
    <message>
        <source>to the foundation</source>
        <comment>Fills {destination}: &apos;auf den Zielstapel&apos;</comment>
        <translation>у дім</translation>
    </message>
    <message>
        <source>to the waste</source>
        <comment>Fills {destination}: where a card goes</comment>
        <translation>у відбій</translation>
    </message>
    <message>
        <source>fits {places}</source>
        <comment>Clause about a card; it must suit either gender</comment>
        <translation>підходить {places}</translation>
    </message>
    <message>
        <source>the foundation</source>
        <comment>Fills &apos;fits {places}&apos;; add any preposition</comment>
        <translation>у дім</translation>
    </message>
    <message>
        <source>column {column}</source>
        <comment>Fills &apos;fits {places}&apos;; add any preposition</comment>
        <translation>у стовпець {column}</translation>
    </message>
    <message>
        <source>{column}</source>
        <comment>Fills &apos;fits {places}&apos;: a column by its number alone</comment>
        <translation>на {column}</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: n cards lie face down in this column</comment>
        <translation>
            <numerusform>{n:feminine} закрита</numerusform>
            <numerusform>{n:feminine} закриті</numerusform>
            <numerusform>{n:feminine} закритих</numerusform>
        </translation>
    </message>
    <message>
        <source>run from {other}</source>
        <comment>Clause; other is the deepest face-up card</comment>
        <translation>ланцюжок від {other:genitive}</translation>
    </message>
    <message>
        <source>king&apos;s run</source>
        <comment>Clause: the deepest face-up card is a king</comment>
        <translation>ланцюжок від короля</translation>
    </message>
    <message>
        <source>{kind}&apos;s run</source>
        <comment>Clause: a run that starts at kind; not its length</comment>
        <translation>ланцюжок від {kind:genitive}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <comment>Clause: it covers these cards now; not where it fits</comment>
        <translation>накриває {cards:object}</translation>
    </message>
    <message>
        <source>starts the run</source>
        <comment>Clause: this is the deepest face-up card</comment>
        <translation>починає ланцюжок</translation>
    </message>
    <message>
        <source>{one} or {another}</source>
        <comment>Two places where a card fits</comment>
        <translation>{one} або {another}</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Use a pass?</source>
        <comment>Dialog title: refill the stock, which is limited</comment>
        <translation>Витратити прохід?</translation>
    </message>
    <message>
        <source>Use a pass</source>
        <comment>Button: refill the stock and turn to the card</comment>
        <translation>Витратити прохід</translation>
    </message>
    <message>
        <source>Seen cards</source>
        <comment>Name of the list of the stock&apos;s cards</comment>
        <translation>Бачені карти</translation>
    </message>
    <message>
        <source>Turn to it</source>
        <comment>Button: turn the stock until the card is on top</comment>
        <translation>Гортати до неї</translation>
    </message>
    <message>
        <source>To reach {card}, the stock must be refilled.</source>
        <comment>Before a question</comment>
        <translation>Щоб дістати {card:object}, треба поповнити колоду.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) will be left after that one.</source>
        <comment>Of the stock</comment>
        <translation>
            <numerusform>Потім лишиться ще %n прохід.</numerusform>
            <numerusform>Потім лишиться ще %n проходи.</numerusform>
            <numerusform>Потім лишиться ще %n проходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will be the last pass.</source>
        <comment>Through the stock</comment>
        <translation>Це буде останній прохід.</translation>
    </message>
    <message>
        <source>turns up a card</source>
        <comment>Clause after a possible move: what it gains</comment>
        <translation>відкриває карту</translation>
    </message>
    <message>
        <source>empties the column</source>
        <comment>Clause after a possible move</comment>
        <translation>звільняє стовпець</translation>
    </message>
    <message>
        <source>frees {card}</source>
        <comment>Clause after a possible move; card can then go up</comment>
        <translation>звільняє {card:object}</translation>
    </message>
    <message>
        <source>makes a place for {card}</source>
        <comment>Clause after a possible move</comment>
        <translation>дає місце для {card:genitive}</translation>
    </message>
    <message>
        <source>{source} to {column}</source>
        <comment>Clause: from one column&apos;s number to another</comment>
        <translation>{source} на {column}</translation>
    </message>
    <message>
        <source>{origin} {destination}</source>
        <comment>Clause: &apos;from the waste&apos; and &apos;to column 5&apos;</comment>
        <translation>{origin} {destination}</translation>
    </message>
    <message>
        <source>{card} home</source>
        <comment>A possible move to the foundation, at its shortest</comment>
        <translation>{card} у дім</translation>
    </message>
    <message>
        <source>{card} to {column}</source>
        <comment>A possible move; column is a number</comment>
        <translation>{card} на {column}</translation>
    </message>
    <message>
        <source>on top of the waste</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>зверху відбою</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) away</source>
        <comment>Clause after a card&apos;s name: it is on top after n turns of the stock. Stands alone</comment>
        <translation>
            <numerusform>через {n:neuter} гортання</numerusform>
            <numerusform>через {n:neuter} гортання</numerusform>
            <numerusform>через {n:neuter} гортань</numerusform>
        </translation>
    </message>
    <message>
        <source>uses a pass</source>
        <comment>Clause: the stock must be refilled, which is limited</comment>
        <translation>витрачає прохід</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Klondike Qt is already running, but does not answer. It may be stuck, or open on another computer that shares the folder {path}. Close it there, and then try again.</source>
        <comment>In place of the game&apos;s window. path is the data folder&apos;s path</comment>
        <translation>Klondike Qt уже працює, але не відповідає. Можливо, програма зависла або відкрита на іншому комп&apos;ютері зі спільною папкою {path}. Закрийте її там і повторіть спробу.</translation>
    </message>
    <message>
        <source>Already running</source>
        <comment>Dialog title: the game is</comment>
        <translation>Гру вже запущено</translation>
    </message>
    <message>
        <source>Try again</source>
        <comment>Button: start the game</comment>
        <translation>Спробувати ще</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <comment>Button</comment>
        <translation>Відновити з копії</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Частину збережених даних пошкоджено. Їх відкладено як {path}.</translation>
    </message>
    <message>
        <source>Some of your stored games are missing.</source>
        <comment>An offer to restore them follows</comment>
        <translation>Бракує деяких збережених ігор.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Klondike Qt and is left untouched. You can play, but what belongs in it is not saved.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Файл {path} створено новішою версією Klondike Qt, тож його не буде змінено. Грати можна, але його дані не зберігатимуться.</translation>
    </message>
    <message>
        <source>{path} cannot be written; the disk may be full or read-only. You can play on, but nothing is saved until it can.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Не вдається записати {path}; можливо, диск заповнений або доступний лише для читання. Грати можна, але поки що нічого не зберігається.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) cannot be read. Your statistics leave out what cannot be read, but nothing has been deleted.</source>
        <comment>The stored records of games are garbled</comment>
        <translation>
            <numerusform>Не вдається прочитати {n:feminineobject} минулу гру. Статистика не враховує нечитабельних записів, але нічого не видалено.</numerusform>
            <numerusform>Не вдається прочитати {n:feminineobject} минулі гри. Статистика не враховує нечитабельних записів, але нічого не видалено.</numerusform>
            <numerusform>Не вдається прочитати {n:feminineobject} минулих ігор. Статистика не враховує нечитабельних записів, але нічого не видалено.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backup restored.</source>
        <comment>After damage to stored data</comment>
        <translation>Резервну копію відновлено.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 0 to {highest}.</source>
        <comment>A typed number was not understood</comment>
        <translation>Номер розкладу — це ціле число від 0 до {highest}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <comment>Reading a game file</comment>
        <translation>«{text}» — це не карта.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>Хід {number}, «{text}», не розпізнано.</translation>
    </message>
    <message>
        <source>This is over 1 MB, too large for a game.</source>
        <comment>Opening it</comment>
        <translation>Це понад 1 МБ, забагато для гри.</translation>
    </message>
    <message>
        <source>This is not a game or a deal that Klondike Qt can read.</source>
        <comment>Opening or pasting it</comment>
        <translation>Це не гра й не розклад, які Klondike Qt може прочитати.</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <comment>Of a file that was opened, or of the clipboard</comment>
        <translation>Немає чого читати: там порожньо.</translation>
    </message>
    <message>
        <source>This game is from a newer version of Klondike Qt.</source>
        <comment>Opening a game file</comment>
        <translation>Ця гра з новішої версії Klondike Qt.</translation>
    </message>
    <message>
        <source>This game has no deal number.</source>
        <comment>Opening a game file</comment>
        <translation>Ця гра не має номера розкладу.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>Рядок {number}, «{text}», не розпізнано.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, repeats an earlier line.</source>
        <comment>In a game file</comment>
        <translation>Рядок {number}, «{text}», повторює один із попередніх.</translation>
    </message>
    <message>
        <source>A {program} deal number is a whole number from {lowest} to {highest}.</source>
        <comment>A typed number was not understood. program is &apos;KPatience&apos;</comment>
        <translation>Номер розкладу {program} — це ціле число від {lowest} до {highest}.</translation>
    </message>
    <message>
        <source>This deal has an unknown card, “{text}”. All 52 cards must be given.</source>
        <comment>Opening a board from another program. text is like &apos;??&apos;</comment>
        <translation>У розкладі є невідома карта «{text}». Треба вказати всі 52 карти.</translation>
    </message>
    <message>
        <source>A card is missing from this deal: {missing}.</source>
        <comment>Opening a board from another program. missing is a card&apos;s name</comment>
        <translation>У розкладі бракує карти: {missing}.</translation>
    </message>
    <message>
        <source>A card is in this deal twice: {doubled}.</source>
        <comment>Opening a board from another program. doubled is a card&apos;s name</comment>
        <translation>Одна карта є в розкладі двічі: {doubled}.</translation>
    </message>
    <message>
        <source>A card is in this deal twice: {doubled}. Another is missing: {missing}.</source>
        <comment>Opening a board from another program. Both are names of cards</comment>
        <translation>Одна карта є в розкладі двічі: {doubled}. Іншої бракує: {missing}.</translation>
    </message>
    <message>
        <source>This is not the start of a Klondike game, which has seven columns of 1 to 7 cards and 24 cards in the stock.</source>
        <comment>Opening a board from another program</comment>
        <translation>Це не початок «Косинки», де є сім стовпців від 1 до 7 карт і 24 карти в колоді.</translation>
    </message>
    <message>
        <source>This is a game of “{text}”, not of Klondike.</source>
        <comment>Opening another program&apos;s save. text is its name for the game, such as &apos;freecell&apos;</comment>
        <translation>Це гра «{text}», а не «Косинка».</translation>
    </message>
    <message>
        <source>A Klondike-Solver deal has 156 digits, but this one has {number}.</source>
        <comment>Klondike-Solver is a program&apos;s name; number is a count of digits</comment>
        <translation>Розклад Klondike-Solver має 156 цифр, а тут їх {number}.</translation>
    </message>
    <message>
        <source>This {program} file is damaged or incomplete.</source>
        <comment>program is a name such as &apos;KPatience&apos;</comment>
        <translation>Цей файл {program} пошкоджений або неповний.</translation>
    </message>
    <message>
        <source>This {program} file is nested too deeply. The limit is {number}.</source>
        <comment>Of XML or JSON. program is a name such as &apos;KPatience&apos;; number counts levels</comment>
        <translation>Цей файл {program} має надто глибоку вкладеність. Межа — {number}.</translation>
    </message>
    <message>
        <source>This save is in KPatience&apos;s legacy format, which has no moves. Save the game again in the normal format.</source>
        <comment>KPatience is a program&apos;s name</comment>
        <translation>Гру збережено в застарілому форматі KPatience, без ходів. Збережіть її знову у звичайному форматі.</translation>
    </message>
    <message>
        <source>A PySolFC save cannot be read. To play its deal, paste “pysol:NUMBER”, with the game number that PySolFC shows.</source>
        <comment>PySolFC is a program&apos;s name. Keep &apos;pysol:&apos; as it is, and translate NUMBER</comment>
        <translation>Збереження PySolFC прочитати неможливо. Щоб зіграти його розклад, вставте «pysol:НОМЕР» із номером гри, який показує PySolFC.</translation>
    </message>
    <message>
        <source>Move {number} of this KPatience save is not possible in Klondike.</source>
        <comment>KPatience is a program&apos;s name</comment>
        <translation>Хід {number} цього збереження KPatience у «Косинці» неможливий.</translation>
    </message>
    <message>
        <source>This text holds more than one game or deal. Copy only the one that you want.</source>
        <comment>Opening or pasting it</comment>
        <translation>У цьому тексті кілька ігор чи розкладів. Скопіюйте лише потрібне.</translation>
    </message>
    <message>
        <source>This text mentions {program}, whose numbers are not the same as ours. For that program&apos;s deal, paste “{text}”. For ours, paste the number alone.</source>
        <comment>program is a name such as &apos;KPatience&apos;; text is like &apos;kpat:12&apos;</comment>
        <translation>У тексті згадано {program}, де номери не такі, як у нас. Для розкладу тієї програми вставте «{text}». Для нашого вставте лише номер.</translation>
    </message>
    <message>
        <source>An imported deal has no number. To share it, copy or save the game.</source>
        <comment>The words &apos;Imported deal&apos; were pasted</comment>
        <translation>Імпортований розклад не має номера. Щоб поділитися ним, скопіюйте або збережіть гру.</translation>
    </message>
    <message>
        <source>The daily deal for {text} is not available yet.</source>
        <comment>A pasted result names a future day. text is like 2026-07-26</comment>
        <translation>Щоденний розклад на {text} ще недоступний.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <comment>Opening or saving</comment>
        <translation>Такого файла чи папки немає.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <comment>A file or folder</comment>
        <translation>У вас немає потрібного дозволу.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>Це папка, а не файл.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <comment>Saving</comment>
        <translation>Диск заповнений.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <comment>Saving</comment>
        <translation>Диск доступний лише для читання.</translation>
    </message>
    <message>
        <source>That is a pipe or a device, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>Це канал або пристрій, а не файл.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not legal.</source>
        <comment>The reason follows</comment>
        <translation>Хід {number}, «{text}», суперечить правилам.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <comment>Why a file&apos;s move is illegal</comment>
        <translation>Гру вже виграно.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle {number}</source>
        <comment>A short card problem, and its number</comment>
        <translation>Задача {number}</translation>
    </message>
    <message>
        <source>A puzzle that you leave counts as not solved.</source>
        <comment>A warning</comment>
        <translation>Покинута задача вважається нерозв&apos;язаною.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <comment>Over a number that measures skill at puzzles</comment>
        <translation>Ваш рейтинг</translation>
    </message>
    <message>
        <source>&amp;Play puzzle {number}</source>
        <comment>Button</comment>
        <translation>Грати задачу {number}</translation>
    </message>
    <message>
        <source>&amp;Themes</source>
        <comment>Heading of a list: the ideas that puzzles are about</comment>
        <translation>Теми</translation>
    </message>
    <message>
        <source>Play this t&amp;heme</source>
        <comment>Button: a puzzle of the kind chosen in the list</comment>
        <translation>Грати цю тему</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <comment>In the list of puzzle themes</comment>
        <translation>Ваші власні помилки</translation>
    </message>
    <message>
        <source>Find a better move where one of your games went wrong.</source>
        <comment>Explains &apos;Your own mistakes&apos;</comment>
        <translation>Знайдіть кращий хід там, де ваша гра пішла не так.</translation>
    </message>
    <message>
        <source>Mastered.</source>
        <comment>Said of a puzzle theme</comment>
        <translation>Опановано.</translation>
    </message>
    <message>
        <source>{count} of {total}.</source>
        <comment>Puzzles solved, of those that master a theme</comment>
        <translation>Розв&apos;язано {count}, треба {total}.</translation>
    </message>
    <message>
        <source>None is waiting. They come from the games that you finish.</source>
        <comment>Of the player&apos;s own mistakes, as puzzles</comment>
        <translation>Поки що немає. Вони з&apos;являються з ігор, які ви завершуєте.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved.</source>
        <comment>By this player</comment>
        <translation>
            <numerusform>Розв&apos;язано {n:feminineobject} задачу.</numerusform>
            <numerusform>Розв&apos;язано {n:feminineobject} задачі.</numerusform>
            <numerusform>Розв&apos;язано {n:feminineobject} задач.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To master a theme, solve %n puzzle(s) of it at the first try, with no hint.</source>
        <comment>Under the list of themes; n is 5</comment>
        <translation>
            <numerusform>Щоб опанувати тему, розв&apos;яжіть {n:feminineobject} її задачу з першої спроби й без підказок.</numerusform>
            <numerusform>Щоб опанувати тему, розв&apos;яжіть {n:feminineobject} її задачі з першої спроби й без підказок.</numerusform>
            <numerusform>Щоб опанувати тему, розв&apos;яжіть {n:feminineobject} її задач з першої спроби й без підказок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) waiting.</source>
        <comment>From own mistakes</comment>
        <translation>
            <numerusform>Чекає {n:feminine} задача.</numerusform>
            <numerusform>Чекають {n:feminine} задачі.</numerusform>
            <numerusform>Чекає {n:feminine} задач.</numerusform>
        </translation>
    </message>
    <message>
        <source>Example closed.</source>
        <comment>It explained a puzzle&apos;s idea</comment>
        <translation>Приклад закрито.</translation>
    </message>
    <message>
        <source>Making a space</source>
        <comment>A puzzle theme: emptying a column</comment>
        <translation>Звільнення місця</translation>
    </message>
    <message>
        <source>Empty a column, and a king can move there.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Звільніть стовпець, і туди зможе піти король.</translation>
    </message>
    <message>
        <source>For example, {a} leaves its column for {b}, and {c} takes the space.</source>
        <comment>a, b and c are cards; a moves onto b, and c is a king</comment>
        <translation>Наприклад, {a} переходить зі свого стовпця на {b:object}, а {c} займає вільне місце.</translation>
    </message>
    <message>
        <source>Keeping a space</source>
        <comment>A puzzle theme: not filling an empty column too soon</comment>
        <translation>Збереження місця</translation>
    </message>
    <message>
        <source>Save an empty column for the king whose colour you need.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Бережіть порожній стовпець для короля потрібного кольору.</translation>
    </message>
    <message>
        <source>For example, {a} needs {b}, so {c} must not take the space.</source>
        <comment>a is a red queen, b a black king and c a red king</comment>
        <translation>Наприклад, для {a:genitive} потрібен {b}, тож {c} не повинен займати місце.</translation>
    </message>
    <message>
        <source>Choosing between twins</source>
        <comment>A puzzle theme. Twins are the two cards of one rank and colour</comment>
        <translation>Вибір між близнюками</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit alike, but only one of them helps.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Дві карти одного номіналу й кольору підходять однаково, але допомагає лише одна.</translation>
    </message>
    <message>
        <source>For example, {a} and {b} both fit on {c}. Take the one that frees a card you need.</source>
        <comment>a, b and c are cards</comment>
        <translation>Наприклад, і {a}, і {b} підходять на {c:object}. Беріть ту карту, що звільняє потрібну.</translation>
    </message>
    <message>
        <source>Holding a card down</source>
        <comment>A puzzle theme: not sending a card to its foundation yet</comment>
        <translation>Притримування карти</translation>
    </message>
    <message>
        <source>A card that could go home may be needed to build on.</source>
        <comment>A puzzle theme&apos;s idea. Home is the foundation</comment>
        <translation>Карта, що може піти в дім, буває потрібна, щоб класти на неї інші.</translation>
    </message>
    <message>
        <source>For example, {a} stays off its foundation, so that {b} can lie on it.</source>
        <comment>a and b are cards</comment>
        <translation>Наприклад, {a} не йде в дім, щоб було куди покласти {b:object}.</translation>
    </message>
    <message>
        <source>Taking a card back</source>
        <comment>A puzzle theme: from a foundation to a column</comment>
        <translation>Повернення карти</translation>
    </message>
    <message>
        <source>A card can come back from its foundation, for another to lie on.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Карту можна повернути з дому, щоб покласти на неї іншу.</translation>
    </message>
    <message>
        <source>For example, {a} comes back onto {b}, and then {c} has a place.</source>
        <comment>a, b and c are cards; a leaves its foundation</comment>
        <translation>Наприклад, {a} повертається на {b:object}, і тоді {c} має місце.</translation>
    </message>
    <message>
        <source>Splitting a run</source>
        <comment>A puzzle theme. A run is the face-up cards of a column, in sequence</comment>
        <translation>Поділ ланцюжка</translation>
    </message>
    <message>
        <source>Move part of a run to another column, to free the card under it.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Перекладіть частину ланцюжка в інший стовпець, щоб звільнити карту під нею.</translation>
    </message>
    <message>
        <source>For example, {a} moves from {b} to {c}, and then {b} can go home.</source>
        <comment>a, b and c are cards; a lay on b. Home is the foundation</comment>
        <translation>Наприклад, {a} переходить з {b:genitive} на {c:object}, і тоді {b} може піти в дім.</translation>
    </message>
    <message>
        <source>Shifting the triples</source>
        <comment>A puzzle theme. Triples: the stock is turned in threes</comment>
        <translation>Зсув трійок карт</translation>
    </message>
    <message>
        <source>Take a card from the stock, and the next pass brings others to the top.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Візьміть карту з колоди, і наступний прохід виведе нагору інші.</translation>
    </message>
    <message>
        <source>For example, {a} ends one turn and {b} lies deepest in the next. Play {a}, and in the next pass {b} is on top.</source>
        <comment>a and b are cards; a turn of the stock shows three</comment>
        <translation>Наприклад, {a} завершує одне гортання, а {b} лежить найглибше в наступному. Зіграйте {a:object}, і в наступному проході зверху буде {b}.</translation>
    </message>
    <message>
        <source>A new idea: {theme}.</source>
        <comment>theme is a name, such as &apos;Making a space&apos;</comment>
        <translation>Нова ідея: {theme}.</translation>
    </message>
    <message>
        <source>Find a way to move {card}.</source>
        <comment>A hint: it ends the puzzle</comment>
        <translation>Знайдіть спосіб перекласти {card:object}.</translation>
    </message>
    <message>
        <source>The next card to move is {card}.</source>
        <comment>A hint</comment>
        <translation>Далі треба перекласти {card:object}.</translation>
    </message>
    <message>
        <source>Your rating rises to {rating}.</source>
        <comment>A number for puzzle skill</comment>
        <translation>Ваш рейтинг зріс: {rating}.</translation>
    </message>
    <message>
        <source>With help, your rating falls to {rating}.</source>
        <comment>A number for puzzle skill; the puzzle was solved with a hint</comment>
        <translation>Через підказку ваш рейтинг знизився: {rating}.</translation>
    </message>
    <message>
        <source>Your rating stays at {rating}.</source>
        <comment>A number for puzzle skill</comment>
        <translation>Ваш рейтинг не змінився: {rating}.</translation>
    </message>
    <message>
        <source>Theme mastered: {theme}!</source>
        <comment>theme is like &apos;Making a space&apos;</comment>
        <translation>Тему опановано: {theme}!</translation>
    </message>
    <message>
        <source>The idea: {theme}.</source>
        <comment>theme is like &apos;Making a space&apos;</comment>
        <translation>Ідея: {theme}.</translation>
    </message>
    <message>
        <source>A position from one of your games.</source>
        <comment>It is set as a puzzle</comment>
        <translation>Позиція з однієї з ваших ігор.</translation>
    </message>
    <message>
        <source>Close the example</source>
        <comment>Button</comment>
        <translation>Закрити приклад</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Cut</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Вирізати</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Виділити все</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <comment>File chooser: label of the folder</comment>
        <translation>Шукати в:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <comment>File chooser: label of a text field</comment>
        <translation>Назва файла:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <comment>File chooser: label of a list</comment>
        <translation>Тип файлів:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>File chooser: button</comment>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <comment>File chooser: button</comment>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <comment>Keep %1, a file&apos;s name</comment>
        <translation>%1 уже існує.
Замінити його?</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <comment>Standard button of a dialog</comment>
        <translation>Гаразд</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <comment>Standard button of a dialog</comment>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <comment>Standard button of a dialog</comment>
        <translation>Закрити</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Вирізати</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Виділити все</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <comment>Standard button of a dialog</comment>
        <translation>Гаразд</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>Standard button of a dialog</comment>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>Standard button of a dialog</comment>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <comment>Standard button of a question</comment>
        <translation>Так</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <comment>Standard button of a question</comment>
        <translation>Ні</translation>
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
        <translation>Backspace</translation>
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
        <translation>Меню</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Угору</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Униз</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <comment>In the menu of a page of text</comment>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In the menu of a page of text</comment>
        <translation>Виділити все</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Cards stay on the foundations in this game.</source>
        <comment>A rule</comment>
        <translation>У цій грі карти лишаються в домах.</translation>
    </message>
    <message>
        <source>The game is won. {key} deals again.</source>
        <comment>key is a key&apos;s name</comment>
        <translation>Гру виграно. {key} роздає знову.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <comment>Cannot turn</comment>
        <translation>Колода й відбій порожні.</translation>
    </message>
    <message>
        <source>No pass through the stock is left.</source>
        <comment>Cannot turn</comment>
        <translation>Проходів колоди не лишилося.</translation>
    </message>
    <message>
        <source>That card is not face up.</source>
        <comment>Cannot move it</comment>
        <translation>Ця карта закрита.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <comment>Another card lies on it</comment>
        <translation>{card:object} накрито.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <comment>Cannot move it there</comment>
        <translation>{card} уже там.</translation>
    </message>
    <message>
        <source>Cards cannot go on the stock or the waste.</source>
        <comment>A rule</comment>
        <translation>У колоду чи відбій карти класти не можна.</translation>
    </message>
    <message>
        <source>That foundation needs {other} first.</source>
        <comment>other is the next card for it</comment>
        <translation>У цей дім спершу треба покласти {other:object}.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <comment>A rule</comment>
        <translation>Порожній стовпець приймає лише короля.</translation>
    </message>
    <message>
        <source>A king needs an empty column.</source>
        <comment>A rule</comment>
        <translation>Королю потрібен порожній стовпець.</translation>
    </message>
    <message>
        <source>{card} needs a {kind}.</source>
        <comment>It can only lie on such a card; a form can bring the article</comment>
        <translation>{card} лягає лише на {kind:object}.</translation>
    </message>
    <message>
        <source>Its foundation is not ready for it.</source>
        <comment>About a card</comment>
        <translation>У дім їй ще зарано.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Draw one</source>
        <comment>One card is turned at once</comment>
        <translation>По одній</translation>
    </message>
    <message>
        <source>Draw three</source>
        <comment>Three cards are turned at once</comment>
        <translation>По три</translation>
    </message>
    <message>
        <source>Settings</source>
        <comment>Dialog title</comment>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>Search:</source>
        <comment>Label: find a setting</comment>
        <translation>Пошук:</translation>
    </message>
    <message>
        <source>Find a setting or a key</source>
        <comment>Grey text in the empty search field</comment>
        <translation>Знайти параметр або клавішу</translation>
    </message>
    <message>
        <source>Section:</source>
        <comment>Label: group of settings</comment>
        <translation>Розділ:</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>Знайдено %n параметр.</numerusform>
            <numerusform>Знайдено %n параметри.</numerusform>
            <numerusform>Знайдено %n параметрів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Own voice: the first of the game&apos;s language</comment>
        <translation>Автоматично</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <comment>Choice: use the operating system&apos;s setting</comment>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <comment>How much is spoken</comment>
        <translation>Докладність</translation>
    </message>
    <message>
        <source>Brief</source>
        <comment>Verbosity</comment>
        <translation>Стисло</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Verbosity</comment>
        <translation>Звичайно</translation>
    </message>
    <message>
        <source>Learning: adds colours and keys</source>
        <comment>Verbosity</comment>
        <translation>Навчання: з кольорами й клавішами</translation>
    </message>
    <message>
        <source>Short card names for braille</source>
        <comment>Check box: 9D for 9 of diamonds</comment>
        <translation>Короткі назви карт для Брайля</translation>
    </message>
    <message>
        <source>Say where a card fits</source>
        <comment>When it is turned, turned up or picked up</comment>
        <translation>Казати, куди підходить карта</translation>
    </message>
    <message>
        <source>At the Learning level</source>
        <comment>Say where a card fits</comment>
        <translation>На рівні «Навчання»</translation>
    </message>
    <message>
        <source>Always</source>
        <comment>Say where a card fits</comment>
        <translation>Завжди</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>Say where a card fits</comment>
        <translation>Ніколи</translation>
    </message>
    <message>
        <source>Cards are buttons, for voice control</source>
        <comment>Check box</comment>
        <translation>Карти — це кнопки, для голосового керування</translation>
    </message>
    <message>
        <source>Speak through</source>
        <comment>Where speech goes</comment>
        <translation>Говорити через</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <comment>Speak through</comment>
        <translation>Читач екрана</translation>
    </message>
    <message>
        <source>Own voice, if no screen reader runs</source>
        <comment>Speak through: the game&apos;s own text-to-speech</comment>
        <translation>Власний голос, якщо немає читача екрана</translation>
    </message>
    <message>
        <source>NVDA or JAWS directly</source>
        <comment>Speak through</comment>
        <translation>Безпосередньо NVDA чи JAWS</translation>
    </message>
    <message>
        <source>Messages to Orca</source>
        <comment>How messages reach the Orca screen reader</comment>
        <translation>Повідомлення для Orca</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Messages to Orca</comment>
        <translation>Автоматично</translation>
    </message>
    <message>
        <source>As announcements (Orca 46 and later)</source>
        <comment>Messages to Orca</comment>
        <translation>Як оголошення (Orca 46 і новіші)</translation>
    </message>
    <message>
        <source>As descriptions (Orca 45 and earlier)</source>
        <comment>Messages to Orca</comment>
        <translation>Як описи (Orca 45 і старіші)</translation>
    </message>
    <message>
        <source>Own voice</source>
        <comment>Which text-to-speech voice</comment>
        <translation>Власний голос</translation>
    </message>
    <message>
        <source>Voice rate</source>
        <comment>Speed of speech</comment>
        <translation>Швидкість голосу</translation>
    </message>
    <message>
        <source>Voice pitch</source>
        <comment>How high or low the speech is</comment>
        <translation>Висота голосу</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <comment>Loudness of speech</comment>
        <translation>Гучність голосу</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <comment>Check box; off is mute</comment>
        <translation>Відтворювати звуки</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <comment>Loudness of sound cues</comment>
        <translation>Гучність звуків</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Of the whole game</comment>
        <translation>Мова</translation>
    </message>
    <message>
        <source>Keep A, J, Q and K on the cards</source>
        <comment>Check box: not the local letters</comment>
        <translation>Залишити на картах A, J, Q і K</translation>
    </message>
    <message>
        <source>Give the screen reader kana instead of kanji</source>
        <comment>Check box, shown only in Japanese: for a voice that cannot read kanji, such as eSpeak</comment>
        <translation>Передавати читачеві екрана кану замість кандзі</translation>
    </message>
    <message>
        <source>Theme of menus and dialogs</source>
        <comment>Light or dark</comment>
        <translation>Тема меню й діалогів</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>Theme: bright colours</comment>
        <translation>Світла</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>Theme</comment>
        <translation>Темна</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>The design of the card faces</comment>
        <translation>Набір карт</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>Deck</comment>
        <translation>Класичний</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>Deck</comment>
        <translation>Великий шрифт</translation>
    </message>
    <message>
        <source>Four colours</source>
        <comment>Deck</comment>
        <translation>Чотири кольори</translation>
    </message>
    <message>
        <source>High contrast</source>
        <comment>Deck</comment>
        <translation>Високий контраст</translation>
    </message>
    <message>
        <source>Dark faces</source>
        <comment>Deck: light symbols on dark cards</comment>
        <translation>Темні карти</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The colour behind the cards</comment>
        <translation>Стіл</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Table colour</comment>
        <translation>Зелений</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Table colour</comment>
        <translation>Синій</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>Table colour</comment>
        <translation>Бордовий</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <comment>Table colour</comment>
        <translation>Графітовий</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>Table colour</comment>
        <translation>Чорний</translation>
    </message>
    <message>
        <source>Card back</source>
        <comment>The design of face-down cards</comment>
        <translation>Сорочка</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Card back</comment>
        <translation>Синя</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>Card back</comment>
        <translation>Червона</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Card back</comment>
        <translation>Зелена</translation>
    </message>
    <message>
        <source>Waves</source>
        <comment>Card back: two fish among waves</comment>
        <translation>Хвилі</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <comment>Card back: gold rays on black</comment>
        <translation>Промені</translation>
    </message>
    <message>
        <source>Night sky</source>
        <comment>Card back: stars and moons</comment>
        <translation>Нічне небо</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>Card back with no pattern</comment>
        <translation>Однотонна</translation>
    </message>
    <message>
        <source>Zoom in percent</source>
        <comment>Size of the board</comment>
        <translation>Масштаб у відсотках</translation>
    </message>
    <message>
        <source>Show the focused card enlarged</source>
        <comment>Check box</comment>
        <translation>Збільшувати карту у фокусі</translation>
    </message>
    <message>
        <source>Show face-down cards as one, with a count</source>
        <comment>Check box</comment>
        <translation>Показувати закриті карти як одну з числом</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <comment>Check box: stock and foundations swap sides</comment>
        <translation>Розташування для шульги</translation>
    </message>
    <message>
        <source>Animation</source>
        <comment>Speed of card motion</comment>
        <translation>Анімація</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>Animation</comment>
        <translation>Повільна</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Animation</comment>
        <translation>Звичайна</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Animation</comment>
        <translation>Швидка</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Animation</comment>
        <translation>Немає</translation>
    </message>
    <message>
        <source>Celebration</source>
        <comment>What the cards do after a win</comment>
        <translation>Святкування</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <comment>Celebration: another one every time</comment>
        <translation>Усі по черзі</translation>
    </message>
    <message>
        <source>Wreath and fireworks</source>
        <comment>Celebration</comment>
        <translation>Вінок і феєрверк</translation>
    </message>
    <message>
        <source>Bouncing cards</source>
        <comment>Celebration</comment>
        <translation>Карти, що стрибають</translation>
    </message>
    <message>
        <source>Flowers</source>
        <comment>Celebration: each suit opens in a circle</comment>
        <translation>Квіти</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Celebration</comment>
        <translation>Немає</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <comment>Check box</comment>
        <translation>Показувати годинник</translation>
    </message>
    <message>
        <source>Show the score</source>
        <comment>Check box</comment>
        <translation>Показувати рахунок</translation>
    </message>
    <message>
        <source>Mark the last move</source>
        <comment>Check box: on the table</comment>
        <translation>Позначати останній хід</translation>
    </message>
    <message>
        <source>Show every message</source>
        <comment>Check box: on the line under the table</comment>
        <translation>Показувати всі повідомлення</translation>
    </message>
    <message>
        <source>New deals</source>
        <comment>Which shuffles are dealt</comment>
        <translation>Нові розклади</translation>
    </message>
    <message>
        <source>Fair</source>
        <comment>New deals: ones that the coach has won without peeking</comment>
        <translation>Чесні</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>New deals</comment>
        <translation>Виграшні</translation>
    </message>
    <message>
        <source>Winnable and easy</source>
        <comment>New deals</comment>
        <translation>Виграшні й легкі</translation>
    </message>
    <message>
        <source>Winnable and medium</source>
        <comment>New deals</comment>
        <translation>Виграшні й середні</translation>
    </message>
    <message>
        <source>Winnable and hard</source>
        <comment>New deals</comment>
        <translation>Виграшні й складні</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <comment>New deals: winnable or not</comment>
        <translation>Будь-які</translation>
    </message>
    <message>
        <source>Fair hints only: never show the winning move</source>
        <comment>Check box</comment>
        <translation>Лише чесні підказки: без виграшного ходу</translation>
    </message>
    <message>
        <source>Warn when the game is lost (sees hidden cards)</source>
        <comment>Check box</comment>
        <translation>Попереджати про програш (бачить закриті карти)</translation>
    </message>
    <message>
        <source>Send up safe cards after every move</source>
        <comment>Check box: to the foundations</comment>
        <translation>Відправляти безпечні карти в дім після ходу</translation>
    </message>
    <message>
        <source>A single click plays a card</source>
        <comment>Check box: instead of a double click</comment>
        <translation>Хід картою одним клацанням</translation>
    </message>
    <message>
        <source>Cards can be dragged</source>
        <comment>Check box; when off, every press is a click</comment>
        <translation>Карти можна перетягувати</translation>
    </message>
    <message>
        <source>Ignore a repeated press, in milliseconds</source>
        <comment>For a shaky hand: how long a second press of the same key or place does nothing</comment>
        <translation>Ігнорувати повторне натискання, у мілісекундах</translation>
    </message>
    <message>
        <source>Cards to turn</source>
        <comment>How many leave the stock at once</comment>
        <translation>Гортання карт</translation>
    </message>
    <message>
        <source>Passes through the stock</source>
        <comment>How often the stock can be gone through</comment>
        <translation>Проходи колоди</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <comment>Passes</comment>
        <translation>Без обмежень</translation>
    </message>
    <message>
        <source>Three</source>
        <comment>Passes</comment>
        <translation>Три</translation>
    </message>
    <message>
        <source>One</source>
        <comment>Passes</comment>
        <translation>Один</translation>
    </message>
    <message>
        <source>Cards may come back off a foundation</source>
        <comment>Check box</comment>
        <translation>Карти можна повертати з дому</translation>
    </message>
    <message>
        <source>Scoring</source>
        <comment>How points are counted</comment>
        <translation>Підрахунок</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>Scoring</comment>
        <translation>Стандартний</translation>
    </message>
    <message>
        <source>Vegas</source>
        <comment>Scoring, as in a Las Vegas casino</comment>
        <translation>Вегас</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Scoring</comment>
        <translation>Немає</translation>
    </message>
    <message>
        <source>Single letters and digits are commands</source>
        <comment>Check box: keys such as U and 3</comment>
        <translation>Окремі літери й цифри — це команди</translation>
    </message>
    <message>
        <source>Switch access</source>
        <comment>Playing with one or two assistive buttons</comment>
        <translation>Керування перемикачами</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>Switch access</comment>
        <translation>Вимкнено</translation>
    </message>
    <message>
        <source>One switch: the choices come by in turn</source>
        <comment>Switch access</comment>
        <translation>Один перемикач: варіанти йдуть по черзі</translation>
    </message>
    <message>
        <source>Two switches: the first steps, the second chooses</source>
        <comment>Switch access</comment>
        <translation>Два перемикачі: перший переходить, другий вибирає</translation>
    </message>
    <message>
        <source>First switch</source>
        <comment>Which key, click or button it is</comment>
        <translation>Перший перемикач</translation>
    </message>
    <message>
        <source>Second switch</source>
        <comment>Which key, click or button it is</comment>
        <translation>Другий перемикач</translation>
    </message>
    <message>
        <source>Play with a controller</source>
        <comment>Check box: a game controller, or gamepad</comment>
        <translation>Грати контролером</translation>
    </message>
    <message>
        <source>Scan step in milliseconds</source>
        <comment>How long one switch stays on each choice</comment>
        <translation>Крок сканування в мілісекундах</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>Section</comment>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Rules for new games</source>
        <comment>Heading</comment>
        <translation>Правила нових ігор</translation>
    </message>
    <message>
        <source>Hints</source>
        <comment>Heading</comment>
        <translation>Підказки</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>Section: the look of the cards and the table</comment>
        <translation>Оформлення</translation>
    </message>
    <message>
        <source>Display</source>
        <comment>Section: what is shown, how large, and how it moves</comment>
        <translation>Показ</translation>
    </message>
    <message>
        <source>Motion</source>
        <comment>Heading: animation</comment>
        <translation>Рух</translation>
    </message>
    <message>
        <source>Low vision</source>
        <comment>Heading</comment>
        <translation>Слабкий зір</translation>
    </message>
    <message>
        <source>Speech</source>
        <comment>Section</comment>
        <translation>Мовлення</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Section: of the keyboard</comment>
        <translation>Клавіші</translation>
    </message>
    <message>
        <source>Controller</source>
        <comment>Section: a game controller, or gamepad</comment>
        <translation>Контролер</translation>
    </message>
    <message>
        <source>Tremor and switches</source>
        <comment>Section: for a shaky hand, and assistive buttons</comment>
        <translation>Тремор і перемикачі</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Section</comment>
        <translation>Мова</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>No speech service answers. Messages are still shown, and sent to screen readers.</source>
        <comment>The game&apos;s own voice or direct speech cannot be used</comment>
        <translation>Служба мовлення не відповідає. Повідомлення й далі показуються та надходять читачам екрана.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s).</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Назад на %n хід.</numerusform>
            <numerusform>Назад на %n ходи.</numerusform>
            <numerusform>Назад на %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game goes on from here.</source>
        <comment>After leaving its review</comment>
        <translation>Ваша гра продовжується звідси.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Назад на %n хід: можна виграти.</numerusform>
            <numerusform>Назад на %n ходи: можна виграти.</numerusform>
            <numerusform>Назад на %n ходів: можна виграти.</numerusform>
        </translation>
    </message>
    <message>
        <source>The move that lost: {move}</source>
        <comment>move is a whole sentence</comment>
        <translation>Програшний хід: {move}</translation>
    </message>
    <message>
        <source>No win was found after: {move}</source>
        <comment>move is a sentence</comment>
        <translation>Перемоги не знайдено після ходу: {move}</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <comment>The seven face-up cards of a new deal</comment>
        <translation>Стовпці: {cards}.</translation>
    </message>
    <message>
        <source>Put back {card}.</source>
        <comment>The held card has been let go</comment>
        <translation>{card:object} повернуто.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <comment>The card is now held</comment>
        <translation>Взято {card:object}.</translation>
    </message>
    <message>
        <source>{key}: {description}</source>
        <comment>Key practice: what a key does</comment>
        <translation>{key}: {description}</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <comment>A key with no command</comment>
        <translation>{key} нічого не робить.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>{n:feminine} карта.</numerusform>
            <numerusform>{n:feminine} карти.</numerusform>
            <numerusform>{n:feminine} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>New deal.</source>
        <comment>The cards have been shuffled and dealt</comment>
        <translation>Новий розклад.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <comment>The same cards have been dealt again</comment>
        <translation>Почато заново.</translation>
    </message>
    <message>
        <source>Your game is as you left it.</source>
        <comment>At start-up</comment>
        <translation>Гра така, якою ви її залишили.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>Зроблено %n хід.</numerusform>
            <numerusform>Зроблено %n ходи.</numerusform>
            <numerusform>Зроблено %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up.</source>
        <comment>Follows the name of the card now held</comment>
        <translation>Взято.</translation>
    </message>
    <message>
        <source>Choose its new pile and press {activate}; {cancel} puts it back.</source>
        <comment>For learners; activate and cancel are keys</comment>
        <translation>Виберіть новий стос і натисніть {activate}; {cancel} кладе карту назад.</translation>
    </message>
    <message>
        <source>No move.</source>
        <comment>The card cannot go anywhere; the reason follows</comment>
        <translation>Ходу немає.</translation>
    </message>
    <message>
        <source>Daily deal for {date}.</source>
        <comment>Just dealt</comment>
        <translation>Щоденний розклад, {date}</translation>
    </message>
    <message>
        <source>, </source>
        <comment>Separates the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>{name}.</source>
        <comment>The name of what has the focus, as a sentence</comment>
        <translation>{name}.</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>{n:feminine} година</numerusform>
            <numerusform>{n:feminine} години</numerusform>
            <numerusform>{n:feminine} годин</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>{n:feminine} хвилина</numerusform>
            <numerusform>{n:feminine} хвилини</numerusform>
            <numerusform>{n:feminine} хвилин</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>{n:feminine} секунда</numerusform>
            <numerusform>{n:feminine} секунди</numerusform>
            <numerusform>{n:feminine} секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <comment>A length of time: &apos;3 minutes 5 seconds&apos;</comment>
        <translation>{larger} {smaller}</translation>
    </message>
    <message>
        <source>{name} (red)</source>
        <comment>A card, for learners; may have forms</comment>
        <translation>{name} (червона масть)</translation>
    </message>
    <message>
        <source>{name} (black)</source>
        <comment>A card, for learners; may have forms</comment>
        <translation>{name} (чорна масть)</translation>
    </message>
    <message numerus="yes">
        <source>{name} and %n more</source>
        <comment>n cards lie on it; may have forms</comment>
        <translation>
            <numerusform>{name} і ще {n:feminine} | object: {name} і ще {n:feminineobject} | genitive: {name} (і ще {n:feminine})</numerusform>
            <numerusform>{name} і ще {n:feminine} | object: {name} і ще {n:feminineobject} | genitive: {name} (і ще {n:feminine})</numerusform>
            <numerusform>{name} і ще {n:feminine} | object: {name} і ще {n:feminineobject} | genitive: {name} (і ще {n:feminine})</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Draw three</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>По три</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>По одній</translation>
    </message>
    <message>
        <source>Awards</source>
        <comment>The list of medals for things that the player has done.</comment>
        <translation>Нагороди</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>Names the choice between draw three, draw one and the awards.</comment>
        <translation>Показати</translation>
    </message>
    <message>
        <source>Assisted games and practice earn no awards.</source>
        <comment>Above the awards. An assisted game used help that sees hidden cards.</comment>
        <translation>Ігри з допомогою та тренування не дають нагород.</translation>
    </message>
    <message>
        <source>&amp;Leave out assisted games</source>
        <comment>Check box. An assisted game used help that sees hidden cards.</comment>
        <translation>Не враховувати ігри з допомогою</translation>
    </message>
    <message>
        <source>Games that began assisted are left out. A game that became assisted later counts as lost.</source>
        <comment>Under the check box &apos;Leave out assisted games&apos;, while it is ticked.</comment>
        <translation>Ігри, розпочаті з допомогою, не враховано. Гра, де допомогу взято пізніше, вважається поразкою.</translation>
    </message>
    <message>
        <source>Wins &amp;by level</source>
        <comment>Heading of the results of easy and hard deals.</comment>
        <translation>Перемоги за рівнями</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <comment>Heading of the list: played, won, win rate and so on.</comment>
        <translation>Показники</translation>
    </message>
    <message>
        <source>&amp;Win rate over time</source>
        <comment>Heading of the chart and its text.</comment>
        <translation>Динаміка частки перемог</translation>
    </message>
    <message>
        <source>&amp;Accuracy over time</source>
        <comment>Heading of the chart of good decisions.</comment>
        <translation>Динаміка точності</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <comment>Heading of the table of past games.</comment>
        <translation>Історія</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: deal the selected past game again.</comment>
        <translation>Грати знову</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <comment>Button: save all past games as a CSV file.</comment>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <comment>Button: delete all statistics, after a question.</comment>
        <translation>Скинути…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>Button: step through the selected past game.</comment>
        <translation>Розбір</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <comment>Window title.</comment>
        <translation>Експорт статистики</translation>
    </message>
    <message>
        <source>Statistics</source>
        <comment>Window title.</comment>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>This game&apos;s moves cannot be read.</source>
        <comment>After choosing Review.</comment>
        <translation>Не вдається прочитати ходи цієї гри.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <comment>File type. Keep (*.csv) as it is.</comment>
        <translation>Файли CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exporting your games…</source>
        <comment>Above a progress bar.</comment>
        <translation>Експорт ваших ігор…</translation>
    </message>
    <message>
        <source>The statistics could not be saved as {file}: {reason}. Try another folder.</source>
        <comment>{reason} is the system&apos;s own message, such as &apos;Permission denied&apos;.</comment>
        <translation>Не вдалося зберегти статистику як {file}: {reason}. Спробуйте іншу папку.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>Експортовано {n:feminineobject} гру у файл {file}.</numerusform>
            <numerusform>Експортовано {n:feminineobject} гри у файл {file}.</numerusform>
            <numerusform>Експортовано {n:feminineobject} ігор у файл {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <comment>Window title.</comment>
        <translation>Скинути статистику</translation>
    </message>
    <message>
        <source>Delete all your statistics, history, results and awards? This cannot be undone. The game in progress is kept.</source>
        <comment>Asked before resetting the statistics.</comment>
        <translation>Видалити всю статистику, історію, результати й нагороди? Цю дію не можна скасувати. Поточна гра збережеться.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <comment>Button that confirms deleting the statistics.</comment>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <comment>After resetting.</comment>
        <translation>Статистику скинуто.</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <comment>Shown when there are no statistics.</comment>
        <translation>Ігор ще немає.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>Label of the number of games played.</comment>
        <translation>Зіграно</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>Label of the number of games won.</comment>
        <translation>Виграно</translation>
    </message>
    <message>
        <source>Win rate</source>
        <comment>Label of the percentage of games won.</comment>
        <translation>Частка перемог</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Label of the number of wins in a row, up to now.</comment>
        <translation>Серія</translation>
    </message>
    <message>
        <source>Best streak</source>
        <comment>Label of the most wins in a row.</comment>
        <translation>Найдовша серія</translation>
    </message>
    <message>
        <source>Best time</source>
        <comment>Label of the time of the fastest win.</comment>
        <translation>Найкращий час</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>Label of the number of moves in the shortest win.</comment>
        <translation>Найменше ходів</translation>
    </message>
    <message>
        <source>Best score</source>
        <comment>Label of the highest standard score.</comment>
        <translation>Найкращий рахунок</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <comment>Label of the sum of all Vegas scores.</comment>
        <translation>Баланс «Вегас»</translation>
    </message>
    <message>
        <source>Average time</source>
        <comment>Label of the average time of the wins.</comment>
        <translation>Середній час</translation>
    </message>
    <message>
        <source>Average moves</source>
        <comment>Label of the average moves of the wins.</comment>
        <translation>Ходів у середньому</translation>
    </message>
    <message>
        <source>Total time</source>
        <comment>Label of the time spent on all games.</comment>
        <translation>Загальний час</translation>
    </message>
    <message>
        <source>Other deals</source>
        <comment>Beside the levels: chosen, daily and older deals.</comment>
        <translation>Інші розклади</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>How many moves a game took.</comment>
        <translation>
            <numerusform>%n хід</numerusform>
            <numerusform>%n ходи</numerusform>
            <numerusform>%n ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>none yet</source>
        <comment>In place of a figure, such as the best time.</comment>
        <translation>ще немає</translation>
    </message>
    <message>
        <source>{rate} of {played}</source>
        <comment>The share won of a level&apos;s games: &apos;62% of 50&apos;.</comment>
        <translation>{rate} з {played}</translation>
    </message>
    <message>
        <source>{rate}, {won} of {played} won</source>
        <comment>A level&apos;s games. {rate} is a percentage.</comment>
        <translation>{rate}, зіграно {played}, виграно {won}</translation>
    </message>
    <message>
        <source>{draw}: {won} of {played} won, {rate}.</source>
        <comment>Spoken summary. {draw} is &apos;Draw three&apos; or &apos;Draw one&apos;; {rate} is a percentage.</comment>
        <translation>{draw}: зіграно {played}, виграно {won}, тобто {rate}.</translation>
    </message>
    <message>
        <source>{start}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} is a date, {rate} a percentage.</comment>
        <translation>{start}: {rate}, зіграно {played}, виграно {won}</translation>
    </message>
    <message>
        <source>{start} to {end}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.</comment>
        <translation>{start} — {end}: {rate}, зіграно {played}, виграно {won}</translation>
    </message>
    <message numerus="yes">
        <source>{start}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} is a date, {share} a percentage.</comment>
        <translation>
            <numerusform>{start}: {share} за {n:feminineobject} гру</numerusform>
            <numerusform>{start}: {share} за {n:feminineobject} гри</numerusform>
            <numerusform>{start}: {share} за {n:feminineobject} ігор</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} and {end} are dates, {share} a percentage.</comment>
        <translation>
            <numerusform>{start} — {end}: {share} за {n:feminineobject} гру</numerusform>
            <numerusform>{start} — {end}: {share} за {n:feminineobject} гри</numerusform>
            <numerusform>{start} — {end}: {share} за {n:feminineobject} ігор</numerusform>
        </translation>
    </message>
    <message>
        <source>accuracy {share}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>точність {share}</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>How many a past game had.</comment>
        <translation>
            <numerusform>{n:feminine} помилка</numerusform>
            <numerusform>{n:feminine} помилки</numerusform>
            <numerusform>{n:feminine} помилок</numerusform>
        </translation>
    </message>
    <message>
        <source>daily deal</source>
        <comment>A note on a past game.</comment>
        <translation>щоденний розклад</translation>
    </message>
    <message>
        <source>daily deal of {date}</source>
        <comment>A note on a past game.</comment>
        <translation>щоденний розклад за {date}</translation>
    </message>
    <message>
        <source>Vegas scoring</source>
        <comment>A note on a past game.</comment>
        <translation>підрахунок «Вегас»</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>%n прохід</numerusform>
            <numerusform>%n проходи</numerusform>
            <numerusform>%n проходів</numerusform>
        </translation>
    </message>
    <message>
        <source>no take-backs</source>
        <comment>A note: cards stayed on the foundations.</comment>
        <translation>без повернень із дому</translation>
    </message>
    <message>
        <source>assisted</source>
        <comment>A note: help that sees hidden cards was used.</comment>
        <translation>з допомогою</translation>
    </message>
    <message>
        <source>no hints, no undo</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>без підказок і скасувань</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>{n:feminine} підказка</numerusform>
            <numerusform>{n:feminine} підказки</numerusform>
            <numerusform>{n:feminine} підказок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>{n:neuter} скасування</numerusform>
            <numerusform>{n:neuter} скасування</numerusform>
            <numerusform>{n:neuter} скасувань</numerusform>
        </translation>
    </message>
    <message>
        <source>Won, {date}, {time}: {details}. {deal}</source>
        <comment>A past game, spoken. {time} is the time of day. {details} lists its length, moves, score and notes. {deal} is a sentence such as &apos;Deal 7.&apos;</comment>
        <translation>Перемога, {date}, {time}: {details}. {deal}</translation>
    </message>
    <message>
        <source>Lost, {date}, {time}: {details}. {deal}</source>
        <comment>A past game, spoken. {time} is the time of day. {details} lists its length, moves, score and notes. {deal} is a sentence such as &apos;Deal 7.&apos;</comment>
        <translation>Поразка, {date}, {time}: {details}. {deal}</translation>
    </message>
    <message>
        <source>score {score}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>рахунок {score}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <comment>A percentage.</comment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <comment>A figure as it is spoken, such as &apos;Played: 12&apos;.</comment>
        <translation>{label}: {value}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {number}</source>
        <comment>Status line</comment>
        <translation>Розклад {number}</translation>
    </message>
    <message>
        <source>{program} deal {number}</source>
        <comment>Names a deal by another solitaire program&apos;s number for it: &apos;KPatience deal 1&apos;</comment>
        <translation>Розклад {program} {number}</translation>
    </message>
    <message>
        <source>Imported deal</source>
        <comment>The name of a deal that has no number, because its cards came from a file or a paste</comment>
        <translation>Імпортований розклад</translation>
    </message>
    <message>
        <source>Pass {number} of {total}</source>
        <comment>Status line: through the stock</comment>
        <translation>Прохід {number} з {total}</translation>
    </message>
    <message>
        <source>My game</source>
        <comment>Status line: neither the daily deal nor practice</comment>
        <translation>Моя гра</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>A game that does not count in the statistics</comment>
        <translation>Тренування</translation>
    </message>
    <message>
        <source>Challenge</source>
        <comment>Status line: a deal with a goal, set for a day</comment>
        <translation>Випробування</translation>
    </message>
    <message>
        <source>Can be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Можна виграти</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Не виграти</translation>
    </message>
    <message>
        <source>Undecided</source>
        <comment>Status line: the solver could not tell</comment>
        <translation>Не визначено</translation>
    </message>
    <message>
        <source>Moves {number}</source>
        <comment>Status line: how many were made</comment>
        <translation>Ходи {number}</translation>
    </message>
    <message>
        <source>Balance {money}</source>
        <comment>Status line: won or lost in Vegas games</comment>
        <translation>Баланс {money}</translation>
    </message>
    <message>
        <source>Score {number}</source>
        <comment>Status line</comment>
        <translation>Рахунок {number}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <comment>Status line: playing time, such as 3:05</comment>
        <translation>Час {time}</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Press your switch now</source>
        <comment>Instruction</comment>
        <translation>Натисніть свій перемикач</translation>
    </message>
    <message>
        <source>It can be a key, a click, a tap or a button of a controller. Escape cancels.</source>
        <comment>Under &apos;Press your switch now&apos;</comment>
        <translation>Це може бути клавіша, клацання, дотик чи кнопка контролера. Escape скасовує.</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <comment>What is used as a switch</comment>
        <translation>Клацання або дотик</translation>
    </message>
    <message>
        <source>Right click</source>
        <comment>What is used as a switch</comment>
        <translation>Права кнопка миші</translation>
    </message>
    <message>
        <source>Middle click</source>
        <comment>What is used as a switch</comment>
        <translation>Середня кнопка миші</translation>
    </message>
    <message>
        <source>{setting}: {switch}</source>
        <comment>Such as &apos;First switch: Space&apos;</comment>
        <translation>{setting}: {switch}</translation>
    </message>
    <message>
        <source>A click or tap is your switch. To turn that off, press here and hold for three seconds.</source>
        <comment>A strip at the foot of the window</comment>
        <translation>Ваш перемикач — клацання або дотик. Щоб вимкнути це, натисніть тут і утримуйте три секунди.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>Menu item: close this menu</comment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Униз</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Угору</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>Menu item that presses this key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item that presses this key</comment>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item that presses this key</comment>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Page down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Сторінка вниз</translation>
    </message>
    <message>
        <source>Page up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Сторінка вгору</translation>
    </message>
    <message>
        <source>Done: {text}</source>
        <comment>Menu item: stop typing; text is what is typed</comment>
        <translation>Готово: {text}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>Menu item: stop typing</comment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>Menu item that types a space</comment>
        <translation>Пробіл</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>Menu item that presses Backspace</comment>
        <translation>Стерти</translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Slow</source>
        <comment>Speed of a replay</comment>
        <translation>Повільна</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Speed of a replay</comment>
        <translation>Звичайна</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Speed of a replay</comment>
        <translation>Швидка</translation>
    </message>
    <message>
        <source>Judging your moves…</source>
        <comment>While a review is worked out</comment>
        <translation>Оцінювання ваших ходів…</translation>
    </message>
    <message>
        <source>Looking for a move that lost…</source>
        <comment>While a review is worked out</comment>
        <translation>Пошук програшного ходу…</translation>
    </message>
    <message>
        <source>The coach is playing this deal…</source>
        <comment>In the review of a win</comment>
        <translation>Тренер грає цей розклад…</translation>
    </message>
    <message>
        <source>After the last move, this game could still be won.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Після останнього ходу цю гру ще можна було виграти.</translation>
    </message>
    <message>
        <source>This deal never could be won, whatever you played.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Цей розклад не можна було виграти, хоч як грай.</translation>
    </message>
    <message>
        <source>The search could not tell where this game turned.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Не вдалося з&apos;ясувати, де стався перелом.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>Хід {number} був помилкою: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game, and it was a mistake: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>До поразки призвів хід {number}, і це була помилка: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game, by bad luck: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>До поразки призвів хід {number}, але вам просто не пощастило: {move}</translation>
    </message>
    <message>
        <source>With every card known: {sentence}</source>
        <comment>Leads into a whole sentence that rests on cards which the player had not seen</comment>
        <translation>Якщо знати всі карти: {sentence}</translation>
    </message>
    <message>
        <source>With every card known, this wins instead: {move}</source>
        <comment>move is a whole sentence that names the first move of a win</comment>
        <translation>Якщо знати всі карти, виграє цей хід: {move}</translation>
    </message>
    <message>
        <source>{moved} took the only place for {needed}.</source>
        <comment>Why a move lost; two cards</comment>
        <translation>Єдине місце для {needed:genitive} займає {moved}.</translation>
    </message>
    <message>
        <source>Before you fill a place, think of the other card of that rank and colour.</source>
        <comment>A tip</comment>
        <translation>Перш ніж зайняти місце, згадайте про другу карту того самого номіналу й кольору.</translation>
    </message>
    <message>
        <source>{moved} took the space that {needed} needed.</source>
        <comment>Why a move lost; two kings</comment>
        <translation>{moved} зайняв місце, потрібне для {needed:genitive}.</translation>
    </message>
    <message>
        <source>Keep a space for the king that frees the most cards.</source>
        <comment>A tip</comment>
        <translation>Бережіть місце для короля, який звільнить найбільше карт.</translation>
    </message>
    <message>
        <source>{needed} needed {moved} to lie on.</source>
        <comment>Why a move lost: the card &apos;moved&apos; went to its foundation</comment>
        <translation>{needed:object} треба було покласти на {moved:object}.</translation>
    </message>
    <message>
        <source>Keep a card down while a lower one of the other colour may need it.</source>
        <comment>A tip</comment>
        <translation>Не відправляйте карту в дім, доки вона може знадобитися молодшій іншого кольору.</translation>
    </message>
    <message>
        <source>In draw three, every card taken from the waste, even an ace, changes which cards come on top.</source>
        <comment>A tip</comment>
        <translation>У грі по три кожна взята з відбою карта, навіть туз, змінює те, які карти будуть зверху.</translation>
    </message>
    <message>
        <source>taking {moved} shifted the triples, so {needed} was out of reach when it was needed.</source>
        <comment>Why a move lost. Follows a colon. Triples: the stock is turned in threes</comment>
        <translation>взяття {moved:genitive} зсунуло трійки карт, тож {needed:object} не можна було вчасно дістати.</translation>
    </message>
    <message>
        <source>taking {moved} shifted the triples, so {needed} could never come on top.</source>
        <comment>Why a move lost. Follows a colon. Triples: the stock is turned in threes</comment>
        <translation>взяття {moved:genitive} зсунуло трійки карт, тож {needed:object} вже не можна було вивести нагору.</translation>
    </message>
    <message>
        <source>{needed} had to be played before this turn.</source>
        <comment>Why a turn of the stock lost; the card was on top of the waste</comment>
        <translation>{needed:object} треба було зіграти до цього гортання.</translation>
    </message>
    <message>
        <source>Before you turn past a card that fits, see whether it will come round again.</source>
        <comment>A tip</comment>
        <translation>Перш ніж пропустити придатну карту, перевірте, чи вона випаде знову.</translation>
    </message>
    <message>
        <source>A waste card that fits need not be taken: see first what else the stock can give.</source>
        <comment>A tip</comment>
        <translation>Придатну карту з відбою брати не обов&apos;язково: спершу гляньте, що ще дасть колода.</translation>
    </message>
    <message>
        <source>Your turn: find a better move.</source>
        <comment>The player tries a position again</comment>
        <translation>Ваша черга: знайдіть кращий хід.</translation>
    </message>
    <message>
        <source>That holds: by the cards seen, it is a good move.</source>
        <comment>Of a second try</comment>
        <translation>Вдало: за баченими картами це добрий хід.</translation>
    </message>
    <message>
        <source>That holds: the game can still be won.</source>
        <comment>Of a second try</comment>
        <translation>Вдало: гру ще можна виграти.</translation>
    </message>
    <message>
        <source>That fails: by the cards seen, there is a better move.</source>
        <comment>Of a second try</comment>
        <translation>Невдало: за баченими картами є кращий хід.</translation>
    </message>
    <message>
        <source>That fails: the game can no longer be won.</source>
        <comment>Of a second try</comment>
        <translation>Невдало: гру вже не виграти.</translation>
    </message>
    <message>
        <source>That does no harm. Play on.</source>
        <comment>Of a second try that has settled nothing</comment>
        <translation>Це не шкодить. Грайте далі.</translation>
    </message>
    <message>
        <source>The search could not tell whether that holds.</source>
        <comment>Of a second try</comment>
        <translation>Не вдалося з&apos;ясувати, чи цей хід вдалий.</translation>
    </message>
    <message>
        <source>Your moves could not be judged.</source>
        <comment>The solver has failed</comment>
        <translation>Не вдалося оцінити ваші ходи.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <comment>A review&apos;s finding</comment>
        <translation>До поразки призвів хід {number}.</translation>
    </message>
    <message>
        <source>There was no real choice to judge.</source>
        <comment>In place of an accuracy</comment>
        <translation>Справжнього вибору не було, тож немає чого оцінювати.</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy {share}, with %n mistake(s).</source>
        <comment>share: &apos;95%&apos;</comment>
        <translation>
            <numerusform>Точність {share}, {n:feminine} помилка.</numerusform>
            <numerusform>Точність {share}, {n:feminine} помилки.</numerusform>
            <numerusform>Точність {share}, {n:feminine} помилок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy {share}, with no mistake.</source>
        <comment>share is &apos;100%&apos;</comment>
        <translation>Точність {share}, без помилок.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s).</source>
        <comment>A review&apos;s finding</comment>
        <translation>
            <numerusform>Ви виграли за %n хід.</numerusform>
            <numerusform>Ви виграли за %n ходи.</numerusform>
            <numerusform>Ви виграли за %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach loses this deal.</source>
        <comment>Follows &apos;You won in 120 moves.&apos;</comment>
        <translation>Тренер цей розклад програє.</translation>
    </message>
    <message numerus="yes">
        <source>The coach takes %n move(s).</source>
        <comment>To win the same deal</comment>
        <translation>
            <numerusform>Тренер виграє за %n хід.</numerusform>
            <numerusform>Тренер виграє за %n ходи.</numerusform>
            <numerusform>Тренер виграє за %n ходів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest win found takes %n move(s).</source>
        <comment>Same deal</comment>
        <translation>
            <numerusform>Найкоротша знайдена перемога — за %n хід.</numerusform>
            <numerusform>Найкоротша знайдена перемога — за %n ходи.</numerusform>
            <numerusform>Найкоротша знайдена перемога — за %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <comment>move is a sentence: what the coach plays</comment>
        <translation>Краще: {move}</translation>
    </message>
    <message>
        <source>By the cards seen then, no move was clearly better.</source>
        <comment>Why it was bad luck</comment>
        <translation>За баченими тоді картами явно кращого ходу не було.</translation>
    </message>
    <message>
        <source>Next step: {redo}. Previous step: {undo}. Play: {turn}. Back to your game: {cancel}.</source>
        <comment>The keys of a replay; Play is as for a video</comment>
        <translation>Наступний крок: {redo}. Попередній крок: {undo}. Пуск: {turn}. До вашої гри: {cancel}.</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <comment>Of a replay</comment>
        <translation>Це початок.</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <comment>Of a replay</comment>
        <translation>Це кінець.</translation>
    </message>
    <message>
        <source>Playing.</source>
        <comment>The replay runs by itself</comment>
        <translation>Відтворення.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <comment>The replay no longer runs by itself</comment>
        <translation>Зупинено.</translation>
    </message>
    <message>
        <source>This works in a review or a solution.</source>
        <comment>A replay&apos;s command was given during a game</comment>
        <translation>Це працює в розборі чи розв&apos;язку.</translation>
    </message>
    <message>
        <source>This does not work in a replay. To close it, press {cancel}.</source>
        <comment>A command for the game was given in a review or a solution</comment>
        <translation>У повторі це не працює. Щоб закрити його, натисніть {cancel}.</translation>
    </message>
    <message>
        <source>There are no moves to review yet. Past games are in Statistics.</source>
        <comment>Statistics is the dialog&apos;s name</comment>
        <translation>Ходів для розбору ще немає. Минулі ігри є у «Статистиці».</translation>
    </message>
    <message>
        <source>No move was found that lost this game.</source>
        <comment>There is no turning point to go to</comment>
        <translation>Програшного ходу в цій грі не знайдено.</translation>
    </message>
    <message>
        <source>No mistake was found here.</source>
        <comment>There is none to go to</comment>
        <translation>Тут помилок не знайдено.</translation>
    </message>
    <message>
        <source>Trying again works at a mistake, or at the move that lost.</source>
        <comment>After &apos;Try again&apos; at another step of a review</comment>
        <translation>Спробувати ще можна на помилці або на програшному ході.</translation>
    </message>
    <message>
        <source>This review counts as a hint.</source>
        <comment>In the game that is still open</comment>
        <translation>Цей розбір зараховується як підказка.</translation>
    </message>
    <message>
        <source>Better move</source>
        <comment>Button in a review: show what to play instead</comment>
        <translation>Кращий хід</translation>
    </message>
    <message>
        <source>Watch the win</source>
        <comment>Button in a review: a way to win from here</comment>
        <translation>Показати перемогу</translation>
    </message>
    <message>
        <source>Find the losing move</source>
        <comment>Button in a review; it looks at hidden cards</comment>
        <translation>Знайти програшний хід</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <comment>Button: leave a second try or a solution</comment>
        <translation>До розбору</translation>
    </message>
    <message>
        <source>Watch the shortest win</source>
        <comment>Button in the review of a win</comment>
        <translation>Найкоротша перемога</translation>
    </message>
    <message>
        <source>Step {number}.</source>
        <comment>Of a replay</comment>
        <translation>Крок {number}.</translation>
    </message>
    <message>
        <source>Step {number} of {total}.</source>
        <comment>After a jump in a replay</comment>
        <translation>Крок {number}, усього {total}.</translation>
    </message>
    <message>
        <source>Speed: {speed}.</source>
        <comment>speed is Slow, Normal or Fast</comment>
        <translation>Швидкість: {speed}.</translation>
    </message>
    <message numerus="yes">
        <source>A way to win in %n move(s).</source>
        <comment>Starts the solution</comment>
        <translation>
            <numerusform>Шлях до перемоги за %n хід.</numerusform>
            <numerusform>Шлях до перемоги за %n ходи.</numerusform>
            <numerusform>Шлях до перемоги за %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <comment>Slider: a replay&apos;s steps</comment>
        <translation>Шкала кроків</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <comment>Button; speed is Slow, Normal or Fast</comment>
        <translation>Швидкість: {speed}</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>blank</source>
        <comment>Spoken on an empty line, or at the end of a line of text</comment>
        <translation>порожньо</translation>
    </message>
    <message>
        <source>dot</source>
        <comment>The character .</comment>
        <translation>крапка</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>The character -</comment>
        <translation>дефіс</translation>
    </message>
    <message>
        <source>colon</source>
        <comment>The character :</comment>
        <translation>двокрапка</translation>
    </message>
    <message>
        <source>semicolon</source>
        <comment>The character ;</comment>
        <translation>крапка з комою</translation>
    </message>
    <message>
        <source>question mark</source>
        <comment>The character ?</comment>
        <translation>знак питання</translation>
    </message>
    <message>
        <source>exclamation mark</source>
        <comment>The character !</comment>
        <translation>знак оклику</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <comment>The character &apos;</comment>
        <translation>апостроф</translation>
    </message>
    <message>
        <source>quote</source>
        <comment>A quotation mark</comment>
        <translation>лапки</translation>
    </message>
    <message>
        <source>left bracket</source>
        <comment>The character (</comment>
        <translation>ліва дужка</translation>
    </message>
    <message>
        <source>right bracket</source>
        <comment>The character )</comment>
        <translation>права дужка</translation>
    </message>
    <message>
        <source>{text}, unselected</source>
        <comment>Spoken as a selection of text shrinks</comment>
        <translation>{text}, виділення знято</translation>
    </message>
    <message>
        <source>{text}, selected</source>
        <comment>Spoken as text is selected</comment>
        <translation>{text}, виділено</translation>
    </message>
    <message>
        <source>{name} menu</source>
        <comment>Spoken as a menu opens</comment>
        <translation>меню {name}</translation>
    </message>
    <message>
        <source>{name}, button</source>
        <comment>Spoken on a button</comment>
        <translation>{name}, кнопка</translation>
    </message>
    <message>
        <source>on</source>
        <comment>Spoken state of a check box</comment>
        <translation>увімкнено</translation>
    </message>
    <message>
        <source>off</source>
        <comment>Spoken state of a check box</comment>
        <translation>вимкнено</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message numerus="yes">
        <source>%n win(s) in a row.</source>
        <comment>Always 2 or more</comment>
        <translation>
            <numerusform>{n:feminine} перемога поспіль.</numerusform>
            <numerusform>{n:feminine} перемоги поспіль.</numerusform>
            <numerusform>{n:feminine} перемог поспіль.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win!</source>
        <comment>In this draw</comment>
        <translation>Ваша перша перемога!</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <comment>A record</comment>
        <translation>Ваш найкращий час!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <comment>A record</comment>
        <translation>Ваша найменша кількість ходів!</translation>
    </message>
    <message>
        <source>Your best score!</source>
        <comment>A record</comment>
        <translation>Ваш найкращий рахунок!</translation>
    </message>
    <message>
        <source>Your longest streak!</source>
        <comment>A record: wins in a row</comment>
        <translation>Ваша найдовша серія!</translation>
    </message>
    <message>
        <source>A star for the daily deal.</source>
        <comment>Earned by winning it</comment>
        <translation>Зірка за щоденний розклад.</translation>
    </message>
    <message>
        <source>A tick for the daily deal, won late.</source>
        <comment>It was begun on a later day</comment>
        <translation>Галочка за щоденний розклад, виграний пізніше.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row.</source>
        <comment>Daily deals won; 2 or more</comment>
        <translation>
            <numerusform>%n день поспіль.</numerusform>
            <numerusform>%n дні поспіль.</numerusform>
            <numerusform>%n днів поспіль.</numerusform>
        </translation>
    </message>
    <message>
        <source>A badge for the whole month!</source>
        <comment>Every daily deal of it has been won</comment>
        <translation>Значок за весь місяць!</translation>
    </message>
    <message>
        <source>Practice does not count in your statistics.</source>
        <comment>About a won game</comment>
        <translation>Тренування не враховується у статистиці.</translation>
    </message>
    <message>
        <source>No hints, no undo.</source>
        <comment>The game was won without either</comment>
        <translation>Без підказок і скасувань.</translation>
    </message>
    <message>
        <source>Assisted: hidden cards were used.</source>
        <comment>About a won game</comment>
        <translation>З допомогою: використано закриті карти.</translation>
    </message>
    <message>
        <source>Won.</source>
        <comment>In a result that is copied to send to a friend</comment>
        <translation>Виграно.</translation>
    </message>
    <message>
        <source>Next deal</source>
        <comment>Button: after a win, shuffle and deal again</comment>
        <translation>Наступний розклад</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under a figure</comment>
        <translation>Час</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Under a figure: how many were made</comment>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Under a figure</comment>
        <translation>Рахунок</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Under a figure: wins in a row</comment>
        <translation>Серія</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Play</source>
        <comment>Button: make the chosen move</comment>
        <translation>Зіграти</translation>
    </message>
    <message>
        <source>Read a column</source>
        <comment>Submenu that holds &apos;Read column 1&apos; to &apos;7&apos;</comment>
        <translation>Прочитати стовпець</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <comment>It has been turned on</comment>
        <translation>Повноекранний режим.</translation>
    </message>
    <message>
        <source>Full screen off.</source>
        <comment>Back to a window</comment>
        <translation>Повноекранний режим вимкнено.</translation>
    </message>
    <message>
        <source>Own voice on.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Власний голос увімкнено.</translation>
    </message>
    <message>
        <source>Own voice off.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Власний голос вимкнено.</translation>
    </message>
    <message>
        <source>Own voice on, when no screen reader runs.</source>
        <comment>One runs now</comment>
        <translation>Власний голос увімкнено на час, коли немає читача екрана.</translation>
    </message>
    <message>
        <source>Short names on.</source>
        <comment>Of cards, for braille</comment>
        <translation>Короткі назви увімкнено.</translation>
    </message>
    <message>
        <source>Short names off.</source>
        <comment>Of cards, for braille</comment>
        <translation>Короткі назви вимкнено.</translation>
    </message>
    <message>
        <source>No audio device: sounds are off.</source>
        <comment>Sound cues cannot play</comment>
        <translation>Немає аудіопристрою: звуки вимкнено.</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <comment>The size of the board</comment>
        <translation>Масштаб {percent}%.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <comment>Button: end the tutorial</comment>
        <translation>Пропустити навчання</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <comment>Button</comment>
        <translation>Повернутися у вікно</translation>
    </message>
    <message>
        <source>Menu</source>
        <comment>Button: opens all the menus</comment>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>Name of the playing area</comment>
        <translation>Стіл</translation>
    </message>
    <message>
        <source>All commands</source>
        <comment>Name of the menu of all menus</comment>
        <translation>Усі команди</translation>
    </message>
    <message>
        <source>End key practice</source>
        <comment>Button</comment>
        <translation>Завершити вивчення клавіш</translation>
    </message>
    <message>
        <source>Show the choices</source>
        <comment>Button</comment>
        <translation>Показати варіанти</translation>
    </message>
    <message>
        <source>Hide the choices</source>
        <comment>Button</comment>
        <translation>Сховати варіанти</translation>
    </message>
    <message>
        <source>How would you like to play?</source>
        <comment>At the first start</comment>
        <translation>Як ви хочете грати?</translation>
    </message>
    <message>
        <source>One-click play</source>
        <comment>Check box</comment>
        <translation>Гра одним клацанням</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <comment>Check box: the own voice</comment>
        <translation>Говорити вголос</translation>
    </message>
    <message>
        <source>Deals: {level}</source>
        <comment>Button; level is Winnable, Any shuffle, etc.</comment>
        <translation>Розклади: {level}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>Button: hide this strip</comment>
        <translation>Сховати</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <comment>Of a tutorial or a replay</comment>
        <translation>Крок {number} з {total}</translation>
    </message>
    <message>
        <source>Paused</source>
        <comment>Heading: the clock has stopped</comment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>Button: end the pause</comment>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Daily deal won</source>
        <comment>Toolbar button, once today&apos;s is won</comment>
        <translation>Щоденний розклад виграно</translation>
    </message>
    <message>
        <source>Send up</source>
        <comment>Short for &apos;Send up safe cards&apos;, under an icon</comment>
        <translation>У дім</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>macOS&apos;s menu that holds Cut, Copy and Paste</comment>
        <translation>Редагування</translation>
    </message>
</context>
</TS>
