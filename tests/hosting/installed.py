"""Check an installed `gauntlet` command: `python -m tests.hosting.installed PATH/TO/gauntlet`."""

import re
import sys

from tests.hosting.guest import Guest
from tests.server import Server


def sub_commands(server):
    return server.manage("help", "--commands").stdout.split()


def play_a_step(server, ruleset):
    guest = Guest(server)
    guest.start_example(ruleset)
    files = re.findall(r'"(/static/[^"]+)"', guest.page)
    assert {server.request(file).status for file in files} == {200}
    with server.stream(guest.find('data-stream="([^"]+)"') + "?since=0") as other_phone:
        guest.tap_main_button()
        assert other_phone.next()[:2] == ("step", "1")
    assert guest.field("step") == "1"


def check(gauntlet):
    with Server([gauntlet]) as installed, Server() as checkout:
        assert sub_commands(installed) == sub_commands(checkout)
        del installed.environment["GAUNTLET_DATA"]
        installed.environment["XDG_DATA_HOME"] = str(installed.folder)
        installed.start()
        assert (installed.folder / "gauntlet" / "secret").exists()
        for ruleset in ("assault", "samurai"):
            play_a_step(installed, ruleset)
        assert installed.stop() == 0


if __name__ == "__main__":
    check(sys.argv[1])
    print("The installed command served a step of each rule set.")
