import itertools
import os
import pickle
import threading
import time
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context
from operator import getitem

import pytest

from gridwright import InputError, SolverError
from gridwright._deadline import check_cancelled
from gridwright._workers import Workers

PLACES = {
    "threads": lambda item: False,
    "processes": lambda item: True,
    "both": lambda item: item % 50 < 25,
}


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("place", PLACES)
def test_outcomes_come_in_order(place, live):
    outcomes = Workers(3, live=live).map(lambda n: n * n, range(2000), needs_process=PLACES[place])
    assert list(outcomes) == [n * n for n in range(2000)]


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("count", [0, 1, 2])
def test_tiny_batches_end(count, live):
    assert list(Workers(2, live=live).map(str, range(count))) == ["0", "1"][:count]


def test_a_lone_item_starts_no_process():
    outcomes = Workers(2).map(lambda _: os.getpid(), [0], needs_process=lambda _: True)
    assert list(outcomes) == [os.getpid()]


@pytest.mark.parametrize("live", [False, True])
def test_an_endless_input_is_read_only_a_bounded_way_ahead(live):
    numbers = itertools.count()
    outcomes = Workers(2, live=live).map(abs, numbers, most_per_task=4)
    assert list(itertools.islice(outcomes, 500)) == list(range(500))
    outcomes.close()
    assert next(numbers) < 600


@pytest.mark.parametrize("live", [False, True])
def test_heavy_items_are_read_less_far_ahead_than_light_ones(live):
    numbers = itertools.count()
    outcomes = Workers(2, live=live).map(abs, numbers, weight=lambda _: 1000, most_per_task=2000)
    assert list(itertools.islice(outcomes, 500)) == list(range(500))
    outcomes.close()
    assert next(numbers) < 540


def test_a_slow_producer_gets_each_answer_before_its_next_item():
    answered = threading.Semaphore(0)

    def producer():
        for burst in ([1], [2, 3, 4], [5]):
            yield from burst
            for _ in burst:
                assert answered.acquire(timeout=30)

    seen = []
    for outcome in Workers(2, live=True).map(abs, producer()):
        seen.append(outcome)
        answered.release()
    assert seen == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("place", PLACES)
def test_an_error_comes_after_the_outcomes_before_it(place):
    seen = []
    outcomes = Workers(2).map(lambda n: 1 // (300 - n), range(400), needs_process=PLACES[place])
    with pytest.raises(ZeroDivisionError):
        seen.extend(outcomes)
    assert len(seen) == 300


@pytest.mark.parametrize("live", [False, True])
def test_a_reading_error_comes_after_the_items_before_it(live):
    def damaged():
        yield from range(100)
        raise InputError("cut short")

    seen = []
    with pytest.raises(InputError, match="cut short"):
        seen.extend(Workers(2, live=live).map(abs, damaged()))
    assert seen == list(range(100))


@pytest.mark.parametrize("place", ["threads", "processes"])
def test_closing_ends_work_that_would_never_finish(place):
    def work(number):
        while number:
            check_cancelled()
            time.sleep(0.01)
        return os.getpid()

    threads = threading.active_count()
    workers = Workers(2)
    outcomes = workers.map(work, range(9), needs_process=PLACES[place])
    worker = next(outcomes)
    workers.close()
    assert threading.active_count() <= threads
    if place == "processes":
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


@pytest.mark.parametrize("allowed", [0, 1])
def test_a_map_makes_do_with_the_threads_that_can_be_started(monkeypatch, allowed):
    start, starts = threading.Thread.start, itertools.count()

    def start_or_refuse(thread):
        if next(starts) >= allowed:
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", start_or_refuse)
    assert list(Workers(8).map(abs, range(300))) == list(range(300))


def test_a_dead_worker_is_reported():
    with pytest.raises(SolverError, match="worker process ended"):
        list(Workers(2).map(os._exit, [1, 1], needs_process=lambda _: True))


def test_a_thread_executor_needs_nothing_to_pickle():
    lock = threading.Lock()
    with ThreadPoolExecutor(2) as executor:
        outcomes = Workers(executor=executor).map(lambda n: n + lock.locked(), range(50))
        assert list(outcomes) == list(range(50))


class Metered(Executor):
    def __init__(self, inner):
        self.inner = inner
        self.sent = 0

    def submit(self, function, /, *arguments):
        self.sent += len(pickle.dumps(arguments))
        return self.inner.submit(function, *arguments)


def test_a_large_function_does_not_travel_with_every_task():
    table = bytes(range(256)) * 4096
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as processes:
        executor = Metered(processes)
        outcomes = Workers(2, executor).map(partial(getitem, table), range(999), most_per_task=8)
        assert bytes(outcomes) == table[:999]
    assert executor.sent < 1.5 * len(table)


@pytest.mark.parametrize("jobs", [0, -1, 1.5, "2"])
def test_a_bad_number_of_jobs_is_refused(jobs):
    with pytest.raises(InputError, match="jobs"):
        Workers(jobs)
