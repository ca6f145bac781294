"""The help's topics. A line of a topic is a paragraph; `{undo}` and the like are keys."""

from klondike_qt.text import Text

# fmt: off
TOPICS = {
    Text("Help", "Set-up", "Topic: how the cards are laid out"): Text("Help",
        "Klondike is played with one deck of 52 cards.\n"
        "Seven columns hold 1 to 7 cards. Only the last card of each is face up.\n"
        "The other 24 cards are the stock. Cards turned from it lie on the waste.\n"
        "The four foundations start empty: one each for clubs, diamonds, hearts and spades.\n"
        "The stock, the waste and the foundations are the top row. The columns lie below them.",
        "Help text; keep one paragraph a line"),
    Text("Help", "Rules", "Topic"): Text("Help",
        "You win when all 52 cards are on the foundations, each suit built from ace to king.\n"
        "A card goes on a column whose last card is one rank higher and of the other colour. "
        "Diamonds and hearts are red; clubs and spades are black.\n"
        "A face-up card takes the cards lying on it along. Together they are a run.\n"
        "Only a king, or a run that starts with one, goes to an empty column.\n"
        "A face-down card turns up when nothing lies on it.\n"
        "Turning the stock puts three cards, or one, on the waste. Only the top one can be "
        "played. Turning an empty stock refills it from the waste.\n"
        "Standard scoring gives 10 points for a card on a foundation, 5 for a card from the waste "
        "to a column and 5 for a card turned up. Taking a card off a foundation costs 15. "
        "Refilling the stock costs 100 in draw one, and 20 from the fourth pass in draw three. "
        "Time never counts.",
        "Help text; keep one paragraph a line"),
    Text("Help", "An example move", "Topic"): Text("Help",
        "Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is one "
        "lower and of the other colour, so it fits.\n"
        "By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or press "
        "3 and then {best}, which finds the place for you.\n"
        "By mouse: drag the 9 onto the 10, or click one and then the other, or double-click the 9. "
        "A right click sends up every card that is safe to send.\n"
        "The card under the 9 then turns up. {undo} takes the move back.",
        "Help text; keep one paragraph a line; the placeholders are keys"),
    Text("Help", "Tips", "Topic"): Text("Help",
        "Turning up cards matters most. Given a choice, take from the column with the most "
        "face-down cards.\n"
        "Send up aces and twos at once. Higher cards may still be needed to build on.\n"
        "In draw three, each card you take from the waste changes which cards the next pass "
        "shows.\n"
        "{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.",
        "Help text; keep one paragraph a line; the placeholders are keys"),
    Text("Help", "Common mistakes", "Topic"): Text("Help",
        "Emptying a column when no king is ready for it.\n"
        "Building one foundation far ahead of the others, so that low cards have nothing left to "
        "lie on.\n"
        "Playing every waste card that fits, when it frees nothing and takes a place that a "
        "column's card needs.\n"
        "Playing on in a lost game. About one deal in five cannot be won in draw three, and many "
        "more are lost on the way. {way_back} returns to the last position that could be won.",
        "Help text; keep one paragraph a line; the placeholder is a key"),
    Text("Help", "Variations", "Topic"): Text("Help",
        "Draw one turns a single card, and is easier than draw three.\n"
        "The passes through the stock can be limited to three or one.\n"
        "Taking cards back off the foundations can be forbidden.\n"
        "Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.\n"
        "The daily deal is the same for everyone, and changes at midnight UTC.\n"
        "The Game menu has all of these.",
        "Help text; keep one paragraph a line"),
    Text("Help", "Accessibility", "Topic"): Text("Help",
        "With a screen reader, every pile and face-up card is a button, and every move is "
        "announced. Without one, {own_voice} turns on the game's own voice.\n"
        "{settings} opens the settings: verbosity, short names for braille, large-print and "
        "high-contrast decks, zoom, your own keys and switch access.\n"
        "With one switch, the choices come by in turn, useful moves first, and Space or Enter "
        "takes one. With two, Space steps and Enter chooses.\n"
        "The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, 2, "
        "4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the decimal "
        "key closes.\n"
        "With voice control, say a card's or a pile's name to click it.",
        "Help text; keep one paragraph a line; the placeholders are keys"),
    Text("Help", "A little history", "Topic"): Text("Help",
        "The game takes its name from the Klondike Gold Rush.\n"
        "A 1914 edition of Lady Cadogan's book of patience games calls it “Canfield or "
        "Klondike”.\n"
        "It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with "
        "cards by Susan Kare.",
        "Help text; keep one paragraph a line"),
}
KEYS_TOPIC = Text("Help", "Keys", "Topic: the keyboard commands")
ABOUT = Text("Help",
    "Klondike Qt {version}\n"
    "Klondike solitaire by mouse, keyboard, switch or screen reader.\n"
    "The translations are model-made and have not been reviewed by native speakers.\n"
    "Made with Qt {qt} through PySide6, with Prism for speech and miniaudio for sound.\n"
    "The game never uses the network. It keeps its data in {path}",
    "About box; keep one paragraph a line; model-made means made by an AI language model")
# fmt: on
