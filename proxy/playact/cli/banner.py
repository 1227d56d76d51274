"""What `playact serve` prints: the address, what is served and withheld, and a call to try."""

from __future__ import annotations

import shlex
from collections.abc import Sequence

from playact.cli.report import forecast_lines, totals_line
from playact.cli.terminal import printable
from playact.server import StandIn
from playact.server.trial import curl_to_try

_SHOWN_WITHHELD = 8
_REACHED_AS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def banner(standin: StandIn, sources: Sequence[str], address: str, port: int) -> str:
    address = _REACHED_AS.get(address, address)
    url = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
    settings, routes = standin.settings, standin.rules.routes
    withheld = [f"  {route.name}  ({route.withheld.reason})" for route in routes if route.withheld]
    guessed = " and answered by best effort" if withheld and settings.best_effort else ""
    lines = [
        f"Serving {', '.join(sources)} at {url}",
        totals_line(standin.rules, guessed),
        *withheld[:_SHOWN_WITHHELD],
    ]
    if len(withheld) > _SHOWN_WITHHELD:
        lines.append(f"  and {len(withheld) - _SHOWN_WITHHELD} more")
    if withheld:
        lines.append(f"What to record for them: {shlex.join(['playact', 'explain', *sources])}")
    lines += forecast_lines(standin.rules)
    if settings.exposed and not settings.control_token:
        lines.append("The control API is closed: beyond loopback it needs --control-token.")
    else:
        lines.append(f"Inspector: {url}/_playact/")
    lines += ["Try:", f"  {curl_to_try(standin.engine, url)}"]
    return "\n".join(map(printable, lines))
