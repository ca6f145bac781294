"""Writes a deal as other programs do, and sends a text through mail and chat."""

import json
import re
import textwrap

from klondike_qt.engine import COLUMNS, FOUNDATIONS, Suit, deal

RANKS = "ace two three four five six seven eight nine ten jack queen king"


def dealing_order(number):
    position = deal(number)
    columns = [down + up for down, up in position.columns]
    return [*(column[row] for row in range(7) for column in columns[row:]), *position.stock]


def layout_name(number):
    return "cards:" + ",".join(map(str, dealing_order(number)))


def solver_digits(number):
    return "".join(f"{card.rank:02}{card.suit + 1}" for card in dealing_order(number))


def pysol_board(number):
    position = deal(number)
    lines = ["Talon: " + " ".join(map(str, position.stock))]
    lines += [" ".join([*(f"<{c}>" for c in down), str(up[0])]) for down, up in position.columns]
    return "\n".join(lines).replace("10", "T") + "\n"


def solvitaire_json(number, indent=None):
    position = deal(number)
    columns = [[*(str(c).lower() for c in down), str(up[0])] for down, up in position.columns]
    stock = list(map(str, reversed(position.stock)))
    board = {"tableau piles": columns, "stock": stock, "foundation": [[], [], [], []]}
    return json.dumps(board, indent=indent)


def kpatience_save(game, number=1):
    """A state for each step of the game, and for each that redo would make."""
    steps = [*game.steps(), *game.undone_steps()]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<kpat-game game-type="klondike" game-type-options="{game.options.draw}"'
        f' deal-number="{number}">',
    ]
    before = {}
    for step in steps:
        lines.append('\t<state current="true">' if step is game.step else "\t<state>")
        places = _kpatience_places(step.position)
        for card, (pile, index) in places.items():
            if before.get(card) != (pile, index):
                suit, rank = card.suit.name.lower(), RANKS.split()[card.rank - 1]
                lines.append(f'\t\t<move pile="{pile}" position="{index}">')
                lines.append(f'\t\t\t<card suit="{suit}" rank="{rank}"/>\n\t\t</move>')
        lines.append("\t</state>")
        before = places
    return "\n".join([*lines, "</kpat-game>\n"])


def _kpatience_places(position):
    piles = {"talon": position.stock[::-1], "pile": position.waste}
    piles |= {f"play{p - 1}": position.face_down(p) + position.face_up(p) for p in COLUMNS}
    piles |= {f"target{3 - suit}": position.face_up(FOUNDATIONS[suit]) for suit in Suit}
    return {card: (name, i) for name, cards in piles.items() for i, card in enumerate(cards)}


BOARDS = (pysol_board, solvitaire_json, solver_digits)
GREETINGS = ("Hello, try this one:\n\n", "Hi! ", "On 2026-07-26 at 10:15, Ann wrote:\n", "Grüße\n")
SIGNATURES = (
    "\n\nSent from my phone",
    "\nThanks,\nand good luck",
    "\n-- \nAnn Lee\nTel: +44 20 7946 0000\nann@example.org",
    "\n\nAs ever, I'd love to know :D",
    "\n\nPS: it took me 3 days 👍",
    "\n\nBob",
    "\n\nP.S. Write to\n12 High Street\nweb: example",
)


def respelled(text, random):
    """Our game text, with its moves as somebody else might type them."""
    dash = random.choice(["-", "–", "—", "‑", "−", "→", "->", "=>", "-->", "➡️", ">", "－"])
    dash = random.choice(["{}", " {} ", "{} ", " {}", "{}\n"]).format(dash)
    head, moves = text.split("moves:")
    if random.random() < 0.3:
        moves = moves.replace("10", "T")
    if random.random() < 0.3:
        symbols = dict(zip("CDHS", random.choice(["♣♦♥♠", "♧♢♡♤"]), strict=True))
        emoji = random.choice(["", "\ufe0f"])
        moves = re.sub("[CDHS](?=-)", lambda suit: symbols[suit[0]] + emoji, moves)
    moves = random.choice([" ", ", ", ",", "; ", "\n"]).join(moves.split()).replace("-", dash)
    head = head.replace("-", random.choice(["-", "‑", "–", "-\n"]))
    text = f"{head}moves: {moves}{random.choice(['', '.'])}"
    return random.choice([str, str, str.lower, str.upper])(text)


def through_a_message(text, random):
    """The text after some of the things that mail and chat do to it, in any order."""

    def rewrapped(text):
        lines = (textwrap.fill(line, 60, break_long_words=False) for line in text.splitlines())
        return "\n".join(lines)

    changes = [
        lambda text: re.sub("(?m)^", random.choice(["> ", ">", ">> ", "> > ", "| ", ": "]), text),
        lambda text: random.choice(["```\n{}\n```", "```text\n{}\n```", "~~~\n{}\n~~~"]).format(
            text
        ),
        lambda text: random.choice(['"{}"', "“{}”", "«{}»", "'{}'", "`{}`", "「{}」"]).format(text),
        lambda text: random.choice(GREETINGS) + text,
        lambda text: text + random.choice(SIGNATURES),
        lambda text: text.replace(" ", random.choice(["\u00a0", "\u202f", "\u3000", "  "])),
        rewrapped,
    ]
    text = text.strip()
    if random.random() < 0.25:
        text = " ".join(text.split())
    for change in random.sample(changes, random.randint(0, len(changes))):
        text = change(text)
    text = text.replace("\n", random.choice(["\n", "\r\n", "\r"]))
    try:
        return text.encode(random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    except UnicodeEncodeError:
        return text
