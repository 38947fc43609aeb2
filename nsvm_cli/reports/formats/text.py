"""Keeping users' text as text in every place that would otherwise interpret it."""

import re
import unicodedata

# Control characters, line separators, and the marks that reorder text on screen.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_NUMBER = re.compile(r"[-+]?(\.?[0-9][0-9.,]*([eE][-+]?[0-9]+)?%?|inf)")
_LATEX = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "[": "{[}",
        "]": "{]}",
        "*": "{*}",
        "±": r"$\pm$",
        "−": "$-$",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\char34}",
        "ε": r"$\varepsilon$",
        "²": "$^2$",
        "³": "$^3$",
        "≤": r"$\leq$",
        "≥": r"$\geq$",
        "µ": r"$\mu$",
        "λ": r"$\lambda$",
        "Λ": r"$\Lambda$",
    }
    | {
        unicodedata.lookup(f"GREEK {case} LETTER {name.upper()}"): f"$\\{name}$"
        for case, names in [
            ("SMALL", "alpha beta gamma delta zeta eta theta iota kappa mu nu xi pi rho sigma"),
            ("SMALL", "tau upsilon phi chi psi omega"),
            ("CAPITAL", "Gamma Delta Theta Xi Pi Sigma Phi Psi Omega"),
        ]
        for name in names.split()
    }
)
# What pdfLaTeX can set with no font package.
_PLAIN_LATEX = (
    "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœłćčěńňőřśšůűźżž"
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝŒŁĆČĚŃŇŐŘŚŠŮŰŹŻŽ¡¿§°×÷€£–—‘’“”…"
)


def printable(text: object) -> str:
    """Control characters spelled out, so that a terminal shows them and does not obey them."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(text))


def for_markdown(text: object) -> str:
    # An underscore inside a word is not emphasis.
    return re.sub(r"[\\`*\[\]<>|~&$#]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", printable(text))


def for_latex(text: object) -> str:
    """A character that pdfLaTeX would stop at shows its code there, and itself under XeLaTeX."""

    def settable(match: re.Match[str]) -> str:
        sign = match[0]
        if sign in _PLAIN_LATEX:
            return sign
        return rf"\ifdefined\Umathchar {sign}\else{{[U+{ord(sign):04X}]}}\fi{{}}"

    escaped = unicodedata.normalize("NFC", printable(text)).translate(_LATEX)
    return re.sub("[^\x00-\x7f]", settable, escaped.replace("--", "-{}-").replace("--", "-{}-"))


def for_plot(text: object) -> str:
    """For matplotlib, which reads `$...$` as mathematics and hides legend labels led by `_`."""
    escaped = printable(text).replace("$", r"\$")
    return " " + escaped if escaped.startswith("_") else escaped


def for_spreadsheet(text: object) -> str:
    """For a CSV cell: an apostrophe before what would run as a formula. Numbers are unchanged."""
    cell = str(text)
    formula = cell.lstrip().startswith(("=", "+", "-", "@")) and len(cell) > 1
    return "'" + cell if formula and not _NUMBER.fullmatch(cell.strip()) else cell
