"""English inflection: enough to find a word's forms, and to make a clue agree with them."""

import re
from collections.abc import Container
from typing import Literal

Ending = Literal["s", "ed", "ing"]

# Each verb with its past tense, and its participle where that differs.
_IRREGULAR = """
arise:arose:arisen awake:awoke:awoken be:was:been bear:bore:borne beat:beat:beaten
become:became:become begin:began:begun bend:bent bet:bet bid:bid bind:bound bite:bit:bitten
bleed:bled blow:blew:blown break:broke:broken breed:bred bring:brought build:built burst:burst
buy:bought cast:cast catch:caught choose:chose:chosen cling:clung come:came:come cost:cost
creep:crept cut:cut deal:dealt dig:dug do:did:done draw:drew:drawn drink:drank:drunk
drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed feel:felt fight:fought find:found
flee:fled fling:flung fly:flew:flown forbid:forbade:forbidden forget:forgot:forgotten
forgive:forgave:forgiven freeze:froze:frozen get:got give:gave:given go:went:gone grind:ground
grow:grew:grown hang:hung have:had hear:heard hide:hid:hidden hit:hit hold:held hurt:hurt
keep:kept kneel:knelt know:knew:known lay:laid lead:led leave:left lend:lent let:let lie:lay:lain
light:lit lose:lost make:made mean:meant meet:met overcome:overcame:overcome pay:paid put:put
quit:quit read:read rid:rid ride:rode:ridden ring:rang:rung rise:rose:risen run:ran:run say:said
see:saw:seen seek:sought sell:sold send:sent set:set shake:shook:shaken shed:shed shine:shone
shoot:shot shrink:shrank:shrunk shut:shut sing:sang:sung sink:sank:sunk sit:sat sleep:slept
slide:slid sling:slung speak:spoke:spoken speed:sped spend:spent spin:spun spit:spat split:split
spread:spread spring:sprang:sprung stand:stood steal:stole:stolen stick:stuck sting:stung
strike:struck swear:swore:sworn sweep:swept swim:swam:swum swing:swung take:took:taken
teach:taught tear:tore:torn tell:told think:thought throw:threw:thrown thrust:thrust
undergo:underwent:undergone understand:understood undo:undid:undone upset:upset wake:woke:woken
wear:wore:worn weave:wove:woven weep:wept win:won wind:wound withdraw:withdrew:withdrawn
write:wrote:written
"""
PASTS = {verb: forms for verb, *forms in (entry.split(":") for entry in _IRREGULAR.split())}
_THIRD_PERSONS = {"be": "is", "have": "has"}
_DOUBLING = re.compile("(?:^|[^aeiou]|qu)[aeiou][bdgklmnprtvz]$")
_ONE_SYLLABLE = re.compile("[^aeiouy]*u?[aeiou][^aeiou]")


def inflected(base: str, ending: Ending, words: Container[str]) -> str | None:
    """The form of `base` with this ending, if `words` has it."""
    if ending == "ed" and base in PASTS:
        return PASTS[base][0]
    return next((form for form in _spellings(base, ending) if form in words), None)


def _spellings(base: str, ending: Ending) -> list[str]:
    if ending != "ing" and base[-1] == "y" and base[-2:-1] not in "aeiou":
        return [base[:-1] + ("ies" if ending == "s" else "ied")]
    if ending == "s":
        if base in _THIRD_PERSONS:
            return [_THIRD_PERSONS[base]]
        if base.endswith(("s", "x", "z", "ch", "sh")) or base in ("do", "go"):
            return [base + "es"]
        return [base + "s", base + "es"] if base[-1] == "o" else [base + "s"]
    if base[-1] == "e":
        if ending == "ing" and base.endswith("ie"):
            return [base[:-2] + "ying"]
        keeps_e = ending == "ing" and (base == "be" or base[-2] in "eoy")
        return [(base if keeps_e else base[:-1]) + ending]
    if _DOUBLING.search(base):
        doubled = base + base[-1] + ending
        return [doubled] if _ONE_SYLLABLE.fullmatch(base) else [base + ending, doubled]
    return [base + ending]


def conjugated(clue: str, ending: Ending, words: Container[str]) -> str:
    """A verb's clue in another form. Where a second verb might hide in it, it is marked instead."""
    verbs = re.match(r"(\w+)(?: (or|and) (\w+))?(?=$| )", clue)
    rest = clue[verbs.end() :] if verbs else clue
    if verbs and not re.search(r",|\b(or|and)\b", rest) and verbs[1] not in ("not", "to"):
        first = inflected(verbs[1], ending, words)
        second = verbs[3] and inflected(verbs[3], ending, words)
        if first and not verbs[3]:
            return first + rest
        if first and second:
            return f"{first} {verbs[2]} {second}{rest}"
    return clue + {"s": " (-s form)", "ed": " (past tense)", "ing": " (-ing form)"}[ending]
