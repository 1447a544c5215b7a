"""Metering must not change what a template writes."""

import pytest
from jinja2 import DictLoader, Environment, StrictUndefined

from pnp.drawing.budget import Budget
from pnp.drawing.faults import Faults
from pnp.drawing.templates.prose import Prose
from pnp.drawing.templates.runner import Templates
from pnp.drawing.templates.sandbox import Sandbox
from pnp.errors import InputError
from pnp.language.catalogue import ENGLISH

OTHERS = {
    "parts": "{% set n = 2 %}{% set _own = 1 %}{% macro twice(a) %}{{ a * n }}{% endmacro %}"
    "{% macro peek() %}{{ text is defined }}{% endmacro %}",
    "line": "{{ text is defined }}{{ i | default('-') }}{% set leak = 1 %}",
    "base": "<{% block a %}A{{ top | default('') }}{% endblock %}|{% for i in (1, 2) %}"
    "{% block b scoped %}{{ i }}{% endblock %}{% block c %}{{ i is defined }}{% endblock %}"
    "{% endfor %}>",
    "middle": "{% extends 'base' %}{% block a %}M{{ super() }}{% endblock %}",
}
VALUES = {"text": "<b> & co", "row": [3, 1, 2], "table": {"a": 1, "b": [2]}}


def by_pnp(source, **others):
    budget = Budget()
    with budget.drawing():
        prose = Prose([], ENGLISH, {})
        sandbox = Sandbox(DictLoader(OTHERS | others), budget, {}, Faults(), prose)
        return sandbox.from_string(source).render(VALUES)


def by_jinja(source):
    jinja = Environment(loader=DictLoader(OTHERS), autoescape=True, undefined=StrictUndefined)
    return jinja.from_string(source).render(VALUES)


@pytest.mark.parametrize(
    "source",
    [
        "{{ [(1, -2.5), ('<', none), [], (), text] }} {{ {'a': row, 2: (text,)} }}",
        "{{ -2 ** 2 }} {{ -2 | abs }} {{ 7 // 2 }} {{ 7 / 2 - 7 % 2 }} {{ +row[0] * -row[1] }}",
        "{{ 1 < 2 <= 2 }} {{ 3 > 2 > 2 }} {{ 1 in row }} {{ 1 not in row }} {{ 1 != 1 == 0 }}",
        "{{ 0 or text }} {{ 0 and nothing }} {{ not row }} {{ 1 if 0 }} {{ 1 if 0 else 2 }}",
        "{{ text ~ 1 }} {{ text ~ '<i>' | safe }} {{ '<i>' | safe + text }} {{ '%s' % text }}",
        "{{ row[1:] }} {{ row[::-1] }} {{ row[:0] }} {{ row.0 }} {{ table.a }} {{ table['b'] }}",
        "{{ row | map('string') | select('ne', '1') | join(text) }} {{ text.split()[0] }}",
        "{{ row | sort(reverse=true) | first is odd }} {{ dict(*[table], **{'c': 3}) }}",
        "{% if 0 %}a{% elif text %}{% set b = 1 %}{% elif 1 %}c{% else %}d{% endif %}{{ b }}",
        "{% for i in row if i > 1 %}{{ loop.index }}/{{ loop.length }}{{ loop.last }}{% endfor %}",
        "{% for a, (b, c) in [(1, 'xy')] %}{{ c }}{{ a }}{% else %}none{% endfor %}",
        "{% for i in [] %}{% else %}none{% endfor %}{{ i is defined }}",
        "{% set s = 0 %}{% for i in row %}{% set s = s + i %}{{ s }}{% endfor %}{{ s }}",
        "{% set n = namespace(s=0) %}"
        "{% for i in row %}{% set n.s = n.s + i %}{% endfor %}{{ n.s }}",
        "{% for i in row %}{% for j in row[:loop.index] %}{{ loop.cycle('a', 'b') }}{% endfor %}"
        "{{ loop.index }}{% endfor %}",
        "{% for i in [1, [2, ['<']]] recursive %}{{ loop.depth }}"
        "{{ loop(i) if i is sequence and i is not string else i }}{% endfor %}",
        "{% set a, b = 1, 2 %}{% with a = b, b = a %}{{ a }}{{ b }}{% endwith %}{{ a }}",
        "{% set a %}<i>{{ text }}{% set b = 1 %}{% endset %}{{ a }}{{ b is defined }}",
        "{% set a | trim | upper %} <i>{{ text }} {% endset %}{{ a }}",
        "{% filter upper %}<i>{{ text }}{% endfilter %}",
        "{% macro m(a, b=(1, 2), c=b) %}<{{ a | default(7) }}{{ c[-1] }}>{% endmacro %}"
        "{{ m() }}{{ m(text, c=row) }}{{ m(b=row) }}",
        "{% macro m(a) %}{{ varargs }}{{ kwargs }}{% endmacro %}{{ m(1, 2, b=3) }}{{ m(1) }}",
        "{% macro a() %}{{ b() }}{{ i is defined }}{% endmacro %}{% macro b() %}b{% endmacro %}"
        "{% for i in row %}{{ a() }}{% endfor %}",
        "{% macro m(a) %}<{{ caller(a + 1) if caller is defined }}>{% endmacro %}"
        "{% for i in row %}{% call(j) m(i) %}{{ i }}{{ j }}{% endcall %}{% endfor %}{{ m(0) }}",
        "{% macro a() %}a{{ caller() }}{% endmacro %}{% macro b() %}{% set inner = caller %}"
        "{% call a() %}b{{ inner() }}{% endcall %}{% endmacro %}{% call b() %}c{% endcall %}",
        "{% import 'parts' as p %}{{ p.twice(p.n) }}{{ p.peek() }}{{ p.nothing is defined }}",
        "{% from 'parts' import peek as p, n, no with context %}"
        "{{ p() }}{{ n }}{{ no is defined }}",
        "{% for i in row %}{% include 'line' %}{% endfor %}{{ leak is defined }}",
        "{% include ['no', 'line'] without context %}{% include 'no' ignore missing %}",
        "{% extends 'middle' %}lost{% set top = 1 %}{% block a %}{{ super() }}{{ text }}"
        "{% endblock %}{% block b %}[{{ i }}]{% endblock %}",
        "{% extends 'base' %}{% block a %}({% block inner %}in{% endblock %}){% endblock %}",
        "a {%- raw %} {{ b }} {% endraw -%} c {#- d #} {{- 1 }}",
    ],
)
def test_a_template_writes_what_jinja_would(source):
    assert by_pnp(source) == by_jinja(source)


@pytest.mark.parametrize(
    "second_line",
    [
        "{{ nothing }}",
        "{{ (1 if 0) + 1 }}",
        "{{ 1 | nothing }}",
        "{% if nothing %}{% endif %}",
        "{% for a, b in [(1, 2, 3)] %}{% endfor %}",
        "{% set text.a = 1 %}",
        "{% macro m(a) %}{{ a }}{% endmacro %}\n{{ m() }}",
        "{% macro m(a) %}{% endmacro %}{{ m(1, 2) }}",
        "{% macro m(a) %}{% endmacro %}{{ m(1, a=2) }}",
        "{% import 'parts' as p %}{{ p._own }}",
        "{% for %}",
        "{% with a = nothing.b %}{% endwith %}",
    ],
)
def test_what_jinja_refuses_is_refused_at_its_line(tmp_path, second_line):
    source = f"{{{{ text }}}}\n{second_line}\n{{{{ text }}}}"
    with pytest.raises(Exception):  # noqa: B017 (Jinja passes on any of Python's errors)
        by_jinja(source)
    for name, text in {"mine": source, **OTHERS}.items():
        (tmp_path / name).write_text(text)
    for _cache in ("cold", "warm"):
        with pytest.raises(InputError) as failure:
            Templates([tmp_path], {}, {}, VALUES).draw("mine")
        assert failure.value.problems[0].where[:2] == (tmp_path / "mine", 2)


@pytest.mark.parametrize(
    ("source", "written"),
    [
        ("{% from 'chain' import twice, p %}{{ twice(2) }}{{ p.n }}", "42"),
        ("{% for i in row %}{% include 'turn' %}{% endfor %}", "123"),
        ("{% set z %}a{% include 'turn0' without context %}b{% endset %}[{{ z }}]", "[aKb]"),
        ("{% macro m(row=row[1:]) %}{{ row }}{% endmacro %}{{ m() }}{{ m(1) }}", "[1, 2]1"),
        ("{% for _ in 'a' %}{{ row[0] }}{% endfor %}{% set row = 1 %}{{ row }}", "31"),
        ("{% set t | replace('X', row[0] | string) %}X{% endset %}{{ t }}", "3"),
        ("{% macro unused() %}{{ 1 | nothing }}{% endmacro %}a", "a"),
    ],
)
def test_what_format_1_allows_beyond_jinja_still_works(source, written):
    chain = "{% from 'parts' import twice %}{% import 'parts' as p %}"
    assert by_pnp(source, chain=chain, turn0="K", turn="{{ loop.index }}") == written
