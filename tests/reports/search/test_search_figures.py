from types import SimpleNamespace

from nsvm_cli.reports.search import figures


def test_a_choice_whose_candidates_all_lie_above_the_axis_is_still_seen(monkeypatch, tmp_path):
    common = {"iteration": 1, "status": "scored", "best_error": 1.0}
    history = [common | {"kernel": "rbf", "error": 1 + n / 100} for n in range(30)]
    history.append(common | {"kernel": "linear", "error": 1e6})
    result = SimpleNamespace(
        model="m", dataset="d", error="MSE", search_score=1.0,
        space={"kernel": "choice"}, settings={"kernel": "rbf"},
    )  # fmt: skip
    drawn = []
    monkeypatch.setattr(figures, "save", lambda figure, _: drawn.append(figure))
    figures.draw(result, history, tmp_path, ".png")
    (axes,) = drawn[1].axes
    (above,) = (line for line in axes.lines if line.get_label() == "above the axis")
    assert [0, axes.get_ylim()[1]] in above.get_xydata().tolist() and axes.get_ylim()[1] < 2
    assert axes.get_xticklabels()[0].get_text() == "linear"
