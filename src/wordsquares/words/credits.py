"""Licences as a credit must name them: Creative Commons asks for the address."""

from wordsquares.messages import msg

CC0 = "CC0, https://creativecommons.org/publicdomain/zero/1.0/"
CC_BY_4 = "CC BY 4.0, https://creativecommons.org/licenses/by/4.0/"
CC_BY_SA_3 = "CC BY-SA 3.0, https://creativecommons.org/licenses/by-sa/3.0/"
CC_BY_SA_4 = "CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/"

# wordfreq's terms: credit SUBTLEX's authors, and keep it clear that their data is free.
WORDFREQ = msg(
    "wordfreq by Robyn Speer ({licence}), which includes the freely available SUBTLEX lists "
    "by Marc Brysbaert et al.",
    licence=CC_BY_SA_4,
)
