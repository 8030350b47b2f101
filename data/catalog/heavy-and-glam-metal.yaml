- name: Black Sabbath
  aliases: [Sabbath]
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [metal, heavy metal, doom metal, hard rock]
  moods: [heavy, dark, groovy]
  sound: slow, downtuned riffs and wailed visions of war and damnation
  kin: [Ozzy Osbourne, Pentagram, Dio, Judas Priest, Saint Vitus, Candlemass, Deep Purple, Sleep, Pagan Altar]
  tracks: |
    Paranoid | 1970 | Paranoid | 4 | energetic, heavy | mental health
    Iron Man | 1970 | Paranoid | 4 | heavy, dark | revenge, storytelling
    War Pigs | 1970 | Paranoid | 4 | heavy, epic, angry | war, protest
    Black Sabbath | 1970 | Black Sabbath | 3 | eerie, dark, heavy | halloween
    Children of the Grave | 1971 | Master of Reality | 4 | heavy, rebellious | protest, war
    Heaven and Hell | 1980 | Heaven and Hell | 4 | epic, heavy
    Planet Caravan | 1970 | Paranoid | 1 | dreamy, psychedelic, nocturnal | space | genre psychedelic rock
    Changes | 1972 | Vol. 4 | 1 | sad, tender | heartbreak
    Solitude | 1971 | Master of Reality | 1 | lonely, melancholic | loneliness | deep
    A National Acrobat | 1973 | Sabbath Bloody Sabbath | 4 | groovy, heavy | | deep
- name: Ozzy Osbourne
  aliases: [Ozzy]
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [metal, heavy metal, hard rock]
  moods: [dark, anthemic, energetic]
  sound: a haunted, nasal wail beside a line of virtuoso guitarists
  kin: [Black Sabbath, Dio, Black Label Society, Judas Priest, Alice Cooper, Iron Maiden, Quiet Riot, Sumerlands, Trouble]
  tracks: |
    Crazy Train | 1980 | Blizzard of Ozz | 4 | energetic, anthemic | war
    No More Tears | 1991 | No More Tears | 4 | dark, epic, groovy | crime
    Mama, I'm Coming Home | 1991 | No More Tears | 2 | tender, bittersweet | home, love
    Mr. Crowley | 1980 | Blizzard of Ozz | 4 | eerie, epic
    Bark at the Moon | 1983 | Bark at the Moon | 5 | energetic, dark | halloween, revenge
    Dreamer | 2001 | Down to Earth | 2 | hopeful, reflective | nature
    Diary of a Madman | 1981 | Diary of a Madman | 3 | eerie, epic | mental health | deep
    Dee | 1980 | Blizzard of Ozz | 1 | tender, sparse | | deep; instrumental
- name: Iron Maiden
  aliases: [Maiden]
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [metal, heavy metal, new wave of british heavy metal]
  moods: [epic, energetic, triumphant]
  sound: galloping bass, harmonised guitars and air-raid vocals retelling history
  kin: [Judas Priest, Saxon, Dio, Helloween, Angel Witch, Diamond Head, Accept, Riot, Satan]
  tracks: |
    The Trooper | 1983 | Piece of Mind | 5 | energetic, epic | war, history
    Run to the Hills | 1982 | The Number of the Beast | 5 | anthemic, energetic | history, war
    Fear of the Dark | 1992 | Fear of the Dark | 4 | epic, anthemic, eerie | night
    Hallowed Be Thy Name | 1982 | The Number of the Beast | 4 | epic, dark | death, storytelling
    The Number of the Beast | 1982 | The Number of the Beast | 5 | energetic, dark | halloween
    Wasted Years | 1986 | Somewhere in Time | 4 | uplifting, nostalgic | home, road
    Aces High | 1984 | Powerslave | 5 | triumphant, energetic | war, history
    Strange World | 1980 | Iron Maiden | 2 | dreamy, melancholic | | deep
    Paschendale | 2003 | Dance of Death | 4 | epic, tense | war, history | deep
- name: Judas Priest
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [metal, heavy metal, hard rock]
  moods: [energetic, anthemic, aggressive]
  sound: twin lead guitars, studded leather and glass-cutting screams
  kin: [Iron Maiden, Accept, Saxon, Dio, Black Sabbath, Mercyful Fate, Riot, Motörhead]
  tracks: |
    Breaking the Law | 1980 | British Steel | 4 | rebellious, anthemic | crime
    Painkiller | 1990 | Painkiller | 5 | aggressive, triumphant | fantasy
    You've Got Another Thing Coming | 1982 | Screaming for Vengeance | 4 | confident, anthemic | self-belief
    Living After Midnight | 1980 | British Steel | 4 | anthemic, playful | party, night
    Electric Eye | 1982 | Screaming for Vengeance | 5 | energetic, tense | technology
    Beyond the Realms of Death | 1978 | Stained Class | 3 | epic, melancholic | death, mental health
    Before the Dawn | 1978 | Killing Machine | 1 | sad, tender | farewell | deep
    Dreamer Deceiver | 1976 | Sad Wings of Destiny | 2 | dreamy, epic | fantasy | deep
- name: Motörhead
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [metal, heavy metal, speed metal, hard rock]
  moods: [raw, energetic, rebellious]
  sound: overdriven bass and a gravel throat at amphetamine speed
  kin: [Girlschool, Venom, Saxon, Judas Priest, High On Fire, Discharge, AC/DC, Hellripper]
  tracks: |
    Ace of Spades | 1980 | Ace of Spades | 5 | raw, energetic, rebellious
    Overkill | 1979 | Overkill | 5 | energetic, raw | music
    Killed by Death | 1984 | No Remorse | 4 | confident, raw | death
    Iron Fist | 1982 | Iron Fist | 5 | aggressive, raw
    1916 | 1991 | 1916 | 1 | sad, sparse | war, history | deep
- name: Dio
  aliases: [Ronnie James Dio]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, heavy metal, hard rock]
  moods: [epic, anthemic, triumphant]
  sound: a huge, operatic roar conjuring dragons and rainbows
  kin: [Black Sabbath, Iron Maiden, Judas Priest, Ozzy Osbourne, Manowar, Accept, Visigoth, Rainbow]
  tracks: |
    Holy Diver | 1983 | Holy Diver | 4 | epic, heavy | fantasy
    Rainbow in the Dark | 1983 | Holy Diver | 4 | anthemic, passionate | loneliness
    The Last in Line | 1984 | The Last in Line | 4 | epic, anthemic
    Don't Talk to Strangers | 1983 | Holy Diver | 4 | dark, epic
    Stand Up and Shout | 1983 | Holy Diver | 5 | energetic, triumphant | self-belief
- name: Saxon
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, heavy metal, new wave of british heavy metal]
  moods: [anthemic, energetic]
  sound: working-class Yorkshire anthems about motorbikes, trains and denim
  kin: [Judas Priest, Iron Maiden, Accept, Motörhead, Diamond Head, Girlschool, Riot]
  tracks: |
    Princess of the Night | 1981 | Denim and Leather | 5 | energetic, nostalgic | travel
    Wheels of Steel | 1980 | Wheels of Steel | 4 | confident, groovy | road
    Crusader | 1984 | Crusader | 3 | epic, anthemic | history, war
- name: Accept
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [metal, heavy metal, speed metal]
  moods: [anthemic, heavy]
  sound: precision riffs, a sandpaper shriek and barracks-room choirs
  kin: [Judas Priest, Saxon, Warlock, W.A.S.P., HammerFall, Dio, Scorpions]
  tracks: |
    Balls to the Wall | 1983 | Balls to the Wall | 4 | anthemic, rebellious | freedom, protest
    Fast as a Shark | 1982 | Restless and Wild | 5 | aggressive, energetic
    Metal Heart | 1985 | Metal Heart | 4 | epic, anthemic | technology
- name: Mercyful Fate
  country: DK
  language: en
  voice: male
  fame: 3
  genres: [metal, heavy metal, black metal]
  moods: [eerie, dark, complex]
  sound: graveyard falsetto over labyrinthine twin-guitar riffs
  kin: [King Diamond, Angel Witch, In Solitude, Judas Priest, Venom, Satan, Ghost]
  tracks: |
    Evil | 1983 | Melissa | 5 | dark, energetic | death | explicit
    Come to the Sabbath | 1984 | Don't Break the Oath | 4 | eerie, complex | halloween
    A Dangerous Meeting | 1984 | Don't Break the Oath | 4 | eerie, energetic | halloween
- name: King Diamond
  country: DK
  language: en
  voice: male
  fame: 3
  genres: [metal, heavy metal, progressive metal]
  moods: [eerie, dark, epic]
  sound: haunted-house concept albums sung in a dozen shrieking voices
  kin: [Mercyful Fate, Ghost, In Solitude, Judas Priest, Iron Maiden, Cradle of Filth, W.A.S.P.]
  tracks: |
    Welcome Home | 1988 | Them | 5 | eerie, complex | storytelling, halloween
    Sleepless Nights | 1989 | Conspiracy | 4 | eerie, epic | night, storytelling
    No Presents for Christmas | 1985 | | 5 | funny, energetic | christmas
- name: Diamond Head
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, heavy metal, new wave of british heavy metal]
  moods: [epic, energetic]
  sound: long chains of riffs that gave thrash its blueprint
  kin: [Angel Witch, Saxon, Iron Maiden, Satan, Metallica, Mercyful Fate, Budgie]
  tracks: |
    Am I Evil? | 1980 | Lightning to the Nations | 4 | dark, epic | revenge
    The Prince | 1980 | Lightning to the Nations | 5 | energetic
    It's Electric | 1980 | Lightning to the Nations | 4 | energetic, confident | music
- name: Angel Witch
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, heavy metal, new wave of british heavy metal]
  moods: [energetic, eerie]
  sound: occult London metal with frantic leads and terrace choruses
  kin: [Diamond Head, Satan, Iron Maiden, Pagan Altar, Mercyful Fate, Saxon, In Solitude]
  tracks: |
    Angel Witch | 1980 | Angel Witch | 5 | anthemic, energetic | longing
    Angel of Death | 1980 | Angel Witch | 4 | dark, heavy | death
    White Witch | 1980 | Angel Witch | 4 | energetic, eerie | fantasy
- name: Girlschool
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [metal, heavy metal, hard rock, new wave of british heavy metal]
  moods: [raw, energetic, rebellious]
  sound: greasy biker riffs with punk speed and gang choruses
  kin: [Motörhead, Warlock, Saxon, Lita Ford, Angel Witch, Diamond Head, The Runaways]
  tracks: |
    Emergency | 1980 | Demolition | 5 | raw, energetic
    C'mon Let's Go | 1981 | Hit and Run | 5 | energetic, confident | road
    Hit and Run | 1981 | Hit and Run | 4 | confident, anthemic
- name: Manowar
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, heavy metal, power metal]
  moods: [epic, triumphant, anthemic]
  sound: sword-raising battle hymns delivered with no irony at all
  kin: [Manilla Road, HammerFall, Visigoth, Dio, Sabaton, Eternal Champion, Judas Priest]
  tracks: |
    Warriors of the World United | 2002 | Warriors of the World | 4 | anthemic, triumphant | war
    Hail and Kill | 1988 | Kings of Metal | 5 | epic, aggressive | war | explicit
    Battle Hymn | 1982 | Battle Hymns | 3 | epic, triumphant | war
- name: Manilla Road
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, heavy metal, epic metal]
  moods: [epic, raw]
  sound: nasal incantations and dusty pulp-fantasy riffs from Kansas
  kin: [Cirith Ungol, Eternal Champion, Pagan Altar, Visigoth, Manowar, Angel Witch, Candlemass]
  tracks: |
    Necropolis | 1983 | Crystal Logic | 4 | energetic, epic | fantasy
    Crystal Logic | 1983 | Crystal Logic | 4 | epic, raw | fantasy
    Flaming Metal Systems | 1983 | | 5 | raw, energetic | music
- name: Cirith Ungol
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, heavy metal, doom metal, epic metal]
  moods: [epic, dark, raw]
  sound: a scalded shriek over lumbering sword-and-sorcery riffs
  kin: [Manilla Road, Pagan Altar, Eternal Champion, Trouble, Candlemass, Visigoth, Pentagram]
  tracks: |
    Frost and Fire | 1981 | Frost and Fire | 4 | raw, energetic | fantasy
    King of the Dead | 1984 | King of the Dead | 3 | dark, heavy | fantasy
    Black Machine | 1984 | King of the Dead | 4 | heavy, groovy | fantasy
- name: Eternal Champion
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, heavy metal, epic metal]
  moods: [epic, triumphant]
  sound: echoing barbarian tales over riffs with hardcore muscle
  kin: [Visigoth, Sumerlands, Manilla Road, Cirith Ungol, Manowar, High Spirits]
  tracks: |
    I Am the Hammer | 2016 | The Armor of Ire | 4 | epic, heavy | fantasy
    The Armor of Ire | 2016 | The Armor of Ire | 4 | triumphant, energetic | fantasy
    Skullseeker | 2020 | Ravening Iron | 4 | heavy, anthemic | fantasy, war
- name: Visigoth
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, heavy metal, power metal, epic metal]
  moods: [triumphant, epic, anthemic]
  sound: barrel-chested baritone choruses for tabletop adventurers
  kin: [Eternal Champion, Manilla Road, Manowar, Sumerlands, Unleash The Archers, Dio, High Spirits]
  tracks: |
    Warrior Queen | 2018 | Conqueror's Oath | 4 | anthemic, triumphant | fantasy
    Dungeon Master | 2015 | The Revenant King | 4 | energetic, epic | fantasy
    Traitor's Gate | 2018 | Conqueror's Oath | 4 | epic, passionate | revenge
- name: Sumerlands
  country: US
  language: en
  voice: male
  fame: 1
  genres: [metal, heavy metal, power metal]
  moods: [epic, melancholic]
  sound: moonlit eighties riffcraft with a wistful, reverberant voice
  kin: [Eternal Champion, Visigoth, Unto Others, Ozzy Osbourne, Fates Warning, High Spirits, In Solitude]
  tracks: |
    The Seventh Seal | 2016 | Sumerlands | 4 | heavy, epic
    Dreamkiller | 2022 | Dreamkiller | 5 | energetic, anthemic
    Twilight Points the Way | 2022 | Dreamkiller | 4 | epic, melancholic
- name: High Spirits
  country: US
  language: en
  voice: male
  fame: 1
  genres: [metal, heavy metal, hard rock]
  moods: [uplifting, energetic]
  sound: earnest, beaming night-drive metal with not a spare note
  kin: [Riot, Sumerlands, Unto Others, Thin Lizzy, Angel Witch, Visigoth, Saxon]
  tracks: |
    Another Night in the City | 2011 | Another Night | 4 | energetic, nocturnal | city, night
    Full Power | 2011 | Another Night | 5 | uplifting, energetic
- name: Unto Others
  aliases: [Idle Hands]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, heavy metal, gothic rock]
  moods: [dark, anthemic, melancholic]
  sound: a deadpan goth baritone over chiming, galloping guitars
  kin: [In Solitude, Sumerlands, Ghost, Paradise Lost, The Sisters of Mercy, Type O Negative, Danzig]
  tracks: |
    Give Me to the Night | 2019 | Mana | 5 | energetic, nocturnal | night
    Nightfall | 2019 | Mana | 4 | dark, anthemic | night
    When Will Gods Work Be Done | 2021 | Strength | 4 | dark, heavy
- name: In Solitude
  country: SE
  language: en
  voice: male
  fame: 1
  genres: [metal, heavy metal, gothic rock]
  moods: [dark, eerie, passionate]
  sound: candlelit occult metal bleeding into post-punk
  kin: [Mercyful Fate, Unto Others, Angel Witch, Ghost, Danzig, King Diamond]
  beyond: [Tribulation]
  tracks: |
    Sister | 2013 | Sister | 4 | dark, passionate
    Lavender | 2013 | Sister | 4 | groovy, nocturnal
    A Buried Sun | 2013 | Sister | 3 | eerie, heavy
- name: Ghost
  aliases: [Ghost B.C.]
  country: SE
  language: en
  voice: male
  fame: 4
  genres: [metal, heavy metal, hard rock, pop rock, occult rock]
  moods: [anthemic, eerie, playful]
  sound: satanic liturgy sweetened with arena hooks and silky harmonies
  kin: [Mercyful Fate, Blue Öyster Cult, Unto Others, Green Lung, Uncle Acid & the Deadbeats, King Diamond, Powerwolf, Volbeat]
  tracks: |
    Mary on a Cross | 2019 | Seven Inches of Satanic Panic | 3 | anthemic, psychedelic | love
    Square Hammer | 2016 | Popestar | 4 | anthemic, eerie
    Dance Macabre | 2018 | Prequelle | 4 | danceable, romantic | dancing, death
    Cirice | 2015 | Meliora | 3 | heavy, dark
    Year Zero | 2013 | Infestissumam | 4 | epic, eerie | halloween
    Miasma | 2018 | Prequelle | 4 | epic, playful | | instrumental; deep
- name: Danzig
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, heavy metal, hard rock, blues rock]
  moods: [dark, heavy, sensual]
  sound: a brooding Elvis bellow over bone-dry blues riffs
  kin: [Misfits, Type O Negative, Black Sabbath, Volbeat, Down, In Solitude, White Zombie]
  tracks: |
    Mother | 1988 | Danzig | 4 | dark, anthemic, rebellious
    Twist of Cain | 1988 | Danzig | 3 | groovy, dark
    How the Gods Kill | 1992 | Danzig III: How the Gods Kill | 3 | dark, passionate
- name: Black Label Society
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, heavy metal, southern metal, groove metal]
  moods: [heavy, groovy]
  sound: squealing pinch harmonics, biker grooves and mournful piano ballads
  kin: [Ozzy Osbourne, Down, Pantera, Crowbar, Clutch, Godsmack]
  tracks: |
    Stillborn | 2003 | The Blessed Hellride | 4 | heavy, groovy | | with Ozzy Osbourne
    In This River | 2005 | Mafia | 2 | sad, reflective | grief
    Fire It Up | 2005 | Mafia | 4 | heavy, confident
- name: Warlock
  country: DE
  language: en
  voice: female
  fame: 2
  genres: [metal, heavy metal, hard rock]
  moods: [anthemic, energetic]
  sound: Doro Pesch's raspy rallying cries over Teutonic steel
  kin: [Accept, Girlschool, Lita Ford, Dio, Judas Priest, W.A.S.P.]
  tracks: |
    All We Are | 1987 | Triumph and Agony | 4 | anthemic, triumphant
    I Rule the Ruins | 1987 | Triumph and Agony | 4 | confident, energetic
    Für Immer | 1987 | Triumph and Agony | 2 | romantic, epic | love | language de
- name: Riot
  aliases: [Riot V]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, heavy metal, power metal, hard rock]
  moods: [energetic, triumphant]
  sound: bright, street-level New York metal that kept getting faster
  kin: [Saxon, Judas Priest, High Spirits, Iron Maiden, Loudness, Accept]
  tracks: |
    Thundersteel | 1988 | Thundersteel | 5 | triumphant, energetic | fantasy
    Swords and Tequila | 1981 | Fire Down Under | 4 | energetic, anthemic | drinking
    Warrior | 1977 | Rock City | 4 | uplifting, energetic
- name: Satan
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [metal, heavy metal, new wave of british heavy metal, speed metal]
  moods: [energetic, complex]
  sound: darting, interlocked guitars beneath a stern courtroom voice
  kin: [Angel Witch, Diamond Head, Mercyful Fate, Iron Maiden, Riot, Pagan Altar]
  tracks: |
    Trial by Fire | 1983 | Court in the Act | 5 | energetic, tense | war
    Break Free | 1983 | Court in the Act | 5 | energetic, rebellious
    Time to Die | 2013 | Life Sentence | 5 | energetic, complex
- name: Pagan Altar
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [metal, doom metal, heavy metal, nwobhm, traditional doom metal]
  moods: [eerie, epic, melancholic]
  sound: a wizened voice and lyrical solos from English churchyards
  kin: [Manilla Road, Pentagram, Black Sabbath, Cirith Ungol, Angel Witch, Green Lung]
  tracks: |
    Judgement of the Dead | | | 3 | dark, heavy | death
    The Black Mass | | | 3 | eerie, heavy | halloween
    Sentinels of Hate | 2004 | Lords of Hypocrisy | 3 | melancholic, epic
- name: Barón Rojo
  country: ES
  language: es
  voice: male
  fame: 2
  genres: [metal, heavy metal, hard rock]
  moods: [anthemic, rebellious]
  sound: defiant Madrid rocker anthems from just after the dictatorship
  kin: [Rata Blanca, Saxon, Judas Priest, Accept, Iron Maiden, Riot]
  tracks: |
    Los Rockeros Van al Infierno | 1982 | Volumen Brutal | 4 | rebellious, anthemic | music
    Resistiré | 1982 | Volumen Brutal | 5 | energetic, rebellious | perseverance
    Hijos de Caín | 1985 | En un Lugar de la Marcha | 3 | epic, passionate | storytelling
- name: Rata Blanca
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [metal, heavy metal, power metal, hard rock]
  moods: [epic, romantic]
  sound: neoclassical Stratocaster runs and soaring Argentine fairy tales
  kin: [Barón Rojo, Angra, Dio, Stratovarius, Iron Maiden, Rainbow]
  tracks: |
    La Leyenda del Hada y el Mago | 1990 | Magos, Espadas y Rosas | 5 | epic, energetic | fantasy, love
    Mujer Amante | 1990 | Magos, Espadas y Rosas | 3 | romantic, passionate | love
    Aún Estás en Mis Sueños | 2005 | La Llave de la Puerta Secreta | 4 | passionate, anthemic | longing
- name: Loudness
  country: JP
  language: en
  voice: male
  fame: 2
  genres: [metal, heavy metal, glam metal]
  moods: [energetic, anthemic]
  sound: Akira Takasaki's dazzling tapping over sharp Osaka riffs
  kin: [Dokken, Ratt, Accept, Riot, X JAPAN, Judas Priest]
  tracks: |
    Crazy Nights | 1985 | Thunder in the East | 4 | anthemic, confident | music
    Heavy Chains | 1985 | Thunder in the East | 4 | heavy, epic
    Crazy Doctor | 1984 | Disillusion | 5 | energetic | | language ja
- name: Mötley Crüe
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, glam metal, hard rock, heavy metal]
  moods: [rebellious, energetic, anthemic]
  sound: Sunset Strip sleaze with pile-driver drums and sneering hooks
  kin: [Ratt, Poison, Skid Row, L.A. Guns, W.A.S.P., Guns N' Roses, Crashdïet, Hanoi Rocks]
  tracks: |
    Kickstart My Heart | 1989 | Dr. Feelgood | 5 | energetic, euphoric | road
    Girls, Girls, Girls | 1987 | Girls, Girls, Girls | 4 | confident, groovy | party, desire
    Home Sweet Home | 1985 | Theatre of Pain | 3 | anthemic, nostalgic | home, road
    Dr. Feelgood | 1989 | Dr. Feelgood | 4 | groovy, heavy | crime, addiction
    Shout at the Devil | 1983 | Shout at the Devil | 4 | rebellious, anthemic
    Live Wire | 1981 | Too Fast for Love | 5 | raw, energetic
- name: Poison
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, glam metal, hard rock]
  moods: [playful, anthemic, happy]
  sound: lipsticked party rock and cowboy-hat power ballads
  kin: [Warrant, Mötley Crüe, Cinderella, Ratt, Bon Jovi, Skid Row, Steel Panther, L.A. Guns, Crashdïet]
  tracks: |
    Every Rose Has Its Thorn | 1988 | Open Up and Say... Ahh! | 2 | sad, tender | heartbreak
    Nothin' but a Good Time | 1988 | Open Up and Say... Ahh! | 4 | happy, anthemic | party, work
    Talk Dirty to Me | 1986 | Look What the Cat Dragged In | 4 | playful, energetic | desire
    Unskinny Bop | 1990 | Flesh & Blood | 4 | playful, groovy | desire
    Something to Believe In | 1990 | Flesh & Blood | 2 | reflective, sad | faith, grief
- name: Ratt
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, glam metal, hard rock]
  moods: [confident, groovy]
  sound: slinky, razor-edged riffs and a raspy Hollywood drawl
  kin: [Dokken, Mötley Crüe, L.A. Guns, Cinderella, Quiet Riot, Warrant]
  tracks: |
    Round and Round | 1984 | Out of the Cellar | 4 | anthemic, confident | love
    Lay It Down | 1985 | Invasion of Your Privacy | 4 | groovy, sensual | desire
    Wanted Man | 1984 | Out of the Cellar | 4 | confident, heavy | crime
- name: Skid Row
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, glam metal, heavy metal, hard rock]
  moods: [rebellious, passionate]
  sound: street-kid melodramas lifted by Sebastian Bach's enormous scream
  kin: [Mötley Crüe, Cinderella, Guns N' Roses, Warrant, L.A. Guns, Crashdïet, W.A.S.P.]
  tracks: |
    18 and Life | 1989 | Skid Row | 3 | passionate, dark | crime, storytelling
    I Remember You | 1989 | Skid Row | 3 | romantic, nostalgic | love, longing
    Youth Gone Wild | 1989 | Skid Row | 4 | rebellious, anthemic | growing up
- name: Twisted Sister
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, glam metal, heavy metal]
  moods: [rebellious, anthemic]
  sound: stomping teenage revolt in warpaint and shoulder pads
  kin: [Quiet Riot, W.A.S.P., Mötley Crüe, KISS, Accept, Ratt, L.A. Guns, Crashdïet]
  tracks: |
    We're Not Gonna Take It | 1984 | Stay Hungry | 4 | rebellious, anthemic | protest, freedom
    I Wanna Rock | 1984 | Stay Hungry | 4 | anthemic, energetic | music
    The Price | 1984 | Stay Hungry | 3 | reflective, passionate | perseverance
    Burn in Hell | 1984 | Stay Hungry | 4 | dark, heavy
    Oh Come All Ye Faithful | 2006 | A Twisted Christmas | 4 | funny, anthemic | christmas
- name: Quiet Riot
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, glam metal, heavy metal]
  moods: [anthemic, playful]
  sound: foghorn vocals and Slade-sized stomps built for shouting
  kin: [Twisted Sister, Ratt, Dokken, Mötley Crüe, W.A.S.P., Slade]
  tracks: |
    Cum On Feel the Noize | 1983 | Metal Health | 4 | anthemic, happy | party
    Metal Health (Bang Your Head) | 1983 | Metal Health | 4 | anthemic, heavy | music
    Mama Weer All Crazee Now | 1984 | Condition Critical | 4 | playful, anthemic | party
- name: Dokken
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, glam metal, heavy metal]
  moods: [passionate, energetic]
  sound: smooth lovelorn melodies slashed by George Lynch's guitar
  kin: [Ratt, Loudness, Stryper, Cinderella, Queensrÿche, Skid Row, Scorpions]
  tracks: |
    Dream Warriors | 1987 | Back for the Attack | 4 | anthemic, dark | night | from A Nightmare on Elm Street 3
    In My Dreams | 1985 | Under Lock and Key | 4 | anthemic, bittersweet | longing
    Alone Again | 1984 | Tooth and Nail | 2 | lonely, passionate | heartbreak
- name: Cinderella
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, glam metal, hard rock, blues rock]
  moods: [passionate, raw]
  sound: a shredded howl and slide-guitar blues under the hairspray
  kin: [Ratt, Skid Row, Poison, L.A. Guns, Warrant, Aerosmith]
  tracks: |
    Don't Know What You Got (Till It's Gone) | 1988 | Long Cold Winter | 2 | sad, passionate | heartbreak
    Nobody's Fool | 1986 | Night Songs | 3 | melancholic, passionate | heartbreak
    Gypsy Road | 1988 | Long Cold Winter | 4 | energetic, confident | road
- name: Warrant
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, glam metal, hard rock]
  moods: [playful, anthemic]
  sound: winking innuendo and sharply written lighter-waving ballads
  kin: [Poison, Skid Row, Ratt, Cinderella, Mötley Crüe, Steel Panther]
  tracks: |
    Cherry Pie | 1990 | Cherry Pie | 4 | playful, anthemic | desire
    Heaven | 1989 | Dirty Rotten Filthy Stinking Rich | 2 | romantic, tender | love
    Uncle Tom's Cabin | 1990 | Cherry Pie | 4 | tense, energetic | crime, storytelling
- name: W.A.S.P.
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, heavy metal, glam metal]
  moods: [rebellious, passionate]
  sound: buzzsaw shock rock with a ragged, tragic howl
  kin: [Twisted Sister, Mötley Crüe, Accept, Skid Row, Alice Cooper, Dokken]
  tracks: |
    Wild Child | 1985 | The Last Command | 4 | passionate, anthemic | desire
    I Wanna Be Somebody | 1984 | W.A.S.P. | 5 | rebellious, anthemic | self-belief
    The Idol | 1992 | The Crimson Idol | 2 | sad, epic | loneliness
- name: Hanoi Rocks
  country: FI
  language: en
  voice: male
  fame: 2
  genres: [rock, glam punk, glam metal, hard rock]
  moods: [raw, playful]
  sound: ramshackle gutter glamour with saxophone and sweet choruses
  kin: [L.A. Guns, Crashdïet, Mötley Crüe, Dead Boys, Poison, New York Dolls]
  tracks: |
    Tragedy | 1981 | Bangkok Shocks, Saigon Shakes, Hanoi Rocks | 4 | energetic, bittersweet | heartbreak
    Don't You Ever Leave Me | 1984 | Two Steps from the Move | 2 | romantic, bittersweet | longing
    Malibu Beach Nightmare | 1983 | Back to Mystery City | 5 | playful, sunny | summer
- name: L.A. Guns
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, glam metal, hard rock]
  moods: [raw, confident]
  sound: black-clad Hollywood sleaze with a punk streak
  kin: [Mötley Crüe, Hanoi Rocks, Ratt, Skid Row, Cinderella, Guns N' Roses]
  tracks: |
    The Ballad of Jayne | 1989 | Cocked & Loaded | 2 | sad, tender | grief
    Never Enough | 1989 | Cocked & Loaded | 4 | anthemic, confident | desire
    Rip and Tear | 1989 | Cocked & Loaded | 4 | raw, energetic
- name: Steel Panther
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, glam metal, comedy rock]
  moods: [funny, energetic]
  sound: filthy hair-metal parody played better than the originals
  kin: [Mötley Crüe, Poison, Warrant, Crashdïet, Ratt, Tenacious D]
  tracks: |
    Death to All but Metal | 2009 | Feel the Steel | 5 | funny, energetic | music | explicit
    Community Property | 2009 | Feel the Steel | 3 | funny, anthemic | love | explicit
    Eyes of a Panther | 2009 | Feel the Steel | 4 | energetic, funny | desire | explicit
- name: Crashdïet
  country: SE
  language: en
  voice: male
  fame: 1
  genres: [metal, glam metal, hard rock]
  moods: [rebellious, anthemic]
  sound: Stockholm sleaze revival with towering gang choruses
  kin: [Skid Row, Mötley Crüe, Hanoi Rocks, L.A. Guns, Ratt, W.A.S.P.]
  tracks: |
    Riot in Everyone | 2005 | Rest in Sleaze | 4 | rebellious, anthemic | freedom
    Breakin' the Chainz | 2005 | Rest in Sleaze | 4 | energetic, anthemic | freedom
    Generation Wild | 2010 | Generation Wild | 4 | anthemic, rebellious
- name: Stryper
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, glam metal, christian metal, christian rock]
  moods: [anthemic, spiritual]
  sound: stacked harmonies and piercing high notes preaching in yellow and black
  kin: [Petra, Dokken, Ratt, Warrant, Quiet Riot, Loudness]
  tracks: |
    To Hell with the Devil | 1986 | To Hell with the Devil | 4 | anthemic, triumphant | faith
    Honestly | 1986 | To Hell with the Devil | 2 | tender, romantic | love, faith
    Calling on You | 1986 | To Hell with the Devil | 4 | uplifting, anthemic | faith
- name: Lita Ford
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, glam metal, hard rock]
  moods: [confident, anthemic]
  sound: a former Runaway's pop-metal hooks and lead-guitar swagger
  kin: [Warlock, Girlschool, Poison, Joan Jett & The Blackhearts, Halestorm, Warrant, Ozzy Osbourne]
  tracks: |
    Kiss Me Deadly | 1988 | Lita | 4 | playful, anthemic | party
    Close My Eyes Forever | 1988 | Lita | 2 | melancholic, dark | death, love | with Ozzy Osbourne
    Shot of Poison | 1991 | Dangerous Curves | 4 | anthemic, confident | desire
- name: Extreme
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, glam metal, funk metal]
  moods: [energetic, romantic]
  sound: funky virtuoso riffs and close-harmony acoustic ballads
  kin: [Mr. Big, Van Halen, Queen, Living Colour, Aerosmith, Warrant, Skid Row]
  tracks: |
    More Than Words | 1990 | Extreme II: Pornograffitti | 1 | tender | love
    Hole Hearted | 1990 | Extreme II: Pornograffitti | 3 | uplifting
    Get the Funk Out | 1990 | Extreme II: Pornograffitti | 4 | groovy
- name: Mr. Big
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, glam metal]
  moods: [energetic, romantic]
  sound: unison shredding and campfire singalongs
  kin: [Extreme, Van Halen, Whitesnake, Tesla, Europe, Warrant, Skid Row]
  tracks: |
    To Be with You | 1991 | Lean into It | 2 | warm | love
    Wild World | 1993 | Bump Ahead | 2 | bittersweet | farewell
    Green-Tinted Sixties Mind | 1991 | Lean into It | 4 | uplifting
- name: Tesla
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, glam metal]
  moods: [warm, raw]
  sound: denim-clad twin guitars and a sandpaper wail
  kin: [Cinderella, Def Leppard, Skid Row, Mr. Big, Aerosmith, Dokken, L.A. Guns]
  tracks: |
    Love Song | 1989 | The Great Radio Controversy | 3 | hopeful | love
    Modern Day Cowboy | 1986 | Mechanical Resonance | 4 | heavy
    Signs | 1990 | Five Man Acoustical Jam | 3 | rebellious | protest | explicit
- name: Yngwie Malmsteen
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, heavy metal, neoclassical metal]
  moods: [epic, complex]
  sound: Paganini runs on a scalloped Stratocaster
  kin: [Rainbow, Symphony X, Stratovarius, Joe Satriani, Steve Vai, Dio, Deep Purple]
  tracks: |
    Black Star | 1984 | Rising Force | 3 | epic | | instrumental
    Far Beyond the Sun | 1984 | Rising Force | 5 | complex | | instrumental
    Rising Force | 1988 | Odyssey | 5 | epic
- name: Steve Vai
  country: US
  voice: none
  fame: 3
  genres: [rock, instrumental rock, progressive metal]
  moods: [complex, passionate]
  sound: a guitar that talks, laughs and prays
  kin: [Joe Satriani, Yngwie Malmsteen, Frank Zappa, Jeff Beck, Plini, Polyphia, Dream Theater]
  tracks: |
    For the Love of God | 1990 | Passion and Warfare | 3 | spiritual, passionate
    Tender Surrender | 1995 | Alien Love Secrets | 3 | sensual
    Bad Horsie | 1995 | Alien Love Secrets | 4 | heavy
- name: Apocalyptica
  country: FI
  voice: none
  fame: 3
  genres: [metal, symphonic metal, classical crossover]
  moods: [heavy, epic]
  sound: thrash riffs sawn out on distorted cellos
  kin: ["2CELLOS", Metallica, Nightwish, Within Temptation, Lindsey Stirling, HIM, Therion]
  tracks: |
    Nothing Else Matters | 1998 | Inquisition Symphony | 2 | melancholic
    Path | 2000 | Cult | 4 | epic
    I Don't Care | 2007 | Worlds Collide | 4 | angry | | vocal; voice male; language en; with Adam Gontier
- name: Trans-Siberian Orchestra
  aliases: [TSO]
  country: US
  voice: none
  fame: 3
  genres: [rock, symphonic metal, christmas music]
  moods: [epic, triumphant]
  sound: carols blown up into laser-lit rock operas
  kin: [Apocalyptica, Meat Loaf, Lindsey Stirling, The Piano Guys, Queensrÿche, Nightwish, Yngwie Malmsteen]
  tracks: |
    Christmas Eve / Sarajevo 12/24 | 1996 | Christmas Eve and Other Stories | 5 | epic | christmas
    Wizards in Winter | 2004 | The Lost Christmas Eve | 5 | energetic | christmas
    Christmas Canon | 1998 | The Christmas Attic | 2 | tender | christmas | vocal; voice mixed; language en
