"""Who may call: known hosts, local or allowed origins, and the holder of the control token."""

from __future__ import annotations

import hmac
import ipaddress
import re
from collections.abc import Mapping

from playact.server.problems import ProblemError, quoted
from playact.server.settings import Settings

_AUTHORITY = r"(?P<name>[a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::[0-9]{1,5})?"
_HOST = re.compile(_AUTHORITY)
_ORIGIN = re.compile(rf"[a-z][a-z0-9+.-]*://{_AUTHORITY}")


def is_loopback(name: str) -> bool:
    name = name.removesuffix(".")
    if name == "localhost" or name.endswith(".localhost"):
        return True
    try:
        return ipaddress.ip_address(name.strip("[]").removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False


def host_name(authority: str) -> str | None:
    """The name in `NAME` or `NAME:PORT`, in lower case."""
    match = _HOST.fullmatch(authority.lower())
    return match["name"].removesuffix(".") if match else None


def origin_of(url: str) -> str | None:
    """A URL's origin as browsers send it."""
    origin = "/".join(url.lower().split("/")[:3])
    if not _ORIGIN.fullmatch(origin):
        return None
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


class Guard:
    """Each check returns if the call may go on, and raises ProblemError if not."""

    def __init__(self, settings: Settings, *, writes_by_get: bool) -> None:
        self._hosts = {host_name(host) or host for host in settings.allow_hosts}
        self._origins = {origin_of(origin) or origin for origin in settings.allow_origins}
        self._token = settings.control_token
        self._exposed = settings.exposed
        self._writes_by_get = writes_by_get

    def check_host(self, host: str, reached: str) -> str:
        """Gives the host's name. `reached` is the address that took the connection, which DNS cannot rebind."""
        name = host_name(host)
        if name and (is_loopback(name) or name in self._hosts or "*" in self._hosts or name.strip("[]") == reached):
            return name
        raise ProblemError(
            403,
            "foreign-host",
            f"The host {quoted(host)} is not one of this stand-in's names.",
            "Call it as localhost, or add the name with --allow-host.",
        )

    def check_origin(self, origin: str, host: str) -> None:
        match = _ORIGIN.fullmatch(origin)
        if match and (is_loopback(match["name"]) or origin.partition("://")[2] == host.lower()):
            return
        if origin in self._origins or (match and "*" in self._origins):
            return
        raise ProblemError(
            403,
            "foreign-origin",
            f"Pages from {quoted(origin)} may not call this stand-in.",
            "Add the origin with --allow-origin.",
        )

    def check_embedding(self, headers: Mapping[str, str], host: str) -> None:
        """Another site's image, script or link makes a GET without an Origin. Its Referer has to do instead."""
        if headers.get("sec-fetch-dest") != "document" or self._writes_by_get:
            self.check_origin(origin_of(headers.get("referer", "")) or "another site", host)

    def check_control(self, authorization: str, reached: str) -> None:
        if self._token:
            scheme, _, token = authorization.partition(" ")
            given = token.strip().encode("latin-1")
            if scheme.lower() != "bearer" or not hmac.compare_digest(given, self._token.encode()):
                raise ProblemError(
                    401,
                    "control-token",
                    "The control API needs the control token.",
                    "Send it as 'Authorization: Bearer TOKEN'.",
                    (("www-authenticate", "Bearer"),),
                )
        elif self._exposed or _is_outside_address(reached):
            raise ProblemError(
                403,
                "control-closed",
                "The control API is closed, because the stand-in listens beyond loopback without a control token.",
                "Start it with --control-token, or set PLAYACT_CONTROL_TOKEN.",
            )


def _is_outside_address(reached: str) -> bool:
    """Catches an app that someone else's server exposes. In-process clients give a name here, not an address."""
    try:
        ipaddress.ip_address(reached)
    except ValueError:
        return False
    return not is_loopback(reached)
