"""Real fights through the real server, while things go wrong around them."""

import asyncio
import json
import random
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.hosting.phones import Phone, Table, run
from tests.server import POSTGRESQL, wait_for

# A step's rows are written together, so they must agree with its state.
AUDIT = """
import json
found = {}
for fight in Engagement.objects.all():
    steps = list(fight.steps.order_by("number"))
    assert [step.number for step in steps] == list(range(fight.step_number + 1))
    summary = fight.rules.summary(steps[-1].state)
    assert (fight.over, fight.duels.count()) == (summary.over, len(summary.duels))
    rows = {(row.key, row.models_left, row.state) for row in fight.units.all()}
    assert rows == {(unit.id, unit.models, unit.state.value) for unit in summary.units}
    found[f"/fights/{fight.play_token}/"] = [
        [step.answers_json, step.events_json, step.state_json] for step in steps
    ]
print(json.dumps(found))
"""


def audit(server):
    return json.loads(server.python(AUDIT))


def screen_in(html):
    return re.search(r"<main.*</main>", html, re.DOTALL)[0]


async def new_fight(phone, ruleset="assault"):
    await phone.visit("/")
    await phone.visit(f"/quick/{ruleset}/example/", {})
    return phone.path


class Hall:
    """Four tables that tap as fast as they are answered, until told to stop or cut off."""

    def __init__(self, server):
        self.server = server
        self.told = {}
        """The last step that any phone saw of each fight, with the players' screen."""
        self._rng = random.Random(1)
        self._fights = [None] * 4

    def __enter__(self):
        self.taps, self._stop = [0] * len(self._fights), Event()
        self._thread = ThreadPoolExecutor(1)
        self._playing = self._thread.submit(asyncio.run, self._play_all())
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.shutdown()
        self._playing.result()

    def wait_for_taps(self, more):
        goals = [taps + more for taps in self.taps]
        wait_for(
            lambda: self._playing.done() or all(map(int.__ge__, self.taps, goals)), "every table"
        )
        assert not self._playing.done(), self._playing.result()

    def kill(self):
        self._stop.set()
        self.server.kill()

    async def _play_all(self):
        await asyncio.gather(*map(self._play, range(len(self._fights))))

    async def _play(self, n):
        try:
            async with Table(self.server.port) as table:
                try:
                    await self._take_turns(n, table)
                finally:
                    self._note(table)
        except OSError:
            if not self._stop.is_set():
                raise

    async def _take_turns(self, n, table):
        if path := self._fights[n]:
            await table.sit(path)
            self.check(table.phones[0])
        for _ in range(5000):
            if self._stop.is_set():
                return
            if not self._fights[n] or table.player.over:
                path = await new_fight(table.phones[2], "assault" if n else "samurai")
                await table.sit(path)
                self._fights[n] = path
            player = table.player
            assert (await player.tap(player.choose(self._rng))).status == 200
            self._note(table)
            self.taps[n] += 1
            await table.player.hear_of(player.step)

    def _note(self, table):
        for phone in table.phones[:2]:
            if phone.step > self.told.get(phone.path, (0,))[0] and phone.path in self._fights:
                self.told[phone.path] = phone.step, screen_in(phone.screen)

    def check(self, phone):
        """The fight may be further on, by a tap that was saved and never answered."""
        step, screen = self.told.get(phone.path, (-1, ""))
        assert phone.step > step or (phone.step, screen_in(phone.screen)) == (step, screen)


async def play_on(server, paths, check=lambda phone: None):
    """Take a step in each fight: an undo, if it is over."""
    phone = Phone(server.port)
    for path in paths:
        await phone.open_fight(path)
        check(phone)
        step = phone.step
        await phone.tap({"do": "undo"} if phone.over else phone.choose(random.Random(1)))
        assert phone.step == step + 1
    await phone.close()


def test_twenty_kills_under_load_lose_no_step_that_a_phone_was_shown(new_server):
    hall = Hall(server := new_server())
    for kill in range(20):
        server.start()
        with hall:
            hall.wait_for_taps(1 + kill % 3)
            hall.kill()
    fights = audit(server)
    assert sum(step for step, _ in hall.told.values()) >= 20 * 4
    assert set(hall.told) <= set(fights)
    run(play_on(server.start(), fights, hall.check))
    assert "ERROR" not in server.output


def test_a_backup_taken_under_load_restores_whole(new_server):
    with Hall(server := new_server().start()) as hall:
        hall.wait_for_taps(3)
        before = dict(hall.told)
        server.manage("backup", file := server.folder / "under-load")
        hall.wait_for_taps(2)
    (elsewhere := new_server()).manage("restore", file)

    original, restored = audit(server), audit(elsewhere)
    assert all(len(restored[path]) > step for path, (step, _) in before.items())
    assert all(steps == original[path][: len(steps)] for path, steps in restored.items())
    assert restored != original
    run(play_on(elsewhere.start(), restored))


@pytest.mark.skipif(not POSTGRESQL, reason="needs PostgreSQL (DATABASE_URL)")
def test_phones_on_different_processes_play_one_fight(new_server):
    first = new_server().start()
    second = new_server(**first.environment).start()

    async def scenario():
        async with Table(first.port, second.port) as table:
            await table.sit(await new_fight(table.phones[0]))
            one, other, watcher = table.phones
            rng = random.Random(2)
            for step in range(1, 7):
                await table.player.tap(table.player.choose(rng))
                for phone in table.phones:
                    await phone.hear_of(step)
                assert screen_in(one.screen) == screen_in(other.screen)
                assert "Watching" in watcher.screen
            at_once = await asyncio.gather(one.tap({"do": "undo"}), other.tap({"do": "undo"}))
            assert sorted(reply.status for reply in at_once) == [200, 409]

    run(scenario())
    assert [len(steps) for steps in audit(first).values()] == [8]


async def _fill_the_disk_in_mid_fight(server, fill, free):
    async with Table(server.port) as table:
        await table.sit(path := await new_fight(table.phones[0]))
        player, other, watcher = table.phones
        await player.tap({"do": "choose:fight_on"})
        fill()
        for _ in range(200):
            form = {"do": "undo" if player.step % 2 else "choose:fight_on"}
            if (refused := await player.tap(form)).status != 200:
                break
        assert refused.status == 507
        assert "disk is full. That was not saved" in refused.text
        saved = player.step
        assert screen_in((await other.request(path)).text) == screen_in(player.screen)
        assert watcher.step <= saved

        free()
        assert (await player.tap(form)).status == 200
        await watcher.hear_of(saved + 1)
        return {path: saved + 2}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's prlimit")
def test_a_full_disk_refuses_a_step_clearly_and_the_fight_goes_on_when_there_is_room(new_server):
    """SQLite's files are stopped from growing. PostgreSQL is made to raise its own error."""
    import resource  # noqa: PLC0415

    server = new_server().start()
    unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)

    def sql(statement):
        server.python(
            f"from django.db import connection; connection.cursor().execute({statement!r})"
        )

    def fill():
        if POSTGRESQL:
            sql(
                "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql "
                "AS 'BEGIN RAISE disk_full; END'; "
                "CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON challenges_step "
                "INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_room()"
            )
        else:
            room = (server.data / "gauntlet.sqlite3-wal").stat().st_size + 100_000
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, unlimited[1]))

    def free():
        if POSTGRESQL:
            sql("DROP FUNCTION no_room CASCADE")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)

    expected = run(_fill_the_disk_in_mid_fight(server, fill, free))
    server.kill()
    assert {path: len(steps) for path, steps in audit(server).items()} == expected
