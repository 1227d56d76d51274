"""A throwaway Gitea on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

USER, PASSWORD = "owner", "Throwaway-7-password"
INSTALLED = Path(__file__).parents[2] / "build" / "gitea" / "bin"
NOBODY = 65534
SETTINGS = """
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
GRACEFUL_HAMMER_TIME = 1s
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[indexer]
ISSUE_INDEXER_TYPE = db
[cron.update_checker]
ENABLED = false
[log]
LEVEL = warn
"""


class Gitea:
    def __init__(self, home):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url, self._home = f"http://127.0.0.1:{port}", home
        program = shutil.which("gitea") or shutil.which("gitea", path=INSTALLED)
        assert program, "run .ci/programs first"
        (home / "app.ini").write_text(SETTINGS.format(port=port))
        # Gitea refuses to run as root, and another user may not be able to reach the checkout.
        self._command = [shutil.copy(program, home / "gitea"), "--work-path", home, "--config", home / "app.ini"]
        self._as = {"cwd": home, "env": {"PATH": os.environ["PATH"], "HOME": str(home), "USER": "git"}}
        if os.geteuid() == 0:
            self._as |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            for path in (home, home / "app.ini"):
                os.chown(path, NOBODY, NOBODY)
        self._run("migrate")
        account = ["--username", USER, "--password", PASSWORD, "--email", "owner@example.com"]
        self._run("admin", "user", "create", "--admin", "--must-change-password=false", *account)

    def _run(self, *arguments):
        subprocess.run([*self._command, *arguments], check=True, **self._as)

    @contextmanager
    def running(self, *, keep):
        """Without `keep`, the database goes back to what it was, so that the next run starts alike."""
        database = self._home / "data" / "gitea.db"
        before = database.read_bytes()
        with subprocess.Popen([*self._command, "web"], **self._as) as process:
            try:
                self._wait_for(process)
                yield
            finally:
                process.terminate()
        if not keep:
            database.write_bytes(before)

    def _wait_for(self, process):
        deadline = time.monotonic() + 120
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if httpx.get(f"{self.url}/api/healthz", trust_env=False).is_success:
                    return
            time.sleep(0.2)
        raise AssertionError("Gitea did not start")


@contextmanager
def installed():
    with tempfile.TemporaryDirectory() as home:
        yield Gitea(Path(home))
