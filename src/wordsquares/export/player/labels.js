const LANGUAGES = ["en", "ru", "de"];

const TEXTS = {
  check: ["Check", "Проверить", "Prüfen"],
  hint: ["Hint", "Подсказка", "Tipp"],
  again: ["Start again", "Заново", "Neu beginnen"],
  undo: ["Undo", "Вернуть", "Rückgängig"],
  cleared: ["The puzzle is cleared.", "Всё стёрто.", "Alles wurde gelöscht."],
  solved: ["Solved. Well done!", "Решено. Отлично!", "Gelöst. Gut gemacht!"],
  draft: ["Draft", "Черновик", "Entwurf"],
  noClue: ["No clue yet", "Определения пока нет", "Noch keine Frage"],
  both: ["Across and down", "По горизонтали и вертикали", "Waagerecht und senkrecht"],
  across: ["Across", "По горизонтали", "Waagerecht"],
  down: ["Down", "По вертикали", "Senkrecht"],
  diagonal: ["Diagonal", "По диагонали", "Diagonal"],
  letters: ["Letters", "Буквы", "Buchstaben"],
  words: ["Words", "Слова", "Wörter"],
  pieces: ["Pieces", "Фрагменты", "Teile"],
  place: ["Row {0}, column {1}", "Строка {0}, столбец {1}", "Zeile {0}, Spalte {1}"],
  empty: ["empty", "пусто", "leer"],
  given: ["given", "дано", "vorgegeben"],
  wrong: ["wrong", "неверно", "falsch"],
  used: ["used", "использовано", "verwendet"],
  left: ["{0}: {1} of {2} left", "{0}: осталось {1} из {2}", "{0}: noch {1} von {2}"],
  over: ["{0}: {1} too many", "{0}: лишних {1}", "{0}: {1} zu viel"],
  piece: ["Piece {0}", "Фрагмент {0}", "Teil {0}"],
  pieceRow: ["row {0} from column {1}: {2}", "строка {0} со столбца {1}: {2}", "Zeile {0} ab Spalte {1}: {2}"],
  gap: ["gap", "пропуск", "Lücke"],
  nothing: ["Nothing to check yet.", "Проверять пока нечего.", "Noch gibt es nichts zu prüfen."],
  right: ["No wrong letters so far.", "Пока все буквы верны.", "Bisher stimmen alle Buchstaben."],
  mistakes: ["Wrong letters, crossed out: {0}.", "Зачёркнуто неверных букв: {0}.", "Falsche Buchstaben, durchgestrichen: {0}."],
  mistake: [
    "The {2} in row {0}, column {1} is wrong.",
    "Буква {2} в строке {0}, столбце {1} неверна.",
    "Das {2} in Zeile {0}, Spalte {1} ist falsch.",
  ],
  removed: ["The cell is empty again.", "Клетка снова пуста.", "Das Feld ist wieder leer."],
  reveal: [
    "Row {0}, column {1} holds {2}.",
    "В строке {0}, столбце {1} стоит {2}.",
    "In Zeile {0}, Spalte {1} steht {2}.",
  ],
  laid: [
    "The piece now lies at row {0}, column {1}.",
    "Фрагмент уложен: строка {0}, столбец {1}.",
    "Das Teil liegt jetzt in Zeile {0}, Spalte {1}.",
  ],
  full: [
    "Every cell is filled, but something is wrong.",
    "Все клетки заполнены, но где-то есть ошибка.",
    "Alle Felder sind gefüllt, aber etwas stimmt nicht.",
  ],
  misfit: [
    "{0} does not fit the highlighted cells.",
    "{0} не подходит к выделенным клеткам.",
    "{0} passt nicht in die markierten Felder.",
  ],
  noRoom: ["The piece does not fit there.", "Сюда фрагмент не помещается.", "Dort passt das Teil nicht."],
  holding: [
    "Now choose a cell for the marked {0}.",
    "Теперь выберите клетку для обведённой буквы {0}.",
    "Wählen Sie nun ein Feld für den markierten Buchstaben {0}.",
  ],
  helpTyping: [
    "Arrows move, Space turns, Enter goes to the next word.",
    "Стрелки — переход, пробел — поворот, Enter — следующее слово.",
    "Pfeile bewegen, die Leertaste wechselt die Richtung, Enter führt zum nächsten Wort.",
  ],
  helpBank: [
    "Choose a row or column, then a word for it. Choose a used word to take it out.",
    "Выберите строку или столбец, затем слово. Чтобы убрать слово, выберите его снова.",
    "Wählen Sie eine Zeile oder Spalte, dann ein Wort. Erneutes Wählen entfernt es.",
  ],
  helpPieces: [
    "Drag a piece, or choose it and then a cell.",
    "Перетащите фрагмент или выберите его, а затем клетку.",
    "Ziehen Sie ein Teil, oder wählen Sie es und dann ein Feld.",
  ],
  previous: ["Previous puzzle", "Предыдущая задача", "Voriges Rätsel"],
  next: ["Next puzzle", "Следующая задача", "Nächstes Rätsel"],
  all: ["All puzzles", "Все задачи", "Alle Rätsel"],
  position: ["{0} of {1}", "{0} из {1}", "{0} von {1}"],
  score: ["Solved: {0} of {1}", "Решено: {0} из {1}", "Gelöst: {0} von {1}"],
  done: ["solved", "решено", "gelöst"],
  begun: ["begun", "начато", "begonnen"],
};

/** A function from a key and its values to a label; in English for any other language. */
export function labelsIn(language) {
  const column = Math.max(0, LANGUAGES.indexOf(language));
  const say = (key, ...values) => TEXTS[key][column].replace(/\{(\d)\}/g, (_, i) => values[i]);
  say.language = LANGUAGES[column];
  say.date = (day) =>
    new Date(day).toLocaleDateString(say.language, { dateStyle: "long", timeZone: "UTC" });
  return say;
}
