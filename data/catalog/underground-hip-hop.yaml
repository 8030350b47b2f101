- name: MF DOOM
  aliases: [DOOM, Viktor Vaughn, King Geedorah]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, abstract hip hop, underground hip hop, east coast hip hop]
  moods: [quirky, playful, mellow]
  sound: masked, mumbled rhyme puzzles over cartoon clips and quiet-storm loops
  kin: [Madvillain, Quasimoto, J Dilla, Earl Sweatshirt, Ghostface Killah, Dr. Octagon, Quelle Chris, Open Mike Eagle]
  tracks: |
    Doomsday | 1999 | Operation: Doomsday | 2 | smooth, mellow | identity | explicit
    Rapp Snitch Knishes | 2004 | MM..FOOD | 3 | playful, groovy | crime | explicit; with Mr. Fantastik
    One Beer | 2004 | MM..FOOD | 3 | quirky, energetic | drinking | explicit
    Potholderz | 2004 | MM..FOOD | 2 | mellow, groovy | | explicit; with Count Bass D
    Rhymes Like Dimes | 1999 | Operation: Doomsday | 3 | playful, smooth | music | explicit
    That's That | 2009 | Born Like This | 3 | bittersweet, complex | | explicit
    Deep Fried Frenz | 2004 | MM..FOOD | 3 | groovy, funny | friendship | explicit; deep
    Arrow Root | 2001 | Special Herbs, Vol. 1 | 2 | mellow, groovy | | instrumental; deep; genre instrumental hip hop
- name: Madvillain
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, abstract hip hop, jazz rap, underground hip hop]
  moods: [quirky, psychedelic, mellow]
  sound: chorus-free supervillain vignettes over blunted, crackling jazz scraps
  kin: [MF DOOM, Quasimoto, J Dilla, Madlib, Earl Sweatshirt, Freddie Gibbs, Edan, MIKE]
  tracks: |
    All Caps | 2004 | Madvillainy | 3 | cinematic, quirky | | explicit
    Accordion | 2004 | Madvillainy | 2 | hypnotic, melancholic | | explicit
    Meat Grinder | 2004 | Madvillainy | 2 | eerie, groovy | | explicit
    Raid | 2004 | Madvillainy | 3 | groovy, playful | | explicit; with MED
    Fancy Clown | 2004 | Madvillainy | 2 | bittersweet, funny | heartbreak | explicit
- name: Quasimoto
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, abstract hip hop, jazz rap, experimental hip hop]
  moods: [psychedelic, quirky, mellow]
  sound: a helium-voiced troublemaker loose in Madlib's jazz collection
  kin: [Madvillain, MF DOOM, J Dilla, Madlib, Edan, Dr. Octagon, Pink Siifu]
  tracks: |
    Low Class Conspiracy | 2000 | The Unseen | 3 | mellow, quirky | storytelling | explicit
    Microphone Mathematics | 1999 | The Unseen | 3 | groovy, quirky | music | explicit
    Come on Feet | 2000 | The Unseen | 2 | eerie, psychedelic | | explicit
- name: Aesop Rock
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, abstract hip hop, underground hip hop]
  moods: [complex, quirky, reflective]
  sound: thickets of vocabulary in a gravelly drawl over clanking beats
  kin: [El-P, Homeboy Sandman, Cannibal Ox, Atmosphere, billy woods, Busdriver, Open Mike Eagle]
  tracks: |
    None Shall Pass | 2007 | None Shall Pass | 4 | hypnotic, complex | | explicit
    Daylight | 2001 | Labor Days | 3 | reflective, bittersweet | work | explicit
    Rings | 2016 | The Impossible Kid | 3 | reflective, groovy | growing up | explicit
    Kirby | 2016 | The Impossible Kid | 3 | funny, quirky | mental health | explicit
- name: El-P
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, experimental hip hop, underground hip hop]
  moods: [dark, noisy, tense]
  sound: paranoid Brooklyn science fiction over collapsing synth machinery
  kin: [Company Flow, Run The Jewels, Cannibal Ox, Aesop Rock, Dälek, billy woods, clipping.]
  tracks: |
    Deep Space 9mm | 2002 | Fantastic Damage | 4 | tense, noisy | city | explicit
    The Full Retard | 2012 | Cancer 4 Cure | 5 | aggressive, heavy | | explicit
    Tasmanian Pain Coaster | 2007 | I'll Sleep When You're Dead | 4 | dark, epic | city, storytelling | explicit
- name: Run The Jewels
  aliases: [RTJ]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, hardcore hip hop, political hip hop, alternative hip hop]
  moods: [aggressive, rebellious, energetic]
  sound: buddy-movie trash talk and protest over tank-tread synth bass
  kin: [El-P, Danny Brown, Public Enemy, Denzel Curry, The Coup, JPEGMAFIA]
  beyond: [Killer Mike]
  tracks: |
    Legend Has It | 2016 | Run the Jewels 3 | 5 | confident, heavy | | explicit
    Close Your Eyes (And Count to Fuck) | 2014 | Run the Jewels 2 | 5 | aggressive, rebellious | protest | explicit; with Zack de la Rocha
    ooh la la | 2020 | RTJ4 | 4 | groovy, rebellious | | explicit; with Greg Nice; with DJ Premier
    walking in the snow | 2020 | RTJ4 | 4 | angry, tense | protest | explicit
    Thursday in the Danger Room | 2016 | Run the Jewels 3 | 3 | sad, reflective | grief | explicit; deep; with Kamasi Washington
- name: Cannibal Ox
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, underground hip hop, east coast hip hop]
  moods: [dark, atmospheric, cinematic]
  sound: pigeon's-eye Harlem poetry over frozen, decaying synths
  kin: [El-P, Company Flow, Armand Hammer, billy woods, Aesop Rock, GZA, Dälek]
  tracks: |
    Iron Galaxy | 2001 | The Cold Vein | 3 | dark, atmospheric | city | explicit
    The F-Word | 2001 | The Cold Vein | 3 | melancholic, hypnotic | longing, friendship | explicit
    Pigeon | 2001 | The Cold Vein | 2 | epic, dark | city | explicit
- name: Company Flow
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, underground hip hop, experimental hip hop, east coast hip hop]
  moods: [raw, dark, complex]
  sound: defiantly independent word blizzards over lurching, rusted loops
  kin: [El-P, Cannibal Ox, Aesop Rock, Dr. Octagon, Ultramagnetic MC's, Armand Hammer, Dälek]
  tracks: |
    8 Steps to Perfection | 1996 | Funcrusher Plus | 3 | eerie, raw | | explicit
    The Fire in Which You Burn | 1997 | Funcrusher Plus | 3 | sparse, hypnotic | | explicit
    Last Good Sleep | 1997 | Funcrusher Plus | 2 | dark, eerie | family | explicit
- name: Deltron 3030
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, alternative hip hop, abstract hip hop]
  moods: [cinematic, quirky, epic]
  sound: a dystopian space opera with orchestral loops and scratching
  kin: [Dr. Octagon, Souls Of Mischief, MF DOOM, Blackalicious, Cannibal Ox, Aesop Rock, Gorillaz]
  tracks: |
    3030 | 2000 | Deltron 3030 | 3 | epic, cinematic | space, storytelling | explicit
    Mastermind | 2000 | Deltron 3030 | 3 | groovy, cinematic | music | explicit
    Virus | 2000 | Deltron 3030 | 3 | dark, rebellious | technology | explicit
- name: Dr. Octagon
  aliases: [Kool Keith]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, experimental hip hop, horrorcore, turntablism]
  moods: [eerie, quirky, psychedelic]
  sound: an alien surgeon's lewd nonsense over creeping violins and scratches
  kin: [Ultramagnetic MC's, Deltron 3030, MF DOOM, Quasimoto, Company Flow, Edan, Danny Brown]
  tracks: |
    Blue Flowers | 1996 | Dr. Octagonecologyst | 3 | eerie, psychedelic | fantasy | explicit
    Earth People | 1995 | Dr. Octagonecologyst | 4 | quirky, dark | space | explicit
    3000 | 1996 | Dr. Octagonecologyst | 3 | quirky, groovy | technology | explicit
- name: Atmosphere
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, alternative hip hop, underground hip hop, midwest hip hop]
  moods: [reflective, bittersweet, warm]
  sound: hungover Minneapolis self-portraits over homely soul and piano
  kin: [Brother Ali, Eyedea & Abilities, Aesop Rock, CunninLynguists, Open Mike Eagle, Shad, Serengeti]
  tracks: |
    Sunshine | 2007 | Sad Clown Bad Summer | 3 | sunny, happy | summer, morning
    Yesterday | 2008 | When Life Gives You Lemons, You Paint That Shit Gold | 3 | nostalgic, bittersweet | grief, family
    Trying to Find a Balance | 2003 | Seven's Travels | 4 | angry, passionate | identity | explicit
    The Woman with the Tattooed Hands | 2001 | Lucy Ford | 2 | mellow, reflective | storytelling | explicit
- name: Brother Ali
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, conscious hip hop, underground hip hop]
  moods: [passionate, warm, hopeful]
  sound: pulpit-sized compassion and dissent over bluesy soul beats
  kin: [Atmosphere, Immortal Technique, Talib Kweli, Shad, Eyedea & Abilities, Oddisee, CunninLynguists]
  tracks: |
    Uncle Sam Goddamn | 2007 | The Undisputed Truth | 3 | rebellious, groovy | protest | explicit
    Forest Whitiker | 2003 | Shadows on the Sun | 3 | happy, confident | self-belief | explicit
    Self Taught | 2004 | Champion EP | 3 | confident, warm | perseverance | explicit
- name: Immortal Technique
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, political hip hop, hardcore hip hop, underground hip hop]
  moods: [angry, dark, rebellious]
  sound: scalding anti-imperialist lectures and harrowing tales over sombre loops
  kin: [Public Enemy, Brother Ali, The Coup, Nas, Run The Jewels, Boogie Down Productions]
  beyond: [Jedi Mind Tricks]
  tracks: |
    Dance with the Devil | 2001 | Revolutionary Vol. 1 | 2 | dark, eerie | storytelling, crime | explicit
    Point of No Return | 2003 | Revolutionary Vol. 2 | 4 | angry, epic | protest | explicit
    You Never Know | 2003 | Revolutionary Vol. 2 | 2 | sad, reflective | love, storytelling | explicit; with Jean Grae
- name: Earl Sweatshirt
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, abstract hip hop, experimental hip hop]
  moods: [melancholic, reflective, raw]
  sound: slurred, compressed grief over warped scraps of soul
  kin: [MIKE, Navy Blue, MAVI, MF DOOM, Vince Staples, Armand Hammer, "Tyler, The Creator", billy woods]
  tracks: |
    Chum | 2012 | Doris | 2 | melancholic, reflective | family, growing up | explicit
    Sunday | 2013 | Doris | 2 | mellow, melancholic | love | explicit; with Frank Ocean
    Hive | 2013 | Doris | 3 | dark, heavy | city | explicit; with Vince Staples; with Casey Veggies
    Grief | 2015 | I Don't Like Shit, I Don't Go Outside | 2 | dark, lonely | mental health | explicit
    Riot! | 2018 | Some Rap Songs | 2 | bittersweet, warm | | instrumental
- name: Danny Brown
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, experimental hip hop, hardcore hip hop, midwest hip hop]
  moods: [quirky, dark, energetic]
  sound: honking, drug-frazzled Detroit comedy over post-punk and rave wreckage
  kin: [JPEGMAFIA, Run The Jewels, Earl Sweatshirt, Denzel Curry, Vince Staples, Injury Reserve, Quelle Chris]
  tracks: |
    Ain't It Funny | 2016 | Atrocity Exhibition | 5 | noisy, tense | addiction | explicit
    Really Doe | 2016 | Atrocity Exhibition | 4 | dark, confident | | explicit; with Kendrick Lamar; with Ab-Soul; with Earl Sweatshirt
    Grown Up | 2012 | | 3 | nostalgic, groovy | growing up | explicit
    30 | 2011 | XXX | 3 | raw, passionate | addiction, perseverance | explicit
- name: JPEGMAFIA
  aliases: [Peggy]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, experimental hip hop, industrial hip hop]
  moods: [noisy, aggressive, quirky]
  sound: terminally online taunts over glitching collages with sudden sweetness
  kin: [Danny Brown, Death Grips, Injury Reserve, Denzel Curry, clipping., Backxwash, Armand Hammer]
  tracks: |
    1539 N. Calvert | 2018 | Veteran | 3 | dreamy, quirky | | explicit
    Lean Beef Patty | 2023 | SCARING THE HOES | 5 | noisy, energetic | | explicit; with Danny Brown
    Baby I'm Bleeding | 2018 | Veteran | 5 | aggressive, noisy | | explicit
    HAZARD DUTY PAY! | 2021 | LP! | 4 | passionate, energetic | | explicit
- name: Death Grips
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, experimental hip hop, industrial hip hop]
  moods: [aggressive, noisy, dark]
  sound: bellowed paranoia over battering drums and corroded electronics
  kin: [JPEGMAFIA, clipping., Dälek, Backxwash, Danny Brown, Injury Reserve, El-P]
  tracks: |
    Get Got | 2012 | The Money Store | 4 | tense, hypnotic | mental health | explicit
    Guillotine | 2011 | Exmilitary | 5 | aggressive, heavy | | explicit
    I've Seen Footage | 2012 | The Money Store | 5 | energetic, danceable, noisy | technology | explicit
    On GP | 2015 | The Powers That B | 4 | dark, heavy | mental health, death | explicit
- name: clipping.
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, experimental hip hop, industrial hip hop, horrorcore]
  moods: [eerie, noisy, tense]
  sound: surgically precise horror narration over harsh noise and found sound
  kin: [Death Grips, Dälek, Backxwash, JPEGMAFIA, Shabazz Palaces, Injury Reserve, Busdriver]
  tracks: |
    Say the Name | 2020 | Visions of Bodies Being Burned | 3 | eerie, hypnotic | storytelling | explicit
    Nothing Is Safe | 2019 | There Existed an Addiction to Blood | 3 | tense, cinematic | storytelling, crime | explicit
    Work Work | 2014 | CLPPNG | 3 | quirky, sparse | crime | explicit; with Cocc Pistol Cree
- name: billy woods
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, underground hip hop, east coast hip hop]
  moods: [dark, complex, tense]
  sound: gallows-humoured dispatches on empire and rent over unsettled loops
  kin: [Armand Hammer, Ka, Earl Sweatshirt, Cannibal Ox, Quelle Chris, Aesop Rock, Mach-Hommy]
  tracks: |
    Spongebob | 2019 | Hiding Places | 2 | dark, eerie | money | explicit; with Kenny Segal
    FaceTime | 2023 | Maps | 2 | lonely, nocturnal | travel, loneliness | explicit; with Kenny Segal; with Samuel T. Herring
    Remorseless | 2022 | Aethiopes | 2 | melancholic, reflective | history | explicit
- name: Armand Hammer
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, experimental hip hop]
  moods: [dark, complex, psychedelic]
  sound: two prophets trading cryptic verses over smouldering, shifting beats
  kin: [billy woods, Earl Sweatshirt, Cannibal Ox, Quelle Chris, Pink Siifu, Shabazz Palaces, Ka]
  tracks: |
    Falling out the Sky | 2021 | Haram | 2 | nostalgic, dreamy | summer, growing up | explicit; with The Alchemist; with Earl Sweatshirt
    Stonefruit | 2021 | Haram | 3 | passionate, bittersweet | | explicit; with The Alchemist
    The Gods Must Be Crazy | 2023 | We Buy Diabetic Test Strips | 3 | groovy, tense | | explicit
- name: MIKE
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, underground hip hop]
  moods: [warm, melancholic, reflective]
  sound: thick-tongued diary entries over melting, sun-warped soul loops
  kin: [Earl Sweatshirt, Navy Blue, MAVI, Pink Siifu, redveil, MF DOOM, KeiyaA]
  tracks: |
    Hunger | 2017 | May God Bless Your Hustle | 2 | reflective, raw | mental health | explicit
    Evil Eye | 2021 | Disco! | 2 | warm, bittersweet | family | explicit
    nuthin i can do is wrng | 2022 | Beware of the Monkey | 2 | warm, dreamy | | explicit
- name: Navy Blue
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, conscious hip hop, drumless]
  moods: [reflective, spiritual, mellow]
  sound: quiet meditations on ancestry and healing over drumless loops
  kin: [MIKE, Earl Sweatshirt, MAVI, Ka, Pink Siifu, redveil, Armand Hammer]
  tracks: |
    1491 | 2020 | Song of Sage: Post Panic! | 2 | reflective, melancholic | history | explicit
    With Sage | 2020 | Àdá Irin | 2 | mellow, reflective | family | explicit
    Chosen | 2023 | Ways of Knowing | 2 | warm, hopeful | | explicit
- name: MAVI
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, conscious hip hop]
  moods: [reflective, warm, bittersweet]
  sound: tumbling Charlotte philosophy over hazy, glowing sample loops
  kin: [MIKE, Earl Sweatshirt, Navy Blue, redveil, Noname, Pink Siifu, McKinley Dixon]
  tracks: |
    Self Love | 2019 | Let the Sun Talk | 2 | bittersweet, warm | family, mental health | explicit
    Sense | 2019 | Let the Sun Talk | 2 | reflective, mellow | music | explicit
    Baking Soda | 2022 | Laughing So Hard, It Hurts | 2 | mellow, warm | | explicit
- name: Open Mike Eagle
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, alternative hip hop]
  moods: [funny, reflective, bittersweet]
  sound: gently sung dark comedy about anxiety and demolished housing projects
  kin: [R.A.P. Ferreira, Serengeti, Busdriver, Quelle Chris, Homeboy Sandman, Aesop Rock, billy woods]
  tracks: |
    Ziggy Starfish (Anxiety Raps) | 2015 | A Special Episode Of | 3 | quirky, dreamy | mental health | explicit
    (How Could Anybody) Feel at Home | 2017 | Brick Body Kids Still Daydream | 2 | bittersweet, mellow | home | explicit
    95 Radios | 2017 | Brick Body Kids Still Daydream | 2 | nostalgic, mellow | growing up, music | with Has-Lo
- name: R.A.P. Ferreira
  aliases: [milo]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, jazz rap]
  moods: [mellow, quirky, reflective]
  sound: philosophy-seminar daydreams ambling across loose live jazz
  kin: [Open Mike Eagle, Busdriver, Serengeti, Quelle Chris, billy woods, Pink Siifu, Freestyle Fellowship]
  tracks: |
    LAUNDRY | 2020 | Purple Moonlight Pages | 2 | warm, mellow | home, family | explicit
    DOLDRUMS | 2020 | Purple Moonlight Pages | 2 | quirky, complex | | explicit
    LEAVING HELL | 2020 | Purple Moonlight Pages | 3 | hopeful, groovy | freedom | explicit
- name: Quelle Chris
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, underground hip hop]
  moods: [quirky, funny, reflective]
  sound: croaky Detroit satire over dusty, wobbling home-made beats
  kin: [Open Mike Eagle, billy woods, Pink Siifu, Homeboy Sandman, MF DOOM, Danny Brown, R.A.P. Ferreira]
  tracks: |
    Alive Ain't Always Living | 2022 | DEATHFAME | 2 | bittersweet, spiritual | perseverance | explicit
    Buddies | 2017 | Being You Is Great, I Wish I Could Be You More Often | 2 | funny, mellow | self-belief | explicit
    Obamacare | 2019 | Guns | 3 | eerie, quirky | | explicit
- name: Injury Reserve
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, experimental hip hop, alternative hip hop]
  moods: [noisy, quirky, melancholic]
  sound: everyman Arizona rap splintering into glitch and post-rock grief
  kin: [JPEGMAFIA, BROCKHAMPTON, Danny Brown, clipping., Armand Hammer, Death Grips, Aminé]
  tracks: |
    Oh Shit!!! | 2016 | Floss | 5 | energetic, aggressive | | explicit
    Knees | 2021 | By the Time I Get to Phoenix | 2 | melancholic, psychedelic | addiction, growing up | explicit
    Jailbreak the Tesla | 2019 | Injury Reserve | 4 | quirky, noisy | technology | explicit; with Aminé
- name: Shabazz Palaces
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, experimental hip hop, abstract hip hop]
  moods: [psychedelic, hypnotic, atmospheric]
  sound: Afrofuturist riddles echoing through mbira and deep-space bass
  kin: [Digable Planets, Armand Hammer, clipping., Pink Siifu, Quasimoto, cLOUDDEAD, Flying Lotus]
  tracks: |
    Swerve... The Reeping of All That Is Worthwhile (Noir Not Withstanding) | 2011 | Black Up | 3 | groovy, psychedelic | identity | explicit
    Are You... Can You... Were You? (Felt) | 2011 | Black Up | 2 | dreamy, hypnotic | | explicit
    Forerunner Foray | 2014 | Lese Majesty | 3 | psychedelic, atmospheric | | explicit
- name: cLOUDDEAD
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, experimental hip hop, abstract hip hop]
  moods: [dreamy, quirky, eerie]
  sound: nasal nursery surrealism floating in tape-hiss ambient drones
  kin: [Serengeti, Busdriver, Dälek, Shabazz Palaces, Aesop Rock, Edan, Boards of Canada]
  tracks: |
    Dead Dogs Two | 2004 | Ten | 2 | quirky, dreamy | death
    Apt. A (1) | 2000 | cLOUDDEAD | 2 | atmospheric, eerie | | explicit
    The Teen Keen Skip | 2004 | Ten | 3 | quirky, psychedelic
- name: Dälek
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, industrial hip hop, experimental hip hop]
  moods: [noisy, heavy, dark]
  sound: grim Newark boom bap engulfed in shoegaze feedback
  kin: [clipping., Death Grips, El-P, Cannibal Ox, Backxwash, Public Enemy, Company Flow]
  tracks: |
    Distorted Prose | 2005 | Absence | 4 | noisy, heavy | protest | explicit
    Ever Somber | 2005 | Absence | 3 | noisy, hypnotic | | explicit
    Spiritual Healing | 2002 | From Filthy Tongue of Gods and Griots | 4 | dark, angry | faith, protest | explicit
- name: Edan
  country: US
  language: en
  voice: male
  fame: 1
  genres: [hip hop, underground hip hop, experimental hip hop]
  moods: [psychedelic, playful, energetic]
  sound: fast eighties-style rhyming through echo-drenched sixties psych rock
  kin: [Quasimoto, Madvillain, Ultramagnetic MC's, Homeboy Sandman, Dr. Octagon, Beastie Boys, MF DOOM]
  tracks: |
    I See Colours | 2005 | Beauty and the Beat | 3 | psychedelic, playful | music
    Fumbling Over Words That Rhyme | 2005 | Beauty and the Beat | 4 | groovy, energetic | music, history
    Promised Land | 2005 | Beauty and the Beat | 3 | psychedelic, lush | fantasy
- name: Pink Siifu
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, experimental hip hop, neo soul]
  moods: [mellow, psychedelic, warm]
  sound: murmured Southern family blessings over smudged jazz and soul
  kin: [MIKE, Navy Blue, MAVI, Quelle Chris, Armand Hammer, Georgia Anne Muldrow, Live]
  tracks: |
    stay sane | 2018 | ensley | 2 | mellow, reflective | mental health | explicit
    Mind Right | 2020 | FlySiifu's | 2 | mellow, dreamy | | explicit; with Fly Anakin; with Liv.e
- name: Serengeti
  country: US
  language: en
  voice: male
  fame: 1
  genres: [hip hop, abstract hip hop, alternative hip hop]
  moods: [funny, melancholic, quirky]
  sound: tragicomic character studies of moustached Chicago also-rans
  kin: [Open Mike Eagle, R.A.P. Ferreira, cLOUDDEAD, Busdriver, Quelle Chris, Homeboy Sandman, MF DOOM]
  tracks: |
    Dennehy | 2006 | Dennehy | 3 | funny, warm | city, storytelling
    The Whip | 2011 | Family & Friends | 2 | melancholic, reflective | storytelling | explicit
- name: Homeboy Sandman
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, underground hip hop, abstract hip hop]
  moods: [playful, complex, reflective]
  sound: conversational Queens musings locked into oddball rhyme patterns
  kin: [Aesop Rock, Open Mike Eagle, Quelle Chris, Edan, J-Live, Oddisee, Shad]
  tracks: |
    The Carpenter | 2010 | The Good Sun | 4 | energetic, complex | music
    The Miracle | 2012 | Subject: Matter | 3 | playful, complex | music
    Not Really | 2012 | First of a Living Breed | 2 | mellow, reflective | music
- name: Backxwash
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [hip hop, industrial hip hop, horrorcore]
  moods: [dark, angry, heavy]
  sound: exorcisms of religious trauma over doom metal samples
  kin: [clipping., Death Grips, Dälek, JPEGMAFIA, Danny Brown, Rico Nasty]
  beyond: [Moor Mother]
  tracks: |
    God Has Nothing to Do With This Leave Him Out of It | 2020 | God Has Nothing to Do With This Leave Him Out of It | 4 | dark, heavy | mental health | explicit
    I Lie Here Buried with My Rings and My Dresses | 2021 | I Lie Here Buried with My Rings and My Dresses | 5 | angry, heavy | identity | explicit; with Ada Rook
    Black Magic | 2020 | God Has Nothing to Do With This Leave Him Out of It | 4 | dark, aggressive | faith | explicit
- name: Busdriver
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, abstract hip hop, experimental hip hop]
  moods: [quirky, complex, energetic]
  sound: auctioneer-speed satire swooping over baroque and electronic beats
  kin: [Open Mike Eagle, R.A.P. Ferreira, Freestyle Fellowship, Aesop Rock, cLOUDDEAD, clipping., Serengeti]
  tracks: |
    Imaginary Places | 2002 | Temporary Forever | 5 | quirky, complex | | explicit; from Tony Hawk's Underground
    Casting Agents and Cowgirls | 2007 | RoadKillOvercoat | 4 | playful, energetic | | explicit
    Worlds to Run | 2015 | Thumbs | 2 | dreamy, reflective | | explicit; with Anderson .Paak; with milo
- name: Eyedea & Abilities
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, underground hip hop, alternative hip hop]
  moods: [passionate, reflective, complex]
  sound: a battle champion's existential spirals against virtuoso scratching
  kin: [Atmosphere, Aesop Rock, Brother Ali, Binary Star, CunninLynguists, El-P, Busdriver]
  tracks: |
    Smile | 2009 | By the Throat | 3 | bittersweet, passionate | mental health | explicit
    Burn Fetish | 2009 | By the Throat | 3 | dark, raw | addiction | explicit
    Now | 2004 | E&A | 4 | energetic, complex | music | explicit
- name: Madlib
  country: US
  voice: none
  fame: 3
  genres: [hip hop, instrumental hip hop, jazz rap]
  moods: [psychedelic, groovy, mellow]
  sound: smoky, unquantised loops lifted from every corner of the record shop
  kin: [J Dilla, Madvillain, Quasimoto, MF DOOM, Freddie Gibbs, Georgia Anne Muldrow, Pete Rock & C.L. Smooth]
  tracks: |
    Road of the Lonely Ones | 2020 | Sound Ancestors | 2 | melancholic, warm | loneliness | vocal; voice male; language en
    Slim's Return | 2003 | Shades of Blue | 3 | groovy, smooth
    Mystic Bounce | 2003 | Shades of Blue | 3 | groovy, mellow
- name: MC Frontalot
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, nerdcore, comedy rap]
  moods: [funny, quirky]
  sound: tongue-twisting rhymes about text adventures and blogs
  kin: [MC Lars, "\"Weird Al\" Yankovic", They Might Be Giants, Open Mike Eagle, The Lonely Island, Busdriver, Deltron 3030]
  tracks: |
    It Is Pitch Dark | 2007 | Secrets from the Future | 3 | quirky | technology
    Nerdcore Rising | 2005 | Nerdcore Rising | 3 | funny
    Secrets from the Future | 2007 | Secrets from the Future | 3 | quirky | technology
- name: MC Lars
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, nerdcore, comedy rap]
  moods: [funny, energetic]
  sound: laptop rap about literature and the music business
  kin: [MC Frontalot, "\"Weird Al\" Yankovic", Bowling For Soup, The Lonely Island, Beastie Boys, Wheatus]
  tracks: |
    Download This Song | 2006 | The Graduate | 4 | funny | technology
    Ahab | 2006 | The Graduate | 4 | funny | sea
    Hot Topic Is Not Punk Rock | 2006 | The Graduate | 5 | funny | music
