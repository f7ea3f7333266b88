"""Check an installed `gauntlet` command: `python -m tests.hosting.installed PATH/TO/gauntlet`."""

import sys

from tests.server import Server


def sub_commands(server):
    return server.manage("help", "--commands").stdout.split()


def check(gauntlet):
    with Server([gauntlet]) as installed, Server() as checkout:
        assert sub_commands(installed) == sub_commands(checkout)
        del installed.environment["GAUNTLET_DATA"]
        installed.environment["XDG_DATA_HOME"] = str(installed.folder)
        installed.start()
        assert (installed.folder / "gauntlet" / "secret").exists()
        assert installed.stop() == 0


if __name__ == "__main__":
    check(sys.argv[1])
    print("The installed command serves.")
