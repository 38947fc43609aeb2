"""The forms that a report takes: terminal, Markdown, LaTeX and CSV."""
