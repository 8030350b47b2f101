- name: Nine Inch Nails
  aliases: [NIN]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, industrial rock, industrial, alternative rock]
  moods: [dark, angry, tense]
  sound: self-loathing sculpted from machine noise and fragile piano
  kin: [Ministry, Marilyn Manson, Filter, Skinny Puppy, Stabbing Westward, HEALTH, A Perfect Circle, KMFDM]
  tracks: |
    Closer | 1994 | The Downward Spiral | 3 | sensual, dark, groovy | desire | explicit
    Hurt | 1994 | The Downward Spiral | 1 | sad, sparse | addiction, mental health | explicit
    Head Like a Hole | 1989 | Pretty Hate Machine | 4 | angry, danceable | money
    The Hand That Feeds | 2005 | With Teeth | 4 | energetic, rebellious | protest
    Wish | 1992 | Broken | 5 | aggressive, noisy | | explicit
    March of the Pigs | 1994 | The Downward Spiral | 5 | aggressive, noisy | | explicit
    Right Where It Belongs | 2005 | With Teeth | 1 | reflective, melancholic | identity
    A Warm Place | 1994 | The Downward Spiral | 1 | atmospheric, melancholic | | instrumental; deep; genre ambient
    Just Like You Imagined | 1999 | The Fragile | 4 | epic, tense | | instrumental; deep
- name: Rammstein
  country: DE
  language: de
  voice: male
  fame: 5
  genres: [metal, industrial metal, neue deutsche härte]
  moods: [heavy, dark, anthemic]
  sound: jackhammer riffs, rolled Rs and grim fairy tales in flames
  kin: [OOMPH!, Laibach, Ministry, KMFDM, Rob Zombie, Marilyn Manson, Static-X]
  tracks: |
    Du hast | 1997 | Sehnsucht | 4 | heavy, danceable | heartbreak
    Sonne | 2001 | Mutter | 4 | epic, heavy
    Deutschland | 2019 | Rammstein | 4 | epic, dark | history, identity
    Ich will | 2001 | Mutter | 4 | anthemic, heavy
    Engel | 1997 | Sehnsucht | 4 | eerie, groovy | death
    Mein Herz brennt | 2001 | Mutter | 4 | cinematic, dark | night
    Ohne dich | 2004 | Reise, Reise | 2 | sad, lush | longing
    Nebel | 2001 | Mutter | 2 | melancholic, tender | farewell, sea | deep
    Dalai Lama | 2004 | Reise, Reise | 3 | eerie, tense | storytelling | deep
- name: Marilyn Manson
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, industrial metal, industrial rock, alternative metal]
  moods: [dark, rebellious]
  sound: croaked, glam-damaged provocations aimed at God and America
  kin: [Nine Inch Nails, Rob Zombie, Ministry, Rammstein, Motionless In White, 3TEETH, Korn]
  tracks: |
    The Beautiful People | 1996 | Antichrist Superstar | 4 | heavy, groovy | protest | explicit
    Sweet Dreams (Are Made of This) | 1995 | Smells Like Children | 3 | eerie, dark
    The Dope Show | 1998 | Mechanical Animals | 3 | groovy, dark | addiction
    Coma White | 1998 | Mechanical Animals | 3 | sad, dark | addiction
    Disposable Teens | 2000 | Holy Wood | 4 | rebellious, anthemic | protest | explicit
- name: Ministry
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, industrial metal, industrial]
  moods: [aggressive, noisy]
  sound: looped thrash riffs, political samples and distorted ranting
  kin: [KMFDM, Nine Inch Nails, Skinny Puppy, Godflesh, White Zombie, Front Line Assembly, Killing Joke]
  tracks: |
    Jesus Built My Hotrod | 1991 | Psalm 69 | 5 | energetic, quirky | road
    Just One Fix | 1992 | Psalm 69 | 5 | aggressive, hypnotic | addiction
    N.W.O. | 1992 | Psalm 69 | 5 | aggressive, hypnotic | war, protest
    (Every Day Is) Halloween | 1984 | | 3 | danceable, dark | halloween, identity | genre synth-pop
- name: Rob Zombie
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, industrial metal, alternative metal]
  moods: [groovy, dark, playful]
  sound: B-movie samples and go-go beats under monster-truck riffs
  kin: [White Zombie, Marilyn Manson, Static-X, Ministry, Rammstein, Coal Chamber, Powerman 5000]
  tracks: |
    Dragula | 1998 | Hellbilly Deluxe | 4 | groovy, energetic | halloween, road | from The Matrix
    Living Dead Girl | 1998 | Hellbilly Deluxe | 4 | groovy, eerie | halloween
    Superbeast | 1998 | Hellbilly Deluxe | 5 | aggressive, energetic | halloween
    Feel So Numb | 2001 | The Sinister Urge | 4 | energetic, heavy
    Never Gonna Stop (The Red, Red Kroovy) | 2001 | The Sinister Urge | 4 | groovy, playful
- name: White Zombie
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, groove metal, industrial metal]
  moods: [groovy, heavy]
  sound: psychedelic drive-in sleaze with a hip-swinging chug
  kin: [Rob Zombie, Prong, Ministry, Pantera, Static-X, Monster Magnet, Danzig]
  tracks: |
    More Human Than Human | 1995 | Astro-Creep: 2000 | 4 | groovy, heavy | technology | explicit
    Thunder Kiss '65 | 1992 | La Sexorcisto: Devil Music Volume One | 4 | groovy, confident | road
    Black Sunshine | 1992 | La Sexorcisto: Devil Music Volume One | 4 | energetic, groovy | road | with Iggy Pop
- name: KMFDM
  country: DE
  language: en
  voice: mixed
  fame: 3
  genres: [industrial, industrial rock, industrial metal, electro-industrial]
  moods: [danceable, aggressive]
  sound: self-mocking slogans, soul backing singers and the ultra-heavy beat
  kin: [Ministry, Front Line Assembly, Chemlab, Nitzer Ebb, Nine Inch Nails, Rammstein]
  beyond: [PIG]
  tracks: |
    Juke Joint Jezebel | 1995 | Nihil | 4 | danceable, anthemic | desire
    Megalomaniac | 1997 | Symbols | 4 | danceable, confident
    A Drug Against War | 1993 | Angst | 5 | aggressive, energetic | war
- name: Skinny Puppy
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [industrial, electro-industrial, electronic]
  moods: [dark, eerie, noisy]
  sound: horror-film collage and mangled vocals over diseased dance beats
  kin: [Front Line Assembly, Ministry, Front 242, Youth Code, Nine Inch Nails, Throbbing Gristle, Coil]
  tracks: |
    Assimilate | 1985 | Bites | 4 | dark, danceable | death
    Worlock | 1989 | Rabies | 3 | melancholic, eerie
    Smothered Hope | 1984 | Remission | 3 | dark, danceable
- name: Front 242
  country: BE
  language: en
  voice: male
  fame: 2
  genres: [electronic, ebm, industrial]
  moods: [danceable, tense]
  sound: commando chants over hard Belgian sequencers
  kin: [Nitzer Ebb, Front Line Assembly, Skinny Puppy, KMFDM, Laibach, Youth Code, DAF]
  tracks: |
    Headhunter | 1988 | Front by Front | 4 | danceable, tense | work
    Welcome to Paradise | 1988 | Front by Front | 4 | danceable, dark | faith
    Tragedy for You | 1990 | Tyranny for You | 4 | dark, danceable
- name: Nitzer Ebb
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [electronic, ebm, industrial]
  moods: [aggressive, danceable]
  sound: barked commands, one bassline and a lot of sweat
  kin: [Front 242, Front Line Assembly, Youth Code, KMFDM, Skinny Puppy, Depeche Mode, DAF]
  tracks: |
    Join in the Chant | 1987 | That Total Age | 4 | danceable, hypnotic
    Murderous | 1986 | That Total Age | 4 | aggressive, danceable
    Control I'm Here | 1988 | Belief | 4 | tense, danceable
- name: Front Line Assembly
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [industrial, electro-industrial, ebm]
  moods: [dark, danceable]
  sound: layered cyberpunk sequences and vocoded warnings
  kin: [Skinny Puppy, Front 242, KMFDM, Nitzer Ebb, Fear Factory, 3TEETH, Youth Code]
  tracks: |
    Mindphaser | 1992 | Tactical Neural Implant | 4 | dark, danceable | technology, war
    Millennium | 1994 | Millennium | 4 | heavy, aggressive | technology
    Iceolate | 1990 | Caustic Grip | 4 | tense, danceable
- name: Godflesh
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, industrial metal, post-metal]
  moods: [heavy, dark, hypnotic]
  sound: a drum machine and grinding bass like Birmingham concrete
  kin: [Jesu, Author & Punisher, Ministry, Pitchshifter, Neurosis, Fear Factory, Swans]
  tracks: |
    Like Rats | 1989 | Streetcleaner | 4 | heavy, aggressive
    Christbait Rising | 1989 | Streetcleaner | 4 | heavy, hypnotic
    Crush My Soul | 1994 | Selfless | 4 | heavy, groovy
- name: Fear Factory
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, industrial metal, groove metal]
  moods: [aggressive, heavy]
  sound: kick drums locked to riffs in a war of man and machine
  kin: [Static-X, Ministry, Machine Head, Godflesh, Meshuggah, Sepultura, Prong]
  tracks: |
    Replica | 1995 | Demanufacture | 4 | aggressive, heavy | identity
    Linchpin | 2001 | Digimortal | 4 | groovy, heavy | technology
    Edgecrusher | 1998 | Obsolete | 4 | groovy, aggressive | technology
- name: Static-X
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, industrial metal, nu metal]
  moods: [aggressive, danceable]
  sound: barked, pogoing riffs that the band called evil disco
  kin: [Rob Zombie, Coal Chamber, Fear Factory, Ministry, Mudvayne, Korn, Powerman 5000]
  tracks: |
    Push It | 1999 | Wisconsin Death Trip | 5 | aggressive, danceable
    Cold | 2001 | Machine | 3 | dark, sensual | | from Queen of the Damned
    The Only | 2003 | Shadow Zone | 4 | heavy, anthemic
- name: Filter
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, industrial rock, alternative rock]
  moods: [tense, heavy]
  sound: prowling bass lines and Richard Patrick's scalding scream
  kin: [Nine Inch Nails, Stabbing Westward, Chevelle, A Perfect Circle, Marilyn Manson, Pitchshifter]
  beyond: [Gravity Kills]
  tracks: |
    Hey Man Nice Shot | 1995 | Short Bus | 4 | tense, heavy | death
    Take a Picture | 1999 | Title of Record | 3 | dreamy, bittersweet | drinking
    Welcome to the Fold | 1999 | Title of Record | 4 | heavy, angry | | explicit
- name: Stabbing Westward
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, industrial rock, alternative rock]
  moods: [dark, passionate]
  sound: lovesick desperation over pounding programmed rock
  kin: [Filter, Nine Inch Nails, Chemlab, Marilyn Manson, KMFDM, Pitchshifter]
  beyond: [Gravity Kills]
  tracks: |
    Save Yourself | 1998 | Darkest Days | 4 | dark, passionate | mental health
    Shame | 1996 | Wither Blister Burn & Peel | 4 | passionate, energetic | longing
    What Do I Have to Do? | 1996 | Wither Blister Burn & Peel | 3 | melancholic, passionate | heartbreak
- name: Einstürzende Neubauten
  country: DE
  language: de
  voice: male
  fame: 2
  genres: [experimental, industrial, post-punk, noise]
  moods: [noisy, tense, sparse]
  sound: scrap metal, power tools and Blixa Bargeld's whispered poetry
  kin: [Throbbing Gristle, Laibach, The Young Gods, Swans, Skinny Puppy, Author & Punisher, Coil]
  tracks: |
    Sabrina | 2000 | Silence Is Sexy | 1 | nocturnal, sparse | | language en
    Stella Maris | 1996 | Ende Neu | 2 | romantic, dreamy | love | voice mixed
    Yü-Gung (Fütter mein Ego) | 1985 | Halber Mensch | 4 | tense, noisy | addiction
- name: Throbbing Gristle
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [experimental, industrial, noise]
  moods: [eerie, noisy]
  sound: queasy tape experiments and confrontations that founded industrial music
  kin: [Einstürzende Neubauten, Skinny Puppy, Laibach, Godflesh, Front 242, Coil, Cabaret Voltaire]
  tracks: |
    Hot on the Heels of Love | 1979 | 20 Jazz Funk Greats | 3 | hypnotic, sensual | desire | voice female
    Hamburger Lady | 1978 | D.o.A: The Third and Final Report | 1 | eerie, dark | death
    United | 1978 | | 3 | hypnotic, quirky | love
- name: Laibach
  country: SI
  language: en
  voice: male
  fame: 2
  genres: [industrial, martial industrial, experimental]
  moods: [epic, dark]
  sound: pop hits recast as deadpan totalitarian marches
  kin: [Rammstein, Einstürzende Neubauten, Front 242, The Young Gods, Throbbing Gristle, OOMPH!, DAF]
  tracks: |
    Opus Dei | 1987 | Opus Dei | 3 | epic, triumphant
    Tanz mit Laibach | 2003 | WAT | 4 | danceable, aggressive | dancing | language de
    The Whistleblowers | 2014 | Spectre | 3 | anthemic, triumphant | protest
- name: HEALTH
  country: US
  language: en
  voice: male
  fame: 2
  genres: [industrial, industrial rock, noise rock, electronic]
  moods: [dark, heavy, ethereal]
  sound: a numb, feather-light voice over pulverising electronics
  kin: [Nine Inch Nails, Youth Code, 3TEETH, Author & Punisher, Godflesh, Crystal Castles, Perturbator]
  tracks: |
    Tears | 2012 | | 3 | dark, ethereal | | from Max Payne 3
    STONEFIST | 2015 | DEATH MAGIC | 4 | heavy, danceable | heartbreak
    Die Slow | 2009 | Get Color | 4 | noisy, danceable
- name: 3TEETH
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, industrial metal, electro-industrial]
  moods: [dark, aggressive]
  sound: chrome-plated Los Angeles revival of nineties machine rock
  kin: [Ministry, HEALTH, Marilyn Manson, Youth Code, Front Line Assembly, KMFDM, Rammstein]
  tracks: |
    EXXXIT | 2019 | METAWAR | 4 | dark, heavy
    Pumped Up Kicks | 2019 | METAWAR | 3 | dark, eerie | crime
    Atrophy | 2017 | | 4 | heavy, aggressive
- name: Author & Punisher
  country: US
  language: en
  voice: male
  fame: 1
  genres: [metal, industrial metal, doom metal, drone metal]
  moods: [heavy, dark]
  sound: one engineer playing doom on machines he built himself
  kin: [Godflesh, HEALTH, Youth Code, Jesu, Ministry, 3TEETH]
  beyond: [Uniform]
  tracks: |
    Terrorbird | 2012 | Ursus Americanus | 4 | heavy, noisy
    Nihil Strength | 2018 | Beastland | 4 | heavy, aggressive
    Drone Carrying Dread | 2022 | Krüller | 3 | atmospheric, heavy
- name: Youth Code
  country: US
  language: en
  voice: female
  fame: 1
  genres: [industrial, ebm, electro-industrial]
  moods: [aggressive, danceable]
  sound: hardcore-punk rage screamed over vintage body-music hardware
  kin: [Skinny Puppy, HEALTH, Nitzer Ebb, Front Line Assembly, 3TEETH, Front 242, Ministry]
  tracks: |
    Transitions | 2016 | Commitment to Complications | 4 | aggressive, danceable
    Consuming Guilt | 2014 | A Place to Stand | 4 | angry, danceable
    Carried Mask | 2013 | Youth Code | 4 | raw, aggressive
- name: OOMPH!
  country: DE
  language: de
  voice: male
  fame: 2
  genres: [metal, industrial metal, neue deutsche härte]
  moods: [dark, anthemic]
  sound: sinister nursery rhymes over pioneering German dance metal
  kin: [Rammstein, KMFDM, Laibach, Nitzer Ebb, Marilyn Manson]
  beyond: [Eisbrecher, Megaherz]
  tracks: |
    Augen auf! | 2004 | Wahrheit oder Pflicht | 4 | eerie, anthemic
    Labyrinth | 2008 | Monster | 4 | dark, anthemic
    Gott ist ein Popstar | 2006 | GlaubeLiebeTod | 4 | dark, danceable | faith
- name: The Young Gods
  country: CH
  language: en
  voice: male
  fame: 1
  genres: [industrial, industrial rock, experimental]
  moods: [hypnotic, heavy]
  sound: guitarless Swiss rock built from sampled riffs and orchestras
  kin: [Ministry, Einstürzende Neubauten, Nine Inch Nails, Laibach, Godflesh, Front 242, Swans]
  tracks: |
    Skinflowers | 1992 | T.V. Sky | 4 | groovy, hypnotic
    Kissing the Sun | 1995 | Only Heaven | 4 | energetic, hypnotic
    Envoyé | 1986 | | 5 | aggressive, raw | | language fr
- name: Pitchshifter
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, industrial metal, industrial rock]
  moods: [energetic, rebellious]
  sound: sneering agitprop over jungle breaks and metal guitars
  kin: [Godflesh, Fear Factory, Static-X, The Prodigy, Prong, KMFDM, Filter]
  tracks: |
    Genius | 1998 | www.pitchshifter.com | 5 | energetic, rebellious
    Microwaved | 1998 | www.pitchshifter.com | 5 | energetic, aggressive
    Hidden Agenda | 2000 | Deviant | 4 | groovy, rebellious | protest
- name: Chemlab
  country: US
  language: en
  voice: male
  fame: 1
  genres: [industrial, industrial rock, industrial metal]
  moods: [noisy, dark]
  sound: strung-out machine rock with a glam sneer
  kin: [KMFDM, Ministry, Nine Inch Nails, Stabbing Westward, Skinny Puppy, Front Line Assembly]
  beyond: [16Volt]
  tracks: |
    Codeine, Glue and You | 1993 | Burn Out at the Hydrogen Bar | 4 | noisy, aggressive | addiction
    Suicide Jag | 1993 | Burn Out at the Hydrogen Bar | 5 | aggressive, energetic
- name: Coil
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [industrial, experimental, dark ambient]
  moods: [eerie, hypnotic]
  sound: occult electronics for moonlit rituals
  kin: [Throbbing Gristle, Nine Inch Nails, Einstürzende Neubauten, Lustmord, Swans, Skinny Puppy]
  tracks: |
    Ostia (The Death of Pasolini) | 1986 | Horse Rotorvator | 2 | dark,melancholic | death
    Fire of the Mind | 2005 | The Ape of Naples | 1 | spiritual,dark | death
    Are You Shivering? | 1999 | Musick to Play in the Dark Vol. 1 | 1 | eerie,nocturnal | night
- name: Powerman 5000
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, industrial metal, nu metal]
  moods: [energetic, aggressive]
  sound: B-movie space stomp with robotic riffs
  kin: [Rob Zombie, Static-X, White Zombie, Coal Chamber, Marilyn Manson, Drowning Pool, Filter]
  tracks: |
    When Worlds Collide | 1999 | Tonight the Stars Revolt! | 5 | aggressive | space
    Bombshell | 2001 | | 5 | energetic
    Nobody's Real | 1999 | Tonight the Stars Revolt! | 4 | heavy
- name: DAF
  aliases: [Deutsch Amerikanische Freundschaft]
  country: DE
  language: de
  voice: male
  fame: 2
  genres: [electronic, ebm, neue deutsche welle, synth punk]
  moods: [raw, danceable]
  sound: panted commands over one sequencer and live drums
  kin: [Nitzer Ebb, Front 242, Suicide, Fad Gadget, Einstürzende Neubauten, Cabaret Voltaire, Laibach]
  tracks: |
    Der Mussolini | 1981 | Alles ist gut | 4 | danceable, aggressive | dancing
    Der Räuber und der Prinz | 1981 | Alles ist gut | 2 | eerie | desire
    Kebab-Träume | 1980 | | 4 | raw
- name: Cabaret Voltaire
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [electronic, industrial, post-punk]
  moods: [tense, hypnotic]
  sound: paranoid tape cut-ups hardening into machine funk
  kin: [Throbbing Gristle, DAF, Front 242, Fad Gadget, Suicide, Coil, This Heat]
  tracks: |
    Nag Nag Nag | 1979 | | 4 | noisy
    Sensoria | 1984 | Micro-Phonies | 4 | danceable, tense
    Just Fascination | 1983 | The Crackdown | 3 | dark
- name: Suicide
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, synth punk, no wave, minimal wave]
  moods: [tense, hypnotic]
  sound: rockabilly yelps over a throbbing, broken organ
  kin: [DAF, Silver Apples, Throbbing Gristle, Spacemen 3, The Stooges, Cabaret Voltaire, The Soft Moon]
  tracks: |
    Ghost Rider | 1977 | Suicide | 4 | tense
    Cheree | 1977 | Suicide | 2 | dreamy | love
    Dream Baby Dream | 1979 | | 2 | hypnotic, hopeful
- name: VNV Nation
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [electronic, futurepop, ebm]
  moods: [anthemic, melancholic]
  sound: stoic hymns over trance synths and marching beats
  kin: [Covenant, Front 242, Depeche Mode, Front Line Assembly, Nitzer Ebb, Camouflage, Clan of Xymox]
  tracks: |
    Illusion | 2007 | Judgement | 2 | tender, sad | identity
    Beloved | 2002 | Futureperfect | 4 | euphoric | love
    Chrome | 2005 | Matter + Form | 4 | danceable
- name: Covenant
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [electronic, futurepop, ebm]
  moods: [dark, danceable]
  sound: a cool baritone over glacial club pulses
  kin: [VNV Nation, Front 242, Depeche Mode, Front Line Assembly, Nitzer Ebb, Kraftwerk, Cold Cave]
  tracks: |
    Call the Ships to Port | 2002 | Northern Light | 4 | epic | sea
    Dead Stars | 2000 | United States of Mind | 4 | dark
    Bullet | 2002 | Northern Light | 3 | melancholic
