"""Reads the manual's pages as GitHub shows them: their links, headings and commands."""

import re
import shlex
from collections import Counter
from functools import cache

from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("commonmark").enable("table")
# The serial protocol's answer to `hello` starts with "pocketgin PROTOCOL", and is no command.
_PROGRAMS = r"pocketgin(?! PROTOCOL)|make|python3?(?= -m (?:workshop|pocketgin))"
_OURS = re.compile(rf"(?:\S*[/\\])?({_PROGRAMS})( .*)")
# What a word in capitals stands for, where a page gives the general form of a command.
_EXAMPLES = {"COMMAND": "play", "N": "2", "SECONDS": "2", "HAND": "2", "DATE": "2026-12-31"}
_EXAMPLES |= {"BOARD": "pocket", "RULES": "standard", "CARD": "AS", "PART": "solver"}


def pages(root):
    return sorted([*root.glob("*.md"), *root.glob("docs/**/*.md"), *root.glob("hardware/*.md")])


@cache
def _tokens(text):
    return [part for token in _MARKDOWN.parse(text) for part in (token, *(token.children or ()))]


def links(text):
    """The address of each link and picture."""
    for token in _tokens(text):
        if token.type in ("link_open", "image"):
            yield token.attrs.get("href", token.attrs.get("src"))
        elif token.type in ("html_inline", "html_block"):
            yield from re.findall(r'(?:src|href)="([^"]*)"', token.content)


def anchors(text):
    """A heading that comes again gets a number."""
    tokens, seen = _tokens(text), Counter()
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            words = "".join(part.content for part in tokens[place + 1].children)
            name = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            yield f"{name}-{seen[name]}" if seen[name] else name
            seen[name] += 1


def code_spans(text):
    return [token.content for token in _tokens(text) if token.type == "code_inline"]


def commands(text):
    """Each command of ours, as a tuple of words. Options in square brackets count as given."""
    for span in code_spans(text):
        # In a sentence, two words may only name a command that would need arguments.
        yield from _commands_in(span + " --help" * bool(re.fullmatch(r"pocketgin \w+", span)))
    for token in _tokens(text):
        if token.type == "fence" and token.info in ("", "sh", "bat"):
            for line in token.content.splitlines():
                yield from _commands_in(line)


def _commands_in(line):
    """A comment may give another command, after a colon."""
    line, _, comment = line.partition(" #")
    for part in (*re.split(r" \| | && ", line), comment.partition(": ")[2]):
        if found := _OURS.fullmatch(part.partition(" > ")[0].strip()):
            words = shlex.split(re.sub(r"(?<= )\[([^]]*)\]", r"\1", found[2]))
            yield (found[1], *(_with_example(word) for word in words))


def _with_example(word):
    name, equals, value = word.rpartition("=")
    return name + equals + _EXAMPLES.get(value, value)
