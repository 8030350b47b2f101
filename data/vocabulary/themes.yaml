love: {aliases: [love songs, love song, in love, falling in love, crush, soulmate, true love], moods: [romantic, tender], about: Falling for someone and staying devoted.}
heartbreak: {aliases: [breakup, breakups, broke up, breaking up, heartbroken, broken heart, heartache, dumped, divorce, my ex, cheating, cheated on], moods: [sad, bittersweet], about: A relationship ending and the pain left behind.}
longing: {aliases: [yearning, pining, missing someone, miss someone, missing you, unrequited love, unrequited, long distance], moods: [bittersweet, melancholic], about: Wanting someone who is out of reach.}
desire: {aliases: [lust, attraction, seduction, temptation, flirting], moods: [sensual], about: Physical attraction and wanting someone now.}
friendship: {aliases: [friends, best friend, best friends, bff, camaraderie], moods: [warm], about: Friends who stand by each other.}
family: {aliases: [mother, mom, mum, father, dad, parents, parenthood, motherhood, fatherhood, siblings, daughter, grandma], moods: [tender], about: "Parents, children and the ties between them."}
home: {aliases: [hometown, homesick, homesickness, coming home, going home, homecoming, small town], moods: [nostalgic, warm], about: The place you come from and going back to it.}
growing up: {aliases: [coming of age, youth, childhood, adolescence, teenage, getting older, growing old, aging, high school], moods: [nostalgic], about: Being young and watching the years pass.}
loneliness: {aliases: [being alone, isolation, solitude, alienation], moods: [lonely], about: Being alone and cut off from others.}
grief: {aliases: [grieving, mourning, loss, bereavement, losing someone, passed away, lost a loved one], moods: [sad, tender], about: Missing someone who has died.}
death: {aliases: [dying, mortality, afterlife], moods: [dark, reflective], about: Facing the end of life.}
mental health: {aliases: [depression, anxiety, mental illness, trauma, insanity], moods: [reflective], about: Struggling with your own mind.}
addiction: {aliases: [drugs, sobriety, rehab, recovery, alcoholism, getting sober], moods: [dark, raw], about: "Dependence, relapse and getting clean."}
self-belief: {aliases: [standing up for yourself, stand up for myself, self love, self confidence, self esteem, self worth, empowerment, believe in yourself, believing in yourself, girl power], moods: [confident, uplifting], about: Knowing your worth and refusing to shrink.}
perseverance: {aliases: [resilience, never give up, never giving up, not giving up, keep going, overcoming, determination, survival, comeback, underdog, hard times], moods: [triumphant, hopeful], about: Getting back up and carrying on.}
freedom: {aliases: [liberation, escape, breaking free, independence, running away, letting go], moods: [uplifting], about: Breaking loose and living your own way.}
protest: {aliases: [political, politics, protest songs, social justice, revolution, civil rights, injustice, activism, racism, inequality], moods: [rebellious], about: Speaking out against power and injustice.}
war: {aliases: [anti war, soldiers, battle, military, combat], about: "Soldiers, battles and their cost."}
faith: {aliases: [god, religion, religious, jesus, spirituality, salvation], moods: [spiritual], about: "Belief, doubt and the divine."}
money: {aliases: [wealth, cash, getting rich, greed, poverty, being broke, capitalism], about: "Having it, chasing it or going without."}
work: {aliases: [job, jobs, working class, labour, labor, nine to five, hustle, quitting my job], about: Earning a living and the daily grind.}
crime: {aliases: [murder, prison, jail, outlaws, gangsters, heist, murder ballads, street life], moods: [dark], about: "Outlaws, killings and doing time."}
party: {label: partying, aliases: [about partying, about parties, nightlife], moods: [danceable], about: Wild nights and good times.}
drinking: {aliases: [alcohol, whiskey, whisky, beer, wine, drunk, booze, drinking songs, tequila], about: Raising a glass or drowning sorrows.}
dancing: {aliases: [about dancing, dance craze, dance moves], moods: [danceable], about: The joy of moving to music.}
road: {label: the road, aliases: [the open road, cars, about driving, trucks, trucking, motorcycles, highways], about: "Cars, highways and life on the move."}
travel: {aliases: [traveling, travelling, wanderlust, journey, adventure, trains, exploring], about: Leaving for faraway places.}
city: {label: the city, aliases: [cities, city life, urban life, downtown, big city], about: "Streets, crowds and skylines."}
nature: {aliases: [forest, forests, mountains, rivers, trees, wilderness, outdoors, countryside, animals, birds, flowers, environment], about: "Woods, hills and living things."}
sea: {label: the sea, aliases: [ocean, oceans, waves, sailing, sailors, underwater, nautical, pirates], about: "Waves, ships and deep water."}
rain: {aliases: [storm, storms, thunder, thunderstorm, about rain], about: Downpours and storm clouds.}
night: {label: the night, aliases: [nights, moon, moonlight, about the night], moods: [nocturnal], about: What happens after dark.}
morning: {label: the morning, aliases: [mornings, sunrise, dawn, daybreak], moods: [hopeful], about: The sun coming up on a new day.}
summer: {aliases: [summertime, summers, heatwave], opposite: [autumn, winter, spring, christmas, halloween, rain], moods: [sunny], about: Long hot days and holiday romances.}
autumn: {aliases: [autumnal, fall season, fall vibes, falling leaves, sweater weather, october], opposite: [winter, spring, christmas], moods: [nostalgic, mellow], about: Turning leaves and shorter days.}
winter: {aliases: [wintry, wintery, wintertime, snow, cold weather, december], opposite: [spring, halloween], moods: [calm, atmospheric], about: "Snow, frost and long cold nights."}
spring: {aliases: [springtime, blossom, blossoms], opposite: [christmas, halloween], moods: [hopeful], about: The thaw and things starting to grow.}
christmas: {label: Christmas, aliases: [xmas, festive, holiday season, the holidays, santa, yuletide, christmassy], moods: [warm], about: "Lights, presents and family in December."}
halloween: {label: Halloween, aliases: [spooky season, ghosts, monsters, vampires, witches, zombies, trick or treat], moods: [eerie], about: "Ghosts, monsters and costumes."}
space: {aliases: [outer space, astronauts, planets, galaxy, aliens, cosmos, sci fi, science fiction, universe], moods: [atmospheric], about: "Rockets, stars and other worlds."}
fantasy: {aliases: [dragons, wizards, mythology, myths, fairy tales, magic, elves, vikings, folklore tales], moods: [epic], about: "Legends, quests and imagined realms."}
technology: {aliases: [robots, computers, internet, machines, artificial intelligence, futuristic, cyberpunk, social media], about: Machines and life among them.}
wedding: {label: weddings, aliases: [weddings, marriage, getting married, bride, engagement], moods: [romantic], about: Vows and a life together.}
birthday: {label: birthdays, aliases: [birthdays, bday, birthday party], moods: [happy], about: "Cake, candles and another year."}
farewell: {label: goodbyes, aliases: [goodbye, goodbyes, saying goodbye, leaving, parting, moving on, moving away, retirement], moods: [bittersweet], about: Parting ways and closing a chapter.}
revenge: {aliases: [vengeance, payback, betrayal, diss track, diss tracks, getting even, karma], moods: [angry], about: Settling a score.}
storytelling: {label: a story, aliases: [story, stories, narrative, tells a story, tell a story, story songs, tales], about: Songs with characters and a plot.}
children: {label: childhood, aliases: [about children, about kids, babies], moods: [playful], about: Songs for and about small children.}
history: {aliases: [historical, historical events, ancient], about: Real people and events of the past.}
identity: {aliases: [pride, queer, lgbt, lgbtq, gay, heritage, self discovery, belonging, being yourself, coming out, feminism, feminist], about: Who you are and where you belong.}
music: {aliases: [about music, songwriting, fame, life on tour, stardom], about: "Songs about songs, bands and making them."}
