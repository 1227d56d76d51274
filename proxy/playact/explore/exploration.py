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
from playact.explore.trials import judge, missed_by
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
_ASKING_SHARE, _LEARNING_SHARE, _LAST_SHARE = 0.4, 0.55, 0.7
# A description brings so many routes and types that each exchange costs more to learn.
_FIRST_EXCHANGES, _FIRST_DESCRIBED, _LAST_EXCHANGES = 900, 250, 600
_CLEARING_SHARE = 0.06
_TRIAL_CALLS = 120
_CLEARING_SECONDS = 120.0
# A question that this many rounds have left open is one that the rule language cannot answer.
_MOST_ROUNDS = 3
# The share of the ordinary calls that may stop agreeing once the bold ones are learned from.
_BEARABLE = 0.005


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
    ends = time.monotonic() + settings.seconds
    upstream = Upstream(settings.url, settings.limits, "URL")
    instance = Instance(upstream, choose_credentials(settings.headers, recordings), settings.writes, timer)
    try:
        scrubbed = scrub_recordings(recordings)
        rules = learn_rules(scrubbed, timer.tell, settings.hints)
        recorded = list(recorded_operations(rules, scrubbed))
        catalogue = Catalogue(recorded, settings.hints.description, upstream.base_path, settings.writes)
        inventory = Inventory({name: type.key for name, type in rules.types.items()}, rules.state.entities)
        client = Client(instance, catalogue, inventory)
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
        self._starts: list[tuple[int, Question]] = []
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
        """The seconds until the clearing up, which takes a few calls for each entity, and a survey."""
        calls = 3 * sum(not it.gone for it in self._client.inventory.made) + 2 * len(self._start)
        clearing = calls * self._instance.seconds / max(self._instance.calls, 1)
        whole = self._settings.seconds
        return self._ends - min(whole * _CLEARING_SHARE + clearing, whole / 3) - time.monotonic()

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
        ending = self._plain_rounds(questions)
        bold = [it for it in [*questions, *open_questions(self._rules, self._catalogue)] if it.is_bold]
        if bold and len(self._instance.kept) < self._most_exchanges:
            self._bold_round(bold)
        return "time" if bold and not any(map(self._asked.__getitem__, bold)) else ending

    def _plain_rounds(self, questions: list[Question]) -> Ending:
        while True:
            unasked = self._ask(it for it in questions if not it.is_bold)
            self._timer.allow(self._left())
            self._learn()
            failed = self._try_out()
            again = [Question(Ask.EFFECT, it) for call in failed for it in self._catalogue.at(*call)]
            fresh = [it for it in open_questions(self._rules, self._catalogue) if not self._asked[it]]
            still_open = [it for it in open_questions(self._rules, self._catalogue) if it.ask is Ask.EFFECT]
            repeated = [*again, *still_open] if failed else []
            questions = [*unasked, *fresh, *(it for it in repeated if self._asked[it] < _MOST_ROUNDS * it.times)]
            if all(it.is_bold for it in questions):
                return "exhausted" if failed else "settled"
            if len(self._instance.kept) >= self._most_exchanges:
                self._last_calls(it for it in (*questions, *first_questions(self._catalogue)) if not it.is_bold)
                return "time"

    def _last_calls(self, questions: Iterable[Question]) -> None:
        """There is no time to learn again, but the user's own learning has a use for more answers."""
        self._most_exchanges = len(self._instance.kept) + _LAST_EXCHANGES
        self._ask(questions, self._left() * _LAST_SHARE)
        self._actor.reader.survey()
        self._experiments.try_filters()
        self._most_exchanges = 0

    def _bold_round(self, questions: list[Question]) -> None:
        """One odd answer can cost a route that ordinary calls need, so the recording ends before such an answer."""
        kept, good = self._instance.kept, (self._rules, self._learned_from)
        ordinary = safe = len(kept)
        self._starts.clear()
        try:
            missed = self._missed(ordinary)
            self._ask(questions)
            self._learn()
            starts = self._starts
            while len(lost := self._missed(ordinary) - missed) > ordinary * _BEARABLE and starts:
                hurt = {it for at in lost for it in self._catalogue.at(kept[at].call.method, kept[at].call.path)}
                suspects = [at for at, (_, question) in enumerate(starts) if question.operation in hurt]
                # The last kind of question to be asked is the likeliest to do harm.
                last = [at for at in suspects if starts[at][1].ask is starts[suspects[-1]][1].ask]
                first = last[0] if last else len(starts) // 2
                end, starts = starts[first][0], starts[:first]
                if not starts:
                    return
                self._learn_from(kept[:end])
            good = self._rules, self._learned_from
            safe = len(self._learned_from[0].exchanges)
            if safe == len(kept):
                self._try_out()
                safe = len(kept)
        finally:
            self._rules, self._learned_from = good
            self._report.dropped = list(dict.fromkeys(str(question) for at, question in self._starts if at >= safe))
            self._instance.cut(safe)

    def _missed(self, length: int) -> set[int]:
        """Those of the first exchanges that the rules do not answer rightly."""
        [first] = scrub_recordings([self._recording("explored", self._instance.kept[:length])])
        return self._timer.outlast(lambda: missed_by(self._rules, first))

    def _ask(self, questions: Iterable[Question], seconds: float | None = None) -> list[Question]:
        """Gives back those for which there was no time. Each is asked once before most are asked again."""
        until = time.monotonic() + (seconds or (self._left() - self._learning_seconds) * _ASKING_SHARE)
        turns = [(question, turn) for question in dict.fromkeys(questions) for turn in self._turns(question)]
        turns.sort(key=lambda it: it[0].rank(it[1]))
        for at, (question, _) in enumerate(turns):
            if time.monotonic() > until or (at and len(self._instance.kept) >= self._most_exchanges):
                return [question for question, _ in turns[at:]]
            self._tell(f"question {at + 1:,} of {len(turns):,}, on {question.operation.name}")
            self._asked[question] += 1
            start = len(self._instance.kept)
            try:
                self._experiments.run(question)
            finally:
                self._starts += [(start, question)] * (len(self._instance.kept) > start)
        return []

    def _turns(self, question: Question) -> range:
        """What is left of the series of calls that was begun, or a new series."""
        asked = self._asked[question]
        return range(asked, asked + question.times - asked % question.times)

    def _learn(self) -> None:
        began = time.monotonic()
        self._actor.set_up_trial()
        before = len(self._instance.kept)
        self._actor.reader.survey()
        self._experiments.try_filters()
        kept = self._instance.kept
        self._learn_from(kept)
        self._learning_seconds = time.monotonic() - began
        # The time that learning takes grows about as the square of the recording's length.
        affordable = max(self._left(), 0) * _LEARNING_SHARE / self._learning_seconds
        self._most_exchanges = int(len(kept) * math.sqrt(affordable)) - (len(kept) - before)

    def _learn_from(self, exchanges: Sequence[Exchange]) -> None:
        """The first recording gives the starting state, so the explorer's own goes first: a trial goes on from it."""
        recordings = [self._recording("explored", exchanges), *self._given]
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
