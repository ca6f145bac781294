"""The look of Qt's standard controls inside a dialog."""

from .targets import least_height
from .tones import blend, tones


def style_sheet(line: int) -> str:
    """`line` is the height of a line of text, from which every size follows."""
    colours = tones()
    ground, card, ink, quiet = (
        colour.name() for colour in (colours.ground, colours.card, colours.ink, colours.quiet)
    )
    rule, accent, chosen = colours.line.name(), colours.accent.name(), colours.chosen.name()
    faded = blend(colours.ground, colours.ink, 0.42).name()
    edge, focus = colours.edge.name(), colours.focus.name()
    main, on_main = accent, colours.on_accent.name()
    lit_main = blend(colours.accent, colours.ink, 0.15).name()
    if colours.high_contrast:  # Filled with ink, the main button would hide its focus ring.
        main, on_main, lit_main = chosen, ink, chosen
    radius, down, across = min(8, line // 2 - 1), max(5, line // 4), max(12, line * 2 // 3)
    knob = max(9, line // 2)
    return f"""
    {least_height("QPushButton, QLineEdit", 2 * down + 4)}
    {least_height("QListView::item", 2 * down)}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    #footer {{ border-top: 1px solid {rule}; }}
    #top {{ border-bottom: 1px solid {rule}; }}
    #panel {{ background: {card}; border: 1px solid {rule}; border-radius: {radius + 2}px; }}
    #rule {{ background: {rule}; }}
    #caption {{ color: {quiet}; }}
    #problem {{ color: {colours.bad.name()}; }}
    QPushButton {{
        background: {card}; color: {ink}; border: 1px solid {edge}; border-radius: {radius}px;
        padding: {down + 1}px {across + 1}px; min-width: {line * 3}px; outline: none;
    }}
    QPushButton:hover, QPushButton:pressed {{ background: {chosen}; }}
    QPushButton[primary="true"] {{
        background: {main}; color: {on_main}; border-color: {accent};
    }}
    QPushButton[primary="true"]:hover {{ background: {lit_main}; }}
    QPushButton:focus {{ border: 3px solid {focus}; padding: {down - 1}px {across - 1}px; }}
    QPushButton[primary="true"]:focus {{ border-color: {ink}; }}
    QPushButton:disabled {{ background: {ground}; color: {faded}; border-color: {rule}; }}
    QLineEdit, QTextEdit, QListView, QTableView {{
        background: {card}; color: {ink}; border: 1px solid {edge}; border-radius: {radius}px;
        selection-background-color: {accent}; selection-color: {colours.on_accent.name()};
    }}
    QLineEdit, QTextEdit {{ padding: {down + 1}px; placeholder-text-color: {quiet}; }}
    QLineEdit:focus, QTextEdit:focus {{ border: 2px solid {focus}; padding: {down}px; }}
    QListView, QTableView {{ border-color: {rule}; padding: 3px; outline: none; }}
    QListView::item {{
        padding: {down - 2}px {down}px; border: 2px solid transparent; border-radius: {radius}px;
    }}
    QListView::item:selected {{ background: {chosen}; color: {ink}; }}
    QListView::item:focus {{ border-color: {focus}; }}
    #bare {{ background: transparent; border: none; border-radius: 0; padding: 0; }}
    #side {{ border: none; border-radius: 0; padding: {line // 2}px; }}
    QAbstractScrollArea::corner {{ background: transparent; }}
    QHeaderView {{ background: {card}; }}
    QHeaderView::section {{
        background: {card}; color: {quiet}; border: none; border-bottom: 1px solid {rule};
        padding: {down}px {line // 2}px;
    }}
    QScrollBar {{ background: transparent; border: none; }}
    QScrollBar:vertical {{ width: 14px; }}
    QScrollBar:horizontal {{ height: 14px; }}
    QScrollBar::handle {{ background: {faded}; border-radius: 4px; margin: 3px; }}
    QScrollBar::handle:hover {{ background: {quiet}; }}
    QScrollBar::handle:vertical {{ min-height: 32px; }}
    QScrollBar::handle:horizontal {{ min-width: 32px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    QSlider::groove {{ height: 4px; }}
    QSlider::handle {{ width: {2 * knob + 8}px; margin: {-2 - knob}px 0; }}
    """
