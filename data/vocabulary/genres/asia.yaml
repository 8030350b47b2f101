k-pop: {label: K-pop, aliases: [korean pop], parents: [pop], near: [j-pop, dance-pop, korean r&b], energy: 0.78, moods: [danceable, confident], began: 1990, about: Glossy Korean idol pop built for choreography.}
korean r&b: {label: Korean R&B, aliases: [k-r&b, krnb], parents: [r&b], near: [k-pop, alternative r&b], energy: 0.45, moods: [smooth]}
korean hip hop: {label: Korean hip hop, aliases: [k-hip hop, k-rap, korean rap], parents: [hip hop], near: [k-pop, trap], energy: 0.7, moods: [confident]}
k-indie: {label: K-indie, aliases: [korean indie], parents: [indie], near: [indie pop, dream pop], energy: 0.45, moods: [mellow]}
k-rock: {label: K-rock, aliases: [korean rock], parents: [rock], near: [k-indie, j-rock], energy: 0.72, moods: [passionate]}
korean ballad: {label: Korean ballad, aliases: [k-ballad], parents: [pop], near: [k-pop, adult contemporary], energy: 0.3, moods: [sad]}
trot: {parents: [pop], near: [enka, schlager], energy: 0.6, moods: [nostalgic]}
pansori: {aliases: [gugak], parents: [world], near: [enka, traditional folk], energy: 0.45, moods: [passionate]}
j-pop: {label: J-pop, aliases: [japanese pop], parents: [pop], near: [city pop, anime, k-pop], energy: 0.72, moods: [happy], about: "Bright, busy melodies from Japan."}
j-rock: {label: J-rock, aliases: [japanese rock], parents: [rock], near: [visual kei, anime], energy: 0.8, moods: [passionate]}
japanese hip hop: {label: Japanese hip hop, aliases: [j-rap], parents: [hip hop], near: [jazz rap, lo-fi hip hop], energy: 0.6, moods: [groovy]}
japanese jazz: {label: Japanese jazz, aliases: [j-jazz], parents: [jazz], near: [jazz fusion, city pop], energy: 0.55, vocals: none, moods: [smooth]}
city pop: {parents: [j-pop], near: [boogie, yacht rock, future funk], energy: 0.62, moods: [groovy, nostalgic], about: Sleek eighties Tokyo at night.}
shibuya-kei: {label: Shibuya-kei, parents: [j-pop], near: [lounge, twee pop], energy: 0.6, moods: [playful]}
visual kei: {parents: [j-rock], near: [glam metal, gothic metal], energy: 0.84, moods: [passionate]}
vocaloid: {label: Vocaloid, parents: [electronic], near: [j-pop, anime], energy: 0.82, moods: [quirky]}
idol pop: {parents: [pop], near: [j-pop, k-pop], energy: 0.78, moods: [happy]}
kayōkyoku: {parents: [pop], near: [enka, city pop], energy: 0.45, moods: [nostalgic]}
enka: {parents: [world], near: [kayōkyoku, trot], energy: 0.32, moods: [melancholic]}
japanese traditional: {label: Japanese traditional, aliases: [gagaku, shakuhachi, koto, min'yō], parents: [world], near: [chinese traditional, kankyō ongaku], energy: 0.26, moods: [meditative]}
taiko: {parents: [world], near: [japanese traditional, trailer music], energy: 0.8, vocals: none, moods: [epic]}
c-pop: {label: C-pop, aliases: [chinese pop], parents: [pop], near: [mandopop, cantopop], energy: 0.5, moods: [romantic]}
mandopop: {label: Mandopop, parents: [c-pop], near: [cantopop, korean ballad], energy: 0.45, moods: [romantic]}
cantopop: {label: Cantopop, parents: [c-pop], near: [mandopop, kayōkyoku], energy: 0.48, moods: [romantic]}
chinese traditional: {label: Chinese traditional, aliases: [guzheng, guqin, erhu, chinese classical], parents: [world], near: [japanese traditional, new age], energy: 0.24, vocals: none, moods: [calm]}
throat singing: {aliases: [khoomei], parents: [world], near: [drone, folk metal], energy: 0.42, moods: [hypnotic]}
opm: {label: OPM, aliases: [original pilipino music, p-pop], parents: [pop], near: [adult contemporary, pop rock], energy: 0.48, moods: [romantic]}
v-pop: {label: V-pop, parents: [pop], near: [k-pop, mandopop], energy: 0.58, moods: [romantic]}
t-pop: {label: T-pop, aliases: [thai pop], parents: [pop], near: [k-pop, luk thung], energy: 0.6, moods: [happy]}
luk thung: {parents: [world], near: [molam, t-pop], energy: 0.54, moods: [nostalgic]}
molam: {aliases: [mor lam], parents: [world], near: [luk thung, thai funk], energy: 0.66, moods: [hypnotic]}
thai funk: {label: Thai funk, parents: [funk], near: [molam, surf rock], energy: 0.54, moods: [groovy]}
cambodian rock: {label: Cambodian rock, parents: [rock], near: [garage psych, surf rock], energy: 0.64, moods: [psychedelic]}
dangdut: {parents: [world], near: [bollywood, luk thung], energy: 0.68, moods: [danceable]}
gamelan: {parents: [world], near: [minimalism, tribal ambient], energy: 0.36, vocals: none, moods: [hypnotic]}
bollywood: {label: Bollywood, aliases: [hindi film music], parents: [filmi], near: [indian pop, bhangra], energy: 0.64, moods: [romantic, danceable], about: Sweeping romance and dance numbers from Indian cinema.}
filmi: {aliases: [indian film music], parents: [soundtrack], near: [indian pop], energy: 0.6, moods: [romantic]}
tamil film music: {label: Tamil film music, aliases: [kollywood], parents: [filmi], near: [bollywood, carnatic], energy: 0.66, moods: [danceable]}
indian pop: {label: Indian pop, aliases: [indipop, desi pop], parents: [pop], near: [bollywood, punjabi pop], energy: 0.58, moods: [romantic]}
punjabi pop: {label: Punjabi pop, parents: [pop], near: [bhangra, desi hip hop], energy: 0.72, moods: [confident]}
desi hip hop: {aliases: [indian hip hop, indian rap], parents: [hip hop], near: [punjabi pop, trap], energy: 0.72, moods: [confident]}
bhangra: {parents: [world], near: [punjabi pop, bollywood], energy: 0.86, moods: [danceable]}
indian classical: {label: Indian classical, aliases: [raga, ragas], parents: [world], near: [hindustani classical, carnatic], energy: 0.28, moods: [meditative]}
hindustani classical: {label: Hindustani classical, aliases: [hindustani], parents: [indian classical], near: [carnatic, ghazal], energy: 0.26, moods: [meditative]}
carnatic: {label: Carnatic, aliases: [carnatic classical], parents: [indian classical], near: [hindustani classical, kirtan], energy: 0.42, moods: [complex]}
ghazal: {aliases: [ghazals], parents: [world], near: [qawwali, hindustani classical], energy: 0.24, moods: [romantic]}
qawwali: {parents: [sufi music], near: [ghazal, hindustani classical], energy: 0.6, moods: [spiritual, passionate]}
sufi music: {label: Sufi music, aliases: [sufi], parents: [world], near: [qawwali, gnawa], energy: 0.45, moods: [spiritual]}
sufi rock: {label: Sufi rock, parents: [rock], near: [qawwali, folk rock], energy: 0.66, moods: [spiritual]}
kirtan: {aliases: [bhajan, bhajans, mantra, mantras], parents: [world], near: [indian classical, new age], energy: 0.28, moods: [spiritual]}
asian underground: {label: Asian Underground, parents: [electronic], near: [bhangra, drum and bass], energy: 0.62, moods: [hypnotic]}
arabic pop: {label: Arabic pop, aliases: [arab pop], parents: [pop], near: [raï, dabke], energy: 0.64, moods: [romantic]}
khaleeji: {parents: [arabic pop], energy: 0.6, moods: [danceable]}
arabic classical: {label: Arabic classical, aliases: [tarab, maqam], parents: [world], near: [persian classical, turkish classical], energy: 0.36, moods: [passionate]}
dabke: {parents: [world], near: [chaabi, arabic pop], energy: 0.86, moods: [danceable]}
mahraganat: {aliases: [electro chaabi], parents: [electronic, dance], near: [chaabi, trap], energy: 0.86, moods: [raw]}
persian classical: {label: Persian classical, parents: [world], near: [arabic classical, sufi music], energy: 0.28, moods: [meditative]}
persian pop: {label: Persian pop, parents: [pop], near: [arabic pop, turkish pop], energy: 0.58, moods: [romantic]}
turkish pop: {label: Turkish pop, parents: [pop], near: [arabesque, europop], energy: 0.68, moods: [danceable]}
turkish classical: {label: Turkish classical, parents: [world], near: [arabic classical, turkish folk], energy: 0.3, moods: [reflective]}
turkish folk: {label: Turkish folk, parents: [world, folk], near: [anatolian rock, arabesque], energy: 0.42, moods: [melancholic]}
anatolian rock: {label: Anatolian rock, aliases: [turkish psych, anadolu rock], parents: [psychedelic rock], near: [turkish folk, funk], energy: 0.62, moods: [psychedelic, groovy]}
arabesque: {aliases: [arabesk], parents: [world], near: [turkish pop, arabic classical], energy: 0.42, moods: [sad]}
mizrahi: {label: Mizrahi, parents: [pop], near: [arabic pop, laïko], energy: 0.64, moods: [passionate]}
