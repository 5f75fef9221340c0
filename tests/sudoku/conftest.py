import pytest

from gridwright.sudoku.engines.kernel import UNSETTLED, Kernel


@pytest.fixture
def hurried_blocks(monkeypatch):
    """Gives the engine no time for a block, and checks that it then left some puzzles."""
    search_block, left = Kernel.search_block, []

    def hurried(self, cells, stride, enough, seconds):
        counts, solutions = search_block(self, cells, stride, enough, 0)
        left.append(counts.count(UNSETTLED))
        return counts, solutions

    monkeypatch.setattr(Kernel, "search_block", hurried)
    yield
    assert any(left)
