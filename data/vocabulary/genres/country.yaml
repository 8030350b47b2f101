country: {aliases: [country music, country and western], more: [twangy, twangier, countryish, countrified, twang], near: [americana, folk, bluegrass], energy: 0.52, moods: [warm, nostalgic], about: "Twang, small towns, trucks and heartache."}
americana: {label: Americana, aliases: [roots music], more: [rootsy, rootsier], near: [alt-country, folk, roots rock], energy: 0.44, moods: [warm, reflective], about: Weathered songs from back roads and front porches.}
alt-country: {aliases: [alternative country], parents: [country], near: [americana, country rock], energy: 0.48, moods: [bittersweet], began: 1985}
classic country: {aliases: [traditional country], parents: [country], near: [honky tonk, nashville sound], energy: 0.45, moods: [nostalgic]}
contemporary country: {aliases: [modern country, country road], parents: [country], near: [country pop, bro-country], energy: 0.6, moods: [warm]}
country pop: {aliases: [pop country], parents: [country, pop], near: [contemporary country, folk pop], energy: 0.6, moods: [happy]}
country rock: {parents: [country, rock], near: [southern rock, folk rock], energy: 0.58, moods: [warm]}
country folk: {parents: [country, folk], near: [americana, singer-songwriter], energy: 0.34, moods: [reflective]}
outlaw country: {parents: [country], near: [honky tonk, red dirt], energy: 0.52, moods: [rebellious]}
honky tonk: {parents: [country], near: [bakersfield sound, western swing], energy: 0.54, moods: [bittersweet]}
bakersfield sound: {label: Bakersfield sound, parents: [country], near: [honky tonk, country rock], energy: 0.6, moods: [raw]}
nashville sound: {label: Nashville sound, aliases: [countrypolitan], parents: [country], near: [classic country, traditional pop], energy: 0.38, moods: [smooth], began: 1955, faded: 1975}
neotraditional country: {aliases: [neotraditionalist country], parents: [country], near: [honky tonk, contemporary country], energy: 0.52, moods: [warm]}
bro-country: {parents: [contemporary country], near: [country rap, country pop], energy: 0.72, moods: [sunny]}
red dirt: {parents: [country], near: [outlaw country, americana], energy: 0.56, moods: [raw]}
progressive country: {parents: [country], near: [outlaw country, country folk], energy: 0.45, moods: [reflective]}
gothic country: {aliases: [southern gothic, dark country], parents: [alt-country], near: [dark folk, punk blues], energy: 0.42, moods: [dark]}
western swing: {parents: [country], near: [swing, honky tonk], energy: 0.66, moods: [playful], began: 1930, faded: 1955, living: yes}
western: {aliases: [cowboy songs, cowboy], parents: [country], near: [classic country, spaghetti western], energy: 0.38, moods: [lonely]}
bluegrass: {more: [bluegrassy], parents: [country], near: [old-time, progressive bluegrass], energy: 0.66, moods: [energetic, warm], about: "Fast banjo, fiddle and high harmonies."}
progressive bluegrass: {aliases: [newgrass], parents: [bluegrass], near: [jam band, chamber folk], energy: 0.6, moods: [complex]}
cosmic country: {aliases: [cosmic american music], parents: [country rock], near: [progressive country], energy: 0.45, moods: [warm, psychedelic]}
texas country: {label: Texas country, parents: [country], near: [red dirt, outlaw country], energy: 0.48, moods: [warm, raw]}
