"""The stand-in as an MCP server, on stdio or over streamable HTTP."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from starlette.types import Receive, Scope, Send

from playact.model.exchange import Call
from playact.server.faults import Dropped
from playact.server.mcp_guides import Guide
from playact.server.mcp_tools import RouteTool
from playact.server.operations import aliases, operations
from playact.server.problems import ProblemError, quoted
from playact.server.standin import StandIn

_INSTRUCTIONS = (
    "Each tool is one route of a REST API. Path and query parameters are arguments of their own, and the request "
    "body is the argument `body`. A call that is refused changes nothing, and its error says what is amiss."
)


def create_server(standin: StandIn) -> Server[Any]:
    offered = operations(standin.rules, standin.settings.best_effort)
    guide, known = Guide(standin.rules, offered), aliases(offered)
    tools = {op.name: RouteTool(op, guide) for op in offered}
    definitions = {name: tool.definition() for name, tool in tools.items()}
    credentials = standin.engine.placeholder_credentials()

    def place(ctx: ServerRequestContext[Any]) -> tuple[str, str]:
        """The session and the base of links: those of the HTTP request, if there is one."""
        scope: Mapping[str, Any] = ctx.request.scope if ctx.request else {}
        return scope.get("playact.session", "default"), scope.get("playact.base", "")

    async def list_tools(ctx: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        # An agent that looks at its tools and then gives up has a session too, with no changes.
        try:
            standin.sessions.open(place(ctx)[0])
        except ProblemError as problem:
            raise MCPError(types.INVALID_REQUEST, str(problem)) from None
        return types.ListToolsResult(tools=list(definitions.values()))

    async def call_tool(ctx: ServerRequestContext[Any], params: types.CallToolRequestParams) -> types.CallToolResult:
        if params.name not in known:
            raise MCPError(types.INVALID_PARAMS, f"There is no tool named {quoted(params.name)}.")
        operation, fixed = known[params.name]
        tool = tools[operation.name]
        arguments = tool.path_arguments(fixed) | (params.arguments or {})
        session, base = place(ctx)
        try:
            answer = await standin.acall(tool.call(arguments, credentials), session, base)
        except ProblemError as problem:
            route = tool.operation.route
            answer = standin.refuse(Call(route.method, route.path), problem, session)
        except Dropped:
            text = types.TextContent(text="The connection was closed without an answer.")
            return types.CallToolResult(content=[text], is_error=True)
        return tool.result(answer, arguments)

    return Server(
        "playact",
        version=version("playact"),
        instructions=_INSTRUCTIONS,
        get_tool_input_schema=lambda name: definitions[name].input_schema if name in definitions else None,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve_stdio(standin: StandIn) -> None:
    server = create_server(standin)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


class McpEndpoint:
    """Streamable HTTP, behind the stand-in's own guard. The scope names the session, so MCP keeps none of its own."""

    def __init__(self, standin: StandIn) -> None:
        self._server = create_server(standin)
        self._body_limit = standin.settings.limits.body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A manager for each request, because in-process clients and mounted apps run no lifespan to hold one.
        manager = StreamableHTTPSessionManager(
            self._server,
            json_response=True,
            stateless=True,
            security_settings=TransportSecuritySettings(enable_dns_rebinding_protection=False),
            max_request_body_size=self._body_limit,
        )
        async with manager.run():
            await manager.handle_request(scope, receive, send)
