# Stories for any cast, in German. The rules at the top of the English file hold here too.
# - "Der Schlingel" stands for a boy or a girl, and never gets an "er".
# - A {host} may be "Oma", "der Hund" or "die Zwillinge". So it is always in the nominative, and no
#   verb agrees with it: "Wer sitzt da? {Host}.", "alle, auch {host}", "niemand anders als {host}".
# - {thema} is the first half of a compound.
phrasing:
  head: last
  small-in-names: [der, die, das, unser, unsere]
  articles: [der, die, das, ein, eine, unser, unsere, mein, meine]
  prepositions: [im, in, am, an, auf, bei, beim, unter, unterm, hinter, hinterm, neben, vor, vorm, über, zwischen, zu]
  adverbs: [oben, unten, draußen, drinnen, nebenan, hinten, vorn, vorne, daheim, zuhause]
  before-owners: {im: in, in: in, am: an, an: an, auf: auf, beim: bei, bei: bei}
  otherwise: beim Treffpunkt „{place}“
  at:
    in der {place}: [-küche, -stube, -kammer, -halle, -garage, -werkstatt, -schule, -klasse, aula, mensa, -kantine,
      cafeteria, -bücherei, -bibliothek, -ecke, -höhle, -hütte, -laube, -scheune, -wanne, -dusche, -garderobe, diele,
      -kiste, -matte, -bäckerei, -metzgerei, -gärtnerei, pizzeria, -eisdiele, -apotheke, -kirche, -burg, -kita,
      -krippe, -wohnung, -umkleide, -kabine, -kajüte, kombüse, -praxis, -mühle, -fabrik, -stadt, -straße, -gasse,
      sauna, -post, -rakete, -bucht, -grube, -toilette, -bude, -wiege, -manege]
    im {place}: [-garten, -zimmer, -raum, -saal, -keller, -flur, -bad, -büro, -haus, -schuppen, -stall, -zelt, -bett,
      -schrank, -korb, -körbchen, -kasten, -käfig, -park, -wald, -laden, -markt, -geschäft, -kino, -theater, -museum,
      -zoo, -zirkus, -café, -restaurant, -hotel, -labor, -atelier, -studio, -sekretariat, -foyer, -hort, -turm,
      -schloss, -verlies, -auto, -bus, -wagen, -boot, -sessel, -beet, -gang, -stadion, -becken, -pool, -dschungel,
      -gehege, -nest, -dorf, -hafen, -lager, -salon, -weg, -heim, -hinterhof, innenhof, -aquarium, -cockpit]
    auf dem {place}: [-sofa, -balkon, -boden, -speicher, -dach, -hof, -platz, -rasen, -feld, -teppich, -trampolin,
      -stuhl, -sitzsack, -kissen, -regal, -gerüst, -berg, -hügel, -schiff, -deck, -steg, -mond, mars, -klo, -rummel,
      jahrmarkt, flohmarkt, wochenmarkt, -baum, -ausguck, -hochbett]
    auf der {place}: [-couch, -treppe, -terrasse, -veranda, -wiese, -weide, -koppel, -bühne, -schaukel, -rutsche,
      -wippe, -bank, -brücke, -insel, -bahn, -baustelle, -lichtung, -kirmes]
    am {place}: [-tisch, -fenster, -kamin, -ofen, -herd, kühlschrank, -klavier, -teich, -see, -bach, -fluss, -meer,
      -strand, -brunnen, -zaun, -tor, -grill, -feuer, -eingang, -ausgang, -empfang, -kiosk, -stand, -bahnhof,
      -fernseher, -computer, -pult, -buffet, briefkasten, eiswagen, waschbecken, -nordpol]
    an der {place}: [-tür, -tafel, -kasse, -theke, -haltestelle, -tankstelle, -mauer, -hecke, -wand, -pforte,
      -rezeption, -heizung, -leine, werkbank, ostsee, nordsee]
    bei der {place}: [-feuerwehr, -polizei]

rules:
  viele: [zwanzig, dreißig, vierzig, fünfzig, sechzig, neunzig]
  paar: [drei, vier, fünf, sechs, sieben]

spare-titles:
  - Das {thema}-Rätsel
  - Der {thema}-Fall
  - Das {thema}-Geheimnis
  - Operation {thema}
  - "{thema}-Alarm!"

accomplice-endings:
  - „Und ich habe geholfen“, sagt der Komplize und kriegt auch Applaus.
  - „Das ging nur zu zweit“, sagt der Komplize.
  - Der Komplize hat alles getragen und bekommt ein Dankeschön.
  - „Dafür sind Freunde da“, sagt der Komplize.
  - Der Komplize hat prima dichtgehalten und darf jetzt aufhören.
  - So einen Komplizen hätten alle gern.
  - Die Hälfte vom Lob geht an den Komplizen. Das ist nur gerecht.

plots:
  fort:
    picture: plots/any-cast/fort
    shows: [Fahne, Flagge, Decke]
    titles: ["Das Königreich {reich}", "Burg {reich}", Eine sehr weiche Burg]
    text: >-
      Weit und breit sind alle Kissen weg, und {host.at} steht eine Kissenburg. Sie hat {paar}
      Türme, eine Zugbrücke und {extra}. Laut Schild ist das jetzt das Königreich {reich}, und es
      regiert niemand anders als {host}. Bisher gibt es nur ein Gesetz: Mittagsschlaf. Wir anderen
      sitzen ziemlich hart. Wer hat die Burg gebaut? Klopft leise an. Anders geht es gar nicht.
    ending: >-
      „Wer hat ein richtig gemütliches Plätzchen verdient? {Host}! Erst war es nur ein Kissen, aber
      dann hatte ich Ideen.“ Der Schlingel leitet ab sofort das Hofbauamt und lässt die Zugbrücke
      herunter. Alle passen hinein, und alle halten sich ans Gesetz. Chrrr.
    rules:
      thema: [Kissen]
      reich: [Schlummerland, Plumpsien, Oberkuschel, Flauschenstein]
      extra: [einen Graben voller Pantoffeln, ein Kitzelverlies, eine Wattekanone]

  dinosaur:
    picture: plots/any-cast/dinosaur
    shows: [Dinosaurier, Ei]
    titles: [Frisch geschlüpft, "{name}, der Dino", Ein sehr altes Baby]
    text: >-
      Jemand hat {host.at} einen großen, gefleckten Stein schön warm eingepackt. Heute früh ist er
      geschlüpft. Bitte Ruhe bewahren. Es ist nur ein kleiner {art}, und er heißt {name}. Wenn er
      groß ist, will er so werden wie {host}. Gefressen hat er schon {essen}. Im Buch steht, {am
      Freitag/heute Abend/nächste Woche} ist er so lang wie ein Bus. Wer hat ihn ausgebrütet? Fragt
      herum, aber tretet nicht auf den Dino!
    ending: >-
      „Der Stein fühlte sich kalt an, da habe ich ihn gewärmt. Das mache ich mit allen meinen
      Steinen.“ Die Forscher jubeln und benennen den Fund nach dem Schlingel. {name} zieht in ein
      großes Tal und schickt jede Woche ein Blatt. Alle freuen sich, besonders {host}.
    rules:
      thema: [Dino]
      name: [Knabber, Krümel, Stampfi, Pudding]
      art: [Brontosaurus, Diplodocus, Brachiosaurus]
      essen: [zwei Farne und die Fußmatte, einen Salat samt Schüssel, eine Hecke und einen halben Besen]

  trophies:
    picture: plots/any-cast/trophy
    shows: [Stern, Schleife, Medaille]
    titles: [Und der Pokal geht an …, Erster Preis für alles, "{Ding} gewinnt"]
    text: >-
      Überall tauchen Pokale auf. {Ding} bekam einen für {preis}. Eine Pfütze siegte im Nasssein.
      Und nun steht {host.at} ein riesiger goldener. Die Inschrift: „{Host} – Platz eins im
      Einfach-da-Sein“. Das ist ja alles nett, aber {ding} ist furchtbar eingebildet geworden und
      gibt Autogramme. Wer verteilt die Dinger? Findet es heraus! Vielleicht gibt es dafür einen
      Pokal. Ziemlich sicher sogar.
    ending: >-
      „So viele machen jeden Tag ihre Sache gut, und nie klatscht jemand.“ Kurz ist es still. Dann
      gibt es Applaus, und alle kommen dran: {ding}, {host} und der Fußboden. Auf dem letzten Pokal
      steht „Platz eins im Hinschauen“. Den bekommt der Schlingel.
    rules:
      thema: [Pokal]
      ding | preis:
        - die Fußmatte | den besten Auftritt
        - der Kühlschrank | den kühlsten Kopf
        - die Lampe | die hellste Idee
        - die Leiter | den steilsten Aufstieg
        - der Besen | die sauberste Leistung

  sandwich:
    picture: plots/any-cast/sandwich
    shows: [Sandwich]
    titles: [Das schiefe Brot von Pisa, "Mit extra {belag}", Nur ein Häppchen]
    text: >-
      {Host.at} liegt ein belegtes Brot. Das wäre keine Meldung wert, aber es ist {viele} Meter
      hoch. Bergsteiger haben die Schicht mit {belag} erreicht und übernachten dort. Sie melden
      {meldung}. Alle halten die Luft an, auch {host}, denn es schwankt. Wer hat es geschmiert?
      Sonst weiß ja keiner, wie man da abbeißt. Beeilt euch! Wenn es fällt, dann auf die Butterseite.
    ending: >-
      „Es sollte ein Häppchen für alle werden, und jeder mag etwas anderes.“ Tatsächlich: Jeder
      Lieblingsbelag ist dabei. Der Schlingel ruft „Brot fällt!“, und es wird das längste Picknick
      aller Zeiten. Und wer darf zuerst aussuchen? {Host}.
    rules:
      thema: [Butterbrot]
      belag: [Gurken, Salat, Käse, Tomaten, Radieschen]
      meldung: [Schnee auf der obersten Scheibe, ein Adlernest in der Kruste, eine kleine Senflawine]

  footprints:
    picture: plots/any-cast/footprints
    titles: [Auf großem Fuß, "Dem {wesen} auf der Spur", "Wer ging denn hier?"]
    text: >-
      {Friend.at} wurden riesige bunte Fußspuren entdeckt, mit je drei Zehen. Sie laufen zweimal im
      Kreis, tanzen ein bisschen {tanz} und enden {host.at}. Dort staunen alle, sogar {host}. Ein
      Experte hat nachgemessen: Es war entweder ein {wesen} oder eine sehr überraschende Ente. Dann
      musste er dringend nach Hause. Wer war es wirklich? Folgt den Spuren, und tanzt an der
      richtigen Stelle mit.
    ending: >-
      „Ich habe mit Schwimmflossen {tanz} geübt, damit alle was zu lachen haben, vor allem {host}.
      Die Farbe habe ich gar nicht gesehen!“ Alles geht wieder ab, aber vorher tanzt jeder die
      Schritte nach. Ein toller Tanz! Der Schlingel gibt jetzt Kurse.
    rules:
      thema: [Fußspuren]
      wesen: [Yeti, Sumpfmonster, Riesenbaby, Troll]
      tanz: [Tango, Polka, Cha-Cha-Cha, Walzer]

  shadow:
    picture: plots/any-cast/shadow
    shows: [Taschenlampe, Kaninchen]
    titles: [Ein Schatten reißt aus, Mein Name ist Hase, Haltet den Hasen!]
    text: >-
      Ein Schattenhase ist los. Er wurde gestern mit zwei Händen und einer Lampe gemacht, und als
      die Hände heimgingen, blieb er da. Jetzt wohnt er {host.at} und hat schon den Schatten {essen}
      gefressen. Füttern darf ihn niemand anders als {host}. Wir haben {falle} aufgestellt,
      aber er hoppelt einfach durch. Wer hat ihn gemacht? Bringt Licht ins Dunkel! Nicht zu viel.
      Das kitzelt ihn.
    ending: >-
      „Im Dunkeln soll keiner allein sein, schon gar nicht {host}. Ich habe geübt, und dann war ich
      wohl zu gut.“ Der Schlingel hält zwei Finger hoch, und der Hase hoppelt heim. Alle wollen eine
      Zugabe. „Einen Tiger!“, ruft jemand. „NEIN!“, rufen alle anderen.
    rules:
      thema: [Schatten]
      essen: [einer Möhre, einer ganzen Zimmerpalme, einer Obstschale, eines Besens]
      falle: [ein Netz, einen Karton, einen Käfig]

  googly-eyes:
    picture: plots/any-cast/googly-eyes
    shows: [Teekanne, Apfel, Stiefel]
    titles: ["Was guckst du so?", Große Augen überall, "Wer blinzelt zuerst?"]
    text: >-
      Fühlt ihr euch auch so beobachtet? {Host.at} hat alles Wackelaugen bekommen. {Blick} Das Obst
      guckt so besorgt, dass es keiner essen mag. Seit dem Frühstück läuft ein Wettstarren. Links:
      {host}. Rechts: {gegner}. Keine Seite gibt auf. Wir haben schon {viele} Augen gezählt, und sie
      wackeln beim Zählen. Wer hat sie angeklebt? Haltet die Augen offen. Die anderen tun es auch.
    ending: >-
      „Wenn wir alle weg sind, wer bleibt dann ganz allein? {Host}. Da habe ich ein paar Freunde
      gebastelt.“ Alle sagen „Oooh“, und die Augen wackeln gerührt. Sie dürfen bleiben, und der
      Schlingel kennt jedes mit Namen. Das Wettstarren endet unentschieden.
    rules:
      thema: [Wackelaugen]
      blick: [Die Teekanne wirkt entsetzt., Die Uhr verdreht sie dauernd., Der Besen scheint etwas zu wissen.]
      gegner: [ein Stiefel, eine Kartoffel, ein Apfel, ein Türstopper]

  yawn:
    picture: plots/any-cast/yawn
    shows: [Glas, Mond]
    titles: [Das große Gähnen, Bloß nicht gähnen!, Ein ermüdender Fall]
    text: >-
      Ein Gähnen ist entwischt. Es war ein großes, von einem {tier}, und es wohnte {host.at} in
      einem Marmeladenglas. Dann ging der Deckel auf. Alle haben sich angesteckt, erst {host}, dann
      {friend}, dann {opfer}. Denkt jetzt auf keinen Fall ans Gähnen. Nicht an so ein langes,
      breites, gemütliches. Findet nur heraus, wer das Glas … das Glas … uaaaah. O nein. Jetzt habt
      ihr es auch.
    ending: >-
      „Im Deckel waren keine Luftlöcher, und ich habe mir Sorgen gemacht.“ Sehr tierlieb! Der
      Schlingel summt ein Schlaflied, und das Gähnen rollt sich ein und schwebt heim zu seinem
      {tier}. Alle erwachen aus dem besten Nickerchen ihres Lebens und bedanken sich.
    rules:
      thema: [Gähn]
      tier: [Nilpferd, Walross, Faultier, Murmeltier]
      opfer: [eine Blaskapelle und zwei Goldfische, sechs Busse und ein Denkmal, elf Fußballer und der Ball]

  bubble-wrap:
    picture: plots/any-cast/bubble-wrap
    shows: [Blasen, Stuhl, Banane]
    titles: [Alles macht plopp, "Vorsicht, zerbrechlich!", Gut verpackt]
    text: >-
      PLOPP. Verzeihung. {Host.at} ist alles in Luftpolsterfolie gewickelt. PLOPP. Jede Ecke. Sogar
      die {dinge}, einzeln. Niemand kann mehr schleichen, nicht einmal {host}. Es klingt wie
      {krach}. Stoßen kann sich keiner, aber heimlich naschen auch nicht. PLOPP. Wer hat das alles
      eingewickelt? Und bitte die Beweise nicht zerdrücken. Nein, auch nicht die dicke da. Finger
      weg. Fiiinger weg. PLOPP. Na gut.
    ending: >-
      „Ich habe mir da den Ellbogen gestoßen. So was soll keiner erleben, schon gar nicht {host}.“
      So sicher haben sich alle noch nie gefühlt. Aufräumen kann man das nur auf eine Art: Der
      Schlingel zählt bis drei, und alle springen. PLOPPLOPPLOPP!
    rules:
      thema: [Plopp]
      dinge: [Bananen, Weintrauben, Löffel, Buntstifte]
      krach: [Silvester, eine Popcornfabrik, hundert Stepptänzer]

  whale:
    picture: plots/any-cast/whale
    shows: [Eimer]
    titles: [Nur Wasser zugeben, Die Qual mit dem Wal, "{name} wächst"]
    text: >-
      Auf der Packung stand: „Winziger Spielzeugwal. Wächst mit einem Tropfen Wasser.“ Bekommen hat
      er {menge}. Jetzt liegt {host.at} ein ausgewachsener Wal namens {name}. Er ist sehr höflich
      und zieht den Bauch ein. Und wer schwebt ganz oben auf der Fontäne? {Host}, mit Regenbogen. Wer
      hat den Wal gegossen? Taucht ein in den Fall, ihr habt keine Wahl. Es sieht nach Regen aus.
    ending: >-
      „Ein Tropfen? Für einen WAL? Der Arme sah so durstig aus.“ Das findet {name} auch und singt
      ein Dankeslied von zwei Stunden. Dann rollen ihn alle zusammen ans Meer. Der Schlingel und
      {host} dürfen mitschwimmen, sooft sie wollen.
    rules:
      thema: [Wal]
      name: [Winzling, Blubber, Spritzer, Walter]
      menge: [elf Eimer, eine ganze Badewanne, neun Kannen und eine Limo]

  knitting:
    picture: plots/any-cast/knitting
    shows: [Wolle, Teekanne, Streifen]
    titles: [Eine ganz neue Masche, "Zwei links, zwei rechts", Ein verstrickter Fall]
    text: >-
      Es begann mit einem Wärmer für die Teekanne. Dann bekam {ding} einen Pulli. Heute früh war
      {host.at} alles eingestrickt. Und wer lag in einem kuscheligen Nest mit Bommeln? {Host}.
      {Problem} Irgendwo klappern noch immer Nadeln, und ein {Schaf/Lama/Alpaka} fragt, wann es
      seinen Mantel wiederkriegt. Wer ist in die Sache verstrickt? Sucht den roten Faden!
    ending: >-
      „Keiner soll frieren, schon gar nicht {host}. Aber im Kurs hatten wir erst das Anfangen.
      Aufhören kommt nächste Woche.“ Bei der letzten Masche helfen alle mit. Wunderschön! Der
      Schlingel hat schon {viele} Bestellungen für Topflappen.
    rules:
      thema: [Strick]
      ding: [das Fahrrad, der Staubsauger, der Kaktus, das Klavier]
      problem:
        - Die Klingel macht nur noch „flausch“.
        - Den Eiswürfeln ist so mollig, dass sie weg sind.
        - Die Seife schwitzt.

  toaster:
    picture: plots/any-cast/toaster
    shows: [Herz]
    titles: [Toast im Anflug, Frühstück per Luftpost, "Achtung, Toast!"]
    text: >-
      Ka-TSCHING! Kopf runter! Jemand hat dem Toaster die Feder aus {feder} eingebaut. Nun schießt
      er alle {paar} Minuten, und jede Scheibe landet {host.at}. Wer sitzt schon bis zu den Ohren im
      Frühstück? {Host}. {Gäste} Wir würden ja den Stecker ziehen, aber wer hingeht, wird gebuttert.
      Wer hat da geschraubt? Folgt den Krümeln. Ka-TSCHING! Vorsicht, der ist mit
      {Honig/Marmelade/Quark}!
    ending: >-
      „Das ist eine Frühstücksliefermaschine! Damit keiner mehr aufstehen muss, vor allem nicht
      {host}.“ Es fehlt nur ein Ausknopf, und den baut der Schlingel in fünf Minuten. Alle heben
      eine Scheibe: „Auf unser Genie!“ Ein sehr schöner Toast.
    rules:
      thema: [Toast]
      feder: [einem Hüpfstab, einem Trampolin, einem Springteufel, einer Matratze]
      gäste: [Die Tauben bringen eigene Teller mit., Die Ameisen fahren Ski., Die Enten reisen mit dem Bus an.]

  labels:
    picture: plots/any-cast/labels
    shows: [Stuhl, Banane, Lampe, Etikett]
    titles: [Bitte auf die Banane setzen, Falsch beschriftet, Völlig verzettelt]
    text: >-
      {Host.at} klebt auf allem ein Zettel, und jeder ist falsch. Auf dem Stuhl steht BANANE. Auf
      der Banane steht LAMPE. Wir glauben alles, was wir lesen, darum war es ein schwerer Morgen.
      Wir haben {irrtum}. Den Zettel {RANG} trägt niemand anders als {host}, und dauernd {ehre}. Wer
      hat hier geklebt? Nehmt eure Notizblöcke. Das sind die Dinger, auf denen {SUPPE/ZIEGE/POSAUNE}
      steht.
    ending: >-
      „Ich habe Zettel geschrieben, damit nichts mehr verloren geht. Dann kam ein Windstoß!“ Als
      alles zurückgetauscht ist, ist es ein richtig schlaues System. Ein Zettel bleibt übrig. Darauf
      steht GENIE, und er kommt auf den Schlingel.
    rules:
      thema: [Zettel]
      irrtum: [den Stuhl geschält und das Obst angeknipst, die Uhr gegossen und den Farn aufgezogen, zweimal mit dem Löffel telefoniert]
      rang | ehre:
        - Admiral | salutiert jemand
        - Filmstar | will jemand ein Autogramm
        - Majestät | verbeugt sich jemand

  train:
    picture: plots/any-cast/train
    shows: [Zug, Lok]
    titles: [Alles einsteigen!, Ein kleiner Umweg, Vorsicht an der Bahnsteigkante]
    text: >-
      Achtung, eine Durchsage. Die Spielzeugeisenbahn fuhr bisher im Kreis. Über Nacht hat sie
      {viele} Kilometer neue Gleise bekommen. Sie hält jetzt {host.at}, {friend.at} und {fern}. Eine
      Ladung {fracht} ist schon angekommen. Auf dem Lieferschein steht: „{Host}“. Der nächste Zug
      verspätet sich. Grund dafür ist {grund}. Wer hat die Gleise verlegt? Niemand? Dann alles
      einsteigen, Detektive!
    ending: >-
      „Die kleine Bahn fuhr immer im Kreis und kam nie irgendwo an. Sie sollte mal die Welt sehen.“
      So fröhlich hat sie noch nie getutet. Der Schlingel leitet jetzt den Bahnhof. Und wer fährt
      immer umsonst? {Host}.
    rules:
      thema: [Eisenbahn]
      fern: [in Peru, in Norwegen, mitten im Salat, hinten im Eisfach]
      fracht: [Erbsen, Rosinen, Murmeln, Nudeln]
      grund: [eine Schnecke im Gleis, ein Pantoffel im Tunnel, ein Käfer ohne Fahrkarte]

  ducklings:
    picture: plots/any-cast/ducklings
    shows: [Ente]
    titles: [Alle meine Entchen, Im Gänsemarsch, "Bist du unsere Mama?"]
    text: >-
      Piep. Piep. Piep. Jemand hat eine Spur aus {futter} gelegt, und nun sitzen {host.at} {viele}
      Entenküken und seufzen. Ihre große Liebe: {host}. Die Küken watscheln überallhin mit, immer
      in einer Reihe. Um die Ecke gehen sie einzeln, das dauert {paar} Minuten. Ihre echte Mutter
      hat {pause} und sagt, es eilt nicht. Wer hat die Spur gelegt? Ente gut, alles gut, aber erst
      seid ihr dran.
    ending: >-
      „Sie hatten sich verlaufen, und ich habe überlegt: Wer ist am allerliebsten? Na klar, {host}.“
      Die Entenmutter schüttelt dem Schlingel die Hand, so gut sie kann, und fragt, ob samstags noch
      ein Termin zum Kükenhüten frei ist. Piep!
    rules:
      thema: [Küken]
      futter: [Erbsen, Haferflocken, Mais, Salat]
      pause: [die Füße hochgelegt, ein dickes Buch angefangen, sich ein Bad eingelassen]

  genie:
    picture: plots/any-cast/genie
    shows: [Teekanne, Fisch, Ente]
    titles: ["Wie bitte?", Der Geist aus der Teekanne, "Drei Wünsche, ungefähr"]
    text: >-
      Jemand hat {host.at} eine alte Teekanne poliert, und heraus kam ein Geist mit Teeblättern in
      den Ohren. Er erfüllt Wünsche, hört aber schlecht. Wir wollten {erst}. Dann wollten wir
      {dann}. Und wer war schlau und wünschte sich nichts? {Host}. Heimschicken
      kann ihn bloß, wer poliert hat. Wir wünschen euch ein gutes Ende. Nein! Keine ENTE!
    ending: >-
      „Die Kanne war so staubig, und ich wollte es für alle schön machen.“ Einen Wunsch hat der
      Schlingel frei und schreibt ihn lieber auf: „Der Geist soll wieder gut hören.“ Der Geist weint
      vor Freude und kocht Tee für alle. Wer kriegt die erste Tasse? {Host}.
    rules:
      thema: [Teekannen]
      erst: [einen Tisch und bekamen einen Fisch, eine Hose und bekamen eine Dose, ein Haus und bekamen eine Maus]
      dann: [Geld und bekamen ein Zelt, Ruhe und bekamen Schuhe, eine Liege und bekamen eine Ziege, Tee und bekamen Schnee]

  beach:
    picture: plots/any-cast/beach
    shows: [Eimer, Schirm, Fahne, Sandburg]
    titles: [Grüße vom Strand, Gleich kommt die Flut, Überall Sand]
    text: >-
      Gestern war {host.at} noch kein Strand. Das hätten wir gemerkt. Aber heute gibt es dort
      goldenen Sand, einen Sonnenschirm und {tier}. Und wer liegt im einzigen Liegestuhl? {Host}.
      Bitte nicht stören. Alles wurde Eimer für Eimer hergetragen, und die {Ostsee/Nordsee} hat
      angerufen, sie hätte es gern zurück. Wer war so fleißig? Lasst die Spur nicht im Sande
      verlaufen. Um {paar} kommt die Flut.
    ending: >-
      „Am Meer war es so schön, und wer war nicht dabei? {Host}. Da habe ich etwas davon
      mitgebracht.“ Wenn das so ist, sagt das Meer, dann reicht es auch Sonntag. Der Schlingel hat
      {viele} Eimer getragen und darf als Nächstes in den Liegestuhl.
    rules:
      thema: [Strand]
      tier: [eine Krabbe mit Eisstand, eine Krabbe als Bademeister, "eine Krabbe, die Kurtaxe will"]

  parcel:
    picture: plots/any-cast/parcel
    occasion: [geburtstag, party, feier]
    shows: [Schleife, Band, Paket]
    titles: [Auspacken für Fortgeschrittene, Nur noch eine Schicht, Das endlose Geschenk]
    text: >-
      {Host.at} steht ein Geschenk, so groß wie {größe}. Wir haben das Papier abgemacht. Darunter
      war Papier. Wir haben es abgemacht, und ratet mal! Inzwischen sind wir bei Schicht {viele}. Im
      Papierberg raschelt es vergnügt, vermutlich {host}. Das Geschenk wird kleiner, die Feier
      versinkt, und ein Kärtchen finden wir nicht. Wer hat es eingepackt? Irgendwer muss jetzt
      auspacken.
    ending: >-
      „Auspacken ist das Schönste, und sonst darf das immer nur einer. Ich wollte, dass alle
      drankommen.“ Alle waren {paar}mal dran! Die letzte Schicht darf der Schlingel öffnen. Darin
      liegt ein winziger Zettel: „Schön, dass ihr alle da seid.“
    rules:
      thema: [Geschenk]
      größe: [ein Pony, ein Kühlschrank, ein kleines Auto]

  chairs:
    picture: plots/any-cast/chairs
    occasion: [geburtstag, party, feier]
    shows: [Stuhl]
    titles: [Die Stühle tanzen, Wenn die Musik ausgeht, "Setzt euch, wenn ihr könnt"]
    text: >-
      Wir wollten Stuhltanz spielen, aber jemand hat den Stühlen Tanzstunden gegeben. Wenn die Musik
      läuft, gehen SIE jetzt um UNS herum. Wenn sie stoppt, wollen sie sich auf UNS setzen. Alle
      gehen in Deckung, auch {host}. Gerade tanzen die Stühle {host.at} {tanz}, und mit
      vier Beinen können sie das richtig gut. Wer war das? Rettet die Feier! Das lassen wir nicht
      auf uns sitzen.
    ending: >-
      „Bei dem Spiel fehlt immer ein Stuhl, und immer fliegt jemand raus. Ich wollte eins, bei dem
      alle drinbleiben.“ So ist es viel schöner. Der Schlingel tanzt {tanz} vor, die Stühle tanzen
      nach, und alle gewinnen, sogar der kleine Hocker.
    rules:
      thema: [Stuhltanz]
      tanz: [Polonaise, Cancan, Tango, Cha-Cha-Cha]

  candles:
    picture: plots/birthday
    occasion: [geburtstag]
    shows: [Kuchen, Torte, Kalender, Geschenk]
    titles: [Wünsch dir was, Zu früh gewünscht, Einmal Probe gepustet]
    text: >-
      Jemand hat getestet, ob die Geburtstagskerzen funktionieren. Tun sie. Es war nur ein
      Probewunsch, aber jetzt steht {host.at} {wunsch}. {Problem} Alle sind ein Stück gerückt, auch
      {host}. Zurückwünschen kann es nur, wer gewünscht hat, und Wünsche darf man ja nicht verraten.
      Also müsst ihr es herausfinden. Holt tief Luft, Detektive. Nein, nicht pusten!
    ending: >-
      „Der echte Wunsch soll doch ganz bestimmt in Erfüllung gehen, da habe ich erst einen kleinen
      probiert.“ Das ist wahre Freundschaft. Alle streicheln das Tier, dann wünscht der
      Schlingel es zurück. Die Kerzen sind bereit, und wir wissen jetzt: Sie sind stark.
    rules:
      thema: [Kerzen]
      wunsch | problem:
        - ein Einhorn | Es spießt dauernd Donuts auf.
        - ein Mammut | Es haart auf die Schnittchen.
        - ein Schwein mit Flügeln | Es bittet um Starterlaubnis.

  volcano:
    picture: plots/any-cast/volcano
    occasion: [schul, klasse]
    titles: [Der Versuch läuft noch, Eine Eins in Lava, Ausbruch im Sachunterricht]
    text: >-
      Jemand hat für die Projektwoche {host.at} einen Vulkan gebaut. Er sollte kurz „pfff“ machen.
      Jetzt bricht er seit {paar} Tagen aus. Die Lava ist aus {lava} und reicht schon bis {höhe}.
      Und wer segelte eben sehr elegant auf einem Tablett vorbei? {Host}. Echte Forscher haben den
      Berg in den Atlas eingetragen. Es steht kein Name dran. Wem gehört er? Meldet euch, und Füße
      abtreten!
    ending: >-
      „Ich habe ihn für die ganze Klasse gebaut und für jedes Kind einen Löffel Pulver genommen.“
      Der Schlingel steckt oben einen Korken hinein, und sofort ist Ruhe. Die Forscher schreiben
      mit. Die ganze Klasse bekommt den ersten Preis. Und wer kriegt das Tablett? {Host}.
    rules:
      thema: [Vulkan]
      lava: [Erdbeerschaum, Vanillesoße, Orangenlimo]
      höhe: [zu den Kleiderhaken, zur Siebenerreihe, ins nächste Diktat]

  penguin:
    picture: second-pack/school-penguin
    occasion: [schul, klasse]
    shows: [Fliege, Fisch]
    titles: [Der Neue, "„Hier!“, sagt der Pinguin", Klassenbester im Frack]
    text: >-
      Jemand hat einen Namen auf die Klassenliste geschrieben, und nun haben wir einen Neuen. {name}
      ist klein, gut angezogen und ein Pinguin. Er lernt {host.at}, und neben ihm sitzt niemand
      anders als {host}. Auf jede Frage antwortet er „Fisch“, und heute stimmte das {paar}mal.
      {Problem} Morgen will er {viele} Cousins mitbringen. Wer hat ihn eingetragen? Wer es weiß,
      hebt die Flosse.
    ending: >-
      „Er stand jeden Morgen am Tor und sah zu, wie wir reingehen. Keiner soll draußen bleiben.“ Das
      findet die ganze Klasse, und {name} darf bleiben. Der Schlingel zeigt ihm alles und bekommt
      dafür ein Sternchen und eine Sardine. Das Sternchen riecht besser.
    rules:
      thema: [Pinguin]
      name: [Watschel, Fridolin, Eiszapfen, Matjes]
      problem:
        - Zur Pause rutscht er auf dem Bauch.
        - Er versucht, den Globus auszubrüten.
        - Seine Stifte liegen im Eisfach.
