"""What a puzzle says to its solver, in English, Russian and German."""

from wordsquares.puzzles.puzzle import Puzzle

LANGUAGES = ("en", "ru", "de")

_TEXTS: dict[str, tuple[str, str, str]] = {
    "crossword": ("Magic crossword", "Магический кроссворд", "Magisches Kreuzworträtsel"),
    "grid": ("Magic grid", "Магическая решётка", "Magisches Gitter"),
    "jigsaw": ("Word jigsaw", "Мозаика из букв", "Buchstabenpuzzle"),
    "fill-in": ("Fill-in", "Расставьте слова", "Wörter einsetzen"),
    "easy": ("easy", "легко", "leicht"),
    "medium": ("medium", "средне", "mittel"),
    "hard": ("hard", "трудно", "schwer"),
    "do crossword": (
        "Solve the clues.",
        "Отгадайте слова по определениям.",
        "Tragen Sie die gesuchten Wörter ein.",
    ),
    "do grid": (
        "Fill the empty cells with the letters in the table, each as often as shown.",
        "Впишите в пустые клетки буквы из таблицы: каждую столько раз, сколько указано.",
        "Tragen Sie die Buchstaben der Tabelle in die leeren Felder ein, jeden "
        "so oft wie angegeben.",
    ),
    "do jigsaw": (
        "Fit all the pieces into the empty cells without turning them.",
        "Уложите все фрагменты в пустые клетки, не поворачивая их.",
        "Setzen Sie alle Teile in die leeren Felder, ohne sie zu drehen.",
    ),
    "do fill-in": (
        "Fill the figure with words from the list.",
        "Заполните фигуру словами из списка.",
        "Füllen Sie die Figur mit Wörtern aus der Liste.",
    ),
    "decoys": (
        "Some words are not needed.",
        "Некоторые слова лишние.",
        "Einige Wörter bleiben übrig.",
    ),
    "single": (
        "Each word reads both across and down.",
        "Каждое слово читается и по горизонтали, и по вертикали.",
        "Jedes Wort steht waagerecht und senkrecht.",
    ),
    "double": (
        "The rows and the columns all spell words.",
        "Слова читаются и в строках, и в столбцах.",
        "Alle Zeilen und Spalten ergeben Wörter.",
    ),
    "diagonals": (
        "Both diagonals, read from left to right, are words too.",
        "На обеих диагоналях слева направо тоже читаются слова.",
        "Auch beide Diagonalen ergeben von links nach rechts Wörter.",
    ),
    "palindromic": (
        "The figure is the same when turned half round.",
        "Если повернуть фигуру на пол-оборота, буквы окажутся на тех же местах.",
        "Um eine halbe Drehung gedreht bleibt die Figur gleich.",
    ),
    "odd": (
        "A letter with an odd count lies on the diagonal from the top left.",
        "Буква с нечётным числом есть на диагонали, идущей из левого верхнего угла.",
        "Ein Buchstabe mit ungerader Anzahl steht auf der Diagonale von links oben.",
    ),
    "words": (
        "No names or abbreviations.",
        "Слова в любой форме, без имён и сокращений.",
        "Wörter in jeder Form, keine Namen oder Abkürzungen.",
    ),
    "nouns": (
        "Common nouns only.",
        "Только нарицательные существительные в начальной форме.",
        "Nur Substantive in der Grundform, keine Namen.",
    ),
    "lemmas": (
        "Words in their dictionary form only.",
        "Только слова в начальной форме.",
        "Nur Wörter in der Grundform.",
    ),
    "list": (
        "All words come from the setter's list.",
        "Все слова взяты из списка составителя.",
        "Alle Wörter stammen aus der Liste des Rätselautors.",
    ),
    "or theme": (
        "The setter's own words may be an exception.",
        "Исключением могут быть слова из списка составителя.",
        "Eigene Wörter des Rätselautors können eine Ausnahme sein.",
    ),
    "fold german": (
        "Ä, Ö, Ü and ß are written AE, OE, UE and SS.",
        "Ä, Ö, Ü и ß пишутся как AE, OE, UE и SS.",
        "Ä, Ö, Ü und ß werden AE, OE, UE und SS geschrieben.",
    ),
    "fold yo": ("Ё is written Е.", "Е и Ё не различаются.", "Ё wird Е geschrieben."),
    "written in": ("Already written in", "Уже вписано", "Schon eingetragen"),
    "hint clue": (
        "Clue {number}, with the letters {shown}, gives {word}.",
        "Определение {number} и буквы {shown} дают слово {word}.",
        "Frage {number} ergibt mit den Buchstaben {shown} das Wort {word}.",
    ),
    "hint first clue": (
        "Clue {number} gives {word}.",
        "Определение {number} даёт слово {word}.",
        "Frage {number} ergibt {word}.",
    ),
    "hint only word": (
        "Only {word} fits {shown} with what is left.",
        "Из того, что осталось, к {shown} подходит только {word}.",
        "Mit dem, was übrig ist, passt zu {shown} nur {word}.",
    ),
    "hint crossing": (
        "Of the words for {shown}, only {word} suits the crossing words.",
        "Из слов вида {shown} с пересекающими словами согласуется только {word}.",
        "Von den Wörtern für {shown} passt nur {word} zu den kreuzenden Wörtern.",
    ),
    "hint trial": (
        "Try the {count} words for {shown}: all but {word} lead to a dead end.",
        "Переберите слова вида {shown} (их {count}): все, кроме {word}, ведут в тупик.",
        "Probieren Sie die {count} Wörter für {shown}: Alle außer {word} führen in die Irre.",
    ),
    "hint only place": (
        "The piece {piece} fits in only one place.",
        "Для фрагмента {piece} есть только одно место.",
        "Das Teil {piece} passt nur an eine Stelle.",
    ),
    "hint only piece": (
        "Only the piece {piece} can cover row {row}, column {column}.",
        "Клетку в строке {row}, столбце {column} может закрыть только фрагмент {piece}.",
        "Nur das Teil {piece} kann Zeile {row}, Spalte {column} bedecken.",
    ),
    "hint piece trial": (
        "Try the {count} places for the piece {piece}: all but this one lead to a dead end.",
        "Переберите места для фрагмента {piece} (их {count}): все, кроме этого, ведут в тупик.",
        "Probieren Sie die {count} Stellen für das Teil {piece}: Nur diese führt weiter.",
    ),
}


def in_language(language: str, texts: tuple[str, str, str]) -> str:
    """In English if the language is not one of `LANGUAGES`."""
    return texts[LANGUAGES.index(language) if language in LANGUAGES else 0]


def say(language: str, key: str, **values: object) -> str:
    return in_language(language, _TEXTS[key]).format(**values)


def kind_name(puzzle: Puzzle) -> str:
    return say(puzzle.language, puzzle.kind)


def grade_name(puzzle: Puzzle) -> str:
    return say(puzzle.language, puzzle.grade) if puzzle.grade else ""


def instructions(puzzle: Puzzle) -> str:
    """The task, and every rule that the proof of its one answer rests on."""
    form = puzzle.form
    uses_dictionary = puzzle.kind in ("grid", "jigsaw")
    conditions = {
        f"do {puzzle.kind}": True,
        "decoys": len(puzzle.bank or ()) > len(form.slots),
        "double" if form.double else "single": not (form.double and puzzle.kind == "crossword"),
        "diagonals": puzzle.diagonals,
        "palindromic": puzzle.palindromic,
        "odd": not (form.double or puzzle.palindromic)
        and any(count % 2 for count in (puzzle.letters or {}).values()),
        puzzle.rule: uses_dictionary,
        "or theme": uses_dictionary and puzzle.rule != "list" and _has_unshown_outsider(puzzle),
        "fold german": puzzle.fold == "german",
        "fold yo": puzzle.language == "ru" and puzzle.fold != "none" and puzzle.kind != "fill-in",
    }
    return " ".join(say(puzzle.language, key) for key, holds in conditions.items() if holds)


def _has_unshown_outsider(puzzle: Puzzle) -> bool:
    """Whether the solver must find a word that the built-in lists lack."""
    outsiders = puzzle.proof.words if puzzle.proof else ()
    return any(
        puzzle.answer(slot) in outsiders and not all(place in puzzle.given for place in slot.places)
        for slot in puzzle.form.slots
    )
