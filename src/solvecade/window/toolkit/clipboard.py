"""The system's clipboard."""

import io
import zlib
from pathlib import Path

import pygame

from solvecade.core.errors import InputError
from solvecade.core.folders import data_folder, write_whole


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError) as error:
        raise InputError(f"it can't be copied: {error}") from error


def save(image: pygame.Surface) -> Path:
    """SDL's clipboard takes only text, so an image goes to a file."""
    pygame.image.save(image, png := io.BytesIO(), "png")
    path = data_folder() / "pictures" / f"board-{zlib.crc32(png.getvalue()):08x}.png"
    try:
        write_whole(path, png.getvalue())
    except OSError as error:
        raise InputError(f"the picture can't be saved as {path}: {error.strerror}") from error
    return path


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError) as error:
        raise InputError("the clipboard holds nothing that can be read as text") from error
