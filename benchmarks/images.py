"""A browser's HAR of 500 MB: Vikunja's calls among images, all different and all from the application's own host."""

from __future__ import annotations

import base64
import json
import random
from collections.abc import Iterator
from itertools import chain
from urllib.parse import urljoin

from benchmarks.figures import Figure, Run, at_most
from benchmarks.learning import learned
from benchmarks.processes import PLAYACT, PORT, ROOT, serving
from benchmarks.traffic import Entry, entry, write_har

_IMAGES, _IMAGE_BYTES = 1500, 250_000


def measure(run: Run) -> Iterator[Figure]:
    calls = json.loads((ROOT / "recordings/vikunja/recording.har").read_bytes())["log"]["entries"]
    recording = write_har(run.scratch / "browser.har", chain(calls, _images(calls[0]["request"]["url"])))
    title = f"A HAR of {recording.stat().st_size / 1e6:.0f} MB, mostly images"
    outcome = learned(recording, run)
    yield at_most(f"{title}: `learn`", outcome.megabytes, 1000, "MB", f"{outcome.seconds:.1f} s")
    with serving([*PLAYACT, "serve", recording, "--port", PORT], "/media/photo-7.png") as server:
        yield at_most(f"{title}: `serve`", server.megabytes("VmHWM"), 1000, "MB", f"{server.seconds_to_answer:.1f} s")


def _images(beside: str) -> Iterator[Entry]:
    noise = random.Random(0)
    for number in range(_IMAGES):
        text = base64.b64encode(b"\x89PNG\r\n\x1a\n" + noise.randbytes(_IMAGE_BYTES)).decode()
        content = {"mimeType": "image/png", "encoding": "base64", "text": text}
        yield entry("GET", urljoin(beside, f"/media/photo-{number}.png"), 200, content)
