import threading
from contextlib import ExitStack

import httpx
import pytest

from playact.server import create_app
from playact.server.listener import Listener, listen
from tests.server.notes import RULES


@pytest.fixture
def serve():
    """Starts a stand-in on a real port and gives a client for it."""
    with ExitStack() as stack:

        def start(rules=RULES, **settings):
            sock = listen("127.0.0.1", 0)
            url = f"http://127.0.0.1:{sock.getsockname()[1]}"
            listener = Listener(create_app(rules, **settings), sock)
            threading.Thread(target=listener.run, daemon=True).start()
            stack.callback(listener.stop)
            return stack.enter_context(httpx.Client(base_url=url, trust_env=False, verify=False, timeout=30))

        yield start


@pytest.fixture
def notes(serve):
    return serve()
