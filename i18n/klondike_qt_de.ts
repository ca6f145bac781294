<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Ask</name>
    <message numerus="yes">
        <source>{column}: {other} to {card}, %n down.</source>
        <comment>Column number; its run&apos;s first and last card; n face-down cards</comment>
        <translation>
            <numerusform>{column}: {other} bis {card}, eine verdeckt.</numerusform>
            <numerusform>{column}: {other} bis {card}, %n verdeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column}: {other} to {card}.</source>
        <comment>Column number and its run</comment>
        <translation>{column}: {other} bis {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{column}: {card}, %n down.</source>
        <comment>n face-down cards</comment>
        <translation>
            <numerusform>{column}: {card}, eine verdeckt.</numerusform>
            <numerusform>{column}: {card}, %n verdeckt.</numerusform>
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
        <translation>{pile}: leer.</translation>
    </message>
    <message>
        <source>{pile}: up to {card}.</source>
        <comment>A foundation&apos;s name and top card</comment>
        <translation>{pile}: bis {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: %n face down, then {cards}.</source>
        <comment>A column&apos;s cards</comment>
        <translation>
            <numerusform>{pile}: eine verdeckt, dann {cards}.</numerusform>
            <numerusform>{pile}: %n verdeckt, dann {cards}.</numerusform>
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
        <translation>Zielstapel: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <comment>They have no cards</comment>
        <translation>Die Zielstapel sind leer.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>Talon: eine Karte.</numerusform>
            <numerusform>Talon: %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <comment>It has no cards</comment>
        <translation>Der Talon ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>Ablage: eine Karte.</numerusform>
            <numerusform>Ablage: %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unlimited passes.</source>
        <comment>Through the stock</comment>
        <translation>Beliebig viele Durchgänge.</translation>
    </message>
    <message>
        <source>Turning reaches {cards}.</source>
        <comment>Stock cards that can come on top</comment>
        <translation>Durch Ziehen erreichbar: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>Eine unbekannte Karte erreichbar.</numerusform>
            <numerusform>%n unbekannte Karten erreichbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning reaches no card.</source>
        <comment>The stock is used up</comment>
        <translation>Durch Ziehen ist keine Karte erreichbar.</translation>
    </message>
    <message>
        <source>No card has a useful move.</source>
        <comment>Answer to &apos;useful moves&apos;</comment>
        <translation>Für keine Karte gibt es einen nützlichen Zug.</translation>
    </message>
    <message>
        <source>{card} has not been seen.</source>
        <comment>It has never been face up</comment>
        <translation>{card} war noch nicht zu sehen.</translation>
    </message>
    <message>
        <source>{card} is in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card} liegt in Spalte {column}.</translation>
    </message>
    <message>
        <source>{card} is on the foundation.</source>
        <comment>Where a card is</comment>
        <translation>{card} liegt auf dem Zielstapel.</translation>
    </message>
    <message>
        <source>{card} is face down in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card} liegt verdeckt in Spalte {column}.</translation>
    </message>
    <message>
        <source>{card} is in the stock or waste, out of reach.</source>
        <comment>Where a card is</comment>
        <translation>{card} liegt unerreichbar im Talon oder in der Ablage.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n turn(s) of the stock away.</source>
        <comment>Where it is</comment>
        <translation>
            <numerusform>{card} kommt nach einmal Ziehen.</numerusform>
            <numerusform>{card} kommt nach %n-mal Ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <comment>Where a card is</comment>
        <translation>{card} liegt oben auf der Ablage.</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <comment>The number of a shuffle</comment>
        <translation>Spiel {number}.</translation>
    </message>
    <message>
        <source>Draw one.</source>
        <comment>The rule in use: one card is turned at once</comment>
        <translation>Einer-Ziehung.</translation>
    </message>
    <message>
        <source>Draw three.</source>
        <comment>The rule in use: three cards are turned at once</comment>
        <translation>Dreier-Ziehung.</translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <comment>Playing time, e.g. &apos;3 minutes, 5 seconds&apos;</comment>
        <translation>Zeit: {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <comment>Made so far</comment>
        <translation>
            <numerusform>Ein Zug.</numerusform>
            <numerusform>%n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <comment>Points so far</comment>
        <translation>Punkte: {score}.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Ass</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Zwei</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Drei</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Vier</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Fünf</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Sechs</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Sieben</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Acht</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Neun</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Zehn</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Bube</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-Dame</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Kreuz-König</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Ass</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Zwei</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Drei</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Vier</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Fünf</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Sechs</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Sieben</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Acht</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Neun</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Zehn</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Bube</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-Dame</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Karo-König</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Ass</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Zwei</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Drei</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Vier</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Fünf</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Sechs</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Sieben</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Acht</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Neun</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Zehn</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Bube</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-Dame</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Herz-König</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Ass</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Zwei</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Drei</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Vier</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Fünf</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Sechs</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Sieben</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Acht</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Neun</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Zehn</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Bube</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-Dame</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>Pik-König</translation>
    </message>
</context>
<context>
    <name>Card as object</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>das Kreuz-Ass</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Kreuz-Zwei</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Kreuz-Drei</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Kreuz-Vier</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Kreuz-Fünf</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Kreuz-Sechs</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Kreuz-Sieben</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Kreuz-Acht</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Kreuz-Neun</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Kreuz-Zehn</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>den Kreuz-Buben</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Kreuz-Dame</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>den Kreuz-König</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>das Karo-Ass</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Karo-Zwei</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Karo-Drei</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Karo-Vier</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Karo-Fünf</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Karo-Sechs</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Karo-Sieben</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Karo-Acht</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Karo-Neun</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Karo-Zehn</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>den Karo-Buben</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Karo-Dame</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>den Karo-König</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>das Herz-Ass</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Herz-Zwei</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Herz-Drei</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Herz-Vier</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Herz-Fünf</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Herz-Sechs</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Herz-Sieben</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Herz-Acht</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Herz-Neun</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Herz-Zehn</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>den Herz-Buben</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Herz-Dame</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>den Herz-König</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>das Pik-Ass</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Pik-Zwei</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Pik-Drei</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Pik-Vier</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Pik-Fünf</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Pik-Sechs</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Pik-Sieben</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Pik-Acht</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Pik-Neun</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Pik-Zehn</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>den Pik-Buben</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>die Pik-Dame</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>den Pik-König</translation>
    </message>
</context>
<context>
    <name>Card kind</name>
    <message>
        <source>black ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarzes Ass</translation>
    </message>
    <message>
        <source>black 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarze Zwei</translation>
    </message>
    <message>
        <source>black 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarze Drei</translation>
    </message>
    <message>
        <source>black 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarze Vier</translation>
    </message>
    <message>
        <source>black 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarze Fünf</translation>
    </message>
    <message>
        <source>black 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarze Sechs</translation>
    </message>
    <message>
        <source>black 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarze Sieben</translation>
    </message>
    <message>
        <source>black 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarze Acht</translation>
    </message>
    <message>
        <source>black 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarze Neun</translation>
    </message>
    <message>
        <source>black 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarze Zehn</translation>
    </message>
    <message>
        <source>black jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarzer Bube</translation>
    </message>
    <message>
        <source>black queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarze Dame</translation>
    </message>
    <message>
        <source>black king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>schwarzer König</translation>
    </message>
    <message>
        <source>red ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rotes Ass</translation>
    </message>
    <message>
        <source>red 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rote Zwei</translation>
    </message>
    <message>
        <source>red 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rote Drei</translation>
    </message>
    <message>
        <source>red 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rote Vier</translation>
    </message>
    <message>
        <source>red 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rote Fünf</translation>
    </message>
    <message>
        <source>red 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rote Sechs</translation>
    </message>
    <message>
        <source>red 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rote Sieben</translation>
    </message>
    <message>
        <source>red 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rote Acht</translation>
    </message>
    <message>
        <source>red 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rote Neun</translation>
    </message>
    <message>
        <source>red 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rote Zehn</translation>
    </message>
    <message>
        <source>red jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>roter Bube</translation>
    </message>
    <message>
        <source>red queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rote Dame</translation>
    </message>
    <message>
        <source>red king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>roter König</translation>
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
        <translation>B</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>Corner letter of the queen on local playing cards</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <comment>Corner letter of the king on local playing cards</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>C</source>
        <comment>Shortest distinct abbreviation of clubs, for braille</comment>
        <translation>Kr</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Shortest distinct abbreviation of diamonds, for braille</comment>
        <translation>Ka</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Shortest distinct abbreviation of hearts, for braille</comment>
        <translation>H</translation>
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
        <translation>Partie</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Menu title: commands that move cards</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Move around</source>
        <comment>Menu title: commands that move the keyboard focus</comment>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>Menu title: commands that give information</comment>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>View</source>
        <comment>Menu title</comment>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>Menu title</comment>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>Menu item: shuffle and deal the cards</comment>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Shuffles and deals again.</source>
        <comment>What it does</comment>
        <translation>Mischt und gibt neu.</translation>
    </message>
    <message>
        <source>New game with options…</source>
        <comment>Menu item</comment>
        <translation>Neues Spiel mit Optionen…</translation>
    </message>
    <message>
        <source>Chooses draw, passes, take-backs and scoring.</source>
        <comment>What it does</comment>
        <translation>Legt Ziehung, Durchgänge, Zurückholen und Wertung fest.</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <comment>Menu item</comment>
        <translation>Dieses Spiel neu beginnen</translation>
    </message>
    <message>
        <source>Deals the same cards again.</source>
        <comment>What it does</comment>
        <translation>Gibt dieselben Karten noch einmal.</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <comment>Menu item</comment>
        <translation>Spiel nach Nummer…</translation>
    </message>
    <message>
        <source>Deals the cards that belong to a number.</source>
        <comment>What it does</comment>
        <translation>Gibt die Karten, die zu einer Nummer gehören.</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <comment>Menu item: one shuffle a day</comment>
        <translation>Tagesspiel…</translation>
    </message>
    <message>
        <source>Shows today&apos;s deal and the calendar.</source>
        <comment>What it does</comment>
        <translation>Zeigt das heutige Spiel und den Kalender.</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <comment>Menu item</comment>
        <translation>Statistik…</translation>
    </message>
    <message>
        <source>Shows your results and past games.</source>
        <comment>What it does</comment>
        <translation>Zeigt deine Ergebnisse und frühere Partien.</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>Menu item</comment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stops the clock until your next command.</source>
        <comment>What it does</comment>
        <translation>Hält die Uhr bis zum nächsten Befehl an.</translation>
    </message>
    <message>
        <source>Open game…</source>
        <comment>Menu item</comment>
        <translation>Partie öffnen…</translation>
    </message>
    <message>
        <source>Opens a game file.</source>
        <comment>What it does</comment>
        <translation>Öffnet eine Partie aus einer Datei.</translation>
    </message>
    <message>
        <source>Save game as…</source>
        <comment>Menu item</comment>
        <translation>Partie speichern unter…</translation>
    </message>
    <message>
        <source>Writes this game to a file.</source>
        <comment>What it does</comment>
        <translation>Schreibt diese Partie in eine Datei.</translation>
    </message>
    <message>
        <source>Copy game</source>
        <comment>Menu item</comment>
        <translation>Partie kopieren</translation>
    </message>
    <message>
        <source>Copies this game as text.</source>
        <comment>What it does</comment>
        <translation>Kopiert diese Partie als Text.</translation>
    </message>
    <message>
        <source>Copy deal number</source>
        <comment>Menu item</comment>
        <translation>Spielnummer kopieren</translation>
    </message>
    <message>
        <source>Copies this deal&apos;s number.</source>
        <comment>What it does</comment>
        <translation>Kopiert die Nummer dieses Spiels.</translation>
    </message>
    <message>
        <source>Paste game</source>
        <comment>Menu item</comment>
        <translation>Partie einfügen</translation>
    </message>
    <message>
        <source>Opens a copied game or deal number.</source>
        <comment>What it does</comment>
        <translation>Öffnet eine kopierte Partie oder Spielnummer.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <comment>Menu item</comment>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Changes speech, looks, keys and language.</source>
        <comment>What it does</comment>
        <translation>Ändert Sprachausgabe, Aussehen, Tasten und Sprache.</translation>
    </message>
    <message>
        <source>Quit</source>
        <comment>Menu item</comment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Closes the window. The game is kept.</source>
        <comment>What it does</comment>
        <translation>Schließt das Fenster. Die Partie bleibt erhalten.</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <comment>Menu item: draw cards</comment>
        <translation>Vom Talon ziehen</translation>
    </message>
    <message>
        <source>Turns cards onto the waste, wherever the focus is.</source>
        <comment>What it does</comment>
        <translation>Zieht Karten auf die Ablage, egal wo der Fokus steht.</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <comment>Menu item</comment>
        <translation>Aufnehmen oder anlegen</translation>
    </message>
    <message>
        <source>Picks up the focused card, or puts the held card here.</source>
        <comment>What it does</comment>
        <translation>Nimmt die Karte im Fokus auf oder legt die aufgenommene hier an.</translation>
    </message>
    <message>
        <source>Play the focused card</source>
        <comment>Menu item</comment>
        <translation>Karte im Fokus spielen</translation>
    </message>
    <message>
        <source>Makes the best move of this card or its run.</source>
        <comment>What it does</comment>
        <translation>Macht den besten Zug mit dieser Karte oder ihrer Folge.</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>Menu item: let go of a card</comment>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Puts the held card back; otherwise leaves full screen.</source>
        <comment>What it does</comment>
        <translation>Legt die aufgenommene Karte zurück; beendet sonst das Vollbild.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <comment>Menu item and button</comment>
        <translation>Fertig spielen</translation>
    </message>
    <message>
        <source>Finishes the game; until it can, sends up the safe cards.</source>
        <comment>What it does</comment>
        <translation>Spielt die Partie zu Ende; geht das noch nicht, kommen sichere Karten auf die Zielstapel.</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>Menu item and button</comment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Takes back the last move.</source>
        <comment>What it does</comment>
        <translation>Macht den letzten Zug rückgängig.</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>Menu item and button</comment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Makes the undone move again.</source>
        <comment>What it does</comment>
        <translation>Wiederholt den rückgängig gemachten Zug.</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>Menu item and button</comment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Suggests one move and says why.</source>
        <comment>What it does</comment>
        <translation>Schlägt einen Zug vor und begründet ihn.</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <comment>Menu item</comment>
        <translation>Tipp ausführen</translation>
    </message>
    <message>
        <source>Makes the suggested move.</source>
        <comment>What it does</comment>
        <translation>Macht den vorgeschlagenen Zug.</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <comment>Menu item and button</comment>
        <translation>Zurück zur lösbaren Stellung</translation>
    </message>
    <message>
        <source>Undoes to the last position that could be won.</source>
        <comment>What it does</comment>
        <translation>Geht zur letzten Stellung zurück, die noch lösbar war.</translation>
    </message>
    <message>
        <source>Watch the solution…</source>
        <comment>Menu item</comment>
        <translation>Lösung ansehen…</translation>
    </message>
    <message>
        <source>Shows a win from here on a copy of the game.</source>
        <comment>What it does</comment>
        <translation>Zeigt an einer Kopie der Partie, wie sie von hier aus zu gewinnen ist.</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Menu item</comment>
        <translation>Spalte {column}</translation>
    </message>
    <message>
        <source>Goes to column {column}, or puts the held card there. Again: reads it.</source>
        <comment>What it does. Again means pressing the key a second time</comment>
        <translation>Geht zu Spalte {column} oder legt die aufgenommene Karte dort an. Noch einmal: liest die Spalte vor.</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Menu item: the turned cards</comment>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Goes to the waste. Again: reads its visible cards.</source>
        <comment>What it does</comment>
        <translation>Geht zur Ablage. Noch einmal: liest ihre sichtbaren Karten vor.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Menu item: the four piles built from ace to king</comment>
        <translation>Zielstapel</translation>
    </message>
    <message>
        <source>Goes to the foundations, or puts the held card there. Again: the next one.</source>
        <comment>What it does</comment>
        <translation>Geht zu den Zielstapeln oder legt die aufgenommene Karte dort an. Noch einmal: zum nächsten.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item: a direction</comment>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Goes to the pile on the left.</source>
        <comment>What it does</comment>
        <translation>Geht zum Stapel links daneben.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item: a direction</comment>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Goes to the pile on the right.</source>
        <comment>What it does</comment>
        <translation>Geht zum Stapel rechts daneben.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item: a direction</comment>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Goes up the column, then to the top row.</source>
        <comment>What it does</comment>
        <translation>Geht die Spalte hinauf, dann in die obere Reihe.</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item: a direction</comment>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Goes down to the columns and through their cards.</source>
        <comment>What it does</comment>
        <translation>Geht hinunter zu den Spalten und durch ihre Karten.</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <comment>Menu item</comment>
        <translation>Anfang der Reihe</translation>
    </message>
    <message>
        <source>Goes to the first pile of this row.</source>
        <comment>What it does</comment>
        <translation>Geht zum ersten Stapel dieser Reihe.</translation>
    </message>
    <message>
        <source>End of the row</source>
        <comment>Menu item</comment>
        <translation>Ende der Reihe</translation>
    </message>
    <message>
        <source>Goes to the last pile of this row.</source>
        <comment>What it does</comment>
        <translation>Geht zum letzten Stapel dieser Reihe.</translation>
    </message>
    <message>
        <source>Board summary</source>
        <comment>Menu item</comment>
        <translation>Tisch im Überblick</translation>
    </message>
    <message>
        <source>Tells the whole board in short.</source>
        <comment>What it does</comment>
        <translation>Beschreibt kurz den ganzen Tisch.</translation>
    </message>
    <message>
        <source>Board as text…</source>
        <comment>Menu item</comment>
        <translation>Tisch als Text…</translation>
    </message>
    <message>
        <source>Shows the board to read line by line.</source>
        <comment>What it does</comment>
        <translation>Zeigt den Tisch zum zeilenweisen Lesen.</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <comment>Menu item</comment>
        <translation>Nützliche Züge</translation>
    </message>
    <message>
        <source>Tells the moves that change something.</source>
        <comment>What it does</comment>
        <translation>Nennt die Züge, die etwas bewirken.</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <comment>Menu item</comment>
        <translation>Zug auswählen…</translation>
    </message>
    <message>
        <source>Lists the useful moves to play one.</source>
        <comment>What it does</comment>
        <translation>Listet die nützlichen Züge zur Auswahl auf.</translation>
    </message>
    <message>
        <source>This pile</source>
        <comment>Menu item</comment>
        <translation>Dieser Stapel</translation>
    </message>
    <message>
        <source>Reads the whole pile under the focus.</source>
        <comment>What it does</comment>
        <translation>Liest den ganzen Stapel im Fokus vor.</translation>
    </message>
    <message>
        <source>Cards on the foundations</source>
        <comment>Menu item</comment>
        <translation>Karten auf den Zielstapeln</translation>
    </message>
    <message>
        <source>Tells how far each suit is built.</source>
        <comment>What it does</comment>
        <translation>Sagt, wie weit jede Farbe aufgebaut ist.</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <comment>Menu item</comment>
        <translation>Talon und Ablage</translation>
    </message>
    <message>
        <source>Counts them. Again: the seen cards that turning can reach.</source>
        <comment>What it does</comment>
        <translation>Zählt ihre Karten. Noch einmal: die bekannten Karten, die durch Ziehen erreichbar sind.</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <comment>Menu item</comment>
        <translation>Karte suchen…</translation>
    </message>
    <message>
        <source>Goes to a card, or a kind such as a red 7.</source>
        <comment>What it does</comment>
        <translation>Geht zu einer bestimmten Karte oder etwa zu einer roten Sieben.</translation>
    </message>
    <message>
        <source>Game information</source>
        <comment>Menu item</comment>
        <translation>Angaben zur Partie</translation>
    </message>
    <message>
        <source>Tells the deal number, time, moves and score.</source>
        <comment>What it does</comment>
        <translation>Nennt Spielnummer, Zeit, Züge und Punkte.</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <comment>Menu item</comment>
        <translation>Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>Looks at the hidden cards to tell whether a win is left.</source>
        <comment>What it does</comment>
        <translation>Prüft anhand der verdeckten Karten, ob ein Sieg noch möglich ist.</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <comment>Menu item</comment>
        <translation>Letzte Meldung wiederholen</translation>
    </message>
    <message>
        <source>Says the last message again.</source>
        <comment>What it does</comment>
        <translation>Sagt die letzte Meldung noch einmal an.</translation>
    </message>
    <message>
        <source>Message history…</source>
        <comment>Menu item</comment>
        <translation>Meldungsverlauf…</translation>
    </message>
    <message>
        <source>Shows the recent messages.</source>
        <comment>What it does</comment>
        <translation>Zeigt die letzten Meldungen.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>Menu item</comment>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Fills the screen, or stops doing so.</source>
        <comment>What it does</comment>
        <translation>Schaltet das Vollbild ein oder aus.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>Menu item</comment>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Makes the board larger.</source>
        <comment>What it does</comment>
        <translation>Vergrößert den Tisch.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>Menu item</comment>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Makes the board smaller.</source>
        <comment>What it does</comment>
        <translation>Verkleinert den Tisch.</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <comment>Menu item</comment>
        <translation>Ins Fenster einpassen</translation>
    </message>
    <message>
        <source>Shows the whole board.</source>
        <comment>What it does</comment>
        <translation>Zeigt den ganzen Tisch.</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <comment>Menu item</comment>
        <translation>Eigene Stimme ein oder aus</translation>
    </message>
    <message>
        <source>Lets the game speak without a screen reader.</source>
        <comment>What it does</comment>
        <translation>Lässt das Programm ohne Screenreader sprechen.</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <comment>Menu item</comment>
        <translation>Menü öffnen</translation>
    </message>
    <message>
        <source>Opens all menus at the focus.</source>
        <comment>What it does</comment>
        <translation>Öffnet alle Menüs am Fokus.</translation>
    </message>
    <message>
        <source>How to play…</source>
        <comment>Menu item: opens the help</comment>
        <translation>Spielanleitung…</translation>
    </message>
    <message>
        <source>Opens the rules, tips and keys.</source>
        <comment>What it does</comment>
        <translation>Öffnet Regeln, Ratschläge und Tasten.</translation>
    </message>
    <message>
        <source>Guided game</source>
        <comment>Menu item: a tutorial</comment>
        <translation>Lernpartie</translation>
    </message>
    <message>
        <source>Teaches the keys in a short game.</source>
        <comment>What it does</comment>
        <translation>Erklärt die Tasten in einer kurzen Partie.</translation>
    </message>
    <message>
        <source>Key practice</source>
        <comment>Menu item</comment>
        <translation>Tastenübung</translation>
    </message>
    <message>
        <source>Makes keys say what they do, and do nothing else.</source>
        <comment>What it does</comment>
        <translation>Die Tasten sagen nur, was sie tun, und lösen nichts aus.</translation>
    </message>
    <message>
        <source>About Klondike Qt…</source>
        <comment>Menu item</comment>
        <translation>Über Klondike Qt…</translation>
    </message>
    <message>
        <source>Shows the version and credits.</source>
        <comment>What it does</comment>
        <translation>Zeigt die Version und die verwendete Software.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>&amp;Earlier month</source>
        <comment>Button: show the month before.</comment>
        <translation>&amp;Voriger Monat</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <comment>Button: show the month after.</comment>
        <translation>&amp;Nächster Monat</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>Button: play the selected day&apos;s deal.</comment>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Copy &amp;result</source>
        <comment>Button: copy the selected day&apos;s result as a line of text.</comment>
        <translation>&amp;Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Future days cannot be played.</source>
        <comment>On trying to go past today.</comment>
        <translation>Künftige Tage sind noch nicht spielbar.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <comment>Window title.</comment>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Summary</source>
        <comment>Name of the list: today&apos;s deal, next deal, streaks.</comment>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>Name of the grid of days.</comment>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>A new daily deal is ready.</source>
        <comment>Said at midnight UTC.</comment>
        <translation>Ein neues Tagesspiel ist da.</translation>
    </message>
    <message>
        <source>This day has no result to copy yet.</source>
        <comment>After Copy Result.</comment>
        <translation>Für diesen Tag gibt es noch kein Ergebnis zum Kopieren.</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <comment>{line} is the result that was copied.</comment>
        <translation>Kopiert: {line}</translation>
    </message>
    <message>
        <source>won</source>
        <comment>A day&apos;s deal was started on that day and won.</comment>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>won late</source>
        <comment>A day&apos;s deal was started later and won.</comment>
        <translation>nachträglich gewonnen</translation>
    </message>
    <message>
        <source>tried</source>
        <comment>A day&apos;s deal was played but not won.</comment>
        <translation>versucht</translation>
    </message>
    <message>
        <source>open</source>
        <comment>A day&apos;s deal has not been played yet.</comment>
        <translation>offen</translation>
    </message>
    <message>
        <source>Won in {time} with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Gewonnen: {time}, {moves}.</translation>
    </message>
    <message>
        <source>Won late in {time} with {moves}.</source>
        <comment>Won after the deal&apos;s own day. {time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Nachträglich gewonnen: {time}, {moves}.</translation>
    </message>
    <message>
        <source>Left unfinished after {time}, with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Nicht beendet: {time}, {moves}.</translation>
    </message>
    <message>
        <source>The game was assisted.</source>
        <comment>Help that sees hidden cards was used.</comment>
        <translation>Die Partie wurde mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>You are playing it now.</source>
        <comment>Said of a day&apos;s deal.</comment>
        <translation>Du spielst es gerade.</translation>
    </message>
    <message>
        <source>Deal {deal}, known to be winnable.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Spiel {deal}, nachweislich lösbar.</translation>
    </message>
    <message>
        <source>Deal {deal}, not checked by a solver.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Spiel {deal}, nicht auf Lösbarkeit geprüft.</translation>
    </message>
    <message>
        <source>{weekday} at {time}</source>
        <comment>When the next deal comes: &apos;Monday at 01:00&apos;.</comment>
        <translation>{weekday} um {time}</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>Label of the number of today&apos;s deal.</comment>
        <translation>Heutiges Spiel</translation>
    </message>
    <message>
        <source>Next deal</source>
        <comment>Label of when the next daily deal comes.</comment>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Time until then</source>
        <comment>Label of the wait for the next daily deal.</comment>
        <translation>Zeit bis dahin</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <comment>Label of the days won in a row, up to now.</comment>
        <translation>Tagesserie</translation>
    </message>
    <message>
        <source>Best daily streak</source>
        <comment>Label of the most days won in a row.</comment>
        <translation>Längste Tagesserie</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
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
        <translation>{date}: noch nicht verfügbar</translation>
    </message>
    <message>
        <source>Today, {date}: {state}</source>
        <comment>{state} is won, tried or open.</comment>
        <translation>Heute, {date}: {state}</translation>
    </message>
    <message>
        <source>{date}: {state}</source>
        <comment>{state} is won, won late, tried or open.</comment>
        <translation>{date}: {state}</translation>
    </message>
    <message>
        <source>Klondike Qt daily deal {date}, draw {draw}.</source>
        <comment>Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.</comment>
        <translation>Klondike Qt, Tagesspiel vom {date}, {draw}er-Ziehung.</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Play a deal by number</source>
        <comment>Dialog title</comment>
        <translation>Spiel nach Nummer</translation>
    </message>
    <message>
        <source>Deal number:</source>
        <comment>Label: a shuffle&apos;s number</comment>
        <translation>Spielnummer:</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Button: deal the cards</comment>
        <translation>Geben</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Solitaire</source>
        <comment>Kind of application, shown in the system&apos;s menu</comment>
        <translation>Solitär</translation>
    </message>
    <message>
        <source>Play solitaire by mouse, keyboard, switch or screen reader</source>
        <comment>One line in the system&apos;s menu and software centre, with no full stop. A switch is a single button for players with a motor disability</comment>
        <translation>Solitär mit Maus, Tastatur, Taster oder Screenreader spielen</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;klondike;accessible;</source>
        <comment>Search words for the system&apos;s menu. End each with an ASCII semicolon</comment>
        <translation>Solitär;Solitaire;Patience;Karten;Kartenspiel;Klondike;barrierefrei;</translation>
    </message>
    <message>
        <source>The classic card game Klondike, drawing one card or three, with unlimited undo, hints, a daily deal and statistics.</source>
        <comment>First paragraph in the software centre</comment>
        <translation>Das klassische Kartenspiel Klondike mit Einer- oder Dreier-Ziehung, unbegrenztem Rückgängigmachen, Tipps, Tagesspiel und Statistik.</translation>
    </message>
    <message>
        <source>Every move can be made with the mouse, the keyboard or a switch, and is announced by a screen reader or by the game&apos;s own voice. The game never uses the network.</source>
        <comment>Second paragraph in the software centre. A switch is a single button for players with a motor disability</comment>
        <translation>Jeder Zug lässt sich mit Maus, Tastatur oder Taster ausführen und wird vom Screenreader oder von der eigenen Stimme des Programms angesagt. Das Programm greift nie auf das Netz zu.</translation>
    </message>
    <message>
        <source>Klondike game</source>
        <comment>What a file manager calls a saved .klondike file</comment>
        <translation>Klondike-Partie</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong</source>
        <comment>Dialog title</comment>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own. You can play on. To report the error, copy the text below: it holds this game and the details.</source>
        <comment>After an unexpected error</comment>
        <translation>In Klondike Qt ist ein interner Fehler aufgetreten. Du kannst weiterspielen. Um den Fehler zu melden, kopiere den Text unten: Er enthält diese Partie und die Einzelheiten.</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own and cannot start. To report the error, copy the text below.</source>
        <comment>In place of the game&apos;s window</comment>
        <translation>Klondike Qt kann wegen eines internen Fehlers nicht starten. Um den Fehler zu melden, kopiere den Text unten.</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>Name of a text</comment>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <comment>Button</comment>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>Report copied.</source>
        <comment>To the clipboard</comment>
        <translation>Bericht kopiert.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find a card</source>
        <comment>Dialog title</comment>
        <translation>Karte suchen</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>Name of the list of cards that fit the search</comment>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>Button</comment>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Such as queen of hearts, QH or red 7.</source>
        <comment>What can be typed</comment>
        <translation>Zum Beispiel Herz-Dame, DH oder rote Sieben.</translation>
    </message>
    <message>
        <source>Card:</source>
        <comment>Label of the search field</comment>
        <translation>Karte:</translation>
    </message>
    <message>
        <source>No such card.</source>
        <comment>Nothing fits the search</comment>
        <translation>Keine solche Karte.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Leaving this game counts as a loss.</source>
        <comment>Before a new deal</comment>
        <translation>Wenn du diese Partie verlässt, zählt sie als verloren.</translation>
    </message>
    <message>
        <source>Auto-finish could complete this game, so leaving it counts as a win.</source>
        <comment>Before a new deal</comment>
        <translation>„Fertig spielen“ könnte diese Partie abschließen. Wenn du sie verlässt, zählt sie deshalb als gewonnen.</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <comment>Button: go on to the other game</comment>
        <translation>Partie verlassen</translation>
    </message>
    <message>
        <source>{name} cannot be opened.</source>
        <comment>A file; the reason follows</comment>
        <translation>{name} lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>{name} cannot be saved.</source>
        <comment>A file; the reason follows</comment>
        <translation>{name} lässt sich nicht speichern.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>Als {name} gespeichert.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <comment>Dialog title</comment>
        <translation>Partie verlassen?</translation>
    </message>
    <message>
        <source>It does not count in your statistics.</source>
        <comment>About leaving a game</comment>
        <translation>Sie zählt nicht für deine Statistik.</translation>
    </message>
    <message>
        <source>Game copied.</source>
        <comment>To the clipboard</comment>
        <translation>Partie kopiert.</translation>
    </message>
    <message>
        <source>Deal number copied.</source>
        <comment>To the clipboard</comment>
        <translation>Spielnummer kopiert.</translation>
    </message>
    <message>
        <source>Klondike games</source>
        <comment>A type of file</comment>
        <translation>Klondike-Partien</translation>
    </message>
    <message>
        <source>All files</source>
        <comment>A type of file</comment>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, press an arrow key to move around, or click a card.</source>
        <comment>Tutorial; cancel is a key&apos;s name</comment>
        <translation>Lernpartie; {cancel} überspringt sie. Baue jede Farbe auf ihrem Zielstapel vom Ass bis zum König auf. Drücke zuerst eine Pfeiltaste, um dich zu bewegen, oder klicke auf eine Karte.</translation>
    </message>
    <message>
        <source>Digits jump to the columns. Press {source_key} for {card}.</source>
        <comment>Tutorial; source_key is a digit key</comment>
        <translation>Mit den Ziffern springst du zu den Spalten. Drücke {source_key} für {card:object}.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up, or click it.</source>
        <comment>Tutorial; activate is a key&apos;s name</comment>
        <translation>Nimm {card:object} auf: Drücke dort {activate} oder klicke darauf.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Press {target_key} to put down {card}, or click its new place.</source>
        <comment>Tutorial; target_key is a digit key</comment>
        <translation>Eine Karte passt auf die nächsthöhere, Rot auf Schwarz und Schwarz auf Rot, oder auf ihren Zielstapel. Drücke {target_key}, um {card:object} anzulegen, oder klicke auf den neuen Platz.</translation>
    </message>
    <message>
        <source>There is a quicker way. Press {source_key} then {best}, or double-click, to play {card}.</source>
        <comment>Tutorial; source_key and best are keys</comment>
        <translation>Es geht auch schneller. Spiele {card:object} mit {source_key} und dann {best} oder mit einem Doppelklick.</translation>
    </message>
    <message>
        <source>For new cards, press {turn} or click the stock.</source>
        <comment>Tutorial</comment>
        <translation>Für neue Karten: {turn} drücken oder auf den Talon klicken.</translation>
    </message>
    <message>
        <source>You can ask at any time. Press {moves} for the useful moves, or {board} for the board; the Ask menu has more.</source>
        <comment>Tutorial; moves and board are keys</comment>
        <translation>Du kannst jederzeit fragen. {moves} nennt die nützlichen Züge, {board} beschreibt den Tisch; mehr steht im Menü „Fragen“.</translation>
    </message>
    <message>
        <source>That is all you need. {hint} gives a hint and {undo} undoes. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial; hint and undo are keys</comment>
        <translation>Mehr brauchst du nicht. {hint} gibt einen Tipp, {undo} macht rückgängig. Dieses Spiel ist lösbar: viel Spaß!</translation>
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
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Topics</source>
        <comment>Name of the list</comment>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>Topic: how the cards are laid out</comment>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Klondike is played with one deck of 52 cards.
Seven columns hold 1 to 7 cards. Only the last card of each is face up.
The other 24 cards are the stock. Cards turned from it lie on the waste.
The four foundations start empty: one each for clubs, diamonds, hearts and spades.
The stock, the waste and the foundations are the top row. The columns lie below them.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Klondike wird mit einem Blatt aus 52 Karten gespielt.
In sieben Spalten liegen 1 bis 7 Karten. Nur die letzte Karte jeder Spalte liegt offen.
Die übrigen 24 Karten bilden den Talon. Was du von ihm ziehst, kommt auf die Ablage.
Die vier Zielstapel sind anfangs leer: je einer für Kreuz, Karo, Herz und Pik.
Talon, Ablage und Zielstapel bilden die obere Reihe. Darunter liegen die Spalten.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>Topic</comment>
        <translation>Regeln</translation>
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
        <translation>Du gewinnst, wenn alle 52 Karten auf den Zielstapeln liegen, jede Farbe vom Ass bis zum König.
Eine Karte passt an eine Spalte, deren letzte Karte einen Rang höher ist, und zwar Rot auf Schwarz oder Schwarz auf Rot. Karo und Herz sind rot, Kreuz und Pik schwarz.
Eine offene Karte nimmt die Karten mit, die auf ihr liegen. Zusammen bilden sie eine Folge.
In eine leere Spalte darf nur ein König oder eine Folge, die mit einem König beginnt.
Eine verdeckte Karte wird aufgedeckt, sobald nichts mehr auf ihr liegt.
Beim Ziehen kommen drei Karten oder eine vom Talon auf die Ablage. Nur die oberste ist spielbar. Ziehst du vom leeren Talon, wird er aus der Ablage aufgefüllt.
Die Standardwertung gibt 10 Punkte für eine Karte auf einem Zielstapel, 5 für eine Karte von der Ablage in eine Spalte und 5 für eine aufgedeckte Karte. Eine Karte vom Zielstapel zurückzuholen kostet 15. Das Auffüllen des Talons kostet bei der Einer-Ziehung 100, bei der Dreier-Ziehung ab dem vierten Durchgang 20. Die Zeit zählt nie.</translation>
    </message>
    <message>
        <source>An example move</source>
        <comment>Topic</comment>
        <translation>Ein Beispielzug</translation>
    </message>
    <message>
        <source>Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one lower and of the other colour, so it fits.
By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press 3 and then {best}, which finds the place for you.
By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. A right click sends up every card that is safe to send.
The card under the 9 then turns up. {undo} takes the move back.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Angenommen, Spalte 3 endet mit der Karo-Neun und Spalte 5 mit der Kreuz-Zehn. Die Neun ist einen Rang niedriger und rot, die Zehn schwarz: Das passt.
Mit Tasten: Drücke 3, um zur Neun zu gehen, {activate} zum Aufnehmen und 5 zum Anlegen. Oder drücke 3 und dann {best}, so wird der Platz für dich gesucht.
Mit der Maus: Ziehe die Neun auf die Zehn, klicke beide nacheinander an oder doppelklicke auf die Neun. Ein Rechtsklick legt alle sicheren Karten auf die Zielstapel.
Danach wird die Karte unter der Neun aufgedeckt. {undo} macht den Zug rückgängig.</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>Topic</comment>
        <translation>Ratschläge</translation>
    </message>
    <message>
        <source>Turning up cards matters most. Given a choice, take from the column with the most face-down cards.
Send up aces and twos at once. Higher cards may still be needed to build on.
In draw three, each card you take from the waste changes which cards the next pass shows.
{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Am wichtigsten ist das Aufdecken. Hast du die Wahl, nimm von der Spalte mit den meisten verdeckten Karten.
Lege Asse und Zweien sofort auf die Zielstapel. Höhere Karten brauchst du vielleicht noch zum Anlegen.
Bei der Dreier-Ziehung ändert jede Karte, die du von der Ablage nimmst, welche Karten der nächste Durchgang zeigt.
{moves} nennt die nützlichen Züge, {board} beschreibt den ganzen Tisch, und {hint} gibt einen Tipp.</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <comment>Topic</comment>
        <translation>Häufige Fehler</translation>
    </message>
    <message>
        <source>Emptying a column when no king is ready for it.
Building one foundation far ahead of the others, so that low cards have nothing left to lie on.
Playing every waste card that fits, when it frees nothing and takes a place that a column&apos;s card needs.
Playing on in a lost game. About one deal in five cannot be won in draw three, and many more are lost on the way. {way_back} returns to the last position that could be won.</source>
        <comment>Help text; keep one paragraph a line; the placeholder is a key</comment>
        <translation>Eine Spalte leeren, obwohl kein König dafür bereitliegt.
Einen Zielstapel viel höher aufbauen als die anderen, sodass niedrige Karten nirgends mehr anzulegen sind.
Jede passende Karte von der Ablage spielen, auch wenn sie nichts freilegt und einer Karte aus einer Spalte den Platz nimmt.
In einer verlorenen Partie weiterspielen. Bei der Dreier-Ziehung ist etwa jedes fünfte Spiel unlösbar, und viele weitere gehen unterwegs verloren. {way_back} führt zur letzten lösbaren Stellung zurück.</translation>
    </message>
    <message>
        <source>Variations</source>
        <comment>Topic</comment>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Draw one turns a single card, and is easier than draw three.
The passes through the stock can be limited to three or one.
Taking cards back off the foundations can be forbidden.
Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.
The daily deal is the same for everyone, and changes at midnight UTC.
The Game menu has all of these.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Bei der Einer-Ziehung ziehst du nur eine Karte; sie ist leichter als die Dreier-Ziehung.
Die Durchgänge durch den Talon lassen sich auf drei oder einen begrenzen.
Das Zurückholen von den Zielstapeln lässt sich verbieten.
Die Vegas-Wertung beginnt bei minus 52 und zahlt 5 für jede Karte auf den Zielstapeln.
Das Tagesspiel ist für alle gleich und wechselt um Mitternacht UTC.
All das findest du im Menü „Partie“.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <comment>Topic</comment>
        <translation>Barrierefreiheit</translation>
    </message>
    <message>
        <source>With a screen reader, every pile and face-up card is a button, and every move is announced. Without one, {own_voice} turns on the game&apos;s own voice.
{settings} opens the settings: verbosity, short names for braille, large-print and high-contrast decks, zoom, your own keys and switch access.
With one switch, the choices come by in turn, useful moves first, and Space or Enter takes one. With two, Space steps and Enter chooses.
The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal key closes.
With voice control, say a card&apos;s or a pile&apos;s name to click it.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Für einen Screenreader ist jeder Stapel und jede offene Karte eine Schaltfläche, und jeder Zug wird angesagt. Ohne Screenreader schaltet {own_voice} die eigene Stimme des Programms ein.
{settings} öffnet die Einstellungen: Ausführlichkeit, Kurznamen für Braille, Kartenblätter in Großdruck und mit hohem Kontrast, Zoom, eigene Tasten und Tastersteuerung.
Mit einem Taster werden die Möglichkeiten nacheinander angeboten, nützliche Züge zuerst; Leertaste oder Eingabe wählt. Mit zwei Tastern geht die Leertaste weiter, und Eingabe wählt.
Mit dem Ziffernblock lässt sich eine ganze Partie spielen, wenn Num eingeschaltet ist. In Menüs und Dialogen sind 8, 2, 4 und 6 die Pfeile, 5 ist die Leertaste, Plus und Minus wechseln zwischen den Bedienelementen, und die Kommataste schließt.
Mit Sprachsteuerung sagst du den Namen einer Karte oder eines Stapels, um darauf zu klicken.</translation>
    </message>
    <message>
        <source>A little history</source>
        <comment>Topic</comment>
        <translation>Ein wenig Geschichte</translation>
    </message>
    <message>
        <source>The game takes its name from the Klondike Gold Rush.
A 1914 edition of Lady Cadogan&apos;s book of patience games calls it “Canfield or Klondike”.
It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with cards by Susan Kare.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Das Spiel ist nach dem Goldrausch am Klondike benannt.
Eine Ausgabe von Lady Cadogans Patiencebuch aus dem Jahr 1914 nennt es „Canfield or Klondike“.
In die Büros kam es 1990 mit Windows 3.0, als Programm von Wes Cherry mit Karten von Susan Kare.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Topic: the keyboard commands</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Klondike Qt {version}
Klondike solitaire by mouse, keyboard, switch or screen reader.
The translations are model-made and have not been reviewed by native speakers.
Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.
The game never uses the network. It keeps its data in {path}</source>
        <comment>About box; keep one paragraph a line; model-made means made by an AI language model</comment>
        <translation>Klondike Qt {version}
Klondike-Solitär mit Maus, Tastatur, Taster oder Screenreader.
Die Übersetzungen stammen von einem KI-Modell und wurden nicht von Muttersprachlern geprüft.
Erstellt mit Qt {qt} über PySide6, mit Prism für die Sprachausgabe und miniaudio für die Töne.
Das Programm greift nie auf das Netz zu. Seine Daten liegen in {path}</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>It uncovers the deepest column.</source>
        <comment>Why this move: that column has the most face-down cards</comment>
        <translation>Dort liegen die meisten verdeckten Karten.</translation>
    </message>
    <message>
        <source>It turns up a card.</source>
        <comment>Why this move</comment>
        <translation>Das deckt eine Karte auf.</translation>
    </message>
    <message>
        <source>{card} is ready for the space.</source>
        <comment>Why: card is a king</comment>
        <translation>{card} kann dann in die leere Spalte.</translation>
    </message>
    <message>
        <source>It empties a column.</source>
        <comment>Why this move</comment>
        <translation>Das leert eine Spalte.</translation>
    </message>
    <message>
        <source>It makes a place for {card}.</source>
        <comment>Why this move</comment>
        <translation>Das schafft Platz für {card:object}.</translation>
    </message>
    <message>
        <source>It frees {card}.</source>
        <comment>Why this move</comment>
        <translation>Das legt {card:object} frei.</translation>
    </message>
    <message>
        <source>It builds the foundation.</source>
        <comment>Why this move</comment>
        <translation>Das baut den Zielstapel auf.</translation>
    </message>
    <message>
        <source>No other card needs it.</source>
        <comment>Why a card is safe to send up</comment>
        <translation>Die Karte wird zum Anlegen nicht mehr gebraucht.</translation>
    </message>
    <message>
        <source>It brings a stock card into play.</source>
        <comment>Why this move</comment>
        <translation>Das bringt eine Talonkarte ins Spiel.</translation>
    </message>
    <message>
        <source>It shows new cards.</source>
        <comment>Why to turn the stock</comment>
        <translation>Das zeigt neue Karten.</translation>
    </message>
    <message>
        <source>It prepares a later move.</source>
        <comment>Why this move</comment>
        <translation>Das bereitet einen späteren Zug vor.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Ziehe einmal, dann kommt {card}.</numerusform>
            <numerusform>Ziehe %n-mal, dann kommt {card}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Ziehe einmal, dann kommt eine nützliche Karte.</numerusform>
            <numerusform>Ziehe %n-mal, dann kommt eine nützliche Karte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <comment>move is a whole sentence that names a move</comment>
        <translation>Tipp: {move}</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <comment>For learners; key is a key&apos;s name</comment>
        <translation>{key} führt den Tipp aus.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Ended</source>
        <comment>Column heading: the date and time a game ended.</comment>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Column heading: the deal&apos;s number.</comment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>Column heading: won or lost.</comment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Column heading: how long the game took.</comment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Column heading: how many moves were made.</comment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Column heading: the points scored.</comment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>Column heading: options and such things as &apos;assisted&apos;.</comment>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The result of one game.</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>The result of one game.</comment>
        <translation>Verloren</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>New key for {command}</source>
        <comment>Dialog title</comment>
        <translation>Neue Taste für „{command}“</translation>
    </message>
    <message>
        <source>Press the new key:</source>
        <comment>Label of a field</comment>
        <translation>Drücke die neue Taste:</translation>
    </message>
    <message>
        <source>Take the key</source>
        <comment>Button: give it to this command instead</comment>
        <translation>Taste übernehmen</translation>
    </message>
    <message>
        <source>{key} already belongs to {command}.</source>
        <comment>A conflict between keys</comment>
        <translation>{key} gehört schon zu „{command}“.</translation>
    </message>
    <message>
        <source>{command}: no key</source>
        <comment>It has none</comment>
        <translation>{command}: keine Taste</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <comment>A command and its keys</comment>
        <translation>{command}: {keys}</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Name of the list of commands</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Add a key…</source>
        <comment>Button: for the chosen command</comment>
        <translation>Taste hinzufügen…</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <comment>Button: of the chosen command</comment>
        <translation>Tasten entfernen</translation>
    </message>
    <message>
        <source>Reset all keys…</source>
        <comment>Button: back to the defaults</comment>
        <translation>Alle Tasten zurücksetzen…</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <comment>Dialog title</comment>
        <translation>Alle Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <comment>Question</comment>
        <translation>Allen Befehlen wieder ihre Standardtasten geben?</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>Button</comment>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>Alle Tasten sind zurückgesetzt.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>The Enter or Return key</comment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>The space bar</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>keypad {key}</source>
        <comment>A key of the numeric keypad</comment>
        <translation>Ziffernblock {key}</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>The , key, as in Ctrl+Comma</comment>
        <translation>Komma</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Turn the stock.</source>
        <comment>A possible move: draw cards</comment>
        <translation>Vom Talon ziehen.</translation>
    </message>
    <message>
        <source>Refill the stock.</source>
        <comment>A possible move: turn the waste over</comment>
        <translation>Talon auffüllen.</translation>
    </message>
    <message>
        <source>{card} from the foundation to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} vom Zielstapel in Spalte {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} von Spalte {source} in Spalte {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} von Spalte {source} auf den Zielstapel.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card} von der Ablage in Spalte {column}.</translation>
    </message>
    <message>
        <source>{card} from the waste to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card} von der Ablage auf den Zielstapel.</translation>
    </message>
    <message>
        <source>On {target}.</source>
        <comment>Follows the name of the card that was moved</comment>
        <translation>Auf {target}.</translation>
    </message>
    <message>
        <source>Moved.</source>
        <comment>Follows the name of the card and its new place</comment>
        <translation>Gelegt.</translation>
    </message>
    <message>
        <source>{card} to foundation.</source>
        <comment>A move that was made</comment>
        <translation>{card} auf Zielstapel.</translation>
    </message>
    <message>
        <source>{card} to column {column}.</source>
        <comment>A move that was made</comment>
        <translation>{card} in Spalte {column}.</translation>
    </message>
    <message>
        <source>{card} on {target}.</source>
        <comment>A card was moved onto another</comment>
        <translation>{card} auf {target}.</translation>
    </message>
    <message>
        <source>{card} on {target}, column {column}.</source>
        <comment>Moved onto another card</comment>
        <translation>{card} auf {target}, Spalte {column}.</translation>
    </message>
    <message>
        <source>It fits; the held card did not.</source>
        <comment>Another card moved instead</comment>
        <translation>Diese Karte passt, die aufgenommene nicht.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <comment>A face-up card is now its column&apos;s last</comment>
        <translation>{card} frei.</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <comment>A face-down card has become face up</comment>
        <translation>{card} aufgedeckt.</translation>
    </message>
    <message>
        <source>Column {column} is empty.</source>
        <comment>It has no cards</comment>
        <translation>Spalte {column} ist leer.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <comment>Its top card</comment>
        <translation>Ablage: {card}.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <comment>It has no cards</comment>
        <translation>Die Ablage ist leer.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>The waste cards that show under the top one</comment>
        <translation>Darunter {cards}.</translation>
    </message>
    <message>
        <source>Last pass.</source>
        <comment>The stock cannot be refilled again</comment>
        <translation>Letzter Durchgang.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>Danach noch ein Durchgang.</numerusform>
            <numerusform>Danach noch %n Durchgänge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock refilled.</source>
        <comment>The waste has become the stock again</comment>
        <translation>Talon aufgefüllt.</translation>
    </message>
    <message>
        <source>{card}.</source>
        <comment>The card turned from the stock</comment>
        <translation>{card}.</translation>
    </message>
    <message>
        <source>End of stock.</source>
        <comment>Its last card has been turned</comment>
        <translation>Talon leer.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>Eine Karte auf den Zielstapel gelegt.</numerusform>
            <numerusform>%n Karten auf die Zielstapel gelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent up {cards}.</source>
        <comment>To the foundations; cards is a list of names</comment>
        <translation>Auf Zielstapel: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>Rückgängig: ein Zug.</numerusform>
            <numerusform>Rückgängig: %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: stock turn.</source>
        <comment>After undo</comment>
        <translation>Rückgängig: Ziehen vom Talon.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <comment>Follows the name of the card that came back</comment>
        <translation>Rückgängig.</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {column}.</source>
        <comment>After undo</comment>
        <translation>Rückgängig: {card} wieder in Spalte {column}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the foundation.</source>
        <comment>After undo</comment>
        <translation>Rückgängig: {card} wieder auf dem Zielstapel.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <comment>After undo</comment>
        <translation>Rückgängig: {card} wieder auf der Ablage.</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>Clubs foundation</source>
        <comment>Name of a pile</comment>
        <translation>Zielstapel Kreuz</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <comment>Name of a pile</comment>
        <translation>Zielstapel Karo</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <comment>Name of a pile</comment>
        <translation>Zielstapel Herz</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <comment>Name of a pile</comment>
        <translation>Zielstapel Pik</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Name of a pile</comment>
        <translation>Spalte {column}</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>Name of the face-down pile that cards are turned from</comment>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Name of the pile that turned cards lie on</comment>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>{pile}, empty</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}, leer</translation>
    </message>
    <message>
        <source>{card}, foundation</source>
        <comment>The top card of a foundation</comment>
        <translation>{card}, Zielstapel</translation>
    </message>
    <message>
        <source>{card}, waste</source>
        <comment>The top card of the waste</comment>
        <translation>{card}, Ablage</translation>
    </message>
    <message>
        <source>{card}, waste, covered</source>
        <comment>A waste card under the top one</comment>
        <translation>{card}, Ablage, blockiert</translation>
    </message>
    <message>
        <source>{card}, turned up</source>
        <comment>A card that has just become face up</comment>
        <translation>{card}, aufgedeckt</translation>
    </message>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} s{column} %nv</numerusform>
            <numerusform>{card} s{column} %nv</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} c{column}</source>
        <comment>Braille: c is short for column</comment>
        <translation>{card} s{column}</translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, starts the run, %n face down</source>
        <comment>A column&apos;s deepest face-up card; n cards lie face down under it</comment>
        <translation>
            <numerusform>{card}, Spalte {column}, beginnt die Folge, eine verdeckt</numerusform>
            <numerusform>{card}, Spalte {column}, beginnt die Folge, %n verdeckt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, run from {other}, %n face down</source>
        <comment>A column&apos;s last card; other is its deepest face-up card</comment>
        <translation>
            <numerusform>{card}, Spalte {column}, Folge ab {other}, eine verdeckt</numerusform>
            <numerusform>{card}, Spalte {column}, Folge ab {other}, %n verdeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, column {column}, run from {other}</source>
        <comment>A column&apos;s last card; other is its deepest card</comment>
        <translation>{card}, Spalte {column}, Folge ab {other}</translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, %n face down</source>
        <comment>n cards lie under it</comment>
        <translation>
            <numerusform>{card}, Spalte {column}, eine verdeckt</numerusform>
            <numerusform>{card}, Spalte {column}, %n verdeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, column {column}</source>
        <comment>A card and where it is</comment>
        <translation>{card}, Spalte {column}</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Vegas: draw one, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas: Einer-Ziehung, drei Durchgänge</translation>
    </message>
    <message>
        <source>Vegas: draw three, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas: Dreier-Ziehung, drei Durchgänge</translation>
    </message>
    <message>
        <source>New game</source>
        <comment>Dialog title</comment>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Options set.</source>
        <comment>After choosing a casino preset</comment>
        <translation>Optionen eingestellt.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>You won!</source>
        <comment>The game is won</comment>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>No moves left. {undo} undoes, {new} deals again.</source>
        <comment>undo and new are keys</comment>
        <translation>Keine Züge mehr. {undo} macht rückgängig, {new} gibt neu.</translation>
    </message>
    <message>
        <source>{finish} finishes the game.</source>
        <comment>finish is a key&apos;s name</comment>
        <translation>{finish} spielt die Partie fertig.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <comment>After redo; the move follows</comment>
        <translation>Wiederholt.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <comment>The focus cannot go further this way</comment>
        <translation>Rand.</translation>
    </message>
    <message>
        <source>No card here.</source>
        <comment>The pile is empty</comment>
        <translation>Hier liegt keine Karte.</translation>
    </message>
    <message>
        <source>No card is held.</source>
        <comment>There is nothing to put back</comment>
        <translation>Keine Karte aufgenommen.</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <comment>At the start of the game</comment>
        <translation>Nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <comment>No move has been undone</comment>
        <translation>Nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>No card is safe to send up.</source>
        <comment>To the foundations</comment>
        <translation>Keine sichere Karte für die Zielstapel.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <comment>The clock has stopped</comment>
        <translation>Pause.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <comment>The pause is over</comment>
        <translation>Es geht weiter.</translation>
    </message>
    <message>
        <source>Welcome! {help} opens help and a guided game; {settings} opens the accessibility settings.</source>
        <comment>First start; help and settings are keys</comment>
        <translation>Willkommen! {help} öffnet die Hilfe mit einer Lernpartie, {settings} die Einstellungen zur Barrierefreiheit.</translation>
    </message>
    <message>
        <source>Key practice. Press any key to hear what it does; Escape ends it.</source>
        <comment>Keys describe themselves and do nothing</comment>
        <translation>Tastenübung. Drücke eine Taste, um zu hören, was sie tut; Escape beendet die Übung.</translation>
    </message>
    <message>
        <source>Key practice ended.</source>
        <comment>Keys work again</comment>
        <translation>Tastenübung beendet.</translation>
    </message>
    <message>
        <source>Guide skipped.</source>
        <comment>The tutorial has ended early</comment>
        <translation>Lernpartie übersprungen.</translation>
    </message>
    <message>
        <source>Still searching.</source>
        <comment>The solver needs more time</comment>
        <translation>Die Suche läuft noch.</translation>
    </message>
    <message>
        <source>That used hidden cards, so this game counts as assisted.</source>
        <comment>Said once, after the solver has helped</comment>
        <translation>Dazu wurden verdeckte Karten eingesehen; die Partie zählt deshalb als mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Diese Partie ist noch lösbar.</translation>
    </message>
    <message>
        <source>This game can no longer be won. {way_back} goes back to where it could.</source>
        <comment>The solver&apos;s answer; way_back is a key&apos;s name</comment>
        <translation>Diese Partie ist nicht mehr lösbar. {way_back} führt zur letzten lösbaren Stellung zurück.</translation>
    </message>
    <message>
        <source>This deal never could be won. {new} deals again.</source>
        <comment>The solver&apos;s answer; new is a key&apos;s name</comment>
        <translation>Dieses Spiel war von Anfang an unlösbar. {new} gibt neu.</translation>
    </message>
    <message>
        <source>The search could not tell whether this game can be won.</source>
        <comment>The solver gave up</comment>
        <translation>Die Suche konnte nicht klären, ob diese Partie lösbar ist.</translation>
    </message>
    <message>
        <source>The search found no earlier position that can be won.</source>
        <comment>The solver gave up</comment>
        <translation>Die Suche hat keine frühere lösbare Stellung gefunden.</translation>
    </message>
    <message>
        <source>No move helps, by the cards seen. {undo} undoes, {new} deals again.</source>
        <comment>There is no hint; undo and new are keys</comment>
        <translation>Nach den bekannten Karten hilft kein Zug. {undo} macht rückgängig, {new} gibt neu.</translation>
    </message>
    <message>
        <source>Other moves.</source>
        <comment>Switch scanning: a group of choices</comment>
        <translation>Weitere Züge.</translation>
    </message>
    <message>
        <source>Back.</source>
        <comment>Switch scanning: leave this group of choices</comment>
        <translation>Zurück.</translation>
    </message>
    <message>
        <source>Scanning rests. Press the switch to go on.</source>
        <comment>Switch scanning has stopped, as nothing was chosen</comment>
        <translation>Das Scannen ruht. Drücke den Taster, um fortzufahren.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>A deal number is a whole number from 0 to {highest}.</source>
        <comment>A typed number was not understood</comment>
        <translation>Eine Spielnummer ist eine ganze Zahl von 0 bis {highest}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <comment>Reading a game file</comment>
        <translation>„{text}“ ist keine Karte.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>Zug {number}, „{text}“, ist unverständlich.</translation>
    </message>
    <message>
        <source>This is over 1 MB, too large for a game.</source>
        <comment>Opening it</comment>
        <translation>Das ist über 1 MB groß, zu groß für eine Partie.</translation>
    </message>
    <message>
        <source>This is not a Klondike Qt game.</source>
        <comment>Opening or pasting it</comment>
        <translation>Das ist keine Partie von Klondike Qt.</translation>
    </message>
    <message>
        <source>This game is from a newer version of Klondike Qt.</source>
        <comment>Opening a game file</comment>
        <translation>Diese Partie stammt aus einer neueren Version von Klondike Qt.</translation>
    </message>
    <message>
        <source>This game has no deal number.</source>
        <comment>Opening a game file</comment>
        <translation>Diese Partie hat keine Spielnummer.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>Zeile {number}, „{text}“, ist unverständlich.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, repeats an earlier line.</source>
        <comment>In a game file</comment>
        <translation>Zeile {number}, „{text}“, wiederholt eine frühere Zeile.</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Gespeicherte Daten waren teilweise beschädigt. Sie wurden als {path} beiseitegelegt.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Klondike Qt and is left untouched. You can play, but what belongs in it is not saved.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>{path} stammt aus einer neueren Version von Klondike Qt und bleibt unverändert. Du kannst spielen, aber was in diese Datei gehört, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>{path} cannot be written; the disk may be full or read-only. You can play on, but nothing is saved until it can.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>{path} lässt sich nicht schreiben; vielleicht ist der Datenträger voll oder schreibgeschützt. Du kannst weiterspielen, aber vorerst wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <comment>Opening or saving</comment>
        <translation>Datei oder Ordner nicht gefunden.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <comment>A file or folder</comment>
        <translation>Dir fehlt die Berechtigung dafür.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <comment>Saving</comment>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <comment>Saving</comment>
        <translation>Der Datenträger ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not legal.</source>
        <comment>The reason follows</comment>
        <translation>Zug {number}, „{text}“, ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <comment>Why a file&apos;s move is illegal</comment>
        <translation>Die Partie ist schon gewonnen.</translation>
    </message>
    <message>
        <source>There is a backup from {time}.</source>
        <comment>time is a date and time</comment>
        <translation>Es gibt eine Sicherung, Stand: {time}.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <comment>Button</comment>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>The backup cannot be read.</source>
        <comment>Restoring failed</comment>
        <translation>Die Sicherung lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Backup restored.</source>
        <comment>After damage to stored data</comment>
        <translation>Sicherung wiederhergestellt.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is won. {key} deals again.</source>
        <comment>key is a key&apos;s name</comment>
        <translation>Die Partie ist gewonnen. {key} gibt neu.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <comment>Cannot turn</comment>
        <translation>Talon und Ablage sind leer.</translation>
    </message>
    <message>
        <source>No pass through the stock is left.</source>
        <comment>Cannot turn</comment>
        <translation>Kein Durchgang mehr übrig.</translation>
    </message>
    <message>
        <source>That card is not face up.</source>
        <comment>Cannot move it</comment>
        <translation>Diese Karte liegt nicht offen.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <comment>Another card lies on it</comment>
        <translation>{card} ist blockiert.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <comment>Cannot move it there</comment>
        <translation>{card} liegt schon dort.</translation>
    </message>
    <message>
        <source>Cards stay on the foundations in this game.</source>
        <comment>A rule</comment>
        <translation>In dieser Partie bleiben die Karten auf den Zielstapeln.</translation>
    </message>
    <message>
        <source>Cards cannot go on the stock or the waste.</source>
        <comment>A rule</comment>
        <translation>An Talon und Ablage kannst du nichts anlegen.</translation>
    </message>
    <message>
        <source>That foundation needs {other} first.</source>
        <comment>other is the next card for it</comment>
        <translation>Dieser Zielstapel braucht zuerst {other:object}.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <comment>A rule</comment>
        <translation>In eine leere Spalte darf nur ein König.</translation>
    </message>
    <message>
        <source>A king needs an empty column.</source>
        <comment>A rule</comment>
        <translation>Ein König braucht eine leere Spalte.</translation>
    </message>
    <message>
        <source>{card} needs a {kind}.</source>
        <comment>It can only lie on such a card; kind is e.g. &apos;black 10&apos;</comment>
        <translation>{card} passt nur auf: {kind}.</translation>
    </message>
    <message>
        <source>Its foundation is not ready for it.</source>
        <comment>About a card</comment>
        <translation>Die Karte passt noch nicht auf ihren Zielstapel.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <comment>Dialog title</comment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Own voice: the first of the game&apos;s language</comment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Search:</source>
        <comment>Label: find a setting</comment>
        <translation>Suche:</translation>
    </message>
    <message>
        <source>Section:</source>
        <comment>Label: group of settings</comment>
        <translation>Bereich:</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>Eine Einstellung gefunden.</numerusform>
            <numerusform>%n Einstellungen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the system</source>
        <comment>Choice: use the operating system&apos;s setting</comment>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <comment>How much is spoken</comment>
        <translation>Ausführlichkeit</translation>
    </message>
    <message>
        <source>Brief</source>
        <comment>Verbosity</comment>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Verbosity</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Learning: adds colours and keys</source>
        <comment>Verbosity</comment>
        <translation>Zum Lernen: mit Farben und Tasten</translation>
    </message>
    <message>
        <source>Short card names for braille</source>
        <comment>Check box: 9D for 9 of diamonds</comment>
        <translation>Kurze Kartennamen für Braille</translation>
    </message>
    <message>
        <source>Speak through</source>
        <comment>Where speech goes</comment>
        <translation>Sprachausgabe über</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <comment>Speak through</comment>
        <translation>Screenreader</translation>
    </message>
    <message>
        <source>Own voice, if no screen reader runs</source>
        <comment>Speak through: the game&apos;s own text-to-speech</comment>
        <translation>Eigene Stimme, wenn kein Screenreader läuft</translation>
    </message>
    <message>
        <source>NVDA or JAWS directly</source>
        <comment>Speak through</comment>
        <translation>NVDA oder JAWS direkt</translation>
    </message>
    <message>
        <source>Messages to Orca</source>
        <comment>How messages reach the Orca screen reader</comment>
        <translation>Meldungen an Orca</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Messages to Orca</comment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>As announcements (Orca 46 and later)</source>
        <comment>Messages to Orca</comment>
        <translation>Als Ansagen (ab Orca 46)</translation>
    </message>
    <message>
        <source>As descriptions (Orca 45 and earlier)</source>
        <comment>Messages to Orca</comment>
        <translation>Als Beschreibungen (bis Orca 45)</translation>
    </message>
    <message>
        <source>Own voice</source>
        <comment>Which text-to-speech voice</comment>
        <translation>Eigene Stimme</translation>
    </message>
    <message>
        <source>Voice rate</source>
        <comment>Speed of speech</comment>
        <translation>Sprechtempo</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <comment>Loudness of speech</comment>
        <translation>Lautstärke der Stimme</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <comment>Check box; off is mute</comment>
        <translation>Töne abspielen</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <comment>Loudness of sound cues</comment>
        <translation>Lautstärke der Töne</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Of the whole game</comment>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Keep A, J, Q and K on the cards</source>
        <comment>Check box: not the local letters</comment>
        <translation>A, J, Q und K auf den Karten behalten</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>The design of the card faces</comment>
        <translation>Kartenblatt</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>Deck</comment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>Deck</comment>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Four colours</source>
        <comment>Deck</comment>
        <translation>Vierfarbig</translation>
    </message>
    <message>
        <source>High contrast</source>
        <comment>Deck</comment>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Dark faces</source>
        <comment>Deck: light symbols on dark cards</comment>
        <translation>Dunkle Karten</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The colour behind the cards</comment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Table colour</comment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Table colour</comment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>Table colour</comment>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <comment>Table colour</comment>
        <translation>Schiefergrau</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>Table colour</comment>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Card back</source>
        <comment>The design of face-down cards</comment>
        <translation>Kartenrückseite</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Card back</comment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>Card back</comment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Card back</comment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>Card back with no pattern</comment>
        <translation>Ohne Muster</translation>
    </message>
    <message>
        <source>Zoom in percent</source>
        <comment>Size of the board</comment>
        <translation>Zoom in Prozent</translation>
    </message>
    <message>
        <source>Show the focused card enlarged</source>
        <comment>Check box</comment>
        <translation>Karte im Fokus vergrößert zeigen</translation>
    </message>
    <message>
        <source>Show face-down cards as one, with a count</source>
        <comment>Check box</comment>
        <translation>Verdeckte Karten als eine zeigen, mit Anzahl</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <comment>Check box: stock and foundations swap sides</comment>
        <translation>Anordnung für Linkshänder</translation>
    </message>
    <message>
        <source>Animation</source>
        <comment>Speed of card motion</comment>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>Animation</comment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Animation</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Animation</comment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Animation</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <comment>Check box</comment>
        <translation>Uhr zeigen</translation>
    </message>
    <message>
        <source>Show the score</source>
        <comment>Check box</comment>
        <translation>Punkte zeigen</translation>
    </message>
    <message>
        <source>New deals</source>
        <comment>Which shuffles are dealt</comment>
        <translation>Neue Spiele</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>New deals</comment>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Winnable and easy</source>
        <comment>New deals</comment>
        <translation>Lösbar und leicht</translation>
    </message>
    <message>
        <source>Winnable and medium</source>
        <comment>New deals</comment>
        <translation>Lösbar und mittelschwer</translation>
    </message>
    <message>
        <source>Winnable and hard</source>
        <comment>New deals</comment>
        <translation>Lösbar und schwer</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <comment>New deals: winnable or not</comment>
        <translation>Beliebig gemischt</translation>
    </message>
    <message>
        <source>Fair hints: use only cards I have seen</source>
        <comment>Check box</comment>
        <translation>Faire Tipps: nur bekannte Karten nutzen</translation>
    </message>
    <message>
        <source>Warn when the game is lost (sees hidden cards)</source>
        <comment>Check box</comment>
        <translation>Warnen, wenn unlösbar (sieht verdeckte Karten)</translation>
    </message>
    <message>
        <source>Send up safe cards after every move</source>
        <comment>Check box: to the foundations</comment>
        <translation>Sichere Karten nach jedem Zug auf Zielstapel</translation>
    </message>
    <message>
        <source>A single click plays a card</source>
        <comment>Check box: instead of a double click</comment>
        <translation>Ein einfacher Klick spielt eine Karte</translation>
    </message>
    <message>
        <source>Cards to turn</source>
        <comment>How many leave the stock at once</comment>
        <translation>Karten pro Ziehung</translation>
    </message>
    <message>
        <source>Draw three</source>
        <comment>Three cards are turned at once</comment>
        <translation>Dreier-Ziehung</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>One card is turned at once</comment>
        <translation>Einer-Ziehung</translation>
    </message>
    <message>
        <source>Passes through the stock</source>
        <comment>How often the stock can be gone through</comment>
        <translation>Durchgänge durch den Talon</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <comment>Passes</comment>
        <translation>Beliebig viele</translation>
    </message>
    <message>
        <source>Three</source>
        <comment>Passes</comment>
        <translation>Drei</translation>
    </message>
    <message>
        <source>One</source>
        <comment>Passes</comment>
        <translation>Einer</translation>
    </message>
    <message>
        <source>Cards may come back off a foundation</source>
        <comment>Check box</comment>
        <translation>Zurückholen vom Zielstapel erlauben</translation>
    </message>
    <message>
        <source>Scoring</source>
        <comment>How points are counted</comment>
        <translation>Wertung</translation>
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
        <translation>Keine</translation>
    </message>
    <message>
        <source>Single letters and digits are commands</source>
        <comment>Check box: keys such as U and 3</comment>
        <translation>Einzelne Buchstaben und Ziffern sind Befehle</translation>
    </message>
    <message>
        <source>Switch access</source>
        <comment>Playing with one or two assistive buttons</comment>
        <translation>Tastersteuerung</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>Switch access</comment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>One switch: Space or Enter chooses</source>
        <comment>Switch access</comment>
        <translation>Ein Taster: Leertaste oder Eingabe wählt</translation>
    </message>
    <message>
        <source>Two switches: Space steps, Enter chooses</source>
        <comment>Switch access</comment>
        <translation>Zwei Taster: Leertaste weiter, Eingabe wählt</translation>
    </message>
    <message>
        <source>Scan step in milliseconds</source>
        <comment>How long one switch stays on each choice</comment>
        <translation>Scanschritt in Millisekunden</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <comment>Section</comment>
        <translation>Sprachausgabe und Töne</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>Section: appearance</comment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>Section</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Keys and switches</source>
        <comment>Section</comment>
        <translation>Tasten und Taster</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Section</comment>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>Solution</name>
    <message>
        <source>The solution</source>
        <comment>Dialog title</comment>
        <translation>Die Lösung</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) win. Your own game stays as it is.</source>
        <comment>Introduction</comment>
        <translation>
            <numerusform>Noch ein Zug bis zum Sieg. Deine eigene Partie bleibt, wie sie ist.</numerusform>
            <numerusform>Noch %n Züge bis zum Sieg. Deine eigene Partie bleibt, wie sie ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move</source>
        <comment>Button</comment>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Previous move</source>
        <comment>Button</comment>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>Check box: play by itself</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <comment>End of the solution</comment>
        <translation>Damit ist die Partie gewonnen.</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <comment>No earlier move</comment>
        <translation>Das ist der Anfang.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Put back {card}.</source>
        <comment>The held card has been let go</comment>
        <translation>{card} zurückgelegt.</translation>
    </message>
    <message>
        <source>{key}: {description}</source>
        <comment>Key practice: what a key does</comment>
        <translation>{key}: {description}</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <comment>A key with no command</comment>
        <translation>{key} ist nicht belegt.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>Eine Karte.</numerusform>
            <numerusform>%n Karten.</numerusform>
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
        <translation>Neues Spiel.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <comment>The same cards have been dealt again</comment>
        <translation>Neu begonnen.</translation>
    </message>
    <message>
        <source>Your game is as you left it.</source>
        <comment>At start-up</comment>
        <translation>Deine Partie ist, wie du sie verlassen hast.</translation>
    </message>
    <message>
        <source>Daily deal for {date}.</source>
        <comment>Just dealt</comment>
        <translation>Tagesspiel für {date}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>Bisher ein Zug.</numerusform>
            <numerusform>Bisher %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <comment>The seven face-up cards of a new deal</comment>
        <translation>Spalten: {cards}.</translation>
    </message>
    <message>
        <source>Picked up.</source>
        <comment>Follows the name of the card now held</comment>
        <translation>Aufgenommen.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <comment>A run is held</comment>
        <translation>
            <numerusform>{card} und eine weitere aufgenommen.</numerusform>
            <numerusform>{card} und %n weitere aufgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <comment>The card is now held</comment>
        <translation>{card} aufgenommen.</translation>
    </message>
    <message>
        <source>Choose its new pile and press {activate}; {cancel} puts it back.</source>
        <comment>For learners; activate and cancel are keys</comment>
        <translation>Wähle den neuen Stapel und drücke {activate}; {cancel} legt die Karte zurück.</translation>
    </message>
    <message>
        <source>No move.</source>
        <comment>The card cannot go anywhere; the reason follows</comment>
        <translation>Kein Zug.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Ein Zug zurück: wieder lösbar.</numerusform>
            <numerusform>%n Züge zurück: wieder lösbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The move that lost: {move}</source>
        <comment>move is a whole sentence</comment>
        <translation>Der Verlustzug: {move}</translation>
    </message>
    <message>
        <source>No win was found after: {move}</source>
        <comment>move is a sentence</comment>
        <translation>Keine Lösung gefunden nach diesem Zug: {move}</translation>
    </message>
    <message>
        <source>No speech service answers. Messages are still shown, and sent to screen readers.</source>
        <comment>The game&apos;s own voice or direct speech cannot be used</comment>
        <translation>Kein Sprachdienst antwortet. Meldungen werden weiterhin angezeigt und an Screenreader gesendet.</translation>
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
            <numerusform>eine Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>eine Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>eine Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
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
        <translation>{name} (rot)</translation>
    </message>
    <message>
        <source>{name} (black)</source>
        <comment>A card&apos;s name and colour</comment>
        <translation>{name} (schwarz)</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Draw three</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Dreier-Ziehung</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Einer-Ziehung</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <comment>Label of the choice between draw three and draw one.</comment>
        <translation>&amp;Partien:</translation>
    </message>
    <message>
        <source>&amp;Leave out assisted games</source>
        <comment>Check box. An assisted game used help that sees hidden cards.</comment>
        <translation>Partien mit &amp;Hilfe auslassen</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <comment>Heading of the list: played, won, win rate and so on.</comment>
        <translation>&amp;Kennzahlen</translation>
    </message>
    <message>
        <source>&amp;Win rate over time</source>
        <comment>Heading of the chart and its text.</comment>
        <translation>&amp;Gewinnquote im Zeitverlauf</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <comment>Heading of the table of past games.</comment>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: deal the selected past game again.</comment>
        <translation>&amp;Noch einmal spielen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <comment>Button: save all past games as a CSV file.</comment>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <comment>Button: delete all statistics, after a question.</comment>
        <translation>&amp;Zurücksetzen…</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <comment>Shown when there are no statistics.</comment>
        <translation>Noch keine Partien.</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <comment>Window title.</comment>
        <translation>Statistik exportieren</translation>
    </message>
    <message>
        <source>Statistics</source>
        <comment>Window title.</comment>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Win rate chart</source>
        <comment>Name of the picture, for screen readers.</comment>
        <translation>Diagramm der Gewinnquote</translation>
    </message>
    <message>
        <source>{draw}: {won} of {played} won, {rate}.</source>
        <comment>Spoken summary. {draw} is &apos;Draw three&apos; or &apos;Draw one&apos;; {rate} is a percentage.</comment>
        <translation>{draw}: {won} von {played} gewonnen, {rate}.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <comment>File type. Keep (*.csv) as it is.</comment>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>The statistics could not be saved as {file}: {reason}. Try another folder.</source>
        <comment>{reason} is the system&apos;s own message, such as &apos;Permission denied&apos;.</comment>
        <translation>Die Statistik ließ sich nicht als {file} speichern: {reason}. Versuche es mit einem anderen Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>Eine Partie nach {file} exportiert.</numerusform>
            <numerusform>%n Partien nach {file} exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <comment>Window title.</comment>
        <translation>Statistik zurücksetzen</translation>
    </message>
    <message>
        <source>Delete the statistics and history of both draws, and your daily deal results? This cannot be undone. The game in progress is kept.</source>
        <comment>Asked before resetting the statistics.</comment>
        <translation>Statistik und Verlauf der Einer- und der Dreier-Ziehung sowie deine Tagesspiel-Ergebnisse löschen? Das lässt sich nicht rückgängig machen. Die laufende Partie bleibt erhalten.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <comment>Button that confirms deleting the statistics.</comment>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <comment>After resetting.</comment>
        <translation>Die Statistik ist zurückgesetzt.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>Label of the number of games played.</comment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>Label of the number of games won.</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Win rate</source>
        <comment>Label of the percentage of games won.</comment>
        <translation>Gewinnquote</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Label of the number of wins in a row, up to now.</comment>
        <translation>Siegesserie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <comment>Label of the most wins in a row.</comment>
        <translation>Längste Siegesserie</translation>
    </message>
    <message>
        <source>Best time</source>
        <comment>Label of the time of the fastest win.</comment>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>Label of the number of moves in the shortest win.</comment>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Best score</source>
        <comment>Label of the highest standard score.</comment>
        <translation>Höchste Punktzahl</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <comment>Label of the sum of all Vegas scores.</comment>
        <translation>Vegas-Bilanz</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <comment>A figure as it is spoken, such as &apos;Played: 12&apos;.</comment>
        <translation>{label}: {value}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <comment>A percentage.</comment>
        <translation>{number} %</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>How many moves a game took.</comment>
        <translation>
            <numerusform>ein Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>none yet</source>
        <comment>In place of a figure, such as the best time.</comment>
        <translation>noch kein Wert</translation>
    </message>
    <message>
        <source>{start}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} is a date, {rate} a percentage.</comment>
        <translation>{start}: {rate}, {won} von {played} gewonnen</translation>
    </message>
    <message>
        <source>{start} to {end}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.</comment>
        <translation>{start} bis {end}: {rate}, {won} von {played} gewonnen</translation>
    </message>
    <message>
        <source>daily deal of {date}</source>
        <comment>A note on a past game.</comment>
        <translation>Tagesspiel vom {date}</translation>
    </message>
    <message>
        <source>Vegas scoring</source>
        <comment>A note on a past game.</comment>
        <translation>Vegas-Wertung</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>ein Durchgang</numerusform>
            <numerusform>%n Durchgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>no take-backs</source>
        <comment>A note: cards stayed on the foundations.</comment>
        <translation>ohne Zurückholen</translation>
    </message>
    <message>
        <source>assisted</source>
        <comment>A note: help that sees hidden cards was used.</comment>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Won, {date}: {details}. Deal {deal}.</source>
        <comment>A past game, spoken. {details} lists its time, moves, score and notes.</comment>
        <translation>Gewonnen, {date}: {details}. Spiel {deal}.</translation>
    </message>
    <message>
        <source>Lost, {date}: {details}. Deal {deal}.</source>
        <comment>A past game, spoken. {details} lists its time, moves, score and notes.</comment>
        <translation>Verloren, {date}: {details}. Spiel {deal}.</translation>
    </message>
    <message>
        <source>score {score}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>Punkte: {score}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Can be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Nicht lösbar</translation>
    </message>
    <message>
        <source>Undecided</source>
        <comment>Status line: the solver could not tell</comment>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <comment>Status line</comment>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>Pass {number} of {total}</source>
        <comment>Status line: through the stock</comment>
        <translation>Durchgang {number} von {total}</translation>
    </message>
    <message>
        <source>Moves {number}</source>
        <comment>Status line: how many were made</comment>
        <translation>Züge: {number}</translation>
    </message>
    <message>
        <source>Score {number}</source>
        <comment>Status line</comment>
        <translation>Punkte: {number}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <comment>Status line: playing time, such as 3:05</comment>
        <translation>Zeit: {time}</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Back</source>
        <comment>Menu item: close this menu</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>Menu item that presses this key</comment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item that presses this key</comment>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item that presses this key</comment>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Page down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Page up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>Menu item that types a space</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>Menu item that presses Backspace</comment>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>{name} menu</source>
        <comment>Spoken as a menu opens</comment>
        <translation>Menü {name}</translation>
    </message>
    <message>
        <source>{name}, button</source>
        <comment>Spoken on a button</comment>
        <translation>{name}, Schaltfläche</translation>
    </message>
    <message>
        <source>on</source>
        <comment>Spoken state of a check box</comment>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <comment>Spoken state of a check box</comment>
        <translation>aus</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Table</source>
        <comment>Name of the playing area</comment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Button: make the chosen move</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <comment>It has been turned on</comment>
        <translation>Vollbild.</translation>
    </message>
    <message>
        <source>Full screen off.</source>
        <comment>Back to a window</comment>
        <translation>Vollbild aus.</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <comment>The size of the board</comment>
        <translation>Zoom {percent} %.</translation>
    </message>
    <message>
        <source>Own voice off.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Eigene Stimme aus.</translation>
    </message>
    <message>
        <source>Own voice on.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Eigene Stimme ein.</translation>
    </message>
    <message>
        <source>Own voice on, when no screen reader runs.</source>
        <comment>One runs now</comment>
        <translation>Eigene Stimme ein, sobald kein Screenreader läuft.</translation>
    </message>
    <message>
        <source>All commands</source>
        <comment>Name of the menu of all menus</comment>
        <translation>Alle Befehle</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <comment>Its name for screen readers</comment>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <comment>Button: end the tutorial</comment>
        <translation>Lernpartie überspringen</translation>
    </message>
    <message>
        <source>No audio device: sounds are off.</source>
        <comment>Sound cues cannot play</comment>
        <translation>Kein Audiogerät: Die Töne sind aus.</translation>
    </message>
</context>
</TS>
