"""What `python -m tests.rig` and `python -m tests.wine` share: options, steps and the printout."""

import argparse
import signal
import sys
import tempfile

from tests.rig.processes import RigError


def make_parser(description):
    parser = argparse.ArgumentParser(
        usage=argparse.SUPPRESS,
        description=description,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", default=[])
    parser.add_argument("--screen", metavar="WxH")
    parser.add_argument("--quiet", type=float, metavar="SECS", help="idle time that ends a step")
    parser.add_argument("--timeout", type=float, metavar="SECS", help="limit for any one wait")
    parser.add_argument("--folder", help="keep the home folder and the logs here")
    return parser


def parse(parser):
    """The desktop's options, the steps, and the command that follows `--`."""
    arguments = sys.argv[1:]
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options = vars(parser.parse_intermixed_args(arguments[:split]))
    command, steps = arguments[split + 1 :], options.pop("steps")
    if not command:
        parser.error("give the program to run after --")
    return options, steps, command


def clean_up_on_signals():
    """Turn a request to end into an exception, so that `with` blocks end what they started."""
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda number, _frame: sys.exit(128 + number))


def play(make_desktop, options, steps, command, separator):
    """Start the command, carry out the steps, and print what each one brings."""

    def show(step, said):
        heard = separator.join(map(str, said)) or "(silence)"
        print(f"{step} ->{separator if separator.isspace() else ' '}{heard}")
        print(*(f"  {line}\n" for line in desk.details()), sep="", end="", flush=True)

    clean_up_on_signals()
    try:
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
            make_desktop(options.pop("folder", scratch), **options) as desk,
        ):
            show("(start)", desk.start(command))
            for step in steps:
                if step == "tree":
                    print(*desk.tree(), sep="\n")
                elif step.startswith("expect:"):
                    show(step, desk.expect(step.removeprefix("expect:")))
                else:
                    show(step, desk.do(step))
            if desk.log():
                print(f"The program wrote:\n{desk.log()}", end="")
    except (RigError, OSError) as error:
        sys.exit(f"rig: {error}")
