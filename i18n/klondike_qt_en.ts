<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>Art</name>
    <message numerus="yes">
        <source>The deck {name} lacks %n card(s).</source>
        <comment>A file name</comment>
        <translation>
            <numerusform>The deck {name} lacks %n card.</numerusform>
            <numerusform>The deck {name} lacks %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message numerus="yes">
        <source>Stock: %n card(s).</source>
        <comment>Cards left in it</comment>
        <translation>
            <numerusform>Stock: %n card.</numerusform>
            <numerusform>Stock: %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pile}: %n hidden, then {cards}.</source>
        <comment>n lie face down</comment>
        <translation>
            <numerusform>{pile}: %n hidden, then {cards}.</numerusform>
            <numerusform>{pile}: %n hidden, then {cards}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste: %n card(s).</source>
        <comment>Cards in it</comment>
        <translation>
            <numerusform>Waste: %n card.</numerusform>
            <numerusform>Waste: %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <comment>In a list of cards: n columns in a row</comment>
        <translation>
            <numerusform>%n empty</numerusform>
            <numerusform>%n empty</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more.</source>
        <comment>Other stock cards that fit, further away</comment>
        <translation>
            <numerusform>%n more.</numerusform>
            <numerusform>%n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s) in reach.</source>
        <comment>In the stock</comment>
        <translation>
            <numerusform>%n unseen card in reach.</numerusform>
            <numerusform>%n unseen cards in reach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen.</source>
        <comment>Of those searched for</comment>
        <translation>
            <numerusform>%n card not seen.</numerusform>
            <numerusform>%n cards not seen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <comment>Made so far</comment>
        <translation>
            <numerusform>%n move.</numerusform>
            <numerusform>%n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <comment>Clause: on the foundations</comment>
        <translation>
            <numerusform>%n card home</numerusform>
            <numerusform>%n cards home</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: cards face down in all the columns</comment>
        <translation>
            <numerusform>%n hidden</numerusform>
            <numerusform>%n hidden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message numerus="yes">
        <source>%n new award(s): {names}.</source>
        <comment>After a win; names is a list</comment>
        <translation>
            <numerusform>%n new award: {names}.</numerusform>
            <numerusform>%n new awards: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new award(s)</source>
        <comment>Above their pictures</comment>
        <translation>
            <numerusform>%n new award</numerusform>
            <numerusform>%n new awards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message numerus="yes">
        <source>c{column} %ndn {cards}.</source>
        <comment>For braille: column, n face down</comment>
        <translation>
            <numerusform>c{column} %ndn {cards}.</numerusform>
            <numerusform>c{column} %ndn {cards}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <comment>Clause: of the stock</comment>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} in %n turn(s)</source>
        <comment>It is then on the waste</comment>
        <translation>
            <numerusform>{card} in %n turn</numerusform>
            <numerusform>{card} in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>Clause, in a review</comment>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>Of a win</comment>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>The length of a streak.</comment>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It earns %n point(s).</source>
        <comment>A challenge, towards a medal.</comment>
        <translation>
            <numerusform>It earns %n point.</numerusform>
            <numerusform>It earns %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n challenge(s) done.</source>
        <comment>Of a day&apos;s three.</comment>
        <translation>
            <numerusform>%n challenge done.</numerusform>
            <numerusform>%n challenges done.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in all.</source>
        <comment>A month&apos;s, once it has every medal</comment>
        <translation>
            <numerusform>%n point in all.</numerusform>
            <numerusform>%n points in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) earned.</source>
        <comment>Towards the month&apos;s medals</comment>
        <translation>
            <numerusform>%n point earned.</numerusform>
            <numerusform>%n points earned.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message numerus="yes">
        <source>%n past game(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>%n past game can be restored.</numerusform>
            <numerusform>%n past games can be restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) can be restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>%n win can be restored.</numerusform>
            <numerusform>%n wins can be restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import done: %n past game(s) added.</source>
        <comment>From a file</comment>
        <translation>
            <numerusform>Import done: %n past game added.</numerusform>
            <numerusform>Import done: %n past games added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s) restored.</source>
        <comment>From a backup</comment>
        <translation>
            <numerusform>%n past game restored.</numerusform>
            <numerusform>%n past games restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) changed from lost to won.</source>
        <comment>Won on another computer</comment>
        <translation>
            <numerusform>%n game changed from lost to won.</numerusform>
            <numerusform>%n games changed from lost to won.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message numerus="yes">
        <source>Turn up a card in %n move(s).</source>
        <comment>A goal, as an order: uncover any face-down card of the columns</comment>
        <translation>
            <numerusform>Turn up a card in %n move.</numerusform>
            <numerusform>Turn up a card in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %n card(s) face down.</source>
        <comment>A goal; in the columns</comment>
        <translation>
            <numerusform>Leave at most %n card face down.</numerusform>
            <numerusform>Leave at most %n cards face down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>Score %n point.</numerusform>
            <numerusform>Score %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win within %n move(s).</source>
        <comment>A goal, as an order</comment>
        <translation>
            <numerusform>Win within %n move.</numerusform>
            <numerusform>Win within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <comment>Of those that a goal allows</comment>
        <translation>
            <numerusform>%n move left.</numerusform>
            <numerusform>%n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>%n point to go.</numerusform>
            <numerusform>%n points to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to go.</source>
        <comment>Until the goal is reached</comment>
        <translation>
            <numerusform>%n card to go.</numerusform>
            <numerusform>%n cards to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A way to the goal in %n step(s).</source>
        <comment>Starts a solution</comment>
        <translation>
            <numerusform>A way to the goal in %n step.</numerusform>
            <numerusform>A way to the goal in %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for {card}.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Turn the stock %n time for {card}.</numerusform>
            <numerusform>Turn the stock %n times for {card}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn the stock %n time(s) for a card that helps.</source>
        <comment>Hint</comment>
        <translation>
            <numerusform>Turn the stock %n time for a card that helps.</numerusform>
            <numerusform>Turn the stock %n times for a card that helps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message numerus="yes">
        <source>%n pass(es) left after this one.</source>
        <comment>Through the stock</comment>
        <translation>
            <numerusform>%n pass left after this one.</numerusform>
            <numerusform>%n passes left after this one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) sent up.</source>
        <comment>To the foundations</comment>
        <translation>
            <numerusform>%n card sent up.</numerusform>
            <numerusform>%n cards sent up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>after %n turn(s)</source>
        <comment>Clause after a card&apos;s name</comment>
        <translation>
            <numerusform>after %n turn</numerusform>
            <numerusform>after %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n turn(s).</source>
        <comment>Of the stock, after undo</comment>
        <translation>
            <numerusform>Undone: %n turn.</numerusform>
            <numerusform>Undone: %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n move(s).</source>
        <comment>After undo</comment>
        <translation>
            <numerusform>Undone: %n move.</numerusform>
            <numerusform>Undone: %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message numerus="yes">
        <source>{card} c{column} %ndn</source>
        <comment>Braille: column, face down</comment>
        <translation>
            <numerusform>{card} c{column} %ndn</numerusform>
            <numerusform>{card} c{column} %ndn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>%n hidden</source>
        <comment>Clause: n cards lie face down in this column</comment>
        <translation>
            <numerusform>%n hidden</numerusform>
            <numerusform>%n hidden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message numerus="yes">
        <source>%n pass(es) will be left after that one.</source>
        <comment>Of the stock</comment>
        <translation>
            <numerusform>%n pass will be left after that one.</numerusform>
            <numerusform>%n passes will be left after that one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) away</source>
        <comment>Clause after a card&apos;s name: it is on top after n turns of the stock. Stands alone</comment>
        <translation>
            <numerusform>%n turn away</numerusform>
            <numerusform>%n turns away</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message numerus="yes">
        <source>%n past game(s) cannot be read. Your statistics leave out what cannot be read, but nothing has been deleted.</source>
        <comment>The stored records of games are garbled</comment>
        <translation>
            <numerusform>%n past game cannot be read. Your statistics leave out what cannot be read, but nothing has been deleted.</numerusform>
            <numerusform>%n past games cannot be read. Your statistics leave out what cannot be read, but nothing has been deleted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved.</source>
        <comment>By this player</comment>
        <translation>
            <numerusform>%n puzzle solved.</numerusform>
            <numerusform>%n puzzles solved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To master a theme, solve %n puzzle(s) of it at the first try, with no hint.</source>
        <comment>Under the list of themes; n is 5</comment>
        <translation>
            <numerusform>To master a theme, solve %n puzzle of it at the first try, with no hint.</numerusform>
            <numerusform>To master a theme, solve %n puzzles of it at the first try, with no hint.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) waiting.</source>
        <comment>From own mistakes</comment>
        <translation>
            <numerusform>%n puzzle waiting.</numerusform>
            <numerusform>%n puzzles waiting.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message numerus="yes">
        <source>%n setting(s) found.</source>
        <comment>Result of a search</comment>
        <translation>
            <numerusform>%n setting found.</numerusform>
            <numerusform>%n settings found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message numerus="yes">
        <source>%n card(s).</source>
        <comment>Follows &apos;Stock&apos;</comment>
        <translation>
            <numerusform>%n card.</numerusform>
            <numerusform>%n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <comment>So far</comment>
        <translation>
            <numerusform>%n move made.</numerusform>
            <numerusform>%n moves made.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s).</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Back %n move.</numerusform>
            <numerusform>Back %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): it can be won.</source>
        <comment>Undone</comment>
        <translation>
            <numerusform>Back %n move: it can be won.</numerusform>
            <numerusform>Back %n moves: it can be won.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <comment>Part of a length of time</comment>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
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
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} and %n more</source>
        <comment>n cards lie on it; may have forms</comment>
        <translation>
            <numerusform>{name} and %n more</numerusform>
            <numerusform>{name} and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>Exported %n game(s) to {file}.</source>
        <comment>{file} is a file name.</comment>
        <translation>
            <numerusform>Exported %n game to {file}.</numerusform>
            <numerusform>Exported %n games to {file}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>How many moves a game took.</comment>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} is a date, {share} a percentage.</comment>
        <translation>
            <numerusform>{start}: {share} in %n game</numerusform>
            <numerusform>{start}: {share} in %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: {share} in %n game(s)</source>
        <comment>A bar of the accuracy chart. {start} and {end} are dates, {share} a percentage.</comment>
        <translation>
            <numerusform>{start} to {end}: {share} in %n game</numerusform>
            <numerusform>{start} to {end}: {share} in %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <comment>How many a past game had.</comment>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <comment>A note: the limit on stock passes.</comment>
        <translation>
            <numerusform>%n pass</numerusform>
            <numerusform>%n passes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <comment>How many a past game used.</comment>
        <translation>
            <numerusform>%n undo</numerusform>
            <numerusform>%n undos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message numerus="yes">
        <source>A way to win in %n move(s).</source>
        <comment>Starts the solution</comment>
        <translation>
            <numerusform>A way to win in %n move.</numerusform>
            <numerusform>A way to win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accuracy {share}, with %n mistake(s).</source>
        <comment>share: &apos;95%&apos;</comment>
        <translation>
            <numerusform>Accuracy {share}, with %n mistake.</numerusform>
            <numerusform>Accuracy {share}, with %n mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s).</source>
        <comment>A review&apos;s finding</comment>
        <translation>
            <numerusform>You won in %n move.</numerusform>
            <numerusform>You won in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach takes %n move(s).</source>
        <comment>To win the same deal</comment>
        <translation>
            <numerusform>The coach takes %n move.</numerusform>
            <numerusform>The coach takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest win found takes %n move(s).</source>
        <comment>Same deal</comment>
        <translation>
            <numerusform>The shortest win found takes %n move.</numerusform>
            <numerusform>The shortest win found takes %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message numerus="yes">
        <source>%n win(s) in a row.</source>
        <comment>Always 2 or more</comment>
        <translation>
            <numerusform>%n win in a row.</numerusform>
            <numerusform>%n wins in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row.</source>
        <comment>Daily deals won; 2 or more</comment>
        <translation>
            <numerusform>%n day in a row.</numerusform>
            <numerusform>%n days in a row.</numerusform>
        </translation>
    </message>
</context>
</TS>
