"""The report for GitHub Actions: an annotation for each finding, and a job summary."""

import os
import sys

from hearsay.check.results import Report
from hearsay.check.wording import printable, summary
from hearsay.cli.formats.markdown_text import table

_SUMMARY_ROWS = 500  # GitHub drops a summary over 1 MiB


def print_annotations(report: Report) -> None:
    for finding in report.findings:
        place = finding.place
        properties = {"title": f"hearsay ({finding.code})", "file": place.path, "line": place.line, "col": place.column}
        if place.width:  # GitHub takes an end column only on the first line, and includes it
            properties |= {"endLine": place.end[0]} if place.later_end else {"endColumn": place.end[1] - 1}
        written = ",".join(f"{key}={_property(str(value))}" for key, value in properties.items())
        # The log shows only the message, so it repeats the place.
        lines = [f"{place}: {finding.message}"]
        if source := finding.source:
            lines.append(f"source: {source}" if source.part else f"source: {source.path}:{source.line}")
        lines += [f"help: {finding.help}"] if finding.help else []
        print(f"::{finding.severity} {written}::{'%0A'.join(map(_data, lines))}")
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with open(path, "a", encoding="utf-8") as file:
                file.write(_job_summary(report))
        except OSError as error:
            print(f"warning: the job summary was not written: {error.strerror}", file=sys.stderr)


def _data(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")


def _job_summary(report: Report) -> str:
    shown = report.findings[:_SUMMARY_ROWS]
    rows = [["{}:{}".format(*finding.place), finding.code, finding.message[:500]] for finding in shown]
    parts = ["## hearsay", summary(report), table(["Where", "Code", "Finding"], rows) if rows else ""]
    if len(shown) < len(report.findings):
        parts.append(f"The log has {len(report.findings) - len(shown):,} more.")
    return "\n\n".join(filter(None, parts)) + "\n"
