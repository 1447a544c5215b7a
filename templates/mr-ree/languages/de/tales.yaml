# Titles and opening lines for `pnp generate --language de`. See ../../tales.yaml.
occasions:
  - titles: [Das Jubiläum, Ein letztes Prosit, Ein denkwürdiger Tag, Die Festrede]
    story: Niemand wusste mehr, was es an diesem Tag zu feiern gab. Dank {victim:dat} wird man sich das Datum nun merken.
  - titles: [Ein Stück Himmel, Das fehlende Teil, Tausend Teile, Ein Geduldsspiel]
    story: Dem großen Puzzle fehlt ein Teil. Der Gesellschaft seit halb zehn auch. Es handelt sich um {victim:acc}.
  - titles: [Die Generalprobe, Der dritte Akt, Vorhang!, Eine stumme Rolle]
    manor-only: true
    story: Man spielt Theater. {victim} war gar nicht als Leiche besetzt, geht in der Rolle aber völlig auf.
  - titles: [Hundstage, Dreißig Grad im Schatten, Hitzefrei, Ein schwüler Nachmittag]
    story: Alle fanden es viel zu heiß, um irgendetwas zu tun. Für {victim:acc} hat jemand eine Ausnahme gemacht.
  - titles: [Das große Los, Die Tombola, Der Hauptgewinn, Lauter Nieten]
    manor-only: true
    story: "{victim} hat bei der Tombola den Präsentkorb gewonnen und ist leider verhindert, ihn abzuholen."
  - titles: [Die Sonnenfinsternis, Vier Minuten Nacht, Im Kernschatten, Ein Naturschauspiel]
    story: Die Finsternis dauerte vier Minuten. Die Sonne kam wie angekündigt wieder. {victim} nicht.
  - titles: [Das letzte Kapitel, Die Memoiren, Mit Namensregister, Aus dem Nachlass]
    story: "{victim} schrieb Memoiren, mit Namensregister. Den Schluss hat jemand anderes beigesteuert."
  - titles: [Der Schluckauf, Ein altes Hausmittel, Luft anhalten!, Die Rosskur]
    story: "{victim} hatte seit drei Tagen Schluckauf. Jeder wusste ein Mittel, und eines hat gewirkt."
  - titles: [Die Schnitzeljagd, Ganz kalt, Auf falscher Fährte, Am Ziel]
    story: Am Ende der Schnitzeljagd sollte eine Dose Karamellen liegen. Dort liegt nun {victim}.
  - titles: [Gute Vorsätze, Zehn nach zwölf, Prosit Neujahr, Offene Worte]
    story: Um Mitternacht nahm sich {victim} vor, künftig allen die Wahrheit zu sagen. Das ging zehn Minuten gut.
  - titles: [Der letzte Foxtrott, Ein Sprung in der Platte, Der Ohrwurm, Da capo]
    story: "{victim} hat neunzehnmal dieselbe Platte aufgelegt. Zu einem zwanzigsten Mal ist es nicht gekommen."
  - titles: [Das Horoskop, Unter keinem guten Stern, Saturn im achten Haus, Es stand in den Sternen]
    story: Das Horoskop versprach {victim:dat} eine Überraschung und viel Ruhe. So genau stimmt es selten.
  - titles: [Das Einschreiben, Empfänger verzogen, Nur persönlich, Zurück an den Absender]
    manor-only: true
    story: Ein Einschreiben ist da, und {victim} muss persönlich quittieren. Man hat dem Briefträger einen Stuhl angeboten.
  - titles: [Der zweite Preis, Der Riesenkürbis, Die Gartenschau, Ins Gras gebissen]
    manor-only: true
    story: "{victim} übernahm gegen jeden Rat den Vorsitz der Kürbisjury. Der zweite Preis kam nicht gut an."
  - titles: [Fauler Zauber, Simsalabim, Keine Zugabe, Ohne doppelten Boden]
    story: "{victim} wollte die Gesellschaft nach Tisch verblüffen. Mit etwas Hilfe ist das gelungen."
  - titles: [Der Frühjahrsputz, Der dreizehnte Sessel, Staub zu Staub, Reiner Tisch]
    manor-only: true
    story: Das Haus hat zwölf Sessel, doch heute früh zählte man dreizehn Schonbezüge. Unter dem letzten saß {victim}.
