# The town's stories in German. The rules at the top of the English stories.yaml hold here too.
# - "Der Schlingel" stands for a boy or a girl, and never gets an "er".
# - The game's people stand only in the nominative, since "Herr Feger" changes in the other cases.
# - {nachbarn} is the dative and accusative of {nachbar}. {thema} is the first half of a compound.
people: [chip, jackie, sweeps, peppy, dottie, ferris, wise, spy]

rules:
  town: [Ahornwinkel]
  nachbar | nachbarn | er | ihm | sein:
    - Bürgermeisterin Hummel | Bürgermeisterin Hummel | sie | ihr | ihr
    - Trainer Hopp | Trainer Hopp | er | ihm | sein
    - Bäuerin Berta | Bäuerin Berta | sie | ihr | ihr
    - Herr Grummel | Herrn Grummel | er | ihm | sein
    - Oma Zaunig | Oma Zaunig | sie | ihr | ihr
    - Frau Minus | Frau Minus | sie | ihr | ihr
    - Herr Puste | Herrn Puste | er | ihm | sein
  wo: [im Eichelweg, in der Hauptstraße, am Blaubeerberg, in der Pfützengasse, im Rübenweg, am Grillenplatz]
  tag: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag]
  viele: [zwanzig, dreißig, vierzig, fünfzig, sechzig, neunzig]
  paar: [drei, vier, fünf, sechs, sieben]

spare-titles:
  - Das {thema}-Rätsel
  - Der {thema}-Fall
  - Die {thema}-Affäre
  - Die Akte {thema}
  - Das {thema}-Geheimnis
  - Der {thema}-Schlamassel
  - Operation {thema}
  - "{thema}-Alarm!"
  - Das große {thema}-Chaos

accomplice-endings:
  - „Und ich stand Schmiere“, sagt der Komplize. Auch das wird verziehen.
  - „Ich war nur wegen der Kekse dabei“, sagt der Komplize.
  - „Ich war dagegen“, sagt der Komplize. „Dann habe ich geholfen.“
  - Der Komplize hat alles getragen und entschuldigt sich zweimal.
  - „Nächste Woche wieder?“, fragt der Komplize. „Nein“, sagen alle.
  - „Ich dachte, wir gehen kegeln“, sagt der Komplize.
  - „Ich hielt nur die Lampe“, sagt der Komplize. „Sie war aus.“
  - „Ach, DAS haben wir gemacht?“, fragt der Komplize.
  - Der Komplize kommt frei, wegen guter Führung und guter Waffeln.
  - „Dafür sind Freunde da“, sagt der Komplize.

plots:
  sprinkles:
    picture: plots/sprinkles
    for-guests: true
    titles: ["Zwei Kugeln {thema}", "{thema} in der Waffel", Einmal lecken reicht]
    text: >-
      Heute sollte es {chip.at} {sorte} geben. Aber jemand hat die Kübel vertauscht, und {chip} hat
      {viele} Kugeln {thema} verkauft. {Nachbar} leckte einmal und {folge}. {Dazu} Wessen Idee war
      das? Wir müssen es bis morgen wissen, denn da gibt es Spaghettieis, und wir ahnen Schlimmes.
      Bleibt eiskalt, Detektive!
    ending: >-
      „Ich sollte {thema} zum Picknick mitbringen und wollte alles kalt stellen. Die Kübel sehen
      alle gleich aus!“ Der Schlingel spült jeden Löffel, und {chip} gibt eine Runde {sorte} aus.
      {Nachbar} fragt leise, ob von dem anderen noch was da ist.
    rules:
      sorte | thema:
        - Vanille | Kartoffelbrei
        - Pistazie | Spinat
        - Banane | Senf
        - Heidelbeere | Rotkohl
        - Schokolade | Bratensoße
      folge:
        - zog ein Gesicht, vor dem die Tauben flohen
        - musste sich still unter einen Baum setzen
        - bat sehr höflich um eine neue Zunge
      dazu:
        - Schlimmer noch, die Eltern nennen es jetzt Mittagessen.
        - Nur Hund Waffel ist begeistert, aber der mag auch Socken.
        - Streusel halfen nicht. Sahne machte alles noch schlimmer.

  dog-lessons:
    picture: plots/dog-lessons
    titles: ["Vorsicht, {thema}!", "Sitz, {name}, sitz!", Wo ist der feine Hund?]
    text: >-
      Jemand gibt den Tieren {jackie.at} heimlich Hundeunterricht. Klassenbester ist {name}, der
      {thema}. Er hält sich jetzt für einen {Dackel/Pudel/Schäferhund/Bernhardiner}. Er
      wedelt mit allem, was er hat. {Trick} Heute hat er {nachbarn} angeknurrt, ganz
      leise. {jackie} will wissen, wer dahintersteckt, und {name} will
      Gassi. Na los! Sucht!
    ending: >-
      „Ich wollte immer einen Hund, aber von Hunden muss ich niesen. Und {name} lernt so gern!“
      {jackie} sieht ein, dass die zwei zusammengehören, und sucht eine sehr kleine Leine heraus.
      Der Schlingel macht brav Sitz und bekommt einen Keks.
    rules:
      name: [Nudel, Fridolin, Erdnuss, Hasso]
      thema | trick:
        - Guppy | Er macht so oft Rolle, dass die anderen Fische seekrank sind.
        - Molch | Seit {tag} holt er ein Stöckchen, und er ist fast da.
        - Hamster | Er hat einen Knochen vergraben, der größer ist als er.
        - Krebs | Er jagt Autos, aber nur, wenn sie seitwärts fahren.
        - Python | Er ist sehr traurig, dass er nicht Pfötchen geben kann.

  school-bell:
    picture: plots/school-bell
    for-guests: true
    titles: ["Es {verb} zur Pause", "Die Glocke macht {Laut}", "{tiere} im Unterricht"]
    text: >-
      Früher machte die Glocke {sweeps.at} KLINGELING. Seit jemand daran geschraubt hat, macht sie
      {LAUT}. Sie {verb} zur Stunde. Sie {verb} zur Pause. Nun sind {viele} {tiere} gekommen, um zu
      sehen, wer da ruft, und {sweeps} hat keinen sauberen Lappen mehr. {Dazu} Eure Hausaufgabe:
      Löst den Fall noch vor dem {Diktat/Klassenfoto/Sportfest}. Oje. {LAUT}! Schule aus!
    ending: >-
      „Bei dem Geklingel bin ich jedes Mal vom Stuhl gefallen. Ich dachte, ein sanftes ‚{Laut}‘ ist
      netter.“ Der Schlingel repariert die Glocke, und {sweeps} bekommt Hilfe beim Wischen. Die
      {tiere} dürfen bleiben, bis sie ihre Referate gehalten haben.
    rules:
      thema: [Glocken, Klingel, Pausen]
      tiere | laut | verb:
        - Kühe | muh | muht
        - Schweine | oink | grunzt
        - Schafe | mäh | blökt
        - Hühner | gack | gackert
        - Frösche | quak | quakt
      dazu:
        - Frau Minus sagt, zwei der Tiere sind gut in Mathe.
        - Die Gäste singen jetzt im Chor, der nie besser klang.
        - Bei der Klassensprecherwahl führen die Tiere.

  long-cheese:
    picture: plots/long-cheese
    titles: ["{thema} ohne Ende", Das zieht sich, "Ein Kilometer {thema}"]
    text: >-
      {Nachbar} biss {peppy.at} ins Mittagessen und zog. Der {thema} wurde länger. Ein Schritt
      zurück. Noch länger. Zur Tür hinaus. NOCH länger. Inzwischen steht {nachbar} kauend {wo},
      und {nutzen}. {peppy} sagt, jemand hat heimlich {tat}. Aber wer? Verliert
      nicht den Faden. Dieser Fall kann sich ziehen.
    ending: >-
      „Das Mittagessen ist das Schönste am Tag, und es ist immer so schnell vorbei. Ich wollte es
      nur verlängern.“ So ein Lob hat {peppy} noch nie gehört. Der Schlingel knabbert am anderen
      Ende los und trifft {nachbarn} am {tag} in der Mitte.
    rules:
      thema | tat:
        - Mozzarella | die extra dehnbare Sorte bestellt
        - Käse | den ganzen Vorrat verknotet
        - Käsefaden | Kaugummi in die Reibe gesteckt
      nutzen:
        - die Leute hängen Wäsche an den Käse
        - die zweite Klasse spielt Käse-Gummitwist
        - auf dem Käse sitzen zwölf Spatzen
        - ein Eichhörnchen übt auf dem Käse Seiltanz

  hiccups:
    picture: plots/hiccups
    titles: ["Hicks, hicks, hurra!", "{thema} mit Schluckauf", "Einmal {thema}, ohne Hicks"]
    text: >-
      Guten Morgen, hier spricht (hicks) {dottie}. Jemand hat {dottie.at} Brausepulver in den
      (hicks) {thema} gekippt, und jetzt haben alle Gäste (hicks) ihr wisst schon. {Nachbar} hat
      {panne} gehickst. Wir haben {kur}, aber davon wurde es nur (hicks) lauter. Bitte findet
      heraus, wer das war! Moment. Ich glaube, es ist weg. Ja! Ach, tut das gut. Dann mal los. HICKS!
    ending: >-
      „Ich habe seit drei Jahren (hicks) Schluckauf und wollte nicht mehr (hicks) allein damit
      sein.“ Vor Überraschung hören alle auf zu hicksen, sogar der Schlingel! {dottie} schenkt ganz
      normalen {thema} aus, und es ist herrlich still. Hicks.
    rules:
      thema: [Kakao, Eistee, Apfelsaft, Milchkaffee, Früchtetee]
      panne:
        - sich glatt aus den Schuhen
        - alle Knöpfe von {sein}em Mantel
        - ein Stück Torte über die Straße
      kur: [Kopfstand gemacht, uns gegenseitig erschreckt, durch eine Brezel geatmet]

  magic-act:
    picture: plots/magic-act
    for-guests: true
    titles: [Abraka-Hoppla!, "Hokuspokus, {thema}!", "Simsala-{thema}"]
    text: >-
      {Ferris.at} {wurde es still/ging das Licht aus/erklang ein Tusch}. {ferris} griff in die
      Zauberkiste, rief „{Simsalabim/Abrakadabra/Hokuspokus}“ und zog {ein} heraus. {Dann} Jemand hat die Tiere
      vertauscht! Das echte Kaninchen {kaninchen} und könnte sich daran gewöhnen. Euer erster
      Trick: Lasst den Schlingel erscheinen. So ein Tier passt nämlich in keinen Ärmel.
    ending: >-
      „Das arme Kaninchen tritt seit sechs Jahren zweimal täglich auf. Ich habe eine Vertretung
      gesucht, und nur {das} hat sich beworben.“ {ferris} gibt dem Kaninchen die Wochenenden frei.
      Und der Ärger? Gut aufpassen. Puff! Verschwunden.
    rules:
      thema | ein | das | dann:
        - Walross | ein kleines, flauschiges … Walross | das Walross | {Paar} Leute zogen mit, dann klatschte es sich Beifall.
        - Strauß | einen kleinen, flauschigen … Strauß | der Strauß | Er verschluckte den Zauberstab und verbeugte sich.
        - Lama | ein kleines, flauschiges … Lama | das Lama | Es sollte eine Karte ziehen und fraß alle.
        - Kraken | einen kleinen, flauschigen … Kraken | der Krake | Er zeigte vier Kartentricks auf einmal.
        - Elch | einen kleinen, flauschigen … Elch | der Elch | Er mümmelte, so gut er konnte, aber keiner fiel darauf herein.
      kaninchen:
        - sitzt mit Popcorn in der ersten Reihe
        - fährt mit wehenden Ohren Achterbahn
        - liegt mit Möhrensaft in der Hängematte

  story-mix:
    picture: plots/story-mix
    titles: [Es war einmal ein Kuddelmuddel, "{titel}", Und wenn sie nicht … was?]
    text: >-
      Die Märchenstunde {wise.at} ging am {tag} schief. Jemand hat Seiten aus einem Buch über
      {fach} dazwischengesteckt. {wise} las uns „{titel}“ vor. Darin {handlung}. {Nachbar} {hat am Ende
      geweint/will es noch mal hören/fand den Film besser}. Wer war das? Nur ihr könnt für ein gutes
      Ende sorgen. Zurzeit lautet es: „Und wenn sie nicht gestorben sind, {schluss}.“
    ending: >-
      „Mir sind beide Bücher die Treppe runtergefallen, und ich habe die Seiten wieder reingelegt.
      Der Schluss kam mir gleich komisch vor.“ {wise} hilft dem Schlingel beim Sortieren, schreibt
      das neue Märchen aber vorher ab. Es ist schon {viele}mal vorbestellt.
    rules:
      thema: [Märchen, Seiten, Bücher]
      fach | titel | handlung | schluss:
        - Klempnerei | Dornröhrchen | kommt der Prinz erst in hundert Jahren, zwischen acht und zwölf | dann tropfen sie noch heute
        - Gemüse | Rotkohlkäppchen | wird der Wolf kurz angedünstet | dann köcheln sie noch heute
        - Autos | Der Wolf und die sieben Reifen | muss die Geiß zum TÜV | dann hupen sie noch heute
        - Zahnpflege | Hänsel und Gurgel | hat die Hexe vom Lebkuchen Karies | dann spülen sie jetzt aus
        - Wäsche | Der gebügelte Kater | läuft der König bei sechzig Grad ein | dann schleudern sie noch heute

  playground:
    picture: plots/playground
    titles: ["Rutsche mit {thema}", Huiiiiiii!, Guten Rutsch!]
    text: >-
      Diese Nachricht ist streng geheim, bitte laut vorlesen. Jemand hat die Rutsche {spy.at} mit
      {thema} eingerieben. Sie ist jetzt die schnellste der Welt. {Nachbar} wollte prüfen, ob sie
      sicher ist, und {landung}. {Er} {will gleich noch mal/meint, man müsse gründlicher
      prüfen/steht schon wieder an}. Euer Auftrag: Lasst euch den Schlingel nicht durch die Finger
      flutschen. Diese Nachricht zerstört sich selbst. Pfft. So.
    ending: >-
      „Ich bin mal mitten auf der Rutsche stecken geblieben, und alle haben geguckt. Das sollte nie
      wieder jemandem passieren.“ Auftrag erfüllt. Der Schlingel darf alles abwaschen. Aber erst,
      wenn {nachbar} ein allerletztes Mal geprüft hat.
    rules:
      thema: [Butter, Pudding, Mayonnaise, Shampoo, Schmierseife]
      landung:
        - schickt Grüße aus dem Nachbarort
        - fuhr ohne Auto durch die Waschanlage
        - landete drei Kilometer weiter im Heu
        - überholte {wo} den Bus, im Sitzen

  magnet:
    picture: plots/magnet
    for-guests: true
    titles: [Ein sehr anziehender Fall, "Kling, klang, klonk", "{Ding} im Anflug"]
    text: >-
      Kling. Das war ein Löffel. Klang. Das war {das} von {nachbarn}. Jemand hat {witness.at} einen
      Riesenmagneten abgestellt, und nun kommt alles Metall aus {town} zu Besuch. {witness} musste
      schon {viele} Gabeln, {paar} Fahrrädern und {fang} ausweichen. Wachtmeister Schnalle hängt am
      Gürtel fest und guckt streng. Wer war das? Leert eure Taschen! KLONK. Das war die Badewanne.
    ending: >-
      „Ich hatte meine Glücksbüroklammer verloren, und der kleine Magnet fand sie nicht. Da nahm ich
      eine Nummer größer.“ Der Schlingel pflückt den Wachtmeister ab und bringt alles zurück, Gabel
      für Gabel. Und ganz unten: die Büroklammer! So ein Glück.
    rules:
      thema: [Magnet, Gabel, Blech]
      ding | das:
        - Bratpfanne | die Bratpfanne
        - Toaster | der Toaster
        - Schubkarre | die Schubkarre
        - Waffeleisen | das Waffeleisen
      fang: [einer halben Blaskapelle, einem Ritter aus dem Museum, einem verdutzten Roboter]

  ants:
    picture: plots/ants
    titles: ["Ameisen, marsch!", "Da läuft {das}", "Links, zwo, drei, vier!"]
    text: >-
      Ameisen, stillgestanden! Unser Befehl lautete: einen Krümel holen. Aber jemand hat ihn
      geändert, und nun holen wir die Möbel von {nachbarn}. Gerade ist {das} dran. {Oben} Links,
      links, links, rechts, rechts, rechts! In den Bau passt das nie, und die Königin {hat so was
      schon/mag die Farbe nicht/hat nichts bestellt}. Wer schrieb den Befehl? Beeilung, wir sind
      erst {wo}, und uns tun alle sechs Knie weh.
    ending: >-
      „Die Ameisen geben immer an, wie stark sie sind. Das wollte ich mal sehen.“ Abteilung, kehrt!
      Der Schlingel hilft beim Zurücktragen und zahlt mit einem ganzen Stück Streuselkuchen. Die
      Ameisen haben jetzt eine Umzugsfirma.
    rules:
      thema: [Ameisen, Möbel, Krümel]
      das | oben:
        - das Klavier | {Nachbar} spielt noch darauf.
        - die Badewanne | {Nachbar} sitzt noch drin, mit Ente.
        - der Sessel | {Nachbar} sitzt noch drin und strickt.
        - das Bett | {Nachbar} ist noch nicht aufgewacht.
        - der Kühlschrank | {Nachbar} joggt nebenher und isst.

  aliens:
    picture: plots/aliens
    titles: [Besuch von ganz weit oben, Wir kommen in Frieden, "Hoch lebe {der}!"]
    text: >-
      Seid gegrüßt, Erdlinge. Wir sind {viele} Milliarden Kilometer vom Planeten
      {Zorp/Blip/Glupp/Schnorb} gereist, um euer Oberhaupt zu treffen. Auf einem Zettel stand, das
      sei {der} {wo}. {Art} Seit {tag} verbeugen wir uns. Nun behauptet eine gewisse Frau Hummel,
      man habe uns hereingelegt. Wer schrieb den Zettel, kleine Menschen? Bis dahin verbeugen wir
      uns weiter. Sicher ist sicher.
    ending: >-
      „Ich komme da jeden Tag vorbei, und nie kriegt {der} ein nettes Wort. Das war mal fällig.“ Die
      Außerirdischen finden das sehr weise und verbeugen sich jetzt vor dem Schlingel. Der
      Bürgermeisterin ist es recht. Sie kann einen freien Tag gebrauchen.
    rules:
      thema: [Ufo, Weltraum, Zettel]
      der | art:
        - der Briefkasten | Wir brachten ihm ein Grußwort, und er aß es auf.
        - der Rasensprenger | Auf jede Frage spuckt er uns an.
        - die Ampel | Erst lässt sie uns gehen, dann überlegt sie es sich anders.
        - die Mülltonne | Sie ist still und weise, hat aber Mundgeruch.
        - der Gartenzwerg | Nie hat uns jemand so gut zugehört.

  giraffe:
    picture: plots/giraffe
    titles: [Eine lange Lieferung, "{name}, die Giraffe", "Ein Paket namens {name}"]
    text: >-
      {witness} hatte {ware} bestellt. Doch jemand hat auf dem Zettel radiert, und heute wurde
      {witness.at} eine Giraffe abgegeben. Sie heißt {name}. Sie passt durch keine Tür, also steht
      sie draußen und {hobby}. Umtauschen kann man sie nur im Originalkarton, und den hat sie
      gefressen. Wer hat die Bestellung geändert? Macht lange Hälse! Wir haben hohe Erwartungen.
    ending: >-
      „Mein Drachen hängt seit Ostern da oben, und ich traute mich nicht, nach einer Leiter zu
      fragen.“ {name} reicht ihn herunter, dazu {paar} Bälle und ein Pausenbrot. {witness} verzeiht
      dem Schlingel und gibt die Giraffe nie wieder her.
    rules:
      ware: [Büroklammern, einen kleinen Hocker, zwei Glühbirnen, eine neue Fußmatte]
      name: [Mathilde, Pünktchen, Gisela, Winzi, Beatrix]
      thema: [Giraffen, Paket, Langhals]
      hobby:
        - knabbert an den Frisuren der Leute
        - trinkt aus der Dachrinne
        - liest im zweiten Stock die Zeitung mit

  mole:
    picture: plots/mole
    titles: [Schon wieder falsch, Ein Maulwurf taucht auf, "Ein Maulwurf {mitten}"]
    text: >-
      Verzeihung, bin ich hier {bei meiner Tante/beim Wurmfest/an der Ostsee}? Nein? Mist. Ich bin
      Maulwurf {Buddel/Eberhard/Wühlfried/Gustav}, und jemand hat meine Tunnelschilder verdreht.
      Heute kam ich schon {witness.at} heraus, auf einer Hochzeit und bei {nachbarn}, mitten
      {mitten}. {Folge} Bitte geht der Sache auf den Grund. Ich warte zu Hause. Verzeihung, wohne
      ich hier? Nein? Mist.
    ending: >-
      „Ich habe Tulpen gepflanzt und ein paar Schildchen umgestoßen. Aufgestellt habe ich sie
      wieder, aber ich kann keine Maulwurfschrift.“ Der Schlingel dreht alle richtig herum. Der Maulwurf
      kommt extra vorbei, um zu verzeihen, und sagt es einem Hydranten.
    rules:
      thema: [Maulwurf, Tunnel, Schilder]
      mitten | folge:
        - im Picknick | Ich soll noch Eiersalat in den Ohren haben.
        - im Minigolf | Beinahe hätte man mich eingelocht.
        - im Blumenbeet | Ich bekam den zweiten Preis als Begonie.
        - auf dem Flohmarkt | Fast wurde ich für einen Euro verkauft.
        - im Yogakurs | Alle machten mich nach, da blieb ich eine Stunde.

  pigeon:
    picture: plots/pigeon
    titles: [Die Taube war es nicht, "{Anrede}!", Zurück an Absender]
    text: >-
      Gurr. Ich kann nichts dafür, ich stelle nur zu. Jemand hat bei der Taubenpost alle Umschläge
      vertauscht. {witness} bekam einen Liebesbrief: „{Anrede}! {Zeile}“ {Nachbar} bekam {falsch}.
      Und ich soll {viele} Euro für Falschparken auf einem Denkmal zahlen. Na gut, der Brief war
      wirklich für mich. Wer hat hier einen Vogel? Fragt herum, und stellt euch nicht taub.
    ending: >-
      „Immer kriegen dieselben die netten Briefe und wir anderen nur Werbung. Ich dachte, wir
      wechseln uns mal ab.“ Der Schlingel sortiert die Post, und {tier} verlobt sich. Am nächsten
      Morgen hat der Schlingel {viele} nette Briefe und eine sehr müde Taube.
    rules:
      thema: [Tauben, Brief, Post]
      anrede | tier | zeile:
        - mein liebes Warzenschwein | das Warzenschwein | Ich träume von deinen Warzen.
        - geliebte Kröte | die Kröte | Keine fängt Fliegen wie du.
        - mein süßes Stinktier | das Stinktier | Bei jedem Atemzug denke ich an dich.
        - teures Nilpferd | das Nilpferd | Schlamm steht dir so gut.
        - liebster Igel | der Igel | Ich würde dich drücken, aber lieber nicht.
      falsch:
        - einen Platz im Kindergarten
        - einen Termin zur Hufpflege
        - Glückwünsche zu {sein}em ersten Ei

  elephant:
    picture: plots/elephant
    titles: [Ha … ha … ha …, "Gesundheit, {name}!", Den Rüssel voll]
    text: >-
      Alle festhalten! Elefantendame {name} ist zu Besuch in {town}, und jemand hat {tat}. Der erste
      Nieser pustete {erst}. Der zweite pustete {nachbarn} bis nächsten Dienstag. Das Wetter dort
      soll gut sein. Ein Taschentuch ist unterwegs, {paar} Leute tragen es. Macht schnell, der
      Rüssel zuckt schon wieder. Ha … haa … HAAA … nein. Fehlalarm. TSCHI!
    ending: >-
      „Ich hatte Geburtstag und habe noch nie alle Kerzen auf einmal geschafft. Sie sollte mir
      helfen.“ Das tut {name} gern. Die Torte findet man zwei Orte weiter, und alle Kerzen sind aus.
      Alle verzeihen dem Schlingel, {nachbar} erst nächsten Dienstag.
    rules:
      name: [Dora, Blümchen, Jumbelina, Trude]
      thema | tat:
        - Feder | sie mit einer Feder gekitzelt
        - Pfeffer | ihre Erdnüsse gepfeffert
        - Pusteblumen | ihr Pusteblumen geschenkt
        - Staub | neben ihr einen Teppich ausgeklopft
      erst: [einem Dalmatiner die Punkte weg, neun Schafe kahl, den Zebrastreifen von der Straße]

  kangaroo:
    picture: plots/kangaroo
    titles: ["Was ist im Beutel?", Gut geschüttelt, "Ein Beutel voll {thema}"]
    text: >-
      BOING. Hier Känguru-Taxi. BOING. Ein Fahrgast hat mir heimlich {ladung} in den Beutel
      gesteckt, und ich hüpfe schon den ganzen Tag {wo} auf und ab. BOING. Wisst ihr, was nach
      {paar} Stunden Schütteln daraus wird? {Ergebnis} Als Nächstes stieg {nachbar} ein, {ohne
      hinzusehen/fein gemacht für eine Hochzeit/in ganz neuen Schuhen}. Wer war das? Helft mir auf
      die Sprünge! BOING. Pflatsch.
    ending: >-
      „Im Rezept stand ‚gut schütteln‘, und meine Arme waren müde. Ich wollte alles an der nächsten
      Ecke wieder rausholen!“ Der Schlingel wäscht den Beutel aus. Das Taxi verkauft jetzt auch
      Milchshakes, und {nachbar} bekommt den ersten umsonst. BOING.
    rules:
      ladung | thema | ergebnis:
        - fünf Liter Sahne | Schlagsahne | Schlagsahne bis zum Kinn.
        - zwei Dutzend Eier | Rührei | Das sportlichste Rührei der Welt.
        - einen Korb Tomaten | Ketchup | Ketchup, und zwar randvoll.
        - eine Tüte Erdbeeren | Marmelade | Marmelade mit Fell.

  owl:
    picture: plots/owl
    titles: [Zum Heulen für Eulen, Ein neuer Stern am Himmel, "Planet {thema}"]
    text: >-
      Die Eule Professorin {Schuhu/Kauz/Federlein} hat einen neuen Planeten entdeckt! Er ist
      {aussehen} und steht immer da, wohin ihr Fernrohr zeigt. Sie hat alle Zeitungen angerufen. Sie
      hat ihn nach ihrer Mutter benannt. Leider hat {nachbar} bemerkt, dass vorn am Fernrohr {ding}
      klebt. Die Professorin hat {den Planeten aufgegessen/ihren Orden zurückgegeben/drei Stunden
      geschmollt} und fragt nur noch: Wer? Wozuhuu?
    ending: >-
      „Sie sucht seit {viele} Jahren jede Nacht einen Planeten. Ich konnte das nicht mehr mit
      ansehen, und ich hatte meine Brotdose dabei.“ Die Professorin ist gerührt. Sie putzt mit dem
      Schlingel das Fernrohr, und genau hinter dem Fleck ist ein echter Planet.
    rules:
      thema | ding | aussehen:
        - Salami | eine Scheibe Salami | rot, rund und etwas fettig
        - Gurke | eine Gurkenscheibe | kühl, grün und voller Kerne
        - Butterkeks | ein Butterkeks | flach, golden und am Rand gezackt
        - Blaubeere | eine Blaubeere | klein, blau und vermutlich saftig
        - Käse | ein Stück Käse | gelb, würzig und voller Krater

  snail:
    picture: plots/snail
    titles: ["Hopp, {name}, hopp!", Im Schneckentempo, "{name} geht in Führung"]
    text: >-
      Willkommen zum Schneckenrennen von {town}! Es dauert meist {paar} Tage.
      Auf die Plätze, fertig … vorbei. Jemand hat {name} eine Minirakete
      umgeschnallt! Sie schoss ins Ziel, {weg} und wurde noch dazu Zweite. {Nachbar} hat geblinzelt
      und will {sein} Geld zurück. Die anderen Schnecken fangen gerade an zu staunen. Wer war das?
      Folgt der Schleimspur!
    ending: >-
      „{name} ist {paar} Jahre lang Letzte geworden. Sie sollte einmal den Wind in den Fühlern
      spüren.“ Der Schlingel entschuldigt sich, und das Rennen wird ohne Rakete wiederholt. {name}
      wird Letzte. Sie muss unterwegs ja allen davon erzählen.
    rules:
      name: [Trödeline, Hildegard, Bummel, Schleimine]
      thema: [Schnecken, Raketen, Turbo]
      weg:
        - raste ohne Halt durch einen Salat
        - wurde {wo} geblitzt
        - drehte {witness.at} eine Ehrenrunde

  squirrel:
    picture: plots/squirrel
    titles: [Eine harte Nuss, Ein Eichhörnchen klagt an, "{kekse} für den Winter"]
    text: >-
      Ich möchte Anzeige erstatten. Den ganzen Herbst habe ich Eicheln gesammelt, {paar}hundert
      Stück, und bei {nachbarn} {im Gummistiefel/im Briefkasten/auf dem Dachboden} gelagert. Jetzt
      liegen da {kekse}! Entsetzlich. Ich musste probieren, um sicher zu sein. Dann musste ich noch
      {viele}mal sicher sein. Findet heraus, wer das war, sagt, dass ich tobe, und fragt, ob es auch
      {mehr} gibt. Übrigens ist meine Haustür geschrumpft.
    ending: >-
      „Ich habe mal von dem Vorrat gekostet. Scheußlich! So was kann doch keiner den ganzen Winter
      essen.“ Der Schlingel bringt die Eicheln zurück und sägt die Haustür größer. Das Eichhörnchen
      zieht die Anzeige zurück, im Tausch gegen das Rezept.
    rules:
      thema: [Eichel, Keks, Plätzchen]
      kekse | mehr:
        - Haferkekse | welche ohne Rosinen
        - Lebkuchen | welche mit Guss
        - Butterkekse | welche mit Schokolade
        - Zimtsterne | größere

  hound:
    picture: plots/hound
    titles: [Immer der Nase nach, "Es riecht nach {thema}", Sich selbst auf der Spur]
    text: >-
      {Schnüffel/Schlappohr/Bello/Rex} ist der beste Polizeihund von {town}. Am {tag} witterte er
      {thema}, und seitdem folgt er der Spur. Sie führte ihn {witness.at} im Kreis herum. Dann noch
      einmal. Der Duft ist immer dicht hinter ihm, denn jemand hat ihm etwas davon hinten aufs Fell
      getupft. Er hat sich schon {paar}mal selbst verhaftet. Bitte übernehmt den Fall. Der Hund
      dreht sonst durch.
    ending: >-
      „Ich habe ihn nur gestreichelt! Ich hatte ein Brot mit {thema} in der Hand, und er hat mitten
      hineingewedelt.“ Der Schlingel badet den Hund und gibt das Brot als Beweisstück ab. Es
      wird nie wieder gesehen. Dann lässt der Hund sich selbst frei.
    rules:
      thema: [Leberwurst, Speck, Erdnussbutter, Stinkekäse, Hering]

  sneakers:
    picture: plots/sneakers
    titles: [Auf lauten Sohlen, "{Laut} bei jedem Schritt", Wo der Schuh drückt]
    text: >-
      {Nachbar} kam zu spät {anlass} und wollte sich hineinschleichen. {LAUT}. {Er} blieb stehen.
      {Er} versuchte den anderen Fuß. {LAUT}. In jedem Turnschuh steckte {ding}! {Er} ging
      schneller, da klang es wie „{Hänschen klein/O Tannenbaum/Alle meine Entchen}“, und alle sangen
      mit. Geht in diesem Fall Schritt für Schritt vor. Und schaut erst in eure eigenen Schuhe.
      {LAUT}.
    ending: >-
      „{Nachbar} geht so leise, dass ich zweimal am Tag furchtbar erschrecke. Ich wollte nur gewarnt
      werden.“ Der Schlingel bietet an, alles wieder auszubauen. Zu spät! {Nachbar} spielt jetzt in
      der Stadtkapelle, und zwar joggend.
    rules:
      anlass: [zum Schachturnier, zur Dichterlesung, zum Flüsterverein, ins Theater]
      thema | ding | laut:
        - Tröten | eine winzige Tröte | tröt
        - Hupen | eine winzige Hupe | möp
        - Klingel | eine winzige Türklingel | dingdong
        - Quietsch | ein winziges Gummitier | quietsch
