"""`playact record` and `playact serve` as a user runs them."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx


def playact(*arguments):
    return [sys.executable, "-m", "playact", *map(str, arguments)]


class Running:
    def __init__(self, process):
        self.process, self.output = process, process.stdout.readline()
        while not (found := re.search(r" at (http://127\.0\.0\.1:\d+)", self.output)):
            line = process.stdout.readline()
            assert line, self.output
            self.output += line
        self.url = found[1]
        self.client = httpx.Client(base_url=self.url, trust_env=False, timeout=30)

    def stop(self, how=signal.SIGINT):
        """Everything that it printed."""
        self.process.send_signal(how)
        self.output += self.process.stdout.read()
        self.process.wait()
        return self.output

    def refusals(self):
        journal = self.client.get("/_playact/sessions/default/journal").json()
        assert journal
        return [f"{call['method']} {call['path']}: {call['reason']}" for call in journal if call["source"] == "refused"]


@contextmanager
def running(*arguments, **options):
    command = playact(*arguments, "--port", 0)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options) as process:
        try:
            program = Running(process)
            with program.client:
                yield program
        finally:
            process.kill()
