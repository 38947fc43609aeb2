"""What goes into each cell of a table: fixed settings, tuned ones, or a search to nest."""

import shlex
from contextlib import nullcontext
from pathlib import Path

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.comparison.cells import Subject
from nsvm_cli.experiments.comparison.config import Config
from nsvm_cli.experiments.config.layers import Tree, blaming
from nsvm_cli.experiments.evaluation.metrics import metric_for
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.plans import Plan, together
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.best_files import read_tuned, tuned_name, tuned_text
from nsvm_cli.experiments.search.search import Search, Trial
from nsvm_cli.experiments.search.space import Space, at_edges, build_space
from nsvm_cli.files import shipped

Place = tuple[str, str]  # a dataset's key and a column's label
Subjects = dict[Place, Subject]


def settle(config: Config, samples: dict[str, Sample], runner: Runner, folder: Folder) -> Subjects:
    """Every cell is checked before any search starts."""
    labels = config.chosen_columns()
    once = [label for label in labels if config.columns[label].mode == "once"]
    again = [x for x in once if config.retune is True or x in (config.retune or ())]
    if config.retune and not again:
        raise InputError("nothing to retune: no chosen column has `tuning: once`")
    subjects = {
        (key, label): _subject(config, key, label, sample, label in again)
        for key, sample in samples.items()
        for label in labels
    }
    searches = {p: s for p, s in subjects.items() if p[1] in again and isinstance(s, Search)}
    if searches:
        runner.compile((s.fixed.model, s.sample.task) for s in searches.values())
        plans = [
            together([_retuning(config, *item, n, runner, folder) for n in range(config.searches)])
            for item in searches.items()
        ]
        total = config.searches * sum(search.candidates for search in searches.values())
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


def tuned_at_edges(config: Config, place: Place, task: str, subject: Subject) -> dict[str, str]:
    if config.columns[place[1]].mode != "once" or isinstance(subject, Search):
        return {}
    return at_edges(_space(config, *place, task), [candidate.settings for candidate in subject])


def _subject(config: Config, key: str, label: str, sample: Sample, retune: bool) -> Subject:
    mode, model, task = config.columns[label].mode, config.model_of(label), sample.task
    tuned = _tuned(config, key, label, task) if mode == "once" and not retune else [{}]
    fixed = [Candidate(model, found | _fixed(config, key, label)) for found in tuned]
    metric, nested = metric_for(config.metric, task), mode == "nested"
    with nullcontext() if "." in label else blaming(label):  # an import path is in its own errors
        for candidate in fixed:
            candidate.check(task, metric)
        space = {} if mode == "none" else _space(config, key, label, task)
    if not (nested or retune):
        return fixed
    searched = sample if nested else sample.for_tuning()
    return Search(searched, fixed[0], space, config.budget(key, nested), config.seed, metric)


def _fixed(config: Config, key: str, label: str) -> Tree:
    entry = config.datasets[key]
    settings = config.columns[label].settings | entry.settings.get(label, {})
    return settings | ({"n_components": entry.dimensions} if entry.dimensions else {})


def _space(config: Config, key: str, label: str, task: str) -> Space:
    fixed = _fixed(config, key, label)
    return build_space(config.ranges_of(label), config.model_of(label), task, fixed)


def _tuned(config: Config, key: str, label: str, task: str) -> list[Tree]:
    entry = config.datasets[key]
    if label in entry.tuned:
        return found if isinstance(found := entry.tuned[label], list) else [found]
    folders = [Path(config.tuned_folder)] if config.tuned_folder else []
    # Ours were tuned on the named sets, not on a user's file that shares a name with one.
    if entry.source in (None, config.name_of(key)):
        folders.append(shipped("configs") / "tuned")
    return read_tuned(folders, key, label, config.model_of(label), task, config.searches)


def _retuning(
    config: Config, place: Place, search: Search, number: int, runner: Runner, folder: Folder
) -> Plan[Candidate]:
    key, label = place

    def show(trials: list[Trial], best: Trial | None) -> None:
        so_far = f", best so far {best.error:.5g}" if best else ""
        runner.remark = f"iteration {trials[0].iteration}: {label} on {key}{so_far}"

    best = yield from search.again(number).plan(show)
    words = ["nsvm", "reproduce", config.name, "--retune", "--only", key, "--column", label]
    command = shlex.join([*words, "--seed", str(config.seed), *config.given])
    folder.keep(f"tuned/{tuned_name(key, label, number)}", tuned_text(search, best, command))
    return Candidate(search.fixed.model, best.settings)
