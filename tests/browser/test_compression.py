"""A stream made of separately compressed events, as a real browser reads it."""

from tests.browser.table import answer, open_example, sees


def test_each_compressed_step_is_shown_as_it_arrives(server, new_phone):
    first, second = new_phone(server), new_phone(server)
    open_example(first)
    with second.expect_response("**/live/**") as stream:
        second.goto(first.url)
    assert stream.value.headers["content-encoding"] == "gzip"
    asked = []
    second.on("request", lambda request: asked.append(request.url))
    for tapped, shown in (("Captain challenges", "Who will face"), ("Warboss accepts", "Wounds")):
        answer(first, tapped)
        sees(second, shown)
    assert not [url for url in asked if "since=" in url]  # It neither polled nor connected again.
