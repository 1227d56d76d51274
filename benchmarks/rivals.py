"""Other servers, each set up to give playact's bytes as fixed stubs, with its own journal and logs off."""

from __future__ import annotations

import json
import platform
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.processes import HEADERS, PORT, Command, free_port

Stubs = list[dict[str, Any]]

_WIREMOCK = "3.13.2"
_HOVERFLY_JAVA = "0.20.2"


def fetch(tools: Path) -> None:
    tools.mkdir(parents=True, exist_ok=True)
    for artifact in f"org.wiremock:wiremock-standalone:{_WIREMOCK}", f"io.specto:hoverfly-java:{_HOVERFLY_JAVA}":
        copy = ["mvn", "--quiet", "dependency:copy", f"-Dartifact={artifact}", f"-DoutputDirectory={tools}"]
        subprocess.run(copy, check=True, stdout=sys.stderr)
    processor = "arm64" if platform.machine() == "aarch64" else "amd64"
    with zipfile.ZipFile(tools / f"hoverfly-java-{_HOVERFLY_JAVA}.jar") as jar:
        (tools / "hoverfly").write_bytes(jar.read(f"binaries/hoverfly_linux_{processor}"))
    (tools / "hoverfly").chmod(0o755)
    subprocess.run([sys.executable, "-m", "venv", tools / "mitmproxy"], check=True)
    subprocess.run([tools / "mitmproxy/bin/pip", "install", "--quiet", "mitmproxy"], check=True, stdout=sys.stderr)


def _written(path: Path, content: object) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))
    return path


def bare(kind: str, stubs: Stubs, scratch: Path) -> Command:
    return [sys.executable, "-m", "benchmarks.bare", kind, PORT, _written(scratch / "stubs.json", stubs)]


def wiremock(stubs: Stubs, tools: Path, scratch: Path) -> Command | None:
    jar = tools / f"wiremock-standalone-{_WIREMOCK}.jar"
    if not jar.exists() or not shutil.which("java"):
        return None
    headers = {"Content-Type": "application/json"}
    mappings = [
        {
            "request": {"method": stub["method"], "url": stub["path"]},
            "response": {"status": stub["status"], "body": stub["answer"], "headers": headers},
        }
        for stub in stubs
    ]
    _written(scratch / "mappings" / "stubs.json", {"mappings": mappings})
    quiet = ["--no-request-journal", "--disable-request-logging", "--disable-banner"]
    return ["java", "-jar", jar, "--bind-address", "127.0.0.1", "--port", PORT, "--root-dir", scratch, *quiet]


def hoverfly(stubs: Stubs, tools: Path, scratch: Path) -> Command | None:
    if not (tools / "hoverfly").exists():
        return None
    pairs = [
        {
            "request": {part: [{"matcher": "exact", "value": stub[part]}] for part in ("method", "path")},
            "response": {
                "status": stub["status"],
                "body": stub["answer"],
                "headers": {"Content-Type": ["application/json"]},
            },
        }
        for stub in stubs
    ]
    simulation = _written(scratch / "simulation.json", {"data": {"pairs": pairs}, "meta": {"schemaVersion": "v5"}})
    quiet = ["-journal-size", "0", "-log-level", "error"]
    return [tools / "hoverfly", "-webserver", "-pp", PORT, "-ap", str(free_port()), "-import", simulation, *quiet]


def mitmproxy(stubs: Stubs, tools: Path, scratch: Path) -> Command | None:
    if not (tools / "mitmproxy/bin/mitmdump").exists():
        return None
    # Server replay never connects to the upstream that reverse mode has to name.
    upstream = f"http://127.0.0.1:{free_port()}"
    entries = [
        {
            "startedDateTime": "2030-01-01T00:00:00Z",
            "time": 1,
            "request": {
                "method": stub["method"],
                "url": upstream + stub["path"],
                "httpVersion": "HTTP/1.1",
                "headers": [],
            },
            "response": {
                "status": stub["status"],
                "httpVersion": "HTTP/1.1",
                "headers": [
                    {"name": "Content-Type", "value": HEADERS["Content-Type"]},
                    {"name": "Content-Length", "value": str(len(stub["answer"].encode()))},
                ],
                "content": {"text": stub["answer"]},
            },
        }
        for stub in stubs
    ]
    options = {
        "confdir": scratch,
        "connection_strategy": "lazy",
        "server_replay": _written(scratch / "stubs.har", {"log": {"entries": entries}}),
        "server_replay_reuse": "true",
        "server_replay_ignore_content": "true",
        "server_replay_extra": "404",
    }
    settings = [word for name, value in options.items() for word in ("--set", f"{name}={value}")]
    return [tools / "mitmproxy/bin/mitmdump", "--quiet", "--mode", f"reverse:{upstream}@127.0.0.1:{PORT}", *settings]


RIVALS: dict[str, Callable[[Stubs, Path, Path], Command | None]] = {
    f"WireMock {_WIREMOCK}": wiremock,
    "Hoverfly": hoverfly,
    "mitmproxy": mitmproxy,
}
