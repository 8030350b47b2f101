folk: {aliases: [folk music], more: [folky, folkier, folksy], near: [singer-songwriter, americana, indie folk], energy: 0.32, moods: [warm, reflective], about: Acoustic instruments and songs that tell stories.}
singer-songwriter: {aliases: [singer songwriters, troubadour], near: [folk, indie folk, soft rock], energy: 0.32, moods: [reflective, tender], about: One voice confiding over guitar or piano.}
indie folk: {parents: [folk, indie], near: [chamber folk, folk pop], energy: 0.34, moods: [tender, bittersweet], about: Hushed harmonies from a cabin in the woods.}
contemporary folk: {aliases: [modern folk], parents: [folk], near: [singer-songwriter, americana], energy: 0.32, moods: [reflective]}
traditional folk: {aliases: [trad folk], parents: [folk], near: [old-time, british folk], energy: 0.34, moods: [nostalgic]}
folk revival: {aliases: [american folk revival, protest folk], parents: [folk], near: [traditional folk, contemporary folk], energy: 0.36, moods: [reflective]}
chamber folk: {parents: [folk], near: [chamber pop, indie folk], energy: 0.28, moods: [lush, tender]}
psychedelic folk: {aliases: [psych folk, acid folk], parents: [folk, psychedelia], near: [freak folk, progressive folk], energy: 0.32, moods: [psychedelic]}
freak folk: {aliases: [new weird america], parents: [psychedelic folk], near: [indie folk, avant-folk], energy: 0.38, moods: [quirky]}
avant-folk: {aliases: [experimental folk], parents: [folk, experimental], near: [freak folk, drone], energy: 0.3, moods: [eerie]}
progressive folk: {parents: [folk], near: [british folk rock, psychedelic folk], energy: 0.4, moods: [complex]}
anti-folk: {parents: [folk], near: [folk punk, slacker rock], energy: 0.48, moods: [quirky]}
neofolk: {parents: [folk], near: [dark folk, neoclassical darkwave], energy: 0.32, moods: [dark]}
dark folk: {parents: [folk], near: [neofolk, gothic country], energy: 0.3, moods: [dark]}
stomp and holler: {aliases: [stomp clap], parents: [indie folk], near: [folk pop, folk rock], energy: 0.68, moods: [anthemic]}
american primitivism: {label: American primitivism, aliases: [american primitive], parents: [folk], near: [country blues, fingerstyle], energy: 0.28, vocals: none, moods: [meditative]}
fingerstyle: {aliases: [fingerstyle guitar], near: [american primitivism, classical guitar], energy: 0.3, vocals: none, moods: [warm]}
british folk: {label: British folk, aliases: [english folk], parents: [folk], near: [celtic, british folk rock], energy: 0.32, moods: [reflective]}
british folk rock: {label: British folk rock, parents: [folk rock, british folk], near: [british folk, progressive folk], energy: 0.48, moods: [warm]}
celtic: {label: Celtic, aliases: [celtic folk, celtic music], more: [celtic tinged], parents: [folk], near: [irish folk, scottish folk], energy: 0.48, moods: [nostalgic], about: "Fiddles, whistles, reels and misty ballads."}
irish folk: {label: Irish folk, aliases: [irish trad, irish traditional], parents: [celtic], near: [scottish folk, celtic punk], energy: 0.52, moods: [nostalgic]}
scottish folk: {label: Scottish folk, parents: [celtic], near: [irish folk, british folk], energy: 0.48, moods: [nostalgic]}
celtic rock: {label: Celtic rock, parents: [folk rock], near: [celtic, celtic punk], energy: 0.7, moods: [anthemic]}
sea shanty: {aliases: [sea shanties, shanties], parents: [traditional folk], near: [irish folk, a cappella], energy: 0.52, moods: [anthemic]}
skiffle: {parents: [folk], near: [jug band, rockabilly], energy: 0.68, moods: [playful], began: 1950, faded: 1962}
old-time: {aliases: [appalachian, appalachian folk], parents: [folk], near: [bluegrass, traditional folk], energy: 0.52, moods: [raw]}
cajun: {label: Cajun, parents: [folk], near: [zydeco, old-time], energy: 0.68, moods: [playful]}
zydeco: {near: [cajun, new orleans r&b], energy: 0.78, moods: [danceable]}
folk jazz: {aliases: [jazz folk], parents: [folk], near: [jazz, progressive folk, chamber folk, singer-songwriter], energy: 0.3, moods: [mellow, reflective]}
laurel canyon: {label: Laurel Canyon, parents: [singer-songwriter], near: [folk rock, country rock, soft rock], energy: 0.38, moods: [warm, reflective]}
