"""How the players are referred to."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulz_qt.i18n import translate
from rulz_qt.sentences.grammar import Form, Subject, capitalised, say


@dataclass(frozen=True, slots=True)
class Voice:
    """Seat `you` is spoken to, and the others are named: never "he" or "she", which would be a guess."""

    names: Sequence[str]
    you: int | None

    def subject(self, seat: int) -> Subject:
        if seat == self.you:
            again = translate("next verb after you", "{does}")
            return Subject(translate("subject", "you {does}"), again, Form.YOU)
        return Subject(translate("subject", "{name} {does}"), "{does}", Form.THIRD, self.names[seat])

    def name(self, seat: int) -> str:
        return translate("subject", "you") if seat == self.you else self.names[seat]

    def clause(self, seat: int, template: str, /, **values: object) -> str:
        """The seat as the subject of the template's verb."""
        subject = self.subject(seat)
        return subject.does(say(template, subject.form, **values))

    def tells(self, seat: int, template: str, /, **values: object) -> str:
        return self.sentence(seat, self.clause(seat, template, **values))

    def sentence(self, seat: int, clause: str) -> str:
        """A clause about this seat, with a capital and a full stop. A name keeps its own case."""
        starts_with_name = seat != self.you and clause.startswith(self.names[seat])
        return (clause if starts_with_name else capitalised(clause)) + "."
