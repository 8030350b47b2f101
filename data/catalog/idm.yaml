- name: Aphex Twin
  aliases: [Richard D. James, AFX]
  country: GB
  voice: none
  fame: 4
  genres: [electronic, idm, ambient techno, ambient, drill and bass]
  moods: [eerie, complex, dreamy]
  sound: lullaby melodies and prankster drum programming from Cornwall
  kin: [Squarepusher, Autechre, Boards of Canada, µ-Ziq, Plaid, Venetian Snares, Clark, Bochum Welt]
  tracks: |
    Avril 14th | 2001 | Drukqs | 1 | tender, sparse
    Xtal | 1992 | Selected Ambient Works 85-92 | 3 | dreamy, ethereal
    Windowlicker | 1999 | | 4 | quirky, groovy | | vocal
    #3 | 1994 | Selected Ambient Works Volume II | 1 | calm, melancholic
    Alberto Balsalm | 1995 | ...I Care Because You Do | 2 | mellow, quirky
    Flim | 1997 | Come to Daddy | 3 | tender, complex
    Come to Daddy | 1997 | Come to Daddy | 5 | aggressive, eerie | | vocal
    Vordhosbn | 2001 | Drukqs | 5 | complex, energetic | | deep
    aisatsana [102] | 2014 | Syro | 1 | calm, sparse | | deep
- name: Boards of Canada
  country: GB
  voice: none
  fame: 4
  genres: [electronic, idm, downtempo, ambient, hauntology]
  moods: [nostalgic, eerie, dreamy]
  sound: warped educational-film synths and half-remembered childhoods
  kin: [Aphex Twin, Casino Versus Japan, Tycho, Plaid, Autechre, Ulrich Schnauss]
  beyond: [Freescha, Bibio]
  tracks: |
    Roygbiv | 1998 | Music Has the Right to Children | 3 | nostalgic, warm
    Dayvan Cowboy | 2005 | The Campfire Headphase | 3 | dreamy, epic
    Olson | 1998 | Music Has the Right to Children | 1 | nostalgic, calm
    Music Is Math | 2002 | Geogaddi | 3 | eerie, hypnotic
    Reach for the Dead | 2013 | Tomorrow's Harvest | 2 | dark, cinematic
    Everything You Do Is a Balloon | 1996 | Hi Scores | 2 | melancholic, hypnotic
    Kid for Today | 2000 | In a Beautiful Place Out in the Country | 2 | mellow, melancholic | | deep
    Over the Horizon Radar | 2002 | Geogaddi | 1 | tender, nostalgic | | deep
- name: Autechre
  country: GB
  voice: none
  fame: 3
  genres: [electronic, idm, glitch, experimental]
  moods: [complex, dark, hypnotic]
  sound: alien, self-assembling rhythms with hip-hop in their bones
  kin: [Aphex Twin, Plaid, Squarepusher, Arovane, Boards of Canada, Clark, Venetian Snares]
  tracks: |
    Bike | 1993 | Incunabula | 3 | dreamy, hypnotic
    Clipper | 1995 | Tri Repetae | 3 | dark, hypnotic
    Gantz Graf | 2002 | Gantz Graf | 5 | noisy, complex
    VLetrmx | 1995 | Garbage | 1 | melancholic, epic
- name: Squarepusher
  country: GB
  voice: none
  fame: 3
  genres: [electronic, idm, drill and bass, jazz fusion]
  moods: [complex, energetic, quirky]
  sound: virtuoso jazz bass chased by shredded breakbeats
  kin: [Aphex Twin, Venetian Snares, µ-Ziq, Autechre, Amon Tobin, Clark, Photek]
  tracks: |
    Iambic 9 Poetry | 2004 | Ultravisitor | 3 | warm, complex
    Tommib | 2001 | Go Plastic | 1 | tender, dreamy | | from Lost in Translation
    Beep Street | 1997 | Hard Normal Daddy | 4 | complex, bittersweet
    Come On My Selector | 1997 | Big Loada | 5 | energetic, quirky
- name: Four Tet
  country: GB
  voice: none
  fame: 3
  genres: [electronic, folktronica, house, idm]
  moods: [warm, hypnotic, dreamy]
  sound: harps, chimes and vocal slivers circling gentle club drums
  kin: [Caribou, Floating Points, Burial, Jon Hopkins, Bonobo, Jamie xx, Pantha du Prince]
  tracks: |
    Two Thousand and Seventeen | 2017 | New Energy | 2 | meditative, melancholic
    Baby | 2020 | Sixteen Oceans | 3 | dreamy, danceable | | vocal; voice female
    My Angel Rocks Back and Forth | 2003 | Rounds | 1 | tender, calm
    Love Cry | 2009 | There Is Love in You | 4 | hypnotic, groovy | | vocal
    Three Drums | 2023 | Three | 2 | lush, hopeful
- name: Jon Hopkins
  country: GB
  voice: none
  fame: 3
  genres: [electronic, idm, techno, ambient]
  moods: [hypnotic, epic, meditative]
  sound: gritty, breathing techno that clears into still piano
  kin: [Max Cooper, Rival Consoles, Four Tet, Floating Points, Moderat, Kelly Lee Owens, Nils Frahm]
  tracks: |
    Open Eye Signal | 2013 | Immunity | 4 | hypnotic, tense
    Emerald Rush | 2018 | Singularity | 4 | epic, psychedelic
    Light Through the Veins | 2009 | Insides | 3 | uplifting, dreamy
    Immunity | 2013 | Immunity | 1 | tender, calm | | vocal; with King Creosote
- name: Floating Points
  country: GB
  voice: none
  fame: 3
  genres: [electronic, idm, house, nu jazz]
  moods: [hypnotic, complex, lush]
  sound: modular club tracks and patient, spiritual jazz
  kin: [Four Tet, Caribou, Jon Hopkins, James Holden, Theo Parrish, Rival Consoles, Skee Mask]
  tracks: |
    Silhouettes (I, II & III) | 2015 | Elaenia | 3 | lush, complex
    LesAlpx | 2019 | Crush | 5 | tense, hypnotic
    Movement 1 | 2021 | Promises | 1 | meditative, spiritual | | with Pharoah Sanders
    Nuits Sonores | 2014 | | 4 | groovy, hypnotic
- name: Plaid
  country: GB
  voice: none
  fame: 2
  genres: [electronic, idm, ambient techno]
  moods: [playful, complex, bittersweet]
  sound: chiming clockwork melodies in odd, friendly metres
  kin: [Autechre, µ-Ziq, Aphex Twin, Boards of Canada, Orbital, Clark, Arovane]
  tracks: |
    Eyen | 2001 | Double Figure | 3 | bittersweet, hypnotic
    Ralome | 1999 | Rest Proof Clockwork | 1 | calm, warm
    Do Matter | 2016 | The Digging Remedy | 3 | eerie, cinematic
- name: µ-Ziq
  aliases: [Mu-Ziq, Mike Paradinas]
  country: GB
  voice: none
  fame: 2
  genres: [electronic, idm, drill and bass]
  moods: [playful, complex, bittersweet]
  sound: toy-orchestra tunes tumbling over frantic breaks
  kin: [Aphex Twin, Squarepusher, Plaid, Venetian Snares, Autechre, Bochum Welt, Clark]
  tracks: |
    Hasty Boom Alert | 1997 | Lunatic Harness | 4 | euphoric, complex
    Brace Yourself Jason | 1997 | Lunatic Harness | 4 | dreamy, energetic
    Scaling | 1999 | Royal Astronomy | 2 | cinematic, quirky
- name: Venetian Snares
  country: CA
  voice: none
  fame: 2
  genres: [breakcore, idm, electronic, drill and bass]
  moods: [aggressive, complex, dark]
  sound: breakbeats pulverised in seven-four beneath grieving strings
  kin: [Squarepusher, Aphex Twin, µ-Ziq, Autechre, Clark, Amon Tobin]
  beyond: [Igorrr]
  tracks: |
    Hajnal | 2005 | Rossz Csillag Alatt Született | 5 | complex, epic
    Szamár Madár | 2005 | Rossz Csillag Alatt Született | 5 | dark, cinematic
    Öngyilkos Vasárnap | 2005 | Rossz Csillag Alatt Született | 3 | sad, eerie | death | vocal; voice female
- name: Clark
  country: GB
  voice: none
  fame: 2
  genres: [electronic, idm, techno]
  moods: [dark, complex, cinematic]
  sound: scorched, tape-mangled techno with wintry beauty
  kin: [Aphex Twin, Autechre, Rival Consoles, Nathan Fake, Jon Hopkins, Plaid, Squarepusher]
  tracks: |
    Winter Linn | 2014 | Clark | 3 | dark, epic
    Ted | 2006 | Body Riddle | 3 | groovy, complex
    Herr Bar | 2006 | Body Riddle | 3 | complex, dreamy
- name: Telefon Tel Aviv
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [electronic, idm, glitch, downtempo]
  moods: [melancholic, lush, nocturnal]
  sound: micro-edited glitches over warm Rhodes and sorrow
  kin: [Arovane, Ulrich Schnauss, Moderat, Junior Boys, Boards of Canada, The Notwist, Plaid]
  tracks: |
    Fahrenheit Fair Enough | 2001 | Fahrenheit Fair Enough | 2 | mellow, complex | | instrumental
    The Birds | 2009 | Immolate Yourself | 3 | hypnotic, melancholic
    Sound in a Dark Room | 2004 | Map of What Is Effortless | 2 | nocturnal, sensual
- name: The Future Sound of London
  aliases: [FSOL]
  country: GB
  voice: none
  fame: 3
  genres: [electronic, ambient techno, idm, ambient house]
  moods: [psychedelic, atmospheric, ethereal]
  sound: teeming digital rainforests and ruined cities
  kin: [Orbital, Global Communication, 808 State, Leftfield, Aphex Twin, Amon Tobin, The Orb]
  tracks: |
    Papua New Guinea | 1991 | Accelerator | 3 | ethereal, euphoric
    Cascade | 1993 | Lifeforms | 2 | atmospheric, psychedelic
    We Have Explosive | 1996 | Dead Cities | 5 | aggressive, noisy
- name: Global Communication
  country: GB
  voice: none
  fame: 2
  genres: [electronic, ambient, ambient techno, ambient house]
  moods: [calm, dreamy, meditative]
  sound: vast, slow-breathing chill-out room reveries
  kin: [The Future Sound of London, Ulrich Schnauss, Aphex Twin, Boards of Canada, Arovane, Biosphere, The Orb]
  tracks: |
    14:31 | 1994 | 76:14 | 1 | meditative, calm
    9:25 | 1994 | 76:14 | 2 | dreamy, warm
    8:07 | 1994 | 76:14 | 3 | hypnotic, uplifting
- name: Ulrich Schnauss
  country: DE
  voice: none
  fame: 2
  genres: [electronic, idm, shoegaze, downtempo]
  moods: [dreamy, uplifting, lush]
  sound: shoegaze rebuilt from layer upon layer of glowing synths
  kin: [Tycho, Boards of Canada, M83, Global Communication, Telefon Tel Aviv, Casino Versus Japan, Slowdive]
  tracks: |
    Knuddelmaus | 2001 | Far Away Trains Passing By | 2 | warm, dreamy
    Monday - Paracetamol | 2003 | A Strangely Isolated Place | 2 | dreamy, lush
    On My Own | 2003 | A Strangely Isolated Place | 4 | euphoric, dreamy | | vocal
- name: Max Cooper
  country: GB
  voice: none
  fame: 2
  genres: [electronic, idm, techno, melodic techno]
  moods: [complex, cinematic, hypnotic]
  sound: a biologist's intricate, emotional techno about natural patterns
  kin: [Jon Hopkins, Rival Consoles, Stephan Bodzin, Nathan Fake, Moderat, Pantha du Prince, Floating Points]
  tracks: |
    Order from Chaos | 2016 | Emergence | 3 | complex, epic
    Repetition | 2019 | Yearning for the Infinite | 2 | hypnotic, cinematic
    Resynthesis | 2017 | | 3 | dreamy, uplifting
- name: Rival Consoles
  country: GB
  voice: none
  fame: 2
  genres: [electronic, idm, ambient techno]
  moods: [atmospheric, reflective, hypnotic]
  sound: flickering analogue synths that seem to breathe
  kin: [Jon Hopkins, Max Cooper, Clark, Nathan Fake, Floating Points, Nils Frahm]
  beyond: [Kiasmos]
  tracks: |
    Untravel | 2018 | Persona | 2 | melancholic, hypnotic
    Recovery | 2014 | Sonne | 3 | hypnotic, epic
    Odyssey | 2013 | Odyssey | 3 | tense, atmospheric
- name: Jan Jelinek
  country: DE
  voice: none
  fame: 2
  genres: [electronic, glitch, microhouse, ambient]
  moods: [warm, hypnotic, calm]
  sound: specks of old jazz records looped into soft crackle
  kin: [Basic Channel, Arovane, The Field, DJ Sprinkles, Ricardo Villalobos, GAS]
  beyond: [Oval]
  tracks: |
    Moiré (Piano & Organ) | 2001 | Loop-Finding-Jazz-Records | 1 | warm, hypnotic
    Tendency | 2001 | Loop-Finding-Jazz-Records | 3 | groovy, mellow
    Rock in the Video Age | 2001 | Loop-Finding-Jazz-Records | 2 | hypnotic, mellow
- name: Casino Versus Japan
  country: US
  voice: none
  fame: 1
  genres: [electronic, idm, ambient]
  moods: [dreamy, nostalgic, psychedelic]
  sound: syrupy, reverb-drowned melodies over slow Wisconsin beats
  kin: [Boards of Canada, Ulrich Schnauss, Tycho, Arovane, Bochum Welt, Global Communication]
  beyond: [Freescha]
  tracks: |
    It's Very Sunny | 2000 | Go Hawaii | 2 | sunny, playful
    Local Forecast | 2000 | Go Hawaii | 2 | dreamy, mellow
    Manic Thru Tone | 2002 | Whole Numbers Play the Basics | 2 | lush, dreamy
- name: Bochum Welt
  country: IT
  voice: none
  fame: 1
  genres: [electronic, idm, electro]
  moods: [nostalgic, tender, playful]
  sound: miniature, lovesick melodies for vintage computers
  kin: [Aphex Twin, µ-Ziq, Plaid, Kraftwerk, Arovane, Casino Versus Japan, Boards of Canada]
  tracks: |
    Feelings on a Screen | 1997 | Feelings on a Screen | 3 | nostalgic, dreamy
    Greenwich | 1997 | | 2 | tender, nostalgic
- name: Arovane
  country: DE
  voice: none
  fame: 1
  genres: [electronic, idm, ambient]
  moods: [melancholic, calm, complex]
  sound: delicate clicking rhythms under harpsichord and sea mist
  kin: [Autechre, Telefon Tel Aviv, Plaid, Boards of Canada, Jan Jelinek, Ulrich Schnauss, Casino Versus Japan]
  tracks: |
    Thaem Nue | 2000 | Atol Scrap | 2 | dreamy, complex
    Tides | 2000 | Tides | 2 | calm, melancholic
    Lilies | 2004 | Lilies | 2 | tender, melancholic
- name: Skee Mask
  country: DE
  voice: none
  fame: 2
  genres: [electronic, idm, breakbeat, ambient techno]
  moods: [atmospheric, complex, dreamy]
  sound: snow-muffled pads over finely carved breakbeats
  kin: [Aphex Twin, Autechre, Overmono, Photek, Daniel Avery, Floating Points, Basic Channel]
  tracks: |
    Rev8617 | 2018 | Compro | 3 | dreamy, groovy
    Flyby VFR | 2018 | Compro | 4 | dreamy, bittersweet
    50 Euro to Break Boost | 2018 | Compro | 3 | melancholic, atmospheric
- name: Nathan Fake
  country: GB
  voice: none
  fame: 2
  genres: [electronic, idm, techno]
  moods: [dreamy, hypnotic, psychedelic]
  sound: fuzzy pastoral synths from the Norfolk flatlands
  kin: [James Holden, Clark, Jon Hopkins, The Field, Rival Consoles, Boards of Canada, Max Cooper]
  tracks: |
    The Sky Was Pink | 2004 | Drowning in a Sea of Love | 3 | psychedelic, euphoric
    Outhouse | 2003 | | 4 | hypnotic, dark
    You Are Here | 2006 | Drowning in a Sea of Love | 2 | dreamy, warm
- name: James Holden
  country: GB
  voice: none
  fame: 2
  genres: [electronic, idm, techno, neo-psychedelia]
  moods: [psychedelic, hypnotic, spiritual]
  sound: unruly modular synths playing pagan trance
  kin: [Nathan Fake, Floating Points, Four Tet, Caribou, The Field, Daniel Avery, Jon Hopkins]
  tracks: |
    Renata | 2013 | The Inheritors | 4 | psychedelic, euphoric
    Blackpool Late Eighties | 2013 | The Inheritors | 3 | dreamy, nostalgic
    Each Moment Like the First | 2017 | The Animal Spirits | 3 | hypnotic, spiritual
- name: Loraine James
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [electronic, idm, glitch, deconstructed club]
  moods: [complex, reflective, nocturnal]
  sound: tender London diaries in splintered drill and glitch
  kin: [Telefon Tel Aviv, Squarepusher, Skee Mask, Arca, Mount Kimbie, Burial, Jlin]
  tracks: |
    Glitch Bitch | 2019 | For You and I | 4 | complex, energetic | | explicit
    Simple Stuff | 2021 | Reflection | 3 | sparse, hypnotic
    2003 | 2023 | Gentle Confrontation | 2 | sad, reflective | grief, family
- name: Amon Tobin
  country: BR
  voice: none
  fame: 3
  genres: [electronic, idm, trip hop, drum and bass]
  moods: [dark, cinematic, complex]
  sound: noir jazz samples twisted into prowling machines
  kin: [DJ Shadow, Squarepusher, Photek, Bonobo, Noisia, The Future Sound of London, UNKLE]
  tracks: |
    Easy Muffin | 1997 | Bricolage | 2 | mellow, nocturnal
    Four Ton Mantis | 2000 | Supermodified | 4 | dark, heavy
    Slowly | 2000 | Supermodified | 2 | nocturnal, cinematic
- name: Flying Lotus
  aliases: [FlyLo]
  country: US
  voice: none
  fame: 4
  genres: [electronic, wonky, idm, instrumental hip hop, glitch hop]
  moods: [psychedelic, complex]
  sound: cosmic jazz and lurching beats in dense dream collages
  kin: [Thundercat, J Dilla, Madlib, Hudson Mohawke, Four Tet, Ras G, Mndsgn]
  tracks: |
    Never Catch Me | 2014 | You're Dead! | 4 | complex,uplifting | death | vocal; with Kendrick Lamar; explicit; voice male; language en
    Zodiac Shit | 2010 | Cosmogramma | 3 | psychedelic,groovy | | explicit
    Do the Astral Plane | 2010 | Cosmogramma | 4 | danceable,psychedelic
    MmmHmm | 2010 | Cosmogramma | 2 | dreamy,complex | | vocal; with Thundercat; voice male; language en
    Massage Situation | 2007 | Reset | 2 | hypnotic,nocturnal | | deep
- name: Oneohtrix Point Never
  aliases: [OPN, Daniel Lopatin]
  country: US
  voice: none
  fame: 3
  genres: [electronic, experimental, ambient, progressive electronic, sound collage]
  moods: [eerie, atmospheric]
  sound: haunted collages of old adverts and glassy synthesizers
  kin: [Tim Hecker, Boards of Canada, Arca, Aphex Twin, Tangerine Dream, death's dynamic shroud]
  tracks: |
    Chrome Country | 2013 | R Plus Seven | 2 | ethereal,euphoric
    Replica | 2011 | Replica | 1 | melancholic,eerie
    Boring Angel | 2013 | R Plus Seven | 3 | hypnotic,epic
- name: The Orb
  country: GB
  voice: none
  fame: 3
  genres: [electronic, ambient house, ambient dub]
  moods: [psychedelic, dreamy]
  sound: long dubby space voyages strewn with found voices
  kin: [The KLF, The Future Sound of London, Orbital, Global Communication, Biosphere, Leftfield]
  tracks: |
    Little Fluffy Clouds | 1990 | The Orb's Adventures Beyond the Ultraworld | 3 | dreamy,groovy | | vocal; language en
    Blue Room | 1992 | U.F.Orb | 2 | hypnotic,psychedelic
    Toxygene | 1997 | Orblivion | 4 | danceable,quirky
- name: múm
  country: IS
  language: en
  voice: female
  fame: 2
  genres: [electronic, glitch, folktronica]
  moods: [dreamy, tender]
  sound: music-box melodies and childlike whispers over tiny clicks
  kin: [Sigur Rós, Björk, Lali Puna, The Album Leaf, The Notwist, Boards of Canada]
  tracks: |
    Green Grass of Tunnel | 2002 | Finally We Are No One | 2 | dreamy,tender
    We Have a Map of the Piano | 2002 | Finally We Are No One | 2 | dreamy,melancholic
    I'm 9 Today | 2000 | Yesterday Was Dramatic – Today Is OK | 2 | playful,calm | | instrumental
- name: Sewerslvt
  country: AU
  voice: none
  fame: 2
  genres: [electronic, drum and bass, breakcore, atmospheric drum and bass]
  moods: [dark, dreamy]
  sound: smeared, despairing pads over relentless breaks
  kin: [Machine Girl, Venetian Snares, Aphex Twin, Squarepusher, yeule, Crystal Castles, Goldie]
  tracks: |
    Mr. Kill Myself | 2020 | Draining Love Story | 4 | sad, hypnotic | mental health
    Ecifircas | 2020 | Draining Love Story | 5 | dark
    Pretty Cvnt | 2019 | | 4 | dreamy | | vocal; voice female; language en; explicit
- name: Machine Girl
  country: US
  language: en
  voice: male
  fame: 2
  genres: [electronic, breakcore, digital hardcore, footwork]
  moods: [aggressive, euphoric]
  sound: screamed punk over hyperspeed game-console jungle
  kin: [Atari Teenage Riot, Death Grips, Sewerslvt, Venetian Snares, "100 gecs", The Prodigy, DJ Rashad]
  tracks: |
    Ghost | 2014 | WLFGRL | 5 | euphoric
    Krystle (URL Cyber Palace Mix) | 2014 | WLFGRL | 5 | dreamy, energetic
    Ginger Claps | 2014 | WLFGRL | 5 | energetic
- name: Atari Teenage Riot
  country: DE
  language: en
  voice: mixed
  fame: 2
  genres: [electronic, digital hardcore]
  moods: [aggressive, noisy]
  sound: anti-fascist screaming over thrash samples and breakbeats
  kin: [Machine Girl, Ministry, The Prodigy, Death Grips, KMFDM, Bikini Kill, Venetian Snares]
  tracks: |
    Speed | 1995 | Delete Yourself! | 5 | aggressive | | explicit
    Revolution Action | 1999 | 60 Second Wipe Out | 5 | rebellious | protest | explicit
    Destroy 2000 Years of Culture | 1997 | The Future of War | 4 | angry | protest | explicit
- name: Shpongle
  country: GB
  voice: none
  fame: 3
  genres: [electronic, psybient, downtempo]
  moods: [psychedelic, hypnotic]
  sound: flutes and melting voices on kaleidoscopic journeys
  kin: [Carbon Based Lifeforms, Hallucinogen, Infected Mushroom, The Orb, The Future Sound of London, Gong, Thievery Corporation]
  tracks: |
    Divine Moments of Truth | 1998 | Are You Shpongled? | 4 | psychedelic | | vocal; voice mixed; language en
    Dorset Perception | 2001 | Tales of the Inexpressible | 4 | psychedelic | | vocal; voice mixed; language en
    Shpongle Falls | 1998 | Are You Shpongled? | 2 | hypnotic
- name: Carbon Based Lifeforms
  country: SE
  voice: none
  fame: 2
  genres: [electronic, ambient, psybient, space ambient]
  moods: [atmospheric, calm]
  sound: slow acid lines drifting through deep, damp pads
  kin: [Shpongle, Biosphere, Global Communication, The Orb, Boards of Canada, Tycho, Steve Roach]
  tracks: |
    Photosynthesis | 2006 | World of Sleepers | 2 | hypnotic | nature
    Interloper | 2010 | Interloper | 2 | atmospheric
    MOS 6581 | 2003 | Hydroponic Garden | 2 | dreamy
