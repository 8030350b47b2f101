metal: {aliases: [metal music], more: [metallic, metally], parents: [rock], near: [hard rock, heavy metal, hardcore punk], energy: 0.9, moods: [heavy, aggressive], began: 1968, about: "Distorted riffs, pounding drums and raw power."}
heavy metal: {aliases: [traditional metal, classic metal], parents: [metal], near: [hard rock, nwobhm, power metal], energy: 0.85, moods: [heavy, epic], about: "Galloping riffs, leather and soaring vocals."}
nwobhm: {label: NWOBHM, aliases: [new wave of british heavy metal], parents: [heavy metal], near: [speed metal, hard rock], energy: 0.85, moods: [heavy, anthemic]}
thrash metal: {aliases: [thrash], more: [thrashy], parents: [metal], near: [speed metal, groove metal], energy: 0.95, moods: [aggressive, fast], about: Breakneck riffing and fury.}
speed metal: {parents: [metal], near: [thrash metal, power metal], energy: 0.95, moods: [fast, aggressive]}
death metal: {parents: [extreme metal], near: [grindcore, thrash metal], energy: 0.95, moods: [aggressive, dark], about: "Growls, blast beats and brutality."}
extreme metal: {parents: [metal], near: [death metal, black metal], energy: 0.95, moods: [aggressive]}
melodic death metal: {aliases: [melodeath], parents: [death metal], near: [metalcore, power metal], energy: 0.9, moods: [aggressive, epic]}
technical death metal: {aliases: [tech death], parents: [death metal], near: [progressive metal, brutal death metal], energy: 0.95, moods: [complex, aggressive]}
brutal death metal: {aliases: [slam], parents: [death metal], near: [grindcore, deathcore], energy: 0.98, moods: [aggressive]}
death-doom: {parents: [death metal, doom metal], near: [funeral doom, gothic metal], energy: 0.65, moods: [heavy, melancholic]}
blackened death metal: {parents: [death metal], near: [black metal, thrash metal], energy: 0.95, moods: [dark, aggressive]}
black metal: {parents: [extreme metal], near: [death metal, atmospheric black metal], energy: 0.9, moods: [dark, raw], about: Frostbitten tremolo guitars and shrieks.}
atmospheric black metal: {parents: [black metal], near: [blackgaze, post-metal], energy: 0.75, moods: [atmospheric, dark]}
symphonic black metal: {parents: [black metal], near: [symphonic metal, melodic black metal], energy: 0.9, moods: [epic, dark]}
melodic black metal: {parents: [black metal], near: [melodic death metal, viking metal], energy: 0.9, moods: [dark, epic]}
depressive black metal: {aliases: [dsbm], parents: [black metal], near: [funeral doom, blackgaze], energy: 0.65, moods: [sad, dark]}
blackgaze: {parents: [black metal], near: [shoegaze, post-metal], energy: 0.8, moods: [dreamy, noisy]}
doom metal: {aliases: [doom], more: [doomy, doomier], parents: [metal], near: [stoner metal, sludge metal], energy: 0.6, moods: [heavy, dark, slow], about: "Slow, crushing and funereal."}
funeral doom: {parents: [doom metal], near: [death-doom, drone metal], energy: 0.4, moods: [heavy, sad]}
stoner metal: {aliases: [stoner doom], parents: [metal], near: [stoner rock, doom metal], energy: 0.7, moods: [heavy, psychedelic]}
sludge metal: {aliases: [sludge], parents: [metal], near: [doom metal, post-metal], energy: 0.75, moods: [heavy, raw]}
drone metal: {parents: [metal], near: [drone, doom metal], energy: 0.4, moods: [heavy, hypnotic]}
post-metal: {parents: [metal], near: [post-rock, sludge metal], energy: 0.7, moods: [heavy, atmospheric]}
power metal: {parents: [metal], near: [symphonic metal, speed metal], energy: 0.9, moods: [epic, triumphant]}
symphonic metal: {parents: [metal], near: [power metal, gothic metal], energy: 0.8, moods: [epic, cinematic]}
gothic metal: {parents: [metal], near: [doom metal, gothic rock], energy: 0.7, moods: [dark, romantic]}
folk metal: {parents: [metal], near: [viking metal, power metal], energy: 0.85, moods: [epic, playful]}
viking metal: {parents: [metal], near: [folk metal, black metal], energy: 0.8, moods: [epic]}
progressive metal: {aliases: [prog metal], parents: [metal], near: [progressive rock, djent], energy: 0.8, moods: [complex, heavy]}
djent: {more: [djenty], parents: [progressive metal], near: [metalcore, mathcore], energy: 0.9, moods: [complex, heavy]}
avant-garde metal: {aliases: [experimental metal], parents: [metal, experimental], near: [progressive metal, mathcore], energy: 0.8, moods: [quirky, complex]}
neoclassical metal: {parents: [metal], near: [power metal, instrumental rock], energy: 0.85, moods: [complex, fast]}
groove metal: {parents: [metal], near: [thrash metal, nu metal], energy: 0.9, moods: [heavy, groovy]}
alternative metal: {aliases: [alt metal], parents: [metal], near: [nu metal, grunge], energy: 0.85, moods: [heavy, angry]}
nu metal: {parents: [alternative metal], near: [rap metal, post-grunge], energy: 0.85, moods: [angry, heavy], about: Down-tuned bounce and teenage rage.}
rap metal: {parents: [alternative metal], near: [rap rock, nu metal], energy: 0.9, moods: [angry, rebellious]}
funk metal: {parents: [alternative metal], near: [funk rock, rap metal], energy: 0.85, moods: [groovy, quirky]}
industrial metal: {parents: [metal, industrial], near: [industrial rock, nu metal], energy: 0.9, moods: [heavy, dark]}
neue deutsche härte: {label: Neue Deutsche Härte, parents: [industrial metal], near: [gothic metal, ebm], energy: 0.85, moods: [heavy]}
glam metal: {aliases: [hair metal, hair bands, sleaze rock], parents: [metal], near: [hard rock, arena rock], energy: 0.8, moods: [anthemic, playful]}
metalcore: {parents: [metal], near: [post-hardcore, deathcore], energy: 0.95, moods: [aggressive, passionate], about: "Breakdowns, screams and sung choruses."}
melodic metalcore: {parents: [metalcore], near: [melodic death metal, post-hardcore], energy: 0.9, moods: [aggressive, anthemic]}
deathcore: {parents: [metalcore], near: [death metal, djent], energy: 0.98, moods: [aggressive, heavy]}
mathcore: {parents: [metalcore], near: [math rock, grindcore], energy: 0.98, moods: [complex, aggressive]}
grindcore: {parents: [extreme metal], near: [powerviolence, death metal], energy: 0.99, moods: [aggressive, noisy]}
crossover thrash: {parents: [thrash metal], near: [hardcore punk, skate punk], energy: 0.95, moods: [fast, rebellious]}
kawaii metal: {parents: [metal], near: [j-pop, power metal], energy: 0.9, moods: [playful, heavy]}
black 'n' roll: {aliases: [black and roll], parents: [black metal], near: [speed metal], energy: 0.9, moods: [raw, groovy]}
death 'n' roll: {aliases: [death and roll], parents: [death metal], near: [groove metal], energy: 0.9, moods: [heavy, groovy]}
celtic metal: {label: Celtic metal, parents: [folk metal], near: [viking metal], energy: 0.85, moods: [epic]}
christian metal: {label: Christian metal, parents: [metal, christian], near: [christian rock], energy: 0.85, moods: [heavy, spiritual]}
electronicore: {aliases: [trancecore], parents: [metalcore], near: [post-hardcore], energy: 0.95, moods: [energetic, danceable]}
epic doom metal: {aliases: [epic doom], parents: [doom metal], near: [epic metal], energy: 0.6, moods: [epic, heavy]}
epic metal: {aliases: [epic heavy metal], parents: [heavy metal], near: [power metal, epic doom metal], energy: 0.8, moods: [epic, triumphant]}
progressive metalcore: {parents: [metalcore], near: [djent, progressive metal], energy: 0.9, moods: [heavy, complex]}
southern metal: {label: Southern metal, parents: [metal], near: [sludge metal, southern rock], energy: 0.8, moods: [heavy, groovy]}
old school death metal: {aliases: [osdm], parents: [death metal], near: [thrash metal, death-doom], energy: 0.93, moods: [heavy, aggressive]}
progressive death metal: {aliases: [prog death], parents: [death metal, progressive metal], near: [technical death metal], energy: 0.85, moods: [complex, heavy]}
atmospheric sludge metal: {aliases: [atmospheric sludge], parents: [sludge metal], near: [post-metal], energy: 0.68, moods: [heavy, atmospheric]}
pagan metal: {aliases: [pagan black metal], parents: [folk metal], near: [viking metal, black metal], energy: 0.82, moods: [epic]}
traditional doom metal: {aliases: [trad doom], parents: [doom metal], near: [epic doom metal, heavy psych], energy: 0.58, moods: [heavy, dark]}
