import io

import pytest
from markdown_it import MarkdownIt
from matplotlib.figure import Figure

from nsvm_cli.reports.formats import text

AWKWARD = ["[bold]x[/]", "a|b", "*a* _b_ `c`", "<b>&amp;", r"$\frac$", "[a](b)", "~~a~~", "a_b"]


@pytest.mark.parametrize("name", AWKWARD)
def test_markup_shows_the_text_itself(name):
    table = MarkdownIt().enable(["table", "strikethrough"])
    tokens = table.parse(f"| {text.for_markdown(name)} |\n|---|")
    (cell,) = [token for token in tokens if token.type == "inline"]
    assert [(child.type, child.content) for child in cell.children] == [("text", name)]


def test_control_characters_are_spelled_out():
    assert text.printable("é\x1b[2J\n\u202e") == r"é\x1b[2J\n\u202e"


def test_latex():
    assert text.for_latex(r"5% a_b & \x") == r"5\% a\_b \& \textbackslash{}x"


def test_plot_labels_are_neither_mathematics_nor_hidden():
    axes = (figure := Figure((1, 1))).subplots()
    axes.plot([0], label=text.for_plot(r"_cost $\frac$"))
    assert len(axes.legend().texts) == 1
    figure.savefig(io.BytesIO())


@pytest.mark.parametrize("cell", ["-1", "+2.5e-3", "-.5", "-1,5", "-7%", "yes", "a=b", "-"])
def test_numbers_and_labels_reach_a_spreadsheet_unchanged(cell):
    assert text.for_spreadsheet(cell) == cell


@pytest.mark.parametrize("cell", ["=1+1", "-1+A2", "@SUM(A1)", "\t=A1", "+A1"])
def test_formulas_stay_text(cell):
    assert text.for_spreadsheet(cell) == "'" + cell
