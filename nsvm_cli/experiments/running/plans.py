"""Work whose next jobs depend on the replies to its last ones, such as a search."""

import heapq
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple, TypeVar, Union

from nsvm_cli.experiments.running.jobs import Job, attempt

T = TypeVar("T")
# A plan yields rounds of steps, is sent their answers, and in the end returns a value. A job's
# answer is its reply, and a plan's is its value. The steps of a round do not wait for each other.
Step = Union[Job, "Plan[Any]"]
Plan = Generator[Sequence[Step], list[Any], T]


@dataclass
class _Round:
    plan: Plan[Any]
    slot: "Slot | None"  # where the plan's value goes
    answers: list[Any]
    missing: int


class Slot(NamedTuple):
    """Where an answer is awaited."""

    round: _Round
    position: int


class Agenda:
    """A plan in progress: the jobs that can start now, the dearest first."""

    def __init__(self, plan: Plan[Any]) -> None:
        self.value: Any = None  # the plan's, once no job is ready or unanswered
        self._ready: list[tuple[float, int, Job, Slot]] = []
        self._arrivals = count()
        self._advance(plan, None, None)

    def __bool__(self) -> bool:
        return bool(self._ready)

    def take(self) -> tuple[Job, Slot]:
        return heapq.heappop(self._ready)[2:]

    def answer(self, slot: Slot, answer: object) -> None:
        own = slot.round
        own.answers[slot.position] = answer
        own.missing -= 1
        if not own.missing:
            self._advance(own.plan, own.slot, own.answers)

    def _advance(self, plan: Plan[Any], slot: Slot | None, answers: Any) -> None:
        try:
            while not (steps := plan.send(answers)):
                answers = []
        except StopIteration as finished:
            if slot:
                self.answer(slot, finished.value)
            else:
                self.value = finished.value
            return
        own = _Round(plan, slot, [None] * len(steps), len(steps))
        for position, step in enumerate(steps):
            if isinstance(step, Job):
                entry = -step.cost, next(self._arrivals), step, Slot(own, position)
                heapq.heappush(self._ready, entry)
            else:
                self._advance(step, Slot(own, position), None)


def together(steps: Sequence[Step]) -> Plan[list[Any]]:
    return (yield steps)


def finish_here(plan: Plan[T]) -> T:
    """Carry out a plan inside the current job."""
    agenda = Agenda(plan)
    while agenda:
        job, slot = agenda.take()
        agenda.answer(slot, attempt(job))
    return agenda.value
