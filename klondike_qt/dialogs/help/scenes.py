"""The cards in each of the help's pictures."""

from klondike_qt.board.art.table import Sign
from klondike_qt.engine import Suit
from klondike_qt.text import Text
from klondike_qt.ui.icons import Icon

from .figures import Label, Row, Scene, pile

# fmt: off
_FACE_UP = ("KH", "4S", "9D", "QC", "10C", "2H", "7S")
SET_UP = Scene(
    Text("Help", "Picture: the table at the start of a game.", "Spoken in place of a picture"),
    [
        Row([pile("#"), Sign.BLANK, (), *Suit], [
            Label(0, 1, Text("Help", "Stock", "Caption under one card; keep it very short")),
            Label(1, 1, Text("Help", "Waste", "Caption under one card; keep it very short")),
            Label(3, 4, Text("Help", "Foundations", "Caption in a picture")),
        ]),
        Row([pile("# " * down + card) for down, card in enumerate(_FACE_UP)], [
            Label(0, 7, Text("Help", "Columns", "Caption in a picture: the seven piles")),
        ]),
    ],
)
BUILDING = Scene(
    Text("Help",
        "Picture: a column goes down from a black 10 to a red 9 and a black 8. A foundation goes "
        "up from the ace of hearts to the 2 and the 3.", "Spoken in place of a picture"),
    [
        Row([(), pile("10C 9D 8S"), (), (), pile("AH"), pile("2H"), pile("3H")], [
            Label(0, 3, Text("Help", "Columns go down, red and black in turn", "Caption")),
            Label(4, 3, Text("Help", "Foundations go up, in one suit", "Caption")),
        ]),
    ],
)
EXAMPLE_MOVE = Scene(
    Text("Help",
        "Picture: the 9 of diamonds moves onto the 10 of clubs, and the card under it turns up.",
        "Spoken in place of a picture"),
    [
        Row([pile("# # 9D"), pile("# # # 10C"), Icon.ARROW, pile("# 5S"), pile("# # # 10C 9D")], [
            Label(0, 2, Text("Help", "Before", "Caption: the cards before a move")),
            Label(3, 2, Text("Help", "After", "Caption: the cards after a move")),
        ]),
    ],
)
DEEPEST_COLUMN = Scene(
    Text("Help",
        "Picture: two red 7s fit a black 8. The better one lies on five face-down cards, the "
        "other on one.", "Spoken in place of a picture"),
    [
        Row([pile("# 7H"), (), pile("# # 8S"), Icon.ARROW_BACK, pile("# # # # # 7D")], [
            Label(0, 5, Text("Help", "Take from the column that hides the most", "Caption")),
        ]),
    ],
)
DRAWS = Scene(
    Text("Help", "Picture: one card turned from the stock, and three.",
        "Spoken in place of a picture"),
    [
        Row([pile("#"), pile("QH"), (), pile("#"), pile("5C"), pile("JD"), pile("8S")], [
            Label(0, 2, Text("Settings", "Draw one", "One card is turned at once")),
            Label(3, 4, Text("Settings", "Draw three", "Three cards are turned at once")),
        ]),
    ],
)
# fmt: on
