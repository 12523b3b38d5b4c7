"""A cache of pictures, limited by bytes, since one picture at 4K can outweigh hundreds."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

MOST_BYTES = 32 << 20

P = ParamSpec("P")

_pictures: dict[object, Surface] = {}  # the least recently used first
_bytes = 0


def _size_in_bytes(picture: Surface) -> int:
    return 4 * picture.get_width() * picture.get_height() + 1000


def forget_pictures() -> None:
    global _bytes
    _pictures.clear()
    _bytes = 0


def cached_picture(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    @wraps(draw)
    def recall(*arguments: P.args, **options: P.kwargs) -> Surface:
        global _bytes
        key = draw, arguments, *options.items()
        picture = _pictures.pop(key, None)
        if picture is None:
            picture = draw(*arguments, **options)
            _bytes += _size_in_bytes(picture)
            while _pictures and _bytes > MOST_BYTES:
                oldest = next(iter(_pictures))
                _bytes -= _size_in_bytes(_pictures.pop(oldest))
        _pictures[key] = picture
        return picture

    return recall
