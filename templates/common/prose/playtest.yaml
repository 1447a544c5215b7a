# The words of the playtest's picture
heat-title: Where the bots went
never: never
lengths-title: How long a game lasts
lengths-axis: Share of games
rounds: Rounds
median-rounds: median {rounds}
figures-title: Figures
interval: 95% interval
target: Target
warning-count: {one: "{count} warning", other: "{count} warnings"}
