"""How an application spells accents and signs in its slugs, from every slug that it shows."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict

from playact.learn.evidence import Kind, spread
from playact.learn.lives import own_leaves

_SIGNS = (" ", "", "and", " and ", "at", " at ")
_ACCENTS = ("plain", "kept", "", " ")


def _slug(text: str, spelled: dict[str, str]) -> str:
    letters = []
    for character in text.lower():
        how = spelled.get(_group(character), character) if _group(character) else character
        plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
        letters.append({"plain": plain, "kept": character}.get(how, how))
    return re.sub(r"[ -]+", "-", "".join(letters).strip(" -"))


def _group(character: str) -> str:
    if character.isascii():
        return "" if character.isalnum() or character in " -" else character
    return "accents" if unicodedata.normalize("NFKD", character)[0].isascii() and character.isalpha() else character


def learn_slugs(kinds: list[Kind]) -> dict[str, str]:
    pairs: set[tuple[str, str]] = set()
    for sighting in (s for kind in kinds for entity in spread(kind.entities, 200) for s in spread(entity.sightings, 6)):
        texts = [leaf for _, leaf in own_leaves(sighting) if type(leaf) is str and 3 < len(leaf) < 200]
        slugs = [text for text in texts if re.fullmatch(r"[\w-]+", text) and text.islower()]
        pairs.update(
            (text, s.replace("_", "-")) for s in slugs for text in texts if text != s and text[:3].lower() == s[:3]
        )
    spelled: dict[str, str] = {}
    for _ in range(3):
        options: dict[str, list[set[str]]] = defaultdict(list)
        for text, slug in sorted(pairs):
            groups = {_group(character) for character in text.lower()} - {"", *spelled}
            if len(groups) == 1:
                group = groups.pop()
                ways = _ACCENTS if group == "accents" else (*_SIGNS, group)
                if fitting := {way for way in ways if _slug(text, spelled | {group: way}) == slug}:
                    options[group].append(fitting)
        for group, found in options.items():
            ways = _ACCENTS if group == "accents" else (*_SIGNS, group)
            if (way := next((way for way in ways if all(way in fitting for fitting in found)), None)) is not None:
                spelled[group] = way
    return dict(sorted(spelled.items()))
