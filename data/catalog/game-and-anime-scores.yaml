- name: Hiroyuki Sawano
  aliases: [澤野弘之]
  country: JP
  voice: none
  fame: 3
  genres: [soundtrack, anime, orchestral]
  moods: [epic, energetic]
  instruments: [orchestra, electric guitar]
  sound: orchestra, rock band and synths detonating at the drop
  kin: [Yuki Kajiura, Two Steps from Hell, Keiichi Okabe, Yoko Kanno, Evan Call, Hans Zimmer, Kenji Kawai]
  tracks: |
    Vogel im Käfig | 2013 | Attack on Titan | 4 | epic, sad | war | from Attack on Titan; vocal; voice female; language de
    Call of Silence | 2017 | | 2 | ethereal, sad | | from Attack on Titan; vocal; language en
    Before My Body Is Dry | 2013 | Kill la Kill | 5 | energetic, anthemic | | from Kill la Kill; vocal; voice mixed; language en
- name: Yoko Kanno
  aliases: [菅野よう子, Seatbelts]
  country: JP
  voice: none
  fame: 3
  genres: [soundtrack, anime, jazz]
  moods: [energetic, cinematic]
  instruments: [brass]
  sound: genre-hopping anime scores from big-band blasts to lullabies
  kin: [Yuki Kajiura, Shoji Meguro, Joe Hisaishi, Kenji Kawai, Susumu Hirasawa, Nujabes, Hiroyuki Sawano]
  tracks: |
    Tank! | 1998 | Cowboy Bebop | 5 | energetic, groovy | | from Cowboy Bebop
    Space Lion | 1998 | Cowboy Bebop | 1 | spiritual, lonely | space | from Cowboy Bebop
    The Real Folk Blues | 1998 | Vitaminless | 3 | passionate, bittersweet | heartbreak | from Cowboy Bebop; vocal; voice female; language ja
    Inner Universe | 2003 | | 4 | ethereal, energetic | | from Ghost in the Shell: Stand Alone Complex; vocal; voice female; language ru; with Origa
- name: Kenji Kawai
  aliases: [川井憲次]
  country: JP
  voice: none
  fame: 2
  genres: [soundtrack, anime, film score]
  moods: [atmospheric, eerie]
  instruments: [choir, percussion]
  sound: ancient folk chant echoing through cyberpunk cities
  kin: [Yoko Kanno, Susumu Hirasawa, Yuki Kajiura, Keiichi Okabe, Vangelis, Akira Yamaoka]
  beyond: [Geinoh Yamashirogumi]
  tracks: |
    Making of Cyborg | 1995 | Ghost in the Shell | 2 | eerie, spiritual | | from Ghost in the Shell; vocal; voice female; language ja
    Floating Museum | 1995 | Ghost in the Shell | 1 | ethereal, atmospheric | | from Ghost in the Shell
    Nightstalker | 1995 | Ghost in the Shell | 1 | nocturnal, lonely | | from Ghost in the Shell
- name: Yuki Kajiura
  aliases: [梶浦由記]
  country: JP
  voice: female
  fame: 3
  genres: [soundtrack, anime, orchestral]
  moods: [ethereal, epic]
  instruments: [choir, violin]
  sound: gothic female choirs singing in an invented language
  kin: [Hiroyuki Sawano, Keiichi Okabe, Yoko Kanno, Kenji Kawai, Evan Call, Yoko Shimomura, Susumu Hirasawa]
  tracks: |
    Sis puella magica! | 2011 | | 2 | ethereal, eerie | | from Puella Magi Madoka Magica
    Swordland | 2012 | | 4 | epic, triumphant | | from Sword Art Online
    Canta per me | 2001 | | 3 | passionate, melancholic | farewell | from Noir; language it
- name: Susumu Hirasawa
  aliases: [平沢進]
  country: JP
  language: ja
  voice: male
  fame: 2
  genres: [electronic, anime, art pop, soundtrack]
  moods: [epic, quirky]
  instruments: [synthesizer]
  sound: yodelling techno-operatic marches from inside a dream
  kin: [Kenji Kawai, Yoko Kanno, Yuki Kajiura, Keiichi Okabe, Ryuichi Sakamoto, Vangelis, Yellow Magic Orchestra]
  tracks: |
    Parade | 2006 | Paprika | 4 | psychedelic, quirky | | from Paprika
    Forces | 1997 | Berserk | 4 | epic, anthemic | | from Berserk
    The Girl in Byakkoya | 2006 | Paprika | 4 | euphoric, dreamy | | from Paprika
- name: Evan Call
  country: US
  voice: none
  fame: 2
  genres: [soundtrack, anime, orchestral]
  moods: [tender, lush]
  instruments: [orchestra]
  sound: tearful, folk-tinged orchestral writing for gentle anime
  kin: [Joe Hisaishi, Yuki Kajiura, Yasunori Mitsuda, Gareth Coker, Hiroyuki Sawano, Yoko Shimomura, Howard Shore]
  tracks: |
    Theme of Violet Evergarden | 2018 | Violet Evergarden: Automemories | 2 | hopeful, lush | | from Violet Evergarden
    Zoltraak | | | 4 | epic, energetic | fantasy | from Frieren; vocal
    Journey of a Lifetime ~ Frieren Main Theme | | | 2 | nostalgic, warm | fantasy | from Frieren
- name: Nobuo Uematsu
  aliases: [植松伸夫]
  country: JP
  voice: none
  fame: 3
  genres: [soundtrack, video game music, orchestral]
  moods: [nostalgic, epic]
  instruments: [piano, orchestra]
  sound: tender character themes and prog-rock boss battles
  kin: [Yasunori Mitsuda, Yoko Shimomura, Koji Kondo, Keiichi Okabe, Joe Hisaishi, Toby Fox, Jeremy Soule]
  tracks: |
    To Zanarkand | 2001 | Final Fantasy X | 1 | sad, nostalgic | | from Final Fantasy X
    One-Winged Angel | 1997 | Final Fantasy VII | 5 | epic, dark | | from Final Fantasy VII; vocal; voice mixed; language la
    Aerith's Theme | 1997 | Final Fantasy VII | 2 | tender, sad | | from Final Fantasy VII
    Terra's Theme | 1994 | Final Fantasy VI | 3 | bittersweet, epic | | from Final Fantasy VI
    Tifa's Theme | 1997 | Final Fantasy VII | 1 | tender, nostalgic | | from Final Fantasy VII
- name: Koji Kondo
  aliases: [近藤浩治]
  country: JP
  voice: none
  fame: 3
  genres: [soundtrack, video game music, chiptune]
  moods: [playful, nostalgic]
  instruments: [synthesizer]
  sound: bouncing, indelible loops for Mario and Zelda
  kin: [Nobuo Uematsu, David Wise, Toby Fox, Yasunori Mitsuda, Yoko Shimomura, ConcernedApe, C418]
  tracks: |
    Super Mario Bros. Ground Theme | 1985 | | 4 | playful, happy | | from Super Mario Bros.
    Gerudo Valley | 1998 | The Legend of Zelda: Ocarina of Time | 4 | energetic, passionate | | from The Legend of Zelda
    Song of Storms | 1998 | The Legend of Zelda: Ocarina of Time | 3 | hypnotic, playful | rain | from The Legend of Zelda
    Dire, Dire Docks | 1996 | Super Mario 64 | 1 | calm, nostalgic | | from Super Mario 64
    Zelda's Lullaby | 1998 | The Legend of Zelda: Ocarina of Time | 1 | tender, calm | fantasy | from The Legend of Zelda
    Lost Woods | 1998 | The Legend of Zelda: Ocarina of Time | 3 | playful, happy | fantasy | from The Legend of Zelda
    Great Fairy's Fountain | 1998 | The Legend of Zelda: Ocarina of Time | 1 | ethereal, calm | fantasy | from The Legend of Zelda
    Bob-omb Battlefield | 1996 | Super Mario 64 | 4 | happy, playful | | from Super Mario 64
    Slider | 1996 | Super Mario 64 | 4 | playful, energetic | | from Super Mario 64
- name: C418
  aliases: [Daniel Rosenfeld]
  country: DE
  voice: none
  fame: 4
  genres: [ambient, video game music, electronic]
  moods: [calm, nostalgic, sparse]
  instruments: [piano, synthesizer]
  sound: lonely, gentle piano drifting over a world of blocks
  kin: [Lena Raine, Disasterpeace, ConcernedApe, Hiroshi Yoshimura, Andrew Prahlow, Brian Eno, Erik Satie]
  tracks: |
    Sweden | 2011 | Minecraft - Volume Alpha | 1 | nostalgic, calm | | from Minecraft
    Wet Hands | 2011 | Minecraft - Volume Alpha | 1 | tender, nostalgic | | from Minecraft
    Subwoofer Lullaby | 2011 | Minecraft - Volume Alpha | 1 | dreamy, calm | | from Minecraft
    Mice on Venus | 2011 | Minecraft - Volume Alpha | 1 | bittersweet, warm | | from Minecraft
    Aria Math | 2013 | Minecraft - Volume Beta | 2 | hypnotic, dreamy | | from Minecraft
- name: Toby Fox
  country: US
  voice: none
  fame: 4
  genres: [soundtrack, video game music, chiptune]
  moods: [playful, energetic, nostalgic]
  instruments: [synthesizer, piano]
  sound: cheeky chiptune leitmotifs that turn suddenly heartfelt
  kin: [Lena Raine, Koji Kondo, Yoko Shimomura, Nobuo Uematsu, Disasterpeace, C418, Christopher Larkin]
  tracks: |
    MEGALOVANIA | 2015 | UNDERTALE Soundtrack | 5 | energetic, tense | | from Undertale
    Fallen Down | 2015 | UNDERTALE Soundtrack | 1 | tender, nostalgic | | from Undertale
    Hopes and Dreams | 2015 | UNDERTALE Soundtrack | 5 | triumphant, uplifting | | from Undertale
    Home | 2015 | UNDERTALE Soundtrack | 1 | warm, calm | | from Undertale
    BIG SHOT | 2021 | DELTARUNE Chapter 2 OST | 5 | quirky, energetic | | from Deltarune
- name: Jeremy Soule
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, video game music, orchestral, ambient]
  moods: [atmospheric, calm]
  instruments: [orchestra]
  sound: snowy orchestral vistas for wandering fantasy worlds
  kin: [Howard Shore, Austin Wintory, Gareth Coker, Christopher Larkin, Nobuo Uematsu, Ralph Vaughan Williams, C418]
  tracks: |
    Dragonborn | 2011 | The Elder Scrolls V: Skyrim | 4 | epic, triumphant | fantasy | from Skyrim; vocal; voice male
    Secunda | 2011 | The Elder Scrolls V: Skyrim | 1 | calm, nocturnal | fantasy | from Skyrim
    Far Horizons | 2011 | The Elder Scrolls V: Skyrim | 2 | atmospheric, hopeful | fantasy | from Skyrim
    The Streets of Whiterun | 2011 | The Elder Scrolls V: Skyrim | 1 | calm, nostalgic | fantasy | from Skyrim
- name: Yasunori Mitsuda
  aliases: [光田康典]
  country: JP
  voice: none
  fame: 2
  genres: [soundtrack, video game music]
  moods: [nostalgic, dreamy]
  sound: wistful Celtic-tinged melodies that ache for other timelines
  kin: [Nobuo Uematsu, Yoko Shimomura, Koji Kondo, David Wise, Evan Call, Joe Hisaishi, Keiichi Okabe]
  tracks: |
    Corridors of Time | 1995 | Chrono Trigger | 2 | dreamy, hypnotic | | from Chrono Trigger
    Scars of Time | 1999 | Chrono Cross | 4 | passionate, epic | | from Chrono Cross
    Secret of the Forest | 1995 | Chrono Trigger | 2 | atmospheric, mellow | | from Chrono Trigger
- name: Yoko Shimomura
  aliases: [下村陽子]
  country: JP
  voice: none
  fame: 3
  genres: [soundtrack, video game music, orchestral]
  moods: [passionate, nostalgic]
  instruments: [piano, violin]
  sound: rhapsodic piano and violin for heroes and heartbreak
  kin: [Nobuo Uematsu, Yasunori Mitsuda, Koji Kondo, Keiichi Okabe, Toby Fox, Joe Hisaishi, Yuki Kajiura]
  tracks: |
    Dearly Beloved | 2002 | Kingdom Hearts | 1 | tender, nostalgic | | from Kingdom Hearts
    Guile's Theme | 1991 | Street Fighter II | 4 | triumphant, energetic | | from Street Fighter II
    Apocalypsis Noctis | 2016 | Final Fantasy XV | 5 | epic, tense | | from Final Fantasy XV; vocal; voice mixed
- name: Keiichi Okabe
  aliases: [岡部啓一]
  country: JP
  voice: female
  fame: 2
  genres: [soundtrack, video game music, orchestral]
  moods: [ethereal, melancholic]
  instruments: [choir]
  sound: mournful voices singing future languages over ruined worlds
  kin: [Yuki Kajiura, Nobuo Uematsu, Yoko Shimomura, Hiroyuki Sawano, Kenji Kawai, Yasunori Mitsuda, Akira Yamaoka]
  tracks: |
    Weight of the World | 2017 | NieR:Automata | 3 | epic, bittersweet | perseverance | from NieR:Automata; language en
    City Ruins | 2017 | NieR:Automata | 2 | melancholic, atmospheric | | from NieR:Automata
    Song of the Ancients | 2010 | NieR Gestalt & Replicant | 2 | ethereal, melancholic | | from NieR
- name: Shoji Meguro
  aliases: [目黒将司]
  country: JP
  language: en
  voice: female
  fame: 3
  genres: [soundtrack, video game music, acid jazz]
  moods: [groovy, confident]
  sound: stylish acid jazz for teenage phantom thieves
  kin: [Yoko Kanno, Casiopea, Toby Fox, Yoko Shimomura, Nujabes, Jamiroquai, Darren Korb]
  tracks: |
    Last Surprise | 2017 | Persona 5 | 4 | groovy, confident | | from Persona 5; with Lyn
    Beneath the Mask | 2017 | Persona 5 | 2 | mellow, nocturnal | identity | from Persona 5; with Lyn
    Life Will Change | 2017 | Persona 5 | 5 | energetic, rebellious | | from Persona 5; with Lyn
- name: Akira Yamaoka
  aliases: [山岡晃]
  country: JP
  voice: none
  fame: 3
  genres: [soundtrack, video game music, dark ambient, trip hop, horror score]
  moods: [eerie, melancholic]
  instruments: [electric guitar]
  sound: fogbound trip hop, rusted noise and sad guitars
  kin: [Angelo Badalamenti, Trent Reznor and Atticus Ross, Bohren & der Club of Gore, Keiichi Okabe, Lustmord, Portishead, Kenji Kawai]
  tracks: |
    Theme of Laura | 2001 | Silent Hill 2 | 3 | melancholic, passionate | | from Silent Hill 2
    Promise (Reprise) | 2001 | Silent Hill 2 | 1 | eerie, sad | | from Silent Hill 2
    White Noiz | 2001 | Silent Hill 2 | 1 | atmospheric, lonely | | from Silent Hill 2
- name: Mick Gordon
  country: AU
  voice: none
  fame: 3
  genres: [video game music, industrial metal, djent]
  moods: [aggressive, heavy]
  instruments: [electric guitar, synthesizer]
  sound: nine-string riffs and mangled synths for killing demons
  kin: [Meshuggah, Darren Korb, Trent Reznor and Atticus Ross, Nine Inch Nails, Akira Yamaoka, Hiroyuki Sawano, Carpenter Brut]
  tracks: |
    BFG Division | 2016 | Doom | 5 | aggressive, heavy | | from Doom
    Rip & Tear | 2016 | Doom | 5 | aggressive, heavy | | from Doom
    The Only Thing They Fear Is You | 2020 | Doom Eternal | 5 | aggressive, energetic | | from Doom Eternal
- name: Lena Raine
  country: US
  voice: none
  fame: 2
  genres: [video game music, electronic, ambient]
  moods: [hopeful, dreamy]
  instruments: [piano, synthesizer]
  sound: anxious, brave piano and synths that keep climbing
  kin: [C418, Toby Fox, Disasterpeace, Ben Prunty, Christopher Larkin, ConcernedApe, Andrew Prahlow]
  tracks: |
    Resurrections | 2018 | Celeste | 3 | dreamy, tense | | from Celeste
    First Steps | 2018 | Celeste | 3 | hopeful, warm | | from Celeste
    Pigstep | 2020 | | 3 | groovy, quirky | | from Minecraft
- name: Disasterpeace
  country: US
  voice: none
  fame: 2
  genres: [video game music, chiptune, ambient, film score]
  moods: [atmospheric, dreamy]
  instruments: [synthesizer]
  sound: bit-crushed synthesizers eroded into wonder and dread
  kin: [C418, Lena Raine, Ben Prunty, Toby Fox, Trent Reznor and Atticus Ross, Tomáš Dvořák, Vangelis]
  tracks: |
    Adventure | 2012 | FEZ | 2 | hopeful, dreamy | | from Fez
    Title | 2015 | It Follows | 3 | eerie, tense | | from It Follows
    Vignette: Panacea | 2016 | Hyper Light Drifter | 1 | melancholic, tender | | from Hyper Light Drifter
- name: Christopher Larkin
  country: AU
  voice: none
  fame: 2
  genres: [soundtrack, video game music, orchestral]
  moods: [melancholic, atmospheric]
  instruments: [piano, strings]
  sound: mournful piano and viola for a fallen insect kingdom
  kin: [Gareth Coker, Austin Wintory, Lena Raine, Jeremy Soule, Toby Fox, Joe Hisaishi, Darren Korb]
  tracks: |
    City of Tears | 2017 | Hollow Knight | 2 | ethereal, melancholic | rain | from Hollow Knight
    Dirtmouth | 2017 | Hollow Knight | 1 | lonely, calm | | from Hollow Knight
    Hornet | 2017 | Hollow Knight | 4 | tense, energetic | | from Hollow Knight
- name: Darren Korb
  country: US
  voice: none
  fame: 2
  genres: [soundtrack, video game music, folk rock]
  moods: [energetic, atmospheric]
  instruments: [acoustic guitar]
  sound: frontier trip hop and Mediterranean metal for Supergiant games
  kin: [Christopher Larkin, Austin Wintory, Lena Raine, Mick Gordon, Toby Fox, Ben Prunty, Shoji Meguro]
  tracks: |
    Build That Wall (Zia's Theme) | 2011 | Bastion | 1 | lonely, sparse | war | from Bastion; vocal; voice female; language en; with Ashley Barrett
    Good Riddance | 2020 | Hades | 1 | tender, bittersweet | death, farewell | from Hades; vocal; voice female; language en; with Ashley Barrett
    The Unseen Ones | 2020 | Hades | 5 | heavy, energetic | | from Hades
- name: Austin Wintory
  country: US
  voice: none
  fame: 2
  genres: [soundtrack, video game music, orchestral]
  moods: [ethereal, hopeful]
  instruments: [cello, orchestra]
  sound: a lone cello on pilgrimage through shimmering orchestra
  kin: [Gareth Coker, Jeremy Soule, Christopher Larkin, Andrew Prahlow, Darren Korb, Thomas Newman, Joe Hisaishi]
  tracks: |
    Nascence | 2012 | Journey | 1 | reflective, hopeful | | from Journey
    Apotheosis | 2012 | Journey | 3 | uplifting, epic | | from Journey
    The Road of Trials | 2012 | Journey | 3 | playful, uplifting | | from Journey
- name: Gareth Coker
  country: GB
  voice: none
  fame: 2
  genres: [soundtrack, video game music, orchestral]
  moods: [ethereal, lush]
  instruments: [orchestra, piano]
  sound: glowing forest orchestrations that swell into flight
  kin: [Christopher Larkin, Austin Wintory, Jeremy Soule, John Powell, Joe Hisaishi, Evan Call, James Horner]
  tracks: |
    Ori, Lost in the Storm | 2015 | Ori and the Blind Forest | 1 | ethereal, sad | | from Ori and the Blind Forest
    Restoring the Light, Facing the Dark | 2015 | Ori and the Blind Forest | 4 | epic, uplifting | | from Ori and the Blind Forest
    Light of Nibel | 2015 | Ori and the Blind Forest | 3 | hopeful, lush | | from Ori and the Blind Forest
- name: ConcernedApe
  country: US
  voice: none
  fame: 2
  genres: [soundtrack, video game music]
  moods: [warm, happy]
  sound: cosy synthesized folk tunes for every farming season
  kin: [C418, Koji Kondo, Toby Fox, Lena Raine, Yasunori Mitsuda, David Wise, Mort Garson]
  tracks: |
    Stardew Valley Overture | 2016 | Stardew Valley | 2 | warm, hopeful | | from Stardew Valley
    Dance of the Moonlight Jellies | 2016 | Stardew Valley | 1 | dreamy, bittersweet | | from Stardew Valley
    Spring (It's a Big World Outside) | 2016 | Stardew Valley | 3 | happy, sunny | spring | from Stardew Valley
- name: Ben Prunty
  country: US
  voice: none
  fame: 1
  genres: [video game music, electronic, chiptune, ambient]
  moods: [atmospheric, hypnotic]
  instruments: [synthesizer]
  sound: twinkling, lonely synth patterns for deep space
  kin: [Disasterpeace, Lena Raine, C418, Andrew Prahlow, Tomáš Dvořák, Darren Korb, David Wise]
  tracks: |
    Space Cruise (Title) | 2012 | FTL | 2 | dreamy, hopeful | space | from FTL: Faster Than Light
    MilkyWay (Explore) | 2012 | FTL | 2 | atmospheric, hypnotic | space | from FTL: Faster Than Light
    Civil (Explore) | 2012 | FTL | 2 | calm, atmospheric | space | from FTL: Faster Than Light
- name: David Wise
  country: GB
  voice: none
  fame: 2
  genres: [video game music, ambient, electronic]
  moods: [dreamy, nostalgic]
  instruments: [synthesizer]
  sound: lush underwater atmospheres coaxed from a Super Nintendo
  kin: [Koji Kondo, Yasunori Mitsuda, C418, Disasterpeace, Windows 96, Ben Prunty, Lena Raine]
  tracks: |
    Aquatic Ambience | 1994 | Donkey Kong Country | 1 | dreamy, calm | sea | from Donkey Kong Country
    Stickerbush Symphony | 1995 | Donkey Kong Country 2 | 2 | dreamy, nostalgic | | from Donkey Kong Country 2
    Forest Interlude | 1995 | Donkey Kong Country 2 | 2 | atmospheric, mellow | | from Donkey Kong Country 2
- name: Andrew Prahlow
  country: US
  voice: none
  fame: 2
  genres: [soundtrack, video game music, post-rock]
  moods: [bittersweet, atmospheric]
  instruments: [banjo, synthesizer]
  sound: campfire banjo at the end of the universe
  kin: [C418, Lena Raine, Austin Wintory, Ben Prunty, Gustavo Santaolalla, Hammock, Disasterpeace]
  tracks: |
    Outer Wilds | 2019 | Outer Wilds | 2 | warm, nostalgic | space | from Outer Wilds
    Travelers | 2019 | Outer Wilds | 2 | bittersweet, hopeful | space | from Outer Wilds
    Timber Hearth | 2019 | Outer Wilds | 2 | warm, calm | | from Outer Wilds
- name: Tomáš Dvořák
  aliases: [Floex]
  country: CZ
  voice: none
  fame: 1
  genres: [video game music, nu jazz, electronic]
  moods: [quirky, dreamy]
  instruments: [clarinet]
  sound: clarinet and rusty clockwork electronics for little robots
  kin: [Disasterpeace, Hidden Orchestra, C418, Ben Prunty, Hauschka, Skalpel, Susumu Yokota]
  tracks: |
    The Bottom | 2009 | Machinarium Soundtrack | 2 | atmospheric, quirky | | from Machinarium
    Clockwise Operetta | 2009 | Machinarium Soundtrack | 2 | quirky, playful | | from Machinarium
    The Glasshouse with Butterfly | 2009 | Machinarium Soundtrack | 1 | dreamy, tender | | from Machinarium
