"""Findings in MkDocs's log."""

import logging

from mkdocs.exceptions import PluginError

from hearsay.check.wording import counted, one_line, printable, summary
from hearsay.site.site import Site

log = logging.getLogger("mkdocs.plugins.hearsay")


def report(site: Site, *, is_serving: bool, is_strict: bool) -> None:
    """Logs every finding. An error ends a build, and never a server."""
    findings = site.findings()
    for finding in findings:
        level = logging.ERROR if finding.severity == "error" else logging.WARNING
        lines = [one_line(finding)]
        lines += ["  source: {}:{}".format(*finding.source)] if finding.source else []
        lines += [f"  help: {finding.help}"] if finding.help else []
        # Under `strict`, MkDocs would stop the server at anything above a note.
        log.log(logging.INFO if is_serving and is_strict else level, "\n".join(map(printable, lines)))
    log.info(f"hearsay: {summary(site.report._replace(findings=findings))}")
    errors = sum(finding.severity == "error" for finding in findings)
    if errors and not is_serving:
        raise PluginError(f"hearsay: {counted(errors, 'error')}. `hearsay check` shows each with its source.")
