"""A model-labelled corpus of secrets and of values that look like them.

A case is a function of `Parts`, which makes each secret from a seed, so no file holds one.
`python -m tests.values.corpus` prints the rates that docs/recording.md states.
"""

import base64
import json
import random
import string
import uuid
from functools import cache

from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.redact import Redactor

SEEDS = 20
ALNUM = string.ascii_letters + string.digits
WORDS = ["amber", "basil", "cedar", "delta", "ember", "fjord", "grove", "heron", "ivory", "juniper"]
WORDS += ["kestrel", "lagoon"]


class Parts:
    """Makes random values, and remembers them."""

    def __init__(self, seed):
        self._random = random.Random(seed)
        self.made = []

    def _keep(self, value):
        self.made.append(value)
        return value

    def of(self, alphabet, length):
        return self._keep("".join(self._random.choices(alphabet, k=length)))

    def alnum(self, length=24):
        return self.of(ALNUM, length)

    def hex(self, length=32):
        return self.of("0123456789abcdef", length)

    def upper(self, length=16):
        return self.of(string.ascii_uppercase + "234567", length)

    def b64(self, size=30):
        return self._keep(base64.b64encode(self._random.randbytes(size)).decode())

    def uuid(self):
        return self._keep(str(uuid.UUID(int=self._random.getrandbits(128), version=4)))

    def password(self):
        """As a person chooses one."""
        word = self._random.choice(WORDS).title() + self._random.choice(WORDS)
        return self._keep(f"{word}{self._random.randrange(10, 9999)}") + self._random.choice("!_X")

    def words(self):
        return self._keep("".join(self._random.sample(WORDS, 2)))

    def jwt(self):
        header = base64.urlsafe_b64encode(b'{"alg":"HS256"}').decode()
        return f"{header}.{self.alnum(40)}.{self.alnum(43)}"


def forms(value):
    """As a tool returns it, and as the text that LangChain or the tool makes of it."""
    as_text = [json.dumps(value)]
    return [value, *as_text] + ([] if isinstance(value, str) else [repr(value)])


@cache
def trials(case):
    return list(_trials(case))


def _trials(case):
    for seed in range(SEEDS):
        parts = Parts(seed)
        for form in forms(case(parts)):
            encoder = Encoder(_REDACTOR)
            shown = repr(restore(encoder.encode(form), lossy=True))
            yield form, encoder.masked, any(part[-8:] in shown for part in parts.made)


def missed(case):
    """The forms of a secret that are recorded with the end of it in plain view."""
    return [form for form, _, is_visible in trials(case) if is_visible]


def false_alarms(case):
    return [form for form, is_masked, _ in trials(case) if is_masked]


def rate(cases, wrong):
    """Each case counts once, with the share of its seeds and forms that went wrong."""
    return sum(len(wrong(case)) / len(trials(case)) for case in cases) / len(cases)


_REDACTOR = Redactor()
