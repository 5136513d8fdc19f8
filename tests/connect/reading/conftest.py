import pytest

from solvecade.connect.reading.entries import Entry, Flags, read_batch
from solvecade.core.text import TextFile


@pytest.fixture
def read(tmp_path):
    """Gives the boards and faults in some content. Its `notes` gets the notes."""

    def read(content, size=None, **flags):
        path = tmp_path / "batch"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        flags = Flags(size, **flags, note=read.notes.append)
        entries = read_batch(TextFile(str(path)).lines(), flags)
        return [entry.board if isinstance(entry, Entry) else str(entry) for entry in entries]

    read.notes = []
    return read
