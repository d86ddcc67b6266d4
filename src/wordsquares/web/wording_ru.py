"""The messages in Russian. The first template that matches is taken."""

RUSSIAN = {
    # Work in progress.
    "Building the list {a}": "Готовится словарь {a}",
    "Building the clues for {a}": "Готовятся толкования ({a})",
    "Compiling the search for this computer": "Поиск настраивается под этот компьютер",
    "Drawing a first word": "Выбирается первое слово",
    "Looking for the best squares": "Поиск лучших квадратов",
    "Planning the search": "Подготовка поиска",
    "Searching": "Поиск",
    # The server's own limits.
    "Stopped at the limit of {n} squares.": (
        "Поиск остановлен: достигнут предел числа квадратов ({n})."
    ),
    "Stopped at the app's time limit of {n} s: the work is unfinished.": (
        "Время вышло ({n} с): работа не закончена."
    ),
    "The command line has no such limit.": "В командной строке такого предела нет.",
    "Stopped: the work is unfinished.": "Остановлено: работа не закончена.",
    "Stopped: out of memory. Try a shorter list.": "Не хватило памяти. Возьмите список покороче.",
    "Too many searches are running: the limit is {n}. Stop one, or try again soon.": (
        "Идёт слишком много поисков: предел — {n}. Остановите один или попробуйте позже."
    ),
    "That is more than {n} MB, the most that the app takes.": (
        "Это больше {n} МБ — столько приложение не принимает."
    ),
    "The app opens at most {n} puzzles at once.": (
        "За один раз можно открыть не больше {n} головоломок."
    ),
    "That list is not loaded. Load it again.": "Этот список не загружен. Загрузите его ещё раз.",
    "This server answers only its own pages, at 127.0.0.1.": (
        "Сервер отвечает только своим страницам, по адресу 127.0.0.1."
    ),
    "The program failed. The window that started it has the details.": (
        "В программе произошёл сбой. Подробности — в окне, из которого она запущена."
    ),
    "The request's '{a}' is wrong: {b}.": "Недопустимое значение «{a}» в запросе ({b}).",
    # Reasons.
    "among the words that the options leave, {T}": "{T} Исключённые слова не в счёт.",
    "{a} is given, but --without bans it.": "слово {a} задано, но исключено.",
    "{a} is given more than once, which needs --repeats.": "слово {a} задано больше одного раза.",
    "{a} has {n} letters, and no word of this figure does.": (
        "в этой фигуре нет места для слова {a} из {n} букв."
    ),
    "there is no word of {n} letters in {a}.": "в списке {a} нет слов из {n} букв.",
    "the options leave no word of {n} letters.": "при этих условиях не остаётся слов из {n} букв.",
    "no word fits {T}, '{a}', which must read the same backwards.": (
        "{T}: под «{a}» не подходит ни один палиндром."
    ),
    "no word fits {T}, '{a}', in which some letters must be equal.": (
        "{T}: под «{a}» не подходит ни одно слово с нужными повторами букв."
    ),
    "no word fits {T}, '{a}'.": "{T}: под «{a}» не подходит ни одно слово.",
    "Made {n} of the {m} asked for: {T}": "Сделано {n} из {m}: {T}",
    "there is no square: {T}": "квадрата нет: {T}",
    "{T} is '{a}' but no word of {n} letters {U}.": (
        "{T} — «{a}», но ни одно слово из {n} букв не {U}."
    ),
    "starts with {a}": "начинается на {a}",
    "ends with {a}": "кончается на {a}",
    "has {a} as letter {n}": "содержит {a} на {n}-м месте",
    "the given letters do not meet the other conditions.": (
        "заданные буквы не отвечают остальным условиям."
    ),
    "searched all {n} words of {T}": "проверены все слова ({n}) из {T}",
    "searched the only word of {T}": "проверено единственное слово из {T}",
    "{n} to {m} letters{a}": "{n}–{m} букв{a}",
    "{n} letters; {T}": "{n} букв; {T}",
    "{n} letters.": "{n} букв.",
    "a {n}-square usually needs {T}.": "для квадрата {n}×{n} обычно нужно {T}.",
    "a few dozen": "несколько десятков",
    "a hundred or more": "не меньше сотни",
    "a few hundred or more": "хотя бы несколько сотен",
    "a few thousand": "несколько тысяч",
    "about ten thousand": "около десяти тысяч",
    "tens of thousands": "несколько десятков тысяч",
    "fifty thousand or more": "не меньше пятидесяти тысяч",
    # Next steps.
    "The built-in list {a} has one (use -w {b}): {c}": (
        "Во встроенном словаре {a} квадрат есть: {c}"
    ),
    "With --repeats there is one: {a}": "Если разрешить повторы слов, квадрат есть: {a}",
    "The word fits {T} (use --pattern '{b}' instead of the word): {c}": (
        "Слово подходит в другое место ({T}): {c}"
    ),
    # Places.
    "row {n}": "строка {n}",
    "column {n}": "столбец {n}",
    "column {n} ({a})": "столбец {n} ({a})",
    "row {n}, column {m}": "строка {n}, столбец {m}",
    "word {n} of {T}": "{T}, слово {n}",
    "the falling diagonal": "главная диагональ",
    "the rising diagonal": "побочная диагональ",
    # Bad input.
    "{T} has '{a}' at place {n}, which is not a letter. Only letters may be used.": (
        "{T}: «{a}» на {n}-м месте — не буква. Можно вводить только буквы."
    ),
    "{T} has '{U}' at place {n}, which is not a letter. Only letters and {V} may be used.": (
        "{T}: «{U}» на {n}-м месте — не буква. Можно вводить только буквы и {V}."
    ),
    "space": "пробел",
    "'.' or '#'": "знаки «.» и «#»",
    "'.'": "точку",
    "The word '{a}' has {n} letter{b}; a first word has 2 to {m}.": (
        "В слове «{a}» букв: {n}, а нужно от 2 до {m}."
    ),
    "The word '{a}' has {n} letters, but the first word across ({T}) has {m}.": (
        "В слове «{a}» букв: {n}, а в первом слове фигуры ({T}) — {m}."
    ),
    "Change the word or the size.": "Измените слово или размер.",
    "The word '{a}'": "Слово «{a}»",
    "--without '{a}' is too short: a word has two letters or more.": (
        "В исключённом слове «{a}» должно быть не меньше двух букв."
    ),
    "--without '{a}'": "Исключённое слово «{a}»",
    "Row {n} of the pattern": "Строка {n}",
    "Row {n} of the pattern has {m} places, but row 1 has {a}.": (
        "В строке {n} клеток: {m}, а в первой — {a}."
    ),
    "Make the rows equal, with '#' where there is no cell.": (
        "Сделайте строки равными; «#» — место без клетки."
    ),
    "{a} has a side of {n}; a side is from 2 to {m}.": (
        "Сторона фигуры — {n}, а должна быть от 2 до {m}."
    ),
    "Give a first word, or a size such as --size 5, or a --pattern.": (
        "Введите слово или укажите длину."
    ),
    "--shape {a} needs --size, such as --size 5.": "Для этой фигуры нужно указать размер.",
    "--shape {a} needs an odd size of {n} or more, not {m}.": (
        "Для этой фигуры нужен нечётный размер не меньше {n}, а не {m}."
    ),
    "--random draws the first word, but {a} is given. Leave one out.": (
        "Нельзя выбрать слово наугад: уже задано {a}."
    ),
    "The letter '{a}' at {T} and the letter '{b}' at {U} are {V}": (
        "Буквы «{a}» ({T}) и «{b}» ({U}) {V}"
    ),
    "The letter '{a}' at {T} and the letter '{b}' at {U} differ: {c}": (
        "Слово и образец расходятся ({T}): «{a}» и «{b}»."
    ),
    "mirror cells, which are equal in a single square.": (
        "стоят в зеркальных клетках и должны совпадать."
    ),
    "the same cell, so they must be equal.": "стоят в одной клетке и должны совпадать.",
    "Change one, or add --double.": "Измените одну из них или сделайте квадрат двойным.",
    "The cell at {T} is in no word.": "Клетка ({T}) не входит ни в одно слово.",
    "Give it a neighbour, or make it '#'.": "Добавьте ей соседнюю или уберите её.",
    "The pattern has no two cells side by side, so it holds no word.": (
        "В фигуре нет двух соседних клеток, и слову негде поместиться."
    ),
    "There is no built-in list for the language '{a}', only for {b}. Give your own with -w FILE.": (
        "Для языка «{a}» нет встроенного словаря. Загрузите свой."
    ),
    # Built-in lists.
    "the built-in list {a} ({T})": "встроенный словарь {a} ({T})",
    "English words in all their forms, US spelling": (
        "Английские слова во всех формах, орфография США"
    ),
    "Russian common nouns in the nominative": (
        "Русские нарицательные существительные в именительном падеже"
    ),
    "Russian words in their dictionary forms": "Русские слова в словарной форме",
    "Russian words in all their forms": "Русские слова во всех формах",
    "German common nouns in the nominative": (
        "Немецкие нарицательные существительные в именительном падеже"
    ),
    "German words in all their forms": "Немецкие слова во всех формах",
    # The reading report.
    "Encoding: {a} (guessed; --encoding overrides)": "Кодировка: {a} (определена автоматически)",
    "Encoding: {a}": "Кодировка: {a}",
    "Layout: {T}": "Формат: {T}",
    "Words: {T}": "Слова: {T}",
    "Preferred: {T}": "Слова темы: {T}",
    "Skipped: {n} {T}: '{U}": "Пропущено {T} — {n}: '{U}",
    "Mended: {n} {T}: '{U}": "Исправлено {T} — {n}: '{U}",
    "Check: {T}": "Проверьте: {T}",
    "Note: --phrases {a}": "",
    "--phrases {a}": "",
    "Note: {T}": "Примечание: {T}",
    "There are no words in {a}: {T}": "В файле {a} нет слов: {T}",
    "it is empty.": "он пуст.",
    "Give a list with one word a line.": "Нужен список по одному слову в строке.",
    "{a}: {n} word": "{a} — {n}",
    "{a}: {n} words": "{a} — {n}",
    "{n} with a score": "с оценкой — {n}",
    "{n} with a clue": "с толкованием — {n}",
    "{n} repeated": "повторов — {n}",
    "encoding guessed as {a} (--encoding overrides)": "кодировка определена как {a}",
    "skipped {T}": "пропущено {T}",
    "mended {T}": "исправлено {T}",
    "{n} {T} ('{a}'), {U}": "{T} — {n} ('{a}'), {U}",
    "{n} {T} ('{a}'){b}": "{T} — {n} ('{a}'){b}",
    "with a space": "с пробелом",
    "with a hyphen": "с дефисом",
    "with an apostrophe": "с апострофом",
    "with a digit": "с цифрой",
    "with a damaged character": "с повреждённым символом",
    "with a sign that is not a letter": "с посторонним знаком",
    "with an invisible character": "с невидимым символом",
    "with punctuation or a remark around it": "со знаками препинания или пометой",
    "with letters of two alphabets": "с буквами двух алфавитов",
    "with look-alike letters of another alphabet": "с похожими буквами другого алфавита",
    "with no word in its column": "без слова в нужном столбце",
    "by joining a phrase": "слиянием слов",
    "of more than {n} letters": "длиннее {n} букв",
    "as a title or header": "как заголовок",
    "as a comment": "как комментарий",
    "as a row of totals": "как строка итогов",
    "as a key beside the list": "как ключ рядом со списком",
    "scores that are not numbers, keeping the words": "нечисловых оценок (слова оставлены)",
    "{T}, from an archive": "{T}, из архива",
    "{T}, every cell a word": "{T}, слово в каждой ячейке",
    "{T}, clues in {U}": "{T}, толкования — {U}",
    "{T}, scores in {U}": "{T}, оценки — {U}",
    "{T}, words in {U}": "{T}, слова — {U}",
    "one word a line": "по слову в строке",
    "words with numbers": "слова с числами",
    "words separated by spaces": "слова через пробел",
    "columns set apart by spaces": "столбцы, разделённые пробелами",
    "pairs around a dash or colon": "пары через тире или двоеточие",
    "lists of words, each after a heading": "списки слов с заголовками",
    "Hunspell dictionary": "словарь Hunspell",
    "xlsx sheet {a}": "лист xlsx {a}",
    "separated by tabs": "через табуляцию",
    "separated by semicolons": "через точку с запятой",
    "separated by commas": "через запятую",
    "separated by spaces": "через пробел",
    "separated by bars": "через вертикальную черту",
    "the encoding may be {a}, in which {b} is {c}": (
        "возможно, кодировка — {a}, и тогда {b} читается как {c}"
    ),
    "{a} is kept as a word (if it is a title, put # before it)": (
        "{a} считается словом (если это заголовок, поставьте перед ним #)"
    ),
    "{a} is read as words (if it is a title, put # before it)": (
        "{a} считается словами (если это заголовок, поставьте перед ним #)"
    ),
    "the sheets {a} are read as one list": "листы {a} прочитаны как один список",
    "the sheet {a} is not read (--column {b})": "лист {a} не прочитан",
    "column {n}{a} is not read (--column {b})": "столбец {n}{a} не прочитан",
    "the score {a} is read as {b}": "оценка {a} прочитана как {b}",
    "Only the stems are read; the affix rules are not applied.": (
        "Прочитаны только основы, без правил словоизменения."
    ),
    "Only {a} is read from the archive.": "Из архива прочитан только файл {a}.",
    "Capitalised entries such as {a} are kept. {b}": (
        "Слова с заглавной буквы, например {a}, оставлены."
    ),
    # Files that cannot be read.
    "{a} is a binary file, not a word list.": "{a} — двоичный файл, а не список слов.",
    "{a} is a web page or XML, not a word list.": "{a} — веб-страница или XML, а не список слов.",
    "{a} is a{b}, not a word list.": "{a} — не список слов.",
    "{a} is an office document of a kind that is not read.": (
        "{a} — документ, который программа не читает."
    ),
    "Save the words as {a}.": "Сохраните слова как текст, CSV или xlsx.",
    "{a} could be in the encoding {b} or {c}.": "Кодировка файла {a} — то ли {b}, то ли {c}.",
    "{a} is binary, or in an encoding that cannot be guessed.": (
        "Не удалось определить кодировку файла {a}."
    ),
    "Save it as UTF-8{a}.": "Сохраните его в UTF-8.",
    "{a} is a damaged archive. Fetch it again, or unpack it first.": "Архив {a} повреждён.",
    "{a} is a damaged workbook. Save it again, as xlsx or CSV.": (
        "Таблица {a} повреждена. Сохраните её заново как xlsx или CSV."
    ),
    "{a} is an archive with no list in it. Check that it is the right file.": (
        "В архиве {a} нет списка слов."
    ),
    "{a} holds several files ({b}). Unpack it, and give each with -w.": (
        "В архиве {a} несколько файлов ({b}). Распакуйте его и загрузите нужный."
    ),
    "{a} has words in several columns: {b}. Choose one {c}": (
        "В файле {a} слова стоят в нескольких столбцах ({b}). Оставьте один."
    ),
    "{a} has more than {n} entries, the limit. Use a shorter list.": (
        "В файле {a} больше {n} записей. Возьмите список покороче."
    ),
    "{a} is not valid JSON{T}": "{a} — не файл JSON, или он повреждён.",
    "{a} is not a puzzle file{T}": "{a} — не файл головоломок.",
    # Puzzles.
    "Rarest words: {a}": "Самые редкие слова: {a}",
    "Warning: these puzzles need obscure words.": (
        "Внимание: в этих головоломках есть малоизвестные слова."
    ),
    "--size {n} has enough familiar ones.": "При размере {n} знакомых слов хватает.",
    "Warning: not for a family page: {a}": "Внимание: не для семейного издания: {a}",
    "Warning: these words stand in their own clues: {a}": (
        "Внимание: эти слова встречаются в своих же определениях: {a}"
    ),
    "Written into the grid for want of a clue, which --clues FILE can give: {a}": (
        "Вписаны в сетку, потому что для них нет определений: {a}"
    ),
    "Theme words left out: {a}": "Не вошли слова темы: {a}",
    "no further square was found that is {T}.": "не нашлось больше квадрата, который {T}.",
    "fit to print": "годился бы для печати",
    "fit to print, and {T}": "годился бы для печати, {T}",
    "different enough from the others, and {T}": "заметно отличался бы от прочих, {T}",
    "different enough from the others": "заметно отличался бы от прочих",
    "of the grade {a}, and {T}": "был бы нужной сложности, {T}",
    "of the grade {a}": "был бы нужной сложности",
    "fully clued (see --missing-clues)": "имел бы определения для всех слов",
    "Puzzle {n}: {T}": "Головоломка {n}: {T}",
    "A .{a} file holds only crosswords, not a {b}. Write .pdf, .svg, .html or .json.": (
        "В файл .{a} записываются только кроссворды. Выберите PDF, SVG, HTML или JSON."
    ),
    "A .puz grid holds only Western European letters, not Cyrillic or others such as '{a}'{b}.": (
        "Формат .puz допускает в сетке только западноевропейские буквы, а здесь есть «{a}»."
    ),
    "A .puz file cannot hold diagonal clues.": "В формате .puz нет определений для диагоналей.",
    "A .puz file with accented letters in its grid cannot hold '{a}'{b} in a clue or title.": (
        "Если в сетке есть буквы с диакритикой, формат .puz не допускает «{a}» "
        "в определениях и заголовке."
    ),
    "Write .ipuz instead.": "Выберите формат .ipuz.",
    "Reword it, or write .ipuz.": "Измените текст или выберите формат .ipuz.",
    "There are no puzzles to export.": "Нет головоломок, которые можно сохранить.",
    "Puzzles are flat: {a}": "Из куба головоломку сделать нельзя.",
}
