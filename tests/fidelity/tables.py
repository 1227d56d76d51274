"""Markdown tables, printed row by row because a row can take seconds."""


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_head(title, label, *columns):
    print(f"\n{title}\n")
    print_row(label, *columns)
    print_row("---", *["--:"] * len(columns))
