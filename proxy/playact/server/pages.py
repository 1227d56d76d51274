"""A front end beside the API: files from `--ui`, and the page that a single-page app needs on reload."""

from __future__ import annotations

import mimetypes
from pathlib import Path
from urllib.parse import unquote

from playact.model.exchange import Answer, Call, media_type
from playact.model.ruleset import RuleSet

# Browsers insist on these, and what `mimetypes` says of them differs between systems.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".map": "application/json",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def is_navigation(call: Call) -> bool:
    """Whether a browser wants this as a page.

    Some API clients list HTML too, but beside JSON or after it. Java's lists it with images, and without the XHTML
    that every browser does.
    """
    accept = call.headers.get("accept", "")
    return (
        call.method in ("GET", "HEAD")
        and accept.startswith("text/html")
        and "json" not in accept
        and ("xhtml" in accept or "image/" not in accept)
        and call.headers.get("sec-fetch-dest", "document") in ("document", "iframe", "frame", "empty")
    )


def recorded_page(rules: RuleSet) -> Answer | None:
    """The page at `/`, or else the first whole page that was recorded."""
    pages = [
        exchange
        for exchange in rules.recorded
        if exchange.call.method == "GET"
        and exchange.answer.status == 200
        and media_type(exchange.answer.header("content-type")) == "text/html"
        and b"<script" in exchange.answer.body.lower()
    ]
    if not pages:
        return None
    page = min(pages, key=lambda exchange: exchange.call.path != "/")
    headers = tuple(pair for pair in page.answer.headers if pair[0] != "set-cookie")
    return Answer(200, headers, page.answer.body, "recording", f"GET {page.call.path}")


class Folder:
    """A built front end. Files are read on each call, so that a rebuild shows at once."""

    def __init__(self, root: Path) -> None:
        self._root = root.resolve()

    def file(self, path: str) -> Answer | None:
        """Nothing for a path that is missing, hidden, or leads out of the folder."""
        names = [name for name in unquote(path).split("/") if name]
        if any(name.startswith(".") and name != ".well-known" for name in names):
            return None
        try:
            file = self._root.joinpath(*names)
            file = file / "index.html" if file.is_dir() else file
            if not file.is_file() or not file.resolve().is_relative_to(self._root):
                return None
            body = file.read_bytes()
        except (OSError, ValueError):
            return None
        kind = _TYPES.get(file.suffix.lower()) or mimetypes.guess_type(file.name)[0] or "application/octet-stream"
        kind += "; charset=utf-8" if kind.startswith("text/") else ""
        return Answer(200, (("content-type", kind), ("cache-control", "no-cache")), body, "ui")
