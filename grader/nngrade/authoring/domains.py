"""From the values that the examples have in one place, to the code that draws another like them."""

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from nngrade.basics.text import shorten

Seen = Sequence[Sequence[Any]]
"""For each example, the values that it has in this place."""

LONGEST_RECORD = 4
MOST_LABELS = 3
MOST_DECIMALS = 6
LONGEST_IN_LINE = 30


class Drawn(NamedTuple):
    code: str
    words: str


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


class Domains:
    def __init__(self, literals: Collection[str], taken: Collection[str]) -> None:
        self._literals = literals
        self._names = (name for n in count(1) if (name := f"size_{n}") not in taken)
        self._sizes: dict[str, list[int | None]] = {}
        """Lengths that are the same throughout one example, with the value in each."""
        self.choices: dict[str, str] = {}
        """A name for each long list to choose from."""

    def settled(self, drawn: Mapping[str, Drawn]) -> dict[str, Drawn]:
        """With what they refer to in front. A length that is drawn once needs no name."""
        first = {}
        for name, sizes in self._sizes.items():
            word, size = re.compile(rf"\b{name}\b"), _between(sizes)
            uses = [each.code[: found.start()] for each in drawn.values() for found in word.finditer(each.code)]
            if len(uses) > 1 or any("lambda" in before or "{" in before for before in uses):
                first[name] = Drawn(size.code, f"a length from {size.words}, the same wherever it stands below")
            else:
                drawn = {k: Drawn(word.sub(size.code, d.code), word.sub(size.words, d.words)) for k, d in drawn.items()}
        return first | dict(drawn)

    def size_equal_to(self, values: Sequence[Any]) -> str | None:
        def fits(sizes: Sequence[int | None]) -> bool:
            pairs = [(size, value) for size, value in zip(sizes, values, strict=True) if None not in (size, value)]
            return len(set(pairs)) > 1 and all(size == value for size, value in pairs)

        return next((name for name, sizes in self._sizes.items() if fits(sizes)), None)

    def of(self, seen: Seen, *, is_argument: bool = False) -> Drawn:
        drawers: dict[Any, Callable[[Seen, bool], Drawn]] = {
            (type(None), bool): lambda seen, _: self.among(_flat(seen)),
            (int, float): self._number,
            (str,): self._string,
            (list, tuple): self._sequence,
            (set, frozenset): self._set,
            (dict,): self._map,
        }
        by_kind = {types: [[value for value in some if type(value) in types] for some in seen] for types in drawers}
        found = [drawers[types](some, is_argument) for types, some in by_kind.items() if any(some)]
        if len(found) <= 1:
            return found[0] if found else Drawn("None", "never there")
        return Drawn(
            f"rng.choice([{', '.join(d.code for d in found)}])", "either " + "; or ".join(d.words for d in found)
        )

    def among(self, values: Sequence[Any]) -> Drawn:
        texts = list(dict.fromkeys(map(repr, values)))
        code = [re.sub(r"^(-?inf|nan)$", r'float("\1")', text) for text in texts]
        if len(texts) == 1:
            return Drawn(code[0], f"{shorten(texts[0], 40)}")
        choices = f"[{', '.join(code)}]"
        if len(choices) > LONGEST_IN_LINE:
            choices = self.choices.setdefault(choices, f"choices_{len(self.choices) + 1}")
        return Drawn(f"rng.choice({choices})", f"one of {shorten(', '.join(texts), 150)}")

    def _number(self, seen: Seen, is_argument: bool) -> Drawn:
        values = _flat(seen)
        # A few values that keep coming back, such as the labels -1 and 1, are all that there are.
        is_a_menu = len(set(values)) <= min(MOST_LABELS, max(1, len(values) // 2)) or set(values) == {-1, 1}
        if is_a_menu or not all(isinstance(value, int) or math.isfinite(value) for value in values):
            return self.among(values)
        low, high = min(values), max(values)
        if any(isinstance(value, float) for value in values):
            decimals = next((n for n in range(MOST_DECIMALS) if all(round(v, n) == v for v in values)), MOST_DECIMALS)
            words = f"a number from {low} to {high} with up to {decimals} decimal{'s' * (decimals != 1)}"
            return Drawn(f"round(rng.uniform({low}, {high}), {decimals})", words)
        if is_argument and len(set(values)) > 3 and len({value % 2 for value in values}) == 1:
            return Drawn(
                f"rng.randrange({low}, {high + 1}, 2)", f"an {('even', 'odd')[low % 2]} number from {low} to {high}"
            )
        if high - low < 10:
            return Drawn(f"rng.randint({low}, {high})", f"a whole number from {low} to {high}")
        return Drawn(f"number(rng, {low}, {high})", f"a whole number from {low} to {high}")

    def _string(self, seen: Seen, is_argument: bool) -> Drawn:
        """A string may be a date, a code or a choice from a menu, so only plain words are made anew."""
        texts = _flat(seen)
        is_prose = all(re.fullmatch(r"([^\W\d_]+([,.!?']?( |$)|'))*", text) for text in texts)
        are_names = all(text.istitle() or text.isupper() for text in texts if text)
        is_a_menu = len(set(texts)) < len(texts) or any(len(text) > 1 and text in self._literals for text in texts)
        is_free = (is_prose and not are_names and not is_a_menu) or _are_any_symbols(texts)
        if not is_argument or not is_free or len(texts) < 2:
            return self.among(texts)
        joiner = " " if any(" " in text for text in texts) else ""
        pieces = [[text.split() if joiner else list(text) for text in some] for some in seen]
        size, choices = self._size(pieces), sorted({piece for some in _flat(pieces) for piece in some})
        piece = f"rng.choice({choices if joiner else ''.join(choices)!r})"
        code = f'"{joiner}".join(several(rng, {size.code}, lambda: {piece}))'
        return Drawn(code, f"a string of {size.words} of the examples' {'words' if joiner else 'letters'}")

    def _sequence(self, seen: Seen, is_argument: bool) -> Drawn:
        values = _flat(seen)
        kinds = sorted({type(value).__name__ for value in values})
        if _are_records(values, is_argument):
            fields = [self.of([[value[place] for value in some] for some in seen]) for place in range(len(values[0]))]
            drawn = Drawn(f"[{', '.join(f.code for f in fields)}]", f"({'; '.join(f.words for f in fields)})")
        else:
            drawn = self._in_order(values, self._items(seen))
        maker = "rng.choice([list, tuple])" if len(kinds) > 1 else kinds[0]
        code = drawn.code if maker == "list" else f"{maker}({drawn.code})"
        return Drawn(re.sub(r"^tuple\(\[(.*)\]\)$", r"(\1)", code), f"a {' or '.join(kinds)} of {drawn.words}")

    def _items(self, seen: Seen) -> Drawn:
        size, item = self._size(seen), self.of([[item for value in some for item in value] for some in seen])
        values = _flat(seen)
        if not (_are_different(values) and (max(map(len, values)) > 1 or not isinstance(values[0], list | tuple))):
            return Drawn(f"several(rng, {size.code}, lambda: {item.code})", f"{size.words} items, each {item.words}")
        columns = [place for place in _columns(values) if _are_different([[row[place] for row in v] for v in values])]
        unlike = "".join(f", different at index {place}" for place in columns) or ", all different"
        return Drawn(
            f"different({size.code}, lambda: {item.code}, {columns})", f"{size.words} items{unlike}, each {item.words}"
        )

    def _in_order(self, values: Sequence[Any], drawn: Drawn) -> Drawn:
        for place in (None, *_columns(values)):
            keys = [[item if place is None else item[place] for item in value] for value in values]
            for reverse, way in ((False, "rising"), (True, "falling")):
                if _are_sorted(keys, reverse):
                    options = f", key=lambda row: row[{place}]" * (place is not None) + ", reverse=True" * reverse
                    by = f" of index {place}" * (place is not None)
                    return Drawn(
                        f"sorted({drawn.code}{options})", drawn.words.replace(" items", f" items in {way} order{by}", 1)
                    )
        return drawn

    def _set(self, seen: Seen, is_argument: bool) -> Drawn:
        items = self._items([[sorted(value, key=repr) for value in some] for some in seen])
        return Drawn(f"set({items.code})", f"a set of {items.words}")

    def _map(self, seen: Seen, is_argument: bool) -> Drawn:
        values = _flat(seen)
        if (
            len(values) > 1
            and values[0]
            and all(v.keys() == values[0].keys() for v in values)
            and not _is_graph(values)
        ):
            fields = {key: self.of([[value[key] for value in some] for some in seen]) for key in values[0]}
            code = ", ".join(f"{key!r}: {field.code}" for key, field in fields.items())
            return Drawn(f"{{{code}}}", "a map in which " + "; ".join(f"{k!r} is {f.words}" for k, f in fields.items()))
        keys, item = self._items(seen), self.of([[item for value in some for item in value.values()] for some in seen])
        drawn = Drawn(f"{{key: {item.code} for key in {keys.code}}}", f"a map from {keys.words}, to {item.words}")
        if not _is_graph(values):
            return drawn
        edges = [{(key, node) for key in graph for node in _neighbours(graph[key])} for graph in values]
        loops, both_ways = (
            any(a == b for some in edges for a, b in some),
            all(e == {(b, a) for a, b in e} for e in edges),
        )
        words = f"{drawn.words}. It is a graph: each edge leads to a key{', and has an edge back' * both_ways}"
        return Drawn(f"as_graph({drawn.code}, loops={loops}, both_ways={both_ways})", words)

    def _size(self, seen: Seen) -> Drawn:
        """Where the examples tie two lengths together, as in a square, both get one name."""
        lengths = [set(map(len, some)) for some in seen]
        every = [length for some in lengths for length in some]
        if len(set(every)) == 1 or any(len(some) > 1 for some in lengths):
            return _between(every)
        sizes = [min(some, default=None) for some in lengths]
        name = self.size_equal_to(sizes) or next(self._names)
        self._sizes.setdefault(name, sizes)
        return Drawn(name, name)


def _are_any_symbols(texts: Sequence[str]) -> bool:
    """DNA; or brackets, unless every example pairs them up."""
    symbols = set("".join(texts))
    if symbols <= set("()[]{}<>"):
        return any(not _is_balanced(text) for text in texts)
    return len(symbols) > 2 and symbols <= set("ACGTU")


def _is_balanced(text: str) -> bool:
    shorter = re.sub(r"\(\)|\[\]|\{\}|<>", "", text)
    return not text or (shorter != text and _is_balanced(shorter))


def _flat(seen: Seen) -> list[Any]:
    return [value for some in seen for value in some]


def _between(sizes: Sequence[int | None]) -> Drawn:
    low, *_, high = sorted(2 * [size for size in sizes if size is not None])
    return Drawn(str(low), str(low)) if low == high else Drawn(f"rng.randint({low}, {high})", f"{low} to {high}")


def _neighbours(edges: Any) -> list[Any]:
    return [edge[0] if isinstance(edge, list | tuple) and edge else edge for edge in edges]


def _is_graph(maps: Sequence[dict[Any, Any]]) -> bool:
    values = [(graph, edges) for graph in maps for edges in graph.values()]
    if not all(isinstance(edges, list | tuple | set | dict) for _, edges in values) or not any(e for _, e in values):
        return False
    return all(isinstance(node, int | str) and node in graph for graph, edges in values for node in _neighbours(edges))


def _are_records(values: Sequence[Any], is_argument: bool) -> bool:
    """Such as a name and an age: each place has its own meaning."""
    if len(set(map(len, values))) > 1 or len(values[0]) < 2:
        return False
    columns = {frozenset(float if is_number(v) else type(v) for v in column) for column in zip(*values, strict=True)}
    is_short_tuple = all(isinstance(value, tuple) for value in values) and len(values[0]) <= LONGEST_RECORD
    is_ordered = _are_sorted(values, False) and all(is_number(item) for value in values for item in value)
    return len(columns) > 1 or (is_short_tuple and not is_ordered and (len(values) > 1 or not is_argument))


def _columns(values: Sequence[Any]) -> range:
    rows = [row for value in values for row in value]
    are_rows = rows and all(isinstance(row, list | tuple) for row in rows) and _are_records(rows, is_argument=False)
    return range(len(rows[0]) if are_rows else 0)


def _are_different(values: Sequence[Any]) -> bool:
    return all(len(set(map(repr, value))) == len(value) for value in values)


def _are_sorted(values: Sequence[Any], reverse: bool) -> bool:
    if reverse and any(isinstance(item, str) for value in values for item in value):
        return False  # no task asks for that, but May, June, July and August happen to be so
    if not _have_an_order(_flat(values)):
        return False
    in_order = all(list(value) == sorted(value, reverse=reverse) for value in values)
    return in_order and any(len(set(map(repr, value))) > 1 for value in values)


def _have_an_order(items: Sequence[Any]) -> bool:
    """Whether any two that are drawn like these can be compared."""
    kinds = set(map(type, items))
    if kinds not in ({list}, {tuple}):
        return kinds <= {int, float, bool} or kinds == {str}
    places = zip(*items, strict=True) if _are_records(items, is_argument=False) else [_flat(items)]
    return all(map(_have_an_order, places))
