"""The layers that more than one kind of network is built from."""

from typing import override

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from models.embeddings import load_embeddings


class TokenVectors(nn.Module):
    """Token ids to their frozen vectors. The table is shared, so it is no part of the weights."""

    def __init__(self) -> None:
        super().__init__()
        embeddings = load_embeddings()
        self.table = nn.Buffer(torch.from_numpy(embeddings.table), persistent=False)
        self.table_scales = nn.Buffer(torch.from_numpy(embeddings.scales), persistent=False)

    @override
    def forward(self, ids: Tensor) -> Tensor:
        scales = nn.functional.embedding(ids, self.table_scales)
        return nn.functional.embedding(ids, self.table).to(scales.dtype) * scales


class BiLSTM(nn.Module):
    """A two-way LSTM that reads each row to its own length, of at least 1.

    It gives the states of both directions side by side, and zeros past a row's end.
    """

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, hidden, batch_first=True, bidirectional=True)

    @override
    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            return self._onnx_operator(vectors, lengths)
        packed = pack_padded_sequence(vectors, lengths.cpu(), True, enforce_sorted=False)
        # Autocast would train the LSTM in float16, whose small gradients vanish.
        with torch.autocast(vectors.device.type, enabled=False):
            states, _ = self.lstm(packed.to(next(self.parameters()).dtype))
        return pad_packed_sequence(states, True, total_length=vectors.shape[1])[0]

    def _onnx_operator(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        """torch cannot export packed rows, but ONNX's own LSTM takes lengths."""

        def both_ways(name: str) -> Tensor:
            directions = []
            for suffix in ("", "_reverse"):
                enter, forget, cell, leave = getattr(self.lstm, f"{name}_l0{suffix}").chunk(4)
                directions.append(torch.cat([enter, leave, forget, cell]))
            return torch.stack(directions)

        rows, steps, _ = vectors.shape
        hidden = self.lstm.hidden_size
        biases = torch.cat([both_ways("bias_ih"), both_ways("bias_hh")], dim=1)
        weights = (both_ways("weight_ih"), both_ways("weight_hh"), biases)
        states = torch.onnx.ops.symbolic(
            "LSTM",
            (vectors.transpose(0, 1), *weights, lengths.int()),
            {"direction": "bidirectional", "hidden_size": hidden},
            dtype=vectors.dtype,
            shape=(steps, 2, rows, hidden),
        )
        return states.permute(2, 0, 1, 3).flatten(2)
