"""The sketch that is being edited: its undo and redo, and its place on disk."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.files.user_text import clean
from core.settings import Settings
from core.words.language import marked
from core.workshop.sketch import Sketch
from net.storage import library, sketches
from net.storage.sketches import Kept
from rulz_qt.i18n import say
from rulz_qt.screens.parts import remembered_rules

USUAL_NAME = marked("My board")


class Work(QObject):
    changed = Signal()

    def __init__(self, kept: Kept, parent: QObject) -> None:
        super().__init__(parent)
        self._kept = kept
        #: Its file, as it was last read or written here.
        self._stored: Kept | sketches.Unreadable = kept
        self.undone: list[Sketch] = []
        self.earlier: list[Sketch] = []
        #: Why the last change is not on disk.
        self.failure: OSError | None = None
        #: Whether it holds something that the library does not.
        self.is_pending = self._was_pending = kept.path.exists()
        self._settled = kept.sketch
        self._run: object = None

    @property
    def sketch(self) -> Sketch:
        return self._kept.sketch

    def edit(self, sketch: Sketch, run: object = None) -> None:
        """Edits that follow one another with the same `run`, such as a name's letters, are undone as one."""
        if sketch != self.sketch:
            if run is None or run != self._run:
                self.earlier.append(self.sketch)
            self.undone.clear()
            self._become(sketch, run)

    def undo(self) -> None:
        if self.earlier:
            self.undone.append(self.sketch)
            self._become(self.earlier.pop())

    def redo(self) -> None:
        if self.undone:
            self.earlier.append(self.sketch)
            self._become(self.undone.pop())

    def _become(self, sketch: Sketch, run: object = None) -> None:
        self._kept, self._run = replace(self._kept, sketch=sketch), run
        self.is_pending = self._was_pending or sketch != self._settled
        self.save()

    def save(self) -> None:
        try:
            if self._kept.path.exists() and sketches.load(self._kept.path) != self._stored:
                # Another running copy has changed it, so each keeps its own.
                self._kept = replace(self._kept, path=sketches.new_path())
            if self.is_pending:
                sketches.keep(self._kept)
                self._stored = sketches.load(self._kept.path)
            else:
                sketches.delete(self._kept.path)
            self.failure = None
        except OSError as error:
            self.failure = error if self.is_pending else None
        self.changed.emit()

    def settings(self) -> Settings:
        """Only when it has no flaws."""
        return replace(self.sketch, name=clean(self.sketch.name) or say(USUAL_NAME)).settings()

    def move_to_library(self) -> None:
        """Later edits will replace it there. Raises `OSError`."""
        file = self._kept.file_to_replace()
        others = {entry.path for entry in library.entries()} - {file}
        entry = library.keep(self.settings(), file)
        remembered_rules.follow_name(entry.file, entry.name)
        if entry.path not in others:  # Another set that is just like it is not ours to replace.
            self._kept = self._kept.editing(entry.path, self.settings())
        self._settled, self.is_pending, self._was_pending = self.sketch, False, False
        self.save()
