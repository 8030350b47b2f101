- name: Venom
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, speed metal, black metal, heavy metal, nwobhm]
  moods: [raw, dark, rebellious]
  sound: clattering, cartoon-satanic racket that named a genre
  kin: [Bathory, Motörhead, Celtic Frost, Sodom, Hellripper, Mercyful Fate, Darkthrone]
  tracks: |
    Black Metal | 1982 | Black Metal | 5 | raw, energetic | music
    In League with Satan | 1981 | Welcome to Hell | 3 | dark, raw | halloween
    Countess Bathory | 1982 | Black Metal | 4 | raw, dark | history
- name: Bathory
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal, viking metal]
  moods: [epic, raw, dark]
  sound: garage-recorded evil that turned into windswept Viking hymns
  kin: [Venom, Celtic Frost, Darkthrone, Moonsorrow, Enslaved, Primordial, Immortal]
  tracks: |
    A Fine Day to Die | 1988 | Blood Fire Death | 4 | epic, dark | war
    One Rode to Asa Bay | 1990 | Hammerheart | 3 | epic, melancholic | history, faith
    Enter the Eternal Fire | 1987 | Under the Sign of the Black Mark | 4 | dark, raw
- name: Celtic Frost
  country: CH
  language: en
  voice: male
  fame: 3
  genres: [metal, thrash metal, black metal, doom metal]
  moods: [dark, heavy]
  sound: morbid, bending riffs, death grunts and avant-garde nerve
  kin: [Bathory, Venom, Darkthrone, Obituary, Coroner, Voivod]
  beyond: [Triptykon]
  tracks: |
    Circle of the Tyrants | 1985 | To Mega Therion | 5 | dark, aggressive
    Procreation (Of the Wicked) | 1984 | Morbid Tales | 3 | heavy, dark
    A Dying God Coming into Human Flesh | 2006 | Monotheist | 3 | eerie, heavy | death
- name: Mayhem
  country: "NO"
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal, extreme metal]
  moods: [dark, aggressive, eerie]
  sound: freezing tremolo riffs and ghoulish, liturgical groans
  kin: [Darkthrone, Emperor, Immortal, Satyricon, Bathory, Dissection, Gorgoroth]
  tracks: |
    Freezing Moon | 1994 | De Mysteriis Dom Sathanas | 4 | dark, eerie | night, death
    Deathcrush | 1987 | Deathcrush | 5 | raw, aggressive | death | explicit
    Funeral Fog | 1994 | De Mysteriis Dom Sathanas | 5 | dark, aggressive | death
- name: Darkthrone
  country: "NO"
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal, speed metal]
  moods: [raw, dark, hypnotic]
  sound: wilfully lo-fi frost and a record collector's love of old metal
  kin: [Mayhem, Bathory, Celtic Frost, Immortal, Satyricon, Mgła, Gorgoroth]
  tracks: |
    Transilvanian Hunger | 1994 | Transilvanian Hunger | 4 | hypnotic, raw, dark | winter
    In the Shadow of the Horns | 1992 | A Blaze in the Northern Sky | 4 | raw, dark
    Kathaarian Life Code | 1992 | A Blaze in the Northern Sky | 5 | eerie, raw
- name: Emperor
  country: "NO"
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal, symphonic black metal]
  moods: [epic, dark, complex]
  sound: blizzards of guitar crowned with imperious keyboards
  kin: [Dimmu Borgir, Enslaved, Satyricon, Mayhem, Dissection, Immortal]
  beyond: [Ihsahn]
  tracks: |
    I Am the Black Wizards | 1994 | In the Nightside Eclipse | 5 | epic, dark | fantasy
    Inno a Satana | 1994 | In the Nightside Eclipse | 5 | epic, dark | faith
    Thus Spake the Nightspirit | 1997 | Anthems to the Welkin at Dusk | 5 | complex, epic | night
- name: Immortal
  country: "NO"
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal, extreme metal]
  moods: [aggressive, epic]
  sound: croaked tales of an ice kingdom over storming riffs
  kin: [Darkthrone, Emperor, Bathory, Satyricon, Mayhem, Dissection, Enslaved]
  tracks: |
    Tyrants | 2002 | Sons of Northern Darkness | 4 | heavy, epic | fantasy
    One by One | 2002 | Sons of Northern Darkness | 5 | aggressive, epic | war
    Withstand the Fall of Time | 1999 | At the Heart of Winter | 5 | epic, dark | winter
- name: Satyricon
  country: "NO"
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal, black 'n' roll]
  moods: [dark, groovy]
  sound: medieval grandeur stripped down to a cold rock strut
  kin: [Darkthrone, Emperor, Immortal, Mayhem, Enslaved, Kvelertak, Dimmu Borgir]
  tracks: |
    Mother North | 1996 | Nemesis Divina | 5 | epic, dark | nature
    K.I.N.G. | 2006 | Now, Diabolical | 4 | groovy, dark
    Fuel for Hatred | 2002 | Volcano | 4 | aggressive, groovy
- name: Dimmu Borgir
  country: "NO"
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal, symphonic black metal]
  moods: [epic, dark, cinematic]
  sound: blast beats under a full blockbuster orchestra
  kin: [Cradle of Filth, Emperor, Behemoth, Satyricon, Rotting Christ, Therion, Lorna Shore]
  tracks: |
    Progenies of the Great Apocalypse | 2003 | Death Cult Armageddon | 5 | cinematic, epic
    Mourning Palace | 1997 | Enthrone Darkness Triumphant | 4 | dark, epic
    Gateways | 2010 | Abrahadabra | 5 | cinematic, dark
- name: Cradle of Filth
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, symphonic black metal, gothic metal]
  moods: [dark, eerie, epic]
  sound: banshee shrieks and purple vampire poetry in Hammer-horror dress
  kin: [Dimmu Borgir, Emperor, Moonspell, King Diamond, Behemoth, Theatre of Tragedy]
  beyond: [Carach Angren]
  tracks: |
    Nymphetamine Fix | 2004 | Nymphetamine | 3 | dark, romantic | desire
    Her Ghost in the Fog | 2000 | Midian | 5 | eerie, epic | revenge, storytelling | explicit
    From the Cradle to Enslave | 1999 | From the Cradle to Enslave | 5 | dark, aggressive | | explicit
- name: Enslaved
  country: "NO"
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal, progressive metal, viking metal]
  moods: [epic, complex, atmospheric]
  sound: Norse mysticism where black metal meets seventies prog
  kin: [Emperor, Opeth, Bathory, Windir, Moonsorrow, Ulver]
  beyond: [Borknagar]
  tracks: |
    Isa | 2004 | Isa | 4 | dark, epic
    Ethica Odini | 2010 | Axioma Ethica Odini | 4 | epic, energetic
    Havenless | 2003 | Below the Lights | 4 | epic, hypnotic | | language no
- name: Ulver
  country: "NO"
  language: en
  voice: male
  fame: 2
  genres: [experimental, art rock, electronic]
  moods: [atmospheric, nocturnal]
  sound: a restless journey from forest black metal to stately synth-pop
  kin: [Agalloch, Enslaved, Myrkur, Alcest, Wolves in the Throne Room, The Gathering, Coil]
  tracks: |
    Nemoralia | 2017 | The Assassination of Julius Caesar | 3 | nocturnal, smooth | history | genre synth-pop
    I Troldskog Faren Vild | 1995 | Bergtatt | 3 | atmospheric, ethereal | nature, fantasy | language no; genre black metal
    Eos | 2007 | Shadows of the Sun | 1 | meditative, melancholic | | genre ambient
- name: Dissection
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [metal, black metal, melodic death metal, melodic black metal, blackened death metal]
  moods: [dark, epic]
  sound: icy twin-guitar melodies with classical poise
  kin: [Emperor, At the Gates, Immortal, Mgła, Windir, Blackbraid, Watain]
  tracks: |
    Where Dead Angels Lie | 1995 | Storm of the Light's Bane | 4 | melancholic, dark | winter, death
    Night's Blood | 1995 | Storm of the Light's Bane | 5 | aggressive, epic | night
    The Somberlain | 1993 | The Somberlain | 5 | dark, epic
- name: Rotting Christ
  country: GR
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal, gothic metal, melodic black metal]
  moods: [epic, dark, hypnotic]
  sound: warm Hellenic leads and martial ritual chanting
  kin: [Behemoth, Moonspell, Primordial, Satyricon, Dimmu Borgir, Mgła]
  beyond: [Septicflesh]
  tracks: |
    Non Serviam | 1994 | Non Serviam | 4 | epic, rebellious
    King of a Stellar War | 1996 | Triarchy of the Lost Lovers | 3 | epic, melancholic
    In Yumen-Xibalba | 2013 | Kata Ton Daimona Eaytoy | 5 | dark, hypnotic
- name: Mgła
  aliases: [Mgla]
  country: PL
  language: en
  voice: male
  fame: 2
  genres: [metal, black metal, melodic black metal]
  moods: [dark, hypnotic]
  sound: circling nihilist melodies and astonishing cymbal work
  kin: [Dissection, Darkthrone, Behemoth, Ulcerate, Mayhem, Blackbraid]
  beyond: [Gaerea]
  tracks: |
    Exercises in Futility I | 2015 | Exercises in Futility | 4 | dark, hypnotic
    Exercises in Futility V | 2015 | Exercises in Futility | 4 | dark, epic
    With Hearts Toward None I | 2012 | With Hearts Toward None | 4 | hypnotic, melancholic
- name: Wolves in the Throne Room
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, black metal, atmospheric black metal]
  moods: [atmospheric, hypnotic, epic]
  sound: long, rain-soaked rites from the Cascadian forest
  kin: [Agalloch, Panopticon, Ulver, Blackbraid, Deafheaven, Saor, Wayfarer]
  tracks: |
    I Will Lay Down My Bones Among the Rocks and Roots | 2007 | Two Hunters | 4 | epic, atmospheric | nature
    Born from the Serpent's Eye | 2017 | Thrice Woven | 5 | epic, dark | nature
    Dea Artio | 2007 | Two Hunters | 2 | atmospheric, meditative | | instrumental
- name: Agalloch
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, atmospheric black metal, folk metal, post-metal]
  moods: [melancholic, atmospheric]
  sound: acoustic strums, whispers and post-rock drifting through snowy pines
  kin: [Panopticon, Wolves in the Throne Room, Ulver, Alcest, Saor, Woods of Ypres, Opeth]
  tracks: |
    In the Shadow of Our Pale Companion | 2002 | The Mantle | 3 | melancholic, epic | nature
    Falling Snow | 2006 | Ashes Against the Grain | 4 | atmospheric, melancholic | winter, nature
    A Desolation Song | 2002 | The Mantle | 1 | lonely, sparse | drinking, loneliness | explicit; genre neofolk
- name: Panopticon
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, atmospheric black metal, folk metal]
  moods: [epic, passionate, atmospheric]
  sound: black metal with banjo, fiddle and coal miners' history
  kin: [Agalloch, Saor, Wayfarer, Wolves in the Throne Room, Blackbraid, Windir, Moonsorrow]
  tracks: |
    Bodies Under the Falls | 2012 | Kentucky | 5 | epic, passionate | history
    Black Soot and Red Blood | 2012 | Kentucky | 5 | angry, epic | work, protest
    Into the North Woods | 2015 | Autumn Eternal | 4 | triumphant, atmospheric | nature, autumn
- name: Deafheaven
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, blackgaze, post-metal, shoegaze]
  moods: [euphoric, noisy, passionate]
  sound: screams and blast beats dissolving into sunlit shoegaze
  kin: [Alcest, Lantlôs, envy, Liturgy, Wolves in the Throne Room, White Ward, Rolo Tomassi]
  tracks: |
    Dream House | 2013 | Sunbather | 5 | euphoric, noisy | longing
    Sunbather | 2013 | Sunbather | 5 | passionate, epic | longing, money
    Irresistible | 2013 | Sunbather | 1 | dreamy, tender | | instrumental
    Great Mass of Color | 2021 | Infinite Granite | 3 | dreamy, lush | | genre shoegaze
- name: Alcest
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [metal, blackgaze, shoegaze, post-metal]
  moods: [dreamy, ethereal, nostalgic]
  sound: childhood visions of fairyland in shimmering walls of guitar
  kin: [Deafheaven, Lantlôs, Agalloch, Myrkur, Sólstafir, Jesu, Slowdive]
  tracks: |
    Autre Temps | 2012 | Les Voyages de l'Âme | 3 | dreamy, nostalgic | autumn
    Souvenirs d'un autre monde | 2007 | Souvenirs d'un autre monde | 3 | ethereal, nostalgic | fantasy
    Kodama | 2016 | Kodama | 3 | ethereal, epic | nature
- name: Saor
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, atmospheric black metal, folk metal, pagan metal]
  moods: [epic, atmospheric]
  sound: whistles and fiddles sweeping across Highland-sized black metal
  kin: [Panopticon, Agalloch, Moonsorrow, Primordial, Summoning, Windir]
  beyond: [Winterfylleth]
  tracks: |
    Aura | 2014 | Aura | 4 | epic, atmospheric | nature
    Children of the Mist | 2014 | Aura | 4 | epic, melancholic | history
    Bròn | 2019 | Forgotten Paths | 4 | melancholic, epic | nature
- name: Summoning
  country: AT
  language: en
  voice: male
  fame: 2
  genres: [metal, atmospheric black metal, symphonic black metal]
  moods: [epic, hypnotic, atmospheric]
  sound: slow synthesized fanfares marching across Middle-earth
  kin: [Saor, Moonsorrow, Windir, Emperor, Bathory, Agalloch]
  beyond: [Caladan Brood]
  tracks: |
    Land of the Dead | 2006 | Oath Bound | 3 | epic, melancholic | fantasy
    Long Lost to Where No Pathway Goes | 1999 | Stronghold | 3 | epic, hypnotic | fantasy
    Khazad Dúm | 1996 | Dol Guldur | 3 | dark, hypnotic | fantasy
- name: Windir
  country: "NO"
  language: no
  voice: male
  fame: 2
  genres: [metal, black metal, viking metal, folk metal, melodic black metal, pagan metal]
  moods: [epic, melancholic]
  sound: Sognefjord folk tunes spun into racing tremolo leads
  kin: [Enslaved, Moonsorrow, Bathory, Dissection, Saor, Summoning]
  beyond: [Vreid]
  tracks: |
    Arntor, ein windir | 1999 | Arntor | 5 | epic, triumphant | history
    Journey to the End | 2001 | 1184 | 4 | epic, melancholic | death | language en
    Svartesmeden og Lundamyrstrollet | 1999 | Arntor | 5 | epic, energetic | storytelling
- name: Zeal & Ardor
  country: CH
  language: en
  voice: male
  fame: 2
  genres: [metal, avant-garde metal, black metal, blues]
  moods: [dark, spiritual, rebellious]
  sound: chain-gang spirituals turned to the devil and set to blast beats
  kin: [Oranssi Pazuzu, Liturgy, Myrkur, Wayfarer, Leprous, Deafheaven]
  beyond: [Algiers]
  tracks: |
    Devil Is Fine | 2016 | Devil Is Fine | 3 | spiritual, dark | faith
    Blood in the River | 2016 | Devil Is Fine | 4 | dark, hypnotic | faith
    Götterdämmerung | 2022 | Zeal & Ardor | 5 | aggressive, heavy | | language de
- name: Oranssi Pazuzu
  country: FI
  language: fi
  voice: male
  fame: 2
  genres: [metal, black metal, psychedelic rock, avant-garde metal]
  moods: [psychedelic, hypnotic, eerie]
  sound: krautrock pulses and snarls spiralling into a black hole
  kin: [Blood Incantation, Enslaved, Liturgy, White Ward, Neurosis, Voivod]
  beyond: [Blut aus Nord]
  tracks: |
    Saturaatio | 2016 | Värähtelijä | 4 | psychedelic, hypnotic
    Uusi teknokratia | 2020 | Mestarin kynsi | 4 | tense, psychedelic | technology
    Ilmestys | 2020 | Mestarin kynsi | 3 | eerie, hypnotic
- name: Blackbraid
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, black metal, atmospheric black metal]
  moods: [epic, aggressive]
  sound: Adirondack black metal with wooden flute and Indigenous themes
  kin: [Panopticon, Wolves in the Throne Room, Wayfarer, Dissection, Mgła, Immortal, Saor]
  tracks: |
    Barefoot Ghost Dance on Blood Soaked Soil | 2022 | Blackbraid I | 5 | aggressive, epic | history
    The River of Time Flows Through Me | 2022 | Blackbraid I | 5 | epic, atmospheric | nature
    The Spirit Returns | 2023 | Blackbraid II | 5 | aggressive, triumphant
- name: Wayfarer
  country: US
  language: en
  voice: male
  fame: 1
  genres: [metal, black metal, atmospheric black metal]
  moods: [cinematic, dark]
  sound: twanging, dust-blown black metal about the American West
  kin: [Panopticon, Blackbraid, Agalloch, Primordial, Earth, Wolves in the Throne Room]
  beyond: [16 Horsepower]
  tracks: |
    The Crimson Rider (Gallows Frontier, Act I) | 2020 | A Romance with Violence | 4 | epic, cinematic | history
    The Thousand Tombs of Western Promise | 2023 | American Gothic | 4 | cinematic, heavy | history
    False Constellation | 2023 | American Gothic | 3 | melancholic, cinematic | history
- name: Myrkur
  country: DK
  language: da
  voice: female
  fame: 2
  genres: [metal, atmospheric black metal, nordic folk, dark folk]
  moods: [ethereal, dark]
  sound: choral Scandinavian folk song flickering through black metal
  kin: [Alcest, Ulver, Chelsea Wolfe, Agalloch, Saor, Eluveitie, Wardruna]
  tracks: |
    Ulvinde | 2017 | Mareridt | 3 | ethereal, dark
    Ella | 2020 | Folkesange | 2 | ethereal, epic | | genre nordic folk
    Onde Børn | 2015 | M | 3 | ethereal, noisy
- name: Kvelertak
  country: "NO"
  language: no
  voice: male
  fame: 2
  genres: [metal, black 'n' roll, hardcore punk, hard rock]
  moods: [energetic, anthemic]
  sound: three guitars throwing a black metal keg party
  kin: [Red Fang, Baroness, Satyricon, Motörhead, Hellripper, Every Time I Die]
  beyond: [Turbonegro]
  tracks: |
    Mjød | 2010 | Kvelertak | 5 | energetic, anthemic | drinking
    Blodtørst | 2010 | Kvelertak | 5 | energetic, raw
    Bruane Brenn | 2013 | Meir | 5 | anthemic, rebellious
- name: Lantlôs
  country: DE
  language: en
  voice: male
  fame: 1
  genres: [metal, blackgaze, post-metal, shoegaze]
  moods: [dreamy, heavy]
  sound: grey urban black metal that melted into neon shoegaze
  kin: [Alcest, Deafheaven, Jesu, White Ward, Torche, Agalloch, Hum]
  tracks: |
    Melting Sun I: Azure Chimes | 2014 | Melting Sun | 3 | dreamy, heavy
    Pulse/Surreal | 2010 | .neon | 4 | nocturnal, melancholic
    Minusmensch | 2010 | .neon | 4 | melancholic, noisy
- name: White Ward
  country: UA
  language: en
  voice: male
  fame: 1
  genres: [metal, black metal, post-metal, dark jazz]
  moods: [nocturnal, dark]
  sound: film-noir saxophone wandering through Odesa black metal
  kin: [Deafheaven, Lantlôs, Oranssi Pazuzu, Ulver, Ne Obliviscaris, Mgła, Bohren & der Club of Gore]
  tracks: |
    Love Exchange Failure | 2019 | Love Exchange Failure | 4 | nocturnal, passionate | city
    Leviathan | 2022 | False Light | 4 | epic, dark
    Deviant Shapes | 2017 | Futility Report | 4 | dark, complex
- name: Liturgy
  country: US
  language: en
  voice: female
  fame: 2
  genres: [metal, black metal, avant-garde metal]
  moods: [euphoric, noisy, complex]
  sound: ecstatic, accelerating burst beats with glitches and glockenspiel
  kin: [Deafheaven, Oranssi Pazuzu, Zeal & Ardor, Wolves in the Throne Room, Gorguts, Swans]
  beyond: [Krallice]
  tracks: |
    Generation | 2011 | Aesthethica | 5 | hypnotic, heavy | | instrumental
    God of Love | 2019 | H.A.Q.Q. | 5 | euphoric, noisy | faith
    93696 | 2023 | 93696 | 5 | epic, complex | faith
- name: Gorgoroth
  country: "NO"
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal]
  moods: [aggressive, raw]
  sound: scalding tremolo riffs and inhuman shrieks
  kin: [Mayhem, Darkthrone, Immortal, Watain, Emperor, Satyricon, Dissection]
  tracks: |
    Carving a Giant | 2006 | Ad Majorem Sathanas Gloriam | 5 | dark
    Sign of an Open Eye | 2006 | Ad Majorem Sathanas Gloriam | 3 | hypnotic, dark
    Revelation of Doom | 1997 | Under the Sign of Hell | 5 | raw
- name: Watain
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, black metal, melodic black metal]
  moods: [dark, aggressive]
  sound: ritual fire and icy, thrashing melody
  kin: [Dissection, Mayhem, Gorgoroth, Mgła, Behemoth, Bathory, Rotting Christ]
  tracks: |
    Malfeitor | 2010 | Lawless Darkness | 5 | dark
    Waters of Ain | 2010 | Lawless Darkness | 4 | epic | death
    Devil's Blood | 2003 | Casus Luciferi | 5 | aggressive
- name: Lifelover
  country: SE
  language: sv
  voice: male
  fame: 2
  genres: [metal, black metal, depressive black metal]
  moods: [sad, raw]
  sound: urban misery with toy piano and post-punk beats
  kin: [Xasthur, Katatonia, Alcest, Lantlôs, Woods of Ypres, White Ward, Have A Nice Life]
  tracks: |
    M/S Salmonella | 2006 | Pulver | 4 | sad, raw | mental health
    Nackskott | 2006 | Pulver | 3 | dark | death
    Kärlek - Becksvart Melankoli | 2006 | Pulver | 3 | melancholic
- name: Xasthur
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, black metal, depressive black metal]
  moods: [dark, lonely]
  sound: distant wails in a fog of out-of-tune guitars
  kin: [Lifelover, Darkthrone, Wolves in the Throne Room, Mayhem, Sunn O))), Ulver, Gorgoroth]
  tracks: |
    Prison of Mirrors | 2006 | Subliminal Genocide | 3 | dark, lonely
    Telepathic with the Deceased | 2004 | Telepathic with the Deceased | 3 | eerie | death
    Walker of Dissonant Worlds | 2004 | To Violate the Oblivious | 2 | sad
