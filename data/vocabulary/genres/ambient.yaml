ambient: {aliases: [ambient music], more: [ambienty], near: [drone, new age, modern classical], energy: 0.1, vocals: none, moods: [atmospheric, calm], about: Slow washes of sound with no beat and no hurry.}
dark ambient: {parents: [ambient], near: [drone, industrial], energy: 0.15, vocals: none, moods: [dark, eerie]}
space ambient: {aliases: [space music], parents: [ambient], near: [berlin school, drone], energy: 0.12, vocals: none, moods: [ethereal]}
ambient house: {parents: [electronic, ambient], near: [ambient techno, chillout], energy: 0.4, vocals: none, moods: [dreamy]}
ambient dub: {parents: [electronic, ambient], near: [dub techno, psybient], energy: 0.32, vocals: none, moods: [hypnotic]}
tribal ambient: {parents: [ambient], near: [fourth world, new age], energy: 0.25, vocals: none, moods: [hypnotic]}
fourth world: {parents: [ambient], near: [tribal ambient, ecm jazz], energy: 0.25, vocals: none, moods: [hypnotic]}
kankyō ongaku: {aliases: [japanese ambient, environmental music], parents: [ambient], near: [new age, minimalism], energy: 0.1, vocals: none, moods: [calm]}
ambient americana: {label: ambient Americana, aliases: [ambient country], parents: [ambient], near: [american primitivism, post-rock], energy: 0.15, vocals: none, moods: [warm]}
drone: {more: [droney], near: [ambient, minimalism, drone metal], energy: 0.1, vocals: none, moods: [hypnotic, meditative]}
new age: {more: [new agey], near: [ambient, celtic, modern classical], energy: 0.14, moods: [calm, ethereal], about: "Gentle, glowing sound for rest and healing."}
dungeon synth: {parents: [ambient], near: [dark ambient, medieval music], energy: 0.22, vocals: none, moods: [dark, epic]}
hauntology: {parents: [electronic], near: [library music, plunderphonics], energy: 0.28, moods: [eerie, nostalgic]}
field recordings: {aliases: [nature sounds], near: [ambient, musique concrète], energy: 0.08, vocals: none, moods: [calm]}
experimental: {aliases: [avant-garde, experimental music], near: [noise, experimental rock, glitch], energy: 0.45, moods: [quirky, complex], about: Music that questions what music can be.}
noise: {aliases: [harsh noise, japanoise], parents: [experimental], near: [power electronics, noise rock], energy: 0.88, vocals: none, moods: [noisy]}
power electronics: {parents: [noise, industrial], near: [dark ambient, digital hardcore], energy: 0.9, moods: [noisy, aggressive]}
musique concrète: {aliases: [tape music], parents: [experimental], near: [electroacoustic, sound collage], energy: 0.28, vocals: none, moods: [eerie]}
electroacoustic: {parents: [experimental], near: [musique concrète, drone], energy: 0.25, vocals: none, moods: [atmospheric]}
sound collage: {parents: [experimental], near: [plunderphonics, musique concrète], energy: 0.4, moods: [quirky]}
plunderphonics: {aliases: [mashup, mashups], parents: [experimental], near: [sound collage, instrumental hip hop], energy: 0.58, moods: [playful]}
outsider music: {near: [experimental, anti-folk], energy: 0.4, moods: [quirky, raw]}
