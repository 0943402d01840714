"""Work without threads."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")


class InlineWorker(Executor):
    """Does each job as it is given."""

    def submit(self, job: Callable[P, T], /, *arguments: P.args, **options: P.kwargs) -> Future[T]:
        """Does a job. What it raises comes out when its result is asked for."""
        done: Future[T] = Future()
        try:
            done.set_result(job(*arguments, **options))
        except Exception as error:
            done.set_exception(error)
        return done
