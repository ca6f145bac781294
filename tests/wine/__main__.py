"""Run Windows Python under Wine, and print what the program sends to UI Automation.

usage: python -m tests.wine [options] [STEP ...] -- ARGUMENT ...

The arguments go to python.exe, unless the first ends in ".exe". Each run has a Windows of its
own, so the game starts as a newcomer's. Linux's files are on drive Z.

  python -m tests.wine 1 p space tree -- -m klondike_qt --deal 3
  python -m tests.wine -- -m pytest tests/engine     with no step, it runs to its end

The steps are those of `python -m tests.rig --help`, where do:REGEX is UI Automation's Invoke, and:
  point:AT   print the element that pointing there finds
  reader     start the reader now, after --no-reader
"""

import sys

from tests.rig import RigError, command_line
from tests.wine.desktop import WineDesktop, missing, prepare_checkout, run_to_end


def main():
    parser = command_line.make_parser(__doc__)
    parser.add_argument("--no-reader", dest="reader", action="store_false")
    parser.add_argument("--compile", action="store_true", help="compile the solver first")
    options, steps, arguments = command_line.parse(parser)
    if absent := missing():
        sys.exit(f"rig: not installed: {', '.join(absent)}")
    prepare_checkout(options.pop("compile", False))
    if steps:
        command_line.play(WineDesktop, options, steps, arguments, separator="\n    ")
        return
    try:
        sys.exit(run_to_end(arguments))
    except RigError as error:
        sys.exit(f"rig: {error}")


if __name__ == "__main__":
    main()
