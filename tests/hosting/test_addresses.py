import ifaddr
import pytest

from challenges.hosting import addresses


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
        for name, ip in [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "169.254.3.4"),
            ("wlan0", ("fe80::1", 0, 0)),
            ("wlan0", "10.0.0.5"),
        ]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setenv(addresses._LISTENING_ON, "0.0.0.0")


def test_the_wifi_address_comes_before_virtual_and_self_assigned_ones():
    assert addresses.lan_addresses() == ["10.0.0.5", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize(
    ("host", "shared"),
    [
        ("localhost:8000", "10.0.0.5:8000"),
        ("127.0.0.1", "10.0.0.5"),
        ("[::1]:8000", "10.0.0.5:8000"),
        ("0.0.0.0:8000", "10.0.0.5:8000"),
        ("club.test:8000", "club.test:8000"),
    ],
)
def test_a_shared_link_works_from_another_phone(rf, host, shared):
    request = rf.get("/", headers={"Host": host})
    assert addresses.shared_url(request, "/join/") == f"http://{shared}/join/"


@pytest.mark.parametrize(
    ("ip", "first"), [("0.0.0.0", "10.0.0.5"), ("127.0.0.1", "127.0.0.1"), ("::1", "[::1]")]
)
def test_the_console_names_an_address_that_is_listened_on(ip, first):
    assert addresses.listening_on(ip, 8000)[0] == f"http://{first}:8000"
