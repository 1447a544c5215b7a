# As in the English stems.yaml.
endings: [itos, itas, ito, ita, os, as, es, s, o, a, e]
plain: [los, las, una, uno, unos, unas, del, con, sin, por, para, que, bajo, debajo, detrás, tras, dentro, junto,
  sobre, entre, cerca, gran, grande, pequeño, pequeña, viejo, vieja, nuevo, nueva, largo, larga, corto, corta,
  dos, muy, nuestro, nuestra]
