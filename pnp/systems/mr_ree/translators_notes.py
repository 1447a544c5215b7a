"""What a translator is told of each text in a Mr. Ree! game."""

from pnp.definition.fields import Said

_FORMS = "List the forms that the inquiries and the rules ask for"

STORY = Said("Read aloud before play. Keep its paragraphs, and the characters' own names")
CHARACTER = Said(f"A character. End with the name itself, and keep it short. {_FORMS}")
ROLE = Said("One line under a character's name")
RELATIONSHIPS = Said("On a character's card: two lines of about 38 letters")
MOTIVE = Said("On a character's card, after 'Motive:'. One line if it can be")
VOICE = Said("How a suspect talks to the detective. {clue} is a whole sentence. Add no quotes")
CONFESSION = Said("What the murderer says when caught. {victim} is a character of either sex")
WEAPON = Said(f"A weapon, with no article. {_FORMS}, with articles")
PLACE = Said(f"A place, with no article. {_FORMS}, with prepositions")
WHERE = Said("Where somebody was, for a place that is not 'in'. See the word inquiry-in")
REFRESHMENT = Said(f"A card's title. Its form 'bare' labels a grid, so keep that short. {_FORMS}")
REMARK = Said("A dark joke under a refreshment's picture: two lines of about 32 letters")
INQUIRY_TITLE = Said("The title of a murder puzzle")
INQUIRY_STORY = Said(
    "Opens a murder puzzle, in two lines. {victim} is a character of either sex. "
    "It must not say where anyone was, or what they had"
)
INQUIRY_ENDING = Said("Ends a puzzle's worked answer. {victim} is a character of either sex")
