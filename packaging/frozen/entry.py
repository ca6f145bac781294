"""The start of both programs in the bundle; the executable's name says which is wanted."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if Path(sys.executable).stem.lower() == "klondike-cli":
        from klondike_qt import cli

        sys.exit(cli.main())
    else:
        from klondike_qt.app import launch

        sys.exit(launch.main())
