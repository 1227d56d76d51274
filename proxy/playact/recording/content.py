"""The bytes of a body, from the many ways in which recorders store one."""

from __future__ import annotations

import base64
import json
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from urllib.parse import unquote_plus, urlencode

import brotli  # type: ignore[import-untyped]

from playact.model.bodies import header_parameters, is_json
from playact.model.exchange import media_type
from playact.model.jsontext import Json
from playact.recording.files import GZIP_MAGIC, Allowance, HarFile

_STEP = 2**20
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x80-\x9f]")
_CHUNKS = re.compile(r'\[\s*"[A-Za-z0-9+/=]+"(?:\s*,\s*"[A-Za-z0-9+/=]*")*\s*\]')
_BINARY = re.compile(r"(?:image|audio|video|font)/(?!svg)|application/(?:octet-stream|pdf|zip|gzip|wasm|.*font)")


def is_binary(content_type: str) -> bool:
    return bool(_BINARY.match(media_type(content_type)))


def stored_body(stored: Mapping[str, Json], content_type: str, coding: str, har: HarFile) -> bytes | None:
    """The body in a `content` or `postData` object, or None if it holds none that can be read.

    Labels are believed only where the bytes bear them out: many recorders decode a body and keep its labels.
    """
    text = stored.get("text")
    side_file = stored.get("_file") or stored.get("_sha1")
    if not text and isinstance(side_file, str):
        data = har.side_file(side_file)
    elif isinstance(text, dict | list):
        data = json.dumps(text, separators=(",", ":")).encode()
    elif isinstance(text, str):
        data = _from_text(text, stored, content_type, coding)
    else:
        data = None
    return data and decompress(data, coding, har.allowance)


def _from_text(text: str, stored: Mapping[str, Json], content_type: str, coding: str) -> bytes:
    in_base64 = str(stored.get("encoding") or stored.get("_encoding")).lower() == "base64"
    # Polly.JS stores a binary or compressed body as a JSON array of its chunks.
    packed = in_base64 or coding or stored.get("_isBinary") or is_binary(content_type)
    try:
        if packed and _CHUNKS.fullmatch(text):
            decode: Callable[[str], bytes] = _from_base64 if in_base64 else bytes.fromhex
            data = b"".join(map(decode, json.loads(text)))
            # An array of hex ids is also just JSON.
            if not is_json(content_type) or _unpacks(data, coding) or data[:1] in (b"{", b"["):
                return data
        elif in_base64 and text not in ("true", "null"):
            return _from_base64(text)
        elif stored.get("_isBinary"):
            return bytes.fromhex(text)
    except ValueError:
        pass
    return text_bytes(text, content_type, stored.get("size"))


def _from_base64(text: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        unwrapped = text.replace("\r", "").replace("\n", "")
        return base64.b64decode(unwrapped + "=" * (-len(unwrapped) % 4), validate=True)


def text_bytes(text: str, content_type: str, size: Json = None) -> bytes:
    """The bytes that a recorder showed as this text. `size` is their number, where the recorder gives it."""
    usual = text.encode(errors="replace")
    if size == len(usual) or (text.isascii() and "utf-16" not in content_type.lower()):
        return usual
    try:
        raw = text.encode("latin-1")
    except UnicodeEncodeError:
        pass
    else:
        # Firefox stores bytes one to a character.
        if is_binary(content_type) or (_CONTROL.search(text) and not is_json(content_type)):
            return raw
        if size == len(raw) and raw.decode(errors="ignore").encode() == raw and not text.isascii():
            return raw
    charset = "" if is_json(content_type) else header_parameters(content_type).get("charset")
    try:
        return text.encode(charset or "utf-8")
    except (LookupError, ValueError):
        return usual


def _unpacks(data: bytes, coding: str) -> bool:
    return bool(coding) and (data.startswith(_ZSTD_MAGIC) or bool(_first_bytes(data, coding)))


def _first_bytes(data: bytes, coding: str) -> bytes:
    try:
        if "br" in coding:
            return bytes(brotli.Decompressor().process(data, output_buffer_limit=1))
        return zlib.decompressobj(_window_bits(data)).decompress(data, 1)
    except (zlib.error, brotli.error):
        return b""


def decompress(data: bytes, coding: str, allowance: Allowance) -> bytes | None:
    """Undoes a Content-Encoding. Plain data comes back as it is; None is compressed data that cannot be read."""
    for name in reversed(coding.replace(" ", "").split(",")):
        unpacked = None
        if name == "br":
            unpacked = _unbrotli(data, allowance)
        elif name == "deflate" or (name in ("gzip", "x-gzip") and data.startswith(GZIP_MAGIC)):
            unpacked = _inflate(data, allowance)
        if unpacked is not None:
            data = unpacked
        elif ("gzip" in name and data.startswith(GZIP_MAGIC)) or (name == "zstd" and data.startswith(_ZSTD_MAGIC)):
            return None
    return data


def _window_bits(data: bytes) -> int:
    """gzip and zlib announce themselves; some servers send `deflate` with no header."""
    return 32 + zlib.MAX_WBITS if data.startswith((GZIP_MAGIC, b"\x78")) else -zlib.MAX_WBITS


def _inflate(data: bytes, allowance: Allowance) -> bytes | None:
    inflater = zlib.decompressobj(_window_bits(data))

    def chunks(rest: bytes) -> Iterator[bytes]:
        while not inflater.eof and (chunk := inflater.decompress(rest, _STEP)):
            yield chunk
            rest = inflater.unconsumed_tail

    try:
        unpacked = allowance.gather(chunks(data))
    except zlib.error:
        return None
    return unpacked if inflater.eof else None


def _unbrotli(data: bytes, allowance: Allowance) -> bytes | None:
    decompressor = brotli.Decompressor()

    def chunks(rest: bytes) -> Iterator[bytes]:
        while not decompressor.is_finished() and (chunk := decompressor.process(rest, output_buffer_limit=_STEP)):
            yield chunk
            rest = b""

    try:
        unpacked = allowance.gather(chunks(data))
    except brotli.error:
        return None
    # Brotli has no signature, and a plain digit or two can pass for an empty stream.
    return unpacked if unpacked and decompressor.is_finished() else None


def form_body(params: list[Mapping[str, Json]], content_type: str) -> tuple[bytes, str]:
    """A form that was stored as `params` alone, and the Content-Type that goes with it."""
    fields = [(_text(param.get("name")), _text(param.get("value"))) for param in params]
    if media_type(content_type) != "multipart/form-data":
        # Chrome leaves params percent-encoded; others decode them.
        texts = [text for field in fields for text in field]
        encoded = all(re.fullmatch(r"(?:[\w.*~+!'()-]|%[0-9A-F]{2})*", text, re.ASCII) for text in texts)
        if encoded and any("%" in text for text in texts):
            fields = [(unquote_plus(name), unquote_plus(value)) for name, value in fields]
        return urlencode(fields).encode(), content_type or "application/x-www-form-urlencoded"
    boundary = header_parameters(content_type).get("boundary") or "recorded-form-boundary"
    body = ""
    for (name, value), param in zip(fields, params):
        body += f'--{boundary}\r\nContent-Disposition: form-data; name="{_quoted(name)}"'
        if param.get("fileName") is not None:
            body += f'; filename="{_quoted(_text(param["fileName"]))}"'
        if param.get("contentType"):
            body += f"\r\nContent-Type: {_quoted(_text(param['contentType']))}"
        body += f"\r\n\r\n{value}\r\n"
    return f"{body}--{boundary}--\r\n".encode(), f"multipart/form-data; boundary={boundary}"


def _text(value: Json) -> str:
    if value is None:
        return ""
    return value.encode(errors="replace").decode() if isinstance(value, str) else json.dumps(value)


def _quoted(name: str) -> str:
    return name.replace('"', "%22").replace("\r", "%0D").replace("\n", "%0A")
