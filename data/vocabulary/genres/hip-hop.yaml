hip hop: {aliases: [rap, rapping, rapper, rappers, rap music], more: [hip hoppy, rappy], near: [r&b, trap, boom bap], energy: 0.7, moods: [confident, groovy], began: 1973, about: "Rhymes and beats, from street stories to boasts."}
old school hip hop: {aliases: [old school rap], parents: [hip hop], near: [electro, boom bap], energy: 0.7, moods: [playful, groovy]}
east coast hip hop: {label: East Coast hip hop, aliases: [east coast rap, east coast], parents: [hip hop], near: [boom bap, hardcore hip hop], energy: 0.7, moods: [confident, raw]}
west coast hip hop: {label: West Coast hip hop, aliases: [west coast rap, west coast], parents: [hip hop], near: [g-funk, gangsta rap], energy: 0.7, moods: [groovy, confident]}
southern hip hop: {label: Southern hip hop, aliases: [southern rap, atl hip hop], parents: [hip hop], near: [trap, crunk], energy: 0.75, moods: [confident]}
midwest hip hop: {label: Midwest hip hop, aliases: [midwest rap], parents: [hip hop], near: [chipmunk soul, drill], energy: 0.7, moods: [confident]}
boom bap: {parents: [hip hop], near: [east coast hip hop, jazz rap], energy: 0.65, moods: [groovy, raw], about: "Dusty samples, hard snares and dense rhymes."}
gangsta rap: {aliases: [gangster rap], parents: [hip hop], near: [g-funk, hardcore hip hop], energy: 0.72, moods: [confident, dark]}
g-funk: {label: G-funk, parents: [west coast hip hop], near: [p-funk, gangsta rap], energy: 0.6, moods: [groovy, sunny]}
hardcore hip hop: {aliases: [hardcore rap], parents: [hip hop], near: [gangsta rap, boom bap], energy: 0.82, moods: [aggressive, raw]}
mafioso rap: {aliases: [coke rap], parents: [east coast hip hop], near: [gangsta rap, boom bap], energy: 0.65, moods: [cinematic]}
conscious hip hop: {aliases: [conscious rap], parents: [hip hop], near: [political hip hop, jazz rap], energy: 0.6, moods: [reflective], about: Thoughtful rhymes about society and the self.}
political hip hop: {aliases: [political rap], parents: [hip hop], near: [conscious hip hop, hardcore hip hop], energy: 0.78, moods: [rebellious]}
alternative hip hop: {aliases: [alternative rap, alt rap, indie rap], parents: [hip hop], near: [jazz rap, abstract hip hop], energy: 0.6, moods: [quirky, groovy]}
underground hip hop: {aliases: [underground rap, backpack rap], parents: [hip hop], near: [abstract hip hop, boom bap], energy: 0.6, moods: [raw]}
abstract hip hop: {aliases: [art rap], parents: [hip hop], near: [experimental hip hop, drumless], energy: 0.5, moods: [complex, quirky]}
experimental hip hop: {aliases: [experimental rap], parents: [hip hop, experimental], near: [industrial hip hop, abstract hip hop], energy: 0.7, moods: [quirky, noisy]}
industrial hip hop: {parents: [hip hop, industrial], near: [experimental hip hop, trap metal], energy: 0.9, moods: [aggressive, noisy]}
jazz rap: {aliases: [jazz hip hop], parents: [hip hop], near: [boom bap, neo soul], energy: 0.5, moods: [mellow, groovy], about: Easy rhymes over upright bass and horn loops.}
instrumental hip hop: {aliases: [beat tape, hip hop beats], parents: [hip hop], near: [lo-fi hip hop, trip hop], energy: 0.45, vocals: none, moods: [groovy, mellow]}
lo-fi hip hop: {aliases: [lofi beats, chillhop, jazzhop, study beats, chill beats], parents: [instrumental hip hop, lo-fi], near: [downtempo, jazz rap], energy: 0.28, vocals: none, moods: [mellow, nostalgic], about: Soft looping beats for the desk lamp hours.}
trap: {aliases: [trap music, trap rap], more: [trappy], parents: [hip hop], near: [drill, southern hip hop], energy: 0.75, moods: [confident, dark], began: 1998, about: "Booming bass, rattling hi-hats and flexing."}
drill: {parents: [hip hop], near: [trap, uk drill], energy: 0.8, moods: [dark, aggressive]}
chicago drill: {label: Chicago drill, parents: [drill], near: [trap, gangsta rap], energy: 0.75, moods: [dark, aggressive]}
uk drill: {label: UK drill, parents: [drill, uk hip hop], near: [grime, road rap], energy: 0.78, moods: [dark, tense]}
new york drill: {label: New York drill, aliases: [brooklyn drill, ny drill], parents: [drill], near: [uk drill, jersey club], energy: 0.82, moods: [aggressive]}
grime: {parents: [uk hip hop], near: [uk garage, uk drill], energy: 0.85, moods: [aggressive, confident]}
uk hip hop: {label: UK hip hop, aliases: [uk rap, british rap, british hip hop], parents: [hip hop], near: [grime, uk drill], energy: 0.65, moods: [confident]}
road rap: {parents: [uk hip hop], near: [uk drill, gangsta rap], energy: 0.7, moods: [dark]}
french hip hop: {label: French hip hop, aliases: [french rap, rap français], parents: [hip hop], near: [afro trap, boom bap], energy: 0.68, moods: [confident]}
german hip hop: {label: German hip hop, aliases: [deutschrap, german rap], parents: [hip hop], near: [trap, gangsta rap], energy: 0.7, moods: [confident]}
pop rap: {parents: [hip hop], near: [contemporary r&b, melodic rap], energy: 0.7, moods: [confident, danceable]}
melodic rap: {aliases: [mumble rap], parents: [hip hop], near: [trap, emo rap], energy: 0.6, moods: [melancholic]}
emo rap: {aliases: [sad rap, soundcloud rap], parents: [hip hop], near: [cloud rap, emo], energy: 0.55, moods: [sad]}
cloud rap: {parents: [hip hop], near: [emo rap, plugg], energy: 0.5, moods: [dreamy]}
plugg: {aliases: [pluggnb], parents: [trap], near: [cloud rap, rage rap], energy: 0.55, moods: [dreamy]}
rage rap: {aliases: [rage beats], parents: [trap], near: [hyperpop, trap metal], energy: 0.9, moods: [energetic]}
trap metal: {parents: [trap], near: [nu metal, horrorcore], energy: 0.95, moods: [aggressive]}
horrorcore: {parents: [hip hop], near: [memphis rap, hardcore hip hop], energy: 0.75, moods: [dark, eerie]}
memphis rap: {label: Memphis rap, parents: [southern hip hop], near: [phonk, horrorcore], energy: 0.68, moods: [dark, hypnotic]}
phonk: {aliases: [drift phonk], parents: [hip hop], near: [memphis rap, trap], energy: 0.8, moods: [dark, aggressive]}
crunk: {parents: [southern hip hop], near: [trap, snap], energy: 0.9, moods: [aggressive, energetic]}
snap: {parents: [southern hip hop], near: [crunk, pop rap], energy: 0.65, moods: [danceable]}
bounce: {aliases: [new orleans bounce], parents: [southern hip hop], near: [miami bass, jersey club], energy: 0.88, moods: [danceable]}
miami bass: {label: Miami bass, parents: [hip hop], near: [electro, bounce], energy: 0.85, moods: [danceable]}
chopped and screwed: {parents: [southern hip hop], near: [cloud rap, memphis rap], energy: 0.35, moods: [hypnotic, slow]}
hyphy: {parents: [west coast hip hop], near: [crunk, g-funk], energy: 0.85, moods: [playful]}
chipmunk soul: {parents: [hip hop], near: [boom bap, soul], energy: 0.62, moods: [warm]}
drumless: {parents: [hip hop], near: [abstract hip hop, boom bap], energy: 0.35, moods: [sparse]}
turntablism: {parents: [hip hop], near: [instrumental hip hop, plunderphonics], energy: 0.65, vocals: none, moods: [groovy]}
comedy rap: {aliases: [comedy hip hop], parents: [hip hop, comedy], near: [nerdcore, novelty], energy: 0.65, moods: [funny]}
nerdcore: {parents: [hip hop], near: [comedy rap, chiptune], energy: 0.68, moods: [quirky]}
christian hip hop: {label: Christian hip hop, aliases: [christian rap], parents: [hip hop, christian], near: [conscious hip hop, gospel], energy: 0.68, moods: [hopeful]}
country rap: {aliases: [country trap], parents: [hip hop], near: [bro-country, trap], energy: 0.68, moods: [confident]}
spoken word: {aliases: [poetry], near: [jazz poetry, conscious hip hop], energy: 0.3, moods: [reflective], began: 1900}
golden age hip hop: {aliases: [golden era hip hop, golden age rap], parents: [hip hop], near: [boom bap, east coast hip hop, old school hip hop], energy: 0.65, moods: [groovy, confident], about: "Late-1980s and early-1990s rap: dense funk samples, scratching and fast-evolving rhymes."}
dirty south: {label: Dirty South, parents: [southern hip hop], near: [crunk, memphis rap], energy: 0.72, moods: [confident, groovy]}
