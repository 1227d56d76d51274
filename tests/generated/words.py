"""Invented names and values. Each kind of value has its own words, so that one never matches another by chance."""

import string
import uuid

NOUNS = """account album asset board booking campaign category channel company contract course customer delivery device
    entry event folder gallery invoice lesson library machine meeting order parcel policy product recipe report room
    route sensor shipment station story supplier survey team ticket vehicle venue warehouse batch box address
    work_order price_list time_slot""".split()  # noqa: SIM905
LABEL_NOUNS = ("label", "tag", "topic", "genre", "skill", "badge")
PROSE = """amber basalt cedar dune ember fjord glacier hazel indigo juniper kelp lagoon mango nectar opal prairie quartz
    raven sierra tundra umber violet willow xenon yarrow zephyr anchor beacon comet dolphin falcon ginger heron iris
    jasmine kiwi lotus maple nutmeg otter""".split()  # noqa: SIM905
KEYWORDS = ("bulky", "cheap", "dusty", "early", "fragile", "heavy", "local", "manual", "noisy", "rare", "spare", "wet")
PEOPLE = ("ada", "bo", "cyra", "dev", "eli", "fay", "gus", "hana", "ivo", "jun", "kai", "lea", "mo", "nia", "oz", "pia")
ALPHABETS = (string.ascii_letters + string.digits, string.ascii_lowercase + string.digits, "0123456789abcdef")


def plural(noun):
    if noun.endswith("y") and noun[-2] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch")) else "s")


def camel(name):
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


def pascal(name):
    return "".join(word.capitalize() for word in name.split("_"))


def kebab(name):
    return name.replace("_", "-")


def slug(text):
    return "-".join(text.lower().split())


def random_uuid(rng):
    return str(uuid.UUID(int=rng.getrandbits(128), version=4))


def random_token(rng, alphabet, length):
    return "".join(rng.choices(alphabet, k=length))


def jumbled(rng, ordered):
    """Three of the values, in an order that is neither theirs nor its reverse."""
    low, middle, high = sorted(rng.sample(range(len(ordered)), 3))
    return [ordered[place] for place in rng.choice(((middle, high, low), (high, low, middle), (middle, low, high)))]
