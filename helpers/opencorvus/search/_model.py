"""Turns texts into vectors, with a local ONNX model or the user's function."""

from __future__ import annotations

import json
import os
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .._core import checks
from .._core.forks import PerProcess
from ..errors import OpenCorvusError
from ._extra import needs_extra
from ._words import spaced

if TYPE_CHECKING:
    from fastembed import TextEmbedding

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"

Embed = Callable[[list[str]], Iterable[Any]]
Vectors = NDArray[np.float32]

_WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_TOKENIZER = ("tokenizer.json", "tokenizer_config.json")
_POOLING = "1_Pooling/config.json"
_BATCH = 64
_SAMPLE = "The quick brown fox jumps over the lazy dog."
_LOADING = PerProcess(threading.Lock)


class Embedder:
    """Calls an embedding function, and validates and normalizes its vectors."""

    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._sample: Vectors | None = None

    def sample(self) -> Vectors:
        """Return the vector of a fixed text. It identifies the model, which a function's name would not."""
        if self._sample is None:
            self._sample = self._batch([_SAMPLE])
        return self._sample

    def vectors(self, texts: list[str]) -> Vectors:
        """Return a unit vector for each text, or a zero vector where the model returned zeros."""
        size = self.sample().size
        batches = [self._batch(texts[start : start + _BATCH]) for start in range(0, len(texts), _BATCH)]
        if other := {batch.shape[1] for batch in batches} - {size}:
            raise ValueError(f"embed must return vectors of one length, and gave {size} and then {other.pop()}")
        return np.concatenate(batches)

    def _batch(self, texts: list[str]) -> Vectors:
        given = self._embed(list(texts))
        problem = f"embed must return a vector of finite numbers for each of its {len(texts)} texts, all of one length"
        if not isinstance(given, Iterable):
            raise ValueError(f"{problem}, and gave a {type(given).__name__}")
        rows = list(given)
        try:
            matrix = np.array(rows, np.float32)
        except (TypeError, ValueError) as error:
            raise ValueError(f"{problem}: {error}") from error
        if matrix.ndim != 2 or len(matrix) != len(texts) or not matrix.size or not np.isfinite(matrix).all():
            raise ValueError(f"{problem}, and gave an array of shape {matrix.shape}")
        unit: Vectors = matrix / np.linalg.norm(matrix, axis=1, keepdims=True).clip(1e-12)
        return unit


class LocalModel:
    """A model of the Hugging Face Hub or in a folder, as an `Embed`. It loads when it is first called."""

    def __init__(self, model: str | os.PathLike[str], threads: int | None) -> None:
        checks.text("model", os.fspath(model))
        folder = Path(model).expanduser()
        self._is_folder = not isinstance(model, str) or model.startswith((".", "~")) or folder.is_absolute()
        self._is_folder |= folder.is_dir()
        self.name = str(folder.resolve() if self._is_folder else model)
        if self._is_folder and not _weights_in(folder):
            raise ValueError(
                f"cannot load a model from {self.name}: it needs {', '.join(_TOKENIZER)} and onnx/model.onnx"
            )
        self._threads = threads
        self._loaded: PerProcess[TextEmbedding] = PerProcess(self._load)

    def __call__(self, texts: list[str]) -> Iterable[Any]:
        with _LOADING():
            model = self._loaded()
        # This model knows only English. Plain words rank about as well as code, with half the tokens.
        if self.name == DEFAULT_MODEL:
            texts = [spaced(text) for text in texts]
        # Texts are embedded one at a time, so nothing is padded and a quantized vector does not depend on its batch.
        return model.embed(texts, batch_size=1)

    def _load(self) -> TextEmbedding:
        with needs_extra():
            from fastembed import TextEmbedding
            from fastembed.common.model_description import ModelSource, PoolingType

        folder = Path(self.name) if self._is_folder else _fetch(self.name)
        try:
            pooling = json.loads((folder / _POOLING).read_bytes()) if (folder / _POOLING).exists() else {}
            kind = PoolingType.CLS if pooling.get("pooling_mode_cls_token") else PoolingType.MEAN
            weights = str(_weights_in(folder))
            key = f"opencorvus/{kind.value}/{weights}"
            if all(known["model"] != key for known in TextEmbedding.list_supported_models()):
                TextEmbedding.add_custom_model(key, kind, False, ModelSource(hf=key), dim=0, model_file=weights)
            return TextEmbedding(key, str(folder), self._threads, specific_model_path=str(folder))
        except Exception as error:  # The errors of ONNX Runtime and the tokenizer have no common base class.
            raise OpenCorvusError(f"the model in {folder} cannot be loaded: {error}") from error


def _weights_in(folder: Path) -> str | None:
    """Return the name of the weights file, or None if the folder lacks a file that the model needs."""
    has_tokenizer = all((folder / name).is_file() for name in _TOKENIZER)
    return next((name for name in _WEIGHTS if has_tokenizer and (folder / name).is_file()), None)


def _fetch(name: str) -> Path:
    """Return the model's folder in the Hub's cache, and download the model only if it is not there."""
    import huggingface_hub as hub

    cached = hub.try_to_load_from_cache(name, _TOKENIZER[0])
    if isinstance(cached, str) and _weights_in(Path(cached).parent):
        return Path(cached).parent
    try:
        offered = hub.list_repo_files(name)
        weights = [file for file in _WEIGHTS if file in offered][:1]
        if not weights or not set(_TOKENIZER).issubset(offered):
            raise FileNotFoundError("it has no ONNX weights or no tokenizer.json")
        extras = [file for file in ("config.json", "special_tokens_map.json", _POOLING) if file in offered]
        # The weights come last, so that an interrupted download is not mistaken for a complete one.
        files = [hub.hf_hub_download(name, file) for file in (*_TOKENIZER, *extras, *weights)]
    except Exception as error:  # The Hub also raises the errors of its HTTP client, which differs between versions.
        raise OpenCorvusError(
            f"the embedding model {name} is not on this machine, and could not be downloaded from Hugging Face. "
            f"Go online once, or run `hf download {name} --local-dir FOLDER` elsewhere and pass that folder as model= "
            f"(--model), or pass your own embed=. The cause: {str(error).strip() or type(error).__name__}"
        ) from error
    return Path(files[0]).parent
