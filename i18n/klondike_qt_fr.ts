<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>Ask</name>
    <message numerus="yes">
        <source>{column}: {other} to {card}, %n down.</source>
        <comment>Column number; its run&apos;s first and last card; n face-down cards</comment>
        <translation>
            <numerusform>{column}&#xa0;: suite entre {other:object} et {card:object}, %n cachée.</numerusform>
            <numerusform>{column}&#xa0;: suite entre {other:object} et {card:object}, %n cachées.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column}: {other} to {card}.</source>
        <comment>Column number and its run</comment>
        <translation>{column}&#xa0;: suite entre {other:object} et {card:object}.</translation>
    </message>
    <message numerus="yes">
        <source>{column}: {card}, %n down.</source>
        <comment>n face-down cards</comment>
        <translation>
            <numerusform>{column}&#xa0;: {card}, %n cachée.</numerusform>
            <numerusform>{column}&#xa0;: {card}, %n cachées.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column}: {card}.</source>
        <comment>Column number and its only card</comment>
        <translation>{column}&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>{pile}: empty.</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}&#xa0;: vide.</translation>
    </message>
    <message>
        <source>{pile}: up to {card}.</source>
        <comment>A foundation&apos;s name and top card</comment>
        <translation>{pile}&#xa0;: {card} au sommet.</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: %n face down, then {cards}.</source>
        <comment>A column&apos;s cards</comment>
        <translation>
            <numerusform>{pile}&#xa0;: %n cachée, puis {cards}.</numerusform>
            <numerusform>{pile}&#xa0;: %n cachées, puis {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <comment>A column&apos;s name and cards</comment>
        <translation>{pile}&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <comment>Their top cards</comment>
        <translation>Fondations&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <comment>They have no cards</comment>
        <translation>Fondations vides.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>Pioche&#xa0;: %n carte.</numerusform>
            <numerusform>Pioche&#xa0;: %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <comment>It has no cards</comment>
        <translation>Pioche vide.</translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>Défausse&#xa0;: %n carte.</numerusform>
            <numerusform>Défausse&#xa0;: %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unlimited passes.</source>
        <comment>Through the stock</comment>
        <translation>Passages illimités.</translation>
    </message>
    <message>
        <source>Turning reaches {cards}.</source>
        <comment>Stock cards that can come on top</comment>
        <translation>Accessibles en piochant&#xa0;: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>%n carte inconnue accessible.</numerusform>
            <numerusform>%n cartes inconnues accessibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning reaches no card.</source>
        <comment>The stock is used up</comment>
        <translation>Aucune carte accessible en piochant.</translation>
    </message>
    <message>
        <source>No card has a useful move.</source>
        <comment>Answer to &apos;useful moves&apos;</comment>
        <translation>Aucune carte n’a de coup utile.</translation>
    </message>
    <message>
        <source>{card} has not been seen.</source>
        <comment>It has never been face up</comment>
        <translation>{card}&#xa0;: carte pas encore vue.</translation>
    </message>
    <message>
        <source>{card} is in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} est en colonne {column}.</translation>
    </message>
    <message>
        <source>{card} is on the foundation.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} est sur sa fondation.</translation>
    </message>
    <message>
        <source>{card} is face down in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} est face cachée en colonne {column}.</translation>
    </message>
    <message>
        <source>{card} is in the stock or waste, out of reach.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} est dans la pioche ou la défausse, inaccessible.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n turn(s) of the stock away.</source>
        <comment>Where it is</comment>
        <translation>
            <numerusform>{card}&#xa0;: piochez %n fois.</numerusform>
            <numerusform>{card}&#xa0;: piochez %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} est au sommet de la défausse.</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <comment>The number of a shuffle</comment>
        <translation>Donne {number}.</translation>
    </message>
    <message>
        <source>Draw one.</source>
        <comment>The rule in use: one card is turned at once</comment>
        <translation>Tirage à une carte.</translation>
    </message>
    <message>
        <source>Draw three.</source>
        <comment>The rule in use: three cards are turned at once</comment>
        <translation>Tirage à trois cartes.</translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <comment>Playing time, e.g. &apos;3 minutes, 5 seconds&apos;</comment>
        <translation>Temps&#xa0;: {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <comment>Made so far</comment>
        <translation>
            <numerusform>%n coup.</numerusform>
            <numerusform>%n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <comment>Points so far</comment>
        <translation>Score&#xa0;: {score}.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as de trèfle</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 de trèfle</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 de trèfle</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 de trèfle</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 de trèfle</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 de trèfle</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 de trèfle</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 de trèfle</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 de trèfle</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 de trèfle</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valet de trèfle</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dame de trèfle</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>roi de trèfle</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as de carreau</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 de carreau</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 de carreau</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 de carreau</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 de carreau</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 de carreau</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 de carreau</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 de carreau</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 de carreau</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 de carreau</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valet de carreau</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dame de carreau</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>roi de carreau</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as de cœur</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 de cœur</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 de cœur</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 de cœur</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 de cœur</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 de cœur</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 de cœur</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 de cœur</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 de cœur</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 de cœur</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valet de cœur</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dame de cœur</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>roi de cœur</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>as de pique</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 de pique</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 de pique</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 de pique</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 de pique</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 de pique</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 de pique</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 de pique</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 de pique</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 de pique</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valet de pique</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dame de pique</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>roi de pique</translation>
    </message>
</context>
<context>
    <name>Card as object</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>l’as de trèfle</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 2 de trèfle</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 3 de trèfle</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 4 de trèfle</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 5 de trèfle</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 6 de trèfle</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 7 de trèfle</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 8 de trèfle</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 9 de trèfle</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 10 de trèfle</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le valet de trèfle</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>la dame de trèfle</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le roi de trèfle</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>l’as de carreau</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 2 de carreau</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 3 de carreau</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 4 de carreau</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 5 de carreau</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 6 de carreau</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 7 de carreau</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 8 de carreau</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 9 de carreau</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 10 de carreau</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le valet de carreau</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>la dame de carreau</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le roi de carreau</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>l’as de cœur</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 2 de cœur</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 3 de cœur</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 4 de cœur</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 5 de cœur</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 6 de cœur</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 7 de cœur</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 8 de cœur</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 9 de cœur</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 10 de cœur</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le valet de cœur</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>la dame de cœur</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le roi de cœur</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>l’as de pique</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 2 de pique</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 3 de pique</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 4 de pique</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 5 de pique</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 6 de pique</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 7 de pique</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 8 de pique</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 9 de pique</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le 10 de pique</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le valet de pique</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>la dame de pique</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>le roi de pique</translation>
    </message>
</context>
<context>
    <name>Card kind</name>
    <message>
        <source>black ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>as noir</translation>
    </message>
    <message>
        <source>black 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>2 noir</translation>
    </message>
    <message>
        <source>black 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>3 noir</translation>
    </message>
    <message>
        <source>black 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>4 noir</translation>
    </message>
    <message>
        <source>black 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>5 noir</translation>
    </message>
    <message>
        <source>black 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>6 noir</translation>
    </message>
    <message>
        <source>black 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>7 noir</translation>
    </message>
    <message>
        <source>black 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>8 noir</translation>
    </message>
    <message>
        <source>black 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>9 noir</translation>
    </message>
    <message>
        <source>black 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>10 noir</translation>
    </message>
    <message>
        <source>black jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>valet noir</translation>
    </message>
    <message>
        <source>black queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>dame noire</translation>
    </message>
    <message>
        <source>black king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>roi noir</translation>
    </message>
    <message>
        <source>red ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>as rouge</translation>
    </message>
    <message>
        <source>red 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>2 rouge</translation>
    </message>
    <message>
        <source>red 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>3 rouge</translation>
    </message>
    <message>
        <source>red 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>4 rouge</translation>
    </message>
    <message>
        <source>red 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>5 rouge</translation>
    </message>
    <message>
        <source>red 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>6 rouge</translation>
    </message>
    <message>
        <source>red 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>7 rouge</translation>
    </message>
    <message>
        <source>red 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>8 rouge</translation>
    </message>
    <message>
        <source>red 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>9 rouge</translation>
    </message>
    <message>
        <source>red 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>10 rouge</translation>
    </message>
    <message>
        <source>red jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>valet rouge</translation>
    </message>
    <message>
        <source>red queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>dame rouge</translation>
    </message>
    <message>
        <source>red king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>roi rouge</translation>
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
        <translation>V</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>Corner letter of the queen on local playing cards</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <comment>Corner letter of the king on local playing cards</comment>
        <translation>R</translation>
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
        <translation>Co</translation>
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
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Move around</source>
        <comment>Menu title: commands that move the keyboard focus</comment>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>Menu title: commands that give information</comment>
        <translation>Demander</translation>
    </message>
    <message>
        <source>View</source>
        <comment>Menu title</comment>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>Menu title</comment>
        <translation>Aide</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>Menu item: shuffle and deal the cards</comment>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Shuffles and deals again.</source>
        <comment>What it does</comment>
        <translation>Mélange et redistribue les cartes.</translation>
    </message>
    <message>
        <source>New game with options…</source>
        <comment>Menu item</comment>
        <translation>Nouvelle partie avec options…</translation>
    </message>
    <message>
        <source>Chooses draw, passes, take-backs and scoring.</source>
        <comment>What it does</comment>
        <translation>Règle le tirage, les passages, les reprises et le score.</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <comment>Menu item</comment>
        <translation>Recommencer cette donne</translation>
    </message>
    <message>
        <source>Deals the same cards again.</source>
        <comment>What it does</comment>
        <translation>Redistribue les mêmes cartes.</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <comment>Menu item</comment>
        <translation>Jouer une donne par numéro…</translation>
    </message>
    <message>
        <source>Deals the cards that belong to a number.</source>
        <comment>What it does</comment>
        <translation>Distribue la donne qui correspond à un numéro.</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <comment>Menu item: one shuffle a day</comment>
        <translation>Donne du jour…</translation>
    </message>
    <message>
        <source>Shows today&apos;s deal and the calendar.</source>
        <comment>What it does</comment>
        <translation>Affiche la donne du jour et le calendrier.</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <comment>Menu item</comment>
        <translation>Statistiques…</translation>
    </message>
    <message>
        <source>Shows your results and past games.</source>
        <comment>What it does</comment>
        <translation>Affiche vos résultats et vos parties passées.</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>Menu item</comment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stops the clock until your next command.</source>
        <comment>What it does</comment>
        <translation>Arrête le chronomètre jusqu’à votre prochaine commande.</translation>
    </message>
    <message>
        <source>Open game…</source>
        <comment>Menu item</comment>
        <translation>Ouvrir une partie…</translation>
    </message>
    <message>
        <source>Opens a game file.</source>
        <comment>What it does</comment>
        <translation>Ouvre un fichier de partie.</translation>
    </message>
    <message>
        <source>Save game as…</source>
        <comment>Menu item</comment>
        <translation>Enregistrer la partie sous…</translation>
    </message>
    <message>
        <source>Writes this game to a file.</source>
        <comment>What it does</comment>
        <translation>Enregistre cette partie dans un fichier.</translation>
    </message>
    <message>
        <source>Copy game</source>
        <comment>Menu item</comment>
        <translation>Copier la partie</translation>
    </message>
    <message>
        <source>Copies this game as text.</source>
        <comment>What it does</comment>
        <translation>Copie cette partie sous forme de texte.</translation>
    </message>
    <message>
        <source>Copy deal number</source>
        <comment>Menu item</comment>
        <translation>Copier le numéro de donne</translation>
    </message>
    <message>
        <source>Copies this deal&apos;s number.</source>
        <comment>What it does</comment>
        <translation>Copie le numéro de cette donne.</translation>
    </message>
    <message>
        <source>Paste game</source>
        <comment>Menu item</comment>
        <translation>Coller une partie</translation>
    </message>
    <message>
        <source>Opens a copied game or deal number.</source>
        <comment>What it does</comment>
        <translation>Ouvre la partie ou le numéro de donne que vous avez copié.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <comment>Menu item</comment>
        <translation>Paramètres…</translation>
    </message>
    <message>
        <source>Changes speech, looks, keys and language.</source>
        <comment>What it does</comment>
        <translation>Règle la parole, l’apparence, les touches et la langue.</translation>
    </message>
    <message>
        <source>Quit</source>
        <comment>Menu item</comment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Closes the window. The game is kept.</source>
        <comment>What it does</comment>
        <translation>Ferme la fenêtre. La partie est conservée.</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <comment>Menu item: draw cards</comment>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Turns cards onto the waste, wherever the focus is.</source>
        <comment>What it does</comment>
        <translation>Retourne des cartes sur la défausse, où que soit le curseur.</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <comment>Menu item</comment>
        <translation>Prendre ou poser</translation>
    </message>
    <message>
        <source>Picks up the focused card, or puts the held card here.</source>
        <comment>What it does</comment>
        <translation>Prend la carte sous le curseur, ou pose ici la carte en main.</translation>
    </message>
    <message>
        <source>Play the focused card</source>
        <comment>Menu item</comment>
        <translation>Jouer la carte sous le curseur</translation>
    </message>
    <message>
        <source>Makes the best move of this card or its run.</source>
        <comment>What it does</comment>
        <translation>Joue le meilleur coup de cette carte ou de sa suite.</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>Menu item: let go of a card</comment>
        <translation>Remettre en place</translation>
    </message>
    <message>
        <source>Puts the held card back; otherwise leaves full screen.</source>
        <comment>What it does</comment>
        <translation>Remet en place la carte en main&#xa0;; sinon, quitte le plein écran.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <comment>Menu item and button</comment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Finishes the game; until it can, sends up the safe cards.</source>
        <comment>What it does</comment>
        <translation>Termine la partie&#xa0;; s’il est trop tôt, monte les cartes sans risque.</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>Menu item and button</comment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Takes back the last move.</source>
        <comment>What it does</comment>
        <translation>Annule le dernier coup.</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>Menu item and button</comment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Makes the undone move again.</source>
        <comment>What it does</comment>
        <translation>Rejoue le coup annulé.</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>Menu item and button</comment>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Suggests one move and says why.</source>
        <comment>What it does</comment>
        <translation>Propose un coup et dit pourquoi.</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <comment>Menu item</comment>
        <translation>Suivre le conseil</translation>
    </message>
    <message>
        <source>Makes the suggested move.</source>
        <comment>What it does</comment>
        <translation>Joue le coup conseillé.</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <comment>Menu item and button</comment>
        <translation>Revenir à une position gagnable</translation>
    </message>
    <message>
        <source>Undoes to the last position that could be won.</source>
        <comment>What it does</comment>
        <translation>Annule les coups jusqu’à la dernière position gagnable.</translation>
    </message>
    <message>
        <source>Watch the solution…</source>
        <comment>Menu item</comment>
        <translation>Voir la solution…</translation>
    </message>
    <message>
        <source>Shows a win from here on a copy of the game.</source>
        <comment>What it does</comment>
        <translation>Montre comment gagner à partir d’ici, sur une copie de la partie.</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Menu item</comment>
        <translation>Colonne {column}</translation>
    </message>
    <message>
        <source>Goes to column {column}, or puts the held card there. Again: reads it.</source>
        <comment>What it does. Again means pressing the key a second time</comment>
        <translation>Va à la colonne {column}, ou y pose la carte en main. Second appui&#xa0;: lit la colonne.</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Menu item: the turned cards</comment>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Goes to the waste. Again: reads its visible cards.</source>
        <comment>What it does</comment>
        <translation>Va à la défausse. Second appui&#xa0;: lit ses cartes visibles.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Menu item: the four piles built from ace to king</comment>
        <translation>Fondations</translation>
    </message>
    <message>
        <source>Goes to the foundations, or puts the held card there. Again: the next one.</source>
        <comment>What it does</comment>
        <translation>Va aux fondations, ou y pose la carte en main. Second appui&#xa0;: fondation suivante.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item: a direction</comment>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Goes to the pile on the left.</source>
        <comment>What it does</comment>
        <translation>Va à la pile de gauche.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item: a direction</comment>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Goes to the pile on the right.</source>
        <comment>What it does</comment>
        <translation>Va à la pile de droite.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item: a direction</comment>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Goes up the column, then to the top row.</source>
        <comment>What it does</comment>
        <translation>Remonte la colonne, puis va à la rangée du haut.</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item: a direction</comment>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Goes down to the columns and through their cards.</source>
        <comment>What it does</comment>
        <translation>Descend vers les colonnes, puis parcourt leurs cartes.</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <comment>Menu item</comment>
        <translation>Début de la rangée</translation>
    </message>
    <message>
        <source>Goes to the first pile of this row.</source>
        <comment>What it does</comment>
        <translation>Va à la première pile de cette rangée.</translation>
    </message>
    <message>
        <source>End of the row</source>
        <comment>Menu item</comment>
        <translation>Fin de la rangée</translation>
    </message>
    <message>
        <source>Goes to the last pile of this row.</source>
        <comment>What it does</comment>
        <translation>Va à la dernière pile de cette rangée.</translation>
    </message>
    <message>
        <source>Board summary</source>
        <comment>Menu item</comment>
        <translation>Résumé du plateau</translation>
    </message>
    <message>
        <source>Tells the whole board in short.</source>
        <comment>What it does</comment>
        <translation>Décrit brièvement tout le plateau.</translation>
    </message>
    <message>
        <source>Board as text…</source>
        <comment>Menu item</comment>
        <translation>Plateau en texte…</translation>
    </message>
    <message>
        <source>Shows the board to read line by line.</source>
        <comment>What it does</comment>
        <translation>Affiche le plateau pour le lire ligne par ligne.</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <comment>Menu item</comment>
        <translation>Coups utiles</translation>
    </message>
    <message>
        <source>Tells the moves that change something.</source>
        <comment>What it does</comment>
        <translation>Annonce les coups qui changent quelque chose.</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <comment>Menu item</comment>
        <translation>Choisir un coup…</translation>
    </message>
    <message>
        <source>Lists the useful moves to play one.</source>
        <comment>What it does</comment>
        <translation>Liste les coups utiles pour en jouer un.</translation>
    </message>
    <message>
        <source>This pile</source>
        <comment>Menu item</comment>
        <translation>Cette pile</translation>
    </message>
    <message>
        <source>Reads the whole pile under the focus.</source>
        <comment>What it does</comment>
        <translation>Lit toute la pile sous le curseur.</translation>
    </message>
    <message>
        <source>Cards on the foundations</source>
        <comment>Menu item</comment>
        <translation>Cartes des fondations</translation>
    </message>
    <message>
        <source>Tells how far each suit is built.</source>
        <comment>What it does</comment>
        <translation>Dit où en est chaque famille.</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <comment>Menu item</comment>
        <translation>Pioche et défausse</translation>
    </message>
    <message>
        <source>Counts them. Again: the seen cards that turning can reach.</source>
        <comment>What it does</comment>
        <translation>Compte leurs cartes. Second appui&#xa0;: les cartes déjà vues accessibles en piochant.</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <comment>Menu item</comment>
        <translation>Chercher une carte…</translation>
    </message>
    <message>
        <source>Goes to a card, or a kind such as a red 7.</source>
        <comment>What it does</comment>
        <translation>Va à une carte, ou à un type de carte, comme un 7 rouge.</translation>
    </message>
    <message>
        <source>Game information</source>
        <comment>Menu item</comment>
        <translation>Informations sur la partie</translation>
    </message>
    <message>
        <source>Tells the deal number, time, moves and score.</source>
        <comment>What it does</comment>
        <translation>Annonce le numéro de donne, le temps, les coups et le score.</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <comment>Menu item</comment>
        <translation>Puis-je encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Looks at the hidden cards to tell whether a win is left.</source>
        <comment>What it does</comment>
        <translation>Regarde les cartes cachées pour dire si la partie reste gagnable.</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <comment>Menu item</comment>
        <translation>Répéter le dernier message</translation>
    </message>
    <message>
        <source>Says the last message again.</source>
        <comment>What it does</comment>
        <translation>Redit le dernier message.</translation>
    </message>
    <message>
        <source>Message history…</source>
        <comment>Menu item</comment>
        <translation>Historique des messages…</translation>
    </message>
    <message>
        <source>Shows the recent messages.</source>
        <comment>What it does</comment>
        <translation>Affiche les messages récents.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>Menu item</comment>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Fills the screen, or stops doing so.</source>
        <comment>What it does</comment>
        <translation>Active ou quitte le plein écran.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>Menu item</comment>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Makes the board larger.</source>
        <comment>What it does</comment>
        <translation>Agrandit le plateau.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>Menu item</comment>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Makes the board smaller.</source>
        <comment>What it does</comment>
        <translation>Réduit le plateau.</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <comment>Menu item</comment>
        <translation>Ajuster à la fenêtre</translation>
    </message>
    <message>
        <source>Shows the whole board.</source>
        <comment>What it does</comment>
        <translation>Affiche tout le plateau.</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <comment>Menu item</comment>
        <translation>Activer ou couper la voix du jeu</translation>
    </message>
    <message>
        <source>Lets the game speak without a screen reader.</source>
        <comment>What it does</comment>
        <translation>Fait parler le jeu sans lecteur d’écran.</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <comment>Menu item</comment>
        <translation>Ouvrir le menu</translation>
    </message>
    <message>
        <source>Opens all menus at the focus.</source>
        <comment>What it does</comment>
        <translation>Ouvre tous les menus à l’emplacement du curseur.</translation>
    </message>
    <message>
        <source>How to play…</source>
        <comment>Menu item: opens the help</comment>
        <translation>Comment jouer…</translation>
    </message>
    <message>
        <source>Opens the rules, tips and keys.</source>
        <comment>What it does</comment>
        <translation>Ouvre les règles, les astuces et la liste des touches.</translation>
    </message>
    <message>
        <source>Guided game</source>
        <comment>Menu item: a tutorial</comment>
        <translation>Partie guidée</translation>
    </message>
    <message>
        <source>Teaches the keys in a short game.</source>
        <comment>What it does</comment>
        <translation>Vous apprend les touches en une courte partie.</translation>
    </message>
    <message>
        <source>Key practice</source>
        <comment>Menu item</comment>
        <translation>Découverte des touches</translation>
    </message>
    <message>
        <source>Makes keys say what they do, and do nothing else.</source>
        <comment>What it does</comment>
        <translation>Les touches disent ce qu’elles font, sans agir.</translation>
    </message>
    <message>
        <source>About Klondike Qt…</source>
        <comment>Menu item</comment>
        <translation>À propos de Klondike Qt…</translation>
    </message>
    <message>
        <source>Shows the version and credits.</source>
        <comment>What it does</comment>
        <translation>Affiche la version et les crédits.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>&amp;Earlier month</source>
        <comment>Button: show the month before.</comment>
        <translation>Mois &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <comment>Button: show the month after.</comment>
        <translation>Mois &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>Button: play the selected day&apos;s deal.</comment>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Copy &amp;result</source>
        <comment>Button: copy the selected day&apos;s result as a line of text.</comment>
        <translation>Copier le &amp;résultat</translation>
    </message>
    <message>
        <source>Future days cannot be played.</source>
        <comment>On trying to go past today.</comment>
        <translation>Les donnes à venir ne sont pas encore jouables.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <comment>Window title.</comment>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Summary</source>
        <comment>Name of the list: today&apos;s deal, next deal, streaks.</comment>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>Name of the grid of days.</comment>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>A new daily deal is ready.</source>
        <comment>Said at midnight UTC.</comment>
        <translation>Une nouvelle donne du jour est prête.</translation>
    </message>
    <message>
        <source>This day has no result to copy yet.</source>
        <comment>After Copy Result.</comment>
        <translation>Pas encore de résultat à copier pour ce jour.</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <comment>{line} is the result that was copied.</comment>
        <translation>Copié&#xa0;: {line}</translation>
    </message>
    <message>
        <source>won</source>
        <comment>A day&apos;s deal was started on that day and won.</comment>
        <translation>gagnée</translation>
    </message>
    <message>
        <source>won late</source>
        <comment>A day&apos;s deal was started later and won.</comment>
        <translation>gagnée en retard</translation>
    </message>
    <message>
        <source>tried</source>
        <comment>A day&apos;s deal was played but not won.</comment>
        <translation>tentée</translation>
    </message>
    <message>
        <source>open</source>
        <comment>A day&apos;s deal has not been played yet.</comment>
        <translation>à jouer</translation>
    </message>
    <message>
        <source>Won in {time} with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Gagnée en {time}, en {moves}.</translation>
    </message>
    <message>
        <source>Won late in {time} with {moves}.</source>
        <comment>Won after the deal&apos;s own day. {time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Gagnée en retard, en {time}, en {moves}.</translation>
    </message>
    <message>
        <source>Left unfinished after {time}, with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Laissée inachevée après {time}, en {moves}.</translation>
    </message>
    <message>
        <source>The game was assisted.</source>
        <comment>Help that sees hidden cards was used.</comment>
        <translation>Partie assistée.</translation>
    </message>
    <message>
        <source>You are playing it now.</source>
        <comment>Said of a day&apos;s deal.</comment>
        <translation>Vous y jouez en ce moment.</translation>
    </message>
    <message>
        <source>Deal {deal}, known to be winnable.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Donne {deal}, vérifiée gagnable.</translation>
    </message>
    <message>
        <source>Deal {deal}, not checked by a solver.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Donne {deal}, non vérifiée par un solveur.</translation>
    </message>
    <message>
        <source>{weekday} at {time}</source>
        <comment>When the next deal comes: &apos;Monday at 01:00&apos;.</comment>
        <translation>{weekday} à {time}</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>Label of the number of today&apos;s deal.</comment>
        <translation>Donne d’aujourd’hui</translation>
    </message>
    <message>
        <source>Next deal</source>
        <comment>Label of when the next daily deal comes.</comment>
        <translation>Prochaine donne</translation>
    </message>
    <message>
        <source>Time until then</source>
        <comment>Label of the wait for the next daily deal.</comment>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <comment>Label of the days won in a row, up to now.</comment>
        <translation>Série de jours gagnés</translation>
    </message>
    <message>
        <source>Best daily streak</source>
        <comment>Label of the most days won in a row.</comment>
        <translation>Meilleure série de jours</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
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
        <translation>{date}&#xa0;: pas encore disponible</translation>
    </message>
    <message>
        <source>Today, {date}: {state}</source>
        <comment>{state} is won, tried or open.</comment>
        <translation>Aujourd’hui, {date}&#xa0;: {state}</translation>
    </message>
    <message>
        <source>{date}: {state}</source>
        <comment>{state} is won, won late, tried or open.</comment>
        <translation>{date}&#xa0;: {state}</translation>
    </message>
    <message>
        <source>Klondike Qt daily deal {date}, draw {draw}.</source>
        <comment>Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.</comment>
        <translation>Klondike Qt, donne du jour {date}, tirage à {draw}.</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Play a deal by number</source>
        <comment>Dialog title</comment>
        <translation>Jouer une donne par numéro</translation>
    </message>
    <message>
        <source>Deal number:</source>
        <comment>Label: a shuffle&apos;s number</comment>
        <translation>Numéro de donne&#xa0;:</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Button: deal the cards</comment>
        <translation>Distribuer</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Solitaire</source>
        <comment>Kind of application, shown in the system&apos;s menu</comment>
        <translation>Solitaire</translation>
    </message>
    <message>
        <source>Play solitaire by mouse, keyboard, switch or screen reader</source>
        <comment>One line in the system&apos;s menu and software centre, with no full stop. A switch is a single button for players with a motor disability</comment>
        <translation>Jouez au solitaire à la souris, au clavier, au contacteur ou avec un lecteur d’écran</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;klondike;accessible;</source>
        <comment>Search words for the system&apos;s menu. End each with an ASCII semicolon</comment>
        <translation>solitaire;patience;réussite;cartes;klondike;accessible;</translation>
    </message>
    <message>
        <source>The classic card game Klondike, drawing one card or three, with unlimited undo, hints, a daily deal and statistics.</source>
        <comment>First paragraph in the software centre</comment>
        <translation>Le Klondike, jeu de cartes classique, en tirage à une ou à trois cartes, avec annulations illimitées, conseils, donne du jour et statistiques.</translation>
    </message>
    <message>
        <source>Every move can be made with the mouse, the keyboard or a switch, and is announced by a screen reader or by the game&apos;s own voice. The game never uses the network.</source>
        <comment>Second paragraph in the software centre. A switch is a single button for players with a motor disability</comment>
        <translation>Chaque coup peut se jouer à la souris, au clavier ou au contacteur, et il est annoncé par un lecteur d’écran ou par la voix du jeu. Le jeu n’utilise jamais le réseau.</translation>
    </message>
    <message>
        <source>Klondike game</source>
        <comment>What a file manager calls a saved .klondike file</comment>
        <translation>Partie de Klondike</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong</source>
        <comment>Dialog title</comment>
        <translation>Une erreur est survenue</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own. You can play on. To report the error, copy the text below: it holds this game and the details.</source>
        <comment>After an unexpected error</comment>
        <translation>Klondike Qt a rencontré une erreur interne. Vous pouvez continuer à jouer. Pour la signaler, copiez le texte ci-dessous&#xa0;: il contient cette partie et les détails.</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own and cannot start. To report the error, copy the text below.</source>
        <comment>In place of the game&apos;s window</comment>
        <translation>Klondike Qt a rencontré une erreur interne et ne peut pas démarrer. Pour la signaler, copiez le texte ci-dessous.</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>Name of a text</comment>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <comment>Button</comment>
        <translation>Copier le rapport</translation>
    </message>
    <message>
        <source>Report copied.</source>
        <comment>To the clipboard</comment>
        <translation>Rapport copié.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find a card</source>
        <comment>Dialog title</comment>
        <translation>Chercher une carte</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>Name of the list of cards that fit the search</comment>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>Button</comment>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Such as queen of hearts, QH or red 7.</source>
        <comment>What can be typed</comment>
        <translation>Par exemple&#xa0;: dame de pique, DP ou 7 rouge.</translation>
    </message>
    <message>
        <source>Card:</source>
        <comment>Label of the search field</comment>
        <translation>Carte&#xa0;:</translation>
    </message>
    <message>
        <source>No such card.</source>
        <comment>Nothing fits the search</comment>
        <translation>Aucune carte ne correspond.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Leaving this game counts as a loss.</source>
        <comment>Before a new deal</comment>
        <translation>Quitter cette partie compte comme une défaite.</translation>
    </message>
    <message>
        <source>Auto-finish could complete this game, so leaving it counts as a win.</source>
        <comment>Before a new deal</comment>
        <translation>La commande Terminer pourrait achever cette partie&#xa0;: la quitter compte donc comme une victoire.</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <comment>Button: go on to the other game</comment>
        <translation>Quitter cette partie</translation>
    </message>
    <message>
        <source>{name} cannot be opened.</source>
        <comment>A file; the reason follows</comment>
        <translation>Impossible d’ouvrir {name}.</translation>
    </message>
    <message>
        <source>{name} cannot be saved.</source>
        <comment>A file; the reason follows</comment>
        <translation>Impossible d’enregistrer {name}.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>Partie enregistrée sous {name}.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <comment>Dialog title</comment>
        <translation>Quitter cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>It does not count in your statistics.</source>
        <comment>About leaving a game</comment>
        <translation>Elle ne compte pas dans vos statistiques.</translation>
    </message>
    <message>
        <source>Game copied.</source>
        <comment>To the clipboard</comment>
        <translation>Partie copiée.</translation>
    </message>
    <message>
        <source>Deal number copied.</source>
        <comment>To the clipboard</comment>
        <translation>Numéro de donne copié.</translation>
    </message>
    <message>
        <source>Klondike games</source>
        <comment>A type of file</comment>
        <translation>Parties de Klondike</translation>
    </message>
    <message>
        <source>All files</source>
        <comment>A type of file</comment>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, press an arrow key to move around, or click a card.</source>
        <comment>Tutorial; cancel is a key&apos;s name</comment>
        <translation>Partie guidée&#xa0;; {cancel} pour la passer. Montez chaque famille de l’as au roi sur les fondations. D’abord, appuyez sur une flèche pour vous déplacer, ou cliquez sur une carte.</translation>
    </message>
    <message>
        <source>Digits jump to the columns. Press {source_key} for {card}.</source>
        <comment>Tutorial; source_key is a digit key</comment>
        <translation>Les chiffres mènent aux colonnes. Appuyez sur {source_key} pour atteindre {card:object}.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up, or click it.</source>
        <comment>Tutorial; activate is a key&apos;s name</comment>
        <translation>Sur {card:object}, appuyez sur {activate} pour prendre cette carte, ou cliquez dessus.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Press {target_key} to put down {card}, or click its new place.</source>
        <comment>Tutorial; target_key is a digit key</comment>
        <translation>Une carte se pose sur la valeur juste au-dessus, de l’autre couleur, ou sur sa fondation. Appuyez sur {target_key} pour poser {card:object}, ou cliquez sur sa nouvelle place.</translation>
    </message>
    <message>
        <source>There is a quicker way. Press {source_key} then {best}, or double-click, to play {card}.</source>
        <comment>Tutorial; source_key and best are keys</comment>
        <translation>Il y a plus rapide. Appuyez sur {source_key} puis {best}, ou double-cliquez, pour jouer {card:object}.</translation>
    </message>
    <message>
        <source>For new cards, press {turn} or click the stock.</source>
        <comment>Tutorial</comment>
        <translation>Pour de nouvelles cartes, appuyez sur {turn} ou cliquez sur la pioche.</translation>
    </message>
    <message>
        <source>You can ask at any time. Press {moves} for the useful moves, or {board} for the board; the Ask menu has more.</source>
        <comment>Tutorial; moves and board are keys</comment>
        <translation>Renseignez-vous à tout moment. Appuyez sur {moves} pour les coups utiles, ou sur {board} pour le plateau&#xa0;; le menu Demander en propose davantage.</translation>
    </message>
    <message>
        <source>That is all you need. {hint} gives a hint and {undo} undoes. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial; hint and undo are keys</comment>
        <translation>Vous savez l’essentiel. {hint} pour un conseil, {undo} pour annuler. Cette donne est gagnable&#xa0;: bonne partie&#xa0;!</translation>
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
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Topics</source>
        <comment>Name of the list</comment>
        <translation>Rubriques</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>Topic: how the cards are laid out</comment>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Klondike is played with one deck of 52 cards.
Seven columns hold 1 to 7 cards. Only the last card of each is face up.
The other 24 cards are the stock. Cards turned from it lie on the waste.
The four foundations start empty: one each for clubs, diamonds, hearts and spades.
The stock, the waste and the foundations are the top row. The columns lie below them.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Le Klondike se joue avec un jeu de 52 cartes.
Sept colonnes comptent de 1 à 7 cartes. Seule la dernière de chacune est face visible.
Les 24 autres cartes forment la pioche. Les cartes piochées vont sur la défausse.
Les quatre fondations sont vides au départ, une par famille&#xa0;: trèfle, carreau, cœur et pique.
La pioche, la défausse et les fondations forment la rangée du haut. Les colonnes sont en dessous.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>Topic</comment>
        <translation>Règles</translation>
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
        <translation>Vous gagnez quand les 52 cartes sont sur les fondations, chaque famille montée de l’as au roi.
Une carte se pose sur une colonne dont la dernière carte est de la valeur juste au-dessus et de l’autre couleur. Carreau et cœur sont rouges&#xa0;; trèfle et pique sont noirs.
Une carte visible emporte les cartes posées sur elle. Ensemble, elles forment une suite.
Seul un roi, ou une suite qui commence par un roi, peut aller sur une colonne vide.
Une carte cachée se retourne dès que plus rien ne la couvre.
Piocher place trois cartes, ou une seule, sur la défausse. Seule celle du dessus est jouable. Quand la pioche est vide, piocher la recharge avec la défausse.
Le score standard accorde 10 points par carte montée en fondation, 5 par carte passée de la défausse à une colonne et 5 par carte retournée. Reprendre une carte d’une fondation coûte 15 points. Recharger la pioche en coûte 100 en tirage à une carte, et 20 à partir du quatrième passage en tirage à trois cartes. Le temps ne compte jamais.</translation>
    </message>
    <message>
        <source>An example move</source>
        <comment>Topic</comment>
        <translation>Un exemple de coup</translation>
    </message>
    <message>
        <source>Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one lower and of the other colour, so it fits.
By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press 3 and then {best}, which finds the place for you.
By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. A right click sends up every card that is safe to send.
The card under the 9 then turns up. {undo} takes the move back.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Supposons que la colonne 3 finisse par le 9 de carreau et la colonne 5 par le 10 de trèfle. Le 9 est juste en dessous et de l’autre couleur&#xa0;: il convient.
Au clavier&#xa0;: appuyez sur 3 pour aller au 9, sur {activate} pour le prendre et sur 5 pour le poser. Ou bien appuyez sur 3 puis sur {best}, qui trouve la place pour vous.
À la souris&#xa0;: faites glisser le 9 sur le 10, cliquez sur l’un puis sur l’autre, ou double-cliquez sur le 9. Un clic droit monte toutes les cartes qui peuvent monter sans risque.
La carte qui était sous le 9 se retourne alors. {undo} annule le coup.</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>Topic</comment>
        <translation>Astuces</translation>
    </message>
    <message>
        <source>Turning up cards matters most. Given a choice, take from the column with the most face-down cards.
Send up aces and twos at once. Higher cards may still be needed to build on.
In draw three, each card you take from the waste changes which cards the next pass shows.
{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Le plus important est de retourner des cartes. Si vous avez le choix, prenez dans la colonne qui a le plus de cartes cachées.
Montez tout de suite les as et les 2. Les cartes plus hautes peuvent encore servir à en recevoir d’autres.
En tirage à trois cartes, chaque carte prise dans la défausse change les cartes que montrera le passage suivant.
{moves} annonce les coups utiles, {board} décrit tout le plateau et {hint} donne un conseil.</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <comment>Topic</comment>
        <translation>Erreurs courantes</translation>
    </message>
    <message>
        <source>Emptying a column when no king is ready for it.
Building one foundation far ahead of the others, so that low cards have nothing left to lie on.
Playing every waste card that fits, when it frees nothing and takes a place that a column&apos;s card needs.
Playing on in a lost game. About one deal in five cannot be won in draw three, and many more are lost on the way. {way_back} returns to the last position that could be won.</source>
        <comment>Help text; keep one paragraph a line; the placeholder is a key</comment>
        <translation>Vider une colonne sans avoir de roi à y poser.
Monter une fondation bien plus haut que les autres&#xa0;: les petites cartes n’ont alors plus où se poser.
Jouer toute carte de la défausse qui convient, même si elle ne libère rien et prend la place dont une carte des colonnes a besoin.
Poursuivre une partie perdue. En tirage à trois cartes, environ une donne sur cinq n’est pas gagnable, et bien d’autres se perdent en route. {way_back} ramène à la dernière position gagnable.</translation>
    </message>
    <message>
        <source>Variations</source>
        <comment>Topic</comment>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Draw one turns a single card, and is easier than draw three.
The passes through the stock can be limited to three or one.
Taking cards back off the foundations can be forbidden.
Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.
The daily deal is the same for everyone, and changes at midnight UTC.
The Game menu has all of these.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Le tirage à une carte n’en retourne qu’une à la fois&#xa0;; il est plus facile que le tirage à trois cartes.
Les passages de la pioche peuvent être limités à trois ou à un seul.
La reprise de cartes sur les fondations peut être interdite.
Le score Vegas part de moins 52 et rapporte 5 par carte sur les fondations.
La donne du jour est la même pour tout le monde et change à minuit UTC.
Tout cela se trouve dans le menu Partie.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <comment>Topic</comment>
        <translation>Accessibilité</translation>
    </message>
    <message>
        <source>With a screen reader, every pile and face-up card is a button, and every move is announced. Without one, {own_voice} turns on the game&apos;s own voice.
{settings} opens the settings: verbosity, short names for braille, large-print and high-contrast decks, zoom, your own keys and switch access.
With one switch, the choices come by in turn, useful moves first, and Space or Enter takes one. With two, Space steps and Enter chooses.
The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal key closes.
With voice control, say a card&apos;s or a pile&apos;s name to click it.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Avec un lecteur d’écran, chaque pile et chaque carte visible est un bouton, et chaque coup est annoncé. Sans lecteur d’écran, {own_voice} active la voix du jeu.
{settings} ouvre les paramètres&#xa0;: verbosité, noms courts pour le braille, cartes à gros caractères ou à contraste élevé, zoom, touches personnalisées et accès par contacteur.
Avec un contacteur, les choix défilent, coups utiles en premier, et Espace ou Entrée en choisit un. Avec deux, Espace avance et Entrée choisit.
Le pavé numérique suffit pour toute une partie, avec Verr. Num. activé. Dans les menus et les boîtes de dialogue, 8, 2, 4 et 6 servent de flèches, 5 sert d’Espace, plus et moins passent d’un élément à l’autre, et la touche décimale ferme.
En commande vocale, dites le nom d’une carte ou d’une pile pour cliquer dessus.</translation>
    </message>
    <message>
        <source>A little history</source>
        <comment>Topic</comment>
        <translation>Un peu d’histoire</translation>
    </message>
    <message>
        <source>The game takes its name from the Klondike Gold Rush.
A 1914 edition of Lady Cadogan&apos;s book of patience games calls it “Canfield or Klondike”.
It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with cards by Susan Kare.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Le jeu doit son nom à la ruée vers l’or du Klondike.
Une édition de 1914 du recueil de patiences de Lady Cadogan l’appelle «&#xa0;Canfield or Klondike&#xa0;».
Il est entré dans les bureaux en 1990 avec Windows 3.0, dans un programme de Wes Cherry aux cartes dessinées par Susan Kare.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Topic: the keyboard commands</comment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Klondike Qt {version}
Klondike solitaire by mouse, keyboard, switch or screen reader.
The translations are model-made and have not been reviewed by native speakers.
Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.
The game never uses the network. It keeps its data in {path}</source>
        <comment>About box; keep one paragraph a line; model-made means made by an AI language model</comment>
        <translation>Klondike Qt {version}
Le solitaire Klondike à la souris, au clavier, au contacteur ou avec un lecteur d’écran.
Les traductions ont été faites par un modèle d’IA et n’ont pas été relues par des locuteurs natifs.
Réalisé avec Qt {qt} via PySide6, avec Prism pour la parole et miniaudio pour le son.
Le jeu n’utilise jamais le réseau. Il conserve ses données dans {path}</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>It uncovers the deepest column.</source>
        <comment>Why this move: that column has the most face-down cards</comment>
        <translation>Pour dégager la colonne qui cache le plus de cartes.</translation>
    </message>
    <message>
        <source>It turns up a card.</source>
        <comment>Why this move</comment>
        <translation>Pour retourner une carte.</translation>
    </message>
    <message>
        <source>{card} is ready for the space.</source>
        <comment>Why: card is a king</comment>
        <translation>{card:object} pourra prendre la place.</translation>
    </message>
    <message>
        <source>It empties a column.</source>
        <comment>Why this move</comment>
        <translation>Pour vider une colonne.</translation>
    </message>
    <message>
        <source>It makes a place for {card}.</source>
        <comment>Why this move</comment>
        <translation>Pour pouvoir poser {card:object}.</translation>
    </message>
    <message>
        <source>It frees {card}.</source>
        <comment>Why this move</comment>
        <translation>Pour libérer {card:object}.</translation>
    </message>
    <message>
        <source>It builds the foundation.</source>
        <comment>Why this move</comment>
        <translation>Pour faire monter la fondation.</translation>
    </message>
    <message>
        <source>No other card needs it.</source>
        <comment>Why a card is safe to send up</comment>
        <translation>Aucune autre carte n’en a besoin.</translation>
    </message>
    <message>
        <source>It brings a stock card into play.</source>
        <comment>Why this move</comment>
        <translation>Pour mettre en jeu une carte de la pioche.</translation>
    </message>
    <message>
        <source>It shows new cards.</source>
        <comment>Why to turn the stock</comment>
        <translation>Pour voir de nouvelles cartes.</translation>
    </message>
    <message>
        <source>It prepares a later move.</source>
        <comment>Why this move</comment>
        <translation>Pour préparer un autre coup.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Piochez %n fois pour atteindre {card:object}.</numerusform>
            <numerusform>Piochez %n fois pour atteindre {card:object}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Piochez %n fois pour atteindre une carte utile.</numerusform>
            <numerusform>Piochez %n fois pour atteindre une carte utile.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <comment>move is a whole sentence that names a move</comment>
        <translation>Conseil&#xa0;: {move}</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <comment>For learners; key is a key&apos;s name</comment>
        <translation>{key} joue ce coup.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Ended</source>
        <comment>Column heading: the date and time a game ended.</comment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Column heading: the deal&apos;s number.</comment>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>Column heading: won or lost.</comment>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Column heading: how long the game took.</comment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Column heading: how many moves were made.</comment>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Column heading: the points scored.</comment>
        <translation>Score</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>Column heading: options and such things as &apos;assisted&apos;.</comment>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The result of one game.</comment>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>The result of one game.</comment>
        <translation>Perdue</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>New key for {command}</source>
        <comment>Dialog title</comment>
        <translation>Nouvelle touche pour «&#xa0;{command}&#xa0;»</translation>
    </message>
    <message>
        <source>Press the new key:</source>
        <comment>Label of a field</comment>
        <translation>Appuyez sur la nouvelle touche&#xa0;:</translation>
    </message>
    <message>
        <source>Take the key</source>
        <comment>Button: give it to this command instead</comment>
        <translation>Réattribuer la touche</translation>
    </message>
    <message>
        <source>{key} already belongs to {command}.</source>
        <comment>A conflict between keys</comment>
        <translation>{key} sert déjà pour «&#xa0;{command}&#xa0;».</translation>
    </message>
    <message>
        <source>{command}: no key</source>
        <comment>It has none</comment>
        <translation>{command}&#xa0;: aucune touche</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <comment>A command and its keys</comment>
        <translation>{command}&#xa0;: {keys}</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Name of the list of commands</comment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Add a key…</source>
        <comment>Button: for the chosen command</comment>
        <translation>Ajouter une touche…</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <comment>Button: of the chosen command</comment>
        <translation>Retirer ses touches</translation>
    </message>
    <message>
        <source>Reset all keys…</source>
        <comment>Button: back to the defaults</comment>
        <translation>Tout réinitialiser…</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <comment>Dialog title</comment>
        <translation>Réinitialiser toutes les touches</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <comment>Question</comment>
        <translation>Rendre à chaque commande ses touches par défaut&#xa0;?</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>Button</comment>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>Toutes les touches sont réinitialisées.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>The Enter or Return key</comment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>The space bar</comment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>keypad {key}</source>
        <comment>A key of the numeric keypad</comment>
        <translation>{key} du pavé numérique</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>The , key, as in Ctrl+Comma</comment>
        <translation>Virgule</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Turn the stock.</source>
        <comment>A possible move: draw cards</comment>
        <translation>Piocher.</translation>
    </message>
    <message>
        <source>Refill the stock.</source>
        <comment>A possible move: turn the waste over</comment>
        <translation>Recharger la pioche.</translation>
    </message>
    <message>
        <source>{card} from the foundation to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}, fondation vers colonne {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}, colonne {source} vers colonne {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card}, colonne {source} vers fondation.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}, défausse vers colonne {column}.</translation>
    </message>
    <message>
        <source>{card} from the waste to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card}, défausse vers fondation.</translation>
    </message>
    <message>
        <source>On {target}.</source>
        <comment>Follows the name of the card that was moved</comment>
        <translation>Sur {target:object}.</translation>
    </message>
    <message>
        <source>Moved.</source>
        <comment>Follows the name of the card and its new place</comment>
        <translation>Joué.</translation>
    </message>
    <message>
        <source>{card} to foundation.</source>
        <comment>A move that was made</comment>
        <translation>{card} en fondation.</translation>
    </message>
    <message>
        <source>{card} to column {column}.</source>
        <comment>A move that was made</comment>
        <translation>{card} en colonne {column}.</translation>
    </message>
    <message>
        <source>{card} on {target}.</source>
        <comment>A card was moved onto another</comment>
        <translation>{card} sur {target}.</translation>
    </message>
    <message>
        <source>{card} on {target}, column {column}.</source>
        <comment>Moved onto another card</comment>
        <translation>{card} sur {target}, colonne {column}.</translation>
    </message>
    <message>
        <source>It fits; the held card did not.</source>
        <comment>Another card moved instead</comment>
        <translation>Cette carte convient, pas celle qui était en main.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <comment>A face-up card is now its column&apos;s last</comment>
        <translation>{card:object} est libre.</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <comment>A face-down card has become face up</comment>
        <translation>{card:object} se retourne.</translation>
    </message>
    <message>
        <source>Column {column} is empty.</source>
        <comment>It has no cards</comment>
        <translation>Colonne {column} vide.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <comment>Its top card</comment>
        <translation>Défausse&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <comment>It has no cards</comment>
        <translation>Défausse vide.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>The waste cards that show under the top one</comment>
        <translation>Dessous&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Last pass.</source>
        <comment>The stock cannot be refilled again</comment>
        <translation>Dernier passage.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>Encore %n passage après celui-ci.</numerusform>
            <numerusform>Encore %n passages après celui-ci.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock refilled.</source>
        <comment>The waste has become the stock again</comment>
        <translation>Pioche rechargée.</translation>
    </message>
    <message>
        <source>{card}.</source>
        <comment>The card turned from the stock</comment>
        <translation>{card}.</translation>
    </message>
    <message>
        <source>End of stock.</source>
        <comment>Its last card has been turned</comment>
        <translation>Fin de la pioche.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>%n carte montée.</numerusform>
            <numerusform>%n cartes montées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent up {cards}.</source>
        <comment>To the foundations; cards is a list of names</comment>
        <translation>En fondation&#xa0;: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>%n coup annulé.</numerusform>
            <numerusform>%n coups annulés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: stock turn.</source>
        <comment>After undo</comment>
        <translation>Pioche annulée.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <comment>Follows the name of the card that came back</comment>
        <translation>Coup annulé.</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {column}.</source>
        <comment>After undo</comment>
        <translation>Annulé&#xa0;: {card:object} revient en colonne {column}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the foundation.</source>
        <comment>After undo</comment>
        <translation>Annulé&#xa0;: {card:object} revient en fondation.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <comment>After undo</comment>
        <translation>Annulé&#xa0;: {card:object} revient sur la défausse.</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>Clubs foundation</source>
        <comment>Name of a pile</comment>
        <translation>Fondation trèfle</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <comment>Name of a pile</comment>
        <translation>Fondation carreau</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <comment>Name of a pile</comment>
        <translation>Fondation cœur</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <comment>Name of a pile</comment>
        <translation>Fondation pique</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Name of a pile</comment>
        <translation>Colonne {column}</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>Name of the face-down pile that cards are turned from</comment>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Name of the pile that turned cards lie on</comment>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>{pile}, empty</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}, vide</translation>
    </message>
    <message>
        <source>{card}, foundation</source>
        <comment>The top card of a foundation</comment>
        <translation>{card}, fondation</translation>
    </message>
    <message>
        <source>{card}, waste</source>
        <comment>The top card of the waste</comment>
        <translation>{card}, défausse</translation>
    </message>
    <message>
        <source>{card}, waste, covered</source>
        <comment>A waste card under the top one</comment>
        <translation>{card}, défausse, carte couverte</translation>
    </message>
    <message>
        <source>{card}, turned up</source>
        <comment>A card that has just become face up</comment>
        <translation>{card}, carte retournée</translation>
    </message>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} c{column} %ncach</numerusform>
            <numerusform>{card} c{column} %ncach</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} c{column}</source>
        <comment>Braille: c is short for column</comment>
        <translation>{card} c{column}</translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, starts the run, %n face down</source>
        <comment>A column&apos;s deepest face-up card; n cards lie face down under it</comment>
        <translation>
            <numerusform>{card}, colonne {column}, début de suite, %n cachée</numerusform>
            <numerusform>{card}, colonne {column}, début de suite, %n cachées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, run from {other}, %n face down</source>
        <comment>A column&apos;s last card; other is its deepest face-up card</comment>
        <translation>
            <numerusform>{card}, colonne {column}, suite depuis {other:object}, %n cachée</numerusform>
            <numerusform>{card}, colonne {column}, suite depuis {other:object}, %n cachées</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, column {column}, run from {other}</source>
        <comment>A column&apos;s last card; other is its deepest card</comment>
        <translation>{card}, colonne {column}, suite depuis {other:object}</translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, %n face down</source>
        <comment>n cards lie under it</comment>
        <translation>
            <numerusform>{card}, colonne {column}, %n cachée</numerusform>
            <numerusform>{card}, colonne {column}, %n cachées</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, column {column}</source>
        <comment>A card and where it is</comment>
        <translation>{card}, colonne {column}</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Vegas: draw one, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas&#xa0;: tirage à une carte, trois passages</translation>
    </message>
    <message>
        <source>Vegas: draw three, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas&#xa0;: tirage à trois cartes, trois passages</translation>
    </message>
    <message>
        <source>New game</source>
        <comment>Dialog title</comment>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Options set.</source>
        <comment>After choosing a casino preset</comment>
        <translation>Options réglées.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>You won!</source>
        <comment>The game is won</comment>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>No moves left. {undo} undoes, {new} deals again.</source>
        <comment>undo and new are keys</comment>
        <translation>Plus aucun coup. {undo} pour annuler, {new} pour une nouvelle donne.</translation>
    </message>
    <message>
        <source>{finish} finishes the game.</source>
        <comment>finish is a key&apos;s name</comment>
        <translation>{finish} pour terminer la partie.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <comment>After redo; the move follows</comment>
        <translation>Rétabli.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <comment>The focus cannot go further this way</comment>
        <translation>Bord.</translation>
    </message>
    <message>
        <source>No card here.</source>
        <comment>The pile is empty</comment>
        <translation>Aucune carte ici.</translation>
    </message>
    <message>
        <source>No card is held.</source>
        <comment>There is nothing to put back</comment>
        <translation>Aucune carte en main.</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <comment>At the start of the game</comment>
        <translation>Rien à annuler.</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <comment>No move has been undone</comment>
        <translation>Rien à rétablir.</translation>
    </message>
    <message>
        <source>No card is safe to send up.</source>
        <comment>To the foundations</comment>
        <translation>Aucune carte à monter sans risque.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <comment>The clock has stopped</comment>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <comment>The pause is over</comment>
        <translation>La partie reprend.</translation>
    </message>
    <message>
        <source>Welcome! {help} opens help and a guided game; {settings} opens the accessibility settings.</source>
        <comment>First start; help and settings are keys</comment>
        <translation>Bienvenue&#xa0;! {help} ouvre l’aide et une partie guidée&#xa0;; {settings} ouvre les paramètres d’accessibilité.</translation>
    </message>
    <message>
        <source>Key practice. Press any key to hear what it does; Escape ends it.</source>
        <comment>Keys describe themselves and do nothing</comment>
        <translation>Découverte des touches. Appuyez sur une touche pour entendre ce qu’elle fait&#xa0;; Échap pour sortir.</translation>
    </message>
    <message>
        <source>Key practice ended.</source>
        <comment>Keys work again</comment>
        <translation>Fin de la découverte des touches.</translation>
    </message>
    <message>
        <source>Guide skipped.</source>
        <comment>The tutorial has ended early</comment>
        <translation>Guide arrêté.</translation>
    </message>
    <message>
        <source>Still searching.</source>
        <comment>The solver needs more time</comment>
        <translation>Recherche en cours.</translation>
    </message>
    <message>
        <source>That used hidden cards, so this game counts as assisted.</source>
        <comment>Said once, after the solver has helped</comment>
        <translation>Des cartes cachées ont été consultées&#xa0;: la partie compte comme assistée.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Cette partie est encore gagnable.</translation>
    </message>
    <message>
        <source>This game can no longer be won. {way_back} goes back to where it could.</source>
        <comment>The solver&apos;s answer; way_back is a key&apos;s name</comment>
        <translation>Cette partie n’est plus gagnable. {way_back} ramène là où elle l’était.</translation>
    </message>
    <message>
        <source>This deal never could be won. {new} deals again.</source>
        <comment>The solver&apos;s answer; new is a key&apos;s name</comment>
        <translation>Cette donne n’a jamais été gagnable. {new} pour une nouvelle donne.</translation>
    </message>
    <message>
        <source>The search could not tell whether this game can be won.</source>
        <comment>The solver gave up</comment>
        <translation>La recherche n’a pas pu dire si cette partie est gagnable.</translation>
    </message>
    <message>
        <source>The search found no earlier position that can be won.</source>
        <comment>The solver gave up</comment>
        <translation>La recherche n’a trouvé aucune position antérieure gagnable.</translation>
    </message>
    <message>
        <source>No move helps, by the cards seen. {undo} undoes, {new} deals again.</source>
        <comment>There is no hint; undo and new are keys</comment>
        <translation>Aucun coup n’aide, d’après les cartes vues. {undo} pour annuler, {new} pour une nouvelle donne.</translation>
    </message>
    <message>
        <source>Other moves.</source>
        <comment>Switch scanning: a group of choices</comment>
        <translation>Autres coups.</translation>
    </message>
    <message>
        <source>Back.</source>
        <comment>Switch scanning: leave this group of choices</comment>
        <translation>Retour.</translation>
    </message>
    <message>
        <source>Scanning rests. Press the switch to go on.</source>
        <comment>Switch scanning has stopped, as nothing was chosen</comment>
        <translation>Défilement en pause. Appuyez sur le contacteur pour continuer.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>A deal number is a whole number from 0 to {highest}.</source>
        <comment>A typed number was not understood</comment>
        <translation>Un numéro de donne est un nombre entier de 0 à {highest}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <comment>Reading a game file</comment>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une carte.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>Le coup {number}, «&#xa0;{text}&#xa0;», n’est pas reconnu.</translation>
    </message>
    <message>
        <source>This is over 1 MB, too large for a game.</source>
        <comment>Opening it</comment>
        <translation>Ce contenu dépasse 1 Mo&#xa0;: c’est trop pour une partie.</translation>
    </message>
    <message>
        <source>This is not a Klondike Qt game.</source>
        <comment>Opening or pasting it</comment>
        <translation>Ce n’est pas une partie de Klondike Qt.</translation>
    </message>
    <message>
        <source>This game is from a newer version of Klondike Qt.</source>
        <comment>Opening a game file</comment>
        <translation>Cette partie vient d’une version plus récente de Klondike Qt.</translation>
    </message>
    <message>
        <source>This game has no deal number.</source>
        <comment>Opening a game file</comment>
        <translation>Cette partie n’a pas de numéro de donne.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>La ligne {number}, «&#xa0;{text}&#xa0;», n’est pas reconnue.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, repeats an earlier line.</source>
        <comment>In a game file</comment>
        <translation>La ligne {number}, «&#xa0;{text}&#xa0;», répète une ligne précédente.</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Des données enregistrées étaient endommagées. Elles ont été mises de côté sous {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Klondike Qt and is left untouched. You can play, but what belongs in it is not saved.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Le fichier {path} vient d’une version plus récente de Klondike Qt et reste intact. Vous pouvez jouer, mais ce qu’il devrait contenir n’est pas enregistré.</translation>
    </message>
    <message>
        <source>{path} cannot be written; the disk may be full or read-only. You can play on, but nothing is saved until it can.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Impossible d’écrire dans {path}&#xa0;; le disque est peut-être plein ou en lecture seule. Vous pouvez continuer à jouer, mais rien n’est enregistré tant que le problème dure.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <comment>Opening or saving</comment>
        <translation>Ce fichier ou dossier n’existe pas.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <comment>A file or folder</comment>
        <translation>Vous n’avez pas l’autorisation d’y accéder.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <comment>Saving</comment>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <comment>Saving</comment>
        <translation>Le disque est en lecture seule.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not legal.</source>
        <comment>The reason follows</comment>
        <translation>Le coup {number}, «&#xa0;{text}&#xa0;», n’est pas permis.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <comment>Why a file&apos;s move is illegal</comment>
        <translation>La partie est déjà gagnée.</translation>
    </message>
    <message>
        <source>There is a backup from {time}.</source>
        <comment>time is a date and time</comment>
        <translation>Il existe une sauvegarde du {time}.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <comment>Button</comment>
        <translation>Restaurer la sauvegarde</translation>
    </message>
    <message>
        <source>The backup cannot be read.</source>
        <comment>Restoring failed</comment>
        <translation>La sauvegarde est illisible.</translation>
    </message>
    <message>
        <source>Backup restored.</source>
        <comment>After damage to stored data</comment>
        <translation>Sauvegarde restaurée.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is won. {key} deals again.</source>
        <comment>key is a key&apos;s name</comment>
        <translation>La partie est gagnée. {key} pour une nouvelle donne.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <comment>Cannot turn</comment>
        <translation>La pioche et la défausse sont vides.</translation>
    </message>
    <message>
        <source>No pass through the stock is left.</source>
        <comment>Cannot turn</comment>
        <translation>Il ne reste aucun passage de la pioche.</translation>
    </message>
    <message>
        <source>That card is not face up.</source>
        <comment>Cannot move it</comment>
        <translation>Cette carte est cachée.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <comment>Another card lies on it</comment>
        <translation>{card:object} est sous une autre carte.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <comment>Cannot move it there</comment>
        <translation>{card:object} y est déjà.</translation>
    </message>
    <message>
        <source>Cards stay on the foundations in this game.</source>
        <comment>A rule</comment>
        <translation>Dans cette partie, les cartes restent sur les fondations.</translation>
    </message>
    <message>
        <source>Cards cannot go on the stock or the waste.</source>
        <comment>A rule</comment>
        <translation>Rien ne se pose sur la pioche ni sur la défausse.</translation>
    </message>
    <message>
        <source>That foundation needs {other} first.</source>
        <comment>other is the next card for it</comment>
        <translation>Cette fondation attend d’abord {other:object}.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <comment>A rule</comment>
        <translation>Seul un roi va sur une colonne vide.</translation>
    </message>
    <message>
        <source>A king needs an empty column.</source>
        <comment>A rule</comment>
        <translation>Il faut une colonne vide pour un roi.</translation>
    </message>
    <message>
        <source>{card} needs a {kind}.</source>
        <comment>It can only lie on such a card; kind is e.g. &apos;black 10&apos;</comment>
        <translation>{card}&#xa0;: seulement sur {kind}.</translation>
    </message>
    <message>
        <source>Its foundation is not ready for it.</source>
        <comment>About a card</comment>
        <translation>Sa fondation n’est pas encore prête.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <comment>Dialog title</comment>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Own voice: the first of the game&apos;s language</comment>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Search:</source>
        <comment>Label: find a setting</comment>
        <translation>Chercher&#xa0;:</translation>
    </message>
    <message>
        <source>Section:</source>
        <comment>Label: group of settings</comment>
        <translation>Section&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>%n paramètre trouvé.</numerusform>
            <numerusform>%n paramètres trouvés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the system</source>
        <comment>Choice: use the operating system&apos;s setting</comment>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <comment>How much is spoken</comment>
        <translation>Verbosité</translation>
    </message>
    <message>
        <source>Brief</source>
        <comment>Verbosity</comment>
        <translation>Brève</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Verbosity</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Learning: adds colours and keys</source>
        <comment>Verbosity</comment>
        <translation>Apprentissage&#xa0;: avec couleurs et touches</translation>
    </message>
    <message>
        <source>Short card names for braille</source>
        <comment>Check box: 9D for 9 of diamonds</comment>
        <translation>Noms de cartes courts pour le braille</translation>
    </message>
    <message>
        <source>Speak through</source>
        <comment>Where speech goes</comment>
        <translation>Sortie vocale</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <comment>Speak through</comment>
        <translation>Lecteur d’écran</translation>
    </message>
    <message>
        <source>Own voice, if no screen reader runs</source>
        <comment>Speak through: the game&apos;s own text-to-speech</comment>
        <translation>Voix du jeu, faute de lecteur d’écran</translation>
    </message>
    <message>
        <source>NVDA or JAWS directly</source>
        <comment>Speak through</comment>
        <translation>NVDA ou JAWS directement</translation>
    </message>
    <message>
        <source>Messages to Orca</source>
        <comment>How messages reach the Orca screen reader</comment>
        <translation>Messages pour Orca</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Messages to Orca</comment>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>As announcements (Orca 46 and later)</source>
        <comment>Messages to Orca</comment>
        <translation>Annonces (Orca 46 et ultérieur)</translation>
    </message>
    <message>
        <source>As descriptions (Orca 45 and earlier)</source>
        <comment>Messages to Orca</comment>
        <translation>Descriptions (Orca 45 et antérieur)</translation>
    </message>
    <message>
        <source>Own voice</source>
        <comment>Which text-to-speech voice</comment>
        <translation>Voix du jeu</translation>
    </message>
    <message>
        <source>Voice rate</source>
        <comment>Speed of speech</comment>
        <translation>Débit de la voix</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <comment>Loudness of speech</comment>
        <translation>Volume de la voix</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <comment>Check box; off is mute</comment>
        <translation>Activer les sons</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <comment>Loudness of sound cues</comment>
        <translation>Volume des sons</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Of the whole game</comment>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Keep A, J, Q and K on the cards</source>
        <comment>Check box: not the local letters</comment>
        <translation>Garder A, J, Q et K sur les cartes</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>The design of the card faces</comment>
        <translation>Style des cartes</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>Deck</comment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>Deck</comment>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Four colours</source>
        <comment>Deck</comment>
        <translation>Quatre couleurs</translation>
    </message>
    <message>
        <source>High contrast</source>
        <comment>Deck</comment>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Dark faces</source>
        <comment>Deck: light symbols on dark cards</comment>
        <translation>Faces sombres</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The colour behind the cards</comment>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Table colour</comment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Table colour</comment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>Table colour</comment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <comment>Table colour</comment>
        <translation>Gris ardoise</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>Table colour</comment>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Card back</source>
        <comment>The design of face-down cards</comment>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Card back</comment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>Card back</comment>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Card back</comment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>Card back with no pattern</comment>
        <translation>Uni</translation>
    </message>
    <message>
        <source>Zoom in percent</source>
        <comment>Size of the board</comment>
        <translation>Zoom en pourcentage</translation>
    </message>
    <message>
        <source>Show the focused card enlarged</source>
        <comment>Check box</comment>
        <translation>Agrandir la carte sous le curseur</translation>
    </message>
    <message>
        <source>Show face-down cards as one, with a count</source>
        <comment>Check box</comment>
        <translation>Grouper les cartes cachées, avec leur nombre</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <comment>Check box: stock and foundations swap sides</comment>
        <translation>Disposition pour gauchers</translation>
    </message>
    <message>
        <source>Animation</source>
        <comment>Speed of card motion</comment>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>Animation</comment>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Animation</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Animation</comment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Animation</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <comment>Check box</comment>
        <translation>Afficher le chronomètre</translation>
    </message>
    <message>
        <source>Show the score</source>
        <comment>Check box</comment>
        <translation>Afficher le score</translation>
    </message>
    <message>
        <source>New deals</source>
        <comment>Which shuffles are dealt</comment>
        <translation>Nouvelles donnes</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>New deals</comment>
        <translation>Gagnables</translation>
    </message>
    <message>
        <source>Winnable and easy</source>
        <comment>New deals</comment>
        <translation>Gagnables et faciles</translation>
    </message>
    <message>
        <source>Winnable and medium</source>
        <comment>New deals</comment>
        <translation>Gagnables et moyennes</translation>
    </message>
    <message>
        <source>Winnable and hard</source>
        <comment>New deals</comment>
        <translation>Gagnables et difficiles</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <comment>New deals: winnable or not</comment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Fair hints: use only cards I have seen</source>
        <comment>Check box</comment>
        <translation>Conseils loyaux&#xa0;: cartes déjà vues seulement</translation>
    </message>
    <message>
        <source>Warn when the game is lost (sees hidden cards)</source>
        <comment>Check box</comment>
        <translation>Signaler la défaite (voit les cartes cachées)</translation>
    </message>
    <message>
        <source>Send up safe cards after every move</source>
        <comment>Check box: to the foundations</comment>
        <translation>Monter les cartes sans risque à chaque coup</translation>
    </message>
    <message>
        <source>A single click plays a card</source>
        <comment>Check box: instead of a double click</comment>
        <translation>Un seul clic joue une carte</translation>
    </message>
    <message>
        <source>Cards to turn</source>
        <comment>How many leave the stock at once</comment>
        <translation>Cartes à piocher</translation>
    </message>
    <message>
        <source>Draw three</source>
        <comment>Three cards are turned at once</comment>
        <translation>Tirage à trois cartes</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>One card is turned at once</comment>
        <translation>Tirage à une carte</translation>
    </message>
    <message>
        <source>Passes through the stock</source>
        <comment>How often the stock can be gone through</comment>
        <translation>Passages de la pioche</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <comment>Passes</comment>
        <translation>Illimités</translation>
    </message>
    <message>
        <source>Three</source>
        <comment>Passes</comment>
        <translation>Trois</translation>
    </message>
    <message>
        <source>One</source>
        <comment>Passes</comment>
        <translation>Un</translation>
    </message>
    <message>
        <source>Cards may come back off a foundation</source>
        <comment>Check box</comment>
        <translation>Permettre les reprises sur les fondations</translation>
    </message>
    <message>
        <source>Scoring</source>
        <comment>How points are counted</comment>
        <translation>Score</translation>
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
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Single letters and digits are commands</source>
        <comment>Check box: keys such as U and 3</comment>
        <translation>Lettres et chiffres seuls comme commandes</translation>
    </message>
    <message>
        <source>Switch access</source>
        <comment>Playing with one or two assistive buttons</comment>
        <translation>Accès par contacteur</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>Switch access</comment>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>One switch: Space or Enter chooses</source>
        <comment>Switch access</comment>
        <translation>Un contacteur&#xa0;: Espace ou Entrée choisit</translation>
    </message>
    <message>
        <source>Two switches: Space steps, Enter chooses</source>
        <comment>Switch access</comment>
        <translation>Deux&#xa0;: Espace avance, Entrée choisit</translation>
    </message>
    <message>
        <source>Scan step in milliseconds</source>
        <comment>How long one switch stays on each choice</comment>
        <translation>Pas du défilement en millisecondes</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <comment>Section</comment>
        <translation>Parole et sons</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>Section: appearance</comment>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>Section</comment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Keys and switches</source>
        <comment>Section</comment>
        <translation>Touches et contacteurs</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Section</comment>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>Solution</name>
    <message>
        <source>The solution</source>
        <comment>Dialog title</comment>
        <translation>La solution</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) win. Your own game stays as it is.</source>
        <comment>Introduction</comment>
        <translation>
            <numerusform>Victoire en %n coup. Votre partie reste telle quelle.</numerusform>
            <numerusform>Victoire en %n coups. Votre partie reste telle quelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move</source>
        <comment>Button</comment>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Previous move</source>
        <comment>Button</comment>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>Check box: play by itself</comment>
        <translation>Lecture automatique</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <comment>End of the solution</comment>
        <translation>Ce coup gagne la partie.</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <comment>No earlier move</comment>
        <translation>C’est le début.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Put back {card}.</source>
        <comment>The held card has been let go</comment>
        <translation>{card:object} reprend sa place.</translation>
    </message>
    <message>
        <source>{key}: {description}</source>
        <comment>Key practice: what a key does</comment>
        <translation>{key}&#xa0;: {description}</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <comment>A key with no command</comment>
        <translation>{key} ne fait rien.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>%n carte.</numerusform>
            <numerusform>%n cartes.</numerusform>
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
        <translation>Nouvelle donne.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <comment>The same cards have been dealt again</comment>
        <translation>Donne recommencée.</translation>
    </message>
    <message>
        <source>Your game is as you left it.</source>
        <comment>At start-up</comment>
        <translation>Votre partie est telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>Daily deal for {date}.</source>
        <comment>Just dealt</comment>
        <translation>Donne du jour, {date}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>%n coup joué.</numerusform>
            <numerusform>%n coups joués.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <comment>The seven face-up cards of a new deal</comment>
        <translation>Colonnes&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Picked up.</source>
        <comment>Follows the name of the card now held</comment>
        <translation>En main.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <comment>A run is held</comment>
        <translation>
            <numerusform>En main&#xa0;: {card} et %n autre carte.</numerusform>
            <numerusform>En main&#xa0;: {card} et %n autres cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <comment>The card is now held</comment>
        <translation>En main&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Choose its new pile and press {activate}; {cancel} puts it back.</source>
        <comment>For learners; activate and cancel are keys</comment>
        <translation>Choisissez sa nouvelle pile et appuyez sur {activate}&#xa0;; {cancel} remet la carte en place.</translation>
    </message>
    <message>
        <source>No move.</source>
        <comment>The card cannot go anywhere; the reason follows</comment>
        <translation>Aucun coup.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>%n coup annulé&#xa0;: position gagnable.</numerusform>
            <numerusform>%n coups annulés&#xa0;: position gagnable.</numerusform>
        </translation>
    </message>
    <message>
        <source>The move that lost: {move}</source>
        <comment>move is a whole sentence</comment>
        <translation>Le coup perdant&#xa0;: {move}</translation>
    </message>
    <message>
        <source>No win was found after: {move}</source>
        <comment>move is a sentence</comment>
        <translation>Aucune victoire trouvée après ce coup&#xa0;: {move}</translation>
    </message>
    <message>
        <source>No speech service answers. Messages are still shown, and sent to screen readers.</source>
        <comment>The game&apos;s own voice or direct speech cannot be used</comment>
        <translation>Aucun service vocal ne répond. Les messages restent affichés et transmis aux lecteurs d’écran.</translation>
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
            <numerusform>%n heure</numerusform>
            <numerusform>%n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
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
        <translation>{name} (rouge)</translation>
    </message>
    <message>
        <source>{name} (black)</source>
        <comment>A card&apos;s name and colour</comment>
        <translation>{name} (noir)</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Draw three</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Tirage à trois cartes</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Tirage à une carte</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <comment>Label of the choice between draw three and draw one.</comment>
        <translation>&amp;Parties&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Leave out assisted games</source>
        <comment>Check box. An assisted game used help that sees hidden cards.</comment>
        <translation>E&amp;xclure les parties assistées</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <comment>Heading of the list: played, won, win rate and so on.</comment>
        <translation>&amp;Chiffres</translation>
    </message>
    <message>
        <source>&amp;Win rate over time</source>
        <comment>Heading of the chart and its text.</comment>
        <translation>&amp;Taux de victoire au fil du temps</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <comment>Heading of the table of past games.</comment>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: deal the selected past game again.</comment>
        <translation>Re&amp;jouer</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <comment>Button: save all past games as a CSV file.</comment>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <comment>Button: delete all statistics, after a question.</comment>
        <translation>&amp;Réinitialiser…</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <comment>Shown when there are no statistics.</comment>
        <translation>Aucune partie pour l’instant.</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <comment>Window title.</comment>
        <translation>Exporter les statistiques</translation>
    </message>
    <message>
        <source>Statistics</source>
        <comment>Window title.</comment>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Win rate chart</source>
        <comment>Name of the picture, for screen readers.</comment>
        <translation>Graphique du taux de victoire</translation>
    </message>
    <message>
        <source>{draw}: {won} of {played} won, {rate}.</source>
        <comment>Spoken summary. {draw} is &apos;Draw three&apos; or &apos;Draw one&apos;; {rate} is a percentage.</comment>
        <translation>{draw}, victoires&#xa0;: {won} sur {played}, {rate}.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <comment>File type. Keep (*.csv) as it is.</comment>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>The statistics could not be saved as {file}: {reason}. Try another folder.</source>
        <comment>{reason} is the system&apos;s own message, such as &apos;Permission denied&apos;.</comment>
        <translation>Impossible d’enregistrer les statistiques sous {file}&#xa0;: {reason}. Essayez un autre dossier.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>%n partie exportée dans {file}.</numerusform>
            <numerusform>%n parties exportées dans {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <comment>Window title.</comment>
        <translation>Réinitialiser les statistiques</translation>
    </message>
    <message>
        <source>Delete the statistics and history of both draws, and your daily deal results? This cannot be undone. The game in progress is kept.</source>
        <comment>Asked before resetting the statistics.</comment>
        <translation>Supprimer les statistiques et l’historique des deux tirages, ainsi que vos résultats aux donnes du jour&#xa0;? Cette action est irréversible. La partie en cours est conservée.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <comment>Button that confirms deleting the statistics.</comment>
        <translation>&amp;Réinitialiser</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <comment>After resetting.</comment>
        <translation>Les statistiques sont réinitialisées.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>Label of the number of games played.</comment>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>Label of the number of games won.</comment>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Win rate</source>
        <comment>Label of the percentage of games won.</comment>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Label of the number of wins in a row, up to now.</comment>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Best streak</source>
        <comment>Label of the most wins in a row.</comment>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Best time</source>
        <comment>Label of the time of the fastest win.</comment>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>Label of the number of moves in the shortest win.</comment>
        <translation>Minimum de coups</translation>
    </message>
    <message>
        <source>Best score</source>
        <comment>Label of the highest standard score.</comment>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <comment>Label of the sum of all Vegas scores.</comment>
        <translation>Solde Vegas</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <comment>A figure as it is spoken, such as &apos;Played: 12&apos;.</comment>
        <translation>{label}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <comment>A percentage.</comment>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>How many moves a game took.</comment>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>none yet</source>
        <comment>In place of a figure, such as the best time.</comment>
        <translation>pas encore</translation>
    </message>
    <message>
        <source>{start}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} is a date, {rate} a percentage.</comment>
        <translation>{start}&#xa0;: {rate}, victoires&#xa0;: {won} sur {played}</translation>
    </message>
    <message>
        <source>{start} to {end}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.</comment>
        <translation>Du {start} au {end}&#xa0;: {rate}, victoires&#xa0;: {won} sur {played}</translation>
    </message>
    <message>
        <source>daily deal of {date}</source>
        <comment>A note on a past game.</comment>
        <translation>donne du jour du {date}</translation>
    </message>
    <message>
        <source>Vegas scoring</source>
        <comment>A note on a past game.</comment>
        <translation>score Vegas</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>%n passage</numerusform>
            <numerusform>%n passages</numerusform>
        </translation>
    </message>
    <message>
        <source>no take-backs</source>
        <comment>A note: cards stayed on the foundations.</comment>
        <translation>sans reprises</translation>
    </message>
    <message>
        <source>assisted</source>
        <comment>A note: help that sees hidden cards was used.</comment>
        <translation>assistée</translation>
    </message>
    <message>
        <source>Won, {date}: {details}. Deal {deal}.</source>
        <comment>A past game, spoken. {details} lists its time, moves, score and notes.</comment>
        <translation>Gagnée, {date}&#xa0;: {details}. Donne {deal}.</translation>
    </message>
    <message>
        <source>Lost, {date}: {details}. Deal {deal}.</source>
        <comment>A past game, spoken. {details} lists its time, moves, score and notes.</comment>
        <translation>Perdue, {date}&#xa0;: {details}. Donne {deal}.</translation>
    </message>
    <message>
        <source>score {score}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>score {score}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Can be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Non gagnable</translation>
    </message>
    <message>
        <source>Undecided</source>
        <comment>Status line: the solver could not tell</comment>
        <translation>Issue incertaine</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <comment>Status line</comment>
        <translation>Donne {number}</translation>
    </message>
    <message>
        <source>Pass {number} of {total}</source>
        <comment>Status line: through the stock</comment>
        <translation>Passage {number} sur {total}</translation>
    </message>
    <message>
        <source>Moves {number}</source>
        <comment>Status line: how many were made</comment>
        <translation>Coups&#xa0;: {number}</translation>
    </message>
    <message>
        <source>Score {number}</source>
        <comment>Status line</comment>
        <translation>Score&#xa0;: {number}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <comment>Status line: playing time, such as 3:05</comment>
        <translation>Temps&#xa0;: {time}</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Back</source>
        <comment>Menu item: close this menu</comment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>Menu item that presses this key</comment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item that presses this key</comment>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item that presses this key</comment>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Page down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Page up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>Menu item that types a space</comment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>Menu item that presses Backspace</comment>
        <translation>Effacer</translation>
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
        <translation>{name}, bouton</translation>
    </message>
    <message>
        <source>on</source>
        <comment>Spoken state of a check box</comment>
        <translation>coché</translation>
    </message>
    <message>
        <source>off</source>
        <comment>Spoken state of a check box</comment>
        <translation>non coché</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Table</source>
        <comment>Name of the playing area</comment>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Button: make the chosen move</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <comment>It has been turned on</comment>
        <translation>Plein écran.</translation>
    </message>
    <message>
        <source>Full screen off.</source>
        <comment>Back to a window</comment>
        <translation>Plein écran désactivé.</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <comment>The size of the board</comment>
        <translation>Zoom {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Own voice off.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Voix du jeu coupée.</translation>
    </message>
    <message>
        <source>Own voice on.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Voix du jeu activée.</translation>
    </message>
    <message>
        <source>Own voice on, when no screen reader runs.</source>
        <comment>One runs now</comment>
        <translation>Voix du jeu activée, en l’absence de lecteur d’écran.</translation>
    </message>
    <message>
        <source>All commands</source>
        <comment>Name of the menu of all menus</comment>
        <translation>Toutes les commandes</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <comment>Its name for screen readers</comment>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <comment>Button: end the tutorial</comment>
        <translation>Passer le guide</translation>
    </message>
    <message>
        <source>No audio device: sounds are off.</source>
        <comment>Sound cues cannot play</comment>
        <translation>Aucun périphérique audio&#xa0;: les sons sont coupés.</translation>
    </message>
</context>
</TS>
