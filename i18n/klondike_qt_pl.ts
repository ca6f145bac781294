<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL" sourcelanguage="en">
<context>
    <name>Ask</name>
    <message numerus="yes">
        <source>{column}: {other} to {card}, %n down.</source>
        <comment>Column number; its run&apos;s first and last card; n face-down cards</comment>
        <translation>
            <numerusform>{column}: {other} aż po {card:object}, jedna zakryta.</numerusform>
            <numerusform>{column}: {other} aż po {card:object}, %n zakryte.</numerusform>
            <numerusform>{column}: {other} aż po {card:object}, %n zakrytych.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column}: {other} to {card}.</source>
        <comment>Column number and its run</comment>
        <translation>{column}: {other} aż po {card:object}.</translation>
    </message>
    <message numerus="yes">
        <source>{column}: {card}, %n down.</source>
        <comment>n face-down cards</comment>
        <translation>
            <numerusform>{column}: {card}, jedna zakryta.</numerusform>
            <numerusform>{column}: {card}, %n zakryte.</numerusform>
            <numerusform>{column}: {card}, %n zakrytych.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column}: {card}.</source>
        <comment>Column number and its only card</comment>
        <translation>{column}: {card}.</translation>
    </message>
    <message>
        <source>{pile}: empty.</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}: pusto.</translation>
    </message>
    <message>
        <source>{pile}: up to {card}.</source>
        <comment>A foundation&apos;s name and top card</comment>
        <translation>{pile}: na wierzchu {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: %n face down, then {cards}.</source>
        <comment>A column&apos;s cards</comment>
        <translation>
            <numerusform>{pile}: jedna zakryta, dalej {cards}.</numerusform>
            <numerusform>{pile}: %n zakryte, dalej {cards}.</numerusform>
            <numerusform>{pile}: %n zakrytych, dalej {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <comment>A column&apos;s name and cards</comment>
        <translation>{pile}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <comment>Their top cards</comment>
        <translation>Bazy: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <comment>They have no cards</comment>
        <translation>Bazy są puste.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>Talon: jedna karta.</numerusform>
            <numerusform>Talon: %n karty.</numerusform>
            <numerusform>Talon: %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <comment>It has no cards</comment>
        <translation>Talon jest pusty.</translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>Zrzut: jedna karta.</numerusform>
            <numerusform>Zrzut: %n karty.</numerusform>
            <numerusform>Zrzut: %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unlimited passes.</source>
        <comment>Through the stock</comment>
        <translation>Przejścia bez limitu.</translation>
    </message>
    <message>
        <source>Turning reaches {cards}.</source>
        <comment>Stock cards that can come on top</comment>
        <translation>Do dobrania: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>W zasięgu jedna nieznana karta.</numerusform>
            <numerusform>W zasięgu %n nieznane karty.</numerusform>
            <numerusform>W zasięgu %n nieznanych kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning reaches no card.</source>
        <comment>The stock is used up</comment>
        <translation>Nie ma kart do dobrania.</translation>
    </message>
    <message>
        <source>No card has a useful move.</source>
        <comment>Answer to &apos;useful moves&apos;</comment>
        <translation>Żadna karta nie ma przydatnego ruchu.</translation>
    </message>
    <message>
        <source>{card} has not been seen.</source>
        <comment>It has never been face up</comment>
        <translation>{card}: tej karty jeszcze nie odkryto.</translation>
    </message>
    <message>
        <source>{card} is in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card} leży w kolumnie {column}.</translation>
    </message>
    <message>
        <source>{card} is on the foundation.</source>
        <comment>Where a card is</comment>
        <translation>{card} leży na bazie.</translation>
    </message>
    <message>
        <source>{card} is face down in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card} leży wśród zakrytych kart w kolumnie {column}.</translation>
    </message>
    <message>
        <source>{card} is in the stock or waste, out of reach.</source>
        <comment>Where a card is</comment>
        <translation>{card} leży w talonie lub na zrzucie, poza zasięgiem.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n turn(s) of the stock away.</source>
        <comment>Where it is</comment>
        <translation>
            <numerusform>{card} pojawi się po jednym dobraniu.</numerusform>
            <numerusform>{card} pojawi się po %n dobraniach.</numerusform>
            <numerusform>{card} pojawi się po %n dobraniach.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <comment>Where a card is</comment>
        <translation>{card} leży na wierzchu zrzutu.</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <comment>The number of a shuffle</comment>
        <translation>Rozdanie {number}.</translation>
    </message>
    <message>
        <source>Draw one.</source>
        <comment>The rule in use: one card is turned at once</comment>
        <translation>Po jednej karcie.</translation>
    </message>
    <message>
        <source>Draw three.</source>
        <comment>The rule in use: three cards are turned at once</comment>
        <translation>Po trzy karty.</translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <comment>Playing time, e.g. &apos;3 minutes, 5 seconds&apos;</comment>
        <translation>Czas: {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <comment>Made so far</comment>
        <translation>
            <numerusform>%n ruch.</numerusform>
            <numerusform>%n ruchy.</numerusform>
            <numerusform>%n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <comment>Points so far</comment>
        <translation>Punkty: {score}.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as trefl</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dwójka trefl</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>trójka trefl</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>czwórka trefl</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>piątka trefl</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>szóstka trefl</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>siódemka trefl</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ósemka trefl</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dziewiątka trefl</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dziesiątka trefl</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>walet trefl</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dama trefl</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>król trefl</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as karo</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dwójka karo</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>trójka karo</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>czwórka karo</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>piątka karo</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>szóstka karo</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>siódemka karo</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ósemka karo</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dziewiątka karo</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dziesiątka karo</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>walet karo</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dama karo</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>król karo</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as kier</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dwójka kier</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>trójka kier</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>czwórka kier</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>piątka kier</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>szóstka kier</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>siódemka kier</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ósemka kier</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dziewiątka kier</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dziesiątka kier</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>walet kier</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dama kier</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>król kier</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as pik</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dwójka pik</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>trójka pik</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>czwórka pik</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>piątka pik</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>szóstka pik</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>siódemka pik</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ósemka pik</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dziewiątka pik</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dziesiątka pik</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>walet pik</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dama pik</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>król pik</translation>
    </message>
</context>
<context>
    <name>Card as object</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>asa trefl</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dwójkę trefl</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>trójkę trefl</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>czwórkę trefl</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>piątkę trefl</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>szóstkę trefl</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>siódemkę trefl</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ósemkę trefl</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dziewiątkę trefl</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dziesiątkę trefl</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>waleta trefl</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>damę trefl</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>króla trefl</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>asa karo</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dwójkę karo</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>trójkę karo</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>czwórkę karo</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>piątkę karo</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>szóstkę karo</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>siódemkę karo</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ósemkę karo</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dziewiątkę karo</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dziesiątkę karo</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>waleta karo</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>damę karo</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>króla karo</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>asa kier</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dwójkę kier</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>trójkę kier</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>czwórkę kier</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>piątkę kier</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>szóstkę kier</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>siódemkę kier</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ósemkę kier</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dziewiątkę kier</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dziesiątkę kier</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>waleta kier</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>damę kier</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>króla kier</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>asa pik</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dwójkę pik</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>trójkę pik</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>czwórkę pik</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>piątkę pik</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>szóstkę pik</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>siódemkę pik</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ósemkę pik</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dziewiątkę pik</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>dziesiątkę pik</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>waleta pik</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>damę pik</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>króla pik</translation>
    </message>
</context>
<context>
    <name>Card kind</name>
    <message>
        <source>black ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarny as</translation>
    </message>
    <message>
        <source>black 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarna dwójka</translation>
    </message>
    <message>
        <source>black 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarna trójka</translation>
    </message>
    <message>
        <source>black 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarna czwórka</translation>
    </message>
    <message>
        <source>black 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarna piątka</translation>
    </message>
    <message>
        <source>black 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarna szóstka</translation>
    </message>
    <message>
        <source>black 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarna siódemka</translation>
    </message>
    <message>
        <source>black 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarna ósemka</translation>
    </message>
    <message>
        <source>black 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarna dziewiątka</translation>
    </message>
    <message>
        <source>black 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarna dziesiątka</translation>
    </message>
    <message>
        <source>black jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarny walet</translation>
    </message>
    <message>
        <source>black queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarna dama</translation>
    </message>
    <message>
        <source>black king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czarny król</translation>
    </message>
    <message>
        <source>red ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwony as</translation>
    </message>
    <message>
        <source>red 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwona dwójka</translation>
    </message>
    <message>
        <source>red 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwona trójka</translation>
    </message>
    <message>
        <source>red 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwona czwórka</translation>
    </message>
    <message>
        <source>red 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwona piątka</translation>
    </message>
    <message>
        <source>red 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwona szóstka</translation>
    </message>
    <message>
        <source>red 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwona siódemka</translation>
    </message>
    <message>
        <source>red 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwona ósemka</translation>
    </message>
    <message>
        <source>red 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwona dziewiątka</translation>
    </message>
    <message>
        <source>red 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwona dziesiątka</translation>
    </message>
    <message>
        <source>red jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwony walet</translation>
    </message>
    <message>
        <source>red queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwona dama</translation>
    </message>
    <message>
        <source>red king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>czerwony król</translation>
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
        <translation>Ka</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Shortest distinct abbreviation of hearts, for braille</comment>
        <translation>Ki</translation>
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
        <translation>Gra</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Menu title: commands that move cards</comment>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Move around</source>
        <comment>Menu title: commands that move the keyboard focus</comment>
        <translation>Nawigacja</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>Menu title: commands that give information</comment>
        <translation>Pytania</translation>
    </message>
    <message>
        <source>View</source>
        <comment>Menu title</comment>
        <translation>Widok</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>Menu title</comment>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>Menu item: shuffle and deal the cards</comment>
        <translation>Nowe rozdanie</translation>
    </message>
    <message>
        <source>Shuffles and deals again.</source>
        <comment>What it does</comment>
        <translation>Tasuje i rozdaje od nowa.</translation>
    </message>
    <message>
        <source>New game with options…</source>
        <comment>Menu item</comment>
        <translation>Nowa gra z opcjami…</translation>
    </message>
    <message>
        <source>Chooses draw, passes, take-backs and scoring.</source>
        <comment>What it does</comment>
        <translation>Ustala dobieranie, przejścia, zdejmowanie z baz i punktację.</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <comment>Menu item</comment>
        <translation>Zacznij to rozdanie od nowa</translation>
    </message>
    <message>
        <source>Deals the same cards again.</source>
        <comment>What it does</comment>
        <translation>Rozdaje ponownie te same karty.</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <comment>Menu item</comment>
        <translation>Rozdanie według numeru…</translation>
    </message>
    <message>
        <source>Deals the cards that belong to a number.</source>
        <comment>What it does</comment>
        <translation>Rozdaje karty przypisane do numeru.</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <comment>Menu item: one shuffle a day</comment>
        <translation>Rozdanie dnia…</translation>
    </message>
    <message>
        <source>Shows today&apos;s deal and the calendar.</source>
        <comment>What it does</comment>
        <translation>Pokazuje dzisiejsze rozdanie i kalendarz.</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <comment>Menu item</comment>
        <translation>Statystyki…</translation>
    </message>
    <message>
        <source>Shows your results and past games.</source>
        <comment>What it does</comment>
        <translation>Pokazuje twoje wyniki i poprzednie gry.</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>Menu item</comment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Stops the clock until your next command.</source>
        <comment>What it does</comment>
        <translation>Zatrzymuje zegar do następnego polecenia.</translation>
    </message>
    <message>
        <source>Open game…</source>
        <comment>Menu item</comment>
        <translation>Otwórz grę…</translation>
    </message>
    <message>
        <source>Opens a game file.</source>
        <comment>What it does</comment>
        <translation>Otwiera plik z grą.</translation>
    </message>
    <message>
        <source>Save game as…</source>
        <comment>Menu item</comment>
        <translation>Zapisz grę jako…</translation>
    </message>
    <message>
        <source>Writes this game to a file.</source>
        <comment>What it does</comment>
        <translation>Zapisuje tę grę do pliku.</translation>
    </message>
    <message>
        <source>Copy game</source>
        <comment>Menu item</comment>
        <translation>Kopiuj grę</translation>
    </message>
    <message>
        <source>Copies this game as text.</source>
        <comment>What it does</comment>
        <translation>Kopiuje tę grę jako tekst.</translation>
    </message>
    <message>
        <source>Copy deal number</source>
        <comment>Menu item</comment>
        <translation>Kopiuj numer rozdania</translation>
    </message>
    <message>
        <source>Copies this deal&apos;s number.</source>
        <comment>What it does</comment>
        <translation>Kopiuje numer tego rozdania.</translation>
    </message>
    <message>
        <source>Paste game</source>
        <comment>Menu item</comment>
        <translation>Wklej grę</translation>
    </message>
    <message>
        <source>Opens a copied game or deal number.</source>
        <comment>What it does</comment>
        <translation>Otwiera skopiowaną grę lub rozdanie o skopiowanym numerze.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <comment>Menu item</comment>
        <translation>Ustawienia…</translation>
    </message>
    <message>
        <source>Changes speech, looks, keys and language.</source>
        <comment>What it does</comment>
        <translation>Zmienia mowę, wygląd, klawisze i język.</translation>
    </message>
    <message>
        <source>Quit</source>
        <comment>Menu item</comment>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Closes the window. The game is kept.</source>
        <comment>What it does</comment>
        <translation>Zamyka okno. Gra zostaje zachowana.</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <comment>Menu item: draw cards</comment>
        <translation>Dobierz z talonu</translation>
    </message>
    <message>
        <source>Turns cards onto the waste, wherever the focus is.</source>
        <comment>What it does</comment>
        <translation>Dobiera karty na zrzut, niezależnie od położenia fokusu.</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <comment>Menu item</comment>
        <translation>Podnieś lub połóż</translation>
    </message>
    <message>
        <source>Picks up the focused card, or puts the held card here.</source>
        <comment>What it does</comment>
        <translation>Podnosi wskazaną kartę albo kładzie tu podniesioną.</translation>
    </message>
    <message>
        <source>Play the focused card</source>
        <comment>Menu item</comment>
        <translation>Zagraj wskazaną kartę</translation>
    </message>
    <message>
        <source>Makes the best move of this card or its run.</source>
        <comment>What it does</comment>
        <translation>Wykonuje najlepszy ruch tą kartą lub jej sekwensem.</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>Menu item: let go of a card</comment>
        <translation>Odłóż</translation>
    </message>
    <message>
        <source>Puts the held card back; otherwise leaves full screen.</source>
        <comment>What it does</comment>
        <translation>Odkłada podniesioną kartę, a gdy jej nie ma, wyłącza pełny ekran.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <comment>Menu item and button</comment>
        <translation>Dokończ grę</translation>
    </message>
    <message>
        <source>Finishes the game; until it can, sends up the safe cards.</source>
        <comment>What it does</comment>
        <translation>Kończy grę, a dopóki się nie da, przenosi bezpieczne karty na bazy.</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>Menu item and button</comment>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Takes back the last move.</source>
        <comment>What it does</comment>
        <translation>Cofa ostatni ruch.</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>Menu item and button</comment>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Makes the undone move again.</source>
        <comment>What it does</comment>
        <translation>Ponawia cofnięty ruch.</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>Menu item and button</comment>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Suggests one move and says why.</source>
        <comment>What it does</comment>
        <translation>Proponuje jeden ruch i go uzasadnia.</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <comment>Menu item</comment>
        <translation>Wykonaj podpowiedź</translation>
    </message>
    <message>
        <source>Makes the suggested move.</source>
        <comment>What it does</comment>
        <translation>Wykonuje proponowany ruch.</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <comment>Menu item and button</comment>
        <translation>Wróć do pozycji do wygrania</translation>
    </message>
    <message>
        <source>Undoes to the last position that could be won.</source>
        <comment>What it does</comment>
        <translation>Cofa do ostatniej pozycji, z której dało się wygrać.</translation>
    </message>
    <message>
        <source>Watch the solution…</source>
        <comment>Menu item</comment>
        <translation>Obejrzyj rozwiązanie…</translation>
    </message>
    <message>
        <source>Shows a win from here on a copy of the game.</source>
        <comment>What it does</comment>
        <translation>Pokazuje na kopii gry, jak wygrać z tej pozycji.</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Menu item</comment>
        <translation>Kolumna {column}</translation>
    </message>
    <message>
        <source>Goes to column {column}, or puts the held card there. Again: reads it.</source>
        <comment>What it does. Again means pressing the key a second time</comment>
        <translation>Przechodzi do kolumny {column} albo kładzie tam podniesioną kartę. Drugi raz: czyta kolumnę.</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Menu item: the turned cards</comment>
        <translation>Zrzut</translation>
    </message>
    <message>
        <source>Goes to the waste. Again: reads its visible cards.</source>
        <comment>What it does</comment>
        <translation>Przechodzi do zrzutu. Drugi raz: czyta jego widoczne karty.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Menu item: the four piles built from ace to king</comment>
        <translation>Bazy</translation>
    </message>
    <message>
        <source>Goes to the foundations, or puts the held card there. Again: the next one.</source>
        <comment>What it does</comment>
        <translation>Przechodzi do baz albo kładzie tam podniesioną kartę. Drugi raz: następna baza.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item: a direction</comment>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Goes to the pile on the left.</source>
        <comment>What it does</comment>
        <translation>Przechodzi do stosu po lewej.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item: a direction</comment>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Goes to the pile on the right.</source>
        <comment>What it does</comment>
        <translation>Przechodzi do stosu po prawej.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item: a direction</comment>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Goes up the column, then to the top row.</source>
        <comment>What it does</comment>
        <translation>Przechodzi w górę kolumny, a potem do górnego rzędu.</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item: a direction</comment>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Goes down to the columns and through their cards.</source>
        <comment>What it does</comment>
        <translation>Przechodzi w dół do kolumn i po ich kartach.</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <comment>Menu item</comment>
        <translation>Początek rzędu</translation>
    </message>
    <message>
        <source>Goes to the first pile of this row.</source>
        <comment>What it does</comment>
        <translation>Przechodzi do pierwszego stosu w tym rzędzie.</translation>
    </message>
    <message>
        <source>End of the row</source>
        <comment>Menu item</comment>
        <translation>Koniec rzędu</translation>
    </message>
    <message>
        <source>Goes to the last pile of this row.</source>
        <comment>What it does</comment>
        <translation>Przechodzi do ostatniego stosu w tym rzędzie.</translation>
    </message>
    <message>
        <source>Board summary</source>
        <comment>Menu item</comment>
        <translation>Stół w skrócie</translation>
    </message>
    <message>
        <source>Tells the whole board in short.</source>
        <comment>What it does</comment>
        <translation>Krótko opisuje cały stół.</translation>
    </message>
    <message>
        <source>Board as text…</source>
        <comment>Menu item</comment>
        <translation>Stół jako tekst…</translation>
    </message>
    <message>
        <source>Shows the board to read line by line.</source>
        <comment>What it does</comment>
        <translation>Pokazuje stół do czytania wiersz po wierszu.</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <comment>Menu item</comment>
        <translation>Przydatne ruchy</translation>
    </message>
    <message>
        <source>Tells the moves that change something.</source>
        <comment>What it does</comment>
        <translation>Podaje ruchy, które coś zmieniają.</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <comment>Menu item</comment>
        <translation>Wybierz ruch…</translation>
    </message>
    <message>
        <source>Lists the useful moves to play one.</source>
        <comment>What it does</comment>
        <translation>Pokazuje listę przydatnych ruchów do wyboru.</translation>
    </message>
    <message>
        <source>This pile</source>
        <comment>Menu item</comment>
        <translation>Ten stos</translation>
    </message>
    <message>
        <source>Reads the whole pile under the focus.</source>
        <comment>What it does</comment>
        <translation>Czyta cały wskazany stos.</translation>
    </message>
    <message>
        <source>Cards on the foundations</source>
        <comment>Menu item</comment>
        <translation>Karty na bazach</translation>
    </message>
    <message>
        <source>Tells how far each suit is built.</source>
        <comment>What it does</comment>
        <translation>Podaje, dokąd ułożono każdy kolor.</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <comment>Menu item</comment>
        <translation>Talon i zrzut</translation>
    </message>
    <message>
        <source>Counts them. Again: the seen cards that turning can reach.</source>
        <comment>What it does</comment>
        <translation>Liczy ich karty. Drugi raz: znane karty, które można dobrać.</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <comment>Menu item</comment>
        <translation>Znajdź kartę…</translation>
    </message>
    <message>
        <source>Goes to a card, or a kind such as a red 7.</source>
        <comment>What it does</comment>
        <translation>Przechodzi do konkretnej karty albo na przykład do czerwonej siódemki.</translation>
    </message>
    <message>
        <source>Game information</source>
        <comment>Menu item</comment>
        <translation>Informacje o grze</translation>
    </message>
    <message>
        <source>Tells the deal number, time, moves and score.</source>
        <comment>What it does</comment>
        <translation>Podaje numer rozdania, czas, ruchy i punkty.</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <comment>Menu item</comment>
        <translation>Czy mogę jeszcze wygrać?</translation>
    </message>
    <message>
        <source>Looks at the hidden cards to tell whether a win is left.</source>
        <comment>What it does</comment>
        <translation>Zagląda w zakryte karty i mówi, czy da się jeszcze wygrać.</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <comment>Menu item</comment>
        <translation>Powtórz ostatni komunikat</translation>
    </message>
    <message>
        <source>Says the last message again.</source>
        <comment>What it does</comment>
        <translation>Czyta ponownie ostatni komunikat.</translation>
    </message>
    <message>
        <source>Message history…</source>
        <comment>Menu item</comment>
        <translation>Historia komunikatów…</translation>
    </message>
    <message>
        <source>Shows the recent messages.</source>
        <comment>What it does</comment>
        <translation>Pokazuje ostatnie komunikaty.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>Menu item</comment>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Fills the screen, or stops doing so.</source>
        <comment>What it does</comment>
        <translation>Włącza lub wyłącza pełny ekran.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>Menu item</comment>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Makes the board larger.</source>
        <comment>What it does</comment>
        <translation>Powiększa stół.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>Menu item</comment>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Makes the board smaller.</source>
        <comment>What it does</comment>
        <translation>Pomniejsza stół.</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <comment>Menu item</comment>
        <translation>Dopasuj do okna</translation>
    </message>
    <message>
        <source>Shows the whole board.</source>
        <comment>What it does</comment>
        <translation>Pokazuje cały stół.</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <comment>Menu item</comment>
        <translation>Włącz lub wyłącz głos gry</translation>
    </message>
    <message>
        <source>Lets the game speak without a screen reader.</source>
        <comment>What it does</comment>
        <translation>Pozwala grze mówić bez czytnika ekranu.</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <comment>Menu item</comment>
        <translation>Otwórz menu</translation>
    </message>
    <message>
        <source>Opens all menus at the focus.</source>
        <comment>What it does</comment>
        <translation>Otwiera wszystkie menu w miejscu fokusu.</translation>
    </message>
    <message>
        <source>How to play…</source>
        <comment>Menu item: opens the help</comment>
        <translation>Jak grać…</translation>
    </message>
    <message>
        <source>Opens the rules, tips and keys.</source>
        <comment>What it does</comment>
        <translation>Otwiera zasady, porady i listę klawiszy.</translation>
    </message>
    <message>
        <source>Guided game</source>
        <comment>Menu item: a tutorial</comment>
        <translation>Samouczek</translation>
    </message>
    <message>
        <source>Teaches the keys in a short game.</source>
        <comment>What it does</comment>
        <translation>Uczy klawiszy podczas krótkiej gry.</translation>
    </message>
    <message>
        <source>Key practice</source>
        <comment>Menu item</comment>
        <translation>Nauka klawiszy</translation>
    </message>
    <message>
        <source>Makes keys say what they do, and do nothing else.</source>
        <comment>What it does</comment>
        <translation>Klawisze tylko mówią, do czego służą, i nic nie robią.</translation>
    </message>
    <message>
        <source>About Klondike Qt…</source>
        <comment>Menu item</comment>
        <translation>O programie Klondike Qt…</translation>
    </message>
    <message>
        <source>Shows the version and credits.</source>
        <comment>What it does</comment>
        <translation>Pokazuje wersję i użyte oprogramowanie.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>&amp;Earlier month</source>
        <comment>Button: show the month before.</comment>
        <translation>&amp;Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <comment>Button: show the month after.</comment>
        <translation>&amp;Następny miesiąc</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>Button: play the selected day&apos;s deal.</comment>
        <translation>&amp;Graj</translation>
    </message>
    <message>
        <source>Copy &amp;result</source>
        <comment>Button: copy the selected day&apos;s result as a line of text.</comment>
        <translation>Kopiuj &amp;wynik</translation>
    </message>
    <message>
        <source>Future days cannot be played.</source>
        <comment>On trying to go past today.</comment>
        <translation>Rozdania z przyszłych dni nie są jeszcze dostępne.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <comment>Window title.</comment>
        <translation>Rozdanie dnia</translation>
    </message>
    <message>
        <source>Summary</source>
        <comment>Name of the list: today&apos;s deal, next deal, streaks.</comment>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>Name of the grid of days.</comment>
        <translation>Kalendarz</translation>
    </message>
    <message>
        <source>A new daily deal is ready.</source>
        <comment>Said at midnight UTC.</comment>
        <translation>Jest nowe rozdanie dnia.</translation>
    </message>
    <message>
        <source>This day has no result to copy yet.</source>
        <comment>After Copy Result.</comment>
        <translation>Ten dzień nie ma jeszcze wyniku do skopiowania.</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <comment>{line} is the result that was copied.</comment>
        <translation>Skopiowano: {line}</translation>
    </message>
    <message>
        <source>won</source>
        <comment>A day&apos;s deal was started on that day and won.</comment>
        <translation>wygrane</translation>
    </message>
    <message>
        <source>won late</source>
        <comment>A day&apos;s deal was started later and won.</comment>
        <translation>wygrane po terminie</translation>
    </message>
    <message>
        <source>tried</source>
        <comment>A day&apos;s deal was played but not won.</comment>
        <translation>rozpoczęte</translation>
    </message>
    <message>
        <source>open</source>
        <comment>A day&apos;s deal has not been played yet.</comment>
        <translation>do rozegrania</translation>
    </message>
    <message>
        <source>Won in {time} with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Wygrana: {time}, {moves}.</translation>
    </message>
    <message>
        <source>Won late in {time} with {moves}.</source>
        <comment>Won after the deal&apos;s own day. {time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Wygrana po terminie: {time}, {moves}.</translation>
    </message>
    <message>
        <source>Left unfinished after {time}, with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Nie ukończono: {time}, {moves}.</translation>
    </message>
    <message>
        <source>The game was assisted.</source>
        <comment>Help that sees hidden cards was used.</comment>
        <translation>To była gra z pomocą.</translation>
    </message>
    <message>
        <source>You are playing it now.</source>
        <comment>Said of a day&apos;s deal.</comment>
        <translation>Właśnie je rozgrywasz.</translation>
    </message>
    <message>
        <source>Deal {deal}, known to be winnable.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Rozdanie {deal}, na pewno do wygrania.</translation>
    </message>
    <message>
        <source>Deal {deal}, not checked by a solver.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Rozdanie {deal}; nie sprawdzono, czy da się je wygrać.</translation>
    </message>
    <message>
        <source>{weekday} at {time}</source>
        <comment>When the next deal comes: &apos;Monday at 01:00&apos;.</comment>
        <translation>{weekday}, {time}</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>Label of the number of today&apos;s deal.</comment>
        <translation>Dzisiejsze rozdanie</translation>
    </message>
    <message>
        <source>Next deal</source>
        <comment>Label of when the next daily deal comes.</comment>
        <translation>Następne rozdanie</translation>
    </message>
    <message>
        <source>Time until then</source>
        <comment>Label of the wait for the next daily deal.</comment>
        <translation>Pozostały czas</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <comment>Label of the days won in a row, up to now.</comment>
        <translation>Seria dni</translation>
    </message>
    <message>
        <source>Best daily streak</source>
        <comment>Label of the most days won in a row.</comment>
        <translation>Najdłuższa seria dni</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>%n dzień</numerusform>
            <numerusform>%n dni</numerusform>
            <numerusform>%n dni</numerusform>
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
        <translation>{date}: jeszcze niedostępne</translation>
    </message>
    <message>
        <source>Today, {date}: {state}</source>
        <comment>{state} is won, tried or open.</comment>
        <translation>Dziś, {date}: {state}</translation>
    </message>
    <message>
        <source>{date}: {state}</source>
        <comment>{state} is won, won late, tried or open.</comment>
        <translation>{date}: {state}</translation>
    </message>
    <message>
        <source>Klondike Qt daily deal {date}, draw {draw}.</source>
        <comment>Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.</comment>
        <translation>Klondike Qt, rozdanie dnia {date}, dobieranie po {draw}.</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Play a deal by number</source>
        <comment>Dialog title</comment>
        <translation>Rozdanie według numeru</translation>
    </message>
    <message>
        <source>Deal number:</source>
        <comment>Label: a shuffle&apos;s number</comment>
        <translation>Numer rozdania:</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Button: deal the cards</comment>
        <translation>Rozdaj</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Solitaire</source>
        <comment>Kind of application, shown in the system&apos;s menu</comment>
        <translation>Pasjans</translation>
    </message>
    <message>
        <source>Play solitaire by mouse, keyboard, switch or screen reader</source>
        <comment>One line in the system&apos;s menu and software centre, with no full stop. A switch is a single button for players with a motor disability</comment>
        <translation>Układaj pasjansa myszą, klawiaturą, przełącznikiem lub z czytnikiem ekranu</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;klondike;accessible;</source>
        <comment>Search words for the system&apos;s menu. End each with an ASCII semicolon</comment>
        <translation>pasjans;solitaire;karty;klondike;dostępność;</translation>
    </message>
    <message>
        <source>The classic card game Klondike, drawing one card or three, with unlimited undo, hints, a daily deal and statistics.</source>
        <comment>First paragraph in the software centre</comment>
        <translation>Klasyczny pasjans Klondike z dobieraniem po jednej lub po trzy karty, cofaniem bez limitu, podpowiedziami, rozdaniem dnia i statystykami.</translation>
    </message>
    <message>
        <source>Every move can be made with the mouse, the keyboard or a switch, and is announced by a screen reader or by the game&apos;s own voice. The game never uses the network.</source>
        <comment>Second paragraph in the software centre. A switch is a single button for players with a motor disability</comment>
        <translation>Każdy ruch można wykonać myszą, klawiaturą lub przełącznikiem, a oznajmia go czytnik ekranu albo głos gry. Gra nigdy nie korzysta z sieci.</translation>
    </message>
    <message>
        <source>Klondike game</source>
        <comment>What a file manager calls a saved .klondike file</comment>
        <translation>Gra Klondike</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong</source>
        <comment>Dialog title</comment>
        <translation>Coś poszło nie tak</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own. You can play on. To report the error, copy the text below: it holds this game and the details.</source>
        <comment>After an unexpected error</comment>
        <translation>W Klondike Qt wystąpił błąd wewnętrzny. Możesz grać dalej. Aby zgłosić błąd, skopiuj poniższy tekst: zawiera tę grę i szczegóły.</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own and cannot start. To report the error, copy the text below.</source>
        <comment>In place of the game&apos;s window</comment>
        <translation>Nie można uruchomić Klondike Qt z powodu błędu wewnętrznego. Aby zgłosić błąd, skopiuj poniższy tekst.</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>Name of a text</comment>
        <translation>Raport</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <comment>Button</comment>
        <translation>Kopiuj raport</translation>
    </message>
    <message>
        <source>Report copied.</source>
        <comment>To the clipboard</comment>
        <translation>Skopiowano raport.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find a card</source>
        <comment>Dialog title</comment>
        <translation>Znajdź kartę</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>Name of the list of cards that fit the search</comment>
        <translation>Pasujące karty</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>Button</comment>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>Such as queen of hearts, QH or red 7.</source>
        <comment>What can be typed</comment>
        <translation>Na przykład dama kier, QKi lub czerwona siódemka.</translation>
    </message>
    <message>
        <source>Card:</source>
        <comment>Label of the search field</comment>
        <translation>Karta:</translation>
    </message>
    <message>
        <source>No such card.</source>
        <comment>Nothing fits the search</comment>
        <translation>Nie ma takiej karty.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Leaving this game counts as a loss.</source>
        <comment>Before a new deal</comment>
        <translation>Opuszczenie tej gry liczy się jako przegrana.</translation>
    </message>
    <message>
        <source>Auto-finish could complete this game, so leaving it counts as a win.</source>
        <comment>Before a new deal</comment>
        <translation>Tę grę można dokończyć automatycznie, więc jej opuszczenie liczy się jako wygrana.</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <comment>Button: go on to the other game</comment>
        <translation>Opuść tę grę</translation>
    </message>
    <message>
        <source>{name} cannot be opened.</source>
        <comment>A file; the reason follows</comment>
        <translation>Nie można otworzyć pliku {name}.</translation>
    </message>
    <message>
        <source>{name} cannot be saved.</source>
        <comment>A file; the reason follows</comment>
        <translation>Nie można zapisać pliku {name}.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>Zapisano jako {name}.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <comment>Dialog title</comment>
        <translation>Opuścić tę grę?</translation>
    </message>
    <message>
        <source>It does not count in your statistics.</source>
        <comment>About leaving a game</comment>
        <translation>Ta gra nie liczy się do statystyk.</translation>
    </message>
    <message>
        <source>Game copied.</source>
        <comment>To the clipboard</comment>
        <translation>Skopiowano grę.</translation>
    </message>
    <message>
        <source>Deal number copied.</source>
        <comment>To the clipboard</comment>
        <translation>Skopiowano numer rozdania.</translation>
    </message>
    <message>
        <source>Klondike games</source>
        <comment>A type of file</comment>
        <translation>Gry Klondike</translation>
    </message>
    <message>
        <source>All files</source>
        <comment>A type of file</comment>
        <translation>Wszystkie pliki</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, press an arrow key to move around, or click a card.</source>
        <comment>Tutorial; cancel is a key&apos;s name</comment>
        <translation>Samouczek; {cancel} go pomija. Ułóż na bazach każdy kolor od asa do króla. Najpierw naciśnij strzałkę, aby się poruszyć, albo kliknij kartę.</translation>
    </message>
    <message>
        <source>Digits jump to the columns. Press {source_key} for {card}.</source>
        <comment>Tutorial; source_key is a digit key</comment>
        <translation>Cyfry przenoszą do kolumn. Naciśnij {source_key}, aby wskazać {card:object}.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up, or click it.</source>
        <comment>Tutorial; activate is a key&apos;s name</comment>
        <translation>Podnieś {card:object}: naciśnij na tej karcie {activate} albo ją kliknij.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Press {target_key} to put down {card}, or click its new place.</source>
        <comment>Tutorial; target_key is a digit key</comment>
        <translation>Kartę kładzie się na starszą o jeden, czerwoną na czarną i odwrotnie, albo na jej bazę. Naciśnij {target_key}, aby położyć {card:object}, albo kliknij nowe miejsce.</translation>
    </message>
    <message>
        <source>There is a quicker way. Press {source_key} then {best}, or double-click, to play {card}.</source>
        <comment>Tutorial; source_key and best are keys</comment>
        <translation>Można szybciej. Aby zagrać {card:object}, naciśnij {source_key}, a potem {best}, albo kliknij kartę dwukrotnie.</translation>
    </message>
    <message>
        <source>For new cards, press {turn} or click the stock.</source>
        <comment>Tutorial</comment>
        <translation>Aby dobrać nowe karty, naciśnij klawisz {turn} albo kliknij talon.</translation>
    </message>
    <message>
        <source>You can ask at any time. Press {moves} for the useful moves, or {board} for the board; the Ask menu has more.</source>
        <comment>Tutorial; moves and board are keys</comment>
        <translation>Zawsze możesz zapytać. {moves} podaje przydatne ruchy, a {board} opisuje stół; więcej znajdziesz w menu Pytania.</translation>
    </message>
    <message>
        <source>That is all you need. {hint} gives a hint and {undo} undoes. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial; hint and undo are keys</comment>
        <translation>To wszystko. {hint} podpowiada, a {undo} cofa. To rozdanie da się wygrać. Miłej gry!</translation>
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
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Topics</source>
        <comment>Name of the list</comment>
        <translation>Tematy</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>Topic: how the cards are laid out</comment>
        <translation>Układ kart</translation>
    </message>
    <message>
        <source>Klondike is played with one deck of 52 cards.
Seven columns hold 1 to 7 cards. Only the last card of each is face up.
The other 24 cards are the stock. Cards turned from it lie on the waste.
The four foundations start empty: one each for clubs, diamonds, hearts and spades.
The stock, the waste and the foundations are the top row. The columns lie below them.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>W Klondike gra się jedną talią 52 kart.
W siedmiu kolumnach leży od 1 do 7 kart. Tylko ostatnia karta każdej kolumny jest odkryta.
Pozostałe 24 karty to talon. Dobrane z niego karty trafiają na zrzut.
Cztery bazy są na początku puste: po jednej na trefle, kara, kiery i piki.
Talon, zrzut i bazy tworzą górny rząd. Pod nimi leżą kolumny.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>Topic</comment>
        <translation>Zasady</translation>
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
        <translation>Wygrywasz, gdy wszystkie 52 karty leżą na bazach, każdy kolor ułożony od asa do króla.
Kartę można dołożyć do kolumny, której ostatnia karta jest o jeden starsza i ma przeciwną barwę. Kara i kiery są czerwone, a trefle i piki czarne.
Odkrytą kartę przenosi się razem z kartami, które na niej leżą. Tworzą one sekwens.
Do pustej kolumny można przenieść tylko króla lub sekwens zaczynający się od króla.
Zakryta karta odkrywa się, gdy nic na niej nie leży.
Dobranie przenosi z talonu na zrzut trzy karty lub jedną. Zagrać można tylko wierzchnią. Dobranie z pustego talonu odnawia go z kart zrzutu.
Punktacja standardowa daje 10 punktów za kartę na bazie, 5 za kartę ze zrzutu do kolumny i 5 za odkrycie karty. Zdjęcie karty z bazy kosztuje 15. Odnowienie talonu kosztuje 100 w grze po jednej karcie, a w grze po trzy karty 20, począwszy od czwartego przejścia. Czas nigdy się nie liczy.</translation>
    </message>
    <message>
        <source>An example move</source>
        <comment>Topic</comment>
        <translation>Przykładowy ruch</translation>
    </message>
    <message>
        <source>Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one lower and of the other colour, so it fits.
By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press 3 and then {best}, which finds the place for you.
By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. A right click sends up every card that is safe to send.
The card under the 9 then turns up. {undo} takes the move back.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Załóżmy, że kolumna 3 kończy się dziewiątką karo, a kolumna 5 dziesiątką trefl. Dziewiątka jest o jeden młodsza i ma przeciwną barwę, więc pasuje.
Klawiaturą: naciśnij 3, aby przejść do dziewiątki, {activate}, aby ją podnieść, i 5, aby ją położyć. Możesz też nacisnąć 3, a potem {best}: gra sama znajdzie miejsce.
Myszą: przeciągnij dziewiątkę na dziesiątkę, kliknij kolejno obie karty albo kliknij dziewiątkę dwukrotnie. Prawy przycisk przenosi na bazy wszystkie bezpieczne karty.
Potem odkrywa się karta spod dziewiątki. {undo} cofa ten ruch.</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>Topic</comment>
        <translation>Porady</translation>
    </message>
    <message>
        <source>Turning up cards matters most. Given a choice, take from the column with the most face-down cards.
Send up aces and twos at once. Higher cards may still be needed to build on.
In draw three, each card you take from the waste changes which cards the next pass shows.
{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Najważniejsze jest odkrywanie kart. Mając wybór, bierz z kolumny, w której jest najwięcej zakrytych.
Asy i dwójki od razu kładź na bazy. Starsze karty mogą się jeszcze przydać do dokładania.
W grze po trzy karty każda karta wzięta ze zrzutu zmienia to, które karty pokaże następne przejście.
{moves} podaje przydatne ruchy, {board} opisuje cały stół, a {hint} podpowiada.</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <comment>Topic</comment>
        <translation>Częste błędy</translation>
    </message>
    <message>
        <source>Emptying a column when no king is ready for it.
Building one foundation far ahead of the others, so that low cards have nothing left to lie on.
Playing every waste card that fits, when it frees nothing and takes a place that a column&apos;s card needs.
Playing on in a lost game. About one deal in five cannot be won in draw three, and many more are lost on the way. {way_back} returns to the last position that could be won.</source>
        <comment>Help text; keep one paragraph a line; the placeholder is a key</comment>
        <translation>Opróżnianie kolumny, gdy nie czeka na nią żaden król.
Układanie jednej bazy dużo wyżej niż pozostałych, przez co młodszych kart nie ma na co położyć.
Zagrywanie każdej pasującej karty ze zrzutu, choć niczego nie uwalnia, a zajmuje miejsce potrzebne karcie z kolumny.
Ciągnięcie przegranej gry. W grze po trzy karty mniej więcej co piątego rozdania nie da się wygrać, a wiele innych przegrywa się po drodze. {way_back} cofa do ostatniej pozycji, z której dało się wygrać.</translation>
    </message>
    <message>
        <source>Variations</source>
        <comment>Topic</comment>
        <translation>Warianty</translation>
    </message>
    <message>
        <source>Draw one turns a single card, and is easier than draw three.
The passes through the stock can be limited to three or one.
Taking cards back off the foundations can be forbidden.
Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.
The daily deal is the same for everyone, and changes at midnight UTC.
The Game menu has all of these.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Dobieranie po jednej karcie jest łatwiejsze niż po trzy.
Liczbę przejść przez talon można ograniczyć do trzech lub jednego.
Można zabronić zdejmowania kart z baz.
Punktacja Vegas zaczyna się od minus 52 i daje 5 za każdą kartę na bazach.
Rozdanie dnia jest takie samo dla wszystkich i zmienia się o północy UTC.
Wszystko to znajdziesz w menu Gra.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <comment>Topic</comment>
        <translation>Dostępność</translation>
    </message>
    <message>
        <source>With a screen reader, every pile and face-up card is a button, and every move is announced. Without one, {own_voice} turns on the game&apos;s own voice.
{settings} opens the settings: verbosity, short names for braille, large-print and high-contrast decks, zoom, your own keys and switch access.
With one switch, the choices come by in turn, useful moves first, and Space or Enter takes one. With two, Space steps and Enter chooses.
The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal key closes.
With voice control, say a card&apos;s or a pile&apos;s name to click it.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Dla czytnika ekranu każdy stos i każda odkryta karta to przycisk, a każdy ruch jest oznajmiany. Jeśli nie masz czytnika, {own_voice} włącza głos gry.
{settings} otwiera ustawienia: szczegółowość mowy, krótkie nazwy dla brajla, talie z dużym drukiem i wysokim kontrastem, powiększenie, własne klawisze i obsługę przełącznikami.
Przy jednym przełączniku możliwości pojawiają się kolejno, najpierw przydatne ruchy, a Spacja lub Enter wybiera. Przy dwóch Spacja przechodzi dalej, a Enter wybiera.
Całą grę można rozegrać na klawiaturze numerycznej z włączonym Num Lockiem. W menu i oknach dialogowych 8, 2, 4 i 6 to strzałki, 5 to Spacja, plus i minus przechodzą między kontrolkami, a przecinek zamyka.
Przy sterowaniu głosem wypowiedz nazwę karty lub stosu, aby je kliknąć.</translation>
    </message>
    <message>
        <source>A little history</source>
        <comment>Topic</comment>
        <translation>Trochę historii</translation>
    </message>
    <message>
        <source>The game takes its name from the Klondike Gold Rush.
A 1914 edition of Lady Cadogan&apos;s book of patience games calls it “Canfield or Klondike”.
It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with cards by Susan Kare.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Nazwa gry pochodzi od gorączki złota nad Klondike.
Książka Lady Cadogan o pasjansach w wydaniu z 1914 roku nazywa ją „Canfield or Klondike”.
Do biur gra trafiła w 1990 roku z systemem Windows 3.0, jako program Wesa Cherry’ego z kartami Susan Kare.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Topic: the keyboard commands</comment>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Klondike Qt {version}
Klondike solitaire by mouse, keyboard, switch or screen reader.
The translations are model-made and have not been reviewed by native speakers.
Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.
The game never uses the network. It keeps its data in {path}</source>
        <comment>About box; keep one paragraph a line; model-made means made by an AI language model</comment>
        <translation>Klondike Qt {version}
Pasjans Klondike obsługiwany myszą, klawiaturą, przełącznikiem lub z czytnikiem ekranu.
Tłumaczenia wykonał model sztucznej inteligencji; nie sprawdzili ich rodzimi użytkownicy tych języków.
Powstał z użyciem Qt {qt} przez PySide6, z Prism do mowy i miniaudio do dźwięku.
Gra nigdy nie korzysta z sieci. Dane przechowuje w folderze {path}</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>It uncovers the deepest column.</source>
        <comment>Why this move: that column has the most face-down cards</comment>
        <translation>To odkrywa kartę tam, gdzie zakrytych jest najwięcej.</translation>
    </message>
    <message>
        <source>It turns up a card.</source>
        <comment>Why this move</comment>
        <translation>To odkrywa kartę.</translation>
    </message>
    <message>
        <source>{card} is ready for the space.</source>
        <comment>Why: card is a king</comment>
        <translation>{card} czeka na pustą kolumnę.</translation>
    </message>
    <message>
        <source>It empties a column.</source>
        <comment>Why this move</comment>
        <translation>To opróżnia kolumnę.</translation>
    </message>
    <message>
        <source>It makes a place for {card}.</source>
        <comment>Why this move</comment>
        <translation>To robi miejsce na {card:object}.</translation>
    </message>
    <message>
        <source>It frees {card}.</source>
        <comment>Why this move</comment>
        <translation>To uwalnia {card:object}.</translation>
    </message>
    <message>
        <source>It builds the foundation.</source>
        <comment>Why this move</comment>
        <translation>To rozbudowuje bazę.</translation>
    </message>
    <message>
        <source>No other card needs it.</source>
        <comment>Why a card is safe to send up</comment>
        <translation>Ta karta nie jest już potrzebna w kolumnach.</translation>
    </message>
    <message>
        <source>It brings a stock card into play.</source>
        <comment>Why this move</comment>
        <translation>To wprowadza do gry kartę z talonu.</translation>
    </message>
    <message>
        <source>It shows new cards.</source>
        <comment>Why to turn the stock</comment>
        <translation>To pokaże nowe karty.</translation>
    </message>
    <message>
        <source>It prepares a later move.</source>
        <comment>Why this move</comment>
        <translation>To przygotowuje późniejszy ruch.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Dobierz raz, a pojawi się {card}.</numerusform>
            <numerusform>Dobierz %n razy, a pojawi się {card}.</numerusform>
            <numerusform>Dobierz %n razy, a pojawi się {card}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Dobierz raz, a pojawi się przydatna karta.</numerusform>
            <numerusform>Dobierz %n razy, a pojawi się przydatna karta.</numerusform>
            <numerusform>Dobierz %n razy, a pojawi się przydatna karta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <comment>move is a whole sentence that names a move</comment>
        <translation>Podpowiedź: {move}</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <comment>For learners; key is a key&apos;s name</comment>
        <translation>{key} wykonuje podpowiedź.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Ended</source>
        <comment>Column heading: the date and time a game ended.</comment>
        <translation>Zakończono</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Column heading: the deal&apos;s number.</comment>
        <translation>Rozdanie</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>Column heading: won or lost.</comment>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Column heading: how long the game took.</comment>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Column heading: how many moves were made.</comment>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Column heading: the points scored.</comment>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>Column heading: options and such things as &apos;assisted&apos;.</comment>
        <translation>Uwagi</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The result of one game.</comment>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>The result of one game.</comment>
        <translation>Przegrana</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>New key for {command}</source>
        <comment>Dialog title</comment>
        <translation>Nowy klawisz polecenia „{command}”</translation>
    </message>
    <message>
        <source>Press the new key:</source>
        <comment>Label of a field</comment>
        <translation>Naciśnij nowy klawisz:</translation>
    </message>
    <message>
        <source>Take the key</source>
        <comment>Button: give it to this command instead</comment>
        <translation>Przejmij klawisz</translation>
    </message>
    <message>
        <source>{key} already belongs to {command}.</source>
        <comment>A conflict between keys</comment>
        <translation>Klawisz {key} należy już do polecenia „{command}”.</translation>
    </message>
    <message>
        <source>{command}: no key</source>
        <comment>It has none</comment>
        <translation>{command}: brak klawisza</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <comment>A command and its keys</comment>
        <translation>{command}: {keys}</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Name of the list of commands</comment>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Add a key…</source>
        <comment>Button: for the chosen command</comment>
        <translation>Dodaj klawisz…</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <comment>Button: of the chosen command</comment>
        <translation>Usuń klawisze</translation>
    </message>
    <message>
        <source>Reset all keys…</source>
        <comment>Button: back to the defaults</comment>
        <translation>Przywróć wszystkie klawisze…</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <comment>Dialog title</comment>
        <translation>Przywróć wszystkie klawisze</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <comment>Question</comment>
        <translation>Przywrócić wszystkim poleceniom domyślne klawisze?</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>Button</comment>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>Przywrócono domyślne klawisze.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>The Enter or Return key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>The space bar</comment>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>keypad {key}</source>
        <comment>A key of the numeric keypad</comment>
        <translation>{key} na numerycznej</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>The , key, as in Ctrl+Comma</comment>
        <translation>Przecinek</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Turn the stock.</source>
        <comment>A possible move: draw cards</comment>
        <translation>Dobierz z talonu.</translation>
    </message>
    <message>
        <source>Refill the stock.</source>
        <comment>A possible move: turn the waste over</comment>
        <translation>Odnów talon.</translation>
    </message>
    <message>
        <source>{card} from the foundation to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} z bazy do kolumny {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} z kolumny {source} do kolumny {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} z kolumny {source} na bazę.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} ze zrzutu do kolumny {column}.</translation>
    </message>
    <message>
        <source>{card} from the waste to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} ze zrzutu na bazę.</translation>
    </message>
    <message>
        <source>On {target}.</source>
        <comment>Follows the name of the card that was moved</comment>
        <translation>Na {target:object}.</translation>
    </message>
    <message>
        <source>Moved.</source>
        <comment>Follows the name of the card and its new place</comment>
        <translation>Położono.</translation>
    </message>
    <message>
        <source>{card} to foundation.</source>
        <comment>A move that was made</comment>
        <translation>{card} na bazę.</translation>
    </message>
    <message>
        <source>{card} to column {column}.</source>
        <comment>A move that was made</comment>
        <translation>{card} do kolumny {column}.</translation>
    </message>
    <message>
        <source>{card} on {target}.</source>
        <comment>A card was moved onto another</comment>
        <translation>{card} na {target:object}.</translation>
    </message>
    <message>
        <source>{card} on {target}, column {column}.</source>
        <comment>Moved onto another card</comment>
        <translation>{card} na {target:object}, kolumna {column}.</translation>
    </message>
    <message>
        <source>It fits; the held card did not.</source>
        <comment>Another card moved instead</comment>
        <translation>Ta karta pasuje, podniesiona nie pasowała.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <comment>A face-up card is now its column&apos;s last</comment>
        <translation>Uwolniono {card:object}.</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <comment>A face-down card has become face up</comment>
        <translation>Odkryto {card:object}.</translation>
    </message>
    <message>
        <source>Column {column} is empty.</source>
        <comment>It has no cards</comment>
        <translation>Kolumna {column} jest pusta.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <comment>Its top card</comment>
        <translation>Zrzut: {card}.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <comment>It has no cards</comment>
        <translation>Zrzut jest pusty.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>The waste cards that show under the top one</comment>
        <translation>Pod spodem {cards}.</translation>
    </message>
    <message>
        <source>Last pass.</source>
        <comment>The stock cannot be refilled again</comment>
        <translation>Ostatnie przejście.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>Potem jeszcze jedno przejście.</numerusform>
            <numerusform>Potem jeszcze %n przejścia.</numerusform>
            <numerusform>Potem jeszcze %n przejść.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock refilled.</source>
        <comment>The waste has become the stock again</comment>
        <translation>Talon odnowiony.</translation>
    </message>
    <message>
        <source>{card}.</source>
        <comment>The card turned from the stock</comment>
        <translation>{card}.</translation>
    </message>
    <message>
        <source>End of stock.</source>
        <comment>Its last card has been turned</comment>
        <translation>Koniec talonu.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>Jedna karta na bazę.</numerusform>
            <numerusform>%n karty na bazy.</numerusform>
            <numerusform>%n kart na bazy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent up {cards}.</source>
        <comment>To the foundations; cards is a list of names</comment>
        <translation>Na bazy: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>Cofnięto %n ruch.</numerusform>
            <numerusform>Cofnięto %n ruchy.</numerusform>
            <numerusform>Cofnięto %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: stock turn.</source>
        <comment>After undo</comment>
        <translation>Cofnięto dobranie.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <comment>Follows the name of the card that came back</comment>
        <translation>Cofnięto.</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {column}.</source>
        <comment>After undo</comment>
        <translation>Cofnięto: {card} wraca do kolumny {column}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the foundation.</source>
        <comment>After undo</comment>
        <translation>Cofnięto: {card} wraca na bazę.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <comment>After undo</comment>
        <translation>Cofnięto: {card} wraca na zrzut.</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>Clubs foundation</source>
        <comment>Name of a pile</comment>
        <translation>Baza trefl</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <comment>Name of a pile</comment>
        <translation>Baza karo</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <comment>Name of a pile</comment>
        <translation>Baza kier</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <comment>Name of a pile</comment>
        <translation>Baza pik</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Name of a pile</comment>
        <translation>Kolumna {column}</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>Name of the face-down pile that cards are turned from</comment>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Name of the pile that turned cards lie on</comment>
        <translation>Zrzut</translation>
    </message>
    <message>
        <source>{pile}, empty</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}, pusto</translation>
    </message>
    <message>
        <source>{card}, foundation</source>
        <comment>The top card of a foundation</comment>
        <translation>{card}, baza</translation>
    </message>
    <message>
        <source>{card}, waste</source>
        <comment>The top card of the waste</comment>
        <translation>{card}, zrzut</translation>
    </message>
    <message>
        <source>{card}, waste, covered</source>
        <comment>A waste card under the top one</comment>
        <translation>{card}, zrzut, pod spodem</translation>
    </message>
    <message>
        <source>{card}, turned up</source>
        <comment>A card that has just become face up</comment>
        <translation>{card}, odkryta karta</translation>
    </message>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} k{column} %nz</numerusform>
            <numerusform>{card} k{column} %nz</numerusform>
            <numerusform>{card} k{column} %nz</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} c{column}</source>
        <comment>Braille: c is short for column</comment>
        <translation>{card} k{column}</translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, starts the run, %n face down</source>
        <comment>A column&apos;s deepest face-up card; n cards lie face down under it</comment>
        <translation>
            <numerusform>{card}, kolumna {column}, początek sekwensu, jedna zakryta</numerusform>
            <numerusform>{card}, kolumna {column}, początek sekwensu, %n zakryte</numerusform>
            <numerusform>{card}, kolumna {column}, początek sekwensu, %n zakrytych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, run from {other}, %n face down</source>
        <comment>A column&apos;s last card; other is its deepest face-up card</comment>
        <translation>
            <numerusform>{card}, kolumna {column}, sekwens zaczyna {other}, jedna zakryta</numerusform>
            <numerusform>{card}, kolumna {column}, sekwens zaczyna {other}, %n zakryte</numerusform>
            <numerusform>{card}, kolumna {column}, sekwens zaczyna {other}, %n zakrytych</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, column {column}, run from {other}</source>
        <comment>A column&apos;s last card; other is its deepest card</comment>
        <translation>{card}, kolumna {column}, sekwens zaczyna {other}</translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, %n face down</source>
        <comment>n cards lie under it</comment>
        <translation>
            <numerusform>{card}, kolumna {column}, jedna zakryta</numerusform>
            <numerusform>{card}, kolumna {column}, %n zakryte</numerusform>
            <numerusform>{card}, kolumna {column}, %n zakrytych</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, column {column}</source>
        <comment>A card and where it is</comment>
        <translation>{card}, kolumna {column}</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Vegas: draw one, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas: po jednej karcie, trzy przejścia</translation>
    </message>
    <message>
        <source>Vegas: draw three, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas: po trzy karty, trzy przejścia</translation>
    </message>
    <message>
        <source>New game</source>
        <comment>Dialog title</comment>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Options set.</source>
        <comment>After choosing a casino preset</comment>
        <translation>Ustawiono opcje.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>You won!</source>
        <comment>The game is won</comment>
        <translation>Wygrana!</translation>
    </message>
    <message>
        <source>No moves left. {undo} undoes, {new} deals again.</source>
        <comment>undo and new are keys</comment>
        <translation>Nie ma już ruchów. {undo} cofa, {new} rozdaje od nowa.</translation>
    </message>
    <message>
        <source>{finish} finishes the game.</source>
        <comment>finish is a key&apos;s name</comment>
        <translation>Grę można dokończyć: {finish}.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <comment>After redo; the move follows</comment>
        <translation>Ponowiono.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <comment>The focus cannot go further this way</comment>
        <translation>Krawędź.</translation>
    </message>
    <message>
        <source>No card here.</source>
        <comment>The pile is empty</comment>
        <translation>Tu nie ma karty.</translation>
    </message>
    <message>
        <source>No card is held.</source>
        <comment>There is nothing to put back</comment>
        <translation>Nie trzymasz karty.</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <comment>At the start of the game</comment>
        <translation>Nie ma czego cofnąć.</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <comment>No move has been undone</comment>
        <translation>Nie ma czego ponowić.</translation>
    </message>
    <message>
        <source>No card is safe to send up.</source>
        <comment>To the foundations</comment>
        <translation>Żadnej karty nie można bezpiecznie położyć na bazę.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <comment>The clock has stopped</comment>
        <translation>Pauza.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <comment>The pause is over</comment>
        <translation>Wznowiono.</translation>
    </message>
    <message>
        <source>Welcome! {help} opens help and a guided game; {settings} opens the accessibility settings.</source>
        <comment>First start; help and settings are keys</comment>
        <translation>Witaj! {help} otwiera pomoc i samouczek, a {settings} ustawienia dostępności.</translation>
    </message>
    <message>
        <source>Key practice. Press any key to hear what it does; Escape ends it.</source>
        <comment>Keys describe themselves and do nothing</comment>
        <translation>Nauka klawiszy. Naciśnij dowolny klawisz, aby usłyszeć, do czego służy; Escape kończy naukę.</translation>
    </message>
    <message>
        <source>Key practice ended.</source>
        <comment>Keys work again</comment>
        <translation>Koniec nauki klawiszy.</translation>
    </message>
    <message>
        <source>Guide skipped.</source>
        <comment>The tutorial has ended early</comment>
        <translation>Pominięto samouczek.</translation>
    </message>
    <message>
        <source>Still searching.</source>
        <comment>The solver needs more time</comment>
        <translation>Nadal szukam.</translation>
    </message>
    <message>
        <source>That used hidden cards, so this game counts as assisted.</source>
        <comment>Said once, after the solver has helped</comment>
        <translation>Podejrzano zakryte karty, więc to już gra z pomocą.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Tę grę da się jeszcze wygrać.</translation>
    </message>
    <message>
        <source>This game can no longer be won. {way_back} goes back to where it could.</source>
        <comment>The solver&apos;s answer; way_back is a key&apos;s name</comment>
        <translation>Tej gry nie da się już wygrać. {way_back} cofa do pozycji, z której się dało.</translation>
    </message>
    <message>
        <source>This deal never could be won. {new} deals again.</source>
        <comment>The solver&apos;s answer; new is a key&apos;s name</comment>
        <translation>Tego rozdania od początku nie dało się wygrać. {new} rozdaje od nowa.</translation>
    </message>
    <message>
        <source>The search could not tell whether this game can be won.</source>
        <comment>The solver gave up</comment>
        <translation>Nie udało się ustalić, czy tę grę da się wygrać.</translation>
    </message>
    <message>
        <source>The search found no earlier position that can be won.</source>
        <comment>The solver gave up</comment>
        <translation>Nie znaleziono wcześniejszej pozycji, z której da się wygrać.</translation>
    </message>
    <message>
        <source>No move helps, by the cards seen. {undo} undoes, {new} deals again.</source>
        <comment>There is no hint; undo and new are keys</comment>
        <translation>Sądząc po znanych kartach, żaden ruch nie pomoże. {undo} cofa, {new} rozdaje od nowa.</translation>
    </message>
    <message>
        <source>Other moves.</source>
        <comment>Switch scanning: a group of choices</comment>
        <translation>Inne ruchy.</translation>
    </message>
    <message>
        <source>Back.</source>
        <comment>Switch scanning: leave this group of choices</comment>
        <translation>Wstecz.</translation>
    </message>
    <message>
        <source>Scanning rests. Press the switch to go on.</source>
        <comment>Switch scanning has stopped, as nothing was chosen</comment>
        <translation>Skanowanie wstrzymane. Naciśnij przełącznik, aby je wznowić.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>A deal number is a whole number from 0 to {highest}.</source>
        <comment>A typed number was not understood</comment>
        <translation>Numer rozdania to liczba całkowita od 0 do {highest}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <comment>Reading a game file</comment>
        <translation>„{text}” nie jest kartą.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>Ruch {number}, „{text}”, jest niezrozumiały.</translation>
    </message>
    <message>
        <source>This is over 1 MB, too large for a game.</source>
        <comment>Opening it</comment>
        <translation>To ma ponad 1 MB, za dużo jak na grę.</translation>
    </message>
    <message>
        <source>This is not a Klondike Qt game.</source>
        <comment>Opening or pasting it</comment>
        <translation>To nie jest gra Klondike Qt.</translation>
    </message>
    <message>
        <source>This game is from a newer version of Klondike Qt.</source>
        <comment>Opening a game file</comment>
        <translation>Ta gra pochodzi z nowszej wersji Klondike Qt.</translation>
    </message>
    <message>
        <source>This game has no deal number.</source>
        <comment>Opening a game file</comment>
        <translation>Ta gra nie ma numeru rozdania.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>Wiersz {number}, „{text}”, jest niezrozumiały.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, repeats an earlier line.</source>
        <comment>In a game file</comment>
        <translation>Wiersz {number}, „{text}”, powtarza wcześniejszy wiersz.</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Część zapisanych danych była uszkodzona. Zachowano je osobno jako {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Klondike Qt and is left untouched. You can play, but what belongs in it is not saved.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Plik {path} pochodzi z nowszej wersji Klondike Qt i pozostaje bez zmian. Możesz grać, ale to, co powinno do niego trafić, nie będzie zapisywane.</translation>
    </message>
    <message>
        <source>{path} cannot be written; the disk may be full or read-only. You can play on, but nothing is saved until it can.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Nie można zapisać pliku {path}; dysk może być pełny lub tylko do odczytu. Możesz grać dalej, ale na razie nic nie będzie zapisywane.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <comment>Opening or saving</comment>
        <translation>Nie ma takiego pliku ani folderu.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <comment>A file or folder</comment>
        <translation>Nie masz do tego uprawnień.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>To folder, a nie plik.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <comment>Saving</comment>
        <translation>Dysk jest pełny.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <comment>Saving</comment>
        <translation>Dysk jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not legal.</source>
        <comment>The reason follows</comment>
        <translation>Ruch {number}, „{text}”, jest niedozwolony.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <comment>Why a file&apos;s move is illegal</comment>
        <translation>Gra jest już wygrana.</translation>
    </message>
    <message>
        <source>There is a backup from {time}.</source>
        <comment>time is a date and time</comment>
        <translation>Jest kopia zapasowa: {time}.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <comment>Button</comment>
        <translation>Przywróć kopię zapasową</translation>
    </message>
    <message>
        <source>The backup cannot be read.</source>
        <comment>Restoring failed</comment>
        <translation>Nie można odczytać kopii zapasowej.</translation>
    </message>
    <message>
        <source>Backup restored.</source>
        <comment>After damage to stored data</comment>
        <translation>Przywrócono kopię zapasową.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is won. {key} deals again.</source>
        <comment>key is a key&apos;s name</comment>
        <translation>Gra jest wygrana. {key} rozdaje od nowa.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <comment>Cannot turn</comment>
        <translation>Talon i zrzut są puste.</translation>
    </message>
    <message>
        <source>No pass through the stock is left.</source>
        <comment>Cannot turn</comment>
        <translation>Nie ma już przejść przez talon.</translation>
    </message>
    <message>
        <source>That card is not face up.</source>
        <comment>Cannot move it</comment>
        <translation>Ta karta nie jest odkryta.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <comment>Another card lies on it</comment>
        <translation>{card} leży pod inną kartą.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <comment>Cannot move it there</comment>
        <translation>{card} już tam leży.</translation>
    </message>
    <message>
        <source>Cards stay on the foundations in this game.</source>
        <comment>A rule</comment>
        <translation>W tej grze nie zdejmuje się kart z baz.</translation>
    </message>
    <message>
        <source>Cards cannot go on the stock or the waste.</source>
        <comment>A rule</comment>
        <translation>Kart nie kładzie się na talon ani na zrzut.</translation>
    </message>
    <message>
        <source>That foundation needs {other} first.</source>
        <comment>other is the next card for it</comment>
        <translation>Ta baza czeka najpierw na {other:object}.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <comment>A rule</comment>
        <translation>Do pustej kolumny pasuje tylko król.</translation>
    </message>
    <message>
        <source>A king needs an empty column.</source>
        <comment>A rule</comment>
        <translation>Król potrzebuje pustej kolumny.</translation>
    </message>
    <message>
        <source>{card} needs a {kind}.</source>
        <comment>It can only lie on such a card; kind is e.g. &apos;black 10&apos;</comment>
        <translation>{card} pasuje tylko na kartę: {kind}.</translation>
    </message>
    <message>
        <source>Its foundation is not ready for it.</source>
        <comment>About a card</comment>
        <translation>Ta karta jeszcze nie pasuje na swoją bazę.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <comment>Dialog title</comment>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Own voice: the first of the game&apos;s language</comment>
        <translation>Automatycznie</translation>
    </message>
    <message>
        <source>Search:</source>
        <comment>Label: find a setting</comment>
        <translation>Szukaj:</translation>
    </message>
    <message>
        <source>Section:</source>
        <comment>Label: group of settings</comment>
        <translation>Sekcja:</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>Znaleziono jedno ustawienie.</numerusform>
            <numerusform>Znaleziono %n ustawienia.</numerusform>
            <numerusform>Znaleziono %n ustawień.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the system</source>
        <comment>Choice: use the operating system&apos;s setting</comment>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <comment>How much is spoken</comment>
        <translation>Szczegółowość mowy</translation>
    </message>
    <message>
        <source>Brief</source>
        <comment>Verbosity</comment>
        <translation>Zwięzła</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Verbosity</comment>
        <translation>Zwykła</translation>
    </message>
    <message>
        <source>Learning: adds colours and keys</source>
        <comment>Verbosity</comment>
        <translation>Do nauki: z barwami kart i klawiszami</translation>
    </message>
    <message>
        <source>Short card names for braille</source>
        <comment>Check box: 9D for 9 of diamonds</comment>
        <translation>Krótkie nazwy kart dla brajla</translation>
    </message>
    <message>
        <source>Speak through</source>
        <comment>Where speech goes</comment>
        <translation>Mów przez</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <comment>Speak through</comment>
        <translation>Czytnik ekranu</translation>
    </message>
    <message>
        <source>Own voice, if no screen reader runs</source>
        <comment>Speak through: the game&apos;s own text-to-speech</comment>
        <translation>Głos gry, gdy nie działa czytnik ekranu</translation>
    </message>
    <message>
        <source>NVDA or JAWS directly</source>
        <comment>Speak through</comment>
        <translation>Bezpośrednio NVDA lub JAWS</translation>
    </message>
    <message>
        <source>Messages to Orca</source>
        <comment>How messages reach the Orca screen reader</comment>
        <translation>Komunikaty dla czytnika Orca</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Messages to Orca</comment>
        <translation>Automatycznie</translation>
    </message>
    <message>
        <source>As announcements (Orca 46 and later)</source>
        <comment>Messages to Orca</comment>
        <translation>Jako powiadomienia (Orca 46 i nowsze)</translation>
    </message>
    <message>
        <source>As descriptions (Orca 45 and earlier)</source>
        <comment>Messages to Orca</comment>
        <translation>Jako opisy (Orca 45 i starsze)</translation>
    </message>
    <message>
        <source>Own voice</source>
        <comment>Which text-to-speech voice</comment>
        <translation>Głos gry</translation>
    </message>
    <message>
        <source>Voice rate</source>
        <comment>Speed of speech</comment>
        <translation>Tempo mowy</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <comment>Loudness of speech</comment>
        <translation>Głośność mowy</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <comment>Check box; off is mute</comment>
        <translation>Odtwarzaj dźwięki</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <comment>Loudness of sound cues</comment>
        <translation>Głośność dźwięków</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Of the whole game</comment>
        <translation>Język</translation>
    </message>
    <message>
        <source>Keep A, J, Q and K on the cards</source>
        <comment>Check box: not the local letters</comment>
        <translation>Zachowaj A, J, Q i K na kartach</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>The design of the card faces</comment>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>Deck</comment>
        <translation>Klasyczna</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>Deck</comment>
        <translation>Duży druk</translation>
    </message>
    <message>
        <source>Four colours</source>
        <comment>Deck</comment>
        <translation>Czterobarwna</translation>
    </message>
    <message>
        <source>High contrast</source>
        <comment>Deck</comment>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>Dark faces</source>
        <comment>Deck: light symbols on dark cards</comment>
        <translation>Ciemne karty</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The colour behind the cards</comment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Table colour</comment>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Table colour</comment>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>Table colour</comment>
        <translation>Bordowy</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <comment>Table colour</comment>
        <translation>Grafitowy</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>Table colour</comment>
        <translation>Czarny</translation>
    </message>
    <message>
        <source>Card back</source>
        <comment>The design of face-down cards</comment>
        <translation>Rewers kart</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Card back</comment>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>Card back</comment>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Card back</comment>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>Card back with no pattern</comment>
        <translation>Gładki</translation>
    </message>
    <message>
        <source>Zoom in percent</source>
        <comment>Size of the board</comment>
        <translation>Powiększenie w procentach</translation>
    </message>
    <message>
        <source>Show the focused card enlarged</source>
        <comment>Check box</comment>
        <translation>Powiększaj wskazaną kartę</translation>
    </message>
    <message>
        <source>Show face-down cards as one, with a count</source>
        <comment>Check box</comment>
        <translation>Pokazuj zakryte karty jako jedną, z liczbą</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <comment>Check box: stock and foundations swap sides</comment>
        <translation>Układ dla leworęcznych</translation>
    </message>
    <message>
        <source>Animation</source>
        <comment>Speed of card motion</comment>
        <translation>Animacja</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>Animation</comment>
        <translation>Wolna</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Animation</comment>
        <translation>Zwykła</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Animation</comment>
        <translation>Szybka</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Animation</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <comment>Check box</comment>
        <translation>Pokazuj zegar</translation>
    </message>
    <message>
        <source>Show the score</source>
        <comment>Check box</comment>
        <translation>Pokazuj punkty</translation>
    </message>
    <message>
        <source>New deals</source>
        <comment>Which shuffles are dealt</comment>
        <translation>Nowe rozdania</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>New deals</comment>
        <translation>Do wygrania</translation>
    </message>
    <message>
        <source>Winnable and easy</source>
        <comment>New deals</comment>
        <translation>Do wygrania, łatwe</translation>
    </message>
    <message>
        <source>Winnable and medium</source>
        <comment>New deals</comment>
        <translation>Do wygrania, średnie</translation>
    </message>
    <message>
        <source>Winnable and hard</source>
        <comment>New deals</comment>
        <translation>Do wygrania, trudne</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <comment>New deals: winnable or not</comment>
        <translation>Dowolne</translation>
    </message>
    <message>
        <source>Fair hints: use only cards I have seen</source>
        <comment>Check box</comment>
        <translation>Uczciwe podpowiedzi: tylko znane karty</translation>
    </message>
    <message>
        <source>Warn when the game is lost (sees hidden cards)</source>
        <comment>Check box</comment>
        <translation>Ostrzegaj o przegranej (widzi zakryte karty)</translation>
    </message>
    <message>
        <source>Send up safe cards after every move</source>
        <comment>Check box: to the foundations</comment>
        <translation>Bezpieczne karty na bazy po każdym ruchu</translation>
    </message>
    <message>
        <source>A single click plays a card</source>
        <comment>Check box: instead of a double click</comment>
        <translation>Jedno kliknięcie zagrywa kartę</translation>
    </message>
    <message>
        <source>Cards to turn</source>
        <comment>How many leave the stock at once</comment>
        <translation>Dobieranie</translation>
    </message>
    <message>
        <source>Draw three</source>
        <comment>Three cards are turned at once</comment>
        <translation>Po trzy karty</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>One card is turned at once</comment>
        <translation>Po jednej karcie</translation>
    </message>
    <message>
        <source>Passes through the stock</source>
        <comment>How often the stock can be gone through</comment>
        <translation>Przejścia przez talon</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <comment>Passes</comment>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Three</source>
        <comment>Passes</comment>
        <translation>Trzy</translation>
    </message>
    <message>
        <source>One</source>
        <comment>Passes</comment>
        <translation>Jedno</translation>
    </message>
    <message>
        <source>Cards may come back off a foundation</source>
        <comment>Check box</comment>
        <translation>Karty można zdejmować z baz</translation>
    </message>
    <message>
        <source>Scoring</source>
        <comment>How points are counted</comment>
        <translation>Punktacja</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>Scoring</comment>
        <translation>Standardowa</translation>
    </message>
    <message>
        <source>Vegas</source>
        <comment>Scoring, as in a Las Vegas casino</comment>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Scoring</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Single letters and digits are commands</source>
        <comment>Check box: keys such as U and 3</comment>
        <translation>Pojedyncze litery i cyfry są poleceniami</translation>
    </message>
    <message>
        <source>Switch access</source>
        <comment>Playing with one or two assistive buttons</comment>
        <translation>Obsługa przełącznikami</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>Switch access</comment>
        <translation>Wyłączona</translation>
    </message>
    <message>
        <source>One switch: Space or Enter chooses</source>
        <comment>Switch access</comment>
        <translation>Jeden przełącznik: Spacja lub Enter wybiera</translation>
    </message>
    <message>
        <source>Two switches: Space steps, Enter chooses</source>
        <comment>Switch access</comment>
        <translation>Dwa przełączniki: Spacja dalej, Enter wybiera</translation>
    </message>
    <message>
        <source>Scan step in milliseconds</source>
        <comment>How long one switch stays on each choice</comment>
        <translation>Krok skanowania w milisekundach</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <comment>Section</comment>
        <translation>Mowa i dźwięk</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>Section: appearance</comment>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>Section</comment>
        <translation>Rozgrywka</translation>
    </message>
    <message>
        <source>Keys and switches</source>
        <comment>Section</comment>
        <translation>Klawisze i przełączniki</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Section</comment>
        <translation>Język</translation>
    </message>
</context>
<context>
    <name>Solution</name>
    <message>
        <source>The solution</source>
        <comment>Dialog title</comment>
        <translation>Rozwiązanie</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) win. Your own game stays as it is.</source>
        <comment>Introduction</comment>
        <translation>
            <numerusform>Do wygranej %n ruch. Twoja gra pozostaje bez zmian.</numerusform>
            <numerusform>Do wygranej %n ruchy. Twoja gra pozostaje bez zmian.</numerusform>
            <numerusform>Do wygranej %n ruchów. Twoja gra pozostaje bez zmian.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move</source>
        <comment>Button</comment>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>Previous move</source>
        <comment>Button</comment>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>Check box: play by itself</comment>
        <translation>Odtwarzaj</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <comment>End of the solution</comment>
        <translation>To daje wygraną.</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <comment>No earlier move</comment>
        <translation>To początek.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Put back {card}.</source>
        <comment>The held card has been let go</comment>
        <translation>Odłożono {card:object}.</translation>
    </message>
    <message>
        <source>{key}: {description}</source>
        <comment>Key practice: what a key does</comment>
        <translation>{key}: {description}</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <comment>A key with no command</comment>
        <translation>{key} nic nie robi.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>Jedna karta.</numerusform>
            <numerusform>%n karty.</numerusform>
            <numerusform>%n kart.</numerusform>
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
        <translation>Nowe rozdanie.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <comment>The same cards have been dealt again</comment>
        <translation>To samo rozdanie od nowa.</translation>
    </message>
    <message>
        <source>Your game is as you left it.</source>
        <comment>At start-up</comment>
        <translation>Gra wznowiona od miejsca przerwania.</translation>
    </message>
    <message>
        <source>Daily deal for {date}.</source>
        <comment>Just dealt</comment>
        <translation>Rozdanie dnia: {date}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>Wykonano %n ruch.</numerusform>
            <numerusform>Wykonano %n ruchy.</numerusform>
            <numerusform>Wykonano %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <comment>The seven face-up cards of a new deal</comment>
        <translation>Kolumny: {cards}.</translation>
    </message>
    <message>
        <source>Picked up.</source>
        <comment>Follows the name of the card now held</comment>
        <translation>Podniesiono.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <comment>A run is held</comment>
        <translation>
            <numerusform>Podniesiono {card:object} i jeszcze jedną kartę.</numerusform>
            <numerusform>Podniesiono {card:object} i jeszcze %n karty.</numerusform>
            <numerusform>Podniesiono {card:object} i jeszcze %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <comment>The card is now held</comment>
        <translation>Podniesiono {card:object}.</translation>
    </message>
    <message>
        <source>Choose its new pile and press {activate}; {cancel} puts it back.</source>
        <comment>For learners; activate and cancel are keys</comment>
        <translation>Wybierz nowy stos i naciśnij {activate}; {cancel} odkłada kartę.</translation>
    </message>
    <message>
        <source>No move.</source>
        <comment>The card cannot go anywhere; the reason follows</comment>
        <translation>Brak ruchu.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Cofnięto %n ruch: da się wygrać.</numerusform>
            <numerusform>Cofnięto %n ruchy: da się wygrać.</numerusform>
            <numerusform>Cofnięto %n ruchów: da się wygrać.</numerusform>
        </translation>
    </message>
    <message>
        <source>The move that lost: {move}</source>
        <comment>move is a whole sentence</comment>
        <translation>Przegrywający ruch: {move}</translation>
    </message>
    <message>
        <source>No win was found after: {move}</source>
        <comment>move is a sentence</comment>
        <translation>Nie znaleziono wygranej po ruchu: {move}</translation>
    </message>
    <message>
        <source>No speech service answers. Messages are still shown, and sent to screen readers.</source>
        <comment>The game&apos;s own voice or direct speech cannot be used</comment>
        <translation>Żadna usługa mowy nie odpowiada. Komunikaty są nadal wyświetlane i wysyłane do czytników ekranu.</translation>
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
            <numerusform>jedna godzina</numerusform>
            <numerusform>%n godziny</numerusform>
            <numerusform>%n godzin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>jedna minuta</numerusform>
            <numerusform>%n minuty</numerusform>
            <numerusform>%n minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>jedna sekunda</numerusform>
            <numerusform>%n sekundy</numerusform>
            <numerusform>%n sekund</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <comment>A length of time: &apos;3 minutes 5 seconds&apos;</comment>
        <translation>{larger} {smaller}</translation>
    </message>
    <message>
        <source>{name} (red)</source>
        <comment>A card&apos;s name and colour, for learners</comment>
        <translation>{name} (czerwień)</translation>
    </message>
    <message>
        <source>{name} (black)</source>
        <comment>A card&apos;s name and colour</comment>
        <translation>{name} (czerń)</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Draw three</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Po trzy karty</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Po jednej karcie</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <comment>Label of the choice between draw three and draw one.</comment>
        <translation>&amp;Gry:</translation>
    </message>
    <message>
        <source>&amp;Leave out assisted games</source>
        <comment>Check box. An assisted game used help that sees hidden cards.</comment>
        <translation>&amp;Pomiń gry z pomocą</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <comment>Heading of the list: played, won, win rate and so on.</comment>
        <translation>&amp;Liczby</translation>
    </message>
    <message>
        <source>&amp;Win rate over time</source>
        <comment>Heading of the chart and its text.</comment>
        <translation>&amp;Odsetek wygranych w czasie</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <comment>Heading of the table of past games.</comment>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: deal the selected past game again.</comment>
        <translation>&amp;Zagraj ponownie</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <comment>Button: save all past games as a CSV file.</comment>
        <translation>&amp;Eksportuj…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <comment>Button: delete all statistics, after a question.</comment>
        <translation>&amp;Wyzeruj…</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <comment>Shown when there are no statistics.</comment>
        <translation>Nie ma jeszcze gier.</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <comment>Window title.</comment>
        <translation>Eksport statystyk</translation>
    </message>
    <message>
        <source>Statistics</source>
        <comment>Window title.</comment>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Win rate chart</source>
        <comment>Name of the picture, for screen readers.</comment>
        <translation>Wykres odsetka wygranych</translation>
    </message>
    <message>
        <source>{draw}: {won} of {played} won, {rate}.</source>
        <comment>Spoken summary. {draw} is &apos;Draw three&apos; or &apos;Draw one&apos;; {rate} is a percentage.</comment>
        <translation>{draw}: wygrano {won} na {played}, {rate}.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <comment>File type. Keep (*.csv) as it is.</comment>
        <translation>Pliki CSV (*.csv)</translation>
    </message>
    <message>
        <source>The statistics could not be saved as {file}: {reason}. Try another folder.</source>
        <comment>{reason} is the system&apos;s own message, such as &apos;Permission denied&apos;.</comment>
        <translation>Nie udało się zapisać statystyk jako {file}: {reason}. Wybierz inny folder.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>Wyeksportowano jedną grę do pliku {file}.</numerusform>
            <numerusform>Wyeksportowano %n gry do pliku {file}.</numerusform>
            <numerusform>Wyeksportowano %n gier do pliku {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <comment>Window title.</comment>
        <translation>Zerowanie statystyk</translation>
    </message>
    <message>
        <source>Delete the statistics and history of both draws, and your daily deal results? This cannot be undone. The game in progress is kept.</source>
        <comment>Asked before resetting the statistics.</comment>
        <translation>Usunąć statystyki i historię gier po jednej i po trzy karty oraz wyniki rozdań dnia? Tego nie można cofnąć. Bieżąca gra zostanie zachowana.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <comment>Button that confirms deleting the statistics.</comment>
        <translation>&amp;Wyzeruj</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <comment>After resetting.</comment>
        <translation>Wyzerowano statystyki.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>Label of the number of games played.</comment>
        <translation>Rozegrane</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>Label of the number of games won.</comment>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Win rate</source>
        <comment>Label of the percentage of games won.</comment>
        <translation>Odsetek wygranych</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Label of the number of wins in a row, up to now.</comment>
        <translation>Seria wygranych</translation>
    </message>
    <message>
        <source>Best streak</source>
        <comment>Label of the most wins in a row.</comment>
        <translation>Najdłuższa seria wygranych</translation>
    </message>
    <message>
        <source>Best time</source>
        <comment>Label of the time of the fastest win.</comment>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>Label of the number of moves in the shortest win.</comment>
        <translation>Najmniej ruchów</translation>
    </message>
    <message>
        <source>Best score</source>
        <comment>Label of the highest standard score.</comment>
        <translation>Najwięcej punktów</translation>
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
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>How many moves a game took.</comment>
        <translation>
            <numerusform>%n ruch</numerusform>
            <numerusform>%n ruchy</numerusform>
            <numerusform>%n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>none yet</source>
        <comment>In place of a figure, such as the best time.</comment>
        <translation>jeszcze brak</translation>
    </message>
    <message>
        <source>{start}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} is a date, {rate} a percentage.</comment>
        <translation>{start}: {rate}, wygrano {won} na {played}</translation>
    </message>
    <message>
        <source>{start} to {end}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.</comment>
        <translation>Od {start} do {end}: {rate}, wygrano {won} na {played}</translation>
    </message>
    <message>
        <source>daily deal of {date}</source>
        <comment>A note on a past game.</comment>
        <translation>rozdanie dnia {date}</translation>
    </message>
    <message>
        <source>Vegas scoring</source>
        <comment>A note on a past game.</comment>
        <translation>punktacja Vegas</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>jedno przejście</numerusform>
            <numerusform>%n przejścia</numerusform>
            <numerusform>%n przejść</numerusform>
        </translation>
    </message>
    <message>
        <source>no take-backs</source>
        <comment>A note: cards stayed on the foundations.</comment>
        <translation>bez zdejmowania z baz</translation>
    </message>
    <message>
        <source>assisted</source>
        <comment>A note: help that sees hidden cards was used.</comment>
        <translation>z pomocą</translation>
    </message>
    <message>
        <source>Won, {date}: {details}. Deal {deal}.</source>
        <comment>A past game, spoken. {details} lists its time, moves, score and notes.</comment>
        <translation>Wygrana, {date}: {details}. Rozdanie {deal}.</translation>
    </message>
    <message>
        <source>Lost, {date}: {details}. Deal {deal}.</source>
        <comment>A past game, spoken. {details} lists its time, moves, score and notes.</comment>
        <translation>Przegrana, {date}: {details}. Rozdanie {deal}.</translation>
    </message>
    <message>
        <source>score {score}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>punkty: {score}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Can be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Da się wygrać</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Nie da się wygrać</translation>
    </message>
    <message>
        <source>Undecided</source>
        <comment>Status line: the solver could not tell</comment>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <comment>Status line</comment>
        <translation>Rozdanie {number}</translation>
    </message>
    <message>
        <source>Pass {number} of {total}</source>
        <comment>Status line: through the stock</comment>
        <translation>Przejście {number} z {total}</translation>
    </message>
    <message>
        <source>Moves {number}</source>
        <comment>Status line: how many were made</comment>
        <translation>Ruchy: {number}</translation>
    </message>
    <message>
        <source>Score {number}</source>
        <comment>Status line</comment>
        <translation>Punkty: {number}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <comment>Status line: playing time, such as 3:05</comment>
        <translation>Czas: {time}</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Back</source>
        <comment>Menu item: close this menu</comment>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item that presses this key</comment>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item that presses this key</comment>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>Menu item that presses this key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item that presses this key</comment>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item that presses this key</comment>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Page down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Strona w dół</translation>
    </message>
    <message>
        <source>Page up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Strona w górę</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>Menu item that types a space</comment>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>Menu item that presses Backspace</comment>
        <translation>Usuń</translation>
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
        <translation>{name}, przycisk</translation>
    </message>
    <message>
        <source>on</source>
        <comment>Spoken state of a check box</comment>
        <translation>włączone</translation>
    </message>
    <message>
        <source>off</source>
        <comment>Spoken state of a check box</comment>
        <translation>wyłączone</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Table</source>
        <comment>Name of the playing area</comment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Button: make the chosen move</comment>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <comment>It has been turned on</comment>
        <translation>Pełny ekran.</translation>
    </message>
    <message>
        <source>Full screen off.</source>
        <comment>Back to a window</comment>
        <translation>Pełny ekran wyłączony.</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <comment>The size of the board</comment>
        <translation>Powiększenie {percent}%.</translation>
    </message>
    <message>
        <source>Own voice off.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Głos gry wyłączony.</translation>
    </message>
    <message>
        <source>Own voice on.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Głos gry włączony.</translation>
    </message>
    <message>
        <source>Own voice on, when no screen reader runs.</source>
        <comment>One runs now</comment>
        <translation>Głos gry włączony, gdy nie działa czytnik ekranu.</translation>
    </message>
    <message>
        <source>All commands</source>
        <comment>Name of the menu of all menus</comment>
        <translation>Wszystkie polecenia</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <comment>Its name for screen readers</comment>
        <translation>Pasek narzędzi</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <comment>Button: end the tutorial</comment>
        <translation>Pomiń samouczek</translation>
    </message>
    <message>
        <source>No audio device: sounds are off.</source>
        <comment>Sound cues cannot play</comment>
        <translation>Brak urządzenia audio: dźwięki są wyłączone.</translation>
    </message>
</context>
</TS>
