"""Tuning inside each split, whose winners can be stored like any other tuned settings."""

from collections.abc import Mapping
from itertools import islice

from nsvm_cli.experiments.comparison.config import Config, Place
from nsvm_cli.experiments.config.layers import Tree
from nsvm_cli.experiments.evaluation.scoring import Candidate
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.jobs import Job, Record
from nsvm_cli.experiments.running.keys import digest
from nsvm_cli.experiments.running.plans import finish_here
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.best_files import NESTED, nested_text, read_nested, tuned_name
from nsvm_cli.experiments.search.search import Search


def tuned_inside(
    config: Config,
    searches: Mapping[Place, Search],
    runs: Mapping[Place, int],
    runner: Runner,
    folder: Folder,
) -> dict[Place, list[Candidate]]:
    """Each split's winner. Stored ones serve only the same search on the same splits: on any
    other split, they would have seen its test rows."""
    marks = {place: digest(search, config.test_size) for place, search in searches.items()}
    found: dict[Place, list[Tree]] = {}
    jobs: dict[Place, list[Job]] = {}
    for place, search in searches.items():
        key, label = place
        folders = [] if config.is_retuned(label) else config.tuned_folders(key)
        found[place] = read_nested(folders, key, label, marks[place])[: runs[place]]
        cost = search.candidates * search.course.count * len(search.sample)
        jobs[place] = [
            Job(winner, (search, config.test_size, run), f"{label} on {key}", cost=cost)
            for run in range(len(found[place]), runs[place])
        ]
    waiting = [job for own in jobs.values() for job in own]
    records = iter(runner.records("Tuning inside each split", waiting))
    for place, own in jobs.items():
        found[place] += islice(records, len(own))
        if config.is_retuned(place[1]):
            text = nested_text(marks[place], found[place], config.retune_command(*place))
            folder.keep(f"tuned/{tuned_name(*place, 0, NESTED)}", text)
    return {
        place: [Candidate(searches[place].fixed.model, settings) for settings in own]
        for place, own in found.items()
    }


def winner(search: Search, test_size: float, run: int) -> Record:
    return finish_here(search.inside(test_size, run).plan()).settings
