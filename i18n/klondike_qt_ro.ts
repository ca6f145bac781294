<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ro_RO" sourcelanguage="en">
<context>
    <name>Appearance</name>
    <message>
        <source>Preparing the pictures…</source>
        <comment>A chosen deck or picture takes some seconds</comment>
        <translation>Se pregătesc imaginile…</translation>
    </message>
    <message>
        <source>Now using {file}.</source>
        <comment>{file} is a file&apos;s name</comment>
        <translation>Acum se folosește {file}.</translation>
    </message>
    <message>
        <source>&amp;Open a deck…</source>
        <comment>Button: use a file of card faces</comment>
        <translation>Deschide un set de cărți…</translation>
    </message>
    <message>
        <source>&amp;Open a picture…</source>
        <comment>Button: for the card back or the table</comment>
        <translation>Deschide o imagine…</translation>
    </message>
</context>
<context>
    <name>Art</name>
    <message numerus="yes">
        <source>The deck {name} lacks %n card(s).</source>
        <comment>A file name</comment>
        <translation>
            <numerusform>Din setul {name} lipsește {n:feminine} carte.</numerusform>
            <numerusform>Din setul {name} lipsesc {n:feminine} cărți.</numerusform>
            <numerusform>Din setul {name} lipsesc {n:feminine} de cărți.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file {name} is damaged, or is not a card deck for KDE&apos;s games or Aisleriot.</source>
        <comment>KDE is a desktop and Aisleriot is a solitaire program: keep both names</comment>
        <translation>Fișierul {name} este deteriorat sau nu este un set de cărți pentru jocurile KDE ori Aisleriot.</translation>
    </message>
    <message>
        <source>The file {name} is missing or cannot be read.</source>
        <comment>A card deck or a picture</comment>
        <translation>Fișierul {name} lipsește sau nu poate fi citit.</translation>
    </message>
    <message>
        <source>The file {name} is too large. The limit is {size} MB.</source>
        <comment>A card deck or a picture. MB is megabytes</comment>
        <translation>Fișierul {name} este prea mare. Limita este de {size} MB.</translation>
    </message>
    <message>
        <source>The picture {name} is too large. The limit is {size} megapixels.</source>
        <comment>{name} is a file name</comment>
        <translation>Imaginea {name} este prea mare. Limita este de {size} Mpx.</translation>
    </message>
    <message>
        <source>The drawing {name} has too many parts.</source>
        <comment>{name} is the name of an SVG file</comment>
        <translation>Desenul {name} are prea multe elemente.</translation>
    </message>
    <message>
        <source>{name} takes too long to draw.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>Desenarea fișierului {name} durează prea mult.</translation>
    </message>
    <message>
        <source>{name} needs too much memory to draw. The limit is {size} MB.</source>
        <comment>{name} is the file of a card deck or a picture. MB is megabytes</comment>
        <translation>Desenarea fișierului {name} cere prea multă memorie. Limita este de {size} MB.</translation>
    </message>
    <message>
        <source>The drawing {name} links to other files. Save it with its pictures embedded.</source>
        <comment>{name} is the name of an SVG file. Embedded means stored inside that file</comment>
        <translation>Desenul {name} trimite la alte fișiere. Salvează-l cu imaginile încorporate.</translation>
    </message>
    <message>
        <source>The file {name} is damaged, or is not a picture.</source>
        <comment>{name} is a file name</comment>
        <translation>Fișierul {name} este deteriorat sau nu este o imagine.</translation>
    </message>
    <message>
        <source>The folder {name} has no pictures with names such as AS.png or ace_of_spades.png.</source>
        <comment>Keep both file names in English</comment>
        <translation>Folderul {name} nu are imagini cu nume precum AS.png sau ace_of_spades.png.</translation>
    </message>
    <message>
        <source>The deck {name} is for another game. Klondike needs the usual 52 cards.</source>
        <comment>{name} is a folder of cards for tarot or mahjong, say</comment>
        <translation>Setul {name} este pentru alt joc. Klondike cere cele 52 de cărți obișnuite.</translation>
    </message>
    <message>
        <source>The deck {name} has no card back.</source>
        <comment>{name} is the name of a file or a folder</comment>
        <translation>Setul {name} nu are spate de carte.</translation>
    </message>
    <message>
        <source>The pictures from {name} could not be stored. The disk may be full or read-only.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>Imaginile din {name} nu au putut fi stocate. Discul poate fi plin sau protejat la scriere.</translation>
    </message>
    <message>
        <source>{name} could not be drawn.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>Nu s-a putut desena {name}.</translation>
    </message>
    <message>
        <source>Among them: {cards}.</source>
        <comment>Follows &apos;The deck lacks 9 cards.&apos; and names a few</comment>
        <translation>Printre ele: {cards:definite}.</translation>
    </message>
    <message>
        <source>Missing: {cards}.</source>
        <comment>Follows &apos;The deck lacks 2 cards.&apos; and names one or more</comment>
        <translation>Cărți lipsă: {cards:definite}.</translation>
    </message>
    <message>
        <source>Card decks, or any card in a folder of cards</source>
        <comment>A kind of file. Choosing one card&apos;s picture opens its whole folder as a deck</comment>
        <translation>Seturi de cărți sau orice carte dintr-un folder de cărți</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>A kind of file</comment>
        <translation>Imagini</translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message>
        <source>Draw one.</source>
        <comment>The rule in use: one card is turned at once</comment>
        <translation>Câte o carte.</translation>
    </message>
    <message>
        <source>Draw three.</source>
        <comment>The rule in use: three cards are turned at once</comment>
        <translation>Câte trei cărți.</translation>
    </message>
    <message>
        <source>Unlimited passes.</source>
        <comment>Through the stock</comment>
        <translation>Treceri nelimitate.</translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <comment>Playing time, e.g. &apos;3 minutes, 5 seconds&apos;</comment>
        <translation>Timp: {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <comment>Made so far</comment>
        <translation>
            <numerusform>{n:feminine} mutare.</numerusform>
            <numerusform>{n:feminine} mutări.</numerusform>
            <numerusform>{n:feminine} de mutări.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <comment>Points so far</comment>
        <translation>Scor {score}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <comment>Clause: on the foundations</comment>
        <translation>
            <numerusform>la bază {n:feminine} carte</numerusform>
            <numerusform>la bază {n:feminine} cărți</numerusform>
            <numerusform>la bază {n:feminine} de cărți</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: cards face down in all the columns</comment>
        <translation>
            <numerusform>în coloane una ascunsă</numerusform>
            <numerusform>în coloane {n:feminine} ascunse</numerusform>
            <numerusform>în coloane {n:feminine} ascunse</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards may leave the foundations.</source>
        <comment>The rule in use</comment>
        <translation>Cărțile pot fi luate de pe baze.</translation>
    </message>
    <message>
        <source>Vegas scoring.</source>
        <comment>The rule in use</comment>
        <translation>Punctaj Vegas.</translation>
    </message>
    <message>
        <source>Standard scoring.</source>
        <comment>The rule in use</comment>
        <translation>Punctaj standard.</translation>
    </message>
    <message numerus="yes">
        <source>%n more.</source>
        <comment>Other stock cards that fit, further away</comment>
        <translation>
            <numerusform>Încă una.</numerusform>
            <numerusform>Încă {n:feminine}.</numerusform>
            <numerusform>Încă {n:feminine}.</numerusform>
        </translation>
    </message>
    <message>
        <source>No seen card has a useful move.</source>
        <comment>Answer to &apos;useful moves&apos;</comment>
        <translation>Nicio carte văzută nu are o mutare utilă.</translation>
    </message>
    <message>
        <source>No other seen card in reach fits.</source>
        <comment>In the stock and the waste</comment>
        <translation>Nicio altă carte văzută și accesibilă nu merge.</translation>
    </message>
    <message>
        <source>No seen card in reach fits.</source>
        <comment>In the stock and the waste</comment>
        <translation>Nicio carte văzută și accesibilă nu merge.</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>{n:feminine} carte nevăzută accesibilă.</numerusform>
            <numerusform>{n:feminine} cărți nevăzute accesibile.</numerusform>
            <numerusform>{n:feminine} de cărți nevăzute accesibile.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning reaches {cards}.</source>
        <comment>Stock cards that can come on top</comment>
        <translation>Întorcând, ajungi la {cards:definite}.</translation>
    </message>
    <message>
        <source>Turning reaches no card.</source>
        <comment>The stock is used up</comment>
        <translation>Întorcând, nu ajungi la nicio carte.</translation>
    </message>
    <message>
        <source>Out of reach: {cards}.</source>
        <comment>Turning cannot bring them on top</comment>
        <translation>Nu poți ajunge la {cards:definite}.</translation>
    </message>
    <message>
        <source>any king</source>
        <comment>Ends &apos;Columns take {kinds}.&apos;; may have forms</comment>
        <translation>orice popă</translation>
    </message>
    <message>
        <source>Columns take {kinds}.</source>
        <comment>kinds is a list such as &apos;red 5, black 9&apos;</comment>
        <translation>Coloanele primesc {kinds:indefinite}.</translation>
    </message>
    <message>
        <source>Foundations take the aces.</source>
        <comment>All four are still empty</comment>
        <translation>Bazele primesc așii.</translation>
    </message>
    <message>
        <source>Foundations take {cards}.</source>
        <comment>The next card of each suit</comment>
        <translation>Bazele primesc {cards:definite}.</translation>
    </message>
    <message>
        <source>In the stock or waste, out of reach: {cards}.</source>
        <comment>Where they are</comment>
        <translation>În pachet sau talon, fără acces: {cards}.</translation>
    </message>
    <message>
        <source>On the foundations: {cards}.</source>
        <comment>Where these cards are</comment>
        <translation>Pe baze: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen.</source>
        <comment>Of those searched for</comment>
        <translation>
            <numerusform>{n:feminine} carte nevăzută.</numerusform>
            <numerusform>{n:feminine} cărți nevăzute.</numerusform>
            <numerusform>{n:feminine} de cărți nevăzute.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} has not been seen.</source>
        <comment>It has never been face up</comment>
        <translation>Nu ai văzut încă {card:definite}.</translation>
    </message>
    <message>
        <source>{card} is face down in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card:definite} este cu fața în jos în coloana {column}.</translation>
    </message>
    <message>
        <source>{card} is in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card:definite} este în coloana {column}.</translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <comment>A column&apos;s name and cards</comment>
        <translation>{pile}: {cards}.</translation>
    </message>
    <message>
        <source>{pile}: empty.</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}: nicio carte.</translation>
    </message>
    <message>
        <source>{column}</source>
        <comment>Labels a column in the board&apos;s summary; add a word if numbers would meet</comment>
        <translation>{column}</translation>
    </message>
    <message>
        <source>{pile}: up to {card}.</source>
        <comment>A foundation&apos;s name and top card</comment>
        <translation>{pile}: până la {card:definite}.</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: %n hidden, then {cards}.</source>
        <comment>n lie face down</comment>
        <translation>
            <numerusform>{pile}: întâi una ascunsă, apoi {cards}.</numerusform>
            <numerusform>{pile}: întâi {n:feminine} ascunse, apoi {cards}.</numerusform>
            <numerusform>{pile}: întâi {n:feminine} ascunse, apoi {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face down, next first: {cards}.</source>
        <comment>Open cards: in the order that they will turn up</comment>
        <translation>Cu fața în jos, începând cu următoarea: {cards}.</translation>
    </message>
    <message>
        <source>Turn by turn, top card last: {turns}</source>
        <comment>The stock&apos;s cards, three to a sentence</comment>
        <translation>În ordinea întoarcerilor, cu cartea de sus la urmă: {turns}</translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>Talon: {n:feminine} carte.</numerusform>
            <numerusform>Talon: {n:feminine} cărți.</numerusform>
            <numerusform>Talon: {n:feminine} de cărți.</numerusform>
        </translation>
    </message>
    <message>
        <source>From the top: {cards}.</source>
        <comment>Open cards: all of the waste</comment>
        <translation>De sus: {cards}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <comment>Their top cards</comment>
        <translation>Baze: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <comment>They have no cards</comment>
        <translation>Bazele sunt goale.</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>Stands for an empty column in a list of cards</comment>
        <translation>goală</translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <comment>In a list of cards: n columns in a row</comment>
        <translation>
            <numerusform>una goală</numerusform>
            <numerusform>{n:feminine} goale</numerusform>
            <numerusform>{n:feminine} goale</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <comment>The player has picked it up and not put it down</comment>
        <translation>Ții {card:definite}.</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <comment>The number of a shuffle</comment>
        <translation>Partida {number}.</translation>
    </message>
    <message>
        <source>{program} deal {number}.</source>
        <comment>Names a deal by another solitaire program&apos;s number for it: &apos;KPatience deal 1.&apos;</comment>
        <translation>Partida {program} {number}.</translation>
    </message>
    <message>
        <source>Imported deal.</source>
        <comment>Said of a deal that has no number, because its cards came from a file or a paste</comment>
        <translation>Partidă importată.</translation>
    </message>
    <message>
        <source>No more items.</source>
        <comment>Stepping has passed an end of the last message</comment>
        <translation>Nu mai sunt elemente.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>Pachet: {n:feminine} carte.</numerusform>
            <numerusform>Pachet: {n:feminine} cărți.</numerusform>
            <numerusform>Pachet: {n:feminine} de cărți.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <comment>It has no cards</comment>
        <translation>Pachetul este gol.</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Awards earned: {count} of {total}.</source>
        <comment>Above the list of all awards</comment>
        <translation>Premii obținute: {count} din {total}.</translation>
    </message>
    <message>
        <source>Earned on {date}</source>
        <comment>Of an award; date is like 26 July 2026</comment>
        <translation>Obținut pe {date}</translation>
    </message>
    <message>
        <source>{count} of {total} so far</source>
        <comment>Progress towards an award: 3 of 10</comment>
        <translation>{count} din {total} până acum</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <comment>Of an award</comment>
        <translation>Încă neobținut</translation>
    </message>
    <message>
        <source>Earn {points} points in one month&apos;s daily deals and challenges.</source>
        <comment>What an award takes; points is 200 or 1,400</comment>
        <translation>Adună {points} de puncte din partidele zilei și provocările unei luni.</translation>
    </message>
    <message>
        <source>Winner</source>
        <comment>An award&apos;s name, for a first win. For a player of any gender</comment>
        <translation>Prima victorie</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <comment>What an award takes</comment>
        <translation>Câștigă un joc.</translation>
    </message>
    <message>
        <source>Ten wins</source>
        <comment>An award&apos;s name</comment>
        <translation>Zece victorii</translation>
    </message>
    <message>
        <source>Win ten different deals.</source>
        <comment>What an award takes</comment>
        <translation>Câștigă zece partide diferite.</translation>
    </message>
    <message>
        <source>A hundred wins</source>
        <comment>An award&apos;s name</comment>
        <translation>O sută de victorii</translation>
    </message>
    <message>
        <source>Win a hundred different deals.</source>
        <comment>What an award takes</comment>
        <translation>Câștigă o sută de partide diferite.</translation>
    </message>
    <message>
        <source>One and three</source>
        <comment>An award&apos;s name, for wins in draw one and draw three</comment>
        <translation>Una și trei</translation>
    </message>
    <message>
        <source>Win in draw one and in draw three.</source>
        <comment>What an award takes</comment>
        <translation>Câștigă și cu câte o carte, și cu câte trei.</translation>
    </message>
    <message>
        <source>Comeback</source>
        <comment>An award&apos;s name, for a win after a defeat</comment>
        <translation>Revanșa</translation>
    </message>
    <message>
        <source>Win a deal that you have lost before.</source>
        <comment>What an award takes</comment>
        <translation>Câștigă o partidă pe care ai pierdut-o înainte.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <comment>An award&apos;s name, for five wins one after another</comment>
        <translation>Cinci la rând</translation>
    </message>
    <message>
        <source>Win five games in a row with the same draw.</source>
        <comment>What an award takes. The draw is draw one or draw three</comment>
        <translation>Câștigă cinci jocuri la rând, cu același număr de cărți întoarse.</translation>
    </message>
    <message>
        <source>On your own</source>
        <comment>An award&apos;s name, for a win without help</comment>
        <translation>Prin forțe proprii</translation>
    </message>
    <message>
        <source>Win a deal at the first try, with no hint and no undo.</source>
        <comment>What an award takes</comment>
        <translation>Câștigă o partidă din prima, fără indicii și fără anulări.</translation>
    </message>
    <message>
        <source>Summit</source>
        <comment>An award&apos;s name, for a hard deal: the top of a mountain</comment>
        <translation>Vârful</translation>
    </message>
    <message>
        <source>Win a hard deal at the first try, with no hint and no undo.</source>
        <comment>What an award takes. Hard is as in the setting &apos;Winnable and hard&apos;</comment>
        <translation>Câștigă o partidă grea din prima, fără indicii și fără anulări.</translation>
    </message>
    <message>
        <source>Faultless</source>
        <comment>An award&apos;s name, for a game without a mistake</comment>
        <translation>Fără greșeală</translation>
    </message>
    <message>
        <source>Win a deal at the first try, with no hint, no undo and perfect accuracy.</source>
        <comment>What an award takes. Accuracy is the review&apos;s share of good decisions</comment>
        <translation>Câștigă o partidă din prima, fără indicii, fără anulări și cu precizie perfectă.</translation>
    </message>
    <message>
        <source>One pass</source>
        <comment>An award&apos;s name: once through the stock</comment>
        <translation>O singură trecere</translation>
    </message>
    <message>
        <source>Win without going through the stock a second time.</source>
        <comment>What an award takes</comment>
        <translation>Câștigă fără a trece a doua oară prin pachet.</translation>
    </message>
    <message>
        <source>High score</source>
        <comment>An award&apos;s name</comment>
        <translation>Scor mare</translation>
    </message>
    <message>
        <source>Win with a standard score of {score} or more.</source>
        <comment>What an award takes. Standard is the kind of scoring; score is a number such as 700</comment>
        <translation>Câștigă cu un scor standard de cel puțin {score}.</translation>
    </message>
    <message>
        <source>First star</source>
        <comment>An award&apos;s name. A daily deal won on its day gets a star</comment>
        <translation>Prima stea</translation>
    </message>
    <message>
        <source>Win a daily deal on its own day.</source>
        <comment>What an award takes</comment>
        <translation>Câștigă o partidă a zilei chiar în ziua ei.</translation>
    </message>
    <message>
        <source>Seven stars</source>
        <comment>An award&apos;s name, for a week of daily deals</comment>
        <translation>Șapte stele</translation>
    </message>
    <message>
        <source>Win the daily deal seven days in a row.</source>
        <comment>What an award takes</comment>
        <translation>Câștigă partida zilei șapte zile la rând.</translation>
    </message>
    <message>
        <source>Full moon</source>
        <comment>An award&apos;s name, for a whole month of daily deals</comment>
        <translation>Lună plină</translation>
    </message>
    <message>
        <source>Win every daily deal of a month, on time or late.</source>
        <comment>What an award takes</comment>
        <translation>Câștigă toate partidele zilei dintr-o lună, la timp sau mai târziu.</translation>
    </message>
    <message>
        <source>A full day</source>
        <comment>An award&apos;s name, for all of one day&apos;s challenges</comment>
        <translation>O zi plină</translation>
    </message>
    <message>
        <source>Complete all three challenges of one day.</source>
        <comment>What an award takes</comment>
        <translation>Încheie toate cele trei provocări ale unei zile.</translation>
    </message>
    <message>
        <source>Crossed swords</source>
        <comment>An award&apos;s name, for a hard challenge</comment>
        <translation>Săbii încrucișate</translation>
    </message>
    <message>
        <source>Complete a hard challenge.</source>
        <comment>What an award takes. Each day has an easy, a medium and a hard one</comment>
        <translation>Încheie o provocare grea.</translation>
    </message>
    <message>
        <source>Bronze shield</source>
        <comment>An award&apos;s name, for a month&apos;s bronze medal</comment>
        <translation>Scutul de bronz</translation>
    </message>
    <message>
        <source>Golden sun</source>
        <comment>An award&apos;s name, for a month&apos;s gold medal</comment>
        <translation>Soarele de aur</translation>
    </message>
    <message>
        <source>The key</source>
        <comment>An award&apos;s name, for a first puzzle: the key to a lock</comment>
        <translation>Cheia</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <comment>What an award takes</comment>
        <translation>Rezolvă o problemă.</translation>
    </message>
    <message>
        <source>Fifty puzzles</source>
        <comment>An award&apos;s name</comment>
        <translation>Cincizeci de probleme</translation>
    </message>
    <message>
        <source>Solve fifty different puzzles.</source>
        <comment>What an award takes</comment>
        <translation>Rezolvă cincizeci de probleme diferite.</translation>
    </message>
    <message>
        <source>Wise owl</source>
        <comment>An award&apos;s name, for mastering one kind of puzzle</comment>
        <translation>Bufnița înțeleaptă</translation>
    </message>
    <message>
        <source>Master a theme: solve five of its puzzles at the first try, with no hint.</source>
        <comment>What an award takes. A theme is the idea that a group of puzzles shares</comment>
        <translation>Stăpânește o temă: rezolvă cinci dintre problemele ei din prima, fără indicii.</translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s): {names}.</source>
        <comment>After a win; names is a list</comment>
        <translation>
            <numerusform>{n:neuter} premiu nou: {names}.</numerusform>
            <numerusform>{n:neuter} premii noi: {names}.</numerusform>
            <numerusform>{n:neuter} de premii noi: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s)</source>
        <comment>Above their pictures</comment>
        <translation>
            <numerusform>%n premiu nou</numerusform>
            <numerusform>%n premii noi</numerusform>
            <numerusform>%n de premii noi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message numerus="yes">
        <source>c{column} %ndn {cards}.</source>
        <comment>For braille: column, n face down</comment>
        <translation>
            <numerusform>c{column} %nasc {cards}.</numerusform>
            <numerusform>c{column} %nasc {cards}.</numerusform>
            <numerusform>c{column} %nasc {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>c{column} {cards}.</source>
        <comment>For braille; c is short for column</comment>
        <translation>c{column} {cards}.</translation>
    </message>
    <message>
        <source>c{column} empty.</source>
        <comment>For braille; c is short for column</comment>
        <translation>c{column} goală.</translation>
    </message>
    <message>
        <source>0</source>
        <comment>Stands for an empty column in a row of cards</comment>
        <translation>0</translation>
    </message>
    <message>
        <source>aces</source>
        <comment>What the four empty foundations take</comment>
        <translation>ași</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <comment>A move that was made; pile is like c3</comment>
        <translation>{card} la {pile}</translation>
    </message>
    <message>
        <source>{cards} home</source>
        <comment>They went to the foundations</comment>
        <translation>{cards} la bază</translation>
    </message>
    <message>
        <source>new {card} {pile}</source>
        <comment>It was face down there. Three letters</comment>
        <translation>nou {card} {pile}</translation>
    </message>
    <message>
        <source>end {card} {pile}</source>
        <comment>It is now last there. Three letters</comment>
        <translation>ult {card} {pile}</translation>
    </message>
    <message>
        <source>pass {number} of {total}</source>
        <comment>Clause: through the stock</comment>
        <translation>trecerea {number}/{total}</translation>
    </message>
    <message>
        <source>Stock refilled</source>
        <comment>From the waste</comment>
        <translation>Pachet refăcut</translation>
    </message>
    <message>
        <source>{card} over {cards}</source>
        <comment>The waste&apos;s top card, and those below</comment>
        <translation>{card} peste {cards}</translation>
    </message>
    <message>
        <source>stock 0</source>
        <comment>Clause: the stock is now empty</comment>
        <translation>pachet 0</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Turns of the stock; the waste&apos;s card follows</comment>
        <translation>Anulat</translation>
    </message>
    <message>
        <source>{card} back {pile}</source>
        <comment>After undo; pile is like c3, w or home</comment>
        <translation>{card} înapoi {pile}</translation>
    </message>
    <message>
        <source>{card} down</source>
        <comment>Clause after undo: it lies face down again</comment>
        <translation>{card} pe dos</translation>
    </message>
    <message>
        <source>c{column}</source>
        <comment>Short for a column</comment>
        <translation>c{column}</translation>
    </message>
    <message>
        <source>home</source>
        <comment>The foundations, in at most four letters</comment>
        <translation>bază</translation>
    </message>
    <message>
        <source>w</source>
        <comment>Short for the waste</comment>
        <translation>t</translation>
    </message>
    <message>
        <source>r{rank}</source>
        <comment>Short for a red card of this rank: r7</comment>
        <translation>r{rank}</translation>
    </message>
    <message>
        <source>b{rank}</source>
        <comment>Short for a black card of this rank: bQ</comment>
        <translation>n{rank}</translation>
    </message>
    <message>
        <source>{pile} empty</source>
        <comment>pile is short: c3 or w</comment>
        <translation>{pile} liber</translation>
    </message>
    <message>
        <source>fits {places}</source>
        <comment>places is a list such as &apos;home c3&apos;</comment>
        <translation>merge {places}</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <comment>Clause: of the stock</comment>
        <translation>
            <numerusform>%n înt.</numerusform>
            <numerusform>%n înt.</numerusform>
            <numerusform>%n înt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} held</source>
        <comment>Clause: the player has picked it up</comment>
        <translation>{card} în mână</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <comment>The held card has been let go</comment>
        <translation>{card} la loc.</translation>
    </message>
    <message>
        <source>Still held.</source>
        <comment>The refused card is not put back</comment>
        <translation>Încă în mână.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <comment>Ends a line: the held card is let go</comment>
        <translation>Pusă la loc.</translation>
    </message>
    <message>
        <source>Stock and waste empty.</source>
        <comment>Cannot turn</comment>
        <translation>Pachet și talon goale.</translation>
    </message>
    <message>
        <source>No pass left.</source>
        <comment>Cannot turn the stock</comment>
        <translation>Nu mai sunt treceri.</translation>
    </message>
    <message>
        <source>{card} must stay home.</source>
        <comment>On its foundation: a rule</comment>
        <translation>{card} rămâne la bază.</translation>
    </message>
    <message>
        <source>{card} cannot go there.</source>
        <comment>On the stock or the waste</comment>
        <translation>{card} nu merge acolo.</translation>
    </message>
    <message>
        <source>{card} waits for {other}.</source>
        <comment>other must go to the foundation first</comment>
        <translation>{card} așteaptă {other}.</translation>
    </message>
    <message>
        <source>{card} is not a king.</source>
        <comment>For an empty column</comment>
        <translation>{card} nu e popă.</translation>
    </message>
    <message>
        <source>{card} needs a space.</source>
        <comment>An empty column</comment>
        <translation>{card} cere loc liber.</translation>
    </message>
    <message>
        <source>{card} needs {kind}.</source>
        <comment>kind is short, such as r7</comment>
        <translation>{card} cere {kind}.</translation>
    </message>
    <message>
        <source>flips</source>
        <comment>Clause: it turns up a card. Unlike the word for stock turns</comment>
        <translation>descoperă</translation>
    </message>
    <message>
        <source>empties</source>
        <comment>Clause: the move empties its column</comment>
        <translation>golește</translation>
    </message>
    <message>
        <source>for {card}</source>
        <comment>Clause: the move makes a place for this card</comment>
        <translation>pt. {card}</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>Clause: no other card needs this one</comment>
        <translation>sigur</translation>
    </message>
    <message numerus="yes">
        <source>{card} in %n turn(s)</source>
        <comment>It is then on the waste</comment>
        <translation>
            <numerusform>{card} în %n înt.</numerusform>
            <numerusform>{card} în %n înt.</numerusform>
            <numerusform>{card} în %n înt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} on top</source>
        <comment>Of the waste</comment>
        <translation>{card} deasupra</translation>
    </message>
    <message>
        <source>the stock</source>
        <comment>Fills &apos;Try {cards}&apos;: turn it</comment>
        <translation>pachetul</translation>
    </message>
    <message>
        <source>{card} for {other}</source>
        <comment>card is moved for the other&apos;s sake</comment>
        <translation>{card} pt. {other}</translation>
    </message>
    <message>
        <source>Play {cards}: {way}</source>
        <comment>A winning move; way is like &apos;c5 to c2&apos;</comment>
        <translation>Joacă {cards}: {way}</translation>
    </message>
    <message>
        <source>Try {cards}: {way}</source>
        <comment>A hint; way is like &apos;c5 to c2&apos;</comment>
        <translation>Încearcă {cards}: {way}</translation>
    </message>
    <message>
        <source>{source} to {target}</source>
        <comment>Each is short, like c3, w or home</comment>
        <translation>{source} la {target}</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <comment>The player tries a position again</comment>
        <translation>Găsește o mutare mai bună.</translation>
    </message>
    <message>
        <source>Play on.</source>
        <comment>A second try has settled nothing yet</comment>
        <translation>Continuă.</translation>
    </message>
    <message>
        <source>Holds.</source>
        <comment>A second try is good</comment>
        <translation>Ține.</translation>
    </message>
    <message>
        <source>Fails.</source>
        <comment>A second try is no better</comment>
        <translation>Nu ține.</translation>
    </message>
    <message>
        <source>Unsure.</source>
        <comment>The search could not judge a second try</comment>
        <translation>Nesigur.</translation>
    </message>
    <message>
        <source>{moved} blocks {needed}</source>
        <comment>It took that card&apos;s place</comment>
        <translation>{moved} blochează {needed}</translation>
    </message>
    <message>
        <source>{needed} needs {moved}</source>
        <comment>To lie on, but it went home</comment>
        <translation>{needed} cere {moved}</translation>
    </message>
    <message>
        <source>{moved} shifts {needed}</source>
        <comment>Taking the first card from the waste put the second out of reach</comment>
        <translation>{moved} decalează {needed}</translation>
    </message>
    <message>
        <source>{needed} passed</source>
        <comment>The stock was turned past a card that was needed</comment>
        <translation>{needed} sărit</translation>
    </message>
    <message>
        <source>Still winnable.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Încă se poate câștiga.</translation>
    </message>
    <message>
        <source>Never winnable.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Nu se putea câștiga.</translation>
    </message>
    <message>
        <source>Undecided.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Nedecis.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>Clause, in a review</comment>
        <translation>
            <numerusform>%n greșeală</numerusform>
            <numerusform>%n greșeli</numerusform>
            <numerusform>%n de greșeli</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {number} lost.</source>
        <comment>It lost the game</comment>
        <translation>Mutarea {number} pierde.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>Of a win</comment>
        <translation>
            <numerusform>%n mutare</numerusform>
            <numerusform>%n mutări</numerusform>
            <numerusform>%n de mutări</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}: move {number} lost.</source>
        <comment>what is like &apos;JH blocks JD&apos;</comment>
        <translation>{what}: mut. {number} pierde.</translation>
    </message>
    <message>
        <source>{what}: move {number} wrong.</source>
        <comment>what is like &apos;7D to c3&apos;</comment>
        <translation>{what}: mut. {number} greșită.</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>{command}: no button</source>
        <comment>It has none on the controller</comment>
        <translation>{command}: niciun buton</translation>
    </message>
    <message>
        <source>Buttons</source>
        <comment>Name of a list of commands</comment>
        <translation>Butoane</translation>
    </message>
    <message>
        <source>Controllers are turned off.</source>
        <comment>In the settings</comment>
        <translation>Controlerele sunt dezactivate.</translation>
    </message>
    <message>
        <source>No controller can be used, because the SDL library (pysdl2-dll) is not installed. It is not made for Windows on Arm.</source>
        <comment>In the settings</comment>
        <translation>Nu se poate folosi niciun controler, deoarece biblioteca SDL (pysdl2-dll) nu este instalată. Ea nu există pentru Windows pe Arm.</translation>
    </message>
    <message>
        <source>No controller can be used, because the SDL library did not start: {reason}</source>
        <comment>In the settings; the reason is in English</comment>
        <translation>Nu se poate folosi niciun controler, deoarece biblioteca SDL nu a pornit: {reason}</translation>
    </message>
    <message>
        <source>No controller is connected.</source>
        <comment>In the settings</comment>
        <translation>Nu este conectat niciun controler.</translation>
    </message>
    <message>
        <source>Connected: {names}.</source>
        <comment>The names of controllers</comment>
        <translation>Conectat: {names}.</translation>
    </message>
    <message>
        <source>Change button…</source>
        <comment>For the chosen command</comment>
        <translation>Schimbă butonul…</translation>
    </message>
    <message>
        <source>Remove its button</source>
        <comment>Of the chosen command</comment>
        <translation>Elimină butonul</translation>
    </message>
    <message>
        <source>Reset all buttons…</source>
        <comment>Back to the defaults</comment>
        <translation>Resetează toate…</translation>
    </message>
    <message>
        <source>Menus and dialogs need a button for {command}.</source>
        <comment>It cannot be removed</comment>
        <translation>Meniurile și dialogurile au nevoie de un buton pentru {command}.</translation>
    </message>
    <message>
        <source>Give every command its default button again?</source>
        <comment>Question</comment>
        <translation>Redai fiecărei comenzi butonul implicit?</translation>
    </message>
    <message>
        <source>All buttons are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>Toate butoanele au fost resetate.</translation>
    </message>
    <message>
        <source>New button for {command}</source>
        <comment>Dialog title</comment>
        <translation>Buton nou pentru {command}</translation>
    </message>
    <message>
        <source>Press the new button now. {cancel} cancels.</source>
        <comment>cancel is a button&apos;s name</comment>
        <translation>Apasă acum noul buton. {cancel} anulează.</translation>
    </message>
    <message>
        <source>{button} is needed for {command}.</source>
        <comment>It cannot be given to another</comment>
        <translation>Este nevoie de {button} pentru {command}.</translation>
    </message>
    <message>
        <source>View button</source>
        <comment>Of an Xbox controller; called Back on older ones</comment>
        <translation>Butonul Vizualizare</translation>
    </message>
    <message>
        <source>Menu button</source>
        <comment>Of an Xbox controller; called Start on older ones</comment>
        <translation>Butonul Meniu</translation>
    </message>
    <message>
        <source>Cross</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>Circle</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Cerc</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Pătrat</translation>
    </message>
    <message>
        <source>Triangle</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Triunghi</translation>
    </message>
    <message>
        <source>Minus</source>
        <comment>The button of a Nintendo controller</comment>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>The button of a Nintendo controller</comment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <comment>Of a controller</comment>
        <translation>D-pad stânga</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <comment>Of a controller</comment>
        <translation>D-pad dreapta</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <comment>Of a controller</comment>
        <translation>D-pad sus</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <comment>Of a controller</comment>
        <translation>D-pad jos</translation>
    </message>
    <message>
        <source>Left stick press</source>
        <comment>Of a controller</comment>
        <translation>Apăsare stick stâng</translation>
    </message>
    <message>
        <source>Right stick press</source>
        <comment>Of a controller</comment>
        <translation>Apăsare stick drept</translation>
    </message>
    <message>
        <source>Home button</source>
        <comment>Of a controller: the one with the maker&apos;s logo</comment>
        <translation>Butonul Acasă</translation>
    </message>
    <message>
        <source>Extra button</source>
        <comment>Of a controller: share, capture or microphone</comment>
        <translation>Butonul suplimentar</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <comment>Of a controller</comment>
        <translation>Touchpad</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <comment>A button under a controller</comment>
        <translation>Padela {number}</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <comment>Of a joystick or a switch interface</comment>
        <translation>Butonul {number}</translation>
    </message>
    <message>
        <source>{letter}-button</source>
        <comment>Of a controller, in mid-sentence</comment>
        <translation>butonul {letter}</translation>
    </message>
    <message>
        <source>{command} in the menu</source>
        <comment>Stands where a key&apos;s name would</comment>
        <translation>{command} din meniu</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as de treflă | definite: asul de treflă</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>doi de treflă | definite: doiul de treflă</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>trei de treflă | definite: treiul de treflă</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>patru de treflă | definite: patrul de treflă</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>cinci de treflă | definite: cinciul de treflă</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>șase de treflă | definite: șasele de treflă</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>șapte de treflă | definite: șaptele de treflă</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>opt de treflă | definite: optul de treflă</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>nouă de treflă | definite: nouăle de treflă</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>zece de treflă | definite: zecele de treflă</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valet de treflă | definite: valetul de treflă</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>damă de treflă | definite: dama de treflă</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>popă de treflă | definite: popa de treflă</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as de caro | definite: asul de caro</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>doi de caro | definite: doiul de caro</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>trei de caro | definite: treiul de caro</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>patru de caro | definite: patrul de caro</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>cinci de caro | definite: cinciul de caro</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>șase de caro | definite: șasele de caro</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>șapte de caro | definite: șaptele de caro</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>opt de caro | definite: optul de caro</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>nouă de caro | definite: nouăle de caro</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>zece de caro | definite: zecele de caro</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valet de caro | definite: valetul de caro</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>damă de caro | definite: dama de caro</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>popă de caro | definite: popa de caro</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as de cupă | definite: asul de cupă</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>doi de cupă | definite: doiul de cupă</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>trei de cupă | definite: treiul de cupă</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>patru de cupă | definite: patrul de cupă</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>cinci de cupă | definite: cinciul de cupă</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>șase de cupă | definite: șasele de cupă</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>șapte de cupă | definite: șaptele de cupă</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>opt de cupă | definite: optul de cupă</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>nouă de cupă | definite: nouăle de cupă</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>zece de cupă | definite: zecele de cupă</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valet de cupă | definite: valetul de cupă</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>damă de cupă | definite: dama de cupă</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>popă de cupă | definite: popa de cupă</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as de pică | definite: asul de pică</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>doi de pică | definite: doiul de pică</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>trei de pică | definite: treiul de pică</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>patru de pică | definite: patrul de pică</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>cinci de pică | definite: cinciul de pică</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>șase de pică | definite: șasele de pică</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>șapte de pică | definite: șaptele de pică</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>opt de pică | definite: optul de pică</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>nouă de pică | definite: nouăle de pică</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>zece de pică | definite: zecele de pică</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valet de pică | definite: valetul de pică</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>damă de pică | definite: dama de pică</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>popă de pică | definite: popa de pică</translation>
    </message>
</context>
<context>
    <name>Card group</name>
    <message>
        <source>aces</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>ași | also: as, asul</translation>
    </message>
    <message>
        <source>twos</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>doiari | also: doi, doiul, doiar</translation>
    </message>
    <message>
        <source>threes</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>treiari | also: trei, treiul, treiar</translation>
    </message>
    <message>
        <source>fours</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>pătrari | also: patru, patrul, pătrar</translation>
    </message>
    <message>
        <source>fives</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>cinciari | also: cinci, cinciul, cinciar</translation>
    </message>
    <message>
        <source>sixes</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>șesari | also: șase, șasele, șesar</translation>
    </message>
    <message>
        <source>sevens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>șeptari | also: șapte, șaptele, șeptar</translation>
    </message>
    <message>
        <source>eights</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>optari | also: opt, optul, optar</translation>
    </message>
    <message>
        <source>nines</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>nouari | also: nouă, nouăle, nouar</translation>
    </message>
    <message>
        <source>tens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>decari | also: zece, zecele, decar</translation>
    </message>
    <message>
        <source>jacks</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>valeți | also: valet, valetul, juvete, fante</translation>
    </message>
    <message>
        <source>queens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>dame | also: damă, regină, regine</translation>
    </message>
    <message>
        <source>kings</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>popi | also: popă, rege, regi, regele, rigă</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>trefle | also: treflă, spatie</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>carouri | also: caro, romb, romburi, tobă</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>cupe | also: cupă, inimă, inimi, inimă roșie</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>pici | also: pică, frunză, inimă neagră</translation>
    </message>
    <message>
        <source>black cards</source>
        <comment>All clubs and spades; typed in Find</comment>
        <translation>cărți negre | also: negru, neagră, negre, negri</translation>
    </message>
    <message>
        <source>red cards</source>
        <comment>All diamonds and hearts; typed in Find</comment>
        <translation>cărți roșii | also: roșu, roșie, roșii</translation>
    </message>
</context>
<context>
    <name>Card kind</name>
    <message>
        <source>black ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>as negru | indefinite: un as negru</translation>
    </message>
    <message>
        <source>black 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>doi negru | indefinite: un doi negru</translation>
    </message>
    <message>
        <source>black 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>trei negru | indefinite: un trei negru</translation>
    </message>
    <message>
        <source>black 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>patru negru | indefinite: un patru negru</translation>
    </message>
    <message>
        <source>black 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>cinci negru | indefinite: un cinci negru</translation>
    </message>
    <message>
        <source>black 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>șase negru | indefinite: un șase negru</translation>
    </message>
    <message>
        <source>black 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>șapte negru | indefinite: un șapte negru</translation>
    </message>
    <message>
        <source>black 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>opt negru | indefinite: un opt negru</translation>
    </message>
    <message>
        <source>black 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>nouă negru | indefinite: un nouă negru</translation>
    </message>
    <message>
        <source>black 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>zece negru | indefinite: un zece negru</translation>
    </message>
    <message>
        <source>black jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>valet negru | indefinite: un valet negru</translation>
    </message>
    <message>
        <source>black queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>damă neagră | indefinite: o damă neagră</translation>
    </message>
    <message>
        <source>black king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>popă negru | indefinite: un popă negru</translation>
    </message>
    <message>
        <source>red ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>as roșu | indefinite: un as roșu</translation>
    </message>
    <message>
        <source>red 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>doi roșu | indefinite: un doi roșu</translation>
    </message>
    <message>
        <source>red 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>trei roșu | indefinite: un trei roșu</translation>
    </message>
    <message>
        <source>red 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>patru roșu | indefinite: un patru roșu</translation>
    </message>
    <message>
        <source>red 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>cinci roșu | indefinite: un cinci roșu</translation>
    </message>
    <message>
        <source>red 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>șase roșu | indefinite: un șase roșu</translation>
    </message>
    <message>
        <source>red 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>șapte roșu | indefinite: un șapte roșu</translation>
    </message>
    <message>
        <source>red 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>opt roșu | indefinite: un opt roșu</translation>
    </message>
    <message>
        <source>red 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>nouă roșu | indefinite: un nouă roșu</translation>
    </message>
    <message>
        <source>red 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>zece roșu | indefinite: un zece roșu</translation>
    </message>
    <message>
        <source>red jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>valet roșu | indefinite: un valet roșu</translation>
    </message>
    <message>
        <source>red queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>damă roșie | indefinite: o damă roșie</translation>
    </message>
    <message>
        <source>red king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>popă roșu | indefinite: un popă roșu</translation>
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
        <translation>T</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Shortest distinct abbreviation of diamonds, for braille</comment>
        <translation>Ca</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Shortest distinct abbreviation of hearts, for braille</comment>
        <translation>Cu</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Shortest distinct abbreviation of spades, for braille</comment>
        <translation>P</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Game</source>
        <comment>Menu title</comment>
        <translation>Joc</translation>
    </message>
    <message>
        <source>Switch games</source>
        <comment>Submenu: go back to a game that waits</comment>
        <translation>Schimbă jocul</translation>
    </message>
    <message>
        <source>Files and sharing</source>
        <comment>Submenu: open, save, copy, export and import</comment>
        <translation>Fișiere și partajare</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Menu title: commands that move cards</comment>
        <translation>Mutări</translation>
    </message>
    <message>
        <source>Move around</source>
        <comment>Menu title: commands that move the keyboard focus</comment>
        <translation>Navigare</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <comment>Submenu that holds &apos;Column 1&apos; to &apos;7&apos;</comment>
        <translation>Mergi la o coloană</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>Menu title: commands that give information</comment>
        <translation>Întreabă</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>Submenu: questions about the stock and other piles of cards</comment>
        <translation>Teancuri</translation>
    </message>
    <message>
        <source>Messages</source>
        <comment>Submenu: hear again what the game has said</comment>
        <translation>Mesaje</translation>
    </message>
    <message>
        <source>View</source>
        <comment>Menu title</comment>
        <translation>Vizualizare</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>Menu title</comment>
        <translation>Ajutor</translation>
    </message>
    <message>
        <source>Look at hidden cards</source>
        <comment>Submenu: help that knows face-down cards</comment>
        <translation>Vezi cărțile ascunse</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>Menu title: the review of a game, and its solution</comment>
        <translation>Reluare</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>Menu item: shuffle and deal the cards</comment>
        <translation>Partidă nouă</translation>
    </message>
    <message>
        <source>Shuffles and deals again.</source>
        <comment>What it does</comment>
        <translation>Amestecă și împarte din nou.</translation>
    </message>
    <message>
        <source>New game with options…</source>
        <comment>Menu item</comment>
        <translation>Joc nou cu opțiuni…</translation>
    </message>
    <message>
        <source>Chooses draw, passes, take-backs and scoring.</source>
        <comment>What it does</comment>
        <translation>Alege cărțile întoarse, trecerile, luarea de pe baze și punctajul.</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <comment>Menu item</comment>
        <translation>Joacă o partidă după număr…</translation>
    </message>
    <message>
        <source>Deals the cards that belong to a number.</source>
        <comment>What it does</comment>
        <translation>Împarte cărțile care corespund unui număr.</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <comment>Menu item</comment>
        <translation>Reîncepe partida</translation>
    </message>
    <message>
        <source>Deals the same cards again.</source>
        <comment>What it does</comment>
        <translation>Împarte din nou aceleași cărți.</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <comment>Menu item: one shuffle a day</comment>
        <translation>Partida zilei…</translation>
    </message>
    <message>
        <source>Shows today&apos;s deal, its challenges and the calendar.</source>
        <comment>What it does</comment>
        <translation>Arată partida de azi, provocările și calendarul.</translation>
    </message>
    <message>
        <source>Puzzles…</source>
        <comment>Menu item and button: short card problems with one goal</comment>
        <translation>Probleme…</translation>
    </message>
    <message>
        <source>Shows the next puzzle, your rating and the themes.</source>
        <comment>What it does</comment>
        <translation>Arată problema următoare, ratingul tău și temele.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <comment>Menu item and button</comment>
        <translation>Problema următoare</translation>
    </message>
    <message>
        <source>Goes to a new puzzle that suits your rating.</source>
        <comment>What it does</comment>
        <translation>Trece la o problemă nouă, potrivită ratingului tău.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <comment>Menu item and button: leave the daily deal or practice</comment>
        <translation>Înapoi la jocul meu</translation>
    </message>
    <message>
        <source>Goes to your own game. The open one waits.</source>
        <comment>What it does</comment>
        <translation>Trece la jocul tău. Cel deschis așteaptă.</translation>
    </message>
    <message>
        <source>Back to the daily deal</source>
        <comment>Menu item</comment>
        <translation>Înapoi la partida zilei</translation>
    </message>
    <message>
        <source>Goes to the daily deal that you played last.</source>
        <comment>What it does</comment>
        <translation>Trece la ultima partidă a zilei pe care ai jucat-o.</translation>
    </message>
    <message>
        <source>Back to practice</source>
        <comment>Menu item: to a game that is not counted</comment>
        <translation>Înapoi la antrenament</translation>
    </message>
    <message>
        <source>Goes to the practice game that you played last.</source>
        <comment>What it does</comment>
        <translation>Trece la ultimul tău joc de antrenament.</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <comment>Menu item and button: each day has three deals with a goal</comment>
        <translation>Provocarea următoare</translation>
    </message>
    <message>
        <source>Plays the day&apos;s next challenge that is not done.</source>
        <comment>What it does</comment>
        <translation>Începe următoarea provocare neîncheiată a zilei.</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <comment>Menu item</comment>
        <translation>Statistici…</translation>
    </message>
    <message>
        <source>Shows your results and past games.</source>
        <comment>What it does</comment>
        <translation>Arată rezultatele și jocurile trecute.</translation>
    </message>
    <message>
        <source>Open game…</source>
        <comment>Menu item</comment>
        <translation>Deschide un joc…</translation>
    </message>
    <message>
        <source>Opens a game file.</source>
        <comment>What it does</comment>
        <translation>Deschide un fișier de joc.</translation>
    </message>
    <message>
        <source>Save game as…</source>
        <comment>Menu item</comment>
        <translation>Salvează jocul ca…</translation>
    </message>
    <message>
        <source>Writes this game to a file.</source>
        <comment>What it does</comment>
        <translation>Scrie acest joc într-un fișier.</translation>
    </message>
    <message>
        <source>Copy game</source>
        <comment>Menu item</comment>
        <translation>Copiază jocul</translation>
    </message>
    <message>
        <source>Copies this game as text.</source>
        <comment>What it does</comment>
        <translation>Copiază acest joc ca text.</translation>
    </message>
    <message>
        <source>Copy deal number</source>
        <comment>Menu item</comment>
        <translation>Copiază numărul partidei</translation>
    </message>
    <message>
        <source>Copies this deal&apos;s number.</source>
        <comment>What it does</comment>
        <translation>Copiază numărul acestei partide.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <comment>Menu item and button: a win&apos;s figures, to send to a friend</comment>
        <translation>Copiază rezultatul</translation>
    </message>
    <message>
        <source>Copies the deal, time and moves of the game just won.</source>
        <comment>What it does</comment>
        <translation>Copiază partida, timpul și mutările jocului abia câștigat.</translation>
    </message>
    <message>
        <source>Paste game</source>
        <comment>Menu item</comment>
        <translation>Lipește un joc</translation>
    </message>
    <message>
        <source>Opens a copied game or deal number.</source>
        <comment>What it does</comment>
        <translation>Deschide un joc sau un număr de partidă copiat.</translation>
    </message>
    <message>
        <source>Export all my data…</source>
        <comment>Menu item: to move to another computer</comment>
        <translation>Exportă toate datele…</translation>
    </message>
    <message>
        <source>Writes your records, settings and game to one file.</source>
        <comment>What it does</comment>
        <translation>Scrie rezultatele, setările și jocul într-un singur fișier.</translation>
    </message>
    <message>
        <source>Import my data…</source>
        <comment>Menu item: from another computer</comment>
        <translation>Importă datele…</translation>
    </message>
    <message>
        <source>Adds what an exported file holds to your data.</source>
        <comment>What it does</comment>
        <translation>Adaugă la datele tale conținutul unui fișier exportat.</translation>
    </message>
    <message>
        <source>Restore the backup…</source>
        <comment>Menu item</comment>
        <translation>Restaurează copia de rezervă…</translation>
    </message>
    <message>
        <source>Brings back the records that only a backup holds.</source>
        <comment>What it does</comment>
        <translation>Readuce rezultatele aflate doar în copia de rezervă.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <comment>Menu item</comment>
        <translation>Setări…</translation>
    </message>
    <message>
        <source>Changes speech, looks, keys and language.</source>
        <comment>What it does</comment>
        <translation>Schimbă vorbirea, aspectul, tastele și limba.</translation>
    </message>
    <message>
        <source>Quit</source>
        <comment>Menu item</comment>
        <translation>Ieșire</translation>
    </message>
    <message>
        <source>Closes the window. The game is kept.</source>
        <comment>What it does</comment>
        <translation>Închide fereastra. Jocul se păstrează.</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <comment>Menu item: draw cards</comment>
        <translation>Întoarce din pachet</translation>
    </message>
    <message>
        <source>Turns cards onto the waste, wherever the focus is.</source>
        <comment>What it does</comment>
        <translation>Întoarce cărți pe talon, oriunde ar fi focalizarea.</translation>
    </message>
    <message>
        <source>Turn to a card that fits</source>
        <comment>Menu item: turn the stock several times</comment>
        <translation>Întoarce până la o carte care merge</translation>
    </message>
    <message>
        <source>Turns the stock until a card that fits is on top.</source>
        <comment>What it does</comment>
        <translation>Întoarce din pachet până ajunge deasupra o carte care merge.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <comment>Menu item and button</comment>
        <translation>Finalizează</translation>
    </message>
    <message>
        <source>Finishes the game; until it can, sends up the safe cards.</source>
        <comment>What it does</comment>
        <translation>Termină jocul; până atunci, urcă la bază cărțile sigure.</translation>
    </message>
    <message>
        <source>Send up safe cards</source>
        <comment>Menu item: Auto-finish, until it can finish</comment>
        <translation>Urcă la bază cărțile sigure</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>Menu item and button</comment>
        <translation>Anulează</translation>
    </message>
    <message>
        <source>Takes back the last move.</source>
        <comment>What it does</comment>
        <translation>Anulează ultima mutare.</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>Menu item and button</comment>
        <translation>Refă</translation>
    </message>
    <message>
        <source>Makes the undone move again.</source>
        <comment>What it does</comment>
        <translation>Face din nou mutarea anulată.</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>Menu item</comment>
        <translation>Pauză</translation>
    </message>
    <message>
        <source>Stops the clock until your next command.</source>
        <comment>What it does</comment>
        <translation>Oprește ceasul până la următoarea comandă.</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <comment>Menu item</comment>
        <translation>Ia sau pune</translation>
    </message>
    <message>
        <source>Picks up the focused card, or puts the held card here.</source>
        <comment>What it does</comment>
        <translation>Ia cartea focalizată sau pune aici cartea din mână.</translation>
    </message>
    <message>
        <source>Play the focused card</source>
        <comment>Menu item</comment>
        <translation>Joacă această carte</translation>
    </message>
    <message>
        <source>Makes the best move of this card or its run.</source>
        <comment>What it does</comment>
        <translation>Face cea mai bună mutare cu această carte sau cu secvența ei.</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>Menu item: let go of a card</comment>
        <translation>Pune la loc</translation>
    </message>
    <message>
        <source>Puts the held card back; otherwise leaves full screen.</source>
        <comment>What it does</comment>
        <translation>Pune la loc cartea din mână; altfel, iese din ecranul complet.</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Menu item</comment>
        <translation>Coloana {column}</translation>
    </message>
    <message>
        <source>Goes to column {column}, or puts the held card there. Again: reads it.</source>
        <comment>What it does. Again means pressing the key a second time</comment>
        <translation>Merge la coloana {column} sau pune acolo cartea din mână. A doua oară: o citește.</translation>
    </message>
    <message>
        <source>Read column {column}</source>
        <comment>Menu item</comment>
        <translation>Citește coloana {column}</translation>
    </message>
    <message>
        <source>Reads column {column}; the focus and a held card stay.</source>
        <comment>What it does</comment>
        <translation>Citește coloana {column}; focalizarea și cartea din mână rămân.</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Menu item: the turned cards</comment>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Goes to the waste. Again: reads its visible cards.</source>
        <comment>What it does</comment>
        <translation>Merge la talon. A doua oară: îi citește cărțile vizibile.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Menu item: the four piles built from ace to king</comment>
        <translation>Baze</translation>
    </message>
    <message>
        <source>Goes to the foundations, or puts the held card there. Again: the next one.</source>
        <comment>What it does</comment>
        <translation>Merge la baze sau pune acolo cartea din mână. A doua oară: baza următoare.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item: a direction</comment>
        <translation>Stânga</translation>
    </message>
    <message>
        <source>Goes to the pile on the left.</source>
        <comment>What it does</comment>
        <translation>Merge la teancul din stânga.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item: a direction</comment>
        <translation>Dreapta</translation>
    </message>
    <message>
        <source>Goes to the pile on the right.</source>
        <comment>What it does</comment>
        <translation>Merge la teancul din dreapta.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item: a direction</comment>
        <translation>Sus</translation>
    </message>
    <message>
        <source>Goes up the column, then to the top row.</source>
        <comment>What it does</comment>
        <translation>Urcă pe coloană, apoi la rândul de sus.</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item: a direction</comment>
        <translation>Jos</translation>
    </message>
    <message>
        <source>Goes down to the columns and through their cards.</source>
        <comment>What it does</comment>
        <translation>Coboară la coloane și prin cărțile lor.</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <comment>Menu item</comment>
        <translation>Începutul rândului</translation>
    </message>
    <message>
        <source>Goes to the first pile of this row.</source>
        <comment>What it does</comment>
        <translation>Merge la primul teanc din rând.</translation>
    </message>
    <message>
        <source>End of the row</source>
        <comment>Menu item</comment>
        <translation>Sfârșitul rândului</translation>
    </message>
    <message>
        <source>Goes to the last pile of this row.</source>
        <comment>What it does</comment>
        <translation>Merge la ultimul teanc din rând.</translation>
    </message>
    <message>
        <source>Board summary</source>
        <comment>Menu item</comment>
        <translation>Rezumatul mesei</translation>
    </message>
    <message>
        <source>Tells the whole board in short.</source>
        <comment>What it does</comment>
        <translation>Descrie pe scurt toată masa.</translation>
    </message>
    <message>
        <source>Board as text</source>
        <comment>Menu item</comment>
        <translation>Masa ca text</translation>
    </message>
    <message>
        <source>Opens or closes the board as lines to play from.</source>
        <comment>What it does</comment>
        <translation>Deschide sau închide masa sub formă de linii din care poți juca.</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <comment>Menu item</comment>
        <translation>Mutări utile</translation>
    </message>
    <message>
        <source>Tells the moves that change something.</source>
        <comment>What it does</comment>
        <translation>Spune mutările care schimbă ceva.</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <comment>Menu item</comment>
        <translation>Alege o mutare…</translation>
    </message>
    <message>
        <source>Lists the useful moves to play one.</source>
        <comment>What it does</comment>
        <translation>Listează mutările utile, ca să joci una.</translation>
    </message>
    <message>
        <source>Playable cards</source>
        <comment>Menu item</comment>
        <translation>Cărți jucabile</translation>
    </message>
    <message>
        <source>Tells the last card of each column, and of the waste.</source>
        <comment>What it does</comment>
        <translation>Spune ultima carte din fiecare coloană și din talon.</translation>
    </message>
    <message>
        <source>Wanted cards</source>
        <comment>Menu item</comment>
        <translation>Cărți căutate</translation>
    </message>
    <message>
        <source>Tells what the columns and the foundations take.</source>
        <comment>What it does</comment>
        <translation>Spune ce primesc coloanele și bazele.</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <comment>Menu item</comment>
        <translation>Caută o carte…</translation>
    </message>
    <message>
        <source>Goes to a card, or a kind such as a red 7.</source>
        <comment>What it does</comment>
        <translation>Merge la o carte sau la un fel de carte, de pildă un 7 roșu.</translation>
    </message>
    <message>
        <source>Game information</source>
        <comment>Menu item</comment>
        <translation>Informații despre joc</translation>
    </message>
    <message>
        <source>Tells the deal number, time, moves and score.</source>
        <comment>What it does</comment>
        <translation>Spune numărul partidei, timpul, mutările și scorul.</translation>
    </message>
    <message>
        <source>This pile</source>
        <comment>Menu item</comment>
        <translation>Acest teanc</translation>
    </message>
    <message>
        <source>Reads the whole pile under the focus.</source>
        <comment>What it does</comment>
        <translation>Citește tot teancul focalizat.</translation>
    </message>
    <message>
        <source>Cards on the foundations</source>
        <comment>Menu item</comment>
        <translation>Cărțile de pe baze</translation>
    </message>
    <message>
        <source>Tells how far each suit is built.</source>
        <comment>What it does</comment>
        <translation>Spune până unde a ajuns fiecare suită.</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <comment>Menu item</comment>
        <translation>Pachet și talon</translation>
    </message>
    <message>
        <source>Counts them. Again: the seen cards that turning can reach.</source>
        <comment>What it does</comment>
        <translation>Le numără cărțile. A doua oară: cărțile văzute la care poți ajunge.</translation>
    </message>
    <message>
        <source>Stock as a list…</source>
        <comment>Menu item</comment>
        <translation>Pachetul ca listă…</translation>
    </message>
    <message>
        <source>Lists the seen cards of the stock, to turn to one.</source>
        <comment>What it does</comment>
        <translation>Listează cărțile văzute din pachet, ca să întorci până la una.</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <comment>Menu item</comment>
        <translation>Repetă ultimul mesaj</translation>
    </message>
    <message>
        <source>Says the last message again.</source>
        <comment>What it does</comment>
        <translation>Spune din nou ultimul mesaj.</translation>
    </message>
    <message>
        <source>Next item</source>
        <comment>Menu item: one part of the last message</comment>
        <translation>Elementul următor</translation>
    </message>
    <message>
        <source>Steps through the last answer, one item at a time.</source>
        <comment>What it does</comment>
        <translation>Parcurge ultimul răspuns, element cu element.</translation>
    </message>
    <message>
        <source>Previous item</source>
        <comment>Menu item: one part of the last message</comment>
        <translation>Elementul anterior</translation>
    </message>
    <message>
        <source>Steps back through the last answer.</source>
        <comment>What it does</comment>
        <translation>Parcurge înapoi ultimul răspuns.</translation>
    </message>
    <message>
        <source>Message history…</source>
        <comment>Menu item</comment>
        <translation>Istoricul mesajelor…</translation>
    </message>
    <message>
        <source>Shows the recent messages.</source>
        <comment>What it does</comment>
        <translation>Arată mesajele recente.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>Menu item</comment>
        <translation>Ecran complet</translation>
    </message>
    <message>
        <source>Fills the screen, or stops doing so.</source>
        <comment>What it does</comment>
        <translation>Intră în ecranul complet sau iese din el.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>Menu item</comment>
        <translation>Mărește</translation>
    </message>
    <message>
        <source>Makes the board larger.</source>
        <comment>What it does</comment>
        <translation>Mărește masa.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>Menu item</comment>
        <translation>Micșorează</translation>
    </message>
    <message>
        <source>Makes the board smaller.</source>
        <comment>What it does</comment>
        <translation>Micșorează masa.</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <comment>Menu item</comment>
        <translation>Încadrează în fereastră</translation>
    </message>
    <message>
        <source>Shows the whole board.</source>
        <comment>What it does</comment>
        <translation>Arată toată masa.</translation>
    </message>
    <message>
        <source>Appearance…</source>
        <comment>Menu item: the look of the cards and the table</comment>
        <translation>Aspect…</translation>
    </message>
    <message>
        <source>Chooses the deck, the card back and the table.</source>
        <comment>What it does</comment>
        <translation>Alege setul de cărți, spatele lor și masa.</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <comment>Menu item</comment>
        <translation>Pornește sau oprește vocea proprie</translation>
    </message>
    <message>
        <source>Lets the game speak without a screen reader.</source>
        <comment>What it does</comment>
        <translation>Face jocul să vorbească fără cititor de ecran.</translation>
    </message>
    <message>
        <source>Short names for braille</source>
        <comment>Menu item: turns them on or off</comment>
        <translation>Nume scurte pentru braille</translation>
    </message>
    <message>
        <source>Turns on or off the short lines that fit a braille display.</source>
        <comment>What it does</comment>
        <translation>Activează sau dezactivează liniile scurte, care încap pe un afișaj braille.</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <comment>Menu item</comment>
        <translation>Deschide meniul</translation>
    </message>
    <message>
        <source>Opens all menus at the focus.</source>
        <comment>What it does</comment>
        <translation>Deschide toate meniurile lângă focalizare.</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>Menu item and button</comment>
        <translation>Indiciu</translation>
    </message>
    <message>
        <source>Suggests a move from the cards you have seen, and says why.</source>
        <comment>What it does</comment>
        <translation>Sugerează o mutare după cărțile văzute și spune de ce.</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <comment>Menu item</comment>
        <translation>Joacă indiciul</translation>
    </message>
    <message>
        <source>Makes the suggested move.</source>
        <comment>What it does</comment>
        <translation>Face mutarea sugerată.</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <comment>Menu item</comment>
        <translation>Mai pot câștiga?</translation>
    </message>
    <message>
        <source>Looks at the hidden cards to tell whether a win is left.</source>
        <comment>What it does</comment>
        <translation>Se uită la cărțile ascunse ca să spună dacă se mai poate câștiga.</translation>
    </message>
    <message>
        <source>Winning move</source>
        <comment>Menu item: a hint that looks at the hidden cards</comment>
        <translation>Mutarea câștigătoare</translation>
    </message>
    <message>
        <source>Looks at the hidden cards for a move that leads to a win.</source>
        <comment>What it does</comment>
        <translation>Caută, văzând cărțile ascunse, o mutare care duce la victorie.</translation>
    </message>
    <message>
        <source>Play the winning move</source>
        <comment>Menu item and button</comment>
        <translation>Joacă mutarea câștigătoare</translation>
    </message>
    <message>
        <source>Looks at the hidden cards, and makes a move that leads to a win.</source>
        <comment>What it does</comment>
        <translation>Se uită la cărțile ascunse și face o mutare care duce la victorie.</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <comment>Menu item and button</comment>
        <translation>Înapoi la o poziție câștigabilă</translation>
    </message>
    <message>
        <source>Undoes to the last position that could be won.</source>
        <comment>What it does</comment>
        <translation>Anulează până la ultima poziție care putea fi câștigată.</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>Menu item and button: look back over this game, move by move</comment>
        <translation>Analiză</translation>
    </message>
    <message>
        <source>Steps through this game, and tells where it was lost.</source>
        <comment>What it does</comment>
        <translation>Parcurge acest joc și spune unde a fost pierdut.</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <comment>Menu item</comment>
        <translation>Vezi soluția</translation>
    </message>
    <message>
        <source>Shows a win from here on a copy of the game.</source>
        <comment>What it does</comment>
        <translation>Arată, pe o copie a jocului, cum se câștigă de aici.</translation>
    </message>
    <message>
        <source>Open cards</source>
        <comment>Menu item: a way to play with all hidden cards shown</comment>
        <translation>Cărți pe față</translation>
    </message>
    <message>
        <source>Shows the face-down cards and the stock, or hides them again.</source>
        <comment>What it does</comment>
        <translation>Arată cărțile ascunse și pachetul sau le ascunde din nou.</translation>
    </message>
    <message>
        <source>Previous step</source>
        <comment>Menu item and button, in a replay</comment>
        <translation>Pasul anterior</translation>
    </message>
    <message>
        <source>Goes one step back in a review or a solution.</source>
        <comment>What it does</comment>
        <translation>Dă un pas înapoi într-o analiză sau soluție.</translation>
    </message>
    <message>
        <source>Play or stop</source>
        <comment>Menu item: as for a video, in a replay</comment>
        <translation>Redă sau oprește</translation>
    </message>
    <message>
        <source>Runs a review or a solution by itself, or stops it.</source>
        <comment>What it does</comment>
        <translation>Redă automat o analiză sau o soluție ori o oprește.</translation>
    </message>
    <message>
        <source>Next step</source>
        <comment>Menu item and button, in a replay</comment>
        <translation>Pasul următor</translation>
    </message>
    <message>
        <source>Goes one step on in a review or a solution.</source>
        <comment>What it does</comment>
        <translation>Face un pas înainte într-o analiză sau soluție.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <comment>Menu item and button, in a review</comment>
        <translation>Greșeala următoare</translation>
    </message>
    <message>
        <source>Goes to the next mistake, or to the move that lost.</source>
        <comment>What it does</comment>
        <translation>Merge la greșeala următoare sau la mutarea pierzătoare.</translation>
    </message>
    <message>
        <source>Try again</source>
        <comment>Menu item and button: look for a better move, in a review</comment>
        <translation>Reîncearcă</translation>
    </message>
    <message>
        <source>Lets you play another move where one went wrong, and says whether it holds.</source>
        <comment>What it does</comment>
        <translation>Te lasă să joci altă mutare în locul celei greșite și spune dacă ține.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <comment>Menu item and button: just before the move that lost</comment>
        <translation>Momentul decisiv</translation>
    </message>
    <message>
        <source>Goes to the last step at which the game could be won.</source>
        <comment>What it does</comment>
        <translation>Merge la ultimul pas la care jocul putea fi câștigat.</translation>
    </message>
    <message>
        <source>Change the speed</source>
        <comment>Menu item: of a replay</comment>
        <translation>Schimbă viteza</translation>
    </message>
    <message>
        <source>Switches between slow, normal and fast replay.</source>
        <comment>What it does</comment>
        <translation>Comută între reluare lentă, normală și rapidă.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <comment>Menu item and button: take over from a replay</comment>
        <translation>Joacă de aici</translation>
    </message>
    <message>
        <source>Rewinds your game to this step, or practises from it.</source>
        <comment>What it does</comment>
        <translation>Readuce jocul la acest pas sau începe de aici un antrenament.</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <comment>Menu item and button: leave a review or a solution</comment>
        <translation>Închide reluarea</translation>
    </message>
    <message>
        <source>Leaves a review or a solution.</source>
        <comment>What it does</comment>
        <translation>Iese dintr-o analiză sau soluție.</translation>
    </message>
    <message>
        <source>How to play…</source>
        <comment>Menu item: opens the help</comment>
        <translation>Cum se joacă…</translation>
    </message>
    <message>
        <source>Opens the rules, tips and keys.</source>
        <comment>What it does</comment>
        <translation>Deschide regulile, sfaturile și tastele.</translation>
    </message>
    <message>
        <source>Guided game</source>
        <comment>Menu item: a tutorial</comment>
        <translation>Joc ghidat</translation>
    </message>
    <message>
        <source>Teaches the keys in a short game.</source>
        <comment>What it does</comment>
        <translation>Te învață tastele într-un joc scurt.</translation>
    </message>
    <message>
        <source>Key practice</source>
        <comment>Menu item</comment>
        <translation>Exersarea tastelor</translation>
    </message>
    <message>
        <source>Makes keys say what they do, and do nothing else.</source>
        <comment>What it does</comment>
        <translation>Tastele doar spun ce fac, fără să facă nimic.</translation>
    </message>
    <message>
        <source>About Klondike Qt…</source>
        <comment>Menu item</comment>
        <translation>Despre Klondike Qt…</translation>
    </message>
    <message>
        <source>Shows the version and credits.</source>
        <comment>What it does</comment>
        <translation>Arată versiunea și autorii.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Copy &amp;result</source>
        <comment>Button: copy the selected day&apos;s result as a line of text.</comment>
        <translation>Copiază rezultatul</translation>
    </message>
    <message>
        <source>Future days cannot be played.</source>
        <comment>On trying to go past today.</comment>
        <translation>Zilele viitoare nu pot fi jucate.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <comment>Window title.</comment>
        <translation>Partida zilei</translation>
    </message>
    <message>
        <source>Streaks and badges</source>
        <comment>Name of the list of these figures.</comment>
        <translation>Serii și insigne</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>Name of the grid of days.</comment>
        <translation>Calendar</translation>
    </message>
    <message>
        <source>A new daily deal is ready.</source>
        <comment>Said at midnight UTC.</comment>
        <translation>Noua partidă a zilei este gata.</translation>
    </message>
    <message>
        <source>This day has no result to copy yet.</source>
        <comment>After Copy Result.</comment>
        <translation>Această zi nu are încă un rezultat de copiat.</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <comment>{line} is the result that was copied.</comment>
        <translation>Copiat: {line}</translation>
    </message>
    <message>
        <source>won</source>
        <comment>A day&apos;s deal was started on that day and won.</comment>
        <translation>câștigată</translation>
    </message>
    <message>
        <source>won late</source>
        <comment>A day&apos;s deal was started later and won.</comment>
        <translation>câștigată mai târziu</translation>
    </message>
    <message>
        <source>tried</source>
        <comment>A day&apos;s deal was played but not won.</comment>
        <translation>încercată</translation>
    </message>
    <message>
        <source>not played</source>
        <comment>A day&apos;s deal has not been played yet.</comment>
        <translation>nejucată</translation>
    </message>
    <message>
        <source>challenges</source>
        <comment>In the calendar&apos;s legend, beside a day&apos;s three dots.</comment>
        <translation>provocări</translation>
    </message>
    <message>
        <source>&amp;Earlier month</source>
        <comment>Button: show the month before.</comment>
        <translation>Luna anterioară</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <comment>Button: show the month after.</comment>
        <translation>Luna următoare</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>Heading over today&apos;s date.</comment>
        <translation>Partida de azi</translation>
    </message>
    <message>
        <source>Today&apos;s deal, {date}. {status} {next}</source>
        <comment>Spoken with the Play button. {status} and {next} are whole sentences, such as &apos;Not played yet.&apos; and &apos;The next deal comes at 01:00, in 3 hours.&apos;</comment>
        <translation>Partida de azi, {date}. {status} {next}</translation>
    </message>
    <message>
        <source>Won in {time} with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Câștigată în {time}, din {moves}.</translation>
    </message>
    <message>
        <source>Won late in {time} with {moves}.</source>
        <comment>Won after the deal&apos;s own day. {time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Câștigată mai târziu, în {time}, din {moves}.</translation>
    </message>
    <message>
        <source>Left unfinished after {time}, with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Lăsată neterminată după {time} și {moves}.</translation>
    </message>
    <message>
        <source>The game was assisted.</source>
        <comment>Help that sees hidden cards was used.</comment>
        <translation>Jocul a fost asistat.</translation>
    </message>
    <message>
        <source>It is under way.</source>
        <comment>Said of a day&apos;s deal that is begun and can go on.</comment>
        <translation>Este în curs.</translation>
    </message>
    <message>
        <source>Deal {deal}, known to be winnable.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Partida {deal}, sigur câștigabilă.</translation>
    </message>
    <message>
        <source>Deal {deal}, not checked by a solver.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Partida {deal}, neverificată de un rezolvitor.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>{n:feminine} zi</numerusform>
            <numerusform>{n:feminine} zile</numerusform>
            <numerusform>{n:feminine} de zile</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <comment>Label of the days won in a row, up to now.</comment>
        <translation>Serie de zile</translation>
    </message>
    <message>
        <source>Best daily streak</source>
        <comment>Label of the most days won in a row.</comment>
        <translation>Cea mai lungă serie de zile</translation>
    </message>
    <message>
        <source>Month badges</source>
        <comment>Label of the number of months in which every day was won.</comment>
        <translation>Insigne lunare</translation>
    </message>
    <message>
        <source>The next deal comes at {time}, in {wait}.</source>
        <comment>{time} is the time of day by the player&apos;s clock; {wait} is like &apos;3 hours 5 minutes&apos;.</comment>
        <translation>Următoarea partidă vine la {time}, peste {wait}.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <comment>Said of today&apos;s deal.</comment>
        <translation>Încă nejucată.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <comment>Button: go back to today&apos;s deal, already begun.</comment>
        <translation>Continuă</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: play today&apos;s deal once more.</comment>
        <translation>Joacă din nou</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>Button: play today&apos;s deal.</comment>
        <translation>Joacă</translation>
    </message>
    <message>
        <source>Done.</source>
        <comment>Said of a challenge whose goal is reached.</comment>
        <translation>Încheiată.</translation>
    </message>
    <message>
        <source>Under way.</source>
        <comment>Said of a challenge that is begun.</comment>
        <translation>În curs.</translation>
    </message>
    <message numerus="yes">
        <source>It earns %n point(s).</source>
        <comment>A challenge, towards a medal.</comment>
        <translation>
            <numerusform>Aduce {n:neuter} punct.</numerusform>
            <numerusform>Aduce {n:neuter} puncte.</numerusform>
            <numerusform>Aduce {n:neuter} de puncte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every day won: badge earned.</source>
        <comment>Under the name of a month in the calendar.</comment>
        <translation>Toate zilele câștigate: insignă obținută.</translation>
    </message>
    <message>
        <source>{won} of {days} won towards the badge.</source>
        <comment>Under the name of a month. Winning all of its {days} daily deals earns a badge.</comment>
        <translation>Victorii pentru insignă: {won} din {days}.</translation>
    </message>
    <message>
        <source>{month}. {progress}</source>
        <comment>&apos;July 2026. 4 of 31 won towards the badge.&apos;</comment>
        <translation>{month}. {progress}</translation>
    </message>
    <message>
        <source>{date}: not yet available</source>
        <comment>A future day in the calendar.</comment>
        <translation>{date}: încă indisponibilă</translation>
    </message>
    <message>
        <source>Today, {date}: {state}</source>
        <comment>{state} is won, tried or not played.</comment>
        <translation>Azi, {date}: {state}</translation>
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
            <numerusform>{n:feminine} provocare încheiată.</numerusform>
            <numerusform>{n:feminine} provocări încheiate.</numerusform>
            <numerusform>{n:feminine} de provocări încheiate.</numerusform>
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
        <translation>Klondike Qt, partida zilei {date}, câte {draw}.</translation>
    </message>
    <message>
        <source>Easy challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>Provocare ușoară</translation>
    </message>
    <message>
        <source>Medium challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>Provocare medie</translation>
    </message>
    <message>
        <source>Hard challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>Provocare grea</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards bronze.</source>
        <comment>A month&apos;s medal; {needed} is 200</comment>
        <translation>{points} din {needed} de puncte pentru bronz.</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards silver.</source>
        <comment>A month&apos;s medal; {needed} is 700</comment>
        <translation>{points} din {needed} de puncte pentru argint.</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards gold.</source>
        <comment>A month&apos;s medal; {needed} is 1400</comment>
        <translation>{points} din {needed} de puncte pentru aur.</translation>
    </message>
    <message>
        <source>Bronze medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>Medalie de bronz obținută.</translation>
    </message>
    <message>
        <source>Silver medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>Medalie de argint obținută.</translation>
    </message>
    <message>
        <source>Gold medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>Medalie de aur obținută.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in all.</source>
        <comment>A month&apos;s, once it has every medal</comment>
        <translation>
            <numerusform>{n:neuter} punct în total.</numerusform>
            <numerusform>{n:neuter} puncte în total.</numerusform>
            <numerusform>{n:neuter} de puncte în total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) earned.</source>
        <comment>Towards the month&apos;s medals</comment>
        <translation>
            <numerusform>Ai obținut {n:neuter} punct.</numerusform>
            <numerusform>Ai obținut {n:neuter} puncte.</numerusform>
            <numerusform>Ai obținut {n:neuter} de puncte.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Klondike Qt data</source>
        <comment>A type of file</comment>
        <translation>Date Klondike Qt</translation>
    </message>
    <message>
        <source>Restore lost games?</source>
        <comment>Dialog title</comment>
        <translation>Restaurezi jocurile lipsă?</translation>
    </message>
    <message>
        <source>Exporting your data…</source>
        <comment>Above a progress bar</comment>
        <translation>Se exportă datele…</translation>
    </message>
    <message>
        <source>Importing your data…</source>
        <comment>Above a progress bar</comment>
        <translation>Se importă datele…</translation>
    </message>
    <message>
        <source>Your data has not been changed.</source>
        <comment>After a failed import</comment>
        <translation>Datele tale nu au fost modificate.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <comment>Dialog title</comment>
        <translation>Ieși fără salvare?</translation>
    </message>
    <message>
        <source>Your latest moves, games or settings could not be saved, and are lost if you quit now. To keep them, make room on the disk, or export your data to another disk.</source>
        <comment>Before quitting</comment>
        <translation>Ultimele mutări, jocuri sau setări nu au putut fi salvate și se pierd dacă ieși acum. Ca să le păstrezi, fă loc pe disc sau exportă datele pe alt disc.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <comment>Button</comment>
        <translation>Ieși oricum</translation>
    </message>
    <message>
        <source>Data from a newer version</source>
        <comment>Dialog title</comment>
        <translation>Date dintr-o versiune mai nouă</translation>
    </message>
    <message>
        <source>Saving has stopped</source>
        <comment>Dialog title: the disk is full</comment>
        <translation>Salvarea s-a oprit</translation>
    </message>
    <message>
        <source>Damaged data</source>
        <comment>Dialog title</comment>
        <translation>Date deteriorate</translation>
    </message>
    <message>
        <source>It is not an export of Klondike Qt data.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>Nu este un export de date Klondike Qt.</translation>
    </message>
    <message>
        <source>It is from a newer version of Klondike Qt.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>Provine dintr-o versiune mai nouă de Klondike Qt.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>Este deteriorat sau incomplet.</translation>
    </message>
    <message>
        <source>There is also an unfinished game. To get it, do this again when you have finished or left the present one.</source>
        <comment>After restoring or importing</comment>
        <translation>Există și un joc neterminat. Ca să-l obții, repetă operația după ce termini sau părăsești jocul actual.</translation>
    </message>
    <message>
        <source>Your own unfinished game is waiting for you.</source>
        <comment>After restoring or importing, while the daily deal or practice is on the table</comment>
        <translation>Jocul tău neterminat te așteaptă.</translation>
    </message>
    <message>
        <source>Your unfinished daily deal is waiting for you.</source>
        <comment>After restoring or importing, while another game is on the table</comment>
        <translation>Te așteaptă partida zilei neterminată.</translation>
    </message>
    <message>
        <source>Your unfinished practice game is waiting for you.</source>
        <comment>After restoring or importing, while another game is on the table</comment>
        <translation>Te așteaptă jocul de antrenament neterminat.</translation>
    </message>
    <message>
        <source>A game that was unfinished here had already been won, and counts as a win.</source>
        <comment>After restoring or importing</comment>
        <translation>Un joc neterminat aici fusese deja câștigat și contează ca victorie.</translation>
    </message>
    <message>
        <source>A game that is waiting for you now counts as assisted, because its hidden cards have been seen.</source>
        <comment>After restoring or importing</comment>
        <translation>Un joc care te așteaptă contează acum ca asistat, deoarece i-ai văzut cărțile ascunse.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has been changed.</source>
        <comment>An export or an import</comment>
        <translation>Anulat. Nu s-a modificat nimic.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>Se poate restaura {n:neuter} joc trecut.</numerusform>
            <numerusform>Se pot restaura {n:neuter} jocuri trecute.</numerusform>
            <numerusform>Se pot restaura {n:neuter} de jocuri trecute.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your unfinished game can be restored.</source>
        <comment>From a backup</comment>
        <translation>Jocul tău neterminat poate fi restaurat.</translation>
    </message>
    <message>
        <source>Restoring removes nothing.</source>
        <comment>No present game or record is lost</comment>
        <translation>Restaurarea nu șterge nimic.</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>Se poate restaura {n:feminine} victorie.</numerusform>
            <numerusform>Se pot restaura {n:feminine} victorii.</numerusform>
            <numerusform>Se pot restaura {n:feminine} de victorii.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your data was exported to {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>Datele au fost exportate în {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Import done: %n past game(s) added.</source>
        <comment>From a file</comment>
        <translation>
            <numerusform>Import încheiat: {n:neuter} joc trecut adăugat.</numerusform>
            <numerusform>Import încheiat: {n:neuter} jocuri trecute adăugate.</numerusform>
            <numerusform>Import încheiat: {n:neuter} de jocuri trecute adăugate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import done: there were no past games to add.</source>
        <comment>From a file</comment>
        <translation>Import încheiat: nu au fost jocuri trecute de adăugat.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>{n:neuter} joc trecut restaurat.</numerusform>
            <numerusform>{n:neuter} jocuri trecute restaurate.</numerusform>
            <numerusform>{n:neuter} de jocuri trecute restaurate.</numerusform>
        </translation>
    </message>
    <message>
        <source>No past games are missing.</source>
        <comment>After trying to restore</comment>
        <translation>Nu lipsește niciun joc trecut.</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <comment>No backup has anything more</comment>
        <translation>Nu este nimic de restaurat.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) changed from lost to won.</source>
        <comment>Won on another computer</comment>
        <translation>
            <numerusform>{n:feminine} înfrângere a devenit victorie.</numerusform>
            <numerusform>{n:feminine} înfrângeri au devenit victorii.</numerusform>
            <numerusform>{n:feminine} de înfrângeri au devenit victorii.</numerusform>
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
        <translation>{weekday}, {day} {month}</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Play a deal by number</source>
        <comment>Dialog title</comment>
        <translation>Joacă o partidă după număr</translation>
    </message>
    <message>
        <source>Deal number:</source>
        <comment>Label: a shuffle&apos;s number</comment>
        <translation>Numărul partidei:</translation>
    </message>
    <message>
        <source>Whose number is it?</source>
        <comment>Heading of a choice of programs</comment>
        <translation>Din ce program este numărul?</translation>
    </message>
    <message>
        <source>Each program deals different cards for the same number.</source>
        <comment>Under a choice of solitaire programs</comment>
        <translation>Fiecare program împarte alte cărți pentru același număr.</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Button: deal the cards</comment>
        <translation>Împarte</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Solitaire</source>
        <comment>Kind of application, shown in the system&apos;s menu</comment>
        <translation>Pasiență</translation>
    </message>
    <message>
        <source>Play solitaire by mouse, keyboard, switch or screen reader</source>
        <comment>One line in the system&apos;s menu and software centre, with no full stop. A switch is a single button for players with a motor disability</comment>
        <translation>Joacă Solitaire cu mouse, tastatură, comutator sau cititor de ecran</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;klondike;accessible;</source>
        <comment>Search words for the system&apos;s menu. End each with an ASCII semicolon</comment>
        <translation>solitaire;pasiență;pasienta;cărți;klondike;accesibil;</translation>
    </message>
    <message>
        <source>The classic card game Klondike, drawing one card or three, with unlimited undo, hints, a daily deal and statistics.</source>
        <comment>First paragraph in the software centre</comment>
        <translation>Clasicul joc de cărți Klondike, cu câte o carte sau câte trei, cu anulări nelimitate, indicii, o partidă a zilei și statistici.</translation>
    </message>
    <message>
        <source>Every move can be made with the mouse, the keyboard or a switch, and is announced by a screen reader or by the game&apos;s own voice. The game never uses the network.</source>
        <comment>Second paragraph in the software centre. A switch is a single button for players with a motor disability</comment>
        <translation>Orice mutare se poate face cu mouse-ul, cu tastatura sau cu un comutator și este anunțată de cititorul de ecran sau de vocea proprie a jocului. Jocul nu folosește niciodată rețeaua.</translation>
    </message>
    <message>
        <source>Klondike game</source>
        <comment>What a file manager calls a saved .klondike file</comment>
        <translation>Joc Klondike</translation>
    </message>
    <message>
        <source>Klondike Qt is still running. Close it, then try again. Your game is saved.</source>
        <comment>The Windows installer or uninstaller says this above its Retry and Cancel buttons</comment>
        <translation>Klondike Qt încă rulează. Închide-l, apoi încearcă din nou. Jocul tău este salvat.</translation>
    </message>
    <message>
        <source>Klondike Qt needs a 64-bit Windows 10 or later.</source>
        <comment>The Windows installer says this before it gives up</comment>
        <translation>Klondike Qt necesită Windows 10 sau mai nou, pe 64 de biți.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Klondike Qt met an error of its own. You can play on. To report the error, copy the text below: it holds this game and the details.</source>
        <comment>After an unexpected error</comment>
        <translation>Klondike Qt a întâmpinat o eroare internă. Poți juca în continuare. Ca să o raportezi, copiază textul de mai jos: conține acest joc și detaliile.</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own and cannot start. To report the error, copy the text below.</source>
        <comment>In place of the game&apos;s window</comment>
        <translation>Klondike Qt a întâmpinat o eroare internă și nu poate porni. Ca să o raportezi, copiază textul de mai jos.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <comment>Dialog title</comment>
        <translation>Ceva nu a mers bine</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>Name of a text</comment>
        <translation>Raport</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <comment>Button</comment>
        <translation>Copiază raportul</translation>
    </message>
    <message>
        <source>Report copied.</source>
        <comment>To the clipboard</comment>
        <translation>Raport copiat.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find a card</source>
        <comment>Dialog title</comment>
        <translation>Caută o carte</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>Button</comment>
        <translation>Caută</translation>
    </message>
    <message>
        <source>Such as queen of hearts, QH, red 7 or aces.</source>
        <comment>What can be typed</comment>
        <translation>De exemplu: damă de cupă, QCu, 7 roșu sau ași.</translation>
    </message>
    <message>
        <source>Card:</source>
        <comment>Label of the search field</comment>
        <translation>Carte:</translation>
    </message>
    <message>
        <source>&amp;Turn to it</source>
        <comment>Button: turn the stock until the card is on top</comment>
        <translation>Întoarce până la ea</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>Name of the list of cards that fit the search</comment>
        <translation>Rezultate</translation>
    </message>
    <message>
        <source>No such card.</source>
        <comment>Nothing fits the search</comment>
        <translation>Nu există o astfel de carte.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>{name} cannot be opened.</source>
        <comment>A file; the reason follows</comment>
        <translation>Nu se poate deschide {name}.</translation>
    </message>
    <message>
        <source>{name} cannot be saved.</source>
        <comment>A file; the reason follows</comment>
        <translation>Nu se poate salva {name}.</translation>
    </message>
    <message>
        <source>All files</source>
        <comment>A type of file</comment>
        <translation>Toate fișierele</translation>
    </message>
    <message>
        <source>Klondike games</source>
        <comment>A type of file</comment>
        <translation>Jocuri Klondike</translation>
    </message>
    <message>
        <source>To keep the game under 1 MB, moves that only went round in circles were left out. The board and the score are the same.</source>
        <comment>After saving or copying a game of several hundred thousand moves</comment>
        <translation>Pentru ca jocul să rămână sub 1 MB, au fost omise mutările care se învârteau în cerc. Masa și scorul sunt aceleași.</translation>
    </message>
    <message>
        <source>Leaving this game counts as a loss.</source>
        <comment>Before a new deal</comment>
        <translation>Părăsirea acestui joc contează ca înfrângere.</translation>
    </message>
    <message>
        <source>Auto-finish could complete this game, so leaving it counts as a win.</source>
        <comment>Before a new deal</comment>
        <translation>Acest joc poate fi finalizat automat, deci părăsirea lui contează ca victorie.</translation>
    </message>
    <message>
        <source>It does not count in your statistics.</source>
        <comment>About leaving a game</comment>
        <translation>Nu contează în statistici.</translation>
    </message>
    <message>
        <source>This replaces your own game, which is under way.</source>
        <comment>Asked during the daily deal or practice. What it costs follows</comment>
        <translation>Jocul tău, aflat în curs, va fi înlocuit.</translation>
    </message>
    <message>
        <source>This replaces the daily deal that you have begun.</source>
        <comment>Before another day&apos;s deal. What it costs follows</comment>
        <translation>Partida zilei pe care ai început-o va fi înlocuită.</translation>
    </message>
    <message>
        <source>This replaces the practice game that you have begun.</source>
        <comment>What it costs follows</comment>
        <translation>Jocul de antrenament pe care l-ai început va fi înlocuit.</translation>
    </message>
    <message>
        <source>That game then counts as a loss.</source>
        <comment>Of a game that is replaced</comment>
        <translation>Acel joc va conta ca înfrângere.</translation>
    </message>
    <message>
        <source>Auto-finish could complete that game, so it counts as a win.</source>
        <comment>Of a game that is replaced</comment>
        <translation>Acel joc poate fi finalizat automat, deci contează ca victorie.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <comment>Dialog title</comment>
        <translation>Părăsești acest joc?</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <comment>Button: go on to the other game</comment>
        <translation>Părăsește jocul</translation>
    </message>
    <message>
        <source>Replace a game?</source>
        <comment>Dialog title</comment>
        <translation>Înlocuiești un joc?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <comment>Button: give up the game that waits</comment>
        <translation>Înlocuiește</translation>
    </message>
    <message>
        <source>Look at the hidden cards?</source>
        <comment>Dialog title</comment>
        <translation>Te uiți la cărțile ascunse?</translation>
    </message>
    <message>
        <source>This uses cards that you have not seen. Every attempt at the deal then counts as assisted, and sets no record. You will not be asked again.</source>
        <comment>Before the solver is first used. &apos;Assisted&apos; is a mark in the statistics</comment>
        <translation>Se folosesc cărți pe care nu le-ai văzut. Orice încercare a acestei partide va conta ca asistată și nu va stabili recorduri. Întrebarea nu va mai apărea.</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>Button: agree to use the hidden cards</comment>
        <translation>Uită-te</translation>
    </message>
    <message>
        <source>Game copied.</source>
        <comment>To the clipboard</comment>
        <translation>Joc copiat.</translation>
    </message>
    <message>
        <source>Deal number copied.</source>
        <comment>To the clipboard</comment>
        <translation>Numărul partidei a fost copiat.</translation>
    </message>
    <message>
        <source>The text after the game was not read: “{text}”.</source>
        <comment>After opening a game from a message. text is the start of its signature</comment>
        <translation>Textul de după joc nu a fost citit: „{text}”.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>Salvat ca {name}.</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message>
        <source>Goal reached!</source>
        <comment>A puzzle or a challenge is done</comment>
        <translation>Obiectiv atins!</translation>
    </message>
    <message>
        <source>The goal is reached.</source>
        <comment>Of a task that was done earlier</comment>
        <translation>Obiectivul este atins.</translation>
    </message>
    <message>
        <source>The moves for this goal are used up.</source>
        <comment>The goal allowed only so many, and is not reached</comment>
        <translation>Mutările pentru acest obiectiv s-au terminat.</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <comment>A puzzle&apos;s hint</comment>
        <translation>De aici obiectivul nu poate fi atins.</translation>
    </message>
    <message>
        <source>That is not for puzzles and challenges.</source>
        <comment>A command that works only in ordinary games</comment>
        <translation>Nu se poate în probleme și provocări.</translation>
    </message>
    <message numerus="yes">
        <source>Turn up a card in %n move(s).</source>
        <comment>A goal, as an order: uncover any face-down card of the columns</comment>
        <translation>
            <numerusform>Descoperă o carte dintr-o mutare.</numerusform>
            <numerusform>Descoperă o carte din {n:feminine} mutări.</numerusform>
            <numerusform>Descoperă o carte din {n:feminine} de mutări.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get all four aces home.</source>
        <comment>A goal: onto the foundations</comment>
        <translation>Du toți cei patru ași la bază.</translation>
    </message>
    <message>
        <source>Build every foundation up to {rank}.</source>
        <comment>A goal; {rank} is from 2 to 10</comment>
        <translation>Clădește fiecare bază până la {rank}.</translation>
    </message>
    <message>
        <source>Get this card home: {card}.</source>
        <comment>A goal: onto its foundation</comment>
        <translation>Du la bază {card:definite}.</translation>
    </message>
    <message>
        <source>Get these cards home: {cards}.</source>
        <comment>A goal: onto the foundations</comment>
        <translation>Du la bază {cards:definite}.</translation>
    </message>
    <message>
        <source>Turn up every card in the columns.</source>
        <comment>A goal, as an order</comment>
        <translation>Descoperă toate cărțile din coloane.</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %n card(s) face down.</source>
        <comment>A goal; in the columns</comment>
        <translation>
            <numerusform>Lasă cel mult {n:feminine} carte cu fața în jos.</numerusform>
            <numerusform>Lasă cel mult {n:feminine} cărți cu fața în jos.</numerusform>
            <numerusform>Lasă cel mult {n:feminine} de cărți cu fața în jos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>Obține {n:neuter} punct.</numerusform>
            <numerusform>Obține {n:neuter} puncte.</numerusform>
            <numerusform>Obține {n:neuter} de puncte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win within %n move(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>Câștigă din cel mult {n:feminine} mutare.</numerusform>
            <numerusform>Câștigă din cel mult {n:feminine} mutări.</numerusform>
            <numerusform>Câștigă din cel mult {n:feminine} de mutări.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win from here.</source>
        <comment>A goal, as an order: win this game</comment>
        <translation>Câștigă de aici.</translation>
    </message>
    <message>
        <source>Turning the stock is free.</source>
        <comment>It does not count as a move</comment>
        <translation>Întoarcerile din pachet nu se numără.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <comment>Of those that a goal allows</comment>
        <translation>
            <numerusform>Mai ai {n:feminine} mutare.</numerusform>
            <numerusform>Mai ai {n:feminine} mutări.</numerusform>
            <numerusform>Mai ai {n:feminine} de mutări.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>Încă {n:neuter} punct.</numerusform>
            <numerusform>Încă {n:neuter} puncte.</numerusform>
            <numerusform>Încă {n:neuter} de puncte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>Încă {n:feminine} carte.</numerusform>
            <numerusform>Încă {n:feminine} cărți.</numerusform>
            <numerusform>Încă {n:feminine} de cărți.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A way to the goal in %n step(s).</source>
        <comment>Starts a solution</comment>
        <translation>
            <numerusform>O cale spre obiectiv într-un pas.</numerusform>
            <numerusform>O cale spre obiectiv în %n pași.</numerusform>
            <numerusform>O cale spre obiectiv în %n de pași.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, press an arrow key to move around, or click a card.</source>
        <comment>Tutorial; cancel is a key&apos;s name</comment>
        <translation>Joc ghidat; {cancel} sare peste el. Clădește pe baze fiecare suită, de la as la popă. Mai întâi, apasă o săgeată ca să te deplasezi sau dă clic pe o carte.</translation>
    </message>
    <message>
        <source>Digits jump to the columns. Press {source_key} for {card}.</source>
        <comment>Tutorial; source_key is a digit key</comment>
        <translation>Cifrele te duc la coloane. Apasă {source_key} pentru {card:definite}.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up, or click it.</source>
        <comment>Tutorial; activate is a key&apos;s name</comment>
        <translation>Pe {card:definite}, apasă {activate} sau dă clic ca să iei cartea.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Press {target_key} to put down {card}, or click its new place.</source>
        <comment>Tutorial; target_key is a digit key</comment>
        <translation>O carte se pune pe una imediat mai mare, de cealaltă culoare, sau pe baza ei. Apasă {target_key} ca să pui {card:definite} sau dă clic pe noul loc.</translation>
    </message>
    <message>
        <source>There is a quicker way. Press {source_key} then {best}, or double-click, to play {card}.</source>
        <comment>Tutorial; source_key and best are keys</comment>
        <translation>Există o cale mai rapidă. Apasă {source_key}, apoi {best}, sau dă dublu clic, ca să joci {card:definite}.</translation>
    </message>
    <message>
        <source>For new cards, press {turn} or click the stock.</source>
        <comment>Tutorial</comment>
        <translation>Pentru cărți noi, apasă {turn} sau dă clic pe pachet.</translation>
    </message>
    <message>
        <source>You can ask at any time. Press {moves} for the useful moves, or {board} for the board; the Ask menu has more.</source>
        <comment>Tutorial; moves and board are keys</comment>
        <translation>Poți întreba oricând. Apasă {moves} pentru mutările utile sau {board} pentru masă; meniul Întreabă are mai multe.</translation>
    </message>
    <message>
        <source>That is all you need. For a hint, press {hint}. To undo, press {undo}. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial; hint and undo are keys</comment>
        <translation>Asta e tot. Pentru un indiciu, apasă {hint}. Ca să anulezi, apasă {undo}. Această partidă poate fi câștigată: joc plăcut!</translation>
    </message>
    <message>
        <source>Build each suit from ace to king on the foundations, at the top. To begin, click {card} or drag it.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>Clădește pe bazele de sus fiecare suită, de la as la popă. Pentru început, dă clic pe {card:definite} sau trage cartea.</translation>
    </message>
    <message>
        <source>Drag {card} along the arrow, or click it. The columns go down in alternating colours. Build each suit from ace to king on the foundations, at the top.</source>
        <comment>Tutorial, for the mouse; an arrow on the table shows the move</comment>
        <translation>Trage {card:definite} pe direcția săgeții sau dă clic pe carte. Coloanele descresc, în culori alternante. Clădește pe bazele de sus fiecare suită, de la as la popă.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Click the new place for {card}.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>O carte se pune pe una imediat mai mare, de cealaltă culoare, sau pe baza ei. Dă clic pe noul loc pentru {card:definite}.</translation>
    </message>
    <message>
        <source>There is a quicker way: double-click {card} to play it.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>Există o cale mai rapidă: dă dublu clic pe {card:definite} ca să joci cartea.</translation>
    </message>
    <message>
        <source>For new cards, click the stock.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>Pentru cărți noi, dă clic pe pachet.</translation>
    </message>
    <message>
        <source>If you are unsure what to do, click Hint on the toolbar.</source>
        <comment>Tutorial, for the mouse; Hint is the button&apos;s name</comment>
        <translation>Dacă nu știi ce să faci, dă clic pe Indiciu în bara de instrumente.</translation>
    </message>
    <message>
        <source>That is all you need. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial, for the mouse</comment>
        <translation>Asta e tot. Această partidă poate fi câștigată: joc plăcut!</translation>
    </message>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, move around with the D-pad or the left stick.</source>
        <comment>Tutorial, for a controller; cancel is a button&apos;s name</comment>
        <translation>Joc ghidat; {cancel} sare peste el. Clădește pe baze fiecare suită, de la as la popă. Mai întâi, deplasează-te cu D-padul sau cu stickul stâng.</translation>
    </message>
    <message>
        <source>Go to {card}, in column {column}. The columns lie under the stock.</source>
        <comment>Tutorial, for a controller</comment>
        <translation>Mergi la {card:definite}, în coloana {column}. Coloanele sunt sub pachet.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up.</source>
        <comment>Tutorial, for a controller; activate is a button&apos;s name</comment>
        <translation>Pe {card:definite}, apasă {activate} ca să iei cartea.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Any direction now leads to a place for {card}. Put it down with {activate}.</source>
        <comment>Tutorial, for a controller; activate is a button&apos;s name</comment>
        <translation>O carte se pune pe una imediat mai mare, de cealaltă culoare, sau pe baza ei. Acum orice direcție duce la un loc pentru {card:definite}. Pune cartea cu {activate}.</translation>
    </message>
    <message>
        <source>There is a quicker way. Go to {card}, in column {column}, and press {best} to play it.</source>
        <comment>Tutorial, for a controller; best is a button&apos;s name</comment>
        <translation>Există o cale mai rapidă. Mergi la {card:definite}, în coloana {column}, și apasă {best} ca să joci cartea.</translation>
    </message>
    <message>
        <source>For new cards, press {turn}.</source>
        <comment>Tutorial, for a controller</comment>
        <translation>Pentru cărți noi, apasă {turn}.</translation>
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
Pasiența Klondike cu mouse, tastatură, comutator sau cititor de ecran.
Traducerile sunt făcute de un model lingvistic și nu au fost verificate de vorbitori nativi.
Realizat cu Qt {qt} prin PySide6, cu Prism pentru vorbire și miniaudio pentru sunet.
Jocul nu folosește niciodată rețeaua. Își păstrează datele în {path}</translation>
    </message>
    <message>
        <source>How to play</source>
        <comment>Dialog title</comment>
        <translation>Cum se joacă</translation>
    </message>
    <message>
        <source>Topics</source>
        <comment>Name of the list</comment>
        <translation>Subiecte</translation>
    </message>
    <message>
        <source>{keys}. {description}</source>
        <comment>A command with its keys; what it does</comment>
        <translation>{keys}. {description}</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>Topic: how the cards are laid out</comment>
        <translation>Așezarea cărților</translation>
    </message>
    <message>
        <source>Klondike is played with one deck of 52 cards.
Seven columns hold 1 to 7 cards. Only the last card of each is face up.
The other 24 cards are the stock. Cards turned from it lie on the waste.
The four foundations start empty: one each for clubs, diamonds, hearts and spades.
The stock, the waste and the foundations are the top row. The columns lie below them.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Klondike se joacă cu un set de 52 de cărți.
Șapte coloane au între 1 și 7 cărți. Doar ultima carte din fiecare este cu fața în sus.
Celelalte 24 de cărți formează pachetul. Cărțile întoarse din el stau pe talon.
Cele patru baze sunt goale la început: câte una pentru treflă, caro, cupă și pică.
Pachetul, talonul și bazele formează rândul de sus. Coloanele sunt sub ele.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>Topic</comment>
        <translation>Reguli</translation>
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
        <translation>Câștigi când toate cele 52 de cărți sunt pe baze, fiecare suită de la as la popă.
O carte se pune pe o coloană a cărei ultimă carte este imediat mai mare și de cealaltă culoare. Caroul și cupa sunt roșii; trefla și pica sunt negre.
O carte cu fața în sus ia cu ea cărțile de deasupra. Împreună formează o secvență.
Pe o coloană goală merge doar un popă sau o secvență care începe cu unul.
O carte ascunsă se descoperă când nu mai are nimic deasupra.
O întoarcere din pachet pune pe talon trei cărți sau una. Doar cea de sus poate fi jucată. Dacă pachetul este gol, întoarcerea îl reface din talon.
Punctajul standard dă 10 puncte pentru o carte pusă pe bază, 5 pentru una din talon pe o coloană și 5 pentru una descoperită. Luarea unei cărți de pe bază costă 15. Refacerea pachetului costă 100 la jocul cu câte o carte și 20, de la a patra trecere, la cel cu câte trei. Timpul nu contează.</translation>
    </message>
    <message>
        <source>A waste card that goes straight to a foundation scores 10. By way of a column it scores 15.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>O carte dusă din talon direct pe bază aduce 10 puncte. Trecută printr-o coloană, aduce 15.</translation>
    </message>
    <message>
        <source>An example move</source>
        <comment>Topic</comment>
        <translation>Un exemplu de mutare</translation>
    </message>
    <message>
        <source>Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one lower and of the other colour, so it fits.
By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press 3 and then {best}, which finds the place for you.
By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. A right click sends up every card that is safe to send.
The card under the 9 then turns up. {undo} takes the move back.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Să zicem că în coloana 3 ultima carte este nouă de caro, iar în coloana 5, zece de treflă. Prima este imediat mai mică și de cealaltă culoare, deci merge.
Cu tastele: apasă 3 ca să ajungi la ea, {activate} ca să o iei și 5 ca să o pui. Sau apasă 3, apoi {best}, care găsește locul pentru tine.
Cu mouse-ul: trage cartea 9 peste 10, dă clic pe una și apoi pe cealaltă sau dă dublu clic pe 9. Un clic dreapta urcă la bază toate cărțile sigure.
Apoi se descoperă cartea de sub 9. {undo} anulează mutarea.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Topic: the keyboard commands</comment>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Controller</source>
        <comment>Topic: a game controller, or gamepad</comment>
        <translation>Controler</translation>
    </message>
    <message>
        <source>The left stick works as the D-pad does. While a card is held, both go first to the piles that take it. Down from the end of a column leads to the buttons on the table.
In a dialog, the D-pad moves and changes values, and the buttons for Undo and Redo go to the previous and the next control. Choosing a text field opens a menu of letters.
Every other command is in the menu, and can be given a button in the settings.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Stickul stâng funcționează ca D-padul. Când ții o carte, ambele merg întâi la teancurile care o primesc. În jos de la capătul unei coloane ajungi la butoanele de pe masă.
Într-un dialog, D-padul deplasează și schimbă valori, iar butoanele pentru Anulează și Refă merg la controlul anterior și la cel următor. Alegerea unui câmp de text deschide un meniu de litere.
Celelalte comenzi sunt în meniu și pot primi un buton în setări.</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>Topic</comment>
        <translation>Sfaturi</translation>
    </message>
    <message>
        <source>Turning up cards matters most. Given a choice, take from the column with the most face-down cards.
Send up aces and twos from the columns at once. Higher cards may still be needed to build on.
In draw three, each card you take from the waste, even an ace, changes which cards the next pass shows. Look through the stock before you take one.
{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Cel mai important este să descoperi cărți. Dacă ai de ales, ia din coloana cu cele mai multe cărți ascunse.
Urcă imediat la bază așii și doiarii din coloane. Pe cărțile mai mari s-ar putea să mai clădești.
La jocul cu câte trei, orice carte luată din talon, chiar și un as, schimbă cărțile arătate la trecerea următoare. Uită-te prin pachet înainte să iei una.
{moves} spune mutările utile, {board} toată masa, iar {hint} dă un indiciu.</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <comment>Topic</comment>
        <translation>Greșeli frecvente</translation>
    </message>
    <message>
        <source>Emptying a column when no king is ready for it.
Building one foundation far ahead of the others, so that low cards have nothing left to lie on.
Playing every waste card that fits, when it frees nothing and takes a place that a column&apos;s card needs.
Playing on in a lost game. About one deal in five cannot be won in draw three, and many more are lost on the way. {way_back} returns to the last position that could be won.</source>
        <comment>Help text; keep one paragraph a line; the placeholder is a key</comment>
        <translation>Să golești o coloană când nu ai un popă pregătit.
Să clădești o bază mult înaintea celorlalte, încât cărțile mici să nu mai aibă pe ce sta.
Să joci orice carte din talon care merge, deși nu eliberează nimic și ocupă locul necesar unei cărți din coloane.
Să continui un joc pierdut. Cu câte trei cărți, cam o partidă din cinci nu poate fi câștigată, iar multe altele se pierd pe parcurs. {way_back} revine la ultima poziție câștigabilă.</translation>
    </message>
    <message>
        <source>Hints and review</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>Indicii și analiză</translation>
    </message>
    <message>
        <source>The coach and the winning move</source>
        <comment>Heading in the help</comment>
        <translation>Antrenorul și mutarea câștigătoare</translation>
    </message>
    <message>
        <source>{hint} asks the coach, who knows only the cards that you have seen, and says why a move is good. {play_hint} plays that move.
{winning_move} gives a move that is sure to win, if there is one. It looks at the hidden cards, so the deal counts as assisted from then on. The statistics can leave such games out.
{open_cards} opens the cards: it shows the face-down ones and the whole stock. The rules stay the same, and the deal counts as assisted.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{hint} îl întreabă pe antrenor, care știe doar cărțile văzute de tine și spune de ce o mutare este bună. {play_hint} joacă acea mutare.
{winning_move} dă o mutare care câștigă sigur, dacă există. Se uită la cărțile ascunse, deci de atunci partida contează ca asistată. Statisticile pot omite astfel de jocuri.
{open_cards} dă cărțile pe față: le arată pe cele ascunse și tot pachetul. Regulile rămân aceleași, iar partida contează ca asistată.</translation>
    </message>
    <message>
        <source>The review</source>
        <comment>Heading in the help: going through a past game</comment>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>{review} finds your mistakes by what you could see at the time, and gives your accuracy. With a look at the hidden cards, it also shows which move lost the game, and why. For a past game, choose Review in the statistics.
{next_mistake} goes to the next mistake. There, {try_again} lets you play another move and says whether it holds, {hint} shows the better move, and {watch} the win.
In a review, {redo} steps on, {undo} steps back, {turn} plays and pauses, and {cancel} returns to your game.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{review} îți găsește greșelile după ce puteai vedea atunci și îți arată precizia. Uitându-se la cărțile ascunse, arată și ce mutare a pierdut jocul și de ce. Pentru un joc trecut, alege Analiză în statistici.
{next_mistake} merge la greșeala următoare. Acolo, {try_again} te lasă să joci altă mutare și spune dacă ține, {hint} arată mutarea mai bună, iar {watch} victoria.
Într-o analiză, {redo} face un pas înainte, {undo} unul înapoi, {turn} redă și oprește, iar {cancel} revine la jocul tău.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>Topic of the help: short card problems</comment>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>{puzzles} opens the puzzles. Each is a position with a goal, and has no luck in it: every card that you need is shown. Your own game waits.
The whole stock lies in a row, with a bar under each card that turning can reach. Click one to turn to it. By ear, {ask_stock} reads the stock, and {stock_list} turns to a card.
{hint} first names the idea, then the card that matters, and then the move. {watch} shows the solution, and {next_puzzle} goes to the next puzzle.
Only your first try at a puzzle moves your rating. It rises if you solve it with no hint, by half as much if you undo a card&apos;s move. Otherwise it falls.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{puzzles} deschide problemele. Fiecare este o poziție cu un obiectiv, fără noroc: toate cărțile necesare se văd. Jocul tău așteaptă.
Tot pachetul este întins pe un rând, cu o bară sub fiecare carte la care poți ajunge. Dă clic pe una ca să întorci până la ea. După auz, {ask_stock} citește pachetul, iar {stock_list} întoarce până la o carte.
{hint} spune întâi ideea, apoi cartea care contează și apoi mutarea. {watch} arată soluția, iar {next_puzzle} trece la problema următoare.
Doar prima încercare îți schimbă ratingul. El crește dacă rezolvi fără indicii, dar numai pe jumătate dacă anulezi mutarea unei cărți. Altfel scade.</translation>
    </message>
    <message>
        <source>Planning by ear</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>Planificarea după auz</translation>
    </message>
    <message>
        <source>These keys use only the cards that you have seen.
{ask_playable} tells the cards that can be played, and {ask_wanted} the cards that the columns and the foundations want.
{moves} tells the useful moves, what each achieves, and which cards of the stock fit.
{turn_to_fit} turns the stock until a card that fits is on top. {stock_list} lists the stock, to turn to any card in reach.
{read_column_1} reads column 1 and leaves the focus where it is. The other columns have keys like it.
{find} finds a card, or a kind such as a red 7. {board_text} shows the whole board as text.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Aceste taste folosesc doar cărțile pe care le-ai văzut.
{ask_playable} spune cărțile care pot fi jucate, iar {ask_wanted} pe cele căutate de coloane și de baze.
{moves} spune mutările utile, ce aduce fiecare și ce cărți din pachet merg.
{turn_to_fit} întoarce până ajunge deasupra o carte care merge. {stock_list} listează pachetul, ca să întorci până la orice carte accesibilă.
{read_column_1} citește coloana 1 și lasă focalizarea pe loc. Celelalte coloane au taste asemănătoare.
{find} caută o carte sau un fel de carte, de pildă un 7 roșu. {board_text} arată toată masa ca text.</translation>
    </message>
    <message>
        <source>You can play in that text. The arrows read it, and the other keys work as on the table. {activate}, a click or a braille display&apos;s routing key takes a card, or puts the held card on that line&apos;s pile.</source>
        <comment>Help text about the board as text; the placeholder is a key</comment>
        <translation>Poți juca în acel text. Săgețile îl citesc, iar celelalte taste funcționează ca pe masă. {activate}, un clic sau o tastă de rutare a afișajului braille ia o carte ori o pune pe cea din mână pe teancul acelei linii.</translation>
    </message>
    <message>
        <source>Sounds to listen for</source>
        <comment>Heading in the help</comment>
        <translation>Sunete de urmărit</translation>
    </message>
    <message>
        <source>With a screen reader or the own voice, four sounds let you go on without waiting for the words.
Two equal notes: the card that you have turned fits a column.
Three quick high notes: it can go to its foundation.
A hollow note that slides up: a column has become empty.
Four slow falling notes: no moves are left.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Cu un cititor de ecran sau cu vocea proprie, patru sunete te lasă să continui fără să aștepți cuvintele.
Două note egale: cartea întoarsă merge pe o coloană.
Trei note înalte și rapide: poate merge la bază.
O notă surdă care urcă: s-a golit o coloană.
Patru note lente care coboară: nu mai sunt mutări.</translation>
    </message>
    <message>
        <source>Variations</source>
        <comment>Topic</comment>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Draw one turns a single card, and is easier than draw three.
The passes through the stock can be limited to three or one.
Taking cards back off the foundations can be forbidden.
Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.
The daily deal is the same for everyone, and changes at midnight UTC.
The Game menu has all of these.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Jocul cu câte o carte este mai ușor decât cel cu câte trei.
Trecerile prin pachet pot fi limitate la trei sau la una.
Luarea cărților de pe baze poate fi interzisă.
Punctajul Vegas începe de la minus 52 și plătește 5 pentru fiecare carte de pe baze.
Partida zilei este aceeași pentru toți și se schimbă la miezul nopții UTC.
Pe toate le găsești în meniul Joc.</translation>
    </message>
    <message>
        <source>Each day also has three challenges, which are deals with a goal. They and the daily deal earn points towards the month&apos;s bronze, silver and gold medals.</source>
        <comment>Help text</comment>
        <translation>Fiecare zi are și trei provocări, adică partide cu un obiectiv. Ele și partida zilei aduc puncte pentru medaliile de bronz, argint și aur ale lunii.</translation>
    </message>
    <message>
        <source>Deals from other programs</source>
        <comment>Heading in the help</comment>
        <translation>Partide din alte programe</translation>
    </message>
    <message>
        <source>{by_number} plays a deal by its number: one of ours, or one from KPatience, PySolFC or Green Felt.
{open} opens a game file or a game saved by KPatience. {paste} takes a game from a message, or a board from PySolFC, Solvitaire or Klondike-Solver.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{by_number} începe o partidă după număr: una de-a noastră sau din KPatience, PySolFC ori Green Felt.
{open} deschide un fișier de joc sau un joc salvat de KPatience. {paste} preia un joc dintr-un mesaj sau o masă din PySolFC, Solvitaire ori Klondike-Solver.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <comment>Topic</comment>
        <translation>Accesibilitate</translation>
    </message>
    <message>
        <source>With a screen reader, every pile and face-up card has a name, and every move is announced. Without one, {own_voice} turns on the game&apos;s own voice.
{settings} opens the settings: verbosity, short names for braille, large-print and high-contrast decks, zoom, your own keys and switch access.
With one switch, the choices come by in turn, useful moves first, and Space or Enter takes one. With two, Space steps and Enter chooses.
The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal key closes.
For voice control, choose in the settings that cards are buttons. Then say a card&apos;s or a pile&apos;s name to click it.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Cu un cititor de ecran, fiecare teanc și fiecare carte cu fața în sus are un nume, iar orice mutare este anunțată. Fără el, {own_voice} pornește vocea proprie a jocului.
{settings} deschide setările: nivel de detaliu, nume scurte pentru braille, seturi cu simboluri mari și contrast ridicat, zoom, taste proprii și acces prin comutator.
Cu un comutator, opțiunile vin pe rând, întâi mutările utile, iar Spațiu sau Enter alege una. Cu două, Spațiu avansează și Enter alege.
Poți juca un joc întreg de la tastatura numerică, cu Num Lock activ. În meniuri și dialoguri, 8, 2, 4 și 6 sunt săgeți, 5 este Spațiu, plus și minus trec între controale, iar tasta zecimală închide.
Pentru control vocal, alege în setări ca toate cărțile să fie butoane. Apoi spune numele unei cărți sau al unui teanc ca să dai clic.</translation>
    </message>
    <message>
        <source>Any key, a click, a tap or a controller&apos;s button can be a switch. Choose First switch or Second switch in the settings, and press yours.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Orice tastă, un clic, o atingere sau un buton de controler poate fi comutator. Alege în setări Primul comutator sau Al doilea comutator și apasă-l pe al tău.</translation>
    </message>
    <message>
        <source>For a shaky hand, the settings can ignore a repeated press and switch dragging off.
On a touch screen, hold a card to magnify it, and slide along its column to choose another. Two fingers zoom.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Dacă îți tremură mâna, din setări poți ignora apăsările repetate și poți dezactiva tragerea.
Pe un ecran tactil, ține apăsat pe o carte ca să o mărești și glisează pe coloană ca să alegi alta. Cu două degete faci zoom.</translation>
    </message>
    <message>
        <source>Braille</source>
        <comment>Heading in the help</comment>
        <translation>Braille</translation>
    </message>
    <message>
        <source>{short_names} turns on short names. Each answer is then one short line that stays on the display: 9D is the 9 of diamonds, c5 is column 5, w is the waste, 4dn is four cards face down, and r7 is a red 7.
{next_item} and {previous_item} step through a long answer, one item at a time.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys. Use the short forms of the context Braille</comment>
        <translation>{short_names} activează numele scurte. Fiecare răspuns devine o linie scurtă care rămâne pe afișaj: 9Ca este 9 de caro, c5 este coloana 5, t este talonul, 4asc înseamnă patru cărți ascunse, iar r7 este un 7 roșu.
{next_item} și {previous_item} parcurg un răspuns lung, element cu element.</translation>
    </message>
    <message>
        <source>Screen readers</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>Cititoare de ecran</translation>
    </message>
    <message>
        <source>The game needs its letters, digits and arrows, so the screen reader must not take them. It also helps to turn off the echo of typed keys.
Only Orca has been tried with the game. The advice on the others comes from their documentation and from published guides.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Jocul are nevoie de litere, cifre și săgeți, deci cititorul de ecran nu trebuie să le preia. Ajută și să oprești rostirea tastelor apăsate.
Doar Orca a fost încercat cu jocul. Sfaturile pentru celelalte vin din documentația lor și din ghiduri publicate.</translation>
    </message>
    <message>
        <source>Browse mode is for documents, and should not start here. If it does, NVDA+Space changes to focus mode.
If speech lags behind fast play, choose in the game&apos;s settings to speak through NVDA directly.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Modul de navigare este pentru documente și nu ar trebui să pornească aici. Dacă pornește, NVDA+Spațiu trece la modul de focalizare.
Dacă vorbirea rămâne în urmă când joci repede, alege în setările jocului vorbirea direct prin NVDA.</translation>
    </message>
    <message>
        <source>If letters or arrows do not reach the game, turn off the virtual cursor with Insert+Z. The game can also speak through JAWS directly.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Dacă literele sau săgețile nu ajung la joc, oprește cursorul virtual cu Insert+Z. Jocul poate vorbi și direct prin JAWS.</translation>
    </message>
    <message>
        <source>Narrator</source>
        <comment>Windows&apos; screen reader, by its local name</comment>
        <translation>Narator</translation>
    </message>
    <message>
        <source>Turn off scan mode with Caps Lock+Space. In scan mode Narrator keeps the arrows, the letters, Space and Enter for itself.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Oprește modul de scanare cu Caps Lock+Spațiu. În acest mod, Naratorul păstrează pentru el săgețile, literele, Spațiu și Enter.</translation>
    </message>
    <message>
        <source>Turn off Quick Nav by pressing the Left and Right arrows together. Turn off single-key Quick Nav too, with VO+Q.
On a Mac, hold Fn with keys such as F1 and F8, unless the keyboard settings make them standard function keys.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Oprește Navigarea rapidă apăsând simultan săgețile stânga și dreapta. Oprește și Navigarea rapidă cu o singură tastă, cu VO+Q.
Pe Mac, ține apăsat Fn cu taste precum F1 și F8, dacă setările tastaturii nu le fac taste funcționale standard.</translation>
    </message>
    <message>
        <source>Nothing needs to be set. If Orca 45 names the cards but not the moves, choose in the game&apos;s settings to send messages to Orca as descriptions.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Nu trebuie setat nimic. Dacă Orca 45 spune cărțile, dar nu și mutările, alege în setările jocului trimiterea mesajelor către Orca drept descrieri.</translation>
    </message>
    <message>
        <source>Windows reports AltGr as Ctrl+Alt. None of the game&apos;s keys uses that pair; avoid it when you choose your own.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Windows raportează AltGr ca Ctrl+Alt. Nicio tastă a jocului nu folosește această pereche; evit-o când le alegi pe ale tale.</translation>
    </message>
    <message>
        <source>A little history</source>
        <comment>Topic</comment>
        <translation>Puțină istorie</translation>
    </message>
    <message>
        <source>The game takes its name from the Klondike Gold Rush.
A 1914 edition of Lady Cadogan&apos;s book of patience games calls it “Canfield or Klondike”.
It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with cards by Susan Kare.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Jocul își ia numele de la goana după aur din Klondike.
O ediție din 1914 a cărții de pasiențe scrise de Lady Cadogan îl numește „Canfield or Klondike”.
A ajuns în birouri în 1990, cu Windows 3.0, într-un program de Wes Cherry, cu cărți de Susan Kare.</translation>
    </message>
    <message>
        <source>Picture: the table at the start of a game.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Imagine: masa la începutul unui joc.</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>Caption under one card; keep it very short</comment>
        <translation>Pachet</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Caption under one card; keep it very short</comment>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Caption in a picture</comment>
        <translation>Baze</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>Caption in a picture: the seven piles</comment>
        <translation>Coloane</translation>
    </message>
    <message>
        <source>Picture: a column goes down from a black 10 to a red 9 and a black 8. A foundation goes up from the ace of hearts to the 2 and the 3.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Imagine: o coloană descrește de la un 10 negru la un 9 roșu și un 8 negru. O bază crește de la asul de cupă la 2 și 3.</translation>
    </message>
    <message>
        <source>Columns go down, red and black in turn</source>
        <comment>Caption</comment>
        <translation>Coloanele descresc, alternând roșu și negru</translation>
    </message>
    <message>
        <source>Foundations go up, in one suit</source>
        <comment>Caption</comment>
        <translation>Bazele cresc, în aceeași suită</translation>
    </message>
    <message>
        <source>Picture: the 9 of diamonds moves onto the 10 of clubs, and the card under it turns up.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Imagine: 9 de caro se mută pe 10 de treflă, iar cartea de dedesubt se descoperă.</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>Caption: the cards before a move</comment>
        <translation>Înainte</translation>
    </message>
    <message>
        <source>After</source>
        <comment>Caption: the cards after a move</comment>
        <translation>După</translation>
    </message>
    <message>
        <source>Picture: two red 7s fit a black 8. The better one lies on five face-down cards, the other on one.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Imagine: doi șeptari roșii merg pe un 8 negru. Cel mai bun stă pe cinci cărți ascunse, celălalt pe una.</translation>
    </message>
    <message>
        <source>Take from the column that hides the most</source>
        <comment>Caption</comment>
        <translation>Ia din coloana care ascunde cel mai mult</translation>
    </message>
    <message>
        <source>Picture: one card turned from the stock, and three.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Imagine: o carte întoarsă din pachet și trei cărți întoarse.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>It uncovers the deepest column.</source>
        <comment>Why this move: that column has the most face-down cards</comment>
        <translation>Descoperă coloana cea mai adâncă.</translation>
    </message>
    <message>
        <source>It turns up a card.</source>
        <comment>Why this move</comment>
        <translation>Descoperă o carte.</translation>
    </message>
    <message>
        <source>{card} is ready for the space.</source>
        <comment>Why: card is a king</comment>
        <translation>{card:definite} așteaptă locul liber.</translation>
    </message>
    <message>
        <source>It empties a column.</source>
        <comment>Why this move</comment>
        <translation>Golește o coloană.</translation>
    </message>
    <message>
        <source>It makes a place for {card}.</source>
        <comment>Why this move</comment>
        <translation>Face loc pentru {card:definite}.</translation>
    </message>
    <message>
        <source>It frees {card}.</source>
        <comment>Why this move</comment>
        <translation>Eliberează {card:definite}.</translation>
    </message>
    <message>
        <source>It builds the foundation.</source>
        <comment>Why this move</comment>
        <translation>Clădește baza.</translation>
    </message>
    <message>
        <source>No other card needs it.</source>
        <comment>Why a card is safe to send up</comment>
        <translation>Nicio altă carte nu are nevoie de aceasta.</translation>
    </message>
    <message>
        <source>It brings a stock card into play.</source>
        <comment>Why this move</comment>
        <translation>Aduce în joc o carte din pachet.</translation>
    </message>
    <message>
        <source>It shows new cards.</source>
        <comment>Why to turn the stock</comment>
        <translation>Arată cărți noi.</translation>
    </message>
    <message>
        <source>It prepares a later move.</source>
        <comment>Why this move</comment>
        <translation>Pregătește o mutare viitoare.</translation>
    </message>
    <message>
        <source>It costs nothing to see the rest of the stock first.</source>
        <comment>Why to turn the stock although a card could move</comment>
        <translation>Nu costă nimic să vezi întâi restul pachetului.</translation>
    </message>
    <message>
        <source>Then turning reaches {card}.</source>
        <comment>Why to play the waste card: it changes which cards come on top</comment>
        <translation>Apoi, întorcând, ajungi la {card:definite}.</translation>
    </message>
    <message>
        <source>It helps to move {card} off a hidden card.</source>
        <comment>Why this move: card lies on a face-down card</comment>
        <translation>Te ajută să muți {card:definite} de pe o carte ascunsă.</translation>
    </message>
    <message>
        <source>Then {card} can come back too.</source>
        <comment>Why to take a card off its foundation: card lies under it</comment>
        <translation>Apoi poate reveni și {card:definite}.</translation>
    </message>
    <message>
        <source>Keep {card} for now: {other} needs it.</source>
        <comment>Do not send card to its foundation yet, since the other card may go on it</comment>
        <translation>Păstrează deocamdată {card:definite}: trebuie pentru {other:definite}.</translation>
    </message>
    <message>
        <source>Leave {card} for now: {other} may need that place.</source>
        <comment>Do not play card from the waste yet; other is another card</comment>
        <translation>Lasă deocamdată {card:definite}: {other:definite} poate avea nevoie de acel loc.</translation>
    </message>
    <message>
        <source>Leave {card} for now: taking it would put {other} out of reach.</source>
        <comment>Playing card from the waste would change which cards come on top; other is a card</comment>
        <translation>Lasă deocamdată {card:definite}: altfel nu mai ajungi la {other:definite}.</translation>
    </message>
    <message>
        <source>Leave {card} for now: it looks better to move {other} first.</source>
        <comment>Both cards lie on face-down cards; card could move at once</comment>
        <translation>Lasă deocamdată {card:definite}: pare mai bine să muți întâi {other:definite}.</translation>
    </message>
    <message>
        <source>Winning move: {move}</source>
        <comment>move is a sentence that names a move</comment>
        <translation>Mutarea câștigătoare: {move}</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <comment>move is a whole sentence that names a move</comment>
        <translation>Indiciu: {move}</translation>
    </message>
    <message>
        <source>Turn the stock until {card} is on top.</source>
        <comment>A written hint</comment>
        <translation>Întoarce din pachet până ajunge deasupra {card:definite}.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Întoarce o dată pentru {card:definite}.</numerusform>
            <numerusform>Întoarce de {n:feminine} ori pentru {card:definite}.</numerusform>
            <numerusform>Întoarce de {n:feminine} de ori pentru {card:definite}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn the stock for a card that helps.</source>
        <comment>A written hint: once</comment>
        <translation>Întoarce din pachet pentru o carte utilă.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Întoarce o dată pentru o carte utilă.</numerusform>
            <numerusform>Întoarce de {n:feminine} ori pentru o carte utilă.</numerusform>
            <numerusform>Întoarce de {n:feminine} de ori pentru o carte utilă.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Result</source>
        <comment>Column heading: won or lost.</comment>
        <translation>Rezultat</translation>
    </message>
    <message>
        <source>Date</source>
        <comment>Column heading: the day on which a game ended.</comment>
        <translation>Dată</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Column heading: how long the game took.</comment>
        <translation>Timp</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Column heading: how many moves were made.</comment>
        <translation>Mutări</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Column heading: the points scored.</comment>
        <translation>Scor</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <comment>Column heading: the share of good decisions.</comment>
        <translation>Precizie</translation>
    </message>
    <message>
        <source>Hints</source>
        <comment>Column heading: how many hints were used. Short.</comment>
        <translation>Indicii</translation>
    </message>
    <message>
        <source>Undos</source>
        <comment>Column heading: how often undo was used. Short.</comment>
        <translation>Anulări</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Column heading: the deal&apos;s number.</comment>
        <translation>Partidă</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>Column heading: options and such things as &apos;assisted&apos;.</comment>
        <translation>Note</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The result of one game.</comment>
        <translation>Victorie</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>The result of one game.</comment>
        <translation>Înfrângere</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>{command}: no key</source>
        <comment>It has none</comment>
        <translation>{command}: nicio tastă</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <comment>A command and its keys</comment>
        <translation>{command}: {keys}</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>Button</comment>
        <translation>Resetează</translation>
    </message>
    <message>
        <source>New key for {command}</source>
        <comment>Dialog title</comment>
        <translation>Tastă nouă pentru {command}</translation>
    </message>
    <message>
        <source>Press the new key:</source>
        <comment>Label of a field</comment>
        <translation>Apasă noua tastă:</translation>
    </message>
    <message>
        <source>Take the key</source>
        <comment>Button: give it to this command instead</comment>
        <translation>Preia tasta</translation>
    </message>
    <message>
        <source>{key} already belongs to {command}.</source>
        <comment>A conflict between keys</comment>
        <translation>{key} aparține deja comenzii {command}.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Name of the list of commands</comment>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Add a key…</source>
        <comment>Button: for the chosen command</comment>
        <translation>Adaugă o tastă…</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <comment>Button: of the chosen command</comment>
        <translation>Elimină tastele</translation>
    </message>
    <message>
        <source>Reset all keys…</source>
        <comment>Button: back to the defaults</comment>
        <translation>Resetează toate…</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <comment>Dialog title</comment>
        <translation>Resetează toate tastele</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <comment>Question</comment>
        <translation>Redai fiecărei comenzi tastele implicite?</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>Toate tastele au fost resetate.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>The Enter or Return key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>The space bar</comment>
        <translation>Spațiu</translation>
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
        <translation>{key} numeric</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>The , key, as in Ctrl+Comma</comment>
        <translation>Virgulă</translation>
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
        <translation>tasta {letter}</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>Despre %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <comment>As macOS words it: Settings</comment>
        <translation>Configurări…</translation>
    </message>
    <message>
        <source>Services</source>
        <comment>As macOS words it in every application&apos;s menu</comment>
        <translation>Servicii</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>Ascunde %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <comment>As macOS words it: other applications</comment>
        <translation>Ascunde restul</translation>
    </message>
    <message>
        <source>Show All</source>
        <comment>As macOS words it: all applications</comment>
        <translation>Afișează tot</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>Închide %1</translation>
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
        <translation>Aceasta merge; cea din mână nu mergea.</translation>
    </message>
    <message>
        <source>{card} to the foundation.</source>
        <comment>A move that was made</comment>
        <translation>{card} la bază.</translation>
    </message>
    <message>
        <source>{card} home.</source>
        <comment>Moved to the foundation, at its shortest</comment>
        <translation>{card} la bază.</translation>
    </message>
    <message>
        <source>{card} on {target}, column {column}.</source>
        <comment>Moved onto another card</comment>
        <translation>{card} pe {target}, coloana {column}.</translation>
    </message>
    <message>
        <source>{card} on {target}.</source>
        <comment>A card was moved onto another</comment>
        <translation>{card} pe {target}.</translation>
    </message>
    <message>
        <source>{card} to column {column}.</source>
        <comment>A move that was made</comment>
        <translation>{card} pe coloana {column}.</translation>
    </message>
    <message>
        <source>Revealed {card}.</source>
        <comment>A face-down card has been turned face up</comment>
        <translation>Apare {card:definite}.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <comment>A face-up card is now its column&apos;s last</comment>
        <translation>Se eliberează {card:definite}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>{n:feminine} carte urcată la bază.</numerusform>
            <numerusform>{n:feminine} cărți urcate la bază.</numerusform>
            <numerusform>{n:feminine} de cărți urcate la bază.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent up {cards}.</source>
        <comment>To the foundations; cards is a list of names</comment>
        <translation>La bază: {cards}.</translation>
    </message>
    <message>
        <source>{name} {origin}</source>
        <comment>In a list: a card and &apos;from column 3&apos;</comment>
        <translation>{name} {origin}</translation>
    </message>
    <message>
        <source>Revealed {card}, column {column}.</source>
        <comment>It was face down there</comment>
        <translation>Apare {card:definite}, coloana {column}.</translation>
    </message>
    <message>
        <source>Stock refilled.</source>
        <comment>The waste has become the stock again</comment>
        <translation>Pachet refăcut.</translation>
    </message>
    <message numerus="yes">
        <source>after %n turn(s)</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>
            <numerusform>după {n:feminine} întoarcere</numerusform>
            <numerusform>după {n:feminine} întoarceri</numerusform>
            <numerusform>după {n:feminine} de întoarceri</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <comment>Its last card has been turned</comment>
        <translation>Pachet gol.</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n turn(s).</source>
        <comment>Of the stock, after undo</comment>
        <translation>
            <numerusform>Anulat: {n:feminine} întoarcere.</numerusform>
            <numerusform>Anulat: {n:feminine} întoarceri.</numerusform>
            <numerusform>Anulat: {n:feminine} de întoarceri.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>Anulat: {n:feminine} mutare.</numerusform>
            <numerusform>Anulat: {n:feminine} mutări.</numerusform>
            <numerusform>Anulat: {n:feminine} de mutări.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <comment>move is a sentence: a card went back</comment>
        <translation>Anulat: {move}</translation>
    </message>
    <message>
        <source>{card} {origin} back {destination}.</source>
        <comment>A move was undone</comment>
        <translation>{card} {origin} înapoi {destination}.</translation>
    </message>
    <message>
        <source>{card} is hidden again.</source>
        <comment>After undo: it lies face down</comment>
        <translation>{card:definite} este iar cu fața în jos.</translation>
    </message>
    <message>
        <source>Turn the stock.</source>
        <comment>A possible move: draw cards</comment>
        <translation>Întoarce din pachet.</translation>
    </message>
    <message>
        <source>Refill the stock.</source>
        <comment>A possible move: turn the waste over</comment>
        <translation>Refă pachetul.</translation>
    </message>
    <message>
        <source>{card} from the foundation to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} de pe bază pe coloana {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} din coloana {source} pe coloana {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} din coloana {source} la bază.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} din talon pe coloana {column}.</translation>
    </message>
    <message>
        <source>{card} from the waste to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} din talon la bază.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <comment>A possible move, in writing</comment>
        <translation>{card:definite} la bază.</translation>
    </message>
    <message>
        <source>{card} onto {other}.</source>
        <comment>A possible move; other is a card</comment>
        <translation>{card:definite} pe {other:definite}.</translation>
    </message>
    <message>
        <source>{card} to an empty column.</source>
        <comment>A possible move, in writing</comment>
        <translation>{card:definite} pe o coloană goală.</translation>
    </message>
    <message>
        <source>New on the way: {cards}.</source>
        <comment>Stock cards turned past</comment>
        <translation>Nou pe parcurs: {cards}.</translation>
    </message>
    <message>
        <source>Column {column} empty.</source>
        <comment>It has no cards</comment>
        <translation>Coloana {column} goală.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <comment>Its top card</comment>
        <translation>Talon: {card}.</translation>
    </message>
    <message>
        <source>Waste empty.</source>
        <comment>It has no cards</comment>
        <translation>Talon gol.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>The waste cards that show under the top one</comment>
        <translation>Dedesubt: {cards}.</translation>
    </message>
    <message>
        <source>Last pass.</source>
        <comment>The stock cannot be refilled again</comment>
        <translation>Ultima trecere.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>Încă {n:feminine} trecere după aceasta.</numerusform>
            <numerusform>Încă {n:feminine} treceri după aceasta.</numerusform>
            <numerusform>Încă {n:feminine} de treceri după aceasta.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>Foundations</source>
        <comment>Name of the four piles together</comment>
        <translation>Baze</translation>
    </message>
    <message>
        <source>{pile}, empty</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}, nicio carte</translation>
    </message>
    <message>
        <source>{card}, foundation</source>
        <comment>The top card of a foundation</comment>
        <translation>{card}, bază</translation>
    </message>
    <message>
        <source>{card}, waste</source>
        <comment>The top card of the waste</comment>
        <translation>{card}, talon</translation>
    </message>
    <message>
        <source>{card}, waste, covered</source>
        <comment>A waste card under the top one</comment>
        <translation>{card}, talon, dedesubt</translation>
    </message>
    <message>
        <source>held</source>
        <comment>Clause: this card has been picked up</comment>
        <translation>în mână</translation>
    </message>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} c{column} %nasc</numerusform>
            <numerusform>{card} c{column} %nasc</numerusform>
            <numerusform>{card} c{column} %nasc</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} c{column}</source>
        <comment>Braille: c is short for column</comment>
        <translation>{card} c{column}</translation>
    </message>
    <message>
        <source>{card}, column {column}</source>
        <comment>A card and where it is</comment>
        <translation>{card}, coloana {column}</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Baza de treflă</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Baza de caro</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Baza de cupă</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Baza de pică</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Coloana {column}</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>The pile that cards are turned from; may have forms</comment>
        <translation>Pachet</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>The pile that turned cards lie on; may have forms</comment>
        <translation>Talon</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Vegas: draw one, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas: câte una, trei treceri</translation>
    </message>
    <message>
        <source>Vegas: draw three, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas: câte trei, trei treceri</translation>
    </message>
    <message>
        <source>Set to draw one, three passes and Vegas scoring.</source>
        <comment>After a casino preset</comment>
        <translation>Setat: câte o carte, trei treceri și punctaj Vegas.</translation>
    </message>
    <message>
        <source>Set to draw three, three passes and Vegas scoring.</source>
        <comment>After a casino preset</comment>
        <translation>Setat: câte trei cărți, trei treceri și punctaj Vegas.</translation>
    </message>
    <message>
        <source>The classic game</source>
        <comment>Under &apos;Draw three&apos;</comment>
        <translation>Jocul clasic</translation>
    </message>
    <message>
        <source>Easier to win</source>
        <comment>Under &apos;Draw one&apos;</comment>
        <translation>Mai ușor de câștigat</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>You won!</source>
        <comment>The game is won</comment>
        <translation>Ai câștigat!</translation>
    </message>
    <message>
        <source>No moves left.</source>
        <comment>The game is at a dead end</comment>
        <translation>Nu mai sunt mutări.</translation>
    </message>
    <message>
        <source>The rest can play itself.</source>
        <comment>Auto-finish is possible</comment>
        <translation>Restul se poate juca singur.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <comment>After redo; the move follows</comment>
        <translation>Refăcut.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <comment>The focus cannot go further this way</comment>
        <translation>Margine.</translation>
    </message>
    <message>
        <source>No card here.</source>
        <comment>The pile is empty</comment>
        <translation>Nicio carte aici.</translation>
    </message>
    <message>
        <source>No card is held.</source>
        <comment>There is nothing to put back</comment>
        <translation>Nu ții nicio carte.</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <comment>At the start of the game</comment>
        <translation>Nimic de anulat.</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <comment>No move has been undone</comment>
        <translation>Nimic de refăcut.</translation>
    </message>
    <message>
        <source>No card is safe to send up.</source>
        <comment>To the foundations</comment>
        <translation>Nicio carte nu poate urca în siguranță.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <comment>The clock has stopped</comment>
        <translation>Pauză.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <comment>The pause is over</comment>
        <translation>Jocul continuă.</translation>
    </message>
    <message>
        <source>Welcome! {help} opens help and a guided game; {settings} opens the accessibility settings.</source>
        <comment>First start; help and settings are keys</comment>
        <translation>Bun venit! {help} deschide ajutorul și un joc ghidat; {settings} deschide setările de accesibilitate.</translation>
    </message>
    <message>
        <source>Key practice. Press any key to hear what it does; Escape ends it.</source>
        <comment>Keys describe themselves and do nothing</comment>
        <translation>Exersarea tastelor. Apasă orice tastă ca să auzi ce face; Escape încheie.</translation>
    </message>
    <message>
        <source>Key practice ended.</source>
        <comment>Keys work again</comment>
        <translation>Exersarea tastelor s-a încheiat.</translation>
    </message>
    <message>
        <source>Guide skipped.</source>
        <comment>The tutorial has ended early</comment>
        <translation>Ai sărit peste ghid.</translation>
    </message>
    <message>
        <source>Still searching.</source>
        <comment>The solver needs more time</comment>
        <translation>Căutarea continuă.</translation>
    </message>
    <message>
        <source>That used hidden cards, so this game counts as assisted.</source>
        <comment>Said once, after the solver has helped</comment>
        <translation>S-au folosit cărți ascunse, deci jocul contează ca asistat.</translation>
    </message>
    <message>
        <source>This game counts as assisted.</source>
        <comment>Its deal&apos;s hidden cards have been used before</comment>
        <translation>Acest joc contează ca asistat.</translation>
    </message>
    <message>
        <source>From now on, this deal counts as assisted.</source>
        <comment>After the review of a past game has shown its hidden cards</comment>
        <translation>De acum, această partidă contează ca asistată.</translation>
    </message>
    <message>
        <source>No game waits there.</source>
        <comment>After &apos;Back to the daily deal&apos; or &apos;Back to practice&apos;</comment>
        <translation>Niciun joc nu așteaptă acolo.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Acest joc încă poate fi câștigat.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Acest joc nu mai poate fi câștigat.</translation>
    </message>
    <message>
        <source>This deal never could be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Această partidă nu putea fi câștigată de la bun început.</translation>
    </message>
    <message>
        <source>The search could not tell whether this game can be won.</source>
        <comment>The solver gave up</comment>
        <translation>Căutarea nu a putut stabili dacă jocul poate fi câștigat.</translation>
    </message>
    <message>
        <source>The search found no earlier position that can be won.</source>
        <comment>The solver gave up</comment>
        <translation>Căutarea nu a găsit o poziție anterioară câștigabilă.</translation>
    </message>
    <message>
        <source>No move helps, by the cards seen.</source>
        <comment>There is no hint</comment>
        <translation>După cărțile văzute, nicio mutare nu ajută.</translation>
    </message>
    <message>
        <source>Other moves.</source>
        <comment>Switch scanning: a group of choices</comment>
        <translation>Alte mutări.</translation>
    </message>
    <message>
        <source>Back.</source>
        <comment>Switch scanning: leave this group of choices</comment>
        <translation>Înapoi.</translation>
    </message>
    <message>
        <source>Scanning rests. Press the switch to go on.</source>
        <comment>Switch scanning has stopped, as nothing was chosen</comment>
        <translation>Scanarea s-a oprit. Apasă comutatorul ca să continui.</translation>
    </message>
    <message>
        <source>Switch access is off, and clicks work as usual.</source>
        <comment>A click was the switch, and the player has ended that</comment>
        <translation>Accesul prin comutator este oprit, iar clicurile funcționează normal.</translation>
    </message>
    <message>
        <source>Controller connected.</source>
        <comment>A game controller, or gamepad</comment>
        <translation>Controler conectat.</translation>
    </message>
    <message>
        <source>Controller disconnected.</source>
        <comment>A game controller, or gamepad</comment>
        <translation>Controler deconectat.</translation>
    </message>
    <message>
        <source>It is won.</source>
        <comment>Said of a game that is resumed or opened</comment>
        <translation>Este câștigat.</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <comment>To the clipboard</comment>
        <translation>Rezultat copiat.</translation>
    </message>
    <message>
        <source>There is a result to copy once the game is won.</source>
        <comment>After Copy result</comment>
        <translation>Poți copia rezultatul după ce câștigi jocul.</translation>
    </message>
    <message>
        <source>Open cards: the hidden cards are shown.</source>
        <comment>The face-down cards and the stock can now be seen and asked about</comment>
        <translation>Cărți pe față: cărțile ascunse se văd.</translation>
    </message>
    <message>
        <source>The hidden cards are hidden again.</source>
        <comment>Open cards has been turned off</comment>
        <translation>Cărțile ascunse nu se mai văd.</translation>
    </message>
    <message>
        <source>This is a replay, so no card can be moved.</source>
        <comment>In a review or a solution</comment>
        <translation>Aceasta este o reluare, deci nu poți muta cărți.</translation>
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
        <translation>1 | feminine: o | neuter: un; 2 | feminine: două | neuter: două; 12 | feminine: douăsprezece | neuter: douăsprezece; 21 | feminine: douăzeci și una; 22 | feminine: douăzeci și două | neuter: douăzeci și două; 31 | feminine: treizeci și una; 32 | feminine: treizeci și două | neuter: treizeci și două; 41 | feminine: patruzeci și una; 42 | feminine: patruzeci și două | neuter: patruzeci și două; 51 | feminine: cincizeci și una; 52 | feminine: cincizeci și două | neuter: cincizeci și două</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>fits nowhere</source>
        <comment>Clause about a card, of either gender</comment>
        <translation>nu merge nicăieri</translation>
    </message>
    <message>
        <source>from column {column}</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>din coloana {column}</translation>
    </message>
    <message>
        <source>from the foundation</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>de pe bază</translation>
    </message>
    <message>
        <source>from the waste</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>din talon</translation>
    </message>
    <message>
        <source>to column {column}</source>
        <comment>Fills {destination}: where a card goes</comment>
        <translation>pe coloana {column}</translation>
    </message>
    <message>
        <source>to the foundation</source>
        <comment>Fills {destination}: &apos;auf den Zielstapel&apos;</comment>
        <translation>la bază</translation>
    </message>
    <message>
        <source>to the waste</source>
        <comment>Fills {destination}: where a card goes</comment>
        <translation>pe talon</translation>
    </message>
    <message>
        <source>fits {places}</source>
        <comment>Clause about a card; it must suit either gender</comment>
        <translation>merge {places}</translation>
    </message>
    <message>
        <source>the foundation</source>
        <comment>Fills &apos;fits {places}&apos;; add any preposition</comment>
        <translation>la bază</translation>
    </message>
    <message>
        <source>column {column}</source>
        <comment>Fills &apos;fits {places}&apos;; add any preposition</comment>
        <translation>pe coloana {column}</translation>
    </message>
    <message>
        <source>{column}</source>
        <comment>Fills &apos;fits {places}&apos;: a column by its number alone</comment>
        <translation>pe {column}</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: n cards lie face down in this column</comment>
        <translation>
            <numerusform>cu una ascunsă</numerusform>
            <numerusform>cu {n:feminine} ascunse</numerusform>
            <numerusform>cu {n:feminine} ascunse</numerusform>
        </translation>
    </message>
    <message>
        <source>run from {other}</source>
        <comment>Clause; other is the deepest face-up card</comment>
        <translation>secvență de la {other}</translation>
    </message>
    <message>
        <source>king&apos;s run</source>
        <comment>Clause: the deepest face-up card is a king</comment>
        <translation>secvență de la popă</translation>
    </message>
    <message>
        <source>{kind}&apos;s run</source>
        <comment>Clause: a run that starts at kind; not its length</comment>
        <translation>secvență de la {kind}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <comment>Clause: it covers these cards now; not where it fits</comment>
        <translation>acoperă {cards:definite}</translation>
    </message>
    <message>
        <source>starts the run</source>
        <comment>Clause: this is the deepest face-up card</comment>
        <translation>începe secvența</translation>
    </message>
    <message>
        <source>{one} or {another}</source>
        <comment>Two places where a card fits</comment>
        <translation>{one} sau {another}</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Use a pass?</source>
        <comment>Dialog title: refill the stock, which is limited</comment>
        <translation>Folosești o trecere?</translation>
    </message>
    <message>
        <source>Use a pass</source>
        <comment>Button: refill the stock and turn to the card</comment>
        <translation>Folosește o trecere</translation>
    </message>
    <message>
        <source>Seen cards</source>
        <comment>Name of the list of the stock&apos;s cards</comment>
        <translation>Cărți văzute</translation>
    </message>
    <message>
        <source>Turn to it</source>
        <comment>Button: turn the stock until the card is on top</comment>
        <translation>Întoarce până la ea</translation>
    </message>
    <message>
        <source>To reach {card}, the stock must be refilled.</source>
        <comment>Before a question</comment>
        <translation>Ca să ajungi la {card:definite}, pachetul trebuie refăcut.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) will be left after that one.</source>
        <comment>Of the stock</comment>
        <translation>
            <numerusform>Apoi va mai rămâne {n:feminine} trecere.</numerusform>
            <numerusform>Apoi vor mai rămâne {n:feminine} treceri.</numerusform>
            <numerusform>Apoi vor mai rămâne {n:feminine} de treceri.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will be the last pass.</source>
        <comment>Through the stock</comment>
        <translation>Va fi ultima trecere.</translation>
    </message>
    <message>
        <source>turns up a card</source>
        <comment>Clause after a possible move: what it gains</comment>
        <translation>descoperă o carte</translation>
    </message>
    <message>
        <source>empties the column</source>
        <comment>Clause after a possible move</comment>
        <translation>golește coloana</translation>
    </message>
    <message>
        <source>frees {card}</source>
        <comment>Clause after a possible move; card can then go up</comment>
        <translation>eliberează {card:definite}</translation>
    </message>
    <message>
        <source>makes a place for {card}</source>
        <comment>Clause after a possible move</comment>
        <translation>face loc pentru {card:definite}</translation>
    </message>
    <message>
        <source>{source} to {column}</source>
        <comment>Clause: from one column&apos;s number to another</comment>
        <translation>din {source} pe {column}</translation>
    </message>
    <message>
        <source>{origin} {destination}</source>
        <comment>Clause: &apos;from the waste&apos; and &apos;to column 5&apos;</comment>
        <translation>{origin} {destination}</translation>
    </message>
    <message>
        <source>{card} home</source>
        <comment>A possible move to the foundation, at its shortest</comment>
        <translation>{card} la bază</translation>
    </message>
    <message>
        <source>{card} to {column}</source>
        <comment>A possible move; column is a number</comment>
        <translation>{card} pe {column}</translation>
    </message>
    <message>
        <source>on top of the waste</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>deasupra talonului</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) away</source>
        <comment>Clause after a card&apos;s name: it is on top after n turns of the stock. Stands alone</comment>
        <translation>
            <numerusform>la {n:feminine} întoarcere</numerusform>
            <numerusform>la {n:feminine} întoarceri</numerusform>
            <numerusform>la {n:feminine} de întoarceri</numerusform>
        </translation>
    </message>
    <message>
        <source>uses a pass</source>
        <comment>Clause: the stock must be refilled, which is limited</comment>
        <translation>consumă o trecere</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Klondike Qt is already running, but does not answer. It may be stuck, or open on another computer that shares the folder {path}. Close it there, and then try again.</source>
        <comment>In place of the game&apos;s window. path is the data folder&apos;s path</comment>
        <translation>Klondike Qt rulează deja, dar nu răspunde. Poate fi blocat sau deschis pe alt calculator care partajează folderul {path}. Închide-l acolo, apoi încearcă din nou.</translation>
    </message>
    <message>
        <source>Already running</source>
        <comment>Dialog title: the game is</comment>
        <translation>Rulează deja</translation>
    </message>
    <message>
        <source>Try again</source>
        <comment>Button: start the game</comment>
        <translation>Reîncearcă</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <comment>Button</comment>
        <translation>Restaurează copia</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Unele date stocate erau deteriorate. Au fost puse deoparte ca {path}.</translation>
    </message>
    <message>
        <source>Some of your stored games are missing.</source>
        <comment>An offer to restore them follows</comment>
        <translation>Lipsesc unele dintre jocurile stocate.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Klondike Qt and is left untouched. You can play, but what belongs in it is not saved.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>{path} provine dintr-o versiune mai nouă de Klondike Qt și rămâne neatins. Poți juca, dar ce ține de el nu se salvează.</translation>
    </message>
    <message>
        <source>{path} cannot be written; the disk may be full or read-only. You can play on, but nothing is saved until it can.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Nu se poate scrie în {path}; discul poate fi plin sau protejat la scriere. Poți juca în continuare, dar deocamdată nu se salvează nimic.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) cannot be read. Your statistics leave out what cannot be read, but nothing has been deleted.</source>
        <comment>The stored records of games are garbled</comment>
        <translation>
            <numerusform>Nu se poate citi {n:neuter} joc trecut. Statisticile omit ce nu se poate citi, dar nu s-a șters nimic.</numerusform>
            <numerusform>Nu se pot citi {n:neuter} jocuri trecute. Statisticile omit ce nu se poate citi, dar nu s-a șters nimic.</numerusform>
            <numerusform>Nu se pot citi {n:neuter} de jocuri trecute. Statisticile omit ce nu se poate citi, dar nu s-a șters nimic.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backup restored.</source>
        <comment>After damage to stored data</comment>
        <translation>Copia de rezervă a fost restaurată.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 0 to {highest}.</source>
        <comment>A typed number was not understood</comment>
        <translation>Numărul unei partide este un întreg de la 0 la {highest}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <comment>Reading a game file</comment>
        <translation>„{text}” nu este o carte.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>Mutarea {number}, „{text}”, nu poate fi înțeleasă.</translation>
    </message>
    <message>
        <source>This is over 1 MB, too large for a game.</source>
        <comment>Opening it</comment>
        <translation>Are peste 1 MB, prea mult pentru un joc.</translation>
    </message>
    <message>
        <source>This is not a game or a deal that Klondike Qt can read.</source>
        <comment>Opening or pasting it</comment>
        <translation>Nu este un joc sau o partidă pe care Klondike Qt să le poată citi.</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <comment>Of a file that was opened, or of the clipboard</comment>
        <translation>Nu este nimic de citit: conținutul este gol.</translation>
    </message>
    <message>
        <source>This game is from a newer version of Klondike Qt.</source>
        <comment>Opening a game file</comment>
        <translation>Acest joc provine dintr-o versiune mai nouă de Klondike Qt.</translation>
    </message>
    <message>
        <source>This game has no deal number.</source>
        <comment>Opening a game file</comment>
        <translation>Acest joc nu are număr de partidă.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>Linia {number}, „{text}”, nu poate fi înțeleasă.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, repeats an earlier line.</source>
        <comment>In a game file</comment>
        <translation>Linia {number}, „{text}”, repetă o linie anterioară.</translation>
    </message>
    <message>
        <source>A {program} deal number is a whole number from {lowest} to {highest}.</source>
        <comment>A typed number was not understood. program is &apos;KPatience&apos;</comment>
        <translation>Numărul unei partide {program} este un întreg de la {lowest} la {highest}.</translation>
    </message>
    <message>
        <source>This deal has an unknown card, “{text}”. All 52 cards must be given.</source>
        <comment>Opening a board from another program. text is like &apos;??&apos;</comment>
        <translation>Partida are o carte necunoscută, „{text}”. Trebuie date toate cele 52 de cărți.</translation>
    </message>
    <message>
        <source>A card is missing from this deal: {missing}.</source>
        <comment>Opening a board from another program. missing is a card&apos;s name</comment>
        <translation>Din partidă lipsește o carte: {missing}.</translation>
    </message>
    <message>
        <source>A card is in this deal twice: {doubled}.</source>
        <comment>Opening a board from another program. doubled is a card&apos;s name</comment>
        <translation>O carte apare de două ori în partidă: {doubled}.</translation>
    </message>
    <message>
        <source>A card is in this deal twice: {doubled}. Another is missing: {missing}.</source>
        <comment>Opening a board from another program. Both are names of cards</comment>
        <translation>O carte apare de două ori în partidă: {doubled}. Alta lipsește: {missing}.</translation>
    </message>
    <message>
        <source>This is not the start of a Klondike game, which has seven columns of 1 to 7 cards and 24 cards in the stock.</source>
        <comment>Opening a board from another program</comment>
        <translation>Acesta nu este începutul unui joc Klondike, care are șapte coloane de 1 până la 7 cărți și 24 de cărți în pachet.</translation>
    </message>
    <message>
        <source>This is a game of “{text}”, not of Klondike.</source>
        <comment>Opening another program&apos;s save. text is its name for the game, such as &apos;freecell&apos;</comment>
        <translation>Acesta este un joc de „{text}”, nu de Klondike.</translation>
    </message>
    <message>
        <source>A Klondike-Solver deal has 156 digits, but this one has {number}.</source>
        <comment>Klondike-Solver is a program&apos;s name; number is a count of digits</comment>
        <translation>O partidă Klondike-Solver are 156 de cifre, dar aceasta are {number}.</translation>
    </message>
    <message>
        <source>This {program} file is damaged or incomplete.</source>
        <comment>program is a name such as &apos;KPatience&apos;</comment>
        <translation>Acest fișier {program} este deteriorat sau incomplet.</translation>
    </message>
    <message>
        <source>This {program} file is nested too deeply. The limit is {number}.</source>
        <comment>Of XML or JSON. program is a name such as &apos;KPatience&apos;; number counts levels</comment>
        <translation>Acest fișier {program} are prea multe niveluri imbricate. Limita este {number}.</translation>
    </message>
    <message>
        <source>This save is in KPatience&apos;s legacy format, which has no moves. Save the game again in the normal format.</source>
        <comment>KPatience is a program&apos;s name</comment>
        <translation>Salvarea este în vechiul format KPatience, care nu conține mutări. Salvează din nou jocul în formatul normal.</translation>
    </message>
    <message>
        <source>A PySolFC save cannot be read. To play its deal, paste “pysol:NUMBER”, with the game number that PySolFC shows.</source>
        <comment>PySolFC is a program&apos;s name. Keep &apos;pysol:&apos; as it is, and translate NUMBER</comment>
        <translation>O salvare PySolFC nu poate fi citită. Ca să-i joci partida, lipește „pysol:NUMĂR”, cu numărul de joc afișat de PySolFC.</translation>
    </message>
    <message>
        <source>Move {number} of this KPatience save is not possible in Klondike.</source>
        <comment>KPatience is a program&apos;s name</comment>
        <translation>Mutarea {number} din această salvare KPatience nu este posibilă în Klondike.</translation>
    </message>
    <message>
        <source>This text holds more than one game or deal. Copy only the one that you want.</source>
        <comment>Opening or pasting it</comment>
        <translation>Textul conține mai multe jocuri sau partide. Copiază doar ce vrei să joci.</translation>
    </message>
    <message>
        <source>This text mentions {program}, whose numbers are not the same as ours. For that program&apos;s deal, paste “{text}”. For ours, paste the number alone.</source>
        <comment>program is a name such as &apos;KPatience&apos;; text is like &apos;kpat:12&apos;</comment>
        <translation>Textul menționează {program}, ale cărui numere diferă de ale noastre. Pentru partida acelui program, lipește „{text}”. Pentru a noastră, lipește doar numărul.</translation>
    </message>
    <message>
        <source>An imported deal has no number. To share it, copy or save the game.</source>
        <comment>The words &apos;Imported deal&apos; were pasted</comment>
        <translation>O partidă importată nu are număr. Ca să o partajezi, copiază sau salvează jocul.</translation>
    </message>
    <message>
        <source>The daily deal for {text} is not available yet.</source>
        <comment>A pasted result names a future day. text is like 2026-07-26</comment>
        <translation>Partida zilei pentru {text} nu este încă disponibilă.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <comment>Opening or saving</comment>
        <translation>Fișierul sau folderul nu există.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <comment>A file or folder</comment>
        <translation>Nu ai permisiunea de a-l folosi.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>Este un folder, nu un fișier.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <comment>Saving</comment>
        <translation>Discul este plin.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <comment>Saving</comment>
        <translation>Discul este protejat la scriere.</translation>
    </message>
    <message>
        <source>That is a pipe or a device, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>Este o conductă sau un dispozitiv, nu un fișier.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not legal.</source>
        <comment>The reason follows</comment>
        <translation>Mutarea {number}, „{text}”, nu este permisă.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <comment>Why a file&apos;s move is illegal</comment>
        <translation>Jocul este deja câștigat.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle {number}</source>
        <comment>A short card problem, and its number</comment>
        <translation>Problema {number}</translation>
    </message>
    <message>
        <source>A puzzle that you leave counts as not solved.</source>
        <comment>A warning</comment>
        <translation>O problemă părăsită contează ca nerezolvată.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <comment>Over a number that measures skill at puzzles</comment>
        <translation>Ratingul tău</translation>
    </message>
    <message>
        <source>&amp;Play puzzle {number}</source>
        <comment>Button</comment>
        <translation>Joacă problema {number}</translation>
    </message>
    <message>
        <source>&amp;Themes</source>
        <comment>Heading of a list: the ideas that puzzles are about</comment>
        <translation>Teme</translation>
    </message>
    <message>
        <source>Play this t&amp;heme</source>
        <comment>Button: a puzzle of the kind chosen in the list</comment>
        <translation>Joacă această temă</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <comment>In the list of puzzle themes</comment>
        <translation>Propriile greșeli</translation>
    </message>
    <message>
        <source>Find a better move where one of your games went wrong.</source>
        <comment>Explains &apos;Your own mistakes&apos;</comment>
        <translation>Găsește o mutare mai bună acolo unde ai greșit într-un joc.</translation>
    </message>
    <message>
        <source>Mastered.</source>
        <comment>Said of a puzzle theme</comment>
        <translation>Stăpânită.</translation>
    </message>
    <message>
        <source>{count} of {total}.</source>
        <comment>Puzzles solved, of those that master a theme</comment>
        <translation>{count} din {total}.</translation>
    </message>
    <message>
        <source>None is waiting. They come from the games that you finish.</source>
        <comment>Of the player&apos;s own mistakes, as puzzles</comment>
        <translation>Nu așteaptă niciuna. Ele vin din jocurile pe care le termini.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved.</source>
        <comment>By this player</comment>
        <translation>
            <numerusform>{n:feminine} problemă rezolvată.</numerusform>
            <numerusform>{n:feminine} probleme rezolvate.</numerusform>
            <numerusform>{n:feminine} de probleme rezolvate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To master a theme, solve %n puzzle(s) of it at the first try, with no hint.</source>
        <comment>Under the list of themes; n is 5</comment>
        <translation>
            <numerusform>Ca să stăpânești o temă, rezolvă {n:feminine} problemă a ei din prima, fără indicii.</numerusform>
            <numerusform>Ca să stăpânești o temă, rezolvă {n:feminine} probleme ale ei din prima, fără indicii.</numerusform>
            <numerusform>Ca să stăpânești o temă, rezolvă {n:feminine} de probleme ale ei din prima, fără indicii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) waiting.</source>
        <comment>From own mistakes</comment>
        <translation>
            <numerusform>{n:feminine} problemă în așteptare.</numerusform>
            <numerusform>{n:feminine} probleme în așteptare.</numerusform>
            <numerusform>{n:feminine} de probleme în așteptare.</numerusform>
        </translation>
    </message>
    <message>
        <source>Example closed.</source>
        <comment>It explained a puzzle&apos;s idea</comment>
        <translation>Exemplu închis.</translation>
    </message>
    <message>
        <source>Making a space</source>
        <comment>A puzzle theme: emptying a column</comment>
        <translation>Eliberarea unui loc</translation>
    </message>
    <message>
        <source>Empty a column, and a king can move there.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Golește o coloană și un popă se poate muta acolo.</translation>
    </message>
    <message>
        <source>For example, {a} leaves its column for {b}, and {c} takes the space.</source>
        <comment>a, b and c are cards; a moves onto b, and c is a king</comment>
        <translation>De exemplu, {a:definite} pleacă din coloană pe {b:definite}, iar {c:definite} ocupă locul.</translation>
    </message>
    <message>
        <source>Keeping a space</source>
        <comment>A puzzle theme: not filling an empty column too soon</comment>
        <translation>Păstrarea unui loc</translation>
    </message>
    <message>
        <source>Save an empty column for the king whose colour you need.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Păstrează o coloană goală pentru popa de culoarea care îți trebuie.</translation>
    </message>
    <message>
        <source>For example, {a} needs {b}, so {c} must not take the space.</source>
        <comment>a is a red queen, b a black king and c a red king</comment>
        <translation>De exemplu, {a:definite} are nevoie de {b:definite}, deci {c:definite} nu trebuie să ocupe locul.</translation>
    </message>
    <message>
        <source>Choosing between twins</source>
        <comment>A puzzle theme. Twins are the two cards of one rank and colour</comment>
        <translation>Alegerea între gemene</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit alike, but only one of them helps.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Două cărți de aceeași valoare și culoare merg la fel, dar numai una ajută.</translation>
    </message>
    <message>
        <source>For example, {a} and {b} both fit on {c}. Take the one that frees a card you need.</source>
        <comment>a, b and c are cards</comment>
        <translation>De exemplu, și {a:definite}, și {b:definite} merg pe {c:definite}. Ia cartea care o eliberează pe cea necesară.</translation>
    </message>
    <message>
        <source>Holding a card down</source>
        <comment>A puzzle theme: not sending a card to its foundation yet</comment>
        <translation>Reținerea unei cărți</translation>
    </message>
    <message>
        <source>A card that could go home may be needed to build on.</source>
        <comment>A puzzle theme&apos;s idea. Home is the foundation</comment>
        <translation>O carte care ar putea urca la bază poate fi necesară ca să clădești pe ea.</translation>
    </message>
    <message>
        <source>For example, {a} stays off its foundation, so that {b} can lie on it.</source>
        <comment>a and b are cards</comment>
        <translation>De exemplu, {a:definite} nu urcă la bază, ca să poată primi {b:definite}.</translation>
    </message>
    <message>
        <source>Taking a card back</source>
        <comment>A puzzle theme: from a foundation to a column</comment>
        <translation>Readucerea unei cărți</translation>
    </message>
    <message>
        <source>A card can come back from its foundation, for another to lie on.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>O carte poate reveni de pe bază, ca să primească alta.</translation>
    </message>
    <message>
        <source>For example, {a} comes back onto {b}, and then {c} has a place.</source>
        <comment>a, b and c are cards; a leaves its foundation</comment>
        <translation>De exemplu, {a:definite} revine pe {b:definite}, și atunci {c:definite} are un loc.</translation>
    </message>
    <message>
        <source>Splitting a run</source>
        <comment>A puzzle theme. A run is the face-up cards of a column, in sequence</comment>
        <translation>Ruperea unei secvențe</translation>
    </message>
    <message>
        <source>Move part of a run to another column, to free the card under it.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Mută o parte din secvență pe altă coloană, ca să eliberezi cartea de dedesubt.</translation>
    </message>
    <message>
        <source>For example, {a} moves from {b} to {c}, and then {b} can go home.</source>
        <comment>a, b and c are cards; a lay on b. Home is the foundation</comment>
        <translation>De exemplu, {a:definite} trece de pe {b:definite} pe {c:definite}, apoi {b:definite} poate urca la bază.</translation>
    </message>
    <message>
        <source>Shifting the triples</source>
        <comment>A puzzle theme. Triples: the stock is turned in threes</comment>
        <translation>Decalarea tripletelor</translation>
    </message>
    <message>
        <source>Take a card from the stock, and the next pass brings others to the top.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Ia o carte din pachet, iar trecerea următoare aduce altele deasupra.</translation>
    </message>
    <message>
        <source>For example, {a} ends one turn and {b} lies deepest in the next. Play {a}, and in the next pass {b} is on top.</source>
        <comment>a and b are cards; a turn of the stock shows three</comment>
        <translation>De exemplu, {a:definite} încheie o întoarcere, iar {b:definite} stă cel mai jos în următoarea. Joacă {a:definite} și, la trecerea următoare, {b:definite} ajunge deasupra.</translation>
    </message>
    <message>
        <source>A new idea: {theme}.</source>
        <comment>theme is a name, such as &apos;Making a space&apos;</comment>
        <translation>O idee nouă: {theme}.</translation>
    </message>
    <message>
        <source>Find a way to move {card}.</source>
        <comment>A hint: it ends the puzzle</comment>
        <translation>Găsește o cale de a muta {card:definite}.</translation>
    </message>
    <message>
        <source>The next card to move is {card}.</source>
        <comment>A hint</comment>
        <translation>Următoarea carte de mutat este {card:definite}.</translation>
    </message>
    <message>
        <source>Your rating rises to {rating}.</source>
        <comment>A number for puzzle skill</comment>
        <translation>Ratingul tău crește la {rating}.</translation>
    </message>
    <message>
        <source>With help, your rating falls to {rating}.</source>
        <comment>A number for puzzle skill; the puzzle was solved with a hint</comment>
        <translation>Ai primit ajutor, deci ratingul tău scade la {rating}.</translation>
    </message>
    <message>
        <source>Your rating stays at {rating}.</source>
        <comment>A number for puzzle skill</comment>
        <translation>Ratingul tău rămâne {rating}.</translation>
    </message>
    <message>
        <source>Theme mastered: {theme}!</source>
        <comment>theme is like &apos;Making a space&apos;</comment>
        <translation>Temă stăpânită: {theme}!</translation>
    </message>
    <message>
        <source>The idea: {theme}.</source>
        <comment>theme is like &apos;Making a space&apos;</comment>
        <translation>Ideea: {theme}.</translation>
    </message>
    <message>
        <source>A position from one of your games.</source>
        <comment>It is set as a puzzle</comment>
        <translation>O poziție dintr-un joc de-al tău.</translation>
    </message>
    <message>
        <source>Close the example</source>
        <comment>Button</comment>
        <translation>Închide exemplul</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Cut</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Decupează</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Copiază</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Lipește</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Selectează tot</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <comment>File chooser: label of the folder</comment>
        <translation>Caută în:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <comment>File chooser: label of a text field</comment>
        <translation>Nume fișier:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <comment>File chooser: label of a list</comment>
        <translation>Fișiere de tip:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>File chooser: button</comment>
        <translation>Deschide</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <comment>File chooser: button</comment>
        <translation>Salvează</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <comment>Keep %1, a file&apos;s name</comment>
        <translation>%1 există deja.
Vrei să-l înlocuiești?</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <comment>Standard button of a dialog</comment>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <comment>Standard button of a dialog</comment>
        <translation>Renunță</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <comment>Standard button of a dialog</comment>
        <translation>Închide</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Anulează</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Refă</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Decupează</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Copiază</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Lipește</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Șterge</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Selectează tot</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <comment>Standard button of a dialog</comment>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>Standard button of a dialog</comment>
        <translation>Renunță</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>Standard button of a dialog</comment>
        <translation>Închide</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <comment>Standard button of a question</comment>
        <translation>Da</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <comment>Standard button of a question</comment>
        <translation>Nu</translation>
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
        <translation>Meniu</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Stânga</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Dreapta</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Sus</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Jos</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <comment>In the menu of a page of text</comment>
        <translation>Copiază</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In the menu of a page of text</comment>
        <translation>Selectează tot</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Cards stay on the foundations in this game.</source>
        <comment>A rule</comment>
        <translation>În acest joc cărțile rămân pe baze.</translation>
    </message>
    <message>
        <source>The game is won. {key} deals again.</source>
        <comment>key is a key&apos;s name</comment>
        <translation>Jocul este câștigat. {key} împarte din nou.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <comment>Cannot turn</comment>
        <translation>Pachetul și talonul sunt goale.</translation>
    </message>
    <message>
        <source>No pass through the stock is left.</source>
        <comment>Cannot turn</comment>
        <translation>Nu mai sunt treceri prin pachet.</translation>
    </message>
    <message>
        <source>That card is not face up.</source>
        <comment>Cannot move it</comment>
        <translation>Acea carte nu este cu fața în sus.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <comment>Another card lies on it</comment>
        <translation>{card:definite} este sub altă carte.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <comment>Cannot move it there</comment>
        <translation>{card:definite} este deja acolo.</translation>
    </message>
    <message>
        <source>Cards cannot go on the stock or the waste.</source>
        <comment>A rule</comment>
        <translation>Nu poți pune cărți pe pachet sau pe talon.</translation>
    </message>
    <message>
        <source>That foundation needs {other} first.</source>
        <comment>other is the next card for it</comment>
        <translation>Acea bază cere întâi {other:definite}.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <comment>A rule</comment>
        <translation>O coloană goală primește doar un popă.</translation>
    </message>
    <message>
        <source>A king needs an empty column.</source>
        <comment>A rule</comment>
        <translation>Un popă cere o coloană goală.</translation>
    </message>
    <message>
        <source>{card} needs a {kind}.</source>
        <comment>It can only lie on such a card; a form can bring the article</comment>
        <translation>{card:definite} cere {kind:indefinite}.</translation>
    </message>
    <message>
        <source>Its foundation is not ready for it.</source>
        <comment>About a card</comment>
        <translation>Baza ei nu o poate primi încă.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Draw one</source>
        <comment>One card is turned at once</comment>
        <translation>Câte una</translation>
    </message>
    <message>
        <source>Draw three</source>
        <comment>Three cards are turned at once</comment>
        <translation>Câte trei</translation>
    </message>
    <message>
        <source>Settings</source>
        <comment>Dialog title</comment>
        <translation>Setări</translation>
    </message>
    <message>
        <source>Search:</source>
        <comment>Label: find a setting</comment>
        <translation>Caută:</translation>
    </message>
    <message>
        <source>Find a setting or a key</source>
        <comment>Grey text in the empty search field</comment>
        <translation>Caută o setare sau o tastă</translation>
    </message>
    <message>
        <source>Section:</source>
        <comment>Label: group of settings</comment>
        <translation>Secțiune:</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>{n:feminine} setare găsită.</numerusform>
            <numerusform>{n:feminine} setări găsite.</numerusform>
            <numerusform>{n:feminine} de setări găsite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Own voice: the first of the game&apos;s language</comment>
        <translation>Automat</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <comment>Choice: use the operating system&apos;s setting</comment>
        <translation>Ca în sistem</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <comment>How much is spoken</comment>
        <translation>Nivel de detaliu</translation>
    </message>
    <message>
        <source>Brief</source>
        <comment>Verbosity</comment>
        <translation>Concis</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Verbosity</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Learning: adds colours and keys</source>
        <comment>Verbosity</comment>
        <translation>Învățare: adaugă culori și taste</translation>
    </message>
    <message>
        <source>Short card names for braille</source>
        <comment>Check box: 9D for 9 of diamonds</comment>
        <translation>Nume scurte de cărți pentru braille</translation>
    </message>
    <message>
        <source>Say where a card fits</source>
        <comment>When it is turned, turned up or picked up</comment>
        <translation>Spune unde merge o carte</translation>
    </message>
    <message>
        <source>At the Learning level</source>
        <comment>Say where a card fits</comment>
        <translation>La nivelul Învățare</translation>
    </message>
    <message>
        <source>Always</source>
        <comment>Say where a card fits</comment>
        <translation>Mereu</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>Say where a card fits</comment>
        <translation>Niciodată</translation>
    </message>
    <message>
        <source>Cards are buttons, for voice control</source>
        <comment>Check box</comment>
        <translation>Cărțile sunt butoane, pentru control vocal</translation>
    </message>
    <message>
        <source>Speak through</source>
        <comment>Where speech goes</comment>
        <translation>Vorbește prin</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <comment>Speak through</comment>
        <translation>Cititorul de ecran</translation>
    </message>
    <message>
        <source>Own voice, if no screen reader runs</source>
        <comment>Speak through: the game&apos;s own text-to-speech</comment>
        <translation>Vocea proprie, dacă nu rulează un cititor</translation>
    </message>
    <message>
        <source>NVDA or JAWS directly</source>
        <comment>Speak through</comment>
        <translation>NVDA sau JAWS direct</translation>
    </message>
    <message>
        <source>Messages to Orca</source>
        <comment>How messages reach the Orca screen reader</comment>
        <translation>Mesaje către Orca</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Messages to Orca</comment>
        <translation>Automat</translation>
    </message>
    <message>
        <source>As announcements (Orca 46 and later)</source>
        <comment>Messages to Orca</comment>
        <translation>Ca anunțuri (Orca 46 și mai nou)</translation>
    </message>
    <message>
        <source>As descriptions (Orca 45 and earlier)</source>
        <comment>Messages to Orca</comment>
        <translation>Ca descrieri (Orca 45 și mai vechi)</translation>
    </message>
    <message>
        <source>Own voice</source>
        <comment>Which text-to-speech voice</comment>
        <translation>Voce proprie</translation>
    </message>
    <message>
        <source>Voice rate</source>
        <comment>Speed of speech</comment>
        <translation>Viteza vocii</translation>
    </message>
    <message>
        <source>Voice pitch</source>
        <comment>How high or low the speech is</comment>
        <translation>Înălțimea vocii</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <comment>Loudness of speech</comment>
        <translation>Volumul vocii</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <comment>Check box; off is mute</comment>
        <translation>Redă sunete</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <comment>Loudness of sound cues</comment>
        <translation>Volumul sunetelor</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Of the whole game</comment>
        <translation>Limbă</translation>
    </message>
    <message>
        <source>Keep A, J, Q and K on the cards</source>
        <comment>Check box: not the local letters</comment>
        <translation>Păstrează A, J, Q și K pe cărți</translation>
    </message>
    <message>
        <source>Give the screen reader kana instead of kanji</source>
        <comment>Check box, shown only in Japanese: for a voice that cannot read kanji, such as eSpeak</comment>
        <translation>Trimite cititorului de ecran kana în loc de kanji</translation>
    </message>
    <message>
        <source>Theme of menus and dialogs</source>
        <comment>Light or dark</comment>
        <translation>Tema meniurilor și dialogurilor</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>Theme: bright colours</comment>
        <translation>Luminoasă</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>Theme</comment>
        <translation>Întunecată</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>The design of the card faces</comment>
        <translation>Set de cărți</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>Deck</comment>
        <translation>Clasic</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>Deck</comment>
        <translation>Simboluri mari</translation>
    </message>
    <message>
        <source>Four colours</source>
        <comment>Deck</comment>
        <translation>Patru culori</translation>
    </message>
    <message>
        <source>High contrast</source>
        <comment>Deck</comment>
        <translation>Contrast ridicat</translation>
    </message>
    <message>
        <source>Dark faces</source>
        <comment>Deck: light symbols on dark cards</comment>
        <translation>Fețe întunecate</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The colour behind the cards</comment>
        <translation>Masă</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Table colour</comment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Table colour</comment>
        <translation>Albastră</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>Table colour</comment>
        <translation>Vișinie</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <comment>Table colour</comment>
        <translation>Gri ardezie</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>Table colour</comment>
        <translation>Neagră</translation>
    </message>
    <message>
        <source>Card back</source>
        <comment>The design of face-down cards</comment>
        <translation>Spatele cărților</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Card back</comment>
        <translation>Albastru</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>Card back</comment>
        <translation>Roșu</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Card back</comment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Waves</source>
        <comment>Card back: two fish among waves</comment>
        <translation>Valuri</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <comment>Card back: gold rays on black</comment>
        <translation>Raze de soare</translation>
    </message>
    <message>
        <source>Night sky</source>
        <comment>Card back: stars and moons</comment>
        <translation>Cer înstelat</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>Card back with no pattern</comment>
        <translation>Simplu</translation>
    </message>
    <message>
        <source>Zoom in percent</source>
        <comment>Size of the board</comment>
        <translation>Zoom în procente</translation>
    </message>
    <message>
        <source>Show the focused card enlarged</source>
        <comment>Check box</comment>
        <translation>Arată mărită cartea focalizată</translation>
    </message>
    <message>
        <source>Show face-down cards as one, with a count</source>
        <comment>Check box</comment>
        <translation>Arată cărțile ascunse ca una, cu numărul lor</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <comment>Check box: stock and foundations swap sides</comment>
        <translation>Aranjare pentru stângaci</translation>
    </message>
    <message>
        <source>Animation</source>
        <comment>Speed of card motion</comment>
        <translation>Animație</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>Animation</comment>
        <translation>Lentă</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Animation</comment>
        <translation>Normală</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Animation</comment>
        <translation>Rapidă</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Animation</comment>
        <translation>Fără</translation>
    </message>
    <message>
        <source>Celebration</source>
        <comment>What the cards do after a win</comment>
        <translation>Sărbătorire</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <comment>Celebration: another one every time</comment>
        <translation>Fiecare pe rând</translation>
    </message>
    <message>
        <source>Wreath and fireworks</source>
        <comment>Celebration</comment>
        <translation>Cunună și artificii</translation>
    </message>
    <message>
        <source>Bouncing cards</source>
        <comment>Celebration</comment>
        <translation>Cărți săltărețe</translation>
    </message>
    <message>
        <source>Flowers</source>
        <comment>Celebration: each suit opens in a circle</comment>
        <translation>Flori</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Celebration</comment>
        <translation>Fără</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <comment>Check box</comment>
        <translation>Arată ceasul</translation>
    </message>
    <message>
        <source>Show the score</source>
        <comment>Check box</comment>
        <translation>Arată scorul</translation>
    </message>
    <message>
        <source>Mark the last move</source>
        <comment>Check box: on the table</comment>
        <translation>Marchează ultima mutare</translation>
    </message>
    <message>
        <source>Show every message</source>
        <comment>Check box: on the line under the table</comment>
        <translation>Arată toate mesajele</translation>
    </message>
    <message>
        <source>New deals</source>
        <comment>Which shuffles are dealt</comment>
        <translation>Partide noi</translation>
    </message>
    <message>
        <source>Fair</source>
        <comment>New deals: ones that the coach has won without peeking</comment>
        <translation>Echitabile</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>New deals</comment>
        <translation>Câștigabile</translation>
    </message>
    <message>
        <source>Winnable and easy</source>
        <comment>New deals</comment>
        <translation>Câștigabile și ușoare</translation>
    </message>
    <message>
        <source>Winnable and medium</source>
        <comment>New deals</comment>
        <translation>Câștigabile și medii</translation>
    </message>
    <message>
        <source>Winnable and hard</source>
        <comment>New deals</comment>
        <translation>Câștigabile și grele</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <comment>New deals: winnable or not</comment>
        <translation>Oricare</translation>
    </message>
    <message>
        <source>Fair hints only: never show the winning move</source>
        <comment>Check box</comment>
        <translation>Doar indicii cinstite: fără mutarea câștigătoare</translation>
    </message>
    <message>
        <source>Warn when the game is lost (sees hidden cards)</source>
        <comment>Check box</comment>
        <translation>Anunță când jocul e pierdut (vede cărțile ascunse)</translation>
    </message>
    <message>
        <source>Send up safe cards after every move</source>
        <comment>Check box: to the foundations</comment>
        <translation>Urcă la bază cărțile sigure după fiecare mutare</translation>
    </message>
    <message>
        <source>A single click plays a card</source>
        <comment>Check box: instead of a double click</comment>
        <translation>Un singur clic joacă o carte</translation>
    </message>
    <message>
        <source>Cards can be dragged</source>
        <comment>Check box; when off, every press is a click</comment>
        <translation>Cărțile pot fi trase</translation>
    </message>
    <message>
        <source>Ignore a repeated press, in milliseconds</source>
        <comment>For a shaky hand: how long a second press of the same key or place does nothing</comment>
        <translation>Ignoră apăsarea repetată, în milisecunde</translation>
    </message>
    <message>
        <source>Cards to turn</source>
        <comment>How many leave the stock at once</comment>
        <translation>Cărți întoarse</translation>
    </message>
    <message>
        <source>Passes through the stock</source>
        <comment>How often the stock can be gone through</comment>
        <translation>Treceri prin pachet</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <comment>Passes</comment>
        <translation>Nelimitate</translation>
    </message>
    <message>
        <source>Three</source>
        <comment>Passes</comment>
        <translation>Trei</translation>
    </message>
    <message>
        <source>One</source>
        <comment>Passes</comment>
        <translation>Una</translation>
    </message>
    <message>
        <source>Cards may come back off a foundation</source>
        <comment>Check box</comment>
        <translation>Cărțile pot reveni de pe baze</translation>
    </message>
    <message>
        <source>Scoring</source>
        <comment>How points are counted</comment>
        <translation>Punctaj</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>Scoring</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Vegas</source>
        <comment>Scoring, as in a Las Vegas casino</comment>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Scoring</comment>
        <translation>Fără</translation>
    </message>
    <message>
        <source>Single letters and digits are commands</source>
        <comment>Check box: keys such as U and 3</comment>
        <translation>Literele și cifrele singure sunt comenzi</translation>
    </message>
    <message>
        <source>Switch access</source>
        <comment>Playing with one or two assistive buttons</comment>
        <translation>Acces prin comutator</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>Switch access</comment>
        <translation>Oprit</translation>
    </message>
    <message>
        <source>One switch: the choices come by in turn</source>
        <comment>Switch access</comment>
        <translation>Un comutator: opțiunile vin pe rând</translation>
    </message>
    <message>
        <source>Two switches: the first steps, the second chooses</source>
        <comment>Switch access</comment>
        <translation>Două comutatoare: primul avansează, al doilea alege</translation>
    </message>
    <message>
        <source>First switch</source>
        <comment>Which key, click or button it is</comment>
        <translation>Primul comutator</translation>
    </message>
    <message>
        <source>Second switch</source>
        <comment>Which key, click or button it is</comment>
        <translation>Al doilea comutator</translation>
    </message>
    <message>
        <source>Play with a controller</source>
        <comment>Check box: a game controller, or gamepad</comment>
        <translation>Joacă folosind un controler</translation>
    </message>
    <message>
        <source>Scan step in milliseconds</source>
        <comment>How long one switch stays on each choice</comment>
        <translation>Pasul scanării în milisecunde</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>Section</comment>
        <translation>Joc</translation>
    </message>
    <message>
        <source>Rules for new games</source>
        <comment>Heading</comment>
        <translation>Reguli pentru jocuri noi</translation>
    </message>
    <message>
        <source>Hints</source>
        <comment>Heading</comment>
        <translation>Indicii</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>Section: the look of the cards and the table</comment>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Display</source>
        <comment>Section: what is shown, how large, and how it moves</comment>
        <translation>Afișare</translation>
    </message>
    <message>
        <source>Motion</source>
        <comment>Heading: animation</comment>
        <translation>Mișcare</translation>
    </message>
    <message>
        <source>Low vision</source>
        <comment>Heading</comment>
        <translation>Vedere slabă</translation>
    </message>
    <message>
        <source>Speech</source>
        <comment>Section</comment>
        <translation>Vorbire</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Section: of the keyboard</comment>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Controller</source>
        <comment>Section: a game controller, or gamepad</comment>
        <translation>Controler</translation>
    </message>
    <message>
        <source>Tremor and switches</source>
        <comment>Section: for a shaky hand, and assistive buttons</comment>
        <translation>Tremur și comutatoare</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Section</comment>
        <translation>Limbă</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>No speech service answers. Messages are still shown, and sent to screen readers.</source>
        <comment>The game&apos;s own voice or direct speech cannot be used</comment>
        <translation>Niciun serviciu de vorbire nu răspunde. Mesajele sunt în continuare afișate și trimise cititoarelor de ecran.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s).</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Înapoi cu {n:feminine} mutare.</numerusform>
            <numerusform>Înapoi cu {n:feminine} mutări.</numerusform>
            <numerusform>Înapoi cu {n:feminine} de mutări.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game goes on from here.</source>
        <comment>After leaving its review</comment>
        <translation>Jocul tău continuă de aici.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Înapoi cu {n:feminine} mutare: se poate câștiga.</numerusform>
            <numerusform>Înapoi cu {n:feminine} mutări: se poate câștiga.</numerusform>
            <numerusform>Înapoi cu {n:feminine} de mutări: se poate câștiga.</numerusform>
        </translation>
    </message>
    <message>
        <source>The move that lost: {move}</source>
        <comment>move is a whole sentence</comment>
        <translation>Mutarea pierzătoare: {move}</translation>
    </message>
    <message>
        <source>No win was found after: {move}</source>
        <comment>move is a sentence</comment>
        <translation>Nu s-a găsit nicio victorie după: {move}</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <comment>The seven face-up cards of a new deal</comment>
        <translation>Coloane: {cards}.</translation>
    </message>
    <message>
        <source>Put back {card}.</source>
        <comment>The held card has been let go</comment>
        <translation>Ai pus la loc {card:definite}.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <comment>The card is now held</comment>
        <translation>Ai luat {card:definite}.</translation>
    </message>
    <message>
        <source>{key}: {description}</source>
        <comment>Key practice: what a key does</comment>
        <translation>{key}: {description}</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <comment>A key with no command</comment>
        <translation>{key} nu face nimic.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>{n:feminine} carte.</numerusform>
            <numerusform>{n:feminine} cărți.</numerusform>
            <numerusform>{n:feminine} de cărți.</numerusform>
        </translation>
    </message>
    <message>
        <source>New deal.</source>
        <comment>The cards have been shuffled and dealt</comment>
        <translation>Partidă nouă.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <comment>The same cards have been dealt again</comment>
        <translation>Partidă reîncepută.</translation>
    </message>
    <message>
        <source>Your game is as you left it.</source>
        <comment>At start-up</comment>
        <translation>Jocul este așa cum l-ai lăsat.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>{n:feminine} mutare făcută.</numerusform>
            <numerusform>{n:feminine} mutări făcute.</numerusform>
            <numerusform>{n:feminine} de mutări făcute.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up.</source>
        <comment>Follows the name of the card now held</comment>
        <translation>În mână.</translation>
    </message>
    <message>
        <source>Choose its new pile and press {activate}; {cancel} puts it back.</source>
        <comment>For learners; activate and cancel are keys</comment>
        <translation>Alege noul teanc și apasă {activate}; {cancel} pune cartea la loc.</translation>
    </message>
    <message>
        <source>No move.</source>
        <comment>The card cannot go anywhere; the reason follows</comment>
        <translation>Nicio mutare.</translation>
    </message>
    <message>
        <source>Daily deal for {date}.</source>
        <comment>Just dealt</comment>
        <translation>Partida zilei, {date}.</translation>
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
            <numerusform>{n:feminine} oră</numerusform>
            <numerusform>{n:feminine} ore</numerusform>
            <numerusform>{n:feminine} de ore</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>{n:neuter} minut</numerusform>
            <numerusform>{n:neuter} minute</numerusform>
            <numerusform>{n:neuter} de minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>{n:feminine} secundă</numerusform>
            <numerusform>{n:feminine} secunde</numerusform>
            <numerusform>{n:feminine} de secunde</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <comment>A length of time: &apos;3 minutes 5 seconds&apos;</comment>
        <translation>{larger} și {smaller}</translation>
    </message>
    <message>
        <source>{name} (red)</source>
        <comment>A card, for learners; may have forms</comment>
        <translation>{name} (roșu)</translation>
    </message>
    <message>
        <source>{name} (black)</source>
        <comment>A card, for learners; may have forms</comment>
        <translation>{name} (negru)</translation>
    </message>
    <message numerus="yes">
        <source>{name} and %n more</source>
        <comment>n cards lie on it; may have forms</comment>
        <translation>
            <numerusform>{name} și încă una</numerusform>
            <numerusform>{name} și încă {n:feminine}</numerusform>
            <numerusform>{name} și încă {n:feminine}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Draw three</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Câte trei</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Câte una</translation>
    </message>
    <message>
        <source>Awards</source>
        <comment>The list of medals for things that the player has done.</comment>
        <translation>Premii</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>Names the choice between draw three, draw one and the awards.</comment>
        <translation>Arată</translation>
    </message>
    <message>
        <source>Assisted games and practice earn no awards.</source>
        <comment>Above the awards. An assisted game used help that sees hidden cards.</comment>
        <translation>Jocurile asistate și antrenamentul nu aduc premii.</translation>
    </message>
    <message>
        <source>&amp;Leave out assisted games</source>
        <comment>Check box. An assisted game used help that sees hidden cards.</comment>
        <translation>Omite jocurile asistate</translation>
    </message>
    <message>
        <source>Games that began assisted are left out. A game that became assisted later counts as lost.</source>
        <comment>Under the check box &apos;Leave out assisted games&apos;, while it is ticked.</comment>
        <translation>Jocurile începute ca asistate sunt omise. Un joc devenit asistat pe parcurs contează ca pierdut.</translation>
    </message>
    <message>
        <source>Wins &amp;by level</source>
        <comment>Heading of the results of easy and hard deals.</comment>
        <translation>Victorii pe niveluri</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <comment>Heading of the list: played, won, win rate and so on.</comment>
        <translation>Cifre</translation>
    </message>
    <message>
        <source>&amp;Win rate over time</source>
        <comment>Heading of the chart and its text.</comment>
        <translation>Rata victoriilor în timp</translation>
    </message>
    <message>
        <source>&amp;Accuracy over time</source>
        <comment>Heading of the chart of good decisions.</comment>
        <translation>Precizia în timp</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <comment>Heading of the table of past games.</comment>
        <translation>Istoric</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: deal the selected past game again.</comment>
        <translation>Joacă din nou</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <comment>Button: save all past games as a CSV file.</comment>
        <translation>Exportă…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <comment>Button: delete all statistics, after a question.</comment>
        <translation>Resetează…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>Button: step through the selected past game.</comment>
        <translation>Analiză</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <comment>Window title.</comment>
        <translation>Exportă statisticile</translation>
    </message>
    <message>
        <source>Statistics</source>
        <comment>Window title.</comment>
        <translation>Statistici</translation>
    </message>
    <message>
        <source>This game&apos;s moves cannot be read.</source>
        <comment>After choosing Review.</comment>
        <translation>Mutările acestui joc nu pot fi citite.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <comment>File type. Keep (*.csv) as it is.</comment>
        <translation>Fișiere CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exporting your games…</source>
        <comment>Above a progress bar.</comment>
        <translation>Se exportă jocurile…</translation>
    </message>
    <message>
        <source>The statistics could not be saved as {file}: {reason}. Try another folder.</source>
        <comment>{reason} is the system&apos;s own message, such as &apos;Permission denied&apos;.</comment>
        <translation>Statisticile nu au putut fi salvate ca {file}: {reason}. Încearcă alt folder.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>{n:neuter} joc exportat în {file}.</numerusform>
            <numerusform>{n:neuter} jocuri exportate în {file}.</numerusform>
            <numerusform>{n:neuter} de jocuri exportate în {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <comment>Window title.</comment>
        <translation>Resetează statisticile</translation>
    </message>
    <message>
        <source>Delete all your statistics, history, results and awards? This cannot be undone. The game in progress is kept.</source>
        <comment>Asked before resetting the statistics.</comment>
        <translation>Ștergi toate statisticile, istoricul, rezultatele și premiile? Acțiunea este definitivă. Jocul în curs se păstrează.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <comment>Button that confirms deleting the statistics.</comment>
        <translation>Resetează</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <comment>After resetting.</comment>
        <translation>Statisticile au fost resetate.</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <comment>Shown when there are no statistics.</comment>
        <translation>Încă niciun joc.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>Label of the number of games played.</comment>
        <translation>Jucate</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>Label of the number of games won.</comment>
        <translation>Câștigate</translation>
    </message>
    <message>
        <source>Win rate</source>
        <comment>Label of the percentage of games won.</comment>
        <translation>Rata victoriilor</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Label of the number of wins in a row, up to now.</comment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <comment>Label of the most wins in a row.</comment>
        <translation>Cea mai lungă serie</translation>
    </message>
    <message>
        <source>Best time</source>
        <comment>Label of the time of the fastest win.</comment>
        <translation>Cel mai bun timp</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>Label of the number of moves in the shortest win.</comment>
        <translation>Cele mai puține mutări</translation>
    </message>
    <message>
        <source>Best score</source>
        <comment>Label of the highest standard score.</comment>
        <translation>Cel mai bun scor</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <comment>Label of the sum of all Vegas scores.</comment>
        <translation>Sold Vegas</translation>
    </message>
    <message>
        <source>Average time</source>
        <comment>Label of the average time of the wins.</comment>
        <translation>Timp mediu</translation>
    </message>
    <message>
        <source>Average moves</source>
        <comment>Label of the average moves of the wins.</comment>
        <translation>Media mutărilor</translation>
    </message>
    <message>
        <source>Total time</source>
        <comment>Label of the time spent on all games.</comment>
        <translation>Timp total</translation>
    </message>
    <message>
        <source>Other deals</source>
        <comment>Beside the levels: chosen, daily and older deals.</comment>
        <translation>Alte partide</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>How many moves a game took.</comment>
        <translation>
            <numerusform>{n:feminine} mutare</numerusform>
            <numerusform>{n:feminine} mutări</numerusform>
            <numerusform>{n:feminine} de mutări</numerusform>
        </translation>
    </message>
    <message>
        <source>none yet</source>
        <comment>In place of a figure, such as the best time.</comment>
        <translation>încă nimic</translation>
    </message>
    <message>
        <source>{rate} of {played}</source>
        <comment>The share won of a level&apos;s games: &apos;62% of 50&apos;.</comment>
        <translation>{rate} din {played}</translation>
    </message>
    <message>
        <source>{rate}, {won} of {played} won</source>
        <comment>A level&apos;s games. {rate} is a percentage.</comment>
        <translation>{rate}, victorii: {won} din {played}</translation>
    </message>
    <message>
        <source>{draw}: {won} of {played} won, {rate}.</source>
        <comment>Spoken summary. {draw} is &apos;Draw three&apos; or &apos;Draw one&apos;; {rate} is a percentage.</comment>
        <translation>{draw}: victorii {won} din {played}, adică {rate}.</translation>
    </message>
    <message>
        <source>{start}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} is a date, {rate} a percentage.</comment>
        <translation>{start}: {rate}, victorii: {won} din {played}</translation>
    </message>
    <message>
        <source>{start} to {end}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.</comment>
        <translation>De la {start} la {end}: {rate}, victorii: {won} din {played}</translation>
    </message>
    <message numerus="yes">
        <source>{start}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} is a date, {share} a percentage.</comment>
        <translation>
            <numerusform>{start}: {share} într-un joc</numerusform>
            <numerusform>{start}: {share} în {n:neuter} jocuri</numerusform>
            <numerusform>{start}: {share} în {n:neuter} de jocuri</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} and {end} are dates, {share} a percentage.</comment>
        <translation>
            <numerusform>De la {start} la {end}: {share} într-un joc</numerusform>
            <numerusform>De la {start} la {end}: {share} în {n:neuter} jocuri</numerusform>
            <numerusform>De la {start} la {end}: {share} în {n:neuter} de jocuri</numerusform>
        </translation>
    </message>
    <message>
        <source>accuracy {share}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>precizie {share}</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>How many a past game had.</comment>
        <translation>
            <numerusform>{n:feminine} greșeală</numerusform>
            <numerusform>{n:feminine} greșeli</numerusform>
            <numerusform>{n:feminine} de greșeli</numerusform>
        </translation>
    </message>
    <message>
        <source>daily deal</source>
        <comment>A note on a past game.</comment>
        <translation>partida zilei</translation>
    </message>
    <message>
        <source>daily deal of {date}</source>
        <comment>A note on a past game.</comment>
        <translation>partida zilei de {date}</translation>
    </message>
    <message>
        <source>Vegas scoring</source>
        <comment>A note on a past game.</comment>
        <translation>punctaj Vegas</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>{n:feminine} trecere</numerusform>
            <numerusform>{n:feminine} treceri</numerusform>
            <numerusform>{n:feminine} de treceri</numerusform>
        </translation>
    </message>
    <message>
        <source>no take-backs</source>
        <comment>A note: cards stayed on the foundations.</comment>
        <translation>fără luare de pe baze</translation>
    </message>
    <message>
        <source>assisted</source>
        <comment>A note: help that sees hidden cards was used.</comment>
        <translation>asistat</translation>
    </message>
    <message>
        <source>no hints, no undo</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>fără indicii, fără anulări</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>{n:neuter} indiciu</numerusform>
            <numerusform>{n:neuter} indicii</numerusform>
            <numerusform>{n:neuter} de indicii</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>{n:feminine} anulare</numerusform>
            <numerusform>{n:feminine} anulări</numerusform>
            <numerusform>{n:feminine} de anulări</numerusform>
        </translation>
    </message>
    <message>
        <source>Won, {date}, {time}: {details}. {deal}</source>
        <comment>A past game, spoken. {time} is the time of day. {details} lists its length, moves, score and notes. {deal} is a sentence such as &apos;Deal 7.&apos;</comment>
        <translation>Victorie, {date}, ora {time}: {details}. {deal}</translation>
    </message>
    <message>
        <source>Lost, {date}, {time}: {details}. {deal}</source>
        <comment>A past game, spoken. {time} is the time of day. {details} lists its length, moves, score and notes. {deal} is a sentence such as &apos;Deal 7.&apos;</comment>
        <translation>Înfrângere, {date}, ora {time}: {details}. {deal}</translation>
    </message>
    <message>
        <source>score {score}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>scor {score}</translation>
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
        <translation>Partida {number}</translation>
    </message>
    <message>
        <source>{program} deal {number}</source>
        <comment>Names a deal by another solitaire program&apos;s number for it: &apos;KPatience deal 1&apos;</comment>
        <translation>Partida {program} {number}</translation>
    </message>
    <message>
        <source>Imported deal</source>
        <comment>The name of a deal that has no number, because its cards came from a file or a paste</comment>
        <translation>Partidă importată</translation>
    </message>
    <message>
        <source>Pass {number} of {total}</source>
        <comment>Status line: through the stock</comment>
        <translation>Trecerea {number} din {total}</translation>
    </message>
    <message>
        <source>My game</source>
        <comment>Status line: neither the daily deal nor practice</comment>
        <translation>Jocul meu</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>A game that does not count in the statistics</comment>
        <translation>Antrenament</translation>
    </message>
    <message>
        <source>Challenge</source>
        <comment>Status line: a deal with a goal, set for a day</comment>
        <translation>Provocare</translation>
    </message>
    <message>
        <source>Can be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Se poate câștiga</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Nu se poate câștiga</translation>
    </message>
    <message>
        <source>Undecided</source>
        <comment>Status line: the solver could not tell</comment>
        <translation>Nedecis</translation>
    </message>
    <message>
        <source>Moves {number}</source>
        <comment>Status line: how many were made</comment>
        <translation>Mutări {number}</translation>
    </message>
    <message>
        <source>Balance {money}</source>
        <comment>Status line: won or lost in Vegas games</comment>
        <translation>Sold {money}</translation>
    </message>
    <message>
        <source>Score {number}</source>
        <comment>Status line</comment>
        <translation>Scor {number}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <comment>Status line: playing time, such as 3:05</comment>
        <translation>Timp {time}</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Press your switch now</source>
        <comment>Instruction</comment>
        <translation>Apasă acum comutatorul</translation>
    </message>
    <message>
        <source>It can be a key, a click, a tap or a button of a controller. Escape cancels.</source>
        <comment>Under &apos;Press your switch now&apos;</comment>
        <translation>Poate fi o tastă, un clic, o atingere sau un buton de controler. Escape anulează.</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <comment>What is used as a switch</comment>
        <translation>Clic sau atingere</translation>
    </message>
    <message>
        <source>Right click</source>
        <comment>What is used as a switch</comment>
        <translation>Clic dreapta</translation>
    </message>
    <message>
        <source>Middle click</source>
        <comment>What is used as a switch</comment>
        <translation>Clic pe rotiță</translation>
    </message>
    <message>
        <source>{setting}: {switch}</source>
        <comment>Such as &apos;First switch: Space&apos;</comment>
        <translation>{setting}: {switch}</translation>
    </message>
    <message>
        <source>A click or tap is your switch. To turn that off, press here and hold for three seconds.</source>
        <comment>A strip at the foot of the window</comment>
        <translation>Comutatorul tău este un clic sau o atingere. Ca să renunți, ține apăsat aici trei secunde.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>Menu item: close this menu</comment>
        <translation>Înapoi</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Jos</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Sus</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>Menu item that presses this key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item that presses this key</comment>
        <translation>Dreapta</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item that presses this key</comment>
        <translation>Stânga</translation>
    </message>
    <message>
        <source>Page down</source>
        <comment>Menu item that presses this key</comment>
        <translation>O pagină în jos</translation>
    </message>
    <message>
        <source>Page up</source>
        <comment>Menu item that presses this key</comment>
        <translation>O pagină în sus</translation>
    </message>
    <message>
        <source>Done: {text}</source>
        <comment>Menu item: stop typing; text is what is typed</comment>
        <translation>Gata: {text}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>Menu item: stop typing</comment>
        <translation>Gata</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>Menu item that types a space</comment>
        <translation>Spațiu</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>Menu item that presses Backspace</comment>
        <translation>Șterge</translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Slow</source>
        <comment>Speed of a replay</comment>
        <translation>Lentă</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Speed of a replay</comment>
        <translation>Normală</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Speed of a replay</comment>
        <translation>Rapidă</translation>
    </message>
    <message>
        <source>Judging your moves…</source>
        <comment>While a review is worked out</comment>
        <translation>Se evaluează mutările…</translation>
    </message>
    <message>
        <source>Looking for a move that lost…</source>
        <comment>While a review is worked out</comment>
        <translation>Se caută mutarea pierzătoare…</translation>
    </message>
    <message>
        <source>The coach is playing this deal…</source>
        <comment>In the review of a win</comment>
        <translation>Antrenorul joacă această partidă…</translation>
    </message>
    <message>
        <source>After the last move, this game could still be won.</source>
        <comment>A review&apos;s finding</comment>
        <translation>După ultima mutare, jocul încă putea fi câștigat.</translation>
    </message>
    <message>
        <source>This deal never could be won, whatever you played.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Această partidă nu putea fi câștigată, orice ai fi jucat.</translation>
    </message>
    <message>
        <source>The search could not tell where this game turned.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Căutarea nu a putut stabili momentul decisiv.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>Mutarea {number} a fost o greșeală: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game, and it was a mistake: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>Mutarea {number} a pierdut jocul și a fost o greșeală: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game, by bad luck: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>Mutarea {number} a pierdut jocul, din ghinion: {move}</translation>
    </message>
    <message>
        <source>With every card known: {sentence}</source>
        <comment>Leads into a whole sentence that rests on cards which the player had not seen</comment>
        <translation>Știind toate cărțile: {sentence}</translation>
    </message>
    <message>
        <source>With every card known, this wins instead: {move}</source>
        <comment>move is a whole sentence that names the first move of a win</comment>
        <translation>Știind toate cărțile, câștigă această mutare: {move}</translation>
    </message>
    <message>
        <source>{moved} took the only place for {needed}.</source>
        <comment>Why a move lost; two cards</comment>
        <translation>{moved:definite} a ocupat singurul loc pentru {needed:definite}.</translation>
    </message>
    <message>
        <source>Before you fill a place, think of the other card of that rank and colour.</source>
        <comment>A tip</comment>
        <translation>Înainte să ocupi un loc, gândește-te la cealaltă carte de aceeași valoare și culoare.</translation>
    </message>
    <message>
        <source>{moved} took the space that {needed} needed.</source>
        <comment>Why a move lost; two kings</comment>
        <translation>{moved:definite} a ocupat locul de care avea nevoie {needed:definite}.</translation>
    </message>
    <message>
        <source>Keep a space for the king that frees the most cards.</source>
        <comment>A tip</comment>
        <translation>Păstrează locul liber pentru popa care eliberează cele mai multe cărți.</translation>
    </message>
    <message>
        <source>{needed} needed {moved} to lie on.</source>
        <comment>Why a move lost: the card &apos;moved&apos; went to its foundation</comment>
        <translation>{needed:definite} trebuia să stea pe {moved:definite}.</translation>
    </message>
    <message>
        <source>Keep a card down while a lower one of the other colour may need it.</source>
        <comment>A tip</comment>
        <translation>Nu urca o carte cât timp una mai mică, de cealaltă culoare, poate avea nevoie de ea.</translation>
    </message>
    <message>
        <source>In draw three, every card taken from the waste, even an ace, changes which cards come on top.</source>
        <comment>A tip</comment>
        <translation>La jocul cu câte trei, orice carte luată din talon, chiar și un as, schimbă cărțile care ajung deasupra.</translation>
    </message>
    <message>
        <source>taking {moved} shifted the triples, so {needed} was out of reach when it was needed.</source>
        <comment>Why a move lost. Follows a colon. Triples: the stock is turned in threes</comment>
        <translation>luând {moved:definite} ai decalat tripletele, așa că nu ai mai ajuns la timp la {needed:definite}.</translation>
    </message>
    <message>
        <source>taking {moved} shifted the triples, so {needed} could never come on top.</source>
        <comment>Why a move lost. Follows a colon. Triples: the stock is turned in threes</comment>
        <translation>luând {moved:definite} ai decalat tripletele, așa că {needed:definite} nu a mai putut ajunge deasupra.</translation>
    </message>
    <message>
        <source>{needed} had to be played before this turn.</source>
        <comment>Why a turn of the stock lost; the card was on top of the waste</comment>
        <translation>Trebuia să joci {needed:definite} înainte de această întoarcere.</translation>
    </message>
    <message>
        <source>Before you turn past a card that fits, see whether it will come round again.</source>
        <comment>A tip</comment>
        <translation>Înainte să treci de o carte care merge, vezi dacă va mai reveni.</translation>
    </message>
    <message>
        <source>A waste card that fits need not be taken: see first what else the stock can give.</source>
        <comment>A tip</comment>
        <translation>Nu trebuie să iei orice carte din talon care merge: vezi întâi ce mai oferă pachetul.</translation>
    </message>
    <message>
        <source>Your turn: find a better move.</source>
        <comment>The player tries a position again</comment>
        <translation>E rândul tău: găsește o mutare mai bună.</translation>
    </message>
    <message>
        <source>That holds: by the cards seen, it is a good move.</source>
        <comment>Of a second try</comment>
        <translation>Ține: după cărțile văzute, este o mutare bună.</translation>
    </message>
    <message>
        <source>That holds: the game can still be won.</source>
        <comment>Of a second try</comment>
        <translation>Ține: jocul încă poate fi câștigat.</translation>
    </message>
    <message>
        <source>That fails: by the cards seen, there is a better move.</source>
        <comment>Of a second try</comment>
        <translation>Nu ține: după cărțile văzute, există o mutare mai bună.</translation>
    </message>
    <message>
        <source>That fails: the game can no longer be won.</source>
        <comment>Of a second try</comment>
        <translation>Nu ține: jocul nu mai poate fi câștigat.</translation>
    </message>
    <message>
        <source>That does no harm. Play on.</source>
        <comment>Of a second try that has settled nothing</comment>
        <translation>Nu strică. Continuă.</translation>
    </message>
    <message>
        <source>The search could not tell whether that holds.</source>
        <comment>Of a second try</comment>
        <translation>Căutarea nu a putut stabili dacă ține.</translation>
    </message>
    <message>
        <source>Your moves could not be judged.</source>
        <comment>The solver has failed</comment>
        <translation>Mutările tale nu au putut fi evaluate.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Mutarea {number} a pierdut jocul.</translation>
    </message>
    <message>
        <source>There was no real choice to judge.</source>
        <comment>In place of an accuracy</comment>
        <translation>Nu a existat nicio alegere reală de evaluat.</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy {share}, with %n mistake(s).</source>
        <comment>share: &apos;95%&apos;</comment>
        <translation>
            <numerusform>Precizie {share}, cu {n:feminine} greșeală.</numerusform>
            <numerusform>Precizie {share}, cu {n:feminine} greșeli.</numerusform>
            <numerusform>Precizie {share}, cu {n:feminine} de greșeli.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy {share}, with no mistake.</source>
        <comment>share is &apos;100%&apos;</comment>
        <translation>Precizie {share}, fără greșeli.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s).</source>
        <comment>A review&apos;s finding</comment>
        <translation>
            <numerusform>Ai câștigat dintr-o mutare.</numerusform>
            <numerusform>Ai câștigat din {n:feminine} mutări.</numerusform>
            <numerusform>Ai câștigat din {n:feminine} de mutări.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach loses this deal.</source>
        <comment>Follows &apos;You won in 120 moves.&apos;</comment>
        <translation>Antrenorul pierde această partidă.</translation>
    </message>
    <message numerus="yes">
        <source>The coach takes %n move(s).</source>
        <comment>To win the same deal</comment>
        <translation>
            <numerusform>Antrenorul are nevoie de {n:feminine} mutare.</numerusform>
            <numerusform>Antrenorul are nevoie de {n:feminine} mutări.</numerusform>
            <numerusform>Antrenorul are nevoie de {n:feminine} de mutări.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest win found takes %n move(s).</source>
        <comment>Same deal</comment>
        <translation>
            <numerusform>Cea mai scurtă victorie găsită are {n:feminine} mutare.</numerusform>
            <numerusform>Cea mai scurtă victorie găsită are {n:feminine} mutări.</numerusform>
            <numerusform>Cea mai scurtă victorie găsită are {n:feminine} de mutări.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <comment>move is a sentence: what the coach plays</comment>
        <translation>Mai bine: {move}</translation>
    </message>
    <message>
        <source>By the cards seen then, no move was clearly better.</source>
        <comment>Why it was bad luck</comment>
        <translation>După cărțile văzute atunci, nicio mutare nu era clar mai bună.</translation>
    </message>
    <message>
        <source>Next step: {redo}. Previous step: {undo}. Play: {turn}. Back to your game: {cancel}.</source>
        <comment>The keys of a replay; Play is as for a video</comment>
        <translation>Pasul următor: {redo}. Pasul anterior: {undo}. Redare: {turn}. Înapoi la joc: {cancel}.</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <comment>Of a replay</comment>
        <translation>Acesta este începutul.</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <comment>Of a replay</comment>
        <translation>Acesta este sfârșitul.</translation>
    </message>
    <message>
        <source>Playing.</source>
        <comment>The replay runs by itself</comment>
        <translation>Se redă.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <comment>The replay no longer runs by itself</comment>
        <translation>Oprit.</translation>
    </message>
    <message>
        <source>This works in a review or a solution.</source>
        <comment>A replay&apos;s command was given during a game</comment>
        <translation>Funcționează într-o analiză sau soluție.</translation>
    </message>
    <message>
        <source>This does not work in a replay. To close it, press {cancel}.</source>
        <comment>A command for the game was given in a review or a solution</comment>
        <translation>Nu funcționează într-o reluare. Ca să o închizi, apasă {cancel}.</translation>
    </message>
    <message>
        <source>There are no moves to review yet. Past games are in Statistics.</source>
        <comment>Statistics is the dialog&apos;s name</comment>
        <translation>Încă nu sunt mutări de analizat. Jocurile trecute sunt în Statistici.</translation>
    </message>
    <message>
        <source>No move was found that lost this game.</source>
        <comment>There is no turning point to go to</comment>
        <translation>Nu s-a găsit o mutare care să fi pierdut acest joc.</translation>
    </message>
    <message>
        <source>No mistake was found here.</source>
        <comment>There is none to go to</comment>
        <translation>Aici nu s-a găsit nicio greșeală.</translation>
    </message>
    <message>
        <source>Trying again works at a mistake, or at the move that lost.</source>
        <comment>After &apos;Try again&apos; at another step of a review</comment>
        <translation>Poți reîncerca la o greșeală sau la mutarea pierzătoare.</translation>
    </message>
    <message>
        <source>This review counts as a hint.</source>
        <comment>In the game that is still open</comment>
        <translation>Această analiză contează ca indiciu.</translation>
    </message>
    <message>
        <source>Better move</source>
        <comment>Button in a review: show what to play instead</comment>
        <translation>Mutarea mai bună</translation>
    </message>
    <message>
        <source>Watch the win</source>
        <comment>Button in a review: a way to win from here</comment>
        <translation>Vezi victoria</translation>
    </message>
    <message>
        <source>Find the losing move</source>
        <comment>Button in a review; it looks at hidden cards</comment>
        <translation>Găsește mutarea pierzătoare</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <comment>Button: leave a second try or a solution</comment>
        <translation>Înapoi la analiză</translation>
    </message>
    <message>
        <source>Watch the shortest win</source>
        <comment>Button in the review of a win</comment>
        <translation>Vezi cea mai scurtă victorie</translation>
    </message>
    <message>
        <source>Step {number}.</source>
        <comment>Of a replay</comment>
        <translation>Pasul {number}.</translation>
    </message>
    <message>
        <source>Step {number} of {total}.</source>
        <comment>After a jump in a replay</comment>
        <translation>Pasul {number} din {total}.</translation>
    </message>
    <message>
        <source>Speed: {speed}.</source>
        <comment>speed is Slow, Normal or Fast</comment>
        <translation>Viteză: {speed}.</translation>
    </message>
    <message numerus="yes">
        <source>A way to win in %n move(s).</source>
        <comment>Starts the solution</comment>
        <translation>
            <numerusform>O cale spre victorie într-o mutare.</numerusform>
            <numerusform>O cale spre victorie în {n:feminine} mutări.</numerusform>
            <numerusform>O cale spre victorie în {n:feminine} de mutări.</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <comment>Slider: a replay&apos;s steps</comment>
        <translation>Cronologie</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <comment>Button; speed is Slow, Normal or Fast</comment>
        <translation>Viteză: {speed}</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>blank</source>
        <comment>Spoken on an empty line, or at the end of a line of text</comment>
        <translation>gol</translation>
    </message>
    <message>
        <source>dot</source>
        <comment>The character .</comment>
        <translation>punct</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>The character -</comment>
        <translation>cratimă</translation>
    </message>
    <message>
        <source>colon</source>
        <comment>The character :</comment>
        <translation>două puncte</translation>
    </message>
    <message>
        <source>semicolon</source>
        <comment>The character ;</comment>
        <translation>punct și virgulă</translation>
    </message>
    <message>
        <source>question mark</source>
        <comment>The character ?</comment>
        <translation>semnul întrebării</translation>
    </message>
    <message>
        <source>exclamation mark</source>
        <comment>The character !</comment>
        <translation>semnul exclamării</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <comment>The character &apos;</comment>
        <translation>apostrof</translation>
    </message>
    <message>
        <source>quote</source>
        <comment>A quotation mark</comment>
        <translation>ghilimele</translation>
    </message>
    <message>
        <source>left bracket</source>
        <comment>The character (</comment>
        <translation>paranteză deschisă</translation>
    </message>
    <message>
        <source>right bracket</source>
        <comment>The character )</comment>
        <translation>paranteză închisă</translation>
    </message>
    <message>
        <source>{text}, unselected</source>
        <comment>Spoken as a selection of text shrinks</comment>
        <translation>{text}, deselectat</translation>
    </message>
    <message>
        <source>{text}, selected</source>
        <comment>Spoken as text is selected</comment>
        <translation>{text}, selectat</translation>
    </message>
    <message>
        <source>{name} menu</source>
        <comment>Spoken as a menu opens</comment>
        <translation>meniul {name}</translation>
    </message>
    <message>
        <source>{name}, button</source>
        <comment>Spoken on a button</comment>
        <translation>{name}, buton</translation>
    </message>
    <message>
        <source>on</source>
        <comment>Spoken state of a check box</comment>
        <translation>bifat</translation>
    </message>
    <message>
        <source>off</source>
        <comment>Spoken state of a check box</comment>
        <translation>nebifat</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message numerus="yes">
        <source>%n win(s) in a row.</source>
        <comment>Always 2 or more</comment>
        <translation>
            <numerusform>{n:feminine} victorie la rând.</numerusform>
            <numerusform>{n:feminine} victorii la rând.</numerusform>
            <numerusform>{n:feminine} de victorii la rând.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win!</source>
        <comment>In this draw</comment>
        <translation>Prima ta victorie!</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <comment>A record</comment>
        <translation>Cel mai bun timp al tău!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <comment>A record</comment>
        <translation>Cele mai puține mutări de până acum!</translation>
    </message>
    <message>
        <source>Your best score!</source>
        <comment>A record</comment>
        <translation>Cel mai bun scor al tău!</translation>
    </message>
    <message>
        <source>Your longest streak!</source>
        <comment>A record: wins in a row</comment>
        <translation>Cea mai lungă serie a ta!</translation>
    </message>
    <message>
        <source>A star for the daily deal.</source>
        <comment>Earned by winning it</comment>
        <translation>O stea pentru partida zilei.</translation>
    </message>
    <message>
        <source>A tick for the daily deal, won late.</source>
        <comment>It was begun on a later day</comment>
        <translation>O bifă pentru partida zilei, câștigată mai târziu.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row.</source>
        <comment>Daily deals won; 2 or more</comment>
        <translation>
            <numerusform>{n:feminine} zi la rând.</numerusform>
            <numerusform>{n:feminine} zile la rând.</numerusform>
            <numerusform>{n:feminine} de zile la rând.</numerusform>
        </translation>
    </message>
    <message>
        <source>A badge for the whole month!</source>
        <comment>Every daily deal of it has been won</comment>
        <translation>O insignă pentru toată luna!</translation>
    </message>
    <message>
        <source>Practice does not count in your statistics.</source>
        <comment>About a won game</comment>
        <translation>Antrenamentul nu contează în statistici.</translation>
    </message>
    <message>
        <source>No hints, no undo.</source>
        <comment>The game was won without either</comment>
        <translation>Fără indicii, fără anulări.</translation>
    </message>
    <message>
        <source>Assisted: hidden cards were used.</source>
        <comment>About a won game</comment>
        <translation>Asistat: s-au folosit cărți ascunse.</translation>
    </message>
    <message>
        <source>Won.</source>
        <comment>In a result that is copied to send to a friend</comment>
        <translation>Victorie.</translation>
    </message>
    <message>
        <source>Next deal</source>
        <comment>Button: after a win, shuffle and deal again</comment>
        <translation>Partida următoare</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under a figure</comment>
        <translation>Timp</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Under a figure: how many were made</comment>
        <translation>Mutări</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Under a figure</comment>
        <translation>Scor</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Under a figure: wins in a row</comment>
        <translation>Serie</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Play</source>
        <comment>Button: make the chosen move</comment>
        <translation>Joacă</translation>
    </message>
    <message>
        <source>Read a column</source>
        <comment>Submenu that holds &apos;Read column 1&apos; to &apos;7&apos;</comment>
        <translation>Citește o coloană</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <comment>It has been turned on</comment>
        <translation>Ecran complet.</translation>
    </message>
    <message>
        <source>Full screen off.</source>
        <comment>Back to a window</comment>
        <translation>Ecran complet oprit.</translation>
    </message>
    <message>
        <source>Own voice on.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Voce proprie pornită.</translation>
    </message>
    <message>
        <source>Own voice off.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Voce proprie oprită.</translation>
    </message>
    <message>
        <source>Own voice on, when no screen reader runs.</source>
        <comment>One runs now</comment>
        <translation>Voce proprie pornită, când nu rulează un cititor de ecran.</translation>
    </message>
    <message>
        <source>Short names on.</source>
        <comment>Of cards, for braille</comment>
        <translation>Nume scurte activate.</translation>
    </message>
    <message>
        <source>Short names off.</source>
        <comment>Of cards, for braille</comment>
        <translation>Nume scurte dezactivate.</translation>
    </message>
    <message>
        <source>No audio device: sounds are off.</source>
        <comment>Sound cues cannot play</comment>
        <translation>Niciun dispozitiv audio: sunetele sunt oprite.</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <comment>The size of the board</comment>
        <translation>Zoom {percent}%.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <comment>Button: end the tutorial</comment>
        <translation>Sari peste ghid</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <comment>Button</comment>
        <translation>Ieși din ecranul complet</translation>
    </message>
    <message>
        <source>Menu</source>
        <comment>Button: opens all the menus</comment>
        <translation>Meniu</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>Name of the playing area</comment>
        <translation>Masă</translation>
    </message>
    <message>
        <source>All commands</source>
        <comment>Name of the menu of all menus</comment>
        <translation>Toate comenzile</translation>
    </message>
    <message>
        <source>End key practice</source>
        <comment>Button</comment>
        <translation>Încheie exersarea tastelor</translation>
    </message>
    <message>
        <source>Show the choices</source>
        <comment>Button</comment>
        <translation>Arată opțiunile</translation>
    </message>
    <message>
        <source>Hide the choices</source>
        <comment>Button</comment>
        <translation>Ascunde opțiunile</translation>
    </message>
    <message>
        <source>How would you like to play?</source>
        <comment>At the first start</comment>
        <translation>Cum vrei să joci?</translation>
    </message>
    <message>
        <source>One-click play</source>
        <comment>Check box</comment>
        <translation>Joc cu un singur clic</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <comment>Check box: the own voice</comment>
        <translation>Vorbește cu voce tare</translation>
    </message>
    <message>
        <source>Deals: {level}</source>
        <comment>Button; level is Winnable, Any shuffle, etc.</comment>
        <translation>Partide: {level}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>Button: hide this strip</comment>
        <translation>Ascunde</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <comment>Of a tutorial or a replay</comment>
        <translation>Pasul {number} din {total}</translation>
    </message>
    <message>
        <source>Paused</source>
        <comment>Heading: the clock has stopped</comment>
        <translation>Pauză</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>Button: end the pause</comment>
        <translation>Continuă</translation>
    </message>
    <message>
        <source>Daily deal won</source>
        <comment>Toolbar button, once today&apos;s is won</comment>
        <translation>Partida zilei câștigată</translation>
    </message>
    <message>
        <source>Send up</source>
        <comment>Short for &apos;Send up safe cards&apos;, under an icon</comment>
        <translation>La bază</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>macOS&apos;s menu that holds Cut, Copy and Paste</comment>
        <translation>Editare</translation>
    </message>
</context>
</TS>
