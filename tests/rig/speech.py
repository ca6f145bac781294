"""Records what Speech Dispatcher is asked to say, in its place or in front of the real one."""

import contextlib
import html
import re
import socket
import threading
import time

CUT = "[cut]"  # The speaker cancelled what it had begun to say in the same step.

VOICES = {
    "English": "en-US",
    "German": "de",
    "French": "fr-FR",
    "Portuguese": "pt-BR",
    "Russian": "ru",
    "Japanese": "ja",
    "Arabic": "ar",
}
_MODULE = "recorder"


def _in_background(function, *arguments):
    threading.Thread(target=function, args=arguments, daemon=True).start()


def _copy(source, target):
    with contextlib.suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_RDWR)


class SpeechRecorder:
    """Answers just enough SSIP, Speech Dispatcher's protocol, for Orca and libspeechd.

    Once `real_service` is the path of a socket, that gets every line, and answers instead.
    """

    def __init__(self, path):
        self.real_service = None
        self.commands = []
        self.last_activity = time.monotonic()
        self._said = []
        self._lock = threading.Lock()
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(path))
        self._listener.listen()
        _in_background(self._accept)

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def peek(self):
        return self._said[:]

    def take(self):
        """What has been said since the last call."""
        with self._lock:
            said, self._said = self._said, []
        return said

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                _in_background(self._serve, self._listener.accept()[0])

    def _serve(self, connection):
        def reply(*lines):
            if not self.real_service:
                connection.sendall("".join(f"{line}\r\n" for line in lines).encode())

        with contextlib.suppress(OSError), connection, connection.makefile("rb") as stream:
            received = self._pass_on(stream, connection) if self.real_service else stream
            lines = (raw.decode(errors="replace").rstrip("\r\n") for raw in received)
            for line in lines:
                if line.upper() == "SPEAK":
                    reply("230 OK RECEIVING DATA")
                    markup = " ".join(iter(lambda: next(lines, "."), "."))
                    line = "SPEAK " + html.unescape(re.sub(r"<[^>]*>", "", markup))
                self.last_activity = time.monotonic()
                reply(*self._answer(line))

    def _pass_on(self, stream, client):
        with socket.socket(socket.AF_UNIX) as service:
            service.connect(str(self.real_service))
            _in_background(_copy, service, client)
            for raw in stream:
                service.sendall(raw)
                yield raw
            service.shutdown(socket.SHUT_RDWR)

    def _answer(self, line):
        verb, _, rest = line.partition(" ")
        match verb.upper(), rest.upper():
            case "SPEAK" | "CHAR" | "KEY", _:
                with self._lock:
                    if rest.strip():
                        self._said.append(" ".join(rest.split()))
                return "225-1", "225 OK MESSAGE QUEUED"
            case "CANCEL" | "STOP", _:
                self.commands.append(line)
                with self._lock:
                    if self._said and self._said[-1] != CUT:
                        self._said.append(CUT)
            case "SET", _:
                self.commands.append(line)
            case "LIST", "OUTPUT_MODULES":
                return f"250-{_MODULE}", "250 OK MODULE LIST SENT"
            case "LIST", what if what.startswith("SYNTHESIS_VOICES"):
                self.commands.append(line)
                voices = [f"249-{name}\t{language}\tnone" for name, language in VOICES.items()]
                return *voices, "249 OK VOICE LIST SENT"
            case "GET", what:
                value = {"OUTPUT_MODULE": _MODULE, "LANGUAGE": "en", "VOLUME": 100}.get(what, 0)
                return f"251-{value}", "251 OK GET RETURNED"
            case "HISTORY", _:
                return "245-1", "245 OK"
        return ("200 OK",)
