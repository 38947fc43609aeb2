"""Files of tuned settings: a search's best.yaml, and those kept under configs/tuned."""

from pathlib import Path
from urllib.parse import quote

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.config.layers import Tree
from nsvm_cli.experiments.config.model_settings import check_settings, choose_model
from nsvm_cli.experiments.config.yaml_io import dump_yaml, read_yaml
from nsvm_cli.experiments.search.search import Search, Trial


def tuned_name(dataset: str, column: str) -> str:
    return f"{quote(dataset, safe='')}/{quote(column, safe='')}.yaml"


def settings_text(model: str, settings: Tree) -> str:
    return dump_yaml({"model": model, "settings": settings})


def tuned_text(search: Search, best: Trial, command: str) -> str:
    """The settings, under comments that say how they were found."""
    (particles, iterations), folds = search.shape, search.folds
    return (
        f"# Found by: {' '.join(command.split())}\n"
        f"# {particles} particles, {iterations} iterations, {folds.count} splits of repeated "
        f"{folds.k}-fold. Search score (optimistic): {best.error:.6g}\n"
    ) + settings_text(search.fixed.model, best.settings)


def read_tuned(folders: list[Path], dataset: str, column: str, model: str, task: str) -> Tree:
    for folder in folders:
        if (path := folder / tuned_name(dataset, column)).is_file():
            given = [(str(path), read_yaml(path))]
            return check_settings(given, choose_model(given, model, model), task)
    raise InputError(
        f"{column} has no tuned settings for {dataset}; find them with --retune, "
        "or read an earlier search's with --set tuned_folder=OUT/tuned"
    )
