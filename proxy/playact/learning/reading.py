"""A reading: the structural choices under which recordings are learned.

Each stage takes the likeliest course unless the reading has a choice that says otherwise, so the empty reading is the
likeliest one. `readings.py` searches for better ones.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from playact.model.hints import NO_HINTS, Hints

# parameter: the path segment `subject`, after the segments `place`, is a key and no literal
# packed:    the query parameter `subject` of the route `place` is an object, whose members are parameters
# aside:     the calls of the route `place` that send the parameter `subject` are learned apart from the others
# envelope:  the object at the location `subject` in the answers of `place` is no entity, though it has a key
# key:       the objects in the answers of `place`, or at one location in them, have the key `subject`
# template:  the paths that fit the template `subject` have its parameters and literals; `place` is who says so
# apart:     the objects at the location `subject` in the answers of `place` are of a type of their own
# view:      the member at `subject` in the answers of `place` is not the field of that name that other answers show
# stored:    the field `subject` of the type `place` is set by writes, though some rule seems to derive it
# plain:     the objects at the location `subject` in the answers of `place` are part of the value around them
Topic = Literal["plain", "stored", "parameter", "template", "packed", "aside", "envelope", "key", "apart", "view"]


@dataclass(frozen=True, order=True)
class Choice:
    topic: Topic
    place: str
    subject: str


@dataclass(frozen=True)
class Reading:
    choices: frozenset[Choice] = frozenset()
    hints: Hints = field(default=NO_HINTS, compare=False)

    def subjects(self, topic: Topic, place: str) -> list[str]:
        return sorted(choice.subject for choice in self.choices if (choice.topic, choice.place) == (topic, place))

    def says(self, topic: Topic, place: str, subject: str) -> bool:
        return Choice(topic, place, subject) in self.choices
