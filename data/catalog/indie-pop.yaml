- name: Belle and Sebastian
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [indie pop, chamber pop, twee pop]
  moods: [bittersweet, warm, tender]
  sound: lisped short stories of bookish misfits with trumpet and strings
  kin: [Camera Obscura, The Magnetic Fields, The Clientele, Jens Lekman, Felt, The Lucksmiths, The Smiths, The Field Mice]
  tracks: |
    The Boy with the Arab Strap | 1998 | The Boy with the Arab Strap | 3 | playful, warm | city
    Get Me Away from Here, I'm Dying | 1996 | If You're Feeling Sinister | 3 | bittersweet, warm | music
    Piazza, New York Catcher | 2003 | Dear Catastrophe Waitress | 2 | romantic, tender | love | from Juno
    I Want the World to Stop | 2010 | Write About Love | 4 | groovy, bittersweet
    The Fox in the Snow | 1996 | If You're Feeling Sinister | 1 | tender, sad | winter, loneliness
- name: The Magnetic Fields
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie pop, chamber pop, synth-pop]
  moods: [funny, romantic, bittersweet]
  sound: droll bass-voiced love songs on ukulele and toy synthesizers
  kin: [Belle and Sebastian, Jens Lekman, The Divine Comedy, They Might Be Giants, Beat Happening, The Mountain Goats, Camera Obscura]
  tracks: |
    The Book of Love | 1999 | 69 Love Songs | 1 | tender, romantic | love, wedding
    I Don't Want to Get Over You | 1999 | 69 Love Songs | 3 | funny, bittersweet | heartbreak
    Strange Powers | 1994 | Holiday | 3 | romantic, quirky | love
- name: Camera Obscura
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [indie pop, twee pop, chamber pop]
  moods: [bittersweet, romantic, lush]
  sound: dry Glaswegian heartache dressed in sixties strings and echo
  kin: [Belle and Sebastian, Alvvays, Allo Darlin', The Clientele, Jens Lekman, The Softies, The Sundays]
  tracks: |
    French Navy | 2009 | My Maudlin Career | 4 | romantic, lush | love
    Lloyd, I'm Ready to Be Heartbroken | 2006 | Let's Get Out of This Country | 4 | bittersweet, uplifting | heartbreak
    Books Written for Girls | 2003 | Underachievers Please Try Harder | 1 | sad, tender | heartbreak
- name: The Field Mice
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [indie pop, twee pop, jangle pop, c86]
  moods: [tender, melancholic, romantic]
  sound: defenceless love letters over jangle and a modest drum machine
  kin: [Another Sunny Day, Heavenly, The Radio Dept., The Pains Of Being Pure At Heart, Felt, The Softies]
  beyond: [Trembling Blue Stars]
  tracks: |
    Emma's House | 1988 | | 3 | nostalgic, bittersweet | longing
    Sensitive | 1989 | | 4 | passionate, noisy | identity
    If You Need Someone | 1990 | | 3 | tender, sunny | love
- name: Heavenly
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [indie pop, twee pop, jangle pop, c86]
  moods: [playful, energetic, bittersweet]
  sound: prim, racing harmonies that hide sharp feminist barbs
  kin: [The Softies, The Field Mice, Beat Happening, Allo Darlin', The Pastels, Rocketship]
  beyond: [Talulah Gosh]
  tracks: |
    P.U.N.K. Girl | 1993 | | 4 | playful, happy | love
    C Is the Heavenly Option | 1992 | Le Jardin de Heavenly | 4 | funny, playful | love | with Calvin Johnson
    Our Love Is Heavenly | 1990 | | 4 | sunny, bittersweet | love
- name: Beat Happening
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [indie pop, twee pop, lo-fi]
  moods: [raw, playful, sparse]
  sound: playground crushes in a flat baritone over one guitar and a drum
  kin: [The Vaselines, The Pastels, Heavenly, Daniel Johnston, The Softies, Young Marble Giants, The Microphones]
  tracks: |
    Indian Summer | 1988 | Jamboree | 2 | nostalgic, hypnotic | summer, love | voice male
    Godsend | 1992 | You Turn Me On | 2 | tender, hypnotic | love | voice female
    Cast a Shadow | 1989 | Black Candy | 3 | raw, romantic | longing | voice male
- name: The Pastels
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [indie pop, twee pop, jangle pop, c86]
  moods: [warm, raw, dreamy]
  sound: wobbly, shy Glasgow singing over amiably shambling guitars
  kin: [The Vaselines, Beat Happening, Teenage Fanclub, Orange Juice, Yo La Tengo, The Clean, Heavenly]
  tracks: |
    Nothing to Be Done | 1989 | Sittin' Pretty | 3 | warm, romantic | love
    Check My Heart | 2013 | Slow Summits | 3 | sunny, warm | love
    Truck Train Tractor | 1986 | | 4 | playful, raw
- name: The Vaselines
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [indie pop, twee pop, noise pop, c86]
  moods: [playful, raw, funny]
  sound: smutty boy-girl nursery rhymes over two fuzzy chords
  kin: [The Pastels, Beat Happening, Heavenly, Teenage Fanclub, The Jesus and Mary Chain, Nirvana, The Raincoats]
  tracks: |
    Son of a Gun | 1987 | | 4 | playful, noisy | love
    Molly's Lips | 1988 | | 4 | playful, happy | desire
    Jesus Wants Me for a Sunbeam | 1988 | | 2 | bittersweet, mellow | faith
- name: The Softies
  country: US
  language: en
  voice: female
  fame: 1
  genres: [indie pop, twee pop, jangle pop]
  moods: [tender, sad, sparse]
  sound: two voices, two soft electric guitars and no drums at all
  kin: [Heavenly, Rocketship, The Field Mice, Frankie Cosmos, Camera Obscura, Ida]
  beyond: [Tiger Trap]
  tracks: |
    Hello Rain | 1995 | It's Love | 1 | tender, melancholic | rain
    It's Love | 1995 | It's Love | 2 | tender, romantic | love
    Charms Around Your Wrist | 1995 | It's Love | 2 | bittersweet, tender | longing
- name: Another Sunny Day
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [indie pop, twee pop, jangle pop, c86]
  moods: [bittersweet, lonely, energetic]
  sound: lovelorn bedsit complaints at a bright, jangling gallop
  kin: [The Field Mice, The Smiths, Heavenly, "The Reds, Pinks and Purples", The Pains Of Being Pure At Heart, Felt]
  beyond: [Brighter]
  tracks: |
    You Should All Be Murdered | 1989 | London Weekend | 4 | bittersweet, angry | revenge
    I'm in Love with a Girl Who Doesn't Know I Exist | 1988 | London Weekend | 3 | lonely, bittersweet | longing
    Anorak City | 1988 | London Weekend | 4 | noisy, playful
- name: The Clientele
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [indie pop, dream pop, jangle pop]
  moods: [dreamy, nostalgic, melancholic]
  sound: breathy reveries of wet London dusks on tremolo guitar
  kin: [Felt, Galaxie 500, Belle and Sebastian, Real Estate, Luna, The Radio Dept., Camera Obscura]
  tracks: |
    Reflections After Jane | 2000 | Suburban Light | 2 | dreamy, nostalgic | longing, city
    Since K Got Over Me | 2005 | Strange Geometry | 3 | bittersweet, dreamy | heartbreak
    Bookshop Casanova | 2007 | God Save the Clientele | 3 | groovy, playful | desire
- name: Jens Lekman
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [indie pop, chamber pop, singer-songwriter]
  moods: [funny, romantic, lush]
  sound: bashful comic anecdotes crooned over sampled strings and calypso
  kin: [The Magnetic Fields, Belle and Sebastian, The Divine Comedy, The Lucksmiths, Camera Obscura, Kings of Convenience, Allo Darlin']
  tracks: |
    A Postcard to Nina | 2007 | Night Falls Over Kortedala | 3 | funny, warm | friendship, storytelling
    Black Cab | 2003 | | 3 | bittersweet, lush | night, loneliness
    The Opposite of Hallelujah | 2005 | Night Falls Over Kortedala | 3 | sunny, bittersweet | family
- name: The Pains Of Being Pure At Heart
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie pop, noise pop, shoegaze, twee pop]
  moods: [bittersweet, noisy, energetic]
  sound: library romances sighed under a rush of warm fuzz
  kin: [The Field Mice, Rocketship, Alvvays, The Radio Dept., Asobi Seksu, Ringo Deathstarr, Wild Nothing]
  tracks: |
    Young Adult Friction | 2009 | The Pains of Being Pure at Heart | 4 | playful, energetic | desire
    Belong | 2011 | Belong | 4 | noisy, anthemic | identity
    Everything with You | 2008 | The Pains of Being Pure at Heart | 4 | euphoric, bittersweet | love
- name: Allo Darlin'
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [indie pop, twee pop, jangle pop]
  moods: [warm, happy, nostalgic]
  sound: open-hearted postcards between Queensland and London on ukulele and jangle
  kin: [Camera Obscura, The Lucksmiths, Heavenly, The Go-Betweens, Belle and Sebastian, The Beths, Jens Lekman]
  tracks: |
    Capricornia | 2012 | Europe | 4 | sunny, nostalgic | home
    Tallulah | 2012 | Europe | 1 | nostalgic, tender | friendship, music
    The Polaroid Song | 2009 | Allo Darlin' | 4 | happy, playful | love
- name: The Lucksmiths
  country: AU
  language: en
  voice: male
  fame: 1
  genres: [indie pop, twee pop, jangle pop]
  moods: [warm, sunny, bittersweet]
  sound: pun-filled Melbourne weather reports from a standing, singing drummer
  kin: [Belle and Sebastian, Allo Darlin', The Go-Betweens, Jens Lekman, Camera Obscura, The Bats, Aztec Camera]
  tracks: |
    T-Shirt Weather | | | 4 | happy, sunny | summer
    Sunlight in a Jar | 2005 | Warmer Corners | 3 | romantic, sunny | love
    Camera-Shy | 2003 | Naturaliste | 3 | playful, nostalgic
- name: of Montreal
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie pop, psychedelic pop, art pop]
  moods: [quirky, danceable, psychedelic]
  sound: thesaurus-drunk breakdowns turned into glitter-caked funk
  kin: [MGMT, The Olivia Tremor Control, Animal Collective, The Flaming Lips, Neutral Milk Hotel, The Shins, Unknown Mortal Orchestra]
  tracks: |
    Wraith Pinned to the Mist and Other Games | 2005 | The Sunlandic Twins | 3 | playful, groovy
    Heimdalsgate Like a Promethean Curse | 2007 | Hissing Fauna, Are You the Destroyer? | 4 | danceable, quirky | mental health
    The Past Is a Grotesque Animal | 2007 | Hissing Fauna, Are You the Destroyer? | 4 | hypnotic, tense | heartbreak | explicit
- name: Phoenix
  country: FR
  language: en
  voice: male
  fame: 4
  genres: [indie pop, synth-pop, indie rock]
  moods: [danceable, sunny, uplifting]
  sound: crisp Versailles guitar pop with cryptic, tumbling hooks
  kin: [Two Door Cinema Club, Vampire Weekend, MGMT, The Strokes, Foster The People, Peter Bjorn and John, Air, Holy Ghost!, The Tough Alliance]
  tracks: |
    1901 | 2009 | Wolfgang Amadeus Phoenix | 4 | euphoric, danceable
    Lisztomania | 2009 | Wolfgang Amadeus Phoenix | 4 | happy, danceable
    If I Ever Feel Better | 2000 | United | 3 | groovy, bittersweet | perseverance
    Too Young | 2000 | United | 4 | sunny, groovy | | from Lost in Translation
    Ti Amo | 2017 | Ti Amo | 4 | danceable, romantic | desire, summer
- name: MGMT
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie pop, neo-psychedelia, synth-pop]
  moods: [psychedelic, danceable, quirky]
  sound: Day-Glo synth hooks with a sardonic, paisley underside
  kin: [Tame Impala, of Montreal, Empire of the Sun, The Flaming Lips, Foster The People, Animal Collective, Phoenix, Neon Indian]
  tracks: |
    Kids | 2007 | Oracular Spectacular | 4 | euphoric, nostalgic | growing up
    Electric Feel | 2007 | Oracular Spectacular | 3 | groovy, sensual | desire
    Little Dark Age | 2017 | Little Dark Age | 3 | dark, danceable
    Time to Pretend | 2005 | Oracular Spectacular | 4 | euphoric, bittersweet | growing up, music | explicit
    Congratulations | 2010 | Congratulations | 2 | mellow, bittersweet
    When You Die | 2017 | Little Dark Age | 3 | psychedelic,dark | death | explicit
    Me and Michael | 2018 | Little Dark Age | 3 | nostalgic,dreamy | friendship
    Siberian Breaks | 2010 | Congratulations | 3 | psychedelic, complex | | deep
- name: Two Door Cinema Club
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [indie pop, indie rock, dance-punk]
  moods: [energetic, danceable, happy]
  sound: high, darting guitar lines over sprinting disco hi-hats
  kin: [Phoenix, Foals, Bloc Party, Foster The People, The Kooks, Vampire Weekend, Holy Ghost!, The Tough Alliance, Bombay Bicycle Club]
  tracks: |
    What You Know | 2010 | Tourist History | 4 | danceable, energetic
    Undercover Martyn | 2010 | Tourist History | 5 | energetic, happy
    Something Good Can Work | 2009 | Tourist History | 4 | happy, hopeful | self-belief
    I Can Talk | 2009 | Tourist History | 5 | energetic, danceable
    Sun | 2012 | Beacon | 3 | sunny, groovy | longing
- name: The 1975
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop rock, indie pop, synth-pop]
  moods: [romantic, danceable, bittersweet]
  sound: self-aware oversharing over glossy eighties guitars and saxophone
  kin: [The Neighbourhood, Wallows, Two Door Cinema Club, beabadoobee, Phoenix, Bleachers, The Blue Nile, Scritti Politti]
  beyond: [The Japanese House]
  tracks: |
    Somebody Else | 2016 | I like it when you sleep, for you are so beautiful yet so unaware of it | 3 | melancholic, nocturnal | heartbreak | explicit
    About You | 2022 | Being Funny in a Foreign Language | 3 | dreamy, nostalgic | longing
    Chocolate | 2013 | The 1975 | 4 | groovy, sunny | growing up
    Robbers | 2013 | The 1975 | 3 | passionate, romantic | love, crime
    Love It If We Made It | 2018 | A Brief Inquiry into Online Relationships | 4 | anthemic, passionate | protest | explicit
    Be My Mistake | 2018 | A Brief Inquiry into Online Relationships | 1 | sad, sparse | loneliness
    The Sound | 2016 | I like it when you sleep, for you are so beautiful yet so unaware of it | 4 | danceable,euphoric | love | explicit
    It's Not Living (If It's Not with You) | 2018 | A Brief Inquiry into Online Relationships | 4 | bittersweet,danceable | addiction | explicit
    Menswear | 2013 | The 1975 | 3 | atmospheric,groovy | wedding | deep; explicit
- name: Foster The People
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie pop, indietronica, psychedelic pop]
  moods: [danceable, sunny, groovy]
  sound: falsetto jingles and whistled hooks with dark small print
  kin: [MGMT, Two Door Cinema Club, Phoenix, Glass Animals, Cage The Elephant, Peter Bjorn and John, Passion Pit, Holy Ghost!, The Tough Alliance]
  tracks: |
    Pumped Up Kicks | 2010 | Torches | 3 | groovy, sunny | crime
    Sit Next to Me | 2017 | Sacred Hearts Club | 3 | smooth, groovy | desire
    Houdini | 2011 | Torches | 4 | danceable, uplifting | self-belief
    Helena Beat | 2011 | Torches | 4 | danceable, euphoric
    Coming of Age | 2014 | Supermodel | 4 | uplifting, nostalgic | growing up
- name: Glass Animals
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [indie pop, psychedelic pop, indietronica]
  moods: [groovy, sensual, dreamy]
  sound: slinky falsetto over gloopy jungle percussion and hip hop bass
  kin: [alt-J, Tame Impala, Foster The People, MGMT, Gorillaz, The Neighbourhood, Unknown Mortal Orchestra, Neon Indian]
  tracks: |
    Heat Waves | 2020 | Dreamland | 3 | bittersweet, groovy | longing, summer
    Gooey | 2014 | ZABA | 2 | sensual, dreamy
    The Other Side of Paradise | 2016 | How to Be a Human Being | 3 | dark, groovy | heartbreak
    Youth | 2016 | How to Be a Human Being | 3 | bittersweet, groovy | family
    Life Itself | 2016 | How to Be a Human Being | 4 | danceable, quirky | storytelling
- name: The Postal Service
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie pop, indietronica, synth-pop]
  moods: [bittersweet, romantic, hopeful]
  sound: earnest long-distance love letters over fizzing laptop beats
  kin: [Death Cab for Cutie, The Notwist, Rilo Kiley, The Album Leaf, The Radio Dept., The Shins, Owl City]
  tracks: |
    Such Great Heights | 2003 | Give Up | 4 | romantic, uplifting | love
    The District Sleeps Alone Tonight | 2003 | Give Up | 3 | lonely, melancholic | heartbreak, city
    Nothing Better | 2003 | Give Up | 4 | bittersweet, playful | heartbreak
- name: Real Estate
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, jangle pop, dream pop]
  moods: [mellow, sunny, nostalgic]
  sound: clean, rippling guitars for idle suburban afternoons
  kin: [Beach Fossils, Wild Nothing, The Feelies, The Clientele, Kurt Vile, Mac DeMarco, Ducks Ltd.]
  tracks: |
    It's Real | 2011 | Days | 3 | sunny, romantic | love
    Darling | 2017 | In Mind | 3 | dreamy, warm | longing
    Talking Backwards | 2014 | Atlas | 3 | bittersweet, sunny | longing
- name: Peter Bjorn and John
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [indie pop, indie rock, power pop]
  moods: [playful, bittersweet, groovy]
  sound: spare, dry Swedish hooks built from bongos and whistling
  kin: [Phoenix, The Shins, Jens Lekman, Spoon, The Radio Dept., Feist, Lykke Li]
  tracks: |
    Young Folks | 2006 | Writer's Block | 3 | playful, groovy | love | with Victoria Bergsman; voice mixed
    Second Chance | 2011 | Gimme Some | 4 | confident, groovy
    Objects of My Affection | 2006 | Writer's Block | 4 | uplifting, reflective | growing up
- name: Feist
  country: CA
  language: en
  voice: female
  fame: 4
  genres: [indie pop, indie folk, singer-songwriter]
  moods: [warm, tender, playful]
  sound: a smoky, cracked-porcelain voice over handclaps and scratchy guitar
  kin: [Cat Power, Broken Social Scene, Regina Spektor, Kings of Convenience, Andrew Bird, This Is The Kit, Laura Marling]
  tracks: |
    1234 | 2007 | The Reminder | 3 | happy, playful | love
    Mushaboom | 2004 | Let It Die | 3 | warm, playful | home
    I Feel It All | 2007 | The Reminder | 4 | uplifting, energetic
    My Moon My Man | 2007 | The Reminder | 3 | groovy, sensual
    Let It Die | 2004 | Let It Die | 1 | sad, tender | heartbreak
- name: The Neighbourhood
  country: US
  language: en
  voice: male
  fame: 4
  genres: [alternative rock, indie pop, alternative r&b]
  moods: [nocturnal, sensual, melancholic]
  sound: black-and-white Californian brooding over echoing guitar and rap drums
  kin: [Arctic Monkeys, The 1975, Cigarettes After Sex, Lana Del Rey, Wallows, Glass Animals, TV Girl]
  tracks: |
    Sweater Weather | 2012 | I Love You. | 3 | romantic, nocturnal | love, desire
    Daddy Issues | 2015 | Wiped Out! | 2 | dark, sensual | family
    Softcore | 2018 | Hard to Imagine the Neighbourhood Ever Changing | 3 | nocturnal, danceable | love
    Reflections | 2018 | Hard to Imagine the Neighbourhood Ever Changing | 3 | dreamy, melancholic | love
    Afraid | 2013 | I Love You. | 3 | dark, tense | mental health | explicit
- name: Wallows
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie pop, indie rock, bedroom pop]
  moods: [energetic, nostalgic, bittersweet]
  sound: awkward young romance over springy guitars and toy synths
  kin: [The Strokes, boy pablo, Clairo, beabadoobee, The 1975, Two Door Cinema Club]
  beyond: [Dayglow]
  tracks: |
    Are You Bored Yet? | 2019 | Nothing Happens | 3 | bittersweet, mellow | love | with Clairo
    Pleaser | 2017 | | 4 | energetic, bittersweet | longing
    Remember When | 2019 | Nothing Happens | 4 | nostalgic, energetic | longing
- name: Ducks Ltd.
  country: CA
  language: en
  voice: male
  fame: 1
  genres: [jangle pop, indie pop, indie rock]
  moods: [energetic, bittersweet, sunny]
  sound: breakneck clean strumming about a world in slow collapse
  kin: [Rolling Blackouts Coastal Fever, The Bats, The Go-Betweens, "The Reds, Pinks and Purples", The Wedding Present, Felt, The Feelies]
  tracks: |
    18 Cigarettes | 2021 | Modern Fiction | 4 | bittersweet, energetic
    Hollowed Out | 2024 | Harm's Way | 4 | energetic, sunny
    The Main Thing | 2023 | Harm's Way | 5 | energetic, bittersweet
- name: "The Reds, Pinks and Purples"
  country: US
  language: en
  voice: male
  fame: 1
  genres: [indie pop, jangle pop, dream pop]
  moods: [melancholic, warm, nostalgic]
  sound: kitchen-recorded San Francisco fog pop about small disappointments
  kin: [The Field Mice, Another Sunny Day, Felt, Cleaners From Venus, Ducks Ltd., The Clientele, The Magnetic Fields]
  tracks: |
    The Record Player and the Damage Done | 2021 | Uncommon Weather | 3 | nostalgic, bittersweet | music
    Don't Ever Pray in the Church on My Street | 2021 | Uncommon Weather | 3 | melancholic, warm
    Let's Pretend We're Not in Love | 2022 | Summer at Land's End | 3 | bittersweet, tender | love
- name: Grouplove
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [rock, indie pop, indie rock]
  moods: [euphoric, sunny]
  sound: yelped gang choruses from a perpetual pool party
  kin: [Foster The People, WALK THE MOON, Young the Giant, Passion Pit, MGMT, Cage The Elephant, The Naked and Famous]
  tracks: |
    Tongue Tied | 2011 | Never Trust a Happy Song | 4 | euphoric | party
    Ways to Go | 2013 | Spreading Rumours | 4 | happy
    Colours | 2010 | Never Trust a Happy Song | 4 | uplifting
- name: WALK THE MOON
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, indie pop, dance-rock]
  moods: [euphoric, danceable]
  sound: face-painted eighties revival with exclamation marks
  kin: [Neon Trees, Grouplove, The Killers, Two Door Cinema Club, fun., Bleachers, Foster The People]
  tracks: |
    Shut Up and Dance | 2014 | Talking Is Hard | 5 | euphoric | dancing
    Anna Sun | 2010 | Walk the Moon | 4 | nostalgic | growing up
    One Foot | 2017 | What If Nothing | 4 | uplifting | perseverance
- name: Neon Trees
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop rock, new wave]
  moods: [energetic, playful]
  sound: hiccuping, candy-coloured new wave
  kin: [The Killers, WALK THE MOON, Panic! At The Disco, Grouplove, fun., The Strokes, Imagine Dragons]
  tracks: |
    Everybody Talks | 2011 | Picture Show | 5 | playful | love
    Animal | 2010 | Habits | 4 | energetic | desire
    Sleeping with a Friend | 2014 | Pop Psychology | 4 | danceable | desire
- name: AJR
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, indie pop, electropop]
  moods: [quirky, uplifting]
  sound: show-tune anxieties over chopped samples and trumpet
  kin: [twenty one pilots, fun., Imagine Dragons, Panic! At The Disco, Owl City, Bastille, WALK THE MOON]
  tracks: |
    World's Smallest Violin | 2021 | OK ORCHESTRA | 4 | quirky | mental health | explicit
    Bang! | 2020 | OK ORCHESTRA | 4 | playful | growing up
    Weak | 2016 | The Click | 4 | anthemic
- name: The Ting Tings
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, indie pop, dance-punk, new rave]
  moods: [playful, danceable]
  sound: playground chants over drums and one guitar
  kin: [CSS, Yeah Yeah Yeahs, Le Tigre, Kate Nash, Ladyhawke, Franz Ferdinand, La Roux]
  tracks: |
    That's Not My Name | 2008 | We Started Nothing | 4 | rebellious | identity
    Shut Up and Let Me Go | 2008 | We Started Nothing | 4 | groovy | heartbreak
    Great DJ | 2008 | We Started Nothing | 4 | danceable | music
- name: LANY
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, synth-pop, indie pop]
  moods: [romantic, dreamy]
  sound: lovesick text messages over soft-focus synths
  kin: [Lauv, The 1975, Troye Sivan, Conan Gray, Joji, Khalid, The Neighbourhood]
  tracks: |
    ILYSB | 2014 | LANY | 3 | romantic | love
    Malibu Nights | 2018 | Malibu Nights | 1 | sad | heartbreak
    Thru These Tears | 2018 | Malibu Nights | 3 | bittersweet | heartbreak
- name: Tennis
  country: US
  language: en
  voice: female
  fame: 2
  genres: [pop, indie pop, dream pop]
  moods: [romantic, dreamy]
  sound: gauzy seventies pop about marriage and sailing
  kin: [Alvvays, Cults, Beach House, Camera Obscura, Men I Trust, The Marías, Weyes Blood]
  tracks: |
    Need Your Love | 2020 | Swimmer | 3 | groovy | heartbreak
    Runner | 2019 | Swimmer | 3 | dreamy
    In the Morning I'll Be Better | 2017 | Yours Conditionally | 2 | tender | love
- name: She & Him
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, indie pop, folk pop]
  moods: [sunny, nostalgic]
  sound: vintage AM-radio sweetness with twangy guitar
  kin: [Camera Obscura, Rilo Kiley, Feist, Belle and Sebastian, Tennis, Ingrid Michaelson, Lesley Gore]
  tracks: |
    Why Do You Let Me Stay Here? | 2008 | Volume One | 3 | playful | love
    In the Sun | 2010 | Volume Two | 3 | sunny
    The Christmas Waltz | 2011 | A Very She & Him Christmas | 1 | warm | christmas
