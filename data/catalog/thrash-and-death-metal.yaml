- name: Metallica
  country: US
  language: en
  voice: male
  fame: 5
  genres: [metal, heavy metal, thrash metal]
  moods: [heavy, aggressive, epic]
  sound: down-picked riffs, barked vocals and suites that fill stadiums
  kin: [Megadeth, Slayer, Anthrax, Testament, Pantera, Exodus, Machine Head, Diamond Head, Death Angel]
  tracks: |
    Enter Sandman | 1991 | Metallica | 4 | heavy, dark, anthemic | night
    Master of Puppets | 1986 | Master of Puppets | 5 | aggressive, epic | addiction | from Stranger Things
    Nothing Else Matters | 1991 | Metallica | 2 | tender, reflective | love
    One | 1988 | ...And Justice for All | 4 | dark, epic, tense | war
    For Whom the Bell Tolls | 1984 | Ride the Lightning | 4 | heavy, epic | war
    Fade to Black | 1984 | Ride the Lightning | 3 | sad, epic | death, mental health
    The Unforgiven | 1991 | Metallica | 3 | melancholic, heavy
    Battery | 1986 | Master of Puppets | 5 | aggressive, energetic
    Orion | 1986 | Master of Puppets | 3 | epic, atmospheric | | instrumental; deep
    Bleeding Me | 1996 | Load | 3 | reflective, heavy | addiction | deep
- name: Megadeth
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, thrash metal, heavy metal, speed metal]
  moods: [aggressive, complex, angry]
  sound: snarled political paranoia over dizzying, technical guitar duels
  kin: [Metallica, Testament, Anthrax, Overkill, Exodus, Havok, Slayer, Coroner]
  tracks: |
    Symphony of Destruction | 1992 | Countdown to Extinction | 4 | heavy, groovy | protest
    Holy Wars... The Punishment Due | 1990 | Rust in Peace | 5 | aggressive, complex | war
    Tornado of Souls | 1990 | Rust in Peace | 5 | energetic, complex | heartbreak
    Peace Sells | 1986 | Peace Sells... but Who's Buying? | 4 | rebellious, groovy | protest
    Hangar 18 | 1990 | Rust in Peace | 5 | complex, energetic | space
    A Tout Le Monde | 1994 | Youthanasia | 3 | melancholic, anthemic | farewell, death
    Five Magics | 1990 | Rust in Peace | 4 | complex, dark | fantasy | deep
    Mary Jane | 1988 | So Far, So Good... So What! | 4 | eerie, heavy | storytelling | deep
- name: Slayer
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, thrash metal, speed metal]
  moods: [aggressive, dark, heavy]
  sound: merciless speed, squealing atonal solos and visions of hell
  kin: [Kreator, Exodus, Sepultura, Dark Angel, Sodom, Metallica, Power Trip, Enforced]
  tracks: |
    Raining Blood | 1986 | Reign in Blood | 5 | aggressive, dark | revenge
    Angel of Death | 1986 | Reign in Blood | 5 | aggressive, dark | history, death | explicit
    South of Heaven | 1988 | South of Heaven | 4 | eerie, heavy | | explicit
    Seasons in the Abyss | 1990 | Seasons in the Abyss | 4 | dark, heavy | death
    War Ensemble | 1990 | Seasons in the Abyss | 5 | aggressive, angry | war
    Dead Skin Mask | 1990 | Seasons in the Abyss | 4 | eerie,heavy | crime | explicit
    Disciple | 2001 | God Hates Us All | 5 | aggressive,angry | faith | explicit
    Ghosts of War | 1988 | South of Heaven | 5 | aggressive,dark | war | deep
- name: Anthrax
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, thrash metal, heavy metal]
  moods: [energetic, aggressive, playful]
  sound: New York mosh riffs with soaring vocals and comic-book humour
  kin: [Overkill, Exodus, Testament, Megadeth, Suicidal Tendencies, Metallica, Municipal Waste]
  tracks: |
    Madhouse | 1985 | Spreading the Disease | 4 | energetic, heavy | mental health
    Caught in a Mosh | 1987 | Among the Living | 5 | aggressive, energetic
    Indians | 1987 | Among the Living | 5 | anthemic, aggressive | protest, history
    Got the Time | 1990 | Persistence of Time | 5 | energetic, playful | work
    Only | 1993 | Sound of White Noise | 4 | heavy, anthemic
- name: Testament
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, thrash metal, heavy metal]
  moods: [aggressive, heavy]
  sound: Bay Area crunch with a bear's roar and fluid solos
  kin: [Exodus, Metallica, Death Angel, Overkill, Megadeth, Kreator, Havok]
  tracks: |
    Over the Wall | 1987 | The Legacy | 5 | aggressive, energetic | crime, freedom
    Into the Pit | 1988 | The New Order | 5 | aggressive, heavy
    Return to Serenity | 1992 | The Ritual | 2 | reflective, melancholic
- name: Exodus
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, thrash metal, speed metal]
  moods: [aggressive, raw]
  sound: gleefully violent, serrated riffs written for the pit
  kin: [Testament, Slayer, Overkill, Death Angel, Anthrax, Havok, Dark Angel]
  tracks: |
    The Toxic Waltz | 1989 | Fabulous Disaster | 5 | aggressive, playful | dancing | explicit
    Bonded by Blood | 1985 | Bonded by Blood | 5 | aggressive, raw | music
    Blacklist | 2004 | Tempo of the Damned | 4 | groovy, angry | revenge | explicit
- name: Overkill
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, thrash metal, groove metal]
  moods: [aggressive, energetic]
  sound: clanking bass and a New Jersey screech with punk attitude
  kin: [Anthrax, Exodus, Testament, Death Angel, Megadeth, Havok, Motörhead]
  tracks: |
    Elimination | 1989 | The Years of Decay | 5 | aggressive, energetic | death
    Rotten to the Core | 1985 | Feel the Fire | 5 | raw, rebellious
    Ironbound | 2010 | Ironbound | 5 | aggressive, epic
- name: Kreator
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [metal, thrash metal, speed metal]
  moods: [aggressive, angry]
  sound: rabid Ruhr valley thrash sharpened with melodic leads
  kin: [Sodom, Slayer, Coroner, Sepultura, Dark Angel, Testament, Destruction]
  tracks: |
    Pleasure to Kill | 1986 | Pleasure to Kill | 5 | aggressive, raw | death
    Enemy of God | 2005 | Enemy of God | 5 | aggressive, anthemic | war
    Violent Revolution | 2001 | Violent Revolution | 4 | angry, anthemic | protest
- name: Sodom
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [metal, thrash metal, speed metal]
  moods: [aggressive, raw]
  sound: filthy, tank-tread thrash fixated on the horrors of war
  kin: [Kreator, Slayer, Venom, Motörhead, Hellripper, Dark Angel, Destruction]
  tracks: |
    Agent Orange | 1989 | Agent Orange | 5 | aggressive, heavy | war
    Nuclear Winter | 1987 | Persecution Mania | 5 | aggressive, dark | war
    Napalm in the Morning | 2001 | M-16 | 4 | heavy, dark | war
- name: Sepultura
  country: BR
  language: en
  voice: male
  fame: 4
  genres: [metal, thrash metal, groove metal, death metal]
  moods: [aggressive, heavy, groovy]
  sound: furious protest riffs driven by Brazilian percussion
  kin: [Soulfly, Slayer, Pantera, Machine Head, Kreator, Gojira, Obituary, Prong, Enforced]
  tracks: |
    Roots Bloody Roots | 1996 | Roots | 5 | heavy, groovy, angry | identity
    Refuse/Resist | 1993 | Chaos A.D. | 5 | rebellious, aggressive | protest
    Territory | 1993 | Chaos A.D. | 4 | heavy, angry | war
    Arise | 1991 | Arise | 5 | aggressive, dark | war
    Kaiowas | 1993 | Chaos A.D. | 3 | hypnotic, raw | | instrumental; deep
- name: Pantera
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, groove metal, thrash metal, southern metal]
  moods: [aggressive, groovy, heavy]
  sound: swaggering Texan power grooves and Dimebag's squealing leads
  kin: [Lamb of God, Down, Machine Head, Sepultura, Metallica, Prong, Black Label Society, Crowbar]
  tracks: |
    Walk | 1992 | Vulgar Display of Power | 4 | groovy, confident, angry | self-belief
    Cowboys from Hell | 1990 | Cowboys from Hell | 5 | groovy, aggressive
    Cemetery Gates | 1990 | Cowboys from Hell | 3 | melancholic, epic | grief
    Domination | 1990 | Cowboys from Hell | 5 | aggressive, heavy | | explicit
    I'm Broken | 1994 | Far Beyond Driven | 4 | groovy, heavy
    This Love | 1992 | Vulgar Display of Power | 4 | dark, angry | heartbreak
    Floods | 1996 | The Great Southern Trendkill | 3 | dark, melancholic | death, rain | deep; explicit
    Hollow | 1992 | Vulgar Display of Power | 3 | sad, heavy | grief, friendship | deep
- name: Lamb of God
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, groove metal, metalcore, thrash metal]
  moods: [aggressive, groovy, angry]
  sound: whip-crack drumming and coiled riffs under a scorched roar
  kin: [Pantera, Machine Head, Gojira, Sepultura, Trivium, Hatebreed, Slayer, Prong, Enforced]
  tracks: |
    Laid to Rest | 2004 | Ashes of the Wake | 5 | aggressive, groovy | revenge | explicit
    Redneck | 2006 | Sacrament | 5 | groovy, angry | | explicit
    Walk with Me in Hell | 2006 | Sacrament | 5 | epic, heavy
    Omerta | 2004 | Ashes of the Wake | 4 | heavy, dark | revenge
    Memento Mori | 2020 | Lamb of God | 5 | aggressive, dark | death
- name: Machine Head
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, groove metal, thrash metal]
  moods: [heavy, aggressive, epic]
  sound: ringing harmonics and bulldozer grooves stretched into epics
  kin: [Pantera, Lamb of God, Sepultura, Trivium, Fear Factory, Soulfly, Prong]
  tracks: |
    Davidian | 1994 | Burn My Eyes | 5 | aggressive, groovy
    Halo | 2007 | The Blackening | 4 | epic, heavy | protest
    Imperium | 2003 | Through the Ashes of Empires | 5 | angry, triumphant | perseverance | explicit
- name: Power Trip
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, thrash metal, crossover thrash]
  moods: [aggressive, raw, groovy]
  sound: cavernous Dallas thrash with hardcore's swing and conscience
  kin: [Enforced, Municipal Waste, Slayer, Cro-Mags, Exodus, Sepultura, Obituary]
  tracks: |
    Executioner's Tax (Swing of the Axe) | 2017 | Nightmare Logic | 5 | groovy, aggressive | death
    Soul Sacrifice | 2017 | Nightmare Logic | 5 | aggressive, heavy
    Manifest Decimation | 2013 | Manifest Decimation | 5 | aggressive, raw
- name: Municipal Waste
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, thrash metal, crossover thrash]
  moods: [energetic, funny, aggressive]
  sound: two-minute blasts about beer, mutants and stage dives
  kin: [Power Trip, Suicidal Tendencies, Anthrax, Havok, Exodus, Enforced]
  beyond: [D.R.I.]
  tracks: |
    Born to Party | 2007 | The Art of Partying | 5 | funny, energetic | party | explicit
    Sadistic Magician | 2007 | The Art of Partying | 5 | aggressive, funny | | explicit
    Headbanger Face Rip | 2007 | The Art of Partying | 5 | aggressive, playful | | explicit
- name: Vektor
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, thrash metal, progressive metal]
  moods: [complex, aggressive, epic]
  sound: shrieking science-fiction thrash at warp speed
  kin: [Voivod, Coroner, Havok, Death, Atheist, Blood Incantation, Horrendous]
  tracks: |
    Charging the Void | 2016 | Terminal Redux | 5 | epic, complex | space
    Black Future | 2009 | Black Future | 5 | aggressive, complex | technology
    Tetrastructural Minds | 2011 | Outer Isolation | 5 | complex, energetic
- name: Voivod
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [metal, thrash metal, progressive metal]
  moods: [complex, quirky, psychedelic]
  sound: dissonant chords and cyborg punk from northern Quebec
  kin: [Vektor, Coroner, Celtic Frost, Nomeansno, Atheist, Gorguts, King Crimson]
  tracks: |
    Tribal Convictions | 1988 | Dimension Hatröss | 4 | tense, complex | space
    Astronomy Domine | 1989 | Nothingface | 3 | psychedelic, heavy | space
    The Unknown Knows | 1989 | Nothingface | 4 | complex, quirky | space
- name: Coroner
  country: CH
  language: en
  voice: male
  fame: 2
  genres: [metal, thrash metal, progressive metal]
  moods: [complex, dark]
  sound: cold, watchmaker-precise thrash with elegant solos
  kin: [Voivod, Vektor, Kreator, Celtic Frost, Megadeth, Atheist, Death]
  tracks: |
    Masked Jackal | 1988 | Punishment for Decadence | 5 | aggressive, complex | protest
    Die by My Hand | 1989 | No More Color | 5 | aggressive, complex
    Divine Step (Conspectu Mortis) | 1991 | Mental Vortex | 5 | complex, dark | death
- name: Havok
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, thrash metal, speed metal]
  moods: [aggressive, energetic]
  sound: tight Denver revival thrash with popping bass
  kin: [Exodus, Megadeth, Municipal Waste, Testament, Vektor, Overkill]
  beyond: [Warbringer]
  tracks: |
    Covering Fire | 2011 | Time Is Up | 5 | aggressive, energetic | war
    D.O.A. | 2011 | Time Is Up | 5 | aggressive, tense | death
    Point of No Return | 2012 | Point of No Return | 5 | aggressive, energetic
- name: Suicidal Tendencies
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, crossover thrash, hardcore punk, thrash metal]
  moods: [rebellious, energetic]
  sound: Venice skate-punk rants fused with thrash and slap bass
  kin: [Anthrax, Municipal Waste, Cro-Mags, Circle Jerks, Black Flag, Power Trip]
  beyond: [D.R.I.]
  tracks: |
    Institutionalized | 1983 | Suicidal Tendencies | 5 | angry, funny | mental health, family | from Repo Man
    You Can't Bring Me Down | 1990 | Lights...Camera...Revolution! | 5 | rebellious, confident | self-belief | explicit
    How Will I Laugh Tomorrow | 1988 | | 4 | melancholic, heavy | mental health
- name: Death Angel
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, thrash metal, heavy metal]
  moods: [energetic, aggressive]
  sound: restless, inventive thrash begun by teenage Filipino-American cousins
  kin: [Testament, Exodus, Overkill, Metallica, Anthrax, Dark Angel]
  beyond: [Forbidden]
  tracks: |
    Seemingly Endless Time | 1990 | Act III | 5 | energetic, aggressive
    The Ultra-Violence | 1987 | The Ultra-Violence | 5 | complex, aggressive | | instrumental
    Veil of Deception | 1990 | Act III | 2 | reflective, melancholic
- name: Dark Angel
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, thrash metal, speed metal]
  moods: [aggressive, dark]
  sound: avalanches of riffs propelled by Gene Hoglan's feet
  kin: [Slayer, Kreator, Sodom, Exodus, Sepultura, Enforced]
  beyond: [Possessed]
  tracks: |
    Darkness Descends | 1986 | Darkness Descends | 5 | aggressive, dark
    The Burning of Sodom | 1986 | Darkness Descends | 5 | aggressive, raw | | explicit
    Merciless Death | 1986 | Darkness Descends | 5 | aggressive, raw | death
- name: Enforced
  country: US
  language: en
  voice: male
  fame: 1
  genres: [metal, thrash metal, crossover thrash]
  moods: [aggressive, raw]
  sound: Richmond crossover with dive-bomb solos and a death metal bark
  kin: [Power Trip, Slayer, Municipal Waste, Sepultura, Obituary, Dark Angel, Cro-Mags]
  tracks: |
    Hemorrhage | 2021 | Kill Grid | 5 | aggressive, heavy
    Malignance | 2021 | Kill Grid | 5 | aggressive, raw
    Hanged by My Hand | 2023 | War Remains | 5 | aggressive, angry
- name: Hellripper
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [metal, speed metal, black metal, thrash metal]
  moods: [energetic, raw, aggressive]
  sound: one Scotsman's goat-obsessed, blackened speed metal
  kin: [Venom, Motörhead, Sodom, The Midnight, Darkthrone, Kreator, Bathory]
  tracks: |
    Goat Vomit Nightmare | 2023 | Warlocks Grim & Withered Hags | 5 | energetic, raw | | explicit
    The Nuckelavee | 2023 | Warlocks Grim & Withered Hags | 5 | aggressive, energetic | fantasy
    All Hail the Goat | | | 5 | raw, energetic
- name: Soulfly
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, groove metal, nu metal, thrash metal]
  moods: [groovy, aggressive]
  sound: Max Cavalera's bouncing riffs laced with berimbau and prayer
  kin: [Sepultura, Machine Head, Coal Chamber, Fear Factory, Slipknot, Korn, Snot]
  tracks: |
    Jumpdafuckup | 2000 | Primitive | 5 | aggressive, groovy | | explicit; with Corey Taylor
    Eye for an Eye | 1998 | Soulfly | 5 | angry, groovy | revenge | explicit
    Back to the Primitive | 2000 | Primitive | 4 | groovy, heavy | | explicit
- name: Prong
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, groove metal, industrial metal, thrash metal]
  moods: [groovy, heavy]
  sound: clipped, machine-tooled New York riffs you can dance to
  kin: [Helmet, Pantera, White Zombie, Ministry, Fear Factory, Pitchshifter, Killing Joke]
  tracks: |
    Snap Your Fingers, Snap Your Neck | 1994 | Cleansing | 4 | groovy, heavy
    Beg to Differ | 1990 | Beg to Differ | 4 | groovy, tense
    Whose Fist Is This Anyway? | 1994 | Cleansing | 4 | groovy, aggressive
- name: Death
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, death metal, technical death metal, progressive metal, old school death metal]
  moods: [aggressive, complex]
  sound: Chuck Schuldiner's path from gore to intricate, searching melody
  kin: [Atheist, Cynic, Obituary, Morbid Angel, Carcass, Horrendous, Gorguts]
  tracks: |
    Crystal Mountain | 1995 | Symbolic | 5 | complex, aggressive | faith
    Symbolic | 1995 | Symbolic | 5 | complex, heavy | growing up
    Pull the Plug | 1988 | Leprosy | 5 | heavy, aggressive | death
    Voice of the Soul | 1998 | The Sound of Perseverance | 2 | melancholic, passionate | | instrumental
- name: Morbid Angel
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, death metal, extreme metal, old school death metal]
  moods: [dark, aggressive]
  sound: warped, lava-like riffs and blast beats invoking ancient gods
  kin: [Death, Nile, Obituary, Suffocation, Blood Incantation, Behemoth, Deicide]
  tracks: |
    Where the Slime Live | 1995 | Domination | 4 | heavy, dark
    God of Emptiness | 1993 | Covenant | 3 | dark, eerie, heavy
    Chapel of Ghouls | 1989 | Altars of Madness | 5 | aggressive, eerie | | explicit
- name: Cannibal Corpse
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, death metal, brutal death metal]
  moods: [aggressive, heavy]
  sound: splatter-film lyrics growled over relentless, knotted riffs
  kin: [Suffocation, Obituary, Morbid Angel, Nile, The Black Dahlia Murder, Carcass, Deicide]
  tracks: |
    Hammer Smashed Face | 1992 | Tomb of the Mutilated | 5 | aggressive, heavy | death | explicit
    Evisceration Plague | 2009 | Evisceration Plague | 4 | heavy, dark | death | explicit
    Scourge of Iron | 2012 | Torture | 4 | heavy, groovy | death | explicit
- name: Obituary
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, death metal, extreme metal, old school death metal]
  moods: [heavy, groovy]
  sound: swampy mid-paced stomp and John Tardy's retching howl
  kin: [Death, Bolt Thrower, Celtic Frost, Morbid Angel, Entombed, Cannibal Corpse, Autopsy]
  tracks: |
    Slowly We Rot | 1989 | Slowly We Rot | 4 | heavy, dark | death
    Chopped in Half | 1990 | Cause of Death | 5 | groovy, aggressive | death | explicit
    Redneck Stomp | 2005 | Frozen in Time | 4 | groovy, heavy | | instrumental
- name: Carcass
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, death metal, melodic death metal, grindcore]
  moods: [aggressive, complex]
  sound: pathology-textbook grind refined into surgical twin-guitar melody
  kin: [At the Gates, Napalm Death, Death, Arch Enemy, Entombed, Bolt Thrower, Dismember]
  tracks: |
    Heartwork | 1993 | Heartwork | 5 | aggressive, energetic
    Corporal Jigsore Quandary | 1991 | Necroticism - Descanting the Insalubrious | 5 | complex, heavy | death | explicit
    Buried Dreams | 1993 | Heartwork | 4 | heavy, groovy
- name: Entombed
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, death 'n' roll, old school death metal]
  moods: [heavy, raw, groovy]
  sound: the Stockholm chainsaw guitar tone with rock-and-roll swagger
  kin: [Dismember, Obituary, Bolt Thrower, Carcass, At the Gates, Edge of Sanity, Autopsy]
  tracks: |
    Left Hand Path | 1990 | Left Hand Path | 5 | aggressive, eerie | death
    Wolverine Blues | 1993 | Wolverine Blues | 4 | groovy, heavy
    Drowned | 1990 | Left Hand Path | 5 | aggressive, raw | death
- name: Dismember
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, melodic death metal, old school death metal]
  moods: [aggressive, raw]
  sound: buzzsaw distortion hiding mournful Maiden-style harmonies
  kin: [Entombed, Bolt Thrower, At the Gates, Edge of Sanity, Obituary, Carcass]
  beyond: [Grave]
  tracks: |
    Override of the Overture | 1991 | Like an Ever Flowing Stream | 5 | aggressive, epic
    Dreaming in Red | 1993 | Indecent & Obscene | 4 | heavy, dark | death
    Casket Garden | 1995 | Massive Killing Capacity | 4 | groovy, heavy | death
- name: Bolt Thrower
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, extreme metal, old school death metal]
  moods: [heavy, epic]
  sound: rolling, tank-heavy riffs that mourn the war dead
  kin: [Obituary, Entombed, Dismember, Carcass, Napalm Death, Amon Amarth]
  beyond: [Asphyx]
  tracks: |
    The Killchain | 2005 | Those Once Loyal | 4 | heavy, groovy | war
    ...For Victory | 1994 | ...For Victory | 4 | epic, heavy | war
    The IVth Crusade | 1992 | The IVth Crusade | 4 | heavy, dark | war, history
- name: Suffocation
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, brutal death metal, technical death metal]
  moods: [aggressive, complex, heavy]
  sound: guttural New York technicality that invented the slam riff
  kin: [Cannibal Corpse, Nile, Necrophagist, Gorguts, Morbid Angel, Archspire]
  beyond: [Dying Fetus]
  tracks: |
    Infecting the Crypts | 1991 | Effigy of the Forgotten | 5 | aggressive, heavy | death | explicit
    Liege of Inveracity | 1991 | Effigy of the Forgotten | 5 | heavy, aggressive | | explicit
    Pierced from Within | 1995 | Pierced from Within | 5 | complex, aggressive
- name: Nile
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, technical death metal, brutal death metal]
  moods: [aggressive, epic, dark]
  sound: blistering Egyptology with gongs, chants and footnotes
  kin: [Morbid Angel, Behemoth, Suffocation, Cannibal Corpse, Necrophagist, Ulcerate, Immolation]
  tracks: |
    Lashed to the Slave Stick | 2005 | Annihilation of the Wicked | 5 | aggressive, heavy | history
    Sarcophagus | 2002 | In Their Darkened Shrines | 3 | heavy, dark | history
    Sacrifice Unto Sebek | 2005 | Annihilation of the Wicked | 5 | aggressive, complex | history
- name: Gorguts
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, technical death metal, avant-garde metal]
  moods: [complex, noisy, dark]
  sound: scraping, lurching dissonance composed like chamber music
  kin: [Ulcerate, Demilich, Death, Suffocation, Atheist, Voivod, Immolation]
  tracks: |
    Obscura | 1998 | Obscura | 5 | noisy, complex
    Nostalgia | 1998 | Obscura | 4 | complex, tense
    Le Toit du Monde | 2013 | Colored Sands | 4 | complex, atmospheric | history
- name: Atheist
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, technical death metal, progressive metal, progressive death metal]
  moods: [complex, energetic]
  sound: jazz-fusion bass and hairpin turns at death metal speed
  kin: [Cynic, Death, Gorguts, Coroner, Horrendous, Necrophagist, Vektor]
  tracks: |
    Mother Man | 1991 | Unquestionable Presence | 5 | complex, aggressive | nature
    Unquestionable Presence | 1991 | Unquestionable Presence | 5 | complex, energetic
    Samba Briza | 1993 | Elements | 3 | groovy, playful | | instrumental; deep; genre jazz fusion
- name: Necrophagist
  country: DE
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, technical death metal]
  moods: [complex, aggressive]
  sound: clinically clean neoclassical sweeps over staccato brutality
  kin: [Archspire, Suffocation, Death, Atheist, Nile, Gorguts, Obscura]
  tracks: |
    Stabwound | 2004 | Epitaph | 5 | complex, aggressive
    Fermented Offal Discharge | 1999 | Onset of Putrefaction | 5 | complex, aggressive | death | explicit
    Only Ash Remains | 2004 | Epitaph | 5 | complex, energetic
- name: Blood Incantation
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, progressive metal, progressive death metal]
  moods: [psychedelic, heavy, complex]
  sound: ancient-alien death metal that drifts into kosmische synthesizers
  kin: [Tomb Mold, Morbid Angel, Horrendous, Demilich, Death, Gorguts, Oranssi Pazuzu]
  tracks: |
    Slave Species of the Gods | 2019 | Hidden History of the Human Race | 5 | aggressive, complex | space
    The Giza Power Plant | 2019 | Hidden History of the Human Race | 4 | heavy, psychedelic | space, history
    Starspawn | 2016 | Starspawn | 5 | aggressive, dark | space
- name: Tomb Mold
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, progressive metal]
  moods: [heavy, complex]
  sound: churning cosmic rot that blooms into glassy fusion
  kin: [Blood Incantation, Horrendous, Demilich, Cynic, Morbid Angel, Death]
  beyond: [Incantation]
  tracks: |
    Planetary Clairvoyance (They Grow Inside Pt 2) | 2019 | Planetary Clairvoyance | 5 | heavy, aggressive | space
    Manor of Infinite Forms | 2018 | Manor of Infinite Forms | 4 | heavy, groovy
    Will of Whispers | 2023 | The Enduring Spirit | 4 | complex, dreamy
- name: Horrendous
  country: US
  language: en
  voice: male
  fame: 1
  genres: [metal, death metal, progressive metal, progressive death metal]
  moods: [complex, energetic]
  sound: rubbery bass and exultant leads twisting old-school death metal
  kin: [Death, Tomb Mold, Atheist, Blood Incantation, Edge of Sanity, Cynic, Carcass]
  tracks: |
    The Stranger | 2014 | Ecdysis | 4 | heavy, epic
    Ozymandias | 2015 | Anareta | 4 | complex, epic
    Ontological Mysterium | 2023 | Ontological Mysterium | 5 | complex, energetic
- name: Ulcerate
  country: NZ
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, technical death metal, post-metal]
  moods: [dark, complex, atmospheric]
  sound: vast, sorrowful dissonance over tidal drumming
  kin: [Gorguts, Mgła, Neurosis, Blood Incantation, Nile, Demilich, Immolation]
  tracks: |
    Stare into Death and Be Still | 2020 | Stare into Death and Be Still | 4 | dark, atmospheric | death
    Dissolved Orders | 2020 | Stare into Death and Be Still | 4 | melancholic, heavy
    The Dawn Is Hollow | 2024 | Cutting the Throat of God | 5 | complex, dark
- name: Demilich
  country: FI
  language: en
  voice: male
  fame: 1
  genres: [metal, death metal, technical death metal]
  moods: [quirky, complex, dark]
  sound: inside-out riffs and a subterranean croak of a voice
  kin: [Gorguts, Blood Incantation, Tomb Mold, Morbid Angel, Atheist, Suffocation]
  tracks: |
    When the Sun Drank the Weight of Water | 1993 | Nespithe | 4 | complex, eerie
    The Echo (Replacement) | 1993 | Nespithe | 4 | quirky, heavy
- name: At the Gates
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, death metal, melodic death metal]
  moods: [aggressive, dark]
  sound: lean, anguished Gothenburg riffing copied by a generation
  kin: [Dark Tranquillity, In Flames, The Black Dahlia Murder, Carcass, Dissection, Dismember, Arch Enemy]
  tracks: |
    Blinded by Fear | 1995 | Slaughter of the Soul | 5 | aggressive, energetic
    Slaughter of the Soul | 1995 | Slaughter of the Soul | 5 | aggressive, angry
    Cold | 1995 | Slaughter of the Soul | 5 | aggressive, melancholic
- name: In Flames
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, melodic death metal, alternative metal]
  moods: [energetic, anthemic, heavy]
  sound: folk-tinged guitar harmonies that grew into festival choruses
  kin: [Dark Tranquillity, At the Gates, Children of Bodom, Arch Enemy, Killswitch Engage, Insomnium, Soilwork]
  tracks: |
    Only for the Weak | 2000 | Clayman | 4 | anthemic, heavy | mental health
    Cloud Connected | 2002 | Reroute to Remain | 4 | anthemic, heavy
    Take This Life | 2006 | Come Clarity | 5 | aggressive, anthemic | mental health
    Moonshield | 1996 | The Jester Race | 3 | melancholic, epic
- name: Dark Tranquillity
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, melodic death metal, gothic metal]
  moods: [melancholic, heavy]
  sound: cool keyboards and articulate growls over Gothenburg melody
  kin: [In Flames, Insomnium, At the Gates, Be'lakor, Amorphis, Arch Enemy, Soilwork]
  tracks: |
    Misery's Crown | 2007 | Fiction | 4 | melancholic, anthemic
    Punish My Heaven | 1995 | The Gallery | 5 | aggressive, complex
    Atoma | 2016 | Atoma | 4 | melancholic, atmospheric
- name: Arch Enemy
  country: SE
  language: en
  voice: female
  fame: 3
  genres: [metal, melodic death metal, death metal]
  moods: [aggressive, anthemic]
  sound: a commanding growl set against heroic twin leads
  kin: [Carcass, In Flames, Children of Bodom, Amon Amarth, At the Gates, Jinjer, Dark Tranquillity]
  tracks: |
    Nemesis | 2005 | Doomsday Machine | 5 | aggressive, anthemic | self-belief | explicit
    The Eagle Flies Alone | 2017 | Will to Power | 4 | anthemic, heavy | freedom
    War Eternal | 2014 | War Eternal | 5 | aggressive, energetic | perseverance | explicit
- name: Amon Amarth
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, melodic death metal, viking metal]
  moods: [epic, heavy, triumphant]
  sound: Viking sagas roared over oar-pulling tremolo melodies
  kin: [Ensiferum, Arch Enemy, Bolt Thrower, Children of Bodom, Insomnium, Bathory, Týr]
  tracks: |
    Twilight of the Thunder God | 2008 | Twilight of the Thunder God | 5 | epic, triumphant | fantasy, war
    The Pursuit of Vikings | 2004 | Fate of Norns | 4 | anthemic, heavy | history, sea
    Guardians of Asgaard | 2008 | Twilight of the Thunder God | 4 | heavy, anthemic | fantasy
- name: Children of Bodom
  country: FI
  language: en
  voice: male
  fame: 3
  genres: [metal, melodic death metal, power metal]
  moods: [energetic, aggressive]
  sound: snotty screams and flashy guitar-versus-keyboard duels
  kin: [Wintersun, In Flames, Arch Enemy, Ensiferum, Amon Amarth, Stratovarius]
  beyond: [Kalmah]
  tracks: |
    Are You Dead Yet? | 2005 | Are You Dead Yet? | 5 | aggressive, groovy | drinking | explicit
    Downfall | 1999 | Hatebreeder | 5 | energetic, epic
    Everytime I Die | 2000 | Follow the Reaper | 4 | dark, epic | death
- name: Insomnium
  country: FI
  language: en
  voice: male
  fame: 3
  genres: [metal, melodic death metal, doom metal]
  moods: [melancholic, epic]
  sound: deep growls and aching melodies from the Finnish winter
  kin: [Be'lakor, Dark Tranquillity, Swallow the Sun, Amorphis, In Flames, Agalloch]
  beyond: [Omnium Gatherum]
  tracks: |
    While We Sleep | 2014 | Shadows of the Dying Sun | 4 | melancholic, epic
    Mortal Share | 2006 | Above the Weeping World | 5 | energetic, melancholic | death
    Heart Like a Grave | 2019 | Heart Like a Grave | 3 | sad, epic | grief
- name: Be'lakor
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [metal, melodic death metal, progressive metal]
  moods: [melancholic, epic]
  sound: long, winding melodies telling parables of an indifferent nature
  kin: [Insomnium, Dark Tranquillity, Opeth, Edge of Sanity, Ne Obliviscaris, In Flames, Wilderun]
  tracks: |
    Countless Skies | 2009 | Stone's Reach | 4 | epic, melancholic | space
    Venator | 2009 | Stone's Reach | 4 | epic, heavy | nature
    Abeyance | 2012 | Of Breath and Bone | 4 | melancholic, energetic
- name: The Black Dahlia Murder
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, melodic death metal, death metal]
  moods: [aggressive, dark]
  sound: horror stories shrieked and bellowed over breakneck melody
  kin: [At the Gates, Carcass, Cannibal Corpse, Whitechapel, Dissection, Arch Enemy, Archspire]
  tracks: |
    What a Horrible Night to Have a Curse | 2007 | Nocturnal | 5 | aggressive, dark | night, halloween
    Everything Went Black | 2007 | Nocturnal | 5 | aggressive, dark | death
    Nightbringers | 2017 | Nightbringers | 5 | aggressive, groovy | | explicit
- name: Napalm Death
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, grindcore, death metal]
  moods: [aggressive, noisy, angry]
  sound: blast-beat protest songs, some only seconds long
  kin: [Pig Destroyer, Wormrot, Carcass, Discharge, Bolt Thrower, Godflesh]
  beyond: [Terrorizer]
  tracks: |
    Suffer the Children | 1990 | Harmony Corruption | 5 | aggressive, heavy | protest
    Scum | 1987 | Scum | 5 | raw, angry | protest
    You Suffer | 1987 | Scum | 5 | noisy, funny
- name: Pig Destroyer
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, grindcore, death metal]
  moods: [aggressive, noisy, dark]
  sound: disturbing prose poems fired through thrashing grind
  kin: [Napalm Death, Wormrot, Converge, The Dillinger Escape Plan, Carcass, Eyehategod, Nails]
  tracks: |
    Piss Angel | 2001 | Prowler in the Yard | 5 | aggressive, dark | | explicit
    Gravedancer | 2004 | Terrifyer | 5 | groovy, aggressive | | explicit
    The Diplomat | 2012 | Book Burner | 5 | aggressive, heavy | war | explicit
- name: Wormrot
  country: SG
  language: en
  voice: male
  fame: 1
  genres: [metal, grindcore, hardcore punk]
  moods: [aggressive, noisy]
  sound: bassless Singaporean grind with startling flashes of melody
  kin: [Napalm Death, Pig Destroyer, Converge, Discharge, Carcass, Nails]
  beyond: [Insect Warfare]
  tracks: |
    Behind Closed Doors | 2022 | Hiss | 5 | aggressive, raw
    Glass Shards | 2022 | Hiss | 5 | passionate, noisy
    Fallen into Disuse | 2016 | Voices | 5 | aggressive, noisy
- name: Behemoth
  country: PL
  language: en
  voice: male
  fame: 3
  genres: [metal, death metal, black metal, blackened death metal]
  moods: [dark, epic, aggressive]
  sound: ceremonial blasphemy with brass fanfares and artillery drums
  kin: [Nile, Morbid Angel, Rotting Christ, Dimmu Borgir, Mgła, Dissection]
  beyond: [Vader]
  tracks: |
    Ov Fire and the Void | 2009 | Evangelion | 4 | heavy, epic
    Blow Your Trumpets Gabriel | 2014 | The Satanist | 4 | dark, heavy | faith | explicit
    O Father O Satan O Sun! | 2014 | The Satanist | 4 | epic, dark | faith
- name: Edge of Sanity
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [metal, melodic death metal, progressive metal, progressive death metal]
  moods: [epic, dark]
  sound: Dan Swanö's buzzsaw death metal opened up to prog and goth
  kin: [Opeth, Dismember, Dark Tranquillity, Be'lakor, Amorphis, Entombed, Katatonia]
  tracks: |
    Twilight | 1994 | Purgatory Afterglow | 4 | epic, melancholic
    Black Tears | 1994 | Purgatory Afterglow | 4 | melancholic, anthemic
    Enigma | 1992 | Unorthodox | 5 | aggressive, complex
- name: Archspire
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, technical death metal]
  moods: [complex, aggressive]
  sound: machine-gun syllables and baroque runs at absurd tempos
  kin: [Necrophagist, Suffocation, The Black Dahlia Murder, Nile, Lorna Shore, Gorguts, Obscura]
  tracks: |
    Drone Corpse Aviator | 2021 | Bleed the Future | 5 | complex, aggressive
    Involuntary Doppelgänger | 2017 | Relentless Mutation | 5 | complex, aggressive
    Golden Mouth of Ruin | 2021 | Bleed the Future | 5 | aggressive, complex
- name: Immolation
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, old school death metal]
  moods: [dark, heavy]
  sound: warped, lurching riffs and cavernous blasphemy
  kin: [Morbid Angel, Suffocation, Gorguts, Deicide, Ulcerate, Nile, Autopsy]
  tracks: |
    Close to a World Below | 2000 | Close to a World Below | 5 | dark
    Father, You're Not a Father | 2000 | Close to a World Below | 5 | heavy | faith
    Into Everlasting Fire | 1991 | Dawn of Possession | 5 | aggressive
- name: Deicide
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, death metal, old school death metal]
  moods: [aggressive, dark]
  sound: double-tracked demonic barks over blunt blasts
  kin: [Morbid Angel, Cannibal Corpse, Obituary, Immolation, Suffocation, Slayer, Behemoth]
  tracks: |
    Dead by Dawn | 1990 | Deicide | 5 | aggressive | death
    Once Upon the Cross | 1995 | Once Upon the Cross | 5 | aggressive
    Homage for Satan | 2006 | The Stench of Redemption | 5 | aggressive
- name: Autopsy
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, death metal, old school death metal, death-doom]
  moods: [raw, heavy]
  sound: filthy gore that slows to a crawl
  kin: [Obituary, Death, Entombed, Dismember, Carcass, Immolation, Tomb Mold]
  tracks: |
    Charred Remains | 1989 | Severed Survival | 5 | raw | death
    In the Grip of Winter | 1991 | Mental Funeral | 4 | heavy | death
    Ridden with Disease | 1989 | Severed Survival | 4 | heavy | death
- name: Soilwork
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, melodic death metal]
  moods: [aggressive, anthemic]
  sound: blasting verses that open into huge sung choruses
  kin: [In Flames, Dark Tranquillity, At the Gates, Arch Enemy, Killswitch Engage, Children of Bodom, Devin Townsend]
  tracks: |
    Stabbing the Drama | 2005 | Stabbing the Drama | 5 | aggressive
    Stålfågel | 2019 | Verkligheten | 4 | anthemic
    As We Speak | 2002 | Natural Born Chaos | 4 | anthemic
- name: Destruction
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [metal, thrash metal]
  moods: [aggressive, raw]
  sound: spiky Teutonic riffs and a rabid yelp
  kin: [Kreator, Sodom, Exodus, Slayer, Overkill, Coroner, Dark Angel]
  tracks: |
    Curse the Gods | 1986 | Eternal Devastation | 5 | aggressive
    Mad Butcher | 1984 | Sentence of Death | 5 | raw
    Nailed to the Cross | 2001 | The Antichrist | 5 | aggressive | | explicit
- name: Obscura
  country: DE
  language: en
  voice: male
  fame: 2
  genres: [metal, technical death metal, progressive death metal]
  moods: [complex, aggressive]
  sound: fretless bass and cosmic, clockwork shredding
  kin: [Necrophagist, Cynic, Death, Archspire, Gorguts, Atheist, Ne Obliviscaris]
  tracks: |
    The Anticosmic Overload | 2009 | Cosmogenesis | 5 | complex | space
    Septuagint | 2011 | Omnivium | 5 | complex
    Akróasis | 2016 | Akróasis | 5 | epic
