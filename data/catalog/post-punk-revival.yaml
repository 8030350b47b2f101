- name: Life Without Buildings
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [indie rock, post-punk, math rock]
  moods: [playful, energetic, quirky]
  sound: breathless, stuttering talk-singing skipping across clean, nimble guitars
  kin: [Dry Cleaning, The Raincoats, Pylon, Ought, Television, "Black Country, New Road", Deerhoof]
  tracks: |
    The Leanover | 2001 | Any Other City | 3 | playful, bittersweet
    New Town | 2001 | Any Other City | 4 | energetic, quirky
    Sorrow | 2001 | Any Other City | 2 | tender, reflective
- name: Interpol
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie rock, post-punk revival, post-punk]
  moods: [dark, nocturnal, tense]
  sound: interlocking downstroke guitars and a stony baritone in late-night Manhattan
  kin: [Editors, Joy Division, The Chameleons, The National, Bloc Party, The Walkmen, Preoccupations, The Strokes]
  tracks: |
    Evil | 2004 | Antics | 4 | dark, groovy
    Obstacle 1 | 2002 | Turn On the Bright Lights | 4 | tense, passionate
    Untitled | 2002 | Turn On the Bright Lights | 2 | atmospheric, nocturnal
    Rest My Chemistry | 2007 | Our Love to Admire | 3 | nocturnal, melancholic | addiction
    Slow Hands | 2004 | Antics | 4 | energetic,tense | love
    PDA | 2002 | Turn On the Bright Lights | 4 | tense,nocturnal
    NYC | 2002 | Turn On the Bright Lights | 2 | melancholic,atmospheric | city,loneliness
    Leif Erikson | 2002 | Turn On the Bright Lights | 3 | melancholic, nocturnal | love | deep
- name: Editors
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indie rock, post-punk revival, alternative rock]
  moods: [dark, anthemic, passionate]
  sound: siren-like tremolo guitar and a booming, doom-laden baritone
  kin: [Interpol, Bloc Party, The National, The Sound, Echo & the Bunnymen, Doves, White Lies]
  tracks: |
    Munich | 2005 | The Back Room | 4 | tense, energetic
    Papillon | 2009 | In This Light and on This Evening | 4 | dark, danceable | | genre synth-pop
    Smokers Outside the Hospital Doors | 2007 | An End Has a Start | 4 | epic, melancholic | death
- name: Bloc Party
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [indie rock, post-punk revival, dance-punk]
  moods: [energetic, tense, passionate]
  sound: duelling stabbed guitars and frantic drums under anxious, open-hearted yelps
  kin: [Foals, Franz Ferdinand, Interpol, Editors, Gang of Four, TV On The Radio, Two Door Cinema Club, Life Without Buildings]
  tracks: |
    Banquet | 2004 | Silent Alarm | 4 | danceable, tense | desire
    Helicopter | 2004 | Silent Alarm | 5 | energetic, tense
    This Modern Love | 2005 | Silent Alarm | 3 | bittersweet, romantic | love
    Like Eating Glass | 2005 | Silent Alarm | 5 | passionate, tense | heartbreak
    Blue Light | 2005 | Silent Alarm | 2 | tender, melancholic | longing | deep
- name: Fontaines D.C.
  country: IE
  language: en
  voice: male
  fame: 4
  genres: [rock, post-punk, indie rock]
  moods: [tense, passionate, dark]
  sound: Dublin-accented incantations over churning, rain-grey guitars
  kin: [shame, IDLES, Protomartyr, Gilla Band, Iceage, The Fall, Wolf Alice]
  beyond: [The Murder Capital]
  tracks: |
    Starburster | 2024 | Romance | 4 | tense, groovy | mental health | explicit
    Favourite | 2024 | Romance | 4 | nostalgic, warm | love
    I Love You | 2022 | Skinty Fia | 3 | dark, passionate | home, protest | explicit
    Boys in the Better Land | 2019 | Dogrel | 5 | energetic, raw | city
    Dublin City Sky | 2019 | Dogrel | 2 | bittersweet, tender | heartbreak, city | deep
- name: IDLES
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-punk, punk rock]
  moods: [aggressive, rebellious, energetic]
  sound: bellowed slogans of love and solidarity over battering-ram bass
  kin: [shame, Viagra Boys, Fontaines D.C., mclusky, METZ, Protomartyr, Gilla Band]
  tracks: |
    Never Fight a Man with a Perm | 2018 | Joy as an Act of Resistance | 5 | aggressive, funny | | explicit
    Danny Nedelko | 2018 | Joy as an Act of Resistance | 5 | anthemic, uplifting | protest, friendship
    Colossus | 2018 | Joy as an Act of Resistance | 4 | heavy, tense | identity
- name: shame
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-punk, indie rock]
  moods: [energetic, raw, tense]
  sound: hoarse South London sneering over sweaty, ringing guitars
  kin: [Fontaines D.C., IDLES, Iceage, Protomartyr, Squid, Parquet Courts, The Fall]
  tracks: |
    One Rizla | 2017 | Songs of Praise | 4 | anthemic, rebellious | self-belief | explicit
    Concrete | 2017 | Songs of Praise | 5 | tense, energetic
    Fingers of Steel | 2022 | Food for Worms | 4 | passionate, bittersweet | friendship
- name: Protomartyr
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, art punk]
  moods: [dark, tense, raw]
  sound: barroom prophecies of Detroit decay muttered over gusting guitars
  kin: [Preoccupations, The Fall, Iceage, Ought, Fontaines D.C., shame, Mission of Burma]
  tracks: |
    A Private Understanding | 2017 | Relatives in Descent | 3 | tense, epic | protest
    Why Does It Shake? | 2015 | The Agent Intellect | 4 | dark, tense | death
    Processed by the Boys | 2020 | Ultimate Success Today | 4 | heavy, tense | protest
- name: Parquet Courts
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, post-punk, art punk]
  moods: [energetic, quirky, groovy]
  sound: wordy deadpan rants over jittery, motoring guitars
  kin: [Ought, Omni, Wire, Pavement, The Feelies, Protomartyr, Television]
  tracks: |
    Stoned and Starving | 2012 | Light Up Gold | 4 | hypnotic, funny | city
    Tenderness | 2018 | Wide Awake! | 3 | groovy, warm
    Total Football | 2018 | Wide Awake! | 5 | rebellious, energetic | protest | explicit
- name: Preoccupations
  aliases: [Viet Cong]
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, noise rock]
  moods: [dark, tense, hypnotic]
  sound: wintry labyrinths of clanging guitar, bleak synths and blown-out drums
  kin: [Women, Protomartyr, Ought, This Heat, Interpol, The Soft Moon, Iceage]
  tracks: |
    Continental Shelf | 2015 | Viet Cong | 4 | dark, noisy
    Disarray | 2018 | New Material | 3 | hypnotic, melancholic
    Anxiety | 2016 | Preoccupations | 3 | dark, tense | mental health
- name: Women
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [indie rock, post-punk, noise rock]
  moods: [eerie, noisy, complex]
  sound: ghostly sixties harmonies snagged in brittle, dissonant guitar lattices
  kin: [Cindy Lee, Preoccupations, Omni, Deerhunter, This Heat, Sonic Youth, Polvo]
  tracks: |
    Black Rice | 2008 | Women | 3 | hypnotic, dreamy
    Eyesore | 2010 | Public Strain | 3 | bittersweet, complex
    Shaking Hand | 2008 | Women | 4 | complex, tense
- name: Ought
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [post-punk, art punk, indie rock]
  moods: [tense, passionate, hypnotic]
  sound: nervy sermons on everyday life that spiral into sudden joy
  kin: [Parquet Courts, Protomartyr, Television, Preoccupations, Squid, Talking Heads, The Fall]
  tracks: |
    Beautiful Blue Sky | 2015 | Sun Coming Down | 3 | hypnotic, passionate
    Habit | 2014 | More Than Any Other Day | 3 | passionate, reflective
    Desire | 2018 | Room Inside the World | 2 | warm, passionate | longing
- name: Dry Cleaning
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [post-punk, art punk, indie rock]
  moods: [quirky, hypnotic, funny]
  sound: deadpan spoken scraps of daily trivia over sinewy guitar
  kin: [Life Without Buildings, Squid, Wet Leg, Delta 5, Wire, Sonic Youth, Cate Le Bon]
  tracks: |
    Scratchcard Lanyard | 2020 | New Long Leg | 4 | groovy, quirky
    Strong Feelings | 2021 | New Long Leg | 3 | hypnotic, quirky | love
    Gary Ashby | 2022 | Stumpwork | 3 | playful, funny | storytelling
- name: Squid
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [post-punk, art punk, experimental rock]
  moods: [tense, complex, quirky]
  sound: a yelping drummer, motorik grooves and brass-streaked meltdowns
  kin: [black midi, "Black Country, New Road", Ought, Dry Cleaning, Talking Heads, This Heat, shame]
  tracks: |
    Narrator | 2021 | Bright Green Field | 4 | tense, epic | | with Martha Skye Murphy
    Houseplants | 2019 | | 5 | energetic, quirky | money
    The Cleaner | 2019 | Town Centre | 4 | groovy, quirky | work
- name: black midi
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [experimental rock, math rock, noise rock, post-punk, avant-prog]
  moods: [complex, tense, noisy]
  sound: whiplash virtuosity and grotesque cabaret narration at breakneck speed
  kin: [Squid, "Black Country, New Road", Hella, This Heat, Battles, Gilla Band, King Crimson]
  tracks: |
    John L | 2021 | Cavalcade | 5 | complex, aggressive | storytelling
    953 | 2019 | Schlagenheim | 5 | noisy, complex
    Sugar/Tzu | 2022 | Hellfire | 5 | complex, energetic | storytelling
- name: "Black Country, New Road"
  aliases: [BCNR]
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [art rock, post-rock, chamber pop, chamber rock]
  moods: [passionate, epic, bittersweet]
  sound: trembling confessions swelling into saxophone and violin crescendos
  kin: [black midi, Squid, Arcade Fire, Slint, deathcrash, Geese, Neutral Milk Hotel]
  tracks: |
    Concorde | 2021 | Ants from Up There | 3 | passionate, bittersweet | longing | voice male
    The Place Where He Inserted the Blade | 2022 | Ants from Up There | 3 | passionate, tender | love | voice male
    Basketball Shoes | 2022 | Ants from Up There | 4 | epic, passionate | longing | voice male
    Besties | 2025 | Forever Howlong | 3 | playful, warm | friendship | voice female
- name: Viagra Boys
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [rock, post-punk, dance-punk]
  moods: [funny, groovy, raw]
  sound: sleazy loser monologues over throbbing bass and squalling saxophone
  kin: [IDLES, mclusky, shame, The Fall, Parquet Courts, The Birthday Party, Amyl and The Sniffers]
  tracks: |
    Sports | 2018 | Street Worms | 4 | funny, groovy
    Ain't Nice | 2020 | Welfare Jazz | 4 | groovy, raw | | explicit
    Punk Rock Loser | 2022 | Cave World | 3 | confident, funny | | explicit
- name: Iceage
  country: DK
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, art punk]
  moods: [raw, passionate, dark]
  sound: slurred romantic swagger staggering between punk, country and gospel
  kin: [Protomartyr, The Birthday Party, shame, Fontaines D.C., Nick Cave & The Bad Seeds, Preoccupations, Savages]
  tracks: |
    The Lord's Favorite | 2014 | Plowing Into the Field of Love | 4 | raw, playful | drinking
    Pain Killer | 2018 | Beyondless | 4 | passionate, energetic | desire | with Sky Ferreira
    Shelter Song | 2021 | Seek Shelter | 3 | anthemic, spiritual
- name: Savages
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [rock, post-punk, noise rock]
  moods: [tense, aggressive, dark]
  sound: severe, commanding manifestos over muscular bass and slashing feedback
  kin: [Siouxsie and the Banshees, Protomartyr, PJ Harvey, Iceage, Au Pairs, Joy Division, Preoccupations]
  tracks: |
    Husbands | 2012 | Silence Yourself | 5 | tense, aggressive
    Shut Up | 2013 | Silence Yourself | 4 | tense, rebellious
    Adore | 2016 | Adore Life | 2 | dark, passionate
- name: Omni
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, post-punk, art punk]
  moods: [quirky, energetic, groovy]
  sound: dry, zigzagging guitar figures and unruffled talk-singing
  kin: [Women, Parquet Courts, Wire, Television, Pylon, Josef K, Ought]
  tracks: |
    Wire | 2016 | Deluxe | 4 | quirky, groovy
    Afterlife | 2016 | Deluxe | 4 | energetic, quirky
    Equestrian | 2017 | Multi-task | 4 | playful, groovy
- name: Geese
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, art rock, post-punk]
  moods: [passionate, quirky, raw]
  sound: a wild, warbling croon over rock grooves that keep coming unglued
  kin: ["Black Country, New Road", Parquet Courts, Television, Squid, The Strokes, Ought, MJ Lenderman]
  tracks: |
    Taxes | 2025 | Getting Killed | 3 | passionate, uplifting
    Cowboy Nudes | 2023 | 3D Country | 4 | groovy, playful
    Low Era | 2021 | Projector | 3 | groovy, nocturnal
