"""Installs llama.cpp's server from conda-forge into a folder, with SmolLM2-135M in its format, for a heavy test.

The publisher offers only safetensors, and llama.cpp's own converter needs PyTorch, so the few tensors are renamed here.
"""

import asyncio
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from rattler import VirtualPackage, install, solve

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SERVER = "llama.cpp ==9222 cpu_*"


def tensors_in(file: Path) -> Iterator[tuple[str, NDArray[np.float32]]]:
    """They are bfloat16, the upper half of a float32."""
    content = np.memmap(file, np.uint8, "r")
    start = 8 + int(content[:8].view("<u8")[0])
    for name, entry in json.loads(bytes(content[8:start])).items():
        if name != "__metadata__":
            halves = content[start + entry["data_offsets"][0] : start + entry["data_offsets"][1]].view("<u2")
            yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def describe(writer: Any, config: dict[str, Any], source: Path) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    ids = json.loads((source / "vocab.json").read_bytes())
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    kinds = gguf.TokenType
    writer.add_token_types([kinds.CONTROL if re.fullmatch(r"<\|\w+\|>", each) else kinds.NORMAL for each in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    describe(writer, config, source)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, tensor in tensors_in(source / "model.safetensors"):
        if count := heads.get(name.split(".")[-2]):  # llama.cpp rotates neighbouring rows, and not halves
            tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), gguf.quantize(tensor, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


async def main(folder: Path) -> None:
    records = await solve(["conda-forge"], [SERVER], virtual_packages=VirtualPackage.detect())
    await install(records, folder, show_progress=False)
    convert(Path(snapshot_download(MODEL, allow_patterns=["*.json", "*.txt", "*.safetensors"])), folder / "model.gguf")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]).absolute()))
