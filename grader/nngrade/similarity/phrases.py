"""Code as short phrases, such as one condition or one assignment, each written in one standard way.

They stay the same when a loop changes its kind, or when code is moved into a function or out of one.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from nngrade.languages.source import Token

ENDS = {*";{}:?", "&&", "||", "and", "or", "for", "while", "do", "if", "elif", "else", "return"}
NOISE = {*"(),!.", "not", "public", "private", "protected", "static", "final", "this", "self"}
JAVA_TYPES = {"int", "long", "float", "double", "boolean", "char", "void", "var"}
STEPS = {"++": "+=", "--": "-="}
# A condition and its opposite are one phrase, since the branches may be swapped.
COMPARISONS = {"<": "<", ">=": "<", ">": ">", "<=": ">", "==": "==", "!=": "=="}


class Word(NamedTuple):
    shape: str
    variable: str = ""


class Phrase(NamedTuple):
    words: list[Word]
    line: int


def phrases_of(code: Sequence[Token], language: str, functions: Collection[str]) -> list[Phrase]:
    """`functions` are those that the program itself defines."""
    phrases, is_open = list[Phrase](), False
    for word, line in _words(code, language, functions):
        if word.shape in ENDS:
            is_open = False
        elif is_open and (language == "java" or line == phrases[-1].line):
            phrases[-1].words.append(word)
        else:
            phrases.append(Phrase([word], line))
            is_open = True
    return [Phrase(_standard(words), line) for words, line in phrases]


def _words(code: Sequence[Token], language: str, functions: Collection[str]) -> Iterator[tuple[Word, int]]:
    texts = [*(token.text for token in code), "", ""]
    opens_a_header = []
    for place, (kind, text, _, _, line) in enumerate(code):
        if text == "(":
            opens_a_header.append(language == "java" and texts[place - 1] in ("for", "while", "if"))
        elif text == ")" and opens_a_header and opens_a_header.pop():
            yield Word("{"), line  # whether or not the body has braces
        if text in NOISE or (language == "java" and _is_part_of_a_type(code, texts, place)):
            continue
        if kind != "name":
            yield Word("string" if kind == "string" else text), line
        elif text in functions:
            yield Word("function"), line
        else:
            is_member = texts[place - 1] == "." and texts[place - 2] not in ("this", "self")
            is_librarys = is_member or texts[place + 1] == "(" or (len(text) > 1 and text[:2].istitle())
            yield Word(text) if is_librarys else Word("variable", text), line


def _is_part_of_a_type(code: Sequence[Token], texts: Sequence[str], place: int) -> bool:
    text, after = texts[place], texts[place + 1]
    if code[place].kind == "name":
        return after + texts[place + 2] == "[]" or (bool(after) and code[place + 1].kind == "name")
    return text in JAVA_TYPES or "[]" in (text + after, texts[place - 1] + text)


def _standard(words: list[Word]) -> list[Word]:
    shapes = [word.shape for word in words]
    if step := next((shape for shape in (shapes[0], shapes[-1]) if shape in STEPS), None):
        return [*(word for word in words if word.shape != step), Word(STEPS[step]), Word("1")]
    if "=" in shapes:
        target, value = words[: shapes.index("=")], words[shapes.index("=") + 1 :]
        operator, *rest = value[len(target) :] or [Word("")]
        if value[: len(target)] == target and operator.shape in ("+", "-", "*", "/", "%"):
            return [*target, Word(f"{operator.shape}="), *rest]
    if len(places := [place for place, shape in enumerate(shapes) if shape in COMPARISONS]) != 1:
        return words
    place = places[0]
    left, sign, right = words[:place], COMPARISONS[shapes[place]], words[place + 1 :]
    if sign == ">" or (sign == "==" and shapes[:place] < shapes[place + 1 :]):
        left, right = right, left
    return [*left, Word(sign.replace(">", "<")), *right]
