medieval era: {label: the Middle Ages, from: 800, to: 1400, aliases: [middle ages], genres: [medieval music, gregorian chant]}
renaissance era: {label: the Renaissance, from: 1400, to: 1600, aliases: [renaissance period], genres: [renaissance music]}
baroque era: {label: the Baroque era, from: 1600, to: 1750, aliases: [baroque period], genres: [baroque]}
classical era: {label: the Classical era, from: 1750, to: 1820, aliases: [age of enlightenment], genres: [classical period]}
romantic era: {label: the Romantic era, from: 1820, to: 1910, aliases: [romantic period], genres: [romanticism]}
belle époque: {label: the Belle Époque, from: 1871, to: 1914, aliases: [fin de siècle], genres: [impressionism]}
jazz age: {label: the Jazz Age, from: 1920, to: 1929, aliases: [roaring twenties, roaring 20s, prohibition era, gatsby era], genres: [dixieland, classic female blues]}
depression era: {label: the Depression era, from: 1929, to: 1939, aliases: [great depression, dust bowl], genres: [folk, country blues, swing]}
swing era: {label: the swing era, from: 1935, to: 1946, aliases: [big band era], genres: [swing, big band]}
wartime: {label: the war years, from: 1939, to: 1945, aliases: [ww2, wwii, world war 2, world war ii], genres: [swing, traditional pop]}
postwar era: {label: the post-war years, from: 1946, to: 1959, aliases: [postwar, mid century], genres: [traditional pop, jump blues]}
golden age of jazz: {label: the golden age of jazz, from: 1945, to: 1965, aliases: [blue note era, bebop era], genres: [bebop, hard bop, cool jazz]}
golden age of broadway: {label: the golden age of Broadway, from: 1943, to: 1964, aliases: [classic broadway], genres: [show tunes]}
rock and roll era: {label: the rock and roll era, from: 1954, to: 1963, aliases: [birth of rock and roll, sock hop], genres: [rock and roll, rockabilly, doo-wop]}
oldies: {label: the oldies years, from: 1950, to: 1972, aliases: [golden oldies, oldie], genres: [rock and roll, doo-wop, motown, brill building]}
motown era: {label: the Motown era, from: 1961, to: 1972, aliases: [golden age of soul], genres: [motown, soul]}
british invasion era: {label: the British Invasion, from: 1963, to: 1967, aliases: [beatlemania, swinging sixties, swinging london], genres: [british invasion, merseybeat]}
summer of love: {label: the Summer of Love, from: 1966, to: 1968, aliases: [flower power, psychedelic era], genres: [psychedelic rock, sunshine pop]}
woodstock era: {label: the Woodstock era, from: 1967, to: 1971, aliases: [woodstock, hippie era, hippie], genres: [psychedelic rock, folk rock]}
vietnam era: {label: the Vietnam era, from: 1964, to: 1975, aliases: [vietnam war era, vietnam war], genres: [classic rock, folk rock, soul]}
laurel canyon era: {label: the Laurel Canyon years, from: 1966, to: 1976, aliases: [laurel canyon], genres: [folk rock, singer-songwriter]}
classic rock era: {label: the classic rock era, from: 1965, to: 1982, aliases: [golden age of rock], genres: [classic rock]}
golden age of reggae: {label: the golden age of reggae, from: 1970, to: 1982, aliases: [roots era], genres: [roots reggae, dub]}
disco era: {label: the disco era, from: 1974, to: 1980, aliases: [studio 54, disco days], genres: [disco]}
punk era: {label: the punk era, from: 1976, to: 1979, aliases: [first wave punk, cbgb era], genres: [punk]}
new wave era: {label: the new wave era, from: 1978, to: 1985, aliases: [post punk era], genres: [new wave, post-punk]}
mtv era: {label: the MTV era, from: 1981, to: 1992, aliases: [early mtv], genres: [synth-pop, pop rock, glam metal]}
hair metal era: {label: the hair metal era, from: 1983, to: 1991, aliases: [sunset strip era], genres: [glam metal]}
old school: {label: the old school, from: 1975, to: 1999, aliases: [old skool]}
golden age of hip hop: {label: the golden age of hip hop, from: 1986, to: 1996, aliases: [golden age hip hop, golden era hip hop, golden age rap, golden era rap], genres: [boom bap, east coast hip hop, jazz rap]}
second summer of love: {label: the Second Summer of Love, from: 1988, to: 1989, genres: [acid house, madchester]}
rave era: {label: the rave era, from: 1988, to: 1995, aliases: [old school rave], genres: [breakbeat hardcore, acid house, jungle]}
grunge era: {label: the grunge era, from: 1989, to: 1995, aliases: [grunge years], genres: [grunge, alternative rock]}
britpop era: {label: the Britpop era, from: 1993, to: 1998, aliases: [cool britannia], genres: [britpop]}
y2k: {label: the Y2K years, from: 1997, to: 2004, aliases: [turn of the millennium, y2k era, trl era], genres: [teen pop, contemporary r&b, nu metal]}
bling era: {label: the bling era, from: 1997, to: 2007, aliases: [ringtone era], genres: [pop rap, southern hip hop, crunk]}
myspace era: {label: the MySpace era, from: 2003, to: 2009, aliases: [emo era, emo phase, warped tour era], genres: [emo pop, pop punk, post-hardcore]}
indie sleaze: {label: the indie sleaze years, from: 2004, to: 2012, aliases: [indie sleaze era], genres: [dance-punk, electroclash, post-punk revival]}
blog era: {label: the blog era, from: 2007, to: 2014, aliases: [mixtape era], genres: [alternative hip hop, chillwave]}
tumblr era: {label: the Tumblr era, from: 2011, to: 2015, aliases: [2014 tumblr], genres: [indie pop, alt-pop]}
edm boom: {label: the EDM boom, from: 2010, to: 2016, aliases: [edm era], genres: [edm, big room, brostep]}
soundcloud era: {label: the SoundCloud era, from: 2015, to: 2019, genres: [emo rap, cloud rap]}
pandemic era: {label: the pandemic years, from: 2020, to: 2021, aliases: [lockdown era, covid era]}
20th century: {label: the 20th century, from: 1900, to: 1999, aliases: [twentieth century, last century]}
21st century: {label: the 21st century, from: 2000, to: 2099, aliases: [twenty-first century, this century, this millennium]}
