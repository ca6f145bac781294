<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar_EG" sourcelanguage="en">
<context>
    <name>Appearance</name>
    <message>
        <source>Preparing the pictures…</source>
        <comment>A chosen deck or picture takes some seconds</comment>
        <translation>جارٍ تحضير الصور…</translation>
    </message>
    <message>
        <source>Now using {file}.</source>
        <comment>{file} is a file&apos;s name</comment>
        <translation>يُستخدم الآن الملف {file}.</translation>
    </message>
    <message>
        <source>&amp;Open a deck…</source>
        <comment>Button: use a file of card faces</comment>
        <translation>&amp;فتح مجموعة أوراق…</translation>
    </message>
    <message>
        <source>&amp;Open a picture…</source>
        <comment>Button: for the card back or the table</comment>
        <translation>&amp;فتح صورة…</translation>
    </message>
</context>
<context>
    <name>Art</name>
    <message numerus="yes">
        <source>The deck {name} lacks %n card(s).</source>
        <comment>A file name</comment>
        <translation>
            <numerusform>تنقص المجموعة {name} %n ورقة.</numerusform>
            <numerusform>تنقص المجموعة {name} ورقة واحدة.</numerusform>
            <numerusform>تنقص المجموعة {name} ورقتان.</numerusform>
            <numerusform>تنقص المجموعة {name} {n:fem} أوراق.</numerusform>
            <numerusform>تنقص المجموعة {name} {n:fem} ورقة.</numerusform>
            <numerusform>تنقص المجموعة {name} %n ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file {name} is damaged, or is not a card deck for KDE&apos;s games or Aisleriot.</source>
        <comment>KDE is a desktop and Aisleriot is a solitaire program: keep both names</comment>
        <translation>الملف {name} تالف، أو ليس مجموعة أوراق لألعاب KDE أو Aisleriot.</translation>
    </message>
    <message>
        <source>The picture {name} is too large. The limit is {size} megapixels.</source>
        <comment>{name} is a file name</comment>
        <translation>الصورة {name} كبيرة جدًا. الحد الأقصى {size} ميغابكسل.</translation>
    </message>
    <message>
        <source>The drawing {name} has too many parts.</source>
        <comment>{name} is the name of an SVG file</comment>
        <translation>في الرسم {name} أجزاء أكثر من اللازم.</translation>
    </message>
    <message>
        <source>{name} takes too long to draw.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>يستغرق رسم {name} وقتًا أطول من اللازم.</translation>
    </message>
    <message>
        <source>{name} needs too much memory to draw. The limit is {size} MB.</source>
        <comment>{name} is the file of a card deck or a picture. MB is megabytes</comment>
        <translation>يحتاج رسم {name} إلى ذاكرة أكبر من اللازم. الحد الأقصى {size} ميغابايت.</translation>
    </message>
    <message>
        <source>The drawing {name} links to other files. Save it with its pictures embedded.</source>
        <comment>{name} is the name of an SVG file. Embedded means stored inside that file</comment>
        <translation>يرتبط الرسم {name} بملفات أخرى. احفظه مع تضمين صوره.</translation>
    </message>
    <message>
        <source>The file {name} is damaged, or is not a picture.</source>
        <comment>{name} is a file name</comment>
        <translation>الملف {name} تالف، أو ليس صورة.</translation>
    </message>
    <message>
        <source>The folder {name} has no pictures with names such as AS.png or ace_of_spades.png.</source>
        <comment>Keep both file names in English</comment>
        <translation>ليس في المجلد {name} صور بأسماء مثل AS.png أو ace_of_spades.png.</translation>
    </message>
    <message>
        <source>The deck {name} is for another game. Klondike needs the usual 52 cards.</source>
        <comment>{name} is a folder of cards for tarot or mahjong, say</comment>
        <translation>المجموعة {name} مخصصة للعبة أخرى. تحتاج كلوندايك إلى الأوراق المعتادة، وهي 52.</translation>
    </message>
    <message>
        <source>The deck {name} has no card back.</source>
        <comment>{name} is the name of a file or a folder</comment>
        <translation>ليس في المجموعة {name} ظهر للورقة.</translation>
    </message>
    <message>
        <source>The pictures from {name} could not be stored. The disk may be full or read-only.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>تعذر حفظ الصور من {name}. ربما كان القرص ممتلئًا أو للقراءة فقط.</translation>
    </message>
    <message>
        <source>{name} could not be drawn.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>تعذر رسم {name}.</translation>
    </message>
    <message>
        <source>Among them: {cards}.</source>
        <comment>Follows &apos;The deck lacks 9 cards.&apos; and names a few</comment>
        <translation>منها: {cards}.</translation>
    </message>
    <message>
        <source>Missing: {cards}.</source>
        <comment>Follows &apos;The deck lacks 2 cards.&apos; and names one or more</comment>
        <translation>الناقص: {cards}.</translation>
    </message>
    <message>
        <source>The file {name} is missing or cannot be read.</source>
        <comment>A card deck or a picture</comment>
        <translation>الملف {name} مفقود أو تتعذر قراءته.</translation>
    </message>
    <message>
        <source>The file {name} is too large. The limit is {size} MB.</source>
        <comment>A card deck or a picture. MB is megabytes</comment>
        <translation>الملف {name} كبير جدًا. الحد الأقصى {size} ميغابايت.</translation>
    </message>
    <message>
        <source>Card decks, or any card in a folder of cards</source>
        <comment>A kind of file. Choosing one card&apos;s picture opens its whole folder as a deck</comment>
        <translation>مجموعات الأوراق، أو أي ورقة في مجلد أوراق</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>A kind of file</comment>
        <translation>الصور</translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message>
        <source>{pile}: empty.</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}: بلا أوراق.</translation>
    </message>
    <message>
        <source>{pile}: up to {card}.</source>
        <comment>A foundation&apos;s name and top card</comment>
        <translation>{pile}: حتى {card:object}.</translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <comment>A column&apos;s name and cards</comment>
        <translation>{pile}: فيه {cards}.</translation>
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
            <numerusform>{pile}: %n ورقة مقلوبة، ثم {cards}.</numerusform>
            <numerusform>{pile}: ورقة مقلوبة، ثم {cards}.</numerusform>
            <numerusform>{pile}: ورقتان مقلوبتان، ثم {cards}.</numerusform>
            <numerusform>{pile}: {n:fem} أوراق مقلوبة، ثم {cards}.</numerusform>
            <numerusform>{pile}: {n:fem} ورقة مقلوبة، ثم {cards}.</numerusform>
            <numerusform>{pile}: %n ورقة مقلوبة، ثم {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face down, next first: {cards}.</source>
        <comment>Open cards: in the order that they will turn up</comment>
        <translation>المقلوبة، بترتيب ظهورها: {cards}.</translation>
    </message>
    <message>
        <source>Turn by turn, top card last: {turns}</source>
        <comment>The stock&apos;s cards, three to a sentence</comment>
        <translation>سحبة بعد سحبة، والورقة العليا في الآخر: {turns}</translation>
    </message>
    <message>
        <source>From the top: {cards}.</source>
        <comment>Open cards: all of the waste</comment>
        <translation>من الأعلى: {cards}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <comment>Their top cards</comment>
        <translation>الأساسات: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <comment>They have no cards</comment>
        <translation>الأساسات فارغة.</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>Stands for an empty column in a list of cards</comment>
        <translation>فارغ</translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <comment>In a list of cards: n columns in a row</comment>
        <translation>
            <numerusform>%n عمود فارغ</numerusform>
            <numerusform>فارغ</numerusform>
            <numerusform>عمودان فارغان</numerusform>
            <numerusform>%n أعمدة فارغة</numerusform>
            <numerusform>%n عمودًا فارغًا</numerusform>
            <numerusform>%n عمود فارغ</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <comment>The player has picked it up and not put it down</comment>
        <translation>في يدك {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>المخزون: لا أوراق.</numerusform>
            <numerusform>المخزون: ورقة واحدة.</numerusform>
            <numerusform>المخزون: ورقتان.</numerusform>
            <numerusform>المخزون: {n:fem} أوراق.</numerusform>
            <numerusform>المخزون: {n:fem} ورقة.</numerusform>
            <numerusform>المخزون: %n ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <comment>It has no cards</comment>
        <translation>المخزون فارغ.</translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>المسحوبات: لا أوراق.</numerusform>
            <numerusform>المسحوبات: ورقة واحدة.</numerusform>
            <numerusform>المسحوبات: ورقتان.</numerusform>
            <numerusform>المسحوبات: {n:fem} أوراق.</numerusform>
            <numerusform>المسحوبات: {n:fem} ورقة.</numerusform>
            <numerusform>المسحوبات: %n ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unlimited passes.</source>
        <comment>Through the stock</comment>
        <translation>عدد الدورات غير محدود.</translation>
    </message>
    <message>
        <source>Turning reaches {cards}.</source>
        <comment>Stock cards that can come on top</comment>
        <translation>المتاح بالسحب: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>في المتناول %n ورقة مجهولة.</numerusform>
            <numerusform>في المتناول ورقة مجهولة واحدة.</numerusform>
            <numerusform>في المتناول ورقتان مجهولتان.</numerusform>
            <numerusform>في المتناول {n:fem} أوراق مجهولة.</numerusform>
            <numerusform>في المتناول {n:fem} ورقة مجهولة.</numerusform>
            <numerusform>في المتناول %n ورقة مجهولة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more.</source>
        <comment>Other stock cards that fit, further away</comment>
        <translation>
            <numerusform>و{n:fem} ورقة أخرى.</numerusform>
            <numerusform>وورقة أخرى.</numerusform>
            <numerusform>وورقتان أخريان.</numerusform>
            <numerusform>و{n:fem} أوراق أخرى.</numerusform>
            <numerusform>و{n:fem} ورقة أخرى.</numerusform>
            <numerusform>و{n:fem} ورقة أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>No seen card has a useful move.</source>
        <comment>Answer to &apos;useful moves&apos;</comment>
        <translation>لا نقلة مفيدة لأي ورقة معروفة.</translation>
    </message>
    <message>
        <source>No other seen card in reach fits.</source>
        <comment>In the stock and the waste</comment>
        <translation>لا يوصلك السحب إلى ورقة معروفة أخرى لها مكان.</translation>
    </message>
    <message>
        <source>No seen card in reach fits.</source>
        <comment>In the stock and the waste</comment>
        <translation>لا يوصلك السحب إلى ورقة معروفة لها مكان.</translation>
    </message>
    <message>
        <source>Turning reaches no card.</source>
        <comment>The stock is used up</comment>
        <translation>لا ورقة متاحة بالسحب.</translation>
    </message>
    <message>
        <source>Out of reach: {cards}.</source>
        <comment>Turning cannot bring them on top</comment>
        <translation>خارج المتناول: {cards}.</translation>
    </message>
    <message>
        <source>any king</source>
        <comment>Ends &apos;Columns take {kinds}.&apos;; may have forms</comment>
        <translation>أي ملك | object: أي ملك</translation>
    </message>
    <message>
        <source>Columns take {kinds}.</source>
        <comment>kinds is a list such as &apos;red 5, black 9&apos;</comment>
        <translation>تحتاج الأعمدة إلى {kinds:object}.</translation>
    </message>
    <message>
        <source>Foundations take the aces.</source>
        <comment>All four are still empty</comment>
        <translation>تحتاج الأساسات إلى الآسات.</translation>
    </message>
    <message>
        <source>Foundations take {cards}.</source>
        <comment>The next card of each suit</comment>
        <translation>تحتاج الأساسات إلى {cards:object}.</translation>
    </message>
    <message>
        <source>In the stock or waste, out of reach: {cards}.</source>
        <comment>Where they are</comment>
        <translation>في المخزون أو المسحوبات، خارج المتناول: {cards}.</translation>
    </message>
    <message>
        <source>On the foundations: {cards}.</source>
        <comment>Where these cards are</comment>
        <translation>على الأساسات: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen.</source>
        <comment>Of those searched for</comment>
        <translation>
            <numerusform>%n ورقة لم تظهر بعد.</numerusform>
            <numerusform>ورقة واحدة لم تظهر بعد.</numerusform>
            <numerusform>ورقتان لم تظهرا بعد.</numerusform>
            <numerusform>{n:fem} أوراق لم تظهر بعد.</numerusform>
            <numerusform>{n:fem} ورقة لم تظهر بعد.</numerusform>
            <numerusform>%n ورقة لم تظهر بعد.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} has not been seen.</source>
        <comment>It has never been face up</comment>
        <translation>{card}: ورقة لم تظهر بعد.</translation>
    </message>
    <message>
        <source>{card} is in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card} في العمود {column}.</translation>
    </message>
    <message>
        <source>{card} is face down in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card} بين الأوراق المقلوبة في العمود {column}.</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <comment>The number of a shuffle</comment>
        <translation>التوزيعة {number}.</translation>
    </message>
    <message>
        <source>{program} deal {number}.</source>
        <comment>Names a deal by another solitaire program&apos;s number for it: &apos;KPatience deal 1.&apos;</comment>
        <translation>توزيعة {program} رقم {number}.</translation>
    </message>
    <message>
        <source>Imported deal.</source>
        <comment>Said of a deal that has no number, because its cards came from a file or a paste</comment>
        <translation>توزيعة مستوردة.</translation>
    </message>
    <message>
        <source>Draw one.</source>
        <comment>The rule in use: one card is turned at once</comment>
        <translation>سحب ورقة واحدة.</translation>
    </message>
    <message>
        <source>Draw three.</source>
        <comment>The rule in use: three cards are turned at once</comment>
        <translation>سحب ثلاث أوراق.</translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <comment>Playing time, e.g. &apos;3 minutes, 5 seconds&apos;</comment>
        <translation>الوقت: {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <comment>Made so far</comment>
        <translation>
            <numerusform>لا نقلات.</numerusform>
            <numerusform>نقلة واحدة.</numerusform>
            <numerusform>نقلتان.</numerusform>
            <numerusform>النقلات: %n.</numerusform>
            <numerusform>النقلات: %n.</numerusform>
            <numerusform>النقلات: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <comment>Points so far</comment>
        <translation>النقاط: ‎{score}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <comment>Clause: on the foundations</comment>
        <translation>
            <numerusform>لا أوراق على الأساسات</numerusform>
            <numerusform>ورقة واحدة على الأساسات</numerusform>
            <numerusform>ورقتان على الأساسات</numerusform>
            <numerusform>{n:fem} أوراق على الأساسات</numerusform>
            <numerusform>{n:fem} ورقة على الأساسات</numerusform>
            <numerusform>%n ورقة على الأساسات</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: cards face down in all the columns</comment>
        <translation>
            <numerusform>لا أوراق مقلوبة</numerusform>
            <numerusform>ورقة مقلوبة واحدة</numerusform>
            <numerusform>ورقتان مقلوبتان</numerusform>
            <numerusform>{n:fem} أوراق مقلوبة</numerusform>
            <numerusform>{n:fem} ورقة مقلوبة</numerusform>
            <numerusform>%n ورقة مقلوبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards may leave the foundations.</source>
        <comment>The rule in use</comment>
        <translation>يجوز استرجاع الأوراق من الأساسات.</translation>
    </message>
    <message>
        <source>Vegas scoring.</source>
        <comment>The rule in use</comment>
        <translation>النقاط بنظام فيغاس.</translation>
    </message>
    <message>
        <source>Standard scoring.</source>
        <comment>The rule in use</comment>
        <translation>النقاط بالنظام القياسي.</translation>
    </message>
    <message>
        <source>No more items.</source>
        <comment>Stepping has passed an end of the last message</comment>
        <translation>لا عناصر أخرى.</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Awards earned: {count} of {total}.</source>
        <comment>Above the list of all awards</comment>
        <translation>الجوائز المكتسبة: {count} من {total}.</translation>
    </message>
    <message>
        <source>Earned on {date}</source>
        <comment>Of an award; date is like 26 July 2026</comment>
        <translation>نلتها في {date}</translation>
    </message>
    <message>
        <source>{count} of {total} so far</source>
        <comment>Progress towards an award: 3 of 10</comment>
        <translation>{count} من {total} حتى الآن</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <comment>Of an award</comment>
        <translation>لم تنلها بعد</translation>
    </message>
    <message>
        <source>Earn {points} points in one month&apos;s daily deals and challenges.</source>
        <comment>What an award takes; points is 200 or 1,400</comment>
        <translation>اجمع {points} نقطة من التوزيعات اليومية والتحديات في شهر واحد.</translation>
    </message>
    <message>
        <source>Winner</source>
        <comment>An award&apos;s name, for a first win. For a player of any gender</comment>
        <translation>أول فوز</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <comment>What an award takes</comment>
        <translation>فز بلعبة.</translation>
    </message>
    <message>
        <source>Ten wins</source>
        <comment>An award&apos;s name</comment>
        <translation>عشرة انتصارات</translation>
    </message>
    <message>
        <source>Win ten different deals.</source>
        <comment>What an award takes</comment>
        <translation>فز بعشر توزيعات مختلفة.</translation>
    </message>
    <message>
        <source>A hundred wins</source>
        <comment>An award&apos;s name</comment>
        <translation>مئة فوز</translation>
    </message>
    <message>
        <source>Win a hundred different deals.</source>
        <comment>What an award takes</comment>
        <translation>فز بمئة توزيعة مختلفة.</translation>
    </message>
    <message>
        <source>One and three</source>
        <comment>An award&apos;s name, for wins in draw one and draw three</comment>
        <translation>واحدة وثلاث</translation>
    </message>
    <message>
        <source>Win in draw one and in draw three.</source>
        <comment>What an award takes</comment>
        <translation>فز بسحب ورقة واحدة وبسحب ثلاث أوراق.</translation>
    </message>
    <message>
        <source>Comeback</source>
        <comment>An award&apos;s name, for a win after a defeat</comment>
        <translation>رد الاعتبار</translation>
    </message>
    <message>
        <source>Win a deal that you have lost before.</source>
        <comment>What an award takes</comment>
        <translation>فز بتوزيعة خسرتها من قبل.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <comment>An award&apos;s name, for five wins one after another</comment>
        <translation>خمسة على التوالي</translation>
    </message>
    <message>
        <source>Win five games in a row with the same draw.</source>
        <comment>What an award takes. The draw is draw one or draw three</comment>
        <translation>فز بخمس ألعاب متتالية بطريقة السحب نفسها.</translation>
    </message>
    <message>
        <source>On your own</source>
        <comment>An award&apos;s name, for a win without help</comment>
        <translation>بلا عون</translation>
    </message>
    <message>
        <source>Win a deal at the first try, with no hint and no undo.</source>
        <comment>What an award takes</comment>
        <translation>فز بتوزيعة من أول محاولة، بلا تلميح ولا تراجع.</translation>
    </message>
    <message>
        <source>Summit</source>
        <comment>An award&apos;s name, for a hard deal: the top of a mountain</comment>
        <translation>القمة</translation>
    </message>
    <message>
        <source>Win a hard deal at the first try, with no hint and no undo.</source>
        <comment>What an award takes. Hard is as in the setting &apos;Winnable and hard&apos;</comment>
        <translation>فز بتوزيعة صعبة من أول محاولة، بلا تلميح ولا تراجع.</translation>
    </message>
    <message>
        <source>Faultless</source>
        <comment>An award&apos;s name, for a game without a mistake</comment>
        <translation>بلا خطأ</translation>
    </message>
    <message>
        <source>Win a deal at the first try, with no hint, no undo and perfect accuracy.</source>
        <comment>What an award takes. Accuracy is the review&apos;s share of good decisions</comment>
        <translation>فز بتوزيعة من أول محاولة، بلا تلميح ولا تراجع وبدقة تامة.</translation>
    </message>
    <message>
        <source>One pass</source>
        <comment>An award&apos;s name: once through the stock</comment>
        <translation>دورة واحدة</translation>
    </message>
    <message>
        <source>Win without going through the stock a second time.</source>
        <comment>What an award takes</comment>
        <translation>فز دون المرور بالمخزون مرة ثانية.</translation>
    </message>
    <message>
        <source>High score</source>
        <comment>An award&apos;s name</comment>
        <translation>نقاط عالية</translation>
    </message>
    <message>
        <source>Win with a standard score of {score} or more.</source>
        <comment>What an award takes. Standard is the kind of scoring; score is a number such as 700</comment>
        <translation>فز بمجموع {score} نقطة أو أكثر بالنظام القياسي.</translation>
    </message>
    <message>
        <source>First star</source>
        <comment>An award&apos;s name. A daily deal won on its day gets a star</comment>
        <translation>النجمة الأولى</translation>
    </message>
    <message>
        <source>Win a daily deal on its own day.</source>
        <comment>What an award takes</comment>
        <translation>فز بتوزيعة يومية في يومها.</translation>
    </message>
    <message>
        <source>Seven stars</source>
        <comment>An award&apos;s name, for a week of daily deals</comment>
        <translation>سبع نجوم</translation>
    </message>
    <message>
        <source>Win the daily deal seven days in a row.</source>
        <comment>What an award takes</comment>
        <translation>فز بالتوزيعة اليومية سبعة أيام متتالية.</translation>
    </message>
    <message>
        <source>Full moon</source>
        <comment>An award&apos;s name, for a whole month of daily deals</comment>
        <translation>البدر</translation>
    </message>
    <message>
        <source>Win every daily deal of a month, on time or late.</source>
        <comment>What an award takes</comment>
        <translation>فز بكل التوزيعات اليومية في شهر، في موعدها أو بعده.</translation>
    </message>
    <message>
        <source>A full day</source>
        <comment>An award&apos;s name, for all of one day&apos;s challenges</comment>
        <translation>يوم كامل</translation>
    </message>
    <message>
        <source>Complete all three challenges of one day.</source>
        <comment>What an award takes</comment>
        <translation>أكمل التحديات الثلاثة ليوم واحد.</translation>
    </message>
    <message>
        <source>Crossed swords</source>
        <comment>An award&apos;s name, for a hard challenge</comment>
        <translation>سيفان متقاطعان</translation>
    </message>
    <message>
        <source>Complete a hard challenge.</source>
        <comment>What an award takes. Each day has an easy, a medium and a hard one</comment>
        <translation>أكمل تحديًا صعبًا.</translation>
    </message>
    <message>
        <source>Bronze shield</source>
        <comment>An award&apos;s name, for a month&apos;s bronze medal</comment>
        <translation>الدرع البرونزي</translation>
    </message>
    <message>
        <source>Golden sun</source>
        <comment>An award&apos;s name, for a month&apos;s gold medal</comment>
        <translation>الشمس الذهبية</translation>
    </message>
    <message>
        <source>The key</source>
        <comment>An award&apos;s name, for a first puzzle: the key to a lock</comment>
        <translation>المفتاح</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <comment>What an award takes</comment>
        <translation>حُلّ لغزًا.</translation>
    </message>
    <message>
        <source>Fifty puzzles</source>
        <comment>An award&apos;s name</comment>
        <translation>خمسون لغزًا</translation>
    </message>
    <message>
        <source>Solve fifty different puzzles.</source>
        <comment>What an award takes</comment>
        <translation>حُلّ خمسين لغزًا مختلفًا.</translation>
    </message>
    <message>
        <source>Wise owl</source>
        <comment>An award&apos;s name, for mastering one kind of puzzle</comment>
        <translation>البومة الحكيمة</translation>
    </message>
    <message>
        <source>Master a theme: solve five of its puzzles at the first try, with no hint.</source>
        <comment>What an award takes. A theme is the idea that a group of puzzles shares</comment>
        <translation>أتقن موضوعًا: حُلّ خمسة من ألغازه من أول محاولة، بلا تلميح.</translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s): {names}.</source>
        <comment>After a win; names is a list</comment>
        <translation>
            <numerusform>%n جائزة جديدة: {names}.</numerusform>
            <numerusform>جائزة جديدة واحدة: {names}.</numerusform>
            <numerusform>جائزتان جديدتان: {names}.</numerusform>
            <numerusform>{n:fem} جوائز جديدة: {names}.</numerusform>
            <numerusform>{n:fem} جائزة جديدة: {names}.</numerusform>
            <numerusform>%n جائزة جديدة: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s)</source>
        <comment>Above their pictures</comment>
        <translation>
            <numerusform>%n جائزة جديدة</numerusform>
            <numerusform>جائزة جديدة واحدة</numerusform>
            <numerusform>جائزتان جديدتان</numerusform>
            <numerusform>{n:fem} جوائز جديدة</numerusform>
            <numerusform>{n:fem} جائزة جديدة</numerusform>
            <numerusform>%n جائزة جديدة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message numerus="yes">
        <source>c{column} %ndn {cards}.</source>
        <comment>For braille: column, n face down</comment>
        <translation>
            <numerusform>ع{column} %nم {cards}.</numerusform>
            <numerusform>ع{column} %nم {cards}.</numerusform>
            <numerusform>ع{column} %nم {cards}.</numerusform>
            <numerusform>ع{column} %nم {cards}.</numerusform>
            <numerusform>ع{column} %nم {cards}.</numerusform>
            <numerusform>ع{column} %nم {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>c{column} {cards}.</source>
        <comment>For braille; c is short for column</comment>
        <translation>ع{column} {cards}.</translation>
    </message>
    <message>
        <source>c{column} empty.</source>
        <comment>For braille; c is short for column</comment>
        <translation>ع{column} فارغ.</translation>
    </message>
    <message>
        <source>0</source>
        <comment>Stands for an empty column in a row of cards</comment>
        <translation>0</translation>
    </message>
    <message>
        <source>aces</source>
        <comment>What the four empty foundations take</comment>
        <translation>الآسات</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <comment>A move that was made; pile is like c3</comment>
        <translation>{card} إلى {pile}</translation>
    </message>
    <message>
        <source>{cards} home</source>
        <comment>They went to the foundations</comment>
        <translation>{cards} أساس</translation>
    </message>
    <message>
        <source>new {card} {pile}</source>
        <comment>It was face down there. Three letters</comment>
        <translation>كشف {card} {pile}</translation>
    </message>
    <message>
        <source>end {card} {pile}</source>
        <comment>It is now last there. Three letters</comment>
        <translation>آخر {card} {pile}</translation>
    </message>
    <message>
        <source>pass {number} of {total}</source>
        <comment>Clause: through the stock</comment>
        <translation>دورة {number} من {total}</translation>
    </message>
    <message>
        <source>Stock refilled</source>
        <comment>From the waste</comment>
        <translation>دورة جديدة</translation>
    </message>
    <message>
        <source>{card} over {cards}</source>
        <comment>The waste&apos;s top card, and those below</comment>
        <translation>{card} فوق {cards}</translation>
    </message>
    <message>
        <source>stock 0</source>
        <comment>Clause: the stock is now empty</comment>
        <translation>مخزون 0</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Turns of the stock; the waste&apos;s card follows</comment>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>{card} back {pile}</source>
        <comment>After undo; pile is like c3, w or home</comment>
        <translation>عودة {card} {pile}</translation>
    </message>
    <message>
        <source>{card} down</source>
        <comment>Clause after undo: it lies face down again</comment>
        <translation>قلب {card}</translation>
    </message>
    <message>
        <source>c{column}</source>
        <comment>Short for a column</comment>
        <translation>ع{column}</translation>
    </message>
    <message>
        <source>home</source>
        <comment>The foundations, in at most four letters</comment>
        <translation>أساس</translation>
    </message>
    <message>
        <source>w</source>
        <comment>Short for the waste</comment>
        <translation>مس</translation>
    </message>
    <message>
        <source>r{rank}</source>
        <comment>Short for a red card of this rank: r7</comment>
        <translation>حم{rank}</translation>
    </message>
    <message>
        <source>b{rank}</source>
        <comment>Short for a black card of this rank: bQ</comment>
        <translation>سو{rank}</translation>
    </message>
    <message>
        <source>{pile} empty</source>
        <comment>pile is short: c3 or w</comment>
        <translation>{pile} فارغ</translation>
    </message>
    <message>
        <source>fits {places}</source>
        <comment>places is a list such as &apos;home c3&apos;</comment>
        <translation>إلى {places}</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <comment>Clause: of the stock</comment>
        <translation>
            <numerusform>%n سحبة</numerusform>
            <numerusform>سحبة</numerusform>
            <numerusform>سحبتان</numerusform>
            <numerusform>%n سحبات</numerusform>
            <numerusform>%n سحبة</numerusform>
            <numerusform>%n سحبة</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} held</source>
        <comment>Clause: the player has picked it up</comment>
        <translation>{card} في يدك</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <comment>The held card has been let go</comment>
        <translation>رد {card}.</translation>
    </message>
    <message>
        <source>Still held.</source>
        <comment>The refused card is not put back</comment>
        <translation>ما زالت في يدك.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <comment>Ends a line: the held card is let go</comment>
        <translation>ردت.</translation>
    </message>
    <message>
        <source>Stock and waste empty.</source>
        <comment>Cannot turn</comment>
        <translation>لا مخزون ولا مسحوبات.</translation>
    </message>
    <message>
        <source>No pass left.</source>
        <comment>Cannot turn the stock</comment>
        <translation>نفدت الدورات.</translation>
    </message>
    <message>
        <source>{card} must stay home.</source>
        <comment>On its foundation: a rule</comment>
        <translation>لا استرجاع للورقة {card}.</translation>
    </message>
    <message>
        <source>{card} cannot go there.</source>
        <comment>On the stock or the waste</comment>
        <translation>لا مكان هناك للورقة {card}.</translation>
    </message>
    <message>
        <source>{card} waits for {other}.</source>
        <comment>other must go to the foundation first</comment>
        <translation>{card} بعد {other}.</translation>
    </message>
    <message>
        <source>{card} is not a king.</source>
        <comment>For an empty column</comment>
        <translation>{card} غير ملك.</translation>
    </message>
    <message>
        <source>{card} needs a space.</source>
        <comment>An empty column</comment>
        <translation>{card} لعمود فارغ فقط.</translation>
    </message>
    <message>
        <source>{card} needs {kind}.</source>
        <comment>kind is short, such as r7</comment>
        <translation>{card} على {kind} فقط.</translation>
    </message>
    <message>
        <source>flips</source>
        <comment>Clause: it turns up a card. Unlike the word for stock turns</comment>
        <translation>كشف</translation>
    </message>
    <message>
        <source>empties</source>
        <comment>Clause: the move empties its column</comment>
        <translation>إفراغ</translation>
    </message>
    <message>
        <source>for {card}</source>
        <comment>Clause: the move makes a place for this card</comment>
        <translation>لأجل {card}</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>Clause: no other card needs this one</comment>
        <translation>آمنة</translation>
    </message>
    <message numerus="yes">
        <source>{card} in %n turn(s)</source>
        <comment>It is then on the waste</comment>
        <translation>
            <numerusform>{card} بعد %n سحبة</numerusform>
            <numerusform>{card} بعد سحبة</numerusform>
            <numerusform>{card} بعد سحبتين</numerusform>
            <numerusform>{card} بعد %n سحبات</numerusform>
            <numerusform>{card} بعد %n سحبة</numerusform>
            <numerusform>{card} بعد %n سحبة</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} on top</source>
        <comment>Of the waste</comment>
        <translation>{card} في الأعلى</translation>
    </message>
    <message>
        <source>the stock</source>
        <comment>Fills &apos;Try {cards}&apos;: turn it</comment>
        <translation>المخزون</translation>
    </message>
    <message>
        <source>{card} for {other}</source>
        <comment>card is moved for the other&apos;s sake</comment>
        <translation>{card} لأجل {other}</translation>
    </message>
    <message>
        <source>Play {cards}: {way}</source>
        <comment>A winning move; way is like &apos;c5 to c2&apos;</comment>
        <translation>العب {cards}: {way}</translation>
    </message>
    <message>
        <source>Try {cards}: {way}</source>
        <comment>A hint; way is like &apos;c5 to c2&apos;</comment>
        <translation>جرب {cards}: {way}</translation>
    </message>
    <message>
        <source>{source} to {target}</source>
        <comment>Each is short, like c3, w or home</comment>
        <translation>{source} إلى {target}</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <comment>The player tries a position again</comment>
        <translation>جد نقلة أفضل.</translation>
    </message>
    <message>
        <source>Play on.</source>
        <comment>A second try has settled nothing yet</comment>
        <translation>تابع اللعب.</translation>
    </message>
    <message>
        <source>Holds.</source>
        <comment>A second try is good</comment>
        <translation>صحيحة.</translation>
    </message>
    <message>
        <source>Fails.</source>
        <comment>A second try is no better</comment>
        <translation>خاطئة.</translation>
    </message>
    <message>
        <source>Unsure.</source>
        <comment>The search could not judge a second try</comment>
        <translation>غير محسوم.</translation>
    </message>
    <message>
        <source>{moved} blocks {needed}</source>
        <comment>It took that card&apos;s place</comment>
        <translation>{moved} مكان {needed}</translation>
    </message>
    <message>
        <source>{needed} needs {moved}</source>
        <comment>To lie on, but it went home</comment>
        <translation>{needed} بحاجة إلى {moved}</translation>
    </message>
    <message>
        <source>{moved} shifts {needed}</source>
        <comment>Taking the first card from the waste put the second out of reach</comment>
        <translation>أخذ {moved} أبعد {needed}</translation>
    </message>
    <message>
        <source>{needed} passed</source>
        <comment>The stock was turned past a card that was needed</comment>
        <translation>تخطي {needed}</translation>
    </message>
    <message>
        <source>Still winnable.</source>
        <comment>A review&apos;s finding</comment>
        <translation>الفوز ممكن.</translation>
    </message>
    <message>
        <source>Never winnable.</source>
        <comment>A review&apos;s finding</comment>
        <translation>لا فوز أصلا.</translation>
    </message>
    <message>
        <source>Undecided.</source>
        <comment>A review&apos;s finding</comment>
        <translation>غير محسوم.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>Clause, in a review</comment>
        <translation>
            <numerusform>%n خطأ</numerusform>
            <numerusform>خطأ واحد</numerusform>
            <numerusform>خطآن</numerusform>
            <numerusform>%n أخطاء</numerusform>
            <numerusform>%n خطأ</numerusform>
            <numerusform>%n خطأ</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {number} lost.</source>
        <comment>It lost the game</comment>
        <translation>النقلة {number} خاسرة.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>Of a win</comment>
        <translation>
            <numerusform>لا نقلات</numerusform>
            <numerusform>نقلة واحدة</numerusform>
            <numerusform>نقلتان</numerusform>
            <numerusform>%n نقلات</numerusform>
            <numerusform>%n نقلة</numerusform>
            <numerusform>%n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}: move {number} lost.</source>
        <comment>what is like &apos;JH blocks JD&apos;</comment>
        <translation>{what}: النقلة {number} خاسرة.</translation>
    </message>
    <message>
        <source>{what}: move {number} wrong.</source>
        <comment>what is like &apos;7D to c3&apos;</comment>
        <translation>{what}: النقلة {number} خطأ.</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>{command}: no button</source>
        <comment>It has none on the controller</comment>
        <translation>{command}: بلا زر</translation>
    </message>
    <message>
        <source>Buttons</source>
        <comment>Name of a list of commands</comment>
        <translation>الأزرار</translation>
    </message>
    <message>
        <source>Controllers are turned off.</source>
        <comment>In the settings</comment>
        <translation>أذرع الألعاب معطلة.</translation>
    </message>
    <message>
        <source>No controller can be used, because the SDL library (pysdl2-dll) is not installed. It is not made for Windows on Arm.</source>
        <comment>In the settings</comment>
        <translation>لا يمكن استخدام ذراع ألعاب، لأن مكتبة SDL (pysdl2-dll) غير مثبتة. وهي غير متوفرة لنظام Windows على Arm.</translation>
    </message>
    <message>
        <source>No controller can be used, because the SDL library did not start: {reason}</source>
        <comment>In the settings; the reason is in English</comment>
        <translation>لا يمكن استخدام ذراع ألعاب، لأن مكتبة SDL لم تعمل: {reason}</translation>
    </message>
    <message>
        <source>No controller is connected.</source>
        <comment>In the settings</comment>
        <translation>لا ذراع ألعاب متصلة.</translation>
    </message>
    <message>
        <source>Connected: {names}.</source>
        <comment>The names of controllers</comment>
        <translation>المتصل: {names}.</translation>
    </message>
    <message>
        <source>Change button…</source>
        <comment>For the chosen command</comment>
        <translation>تغيير الزر…</translation>
    </message>
    <message>
        <source>Remove its button</source>
        <comment>Of the chosen command</comment>
        <translation>إزالة زر الأمر</translation>
    </message>
    <message>
        <source>Reset all buttons…</source>
        <comment>Back to the defaults</comment>
        <translation>استعادة كل الأزرار…</translation>
    </message>
    <message>
        <source>Menus and dialogs need a button for {command}.</source>
        <comment>It cannot be removed</comment>
        <translation>تحتاج القوائم ومربعات الحوار إلى زر للأمر «{command}».</translation>
    </message>
    <message>
        <source>Give every command its default button again?</source>
        <comment>Question</comment>
        <translation>هل تعيد إلى كل أمر زره الافتراضي؟</translation>
    </message>
    <message>
        <source>All buttons are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>عادت الأزرار الافتراضية.</translation>
    </message>
    <message>
        <source>New button for {command}</source>
        <comment>Dialog title</comment>
        <translation>زر جديد للأمر «{command}»</translation>
    </message>
    <message>
        <source>Press the new button now. {cancel} cancels.</source>
        <comment>cancel is a button&apos;s name</comment>
        <translation>اضغط الزر الجديد الآن. للإلغاء اضغط {cancel}.</translation>
    </message>
    <message>
        <source>{button} is needed for {command}.</source>
        <comment>It cannot be given to another</comment>
        <translation>لا غنى عن {button} للأمر «{command}».</translation>
    </message>
    <message>
        <source>View button</source>
        <comment>Of an Xbox controller; called Back on older ones</comment>
        <translation>زر العرض</translation>
    </message>
    <message>
        <source>Menu button</source>
        <comment>Of an Xbox controller; called Start on older ones</comment>
        <translation>زر القائمة</translation>
    </message>
    <message>
        <source>Cross</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>إكس</translation>
    </message>
    <message>
        <source>Circle</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>الدائرة</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>المربع</translation>
    </message>
    <message>
        <source>Triangle</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>المثلث</translation>
    </message>
    <message>
        <source>Minus</source>
        <comment>The button of a Nintendo controller</comment>
        <translation>ناقص</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>The button of a Nintendo controller</comment>
        <translation>زائد</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <comment>Of a controller</comment>
        <translation>زر الاتجاه الأيسر</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <comment>Of a controller</comment>
        <translation>زر الاتجاه الأيمن</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <comment>Of a controller</comment>
        <translation>زر الاتجاه العلوي</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <comment>Of a controller</comment>
        <translation>زر الاتجاه السفلي</translation>
    </message>
    <message>
        <source>Left stick press</source>
        <comment>Of a controller</comment>
        <translation>زر العصا اليسرى</translation>
    </message>
    <message>
        <source>Right stick press</source>
        <comment>Of a controller</comment>
        <translation>زر العصا اليمنى</translation>
    </message>
    <message>
        <source>Home button</source>
        <comment>Of a controller: the one with the maker&apos;s logo</comment>
        <translation>الزر الرئيسي</translation>
    </message>
    <message>
        <source>Extra button</source>
        <comment>Of a controller: share, capture or microphone</comment>
        <translation>الزر الإضافي</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <comment>Of a controller</comment>
        <translation>لوحة اللمس</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <comment>A button under a controller</comment>
        <translation>الزر الخلفي {number}</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <comment>Of a joystick or a switch interface</comment>
        <translation>الزر {number}</translation>
    </message>
    <message>
        <source>{letter}-button</source>
        <comment>Of a controller, in mid-sentence</comment>
        <translation>الزر {letter}</translation>
    </message>
    <message>
        <source>{command} in the menu</source>
        <comment>Stands where a key&apos;s name would</comment>
        <translation>«{command}» في القائمة</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>آس سباتي | object: آس سباتي</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>اثنان سباتي | object: اثنين سباتي</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ثلاثة سباتي | object: ثلاثة سباتي</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>أربعة سباتي | object: أربعة سباتي</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>خمسة سباتي | object: خمسة سباتي</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ستة سباتي | object: ستة سباتي</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>سبعة سباتي | object: سبعة سباتي</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ثمانية سباتي | object: ثمانية سباتي</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>تسعة سباتي | object: تسعة سباتي</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>عشرة سباتي | object: عشرة سباتي</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ولد سباتي | object: ولد سباتي</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>بنت سباتي | object: بنت سباتي</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ملك سباتي | object: ملك سباتي</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>آس ديناري | object: آس ديناري</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>اثنان ديناري | object: اثنين ديناري</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ثلاثة ديناري | object: ثلاثة ديناري</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>أربعة ديناري | object: أربعة ديناري</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>خمسة ديناري | object: خمسة ديناري</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ستة ديناري | object: ستة ديناري</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>سبعة ديناري | object: سبعة ديناري</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ثمانية ديناري | object: ثمانية ديناري</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>تسعة ديناري | object: تسعة ديناري</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>عشرة ديناري | object: عشرة ديناري</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ولد ديناري | object: ولد ديناري</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>بنت ديناري | object: بنت ديناري</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ملك ديناري | object: ملك ديناري</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>آس كُبّة | object: آس كُبّة</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>اثنان كُبّة | object: اثنين كُبّة</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ثلاثة كُبّة | object: ثلاثة كُبّة</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>أربعة كُبّة | object: أربعة كُبّة</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>خمسة كُبّة | object: خمسة كُبّة</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ستة كُبّة | object: ستة كُبّة</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>سبعة كُبّة | object: سبعة كُبّة</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ثمانية كُبّة | object: ثمانية كُبّة</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>تسعة كُبّة | object: تسعة كُبّة</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>عشرة كُبّة | object: عشرة كُبّة</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ولد كُبّة | object: ولد كُبّة</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>بنت كُبّة | object: بنت كُبّة</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ملك كُبّة | object: ملك كُبّة</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>آس بستوني | object: آس بستوني</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>اثنان بستوني | object: اثنين بستوني</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ثلاثة بستوني | object: ثلاثة بستوني</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>أربعة بستوني | object: أربعة بستوني</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>خمسة بستوني | object: خمسة بستوني</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ستة بستوني | object: ستة بستوني</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>سبعة بستوني | object: سبعة بستوني</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ثمانية بستوني | object: ثمانية بستوني</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>تسعة بستوني | object: تسعة بستوني</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>عشرة بستوني | object: عشرة بستوني</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ولد بستوني | object: ولد بستوني</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>بنت بستوني | object: بنت بستوني</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ملك بستوني | object: ملك بستوني</translation>
    </message>
</context>
<context>
    <name>Card group</name>
    <message>
        <source>aces</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>الآسات | also: آس, الآس, واحد, إكة, قص</translation>
    </message>
    <message>
        <source>twos</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>الاثنينات | also: اثنان, اثنين, الاثنان, الاثنين</translation>
    </message>
    <message>
        <source>threes</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>الثلاثات | also: ثلاثة, الثلاثة, ثلاث</translation>
    </message>
    <message>
        <source>fours</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>الأربعات | also: أربعة, الأربعة, أربع</translation>
    </message>
    <message>
        <source>fives</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>الخمسات | also: خمسة, الخمسة, خمس</translation>
    </message>
    <message>
        <source>sixes</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>الستات | also: ستة, الستة, ست</translation>
    </message>
    <message>
        <source>sevens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>السبعات | also: سبعة, السبعة, سبع</translation>
    </message>
    <message>
        <source>eights</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>الثمانيات | also: ثمانية, الثمانية, ثمان</translation>
    </message>
    <message>
        <source>nines</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>التسعات | also: تسعة, التسعة, تسع</translation>
    </message>
    <message>
        <source>tens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>العشرات | also: عشرة, العشرة, عشر</translation>
    </message>
    <message>
        <source>jacks</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>الأولاد | also: ولد, الولد, أولاد, شب, جاك</translation>
    </message>
    <message>
        <source>queens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>البنات | also: بنت, البنت, بنات, ملكة, الملكة</translation>
    </message>
    <message>
        <source>kings</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>الملوك | also: ملك, الملك, ملوك, شايب, الشايب, شيخ, ختيار</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>السباتي | also: سباتي, شيريا, سنك</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>الديناري | also: ديناري, ديمن, كارو</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>الكُبّة | also: كبة, قلب, قلوب, القلوب, هاص</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>البستوني | also: بستوني, سبيت, بيك</translation>
    </message>
    <message>
        <source>black cards</source>
        <comment>All clubs and spades; typed in Find</comment>
        <translation>الأوراق السوداء | also: أسود, سوداء, الأسود</translation>
    </message>
    <message>
        <source>red cards</source>
        <comment>All diamonds and hearts; typed in Find</comment>
        <translation>الأوراق الحمراء | also: أحمر, حمراء, الأحمر</translation>
    </message>
</context>
<context>
    <name>Card kind</name>
    <message>
        <source>black ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>آس أسود | object: آس أسود</translation>
    </message>
    <message>
        <source>black 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>اثنان بلون أسود | object: اثنين بلون أسود</translation>
    </message>
    <message>
        <source>black 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ثلاثة سوداء | object: ثلاثة سوداء</translation>
    </message>
    <message>
        <source>black 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>أربعة سوداء | object: أربعة سوداء</translation>
    </message>
    <message>
        <source>black 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>خمسة سوداء | object: خمسة سوداء</translation>
    </message>
    <message>
        <source>black 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ستة سوداء | object: ستة سوداء</translation>
    </message>
    <message>
        <source>black 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>سبعة سوداء | object: سبعة سوداء</translation>
    </message>
    <message>
        <source>black 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ثمانية سوداء | object: ثمانية سوداء</translation>
    </message>
    <message>
        <source>black 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>تسعة سوداء | object: تسعة سوداء</translation>
    </message>
    <message>
        <source>black 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>عشرة سوداء | object: عشرة سوداء</translation>
    </message>
    <message>
        <source>black jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ولد أسود | object: ولد أسود</translation>
    </message>
    <message>
        <source>black queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>بنت سوداء | object: بنت سوداء</translation>
    </message>
    <message>
        <source>black king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ملك أسود | object: ملك أسود</translation>
    </message>
    <message>
        <source>red ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>آس أحمر | object: آس أحمر</translation>
    </message>
    <message>
        <source>red 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>اثنان بلون أحمر | object: اثنين بلون أحمر</translation>
    </message>
    <message>
        <source>red 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ثلاثة حمراء | object: ثلاثة حمراء</translation>
    </message>
    <message>
        <source>red 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>أربعة حمراء | object: أربعة حمراء</translation>
    </message>
    <message>
        <source>red 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>خمسة حمراء | object: خمسة حمراء</translation>
    </message>
    <message>
        <source>red 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ستة حمراء | object: ستة حمراء</translation>
    </message>
    <message>
        <source>red 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>سبعة حمراء | object: سبعة حمراء</translation>
    </message>
    <message>
        <source>red 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ثمانية حمراء | object: ثمانية حمراء</translation>
    </message>
    <message>
        <source>red 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>تسعة حمراء | object: تسعة حمراء</translation>
    </message>
    <message>
        <source>red 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>عشرة حمراء | object: عشرة حمراء</translation>
    </message>
    <message>
        <source>red jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ولد أحمر | object: ولد أحمر</translation>
    </message>
    <message>
        <source>red queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>بنت حمراء | object: بنت حمراء</translation>
    </message>
    <message>
        <source>red king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ملك أحمر | object: ملك أحمر</translation>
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
        <translation>س</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Shortest distinct abbreviation of diamonds, for braille</comment>
        <translation>د</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Shortest distinct abbreviation of hearts, for braille</comment>
        <translation>ك</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Shortest distinct abbreviation of spades, for braille</comment>
        <translation>ب</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Game</source>
        <comment>Menu title</comment>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Menu title: commands that move cards</comment>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>Menu title: the review of a game, and its solution</comment>
        <translation>العرض المسجل</translation>
    </message>
    <message>
        <source>Move around</source>
        <comment>Menu title: commands that move the keyboard focus</comment>
        <translation>التصفح</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>Menu title: commands that give information</comment>
        <translation>اسأل</translation>
    </message>
    <message>
        <source>View</source>
        <comment>Menu title</comment>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>Menu title</comment>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>Menu item: shuffle and deal the cards</comment>
        <translation>توزيعة جديدة</translation>
    </message>
    <message>
        <source>Shuffles and deals again.</source>
        <comment>What it does</comment>
        <translation>يخلط الأوراق ويوزعها من جديد.</translation>
    </message>
    <message>
        <source>New game with options…</source>
        <comment>Menu item</comment>
        <translation>لعبة جديدة بخيارات…</translation>
    </message>
    <message>
        <source>Chooses draw, passes, take-backs and scoring.</source>
        <comment>What it does</comment>
        <translation>يحدد السحب والدورات والاسترجاع من الأساس وحساب النقاط.</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <comment>Menu item</comment>
        <translation>بدء التوزيعة من جديد</translation>
    </message>
    <message>
        <source>Deals the same cards again.</source>
        <comment>What it does</comment>
        <translation>يوزع الأوراق نفسها مرة أخرى.</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <comment>Menu item</comment>
        <translation>لعب توزيعة برقمها…</translation>
    </message>
    <message>
        <source>Deals the cards that belong to a number.</source>
        <comment>What it does</comment>
        <translation>يوزع الأوراق حسب رقم التوزيعة.</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <comment>Menu item: one shuffle a day</comment>
        <translation>التوزيعة اليومية…</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <comment>Menu item</comment>
        <translation>الإحصاءات…</translation>
    </message>
    <message>
        <source>Shows your results and past games.</source>
        <comment>What it does</comment>
        <translation>يعرض نتائجك وألعابك السابقة.</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>Menu item</comment>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Stops the clock until your next command.</source>
        <comment>What it does</comment>
        <translation>يوقف الساعة حتى الأمر التالي.</translation>
    </message>
    <message>
        <source>Open game…</source>
        <comment>Menu item</comment>
        <translation>فتح لعبة…</translation>
    </message>
    <message>
        <source>Switch games</source>
        <comment>Submenu: go back to a game that waits</comment>
        <translation>تبديل اللعبة</translation>
    </message>
    <message>
        <source>Files and sharing</source>
        <comment>Submenu: open, save, copy, export and import</comment>
        <translation>الملفات والمشاركة</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <comment>Submenu that holds &apos;Column 1&apos; to &apos;7&apos;</comment>
        <translation>الانتقال إلى عمود</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>Submenu: questions about the stock and other piles of cards</comment>
        <translation>الكومات</translation>
    </message>
    <message>
        <source>Messages</source>
        <comment>Submenu: hear again what the game has said</comment>
        <translation>الرسائل</translation>
    </message>
    <message>
        <source>Look at hidden cards</source>
        <comment>Submenu: help that knows face-down cards</comment>
        <translation>النظر إلى الأوراق المخفية</translation>
    </message>
    <message>
        <source>Shows today&apos;s deal, its challenges and the calendar.</source>
        <comment>What it does</comment>
        <translation>يعرض توزيعة اليوم وتحدياته والتقويم.</translation>
    </message>
    <message>
        <source>Puzzles…</source>
        <comment>Menu item and button: short card problems with one goal</comment>
        <translation>الألغاز…</translation>
    </message>
    <message>
        <source>Shows the next puzzle, your rating and the themes.</source>
        <comment>What it does</comment>
        <translation>يعرض اللغز التالي وتصنيفك والمواضيع.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <comment>Menu item and button</comment>
        <translation>اللغز التالي</translation>
    </message>
    <message>
        <source>Goes to a new puzzle that suits your rating.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى لغز جديد يناسب تصنيفك.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <comment>Menu item and button: leave the daily deal or practice</comment>
        <translation>العودة إلى لعبتي</translation>
    </message>
    <message>
        <source>Goes to your own game. The open one waits.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى لعبتك، وتبقى اللعبة المفتوحة في الانتظار.</translation>
    </message>
    <message>
        <source>Back to the daily deal</source>
        <comment>Menu item</comment>
        <translation>العودة إلى التوزيعة اليومية</translation>
    </message>
    <message>
        <source>Goes to the daily deal that you played last.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى آخر توزيعة يومية لعبتها.</translation>
    </message>
    <message>
        <source>Back to practice</source>
        <comment>Menu item: to a game that is not counted</comment>
        <translation>العودة إلى التدريب</translation>
    </message>
    <message>
        <source>Goes to the practice game that you played last.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى آخر لعبة تدريب لعبتها.</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <comment>Menu item and button: each day has three deals with a goal</comment>
        <translation>التحدي التالي</translation>
    </message>
    <message>
        <source>Plays the day&apos;s next challenge that is not done.</source>
        <comment>What it does</comment>
        <translation>يبدأ التحدي التالي الذي لم يكتمل من تحديات اليوم.</translation>
    </message>
    <message>
        <source>Opens a game file.</source>
        <comment>What it does</comment>
        <translation>يفتح ملف لعبة.</translation>
    </message>
    <message>
        <source>Save game as…</source>
        <comment>Menu item</comment>
        <translation>حفظ اللعبة باسم…</translation>
    </message>
    <message>
        <source>Writes this game to a file.</source>
        <comment>What it does</comment>
        <translation>يحفظ هذه اللعبة في ملف.</translation>
    </message>
    <message>
        <source>Copy game</source>
        <comment>Menu item</comment>
        <translation>نسخ اللعبة</translation>
    </message>
    <message>
        <source>Copies this game as text.</source>
        <comment>What it does</comment>
        <translation>ينسخ هذه اللعبة نصًا.</translation>
    </message>
    <message>
        <source>Copy deal number</source>
        <comment>Menu item</comment>
        <translation>نسخ رقم التوزيعة</translation>
    </message>
    <message>
        <source>Copies this deal&apos;s number.</source>
        <comment>What it does</comment>
        <translation>ينسخ رقم هذه التوزيعة.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <comment>Menu item and button: a win&apos;s figures, to send to a friend</comment>
        <translation>نسخ النتيجة</translation>
    </message>
    <message>
        <source>Copies the deal, time and moves of the game just won.</source>
        <comment>What it does</comment>
        <translation>ينسخ توزيعة اللعبة التي فزت بها ووقتها ونقلاتها.</translation>
    </message>
    <message>
        <source>Paste game</source>
        <comment>Menu item</comment>
        <translation>لصق لعبة</translation>
    </message>
    <message>
        <source>Opens a copied game or deal number.</source>
        <comment>What it does</comment>
        <translation>يفتح لعبة منسوخة أو رقم توزيعة منسوخًا.</translation>
    </message>
    <message>
        <source>Export all my data…</source>
        <comment>Menu item: to move to another computer</comment>
        <translation>تصدير كل بياناتي…</translation>
    </message>
    <message>
        <source>Writes your records, settings and game to one file.</source>
        <comment>What it does</comment>
        <translation>يحفظ سجلاتك وإعداداتك ولعبتك في ملف واحد.</translation>
    </message>
    <message>
        <source>Import my data…</source>
        <comment>Menu item: from another computer</comment>
        <translation>استيراد بياناتي…</translation>
    </message>
    <message>
        <source>Adds what an exported file holds to your data.</source>
        <comment>What it does</comment>
        <translation>يضيف محتوى ملف مصدَّر إلى بياناتك.</translation>
    </message>
    <message>
        <source>Restore the backup…</source>
        <comment>Menu item</comment>
        <translation>استعادة النسخة الاحتياطية…</translation>
    </message>
    <message>
        <source>Brings back the records that only a backup holds.</source>
        <comment>What it does</comment>
        <translation>يستعيد السجلات التي لا توجد إلا في نسخة احتياطية.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <comment>Menu item</comment>
        <translation>الإعدادات…</translation>
    </message>
    <message>
        <source>Changes speech, looks, keys and language.</source>
        <comment>What it does</comment>
        <translation>يغيّر النطق والمظهر والمفاتيح واللغة.</translation>
    </message>
    <message>
        <source>Quit</source>
        <comment>Menu item</comment>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Closes the window. The game is kept.</source>
        <comment>What it does</comment>
        <translation>يغلق النافذة، وتبقى اللعبة محفوظة.</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <comment>Menu item: draw cards</comment>
        <translation>السحب من المخزون</translation>
    </message>
    <message>
        <source>Turns cards onto the waste, wherever the focus is.</source>
        <comment>What it does</comment>
        <translation>يسحب أوراقًا إلى المسحوبات، أينما كان التركيز.</translation>
    </message>
    <message>
        <source>Turn to a card that fits</source>
        <comment>Menu item: turn the stock several times</comment>
        <translation>السحب حتى ورقة مناسبة</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <comment>Menu item</comment>
        <translation>التقاط أو وضع</translation>
    </message>
    <message>
        <source>Picks up the focused card, or puts the held card here.</source>
        <comment>What it does</comment>
        <translation>يلتقط الورقة الحالية، أو يضع الورقة الملتقطة هنا.</translation>
    </message>
    <message>
        <source>Play the focused card</source>
        <comment>Menu item</comment>
        <translation>لعب الورقة الحالية</translation>
    </message>
    <message>
        <source>Makes the best move of this card or its run.</source>
        <comment>What it does</comment>
        <translation>يلعب أفضل نقلة لهذه الورقة أو لسلسلتها.</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>Menu item: let go of a card</comment>
        <translation>رد الورقة</translation>
    </message>
    <message>
        <source>Puts the held card back; otherwise leaves full screen.</source>
        <comment>What it does</comment>
        <translation>يرد الورقة الملتقطة إلى مكانها، وإلا فيخرج من ملء الشاشة.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <comment>Menu item and button</comment>
        <translation>إنهاء تلقائي</translation>
    </message>
    <message>
        <source>Finishes the game; until it can, sends up the safe cards.</source>
        <comment>What it does</comment>
        <translation>ينهي اللعبة، وإن لم يمكن ذلك بعد رفع الأوراق الآمنة إلى الأساس.</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>Menu item and button</comment>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Takes back the last move.</source>
        <comment>What it does</comment>
        <translation>يتراجع عن آخر نقلة.</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>Menu item and button</comment>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Makes the undone move again.</source>
        <comment>What it does</comment>
        <translation>يعيد النقلة التي تراجعت عنها.</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>Menu item and button</comment>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <comment>Menu item</comment>
        <translation>تنفيذ التلميح</translation>
    </message>
    <message>
        <source>Makes the suggested move.</source>
        <comment>What it does</comment>
        <translation>يلعب النقلة المقترحة.</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <comment>Menu item and button</comment>
        <translation>العودة إلى وضع قابل للفوز</translation>
    </message>
    <message>
        <source>Undoes to the last position that could be won.</source>
        <comment>What it does</comment>
        <translation>يتراجع إلى آخر وضع كان الفوز فيه ممكنًا.</translation>
    </message>
    <message>
        <source>Suggests a move from the cards you have seen, and says why.</source>
        <comment>What it does</comment>
        <translation>يقترح نقلة بناءً على الأوراق التي رأيتها، ويذكر السبب.</translation>
    </message>
    <message>
        <source>Turns the stock until a card that fits is on top.</source>
        <comment>What it does</comment>
        <translation>يسحب من المخزون حتى تعلو ورقة مناسبة.</translation>
    </message>
    <message>
        <source>Send up safe cards</source>
        <comment>Menu item: Auto-finish, until it can finish</comment>
        <translation>رفع الأوراق الآمنة</translation>
    </message>
    <message>
        <source>Board as text</source>
        <comment>Menu item</comment>
        <translation>الطاولة نصًا</translation>
    </message>
    <message>
        <source>Opens or closes the board as lines to play from.</source>
        <comment>What it does</comment>
        <translation>يفتح الطاولة أسطرًا يمكن اللعب منها، أو يغلقها.</translation>
    </message>
    <message>
        <source>Next item</source>
        <comment>Menu item: one part of the last message</comment>
        <translation>العنصر التالي</translation>
    </message>
    <message>
        <source>Steps through the last answer, one item at a time.</source>
        <comment>What it does</comment>
        <translation>يتقدم في آخر إجابة عنصرًا عنصرًا.</translation>
    </message>
    <message>
        <source>Previous item</source>
        <comment>Menu item: one part of the last message</comment>
        <translation>العنصر السابق</translation>
    </message>
    <message>
        <source>Steps back through the last answer.</source>
        <comment>What it does</comment>
        <translation>يرجع عنصرًا في آخر إجابة.</translation>
    </message>
    <message>
        <source>Short names for braille</source>
        <comment>Menu item: turns them on or off</comment>
        <translation>أسماء مختصرة لبرايل</translation>
    </message>
    <message>
        <source>Turns on or off the short lines that fit a braille display.</source>
        <comment>What it does</comment>
        <translation>يشغّل الأسطر القصيرة التي تناسب شاشة برايل أو يوقفها.</translation>
    </message>
    <message>
        <source>Winning move</source>
        <comment>Menu item: a hint that looks at the hidden cards</comment>
        <translation>النقلة الرابحة</translation>
    </message>
    <message>
        <source>Looks at the hidden cards for a move that leads to a win.</source>
        <comment>What it does</comment>
        <translation>ينظر إلى الأوراق المخفية ليجد نقلة تقود إلى الفوز.</translation>
    </message>
    <message>
        <source>Play the winning move</source>
        <comment>Menu item and button</comment>
        <translation>تنفيذ النقلة الرابحة</translation>
    </message>
    <message>
        <source>Looks at the hidden cards, and makes a move that leads to a win.</source>
        <comment>What it does</comment>
        <translation>ينظر إلى الأوراق المخفية، وينفذ نقلة تقود إلى الفوز.</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>Menu item and button: look back over this game, move by move</comment>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Steps through this game, and tells where it was lost.</source>
        <comment>What it does</comment>
        <translation>يستعرض اللعبة خطوة بخطوة، ويبيّن أين ضاع الفوز.</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <comment>Menu item</comment>
        <translation>مشاهدة الحل</translation>
    </message>
    <message>
        <source>Shows a win from here on a copy of the game.</source>
        <comment>What it does</comment>
        <translation>يعرض طريق الفوز من هنا على نسخة من اللعبة.</translation>
    </message>
    <message>
        <source>Previous step</source>
        <comment>Menu item and button, in a replay</comment>
        <translation>الخطوة السابقة</translation>
    </message>
    <message>
        <source>Goes one step back in a review or a solution.</source>
        <comment>What it does</comment>
        <translation>يرجع خطوة في المراجعة أو الحل.</translation>
    </message>
    <message>
        <source>Play or stop</source>
        <comment>Menu item: as for a video, in a replay</comment>
        <translation>تشغيل أو إيقاف</translation>
    </message>
    <message>
        <source>Runs a review or a solution by itself, or stops it.</source>
        <comment>What it does</comment>
        <translation>يشغّل المراجعة أو الحل تلقائيًا، أو يوقفهما.</translation>
    </message>
    <message>
        <source>Next step</source>
        <comment>Menu item and button, in a replay</comment>
        <translation>الخطوة التالية</translation>
    </message>
    <message>
        <source>Goes one step on in a review or a solution.</source>
        <comment>What it does</comment>
        <translation>يتقدم خطوة في المراجعة أو الحل.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <comment>Menu item and button, in a review</comment>
        <translation>الخطأ التالي</translation>
    </message>
    <message>
        <source>Goes to the next mistake, or to the move that lost.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى الخطأ التالي أو إلى النقلة الخاسرة.</translation>
    </message>
    <message>
        <source>Try again</source>
        <comment>Menu item and button: look for a better move, in a review</comment>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Lets you play another move where one went wrong, and says whether it holds.</source>
        <comment>What it does</comment>
        <translation>يتيح لك لعب نقلة أخرى في موضع الخطأ، ويخبرك هل هي صحيحة.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <comment>Menu item and button: just before the move that lost</comment>
        <translation>نقطة التحول</translation>
    </message>
    <message>
        <source>Goes to the last step at which the game could be won.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى آخر خطوة كان الفوز فيها ممكنًا.</translation>
    </message>
    <message>
        <source>Change the speed</source>
        <comment>Menu item: of a replay</comment>
        <translation>تغيير السرعة</translation>
    </message>
    <message>
        <source>Switches between slow, normal and fast replay.</source>
        <comment>What it does</comment>
        <translation>يبدّل بين العرض البطيء والعادي والسريع.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <comment>Menu item and button: take over from a replay</comment>
        <translation>متابعة اللعب من هنا</translation>
    </message>
    <message>
        <source>Leaves a review or a solution.</source>
        <comment>What it does</comment>
        <translation>يغادر المراجعة أو الحل.</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Menu item</comment>
        <translation>العمود {column}</translation>
    </message>
    <message>
        <source>Goes to column {column}, or puts the held card there. Again: reads it.</source>
        <comment>What it does. Again means pressing the key a second time</comment>
        <translation>ينتقل إلى العمود {column}، أو يضع فيه الورقة الملتقطة. بضغطة ثانية: يقرؤه.</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Menu item: the turned cards</comment>
        <translation>المسحوبات</translation>
    </message>
    <message>
        <source>Goes to the waste. Again: reads its visible cards.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى المسحوبات. بضغطة ثانية: يقرأ أوراقها الظاهرة.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Menu item: the four piles built from ace to king</comment>
        <translation>الأساسات</translation>
    </message>
    <message>
        <source>Goes to the foundations, or puts the held card there. Again: the next one.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى الأساسات، أو يضع فيها الورقة الملتقطة. بضغطة ثانية: الأساس التالي.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item: a direction</comment>
        <translation>يسار</translation>
    </message>
    <message>
        <source>Goes to the pile on the left.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى الكومة التي على اليسار.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item: a direction</comment>
        <translation>يمين</translation>
    </message>
    <message>
        <source>Goes to the pile on the right.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى الكومة التي على اليمين.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item: a direction</comment>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Goes up the column, then to the top row.</source>
        <comment>What it does</comment>
        <translation>يصعد في العمود، ثم إلى الصف العلوي.</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item: a direction</comment>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>Goes down to the columns and through their cards.</source>
        <comment>What it does</comment>
        <translation>ينزل إلى الأعمدة ويمر بأوراقها.</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <comment>Menu item</comment>
        <translation>بداية الصف</translation>
    </message>
    <message>
        <source>Goes to the first pile of this row.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى أول كومة في هذا الصف.</translation>
    </message>
    <message>
        <source>End of the row</source>
        <comment>Menu item</comment>
        <translation>نهاية الصف</translation>
    </message>
    <message>
        <source>Goes to the last pile of this row.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى آخر كومة في هذا الصف.</translation>
    </message>
    <message>
        <source>Board summary</source>
        <comment>Menu item</comment>
        <translation>ملخص الطاولة</translation>
    </message>
    <message>
        <source>Tells the whole board in short.</source>
        <comment>What it does</comment>
        <translation>يصف الطاولة كلها باختصار.</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <comment>Menu item</comment>
        <translation>النقلات المفيدة</translation>
    </message>
    <message>
        <source>Tells the moves that change something.</source>
        <comment>What it does</comment>
        <translation>يذكر النقلات التي تغيّر شيئًا.</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <comment>Menu item</comment>
        <translation>اختيار نقلة…</translation>
    </message>
    <message>
        <source>Lists the useful moves to play one.</source>
        <comment>What it does</comment>
        <translation>يسرد النقلات المفيدة لتلعب إحداها.</translation>
    </message>
    <message>
        <source>Playable cards</source>
        <comment>Menu item</comment>
        <translation>الأوراق المتاحة</translation>
    </message>
    <message>
        <source>Tells the last card of each column, and of the waste.</source>
        <comment>What it does</comment>
        <translation>يذكر آخر ورقة في كل عمود وفي المسحوبات.</translation>
    </message>
    <message>
        <source>Wanted cards</source>
        <comment>Menu item</comment>
        <translation>الأوراق المطلوبة</translation>
    </message>
    <message>
        <source>Tells what the columns and the foundations take.</source>
        <comment>What it does</comment>
        <translation>يذكر ما تحتاج إليه الأعمدة والأساسات.</translation>
    </message>
    <message>
        <source>This pile</source>
        <comment>Menu item</comment>
        <translation>هذه الكومة</translation>
    </message>
    <message>
        <source>Reads the whole pile under the focus.</source>
        <comment>What it does</comment>
        <translation>يقرأ الكومة الحالية كلها.</translation>
    </message>
    <message>
        <source>Cards on the foundations</source>
        <comment>Menu item</comment>
        <translation>أوراق الأساسات</translation>
    </message>
    <message>
        <source>Tells how far each suit is built.</source>
        <comment>What it does</comment>
        <translation>يذكر إلى أين وصل بناء كل نوع.</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <comment>Menu item</comment>
        <translation>المخزون والمسحوبات</translation>
    </message>
    <message>
        <source>Counts them. Again: the seen cards that turning can reach.</source>
        <comment>What it does</comment>
        <translation>يعدّ أوراقهما. بضغطة ثانية: الأوراق المعروفة المتاحة بالسحب.</translation>
    </message>
    <message>
        <source>Stock as a list…</source>
        <comment>Menu item</comment>
        <translation>قائمة أوراق المخزون…</translation>
    </message>
    <message>
        <source>Lists the seen cards of the stock, to turn to one.</source>
        <comment>What it does</comment>
        <translation>يسرد ما ظهر من أوراق المخزون لتسحب حتى إحداها.</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <comment>Menu item</comment>
        <translation>البحث عن ورقة…</translation>
    </message>
    <message>
        <source>Goes to a card, or a kind such as a red 7.</source>
        <comment>What it does</comment>
        <translation>ينتقل إلى ورقة باسمها، أو برتبتها ولونها مثل سبعة حمراء.</translation>
    </message>
    <message>
        <source>Game information</source>
        <comment>Menu item</comment>
        <translation>معلومات اللعبة</translation>
    </message>
    <message>
        <source>Tells the deal number, time, moves and score.</source>
        <comment>What it does</comment>
        <translation>يذكر رقم التوزيعة والوقت والنقلات والنقاط.</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <comment>Menu item</comment>
        <translation>هل ما زال الفوز ممكنًا؟</translation>
    </message>
    <message>
        <source>Looks at the hidden cards to tell whether a win is left.</source>
        <comment>What it does</comment>
        <translation>يطّلع على الأوراق المخفية ليخبرك هل بقي سبيل إلى الفوز.</translation>
    </message>
    <message>
        <source>Read column {column}</source>
        <comment>Menu item</comment>
        <translation>قراءة العمود {column}</translation>
    </message>
    <message>
        <source>Reads column {column}; the focus and a held card stay.</source>
        <comment>What it does</comment>
        <translation>يقرأ العمود {column} دون تحريك التركيز أو ترك الورقة التي في يدك.</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <comment>Menu item</comment>
        <translation>تكرار آخر رسالة</translation>
    </message>
    <message>
        <source>Says the last message again.</source>
        <comment>What it does</comment>
        <translation>ينطق آخر رسالة مرة أخرى.</translation>
    </message>
    <message>
        <source>Message history…</source>
        <comment>Menu item</comment>
        <translation>سجل الرسائل…</translation>
    </message>
    <message>
        <source>Shows the recent messages.</source>
        <comment>What it does</comment>
        <translation>يعرض الرسائل الأخيرة.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>Menu item</comment>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Fills the screen, or stops doing so.</source>
        <comment>What it does</comment>
        <translation>يشغّل ملء الشاشة أو يوقفه.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>Menu item</comment>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>Makes the board larger.</source>
        <comment>What it does</comment>
        <translation>يكبّر الطاولة.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>Menu item</comment>
        <translation>تصغير</translation>
    </message>
    <message>
        <source>Makes the board smaller.</source>
        <comment>What it does</comment>
        <translation>يصغّر الطاولة.</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <comment>Menu item</comment>
        <translation>ملاءمة النافذة</translation>
    </message>
    <message>
        <source>Shows the whole board.</source>
        <comment>What it does</comment>
        <translation>يعرض الطاولة كلها.</translation>
    </message>
    <message>
        <source>Appearance…</source>
        <comment>Menu item: the look of the cards and the table</comment>
        <translation>المظهر…</translation>
    </message>
    <message>
        <source>Chooses the deck, the card back and the table.</source>
        <comment>What it does</comment>
        <translation>يختار شكل الأوراق وظهرها والطاولة.</translation>
    </message>
    <message>
        <source>Open cards</source>
        <comment>Menu item: a way to play with all hidden cards shown</comment>
        <translation>كشف الأوراق</translation>
    </message>
    <message>
        <source>Shows the face-down cards and the stock, or hides them again.</source>
        <comment>What it does</comment>
        <translation>يُظهر الأوراق المقلوبة والمخزون، أو يخفيها من جديد.</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <comment>Menu item</comment>
        <translation>تشغيل الناطق المدمج أو إيقافه</translation>
    </message>
    <message>
        <source>Lets the game speak without a screen reader.</source>
        <comment>What it does</comment>
        <translation>يجعل اللعبة تتكلم دون قارئ شاشة.</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <comment>Menu item</comment>
        <translation>فتح القائمة</translation>
    </message>
    <message>
        <source>Opens all menus at the focus.</source>
        <comment>What it does</comment>
        <translation>يفتح كل القوائم عند موضع التركيز.</translation>
    </message>
    <message>
        <source>Rewinds your game to this step, or practises from it.</source>
        <comment>What it does</comment>
        <translation>يُرجع لعبتك إلى هذه الخطوة، أو يبدأ منها تدريبًا.</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <comment>Menu item and button: leave a review or a solution</comment>
        <translation>إغلاق العرض المسجل</translation>
    </message>
    <message>
        <source>How to play…</source>
        <comment>Menu item: opens the help</comment>
        <translation>طريقة اللعب…</translation>
    </message>
    <message>
        <source>Opens the rules, tips and keys.</source>
        <comment>What it does</comment>
        <translation>يفتح القواعد والنصائح والمفاتيح.</translation>
    </message>
    <message>
        <source>Guided game</source>
        <comment>Menu item: a tutorial</comment>
        <translation>لعبة تعليمية</translation>
    </message>
    <message>
        <source>Teaches the keys in a short game.</source>
        <comment>What it does</comment>
        <translation>يعلّمك المفاتيح في لعبة قصيرة.</translation>
    </message>
    <message>
        <source>Key practice</source>
        <comment>Menu item</comment>
        <translation>التدرب على المفاتيح</translation>
    </message>
    <message>
        <source>Makes keys say what they do, and do nothing else.</source>
        <comment>What it does</comment>
        <translation>يجعل المفاتيح تذكر وظائفها دون أن تنفذها.</translation>
    </message>
    <message>
        <source>About Klondike Qt…</source>
        <comment>Menu item</comment>
        <translation>حول Klondike Qt…</translation>
    </message>
    <message>
        <source>Shows the version and credits.</source>
        <comment>What it does</comment>
        <translation>يعرض الإصدار وما صُنعت به اللعبة.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>&amp;Earlier month</source>
        <comment>Button: show the month before.</comment>
        <translation>الشهر ال&amp;سابق</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <comment>Button: show the month after.</comment>
        <translation>الشهر ال&amp;تالي</translation>
    </message>
    <message>
        <source>Copy &amp;result</source>
        <comment>Button: copy the selected day&apos;s result as a line of text.</comment>
        <translation>&amp;نسخ النتيجة</translation>
    </message>
    <message>
        <source>Future days cannot be played.</source>
        <comment>On trying to go past today.</comment>
        <translation>لا يمكن لعب توزيعات الأيام القادمة.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <comment>Window title.</comment>
        <translation>التوزيعة اليومية</translation>
    </message>
    <message>
        <source>Streaks and badges</source>
        <comment>Name of the list of these figures.</comment>
        <translation>الفوز المتتالي والشارات</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>Name of the grid of days.</comment>
        <translation>التقويم</translation>
    </message>
    <message>
        <source>A new daily deal is ready.</source>
        <comment>Said at midnight UTC.</comment>
        <translation>توزيعة يومية جديدة جاهزة.</translation>
    </message>
    <message>
        <source>This day has no result to copy yet.</source>
        <comment>After Copy Result.</comment>
        <translation>لا نتيجة لهذا اليوم بعد.</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <comment>{line} is the result that was copied.</comment>
        <translation>تم النسخ: {line}</translation>
    </message>
    <message>
        <source>won</source>
        <comment>A day&apos;s deal was started on that day and won.</comment>
        <translation>فوز</translation>
    </message>
    <message>
        <source>won late</source>
        <comment>A day&apos;s deal was started later and won.</comment>
        <translation>فوز متأخر</translation>
    </message>
    <message>
        <source>tried</source>
        <comment>A day&apos;s deal was played but not won.</comment>
        <translation>محاولة بلا فوز</translation>
    </message>
    <message>
        <source>not played</source>
        <comment>A day&apos;s deal has not been played yet.</comment>
        <translation>لم تُلعب</translation>
    </message>
    <message>
        <source>challenges</source>
        <comment>In the calendar&apos;s legend, beside a day&apos;s three dots.</comment>
        <translation>التحديات</translation>
    </message>
    <message>
        <source>Won in {time} with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>فوز: {time}، {moves}.</translation>
    </message>
    <message>
        <source>Won late in {time} with {moves}.</source>
        <comment>Won after the deal&apos;s own day. {time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>فوز متأخر: {time}، {moves}.</translation>
    </message>
    <message>
        <source>Left unfinished after {time}, with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>لم تكتمل: {time}، {moves}.</translation>
    </message>
    <message>
        <source>The game was assisted.</source>
        <comment>Help that sees hidden cards was used.</comment>
        <translation>كانت اللعبة بمساعدة.</translation>
    </message>
    <message>
        <source>Deal {deal}, known to be winnable.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>التوزيعة {deal}، ثبت أنها قابلة للفوز.</translation>
    </message>
    <message>
        <source>Deal {deal}, not checked by a solver.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>التوزيعة {deal}، لم يُفحص إمكان الفوز بها.</translation>
    </message>
    <message>
        <source>Month badges</source>
        <comment>Label of the number of months in which every day was won.</comment>
        <translation>شارات الشهور</translation>
    </message>
    <message>
        <source>The next deal comes at {time}, in {wait}.</source>
        <comment>{time} is the time of day by the player&apos;s clock; {wait} is like &apos;3 hours 5 minutes&apos;.</comment>
        <translation>التوزيعة التالية في الساعة {time}. الوقت المتبقي: {wait}.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <comment>Said of today&apos;s deal.</comment>
        <translation>لم تُلعب بعد.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <comment>Button: go back to today&apos;s deal, already begun.</comment>
        <translation>&amp;متابعة</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: play today&apos;s deal once more.</comment>
        <translation>ال&amp;عب مجددًا</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>Button: play today&apos;s deal.</comment>
        <translation>ال&amp;عب</translation>
    </message>
    <message>
        <source>Done.</source>
        <comment>Said of a challenge whose goal is reached.</comment>
        <translation>مكتمل.</translation>
    </message>
    <message>
        <source>Under way.</source>
        <comment>Said of a challenge that is begun.</comment>
        <translation>قيد اللعب.</translation>
    </message>
    <message numerus="yes">
        <source>It earns %n point(s).</source>
        <comment>A challenge, towards a medal.</comment>
        <translation>
            <numerusform>يمنح %n نقطة.</numerusform>
            <numerusform>يمنح نقطة واحدة.</numerusform>
            <numerusform>يمنح نقطتين.</numerusform>
            <numerusform>يمنح {n:femobl} نقاط.</numerusform>
            <numerusform>يمنح {n:femobl} نقطة.</numerusform>
            <numerusform>يمنح %n نقطة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every day won: badge earned.</source>
        <comment>Under the name of a month in the calendar.</comment>
        <translation>فزت في كل الأيام ونلت الشارة.</translation>
    </message>
    <message>
        <source>{won} of {days} won towards the badge.</source>
        <comment>Under the name of a month. Winning all of its {days} daily deals earns a badge.</comment>
        <translation>في الطريق إلى الشارة: {won} من {days}.</translation>
    </message>
    <message>
        <source>{month}. {progress}</source>
        <comment>&apos;July 2026. 4 of 31 won towards the badge.&apos;</comment>
        <translation>{month}. {progress}</translation>
    </message>
    <message>
        <source>Today, {date}: {state}</source>
        <comment>{state} is won, tried or not played.</comment>
        <translation>اليوم، {date}: {state}</translation>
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
            <numerusform>المكتمل: %n تحدٍّ.</numerusform>
            <numerusform>المكتمل: تحدٍّ واحد.</numerusform>
            <numerusform>المكتمل: تحديان.</numerusform>
            <numerusform>المكتمل: %n تحديات.</numerusform>
            <numerusform>المكتمل: %n تحديًا.</numerusform>
            <numerusform>المكتمل: %n تحدٍّ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <comment>Label of the days won in a row, up to now.</comment>
        <translation>أيام الفوز المتتالية</translation>
    </message>
    <message>
        <source>It is under way.</source>
        <comment>Said of a day&apos;s deal that is begun and can go on.</comment>
        <translation>اللعبة جارية.</translation>
    </message>
    <message>
        <source>Best daily streak</source>
        <comment>Label of the most days won in a row.</comment>
        <translation>أكثر أيام فوز متتالية</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>%n يوم</numerusform>
            <numerusform>يوم واحد</numerusform>
            <numerusform>يومان</numerusform>
            <numerusform>%n أيام</numerusform>
            <numerusform>%n يومًا</numerusform>
            <numerusform>%n يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <comment>The calendar&apos;s heading: &apos;July 2026&apos;.</comment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>{date}: not yet available</source>
        <comment>A future day in the calendar.</comment>
        <translation>{date}: غير متاحة بعد</translation>
    </message>
    <message>
        <source>Klondike Qt daily deal {date}, draw {draw}.</source>
        <comment>Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.</comment>
        <translation>توزيعة Klondike Qt اليومية بتاريخ ‎{date}‏، سحب {draw}.</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>Heading over today&apos;s date.</comment>
        <translation>توزيعة اليوم</translation>
    </message>
    <message>
        <source>Today&apos;s deal, {date}. {status} {next}</source>
        <comment>Spoken with the Play button. {status} and {next} are whole sentences, such as &apos;Not played yet.&apos; and &apos;The next deal comes at 01:00, in 3 hours.&apos;</comment>
        <translation>توزيعة اليوم، {date}. {status} {next}</translation>
    </message>
    <message>
        <source>Easy challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>تحدٍّ سهل</translation>
    </message>
    <message>
        <source>Medium challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>تحدٍّ متوسط</translation>
    </message>
    <message>
        <source>Hard challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>تحدٍّ صعب</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards bronze.</source>
        <comment>A month&apos;s medal; {needed} is 200</comment>
        <translation>{points} من {needed} نقطة لنيل البرونزية.</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards silver.</source>
        <comment>A month&apos;s medal; {needed} is 700</comment>
        <translation>{points} من {needed} نقطة لنيل الفضية.</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards gold.</source>
        <comment>A month&apos;s medal; {needed} is 1400</comment>
        <translation>{points} من {needed} نقطة لنيل الذهبية.</translation>
    </message>
    <message>
        <source>Bronze medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>نلت الميدالية البرونزية.</translation>
    </message>
    <message>
        <source>Silver medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>نلت الميدالية الفضية.</translation>
    </message>
    <message>
        <source>Gold medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>نلت الميدالية الذهبية.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in all.</source>
        <comment>A month&apos;s, once it has every medal</comment>
        <translation>
            <numerusform>المجموع %n نقطة.</numerusform>
            <numerusform>المجموع نقطة واحدة.</numerusform>
            <numerusform>المجموع نقطتان.</numerusform>
            <numerusform>المجموع {n:fem} نقاط.</numerusform>
            <numerusform>المجموع {n:fem} نقطة.</numerusform>
            <numerusform>المجموع %n نقطة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) earned.</source>
        <comment>Towards the month&apos;s medals</comment>
        <translation>
            <numerusform>كسبت %n نقطة.</numerusform>
            <numerusform>كسبت نقطة واحدة.</numerusform>
            <numerusform>كسبت نقطتين.</numerusform>
            <numerusform>كسبت {n:femobl} نقاط.</numerusform>
            <numerusform>كسبت {n:femobl} نقطة.</numerusform>
            <numerusform>كسبت %n نقطة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Restore lost games?</source>
        <comment>Dialog title</comment>
        <translation>هل تستعيد الألعاب المفقودة؟</translation>
    </message>
    <message>
        <source>Exporting your data…</source>
        <comment>Above a progress bar</comment>
        <translation>جارٍ تصدير بياناتك…</translation>
    </message>
    <message>
        <source>Importing your data…</source>
        <comment>Above a progress bar</comment>
        <translation>جارٍ استيراد بياناتك…</translation>
    </message>
    <message>
        <source>Your data has not been changed.</source>
        <comment>After a failed import</comment>
        <translation>لم تتغير بياناتك.</translation>
    </message>
    <message>
        <source>Klondike Qt data</source>
        <comment>A type of file</comment>
        <translation>بيانات Klondike Qt</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <comment>Dialog title</comment>
        <translation>هل تخرج دون حفظ؟</translation>
    </message>
    <message>
        <source>Your latest moves, games or settings could not be saved, and are lost if you quit now. To keep them, make room on the disk, or export your data to another disk.</source>
        <comment>Before quitting</comment>
        <translation>تعذر حفظ آخر نقلاتك أو ألعابك أو إعداداتك، وستضيع إن خرجت الآن. للاحتفاظ بها أفرغ مساحة على القرص، أو صدّر بياناتك إلى قرص آخر.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <comment>Button</comment>
        <translation>الخروج على أي حال</translation>
    </message>
    <message>
        <source>Data from a newer version</source>
        <comment>Dialog title</comment>
        <translation>بيانات من إصدار أحدث</translation>
    </message>
    <message>
        <source>Saving has stopped</source>
        <comment>Dialog title: the disk is full</comment>
        <translation>توقف الحفظ</translation>
    </message>
    <message>
        <source>Damaged data</source>
        <comment>Dialog title</comment>
        <translation>بيانات تالفة</translation>
    </message>
    <message>
        <source>It is not an export of Klondike Qt data.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>ليس هذا ملف بيانات مصدَّرًا من Klondike Qt.</translation>
    </message>
    <message>
        <source>It is from a newer version of Klondike Qt.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>الملف من إصدار أحدث من Klondike Qt.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>الملف تالف أو ناقص.</translation>
    </message>
    <message>
        <source>There is also an unfinished game. To get it, do this again when you have finished or left the present one.</source>
        <comment>After restoring or importing</comment>
        <translation>توجد أيضًا لعبة غير مكتملة. للحصول عليها كرّر هذا بعد إنهاء اللعبة الحالية أو تركها.</translation>
    </message>
    <message>
        <source>Your own unfinished game is waiting for you.</source>
        <comment>After restoring or importing, while the daily deal or practice is on the table</comment>
        <translation>لعبتك غير المكتملة في انتظارك.</translation>
    </message>
    <message>
        <source>Your unfinished daily deal is waiting for you.</source>
        <comment>After restoring or importing, while another game is on the table</comment>
        <translation>توزيعتك اليومية غير المكتملة في انتظارك.</translation>
    </message>
    <message>
        <source>Your unfinished practice game is waiting for you.</source>
        <comment>After restoring or importing, while another game is on the table</comment>
        <translation>لعبة تدريبك غير المكتملة في انتظارك.</translation>
    </message>
    <message>
        <source>A game that was unfinished here had already been won, and counts as a win.</source>
        <comment>After restoring or importing</comment>
        <translation>لعبة كانت غير مكتملة هنا سبق الفوز بها، فتُحسب فوزًا.</translation>
    </message>
    <message>
        <source>A game that is waiting for you now counts as assisted, because its hidden cards have been seen.</source>
        <comment>After restoring or importing</comment>
        <translation>لعبة في انتظارك صارت تُحسب بمساعدة، لأن أوراقها المخفية شوهدت.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has been changed.</source>
        <comment>An export or an import</comment>
        <translation>تم الإلغاء. لم يتغير شيء.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>يمكن استعادة %n لعبة سابقة.</numerusform>
            <numerusform>يمكن استعادة لعبة سابقة واحدة.</numerusform>
            <numerusform>يمكن استعادة لعبتين سابقتين.</numerusform>
            <numerusform>يمكن استعادة {n:femobl} ألعاب سابقة.</numerusform>
            <numerusform>يمكن استعادة {n:femobl} لعبة سابقة.</numerusform>
            <numerusform>يمكن استعادة %n لعبة سابقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your unfinished game can be restored.</source>
        <comment>From a backup</comment>
        <translation>يمكن استعادة لعبتك غير المكتملة.</translation>
    </message>
    <message>
        <source>Restoring removes nothing.</source>
        <comment>No present game or record is lost</comment>
        <translation>لا تحذف الاستعادة شيئًا.</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>يمكن استعادة %n فوز.</numerusform>
            <numerusform>يمكن استعادة فوز واحد.</numerusform>
            <numerusform>يمكن استعادة فوزين.</numerusform>
            <numerusform>يمكن استعادة {n:obl} انتصارات.</numerusform>
            <numerusform>يمكن استعادة {n:obl} فوزًا.</numerusform>
            <numerusform>يمكن استعادة %n فوز.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your data was exported to {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>تم تصدير بياناتك إلى {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Import done: %n past game(s) added.</source>
        <comment>From a file</comment>
        <translation>
            <numerusform>تم الاستيراد: أضيفت %n لعبة سابقة.</numerusform>
            <numerusform>تم الاستيراد: أضيفت لعبة سابقة واحدة.</numerusform>
            <numerusform>تم الاستيراد: أضيفت لعبتان سابقتان.</numerusform>
            <numerusform>تم الاستيراد: أضيفت {n:fem} ألعاب سابقة.</numerusform>
            <numerusform>تم الاستيراد: أضيفت {n:fem} لعبة سابقة.</numerusform>
            <numerusform>تم الاستيراد: أضيفت %n لعبة سابقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import done: there were no past games to add.</source>
        <comment>From a file</comment>
        <translation>تم الاستيراد، ولا ألعاب سابقة لإضافتها.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>تمت استعادة %n لعبة سابقة.</numerusform>
            <numerusform>تمت استعادة لعبة سابقة واحدة.</numerusform>
            <numerusform>تمت استعادة لعبتين سابقتين.</numerusform>
            <numerusform>تمت استعادة {n:femobl} ألعاب سابقة.</numerusform>
            <numerusform>تمت استعادة {n:femobl} لعبة سابقة.</numerusform>
            <numerusform>تمت استعادة %n لعبة سابقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>No past games are missing.</source>
        <comment>After trying to restore</comment>
        <translation>لا تنقص أي لعبة سابقة.</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <comment>No backup has anything more</comment>
        <translation>لا شيء لاستعادته.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) changed from lost to won.</source>
        <comment>Won on another computer</comment>
        <translation>
            <numerusform>تم تحويل %n لعبة من خسارة إلى فوز.</numerusform>
            <numerusform>تم تحويل لعبة واحدة من خسارة إلى فوز.</numerusform>
            <numerusform>تم تحويل لعبتين من خسارة إلى فوز.</numerusform>
            <numerusform>تم تحويل {n:femobl} ألعاب من خسارة إلى فوز.</numerusform>
            <numerusform>تم تحويل {n:femobl} لعبة من خسارة إلى فوز.</numerusform>
            <numerusform>تم تحويل %n لعبة من خسارة إلى فوز.</numerusform>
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
        <translation>لعب توزيعة برقمها</translation>
    </message>
    <message>
        <source>Deal number:</source>
        <comment>Label: a shuffle&apos;s number</comment>
        <translation>رقم التوزيعة:</translation>
    </message>
    <message>
        <source>Whose number is it?</source>
        <comment>Heading of a choice of programs</comment>
        <translation>لأي برنامج هذا الرقم؟</translation>
    </message>
    <message>
        <source>Each program deals different cards for the same number.</source>
        <comment>Under a choice of solitaire programs</comment>
        <translation>يوزع كل برنامج أوراقًا مختلفة للرقم نفسه.</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Button: deal the cards</comment>
        <translation>وزّع</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Solitaire</source>
        <comment>Kind of application, shown in the system&apos;s menu</comment>
        <translation>سوليتير</translation>
    </message>
    <message>
        <source>Play solitaire by mouse, keyboard, switch or screen reader</source>
        <comment>One line in the system&apos;s menu and software centre, with no full stop. A switch is a single button for players with a motor disability</comment>
        <translation>العب سوليتير بالفأرة أو لوحة المفاتيح أو زر التحكم أو قارئ الشاشة</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;klondike;accessible;</source>
        <comment>Search words for the system&apos;s menu. End each with an ASCII semicolon</comment>
        <translation>سوليتير;ورق;كوتشينة;شدة;كلوندايك;إتاحة;solitaire;klondike;</translation>
    </message>
    <message>
        <source>The classic card game Klondike, drawing one card or three, with unlimited undo, hints, a daily deal and statistics.</source>
        <comment>First paragraph in the software centre</comment>
        <translation>لعبة الورق الكلاسيكية كلوندايك، بسحب ورقة واحدة أو ثلاث، مع تراجع بلا حد وتلميحات وتوزيعة يومية وإحصاءات.</translation>
    </message>
    <message>
        <source>Every move can be made with the mouse, the keyboard or a switch, and is announced by a screen reader or by the game&apos;s own voice. The game never uses the network.</source>
        <comment>Second paragraph in the software centre. A switch is a single button for players with a motor disability</comment>
        <translation>يمكن لعب كل نقلة بالفأرة أو لوحة المفاتيح أو زر التحكم، ويعلنها قارئ الشاشة أو الناطق المدمج في اللعبة. لا تستخدم اللعبة الشبكة أبدًا.</translation>
    </message>
    <message>
        <source>Klondike game</source>
        <comment>What a file manager calls a saved .klondike file</comment>
        <translation>لعبة كلوندايك</translation>
    </message>
    <message>
        <source>Klondike Qt is still running. Close it, then try again. Your game is saved.</source>
        <comment>The Windows installer or uninstaller says this above its Retry and Cancel buttons</comment>
        <translation>ما زال Klondike Qt يعمل. أغلقه ثم أعد المحاولة. لعبتك محفوظة.</translation>
    </message>
    <message>
        <source>Klondike Qt needs a 64-bit Windows 10 or later.</source>
        <comment>The Windows installer says this before it gives up</comment>
        <translation>يتطلب Klondike Qt إصدار 64 بت من Windows 10 أو أحدث.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong</source>
        <comment>Dialog title</comment>
        <translation>حدث خطأ</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own. You can play on. To report the error, copy the text below: it holds this game and the details.</source>
        <comment>After an unexpected error</comment>
        <translation>حدث خطأ داخلي في Klondike Qt. يمكنك متابعة اللعب. للإبلاغ عن الخطأ انسخ النص أدناه، ففيه هذه اللعبة والتفاصيل.</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own and cannot start. To report the error, copy the text below.</source>
        <comment>In place of the game&apos;s window</comment>
        <translation>حدث خطأ داخلي في Klondike Qt وتعذّر تشغيله. للإبلاغ عن الخطأ انسخ النص أدناه.</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>Name of a text</comment>
        <translation>التقرير</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <comment>Button</comment>
        <translation>نسخ التقرير</translation>
    </message>
    <message>
        <source>Report copied.</source>
        <comment>To the clipboard</comment>
        <translation>تم نسخ التقرير.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find a card</source>
        <comment>Dialog title</comment>
        <translation>البحث عن ورقة</translation>
    </message>
    <message>
        <source>Such as queen of hearts, QH, red 7 or aces.</source>
        <comment>What can be typed</comment>
        <translation>مثل: بنت كُبّة، أو سبعة حمراء، أو الآسات.</translation>
    </message>
    <message>
        <source>&amp;Turn to it</source>
        <comment>Button: turn the stock until the card is on top</comment>
        <translation>ا&amp;سحب حتى تظهر</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>Name of the list of cards that fit the search</comment>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>Button</comment>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Card:</source>
        <comment>Label of the search field</comment>
        <translation>الورقة:</translation>
    </message>
    <message>
        <source>No such card.</source>
        <comment>Nothing fits the search</comment>
        <translation>لا توجد ورقة بهذا الاسم.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Leaving this game counts as a loss.</source>
        <comment>Before a new deal</comment>
        <translation>ترك هذه اللعبة يُحسب خسارة.</translation>
    </message>
    <message>
        <source>Auto-finish could complete this game, so leaving it counts as a win.</source>
        <comment>Before a new deal</comment>
        <translation>يستطيع الإنهاء التلقائي إكمال هذه اللعبة، لذا يُحسب تركها فوزًا.</translation>
    </message>
    <message>
        <source>This replaces your own game, which is under way.</source>
        <comment>Asked during the daily deal or practice. What it costs follows</comment>
        <translation>يحل هذا محل لعبتك الجارية.</translation>
    </message>
    <message>
        <source>This replaces the daily deal that you have begun.</source>
        <comment>Before another day&apos;s deal. What it costs follows</comment>
        <translation>يحل هذا محل التوزيعة اليومية التي بدأتها.</translation>
    </message>
    <message>
        <source>This replaces the practice game that you have begun.</source>
        <comment>What it costs follows</comment>
        <translation>يحل هذا محل لعبة التدريب التي بدأتها.</translation>
    </message>
    <message>
        <source>That game then counts as a loss.</source>
        <comment>Of a game that is replaced</comment>
        <translation>وتُحسب تلك اللعبة خسارة.</translation>
    </message>
    <message>
        <source>Auto-finish could complete that game, so it counts as a win.</source>
        <comment>Of a game that is replaced</comment>
        <translation>يستطيع الإنهاء التلقائي إكمال تلك اللعبة، لذا تُحسب فوزًا.</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <comment>Button: go on to the other game</comment>
        <translation>ترك اللعبة</translation>
    </message>
    <message>
        <source>Replace a game?</source>
        <comment>Dialog title</comment>
        <translation>هل تستبدل لعبة؟</translation>
    </message>
    <message>
        <source>Replace it</source>
        <comment>Button: give up the game that waits</comment>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Look at the hidden cards?</source>
        <comment>Dialog title</comment>
        <translation>هل تنظر إلى الأوراق المخفية؟</translation>
    </message>
    <message>
        <source>This uses cards that you have not seen. Every attempt at the deal then counts as assisted, and sets no record. You will not be asked again.</source>
        <comment>Before the solver is first used. &apos;Assisted&apos; is a mark in the statistics</comment>
        <translation>يستخدم هذا أوراقًا لم ترها. بعدها تُحسب كل محاولة في هذه التوزيعة لعبة بمساعدة، ولا تسجّل رقمًا قياسيًا. لن تُسأل مرة أخرى.</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>Button: agree to use the hidden cards</comment>
        <translation>انظر</translation>
    </message>
    <message>
        <source>{name} cannot be opened.</source>
        <comment>A file; the reason follows</comment>
        <translation>تعذر فتح {name}.</translation>
    </message>
    <message>
        <source>{name} cannot be saved.</source>
        <comment>A file; the reason follows</comment>
        <translation>تعذر حفظ {name}.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>تم الحفظ باسم {name}.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <comment>Dialog title</comment>
        <translation>هل تترك هذه اللعبة؟</translation>
    </message>
    <message>
        <source>It does not count in your statistics.</source>
        <comment>About leaving a game</comment>
        <translation>لن تُحسب في إحصاءاتك.</translation>
    </message>
    <message>
        <source>Game copied.</source>
        <comment>To the clipboard</comment>
        <translation>تم نسخ اللعبة.</translation>
    </message>
    <message>
        <source>Deal number copied.</source>
        <comment>To the clipboard</comment>
        <translation>تم نسخ رقم التوزيعة.</translation>
    </message>
    <message>
        <source>The text after the game was not read: “{text}”.</source>
        <comment>After opening a game from a message. text is the start of its signature</comment>
        <translation>لم يُقرأ النص الذي يلي اللعبة: «{text}».</translation>
    </message>
    <message>
        <source>To keep the game under 1 MB, moves that only went round in circles were left out. The board and the score are the same.</source>
        <comment>After saving or copying a game of several hundred thousand moves</comment>
        <translation>كي تبقى اللعبة دون 1 ميغابايت حُذفت النقلات التي تدور في حلقة. لم تتغير الطاولة ولا النقاط.</translation>
    </message>
    <message>
        <source>Klondike games</source>
        <comment>A type of file</comment>
        <translation>ألعاب كلوندايك</translation>
    </message>
    <message>
        <source>All files</source>
        <comment>A type of file</comment>
        <translation>كل الملفات</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message>
        <source>Goal reached!</source>
        <comment>A puzzle or a challenge is done</comment>
        <translation>تحقق الهدف!</translation>
    </message>
    <message>
        <source>The goal is reached.</source>
        <comment>Of a task that was done earlier</comment>
        <translation>تحقق الهدف.</translation>
    </message>
    <message>
        <source>The moves for this goal are used up.</source>
        <comment>The goal allowed only so many, and is not reached</comment>
        <translation>نفدت النقلات المتاحة لهذا الهدف.</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <comment>A puzzle&apos;s hint</comment>
        <translation>لا يمكن بلوغ الهدف من هنا.</translation>
    </message>
    <message>
        <source>That is not for puzzles and challenges.</source>
        <comment>A command that works only in ordinary games</comment>
        <translation>لا يعمل هذا في الألغاز والتحديات.</translation>
    </message>
    <message numerus="yes">
        <source>Turn up a card in %n move(s).</source>
        <comment>A goal, as an order: uncover any face-down card of the columns</comment>
        <translation>
            <numerusform>اكشف ورقة في %n نقلة.</numerusform>
            <numerusform>اكشف ورقة في نقلة واحدة.</numerusform>
            <numerusform>اكشف ورقة في نقلتين.</numerusform>
            <numerusform>اكشف ورقة في {n:femobl} نقلات.</numerusform>
            <numerusform>اكشف ورقة في {n:femobl} نقلة.</numerusform>
            <numerusform>اكشف ورقة في %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get all four aces home.</source>
        <comment>A goal: onto the foundations</comment>
        <translation>ارفع الآسات الأربعة إلى الأساسات.</translation>
    </message>
    <message>
        <source>Build every foundation up to {rank}.</source>
        <comment>A goal; {rank} is from 2 to 10</comment>
        <translation>ابنِ كل أساس حتى الرتبة {rank}.</translation>
    </message>
    <message>
        <source>Get this card home: {card}.</source>
        <comment>A goal: onto its foundation</comment>
        <translation>ارفع إلى الأساس {card:object}.</translation>
    </message>
    <message>
        <source>Get these cards home: {cards}.</source>
        <comment>A goal: onto the foundations</comment>
        <translation>ارفع إلى الأساسات {cards:object}.</translation>
    </message>
    <message>
        <source>Turn up every card in the columns.</source>
        <comment>A goal, as an order</comment>
        <translation>اكشف كل أوراق الأعمدة.</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %n card(s) face down.</source>
        <comment>A goal; in the columns</comment>
        <translation>
            <numerusform>لا تترك أكثر من %n ورقة مقلوبة.</numerusform>
            <numerusform>لا تترك أكثر من ورقة مقلوبة واحدة.</numerusform>
            <numerusform>لا تترك أكثر من ورقتين مقلوبتين.</numerusform>
            <numerusform>لا تترك أكثر من {n:femobl} أوراق مقلوبة.</numerusform>
            <numerusform>لا تترك أكثر من {n:femobl} ورقة مقلوبة.</numerusform>
            <numerusform>لا تترك أكثر من %n ورقة مقلوبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>اجمع %n نقطة.</numerusform>
            <numerusform>اجمع نقطة واحدة.</numerusform>
            <numerusform>اجمع نقطتين.</numerusform>
            <numerusform>اجمع {n:femobl} نقاط.</numerusform>
            <numerusform>اجمع {n:femobl} نقطة.</numerusform>
            <numerusform>اجمع %n نقطة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win within %n move(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>فز في %n نقلة على الأكثر.</numerusform>
            <numerusform>فز في نقلة واحدة على الأكثر.</numerusform>
            <numerusform>فز في نقلتين على الأكثر.</numerusform>
            <numerusform>فز في {n:femobl} نقلات على الأكثر.</numerusform>
            <numerusform>فز في {n:femobl} نقلة على الأكثر.</numerusform>
            <numerusform>فز في %n نقلة على الأكثر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win from here.</source>
        <comment>A goal, as an order: win this game</comment>
        <translation>فز من هذا الوضع.</translation>
    </message>
    <message>
        <source>Turning the stock is free.</source>
        <comment>It does not count as a move</comment>
        <translation>لا يُحسب السحب نقلة.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <comment>Of those that a goal allows</comment>
        <translation>
            <numerusform>المتبقي %n نقلة.</numerusform>
            <numerusform>المتبقي نقلة واحدة.</numerusform>
            <numerusform>المتبقي نقلتان.</numerusform>
            <numerusform>المتبقي {n:fem} نقلات.</numerusform>
            <numerusform>المتبقي {n:fem} نقلة.</numerusform>
            <numerusform>المتبقي %n نقلة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>المتبقي %n نقطة.</numerusform>
            <numerusform>المتبقي نقطة واحدة.</numerusform>
            <numerusform>المتبقي نقطتان.</numerusform>
            <numerusform>المتبقي {n:fem} نقاط.</numerusform>
            <numerusform>المتبقي {n:fem} نقطة.</numerusform>
            <numerusform>المتبقي %n نقطة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>المتبقي %n ورقة.</numerusform>
            <numerusform>المتبقي ورقة واحدة.</numerusform>
            <numerusform>المتبقي ورقتان.</numerusform>
            <numerusform>المتبقي {n:fem} أوراق.</numerusform>
            <numerusform>المتبقي {n:fem} ورقة.</numerusform>
            <numerusform>المتبقي %n ورقة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A way to the goal in %n step(s).</source>
        <comment>Starts a solution</comment>
        <translation>
            <numerusform>طريق إلى الهدف في %n خطوة.</numerusform>
            <numerusform>طريق إلى الهدف في خطوة واحدة.</numerusform>
            <numerusform>طريق إلى الهدف في خطوتين.</numerusform>
            <numerusform>طريق إلى الهدف في {n:femobl} خطوات.</numerusform>
            <numerusform>طريق إلى الهدف في {n:femobl} خطوة.</numerusform>
            <numerusform>طريق إلى الهدف في %n خطوة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, press an arrow key to move around, or click a card.</source>
        <comment>Tutorial; cancel is a key&apos;s name</comment>
        <translation>لعبة تعليمية؛ لتخطيها اضغط {cancel}. اجمع كل نوع في أساسه من الآس إلى الملك. أولًا، اضغط أحد الأسهم للتصفح، أو انقر ورقة.</translation>
    </message>
    <message>
        <source>Digits jump to the columns. Press {source_key} for {card}.</source>
        <comment>Tutorial; source_key is a digit key</comment>
        <translation>الأرقام تنقلك إلى الأعمدة. اضغط {source_key} للوصول إلى {card:object}.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up, or click it.</source>
        <comment>Tutorial; activate is a key&apos;s name</comment>
        <translation>عند {card:object}، اضغط {activate} لالتقاط الورقة، أو انقرها.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Press {target_key} to put down {card}, or click its new place.</source>
        <comment>Tutorial; target_key is a digit key</comment>
        <translation>توضع الورقة على ورقة أعلى منها برتبة ومن اللون الآخر، أو في أساسها. اضغط {target_key} لوضع {card:object}، أو انقر المكان الجديد.</translation>
    </message>
    <message>
        <source>There is a quicker way. Press {source_key} then {best}, or double-click, to play {card}.</source>
        <comment>Tutorial; source_key and best are keys</comment>
        <translation>هناك طريقة أسرع. للعب {card:object} اضغط {source_key} ثم {best}، أو انقر الورقة مرتين.</translation>
    </message>
    <message>
        <source>For new cards, press {turn} or click the stock.</source>
        <comment>Tutorial</comment>
        <translation>لسحب أوراق جديدة، اضغط {turn} أو انقر المخزون.</translation>
    </message>
    <message>
        <source>You can ask at any time. Press {moves} for the useful moves, or {board} for the board; the Ask menu has more.</source>
        <comment>Tutorial; moves and board are keys</comment>
        <translation>اسأل متى شئت. اضغط {moves} للنقلات المفيدة، أو {board} لملخص الطاولة؛ والمزيد في قائمة «اسأل».</translation>
    </message>
    <message>
        <source>That is all you need. For a hint, press {hint}. To undo, press {undo}. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial; hint and undo are keys</comment>
        <translation>هذا كل ما تحتاج إليه. للتلميح اضغط {hint}. وللتراجع اضغط {undo}. هذه التوزيعة قابلة للفوز، فاستمتع بها!</translation>
    </message>
    <message>
        <source>Build each suit from ace to king on the foundations, at the top. To begin, click {card} or drag it.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>اجمع كل نوع من الآس إلى الملك في الأساسات بالأعلى. للبدء انقر {card:object} أو جُرّ الورقة.</translation>
    </message>
    <message>
        <source>Drag {card} along the arrow, or click it. The columns go down in alternating colours. Build each suit from ace to king on the foundations, at the top.</source>
        <comment>Tutorial, for the mouse; an arrow on the table shows the move</comment>
        <translation>جُرّ {card:object} باتجاه السهم، أو انقر الورقة. تنزل الأعمدة بالأحمر والأسود بالتناوب. اجمع كل نوع من الآس إلى الملك في الأساسات بالأعلى.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Click the new place for {card}.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>توضع الورقة على ورقة أعلى منها برتبة ومن اللون الآخر، أو في أساسها. انقر المكان الذي تريد أن تضع فيه {card:object}.</translation>
    </message>
    <message>
        <source>There is a quicker way: double-click {card} to play it.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>هناك طريقة أسرع: انقر {card:object} نقرتين للعب الورقة.</translation>
    </message>
    <message>
        <source>For new cards, click the stock.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>لسحب أوراق جديدة انقر المخزون.</translation>
    </message>
    <message>
        <source>If you are unsure what to do, click Hint on the toolbar.</source>
        <comment>Tutorial, for the mouse; Hint is the button&apos;s name</comment>
        <translation>إن احترت فانقر «تلميح» في شريط الأدوات.</translation>
    </message>
    <message>
        <source>That is all you need. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial, for the mouse</comment>
        <translation>هذا كل ما تحتاج إليه. هذه التوزيعة قابلة للفوز، فاستمتع بها!</translation>
    </message>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, move around with the D-pad or the left stick.</source>
        <comment>Tutorial, for a controller; cancel is a button&apos;s name</comment>
        <translation>لعبة تعليمية؛ لتخطيها اضغط {cancel}. اجمع كل نوع في أساسه من الآس إلى الملك. أولًا، تصفّح بأزرار الاتجاهات أو بالعصا اليسرى.</translation>
    </message>
    <message>
        <source>Go to {card}, in column {column}. The columns lie under the stock.</source>
        <comment>Tutorial, for a controller</comment>
        <translation>انتقل إلى {card:object} في العمود {column}. الأعمدة تحت المخزون.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up.</source>
        <comment>Tutorial, for a controller; activate is a button&apos;s name</comment>
        <translation>عند {card:object}، اضغط {activate} لالتقاط الورقة.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Any direction now leads to a place for {card}. Put it down with {activate}.</source>
        <comment>Tutorial, for a controller; activate is a button&apos;s name</comment>
        <translation>توضع الورقة على ورقة أعلى منها برتبة ومن اللون الآخر، أو في أساسها. أي اتجاه يقودك الآن إلى مكان لورقة {card:object}. لوضعها اضغط {activate}.</translation>
    </message>
    <message>
        <source>There is a quicker way. Go to {card}, in column {column}, and press {best} to play it.</source>
        <comment>Tutorial, for a controller; best is a button&apos;s name</comment>
        <translation>هناك طريقة أسرع. انتقل إلى {card:object} في العمود {column}، واضغط {best} للعب الورقة.</translation>
    </message>
    <message>
        <source>For new cards, press {turn}.</source>
        <comment>Tutorial, for a controller</comment>
        <translation>لسحب أوراق جديدة، اضغط {turn}.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>{keys}. {description}</source>
        <comment>A command with its keys; what it does</comment>
        <translation>{keys}. {description}</translation>
    </message>
    <message>
        <source>How to play</source>
        <comment>Dialog title</comment>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Topics</source>
        <comment>Name of the list</comment>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>Topic: how the cards are laid out</comment>
        <translation>ترتيب الأوراق</translation>
    </message>
    <message>
        <source>Klondike is played with one deck of 52 cards.
Seven columns hold 1 to 7 cards. Only the last card of each is face up.
The other 24 cards are the stock. Cards turned from it lie on the waste.
The four foundations start empty: one each for clubs, diamonds, hearts and spades.
The stock, the waste and the foundations are the top row. The columns lie below them.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>تُلعب كلوندايك بمجموعة واحدة من 52 ورقة.
هناك سبعة أعمدة، فيها من ورقة واحدة إلى سبع أوراق. الورقة الأخيرة وحدها مكشوفة في كل عمود.
الأوراق الباقية، وهي 24، هي المخزون. ما يُسحب منه يوضع في كومة المسحوبات.
تبدأ الأساسات الأربعة فارغة، ولكل نوع أساس: السباتي والديناري والكُبّة والبستوني.
المخزون والمسحوبات والأساسات هي الصف العلوي، والأعمدة تحتها.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>Topic</comment>
        <translation>القواعد</translation>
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
        <translation>تفوز حين تصبح الأوراق كلها، وهي 52، في الأساسات، وكل نوع مرتب من الآس إلى الملك.
توضع الورقة في عمود ورقته الأخيرة أعلى منها برتبة ومن اللون الآخر. الديناري والكُبّة أحمران، والسباتي والبستوني أسودان.
تنتقل الورقة المكشوفة مع الأوراق التي فوقها، وتسمى معًا سلسلة.
لا يوضع في العمود الفارغ إلا ملك أو سلسلة تبدأ بملك.
تنكشف الورقة المقلوبة حين لا يبقى فوقها شيء.
السحب من المخزون يضع ثلاث أوراق، أو ورقة واحدة، في المسحوبات، ولا تُلعب إلا العليا منها. السحب من مخزون فارغ يعيد إليه المسحوبات، فتبدأ دورة جديدة.
يمنح الحساب القياسي 10 نقاط لكل ورقة تصل إلى الأساس، و5 لورقة تنتقل من المسحوبات إلى عمود، و5 لورقة تنكشف. استرجاع ورقة من الأساس يكلف 15. الدورة الجديدة تكلف 100 عند سحب ورقة واحدة، و20 ابتداءً من الدورة الرابعة عند سحب ثلاث أوراق. لا يؤثر الوقت في النقاط.</translation>
    </message>
    <message>
        <source>A waste card that goes straight to a foundation scores 10. By way of a column it scores 15.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>ورقة المسحوبات التي تذهب إلى الأساس مباشرة تكسب 10 نقاط، وإن مرت بعمود كسبت 15.</translation>
    </message>
    <message>
        <source>An example move</source>
        <comment>Topic</comment>
        <translation>مثال على نقلة</translation>
    </message>
    <message>
        <source>Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one lower and of the other colour, so it fits.
By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press 3 and then {best}, which finds the place for you.
By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. A right click sends up every card that is safe to send.
The card under the 9 then turns up. {undo} takes the move back.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>لنفترض أن العمود 3 ينتهي بتسعة ديناري، والعمود 5 بعشرة سباتي. التسعة أدنى برتبة ومن اللون الآخر، فهي مناسبة.
بالمفاتيح: اضغط 3 للوصول إلى التسعة، ثم {activate} لالتقاطها، ثم 5 لوضعها. أو اضغط 3 ثم {best} لتجد اللعبة مكانها.
بالفأرة: جُرّ التسعة إلى العشرة، أو انقر الأولى ثم الثانية، أو انقر التسعة مرتين. النقر بالزر الأيمن يرفع كل الأوراق الآمنة إلى الأساس.
بعدها تنكشف الورقة التي كانت تحت التسعة. للتراجع عن النقلة اضغط {undo}.</translation>
    </message>
    <message>
        <source>Controller</source>
        <comment>Topic: a game controller, or gamepad</comment>
        <translation>ذراع الألعاب</translation>
    </message>
    <message>
        <source>The left stick works as the D-pad does. While a card is held, both go first to the piles that take it. Down from the end of a column leads to the buttons on the table.
In a dialog, the D-pad moves and changes values, and the buttons for Undo and Redo go to the previous and the next control. Choosing a text field opens a menu of letters.
Every other command is in the menu, and can be given a button in the settings.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>تعمل العصا اليسرى مثل أزرار الاتجاهات. وحين تكون في يدك ورقة تنقلك كلتاهما أولًا إلى الكومات التي تقبلها. النزول من آخر العمود يقود إلى الأزرار التي على الطاولة.
في مربعات الحوار تُستخدم أزرار الاتجاهات للتنقل وتغيير القيم، وينقلك زرا «تراجع» و«إعادة» إلى العنصر السابق والتالي. اختيار حقل نص يفتح قائمة حروف.
بقية الأوامر كلها في القائمة، ويمكن تخصيص زر لكل منها في الإعدادات.</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>Topic</comment>
        <translation>نصائح</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <comment>Topic</comment>
        <translation>أخطاء شائعة</translation>
    </message>
    <message>
        <source>Emptying a column when no king is ready for it.
Building one foundation far ahead of the others, so that low cards have nothing left to lie on.
Playing every waste card that fits, when it frees nothing and takes a place that a column&apos;s card needs.
Playing on in a lost game. About one deal in five cannot be won in draw three, and many more are lost on the way. {way_back} returns to the last position that could be won.</source>
        <comment>Help text; keep one paragraph a line; the placeholder is a key</comment>
        <translation>إفراغ عمود دون ملك جاهز له.
التقدم في أساس واحد أكثر من غيره بكثير، فلا تجد الأوراق الصغيرة ما توضع عليه.
لعب كل ورقة مناسبة من المسحوبات، ولو لم تحرر شيئًا وشغلت مكانًا تحتاج إليه ورقة في عمود.
متابعة لعبة خاسرة. عند سحب ثلاث أوراق يستحيل الفوز في توزيعة من كل خمس تقريبًا، وتضيع توزيعات كثيرة أخرى أثناء اللعب. للعودة إلى آخر وضع قابل للفوز اضغط {way_back}.</translation>
    </message>
    <message>
        <source>Hints and review</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>التلميحات والمراجعة</translation>
    </message>
    <message>
        <source>The coach and the winning move</source>
        <comment>Heading in the help</comment>
        <translation>المدرب والنقلة الرابحة</translation>
    </message>
    <message>
        <source>{hint} asks the coach, who knows only the cards that you have seen, and says why a move is good. {play_hint} plays that move.
{winning_move} gives a move that is sure to win, if there is one. It looks at the hidden cards, so the deal counts as assisted from then on. The statistics can leave such games out.
{open_cards} opens the cards: it shows the face-down ones and the whole stock. The rules stay the same, and the deal counts as assisted.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>اضغط {hint} لتسأل المدرب، وهو لا يعرف إلا الأوراق التي رأيتها، ويشرح فائدة النقلة. واضغط {play_hint} لتنفيذها.
اضغط {winning_move} للحصول على نقلة مضمونة الفوز إن وُجدت. هذا ينظر إلى الأوراق المخفية، فتُحسب التوزيعة بعدها بمساعدة. ويمكن استبعاد هذه الألعاب من الإحصاءات.
اضغط {open_cards} لكشف الأوراق المقلوبة والمخزون كله. تبقى القواعد كما هي، وتُحسب التوزيعة بمساعدة.</translation>
    </message>
    <message>
        <source>The review</source>
        <comment>Heading in the help: going through a past game</comment>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Turning up cards matters most. Given a choice, take from the column with the most face-down cards.
Send up aces and twos from the columns at once. Higher cards may still be needed to build on.
In draw three, each card you take from the waste, even an ace, changes which cards the next pass shows. Look through the stock before you take one.
{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>كشف الأوراق هو الأهم. إن كان لك خيار فخذ من العمود الذي فيه أكثر الأوراق المقلوبة.
ارفع الآسات والاثنينات من الأعمدة فورًا. أما الأوراق الأعلى فقد تحتاج إليها للبناء عليها.
عند سحب ثلاث أوراق، كل ورقة تأخذها من المسحوبات، ولو كانت آسًا، تغيّر ما تُظهره الدورة التالية. تصفح المخزون قبل أن تأخذ منه.
اضغط {moves} للنقلات المفيدة، و{board} للطاولة كلها، و{hint} للتلميح.</translation>
    </message>
    <message>
        <source>{review} finds your mistakes by what you could see at the time, and gives your accuracy. With a look at the hidden cards, it also shows which move lost the game, and why. For a past game, choose Review in the statistics.
{next_mistake} goes to the next mistake. There, {try_again} lets you play another move and says whether it holds, {hint} shows the better move, and {watch} the win.
In a review, {redo} steps on, {undo} steps back, {turn} plays and pauses, and {cancel} returns to your game.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>اضغط {review} لمعرفة أخطائك بحسب ما كنت تراه حينها، ومعرفة دقتك. وبالنظر إلى الأوراق المخفية تبيّن المراجعة أيضًا أي نقلة أضاعت الفوز ولماذا. وللعبة سابقة اختر «مراجعة» في الإحصاءات.
اضغط {next_mistake} للانتقال إلى الخطأ التالي. وهناك اضغط {try_again} لتلعب نقلة أخرى وتعرف هل هي صحيحة، و{hint} لرؤية النقلة الأفضل، و{watch} لمشاهدة الفوز.
في المراجعة اضغط {redo} للتقدم خطوة، و{undo} للرجوع خطوة، و{turn} للتشغيل والإيقاف، و{cancel} للعودة إلى لعبتك.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>Topic of the help: short card problems</comment>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>{puzzles} opens the puzzles. Each is a position with a goal, and has no luck in it: every card that you need is shown. Your own game waits.
The whole stock lies in a row, with a bar under each card that turning can reach. Click one to turn to it. By ear, {ask_stock} reads the stock, and {stock_list} turns to a card.
{hint} first names the idea, then the card that matters, and then the move. {watch} shows the solution, and {next_puzzle} goes to the next puzzle.
Only your first try at a puzzle moves your rating. It rises if you solve it with no hint, by half as much if you undo a card&apos;s move. Otherwise it falls.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>اضغط {puzzles} لفتح الألغاز. كل لغز وضع له هدف، ولا حظ فيه: كل ورقة تحتاج إليها ظاهرة. وتبقى لعبتك في الانتظار.
يُعرض المخزون كله في صف، مع خط تحت كل ورقة متاحة بالسحب. انقر ورقة للسحب حتى تظهر. وبالسمع اضغط {ask_stock} لقراءة المخزون، و{stock_list} للسحب حتى ورقة معينة.
اضغط {hint} لمعرفة الفكرة أولًا، ثم الورقة المهمة، ثم النقلة. واضغط {watch} لمشاهدة الحل، و{next_puzzle} للغز التالي.
لا تؤثر في تصنيفك إلا محاولتك الأولى في اللغز. يرتفع إن حللته بلا تلميح، وبنصف المقدار إن تراجعت عن نقل ورقة. وإلا انخفض.</translation>
    </message>
    <message>
        <source>Planning by ear</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>التخطيط بالسمع</translation>
    </message>
    <message>
        <source>These keys use only the cards that you have seen.
{ask_playable} tells the cards that can be played, and {ask_wanted} the cards that the columns and the foundations want.
{moves} tells the useful moves, what each achieves, and which cards of the stock fit.
{turn_to_fit} turns the stock until a card that fits is on top. {stock_list} lists the stock, to turn to any card in reach.
{read_column_1} reads column 1 and leaves the focus where it is. The other columns have keys like it.
{find} finds a card, or a kind such as a red 7. {board_text} shows the whole board as text.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>لا تستخدم هذه المفاتيح إلا الأوراق التي رأيتها.
اضغط {ask_playable} لسماع الأوراق المتاحة للعب، و{ask_wanted} لسماع ما تحتاج إليه الأعمدة والأساسات.
اضغط {moves} لسماع النقلات المفيدة وفائدة كل منها، وما يناسب من أوراق المخزون.
اضغط {turn_to_fit} للسحب حتى تعلو ورقة مناسبة. واضغط {stock_list} لسرد المخزون والسحب حتى أي ورقة في المتناول.
اضغط {read_column_1} لقراءة العمود 1 دون تحريك التركيز. وللأعمدة الأخرى مفاتيح مماثلة.
اضغط {find} للبحث عن ورقة أو صنف، مثل سبعة حمراء. واضغط {board_text} لعرض الطاولة كلها نصًا.</translation>
    </message>
    <message>
        <source>You can play in that text. The arrows read it, and the other keys work as on the table. {activate}, a click or a braille display&apos;s routing key takes a card, or puts the held card on that line&apos;s pile.</source>
        <comment>Help text about the board as text; the placeholder is a key</comment>
        <translation>يمكنك اللعب في ذلك النص. تقرؤه الأسهم، وتعمل بقية المفاتيح كما على الطاولة. اضغط {activate} أو انقر أو اضغط مفتاح التوجيه في شاشة برايل لالتقاط ورقة، أو لوضع الورقة الملتقطة في كومة ذلك السطر.</translation>
    </message>
    <message>
        <source>Sounds to listen for</source>
        <comment>Heading in the help</comment>
        <translation>أصوات تفيدك</translation>
    </message>
    <message>
        <source>With a screen reader or the own voice, four sounds let you go on without waiting for the words.
Two equal notes: the card that you have turned fits a column.
Three quick high notes: it can go to its foundation.
A hollow note that slides up: a column has become empty.
Four slow falling notes: no moves are left.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>مع قارئ الشاشة أو الناطق المدمج تتيح لك أربعة أصوات المتابعة دون انتظار الكلام.
نغمتان متماثلتان: الورقة التي سحبتها تناسب عمودًا.
ثلاث نغمات حادة سريعة: يمكن رفعها إلى أساسها.
نغمة جوفاء صاعدة: فرغ عمود.
أربع نغمات بطيئة هابطة: لم تبقَ نقلات.</translation>
    </message>
    <message>
        <source>Variations</source>
        <comment>Topic</comment>
        <translation>أنماط اللعب</translation>
    </message>
    <message>
        <source>Draw one turns a single card, and is easier than draw three.
The passes through the stock can be limited to three or one.
Taking cards back off the foundations can be forbidden.
Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.
The daily deal is the same for everyone, and changes at midnight UTC.
The Game menu has all of these.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>سحب ورقة واحدة أسهل من سحب ثلاث أوراق.
يمكن قصر دورات المخزون على ثلاث أو واحدة.
يمكن منع استرجاع الأوراق من الأساسات.
يبدأ حساب فيغاس من سالب 52، ويمنح 5 لكل ورقة في الأساسات.
التوزيعة اليومية واحدة للجميع، وتتغير عند منتصف الليل بالتوقيت العالمي.
تجد هذا كله في قائمة «اللعبة».</translation>
    </message>
    <message>
        <source>Each day also has three challenges, which are deals with a goal. They and the daily deal earn points towards the month&apos;s bronze, silver and gold medals.</source>
        <comment>Help text</comment>
        <translation>لكل يوم أيضًا ثلاثة تحديات، وهي توزيعات لها هدف. تمنحك هي والتوزيعة اليومية نقاطًا لنيل ميداليات الشهر: البرونزية والفضية والذهبية.</translation>
    </message>
    <message>
        <source>Deals from other programs</source>
        <comment>Heading in the help</comment>
        <translation>توزيعات من برامج أخرى</translation>
    </message>
    <message>
        <source>{by_number} plays a deal by its number: one of ours, or one from KPatience, PySolFC or Green Felt.
{open} opens a game file or a game saved by KPatience. {paste} takes a game from a message, or a board from PySolFC, Solvitaire or Klondike-Solver.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>اضغط {by_number} للعب توزيعة برقمها، سواء كان من أرقامنا أو من KPatience أو PySolFC أو Green Felt.
اضغط {open} لفتح ملف لعبة أو لعبة حفظها KPatience. واضغط {paste} للصق لعبة من رسالة، أو طاولة من PySolFC أو Solvitaire أو Klondike-Solver.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <comment>Topic</comment>
        <translation>إمكانية الوصول</translation>
    </message>
    <message>
        <source>With a screen reader, every pile and face-up card has a name, and every move is announced. Without one, {own_voice} turns on the game&apos;s own voice.
{settings} opens the settings: verbosity, short names for braille, large-print and high-contrast decks, zoom, your own keys and switch access.
With one switch, the choices come by in turn, useful moves first, and Space or Enter takes one. With two, Space steps and Enter chooses.
The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal key closes.
For voice control, choose in the settings that cards are buttons. Then say a card&apos;s or a pile&apos;s name to click it.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>مع قارئ الشاشة يكون لكل كومة ولكل ورقة مكشوفة اسم، وتُعلن كل نقلة. ومن دونه اضغط {own_voice} لتشغيل الناطق المدمج.
اضغط {settings} لفتح الإعدادات: مستوى التفصيل، والأسماء المختصرة لبرايل، والأوراق كبيرة الخط وعالية التباين، والتكبير، ومفاتيحك الخاصة، وأزرار التحكم.
بزر تحكم واحد تمر الخيارات تباعًا، والنقلات المفيدة أولًا، وتختار بالمسافة أو Enter. وبزرين تنتقل بالمسافة وتختار بمفتاح Enter.
تكفي لوحة الأرقام للعبة كاملة مع تشغيل Num Lock. في القوائم ومربعات الحوار تعمل 8 و2 و4 و6 أسهمًا، و5 مسافة، والزائد والناقص للتنقل بين العناصر، ومفتاح الفاصلة العشرية للإغلاق.
للتحكم الصوتي اجعل الأوراق أزرارًا من الإعدادات، ثم انطق اسم الورقة أو الكومة لنقرها.</translation>
    </message>
    <message>
        <source>Any key, a click, a tap or a controller&apos;s button can be a switch. Choose First switch or Second switch in the settings, and press yours.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>يصلح أي مفتاح أو نقرة أو لمسة أو زر في ذراع الألعاب زرَّ تحكم. اختر «زر التحكم الأول» أو «زر التحكم الثاني» في الإعدادات، ثم اضغط زرك.</translation>
    </message>
    <message>
        <source>For a shaky hand, the settings can ignore a repeated press and switch dragging off.
On a touch screen, hold a card to magnify it, and slide along its column to choose another. Two fingers zoom.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>لليد المرتعشة يمكن من الإعدادات تجاهل الضغطة المكررة وإيقاف الجر.
على شاشة اللمس اضغط الورقة مطولًا لتكبيرها، ومرّر إصبعك على عمودها لاختيار غيرها. واستخدم إصبعين للتكبير والتصغير.</translation>
    </message>
    <message>
        <source>Braille</source>
        <comment>Heading in the help</comment>
        <translation>برايل</translation>
    </message>
    <message>
        <source>{short_names} turns on short names. Each answer is then one short line that stays on the display: 9D is the 9 of diamonds, c5 is column 5, w is the waste, 4dn is four cards face down, and r7 is a red 7.
{next_item} and {previous_item} step through a long answer, one item at a time.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys. Use the short forms of the context Braille</comment>
        <translation>اضغط {short_names} لتشغيل الأسماء المختصرة. تصبح كل إجابة سطرًا قصيرًا واحدًا يبقى على الشاشة: 9د هي تسعة ديناري، وع5 هو العمود 5، و«مس» هي المسحوبات، و4م أربع أوراق مقلوبة، وحم7 سبعة حمراء، وسو7 سبعة سوداء.
اضغط {next_item} و{previous_item} للتنقل في إجابة طويلة عنصرًا عنصرًا.</translation>
    </message>
    <message>
        <source>Screen readers</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>قارئات الشاشة</translation>
    </message>
    <message>
        <source>The game needs its letters, digits and arrows, so the screen reader must not take them. It also helps to turn off the echo of typed keys.
Only Orca has been tried with the game. The advice on the others comes from their documentation and from published guides.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>تحتاج اللعبة إلى الحروف والأرقام والأسهم، فيجب ألا يستأثر بها قارئ الشاشة. ويفيد أيضًا إيقاف نطق المفاتيح المكتوبة.
لم يُجرَّب مع اللعبة إلا Orca. أما النصائح الخاصة بغيره فمن وثائقه ومن أدلة منشورة.</translation>
    </message>
    <message>
        <source>Browse mode is for documents, and should not start here. If it does, NVDA+Space changes to focus mode.
If speech lags behind fast play, choose in the game&apos;s settings to speak through NVDA directly.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>نمط التصفح مخصص للمستندات، ولا يُفترض أن يبدأ هنا. فإن بدأ فاضغط NVDA+Space للانتقال إلى نمط التركيز.
إن تأخر النطق عن اللعب السريع فاختر من إعدادات اللعبة النطق مباشرة عبر NVDA.</translation>
    </message>
    <message>
        <source>If letters or arrows do not reach the game, turn off the virtual cursor with Insert+Z. The game can also speak through JAWS directly.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>إن لم تصل الحروف أو الأسهم إلى اللعبة فأوقف المؤشر الافتراضي بالضغط على Insert+Z. ويمكن للعبة أيضًا النطق مباشرة عبر JAWS.</translation>
    </message>
    <message>
        <source>Narrator</source>
        <comment>Windows&apos; screen reader, by its local name</comment>
        <translation>الراوي</translation>
    </message>
    <message>
        <source>Turn off scan mode with Caps Lock+Space. In scan mode Narrator keeps the arrows, the letters, Space and Enter for itself.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>أوقف وضع الفحص بالضغط على Caps Lock+Space. ففي هذا الوضع يستأثر الراوي بالأسهم والحروف والمسافة ومفتاح Enter.</translation>
    </message>
    <message>
        <source>Turn off Quick Nav by pressing the Left and Right arrows together. Turn off single-key Quick Nav too, with VO+Q.
On a Mac, hold Fn with keys such as F1 and F8, unless the keyboard settings make them standard function keys.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>أوقف التنقل السريع بالضغط على السهمين الأيسر والأيمن معًا. وأوقف كذلك التنقل السريع بمفتاح واحد بالضغط على VO+Q.
على Mac اضغط Fn مع مفاتيح مثل F1 وF8، ما لم تجعلها إعدادات لوحة المفاتيح مفاتيح وظائف قياسية.</translation>
    </message>
    <message>
        <source>Nothing needs to be set. If Orca 45 names the cards but not the moves, choose in the game&apos;s settings to send messages to Orca as descriptions.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>لا حاجة إلى أي ضبط. إن نطق Orca 45 الأوراق دون النقلات فاختر من إعدادات اللعبة إرسال الرسائل إلى Orca أوصافًا.</translation>
    </message>
    <message>
        <source>Windows reports AltGr as Ctrl+Alt. None of the game&apos;s keys uses that pair; avoid it when you choose your own.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>يعامل Windows مفتاح AltGr على أنه Ctrl+Alt. لا تستخدم مفاتيح اللعبة هذا المزيج، فتجنبه عند اختيار مفاتيحك.</translation>
    </message>
    <message>
        <source>A little history</source>
        <comment>Topic</comment>
        <translation>لمحة تاريخية</translation>
    </message>
    <message>
        <source>The game takes its name from the Klondike Gold Rush.
A 1914 edition of Lady Cadogan&apos;s book of patience games calls it “Canfield or Klondike”.
It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with cards by Susan Kare.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>أخذت اللعبة اسمها من حمى الذهب في كلوندايك.
تسميها طبعة عام 1914 من كتاب الليدي كادوغان في ألعاب السوليتير «كانفيلد أو كلوندايك».
دخلت المكاتب عام 1990 مع Windows 3.0، في برنامج كتبه ويس تشيري ورسمت أوراقه سوزان كير.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Topic: the keyboard commands</comment>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Klondike Qt {version}
Klondike solitaire by mouse, keyboard, switch or screen reader.
The translations are model-made and have not been reviewed by native speakers.
Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.
The game never uses the network. It keeps its data in {path}</source>
        <comment>About box; keep one paragraph a line; model-made means made by an AI language model</comment>
        <translation>‏Klondike Qt {version}
سوليتير كلوندايك بالفأرة أو لوحة المفاتيح أو زر التحكم أو قارئ الشاشة.
الترجمات من إعداد نموذج ذكاء اصطناعي، ولم يراجعها متحدثون أصليون.
صُنعت باستخدام Qt {qt} عبر PySide6، مع Prism للنطق وminiaudio للأصوات.
لا تستخدم اللعبة الشبكة أبدًا. تحفظ بياناتها في {path}</translation>
    </message>
    <message>
        <source>Picture: the table at the start of a game.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>صورة: الطاولة في بداية اللعبة.</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>Caption under one card; keep it very short</comment>
        <translation>المخزون</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Caption under one card; keep it very short</comment>
        <translation>المسحوبات</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Caption in a picture</comment>
        <translation>الأساسات</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>Caption in a picture: the seven piles</comment>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>Picture: a column goes down from a black 10 to a red 9 and a black 8. A foundation goes up from the ace of hearts to the 2 and the 3.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>صورة: عمود ينزل من عشرة سوداء إلى تسعة حمراء فثمانية سوداء. وأساس يصعد من آس الكُبّة إلى الاثنين فالثلاثة.</translation>
    </message>
    <message>
        <source>Columns go down, red and black in turn</source>
        <comment>Caption</comment>
        <translation>الأعمدة تنزل بالأحمر والأسود بالتناوب</translation>
    </message>
    <message>
        <source>Foundations go up, in one suit</source>
        <comment>Caption</comment>
        <translation>الأساسات تصعد بنوع واحد</translation>
    </message>
    <message>
        <source>Picture: the 9 of diamonds moves onto the 10 of clubs, and the card under it turns up.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>صورة: تنتقل تسعة الديناري إلى عشرة السباتي، وتنكشف الورقة التي تحتها.</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>Caption: the cards before a move</comment>
        <translation>قبل</translation>
    </message>
    <message>
        <source>After</source>
        <comment>Caption: the cards after a move</comment>
        <translation>بعد</translation>
    </message>
    <message>
        <source>Picture: two red 7s fit a black 8. The better one lies on five face-down cards, the other on one.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>صورة: سبعتان حمراوان تناسبان ثمانية سوداء. الأفضل منهما فوق خمس أوراق مقلوبة، والأخرى فوق ورقة واحدة.</translation>
    </message>
    <message>
        <source>Take from the column that hides the most</source>
        <comment>Caption</comment>
        <translation>خذ من العمود الذي يخفي أكثر</translation>
    </message>
    <message>
        <source>Picture: one card turned from the stock, and three.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>صورة: سحب ورقة واحدة من المخزون، وسحب ثلاث.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>It uncovers the deepest column.</source>
        <comment>Why this move: that column has the most face-down cards</comment>
        <translation>تكشف هذه النقلة ورقة في العمود الذي يخفي أكثر الأوراق.</translation>
    </message>
    <message>
        <source>It turns up a card.</source>
        <comment>Why this move</comment>
        <translation>تكشف هذه النقلة ورقة.</translation>
    </message>
    <message>
        <source>{card} is ready for the space.</source>
        <comment>Why: card is a king</comment>
        <translation>سيتاح المكان الفارغ لوضع {card:object}.</translation>
    </message>
    <message>
        <source>It empties a column.</source>
        <comment>Why this move</comment>
        <translation>تُفرغ هذه النقلة عمودًا.</translation>
    </message>
    <message>
        <source>It makes a place for {card}.</source>
        <comment>Why this move</comment>
        <translation>تفسح هذه النقلة مكانًا لورقة {card:object}.</translation>
    </message>
    <message>
        <source>It frees {card}.</source>
        <comment>Why this move</comment>
        <translation>تحرر هذه النقلة {card:object}.</translation>
    </message>
    <message>
        <source>It builds the foundation.</source>
        <comment>Why this move</comment>
        <translation>تزيد هذه النقلة الأساس ورقة.</translation>
    </message>
    <message>
        <source>No other card needs it.</source>
        <comment>Why a card is safe to send up</comment>
        <translation>لا حاجة إلى هذه الورقة في الأعمدة.</translation>
    </message>
    <message>
        <source>It brings a stock card into play.</source>
        <comment>Why this move</comment>
        <translation>تُدخل هذه النقلة ورقة من المخزون في اللعب.</translation>
    </message>
    <message>
        <source>It shows new cards.</source>
        <comment>Why to turn the stock</comment>
        <translation>يُظهر السحب أوراقًا جديدة.</translation>
    </message>
    <message>
        <source>It prepares a later move.</source>
        <comment>Why this move</comment>
        <translation>تمهد هذه النقلة لنقلة لاحقة.</translation>
    </message>
    <message>
        <source>It costs nothing to see the rest of the stock first.</source>
        <comment>Why to turn the stock although a card could move</comment>
        <translation>لن تخسر شيئًا برؤية بقية المخزون أولًا.</translation>
    </message>
    <message>
        <source>Then turning reaches {card}.</source>
        <comment>Why to play the waste card: it changes which cards come on top</comment>
        <translation>بعدها يوصلك السحب إلى {card:object}.</translation>
    </message>
    <message>
        <source>It helps to move {card} off a hidden card.</source>
        <comment>Why this move: card lies on a face-down card</comment>
        <translation>تساعد هذه النقلة على رفع {card:object} عن ورقة مقلوبة.</translation>
    </message>
    <message>
        <source>Then {card} can come back too.</source>
        <comment>Why to take a card off its foundation: card lies under it</comment>
        <translation>بعدها يمكن استرجاع {card:object} أيضًا.</translation>
    </message>
    <message>
        <source>Keep {card} for now: {other} needs it.</source>
        <comment>Do not send card to its foundation yet, since the other card may go on it</comment>
        <translation>أبقِ {card:object} الآن، لوضع {other:object} لاحقًا.</translation>
    </message>
    <message>
        <source>Leave {card} for now: {other} may need that place.</source>
        <comment>Do not play card from the waste yet; other is another card</comment>
        <translation>اترك {card:object} الآن، فقد يلزم ذلك المكان لوضع {other:object}.</translation>
    </message>
    <message>
        <source>Leave {card} for now: taking it would put {other} out of reach.</source>
        <comment>Playing card from the waste would change which cards come on top; other is a card</comment>
        <translation>اترك {card:object} الآن، وإلا تعذر الوصول إلى {other:object}.</translation>
    </message>
    <message>
        <source>Leave {card} for now: it looks better to move {other} first.</source>
        <comment>Both cards lie on face-down cards; card could move at once</comment>
        <translation>اترك {card:object} الآن، فالأفضل على ما يبدو نقل {other:object} أولًا.</translation>
    </message>
    <message>
        <source>Winning move: {move}</source>
        <comment>move is a sentence that names a move</comment>
        <translation>النقلة الرابحة: {move}</translation>
    </message>
    <message>
        <source>Turn the stock until {card} is on top.</source>
        <comment>A written hint</comment>
        <translation>اسحب حتى تعلو ورقة {card:object}.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>اسحب %n مرة للوصول إلى {card:object}.</numerusform>
            <numerusform>اسحب مرة واحدة للوصول إلى {card:object}.</numerusform>
            <numerusform>اسحب مرتين للوصول إلى {card:object}.</numerusform>
            <numerusform>اسحب {n:femobl} مرات للوصول إلى {card:object}.</numerusform>
            <numerusform>اسحب {n:femobl} مرة للوصول إلى {card:object}.</numerusform>
            <numerusform>اسحب %n مرة للوصول إلى {card:object}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn the stock for a card that helps.</source>
        <comment>A written hint: once</comment>
        <translation>اسحب للوصول إلى ورقة مفيدة.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>اسحب %n مرة للوصول إلى ورقة مفيدة.</numerusform>
            <numerusform>اسحب مرة واحدة للوصول إلى ورقة مفيدة.</numerusform>
            <numerusform>اسحب مرتين للوصول إلى ورقة مفيدة.</numerusform>
            <numerusform>اسحب {n:femobl} مرات للوصول إلى ورقة مفيدة.</numerusform>
            <numerusform>اسحب {n:femobl} مرة للوصول إلى ورقة مفيدة.</numerusform>
            <numerusform>اسحب %n مرة للوصول إلى ورقة مفيدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <comment>move is a whole sentence that names a move</comment>
        <translation>تلميح: {move}</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Deal</source>
        <comment>Column heading: the deal&apos;s number.</comment>
        <translation>التوزيعة</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>Column heading: won or lost.</comment>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Date</source>
        <comment>Column heading: the day on which a game ended.</comment>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Column heading: how long the game took.</comment>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Column heading: how many moves were made.</comment>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Column heading: the points scored.</comment>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <comment>Column heading: the share of good decisions.</comment>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>Hints</source>
        <comment>Column heading: how many hints were used. Short.</comment>
        <translation>التلميحات</translation>
    </message>
    <message>
        <source>Undos</source>
        <comment>Column heading: how often undo was used. Short.</comment>
        <translation>التراجعات</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>Column heading: options and such things as &apos;assisted&apos;.</comment>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The result of one game.</comment>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>The result of one game.</comment>
        <translation>خسارة</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>New key for {command}</source>
        <comment>Dialog title</comment>
        <translation>مفتاح جديد للأمر «{command}»</translation>
    </message>
    <message>
        <source>Press the new key:</source>
        <comment>Label of a field</comment>
        <translation>اضغط المفتاح الجديد:</translation>
    </message>
    <message>
        <source>Take the key</source>
        <comment>Button: give it to this command instead</comment>
        <translation>نقل المفتاح إلى هذا الأمر</translation>
    </message>
    <message>
        <source>{key} already belongs to {command}.</source>
        <comment>A conflict between keys</comment>
        <translation>المفتاح {key} مخصص للأمر «{command}».</translation>
    </message>
    <message>
        <source>{command}: no key</source>
        <comment>It has none</comment>
        <translation>{command}: بلا مفتاح</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <comment>A command and its keys</comment>
        <translation>{command}: {keys}</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Name of the list of commands</comment>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Add a key…</source>
        <comment>Button: for the chosen command</comment>
        <translation>إضافة مفتاح…</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <comment>Button: of the chosen command</comment>
        <translation>إزالة مفاتيح الأمر</translation>
    </message>
    <message>
        <source>Reset all keys…</source>
        <comment>Button: back to the defaults</comment>
        <translation>استعادة كل المفاتيح…</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <comment>Dialog title</comment>
        <translation>استعادة كل المفاتيح</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <comment>Question</comment>
        <translation>هل تعيد إلى كل أمر مفاتيحه الافتراضية؟</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>Button</comment>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>عادت المفاتيح الافتراضية.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>The Enter or Return key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>The space bar</comment>
        <translation>المسافة</translation>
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
        <translation>{key} في لوحة الأرقام</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>The , key, as in Ctrl+Comma</comment>
        <translation>فاصلة</translation>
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
        <translation>الحرف {letter}</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>حول %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <comment>As macOS words it: Settings</comment>
        <translation>الإعدادات…</translation>
    </message>
    <message>
        <source>Services</source>
        <comment>As macOS words it in every application&apos;s menu</comment>
        <translation>الخدمات</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>إخفاء %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <comment>As macOS words it: other applications</comment>
        <translation>إخفاء الأخرى</translation>
    </message>
    <message>
        <source>Show All</source>
        <comment>As macOS words it: all applications</comment>
        <translation>إظهار الكل</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>إنهاء %1</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Turn the stock.</source>
        <comment>A possible move: draw cards</comment>
        <translation>اسحب من المخزون.</translation>
    </message>
    <message>
        <source>Refill the stock.</source>
        <comment>A possible move: turn the waste over</comment>
        <translation>ابدأ دورة جديدة.</translation>
    </message>
    <message>
        <source>{card} from the foundation to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} من الأساس إلى العمود {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} من العمود {source} إلى العمود {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} من العمود {source} إلى الأساس.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} من المسحوبات إلى العمود {column}.</translation>
    </message>
    <message>
        <source>{card} from the waste to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} من المسحوبات إلى الأساس.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <comment>A possible move, in writing</comment>
        <translation>{card} إلى الأساس.</translation>
    </message>
    <message>
        <source>{card} onto {other}.</source>
        <comment>A possible move; other is a card</comment>
        <translation>{card} على {other:object}.</translation>
    </message>
    <message>
        <source>{card} to an empty column.</source>
        <comment>A possible move, in writing</comment>
        <translation>{card} إلى عمود فارغ.</translation>
    </message>
    <message>
        <source>{card} to column {column}.</source>
        <comment>A move that was made</comment>
        <translation>{card} إلى العمود {column}.</translation>
    </message>
    <message>
        <source>{card} on {target}.</source>
        <comment>A card was moved onto another</comment>
        <translation>{card} على {target:object}.</translation>
    </message>
    <message>
        <source>{card} {origin} {destination}.</source>
        <comment>A move: &apos;from the waste&apos;, &apos;to column 5&apos;</comment>
        <translation>{card} {origin} {destination}.</translation>
    </message>
    <message>
        <source>{card} to the foundation.</source>
        <comment>A move that was made</comment>
        <translation>{card} إلى الأساس.</translation>
    </message>
    <message>
        <source>{card} home.</source>
        <comment>Moved to the foundation, at its shortest</comment>
        <translation>{card} إلى الأساس.</translation>
    </message>
    <message>
        <source>{card} on {target}, column {column}.</source>
        <comment>Moved onto another card</comment>
        <translation>{card} على {target:object}، العمود {column}.</translation>
    </message>
    <message>
        <source>It fits; the held card did not.</source>
        <comment>Another card moved instead</comment>
        <translation>نُقلت هذه بدل الورقة التي كانت في يدك.</translation>
    </message>
    <message>
        <source>Revealed {card}.</source>
        <comment>A face-down card has been turned face up</comment>
        <translation>كُشفت ورقة {card:object}.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <comment>A face-up card is now its column&apos;s last</comment>
        <translation>صارت ورقة {card:object} متاحة.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <comment>Its top card</comment>
        <translation>المسحوبات: {card}.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>The waste cards that show under the top one</comment>
        <translation>تحت الورقة: {cards}.</translation>
    </message>
    <message>
        <source>Column {column} empty.</source>
        <comment>It has no cards</comment>
        <translation>العمود {column} فارغ.</translation>
    </message>
    <message>
        <source>Waste empty.</source>
        <comment>It has no cards</comment>
        <translation>المسحوبات فارغة.</translation>
    </message>
    <message>
        <source>Last pass.</source>
        <comment>The stock cannot be refilled again</comment>
        <translation>الدورة الأخيرة.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>تبقى %n دورة بعد هذه.</numerusform>
            <numerusform>تبقى دورة واحدة بعد هذه.</numerusform>
            <numerusform>تبقى دورتان بعد هذه.</numerusform>
            <numerusform>تبقى {n:fem} دورات بعد هذه.</numerusform>
            <numerusform>تبقى {n:fem} دورة بعد هذه.</numerusform>
            <numerusform>تبقى %n دورة بعد هذه.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock refilled.</source>
        <comment>The waste has become the stock again</comment>
        <translation>دورة جديدة.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>إلى الأساس: لا أوراق.</numerusform>
            <numerusform>إلى الأساس: ورقة واحدة.</numerusform>
            <numerusform>إلى الأساس: ورقتان.</numerusform>
            <numerusform>إلى الأساس: {n:fem} أوراق.</numerusform>
            <numerusform>إلى الأساس: {n:fem} ورقة.</numerusform>
            <numerusform>إلى الأساس: %n ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent up {cards}.</source>
        <comment>To the foundations; cards is a list of names</comment>
        <translation>إلى الأساس: {cards}.</translation>
    </message>
    <message>
        <source>{name} {origin}</source>
        <comment>In a list: a card and &apos;from column 3&apos;</comment>
        <translation>{name} {origin}</translation>
    </message>
    <message>
        <source>Revealed {card}, column {column}.</source>
        <comment>It was face down there</comment>
        <translation>كُشفت ورقة {card:object}، العمود {column}.</translation>
    </message>
    <message numerus="yes">
        <source>after %n turn(s)</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>
            <numerusform>بعد %n سحبة</numerusform>
            <numerusform>بعد سحبة واحدة</numerusform>
            <numerusform>بعد سحبتين</numerusform>
            <numerusform>بعد {n:femobl} سحبات</numerusform>
            <numerusform>بعد {n:femobl} سحبة</numerusform>
            <numerusform>بعد %n سحبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <comment>Its last card has been turned</comment>
        <translation>نفد المخزون.</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n turn(s).</source>
        <comment>Of the stock, after undo</comment>
        <translation>
            <numerusform>تم التراجع عن %n سحبة.</numerusform>
            <numerusform>تم التراجع عن سحبة واحدة.</numerusform>
            <numerusform>تم التراجع عن سحبتين.</numerusform>
            <numerusform>تم التراجع عن {n:femobl} سحبات.</numerusform>
            <numerusform>تم التراجع عن {n:femobl} سحبة.</numerusform>
            <numerusform>تم التراجع عن %n سحبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>تم التراجع عن %n نقلة.</numerusform>
            <numerusform>تم التراجع عن نقلة واحدة.</numerusform>
            <numerusform>تم التراجع عن نقلتين.</numerusform>
            <numerusform>تم التراجع عن {n:femobl} نقلات.</numerusform>
            <numerusform>تم التراجع عن {n:femobl} نقلة.</numerusform>
            <numerusform>تم التراجع عن %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <comment>move is a sentence: a card went back</comment>
        <translation>تراجع: {move}</translation>
    </message>
    <message>
        <source>{card} {origin} back {destination}.</source>
        <comment>A move was undone</comment>
        <translation>عودة {card:object} {origin} {destination}.</translation>
    </message>
    <message>
        <source>{card} is hidden again.</source>
        <comment>After undo: it lies face down</comment>
        <translation>قُلبت ورقة {card:object} من جديد.</translation>
    </message>
    <message>
        <source>New on the way: {cards}.</source>
        <comment>Stock cards turned past</comment>
        <translation>ظهر لأول مرة أثناء السحب: {cards}.</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>{pile}, empty</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}، بلا أوراق</translation>
    </message>
    <message>
        <source>{card}, foundation</source>
        <comment>The top card of a foundation</comment>
        <translation>{card}، الأساس</translation>
    </message>
    <message>
        <source>{card}, waste</source>
        <comment>The top card of the waste</comment>
        <translation>{card}، المسحوبات</translation>
    </message>
    <message>
        <source>{card}, waste, covered</source>
        <comment>A waste card under the top one</comment>
        <translation>{card}، المسحوبات، ورقة مغطاة</translation>
    </message>
    <message>
        <source>held</source>
        <comment>Clause: this card has been picked up</comment>
        <translation>في يدك</translation>
    </message>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} ع{column} %nم</numerusform>
            <numerusform>{card} ع{column} %nم</numerusform>
            <numerusform>{card} ع{column} %nم</numerusform>
            <numerusform>{card} ع{column} %nم</numerusform>
            <numerusform>{card} ع{column} %nم</numerusform>
            <numerusform>{card} ع{column} %nم</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} c{column}</source>
        <comment>Braille: c is short for column</comment>
        <translation>{card} ع{column}</translation>
    </message>
    <message>
        <source>{card}, column {column}</source>
        <comment>A card and where it is</comment>
        <translation>{card}، العمود {column}</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Name of the four piles together</comment>
        <translation>الأساسات</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>أساس السباتي</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>أساس الديناري</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>أساس الكُبّة</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>أساس البستوني</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>العمود {column}</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>The pile that cards are turned from; may have forms</comment>
        <translation>المخزون</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>The pile that turned cards lie on; may have forms</comment>
        <translation>المسحوبات</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Vegas: draw one, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>فيغاس: سحب ورقة واحدة، ثلاث دورات</translation>
    </message>
    <message>
        <source>Vegas: draw three, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>فيغاس: سحب ثلاث أوراق، ثلاث دورات</translation>
    </message>
    <message>
        <source>Set to draw one, three passes and Vegas scoring.</source>
        <comment>After a casino preset</comment>
        <translation>تم الضبط: سحب ورقة واحدة، وثلاث دورات، ونقاط فيغاس.</translation>
    </message>
    <message>
        <source>Set to draw three, three passes and Vegas scoring.</source>
        <comment>After a casino preset</comment>
        <translation>تم الضبط: سحب ثلاث أوراق، وثلاث دورات، ونقاط فيغاس.</translation>
    </message>
    <message>
        <source>The classic game</source>
        <comment>Under &apos;Draw three&apos;</comment>
        <translation>اللعبة التقليدية</translation>
    </message>
    <message>
        <source>Easier to win</source>
        <comment>Under &apos;Draw one&apos;</comment>
        <translation>الفوز أسهل</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>You won!</source>
        <comment>The game is won</comment>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>No moves left.</source>
        <comment>The game is at a dead end</comment>
        <translation>لم تبقَ نقلات.</translation>
    </message>
    <message>
        <source>The rest can play itself.</source>
        <comment>Auto-finish is possible</comment>
        <translation>يمكن إنهاء الباقي تلقائيًا.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <comment>After redo; the move follows</comment>
        <translation>تمت الإعادة.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <comment>The focus cannot go further this way</comment>
        <translation>الحافة.</translation>
    </message>
    <message>
        <source>No card here.</source>
        <comment>The pile is empty</comment>
        <translation>لا ورقة هنا.</translation>
    </message>
    <message>
        <source>No card is held.</source>
        <comment>There is nothing to put back</comment>
        <translation>لا ورقة في يدك.</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <comment>At the start of the game</comment>
        <translation>لا شيء للتراجع عنه.</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <comment>No move has been undone</comment>
        <translation>لا شيء لإعادته.</translation>
    </message>
    <message>
        <source>No card is safe to send up.</source>
        <comment>To the foundations</comment>
        <translation>لا ورقة آمنة لرفعها إلى الأساس.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <comment>The clock has stopped</comment>
        <translation>إيقاف مؤقت.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <comment>The pause is over</comment>
        <translation>استؤنف اللعب.</translation>
    </message>
    <message>
        <source>Welcome! {help} opens help and a guided game; {settings} opens the accessibility settings.</source>
        <comment>First start; help and settings are keys</comment>
        <translation>مرحبًا! اضغط {help} للمساعدة واللعبة التعليمية، أو {settings} لإعدادات إمكانية الوصول.</translation>
    </message>
    <message>
        <source>Key practice. Press any key to hear what it does; Escape ends it.</source>
        <comment>Keys describe themselves and do nothing</comment>
        <translation>التدرب على المفاتيح. اضغط أي مفتاح لتسمع وظيفته؛ وللخروج اضغط Escape.</translation>
    </message>
    <message>
        <source>Key practice ended.</source>
        <comment>Keys work again</comment>
        <translation>انتهى التدرب على المفاتيح.</translation>
    </message>
    <message>
        <source>Guide skipped.</source>
        <comment>The tutorial has ended early</comment>
        <translation>تم تخطي اللعبة التعليمية.</translation>
    </message>
    <message>
        <source>Still searching.</source>
        <comment>The solver needs more time</comment>
        <translation>البحث مستمر.</translation>
    </message>
    <message>
        <source>That used hidden cards, so this game counts as assisted.</source>
        <comment>Said once, after the solver has helped</comment>
        <translation>استُخدمت الأوراق المخفية، لذا تُحسب هذه اللعبة ضمن الألعاب بمساعدة.</translation>
    </message>
    <message>
        <source>This game counts as assisted.</source>
        <comment>Its deal&apos;s hidden cards have been used before</comment>
        <translation>تُحسب هذه اللعبة ضمن الألعاب بمساعدة.</translation>
    </message>
    <message>
        <source>From now on, this deal counts as assisted.</source>
        <comment>After the review of a past game has shown its hidden cards</comment>
        <translation>من الآن تُحسب هذه التوزيعة بمساعدة.</translation>
    </message>
    <message>
        <source>No game waits there.</source>
        <comment>After &apos;Back to the daily deal&apos; or &apos;Back to practice&apos;</comment>
        <translation>لا لعبة تنتظر هناك.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>ما زال الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>لم يعد الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>This deal never could be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>لم تكن هذه التوزيعة قابلة للفوز أصلًا.</translation>
    </message>
    <message>
        <source>No move helps, by the cards seen.</source>
        <comment>There is no hint</comment>
        <translation>لا نقلة تفيد بحسب الأوراق التي ظهرت.</translation>
    </message>
    <message>
        <source>Switch access is off, and clicks work as usual.</source>
        <comment>A click was the switch, and the player has ended that</comment>
        <translation>تم إيقاف أزرار التحكم، وعاد النقر إلى عمله المعتاد.</translation>
    </message>
    <message>
        <source>Controller connected.</source>
        <comment>A game controller, or gamepad</comment>
        <translation>تم توصيل ذراع الألعاب.</translation>
    </message>
    <message>
        <source>Controller disconnected.</source>
        <comment>A game controller, or gamepad</comment>
        <translation>تم فصل ذراع الألعاب.</translation>
    </message>
    <message>
        <source>It is won.</source>
        <comment>Said of a game that is resumed or opened</comment>
        <translation>انتهت بالفوز.</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <comment>To the clipboard</comment>
        <translation>تم نسخ النتيجة.</translation>
    </message>
    <message>
        <source>There is a result to copy once the game is won.</source>
        <comment>After Copy result</comment>
        <translation>يمكن نسخ النتيجة بعد الفوز.</translation>
    </message>
    <message>
        <source>Open cards: the hidden cards are shown.</source>
        <comment>The face-down cards and the stock can now be seen and asked about</comment>
        <translation>كشف الأوراق: الأوراق المخفية ظاهرة الآن.</translation>
    </message>
    <message>
        <source>The hidden cards are hidden again.</source>
        <comment>Open cards has been turned off</comment>
        <translation>أُخفيت الأوراق من جديد.</translation>
    </message>
    <message>
        <source>This is a replay, so no card can be moved.</source>
        <comment>In a review or a solution</comment>
        <translation>هذا عرض مسجل، فلا يمكن نقل الأوراق.</translation>
    </message>
    <message>
        <source>The search could not tell whether this game can be won.</source>
        <comment>The solver gave up</comment>
        <translation>لم يحسم البحث إمكان الفوز.</translation>
    </message>
    <message>
        <source>The search found no earlier position that can be won.</source>
        <comment>The solver gave up</comment>
        <translation>لم يجد البحث وضعًا سابقًا قابلًا للفوز.</translation>
    </message>
    <message>
        <source>Other moves.</source>
        <comment>Switch scanning: a group of choices</comment>
        <translation>نقلات أخرى.</translation>
    </message>
    <message>
        <source>Back.</source>
        <comment>Switch scanning: leave this group of choices</comment>
        <translation>رجوع.</translation>
    </message>
    <message>
        <source>Scanning rests. Press the switch to go on.</source>
        <comment>Switch scanning has stopped, as nothing was chosen</comment>
        <translation>توقف عرض الخيارات. اضغط زر التحكم للمتابعة.</translation>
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
        <translation>3 | fem: ثلاث | femobl: ثلاث; 4 | fem: أربع | femobl: أربع; 5 | fem: خمس | femobl: خمس; 6 | fem: ست | femobl: ست; 7 | fem: سبع | femobl: سبع; 8 | fem: ثماني | femobl: ثماني; 9 | fem: تسع | femobl: تسع; 10 | fem: عشر | femobl: عشر; 11 | fem: إحدى عشرة | femobl: إحدى عشرة; 12 | fem: اثنتا عشرة | femobl: اثنتي عشرة | obl: اثني عشر; 13 | fem: ثلاث عشرة | femobl: ثلاث عشرة; 14 | fem: أربع عشرة | femobl: أربع عشرة; 15 | fem: خمس عشرة | femobl: خمس عشرة; 16 | fem: ست عشرة | femobl: ست عشرة; 17 | fem: سبع عشرة | femobl: سبع عشرة; 18 | fem: ثماني عشرة | femobl: ثماني عشرة; 19 | fem: تسع عشرة | femobl: تسع عشرة; 20 | fem: عشرون | femobl: عشرين | obl: عشرين; 21 | fem: إحدى وعشرون | femobl: إحدى وعشرين | obl: واحد وعشرين; 22 | fem: اثنتان وعشرون | femobl: اثنتين وعشرين | obl: اثنين وعشرين; 23 | fem: ثلاث وعشرون | femobl: ثلاث وعشرين | obl: ثلاثة وعشرين; 24 | fem: أربع وعشرون | femobl: أربع وعشرين | obl: أربعة وعشرين; 25 | fem: خمس وعشرون | femobl: خمس وعشرين | obl: خمسة وعشرين; 26 | fem: ست وعشرون | femobl: ست وعشرين | obl: ستة وعشرين; 27 | fem: سبع وعشرون | femobl: سبع وعشرين | obl: سبعة وعشرين; 28 | fem: ثمانٍ وعشرون | femobl: ثمانٍ وعشرين | obl: ثمانية وعشرين; 29 | fem: تسع وعشرون | femobl: تسع وعشرين | obl: تسعة وعشرين; 30 | fem: ثلاثون | femobl: ثلاثين | obl: ثلاثين; 31 | fem: إحدى وثلاثون | femobl: إحدى وثلاثين | obl: واحد وثلاثين; 32 | fem: اثنتان وثلاثون | femobl: اثنتين وثلاثين | obl: اثنين وثلاثين; 33 | fem: ثلاث وثلاثون | femobl: ثلاث وثلاثين | obl: ثلاثة وثلاثين; 34 | fem: أربع وثلاثون | femobl: أربع وثلاثين | obl: أربعة وثلاثين; 35 | fem: خمس وثلاثون | femobl: خمس وثلاثين | obl: خمسة وثلاثين; 36 | fem: ست وثلاثون | femobl: ست وثلاثين | obl: ستة وثلاثين; 37 | fem: سبع وثلاثون | femobl: سبع وثلاثين | obl: سبعة وثلاثين; 38 | fem: ثمانٍ وثلاثون | femobl: ثمانٍ وثلاثين | obl: ثمانية وثلاثين; 39 | fem: تسع وثلاثون | femobl: تسع وثلاثين | obl: تسعة وثلاثين; 40 | fem: أربعون | femobl: أربعين | obl: أربعين; 41 | fem: إحدى وأربعون | femobl: إحدى وأربعين | obl: واحد وأربعين; 42 | fem: اثنتان وأربعون | femobl: اثنتين وأربعين | obl: اثنين وأربعين; 43 | fem: ثلاث وأربعون | femobl: ثلاث وأربعين | obl: ثلاثة وأربعين; 44 | fem: أربع وأربعون | femobl: أربع وأربعين | obl: أربعة وأربعين; 45 | fem: خمس وأربعون | femobl: خمس وأربعين | obl: خمسة وأربعين; 46 | fem: ست وأربعون | femobl: ست وأربعين | obl: ستة وأربعين; 47 | fem: سبع وأربعون | femobl: سبع وأربعين | obl: سبعة وأربعين; 48 | fem: ثمانٍ وأربعون | femobl: ثمانٍ وأربعين | obl: ثمانية وأربعين; 49 | fem: تسع وأربعون | femobl: تسع وأربعين | obl: تسعة وأربعين; 50 | fem: خمسون | femobl: خمسين | obl: خمسين; 51 | fem: إحدى وخمسون | femobl: إحدى وخمسين | obl: واحد وخمسين; 52 | fem: اثنتان وخمسون | femobl: اثنتين وخمسين | obl: اثنين وخمسين; 53 | fem: ثلاث وخمسون | femobl: ثلاث وخمسين | obl: ثلاثة وخمسين; 54 | fem: أربع وخمسون | femobl: أربع وخمسين | obl: أربعة وخمسين; 55 | fem: خمس وخمسون | femobl: خمس وخمسين | obl: خمسة وخمسين; 56 | fem: ست وخمسون | femobl: ست وخمسين | obl: ستة وخمسين; 57 | fem: سبع وخمسون | femobl: سبع وخمسين | obl: سبعة وخمسين; 58 | fem: ثمانٍ وخمسون | femobl: ثمانٍ وخمسين | obl: ثمانية وخمسين; 59 | fem: تسع وخمسون | femobl: تسع وخمسين | obl: تسعة وخمسين</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>fits nowhere</source>
        <comment>Clause about a card, of either gender</comment>
        <translation>لا يوجد مكان مناسب</translation>
    </message>
    <message>
        <source>from column {column}</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>من العمود {column}</translation>
    </message>
    <message>
        <source>from the foundation</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>من الأساس</translation>
    </message>
    <message>
        <source>from the waste</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>من المسحوبات</translation>
    </message>
    <message>
        <source>to column {column}</source>
        <comment>Fills {destination}: where a card goes</comment>
        <translation>إلى العمود {column}</translation>
    </message>
    <message>
        <source>to the foundation</source>
        <comment>Fills {destination}: &apos;auf den Zielstapel&apos;</comment>
        <translation>إلى الأساس</translation>
    </message>
    <message>
        <source>to the waste</source>
        <comment>Fills {destination}: where a card goes</comment>
        <translation>إلى المسحوبات</translation>
    </message>
    <message>
        <source>{one} or {another}</source>
        <comment>Two places where a card fits</comment>
        <translation>{one} أو {another}</translation>
    </message>
    <message>
        <source>fits {places}</source>
        <comment>Clause about a card; it must suit either gender</comment>
        <translation>يوجد مكان في {places}</translation>
    </message>
    <message>
        <source>the foundation</source>
        <comment>Fills &apos;fits {places}&apos;; add any preposition</comment>
        <translation>الأساس</translation>
    </message>
    <message>
        <source>column {column}</source>
        <comment>Fills &apos;fits {places}&apos;; add any preposition</comment>
        <translation>العمود {column}</translation>
    </message>
    <message>
        <source>{column}</source>
        <comment>Fills &apos;fits {places}&apos;: a column by its number alone</comment>
        <translation>العمود {column}</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: n cards lie face down in this column</comment>
        <translation>
            <numerusform>فوق %n ورقة مقلوبة</numerusform>
            <numerusform>فوق ورقة مقلوبة</numerusform>
            <numerusform>فوق ورقتين مقلوبتين</numerusform>
            <numerusform>فوق {n:femobl} أوراق مقلوبة</numerusform>
            <numerusform>فوق {n:femobl} ورقة مقلوبة</numerusform>
            <numerusform>فوق %n ورقة مقلوبة</numerusform>
        </translation>
    </message>
    <message>
        <source>run from {other}</source>
        <comment>Clause; other is the deepest face-up card</comment>
        <translation>سلسلة أولها {other}</translation>
    </message>
    <message>
        <source>king&apos;s run</source>
        <comment>Clause: the deepest face-up card is a king</comment>
        <translation>سلسلة أولها ملك</translation>
    </message>
    <message>
        <source>{kind}&apos;s run</source>
        <comment>Clause: a run that starts at kind; not its length</comment>
        <translation>سلسلة أولها {kind}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <comment>Clause: it covers these cards now; not where it fits</comment>
        <translation>وتحت الورقة {cards}</translation>
    </message>
    <message>
        <source>starts the run</source>
        <comment>Clause: this is the deepest face-up card</comment>
        <translation>بداية السلسلة</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Use a pass?</source>
        <comment>Dialog title: refill the stock, which is limited</comment>
        <translation>هل تستهلك دورة؟</translation>
    </message>
    <message>
        <source>Use a pass</source>
        <comment>Button: refill the stock and turn to the card</comment>
        <translation>استهلاك دورة</translation>
    </message>
    <message>
        <source>Seen cards</source>
        <comment>Name of the list of the stock&apos;s cards</comment>
        <translation>الأوراق التي ظهرت</translation>
    </message>
    <message>
        <source>Turn to it</source>
        <comment>Button: turn the stock until the card is on top</comment>
        <translation>اسحب حتى تظهر</translation>
    </message>
    <message>
        <source>To reach {card}, the stock must be refilled.</source>
        <comment>Before a question</comment>
        <translation>الوصول إلى {card:object} يتطلب دورة جديدة.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) will be left after that one.</source>
        <comment>Of the stock</comment>
        <translation>
            <numerusform>ستبقى بعدها %n دورة.</numerusform>
            <numerusform>ستبقى بعدها دورة واحدة.</numerusform>
            <numerusform>ستبقى بعدها دورتان.</numerusform>
            <numerusform>ستبقى بعدها {n:fem} دورات.</numerusform>
            <numerusform>ستبقى بعدها {n:fem} دورة.</numerusform>
            <numerusform>ستبقى بعدها %n دورة.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will be the last pass.</source>
        <comment>Through the stock</comment>
        <translation>ستكون تلك الدورة الأخيرة.</translation>
    </message>
    <message>
        <source>turns up a card</source>
        <comment>Clause after a possible move: what it gains</comment>
        <translation>لكشف ورقة</translation>
    </message>
    <message>
        <source>empties the column</source>
        <comment>Clause after a possible move</comment>
        <translation>لإفراغ العمود</translation>
    </message>
    <message>
        <source>frees {card}</source>
        <comment>Clause after a possible move; card can then go up</comment>
        <translation>لتحرير {card:object}</translation>
    </message>
    <message>
        <source>makes a place for {card}</source>
        <comment>Clause after a possible move</comment>
        <translation>لإفساح مكان لورقة {card:object}</translation>
    </message>
    <message>
        <source>{source} to {column}</source>
        <comment>Clause: from one column&apos;s number to another</comment>
        <translation>من {source} إلى {column}</translation>
    </message>
    <message>
        <source>{origin} {destination}</source>
        <comment>Clause: &apos;from the waste&apos; and &apos;to column 5&apos;</comment>
        <translation>{origin} {destination}</translation>
    </message>
    <message>
        <source>{card} home</source>
        <comment>A possible move to the foundation, at its shortest</comment>
        <translation>{card} إلى الأساس</translation>
    </message>
    <message>
        <source>{card} to {column}</source>
        <comment>A possible move; column is a number</comment>
        <translation>{card} إلى العمود {column}</translation>
    </message>
    <message>
        <source>on top of the waste</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>أعلى المسحوبات</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) away</source>
        <comment>Clause after a card&apos;s name: it is on top after n turns of the stock. Stands alone</comment>
        <translation>
            <numerusform>بعد %n سحبة</numerusform>
            <numerusform>بعد سحبة واحدة</numerusform>
            <numerusform>بعد سحبتين</numerusform>
            <numerusform>بعد {n:femobl} سحبات</numerusform>
            <numerusform>بعد {n:femobl} سحبة</numerusform>
            <numerusform>بعد %n سحبة</numerusform>
        </translation>
    </message>
    <message>
        <source>uses a pass</source>
        <comment>Clause: the stock must be refilled, which is limited</comment>
        <translation>مع استهلاك دورة</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>A deal number is a whole number from 0 to {highest}.</source>
        <comment>A typed number was not understood</comment>
        <translation>رقم التوزيعة عدد صحيح من 0 إلى {highest}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <comment>Reading a game file</comment>
        <translation>النص «{text}» ليس اسم ورقة.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>النقلة {number}، «{text}»، غير مفهومة.</translation>
    </message>
    <message>
        <source>This is over 1 MB, too large for a game.</source>
        <comment>Opening it</comment>
        <translation>الحجم يتجاوز 1 ميغابايت، وهذا أكبر من أن يكون لعبة.</translation>
    </message>
    <message>
        <source>This game is from a newer version of Klondike Qt.</source>
        <comment>Opening a game file</comment>
        <translation>هذه اللعبة من إصدار أحدث من Klondike Qt.</translation>
    </message>
    <message>
        <source>This game has no deal number.</source>
        <comment>Opening a game file</comment>
        <translation>ليس لهذه اللعبة رقم توزيعة.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>السطر {number}، «{text}»، غير مفهوم.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, repeats an earlier line.</source>
        <comment>In a game file</comment>
        <translation>السطر {number}، «{text}»، يكرر سطرًا سابقًا.</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>تلف بعض البيانات المحفوظة، ونُقل إلى {path}.</translation>
    </message>
    <message>
        <source>Some of your stored games are missing.</source>
        <comment>An offer to restore them follows</comment>
        <translation>بعض ألعابك المحفوظة مفقود.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Klondike Qt and is left untouched. You can play, but what belongs in it is not saved.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>الملف {path} من إصدار أحدث من Klondike Qt، وقد تُرك كما هو. يمكنك اللعب، لكن لن يُحفظ فيه شيء.</translation>
    </message>
    <message>
        <source>{path} cannot be written; the disk may be full or read-only. You can play on, but nothing is saved until it can.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>تتعذر الكتابة في {path}؛ ربما كان القرص ممتلئًا أو للقراءة فقط. يمكنك متابعة اللعب، لكن لن يُحفظ شيء حتى تصبح الكتابة ممكنة.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) cannot be read. Your statistics leave out what cannot be read, but nothing has been deleted.</source>
        <comment>The stored records of games are garbled</comment>
        <translation>
            <numerusform>تتعذر قراءة %n لعبة سابقة. تستبعد إحصاءاتك ما تتعذر قراءته، لكن لم يُحذف شيء.</numerusform>
            <numerusform>تتعذر قراءة لعبة سابقة واحدة. تستبعد إحصاءاتك ما تتعذر قراءته، لكن لم يُحذف شيء.</numerusform>
            <numerusform>تتعذر قراءة لعبتين سابقتين. تستبعد إحصاءاتك ما تتعذر قراءته، لكن لم يُحذف شيء.</numerusform>
            <numerusform>تتعذر قراءة {n:femobl} ألعاب سابقة. تستبعد إحصاءاتك ما تتعذر قراءته، لكن لم يُحذف شيء.</numerusform>
            <numerusform>تتعذر قراءة {n:femobl} لعبة سابقة. تستبعد إحصاءاتك ما تتعذر قراءته، لكن لم يُحذف شيء.</numerusform>
            <numerusform>تتعذر قراءة %n لعبة سابقة. تستبعد إحصاءاتك ما تتعذر قراءته، لكن لم يُحذف شيء.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a game or a deal that Klondike Qt can read.</source>
        <comment>Opening or pasting it</comment>
        <translation>هذه ليست لعبة أو توزيعة يستطيع Klondike Qt قراءتها.</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <comment>Of a file that was opened, or of the clipboard</comment>
        <translation>لا شيء لقراءته: المحتوى فارغ.</translation>
    </message>
    <message>
        <source>A {program} deal number is a whole number from {lowest} to {highest}.</source>
        <comment>A typed number was not understood. program is &apos;KPatience&apos;</comment>
        <translation>رقم التوزيعة في {program} عدد صحيح من {lowest} إلى {highest}.</translation>
    </message>
    <message>
        <source>This deal has an unknown card, “{text}”. All 52 cards must be given.</source>
        <comment>Opening a board from another program. text is like &apos;??&apos;</comment>
        <translation>في هذه التوزيعة ورقة مجهولة، «{text}». يجب ذكر الأوراق الـ52 كلها.</translation>
    </message>
    <message>
        <source>A card is missing from this deal: {missing}.</source>
        <comment>Opening a board from another program. missing is a card&apos;s name</comment>
        <translation>تنقص هذه التوزيعة ورقة: {missing}.</translation>
    </message>
    <message>
        <source>A card is in this deal twice: {doubled}.</source>
        <comment>Opening a board from another program. doubled is a card&apos;s name</comment>
        <translation>في هذه التوزيعة ورقة مكررة: {doubled}.</translation>
    </message>
    <message>
        <source>A card is in this deal twice: {doubled}. Another is missing: {missing}.</source>
        <comment>Opening a board from another program. Both are names of cards</comment>
        <translation>في هذه التوزيعة ورقة مكررة: {doubled}. وتنقصها أخرى: {missing}.</translation>
    </message>
    <message>
        <source>This is not the start of a Klondike game, which has seven columns of 1 to 7 cards and 24 cards in the stock.</source>
        <comment>Opening a board from another program</comment>
        <translation>ليست هذه بداية لعبة كلوندايك، فاللعبة تبدأ بسبعة أعمدة فيها من ورقة إلى سبع أوراق، و24 ورقة في المخزون.</translation>
    </message>
    <message>
        <source>This is a game of “{text}”, not of Klondike.</source>
        <comment>Opening another program&apos;s save. text is its name for the game, such as &apos;freecell&apos;</comment>
        <translation>هذه لعبة «{text}»، وليست كلوندايك.</translation>
    </message>
    <message>
        <source>A Klondike-Solver deal has 156 digits, but this one has {number}.</source>
        <comment>Klondike-Solver is a program&apos;s name; number is a count of digits</comment>
        <translation>توزيعة Klondike-Solver من 156 رقمًا، أما عدد أرقام هذه فهو {number}.</translation>
    </message>
    <message>
        <source>This {program} file is damaged or incomplete.</source>
        <comment>program is a name such as &apos;KPatience&apos;</comment>
        <translation>ملف {program} هذا تالف أو ناقص.</translation>
    </message>
    <message>
        <source>This {program} file is nested too deeply. The limit is {number}.</source>
        <comment>Of XML or JSON. program is a name such as &apos;KPatience&apos;; number counts levels</comment>
        <translation>التداخل في ملف {program} هذا عميق جدًا. الحد الأقصى {number}.</translation>
    </message>
    <message>
        <source>This save is in KPatience&apos;s legacy format, which has no moves. Save the game again in the normal format.</source>
        <comment>KPatience is a program&apos;s name</comment>
        <translation>هذا الملف بصيغة KPatience القديمة، وليس فيها نقلات. احفظ اللعبة من جديد بالصيغة العادية.</translation>
    </message>
    <message>
        <source>A PySolFC save cannot be read. To play its deal, paste “pysol:NUMBER”, with the game number that PySolFC shows.</source>
        <comment>PySolFC is a program&apos;s name. Keep &apos;pysol:&apos; as it is, and translate NUMBER</comment>
        <translation>لا يمكن قراءة ملفات حفظ PySolFC. للعب توزيعتها الصق «pysol:الرقم» مع رقم اللعبة الذي يعرضه PySolFC.</translation>
    </message>
    <message>
        <source>Move {number} of this KPatience save is not possible in Klondike.</source>
        <comment>KPatience is a program&apos;s name</comment>
        <translation>النقلة {number} في ملف KPatience هذا غير ممكنة في كلوندايك.</translation>
    </message>
    <message>
        <source>This text holds more than one game or deal. Copy only the one that you want.</source>
        <comment>Opening or pasting it</comment>
        <translation>في هذا النص أكثر من لعبة أو توزيعة. انسخ التي تريدها فقط.</translation>
    </message>
    <message>
        <source>This text mentions {program}, whose numbers are not the same as ours. For that program&apos;s deal, paste “{text}”. For ours, paste the number alone.</source>
        <comment>program is a name such as &apos;KPatience&apos;; text is like &apos;kpat:12&apos;</comment>
        <translation>يذكر هذا النص {program}، وأرقامه غير أرقامنا. لتوزيعة ذلك البرنامج الصق «{text}». ولتوزيعتنا الصق الرقم وحده.</translation>
    </message>
    <message>
        <source>An imported deal has no number. To share it, copy or save the game.</source>
        <comment>The words &apos;Imported deal&apos; were pasted</comment>
        <translation>ليس للتوزيعة المستوردة رقم. لمشاركتها انسخ اللعبة أو احفظها.</translation>
    </message>
    <message>
        <source>The daily deal for {text} is not available yet.</source>
        <comment>A pasted result names a future day. text is like 2026-07-26</comment>
        <translation>التوزيعة اليومية بتاريخ {text} غير متاحة بعد.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <comment>Opening or saving</comment>
        <translation>لا يوجد ملف أو مجلد بهذا الاسم.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <comment>A file or folder</comment>
        <translation>ليس لديك إذن باستخدامه.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>هذا مجلد وليس ملفًا.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <comment>Saving</comment>
        <translation>القرص ممتلئ.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <comment>Saving</comment>
        <translation>القرص للقراءة فقط.</translation>
    </message>
    <message>
        <source>That is a pipe or a device, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>هذا أنبوب أو جهاز، وليس ملفًا.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not legal.</source>
        <comment>The reason follows</comment>
        <translation>النقلة {number}، «{text}»، مخالفة للقواعد.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <comment>Why a file&apos;s move is illegal</comment>
        <translation>انتهت اللعبة بالفوز من قبل.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <comment>Button</comment>
        <translation>استعادة النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>Backup restored.</source>
        <comment>After damage to stored data</comment>
        <translation>تمت استعادة النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>Klondike Qt is already running, but does not answer. It may be stuck, or open on another computer that shares the folder {path}. Close it there, and then try again.</source>
        <comment>In place of the game&apos;s window. path is the data folder&apos;s path</comment>
        <translation>برنامج Klondike Qt يعمل بالفعل لكنه لا يستجيب. ربما تجمّد، أو كان مفتوحًا على حاسوب آخر يشارك المجلد {path}. أغلقه هناك ثم أعد المحاولة.</translation>
    </message>
    <message>
        <source>Already running</source>
        <comment>Dialog title: the game is</comment>
        <translation>يعمل بالفعل</translation>
    </message>
    <message>
        <source>Try again</source>
        <comment>Button: start the game</comment>
        <translation>إعادة المحاولة</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle {number}</source>
        <comment>A short card problem, and its number</comment>
        <translation>اللغز {number}</translation>
    </message>
    <message>
        <source>A puzzle that you leave counts as not solved.</source>
        <comment>A warning</comment>
        <translation>اللغز الذي تتركه يُحسب غير محلول.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <comment>Over a number that measures skill at puzzles</comment>
        <translation>تصنيفك</translation>
    </message>
    <message>
        <source>&amp;Play puzzle {number}</source>
        <comment>Button</comment>
        <translation>العب اللغز {number}</translation>
    </message>
    <message>
        <source>&amp;Themes</source>
        <comment>Heading of a list: the ideas that puzzles are about</comment>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Play this t&amp;heme</source>
        <comment>Button: a puzzle of the kind chosen in the list</comment>
        <translation>العب هذا الموضوع</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <comment>In the list of puzzle themes</comment>
        <translation>أخطاؤك</translation>
    </message>
    <message>
        <source>Find a better move where one of your games went wrong.</source>
        <comment>Explains &apos;Your own mistakes&apos;</comment>
        <translation>جد نقلة أفضل حيث أخطأت في إحدى ألعابك.</translation>
    </message>
    <message>
        <source>Mastered.</source>
        <comment>Said of a puzzle theme</comment>
        <translation>أتقنته.</translation>
    </message>
    <message>
        <source>{count} of {total}.</source>
        <comment>Puzzles solved, of those that master a theme</comment>
        <translation>{count} من {total}.</translation>
    </message>
    <message>
        <source>None is waiting. They come from the games that you finish.</source>
        <comment>Of the player&apos;s own mistakes, as puzzles</comment>
        <translation>لا لغز في الانتظار. تأتي هذه الألغاز من الألعاب التي تنهيها.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved.</source>
        <comment>By this player</comment>
        <translation>
            <numerusform>لم تحلّ أي لغز بعد.</numerusform>
            <numerusform>حللت لغزًا واحدًا.</numerusform>
            <numerusform>حللت لغزين.</numerusform>
            <numerusform>حللت {n:obl} ألغاز.</numerusform>
            <numerusform>حللت {n:obl} لغزًا.</numerusform>
            <numerusform>حللت %n لغز.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To master a theme, solve %n puzzle(s) of it at the first try, with no hint.</source>
        <comment>Under the list of themes; n is 5</comment>
        <translation>
            <numerusform>لإتقان موضوع حُلّ %n لغز منه من أول محاولة، بلا تلميح.</numerusform>
            <numerusform>لإتقان موضوع حُلّ لغزًا واحدًا منه من أول محاولة، بلا تلميح.</numerusform>
            <numerusform>لإتقان موضوع حُلّ لغزين منه من أول محاولة، بلا تلميح.</numerusform>
            <numerusform>لإتقان موضوع حُلّ {n:obl} ألغاز منه من أول محاولة، بلا تلميح.</numerusform>
            <numerusform>لإتقان موضوع حُلّ {n:obl} لغزًا منه من أول محاولة، بلا تلميح.</numerusform>
            <numerusform>لإتقان موضوع حُلّ %n لغز منه من أول محاولة، بلا تلميح.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) waiting.</source>
        <comment>From own mistakes</comment>
        <translation>
            <numerusform>في الانتظار %n لغز.</numerusform>
            <numerusform>في الانتظار لغز واحد.</numerusform>
            <numerusform>في الانتظار لغزان.</numerusform>
            <numerusform>في الانتظار %n ألغاز.</numerusform>
            <numerusform>في الانتظار %n لغزًا.</numerusform>
            <numerusform>في الانتظار %n لغز.</numerusform>
        </translation>
    </message>
    <message>
        <source>Example closed.</source>
        <comment>It explained a puzzle&apos;s idea</comment>
        <translation>أُغلق المثال.</translation>
    </message>
    <message>
        <source>Making a space</source>
        <comment>A puzzle theme: emptying a column</comment>
        <translation>إفراغ عمود</translation>
    </message>
    <message>
        <source>Empty a column, and a king can move there.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>أفرغ عمودًا ليتمكن ملك من الانتقال إليه.</translation>
    </message>
    <message>
        <source>For example, {a} leaves its column for {b}, and {c} takes the space.</source>
        <comment>a, b and c are cards; a moves onto b, and c is a king</comment>
        <translation>مثلًا، تنتقل ورقة {a:object} من عمودها إلى {b:object}، فيأخذ {c} المكان الفارغ.</translation>
    </message>
    <message>
        <source>Keeping a space</source>
        <comment>A puzzle theme: not filling an empty column too soon</comment>
        <translation>حفظ المكان الفارغ</translation>
    </message>
    <message>
        <source>Save an empty column for the king whose colour you need.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>احتفظ بالعمود الفارغ للملك الذي تحتاج إلى لونه.</translation>
    </message>
    <message>
        <source>For example, {a} needs {b}, so {c} must not take the space.</source>
        <comment>a is a red queen, b a black king and c a red king</comment>
        <translation>مثلًا، تحتاج {a} إلى {b:object}، فيجب ألا يأخذ {c} المكان الفارغ.</translation>
    </message>
    <message>
        <source>Choosing between twins</source>
        <comment>A puzzle theme. Twins are the two cards of one rank and colour</comment>
        <translation>الاختيار بين توأمين</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit alike, but only one of them helps.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>ورقتان من الرتبة نفسها واللون نفسه تناسبان المكان، لكن إحداهما فقط تفيد.</translation>
    </message>
    <message>
        <source>For example, {a} and {b} both fit on {c}. Take the one that frees a card you need.</source>
        <comment>a, b and c are cards</comment>
        <translation>مثلًا، يمكن وضع {a:object} أو {b:object} على {c:object}. خذ الورقة التي تحرر ما تحتاج إليه.</translation>
    </message>
    <message>
        <source>Holding a card down</source>
        <comment>A puzzle theme: not sending a card to its foundation yet</comment>
        <translation>تأجيل رفع ورقة</translation>
    </message>
    <message>
        <source>A card that could go home may be needed to build on.</source>
        <comment>A puzzle theme&apos;s idea. Home is the foundation</comment>
        <translation>قد تحتاج إلى البناء على ورقة يمكن رفعها إلى الأساس.</translation>
    </message>
    <message>
        <source>For example, {a} stays off its foundation, so that {b} can lie on it.</source>
        <comment>a and b are cards</comment>
        <translation>مثلًا، تبقى ورقة {a:object} خارج أساسها لتوضع عليها ورقة {b:object}.</translation>
    </message>
    <message>
        <source>Taking a card back</source>
        <comment>A puzzle theme: from a foundation to a column</comment>
        <translation>استرجاع ورقة</translation>
    </message>
    <message>
        <source>A card can come back from its foundation, for another to lie on.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>يمكن استرجاع ورقة من أساسها لتوضع عليها أخرى.</translation>
    </message>
    <message>
        <source>For example, {a} comes back onto {b}, and then {c} has a place.</source>
        <comment>a, b and c are cards; a leaves its foundation</comment>
        <translation>مثلًا، تعود ورقة {a:object} إلى {b:object}، فيصير لورقة {c:object} مكان.</translation>
    </message>
    <message>
        <source>Splitting a run</source>
        <comment>A puzzle theme. A run is the face-up cards of a column, in sequence</comment>
        <translation>تقسيم سلسلة</translation>
    </message>
    <message>
        <source>Move part of a run to another column, to free the card under it.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>انقل جزءًا من سلسلة إلى عمود آخر لتحرير الورقة التي تحته.</translation>
    </message>
    <message>
        <source>For example, {a} moves from {b} to {c}, and then {b} can go home.</source>
        <comment>a, b and c are cards; a lay on b. Home is the foundation</comment>
        <translation>مثلًا، تنتقل ورقة {a:object} من {b:object} إلى {c:object}، فيمكن رفع {b:object} إلى الأساس.</translation>
    </message>
    <message>
        <source>Shifting the triples</source>
        <comment>A puzzle theme. Triples: the stock is turned in threes</comment>
        <translation>إزاحة الثلاثيات</translation>
    </message>
    <message>
        <source>Take a card from the stock, and the next pass brings others to the top.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>خذ ورقة من المخزون، فتعلو أوراق أخرى في الدورة التالية.</translation>
    </message>
    <message>
        <source>For example, {a} ends one turn and {b} lies deepest in the next. Play {a}, and in the next pass {b} is on top.</source>
        <comment>a and b are cards; a turn of the stock shows three</comment>
        <translation>مثلًا، ورقة {a:object} في أعلى سحبة، وورقة {b:object} في أسفل السحبة التي تليها. العب {a:object}، فتعلو ورقة {b:object} في الدورة التالية.</translation>
    </message>
    <message>
        <source>A new idea: {theme}.</source>
        <comment>theme is a name, such as &apos;Making a space&apos;</comment>
        <translation>فكرة جديدة: {theme}.</translation>
    </message>
    <message>
        <source>Find a way to move {card}.</source>
        <comment>A hint: it ends the puzzle</comment>
        <translation>جد طريقة لنقل {card:object}.</translation>
    </message>
    <message>
        <source>The next card to move is {card}.</source>
        <comment>A hint</comment>
        <translation>الورقة التالية للنقل: {card}.</translation>
    </message>
    <message>
        <source>Your rating rises to {rating}.</source>
        <comment>A number for puzzle skill</comment>
        <translation>ارتفع تصنيفك إلى {rating}.</translation>
    </message>
    <message>
        <source>With help, your rating falls to {rating}.</source>
        <comment>A number for puzzle skill; the puzzle was solved with a hint</comment>
        <translation>بسبب التلميح انخفض تصنيفك إلى {rating}.</translation>
    </message>
    <message>
        <source>Your rating stays at {rating}.</source>
        <comment>A number for puzzle skill</comment>
        <translation>بقي تصنيفك عند {rating}.</translation>
    </message>
    <message>
        <source>Theme mastered: {theme}!</source>
        <comment>theme is like &apos;Making a space&apos;</comment>
        <translation>أتقنت الموضوع: {theme}!</translation>
    </message>
    <message>
        <source>The idea: {theme}.</source>
        <comment>theme is like &apos;Making a space&apos;</comment>
        <translation>الفكرة: {theme}.</translation>
    </message>
    <message>
        <source>A position from one of your games.</source>
        <comment>It is set as a puzzle</comment>
        <translation>وضع من إحدى ألعابك.</translation>
    </message>
    <message>
        <source>Close the example</source>
        <comment>Button</comment>
        <translation>إغلاق المثال</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Cut</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>قص</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>تحديد الكل</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <comment>File chooser: label of the folder</comment>
        <translation>البحث في:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <comment>File chooser: label of a text field</comment>
        <translation>اسم الملف:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <comment>File chooser: label of a list</comment>
        <translation>نوع الملفات:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>File chooser: button</comment>
        <translation>فتح</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <comment>File chooser: button</comment>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <comment>Keep %1, a file&apos;s name</comment>
        <translation>الملف %1 موجود بالفعل.
هل تريد استبداله؟</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <comment>Standard button of a dialog</comment>
        <translation>موافق</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <comment>Standard button of a dialog</comment>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <comment>Standard button of a dialog</comment>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>قص</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>تحديد الكل</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <comment>Standard button of a dialog</comment>
        <translation>موافق</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>Standard button of a dialog</comment>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>Standard button of a dialog</comment>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <comment>Standard button of a question</comment>
        <translation>نعم</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <comment>Standard button of a question</comment>
        <translation>لا</translation>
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
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>يسار</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>يمين</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>أسفل</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <comment>In the menu of a page of text</comment>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In the menu of a page of text</comment>
        <translation>تحديد الكل</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is won. {key} deals again.</source>
        <comment>key is a key&apos;s name</comment>
        <translation>انتهت اللعبة بالفوز. لتوزيعة جديدة اضغط {key}.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <comment>Cannot turn</comment>
        <translation>لا أوراق في المخزون ولا في المسحوبات.</translation>
    </message>
    <message>
        <source>No pass through the stock is left.</source>
        <comment>Cannot turn</comment>
        <translation>نفدت دورات المخزون.</translation>
    </message>
    <message>
        <source>That card is not face up.</source>
        <comment>Cannot move it</comment>
        <translation>هذه الورقة غير مكشوفة.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <comment>Another card lies on it</comment>
        <translation>{card} تحت ورقة أخرى.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <comment>Cannot move it there</comment>
        <translation>{card} هناك أصلًا.</translation>
    </message>
    <message>
        <source>{card} needs a {kind}.</source>
        <comment>It can only lie on such a card; a form can bring the article</comment>
        <translation>لا مكان لورقة {card:object} إلا على {kind:object}.</translation>
    </message>
    <message>
        <source>Cards stay on the foundations in this game.</source>
        <comment>A rule</comment>
        <translation>لا تُسترجع الأوراق من الأساسات في هذه اللعبة.</translation>
    </message>
    <message>
        <source>Cards cannot go on the stock or the waste.</source>
        <comment>A rule</comment>
        <translation>لا توضع الأوراق في المخزون ولا في المسحوبات.</translation>
    </message>
    <message>
        <source>That foundation needs {other} first.</source>
        <comment>other is the next card for it</comment>
        <translation>يحتاج هذا الأساس أولًا إلى {other:object}.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <comment>A rule</comment>
        <translation>العمود الفارغ لا يقبل إلا ملكًا.</translation>
    </message>
    <message>
        <source>A king needs an empty column.</source>
        <comment>A rule</comment>
        <translation>يحتاج الملك إلى عمود فارغ.</translation>
    </message>
    <message>
        <source>Its foundation is not ready for it.</source>
        <comment>About a card</comment>
        <translation>لم يحن دور هذه الورقة في أساسها.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <comment>Dialog title</comment>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Own voice: the first of the game&apos;s language</comment>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Search:</source>
        <comment>Label: find a setting</comment>
        <translation>بحث:</translation>
    </message>
    <message>
        <source>Find a setting or a key</source>
        <comment>Grey text in the empty search field</comment>
        <translation>ابحث عن إعداد أو مفتاح</translation>
    </message>
    <message>
        <source>Section:</source>
        <comment>Label: group of settings</comment>
        <translation>القسم:</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>لا إعدادات مطابقة.</numerusform>
            <numerusform>إعداد واحد مطابق.</numerusform>
            <numerusform>إعدادان مطابقان.</numerusform>
            <numerusform>%n إعدادات مطابقة.</numerusform>
            <numerusform>%n إعدادًا مطابقًا.</numerusform>
            <numerusform>%n إعداد مطابق.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the system</source>
        <comment>Choice: use the operating system&apos;s setting</comment>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <comment>How much is spoken</comment>
        <translation>مستوى التفصيل</translation>
    </message>
    <message>
        <source>Brief</source>
        <comment>Verbosity</comment>
        <translation>موجز</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Verbosity</comment>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Learning: adds colours and keys</source>
        <comment>Verbosity</comment>
        <translation>تعليمي: يضيف الألوان والمفاتيح</translation>
    </message>
    <message>
        <source>Short card names for braille</source>
        <comment>Check box: 9D for 9 of diamonds</comment>
        <translation>أسماء أوراق مختصرة لبرايل</translation>
    </message>
    <message>
        <source>Say where a card fits</source>
        <comment>When it is turned, turned up or picked up</comment>
        <translation>ذكر المكان المناسب للورقة</translation>
    </message>
    <message>
        <source>At the Learning level</source>
        <comment>Say where a card fits</comment>
        <translation>في المستوى التعليمي</translation>
    </message>
    <message>
        <source>Always</source>
        <comment>Say where a card fits</comment>
        <translation>دائمًا</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>Say where a card fits</comment>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>Cards are buttons, for voice control</source>
        <comment>Check box</comment>
        <translation>الأوراق أزرار، للتحكم الصوتي</translation>
    </message>
    <message>
        <source>Speak through</source>
        <comment>Where speech goes</comment>
        <translation>النطق عبر</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <comment>Speak through</comment>
        <translation>قارئ الشاشة</translation>
    </message>
    <message>
        <source>Own voice, if no screen reader runs</source>
        <comment>Speak through: the game&apos;s own text-to-speech</comment>
        <translation>الناطق المدمج، إن لم يعمل قارئ شاشة</translation>
    </message>
    <message>
        <source>NVDA or JAWS directly</source>
        <comment>Speak through</comment>
        <translation>مباشرة إلى NVDA أو JAWS</translation>
    </message>
    <message>
        <source>Messages to Orca</source>
        <comment>How messages reach the Orca screen reader</comment>
        <translation>الرسائل إلى Orca</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Messages to Orca</comment>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>As announcements (Orca 46 and later)</source>
        <comment>Messages to Orca</comment>
        <translation>إعلانات (Orca 46 وما بعده)</translation>
    </message>
    <message>
        <source>As descriptions (Orca 45 and earlier)</source>
        <comment>Messages to Orca</comment>
        <translation>أوصاف (Orca 45 وما قبله)</translation>
    </message>
    <message>
        <source>Own voice</source>
        <comment>Which text-to-speech voice</comment>
        <translation>الناطق المدمج</translation>
    </message>
    <message>
        <source>Voice rate</source>
        <comment>Speed of speech</comment>
        <translation>سرعة النطق</translation>
    </message>
    <message>
        <source>Voice pitch</source>
        <comment>How high or low the speech is</comment>
        <translation>طبقة الصوت</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <comment>Loudness of speech</comment>
        <translation>مستوى صوت النطق</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <comment>Check box; off is mute</comment>
        <translation>تشغيل الأصوات</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <comment>Loudness of sound cues</comment>
        <translation>مستوى الأصوات</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Of the whole game</comment>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Keep A, J, Q and K on the cards</source>
        <comment>Check box: not the local letters</comment>
        <translation>إبقاء A وJ وQ وK على الأوراق</translation>
    </message>
    <message>
        <source>Give the screen reader kana instead of kanji</source>
        <comment>Check box, shown only in Japanese: for a voice that cannot read kanji, such as eSpeak</comment>
        <translation>إرسال الكانا بدل الكانجي إلى قارئ الشاشة</translation>
    </message>
    <message>
        <source>Theme of menus and dialogs</source>
        <comment>Light or dark</comment>
        <translation>سمة القوائم ومربعات الحوار</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>Theme: bright colours</comment>
        <translation>فاتحة</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>Theme</comment>
        <translation>داكنة</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>The design of the card faces</comment>
        <translation>شكل الأوراق</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>Deck</comment>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>Deck</comment>
        <translation>خط كبير</translation>
    </message>
    <message>
        <source>Four colours</source>
        <comment>Deck</comment>
        <translation>أربعة ألوان</translation>
    </message>
    <message>
        <source>High contrast</source>
        <comment>Deck</comment>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Dark faces</source>
        <comment>Deck: light symbols on dark cards</comment>
        <translation>وجوه داكنة</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The colour behind the cards</comment>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Table colour</comment>
        <translation>خضراء</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Table colour</comment>
        <translation>زرقاء</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>Table colour</comment>
        <translation>عنابية</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <comment>Table colour</comment>
        <translation>رمادية</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>Table colour</comment>
        <translation>سوداء</translation>
    </message>
    <message>
        <source>Card back</source>
        <comment>The design of face-down cards</comment>
        <translation>ظهر الورقة</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Card back</comment>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>Card back</comment>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Card back</comment>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Waves</source>
        <comment>Card back: two fish among waves</comment>
        <translation>أمواج</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <comment>Card back: gold rays on black</comment>
        <translation>أشعة الشمس</translation>
    </message>
    <message>
        <source>Night sky</source>
        <comment>Card back: stars and moons</comment>
        <translation>سماء الليل</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>Card back with no pattern</comment>
        <translation>بلا نقش</translation>
    </message>
    <message>
        <source>Zoom in percent</source>
        <comment>Size of the board</comment>
        <translation>نسبة التكبير المئوية</translation>
    </message>
    <message>
        <source>Show the focused card enlarged</source>
        <comment>Check box</comment>
        <translation>عرض الورقة الحالية مكبّرة</translation>
    </message>
    <message>
        <source>Show face-down cards as one, with a count</source>
        <comment>Check box</comment>
        <translation>عرض الأوراق المقلوبة كورقة واحدة مع عددها</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <comment>Check box: stock and foundations swap sides</comment>
        <translation>ترتيب لليد اليسرى</translation>
    </message>
    <message>
        <source>Animation</source>
        <comment>Speed of card motion</comment>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>Animation</comment>
        <translation>بطيئة</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Animation</comment>
        <translation>عادية</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Animation</comment>
        <translation>سريعة</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Animation</comment>
        <translation>بلا حركة</translation>
    </message>
    <message>
        <source>Celebration</source>
        <comment>What the cards do after a win</comment>
        <translation>الاحتفال</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <comment>Celebration: another one every time</comment>
        <translation>بالتناوب</translation>
    </message>
    <message>
        <source>Wreath and fireworks</source>
        <comment>Celebration</comment>
        <translation>إكليل وألعاب نارية</translation>
    </message>
    <message>
        <source>Bouncing cards</source>
        <comment>Celebration</comment>
        <translation>أوراق قافزة</translation>
    </message>
    <message>
        <source>Flowers</source>
        <comment>Celebration: each suit opens in a circle</comment>
        <translation>زهور</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Celebration</comment>
        <translation>بلا احتفال</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <comment>Check box</comment>
        <translation>إظهار الساعة</translation>
    </message>
    <message>
        <source>Show the score</source>
        <comment>Check box</comment>
        <translation>إظهار النقاط</translation>
    </message>
    <message>
        <source>Mark the last move</source>
        <comment>Check box: on the table</comment>
        <translation>تمييز آخر نقلة</translation>
    </message>
    <message>
        <source>Show every message</source>
        <comment>Check box: on the line under the table</comment>
        <translation>إظهار كل الرسائل</translation>
    </message>
    <message>
        <source>New deals</source>
        <comment>Which shuffles are dealt</comment>
        <translation>التوزيعات الجديدة</translation>
    </message>
    <message>
        <source>Fair</source>
        <comment>New deals: ones that the coach has won without peeking</comment>
        <translation>عادلة</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>New deals</comment>
        <translation>قابلة للفوز</translation>
    </message>
    <message>
        <source>Winnable and easy</source>
        <comment>New deals</comment>
        <translation>قابلة للفوز وسهلة</translation>
    </message>
    <message>
        <source>Winnable and medium</source>
        <comment>New deals</comment>
        <translation>قابلة للفوز ومتوسطة</translation>
    </message>
    <message>
        <source>Winnable and hard</source>
        <comment>New deals</comment>
        <translation>قابلة للفوز وصعبة</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <comment>New deals: winnable or not</comment>
        <translation>أي توزيعة</translation>
    </message>
    <message>
        <source>Fair hints only: never show the winning move</source>
        <comment>Check box</comment>
        <translation>تلميحات عادلة فقط: لا تعرض النقلة الرابحة</translation>
    </message>
    <message>
        <source>Warn when the game is lost (sees hidden cards)</source>
        <comment>Check box</comment>
        <translation>التنبيه عند الخسارة (يرى الأوراق المخفية)</translation>
    </message>
    <message>
        <source>Send up safe cards after every move</source>
        <comment>Check box: to the foundations</comment>
        <translation>رفع الأوراق الآمنة بعد كل نقلة</translation>
    </message>
    <message>
        <source>A single click plays a card</source>
        <comment>Check box: instead of a double click</comment>
        <translation>لعب الورقة بنقرة واحدة</translation>
    </message>
    <message>
        <source>Cards can be dragged</source>
        <comment>Check box; when off, every press is a click</comment>
        <translation>السماح بجر الأوراق</translation>
    </message>
    <message>
        <source>Ignore a repeated press, in milliseconds</source>
        <comment>For a shaky hand: how long a second press of the same key or place does nothing</comment>
        <translation>تجاهل الضغطة المكررة، بالملّي ثانية</translation>
    </message>
    <message>
        <source>Cards to turn</source>
        <comment>How many leave the stock at once</comment>
        <translation>طريقة السحب</translation>
    </message>
    <message>
        <source>One switch: the choices come by in turn</source>
        <comment>Switch access</comment>
        <translation>زر واحد: تمر الخيارات تباعًا</translation>
    </message>
    <message>
        <source>Two switches: the first steps, the second chooses</source>
        <comment>Switch access</comment>
        <translation>زران: الأول للتنقل والثاني للاختيار</translation>
    </message>
    <message>
        <source>First switch</source>
        <comment>Which key, click or button it is</comment>
        <translation>زر التحكم الأول</translation>
    </message>
    <message>
        <source>Second switch</source>
        <comment>Which key, click or button it is</comment>
        <translation>زر التحكم الثاني</translation>
    </message>
    <message>
        <source>Play with a controller</source>
        <comment>Check box: a game controller, or gamepad</comment>
        <translation>اللعب بذراع الألعاب</translation>
    </message>
    <message>
        <source>Draw three</source>
        <comment>Three cards are turned at once</comment>
        <translation>سحب ثلاث أوراق</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>One card is turned at once</comment>
        <translation>سحب ورقة واحدة</translation>
    </message>
    <message>
        <source>Passes through the stock</source>
        <comment>How often the stock can be gone through</comment>
        <translation>دورات المخزون</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <comment>Passes</comment>
        <translation>بلا حد</translation>
    </message>
    <message>
        <source>Three</source>
        <comment>Passes</comment>
        <translation>ثلاث</translation>
    </message>
    <message>
        <source>One</source>
        <comment>Passes</comment>
        <translation>واحدة</translation>
    </message>
    <message>
        <source>Cards may come back off a foundation</source>
        <comment>Check box</comment>
        <translation>السماح باسترجاع الأوراق من الأساس</translation>
    </message>
    <message>
        <source>Scoring</source>
        <comment>How points are counted</comment>
        <translation>حساب النقاط</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>Scoring</comment>
        <translation>قياسي</translation>
    </message>
    <message>
        <source>Vegas</source>
        <comment>Scoring, as in a Las Vegas casino</comment>
        <translation>فيغاس</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Scoring</comment>
        <translation>بلا نقاط</translation>
    </message>
    <message>
        <source>Single letters and digits are commands</source>
        <comment>Check box: keys such as U and 3</comment>
        <translation>استخدام الحروف والأرقام المفردة كأوامر</translation>
    </message>
    <message>
        <source>Switch access</source>
        <comment>Playing with one or two assistive buttons</comment>
        <translation>أزرار التحكم</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>Switch access</comment>
        <translation>معطلة</translation>
    </message>
    <message>
        <source>Scan step in milliseconds</source>
        <comment>How long one switch stays on each choice</comment>
        <translation>مدة عرض الخيار بالملّي ثانية</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>Section</comment>
        <translation>اللعب</translation>
    </message>
    <message>
        <source>Rules for new games</source>
        <comment>Heading</comment>
        <translation>قواعد الألعاب الجديدة</translation>
    </message>
    <message>
        <source>Hints</source>
        <comment>Heading</comment>
        <translation>التلميحات</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>Section: the look of the cards and the table</comment>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Display</source>
        <comment>Section: what is shown, how large, and how it moves</comment>
        <translation>العرض</translation>
    </message>
    <message>
        <source>Motion</source>
        <comment>Heading: animation</comment>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>Low vision</source>
        <comment>Heading</comment>
        <translation>ضعف البصر</translation>
    </message>
    <message>
        <source>Speech</source>
        <comment>Section</comment>
        <translation>النطق</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Section: of the keyboard</comment>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Controller</source>
        <comment>Section: a game controller, or gamepad</comment>
        <translation>ذراع الألعاب</translation>
    </message>
    <message>
        <source>Tremor and switches</source>
        <comment>Section: for a shaky hand, and assistive buttons</comment>
        <translation>الرعاش وأزرار التحكم</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Section</comment>
        <translation>اللغة</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Put back {card}.</source>
        <comment>The held card has been let go</comment>
        <translation>رُدّت ورقة {card:object}.</translation>
    </message>
    <message>
        <source>{key}: {description}</source>
        <comment>Key practice: what a key does</comment>
        <translation>‏{key}: {description}</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <comment>A key with no command</comment>
        <translation>لا وظيفة للمفتاح {key}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>لا أوراق.</numerusform>
            <numerusform>ورقة واحدة.</numerusform>
            <numerusform>ورقتان.</numerusform>
            <numerusform>{n:fem} أوراق.</numerusform>
            <numerusform>{n:fem} ورقة.</numerusform>
            <numerusform>%n ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}.</source>
        <comment>The name of what has the focus, as a sentence</comment>
        <translation>{name}.</translation>
    </message>
    <message>
        <source>New deal.</source>
        <comment>The cards have been shuffled and dealt</comment>
        <translation>توزيعة جديدة.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <comment>The same cards have been dealt again</comment>
        <translation>بدأت التوزيعة من جديد.</translation>
    </message>
    <message>
        <source>Your game is as you left it.</source>
        <comment>At start-up</comment>
        <translation>لعبتك كما تركتها.</translation>
    </message>
    <message>
        <source>Daily deal for {date}.</source>
        <comment>Just dealt</comment>
        <translation>التوزيعة اليومية بتاريخ {date}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>حتى الآن: لا نقلات.</numerusform>
            <numerusform>حتى الآن: نقلة واحدة.</numerusform>
            <numerusform>حتى الآن: نقلتان.</numerusform>
            <numerusform>حتى الآن: {n:fem} نقلات.</numerusform>
            <numerusform>حتى الآن: {n:fem} نقلة.</numerusform>
            <numerusform>حتى الآن: %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <comment>The seven face-up cards of a new deal</comment>
        <translation>الأعمدة: {cards}.</translation>
    </message>
    <message>
        <source>Picked up.</source>
        <comment>Follows the name of the card now held</comment>
        <translation>في يدك.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <comment>The card is now held</comment>
        <translation>في يدك {card}.</translation>
    </message>
    <message>
        <source>Choose its new pile and press {activate}; {cancel} puts it back.</source>
        <comment>For learners; activate and cancel are keys</comment>
        <translation>اختر الكومة الجديدة واضغط {activate}؛ ولرد الورقة اضغط {cancel}.</translation>
    </message>
    <message>
        <source>No move.</source>
        <comment>The card cannot go anywhere; the reason follows</comment>
        <translation>لا نقلة.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s).</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>تم التراجع عن %n نقلة.</numerusform>
            <numerusform>تم التراجع عن نقلة واحدة.</numerusform>
            <numerusform>تم التراجع عن نقلتين.</numerusform>
            <numerusform>تم التراجع عن {n:femobl} نقلات.</numerusform>
            <numerusform>تم التراجع عن {n:femobl} نقلة.</numerusform>
            <numerusform>تم التراجع عن %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game goes on from here.</source>
        <comment>After leaving its review</comment>
        <translation>تستمر لعبتك من هنا.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>تم التراجع عن %n نقلة: الفوز ممكن.</numerusform>
            <numerusform>تم التراجع عن نقلة واحدة: الفوز ممكن.</numerusform>
            <numerusform>تم التراجع عن نقلتين: الفوز ممكن.</numerusform>
            <numerusform>تم التراجع عن {n:femobl} نقلات: الفوز ممكن.</numerusform>
            <numerusform>تم التراجع عن {n:femobl} نقلة: الفوز ممكن.</numerusform>
            <numerusform>تم التراجع عن %n نقلة: الفوز ممكن.</numerusform>
        </translation>
    </message>
    <message>
        <source>The move that lost: {move}</source>
        <comment>move is a whole sentence</comment>
        <translation>النقلة الخاسرة: {move}</translation>
    </message>
    <message>
        <source>No win was found after: {move}</source>
        <comment>move is a sentence</comment>
        <translation>لم يُعثر على فوز بعد هذه النقلة: {move}</translation>
    </message>
    <message>
        <source>No speech service answers. Messages are still shown, and sent to screen readers.</source>
        <comment>The game&apos;s own voice or direct speech cannot be used</comment>
        <translation>لا تستجيب أي خدمة نطق. ما زالت الرسائل تُعرض وتُرسل إلى قارئات الشاشة.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>Separates the items of a list</comment>
        <translation>، </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n ساعة</numerusform>
            <numerusform>ساعة واحدة</numerusform>
            <numerusform>ساعتان</numerusform>
            <numerusform>{n:fem} ساعات</numerusform>
            <numerusform>{n:fem} ساعة</numerusform>
            <numerusform>%n ساعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>{n:fem} دقائق</numerusform>
            <numerusform>{n:fem} دقيقة</numerusform>
            <numerusform>%n دقيقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>{n:fem} ثوانٍ</numerusform>
            <numerusform>{n:fem} ثانية</numerusform>
            <numerusform>%n ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <comment>A length of time: &apos;3 minutes 5 seconds&apos;</comment>
        <translation>{larger} و{smaller}</translation>
    </message>
    <message>
        <source>{name} (red)</source>
        <comment>A card, for learners; may have forms</comment>
        <translation>{name} (بالأحمر)</translation>
    </message>
    <message>
        <source>{name} (black)</source>
        <comment>A card, for learners; may have forms</comment>
        <translation>{name} (بالأسود)</translation>
    </message>
    <message numerus="yes">
        <source>{name} and %n more</source>
        <comment>n cards lie on it; may have forms</comment>
        <translation>
            <numerusform>{name} مع %n ورقة أخرى</numerusform>
            <numerusform>{name} مع ورقة أخرى</numerusform>
            <numerusform>{name} مع ورقتين أخريين</numerusform>
            <numerusform>{name} مع {n:femobl} أوراق أخرى</numerusform>
            <numerusform>{name} مع {n:femobl} ورقة أخرى</numerusform>
            <numerusform>{name} مع %n ورقة أخرى</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Draw three</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>سحب ثلاث أوراق</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>سحب ورقة واحدة</translation>
    </message>
    <message>
        <source>Awards</source>
        <comment>The list of medals for things that the player has done.</comment>
        <translation>الجوائز</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>Names the choice between draw three, draw one and the awards.</comment>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Assisted games and practice earn no awards.</source>
        <comment>Above the awards. An assisted game used help that sees hidden cards.</comment>
        <translation>لا جوائز على اللعب بمساعدة ولا على التدريب.</translation>
    </message>
    <message>
        <source>&amp;Leave out assisted games</source>
        <comment>Check box. An assisted game used help that sees hidden cards.</comment>
        <translation>ا&amp;ستبعاد ما لُعب بمساعدة</translation>
    </message>
    <message>
        <source>Games that began assisted are left out. A game that became assisted later counts as lost.</source>
        <comment>Under the check box &apos;Leave out assisted games&apos;, while it is ticked.</comment>
        <translation>تُستبعد الألعاب التي بدأت بمساعدة. أما اللعبة التي صارت بمساعدة لاحقًا فتُحسب خسارة.</translation>
    </message>
    <message>
        <source>Wins &amp;by level</source>
        <comment>Heading of the results of easy and hard deals.</comment>
        <translation>الفوز حسب المستوى</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <comment>Heading of the list: played, won, win rate and so on.</comment>
        <translation>الأ&amp;رقام</translation>
    </message>
    <message>
        <source>&amp;Win rate over time</source>
        <comment>Heading of the chart and its text.</comment>
        <translation>&amp;نسبة الفوز عبر الزمن</translation>
    </message>
    <message>
        <source>&amp;Accuracy over time</source>
        <comment>Heading of the chart of good decisions.</comment>
        <translation>الدقة عبر الزمن</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <comment>Heading of the table of past games.</comment>
        <translation>الس&amp;جل</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: deal the selected past game again.</comment>
        <translation>اللعب &amp;مجددًا</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <comment>Button: save all past games as a CSV file.</comment>
        <translation>&amp;تصدير…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <comment>Button: delete all statistics, after a question.</comment>
        <translation>مس&amp;ح…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>Button: step through the selected past game.</comment>
        <translation>مر&amp;اجعة</translation>
    </message>
    <message>
        <source>This game&apos;s moves cannot be read.</source>
        <comment>After choosing Review.</comment>
        <translation>تتعذر قراءة نقلات هذه اللعبة.</translation>
    </message>
    <message>
        <source>Delete all your statistics, history, results and awards? This cannot be undone. The game in progress is kept.</source>
        <comment>Asked before resetting the statistics.</comment>
        <translation>هل تحذف كل إحصاءاتك وسجلك ونتائجك وجوائزك؟ لا يمكن التراجع عن هذا. تبقى اللعبة الجارية محفوظة.</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <comment>Shown when there are no statistics.</comment>
        <translation>لا ألعاب بعد.</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <comment>Window title.</comment>
        <translation>تصدير الإحصاءات</translation>
    </message>
    <message>
        <source>Statistics</source>
        <comment>Window title.</comment>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>{draw}: {won} of {played} won, {rate}.</source>
        <comment>Spoken summary. {draw} is &apos;Draw three&apos; or &apos;Draw one&apos;; {rate} is a percentage.</comment>
        <translation>{draw}: الفوز في {won} من {played}، {rate}.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <comment>File type. Keep (*.csv) as it is.</comment>
        <translation>ملفات CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exporting your games…</source>
        <comment>Above a progress bar.</comment>
        <translation>جارٍ تصدير ألعابك…</translation>
    </message>
    <message>
        <source>The statistics could not be saved as {file}: {reason}. Try another folder.</source>
        <comment>{reason} is the system&apos;s own message, such as &apos;Permission denied&apos;.</comment>
        <translation>تعذر حفظ الإحصاءات باسم {file}: {reason}. جرّب مجلدًا آخر.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>تم تصدير %n لعبة إلى {file}.</numerusform>
            <numerusform>تم تصدير لعبة واحدة إلى {file}.</numerusform>
            <numerusform>تم تصدير لعبتين إلى {file}.</numerusform>
            <numerusform>تم تصدير {n:femobl} ألعاب إلى {file}.</numerusform>
            <numerusform>تم تصدير {n:femobl} لعبة إلى {file}.</numerusform>
            <numerusform>تم تصدير %n لعبة إلى {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <comment>Window title.</comment>
        <translation>مسح الإحصاءات</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <comment>Button that confirms deleting the statistics.</comment>
        <translation>مس&amp;ح</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <comment>After resetting.</comment>
        <translation>تم مسح الإحصاءات.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>Label of the number of games played.</comment>
        <translation>عدد الألعاب</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>Label of the number of games won.</comment>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>Win rate</source>
        <comment>Label of the percentage of games won.</comment>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Label of the number of wins in a row, up to now.</comment>
        <translation>الفوز المتتالي</translation>
    </message>
    <message>
        <source>Best streak</source>
        <comment>Label of the most wins in a row.</comment>
        <translation>أطول فوز متتالٍ</translation>
    </message>
    <message>
        <source>Best time</source>
        <comment>Label of the time of the fastest win.</comment>
        <translation>أفضل وقت</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>Label of the number of moves in the shortest win.</comment>
        <translation>أقل عدد نقلات</translation>
    </message>
    <message>
        <source>Best score</source>
        <comment>Label of the highest standard score.</comment>
        <translation>أعلى مجموع نقاط</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <comment>Label of the sum of all Vegas scores.</comment>
        <translation>رصيد فيغاس</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <comment>A figure as it is spoken, such as &apos;Played: 12&apos;.</comment>
        <translation>{label}: {value}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <comment>A percentage.</comment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Average time</source>
        <comment>Label of the average time of the wins.</comment>
        <translation>متوسط الوقت</translation>
    </message>
    <message>
        <source>Average moves</source>
        <comment>Label of the average moves of the wins.</comment>
        <translation>متوسط النقلات</translation>
    </message>
    <message>
        <source>Total time</source>
        <comment>Label of the time spent on all games.</comment>
        <translation>الوقت الإجمالي</translation>
    </message>
    <message>
        <source>Other deals</source>
        <comment>Beside the levels: chosen, daily and older deals.</comment>
        <translation>توزيعات أخرى</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>How many moves a game took.</comment>
        <translation>
            <numerusform>لا نقلات</numerusform>
            <numerusform>نقلة واحدة</numerusform>
            <numerusform>نقلتان</numerusform>
            <numerusform>{n:fem} نقلات</numerusform>
            <numerusform>{n:fem} نقلة</numerusform>
            <numerusform>%n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>none yet</source>
        <comment>In place of a figure, such as the best time.</comment>
        <translation>لا يوجد بعد</translation>
    </message>
    <message>
        <source>{rate} of {played}</source>
        <comment>The share won of a level&apos;s games: &apos;62% of 50&apos;.</comment>
        <translation>{rate} من {played}</translation>
    </message>
    <message>
        <source>{rate}, {won} of {played} won</source>
        <comment>A level&apos;s games. {rate} is a percentage.</comment>
        <translation>{rate}، الفوز في {won} من {played}</translation>
    </message>
    <message>
        <source>{start}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} is a date, {rate} a percentage.</comment>
        <translation>{start}: {rate}، الفوز في {won} من {played}</translation>
    </message>
    <message>
        <source>{start} to {end}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.</comment>
        <translation>من {start} إلى {end}: {rate}، الفوز في {won} من {played}</translation>
    </message>
    <message numerus="yes">
        <source>{start}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} is a date, {share} a percentage.</comment>
        <translation>
            <numerusform>{start}: {share} في %n لعبة</numerusform>
            <numerusform>{start}: {share} في لعبة واحدة</numerusform>
            <numerusform>{start}: {share} في لعبتين</numerusform>
            <numerusform>{start}: {share} في {n:femobl} ألعاب</numerusform>
            <numerusform>{start}: {share} في {n:femobl} لعبة</numerusform>
            <numerusform>{start}: {share} في %n لعبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} and {end} are dates, {share} a percentage.</comment>
        <translation>
            <numerusform>من {start} إلى {end}: {share} في %n لعبة</numerusform>
            <numerusform>من {start} إلى {end}: {share} في لعبة واحدة</numerusform>
            <numerusform>من {start} إلى {end}: {share} في لعبتين</numerusform>
            <numerusform>من {start} إلى {end}: {share} في {n:femobl} ألعاب</numerusform>
            <numerusform>من {start} إلى {end}: {share} في {n:femobl} لعبة</numerusform>
            <numerusform>من {start} إلى {end}: {share} في %n لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>accuracy {share}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>الدقة {share}</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>How many a past game had.</comment>
        <translation>
            <numerusform>%n خطأ</numerusform>
            <numerusform>خطأ واحد</numerusform>
            <numerusform>خطآن</numerusform>
            <numerusform>%n أخطاء</numerusform>
            <numerusform>%n خطأً</numerusform>
            <numerusform>%n خطأ</numerusform>
        </translation>
    </message>
    <message>
        <source>daily deal</source>
        <comment>A note on a past game.</comment>
        <translation>توزيعة يومية</translation>
    </message>
    <message>
        <source>daily deal of {date}</source>
        <comment>A note on a past game.</comment>
        <translation>التوزيعة اليومية بتاريخ {date}</translation>
    </message>
    <message>
        <source>Vegas scoring</source>
        <comment>A note on a past game.</comment>
        <translation>حساب فيغاس</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>%n دورة</numerusform>
            <numerusform>دورة واحدة</numerusform>
            <numerusform>دورتان</numerusform>
            <numerusform>{n:fem} دورات</numerusform>
            <numerusform>{n:fem} دورة</numerusform>
            <numerusform>%n دورة</numerusform>
        </translation>
    </message>
    <message>
        <source>no take-backs</source>
        <comment>A note: cards stayed on the foundations.</comment>
        <translation>بلا استرجاع من الأساس</translation>
    </message>
    <message>
        <source>assisted</source>
        <comment>A note: help that sees hidden cards was used.</comment>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>no hints, no undo</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>بلا تلميح ولا تراجع</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>بلا تلميح</numerusform>
            <numerusform>تلميح واحد</numerusform>
            <numerusform>تلميحان</numerusform>
            <numerusform>%n تلميحات</numerusform>
            <numerusform>%n تلميحًا</numerusform>
            <numerusform>%n تلميح</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>بلا تراجع</numerusform>
            <numerusform>تراجع واحد</numerusform>
            <numerusform>تراجعان</numerusform>
            <numerusform>%n تراجعات</numerusform>
            <numerusform>%n تراجعًا</numerusform>
            <numerusform>%n تراجع</numerusform>
        </translation>
    </message>
    <message>
        <source>Won, {date}, {time}: {details}. {deal}</source>
        <comment>A past game, spoken. {time} is the time of day. {details} lists its length, moves, score and notes. {deal} is a sentence such as &apos;Deal 7.&apos;</comment>
        <translation>فوز، {date}، {time}: {details}. {deal}</translation>
    </message>
    <message>
        <source>Lost, {date}, {time}: {details}. {deal}</source>
        <comment>A past game, spoken. {time} is the time of day. {details} lists its length, moves, score and notes. {deal} is a sentence such as &apos;Deal 7.&apos;</comment>
        <translation>خسارة، {date}، {time}: {details}. {deal}</translation>
    </message>
    <message>
        <source>score {score}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>النقاط ‭{score}‬</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Can be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>الفوز ممكن</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>الفوز غير ممكن</translation>
    </message>
    <message>
        <source>Undecided</source>
        <comment>Status line: the solver could not tell</comment>
        <translation>غير محسوم</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <comment>Status line</comment>
        <translation>التوزيعة {number}</translation>
    </message>
    <message>
        <source>{program} deal {number}</source>
        <comment>Names a deal by another solitaire program&apos;s number for it: &apos;KPatience deal 1&apos;</comment>
        <translation>توزيعة {program} رقم {number}</translation>
    </message>
    <message>
        <source>Imported deal</source>
        <comment>The name of a deal that has no number, because its cards came from a file or a paste</comment>
        <translation>توزيعة مستوردة</translation>
    </message>
    <message>
        <source>Pass {number} of {total}</source>
        <comment>Status line: through the stock</comment>
        <translation>الدورة {number} من {total}</translation>
    </message>
    <message>
        <source>Moves {number}</source>
        <comment>Status line: how many were made</comment>
        <translation>النقلات {number}</translation>
    </message>
    <message>
        <source>Balance {money}</source>
        <comment>Status line: won or lost in Vegas games</comment>
        <translation>الرصيد ‭{money}‬</translation>
    </message>
    <message>
        <source>Score {number}</source>
        <comment>Status line</comment>
        <translation>النقاط ‭{number}‬</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <comment>Status line: playing time, such as 3:05</comment>
        <translation>الوقت {time}</translation>
    </message>
    <message>
        <source>My game</source>
        <comment>Status line: neither the daily deal nor practice</comment>
        <translation>لعبتي</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>A game that does not count in the statistics</comment>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Challenge</source>
        <comment>Status line: a deal with a goal, set for a day</comment>
        <translation>تحدٍّ</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Back</source>
        <comment>Menu item: close this menu</comment>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item that presses this key</comment>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item that presses this key</comment>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>Menu item that presses this key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item that presses this key</comment>
        <translation>يمين</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item that presses this key</comment>
        <translation>يسار</translation>
    </message>
    <message>
        <source>Page down</source>
        <comment>Menu item that presses this key</comment>
        <translation>صفحة لأسفل</translation>
    </message>
    <message>
        <source>Page up</source>
        <comment>Menu item that presses this key</comment>
        <translation>صفحة لأعلى</translation>
    </message>
    <message>
        <source>Done: {text}</source>
        <comment>Menu item: stop typing; text is what is typed</comment>
        <translation>تم: {text}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>Menu item: stop typing</comment>
        <translation>تم</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>Menu item that types a space</comment>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>Menu item that presses Backspace</comment>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Press your switch now</source>
        <comment>Instruction</comment>
        <translation>اضغط زر التحكم الآن</translation>
    </message>
    <message>
        <source>It can be a key, a click, a tap or a button of a controller. Escape cancels.</source>
        <comment>Under &apos;Press your switch now&apos;</comment>
        <translation>يمكن أن يكون مفتاحًا أو نقرة أو لمسة أو زرًا في ذراع الألعاب. للإلغاء اضغط Escape.</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <comment>What is used as a switch</comment>
        <translation>نقرة أو لمسة</translation>
    </message>
    <message>
        <source>Right click</source>
        <comment>What is used as a switch</comment>
        <translation>نقرة بالزر الأيمن</translation>
    </message>
    <message>
        <source>Middle click</source>
        <comment>What is used as a switch</comment>
        <translation>نقرة بالزر الأوسط</translation>
    </message>
    <message>
        <source>{setting}: {switch}</source>
        <comment>Such as &apos;First switch: Space&apos;</comment>
        <translation>{setting}: {switch}</translation>
    </message>
    <message>
        <source>A click or tap is your switch. To turn that off, press here and hold for three seconds.</source>
        <comment>A strip at the foot of the window</comment>
        <translation>النقرة أو اللمسة هي زر تحكمك. لإيقاف ذلك اضغط هنا مطولًا ثلاث ثوانٍ.</translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Slow</source>
        <comment>Speed of a replay</comment>
        <translation>بطيئة</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Speed of a replay</comment>
        <translation>عادية</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Speed of a replay</comment>
        <translation>سريعة</translation>
    </message>
    <message>
        <source>Next step: {redo}. Previous step: {undo}. Play: {turn}. Back to your game: {cancel}.</source>
        <comment>The keys of a replay; Play is as for a video</comment>
        <translation>الخطوة التالية: {redo}. الخطوة السابقة: {undo}. تشغيل: {turn}. العودة إلى لعبتك: {cancel}.</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <comment>Of a replay</comment>
        <translation>هذه هي البداية.</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <comment>Of a replay</comment>
        <translation>هذه هي النهاية.</translation>
    </message>
    <message>
        <source>Playing.</source>
        <comment>The replay runs by itself</comment>
        <translation>بدأ التشغيل.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <comment>The replay no longer runs by itself</comment>
        <translation>توقف التشغيل.</translation>
    </message>
    <message>
        <source>This works in a review or a solution.</source>
        <comment>A replay&apos;s command was given during a game</comment>
        <translation>يعمل هذا في المراجعة أو الحل.</translation>
    </message>
    <message>
        <source>This does not work in a replay. To close it, press {cancel}.</source>
        <comment>A command for the game was given in a review or a solution</comment>
        <translation>لا يعمل هذا في العرض المسجل. لإغلاقه اضغط {cancel}.</translation>
    </message>
    <message>
        <source>There are no moves to review yet. Past games are in Statistics.</source>
        <comment>Statistics is the dialog&apos;s name</comment>
        <translation>لا نقلات لمراجعتها بعد. الألعاب السابقة في الإحصاءات.</translation>
    </message>
    <message>
        <source>No move was found that lost this game.</source>
        <comment>There is no turning point to go to</comment>
        <translation>لم يُعثر على نقلة أضاعت هذه اللعبة.</translation>
    </message>
    <message>
        <source>No mistake was found here.</source>
        <comment>There is none to go to</comment>
        <translation>لم يُعثر على خطأ هنا.</translation>
    </message>
    <message>
        <source>Trying again works at a mistake, or at the move that lost.</source>
        <comment>After &apos;Try again&apos; at another step of a review</comment>
        <translation>تعمل إعادة المحاولة عند خطأ أو عند النقلة الخاسرة.</translation>
    </message>
    <message>
        <source>This review counts as a hint.</source>
        <comment>In the game that is still open</comment>
        <translation>تُحسب هذه المراجعة تلميحًا.</translation>
    </message>
    <message>
        <source>Better move</source>
        <comment>Button in a review: show what to play instead</comment>
        <translation>النقلة الأفضل</translation>
    </message>
    <message>
        <source>Watch the win</source>
        <comment>Button in a review: a way to win from here</comment>
        <translation>مشاهدة الفوز</translation>
    </message>
    <message>
        <source>Find the losing move</source>
        <comment>Button in a review; it looks at hidden cards</comment>
        <translation>إيجاد النقلة الخاسرة</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <comment>Button: leave a second try or a solution</comment>
        <translation>العودة إلى المراجعة</translation>
    </message>
    <message>
        <source>Watch the shortest win</source>
        <comment>Button in the review of a win</comment>
        <translation>مشاهدة أقصر فوز</translation>
    </message>
    <message>
        <source>Judging your moves…</source>
        <comment>While a review is worked out</comment>
        <translation>جارٍ تقييم نقلاتك…</translation>
    </message>
    <message>
        <source>Looking for a move that lost…</source>
        <comment>While a review is worked out</comment>
        <translation>جارٍ البحث عن نقلة خاسرة…</translation>
    </message>
    <message>
        <source>The coach is playing this deal…</source>
        <comment>In the review of a win</comment>
        <translation>يلعب المدرب هذه التوزيعة…</translation>
    </message>
    <message>
        <source>After the last move, this game could still be won.</source>
        <comment>A review&apos;s finding</comment>
        <translation>بعد آخر نقلة كان الفوز ما زال ممكنًا.</translation>
    </message>
    <message>
        <source>This deal never could be won, whatever you played.</source>
        <comment>A review&apos;s finding</comment>
        <translation>لم تكن هذه التوزيعة قابلة للفوز مهما لعبت.</translation>
    </message>
    <message>
        <source>The search could not tell where this game turned.</source>
        <comment>A review&apos;s finding</comment>
        <translation>لم يحسم البحث أين تحولت اللعبة.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>كانت النقلة {number} خطأ: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game, and it was a mistake: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>ضاع الفوز بالنقلة {number}، وكانت خطأ: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game, by bad luck: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>ضاع الفوز بالنقلة {number}، لسوء الحظ: {move}</translation>
    </message>
    <message>
        <source>With every card known: {sentence}</source>
        <comment>Leads into a whole sentence that rests on cards which the player had not seen</comment>
        <translation>بمعرفة كل الأوراق: {sentence}</translation>
    </message>
    <message>
        <source>With every card known, this wins instead: {move}</source>
        <comment>move is a whole sentence that names the first move of a win</comment>
        <translation>بمعرفة كل الأوراق، هذه هي النقلة الرابحة: {move}</translation>
    </message>
    <message>
        <source>{moved} took the only place for {needed}.</source>
        <comment>Why a move lost; two cards</comment>
        <translation>شغلت ورقة {moved:object} المكان الوحيد لورقة {needed:object}.</translation>
    </message>
    <message>
        <source>Before you fill a place, think of the other card of that rank and colour.</source>
        <comment>A tip</comment>
        <translation>قبل أن تشغل مكانًا فكّر في الورقة الأخرى من الرتبة نفسها واللون نفسه.</translation>
    </message>
    <message>
        <source>{moved} took the space that {needed} needed.</source>
        <comment>Why a move lost; two kings</comment>
        <translation>أخذ {moved} المكان الفارغ الذي احتاج إليه {needed}.</translation>
    </message>
    <message>
        <source>Keep a space for the king that frees the most cards.</source>
        <comment>A tip</comment>
        <translation>احتفظ بالمكان الفارغ للملك الذي يحرر أكثر الأوراق.</translation>
    </message>
    <message>
        <source>{needed} needed {moved} to lie on.</source>
        <comment>Why a move lost: the card &apos;moved&apos; went to its foundation</comment>
        <translation>كان يلزم وضع {needed:object} على {moved:object}.</translation>
    </message>
    <message>
        <source>Keep a card down while a lower one of the other colour may need it.</source>
        <comment>A tip</comment>
        <translation>لا ترفع ورقة ما دامت قد تحتاج إليها ورقة أدنى من اللون الآخر.</translation>
    </message>
    <message>
        <source>In draw three, every card taken from the waste, even an ace, changes which cards come on top.</source>
        <comment>A tip</comment>
        <translation>عند سحب ثلاث أوراق، كل ورقة تؤخذ من المسحوبات، ولو كانت آسًا، تغيّر الأوراق التي تعلو.</translation>
    </message>
    <message>
        <source>taking {moved} shifted the triples, so {needed} was out of reach when it was needed.</source>
        <comment>Why a move lost. Follows a colon. Triples: the stock is turned in threes</comment>
        <translation>أخذُ {moved:object} أزاح الثلاثيات، فتعذر الوصول إلى {needed:object} وقت الحاجة.</translation>
    </message>
    <message>
        <source>taking {moved} shifted the triples, so {needed} could never come on top.</source>
        <comment>Why a move lost. Follows a colon. Triples: the stock is turned in threes</comment>
        <translation>أخذُ {moved:object} أزاح الثلاثيات، فلم يعد ممكنًا أن تعلو ورقة {needed:object}.</translation>
    </message>
    <message>
        <source>{needed} had to be played before this turn.</source>
        <comment>Why a turn of the stock lost; the card was on top of the waste</comment>
        <translation>كان يجب لعب {needed:object} قبل هذه السحبة.</translation>
    </message>
    <message>
        <source>Before you turn past a card that fits, see whether it will come round again.</source>
        <comment>A tip</comment>
        <translation>قبل أن تتخطى ورقة مناسبة تأكد أنها ستعود.</translation>
    </message>
    <message>
        <source>A waste card that fits need not be taken: see first what else the stock can give.</source>
        <comment>A tip</comment>
        <translation>لا يلزم أخذ كل ورقة مناسبة من المسحوبات: انظر أولًا ماذا يتيح المخزون غيرها.</translation>
    </message>
    <message>
        <source>Your turn: find a better move.</source>
        <comment>The player tries a position again</comment>
        <translation>دورك: جد نقلة أفضل.</translation>
    </message>
    <message>
        <source>That holds: by the cards seen, it is a good move.</source>
        <comment>Of a second try</comment>
        <translation>صحيحة: هذه نقلة جيدة بحسب الأوراق التي ظهرت.</translation>
    </message>
    <message>
        <source>That holds: the game can still be won.</source>
        <comment>Of a second try</comment>
        <translation>صحيحة: ما زال الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>That fails: by the cards seen, there is a better move.</source>
        <comment>Of a second try</comment>
        <translation>خاطئة: هناك نقلة أفضل بحسب الأوراق التي ظهرت.</translation>
    </message>
    <message>
        <source>That fails: the game can no longer be won.</source>
        <comment>Of a second try</comment>
        <translation>خاطئة: لم يعد الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>That does no harm. Play on.</source>
        <comment>Of a second try that has settled nothing</comment>
        <translation>لا ضرر في ذلك. تابع اللعب.</translation>
    </message>
    <message>
        <source>The search could not tell whether that holds.</source>
        <comment>Of a second try</comment>
        <translation>لم يحسم البحث صحة هذه النقلة.</translation>
    </message>
    <message>
        <source>Your moves could not be judged.</source>
        <comment>The solver has failed</comment>
        <translation>تعذر تقييم نقلاتك.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <comment>A review&apos;s finding</comment>
        <translation>ضاع الفوز بالنقلة {number}.</translation>
    </message>
    <message>
        <source>There was no real choice to judge.</source>
        <comment>In place of an accuracy</comment>
        <translation>لم يكن هناك خيار حقيقي لتقييمه.</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy {share}, with %n mistake(s).</source>
        <comment>share: &apos;95%&apos;</comment>
        <translation>
            <numerusform>الدقة {share}، مع %n خطأ.</numerusform>
            <numerusform>الدقة {share}، مع خطأ واحد.</numerusform>
            <numerusform>الدقة {share}، مع خطأين.</numerusform>
            <numerusform>الدقة {share}، مع {n:obl} أخطاء.</numerusform>
            <numerusform>الدقة {share}، مع {n:obl} خطأً.</numerusform>
            <numerusform>الدقة {share}، مع %n خطأ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy {share}, with no mistake.</source>
        <comment>share is &apos;100%&apos;</comment>
        <translation>الدقة {share}، بلا أخطاء.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s).</source>
        <comment>A review&apos;s finding</comment>
        <translation>
            <numerusform>فزت في %n نقلة.</numerusform>
            <numerusform>فزت في نقلة واحدة.</numerusform>
            <numerusform>فزت في نقلتين.</numerusform>
            <numerusform>فزت في {n:femobl} نقلات.</numerusform>
            <numerusform>فزت في {n:femobl} نقلة.</numerusform>
            <numerusform>فزت في %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach loses this deal.</source>
        <comment>Follows &apos;You won in 120 moves.&apos;</comment>
        <translation>يخسر المدرب هذه التوزيعة.</translation>
    </message>
    <message numerus="yes">
        <source>The coach takes %n move(s).</source>
        <comment>To win the same deal</comment>
        <translation>
            <numerusform>يحتاج المدرب إلى %n نقلة.</numerusform>
            <numerusform>يحتاج المدرب إلى نقلة واحدة.</numerusform>
            <numerusform>يحتاج المدرب إلى نقلتين.</numerusform>
            <numerusform>يحتاج المدرب إلى {n:femobl} نقلات.</numerusform>
            <numerusform>يحتاج المدرب إلى {n:femobl} نقلة.</numerusform>
            <numerusform>يحتاج المدرب إلى %n نقلة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest win found takes %n move(s).</source>
        <comment>Same deal</comment>
        <translation>
            <numerusform>أقصر فوز عُثر عليه يحتاج إلى %n نقلة.</numerusform>
            <numerusform>أقصر فوز عُثر عليه يحتاج إلى نقلة واحدة.</numerusform>
            <numerusform>أقصر فوز عُثر عليه يحتاج إلى نقلتين.</numerusform>
            <numerusform>أقصر فوز عُثر عليه يحتاج إلى {n:femobl} نقلات.</numerusform>
            <numerusform>أقصر فوز عُثر عليه يحتاج إلى {n:femobl} نقلة.</numerusform>
            <numerusform>أقصر فوز عُثر عليه يحتاج إلى %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {number}.</source>
        <comment>Of a replay</comment>
        <translation>الخطوة {number}.</translation>
    </message>
    <message>
        <source>Step {number} of {total}.</source>
        <comment>After a jump in a replay</comment>
        <translation>الخطوة {number} من {total}.</translation>
    </message>
    <message>
        <source>Speed: {speed}.</source>
        <comment>speed is Slow, Normal or Fast</comment>
        <translation>السرعة: {speed}.</translation>
    </message>
    <message numerus="yes">
        <source>A way to win in %n move(s).</source>
        <comment>Starts the solution</comment>
        <translation>
            <numerusform>طريق إلى الفوز في %n نقلة.</numerusform>
            <numerusform>طريق إلى الفوز في نقلة واحدة.</numerusform>
            <numerusform>طريق إلى الفوز في نقلتين.</numerusform>
            <numerusform>طريق إلى الفوز في {n:femobl} نقلات.</numerusform>
            <numerusform>طريق إلى الفوز في {n:femobl} نقلة.</numerusform>
            <numerusform>طريق إلى الفوز في %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <comment>move is a sentence: what the coach plays</comment>
        <translation>الأفضل: {move}</translation>
    </message>
    <message>
        <source>By the cards seen then, no move was clearly better.</source>
        <comment>Why it was bad luck</comment>
        <translation>بحسب الأوراق الظاهرة حينها، لم تكن هناك نقلة أفضل بوضوح.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <comment>Slider: a replay&apos;s steps</comment>
        <translation>الخط الزمني</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <comment>Button; speed is Slow, Normal or Fast</comment>
        <translation>السرعة: {speed}</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>{name} menu</source>
        <comment>Spoken as a menu opens</comment>
        <translation>قائمة {name}</translation>
    </message>
    <message>
        <source>{name}, button</source>
        <comment>Spoken on a button</comment>
        <translation>{name}، زر</translation>
    </message>
    <message>
        <source>on</source>
        <comment>Spoken state of a check box</comment>
        <translation>مفعّل</translation>
    </message>
    <message>
        <source>off</source>
        <comment>Spoken state of a check box</comment>
        <translation>معطّل</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>Spoken on an empty line, or at the end of a line of text</comment>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>dot</source>
        <comment>The character .</comment>
        <translation>نقطة</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>The character -</comment>
        <translation>شرطة</translation>
    </message>
    <message>
        <source>colon</source>
        <comment>The character :</comment>
        <translation>نقطتان</translation>
    </message>
    <message>
        <source>semicolon</source>
        <comment>The character ;</comment>
        <translation>فاصلة منقوطة</translation>
    </message>
    <message>
        <source>question mark</source>
        <comment>The character ?</comment>
        <translation>علامة استفهام</translation>
    </message>
    <message>
        <source>exclamation mark</source>
        <comment>The character !</comment>
        <translation>علامة تعجب</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <comment>The character &apos;</comment>
        <translation>فاصلة عليا</translation>
    </message>
    <message>
        <source>quote</source>
        <comment>A quotation mark</comment>
        <translation>علامة اقتباس</translation>
    </message>
    <message>
        <source>left bracket</source>
        <comment>The character (</comment>
        <translation>قوس فتح</translation>
    </message>
    <message>
        <source>right bracket</source>
        <comment>The character )</comment>
        <translation>قوس إغلاق</translation>
    </message>
    <message>
        <source>{text}, unselected</source>
        <comment>Spoken as a selection of text shrinks</comment>
        <translation>{text}، غير محدد</translation>
    </message>
    <message>
        <source>{text}, selected</source>
        <comment>Spoken as text is selected</comment>
        <translation>{text}، محدد</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message numerus="yes">
        <source>%n win(s) in a row.</source>
        <comment>Always 2 or more</comment>
        <translation>
            <numerusform>%n فوز على التوالي.</numerusform>
            <numerusform>فوز واحد.</numerusform>
            <numerusform>فوزان على التوالي.</numerusform>
            <numerusform>%n انتصارات على التوالي.</numerusform>
            <numerusform>%n فوزًا على التوالي.</numerusform>
            <numerusform>%n فوز على التوالي.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win!</source>
        <comment>In this draw</comment>
        <translation>فوزك الأول!</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <comment>A record</comment>
        <translation>أفضل وقت لك!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <comment>A record</comment>
        <translation>أقل عدد نقلات لك!</translation>
    </message>
    <message>
        <source>Your best score!</source>
        <comment>A record</comment>
        <translation>أعلى مجموع نقاط لك!</translation>
    </message>
    <message>
        <source>Your longest streak!</source>
        <comment>A record: wins in a row</comment>
        <translation>أطول سلسلة فوز لك!</translation>
    </message>
    <message>
        <source>A star for the daily deal.</source>
        <comment>Earned by winning it</comment>
        <translation>نجمة عن التوزيعة اليومية.</translation>
    </message>
    <message>
        <source>A tick for the daily deal, won late.</source>
        <comment>It was begun on a later day</comment>
        <translation>علامة صح عن الفوز المتأخر بالتوزيعة اليومية.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row.</source>
        <comment>Daily deals won; 2 or more</comment>
        <translation>
            <numerusform>%n يوم على التوالي.</numerusform>
            <numerusform>يوم واحد.</numerusform>
            <numerusform>يومان على التوالي.</numerusform>
            <numerusform>%n أيام على التوالي.</numerusform>
            <numerusform>%n يومًا على التوالي.</numerusform>
            <numerusform>%n يوم على التوالي.</numerusform>
        </translation>
    </message>
    <message>
        <source>A badge for the whole month!</source>
        <comment>Every daily deal of it has been won</comment>
        <translation>شارة عن الشهر كله!</translation>
    </message>
    <message>
        <source>Practice does not count in your statistics.</source>
        <comment>About a won game</comment>
        <translation>لا يُحسب التدريب في إحصاءاتك.</translation>
    </message>
    <message>
        <source>No hints, no undo.</source>
        <comment>The game was won without either</comment>
        <translation>بلا تلميح ولا تراجع.</translation>
    </message>
    <message>
        <source>Assisted: hidden cards were used.</source>
        <comment>About a won game</comment>
        <translation>بمساعدة: استُخدمت الأوراق المخفية.</translation>
    </message>
    <message>
        <source>Won.</source>
        <comment>In a result that is copied to send to a friend</comment>
        <translation>فوز.</translation>
    </message>
    <message>
        <source>Next deal</source>
        <comment>Button: after a win, shuffle and deal again</comment>
        <translation>التوزيعة التالية</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under a figure</comment>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Under a figure: how many were made</comment>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Under a figure</comment>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Under a figure: wins in a row</comment>
        <translation>فوز متتالٍ</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Table</source>
        <comment>Name of the playing area</comment>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Button: make the chosen move</comment>
        <translation>العب</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <comment>It has been turned on</comment>
        <translation>ملء الشاشة.</translation>
    </message>
    <message>
        <source>Full screen off.</source>
        <comment>Back to a window</comment>
        <translation>تم إيقاف ملء الشاشة.</translation>
    </message>
    <message>
        <source>Short names on.</source>
        <comment>Of cards, for braille</comment>
        <translation>تم تشغيل الأسماء المختصرة.</translation>
    </message>
    <message>
        <source>Short names off.</source>
        <comment>Of cards, for braille</comment>
        <translation>تم إيقاف الأسماء المختصرة.</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <comment>The size of the board</comment>
        <translation>التكبير {percent}%.</translation>
    </message>
    <message>
        <source>Own voice off.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>تم إيقاف الناطق المدمج.</translation>
    </message>
    <message>
        <source>Own voice on.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>تم تشغيل الناطق المدمج.</translation>
    </message>
    <message>
        <source>Own voice on, when no screen reader runs.</source>
        <comment>One runs now</comment>
        <translation>سيعمل الناطق المدمج حين لا يعمل قارئ شاشة.</translation>
    </message>
    <message>
        <source>Read a column</source>
        <comment>Submenu that holds &apos;Read column 1&apos; to &apos;7&apos;</comment>
        <translation>قراءة عمود</translation>
    </message>
    <message>
        <source>All commands</source>
        <comment>Name of the menu of all menus</comment>
        <translation>كل الأوامر</translation>
    </message>
    <message>
        <source>Daily deal won</source>
        <comment>Toolbar button, once today&apos;s is won</comment>
        <translation>فزت بتوزيعة اليوم</translation>
    </message>
    <message>
        <source>Send up</source>
        <comment>Short for &apos;Send up safe cards&apos;, under an icon</comment>
        <translation>رفع</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <comment>Button: end the tutorial</comment>
        <translation>تخطي اللعبة التعليمية</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <comment>Of a tutorial or a replay</comment>
        <translation>الخطوة {number} من {total}</translation>
    </message>
    <message>
        <source>No audio device: sounds are off.</source>
        <comment>Sound cues cannot play</comment>
        <translation>لا يوجد جهاز صوت: الأصوات متوقفة.</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <comment>Button</comment>
        <translation>إنهاء ملء الشاشة</translation>
    </message>
    <message>
        <source>Menu</source>
        <comment>Button: opens all the menus</comment>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Show the choices</source>
        <comment>Button</comment>
        <translation>إظهار الخيارات</translation>
    </message>
    <message>
        <source>Hide the choices</source>
        <comment>Button</comment>
        <translation>إخفاء الخيارات</translation>
    </message>
    <message>
        <source>How would you like to play?</source>
        <comment>At the first start</comment>
        <translation>كيف تحب أن تلعب؟</translation>
    </message>
    <message>
        <source>One-click play</source>
        <comment>Check box</comment>
        <translation>اللعب بنقرة واحدة</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <comment>Check box: the own voice</comment>
        <translation>النطق بصوت مسموع</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>Button: hide this strip</comment>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Deals: {level}</source>
        <comment>Button; level is Winnable, Any shuffle, etc.</comment>
        <translation>التوزيعات: {level}</translation>
    </message>
    <message>
        <source>Paused</source>
        <comment>Heading: the clock has stopped</comment>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>Button: end the pause</comment>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>End key practice</source>
        <comment>Button</comment>
        <translation>إنهاء التدرب على المفاتيح</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>macOS&apos;s menu that holds Cut, Copy and Paste</comment>
        <translation>تحرير</translation>
    </message>
</context>
</TS>
