# As in the English stems.yaml.
compounds: true
endings: [ern, en, er, es, em, e, (?<=l)n, (?<!s)s]
plain: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, und, hat, mit, für, von, vom, aus, auf, bei,
  beim, vor, zum, zur, unter, unterm, hinter, hinterm, neben, über, groß, große, großer, großes, großen, klein,
  kleine, kleiner, kleines, kleinen, alt, alte, alter, altes, alten, neu, neue, neuer, neues, neuen, lange,
  langer, langes, kurze, kurzer, kurzes, zwei, sehr, unser, unsere, unserem]
