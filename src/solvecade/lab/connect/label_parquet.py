"""Labels as a Parquet table, with the keys of the JSON, and each position's grid and turn."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import pyarrow as pa
from pyarrow import parquet

from solvecade.connect.reading.entries import ZERO_BASED
from solvecade.core.jobs import batches
from solvecade.core.output import Row
from solvecade.lab.connect.label import COLUMNS, Labelled

_ROWS_IN_A_GROUP = 20_000
_MARK = {b"solvecade": b"labels 1"}
_SCHEMA = pa.schema(
    {
        "line": pa.int64(),
        "moves": pa.string(),
        "scores": pa.list_(pa.int16()),
        "best": pa.list_(pa.int8()),
        **dict.fromkeys(("exact", "weak"), pa.bool_()),
        **dict.fromkeys(("width", "height", "connect"), pa.int32()),
        "seed": pa.int64(),
        "error": pa.string(),
        ZERO_BASED: pa.bool_(),
        "grid": pa.list_(pa.int8()),
        "turn": pa.int8(),
    },
    _MARK,
)


def write(labelled: Iterator[Labelled], file: BinaryIO) -> None:
    with parquet.ParquetWriter(file, _SCHEMA, write_page_checksum=True) as writer:
        for group in batches(labelled, lambda _: 1 / _ROWS_IN_A_GROUP):
            rows = [row | {"grid": [*cells] or None, "turn": turn} for row, cells, turn in group]
            writer.write_table(pa.Table.from_pylist(rows, _SCHEMA))


def read(path: Path) -> Iterator[Row]:
    with parquet.ParquetFile(path, page_checksum_verification=True) as file:
        schema = file.schema_arrow
        if schema.names != _SCHEMA.names or not _MARK.items() <= (schema.metadata or {}).items():
            raise ValueError("it has other columns")
        for group in file.iter_batches(_ROWS_IN_A_GROUP, columns=[*COLUMNS, ZERO_BASED]):
            for row in group.to_pylist():
                yield {key: value for key, value in row.items() if value is not None}
