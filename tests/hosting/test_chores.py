from tests.hosting.guest import Guest
from tests.server import wait_for


def test_old_guest_fights_are_cleared_only_when_the_host_asks(new_server):
    server = new_server().start()
    old, new = Guest(server), Guest(server)
    old.start_example("assault")
    server.python("Engagement.objects.update(updated_at='2001-01-01T00:00Z')")
    new.start_example("assault")

    server.python("from challenges.hosting.chores import do_chores; do_chores()")
    assert server.request(old.path).status == 200

    server.environment["GAUNTLET_GUEST_FIGHT_DAYS"] = "30"
    server.restart()
    wait_for(lambda: server.request(old.path).status == 404, "the old fight to go")
    assert server.request(new.path).status == 200
