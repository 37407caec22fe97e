"""tenpin.h, through ctypes."""

import ctypes
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ._types import TenpinError

_REFUSED = -2
_text = ctypes.c_char_p
_result = ctypes.POINTER(_text)

# C also passes a context, which a closure has no use for.
Scorer = ctypes.CFUNCTYPE(ctypes.c_void_p, _text)

native = ctypes.CDLL(str(Path(__file__).with_name("libtenpin-c.so")))
native.tenpin_version.restype = _text
native.tenpin_score.argtypes = [_text, _text, _result]
native.tenpin_validate.argtypes = [_text, ctypes.c_size_t, _text, _text, _result]
native.tenpin_play.argtypes = [_text, _result]
native.tenpin_cases.argtypes = [_text, _result]
native.tenpin_judge.argtypes = [Scorer, ctypes.c_void_p, _text, _result]
native.tenpin_free.argtypes = [_text]
native.tenpin_free.restype = None


def version() -> str:
    return str(native.tenpin_version().decode())


def options(**values: object) -> bytes:
    """`format` stands for `from`, which is a keyword."""
    return json.dumps({"from" if key == "format" else key: value for key, value in values.items()}).encode()


def call(function: Callable[..., int], *arguments: object) -> dict[str, Any]:
    """The function's result. A refusal is raised."""
    text = _text()
    try:
        status = function(*arguments, ctypes.byref(text))
        if not text:
            raise MemoryError
        result: dict[str, Any] = json.loads(text.value or b"")
    finally:
        native.tenpin_free(text)
    if status == _REFUSED:
        raise TenpinError(result["refusal"])
    return result
