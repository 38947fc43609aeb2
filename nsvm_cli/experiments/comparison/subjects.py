"""What goes into each cell of a table: fixed settings, stored ones, or those of a new search."""

from contextlib import nullcontext

from nsvm_cli.experiments.comparison.config import Config, Place
from nsvm_cli.experiments.comparison.nested import tuned_inside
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

# Settings that take turns over the splits: one for each search, or if nested, for each split.
Subjects = dict[Place, list[Candidate]]


def settle(
    config: Config,
    samples: dict[str, Sample],
    runs: dict[Place, int],
    runner: Runner,
    folder: Folder,
) -> Subjects:
    """Every cell is checked before any search starts."""
    config.check_retune(config.chosen_columns())
    asked = {(key, label): _subject(config, key, label, samples[key]) for key, label in runs}
    searches = {place: own for place, own in asked.items() if isinstance(own, Search)}
    runner.compile((own.fixed.model, own.sample.task) for own in searches.values())
    nested = {p: own for p, own in searches.items() if config.columns[p[1]].mode == "nested"}
    once = {place: own for place, own in searches.items() if place not in nested}
    found = _retuned(config, once, runner, folder)
    found |= tuned_inside(config, nested, runs, runner, folder)
    if config.retune:
        runner.notice(f"The tuned settings are in {folder.path / 'tuned'}")
    return {place: found[place] if isinstance(own, Search) else own for place, own in asked.items()}


def resolved(config: Config, subjects: Subjects) -> Config:
    """The config with the spaces and tuned settings written in, so that it needs no other file."""
    tree: Tree = config.as_written() | {"test_size": config.test_size}
    tree.pop("tuned_folder", None)
    for (key, label), subject in subjects.items():
        column = config.columns[label]
        tree["columns"][label].pop("optional", None)
        if column.mode != "none":
            tree["columns"][label] |= {"tuning": column.mode, "space": config.ranges_of(label)}
        if column.mode == "once":
            found = [dict(candidate.settings) for candidate in subject]
            tree["datasets"][key].setdefault("tuned", {})[label] = found if found[1:] else found[0]
    return type(config)(**tree)


def candidates(config: Config, key: str, label: str, task: str) -> int:
    """In one search for this cell."""
    return config.budget(key, label).candidates(_space(config, key, label, task))


def tuned_at_edges(
    config: Config, place: Place, task: str, subject: list[Candidate]
) -> dict[str, str]:
    return at_edges(_space(config, *place, task), [candidate.settings for candidate in subject])


def _subject(config: Config, key: str, label: str, sample: Sample) -> list[Candidate] | Search:
    retune = config.is_retuned(label)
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


def _retuned(
    config: Config, searches: dict[Place, Search], runner: Runner, folder: Folder
) -> Subjects:
    seeds = {place: range(config.searches_of(place[1])) for place in searches}
    plans = [
        together([_retuning(config, place, search, n, runner, folder) for n in seeds[place]])
        for place, search in searches.items()
    ]
    total = sum(len(seeds[place]) * search.candidates for place, search in searches.items())
    return dict(zip(searches, runner.carry_out("Tuning", together(plans), total), strict=True))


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
    command = config.retune_command(key, label)
    folder.keep(f"tuned/{tuned_name(key, label, number)}", tuned_text(search, best, command))
    folder.keep(f"tuned/{tuned_name(key, label, number, '.csv')}", history_text(history))
    return Candidate(search.fixed.model, best.settings)
