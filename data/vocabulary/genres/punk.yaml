punk: {aliases: [punk rock], more: [punky, punkier, punkish], parents: [rock], near: [hardcore punk, post-punk, garage rock], energy: 0.9, moods: [rebellious, raw], began: 1973, about: "Three chords, short songs and no respect."}
proto-punk: {parents: [rock], near: [garage rock, punk], energy: 0.8, moods: [raw, rebellious], began: 1960, faded: 1978}
pop punk: {aliases: [punk pop], more: [pop punky], parents: [punk], near: [emo pop, skate punk, power pop], energy: 0.85, moods: [energetic, playful], about: "Fast, hooky songs about hating your hometown."}
skate punk: {parents: [punk], near: [pop punk, melodic hardcore], energy: 0.92, moods: [fast, rebellious]}
hardcore punk: {aliases: [hardcore, hxc], parents: [punk], near: [post-hardcore, crust punk], energy: 0.97, moods: [aggressive, angry]}
melodic hardcore: {parents: [hardcore punk], near: [skate punk, post-hardcore], energy: 0.92, moods: [passionate]}
post-hardcore: {parents: [punk], near: [emo, screamo, noise rock], energy: 0.85, moods: [passionate, tense]}
emo: {aliases: [emocore], more: [emoish], parents: [rock], near: [pop punk, post-hardcore, midwest emo], energy: 0.75, moods: [passionate, sad], about: Hearts on sleeves over loud guitars.}
midwest emo: {parents: [emo], near: [math rock, indie rock], energy: 0.6, moods: [nostalgic, bittersweet]}
emo pop: {parents: [emo], near: [pop punk, pop rock], energy: 0.8, moods: [passionate, anthemic]}
screamo: {aliases: [skramz], parents: [emo], near: [post-hardcore, metalcore], energy: 0.92, moods: [passionate, aggressive]}
post-punk: {more: [post punky], parents: [rock], near: [new wave, gothic rock, art punk], energy: 0.65, moods: [tense, dark], about: "Wiry guitars, leading bass lines and grey cities."}
post-punk revival: {parents: [indie rock], near: [post-punk, garage rock revival], energy: 0.75, moods: [energetic, tense]}
dance-punk: {aliases: [disco punk], parents: [rock], near: [post-punk, alternative dance], energy: 0.8, moods: [danceable, raw]}
new rave: {parents: [alternative dance], near: [dance-punk, electroclash], energy: 0.85, moods: [danceable]}
art punk: {parents: [punk], near: [post-punk, no wave], energy: 0.75, moods: [quirky, tense]}
no wave: {parents: [experimental rock], near: [noise rock, art punk], energy: 0.75, moods: [noisy]}
garage punk: {parents: [punk, garage rock], near: [punk blues, proto-punk], energy: 0.9, moods: [raw]}
punk blues: {parents: [punk], near: [blues rock, garage punk], energy: 0.8, moods: [raw]}
anarcho-punk: {parents: [punk], near: [crust punk, hardcore punk], energy: 0.9, moods: [angry, rebellious]}
crust punk: {aliases: [crust], parents: [hardcore punk], near: [d-beat, grindcore], energy: 0.95, moods: [aggressive]}
d-beat: {parents: [hardcore punk], near: [crust punk, street punk], energy: 0.97, moods: [aggressive]}
powerviolence: {parents: [hardcore punk], near: [grindcore, crust punk], energy: 0.99, moods: [aggressive]}
street punk: {parents: [punk], near: [oi, hardcore punk], energy: 0.9, moods: [rebellious]}
oi: {label: Oi, parents: [punk], near: [street punk, pub rock], energy: 0.85, moods: [anthemic]}
riot grrrl: {parents: [punk], near: [queercore, grunge], energy: 0.85, moods: [angry, rebellious]}
queercore: {parents: [punk], near: [riot grrrl, pop punk], energy: 0.85, moods: [rebellious]}
folk punk: {parents: [punk], near: [celtic punk, anti-folk], energy: 0.75, moods: [raw, passionate]}
celtic punk: {label: Celtic punk, parents: [folk punk], near: [celtic rock, street punk], energy: 0.88, moods: [anthemic]}
gypsy punk: {parents: [folk punk], near: [balkan brass, klezmer], energy: 0.88, moods: [playful]}
ska punk: {aliases: [skacore], parents: [punk, ska], near: [third wave ska, skate punk], energy: 0.88, moods: [playful, energetic]}
horror punk: {parents: [punk], near: [psychobilly, deathrock], energy: 0.85, moods: [dark, playful]}
psychobilly: {parents: [punk], near: [rockabilly, horror punk], energy: 0.88, moods: [raw, playful], began: 1978}
deathrock: {parents: [gothic rock], near: [horror punk, post-punk], energy: 0.7, moods: [eerie]}
cowpunk: {parents: [punk], near: [alt-country, rockabilly], energy: 0.8, moods: [raw]}
glam punk: {parents: [punk], near: [glam rock, proto-punk], energy: 0.85, moods: [confident]}
synth punk: {aliases: [electropunk, egg punk], parents: [punk], near: [electroclash, art punk], energy: 0.85, moods: [tense]}
digital hardcore: {parents: [punk, electronic], near: [breakcore, industrial], energy: 0.98, moods: [aggressive, noisy]}
easycore: {parents: [pop punk], near: [metalcore, melodic hardcore], energy: 0.9, moods: [energetic]}
beatdown hardcore: {aliases: [beatdown], parents: [hardcore punk], near: [metalcore], energy: 0.95, moods: [aggressive, heavy]}
new york hardcore: {label: New York hardcore, aliases: [nyhc], parents: [hardcore punk], near: [crossover thrash], energy: 0.95, moods: [aggressive, raw]}
sasscore: {parents: [post-hardcore], near: [screamo, mathcore, dance-punk], energy: 0.95, moods: [noisy, aggressive]}
swancore: {parents: [post-hardcore], near: [math rock], energy: 0.88, moods: [complex, energetic]}
emo revival: {aliases: [fourth wave emo], parents: [emo], near: [midwest emo, math rock], energy: 0.68, moods: [bittersweet, raw]}
