"""Where the server can be reached, and the check that a request was meant for it."""

import socket
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import psutil
import segno

from llm_town.errors import UsageError


@dataclass(frozen=True)
class Address:
    host: str
    """What the server listens on."""
    port: int
    url: str | None = None
    """What phones are told to open, if the host has said."""

    def __post_init__(self) -> None:
        if self.url is not None:
            scheme, _, place = self.url.rstrip("/").partition("://")
            if scheme not in ("http", "https") or not _name_in(place) or set(place) & set("/?#@ "):
                raise UsageError("--url takes an address with no path, such as http://192.168.1.20:8000")

    @property
    def is_everywhere(self) -> bool:
        return (ip := _ip(self.host)) is not None and ip.is_unspecified

    @property
    def is_private(self) -> bool:
        """Whether only this computer can reach it."""
        return self.host == "localhost" or ((ip := _ip(self.host)) is not None and ip.is_loopback)

    @property
    def own(self) -> str:
        return self._at("127.0.0.1" if self.host == "0.0.0.0" else "::1" if self.is_everywhere else self.host)

    def for_phones(self) -> list[str]:
        """The likeliest first. It is looked up anew, since a laptop changes networks."""
        if self.url:
            return [self.url.rstrip("/")]
        return [self._at(str(ip)) for ip in _interfaces() if self.is_everywhere] or [self.own]

    def invitation(self, code: str) -> dict[str, object]:
        url = self.for_phones()[0]
        is_reachable = bool(self.url) or not self.is_private
        return {"url": url, "qr": _qr(f"{url}/?room={code}"), "is_reachable": is_reachable}

    def admits(self, host: str, origin: str | None) -> bool:
        """A stranger's site can point its own name at this computer, but not a number or one of these."""
        mine = socket.gethostname().casefold()
        names = {"localhost", self.host.casefold(), mine, f"{mine}.local"}
        if self.url:
            names.add(_name_in(self.url.partition("://")[2]))
        is_meant = (name := _name_in(host)) in names or _ip(name) is not None
        return is_meant and origin in (
            None,
            f"http://{host}",
            f"https://{host}",
            self.url and self.url.rstrip("/"),
        )

    def _at(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def _interfaces() -> list[IPv4Address]:
    """Home and school networks are mostly 192.168 or 10. A container's bridge is mostly 172."""
    states = psutil.net_if_stats()
    found = (
        IPv4Address(address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and name in states and states[name].isup
    )
    usable = (ip for ip in found if not (ip.is_loopback or ip.is_link_local))
    return sorted(usable, key=lambda ip: {192: 0, 10: 1, 172: 3}.get(ip.packed[0], 2))


@lru_cache(maxsize=64)
def _qr(link: str) -> list[str]:
    """Its rows, in ones and zeros."""
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]


def _ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _name_in(place: str) -> str:
    try:
        return urlsplit(f"//{place}").hostname or ""
    except ValueError:
        return ""
