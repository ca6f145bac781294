"""Run a program on a private desktop under Orca, and print what is said.

usage: python -m tests.rig [options] [STEP ...] -- COMMAND [ARGUMENT ...]

Steps (AT is "X,Y" in screen pixels, or a regex searched in accessible names):
  Right, ctrl+z ...  press a key (xdotool's names)  type:TEXT    type text
  click:AT           click                          dclick:AT    double-click
  'drag:AT>AT'       drag with the left button      shot:F.png   screenshot
  do:REGEX           AT-SPI default action          focus:REGEX  AT-SPI grab focus
  tree               print the AT-SPI tree          sleep:SECS   keep listening
  expect:REGEX       wait until the previous step's speech matches

With --braille, each state of the display is printed with the seconds since the step began:
  pan:left, pan:right  pan by the display's width   route:N      routing key over cell N, from 0
  line:up, line:down   the display's line keys      read         pan right until nothing changes

With --real-voice, the times of the sound so far are printed. Only this step waits for it:
  listen             wait until there is silence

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
    parser.add_argument("--braille", type=int, metavar="CELLS", help="give Orca a braille display")
    parser.add_argument("--real-voice", action="store_true", help="play speech with eSpeak NG")
    command_line.play(Desktop, *command_line.parse(parser), separator=" | ")


if __name__ == "__main__":
    main()
