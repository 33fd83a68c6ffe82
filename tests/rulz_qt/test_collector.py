import gc
import threading
import weakref

from rulz_qt.collector import Collector


class Knot:
    def __init__(self):
        self.itself = self


def test_cycles_are_freed_on_the_main_thread_however_busy_another_is(qtbot):
    gc.enable()
    collector, freed_on, kept = Collector(), [], []
    weakref.finalize(Knot(), lambda: freed_on.append(threading.current_thread()))
    worker = threading.Thread(target=lambda: kept.extend([] for _ in range(100_000)))
    worker.start()
    worker.join()
    qtbot.waitUntil(lambda: bool(freed_on))
    collector.stop()
    assert freed_on == [threading.main_thread()]


def test_a_sweep_frees_a_cycle_that_has_grown_old(qtbot):
    collector, knot = Collector(), Knot()
    collector.stop()
    gc.collect()
    gone = weakref.ref(knot)
    del knot
    collector.sweep_soon()
    qtbot.waitUntil(lambda: gone() is None)
