"""A verdict as JUnit XML, which CI services know how to show."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from judge.task import Task
from judge.verdict import Verdict

from . import printable


def write(path: Path, verdict: Verdict, task: Task) -> None:
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=str(task))
    if not (verdict.results or verdict.ok):
        case = SubElement(suite, "testcase", name="the code builds",
                          classname=task.lesson.slug)
        SubElement(case, "error", type=verdict.outcome,
                   message=printable(verdict.reason)).text = printable(
                       verdict.report)
    for result in verdict.results:
        case = SubElement(suite, "testcase", name=printable(result.name),
                          classname=result.tag or task.lesson.slug)
        if result.state == "failed":
            message = printable(result.text.strip().partition("\n")[0])
            SubElement(case, "failure", message=message).text = printable(
                str(result))
        elif result.state != "passed":
            SubElement(case, "skipped", message=result.state)
    for count, kind in [("tests", "testcase"), ("failures", "*/failure"),
                        ("errors", "*/error"), ("skipped", "*/skipped")]:
        suite.set(count, str(len(suite.findall(kind))))
    indent(root)
    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
