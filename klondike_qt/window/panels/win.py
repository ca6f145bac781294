"""The panel for a won game, or a goal that is reached."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QBoxLayout, QLabel, QVBoxLayout, QWidget

from klondike_qt.engine import Scoring
from klondike_qt.play import commands, settings
from klondike_qt.play.attempts.result import WinResult, win_result
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Notice
from klondike_qt.speech.words import advice, result
from klondike_qt.speech.words.money import money
from klondike_qt.speech.words.wording import Wording, capitalised, clock_face, number
from klondike_qt.storage.daily import DayState
from klondike_qt.text import translate
from klondike_qt.ui.flow_layout import FlowLayout
from klondike_qt.ui.icons import Icon, icon_pixmap
from klondike_qt.ui.medal_art import medal_pixmap
from klondike_qt.ui.on_table import directed, label, scale_font
from klondike_qt.ui.tones import GOLD

from .award_row import AwardRow
from .panel import Panel

_LARGE_TYPE_LINES = 24  # On a table lower than this, the large type gives way.
_STACKED, _SIDE_BY_SIDE = QBoxLayout.Direction.TopToBottom, QBoxLayout.Direction.LeftToRight
_AFTER_A_GAME = [commands.REVIEW, commands.COPY_RESULT]


class WinPanel(Panel):
    """The figures of the win, what it has earned, and what to do next."""

    def __init__(self, table: QWidget, controller: Controller, words: Wording) -> None:
        super().__init__(table, controller)
        won = win_result(controller.session)
        self._star = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        mark = Icon.STAR if won.daily and won.daily.state is DayState.WON else Icon.TICK
        self._star.setPixmap(icon_pixmap(mark, GOLD, self.line * 3))
        self._is_daily = won.daily is not None
        self.medal = won.points.new_medal if won.points else None
        if self.medal:
            self._star.setPixmap(medal_pixmap(self.medal, self.line * 4, self.devicePixelRatio()))
        self.title = label()
        self.centred = controller.position.won  # Otherwise the cards are still worth a look.
        told = Notice.GOAL_REACHED if controller.standing else Notice.WON
        self.title.setText(advice.notice(words, told, keys=False))
        self.setAccessibleName(self.title.text())
        self._facts = QVBoxLayout()
        self._facts.addWidget(self.title)
        self.figures: dict[str, QLabel] = {}
        self._facts.addLayout(tiles := FlowLayout(self.gap))
        for figure in self._figures(won).items():
            tiles.addWidget(self._tile(*figure))
        daily = result.daily_honours(won)
        daily += result.puzzle_lines(controller.session)
        self.honours, self.help_used = label(1.1, True, "gold"), label(kind="quiet")
        honours = (directed(capitalised(text), self) for text in result.records_broken(won) + daily)
        texts = "\n".join(honours), directed(result.help_used(won), self)
        self.awards = AwardRow(self)
        self._body = QBoxLayout(_STACKED)
        self.column.addLayout(self._body)
        self._body.addWidget(self._star)
        self._body.addLayout(self._facts)
        self._body.addWidget(self.awards)
        for line, text in zip((self.honours, self.help_used), texts, strict=True):
            line.setText(text)
            self._facts.addWidget(line)
            line.setVisible(bool(text))
        self.column.addSpacing(self.gap // 2)
        onward = controller.onward
        next_deal = translate("Win", "Next deal", "Button: after a win, shuffle and deal again")
        others = [commands.OWN_GAME] if controller.standing else _AFTER_A_GAME
        self._buttons = self.add_row(
            self.button(onward, next_deal if onward is commands.NEW else "", "main"),
            *(self.button(command) for command in others if command is not onward),
        )

    def refresh(self) -> None:
        self.awards.refresh()

    def place(self, table: QRect, free: QRect) -> None:
        """Large type gives way first. If it must still scroll, the buttons go to the top."""
        tall = table.height() >= _LARGE_TYPE_LINES * self.line
        self._put_buttons(self.column, -1)
        for roomy in (True, False) if self.centred and tall else (False,):
            self._star.setVisible(tall if self.medal else self._is_daily and roomy)
            self._arrange(roomy)
            super().place(table, free)
            if self.snug_width() > self.width():
                self._body.setDirection(_STACKED)
                super().place(table, free)
            if not self.scrolls:
                return
        self._put_buttons(self._facts, 1)
        super().place(table, free)

    def _arrange(self, roomy: bool) -> None:
        scale_font(self.title, self.growth * (2.6 if roomy else 1.4), bold=True)
        for figure in self.figures.values():
            scale_font(figure, self.growth * (1.9 if roomy else 1.1), bold=True)
        across, down = (self.gap * 3, self.gap * 2) if roomy else (self.gap, 0)
        self.column.setContentsMargins(across, down, across, down)
        self._body.setDirection(_STACKED if roomy else _SIDE_BY_SIDE)  # Low, to hide fewer cards.

    def _put_buttons(self, column: QBoxLayout, index: int) -> None:
        for holder in (self.column, self._facts):
            holder.removeItem(self._buttons)
        column.insertLayout(index, self._buttons)

    def preferred_width(self) -> int:
        return max(self.snug_width(), 24 * self.line)

    def _figures(self, won: WinResult) -> dict[str, str]:
        preferences, figures = self.controller.preferences, {}
        if preferences[settings.SHOW_CLOCK]:
            figures[translate("Win", "Time", "Under a figure")] = clock_face(won.seconds)
        figures[translate("Win", "Moves", "Under a figure: how many were made")] = number(won.moves)
        if preferences[settings.SHOW_SCORE] and won.score is not None:
            written = money if self.controller.game.options.scoring is Scoring.VEGAS else number
            figures[translate("Win", "Score", "Under a figure")] = written(won.score)
        if streak := won.summary.streak:
            figures[translate("Win", "Streak", "Under a figure: wins in a row")] = number(streak)
        return figures

    def _tile(self, name: str, value: str) -> QWidget:
        tile, caption = QWidget(), label(kind="quiet")
        figure = self.figures[name] = label()
        column = QVBoxLayout(tile)
        column.setContentsMargins(self.gap, 0, self.gap, 0)
        column.setSpacing(0)
        for line, text in ((figure, value), (caption, name)):
            line.setWordWrap(False)
            line.setText(text)
            column.addWidget(line)
        return tile
