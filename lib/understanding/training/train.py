"""Fine-tunes a parser. `npm run train` calls this with its name, a folder of examples and the folder to write to."""

import gzip
import json
import random
import sys
import tempfile
import time
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from transformers import AutoModel, AutoTokenizer, PreTrainedTokenizerFast, get_linear_schedule_with_warmup


@dataclass
class Recipe:
    base: str
    layers: int
    # The lowest layers stay as they are, which keeps the languages aligned and saves a third of the time.
    frozen: int = 0
    # The vocabulary is cut to this many, and each weight takes seven bits, so that both parsers fit in 40 MB.
    pieces: int | None = None


RECIPES = {
    "english": Recipe("sentence-transformers/all-MiniLM-L6-v2", layers=6),
    "multilingual": Recipe("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", layers=10, frozen=4, pieces=24_000),
}
PIECES_A_WORD = 4  # As in parser-worker.mjs.
MARK_BITS = 10
BATCH = 32
POOL = BATCH * 40
ENCODER_RATE, HEAD_RATE = 3e-4, 2e-3
ROLE_WEIGHT = 2  # Most words have no role, so the few that do would otherwise count for little.
RATE_A_LAYER_DOWN = 0.8  # The lower layers keep more of what the base model knows of wordings that no example has.
HIDDEN_SHARE = 0.02  # Some pieces are hidden, so that no one word decides.
UNSCORED = -100

Example = dict[str, list]


class Parser(nn.Module):
    """Tags each word three ways: whether a request begins there, the request's label, and the word's role."""

    def __init__(self, recipe: Recipe, labels: int, roles: int) -> None:
        super().__init__()
        self.frozen = recipe.frozen
        self.encoder = AutoModel.from_pretrained(
            recipe.base,
            add_pooling_layer=False,
            num_hidden_layers=recipe.layers,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.05,
        )
        for part in [self.encoder.embeddings, *self.encoder.encoder.layer[: self.frozen]] if self.frozen else []:
            part.requires_grad_(False)
            for dropout in (each for each in part.modules() if isinstance(each, nn.Dropout)):
                dropout.p = 0.0
        # Left as they are, so that words which no example has stay comparable with those that one has.
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.marks = nn.Parameter(torch.randn(MARK_BITS, width) * (0.05 if self.frozen else 0.005))
        self.heads = nn.ModuleList(nn.Linear(width, size) for size in (2, labels, roles))

    def forward(self, pieces: Tensor, marks: Tensor, mask: Tensor | None = None) -> tuple[Tensor, ...]:
        """The marks go in below the first layer that learns."""
        words, marked = self.encoder.embeddings.word_embeddings(pieces), marks @ self.marks
        states = self.encoder.embeddings(inputs_embeds=words if self.frozen else words + marked)
        for at, layer in enumerate(self.encoder.encoder.layer):
            states = layer(states + marked if at == self.frozen > 0 else states, mask)
        return tuple(head(states) for head in self.heads)


def cut_vocabulary(model: Parser, whole, size: int, examples: list[Example], dictionaries: list[list[str]]):
    """Keeps the pieces that the examples and each language's commonest words need most, and every Latin letter."""
    weights = Counter({word: count / 10 for word, count in Counter(w for each in examples for w in each["words"]).items()})
    for words in dictionaries:
        for rank, word in enumerate(words[:40_000]):
            weights[word] += 5000 / (rank + 1000)
    source = json.loads(whole.backend_tokenizer.to_str())["model"]["vocab"]
    # The dictionaries have neither accents nor capitals, so a piece counts for the whole word that it is without them.
    plain = lambda piece: unicodedata.normalize("NFKD", piece.lower()).encode("ascii", "ignore").decode()
    is_latin = lambda piece: all(ord(each) < 0x180 or each in "▁€" for each in piece)
    needs = Counter({at: weights[plain(piece)] / 2 for at, (piece, _) in enumerate(source) if piece[0] == "▁" and is_latin(piece)})
    for weight, pieces in zip(weights.values(), whole(list(weights), add_special_tokens=False)["input_ids"]):
        needs.update({piece: weight for piece in pieces})
    specials = {"[CLS]": whole.cls_token_id, "[SEP]": whole.sep_token_id, "[UNK]": whole.unk_token_id, "[MASK]": whole.mask_token_id}
    letters = [at for at, (piece, _) in enumerate(source) if len(piece) == 1 and is_latin(piece)]
    kept = list(dict.fromkeys([*specials.values(), *letters, *(at for at, _ in needs.most_common())]))[:size]
    cut = Tokenizer(models.Unigram([(name, 0.0) for name in specials] + [tuple(source[at]) for at in kept[len(specials) :]], 2))
    cut.pre_tokenizer = pre_tokenizers.Metaspace()
    cut.post_processor = processors.TemplateProcessing("[CLS] $A [SEP]", special_tokens=[("[CLS]", 0), ("[SEP]", 1)])
    embeddings = model.encoder.embeddings
    embeddings.word_embeddings = nn.Embedding.from_pretrained(embeddings.word_embeddings.weight[kept].detach())
    return PreTrainedTokenizerFast(tokenizer_object=cut, cls_token="[CLS]", sep_token="[SEP]", unk_token="[UNK]", mask_token="[MASK]")


def encode(example: Example, tokenizer, cache: dict[str, list[int]], labels: list[str], roles: list[str]) -> Tensor:
    """One row a piece: its id, its marks and the three tags, which only a word's first piece is scored on."""
    rows = [[tokenizer.cls_token_id, 0, UNSCORED, UNSCORED, UNSCORED]]
    for word, marks, begins, label, role in zip(*(example[key] for key in ("words", "marks", "begins", "labels", "roles"))):
        if word not in cache:
            cache[word] = tokenizer.encode(word, add_special_tokens=False)[:PIECES_A_WORD] or [tokenizer.unk_token_id]
        first, *rest = cache[word]
        rows.append([first, marks, int(begins), labels.index(label), roles.index(role)])
        rows.extend([piece, marks, UNSCORED, UNSCORED, UNSCORED] for piece in rest)
    return torch.tensor([*rows, [tokenizer.sep_token_id, 0, UNSCORED, UNSCORED, UNSCORED]])


def batches_of(encoded: list[Tensor]) -> list[Tensor]:
    """Messages of about one length go together, so that little time is spent on padding."""
    batches = []
    for start in range(0, len(encoded), POOL):
        pool = sorted(encoded[start : start + POOL], key=len)
        batches += [pool[at : at + BATCH] for at in range(0, len(pool), BATCH)]
    random.shuffle(batches)
    return [nn.utils.rnn.pad_sequence(batch, batch_first=True, padding_value=UNSCORED) for batch in batches]


def loss_on(model: Parser, batch: Tensor, mask_piece: int) -> Tensor:
    present = batch[..., 0] != UNSCORED
    marks = (batch[..., 1].clamp(min=0)[..., None] >> torch.arange(MARK_BITS)) & 1
    hidden = (torch.rand(present.shape) < HIDDEN_SHARE) & (present.sum(1, keepdim=True) > 7)
    outputs = model(batch[..., 0].clamp(min=0).masked_fill(hidden, mask_piece), marks.float(), present[:, None, None, :])
    losses = [
        cross_entropy(output.flatten(0, 1), batch[..., 2 + at].flatten(), label_smoothing=0.01)
        for at, output in enumerate(outputs)
    ]
    return losses[0] + losses[1] + ROLE_WEIGHT * losses[2]


def train(model: Parser, batches: list[Tensor], mask_piece: int) -> None:
    tuned = [each for each in model.encoder.parameters() if each.requires_grad]
    groups = [{"params": [model.marks, *model.heads.parameters()], "lr": HEAD_RATE}] + [
        {"params": [each for each in layer.parameters() if each.requires_grad], "lr": ENCODER_RATE * RATE_A_LAYER_DOWN**depth}
        for depth, layer in enumerate([*reversed(model.encoder.encoder.layer), model.encoder.embeddings])
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, len(batches) // 20, len(batches))
    began, recent = time.monotonic(), 0.0
    model.train()
    for step, batch in enumerate(batches, 1):
        loss = loss_on(model, batch, mask_piece)
        loss.backward()
        nn.utils.clip_grad_norm_(tuned, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent += loss.item() / 100
        if step % 100 == 0:
            print(f"Step {step} of {len(batches)}: loss {recent:.3f}, {time.monotonic() - began:.0f} s", flush=True)
            recent = 0.0


def export(model: Parser, file: Path, is_smaller: bool) -> None:
    """Eight bits a weight, which is a quarter of the size and about twice as fast."""
    outputs = ["begins", "labels", "roles"]
    with tempfile.TemporaryDirectory() as folder:
        whole, small = Path(folder, "whole.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            model.eval(),
            (torch.ones(1, 7, dtype=torch.long), torch.zeros(1, 7, MARK_BITS)),
            whole,
            input_names=["pieces", "marks"],
            output_names=outputs,
            dynamic_axes={name: {1: "length"} for name in ["pieces", "marks", *outputs]},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(whole, small, weight_type=QuantType.QInt8, per_channel=True, reduce_range=is_smaller)
        file.write_bytes(gzip.compress(small.read_bytes(), mtime=0))


def main(recipe: Recipe, sources: Path, folder: Path) -> None:
    random.seed(1)
    torch.manual_seed(1)
    examples = [json.loads(line) for line in (sources / "examples.jsonl").read_text().split("\n")]
    labels, roles = (sorted({tag for example in examples for tag in example[key]}) for key in ("labels", "roles"))
    tokenizer, cache = AutoTokenizer.from_pretrained(recipe.base), {}
    model = Parser(recipe, len(labels), len(roles))
    if recipe.pieces:
        tokenizer = cut_vocabulary(model, tokenizer, recipe.pieces, examples, json.loads((sources / "words.json").read_text()))
    train(model, batches_of([encode(example, tokenizer, cache, labels, roles) for example in examples]), tokenizer.mask_token_id)
    export(model, folder / "parser.onnx.gz", recipe.pieces is not None)
    tokenizer.backend_tokenizer.no_padding()
    tokenizer.backend_tokenizer.no_truncation()
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "tags.json").write_text(json.dumps({"labels": labels, "roles": roles}, indent=2) + "\n")


if __name__ == "__main__":
    main(RECIPES[sys.argv[1]], Path(sys.argv[2]), Path(sys.argv[3]))
