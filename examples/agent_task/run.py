"""Starts a stand-in for Vikunja, gives the agent a session, and grades it. Exits with 1 if a criterion is not met."""

import asyncio
import os
import re
import secrets
import subprocess
import sys
from contextlib import contextmanager

import httpx
from agent import TASK, solve
from grader import grade

SESSION = "attempt-1"


@contextmanager
def stand_in(token):
    command = [sys.executable, "-m", "playact", "serve", "vikunja", "--port", "0", "--clock", "2030-01-31T12:00:00Z"]
    environment = os.environ | {"PLAYACT_CONTROL_TOKEN": token}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+", line)))
        finally:
            server.terminate()


def main():
    # The agent never gets this token, so it can neither read its grade nor replace the state.
    token = secrets.token_urlsafe()
    with stand_in(token) as url:
        control = httpx.Client(base_url=f"{url}/_playact", headers={"Authorization": f"Bearer {token}"})
        control.post(f"/sessions/{SESSION}/reset").raise_for_status()
        print(TASK)
        asyncio.run(solve(f"{url}/_playact/s/{SESSION}/_playact/mcp"))
        criteria = grade(control.get(f"/sessions/{SESSION}/changes").raise_for_status().json())
    for criterion, met in criteria.items():
        print("pass" if met else "FAIL", criterion)
    return 0 if all(criteria.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
