# Titles and opening lines for `pnp generate`. A title takes one of the moods.
# None may say where anyone was or what they had: a reader would take it for a clue.
moods: [Fatal, Final, Unlucky, Dreadful, Curious, Sinister, Regrettable, Ghastly, Awkward, Doomed, Peculiar, Ill-Fated]
occasions:
  - titles: ["The {mood} Anniversary", "The {mood} Toast"]
    story: Nobody could remember what the anniversary was of. Thanks to {victim}, they will next year.
  - titles: ["The {mood} Jigsaw", "The {mood} Piece of Sky"]
    story: The great jigsaw is one piece short. So, since half past nine, is the party. It is {victim}.
  - titles: ["The {mood} Rehearsal", "The {mood} Third Act"]
    manor-only: true
    story: The household is putting on a play. {victim} was not cast as the body, but has made the part a triumph.
  - titles: ["The {mood} Heat Wave", "The {mood} Afternoon"]
    story: Everyone agreed that it was far too hot to do anything. Somebody made an exception for {victim}.
  - titles: ["The {mood} Raffle", "The {mood} Ticket"]
    manor-only: true
    story: "{victim} has won the hamper in the village raffle, and is in no position to collect it."
  - titles: ["The {mood} Eclipse", "The {mood} Shadow"]
    story: The eclipse lasted four minutes. The sun came back, as promised. {victim} did not.
  - titles: ["The {mood} Memoirs", "The {mood} Chapter"]
    story: "{victim} had begun a book of memoirs, with an index. The last chapter has been supplied by another hand."
  - titles: ["The {mood} Hiccup", "The {mood} Remedy"]
    story: "{victim} had the hiccups for three days. Everyone suggested a cure, and one of them has worked."
  - titles: ["The {mood} Treasure Hunt", "The {mood} Riddle"]
    story: The treasure hunt was meant to end at a box of toffees. It has ended at {victim}.
  - titles: ["The {mood} Resolution", "The {mood} New Year"]
    story: At midnight {victim} resolved to be perfectly frank with everybody. The resolution lasted until ten past.
  - titles: ["The {mood} Foxtrot", "The {mood} Gramophone"]
    story: "{victim} played the same record nineteen times. It is still going round, and nobody likes to touch it."
  - titles: ["The {mood} Horoscope", "The {mood} Stars"]
    story: The newspaper promised {victim} a surprise and a long rest. It is seldom so accurate.
  - titles: ["The {mood} Parcel", "The {mood} Delivery"]
    manor-only: true
    story: A parcel has come that must be signed for by {victim}. The postman has been asked to sit down.
  - titles: ["The {mood} Marrow", "The {mood} Rosette"]
    manor-only: true
    story: "{victim} agreed to judge the vegetable show, against all advice. Second prize was not well received."
  - titles: ["The {mood} Conjuring Trick", "The {mood} Encore"]
    story: "{victim} promised to astonish the company after dinner, and with a little help has done so."
  - titles: ["The {mood} Spring Cleaning", "The {mood} Dust Sheet"]
    manor-only: true
    story: The house has twelve armchairs, and this morning there were thirteen dust sheets. {victim} was under the last.
