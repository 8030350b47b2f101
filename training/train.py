# /// script
# requires-python = ">=3.11,<3.13"
# dependencies = [
#   "numpy==1.26.4",
#   "onnx==1.19.1",
#   "onnxruntime==1.23.2",
#   "torch==2.9.1; sys_platform != 'darwin' or platform_machine != 'x86_64'",
#   "torch==2.2.2; sys_platform == 'darwin' and platform_machine == 'x86_64'",
#   "transformers==4.57.1",
# ]
# ///
"""Fine-tunes the encoder on the rows that main.ts wrote, and saves it in 8 bits."""

import json
import random
import sys
import time
from pathlib import Path
from typing import TypedDict

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

BASE = "sentence-transformers/all-MiniLM-L12-v2"
ENCODER_RATE, HEAD_RATE, WARM_UP = 2e-4, 2e-3, 0.05
# Messages are packed into lines of one length: padding costs as much as words, and a new shape more.
LINES, LINE = 11, 72
DROPOUT = 0.1
# Keeps the encoder from certainty, so that its doubt means something.
SMOOTHING = 0.02
HAS_BFLOAT16 = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()


class Phrase(TypedDict):
    pieces: list[int]
    role: int
    value: int


class Row(TypedDict):
    ids: list[int]
    hints: list[int]
    act: int
    tags: list[tuple[int, int]]
    phrases: list[Phrase]


# Messages, each with the place where it starts.
Batch = list[tuple[int, Row]]


class Dropout(nn.Module):
    """Cuts its masks from one long one, since drawing them afresh takes a quarter of the time."""

    mask = (torch.rand(2**22, generator=torch.Generator().manual_seed(0)) > DROPOUT) / (1 - DROPOUT)

    def forward(self, states: Tensor) -> Tensor:
        if not self.training:
            return states
        start = random.randrange(len(self.mask) - states.numel())
        return states * self.mask[start : start + states.numel()].view_as(states)


class Reader(nn.Module):
    def __init__(self, hints: int, sizes: dict[str, int]) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(BASE, attn_implementation="eager", attention_probs_dropout_prob=0.0)
        self.encoder.pooler = None
        layers = self.encoder.encoder.layer
        for part in [self.encoder.embeddings, *(own for one in layers for own in (one.attention.output, one.output))]:
            part.dropout = Dropout()
        # Frozen, so that a word that no message holds stays near its synonyms.
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.hints = nn.Linear(hints, width, bias=False)
        nn.init.zeros_(self.hints.weight)
        self.heads = nn.ModuleDict({name: nn.Linear(width, size) for name, size in sizes.items()})

    def encode(self, ids: Tensor, hints: Tensor, **packing: Tensor) -> Tensor:
        bits = hints.unsqueeze(-1) // 2 ** torch.arange(self.hints.in_features) % 2
        # Scaled down to the size of a word's own vector.
        words = self.encoder.embeddings.word_embeddings(ids) + 0.2 * self.hints(bits.float())
        return self.encoder(inputs_embeds=words, **packing).last_hidden_state

    def forward(self, ids: Tensor, hints: Tensor) -> tuple[Tensor, ...]:
        """The heads are linear, so the mean of a phrase's scores is the score of its mean."""
        states = self.encode(ids, hints)
        return tuple(head(states.mean(1) if name == "act" else states) for name, head in self.heads.items())


@torch.no_grad()
def start_values(model: Reader, labels: list[str]) -> None:
    """Each value starts out near its own name, and so near synonyms that no message holds."""
    names = [label.split("=")[1] for label in labels]
    batch = AutoTokenizer.from_pretrained(BASE)(names, padding=True, return_tensors="pt")
    states = model.eval().encoder(**batch).last_hidden_state
    vectors = nn.functional.normalize((states * batch["attention_mask"].unsqueeze(-1)).sum(1))
    model.heads["value"].weight.copy_(2 * nn.functional.normalize(vectors - vectors.mean(0)))


def loss_of(model: Reader, rows: Batch, allowed: dict[str, Tensor]) -> Tensor:
    # Of each piece: its id, its hints, its place in its message, and which message that is.
    table = [[0, 0, 0, -1]] * (LINES * LINE)
    for at, row in rows:
        for place, piece in enumerate(zip(row["ids"], row["hints"])):
            table[at + place] = [*piece, place, at]
    ids, hints, places, owners = torch.tensor(table).view(LINES, LINE, 4).unbind(-1)
    with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
        apart = owners.unsqueeze(1) == owners.unsqueeze(2)
        states = model.encode(ids, hints, position_ids=places, attention_mask=apart).float().flatten(0, 1)

    # For each head: where the message starts, the pieces whose mean it reads, and its target.
    asked = {
        "act": [(at, range(len(row["ids"])), row["act"]) for at, row in rows],
        "tag": [(at, [piece], tag) for at, row in rows for piece, tag in row["tags"]],
        "role": [(at, own["pieces"], own["role"]) for at, row in rows for own in row["phrases"]],
        "value": [(at, own["pieces"], own["value"]) for at, row in rows for own in row["phrases"]],
    }
    total = torch.zeros(())
    for name, questions in asked.items():
        known = [question for question in questions if question[2] >= 0]
        if not known:
            continue
        bags = torch.tensor([at + piece for at, pieces, _ in known for piece in pieces])
        offsets = torch.tensor([0] + [len(pieces) for _, pieces, _ in known[:-1]]).cumsum(0)
        scores = model.heads[name](nn.functional.embedding_bag(bags, states, offsets)).log_softmax(-1)
        right = scores.masked_fill(~allowed[name][[target for *_, target in known]], -1e4).logsumexp(-1)
        total -= (right + SMOOTHING * scores.mean(-1)).sum() * (0.5 if name == "tag" else 1)
    return total * 16 / (LINES * LINE)


def batches_of(file: Path) -> list[Batch]:
    """Each message goes into the first line with room for it. One that fits no line is left out."""
    rows = [row for row in json.loads(file.read_text()) if len(row["ids"]) <= LINE]
    batches: list[Batch] = [[]]
    used = [0] * LINES
    for row in random.sample(rows, len(rows)):
        if min(used) + len(row["ids"]) > LINE:
            batches.append([])
            used = [0] * LINES
        line = next(line for line, taken in enumerate(used) if taken + len(row["ids"]) <= LINE)
        batches[-1].append((line * LINE + used[line], row))
        used[line] += len(row["ids"])
    return batches


def train(model: Reader, folder: Path, epochs: int, allowed: dict[str, Tensor]) -> None:
    groups = [
        {"params": [own for own in model.encoder.parameters() if own.requires_grad], "lr": ENCODER_RATE},
        {"params": [*model.hints.parameters(), *model.heads.parameters()], "lr": HEAD_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, fused=torch.__version__ >= "2.4" or None)
    model.train()
    start = time.time()
    for epoch in range(epochs):
        batches, total = batches_of(folder / f"epoch-{epoch}.json"), 0.0
        for step, rows in enumerate(batches):
            done = (epoch + (step + 0.5) / len(batches)) / epochs
            for group, rate in zip(optimiser.param_groups, (ENCODER_RATE, HEAD_RATE)):
                group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            loss = loss_of(model, rows, allowed)
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 5.0)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.item()
        print(
            f"Epoch {epoch + 1} of {epochs}: loss {total / len(batches):.3f}, {time.time() - start:.0f} s", flush=True
        )


def save(model: Reader, folder: Path, out: Path) -> None:
    inputs, outputs = ["ids", "hints"], list(model.heads)
    axes = {name: {1: "pieces"} for name in inputs + outputs if name != "act"}
    sample = torch.ones(1, 8, dtype=torch.long)
    exporter = {"dynamo": False} if torch.__version__ >= "2.5" else {}
    torch.onnx.export(
        model.eval(),
        (sample, sample),
        folder / "full.onnx",
        input_names=inputs,
        output_names=outputs,
        dynamic_axes=axes,
        opset_version=17,
        **exporter,
    )
    # The reduced range keeps older processors from overflowing, so that every machine reads alike.
    quantize_dynamic(
        folder / "full.onnx", out / "encoder.onnx", weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
    )


def main(folder: Path, out: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    task = json.loads((folder / "task.json").read_text())
    sizes = {name: len(head["labels"]) for name, head in task["heads"].items()}
    allowed = {
        name: torch.stack([torch.isin(torch.arange(sizes[name]), torch.tensor(own)) for own in head["sets"]])
        for name, head in task["heads"].items()
    }
    model = Reader(task["hints"], sizes)
    start_values(model, task["heads"]["value"]["labels"])
    train(model, folder, task["epochs"], allowed)
    save(model, folder, out)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
