"""Stands in for a file manager: a small window from which one file can be dragged."""

import sys

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QApplication, QWidget


class FileHolder(QWidget):
    def mouseMoveEvent(self, _event):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(sys.argv[1])])
        drag = QDrag(self)
        drag.setMimeData(data)
        drag.exec(Qt.CopyAction | Qt.MoveAction, Qt.MoveAction)


if __name__ == "__main__":
    application = QApplication()
    window = FileHolder(None, Qt.X11BypassWindowManagerHint)
    window.setGeometry(0, 0, 40, 40)
    window.show()
    application.processEvents()
    print("shown", flush=True)
    application.exec()
