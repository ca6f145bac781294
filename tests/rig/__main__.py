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

from tests.rig import Desktop, command_line


def main():
    parser = command_line.make_parser(__doc__)
    parser.add_argument("--no-orca", dest="orca", action="store_false")
    parser.add_argument("--lang", metavar="LOCALE", help="such as de_DE.UTF-8")
    parser.add_argument("--key-echo", action="store_true", help="let Orca echo keys")
    parser.add_argument("--wayland", action="store_true", help="run under Weston; keys only")
    command_line.play(Desktop, *command_line.parse(parser), separator=" | ")


if __name__ == "__main__":
    main()
