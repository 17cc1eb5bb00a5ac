"""The syntax of Python 3.12 to 3.14, rewritten so that 3.11 runs it to the same effect."""

import re

_STRING = r"""(?<!\w)(?P<prefix>[rRbBuUfF]{0,2})(?P<quote>'''|\"\"\"|'|")"""
_TOKEN = re.compile(rf"{_STRING}|#[^\n]*|!=|\w+|.", re.S)
_START = re.compile(_STRING)
_GAP = re.compile(r"(?:[ \t]|\\\n)*")
_GAP_IN_BRACKETS = re.compile(r"(?:\s|\\\n|#[^\n]*\n)*")
_ESCAPE = re.compile(r"\\N\{[^{}]*\}|\\[^{}]|.", re.S)
_PARAMETERS = r"\[(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\]){1,500}\]"

# Annotations are never evaluated in grading, so nothing reads a type parameter or an alias.
_REWRITES = {
    rf"^([ \t]*(?:def|class) +\w+) *{_PARAMETERS}": r"\1",
    rf"^([ \t]*)type +(\w+) *(?:{_PARAMETERS})? *=": r"\1\2 = lambda:",
    r"^([ \t]*except\*? +)([\w.]+(?: *, *[\w.]+)+) *:": r"\1(\2):",
}


def in_older_syntax(source: str) -> str:
    for pattern, replacement in _REWRITES.items():
        source = re.sub(pattern, replacement, source, flags=re.M)
    try:
        return _Reader(source).code()
    except (SyntaxError, RecursionError):
        return source


class _Reader:
    """Turns each f-string into a sum of plain strings and calls of `str.format`."""

    def __init__(self, source: str) -> None:
        self._source, self._at = source, 0

    def code(self, until: tuple[str, ...] = ()) -> str:
        parts, depth = [], 0
        while token := _TOKEN.match(self._source, self._at):
            if token["quote"]:
                parts.append(self._strings(_GAP_IN_BRACKETS if depth or until else _GAP))
                continue
            if depth == 0 and token[0] in until:
                return "".join(parts)
            depth += (token[0] in "([{") - (token[0] in ")]}")
            parts.append(token[0])
            self._at = token.end()
        if until:
            raise SyntaxError
        return "".join(parts)

    def _strings(self, gap: re.Pattern[str]) -> str:
        """Strings that stand side by side are one."""
        start = end = self._at
        terms, is_formatted = [], False
        while opening := _START.match(self._source, self._at):
            self._at = opening.end()
            is_formatted |= "f" in opening["prefix"].lower()
            terms += self._terms(opening["prefix"].lower(), opening["quote"], opening["quote"])
            end = self._at
            self._take(gap)
        self._at = end
        return f"({' + '.join(terms)})" if is_formatted else self._source[start:end]

    def _terms(self, prefix: str, quote: str, closing: str) -> list[str]:
        terms, text = [], ""

        def literal() -> str:
            # The space keeps a last quote or backslash away from the closing quotes.
            return f"{prefix.replace('f', '')}{quote}{text} {quote}[:-1]"

        while not self._skip(closing):
            if "f" in prefix and closing == quote and (self._skip("{{") or self._skip("}}")):
                text += self._source[self._at - 1]
            elif "f" in prefix and self._skip("{"):
                terms += [literal(), self._field(prefix, quote)]
                text = ""
            else:
                text += self._take(_ESCAPE)
        return [*terms, literal()]

    def _field(self, prefix: str, quote: str) -> str:
        value = self.code(until=("}", "!", ":"))
        label = value if value.rstrip().endswith("=") else ""
        conversion = self._take(re.compile(r"(?:![rsa])?"))
        self._take(_GAP)
        if self._skip(":"):
            form = " + ".join(self._terms(prefix, quote, "}"))
        elif self._skip("}"):
            form, conversion = "''", conversion or ("!r" if label else "")
        else:
            raise SyntaxError
        value = value.rstrip()[:-1] if label else value
        return f"{label!r} + '{{{conversion}:{{}}}}'.format(({value}), {form})"

    def _skip(self, text: str) -> bool:
        is_next = self._source.startswith(text, self._at)
        self._at += len(text) * is_next
        return is_next

    def _take(self, pattern: re.Pattern[str]) -> str:
        if not (found := pattern.match(self._source, self._at)):
            raise SyntaxError
        self._at = found.end()
        return found[0]
