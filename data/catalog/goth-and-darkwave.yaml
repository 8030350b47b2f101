- name: Bauhaus
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, gothic rock, post-punk]
  moods: [dark, eerie, tense]
  sound: vampiric glam theatrics over dub bass and scraped guitar
  kin: [Siouxsie and the Banshees, Christian Death, The Sisters of Mercy, Joy Division, The Birthday Party, Killing Joke, Xmal Deutschland]
  tracks: |
    Bela Lugosi's Dead | 1979 | | 3 | eerie, dark, hypnotic | halloween, death
    She's in Parties | 1983 | Burning from the Inside | 3 | dark, groovy
    Dark Entries | 1980 | | 5 | dark, aggressive
    All We Ever Wanted Was Everything | 1982 | The Sky's Gone Out | 1 | melancholic, sparse | growing up
- name: The Sisters of Mercy
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, gothic rock, post-punk, darkwave]
  moods: [dark, danceable, epic]
  sound: a bottomless baritone, a pounding drum machine and choirs in dry ice
  kin: [The Mission, Fields of the Nephilim, Bauhaus, Clan of Xymox, She Past Away, Killing Joke, The Cure]
  tracks: |
    Lucretia My Reflection | 1987 | Floodland | 4 | dark, danceable | war
    Temple of Love | 1983 | | 5 | dark, energetic | love
    This Corrosion | 1987 | Floodland | 4 | epic, danceable
    Marian | 1985 | First and Last and Always | 3 | dark, hypnotic | longing, sea
- name: The Mission
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, gothic rock, alternative rock]
  moods: [dark, anthemic, romantic]
  sound: swirling twelve-string riffs and windswept mystical choruses
  kin: [The Sisters of Mercy, Fields of the Nephilim, The Chameleons, The Cure, The Church, Echo & the Bunnymen, The Cult]
  tracks: |
    Wasteland | 1986 | God's Own Medicine | 4 | dark, anthemic
    Tower of Strength | 1988 | Children | 3 | epic, passionate | love
    Severina | 1986 | God's Own Medicine | 4 | romantic, dark
- name: Fields of the Nephilim
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, gothic rock, post-punk]
  moods: [dark, epic, atmospheric]
  sound: occult growls riding through dusty spaghetti-western guitars
  kin: [The Sisters of Mercy, The Mission, Killing Joke, Bauhaus, Christian Death, Lycia, Type O Negative]
  tracks: |
    Moonchild | 1988 | The Nephilim | 4 | dark, atmospheric
    Last Exit for the Lost | 1988 | The Nephilim | 3 | epic, hypnotic
    For Her Light | 1990 | Elizium | 3 | dark, romantic
- name: Christian Death
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, gothic rock, deathrock]
  moods: [dark, eerie, raw]
  sound: moaned blasphemies over creeping, feedback-soaked punk guitar
  kin: [Bauhaus, Siouxsie and the Banshees, Xmal Deutschland, The Birthday Party, The Sisters of Mercy, Fields of the Nephilim]
  beyond: [45 Grave]
  tracks: |
    Romeo's Distress | 1982 | Only Theatre of Pain | 4 | dark, energetic | | explicit
    Spiritual Cramp | 1982 | Only Theatre of Pain | 4 | dark, raw | faith
    Figurative Theatre | 1982 | Only Theatre of Pain | 4 | eerie, raw | death
- name: Clan of Xymox
  country: NL
  language: en
  voice: male
  fame: 2
  genres: [darkwave, gothic rock, synth-pop]
  moods: [dark, danceable, melancholic]
  sound: mournful synth cathedrals and sequencers for black-clad dance floors
  kin: [The Sisters of Mercy, She Past Away, Drab Majesty, The Cure, Twin Tribes, Xmal Deutschland, New Order]
  tracks: |
    A Day | 1985 | Clan of Xymox | 4 | dark, danceable | longing
    Louise | 1986 | Medusa | 3 | melancholic, atmospheric | heartbreak
    Stranger | 1985 | Clan of Xymox | 4 | epic, dark
- name: Dead Can Dance
  country: AU
  language: en
  voice: mixed
  fame: 3
  genres: [darkwave, neoclassical darkwave, ethereal wave]
  moods: [spiritual, ethereal, hypnotic]
  sound: wordless contralto rites with medieval and Middle Eastern instruments
  kin: [This Mortal Coil, Cocteau Twins, Lycia, Chelsea Wolfe, Cranes, Kælan Mikla]
  beyond: [Lisa Gerrard]
  tracks: |
    The Host of Seraphim | 1988 | The Serpent's Egg | 1 | spiritual, sad, cinematic | | voice female; from The Mist
    The Carnival Is Over | 1993 | Into the Labyrinth | 2 | nostalgic, atmospheric | | voice male
    Yulunga (Spirit Dance) | 1993 | Into the Labyrinth | 2 | hypnotic, spiritual | | voice female
    Saltarello | 1990 | Aion | 4 | energetic, danceable | | instrumental
- name: This Mortal Coil
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [dream pop, ethereal wave, art pop]
  moods: [ethereal, sad, atmospheric]
  sound: forgotten folk songs resung by guest voices in candlelit reverb
  kin: [Cocteau Twins, Dead Can Dance, Julee Cruise, Cranes, Mazzy Star, Lycia]
  beyond: [His Name Is Alive]
  tracks: |
    Song to the Siren | 1983 | It'll End in Tears | 1 | ethereal, sad | longing, sea | voice female
    Kangaroo | 1984 | It'll End in Tears | 1 | dreamy, tender | desire | voice male
    Another Day | 1984 | It'll End in Tears | 1 | melancholic, ethereal | longing | voice female
- name: Xmal Deutschland
  country: DE
  language: de
  voice: female
  fame: 2
  genres: [rock, gothic rock, post-punk]
  moods: [dark, tense, hypnotic]
  sound: stern German wailing over thundering toms and buzzsaw guitar
  kin: [Siouxsie and the Banshees, Bauhaus, Clan of Xymox, Kælan Mikla, Lebanon Hanover, Christian Death, Cocteau Twins]
  tracks: |
    Incubus Succubus | 1982 | | 4 | dark, energetic
    Mondlicht | 1984 | Tocsin | 3 | dark, nocturnal
    Qual | 1983 | Fetisch | 4 | tense, dark
- name: Lycia
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [darkwave, ethereal wave, gothic rock]
  moods: [dark, ethereal, atmospheric]
  sound: glacial guitar washes and whispers over slow, cavernous drum machines
  kin: [Lovesliescrushing, Cocteau Twins, Dead Can Dance, Cranes, This Mortal Coil, Have A Nice Life, Drab Majesty]
  tracks: |
    Bare | 1996 | Cold | 2 | dark, ethereal
    Frozen | 1996 | Cold | 2 | atmospheric, lonely
    Pray | 1995 | The Burning Circle and Then Dust | 3 | dreamy, melancholic
- name: She Past Away
  country: TR
  language: tr
  voice: male
  fame: 2
  genres: [darkwave, post-punk, gothic rock]
  moods: [dark, danceable, nocturnal]
  sound: sepulchral Turkish vocals over icy guitar and rigid drum machines
  kin: [Lebanon Hanover, Twin Tribes, Molchat Doma, The Sisters of Mercy, Clan of Xymox, Drab Majesty, Boy Harsher]
  tracks: |
    Ritüel | 2012 | Belirdi Gece | 4 | dark, danceable
    Kasvetli Kutlama | 2010 | | 4 | dark, hypnotic
    Durdu Dünya | 2019 | Disko Anksiyete | 4 | danceable, nocturnal
- name: Lebanon Hanover
  country: DE
  language: en
  voice: mixed
  fame: 2
  genres: [darkwave, coldwave, post-punk]
  moods: [dark, lonely, hypnotic]
  sound: numb, deadpan romanticism over skeletal bass and drum machine
  kin: [She Past Away, Molchat Doma, Twin Tribes, Boy Harsher, Kælan Mikla, Xmal Deutschland, Asylum Party]
  tracks: |
    Gallowdance | 2013 | Tomb for Two | 3 | dark, hypnotic | death, dancing | voice female
    Kiss Me Until My Lips Fall Off | 2018 | Let Them Be Alien | 3 | dark, romantic | desire | voice male
    Sadness Is Rebellion | 2013 | Tomb for Two | 3 | dark, melancholic
- name: Molchat Doma
  aliases: [Молчат Дома]
  country: BY
  language: ru
  voice: male
  fame: 3
  genres: [post-punk, coldwave, darkwave, synth-pop]
  moods: [dark, danceable, lonely]
  sound: tower-block gloom on tinny drum machines, sung from down a corridor
  kin: [Kino, She Past Away, Lebanon Hanover, Twin Tribes, Joy Division, Asylum Party, Ploho]
  tracks: |
    Судно (Борис Рыжий) | 2018 | Этажи | 4 | dark, danceable | death
    Клетка | 2018 | Этажи | 3 | melancholic, hypnotic | loneliness
    Тоска | 2018 | Этажи | 3 | melancholic, nocturnal
- name: Boy Harsher
  country: US
  language: en
  voice: female
  fame: 3
  genres: [electronic, darkwave, ebm, minimal wave]
  moods: [dark, sensual, danceable]
  sound: breathy murmurs and shrieks over throbbing night-drive synths
  kin: [Cold Cave, The Soft Moon, Lebanon Hanover, Kælan Mikla, Drab Majesty, She Past Away]
  beyond: [TR/ST]
  tracks: |
    Pain | 2014 | Lesser Man | 4 | dark, danceable, sensual | desire
    Fate | 2018 | Careful | 4 | nocturnal, danceable
    Motion | 2017 | Country Girl | 4 | hypnotic, nocturnal
- name: Drab Majesty
  country: US
  language: en
  voice: male
  fame: 2
  genres: [darkwave, dream pop, post-punk]
  moods: [dreamy, dark, lush]
  sound: crystalline arpeggios and an alien baritone in thick eighties reverb
  kin: [Cold Cave, Twin Tribes, Clan of Xymox, The Chameleons, Tamaryn, Boy Harsher, Sad Lovers & Giants]
  tracks: |
    Too Soon to Tell | 2017 | The Demonstration | 3 | dreamy, melancholic
    Dot in the Sky | 2017 | The Demonstration | 4 | dreamy, danceable | space
    Ellipsis | 2019 | Modern Mirror | 4 | romantic, lush | technology
- name: Cold Cave
  country: US
  language: en
  voice: male
  fame: 2
  genres: [darkwave, synth-pop, post-punk]
  moods: [dark, danceable, romantic]
  sound: blaring synth hooks and booming nihilist love poetry
  kin: [Drab Majesty, Boy Harsher, New Order, The Soft Moon, Twin Tribes, Clan of Xymox, Depeche Mode]
  tracks: |
    Confetti | 2011 | Cherish the Light Years | 4 | dark, danceable
    Love Comes Close | 2009 | Love Comes Close | 3 | melancholic, danceable | love
    Glory | 2017 | | 4 | anthemic, romantic
- name: The Soft Moon
  country: US
  language: en
  voice: male
  fame: 2
  genres: [post-punk, darkwave, industrial]
  moods: [tense, dark, hypnotic]
  sound: gasps and whispers trapped in motorik bass and siren synths
  kin: [A Place To Bury Strangers, Boy Harsher, Cold Cave, Preoccupations, Lebanon Hanover, She Past Away, Joy Division]
  tracks: |
    Far | 2015 | Deeper | 5 | tense, dark | mental health
    Burn | 2018 | Criminal | 4 | aggressive, dark | mental health
    Circles | 2010 | The Soft Moon | 4 | hypnotic, eerie
- name: Twin Tribes
  country: US
  language: en
  voice: male
  fame: 2
  genres: [darkwave, post-punk, coldwave]
  moods: [dark, romantic, danceable]
  sound: occult romance in chorused guitars and brisk analogue synths
  kin: [She Past Away, Drab Majesty, Lebanon Hanover, Molchat Doma, Clan of Xymox, The Cure, Cold Cave]
  tracks: |
    Fantasmas | 2019 | Ceremony | 4 | melancholic, danceable
    Shadows | 2018 | Shadows | 4 | dark, nocturnal
    Heart & Feather | 2019 | Ceremony | 4 | romantic, dark
- name: Chelsea Wolfe
  country: US
  language: en
  voice: female
  fame: 3
  genres: [gothic rock, darkwave, experimental rock, dark folk]
  moods: [dark, heavy, ethereal]
  sound: a spectral voice drifting between funeral folk and crushing sludge
  kin: [Marissa Nadler, Ethel Cain, Kælan Mikla, Swans, Midwife, Dead Can Dance]
  beyond: [Emma Ruth Rundle]
  tracks: |
    Feral Love | 2013 | Pain Is Beauty | 3 | dark, tense
    16 Psyche | 2017 | Hiss Spun | 4 | heavy, dark | | genre doom metal
    Flatlands | 2012 | Unknown Rooms | 1 | sparse, melancholic | nature | genre folk
- name: Asylum Party
  country: FR
  language: en
  voice: male
  fame: 1
  genres: [coldwave, post-punk, darkwave]
  moods: [melancholic, atmospheric, nostalgic]
  sound: wistful, fog-bound French guitar lines over a brittle drum machine
  kin: [Sad Lovers & Giants, The Chameleons, Clan of Xymox, Lebanon Hanover, The Cure, Twin Tribes]
  beyond: [Little Nemo]
  tracks: |
    Julia | 1988 | Picture One | 3 | melancholic, atmospheric | longing
    Play Alone | 1989 | Borderline | 4 | melancholic, energetic
    Pure Joy in My Heart | | | 3 | bittersweet, dreamy
- name: Kælan Mikla
  country: IS
  language: is
  voice: female
  fame: 2
  genres: [darkwave, post-punk, coldwave]
  moods: [eerie, dark, ethereal]
  sound: witchy Icelandic chants and screams over frosty synths
  kin: [Lebanon Hanover, Boy Harsher, Xmal Deutschland, She Past Away, Chelsea Wolfe, Drab Majesty, Cranes]
  tracks: |
    Kalt | | | 3 | dark, tense
    Nótt eftir nótt | 2018 | Nótt eftir nótt | 3 | eerie, nocturnal
    Sólstöður | 2021 | Undir Köldum Norðurljósum | 3 | eerie, epic
- name: Current 93
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [folk, neofolk, experimental]
  moods: [eerie, spiritual]
  sound: apocalyptic nursery visions recited over gentle guitar
  kin: [Coil, Rome, Comus, Swans, Shirley Collins, Dead Can Dance, Throbbing Gristle]
  tracks: |
    All the Pretty Little Horsies | 1996 | All the Pretty Little Horses | 1 | eerie
    A Sadness Song | 1992 | Thunder Perfect Mind | 2 | melancholic
    A Gothic Love Song | 1998 | Soft Black Stars | 1 | sad | heartbreak
- name: Rome
  country: LU
  language: en
  voice: male
  fame: 2
  genres: [folk, neofolk, dark folk, martial industrial]
  moods: [melancholic, dark]
  sound: grave baritone chansons on Europe's lost causes
  kin: [Current 93, Leonard Cohen, Nick Cave & The Bad Seeds, Laibach, Dead Can Dance, Swans, Wardruna]
  tracks: |
    One Fire | 2013 | Hate Us and See If We Mind | 3 | anthemic | history
    The Secret Sons of Europe | 2009 | Flowers from Exile | 3 | melancholic | war
    Swords to Rust - Hearts to Dust | 2009 | Flowers from Exile | 3 | melancholic | war
- name: Salem
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [electronic, witch house]
  moods: [dark, hypnotic]
  sound: blown-out choirs over syrupy Southern rap drums
  kin: [Crystal Castles, Purity Ring, HEALTH, Yung Lean, Clams Casino, Three 6 Mafia, Burial]
  tracks: |
    King Night | 2010 | King Night | 3 | epic, dark
    Trapdoor | 2010 | King Night | 3 | dark | | explicit
    Redlights | 2010 | King Night | 2 | eerie
