"""The members that a client may send: how it makes up a value, and what the application stores of it."""

import string

from tests.generated.words import KEYWORDS, PEOPLE, PROSE, jumbled, random_token


class Field:
    """With `tidies`, the application changes what it is sent. With `repeats`, a value may be sent again."""

    names = ()
    defaults = (None,)
    required = unique = tidies = repeats = False

    def __init__(self, rng, name):
        self.name, self.default = name, rng.choice(self.defaults)

    def sample(self, rng):
        raise NotImplementedError

    def accepts(self, value):
        return True

    def store(self, value):
        return value


class Title(Field):
    names = ("title", "name", "name", "subject", "headline", "caption", "display_name")
    required = True

    def sample(self, rng):
        return " ".join(rng.sample(PROSE, rng.choice((2, 2, 3)))).capitalize()


class Text(Field):
    names = ("description", "body", "notes", "summary", "remarks", "long_text")
    defaults = (None, "")

    def sample(self, rng):
        return " ".join(rng.sample(PROSE, rng.randint(4, 6))).capitalize() + "."


class Number(Field):
    names = ("quantity", "capacity", "weight", "unit_price", "minutes", "points", "seats")
    defaults = (0, 0, 1, 10)

    def sample(self, rng):
        return rng.randint(11, 900)


class Flag(Field):
    names = ("active", "is_public", "urgent", "billable", "verified")
    defaults = (False, False, True)
    repeats = True

    def sample(self, rng):
        return rng.random() < 0.5


class Choice(Field):
    names = ("status", "kind", "tier", "stage", "level")
    repeats = True
    SETS = (("draft", "review", "live"), ("LOW", "NORMAL", "HIGH"), ("basic", "plus", "pro"), ("new", "on_hold", "won"))

    def __init__(self, rng, name):
        self.name, self.options = name, rng.choice(self.SETS)
        self.default = rng.choice(self.options)

    def sample(self, rng):
        return rng.choice(self.options)


class Day(Field):
    names = ("due_on", "start_date", "expires", "deadline")

    def sample(self, rng):
        return f"{rng.randint(2041, 2043)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"


class Email(Field):
    names = ("email", "contact_email", "reply_to")
    required = unique = True

    def __init__(self, rng, name):
        super().__init__(rng, name)
        self.tidies = rng.random() < 0.6

    def sample(self, rng):
        first, second = rng.sample(PEOPLE, 2)
        return f"{first.capitalize()}.{second}{rng.randint(1, 99)}@example.org"

    def store(self, value):
        return value.lower() if self.tidies else value


class Code(Field):
    names = ("sku", "barcode", "external_ref", "plate")

    def __init__(self, rng, name):
        super().__init__(rng, name)
        self.tidies = rng.random() < 0.6

    def sample(self, rng):
        return f"{random_token(rng, string.ascii_lowercase, 3)}-{rng.randint(100, 999)}"

    def store(self, value):
        return value.upper() if self.tidies else value


class Trimmed(Field):
    names = ("nickname", "contact_name", "signed_by")
    defaults = (None, "")
    tidies = True

    def sample(self, rng):
        return " " * rng.randint(1, 2) + " ".join(rng.sample(PEOPLE, 2)).title() + " " * rng.randint(1, 2)

    def store(self, value):
        return value.strip()


class Money(Field):
    """Sent as a number, and shown as text with two decimals."""

    names = ("price", "fee", "budget")
    defaults = (None, "0.00")
    tidies = True

    def sample(self, rng):
        return rng.randint(2, 400) + 0.5

    def store(self, value):
        return f"{value:.2f}"


class Colour(Field):
    names = ("color", "accent")
    defaults = (None, "", "cccccc")
    tidies = True

    def sample(self, rng):
        return "#" + random_token(rng, "0123456789abcdef", 6)

    def store(self, value):
        return value.removeprefix("#")


class Keywords(Field):
    names = ("keywords", "traits", "aliases")
    defaults = ([],)

    def __init__(self, rng, name):
        super().__init__(rng, name)
        self.tidies = rng.random() < 0.5

    def sample(self, rng):
        words = jumbled(rng, KEYWORDS)
        return words + words[:1] * self.tidies

    def store(self, value):
        return sorted(set(value)) if self.tidies else value


class Settings(Field):
    names = ("metadata", "options", "extra")
    defaults = (None, {})

    def sample(self, rng):
        return {"desk": rng.choice(PEOPLE), "shelf": f"{rng.choice('ABCDEF')}{rng.randint(1, 40)}"}


EXTRAS = (Number, Number, Flag, Flag, Choice, Choice, Day, Email, Code, Trimmed, Money, Colour, Keywords, Settings)
