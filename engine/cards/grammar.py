"""Parse one written ability into an `Ability`. What is refused here, no set may hold, pinned or not."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from engine.cards.abilities import MEASURES, TRIGGERS, USAGES, Ability, Count, Role, Scope, Shape
from engine.cards.vocabulary import Counts

MOST_COUNTS = 3

_HEAD = re.compile(r"(?P<word>[^\W\d]+)[\s:]*(?P<amount>[-+]? ?\d{1,18})?(?P<rest>( [\w+-]+)*)")
_JOINT = re.compile(r" (for|per|max|if|unless|and)(?= |$)")
_UNKNOWN_YET = {
    Scope.TABLE: "a score counts only the player's own cards and trophies",
    Scope.TARGET: "nothing is being paid for at that moment",
    Scope.PAYMENT: "nothing is being paid at that moment",
    Scope.TOTAL: "only effects and bars can know whether a payment is exact",
}


def parse(trigger: str, written: str) -> tuple[Ability, bool]:
    """Return the ability, and whether its amount was written. Raise ValueError, which names the cause."""
    head = _HEAD.fullmatch(written)
    stray, *phrases = _JOINT.split(head["rest"]) if head else ["?"]
    if head is None or stray:
        raise ValueError('is not one word and an amount, such as "draw 1" or "draw 1 if exact"')
    word = _known_word(trigger, head["word"])
    ability = Ability(trigger, word, int((head["amount"] or "1").replace(" ", "")))
    for joint, phrase in zip(phrases[::2], map(str.split, phrases[1::2]), strict=True):
        ability = _with_phrase(ability, joint, phrase)
    _check(ability)
    return ability, head["amount"] is not None


def _known_word(trigger: str, word: str) -> str:
    words, _, barred = TRIGGERS[trigger]
    if word in barred:
        raise ValueError(f'cannot be used here: "{word}" could set off {trigger} again, without end')
    if word in words:
        return word
    if homes := [name for name, other in TRIGGERS.items() if word in other.words]:
        raise ValueError(f"belongs in {'effects' if 'effects' in homes else ' or '.join(homes)}")
    raise UnknownWord(word, "effect" if words is TRIGGERS["effects"].words else f"word of {trigger}", words)


class UnknownWord(ValueError):
    def __init__(self, word: str, sort: str, known: Iterable[str]) -> None:
        close = get_close_matches(word := word[:60], list(known), n=1, cutoff=0.7)
        hint = f'did you mean "{close[0]}"?' if close else f"choose from {', '.join(known)}"
        super().__init__(f'"{word}" is no {sort}; {hint}')


def _with_phrase(ability: Ability, joint: str, phrase: list[str]) -> Ability:
    if not phrase:
        raise ValueError(f'stops short after "{joint}"')
    if joint == "for":
        usage = USAGES.get((ability.trigger, ability.word))
        if usage is None or not usage.narrows or ability.subject:
            raise ValueError('cannot take "for"; to count something, write "per"')
        return ability._replace(subject="-".join(phrase))
    if joint == "max":
        if len(phrase) > 1 or ability.most:
            raise ValueError('takes one number after "max"')
        return ability._replace(most=_size(phrase[0].lstrip("-")))
    if joint == "and" and (not ability.counts or ability.counts[-1].role is not Role.IF):
        raise ValueError('has "and" without an "if" before it')
    role = Role.IF if joint == "and" else Role(joint)
    return ability._replace(counts=(*ability.counts, _count(role, phrase)))


def _count(role: Role, phrase: list[str]) -> Count:
    """Its number may stand before its word or after it: "if 2 with sword", "if with 2 sword"."""
    sizes = [part for part in phrase[:2] if part.rstrip("+").isdecimal()][:1]
    if sizes:
        phrase.remove(sizes[0])
    word, *among = phrase or [""]
    if word not in MEASURES:
        raise UnknownWord(word, "count or condition", MEASURES)
    shape = MEASURES[word].shape
    if "or" in among:
        raise ValueError('cannot take "or"; write two abilities')
    if among and shape in (Shape.NUMBER, Shape.FACT):
        raise ValueError(f'names cards after "{word}", which takes none')
    if (sizes or role is Role.PER) and shape in (Shape.CARD, Shape.FACT):
        raise ValueError(f'counts "{word}", which is only true or false; write "if {word}"')
    return Count(role, word, _size(sizes[0]) if sizes else 1, "-".join(among))


def _size(written: str) -> int:
    digits = written.strip("+")
    if not (digits.isdecimal() and len(digits) <= 2 and int(digits)):
        raise ValueError(f'needs a number from 1 to 99 in place of "{written[:20]}"')
    return int(digits)


def _check(ability: Ability) -> None:
    usage = USAGES.get((ability.trigger, ability.word))
    known = usage.scope if usage else TRIGGERS[ability.trigger].scope
    for count in ability.counts:
        if count.scope > known:
            raise ValueError(f'cannot ask about "{count.word}": {_UNKNOWN_YET[count.scope]}')
    pers = sum(count.role is Role.PER for count in ability.counts)
    if len(ability.counts) > MOST_COUNTS or pers > 1:
        raise ValueError(f'may have {MOST_COUNTS} counts and conditions at most, and only one "per"')
    if pers and ability.meaning.counts in (Counts.NOTHING, Counts.STACK):
        raise ValueError('has no amount that "per" could multiply')
    if ability.most and not pers:
        raise ValueError('has "max" without "per"')
    if ability.most > ability.meaning.counts.value:
        raise ValueError(f"may have a max of {ability.meaning.counts.value} at most")
    if ability.meaning.counts is Counts.STACK and not 1 <= ability.amount <= Counts.STACK.value:
        raise ValueError(f"needs a stack from 1 to {Counts.STACK.value}")
