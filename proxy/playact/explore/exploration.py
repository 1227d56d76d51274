"""Rounds of asking, learning and checking, and the clearing up after them.

ask the open questions -> read everything -> learn -> a new random sequence on both sides
-> its differences and the new rules' gaps are the next questions
"""

from __future__ import annotations

import math
import random
import threading
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from playact.errors import PlayactError
from playact.explore.actor import Actor
from playact.explore.catalogue import Catalogue
from playact.explore.clearing import changes_between, leftovers
from playact.explore.client import Client
from playact.explore.coverage import coverage_of
from playact.explore.credentials import choose_credentials
from playact.explore.entrance import enter
from playact.explore.experiments import Experiments
from playact.explore.instance import Instance, InstanceLost
from playact.explore.inventory import Inventory
from playact.explore.questions import Ask, Question, first_questions, open_questions
from playact.explore.recorded import recorded_operations
from playact.explore.report import Ending, Report
from playact.explore.timing import Stop, Timer
from playact.explore.trials import judge
from playact.learning import learn_rules
from playact.model.exchange import Answer, Exchange, Recording
from playact.model.hints import NO_HINTS, Hints
from playact.model.limits import Limits
from playact.model.ruleset import RuleSet
from playact.recording.origins import moved
from playact.recording.scrubbing import scrub_recordings
from playact.recording.upstream import Upstream
from playact.recording.writer import HarWriter

# The shares of the time that is left which a round may spend. Learning takes longer than calling, so the recording
# grows only as far as can be learned, and the first round finds out how far that is.
_ASKING_SHARE, _LEARNING_SHARE = 0.3, 0.55
# A description brings so many routes and types that each exchange costs more to learn.
_FIRST_EXCHANGES, _FIRST_DESCRIBED = 900, 250
_CLEARING_SHARE = 0.08
_TRIAL_CALLS = 120
_CLEARING_SECONDS = 120.0
# A question that this many rounds have left open is one that the rule language cannot answer.
_MOST_ROUNDS = 3


@dataclass(frozen=True)
class Settings:
    url: str
    output: Path
    writes: bool = False
    headers: Mapping[str, str] = field(default_factory=dict)
    seconds: float = 300.0
    force: bool = False
    seed: int | None = None
    limits: Limits = field(default_factory=Limits)
    hints: Hints = NO_HINTS


def explore(recordings: Sequence[Recording], settings: Settings, timer: Timer) -> Report:
    """`recordings` still hold their credentials. Raises PlayactError if the exploration cannot start."""
    ends = time.monotonic() + settings.seconds * (1 - _CLEARING_SHARE)
    upstream = Upstream(settings.url, settings.limits, "URL")
    instance = Instance(upstream, choose_credentials(settings.headers, recordings), settings.writes, timer)
    try:
        scrubbed = scrub_recordings(recordings)
        rules = learn_rules(scrubbed, timer.tell, settings.hints)
        recorded = list(recorded_operations(rules, scrubbed))
        catalogue = Catalogue(recorded, settings.hints.description, upstream.base_path, settings.writes)
        client = Client(instance, catalogue, Inventory({name: type.key for name, type in rules.types.items()}))
        return _Exploration(client, recordings, rules, settings, timer, ends).run()
    finally:
        instance.close()


class _Exploration:
    def __init__(
        self, client: Client, given: Sequence[Recording], rules: RuleSet, settings: Settings, timer: Timer, ends: float
    ) -> None:
        self._client, self._instance, self._catalogue = client, client.instance, client.catalogue
        self._given, self._rules, self._settings, self._timer, self._ends = given, rules, settings, timer, ends
        self._learned_from = list(given)
        self._chance = random.Random(settings.seed)
        self._actor = Actor(client, self._chance)
        self._experiments = Experiments(client, self._actor, self._chance)
        self._asked: Counter[Question] = Counter()
        self._report = Report(avoided=client.catalogue.avoided)
        self._start: dict[str, Answer] = {}
        self._learning_seconds = 0.0
        self._most_exchanges = 0

    def run(self) -> Report:
        report, instance = self._report, self._instance
        try:
            self._timer.allow(max(self._left(), _CLEARING_SECONDS))
            enter(self._client)
        except Stop:
            if self._timer.interrupted:
                raise KeyboardInterrupt from None
            raise PlayactError(f"{instance.origin}: asks for a longer pause than --seconds allows") from None
        writer = instance.writer = HarWriter(self._settings.output, instance.origin, force=self._settings.force)
        try:
            try:
                with suppress(Stop):
                    report.ending = self._rounds()
            except InstanceLost:
                raise
            except Exception:
                self._clear_up()
                raise
            self._clear_up()
        except InstanceLost as error:
            report.ending, report.error = "lost", str(error)
        except KeyboardInterrupt:
            self._timer.interrupt()
        finally:
            writer.finish()
        if self._timer.interrupted and report.ending != "lost":
            report.ending = "interrupted"
        report.calls, report.written, report.questions = instance.calls, len(writer), len(self._asked)
        report.made, report.left = len(self._client.inventory.made), leftovers(self._client)
        if self._settings.hints.description:
            report.coverage = coverage_of(self._rules, self._given, self._learned_from, self._client)
        return report

    def _left(self) -> float:
        return self._ends - time.monotonic()

    def _tell(self, doing: str) -> None:
        self._timer.tell(f"Round {len(self._report.trials) + 1}, {self._instance.calls:,} calls: {doing}")

    def _rounds(self) -> Ending:
        self._timer.allow(max(self._left(), self._settings.seconds / 2))
        self._tell("reading everything")
        if self._instance.refusal:
            self._instance.keep(self._instance.refusal)
        self._start = self._actor.reader.survey()
        first = _FIRST_DESCRIBED if self._catalogue.described else _FIRST_EXCHANGES
        self._most_exchanges = len(self._instance.kept) + first
        questions = [*first_questions(self._catalogue), *open_questions(self._rules, self._catalogue)]
        while True:
            unasked = self._ask(questions)
            self._timer.allow(self._left())
            self._learn()
            failed = self._try_out()
            again = [Question(Ask.EFFECT, it) for call in failed for it in self._catalogue.at(*call)]
            fresh = [it for it in open_questions(self._rules, self._catalogue) if not self._asked[it]]
            still_open = [it for it in open_questions(self._rules, self._catalogue) if it.ask is Ask.EFFECT]
            repeated = [*again, *still_open] if failed else []
            questions = [*unasked, *fresh, *(it for it in repeated if self._asked[it] < _MOST_ROUNDS * it.times)]
            if not questions:
                return "exhausted" if failed else "settled"
            if len(self._instance.kept) >= self._most_exchanges:
                return "time"

    def _ask(self, questions: Iterable[Question]) -> list[Question]:
        """Gives back those for which there was no time. Each kind is asked once over before any is asked again."""
        until = time.monotonic() + (self._left() - self._learning_seconds) * _ASKING_SHARE
        turns = [(question, turn) for question in dict.fromkeys(questions) for turn in self._turns(question)]
        turns.sort(key=lambda it: (it[1] // it[0].times, it[0].ask, it[1], it[0].operation.action == "delete"))
        for at, (question, _) in enumerate(turns):
            if time.monotonic() > until or (at and len(self._instance.kept) >= self._most_exchanges):
                return [question for question, _ in turns[at:]]
            self._tell(f"question {at + 1:,} of {len(turns):,}, on {question.operation.name}")
            self._asked[question] += 1
            self._experiments.run(question)
        return []

    def _turns(self, question: Question) -> range:
        """What is left of the series of calls that was begun, or a new series."""
        asked = self._asked[question]
        return range(asked, asked + question.times - asked % question.times)

    def _learn(self) -> None:
        """The first recording gives the starting state, so the explorer's own goes first: a trial goes on from it."""
        began = time.monotonic()
        self._actor.set_up_trial()
        before = len(self._instance.kept)
        self._actor.reader.survey()
        kept = self._instance.kept
        recordings = [self._recording("explored", kept), *self._given]

        abandoned = threading.Event()

        def progress(stage: str) -> None:
            if abandoned.is_set():
                raise Stop
            self._tell(f"learning again. {stage}")

        try:
            hints = self._settings.hints
            self._rules = self._timer.outlast(lambda: learn_rules(scrub_recordings(recordings), progress, hints))
        finally:
            abandoned.set()
        self._learned_from = recordings
        self._learning_seconds = time.monotonic() - began
        # The time that learning takes grows about as the square of the recording's length.
        affordable = max(self._left(), 0) * _LEARNING_SHARE / self._learning_seconds
        self._most_exchanges = int(len(kept) * math.sqrt(affordable)) - (len(kept) - before)

    def _try_out(self) -> list[tuple[str, str]]:
        self._tell("checking the stand-in on new calls")
        client, kept = self._client, self._instance.kept
        # A guessed write only serves to set others up. The user's own calls have no use for it.
        usable = [it for it in self._catalogue.operations if client.succeeded[it] and not it.is_guessed_write]
        before = len(kept)
        client.forget_reads()
        self._actor.on_trial = True
        try:
            for operation in [it for _ in range(5) for it in self._chance.sample(usable, len(usable))]:
                if len(kept) - before < _TRIAL_CALLS:
                    self._actor.use(operation)
        finally:
            self._actor.on_trial = False
        [whole] = scrub_recordings([self._recording("trial", kept)])
        agreement, failed = self._timer.outlast(lambda: judge(self._rules, whole, before))
        self._report.trials.append(agreement)
        return failed

    def _recording(self, name: str, exchanges: Sequence[Exchange]) -> Recording:
        origin = self._given[0].origin
        here = (replace(moved(it, self._instance.origin, origin), entry=at) for at, it in enumerate(exchanges))
        return Recording(name, origin, tuple(here))

    def _remove_all(self) -> None:
        """The newest first, so that children go before their parents. A second pass takes what was still in use."""
        for _ in range(2):
            for entity in reversed(self._client.inventory.made):
                if not entity.gone:
                    self._tell("removing what was made")
                    self._actor.remove(entity)

    def _clear_up(self) -> None:
        """None of this is recorded, since no round would check what the learner makes of it."""
        self._instance.writer = None
        self._timer.allow(_CLEARING_SECONDS, interruptible=False)
        with suppress(Stop):
            if self._client.inventory.made or self._client.unaccounted:
                self._remove_all()
                end = self._last_survey()
                if any(not entity.gone for entity in self._client.inventory.made):
                    # The lists may have shown entities that came about as side effects.
                    self._remove_all()
                    end = self._last_survey()
                self._report.changed = list(changes_between(self._start, end))

    def _last_survey(self) -> dict[str, Answer]:
        """An entity that only lists have shown is gone once they no longer do."""
        inventory = self._client.inventory
        inventory.seen.clear()
        answers = self._actor.reader.survey()
        for entity in inventory.made:
            entity.gone |= not (entity.made_at or entity.addresses or entity in inventory.seen)
        return answers
