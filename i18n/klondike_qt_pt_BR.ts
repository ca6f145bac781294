<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Ask</name>
    <message numerus="yes">
        <source>{column}: {other} to {card}, %n down.</source>
        <comment>Column number; its run&apos;s first and last card; n face-down cards</comment>
        <translation>
            <numerusform>{column}: {other} até {card}, %n oculta.</numerusform>
            <numerusform>{column}: {other} até {card}, %n ocultas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column}: {other} to {card}.</source>
        <comment>Column number and its run</comment>
        <translation>{column}: {other} até {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{column}: {card}, %n down.</source>
        <comment>n face-down cards</comment>
        <translation>
            <numerusform>{column}: {card}, %n oculta.</numerusform>
            <numerusform>{column}: {card}, %n ocultas.</numerusform>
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
        <translation>{pile}: sem cartas.</translation>
    </message>
    <message>
        <source>{pile}: up to {card}.</source>
        <comment>A foundation&apos;s name and top card</comment>
        <translation>{pile}: até {card:object}.</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: %n face down, then {cards}.</source>
        <comment>A column&apos;s cards</comment>
        <translation>
            <numerusform>{pile}: %n oculta, depois {cards}.</numerusform>
            <numerusform>{pile}: %n ocultas, depois {cards}.</numerusform>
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
        <translation>Fundações: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <comment>They have no cards</comment>
        <translation>As fundações estão vazias.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>Monte: %n carta.</numerusform>
            <numerusform>Monte: %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <comment>It has no cards</comment>
        <translation>Monte vazio.</translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>Descarte: %n carta.</numerusform>
            <numerusform>Descarte: %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unlimited passes.</source>
        <comment>Through the stock</comment>
        <translation>Passadas ilimitadas.</translation>
    </message>
    <message>
        <source>Turning reaches {cards}.</source>
        <comment>Stock cards that can come on top</comment>
        <translation>Comprando, você alcança: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>%n carta não vista ao alcance.</numerusform>
            <numerusform>%n cartas não vistas ao alcance.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning reaches no card.</source>
        <comment>The stock is used up</comment>
        <translation>Comprando, você não alcança nenhuma carta.</translation>
    </message>
    <message>
        <source>No card has a useful move.</source>
        <comment>Answer to &apos;useful moves&apos;</comment>
        <translation>Nenhuma carta tem jogada útil.</translation>
    </message>
    <message>
        <source>{card} has not been seen.</source>
        <comment>It has never been face up</comment>
        <translation>{card:object} ainda não apareceu.</translation>
    </message>
    <message>
        <source>{card} is in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} está na coluna {column}.</translation>
    </message>
    <message>
        <source>{card} is on the foundation.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} está na fundação.</translation>
    </message>
    <message>
        <source>{card} is face down in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} está entre as ocultas da coluna {column}.</translation>
    </message>
    <message>
        <source>{card} is in the stock or waste, out of reach.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} está no monte ou no descarte, fora de alcance.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n turn(s) of the stock away.</source>
        <comment>Where it is</comment>
        <translation>
            <numerusform>{card:object} sai se você comprar %n vez.</numerusform>
            <numerusform>{card:object} sai se você comprar %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <comment>Where a card is</comment>
        <translation>{card:object} está no topo do descarte.</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <comment>The number of a shuffle</comment>
        <translation>Distribuição {number}.</translation>
    </message>
    <message>
        <source>Draw one.</source>
        <comment>The rule in use: one card is turned at once</comment>
        <translation>Compra de uma.</translation>
    </message>
    <message>
        <source>Draw three.</source>
        <comment>The rule in use: three cards are turned at once</comment>
        <translation>Compra de três.</translation>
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
            <numerusform>%n jogada.</numerusform>
            <numerusform>%n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <comment>Points so far</comment>
        <translation>Pontos: {score}.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ás de paus</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 de paus</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 de paus</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 de paus</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 de paus</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 de paus</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 de paus</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 de paus</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 de paus</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 de paus</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valete de paus</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dama de paus</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>rei de paus</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ás de ouros</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 de ouros</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 de ouros</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 de ouros</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 de ouros</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 de ouros</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 de ouros</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 de ouros</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 de ouros</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 de ouros</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valete de ouros</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dama de ouros</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>rei de ouros</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ás de copas</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 de copas</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 de copas</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 de copas</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 de copas</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 de copas</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 de copas</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 de copas</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 de copas</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 de copas</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valete de copas</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dama de copas</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>rei de copas</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ás de espadas</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>2 de espadas</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>3 de espadas</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>4 de espadas</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>5 de espadas</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>6 de espadas</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>7 de espadas</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>8 de espadas</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>9 de espadas</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>10 de espadas</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>valete de espadas</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>dama de espadas</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>rei de espadas</translation>
    </message>
</context>
<context>
    <name>Card as object</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o ás de paus</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 2 de paus</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 3 de paus</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 4 de paus</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 5 de paus</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 6 de paus</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 7 de paus</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 8 de paus</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 9 de paus</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 10 de paus</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o valete de paus</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>a dama de paus</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o rei de paus</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o ás de ouros</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 2 de ouros</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 3 de ouros</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 4 de ouros</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 5 de ouros</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 6 de ouros</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 7 de ouros</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 8 de ouros</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 9 de ouros</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 10 de ouros</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o valete de ouros</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>a dama de ouros</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o rei de ouros</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o ás de copas</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 2 de copas</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 3 de copas</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 4 de copas</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 5 de copas</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 6 de copas</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 7 de copas</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 8 de copas</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 9 de copas</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 10 de copas</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o valete de copas</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>a dama de copas</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o rei de copas</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o ás de espadas</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 2 de espadas</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 3 de espadas</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 4 de espadas</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 5 de espadas</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 6 de espadas</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 7 de espadas</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 8 de espadas</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 9 de espadas</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o 10 de espadas</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o valete de espadas</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>a dama de espadas</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>o rei de espadas</translation>
    </message>
</context>
<context>
    <name>Card kind</name>
    <message>
        <source>black ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ás preto</translation>
    </message>
    <message>
        <source>black 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>2 preto</translation>
    </message>
    <message>
        <source>black 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>3 preto</translation>
    </message>
    <message>
        <source>black 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>4 preto</translation>
    </message>
    <message>
        <source>black 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>5 preto</translation>
    </message>
    <message>
        <source>black 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>6 preto</translation>
    </message>
    <message>
        <source>black 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>7 preto</translation>
    </message>
    <message>
        <source>black 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>8 preto</translation>
    </message>
    <message>
        <source>black 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>9 preto</translation>
    </message>
    <message>
        <source>black 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>10 preto</translation>
    </message>
    <message>
        <source>black jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>valete preto</translation>
    </message>
    <message>
        <source>black queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>dama preta</translation>
    </message>
    <message>
        <source>black king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rei preto</translation>
    </message>
    <message>
        <source>red ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>ás vermelho</translation>
    </message>
    <message>
        <source>red 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>2 vermelho</translation>
    </message>
    <message>
        <source>red 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>3 vermelho</translation>
    </message>
    <message>
        <source>red 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>4 vermelho</translation>
    </message>
    <message>
        <source>red 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>5 vermelho</translation>
    </message>
    <message>
        <source>red 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>6 vermelho</translation>
    </message>
    <message>
        <source>red 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>7 vermelho</translation>
    </message>
    <message>
        <source>red 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>8 vermelho</translation>
    </message>
    <message>
        <source>red 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>9 vermelho</translation>
    </message>
    <message>
        <source>red 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>10 vermelho</translation>
    </message>
    <message>
        <source>red jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>valete vermelho</translation>
    </message>
    <message>
        <source>red queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>dama vermelha</translation>
    </message>
    <message>
        <source>red king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>rei vermelho</translation>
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
        <translation>P</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Shortest distinct abbreviation of diamonds, for braille</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Shortest distinct abbreviation of hearts, for braille</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Shortest distinct abbreviation of spades, for braille</comment>
        <translation>E</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Game</source>
        <comment>Menu title</comment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Menu title: commands that move cards</comment>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Move around</source>
        <comment>Menu title: commands that move the keyboard focus</comment>
        <translation>Navegar</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>Menu title: commands that give information</comment>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>View</source>
        <comment>Menu title</comment>
        <translation>Exibir</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>Menu title</comment>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>Menu item: shuffle and deal the cards</comment>
        <translation>Nova distribuição</translation>
    </message>
    <message>
        <source>Shuffles and deals again.</source>
        <comment>What it does</comment>
        <translation>Embaralha e distribui de novo.</translation>
    </message>
    <message>
        <source>New game with options…</source>
        <comment>Menu item</comment>
        <translation>Nova partida com opções…</translation>
    </message>
    <message>
        <source>Chooses draw, passes, take-backs and scoring.</source>
        <comment>What it does</comment>
        <translation>Permite escolher a compra, as passadas, a volta das fundações e a pontuação.</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <comment>Menu item</comment>
        <translation>Reiniciar esta distribuição</translation>
    </message>
    <message>
        <source>Deals the same cards again.</source>
        <comment>What it does</comment>
        <translation>Distribui as mesmas cartas outra vez.</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <comment>Menu item</comment>
        <translation>Jogar distribuição por número…</translation>
    </message>
    <message>
        <source>Deals the cards that belong to a number.</source>
        <comment>What it does</comment>
        <translation>Distribui as cartas que correspondem a um número.</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <comment>Menu item: one shuffle a day</comment>
        <translation>Distribuição do dia…</translation>
    </message>
    <message>
        <source>Shows today&apos;s deal and the calendar.</source>
        <comment>What it does</comment>
        <translation>Mostra a distribuição de hoje e o calendário.</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <comment>Menu item</comment>
        <translation>Estatísticas…</translation>
    </message>
    <message>
        <source>Shows your results and past games.</source>
        <comment>What it does</comment>
        <translation>Mostra seus resultados e suas partidas anteriores.</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>Menu item</comment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Stops the clock until your next command.</source>
        <comment>What it does</comment>
        <translation>Para o relógio até o seu próximo comando.</translation>
    </message>
    <message>
        <source>Open game…</source>
        <comment>Menu item</comment>
        <translation>Abrir partida…</translation>
    </message>
    <message>
        <source>Opens a game file.</source>
        <comment>What it does</comment>
        <translation>Abre um arquivo de partida.</translation>
    </message>
    <message>
        <source>Save game as…</source>
        <comment>Menu item</comment>
        <translation>Salvar partida como…</translation>
    </message>
    <message>
        <source>Writes this game to a file.</source>
        <comment>What it does</comment>
        <translation>Salva esta partida em um arquivo.</translation>
    </message>
    <message>
        <source>Copy game</source>
        <comment>Menu item</comment>
        <translation>Copiar partida</translation>
    </message>
    <message>
        <source>Copies this game as text.</source>
        <comment>What it does</comment>
        <translation>Copia esta partida como texto.</translation>
    </message>
    <message>
        <source>Copy deal number</source>
        <comment>Menu item</comment>
        <translation>Copiar número da distribuição</translation>
    </message>
    <message>
        <source>Copies this deal&apos;s number.</source>
        <comment>What it does</comment>
        <translation>Copia o número desta distribuição.</translation>
    </message>
    <message>
        <source>Paste game</source>
        <comment>Menu item</comment>
        <translation>Colar partida</translation>
    </message>
    <message>
        <source>Opens a copied game or deal number.</source>
        <comment>What it does</comment>
        <translation>Abre a partida ou o número de distribuição que você copiou.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <comment>Menu item</comment>
        <translation>Configurações…</translation>
    </message>
    <message>
        <source>Changes speech, looks, keys and language.</source>
        <comment>What it does</comment>
        <translation>Altera a fala, a aparência, as teclas e o idioma.</translation>
    </message>
    <message>
        <source>Quit</source>
        <comment>Menu item</comment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Closes the window. The game is kept.</source>
        <comment>What it does</comment>
        <translation>Fecha a janela. A partida fica salva.</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <comment>Menu item: draw cards</comment>
        <translation>Comprar do monte</translation>
    </message>
    <message>
        <source>Turns cards onto the waste, wherever the focus is.</source>
        <comment>What it does</comment>
        <translation>Passa cartas do monte para o descarte, onde quer que o foco esteja.</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <comment>Menu item</comment>
        <translation>Pegar ou colocar</translation>
    </message>
    <message>
        <source>Picks up the focused card, or puts the held card here.</source>
        <comment>What it does</comment>
        <translation>Pega a carta em foco, ou coloca aqui a que está na mão.</translation>
    </message>
    <message>
        <source>Play the focused card</source>
        <comment>Menu item</comment>
        <translation>Jogar a carta em foco</translation>
    </message>
    <message>
        <source>Makes the best move of this card or its run.</source>
        <comment>What it does</comment>
        <translation>Faz a melhor jogada desta carta ou da sequência dela.</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>Menu item: let go of a card</comment>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Puts the held card back; otherwise leaves full screen.</source>
        <comment>What it does</comment>
        <translation>Devolve a carta que está na mão; se não houver, sai da tela cheia.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <comment>Menu item and button</comment>
        <translation>Autocompletar</translation>
    </message>
    <message>
        <source>Finishes the game; until it can, sends up the safe cards.</source>
        <comment>What it does</comment>
        <translation>Completa a partida; se ainda não puder, sobe as cartas seguras.</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>Menu item and button</comment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Takes back the last move.</source>
        <comment>What it does</comment>
        <translation>Desfaz a última jogada.</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>Menu item and button</comment>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Makes the undone move again.</source>
        <comment>What it does</comment>
        <translation>Repete a jogada desfeita.</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>Menu item and button</comment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Suggests one move and says why.</source>
        <comment>What it does</comment>
        <translation>Sugere uma jogada e explica o motivo.</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <comment>Menu item</comment>
        <translation>Jogar a dica</translation>
    </message>
    <message>
        <source>Makes the suggested move.</source>
        <comment>What it does</comment>
        <translation>Faz a jogada sugerida.</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <comment>Menu item and button</comment>
        <translation>Voltar a uma posição com solução</translation>
    </message>
    <message>
        <source>Undoes to the last position that could be won.</source>
        <comment>What it does</comment>
        <translation>Desfaz até a última posição em que era possível vencer.</translation>
    </message>
    <message>
        <source>Watch the solution…</source>
        <comment>Menu item</comment>
        <translation>Ver a solução…</translation>
    </message>
    <message>
        <source>Shows a win from here on a copy of the game.</source>
        <comment>What it does</comment>
        <translation>Mostra como vencer a partir daqui, em uma cópia da partida.</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Menu item</comment>
        <translation>Coluna {column}</translation>
    </message>
    <message>
        <source>Goes to column {column}, or puts the held card there. Again: reads it.</source>
        <comment>What it does. Again means pressing the key a second time</comment>
        <translation>Vai para a coluna {column}, ou coloca nela a carta que está na mão. De novo: lê a coluna.</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Menu item: the turned cards</comment>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Goes to the waste. Again: reads its visible cards.</source>
        <comment>What it does</comment>
        <translation>Vai para o descarte. De novo: lê as cartas visíveis dele.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Menu item: the four piles built from ace to king</comment>
        <translation>Fundações</translation>
    </message>
    <message>
        <source>Goes to the foundations, or puts the held card there. Again: the next one.</source>
        <comment>What it does</comment>
        <translation>Vai para as fundações, ou coloca lá a carta que está na mão. De novo: a próxima fundação.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item: a direction</comment>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Goes to the pile on the left.</source>
        <comment>What it does</comment>
        <translation>Vai para a pilha à esquerda.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item: a direction</comment>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Goes to the pile on the right.</source>
        <comment>What it does</comment>
        <translation>Vai para a pilha à direita.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item: a direction</comment>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Goes up the column, then to the top row.</source>
        <comment>What it does</comment>
        <translation>Sobe pela coluna e depois para a fileira de cima.</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item: a direction</comment>
        <translation>Para baixo</translation>
    </message>
    <message>
        <source>Goes down to the columns and through their cards.</source>
        <comment>What it does</comment>
        <translation>Desce para as colunas e percorre as cartas delas.</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <comment>Menu item</comment>
        <translation>Início da fileira</translation>
    </message>
    <message>
        <source>Goes to the first pile of this row.</source>
        <comment>What it does</comment>
        <translation>Vai para a primeira pilha desta fileira.</translation>
    </message>
    <message>
        <source>End of the row</source>
        <comment>Menu item</comment>
        <translation>Fim da fileira</translation>
    </message>
    <message>
        <source>Goes to the last pile of this row.</source>
        <comment>What it does</comment>
        <translation>Vai para a última pilha desta fileira.</translation>
    </message>
    <message>
        <source>Board summary</source>
        <comment>Menu item</comment>
        <translation>Resumo da mesa</translation>
    </message>
    <message>
        <source>Tells the whole board in short.</source>
        <comment>What it does</comment>
        <translation>Descreve a mesa inteira em poucas palavras.</translation>
    </message>
    <message>
        <source>Board as text…</source>
        <comment>Menu item</comment>
        <translation>Mesa como texto…</translation>
    </message>
    <message>
        <source>Shows the board to read line by line.</source>
        <comment>What it does</comment>
        <translation>Mostra a mesa para ler linha por linha.</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <comment>Menu item</comment>
        <translation>Jogadas úteis</translation>
    </message>
    <message>
        <source>Tells the moves that change something.</source>
        <comment>What it does</comment>
        <translation>Diz as jogadas que mudam alguma coisa.</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <comment>Menu item</comment>
        <translation>Escolher uma jogada…</translation>
    </message>
    <message>
        <source>Lists the useful moves to play one.</source>
        <comment>What it does</comment>
        <translation>Lista as jogadas úteis para você fazer uma.</translation>
    </message>
    <message>
        <source>This pile</source>
        <comment>Menu item</comment>
        <translation>Esta pilha</translation>
    </message>
    <message>
        <source>Reads the whole pile under the focus.</source>
        <comment>What it does</comment>
        <translation>Lê toda a pilha em foco.</translation>
    </message>
    <message>
        <source>Cards on the foundations</source>
        <comment>Menu item</comment>
        <translation>Cartas nas fundações</translation>
    </message>
    <message>
        <source>Tells how far each suit is built.</source>
        <comment>What it does</comment>
        <translation>Diz até onde cada naipe chegou.</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <comment>Menu item</comment>
        <translation>Monte e descarte</translation>
    </message>
    <message>
        <source>Counts them. Again: the seen cards that turning can reach.</source>
        <comment>What it does</comment>
        <translation>Conta as cartas deles. De novo: as cartas já vistas que você alcança comprando.</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <comment>Menu item</comment>
        <translation>Localizar uma carta…</translation>
    </message>
    <message>
        <source>Goes to a card, or a kind such as a red 7.</source>
        <comment>What it does</comment>
        <translation>Vai para uma carta, ou um tipo de carta, como um 7 vermelho.</translation>
    </message>
    <message>
        <source>Game information</source>
        <comment>Menu item</comment>
        <translation>Informações da partida</translation>
    </message>
    <message>
        <source>Tells the deal number, time, moves and score.</source>
        <comment>What it does</comment>
        <translation>Diz o número da distribuição, o tempo, as jogadas e os pontos.</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <comment>Menu item</comment>
        <translation>Ainda posso vencer?</translation>
    </message>
    <message>
        <source>Looks at the hidden cards to tell whether a win is left.</source>
        <comment>What it does</comment>
        <translation>Olha as cartas ocultas para dizer se ainda é possível vencer.</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <comment>Menu item</comment>
        <translation>Repetir a última mensagem</translation>
    </message>
    <message>
        <source>Says the last message again.</source>
        <comment>What it does</comment>
        <translation>Diz a última mensagem de novo.</translation>
    </message>
    <message>
        <source>Message history…</source>
        <comment>Menu item</comment>
        <translation>Histórico de mensagens…</translation>
    </message>
    <message>
        <source>Shows the recent messages.</source>
        <comment>What it does</comment>
        <translation>Mostra as mensagens recentes.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>Menu item</comment>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Fills the screen, or stops doing so.</source>
        <comment>What it does</comment>
        <translation>Ativa ou desativa a tela cheia.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>Menu item</comment>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Makes the board larger.</source>
        <comment>What it does</comment>
        <translation>Aumenta a mesa.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>Menu item</comment>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Makes the board smaller.</source>
        <comment>What it does</comment>
        <translation>Diminui a mesa.</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <comment>Menu item</comment>
        <translation>Ajustar à janela</translation>
    </message>
    <message>
        <source>Shows the whole board.</source>
        <comment>What it does</comment>
        <translation>Mostra a mesa inteira.</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <comment>Menu item</comment>
        <translation>Ativar ou desativar a voz do jogo</translation>
    </message>
    <message>
        <source>Lets the game speak without a screen reader.</source>
        <comment>What it does</comment>
        <translation>Faz o jogo falar sem leitor de tela.</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <comment>Menu item</comment>
        <translation>Abrir o menu</translation>
    </message>
    <message>
        <source>Opens all menus at the focus.</source>
        <comment>What it does</comment>
        <translation>Abre todos os menus junto ao foco.</translation>
    </message>
    <message>
        <source>How to play…</source>
        <comment>Menu item: opens the help</comment>
        <translation>Como jogar…</translation>
    </message>
    <message>
        <source>Opens the rules, tips and keys.</source>
        <comment>What it does</comment>
        <translation>Abre as regras, os conselhos e as teclas.</translation>
    </message>
    <message>
        <source>Guided game</source>
        <comment>Menu item: a tutorial</comment>
        <translation>Partida guiada</translation>
    </message>
    <message>
        <source>Teaches the keys in a short game.</source>
        <comment>What it does</comment>
        <translation>Ensina as teclas em uma partida curta.</translation>
    </message>
    <message>
        <source>Key practice</source>
        <comment>Menu item</comment>
        <translation>Treino de teclas</translation>
    </message>
    <message>
        <source>Makes keys say what they do, and do nothing else.</source>
        <comment>What it does</comment>
        <translation>Faz as teclas apenas dizerem para que servem.</translation>
    </message>
    <message>
        <source>About Klondike Qt…</source>
        <comment>Menu item</comment>
        <translation>Sobre o Klondike Qt…</translation>
    </message>
    <message>
        <source>Shows the version and credits.</source>
        <comment>What it does</comment>
        <translation>Mostra a versão e os créditos.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>&amp;Earlier month</source>
        <comment>Button: show the month before.</comment>
        <translation>Mês &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <comment>Button: show the month after.</comment>
        <translation>Mês &amp;seguinte</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>Button: play the selected day&apos;s deal.</comment>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>Copy &amp;result</source>
        <comment>Button: copy the selected day&apos;s result as a line of text.</comment>
        <translation>Copiar &amp;resultado</translation>
    </message>
    <message>
        <source>Future days cannot be played.</source>
        <comment>On trying to go past today.</comment>
        <translation>Não é possível jogar dias futuros.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <comment>Window title.</comment>
        <translation>Distribuição do dia</translation>
    </message>
    <message>
        <source>Summary</source>
        <comment>Name of the list: today&apos;s deal, next deal, streaks.</comment>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>Name of the grid of days.</comment>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>A new daily deal is ready.</source>
        <comment>Said at midnight UTC.</comment>
        <translation>Já há uma nova distribuição do dia.</translation>
    </message>
    <message>
        <source>This day has no result to copy yet.</source>
        <comment>After Copy Result.</comment>
        <translation>Este dia ainda não tem resultado para copiar.</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <comment>{line} is the result that was copied.</comment>
        <translation>Copiado: {line}</translation>
    </message>
    <message>
        <source>won</source>
        <comment>A day&apos;s deal was started on that day and won.</comment>
        <translation>vitória</translation>
    </message>
    <message>
        <source>won late</source>
        <comment>A day&apos;s deal was started later and won.</comment>
        <translation>vitória com atraso</translation>
    </message>
    <message>
        <source>tried</source>
        <comment>A day&apos;s deal was played but not won.</comment>
        <translation>tentativa</translation>
    </message>
    <message>
        <source>open</source>
        <comment>A day&apos;s deal has not been played yet.</comment>
        <translation>não jogada</translation>
    </message>
    <message>
        <source>Won in {time} with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Vitória em {time} com {moves}.</translation>
    </message>
    <message>
        <source>Won late in {time} with {moves}.</source>
        <comment>Won after the deal&apos;s own day. {time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Vitória com atraso, em {time} com {moves}.</translation>
    </message>
    <message>
        <source>Left unfinished after {time}, with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>Sem terminar após {time}, com {moves}.</translation>
    </message>
    <message>
        <source>The game was assisted.</source>
        <comment>Help that sees hidden cards was used.</comment>
        <translation>Foi uma partida com ajuda.</translation>
    </message>
    <message>
        <source>You are playing it now.</source>
        <comment>Said of a day&apos;s deal.</comment>
        <translation>É a que você está jogando agora.</translation>
    </message>
    <message>
        <source>Deal {deal}, known to be winnable.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Distribuição {deal}, com solução comprovada.</translation>
    </message>
    <message>
        <source>Deal {deal}, not checked by a solver.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>Distribuição {deal}; não foi verificado se tem solução.</translation>
    </message>
    <message>
        <source>{weekday} at {time}</source>
        <comment>When the next deal comes: &apos;Monday at 01:00&apos;.</comment>
        <translation>{weekday}, {time}</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>Label of the number of today&apos;s deal.</comment>
        <translation>Distribuição de hoje</translation>
    </message>
    <message>
        <source>Next deal</source>
        <comment>Label of when the next daily deal comes.</comment>
        <translation>Próxima distribuição</translation>
    </message>
    <message>
        <source>Time until then</source>
        <comment>Label of the wait for the next daily deal.</comment>
        <translation>Tempo restante</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <comment>Label of the days won in a row, up to now.</comment>
        <translation>Dias seguidos com vitória</translation>
    </message>
    <message>
        <source>Best daily streak</source>
        <comment>Label of the most days won in a row.</comment>
        <translation>Recorde de dias seguidos</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <comment>The calendar&apos;s heading: &apos;July 2026&apos;.</comment>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>{date}: not yet available</source>
        <comment>A future day in the calendar.</comment>
        <translation>{date}: ainda não disponível</translation>
    </message>
    <message>
        <source>Today, {date}: {state}</source>
        <comment>{state} is won, tried or open.</comment>
        <translation>Hoje, {date}: {state}</translation>
    </message>
    <message>
        <source>{date}: {state}</source>
        <comment>{state} is won, won late, tried or open.</comment>
        <translation>{date}: {state}</translation>
    </message>
    <message>
        <source>Klondike Qt daily deal {date}, draw {draw}.</source>
        <comment>Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.</comment>
        <translation>Klondike Qt, distribuição do dia {date}, compra de {draw}.</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Play a deal by number</source>
        <comment>Dialog title</comment>
        <translation>Jogar distribuição por número</translation>
    </message>
    <message>
        <source>Deal number:</source>
        <comment>Label: a shuffle&apos;s number</comment>
        <translation>Número da distribuição:</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Button: deal the cards</comment>
        <translation>Distribuir</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Solitaire</source>
        <comment>Kind of application, shown in the system&apos;s menu</comment>
        <translation>Paciência</translation>
    </message>
    <message>
        <source>Play solitaire by mouse, keyboard, switch or screen reader</source>
        <comment>One line in the system&apos;s menu and software centre, with no full stop. A switch is a single button for players with a motor disability</comment>
        <translation>Jogue paciência com mouse, teclado, acionador ou leitor de tela</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;klondike;accessible;</source>
        <comment>Search words for the system&apos;s menu. End each with an ASCII semicolon</comment>
        <translation>paciência;solitário;cartas;baralho;klondike;acessível;</translation>
    </message>
    <message>
        <source>The classic card game Klondike, drawing one card or three, with unlimited undo, hints, a daily deal and statistics.</source>
        <comment>First paragraph in the software centre</comment>
        <translation>O clássico jogo de cartas Klondike, com compra de uma carta ou de três, desfazer sem limite, dicas, uma distribuição do dia e estatísticas.</translation>
    </message>
    <message>
        <source>Every move can be made with the mouse, the keyboard or a switch, and is announced by a screen reader or by the game&apos;s own voice. The game never uses the network.</source>
        <comment>Second paragraph in the software centre. A switch is a single button for players with a motor disability</comment>
        <translation>Toda jogada pode ser feita com o mouse, o teclado ou um acionador, e é anunciada por um leitor de tela ou pela voz do jogo. O jogo nunca usa a rede.</translation>
    </message>
    <message>
        <source>Klondike game</source>
        <comment>What a file manager calls a saved .klondike file</comment>
        <translation>Partida de Klondike</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong</source>
        <comment>Dialog title</comment>
        <translation>Algo deu errado</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own. You can play on. To report the error, copy the text below: it holds this game and the details.</source>
        <comment>After an unexpected error</comment>
        <translation>O Klondike Qt teve um erro interno. Você pode continuar jogando. Para relatar o erro, copie o texto abaixo: ele contém esta partida e os detalhes.</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own and cannot start. To report the error, copy the text below.</source>
        <comment>In place of the game&apos;s window</comment>
        <translation>O Klondike Qt teve um erro interno e não pode ser iniciado. Para relatar o erro, copie o texto abaixo.</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>Name of a text</comment>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <comment>Button</comment>
        <translation>Copiar o relatório</translation>
    </message>
    <message>
        <source>Report copied.</source>
        <comment>To the clipboard</comment>
        <translation>Relatório copiado.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find a card</source>
        <comment>Dialog title</comment>
        <translation>Localizar uma carta</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>Name of the list of cards that fit the search</comment>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>Button</comment>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Such as queen of hearts, QH or red 7.</source>
        <comment>What can be typed</comment>
        <translation>Por exemplo: dama de espadas, QE ou 7 vermelho.</translation>
    </message>
    <message>
        <source>Card:</source>
        <comment>Label of the search field</comment>
        <translation>Carta:</translation>
    </message>
    <message>
        <source>No such card.</source>
        <comment>Nothing fits the search</comment>
        <translation>Essa carta não existe.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Leaving this game counts as a loss.</source>
        <comment>Before a new deal</comment>
        <translation>Sair desta partida conta como derrota.</translation>
    </message>
    <message>
        <source>Auto-finish could complete this game, so leaving it counts as a win.</source>
        <comment>Before a new deal</comment>
        <translation>É possível autocompletar esta partida, então sair dela conta como vitória.</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <comment>Button: go on to the other game</comment>
        <translation>Sair desta partida</translation>
    </message>
    <message>
        <source>{name} cannot be opened.</source>
        <comment>A file; the reason follows</comment>
        <translation>Não é possível abrir {name}.</translation>
    </message>
    <message>
        <source>{name} cannot be saved.</source>
        <comment>A file; the reason follows</comment>
        <translation>Não é possível salvar {name}.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>Partida salva como {name}.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <comment>Dialog title</comment>
        <translation>Sair desta partida?</translation>
    </message>
    <message>
        <source>It does not count in your statistics.</source>
        <comment>About leaving a game</comment>
        <translation>Ela não conta nas suas estatísticas.</translation>
    </message>
    <message>
        <source>Game copied.</source>
        <comment>To the clipboard</comment>
        <translation>Partida copiada.</translation>
    </message>
    <message>
        <source>Deal number copied.</source>
        <comment>To the clipboard</comment>
        <translation>Número da distribuição copiado.</translation>
    </message>
    <message>
        <source>Klondike games</source>
        <comment>A type of file</comment>
        <translation>Partidas de Klondike</translation>
    </message>
    <message>
        <source>All files</source>
        <comment>A type of file</comment>
        <translation>Todos os arquivos</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, press an arrow key to move around, or click a card.</source>
        <comment>Tutorial; cancel is a key&apos;s name</comment>
        <translation>Partida guiada; {cancel} pula o guia. Empilhe cada naipe do ás ao rei nas fundações. Primeiro, pressione uma seta para navegar ou clique em uma carta.</translation>
    </message>
    <message>
        <source>Digits jump to the columns. Press {source_key} for {card}.</source>
        <comment>Tutorial; source_key is a digit key</comment>
        <translation>Os números levam às colunas. Pressione {source_key} para ir até {card:object}.</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up, or click it.</source>
        <comment>Tutorial; activate is a key&apos;s name</comment>
        <translation>Sobre {card:object}, pressione {activate} ou clique para pegar a carta.</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Press {target_key} to put down {card}, or click its new place.</source>
        <comment>Tutorial; target_key is a digit key</comment>
        <translation>Cada carta vai sobre a de valor logo acima e da outra cor, ou para a fundação. Pressione {target_key} para colocar {card:object}, ou clique no destino.</translation>
    </message>
    <message>
        <source>There is a quicker way. Press {source_key} then {best}, or double-click, to play {card}.</source>
        <comment>Tutorial; source_key and best are keys</comment>
        <translation>Há um jeito mais rápido. Pressione {source_key} e depois {best}, ou clique duas vezes, para jogar {card:object}.</translation>
    </message>
    <message>
        <source>For new cards, press {turn} or click the stock.</source>
        <comment>Tutorial</comment>
        <translation>Para comprar cartas, pressione {turn} ou clique no monte.</translation>
    </message>
    <message>
        <source>You can ask at any time. Press {moves} for the useful moves, or {board} for the board; the Ask menu has more.</source>
        <comment>Tutorial; moves and board are keys</comment>
        <translation>Você pode consultar quando quiser. Pressione {moves} para as jogadas úteis, ou {board} para a mesa; há mais no menu Consultar.</translation>
    </message>
    <message>
        <source>That is all you need. {hint} gives a hint and {undo} undoes. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial; hint and undo are keys</comment>
        <translation>É só isso. {hint} dá uma dica e {undo} desfaz. Esta distribuição tem solução: divirta-se!</translation>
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
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Topics</source>
        <comment>Name of the list</comment>
        <translation>Tópicos</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>Topic: how the cards are laid out</comment>
        <translation>Preparação</translation>
    </message>
    <message>
        <source>Klondike is played with one deck of 52 cards.
Seven columns hold 1 to 7 cards. Only the last card of each is face up.
The other 24 cards are the stock. Cards turned from it lie on the waste.
The four foundations start empty: one each for clubs, diamonds, hearts and spades.
The stock, the waste and the foundations are the top row. The columns lie below them.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>O Klondike é jogado com um baralho de 52 cartas.
Há sete colunas, com 1 a 7 cartas. Só a última de cada uma fica virada para cima; as demais ficam ocultas.
As outras 24 cartas formam o monte. As que você compra dele vão para o descarte.
As quatro fundações começam vazias: são a de paus, a de ouros, a de copas e a de espadas.
O monte, o descarte e as fundações formam a fileira de cima. As colunas ficam abaixo.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>Topic</comment>
        <translation>Regras</translation>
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
        <translation>Você vence quando as 52 cartas estão nas fundações, com cada naipe empilhado do ás ao rei.
Uma carta pode ir para uma coluna cuja última carta seja de valor logo acima e da outra cor. Ouros e copas são vermelhos; paus e espadas são pretos.
Uma carta virada para cima leva consigo as que estão sobre ela. Juntas, elas formam uma sequência.
Só um rei, ou uma sequência que comece por um rei, pode ir para uma coluna vazia.
Uma carta oculta é revelada quando não há nada sobre ela.
Cada compra passa três cartas, ou uma, do monte para o descarte. Só a do topo pode ser jogada. Se você comprar com o monte vazio, ele é reposto com o descarte.
A pontuação padrão dá 10 pontos por subir uma carta para uma fundação, 5 por levar uma do descarte para uma coluna e 5 por revelar uma. Tirar uma carta de uma fundação custa 15. Repor o monte custa 100 na compra de uma, e 20 a partir da quarta passada na compra de três. O tempo nunca conta.</translation>
    </message>
    <message>
        <source>An example move</source>
        <comment>Topic</comment>
        <translation>Um exemplo de jogada</translation>
    </message>
    <message>
        <source>Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one lower and of the other colour, so it fits.
By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press 3 and then {best}, which finds the place for you.
By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. A right click sends up every card that is safe to send.
The card under the 9 then turns up. {undo} takes the move back.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Suponha que a coluna 3 termine no 9 de ouros e a coluna 5, no 10 de paus. O 9 vale um a menos e é da outra cor, então encaixa.
Com o teclado: pressione 3 para ir ao 9, {activate} para pegá-lo e 5 para colocá-lo. Ou pressione 3 e depois {best}, que acha o lugar para você.
Com o mouse: arraste o 9 até o 10, clique em um e depois no outro, ou clique duas vezes no 9. Um clique com o botão direito sobe todas as cartas seguras.
Então a carta que estava sob o 9 é revelada. {undo} desfaz a jogada.</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>Topic</comment>
        <translation>Conselhos</translation>
    </message>
    <message>
        <source>Turning up cards matters most. Given a choice, take from the column with the most face-down cards.
Send up aces and twos at once. Higher cards may still be needed to build on.
In draw three, each card you take from the waste changes which cards the next pass shows.
{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>O mais importante é revelar cartas. Se puder escolher, jogue da coluna com mais cartas ocultas.
Suba logo os ases e os dois. As cartas mais altas ainda podem ser necessárias para receber outras.
Na compra de três, cada carta que você tira do descarte muda as que aparecem na passada seguinte.
{moves} diz as jogadas úteis, {board} descreve a mesa inteira e {hint} dá uma dica.</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <comment>Topic</comment>
        <translation>Erros comuns</translation>
    </message>
    <message>
        <source>Emptying a column when no king is ready for it.
Building one foundation far ahead of the others, so that low cards have nothing left to lie on.
Playing every waste card that fits, when it frees nothing and takes a place that a column&apos;s card needs.
Playing on in a lost game. About one deal in five cannot be won in draw three, and many more are lost on the way. {way_back} returns to the last position that could be won.</source>
        <comment>Help text; keep one paragraph a line; the placeholder is a key</comment>
        <translation>Esvaziar uma coluna sem ter um rei para ocupá-la.
Adiantar uma fundação muito mais que as outras e deixar as cartas baixas sem ter para onde ir.
Jogar toda carta do descarte que encaixa, mesmo que ela não libere nada e ocupe o lugar de que uma carta de coluna precisa.
Insistir em uma partida perdida. Na compra de três, cerca de uma em cada cinco distribuições não tem solução, e muitas outras se perdem pelo caminho. {way_back} volta à última posição em que era possível vencer.</translation>
    </message>
    <message>
        <source>Variations</source>
        <comment>Topic</comment>
        <translation>Variações</translation>
    </message>
    <message>
        <source>Draw one turns a single card, and is easier than draw three.
The passes through the stock can be limited to three or one.
Taking cards back off the foundations can be forbidden.
Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.
The daily deal is the same for everyone, and changes at midnight UTC.
The Game menu has all of these.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>Na compra de uma, sai uma só carta por vez; é mais fácil que a compra de três.
As passadas pelo monte podem ser limitadas a três ou a uma.
É possível proibir que as cartas voltem das fundações.
A pontuação Vegas começa em menos 52 e paga 5 por carta nas fundações.
A distribuição do dia é igual para todo mundo e muda à meia-noite UTC.
Tudo isso está no menu Jogo.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <comment>Topic</comment>
        <translation>Acessibilidade</translation>
    </message>
    <message>
        <source>With a screen reader, every pile and face-up card is a button, and every move is announced. Without one, {own_voice} turns on the game&apos;s own voice.
{settings} opens the settings: verbosity, short names for braille, large-print and high-contrast decks, zoom, your own keys and switch access.
With one switch, the choices come by in turn, useful moves first, and Space or Enter takes one. With two, Space steps and Enter chooses.
The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal key closes.
With voice control, say a card&apos;s or a pile&apos;s name to click it.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>Com um leitor de tela, cada pilha e cada carta virada para cima é um botão, e todas as jogadas são anunciadas. Sem leitor, {own_voice} ativa a voz do jogo.
{settings} abre as configurações: nível de detalhe, nomes curtos para braille, baralhos de letras grandes e de alto contraste, zoom, teclas personalizadas e acesso por acionador.
Com um acionador, as opções passam uma a uma, primeiro as jogadas úteis, e Espaço ou Enter escolhe. Com dois, Espaço avança e Enter escolhe.
É possível jogar uma partida inteira no teclado numérico, com Num Lock ativado. Em menus e diálogos, 8, 2, 4 e 6 são as setas, 5 é Espaço, as teclas mais e menos mudam de controle e a tecla decimal fecha.
Com controle por voz, diga o nome de uma carta ou de uma pilha para clicar nela.</translation>
    </message>
    <message>
        <source>A little history</source>
        <comment>Topic</comment>
        <translation>Um pouco de história</translation>
    </message>
    <message>
        <source>The game takes its name from the Klondike Gold Rush.
A 1914 edition of Lady Cadogan&apos;s book of patience games calls it “Canfield or Klondike”.
It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with cards by Susan Kare.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>O nome do jogo vem da corrida do ouro de Klondike.
Uma edição de 1914 do livro de paciências de Lady Cadogan o chama de “Canfield or Klondike”.
Ele chegou aos escritórios em 1990 com o Windows 3.0, em um programa de Wes Cherry com cartas de Susan Kare.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Topic: the keyboard commands</comment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Klondike Qt {version}
Klondike solitaire by mouse, keyboard, switch or screen reader.
The translations are model-made and have not been reviewed by native speakers.
Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.
The game never uses the network. It keeps its data in {path}</source>
        <comment>About box; keep one paragraph a line; model-made means made by an AI language model</comment>
        <translation>Klondike Qt {version}
Paciência Klondike com mouse, teclado, acionador ou leitor de tela.
As traduções foram feitas por um modelo de IA e não foram revisadas por falantes nativos.
Feito com Qt {qt} por meio do PySide6, com Prism para a fala e miniaudio para o som.
O jogo nunca usa a rede. Ele guarda os dados em {path}</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>It uncovers the deepest column.</source>
        <comment>Why this move: that column has the most face-down cards</comment>
        <translation>Isso abre a coluna com mais cartas ocultas.</translation>
    </message>
    <message>
        <source>It turns up a card.</source>
        <comment>Why this move</comment>
        <translation>Isso revela uma carta.</translation>
    </message>
    <message>
        <source>{card} is ready for the space.</source>
        <comment>Why: card is a king</comment>
        <translation>{card:object} pode ocupar o espaço.</translation>
    </message>
    <message>
        <source>It empties a column.</source>
        <comment>Why this move</comment>
        <translation>Isso esvazia uma coluna.</translation>
    </message>
    <message>
        <source>It makes a place for {card}.</source>
        <comment>Why this move</comment>
        <translation>Isso abre lugar para {card:object}.</translation>
    </message>
    <message>
        <source>It frees {card}.</source>
        <comment>Why this move</comment>
        <translation>Isso libera {card:object}.</translation>
    </message>
    <message>
        <source>It builds the foundation.</source>
        <comment>Why this move</comment>
        <translation>Isso adianta a fundação.</translation>
    </message>
    <message>
        <source>No other card needs it.</source>
        <comment>Why a card is safe to send up</comment>
        <translation>Já não faz falta nas colunas.</translation>
    </message>
    <message>
        <source>It brings a stock card into play.</source>
        <comment>Why this move</comment>
        <translation>Isso põe em jogo uma carta do monte.</translation>
    </message>
    <message>
        <source>It shows new cards.</source>
        <comment>Why to turn the stock</comment>
        <translation>Isso mostra cartas novas.</translation>
    </message>
    <message>
        <source>It prepares a later move.</source>
        <comment>Why this move</comment>
        <translation>Isso prepara outra jogada.</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Compre %n vez para alcançar {card:object}.</numerusform>
            <numerusform>Compre %n vezes para alcançar {card:object}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Compre %n vez para alcançar uma carta útil.</numerusform>
            <numerusform>Compre %n vezes para alcançar uma carta útil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <comment>move is a whole sentence that names a move</comment>
        <translation>Dica: {move}</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <comment>For learners; key is a key&apos;s name</comment>
        <translation>{key} faz a jogada.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Ended</source>
        <comment>Column heading: the date and time a game ended.</comment>
        <translation>Término</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Column heading: the deal&apos;s number.</comment>
        <translation>Distribuição</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>Column heading: won or lost.</comment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Column heading: how long the game took.</comment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Column heading: how many moves were made.</comment>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Column heading: the points scored.</comment>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>Column heading: options and such things as &apos;assisted&apos;.</comment>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The result of one game.</comment>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>The result of one game.</comment>
        <translation>Derrota</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>New key for {command}</source>
        <comment>Dialog title</comment>
        <translation>Nova tecla para {command}</translation>
    </message>
    <message>
        <source>Press the new key:</source>
        <comment>Label of a field</comment>
        <translation>Pressione a nova tecla:</translation>
    </message>
    <message>
        <source>Take the key</source>
        <comment>Button: give it to this command instead</comment>
        <translation>Reatribuir a tecla</translation>
    </message>
    <message>
        <source>{key} already belongs to {command}.</source>
        <comment>A conflict between keys</comment>
        <translation>{key} já é a tecla de {command}.</translation>
    </message>
    <message>
        <source>{command}: no key</source>
        <comment>It has none</comment>
        <translation>{command}: sem tecla</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <comment>A command and its keys</comment>
        <translation>{command}: {keys}</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Name of the list of commands</comment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Add a key…</source>
        <comment>Button: for the chosen command</comment>
        <translation>Adicionar tecla…</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <comment>Button: of the chosen command</comment>
        <translation>Remover as teclas</translation>
    </message>
    <message>
        <source>Reset all keys…</source>
        <comment>Button: back to the defaults</comment>
        <translation>Redefinir todas…</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <comment>Dialog title</comment>
        <translation>Redefinir todas as teclas</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <comment>Question</comment>
        <translation>Voltar todos os comandos para as teclas padrão?</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>Button</comment>
        <translation>Redefinir</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>Todas as teclas foram redefinidas.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>The Enter or Return key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>The space bar</comment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>keypad {key}</source>
        <comment>A key of the numeric keypad</comment>
        <translation>{key} do teclado numérico</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>The , key, as in Ctrl+Comma</comment>
        <translation>Vírgula</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Turn the stock.</source>
        <comment>A possible move: draw cards</comment>
        <translation>Comprar do monte.</translation>
    </message>
    <message>
        <source>Refill the stock.</source>
        <comment>A possible move: turn the waste over</comment>
        <translation>Repor o monte.</translation>
    </message>
    <message>
        <source>{card} from the foundation to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}, da fundação para a coluna {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}, da coluna {source} para a {column}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card}, da coluna {source} para a fundação.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}, do descarte para a coluna {column}.</translation>
    </message>
    <message>
        <source>{card} from the waste to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card}, do descarte para a fundação.</translation>
    </message>
    <message>
        <source>On {target}.</source>
        <comment>Follows the name of the card that was moved</comment>
        <translation>Sobre {target}.</translation>
    </message>
    <message>
        <source>Moved.</source>
        <comment>Follows the name of the card and its new place</comment>
        <translation>Pronto.</translation>
    </message>
    <message>
        <source>{card} to foundation.</source>
        <comment>A move that was made</comment>
        <translation>{card} para a fundação.</translation>
    </message>
    <message>
        <source>{card} to column {column}.</source>
        <comment>A move that was made</comment>
        <translation>{card} para a coluna {column}.</translation>
    </message>
    <message>
        <source>{card} on {target}.</source>
        <comment>A card was moved onto another</comment>
        <translation>{card} sobre {target}.</translation>
    </message>
    <message>
        <source>{card} on {target}, column {column}.</source>
        <comment>Moved onto another card</comment>
        <translation>{card} sobre {target}, coluna {column}.</translation>
    </message>
    <message>
        <source>It fits; the held card did not.</source>
        <comment>Another card moved instead</comment>
        <translation>Esta carta encaixa; a que estava na mão, não.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <comment>A face-up card is now its column&apos;s last</comment>
        <translation>Liberou {card:object}.</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <comment>A face-down card has become face up</comment>
        <translation>Revelou {card:object}.</translation>
    </message>
    <message>
        <source>Column {column} is empty.</source>
        <comment>It has no cards</comment>
        <translation>Coluna {column} vazia.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <comment>Its top card</comment>
        <translation>Descarte: {card}.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <comment>It has no cards</comment>
        <translation>Descarte vazio.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>The waste cards that show under the top one</comment>
        <translation>Embaixo, {cards}.</translation>
    </message>
    <message>
        <source>Last pass.</source>
        <comment>The stock cannot be refilled again</comment>
        <translation>Última passada.</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>Resta mais %n passada.</numerusform>
            <numerusform>Restam mais %n passadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock refilled.</source>
        <comment>The waste has become the stock again</comment>
        <translation>Monte reposto.</translation>
    </message>
    <message>
        <source>{card}.</source>
        <comment>The card turned from the stock</comment>
        <translation>{card}.</translation>
    </message>
    <message>
        <source>End of stock.</source>
        <comment>Its last card has been turned</comment>
        <translation>Fim do monte.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>%n carta para a fundação.</numerusform>
            <numerusform>%n cartas para as fundações.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent up {cards}.</source>
        <comment>To the foundations; cards is a list of names</comment>
        <translation>Para a fundação: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>%n jogada desfeita.</numerusform>
            <numerusform>%n jogadas desfeitas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: stock turn.</source>
        <comment>After undo</comment>
        <translation>Compra desfeita.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <comment>Follows the name of the card that came back</comment>
        <translation>Desfeito.</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {column}.</source>
        <comment>After undo</comment>
        <translation>Desfeito: {card} volta à coluna {column}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the foundation.</source>
        <comment>After undo</comment>
        <translation>Desfeito: {card} volta à fundação.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <comment>After undo</comment>
        <translation>Desfeito: {card} volta ao descarte.</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>Clubs foundation</source>
        <comment>Name of a pile</comment>
        <translation>Fundação de paus</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <comment>Name of a pile</comment>
        <translation>Fundação de ouros</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <comment>Name of a pile</comment>
        <translation>Fundação de copas</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <comment>Name of a pile</comment>
        <translation>Fundação de espadas</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Name of a pile</comment>
        <translation>Coluna {column}</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>Name of the face-down pile that cards are turned from</comment>
        <translation>Monte</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Name of the pile that turned cards lie on</comment>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>{pile}, empty</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}, sem cartas</translation>
    </message>
    <message>
        <source>{card}, foundation</source>
        <comment>The top card of a foundation</comment>
        <translation>{card}, fundação</translation>
    </message>
    <message>
        <source>{card}, waste</source>
        <comment>The top card of the waste</comment>
        <translation>{card}, descarte</translation>
    </message>
    <message>
        <source>{card}, waste, covered</source>
        <comment>A waste card under the top one</comment>
        <translation>{card}, descarte, embaixo</translation>
    </message>
    <message>
        <source>{card}, turned up</source>
        <comment>A card that has just become face up</comment>
        <translation>{card}, carta revelada</translation>
    </message>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} c{column} %noc</numerusform>
            <numerusform>{card} c{column} %noc</numerusform>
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
            <numerusform>{card}, coluna {column}, inicia a sequência, %n oculta</numerusform>
            <numerusform>{card}, coluna {column}, inicia a sequência, %n ocultas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, run from {other}, %n face down</source>
        <comment>A column&apos;s last card; other is its deepest face-up card</comment>
        <translation>
            <numerusform>{card}, coluna {column}, sequência desde {other}, %n oculta</numerusform>
            <numerusform>{card}, coluna {column}, sequência desde {other}, %n ocultas</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, column {column}, run from {other}</source>
        <comment>A column&apos;s last card; other is its deepest card</comment>
        <translation>{card}, coluna {column}, sequência desde {other}</translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, %n face down</source>
        <comment>n cards lie under it</comment>
        <translation>
            <numerusform>{card}, coluna {column}, %n oculta</numerusform>
            <numerusform>{card}, coluna {column}, %n ocultas</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, column {column}</source>
        <comment>A card and where it is</comment>
        <translation>{card}, coluna {column}</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Vegas: draw one, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas: compra de uma, três passadas</translation>
    </message>
    <message>
        <source>Vegas: draw three, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>Vegas: compra de três, três passadas</translation>
    </message>
    <message>
        <source>New game</source>
        <comment>Dialog title</comment>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Options set.</source>
        <comment>After choosing a casino preset</comment>
        <translation>Opções definidas.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>You won!</source>
        <comment>The game is won</comment>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>No moves left. {undo} undoes, {new} deals again.</source>
        <comment>undo and new are keys</comment>
        <translation>Não há mais jogadas. {undo} desfaz, {new} distribui de novo.</translation>
    </message>
    <message>
        <source>{finish} finishes the game.</source>
        <comment>finish is a key&apos;s name</comment>
        <translation>Pressione {finish} para completar a partida.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <comment>After redo; the move follows</comment>
        <translation>Refeito.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <comment>The focus cannot go further this way</comment>
        <translation>Borda.</translation>
    </message>
    <message>
        <source>No card here.</source>
        <comment>The pile is empty</comment>
        <translation>Não há carta aqui.</translation>
    </message>
    <message>
        <source>No card is held.</source>
        <comment>There is nothing to put back</comment>
        <translation>Nenhuma carta na mão.</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <comment>At the start of the game</comment>
        <translation>Nada para desfazer.</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <comment>No move has been undone</comment>
        <translation>Nada para refazer.</translation>
    </message>
    <message>
        <source>No card is safe to send up.</source>
        <comment>To the foundations</comment>
        <translation>Nenhuma carta segura para subir.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <comment>The clock has stopped</comment>
        <translation>Em pausa.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <comment>The pause is over</comment>
        <translation>Fim da pausa.</translation>
    </message>
    <message>
        <source>Welcome! {help} opens help and a guided game; {settings} opens the accessibility settings.</source>
        <comment>First start; help and settings are keys</comment>
        <translation>Boas-vindas! {help} abre a ajuda e uma partida guiada; {settings} abre as configurações de acessibilidade.</translation>
    </message>
    <message>
        <source>Key practice. Press any key to hear what it does; Escape ends it.</source>
        <comment>Keys describe themselves and do nothing</comment>
        <translation>Treino de teclas. Pressione qualquer tecla para ouvir o que ela faz; Esc encerra.</translation>
    </message>
    <message>
        <source>Key practice ended.</source>
        <comment>Keys work again</comment>
        <translation>Fim do treino de teclas.</translation>
    </message>
    <message>
        <source>Guide skipped.</source>
        <comment>The tutorial has ended early</comment>
        <translation>Guia encerrado.</translation>
    </message>
    <message>
        <source>Still searching.</source>
        <comment>The solver needs more time</comment>
        <translation>Ainda buscando.</translation>
    </message>
    <message>
        <source>That used hidden cards, so this game counts as assisted.</source>
        <comment>Said once, after the solver has helped</comment>
        <translation>O jogo olhou cartas ocultas, então conta como partida com ajuda.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>Ainda é possível vencer esta partida.</translation>
    </message>
    <message>
        <source>This game can no longer be won. {way_back} goes back to where it could.</source>
        <comment>The solver&apos;s answer; way_back is a key&apos;s name</comment>
        <translation>Não é mais possível vencer esta partida. {way_back} volta até onde ainda era.</translation>
    </message>
    <message>
        <source>This deal never could be won. {new} deals again.</source>
        <comment>The solver&apos;s answer; new is a key&apos;s name</comment>
        <translation>Esta distribuição nunca teve solução. {new} distribui de novo.</translation>
    </message>
    <message>
        <source>The search could not tell whether this game can be won.</source>
        <comment>The solver gave up</comment>
        <translation>A busca não conseguiu dizer se é possível vencer esta partida.</translation>
    </message>
    <message>
        <source>The search found no earlier position that can be won.</source>
        <comment>The solver gave up</comment>
        <translation>A busca não achou nenhuma posição anterior com solução.</translation>
    </message>
    <message>
        <source>No move helps, by the cards seen. {undo} undoes, {new} deals again.</source>
        <comment>There is no hint; undo and new are keys</comment>
        <translation>Pelas cartas vistas, nenhuma jogada ajuda. {undo} desfaz, {new} distribui de novo.</translation>
    </message>
    <message>
        <source>Other moves.</source>
        <comment>Switch scanning: a group of choices</comment>
        <translation>Outras jogadas.</translation>
    </message>
    <message>
        <source>Back.</source>
        <comment>Switch scanning: leave this group of choices</comment>
        <translation>Voltar.</translation>
    </message>
    <message>
        <source>Scanning rests. Press the switch to go on.</source>
        <comment>Switch scanning has stopped, as nothing was chosen</comment>
        <translation>Varredura em pausa. Pressione o acionador para continuar.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>A deal number is a whole number from 0 to {highest}.</source>
        <comment>A typed number was not understood</comment>
        <translation>O número da distribuição deve ser um inteiro de 0 a {highest}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <comment>Reading a game file</comment>
        <translation>“{text}” não é uma carta.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>A jogada {number}, “{text}”, não foi entendida.</translation>
    </message>
    <message>
        <source>This is over 1 MB, too large for a game.</source>
        <comment>Opening it</comment>
        <translation>Isto tem mais de 1 MB, grande demais para uma partida.</translation>
    </message>
    <message>
        <source>This is not a Klondike Qt game.</source>
        <comment>Opening or pasting it</comment>
        <translation>Isto não é uma partida do Klondike Qt.</translation>
    </message>
    <message>
        <source>This game is from a newer version of Klondike Qt.</source>
        <comment>Opening a game file</comment>
        <translation>Esta partida é de uma versão mais recente do Klondike Qt.</translation>
    </message>
    <message>
        <source>This game has no deal number.</source>
        <comment>Opening a game file</comment>
        <translation>Esta partida não tem número de distribuição.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>A linha {number}, “{text}”, não foi entendida.</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, repeats an earlier line.</source>
        <comment>In a game file</comment>
        <translation>A linha {number}, “{text}”, repete uma anterior.</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Alguns dados salvos estavam danificados. Eles foram guardados à parte em {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Klondike Qt and is left untouched. You can play, but what belongs in it is not saved.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>O arquivo {path} é de uma versão mais recente do Klondike Qt e não será alterado. Você pode jogar, mas o que iria para ele não será salvo.</translation>
    </message>
    <message>
        <source>{path} cannot be written; the disk may be full or read-only. You can play on, but nothing is saved until it can.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>Não é possível gravar em {path}; o disco pode estar cheio ou ser somente leitura. Você pode continuar jogando, mas nada será salvo enquanto isso.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <comment>Opening or saving</comment>
        <translation>Esse arquivo ou pasta não existe.</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <comment>A file or folder</comment>
        <translation>Você não tem permissão de acesso.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>Isso é uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <comment>Saving</comment>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <comment>Saving</comment>
        <translation>O disco é somente leitura.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not legal.</source>
        <comment>The reason follows</comment>
        <translation>A jogada {number}, “{text}”, não é permitida.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <comment>Why a file&apos;s move is illegal</comment>
        <translation>A partida já está ganha.</translation>
    </message>
    <message>
        <source>There is a backup from {time}.</source>
        <comment>time is a date and time</comment>
        <translation>Há um backup de {time}.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <comment>Button</comment>
        <translation>Restaurar o backup</translation>
    </message>
    <message>
        <source>The backup cannot be read.</source>
        <comment>Restoring failed</comment>
        <translation>Não é possível ler o backup.</translation>
    </message>
    <message>
        <source>Backup restored.</source>
        <comment>After damage to stored data</comment>
        <translation>Backup restaurado.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is won. {key} deals again.</source>
        <comment>key is a key&apos;s name</comment>
        <translation>A partida está ganha. {key} distribui de novo.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <comment>Cannot turn</comment>
        <translation>O monte e o descarte estão vazios.</translation>
    </message>
    <message>
        <source>No pass through the stock is left.</source>
        <comment>Cannot turn</comment>
        <translation>Não há mais passadas pelo monte.</translation>
    </message>
    <message>
        <source>That card is not face up.</source>
        <comment>Cannot move it</comment>
        <translation>Essa carta está oculta.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <comment>Another card lies on it</comment>
        <translation>{card:object} tem outra carta por cima.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <comment>Cannot move it there</comment>
        <translation>{card:object} já está aí.</translation>
    </message>
    <message>
        <source>Cards stay on the foundations in this game.</source>
        <comment>A rule</comment>
        <translation>Nesta partida as cartas não voltam das fundações.</translation>
    </message>
    <message>
        <source>Cards cannot go on the stock or the waste.</source>
        <comment>A rule</comment>
        <translation>Não se colocam cartas no monte nem no descarte.</translation>
    </message>
    <message>
        <source>That foundation needs {other} first.</source>
        <comment>other is the next card for it</comment>
        <translation>Essa fundação pede antes {other:object}.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <comment>A rule</comment>
        <translation>Uma coluna vazia só aceita um rei.</translation>
    </message>
    <message>
        <source>A king needs an empty column.</source>
        <comment>A rule</comment>
        <translation>Um rei precisa de uma coluna vazia.</translation>
    </message>
    <message>
        <source>{card} needs a {kind}.</source>
        <comment>It can only lie on such a card; kind is e.g. &apos;black 10&apos;</comment>
        <translation>{card:object} só vai sobre {kind}.</translation>
    </message>
    <message>
        <source>Its foundation is not ready for it.</source>
        <comment>About a card</comment>
        <translation>A fundação ainda não aceita essa carta.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <comment>Dialog title</comment>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Own voice: the first of the game&apos;s language</comment>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Search:</source>
        <comment>Label: find a setting</comment>
        <translation>Pesquisar:</translation>
    </message>
    <message>
        <source>Section:</source>
        <comment>Label: group of settings</comment>
        <translation>Seção:</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>%n configuração encontrada.</numerusform>
            <numerusform>%n configurações encontradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the system</source>
        <comment>Choice: use the operating system&apos;s setting</comment>
        <translation>Seguir o sistema</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <comment>How much is spoken</comment>
        <translation>Nível de detalhe</translation>
    </message>
    <message>
        <source>Brief</source>
        <comment>Verbosity</comment>
        <translation>Breve</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Verbosity</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Learning: adds colours and keys</source>
        <comment>Verbosity</comment>
        <translation>Aprendizado: inclui cores e teclas</translation>
    </message>
    <message>
        <source>Short card names for braille</source>
        <comment>Check box: 9D for 9 of diamonds</comment>
        <translation>Nomes de carta curtos para braille</translation>
    </message>
    <message>
        <source>Speak through</source>
        <comment>Where speech goes</comment>
        <translation>Falar por meio de</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <comment>Speak through</comment>
        <translation>Leitor de tela</translation>
    </message>
    <message>
        <source>Own voice, if no screen reader runs</source>
        <comment>Speak through: the game&apos;s own text-to-speech</comment>
        <translation>Voz do jogo, se não houver leitor de tela</translation>
    </message>
    <message>
        <source>NVDA or JAWS directly</source>
        <comment>Speak through</comment>
        <translation>NVDA ou JAWS diretamente</translation>
    </message>
    <message>
        <source>Messages to Orca</source>
        <comment>How messages reach the Orca screen reader</comment>
        <translation>Mensagens para o Orca</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Messages to Orca</comment>
        <translation>Automático</translation>
    </message>
    <message>
        <source>As announcements (Orca 46 and later)</source>
        <comment>Messages to Orca</comment>
        <translation>Como anúncios (Orca 46 ou posterior)</translation>
    </message>
    <message>
        <source>As descriptions (Orca 45 and earlier)</source>
        <comment>Messages to Orca</comment>
        <translation>Como descrições (Orca 45 ou anterior)</translation>
    </message>
    <message>
        <source>Own voice</source>
        <comment>Which text-to-speech voice</comment>
        <translation>Voz do jogo</translation>
    </message>
    <message>
        <source>Voice rate</source>
        <comment>Speed of speech</comment>
        <translation>Velocidade da voz</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <comment>Loudness of speech</comment>
        <translation>Volume da voz</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <comment>Check box; off is mute</comment>
        <translation>Tocar sons</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <comment>Loudness of sound cues</comment>
        <translation>Volume dos sons</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Of the whole game</comment>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Keep A, J, Q and K on the cards</source>
        <comment>Check box: not the local letters</comment>
        <translation>Manter A, J, Q e K nas cartas</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>The design of the card faces</comment>
        <translation>Baralho</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>Deck</comment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>Deck</comment>
        <translation>Letras grandes</translation>
    </message>
    <message>
        <source>Four colours</source>
        <comment>Deck</comment>
        <translation>Quatro cores</translation>
    </message>
    <message>
        <source>High contrast</source>
        <comment>Deck</comment>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Dark faces</source>
        <comment>Deck: light symbols on dark cards</comment>
        <translation>Cartas escuras</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The colour behind the cards</comment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Table colour</comment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Table colour</comment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>Table colour</comment>
        <translation>Vinho</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <comment>Table colour</comment>
        <translation>Cinza-ardósia</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>Table colour</comment>
        <translation>Preta</translation>
    </message>
    <message>
        <source>Card back</source>
        <comment>The design of face-down cards</comment>
        <translation>Verso das cartas</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Card back</comment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>Card back</comment>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Card back</comment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>Card back with no pattern</comment>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Zoom in percent</source>
        <comment>Size of the board</comment>
        <translation>Zoom em porcentagem</translation>
    </message>
    <message>
        <source>Show the focused card enlarged</source>
        <comment>Check box</comment>
        <translation>Mostrar a carta em foco ampliada</translation>
    </message>
    <message>
        <source>Show face-down cards as one, with a count</source>
        <comment>Check box</comment>
        <translation>Agrupar as cartas ocultas, com a contagem</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <comment>Check box: stock and foundations swap sides</comment>
        <translation>Disposição para canhotos</translation>
    </message>
    <message>
        <source>Animation</source>
        <comment>Speed of card motion</comment>
        <translation>Animação</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>Animation</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Animation</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Animation</comment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Animation</comment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <comment>Check box</comment>
        <translation>Mostrar o relógio</translation>
    </message>
    <message>
        <source>Show the score</source>
        <comment>Check box</comment>
        <translation>Mostrar os pontos</translation>
    </message>
    <message>
        <source>New deals</source>
        <comment>Which shuffles are dealt</comment>
        <translation>Novas distribuições</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>New deals</comment>
        <translation>Com solução</translation>
    </message>
    <message>
        <source>Winnable and easy</source>
        <comment>New deals</comment>
        <translation>Com solução, fáceis</translation>
    </message>
    <message>
        <source>Winnable and medium</source>
        <comment>New deals</comment>
        <translation>Com solução, médias</translation>
    </message>
    <message>
        <source>Winnable and hard</source>
        <comment>New deals</comment>
        <translation>Com solução, difíceis</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <comment>New deals: winnable or not</comment>
        <translation>Com ou sem solução</translation>
    </message>
    <message>
        <source>Fair hints: use only cards I have seen</source>
        <comment>Check box</comment>
        <translation>Dicas justas: só com cartas que já vi</translation>
    </message>
    <message>
        <source>Warn when the game is lost (sees hidden cards)</source>
        <comment>Check box</comment>
        <translation>Avisar se não der para vencer (vê as ocultas)</translation>
    </message>
    <message>
        <source>Send up safe cards after every move</source>
        <comment>Check box: to the foundations</comment>
        <translation>Subir as cartas seguras após cada jogada</translation>
    </message>
    <message>
        <source>A single click plays a card</source>
        <comment>Check box: instead of a double click</comment>
        <translation>Jogar uma carta com um só clique</translation>
    </message>
    <message>
        <source>Cards to turn</source>
        <comment>How many leave the stock at once</comment>
        <translation>Cartas por compra</translation>
    </message>
    <message>
        <source>Draw three</source>
        <comment>Three cards are turned at once</comment>
        <translation>Compra de três</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>One card is turned at once</comment>
        <translation>Compra de uma</translation>
    </message>
    <message>
        <source>Passes through the stock</source>
        <comment>How often the stock can be gone through</comment>
        <translation>Passadas pelo monte</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <comment>Passes</comment>
        <translation>Ilimitadas</translation>
    </message>
    <message>
        <source>Three</source>
        <comment>Passes</comment>
        <translation>Três</translation>
    </message>
    <message>
        <source>One</source>
        <comment>Passes</comment>
        <translation>Uma</translation>
    </message>
    <message>
        <source>Cards may come back off a foundation</source>
        <comment>Check box</comment>
        <translation>As cartas podem voltar das fundações</translation>
    </message>
    <message>
        <source>Scoring</source>
        <comment>How points are counted</comment>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>Scoring</comment>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Vegas</source>
        <comment>Scoring, as in a Las Vegas casino</comment>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Scoring</comment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Single letters and digits are commands</source>
        <comment>Check box: keys such as U and 3</comment>
        <translation>Letras e números sozinhos são comandos</translation>
    </message>
    <message>
        <source>Switch access</source>
        <comment>Playing with one or two assistive buttons</comment>
        <translation>Acesso por acionador</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>Switch access</comment>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>One switch: Space or Enter chooses</source>
        <comment>Switch access</comment>
        <translation>Um acionador: Espaço ou Enter escolhe</translation>
    </message>
    <message>
        <source>Two switches: Space steps, Enter chooses</source>
        <comment>Switch access</comment>
        <translation>Dois acionadores: Espaço avança, Enter escolhe</translation>
    </message>
    <message>
        <source>Scan step in milliseconds</source>
        <comment>How long one switch stays on each choice</comment>
        <translation>Passo da varredura em milissegundos</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <comment>Section</comment>
        <translation>Fala e som</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>Section: appearance</comment>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>Section</comment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Keys and switches</source>
        <comment>Section</comment>
        <translation>Teclas e acionadores</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Section</comment>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>Solution</name>
    <message>
        <source>The solution</source>
        <comment>Dialog title</comment>
        <translation>A solução</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) win. Your own game stays as it is.</source>
        <comment>Introduction</comment>
        <translation>
            <numerusform>Vitória em %n jogada. Sua partida fica como está.</numerusform>
            <numerusform>Vitória em %n jogadas. Sua partida fica como está.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move</source>
        <comment>Button</comment>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Previous move</source>
        <comment>Button</comment>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>Check box: play by itself</comment>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <comment>End of the solution</comment>
        <translation>Assim se vence a partida.</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <comment>No earlier move</comment>
        <translation>Este é o início.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Put back {card}.</source>
        <comment>The held card has been let go</comment>
        <translation>Devolveu {card:object}.</translation>
    </message>
    <message>
        <source>{key}: {description}</source>
        <comment>Key practice: what a key does</comment>
        <translation>{key}: {description}</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <comment>A key with no command</comment>
        <translation>{key} não faz nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>%n carta.</numerusform>
            <numerusform>%n cartas.</numerusform>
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
        <translation>Nova distribuição.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <comment>The same cards have been dealt again</comment>
        <translation>Distribuição reiniciada.</translation>
    </message>
    <message>
        <source>Your game is as you left it.</source>
        <comment>At start-up</comment>
        <translation>Sua partida está como você deixou.</translation>
    </message>
    <message>
        <source>Daily deal for {date}.</source>
        <comment>Just dealt</comment>
        <translation>Distribuição do dia: {date}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>%n jogada feita.</numerusform>
            <numerusform>%n jogadas feitas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <comment>The seven face-up cards of a new deal</comment>
        <translation>Colunas: {cards}.</translation>
    </message>
    <message>
        <source>Picked up.</source>
        <comment>Follows the name of the card now held</comment>
        <translation>Na mão.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <comment>A run is held</comment>
        <translation>
            <numerusform>Na mão: {card} e mais %n carta.</numerusform>
            <numerusform>Na mão: {card} e mais %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <comment>The card is now held</comment>
        <translation>Na mão: {card}.</translation>
    </message>
    <message>
        <source>Choose its new pile and press {activate}; {cancel} puts it back.</source>
        <comment>For learners; activate and cancel are keys</comment>
        <translation>Escolha o destino e pressione {activate}; {cancel} devolve a carta.</translation>
    </message>
    <message>
        <source>No move.</source>
        <comment>The card cannot go anywhere; the reason follows</comment>
        <translation>Sem jogada.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Voltou %n jogada: agora é possível vencer.</numerusform>
            <numerusform>Voltou %n jogadas: agora é possível vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The move that lost: {move}</source>
        <comment>move is a whole sentence</comment>
        <translation>A jogada que pôs tudo a perder: {move}</translation>
    </message>
    <message>
        <source>No win was found after: {move}</source>
        <comment>move is a sentence</comment>
        <translation>Nenhuma solução foi achada após esta jogada: {move}</translation>
    </message>
    <message>
        <source>No speech service answers. Messages are still shown, and sent to screen readers.</source>
        <comment>The game&apos;s own voice or direct speech cannot be used</comment>
        <translation>Nenhum serviço de fala responde. As mensagens continuam sendo exibidas e enviadas aos leitores de tela.</translation>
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
            <numerusform>%n hora</numerusform>
            <numerusform>%n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <comment>A length of time: &apos;3 minutes 5 seconds&apos;</comment>
        <translation>{larger} e {smaller}</translation>
    </message>
    <message>
        <source>{name} (red)</source>
        <comment>A card&apos;s name and colour, for learners</comment>
        <translation>{name} (vermelho)</translation>
    </message>
    <message>
        <source>{name} (black)</source>
        <comment>A card&apos;s name and colour</comment>
        <translation>{name} (preto)</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Draw three</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Compra de três</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>Compra de uma</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <comment>Label of the choice between draw three and draw one.</comment>
        <translation>&amp;Partidas:</translation>
    </message>
    <message>
        <source>&amp;Leave out assisted games</source>
        <comment>Check box. An assisted game used help that sees hidden cards.</comment>
        <translation>&amp;Ignorar as partidas com ajuda</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <comment>Heading of the list: played, won, win rate and so on.</comment>
        <translation>&amp;Números</translation>
    </message>
    <message>
        <source>&amp;Win rate over time</source>
        <comment>Heading of the chart and its text.</comment>
        <translation>Evolução da taxa de &amp;vitórias</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <comment>Heading of the table of past games.</comment>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: deal the selected past game again.</comment>
        <translation>&amp;Jogar de novo</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <comment>Button: save all past games as a CSV file.</comment>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <comment>Button: delete all statistics, after a question.</comment>
        <translation>&amp;Zerar…</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <comment>Shown when there are no statistics.</comment>
        <translation>Ainda não há partidas.</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <comment>Window title.</comment>
        <translation>Exportar estatísticas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <comment>Window title.</comment>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Win rate chart</source>
        <comment>Name of the picture, for screen readers.</comment>
        <translation>Gráfico da taxa de vitórias</translation>
    </message>
    <message>
        <source>{draw}: {won} of {played} won, {rate}.</source>
        <comment>Spoken summary. {draw} is &apos;Draw three&apos; or &apos;Draw one&apos;; {rate} is a percentage.</comment>
        <translation>{draw}. Vitórias: {won} de {played}, {rate}.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <comment>File type. Keep (*.csv) as it is.</comment>
        <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>The statistics could not be saved as {file}: {reason}. Try another folder.</source>
        <comment>{reason} is the system&apos;s own message, such as &apos;Permission denied&apos;.</comment>
        <translation>Não foi possível salvar as estatísticas como {file}: {reason}. Tente outra pasta.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>%n partida exportada para {file}.</numerusform>
            <numerusform>%n partidas exportadas para {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <comment>Window title.</comment>
        <translation>Zerar estatísticas</translation>
    </message>
    <message>
        <source>Delete the statistics and history of both draws, and your daily deal results? This cannot be undone. The game in progress is kept.</source>
        <comment>Asked before resetting the statistics.</comment>
        <translation>Apagar as estatísticas e o histórico dos dois tipos de compra, e seus resultados da distribuição do dia? Isso não pode ser desfeito. A partida em andamento é mantida.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <comment>Button that confirms deleting the statistics.</comment>
        <translation>&amp;Zerar</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <comment>After resetting.</comment>
        <translation>Estatísticas zeradas.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>Label of the number of games played.</comment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>Label of the number of games won.</comment>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Win rate</source>
        <comment>Label of the percentage of games won.</comment>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Label of the number of wins in a row, up to now.</comment>
        <translation>Vitórias seguidas</translation>
    </message>
    <message>
        <source>Best streak</source>
        <comment>Label of the most wins in a row.</comment>
        <translation>Recorde de vitórias seguidas</translation>
    </message>
    <message>
        <source>Best time</source>
        <comment>Label of the time of the fastest win.</comment>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>Label of the number of moves in the shortest win.</comment>
        <translation>Mínimo de jogadas</translation>
    </message>
    <message>
        <source>Best score</source>
        <comment>Label of the highest standard score.</comment>
        <translation>Melhor pontuação</translation>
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
            <numerusform>%n jogada</numerusform>
            <numerusform>%n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>none yet</source>
        <comment>In place of a figure, such as the best time.</comment>
        <translation>ainda sem dados</translation>
    </message>
    <message>
        <source>{start}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} is a date, {rate} a percentage.</comment>
        <translation>{start}: {rate}, vitórias: {won} de {played}</translation>
    </message>
    <message>
        <source>{start} to {end}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.</comment>
        <translation>{start} a {end}: {rate}, vitórias: {won} de {played}</translation>
    </message>
    <message>
        <source>daily deal of {date}</source>
        <comment>A note on a past game.</comment>
        <translation>distribuição do dia {date}</translation>
    </message>
    <message>
        <source>Vegas scoring</source>
        <comment>A note on a past game.</comment>
        <translation>pontuação Vegas</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>%n passada</numerusform>
            <numerusform>%n passadas</numerusform>
        </translation>
    </message>
    <message>
        <source>no take-backs</source>
        <comment>A note: cards stayed on the foundations.</comment>
        <translation>sem volta das fundações</translation>
    </message>
    <message>
        <source>assisted</source>
        <comment>A note: help that sees hidden cards was used.</comment>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>Won, {date}: {details}. Deal {deal}.</source>
        <comment>A past game, spoken. {details} lists its time, moves, score and notes.</comment>
        <translation>Vitória, {date}: {details}. Distribuição {deal}.</translation>
    </message>
    <message>
        <source>Lost, {date}: {details}. Deal {deal}.</source>
        <comment>A past game, spoken. {details} lists its time, moves, score and notes.</comment>
        <translation>Derrota, {date}: {details}. Distribuição {deal}.</translation>
    </message>
    <message>
        <source>score {score}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>pontos: {score}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Can be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Com solução</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>Sem solução</translation>
    </message>
    <message>
        <source>Undecided</source>
        <comment>Status line: the solver could not tell</comment>
        <translation>Indefinido</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <comment>Status line</comment>
        <translation>Distribuição {number}</translation>
    </message>
    <message>
        <source>Pass {number} of {total}</source>
        <comment>Status line: through the stock</comment>
        <translation>Passada {number} de {total}</translation>
    </message>
    <message>
        <source>Moves {number}</source>
        <comment>Status line: how many were made</comment>
        <translation>Jogadas: {number}</translation>
    </message>
    <message>
        <source>Score {number}</source>
        <comment>Status line</comment>
        <translation>Pontos: {number}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <comment>Status line: playing time, such as 3:05</comment>
        <translation>Tempo: {time}</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Back</source>
        <comment>Menu item: close this menu</comment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Para baixo</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>Menu item that presses this key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item that presses this key</comment>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item that presses this key</comment>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Page down</source>
        <comment>Menu item that presses this key</comment>
        <translation>Página abaixo</translation>
    </message>
    <message>
        <source>Page up</source>
        <comment>Menu item that presses this key</comment>
        <translation>Página acima</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>Menu item that types a space</comment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>Menu item that presses Backspace</comment>
        <translation>Apagar</translation>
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
        <translation>{name}, botão</translation>
    </message>
    <message>
        <source>on</source>
        <comment>Spoken state of a check box</comment>
        <translation>ativado</translation>
    </message>
    <message>
        <source>off</source>
        <comment>Spoken state of a check box</comment>
        <translation>desativado</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Table</source>
        <comment>Name of the playing area</comment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Button: make the chosen move</comment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <comment>It has been turned on</comment>
        <translation>Tela cheia.</translation>
    </message>
    <message>
        <source>Full screen off.</source>
        <comment>Back to a window</comment>
        <translation>Tela cheia desativada.</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <comment>The size of the board</comment>
        <translation>Zoom {percent}%.</translation>
    </message>
    <message>
        <source>Own voice off.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Voz do jogo desativada.</translation>
    </message>
    <message>
        <source>Own voice on.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>Voz do jogo ativada.</translation>
    </message>
    <message>
        <source>Own voice on, when no screen reader runs.</source>
        <comment>One runs now</comment>
        <translation>Voz do jogo ativada para quando não houver leitor de tela.</translation>
    </message>
    <message>
        <source>All commands</source>
        <comment>Name of the menu of all menus</comment>
        <translation>Todos os comandos</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <comment>Its name for screen readers</comment>
        <translation>Barra de ferramentas</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <comment>Button: end the tutorial</comment>
        <translation>Pular o guia</translation>
    </message>
    <message>
        <source>No audio device: sounds are off.</source>
        <comment>Sound cues cannot play</comment>
        <translation>Sem dispositivo de áudio: sons desativados.</translation>
    </message>
</context>
</TS>
