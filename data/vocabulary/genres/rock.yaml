rock: {aliases: [rock music], more: [rocky, rockier, rocking, rockish], near: [pop rock, blues rock, alternative rock], energy: 0.7, moods: [energetic, anthemic], about: "Guitars, drums and a singer, turned up loud."}
classic rock: {aliases: [album rock, dad rock], parents: [rock], near: [hard rock, blues rock, arena rock], energy: 0.7, moods: [anthemic, nostalgic], about: Big riffs and radio staples of the sixties and seventies.}
alternative: {aliases: [alt, alternative music], near: [alternative rock, indie, alt-pop], energy: 0.6, moods: [reflective, raw], began: 1978, about: Music from just outside the mainstream.}
indie: {aliases: [indie music, independent music], more: [indieish], near: [indie rock, indie pop, indie folk], energy: 0.55, moods: [bittersweet, quirky], began: 1978, about: Small-label bands and songwriters with a personal touch.}
alternative rock: {aliases: [alt rock, modern rock, permanent wave], parents: [rock, alternative], near: [indie rock, grunge, post-punk], energy: 0.7, moods: [raw, anthemic], began: 1978, about: "Restless guitar bands, loud choruses and outsider feelings."}
indie rock: {parents: [alternative rock, indie], near: [indie pop, post-punk revival, garage rock], energy: 0.65, moods: [raw, bittersweet], began: 1979, about: Scrappy guitar bands in small clubs.}
rock and roll: {aliases: [rock n roll, rock & roll], parents: [rock], near: [rockabilly, rhythm and blues, doo-wop], energy: 0.75, moods: [energetic, playful], began: 1948, faded: 1964, living: yes, about: "Jukeboxes, diners and fifties dance halls."}
rockabilly: {parents: [rock and roll], near: [psychobilly, honky tonk], energy: 0.75, moods: [playful, raw], began: 1952, faded: 1962, living: yes}
hard rock: {parents: [rock], near: [heavy metal, classic rock, blues rock], energy: 0.85, moods: [heavy, confident], about: Swaggering riffs and wailing solos.}
soft rock: {aliases: [mellow gold, lite rock], parents: [rock], near: [yacht rock, folk rock, adult contemporary], energy: 0.4, moods: [mellow, warm], about: Easy melodies for a sunlit seventies afternoon.}
yacht rock: {parents: [soft rock], near: [blue-eyed soul, city pop], energy: 0.45, moods: [smooth, sunny]}
pop rock: {parents: [rock, pop], near: [power pop, soft rock], energy: 0.65, moods: [anthemic, happy], about: Radio choruses with guitars behind them.}
arena rock: {aliases: [stadium rock, power ballads, power ballad], parents: [rock], near: [hard rock, glam metal], energy: 0.8, moods: [anthemic, triumphant]}
aor: {label: AOR, aliases: [adult oriented rock], parents: [rock], near: [arena rock, soft rock, yacht rock], energy: 0.68, moods: [anthemic, smooth]}
blues rock: {parents: [rock], near: [electric blues, hard rock, southern rock], energy: 0.7, moods: [raw, groovy]}
boogie rock: {parents: [blues rock], near: [southern rock, pub rock], energy: 0.75, moods: [groovy]}
southern rock: {parents: [rock], near: [country rock, blues rock], energy: 0.7, moods: [warm, confident]}
swamp rock: {parents: [roots rock], near: [southern rock, swamp blues], energy: 0.6, moods: [groovy, raw]}
roots rock: {parents: [rock], near: [americana, heartland rock], energy: 0.6, moods: [warm, raw]}
heartland rock: {parents: [rock], near: [roots rock, arena rock], energy: 0.7, moods: [anthemic, nostalgic]}
folk rock: {more: [folk rocky], parents: [rock, folk], near: [country rock, singer-songwriter], energy: 0.5, moods: [warm, reflective]}
psychedelic rock: {aliases: [psych rock], parents: [rock, psychedelia], near: [acid rock, space rock, neo-psychedelia], energy: 0.6, moods: [psychedelic, hypnotic], about: Swirling guitars and long inner journeys.}
psychedelia: {aliases: [psych], more: [psychy], near: [psychedelic rock, psychedelic pop], energy: 0.55, moods: [psychedelic]}
acid rock: {parents: [psychedelic rock], near: [heavy psych, blues rock], energy: 0.75, moods: [psychedelic, heavy]}
heavy psych: {parents: [psychedelic rock], near: [stoner rock, acid rock], energy: 0.75, moods: [heavy, psychedelic]}
neo-psychedelia: {aliases: [neo psych, neo psychedelic], parents: [psychedelia], near: [dream pop, psychedelic pop, psychedelic rock], energy: 0.55, moods: [psychedelic, dreamy]}
space rock: {parents: [rock], near: [psychedelic rock, krautrock], energy: 0.55, moods: [psychedelic, atmospheric]}
raga rock: {parents: [psychedelic rock], near: [folk rock, hindustani classical], energy: 0.55, moods: [hypnotic]}
progressive rock: {aliases: [prog, prog rock], more: [proggy, proggier], parents: [rock], near: [art rock, symphonic prog, progressive metal], energy: 0.6, moods: [complex, epic], about: "Long suites, odd metres and grand concepts."}
symphonic prog: {aliases: [symphonic rock], parents: [progressive rock], near: [neo-prog, art rock], energy: 0.6, moods: [epic, lush]}
neo-prog: {parents: [progressive rock], near: [symphonic prog, art rock], energy: 0.6, moods: [epic]}
canterbury scene: {label: Canterbury scene, parents: [progressive rock], near: [jazz rock, avant-prog], energy: 0.5, moods: [quirky, complex]}
avant-prog: {aliases: [rock in opposition], parents: [progressive rock, experimental rock], near: [zeuhl, canterbury scene], energy: 0.65, moods: [complex, quirky]}
zeuhl: {parents: [progressive rock], near: [avant-prog, jazz fusion], energy: 0.7, moods: [complex, hypnotic]}
art rock: {more: [arty, artsy, artier], parents: [rock], near: [progressive rock, art pop, experimental rock], energy: 0.55, moods: [complex, atmospheric], about: Rock with ambitious ideas and unusual shapes.}
experimental rock: {aliases: [avant rock], parents: [rock, experimental], near: [art rock, noise rock, krautrock], energy: 0.6, moods: [quirky, complex]}
krautrock: {aliases: [motorik, kosmische], more: [krauty], parents: [experimental rock], near: [berlin school, space rock], energy: 0.55, moods: [hypnotic]}
glam rock: {aliases: [glam, glitter rock], more: [glammy], parents: [rock], near: [glam punk, art rock], energy: 0.75, moods: [confident, playful]}
garage rock: {more: [garagey], parents: [rock], near: [garage punk, proto-punk], energy: 0.8, moods: [raw, rebellious]}
garage rock revival: {parents: [garage rock, indie rock], near: [post-punk revival, punk blues], energy: 0.8, moods: [raw, confident]}
garage psych: {parents: [garage rock, psychedelic rock], near: [freakbeat, acid rock], energy: 0.75, moods: [psychedelic, raw]}
surf rock: {aliases: [surf, surf music], more: [surfy], parents: [rock], near: [rock and roll, garage rock], energy: 0.7, moods: [sunny, playful], began: 1958, faded: 1966, living: yes}
instrumental rock: {aliases: [shred], parents: [rock], near: [post-rock, surf rock], energy: 0.7, vocals: none, moods: [energetic]}
british invasion: {label: British Invasion, parents: [rock], near: [merseybeat, mod], energy: 0.65, moods: [happy, nostalgic], began: 1962, faded: 1970}
merseybeat: {label: Merseybeat, parents: [beat music], near: [british invasion, skiffle], energy: 0.65, moods: [happy], began: 1960, faded: 1967}
beat music: {aliases: [british beat], parents: [pop rock], near: [british invasion, freakbeat], energy: 0.65, moods: [happy], began: 1960, faded: 1968}
mod: {parents: [rock], near: [british invasion, mod revival], energy: 0.75, moods: [energetic]}
mod revival: {parents: [rock], near: [mod, power pop], energy: 0.8, moods: [energetic]}
freakbeat: {parents: [rock], near: [mod, garage psych], energy: 0.75, moods: [psychedelic], began: 1964, faded: 1969}
pub rock: {parents: [rock], near: [proto-punk, roots rock], energy: 0.75, moods: [raw]}
power pop: {parents: [pop rock], near: [jangle pop, pop punk], energy: 0.75, moods: [happy, bittersweet]}
piano rock: {parents: [pop rock], near: [soft rock, singer-songwriter], energy: 0.6, moods: [passionate]}
jam band: {aliases: [jam bands, jam rock], parents: [rock], near: [psychedelic rock, southern rock], energy: 0.55, moods: [groovy, sunny]}
funk rock: {parents: [rock], near: [funk, funk metal], energy: 0.75, moods: [groovy]}
jazz rock: {parents: [rock], near: [jazz fusion, progressive rock], energy: 0.6, moods: [complex, groovy]}
rap rock: {parents: [rock], near: [rap metal, nu metal], energy: 0.85, moods: [rebellious]}
grunge: {aliases: [seattle sound], more: [grungy, grungier], parents: [alternative rock], near: [post-grunge, alternative metal, noise rock], energy: 0.75, moods: [raw, angry], began: 1984, about: "Flannel, sludgy guitars and disaffection."}
post-grunge: {parents: [alternative rock], near: [grunge, hard rock], energy: 0.75, moods: [anthemic]}
britpop: {label: Britpop, parents: [alternative rock], near: [madchester, post-britpop], energy: 0.7, moods: [anthemic, confident], began: 1990}
post-britpop: {label: post-Britpop, parents: [alternative rock], near: [britpop, piano rock], energy: 0.55, moods: [anthemic, bittersweet]}
madchester: {label: Madchester, aliases: [baggy], parents: [alternative rock], near: [alternative dance, britpop], energy: 0.65, moods: [groovy, psychedelic], began: 1985, faded: 1994}
alternative dance: {aliases: [indie dance], parents: [alternative], near: [madchester, dance-punk, indietronica], energy: 0.75, moods: [danceable]}
dance-rock: {parents: [rock], near: [alternative dance, dance-punk, new wave], energy: 0.78, moods: [danceable]}
shoegaze: {aliases: [shoegazing, nu gaze], more: [shoegazey, shoegazy], parents: [alternative rock], near: [dream pop, noise pop], energy: 0.55, moods: [dreamy, noisy], began: 1986, about: Walls of blurred guitar with buried voices.}
noise pop: {parents: [indie rock], near: [shoegaze, noise rock], energy: 0.65, moods: [noisy, dreamy]}
noise rock: {parents: [rock], near: [post-hardcore, no wave], energy: 0.85, moods: [noisy, raw]}
post-rock: {more: [post rocky], parents: [rock], near: [ambient, math rock, post-metal], energy: 0.5, vocals: none, moods: [cinematic, atmospheric], about: Slow instrumental builds to towering climaxes.}
math rock: {more: [mathy], parents: [rock], near: [midwest emo, post-rock], energy: 0.7, moods: [complex]}
slowcore: {aliases: [sadcore], parents: [indie rock], near: [dream pop, indie folk], energy: 0.2, moods: [melancholic, sparse]}
slacker rock: {aliases: [lo-fi indie], parents: [indie rock], near: [lo-fi, noise pop], energy: 0.55, moods: [raw, mellow]}
lo-fi: {aliases: [low fi], near: [lo-fi hip hop, bedroom pop, slacker rock], energy: 0.35, moods: [mellow, warm], about: "Hissy, homemade and unhurried."}
college rock: {parents: [alternative rock], near: [jangle pop, indie rock], energy: 0.6, moods: [bittersweet]}
paisley underground: {label: Paisley Underground, parents: [neo-psychedelia], near: [jangle pop, college rock], energy: 0.55, moods: [psychedelic]}
dunedin sound: {label: Dunedin sound, parents: [indie rock], near: [jangle pop, slacker rock], energy: 0.55, moods: [bittersweet]}
gothic rock: {aliases: [goth rock], parents: [rock, goth], near: [post-punk, darkwave, deathrock], energy: 0.6, moods: [dark, nocturnal]}
goth: {aliases: [gothic], more: [gothy], near: [gothic rock, darkwave], energy: 0.55, moods: [dark]}
stoner rock: {aliases: [stoner], parents: [rock], near: [stoner metal, heavy psych], energy: 0.75, moods: [heavy, groovy]}
desert rock: {parents: [stoner rock], near: [heavy psych], energy: 0.75, moods: [heavy, groovy]}
industrial rock: {parents: [rock, industrial], near: [industrial metal, alternative rock], energy: 0.8, moods: [dark, aggressive]}
electronic rock: {aliases: [synth rock], parents: [rock], near: [industrial rock, alternative dance], energy: 0.75, moods: [energetic]}
acoustic rock: {parents: [rock], near: [folk rock, singer-songwriter], energy: 0.45, moods: [warm]}
comedy rock: {parents: [rock, comedy], near: [novelty, geek rock], energy: 0.7, moods: [funny]}
geek rock: {parents: [alternative rock], near: [power pop, comedy rock], energy: 0.65, moods: [quirky]}
new wave: {more: [new wavey], near: [synth-pop, post-punk, power pop], energy: 0.7, moods: [quirky, danceable], began: 1975, about: "Skinny ties, jerky guitars and early synths."}
occult rock: {parents: [hard rock], near: [doom metal, psychedelic rock], energy: 0.65, moods: [eerie, psychedelic]}
zolo: {parents: [new wave], near: [art punk, progressive pop], energy: 0.75, moods: [quirky, playful]}
grungegaze: {aliases: [heavy shoegaze], parents: [shoegaze], near: [grunge, alternative metal], energy: 0.7, moods: [heavy, dreamy]}
chamber rock: {parents: [art rock], near: [post-rock, chamber pop], energy: 0.45, moods: [cinematic]}
