- name: The Prodigy
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [electronic, big beat, breakbeat hardcore]
  moods: [aggressive, energetic, rebellious]
  sound: rave breakbeats delivered with a punk snarl
  kin: [The Chemical Brothers, Pendulum, The Crystal Method, Fatboy Slim, Leftfield, Chase & Status, Propellerheads]
  tracks: |
    Firestarter | 1996 | The Fat of the Land | 5 | aggressive, rebellious
    Breathe | 1996 | The Fat of the Land | 5 | dark, aggressive
    Smack My Bitch Up | 1997 | The Fat of the Land | 5 | aggressive, energetic | | explicit
    Out of Space | 1992 | Experience | 5 | euphoric, playful | space
    Voodoo People | 1994 | Music for the Jilted Generation | 5 | energetic, tense
    Omen | 2009 | Invaders Must Die | 5 | anthemic, aggressive
    3 Kilos | 1994 | Music for the Jilted Generation | 3 | groovy, mellow | | instrumental; deep
    Weather Experience | 1992 | Experience | 3 | atmospheric, epic | | instrumental; deep
- name: The Chemical Brothers
  country: GB
  language: en
  voice: mixed
  fame: 4
  genres: [electronic, big beat, techno]
  moods: [energetic, psychedelic, danceable]
  sound: siren-blasted breakbeats that melt into psychedelia
  kin: [The Prodigy, Fatboy Slim, Underworld, The Crystal Method, Daft Punk, Leftfield, Lo Fidelity Allstars]
  tracks: |
    Hey Boy Hey Girl | 1999 | Surrender | 5 | energetic, hypnotic | party
    Galvanize | 2005 | Push the Button | 4 | confident, groovy | | with Q-Tip
    Block Rockin' Beats | 1997 | Dig Your Own Hole | 5 | energetic, groovy
    Star Guitar | 2002 | Come with Us | 4 | euphoric, hypnotic
    Wide Open | 2015 | Born in the Echoes | 3 | bittersweet, dreamy | heartbreak | with Beck
    Go | 2015 | Born in the Echoes | 4 | danceable,energetic | | with Q-Tip; vocal
    Let Forever Be | 1999 | Surrender | 4 | psychedelic,euphoric | | with Noel Gallagher; vocal
    Alive Alone | 1995 | Exit Planet Dust | 2 | melancholic, dreamy | loneliness | deep; with Beth Orton
- name: Fatboy Slim
  country: GB
  language: en
  voice: mixed
  fame: 4
  genres: [electronic, big beat, house]
  moods: [playful, energetic, groovy]
  sound: charity-shop samples looped into grinning beach-party anthems
  kin: [The Chemical Brothers, Basement Jaxx, Propellerheads, Groove Armada, Moby, Bentley Rhythm Ace, Lo Fidelity Allstars]
  tracks: |
    Praise You | 1998 | You've Come a Long Way, Baby | 3 | uplifting, groovy | love
    The Rockafeller Skank | 1998 | You've Come a Long Way, Baby | 5 | playful, energetic
    Right Here, Right Now | 1998 | You've Come a Long Way, Baby | 4 | epic, hypnotic
    Weapon of Choice | 2000 | Halfway Between the Gutter and the Stars | 4 | groovy, playful | dancing | with Bootsy Collins
    Demons | 2000 | Halfway Between the Gutter and the Stars | 2 | spiritual, warm | | with Macy Gray
- name: Moby
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [electronic, downtempo, techno, ambient]
  moods: [melancholic, spiritual, atmospheric]
  sound: old blues voices floated on sorrowful synthetic strings
  kin: [Fatboy Slim, Faithless, Air, Röyksopp, Massive Attack, Groove Armada, Zero 7, Lemon Jelly, Kinobe]
  tracks: |
    Porcelain | 1999 | Play | 2 | dreamy, melancholic | heartbreak
    Natural Blues | 1999 | Play | 3 | spiritual, melancholic | faith
    Why Does My Heart Feel So Bad? | 1999 | Play | 2 | sad, spiritual
    Extreme Ways | 2002 | 18 | 3 | tense, cinematic | | from The Bourne Identity
    Go | 1991 | | 4 | hypnotic, euphoric
    God Moving Over the Face of the Waters | 1995 | Everything Is Wrong | 2 | epic, cinematic | | instrumental; from Heat
- name: The Crystal Method
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, big beat, breakbeat]
  moods: [energetic, heavy, groovy]
  sound: gritty Las Vegas breakbeats built for car chases
  kin: [The Chemical Brothers, The Prodigy, Propellerheads, Fatboy Slim, BT, Lo Fidelity Allstars, Orbital]
  tracks: |
    Busy Child | 1997 | Vegas | 5 | energetic, groovy
    Trip Like I Do | 1997 | Vegas | 4 | psychedelic, dark
    Name of the Game | 2001 | Tweekend | 5 | aggressive, heavy | | explicit
- name: Propellerheads
  country: GB
  voice: none
  fame: 2
  genres: [big beat, breakbeat, electronic]
  moods: [groovy, cinematic, energetic]
  sound: spy-film brass and Hammond organ over racing breaks
  kin: [Fatboy Slim, The Crystal Method, The Chemical Brothers, Bentley Rhythm Ace, Lo Fidelity Allstars, The Prodigy, Groove Armada]
  tracks: |
    Spybreak! | 1997 | Decksandrumsandrockandroll | 5 | energetic, cinematic | | from The Matrix
    History Repeating | 1997 | Decksandrumsandrockandroll | 4 | groovy, confident | history | vocal; with Shirley Bassey; voice female
    Take California | 1996 | Decksandrumsandrockandroll | 4 | groovy, hypnotic
- name: Groove Armada
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, house, downtempo, big beat, funky house]
  moods: [groovy, sunny, mellow]
  sound: trombone-warmed seaside chill and rump-shaking house
  kin: [Basement Jaxx, Fatboy Slim, Zero 7, Faithless, Lemon Jelly, Moloko, Nightmares On Wax]
  tracks: |
    At the River | 1997 | Vertigo | 1 | mellow, nostalgic | sea
    Superstylin' | 2001 | Goodbye Country (Hello Nightclub) | 5 | energetic, groovy | party
    My Friend | 2001 | Goodbye Country (Hello Nightclub) | 3 | warm, smooth | friendship
- name: The Avalanches
  country: AU
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, plunderphonics, neo-psychedelia, sound collage]
  moods: [sunny, nostalgic, psychedelic]
  sound: thousands of forgotten records sewn into one blissful cruise
  kin: [DJ Shadow, Lemon Jelly, Air France, Jamie xx, DJ Koze, Bentley Rhythm Ace, Caribou]
  tracks: |
    Since I Left You | 2000 | Since I Left You | 3 | sunny, dreamy | freedom
    Frontier Psychiatrist | 2000 | Since I Left You | 3 | funny, quirky
    Because I'm Me | 2016 | Wildflower | 4 | happy, groovy | self-belief
    Tonight | 2000 | Since I Left You | 1 | dreamy, nocturnal | night | deep
- name: Lo Fidelity Allstars
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [big beat, alternative dance, electronic]
  moods: [groovy, psychedelic, raw]
  sound: slurred street poetry over grimy disco breaks
  kin: [The Chemical Brothers, Fatboy Slim, Bentley Rhythm Ace, Propellerheads, UNKLE, Primal Scream, The Crystal Method]
  tracks: |
    Battleflag | 1998 | How to Operate with a Blown Mind | 4 | groovy, rebellious | | explicit; with Pigeonhed
    Vision Incision | 1998 | How to Operate with a Blown Mind | 3 | psychedelic, epic
    Blisters on My Brain | 1998 | How to Operate with a Blown Mind | 4 | energetic, groovy
- name: Bentley Rhythm Ace
  country: GB
  voice: none
  fame: 1
  genres: [big beat, breakbeat, electronic]
  moods: [playful, funny, groovy]
  sound: car-boot-sale funk with swanee whistles and daft samples
  kin: [Fatboy Slim, Propellerheads, Lo Fidelity Allstars, Lemon Jelly, The Avalanches, Groove Armada, Basement Jaxx]
  tracks: |
    Bentleys Gonna Sort You Out! | 1997 | Bentley Rhythm Ace | 4 | playful, groovy
    Midlander (There Can Only Be One...) | 1997 | Bentley Rhythm Ace | 4 | quirky, groovy
    Theme from Gutbuster | 2000 | For Your Ears Only | 4 | funny, energetic
- name: Goldie
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [drum and bass, jungle, electronic]
  moods: [atmospheric, epic, dark]
  sound: time-stretched breakbeats and symphonic inner-city soul
  kin: [4hero, Photek, LTJ Bukem, Roni Size, Source Direct, Omni Trio, Nia Archives]
  tracks: |
    Inner City Life | 1994 | Timeless | 4 | atmospheric, passionate | city
    Angel | 1995 | Timeless | 4 | ethereal, tense
    Sea of Tears | 1995 | Timeless | 3 | melancholic, lush
- name: LTJ Bukem
  country: GB
  voice: none
  fame: 2
  genres: [drum and bass, atmospheric drum and bass, jungle]
  moods: [dreamy, atmospheric, smooth]
  sound: oceanic pads and jazz chords gliding over rolling breaks
  kin: [Omni Trio, Calibre, Goldie, 4hero, Photek, Roni Size, High Contrast]
  tracks: |
    Horizons | 1995 | Logical Progression | 3 | dreamy, uplifting
    Music | 1993 | Logical Progression | 4 | hypnotic, dreamy
    Atlantis (I Need You) | 1993 | | 4 | ethereal, energetic
- name: Roni Size
  aliases: [Reprazent]
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [drum and bass, nu jazz, jungle]
  moods: [groovy, energetic, smooth]
  sound: double bass and live jazz swing at Bristol jungle speed
  kin: [Goldie, 4hero, LTJ Bukem, Shy FX, Photek, London Elektricity, Smith & Mighty]
  tracks: |
    Brown Paper Bag | 1997 | New Forms | 4 | groovy, tense | | instrumental
    Heroes | 1997 | New Forms | 3 | smooth, warm
    Share the Fall | 1997 | New Forms | 4 | nocturnal, groovy
- name: Photek
  country: GB
  voice: none
  fame: 2
  genres: [drum and bass, jungle, electronic, atmospheric drum and bass]
  moods: [tense, sparse, complex]
  sound: breakbeats cut with a swordsman's precision
  kin: [Source Direct, Goldie, LTJ Bukem, Squarepusher, Amon Tobin, 4hero, Skee Mask]
  tracks: |
    Ni Ten Ichi Ryu | 1997 | | 4 | tense, complex
    The Hidden Camera | 1996 | Modus Operandi | 3 | nocturnal, tense
    Rings Around Saturn | 1995 | | 3 | dreamy, atmospheric
- name: Pendulum
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [drum and bass, electronic rock, electronic]
  moods: [energetic, aggressive, anthemic]
  sound: drum and bass with the riffs and scale of arena rock
  kin: [The Prodigy, Knife Party, Sub Focus, Chase & Status, Noisia, Nero, Netsky]
  tracks: |
    Watercolour | 2010 | Immersion | 5 | anthemic, euphoric
    Witchcraft | 2010 | Immersion | 5 | energetic, epic
    Tarantula | 2005 | Hold Your Colour | 5 | aggressive, energetic
    Hold Your Colour | 2005 | Hold Your Colour | 5 | atmospheric, energetic
- name: Chase & Status
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [drum and bass, dubstep, jungle, jump-up]
  moods: [energetic, heavy, aggressive]
  sound: rowdy London bass anthems with MCs and soul hooks
  kin: [Sub Focus, Shy FX, Pendulum, Nero, The Prodigy, Netsky, Nia Archives]
  tracks: |
    Blind Faith | 2011 | No More Idols | 4 | euphoric, anthemic | | with Liam Bailey
    Baddadan | 2023 | 2 Ruff, Vol. 1 | 5 | heavy, aggressive | | with Bou
    Disconnect | 2023 | | 5 | euphoric, energetic | dancing | with Becky Hill
- name: Noisia
  country: NL
  voice: none
  fame: 3
  genres: [drum and bass, neurofunk, dubstep, techstep]
  moods: [aggressive, dark, complex]
  sound: snarling bass sculpted with surgical sound design
  kin: [Pendulum, Skrillex, Amon Tobin, Knife Party, Chase & Status, Photek, Sub Focus]
  tracks: |
    Machine Gun | 2010 | Split the Atom | 5 | aggressive, heavy
    Dead Limit | 2015 | | 5 | dark, aggressive | | with The Upbeats
    Collider | 2016 | Outer Edges | 5 | epic, complex
- name: Netsky
  country: BE
  language: en
  voice: mixed
  fame: 3
  genres: [drum and bass, liquid funk, electronic]
  moods: [uplifting, euphoric, energetic]
  sound: sunny Belgian liquid with soulful vocal chops
  kin: [High Contrast, Sub Focus, London Elektricity, Calibre, Pendulum, Chase & Status, Hybrid Minds]
  tracks: |
    Memory Lane | 2010 | | 4 | nostalgic, uplifting
    Iron Heart | 2010 | Netsky | 4 | euphoric, epic
    Rio | 2015 | 3 | 5 | sunny, happy | travel | with Digital Farm Animals
- name: High Contrast
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [drum and bass, liquid funk, electronic]
  moods: [euphoric, lush, uplifting]
  sound: disco strings and film-buff romance at 174 beats a minute
  kin: [London Elektricity, Netsky, Calibre, LTJ Bukem, Sub Focus, Omni Trio, Shy FX]
  tracks: |
    If We Ever | 2007 | Tough Guys Don't Dance | 5 | euphoric, bittersweet | longing | with Diane Charlemagne
    Return of Forever | 2002 | True Colours | 4 | lush, uplifting | | instrumental
    Racing Green | 2004 | High Society | 4 | sunny, groovy
- name: Calibre
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [drum and bass, liquid funk, electronic]
  moods: [mellow, melancholic, smooth]
  sound: understated Belfast rollers with rainy piano and deep bass
  kin: [LTJ Bukem, High Contrast, London Elektricity, Omni Trio, Netsky, 4hero, Burial]
  tracks: |
    Even If | 2010 | Even If | 3 | melancholic, smooth
    Mr Majestic | 2004 | | 4 | groovy, sunny | | with High Contrast
    Drop It Down | 2005 | Second Sun | 4 | groovy, smooth
- name: Sub Focus
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [drum and bass, edm, electronic]
  moods: [euphoric, energetic]
  sound: streamlined, laser-lit drum and bass for main stages
  kin: [Pendulum, Chase & Status, Netsky, Nero, High Contrast, Noisia, Wilkinson]
  tracks: |
    Tidal Wave | 2012 | Torus | 4 | euphoric, epic | love | with Alpines
    Rock It | 2009 | Sub Focus | 5 | energetic, groovy
    Desire | 2018 | | 5 | euphoric, energetic | desire | with Dimension
- name: London Elektricity
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [drum and bass, liquid funk, nu jazz]
  moods: [uplifting, lush, groovy]
  sound: fast soul music with strings and live-band swing
  kin: [High Contrast, Netsky, Calibre, Roni Size, 4hero, LTJ Bukem, Omni Trio]
  tracks: |
    Just One Second | 2008 | Syncopated City | 4 | uplifting, bittersweet | love
    Billion Dollar Gravy | 2003 | Billion Dollar Gravy | 4 | groovy, lush
    Elektricity Will Keep Me Warm | 2011 | Yikes! | 4 | warm, dreamy | | with Elsa Esmeralda
- name: Shy FX
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [jungle, drum and bass, jump-up]
  moods: [energetic, groovy, raw]
  sound: ragga chatter and carnival bass over tearing Amen breaks
  kin: [Chase & Status, Roni Size, Nia Archives, Goldie, High Contrast, The Bug]
  beyond: [Congo Natty]
  tracks: |
    Original Nuttah | 1994 | | 5 | raw, energetic | | with UK Apache
    Shake Ur Body | 2002 | Set It Off | 5 | happy, danceable | dancing | with T Power; with Di
    Roll the Dice | 2019 | Raggamuffin SoundTape | 4 | sunny, groovy | | with Stamina MC; with Lily Allen
- name: Omni Trio
  country: GB
  voice: none
  fame: 1
  genres: [jungle, drum and bass, atmospheric drum and bass]
  moods: [euphoric, bittersweet, energetic]
  sound: rushing pianos and diva sighs over tumbling snares
  kin: [LTJ Bukem, 4hero, Goldie, Calibre, High Contrast, Nia Archives, Photek]
  tracks: |
    Renegade Snares | 1993 | The Deepest Cut | 5 | euphoric, energetic | | vocal
    Thru the Vibe | 1994 | The Deepest Cut | 5 | euphoric, dreamy | | vocal
    The Haunted Kind | 1996 | The Haunted Science | 2 | melancholic, atmospheric
- name: 4hero
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [drum and bass, broken beat, nu jazz, atmospheric drum and bass]
  moods: [lush, spiritual, complex]
  sound: a journey from darkside rave to orchestral cosmic soul
  kin: [Goldie, Roni Size, LTJ Bukem, Omni Trio, London Elektricity, Photek, The Cinematic Orchestra]
  tracks: |
    Les Fleur | 2001 | Creating Patterns | 3 | uplifting, lush | nature, spring
    Star Chasers | 1998 | Two Pages | 4 | lush, spiritual | space
    Mr. Kirk's Nightmare | 1990 | | 5 | dark, raw | addiction
- name: Source Direct
  country: GB
  voice: none
  fame: 1
  genres: [drum and bass, jungle, darkstep, atmospheric drum and bass, techstep]
  moods: [dark, tense, complex]
  sound: paranoid, razor-edited breaks in an unlit room
  kin: [Photek, Goldie, Omni Trio, LTJ Bukem, Noisia, Skee Mask, Amon Tobin]
  tracks: |
    Call & Response | 1997 | Exorcise the Demons | 4 | dark, tense | | from Blade
    Secret Liaison | 1996 | | 4 | atmospheric, dreamy
    The Crane | 1996 | | 4 | tense, complex
- name: Nia Archives
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [jungle, drum and bass, electronic]
  moods: [energetic, bittersweet, warm]
  sound: jazzy Yorkshire heart-to-hearts over ragged jungle breaks
  kin: [PinkPantheress, Shy FX, Goldie, Chase & Status, Omni Trio, Roni Size, Sammy Virji]
  tracks: |
    Baianá | 2022 | Sunrise Bang Ur Head Against Tha Wall | 5 | energetic, euphoric | | language pt
    Forbidden Feelingz | 2022 | Forbidden Feelingz | 4 | groovy, raw
    Crowded Roomz | 2024 | Silence Is Loud | 5 | bittersweet, energetic | loneliness
- name: Skrillex
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [edm, dubstep, electro house, brostep]
  moods: [aggressive, energetic, heavy]
  sound: screeching robot bass drops between sugary vocal chops
  kin: [Knife Party, Flux Pavilion, Nero, Noisia, Fred again.., deadmau5, Major Lazer, Skream, Rustie]
  tracks: |
    Bangarang | 2011 | Bangarang | 5 | energetic, aggressive | | explicit; with Sirah
    Scary Monsters and Nice Sprites | 2010 | Scary Monsters and Nice Sprites | 5 | aggressive, heavy
    First of the Year (Equinox) | 2011 | More Monsters and Sprites | 5 | heavy, eerie
    Rumble | 2023 | Quest for Fire | 4 | dark, heavy | | with Fred again..; with Flowdan
    Where Are Ü Now | 2015 | | 3 | bittersweet, danceable | longing | with Diplo; with Justin Bieber
    With You, Friends (Long Drive) | 2010 | Scary Monsters and Nice Sprites | 3 | nostalgic, tender | friendship | deep
- name: Nero
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [dubstep, drum and bass, electro house, brostep]
  moods: [epic, dark, energetic]
  sound: dystopian eighties romance with skyscraper bass
  kin: [Sub Focus, Flux Pavilion, Skrillex, Pendulum, Chase & Status, Knife Party, Justice]
  tracks: |
    Promises | 2011 | Welcome Reality | 5 | epic, passionate | love
    Guilt | 2011 | Welcome Reality | 4 | epic, heavy | heartbreak
    Doomsday | 2011 | Welcome Reality | 5 | aggressive, cinematic | | instrumental
- name: Flux Pavilion
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [dubstep, edm, electronic, brostep]
  moods: [heavy, anthemic, energetic]
  sound: one huge, blaring bass note turned into a singalong
  kin: [Skrillex, Nero, Knife Party, Chase & Status, Benga, ILLENIUM, Rusko]
  tracks: |
    I Can't Stop | 2010 | Lines in Wax | 4 | heavy, triumphant
    Bass Cannon | 2011 | | 5 | aggressive, heavy
    Cracks - Flux Pavilion Remix | 2010 | | 4 | heavy, epic | | with Freestylers; with Belle Humble
- name: Knife Party
  country: AU
  language: en
  voice: mixed
  fame: 3
  genres: [edm, electro house, dubstep, brostep]
  moods: [aggressive, energetic, funny]
  sound: sarcastic samples detonating into serrated drops
  kin: [Pendulum, Skrillex, Noisia, Flux Pavilion, Nero, deadmau5, Swedish House Mafia]
  tracks: |
    Bonfire | 2012 | Rage Valley | 5 | aggressive, heavy | | from Breaking Bad
    Internet Friends | 2011 | 100% No Modern Talking | 5 | aggressive, funny | technology | explicit
    Centipede | 2012 | Rage Valley | 5 | heavy, dark
- name: Burial
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, future garage, dubstep, ambient, hauntology]
  moods: [nocturnal, lonely, atmospheric]
  sound: ghost voices and vinyl rain on the night bus home
  kin: [Four Tet, Zomby, Mount Kimbie, James Blake, Digital Mystikz, Joy Orbison, Massive Attack]
  tracks: |
    Archangel | 2007 | Untrue | 3 | lonely, nocturnal | longing
    Near Dark | 2007 | Untrue | 3 | dark, melancholic | longing
    Come Down to Us | 2013 | Rival Dealer | 2 | hopeful, ethereal | identity
    In McDonalds | 2007 | Untrue | 1 | lonely, atmospheric
    Night Bus | 2006 | Burial | 1 | nocturnal, lonely | | instrumental; deep
- name: Skream
  country: GB
  voice: none
  fame: 2
  genres: [dubstep, electronic, uk bass]
  moods: [dark, heavy, hypnotic]
  sound: eerie arpeggios and Croydon sub-bass from dubstep's first days
  kin: [Benga, Digital Mystikz, The Bug, Zomby, Katy B, Burial, Joy Orbison]
  tracks: |
    Midnight Request Line | 2005 | Skream! | 3 | dark, nocturnal
    Rutten | 2006 | Skream! | 3 | hypnotic, groovy
    Filth | 2009 | | 4 | heavy, aggressive
- name: Benga
  country: GB
  voice: none
  fame: 2
  genres: [dubstep, electronic, uk bass]
  moods: [heavy, dark, groovy]
  sound: bouncing, bleeping wobble with an Afro-warrior swing
  kin: [Skream, Digital Mystikz, The Bug, Katy B, Zomby, Flux Pavilion, Chase & Status]
  tracks: |
    Night | 2007 | Diary of an Afro Warrior | 4 | hypnotic, groovy | | with Coki
    26 Basslines | 2008 | Diary of an Afro Warrior | 4 | heavy, aggressive
    Crunked Up | 2007 | Diary of an Afro Warrior | 4 | heavy, energetic
- name: Digital Mystikz
  country: GB
  voice: none
  fame: 2
  genres: [dubstep, dub, uk bass]
  moods: [heavy, meditative, dark]
  sound: sound-system meditation on chest-pressing bass weight
  kin: [Skream, Benga, The Bug, Burial, Smith & Mighty, Zomby, Kode9]
  tracks: |
    Anti War Dub | 2006 | | 3 | heavy, spiritual | war, protest | vocal; voice male
    Haunted | 2006 | | 3 | dark, eerie
    Earth a Run Red | 2006 | | 3 | heavy, dark | | vocal
- name: The Bug
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [dubstep, dancehall, industrial, grime]
  moods: [heavy, aggressive, dark]
  sound: scorched dancehall at building-shaking volume
  kin: [Digital Mystikz, Skream, Benga, Burial, Blawan, Tricky, Shy FX]
  tracks: |
    Skeng | 2007 | London Zoo | 4 | dark, heavy | crime | explicit; with Killa P; with Flowdan
    Poison Dart | 2007 | London Zoo | 4 | heavy, aggressive | | with Warrior Queen
    Void | 2014 | Angels & Devils | 1 | ethereal, dark | | with Liz Harris
- name: James Blake
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [electronic, art pop, alternative r&b, post-dubstep]
  moods: [melancholic, sparse, tender]
  sound: a choirboy's ache suspended over silence and sub-bass
  kin: [Mount Kimbie, SBTRKT, Sampha, Bon Iver, FKA twigs, Burial, Jamie xx]
  tracks: |
    Retrograde | 2013 | Overgrown | 2 | melancholic, passionate | love, loneliness
    Limit to Your Love | 2010 | James Blake | 2 | sparse, melancholic | love
    The Wilhelm Scream | 2011 | James Blake | 2 | lonely, atmospheric
    Say What You Will | 2021 | Friends That Break Your Heart | 2 | tender, reflective | self-belief
    CMYK | 2010 | CMYK | 4 | hypnotic, danceable
- name: Mount Kimbie
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [electronic, post-dubstep, indietronica, future garage]
  moods: [mellow, atmospheric, nocturnal]
  sound: small, tactile beats that grew into hazy post-punk
  kin: [James Blake, SBTRKT, Burial, Four Tet, Joy Orbison, King Krule, Jamie xx]
  tracks: |
    Made to Stray | 2013 | Cold Spring Fault Less Youth | 3 | hypnotic, groovy
    Carbonated | 2010 | Crooks & Lovers | 3 | dreamy, mellow
    Before I Move Off | 2010 | Crooks & Lovers | 2 | quirky, warm
- name: SBTRKT
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, post-dubstep, uk garage, future garage]
  moods: [nocturnal, groovy, bittersweet]
  sound: skittering masked-man garage with soul-baring guests
  kin: [Sampha, Jamie xx, Disclosure, James Blake, Mount Kimbie, Little Dragon, Jessie Ware]
  tracks: |
    Wildfire | 2011 | SBTRKT | 3 | groovy, sensual | | with Little Dragon
    Hold On | 2011 | SBTRKT | 3 | melancholic, tender | heartbreak | with Sampha
    Pharaohs | 2011 | SBTRKT | 4 | danceable, groovy | | with Roses Gabor
- name: Joy Orbison
  country: GB
  voice: none
  fame: 2
  genres: [uk bass, future garage, house]
  moods: [nocturnal, euphoric, groovy]
  sound: swelling chords and clipped voices steering London's underground
  kin: [Overmono, Jamie xx, Burial, Mount Kimbie, Blawan, Four Tet, Bicep]
  tracks: |
    Hyph Mngo | 2009 | | 4 | euphoric, hypnotic | | vocal
    flight fm | 2024 | | 5 | heavy, energetic
    Ellipsis | 2012 | | 4 | groovy, hypnotic | | vocal
- name: Overmono
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, uk garage, breakbeat, techno]
  moods: [euphoric, bittersweet, danceable]
  sound: pitched-up R&B fragments over steely two-step drums
  kin: [Joy Orbison, Bicep, Fred again.., Burial, Blawan, Four Tet, Skee Mask]
  tracks: |
    So U Kno | 2021 | Good Lies | 4 | hypnotic, danceable
    Good Lies | 2023 | Good Lies | 4 | bittersweet, euphoric
    Is U | 2023 | Good Lies | 4 | melancholic, danceable | longing
- name: MJ Cole
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [uk garage, 2-step, electronic]
  moods: [smooth, groovy, romantic]
  sound: classically trained keys and pizzicato on silky two-step
  kin: [Artful Dodger, Wookie, Todd Edwards, Disclosure, Sammy Virji, Katy B, Craig David]
  tracks: |
    Sincere | 1998 | Sincere | 3 | smooth, nocturnal | love
    Crazy Love | 2000 | Sincere | 4 | playful, groovy | love | with Elisabeth Troy
    Sanctuary | 2000 | Sincere | 3 | smooth, warm
- name: Artful Dodger
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [uk garage, 2-step, r&b]
  moods: [groovy, smooth, danceable]
  sound: champagne two-step that took garage up the charts
  kin: [MJ Cole, Wookie, Todd Edwards, Sammy Virji, Katy B, Disclosure, Craig David]
  tracks: |
    Re-Rewind | 1999 | It's All About the Stragglers | 4 | groovy, playful | party | with Craig David
    Movin' Too Fast | 2000 | It's All About the Stragglers | 4 | smooth, danceable | love | with Romina Johnson
    Please Don't Turn Me On | 2000 | It's All About the Stragglers | 3 | smooth, romantic | desire | with Lifford
- name: Todd Edwards
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [garage house, uk garage, house]
  moods: [uplifting, groovy, spiritual]
  sound: tiny vocal slivers arranged into swinging gospel mosaics
  kin: [MJ Cole, Daft Punk, Masters At Work, Armand Van Helden, Wookie, Kerri Chandler, Artful Dodger]
  tracks: |
    Saved My Life | 1995 | | 4 | uplifting, groovy | faith
    Shut the Door | | | 4 | groovy, euphoric
- name: Wookie
  country: GB
  language: en
  voice: mixed
  fame: 1
  genres: [uk garage, 2-step, electronic]
  moods: [groovy, uplifting, heavy]
  sound: tough, jazzy two-step basslines with gospel soul
  kin: [MJ Cole, Artful Dodger, Todd Edwards, Sammy Virji, Disclosure, 4hero, Katy B]
  tracks: |
    Battle | 2000 | Wookie | 4 | uplifting, groovy | perseverance, faith | with Lain
    Scrappy | 2000 | Wookie | 4 | groovy, heavy | | instrumental
    Down on Me | 1999 | | 4 | dark, groovy
- name: Katy B
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [dance-pop, uk garage, dubstep, uk funky]
  moods: [danceable, nocturnal, confident]
  sound: a Peckham raver's-eye view of the night out
  kin: [Disclosure, Benga, Skream, Jessie Ware, Sugababes, Artful Dodger, PinkPantheress]
  tracks: |
    Katy on a Mission | 2010 | On a Mission | 4 | heavy, nocturnal | party
    Lights On | 2010 | On a Mission | 4 | danceable, happy | dancing | with Ms. Dynamite
    Crying for No Reason | 2014 | Little Red | 3 | sad, passionate | mental health
- name: PinkPantheress
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, uk garage, drum and bass, bedroom pop, "2-step"]
  moods: [bittersweet, dreamy, danceable]
  sound: tiny, sighing diary entries over Y2K garage and jungle
  kin: [Nia Archives, Lily Allen, Charli xcx, Katy B, Artful Dodger, Oklou, Kero Kero Bonito]
  tracks: |
    Boy's a liar Pt. 2 | 2023 | Heaven knows | 4 | playful, bittersweet | heartbreak | explicit; with Ice Spice
    Pain | 2021 | to hell with it | 3 | bittersweet, dreamy | heartbreak
    Illegal | 2025 | Fancy That | 4 | playful, danceable | desire
    Break It Off | 2021 | to hell with it | 4 | bittersweet, energetic | heartbreak
    Just for me | 2021 | to hell with it | 3 | tender, dreamy | longing
- name: Sammy Virji
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [uk garage, electronic, speed garage, bassline house]
  moods: [playful, energetic, groovy]
  sound: cheeky, elastic basslines leading the garage revival
  kin: [MJ Cole, Disclosure, Fred again.., Overmono, Wookie, Todd Edwards, Nia Archives]
  tracks: |
    If U Need It | 2023 | | 4 | euphoric, groovy
    Shella Verse | 2022 | | 5 | heavy, energetic | | with Flowdan
    Damager | 2024 | | 5 | energetic, groovy | | with Interplanetary Criminal
- name: Zomby
  country: GB
  voice: none
  fame: 2
  genres: [uk bass, dubstep, breakbeat hardcore]
  moods: [dark, nocturnal, melancholic]
  sound: brief, glittering sketches of rave, grime and gloom
  kin: [Burial, Rustie, Joy Orbison, Skream, Digital Mystikz, Mount Kimbie]
  beyond: [Actress]
  tracks: |
    Natalia's Song | 2011 | Dedication | 3 | melancholic, nocturnal | | vocal
    Tears in the Rain | 2008 | Where Were U in '92? | 5 | euphoric, raw | | vocal
    Things Fall Apart | 2011 | Dedication | 3 | eerie, dark | | vocal; with Panda Bear
- name: Rudimental
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, drum and bass, liquid funk]
  moods: [uplifting, energetic]
  sound: soul singers and trumpets over rushing breaks
  kin: [Chase & Status, Wilkinson, Sub Focus, Disclosure, Clean Bandit, Netsky, Jess Glynne]
  tracks: |
    Feel the Love | 2012 | Home | 5 | euphoric | love | with John Newman
    Waiting All Night | 2013 | Home | 5 | passionate | longing | with Ella Eyre
    These Days | 2018 | Toast to Our Differences | 3 | bittersweet | heartbreak | with Jess Glynne; with Macklemore
- name: Wilkinson
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, drum and bass, liquid funk]
  moods: [euphoric, energetic]
  sound: sunset vocal hooks at festival tempo
  kin: [Sub Focus, Netsky, Chase & Status, Hybrid Minds, Rudimental, High Contrast, Pendulum]
  tracks: |
    Afterglow | 2013 | Lazers Not Included | 5 | euphoric | night | with Becky Hill
    Dirty Love | 2014 | | 4 | passionate | desire | with Talay Riley
    Sweet Lies | 2016 | Hypnotic | 5 | bittersweet | | with Karen Harding
- name: Hybrid Minds
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [electronic, drum and bass, liquid funk]
  moods: [bittersweet, atmospheric]
  sound: soft piano and aching voices over rolling breaks
  kin: [Calibre, Wilkinson, Netsky, High Contrast, London Elektricity, LTJ Bukem, Sub Focus]
  tracks: |
    Touch | 2017 | Elements | 4 | bittersweet | longing | with Catching Cairo
    Meant to Be | 2013 | Mountains | 4 | dreamy | | with Grimm
- name: Rusko
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [electronic, dubstep, brostep]
  moods: [energetic, playful]
  sound: cheeky, cartoon wobble with a reggae skank
  kin: [Skream, Benga, Flux Pavilion, Skrillex, Nero, Chase & Status, Excision]
  tracks: |
    Cockney Thug | 2007 | | 4 | aggressive | | explicit
    Woo Boost | 2010 | O.M.G.! | 5 | noisy
    Hold On | 2010 | O.M.G.! | 4 | uplifting | | with Amber Coffman
- name: Excision
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [electronic, dubstep, brostep, riddim]
  moods: [aggressive, heavy]
  sound: robot-dinosaur bass for headbangers
  kin: [Skrillex, Knife Party, Flux Pavilion, Noisia, Rusko, ILLENIUM, Seven Lions]
  tracks: |
    Throwin' Elbows | 2016 | Virus | 5 | aggressive | | with Space Laces; explicit
    X Rated | 2011 | X Rated | 5 | heavy | | with Messinian; explicit
    Gold (Stupid Love) | 2018 | Apex | 4 | epic | love | with ILLENIUM; voice female
- name: DJ Rashad
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [electronic, footwork]
  moods: [hypnotic, energetic]
  sound: soul samples shredded over stuttering Chicago sub-bass
  kin: [Jlin, Machinedrum, Kode9, Flying Lotus, Burial, Nia Archives, Hudson Mohawke]
  tracks: |
    Feelin | 2013 | Double Cup | 4 | smooth, hypnotic | | with DJ Spinn; with Taso
    Let It Go | 2013 | Rollin' | 5 | passionate
    I Don't Give a Fuck | 2013 | Double Cup | 5 | tense | | explicit
- name: Jlin
  country: US
  voice: none
  fame: 2
  genres: [electronic, footwork, idm]
  moods: [complex, tense]
  sound: sample-free percussion mazes from a steel town
  kin: [DJ Rashad, Loraine James, Machinedrum, Arca, Aphex Twin, Autechre, Kode9]
  tracks: |
    Black Origami | 2017 | Black Origami | 4 | complex
    Erotic Heat | 2011 | Dark Energy | 4 | tense
    Nyakinyua Rise | 2017 | Black Origami | 5 | aggressive
- name: Machinedrum
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [electronic, footwork, idm, future garage]
  moods: [dreamy, energetic]
  sound: misty vocal loops over jungle and juke rhythms
  kin: [DJ Rashad, Jlin, Mount Kimbie, Burial, Flying Lotus, Rustie, Squarepusher]
  tracks: |
    Gunshotta | 2013 | Vapor City | 4 | dark
    Eyesdontlie | 2013 | Vapor City | 4 | hypnotic
    She Died There | 2011 | Room(s) | 4 | eerie
- name: Kode9
  country: GB
  voice: none
  fame: 2
  genres: [electronic, dubstep, uk bass]
  moods: [dark, tense]
  sound: dread-filled sub-bass and queasy synths
  kin: [Burial, Digital Mystikz, The Bug, Zomby, Skream, DJ Rashad, Benga]
  tracks: |
    9 Samurai | 2006 | Memories of the Future | 3 | dark | | vocal; voice male; language en; with The Spaceape
    Black Sun | 2009 | | 4 | tense
    Xingfu Lu | 2013 | | 4 | quirky
