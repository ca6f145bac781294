"""The start of both programs in the bundle; the executable's name says which is wanted."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    if Path(sys.executable).stem.lower() == "klondike-cli":
        from klondike_qt import cli

        sys.exit(cli.main())
    else:
        from klondike_qt.app import launch

        if sys.platform != "darwin":
            # The desktop's plug-ins are for another Qt. PySide6 finds those of the bundle.
            os.environ.pop("QT_PLUGIN_PATH", None)
        sys.exit(launch.main())
