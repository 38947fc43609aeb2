"""Models against datasets on the same random splits: Table 1, the ablation and `compare`."""

from collections.abc import Mapping

from nsvm_cli.datasets.dataset import Dataset, DatasetUnavailable
from nsvm_cli.datasets.load import load_dataset
from nsvm_cli.experiments.config.layers import Tree, blaming
from nsvm_cli.experiments.evaluation.problem import ERROR_NAMES, Problem
from nsvm_cli.experiments.experiment import Outcome
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.search import Search
from nsvm_cli.experiments.tables.cells import Cell, score_cells
from nsvm_cli.experiments.tables.config import Config, Part
from nsvm_cli.experiments.tables.settings import Subjects, resolved, settle
from nsvm_cli.experiments.tables.summary import Line, margin, runs_table, summary_table
from nsvm_cli.models.registry import AUTOENCODERS


def run(
    config: Config, runner: Runner, folder: Folder, loaded: Mapping[str, Dataset] | None = None
) -> Outcome:
    """`loaded` holds datasets that the caller has read already."""
    return run_table(config, runner, folder, loaded)[0]


def run_table(
    config: Config, runner: Runner, folder: Folder, loaded: Mapping[str, Dataset] | None = None
) -> tuple[Outcome, dict[str, Problem], Subjects]:
    """Also returns what was scored, for a kind that builds on the table."""
    rows: Tree = {}
    problems, lines = {}, {}
    for key in config.chosen_datasets():
        entry = config.datasets[key]
        identity: Tree = {"dataset": config.name_of(key)}
        identity |= {"dimensions": entry.dimensions} if entry.dimensions else {}
        rows[key] = identity | {"title": entry.title or key}
        try:
            data = loaded[key] if loaded else _load(config, key)
        except DatasetUnavailable as error:
            if all(row.get("not_run") != str(error) for row in rows.values()):
                runner.progress.notice(f"Not run: {error}")
            rows[key]["not_run"] = str(error)
            continue
        problem = Problem.of(data)
        if config.tuning_one_in:
            problem = problem.reserving(config.tuning_one_in)
        problems[key] = problem
        with blaming(key):
            train, test = problem.holdout(config.test_size, config.seed, 0)
        lines[key] = Line(identity, len(test) / len(train))
        rows[key] |= {"rows": len(problem), "inputs": data.X.shape[1], "task": data.task}
        rows[key] |= {"image_shape": data.image_shape} if data.image_shape else {}

    subjects = settle(config, problems, runner, folder)
    cells = [
        Cell(f"{label} on {key}", problems[key], subject, _runs(config, key, label))
        for (key, label), subject in subjects.items()
    ]
    scored = score_cells(runner, cells, config.test_size, config.seed)
    for (key, label), scores in zip(subjects, scored, strict=True):
        lines[key].scores[label] = scores
        cell = lines[key].cell(label) | {"unconverged": scores.unconverged}
        rows[key].setdefault("cells", {})[label] = cell

    labels, ran = config.chosen_columns(), list(lines.values())
    tables = {"summary": summary_table(ran, labels), "runs": runs_table(ran, labels)}
    result = _result(config, rows, lines, subjects) | {
        "summary": tables["summary"].to_dict("records")
    }
    hashes = {key: problem.digest for key, problem in problems.items()}
    return Outcome(resolved(config, subjects), result, tables, hashes), problems, subjects


def _load(config: Config, key: str) -> Dataset:
    entry = config.datasets[key]
    encodes = any(config.model_of(label) in AUTOENCODERS for label in config.columns)
    implied: Tree = {"task": "autoencoding"} if encodes else {}
    return load_dataset(entry.source or key, **implied | entry.reading)


def _runs(config: Config, key: str, label: str) -> int:
    return min(config.runs or config.datasets[key].runs, config.columns[label].runs)


def _result(config: Config, rows: Tree, lines: dict[str, Line], subjects: Subjects) -> Tree:
    labels = config.chosen_columns()
    parts = [part for part in config.parts if set(part.columns) <= set(labels)]
    parts = [part for part in parts if config.rows_of(part)]
    if {label for part in parts for label in part.columns} != set(labels):
        parts.append(Part(title="All columns" if parts else "", columns=labels))
    nested = {label: s.candidates for (_, label), s in subjects.items() if isinstance(s, Search)}
    return {
        "title": config.title or config.name,
        "seed": config.seed,
        "test_size": config.test_size,
        "tuning_one_in": config.tuning_one_in,
        "error": " or ".join(dict.fromkeys(ERROR_NAMES[rows[key]["task"]] for key in lines)),
        "columns": {
            label: {
                "title": config.columns[label].title or label,
                "tuning": config.columns[label].mode,
                "candidates": nested.get(label),
            }
            for label in labels
        },
        "datasets": rows,
        "parts": [
            part.model_dump()
            | {"rows": config.rows_of(part)}
            | {
                "tests": {
                    k: lines[k].tests(part.columns) for k in config.rows_of(part) if k in lines
                }
            }
            for part in parts
        ],
        "margins": [
            wanted.model_dump() | margin(lines, wanted.columns, len(wanted.rivals))
            for wanted in config.margins
            if set(wanted.columns) <= set(labels)
        ],
        "published": config.published,
        "notes": config.notes,
    }
