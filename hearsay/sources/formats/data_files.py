"""What the formats with keys share: a pointer selects from the file's document."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hearsay.sources.documents import Document
from hearsay.sources.formats.text_files import TextFile
from hearsay.sources.pointers import Selection, read_labels, read_numbers
from hearsay.sources.reading import Reading, reference
from hearsay.sources.targets import Target

if TYPE_CHECKING:
    from hearsay.sources.facts import Facts


class DataFile(TextFile):
    has_keys = holds_results = True
    selector_help = "add a pointer, such as `#/holdout/min_dcf` or `#/model=wavlm/eer`"
    parse: Callable[[str, bytes], Document]  # the format's Document class

    def document(self, target: Target) -> Document:
        return self.once("document", lambda: self.parse(self.path, self.content()))

    def read(self, target: Target) -> Reading:
        return read_numbers(self.document(target), target) if target.kind == "pointer" else super().read(target)

    def labels(self, target: Target) -> tuple[list[str], Reading]:
        return read_labels(self.document(target), target) if target.kind == "pointer" else super().labels(target)

    def refer(self, target: Target) -> Reading:
        if target.kind != "pointer":
            return super().refer(target)
        document = self.document(target)
        place = document.locate(Selection(document, target).select()[0][0][1])
        return reference(target, place.line, place.part)

    def facts(self, *, with_curves: bool) -> "Facts":
        from hearsay.sources.record_facts import record_facts  # only `adopt` needs its patterns

        return record_facts(self.path, self.document(Target(self.path)))
