"""An application's MCP tools as a function, for call sequences that answer everyday requests."""

import json
from pathlib import Path

from tests.server.test_mcp import in_process, use


def requests_of(application):
    return (Path(__file__).with_name("everyday") / f"{application}.txt").read_text("utf-8").splitlines()


class ToolError(Exception):
    """A call that playact refused, or that the application rejects."""


class Tools:
    def __init__(self, rules, **settings):
        self.server, self.guessed = in_process(rules, **settings), set()

    def __call__(self, tool, body=None, **arguments):
        result = use(self.server, tool, arguments if body is None else {**arguments, "body": body})
        if result.is_error:
            raise ToolError(f"{tool}: {result.content[0].text}")
        if result.meta["playact/source"] == "approximate":
            self.guessed.add(tool)
        text = result.content[0].text
        return None if text.startswith("HTTP ") else json.loads(text)
