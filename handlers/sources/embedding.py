"""The embedding model: where it is kept, how it gets there, and how it is run. Nothing downloads while answering."""

import hashlib
import os
import shutil
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from bot.errors import InputError
from handlers.sources.places import data_folder

if TYPE_CHECKING:
    from bot.sources.query import Vectors

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
OFF = "off"
_TOKENIZER, _WEIGHTS = "tokenizer.json", "onnx/model_quantized.onnx"
_MAX_CHARACTERS = 2000  # the tokenizer keeps 128 tokens


class Embedder:
    """Loads on first use, and may be called from any thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def identity(self) -> str:
        """Vectors of two models must never meet."""
        with open(self.folder / _WEIGHTS, "rb") as weights:
            return hashlib.file_digest(weights, "sha256").hexdigest()[:16]

    def __call__(self, texts: Sequence[str]) -> "Vectors":
        """One text at a time: the model is quantised, so a batch would change each text's vector."""
        import numpy as np

        tokenizer, session = self._loaded
        vectors = []
        for text in texts:
            readable = text[:_MAX_CHARACTERS].encode("utf-8", "replace").decode()
            ids = np.array([tokenizer.encode(readable, padding=None).ids], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            mean = session.run(None, inputs)[0][0].mean(axis=0)
            vectors.append(mean / np.linalg.norm(mean))
        return np.array(vectors, np.float32)

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read at import
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        try:
            tokenizer = Tokenizer.from_file(str(self.folder / _TOKENIZER)).compile()
            return tokenizer, onnxruntime.InferenceSession(self.folder / _WEIGHTS, options, ["CPUExecutionProvider"])
        except Exception as error:  # neither library has a class for a damaged file
            raise InputError(f"{self.folder}: the embedding model is damaged ({type(error).__name__})") from error


def find_model(setting: str | None) -> Embedder | None:
    """`setting` is KUBETRIAGE_EMBEDDINGS: a folder, or "off". Raises InputError for a folder without the model."""
    if setting == OFF:
        return None
    if not setting:
        return next((Embedder(folder) for folder in _usual_folders() if _holds_model(folder)), None)
    if not _holds_model(folder := Path(setting).expanduser()):
        raise InputError(f"KUBETRIAGE_EMBEDDINGS: {setting} must hold {_TOKENIZER} and {_WEIGHTS} of {MODEL}")
    return Embedder(folder)


def install_model(folder: Path | None = None) -> Embedder:
    """Raises InputError. By default it goes into the installation, or if that is read-only, the user's data."""
    from huggingface_hub import hf_hub_download

    beside_code, in_home = _usual_folders()
    folder = folder or (beside_code if os.access(sys.prefix, os.W_OK) else in_home)
    try:
        (folder / _WEIGHTS).parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as partial:
            for name in (_TOKENIZER, _WEIGHTS):
                shutil.move(hf_hub_download(MODEL, name, revision=REVISION, local_dir=partial), folder / name)
    except Exception as error:  # the hub's client passes on the errors of its own HTTP library
        cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
        raise InputError(f"cannot get {MODEL} from Hugging Face into {folder} ({cause})") from error
    return Embedder(folder)


def _usual_folders() -> tuple[Path, Path]:
    return Path(sys.prefix, "share", "kubetriage", "embeddings"), data_folder() / "embeddings"


def _holds_model(folder: Path) -> bool:
    return all(os.path.isfile(folder / name) for name in (_TOKENIZER, _WEIGHTS))
