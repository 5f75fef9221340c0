"""Notes reach the client with every kind of reply."""

import json

import pytest

from gridwright import InputError
from gridwright.web.guard import response
from gridwright.web.operation import Operation
from gridwright.web.replies import TEXT, Reply
from gridwright.web.request import Request


def reply_to(notes, outcome):
    def work(request):
        for note in notes:
            request.note(note)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    return response(Operation(work, Request).answer(b"{}", 10))


@pytest.mark.parametrize("outcome", [{"status": "unique"}, InputError("bad"), TimeoutError("late")])
def test_an_answer_or_a_refusal_has_each_note_once(outcome):
    assert json.loads(reply_to(["a", "b", "a"], outcome).body)["notes"] == ["a", "b"]
    assert "notes" not in json.loads(reply_to([], outcome).body)


def test_a_file_has_its_notes_in_a_header():
    reply = reply_to(["ä\nя"], Reply(b"text", TEXT))
    assert (reply.body, json.loads(reply.headers["gridwright-notes"])) == (b"text", ["ä\nя"])


def test_notes_that_do_not_fit_a_header_are_counted():
    header = reply_to(map(str, range(2000)), Reply(b"", TEXT)).headers["gridwright-notes"]
    *shown, rest = json.loads(header)
    assert len(header) < 4096
    assert rest == f"and {2000 - len(shown)} more"
