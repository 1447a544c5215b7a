# As in the English stems.yaml.
endings: [es, e, (?<!s)s, x]
plain: [les, une, des, aux, avec, sans, pour, par, sous, sur, dans, derrière, devant, près, chez, grand, grande,
  gros, grosse, petit, petite, vieux, vieille, nouveau, nouvelle, long, longs, longue, court, courts, courte,
  deux, très, notre]
