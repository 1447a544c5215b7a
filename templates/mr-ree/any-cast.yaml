# For an edition that extends Mr. Ree! with a cast or a plan of its own, and gives no story.
story: |
  Everyone here has a secret, and everyone knows somebody else’s. They have been perfectly polite
  about it all evening. It cannot last.

  That is why {detective} is walking round and round outside, and missing very little.

  Jealousy, revenge or money: everyone here has a reason. Do have some tea.
