<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
<context>
    <name>Appearance</name>
    <message>
        <source>Preparing the pictures…</source>
        <comment>A chosen deck or picture takes some seconds</comment>
        <translation>Preparazione delle immagini…</translation>
    </message>
    <message>
        <source>Now using {file}.</source>
        <comment>{file} is a file&apos;s name</comment>
        <translation>Ora è in uso {file}.</translation>
    </message>
    <message>
        <source>&amp;Open a deck…</source>
        <comment>Button: use a file of card faces</comment>
        <translation>&amp;Apri un mazzo…</translation>
    </message>
    <message>
        <source>&amp;Open a picture…</source>
        <comment>Button: for the card back or the table</comment>
        <translation>&amp;Apri un’immagine…</translation>
    </message>
</context>
<context>
    <name>Art</name>
    <message numerus="yes">
        <source>The deck {name} lacks %n card(s).</source>
        <comment>A file name</comment>
        <translation>
            <numerusform>Nel mazzo {name} manca una carta.</numerusform>
            <numerusform>Nel mazzo {name} mancano %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file {name} is damaged, or is not a card deck for KDE&apos;s games or Aisleriot.</source>
        <comment>KDE is a desktop and Aisleriot is a solitaire program: keep both names</comment>
        <translation>Il file {name} è danneggiato, o non è un mazzo per i giochi di KDE o per Aisleriot.</translation>
    </message>
    <message>
        <source>The picture {name} is too large. The limit is {size} megapixels.</source>
        <comment>{name} is a file name</comment>
        <translation>L’immagine {name} è troppo grande. Il limite è di {size} megapixel.</translation>
    </message>
    <message>
        <source>The drawing {name} has too many parts.</source>
        <comment>{name} is the name of an SVG file</comment>
        <translation>Il disegno {name} ha troppi elementi.</translation>
    </message>
    <message>
        <source>{name} takes too long to draw.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>Disegnare {name} richiede troppo tempo.</translation>
    </message>
    <message>
        <source>{name} needs too much memory to draw. The limit is {size} MB.</source>
        <comment>{name} is the file of a card deck or a picture. MB is megabytes</comment>
        <translation>Disegnare {name} richiede troppa memoria. Il limite è di {size} MB.</translation>
    </message>
    <message>
        <source>The drawing {name} links to other files. Save it with its pictures embedded.</source>
        <comment>{name} is the name of an SVG file. Embedded means stored inside that file</comment>
        <translation>Il disegno {name} rimanda ad altri file. Salvalo con le immagini incorporate.</translation>
    </message>
    <message>
        <source>The file {name} is damaged, or is not a picture.</source>
        <comment>{name} is a file name</comment>
        <translation>Il file {name} è danneggiato, o non è un’immagine.</translation>
    </message>
    <message>
        <source>The folder {name} has no pictures with names such as AS.png or ace_of_spades.png.</source>
        <comment>Keep both file names in English</comment>
        <translation>La cartella {name} non contiene immagini con nomi come AS.png o ace_of_spades.png.</translation>
    </message>
    <message>
        <source>The deck {name} is for another game. Klondike needs the usual 52 cards.</source>
        <comment>{name} is a folder of cards for tarot or mahjong, say</comment>
        <translation>Il mazzo {name} è per un altro gioco. Al Klondike servono le 52 carte francesi.</translation>
    </message>
    <message>
        <source>The deck {name} has no card back.</source>
        <comment>{name} is the name of a file or a folder</comment>
        <translation>Il mazzo {name} non ha un dorso.</translation>
    </message>
    <message>
        <source>The pictures from {name} could not be stored. The disk may be full or read-only.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>Impossibile salvare le immagini di {name}. Il disco potrebbe essere pieno o di sola lettura.</translation>
    </message>
    <message>
        <source>{name} could not be drawn.</source>
        <comment>{name} is the file of a card deck or a picture</comment>
        <translation>Impossibile disegnare {name}.</translation>
    </message>
    <message>
        <source>Among them: {cards}.</source>
        <comment>Follows &apos;The deck lacks 9 cards.&apos; and names a few</comment>
        <translation>Tra queste: {cards}.</translation>
    </message>
    <message>
        <source>Missing: {cards}.</source>
        <comment>Follows &apos;The deck lacks 2 cards.&apos; and names one or more</comment>
        <translation>Senza immagine: {cards}.</translation>
    </message>
    <message>
        <source>The file {name} is missing or cannot be read.</source>
        <comment>A card deck or a picture</comment>
        <translation>Il file {name} non esiste o non è leggibile.</translation>
    </message>
    <message>
        <source>The file {name} is too large. The limit is {size} MB.</source>
        <comment>A card deck or a picture. MB is megabytes</comment>
        <translation>Il file {name} è troppo grande. Il limite è di {size} MB.</translation>
    </message>
    <message>
        <source>Card decks, or any card in a folder of cards</source>
        <comment>A kind of file. Choosing one card&apos;s picture opens its whole folder as a deck</comment>
        <translation>Mazzi, o una carta qualsiasi in una cartella di carte</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>A kind of file</comment>
        <translation>Immagini</translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message>
        <source>{pile}: empty.</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}: senza carte.</translation>
    </message>
    <message>
        <source>{pile}: up to {card}.</source>
        <comment>A foundation&apos;s name and top card</comment>
        <translation>{pile}: in cima {card:object}.</translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <comment>A column&apos;s name and cards</comment>
        <translation>{pile}: {cards}.</translation>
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
            <numerusform>{pile}: una coperta, poi {cards}.</numerusform>
            <numerusform>{pile}: %n coperte, poi {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face down, next first: {cards}.</source>
        <comment>Open cards: in the order that they will turn up</comment>
        <translation>Coperte, in ordine di uscita: {cards}.</translation>
    </message>
    <message>
        <source>Turn by turn, top card last: {turns}</source>
        <comment>The stock&apos;s cards, three to a sentence</comment>
        <translation>Pescata per pescata, con la carta in cima per ultima: {turns}</translation>
    </message>
    <message>
        <source>From the top: {cards}.</source>
        <comment>Open cards: all of the waste</comment>
        <translation>Dall’alto: {cards}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <comment>Their top cards</comment>
        <translation>Basi: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <comment>They have no cards</comment>
        <translation>Basi vuote.</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>Stands for an empty column in a list of cards</comment>
        <translation>vuota</translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <comment>In a list of cards: n columns in a row</comment>
        <translation>
            <numerusform>una vuota</numerusform>
            <numerusform>%n vuote</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <comment>The player has picked it up and not put it down</comment>
        <translation>Hai in mano {card:object}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>Mazzo: una carta.</numerusform>
            <numerusform>Mazzo: %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <comment>It has no cards</comment>
        <translation>Mazzo vuoto.</translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>Pozzo: una carta.</numerusform>
            <numerusform>Pozzo: %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unlimited passes.</source>
        <comment>Through the stock</comment>
        <translation>Giri illimitati.</translation>
    </message>
    <message>
        <source>Turning reaches {cards}.</source>
        <comment>Stock cards that can come on top</comment>
        <translation>Pescando puoi raggiungere: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>Una carta mai vista raggiungibile.</numerusform>
            <numerusform>%n carte mai viste raggiungibili.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more.</source>
        <comment>Other stock cards that fit, further away</comment>
        <translation>
            <numerusform>Un’altra.</numerusform>
            <numerusform>Altre %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>No seen card has a useful move.</source>
        <comment>Answer to &apos;useful moves&apos;</comment>
        <translation>Nessuna carta vista ha una mossa utile.</translation>
    </message>
    <message>
        <source>No other seen card in reach fits.</source>
        <comment>In the stock and the waste</comment>
        <translation>Nessun’altra carta vista e raggiungibile trova posto.</translation>
    </message>
    <message>
        <source>No seen card in reach fits.</source>
        <comment>In the stock and the waste</comment>
        <translation>Nessuna carta vista e raggiungibile trova posto.</translation>
    </message>
    <message>
        <source>Turning reaches no card.</source>
        <comment>The stock is used up</comment>
        <translation>Pescando non raggiungi nessuna carta.</translation>
    </message>
    <message>
        <source>Out of reach: {cards}.</source>
        <comment>Turning cannot bring them on top</comment>
        <translation>Fuori portata: {cards}.</translation>
    </message>
    <message>
        <source>any king</source>
        <comment>Ends &apos;Columns take {kinds}.&apos;; may have forms</comment>
        <translation>un re qualsiasi</translation>
    </message>
    <message>
        <source>Columns take {kinds}.</source>
        <comment>kinds is a list such as &apos;red 5, black 9&apos;</comment>
        <translation>Le colonne accettano {kinds:object}.</translation>
    </message>
    <message>
        <source>Foundations take the aces.</source>
        <comment>All four are still empty</comment>
        <translation>Le basi aspettano gli assi.</translation>
    </message>
    <message>
        <source>Foundations take {cards}.</source>
        <comment>The next card of each suit</comment>
        <translation>Le basi aspettano {cards:object}.</translation>
    </message>
    <message>
        <source>In the stock or waste, out of reach: {cards}.</source>
        <comment>Where they are</comment>
        <translation>Nel mazzo o nel pozzo, fuori portata: {cards}.</translation>
    </message>
    <message>
        <source>On the foundations: {cards}.</source>
        <comment>Where these cards are</comment>
        <translation>Sulle basi: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen.</source>
        <comment>Of those searched for</comment>
        <translation>
            <numerusform>Una carta mai vista.</numerusform>
            <numerusform>%n carte mai viste.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} has not been seen.</source>
        <comment>It has never been face up</comment>
        <translation>Non hai ancora visto {card:object}.</translation>
    </message>
    <message>
        <source>{card} is in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} è in colonna {column}.</translation>
    </message>
    <message>
        <source>{card} is face down in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} è tra le carte coperte della colonna {column}.</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <comment>The number of a shuffle</comment>
        <translation>Smazzata {number}.</translation>
    </message>
    <message>
        <source>{program} deal {number}.</source>
        <comment>Names a deal by another solitaire program&apos;s number for it: &apos;KPatience deal 1.&apos;</comment>
        <translation>Smazzata {number} di {program}.</translation>
    </message>
    <message>
        <source>Imported deal.</source>
        <comment>Said of a deal that has no number, because its cards came from a file or a paste</comment>
        <translation>Smazzata importata.</translation>
    </message>
    <message>
        <source>Draw one.</source>
        <comment>The rule in use: one card is turned at once</comment>
        <translation>Pesca a una carta.</translation>
    </message>
    <message>
        <source>Draw three.</source>
        <comment>The rule in use: three cards are turned at once</comment>
        <translation>Pesca a tre carte.</translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <comment>Playing time, e.g. &apos;3 minutes, 5 seconds&apos;</comment>
        <translation>Tempo: {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <comment>Made so far</comment>
        <translation>
            <numerusform>Una mossa.</numerusform>
            <numerusform>%n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <comment>Points so far</comment>
        <translation>Punteggio: {score}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <comment>Clause: on the foundations</comment>
        <translation>
            <numerusform>una carta sulle basi</numerusform>
            <numerusform>%n carte sulle basi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: cards face down in all the columns</comment>
        <translation>
            <numerusform>una coperta</numerusform>
            <numerusform>%n coperte</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards may leave the foundations.</source>
        <comment>The rule in use</comment>
        <translation>Si possono riprendere le carte dalle basi.</translation>
    </message>
    <message>
        <source>Vegas scoring.</source>
        <comment>The rule in use</comment>
        <translation>Punteggio Vegas.</translation>
    </message>
    <message>
        <source>Standard scoring.</source>
        <comment>The rule in use</comment>
        <translation>Punteggio standard.</translation>
    </message>
    <message>
        <source>No more items.</source>
        <comment>Stepping has passed an end of the last message</comment>
        <translation>Non ci sono altri elementi.</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Awards earned: {count} of {total}.</source>
        <comment>Above the list of all awards</comment>
        <translation>Trofei ottenuti: {count} su {total}.</translation>
    </message>
    <message>
        <source>Earned on {date}</source>
        <comment>Of an award; date is like 26 July 2026</comment>
        <translation>Ottenuto in data {date}</translation>
    </message>
    <message>
        <source>{count} of {total} so far</source>
        <comment>Progress towards an award: 3 of 10</comment>
        <translation>Finora {count} su {total}</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <comment>Of an award</comment>
        <translation>Non ancora ottenuto</translation>
    </message>
    <message>
        <source>Earn {points} points in one month&apos;s daily deals and challenges.</source>
        <comment>What an award takes; points is 200 or 1,400</comment>
        <translation>Ottieni {points} punti con le smazzate del giorno e le sfide di un mese.</translation>
    </message>
    <message>
        <source>Winner</source>
        <comment>An award&apos;s name, for a first win. For a player of any gender</comment>
        <translation>Prima vittoria</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <comment>What an award takes</comment>
        <translation>Vinci una partita.</translation>
    </message>
    <message>
        <source>Ten wins</source>
        <comment>An award&apos;s name</comment>
        <translation>Dieci vittorie</translation>
    </message>
    <message>
        <source>Win ten different deals.</source>
        <comment>What an award takes</comment>
        <translation>Vinci dieci smazzate diverse.</translation>
    </message>
    <message>
        <source>A hundred wins</source>
        <comment>An award&apos;s name</comment>
        <translation>Cento vittorie</translation>
    </message>
    <message>
        <source>Win a hundred different deals.</source>
        <comment>What an award takes</comment>
        <translation>Vinci cento smazzate diverse.</translation>
    </message>
    <message>
        <source>One and three</source>
        <comment>An award&apos;s name, for wins in draw one and draw three</comment>
        <translation>Una e tre</translation>
    </message>
    <message>
        <source>Win in draw one and in draw three.</source>
        <comment>What an award takes</comment>
        <translation>Vinci con la pesca a una carta e con quella a tre.</translation>
    </message>
    <message>
        <source>Comeback</source>
        <comment>An award&apos;s name, for a win after a defeat</comment>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>Win a deal that you have lost before.</source>
        <comment>What an award takes</comment>
        <translation>Vinci una smazzata che avevi perso.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <comment>An award&apos;s name, for five wins one after another</comment>
        <translation>Cinque di fila</translation>
    </message>
    <message>
        <source>Win five games in a row with the same draw.</source>
        <comment>What an award takes. The draw is draw one or draw three</comment>
        <translation>Vinci cinque partite di fila con lo stesso tipo di pesca.</translation>
    </message>
    <message>
        <source>On your own</source>
        <comment>An award&apos;s name, for a win without help</comment>
        <translation>Con le tue forze</translation>
    </message>
    <message>
        <source>Win a deal at the first try, with no hint and no undo.</source>
        <comment>What an award takes</comment>
        <translation>Vinci una smazzata al primo tentativo, senza consigli né mosse annullate.</translation>
    </message>
    <message>
        <source>Summit</source>
        <comment>An award&apos;s name, for a hard deal: the top of a mountain</comment>
        <translation>In vetta</translation>
    </message>
    <message>
        <source>Win a hard deal at the first try, with no hint and no undo.</source>
        <comment>What an award takes. Hard is as in the setting &apos;Winnable and hard&apos;</comment>
        <translation>Vinci una smazzata difficile al primo tentativo, senza consigli né mosse annullate.</translation>
    </message>
    <message>
        <source>Faultless</source>
        <comment>An award&apos;s name, for a game without a mistake</comment>
        <translation>Impeccabile</translation>
    </message>
    <message>
        <source>Win a deal at the first try, with no hint, no undo and perfect accuracy.</source>
        <comment>What an award takes. Accuracy is the review&apos;s share of good decisions</comment>
        <translation>Vinci una smazzata al primo tentativo, senza consigli né mosse annullate e con precisione perfetta.</translation>
    </message>
    <message>
        <source>One pass</source>
        <comment>An award&apos;s name: once through the stock</comment>
        <translation>Un solo giro</translation>
    </message>
    <message>
        <source>Win without going through the stock a second time.</source>
        <comment>What an award takes</comment>
        <translation>Vinci senza fare un secondo giro del mazzo.</translation>
    </message>
    <message>
        <source>High score</source>
        <comment>An award&apos;s name</comment>
        <translation>Gran punteggio</translation>
    </message>
    <message>
        <source>Win with a standard score of {score} or more.</source>
        <comment>What an award takes. Standard is the kind of scoring; score is a number such as 700</comment>
        <translation>Vinci con un punteggio standard di almeno {score}.</translation>
    </message>
    <message>
        <source>First star</source>
        <comment>An award&apos;s name. A daily deal won on its day gets a star</comment>
        <translation>Prima stella</translation>
    </message>
    <message>
        <source>Win a daily deal on its own day.</source>
        <comment>What an award takes</comment>
        <translation>Vinci una smazzata del giorno il giorno stesso.</translation>
    </message>
    <message>
        <source>Seven stars</source>
        <comment>An award&apos;s name, for a week of daily deals</comment>
        <translation>Sette stelle</translation>
    </message>
    <message>
        <source>Win the daily deal seven days in a row.</source>
        <comment>What an award takes</comment>
        <translation>Vinci la smazzata del giorno per sette giorni di fila.</translation>
    </message>
    <message>
        <source>Full moon</source>
        <comment>An award&apos;s name, for a whole month of daily deals</comment>
        <translation>Luna piena</translation>
    </message>
    <message>
        <source>Win every daily deal of a month, on time or late.</source>
        <comment>What an award takes</comment>
        <translation>Vinci tutte le smazzate del giorno di un mese, in tempo o in ritardo.</translation>
    </message>
    <message>
        <source>A full day</source>
        <comment>An award&apos;s name, for all of one day&apos;s challenges</comment>
        <translation>Giornata piena</translation>
    </message>
    <message>
        <source>Complete all three challenges of one day.</source>
        <comment>What an award takes</comment>
        <translation>Supera tutte e tre le sfide di un giorno.</translation>
    </message>
    <message>
        <source>Crossed swords</source>
        <comment>An award&apos;s name, for a hard challenge</comment>
        <translation>Spade incrociate</translation>
    </message>
    <message>
        <source>Complete a hard challenge.</source>
        <comment>What an award takes. Each day has an easy, a medium and a hard one</comment>
        <translation>Supera una sfida difficile.</translation>
    </message>
    <message>
        <source>Bronze shield</source>
        <comment>An award&apos;s name, for a month&apos;s bronze medal</comment>
        <translation>Scudo di bronzo</translation>
    </message>
    <message>
        <source>Golden sun</source>
        <comment>An award&apos;s name, for a month&apos;s gold medal</comment>
        <translation>Sole d’oro</translation>
    </message>
    <message>
        <source>The key</source>
        <comment>An award&apos;s name, for a first puzzle: the key to a lock</comment>
        <translation>La chiave</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <comment>What an award takes</comment>
        <translation>Risolvi un problema.</translation>
    </message>
    <message>
        <source>Fifty puzzles</source>
        <comment>An award&apos;s name</comment>
        <translation>Cinquanta problemi</translation>
    </message>
    <message>
        <source>Solve fifty different puzzles.</source>
        <comment>What an award takes</comment>
        <translation>Risolvi cinquanta problemi diversi.</translation>
    </message>
    <message>
        <source>Wise owl</source>
        <comment>An award&apos;s name, for mastering one kind of puzzle</comment>
        <translation>Gufo saggio</translation>
    </message>
    <message>
        <source>Master a theme: solve five of its puzzles at the first try, with no hint.</source>
        <comment>What an award takes. A theme is the idea that a group of puzzles shares</comment>
        <translation>Padroneggia un tema: risolvi cinque dei suoi problemi al primo tentativo, senza consigli.</translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s): {names}.</source>
        <comment>After a win; names is a list</comment>
        <translation>
            <numerusform>Un nuovo trofeo: {names}.</numerusform>
            <numerusform>%n nuovi trofei: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s)</source>
        <comment>Above their pictures</comment>
        <translation>
            <numerusform>Un nuovo trofeo</numerusform>
            <numerusform>%n nuovi trofei</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message numerus="yes">
        <source>c{column} %ndn {cards}.</source>
        <comment>For braille: column, n face down</comment>
        <translation>
            <numerusform>c{column} %ncop {cards}.</numerusform>
            <numerusform>c{column} %ncop {cards}.</numerusform>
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
        <translation>c{column} vuota.</translation>
    </message>
    <message>
        <source>0</source>
        <comment>Stands for an empty column in a row of cards</comment>
        <translation>0</translation>
    </message>
    <message>
        <source>aces</source>
        <comment>What the four empty foundations take</comment>
        <translation>assi</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <comment>A move that was made; pile is like c3</comment>
        <translation>{card} in {pile}</translation>
    </message>
    <message>
        <source>{cards} home</source>
        <comment>They went to the foundations</comment>
        <translation>{cards} in base</translation>
    </message>
    <message>
        <source>new {card} {pile}</source>
        <comment>It was face down there. Three letters</comment>
        <translation>ora {card} {pile}</translation>
    </message>
    <message>
        <source>end {card} {pile}</source>
        <comment>It is now last there. Three letters</comment>
        <translation>ult {card} {pile}</translation>
    </message>
    <message>
        <source>pass {number} of {total}</source>
        <comment>Clause: through the stock</comment>
        <translation>giro {number} di {total}</translation>
    </message>
    <message>
        <source>Stock refilled</source>
        <comment>From the waste</comment>
        <translation>Mazzo ricomposto</translation>
    </message>
    <message>
        <source>{card} over {cards}</source>
        <comment>The waste&apos;s top card, and those below</comment>
        <translation>{card} su {cards}</translation>
    </message>
    <message>
        <source>stock 0</source>
        <comment>Clause: the stock is now empty</comment>
        <translation>mazzo 0</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Turns of the stock; the waste&apos;s card follows</comment>
        <translation>Annullato</translation>
    </message>
    <message>
        <source>{card} back {pile}</source>
        <comment>After undo; pile is like c3, w or home</comment>
        <translation>{card} torna {pile}</translation>
    </message>
    <message>
        <source>{card} down</source>
        <comment>Clause after undo: it lies face down again</comment>
        <translation>{card} coperta</translation>
    </message>
    <message>
        <source>c{column}</source>
        <comment>Short for a column</comment>
        <translation>c{column}</translation>
    </message>
    <message>
        <source>home</source>
        <comment>The foundations, in at most four letters</comment>
        <translation>base</translation>
    </message>
    <message>
        <source>w</source>
        <comment>Short for the waste</comment>
        <translation>pz</translation>
    </message>
    <message>
        <source>r{rank}</source>
        <comment>Short for a red card of this rank: r7</comment>
        <translation>{rank}r</translation>
    </message>
    <message>
        <source>b{rank}</source>
        <comment>Short for a black card of this rank: bQ</comment>
        <translation>{rank}n</translation>
    </message>
    <message>
        <source>{pile} empty</source>
        <comment>pile is short: c3 or w</comment>
        <translation>{pile} senza carte</translation>
    </message>
    <message>
        <source>fits {places}</source>
        <comment>places is a list such as &apos;home c3&apos;</comment>
        <translation>va in {places}</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <comment>Clause: of the stock</comment>
        <translation>
            <numerusform>%n pescata</numerusform>
            <numerusform>%n pescate</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} held</source>
        <comment>Clause: the player has picked it up</comment>
        <translation>{card} in mano</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <comment>The held card has been let go</comment>
        <translation>{card} a posto.</translation>
    </message>
    <message>
        <source>Still held.</source>
        <comment>The refused card is not put back</comment>
        <translation>Ancora in mano.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <comment>Ends a line: the held card is let go</comment>
        <translation>A posto.</translation>
    </message>
    <message>
        <source>Stock and waste empty.</source>
        <comment>Cannot turn</comment>
        <translation>Mazzo e pozzo vuoti.</translation>
    </message>
    <message>
        <source>No pass left.</source>
        <comment>Cannot turn the stock</comment>
        <translation>Giri finiti.</translation>
    </message>
    <message>
        <source>{card} must stay home.</source>
        <comment>On its foundation: a rule</comment>
        <translation>{card} resta in base.</translation>
    </message>
    <message>
        <source>{card} cannot go there.</source>
        <comment>On the stock or the waste</comment>
        <translation>{card} non va lì.</translation>
    </message>
    <message>
        <source>{card} waits for {other}.</source>
        <comment>other must go to the foundation first</comment>
        <translation>{card} aspetta {other}.</translation>
    </message>
    <message>
        <source>{card} is not a king.</source>
        <comment>For an empty column</comment>
        <translation>{card} non è un re.</translation>
    </message>
    <message>
        <source>{card} needs a space.</source>
        <comment>An empty column</comment>
        <translation>{card} vuole col. vuota.</translation>
    </message>
    <message>
        <source>{card} needs {kind}.</source>
        <comment>kind is short, such as r7</comment>
        <translation>{card} vuole {kind}.</translation>
    </message>
    <message>
        <source>flips</source>
        <comment>Clause: it turns up a card. Unlike the word for stock turns</comment>
        <translation>scopre</translation>
    </message>
    <message>
        <source>empties</source>
        <comment>Clause: the move empties its column</comment>
        <translation>svuota</translation>
    </message>
    <message>
        <source>for {card}</source>
        <comment>Clause: the move makes a place for this card</comment>
        <translation>per {card}</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>Clause: no other card needs this one</comment>
        <translation>sicura</translation>
    </message>
    <message numerus="yes">
        <source>{card} in %n turn(s)</source>
        <comment>It is then on the waste</comment>
        <translation>
            <numerusform>{card} tra %n pesc.</numerusform>
            <numerusform>{card} tra %n pesc.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} on top</source>
        <comment>Of the waste</comment>
        <translation>{card} in cima</translation>
    </message>
    <message>
        <source>the stock</source>
        <comment>Fills &apos;Try {cards}&apos;: turn it</comment>
        <translation>il mazzo</translation>
    </message>
    <message>
        <source>{card} for {other}</source>
        <comment>card is moved for the other&apos;s sake</comment>
        <translation>{card} per {other}</translation>
    </message>
    <message>
        <source>Play {cards}: {way}</source>
        <comment>A winning move; way is like &apos;c5 to c2&apos;</comment>
        <translation>Gioca {cards}: {way}</translation>
    </message>
    <message>
        <source>Try {cards}: {way}</source>
        <comment>A hint; way is like &apos;c5 to c2&apos;</comment>
        <translation>Prova {cards}: {way}</translation>
    </message>
    <message>
        <source>{source} to {target}</source>
        <comment>Each is short, like c3, w or home</comment>
        <translation>{source} in {target}</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <comment>The player tries a position again</comment>
        <translation>Trova una mossa migliore.</translation>
    </message>
    <message>
        <source>Play on.</source>
        <comment>A second try has settled nothing yet</comment>
        <translation>Continua.</translation>
    </message>
    <message>
        <source>Holds.</source>
        <comment>A second try is good</comment>
        <translation>Regge.</translation>
    </message>
    <message>
        <source>Fails.</source>
        <comment>A second try is no better</comment>
        <translation>Non regge.</translation>
    </message>
    <message>
        <source>Unsure.</source>
        <comment>The search could not judge a second try</comment>
        <translation>Incerto.</translation>
    </message>
    <message>
        <source>{moved} blocks {needed}</source>
        <comment>It took that card&apos;s place</comment>
        <translation>{moved} blocca {needed}</translation>
    </message>
    <message>
        <source>{needed} needs {moved}</source>
        <comment>To lie on, but it went home</comment>
        <translation>{needed} vuole {moved}</translation>
    </message>
    <message>
        <source>{moved} shifts {needed}</source>
        <comment>Taking the first card from the waste put the second out of reach</comment>
        <translation>{moved} sfasa {needed}</translation>
    </message>
    <message>
        <source>{needed} passed</source>
        <comment>The stock was turned past a card that was needed</comment>
        <translation>{needed} saltata</translation>
    </message>
    <message>
        <source>Still winnable.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Ancora vincibile.</translation>
    </message>
    <message>
        <source>Never winnable.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Mai vincibile.</translation>
    </message>
    <message>
        <source>Undecided.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Esito incerto.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>Clause, in a review</comment>
        <translation>
            <numerusform>%n errore</numerusform>
            <numerusform>%n errori</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {number} lost.</source>
        <comment>It lost the game</comment>
        <translation>Mossa {number} perde.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>Of a win</comment>
        <translation>
            <numerusform>%n mossa</numerusform>
            <numerusform>%n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}: move {number} lost.</source>
        <comment>what is like &apos;JH blocks JD&apos;</comment>
        <translation>{what}: mossa {number} perde.</translation>
    </message>
    <message>
        <source>{what}: move {number} wrong.</source>
        <comment>what is like &apos;7D to c3&apos;</comment>
        <translation>{what}: mossa {number} errata.</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>{command}: no button</source>
        <comment>It has none on the controller</comment>
        <translation>{command}: nessun pulsante</translation>
    </message>
    <message>
        <source>Buttons</source>
        <comment>Name of a list of commands</comment>
        <translation>Pulsanti</translation>
    </message>
    <message>
        <source>Controllers are turned off.</source>
        <comment>In the settings</comment>
        <translation>I controller sono disattivati.</translation>
    </message>
    <message>
        <source>No controller can be used, because the SDL library (pysdl2-dll) is not installed. It is not made for Windows on Arm.</source>
        <comment>In the settings</comment>
        <translation>Non si può usare un controller perché la libreria SDL (pysdl2-dll) non è installata. Non esiste per Windows su Arm.</translation>
    </message>
    <message>
        <source>No controller can be used, because the SDL library did not start: {reason}</source>
        <comment>In the settings; the reason is in English</comment>
        <translation>Non si può usare un controller perché la libreria SDL non si è avviata: {reason}</translation>
    </message>
    <message>
        <source>No controller is connected.</source>
        <comment>In the settings</comment>
        <translation>Nessun controller è collegato.</translation>
    </message>
    <message>
        <source>Connected: {names}.</source>
        <comment>The names of controllers</comment>
        <translation>Controller collegati: {names}.</translation>
    </message>
    <message>
        <source>Change button…</source>
        <comment>For the chosen command</comment>
        <translation>Cambia pulsante…</translation>
    </message>
    <message>
        <source>Remove its button</source>
        <comment>Of the chosen command</comment>
        <translation>Rimuovi il pulsante</translation>
    </message>
    <message>
        <source>Reset all buttons…</source>
        <comment>Back to the defaults</comment>
        <translation>Ripristina tutti…</translation>
    </message>
    <message>
        <source>Menus and dialogs need a button for {command}.</source>
        <comment>It cannot be removed</comment>
        <translation>Nei menu e nelle finestre serve un pulsante per «{command}».</translation>
    </message>
    <message>
        <source>Give every command its default button again?</source>
        <comment>Question</comment>
        <translation>Ridare a ogni comando il pulsante predefinito?</translation>
    </message>
    <message>
        <source>All buttons are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>Tutti i pulsanti sono stati ripristinati.</translation>
    </message>
    <message>
        <source>New button for {command}</source>
        <comment>Dialog title</comment>
        <translation>Nuovo pulsante per «{command}»</translation>
    </message>
    <message>
        <source>Press the new button now. {cancel} cancels.</source>
        <comment>cancel is a button&apos;s name</comment>
        <translation>Premi ora il nuovo pulsante. Per annullare, {cancel}.</translation>
    </message>
    <message>
        <source>{button} is needed for {command}.</source>
        <comment>It cannot be given to another</comment>
        <translation>{button} serve per «{command}».</translation>
    </message>
    <message>
        <source>View button</source>
        <comment>Of an Xbox controller; called Back on older ones</comment>
        <translation>Pulsante Visualizza</translation>
    </message>
    <message>
        <source>Menu button</source>
        <comment>Of an Xbox controller; called Start on older ones</comment>
        <translation>Pulsante Menu</translation>
    </message>
    <message>
        <source>Cross</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Croce</translation>
    </message>
    <message>
        <source>Circle</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Cerchio</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Quadrato</translation>
    </message>
    <message>
        <source>Triangle</source>
        <comment>The button of a PlayStation controller</comment>
        <translation>Triangolo</translation>
    </message>
    <message>
        <source>Minus</source>
        <comment>The button of a Nintendo controller</comment>
        <translation>Meno</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>The button of a Nintendo controller</comment>
        <translation>Più</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <comment>Of a controller</comment>
        <translation>Croce direzionale a sinistra</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <comment>Of a controller</comment>
        <translation>Croce direzionale a destra</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <comment>Of a controller</comment>
        <translation>Croce direzionale su</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <comment>Of a controller</comment>
        <translation>Croce direzionale giù</translation>
    </message>
    <message>
        <source>Left stick press</source>
        <comment>Of a controller</comment>
        <translation>Clic della levetta sinistra</translation>
    </message>
    <message>
        <source>Right stick press</source>
        <comment>Of a controller</comment>
        <translation>Clic della levetta destra</translation>
    </message>
    <message>
        <source>Home button</source>
        <comment>Of a controller: the one with the maker&apos;s logo</comment>
        <translation>Pulsante Home</translation>
    </message>
    <message>
        <source>Extra button</source>
        <comment>Of a controller: share, capture or microphone</comment>
        <translation>Pulsante aggiuntivo</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <comment>Of a controller</comment>
        <translation>Touchpad</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <comment>A button under a controller</comment>
        <translation>Leva posteriore {number}</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <comment>Of a joystick or a switch interface</comment>
        <translation>Pulsante {number}</translation>
    </message>
    <message>
        <source>{letter}-button</source>
        <comment>Of a controller, in mid-sentence</comment>
        <translation>il pulsante {letter}</translation>
    </message>
    <message>
        <source>{command} in the menu</source>
        <comment>Stands where a key&apos;s name would</comment>
        <translation>«{command}» nel menu</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>asso di fiori | object: l’asso di fiori | on: sull’asso di fiori | from: dall’asso di fiori | to: all’asso di fiori</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 di fiori | object: il 2 di fiori | on: sul 2 di fiori | from: dal 2 di fiori | to: al 2 di fiori</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 di fiori | object: il 3 di fiori | on: sul 3 di fiori | from: dal 3 di fiori | to: al 3 di fiori</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 di fiori | object: il 4 di fiori | on: sul 4 di fiori | from: dal 4 di fiori | to: al 4 di fiori</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 di fiori | object: il 5 di fiori | on: sul 5 di fiori | from: dal 5 di fiori | to: al 5 di fiori</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 di fiori | object: il 6 di fiori | on: sul 6 di fiori | from: dal 6 di fiori | to: al 6 di fiori</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 di fiori | object: il 7 di fiori | on: sul 7 di fiori | from: dal 7 di fiori | to: al 7 di fiori</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 di fiori | object: l’8 di fiori | on: sull’8 di fiori | from: dall’8 di fiori | to: all’8 di fiori</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 di fiori | object: il 9 di fiori | on: sul 9 di fiori | from: dal 9 di fiori | to: al 9 di fiori</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 di fiori | object: il 10 di fiori | on: sul 10 di fiori | from: dal 10 di fiori | to: al 10 di fiori</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>fante di fiori | object: il fante di fiori | on: sul fante di fiori | from: dal fante di fiori | to: al fante di fiori</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>donna di fiori | object: la donna di fiori | on: sulla donna di fiori | from: dalla donna di fiori | to: alla donna di fiori</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>re di fiori | object: il re di fiori | on: sul re di fiori | from: dal re di fiori | to: al re di fiori</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>asso di quadri | object: l’asso di quadri | on: sull’asso di quadri | from: dall’asso di quadri | to: all’asso di quadri</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 di quadri | object: il 2 di quadri | on: sul 2 di quadri | from: dal 2 di quadri | to: al 2 di quadri</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 di quadri | object: il 3 di quadri | on: sul 3 di quadri | from: dal 3 di quadri | to: al 3 di quadri</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 di quadri | object: il 4 di quadri | on: sul 4 di quadri | from: dal 4 di quadri | to: al 4 di quadri</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 di quadri | object: il 5 di quadri | on: sul 5 di quadri | from: dal 5 di quadri | to: al 5 di quadri</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 di quadri | object: il 6 di quadri | on: sul 6 di quadri | from: dal 6 di quadri | to: al 6 di quadri</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 di quadri | object: il 7 di quadri | on: sul 7 di quadri | from: dal 7 di quadri | to: al 7 di quadri</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 di quadri | object: l’8 di quadri | on: sull’8 di quadri | from: dall’8 di quadri | to: all’8 di quadri</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 di quadri | object: il 9 di quadri | on: sul 9 di quadri | from: dal 9 di quadri | to: al 9 di quadri</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 di quadri | object: il 10 di quadri | on: sul 10 di quadri | from: dal 10 di quadri | to: al 10 di quadri</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>fante di quadri | object: il fante di quadri | on: sul fante di quadri | from: dal fante di quadri | to: al fante di quadri</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>donna di quadri | object: la donna di quadri | on: sulla donna di quadri | from: dalla donna di quadri | to: alla donna di quadri</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>re di quadri | object: il re di quadri | on: sul re di quadri | from: dal re di quadri | to: al re di quadri</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>asso di cuori | object: l’asso di cuori | on: sull’asso di cuori | from: dall’asso di cuori | to: all’asso di cuori</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 di cuori | object: il 2 di cuori | on: sul 2 di cuori | from: dal 2 di cuori | to: al 2 di cuori</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 di cuori | object: il 3 di cuori | on: sul 3 di cuori | from: dal 3 di cuori | to: al 3 di cuori</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 di cuori | object: il 4 di cuori | on: sul 4 di cuori | from: dal 4 di cuori | to: al 4 di cuori</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 di cuori | object: il 5 di cuori | on: sul 5 di cuori | from: dal 5 di cuori | to: al 5 di cuori</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 di cuori | object: il 6 di cuori | on: sul 6 di cuori | from: dal 6 di cuori | to: al 6 di cuori</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 di cuori | object: il 7 di cuori | on: sul 7 di cuori | from: dal 7 di cuori | to: al 7 di cuori</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 di cuori | object: l’8 di cuori | on: sull’8 di cuori | from: dall’8 di cuori | to: all’8 di cuori</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 di cuori | object: il 9 di cuori | on: sul 9 di cuori | from: dal 9 di cuori | to: al 9 di cuori</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 di cuori | object: il 10 di cuori | on: sul 10 di cuori | from: dal 10 di cuori | to: al 10 di cuori</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>fante di cuori | object: il fante di cuori | on: sul fante di cuori | from: dal fante di cuori | to: al fante di cuori</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>donna di cuori | object: la donna di cuori | on: sulla donna di cuori | from: dalla donna di cuori | to: alla donna di cuori</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>re di cuori | object: il re di cuori | on: sul re di cuori | from: dal re di cuori | to: al re di cuori</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>asso di picche | object: l’asso di picche | on: sull’asso di picche | from: dall’asso di picche | to: all’asso di picche</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 di picche | object: il 2 di picche | on: sul 2 di picche | from: dal 2 di picche | to: al 2 di picche</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 di picche | object: il 3 di picche | on: sul 3 di picche | from: dal 3 di picche | to: al 3 di picche</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 di picche | object: il 4 di picche | on: sul 4 di picche | from: dal 4 di picche | to: al 4 di picche</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 di picche | object: il 5 di picche | on: sul 5 di picche | from: dal 5 di picche | to: al 5 di picche</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 di picche | object: il 6 di picche | on: sul 6 di picche | from: dal 6 di picche | to: al 6 di picche</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 di picche | object: il 7 di picche | on: sul 7 di picche | from: dal 7 di picche | to: al 7 di picche</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 di picche | object: l’8 di picche | on: sull’8 di picche | from: dall’8 di picche | to: all’8 di picche</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 di picche | object: il 9 di picche | on: sul 9 di picche | from: dal 9 di picche | to: al 9 di picche</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 di picche | object: il 10 di picche | on: sul 10 di picche | from: dal 10 di picche | to: al 10 di picche</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>fante di picche | object: il fante di picche | on: sul fante di picche | from: dal fante di picche | to: al fante di picche</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>donna di picche | object: la donna di picche | on: sulla donna di picche | from: dalla donna di picche | to: alla donna di picche</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>re di picche | object: il re di picche | on: sul re di picche | from: dal re di picche | to: al re di picche</translation>
    </message>
</context>
<context>
    <name>Card group</name>
    <message>
        <source>aces</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>assi | also: asso, uno</translation>
    </message>
    <message>
        <source>twos</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>due</translation>
    </message>
    <message>
        <source>threes</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>tre</translation>
    </message>
    <message>
        <source>fours</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>quattro</translation>
    </message>
    <message>
        <source>fives</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>cinque</translation>
    </message>
    <message>
        <source>sixes</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>sei</translation>
    </message>
    <message>
        <source>sevens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>sette</translation>
    </message>
    <message>
        <source>eights</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>otto</translation>
    </message>
    <message>
        <source>nines</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>nove</translation>
    </message>
    <message>
        <source>tens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>dieci</translation>
    </message>
    <message>
        <source>jacks</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>fanti | also: fante, jack, gobbo</translation>
    </message>
    <message>
        <source>queens</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>donne | also: donna, regina, regine, dama</translation>
    </message>
    <message>
        <source>kings</source>
        <comment>All four cards of a rank, in words; typed in Find</comment>
        <translation>re | also: kappa</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>fiori | also: fiore, bastoni</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>quadri | also: quadro, denari, ori</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>cuori | also: cuore, coppe</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>All cards of a suit; typed in Find</comment>
        <translation>picche | also: picca, spade</translation>
    </message>
    <message>
        <source>black cards</source>
        <comment>All clubs and spades; typed in Find</comment>
        <translation>carte nere | also: nero, nera, neri</translation>
    </message>
    <message>
        <source>red cards</source>
        <comment>All diamonds and hearts; typed in Find</comment>
        <translation>carte rosse | also: rosso, rossa, rossi</translation>
    </message>
</context>
<context>
    <name>Card kind</name>
    <message>
        <source>black ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>asso nero | object: un asso nero | from: dall’asso nero</translation>
    </message>
    <message>
        <source>black 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>2 nero | object: un 2 nero | from: dal 2 nero</translation>
    </message>
    <message>
        <source>black 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>3 nero | object: un 3 nero | from: dal 3 nero</translation>
    </message>
    <message>
        <source>black 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>4 nero | object: un 4 nero | from: dal 4 nero</translation>
    </message>
    <message>
        <source>black 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>5 nero | object: un 5 nero | from: dal 5 nero</translation>
    </message>
    <message>
        <source>black 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>6 nero | object: un 6 nero | from: dal 6 nero</translation>
    </message>
    <message>
        <source>black 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>7 nero | object: un 7 nero | from: dal 7 nero</translation>
    </message>
    <message>
        <source>black 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>8 nero | object: un 8 nero | from: dall’8 nero</translation>
    </message>
    <message>
        <source>black 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>9 nero | object: un 9 nero | from: dal 9 nero</translation>
    </message>
    <message>
        <source>black 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>10 nero | object: un 10 nero | from: dal 10 nero</translation>
    </message>
    <message>
        <source>black jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>fante nero | object: un fante nero | from: dal fante nero</translation>
    </message>
    <message>
        <source>black queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>donna nera | object: una donna nera | from: dalla donna nera</translation>
    </message>
    <message>
        <source>black king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>re nero | object: un re nero | from: dal re nero</translation>
    </message>
    <message>
        <source>red ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>asso rosso | object: un asso rosso | from: dall’asso rosso</translation>
    </message>
    <message>
        <source>red 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>2 rosso | object: un 2 rosso | from: dal 2 rosso</translation>
    </message>
    <message>
        <source>red 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>3 rosso | object: un 3 rosso | from: dal 3 rosso</translation>
    </message>
    <message>
        <source>red 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>4 rosso | object: un 4 rosso | from: dal 4 rosso</translation>
    </message>
    <message>
        <source>red 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>5 rosso | object: un 5 rosso | from: dal 5 rosso</translation>
    </message>
    <message>
        <source>red 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>6 rosso | object: un 6 rosso | from: dal 6 rosso</translation>
    </message>
    <message>
        <source>red 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>7 rosso | object: un 7 rosso | from: dal 7 rosso</translation>
    </message>
    <message>
        <source>red 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>8 rosso | object: un 8 rosso | from: dall’8 rosso</translation>
    </message>
    <message>
        <source>red 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>9 rosso | object: un 9 rosso | from: dal 9 rosso</translation>
    </message>
    <message>
        <source>red 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>10 rosso | object: un 10 rosso | from: dal 10 rosso</translation>
    </message>
    <message>
        <source>red jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>fante rosso | object: un fante rosso | from: dal fante rosso</translation>
    </message>
    <message>
        <source>red queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>donna rossa | object: una donna rossa | from: dalla donna rossa</translation>
    </message>
    <message>
        <source>red king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>re rosso | object: un re rosso | from: dal re rosso</translation>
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
        <translation>F</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Shortest distinct abbreviation of diamonds, for braille</comment>
        <translation>Q</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Shortest distinct abbreviation of hearts, for braille</comment>
        <translation>C</translation>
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
        <translation>Partita</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Menu title: commands that move cards</comment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>Menu title: the review of a game, and its solution</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Move around</source>
        <comment>Menu title: commands that move the keyboard focus</comment>
        <translation>Navigazione</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>Menu title: commands that give information</comment>
        <translation>Chiedi</translation>
    </message>
    <message>
        <source>View</source>
        <comment>Menu title</comment>
        <translation>Visualizza</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>Menu title</comment>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>Menu item: shuffle and deal the cards</comment>
        <translation>Nuova smazzata</translation>
    </message>
    <message>
        <source>Shuffles and deals again.</source>
        <comment>What it does</comment>
        <translation>Mescola e ridistribuisce le carte.</translation>
    </message>
    <message>
        <source>New game with options…</source>
        <comment>Menu item</comment>
        <translation>Nuova partita con opzioni…</translation>
    </message>
    <message>
        <source>Chooses draw, passes, take-backs and scoring.</source>
        <comment>What it does</comment>
        <translation>Imposta pesca, giri, riprese dalle basi e punteggio.</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <comment>Menu item</comment>
        <translation>Ricomincia questa smazzata</translation>
    </message>
    <message>
        <source>Deals the same cards again.</source>
        <comment>What it does</comment>
        <translation>Ridistribuisce le stesse carte.</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <comment>Menu item</comment>
        <translation>Gioca una smazzata per numero…</translation>
    </message>
    <message>
        <source>Deals the cards that belong to a number.</source>
        <comment>What it does</comment>
        <translation>Distribuisce la smazzata che corrisponde a un numero.</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <comment>Menu item: one shuffle a day</comment>
        <translation>Smazzata del giorno…</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <comment>Menu item</comment>
        <translation>Statistiche…</translation>
    </message>
    <message>
        <source>Shows your results and past games.</source>
        <comment>What it does</comment>
        <translation>Mostra i tuoi risultati e le partite passate.</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>Menu item</comment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Stops the clock until your next command.</source>
        <comment>What it does</comment>
        <translation>Ferma il cronometro fino al prossimo comando.</translation>
    </message>
    <message>
        <source>Open game…</source>
        <comment>Menu item</comment>
        <translation>Apri partita…</translation>
    </message>
    <message>
        <source>Switch games</source>
        <comment>Submenu: go back to a game that waits</comment>
        <translation>Cambia partita</translation>
    </message>
    <message>
        <source>Files and sharing</source>
        <comment>Submenu: open, save, copy, export and import</comment>
        <translation>File e condivisione</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <comment>Submenu that holds &apos;Column 1&apos; to &apos;7&apos;</comment>
        <translation>Vai a una colonna</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>Submenu: questions about the stock and other piles of cards</comment>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Messages</source>
        <comment>Submenu: hear again what the game has said</comment>
        <translation>Messaggi</translation>
    </message>
    <message>
        <source>Look at hidden cards</source>
        <comment>Submenu: help that knows face-down cards</comment>
        <translation>Guarda le carte coperte</translation>
    </message>
    <message>
        <source>Shows today&apos;s deal, its challenges and the calendar.</source>
        <comment>What it does</comment>
        <translation>Mostra la smazzata di oggi, le sue sfide e il calendario.</translation>
    </message>
    <message>
        <source>Puzzles…</source>
        <comment>Menu item and button: short card problems with one goal</comment>
        <translation>Problemi…</translation>
    </message>
    <message>
        <source>Shows the next puzzle, your rating and the themes.</source>
        <comment>What it does</comment>
        <translation>Mostra il prossimo problema, il tuo livello e i temi.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <comment>Menu item and button</comment>
        <translation>Prossimo problema</translation>
    </message>
    <message>
        <source>Goes to a new puzzle that suits your rating.</source>
        <comment>What it does</comment>
        <translation>Passa a un nuovo problema adatto al tuo livello.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <comment>Menu item and button: leave the daily deal or practice</comment>
        <translation>Torna alla mia partita</translation>
    </message>
    <message>
        <source>Goes to your own game. The open one waits.</source>
        <comment>What it does</comment>
        <translation>Va alla tua partita. Quella aperta resta in attesa.</translation>
    </message>
    <message>
        <source>Back to the daily deal</source>
        <comment>Menu item</comment>
        <translation>Torna alla smazzata del giorno</translation>
    </message>
    <message>
        <source>Goes to the daily deal that you played last.</source>
        <comment>What it does</comment>
        <translation>Va all’ultima smazzata del giorno che hai giocato.</translation>
    </message>
    <message>
        <source>Back to practice</source>
        <comment>Menu item: to a game that is not counted</comment>
        <translation>Torna all’allenamento</translation>
    </message>
    <message>
        <source>Goes to the practice game that you played last.</source>
        <comment>What it does</comment>
        <translation>Va all’ultima partita di allenamento che hai giocato.</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <comment>Menu item and button: each day has three deals with a goal</comment>
        <translation>Prossima sfida</translation>
    </message>
    <message>
        <source>Plays the day&apos;s next challenge that is not done.</source>
        <comment>What it does</comment>
        <translation>Apre la prossima sfida del giorno ancora da superare.</translation>
    </message>
    <message>
        <source>Opens a game file.</source>
        <comment>What it does</comment>
        <translation>Apre il file di una partita.</translation>
    </message>
    <message>
        <source>Save game as…</source>
        <comment>Menu item</comment>
        <translation>Salva partita con nome…</translation>
    </message>
    <message>
        <source>Writes this game to a file.</source>
        <comment>What it does</comment>
        <translation>Salva questa partita in un file.</translation>
    </message>
    <message>
        <source>Copy game</source>
        <comment>Menu item</comment>
        <translation>Copia partita</translation>
    </message>
    <message>
        <source>Copies this game as text.</source>
        <comment>What it does</comment>
        <translation>Copia questa partita come testo.</translation>
    </message>
    <message>
        <source>Copy deal number</source>
        <comment>Menu item</comment>
        <translation>Copia numero della smazzata</translation>
    </message>
    <message>
        <source>Copies this deal&apos;s number.</source>
        <comment>What it does</comment>
        <translation>Copia il numero di questa smazzata.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <comment>Menu item and button: a win&apos;s figures, to send to a friend</comment>
        <translation>Copia risultato</translation>
    </message>
    <message>
        <source>Copies the deal, time and moves of the game just won.</source>
        <comment>What it does</comment>
        <translation>Copia smazzata, tempo e mosse della partita appena vinta.</translation>
    </message>
    <message>
        <source>Paste game</source>
        <comment>Menu item</comment>
        <translation>Incolla partita</translation>
    </message>
    <message>
        <source>Opens a copied game or deal number.</source>
        <comment>What it does</comment>
        <translation>Apre la partita o il numero di smazzata che hai copiato.</translation>
    </message>
    <message>
        <source>Export all my data…</source>
        <comment>Menu item: to move to another computer</comment>
        <translation>Esporta tutti i miei dati…</translation>
    </message>
    <message>
        <source>Writes your records, settings and game to one file.</source>
        <comment>What it does</comment>
        <translation>Salva risultati, impostazioni e partita in un unico file.</translation>
    </message>
    <message>
        <source>Import my data…</source>
        <comment>Menu item: from another computer</comment>
        <translation>Importa i miei dati…</translation>
    </message>
    <message>
        <source>Adds what an exported file holds to your data.</source>
        <comment>What it does</comment>
        <translation>Aggiunge ai tuoi dati il contenuto di un file esportato.</translation>
    </message>
    <message>
        <source>Restore the backup…</source>
        <comment>Menu item</comment>
        <translation>Ripristina la copia di sicurezza…</translation>
    </message>
    <message>
        <source>Brings back the records that only a backup holds.</source>
        <comment>What it does</comment>
        <translation>Recupera i risultati che si trovano solo in una copia di sicurezza.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <comment>Menu item</comment>
        <translation>Impostazioni…</translation>
    </message>
    <message>
        <source>Changes speech, looks, keys and language.</source>
        <comment>What it does</comment>
        <translation>Regola voce, aspetto, tasti e lingua.</translation>
    </message>
    <message>
        <source>Quit</source>
        <comment>Menu item</comment>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Closes the window. The game is kept.</source>
        <comment>What it does</comment>
        <translation>Chiude la finestra. La partita viene conservata.</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <comment>Menu item: draw cards</comment>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>Turns cards onto the waste, wherever the focus is.</source>
        <comment>What it does</comment>
        <translation>Gira le carte dal mazzo sul pozzo, ovunque sia il cursore.</translation>
    </message>
    <message>
        <source>Turn to a card that fits</source>
        <comment>Menu item: turn the stock several times</comment>
        <translation>Pesca fino a una carta giocabile</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <comment>Menu item</comment>
        <translation>Prendi o posa</translation>
    </message>
    <message>
        <source>Picks up the focused card, or puts the held card here.</source>
        <comment>What it does</comment>
        <translation>Prende la carta sotto il cursore, o posa qui la carta in mano.</translation>
    </message>
    <message>
        <source>Play the focused card</source>
        <comment>Menu item</comment>
        <translation>Gioca la carta sotto il cursore</translation>
    </message>
    <message>
        <source>Makes the best move of this card or its run.</source>
        <comment>What it does</comment>
        <translation>Fa la mossa migliore di questa carta o della sua scala.</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>Menu item: let go of a card</comment>
        <translation>Rimetti a posto</translation>
    </message>
    <message>
        <source>Puts the held card back; otherwise leaves full screen.</source>
        <comment>What it does</comment>
        <translation>Rimette a posto la carta in mano; altrimenti esce dallo schermo intero.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <comment>Menu item and button</comment>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Finishes the game; until it can, sends up the safe cards.</source>
        <comment>What it does</comment>
        <translation>Completa la partita; se è presto, manda alle basi le carte sicure.</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>Menu item and button</comment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Takes back the last move.</source>
        <comment>What it does</comment>
        <translation>Annulla l’ultima mossa.</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>Menu item and button</comment>
        <translation>Rifai</translation>
    </message>
    <message>
        <source>Makes the undone move again.</source>
        <comment>What it does</comment>
        <translation>Rifà la mossa annullata.</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>Menu item and button</comment>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <comment>Menu item</comment>
        <translation>Segui il consiglio</translation>
    </message>
    <message>
        <source>Makes the suggested move.</source>
        <comment>What it does</comment>
        <translation>Fa la mossa consigliata.</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <comment>Menu item and button</comment>
        <translation>Torna a una posizione vincibile</translation>
    </message>
    <message>
        <source>Undoes to the last position that could be won.</source>
        <comment>What it does</comment>
        <translation>Annulla le mosse fino all’ultima posizione vincibile.</translation>
    </message>
    <message>
        <source>Suggests a move from the cards you have seen, and says why.</source>
        <comment>What it does</comment>
        <translation>Consiglia una mossa in base alle carte che hai visto, e spiega perché.</translation>
    </message>
    <message>
        <source>Turns the stock until a card that fits is on top.</source>
        <comment>What it does</comment>
        <translation>Pesca finché in cima non c’è una carta giocabile.</translation>
    </message>
    <message>
        <source>Send up safe cards</source>
        <comment>Menu item: Auto-finish, until it can finish</comment>
        <translation>Carte sicure alle basi</translation>
    </message>
    <message>
        <source>Board as text</source>
        <comment>Menu item</comment>
        <translation>Tavolo come testo</translation>
    </message>
    <message>
        <source>Opens or closes the board as lines to play from.</source>
        <comment>What it does</comment>
        <translation>Apre o chiude il tavolo in righe di testo da cui puoi giocare.</translation>
    </message>
    <message>
        <source>Next item</source>
        <comment>Menu item: one part of the last message</comment>
        <translation>Elemento successivo</translation>
    </message>
    <message>
        <source>Steps through the last answer, one item at a time.</source>
        <comment>What it does</comment>
        <translation>Scorre l’ultima risposta, un elemento alla volta.</translation>
    </message>
    <message>
        <source>Previous item</source>
        <comment>Menu item: one part of the last message</comment>
        <translation>Elemento precedente</translation>
    </message>
    <message>
        <source>Steps back through the last answer.</source>
        <comment>What it does</comment>
        <translation>Scorre all’indietro l’ultima risposta.</translation>
    </message>
    <message>
        <source>Short names for braille</source>
        <comment>Menu item: turns them on or off</comment>
        <translation>Nomi brevi per il braille</translation>
    </message>
    <message>
        <source>Turns on or off the short lines that fit a braille display.</source>
        <comment>What it does</comment>
        <translation>Attiva o disattiva le righe brevi adatte a un display braille.</translation>
    </message>
    <message>
        <source>Winning move</source>
        <comment>Menu item: a hint that looks at the hidden cards</comment>
        <translation>Mossa vincente</translation>
    </message>
    <message>
        <source>Looks at the hidden cards for a move that leads to a win.</source>
        <comment>What it does</comment>
        <translation>Guarda le carte coperte per trovare una mossa che porta alla vittoria.</translation>
    </message>
    <message>
        <source>Play the winning move</source>
        <comment>Menu item and button</comment>
        <translation>Fai la mossa vincente</translation>
    </message>
    <message>
        <source>Looks at the hidden cards, and makes a move that leads to a win.</source>
        <comment>What it does</comment>
        <translation>Guarda le carte coperte e fa una mossa che porta alla vittoria.</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>Menu item and button: look back over this game, move by move</comment>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Steps through this game, and tells where it was lost.</source>
        <comment>What it does</comment>
        <translation>Ripercorre questa partita mossa per mossa e dice dove è stata persa.</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <comment>Menu item</comment>
        <translation>Guarda la soluzione</translation>
    </message>
    <message>
        <source>Shows a win from here on a copy of the game.</source>
        <comment>What it does</comment>
        <translation>Mostra come vincere da qui, su una copia della partita.</translation>
    </message>
    <message>
        <source>Previous step</source>
        <comment>Menu item and button, in a replay</comment>
        <translation>Passo precedente</translation>
    </message>
    <message>
        <source>Goes one step back in a review or a solution.</source>
        <comment>What it does</comment>
        <translation>Torna indietro di un passo in un’analisi o in una soluzione.</translation>
    </message>
    <message>
        <source>Play or stop</source>
        <comment>Menu item: as for a video, in a replay</comment>
        <translation>Riproduci o ferma</translation>
    </message>
    <message>
        <source>Runs a review or a solution by itself, or stops it.</source>
        <comment>What it does</comment>
        <translation>Avvia o ferma la riproduzione di un’analisi o di una soluzione.</translation>
    </message>
    <message>
        <source>Next step</source>
        <comment>Menu item and button, in a replay</comment>
        <translation>Passo successivo</translation>
    </message>
    <message>
        <source>Goes one step on in a review or a solution.</source>
        <comment>What it does</comment>
        <translation>Va avanti di un passo in un’analisi o in una soluzione.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <comment>Menu item and button, in a review</comment>
        <translation>Prossimo errore</translation>
    </message>
    <message>
        <source>Goes to the next mistake, or to the move that lost.</source>
        <comment>What it does</comment>
        <translation>Va al prossimo errore, o alla mossa perdente.</translation>
    </message>
    <message>
        <source>Try again</source>
        <comment>Menu item and button: look for a better move, in a review</comment>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Lets you play another move where one went wrong, and says whether it holds.</source>
        <comment>What it does</comment>
        <translation>Ti fa giocare un’altra mossa al posto di quella sbagliata, e dice se regge.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <comment>Menu item and button: just before the move that lost</comment>
        <translation>Punto di svolta</translation>
    </message>
    <message>
        <source>Goes to the last step at which the game could be won.</source>
        <comment>What it does</comment>
        <translation>Va all’ultimo passo in cui si poteva vincere.</translation>
    </message>
    <message>
        <source>Change the speed</source>
        <comment>Menu item: of a replay</comment>
        <translation>Cambia la velocità</translation>
    </message>
    <message>
        <source>Switches between slow, normal and fast replay.</source>
        <comment>What it does</comment>
        <translation>Alterna riproduzione lenta, normale e veloce.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <comment>Menu item and button: take over from a replay</comment>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Leaves a review or a solution.</source>
        <comment>What it does</comment>
        <translation>Esce da un’analisi o da una soluzione.</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Menu item</comment>
        <translation>Colonna {column}</translation>
    </message>
    <message>
        <source>Goes to column {column}, or puts the held card there. Again: reads it.</source>
        <comment>What it does. Again means pressing the key a second time</comment>
        <translation>Va alla colonna {column}, o vi posa la carta in mano. Premuto di nuovo: legge la colonna.</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Menu item: the turned cards</comment>
        <translation>Pozzo</translation>
    </message>
    <message>
        <source>Goes to the waste. Again: reads its visible cards.</source>
        <comment>What it does</comment>
        <translation>Va al pozzo. Premuto di nuovo: ne legge le carte visibili.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Menu item: the four piles built from ace to king</comment>
        <translation>Basi</translation>
    </message>
    <message>
        <source>Goes to the foundations, or puts the held card there. Again: the next one.</source>
        <comment>What it does</comment>
        <translation>Va alle basi, o vi posa la carta in mano. Premuto di nuovo: base successiva.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item: a direction</comment>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Goes to the pile on the left.</source>
        <comment>What it does</comment>
        <translation>Va alla pila a sinistra.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item: a direction</comment>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Goes to the pile on the right.</source>
        <comment>What it does</comment>
        <translation>Va alla pila a destra.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item: a direction</comment>
        <translation>Su</translation>
    </message>
    <message>
        <source>Goes up the column, then to the top row.</source>
        <comment>What it does</comment>
        <translation>Risale la colonna, poi va alla fila in alto.</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item: a direction</comment>
        <translation>Giù</translation>
    </message>
    <message>
        <source>Goes down to the columns and through their cards.</source>
        <comment>What it does</comment>
        <translation>Scende alle colonne e ne scorre le carte.</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <comment>Menu item</comment>
        <translation>Inizio della fila</translation>
    </message>
    <message>
        <source>Goes to the first pile of this row.</source>
        <comment>What it does</comment>
        <translation>Va alla prima pila di questa fila.</translation>
    </message>
    <message>
        <source>End of the row</source>
        <comment>Menu item</comment>
        <translation>Fine della fila</translation>
    </message>
    <message>
        <source>Goes to the last pile of this row.</source>
        <comment>What it does</comment>
        <translation>Va all’ultima pila di questa fila.</translation>
    </message>
    <message>
        <source>Board summary</source>
        <comment>Menu item</comment>
        <translation>Riepilogo del tavolo</translation>
    </message>
    <message>
        <source>Tells the whole board in short.</source>
        <comment>What it does</comment>
        <translation>Descrive in breve tutto il tavolo.</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <comment>Menu item</comment>
        <translation>Mosse utili</translation>
    </message>
    <message>
        <source>Tells the moves that change something.</source>
        <comment>What it does</comment>
        <translation>Dice le mosse che cambiano qualcosa.</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <comment>Menu item</comment>
        <translation>Scegli una mossa…</translation>
    </message>
    <message>
        <source>Lists the useful moves to play one.</source>
        <comment>What it does</comment>
        <translation>Elenca le mosse utili per giocarne una.</translation>
    </message>
    <message>
        <source>Playable cards</source>
        <comment>Menu item</comment>
        <translation>Carte disponibili</translation>
    </message>
    <message>
        <source>Tells the last card of each column, and of the waste.</source>
        <comment>What it does</comment>
        <translation>Dice l’ultima carta di ogni colonna e quella del pozzo.</translation>
    </message>
    <message>
        <source>Wanted cards</source>
        <comment>Menu item</comment>
        <translation>Carte che servono</translation>
    </message>
    <message>
        <source>Tells what the columns and the foundations take.</source>
        <comment>What it does</comment>
        <translation>Dice quali carte servono alle colonne e alle basi.</translation>
    </message>
    <message>
        <source>This pile</source>
        <comment>Menu item</comment>
        <translation>Questa pila</translation>
    </message>
    <message>
        <source>Reads the whole pile under the focus.</source>
        <comment>What it does</comment>
        <translation>Legge tutta la pila sotto il cursore.</translation>
    </message>
    <message>
        <source>Cards on the foundations</source>
        <comment>Menu item</comment>
        <translation>Carte sulle basi</translation>
    </message>
    <message>
        <source>Tells how far each suit is built.</source>
        <comment>What it does</comment>
        <translation>Dice a che punto è ogni seme.</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <comment>Menu item</comment>
        <translation>Mazzo e pozzo</translation>
    </message>
    <message>
        <source>Counts them. Again: the seen cards that turning can reach.</source>
        <comment>What it does</comment>
        <translation>Ne conta le carte. Premuto di nuovo: le carte già viste raggiungibili pescando.</translation>
    </message>
    <message>
        <source>Stock as a list…</source>
        <comment>Menu item</comment>
        <translation>Mazzo come elenco…</translation>
    </message>
    <message>
        <source>Lists the seen cards of the stock, to turn to one.</source>
        <comment>What it does</comment>
        <translation>Elenca le carte già viste del mazzo, per pescare fino a una di esse.</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <comment>Menu item</comment>
        <translation>Trova una carta…</translation>
    </message>
    <message>
        <source>Goes to a card, or a kind such as a red 7.</source>
        <comment>What it does</comment>
        <translation>Va a una carta, o a un tipo di carta, come un 7 rosso.</translation>
    </message>
    <message>
        <source>Game information</source>
        <comment>Menu item</comment>
        <translation>Informazioni sulla partita</translation>
    </message>
    <message>
        <source>Tells the deal number, time, moves and score.</source>
        <comment>What it does</comment>
        <translation>Dice numero della smazzata, tempo, mosse e punteggio.</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <comment>Menu item</comment>
        <translation>Posso ancora vincere?</translation>
    </message>
    <message>
        <source>Looks at the hidden cards to tell whether a win is left.</source>
        <comment>What it does</comment>
        <translation>Guarda le carte coperte per dire se si può ancora vincere.</translation>
    </message>
    <message>
        <source>Read column {column}</source>
        <comment>Menu item</comment>
        <translation>Leggi la colonna {column}</translation>
    </message>
    <message>
        <source>Reads column {column}; the focus and a held card stay.</source>
        <comment>What it does</comment>
        <translation>Legge la colonna {column} senza spostare il cursore né lasciare la carta in mano.</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <comment>Menu item</comment>
        <translation>Ripeti l’ultimo messaggio</translation>
    </message>
    <message>
        <source>Says the last message again.</source>
        <comment>What it does</comment>
        <translation>Dice di nuovo l’ultimo messaggio.</translation>
    </message>
    <message>
        <source>Message history…</source>
        <comment>Menu item</comment>
        <translation>Cronologia dei messaggi…</translation>
    </message>
    <message>
        <source>Shows the recent messages.</source>
        <comment>What it does</comment>
        <translation>Mostra i messaggi recenti.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>Menu item</comment>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>Fills the screen, or stops doing so.</source>
        <comment>What it does</comment>
        <translation>Attiva o disattiva lo schermo intero.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>Menu item</comment>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Makes the board larger.</source>
        <comment>What it does</comment>
        <translation>Ingrandisce il tavolo.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>Menu item</comment>
        <translation>Riduci</translation>
    </message>
    <message>
        <source>Makes the board smaller.</source>
        <comment>What it does</comment>
        <translation>Rimpicciolisce il tavolo.</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <comment>Menu item</comment>
        <translation>Adatta alla finestra</translation>
    </message>
    <message>
        <source>Shows the whole board.</source>
        <comment>What it does</comment>
        <translation>Mostra tutto il tavolo.</translation>
    </message>
    <message>
        <source>Appearance…</source>
        <comment>Menu item: the look of the cards and the table</comment>
        <translation>Aspetto…</translation>
    </message>
    <message>
        <source>Chooses the deck, the card back and the table.</source>
        <comment>What it does</comment>
        <translation>Permette di scegliere le carte, il dorso e il tavolo.</translation>
    </message>
    <message>
        <source>Open cards</source>
        <comment>Menu item: a way to play with all hidden cards shown</comment>
        <translation>A carte scoperte</translation>
    </message>
    <message>
        <source>Shows the face-down cards and the stock, or hides them again.</source>
        <comment>What it does</comment>
        <translation>Mostra le carte coperte e il mazzo, o li nasconde di nuovo.</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <comment>Menu item</comment>
        <translation>Attiva o disattiva la voce del gioco</translation>
    </message>
    <message>
        <source>Lets the game speak without a screen reader.</source>
        <comment>What it does</comment>
        <translation>Fa parlare il gioco senza un lettore di schermo.</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <comment>Menu item</comment>
        <translation>Apri il menu</translation>
    </message>
    <message>
        <source>Opens all menus at the focus.</source>
        <comment>What it does</comment>
        <translation>Apre tutti i menu dove si trova il cursore.</translation>
    </message>
    <message>
        <source>Rewinds your game to this step, or practises from it.</source>
        <comment>What it does</comment>
        <translation>Riporta la tua partita a questo passo, o inizia da qui un allenamento.</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <comment>Menu item and button: leave a review or a solution</comment>
        <translation>Chiudi il replay</translation>
    </message>
    <message>
        <source>How to play…</source>
        <comment>Menu item: opens the help</comment>
        <translation>Come si gioca…</translation>
    </message>
    <message>
        <source>Opens the rules, tips and keys.</source>
        <comment>What it does</comment>
        <translation>Apre regole, strategia e tasti.</translation>
    </message>
    <message>
        <source>Guided game</source>
        <comment>Menu item: a tutorial</comment>
        <translation>Partita guidata</translation>
    </message>
    <message>
        <source>Teaches the keys in a short game.</source>
        <comment>What it does</comment>
        <translation>Insegna i tasti con una breve partita.</translation>
    </message>
    <message>
        <source>Key practice</source>
        <comment>Menu item</comment>
        <translation>Prova dei tasti</translation>
    </message>
    <message>
        <source>Makes keys say what they do, and do nothing else.</source>
        <comment>What it does</comment>
        <translation>I tasti dicono cosa fanno, senza fare altro.</translation>
    </message>
    <message>
        <source>About Klondike Qt…</source>
        <comment>Menu item</comment>
        <translation>Informazioni su Klondike Qt…</translation>
    </message>
    <message>
        <source>Shows the version and credits.</source>
        <comment>What it does</comment>
        <translation>Mostra la versione e i riconoscimenti.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>&amp;Earlier month</source>
        <comment>Button: show the month before.</comment>
        <translation>Mese &amp;precedente</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <comment>Button: show the month after.</comment>
        <translation>Mese &amp;successivo</translation>
    </message>
    <message>
        <source>Copy &amp;result</source>
        <comment>Button: copy the selected day&apos;s result as a line of text.</comment>
        <translation>Copia &amp;risultato</translation>
    </message>
    <message>
        <source>Future days cannot be played.</source>
        <comment>On trying to go past today.</comment>
        <translation>Non si possono giocare i giorni futuri.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <comment>Window title.</comment>
        <translation>Smazzata del giorno</translation>
    </message>
    <message>
        <source>Streaks and badges</source>
        <comment>Name of the list of these figures.</comment>
        <translation>Serie e distintivi</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>Name of the grid of days.</comment>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>A new daily deal is ready.</source>
        <comment>Said at midnight UTC.</comment>
        <translation>È pronta una nuova smazzata del giorno.</translation>
    </message>
    <message>
        <source>This day has no result to copy yet.</source>
        <comment>After Copy Result.</comment>
        <translation>Questo giorno non ha ancora un risultato da copiare.</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <comment>{line} is the result that was copied.</comment>
        <translation>Copiato: {line}</translation>
    </message>
    <message>
        <source>won</source>
        <comment>A day&apos;s deal was started on that day and won.</comment>
        <translation>vinta</translation>
    </message>
    <message>
        <source>won late</source>
        <comment>A day&apos;s deal was started later and won.</comment>
        <translation>vinta in ritardo</translation>
    </message>
    <message>
        <source>tried</source>
        <comment>A day&apos;s deal was played but not won.</comment>
        <translation>tentata</translation>
    </message>
    <message>
        <source>not played</source>
        <comment>A day&apos;s deal has not been played yet.</comment>
        <translation>non giocata</translation>
    </message>
    <message>
        <source>challenges</source>
        <comment>In the calendar&apos;s legend, beside a day&apos;s three dots.</comment>
        <translation>sfide</translation>
    </message>
    <message>
        <source>Won in {time} with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Vinta in {time}, con {moves}.</translation>
    </message>
    <message>
        <source>Won late in {time} with {moves}.</source>
        <comment>Won after the deal&apos;s own day. {time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Vinta in ritardo, in {time}, con {moves}.</translation>
    </message>
    <message>
        <source>Left unfinished after {time}, with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Lasciata a metà dopo {time}, con {moves}.</translation>
    </message>
    <message>
        <source>The game was assisted.</source>
        <comment>Help that sees hidden cards was used.</comment>
        <translation>Partita assistita.</translation>
    </message>
    <message>
        <source>Deal {deal}, known to be winnable.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Smazzata {deal}, sicuramente vincibile.</translation>
    </message>
    <message>
        <source>Deal {deal}, not checked by a solver.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Smazzata {deal}, non verificata da un risolutore.</translation>
    </message>
    <message>
        <source>Month badges</source>
        <comment>Label of the number of months in which every day was won.</comment>
        <translation>Distintivi mensili</translation>
    </message>
    <message>
        <source>The next deal comes at {time}, in {wait}.</source>
        <comment>{time} is the time of day by the player&apos;s clock; {wait} is like &apos;3 hours 5 minutes&apos;.</comment>
        <translation>Prossima smazzata: ore {time}, tra {wait}.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <comment>Said of today&apos;s deal.</comment>
        <translation>Non ancora giocata.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <comment>Button: go back to today&apos;s deal, already begun.</comment>
        <translation>&amp;Continua</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: play today&apos;s deal once more.</comment>
        <translation>Ri&amp;gioca</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>Button: play today&apos;s deal.</comment>
        <translation>&amp;Gioca</translation>
    </message>
    <message>
        <source>Done.</source>
        <comment>Said of a challenge whose goal is reached.</comment>
        <translation>Superata.</translation>
    </message>
    <message>
        <source>Under way.</source>
        <comment>Said of a challenge that is begun.</comment>
        <translation>In corso.</translation>
    </message>
    <message numerus="yes">
        <source>It earns %n point(s).</source>
        <comment>A challenge, towards a medal.</comment>
        <translation>
            <numerusform>Vale un punto.</numerusform>
            <numerusform>Vale %n punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every day won: badge earned.</source>
        <comment>Under the name of a month in the calendar.</comment>
        <translation>Tutti i giorni vinti: distintivo ottenuto.</translation>
    </message>
    <message>
        <source>{won} of {days} won towards the badge.</source>
        <comment>Under the name of a month. Winning all of its {days} daily deals earns a badge.</comment>
        <translation>Giorni vinti per il distintivo: {won} su {days}.</translation>
    </message>
    <message>
        <source>{month}. {progress}</source>
        <comment>&apos;July 2026. 4 of 31 won towards the badge.&apos;</comment>
        <translation>{month}. {progress}</translation>
    </message>
    <message>
        <source>Today, {date}: {state}</source>
        <comment>{state} is won, tried or not played.</comment>
        <translation>Oggi, {date}: {state}</translation>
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
            <numerusform>Una sfida superata.</numerusform>
            <numerusform>%n sfide superate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <comment>Label of the days won in a row, up to now.</comment>
        <translation>Serie di giorni vinti</translation>
    </message>
    <message>
        <source>It is under way.</source>
        <comment>Said of a day&apos;s deal that is begun and can go on.</comment>
        <translation>È in corso.</translation>
    </message>
    <message>
        <source>Best daily streak</source>
        <comment>Label of the most days won in a row.</comment>
        <translation>Miglior serie di giorni</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>un giorno</numerusform>
            <numerusform>%n giorni</numerusform>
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
        <translation>{date}: non ancora disponibile</translation>
    </message>
    <message>
        <source>Klondike Qt daily deal {date}, draw {draw}.</source>
        <comment>Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.</comment>
        <translation>Klondike Qt, smazzata del giorno {date}, pesca a {draw}.</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>Heading over today&apos;s date.</comment>
        <translation>Smazzata di oggi</translation>
    </message>
    <message>
        <source>Today&apos;s deal, {date}. {status} {next}</source>
        <comment>Spoken with the Play button. {status} and {next} are whole sentences, such as &apos;Not played yet.&apos; and &apos;The next deal comes at 01:00, in 3 hours.&apos;</comment>
        <translation>Smazzata di oggi, {date}. {status} {next}</translation>
    </message>
    <message>
        <source>Easy challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>Sfida facile</translation>
    </message>
    <message>
        <source>Medium challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>Sfida media</translation>
    </message>
    <message>
        <source>Hard challenge</source>
        <comment>One of a day&apos;s three deals with a goal</comment>
        <translation>Sfida difficile</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards bronze.</source>
        <comment>A month&apos;s medal; {needed} is 200</comment>
        <translation>Punti per il bronzo: {points} su {needed}.</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards silver.</source>
        <comment>A month&apos;s medal; {needed} is 700</comment>
        <translation>Punti per l’argento: {points} su {needed}.</translation>
    </message>
    <message>
        <source>{points} of {needed} points towards gold.</source>
        <comment>A month&apos;s medal; {needed} is 1400</comment>
        <translation>Punti per l’oro: {points} su {needed}.</translation>
    </message>
    <message>
        <source>Bronze medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>Medaglia di bronzo ottenuta.</translation>
    </message>
    <message>
        <source>Silver medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>Medaglia d’argento ottenuta.</translation>
    </message>
    <message>
        <source>Gold medal earned.</source>
        <comment>By a month&apos;s points</comment>
        <translation>Medaglia d’oro ottenuta.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in all.</source>
        <comment>A month&apos;s, once it has every medal</comment>
        <translation>
            <numerusform>Un punto in tutto.</numerusform>
            <numerusform>%n punti in tutto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) earned.</source>
        <comment>Towards the month&apos;s medals</comment>
        <translation>
            <numerusform>Un punto ottenuto.</numerusform>
            <numerusform>%n punti ottenuti.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Restore lost games?</source>
        <comment>Dialog title</comment>
        <translation>Ripristinare le partite mancanti?</translation>
    </message>
    <message>
        <source>Exporting your data…</source>
        <comment>Above a progress bar</comment>
        <translation>Esportazione dei tuoi dati…</translation>
    </message>
    <message>
        <source>Importing your data…</source>
        <comment>Above a progress bar</comment>
        <translation>Importazione dei tuoi dati…</translation>
    </message>
    <message>
        <source>Your data has not been changed.</source>
        <comment>After a failed import</comment>
        <translation>I tuoi dati non sono stati modificati.</translation>
    </message>
    <message>
        <source>Klondike Qt data</source>
        <comment>A type of file</comment>
        <translation>Dati di Klondike Qt</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <comment>Dialog title</comment>
        <translation>Uscire senza salvare?</translation>
    </message>
    <message>
        <source>Your latest moves, games or settings could not be saved, and are lost if you quit now. To keep them, make room on the disk, or export your data to another disk.</source>
        <comment>Before quitting</comment>
        <translation>Non è stato possibile salvare le ultime mosse, partite o impostazioni: se esci ora andranno perse. Per conservarle, libera spazio sul disco o esporta i tuoi dati su un altro disco.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <comment>Button</comment>
        <translation>Esci comunque</translation>
    </message>
    <message>
        <source>Data from a newer version</source>
        <comment>Dialog title</comment>
        <translation>Dati di una versione più recente</translation>
    </message>
    <message>
        <source>Saving has stopped</source>
        <comment>Dialog title: the disk is full</comment>
        <translation>Salvataggio interrotto</translation>
    </message>
    <message>
        <source>Damaged data</source>
        <comment>Dialog title</comment>
        <translation>Dati danneggiati</translation>
    </message>
    <message>
        <source>It is not an export of Klondike Qt data.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>Non è un’esportazione dei dati di Klondike Qt.</translation>
    </message>
    <message>
        <source>It is from a newer version of Klondike Qt.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>Viene da una versione più recente di Klondike Qt.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <comment>Why a file cannot be imported</comment>
        <translation>È danneggiato o incompleto.</translation>
    </message>
    <message>
        <source>There is also an unfinished game. To get it, do this again when you have finished or left the present one.</source>
        <comment>After restoring or importing</comment>
        <translation>C’è anche una partita in sospeso. Per recuperarla, ripeti l’operazione dopo aver finito o lasciato quella in corso.</translation>
    </message>
    <message>
        <source>Your own unfinished game is waiting for you.</source>
        <comment>After restoring or importing, while the daily deal or practice is on the table</comment>
        <translation>Ti aspetta la tua partita in sospeso.</translation>
    </message>
    <message>
        <source>Your unfinished daily deal is waiting for you.</source>
        <comment>After restoring or importing, while another game is on the table</comment>
        <translation>Ti aspetta la tua smazzata del giorno in sospeso.</translation>
    </message>
    <message>
        <source>Your unfinished practice game is waiting for you.</source>
        <comment>After restoring or importing, while another game is on the table</comment>
        <translation>Ti aspetta la tua partita di allenamento in sospeso.</translation>
    </message>
    <message>
        <source>A game that was unfinished here had already been won, and counts as a win.</source>
        <comment>After restoring or importing</comment>
        <translation>Una partita che qui era in sospeso era già stata vinta, e conta come vittoria.</translation>
    </message>
    <message>
        <source>A game that is waiting for you now counts as assisted, because its hidden cards have been seen.</source>
        <comment>After restoring or importing</comment>
        <translation>Una partita in attesa ora conta come assistita, perché le sue carte coperte sono state viste.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has been changed.</source>
        <comment>An export or an import</comment>
        <translation>Operazione annullata. Non è stato modificato nulla.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>Si può ripristinare una partita passata.</numerusform>
            <numerusform>Si possono ripristinare %n partite passate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your unfinished game can be restored.</source>
        <comment>From a backup</comment>
        <translation>Si può ripristinare la tua partita in sospeso.</translation>
    </message>
    <message>
        <source>Restoring removes nothing.</source>
        <comment>No present game or record is lost</comment>
        <translation>Il ripristino non elimina nulla.</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>Si può ripristinare una vittoria.</numerusform>
            <numerusform>Si possono ripristinare %n vittorie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your data was exported to {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>I tuoi dati sono stati esportati in {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Import done: %n past game(s) added.</source>
        <comment>From a file</comment>
        <translation>
            <numerusform>Importazione completata: una partita aggiunta.</numerusform>
            <numerusform>Importazione completata: %n partite aggiunte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import done: there were no past games to add.</source>
        <comment>From a file</comment>
        <translation>Importazione completata: non c’erano partite da aggiungere.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>Una partita passata ripristinata.</numerusform>
            <numerusform>%n partite passate ripristinate.</numerusform>
        </translation>
    </message>
    <message>
        <source>No past games are missing.</source>
        <comment>After trying to restore</comment>
        <translation>Non manca nessuna partita passata.</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <comment>No backup has anything more</comment>
        <translation>Non c’è nulla da ripristinare.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) changed from lost to won.</source>
        <comment>Won on another computer</comment>
        <translation>
            <numerusform>Una partita è passata da persa a vinta.</numerusform>
            <numerusform>%n partite sono passate da perse a vinte.</numerusform>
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
        <translation>Gioca una smazzata per numero</translation>
    </message>
    <message>
        <source>Deal number:</source>
        <comment>Label: a shuffle&apos;s number</comment>
        <translation>Numero della smazzata:</translation>
    </message>
    <message>
        <source>Whose number is it?</source>
        <comment>Heading of a choice of programs</comment>
        <translation>Di quale programma è il numero?</translation>
    </message>
    <message>
        <source>Each program deals different cards for the same number.</source>
        <comment>Under a choice of solitaire programs</comment>
        <translation>Con lo stesso numero, ogni programma distribuisce carte diverse.</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Button: deal the cards</comment>
        <translation>Distribuisci</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Solitaire</source>
        <comment>Kind of application, shown in the system&apos;s menu</comment>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>Play solitaire by mouse, keyboard, switch or screen reader</source>
        <comment>One line in the system&apos;s menu and software centre, with no full stop. A switch is a single button for players with a motor disability</comment>
        <translation>Gioca al solitario con mouse, tastiera, sensore o lettore di schermo</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;klondike;accessible;</source>
        <comment>Search words for the system&apos;s menu. End each with an ASCII semicolon</comment>
        <translation>solitario;pazienza;carte;klondike;accessibile;solitaire;</translation>
    </message>
    <message>
        <source>The classic card game Klondike, drawing one card or three, with unlimited undo, hints, a daily deal and statistics.</source>
        <comment>First paragraph in the software centre</comment>
        <translation>Il classico gioco di carte Klondike, con pesca a una o a tre carte, annullamenti illimitati, consigli, smazzata del giorno e statistiche.</translation>
    </message>
    <message>
        <source>Every move can be made with the mouse, the keyboard or a switch, and is announced by a screen reader or by the game&apos;s own voice. The game never uses the network.</source>
        <comment>Second paragraph in the software centre. A switch is a single button for players with a motor disability</comment>
        <translation>Ogni mossa si può fare con il mouse, la tastiera o un sensore, ed è annunciata da un lettore di schermo o dalla voce del gioco. Il gioco non usa mai la rete.</translation>
    </message>
    <message>
        <source>Klondike game</source>
        <comment>What a file manager calls a saved .klondike file</comment>
        <translation>Partita di Klondike</translation>
    </message>
    <message>
        <source>Klondike Qt is still running. Close it, then try again. Your game is saved.</source>
        <comment>The Windows installer or uninstaller says this above its Retry and Cancel buttons</comment>
        <translation>Klondike Qt è ancora aperto. Chiudilo e riprova. La tua partita è salvata.</translation>
    </message>
    <message>
        <source>Klondike Qt needs a 64-bit Windows 10 or later.</source>
        <comment>The Windows installer says this before it gives up</comment>
        <translation>Klondike Qt richiede Windows 10 o successivo, a 64 bit.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong</source>
        <comment>Dialog title</comment>
        <translation>Qualcosa è andato storto</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own. You can play on. To report the error, copy the text below: it holds this game and the details.</source>
        <comment>After an unexpected error</comment>
        <translation>Klondike Qt ha riscontrato un errore interno. Puoi continuare a giocare. Per segnalarlo, copia il testo qui sotto: contiene questa partita e i dettagli.</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own and cannot start. To report the error, copy the text below.</source>
        <comment>In place of the game&apos;s window</comment>
        <translation>Klondike Qt ha riscontrato un errore interno e non può avviarsi. Per segnalarlo, copia il testo qui sotto.</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>Name of a text</comment>
        <translation>Rapporto</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <comment>Button</comment>
        <translation>Copia il rapporto</translation>
    </message>
    <message>
        <source>Report copied.</source>
        <comment>To the clipboard</comment>
        <translation>Rapporto copiato.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find a card</source>
        <comment>Dialog title</comment>
        <translation>Trova una carta</translation>
    </message>
    <message>
        <source>Such as queen of hearts, QH, red 7 or aces.</source>
        <comment>What can be typed</comment>
        <translation>Per esempio: donna di cuori, QC, 7 rosso o assi.</translation>
    </message>
    <message>
        <source>&amp;Turn to it</source>
        <comment>Button: turn the stock until the card is on top</comment>
        <translation>&amp;Pesca fin lì</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>Name of the list of cards that fit the search</comment>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>Button</comment>
        <translation>Trova</translation>
    </message>
    <message>
        <source>Card:</source>
        <comment>Label of the search field</comment>
        <translation>Carta:</translation>
    </message>
    <message>
        <source>No such card.</source>
        <comment>Nothing fits the search</comment>
        <translation>Nessuna carta corrisponde.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Leaving this game counts as a loss.</source>
        <comment>Before a new deal</comment>
        <translation>Lasciare questa partita conta come sconfitta.</translation>
    </message>
    <message>
        <source>Auto-finish could complete this game, so leaving it counts as a win.</source>
        <comment>Before a new deal</comment>
        <translation>Il comando Completa potrebbe concludere questa partita, quindi lasciarla conta come vittoria.</translation>
    </message>
    <message>
        <source>This replaces your own game, which is under way.</source>
        <comment>Asked during the daily deal or practice. What it costs follows</comment>
        <translation>Così sostituisci la tua partita, che è in corso.</translation>
    </message>
    <message>
        <source>This replaces the daily deal that you have begun.</source>
        <comment>Before another day&apos;s deal. What it costs follows</comment>
        <translation>Così sostituisci la smazzata del giorno che hai iniziato.</translation>
    </message>
    <message>
        <source>This replaces the practice game that you have begun.</source>
        <comment>What it costs follows</comment>
        <translation>Così sostituisci la partita di allenamento che hai iniziato.</translation>
    </message>
    <message>
        <source>That game then counts as a loss.</source>
        <comment>Of a game that is replaced</comment>
        <translation>Quella partita conterà come sconfitta.</translation>
    </message>
    <message>
        <source>Auto-finish could complete that game, so it counts as a win.</source>
        <comment>Of a game that is replaced</comment>
        <translation>Il comando Completa potrebbe concludere quella partita, che quindi conta come vittoria.</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <comment>Button: go on to the other game</comment>
        <translation>Lascia questa partita</translation>
    </message>
    <message>
        <source>Replace a game?</source>
        <comment>Dialog title</comment>
        <translation>Sostituire una partita?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <comment>Button: give up the game that waits</comment>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>Look at the hidden cards?</source>
        <comment>Dialog title</comment>
        <translation>Guardare le carte coperte?</translation>
    </message>
    <message>
        <source>This uses cards that you have not seen. Every attempt at the deal then counts as assisted, and sets no record. You will not be asked again.</source>
        <comment>Before the solver is first used. &apos;Assisted&apos; is a mark in the statistics</comment>
        <translation>Questo aiuto usa carte che non hai visto. Ogni tentativo su questa smazzata conterà quindi come partita assistita e non varrà per i record. La domanda non verrà ripetuta.</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>Button: agree to use the hidden cards</comment>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>{name} cannot be opened.</source>
        <comment>A file; the reason follows</comment>
        <translation>Impossibile aprire {name}.</translation>
    </message>
    <message>
        <source>{name} cannot be saved.</source>
        <comment>A file; the reason follows</comment>
        <translation>Impossibile salvare {name}.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>Partita salvata come {name}.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <comment>Dialog title</comment>
        <translation>Lasciare questa partita?</translation>
    </message>
    <message>
        <source>It does not count in your statistics.</source>
        <comment>About leaving a game</comment>
        <translation>Non conta nelle tue statistiche.</translation>
    </message>
    <message>
        <source>Game copied.</source>
        <comment>To the clipboard</comment>
        <translation>Partita copiata.</translation>
    </message>
    <message>
        <source>Deal number copied.</source>
        <comment>To the clipboard</comment>
        <translation>Numero della smazzata copiato.</translation>
    </message>
    <message>
        <source>The text after the game was not read: “{text}”.</source>
        <comment>After opening a game from a message. text is the start of its signature</comment>
        <translation>Il testo dopo la partita non è stato letto: «{text}».</translation>
    </message>
    <message>
        <source>To keep the game under 1 MB, moves that only went round in circles were left out. The board and the score are the same.</source>
        <comment>After saving or copying a game of several hundred thousand moves</comment>
        <translation>Per tenere la partita sotto 1 MB sono state omesse le mosse che giravano solo a vuoto. Il tavolo e il punteggio sono gli stessi.</translation>
    </message>
    <message>
        <source>Klondike games</source>
        <comment>A type of file</comment>
        <translation>Partite di Klondike</translation>
    </message>
    <message>
        <source>All files</source>
        <comment>A type of file</comment>
        <translation>Tutti i file</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message>
        <source>Goal reached!</source>
        <comment>A puzzle or a challenge is done</comment>
        <translation>Obiettivo raggiunto!</translation>
    </message>
    <message>
        <source>The goal is reached.</source>
        <comment>Of a task that was done earlier</comment>
        <translation>L’obiettivo è raggiunto.</translation>
    </message>
    <message>
        <source>The moves for this goal are used up.</source>
        <comment>The goal allowed only so many, and is not reached</comment>
        <translation>Le mosse per questo obiettivo sono finite.</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <comment>A puzzle&apos;s hint</comment>
        <translation>Da qui non si può raggiungere l’obiettivo.</translation>
    </message>
    <message>
        <source>That is not for puzzles and challenges.</source>
        <comment>A command that works only in ordinary games</comment>
        <translation>Questo comando non funziona nei problemi e nelle sfide.</translation>
    </message>
    <message numerus="yes">
        <source>Turn up a card in %n move(s).</source>
        <comment>A goal, as an order: uncover any face-down card of the columns</comment>
        <translation>
            <numerusform>Scopri una carta in una mossa.</numerusform>
            <numerusform>Scopri una carta in %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get all four aces home.</source>
        <comment>A goal: onto the foundations</comment>
        <translation>Porta i quattro assi alle basi.</translation>
    </message>
    <message>
        <source>Build every foundation up to {rank}.</source>
        <comment>A goal; {rank} is from 2 to 10</comment>
        <translation>Fai salire ogni base fino al valore {rank}.</translation>
    </message>
    <message>
        <source>Get this card home: {card}.</source>
        <comment>A goal: onto its foundation</comment>
        <translation>Porta {card:object} alla base.</translation>
    </message>
    <message>
        <source>Get these cards home: {cards}.</source>
        <comment>A goal: onto the foundations</comment>
        <translation>Porta alle basi queste carte: {cards}.</translation>
    </message>
    <message>
        <source>Turn up every card in the columns.</source>
        <comment>A goal, as an order</comment>
        <translation>Scopri tutte le carte delle colonne.</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %n card(s) face down.</source>
        <comment>A goal; in the columns</comment>
        <translation>
            <numerusform>Lascia al massimo una carta coperta.</numerusform>
            <numerusform>Lascia al massimo %n carte coperte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>Fai un punto.</numerusform>
            <numerusform>Fai %n punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win within %n move(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>Vinci in una mossa.</numerusform>
            <numerusform>Vinci entro %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win from here.</source>
        <comment>A goal, as an order: win this game</comment>
        <translation>Vinci da qui.</translation>
    </message>
    <message>
        <source>Turning the stock is free.</source>
        <comment>It does not count as a move</comment>
        <translation>Pescare non conta come mossa.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <comment>Of those that a goal allows</comment>
        <translation>
            <numerusform>Resta una mossa.</numerusform>
            <numerusform>Restano %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>Manca un punto.</numerusform>
            <numerusform>Mancano %n punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>Manca una carta.</numerusform>
            <numerusform>Mancano %n carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A way to the goal in %n step(s).</source>
        <comment>Starts a solution</comment>
        <translation>
            <numerusform>Un modo per raggiungere l’obiettivo in un passo.</numerusform>
            <numerusform>Un modo per raggiungere l’obiettivo in %n passi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, press an arrow key to move around, or click a card.</source>
        <comment>Tutorial; cancel is a key&apos;s name</comment>
        <translation>Partita guidata; {cancel} per saltarla. Completa ogni seme sulle basi, dall’asso al re. Per cominciare, premi una freccia per spostarti, o fai clic su una carta.</translation>
    </message>
    <message>
        <source>Digits jump to the columns. Press {source_key} for {card}.</source>
        <comment>Tutorial; source_key is a digit key</comment>
        <translation>I numeri portano alle colonne. Premi {source_key} per raggiungere {card:object}.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up, or click it.</source>
        <comment>Tutorial; activate is a key&apos;s name</comment>
        <translation>Quando sei {card:on}, premi {activate} o fai clic per prendere la carta.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Press {target_key} to put down {card}, or click its new place.</source>
        <comment>Tutorial; target_key is a digit key</comment>
        <translation>Una carta va sul valore subito superiore dell’altro colore, o sulla sua base. Premi {target_key} per posare {card:object}, o fai clic sul suo nuovo posto.</translation>
    </message>
    <message>
        <source>There is a quicker way. Press {source_key} then {best}, or double-click, to play {card}.</source>
        <comment>Tutorial; source_key and best are keys</comment>
        <translation>C’è un modo più rapido. Premi {source_key} e poi {best}, o fai doppio clic, per giocare {card:object}.</translation>
    </message>
    <message>
        <source>For new cards, press {turn} or click the stock.</source>
        <comment>Tutorial</comment>
        <translation>Per avere nuove carte, premi {turn} o fai clic sul mazzo.</translation>
    </message>
    <message>
        <source>You can ask at any time. Press {moves} for the useful moves, or {board} for the board; the Ask menu has more.</source>
        <comment>Tutorial; moves and board are keys</comment>
        <translation>Puoi chiedere in ogni momento. Premi {moves} per le mosse utili, o {board} per il tavolo; nel menu Chiedi trovi altro.</translation>
    </message>
    <message>
        <source>That is all you need. For a hint, press {hint}. To undo, press {undo}. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial; hint and undo are keys</comment>
        <translation>Non ti serve altro. Per un consiglio, premi {hint}. Per annullare, premi {undo}. Questa smazzata si può vincere: buon divertimento!</translation>
    </message>
    <message>
        <source>Build each suit from ace to king on the foundations, at the top. To begin, click {card} or drag it.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>Completa ogni seme dall’asso al re sulle basi, in alto. Per cominciare, fai clic {card:on} o trascina la carta.</translation>
    </message>
    <message>
        <source>Drag {card} along the arrow, or click it. The columns go down in alternating colours. Build each suit from ace to king on the foundations, at the top.</source>
        <comment>Tutorial, for the mouse; an arrow on the table shows the move</comment>
        <translation>Trascina {card:object} lungo la freccia, o facci clic sopra. Le colonne scendono a colori alterni. Completa ogni seme dall’asso al re sulle basi, in alto.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Click the new place for {card}.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>Una carta va sul valore subito superiore dell’altro colore, o sulla sua base. Fai clic dove deve andare {card:object}.</translation>
    </message>
    <message>
        <source>There is a quicker way: double-click {card} to play it.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>C’è un modo più rapido: gioca {card:object} con un doppio clic.</translation>
    </message>
    <message>
        <source>For new cards, click the stock.</source>
        <comment>Tutorial, for the mouse</comment>
        <translation>Per avere nuove carte, fai clic sul mazzo.</translation>
    </message>
    <message>
        <source>If you are unsure what to do, click Hint on the toolbar.</source>
        <comment>Tutorial, for the mouse; Hint is the button&apos;s name</comment>
        <translation>Se non sai cosa fare, fai clic su Consiglio nella barra degli strumenti.</translation>
    </message>
    <message>
        <source>That is all you need. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial, for the mouse</comment>
        <translation>Non ti serve altro. Questa smazzata si può vincere: buon divertimento!</translation>
    </message>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, move around with the D-pad or the left stick.</source>
        <comment>Tutorial, for a controller; cancel is a button&apos;s name</comment>
        <translation>Partita guidata; {cancel} per saltarla. Completa ogni seme sulle basi, dall’asso al re. Per cominciare, spostati con la croce direzionale o la levetta sinistra.</translation>
    </message>
    <message>
        <source>Go to {card}, in column {column}. The columns lie under the stock.</source>
        <comment>Tutorial, for a controller</comment>
        <translation>Vai {card:on}, in colonna {column}. Le colonne sono sotto il mazzo.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up.</source>
        <comment>Tutorial, for a controller; activate is a button&apos;s name</comment>
        <translation>Quando sei {card:on}, premi {activate} per prendere la carta.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Any direction now leads to a place for {card}. Put it down with {activate}.</source>
        <comment>Tutorial, for a controller; activate is a button&apos;s name</comment>
        <translation>Una carta va sul valore subito superiore dell’altro colore, o sulla sua base. Ora ogni direzione porta a un posto per {card:object}. Posa la carta con {activate}.</translation>
    </message>
    <message>
        <source>There is a quicker way. Go to {card}, in column {column}, and press {best} to play it.</source>
        <comment>Tutorial, for a controller; best is a button&apos;s name</comment>
        <translation>C’è un modo più rapido. Vai {card:on}, in colonna {column}, e premi {best} per giocare la carta.</translation>
    </message>
    <message>
        <source>For new cards, press {turn}.</source>
        <comment>Tutorial, for a controller</comment>
        <translation>Per avere nuove carte, premi {turn}.</translation>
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
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Topics</source>
        <comment>Name of the list</comment>
        <translation>Argomenti</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>Topic: how the cards are laid out</comment>
        <translation>Disposizione</translation>
    </message>
    <message>
        <source>Klondike is played with one deck of 52 cards.
Seven columns hold 1 to 7 cards. Only the last card of each is face up.
The other 24 cards are the stock. Cards turned from it lie on the waste.
The four foundations start empty: one each for clubs, diamonds, hearts and spades.
The stock, the waste and the foundations are the top row. The columns lie below them.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Il Klondike si gioca con 52 carte francesi.
Sette colonne contengono da 1 a 7 carte. Solo l’ultima di ciascuna è scoperta.
Le altre 24 carte formano il mazzo. Le carte pescate vanno sul pozzo, la pila degli scarti.
Le quattro basi all’inizio sono vuote, una per seme: fiori, quadri, cuori e picche.
Mazzo, pozzo e basi formano la fila in alto. Sotto ci sono le colonne.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>Topic</comment>
        <translation>Regole</translation>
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
        <translation>Vinci quando tutte le 52 carte sono sulle basi, ogni seme in ordine dall’asso al re.
Una carta va su una colonna la cui ultima carta è del valore subito superiore e dell’altro colore. Quadri e cuori sono semi rossi; fiori e picche sono semi neri.
Una carta scoperta porta con sé le carte che ha sopra. Insieme formano una scala.
Su una colonna vuota va solo un re, o una scala che inizia con un re.
Una carta coperta si scopre quando non ha più nulla sopra.
Pescando giri tre carte, o una sola, dal mazzo sul pozzo. Si può giocare solo quella in cima. Se il mazzo è vuoto, pescando lo ricomponi con le carte del pozzo.
Il punteggio standard dà 10 punti per ogni carta su una base, 5 per ogni carta dal pozzo a una colonna e 5 per ogni carta che scopri. Riprendere una carta da una base costa 15 punti. Ricomporre il mazzo ne costa 100 con la pesca a una carta, e 20 dal quarto giro con la pesca a tre carte. Il tempo non conta mai.</translation>
    </message>
    <message>
        <source>A waste card that goes straight to a foundation scores 10. By way of a column it scores 15.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Una carta del pozzo che va direttamente su una base vale 10 punti. Se passa da una colonna ne vale 15.</translation>
    </message>
    <message>
        <source>An example move</source>
        <comment>Topic</comment>
        <translation>Un esempio di mossa</translation>
    </message>
    <message>
        <source>Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one lower and of the other colour, so it fits.
By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press 3 and then {best}, which finds the place for you.
By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. A right click sends up every card that is safe to send.
The card under the 9 then turns up. {undo} takes the move back.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Supponi che la colonna 3 finisca con il 9 di quadri e la colonna 5 con il 10 di fiori. Il 9 vale uno in meno ed è dell’altro colore, quindi ci può andare.
Con la tastiera: premi 3 per andare al 9, {activate} per prenderlo e 5 per posarlo. Oppure premi 3 e poi {best}, che trova il posto per te.
Con il mouse: trascina il 9 sul 10, fai clic sull’uno e poi sull’altro, oppure fai doppio clic sul 9. Un clic destro manda alle basi tutte le carte sicure.
A quel punto si scopre la carta che era sotto il 9. {undo} annulla la mossa.</translation>
    </message>
    <message>
        <source>Controller</source>
        <comment>Topic: a game controller, or gamepad</comment>
        <translation>Controller</translation>
    </message>
    <message>
        <source>The left stick works as the D-pad does. While a card is held, both go first to the piles that take it. Down from the end of a column leads to the buttons on the table.
In a dialog, the D-pad moves and changes values, and the buttons for Undo and Redo go to the previous and the next control. Choosing a text field opens a menu of letters.
Every other command is in the menu, and can be given a button in the settings.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>La levetta sinistra funziona come la croce direzionale. Con una carta in mano, entrambe vanno prima alle pile che la accettano. Scendendo dal fondo di una colonna arrivi ai pulsanti del tavolo.
In una finestra, la croce direzionale serve a spostarsi e a cambiare i valori, e i pulsanti di Annulla e Rifai vanno al controllo precedente e a quello successivo. Scegliendo un campo di testo si apre un menu di lettere.
Tutti gli altri comandi sono nel menu, e nelle impostazioni puoi assegnare loro un pulsante.</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>Topic</comment>
        <translation>Strategia</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <comment>Topic</comment>
        <translation>Errori comuni</translation>
    </message>
    <message>
        <source>Emptying a column when no king is ready for it.
Building one foundation far ahead of the others, so that low cards have nothing left to lie on.
Playing every waste card that fits, when it frees nothing and takes a place that a column&apos;s card needs.
Playing on in a lost game. About one deal in five cannot be won in draw three, and many more are lost on the way. {way_back} returns to the last position that could be won.</source>
        <comment>Help text; keep one paragraph a line; the placeholder is a key</comment>
        <translation>Svuotare una colonna senza avere un re da metterci.
Portare una base molto più avanti delle altre, così che le carte basse non abbiano più dove appoggiarsi.
Giocare ogni carta del pozzo che trova posto, anche se non libera nulla e occupa il posto che serve a una carta delle colonne.
Insistere in una partita persa. Con la pesca a tre carte circa una smazzata su cinque non è vincibile, e molte altre si perdono strada facendo. {way_back} riporta all’ultima posizione vincibile.</translation>
    </message>
    <message>
        <source>Hints and review</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>Consigli e analisi</translation>
    </message>
    <message>
        <source>The coach and the winning move</source>
        <comment>Heading in the help</comment>
        <translation>L’allenatore e la mossa vincente</translation>
    </message>
    <message>
        <source>{hint} asks the coach, who knows only the cards that you have seen, and says why a move is good. {play_hint} plays that move.
{winning_move} gives a move that is sure to win, if there is one. It looks at the hidden cards, so the deal counts as assisted from then on. The statistics can leave such games out.
{open_cards} opens the cards: it shows the face-down ones and the whole stock. The rules stay the same, and the deal counts as assisted.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{hint} interpella l’allenatore, che conosce solo le carte che hai visto e spiega perché una mossa è buona. {play_hint} fa quella mossa.
{winning_move} indica una mossa sicuramente vincente, se esiste. Guarda le carte coperte, quindi da quel momento la smazzata conta come assistita. Le statistiche possono escludere queste partite.
{open_cards} fa giocare a carte scoperte: mostra le carte coperte e tutto il mazzo. Le regole non cambiano, e la smazzata conta come assistita.</translation>
    </message>
    <message>
        <source>The review</source>
        <comment>Heading in the help: going through a past game</comment>
        <translation>L’analisi</translation>
    </message>
    <message>
        <source>Turning up cards matters most. Given a choice, take from the column with the most face-down cards.
Send up aces and twos from the columns at once. Higher cards may still be needed to build on.
In draw three, each card you take from the waste, even an ace, changes which cards the next pass shows. Look through the stock before you take one.
{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>La cosa più importante è scoprire carte. Se puoi scegliere, prendi dalla colonna con più carte coperte.
Manda subito alle basi gli assi e i due delle colonne. Le carte più alte possono ancora servire per appoggiarne altre.
Con la pesca a tre carte, ogni carta che prendi dal pozzo, anche un asso, cambia quelle che escono al giro dopo. Scorri il mazzo prima di prenderne una.
{moves} dice le mosse utili, {board} descrive tutto il tavolo e {hint} dà un consiglio.</translation>
    </message>
    <message>
        <source>{review} finds your mistakes by what you could see at the time, and gives your accuracy. With a look at the hidden cards, it also shows which move lost the game, and why. For a past game, choose Review in the statistics.
{next_mistake} goes to the next mistake. There, {try_again} lets you play another move and says whether it holds, {hint} shows the better move, and {watch} the win.
In a review, {redo} steps on, {undo} steps back, {turn} plays and pauses, and {cancel} returns to your game.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{review} trova i tuoi errori in base a ciò che potevi vedere in quel momento, e indica la tua precisione. Guardando le carte coperte, mostra anche quale mossa ha fatto perdere la partita, e perché. Per una partita passata, scegli Analizza nelle statistiche.
{next_mistake} va al prossimo errore. Lì, {try_again} ti fa giocare un’altra mossa e dice se regge, {hint} mostra la mossa migliore e {watch} la vittoria.
In un’analisi, {redo} va avanti, {undo} torna indietro, {turn} avvia e ferma la riproduzione e {cancel} riporta alla tua partita.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>Topic of the help: short card problems</comment>
        <translation>Problemi</translation>
    </message>
    <message>
        <source>{puzzles} opens the puzzles. Each is a position with a goal, and has no luck in it: every card that you need is shown. Your own game waits.
The whole stock lies in a row, with a bar under each card that turning can reach. Click one to turn to it. By ear, {ask_stock} reads the stock, and {stock_list} turns to a card.
{hint} first names the idea, then the card that matters, and then the move. {watch} shows the solution, and {next_puzzle} goes to the next puzzle.
Only your first try at a puzzle moves your rating. It rises if you solve it with no hint, by half as much if you undo a card&apos;s move. Otherwise it falls.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{puzzles} apre i problemi. Ognuno è una posizione con un obiettivo, e la fortuna non conta: tutte le carte che servono sono visibili. La tua partita resta in attesa.
Tutto il mazzo è steso in fila, con una barra sotto ogni carta raggiungibile pescando. Fai clic su una carta per pescare fin lì. A orecchio, {ask_stock} legge il mazzo e {stock_list} pesca fino a una carta.
{hint} indica prima l’idea, poi la carta decisiva e infine la mossa. {watch} mostra la soluzione e {next_puzzle} passa al prossimo problema.
Solo il primo tentativo su un problema cambia il tuo livello. Sale se lo risolvi senza consigli, ma solo della metà se annulli lo spostamento di una carta. Altrimenti scende.</translation>
    </message>
    <message>
        <source>Planning by ear</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>Pianificare a orecchio</translation>
    </message>
    <message>
        <source>These keys use only the cards that you have seen.
{ask_playable} tells the cards that can be played, and {ask_wanted} the cards that the columns and the foundations want.
{moves} tells the useful moves, what each achieves, and which cards of the stock fit.
{turn_to_fit} turns the stock until a card that fits is on top. {stock_list} lists the stock, to turn to any card in reach.
{read_column_1} reads column 1 and leaves the focus where it is. The other columns have keys like it.
{find} finds a card, or a kind such as a red 7. {board_text} shows the whole board as text.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Questi tasti usano solo le carte che hai visto.
{ask_playable} dice le carte disponibili, e {ask_wanted} quelle che servono alle colonne e alle basi.
{moves} dice le mosse utili, cosa ottiene ciascuna e quali carte del mazzo trovano posto.
{turn_to_fit} pesca finché in cima non c’è una carta giocabile. {stock_list} elenca il mazzo, per pescare fino a qualsiasi carta raggiungibile.
{read_column_1} legge la colonna 1 senza spostare il cursore. Le altre colonne hanno tasti simili.
{find} trova una carta, o un tipo di carta, come un 7 rosso. {board_text} mostra tutto il tavolo come testo.</translation>
    </message>
    <message>
        <source>You can play in that text. The arrows read it, and the other keys work as on the table. {activate}, a click or a braille display&apos;s routing key takes a card, or puts the held card on that line&apos;s pile.</source>
        <comment>Help text about the board as text; the placeholder is a key</comment>
        <translation>In quel testo puoi giocare. Le frecce lo leggono, e gli altri tasti funzionano come sul tavolo. {activate}, un clic o un tasto di cursor routing del display braille prende una carta, o posa quella in mano sulla pila di quella riga.</translation>
    </message>
    <message>
        <source>Sounds to listen for</source>
        <comment>Heading in the help</comment>
        <translation>Suoni da riconoscere</translation>
    </message>
    <message>
        <source>With a screen reader or the own voice, four sounds let you go on without waiting for the words.
Two equal notes: the card that you have turned fits a column.
Three quick high notes: it can go to its foundation.
A hollow note that slides up: a column has become empty.
Four slow falling notes: no moves are left.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Con un lettore di schermo o la voce del gioco, quattro suoni ti permettono di continuare senza aspettare le parole.
Due note uguali: la carta pescata può andare su una colonna.
Tre note rapide e acute: può andare sulla sua base.
Una nota cupa che sale: una colonna si è svuotata.
Quattro note lente che scendono: non ci sono più mosse.</translation>
    </message>
    <message>
        <source>Variations</source>
        <comment>Topic</comment>
        <translation>Varianti</translation>
    </message>
    <message>
        <source>Draw one turns a single card, and is easier than draw three.
The passes through the stock can be limited to three or one.
Taking cards back off the foundations can be forbidden.
Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.
The daily deal is the same for everyone, and changes at midnight UTC.
The Game menu has all of these.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>La pesca a una carta gira una sola carta alla volta, ed è più facile della pesca a tre carte.
I giri del mazzo si possono limitare a tre o a uno.
Si può vietare di riprendere le carte dalle basi.
Il punteggio Vegas parte da meno 52 e paga 5 per ogni carta sulle basi.
La smazzata del giorno è uguale per tutti e cambia a mezzanotte UTC.
Trovi tutto questo nel menu Partita.</translation>
    </message>
    <message>
        <source>Each day also has three challenges, which are deals with a goal. They and the daily deal earn points towards the month&apos;s bronze, silver and gold medals.</source>
        <comment>Help text</comment>
        <translation>Ogni giorno ci sono anche tre sfide, cioè smazzate con un obiettivo. Insieme alla smazzata del giorno danno punti per le medaglie di bronzo, d’argento e d’oro del mese.</translation>
    </message>
    <message>
        <source>Deals from other programs</source>
        <comment>Heading in the help</comment>
        <translation>Smazzate di altri programmi</translation>
    </message>
    <message>
        <source>{by_number} plays a deal by its number: one of ours, or one from KPatience, PySolFC or Green Felt.
{open} opens a game file or a game saved by KPatience. {paste} takes a game from a message, or a board from PySolFC, Solvitaire or Klondike-Solver.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>{by_number} apre una smazzata dal suo numero: una delle nostre, oppure una di KPatience, PySolFC o Green Felt.
{open} apre il file di una partita o una partita salvata da KPatience. {paste} incolla una partita ricevuta in un messaggio, oppure un tavolo di PySolFC, Solvitaire o Klondike-Solver.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <comment>Topic</comment>
        <translation>Accessibilità</translation>
    </message>
    <message>
        <source>With a screen reader, every pile and face-up card has a name, and every move is announced. Without one, {own_voice} turns on the game&apos;s own voice.
{settings} opens the settings: verbosity, short names for braille, large-print and high-contrast decks, zoom, your own keys and switch access.
With one switch, the choices come by in turn, useful moves first, and Space or Enter takes one. With two, Space steps and Enter chooses.
The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal key closes.
For voice control, choose in the settings that cards are buttons. Then say a card&apos;s or a pile&apos;s name to click it.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Con un lettore di schermo, ogni pila e ogni carta scoperta ha un nome, e ogni mossa viene annunciata. Se non ne usi uno, {own_voice} attiva la voce del gioco.
{settings} apre le impostazioni: livello di dettaglio, nomi brevi per il braille, carte a caratteri grandi e ad alto contrasto, zoom, tasti personalizzati e accesso con sensori.
Con un sensore, le scelte scorrono una alla volta, a partire dalle mosse utili, e Spazio o Invio ne sceglie una. Con due, Spazio avanza e Invio sceglie.
Con Bloc Num attivo, il tastierino numerico basta per un’intera partita. Nei menu e nelle finestre, 8, 2, 4 e 6 sono le frecce, 5 è Spazio, più e meno passano da un controllo all’altro e il tasto decimale chiude.
Per il controllo vocale, scegli nelle impostazioni che le carte siano pulsanti. Poi pronuncia il nome di una carta o di una pila per farci clic.</translation>
    </message>
    <message>
        <source>Any key, a click, a tap or a controller&apos;s button can be a switch. Choose First switch or Second switch in the settings, and press yours.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Qualsiasi tasto, un clic, un tocco o un pulsante del controller può fare da sensore. Scegli Primo sensore o Secondo sensore nelle impostazioni e premi il tuo.</translation>
    </message>
    <message>
        <source>For a shaky hand, the settings can ignore a repeated press and switch dragging off.
On a touch screen, hold a card to magnify it, and slide along its column to choose another. Two fingers zoom.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Se ti trema la mano, nelle impostazioni puoi far ignorare le pressioni ripetute e disattivare il trascinamento.
Su uno schermo tattile, tieni premuta una carta per ingrandirla e scorri lungo la colonna per sceglierne un’altra. Con due dita regoli lo zoom.</translation>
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
        <translation>{short_names} attiva i nomi brevi. Ogni risposta diventa una riga breve che resta sul display: 9Q è il 9 di quadri, c5 è la colonna 5, pz è il pozzo, 4cop sono quattro carte coperte e 7r è un 7 rosso.
{next_item} e {previous_item} scorrono una risposta lunga, un elemento alla volta.</translation>
    </message>
    <message>
        <source>Screen readers</source>
        <comment>Topic of the help; keep it short</comment>
        <translation>Lettori di schermo</translation>
    </message>
    <message>
        <source>The game needs its letters, digits and arrows, so the screen reader must not take them. It also helps to turn off the echo of typed keys.
Only Orca has been tried with the game. The advice on the others comes from their documentation and from published guides.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Il gioco ha bisogno di lettere, cifre e frecce, quindi il lettore di schermo non deve intercettarle. Conviene anche disattivare l’eco dei tasti.
Il gioco è stato provato solo con Orca. I consigli sugli altri vengono dalla loro documentazione e da guide pubblicate.</translation>
    </message>
    <message>
        <source>Browse mode is for documents, and should not start here. If it does, NVDA+Space changes to focus mode.
If speech lags behind fast play, choose in the game&apos;s settings to speak through NVDA directly.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>La modalità navigazione serve per i documenti e qui non dovrebbe attivarsi. Se succede, NVDA+Spazio passa alla modalità focus.
Se la voce resta indietro quando giochi in fretta, scegli nelle impostazioni del gioco di parlare direttamente tramite NVDA.</translation>
    </message>
    <message>
        <source>If letters or arrows do not reach the game, turn off the virtual cursor with Insert+Z. The game can also speak through JAWS directly.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Se le lettere o le frecce non arrivano al gioco, disattiva il cursore virtuale con Ins+Z. Il gioco può anche parlare direttamente tramite JAWS.</translation>
    </message>
    <message>
        <source>Narrator</source>
        <comment>Windows&apos; screen reader, by its local name</comment>
        <translation>Assistente vocale</translation>
    </message>
    <message>
        <source>Turn off scan mode with Caps Lock+Space. In scan mode Narrator keeps the arrows, the letters, Space and Enter for itself.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Disattiva la modalità di analisi con Bloc Maiusc+Spazio. In quella modalità l’Assistente vocale tiene per sé le frecce, le lettere, Spazio e Invio.</translation>
    </message>
    <message>
        <source>Turn off Quick Nav by pressing the Left and Right arrows together. Turn off single-key Quick Nav too, with VO+Q.
On a Mac, hold Fn with keys such as F1 and F8, unless the keyboard settings make them standard function keys.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Disattiva la navigazione veloce premendo insieme le frecce sinistra e destra. Disattiva anche la navigazione veloce con tasto singolo, con VO+Q.
Su un Mac, tieni premuto Fn con tasti come F1 e F8, a meno che le impostazioni della tastiera non li rendano tasti funzione standard.</translation>
    </message>
    <message>
        <source>Nothing needs to be set. If Orca 45 names the cards but not the moves, choose in the game&apos;s settings to send messages to Orca as descriptions.</source>
        <comment>Help text; keep one paragraph a line; use the screen reader&apos;s own terms</comment>
        <translation>Non c’è nulla da impostare. Se Orca 45 nomina le carte ma non le mosse, scegli nelle impostazioni del gioco di inviare i messaggi a Orca come descrizioni.</translation>
    </message>
    <message>
        <source>Windows reports AltGr as Ctrl+Alt. None of the game&apos;s keys uses that pair; avoid it when you choose your own.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Windows tratta AltGr come Ctrl+Alt. Nessuna scorciatoia del gioco usa questa combinazione; evitala quando scegli le tue.</translation>
    </message>
    <message>
        <source>A little history</source>
        <comment>Topic</comment>
        <translation>Un po’ di storia</translation>
    </message>
    <message>
        <source>The game takes its name from the Klondike Gold Rush.
A 1914 edition of Lady Cadogan&apos;s book of patience games calls it “Canfield or Klondike”.
It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with cards by Susan Kare.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Il gioco prende il nome dalla corsa all’oro del Klondike.
Un’edizione del 1914 del libro di solitari di Lady Cadogan lo chiama «Canfield or Klondike».
È arrivato negli uffici nel 1990 con Windows 3.0, in un programma di Wes Cherry con le carte di Susan Kare.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Topic: the keyboard commands</comment>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Klondike Qt {version}
Klondike solitaire by mouse, keyboard, switch or screen reader.
The translations are model-made and have not been reviewed by native speakers.
Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.
The game never uses the network. It keeps its data in {path}</source>
        <comment>About box; keep one paragraph a line; model-made means made by an AI language model</comment>
        <translation>Klondike Qt {version}
Il solitario Klondike con mouse, tastiera, sensore o lettore di schermo.
Le traduzioni sono state fatte da un modello di IA e non sono state riviste da persone madrelingua.
Realizzato con Qt {qt} tramite PySide6, con Prism per la voce e miniaudio per i suoni.
Il gioco non usa mai la rete. Conserva i suoi dati in {path}</translation>
    </message>
    <message>
        <source>Picture: the table at the start of a game.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Immagine: il tavolo all’inizio di una partita.</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>Caption under one card; keep it very short</comment>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Caption under one card; keep it very short</comment>
        <translation>Pozzo</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Caption in a picture</comment>
        <translation>Basi</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>Caption in a picture: the seven piles</comment>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Picture: a column goes down from a black 10 to a red 9 and a black 8. A foundation goes up from the ace of hearts to the 2 and the 3.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Immagine: una colonna scende da un 10 nero a un 9 rosso e a un 8 nero. Una base sale dall’asso di cuori al 2 e al 3.</translation>
    </message>
    <message>
        <source>Columns go down, red and black in turn</source>
        <comment>Caption</comment>
        <translation>Le colonne scendono, alternando rosso e nero</translation>
    </message>
    <message>
        <source>Foundations go up, in one suit</source>
        <comment>Caption</comment>
        <translation>Le basi salgono, con un solo seme</translation>
    </message>
    <message>
        <source>Picture: the 9 of diamonds moves onto the 10 of clubs, and the card under it turns up.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Immagine: il 9 di quadri va sul 10 di fiori, e la carta che aveva sotto si scopre.</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>Caption: the cards before a move</comment>
        <translation>Prima</translation>
    </message>
    <message>
        <source>After</source>
        <comment>Caption: the cards after a move</comment>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Picture: two red 7s fit a black 8. The better one lies on five face-down cards, the other on one.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Immagine: due 7 rossi possono andare su un 8 nero. Il migliore sta sopra cinque carte coperte, l’altro sopra una sola.</translation>
    </message>
    <message>
        <source>Take from the column that hides the most</source>
        <comment>Caption</comment>
        <translation>Prendi dalla colonna che nasconde più carte</translation>
    </message>
    <message>
        <source>Picture: one card turned from the stock, and three.</source>
        <comment>Spoken in place of a picture</comment>
        <translation>Immagine: una carta pescata dal mazzo, e tre.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>It uncovers the deepest column.</source>
        <comment>Why this move: that column has the most face-down cards</comment>
        <translation>Così sblocchi la colonna con più carte coperte.</translation>
    </message>
    <message>
        <source>It turns up a card.</source>
        <comment>Why this move</comment>
        <translation>Così scopri una carta.</translation>
    </message>
    <message>
        <source>{card} is ready for the space.</source>
        <comment>Why: card is a king</comment>
        <translation>{card:object} potrà occupare il posto.</translation>
    </message>
    <message>
        <source>It empties a column.</source>
        <comment>Why this move</comment>
        <translation>Così svuoti una colonna.</translation>
    </message>
    <message>
        <source>It makes a place for {card}.</source>
        <comment>Why this move</comment>
        <translation>Così fai posto per {card:object}.</translation>
    </message>
    <message>
        <source>It frees {card}.</source>
        <comment>Why this move</comment>
        <translation>Così liberi {card:object}.</translation>
    </message>
    <message>
        <source>It builds the foundation.</source>
        <comment>Why this move</comment>
        <translation>Così fai crescere la base.</translation>
    </message>
    <message>
        <source>No other card needs it.</source>
        <comment>Why a card is safe to send up</comment>
        <translation>Non serve a nessun’altra carta.</translation>
    </message>
    <message>
        <source>It brings a stock card into play.</source>
        <comment>Why this move</comment>
        <translation>Così metti in gioco una carta del mazzo.</translation>
    </message>
    <message>
        <source>It shows new cards.</source>
        <comment>Why to turn the stock</comment>
        <translation>Così vedi nuove carte.</translation>
    </message>
    <message>
        <source>It prepares a later move.</source>
        <comment>Why this move</comment>
        <translation>Così prepari un’altra mossa.</translation>
    </message>
    <message>
        <source>It costs nothing to see the rest of the stock first.</source>
        <comment>Why to turn the stock although a card could move</comment>
        <translation>Non costa nulla vedere prima il resto del mazzo.</translation>
    </message>
    <message>
        <source>Then turning reaches {card}.</source>
        <comment>Why to play the waste card: it changes which cards come on top</comment>
        <translation>Così potrai pescare {card:object}.</translation>
    </message>
    <message>
        <source>It helps to move {card} off a hidden card.</source>
        <comment>Why this move: card lies on a face-down card</comment>
        <translation>Così sarà più facile spostare {card:object}, che blocca una carta coperta.</translation>
    </message>
    <message>
        <source>Then {card} can come back too.</source>
        <comment>Why to take a card off its foundation: card lies under it</comment>
        <translation>Così potrai riprendere anche {card:object}.</translation>
    </message>
    <message>
        <source>Keep {card} for now: {other} needs it.</source>
        <comment>Do not send card to its foundation yet, since the other card may go on it</comment>
        <translation>Per ora tieni {card:object}: serve per appoggiare {other:object}.</translation>
    </message>
    <message>
        <source>Leave {card} for now: {other} may need that place.</source>
        <comment>Do not play card from the waste yet; other is another card</comment>
        <translation>Per ora lascia {card:object}: quel posto può servire per {other:object}.</translation>
    </message>
    <message>
        <source>Leave {card} for now: taking it would put {other} out of reach.</source>
        <comment>Playing card from the waste would change which cards come on top; other is a card</comment>
        <translation>Per ora lascia {card:object}: altrimenti non raggiungi più {other:object}.</translation>
    </message>
    <message>
        <source>Leave {card} for now: it looks better to move {other} first.</source>
        <comment>Both cards lie on face-down cards; card could move at once</comment>
        <translation>Per ora lascia {card:object}: sembra meglio spostare prima {other:object}.</translation>
    </message>
    <message>
        <source>Winning move: {move}</source>
        <comment>move is a sentence that names a move</comment>
        <translation>Mossa vincente: {move}</translation>
    </message>
    <message>
        <source>Turn the stock until {card} is on top.</source>
        <comment>A written hint</comment>
        <translation>Pesca finché in cima non c’è {card:object}.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Pesca una volta per raggiungere {card:object}.</numerusform>
            <numerusform>Pesca %n volte per raggiungere {card:object}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn the stock for a card that helps.</source>
        <comment>A written hint: once</comment>
        <translation>Pesca per raggiungere una carta utile.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Pesca una volta per raggiungere una carta utile.</numerusform>
            <numerusform>Pesca %n volte per raggiungere una carta utile.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <comment>move is a whole sentence that names a move</comment>
        <translation>Consiglio: {move}</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Deal</source>
        <comment>Column heading: the deal&apos;s number.</comment>
        <translation>Smazzata</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>Column heading: won or lost.</comment>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Date</source>
        <comment>Column heading: the day on which a game ended.</comment>
        <translation>Data</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Column heading: how long the game took.</comment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Column heading: how many moves were made.</comment>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Column heading: the points scored.</comment>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <comment>Column heading: the share of good decisions.</comment>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>Hints</source>
        <comment>Column heading: how many hints were used. Short.</comment>
        <translation>Consigli</translation>
    </message>
    <message>
        <source>Undos</source>
        <comment>Column heading: how often undo was used. Short.</comment>
        <translation>Annullate</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>Column heading: options and such things as &apos;assisted&apos;.</comment>
        <translation>Note</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The result of one game.</comment>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>The result of one game.</comment>
        <translation>Persa</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>New key for {command}</source>
        <comment>Dialog title</comment>
        <translation>Nuovo tasto per «{command}»</translation>
    </message>
    <message>
        <source>Press the new key:</source>
        <comment>Label of a field</comment>
        <translation>Premi il nuovo tasto:</translation>
    </message>
    <message>
        <source>Take the key</source>
        <comment>Button: give it to this command instead</comment>
        <translation>Riassegna il tasto</translation>
    </message>
    <message>
        <source>{key} already belongs to {command}.</source>
        <comment>A conflict between keys</comment>
        <translation>{key} è già in uso per «{command}».</translation>
    </message>
    <message>
        <source>{command}: no key</source>
        <comment>It has none</comment>
        <translation>{command}: nessun tasto</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <comment>A command and its keys</comment>
        <translation>{command}: {keys}</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Name of the list of commands</comment>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Add a key…</source>
        <comment>Button: for the chosen command</comment>
        <translation>Aggiungi un tasto…</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <comment>Button: of the chosen command</comment>
        <translation>Rimuovi i suoi tasti</translation>
    </message>
    <message>
        <source>Reset all keys…</source>
        <comment>Button: back to the defaults</comment>
        <translation>Ripristina tutti…</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <comment>Dialog title</comment>
        <translation>Ripristina tutti i tasti</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <comment>Question</comment>
        <translation>Ridare a ogni comando i tasti predefiniti?</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>Button</comment>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>Tutti i tasti sono stati ripristinati.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>The Enter or Return key</comment>
        <translation>Invio</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>The space bar</comment>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>The key that is the opposite of End</comment>
        <translation>Home</translation>
    </message>
    <message>
        <source>Page Up</source>
        <comment>The key</comment>
        <translation>Pagina su</translation>
    </message>
    <message>
        <source>Page Down</source>
        <comment>The key</comment>
        <translation>Pagina giù</translation>
    </message>
    <message>
        <source>keypad {key}</source>
        <comment>A key of the numeric keypad</comment>
        <translation>{key} del tastierino</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>The , key, as in Ctrl+Comma</comment>
        <translation>Virgola</translation>
    </message>
    <message>
        <source>Control</source>
        <comment>The modifier key of a Mac, spoken</comment>
        <translation>Controllo</translation>
    </message>
    <message>
        <source>Option</source>
        <comment>The modifier key of a Mac, spoken</comment>
        <translation>Opzione</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>The modifier key of a Mac, spoken</comment>
        <translation>Maiuscole</translation>
    </message>
    <message>
        <source>Command</source>
        <comment>The modifier key of a Mac, spoken</comment>
        <translation>Comando</translation>
    </message>
    <message>
        <source>{letter}-key</source>
        <comment>A letter key in mid-sentence, so that a voice does not read A as a word: &apos;Taste A&apos;</comment>
        <translation>il tasto {letter}</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>Informazioni su %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <comment>As macOS words it: Settings</comment>
        <translation>Impostazioni…</translation>
    </message>
    <message>
        <source>Services</source>
        <comment>As macOS words it in every application&apos;s menu</comment>
        <translation>Servizi</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>Nascondi %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <comment>As macOS words it: other applications</comment>
        <translation>Nascondi altre</translation>
    </message>
    <message>
        <source>Show All</source>
        <comment>As macOS words it: all applications</comment>
        <translation>Mostra tutte</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <comment>As macOS words it. Keep %1, the game&apos;s name.</comment>
        <translation>Esci da %1</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Turn the stock.</source>
        <comment>A possible move: draw cards</comment>
        <translation>Pesca dal mazzo.</translation>
    </message>
    <message>
        <source>Refill the stock.</source>
        <comment>A possible move: turn the waste over</comment>
        <translation>Ricomponi il mazzo.</translation>
    </message>
    <message>
        <source>{card} from the foundation to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} dalla base alla colonna {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} dalla colonna {source} alla {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} dalla colonna {source} alla base.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} dal pozzo alla colonna {column}.</translation>
    </message>
    <message>
        <source>{card} from the waste to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} dal pozzo alla base.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <comment>A possible move, in writing</comment>
        <translation>{card} alla sua base.</translation>
    </message>
    <message>
        <source>{card} onto {other}.</source>
        <comment>A possible move; other is a card</comment>
        <translation>{card} {other:on}.</translation>
    </message>
    <message>
        <source>{card} to an empty column.</source>
        <comment>A possible move, in writing</comment>
        <translation>{card} su una colonna vuota.</translation>
    </message>
    <message>
        <source>{card} to column {column}.</source>
        <comment>A move that was made</comment>
        <translation>{card} in colonna {column}.</translation>
    </message>
    <message>
        <source>{card} on {target}.</source>
        <comment>A card was moved onto another</comment>
        <translation>{card} {target:on}.</translation>
    </message>
    <message>
        <source>{card} {origin} {destination}.</source>
        <comment>A move: &apos;from the waste&apos;, &apos;to column 5&apos;</comment>
        <translation>{card} {origin} {destination}.</translation>
    </message>
    <message>
        <source>{card} to the foundation.</source>
        <comment>A move that was made</comment>
        <translation>{card} alla base.</translation>
    </message>
    <message>
        <source>{card} home.</source>
        <comment>Moved to the foundation, at its shortest</comment>
        <translation>Sale {card:object}.</translation>
    </message>
    <message>
        <source>{card} on {target}, column {column}.</source>
        <comment>Moved onto another card</comment>
        <translation>{card} {target:on}, colonna {column}.</translation>
    </message>
    <message>
        <source>It fits; the held card did not.</source>
        <comment>Another card moved instead</comment>
        <translation>Questa carta ci va, quella in mano no.</translation>
    </message>
    <message>
        <source>Revealed {card}.</source>
        <comment>A face-down card has been turned face up</comment>
        <translation>Esce {card:object}.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <comment>A face-up card is now its column&apos;s last</comment>
        <translation>Si libera {card:object}.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <comment>Its top card</comment>
        <translation>Pozzo: {card}.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>The waste cards that show under the top one</comment>
        <translation>Sotto: {cards}.</translation>
    </message>
    <message>
        <source>Column {column} empty.</source>
        <comment>It has no cards</comment>
        <translation>Colonna {column} vuota.</translation>
    </message>
    <message>
        <source>Waste empty.</source>
        <comment>It has no cards</comment>
        <translation>Pozzo vuoto.</translation>
    </message>
    <message>
        <source>Last pass.</source>
        <comment>The stock cannot be refilled again</comment>
        <translation>Ultimo giro.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>Ancora un giro dopo questo.</numerusform>
            <numerusform>Ancora %n giri dopo questo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock refilled.</source>
        <comment>The waste has become the stock again</comment>
        <translation>Mazzo ricomposto.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>Una carta alla base.</numerusform>
            <numerusform>%n carte alle basi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent up {cards}.</source>
        <comment>To the foundations; cards is a list of names</comment>
        <translation>Alle basi: {cards}.</translation>
    </message>
    <message>
        <source>{name} {origin}</source>
        <comment>In a list: a card and &apos;from column 3&apos;</comment>
        <translation>{name} {origin}</translation>
    </message>
    <message>
        <source>Revealed {card}, column {column}.</source>
        <comment>It was face down there</comment>
        <translation>In colonna {column} esce {card:object}.</translation>
    </message>
    <message numerus="yes">
        <source>after %n turn(s)</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>
            <numerusform>dopo una pescata</numerusform>
            <numerusform>dopo %n pescate</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <comment>Its last card has been turned</comment>
        <translation>Mazzo vuoto.</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n turn(s).</source>
        <comment>Of the stock, after undo</comment>
        <translation>
            <numerusform>Una pescata annullata.</numerusform>
            <numerusform>%n pescate annullate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>Una mossa annullata.</numerusform>
            <numerusform>%n mosse annullate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <comment>move is a sentence: a card went back</comment>
        <translation>Annullato: {move}</translation>
    </message>
    <message>
        <source>{card} {origin} back {destination}.</source>
        <comment>A move was undone</comment>
        <translation>{card:object} torna {origin} {destination}.</translation>
    </message>
    <message>
        <source>{card} is hidden again.</source>
        <comment>After undo: it lies face down</comment>
        <translation>{card:object} torna a faccia in giù.</translation>
    </message>
    <message>
        <source>New on the way: {cards}.</source>
        <comment>Stock cards turned past</comment>
        <translation>Carte nuove viste pescando: {cards}.</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>{pile}, empty</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}, senza carte</translation>
    </message>
    <message>
        <source>{card}, foundation</source>
        <comment>The top card of a foundation</comment>
        <translation>{card}, base</translation>
    </message>
    <message>
        <source>{card}, waste</source>
        <comment>The top card of the waste</comment>
        <translation>{card}, pozzo</translation>
    </message>
    <message>
        <source>{card}, waste, covered</source>
        <comment>A waste card under the top one</comment>
        <translation>{card}, pozzo, carta bloccata</translation>
    </message>
    <message>
        <source>held</source>
        <comment>Clause: this card has been picked up</comment>
        <translation>in mano</translation>
    </message>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} c{column} %ncop</numerusform>
            <numerusform>{card} c{column} %ncop</numerusform>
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
        <translation>{card}, colonna {column}</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Name of the four piles together</comment>
        <translation>Basi</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Base di fiori</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Base di quadri</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Base di cuori</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Base di picche</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Name of a pile; may have forms</comment>
        <translation>Colonna {column}</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>The pile that cards are turned from; may have forms</comment>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>The pile that turned cards lie on; may have forms</comment>
        <translation>Pozzo</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Vegas: draw one, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas: pesca a una carta, tre giri</translation>
    </message>
    <message>
        <source>Vegas: draw three, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas: pesca a tre carte, tre giri</translation>
    </message>
    <message>
        <source>Set to draw one, three passes and Vegas scoring.</source>
        <comment>After a casino preset</comment>
        <translation>Hai scelto pesca a una carta, tre giri e punteggio Vegas.</translation>
    </message>
    <message>
        <source>Set to draw three, three passes and Vegas scoring.</source>
        <comment>After a casino preset</comment>
        <translation>Hai scelto pesca a tre carte, tre giri e punteggio Vegas.</translation>
    </message>
    <message>
        <source>The classic game</source>
        <comment>Under &apos;Draw three&apos;</comment>
        <translation>Il gioco classico</translation>
    </message>
    <message>
        <source>Easier to win</source>
        <comment>Under &apos;Draw one&apos;</comment>
        <translation>Più facile da vincere</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>You won!</source>
        <comment>The game is won</comment>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>No moves left.</source>
        <comment>The game is at a dead end</comment>
        <translation>Non ci sono più mosse.</translation>
    </message>
    <message>
        <source>The rest can play itself.</source>
        <comment>Auto-finish is possible</comment>
        <translation>La partita può completarsi da sola.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <comment>After redo; the move follows</comment>
        <translation>Mossa rifatta.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <comment>The focus cannot go further this way</comment>
        <translation>Bordo.</translation>
    </message>
    <message>
        <source>No card here.</source>
        <comment>The pile is empty</comment>
        <translation>Nessuna carta qui.</translation>
    </message>
    <message>
        <source>No card is held.</source>
        <comment>There is nothing to put back</comment>
        <translation>Nessuna carta in mano.</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <comment>At the start of the game</comment>
        <translation>Niente da annullare.</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <comment>No move has been undone</comment>
        <translation>Niente da rifare.</translation>
    </message>
    <message>
        <source>No card is safe to send up.</source>
        <comment>To the foundations</comment>
        <translation>Nessuna carta sicura da mandare alle basi.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <comment>The clock has stopped</comment>
        <translation>In pausa.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <comment>The pause is over</comment>
        <translation>Si riprende.</translation>
    </message>
    <message>
        <source>Welcome! {help} opens help and a guided game; {settings} opens the accessibility settings.</source>
        <comment>First start; help and settings are keys</comment>
        <translation>Ti diamo il benvenuto! {help} apre l’aiuto e una partita guidata; {settings} apre le impostazioni di accessibilità.</translation>
    </message>
    <message>
        <source>Key practice. Press any key to hear what it does; Escape ends it.</source>
        <comment>Keys describe themselves and do nothing</comment>
        <translation>Prova dei tasti. Premi un tasto per sentire cosa fa; Esc per uscire.</translation>
    </message>
    <message>
        <source>Key practice ended.</source>
        <comment>Keys work again</comment>
        <translation>Prova dei tasti terminata.</translation>
    </message>
    <message>
        <source>Guide skipped.</source>
        <comment>The tutorial has ended early</comment>
        <translation>Guida saltata.</translation>
    </message>
    <message>
        <source>Still searching.</source>
        <comment>The solver needs more time</comment>
        <translation>Ricerca in corso.</translation>
    </message>
    <message>
        <source>That used hidden cards, so this game counts as assisted.</source>
        <comment>Said once, after the solver has helped</comment>
        <translation>Il gioco ha guardato le carte coperte: la partita conta come assistita.</translation>
    </message>
    <message>
        <source>This game counts as assisted.</source>
        <comment>Its deal&apos;s hidden cards have been used before</comment>
        <translation>Questa partita conta come assistita.</translation>
    </message>
    <message>
        <source>From now on, this deal counts as assisted.</source>
        <comment>After the review of a past game has shown its hidden cards</comment>
        <translation>D’ora in poi questa smazzata conta come assistita.</translation>
    </message>
    <message>
        <source>No game waits there.</source>
        <comment>After &apos;Back to the daily deal&apos; or &apos;Back to practice&apos;</comment>
        <translation>Lì non c’è nessuna partita in attesa.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Questa partita è ancora vincibile.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Questa partita non si può più vincere.</translation>
    </message>
    <message>
        <source>This deal never could be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Questa smazzata era persa in partenza.</translation>
    </message>
    <message>
        <source>No move helps, by the cards seen.</source>
        <comment>There is no hint</comment>
        <translation>In base alle carte viste, nessuna mossa è utile.</translation>
    </message>
    <message>
        <source>Switch access is off, and clicks work as usual.</source>
        <comment>A click was the switch, and the player has ended that</comment>
        <translation>L’accesso con sensori è disattivato, e i clic funzionano come al solito.</translation>
    </message>
    <message>
        <source>Controller connected.</source>
        <comment>A game controller, or gamepad</comment>
        <translation>Controller collegato.</translation>
    </message>
    <message>
        <source>Controller disconnected.</source>
        <comment>A game controller, or gamepad</comment>
        <translation>Controller scollegato.</translation>
    </message>
    <message>
        <source>It is won.</source>
        <comment>Said of a game that is resumed or opened</comment>
        <translation>È già vinta.</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <comment>To the clipboard</comment>
        <translation>Risultato copiato.</translation>
    </message>
    <message>
        <source>There is a result to copy once the game is won.</source>
        <comment>After Copy result</comment>
        <translation>Ci sarà un risultato da copiare quando avrai vinto la partita.</translation>
    </message>
    <message>
        <source>Open cards: the hidden cards are shown.</source>
        <comment>The face-down cards and the stock can now be seen and asked about</comment>
        <translation>A carte scoperte: ora vedi anche quelle nascoste.</translation>
    </message>
    <message>
        <source>The hidden cards are hidden again.</source>
        <comment>Open cards has been turned off</comment>
        <translation>Le carte coperte sono di nuovo nascoste.</translation>
    </message>
    <message>
        <source>This is a replay, so no card can be moved.</source>
        <comment>In a review or a solution</comment>
        <translation>Questo è un replay, quindi non si possono spostare carte.</translation>
    </message>
    <message>
        <source>The search could not tell whether this game can be won.</source>
        <comment>The solver gave up</comment>
        <translation>La ricerca non ha stabilito se questa partita è vincibile.</translation>
    </message>
    <message>
        <source>The search found no earlier position that can be won.</source>
        <comment>The solver gave up</comment>
        <translation>La ricerca non ha trovato posizioni precedenti vincibili.</translation>
    </message>
    <message>
        <source>Other moves.</source>
        <comment>Switch scanning: a group of choices</comment>
        <translation>Altre mosse.</translation>
    </message>
    <message>
        <source>Back.</source>
        <comment>Switch scanning: leave this group of choices</comment>
        <translation>Indietro.</translation>
    </message>
    <message>
        <source>Scanning rests. Press the switch to go on.</source>
        <comment>Switch scanning has stopped, as nothing was chosen</comment>
        <translation>Scansione in pausa. Premi il sensore per continuare.</translation>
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
        <translation>1; 2; 3</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>fits nowhere</source>
        <comment>Clause about a card, of either gender</comment>
        <translation>non trova posto</translation>
    </message>
    <message>
        <source>from column {column}</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>dalla colonna {column}</translation>
    </message>
    <message>
        <source>from the foundation</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>dalla base</translation>
    </message>
    <message>
        <source>from the waste</source>
        <comment>Fills {origin}: where a card comes from</comment>
        <translation>dal pozzo</translation>
    </message>
    <message>
        <source>to column {column}</source>
        <comment>Fills {destination}: where a card goes</comment>
        <translation>alla colonna {column}</translation>
    </message>
    <message>
        <source>to the foundation</source>
        <comment>Fills {destination}: &apos;auf den Zielstapel&apos;</comment>
        <translation>alla base</translation>
    </message>
    <message>
        <source>to the waste</source>
        <comment>Fills {destination}: where a card goes</comment>
        <translation>al pozzo</translation>
    </message>
    <message>
        <source>{one} or {another}</source>
        <comment>Two places where a card fits</comment>
        <translation>{one} o {another}</translation>
    </message>
    <message>
        <source>fits {places}</source>
        <comment>Clause about a card; it must suit either gender</comment>
        <translation>può andare {places}</translation>
    </message>
    <message>
        <source>the foundation</source>
        <comment>Fills &apos;fits {places}&apos;; add any preposition</comment>
        <translation>sulla base</translation>
    </message>
    <message>
        <source>column {column}</source>
        <comment>Fills &apos;fits {places}&apos;; add any preposition</comment>
        <translation>in colonna {column}</translation>
    </message>
    <message>
        <source>{column}</source>
        <comment>Fills &apos;fits {places}&apos;: a column by its number alone</comment>
        <translation>sulla {column}</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: n cards lie face down in this column</comment>
        <translation>
            <numerusform>una coperta</numerusform>
            <numerusform>%n coperte</numerusform>
        </translation>
    </message>
    <message>
        <source>run from {other}</source>
        <comment>Clause; other is the deepest face-up card</comment>
        <translation>scala {other:from}</translation>
    </message>
    <message>
        <source>king&apos;s run</source>
        <comment>Clause: the deepest face-up card is a king</comment>
        <translation>scala dal re</translation>
    </message>
    <message>
        <source>{kind}&apos;s run</source>
        <comment>Clause: a run that starts at kind; not its length</comment>
        <translation>scala {kind:from}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <comment>Clause: it covers these cards now; not where it fits</comment>
        <translation>sotto: {cards}</translation>
    </message>
    <message>
        <source>starts the run</source>
        <comment>Clause: this is the deepest face-up card</comment>
        <translation>inizio della scala</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Use a pass?</source>
        <comment>Dialog title: refill the stock, which is limited</comment>
        <translation>Usare un giro?</translation>
    </message>
    <message>
        <source>Use a pass</source>
        <comment>Button: refill the stock and turn to the card</comment>
        <translation>Usa un giro</translation>
    </message>
    <message>
        <source>Seen cards</source>
        <comment>Name of the list of the stock&apos;s cards</comment>
        <translation>Carte viste</translation>
    </message>
    <message>
        <source>Turn to it</source>
        <comment>Button: turn the stock until the card is on top</comment>
        <translation>Pesca fin lì</translation>
    </message>
    <message>
        <source>To reach {card}, the stock must be refilled.</source>
        <comment>Before a question</comment>
        <translation>Per raggiungere {card:object} bisogna ricomporre il mazzo.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) will be left after that one.</source>
        <comment>Of the stock</comment>
        <translation>
            <numerusform>Poi resterà un giro.</numerusform>
            <numerusform>Poi resteranno %n giri.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will be the last pass.</source>
        <comment>Through the stock</comment>
        <translation>Sarà l’ultimo giro.</translation>
    </message>
    <message>
        <source>turns up a card</source>
        <comment>Clause after a possible move: what it gains</comment>
        <translation>scopre una carta</translation>
    </message>
    <message>
        <source>empties the column</source>
        <comment>Clause after a possible move</comment>
        <translation>svuota la colonna</translation>
    </message>
    <message>
        <source>frees {card}</source>
        <comment>Clause after a possible move; card can then go up</comment>
        <translation>libera {card:object}</translation>
    </message>
    <message>
        <source>makes a place for {card}</source>
        <comment>Clause after a possible move</comment>
        <translation>fa posto per {card:object}</translation>
    </message>
    <message>
        <source>{source} to {column}</source>
        <comment>Clause: from one column&apos;s number to another</comment>
        <translation>dalla {source} alla {column}</translation>
    </message>
    <message>
        <source>{origin} {destination}</source>
        <comment>Clause: &apos;from the waste&apos; and &apos;to column 5&apos;</comment>
        <translation>{origin} {destination}</translation>
    </message>
    <message>
        <source>{card} home</source>
        <comment>A possible move to the foundation, at its shortest</comment>
        <translation>{card} alla base</translation>
    </message>
    <message>
        <source>{card} to {column}</source>
        <comment>A possible move; column is a number</comment>
        <translation>{card} sulla {column}</translation>
    </message>
    <message>
        <source>on top of the waste</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>in cima al pozzo</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) away</source>
        <comment>Clause after a card&apos;s name: it is on top after n turns of the stock. Stands alone</comment>
        <translation>
            <numerusform>tra una pescata</numerusform>
            <numerusform>tra %n pescate</numerusform>
        </translation>
    </message>
    <message>
        <source>uses a pass</source>
        <comment>Clause: the stock must be refilled, which is limited</comment>
        <translation>costa un giro</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>A deal number is a whole number from 0 to {highest}.</source>
        <comment>A typed number was not understood</comment>
        <translation>Il numero di una smazzata è un intero da 0 a {highest}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <comment>Reading a game file</comment>
        <translation>«{text}» non è una carta.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>La mossa {number}, «{text}», non è riconosciuta.</translation>
    </message>
    <message>
        <source>This is over 1 MB, too large for a game.</source>
        <comment>Opening it</comment>
        <translation>Il contenuto supera 1 MB: troppo per una partita.</translation>
    </message>
    <message>
        <source>This game is from a newer version of Klondike Qt.</source>
        <comment>Opening a game file</comment>
        <translation>Questa partita viene da una versione più recente di Klondike Qt.</translation>
    </message>
    <message>
        <source>This game has no deal number.</source>
        <comment>Opening a game file</comment>
        <translation>Questa partita non ha un numero di smazzata.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>La riga {number}, «{text}», non è riconosciuta.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, repeats an earlier line.</source>
        <comment>In a game file</comment>
        <translation>La riga {number}, «{text}», ripete una riga precedente.</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Alcuni dati salvati erano danneggiati. Sono stati messi da parte come {path}.</translation>
    </message>
    <message>
        <source>Some of your stored games are missing.</source>
        <comment>An offer to restore them follows</comment>
        <translation>Mancano alcune delle tue partite salvate.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Klondike Qt and is left untouched. You can play, but what belongs in it is not saved.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Il file {path} viene da una versione più recente di Klondike Qt e resta intatto. Puoi giocare, ma ciò che dovrebbe contenere non viene salvato.</translation>
    </message>
    <message>
        <source>{path} cannot be written; the disk may be full or read-only. You can play on, but nothing is saved until it can.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Impossibile scrivere {path}; il disco potrebbe essere pieno o di sola lettura. Puoi continuare a giocare, ma finché il problema resta non viene salvato nulla.</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) cannot be read. Your statistics leave out what cannot be read, but nothing has been deleted.</source>
        <comment>The stored records of games are garbled</comment>
        <translation>
            <numerusform>Una partita passata non è leggibile. Le statistiche non ne tengono conto, ma non è stato eliminato nulla.</numerusform>
            <numerusform>%n partite passate non sono leggibili. Le statistiche non ne tengono conto, ma non è stato eliminato nulla.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a game or a deal that Klondike Qt can read.</source>
        <comment>Opening or pasting it</comment>
        <translation>Non è una partita né una smazzata che Klondike Qt sappia leggere.</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <comment>Of a file that was opened, or of the clipboard</comment>
        <translation>Non c’è nulla da leggere: il contenuto è vuoto.</translation>
    </message>
    <message>
        <source>A {program} deal number is a whole number from {lowest} to {highest}.</source>
        <comment>A typed number was not understood. program is &apos;KPatience&apos;</comment>
        <translation>Il numero di una smazzata di {program} è un intero da {lowest} a {highest}.</translation>
    </message>
    <message>
        <source>This deal has an unknown card, “{text}”. All 52 cards must be given.</source>
        <comment>Opening a board from another program. text is like &apos;??&apos;</comment>
        <translation>Questa smazzata ha una carta sconosciuta, «{text}». Vanno indicate tutte le 52 carte.</translation>
    </message>
    <message>
        <source>A card is missing from this deal: {missing}.</source>
        <comment>Opening a board from another program. missing is a card&apos;s name</comment>
        <translation>In questa smazzata manca una carta: {missing}.</translation>
    </message>
    <message>
        <source>A card is in this deal twice: {doubled}.</source>
        <comment>Opening a board from another program. doubled is a card&apos;s name</comment>
        <translation>In questa smazzata una carta compare due volte: {doubled}.</translation>
    </message>
    <message>
        <source>A card is in this deal twice: {doubled}. Another is missing: {missing}.</source>
        <comment>Opening a board from another program. Both are names of cards</comment>
        <translation>In questa smazzata una carta compare due volte: {doubled}. Ne manca un’altra: {missing}.</translation>
    </message>
    <message>
        <source>This is not the start of a Klondike game, which has seven columns of 1 to 7 cards and 24 cards in the stock.</source>
        <comment>Opening a board from another program</comment>
        <translation>Non è l’inizio di una partita di Klondike, che ha sette colonne da 1 a 7 carte e 24 carte nel mazzo.</translation>
    </message>
    <message>
        <source>This is a game of “{text}”, not of Klondike.</source>
        <comment>Opening another program&apos;s save. text is its name for the game, such as &apos;freecell&apos;</comment>
        <translation>È una partita di «{text}», non di Klondike.</translation>
    </message>
    <message>
        <source>A Klondike-Solver deal has 156 digits, but this one has {number}.</source>
        <comment>Klondike-Solver is a program&apos;s name; number is a count of digits</comment>
        <translation>Una smazzata di Klondike-Solver ha 156 cifre, ma questa ne ha {number}.</translation>
    </message>
    <message>
        <source>This {program} file is damaged or incomplete.</source>
        <comment>program is a name such as &apos;KPatience&apos;</comment>
        <translation>Questo file di {program} è danneggiato o incompleto.</translation>
    </message>
    <message>
        <source>This {program} file is nested too deeply. The limit is {number}.</source>
        <comment>Of XML or JSON. program is a name such as &apos;KPatience&apos;; number counts levels</comment>
        <translation>Questo file di {program} ha troppi livelli di annidamento. Il limite è {number}.</translation>
    </message>
    <message>
        <source>This save is in KPatience&apos;s legacy format, which has no moves. Save the game again in the normal format.</source>
        <comment>KPatience is a program&apos;s name</comment>
        <translation>Questo salvataggio è nel vecchio formato di KPatience, che non contiene le mosse. Salva di nuovo la partita nel formato normale.</translation>
    </message>
    <message>
        <source>A PySolFC save cannot be read. To play its deal, paste “pysol:NUMBER”, with the game number that PySolFC shows.</source>
        <comment>PySolFC is a program&apos;s name. Keep &apos;pysol:&apos; as it is, and translate NUMBER</comment>
        <translation>I salvataggi di PySolFC non sono leggibili. Per giocare la stessa smazzata, incolla «pysol:NUMERO», con il numero di partita che mostra PySolFC.</translation>
    </message>
    <message>
        <source>Move {number} of this KPatience save is not possible in Klondike.</source>
        <comment>KPatience is a program&apos;s name</comment>
        <translation>La mossa {number} di questo salvataggio di KPatience non è possibile nel Klondike.</translation>
    </message>
    <message>
        <source>This text holds more than one game or deal. Copy only the one that you want.</source>
        <comment>Opening or pasting it</comment>
        <translation>Questo testo contiene più partite o smazzate. Copia solo quella che vuoi.</translation>
    </message>
    <message>
        <source>This text mentions {program}, whose numbers are not the same as ours. For that program&apos;s deal, paste “{text}”. For ours, paste the number alone.</source>
        <comment>program is a name such as &apos;KPatience&apos;; text is like &apos;kpat:12&apos;</comment>
        <translation>Questo testo cita {program}, i cui numeri non corrispondono ai nostri. Per la smazzata di quel programma, incolla «{text}». Per la nostra, incolla solo il numero.</translation>
    </message>
    <message>
        <source>An imported deal has no number. To share it, copy or save the game.</source>
        <comment>The words &apos;Imported deal&apos; were pasted</comment>
        <translation>Una smazzata importata non ha un numero. Per condividerla, copia o salva la partita.</translation>
    </message>
    <message>
        <source>The daily deal for {text} is not available yet.</source>
        <comment>A pasted result names a future day. text is like 2026-07-26</comment>
        <translation>La smazzata del giorno {text} non è ancora disponibile.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <comment>Opening or saving</comment>
        <translation>Il file o la cartella non esiste.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <comment>A file or folder</comment>
        <translation>Non hai i permessi necessari.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>È una cartella, non un file.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <comment>Saving</comment>
        <translation>Il disco è pieno.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <comment>Saving</comment>
        <translation>Il disco è di sola lettura.</translation>
    </message>
    <message>
        <source>That is a pipe or a device, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>È una pipe o un dispositivo, non un file.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not legal.</source>
        <comment>The reason follows</comment>
        <translation>La mossa {number}, «{text}», non è consentita.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <comment>Why a file&apos;s move is illegal</comment>
        <translation>La partita è già vinta.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <comment>Button</comment>
        <translation>Ripristina la copia di sicurezza</translation>
    </message>
    <message>
        <source>Backup restored.</source>
        <comment>After damage to stored data</comment>
        <translation>Copia di sicurezza ripristinata.</translation>
    </message>
    <message>
        <source>Klondike Qt is already running, but does not answer. It may be stuck, or open on another computer that shares the folder {path}. Close it there, and then try again.</source>
        <comment>In place of the game&apos;s window. path is the data folder&apos;s path</comment>
        <translation>Klondike Qt è già in esecuzione, ma non risponde. Potrebbe essere bloccato, o aperto su un altro computer che condivide la cartella {path}. Chiudilo lì e riprova.</translation>
    </message>
    <message>
        <source>Already running</source>
        <comment>Dialog title: the game is</comment>
        <translation>Già in esecuzione</translation>
    </message>
    <message>
        <source>Try again</source>
        <comment>Button: start the game</comment>
        <translation>Riprova</translation>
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
        <translation>Se lasci un problema, conta come non risolto.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <comment>Over a number that measures skill at puzzles</comment>
        <translation>Il tuo livello</translation>
    </message>
    <message>
        <source>&amp;Play puzzle {number}</source>
        <comment>Button</comment>
        <translation>Gioca il problema {number}</translation>
    </message>
    <message>
        <source>&amp;Themes</source>
        <comment>Heading of a list: the ideas that puzzles are about</comment>
        <translation>Temi</translation>
    </message>
    <message>
        <source>Play this t&amp;heme</source>
        <comment>Button: a puzzle of the kind chosen in the list</comment>
        <translation>Gioca questo tema</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <comment>In the list of puzzle themes</comment>
        <translation>I tuoi errori</translation>
    </message>
    <message>
        <source>Find a better move where one of your games went wrong.</source>
        <comment>Explains &apos;Your own mistakes&apos;</comment>
        <translation>Trova una mossa migliore dove una tua partita è andata storta.</translation>
    </message>
    <message>
        <source>Mastered.</source>
        <comment>Said of a puzzle theme</comment>
        <translation>Padroneggiato.</translation>
    </message>
    <message>
        <source>{count} of {total}.</source>
        <comment>Puzzles solved, of those that master a theme</comment>
        <translation>{count} su {total}.</translation>
    </message>
    <message>
        <source>None is waiting. They come from the games that you finish.</source>
        <comment>Of the player&apos;s own mistakes, as puzzles</comment>
        <translation>Nessuno in attesa. Vengono dalle partite che finisci.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved.</source>
        <comment>By this player</comment>
        <translation>
            <numerusform>Un problema risolto.</numerusform>
            <numerusform>%n problemi risolti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To master a theme, solve %n puzzle(s) of it at the first try, with no hint.</source>
        <comment>Under the list of themes; n is 5</comment>
        <translation>
            <numerusform>Per padroneggiare un tema, risolvi uno dei suoi problemi al primo tentativo, senza consigli.</numerusform>
            <numerusform>Per padroneggiare un tema, risolvi %n dei suoi problemi al primo tentativo, senza consigli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) waiting.</source>
        <comment>From own mistakes</comment>
        <translation>
            <numerusform>Un problema in attesa.</numerusform>
            <numerusform>%n problemi in attesa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Example closed.</source>
        <comment>It explained a puzzle&apos;s idea</comment>
        <translation>Esempio chiuso.</translation>
    </message>
    <message>
        <source>Making a space</source>
        <comment>A puzzle theme: emptying a column</comment>
        <translation>Creare uno spazio</translation>
    </message>
    <message>
        <source>Empty a column, and a king can move there.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Svuota una colonna, e potrà andarci un re.</translation>
    </message>
    <message>
        <source>For example, {a} leaves its column for {b}, and {c} takes the space.</source>
        <comment>a, b and c are cards; a moves onto b, and c is a king</comment>
        <translation>Per esempio, {a:object} lascia la sua colonna per andare {b:on}, e {c:object} occupa lo spazio.</translation>
    </message>
    <message>
        <source>Keeping a space</source>
        <comment>A puzzle theme: not filling an empty column too soon</comment>
        <translation>Tenere uno spazio</translation>
    </message>
    <message>
        <source>Save an empty column for the king whose colour you need.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Riserva una colonna vuota al re del colore che ti serve.</translation>
    </message>
    <message>
        <source>For example, {a} needs {b}, so {c} must not take the space.</source>
        <comment>a is a red queen, b a black king and c a red king</comment>
        <translation>Per esempio, {a:to} serve {b:object}, quindi {c:object} non deve occupare lo spazio.</translation>
    </message>
    <message>
        <source>Choosing between twins</source>
        <comment>A puzzle theme. Twins are the two cards of one rank and colour</comment>
        <translation>Scegliere tra gemelle</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit alike, but only one of them helps.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Due carte dello stesso valore e colore possono andare nello stesso posto, ma solo una è utile.</translation>
    </message>
    <message>
        <source>For example, {a} and {b} both fit on {c}. Take the one that frees a card you need.</source>
        <comment>a, b and c are cards</comment>
        <translation>Per esempio, sia {a:object} sia {b:object} possono andare {c:on}. Prendi la carta che ne libera una che ti serve.</translation>
    </message>
    <message>
        <source>Holding a card down</source>
        <comment>A puzzle theme: not sending a card to its foundation yet</comment>
        <translation>Trattenere una carta</translation>
    </message>
    <message>
        <source>A card that could go home may be needed to build on.</source>
        <comment>A puzzle theme&apos;s idea. Home is the foundation</comment>
        <translation>Una carta che potrebbe andare alla base può servire per appoggiarne un’altra.</translation>
    </message>
    <message>
        <source>For example, {a} stays off its foundation, so that {b} can lie on it.</source>
        <comment>a and b are cards</comment>
        <translation>Per esempio, {a:object} non va alla base, così {b:object} può andarci sopra.</translation>
    </message>
    <message>
        <source>Taking a card back</source>
        <comment>A puzzle theme: from a foundation to a column</comment>
        <translation>Riprendere una carta</translation>
    </message>
    <message>
        <source>A card can come back from its foundation, for another to lie on.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Una carta può tornare dalla sua base per accoglierne un’altra.</translation>
    </message>
    <message>
        <source>For example, {a} comes back onto {b}, and then {c} has a place.</source>
        <comment>a, b and c are cards; a leaves its foundation</comment>
        <translation>Per esempio, {a:object} torna {b:on}, e così {c:object} trova posto.</translation>
    </message>
    <message>
        <source>Splitting a run</source>
        <comment>A puzzle theme. A run is the face-up cards of a column, in sequence</comment>
        <translation>Spezzare una scala</translation>
    </message>
    <message>
        <source>Move part of a run to another column, to free the card under it.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Sposta parte di una scala in un’altra colonna, per liberare la carta che ha sotto.</translation>
    </message>
    <message>
        <source>For example, {a} moves from {b} to {c}, and then {b} can go home.</source>
        <comment>a, b and c are cards; a lay on b. Home is the foundation</comment>
        <translation>Per esempio, {a:object} passa {b:from} {c:to}, e così {b:object} può andare alla base.</translation>
    </message>
    <message>
        <source>Shifting the triples</source>
        <comment>A puzzle theme. Triples: the stock is turned in threes</comment>
        <translation>Sfasare le terne</translation>
    </message>
    <message>
        <source>Take a card from the stock, and the next pass brings others to the top.</source>
        <comment>A puzzle theme&apos;s idea</comment>
        <translation>Prendi una carta dal mazzo, e al giro dopo in cima ne escono altre.</translation>
    </message>
    <message>
        <source>For example, {a} ends one turn and {b} lies deepest in the next. Play {a}, and in the next pass {b} is on top.</source>
        <comment>a and b are cards; a turn of the stock shows three</comment>
        <translation>Per esempio, {a:object} chiude una pescata e {b:object} è in fondo alla successiva. Gioca {a:object}, e al giro dopo {b:object} sarà in cima.</translation>
    </message>
    <message>
        <source>A new idea: {theme}.</source>
        <comment>theme is a name, such as &apos;Making a space&apos;</comment>
        <translation>Una nuova idea: {theme}.</translation>
    </message>
    <message>
        <source>Find a way to move {card}.</source>
        <comment>A hint: it ends the puzzle</comment>
        <translation>Trova il modo di spostare {card:object}.</translation>
    </message>
    <message>
        <source>The next card to move is {card}.</source>
        <comment>A hint</comment>
        <translation>La prossima carta da spostare è {card:object}.</translation>
    </message>
    <message>
        <source>Your rating rises to {rating}.</source>
        <comment>A number for puzzle skill</comment>
        <translation>Il tuo livello sale a {rating}.</translation>
    </message>
    <message>
        <source>With help, your rating falls to {rating}.</source>
        <comment>A number for puzzle skill; the puzzle was solved with a hint</comment>
        <translation>Per via del consiglio, il tuo livello scende a {rating}.</translation>
    </message>
    <message>
        <source>Your rating stays at {rating}.</source>
        <comment>A number for puzzle skill</comment>
        <translation>Il tuo livello resta a {rating}.</translation>
    </message>
    <message>
        <source>Theme mastered: {theme}!</source>
        <comment>theme is like &apos;Making a space&apos;</comment>
        <translation>Tema padroneggiato: {theme}!</translation>
    </message>
    <message>
        <source>The idea: {theme}.</source>
        <comment>theme is like &apos;Making a space&apos;</comment>
        <translation>L’idea: {theme}.</translation>
    </message>
    <message>
        <source>A position from one of your games.</source>
        <comment>It is set as a puzzle</comment>
        <translation>Una posizione tratta da una tua partita.</translation>
    </message>
    <message>
        <source>Close the example</source>
        <comment>Button</comment>
        <translation>Chiudi l’esempio</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Cut</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In macOS&apos;s Edit menu</comment>
        <translation>Seleziona tutto</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <comment>File chooser: label of the folder</comment>
        <translation>Cerca in:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <comment>File chooser: label of a text field</comment>
        <translation>Nome file:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <comment>File chooser: label of a list</comment>
        <translation>Tipo di file:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>File chooser: button</comment>
        <translation>Apri</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <comment>File chooser: button</comment>
        <translation>Salva</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <comment>Keep %1, a file&apos;s name</comment>
        <translation>%1 esiste già.
Vuoi sostituirlo?</translation>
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
        <translation>Annulla</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <comment>Standard button of a dialog</comment>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Copia</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In a text field&apos;s menu</comment>
        <translation>Seleziona tutto</translation>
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
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>Standard button of a dialog</comment>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <comment>Standard button of a question</comment>
        <translation>Sì</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <comment>Standard button of a question</comment>
        <translation>No</translation>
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
        <translation>Maiusc</translation>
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
        <translation>Canc</translation>
    </message>
    <message>
        <source>End</source>
        <comment>The key that is the opposite of Home: often unchanged</comment>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Menu</source>
        <comment>The key that opens a context menu</comment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Su</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>The arrow key, in a word that a voice can read</comment>
        <translation>Giù</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <comment>In the menu of a page of text</comment>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Select All</source>
        <comment>In the menu of a page of text</comment>
        <translation>Seleziona tutto</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is won. {key} deals again.</source>
        <comment>key is a key&apos;s name</comment>
        <translation>La partita è vinta. {key} per una nuova smazzata.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <comment>Cannot turn</comment>
        <translation>Mazzo e pozzo sono vuoti.</translation>
    </message>
    <message>
        <source>No pass through the stock is left.</source>
        <comment>Cannot turn</comment>
        <translation>I giri del mazzo sono finiti.</translation>
    </message>
    <message>
        <source>That card is not face up.</source>
        <comment>Cannot move it</comment>
        <translation>Quella carta è coperta.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <comment>Another card lies on it</comment>
        <translation>{card:object} è sotto un’altra carta.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <comment>Cannot move it there</comment>
        <translation>{card:object} è già lì.</translation>
    </message>
    <message>
        <source>{card} needs a {kind}.</source>
        <comment>It can only lie on such a card; a form can bring the article</comment>
        <translation>{card:object} va solo su {kind:object}.</translation>
    </message>
    <message>
        <source>Cards stay on the foundations in this game.</source>
        <comment>A rule</comment>
        <translation>In questa partita le carte restano sulle basi.</translation>
    </message>
    <message>
        <source>Cards cannot go on the stock or the waste.</source>
        <comment>A rule</comment>
        <translation>Non si posano carte sul mazzo né sul pozzo.</translation>
    </message>
    <message>
        <source>That foundation needs {other} first.</source>
        <comment>other is the next card for it</comment>
        <translation>Su quella base serve prima {other:object}.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <comment>A rule</comment>
        <translation>Su una colonna vuota va solo un re.</translation>
    </message>
    <message>
        <source>A king needs an empty column.</source>
        <comment>A rule</comment>
        <translation>Al re serve una colonna vuota.</translation>
    </message>
    <message>
        <source>Its foundation is not ready for it.</source>
        <comment>About a card</comment>
        <translation>La sua base non è ancora pronta.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <comment>Dialog title</comment>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Own voice: the first of the game&apos;s language</comment>
        <translation>Automatica</translation>
    </message>
    <message>
        <source>Search:</source>
        <comment>Label: find a setting</comment>
        <translation>Cerca:</translation>
    </message>
    <message>
        <source>Find a setting or a key</source>
        <comment>Grey text in the empty search field</comment>
        <translation>Cerca un’impostazione o un tasto</translation>
    </message>
    <message>
        <source>Section:</source>
        <comment>Label: group of settings</comment>
        <translation>Sezione:</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>Un’impostazione trovata.</numerusform>
            <numerusform>%n impostazioni trovate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the system</source>
        <comment>Choice: use the operating system&apos;s setting</comment>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <comment>How much is spoken</comment>
        <translation>Livello di dettaglio</translation>
    </message>
    <message>
        <source>Brief</source>
        <comment>Verbosity</comment>
        <translation>Breve</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Verbosity</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Learning: adds colours and keys</source>
        <comment>Verbosity</comment>
        <translation>Per imparare: con colori e tasti</translation>
    </message>
    <message>
        <source>Short card names for braille</source>
        <comment>Check box: 9D for 9 of diamonds</comment>
        <translation>Nomi brevi delle carte per il braille</translation>
    </message>
    <message>
        <source>Say where a card fits</source>
        <comment>When it is turned, turned up or picked up</comment>
        <translation>Annuncia dove può andare una carta</translation>
    </message>
    <message>
        <source>At the Learning level</source>
        <comment>Say where a card fits</comment>
        <translation>Al livello «Per imparare»</translation>
    </message>
    <message>
        <source>Always</source>
        <comment>Say where a card fits</comment>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>Say where a card fits</comment>
        <translation>Mai</translation>
    </message>
    <message>
        <source>Cards are buttons, for voice control</source>
        <comment>Check box</comment>
        <translation>Carte come pulsanti, per il controllo vocale</translation>
    </message>
    <message>
        <source>Speak through</source>
        <comment>Where speech goes</comment>
        <translation>Parla tramite</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <comment>Speak through</comment>
        <translation>Lettore di schermo</translation>
    </message>
    <message>
        <source>Own voice, if no screen reader runs</source>
        <comment>Speak through: the game&apos;s own text-to-speech</comment>
        <translation>Voce del gioco, senza lettore di schermo</translation>
    </message>
    <message>
        <source>NVDA or JAWS directly</source>
        <comment>Speak through</comment>
        <translation>NVDA o JAWS direttamente</translation>
    </message>
    <message>
        <source>Messages to Orca</source>
        <comment>How messages reach the Orca screen reader</comment>
        <translation>Messaggi a Orca</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Messages to Orca</comment>
        <translation>Automatici</translation>
    </message>
    <message>
        <source>As announcements (Orca 46 and later)</source>
        <comment>Messages to Orca</comment>
        <translation>Come annunci (Orca 46 e successivi)</translation>
    </message>
    <message>
        <source>As descriptions (Orca 45 and earlier)</source>
        <comment>Messages to Orca</comment>
        <translation>Come descrizioni (Orca 45 e precedenti)</translation>
    </message>
    <message>
        <source>Own voice</source>
        <comment>Which text-to-speech voice</comment>
        <translation>Voce del gioco</translation>
    </message>
    <message>
        <source>Voice rate</source>
        <comment>Speed of speech</comment>
        <translation>Velocità della voce</translation>
    </message>
    <message>
        <source>Voice pitch</source>
        <comment>How high or low the speech is</comment>
        <translation>Tono della voce</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <comment>Loudness of speech</comment>
        <translation>Volume della voce</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <comment>Check box; off is mute</comment>
        <translation>Riproduci i suoni</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <comment>Loudness of sound cues</comment>
        <translation>Volume dei suoni</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Of the whole game</comment>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Keep A, J, Q and K on the cards</source>
        <comment>Check box: not the local letters</comment>
        <translation>Mantieni A, J, Q e K sulle carte</translation>
    </message>
    <message>
        <source>Give the screen reader kana instead of kanji</source>
        <comment>Check box, shown only in Japanese: for a voice that cannot read kanji, such as eSpeak</comment>
        <translation>Invia kana anziché kanji al lettore di schermo</translation>
    </message>
    <message>
        <source>Theme of menus and dialogs</source>
        <comment>Light or dark</comment>
        <translation>Tema di menu e finestre</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>Theme: bright colours</comment>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>Theme</comment>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>The design of the card faces</comment>
        <translation>Stile delle carte</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>Deck</comment>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>Deck</comment>
        <translation>Caratteri grandi</translation>
    </message>
    <message>
        <source>Four colours</source>
        <comment>Deck</comment>
        <translation>Quattro colori</translation>
    </message>
    <message>
        <source>High contrast</source>
        <comment>Deck</comment>
        <translation>Alto contrasto</translation>
    </message>
    <message>
        <source>Dark faces</source>
        <comment>Deck: light symbols on dark cards</comment>
        <translation>Carte scure</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The colour behind the cards</comment>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Table colour</comment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Table colour</comment>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>Table colour</comment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <comment>Table colour</comment>
        <translation>Grigio ardesia</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>Table colour</comment>
        <translation>Nero</translation>
    </message>
    <message>
        <source>Card back</source>
        <comment>The design of face-down cards</comment>
        <translation>Dorso delle carte</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Card back</comment>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>Card back</comment>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Card back</comment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Waves</source>
        <comment>Card back: two fish among waves</comment>
        <translation>Onde</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <comment>Card back: gold rays on black</comment>
        <translation>Raggi di sole</translation>
    </message>
    <message>
        <source>Night sky</source>
        <comment>Card back: stars and moons</comment>
        <translation>Cielo notturno</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>Card back with no pattern</comment>
        <translation>Tinta unita</translation>
    </message>
    <message>
        <source>Zoom in percent</source>
        <comment>Size of the board</comment>
        <translation>Zoom in percentuale</translation>
    </message>
    <message>
        <source>Show the focused card enlarged</source>
        <comment>Check box</comment>
        <translation>Ingrandisci la carta sotto il cursore</translation>
    </message>
    <message>
        <source>Show face-down cards as one, with a count</source>
        <comment>Check box</comment>
        <translation>Raggruppa le carte coperte, con il numero</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <comment>Check box: stock and foundations swap sides</comment>
        <translation>Disposizione per mancini</translation>
    </message>
    <message>
        <source>Animation</source>
        <comment>Speed of card motion</comment>
        <translation>Animazione</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>Animation</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Animation</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Animation</comment>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Animation</comment>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Celebration</source>
        <comment>What the cards do after a win</comment>
        <translation>Festeggiamento</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <comment>Celebration: another one every time</comment>
        <translation>A rotazione</translation>
    </message>
    <message>
        <source>Wreath and fireworks</source>
        <comment>Celebration</comment>
        <translation>Corona e fuochi d’artificio</translation>
    </message>
    <message>
        <source>Bouncing cards</source>
        <comment>Celebration</comment>
        <translation>Carte che rimbalzano</translation>
    </message>
    <message>
        <source>Flowers</source>
        <comment>Celebration: each suit opens in a circle</comment>
        <translation>Fiori</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Celebration</comment>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <comment>Check box</comment>
        <translation>Mostra il cronometro</translation>
    </message>
    <message>
        <source>Show the score</source>
        <comment>Check box</comment>
        <translation>Mostra il punteggio</translation>
    </message>
    <message>
        <source>Mark the last move</source>
        <comment>Check box: on the table</comment>
        <translation>Evidenzia l’ultima mossa</translation>
    </message>
    <message>
        <source>Show every message</source>
        <comment>Check box: on the line under the table</comment>
        <translation>Mostra tutti i messaggi</translation>
    </message>
    <message>
        <source>New deals</source>
        <comment>Which shuffles are dealt</comment>
        <translation>Nuove smazzate</translation>
    </message>
    <message>
        <source>Fair</source>
        <comment>New deals: ones that the coach has won without peeking</comment>
        <translation>Leali</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>New deals</comment>
        <translation>Vincibili</translation>
    </message>
    <message>
        <source>Winnable and easy</source>
        <comment>New deals</comment>
        <translation>Vincibili e facili</translation>
    </message>
    <message>
        <source>Winnable and medium</source>
        <comment>New deals</comment>
        <translation>Vincibili e medie</translation>
    </message>
    <message>
        <source>Winnable and hard</source>
        <comment>New deals</comment>
        <translation>Vincibili e difficili</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <comment>New deals: winnable or not</comment>
        <translation>Qualsiasi</translation>
    </message>
    <message>
        <source>Fair hints only: never show the winning move</source>
        <comment>Check box</comment>
        <translation>Solo consigli leali: mai la mossa vincente</translation>
    </message>
    <message>
        <source>Warn when the game is lost (sees hidden cards)</source>
        <comment>Check box</comment>
        <translation>Avvisa se ho perso (vede le carte coperte)</translation>
    </message>
    <message>
        <source>Send up safe cards after every move</source>
        <comment>Check box: to the foundations</comment>
        <translation>Carte sicure alle basi dopo ogni mossa</translation>
    </message>
    <message>
        <source>A single click plays a card</source>
        <comment>Check box: instead of a double click</comment>
        <translation>Un solo clic gioca una carta</translation>
    </message>
    <message>
        <source>Cards can be dragged</source>
        <comment>Check box; when off, every press is a click</comment>
        <translation>Consenti di trascinare le carte</translation>
    </message>
    <message>
        <source>Ignore a repeated press, in milliseconds</source>
        <comment>For a shaky hand: how long a second press of the same key or place does nothing</comment>
        <translation>Ignora le pressioni ripetute, in millisecondi</translation>
    </message>
    <message>
        <source>Cards to turn</source>
        <comment>How many leave the stock at once</comment>
        <translation>Carte da pescare</translation>
    </message>
    <message>
        <source>One switch: the choices come by in turn</source>
        <comment>Switch access</comment>
        <translation>Un sensore: le scelte scorrono da sole</translation>
    </message>
    <message>
        <source>Two switches: the first steps, the second chooses</source>
        <comment>Switch access</comment>
        <translation>Due sensori: il primo avanza, il secondo sceglie</translation>
    </message>
    <message>
        <source>First switch</source>
        <comment>Which key, click or button it is</comment>
        <translation>Primo sensore</translation>
    </message>
    <message>
        <source>Second switch</source>
        <comment>Which key, click or button it is</comment>
        <translation>Secondo sensore</translation>
    </message>
    <message>
        <source>Play with a controller</source>
        <comment>Check box: a game controller, or gamepad</comment>
        <translation>Gioca con un controller</translation>
    </message>
    <message>
        <source>Draw three</source>
        <comment>Three cards are turned at once</comment>
        <translation>Pesca a tre carte</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>One card is turned at once</comment>
        <translation>Pesca a una carta</translation>
    </message>
    <message>
        <source>Passes through the stock</source>
        <comment>How often the stock can be gone through</comment>
        <translation>Giri del mazzo</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <comment>Passes</comment>
        <translation>Illimitati</translation>
    </message>
    <message>
        <source>Three</source>
        <comment>Passes</comment>
        <translation>Tre</translation>
    </message>
    <message>
        <source>One</source>
        <comment>Passes</comment>
        <translation>Uno</translation>
    </message>
    <message>
        <source>Cards may come back off a foundation</source>
        <comment>Check box</comment>
        <translation>Consenti le riprese dalle basi</translation>
    </message>
    <message>
        <source>Scoring</source>
        <comment>How points are counted</comment>
        <translation>Punteggio</translation>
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
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Single letters and digits are commands</source>
        <comment>Check box: keys such as U and 3</comment>
        <translation>Singole lettere e cifre come comandi</translation>
    </message>
    <message>
        <source>Switch access</source>
        <comment>Playing with one or two assistive buttons</comment>
        <translation>Accesso con sensori</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>Switch access</comment>
        <translation>Disattivato</translation>
    </message>
    <message>
        <source>Scan step in milliseconds</source>
        <comment>How long one switch stays on each choice</comment>
        <translation>Passo di scansione in millisecondi</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>Section</comment>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Rules for new games</source>
        <comment>Heading</comment>
        <translation>Regole per le nuove partite</translation>
    </message>
    <message>
        <source>Hints</source>
        <comment>Heading</comment>
        <translation>Consigli</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>Section: the look of the cards and the table</comment>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>Display</source>
        <comment>Section: what is shown, how large, and how it moves</comment>
        <translation>Visualizzazione</translation>
    </message>
    <message>
        <source>Motion</source>
        <comment>Heading: animation</comment>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Low vision</source>
        <comment>Heading</comment>
        <translation>Ipovisione</translation>
    </message>
    <message>
        <source>Speech</source>
        <comment>Section</comment>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Section: of the keyboard</comment>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Controller</source>
        <comment>Section: a game controller, or gamepad</comment>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Tremor and switches</source>
        <comment>Section: for a shaky hand, and assistive buttons</comment>
        <translation>Tremore e sensori</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Section</comment>
        <translation>Lingua</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Put back {card}.</source>
        <comment>The held card has been let go</comment>
        <translation>{card:object} torna al suo posto.</translation>
    </message>
    <message>
        <source>{key}: {description}</source>
        <comment>Key practice: what a key does</comment>
        <translation>{key}: {description}</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <comment>A key with no command</comment>
        <translation>{key} non fa nulla.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>Una carta.</numerusform>
            <numerusform>%n carte.</numerusform>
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
        <translation>Nuova smazzata.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <comment>The same cards have been dealt again</comment>
        <translation>Si ricomincia.</translation>
    </message>
    <message>
        <source>Your game is as you left it.</source>
        <comment>At start-up</comment>
        <translation>La partita è come l’hai lasciata.</translation>
    </message>
    <message>
        <source>Daily deal for {date}.</source>
        <comment>Just dealt</comment>
        <translation>Smazzata del giorno, {date}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>Una mossa fatta.</numerusform>
            <numerusform>%n mosse fatte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <comment>The seven face-up cards of a new deal</comment>
        <translation>Colonne: {cards}.</translation>
    </message>
    <message>
        <source>Picked up.</source>
        <comment>Follows the name of the card now held</comment>
        <translation>In mano.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <comment>The card is now held</comment>
        <translation>In mano: {card}.</translation>
    </message>
    <message>
        <source>Choose its new pile and press {activate}; {cancel} puts it back.</source>
        <comment>For learners; activate and cancel are keys</comment>
        <translation>Scegli la nuova pila e premi {activate}; {cancel} rimette a posto la carta.</translation>
    </message>
    <message>
        <source>No move.</source>
        <comment>The card cannot go anywhere; the reason follows</comment>
        <translation>Nessuna mossa.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s).</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Indietro di una mossa.</numerusform>
            <numerusform>Indietro di %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game goes on from here.</source>
        <comment>After leaving its review</comment>
        <translation>La tua partita continua da qui.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Indietro di una mossa: si può vincere.</numerusform>
            <numerusform>Indietro di %n mosse: si può vincere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The move that lost: {move}</source>
        <comment>move is a whole sentence</comment>
        <translation>La mossa perdente: {move}</translation>
    </message>
    <message>
        <source>No win was found after: {move}</source>
        <comment>move is a sentence</comment>
        <translation>Nessuna vittoria trovata dopo questa mossa: {move}</translation>
    </message>
    <message>
        <source>No speech service answers. Messages are still shown, and sent to screen readers.</source>
        <comment>The game&apos;s own voice or direct speech cannot be used</comment>
        <translation>Nessun servizio vocale risponde. I messaggi vengono comunque mostrati e inviati ai lettori di schermo.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>Separates the items of a list</comment>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>un’ora</numerusform>
            <numerusform>%n ore</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>un minuto</numerusform>
            <numerusform>%n minuti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>un secondo</numerusform>
            <numerusform>%n secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <comment>A length of time: &apos;3 minutes 5 seconds&apos;</comment>
        <translation>{larger} e {smaller}</translation>
    </message>
    <message>
        <source>{name} (red)</source>
        <comment>A card, for learners; may have forms</comment>
        <translation>{name} (seme rosso)</translation>
    </message>
    <message>
        <source>{name} (black)</source>
        <comment>A card, for learners; may have forms</comment>
        <translation>{name} (seme nero)</translation>
    </message>
    <message numerus="yes">
        <source>{name} and %n more</source>
        <comment>n cards lie on it; may have forms</comment>
        <translation>
            <numerusform>{name} e un’altra</numerusform>
            <numerusform>{name} e altre %n carte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Draw three</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Pesca a tre carte</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Pesca a una carta</translation>
    </message>
    <message>
        <source>Awards</source>
        <comment>The list of medals for things that the player has done.</comment>
        <translation>Trofei</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>Names the choice between draw three, draw one and the awards.</comment>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Assisted games and practice earn no awards.</source>
        <comment>Above the awards. An assisted game used help that sees hidden cards.</comment>
        <translation>Le partite assistite e gli allenamenti non danno trofei.</translation>
    </message>
    <message>
        <source>&amp;Leave out assisted games</source>
        <comment>Check box. An assisted game used help that sees hidden cards.</comment>
        <translation>Esc&amp;ludi le partite assistite</translation>
    </message>
    <message>
        <source>Games that began assisted are left out. A game that became assisted later counts as lost.</source>
        <comment>Under the check box &apos;Leave out assisted games&apos;, while it is ticked.</comment>
        <translation>Le partite assistite fin dall’inizio sono escluse. Una partita diventata assistita in seguito conta come persa.</translation>
    </message>
    <message>
        <source>Wins &amp;by level</source>
        <comment>Heading of the results of easy and hard deals.</comment>
        <translation>Vittorie per difficoltà</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <comment>Heading of the list: played, won, win rate and so on.</comment>
        <translation>&amp;Numeri</translation>
    </message>
    <message>
        <source>&amp;Win rate over time</source>
        <comment>Heading of the chart and its text.</comment>
        <translation>Percentuale di &amp;vittorie nel tempo</translation>
    </message>
    <message>
        <source>&amp;Accuracy over time</source>
        <comment>Heading of the chart of good decisions.</comment>
        <translation>Precisione nel tempo</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <comment>Heading of the table of past games.</comment>
        <translation>&amp;Cronologia</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: deal the selected past game again.</comment>
        <translation>&amp;Rigioca</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <comment>Button: save all past games as a CSV file.</comment>
        <translation>&amp;Esporta…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <comment>Button: delete all statistics, after a question.</comment>
        <translation>&amp;Azzera…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>Button: step through the selected past game.</comment>
        <translation>Anal&amp;izza</translation>
    </message>
    <message>
        <source>This game&apos;s moves cannot be read.</source>
        <comment>After choosing Review.</comment>
        <translation>Le mosse di questa partita non sono leggibili.</translation>
    </message>
    <message>
        <source>Delete all your statistics, history, results and awards? This cannot be undone. The game in progress is kept.</source>
        <comment>Asked before resetting the statistics.</comment>
        <translation>Eliminare tutte le statistiche, la cronologia, i risultati e i trofei? L’operazione non si può annullare. La partita in corso viene conservata.</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <comment>Shown when there are no statistics.</comment>
        <translation>Ancora nessuna partita.</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <comment>Window title.</comment>
        <translation>Esporta le statistiche</translation>
    </message>
    <message>
        <source>Statistics</source>
        <comment>Window title.</comment>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>{draw}: {won} of {played} won, {rate}.</source>
        <comment>Spoken summary. {draw} is &apos;Draw three&apos; or &apos;Draw one&apos;; {rate} is a percentage.</comment>
        <translation>{draw}, vittorie: {won} su {played}, {rate}.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <comment>File type. Keep (*.csv) as it is.</comment>
        <translation>File CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exporting your games…</source>
        <comment>Above a progress bar.</comment>
        <translation>Esportazione delle tue partite…</translation>
    </message>
    <message>
        <source>The statistics could not be saved as {file}: {reason}. Try another folder.</source>
        <comment>{reason} is the system&apos;s own message, such as &apos;Permission denied&apos;.</comment>
        <translation>Impossibile salvare le statistiche come {file}: {reason}. Prova un’altra cartella.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>Una partita esportata in {file}.</numerusform>
            <numerusform>%n partite esportate in {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <comment>Window title.</comment>
        <translation>Azzera le statistiche</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <comment>Button that confirms deleting the statistics.</comment>
        <translation>&amp;Azzera</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <comment>After resetting.</comment>
        <translation>Statistiche azzerate.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>Label of the number of games played.</comment>
        <translation>Partite giocate</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>Label of the number of games won.</comment>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Win rate</source>
        <comment>Label of the percentage of games won.</comment>
        <translation>Percentuale di vittorie</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Label of the number of wins in a row, up to now.</comment>
        <translation>Serie attuale</translation>
    </message>
    <message>
        <source>Best streak</source>
        <comment>Label of the most wins in a row.</comment>
        <translation>Miglior serie</translation>
    </message>
    <message>
        <source>Best time</source>
        <comment>Label of the time of the fastest win.</comment>
        <translation>Miglior tempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>Label of the number of moves in the shortest win.</comment>
        <translation>Minimo di mosse</translation>
    </message>
    <message>
        <source>Best score</source>
        <comment>Label of the highest standard score.</comment>
        <translation>Miglior punteggio</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <comment>Label of the sum of all Vegas scores.</comment>
        <translation>Saldo Vegas</translation>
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
        <translation>Tempo medio</translation>
    </message>
    <message>
        <source>Average moves</source>
        <comment>Label of the average moves of the wins.</comment>
        <translation>Media delle mosse</translation>
    </message>
    <message>
        <source>Total time</source>
        <comment>Label of the time spent on all games.</comment>
        <translation>Tempo totale</translation>
    </message>
    <message>
        <source>Other deals</source>
        <comment>Beside the levels: chosen, daily and older deals.</comment>
        <translation>Altre smazzate</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>How many moves a game took.</comment>
        <translation>
            <numerusform>una mossa</numerusform>
            <numerusform>%n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>none yet</source>
        <comment>In place of a figure, such as the best time.</comment>
        <translation>non ancora</translation>
    </message>
    <message>
        <source>{rate} of {played}</source>
        <comment>The share won of a level&apos;s games: &apos;62% of 50&apos;.</comment>
        <translation>{rate} su {played}</translation>
    </message>
    <message>
        <source>{rate}, {won} of {played} won</source>
        <comment>A level&apos;s games. {rate} is a percentage.</comment>
        <translation>{rate}, vittorie: {won} su {played}</translation>
    </message>
    <message>
        <source>{start}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} is a date, {rate} a percentage.</comment>
        <translation>{start}: {rate}, vittorie: {won} su {played}</translation>
    </message>
    <message>
        <source>{start} to {end}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.</comment>
        <translation>Inizio {start}, fine {end}: {rate}, vittorie: {won} su {played}</translation>
    </message>
    <message numerus="yes">
        <source>{start}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} is a date, {share} a percentage.</comment>
        <translation>
            <numerusform>{start}: {share} in una partita</numerusform>
            <numerusform>{start}: {share} in %n partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} and {end} are dates, {share} a percentage.</comment>
        <translation>
            <numerusform>Inizio {start}, fine {end}: {share} in una partita</numerusform>
            <numerusform>Inizio {start}, fine {end}: {share} in %n partite</numerusform>
        </translation>
    </message>
    <message>
        <source>accuracy {share}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>precisione {share}</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>How many a past game had.</comment>
        <translation>
            <numerusform>un errore</numerusform>
            <numerusform>%n errori</numerusform>
        </translation>
    </message>
    <message>
        <source>daily deal</source>
        <comment>A note on a past game.</comment>
        <translation>smazzata del giorno</translation>
    </message>
    <message>
        <source>daily deal of {date}</source>
        <comment>A note on a past game.</comment>
        <translation>smazzata del giorno {date}</translation>
    </message>
    <message>
        <source>Vegas scoring</source>
        <comment>A note on a past game.</comment>
        <translation>punteggio Vegas</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>un giro</numerusform>
            <numerusform>%n giri</numerusform>
        </translation>
    </message>
    <message>
        <source>no take-backs</source>
        <comment>A note: cards stayed on the foundations.</comment>
        <translation>senza riprese</translation>
    </message>
    <message>
        <source>assisted</source>
        <comment>A note: help that sees hidden cards was used.</comment>
        <translation>assistita</translation>
    </message>
    <message>
        <source>no hints, no undo</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>senza consigli né mosse annullate</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>un consiglio</numerusform>
            <numerusform>%n consigli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>una mossa annullata</numerusform>
            <numerusform>%n mosse annullate</numerusform>
        </translation>
    </message>
    <message>
        <source>Won, {date}, {time}: {details}. {deal}</source>
        <comment>A past game, spoken. {time} is the time of day. {details} lists its length, moves, score and notes. {deal} is a sentence such as &apos;Deal 7.&apos;</comment>
        <translation>Vinta, {date}, {time}: {details}. {deal}</translation>
    </message>
    <message>
        <source>Lost, {date}, {time}: {details}. {deal}</source>
        <comment>A past game, spoken. {time} is the time of day. {details} lists its length, moves, score and notes. {deal} is a sentence such as &apos;Deal 7.&apos;</comment>
        <translation>Persa, {date}, {time}: {details}. {deal}</translation>
    </message>
    <message>
        <source>score {score}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>punteggio {score}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Can be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Vincibile</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Non vincibile</translation>
    </message>
    <message>
        <source>Undecided</source>
        <comment>Status line: the solver could not tell</comment>
        <translation>Esito incerto</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <comment>Status line</comment>
        <translation>Smazzata {number}</translation>
    </message>
    <message>
        <source>{program} deal {number}</source>
        <comment>Names a deal by another solitaire program&apos;s number for it: &apos;KPatience deal 1&apos;</comment>
        <translation>Smazzata {number} di {program}</translation>
    </message>
    <message>
        <source>Imported deal</source>
        <comment>The name of a deal that has no number, because its cards came from a file or a paste</comment>
        <translation>Smazzata importata</translation>
    </message>
    <message>
        <source>Pass {number} of {total}</source>
        <comment>Status line: through the stock</comment>
        <translation>Giro {number} di {total}</translation>
    </message>
    <message>
        <source>Moves {number}</source>
        <comment>Status line: how many were made</comment>
        <translation>Mosse: {number}</translation>
    </message>
    <message>
        <source>Balance {money}</source>
        <comment>Status line: won or lost in Vegas games</comment>
        <translation>Saldo: {money}</translation>
    </message>
    <message>
        <source>Score {number}</source>
        <comment>Status line</comment>
        <translation>Punteggio: {number}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <comment>Status line: playing time, such as 3:05</comment>
        <translation>Tempo: {time}</translation>
    </message>
    <message>
        <source>My game</source>
        <comment>Status line: neither the daily deal nor practice</comment>
        <translation>La mia partita</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>A game that does not count in the statistics</comment>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>Challenge</source>
        <comment>Status line: a deal with a goal, set for a day</comment>
        <translation>Sfida</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Back</source>
        <comment>Menu item: close this menu</comment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Giù</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Su</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>Menu item that presses this key</comment>
        <translation>Invio</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item that presses this key</comment>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item that presses this key</comment>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Page down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Pagina giù</translation>
    </message>
    <message>
        <source>Page up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Pagina su</translation>
    </message>
    <message>
        <source>Done: {text}</source>
        <comment>Menu item: stop typing; text is what is typed</comment>
        <translation>Fatto: {text}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>Menu item: stop typing</comment>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>Menu item that types a space</comment>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>Menu item that presses Backspace</comment>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Press your switch now</source>
        <comment>Instruction</comment>
        <translation>Premi ora il tuo sensore</translation>
    </message>
    <message>
        <source>It can be a key, a click, a tap or a button of a controller. Escape cancels.</source>
        <comment>Under &apos;Press your switch now&apos;</comment>
        <translation>Può essere un tasto, un clic, un tocco o un pulsante del controller. Esc annulla.</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <comment>What is used as a switch</comment>
        <translation>Clic o tocco</translation>
    </message>
    <message>
        <source>Right click</source>
        <comment>What is used as a switch</comment>
        <translation>Clic destro</translation>
    </message>
    <message>
        <source>Middle click</source>
        <comment>What is used as a switch</comment>
        <translation>Clic centrale</translation>
    </message>
    <message>
        <source>{setting}: {switch}</source>
        <comment>Such as &apos;First switch: Space&apos;</comment>
        <translation>{setting}: {switch}</translation>
    </message>
    <message>
        <source>A click or tap is your switch. To turn that off, press here and hold for three seconds.</source>
        <comment>A strip at the foot of the window</comment>
        <translation>Il tuo sensore è un clic o un tocco. Per disattivarlo, tieni premuto qui per tre secondi.</translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Slow</source>
        <comment>Speed of a replay</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Speed of a replay</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Speed of a replay</comment>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>Next step: {redo}. Previous step: {undo}. Play: {turn}. Back to your game: {cancel}.</source>
        <comment>The keys of a replay; Play is as for a video</comment>
        <translation>Passo successivo: {redo}. Passo precedente: {undo}. Riproduci: {turn}. Torna alla partita: {cancel}.</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <comment>Of a replay</comment>
        <translation>Sei all’inizio.</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <comment>Of a replay</comment>
        <translation>Sei alla fine.</translation>
    </message>
    <message>
        <source>Playing.</source>
        <comment>The replay runs by itself</comment>
        <translation>In riproduzione.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <comment>The replay no longer runs by itself</comment>
        <translation>Riproduzione ferma.</translation>
    </message>
    <message>
        <source>This works in a review or a solution.</source>
        <comment>A replay&apos;s command was given during a game</comment>
        <translation>Questo comando funziona solo in un’analisi o in una soluzione.</translation>
    </message>
    <message>
        <source>This does not work in a replay. To close it, press {cancel}.</source>
        <comment>A command for the game was given in a review or a solution</comment>
        <translation>Questo comando non funziona in un replay. Per chiuderlo, premi {cancel}.</translation>
    </message>
    <message>
        <source>There are no moves to review yet. Past games are in Statistics.</source>
        <comment>Statistics is the dialog&apos;s name</comment>
        <translation>Non ci sono ancora mosse da analizzare. Le partite passate sono in Statistiche.</translation>
    </message>
    <message>
        <source>No move was found that lost this game.</source>
        <comment>There is no turning point to go to</comment>
        <translation>Non è stata trovata una mossa che abbia fatto perdere questa partita.</translation>
    </message>
    <message>
        <source>No mistake was found here.</source>
        <comment>There is none to go to</comment>
        <translation>Qui non è stato trovato nessun errore.</translation>
    </message>
    <message>
        <source>Trying again works at a mistake, or at the move that lost.</source>
        <comment>After &apos;Try again&apos; at another step of a review</comment>
        <translation>Puoi riprovare solo su un errore o sulla mossa perdente.</translation>
    </message>
    <message>
        <source>This review counts as a hint.</source>
        <comment>In the game that is still open</comment>
        <translation>Questa analisi conta come un consiglio.</translation>
    </message>
    <message>
        <source>Better move</source>
        <comment>Button in a review: show what to play instead</comment>
        <translation>Mossa migliore</translation>
    </message>
    <message>
        <source>Watch the win</source>
        <comment>Button in a review: a way to win from here</comment>
        <translation>Guarda la vittoria</translation>
    </message>
    <message>
        <source>Find the losing move</source>
        <comment>Button in a review; it looks at hidden cards</comment>
        <translation>Trova la mossa perdente</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <comment>Button: leave a second try or a solution</comment>
        <translation>Torna all’analisi</translation>
    </message>
    <message>
        <source>Watch the shortest win</source>
        <comment>Button in the review of a win</comment>
        <translation>Guarda la vittoria più breve</translation>
    </message>
    <message>
        <source>Judging your moves…</source>
        <comment>While a review is worked out</comment>
        <translation>Valutazione delle tue mosse…</translation>
    </message>
    <message>
        <source>Looking for a move that lost…</source>
        <comment>While a review is worked out</comment>
        <translation>Ricerca della mossa perdente…</translation>
    </message>
    <message>
        <source>The coach is playing this deal…</source>
        <comment>In the review of a win</comment>
        <translation>L’allenatore sta giocando questa smazzata…</translation>
    </message>
    <message>
        <source>After the last move, this game could still be won.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Dopo l’ultima mossa, questa partita si poteva ancora vincere.</translation>
    </message>
    <message>
        <source>This deal never could be won, whatever you played.</source>
        <comment>A review&apos;s finding</comment>
        <translation>Questa smazzata non si poteva vincere, qualunque mossa facessi.</translation>
    </message>
    <message>
        <source>The search could not tell where this game turned.</source>
        <comment>A review&apos;s finding</comment>
        <translation>La ricerca non ha stabilito il punto di svolta di questa partita.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>La mossa {number} è stata un errore: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game, and it was a mistake: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>La partita è stata persa alla mossa {number}, per un errore: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game, by bad luck: {move}</source>
        <comment>A review&apos;s finding. move is a whole sentence that names the move</comment>
        <translation>La partita è stata persa alla mossa {number}, per sfortuna: {move}</translation>
    </message>
    <message>
        <source>With every card known: {sentence}</source>
        <comment>Leads into a whole sentence that rests on cards which the player had not seen</comment>
        <translation>Conoscendo tutte le carte: {sentence}</translation>
    </message>
    <message>
        <source>With every card known, this wins instead: {move}</source>
        <comment>move is a whole sentence that names the first move of a win</comment>
        <translation>Conoscendo tutte le carte, vince invece questa mossa: {move}</translation>
    </message>
    <message>
        <source>{moved} took the only place for {needed}.</source>
        <comment>Why a move lost; two cards</comment>
        <translation>{moved:object} ha occupato l’unico posto per {needed:object}.</translation>
    </message>
    <message>
        <source>Before you fill a place, think of the other card of that rank and colour.</source>
        <comment>A tip</comment>
        <translation>Prima di occupare un posto, pensa all’altra carta dello stesso valore e colore.</translation>
    </message>
    <message>
        <source>{moved} took the space that {needed} needed.</source>
        <comment>Why a move lost; two kings</comment>
        <translation>{moved:object} ha occupato lo spazio che serviva {needed:to}.</translation>
    </message>
    <message>
        <source>Keep a space for the king that frees the most cards.</source>
        <comment>A tip</comment>
        <translation>Tieni uno spazio per il re che libera più carte.</translation>
    </message>
    <message>
        <source>{needed} needed {moved} to lie on.</source>
        <comment>Why a move lost: the card &apos;moved&apos; went to its foundation</comment>
        <translation>{moved:object} serviva per appoggiare {needed:object}.</translation>
    </message>
    <message>
        <source>Keep a card down while a lower one of the other colour may need it.</source>
        <comment>A tip</comment>
        <translation>Non mandare una carta alla base finché può servire a una più bassa dell’altro colore.</translation>
    </message>
    <message>
        <source>In draw three, every card taken from the waste, even an ace, changes which cards come on top.</source>
        <comment>A tip</comment>
        <translation>Con la pesca a tre carte, ogni carta presa dal pozzo, anche un asso, cambia quelle che escono in cima.</translation>
    </message>
    <message>
        <source>taking {moved} shifted the triples, so {needed} was out of reach when it was needed.</source>
        <comment>Why a move lost. Follows a colon. Triples: the stock is turned in threes</comment>
        <translation>prendere {moved:object} ha sfasato le terne, e così {needed:object} era fuori portata quando serviva.</translation>
    </message>
    <message>
        <source>taking {moved} shifted the triples, so {needed} could never come on top.</source>
        <comment>Why a move lost. Follows a colon. Triples: the stock is turned in threes</comment>
        <translation>prendere {moved:object} ha sfasato le terne, e così {needed:object} non poteva più uscire in cima.</translation>
    </message>
    <message>
        <source>{needed} had to be played before this turn.</source>
        <comment>Why a turn of the stock lost; the card was on top of the waste</comment>
        <translation>bisognava giocare {needed:object} prima di pescare.</translation>
    </message>
    <message>
        <source>Before you turn past a card that fits, see whether it will come round again.</source>
        <comment>A tip</comment>
        <translation>Prima di lasciar passare una carta giocabile, controlla se uscirà di nuovo.</translation>
    </message>
    <message>
        <source>A waste card that fits need not be taken: see first what else the stock can give.</source>
        <comment>A tip</comment>
        <translation>Non devi per forza prendere una carta giocabile dal pozzo: guarda prima cos’altro offre il mazzo.</translation>
    </message>
    <message>
        <source>Your turn: find a better move.</source>
        <comment>The player tries a position again</comment>
        <translation>Tocca a te: trova una mossa migliore.</translation>
    </message>
    <message>
        <source>That holds: by the cards seen, it is a good move.</source>
        <comment>Of a second try</comment>
        <translation>Regge: in base alle carte viste, è una buona mossa.</translation>
    </message>
    <message>
        <source>That holds: the game can still be won.</source>
        <comment>Of a second try</comment>
        <translation>Regge: la partita si può ancora vincere.</translation>
    </message>
    <message>
        <source>That fails: by the cards seen, there is a better move.</source>
        <comment>Of a second try</comment>
        <translation>Non regge: in base alle carte viste, c’è una mossa migliore.</translation>
    </message>
    <message>
        <source>That fails: the game can no longer be won.</source>
        <comment>Of a second try</comment>
        <translation>Non regge: la partita non si può più vincere.</translation>
    </message>
    <message>
        <source>That does no harm. Play on.</source>
        <comment>Of a second try that has settled nothing</comment>
        <translation>Non fa danni. Continua.</translation>
    </message>
    <message>
        <source>The search could not tell whether that holds.</source>
        <comment>Of a second try</comment>
        <translation>La ricerca non ha stabilito se la mossa regge.</translation>
    </message>
    <message>
        <source>Your moves could not be judged.</source>
        <comment>The solver has failed</comment>
        <translation>Non è stato possibile valutare le tue mosse.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <comment>A review&apos;s finding</comment>
        <translation>La partita è stata persa alla mossa {number}.</translation>
    </message>
    <message>
        <source>There was no real choice to judge.</source>
        <comment>In place of an accuracy</comment>
        <translation>Non c’era nessuna vera scelta da valutare.</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy {share}, with %n mistake(s).</source>
        <comment>share: &apos;95%&apos;</comment>
        <translation>
            <numerusform>Precisione {share}, con un errore.</numerusform>
            <numerusform>Precisione {share}, con %n errori.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy {share}, with no mistake.</source>
        <comment>share is &apos;100%&apos;</comment>
        <translation>Precisione {share}, senza errori.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s).</source>
        <comment>A review&apos;s finding</comment>
        <translation>
            <numerusform>Hai vinto in una mossa.</numerusform>
            <numerusform>Hai vinto in %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach loses this deal.</source>
        <comment>Follows &apos;You won in 120 moves.&apos;</comment>
        <translation>L’allenatore perde questa smazzata.</translation>
    </message>
    <message numerus="yes">
        <source>The coach takes %n move(s).</source>
        <comment>To win the same deal</comment>
        <translation>
            <numerusform>L’allenatore vince in una mossa.</numerusform>
            <numerusform>L’allenatore vince in %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest win found takes %n move(s).</source>
        <comment>Same deal</comment>
        <translation>
            <numerusform>La vittoria più breve trovata richiede una mossa.</numerusform>
            <numerusform>La vittoria più breve trovata richiede %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {number}.</source>
        <comment>Of a replay</comment>
        <translation>Passo {number}.</translation>
    </message>
    <message>
        <source>Step {number} of {total}.</source>
        <comment>After a jump in a replay</comment>
        <translation>Passo {number} di {total}.</translation>
    </message>
    <message>
        <source>Speed: {speed}.</source>
        <comment>speed is Slow, Normal or Fast</comment>
        <translation>Velocità: {speed}.</translation>
    </message>
    <message numerus="yes">
        <source>A way to win in %n move(s).</source>
        <comment>Starts the solution</comment>
        <translation>
            <numerusform>Un modo per vincere in una mossa.</numerusform>
            <numerusform>Un modo per vincere in %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <comment>move is a sentence: what the coach plays</comment>
        <translation>Scelta migliore: {move}</translation>
    </message>
    <message>
        <source>By the cards seen then, no move was clearly better.</source>
        <comment>Why it was bad luck</comment>
        <translation>In base alle carte viste allora, nessuna mossa era chiaramente migliore.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <comment>Slider: a replay&apos;s steps</comment>
        <translation>Linea del tempo</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <comment>Button; speed is Slow, Normal or Fast</comment>
        <translation>Velocità: {speed}</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>{name} menu</source>
        <comment>Spoken as a menu opens</comment>
        <translation>Menu {name}</translation>
    </message>
    <message>
        <source>{name}, button</source>
        <comment>Spoken on a button</comment>
        <translation>{name}, pulsante</translation>
    </message>
    <message>
        <source>on</source>
        <comment>Spoken state of a check box</comment>
        <translation>attivato</translation>
    </message>
    <message>
        <source>off</source>
        <comment>Spoken state of a check box</comment>
        <translation>disattivato</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>Spoken on an empty line, or at the end of a line of text</comment>
        <translation>vuoto</translation>
    </message>
    <message>
        <source>dot</source>
        <comment>The character .</comment>
        <translation>punto</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>The character -</comment>
        <translation>trattino</translation>
    </message>
    <message>
        <source>colon</source>
        <comment>The character :</comment>
        <translation>due punti</translation>
    </message>
    <message>
        <source>semicolon</source>
        <comment>The character ;</comment>
        <translation>punto e virgola</translation>
    </message>
    <message>
        <source>question mark</source>
        <comment>The character ?</comment>
        <translation>punto interrogativo</translation>
    </message>
    <message>
        <source>exclamation mark</source>
        <comment>The character !</comment>
        <translation>punto esclamativo</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <comment>The character &apos;</comment>
        <translation>apostrofo</translation>
    </message>
    <message>
        <source>quote</source>
        <comment>A quotation mark</comment>
        <translation>virgolette</translation>
    </message>
    <message>
        <source>left bracket</source>
        <comment>The character (</comment>
        <translation>parentesi aperta</translation>
    </message>
    <message>
        <source>right bracket</source>
        <comment>The character )</comment>
        <translation>parentesi chiusa</translation>
    </message>
    <message>
        <source>{text}, unselected</source>
        <comment>Spoken as a selection of text shrinks</comment>
        <translation>{text}, deselezionato</translation>
    </message>
    <message>
        <source>{text}, selected</source>
        <comment>Spoken as text is selected</comment>
        <translation>{text}, selezionato</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message numerus="yes">
        <source>%n win(s) in a row.</source>
        <comment>Always 2 or more</comment>
        <translation>
            <numerusform>Una vittoria di fila.</numerusform>
            <numerusform>%n vittorie di fila.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win!</source>
        <comment>In this draw</comment>
        <translation>La tua prima vittoria!</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <comment>A record</comment>
        <translation>Il tuo miglior tempo!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <comment>A record</comment>
        <translation>Mai così poche mosse!</translation>
    </message>
    <message>
        <source>Your best score!</source>
        <comment>A record</comment>
        <translation>Il tuo miglior punteggio!</translation>
    </message>
    <message>
        <source>Your longest streak!</source>
        <comment>A record: wins in a row</comment>
        <translation>La tua serie più lunga!</translation>
    </message>
    <message>
        <source>A star for the daily deal.</source>
        <comment>Earned by winning it</comment>
        <translation>Una stella per la smazzata del giorno.</translation>
    </message>
    <message>
        <source>A tick for the daily deal, won late.</source>
        <comment>It was begun on a later day</comment>
        <translation>Una spunta per la smazzata del giorno, vinta in ritardo.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row.</source>
        <comment>Daily deals won; 2 or more</comment>
        <translation>
            <numerusform>Un giorno di fila.</numerusform>
            <numerusform>%n giorni di fila.</numerusform>
        </translation>
    </message>
    <message>
        <source>A badge for the whole month!</source>
        <comment>Every daily deal of it has been won</comment>
        <translation>Un distintivo per l’intero mese!</translation>
    </message>
    <message>
        <source>Practice does not count in your statistics.</source>
        <comment>About a won game</comment>
        <translation>L’allenamento non conta nelle tue statistiche.</translation>
    </message>
    <message>
        <source>No hints, no undo.</source>
        <comment>The game was won without either</comment>
        <translation>Senza consigli né mosse annullate.</translation>
    </message>
    <message>
        <source>Assisted: hidden cards were used.</source>
        <comment>About a won game</comment>
        <translation>Partita assistita: il gioco ha guardato le carte coperte.</translation>
    </message>
    <message>
        <source>Won.</source>
        <comment>In a result that is copied to send to a friend</comment>
        <translation>Vinta.</translation>
    </message>
    <message>
        <source>Next deal</source>
        <comment>Button: after a win, shuffle and deal again</comment>
        <translation>Prossima smazzata</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under a figure</comment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Under a figure: how many were made</comment>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Under a figure</comment>
        <translation>Punteggio</translation>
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
        <source>Table</source>
        <comment>Name of the playing area</comment>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Button: make the chosen move</comment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <comment>It has been turned on</comment>
        <translation>Schermo intero.</translation>
    </message>
    <message>
        <source>Full screen off.</source>
        <comment>Back to a window</comment>
        <translation>Schermo intero disattivato.</translation>
    </message>
    <message>
        <source>Short names on.</source>
        <comment>Of cards, for braille</comment>
        <translation>Nomi brevi attivati.</translation>
    </message>
    <message>
        <source>Short names off.</source>
        <comment>Of cards, for braille</comment>
        <translation>Nomi brevi disattivati.</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <comment>The size of the board</comment>
        <translation>Zoom {percent}%.</translation>
    </message>
    <message>
        <source>Own voice off.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Voce del gioco disattivata.</translation>
    </message>
    <message>
        <source>Own voice on.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Voce del gioco attivata.</translation>
    </message>
    <message>
        <source>Own voice on, when no screen reader runs.</source>
        <comment>One runs now</comment>
        <translation>Voce del gioco attivata, in assenza di un lettore di schermo.</translation>
    </message>
    <message>
        <source>Read a column</source>
        <comment>Submenu that holds &apos;Read column 1&apos; to &apos;7&apos;</comment>
        <translation>Leggi una colonna</translation>
    </message>
    <message>
        <source>All commands</source>
        <comment>Name of the menu of all menus</comment>
        <translation>Tutti i comandi</translation>
    </message>
    <message>
        <source>Daily deal won</source>
        <comment>Toolbar button, once today&apos;s is won</comment>
        <translation>Smazzata del giorno vinta</translation>
    </message>
    <message>
        <source>Send up</source>
        <comment>Short for &apos;Send up safe cards&apos;, under an icon</comment>
        <translation>Alle basi</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <comment>Button: end the tutorial</comment>
        <translation>Salta la guida</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <comment>Of a tutorial or a replay</comment>
        <translation>Passo {number} di {total}</translation>
    </message>
    <message>
        <source>No audio device: sounds are off.</source>
        <comment>Sound cues cannot play</comment>
        <translation>Nessun dispositivo audio: i suoni sono disattivati.</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <comment>Button</comment>
        <translation>Esci dallo schermo intero</translation>
    </message>
    <message>
        <source>Menu</source>
        <comment>Button: opens all the menus</comment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Show the choices</source>
        <comment>Button</comment>
        <translation>Mostra le scelte</translation>
    </message>
    <message>
        <source>Hide the choices</source>
        <comment>Button</comment>
        <translation>Nascondi le scelte</translation>
    </message>
    <message>
        <source>How would you like to play?</source>
        <comment>At the first start</comment>
        <translation>Come vuoi giocare?</translation>
    </message>
    <message>
        <source>One-click play</source>
        <comment>Check box</comment>
        <translation>Gioca con un clic</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <comment>Check box: the own voice</comment>
        <translation>Parla ad alta voce</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>Button: hide this strip</comment>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Deals: {level}</source>
        <comment>Button; level is Winnable, Any shuffle, etc.</comment>
        <translation>Smazzate: {level}</translation>
    </message>
    <message>
        <source>Paused</source>
        <comment>Heading: the clock has stopped</comment>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>Button: end the pause</comment>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>End key practice</source>
        <comment>Button</comment>
        <translation>Termina la prova dei tasti</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>macOS&apos;s menu that holds Cut, Copy and Paste</comment>
        <translation>Modifica</translation>
    </message>
</context>
</TS>
