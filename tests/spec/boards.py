"""A toy application with boards. Each has a table and a wall of lanes, and a card has a rank in both."""

from playact.model.exchange import Answer
from tests.story import Story, make_answer
from tests.toy import NEW_TITLES, OLD_TITLES

CEILING, LEAST = 1_000_000, 1
BOARDS = (41, 42, 43)
KINDS = ("table", "wall")


def view_of(board, kind):
    return 2 * board + KINDS.index(kind)


def lanes_of(board):
    return [5 * board + number for number in range(3)]


def tidy(number):
    return int(number) if number == int(number) else number


class Boards:
    def __init__(self):
        self.cards, self.ranks, self.last = {}, {}, 0
        for number, title in enumerate(OLD_TITLES):
            self._add(BOARDS[number % 2], [{"title": title}])

    def __call__(self, call, body, now):
        found = self._answer(call.method, call.path.split("/")[1:], dict(call.query), body)
        return found if isinstance(found, Answer) else make_answer(200, found)

    def _answer(self, method, path, query, body):
        match method, path:
            case "GET", ["boards"]:
                return [{"id": board, "name": f"Board {board}"} for board in BOARDS]
            case "GET", ["boards", board, "views"]:
                return [self._view(int(board), kind) for kind in KINDS]
            case "GET", ["boards", board, "views", view, "cards"]:
                return self._listed(int(board), KINDS[int(view) % 2], query)
            case "GET", ["cards"]:
                return [self._shown(card) for card in self.cards.values()]
            case "GET", ["cards", card]:
                return self._shown(self.cards[int(card)])
            case "POST", ["boards", board, "cards"]:
                return make_answer(201, [self._shown(card) for card in self._add(int(board), body)])
            case "PATCH", ["cards", card]:
                return self._shown(self._edit(self.cards[int(card)], body))
            case "POST", ["cards", card, "place"]:
                self._place(self.cards[int(card)], KINDS[body["view_id"] % 2], body["rank"])
                return make_answer(204)
            case "POST", ["boards", _, "lanes", lane, "cards"]:
                self.cards[body["card_id"]]["lane_id"] = int(lane)
                return make_answer(204)
        raise AssertionError(path)

    def _view(self, board, kind):
        first, _, last = lanes_of(board) if kind == "wall" else (0, 0, 0)
        return {"id": view_of(board, kind), "board_id": board, "kind": kind, "new_lane_id": first, "end_lane_id": last}

    def _shown(self, card, kind=""):
        lane = card["lane_id"] if kind == "wall" else 0
        return card | {"lane_id": lane, "rank": self.ranks[card["id"], kind] if kind else 0}

    def _ordered(self, board, kind):
        own = [card for card in self.cards.values() if card["board_id"] == board and (card["id"], kind) in self.ranks]
        return sorted(own, key=lambda card: self.ranks[card["id"], kind])

    def _listed(self, board, kind, query):
        cards = [self._shown(card, kind) for card in self._ordered(board, kind)]
        if kind == "table":
            return cards
        wanted, lanes = query.get("q", "").lower(), []
        for lane, name in zip(lanes_of(board), ("New", "Begun", "Ended")):
            own = [card for card in cards if card["lane_id"] == lane and wanted in card["title"].lower()]
            page = own[: int(query.get("limit", 20))]
            lanes.append({"id": lane, "name": name, "view_id": view_of(board, kind), "count": len(own), "cards": page})
        return lanes

    def _add(self, board, items):
        made = []
        for item in items:
            self.last += 1
            made.append({"id": self.last, "board_id": board, "lane_id": lanes_of(board)[0], "shut": False, **item})
        for kind in KINDS:
            lowest = min((self.ranks[card["id"], kind] for card in self._ordered(board, kind)), default=None)
            for number, card in enumerate(made, 1):
                self.ranks[card["id"], kind] = tidy(lowest / (len(made) + 1) * number) if lowest else 4096 * card["id"]
        self.cards |= {card["id"]: card for card in made}
        return made

    def _edit(self, card, changes):
        turned = changes.get("shut", card["shut"]) != card["shut"]
        card |= changes
        if turned:
            card["lane_id"] = lanes_of(card["board_id"])[2 if card["shut"] else 0]
        return card

    def _place(self, card, kind, rank):
        self.ranks[card["id"], kind] = rank
        cards = self._ordered(card["board_id"], kind)
        ranks = [0, *(self.ranks[other["id"], kind] for other in cards), CEILING]
        if rank < LEAST:
            self._share(cards, kind, 0, CEILING / len(cards))
        elif len(level := [other for other in cards if self.ranks[other["id"], kind] == rank]) > 1:
            below, above = max(r for r in ranks if r < rank), min(r for r in ranks if r > rank)
            self._share(level, kind, below, (above - below) / (len(level) + 1))

    def _share(self, cards, kind, start, step):
        for number, card in enumerate(cards, 1):
            self.ranks[card["id"], kind] = tidy(start + step * number)


def cards_in(board, kind, query=""):
    return f"/boards/{board}/views/{view_of(board, kind)}/cards{query}"


def add(board, *titles):
    return f"/boards/{board}/cards", [{"title": title} for title in titles]


def place(card, board, kind, rank):
    return f"/cards/{card}/place", {"view_id": view_of(board, kind), "rank": rank}


def move(card, board, lane):
    return f"/boards/{board}/lanes/{lanes_of(board)[lane]}/cards", {"card_id": card}


def recorded():
    """Odd cards are on the first board, and even ones on the second. Every write is followed by a read of all views."""
    story = Story(Boards())

    def look(*boards):
        story.read("/cards", *(cards_in(board, kind) for board in boards or BOARDS for kind in KINDS))

    story.read("/boards", *(f"/boards/{board}/views" for board in BOARDS), *(f"/cards/{n}" for n in range(1, 9)))
    look()
    for call in (
        *(
            add(41, *NEW_TITLES[:2]),
            add(42, NEW_TITLES[2]),
            add(43, *NEW_TITLES[3:]),
            add(42, "Oil hinges", "Sow peas"),
        ),
        *(move(1, 41, 1), move(4, 42, 1), move(3, 41, 1), move(6, 42, 1), move(3, 41, 0)),
        *(place(1, 41, "table", 3000), place(2, 42, "wall", 700), place(3, 41, "wall", 90), place(4, 42, "table", 50)),
        *(place(5, 41, "table", 3000), place(6, 42, "wall", 0), place(7, 41, "wall", 1)),
    ):
        story.post(*call)
        look()
    edits = [(1, True), (2, True), (4, False), (1, False), (5, True), (6, False), (2, False), (5, True), (8, True)]
    for number, (card, shut) in enumerate(edits):
        story.patch(f"/cards/{card}", {"shut": shut, "title": f"Errand {number}"})
        look()
    for query in ("?q=errand", "?q=pond", "?limit=1", "?limit=2", "?q=o&limit=1"):
        story.read(cards_in(41, "wall", query), cards_in(42, "wall", query))
    return story
