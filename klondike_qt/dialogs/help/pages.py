"""The help's topics. A line of a text is a paragraph; `{undo}` and the like are keys."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from klondike_qt.text import Text
from klondike_qt.ui.icons import Icon

from . import scenes
from .figures import Scene


class Subheading(NamedTuple):
    """A heading inside a topic. The names of programs are not translated."""

    text: Text | str


class Generated(Enum):
    """A part of a topic that is made from the game's own tables."""

    KEY_TABLE = auto()
    BUTTON_TABLE = auto()


class Topic(NamedTuple):
    """One page of the help."""

    icon: Icon
    title: Text
    parts: Sequence[Text | Subheading | Scene | Generated]
    of_keys: bool = False  # It is about the keyboard, whichever device is in use.


# fmt: off
TOPICS = [
    Topic(Icon.COLUMNS, Text("Help", "Set-up", "Topic: how the cards are laid out"), [
        scenes.SET_UP,
        Text("Help",
            "Klondike is played with one deck of 52 cards.\n"
            "Seven columns hold 1 to 7 cards. Only the last card of each is face up.\n"
            "The other 24 cards are the stock. Cards turned from it lie on the waste.\n"
            "The four foundations start empty: one each for clubs, diamonds, hearts and spades.\n"
            "The stock, the waste and the foundations are the top row. The columns lie below them.",
            "Help text; keep one paragraph a line"),
    ]),
    Topic(Icon.BOOK, Text("Help", "Rules", "Topic"), [
        scenes.BUILDING,
        Text("Help",
            "You win when all 52 cards are on the foundations, each suit built from ace to king.\n"
            "A card goes on a column whose last card is one rank higher and of the other colour. "
            "Diamonds and hearts are red; clubs and spades are black.\n"
            "A face-up card takes the cards lying on it along. Together they are a run.\n"
            "Only a king, or a run that starts with one, goes to an empty column.\n"
            "A face-down card turns up when nothing lies on it.\n"
            "Turning the stock puts three cards, or one, on the waste. Only the top one can be "
            "played. Turning an empty stock refills it from the waste.\n"
            "Standard scoring gives 10 points for a card on a foundation, 5 for a card from the "
            "waste to a column and 5 for a card turned up. Taking a card off a foundation costs "
            "15. Refilling the stock costs 100 in draw one, and 20 from the fourth pass in draw "
            "three. Time never counts.",
            "Help text; keep one paragraph a line"),
        Text("Help",
            "A waste card that goes straight to a foundation scores 10. By way of a column it "
            "scores 15.",
            "Help text; keep one paragraph a line"),
    ]),
    Topic(Icon.CARD, Text("Help", "An example move", "Topic"), [
        scenes.EXAMPLE_MOVE,
        Text("Help",
            "Say column 3 ends with the 9 of diamonds and column 5 with the 10 of clubs. The 9 is "
            "one lower and of the other colour, so it fits.\n"
            "By keys: press 3 to go to the 9, {activate} to pick it up, and 5 to put it down. Or "
            "press 3 and then {best}, which finds the place for you.\n"
            "By mouse: drag the 9 onto the 10, or click one and then the other, or double-click "
            "the 9. A right click sends up every card that is safe to send.\n"
            "The card under the 9 then turns up. {undo} takes the move back.",
            "Help text; keep one paragraph a line; the placeholders are keys"),
    ], of_keys=True),
    Topic(Icon.KEYBOARD, Text("Help", "Keys", "Topic: the keyboard commands"), [
        Generated.KEY_TABLE,
    ]),
    Topic(Icon.GAMEPAD, Text("Help", "Controller", "Topic: a game controller, or gamepad"), [
        Generated.BUTTON_TABLE,
        Text("Help",
            "The left stick works as the D-pad does. While a card is held, both go first to the "
            "piles that take it. Down from the end of a column leads to the buttons on the table.\n"
            "In a dialog, the D-pad moves and changes values, and the buttons for Undo and Redo go "
            "to the previous and the next control. Choosing a text field opens a menu of letters.\n"
            "Every other command is in the menu, and can be given a button in the settings.",
            "Help text; keep one paragraph a line"),
    ]),
    Topic(Icon.BULB, Text("Help", "Tips", "Topic"), [
        scenes.DEEPEST_COLUMN,
        Text("Help",
            "Turning up cards matters most. Given a choice, take from the column with the most "
            "face-down cards.\n"
            "Send up aces and twos from the columns at once. Higher cards may still be needed to "
            "build on.\n"
            "In draw three, each card you take from the waste, even an ace, changes which cards "
            "the next pass shows. Look through the stock before you take one.\n"
            "{moves} tells the useful moves, {board} the whole board, and {hint} gives a hint.",
            "Help text; keep one paragraph a line; the placeholders are keys"),
        Subheading(
            Text("Help", "Common mistakes", "Topic")),
        Text("Help",
            "Emptying a column when no king is ready for it.\n"
            "Building one foundation far ahead of the others, so that low cards have nothing left "
            "to lie on.\n"
            "Playing every waste card that fits, when it frees nothing and takes a place that a "
            "column's card needs.\n"
            "Playing on in a lost game. About one deal in five cannot be won in draw three, and "
            "many "
            "more are lost on the way. {way_back} returns to the last position that could be won.",
            "Help text; keep one paragraph a line; the placeholder is a key"),
    ]),
    Topic(Icon.QUESTION, Text("Help", "Hints and review", "Topic of the help; keep it short"), [
        Subheading(Text("Help", "The coach and the winning move", "Heading in the help")),
        Text("Help",
            "{hint} asks the coach, who knows only the cards that you have seen, and says why a "
            "move is good. {play_hint} plays that move.\n"
            "{winning_move} gives a move that is sure to win, if there is one. It looks at the "
            "hidden cards, so the deal counts as assisted from then on. The statistics can leave "
            "such games out.\n"
            "{open_cards} opens the cards: it shows the face-down ones and the whole stock. The "
            "rules stay the same, and the deal counts as assisted.",
            "Help text; keep one paragraph a line; the placeholders are keys"),
        Subheading(Text("Help", "The review", "Heading in the help: going through a past game")),
        Text("Help",
            "{review} finds your mistakes by what you could see at the time, and gives your "
            "accuracy. With a look at the hidden cards, it also shows which move lost the game, "
            "and why. For a past game, choose Review in the statistics.\n"
            "{next_mistake} goes to the next mistake. There, {try_again} lets you play another "
            "move and says whether it holds, {hint} shows the better move, and {watch} the win.\n"
            "In a review, {redo} steps on, {undo} steps back, {turn} plays and pauses, and "
            "{cancel} returns to your game.",
            "Help text; keep one paragraph a line; the placeholders are keys"),
    ]),
    Topic(Icon.PUZZLE, Text("Help", "Puzzles", "Topic of the help: short card problems"), [
        Text("Help",
            "{puzzles} opens the puzzles. Each is a position with a goal, and has no luck in it: "
            "every card that you need is shown. Your own game waits.\n"
            "The whole stock lies in a row, with a bar under each card that turning can reach. "
            "Click one to turn to it. By ear, {ask_stock} reads the stock, and {stock_list} turns "
            "to a card.\n"
            "{hint} first names the idea, then the card that matters, and then the move. {watch} "
            "shows the solution, and {next_puzzle} goes to the next puzzle.\n"
            "Only your first try at a puzzle moves your rating. It rises if you solve it with no "
            "hint, by half as much if you undo a card's move. Otherwise it falls.",
            "Help text; keep one paragraph a line; the placeholders are keys"),
    ]),
    Topic(Icon.EYE, Text("Help", "Planning by ear", "Topic of the help; keep it short"), [
        Text("Help",
            "These keys use only the cards that you have seen.\n"
            "{ask_playable} tells the cards that can be played, and {ask_wanted} the cards that "
            "the columns and the foundations want.\n"
            "{moves} tells the useful moves, what each achieves, and which cards of the stock "
            "fit.\n"
            "{turn_to_fit} turns the stock until a card that fits is on top. {stock_list} lists "
            "the stock, to turn to any card in reach.\n"
            "{read_column_1} reads column 1 and leaves the focus where it is. The other columns "
            "have keys like it.\n"
            "{find} finds a card, or a kind such as a red 7. {board_text} shows the whole board "
            "as text.",
            "Help text; keep one paragraph a line; the placeholders are keys"),
        Text("Help",
            "You can play in that text. The arrows read it, and the other keys work as on the "
            "table. {activate}, a click or a braille display's routing key takes a card, or puts "
            "the held card on that line's pile.",
            "Help text about the board as text; the placeholder is a key"),
        Subheading(Text("Help", "Sounds to listen for", "Heading in the help")),
        Text("Help",
            "With a screen reader or the own voice, four sounds let you go on without waiting "
            "for the words.\n"
            "Two equal notes: the card that you have turned fits a column.\n"
            "Three quick high notes: it can go to its foundation.\n"
            "A hollow note that slides up: a column has become empty.\n"
            "Four slow falling notes: no moves are left.",
            "Help text; keep one paragraph a line"),
    ], of_keys=True),
    Topic(Icon.SLIDERS, Text("Help", "Variations", "Topic"), [
        scenes.DRAWS,
        Text("Help",
            "Draw one turns a single card, and is easier than draw three.\n"
            "The passes through the stock can be limited to three or one.\n"
            "Taking cards back off the foundations can be forbidden.\n"
            "Vegas scoring starts at minus 52 and pays 5 for each card on the foundations.\n"
            "The daily deal is the same for everyone, and changes at midnight UTC.\n"
            "The Game menu has all of these.",
            "Help text; keep one paragraph a line"),
        Text("Help",
            "Each day also has three challenges, which are deals with a goal. They and the daily "
            "deal earn points towards the month's bronze, silver and gold medals.",
            "Help text"),
        Subheading(Text("Help", "Deals from other programs", "Heading in the help")),
        Text("Help",
            "{by_number} plays a deal by its number: one of ours, or one from KPatience, PySolFC "
            "or Green Felt.\n"
            "{open} opens a game file or a game saved by KPatience. {paste} takes a game from a "
            "message, or a board from PySolFC, Solvitaire or Klondike-Solver.",
            "Help text; keep one paragraph a line; the placeholders are keys"),
    ]),
    Topic(Icon.PERSON, Text("Help", "Accessibility", "Topic"), [
        Text("Help",
            "With a screen reader, every pile and face-up card has a name, and every move is "
            "announced. Without one, {own_voice} turns on the game's own voice.\n"
            "{settings} opens the settings: verbosity, short names for braille, large-print and "
            "high-contrast decks, zoom, your own keys and switch access.\n"
            "With one switch, the choices come by in turn, useful moves first, and Space or Enter "
            "takes one. With two, Space steps and Enter chooses.\n"
            "The numeric keypad plays a whole game, with Num Lock on. In menus and dialogs, its 8, "
            "2, 4 and 6 are arrows, 5 is Space, plus and minus move between controls, and the "
            "decimal key closes.\n"
            "For voice control, choose in the settings that cards are buttons. Then say a "
            "card's or a pile's name to click it.",
            "Help text; keep one paragraph a line; the placeholders are keys"),
        Text("Help",
            "Any key, a click, a tap or a controller's button can be a switch. Choose First switch "
            "or Second switch in the settings, and press yours.",
            "Help text; keep one paragraph a line"),
        Text("Help",
            "For a shaky hand, the settings can ignore a repeated press and switch dragging off.\n"
            "On a touch screen, hold a card to magnify it, and slide along its column to choose "
            "another. Two fingers zoom.",
            "Help text; keep one paragraph a line"),
        Subheading(Text("Help", "Braille", "Heading in the help")),
        Text("Help",
            "{short_names} turns on short names. Each answer is then one short line that stays on "
            "the display: 9D is the 9 of diamonds, c5 is column 5, w is the waste, 4dn is four "
            "cards face down, and r7 is a red 7.\n"
            "{next_item} and {previous_item} step through a long answer, one item at a time.",
            "Help text; keep one paragraph a line; the placeholders are keys. Use the short forms "
            "of the context Braille"),
    ]),
    Topic(Icon.HEADPHONES, Text("Help", "Screen readers", "Topic of the help; keep it short"), [
        Text("Help",
            "The game needs its letters, digits and arrows, so the screen reader must not take "
            "them. It also helps to turn off the echo of typed keys.\n"
            "Only Orca has been tried with the game. The advice on the others comes from their "
            "documentation and from published guides.",
            "Help text; keep one paragraph a line; use the screen reader's own terms"),
        Subheading("NVDA"),
        Text("Help",
            "Browse mode is for documents, and should not start here. If it does, NVDA+Space "
            "changes to focus mode.\n"
            "If speech lags behind fast play, choose in the game's settings to speak through "
            "NVDA directly.",
            "Help text; keep one paragraph a line; use the screen reader's own terms"),
        Subheading("JAWS"),
        Text("Help",
            "If letters or arrows do not reach the game, turn off the virtual cursor with "
            "Insert+Z. The game can also speak through JAWS directly.",
            "Help text; keep one paragraph a line; use the screen reader's own terms"),
        Subheading(Text("Help", "Narrator", "Windows' screen reader, by its local name")),
        Text("Help",
            "Turn off scan mode with Caps Lock+Space. In scan mode Narrator keeps the arrows, "
            "the letters, Space and Enter for itself.",
            "Help text; keep one paragraph a line; use the screen reader's own terms"),
        Subheading("VoiceOver"),
        Text("Help",
            "Turn off Quick Nav by pressing the Left and Right arrows together. Turn off "
            "single-key Quick Nav too, with VO+Q.\n"
            "On a Mac, hold Fn with keys such as F1 and F8, unless the keyboard settings make "
            "them standard function keys.",
            "Help text; keep one paragraph a line; use the screen reader's own terms"),
        Subheading("Orca"),
        Text("Help",
            "Nothing needs to be set. If Orca 45 names the cards but not the moves, choose in "
            "the game's settings to send messages to Orca as descriptions.",
            "Help text; keep one paragraph a line; use the screen reader's own terms"),
        Subheading("AltGr"),
        Text("Help",
            "Windows reports AltGr as Ctrl+Alt. None of the game's keys uses that pair; avoid it "
            "when you choose your own.",
            "Help text; keep one paragraph a line"),
    ]),
    Topic(Icon.CLOCK, Text("Help", "A little history", "Topic"), [
        Text("Help",
            "The game takes its name from the Klondike Gold Rush.\n"
            "A 1914 edition of Lady Cadogan's book of patience games calls it “Canfield or "
            "Klondike”.\n"
            "It came to the office desk in 1990 with Windows 3.0, in a program by Wes Cherry with "
            "cards by Susan Kare.",
            "Help text; keep one paragraph a line"),
    ]),
]
# fmt: on
