"""A list reads back the same however it was saved, and no bytes crash the reader."""

import contextlib
import gzip
import io
import json

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st
from test_reading import read, zipped

from wordsquares import InputError
from wordsquares.words.letters import fold_text, upper_text

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
LANGUAGES = [
    (
        "кот дом лес мир сад сон рука зима река небо школа книга ёлка чай щука юг яма объём мышь "
        "хлеб флаг цирк эхо жук вода гора",
        ["Слово", "Частота", "Подсказка"],
        ["cp1251", "koi8-r", "cp866"],
    ),
    (
        "bär ära rat öl tür maß fuß haus käse straße größe oma mus übel süß hund",
        ["Wort", "Punkte", "Hinweis"],
        ["cp1252"],
    ),
    (
        "heart ember abuse resin trend above revue trees apple house water café naïve ox",
        ["Word", "Score", "Clue"],
        ["cp1252"],
    ),
]
LAYOUTS = {
    "lines": lambda rows, _: "\n".join(word for word, *_ in rows),
    "titled": lambda rows, _: "For day 2\n\n# new\n" + "\n\n".join(f" {w} " for w, *_ in rows),
    "commas": lambda rows, _: ", ".join(word for word, *_ in rows),
    "spaces": lambda rows, _: " ".join(word for word, *_ in rows),
    "numbered": lambda rows, _: "\n".join(f"{n}. {row[0]}" for n, row in enumerate(rows, 1)),
    "bullets": lambda rows, _: "\n".join(f"- {word}" for word, *_ in rows),
    "hunspell": lambda rows, _: f"{len(rows)}\n" + "\n".join(f"{word}/AB" for word, *_ in rows),
    "array": lambda rows, _: json.dumps([word for word, *_ in rows], ensure_ascii=False),
    "clue object": lambda rows, _: json.dumps({word: clue for word, _, clue in rows}, indent=1),
    "clue dash": lambda rows, _: "\n".join(f"{word} - {clue}" for word, _, clue in rows),
    "score clue": lambda rows, _: "\n".join(";".join(map(str, row)) for row in rows),
    "score clue csv": lambda rows, top: "\n".join(f'"{c}",{s},{w}' for w, s, c in [top, *rows]),
    "score clue tsv": lambda rows, _: "\n".join(f"{s}\t{w}\t{c}" for w, s, c in rows),
    "score clue records": lambda rows, top: json.dumps(
        [dict(zip(top, x, strict=True)) for x in rows]
    ),
}
PACKINGS = [bytes, gzip.compress, lambda data: zipped({"list.txt": data})]


@st.composite
def lists(draw):
    pool, header, code_pages = draw(st.sampled_from(LANGUAGES))
    words = draw(st.permutations(pool.split()))
    case = draw(st.sampled_from([str, str.title, upper_text]))
    rows = [[case(word), 90 - 3 * n, f"it is, say, no {n}"] for n, word in enumerate(words)]
    return rows, header, draw(st.sampled_from(code_pages) | st.sampled_from(UNICODE))


def assert_same(lexicon, rows, has_scores, has_clues):
    found = sorted(
        (int(order), word, float(score))
        for length, shelf in lexicon.shelves.items()
        for word, order, score in zip(lexicon.words(length), shelf.order, shelf.scores, strict=True)
    )
    assert [word for _, word, _ in found] == [fold_text(word) for word, *_ in rows]
    if has_scores:
        assert [score for *_, score in found] == [score for _, score, _ in rows]
    assert lexicon.clues == {fold_text(word): clue for word, _, clue in rows if has_clues}


@settings(max_examples=400)
@given(
    lists(),
    st.sampled_from(list(LAYOUTS)),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(PACKINGS),
)
def test_text_reads_back(saved, layout, line_end, pack):
    rows, header, encoding = saved
    data = LAYOUTS[layout](rows, header).replace("\n", line_end).encode(encoding)
    assert_same(read(pack(data))[0], rows, "score" in layout, "clue" in layout)


@settings(max_examples=25)
@given(lists(), st.permutations(range(3)), st.booleans(), st.booleans())
def test_a_workbook_reads_back(saved, order, has_title, has_header):
    rows, header, _ = saved
    book = openpyxl.Workbook()
    for row in [["For day 2"], []] * has_title:
        book.active.append(row)
    for row in [header] * has_header + rows:
        book.active.append([row[place] for place in order])
    book.save(data := io.BytesIO())
    assert_same(read(data.getvalue())[0], rows, True, True)


PIECES = [
    *(bytes([byte]) for byte in b'\n\n\n\t ,;|:"[]{}#-.1/\0\xff\xe4'),
    *(
        x.encode()
        for x in ("cat", "Word", "clue", "кот", "\u0301", "2,5", " - ", "sep=", "²", "  ")
    ),
    *(b"\xff\xfe", b"\x1f\x8b", b"PK\x03\x04", b'"\\ud800"'),
]
JSON = st.recursive(
    st.none() | st.floats() | st.sampled_from(["cat", "a b", "", 7]),
    lambda x: st.lists(x, max_size=4) | st.dictionaries(st.sampled_from(["word", "ox", "3"]), x),
    max_leaves=8,
)


@settings(max_examples=700)
@given(
    st.binary()
    | st.lists(st.sampled_from(PIECES), min_size=3, max_size=30).map(b"".join)
    | JSON.map(lambda value: json.dumps(value).encode()),
    st.sampled_from(["a.txt", "a.csv", "a.dic"]),
    st.sampled_from([None, None, "1", "2", "all"]),
    st.booleans(),
)
def test_no_bytes_crash_the_reader(data, name, column, phrases):
    with contextlib.suppress(InputError):
        lexicon, report = read(data, name, column=column, phrases=phrases)
        assert report.words == len(lexicon) > 0
        "".join(report.lines()).encode()
