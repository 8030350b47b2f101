electronic: {aliases: [electronica, electronic music], more: [electronicky], near: [dance, synth-pop, idm], energy: 0.65, moods: [hypnotic, danceable], about: "Synthesizers, samplers and machine rhythms."}
dance: {aliases: [dance music, club music], near: [edm, house, dance-pop], energy: 0.82, moods: [danceable, energetic], about: Beats made to fill a floor.}
edm: {label: EDM, aliases: [electronic dance music, pop edm], parents: [electronic, dance], near: [electro house, big room, future bass], energy: 0.88, moods: [euphoric, energetic], began: 1985, about: Festival builds and huge drops.}
house: {aliases: [house music], more: [housey, housier], parents: [electronic, dance], near: [deep house, disco, techno], energy: 0.76, moods: [danceable, groovy], began: 1982, about: "A steady kick, warm chords and a happy club."}
deep house: {parents: [house], near: [tech house, lo-fi house], energy: 0.6, moods: [groovy, nocturnal], about: Mellow chords and rolling bass for late hours.}
tech house: {parents: [house], near: [techno, minimal techno], energy: 0.78, moods: [groovy, hypnotic]}
progressive house: {aliases: [prog house], parents: [house], near: [progressive trance, melodic house], energy: 0.74, moods: [euphoric, hypnotic]}
melodic house: {parents: [house], near: [melodic techno, organic house], energy: 0.64, moods: [dreamy]}
organic house: {parents: [house], near: [downtempo, deep house], energy: 0.52, moods: [hypnotic, warm]}
electro house: {aliases: [complextro], parents: [house, edm], near: [big room, french house], energy: 0.88, moods: [energetic]}
big room: {aliases: [big room house], parents: [house, edm], near: [electro house, hardstyle], energy: 0.92, moods: [anthemic]}
french house: {label: French house, aliases: [french touch, filter house], parents: [house], near: [nu-disco, electro house], energy: 0.76, moods: [groovy, euphoric]}
acid house: {more: [acidy], parents: [house], near: [acid techno, chicago house], energy: 0.78, moods: [hypnotic]}
chicago house: {label: Chicago house, aliases: [classic house], parents: [house], near: [acid house, garage house], energy: 0.75, moods: [groovy]}
garage house: {aliases: [soulful house], parents: [house], near: [uk garage, disco], energy: 0.74, moods: [uplifting]}
piano house: {aliases: [diva house, italo house, vocal house], parents: [house], near: [garage house, eurodance], energy: 0.8, moods: [euphoric]}
funky house: {aliases: [disco house], parents: [house], near: [french house, nu-disco], energy: 0.78, moods: [groovy]}
tropical house: {parents: [house, edm], near: [dance-pop, balearic], energy: 0.6, moods: [sunny]}
future house: {aliases: [slap house], parents: [house, edm], near: [bass house, deep house], energy: 0.8, moods: [danceable]}
bass house: {parents: [house], near: [bassline house, electro house], energy: 0.86, moods: [energetic]}
lo-fi house: {aliases: [outsider house], parents: [house], near: [deep house, vaporwave], energy: 0.58, vocals: none, moods: [nostalgic]}
microhouse: {parents: [house], near: [minimal techno, glitch], energy: 0.55, vocals: none, moods: [hypnotic]}
tribal house: {parents: [house], near: [afro house, tech house], energy: 0.78, moods: [hypnotic]}
ghetto house: {parents: [house], near: [footwork, ghettotech], energy: 0.86, moods: [raw]}
hip house: {parents: [house], near: [old school hip hop, eurodance], energy: 0.8, moods: [danceable]}
hard house: {parents: [house], near: [hard trance, hardstyle], energy: 0.92, moods: [energetic]}
ballroom: {aliases: [vogue], parents: [house], near: [jersey club, garage house], energy: 0.84, moods: [confident]}
techno: {more: [technoish], parents: [electronic, dance], near: [house, minimal techno, electro], energy: 0.82, vocals: none, moods: [hypnotic, dark], began: 1981, about: Relentless machine pulse in a dark warehouse.}
detroit techno: {label: Detroit techno, parents: [techno], near: [electro, chicago house], energy: 0.76, vocals: none, moods: [hypnotic]}
minimal techno: {parents: [techno], near: [microhouse, dub techno], energy: 0.65, vocals: none, moods: [hypnotic, sparse]}
dub techno: {parents: [techno], near: [ambient techno, dub], energy: 0.48, vocals: none, moods: [hypnotic, atmospheric]}
acid techno: {parents: [techno], near: [acid house, hard techno], energy: 0.88, vocals: none, moods: [hypnotic]}
hard techno: {aliases: [schranz], parents: [techno], near: [industrial techno, gabber], energy: 0.95, vocals: none, moods: [aggressive]}
industrial techno: {parents: [techno, industrial], near: [hard techno, ebm], energy: 0.9, vocals: none, moods: [dark, aggressive]}
melodic techno: {parents: [techno], near: [melodic house, progressive house], energy: 0.72, vocals: none, moods: [atmospheric]}
ambient techno: {parents: [techno], near: [idm, ambient house], energy: 0.45, vocals: none, moods: [atmospheric, hypnotic]}
trance: {more: [trancey], parents: [electronic, dance], near: [progressive house, psytrance], energy: 0.85, moods: [euphoric, hypnotic], began: 1988, about: Long builds and soaring melodies at sunrise.}
progressive trance: {parents: [trance], near: [progressive house, uplifting trance], energy: 0.78, moods: [hypnotic]}
uplifting trance: {parents: [trance], near: [vocal trance, hard trance], energy: 0.88, moods: [euphoric]}
vocal trance: {parents: [trance], near: [uplifting trance, eurodance], energy: 0.82, moods: [euphoric]}
hard trance: {parents: [trance], near: [hardstyle, hard house], energy: 0.92, moods: [energetic]}
psytrance: {aliases: [psychedelic trance], parents: [trance], near: [goa trance, psybient], energy: 0.9, vocals: none, moods: [psychedelic]}
goa trance: {label: Goa trance, parents: [trance], near: [psytrance, acid techno], energy: 0.86, vocals: none, moods: [psychedelic]}
drum and bass: {aliases: [dnb, d&b, drum n bass, drum & bass], parents: [electronic, dance], near: [jungle, liquid funk], energy: 0.9, moods: [fast, energetic], began: 1991, about: Racing breakbeats over deep bass.}
liquid funk: {aliases: [liquid dnb, liquid drum and bass], parents: [drum and bass], near: [atmospheric drum and bass, jungle], energy: 0.72, moods: [smooth]}
atmospheric drum and bass: {parents: [drum and bass], near: [liquid funk, ambient techno], energy: 0.65, vocals: none, moods: [atmospheric]}
neurofunk: {parents: [drum and bass], near: [techstep, brostep], energy: 0.95, vocals: none, moods: [dark]}
techstep: {parents: [drum and bass], near: [neurofunk, jungle], energy: 0.9, vocals: none, moods: [dark]}
darkstep: {parents: [drum and bass], near: [techstep, neurofunk], energy: 0.9, moods: [dark]}
jump-up: {parents: [drum and bass], near: [jungle, brostep], energy: 0.95, moods: [energetic]}
jungle: {aliases: [ragga jungle], more: [jungly], parents: [electronic, dance], near: [drum and bass, breakbeat hardcore], energy: 0.88, moods: [fast, raw]}
breakbeat: {aliases: [breaks, breakbeats], parents: [electronic, dance], near: [big beat, jungle], energy: 0.8, moods: [groovy]}
breakbeat hardcore: {aliases: [rave], more: [ravey], parents: [breakbeat], near: [jungle, happy hardcore], energy: 0.9, moods: [euphoric]}
big beat: {parents: [breakbeat], near: [electronic rock, trip hop], energy: 0.86, moods: [energetic]}
breakcore: {parents: [electronic], near: [drill and bass, digital hardcore], energy: 0.98, vocals: none, moods: [noisy, fast]}
drill and bass: {parents: [idm], near: [breakcore, jungle], energy: 0.88, vocals: none, moods: [complex]}
dubstep: {more: [wobbly, dubsteppy], parents: [electronic], near: [uk bass, brostep], energy: 0.78, moods: [dark, heavy], began: 2000, about: Half-time drums and chest-rattling bass.}
brostep: {parents: [dubstep, edm], near: [riddim, electro house], energy: 0.95, moods: [aggressive]}
riddim: {parents: [dubstep], near: [brostep, edm trap], energy: 0.92, vocals: none, moods: [heavy]}
melodic dubstep: {aliases: [chillstep], parents: [dubstep, edm], near: [future bass, brostep], energy: 0.75, moods: [euphoric]}
post-dubstep: {parents: [electronic], near: [future garage, alternative r&b], energy: 0.45, moods: [nocturnal]}
uk garage: {label: UK garage, aliases: [ukg, garage], parents: [electronic, dance], near: [2-step, grime], energy: 0.76, moods: [groovy], began: 1993}
2-step: {aliases: [two step], parents: [uk garage], near: [future garage, contemporary r&b], energy: 0.72, moods: [groovy]}
speed garage: {parents: [uk garage], near: [bassline house, garage house], energy: 0.82, moods: [danceable]}
bassline house: {aliases: [uk bassline], parents: [uk garage], near: [speed garage, bass house], energy: 0.86, moods: [energetic]}
future garage: {parents: [electronic], near: [post-dubstep, 2-step], energy: 0.45, moods: [nocturnal, melancholic]}
uk bass: {label: UK bass, aliases: [bass music], parents: [electronic], near: [dubstep, uk funky], energy: 0.72, moods: [dark]}
uk funky: {label: UK funky, parents: [electronic, dance], near: [uk garage, afro house], energy: 0.76, moods: [danceable]}
future bass: {parents: [edm], near: [melodic dubstep, edm trap], energy: 0.76, moods: [euphoric]}
edm trap: {label: EDM trap, aliases: [festival trap, trap edm], parents: [edm], near: [future bass, brostep], energy: 0.88, moods: [energetic]}
moombahton: {parents: [edm], near: [reggaeton, electro house], energy: 0.8, moods: [danceable]}
footwork: {aliases: [juke], parents: [electronic, dance], near: [ghetto house, jungle], energy: 0.86, moods: [fast, hypnotic]}
jersey club: {label: Jersey club, parents: [electronic, dance], near: [baltimore club, footwork], energy: 0.86, moods: [danceable]}
baltimore club: {label: Baltimore club, parents: [electronic, dance], near: [jersey club, miami bass], energy: 0.86, moods: [danceable]}
ghettotech: {parents: [electronic, dance], near: [electro, ghetto house], energy: 0.9, moods: [fast]}
deconstructed club: {parents: [electronic, experimental], near: [uk bass, hyperpop], energy: 0.78, moods: [noisy, tense]}
hardcore techno: {parents: [electronic, dance], near: [gabber, hardstyle], energy: 0.98, moods: [aggressive]}
gabber: {parents: [hardcore techno], near: [hardstyle, speedcore], energy: 0.99, moods: [aggressive]}
speedcore: {parents: [hardcore techno], near: [gabber, breakcore], energy: 0.99, moods: [fast, noisy]}
happy hardcore: {aliases: [uk hardcore], parents: [hardcore techno], near: [eurodance, breakbeat hardcore], energy: 0.96, moods: [euphoric]}
hardstyle: {parents: [electronic, dance], near: [gabber, hard trance], energy: 0.96, moods: [euphoric, aggressive]}
nightcore: {parents: [electronic], near: [happy hardcore, hyperpop], energy: 0.92, moods: [fast]}
eurodance: {label: Eurodance, parents: [electronic, dance], near: [europop, trance], energy: 0.86, moods: [euphoric]}
italo dance: {label: Italo dance, parents: [eurodance], near: [italo disco], energy: 0.85, moods: [danceable, euphoric]}
eurobeat: {label: Eurobeat, parents: [electronic, dance], near: [hi-nrg, italo disco], energy: 0.94, moods: [fast]}
hi-nrg: {label: hi-NRG, parents: [electronic, dance], near: [italo disco, disco], energy: 0.85, moods: [euphoric]}
italo disco: {label: Italo disco, aliases: [italo], parents: [disco, electronic], near: [hi-nrg, synth-pop], energy: 0.74, moods: [danceable, nostalgic], began: 1977, faded: 1989, living: yes}
euro disco: {label: Euro disco, parents: [disco], near: [italo disco, europop], energy: 0.76, moods: [danceable]}
space disco: {aliases: [cosmic disco], parents: [disco, electronic], near: [nu-disco, italo disco], energy: 0.7, moods: [hypnotic]}
nu-disco: {parents: [disco, electronic], near: [french house, boogie], energy: 0.72, moods: [groovy], began: 1995}
freestyle: {aliases: [latin freestyle], parents: [electronic, dance], near: [electro, dance-pop], energy: 0.78, moods: [danceable]}
electro: {parents: [electronic], near: [detroit techno, old school hip hop], energy: 0.74, moods: [groovy]}
electroclash: {parents: [electronic], near: [synth punk, electro house], energy: 0.78, moods: [confident]}
electro swing: {parents: [electronic], near: [swing, nu jazz], energy: 0.78, moods: [playful], began: 1995}
idm: {label: IDM, aliases: [intelligent dance music, braindance], parents: [electronic], near: [glitch, ambient techno], energy: 0.52, vocals: none, moods: [complex, atmospheric], about: Intricate electronic music for headphones.}
glitch: {more: [glitchy, glitchier], parents: [electronic, experimental], near: [idm, microhouse], energy: 0.42, vocals: none, moods: [quirky]}
glitch hop: {parents: [electronic], near: [wonky, instrumental hip hop], energy: 0.65, vocals: none, moods: [groovy]}
wonky: {parents: [electronic], near: [glitch hop, uk bass], energy: 0.62, vocals: none, moods: [quirky]}
downtempo: {parents: [electronic], near: [trip hop, chillout], energy: 0.35, moods: [mellow, atmospheric], about: "Slow, warm beats for unwinding."}
chillout: {parents: [electronic], near: [downtempo, balearic], energy: 0.28, moods: [mellow, calm]}
trip hop: {aliases: [bristol sound], more: [trip hoppy], parents: [downtempo], near: [instrumental hip hop, dub], energy: 0.4, moods: [nocturnal, melancholic], began: 1988, about: Smoky slow breakbeats and haunted voices.}
balearic: {label: Balearic, aliases: [balearic beat], parents: [electronic], near: [chillout, deep house], energy: 0.45, moods: [sunny]}
psybient: {aliases: [psychill], parents: [downtempo], near: [psytrance, ambient dub], energy: 0.4, vocals: none, moods: [psychedelic]}
chillwave: {aliases: [glo-fi], parents: [electronic], near: [dream pop, hypnagogic pop], energy: 0.42, moods: [dreamy, nostalgic], began: 2007}
synthwave: {aliases: [retrowave, outrun], more: [synthwavey], parents: [electronic], near: [synth-pop, italo disco], energy: 0.65, moods: [nocturnal, nostalgic], began: 2003, about: "Neon, sports cars and an imagined 1985."}
darksynth: {parents: [synthwave], near: [ebm, horror score], energy: 0.85, vocals: none, moods: [dark]}
vaporwave: {aliases: [mallsoft], parents: [electronic], near: [future funk, plunderphonics], energy: 0.3, moods: [nostalgic, dreamy], began: 2009}
future funk: {parents: [electronic], near: [vaporwave, city pop], energy: 0.75, moods: [groovy]}
indietronica: {aliases: [indie electronic], parents: [electronic, indie], near: [synth-pop, alternative dance], energy: 0.58, moods: [bittersweet]}
folktronica: {parents: [electronic], near: [indie folk, glitch pop], energy: 0.4, moods: [warm]}
chiptune: {aliases: [8 bit, chip music], parents: [electronic], near: [video game music, synthwave], energy: 0.78, vocals: none, moods: [playful]}
witch house: {parents: [electronic], near: [darkwave, cloud rap], energy: 0.5, moods: [eerie]}
darkwave: {parents: [goth], near: [coldwave, gothic rock, synth-pop], energy: 0.55, moods: [dark, nocturnal]}
coldwave: {parents: [post-punk], near: [darkwave, minimal wave], energy: 0.55, moods: [dark, lonely]}
minimal wave: {aliases: [minimal synth], parents: [electronic], near: [coldwave, synth-pop], energy: 0.52, moods: [sparse]}
ethereal wave: {parents: [darkwave], near: [dream pop, neoclassical darkwave], energy: 0.35, moods: [ethereal]}
neoclassical darkwave: {parents: [darkwave], near: [ethereal wave, neofolk], energy: 0.3, moods: [ethereal, dark]}
industrial: {aliases: [post-industrial], more: [industrial tinged], near: [ebm, industrial rock, noise], energy: 0.8, moods: [dark, aggressive], about: "Clanking machines, distortion and menace."}
ebm: {label: EBM, aliases: [electronic body music], parents: [industrial, electronic], near: [electro-industrial, new beat], energy: 0.82, moods: [dark, danceable]}
electro-industrial: {aliases: [aggrotech, dark electro], parents: [industrial, electronic], near: [ebm, futurepop], energy: 0.82, moods: [dark]}
futurepop: {parents: [electronic], near: [ebm, trance], energy: 0.78, moods: [anthemic]}
new beat: {parents: [electronic, dance], near: [ebm, acid house], energy: 0.68, moods: [dark]}
progressive electronic: {parents: [electronic], near: [berlin school, space ambient], energy: 0.4, vocals: none, moods: [hypnotic]}
berlin school: {label: Berlin school, parents: [progressive electronic], near: [krautrock, space ambient], energy: 0.38, vocals: none, moods: [hypnotic]}
martial industrial: {parents: [industrial], near: [neofolk], energy: 0.6, moods: [dark, epic]}
bloghouse: {parents: [electronic], near: [electro house, french house, new rave], energy: 0.82, moods: [danceable, noisy]}
dream trance: {aliases: [dream house], parents: [trance], near: [balearic], energy: 0.68, moods: [dreamy, euphoric]}
