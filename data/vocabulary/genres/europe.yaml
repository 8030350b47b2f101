chanson: {aliases: [chanson française, nouvelle chanson], near: [french pop, cabaret], energy: 0.36, moods: [romantic, nostalgic], about: Poetic French songs of love and Paris streets.}
french pop: {label: French pop, aliases: [variété française], parents: [pop], near: [chanson, yé-yé], energy: 0.54, moods: [romantic]}
yé-yé: {parents: [french pop], near: [girl group, chanson], energy: 0.62, moods: [playful], began: 1960, faded: 1969}
musette: {aliases: [bal musette], parents: [world], near: [chanson, gypsy jazz], energy: 0.5, moods: [nostalgic]}
flamenco: {more: [flamenco tinged], parents: [world], near: [rumba flamenca, classical guitar], energy: 0.6, moods: [passionate], about: "Fiery guitar, handclaps and raw Andalusian song."}
nuevo flamenco: {aliases: [flamenco nuevo, new flamenco], parents: [flamenco], near: [flamenco pop, latin jazz], energy: 0.56, moods: [passionate]}
rumba flamenca: {aliases: [rumba catalana], parents: [flamenco], near: [flamenco pop, rumba], energy: 0.74, moods: [sunny]}
flamenco pop: {parents: [pop], near: [nuevo flamenco, latin pop], energy: 0.6, moods: [passionate]}
spanish pop: {label: Spanish pop, parents: [pop], near: [latin pop, flamenco pop], energy: 0.6, moods: [romantic]}
copla: {parents: [world], near: [flamenco, bolero], energy: 0.38, moods: [passionate]}
fado: {parents: [world], near: [morna, chanson], energy: 0.26, moods: [melancholic, passionate], about: Lisbon laments of fate and longing.}
italian pop: {label: Italian pop, aliases: [canzone italiana], parents: [pop], near: [canzone d'autore, europop], energy: 0.54, moods: [romantic]}
canzone d'autore: {aliases: [cantautori], parents: [singer-songwriter], near: [italian pop, chanson], energy: 0.36, moods: [reflective]}
canzone napoletana: {aliases: [neapolitan song], parents: [world], near: [operatic pop, italian pop], energy: 0.4, moods: [romantic]}
tarantella: {aliases: [pizzica], parents: [world, folk], near: [polka, canzone napoletana], energy: 0.8, moods: [fast]}
schlager: {parents: [pop], near: [europop, polka], energy: 0.62, moods: [happy]}
neue deutsche welle: {label: Neue Deutsche Welle, aliases: [ndw], parents: [new wave], near: [synth-pop, post-punk], energy: 0.7, moods: [quirky]}
polka: {parents: [folk], near: [schlager, norteño], energy: 0.76, moods: [playful]}
nordic folk: {label: Nordic folk, aliases: [scandinavian folk, viking music], parents: [folk], near: [dark folk, celtic], energy: 0.38, moods: [atmospheric]}
joik: {parents: [world], near: [nordic folk, throat singing], energy: 0.32, moods: [spiritual]}
scandipop: {label: Scandipop, aliases: [swedish pop], parents: [pop], near: [electropop, europop], energy: 0.7, moods: [bittersweet]}
klezmer: {parents: [world, folk], near: [balkan brass, romani music], energy: 0.68, moods: [playful, bittersweet]}
balkan brass: {label: Balkan brass, aliases: [balkan beats], parents: [world], near: [romani music, klezmer], energy: 0.88, moods: [energetic]}
balkan folk: {label: Balkan folk, parents: [world, folk], near: [balkan brass, sevdalinka], energy: 0.52, moods: [passionate]}
romani music: {label: Romani music, aliases: [gypsy music], parents: [world], near: [balkan brass, gypsy jazz], energy: 0.68, moods: [passionate]}
sevdalinka: {aliases: [sevdah], parents: [balkan folk], near: [fado, rebetiko], energy: 0.28, moods: [melancholic]}
turbo-folk: {parents: [pop], near: [balkan folk, eurodance], energy: 0.78, moods: [danceable]}
chalga: {parents: [pop], near: [turbo-folk, manele], energy: 0.78, moods: [danceable]}
manele: {parents: [pop], near: [turbo-folk, romani music], energy: 0.75, moods: [danceable]}
rebetiko: {parents: [world], near: [laïko, turkish folk], energy: 0.4, moods: [melancholic]}
laïko: {parents: [world], near: [rebetiko, mizrahi], energy: 0.56, moods: [passionate]}
slavic folk: {label: Slavic folk, aliases: [russian folk, ukrainian folk], parents: [world, folk], near: [balkan folk, nordic folk], energy: 0.48, moods: [passionate]}
russian rock: {label: Russian rock, parents: [rock], near: [post-punk, bard music], energy: 0.62, moods: [melancholic]}
bard music: {parents: [singer-songwriter], near: [chanson, slavic folk], energy: 0.32, moods: [reflective]}
