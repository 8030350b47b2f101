- name: Nas
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, east coast hip hop, boom bap, conscious hip hop]
  moods: [reflective, raw, confident]
  sound: raspy project-window poetry in densely knotted, cinematic verses
  kin: [AZ, Mobb Deep, JAY-Z, The Notorious B.I.G., Eric B. & Rakim, Raekwon, Big L, Gang Starr, O.C.]
  tracks: |
    N.Y. State of Mind | 1994 | Illmatic | 3 | dark, tense, raw | city, crime | explicit
    The World Is Yours | 1994 | Illmatic | 3 | reflective, smooth | self-belief, city | explicit
    If I Ruled the World (Imagine That) | 1996 | It Was Written | 3 | hopeful, smooth | freedom | explicit; with Ms. Lauryn Hill
    Nas Is Like | 1999 | I Am... | 3 | confident, groovy | identity | explicit
    Made You Look | 2002 | God's Son | 4 | raw, confident | | explicit
    I Can | 2002 | God's Son | 3 | hopeful, uplifting | self-belief, history
    Memory Lane (Sittin' in da Park) | 1994 | Illmatic | 3 | nostalgic, mellow | growing up, city | explicit; deep
    Doo Rags | 2002 | The Lost Tapes | 2 | nostalgic, reflective | growing up | explicit; deep
- name: JAY-Z
  aliases: [Hov]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, east coast hip hop, pop rap]
  moods: [confident, triumphant, smooth]
  sound: effortless hustler's double meanings over penthouse soul samples
  kin: [Nas, The Notorious B.I.G., Kanye West, Pusha T, Cam'ron, Rick Ross, AZ, Big L]
  tracks: |
    Empire State of Mind | 2009 | The Blueprint 3 | 4 | anthemic, triumphant | city | explicit; with Alicia Keys
    99 Problems | 2003 | The Black Album | 5 | heavy, confident | storytelling | explicit
    Hard Knock Life (Ghetto Anthem) | 1998 | Vol. 2... Hard Knock Life | 3 | confident, playful | perseverance | explicit
    Dead Presidents II | 1996 | Reasonable Doubt | 2 | reflective, nocturnal | money, crime | explicit
    Izzo (H.O.V.A.) | 2001 | The Blueprint | 4 | triumphant, sunny | self-belief | explicit
    The Story of O.J. | 2017 | 4:44 | 2 | reflective, sparse | money, identity | explicit
    Song Cry | 2001 | The Blueprint | 2 | bittersweet, reflective | heartbreak | explicit
    Regrets | 1996 | Reasonable Doubt | 2 | reflective, mellow | crime | explicit; deep
- name: The Notorious B.I.G.
  aliases: [Biggie, Biggie Smalls]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, east coast hip hop, gangsta rap, boom bap]
  moods: [confident, smooth, dark]
  sound: a heavy, rolling flow spinning crime capers and champagne dreams
  kin: [JAY-Z, Nas, 2Pac, Big Pun, Big L, Mobb Deep, Lil' Kim, Raekwon, AZ, Kool G Rap & DJ Polo]
  tracks: |
    Juicy | 1994 | Ready to Die | 3 | triumphant, nostalgic, smooth | growing up, money | explicit
    Hypnotize | 1997 | Life After Death | 4 | groovy, confident | money, party | explicit
    Big Poppa | 1994 | Ready to Die | 3 | smooth, confident | party, desire | explicit
    Mo Money Mo Problems | 1997 | Life After Death | 4 | danceable, triumphant | money | explicit; with Mase; with Diddy
    Gimme the Loot | 1994 | Ready to Die | 4 | aggressive, raw | crime | explicit
    Suicidal Thoughts | 1994 | Ready to Die | 2 | dark, sad | death, mental health | explicit
    Everyday Struggle | 1994 | Ready to Die | 3 | bittersweet, reflective | crime | explicit; deep
    I Got a Story to Tell | 1997 | Life After Death | 2 | mellow, funny | storytelling | explicit; deep
- name: Wu-Tang Clan
  aliases: [Wu-Tang]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, east coast hip hop, hardcore hip hop, boom bap]
  moods: [raw, dark, aggressive]
  sound: nine clashing voices over grimy soul loops and kung fu dialogue
  kin: [GZA, Raekwon, Ghostface Killah, Method Man, Mobb Deep, Nas, Black Moon, Westside Gunn]
  tracks: |
    C.R.E.A.M. | 1993 | Enter the Wu-Tang (36 Chambers) | 3 | melancholic, raw | money, growing up | explicit
    Protect Ya Neck | 1992 | Enter the Wu-Tang (36 Chambers) | 4 | raw, aggressive | | explicit
    Triumph | 1997 | Wu-Tang Forever | 4 | epic, confident | | explicit; with Cappadonna
    Da Mystery of Chessboxin' | 1993 | Enter the Wu-Tang (36 Chambers) | 4 | raw, aggressive | | explicit
    Gravel Pit | 2000 | The W | 4 | groovy, energetic | | explicit
    Bring da Ruckus | 1993 | Enter the Wu-Tang (36 Chambers) | 4 | aggressive, raw | | explicit
    Tearz | 1993 | Enter the Wu-Tang (36 Chambers) | 3 | sad, raw | grief, storytelling | explicit; deep
    I Can't Go to Sleep | 2000 | The W | 2 | passionate, cinematic | protest | explicit; deep; with Isaac Hayes
- name: GZA
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop, boom bap]
  moods: [dark, cinematic, raw]
  sound: chess-player's metaphors over wintry, samurai-film beats
  kin: [Wu-Tang Clan, Raekwon, Ghostface Killah, Method Man, Ka, Jeru the Damaja, Mobb Deep]
  tracks: |
    Liquid Swords | 1995 | Liquid Swords | 3 | hypnotic, raw | music | explicit
    Shadowboxin' | 1995 | Liquid Swords | 3 | groovy, dark | | explicit; with Method Man
    4th Chamber | 1995 | Liquid Swords | 4 | dark, heavy | | explicit; with Ghostface Killah
    Cold World | 1995 | Liquid Swords | 2 | dark, cinematic | crime, city | explicit; with Inspectah Deck
- name: Raekwon
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, gangsta rap, boom bap, mafioso rap]
  moods: [cinematic, raw, dark]
  sound: slang-encrusted mob sagas over weeping strings and dusty drums
  kin: [Ghostface Killah, Wu-Tang Clan, GZA, Mobb Deep, Roc Marciano, Nas, Kool G Rap & DJ Polo]
  tracks: |
    Ice Cream | 1995 | Only Built 4 Cuban Linx... | 3 | hypnotic, groovy | desire | explicit; with Ghostface Killah; with Method Man
    Incarcerated Scarfaces | 1995 | Only Built 4 Cuban Linx... | 3 | raw, confident | crime | explicit
    Verbal Intercourse | 1995 | Only Built 4 Cuban Linx... | 3 | cinematic, hypnotic | crime | explicit; with Nas; with Ghostface Killah
- name: Ghostface Killah
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop, boom bap, mafioso rap]
  moods: [passionate, raw, cinematic]
  sound: breathless, tearful free association over whole slabs of vintage soul
  kin: [Raekwon, Wu-Tang Clan, GZA, Method Man, Action Bronson, Westside Gunn, MF DOOM]
  tracks: |
    Mighty Healthy | 2000 | Supreme Clientele | 3 | raw, confident | | explicit
    All That I Got Is You | 1996 | Ironman | 2 | sad, tender | family, growing up | explicit; with Mary J. Blige
    Daytona 500 | 1996 | Ironman | 4 | energetic, groovy | | explicit; with Raekwon; with Cappadonna
    Shakey Dog | 2006 | Fishscale | 4 | cinematic, tense | crime, storytelling | explicit
- name: Method Man
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop]
  moods: [raw, dark, groovy]
  sound: a smoke-cured, elastic flow sliding through murky basement beats
  kin: [Redman, Wu-Tang Clan, Raekwon, Ghostface Killah, GZA, Busta Rhymes, EPMD]
  tracks: |
    Bring the Pain | 1994 | Tical | 3 | dark, groovy | | explicit
    Da Rockwilder | 1999 | Blackout! | 5 | energetic, aggressive | | explicit; with Redman
    I'll Be There for You/You're All I Need to Get By | 1995 | | 3 | romantic, nocturnal | love | explicit; with Mary J. Blige
- name: Mobb Deep
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, east coast hip hop, hardcore hip hop, boom bap]
  moods: [dark, tense, raw]
  sound: cold-eyed Queensbridge threats over warped piano and cracking snares
  kin: [Nas, Raekwon, Wu-Tang Clan, Big L, Smif-N-Wessun, Black Moon, Boldy James, Roc Marciano]
  tracks: |
    Shook Ones, Pt. II | 1995 | The Infamous | 3 | dark, tense | crime | explicit; from 8 Mile
    Survival of the Fittest | 1995 | The Infamous | 3 | dark, eerie | crime, city | explicit
    Quiet Storm | 1999 | Murda Muzik | 3 | nocturnal, dark | crime | explicit
    Hell on Earth (Front Lines) | 1996 | Hell on Earth | 3 | dark, melancholic | crime | explicit
    Temperature's Rising | 1995 | The Infamous | 2 | smooth, melancholic | crime, storytelling | explicit; deep
- name: Big L
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop, boom bap]
  moods: [confident, raw, dark]
  sound: vicious, wickedly funny Harlem punchlines in tight compound rhymes
  kin: [Lord Finesse, O.C., Big Pun, Mobb Deep, Nas, The Notorious B.I.G., Kool G Rap & DJ Polo]
  tracks: |
    Put It On | 1994 | Lifestylez ov da Poor & Dangerous | 4 | confident, groovy | | explicit
    Ebonics | 1998 | The Big Picture | 3 | playful, confident | city | explicit
    M.V.P. | 1995 | Lifestylez ov da Poor & Dangerous | 3 | smooth, confident | self-belief | explicit
- name: DMX
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, east coast hip hop, hardcore hip hop]
  moods: [aggressive, raw, energetic]
  sound: growls, barks and tormented prayers over stabbing keyboard beats
  kin: [50 Cent, Busta Rhymes, 2Pac, Method Man, Mobb Deep, Redman, Big Pun, Black Moon, Smif-N-Wessun]
  tracks: |
    X Gon' Give It to Ya | 2002 | Cradle 2 the Grave | 5 | aggressive, triumphant | | explicit; from Deadpool
    Ruff Ryders' Anthem | 1998 | It's Dark and Hell Is Hot | 4 | aggressive, anthemic | crime | explicit
    Party Up | 1999 | ...And Then There Was X | 5 | energetic, aggressive | | explicit
    Slippin' | 1998 | Flesh of My Flesh, Blood of My Blood | 2 | sad, reflective | perseverance, growing up | explicit
    Where the Hood At | 2003 | Grand Champ | 5 | aggressive, energetic | | explicit
- name: 50 Cent
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, east coast hip hop, gangsta rap, pop rap]
  moods: [confident, dark, danceable]
  sound: slurred singsong menace over clean, bulletproof club beats
  kin: [The Game, Dr. Dre, Eminem, DMX, JAY-Z, Pop Smoke, Mobb Deep, Cam'ron, AZ, Kool G Rap & DJ Polo]
  tracks: |
    In da Club | 2003 | Get Rich or Die Tryin' | 4 | confident, danceable | party, birthday | explicit
    Many Men (Wish Death) | 2003 | Get Rich or Die Tryin' | 3 | dark, melancholic | death, revenge | explicit
    Candy Shop | 2005 | The Massacre | 3 | sensual, danceable | desire | explicit; with Olivia
    21 Questions | 2003 | Get Rich or Die Tryin' | 3 | smooth, romantic | love | explicit; with Nate Dogg
    P.I.M.P. | 2003 | Get Rich or Die Tryin' | 3 | confident, playful | money | explicit
    I Get Money | 2007 | Curtis | 4 | confident, heavy | money | explicit
    Just a Lil Bit | 2005 | The Massacre | 3 | groovy,sensual | party | explicit
    Heat | 2003 | Get Rich or Die Tryin' | 4 | aggressive, dark | crime | explicit; deep
- name: Busta Rhymes
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, east coast hip hop, hardcore hip hop]
  moods: [energetic, playful, quirky]
  sound: cartoon roars and tongue-twisting speed over lopsided beats
  kin: [Missy Elliott, Redman, Method Man, Ludacris, DMX, A Tribe Called Quest, Naughty By Nature, Black Moon, Smif-N-Wessun]
  tracks: |
    Put Your Hands Where My Eyes Could See | 1997 | When Disaster Strikes... | 3 | groovy, hypnotic | party | explicit
    Break Ya Neck | 2001 | Genesis | 5 | energetic, danceable | party | explicit
    Woo Hah!! Got You All in Check | 1996 | The Coming | 4 | quirky, energetic | | explicit
    Gimme Some More | 1998 | Extinction Level Event: The Final World Front | 5 | tense, quirky | | explicit
    I Know What You Want | 2002 | It Ain't Safe No More... | 2 | smooth, sensual | love | explicit; with Mariah Carey
- name: Fugees
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [hip hop, east coast hip hop, conscious hip hop, r&b]
  moods: [smooth, groovy, reflective]
  sound: soul singing and refugee rhymes over smoky, reggae-tinged beats
  kin: [Ms. Lauryn Hill, The Roots, A Tribe Called Quest, Digable Planets, Mos Def, Nas, Queen Latifah, Bahamadia, Sampa the Great]
  tracks: |
    Killing Me Softly with His Song | 1996 | The Score | 2 | smooth, bittersweet | music
    Ready or Not | 1996 | The Score | 3 | atmospheric, confident | | explicit
    Fu-Gee-La | 1995 | The Score | 3 | groovy, confident | | explicit
    No Woman, No Cry | 1996 | The Score | 2 | warm, nostalgic | home
    Zealots | 1996 | The Score | 3 | hypnotic, groovy | music | explicit; deep
- name: Lil' Kim
  country: US
  language: en
  voice: female
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop]
  moods: [confident, sensual, raw]
  sound: gruff, X-rated boss talk over plush Brooklyn beats
  kin: [The Notorious B.I.G., Nicki Minaj, Cardi B, Missy Elliott, Megan Thee Stallion, MC Lyte, Foxy Brown]
  tracks: |
    Crush on You | 1996 | Hard Core | 3 | smooth, groovy | desire | explicit; with Lil' Cease
    The Jump Off | 2003 | La Bella Mafia | 4 | danceable, confident | party | explicit; with Mr. Cheeks
    Lighters Up | 2005 | The Naked Truth | 3 | anthemic, groovy | city | explicit
- name: Redman
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop]
  moods: [funny, groovy, raw]
  sound: rowdy blunted comedy over swampy P-Funk basslines
  kin: [Method Man, EPMD, Busta Rhymes, Cypress Hill, Ludacris, Naughty By Nature, Eminem]
  tracks: |
    Time 4 Sum Aksion | 1992 | Whut? Thee Album | 5 | aggressive, energetic | | explicit
    Tonight's da Night | 1992 | Whut? Thee Album | 3 | groovy, smooth | | explicit
    Whateva Man | 1996 | Muddy Waters | 3 | groovy, mellow | party | explicit
- name: Black Moon
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, boom bap, hardcore hip hop]
  moods: [raw, nocturnal, groovy]
  sound: hoodie-up Brooklyn chants over subterranean bass and foggy jazz
  kin: [Smif-N-Wessun, Mobb Deep, Jeru the Damaja, Group Home, Gang Starr, O.C., Wu-Tang Clan]
  tracks: |
    Who Got da Props? | 1992 | Enta da Stage | 4 | groovy, raw | | explicit
    I Got Cha Opin | 1993 | Enta da Stage | 3 | nocturnal, raw | | explicit
    How Many MC's... | 1993 | Enta da Stage | 3 | dark, sparse | | explicit
- name: Smif-N-Wessun
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, boom bap, hardcore hip hop]
  moods: [dark, nocturnal, raw]
  sound: patois-laced tag-team verses over low, blunted basslines
  kin: [Black Moon, Mobb Deep, Group Home, Jeru the Damaja, O.C., Raekwon]
  beyond: [Heltah Skeltah]
  tracks: |
    Bucktown | 1994 | Dah Shinin' | 3 | nocturnal, groovy | city | explicit
    Sound Bwoy Bureill | 1995 | Dah Shinin' | 3 | dark, heavy | | explicit
    Wrekonize | 1995 | Dah Shinin' | 3 | mellow, nocturnal | | explicit
- name: Jeru the Damaja
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, boom bap, conscious hip hop]
  moods: [raw, confident, hypnotic]
  sound: stern street scholarship over DJ Premier's strangest, dripping loops
  kin: [Gang Starr, Group Home, O.C., Black Moon, GZA, Boogie Down Productions, Bahamadia]
  tracks: |
    Come Clean | 1993 | The Sun Rises in the East | 3 | hypnotic, sparse, raw | music | explicit
    Ya Playin' Yaself | 1996 | Wrath of the Math | 3 | groovy, confident | music | explicit
    D. Original | 1994 | The Sun Rises in the East | 3 | raw, tense | | explicit
- name: O.C.
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, boom bap]
  moods: [reflective, raw, smooth]
  sound: level-headed, exacting verses over moody jazz-flecked drums
  kin: [Big L, Lord Finesse, AZ, Jeru the Damaja, Diamond D, Nas, Gang Starr]
  tracks: |
    Time's Up | 1994 | Word...Life | 3 | raw, confident | music | explicit
    Born 2 Live | 1994 | Word...Life | 2 | nostalgic, bittersweet | grief, growing up | explicit
    My World | 1997 | Jewelz | 3 | confident, nocturnal | | explicit
- name: AZ
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, boom bap, mafioso rap]
  moods: [smooth, reflective, confident]
  sound: silky polysyllabic hustler philosophy over plush soul loops
  kin: [Nas, O.C., Raekwon, JAY-Z, Kool G Rap & DJ Polo, Mobb Deep, Camp Lo]
  tracks: |
    Sugar Hill | 1995 | Doe or Die | 3 | smooth, sunny | money | explicit
    Rather Unique | 1995 | Doe or Die | 3 | mellow, confident | | explicit
    The Come Up | 2005 | A.W.O.L. | 3 | reflective, smooth | city | explicit
- name: Big Pun
  aliases: [Big Punisher]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop]
  moods: [confident, energetic, raw]
  sound: avalanches of interlocking syllables with Bronx Puerto Rican swagger
  kin: [Big L, The Notorious B.I.G., Kool G Rap & DJ Polo, Nas, Mobb Deep, Raekwon, Fat Joe]
  tracks: |
    Still Not a Player | 1998 | Capital Punishment | 3 | smooth, danceable | desire | explicit; with Joe
    Twinz (Deep Cover 98) | 1998 | Capital Punishment | 4 | tense, confident | crime | explicit; with Fat Joe
    Beware | 1998 | Capital Punishment | 3 | dark, raw | crime | explicit
- name: Cam'ron
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, gangsta rap, chipmunk soul]
  moods: [confident, playful, triumphant]
  sound: absurdist Harlem arrogance over helium-pitched soul samples
  kin: [JAY-Z, Clipse, Big L, Westside Gunn, Kanye West, 50 Cent, Action Bronson]
  tracks: |
    Hey Ma | 2002 | Come Home with Me | 3 | smooth, playful | desire | explicit; with Juelz Santana
    Oh Boy | 2002 | Come Home with Me | 3 | playful, groovy | | explicit; with Juelz Santana
    Down and Out | 2004 | Purple Haze | 3 | triumphant, confident | money | explicit; with Kanye West
- name: Group Home
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, boom bap]
  moods: [raw, reflective, hypnotic]
  sound: blunt survival talk over gleaming, minimal DJ Premier beats
  kin: [Gang Starr, Jeru the Damaja, Black Moon, Smif-N-Wessun, O.C., InI, Mobb Deep]
  tracks: |
    Supa Star | 1994 | Livin' Proof | 3 | reflective, hypnotic | city, perseverance | explicit
    Livin' Proof | 1995 | Livin' Proof | 3 | hypnotic, raw | city | explicit
    Up Against the Wall (Getaway Car Mix) | 1995 | Livin' Proof | 2 | melancholic, mellow | city | explicit
- name: Camp Lo
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, jazz rap]
  moods: [smooth, groovy, confident]
  sound: blaxploitation slang poured like champagne over seventies horn loops
  kin: [Digable Planets, De La Soul, AZ, Pete Rock & C.L. Smooth, A Tribe Called Quest, Souls Of Mischief, Ghostface Killah]
  tracks: |
    Luchini AKA This Is It | 1996 | Uptown Saturday Night | 4 | triumphant, groovy | money | explicit
    Coolie High | 1996 | Uptown Saturday Night | 2 | smooth, mellow | | explicit
    Black Nostaljack AKA Come On | 1997 | Uptown Saturday Night | 3 | groovy, sunny | | explicit
- name: Westside Gunn
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, boom bap, gangsta rap, drumless]
  moods: [raw, dark, cinematic]
  sound: yelped couture-and-cocaine boasts with gunshot ad-libs over opulent loops
  kin: [Benny The Butcher, Roc Marciano, Mach-Hommy, Boldy James, Ghostface Killah, Raekwon, Conway the Machine]
  tracks: |
    327 | 2020 | Pray for Paris | 2 | smooth, mellow | money | explicit; with Joey Bada$$; with Tyler, The Creator
    George Bondo | 2020 | Pray for Paris | 3 | dark, raw | crime | explicit; with Conway the Machine; with Benny The Butcher
    Mr. T | 2016 | Flygod | 3 | lush, confident | money, crime | explicit
- name: Benny The Butcher
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, boom bap, gangsta rap]
  moods: [raw, confident, dark]
  sound: plain-spoken Buffalo dealer memoirs over grim, trudging beats
  kin: [Westside Gunn, Freddie Gibbs, Boldy James, Pusha T, Roc Marciano, Mobb Deep, Conway the Machine]
  tracks: |
    Johnny P's Caddy | 2022 | Tana Talk 4 | 3 | reflective, confident | perseverance | explicit; with J. Cole
    Crowns for Kings | 2019 | The Plugs I Met | 3 | triumphant, raw | crime | explicit; with Black Thought
    5 to 50 | 2019 | The Plugs I Met | 3 | dark, cinematic | crime | explicit
- name: Roc Marciano
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, underground hip hop, mafioso rap, drumless]
  moods: [nocturnal, sparse, cinematic]
  sound: murmured pimp-noir one-liners over nearly drumless soul loops
  kin: [Ka, Westside Gunn, Boldy James, Mach-Hommy, Raekwon, Action Bronson, Mobb Deep]
  tracks: |
    Snow | 2010 | Marcberg | 3 | dark, sparse | crime | explicit
    76 | 2012 | Reloaded | 2 | nocturnal, smooth | crime | explicit
    Emeralds | 2012 | Reloaded | 3 | tense, cinematic | crime | explicit
- name: Ka
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, abstract hip hop, underground hip hop, drumless]
  moods: [sparse, reflective, dark]
  sound: hushed Brownsville parables over beats worn down to embers
  kin: [Roc Marciano, billy woods, Navy Blue, GZA, Mach-Hommy, Boldy James, Armand Hammer]
  tracks: |
    Cold Facts | 2012 | Grief Pedigree | 2 | dark, sparse | city | explicit
    Conflicted | 2016 | Honor Killed the Samurai | 2 | reflective, sparse | growing up | explicit
    Mourn at Night | 2016 | Honor Killed the Samurai | 1 | melancholic, sparse | grief | explicit
- name: Boldy James
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, gangsta rap, underground hip hop, drumless]
  moods: [nocturnal, dark, hypnotic]
  sound: heavy-lidded Detroit monotone tallying street costs over icy loops
  kin: [Roc Marciano, Freddie Gibbs, Benny The Butcher, Westside Gunn, Mobb Deep, Earl Sweatshirt, Ka]
  tracks: |
    Scrape the Bowl | 2020 | The Price of Tea in China | 3 | dark, raw | crime | explicit; with Benny The Butcher
    Surf & Turf | 2020 | The Price of Tea in China | 2 | hypnotic, nocturnal | crime | explicit; with Vince Staples
    Brickmile to Montana | 2021 | Bo Jackson | 3 | tense, dark | crime | explicit; with Benny The Butcher
- name: Mach-Hommy
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, east coast hip hop, abstract hip hop, underground hip hop, drumless]
  moods: [raw, hypnotic, complex]
  sound: masked riddles in English and Kreyòl over warped horn loops
  kin: [Westside Gunn, Roc Marciano, billy woods, Ka, Earl Sweatshirt, Mos Def, Armand Hammer]
  tracks: |
    The 26th Letter | 2021 | Pray for Haiti | 2 | hypnotic, raw | | explicit
    The Stellar Ray Theory | 2021 | Pray for Haiti | 2 | smooth, reflective | | explicit
    Folie Á Deux | 2021 | Pray for Haiti | 2 | lush, hypnotic | | explicit; with Westside Gunn
- name: Joey Bada$$
  aliases: [Joey Badass]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, boom bap, conscious hip hop]
  moods: [reflective, mellow, confident]
  sound: gravelly young Brooklyn wordplay reviving hazy nineties beats
  kin: [Nas, J. Cole, Mick Jenkins, Big L, Mac Miller, Black Moon, MF DOOM, JID]
  tracks: |
    Survival Tactics | 2012 | 1999 | 4 | rebellious, raw | protest | explicit; with Capital STEEZ
    Devastated | 2016 | All-Amerikkkan Bada$$ | 4 | uplifting, triumphant | perseverance | explicit
    Waves | 2012 | 1999 | 2 | mellow, nostalgic | growing up | explicit
    Paper Trail$ | 2015 | B4.Da.$$ | 3 | reflective, raw | money | explicit
- name: Freddie Gibbs
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, gangsta rap, hardcore hip hop]
  moods: [confident, raw, smooth]
  sound: gruff double-time street talk gliding over crumbling soul samples
  kin: [Pusha T, Benny The Butcher, Boldy James, Curren$y, Scarface, Danny Brown, Madvillain]
  tracks: |
    Crime Pays | 2019 | Bandana | 3 | smooth, confident | crime | explicit; with Madlib
    Thuggin' | 2011 | Piñata | 3 | hypnotic, raw | crime | explicit; with Madlib
    Scottie Beam | 2020 | Alfredo | 2 | smooth, nocturnal | | explicit; with The Alchemist; with Rick Ross
    Deeper | 2013 | Piñata | 3 | bittersweet, lush | heartbreak, storytelling | explicit; with Madlib
- name: Pusha T
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, gangsta rap, hardcore hip hop]
  moods: [confident, dark, sparse]
  sound: sneering luxury drug rap enunciated over stark, chopped beats
  kin: [Clipse, Freddie Gibbs, JAY-Z, Benny The Butcher, Kanye West, Rick Ross, Raekwon, Boldy James, Roc Marciano]
  tracks: |
    If You Know You Know | 2018 | Daytona | 4 | confident, energetic | crime | explicit
    Diet Coke | 2022 | It's Almost Dry | 3 | confident, groovy | crime | explicit
    Nosetalgia | 2013 | My Name Is My Name | 3 | dark, sparse | crime, growing up | explicit; with Kendrick Lamar
    Numbers on the Boards | 2013 | My Name Is My Name | 3 | sparse, tense | money | explicit
- name: Clipse
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, gangsta rap, southern hip hop]
  moods: [confident, sparse, dark]
  sound: two brothers' icy dealer wit over skeletal Neptunes percussion
  kin: [Pusha T, JAY-Z, Freddie Gibbs, Cam'ron, Mobb Deep, Vince Staples, Benny The Butcher]
  tracks: |
    Grindin' | 2002 | Lord Willin' | 3 | sparse, confident | crime | explicit
    When the Last Time | 2002 | Lord Willin' | 4 | danceable, confident | party | explicit
    Mr. Me Too | 2006 | Hell Hath No Fury | 3 | sparse, hypnotic | money | explicit; with Pharrell Williams
    The Birds Don't Sing | 2025 | Let God Sort Em Out | 2 | sad, spiritual | grief, family | with John Legend
- name: Action Bronson
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, boom bap]
  moods: [funny, confident, groovy]
  sound: gourmet tall tales bellowed over obscure rock and soul loops
  kin: [Ghostface Killah, Roc Marciano, Westside Gunn, Curren$y, Danny Brown, Joey Bada$$, Mac Miller]
  tracks: |
    Baby Blue | 2015 | Mr. Wonderful | 3 | funny, bittersweet | heartbreak | explicit; with Chance the Rapper
    Easy Rider | 2014 | Mr. Wonderful | 3 | psychedelic, confident | road | explicit
    Actin Crazy | 2015 | Mr. Wonderful | 3 | confident, playful | | explicit
- name: Ja Rule
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, east coast hip hop, pop rap]
  moods: [romantic, confident]
  sound: gravel-throated thug love duets
  kin: [Ashanti, DMX, Fat Joe, Nelly, Fabolous, "50 Cent", Jennifer Lopez]
  tracks: |
    Always on Time | 2001 | Pain Is Love | 3 | smooth | love | with Ashanti; explicit
    Mesmerize | 2002 | The Last Temptation | 3 | playful | desire | with Ashanti; explicit
    Livin' It Up | 2001 | Pain Is Love | 4 | happy | party | with Case; explicit
- name: Fat Joe
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop]
  moods: [confident, groovy]
  sound: Bronx bluster from boom bap to the club
  kin: [Big Pun, Ja Rule, Jadakiss, Fabolous, "50 Cent", Diamond D, Cam'ron]
  tracks: |
    What's Luv? | 2001 | Jealous Ones Still Envy | 3 | groovy | desire | with Ashanti; explicit
    All the Way Up | 2016 | | 4 | triumphant | | with Remy Ma; explicit
    Make It Rain | 2006 | Me, Myself & I | 4 | confident | money | with Lil Wayne; explicit
- name: Fabolous
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, pop rap]
  moods: [smooth, confident]
  sound: sleepy-voiced punchlines beside R&B hooks
  kin: [Jadakiss, Ja Rule, Cam'ron, JAY-Z, Fat Joe, Mase, "50 Cent"]
  tracks: |
    Into You | 2003 | Street Dreams | 2 | romantic | love | with Tamia; explicit
    Breathe | 2004 | Real Talk | 4 | confident | | explicit
    Make Me Better | 2007 | From Nothin' to Somethin' | 3 | smooth | love | with Ne-Yo; explicit
- name: Jadakiss
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop]
  moods: [raw, confident]
  sound: a hoarse cackle and airtight street couplets
  kin: [DMX, Fabolous, Mobb Deep, Nas, The Notorious B.I.G., Pusha T, Cam'ron]
  tracks: |
    Why | 2004 | Kiss of Death | 3 | reflective | protest | with Anthony Hamilton; explicit
    We Gonna Make It | 2001 | Kiss tha Game Goodbye | 4 | triumphant | crime | with Styles P; explicit
    Knock Yourself Out | 2001 | Kiss tha Game Goodbye | 3 | groovy | | explicit
- name: Mase
  aliases: [Ma$e]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, pop rap]
  moods: [smooth, happy]
  sound: a dimpled mumble over shiny disco loops
  kin: [The Notorious B.I.G., Fabolous, Cam'ron, "112", Will Smith, Lil' Kim, JAY-Z]
  tracks: |
    Feel So Good | 1997 | Harlem World | 4 | happy | party | explicit
    What You Want | 1997 | Harlem World | 3 | smooth | love | with Total; explicit
    Welcome Back | 2004 | Welcome Back | 3 | happy
- name: Eve
  country: US
  language: en
  voice: female
  fame: 3
  genres: [hip hop, east coast hip hop, pop rap]
  moods: [confident, groovy]
  sound: cool Philadelphia put-downs over snapping beats
  kin: [Missy Elliott, Lil' Kim, Foxy Brown, DMX, Queen Latifah, Jadakiss, Gwen Stefani]
  tracks: |
    Let Me Blow Ya Mind | 2001 | Scorpion | 3 | confident | | with Gwen Stefani; explicit
    Who's That Girl? | 2001 | Scorpion | 4 | confident | | explicit
    Tambourine | 2007 | | 5 | danceable | dancing | explicit
- name: Foxy Brown
  country: US
  language: en
  voice: female
  fame: 3
  genres: [hip hop, east coast hip hop]
  moods: [confident, sensual]
  sound: deep-voiced designer-label boasts
  kin: [Lil' Kim, Eve, JAY-Z, Nas, AZ, Nicki Minaj, Cardi B]
  tracks: |
    I'll Be | 1996 | Ill Na Na | 4 | groovy | desire | with JAY-Z; explicit
    Get Me Home | 1996 | Ill Na Na | 3 | sensual | desire | with Blackstreet; explicit
    Oh Yeah | 2001 | Broken Silence | 4 | confident | | with Spragga Benz; explicit
- name: Conway the Machine
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, boom bap]
  moods: [dark, raw]
  sound: slurred, scarred Buffalo street talk over grimy loops
  kin: [Benny The Butcher, Westside Gunn, Boldy James, Roc Marciano, Mobb Deep, Freddie Gibbs, Raekwon]
  tracks: |
    The Cow | 2016 | | 2 | sad, raw | crime | explicit
    Lemon | 2020 | From King to a God | 3 | dark | crime | with Method Man; explicit
    Scatter Brain | 2021 | La Maquina | 3 | confident | | with JID; with Ludacris; explicit
- name: Ol' Dirty Bastard
  aliases: [ODB]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop]
  moods: [raw, funny]
  sound: unhinged warbling and gargled non sequiturs
  kin: [Wu-Tang Clan, Method Man, Redman, Busta Rhymes, Ghostface Killah, Danny Brown, Biz Markie]
  tracks: |
    Shimmy Shimmy Ya | 1995 | Return to the 36 Chambers: The Dirty Version | 4 | raw | | explicit
    Got Your Money | 1999 | | 4 | groovy | money | with Kelis; explicit
    Brooklyn Zoo | 1995 | Return to the 36 Chambers: The Dirty Version | 4 | aggressive | | explicit
- name: Onyx
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop]
  moods: [aggressive, raw]
  sound: bald-headed barking made for mosh pits
  kin: [M.O.P., DMX, Wu-Tang Clan, Redman, Naughty By Nature, Mobb Deep, House of Pain]
  tracks: |
    Slam | 1993 | Bacdafucup | 5 | aggressive | | explicit
    Last Dayz | 1995 | All We Got Iz Us | 3 | dark | crime | explicit
    Throw Ya Gunz | 1992 | Bacdafucup | 4 | aggressive | crime | explicit
- name: M.O.P.
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, hardcore hip hop]
  moods: [aggressive, energetic]
  sound: two Brownsville men shouting over blaring horns
  kin: [Onyx, DMX, Gang Starr, Busta Rhymes, Mobb Deep, Smif-N-Wessun, Jadakiss]
  tracks: |
    Ante Up | 2000 | Warriorz | 5 | aggressive | crime | explicit
    Cold as Ice | 2000 | Warriorz | 4 | aggressive | | explicit
    4 Alarm Blaze | 1998 | First Family 4 Life | 4 | aggressive | | explicit
- name: Fivio Foreign
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, drill, new york drill]
  moods: [aggressive, confident]
  sound: clipped ad-lib bursts over sliding bass
  kin: [Pop Smoke, Ice Spice, Chief Keef, Central Cee, Headie One, Lil Durk, Polo G]
  tracks: |
    Big Drip | 2019 | Pain and Love | 4 | aggressive | | explicit
    City of Gods | 2022 | B.I.B.L.E. | 4 | epic | city | with Kanye West; with Alicia Keys; explicit
    Wetty | 2020 | 800 BC | 4 | confident | desire | explicit
- name: Ice Spice
  country: US
  language: en
  voice: female
  fame: 4
  genres: [hip hop, new york drill, pop rap, jersey club]
  moods: [confident, playful]
  sound: unbothered Bronx one-liners over skipping kicks
  kin: [Nicki Minaj, Cardi B, PinkPantheress, Fivio Foreign, GloRilla, Pop Smoke, Central Cee, Leikeli47]
  tracks: |
    Munch (Feelin' U) | 2022 | Like..? | 4 | confident | | explicit
    In Ha Mood | 2023 | Like..? | 4 | confident | | explicit
    Deli | 2023 | Like..? | 5 | danceable | | explicit
