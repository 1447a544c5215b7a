# What a `look` may name, by key. The templates beside this file draw each part.
#
#   also   other words for it
#   asked  it is never dealt, so it appears only where a look names it
#   with   it is dealt only to a look that has one of these
skin:
  fair: {also: [light, pale, white]}
  golden: {also: [beige, light-medium]}
  tan: {also: [medium, olive, tanned, light-brown]}
  bronze: {also: [brown, medium-dark]}
  deep: {also: [dark, dark-brown, black]}
age:
  child: {also: [kid, young]}
  adult: {asked: true, also: [grown-up, teen, teenager]}
  old: {asked: true, also: [elderly, senior, older]}
hair:
  short: {also: [side-parting]}
  spiky: {also: [spikes, spikey], with: {skin: [fair, golden, tan, bronze]}}
  fringe: {also: [bangs, bowl]}
  shaggy: {also: [messy, mop]}
  swept: {also: [side-swept, pixie, quiff]}
  wavy: {also: [waves]}
  bob: {also: [medium, straight]}
  curly: {also: [curls]}
  ringlets: {}
  topknot: {also: [top-knot]}
  afro: {with: {skin: [tan, bronze, deep]}}
  coils: {also: [coily], with: {skin: [tan, bronze, deep]}}
  twists: {with: {skin: [bronze, deep]}}
  locs: {also: [dreadlocks, dreads, locks], with: {skin: [bronze, deep]}}
  cornrows: {with: {skin: [bronze, deep]}}
  ponytail: {asked: true, also: [pony-tail]}
  long: {asked: true, also: [long-straight]}
  long-curly: {asked: true, also: [long-wavy]}
  plaits: {asked: true, also: [plait, braid]}
  braids: {asked: true, also: [box-braids], with: {skin: [bronze, deep]}}
  bunches: {asked: true, also: [pigtails]}
  puffs: {asked: true, also: [afro-puffs], with: {skin: [bronze, deep]}}
  bun: {asked: true}
  buzz: {asked: true, also: [buzz-cut, shaved, crew-cut, very-short]}
  balding: {asked: true, also: [receding]}
  bald: {asked: true, also: [none]}
  hijab: {asked: true, also: [headscarf]}
  turban: {asked: true, also: [dastar, pagri]}
  patka: {asked: true}
hair-colour:
  black: {with: {age: [child, adult]}}
  dark-brown: {also: [dark, brunette], with: {age: [child, adult]}}
  brown: {also: [light-brown, chestnut], with: {age: [child, adult], skin: [fair, golden, tan]}}
  auburn: {with: {age: [child, adult], skin: [fair, golden, tan]}}
  ginger: {also: [red, orange], with: {age: [child, adult], skin: [fair, golden]}}
  blond: {also: [blonde, fair, light, yellow, golden], with: {age: [child, adult], skin: [fair, golden]}}
  grey: {also: [gray, silver], with: {age: [old]}}
  white: {with: {age: [old]}}
  pink: {asked: true}
  purple: {asked: true}
  blue: {asked: true}
  green: {asked: true}
beard:
  none: {also: ["no", "false"]}
  full: {asked: true, also: ["yes", "true", beard, long, bushy]}
  short: {asked: true, also: [trim, stubble]}
  goatee: {asked: true}
  moustache: {asked: true, also: [mustache]}
face:
  smiling: {also: [smile, happy]}
  grinning: {also: [grin]}
  laughing: {also: [laugh]}
  beaming: {also: [excited]}
  winking: {also: [wink]}
  cheeky: {also: [silly]}
  surprised: {also: [amazed]}
  thoughtful: {also: [thinking, curious]}
  sly: {also: [smirk, cool]}
  shy: {}
  whistling: {also: [innocent]}
  calm: {also: [content, dreamy]}
clothes:
  t-shirt: {also: [tee, tshirt]}
  stripes: {also: [striped, stripy]}
  hoodie: {also: [hoody, sweatshirt]}
  jumper: {also: [sweater, pullover]}
  dungarees: {also: [overalls]}
  jacket: {}
  shirt: {also: [checked, plaid, blouse]}
  jersey: {also: [football, soccer, sports]}
  raincoat: {also: [coat]}
  tracksuit: {}
  cardigan: {}
  body-warmer: {also: [gilet, vest]}
  dress: {asked: true, also: [frock]}
  suit: {asked: true, also: [blazer]}
  apron: {asked: true}
# No clothes are yellow, which is the badge's colour.
clothes-colour:
  red: {}
  orange: {}
  green: {}
  teal: {also: [turquoise]}
  blue: {}
  purple: {also: [violet, lilac]}
  pink: {}
  navy: {also: [dark-blue]}
  forest: {also: [dark-green]}
  white: {asked: true, also: [cream]}
  grey: {asked: true, also: [gray]}
  black: {asked: true}
  brown: {asked: true}
build:
  medium: {also: [average]}
  small: {also: [short, little]}
  slim: {also: [thin]}
  tall: {}
  sturdy: {also: [strong]}
  broad: {also: [big, round]}
pose:
  waving: {also: [wave]}
  hips: {also: [hands-on-hips]}
  cheering: {also: [cheer]}
  shrugging: {also: [shrug]}
  hand-on-heart: {}
  thumbs-up: {}
  folded: {also: [arms-folded, arms-crossed]}
  peace: {}
  standing: {also: [still]}
