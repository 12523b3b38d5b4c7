"""Long work is a generator that pauses between short slices, so that the window can answer."""

from collections.abc import Callable, Generator
from typing import Generic, TypeVar, cast

T = TypeVar("T")

Sliced = Generator[None, None, T]  # its result is what it returns


class Job(Generic[T]):
    """A job is sliced work that has begun. Once it is `done`, it has a `result`."""

    def __init__(self, work: Sliced[T]) -> None:
        self._work = work
        self.done = False
        self.result: T | None = None

    def advance(self) -> None:
        """Work one more slice. The job must not be done yet."""
        try:
            next(self._work)
        except StopIteration as end:
            self.done = True
            self.result = end.value

    def finish(self) -> T:
        while not self.done:
            self.advance()
        return cast(T, self.result)


def finish(work: Sliced[T]) -> T:
    """Do all the work now. This suits the command line, and games that are known to be small."""
    return Job(work).finish()


def in_background(job: Callable[[], T]) -> Sliced[T]:
    """Wait for a library's call that cannot be cut into slices."""
    from concurrent.futures import ThreadPoolExecutor, wait  # slow to load, and seldom needed

    pool = ThreadPoolExecutor(1)
    future = pool.submit(job)
    pool.shutdown(wait=False)
    while not wait([future], timeout=0.01).done:
        yield
    return future.result()
