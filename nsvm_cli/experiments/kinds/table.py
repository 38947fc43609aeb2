"""Models against datasets on the same splits: Table 1, the ablation, the suite and `compare`."""

from collections.abc import Mapping
from dataclasses import replace
from importlib.util import find_spec

import pandas as pd

from nsvm_cli.datasets.dataset import Dataset, DatasetUnavailable
from nsvm_cli.errors import InputError
from nsvm_cli.experiments.comparison.cells import CellWork, score_cells
from nsvm_cli.experiments.comparison.config import Config, Part
from nsvm_cli.experiments.comparison.sources import load_source, sampled
from nsvm_cli.experiments.comparison.subjects import (
    Subjects,
    candidates,
    resolved,
    settle,
    tuned_at_edges,
)
from nsvm_cli.experiments.comparison.summary import Line, csv_tables, margin, rankings
from nsvm_cli.experiments.config.layers import Tree, blaming
from nsvm_cli.experiments.evaluation.metrics import check_metric, metric_for
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.splits import windows
from nsvm_cli.experiments.experiment import Outcome
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.models.registry import AUTOENCODERS, import_paths
from nsvm_cli.results import Comparison, DatasetRow, ModelColumn, TableResult

RANK_COLUMNS = ["model", "mean_rank", "median_ratio", "wins", "p_wilcoxon"]


def run(
    config: Config, runner: Runner, folder: Folder, loaded: Mapping[str, Dataset] | None = None
) -> Outcome[TableResult]:
    """`loaded` holds datasets that the caller has read already."""
    return run_table(config, runner, folder, loaded)[0]


def run_table(
    config: Config, runner: Runner, folder: Folder, loaded: Mapping[str, Dataset] | None = None
) -> tuple[Outcome[TableResult], dict[str, Sample], Subjects]:
    """Also returns what was scored, for a kind that builds on the table."""
    config = _without_absent_libraries(config, runner)
    rows: dict[str, DatasetRow] = {}
    samples, lines = {}, {}
    for key in config.chosen_datasets():
        entry = config.datasets[key]
        rows[key] = DatasetRow(config.name_of(key), entry.title or key, entry.dimensions)
        try:
            data = sampled(loaded[key] if loaded else _load(config, key), config.most_rows)
        except DatasetUnavailable as error:
            if all(row.not_run != str(error) for row in rows.values()):
                runner.notice(f"Not run: {error}")
            rows[key] = replace(rows[key], not_run=str(error))
            continue
        samples[key] = Sample.of(data, entry.source or key)
        with blaming(key):
            if config.tuning_one_in:
                samples[key] = samples[key].reserving(config.tuning_one_in)
            lines[key] = _line(config, rows[key], data, samples[key])
    check_metric(config.metric, [sample.task for sample in samples.values()])

    labels = config.chosen_columns()
    counts = {(k, label): _runs(config, k, label, lines[k]) for k in samples for label in labels}
    subjects = settle(config, samples, counts, runner, folder)
    cells = [
        CellWork(f"{label} on {key}", samples[key], subject, counts[key, label])
        for (key, label), subject in subjects.items()
    ]
    scored = score_cells(runner, cells, config.test_size, config.seed)
    for ((key, label), subject), runs in zip(subjects.items(), scored, strict=True):
        lines[key].runs[label] = runs
        if config.columns[label].mode == "once":
            edges = tuned_at_edges(config, (key, label), samples[key].task, subject)
            lines[key].runs[label] = replace(runs, searches=len(subject), at_edges=edges)
    for key, line in lines.items():
        rows[key] = replace(line.row, cells={label: line.cell(label) for label in line.runs})

    tables = csv_tables(list(lines.values()), labels)
    result = _result(config, rows, lines, tables["summary"])
    if result.rankings:
        tables["ranks"] = pd.DataFrame(result.rankings[0].ranks)[RANK_COLUMNS]
    if lines:
        runner.notice(_times(tables["timing"]))
    hashes = {key: sample.digest for key, sample in samples.items()}
    return Outcome(resolved(config, subjects), result, tables, hashes), samples, subjects


def _without_absent_libraries(config: Config, runner: Runner) -> Config:
    chosen = config.chosen_columns()
    absent = [
        label
        for label in chosen
        if config.columns[label].optional
        and not all(find_spec(p.partition(".")[0]) for p in import_paths(config.model_of(label)))
    ]
    if not absent:
        return config
    if absent == chosen:
        raise InputError(f"no column can run: the library of {absent[0]} is not installed")
    runner.notice(note := f"Left out, as its library is not installed: {', '.join(absent)}.")
    kept = [label for label in chosen if label not in absent]
    return config.model_copy(update={"only_columns": kept, "notes": [note, *config.notes]})


def _load(config: Config, key: str) -> Dataset:
    entry = config.datasets[key]
    encodes = any(config.model_of(label) in AUTOENCODERS for label in config.columns)
    implied: Tree = {"task": "autoencoding"} if encodes else {}
    return load_source(entry.source or key, implied | entry.reading)


def _line(config: Config, row: DatasetRow, data: Dataset, sample: Sample) -> Line:
    metric = metric_for(config.metric, data.task)
    train, test = sample.holdout(config.test_size, config.seed, 0)
    row = replace(
        row, rows=len(sample), inputs=data.X.shape[1], task=data.task, error=metric.error_title,
        scheme=sample.scheme, notes=sample.notes, image_shape=data.image_shape,
    )  # fmt: skip
    if sample.scheme == "time":
        return Line(row, metric, len(test) / len(train), windows(config.test_size))
    return Line(row, metric, sample.count_bundles(test) / sample.count_bundles(train))


def _runs(config: Config, key: str, label: str, line: Line) -> int:
    """Unless told, a series gets as many runs as it has separate test periods."""
    entry = config.datasets[key]
    usual = entry.runs if "runs" in entry.model_fields_set else line.most_runs or entry.runs
    return min(config.runs or usual, config.columns[label].runs)


def _times(timing: pd.DataFrame) -> str:
    medians = timing.groupby("model", sort=False)[["fit_seconds", "predict_seconds"]].median()
    each = (f"{label} {fit:.2g} and {predict:.2g}" for label, fit, predict in medians.itertuples())
    return f"Median processor seconds to fit and to predict (timing.csv): {'; '.join(each)}"


def _column(config: Config, label: str, lines: dict[str, Line]) -> ModelColumn:
    mode = config.columns[label].mode
    sizes = (candidates(config, key, label, line.row.task) for key, line in lines.items())
    most = None if mode == "none" else max(sizes, default=None)
    return ModelColumn(config.title_of(label), config.model_of(label), mode, most)


def _result(
    config: Config,
    rows: dict[str, DatasetRow],
    lines: dict[str, Line],
    summary: pd.DataFrame,
) -> TableResult:
    labels = config.chosen_columns()
    parts = [part for part in config.parts if set(part.columns) <= set(labels)]
    parts = [part for part in parts if config.rows_of(part)]
    if {label for part in parts for label in part.columns} != set(labels):
        parts.append(Part(title="All columns" if parts else "", columns=labels))
    return TableResult(
        title=config.title or config.name,
        seed=config.seed,
        name=config.name,
        test_size=config.test_size,
        tuning_one_in=config.tuning_one_in,
        error=" or ".join(dict.fromkeys(line.row.error for line in lines.values())),
        columns={label: _column(config, label, lines) for label in labels},
        datasets=rows,
        parts=[
            Comparison(
                **part.model_dump(),
                rows=config.rows_of(part),
                tests={k: lines[k].tests(part.columns) for k in config.rows_of(part) if k in lines},
            )
            for part in parts
        ],
        margins=[margin(lines, m) for m in config.margins if set(m.columns) <= set(labels)],
        rankings=rankings(list(lines.values()), labels),
        published=config.published,
        notes=config.notes,
        summary=summary.to_dict("records"),
    )
