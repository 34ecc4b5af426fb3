"""Usage: make_template.py EXTRACTED_TS PRESETS_DIRECTORY OUTPUT_TS

Writes the .ts template from which lupdate updates each language. It has the messages that lupdate
extracted from C++ and QML, and the text of the presets and example scripts, which lupdate cannot parse.
"""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

# The only context that app/base/language.cpp looks up: equal source strings share one translation.
CONTEXT = "PongLab"
TRANSLATED_PRESET_KEYS = ("title", "summary", "text", "notes")
TRANSLATED_QUESTION_LISTS = ("choices", "hints", "feedback")


class Message(NamedTuple):
    source: str
    translator_comment: str = ""
    is_plural: bool = False


def read_extracted_messages(ts_path: Path) -> Iterator[Message]:
    """Yields messages by file name and line, which is the order in which a translator reads them."""
    def get_location(element: ElementTree.Element) -> tuple[str, int]:
        return min((tag.attrib["filename"], int(tag.attrib["line"])) for tag in element.iter("location"))

    for element in sorted(ElementTree.parse(ts_path).iter("message"), key=get_location):
        source = element.findtext("source", "")
        if element.get("numerus") == "yes":
            # lupdate records the English plural form, the second argument of sayCount(), as the comment.
            yield Message(source, "For several: " + element.findtext("comment", ""), is_plural=True)
        else:
            yield Message(source, element.findtext("extracomment", ""))


def list_question_texts(question: dict[str, Any]) -> list[str]:
    texts = [text for key in TRANSLATED_QUESTION_LISTS for text in question.get(key, [])]
    keys = ("explanation", "answer") if question.get("type") == "sentence" else ("explanation",)
    return texts + [question[key] for key in keys if key in question]


def read_preset_messages(presets_directory: Path) -> Iterator[Message]:
    for path in sorted(presets_directory.glob("*.toml")):
        preset = tomllib.loads(path.read_text("utf-8"))
        for table in [preset, *preset.get("lesson", [])]:
            yield from (Message(table[key].strip()) for key in TRANSLATED_PRESET_KEYS if key in table)
            yield from map(Message, list_question_texts(table.get("question", {})))
    for path in sorted(presets_directory.glob("scripts/*.lua")):
        yield Message(path.read_text("utf-8"), "A script. Translate only what follows --.")


def write_template(messages: list[Message], output_path: Path) -> None:
    """Writes each source string once. Its first occurrence supplies the comment."""
    unique_messages: dict[str, Message] = {}
    for message in messages:
        unique_messages.setdefault(message.source, message)

    root = ElementTree.Element("TS", version="2.1")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for message in unique_messages.values():
        element = ElementTree.SubElement(context, "message", {"numerus": "yes"} if message.is_plural else {})
        ElementTree.SubElement(element, "source").text = message.source
        ElementTree.SubElement(element, "extracomment").text = message.translator_comment
        ElementTree.SubElement(element, "translation", type="unfinished")
    ElementTree.ElementTree(root).write(output_path, encoding="utf-8", xml_declaration=True)


def main() -> None:
    extracted_path, presets_directory, output_path = map(Path, sys.argv[1:])
    messages = [*read_extracted_messages(extracted_path), *read_preset_messages(presets_directory)]
    write_template(messages, output_path)


if __name__ == "__main__":
    main()
