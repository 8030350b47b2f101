- name: Lynyrd Skynyrd
  aliases: [Skynyrd]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, southern rock, hard rock, classic rock]
  moods: [confident, anthemic, raw]
  sound: three lead guitars and plain-spoken Florida barroom wisdom
  kin: [The Allman Brothers Band, Molly Hatchet, The Outlaws, The Marshall Tucker Band, ZZ Top, Blackberry Smoke, Drive-By Truckers]
  tracks: |
    Sweet Home Alabama | 1974 | Second Helping | 4 | sunny, groovy | home
    Free Bird | 1973 | (Pronounced 'Lĕh-'nérd 'Skin-'nérd) | 4 | epic, bittersweet | freedom, farewell
    Simple Man | 1973 | (Pronounced 'Lĕh-'nérd 'Skin-'nérd) | 3 | reflective, passionate | family
    Tuesday's Gone | 1973 | (Pronounced 'Lĕh-'nérd 'Skin-'nérd) | 2 | melancholic, epic | farewell
    Gimme Three Steps | 1973 | (Pronounced 'Lĕh-'nérd 'Skin-'nérd) | 4 | funny, energetic | storytelling
    That Smell | 1977 | Street Survivors | 4 | dark,groovy | addiction
    Call Me the Breeze | 1974 | Second Helping | 4 | energetic,groovy | road
    The Ballad of Curtis Loew | 1974 | Second Helping | 2 | nostalgic, warm | music | deep
- name: The Allman Brothers Band
  aliases: [Allman Brothers]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, southern rock, blues rock, jam band]
  moods: [warm, groovy, passionate]
  instruments: [slide guitar]
  sound: singing slide and twin-guitar flights over two jazz-minded drummers
  kin: [Tedeschi Trucks Band, The Marshall Tucker Band, Lynyrd Skynyrd, Gov't Mule, Grateful Dead, Sea Level, Cowboy]
  tracks: |
    Ramblin' Man | 1973 | Brothers and Sisters | 4 | sunny, uplifting | road
    Midnight Rider | 1970 | Idlewild South | 3 | groovy, reflective | road, freedom
    Jessica | 1973 | Brothers and Sisters | 4 | happy, sunny | | instrumental; from Top Gear
    Melissa | 1972 | Eat a Peach | 2 | tender, mellow | longing
    Whipping Post | 1969 | The Allman Brothers Band | 4 | passionate, epic | heartbreak
    Little Martha | 1972 | Eat a Peach | 1 | warm, calm | | instrumental; deep
- name: Grateful Dead
  aliases: [The Dead]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, jam band, psychedelic rock, folk rock]
  moods: [warm, mellow, psychedelic]
  sound: meandering, sparkling improvisation on old-weird-America songs
  kin: [New Riders of the Purple Sage, Phish, The Allman Brothers Band, The Band, Little Feat, Quicksilver Messenger Service, Circles Around The Sun]
  tracks: |
    Friend of the Devil | 1970 | American Beauty | 3 | warm, playful | road, crime
    Ripple | 1970 | American Beauty | 2 | warm, spiritual | faith
    Touch of Grey | 1987 | In the Dark | 4 | uplifting, sunny | perseverance
    Casey Jones | 1970 | Workingman's Dead | 3 | groovy, playful | storytelling
    Truckin' | 1970 | American Beauty | 3 | groovy, sunny | road
    Scarlet Begonias | 1974 | From the Mars Hotel | 3 | sunny, groovy | love
    Dark Star | 1969 | Live/Dead | 2 | psychedelic, hypnotic | space | deep
    Crazy Fingers | 1975 | Blues for Allah | 2 | dreamy, mellow | | deep
- name: The Band
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [rock, roots rock, folk rock, americana]
  moods: [warm, nostalgic]
  sound: three weathered voices trading verses over creaky, funky back-porch playing
  kin: [Bob Dylan, Little Feat, Bobby Charles, Grateful Dead, Van Morrison, Creedence Clearwater Revival]
  tracks: |
    The Weight | 1968 | Music from Big Pink | 2 | warm, reflective | storytelling
    Up on Cripple Creek | 1969 | The Band | 3 | groovy, playful | love
    The Night They Drove Old Dixie Down | 1969 | The Band | 2 | melancholic, anthemic | war, history
    Ophelia | 1975 | Northern Lights - Southern Cross | 4 | happy, groovy | longing
    Whispering Pines | 1969 | The Band | 1 | lonely, tender | loneliness | deep
- name: Little Feat
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, southern rock, roots rock, swamp rock]
  moods: [groovy, warm]
  instruments: [slide guitar]
  sound: slinky slide guitar over second-line funk
  kin: [The Band, The Allman Brothers Band, J.J. Cale, The Doobie Brothers, Widespread Panic, Bobby Charles]
  tracks: |
    Dixie Chicken | 1973 | Dixie Chicken | 3 | groovy, playful | storytelling
    Willin' | 1971 | Little Feat | 2 | reflective, warm | road
    Fat Man in the Bathtub | 1973 | Dixie Chicken | 3 | groovy, quirky
- name: The Marshall Tucker Band
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, southern rock, country rock]
  moods: [warm, mellow]
  sound: Carolina country rock with jazzy flute and thumb-picked leads
  kin: [The Allman Brothers Band, The Charlie Daniels Band, The Outlaws, Lynyrd Skynyrd, Cowboy, Wet Willie]
  tracks: |
    Can't You See | 1973 | The Marshall Tucker Band | 3 | bittersweet, passionate | heartbreak
    Heard It in a Love Song | 1977 | Carolina Dreams | 3 | sunny, warm | farewell
    Fire on the Mountain | 1975 | Searchin' for a Rainbow | 3 | warm, bittersweet | storytelling
- name: The Outlaws
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, southern rock, country rock]
  moods: [energetic, epic]
  sound: high harmonies and galloping guitar-army finales
  kin: [Lynyrd Skynyrd, Molly Hatchet, The Marshall Tucker Band, The Charlie Daniels Band, Eagles]
  tracks: |
    Green Grass & High Tides | 1975 | Outlaws | 5 | epic, energetic | music
    There Goes Another Love Song | 1975 | Outlaws | 4 | sunny, bittersweet | longing
    Hurry Sundown | 1977 | Hurry Sundown | 4 | cinematic, energetic | storytelling
- name: The Charlie Daniels Band
  aliases: [Charlie Daniels]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [southern rock, country, country rock]
  moods: [energetic, rebellious]
  instruments: [violin]
  sound: smoking fiddle and fast-talking tall tales
  kin: [The Marshall Tucker Band, Lynyrd Skynyrd, Hank Williams Jr., The Outlaws, Alabama, Molly Hatchet]
  tracks: |
    The Devil Went Down to Georgia | 1979 | Million Mile Reflections | 5 | energetic, playful | storytelling, music
    Long Haired Country Boy | 1974 | Fire on the Mountain | 2 | mellow, rebellious | freedom
    The South's Gonna Do It | 1974 | Fire on the Mountain | 4 | energetic, danceable | music
- name: Molly Hatchet
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, southern rock, hard rock, boogie rock]
  moods: [heavy, energetic]
  sound: growling, triple-guitar Jacksonville boogie with a metal edge
  kin: [Lynyrd Skynyrd, The Outlaws, ZZ Top, Blackberry Smoke, The Charlie Daniels Band]
  tracks: |
    Flirtin' with Disaster | 1979 | Flirtin' with Disaster | 5 | energetic, rebellious | road
    Dreams I'll Never See | 1978 | Molly Hatchet | 3 | epic, groovy | longing
    Gator Country | 1978 | Molly Hatchet | 4 | confident, energetic | home
- name: The Black Crowes
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, southern rock, blues rock, hard rock]
  moods: [groovy, raw]
  sound: barefoot, gospel-tinged swagger in open tunings
  kin: [Faces, The Rolling Stones, Humble Pie, Blackberry Smoke, Gov't Mule, Aerosmith]
  tracks: |
    Hard to Handle | 1990 | Shake Your Money Maker | 4 | groovy, confident | desire
    She Talks to Angels | 1990 | Shake Your Money Maker | 2 | melancholic, passionate | addiction
    Remedy | 1992 | The Southern Harmony and Musical Companion | 4 | groovy, passionate
- name: Phish
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, jam band, progressive rock]
  moods: [playful, groovy, complex]
  sound: goofy fugues and funk vamps that build to ecstatic peaks
  kin: [Grateful Dead, Goose, Widespread Panic, Frank Zappa, Little Feat, Dave Matthews Band]
  tracks: |
    Farmhouse | 2000 | Farmhouse | 2 | warm, mellow | home
    You Enjoy Myself | 1989 | Junta | 4 | complex, groovy
    Bouncing Around the Room | 1990 | Lawn Boy | 3 | playful, sunny
    First Tube | 2000 | Farmhouse | 4 | hypnotic, euphoric | | instrumental
- name: Dave Matthews Band
  aliases: [DMB]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, jam band, alternative rock, pop rock]
  moods: [groovy, warm]
  sound: percussive acoustic riffs with violin, saxophone and busy drums
  kin: [Phish, Widespread Panic, Goose, Zac Brown Band, Paul Simon, John Mayer]
  tracks: |
    Crash into Me | 1996 | Crash | 2 | romantic, sensual | desire
    Ants Marching | 1994 | Under the Table and Dreaming | 4 | energetic, uplifting | work
    Satellite | 1994 | Under the Table and Dreaming | 2 | dreamy, warm
    Crush | 1998 | Before These Crowded Streets | 3 | smooth, romantic | love
- name: Widespread Panic
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, jam band, southern rock]
  moods: [groovy, warm]
  sound: swampy Georgia jams with congas and lingering lead guitar
  kin: [The Allman Brothers Band, Gov't Mule, Phish, Little Feat, Grateful Dead, J.J. Cale]
  tracks: |
    Ain't Life Grand | 1994 | Ain't Life Grand | 3 | warm, groovy
    Chilly Water | 1988 | Space Wrangler | 4 | groovy, energetic
    Porch Song | 1988 | Space Wrangler | 4 | sunny, happy
- name: Gov't Mule
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, southern rock, blues rock, jam band]
  moods: [heavy, passionate]
  sound: thick, slow-rolling power blues with a gruff soul voice
  kin: [The Allman Brothers Band, Tedeschi Trucks Band, Widespread Panic, The Black Crowes, Mountain, Free]
  tracks: |
    Soulshine | | | 3 | uplifting, warm | perseverance
    Beautifully Broken | 2001 | The Deep End, Volume 1 | 2 | melancholic, passionate | love
    Thorazine Shuffle | 1998 | Dose | 4 | heavy, groovy | mental health
- name: Tedeschi Trucks Band
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, blues rock, southern rock, soul]
  moods: [warm, passionate]
  instruments: [slide guitar]
  sound: a twelve-piece soul revue around voice-like slide guitar
  kin: [The Allman Brothers Band, Gov't Mule, Little Feat, The Black Crowes, Eric Clapton, Bonnie Raitt]
  tracks: |
    Midnight in Harlem | 2011 | Revelator | 2 | warm, nocturnal | city
    Anyhow | 2016 | Let Me Get By | 3 | passionate, hopeful | love
    Made Up Mind | 2013 | Made Up Mind | 4 | confident, groovy | self-belief
- name: Goose
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, jam band, indie rock]
  moods: [groovy, uplifting]
  sound: glossy indie songs opening into long, patient guitar climbs
  kin: [Phish, Grateful Dead, Dave Matthews Band, Circles Around The Sun, Widespread Panic, Billy Strings]
  tracks: |
    Hungersite | 2022 | Dripfield | 3 | uplifting, groovy
    Arrow | 2022 | Dripfield | 4 | groovy, energetic
    Dripfield | 2022 | Dripfield | 3 | hypnotic, atmospheric
- name: Blackberry Smoke
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, southern rock, country rock]
  moods: [warm, confident]
  sound: road-worn Atlanta boogie with honky-tonk piano
  kin: [Lynyrd Skynyrd, The Black Crowes, The Marshall Tucker Band, Drive-By Truckers, Chris Stapleton]
  tracks: |
    One Horse Town | 2012 | The Whippoorwill | 2 | bittersweet, reflective | home
    Ain't Much Left of Me | 2012 | The Whippoorwill | 3 | anthemic, passionate | perseverance
    Good One Comin' On | 2009 | Little Piece of Dixie | 3 | happy, sunny | party, drinking
- name: J.J. Cale
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, blues rock, roots rock, americana]
  moods: [mellow, groovy]
  sound: whispered Tulsa shuffles that never break a sweat
  kin: [Eric Clapton, Dire Straits, Tony Joe White, Little Feat, Bobby Charles, Jim Ford]
  tracks: |
    Call Me the Breeze | 1971 | Naturally | 3 | groovy, mellow | road
    Magnolia | 1971 | Naturally | 1 | tender, mellow | longing
    Cocaine | 1976 | Troubadour | 3 | groovy | addiction
    Cherry | 1976 | Troubadour | 2 | dreamy, mellow | love | deep
- name: Drive-By Truckers
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, southern rock, alt-country]
  moods: [raw, dark, reflective]
  sound: loud, ragged short stories about the South's contradictions
  kin: [Jason Isbell, Lynyrd Skynyrd, Neil Young, Uncle Tupelo, James McMurtry, Richmond Fontaine]
  tracks: |
    Outfit | 2003 | Decoration Day | 3 | bittersweet, warm | family
    Goddamn Lonely Love | 2004 | The Dirty South | 2 | lonely, sad | heartbreak, drinking | explicit
    Where the Devil Don't Stay | 2004 | The Dirty South | 4 | dark, raw | crime, storytelling
- name: Cowboy
  country: US
  language: en
  voice: male
  fame: 1
  genres: [country rock, southern rock, folk rock]
  moods: [mellow, tender]
  sound: gentle front-porch harmonies from the Capricorn Records stable
  kin: [The Allman Brothers Band, The Marshall Tucker Band, New Riders of the Purple Sage, Gram Parsons, America]
  tracks: |
    Please Be with Me | 1971 | 5'll Getcha Ten | 1 | tender, warm | love
    5'll Getcha Ten | 1971 | 5'll Getcha Ten | 2 | mellow, warm
- name: Wet Willie
  country: US
  language: en
  voice: male
  fame: 1
  genres: [southern rock, blue-eyed soul, rock]
  moods: [groovy, happy]
  sound: Alabama soul shouting with harmonica and church-choir backing
  kin: [The Marshall Tucker Band, The Allman Brothers Band, Little Feat, Sea Level, The Black Crowes]
  tracks: |
    Keep On Smilin' | 1974 | Keep On Smilin' | 3 | uplifting, sunny | perseverance
    Country Side of Life | 1974 | Keep On Smilin' | 3 | groovy, happy | home
    Street Corner Serenade | 1977 | Manorisms | 3 | warm, nostalgic | music
- name: Sea Level
  country: US
  language: en
  voice: male
  fame: 1
  genres: [southern rock, jazz fusion, jam band]
  moods: [groovy, smooth]
  sound: Allman alumni playing piano-led Dixie jazz funk
  kin: [The Allman Brothers Band, Little Feat, Wet Willie, Steely Dan, Widespread Panic]
  tracks: |
    That's Your Secret | 1977 | Cats on the Coast | 3 | groovy, smooth
    Rain in Spain | 1977 | Sea Level | 4 | complex, sunny | | instrumental
    Fifty-Four | 1978 | On the Edge | 4 | groovy, danceable | | instrumental
- name: Tony Joe White
  country: US
  language: en
  voice: male
  fame: 2
  genres: [swamp rock, blues rock, country soul]
  moods: [groovy, raw]
  sound: a bottomless Louisiana mumble over wah-wah swamp guitar
  kin: [J.J. Cale, Creedence Clearwater Revival, Jim Ford, Bobby Charles, Bobbie Gentry]
  tracks: |
    Polk Salad Annie | 1968 | Black and White | 4 | groovy, raw | storytelling
    Rainy Night in Georgia | 1969 | ...Continued | 1 | lonely, nocturnal | rain, loneliness
    Willie and Laura Mae Jones | 1969 | Black and White | 3 | groovy, nostalgic | storytelling
- name: Bobby Charles
  country: US
  language: en
  voice: male
  fame: 1
  genres: [roots rock, swamp rock, americana]
  moods: [mellow, warm]
  sound: sleepy Cajun soul recorded among friends in Woodstock
  kin: [The Band, J.J. Cale, Jim Ford, Fats Domino, Tony Joe White, Dr. John]
  tracks: |
    I Must Be in a Good Place Now | 1972 | Bobby Charles | 1 | calm, warm | nature
    Small Town Talk | 1972 | Bobby Charles | 2 | mellow, warm | home
    Tennessee Blues | 1972 | Bobby Charles | 1 | melancholic, tender | longing
- name: Circles Around The Sun
  country: US
  voice: none
  fame: 1
  genres: [jam band, psychedelic rock, instrumental rock]
  moods: [groovy, hypnotic]
  sound: wordless cosmic boogie drifting toward the disco floor
  kin: [Grateful Dead, Goose, Phish, Agitation Free, The Allman Brothers Band, Khruangbin]
  tracks: |
    Gilbert's Groove | 2015 | Interludes for the Dead | 3 | groovy, psychedelic
    Babyman | 2020 | Circles Around the Sun | 4 | danceable, groovy
    On My Mind | 2018 | Let It Wander | 3 | mellow, groovy
- name: New Riders of the Purple Sage
  country: US
  language: en
  voice: male
  fame: 2
  genres: [country rock, psychedelic rock, jam band, cosmic country]
  moods: [mellow, sunny]
  sound: stoned cowboy tales laced with pedal steel
  kin: [Grateful Dead, Gram Parsons, The Byrds, Cowboy, The Marshall Tucker Band]
  tracks: |
    Panama Red | 1973 | The Adventures of Panama Red | 4 | playful, sunny | storytelling
    Glendale Train | 1971 | New Riders of the Purple Sage | 3 | playful, warm | crime
    Last Lonely Eagle | 1971 | New Riders of the Purple Sage | 2 | melancholic, mellow | nature
- name: Dr. John
  country: US
  language: en
  voice: male
  fame: 3
  genres: [new orleans r&b, funk, swamp rock, piano blues]
  moods: [groovy, eerie]
  sound: gravelly voodoo patter and rolling Crescent City piano
  kin: [The Meters, Little Feat, Fats Domino, Tom Waits, Bobby Charles, Tony Joe White]
  tracks: |
    Right Place Wrong Time | 1973 | In the Right Place | 4 | groovy,playful
    Such a Night | 1973 | In the Right Place | 3 | warm,playful | night,love
    I Walk on Guilded Splinters | 1968 | Gris-Gris | 2 | eerie,hypnotic
