"""Run a program on a private desktop under Orca, and print what is said.

usage: python -m tests.rig [options] [STEP ...] -- COMMAND [ARGUMENT ...]

Steps (AT is "X,Y" in screen pixels, or a regex searched in accessible names):
  Right, ctrl+z ...  press a key (xdotool's names)  type:TEXT    type text
  click:AT           click                          dclick:AT    double-click
  'drag:AT>AT'       drag with the left button      shot:F.png   screenshot
  do:REGEX           AT-SPI default action          focus:REGEX  AT-SPI grab focus
  tree               print the AT-SPI tree          sleep:SECS   keep listening
  expect:REGEX       wait until the previous step's speech matches

"[cut]" marks where the speaker cancelled what it had begun to say in that step.
Qt reports logical pixels, so give AT as X,Y when QT_SCALE_FACTOR is set.
KLONDIKE_ORCA names the command for another Orca.
"""

import argparse
import signal
import sys
import tempfile

from tests.rig import Desktop, RigError


def _show(step, said):
    print(f"{step} -> {' | '.join(said) or '(silence)'}", flush=True)


def _play(desk, command, steps):
    _show("(start)", desk.start(command))
    for step in steps:
        if step == "tree":
            print(*desk.tree(), sep="\n")
        elif step.startswith("expect:"):
            _show(step, desk.expect(step.removeprefix("expect:")))
        else:
            _show(step, desk.do(step))
    if desk.log():
        print(f"The program wrote:\n{desk.log()}", end="")


def main():
    parser = argparse.ArgumentParser(
        usage=argparse.SUPPRESS,
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", default=[])
    parser.add_argument("--no-orca", dest="orca", action="store_false")
    parser.add_argument("--screen", metavar="WxH")
    parser.add_argument("--lang", metavar="LOCALE", help="such as de_DE.UTF-8")
    parser.add_argument("--quiet", type=float, metavar="SECS", help="idle time that ends a step")
    parser.add_argument("--timeout", type=float, metavar="SECS", help="limit for any one wait")
    parser.add_argument("--key-echo", action="store_true", help="let Orca echo keys")
    parser.add_argument("--folder", help="keep the home folder and the logs here")
    arguments = sys.argv[1:]
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options = vars(parser.parse_intermixed_args(arguments[:split]))
    command, steps = arguments[split + 1 :], options.pop("steps")
    if not command:
        parser.error("give the program to run after --")

    for ending in (signal.SIGTERM, signal.SIGHUP):  # leave through the clean-up
        signal.signal(ending, lambda number, _frame: sys.exit(128 + number))
    try:
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
            Desktop(options.pop("folder", scratch), **options) as desk,
        ):
            _play(desk, command, steps)
    except (RigError, OSError) as error:
        sys.exit(f"rig: {error}")


if __name__ == "__main__":
    main()
