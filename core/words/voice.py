"""How the players are referred to."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.words.grammar import Subject, capitalised
from core.words.language import Form, Language, marked


@dataclass(frozen=True, slots=True)
class Voice:
    """Seat `you` is spoken to, and the others are named: never "he" or "she", which would be a guess."""

    language: Language
    names: Sequence[str]
    you: int | None

    def subject(self, seat: int) -> Subject:
        if seat == self.you:
            again = marked("{does}", "next verb after you")
            return Subject(self.language, marked("you {does}", "subject"), again, Form.YOU)
        return Subject(self.language, marked("{name} {does}", "subject"), name=self.names[seat])

    def name(self, seat: int) -> str:
        return self.language.translate("you", "subject") if seat == self.you else self.names[seat]

    def clause(self, seat: int, text: str, /, **values: object) -> str:
        """The seat as the subject of the verb of a text that is `marked`."""
        subject = self.subject(seat)
        return subject.does(self.language.say(text, subject.form, **values))

    def tells(self, seat: int, text: str, /, **values: object) -> str:
        return self.sentence(seat, self.clause(seat, text, **values))

    def sentence(self, seat: int, clause: str) -> str:
        """A clause about this seat, with a capital and a full stop. A name keeps its own case."""
        starts_with_name = seat != self.you and clause.startswith(self.names[seat])
        return (clause if starts_with_name else capitalised(clause)) + "."
