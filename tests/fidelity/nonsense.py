"""The same application in a language that nobody speaks, to see how much the learner leans on English names.

    GET /projects/1/tasks?sort=due_date  ->  GET /zofadus/1/kibamos?mupago=vadoki_gizuba

Each word of a name has one replacement, and plurals, case and separators stay. So `project_id` still resembles
`/projects`, as it would in any language, but nothing says that it is a key.
"""

import json
import re
from itertools import product
from random import Random
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.fidelity.agreement import scalars

_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*(?:-[A-Za-z0-9_]+)*")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_ADDRESS = re.compile(r"(?P<origin>\w+://[^/]*)?(?P<rest>\S*/\S*)")
_ORDER = re.compile(r"[-+]?\w+(?: (?:asc|desc))?", re.IGNORECASE)
_TOKEN = re.compile(r"[A-Za-z0-9]{20,}")
_SYLLABLES = ["".join(pair) for pair in product("bdfgkmpvz", "aiou")]
_LINKING = ("location", "content-location", "link", "next-page")


def _json_of(text):
    try:
        return json.loads(text)
    except ValueError:
        return None


def _member_names(value):
    match value:
        case dict():
            return {*value}.union(*map(_member_names, value.values()))
        case list():
            return set().union(*map(_member_names, value))
    return set()


def _is_form(content):
    return "x-www-form-urlencoded" in content.get("mimeType", "")


def _names_in(entries):
    """A path segment is data if a body has it as a value or it is a token. So is a name with several digits."""
    names, segments, values = set(), set(), set()
    for entry in entries:
        url, sent = urlsplit(entry["request"]["url"]), entry["request"].get("postData", {})
        pairs = parse_qsl(url.query, True) + (parse_qsl(sent.get("text", ""), True) if _is_form(sent) else [])
        bodies = [_json_of(content.get("text", "")) for content in (sent, entry["response"]["content"])]
        names |= _member_names(bodies) | {part for name, _ in pairs for part in _NAME.findall(name)}
        segments.update(url.path.split("/"))
        values |= scalars(bodies)
    found = names | {segment for segment in segments - values if not _TOKEN.fullmatch(segment)}
    return {name for name in found if _NAME.fullmatch(name) and sum(map(str.isdigit, name)) < 2}


def _singular(word):
    return re.sub("(?<=..)s$", "", re.sub("(?<=..)ies$", "ys", word.lower()))


class _Language:
    def __init__(self, names):
        words = sorted({_singular(word) for name in names for word in _WORD.findall(name)})
        # Drawn at random, because words that begin alike would look related.
        self._words = dict(zip(words, map("".join, Random(0).sample([*product(_SYLLABLES, repeat=3)], len(words)))))
        self._names = {name: _WORD.sub(lambda found: self._word(found[0]), name) for name in names}

    def _word(self, word):
        singular = _singular(word)
        new = self._words[singular] + "s" * (singular != word.lower())
        return new.upper() if word.isupper() else new.capitalize() if word.istitle() else new

    def _within(self, text):
        return _NAME.sub(lambda found: self._names.get(found[0], found[0]), text)

    def _pairs(self, query):
        return urlencode([(self._within(name), self._within(value)) for name, value in parse_qsl(query, True)])

    def _address(self, found):
        path, mark, query = found["rest"].partition("?")
        path = "/".join(self._names.get(segment, segment) for segment in path.split("/"))
        return (found["origin"] or "") + path + mark + self._within(query)

    def _value(self, value):
        """Values stay, unless they are an address, or a name as in an order or an error."""
        match value:
            case dict():
                return {self._value(name): self._value(member) for name, member in value.items()}
            case list():
                return list(map(self._value, value))
            case str() if address := _ADDRESS.fullmatch(value):
                return self._address(address)
            case str() if value in self._names or _ORDER.fullmatch(value):
                return self._within(value)
        return value

    def _content(self, content):
        text = content.get("text", "")
        if _is_form(content):
            return {"mimeType": content["mimeType"], "text": self._pairs(text)}
        body = _json_of(text)
        return content if body is None else content | {"text": json.dumps(self._value(body))}

    def _header(self, header):
        if header["name"].lower() not in _LINKING:
            return header
        return header | {"value": re.sub(r"[^<>\s]+", lambda found: self._value(found[0]), header["value"])}

    def _entry(self, entry):
        request, response = dict(entry["request"]), dict(entry["response"])
        address, mark, query = request["url"].partition("?")
        request |= {"url": self._value(address) + mark + self._pairs(query), "queryString": []}
        if "postData" in request:
            request["postData"] = self._content(request["postData"])
        response |= {
            "content": self._content(response["content"]),
            "headers": [*map(self._header, response["headers"])],
        }
        return entry | {"request": request, "response": response}

    def log(self, log):
        generated = {"_generated": self._value(log["_generated"])} if "_generated" in log else {}
        return log | generated | {"entries": list(map(self._entry, log["entries"]))}


def in_nonsense(material):
    language = _Language(_names_in(entry for log in material.recordings.values() for entry in log["entries"]))
    return material._make({name: language.log(log) for name, log in logs.items()} for logs in material)
