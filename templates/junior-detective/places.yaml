# The places that a location's words can choose. pnp reads its own copy of this file, and not a game's.
# Each has a picture in art/places/, and names a ground, a fence and a yard of its own in art/scenery/.
# `like` lists what serves when it is taken. `words` choose it, and `vague` words do if no other word is known.
# A number stands for any number. A game in another language also has the words of languages/*/places.yaml.

# A location's main noun comes before the first of these: "Shed in the Garden".
links:
  en: [of, in, "on", at, by, near, under, behind, beside, with, next, above, below]
# The word after one of these is a name: "Mr. Park's Room" is no park.
titles:
  en: [mr, mrs, ms, miss]

places:
  # Rooms of a house
  kitchen:
    lot: {colour: red, ground: checks, fence: pickets, yard: baking}
    like: [dining-room, bakery, canteen]
    words:
      en: [kitchen, kitchenette, pantry, larder, fridge, refrigerator, freezer, oven, stove, cooker, sink,
        scullery, galley, cooking, cookery, kitchen table, kitchen counter]
  living-room:
    lot: {colour: orange, ground: carpet, fence: flower-bed, yard: blanket-fort}
    like: [playroom, study]
    words:
      en: [living, livingroom, lounge, sitting room, front room, family room, drawing room, sofa, couch,
        settee, armchair, parlour, parlor, snug, den, fireplace, fireside, hearth, tv, television, telly, rug,
        coffee table, staff room, staffroom, common room]
    vague:
      en: [chair, cushion]
  dining-room:
    lot: {colour: teal, ground: decking, fence: candy-rail, yard: tea-party}
    like: [kitchen, canteen]
    words:
      en: [dining, diningroom, dinner, breakfast, restaurant, diner, banquet, buffet, party room]
    vague:
      en: [table, party]
  hall:
    lot: {colour: purple, ground: checks, fence: railings, yard: dressing-up}
    like: [porch, attic]
    words:
      en: [hall, hallway, stair, staircase, stairway, stairwell, landing, corridor, passage, lobby, foyer,
        entrance, entryway, cloakroom, coatroom, mudroom, reception, locker]
    vague:
      en: [cupboard, closet, downstairs, upstairs]
  bedroom:
    lot: {colour: blue, ground: carpet, fence: pickets, yard: pillow-fight}
    like: [bunk-room, attic, playroom]
    words:
      en: [bedroom, bed, guest room, spare room, wardrobe, pillow]
    vague:
      en: [room]
  bunk-room:
    lot: {colour: green, ground: decking, fence: bunting, yard: sleepover}
    like: [bedroom, attic]
    words:
      en: [bunk, bunk bed, bunkroom, dormitory, dorm]
  bathroom:
    lot: {colour: teal, ground: tiles, fence: candy-rail, yard: dog-wash}
    like: [laundry]
    words:
      en: [bathroom, bath, bathtub, tub, shower, toilet, loo, lavatory, restroom, washroom, wc, changing room,
        locker room]
  study:
    lot: {colour: brown, ground: decking, fence: railings, yard: paper-planes}
    like: [classroom, library]
    words:
      en: [study, office, desk, computer, workroom, headteacher, principal, secretary]
  playroom:
    lot: {colour: yellow, ground: carpet, fence: bunting, yard: train-set}
    like: [bunk-room, attic]
    words:
      en: [playroom, play room, toy, game, nursery, kindergarten, preschool, daycare, rec room, arcade]
  attic:
    lot: {colour: purple, ground: decking, fence: logs, yard: treasure-hunt}
    like: [bunk-room]
    words:
      en: [attic, loft, garret, roof, rooftop, storeroom, storage, box room, lost property, lost and found]
  laundry:
    lot: {colour: blue, ground: tiles, fence: brick-wall, yard: washing-day}
    like: [garage]
    words:
      en: [laundry, launderette, laundrette, laundromat, utility, washing, washer, dryer, cellar, basement,
        boiler]
  garage:
    lot: {colour: red, ground: cobbles, fence: brick-wall, yard: go-karts}
    like: [shed]
    words:
      en: [garage, carport, car, car park, parking, driveway, workshop, gas station, petrol station]
    vague:
      en: [drive]
  # Outdoors
  garden:
    lot: {colour: green, ground: lawn, fence: pickets, yard: vegetables}
    like: [park, shed, porch]
    words:
      en: [garden, yard, backyard, lawn, flower, flowerbed, flower bed, rose, allotment, vegetable, orchard,
        florist, hedge]
    vague:
      en: [grass, outside]
  shed:
    lot: {colour: brown, ground: lawn, fence: logs, yard: wheelbarrow}
    like: [garden, garage]
    words:
      en: [shed, greenhouse, glasshouse, glass house, sunroom, conservatory, summerhouse, summer house,
        compost, garden centre, garden center]
  porch:
    lot: {colour: yellow, ground: decking, fence: flower-bed, yard: barbecue}
    like: [garden, hall]
    words:
      en: [porch, patio, veranda, verandah, deck, decking, terrace, balcony, doorstep, door, barbecue, bbq,
        courtyard]
    vague:
      en: [gate, step]
  park:
    lot: {colour: green, ground: lawn, fence: railings, yard: duck-pond}
    like: [garden, playground]
    words:
      en: [park, bandstand, gazebo, pond, fountain, bench, picnic, meadow]
    vague:
      en: [green, square, common, tree, lake]
  pool:
    lot: {colour: blue, ground: tiles, fence: railings, yard: water-fight}
    like: [beach]
    words:
      en: [pool, swimming, swimming bath, lido, waterpark, water park, hot tub, spa]
  beach:
    lot: {colour: orange, ground: sand, fence: bunting, yard: sandcastle}
    like: [pool, lighthouse]
    words:
      en: [beach, seaside, seashore, shore, coast, sea, ocean, bay, cove, island, dune, sand]
  farm:
    lot: {colour: red, ground: paddock, fence: logs, yard: hen-run}
    like: [windmill, shed]
    words:
      en: [farm, farmyard, farmhouse, barn, barnyard, stable, ranch, paddock, coop, henhouse, pigsty, hayloft,
        dairy, tractor]
  campsite:
    lot: {colour: orange, ground: lawn, fence: logs, yard: campfire}
    like: [caravan, big-top]
    words:
      en: [campsite, camp, campground, camping, campfire, tent, wood, woodland, forest, jungle, mountain,
        trail]
  sports-field:
    lot: {colour: blue, ground: lawn, fence: railings, yard: sack-race}
    like: [gym, park]
    words:
      en: [field, pitch, football, soccer, goal, stadium, track, court, tennis, baseball, cricket, rugby,
        hockey, ballpark, arena]
    vague:
      en: [sport]
  # School
  classroom:
    lot: {colour: yellow, ground: schoolyard, fence: pickets, yard: experiment}
    like: [art-room, study, music-room, school]
    words:
      en: [classroom, class, homeroom, schoolroom, lab, laboratory, science, math, mathematics, blackboard,
        whiteboard]
    vague:
      en: [grade, year, room 1, mr room, mrs room, ms room, miss room]
  gym:
    lot: {colour: orange, ground: decking, fence: railings, yard: tumbling}
    like: [sports-field]
    words:
      en: [gym, gymnasium, gymnastics, sports hall, sports centre, sports center, leisure centre, pe,
        basketball, basketball court, dojo, fitness, trampoline]
  canteen:
    lot: {colour: green, ground: checks, fence: brick-wall, yard: lunch-break}
    like: [dining-room, kitchen]
    words:
      en: [canteen, cafeteria, lunchroom, lunch, lunch hall, dining hall, dinner hall, mess hall, refectory,
        food court, tuck shop, snack]
  music-room:
    lot: {colour: purple, ground: carpet, fence: candy-rail, yard: marching-band}
    like: [stage]
    words:
      en: [music, piano, band, choir, orchestra, drum, recording studio]
  art-room:
    lot: {colour: pink, ground: tiles, fence: bunting, yard: pavement-art}
    like: [classroom]
    words:
      en: [art, craft, painting, paint, pottery, easel]
    vague:
      en: [studio]
  stage:
    lot: {colour: red, ground: decking, fence: bunting, yard: puppet-show}
    like: [music-room, big-top]
    words:
      en: [stage, theatre, theater, auditorium, assembly, assembly hall, school hall, concert, concert hall,
        drama, cinema, movie, dance, ballet, ballroom, disco, opera, backstage]
  # Town
  bakery:
    lot: {colour: pink, ground: checks, fence: flower-bed, yard: cake-stall}
    like: [kitchen, coffee-shop]
    words:
      en: [bakery, baker, bakehouse, bake, patisserie, cake, cupcake, bread, doughnut, donut, cookie]
  post-office:
    lot: {colour: blue, ground: cobbles, fence: railings, yard: parcels}
    like: [shop]
    words:
      en: [post office, post, mail, mailroom, mailbox, postbox, letterbox, sorting office, parcel]
  station:
    lot: {colour: green, ground: flagstones, fence: brick-wall, yard: luggage}
    like: [townhouse]
    words:
      en: [station, train, railway, railroad, platform, subway, metro, tram, ticket office]
  clinic:
    lot: {colour: teal, ground: flagstones, fence: hedge, yard: teddy-doctor}
    like: [townhouse]
    words:
      en: [clinic, hospital, doctor, dentist, nurse, vet, veterinarian, surgery, infirmary, sickbay, sick bay,
        first aid, pharmacy, chemist, doctor office, nurse office, dentist office, vet office]
  museum:
    lot: {colour: brown, ground: flagstones, fence: railings, yard: fossil-dig}
    like: [castle, library]
    words:
      en: [museum, gallery, exhibition, dinosaur, town hall, city hall, bank]
  castle:
    lot: {colour: purple, ground: cobbles, fence: brick-wall, yard: knights}
    like: [tower]
    words:
      en: [castle, palace, fort, fortress, dungeon, throne, kingdom, drawbridge, manor, mansion]
  # The bundled town's
  ice-cream-truck:
    lot: {colour: pink, ground: cobbles, fence: candy-rail, yard: paddling-pool}
    like: [shop]
    words:
      en: [ice cream, icecream, ice cream van, ice cream parlour, ice cream parlor, gelato, sweet, candy]
    vague:
      en: [truck]
  pet-store:
    lot: {colour: green, ground: paddock, fence: pickets, yard: pet-run}
    like: [farm, clinic]
    words:
      en: [pet, kennel, doghouse, dog house, zoo, aquarium, hutch]
    vague:
      en: [animal]
  school:
    lot: {colour: blue, ground: schoolyard, fence: railings, yard: school-bus}
    like: [classroom]
    words:
      en: [school, schoolhouse, academy, college, university, bus, bus stop, bus station]
  pizza-place:
    lot: {colour: red, ground: checks, fence: brick-wall, yard: pizza-tables}
    like: [dining-room]
    words:
      en: [pizza, pizzeria]
  coffee-shop:
    lot: {colour: brown, ground: decking, fence: flower-bed, yard: terrace}
    like: [bakery]
    words:
      en: [coffee, cafe, coffeehouse, tearoom, teahouse, tea, bistro]
  carnival:
    lot: {colour: orange, ground: sawdust, fence: bunting, yard: carousel}
    like: [big-top]
    words:
      en: [carnival, fair, funfair, fairground, amusement park, theme park, ferris wheel, festival, carousel]
  library:
    lot: {colour: purple, ground: flagstones, fence: hedge, yard: reading-garden}
    like: [study]
    words:
      en: [library, book, bookshop, bookstore, bookshelf, bookshelves, bookcase, reading]
  playground:
    lot: {colour: teal, ground: soft-play, fence: logs, yard: seesaw}
    like: [park, sports-field]
    words:
      en: [playground, play area, play park, schoolyard, school yard, swing, slide, sandpit, sandbox,
        climbing frame, jungle gym, playhouse, treehouse, tree house]
  # General buildings, which suit any location
  cottage:
    lot: {colour: yellow, ground: lawn, fence: pickets, yard: garden}
    like: [townhouse, toadstool]
    general: true
    words:
      en: [cottage, bungalow, cabin, lodge, chalet]
    vague:
      en: [house, home, hut]
  townhouse:
    lot: {colour: teal, ground: flagstones, fence: railings, yard: skipping}
    like: [cottage]
    general: true
    words:
      en: [townhouse, apartment, flat, hotel, inn, police station, fire station]
    vague:
      en: [street, road, avenue, lane]
  tower:
    lot: {colour: purple, ground: cobbles, fence: hedge, yard: kites}
    like: [castle]
    general: true
    words:
      en: [tower, turret, clock, belfry, lookout]
  shop:
    lot: {colour: pink, ground: checks, fence: brick-wall, yard: market}
    like: [townhouse]
    general: true
    words:
      en: [supermarket, market, mall, grocery, grocer, greengrocer, toy shop, toy store, toyshop]
    vague:
      en: [shop, store, stall, kiosk]
  windmill:
    lot: {colour: orange, ground: paddock, fence: logs, yard: pinwheels}
    like: [farm]
    general: true
    words:
      en: [windmill, mill]
    vague:
      en: [hill]
  lighthouse:
    lot: {colour: red, ground: sand, fence: pickets, yard: rock-pool}
    like: [houseboat]
    general: true
    words:
      en: [lighthouse, cliff, harbour, harbor, pier]
    vague:
      en: [port]
  big-top:
    lot: {colour: blue, ground: sawdust, fence: bunting, yard: jugglers}
    like: [carnival]
    general: true
    words:
      en: [circus, big top, marquee, pavilion, circus tent]
  caravan:
    lot: {colour: green, ground: lawn, fence: flower-bed, yard: hammock}
    like: [campsite]
    general: true
    words:
      en: [caravan, camper, campervan, trailer, wagon, rv]
    vague:
      en: [van]
  toadstool:
    lot: {colour: brown, ground: lawn, fence: hedge, yard: snail-race}
    like: [cottage]
    general: true
    words:
      en: [toadstool, mushroom, fairy, gnome, burrow, grotto]
  houseboat:
    lot: {colour: blue, ground: sand, fence: logs, yard: fishing}
    like: [lighthouse]
    general: true
    words:
      en: [houseboat, boat, boathouse, ship, barge, ferry, river, canal, dock, marina]

# For a place whose own colour somebody else has.
colours: [red, blue, green, orange, purple, pink, teal, brown, yellow, tan]

# Townspeople for an edition that needs more witnesses than it names. Their portraits are in art/witnesses/.
spare-witnesses:
  baker: {name: Patty Cake, location: Bakery, colour: yellow, building: bakery}
  postie: {name: Miles Stamper, location: Post Office, colour: tan, building: post-office}
