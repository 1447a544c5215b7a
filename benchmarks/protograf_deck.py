"""The baseline: `python protograf_deck.py CARDS.csv OUT.pdf`, where protograf is installed."""

import csv
import sys
from collections import defaultdict

import protograf as p

table, pdf = sys.argv[1:]
del sys.argv[1:]  # protograf reads the command line too
FRAME = {"x": 0.3, "y": 0.3, "width": 5.75, "height": 8.29}
MIDDLE = 3.175

p.Create(filename=pdf, paper="A4", margin=0.9)
p.Data(filename=table)
p.Deck(card_size="poker", grid_marks=True)

# In protograf 0.6.0 a fill cannot come from a column, so each colour lists its cards.
cards_of = defaultdict(list)
with open(table, encoding="utf-8") as rows:  # noqa: PTH123
    for number, row in enumerate(csv.DictReader(rows), 1):
        cards_of[row["color"]].append(str(number))
for colour, numbers in cards_of.items():
    frame = p.rectangle(**FRAME, fill="white", stroke=colour, stroke_width=4)
    p.Card(",".join(numbers), frame, p.circle(cx=MIDDLE, cy=2.9, radius=0.9, fill=colour))

font = {"font_name": "Helvetica"}
body = {"x": 0.7, "y": 4.3, "width": 4.95, "height": 4.0, "align": "left", "wrap": True}
p.Card("*", p.text(text=p.T("{{ title }}"), x=MIDDLE, y=1.3, font_size=14, **font))
p.Card("*", p.text(text=p.T("{{ body }}"), font_size=9, **body, **font))
p.CardBack("*", p.rectangle(**FRAME, fill="#223355"))
p.CardBack("*", p.text(text="CASE FILE", x=MIDDLE, y=4.6, font_size=16, stroke="white", **font))
p.Save()
