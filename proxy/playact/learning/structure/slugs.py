"""How an application spells accents and signs in its slugs, from every slug that it shows."""

from __future__ import annotations

import re
import unicodedata
from itertools import product

from playact.learning.evidence import Resource, spread

_SIGNS = (" ", "", "and", " and ", "at", " at ")
_ACCENTS = ("plain", "kept", "", " ")
# Every combination of spellings is tried, so a text may bring only a few new signs.
_MOST_NEW_GROUPS = 3


def _slug(text: str, spelled: dict[str, str]) -> str:
    letters = []
    for character in text.lower():
        how = spelled.get(_group(character), character) if _group(character) else character
        plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
        letters.append({"plain": plain, "kept": character}.get(how, how))
    return re.sub(r"[ -]+", "-", "".join(letters).strip(" -"))


def _group(character: str) -> str:
    """Accented letters are all spelled one way, and each sign its own. Empty for what needs no spelling."""
    if character.isascii():
        return "" if character.isalnum() or character in " -" else character
    return "accents" if unicodedata.normalize("NFKD", character)[0].isascii() and character.isalpha() else character


def _pairs(resources: list[Resource]) -> set[tuple[str, str]]:
    """Texts and slugs that stand in one entity and begin alike."""
    pairs: set[tuple[str, str]] = set()
    for occurrence in (
        s for resource in resources for entity in spread(resource.entities, 200) for s in spread(entity.occurrences, 6)
    ):
        texts = [leaf for _, leaf in occurrence.own_leaves if type(leaf) is str and 3 < len(leaf) < 200]
        slugs = [text for text in texts if re.fullmatch(r"[\w-]+", text) and text.islower()]
        pairs.update(
            (text, s.replace("_", "-")) for s in slugs for text in texts if text != s and text[:3].lower() == s[:3]
        )
    return pairs


def learn_slugs(resources: list[Resource]) -> dict[str, str]:
    pairs = _pairs(resources)
    spelled: dict[str, str] = {}
    for text, slug in sorted(pairs, key=lambda pair: (len(_groups(pair[0])), pair)):
        groups = sorted(_groups(text) - spelled.keys())
        if not 0 < len(groups) <= _MOST_NEW_GROUPS:
            continue
        ways = [_ACCENTS if group == "accents" else (*_SIGNS, group) for group in groups]
        options = (dict(zip(groups, choice)) for choice in product(*ways))
        others = [pair for pair in pairs if _groups(pair[0]) <= {*groups, *spelled} and _groups(pair[0]) & set(groups)]
        fitting = [option for option in options if _slug(text, spelled | option) == slug]
        spelled |= max(fitting, key=lambda o: sum(_slug(t, spelled | o) == s for t, s in others), default={})
    return dict(sorted(spelled.items()))


def _groups(text: str) -> set[str]:
    return set(map(_group, text.lower())) - {""}
