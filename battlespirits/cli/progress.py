"""A progress bar on standard error, where that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from battlespirits.cli.context import Context


@contextmanager
def progress_bar(label: str, total: int, context: Context) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how many are done."""
    if not (total and context.err.is_terminal):
        yield lambda _: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    # Rich's bar has no ASCII form unless the encoding forces one.
    bar = TextColumn("{task.percentage:3.0f}%") if context.settings.ascii else BarColumn()
    columns = TextColumn(label), bar, MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=context.err, transient=True, refresh_per_second=4) as progress:
        task = progress.add_task("", total=total)
        yield lambda done: progress.update(task, completed=done)
