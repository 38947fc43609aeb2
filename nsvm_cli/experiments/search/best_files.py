"""What a search leaves: its best.yaml, or its settings and history in a `tuned` folder."""

from itertools import takewhile
from pathlib import Path
from urllib.parse import quote

import pandas as pd

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.config.layers import Tree, blaming
from nsvm_cli.experiments.config.model_settings import check_settings, choose_model
from nsvm_cli.experiments.config.schema import Schema, validated
from nsvm_cli.experiments.config.yaml_io import dump_yaml, read_yaml
from nsvm_cli.experiments.search.search import Search, Trial

NESTED = ".nested.yaml"


class _Nested(Schema):
    search: str  # a digest of the data, the splits, the space and the budget
    winners: list[Tree]  # one for each split


def tuned_name(dataset: str, column: str, number: int, suffix: str = ".yaml") -> str:
    """DATASET/COLUMN.yaml for the first search, then COLUMN+1.yaml and so on."""
    later = f"+{number}" if number else ""
    return f"{quote(dataset, safe='')}/{quote(column, safe='')}{later}{suffix}"


def history_text(rows: list[Tree]) -> str:
    """The candidates that did not fail, with the columns that tell what each setting does."""
    table = pd.DataFrame(rows).query("status != 'failed'")
    table = table.drop(columns=["particle", "status", "best_error", "cause"])
    return table.to_csv(index=False, lineterminator="\n", float_format="%.5g")


def settings_text(model: str, settings: Tree) -> str:
    return dump_yaml({"model": model, "settings": settings})


def tuned_text(search: Search, best: Trial, command: str) -> str:
    """The settings, under comments that say how they were found."""
    (particles, iterations), course = search.shape, search.course
    swarms = f"{len(search.variants)} swarms of " * (len(search.variants) > 1)
    return (
        f"# Found by: {command}\n"
        f"# {swarms}{particles} particles, {iterations} iterations, {course.count} splits of "
        f"repeated {course.k}-fold. Search score (optimistic): {best.error:.6g}\n"
    ) + settings_text(search.fixed.model, best.settings)


def nested_text(search: str, winners: list[Tree], command: str) -> str:
    return f"# Found by: {command}\n" + dump_yaml({"search": search, "winners": winners})


def read_nested(folders: list[Path], dataset: str, column: str, search: str) -> list[Tree]:
    """The winners that are stored for this very search, if any."""
    paths = (folder / tuned_name(dataset, column, 0, NESTED) for folder in folders)
    for path in filter(Path.is_file, paths):
        tree = read_yaml(path)
        with blaming(path):
            stored = validated(_Nested, tree)
        if stored.search == search:
            return stored.winners
    return []


def read_tuned(
    folders: list[Path], dataset: str, column: str, model: str, task: str | None, searches: int
) -> list[Tree]:
    paths = _searches(folders, dataset, column, searches, ".yaml", "tuned settings")
    files = [[(str(path), read_yaml(path))] for path in paths]
    return [check_settings(f, choose_model(f, model, model), task) for f in files]


def read_histories(
    folders: list[Path], dataset: str, column: str, searches: int
) -> list[pd.DataFrame]:
    paths = _searches(folders, dataset, column, searches, ".csv", "histories")
    return [pd.read_csv(path) for path in paths]


def _searches(
    folders: list[Path], dataset: str, column: str, searches: int, suffix: str, what: str
) -> list[Path]:
    """Each search's file, from the first folder that has any. It may have fewer searches."""
    for folder in folders:
        paths = (folder / tuned_name(dataset, column, n, suffix) for n in range(searches))
        if found := list(takewhile(Path.is_file, paths)):
            return found
    raise InputError(
        f"{column} has no {what} for {dataset}; find them with --retune, "
        "or read an earlier search's with --set tuned_folder=OUT/tuned"
    )
