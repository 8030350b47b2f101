- name: R.E.M.
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, alternative rock, college rock, jangle pop]
  moods: [bittersweet, reflective, warm]
  sound: ringing Rickenbacker arpeggios and oblique, keening Southern poetry
  kin: ["10,000 Maniacs", The Replacements, The dB's, The Feelies, The Go-Betweens, The Smiths, Game Theory, Pylon]
  tracks: |
    Losing My Religion | 1991 | Out of Time | 3 | melancholic, passionate | longing
    Everybody Hurts | 1992 | Automatic for the People | 1 | sad, hopeful | perseverance
    Man on the Moon | 1992 | Automatic for the People | 3 | nostalgic, warm
    The One I Love | 1987 | Document | 4 | passionate, dark | heartbreak
    It's the End of the World as We Know It (And I Feel Fine) | 1987 | Document | 5 | energetic, playful
    Nightswimming | 1992 | Automatic for the People | 1 | nostalgic, tender | night, summer
    Perfect Circle | 1983 | Murmur | 1 | tender, dreamy | | deep
    Harborcoat | 1984 | Reckoning | 4 | energetic, bittersweet | | deep
- name: The Smiths
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, indie pop, jangle pop, post-punk]
  moods: [bittersweet, melancholic, romantic]
  sound: witty, swooning self-pity over cascading layers of jangling guitar
  kin: [Morrissey, The Go-Betweens, The Sundays, Orange Juice, Felt, The Cure, Aztec Camera, Belle and Sebastian]
  tracks: |
    There Is a Light That Never Goes Out | 1986 | The Queen Is Dead | 3 | romantic, bittersweet | love, death
    This Charming Man | 1983 | | 4 | playful, energetic | desire
    How Soon Is Now? | 1984 | Hatful of Hollow | 3 | hypnotic, lonely | loneliness
    Heaven Knows I'm Miserable Now | 1984 | Hatful of Hollow | 3 | bittersweet, funny | work
    Please, Please, Please, Let Me Get What I Want | 1984 | Hatful of Hollow | 1 | sad, tender | longing
    Bigmouth Strikes Again | 1986 | The Queen Is Dead | 5 | energetic, tense
    I Know It's Over | 1986 | The Queen Is Dead | 2 | sad, lonely | loneliness, heartbreak
    Well I Wonder | 1985 | Meat Is Murder | 2 | melancholic, tender | longing | deep
    Rusholme Ruffians | 1985 | Meat Is Murder | 4 | playful, energetic | storytelling | deep
- name: Morrissey
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, indie pop, jangle pop]
  moods: [bittersweet, melancholic, funny]
  sound: barbed, lovelorn crooning about drab towns and old grudges
  kin: [The Smiths, Suede, Pulp, Lloyd Cole and the Commotions, The Divine Comedy, James]
  beyond: [Gene]
  tracks: |
    Suedehead | 1988 | Viva Hate | 3 | bittersweet, nostalgic | longing
    Everyday Is Like Sunday | 1988 | Viva Hate | 3 | melancholic, lush | loneliness, sea
    First of the Gang to Die | 2004 | You Are the Quarry | 4 | anthemic, bittersweet | crime, storytelling
    The More You Ignore Me, the Closer I Get | 1994 | Vauxhall and I | 3 | bittersweet, confident | desire
    Now My Heart Is Full | 1994 | Vauxhall and I | 2 | passionate, reflective | | deep
- name: Pixies
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, indie rock, noise pop]
  moods: [quirky, raw, energetic]
  sound: surreal shrieks, surf guitar and sudden quiet-loud lurches
  kin: [The Breeders, Throwing Muses, Nirvana, Sonic Youth, Pavement, Dinosaur Jr., Violent Femmes, mclusky]
  tracks: |
    Where Is My Mind? | 1988 | Surfer Rosa | 3 | eerie, dreamy | | from Fight Club
    Here Comes Your Man | 1989 | Doolittle | 3 | sunny, playful
    Debaser | 1989 | Doolittle | 5 | energetic, raw
    Hey | 1989 | Doolittle | 3 | raw, sensual | desire
    Monkey Gone to Heaven | 1989 | Doolittle | 3 | quirky, dark | nature
    Gigantic | 1988 | Surfer Rosa | 4 | anthemic, raw | desire | voice female
    Motorway to Roswell | 1991 | Trompe le Monde | 3 | bittersweet, epic | space | deep
    Ana | 1990 | Bossanova | 2 | dreamy, mellow | sea | deep
- name: The Replacements
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, college rock, punk rock]
  moods: [raw, bittersweet, rebellious]
  sound: ragged, beer-soaked anthems for lovable losers
  kin: [Big Star, R.E.M., The Lemonheads, Sugar, Superchunk, Wilco, Hüsker Dü]
  tracks: |
    Bastards of Young | 1985 | Tim | 4 | anthemic, rebellious | growing up
    Can't Hardly Wait | 1987 | Pleased to Meet Me | 4 | bittersweet, uplifting | road, longing
    Androgynous | 1984 | Let It Be | 2 | tender, raw | identity, love
    Here Comes a Regular | 1985 | Tim | 1 | sad, lonely | drinking
- name: Violent Femmes
  country: US
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, folk punk, college rock]
  moods: [raw, quirky, energetic]
  sound: whining teenage frustration busked on acoustic bass and brushed snare
  kin: [Pixies, They Might Be Giants, The Feelies, The Mountain Goats, The Replacements, Beat Happening, The Modern Lovers]
  tracks: |
    Blister in the Sun | 1983 | Violent Femmes | 4 | playful, energetic
    Add It Up | 1983 | Violent Femmes | 5 | angry, raw | desire | explicit
    Good Feeling | 1983 | Violent Femmes | 1 | tender, bittersweet | longing | deep
- name: The Go-Betweens
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [indie pop, jangle pop, indie rock]
  moods: [bittersweet, romantic, nostalgic]
  sound: two bookish songwriters trading sunlit, rueful love songs
  kin: [The Triffids, Lloyd Cole and the Commotions, Orange Juice, The Chills, Rolling Blackouts Coastal Fever, Felt, The Smiths]
  tracks: |
    Streets of Your Town | 1988 | 16 Lovers Lane | 3 | sunny, bittersweet | city
    Cattle and Cane | 1983 | Before Hollywood | 3 | nostalgic, reflective | growing up, home
    Bye Bye Pride | 1987 | Tallulah | 3 | uplifting, bittersweet | heartbreak
- name: The Church
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, jangle pop, neo-psychedelia, dream pop]
  moods: [dreamy, atmospheric, nocturnal]
  sound: intertwined twelve-string shimmer and murmured surrealist verse
  kin: [Echo & the Bunnymen, The Chameleons, The Psychedelic Furs, Rain Parade, The Go-Betweens, R.E.M., The Triffids]
  tracks: |
    Under the Milky Way | 1988 | Starfish | 2 | dreamy, nocturnal | night, longing | from Donnie Darko
    Reptile | 1988 | Starfish | 4 | tense, hypnotic
    The Unguarded Moment | 1981 | Of Skins and Heart | 4 | bittersweet, energetic
- name: The Feelies
  country: US
  language: en
  voice: male
  fame: 2
  genres: [jangle pop, post-punk, college rock]
  moods: [hypnotic, energetic, tense]
  sound: caffeinated clean strumming and twitchy percussion that keep accelerating
  kin: [Yo La Tengo, Television, The Clean, R.E.M., Luna, The Velvet Underground, Parquet Courts]
  tracks: |
    The Boy with the Perpetual Nervousness | 1980 | Crazy Rhythms | 4 | tense, hypnotic
    Let's Go | 1986 | The Good Earth | 3 | warm, uplifting
    Fa Cé-La | 1979 | Crazy Rhythms | 5 | energetic, quirky
- name: Throwing Muses
  country: US
  language: en
  voice: female
  fame: 2
  genres: [alternative rock, college rock, indie rock]
  moods: [tense, raw, passionate]
  sound: possessed vocals and marching drums through sudden tempo swerves
  kin: [Belly, The Breeders, Pixies, Helium, PJ Harvey, Sleater-Kinney]
  beyond: [Kristin Hersh]
  tracks: |
    Not Too Soon | 1991 | The Real Ramona | 4 | playful, energetic
    Bright Yellow Gun | 1994 | University | 4 | energetic, raw
    Counting Backwards | 1991 | The Real Ramona | 3 | groovy, tense
- name: "10,000 Maniacs"
  country: US
  language: en
  voice: female
  fame: 3
  genres: [alternative rock, folk rock, jangle pop, college rock]
  moods: [warm, reflective, uplifting]
  sound: a rich, earnest alto carrying social conscience over bright folk jangle
  kin: [R.E.M., The Sundays, The Cranberries, Belly, Counting Crows, The Go-Betweens]
  beyond: [The Innocence Mission]
  tracks: |
    These Are Days | 1992 | Our Time in Eden | 4 | uplifting, warm | spring
    Like the Weather | 1987 | In My Tribe | 3 | bittersweet, sunny | rain, mental health
    Verdi Cries | 1987 | In My Tribe | 1 | nostalgic, tender | travel | deep
- name: The Sundays
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [indie pop, jangle pop, dream pop]
  moods: [dreamy, bittersweet, warm]
  sound: a lark-like voice tumbling over soft English guitar chime
  kin: [The Cranberries, Cocteau Twins, The Smiths, Alvvays, "10,000 Maniacs", Mazzy Star, Hatchie]
  tracks: |
    Here's Where the Story Ends | 1990 | Reading, Writing and Arithmetic | 3 | bittersweet, nostalgic | heartbreak
    Summertime | 1997 | Static & Silence | 3 | sunny, romantic | summer, love
    Wild Horses | 1992 | Blind | 2 | dreamy, tender | love
- name: Felt
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [indie pop, jangle pop, post-punk]
  moods: [dreamy, melancholic, reflective]
  sound: filigree guitar and swirling organ around an aloof mumble
  kin: [The Durutti Column, The Clientele, The Go-Betweens, Television, Lloyd Cole and the Commotions, The Field Mice, Real Estate]
  tracks: |
    Primitive Painters | 1985 | Ignite the Seven Cannons | 3 | epic, dreamy | | with Elizabeth Fraser
    Sunlight Bathed the Golden Glow | 1984 | The Strange Idols Pattern and Other Short Stories | 3 | sunny, bittersweet
    Ballad of the Band | 1986 | | 4 | energetic, bittersweet | music
- name: Orange Juice
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indie pop, jangle pop, post-punk]
  moods: [playful, romantic, groovy]
  sound: fey, wobbly crooning over scratchy guitars in love with disco
  kin: [Aztec Camera, Josef K, The Go-Betweens, The Smiths, The Pastels, Franz Ferdinand, Belle and Sebastian]
  tracks: |
    Rip It Up | 1982 | Rip It Up | 3 | groovy, playful | love
    Falling and Laughing | 1980 | | 3 | romantic, playful | love
    Blue Boy | 1980 | | 4 | energetic, raw
- name: Aztec Camera
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indie pop, jangle pop, new wave]
  moods: [romantic, sunny, bittersweet]
  sound: jazzy acoustic chords and precocious, wordy romance
  kin: [Orange Juice, Prefab Sprout, Lloyd Cole and the Commotions, The Go-Betweens, The Smiths, The La's, The Lucksmiths]
  tracks: |
    Somewhere in My Heart | 1987 | Love | 4 | uplifting, romantic | love
    Oblivious | 1983 | High Land, Hard Rain | 4 | sunny, playful | love
    Walk Out to Winter | 1983 | High Land, Hard Rain | 3 | bittersweet, hopeful | winter
- name: Lloyd Cole and the Commotions
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [indie pop, jangle pop, college rock]
  moods: [romantic, reflective, warm]
  sound: name-dropping undergraduate romance with a catch in its throat
  kin: [The Go-Betweens, Aztec Camera, Orange Juice, The Smiths, Felt, Camera Obscura, Prefab Sprout]
  tracks: |
    Perfect Skin | 1984 | Rattlesnakes | 4 | playful, romantic | desire
    Rattlesnakes | 1984 | Rattlesnakes | 3 | lush, bittersweet | storytelling
    Are You Ready to Be Heartbroken? | 1984 | Rattlesnakes | 2 | tender, reflective | heartbreak
- name: The Chills
  country: NZ
  language: en
  voice: male
  fame: 2
  genres: [indie pop, jangle pop, indie rock, dunedin sound]
  moods: [bittersweet, dreamy, uplifting]
  sound: wide-eyed organ-swirled melodies with a graveyard shiver
  kin: [The Bats, The Clean, The Go-Betweens, The Soft Boys, R.E.M., Felt]
  beyond: [The Verlaines]
  tracks: |
    Pink Frost | 1984 | | 3 | eerie, melancholic | death
    Heavenly Pop Hit | 1990 | Submarine Bells | 4 | euphoric, sunny | music
    I Love My Leather Jacket | 1986 | | 4 | bittersweet, energetic | grief, friendship
- name: The Clean
  country: NZ
  language: en
  voice: male
  fame: 2
  genres: [indie rock, jangle pop, lo-fi, dunedin sound]
  moods: [playful, raw, hypnotic]
  sound: scrappy Dunedin strum, toy organ and joyous two-chord drones
  kin: [The Bats, The Chills, The Feelies, Yo La Tengo, Pavement, Guided By Voices, The Pastels]
  tracks: |
    Anything Could Happen | 1981 | Boodle Boodle Boodle | 3 | warm, hopeful
    Tally Ho! | 1981 | | 4 | playful, raw
    Point That Thing Somewhere Else | 1981 | Boodle Boodle Boodle | 4 | hypnotic, noisy
- name: The Bats
  country: NZ
  language: en
  voice: male
  fame: 2
  genres: [indie pop, jangle pop, indie rock, dunedin sound]
  moods: [warm, bittersweet, sunny]
  sound: steady, homely strumming with overcast harmonies
  kin: [The Clean, The Chills, The Go-Betweens, The Feelies, Ducks Ltd., Real Estate, Rolling Blackouts Coastal Fever]
  tracks: |
    North by North | 1987 | Daddy's Highway | 4 | tense, energetic
    Made Up in Blue | 1986 | | 4 | bittersweet, sunny
    Block of Wood | 1987 | Daddy's Highway | 4 | warm, energetic
- name: The dB's
  country: US
  language: en
  voice: male
  fame: 2
  genres: [power pop, jangle pop, college rock]
  moods: [quirky, energetic, bittersweet]
  sound: nervy, crooked hooks and boyish Southern harmonies
  kin: [Game Theory, Big Star, R.E.M., The Soft Boys, XTC, The Feelies]
  beyond: [Let's Active]
  tracks: |
    Black and White | 1981 | Stands for Decibels | 5 | energetic, bittersweet | heartbreak
    Amplifier | 1982 | Repercussion | 3 | funny, groovy | heartbreak, death
    Love Is for Lovers | 1984 | Like This | 4 | sunny, bittersweet | love
- name: Game Theory
  country: US
  language: en
  voice: male
  fame: 1
  genres: [power pop, jangle pop, college rock, paisley underground]
  moods: [quirky, bittersweet, complex]
  sound: brainy wordplay and twisting melodies sung in a high, fragile tenor
  kin: [The dB's, Big Star, The Soft Boys, XTC, R.E.M., The New Pornographers, Rain Parade]
  tracks: |
    Erica's Word | 1986 | The Big Shot Chronicles | 4 | energetic, bittersweet | longing
    24 | 1985 | Real Nighttime | 3 | bittersweet, reflective | growing up
    We Love You Carol and Alison | 1987 | Lolita Nation | 3 | uplifting, quirky
- name: The Soft Boys
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [jangle pop, neo-psychedelia, post-punk, power pop]
  moods: [quirky, psychedelic, energetic]
  sound: Byrdsian harmonies and barbed guitars serving insect-ridden surrealism
  kin: [XTC, The dB's, R.E.M., Game Theory, Cleaners From Venus, Television, Rain Parade]
  tracks: |
    I Wanna Destroy You | 1980 | Underwater Moonlight | 4 | anthemic, angry | protest
    Kingdom of Love | 1980 | Underwater Moonlight | 3 | quirky, groovy | desire
    Queen of Eyes | 1980 | Underwater Moonlight | 4 | sunny, psychedelic
- name: The Wedding Present
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [indie rock, jangle pop, indie pop, c86]
  moods: [energetic, bittersweet, raw]
  sound: gruff, conversational jealousy over blindingly fast strumming
  kin: [The Smiths, Superchunk, The Fall, Josef K, The Pastels, Ducks Ltd., Heavenly]
  tracks: |
    Kennedy | 1989 | Bizarro | 5 | energetic, noisy
    My Favourite Dress | 1987 | George Best | 4 | bittersweet, raw | heartbreak
    Dalliance | 1991 | Seamonsters | 4 | passionate, noisy | heartbreak
- name: The Triffids
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [alternative rock, jangle pop, folk rock]
  moods: [lonely, cinematic, passionate]
  sound: parched, widescreen ballads of distance and jilted obsession
  kin: [The Go-Betweens, Nick Cave & The Bad Seeds, The Church, Tindersticks, American Music Club, Echo & the Bunnymen]
  beyond: [The Apartments]
  tracks: |
    Wide Open Road | 1986 | Born Sandy Devotional | 3 | lonely, cinematic | road, heartbreak
    Bury Me Deep in Love | 1987 | Calenture | 3 | lush, romantic | love
    The Seabirds | 1986 | Born Sandy Devotional | 3 | dark, passionate | sea, storytelling
- name: The Lemonheads
  country: US
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, power pop, jangle pop]
  moods: [sunny, bittersweet, warm]
  sound: two-minute slacker strums sung in a drowsy, honeyed voice
  kin: [Teenage Fanclub, The Replacements, Dinosaur Jr., Sugar, Belly, Sebadoh]
  beyond: [Buffalo Tom]
  tracks: |
    Into Your Arms | 1993 | Come On Feel the Lemonheads | 3 | warm, romantic | love
    It's a Shame About Ray | 1992 | It's a Shame About Ray | 3 | bittersweet, mellow
    My Drug Buddy | 1992 | It's a Shame About Ray | 2 | mellow, tender | friendship, addiction
- name: Teenage Fanclub
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, power pop, jangle pop]
  moods: [warm, sunny, romantic]
  sound: three songwriters' golden harmonies over gently fuzzed guitars
  kin: [Big Star, The Lemonheads, The La's, The Pastels, The Byrds, Real Estate, The Boo Radleys, The Beths]
  tracks: |
    The Concept | 1991 | Bandwagonesque | 3 | warm, bittersweet | music
    Sparky's Dream | 1995 | Grand Prix | 4 | sunny, uplifting | love
    Your Love Is the Place Where I Come From | 1997 | Songs from Northern Britain | 2 | tender, warm | love
- name: The La's
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, jangle pop, britpop]
  moods: [sunny, raw, nostalgic]
  sound: rasping Merseybeat skiffle with perfect circling melodies
  kin: [The Stone Roses, Teenage Fanclub, Oasis, The Bluetones, The Smiths, Aztec Camera, The Coral]
  tracks: |
    There She Goes | 1988 | The La's | 3 | sunny, romantic | longing
    Timeless Melody | 1990 | The La's | 4 | uplifting, bittersweet | music
    Looking Glass | 1990 | The La's | 3 | epic, reflective | | deep
- name: They Might Be Giants
  aliases: [TMBG]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, indie pop, college rock, geek rock]
  moods: [quirky, funny, playful]
  sound: nasal, accordion-toting brainteasers that hide dread in jingles
  kin: [XTC, Violent Femmes, CAKE, The Magnetic Fields, Weezer, Sidney Gish, Ween]
  tracks: |
    Birdhouse in Your Soul | 1990 | Flood | 4 | happy, quirky | friendship
    Istanbul (Not Constantinople) | 1990 | Flood | 4 | funny, playful | history, city
    Ana Ng | 1988 | Lincoln | 4 | quirky, bittersweet | longing
- name: Cleaners From Venus
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [jangle pop, lo-fi, indie pop]
  moods: [nostalgic, quirky, sunny]
  sound: English village vignettes jangled onto hissing home cassettes
  kin: [The Soft Boys, XTC, Guided By Voices, Felt, "The Reds, Pinks and Purples", The Clean, Mac DeMarco]
  tracks: |
    Only a Shadow | 1982 | Midnight Cleaners | 4 | bittersweet, energetic
    Corridor of Dreams | 1982 | Midnight Cleaners | 2 | dreamy, nostalgic
    Julie Profumo | 1987 | Going to England | 3 | sunny, nostalgic
- name: Crowded House
  country: AU
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, jangle pop]
  moods: [warm, bittersweet]
  sound: graceful, shadowed melodies sung in close harmony
  kin: [Squeeze, Paul McCartney, The Go-Betweens, R.E.M., Aztec Camera, Travis, The Chills, Jellyfish]
  tracks: |
    Don't Dream It's Over | 1986 | Crowded House | 2 | hopeful,bittersweet | perseverance
    Weather with You | 1991 | Woodface | 3 | sunny,warm
    Fall at Your Feet | 1991 | Woodface | 2 | tender,romantic | love
    Better Be Home Soon | 1988 | Temple of Low Men | 2 | bittersweet,tender | home
    Four Seasons in One Day | 1991 | Woodface | 1 | melancholic,reflective | | explicit
- name: Midnight Oil
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, new wave]
  moods: [passionate, anthemic]
  sound: barked land-rights protest over driving pub-hardened rock
  kin: [INXS, U2, R.E.M., The Clash, The Church, The Triffids]
  tracks: |
    Beds Are Burning | 1987 | Diesel and Dust | 4 | anthemic,rebellious | protest
    Blue Sky Mine | 1990 | Blue Sky Mining | 4 | passionate,energetic | protest,work
    The Dead Heart | 1986 | Diesel and Dust | 3 | hypnotic,anthemic | protest
- name: Hüsker Dü
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, punk, post-hardcore, alternative rock]
  moods: [noisy, passionate, raw]
  sound: heartbroken pop melodies buried in a blizzard of distortion
  kin: [Sugar, The Replacements, Minutemen, Dinosaur Jr., Pixies, Mission of Burma, Wipers]
  tracks: |
    Don't Want to Know If You Are Lonely | 1986 | Candy Apple Grey | 5 | energetic,bittersweet | heartbreak
    Makes No Sense at All | 1985 | Flip Your Wig | 4 | energetic,noisy
    Celebrated Summer | 1985 | New Day Rising | 5 | nostalgic,noisy | summer
- name: Minutemen
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, post-punk, art punk]
  moods: [quirky, energetic]
  sound: minute-long bursts of funk, jazz and working-class politics
  kin: [Hüsker Dü, Black Flag, Wire, Gang of Four, Nomeansno, Fugazi]
  tracks: |
    Corona | 1984 | Double Nickels on the Dime | 4 | playful,energetic | | from Jackass
    Viet Nam | 1984 | Double Nickels on the Dime | 4 | groovy,tense | war
    This Ain't No Picnic | 1984 | Double Nickels on the Dime | 5 | angry,energetic | work
- name: The Waterboys
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, folk rock, celtic rock]
  moods: [passionate, uplifting]
  sound: wide-eyed big-sky anthems and fiddle-led Irish rambles
  kin: [Van Morrison, The Pogues, U2, The War On Drugs, Echo & the Bunnymen, The Triffids]
  tracks: |
    The Whole of the Moon | 1985 | This Is the Sea | 4 | euphoric,anthemic
    Fisherman's Blues | 1988 | Fisherman's Blues | 3 | uplifting,warm | freedom,sea
    This Is the Sea | 1985 | This Is the Sea | 3 | epic,spiritual | sea
