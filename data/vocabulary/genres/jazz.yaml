jazz: {aliases: [jazz music], more: [jazzy, jazzier, jazzish], near: [blues, soul jazz, bossa nova], energy: 0.48, moods: [smooth, complex], about: "Swing, improvisation and late sets in small clubs."}
vocal jazz: {aliases: [jazz vocals, jazz standards, torch songs], parents: [jazz], near: [traditional pop, swing], energy: 0.32, moods: [romantic, smooth], about: "A singer, a trio and the old standards."}
swing: {aliases: [swing music, lindy hop], more: [swingy], parents: [jazz], near: [big band, jump blues], energy: 0.68, moods: [playful, danceable], began: 1928, faded: 1955, living: yes, about: Dance bands and spinning couples.}
big band: {aliases: [big bands], parents: [jazz], near: [swing, traditional pop], energy: 0.68, moods: [playful, lush], began: 1920, faded: 1955, living: yes}
swing revival: {aliases: [neo swing], parents: [swing], near: [jump blues, electro swing], energy: 0.8, moods: [playful], began: 1985}
dixieland: {label: Dixieland, aliases: [new orleans jazz, trad jazz, hot jazz, early jazz], parents: [jazz], near: [ragtime, brass band], energy: 0.65, moods: [playful], faded: 1945, living: yes}
ragtime: {near: [stride, dixieland], energy: 0.55, vocals: none, moods: [playful]}
stride: {parents: [jazz], near: [ragtime, boogie-woogie], energy: 0.6, vocals: none, moods: [playful]}
bebop: {parents: [jazz], near: [hard bop, cool jazz], energy: 0.72, vocals: none, moods: [complex, fast], began: 1940, faded: 1975, about: Quicksilver solos over racing chord changes.}
hard bop: {parents: [jazz], near: [bebop, soul jazz], energy: 0.62, vocals: none, moods: [groovy], began: 1952, faded: 1970, living: yes}
post-bop: {parents: [jazz], near: [modal jazz, hard bop], energy: 0.55, vocals: none, moods: [complex]}
cool jazz: {parents: [jazz], near: [modal jazz, bossa nova], energy: 0.32, vocals: none, moods: [mellow, smooth], began: 1947, faded: 1965, living: yes, about: Soft horns and brushed drums after dark.}
west coast jazz: {label: West Coast jazz, parents: [cool jazz], near: [bossa nova], energy: 0.35, vocals: none, moods: [mellow, smooth], began: 1950, faded: 1968}
modal jazz: {parents: [jazz], near: [post-bop, spiritual jazz], energy: 0.42, vocals: none, moods: [reflective]}
free jazz: {parents: [avant-garde jazz], near: [free improvisation, spiritual jazz], energy: 0.75, vocals: none, moods: [noisy, complex]}
avant-garde jazz: {aliases: [experimental jazz], parents: [jazz, experimental], near: [free jazz, post-bop], energy: 0.6, vocals: none, moods: [complex]}
free improvisation: {parents: [experimental], near: [free jazz, electroacoustic], energy: 0.45, vocals: none, moods: [complex]}
spiritual jazz: {parents: [jazz], near: [modal jazz, free jazz], energy: 0.48, vocals: none, moods: [spiritual, hypnotic]}
soul jazz: {parents: [jazz], near: [hard bop, jazz-funk], energy: 0.55, vocals: none, moods: [groovy]}
jazz fusion: {aliases: [fusion], parents: [jazz], near: [jazz-funk, jazz rock], energy: 0.68, vocals: none, moods: [complex, groovy]}
jazz-funk: {parents: [jazz, funk], near: [jazz fusion, acid jazz], energy: 0.68, moods: [groovy]}
smooth jazz: {parents: [jazz], near: [quiet storm, jazz pop], energy: 0.35, vocals: none, moods: [smooth], began: 1974}
acid jazz: {parents: [jazz], near: [jazz-funk, nu jazz], energy: 0.62, moods: [groovy], began: 1985}
nu jazz: {aliases: [jazztronica, future jazz], parents: [jazz], near: [acid jazz, downtempo], energy: 0.5, moods: [groovy]}
broken beat: {parents: [electronic], near: [nu jazz, uk funky], energy: 0.65, moods: [groovy]}
contemporary jazz: {aliases: [modern jazz], parents: [jazz], near: [post-bop, nu jazz], energy: 0.5, vocals: none, moods: [complex]}
uk jazz: {label: UK jazz, aliases: [london jazz], parents: [jazz], near: [afrobeat, nu jazz], energy: 0.62, vocals: none, moods: [groovy]}
ecm jazz: {label: ECM jazz, aliases: [ecm, ecm style jazz, nordic jazz], parents: [jazz], near: [chamber jazz, ambient], energy: 0.25, vocals: none, moods: [reflective, sparse]}
chamber jazz: {parents: [jazz], near: [ecm jazz, third stream], energy: 0.28, vocals: none, moods: [reflective]}
third stream: {parents: [jazz], near: [chamber jazz, cool jazz], energy: 0.4, vocals: none, moods: [complex]}
dark jazz: {aliases: [doom jazz, noir jazz], parents: [jazz], near: [dark ambient, trip hop], energy: 0.18, vocals: none, moods: [nocturnal, dark]}
piano jazz: {aliases: [jazz piano, piano trio], parents: [jazz], near: [cool jazz, post-bop], energy: 0.35, vocals: none, moods: [reflective]}
gypsy jazz: {aliases: [jazz manouche], parents: [jazz], near: [swing, musette], energy: 0.65, vocals: none, moods: [playful]}
latin jazz: {label: Latin jazz, parents: [jazz, latin], near: [afro-cuban jazz, bossa nova], energy: 0.65, moods: [groovy]}
afro-cuban jazz: {label: Afro-Cuban jazz, parents: [latin jazz], near: [mambo, son cubano], energy: 0.7, moods: [groovy]}
jazz poetry: {parents: [spoken word], near: [jazz rap, spiritual jazz], energy: 0.4, moods: [reflective]}
brass band: {aliases: [new orleans brass, second line], near: [dixieland, funk], energy: 0.78, moods: [playful]}
japanese fusion: {label: Japanese fusion, aliases: [j-fusion], parents: [jazz fusion, japanese jazz], near: [city pop, jazz-funk], energy: 0.7, moods: [sunny, groovy]}
