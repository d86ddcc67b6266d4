"""The library's messages as the page shows them."""


def in_language(message: str, language: str) -> str:
    return message
