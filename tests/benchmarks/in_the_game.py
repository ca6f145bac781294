"""The measurements that `speed.py` takes inside a running game."""

import gc
import statistics
import sys
import threading
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, QTimer
from PySide6.QtGui import QAccessible, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from klondike_qt.app.application import Application
from klondike_qt.app.assembly import App
from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.board.pointing.dragging import Drag
from klondike_qt.engine import Game, Pile
from klondike_qt.play import commands, settings
from klondike_qt.play.cursor import top_spot
from klondike_qt.play.events import Origin
from klondike_qt.solver.protocol import AskCoach
from tests.games import WINS
from tests.player import keys_to_play


def run_for(seconds):
    loop, timer = QEventLoop(), QTimer(objectName="benchmark")
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()


def report(name, seconds, percentile, target):
    value = statistics.quantiles(seconds, n=100)[percentile - 1] * 1000
    median = statistics.median(seconds) * 1000
    print(
        f"{name}: {value:.1f} ms at the {percentile}th percentile (target {target}), "
        f"median {median:.1f}, n={len(seconds)}"
    )


def key_latency(app):
    """While the coach thinks. Keys come from another thread, so that drawing can delay them."""
    delays, posted = [], []

    questions = cycle(win.after(count) for count in (20, 30, 40) for win in WINS)

    def keep_busy(_reply=None):
        app.solver.ask(AskCoach, next(questions), then=keep_busy)

    def type_keys(keys):
        for name in keys:
            combination = QKeySequence(name)[0]
            event = QKeyEvent(QEvent.KeyPress, combination.key(), combination.keyboardModifiers())
            posted.append(time.perf_counter())
            QApplication.postEvent(app.window.board, event)
            time.sleep(0.07)

    def timed(events, note_told=app.narrator.note_told):
        if posted:  # By now the move is saved, the focus moved and the reader told.
            delays.append(time.perf_counter() - posted.pop(0))
        note_told(events)

    app.narrator.note_told = timed
    keep_busy()
    for win in (WINS[0], WINS[-1], WINS[5]):
        app.controller.begin(win.after(0), Origin.CHOSEN)
        run_for(1)
        keys = [key for keys in keys_to_play(win.after(0), win.moves) for key in keys]
        typist = threading.Thread(target=type_keys, args=(keys,))
        typist.start()
        while typist.is_alive():
            run_for(0.2)
        assert app.controller.position.won and not posted
    app.solver.cancel()
    assert QAccessible.isActive()
    report("Key to announcement", delays, 99, 8)


def frame_times(advance, count):
    times = []
    for frame in range(count):
        started = time.perf_counter()
        advance(frame)
        QApplication.processEvents()
        times.append(time.perf_counter() - started)
    return times


def animation_frames(board):
    animation = board.table.motion.animation
    animation.pause()
    QApplication.processEvents()
    return frame_times(
        lambda frame: animation.setCurrentTime(frame * 16), animation.duration() // 16
    )


def frames(app):
    controller, board, times = app.controller, app.window.board, []
    for number in range(5):
        controller.begin(Game.new(number), Origin.CHOSEN)
        times += animation_frames(board)
    report("Frame of a deal", times, 95, 8)

    controller.begin(WINS[0].after(60), Origin.CHOSEN)
    run_for(1)
    spot = top_spot(controller.position, Pile.COLUMN_7)
    drag = board.pointer.drag = Drag(board.table, spot, board.table.layout.card(spot.card).center())
    board.table.lift(drag.cards)

    def move(frame):
        drag.follow(QPoint(1500 - frame * 5, 500))
        board.draw_marks()

    report("Frame of a drag", frame_times(move, 260), 95, 8)
    board.pointer.drag = None
    board.table.release(QPoint())


class EventCount(QObject):
    def __init__(self, board):
        super().__init__()
        self.counts, self._viewport = Counter(), board.viewport()

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Paint:
            self.counts["board repaints" if watched is self._viewport else "other repaints"] += 1
        elif event.type() == QEvent.Timer and watched.objectName() != "benchmark":
            self.counts[f"timer events of {watched.metaObject().className()}"] += 1
        return False


def idle(app, name, seconds=10):
    run_for(4)
    started = time.process_time()
    run_for(seconds)
    share = (time.process_time() - started) / seconds * 100
    count = EventCount(app.window.board)  # Apart from the timing: it costs more than the game.
    QApplication.instance().installEventFilter(count)
    run_for(seconds)
    QApplication.instance().removeEventFilter(count)
    events = ", ".join(f"{n} {kind}" for kind, n in (+count.counts).items()) or "no events"
    print(f"Idle for {seconds} s, {name}: {share:.2f}% CPU, {events}")


def many_games(app):
    controller = app.controller
    for number in range(1, 1001):
        win = WINS[number % len(WINS)]
        controller.begin(win.after(0), Origin.CHOSEN)
        for move in win.moves[: None if number % 25 == 0 else 12]:
            controller.make_move(move)
        run_for(0)
        if number in (100, 500, 1000):
            gc.collect()
            print(
                f"After {number} games: {psutil.Process().memory_info().rss / 2**20:.0f} MB, "
                f"{len(gc.get_objects())} Python objects, "
                f"{len(app.window.findChildren(QObject))} Qt objects"
            )


def main(folder):
    _application = Application(["speed"])
    app = App(Path(folder), LaunchRequest())
    gc.freeze()  # As `app/run.py` does.
    controller = app.controller
    run_for(1)
    key_latency(app)
    app.window.showFullScreen()
    run_for(1)
    frames(app)
    controller.begin(WINS[0].after(0), Origin.CHOSEN)
    controller.run(commands.TURN)
    idle(app, "clock running")
    app.preferences[settings.SHOW_CLOCK] = False
    idle(app, "clock hidden")
    controller.run(commands.PAUSE)
    idle(app, "paused")
    many_games(app)
    app.close()


if __name__ == "__main__":
    main(sys.argv[1])
