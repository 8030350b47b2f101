world: {aliases: [world music, global music, international music], near: [folk, afrobeat, worldbeat], energy: 0.52, moods: [warm, hypnotic], about: Traditional and popular styles from around the globe.}
worldbeat: {aliases: [world fusion, global fusion], parents: [world], near: [afropop, fourth world], energy: 0.6, moods: [groovy]}
afrobeat: {label: Afrobeat, parents: [world], near: [afro-funk, highlife], energy: 0.72, moods: [groovy, hypnotic], about: "Long, horn-driven grooves with a political edge."}
afrobeats: {label: Afrobeats, aliases: [afrofusion, naija pop], near: [afropop, amapiano, dancehall], energy: 0.62, moods: [danceable, sunny], began: 2000, about: "Lilting, melodic party pop from Lagos and Accra."}
afropop: {label: Afropop, aliases: [african pop], parents: [world], near: [afrobeats, highlife], energy: 0.62, moods: [sunny]}
afroswing: {label: Afroswing, near: [afrobeats, uk hip hop], energy: 0.62, moods: [groovy]}
afro trap: {label: Afro trap, parents: [hip hop], near: [afrobeats, french hip hop], energy: 0.76, moods: [danceable]}
alté: {near: [afrobeats, alternative r&b], energy: 0.5, moods: [mellow]}
afro-funk: {label: Afro-funk, parents: [funk, world], near: [afrobeat, afro-rock], energy: 0.74, moods: [groovy]}
afro-rock: {label: Afro-rock, parents: [rock, world], near: [afro-funk, zamrock], energy: 0.7, moods: [groovy]}
afro-jazz: {label: Afro-jazz, aliases: [african jazz], parents: [jazz, world], near: [cape jazz, afrobeat], energy: 0.55, moods: [groovy]}
afro-soul: {label: Afro-soul, parents: [soul], near: [afropop, neo soul], energy: 0.45, moods: [warm]}
afro house: {label: Afro house, aliases: [afro tech], parents: [house], near: [amapiano, tribal house], energy: 0.72, moods: [hypnotic]}
amapiano: {parents: [house], near: [afro house, kwaito], energy: 0.6, moods: [groovy, hypnotic], began: 2012, about: Log drums and airy chords from South Africa.}
gqom: {parents: [electronic, dance], near: [afro house, uk bass], energy: 0.8, moods: [dark]}
kwaito: {parents: [dance], near: [amapiano, hip house], energy: 0.6, moods: [groovy]}
highlife: {parents: [world], near: [palm-wine, afrobeat], energy: 0.6, moods: [sunny]}
hiplife: {parents: [hip hop], near: [highlife, afrobeats], energy: 0.68, moods: [danceable]}
palm-wine: {parents: [world], near: [highlife, calypso], energy: 0.4, moods: [mellow]}
jùjú: {parents: [world], near: [fuji, highlife], energy: 0.62, moods: [hypnotic]}
fuji: {parents: [world], near: [jùjú, afrobeat], energy: 0.74, moods: [hypnotic]}
mbalax: {parents: [world], near: [afropop, mande music], energy: 0.76, moods: [danceable]}
mande music: {label: Mande music, aliases: [griot, mande, manding], parents: [world], near: [wassoulou, desert blues], energy: 0.38, moods: [hypnotic, warm]}
wassoulou: {label: Wassoulou, parents: [world], near: [mande music, desert blues], energy: 0.56, moods: [hypnotic]}
desert blues: {aliases: [tishoumaren, tuareg, tuareg rock], parents: [world], near: [blues rock, gnawa], energy: 0.56, moods: [hypnotic]}
gnawa: {label: Gnawa, parents: [world], near: [desert blues, sufi music], energy: 0.56, moods: [hypnotic, spiritual]}
raï: {parents: [world], near: [chaabi, arabic pop], energy: 0.66, moods: [passionate]}
chaabi: {aliases: [shaabi], parents: [world], near: [raï, mahraganat], energy: 0.66, moods: [danceable]}
soukous: {aliases: [ndombolo], parents: [world], near: [congolese rumba, benga], energy: 0.78, moods: [sunny, danceable]}
congolese rumba: {label: Congolese rumba, aliases: [rumba congolaise], parents: [world], near: [soukous, son cubano], energy: 0.54, moods: [warm]}
makossa: {parents: [world], near: [soukous, afro-funk], energy: 0.72, moods: [groovy]}
bikutsi: {parents: [world], near: [makossa], energy: 0.8, moods: [danceable]}
coupé-décalé: {parents: [dance], near: [soukous, afrobeats], energy: 0.86, moods: [danceable]}
benga: {parents: [world], near: [soukous, highlife], energy: 0.7, moods: [sunny]}
taarab: {parents: [world], near: [arabic classical, bongo flava], energy: 0.44, moods: [lush]}
bongo flava: {near: [afrobeats, taarab], energy: 0.6, moods: [romantic]}
singeli: {parents: [electronic, dance], near: [footwork, gqom], energy: 0.98, moods: [fast]}
ethio-jazz: {label: Ethio-jazz, aliases: [ethiopian jazz], parents: [jazz, world], near: [afro-jazz, tizita], energy: 0.48, moods: [hypnotic, nocturnal]}
tizita: {parents: [world], near: [ethio-jazz, blues], energy: 0.28, moods: [nostalgic]}
mbaqanga: {aliases: [township jive], parents: [world], near: [isicathamiya, cape jazz], energy: 0.68, moods: [sunny]}
isicathamiya: {aliases: [mbube], parents: [world, a cappella], near: [mbaqanga, gospel], energy: 0.28, moods: [warm]}
cape jazz: {label: Cape jazz, aliases: [township jazz, south african jazz, marabi], parents: [jazz], near: [afro-jazz, mbaqanga], energy: 0.48, moods: [warm]}
maskandi: {parents: [world], near: [mbaqanga, folk], energy: 0.6, moods: [hypnotic]}
chimurenga: {aliases: [mbira], parents: [world], near: [mbaqanga, benga], energy: 0.56, moods: [hypnotic]}
zamrock: {label: Zamrock, parents: [afro-rock], near: [garage psych, heavy psych], energy: 0.68, moods: [psychedelic], began: 1970, faded: 1982}
morna: {parents: [world], near: [fado, coladeira], energy: 0.26, moods: [melancholic]}
coladeira: {parents: [world], near: [morna, funaná], energy: 0.56, moods: [warm]}
funaná: {parents: [world], near: [coladeira, semba], energy: 0.84, moods: [fast]}
kizomba: {parents: [world], near: [zouk, semba], energy: 0.46, moods: [sensual]}
semba: {parents: [world], near: [kizomba, samba], energy: 0.64, moods: [danceable]}
kuduro: {aliases: [batida], parents: [electronic, dance], near: [baile funk, afro house], energy: 0.9, moods: [energetic]}
