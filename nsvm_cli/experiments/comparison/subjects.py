"""What goes into each cell of a table: fixed settings, tuned ones, or a search to nest."""

import shlex
from contextlib import nullcontext

from nsvm_cli.experiments.comparison.cells import Subject
from nsvm_cli.experiments.comparison.config import Config
from nsvm_cli.experiments.config.layers import Tree, blaming
from nsvm_cli.experiments.evaluation.metrics import metric_for
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.plans import Plan, together
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.best_files import history_text, read_tuned, tuned_name, tuned_text
from nsvm_cli.experiments.search.search import Search, Trial
from nsvm_cli.experiments.search.space import Space, at_edges, build_space, merged_ranges

Place = tuple[str, str]  # a dataset's key and a column's label
Subjects = dict[Place, Subject]


def settle(config: Config, samples: dict[str, Sample], runner: Runner, folder: Folder) -> Subjects:
    """Every cell is checked before any search starts."""
    labels = config.chosen_columns()
    config.check_retune(labels)
    again = [label for label in labels if config.is_retuned(label)]
    subjects = {
        (key, label): _subject(config, key, label, sample, label in again)
        for key, sample in samples.items()
        for label in labels
    }
    searches = {p: s for p, s in subjects.items() if p[1] in again and isinstance(s, Search)}
    if searches:
        runner.compile((s.fixed.model, s.sample.task) for s in searches.values())
        seeds = {place: range(config.searches_of(place[1])) for place in searches}
        plans = [
            together([_retuning(config, place, search, n, runner, folder) for n in seeds[place]])
            for place, search in searches.items()
        ]
        total = sum(len(seeds[place]) * search.candidates for place, search in searches.items())
        found = runner.carry_out("Tuning", together(plans), total)
        subjects.update(zip(searches, found, strict=True))
        runner.notice(f"The tuned settings are in {folder.path / 'tuned'}")
    return subjects


def resolved(config: Config, subjects: Subjects) -> Config:
    """The config with the spaces and tuned settings written in, so that it needs no other file."""
    tree: Tree = config.as_written() | {"test_size": config.test_size}
    tree.pop("tuned_folder", None)
    for (key, label), subject in subjects.items():
        column = config.columns[label]
        tree["columns"][label].pop("optional", None)
        if column.mode != "none":
            tree["columns"][label] |= {"tuning": column.mode, "space": config.ranges_of(label)}
        if column.mode == "once" and isinstance(subject, list):
            found = [dict(candidate.settings) for candidate in subject]
            tree["datasets"][key].setdefault("tuned", {})[label] = found if found[1:] else found[0]
    return type(config)(**tree)


def candidates(config: Config, key: str, label: str, task: str) -> int:
    """In one search for this cell."""
    return config.budget(key, label).candidates(_space(config, key, label, task))


def tuned_at_edges(config: Config, place: Place, task: str, subject: Subject) -> dict[str, str]:
    if config.columns[place[1]].mode != "once" or isinstance(subject, Search):
        return {}
    return at_edges(_space(config, *place, task), [candidate.settings for candidate in subject])


def _subject(config: Config, key: str, label: str, sample: Sample, retune: bool) -> Subject:
    mode, model, task = config.columns[label].mode, config.model_of(label), sample.task
    tuned = tuned_settings(config, key, label, task) if mode == "once" and not retune else [{}]
    fixed = [Candidate(model, found | _fixed(config, key, label)) for found in tuned]
    metric, nested = metric_for(config.metric, task), mode == "nested"
    with nullcontext() if "." in label else blaming(label):  # an import path is in its own errors
        for candidate in fixed:
            candidate.check(task, metric)
        space = {} if mode == "none" else _space(config, key, label, task)
    if not (nested or retune):
        return fixed
    searched = sample if nested else sample.for_tuning()
    return Search(searched, fixed[0], space, config.budget(key, label), config.seed, metric)


def _fixed(config: Config, key: str, label: str) -> Tree:
    entry = config.datasets[key]
    settings = config.columns[label].settings | entry.settings.get(label, {})
    return settings | ({"n_components": entry.dimensions} if entry.dimensions else {})


def _space(config: Config, key: str, label: str, task: str) -> Space:
    fixed = _fixed(config, key, label)
    ranges = merged_ranges(config.ranges_of(label), config.datasets[key].ranges.get(label, {}))
    return build_space(ranges, config.model_of(label), task, fixed)


def tuned_settings(config: Config, key: str, label: str, task: str | None) -> list[Tree]:
    entry = config.datasets[key]
    if label in entry.tuned:
        return found if isinstance(found := entry.tuned[label], list) else [found]
    model, searches = config.model_of(label), config.searches_of(label)
    return read_tuned(config.tuned_folders(key), key, label, model, task, searches)


def _retuning(
    config: Config, place: Place, search: Search, number: int, runner: Runner, folder: Folder
) -> Plan[Candidate]:
    key, label = place
    history: list[Tree] = []

    def show(trials: list[Trial], best: Trial | None) -> None:
        history.extend(search.history_row(trial, best) for trial in trials)
        so_far = f", best so far {best.error:.5g}" if best else ""
        runner.remark = f"iteration {trials[0].iteration}: {label} on {key}{so_far}"

    best = yield from search.again(number).plan(show)
    words = ["nsvm", "reproduce", config.name, "--retune", "--only", key, "--column", label]
    command = shlex.join([*words, "--seed", str(config.seed), *config.given])
    folder.keep(f"tuned/{tuned_name(key, label, number)}", tuned_text(search, best, command))
    folder.keep(f"tuned/{tuned_name(key, label, number, '.csv')}", history_text(history))
    return Candidate(search.fixed.model, best.settings)
