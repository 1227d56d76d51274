"""Bytes on a socket, for what no HTTP client would send or show."""

import socket


def connect(client):
    return socket.create_connection((client.base_url.host, client.base_url.port), timeout=30)


def exchange(client, request):
    """All that the server sends until it closes the connection."""
    with connect(client) as sock:
        sock.sendall(request)
        return sock.makefile("rb").read()
