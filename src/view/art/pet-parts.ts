// The pet's pixel art, in parts that pet-picture.ts puts together.

/** The colour of each letter. Whatever has no outline is a mid-tone, to show on any background. */
export const INKS = {
  k: '#33243f',
  w: '#ffffff',
  g: '#b4e665',
  G: '#7cc254',
  l: '#e2f8a6',
  r: '#f2564b',
  R: '#cf4250',
  o: '#ffa184',
  m: '#8a6fa8',
  y: '#f5b324',
  p: '#ff8fa8',
  b: '#3fa0f5',
  s: '#8b93a8',
  S: '#b4bbcc',
  f: '#2f9e4f',
};

/** The head, without a face. */
export const HEAD = `
  ....kkkkkk....
  ..kkllggggkk..
  .kllggggggggk.
  .klgggggggggk.
  kggggggggggggk
  kggggggggggggk
  kggggggggggggk
  kggggggggggggk
  kGggggggggggGk
  .kGggggggggGk.
  ..kkGGGGGGkk..
  ....kkkkkk....`;

/** The shell, which goes behind the head. */
export const SHELL = `
  ....kkkkkk.....
  ..kkroooorkk...
  .krrrrrroorrk..
  krrrrkkrrrrrrk.
  krrrrkkrrrkkrk.
  krrrrrrrrrkkrrk
  krrrrrrkkrrrrRk
  krrrrrrkkrrrRRk
  kRRRRRRRRRRRRk.
  .kkkkkkkkkkkk..`;

/** Legs, which go under the shell. */
export const LEGS = {
  standing: `
    .m....m....m.
    mm...mm...mm.`,
  stepping: `
    .m....m....m.
    .mm..mm....mm`,
};

/** Antennae, whose last row touches the head. */
export const ANTENNAE = {
  up: `
    .yy........yy.
    .yy........yy.
    ...m......m...
    ....m....m....
    ....m....m....`,
  swaying: `
    ..yy........yy
    ..yy........yy
    ....m......mm.
    ....m.....m...
    ....m....m....`,
  low: `
    ..............
    ..............
    yy..........yy
    yymm......mmyy
    ....m....m....`,
  drooping: `
    ..............
    ..............
    ..............
    ..mm......mm..
    .m..m....m..m.
    yy..........yy
    yy..........yy`,
};

/** Faces, which go inside the head. */
export const FACES = {
  calm: `
    ..wk....wk..
    ..kk....kk..
    ..kk....kk..
    .pp......pp.
    ....k..k....
    .....kk.....`,
  blinking: `
    ............
    ............
    ..kk....kk..
    .pp......pp.
    ....k..k....
    .....kk.....`,
  beaming: `
    ............
    ..kk....kk..
    .k..k..k..k.
    pp........pp
    ....kkkk....
    ....krrk....
    .....kk.....`,
  laughing: `
    ..wk....wk..
    ..kk....kk..
    ..kk....kk..
    .pp......pp.
    ....kkkk....
    ....krrk....
    .....kk.....`,
  longing: `
    ..kw....kw..
    ..kk....kk..
    ..kk....kk..
    ............
    .....kk.....
    .....kk.....
    ......b.....`,
  drooling: `
    ..kw....kw..
    ..kk....kk..
    ..kk....kk..
    ............
    ....kkkk....
    .......b....
    .......b....`,
  tearful: `
    ...G....G...
    ..Gk....kG..
    ..kk....kk..
    ..bb....bb..
    .....kk.....
    ....k..k....`,
  weeping: `
    ...G....G...
    ..Gk....kG..
    ..kk....kk..
    ..b.....bb..
    ..b..kk.....
    ..b.k..k....`,
  sobbing: `
    ..k......k..
    ...k....k...
    .kk......kk.
    .bb..kk..bb.
    .bb.krrk.bb.
    .b..kkkk..b.`,
  wailing: `
    ..k......k..
    ...k....k...
    .kk......kk.
    .b........b.
    .bb..kk..bb.
    .bb.k..k.bb.`,
  sleeping: `
    ............
    ............
    .k..k..k..k.
    ..kk....kk..
    pp........pp
    .....kk.....`,
  biting: `
    ..wk....wk..
    ..kk....kk..
    ..kk....kk..
    .pp.kkkk.pp.
    ....kwwk....`,
  chewing: `
    ............
    ..kk....kk..
    .k..k..k..k.
    pp........pp
    pp..k..k..pp
    .....kk.....`,
};

/** What appears around the pet. */
export const PROPS = {
  heart: `
    .rr.rr.
    rorrrrr
    rrrrrrr
    .rrrrr.
    ..rrr..
    ...r...`,
  smallHeart: `
    pp.pp
    ppppp
    .ppp.
    ..p..`,
  dreamOfFood: `
    .....ff.
    ....f...
    ..rrrrr.
    ..rorrr.
    ..rrrrR.
    s..rRR..`,
  cloud: `
    ...SSS...
    .SSSSSSS.
    SSSSSSSSs
    .sssssss.`,
  rain: `
    b...b..
    b.b.b.b
    ..b...b`,
  moreRain: `
    ..b...b
    b.b.b.b
    b...b..`,
  snore: `
    bbbb
    ..b.
    .b..
    bbbb`,
  bigSnore: `
    bbbbb
    ...b.
    ..b..
    .b...
    bbbbb`,
  apple: `
    .krrrrk.
    krorrrRk
    krrrrrRk
    .krrRRk.
    ..kkkk..`,
  bittenApple: `
    .kr..rk.
    krrllrRk
    .krrRRk.`,
  toy: `
    .bbb.
    bwbbb
    yyyyy
    bbbbb
    .bbb.`,
};
