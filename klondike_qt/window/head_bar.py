"""The bar above the table: the menus, the open place with the way back, and the figures."""

from collections.abc import Callable
from functools import partial, reduce

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QMenuBar, QWidget

from klondike_qt.play import commands
from klondike_qt.play.controller import Controller
from klondike_qt.play.offers import Offers
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.on_table import is_crowded, release_focus, scale_font
from klondike_qt.ui.shades import Shades, shade_bar
from klondike_qt.ui.targets import least_target

from .status_line import StatusLine
from .tools import Tool, Words, bar_scale, bar_style_sheet, is_wide


class HeadBar(QWidget):
    """One button stands for the menu bar in full screen, and for a finger in a narrow window."""

    def __init__(
        self,
        controller: Controller,
        offers: Offers,
        status_line: StatusLine,
        open_menus: Callable[[QWidget], None],
    ) -> None:
        super().__init__()
        self._controller, self._offers, self._status_line = controller, offers, status_line
        self.menu_bar = QMenuBar(self)
        self._rule, run = QWidget(), controller.run
        self.menu: Tool = Tool(
            Icon.MENU, partial(run, commands.ALL_MENUS, lambda: open_menus(self.menu))
        )
        self.back = Tool(Icon.ARROW_BACK, partial(run, commands.OWN_GAME))
        self.settings = Tool(Icon.SLIDERS, partial(run, commands.SETTINGS))
        self.full_screen = Tool(Icon.ENLARGE, partial(run, commands.FULL_SCREEN))
        self._rows, row = QBoxLayout(QBoxLayout.Direction.LeftToRight, self), QHBoxLayout()
        self._rows.addWidget(self.menu_bar, 0, Qt.AlignmentFlag.AlignVCenter)
        self._rows.addWidget(self._rule)
        self._rows.addLayout(row, 1)
        row.setSpacing(2)
        for part in (self.menu, self.back, status_line, self.settings, self.full_screen):
            row.addWidget(part, int(part is status_line))

    def refresh(self) -> None:
        """The way back is left to a panel that leads with it."""
        away = self._controller.attempt and self._offers.has_effect(commands.OWN_GAME)
        _show(self.back, bool(away) and self._offers.ways_out()[:1] != [commands.OWN_GAME])

    def restyle(self, shade: Shades) -> None:
        """Follow a new language, font or look, and take one row or two."""
        scale, wide, is_full = bar_scale(self), is_wide(self), self.window().isFullScreen()
        line = round(self.window().fontMetrics().height() * scale)
        shade_bar(self, shade.ground, shade.ink)
        leave = translate("Window", "Leave full screen", "Button")
        self.menu.set_name(translate("Window", "Menu", "Button: opens all the menus"))
        self.back.set_name(commands.OWN_GAME.name)
        self.settings.set_name(commands.SETTINGS.name)
        self.full_screen.set_name(leave if is_full else commands.FULL_SCREEN.name)
        self.back.drawing = Icon.ARROW if self.isRightToLeft() else Icon.ARROW_BACK
        self.full_screen.drawing = Icon.SHRINK if is_full else Icon.ENLARGE
        tools = (self.menu, self.back, self.settings, self.full_screen)
        for part in (self.menu_bar, *tools):
            part.setStyleSheet(bar_style_sheet(shade, line))
            scale_font(part, scale)
        for tool in tools:
            tool.draw(round(line * 1.1))
        self.fit()
        # The tallest part sets the height, also while it is hidden.
        self._status_line.setFixedHeight(max(tool.sizeHint().height() for tool in tools))
        self._status_line.restyle(shade, scale)
        directions = QBoxLayout.Direction
        self._rows.setDirection(directions.LeftToRight if wide else directions.TopToBottom)
        self._rows.setSpacing(line // 2 * wide)
        self._rows.setContentsMargins(*[6, line // 4 if wide else 2] * 2)
        # From right to left, Qt's size hint for a menu bar is whatever width it last had.
        titles = map(self.menu_bar.actionGeometry, self.menu_bar.actions())
        needed = reduce(QRect.united, titles, QRect()).width() + line
        self.menu_bar.setMinimumWidth(needed if wide else 0)
        self.menu_bar.setMaximumWidth(needed if wide else self.maximumWidth())
        self._rule.setFixedSize(1, line)
        shade_bar(self._rule, shade.edge, shade.edge)
        _show(self._rule, wide and not is_full and not self.menu_bar.isNativeMenuBar())
        folded = is_full or (least_target() > 0 and not wide)
        _show(self.menu_bar, not folded)
        _show(self.menu, folded)
        _show(self.settings, not is_crowded(self))  # The score needs its room.

    def fit(self) -> None:
        """The words go before they would leave the figures no room."""
        for tool in (self.menu, self.back):
            tool.setToolButtonStyle(Words.ToolButtonTextBesideIcon)
            if tool.sizeHint().width() > self.window().width() * 0.3:
                tool.setToolButtonStyle(Words.ToolButtonIconOnly)


def _show(part: QWidget, shown: bool) -> None:
    if not shown:
        release_focus(part)
    part.setVisible(shown)
