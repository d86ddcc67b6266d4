"""English for the page, where the library's message names a flag of the command."""

ENGLISH = {
    # Reasons and next steps.
    "{a} is given, but --without bans it.": "{a} is given, but it is banned.",
    "among the words that the options leave, {a}": "{a} Excluded words are not counted.",
    "{a} is given more than once, which needs --repeats.": "{a} is given more than once.",
    "The built-in list {a} has one (use -w {b}): {c}": "The built-in list {a} has one: {c}",
    "With --repeats there is one: {a}": "If a word may repeat, there is one: {a}",
    "The word fits {a} (use --pattern '{b}' instead of the word): {c}": "The word fits {a}: {c}",
    # Bad input.
    "Change one, or add --double.": "Change one, or make the square double.",
    "Give a first word, or a size such as --size 5, or a --pattern.": "Give a word or a length.",
    "--size has a side of {n}": "The figure has a side of {n}",
    "--shape {a} needs --size, such as --size 5.": "The {a} needs a size.",
    "--shape {a} needs {b}": "The {a} needs {b}",
    "--without '{a}' {b}": "The banned word '{a}' {b}",
    "--random draws the first word, but {a} is given.": "A word is to be drawn, but {a} is given.",
    # Lists.
    "Words: {T}": "Words: {T}",
    "Preferred: {T}": "Theme words: {T}",
    "Check: {T}": "Check: {T}",
    "{a} (guessed; --encoding overrides)": "{a} (guessed)",
    "{a} (--encoding overrides)": "{a}",
    "{a} (--column {b})": "{a}",
    "Save it as UTF-8, or name it with --encoding.": "Save it as UTF-8.",
    "Choose one with --column N, or take every cell with --column all.": "Keep only one column.",
    "Unpack it, and give each with -w.": "Unpack it, and load one of them.",
    "Note: --phrases {a}": "",
    "--phrases {a}": "",
    "Note: Capitalised entries such as {a} are kept. {b}": (
        "Note: Capitalised entries such as {a} are kept."
    ),
    # Puzzles.
    "--size {n} has enough familiar ones.": "Size {n} has enough familiar ones.",
    "Written into the grid for want of a clue, which --clues FILE can give: {a}": (
        "Written into the grid for want of a clue: {a}"
    ),
    "Made {n} of the {m} asked for: there is no square: {T}": (
        "Made {n} of the {m} asked for: there is no square: {T}"
    ),
    "{a} (see --missing-clues).": "{a}.",
    "Mend it, or try: wordsquares solve": "Mend the file.",
}
