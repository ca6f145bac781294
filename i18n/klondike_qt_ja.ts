<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Ask</name>
    <message numerus="yes">
        <source>{column}: {other} to {card}, %n down.</source>
        <comment>Column number; its run&apos;s first and last card; n face-down cards</comment>
        <translation>
            <numerusform>{column}列目、{other}から{card}、裏%n枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>{column}: {other} to {card}.</source>
        <comment>Column number and its run</comment>
        <translation>{column}列目、{other}から{card}。</translation>
    </message>
    <message numerus="yes">
        <source>{column}: {card}, %n down.</source>
        <comment>n face-down cards</comment>
        <translation>
            <numerusform>{column}列目、{card}、裏%n枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>{column}: {card}.</source>
        <comment>Column number and its only card</comment>
        <translation>{column}列目、{card}。</translation>
    </message>
    <message>
        <source>{pile}: empty.</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}、カードなし。</translation>
    </message>
    <message>
        <source>{pile}: up to {card}.</source>
        <comment>A foundation&apos;s name and top card</comment>
        <translation>{pile}、{card}まで。</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: %n face down, then {cards}.</source>
        <comment>A column&apos;s cards</comment>
        <translation>
            <numerusform>{pile}、裏%n枚、続いて{cards}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <comment>A column&apos;s name and cards</comment>
        <translation>{pile}、{cards}。</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <comment>Their top cards</comment>
        <translation>組札は{cards}。</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <comment>They have no cards</comment>
        <translation>組札はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>山札、%n枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <comment>It has no cards</comment>
        <translation>山札はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>捨て札、%n枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unlimited passes.</source>
        <comment>Through the stock</comment>
        <translation>何周でもめくれます。</translation>
    </message>
    <message>
        <source>Turning reaches {cards}.</source>
        <comment>Stock cards that can come on top</comment>
        <translation>めくると出せるのは{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>まだ見ていないカードを%n枚出せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning reaches no card.</source>
        <comment>The stock is used up</comment>
        <translation>めくって出せるカードはありません。</translation>
    </message>
    <message>
        <source>No card has a useful move.</source>
        <comment>Answer to &apos;useful moves&apos;</comment>
        <translation>有効な手のあるカードはありません。</translation>
    </message>
    <message>
        <source>{card} has not been seen.</source>
        <comment>It has never been face up</comment>
        <translation>{card}はまだ出ていません。</translation>
    </message>
    <message>
        <source>{card} is in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card}は{column}列目にあります。</translation>
    </message>
    <message>
        <source>{card} is on the foundation.</source>
        <comment>Where a card is</comment>
        <translation>{card}は組札にあります。</translation>
    </message>
    <message>
        <source>{card} is face down in column {column}.</source>
        <comment>Where a card is</comment>
        <translation>{card}は{column}列目にあり、裏向きです。</translation>
    </message>
    <message>
        <source>{card} is in the stock or waste, out of reach.</source>
        <comment>Where a card is</comment>
        <translation>{card}は山札か捨て札にあり、めくっても出せません。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n turn(s) of the stock away.</source>
        <comment>Where it is</comment>
        <translation>
            <numerusform>{card}は山札を%n回めくると出ます。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <comment>Where a card is</comment>
        <translation>{card}は捨て札の一番上です。</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <comment>The number of a shuffle</comment>
        <translation>ディール{number}。</translation>
    </message>
    <message>
        <source>Draw one.</source>
        <comment>The rule in use: one card is turned at once</comment>
        <translation>1枚めくり。</translation>
    </message>
    <message>
        <source>Draw three.</source>
        <comment>The rule in use: three cards are turned at once</comment>
        <translation>3枚めくり。</translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <comment>Playing time, e.g. &apos;3 minutes, 5 seconds&apos;</comment>
        <translation>時間、{time}。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <comment>Made so far</comment>
        <translation>
            <numerusform>%n手。</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score}.</source>
        <comment>Points so far</comment>
        <translation>スコア{score}。</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブのエース</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブの2</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブの3</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブの4</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブの5</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブの6</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブの7</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブの8</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブの9</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブの10</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブのジャック</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブのクイーン</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name, as a label or subject</comment>
        <translation>クラブのキング</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤのエース</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤの2</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤの3</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤの4</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤの5</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤの6</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤの7</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤの8</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤの9</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤの10</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤのジャック</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤのクイーン</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ダイヤのキング</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートのエース</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートの2</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートの3</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートの4</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートの5</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートの6</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートの7</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートの8</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートの9</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートの10</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートのジャック</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートのクイーン</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name, as a label or subject</comment>
        <translation>ハートのキング</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードのエース</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードの2</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードの3</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードの4</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードの5</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードの6</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードの7</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードの8</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードの9</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードの10</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードのジャック</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードのクイーン</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name, as a label or subject</comment>
        <translation>スペードのキング</translation>
    </message>
</context>
<context>
    <name>Card as object</name>
    <message>
        <source>ace of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブのエース</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブの2</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブの3</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブの4</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブの5</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブの6</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブの7</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブの8</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブの9</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブの10</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブのジャック</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブのクイーン</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>クラブのキング</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤのエース</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤの2</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤの3</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤの4</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤの5</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤの6</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤの7</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤの8</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤの9</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤの10</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤのジャック</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤのクイーン</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ダイヤのキング</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートのエース</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートの2</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートの3</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートの4</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートの5</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートの6</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートの7</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートの8</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートの9</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートの10</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートのジャック</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートのクイーン</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>ハートのキング</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードのエース</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードの2</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードの3</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードの4</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードの5</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードの6</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードの7</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードの8</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードの9</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードの10</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードのジャック</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードのクイーン</translation>
    </message>
    <message>
        <source>king of spades</source>
        <comment>Card name for {card:object}: case or article</comment>
        <translation>スペードのキング</translation>
    </message>
</context>
<context>
    <name>Card kind</name>
    <message>
        <source>black ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒のエース</translation>
    </message>
    <message>
        <source>black 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒の2</translation>
    </message>
    <message>
        <source>black 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒の3</translation>
    </message>
    <message>
        <source>black 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒の4</translation>
    </message>
    <message>
        <source>black 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒の5</translation>
    </message>
    <message>
        <source>black 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒の6</translation>
    </message>
    <message>
        <source>black 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒の7</translation>
    </message>
    <message>
        <source>black 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒の8</translation>
    </message>
    <message>
        <source>black 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒の9</translation>
    </message>
    <message>
        <source>black 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒の10</translation>
    </message>
    <message>
        <source>black jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒のジャック</translation>
    </message>
    <message>
        <source>black queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒のクイーン</translation>
    </message>
    <message>
        <source>black king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>黒のキング</translation>
    </message>
    <message>
        <source>red ace</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤のエース</translation>
    </message>
    <message>
        <source>red 2</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤の2</translation>
    </message>
    <message>
        <source>red 3</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤の3</translation>
    </message>
    <message>
        <source>red 4</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤の4</translation>
    </message>
    <message>
        <source>red 5</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤の5</translation>
    </message>
    <message>
        <source>red 6</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤の6</translation>
    </message>
    <message>
        <source>red 7</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤の7</translation>
    </message>
    <message>
        <source>red 8</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤の8</translation>
    </message>
    <message>
        <source>red 9</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤の9</translation>
    </message>
    <message>
        <source>red 10</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤の10</translation>
    </message>
    <message>
        <source>red jack</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤のジャック</translation>
    </message>
    <message>
        <source>red queen</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤のクイーン</translation>
    </message>
    <message>
        <source>red king</source>
        <comment>Either card of this colour and rank</comment>
        <translation>赤のキング</translation>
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
        <translation>ク</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Shortest distinct abbreviation of diamonds, for braille</comment>
        <translation>ダ</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Shortest distinct abbreviation of hearts, for braille</comment>
        <translation>ハ</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Shortest distinct abbreviation of spades, for braille</comment>
        <translation>ス</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Game</source>
        <comment>Menu title</comment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Menu title: commands that move cards</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Move around</source>
        <comment>Menu title: commands that move the keyboard focus</comment>
        <translation>フォーカス移動</translation>
    </message>
    <message>
        <source>Ask</source>
        <comment>Menu title: commands that give information</comment>
        <translation>確認</translation>
    </message>
    <message>
        <source>View</source>
        <comment>Menu title</comment>
        <translation>表示</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>Menu title</comment>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>Menu item: shuffle and deal the cards</comment>
        <translation>新しいディール</translation>
    </message>
    <message>
        <source>Shuffles and deals again.</source>
        <comment>What it does</comment>
        <translation>シャッフルして配り直します。</translation>
    </message>
    <message>
        <source>New game with options…</source>
        <comment>Menu item</comment>
        <translation>ルールを選んで新しいゲーム…</translation>
    </message>
    <message>
        <source>Chooses draw, passes, take-backs and scoring.</source>
        <comment>What it does</comment>
        <translation>めくる枚数、周回数、組札からの戻し、スコア方式を選びます。</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <comment>Menu item</comment>
        <translation>このディールを最初から</translation>
    </message>
    <message>
        <source>Deals the same cards again.</source>
        <comment>What it does</comment>
        <translation>同じカードをもう一度配ります。</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <comment>Menu item</comment>
        <translation>番号でディールを選ぶ…</translation>
    </message>
    <message>
        <source>Deals the cards that belong to a number.</source>
        <comment>What it does</comment>
        <translation>番号に対応するカードを配ります。</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <comment>Menu item: one shuffle a day</comment>
        <translation>日替わりディール…</translation>
    </message>
    <message>
        <source>Shows today&apos;s deal and the calendar.</source>
        <comment>What it does</comment>
        <translation>今日のディールとカレンダーを表示します。</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <comment>Menu item</comment>
        <translation>統計…</translation>
    </message>
    <message>
        <source>Shows your results and past games.</source>
        <comment>What it does</comment>
        <translation>成績と過去のゲームを表示します。</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>Menu item</comment>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Stops the clock until your next command.</source>
        <comment>What it does</comment>
        <translation>次の操作まで時計を止めます。</translation>
    </message>
    <message>
        <source>Open game…</source>
        <comment>Menu item</comment>
        <translation>ゲームを開く…</translation>
    </message>
    <message>
        <source>Opens a game file.</source>
        <comment>What it does</comment>
        <translation>ゲームファイルを開きます。</translation>
    </message>
    <message>
        <source>Save game as…</source>
        <comment>Menu item</comment>
        <translation>名前を付けてゲームを保存…</translation>
    </message>
    <message>
        <source>Writes this game to a file.</source>
        <comment>What it does</comment>
        <translation>このゲームをファイルに保存します。</translation>
    </message>
    <message>
        <source>Copy game</source>
        <comment>Menu item</comment>
        <translation>ゲームをコピー</translation>
    </message>
    <message>
        <source>Copies this game as text.</source>
        <comment>What it does</comment>
        <translation>このゲームをテキストとしてコピーします。</translation>
    </message>
    <message>
        <source>Copy deal number</source>
        <comment>Menu item</comment>
        <translation>ディール番号をコピー</translation>
    </message>
    <message>
        <source>Copies this deal&apos;s number.</source>
        <comment>What it does</comment>
        <translation>このディールの番号をコピーします。</translation>
    </message>
    <message>
        <source>Paste game</source>
        <comment>Menu item</comment>
        <translation>ゲームを貼り付け</translation>
    </message>
    <message>
        <source>Opens a copied game or deal number.</source>
        <comment>What it does</comment>
        <translation>コピーしたゲームやディール番号を開きます。</translation>
    </message>
    <message>
        <source>Settings…</source>
        <comment>Menu item</comment>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Changes speech, looks, keys and language.</source>
        <comment>What it does</comment>
        <translation>読み上げ、外観、キー、言語を変更します。</translation>
    </message>
    <message>
        <source>Quit</source>
        <comment>Menu item</comment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Closes the window. The game is kept.</source>
        <comment>What it does</comment>
        <translation>ウィンドウを閉じます。ゲームは保存されます。</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <comment>Menu item: draw cards</comment>
        <translation>山札をめくる</translation>
    </message>
    <message>
        <source>Turns cards onto the waste, wherever the focus is.</source>
        <comment>What it does</comment>
        <translation>フォーカスがどこにあっても、山札を捨て札へめくります。</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <comment>Menu item</comment>
        <translation>持つ・置く</translation>
    </message>
    <message>
        <source>Picks up the focused card, or puts the held card here.</source>
        <comment>What it does</comment>
        <translation>フォーカスのあるカードを持つか、持っているカードをここに置きます。</translation>
    </message>
    <message>
        <source>Play the focused card</source>
        <comment>Menu item</comment>
        <translation>このカードを動かす</translation>
    </message>
    <message>
        <source>Makes the best move of this card or its run.</source>
        <comment>What it does</comment>
        <translation>このカードやその連なりを、最適な場所へ動かします。</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>Menu item: let go of a card</comment>
        <translation>カードを戻す</translation>
    </message>
    <message>
        <source>Puts the held card back; otherwise leaves full screen.</source>
        <comment>What it does</comment>
        <translation>持っているカードを戻します。持っていなければ全画面表示を終了します。</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <comment>Menu item and button</comment>
        <translation>自動で仕上げる</translation>
    </message>
    <message>
        <source>Finishes the game; until it can, sends up the safe cards.</source>
        <comment>What it does</comment>
        <translation>ゲームを仕上げます。まだできないときは、安全なカードを組札へ上げます。</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>Menu item and button</comment>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Takes back the last move.</source>
        <comment>What it does</comment>
        <translation>直前の手を取り消します。</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>Menu item and button</comment>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Makes the undone move again.</source>
        <comment>What it does</comment>
        <translation>取り消した手をやり直します。</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>Menu item and button</comment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Suggests one move and says why.</source>
        <comment>What it does</comment>
        <translation>おすすめの手とその理由を伝えます。</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <comment>Menu item</comment>
        <translation>ヒントの手を実行</translation>
    </message>
    <message>
        <source>Makes the suggested move.</source>
        <comment>What it does</comment>
        <translation>おすすめの手を実行します。</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <comment>Menu item and button</comment>
        <translation>勝てる局面まで戻る</translation>
    </message>
    <message>
        <source>Undoes to the last position that could be won.</source>
        <comment>What it does</comment>
        <translation>勝てる最後の局面まで手を取り消します。</translation>
    </message>
    <message>
        <source>Watch the solution…</source>
        <comment>Menu item</comment>
        <translation>解答を見る…</translation>
    </message>
    <message>
        <source>Shows a win from here on a copy of the game.</source>
        <comment>What it does</comment>
        <translation>ゲームのコピーを使い、ここから勝つ手順を見せます。</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Menu item</comment>
        <translation>{column}列目</translation>
    </message>
    <message>
        <source>Goes to column {column}, or puts the held card there. Again: reads it.</source>
        <comment>What it does. Again means pressing the key a second time</comment>
        <translation>{column}列目へ移動するか、持っているカードをそこに置きます。もう一度押すと列を読み上げます。</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Menu item: the turned cards</comment>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>Goes to the waste. Again: reads its visible cards.</source>
        <comment>What it does</comment>
        <translation>捨て札へ移動します。もう一度押すと、見えているカードを読み上げます。</translation>
    </message>
    <message>
        <source>Foundations</source>
        <comment>Menu item: the four piles built from ace to king</comment>
        <translation>組札</translation>
    </message>
    <message>
        <source>Goes to the foundations, or puts the held card there. Again: the next one.</source>
        <comment>What it does</comment>
        <translation>組札へ移動するか、持っているカードをそこに置きます。もう一度押すと次の組札へ移動します。</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item: a direction</comment>
        <translation>左へ</translation>
    </message>
    <message>
        <source>Goes to the pile on the left.</source>
        <comment>What it does</comment>
        <translation>左隣へ移動します。</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item: a direction</comment>
        <translation>右へ</translation>
    </message>
    <message>
        <source>Goes to the pile on the right.</source>
        <comment>What it does</comment>
        <translation>右隣へ移動します。</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item: a direction</comment>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Goes up the column, then to the top row.</source>
        <comment>What it does</comment>
        <translation>列の中を上へ進み、その先は上段へ移動します。</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item: a direction</comment>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Goes down to the columns and through their cards.</source>
        <comment>What it does</comment>
        <translation>列へ降りて、そのカードを順にたどります。</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <comment>Menu item</comment>
        <translation>段の先頭</translation>
    </message>
    <message>
        <source>Goes to the first pile of this row.</source>
        <comment>What it does</comment>
        <translation>この段の先頭へ移動します。</translation>
    </message>
    <message>
        <source>End of the row</source>
        <comment>Menu item</comment>
        <translation>段の末尾</translation>
    </message>
    <message>
        <source>Goes to the last pile of this row.</source>
        <comment>What it does</comment>
        <translation>この段の末尾へ移動します。</translation>
    </message>
    <message>
        <source>Board summary</source>
        <comment>Menu item</comment>
        <translation>盤面の概要</translation>
    </message>
    <message>
        <source>Tells the whole board in short.</source>
        <comment>What it does</comment>
        <translation>盤面全体を手短に伝えます。</translation>
    </message>
    <message>
        <source>Board as text…</source>
        <comment>Menu item</comment>
        <translation>盤面をテキストで表示…</translation>
    </message>
    <message>
        <source>Shows the board to read line by line.</source>
        <comment>What it does</comment>
        <translation>盤面を1行ずつ読める形で表示します。</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <comment>Menu item</comment>
        <translation>有効な手</translation>
    </message>
    <message>
        <source>Tells the moves that change something.</source>
        <comment>What it does</comment>
        <translation>局面が変わる手を伝えます。</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <comment>Menu item</comment>
        <translation>手を選ぶ…</translation>
    </message>
    <message>
        <source>Lists the useful moves to play one.</source>
        <comment>What it does</comment>
        <translation>有効な手の一覧から、1つ選んで実行します。</translation>
    </message>
    <message>
        <source>This pile</source>
        <comment>Menu item</comment>
        <translation>この場所のカード</translation>
    </message>
    <message>
        <source>Reads the whole pile under the focus.</source>
        <comment>What it does</comment>
        <translation>フォーカスのある場所のカードをすべて読み上げます。</translation>
    </message>
    <message>
        <source>Cards on the foundations</source>
        <comment>Menu item</comment>
        <translation>組札のカード</translation>
    </message>
    <message>
        <source>Tells how far each suit is built.</source>
        <comment>What it does</comment>
        <translation>各マークをどこまで積んだかを伝えます。</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <comment>Menu item</comment>
        <translation>山札と捨て札</translation>
    </message>
    <message>
        <source>Counts them. Again: the seen cards that turning can reach.</source>
        <comment>What it does</comment>
        <translation>枚数を伝えます。もう一度押すと、見たことのあるカードのうち、めくると出せるものを伝えます。</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <comment>Menu item</comment>
        <translation>カードを探す…</translation>
    </message>
    <message>
        <source>Goes to a card, or a kind such as a red 7.</source>
        <comment>What it does</comment>
        <translation>指定したカードや、「赤の7」のような種類のカードへ移動します。</translation>
    </message>
    <message>
        <source>Game information</source>
        <comment>Menu item</comment>
        <translation>ゲームの情報</translation>
    </message>
    <message>
        <source>Tells the deal number, time, moves and score.</source>
        <comment>What it does</comment>
        <translation>ディール番号、時間、手数、スコアを伝えます。</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <comment>Menu item</comment>
        <translation>まだ勝てる？</translation>
    </message>
    <message>
        <source>Looks at the hidden cards to tell whether a win is left.</source>
        <comment>What it does</comment>
        <translation>隠れたカードを調べて、まだ勝てるかどうかを伝えます。</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <comment>Menu item</comment>
        <translation>直前のメッセージを繰り返す</translation>
    </message>
    <message>
        <source>Says the last message again.</source>
        <comment>What it does</comment>
        <translation>直前のメッセージをもう一度伝えます。</translation>
    </message>
    <message>
        <source>Message history…</source>
        <comment>Menu item</comment>
        <translation>メッセージの履歴…</translation>
    </message>
    <message>
        <source>Shows the recent messages.</source>
        <comment>What it does</comment>
        <translation>最近のメッセージを表示します。</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>Menu item</comment>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Fills the screen, or stops doing so.</source>
        <comment>What it does</comment>
        <translation>全画面表示を切り替えます。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>Menu item</comment>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Makes the board larger.</source>
        <comment>What it does</comment>
        <translation>盤面を大きくします。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>Menu item</comment>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Makes the board smaller.</source>
        <comment>What it does</comment>
        <translation>盤面を小さくします。</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <comment>Menu item</comment>
        <translation>ウィンドウに合わせる</translation>
    </message>
    <message>
        <source>Shows the whole board.</source>
        <comment>What it does</comment>
        <translation>盤面全体を表示します。</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <comment>Menu item</comment>
        <translation>内蔵音声のオン・オフ</translation>
    </message>
    <message>
        <source>Lets the game speak without a screen reader.</source>
        <comment>What it does</comment>
        <translation>スクリーンリーダーがなくても、ゲームが読み上げます。</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <comment>Menu item</comment>
        <translation>メニューを開く</translation>
    </message>
    <message>
        <source>Opens all menus at the focus.</source>
        <comment>What it does</comment>
        <translation>フォーカスの位置にすべてのメニューを開きます。</translation>
    </message>
    <message>
        <source>How to play…</source>
        <comment>Menu item: opens the help</comment>
        <translation>遊び方…</translation>
    </message>
    <message>
        <source>Opens the rules, tips and keys.</source>
        <comment>What it does</comment>
        <translation>ルール、コツ、キーの説明を開きます。</translation>
    </message>
    <message>
        <source>Guided game</source>
        <comment>Menu item: a tutorial</comment>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>Teaches the keys in a short game.</source>
        <comment>What it does</comment>
        <translation>短いゲームでキー操作を学べます。</translation>
    </message>
    <message>
        <source>Key practice</source>
        <comment>Menu item</comment>
        <translation>キーの練習</translation>
    </message>
    <message>
        <source>Makes keys say what they do, and do nothing else.</source>
        <comment>What it does</comment>
        <translation>キーを押しても実行せず、その働きだけを伝えます。</translation>
    </message>
    <message>
        <source>About Klondike Qt…</source>
        <comment>Menu item</comment>
        <translation>Klondike Qt について…</translation>
    </message>
    <message>
        <source>Shows the version and credits.</source>
        <comment>What it does</comment>
        <translation>バージョンとクレジットを表示します。</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>&amp;Earlier month</source>
        <comment>Button: show the month before.</comment>
        <translation>前の月(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later month</source>
        <comment>Button: show the month after.</comment>
        <translation>次の月(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>Button: play the selected day&apos;s deal.</comment>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;result</source>
        <comment>Button: copy the selected day&apos;s result as a line of text.</comment>
        <translation>結果をコピー(&amp;R)</translation>
    </message>
    <message>
        <source>Future days cannot be played.</source>
        <comment>On trying to go past today.</comment>
        <translation>明日以降のディールはまだプレイできません。</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <comment>Window title.</comment>
        <translation>日替わりディール</translation>
    </message>
    <message>
        <source>Summary</source>
        <comment>Name of the list: today&apos;s deal, next deal, streaks.</comment>
        <translation>概要</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>Name of the grid of days.</comment>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>A new daily deal is ready.</source>
        <comment>Said at midnight UTC.</comment>
        <translation>新しい日替わりディールをプレイできます。</translation>
    </message>
    <message>
        <source>This day has no result to copy yet.</source>
        <comment>After Copy Result.</comment>
        <translation>この日にはコピーできる結果がまだありません。</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <comment>{line} is the result that was copied.</comment>
        <translation>コピーしました：{line}</translation>
    </message>
    <message>
        <source>won</source>
        <comment>A day&apos;s deal was started on that day and won.</comment>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>won late</source>
        <comment>A day&apos;s deal was started later and won.</comment>
        <translation>後日勝ち</translation>
    </message>
    <message>
        <source>tried</source>
        <comment>A day&apos;s deal was played but not won.</comment>
        <translation>挑戦済み</translation>
    </message>
    <message>
        <source>open</source>
        <comment>A day&apos;s deal has not been played yet.</comment>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Won in {time} with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>{time}、{moves}で勝ちました。</translation>
    </message>
    <message>
        <source>Won late in {time} with {moves}.</source>
        <comment>Won after the deal&apos;s own day. {time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>後日、{time}、{moves}で勝ちました。</translation>
    </message>
    <message>
        <source>Left unfinished after {time}, with {moves}.</source>
        <comment>{time} is a length of time; {moves} is &apos;98 moves&apos;.</comment>
        <translation>{time}、{moves}で中断しました。</translation>
    </message>
    <message>
        <source>The game was assisted.</source>
        <comment>Help that sees hidden cards was used.</comment>
        <translation>アシストありのゲームです。</translation>
    </message>
    <message>
        <source>You are playing it now.</source>
        <comment>Said of a day&apos;s deal.</comment>
        <translation>現在プレイ中です。</translation>
    </message>
    <message>
        <source>Deal {deal}, known to be winnable.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>ディール{deal}、勝てることを確認済みです。</translation>
    </message>
    <message>
        <source>Deal {deal}, not checked by a solver.</source>
        <comment>{deal} is the deal&apos;s number.</comment>
        <translation>ディール{deal}、勝てるかどうかは未確認です。</translation>
    </message>
    <message>
        <source>{weekday} at {time}</source>
        <comment>When the next deal comes: &apos;Monday at 01:00&apos;.</comment>
        <translation>{weekday} {time}</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>Label of the number of today&apos;s deal.</comment>
        <translation>今日のディール</translation>
    </message>
    <message>
        <source>Next deal</source>
        <comment>Label of when the next daily deal comes.</comment>
        <translation>次のディール</translation>
    </message>
    <message>
        <source>Time until then</source>
        <comment>Label of the wait for the next daily deal.</comment>
        <translation>次までの時間</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <comment>Label of the days won in a row, up to now.</comment>
        <translation>連勝日数</translation>
    </message>
    <message>
        <source>Best daily streak</source>
        <comment>Label of the most days won in a row.</comment>
        <translation>最多連勝日数</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>%n日間</numerusform>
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
        <translation>{date}：まだプレイできません</translation>
    </message>
    <message>
        <source>Today, {date}: {state}</source>
        <comment>{state} is won, tried or open.</comment>
        <translation>今日、{date}：{state}</translation>
    </message>
    <message>
        <source>{date}: {state}</source>
        <comment>{state} is won, won late, tried or open.</comment>
        <translation>{date}：{state}</translation>
    </message>
    <message>
        <source>Klondike Qt daily deal {date}, draw {draw}.</source>
        <comment>Starts a copied result. {date} is like 2026-07-26; {draw} is 1 or 3.</comment>
        <translation>Klondike Qt 日替わりディール {date}、{draw}枚めくり。</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Play a deal by number</source>
        <comment>Dialog title</comment>
        <translation>番号でディールを選ぶ</translation>
    </message>
    <message>
        <source>Deal number:</source>
        <comment>Label: a shuffle&apos;s number</comment>
        <translation>ディール番号：</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Button: deal the cards</comment>
        <translation>配る</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Solitaire</source>
        <comment>Kind of application, shown in the system&apos;s menu</comment>
        <translation>ソリティア</translation>
    </message>
    <message>
        <source>Play solitaire by mouse, keyboard, switch or screen reader</source>
        <comment>One line in the system&apos;s menu and software centre, with no full stop. A switch is a single button for players with a motor disability</comment>
        <translation>マウス、キーボード、スイッチ、スクリーンリーダーで遊べるソリティア</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;klondike;accessible;</source>
        <comment>Search words for the system&apos;s menu. End each with an ASCII semicolon</comment>
        <translation>ソリティア;トランプ;カード;クロンダイク;アクセシビリティ;solitaire;klondike;</translation>
    </message>
    <message>
        <source>The classic card game Klondike, drawing one card or three, with unlimited undo, hints, a daily deal and statistics.</source>
        <comment>First paragraph in the software centre</comment>
        <translation>定番のトランプゲーム、クロンダイクです。1枚めくりと3枚めくりに対応し、無制限の取り消し、ヒント、日替わりディール、統計を備えています。</translation>
    </message>
    <message>
        <source>Every move can be made with the mouse, the keyboard or a switch, and is announced by a screen reader or by the game&apos;s own voice. The game never uses the network.</source>
        <comment>Second paragraph in the software centre. A switch is a single button for players with a motor disability</comment>
        <translation>どの手もマウス、キーボード、スイッチで操作でき、スクリーンリーダーかゲームの内蔵音声が読み上げます。ネットワークは一切使いません。</translation>
    </message>
    <message>
        <source>Klondike game</source>
        <comment>What a file manager calls a saved .klondike file</comment>
        <translation>クロンダイクのゲーム</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>Something went wrong</source>
        <comment>Dialog title</comment>
        <translation>問題が発生しました</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own. You can play on. To report the error, copy the text below: it holds this game and the details.</source>
        <comment>After an unexpected error</comment>
        <translation>Klondike Qt で内部エラーが発生しました。プレイは続けられます。エラーを報告するには、下のテキストをコピーしてください。このゲームとエラーの詳細が含まれています。</translation>
    </message>
    <message>
        <source>Klondike Qt met an error of its own and cannot start. To report the error, copy the text below.</source>
        <comment>In place of the game&apos;s window</comment>
        <translation>Klondike Qt で内部エラーが発生したため、起動できません。エラーを報告するには、下のテキストをコピーしてください。</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>Name of a text</comment>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <comment>Button</comment>
        <translation>レポートをコピー</translation>
    </message>
    <message>
        <source>Report copied.</source>
        <comment>To the clipboard</comment>
        <translation>レポートをコピーしました。</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>Find a card</source>
        <comment>Dialog title</comment>
        <translation>カードを探す</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>Name of the list of cards that fit the search</comment>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>Button</comment>
        <translation>探す</translation>
    </message>
    <message>
        <source>Such as queen of hearts, QH or red 7.</source>
        <comment>What can be typed</comment>
        <translation>例：ハートのクイーン、Qハ、赤の7。</translation>
    </message>
    <message>
        <source>Card:</source>
        <comment>Label of the search field</comment>
        <translation>カード：</translation>
    </message>
    <message>
        <source>No such card.</source>
        <comment>Nothing fits the search</comment>
        <translation>該当するカードはありません。</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Leaving this game counts as a loss.</source>
        <comment>Before a new deal</comment>
        <translation>このゲームをやめると負けになります。</translation>
    </message>
    <message>
        <source>Auto-finish could complete this game, so leaving it counts as a win.</source>
        <comment>Before a new deal</comment>
        <translation>このゲームは自動で仕上げられるため、やめても勝ちになります。</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <comment>Button: go on to the other game</comment>
        <translation>このゲームをやめる</translation>
    </message>
    <message>
        <source>{name} cannot be opened.</source>
        <comment>A file; the reason follows</comment>
        <translation>{name} を開けません。</translation>
    </message>
    <message>
        <source>{name} cannot be saved.</source>
        <comment>A file; the reason follows</comment>
        <translation>{name} を保存できません。</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <comment>name is a file&apos;s name</comment>
        <translation>{name} として保存しました。</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <comment>Dialog title</comment>
        <translation>このゲームをやめますか？</translation>
    </message>
    <message>
        <source>It does not count in your statistics.</source>
        <comment>About leaving a game</comment>
        <translation>統計には記録されません。</translation>
    </message>
    <message>
        <source>Game copied.</source>
        <comment>To the clipboard</comment>
        <translation>ゲームをコピーしました。</translation>
    </message>
    <message>
        <source>Deal number copied.</source>
        <comment>To the clipboard</comment>
        <translation>ディール番号をコピーしました。</translation>
    </message>
    <message>
        <source>Klondike games</source>
        <comment>A type of file</comment>
        <translation>クロンダイクのゲーム</translation>
    </message>
    <message>
        <source>All files</source>
        <comment>A type of file</comment>
        <translation>すべてのファイル</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Guided game; {cancel} skips it. Build each suit from ace to king on the foundations. First, press an arrow key to move around, or click a card.</source>
        <comment>Tutorial; cancel is a key&apos;s name</comment>
        <translation>チュートリアルです。{cancel}でスキップできます。マークごとに、エースからキングまで組札に積みましょう。まず、矢印キーで移動するか、カードをクリックしてください。</translation>
    </message>
    <message>
        <source>Digits jump to the columns. Press {source_key} for {card}.</source>
        <comment>Tutorial; source_key is a digit key</comment>
        <translation>数字キーで各列へ移動できます。{source_key}を押して{card}へ移動してください。</translation>
    </message>
    <message>
        <source>On {card}, press {activate} to pick it up, or click it.</source>
        <comment>Tutorial; activate is a key&apos;s name</comment>
        <translation>{card}の上で{activate}を押すか、クリックして、カードを持ってください。</translation>
    </message>
    <message>
        <source>Cards go on the next rank up in the other colour, or on their foundation. Press {target_key} to put down {card}, or click its new place.</source>
        <comment>Tutorial; target_key is a digit key</comment>
        <translation>カードは、色違いで数が1つ大きいカードの上か、組札に置けます。{target_key}を押すか、移動先をクリックして、{card}を置いてください。</translation>
    </message>
    <message>
        <source>There is a quicker way. Press {source_key} then {best}, or double-click, to play {card}.</source>
        <comment>Tutorial; source_key and best are keys</comment>
        <translation>もっと速い方法もあります。{source_key}に続けて{best}を押すか、ダブルクリックして、{card}を動かしてください。</translation>
    </message>
    <message>
        <source>For new cards, press {turn} or click the stock.</source>
        <comment>Tutorial</comment>
        <translation>新しいカードを出すには、{turn}を押すか、山札をクリックしてください。</translation>
    </message>
    <message>
        <source>You can ask at any time. Press {moves} for the useful moves, or {board} for the board; the Ask menu has more.</source>
        <comment>Tutorial; moves and board are keys</comment>
        <translation>状況はいつでも確認できます。{moves}で有効な手、{board}で盤面がわかります。ほかの項目は「確認」メニューにあります。</translation>
    </message>
    <message>
        <source>That is all you need. {hint} gives a hint and {undo} undoes. This deal can be won: enjoy it!</source>
        <comment>End of the tutorial; hint and undo are keys</comment>
        <translation>説明は以上です。{hint}でヒント、{undo}で取り消しができます。このディールは勝てます。お楽しみください！</translation>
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
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Topics</source>
        <comment>Name of the list</comment>
        <translation>トピック</translation>
    </message>
    <message>
        <source>Set-up</source>
        <comment>Topic: how the cards are laid out</comment>
        <translation>カードの配置</translation>
    </message>
    <message>
        <source>Klondike is played with one deck of 52 cards.
Seven columns hold 1 to 7 cards. Only the last card of each is face up.
The other 24 cards are the stock. Cards turned from it lie on the waste.
The four foundations start empty: one each for clubs, diamonds, hearts and spades.
The stock, the waste and the foundations are the top row. The columns lie below them.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>クロンダイクは、52枚のトランプ1組で遊びます。
7つの列に1枚から7枚のカードを並べます。表向きなのは、各列の最後のカードだけです。
残りの24枚が山札です。山札からめくったカードは捨て札になります。
組札はクラブ、ダイヤ、ハート、スペードの4か所で、最初はカードがありません。
山札、捨て札、組札は上段にあり、列はその下に並びます。</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>Topic</comment>
        <translation>ルール</translation>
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
        <translation>マークごとにエースからキングまで、52枚すべてを組札に積めば勝ちです。
列の最後のカードの上には、色違いで数が1つ小さいカードを置けます。ダイヤとハートは赤、クラブとスペードは黒です。
表向きのカードを動かすと、その上のカードも一緒に動きます。このまとまりを「連なり」と呼びます。
空いた列に置けるのは、キングか、キングから始まる連なりだけです。
裏向きのカードは、上のカードがなくなると表向きになります。
山札をめくると、3枚または1枚が捨て札に出ます。使えるのは一番上の1枚だけです。山札がないときにめくると、捨て札から山札を補充します。
標準のスコア方式では、組札に上げると10点、捨て札から列に置くと5点、カードを表向きにすると5点です。組札から戻すと15点減ります。山札を補充すると、1枚めくりでは100点、3枚めくりでは4周目から20点減ります。時間はスコアに影響しません。</translation>
    </message>
    <message>
        <source>An example move</source>
        <comment>Topic</comment>
        <translation>動かし方の例</translation>
    </message>
    <message>
        <source>Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one lower and of the other colour, so it fits.
By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press 3 and then {best}, which finds the place for you.
By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. A right click sends up every card that is safe to send.
The card under the 9 then turns up. {undo} takes the move back.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>3列目の最後がダイヤの9、5列目の最後がクラブの10だとします。9は10より1つ小さく、色も違うので、その上に置けます。
キーの場合：3を押して9へ移動し、{activate}で持ち、5を押して置きます。3に続けて{best}を押せば、置き場所は自動で選ばれます。
マウスの場合：9を10へドラッグするか、9と10を順にクリックするか、9をダブルクリックします。右クリックすると、安全なカードをすべて組札へ上げます。
すると、9の下にあったカードが表向きになります。この手は{undo}で取り消せます。</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>Topic</comment>
        <translation>コツ</translation>
    </message>
    <message>
        <source>Turning up cards matters most. Given a choice, take from the column with the most face-down cards.
Send up aces and twos at once. Higher cards may still be needed to build on.
In draw three, each card you take from the waste changes which cards the next pass shows.
{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>一番大切なのは、裏向きのカードを表向きにすることです。選べるときは、裏向きのカードが最も多い列から動かしましょう。
エースと2はすぐに組札へ上げましょう。それより大きいカードは、ほかのカードを重ねるためにまだ必要かもしれません。
3枚めくりでは、捨て札から1枚取るたびに、次の周で出るカードが変わります。
{moves}で有効な手、{board}で盤面全体、{hint}でヒントを確認できます。</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <comment>Topic</comment>
        <translation>よくある失敗</translation>
    </message>
    <message>
        <source>Emptying a column when no king is ready for it.
Building one foundation far ahead of the others, so that low cards have nothing left to lie on.
Playing every waste card that fits, when it frees nothing and takes a place that a column&apos;s card needs.
Playing on in a lost game. About one deal in five cannot be won in draw three, and many more are lost on the way. {way_back} returns to the last position that could be won.</source>
        <comment>Help text; keep one paragraph a line; the placeholder is a key</comment>
        <translation>置けるキングがないのに列を空けてしまう。
1つの組札だけを先に進めすぎて、小さいカードを重ねる先がなくなる。
置ける捨て札を何でも置いてしまい、何も動かせるようにならないまま、列のカードに必要な場所をふさぐ。
もう勝てないゲームを続けてしまう。3枚めくりでは、およそ5回に1回は勝てないディールで、途中で勝てなくなることはさらに多くあります。{way_back}で、勝てる最後の局面まで戻れます。</translation>
    </message>
    <message>
        <source>Variations</source>
        <comment>Topic</comment>
        <translation>ルールのバリエーション</translation>
    </message>
    <message>
        <source>Draw one turns a single card, and is easier than draw three.
The passes through the stock can be limited to three or one.
Taking cards back off the foundations can be forbidden.
Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.
The daily deal is the same for everyone, and changes at midnight UTC.
The Game menu has all of these.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>1枚めくりは山札を1枚ずつめくるルールで、3枚めくりより簡単です。
山札の周回数は、3周または1周に制限できます。
組札からカードを戻すことを禁止できます。
ベガス方式のスコアはマイナス52点から始まり、組札のカード1枚につき5点が入ります。
日替わりディールは全員共通で、協定世界時（UTC）の午前0時に切り替わります。
どれも「ゲーム」メニューから選べます。</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <comment>Topic</comment>
        <translation>アクセシビリティ</translation>
    </message>
    <message>
        <source>With a screen reader, every pile and face-up card is a button, and every move is announced. Without one, {own_voice} turns on the game&apos;s own voice.
{settings} opens the settings: verbosity, short names for braille, large-print and high-contrast decks, zoom, your own keys and switch access.
With one switch, the choices come by in turn, useful moves first, and Space or Enter takes one. With two, Space steps and Enter chooses.
The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal key closes.
With voice control, say a card&apos;s or a pile&apos;s name to click it.</source>
        <comment>Help text; keep one paragraph a line; the placeholders are keys</comment>
        <translation>スクリーンリーダーでは、カードの置き場所と表向きのカードがすべてボタンになり、どの手も読み上げられます。スクリーンリーダーがない場合は、{own_voice}で内蔵音声をオンにできます。
{settings}で設定を開くと、読み上げの詳しさ、点字用の短いカード名、大きな文字やハイコントラストのカード、拡大率、キーの割り当て、スイッチ操作を変更できます。
スイッチが1つの場合は、有効な手から順に選択肢が示され、スペースかEnterで決定します。2つの場合は、スペースで次へ進み、Enterで決定します。
Num Lockをオンにすれば、テンキーだけで最後までプレイできます。メニューとダイアログでは、8、2、4、6が矢印キー、5がスペースになり、プラスとマイナスで項目間を移動し、小数点キーで閉じます。
音声コントロールでは、カードや置き場所の名前を言うとクリックできます。</translation>
    </message>
    <message>
        <source>A little history</source>
        <comment>Topic</comment>
        <translation>ちょっとした歴史</translation>
    </message>
    <message>
        <source>The game takes its name from the Klondike Gold Rush.
A 1914 edition of Lady Cadogan&apos;s book of patience games calls it “Canfield or Klondike”.
It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with cards by Susan Kare.</source>
        <comment>Help text; keep one paragraph a line</comment>
        <translation>このゲームの名前は、クロンダイクのゴールドラッシュに由来します。
カドガン夫人によるソリティアの本の1914年版では、「Canfield or Klondike」と呼ばれています。
1990年、Windows 3.0とともにオフィスに広まりました。プログラムはウェス・チェリー、カードの絵はスーザン・ケアによるものです。</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Topic: the keyboard commands</comment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Klondike Qt {version}
Klondike solitaire by mouse, keyboard, switch or screen reader.
The translations are model-made and have not been reviewed by native speakers.
Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.
The game never uses the network. It keeps its data in {path}</source>
        <comment>About box; keep one paragraph a line; model-made means made by an AI language model</comment>
        <translation>Klondike Qt {version}
マウス、キーボード、スイッチ、スクリーンリーダーで遊べるクロンダイク・ソリティアです。
翻訳はAIモデルによるもので、ネイティブスピーカーの確認は受けていません。
PySide6 を通じて Qt {qt} を使用し、読み上げに Prism、効果音に miniaudio を使用しています。
ネットワークは一切使いません。データの保存先：{path}</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>It uncovers the deepest column.</source>
        <comment>Why this move: that column has the most face-down cards</comment>
        <translation>裏向きのカードが最も多い列で、1枚表向きになります。</translation>
    </message>
    <message>
        <source>It turns up a card.</source>
        <comment>Why this move</comment>
        <translation>カードが1枚表向きになります。</translation>
    </message>
    <message>
        <source>{card} is ready for the space.</source>
        <comment>Why: card is a king</comment>
        <translation>空いた列に{card}を置けます。</translation>
    </message>
    <message>
        <source>It empties a column.</source>
        <comment>Why this move</comment>
        <translation>列が空きます。</translation>
    </message>
    <message>
        <source>It makes a place for {card}.</source>
        <comment>Why this move</comment>
        <translation>{card}の置き場所ができます。</translation>
    </message>
    <message>
        <source>It frees {card}.</source>
        <comment>Why this move</comment>
        <translation>{card}を動かせるようになります。</translation>
    </message>
    <message>
        <source>It builds the foundation.</source>
        <comment>Why this move</comment>
        <translation>組札が進みます。</translation>
    </message>
    <message>
        <source>No other card needs it.</source>
        <comment>Why a card is safe to send up</comment>
        <translation>もう列には必要のないカードです。</translation>
    </message>
    <message>
        <source>It brings a stock card into play.</source>
        <comment>Why this move</comment>
        <translation>山札のカードを使えます。</translation>
    </message>
    <message>
        <source>It shows new cards.</source>
        <comment>Why to turn the stock</comment>
        <translation>新しいカードが見えます。</translation>
    </message>
    <message>
        <source>It prepares a later move.</source>
        <comment>Why this move</comment>
        <translation>あとの手の準備になります。</translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>山札を%n回めくって、{card}を出しましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>山札を%n回めくると、役立つカードが出ます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <comment>move is a whole sentence that names a move</comment>
        <translation>ヒント：{move}</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <comment>For learners; key is a key&apos;s name</comment>
        <translation>{key}で実行します。</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Ended</source>
        <comment>Column heading: the date and time a game ended.</comment>
        <translation>終了日時</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Column heading: the deal&apos;s number.</comment>
        <translation>ディール</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>Column heading: won or lost.</comment>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Column heading: how long the game took.</comment>
        <translation>時間</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>Column heading: how many moves were made.</comment>
        <translation>手数</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>Column heading: the points scored.</comment>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>Column heading: options and such things as &apos;assisted&apos;.</comment>
        <translation>備考</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The result of one game.</comment>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>The result of one game.</comment>
        <translation>負け</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>New key for {command}</source>
        <comment>Dialog title</comment>
        <translation>「{command}」の新しいキー</translation>
    </message>
    <message>
        <source>Press the new key:</source>
        <comment>Label of a field</comment>
        <translation>新しいキーを押してください：</translation>
    </message>
    <message>
        <source>Take the key</source>
        <comment>Button: give it to this command instead</comment>
        <translation>この操作に割り当てる</translation>
    </message>
    <message>
        <source>{key} already belongs to {command}.</source>
        <comment>A conflict between keys</comment>
        <translation>{key}はすでに「{command}」に割り当てられています。</translation>
    </message>
    <message>
        <source>{command}: no key</source>
        <comment>It has none</comment>
        <translation>{command}：キーなし</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <comment>A command and its keys</comment>
        <translation>{command}：{keys}</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Name of the list of commands</comment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Add a key…</source>
        <comment>Button: for the chosen command</comment>
        <translation>キーを追加…</translation>
    </message>
    <message>
        <source>Remove its keys</source>
        <comment>Button: of the chosen command</comment>
        <translation>この操作のキーを削除</translation>
    </message>
    <message>
        <source>Reset all keys…</source>
        <comment>Button: back to the defaults</comment>
        <translation>すべてのキーをリセット…</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <comment>Dialog title</comment>
        <translation>すべてのキーをリセット</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <comment>Question</comment>
        <translation>すべての操作のキーを初期設定に戻しますか？</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>Button</comment>
        <translation>リセット</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <comment>They are the defaults again</comment>
        <translation>すべてのキーをリセットしました。</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>The Enter or Return key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>The space bar</comment>
        <translation>スペース</translation>
    </message>
    <message>
        <source>keypad {key}</source>
        <comment>A key of the numeric keypad</comment>
        <translation>テンキーの{key}</translation>
    </message>
    <message>
        <source>Comma</source>
        <comment>The , key, as in Ctrl+Comma</comment>
        <translation>カンマ</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Turn the stock.</source>
        <comment>A possible move: draw cards</comment>
        <translation>山札をめくる。</translation>
    </message>
    <message>
        <source>Refill the stock.</source>
        <comment>A possible move: turn the waste over</comment>
        <translation>山札を補充する。</translation>
    </message>
    <message>
        <source>{card} from the foundation to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}を組札から{column}列目へ。</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}を{source}列目から{column}列目へ。</translation>
    </message>
    <message>
        <source>{card} from column {source} to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card}を{source}列目から組札へ。</translation>
    </message>
    <message>
        <source>{card} from the waste to column {column}.</source>
        <comment>Possible move</comment>
        <translation>{card}を捨て札から{column}列目へ。</translation>
    </message>
    <message>
        <source>{card} from the waste to the foundation.</source>
        <comment>Possible move</comment>
        <translation>{card}を捨て札から組札へ。</translation>
    </message>
    <message>
        <source>On {target}.</source>
        <comment>Follows the name of the card that was moved</comment>
        <translation>{target}の上へ。</translation>
    </message>
    <message>
        <source>Moved.</source>
        <comment>Follows the name of the card and its new place</comment>
        <translation>置きました。</translation>
    </message>
    <message>
        <source>{card} to foundation.</source>
        <comment>A move that was made</comment>
        <translation>{card}を組札へ。</translation>
    </message>
    <message>
        <source>{card} to column {column}.</source>
        <comment>A move that was made</comment>
        <translation>{card}を{column}列目へ。</translation>
    </message>
    <message>
        <source>{card} on {target}.</source>
        <comment>A card was moved onto another</comment>
        <translation>{card}を{target}の上へ。</translation>
    </message>
    <message>
        <source>{card} on {target}, column {column}.</source>
        <comment>Moved onto another card</comment>
        <translation>{card}を{column}列目、{target}の上へ。</translation>
    </message>
    <message>
        <source>It fits; the held card did not.</source>
        <comment>Another card moved instead</comment>
        <translation>持っていたカードは置けないため、代わりに動かしました。</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <comment>A face-up card is now its column&apos;s last</comment>
        <translation>下から{card}が出ました。</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <comment>A face-down card has become face up</comment>
        <translation>{card}が表向きに。</translation>
    </message>
    <message>
        <source>Column {column} is empty.</source>
        <comment>It has no cards</comment>
        <translation>{column}列目は空き。</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <comment>Its top card</comment>
        <translation>捨て札は{card}。</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <comment>It has no cards</comment>
        <translation>捨て札はありません。</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>The waste cards that show under the top one</comment>
        <translation>その下は{cards}。</translation>
    </message>
    <message>
        <source>Last pass.</source>
        <comment>The stock cannot be refilled again</comment>
        <translation>最後の周です。</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>この周のあと、残り%n周。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock refilled.</source>
        <comment>The waste has become the stock again</comment>
        <translation>山札を補充しました。</translation>
    </message>
    <message>
        <source>{card}.</source>
        <comment>The card turned from the stock</comment>
        <translation>{card}。</translation>
    </message>
    <message>
        <source>End of stock.</source>
        <comment>Its last card has been turned</comment>
        <translation>山札は終わり。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>%n枚を組札へ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent up {cards}.</source>
        <comment>To the foundations; cards is a list of names</comment>
        <translation>{cards}を組札へ。</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>%n手、取り消しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: stock turn.</source>
        <comment>After undo</comment>
        <translation>山札めくりを取り消しました。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <comment>Follows the name of the card that came back</comment>
        <translation>取り消しました。</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {column}.</source>
        <comment>After undo</comment>
        <translation>取り消し、{card}は{column}列目へ。</translation>
    </message>
    <message>
        <source>Undone: {card} back to the foundation.</source>
        <comment>After undo</comment>
        <translation>取り消し、{card}は組札へ。</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <comment>After undo</comment>
        <translation>取り消し、{card}は捨て札へ。</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>Clubs foundation</source>
        <comment>Name of a pile</comment>
        <translation>クラブの組札</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <comment>Name of a pile</comment>
        <translation>ダイヤの組札</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <comment>Name of a pile</comment>
        <translation>ハートの組札</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <comment>Name of a pile</comment>
        <translation>スペードの組札</translation>
    </message>
    <message>
        <source>Column {column}</source>
        <comment>Name of a pile</comment>
        <translation>{column}列目</translation>
    </message>
    <message>
        <source>Stock</source>
        <comment>Name of the face-down pile that cards are turned from</comment>
        <translation>山札</translation>
    </message>
    <message>
        <source>Waste</source>
        <comment>Name of the pile that turned cards lie on</comment>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>{pile}, empty</source>
        <comment>A pile&apos;s name</comment>
        <translation>{pile}、カードなし</translation>
    </message>
    <message>
        <source>{card}, foundation</source>
        <comment>The top card of a foundation</comment>
        <translation>{card}、組札</translation>
    </message>
    <message>
        <source>{card}, waste</source>
        <comment>The top card of the waste</comment>
        <translation>{card}、捨て札</translation>
    </message>
    <message>
        <source>{card}, waste, covered</source>
        <comment>A waste card under the top one</comment>
        <translation>{card}、捨て札、上にカードあり</translation>
    </message>
    <message>
        <source>{card}, turned up</source>
        <comment>A card that has just become face up</comment>
        <translation>{card}、表向きに</translation>
    </message>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} {column}列 裏%n</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} c{column}</source>
        <comment>Braille: c is short for column</comment>
        <translation>{card} {column}列</translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, starts the run, %n face down</source>
        <comment>A column&apos;s deepest face-up card; n cards lie face down under it</comment>
        <translation>
            <numerusform>{card}、{column}列目、連なりの先頭、裏%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, run from {other}, %n face down</source>
        <comment>A column&apos;s last card; other is its deepest face-up card</comment>
        <translation>
            <numerusform>{card}、{column}列目、{other}からの連なり、裏%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, column {column}, run from {other}</source>
        <comment>A column&apos;s last card; other is its deepest card</comment>
        <translation>{card}、{column}列目、{other}からの連なり</translation>
    </message>
    <message numerus="yes">
        <source>{card}, column {column}, %n face down</source>
        <comment>n cards lie under it</comment>
        <translation>
            <numerusform>{card}、{column}列目、裏%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, column {column}</source>
        <comment>A card and where it is</comment>
        <translation>{card}、{column}列目</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Vegas: draw one, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>ベガス：1枚めくり、3周</translation>
    </message>
    <message>
        <source>Vegas: draw three, three passes</source>
        <comment>Button that fills in casino rules</comment>
        <translation>ベガス：3枚めくり、3周</translation>
    </message>
    <message>
        <source>New game</source>
        <comment>Dialog title</comment>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Options set.</source>
        <comment>After choosing a casino preset</comment>
        <translation>ルールを設定しました。</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>You won!</source>
        <comment>The game is won</comment>
        <translation>勝ちました！</translation>
    </message>
    <message>
        <source>No moves left. {undo} undoes, {new} deals again.</source>
        <comment>undo and new are keys</comment>
        <translation>手詰まりです。{undo}で取り消し、{new}で配り直し。</translation>
    </message>
    <message>
        <source>{finish} finishes the game.</source>
        <comment>finish is a key&apos;s name</comment>
        <translation>{finish}で仕上げられます。</translation>
    </message>
    <message>
        <source>Redone.</source>
        <comment>After redo; the move follows</comment>
        <translation>やり直し。</translation>
    </message>
    <message>
        <source>Edge.</source>
        <comment>The focus cannot go further this way</comment>
        <translation>行き止まり。</translation>
    </message>
    <message>
        <source>No card here.</source>
        <comment>The pile is empty</comment>
        <translation>ここにカードはありません。</translation>
    </message>
    <message>
        <source>No card is held.</source>
        <comment>There is nothing to put back</comment>
        <translation>カードを持っていません。</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <comment>At the start of the game</comment>
        <translation>取り消せる手はありません。</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <comment>No move has been undone</comment>
        <translation>やり直せる手はありません。</translation>
    </message>
    <message>
        <source>No card is safe to send up.</source>
        <comment>To the foundations</comment>
        <translation>安全に組札へ上げられるカードはありません。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <comment>The clock has stopped</comment>
        <translation>一時停止しました。</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <comment>The pause is over</comment>
        <translation>再開しました。</translation>
    </message>
    <message>
        <source>Welcome! {help} opens help and a guided game; {settings} opens the accessibility settings.</source>
        <comment>First start; help and settings are keys</comment>
        <translation>ようこそ！{help}でヘルプとチュートリアル、{settings}でアクセシビリティの設定が開きます。</translation>
    </message>
    <message>
        <source>Key practice. Press any key to hear what it does; Escape ends it.</source>
        <comment>Keys describe themselves and do nothing</comment>
        <translation>キーの練習です。キーを押すと、その働きを伝えます。Escapeで終了します。</translation>
    </message>
    <message>
        <source>Key practice ended.</source>
        <comment>Keys work again</comment>
        <translation>キーの練習を終了しました。</translation>
    </message>
    <message>
        <source>Guide skipped.</source>
        <comment>The tutorial has ended early</comment>
        <translation>チュートリアルをスキップしました。</translation>
    </message>
    <message>
        <source>Still searching.</source>
        <comment>The solver needs more time</comment>
        <translation>まだ探索中です。</translation>
    </message>
    <message>
        <source>That used hidden cards, so this game counts as assisted.</source>
        <comment>Said once, after the solver has helped</comment>
        <translation>隠れたカードを調べたため、このゲームはアシストありになります。</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <comment>The solver&apos;s answer</comment>
        <translation>このゲームはまだ勝てます。</translation>
    </message>
    <message>
        <source>This game can no longer be won. {way_back} goes back to where it could.</source>
        <comment>The solver&apos;s answer; way_back is a key&apos;s name</comment>
        <translation>このゲームはもう勝てません。{way_back}で勝てる局面まで戻れます。</translation>
    </message>
    <message>
        <source>This deal never could be won. {new} deals again.</source>
        <comment>The solver&apos;s answer; new is a key&apos;s name</comment>
        <translation>もともと勝てないディールです。{new}で配り直せます。</translation>
    </message>
    <message>
        <source>The search could not tell whether this game can be won.</source>
        <comment>The solver gave up</comment>
        <translation>探索しましたが、勝てるかどうかはわかりませんでした。</translation>
    </message>
    <message>
        <source>The search found no earlier position that can be won.</source>
        <comment>The solver gave up</comment>
        <translation>探索しましたが、これまでの局面に勝てるものは見つかりませんでした。</translation>
    </message>
    <message>
        <source>No move helps, by the cards seen. {undo} undoes, {new} deals again.</source>
        <comment>There is no hint; undo and new are keys</comment>
        <translation>これまでに見たカードでは、役立つ手はありません。{undo}で取り消し、{new}で配り直し。</translation>
    </message>
    <message>
        <source>Other moves.</source>
        <comment>Switch scanning: a group of choices</comment>
        <translation>ほかの手。</translation>
    </message>
    <message>
        <source>Back.</source>
        <comment>Switch scanning: leave this group of choices</comment>
        <translation>戻る。</translation>
    </message>
    <message>
        <source>Scanning rests. Press the switch to go on.</source>
        <comment>Switch scanning has stopped, as nothing was chosen</comment>
        <translation>スキャンを休止しました。スイッチを押すと再開します。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>A deal number is a whole number from 0 to {highest}.</source>
        <comment>A typed number was not understood</comment>
        <translation>ディール番号は0から{highest}までの整数です。</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <comment>Reading a game file</comment>
        <translation>「{text}」はカードではありません。</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>{number}手目の「{text}」を解釈できません。</translation>
    </message>
    <message>
        <source>This is over 1 MB, too large for a game.</source>
        <comment>Opening it</comment>
        <translation>1 MBを超えており、ゲームとしては大きすぎます。</translation>
    </message>
    <message>
        <source>This is not a Klondike Qt game.</source>
        <comment>Opening or pasting it</comment>
        <translation>Klondike Qt のゲームではありません。</translation>
    </message>
    <message>
        <source>This game is from a newer version of Klondike Qt.</source>
        <comment>Opening a game file</comment>
        <translation>このゲームは新しいバージョンの Klondike Qt で作られています。</translation>
    </message>
    <message>
        <source>This game has no deal number.</source>
        <comment>Opening a game file</comment>
        <translation>このゲームにはディール番号がありません。</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, is not understood.</source>
        <comment>In a game file</comment>
        <translation>{number}行目の「{text}」を解釈できません。</translation>
    </message>
    <message>
        <source>Line {number}, “{text}”, repeats an earlier line.</source>
        <comment>In a game file</comment>
        <translation>{number}行目の「{text}」は前の行と重複しています。</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>保存データの一部が壊れていたため、{path} に退避しました。</translation>
    </message>
    <message>
        <source>{path} is from a newer version of Klondike Qt and is left untouched. You can play, but what belongs in it is not saved.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>{path} は新しいバージョンの Klondike Qt のものなので、変更しません。プレイはできますが、このファイルに入る内容は保存されません。</translation>
    </message>
    <message>
        <source>{path} cannot be written; the disk may be full or read-only. You can play on, but nothing is saved until it can.</source>
        <comment>path is a file&apos;s path</comment>
        <translation>{path} に書き込めません。ディスクがいっぱいか、読み取り専用の可能性があります。プレイは続けられますが、書き込めるようになるまで何も保存されません。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <comment>Opening or saving</comment>
        <translation>そのファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>You do not have permission to use it.</source>
        <comment>A file or folder</comment>
        <translation>アクセスする権限がありません。</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <comment>Opening or saving</comment>
        <translation>ファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <comment>Saving</comment>
        <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <comment>Saving</comment>
        <translation>ディスクは読み取り専用です。</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not legal.</source>
        <comment>The reason follows</comment>
        <translation>{number}手目の「{text}」はルール違反です。</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <comment>Why a file&apos;s move is illegal</comment>
        <translation>このゲームにはすでに勝っています。</translation>
    </message>
    <message>
        <source>There is a backup from {time}.</source>
        <comment>time is a date and time</comment>
        <translation>{time} のバックアップがあります。</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <comment>Button</comment>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>The backup cannot be read.</source>
        <comment>Restoring failed</comment>
        <translation>バックアップを読み込めません。</translation>
    </message>
    <message>
        <source>Backup restored.</source>
        <comment>After damage to stored data</comment>
        <translation>バックアップを復元しました。</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is won. {key} deals again.</source>
        <comment>key is a key&apos;s name</comment>
        <translation>すでに勝っています。{key}で配り直せます。</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <comment>Cannot turn</comment>
        <translation>山札も捨て札もありません。</translation>
    </message>
    <message>
        <source>No pass through the stock is left.</source>
        <comment>Cannot turn</comment>
        <translation>山札の周回はもう残っていません。</translation>
    </message>
    <message>
        <source>That card is not face up.</source>
        <comment>Cannot move it</comment>
        <translation>そのカードは裏向きです。</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <comment>Another card lies on it</comment>
        <translation>{card}の上にカードがあります。</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <comment>Cannot move it there</comment>
        <translation>{card}はすでにそこにあります。</translation>
    </message>
    <message>
        <source>Cards stay on the foundations in this game.</source>
        <comment>A rule</comment>
        <translation>このゲームでは組札からカードを戻せません。</translation>
    </message>
    <message>
        <source>Cards cannot go on the stock or the waste.</source>
        <comment>A rule</comment>
        <translation>山札や捨て札には置けません。</translation>
    </message>
    <message>
        <source>That foundation needs {other} first.</source>
        <comment>other is the next card for it</comment>
        <translation>その組札には先に{other}が必要です。</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <comment>A rule</comment>
        <translation>空いた列に置けるのはキングだけです。</translation>
    </message>
    <message>
        <source>A king needs an empty column.</source>
        <comment>A rule</comment>
        <translation>キングには空いた列が必要です。</translation>
    </message>
    <message>
        <source>{card} needs a {kind}.</source>
        <comment>It can only lie on such a card; kind is e.g. &apos;black 10&apos;</comment>
        <translation>{card}には{kind}が必要です。</translation>
    </message>
    <message>
        <source>Its foundation is not ready for it.</source>
        <comment>About a card</comment>
        <translation>そのカードはまだ組札に置けません。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <comment>Dialog title</comment>
        <translation>設定</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Own voice: the first of the game&apos;s language</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Search:</source>
        <comment>Label: find a setting</comment>
        <translation>検索：</translation>
    </message>
    <message>
        <source>Section:</source>
        <comment>Label: group of settings</comment>
        <translation>分類：</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>設定が%n件見つかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the system</source>
        <comment>Choice: use the operating system&apos;s setting</comment>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <comment>How much is spoken</comment>
        <translation>読み上げの詳しさ</translation>
    </message>
    <message>
        <source>Brief</source>
        <comment>Verbosity</comment>
        <translation>簡潔</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Verbosity</comment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Learning: adds colours and keys</source>
        <comment>Verbosity</comment>
        <translation>初心者向け：色とキーも伝える</translation>
    </message>
    <message>
        <source>Short card names for braille</source>
        <comment>Check box: 9D for 9 of diamonds</comment>
        <translation>点字用の短いカード名</translation>
    </message>
    <message>
        <source>Speak through</source>
        <comment>Where speech goes</comment>
        <translation>読み上げの方法</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <comment>Speak through</comment>
        <translation>スクリーンリーダー</translation>
    </message>
    <message>
        <source>Own voice, if no screen reader runs</source>
        <comment>Speak through: the game&apos;s own text-to-speech</comment>
        <translation>スクリーンリーダーがなければ内蔵音声</translation>
    </message>
    <message>
        <source>NVDA or JAWS directly</source>
        <comment>Speak through</comment>
        <translation>NVDA または JAWS に直接送る</translation>
    </message>
    <message>
        <source>Messages to Orca</source>
        <comment>How messages reach the Orca screen reader</comment>
        <translation>Orca へのメッセージ</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>Messages to Orca</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>As announcements (Orca 46 and later)</source>
        <comment>Messages to Orca</comment>
        <translation>アナウンスとして（Orca 46 以降）</translation>
    </message>
    <message>
        <source>As descriptions (Orca 45 and earlier)</source>
        <comment>Messages to Orca</comment>
        <translation>説明として（Orca 45 以前）</translation>
    </message>
    <message>
        <source>Own voice</source>
        <comment>Which text-to-speech voice</comment>
        <translation>内蔵音声</translation>
    </message>
    <message>
        <source>Voice rate</source>
        <comment>Speed of speech</comment>
        <translation>音声の速さ</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <comment>Loudness of speech</comment>
        <translation>音声の音量</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <comment>Check box; off is mute</comment>
        <translation>効果音を鳴らす</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <comment>Loudness of sound cues</comment>
        <translation>効果音の音量</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Of the whole game</comment>
        <translation>言語</translation>
    </message>
    <message>
        <source>Keep A, J, Q and K on the cards</source>
        <comment>Check box: not the local letters</comment>
        <translation>カードの文字を A、J、Q、K のままにする</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>The design of the card faces</comment>
        <translation>カードのデザイン</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>Deck</comment>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>Deck</comment>
        <translation>大きな文字</translation>
    </message>
    <message>
        <source>Four colours</source>
        <comment>Deck</comment>
        <translation>4色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <comment>Deck</comment>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Dark faces</source>
        <comment>Deck: light symbols on dark cards</comment>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The colour behind the cards</comment>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Table colour</comment>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Table colour</comment>
        <translation>青</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>Table colour</comment>
        <translation>ワインレッド</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <comment>Table colour</comment>
        <translation>スレートグレー</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>Table colour</comment>
        <translation>黒</translation>
    </message>
    <message>
        <source>Card back</source>
        <comment>The design of face-down cards</comment>
        <translation>カードの裏面</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>Card back</comment>
        <translation>青</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>Card back</comment>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>Card back</comment>
        <translation>緑</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>Card back with no pattern</comment>
        <translation>無地</translation>
    </message>
    <message>
        <source>Zoom in percent</source>
        <comment>Size of the board</comment>
        <translation>拡大率（パーセント）</translation>
    </message>
    <message>
        <source>Show the focused card enlarged</source>
        <comment>Check box</comment>
        <translation>フォーカスのあるカードを拡大表示</translation>
    </message>
    <message>
        <source>Show face-down cards as one, with a count</source>
        <comment>Check box</comment>
        <translation>裏向きのカードをまとめて枚数を表示</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <comment>Check box: stock and foundations swap sides</comment>
        <translation>左利き用の配置</translation>
    </message>
    <message>
        <source>Animation</source>
        <comment>Speed of card motion</comment>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>Animation</comment>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Animation</comment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>Animation</comment>
        <translation>速い</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Animation</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <comment>Check box</comment>
        <translation>時計を表示</translation>
    </message>
    <message>
        <source>Show the score</source>
        <comment>Check box</comment>
        <translation>スコアを表示</translation>
    </message>
    <message>
        <source>New deals</source>
        <comment>Which shuffles are dealt</comment>
        <translation>新しいディール</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>New deals</comment>
        <translation>勝てるもの</translation>
    </message>
    <message>
        <source>Winnable and easy</source>
        <comment>New deals</comment>
        <translation>勝てるもの：やさしい</translation>
    </message>
    <message>
        <source>Winnable and medium</source>
        <comment>New deals</comment>
        <translation>勝てるもの：ふつう</translation>
    </message>
    <message>
        <source>Winnable and hard</source>
        <comment>New deals</comment>
        <translation>勝てるもの：むずかしい</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <comment>New deals: winnable or not</comment>
        <translation>完全にランダム</translation>
    </message>
    <message>
        <source>Fair hints: use only cards I have seen</source>
        <comment>Check box</comment>
        <translation>公平なヒント：見たカードだけを使う</translation>
    </message>
    <message>
        <source>Warn when the game is lost (sees hidden cards)</source>
        <comment>Check box</comment>
        <translation>勝てなくなったら警告（隠れたカードを参照）</translation>
    </message>
    <message>
        <source>Send up safe cards after every move</source>
        <comment>Check box: to the foundations</comment>
        <translation>1手ごとに安全なカードを組札へ上げる</translation>
    </message>
    <message>
        <source>A single click plays a card</source>
        <comment>Check box: instead of a double click</comment>
        <translation>シングルクリックでカードを動かす</translation>
    </message>
    <message>
        <source>Cards to turn</source>
        <comment>How many leave the stock at once</comment>
        <translation>めくる枚数</translation>
    </message>
    <message>
        <source>Draw three</source>
        <comment>Three cards are turned at once</comment>
        <translation>3枚めくり</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>One card is turned at once</comment>
        <translation>1枚めくり</translation>
    </message>
    <message>
        <source>Passes through the stock</source>
        <comment>How often the stock can be gone through</comment>
        <translation>山札の周回数</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <comment>Passes</comment>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Three</source>
        <comment>Passes</comment>
        <translation>3周</translation>
    </message>
    <message>
        <source>One</source>
        <comment>Passes</comment>
        <translation>1周</translation>
    </message>
    <message>
        <source>Cards may come back off a foundation</source>
        <comment>Check box</comment>
        <translation>組札からカードを戻せる</translation>
    </message>
    <message>
        <source>Scoring</source>
        <comment>How points are counted</comment>
        <translation>スコア方式</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>Scoring</comment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Vegas</source>
        <comment>Scoring, as in a Las Vegas casino</comment>
        <translation>ベガス</translation>
    </message>
    <message>
        <source>None</source>
        <comment>Scoring</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Single letters and digits are commands</source>
        <comment>Check box: keys such as U and 3</comment>
        <translation>文字や数字のキー1つで操作する</translation>
    </message>
    <message>
        <source>Switch access</source>
        <comment>Playing with one or two assistive buttons</comment>
        <translation>スイッチ操作</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>Switch access</comment>
        <translation>オフ</translation>
    </message>
    <message>
        <source>One switch: Space or Enter chooses</source>
        <comment>Switch access</comment>
        <translation>スイッチ1つ：スペースかEnterで決定</translation>
    </message>
    <message>
        <source>Two switches: Space steps, Enter chooses</source>
        <comment>Switch access</comment>
        <translation>スイッチ2つ：スペースで次へ、Enterで決定</translation>
    </message>
    <message>
        <source>Scan step in milliseconds</source>
        <comment>How long one switch stays on each choice</comment>
        <translation>スキャン間隔（ミリ秒）</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <comment>Section</comment>
        <translation>読み上げと効果音</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>Section: appearance</comment>
        <translation>外観</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>Section</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Keys and switches</source>
        <comment>Section</comment>
        <translation>キーとスイッチ</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>Section</comment>
        <translation>言語</translation>
    </message>
</context>
<context>
    <name>Solution</name>
    <message>
        <source>The solution</source>
        <comment>Dialog title</comment>
        <translation>解答</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) win. Your own game stays as it is.</source>
        <comment>Introduction</comment>
        <translation>
            <numerusform>%n手で勝てます。プレイ中のゲームは変わりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move</source>
        <comment>Button</comment>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Previous move</source>
        <comment>Button</comment>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>Check box: play by itself</comment>
        <translation>自動再生</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <comment>End of the solution</comment>
        <translation>これで勝ちです。</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <comment>No earlier move</comment>
        <translation>ここが最初です。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Put back {card}.</source>
        <comment>The held card has been let go</comment>
        <translation>{card}を戻しました。</translation>
    </message>
    <message>
        <source>{key}: {description}</source>
        <comment>Key practice: what a key does</comment>
        <translation>{key}：{description}</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <comment>A key with no command</comment>
        <translation>{key}には何も割り当てられていません。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>%n枚。</numerusform>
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
        <translation>新しいディール。</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <comment>The same cards have been dealt again</comment>
        <translation>最初から始めます。</translation>
    </message>
    <message>
        <source>Your game is as you left it.</source>
        <comment>At start-up</comment>
        <translation>前回の続きです。</translation>
    </message>
    <message>
        <source>Daily deal for {date}.</source>
        <comment>Just dealt</comment>
        <translation>{date}の日替わりディール。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>現在%n手。</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <comment>The seven face-up cards of a new deal</comment>
        <translation>各列は{cards}。</translation>
    </message>
    <message>
        <source>Picked up.</source>
        <comment>Follows the name of the card now held</comment>
        <translation>持ちました。</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <comment>A run is held</comment>
        <translation>
            <numerusform>{card}と、ほか%n枚を持ちました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <comment>The card is now held</comment>
        <translation>{card}を持ちました。</translation>
    </message>
    <message>
        <source>Choose its new pile and press {activate}; {cancel} puts it back.</source>
        <comment>For learners; activate and cancel are keys</comment>
        <translation>移動先を選んで{activate}を押してください。{cancel}で戻せます。</translation>
    </message>
    <message>
        <source>No move.</source>
        <comment>The card cannot go anywhere; the reason follows</comment>
        <translation>動かせません。</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>%n手戻りました。ここからなら勝てます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The move that lost: {move}</source>
        <comment>move is a whole sentence</comment>
        <translation>敗因の手：{move}</translation>
    </message>
    <message>
        <source>No win was found after: {move}</source>
        <comment>move is a sentence</comment>
        <translation>この手のあとは勝ち筋が見つかりませんでした：{move}</translation>
    </message>
    <message>
        <source>No speech service answers. Messages are still shown, and sent to screen readers.</source>
        <comment>The game&apos;s own voice or direct speech cannot be used</comment>
        <translation>音声サービスが応答しません。メッセージは引き続き表示され、スクリーンリーダーにも送られます。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>Separates the items of a list</comment>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n時間</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n秒</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <comment>A length of time: &apos;3 minutes 5 seconds&apos;</comment>
        <translation>{larger}{smaller}</translation>
    </message>
    <message>
        <source>{name} (red)</source>
        <comment>A card&apos;s name and colour, for learners</comment>
        <translation>{name}（赤）</translation>
    </message>
    <message>
        <source>{name} (black)</source>
        <comment>A card&apos;s name and colour</comment>
        <translation>{name}（黒）</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Draw three</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>3枚めくり</translation>
    </message>
    <message>
        <source>Draw one</source>
        <comment>The kind of game whose statistics are shown.</comment>
        <translation>1枚めくり</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <comment>Label of the choice between draw three and draw one.</comment>
        <translation>ゲーム(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Leave out assisted games</source>
        <comment>Check box. An assisted game used help that sees hidden cards.</comment>
        <translation>アシストありのゲームを除く(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <comment>Heading of the list: played, won, win rate and so on.</comment>
        <translation>成績(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Win rate over time</source>
        <comment>Heading of the chart and its text.</comment>
        <translation>勝率の推移(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <comment>Heading of the table of past games.</comment>
        <translation>履歴(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <comment>Button: deal the selected past game again.</comment>
        <translation>もう一度プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <comment>Button: save all past games as a CSV file.</comment>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <comment>Button: delete all statistics, after a question.</comment>
        <translation>リセット(&amp;R)…</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <comment>Shown when there are no statistics.</comment>
        <translation>まだゲームの記録がありません。</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <comment>Window title.</comment>
        <translation>統計をエクスポート</translation>
    </message>
    <message>
        <source>Statistics</source>
        <comment>Window title.</comment>
        <translation>統計</translation>
    </message>
    <message>
        <source>Win rate chart</source>
        <comment>Name of the picture, for screen readers.</comment>
        <translation>勝率のグラフ</translation>
    </message>
    <message>
        <source>{draw}: {won} of {played} won, {rate}.</source>
        <comment>Spoken summary. {draw} is &apos;Draw three&apos; or &apos;Draw one&apos;; {rate} is a percentage.</comment>
        <translation>{draw}：{played}戦{won}勝、勝率{rate}。</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <comment>File type. Keep (*.csv) as it is.</comment>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>The statistics could not be saved as {file}: {reason}. Try another folder.</source>
        <comment>{reason} is the system&apos;s own message, such as &apos;Permission denied&apos;.</comment>
        <translation>統計を {file} に保存できませんでした：{reason}。別のフォルダーをお試しください。</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>%n件のゲームを {file} にエクスポートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <comment>Window title.</comment>
        <translation>統計をリセット</translation>
    </message>
    <message>
        <source>Delete the statistics and history of both draws, and your daily deal results? This cannot be undone. The game in progress is kept.</source>
        <comment>Asked before resetting the statistics.</comment>
        <translation>1枚めくりと3枚めくりの統計と履歴、日替わりディールの結果を削除しますか？この操作は取り消せません。プレイ中のゲームは残ります。</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <comment>Button that confirms deleting the statistics.</comment>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>The statistics are reset.</source>
        <comment>After resetting.</comment>
        <translation>統計をリセットしました。</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>Label of the number of games played.</comment>
        <translation>プレイ数</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>Label of the number of games won.</comment>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <comment>Label of the percentage of games won.</comment>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>Label of the number of wins in a row, up to now.</comment>
        <translation>連勝数</translation>
    </message>
    <message>
        <source>Best streak</source>
        <comment>Label of the most wins in a row.</comment>
        <translation>最多連勝</translation>
    </message>
    <message>
        <source>Best time</source>
        <comment>Label of the time of the fastest win.</comment>
        <translation>最短時間</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>Label of the number of moves in the shortest win.</comment>
        <translation>最少手数</translation>
    </message>
    <message>
        <source>Best score</source>
        <comment>Label of the highest standard score.</comment>
        <translation>最高スコア</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <comment>Label of the sum of all Vegas scores.</comment>
        <translation>ベガスの収支</translation>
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
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>How many moves a game took.</comment>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>none yet</source>
        <comment>In place of a figure, such as the best time.</comment>
        <translation>まだなし</translation>
    </message>
    <message>
        <source>{start}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} is a date, {rate} a percentage.</comment>
        <translation>{start}：{rate}、{played}戦{won}勝</translation>
    </message>
    <message>
        <source>{start} to {end}: {rate}, {won} of {played} won</source>
        <comment>A bar of the win-rate chart. {start} and {end} are dates, {rate} a percentage.</comment>
        <translation>{start}から{end}：{rate}、{played}戦{won}勝</translation>
    </message>
    <message>
        <source>daily deal of {date}</source>
        <comment>A note on a past game.</comment>
        <translation>{date}の日替わりディール</translation>
    </message>
    <message>
        <source>Vegas scoring</source>
        <comment>A note on a past game.</comment>
        <translation>ベガス方式</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>%n周まで</numerusform>
        </translation>
    </message>
    <message>
        <source>no take-backs</source>
        <comment>A note: cards stayed on the foundations.</comment>
        <translation>組札からの戻しなし</translation>
    </message>
    <message>
        <source>assisted</source>
        <comment>A note: help that sees hidden cards was used.</comment>
        <translation>アシストあり</translation>
    </message>
    <message>
        <source>Won, {date}: {details}. Deal {deal}.</source>
        <comment>A past game, spoken. {details} lists its time, moves, score and notes.</comment>
        <translation>勝ち、{date}：{details}。ディール{deal}。</translation>
    </message>
    <message>
        <source>Lost, {date}: {details}. Deal {deal}.</source>
        <comment>A past game, spoken. {details} lists its time, moves, score and notes.</comment>
        <translation>負け、{date}：{details}。ディール{deal}。</translation>
    </message>
    <message>
        <source>score {score}</source>
        <comment>In a list of a past game&apos;s details.</comment>
        <translation>スコア{score}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Can be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>勝てます</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <comment>Status line: the solver&apos;s verdict</comment>
        <translation>勝てません</translation>
    </message>
    <message>
        <source>Undecided</source>
        <comment>Status line: the solver could not tell</comment>
        <translation>判定できず</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <comment>Status line</comment>
        <translation>ディール {number}</translation>
    </message>
    <message>
        <source>Pass {number} of {total}</source>
        <comment>Status line: through the stock</comment>
        <translation>{total}周中{number}周目</translation>
    </message>
    <message>
        <source>Moves {number}</source>
        <comment>Status line: how many were made</comment>
        <translation>手数 {number}</translation>
    </message>
    <message>
        <source>Score {number}</source>
        <comment>Status line</comment>
        <translation>スコア {number}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <comment>Status line: playing time, such as 3:05</comment>
        <translation>時間 {time}</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Back</source>
        <comment>Menu item: close this menu</comment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>Menu item that presses this key</comment>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>Menu item that presses this key</comment>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>Menu item that presses this key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>Menu item that presses this key</comment>
        <translation>右へ</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>Menu item that presses this key</comment>
        <translation>左へ</translation>
    </message>
    <message>
        <source>Page down</source>
        <comment>Menu item that presses this key</comment>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Page up</source>
        <comment>Menu item that presses this key</comment>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>Menu item that types a space</comment>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>Menu item that presses Backspace</comment>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>{name} menu</source>
        <comment>Spoken as a menu opens</comment>
        <translation>{name}メニュー</translation>
    </message>
    <message>
        <source>{name}, button</source>
        <comment>Spoken on a button</comment>
        <translation>{name}、ボタン</translation>
    </message>
    <message>
        <source>on</source>
        <comment>Spoken state of a check box</comment>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <comment>Spoken state of a check box</comment>
        <translation>オフ</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Table</source>
        <comment>Name of the playing area</comment>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Button: make the chosen move</comment>
        <translation>実行</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <comment>It has been turned on</comment>
        <translation>全画面表示です。</translation>
    </message>
    <message>
        <source>Full screen off.</source>
        <comment>Back to a window</comment>
        <translation>全画面表示を終了しました。</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <comment>The size of the board</comment>
        <translation>拡大率{percent}%。</translation>
    </message>
    <message>
        <source>Own voice off.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>内蔵音声オフ。</translation>
    </message>
    <message>
        <source>Own voice on.</source>
        <comment>The game&apos;s own speech</comment>
        <translation>内蔵音声オン。</translation>
    </message>
    <message>
        <source>Own voice on, when no screen reader runs.</source>
        <comment>One runs now</comment>
        <translation>内蔵音声オン。スクリーンリーダーが動いていないときに使います。</translation>
    </message>
    <message>
        <source>All commands</source>
        <comment>Name of the menu of all menus</comment>
        <translation>すべての操作</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <comment>Its name for screen readers</comment>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <comment>Button: end the tutorial</comment>
        <translation>チュートリアルをスキップ</translation>
    </message>
    <message>
        <source>No audio device: sounds are off.</source>
        <comment>Sound cues cannot play</comment>
        <translation>オーディオデバイスがないため、効果音は鳴りません。</translation>
    </message>
</context>
</TS>
