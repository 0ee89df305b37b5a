// The place of each form in a share code. A species' usual form goes by its national number; any
// other goes by this list, where each word ends the id of a form of the last species named.
// Codes already sent depend on the order: add new forms at the very end, and remove none.
const PLACES = `
  venusaur: f butterfree: f rattata: f alola raticate: f alola pikachu: f original hoenn sinnoh
  unova kalos alola partner world raichu: f alola sandshrew: alola sandslash: alola vulpix: alola
  ninetales: alola zubat: f golbat: f gloom: f vileplume: f diglett: alola dugtrio: alola
  meowth: alola galar persian: alola growlithe: hisui arcanine: hisui kadabra: f alakazam: f
  geodude: alola graveler: alola golem: alola ponyta: galar rapidash: galar slowpoke: galar
  slowbro: galar farfetchd: galar doduo: f dodrio: f grimer: alola muk: alola hypno: f
  voltorb: hisui electrode: hisui exeggutor: alola marowak: alola weezing: galar rhyhorn: f
  rhydon: f goldeen: f seaking: f mrmime: galar scyther: f tauros: paldea paldea-fire paldea-water
  magikarp: f gyarados: f eevee: f articuno: galar zapdos: galar moltres: galar meganium: f
  typhlosion: hisui ledyba: f ledian: f xatu: f sudowoodo: f politoed: f aipom: f wooper: f paldea
  quagsire: f murkrow: f slowking: galar unown: b c d e f g h i j k l m n o p q r s t u v w x y z
  exclamation question wobbuffet: f girafarig: f gligar: f steelix: f qwilfish: hisui scizor: f
  heracross: f sneasel: f hisui hisui-f ursaring: f piloswine: f corsola: galar octillery: f
  houndoom: f donphan: f torchic: f combusken: f blaziken: f zigzagoon: galar linoone: galar
  beautifly: f dustox: f ludicolo: f nuzleaf: f shiftry: f meditite: f medicham: f roselia: f
  gulpin: f swalot: f numel: f camerupt: f cacturne: f milotic: f relicanth: f deoxys: attack
  defense speed starly: f staravia: f staraptor: f bidoof: f bibarel: f kricketot: f kricketune: f
  shinx: f luxio: f luxray: f roserade: f burmy: sandy trash wormadam: sandy trash combee: f
  pachirisu: f buizel: f floatzel: f shellos: east gastrodon: east ambipom: f gible: f gabite: f
  garchomp: f hippopotas: f hippowdon: f croagunk: f toxicroak: f finneon: f lumineon: f snover: f
  abomasnow: f weavile: f rhyperior: f tangrowth: f mamoswine: f rotom: heat wash frost fan mow
  dialga: origin palkia: origin giratina: origin shaymin: sky arceus: fighting flying poison ground
  rock bug ghost steel fire water grass electric psychic ice dragon dark fairy samurott: hisui
  unfezant: f lilligant: hisui basculin: blue-striped white-striped darumaka: galar
  darmanitan: galar yamask: galar zorua: hisui zoroark: hisui deerling: summer autumn winter
  sawsbuck: summer autumn winter frillish: f jellicent: f stunfisk: galar braviary: hisui
  tornadus: therian thundurus: therian landorus: therian kyurem: white black keldeo: resolute
  genesect: douse shock burn chill greninja: -battle-bond vivillon: meadow polar tundra continental
  garden elegant modern marine archipelago high-plains sandstorm river monsoon savanna sun ocean
  jungle fancy pokeball pyroar: f flabebe: blue orange white yellow floette: blue orange white
  yellow eternal florges: blue orange white yellow furfrou: heart star diamond debutante matron
  dandy la-reine kabuki pharaoh meowstic: f sliggoo: hisui goodra: hisui pumpkaboo: small large
  super gourgeist: small large super avalugg: hisui zygarde: -power-construct 10
  10--power-construct hoopa: unbound decidueye: hisui oricorio: pom-pom pau sensu
  rockruff: -own-tempo lycanroc: midnight dusk silvally: fighting flying poison ground rock bug
  ghost steel fire water grass electric psychic ice dragon dark fairy minior: orange yellow green
  blue indigo violet necrozma: dusk-mane dawn-wings magearna: original toxtricity: low-key
  sinistea: antique polteageist: antique alcremie: vanilla-cream-berry vanilla-cream-love
  vanilla-cream-star vanilla-cream-clover vanilla-cream-flower vanilla-cream-ribbon
  ruby-cream-strawberry ruby-cream-berry ruby-cream-love ruby-cream-star ruby-cream-clover
  ruby-cream-flower ruby-cream-ribbon matcha-cream-strawberry matcha-cream-berry matcha-cream-love
  matcha-cream-star matcha-cream-clover matcha-cream-flower matcha-cream-ribbon
  mint-cream-strawberry mint-cream-berry mint-cream-love mint-cream-star mint-cream-clover
  mint-cream-flower mint-cream-ribbon lemon-cream-strawberry lemon-cream-berry lemon-cream-love
  lemon-cream-star lemon-cream-clover lemon-cream-flower lemon-cream-ribbon salted-cream-strawberry
  salted-cream-berry salted-cream-love salted-cream-star salted-cream-clover salted-cream-flower
  salted-cream-ribbon ruby-swirl-strawberry ruby-swirl-berry ruby-swirl-love ruby-swirl-star
  ruby-swirl-clover ruby-swirl-flower ruby-swirl-ribbon caramel-swirl-strawberry
  caramel-swirl-berry caramel-swirl-love caramel-swirl-star caramel-swirl-clover
  caramel-swirl-flower caramel-swirl-ribbon rainbow-swirl-strawberry rainbow-swirl-berry
  rainbow-swirl-love rainbow-swirl-star rainbow-swirl-clover rainbow-swirl-flower
  rainbow-swirl-ribbon indeedee: f urshifu: rapid-strike zarude: dada calyrex: ice shadow
  ursaluna: bloodmoon basculegion: f enamorus: therian oinkologne: f maushold: three
  squawkabilly: blue yellow white tatsugiri: droopy sketchy dudunsparce: three-segment
  gimmighoul: roaming poltchageist: artisan sinistcha: masterpiece ogerpon: wellspring hearthflame
  cornerstone
`;

/** The ids of the forms other than the usual ones, in the order that share codes hold them. */
export function sharedFormIds(): string[] {
  const ids: string[] = [];
  let species = '';
  for (const word of PLACES.trim().split(/\s+/)) {
    if (word.endsWith(':')) species = word.slice(0, -1);
    else ids.push(`${species}-${word}`);
  }
  return ids;
}
