"""Write a trained network as a model version."""

import copy
import datetime as dt
import json
import logging
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, override

import onnx_ir as ir
import safetensors.numpy
import torch
from onnx_ir.passes.common import ClearMetadataAndDocStringPass, NameFixPass, RemoveUnusedNodesPass
from pydantic import BaseModel
from torch import Tensor, nn

from models.embeddings import load_embeddings
from models.runtime import Batch
from models.torch_runner import get_part, get_weights, set_weights
from models.versions import GRAPH_SUFFIX, WEIGHTS_FILE, Kind, Manifest, checksum
from models.weights import INT8_MAX, SCALE_SUFFIX, Array, narrow, widen

OPSET = 22
SHARED_INPUTS = ("table", "table_scales")


def save_version(
    network: nn.Module,
    out: Path,
    *,
    kind: Kind,
    examples: Mapping[str, Batch],
    config: BaseModel,
    training: BaseModel,
    data: Mapping[str, int],
) -> None:
    """`examples` has a batch for each part to export, as in `Runner.run`.

    Every axis that may vary needs a size of its own above 1 in the example.
    """
    stored = narrow(get_weights(network))
    files = {WEIGHTS_FILE: safetensors.numpy.save(stored)}
    exportable = _with_integer_layers(network, stored)
    for part, example in examples.items():
        graph = _trace(exportable, part, example)
        _point_into(files[WEIGHTS_FILE], graph, stored)
        files[part + GRAPH_SUFFIX] = ir.to_proto(graph).SerializeToString()
    out.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (out / name).write_bytes(content)
    checksums = {name: checksum(content) for name, content in files.items()}
    Manifest(
        kind=kind,
        name=f"{kind}-{checksums[WEIGHTS_FILE][:8]}",
        created=dt.datetime.now(dt.UTC).replace(microsecond=0),
        config=config.model_dump(mode="json"),
        training=training.model_dump(mode="json"),
        data=dict(data),
        checksums=checksums,
        embeddings_checksum=load_embeddings().checksum,
    ).write(out)


class IntegerLinear(nn.Module):
    """A linear layer as a product of 8-bit integers, for export only.

    Each row of the input gets a scale of its own. The usual one scale for a whole batch rounds
    more coarsely, and makes a row's result depend on the rows beside it.
    """

    def __init__(self, weight: Array, scale: Array, bias: nn.Parameter | None) -> None:
        super().__init__()
        self.weight = nn.Buffer(torch.tensor(weight))
        self.weight_scale = nn.Buffer(torch.tensor(scale))
        self.bias = bias

    @override
    def forward(self, vectors: Tensor) -> Tensor:
        one, middle = torch.tensor(1.0), torch.tensor(128, dtype=torch.uint8)
        scales = vectors.abs().amax(-1, keepdim=True).clamp(min=1e-12) / INT8_MAX
        integers = torch.onnx.ops.symbolic(
            "QuantizeLinear",
            (vectors * scales.reciprocal(), one, middle),
            dtype=torch.uint8,
            shape=vectors.shape,
        )
        product = torch.onnx.ops.symbolic(
            "com.microsoft::MatMulIntegerToFloat",
            (integers, self.weight.T, one, self.weight_scale.flatten(), middle),
            dtype=torch.float32,
            shape=(*vectors.shape[:-1], len(self.weight)),
            version=1,
        )
        return product * scales if self.bias is None else product * scales + self.bias


class Part(nn.Module):
    """Runs one part of a network, whose weights keep the names they have in the whole."""

    def __init__(self, network: nn.Module, part: str) -> None:
        super().__init__()
        self.network = network
        self.part = part

    @override
    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        output: Tensor = get_part(self.network, self.part)(**batch)
        return output


def _with_integer_layers(network: nn.Module, stored: Mapping[str, Array]) -> nn.Module:
    network = copy.deepcopy(network).cpu()
    set_weights(network, widen(stored))
    for name, module in list(network.named_modules()):
        if isinstance(module, nn.Linear):
            weight = f"{name}.weight"
            layer = IntegerLinear(stored[weight], stored[weight + SCALE_SUFFIX], module.bias)
            network.set_submodule(name, layer)
    return network


def _trace(network: nn.Module, part: str, example: Batch) -> ir.Model:
    batch = {name: torch.tensor(array) for name, array in example.items()}
    axes = {name: [torch.export.Dim.AUTO] * array.ndim for name, array in example.items()}
    # The exporter warns of its own use of torch, and of packages that Factdesk does not need.
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            Part(network, part).eval(),
            (),
            kwargs={"batch": batch},
            input_names=list(batch),
            dynamic_shapes={"batch": axes},
            opset_version=OPSET,
            optimize=False,
            verbose=False,
        )
    assert program is not None
    return program.model


def _point_into(weights: bytes, model: ir.Model, stored: Mapping[str, Array]) -> None:
    """Make the graph read its weights from the safetensors file, and the table from its inputs."""
    graph = model.graph
    header_end = 8 + int.from_bytes(weights[:8], "little")
    header: dict[str, Any] = json.loads(weights[8:header_end])

    def reference(name: str) -> ir.Value:
        start, end = header[name]["data_offsets"]
        dtype, shape = ir.DataType.from_numpy(stored[name].dtype), ir.Shape(stored[name].shape)
        tensor = ir.ExternalTensor(
            WEIGHTS_FILE, header_end + start, end - start, dtype, shape=shape, name=name
        )
        value = ir.val(name, dtype, shape, const_value=tensor)
        graph.register_initializer(value)
        return value

    inputs: dict[str, ir.Value] = {}
    for traced_name, value in list(graph.initializers.items()):
        name = traced_name.removeprefix("network.")
        if (last := name.rpartition(".")[2]) in SHARED_INPUTS:
            replacement = inputs.setdefault(last, ir.val(last, value.dtype, value.shape))
        elif name not in stored:
            continue
        elif stored[name].dtype == "int8" and value.dtype != ir.DataType.INT8:
            cast = ir.node("Cast", [reference(name)], {"to": ir.DataType.FLOAT})
            scaled = ir.node("Mul", [cast.outputs[0], reference(name + SCALE_SUFFIX)])
            graph.insert_before(graph[0], [cast, scaled])
            replacement = scaled.outputs[0]
        else:
            replacement = reference(name)
        value.replace_all_uses_with(replacement)
        del graph.initializers[traced_name]
    graph.inputs.extend(inputs.values())
    # Among other things, the metadata holds the paths of the machine that exported.
    ir.passes.Sequential(RemoveUnusedNodesPass(), NameFixPass(), ClearMetadataAndDocStringPass())(
        model
    )
