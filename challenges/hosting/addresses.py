"""Who is calling, and the address at which other phones can reach this server."""

import os
from ipaddress import ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# In the environment, so that worker processes inherit it.
_LISTENING_ON = "_GAUNTLET_LISTENING_ON"
_VIRTUAL_ADAPTERS = (
    *("br-", "bridge", "docker", "lxc", "lxd", "tailscale", "tap", "tun", "utun"),
    *("vbox", "veth", "virbr", "vmnet", "wg", "zt", "hyper-v", "virtualbox", "vmware"),
)


def client_address(request: HttpRequest) -> str:
    """The caller's IP address.

    Behind the HTTPS proxy the server has already put the forwarded address here. Headers are
    never read directly, since any caller can write them.
    """
    return str(request.META.get("REMOTE_ADDR", ""))


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest to be the club's Wi-Fi first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for found in adapter.ips:
            if isinstance(found.ip, str) and not (ip := ip_address(found.ip)).is_loopback:
                at_home = found.ip.startswith("192.168.")
                ranked.append((ip.is_link_local, virtual, not ip.is_private, not at_home, found.ip))
    return [rank[-1] for rank in sorted(ranked)]


def shared_url(request: HttpRequest, path: str = "/") -> str:
    """The whole address of `path` for another phone, as a link or a QR code should give it.

    The host's own browser may say `localhost`, which means something else on every other device.
    """
    if settings.GAUNTLET_HTTPS_HOST:
        return f"https://{settings.GAUNTLET_HTTPS_HOST}{path}"
    host = request.get_host()
    name, port = split_domain_port(host)
    if _is_local(name) and _is_everywhere(os.environ.get(_LISTENING_ON, "::")):
        name = next(iter(lan_addresses()), name)
        host = f"{name}:{port}" if port else name
    return f"{request.scheme}://{host}{path}"


def listening_on(ip: str, port: int) -> list[str]:
    """Note where the server listens, and return the addresses to print, best first."""
    os.environ[_LISTENING_ON] = ip
    if settings.GAUNTLET_HTTPS_HOST:
        return [f"https://{settings.GAUNTLET_HTTPS_HOST}"]
    hosts = (lan_addresses() or ["127.0.0.1"]) if _is_everywhere(ip) else [ip]
    return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}" for host in hosts]


def _is_everywhere(ip: str) -> bool:
    return ip_address(ip).is_unspecified


def _is_local(name: str) -> bool:
    try:
        ip = ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return ip.is_loopback or ip.is_unspecified
