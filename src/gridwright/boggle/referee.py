"""Whether a word counts on a board, and if not, why; and what each player of a round scores."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from gridwright._deadline import Deadline
from gridwright._native import boggle as native
from gridwright._text import clean_text
from gridwright.boggle.game import Game
from gridwright.boggle.model.board import WILDCARD, Board, Path
from gridwright.boggle.model.languages import is_letter
from gridwright.boggle.model.results import Player, Verdict
from gridwright.errors import WordListError, quote


class Referee:
    """Rules on words by the same list, minimum and paths as the word finder."""

    def __init__(self, game: Game, board: Board, deadline: Deadline) -> None:
        self._game = game = game.for_board(board)
        self._board = board
        self._deadline = deadline
        self._layout = native.Layout(game.native_board(board))

    def rule_on(self, typed: str) -> Verdict:
        if not isinstance(typed, str):
            raise WordListError(f"a word is a string, not {quote(typed)}")
        verdict = self._verdict(clean_text(typed).strip())
        verdict.typed = typed.strip()
        return verdict

    def rule_on_each(self, words: Sequence[str]) -> Iterator[Verdict]:
        """For the words of one player, who scores each only once."""
        counted = set()
        for word in words:
            self._deadline.check()
            verdict = self.rule_on(word)
            if verdict.word in counted:
                verdict = verdict._but(points=0, status="repeat", message="a repeat")
            elif verdict.status == "scored":
                counted.add(verdict.word)
            yield verdict

    def score(self, lists: Mapping[str, Sequence[str]]) -> tuple[Player, ...]:
        ruled = {name: list(self.rule_on_each(words)) for name, words in lists.items()}
        finders = Counter(v.word for words in ruled.values() for v in words if v.status == "scored")
        players = []
        for name, words in ruled.items():
            if len(ruled) > 1:
                words = [self._against_others(word, finders[word.word]) for word in words]
            players.append(Player(name, sum(word.points for word in words), tuple(words)))
        return tuple(players)

    def _verdict(self, typed: str) -> Verdict:
        game = self._game
        letters = game.language.fold(typed)
        if not letters:
            return Verdict(typed, 0, "not-letters", f"not a word: {why_not_letters(typed)}")
        listed = game.dictionary.spelling(typed)
        word = listed or game.language.lower(typed)
        if len(letters) < game.min_length:
            return Verdict(word, 0, "too-short", f"too short: under {game.min_length} letters")
        if listed is None:
            return Verdict(word, 0, "not-in-list", "not in the word list")
        if traced := self._trace(letters):
            return Verdict(word, traced[0], "scored", None, traced[1])
        return Verdict(word, 0, "not-on-board", f"not on the board: {self._obstacle(letters)}")

    def _against_others(self, verdict: Verdict, finders: int) -> Verdict:
        rules = self._game.rules
        if verdict.status != "scored":
            return verdict
        if finders > 1 and rules.cancel_shared_words:
            message = f"cancelled: {finders} players found it"
            return verdict._but(points=0, status="shared", message=message)
        if finders == 1 and (factor := rules.unshared_word_factor) > 1:
            message = f"times {factor}: nobody else found it"
            return verdict._but(points=verdict.points * factor, message=message)
        return verdict

    def _trace(self, letters: str) -> tuple[int, Path] | None:
        spelled = self._game.letters(letters)
        return self._game.native.trace(self._layout, spelled, self._deadline.remaining)

    def _obstacle(self, letters: str) -> str:
        printed = (tile.partition(":")[0] for tile in self._board._kinds)
        faces = {self._game.language.fold(face) or face for face in printed}
        shown = "".join(faces) + "u" * ("q" in faces and self._game.q != "plain")
        absent = [letter for letter in letters if letter not in shown]
        if absent and WILDCARD not in faces:
            return f"there is no {absent[0].upper()}"
        lengths = range(len(letters) - 1, 0, -1)
        reached = next((length for length in lengths if self._trace(letters[:length])), 0)
        start, following = letters[:reached].upper(), letters[reached].upper()
        if faces.isdisjoint((letters[reached], WILDCARD)):
            return f"{following} is only on a tile with other letters"
        return f"no unused {following} touches the end of {start}"


def why_not_letters(word: str) -> str:
    stray = next((character for character in word if not is_letter(character)), None)
    if stray is None:
        return "it has no letters"
    return f"{quote(stray)} is {'a digit, ' if stray.isdigit() else ''}not a letter"
