"""How much the server takes on."""

MOST_UPLOAD_BYTES = 32 * 2**20  # A word list.
MOST_BODY_BYTES = 8 * 2**20  # Any other request.
MOST_KEPT_BYTES = 256 * 2**20  # All uploaded lists, once read.
MOST_KEPT_LISTS = 32

MOST_RUNNING = 24
MOST_SECONDS = 600.0
MOST_SQUARES = 5_000_000
MOST_BEST = 10_000
MOST_WORDS_SENT = 50_000  # Of a list, to the page.
MOST_PUZZLES_MADE = 400
MOST_PUZZLES = 1000
