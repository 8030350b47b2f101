latin: {label: Latin, aliases: [latin music, latino, latina, musica latina], more: [latin tinged, latin flavored, latin flavoured], near: [latin pop, salsa, reggaeton], energy: 0.68, moods: [danceable, passionate], about: Rhythms and romance from Latin America.}
latin pop: {label: Latin pop, aliases: [pop latino], parents: [latin, pop], near: [reggaeton, bachata], energy: 0.68, moods: [danceable, romantic]}
latin rock: {label: Latin rock, aliases: [rock en español, rock nacional], parents: [latin, rock], near: [latin alternative, chicano rock], energy: 0.7, moods: [passionate]}
latin alternative: {label: Latin alternative, aliases: [latin indie], parents: [latin, alternative], near: [latin rock, digital cumbia], energy: 0.6, moods: [quirky]}
chicano rock: {label: Chicano rock, parents: [latin rock], near: [tejano, rock and roll], energy: 0.65, moods: [groovy]}
latin soul: {label: Latin soul, aliases: [chicano soul], parents: [latin, soul], near: [boogaloo, latin jazz], energy: 0.58, moods: [groovy]}
latin hip hop: {label: Latin hip hop, aliases: [latin rap], parents: [latin, hip hop], near: [latin trap, reggaeton], energy: 0.7, moods: [confident]}
latin trap: {label: Latin trap, aliases: [trap latino], parents: [latin, trap], near: [reggaeton, latin hip hop], energy: 0.7, moods: [confident]}
latin ballad: {label: Latin ballad, aliases: [balada], parents: [latin pop], near: [bolero, adult contemporary], energy: 0.35, moods: [romantic]}
reggaeton: {aliases: [urbano, urbano latino, perreo], parents: [latin], near: [dembow, latin trap, dancehall], energy: 0.78, moods: [danceable, sensual], began: 1992, about: The dembow beat and close dancing.}
neoperreo: {parents: [reggaeton], near: [deconstructed club, dembow], energy: 0.8, moods: [danceable, dark]}
dembow: {parents: [latin], near: [reggaeton, dancehall], energy: 0.88, moods: [danceable]}
salsa: {aliases: [salsa dura], parents: [latin], near: [son cubano, mambo, timba], energy: 0.78, moods: [danceable, passionate], about: "Blazing horns, congas and spinning partners."}
salsa romántica: {parents: [salsa], near: [bachata, bolero], energy: 0.65, moods: [romantic]}
timba: {parents: [salsa], near: [son cubano, afro-cuban jazz], energy: 0.84, moods: [danceable]}
son cubano: {aliases: [cuban son, son montuno], parents: [latin], near: [salsa, bolero], energy: 0.55, moods: [warm, groovy]}
mambo: {parents: [latin], near: [cha-cha-chá, salsa], energy: 0.78, moods: [danceable], began: 1938, faded: 1962, living: yes}
cha-cha-chá: {aliases: [cha cha], parents: [latin], near: [mambo, danzón], energy: 0.62, moods: [playful]}
danzón: {parents: [latin], near: [cha-cha-chá, bolero], energy: 0.4, moods: [romantic]}
rumba: {aliases: [guaguancó], parents: [latin], near: [son cubano, afro-cuban jazz], energy: 0.7, moods: [hypnotic]}
boogaloo: {parents: [latin], near: [latin soul, mambo], energy: 0.75, moods: [groovy], began: 1963, faded: 1972, living: yes}
bolero: {aliases: [boleros], parents: [latin], near: [trova, ranchera], energy: 0.28, moods: [romantic]}
trova: {aliases: [nueva trova], parents: [latin], near: [bolero, nueva canción], energy: 0.3, moods: [tender]}
nueva canción: {parents: [latin, folk], near: [trova, andean music], energy: 0.32, moods: [passionate]}
latin folk: {label: Latin folk, parents: [latin, folk], near: [nueva canción, son jarocho], energy: 0.38, moods: [warm]}
bachata: {parents: [latin], near: [merengue, bolero], energy: 0.56, moods: [romantic, sensual]}
merengue: {parents: [latin], near: [bachata, salsa], energy: 0.88, moods: [danceable, fast]}
bomba: {parents: [latin], near: [plena, rumba], energy: 0.74, moods: [hypnotic]}
plena: {parents: [latin], near: [bomba, salsa], energy: 0.72, moods: [danceable]}
cumbia: {aliases: [cumbias], parents: [latin], near: [vallenato, chicha], energy: 0.64, moods: [danceable, sunny]}
chicha: {aliases: [peruvian cumbia, psychedelic cumbia], parents: [cumbia], near: [surf rock, digital cumbia], energy: 0.62, moods: [psychedelic]}
digital cumbia: {aliases: [nu cumbia, electrocumbia], parents: [cumbia, electronic], near: [chicha, downtempo], energy: 0.6, moods: [hypnotic]}
cumbia villera: {parents: [cumbia], near: [reggaeton, cuarteto], energy: 0.72, moods: [raw]}
cuarteto: {parents: [latin], near: [merengue, cumbia], energy: 0.82, moods: [danceable]}
vallenato: {parents: [latin], near: [cumbia, norteño], energy: 0.6, moods: [romantic]}
champeta: {parents: [latin], near: [soukous, cumbia], energy: 0.78, moods: [danceable]}
joropo: {parents: [latin folk], near: [son jarocho, vallenato], energy: 0.7, moods: [fast]}
andean music: {label: Andean music, aliases: [andean, huayno], parents: [latin folk], near: [nueva canción, chicha], energy: 0.42, moods: [nostalgic]}
afro-peruvian: {label: Afro-Peruvian, parents: [latin folk], near: [rumba, bolero], energy: 0.48, moods: [warm]}
tango: {aliases: [milonga], parents: [latin], near: [nuevo tango, bolero], energy: 0.5, moods: [passionate]}
nuevo tango: {parents: [tango], near: [chamber jazz, electrotango], energy: 0.5, vocals: none, moods: [passionate, tense]}
electrotango: {parents: [tango, electronic], near: [nuevo tango, downtempo], energy: 0.52, moods: [sensual]}
regional mexican: {label: regional Mexican, aliases: [musica mexicana, regional mexicano], parents: [latin], near: [banda, norteño, corrido], energy: 0.58, moods: [passionate]}
mariachi: {parents: [regional mexican], near: [ranchera, bolero], energy: 0.56, moods: [passionate]}
ranchera: {aliases: [rancheras], parents: [regional mexican], near: [mariachi, bolero], energy: 0.46, moods: [passionate]}
norteño: {parents: [regional mexican], near: [tejano, corrido], energy: 0.62, moods: [danceable]}
banda: {parents: [regional mexican], near: [norteño, ranchera], energy: 0.7, moods: [passionate]}
corrido: {aliases: [corridos], parents: [regional mexican], near: [norteño, corridos tumbados], energy: 0.54, moods: [confident]}
corridos tumbados: {aliases: [corrido tumbado], parents: [corrido], near: [sierreño, latin trap], energy: 0.58, moods: [confident]}
sierreño: {parents: [regional mexican], near: [corridos tumbados, norteño], energy: 0.46, moods: [melancholic]}
tejano: {label: Tejano, aliases: [tex-mex], parents: [regional mexican], near: [norteño, cumbia], energy: 0.64, moods: [danceable]}
grupera: {parents: [regional mexican], near: [cumbia, latin ballad], energy: 0.52, moods: [romantic]}
son jarocho: {parents: [latin folk], near: [mariachi, joropo], energy: 0.6, moods: [playful]}
bossa nova: {aliases: [bossa], parents: [latin], near: [samba, cool jazz, mpb], energy: 0.3, moods: [smooth, mellow], about: Soft guitar and murmured songs by the sea in Rio.}
samba: {aliases: [batucada], parents: [latin], near: [pagode, bossa nova], energy: 0.7, moods: [danceable, sunny]}
pagode: {parents: [samba], near: [mpb, axé], energy: 0.6, moods: [warm]}
samba rock: {aliases: [samba soul, samba funk], parents: [samba], near: [funk, mpb], energy: 0.66, moods: [groovy]}
samba jazz: {parents: [samba, jazz], near: [bossa nova, latin jazz], energy: 0.55, moods: [groovy]}
mpb: {label: MPB, aliases: [música popular brasileira], parents: [latin], near: [bossa nova, tropicália], energy: 0.44, moods: [warm]}
tropicália: {label: Tropicália, aliases: [tropicalismo], parents: [latin], near: [mpb, psychedelic pop], energy: 0.56, moods: [psychedelic, playful]}
choro: {parents: [latin], near: [samba, ragtime], energy: 0.52, vocals: none, moods: [playful]}
forró: {aliases: [baião], parents: [latin], near: [sertanejo, cumbia], energy: 0.7, moods: [danceable]}
sertanejo: {parents: [latin], near: [forró, country pop], energy: 0.6, moods: [romantic]}
axé: {aliases: [samba reggae], parents: [latin], near: [samba, soca], energy: 0.86, moods: [euphoric]}
baile funk: {aliases: [funk carioca, brazilian funk], parents: [latin], near: [miami bass, phonk], energy: 0.88, moods: [danceable, raw]}
manguebeat: {parents: [latin], near: [funk rock, rap rock], energy: 0.78, moods: [groovy]}
lambada: {parents: [latin], near: [zouk, forró], energy: 0.76, moods: [danceable]}
candombe: {parents: [latin], near: [latin folk, samba], energy: 0.6, moods: [groovy, hypnotic]}
