pop: {aliases: [pop music, top 40], more: [poppy, poppier, popish], near: [dance-pop, pop rock, synth-pop], energy: 0.65, moods: [happy, danceable], about: Big hooks and choruses that everybody knows.}
dance-pop: {aliases: [pop dance], parents: [pop, dance], near: [electropop, disco, teen pop], energy: 0.8, moods: [danceable, happy], began: 1979, about: Chart songs made for the dance floor.}
synth-pop: {aliases: [technopop], more: [synth poppy], parents: [pop, electronic], near: [new wave, electropop], energy: 0.65, moods: [danceable, nostalgic], began: 1975, about: "Bright synthesizers, drum machines and yearning."}
electropop: {parents: [pop, electronic], near: [synth-pop, dance-pop], energy: 0.7, moods: [danceable], began: 1978}
indie pop: {parents: [pop, indie], near: [twee pop, bedroom pop, indie rock], energy: 0.55, moods: [bittersweet, playful], began: 1979, about: "Charming, tuneful songs with a handmade feel."}
alt-pop: {aliases: [alternative pop, dark pop], parents: [pop, alternative], near: [indie pop, electropop, art pop], energy: 0.55, moods: [melancholic, confident]}
art pop: {aliases: [avant pop], parents: [pop], near: [baroque pop, art rock], energy: 0.5, moods: [quirky, lush], about: Pop as a strange and personal artwork.}
experimental pop: {parents: [pop], near: [art pop, glitch pop, experimental], energy: 0.55, moods: [quirky]}
dream pop: {more: [dream poppy], parents: [pop, alternative], near: [shoegaze, ethereal wave, ambient pop], energy: 0.35, moods: [dreamy, ethereal], about: Soft voices floating in reverb.}
bedroom pop: {parents: [indie pop, lo-fi], near: [dream pop, chillwave], energy: 0.4, moods: [mellow, dreamy], began: 2005, about: "Shy, hazy songs recorded at home."}
chamber pop: {aliases: [orchestral pop], parents: [pop], near: [baroque pop, chamber folk], energy: 0.4, moods: [lush, tender]}
baroque pop: {parents: [pop], near: [chamber pop, sunshine pop], energy: 0.45, moods: [lush, bittersweet]}
sunshine pop: {parents: [pop], near: [baroque pop, bubblegum], energy: 0.55, moods: [sunny, happy], began: 1964, faded: 1972}
psychedelic pop: {aliases: [psych pop], parents: [pop, psychedelia], near: [neo-psychedelia, sunshine pop], energy: 0.55, moods: [psychedelic, dreamy]}
jangle pop: {parents: [pop rock], near: [college rock, twee pop], energy: 0.6, moods: [bittersweet, sunny]}
twee pop: {aliases: [twee], parents: [indie pop], near: [jangle pop, shibuya-kei], energy: 0.55, moods: [playful, tender]}
teen pop: {aliases: [post-teen pop], parents: [pop], near: [dance-pop, boy band], energy: 0.7, moods: [happy]}
boy band: {aliases: [boy bands], parents: [pop], near: [teen pop, dance-pop], energy: 0.7, moods: [romantic]}
girl group: {aliases: [girl groups], parents: [pop], near: [brill building, motown], energy: 0.65, moods: [romantic, happy]}
bubblegum: {aliases: [bubblegum pop], parents: [pop], near: [sunshine pop, teen pop], energy: 0.7, moods: [happy, playful]}
hyperpop: {parents: [pop, electronic], near: [bubblegum bass, glitch pop], energy: 0.88, moods: [quirky, euphoric], began: 2010}
digicore: {aliases: [glitchcore], parents: [hyperpop], near: [emo rap, glitch pop], energy: 0.8, moods: [noisy, bittersweet]}
bubblegum bass: {aliases: [pc music], parents: [electronic], near: [hyperpop, deconstructed club], energy: 0.8, moods: [playful]}
glitch pop: {parents: [pop, electronic], near: [glitch, art pop], energy: 0.5, moods: [quirky]}
ambient pop: {parents: [pop], near: [dream pop, ambient], energy: 0.3, moods: [dreamy, calm]}
hypnagogic pop: {parents: [pop], near: [chillwave, vaporwave], energy: 0.45, moods: [nostalgic, dreamy]}
sophisti-pop: {parents: [pop], near: [blue-eyed soul, smooth jazz], energy: 0.5, moods: [smooth, romantic]}
progressive pop: {parents: [pop], near: [art pop, progressive rock], energy: 0.55, moods: [lush]}
new romantic: {aliases: [new romantics], parents: [new wave], near: [synth-pop, glam rock], energy: 0.65, moods: [romantic, danceable], began: 1978, faded: 1987}
europop: {label: Europop, aliases: [eurovision], parents: [pop], near: [eurodance, schlager], energy: 0.75, moods: [happy]}
adult contemporary: {parents: [pop], near: [soft rock, pop soul], energy: 0.4, moods: [romantic, warm]}
traditional pop: {aliases: [adult standards, standards, crooners, crooner, great american songbook], parents: [pop], near: [vocal jazz, swing], energy: 0.35, moods: [romantic, nostalgic]}
brill building: {label: Brill Building, parents: [pop], near: [girl group, doo-wop], energy: 0.55, moods: [romantic], began: 1957, faded: 1967}
easy listening: {aliases: [elevator music, muzak], near: [lounge, traditional pop], energy: 0.3, moods: [smooth, mellow]}
lounge: {more: [loungey, loungier], parents: [easy listening], near: [exotica, bossa nova], energy: 0.35, moods: [smooth]}
exotica: {aliases: [tiki], parents: [easy listening], near: [lounge, space age pop], energy: 0.35, vocals: none, moods: [dreamy, playful], began: 1950, faded: 1968, living: yes}
space age pop: {parents: [easy listening], near: [exotica, lounge], energy: 0.45, moods: [quirky], began: 1950, faded: 1968}
folk pop: {aliases: [acoustic pop], parents: [pop, folk], near: [indie folk, singer-songwriter], energy: 0.45, moods: [warm]}
jazz pop: {parents: [pop], near: [vocal jazz, sophisti-pop], energy: 0.35, moods: [smooth]}
operatic pop: {aliases: [popera], parents: [pop], near: [classical crossover, opera], energy: 0.45, moods: [passionate]}
a cappella: {aliases: [acapella], near: [choral, doo-wop, barbershop], energy: 0.4, moods: [warm]}
barbershop: {parents: [a cappella], near: [doo-wop, traditional pop], energy: 0.4, moods: [nostalgic]}
comedy: {aliases: [musical comedy, parody], near: [novelty, comedy rock], energy: 0.6, moods: [funny]}
novelty: {aliases: [novelty songs], near: [comedy, bubblegum], energy: 0.65, moods: [funny]}
children's music: {aliases: [kids music, kids songs, childrens songs, nursery rhymes], near: [lullaby, novelty], energy: 0.55, moods: [playful]}
lullaby: {aliases: [lullabies], near: [children's music, new age], energy: 0.08, moods: [calm, tender]}
christmas music: {label: Christmas music, aliases: [carols, christmas carols, holiday music], near: [traditional pop, choral], energy: 0.45, moods: [warm, nostalgic]}
christian: {label: Christian, aliases: [christian music], near: [gospel, worship], energy: 0.5, moods: [spiritual, hopeful]}
contemporary christian: {label: contemporary Christian, aliases: [ccm, christian pop], parents: [christian], near: [worship, christian rock], energy: 0.55, moods: [hopeful, spiritual]}
worship: {aliases: [praise and worship, worship music], parents: [christian], near: [contemporary christian, gospel], energy: 0.45, moods: [spiritual, uplifting]}
christian rock: {label: Christian rock, parents: [christian, rock], near: [contemporary christian, post-grunge], energy: 0.75, moods: [hopeful]}
hymns: {aliases: [hymn], parents: [christian], near: [choral, spirituals], energy: 0.25, moods: [spiritual]}
c86: {label: C86, parents: [indie pop], near: [twee pop, jangle pop], energy: 0.58, moods: [bittersweet]}
