"""`hearsay score`: the readout of one score file, from options alone."""

import argparse
import sys
from pathlib import Path

from hearsay.check.wording import printable
from hearsay.cli.terminal import styled
from hearsay.core import limits
from hearsay.core.fields import Field
from hearsay.core.findings import Place, Problem, UsageError
from hearsay.project.score_settings import DELIMITERS, MATCHES, ScoreSpec, read_score_spec


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a score file: text, gzip or Parquet")
    parser.add_argument("--format", choices=["text", "json"], default="text")

    add = parser.add_argument_group("the file").add_argument
    add("--positive", required=True, action="append", metavar="LABEL", help="the class to detect; may be repeated")
    add("--higher", required=True, choices=["positive", "negative"], help="the class that higher scores point to")
    add("--negative", action="append", metavar="LABEL", help="default: the one other label; may be repeated")
    add("--ignore", action="append", metavar="LABEL", help="leave out the rows with this label")
    add("--columns", type=_names, metavar="A,B,…", help="the columns of a file with no header")
    for name in ("id", "score", "label"):
        add(f"--{name}", metavar="COLUMN", help=f"default: {name}")
    add("--per", action="append", metavar="COLUMN", help="ids repeat for each group of this column")
    add("--unlabelled", action="append", type=_pair, metavar="COLUMN=LABEL", help="a split that has no labels")
    add("--flag", metavar="COLUMN", help="a column that marks rows whose score cannot be trusted")
    add("--flagged", choices=["exclude", "pin"], help="what becomes of those rows")
    add("--delimiter", choices=list(DELIMITERS))
    add("--decimal", choices=["point", "comma"])

    add = parser.add_argument_group("a separate key").add_argument
    add("--key", metavar="FILE", help="the file that holds the labels")
    add("--key-columns", type=_names, metavar="A,B,…")
    add("--key-id", metavar="COLUMN")
    add("--key-label", metavar="COLUMN")
    add("--key-delimiter", choices=list(DELIMITERS))
    add("--match", choices=MATCHES, help="how rows find their key; default: exact ids")

    add = parser.add_argument_group("the readout").add_argument
    add(
        "--cost", action="append", default=[], metavar="[NAME=]PRIOR,FA,MISS", help="adds minDCF and actDCF; no default"
    )
    add("--eer", choices=["nearest", "asvspoof", "sklearn", "interpolated", "rocch"], default="nearest")
    add("--where", action="append", type=_pair, metavar="COLUMN=LABEL", help="keep these rows; may be repeated")
    add("--by", metavar="COLUMN", help="add a row for each group; one of a single class meets all of the other class")
    add("--bootstrap", type=int, metavar="REPLICATES", help="add 95%% intervals of EER and minDCF")
    add("--cluster", metavar="COLUMN", help="resample whole groups, such as speakers")
    add("--seed", type=int, default=0)


def run(arguments: argparse.Namespace) -> int:
    from hearsay.cli.formats import readout
    from hearsay.scoring import where
    from hearsay.sources.scores import negative_labels, read_score_set

    spec = _spec(arguments)
    if arguments.cluster and arguments.bootstrap is None:
        raise UsageError("--cluster needs --bootstrap")
    costs = readout.read_costs(arguments.cost)
    try:
        scores, warnings = read_score_set(spec, _Disk())
    except Problem as problem:
        _report("error", problem)
        return 1
    for warning in warnings:
        _report("warning", warning)
    try:
        selected = where(scores, **_grouped(arguments.where)) if arguments.where else scores
        measured = readout.measure(selected, costs, arguments)
    except ValueError as error:
        raise UsageError("; ".join([str(error), *getattr(error, "__notes__", [])])) from None
    negative = negative_labels(scores, spec)
    source = {"file": spec.table.file, "positive": spec.positive, "negative": negative, "higher": spec.higher}
    write = readout.as_json if arguments.format == "json" else readout.as_table
    print(write(source | measured))
    return 0


def _spec(arguments: argparse.Namespace) -> ScoreSpec:
    """The options are the settings of a score set, and are read by the same code."""
    given = vars(arguments)
    plain = "file positive higher negative ignore columns id score label per delimiter decimal"
    settings = {name: given[name] for name in plain.split()} | {
        "unlabelled": _grouped(arguments.unlabelled or []),
        "flag": {"column": arguments.flag, "rows": arguments.flagged},
        "key": {"file": arguments.key, "match": arguments.match}
        | {name: given[f"key_{name}"] for name in ("columns", "id", "label", "delimiter")},
    }
    for group, main in (("flag", "--flag"), ("key", "--key")):
        if any(settings[group].values()) and not given[group]:
            raise UsageError(f"some of these options need {main}")
    try:
        return read_score_spec(_field(settings), Field.text)
    except Problem as problem:
        raise UsageError(f"an option is wrong: {problem.message}") from None


def _field(value: object) -> Field:
    place = Place("")
    if isinstance(value, dict):
        fields = {name: _field(item) for name, item in value.items() if item is not None}
        return Field({name: field for name, field in fields.items() if field.value != {}}, place, "usage")
    return Field([_field(item) for item in value] if isinstance(value, list) else str(value), place, "usage")


def _names(text: str) -> list[str]:
    return text.split(",")


def _pair(text: str) -> tuple[str, str]:
    column, equals, label = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("expected COLUMN=LABEL")
    return column, label


def _grouped(pairs: list[tuple[str, str]]) -> dict[str, list[str]]:
    return {column: [label for name, label in pairs if name == column] for column, _ in pairs}


class _Disk:
    """Files by their paths on the command line, in or out of a project."""

    def matches(self, pattern: str) -> list[str]:
        return [pattern]

    def read(self, path: str) -> bytes:
        try:
            with Path(path).open("rb") as file:
                data = file.read(limits.SOURCE_BYTES + 1)
        except OSError as error:
            raise UsageError(f"cannot read {path}: {error.strerror}") from None
        if len(data) > limits.SOURCE_BYTES:
            raise Problem("bad-source", f"{path} is larger than {limits.SOURCE_BYTES:,} bytes")
        return data


def _report(severity: str, problem: Problem) -> None:
    print(f"{styled(f'{severity}[{problem.code}]', severity)}: {printable(problem.message)}", file=sys.stderr)
    if problem.help:
        print(f"  {styled('help', 'help')}: {printable(problem.help)}", file=sys.stderr)
