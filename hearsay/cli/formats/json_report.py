"""The report as JSON."""

import json

from hearsay.check.results import Citation, Report
from hearsay.core.findings import Finding, Place


def json_report(report: Report) -> str:
    citations = sorted(report.citations, key=lambda citation: citation.claim.place)
    return json.dumps({"citations": list(map(_citation, citations)), "findings": list(map(_finding, report.findings))})


def _citation(citation: Citation) -> dict[str, object]:
    claim = citation.claim
    return _position(claim.place) | {
        "text": claim.text,
        "status": citation.status,
        "value": citation.outcome.value,
        "source": _source(citation.source),
        "binding": str(claim.binding),
    }


def _finding(finding: Finding) -> dict[str, object]:
    words = {"message": finding.message, "help": finding.help, "source": _source(finding.source)}
    end = dict(zip(("end_line", "end_column"), finding.place.end, strict=True))
    return {"code": finding.code, "severity": finding.severity} | _position(finding.place) | end | words


def _position(place: Place) -> dict[str, object]:
    return {"path": place.path, "line": place.line, "column": place.column}


def _source(place: Place | None) -> dict[str, object] | None:
    return {"path": place.path, "line": place.line} | ({"part": place.part} if place.part else {}) if place else None
