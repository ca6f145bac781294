"""Two buttons for the rig's own tests. The second speaks with a voice of its own."""

from PySide6.QtWidgets import QApplication, QHBoxLayout, QPushButton, QWidget


def speak_german():
    import prism

    context = prism.Context()
    voice = context.create(prism.BackendId.SPEECH_DISPATCHER)
    languages = [voice.get_voice_language(index) for index in range(voice.voices_count)]
    voice.voice = languages.index("de")
    voice.speak("Guten Tag")


if __name__ == "__main__":
    application = QApplication()
    window = QWidget()
    layout = QHBoxLayout(window)
    apple, pear = QPushButton("Apple"), QPushButton("Pear")
    apple.clicked.connect(lambda: apple.setText(apple.text() + "!"))
    pear.clicked.connect(speak_german)
    layout.addWidget(apple)
    layout.addWidget(pear)
    window.show()
    application.exec()
