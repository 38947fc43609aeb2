"""Files of tuned settings: a search's best.yaml, and those kept under configs/tuned."""

from itertools import takewhile
from pathlib import Path
from urllib.parse import quote

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.config.layers import Tree
from nsvm_cli.experiments.config.model_settings import check_settings, choose_model
from nsvm_cli.experiments.config.yaml_io import dump_yaml, read_yaml
from nsvm_cli.experiments.search.search import Search, Trial


def tuned_name(dataset: str, column: str, number: int) -> str:
    """DATASET/COLUMN.yaml for the first search, then COLUMN+1.yaml and so on."""
    suffix = f"+{number}" if number else ""
    return f"{quote(dataset, safe='')}/{quote(column, safe='')}{suffix}.yaml"


def settings_text(model: str, settings: Tree) -> str:
    return dump_yaml({"model": model, "settings": settings})


def tuned_text(search: Search, best: Trial, command: str) -> str:
    """The settings, under comments that say how they were found."""
    (particles, iterations), course = search.shape, search.course
    swarms = f"{len(search.variants)} swarms of " * (len(search.variants) > 1)
    return (
        f"# Found by: {' '.join(command.split())}\n"
        f"# {swarms}{particles} particles, {iterations} iterations, {course.count} splits of "
        f"repeated {course.k}-fold. Search score (optimistic): {best.error:.6g}\n"
    ) + settings_text(search.fixed.model, best.settings)


def read_tuned(
    folders: list[Path], dataset: str, column: str, model: str, task: str, searches: int
) -> list[Tree]:
    """Each search's settings, from the first folder that has any. It may have fewer searches."""
    for folder in folders:
        paths = (folder / tuned_name(dataset, column, number) for number in range(searches))
        if files := [[(str(path), read_yaml(path))] for path in takewhile(Path.is_file, paths)]:
            return [check_settings(f, choose_model(f, model, model), task) for f in files]
    raise InputError(
        f"{column} has no tuned settings for {dataset}; find them with --retune, "
        "or read an earlier search's with --set tuned_folder=OUT/tuned"
    )
