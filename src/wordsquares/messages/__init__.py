"""What the program says to people. A message stays data until a `Voice` says it.

    plural("{word} has {n} letter.", "{word} has {n} letters.", 5, word="HEART")

The English text is the key into each language's gettext catalogue, which lies beside this file.
`{name}` is a value, and `{--size 5}` is an option: the command shows its flag, and the app its
control.
"""

from wordsquares.messages.message import (
    Message,
    Voice,
    clipped,
    if_offered,
    in_app,
    in_english,
    joined,
    msg,
    option,
    plural,
    quoted,
    sentences,
)

__all__ = [
    "Message",
    "Voice",
    "clipped",
    "if_offered",
    "in_app",
    "in_english",
    "joined",
    "msg",
    "option",
    "plural",
    "quoted",
    "sentences",
]
