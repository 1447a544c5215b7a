# For an edition of Mr. Ree! with a cast or a plan of its own.

# The story to read aloud, if the edition gives none. Keep the three paragraphs.
story: |
  Everyone here has a secret, and everyone knows somebody else’s. They have been perfectly polite
  about it all evening. It cannot last.

  That is why {detective} is walking round and round outside, and missing very little.

  Jealousy, revenge or money: everyone here has a reason. Do have some tea.
# Fills {he} where the detective is a woman. Give it the same forms as the word detective-he.
she: she
# Fills {his} where the detective is a woman. Give it the same forms as the word detective-his.
her: her
