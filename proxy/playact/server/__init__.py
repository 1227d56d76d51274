"""The stand-in as clients meet it: sessions, the wire, the control API, MCP and the inspector."""

from playact.server.app import create_app
from playact.server.faults import Dropped
from playact.server.sessions import SessionError
from playact.server.settings import Settings
from playact.server.standin import StandIn

__all__ = ["Dropped", "SessionError", "Settings", "StandIn", "create_app"]
