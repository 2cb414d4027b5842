"""Serve a version's int8 graphs on the CPU."""

import itertools
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnxruntime

from models.embeddings import load_embeddings
from models.runtime import WHOLE_NETWORK, Batch
from models.versions import GRAPH_SUFFIX, WEIGHTS_FILE, Version
from models.weights import Array

BATCHES_AHEAD = 64


class OnnxRunner:
    device = "cpu"
    # Small batches stay in the processor's cache, and give every core work even on one story.
    batch_tokens = 256

    def __init__(self, version: Version) -> None:
        self._sessions = {
            name.removesuffix(GRAPH_SUFFIX): _open_session(graph, version.files[WEIGHTS_FILE])
            for name, graph in version.files.items()
            if name.endswith(GRAPH_SUFFIX)
        }

    def run(self, batches: Iterable[Batch], *, part: str = WHOLE_NETWORK) -> list[Array]:
        session = self._sessions[part]
        embeddings = load_embeddings()
        shared = {"table": embeddings.table, "table_scales": embeddings.scales}
        names = [node.name for node in session.get_inputs()]

        def run_one(batch: Batch) -> Array:
            inputs = {**shared, **batch}
            output: Array = session.run(None, {name: inputs[name] for name in names})[0]
            return output

        with ThreadPoolExecutor(os.process_cpu_count()) as pool:
            rounds = itertools.batched(batches, BATCHES_AHEAD, strict=False)
            return [output for some in rounds for output in pool.map(run_one, some)]


def _open_session(graph: bytes, weights: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # With no threads of its own, a session neither spins when idle nor breaks in a fork.
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False
    options.add_external_initializers_from_files_in_memory(
        [WEIGHTS_FILE], [np.frombuffer(weights, np.uint8)], [len(weights)]
    )
    return onnxruntime.InferenceSession(
        graph,
        options,
        providers=["CPUExecutionProvider"],
        # The fused operator takes four times as long as the two that it replaces.
        disabled_optimizers=["SkipLayerNormFusion"],
    )
