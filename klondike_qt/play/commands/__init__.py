"""Every command, declared once. Menus, keys, key practice and the help are made from this."""

from dataclasses import dataclass, replace
from enum import Enum

from PySide6.QtGui import QKeySequence

from klondike_qt.play.modes import ANY_GAME, IN_THE_VIEWER, MOVES_CARDS, NEEDS_THE_ATTEMPT, Mode
from klondike_qt.storage.kinds import Place
from klondike_qt.text import Text

Standard = QKeySequence.StandardKey


class Menu(Enum):
    """The menus in the order of the menu bar, each followed by its submenus."""

    GAME = Text("Command", "Game", "Menu title")
    PLACES = Text("Command", "Switch games", "Submenu: go back to a game that waits")
    FILES = Text("Command", "Files and sharing", "Submenu: open, save, copy, export and import")
    PLAY = Text("Command", "Play", "Menu title: commands that move cards")
    GO = Text("Command", "Move around", "Menu title: commands that move the keyboard focus")
    COLUMNS = Text("Command", "Go to a column", "Submenu that holds 'Column 1' to '7'")
    READING = Text("Window", "Read a column", "Submenu that holds 'Read column 1' to '7'")
    ASK = Text("Command", "Ask", "Menu title: commands that give information")
    PILES = Text("Command", "Piles", "Submenu: questions about the stock and other piles of cards")
    MESSAGES = Text("Command", "Messages", "Submenu: hear again what the game has said")
    VIEW = Text("Command", "View", "Menu title")
    HELP = Text("Command", "Help", "Menu title")
    PEEKING = Text("Command", "Look at hidden cards", "Submenu: help that knows face-down cards")
    REVIEW = Text("Command", "Replay", "Menu title: the review of a game, and its solution")

    @property
    def parent(self) -> "Menu | None":
        return next((menu for menu, inside in _SUBMENUS.items() if self in inside), None)


# A submenu stands where its first command is declared. No menu may have over a dozen items.
_SUBMENUS = {
    Menu.GAME: (Menu.PLACES, Menu.FILES),
    Menu.PLAY: (Menu.GO,),
    Menu.GO: (Menu.COLUMNS, Menu.READING),
    Menu.ASK: (Menu.PILES, Menu.MESSAGES),
    Menu.HELP: (Menu.PEEKING, Menu.REVIEW),
}


@dataclass(frozen=True, eq=False)
class Command:
    """Something that the player can ask for, by a key, a menu item, a button or a switch."""

    id: str  # Stored with rebound keys, so it never changes.
    menu: Menu
    _label: Text
    _description: Text
    keys: tuple[str | Standard, ...]
    starts_group: bool  # A line stands above it, or above the submenu that it is the first of.
    column: int
    modes: Mode  # Without PAUSED, it ends a pause and does no more.

    @property
    def label(self) -> str:
        return str(self._label).format(column=self.column)

    @property
    def english_label(self) -> str:
        return self._label.source.format(column=self.column)

    @property
    def name(self) -> str:
        return self.label.rstrip("…")

    @property
    def description(self) -> str:
        return str(self._description).format(column=self.column)


COMMANDS: list[Command] = []


def _add(
    id: str,
    menu: Menu,
    label: Text,
    description: Text,
    *keys: str | Standard,
    group: bool = False,
    column: int = 0,
    modes: Mode = ANY_GAME,
) -> Command:
    COMMANDS.append(Command(id, menu, label, description, keys, group, column, modes))
    return COMMANDS[-1]


# fmt: off
NEW = _add("new", Menu.GAME, Text("Command", "New deal", "Menu item: shuffle and deal the cards"),
    Text("Command", "Shuffles and deals again.", "What it does"),
    "N", "F2", Standard.New)
NEW_WITH_OPTIONS = _add("new_with_options", Menu.GAME,
    Text("Command", "New game with options…", "Menu item"),
    Text("Command", "Chooses draw, passes, take-backs and scoring.", "What it does"),
    "Ctrl+Shift+N")
BY_NUMBER = _add("by_number", Menu.GAME, Text("Command", "Play a deal by number…", "Menu item"),
    Text("Command", "Deals the cards that belong to a number.", "What it does"), "Ctrl+G")
RESTART = _add("restart", Menu.GAME, Text("Command", "Restart this deal", "Menu item"),
    Text("Command", "Deals the same cards again.", "What it does"), "Ctrl+R",
    modes=NEEDS_THE_ATTEMPT)
DAILY = _add("daily", Menu.GAME, Text("Command", "Daily deal…", "Menu item: one shuffle a day"),
    Text("Command", "Shows today's deal, its challenges and the calendar.", "What it does"),
    "Ctrl+D", group=True)
PUZZLES = _add("puzzles", Menu.GAME,
    Text("Command", "Puzzles…", "Menu item and button: short card problems with one goal"),
    Text("Command", "Shows the next puzzle, your rating and the themes.", "What it does"), "Ctrl+U")
NEXT_PUZZLE = _add("next_puzzle", Menu.GAME, Text("Command", "Next puzzle", "Menu item and button"),
    Text("Command", "Goes to a new puzzle that suits your rating.", "What it does"), "X")
OWN_GAME = _add("own_game", Menu.PLACES,
    Text("Command", "Back to my game", "Menu item and button: leave the daily deal or practice"),
    Text("Command", "Goes to your own game. The open one waits.", "What it does"), "Ctrl+B")
DAILY_GAME = _add("daily_game", Menu.PLACES, Text("Command", "Back to the daily deal", "Menu item"),
    Text("Command", "Goes to the daily deal that you played last.", "What it does"))
PRACTICE_GAME = _add("practice_game", Menu.PLACES,
    Text("Command", "Back to practice", "Menu item: to a game that is not counted"),
    Text("Command", "Goes to the practice game that you played last.", "What it does"))
NEXT_CHALLENGE = _add("next_challenge", Menu.PLACES,
    Text("Command", "Next challenge", "Menu item and button: each day has three deals with a goal"),
    Text("Command", "Plays the day's next challenge that is not done.", "What it does"),
    "Ctrl+Shift+D", group=True)
STATISTICS = _add("statistics", Menu.GAME, Text("Command", "Statistics…", "Menu item"),
    Text("Command", "Shows your results and past games.", "What it does"), "Ctrl+T")

OPEN = _add("open", Menu.FILES, Text("Command", "Open game…", "Menu item"),
    Text("Command", "Opens a game file.", "What it does"), Standard.Open, group=True)
SAVE = _add("save", Menu.FILES, Text("Command", "Save game as…", "Menu item"),
    Text("Command", "Writes this game to a file.", "What it does"), Standard.Save)
COPY = _add("copy", Menu.FILES, Text("Command", "Copy game", "Menu item"),
    Text("Command", "Copies this game as text.", "What it does"), Standard.Copy, group=True)
COPY_NUMBER = _add("copy_number", Menu.FILES, Text("Command", "Copy deal number", "Menu item"),
    Text("Command", "Copies this deal's number.", "What it does"), "Ctrl+Shift+C")
COPY_RESULT = _add("copy_result", Menu.FILES,
    Text("Command", "Copy result", "Menu item and button: a win's figures, to send to a friend"),
    Text("Command", "Copies the deal, time and moves of the game just won.", "What it does"),
    modes=NEEDS_THE_ATTEMPT)
PASTE = _add("paste", Menu.FILES, Text("Command", "Paste game", "Menu item"),
    Text("Command", "Opens a copied game or deal number.", "What it does"), Standard.Paste)
EXPORT = _add("export", Menu.FILES,
    Text("Command", "Export all my data…", "Menu item: to move to another computer"),
    Text("Command", "Writes your records, settings and game to one file.", "What it does"),
    group=True)
IMPORT = _add("import", Menu.FILES,
    Text("Command", "Import my data…", "Menu item: from another computer"),
    Text("Command", "Adds what an exported file holds to your data.", "What it does"))
RESTORE = _add("restore", Menu.FILES, Text("Command", "Restore the backup…", "Menu item"),
    Text("Command", "Brings back the records that only a backup holds.", "What it does"))
SETTINGS = _add("settings", Menu.GAME, Text("Command", "Settings…", "Menu item"),
    Text("Command", "Changes speech, looks, keys and language.", "What it does"),
    "Ctrl+,")
QUIT = _add("quit", Menu.GAME, Text("Command", "Quit", "Menu item"),
    Text("Command", "Closes the window. The game is kept.", "What it does"),
    "Ctrl+Q", Standard.Quit)

TURN = _add("turn", Menu.PLAY, Text("Command", "Turn the stock", "Menu item: draw cards"),
    Text("Command", "Turns cards onto the waste, wherever the focus is.", "What it does"),
    "Space", "Num++", modes=MOVES_CARDS)
TURN_TO_FIT = _add("turn_to_fit", Menu.PLAY,
    Text("Command", "Turn to a card that fits", "Menu item: turn the stock several times"),
    Text("Command", "Turns the stock until a card that fits is on top.", "What it does"), "T",
    modes=MOVES_CARDS)
FINISH = _add("finish", Menu.PLAY, Text("Command", "Auto-finish", "Menu item and button"),
    Text("Command", "Finishes the game; until it can, sends up the safe cards.", "What it does"),
    "A", modes=MOVES_CARDS)
SEND_SAFE = Text("Command", "Send up safe cards", "Menu item: Auto-finish, until it can finish")
UNDO = _add("undo", Menu.PLAY, Text("Command", "Undo", "Menu item and button"),
    Text("Command", "Takes back the last move.", "What it does"),
    "U", "Z", "Ctrl+Z", "Num+-", group=True, modes=MOVES_CARDS)
REDO = _add("redo", Menu.PLAY, Text("Command", "Redo", "Menu item and button"),
    Text("Command", "Makes the undone move again.", "What it does"), "R", Standard.Redo,
    modes=MOVES_CARDS)
PAUSE = _add("pause", Menu.PLAY, Text("Command", "Pause", "Menu item"),
    Text("Command", "Stops the clock until your next command.", "What it does"), "Ctrl+P", "Pause",
    modes=Mode.PLAYING | IN_THE_VIEWER)
ACTIVATE = _add("activate", Menu.PLAY, Text("Command", "Pick up or put down", "Menu item"),
    Text("Command", "Picks up the focused card, or puts the held card here.", "What it does"),
    "Return", group=True, modes=MOVES_CARDS)
BEST = _add("best", Menu.PLAY, Text("Command", "Play the focused card", "Menu item"),
    Text("Command", "Makes the best move of this card or its run.", "What it does"), "P", "9",
    modes=MOVES_CARDS)
CANCEL = _add("cancel", Menu.PLAY, Text("Command", "Put back", "Menu item: let go of a card"),
    Text("Command", "Puts the held card back; otherwise leaves full screen.", "What it does"),
    "Esc", "Num+.", "Num+,", modes=MOVES_CARDS)

GO_COLUMN = [
    _add(f"column_{number}", Menu.COLUMNS, Text("Command", "Column {column}", "Menu item"),
        Text("Command", "Goes to column {column}, or puts the held card there. Again: reads it.",
             "What it does. Again means pressing the key a second time"),
        str(number), column=number)
    for number in range(1, 8)
]
READ_COLUMN = [
    _add(f"read_column_{number}", Menu.READING,
        Text("Command", "Read column {column}", "Menu item"),
        Text("Command", "Reads column {column}; the focus and a held card stay.", "What it does"),
        f"Ctrl+{number}", column=number)
    for number in range(1, 8)
]
GO_WASTE = _add("waste", Menu.GO, Text("Command", "Waste", "Menu item: the turned cards"),
    Text("Command", "Goes to the waste. Again: reads its visible cards.", "What it does"), "W", "0")
GO_FOUNDATION = _add("foundation", Menu.GO,
    Text("Command", "Foundations", "Menu item: the four piles built from ace to king"),
    Text("Command", "Goes to the foundations, or puts the held card there. Again: the next one.",
         "What it does"), "8")
LEFT = _add("left", Menu.GO, Text("Command", "Left", "Menu item: a direction"),
    Text("Command", "Goes to the pile on the left.", "What it does"), "Left", group=True)
RIGHT = _add("right", Menu.GO, Text("Command", "Right", "Menu item: a direction"),
    Text("Command", "Goes to the pile on the right.", "What it does"), "Right")
UP = _add("up", Menu.GO, Text("Command", "Up", "Menu item: a direction"),
    Text("Command", "Goes up the column, then to the top row.", "What it does"), "Up")
DOWN = _add("down", Menu.GO, Text("Command", "Down", "Menu item: a direction"),
    Text("Command", "Goes down to the columns and through their cards.", "What it does"), "Down")
HOME = _add("home", Menu.GO, Text("Command", "Start of the row", "Menu item"),
    Text("Command", "Goes to the first pile of this row.", "What it does"), "Home")
END = _add("end", Menu.GO, Text("Command", "End of the row", "Menu item"),
    Text("Command", "Goes to the last pile of this row.", "What it does"), "End")

ASK_BOARD = _add("ask_board", Menu.ASK, Text("Command", "Board summary", "Menu item"),
    Text("Command", "Tells the whole board in short.", "What it does"), "B")
BOARD_TEXT = _add("board_text", Menu.ASK, Text("Command", "Board as text", "Menu item"),
    Text("Command", "Opens or closes the board as lines to play from.", "What it does"), "Shift+B")
ASK_MOVES = _add("ask_moves", Menu.ASK, Text("Command", "Useful moves", "Menu item"),
    Text("Command", "Tells the moves that change something.", "What it does"), "M")
MOVE_LIST = _add("move_list", Menu.ASK, Text("Command", "Choose a move…", "Menu item"),
    Text("Command", "Lists the useful moves to play one.", "What it does"), "Shift+M")
ASK_PLAYABLE = _add("ask_playable", Menu.ASK, Text("Command", "Playable cards", "Menu item"),
    Text("Command", "Tells the last card of each column, and of the waste.", "What it does"), "E")
ASK_WANTED = _add("ask_wanted", Menu.ASK, Text("Command", "Wanted cards", "Menu item"),
    Text("Command", "Tells what the columns and the foundations take.", "What it does"), "Q")
FIND = _add("find", Menu.ASK, Text("Command", "Find a card…", "Menu item"),
    Text("Command", "Goes to a card, or a kind such as a red 7.", "What it does"), Standard.Find)
ASK_GAME = _add("ask_game", Menu.ASK, Text("Command", "Game information", "Menu item"),
    Text("Command", "Tells the deal number, time, moves and score.", "What it does"), "I")
ASK_PILE = _add("ask_pile", Menu.PILES, Text("Command", "This pile", "Menu item"),
    Text("Command", "Reads the whole pile under the focus.", "What it does"), "C", group=True)
ASK_FOUNDATIONS = _add("ask_foundations", Menu.PILES,
    Text("Command", "Cards on the foundations", "Menu item"),
    Text("Command", "Tells how far each suit is built.", "What it does"), "O")
ASK_STOCK = _add("ask_stock", Menu.PILES, Text("Command", "Stock and waste", "Menu item"),
    Text("Command", "Counts them. Again: the seen cards that turning can reach.", "What it does"),
    "S")
STOCK_LIST = _add("stock_list", Menu.PILES, Text("Command", "Stock as a list…", "Menu item"),
    Text("Command", "Lists the seen cards of the stock, to turn to one.", "What it does"),
    "Shift+S")
REPEAT = _add("repeat", Menu.MESSAGES, Text("Command", "Repeat the last message", "Menu item"),
    Text("Command", "Says the last message again.", "What it does"), "L")
NEXT_ITEM = _add("next_item", Menu.MESSAGES,
    Text("Command", "Next item", "Menu item: one part of the last message"),
    Text("Command", "Steps through the last answer, one item at a time.", "What it does"),
    "D", "Ctrl+Down")
PREVIOUS_ITEM = _add("previous_item", Menu.MESSAGES,
    Text("Command", "Previous item", "Menu item: one part of the last message"),
    Text("Command", "Steps back through the last answer.", "What it does"), "Shift+D", "Ctrl+Up")
HISTORY = _add("history", Menu.MESSAGES, Text("Command", "Message history…", "Menu item"),
    Text("Command", "Shows the recent messages.", "What it does"), "Shift+L")

FULL_SCREEN = _add("full_screen", Menu.VIEW, Text("Command", "Full screen", "Menu item"),
    Text("Command", "Fills the screen, or stops doing so.", "What it does"),
    "F", "F11", Standard.FullScreen)
ZOOM_IN = _add("zoom_in", Menu.VIEW, Text("Command", "Zoom in", "Menu item"),
    Text("Command", "Makes the board larger.", "What it does"), Standard.ZoomIn, "Ctrl+=")
ZOOM_OUT = _add("zoom_out", Menu.VIEW, Text("Command", "Zoom out", "Menu item"),
    Text("Command", "Makes the board smaller.", "What it does"), Standard.ZoomOut)
ZOOM_FIT = _add("zoom_fit", Menu.VIEW, Text("Command", "Fit the window", "Menu item"),
    Text("Command", "Shows the whole board.", "What it does"), "Ctrl+0")
APPEARANCE = _add("appearance", Menu.VIEW,
    Text("Command", "Appearance…", "Menu item: the look of the cards and the table"),
    Text("Command", "Chooses the deck, the card back and the table.", "What it does"), group=True)
OWN_VOICE = _add("own_voice", Menu.VIEW, Text("Command", "Own voice on or off", "Menu item"),
    Text("Command", "Lets the game speak without a screen reader.", "What it does"),
    "F8", "Ctrl+Shift+V", group=True)
SHORT_NAMES = _add("short_names", Menu.VIEW,
    Text("Command", "Short names for braille", "Menu item: turns them on or off"),
    Text("Command", "Turns on or off the short lines that fit a braille display.", "What it does"),
    "F7", "Ctrl+Shift+B")
ALL_MENUS = _add("all_menus", Menu.VIEW, Text("Command", "Open the menu", "Menu item"),
    Text("Command", "Opens all menus at the focus.", "What it does"),
    "Num+*", "Menu", "F10", "Ctrl+Shift+M")

HINT = _add("hint", Menu.HELP, Text("Command", "Hint", "Menu item and button"),
    Text("Command", "Suggests a move from the cards you have seen, and says why.", "What it does"),
    "H", "Num+/")
PLAY_HINT = _add("play_hint", Menu.HELP, Text("Command", "Play the hint", "Menu item"),
    Text("Command", "Makes the suggested move.", "What it does"), "Shift+H", modes=MOVES_CARDS)
ASK_WINNABLE = _add("ask_winnable", Menu.PEEKING, Text("Command", "Can I still win?", "Menu item"),
    Text("Command", "Looks at the hidden cards to tell whether a win is left.", "What it does"),
    "V")
WINNING_MOVE = _add("winning_move", Menu.PEEKING,
    Text("Command", "Winning move", "Menu item: a hint that looks at the hidden cards"),
    Text("Command", "Looks at the hidden cards for a move that leads to a win.", "What it does"),
    "G")
PLAY_WINNING_MOVE = _add("play_winning_move", Menu.PEEKING,
    Text("Command", "Play the winning move", "Menu item and button"),
    Text("Command", "Looks at the hidden cards, and makes a move that leads to a win.",
         "What it does"), "Shift+G", modes=MOVES_CARDS)
WAY_BACK = _add("way_back", Menu.PEEKING,
    Text("Command", "Back to a winnable position", "Menu item and button"),
    Text("Command", "Undoes to the last position that could be won.", "What it does"), "Shift+V",
    modes=MOVES_CARDS)
REVIEW = _add("review", Menu.PEEKING,
    Text("Command", "Review", "Menu item and button: look back over this game, move by move"),
    Text("Command", "Steps through this game, and tells where it was lost.", "What it does"),
    "Ctrl+E", group=True, modes=NEEDS_THE_ATTEMPT)
WATCH = _add("watch", Menu.PEEKING, Text("Command", "Watch the solution", "Menu item"),
    Text("Command", "Shows a win from here on a copy of the game.", "What it does"), "Ctrl+L")
OPEN_CARDS = _add("open_cards", Menu.PEEKING,
    Text("Command", "Open cards", "Menu item: a way to play with all hidden cards shown"),
    Text("Command", "Shows the face-down cards and the stock, or hides them again.",
         "What it does"), "Ctrl+Shift+O", group=True)

PREVIOUS_STEP = _add("previous_step", Menu.REVIEW,
    Text("Command", "Previous step", "Menu item and button, in a replay"),
    Text("Command", "Goes one step back in a review or a solution.", "What it does"),
    "PgUp", modes=IN_THE_VIEWER)
PLAY_STEPS = _add("play_steps", Menu.REVIEW,
    Text("Command", "Play or stop", "Menu item: as for a video, in a replay"),
    Text("Command", "Runs a review or a solution by itself, or stops it.", "What it does"),
    modes=IN_THE_VIEWER)
NEXT_STEP = _add("next_step", Menu.REVIEW,
    Text("Command", "Next step", "Menu item and button, in a replay"),
    Text("Command", "Goes one step on in a review or a solution.", "What it does"), "PgDown",
    modes=IN_THE_VIEWER)
NEXT_MISTAKE = _add("next_mistake", Menu.REVIEW,
    Text("Command", "Next mistake", "Menu item and button, in a review"),
    Text("Command", "Goes to the next mistake, or to the move that lost.", "What it does"), "J",
    modes=IN_THE_VIEWER)
TRY_AGAIN = _add("try_again", Menu.REVIEW,
    Text("Command", "Try again", "Menu item and button: look for a better move, in a review"),
    Text("Command", "Lets you play another move where one went wrong, and says whether it holds.",
         "What it does"), "Y", modes=IN_THE_VIEWER)
TURNING_POINT = _add("turning_point", Menu.REVIEW,
    Text("Command", "Turning point", "Menu item and button: just before the move that lost"),
    Text("Command", "Goes to the last step at which the game could be won.", "What it does"),
    "Ctrl+J", modes=IN_THE_VIEWER)
REPLAY_SPEED = _add("replay_speed", Menu.REVIEW,
    Text("Command", "Change the speed", "Menu item: of a replay"),
    Text("Command", "Switches between slow, normal and fast replay.", "What it does"),
    modes=IN_THE_VIEWER)
PLAY_ON = _add("play_on", Menu.REVIEW,
    Text("Command", "Play on from here", "Menu item and button: take over from a replay"),
    Text("Command", "Rewinds your game to this step, or practises from it.", "What it does"),
    "Ctrl+Return", group=True, modes=IN_THE_VIEWER)
CLOSE_VIEWER = _add("close_viewer", Menu.REVIEW,
    Text("Command", "Close the replay", "Menu item and button: leave a review or a solution"),
    Text("Command", "Leaves a review or a solution.", "What it does"), modes=IN_THE_VIEWER)

HELP = _add("help", Menu.HELP, Text("Command", "How to play…", "Menu item: opens the help"),
    Text("Command", "Opens the rules, tips and keys.", "What it does"),
    "F1", "Ctrl+/", Standard.HelpContents, group=True)
GUIDE = _add("guide", Menu.HELP, Text("Command", "Guided game", "Menu item: a tutorial"),
    Text("Command", "Teaches the keys in a short game.", "What it does"))
PRACTICE = _add("practice", Menu.HELP, Text("Command", "Key practice", "Menu item"),
    Text("Command", "Makes keys say what they do, and do nothing else.", "What it does"), "Ctrl+K",
    modes=ANY_GAME | Mode.PRACTISING)
ABOUT = _add("about", Menu.HELP, Text("Command", "About Klondike Qt…", "Menu item"),
    Text("Command", "Shows the version and credits.", "What it does"), group=True)
# fmt: on

PLACES = {OWN_GAME: Place.OWN, DAILY_GAME: Place.DAILY, PRACTICE_GAME: Place.PRACTICE}
# Putting the focus on a card, as a screen reader does. It has no key and no menu item.
POINT = replace(GO_WASTE, id="point", keys=(), modes=ANY_GAME | Mode.PRACTISING)
