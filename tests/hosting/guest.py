"""A guest with no JavaScript, playing through a real server."""

import re
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener


class Guest:
    def __init__(self, server):
        self._server = server
        self._browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        self.path = self.page = ""

    def visit(self, path, form=None):
        body = None if form is None else urlencode(form).encode()
        with self._browser.open(self._server.url + path, body, timeout=30) as response:
            self.path, self.page = urlsplit(response.url).path, response.read().decode()

    def find(self, pattern):
        found = re.search(pattern, self.page)
        assert found, f"{self.path} has no {pattern}"
        return found[1]

    def field(self, name):
        return self.find(f'name="{name}" value="([^"]*)"')

    def submit(self, path, **form):
        self.visit(path, form | {"csrfmiddlewaretoken": self.field("csrfmiddlewaretoken")})

    def start_example(self, ruleset):
        self.visit("/")
        self.submit(f"/quick/{ruleset}/example/")

    def tap_main_button(self):
        main = self.find(r'<button class="[^"]*\bmain\b[^>]* name="do" value="([^"]+)"')
        self.submit(self.path, step=self.field("step"), do=main)
