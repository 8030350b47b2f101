- name: Tame Impala
  country: AU
  language: en
  voice: male
  fame: 5
  genres: [neo-psychedelia, psychedelic pop, psychedelic rock, synth-pop]
  moods: [psychedelic, dreamy, groovy]
  sound: a loner's falsetto in phased synths, fat bass and crunchy drums
  kin: [Pond, Melody's Echo Chamber, MGMT, Unknown Mortal Orchestra, Temples, Dungen, King Gizzard & The Lizard Wizard, Crumb]
  tracks: |
    The Less I Know the Better | 2015 | Currents | 4 | groovy, bittersweet | heartbreak | explicit
    Let It Happen | 2015 | Currents | 4 | hypnotic, euphoric
    Borderline | 2019 | The Slow Rush | 3 | groovy, dreamy
    Feels Like We Only Go Backwards | 2012 | Lonerism | 3 | dreamy, psychedelic | longing
    New Person, Same Old Mistakes | 2015 | Currents | 3 | hypnotic, sensual | identity
    Elephant | 2012 | Lonerism | 4 | heavy, groovy
    Eventually | 2015 | Currents | 3 | bittersweet, lush | heartbreak
    Runway, Houses, City, Clouds | 2010 | Innerspeaker | 3 | psychedelic, epic | | deep
    Sun's Coming Up | 2012 | Lonerism | 1 | sad, dreamy | grief | deep
- name: The Flaming Lips
  country: US
  language: en
  voice: male
  fame: 4
  genres: [neo-psychedelia, alternative rock, dream pop]
  moods: [psychedelic, uplifting, quirky]
  sound: cracked-voice cosmic pep talks with booming drums and cartoon orchestras
  kin: [Mercury Rev, Grandaddy, MGMT, Animal Collective, Super Furry Animals, Spiritualized, of Montreal, The Olivia Tremor Control]
  tracks: |
    Do You Realize?? | 2002 | Yoshimi Battles the Pink Robots | 3 | uplifting, bittersweet | death, love
    Yoshimi Battles the Pink Robots, Pt. 1 | 2002 | Yoshimi Battles the Pink Robots | 3 | playful, dreamy | fantasy
    Race for the Prize | 1999 | The Soft Bulletin | 4 | euphoric, lush | perseverance
    She Don't Use Jelly | 1993 | Transmissions from the Satellite Heart | 3 | funny, quirky
    Feeling Yourself Disintegrate | 1999 | The Soft Bulletin | 2 | dreamy, reflective | death | deep
- name: King Gizzard & The Lizard Wizard
  aliases: [King Gizzard]
  country: AU
  language: en
  voice: male
  fame: 4
  genres: [psychedelic rock, garage rock, neo-psychedelia, progressive rock, garage psych]
  moods: [psychedelic, energetic, hypnotic]
  sound: looping odd-metre boogies that hop from microtones to thrash
  kin: [Thee Oh Sees, Pond, Ty Segall, Kikagaku Moyo, Tame Impala, Dungen]
  beyond: [Psychedelic Porn Crumpets]
  tracks: |
    Rattlesnake | 2016 | Flying Microtonal Banana | 4 | hypnotic, energetic
    Gamma Knife | 2016 | Nonagon Infinity | 5 | energetic, psychedelic
    Work This Time | 2014 | Oddments | 2 | mellow, dreamy
    The River | 2015 | Quarters! | 3 | groovy, psychedelic
    Self-Immolate | 2019 | Infest the Rats' Nest | 5 | aggressive, heavy | space | genre thrash metal
    Robot Stop | 2016 | Nonagon Infinity | 5 | energetic,psychedelic
    Fishing for Fishies | 2019 | Fishing for Fishies | 3 | playful,sunny | nature
    Bone | 2015 | Paper Mâché Dream Balloon | 3 | playful,mellow | | deep
- name: Animal Collective
  country: US
  language: en
  voice: male
  fame: 3
  genres: [neo-psychedelia, psychedelic pop, experimental, freak folk, experimental pop]
  moods: [psychedelic, euphoric, quirky]
  sound: campfire yelps and beach harmonies in a swamp of loops
  kin: [Deerhunter, Grizzly Bear, The Flaming Lips, of Montreal, Candy Claws, The Olivia Tremor Control]
  beyond: [Panda Bear]
  tracks: |
    My Girls | 2009 | Merriweather Post Pavilion | 4 | euphoric, hypnotic | family, home
    Fireworks | 2007 | Strawberry Jam | 4 | bittersweet, psychedelic
    Summertime Clothes | 2009 | Merriweather Post Pavilion | 4 | euphoric, playful | summer, night
    Banshee Beat | 2005 | Feels | 2 | hypnotic, dreamy | heartbreak
- name: Spiritualized
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [space rock, neo-psychedelia, art rock]
  moods: [spiritual, psychedelic, epic]
  sound: narcotic drones lifted by gospel choirs and free-jazz horns
  kin: [Spacemen 3, The Verve, Mercury Rev, Primal Scream, The Brian Jonestown Massacre, The Flaming Lips, Slowdive]
  tracks: |
    Ladies and Gentlemen We Are Floating in Space | 1997 | Ladies and Gentlemen We Are Floating in Space | 2 | dreamy, romantic | love
    Broken Heart | 1997 | Ladies and Gentlemen We Are Floating in Space | 1 | sad, lush | heartbreak
    Come Together | 1997 | Ladies and Gentlemen We Are Floating in Space | 4 | noisy, epic | addiction | explicit
- name: Spacemen 3
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [neo-psychedelia, space rock, drone]
  moods: [hypnotic, psychedelic, noisy]
  sound: one chord, heavy tremolo and chemical hymns held for ages
  kin: [Spiritualized, The Jesus and Mary Chain, The Brian Jonestown Massacre, The Black Angels, Flying Saucer Attack, The Velvet Underground]
  beyond: [Loop]
  tracks: |
    Walkin' with Jesus | 1986 | The Perfect Prescription | 2 | hypnotic, spiritual | faith, addiction
    Big City | 1991 | Recurring | 3 | hypnotic, groovy | city
    Revolution | 1988 | Playing with Fire | 4 | noisy, rebellious | protest | explicit
- name: The Brian Jonestown Massacre
  aliases: [BJM]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [neo-psychedelia, psychedelic rock, garage rock]
  moods: [psychedelic, hypnotic, mellow]
  sound: stoned twelve-string drones and tambourine from an imagined 1966
  kin: [The Black Angels, Spacemen 3, Black Rebel Motorcycle Club, Allah-Las, Rain Parade, Spiritualized, The Dandy Warhols]
  tracks: |
    Anemone | 1996 | Their Satanic Majesties' Second Request | 2 | hypnotic, sensual | heartbreak | voice female
    Straight Up and Down | 1996 | Take It from the Man! | 3 | psychedelic, groovy | | from Boardwalk Empire
    Pish | 2015 | Mini Album Thingy Wingy | 3 | dreamy, hypnotic
- name: The Black Angels
  country: US
  language: en
  voice: male
  fame: 3
  genres: [psychedelic rock, neo-psychedelia, garage rock]
  moods: [dark, hypnotic, heavy]
  sound: war-drum drones and ominous Texan reverb
  kin: [The Brian Jonestown Massacre, Black Rebel Motorcycle Club, Spacemen 3, The Doors, Thee Oh Sees, A Place To Bury Strangers]
  beyond: [Wooden Shjips]
  tracks: |
    Young Men Dead | 2006 | Passover | 4 | heavy, dark | war | from True Detective
    Black Grease | 2005 | Passover | 4 | heavy, hypnotic
    Currency | 2017 | Death Song | 3 | dark, heavy | money, protest
- name: Pond
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [neo-psychedelia, psychedelic rock, psychedelic pop]
  moods: [psychedelic, playful, groovy]
  sound: glam-funk freakouts and synth ballads for the end of the world
  kin: [Tame Impala, King Gizzard & The Lizard Wizard, MGMT, Temples, Unknown Mortal Orchestra, Melody's Echo Chamber, The Flaming Lips]
  tracks: |
    Paint Me Silver | 2017 | The Weather | 3 | groovy, dreamy
    Sweep Me Off My Feet | 2016 | The Weather | 3 | lush, romantic | longing
    Giant Tortoise | 2013 | Hobo Rocket | 4 | heavy, psychedelic
- name: Melody's Echo Chamber
  country: FR
  language: en
  voice: female
  fame: 3
  genres: [neo-psychedelia, dream pop, psychedelic pop]
  moods: [dreamy, psychedelic, lush]
  sound: airy French sighs over blown-out drums and melting guitars
  kin: [Tame Impala, Broadcast, Crumb, Dungen, Stereolab, Vanishing Twin, Candy Claws]
  tracks: |
    I Follow You | 2012 | Melody's Echo Chamber | 3 | dreamy, sunny | love
    Crystallized | 2012 | Melody's Echo Chamber | 4 | psychedelic, noisy
    Bisou Magique | 2012 | Melody's Echo Chamber | 3 | dreamy, groovy | | language fr
- name: Temples
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [neo-psychedelia, psychedelic rock, psychedelic pop]
  moods: [psychedelic, lush, sunny]
  sound: immaculate paisley pop with twelve-string riffs and booming drums
  kin: [Tame Impala, Pond, Allah-Las, Morgan Delt, Melody's Echo Chamber, MGMT]
  beyond: [Jacco Gardner]
  tracks: |
    Shelter Song | 2012 | Sun Structures | 3 | psychedelic, sunny
    Certainty | 2016 | Volcano | 4 | psychedelic, playful
    Hot Motion | 2019 | Hot Motion | 4 | groovy, psychedelic
- name: Unknown Mortal Orchestra
  aliases: [UMO]
  country: NZ
  language: en
  voice: male
  fame: 3
  genres: [neo-psychedelia, psychedelic pop, lo-fi]
  moods: [groovy, psychedelic, mellow]
  sound: crumpled basement soul with nimble guitar and a papery falsetto
  kin: [Tame Impala, Mac DeMarco, Crumb, Pond, MGMT, Khruangbin]
  beyond: [Connan Mockasin]
  tracks: |
    Hunnybee | 2018 | Sex & Food | 3 | smooth, warm | family
    So Good at Being in Trouble | 2013 | II | 2 | mellow, bittersweet | heartbreak
    Multi-Love | 2015 | Multi-Love | 3 | groovy, psychedelic | love
- name: The Olivia Tremor Control
  country: US
  language: en
  voice: male
  fame: 2
  genres: [neo-psychedelia, psychedelic pop, indie pop, lo-fi]
  moods: [psychedelic, sunny, quirky]
  sound: four-track Beatles harmonies dissolving into dream collages
  kin: [Neutral Milk Hotel, of Montreal, The Flaming Lips, Lilys, Animal Collective, Guided By Voices]
  beyond: [The Apples in Stereo]
  tracks: |
    Jumping Fences | 1996 | Music from the Unrealized Film Script: Dusk at Cubist Castle | 4 | sunny, uplifting
    Hideaway | 1999 | Black Foliage: Animation Music Volume One | 3 | sunny, psychedelic
    Define a Transparent Dream | 1996 | Music from the Unrealized Film Script: Dusk at Cubist Castle | 3 | dreamy, psychedelic
- name: Dungen
  country: SE
  language: sv
  voice: male
  fame: 2
  genres: [psychedelic rock, neo-psychedelia, progressive rock]
  moods: [psychedelic, warm, complex]
  sound: Swedish forest melodies with flute, jazz drums and molten fuzz
  kin: [Tame Impala, Kikagaku Moyo, Melody's Echo Chamber, King Gizzard & The Lizard Wizard, Morgan Delt, Temples]
  beyond: [Goat]
  tracks: |
    Panda | 2004 | Ta det lugnt | 4 | psychedelic, energetic
    Festival | 2004 | Ta det lugnt | 3 | sunny, psychedelic
    Ta det lugnt | 2004 | Ta det lugnt | 4 | psychedelic, epic
- name: Kikagaku Moyo
  aliases: [幾何学模様]
  country: JP
  language: ja
  voice: male
  fame: 2
  genres: [psychedelic rock, neo-psychedelia, psychedelic folk, raga rock]
  moods: [psychedelic, hypnotic, dreamy]
  sound: electric sitar and soft chants drifting into fuzz-toned jams
  kin: [Dungen, King Gizzard & The Lizard Wizard, Thee Oh Sees, Vanishing Twin, Allah-Las, Khruangbin]
  beyond: [Minami Deutsch]
  tracks: |
    Dripping Sun | 2018 | Masana Temples | 3 | psychedelic, groovy
    Smoke and Mirrors | 2014 | Forest of Lost Children | 4 | psychedelic, hypnotic
    Kogarashi | 2016 | House in the Tall Grass | 2 | dreamy, meditative
- name: Crumb
  country: US
  language: en
  voice: female
  fame: 3
  genres: [neo-psychedelia, dream pop, psychedelic pop]
  moods: [hypnotic, dreamy, mellow]
  sound: dazed murmurs over jazz chords and woozy, looping grooves
  kin: [Melody's Echo Chamber, Men I Trust, Broadcast, Unknown Mortal Orchestra, Vanishing Twin, The Marías, Mild High Club]
  tracks: |
    Locket | 2017 | Locket | 2 | dreamy, hypnotic
    Bones | 2016 | Crumb | 3 | groovy, mellow
    Ghostride | 2019 | Jinx | 2 | mellow, dreamy | road
- name: Allah-Las
  country: US
  language: en
  voice: male
  fame: 3
  genres: [garage rock, neo-psychedelia, surf rock]
  moods: [sunny, mellow, nostalgic]
  sound: sun-bleached sixties twang for slow coastal drives
  kin: [The Brian Jonestown Massacre, Temples, Shannon & The Clams, Real Estate, Rain Parade]
  beyond: [The Growlers, La Luz]
  tracks: |
    Catamaran | 2011 | Allah-Las | 3 | sunny, groovy | desire
    Tell Me (What's on Your Mind) | 2012 | Allah-Las | 3 | groovy, nostalgic | love
    Sacred Sands | 2012 | Allah-Las | 3 | sunny, mellow | | instrumental
- name: Morgan Delt
  country: US
  language: en
  voice: male
  fame: 1
  genres: [neo-psychedelia, psychedelic pop, lo-fi]
  moods: [psychedelic, dreamy, eerie]
  sound: sunshine pop left to warp on a dashboard cassette
  kin: [Temples, The Olivia Tremor Control, Tame Impala, Dungen, Candy Claws, Melody's Echo Chamber]
  beyond: [White Fence]
  tracks: |
    Barbarian Kings | 2013 | Morgan Delt | 2 | psychedelic, eerie
    Some Sunsick Day | 2016 | Phase Zero | 3 | sunny, dreamy
    I Don't Wanna See What's Happening Outside | 2016 | Phase Zero | 2 | dreamy, mellow
- name: Vanishing Twin
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [neo-psychedelia, art pop, psychedelic pop]
  moods: [hypnotic, dreamy, groovy]
  sound: space-age library jazz with cool vocals and pattering percussion
  kin: [Broadcast, Stereolab, Crumb, Cate Le Bon, Melody's Echo Chamber, Kikagaku Moyo]
  beyond: [Jane Weaver]
  tracks: |
    Magician's Success | 2019 | The Age of Immunology | 3 | playful, lush
    Choose Your Own Adventure | 2016 | Choose Your Own Adventure | 3 | groovy, psychedelic
    Big Moonlight (Ookii Gekkou) | 2021 | Ookii Gekkou | 3 | hypnotic, nocturnal
- name: Rain Parade
  country: US
  language: en
  voice: male
  fame: 1
  genres: [neo-psychedelia, jangle pop, psychedelic rock, paisley underground]
  moods: [dreamy, psychedelic, melancholic]
  sound: slow, chiming Los Angeles raga-rock with drowsy harmonies
  kin: [Mazzy Star, The Church, The Brian Jonestown Massacre, The Soft Boys, Galaxie 500, Allah-Las]
  beyond: [The Dream Syndicate]
  tracks: |
    What's She Done to Your Mind | 1982 | Emergency Third Rail Power Trip | 3 | dreamy, bittersweet
    No Easy Way Down | 1984 | Explosions in the Glass Palace | 2 | psychedelic, hypnotic
    This Can't Be Today | 1983 | Emergency Third Rail Power Trip | 3 | psychedelic, dreamy
- name: Cate Le Bon
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [art pop, neo-psychedelia, indie rock]
  moods: [quirky, dreamy, melancholic]
  sound: stately Welsh vowels over crooked guitars and rubbery saxophone
  kin: [Aldous Harding, Vanishing Twin, Deerhunter, St. Vincent, Broadcast, The Raincoats, Super Furry Animals]
  tracks: |
    Are You with Me Now? | 2013 | Mug Museum | 2 | warm, bittersweet | grief
    Home to You | 2019 | Reward | 2 | melancholic, quirky | home
    Moderation | 2021 | Pompeii | 3 | groovy, quirky
- name: Khruangbin
  country: US
  voice: none
  fame: 4
  genres: [psychedelia, funk, psychedelic rock]
  moods: [mellow, groovy, sunny]
  sound: reverb-soaked guitar melodies gliding over dub bass and dry breakbeats
  kin: [Hermanos Gutiérrez, Altın Gün, Mild High Club, BADBADNOTGOOD, Tame Impala, Menahan Street Band, Shuggie Otis, Los Destellos]
  tracks: |
    Texas Sun | 2019 | Texas Sun | 2 | sunny,mellow | road | vocal; with Leon Bridges; voice male; language en
    People Everywhere (Still Alive) | 2015 | The Universe Smiles Upon You | 4 | groovy,happy
    White Gloves | 2015 | The Universe Smiles Upon You | 2 | mellow,bittersweet | | vocal; language en
    Maria También | 2017 | Con Todo El Mundo | 4 | groovy,psychedelic
    Time (You and I) | 2020 | Mordechai | 4 | danceable,sunny | | vocal; language en
    Friday Morning | 2018 | Con Todo El Mundo | 1 | dreamy,romantic
    August 10 | 2018 | Con Todo El Mundo | 2 | mellow,groovy
    Zionsville | 2015 | The Universe Smiles Upon You | 1 | calm,warm | | deep
- name: Hermanos Gutiérrez
  country: CH
  voice: none
  fame: 2
  genres: [instrumental rock, latin, ambient americana]
  moods: [mellow, cinematic]
  sound: two guitars drifting through an imaginary desert western
  kin: [Khruangbin, Gustavo Santaolalla, Santo & Johnny, Ennio Morricone, William Tyler, Marisa Anderson]
  tracks: |
    El Bueno y el Malo | 2022 | El Bueno y el Malo | 2 | cinematic,mellow
    Hijos del Sol | 2020 | Hijos del Sol | 2 | warm,hypnotic
    Sonido Cósmico | 2024 | Sonido Cósmico | 2 | dreamy,atmospheric
- name: Mild High Club
  country: US
  language: en
  voice: male
  fame: 3
  genres: [psychedelic pop, neo-psychedelia, hypnagogic pop]
  moods: [mellow, dreamy]
  sound: woozy jazz chords melting like a warped soft-rock tape
  kin: [Mac DeMarco, Crumb, Unknown Mortal Orchestra, Men I Trust, Todd Rundgren, Morgan Delt]
  tracks: |
    Homage | 2016 | Skiptracing | 2 | dreamy,mellow
    Windowpane | 2015 | Timeline | 2 | psychedelic,mellow
    Skiptracing | 2016 | Skiptracing | 2 | smooth,sunny
- name: Portugal. The Man
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie pop, psychedelic pop, indie rock]
  moods: [groovy, psychedelic]
  sound: falsetto hooks over strutting psychedelic grooves
  kin: [MGMT, Foster The People, Cage The Elephant, Glass Animals, Tame Impala, Dungen]
  tracks: |
    Feel It Still | 2017 | Woodstock | 4 | groovy,playful
    Live in the Moment | 2017 | Woodstock | 4 | anthemic,uplifting
    Modern Jesus | 2013 | Evil Friends | 3 | rebellious,groovy | faith
    Purple Yellow Red and Blue | 2013 | Evil Friends | 4 | danceable,psychedelic | money
