- name: Mac DeMarco
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [indie pop, jangle pop, bedroom pop, slacker rock]
  moods: [mellow, dreamy, warm]
  sound: seasick chorus-pedal guitar and goofy, sincere crooning
  kin: [boy pablo, Men I Trust, Unknown Mortal Orchestra, Real Estate, Beach Fossils, Vansire, Mild High Club]
  beyond: [HOMESHAKE]
  tracks: |
    Chamber of Reflection | 2014 | Salad Days | 2 | lonely, dreamy | loneliness
    For the First Time | 2017 | This Old Dog | 2 | romantic, dreamy | longing
    My Kind of Woman | 2012 | 2 | 2 | romantic, mellow | love
    Heart to Heart | 2019 | Here Comes the Cowboy | 2 | smooth, tender | friendship
    Freaking Out the Neighborhood | 2012 | 2 | 4 | playful, sunny | family
    Salad Days | 2014 | Salad Days | 3 | sunny, nostalgic | growing up
    Still Together | 2012 | 2 | 1 | tender, sparse | love | deep
    Dreams from Yesterday | 2017 | This Old Dog | 2 | mellow, nostalgic | | deep
- name: Clairo
  country: US
  language: en
  voice: female
  fame: 4
  genres: [indie pop, bedroom pop, soft rock]
  moods: [mellow, tender, dreamy]
  sound: close-miked murmurs that grew from webcam pop into warm seventies soul
  kin: [beabadoobee, Faye Webster, Men I Trust, The Marías, girl in red, Soccer Mommy, Jay Som]
  tracks: |
    Sofia | 2019 | Immunity | 4 | romantic, danceable | love
    Bags | 2019 | Immunity | 3 | bittersweet, tender | longing
    Pretty Girl | 2017 | | 3 | playful, bittersweet | identity
    Juna | 2024 | Charm | 2 | romantic, smooth | love
    Amoeba | 2021 | Sling | 3 | groovy, warm
    4EVER | 2018 | diary 001 | 3 | groovy,dreamy | love
    Flaming Hot Cheetos | 2017 | diary 001 | 2 | mellow,dreamy | longing
    Alewife | 2019 | Immunity | 1 | tender,sad | mental health,friendship | deep
- name: Alex G
  aliases: ["(Sandy) Alex G"]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, lo-fi, indie folk, bedroom pop]
  moods: [bittersweet, quirky, melancholic]
  sound: crooked home-made strums with pitched-up voices and unreliable narrators
  kin: [Elliott Smith, Duster, Teen Suicide, Sparklehorse, Horse Jumper of Love, Fog Lake, Built To Spill]
  tracks: |
    Sarah | 2012 | Trick | 3 | bittersweet, playful | heartbreak
    Mary | 2012 | Trick | 3 | bittersweet, mellow | desire | explicit
    Runner | 2022 | God Save the Animals | 3 | warm, bittersweet | friendship
    Bobby | 2017 | Rocket | 2 | tender, bittersweet | love
- name: beabadoobee
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [indie pop, bedroom pop, indie rock]
  moods: [dreamy, romantic, bittersweet]
  sound: a sugar-soft voice moving between nineties fuzz and bossa strums
  kin: [Clairo, Soccer Mommy, girl in red, Snail Mail, Wolf Alice, Fazerdaze, Cavetown]
  tracks: |
    Glue Song | 2023 | | 2 | romantic, tender | love
    the perfect pair | 2022 | Beatopia | 3 | bittersweet, smooth | heartbreak
    Coffee | 2017 | | 1 | tender, sparse | love
    Care | 2020 | Fake It Flowers | 4 | anthemic, bittersweet | | explicit
    Talk | 2022 | Beatopia | 4 | energetic, noisy | party
- name: girl in red
  country: "NO"
  language: en
  voice: female
  fame: 4
  genres: [indie pop, bedroom pop, indie rock]
  moods: [romantic, bittersweet, dreamy]
  sound: blunt queer crushes and anxieties over reverby home-made guitar
  kin: [Clairo, beabadoobee, Cavetown, boy pablo, Wallows, Current Joys, Fazerdaze, Jay Som]
  beyond: [King Princess]
  tracks: |
    we fell in love in october | 2018 | | 3 | romantic, dreamy | love, autumn
    i wanna be your girlfriend | 2017 | | 4 | passionate, bittersweet | longing | explicit
    girls | 2018 | | 3 | dreamy, confident | identity
    Serotonin | 2021 | if i could make it go quiet | 4 | tense, energetic | mental health | explicit
    summer depression | 2018 | | 3 | melancholic, dreamy | mental health, summer
- name: Men I Trust
  country: CA
  language: en
  voice: female
  fame: 3
  genres: [dream pop, indie pop, bedroom pop]
  moods: [mellow, smooth, dreamy]
  sound: whisper-soft vocals over rubbery bass and warbling guitar
  kin: [The Marías, Crumb, Clairo, Mac DeMarco, Yumi Zouma, Vansire, Night Tapes]
  tracks: |
    Show Me How | 2018 | Oncle Jazz | 2 | dreamy, tender | longing
    Numb | 2019 | Oncle Jazz | 2 | mellow, melancholic
    Lauren | 2016 | | 3 | groovy, smooth
    Tailwhip | 2017 | Oncle Jazz | 3 | groovy, sunny
- name: TV Girl
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie pop, bedroom pop, hypnagogic pop]
  moods: [nostalgic, bittersweet, groovy]
  sound: deadpan cad's stories over looped sixties samples and breakbeats
  kin: [Cults, Current Joys, Mac DeMarco, Vansire, Men I Trust, The Magnetic Fields, Jens Lekman]
  tracks: |
    Lovers Rock | 2014 | French Exit | 3 | romantic, nostalgic | love, music
    Not Allowed | 2016 | Who Really Cares | 3 | bittersweet, groovy | heartbreak | explicit
    Cigarettes out the Window | 2016 | Who Really Cares | 3 | melancholic, nostalgic | longing
    Blue Hair | 2018 | Death of a Party Girl | 3 | bittersweet, dreamy | heartbreak
    Birds Don't Sing | 2014 | French Exit | 3 | sunny, bittersweet | heartbreak
- name: boy pablo
  country: "NO"
  language: en
  voice: male
  fame: 3
  genres: [indie pop, bedroom pop, jangle pop]
  moods: [sunny, romantic, mellow]
  sound: puppy-love tunes on bright, wobbly guitars
  kin: [Mac DeMarco, Wallows, Vansire, girl in red, Clairo, Beach Fossils, Cuco]
  tracks: |
    Everytime | 2017 | Roy Pablo | 3 | sunny, bittersweet | longing
    Dance, Baby! | 2017 | Roy Pablo | 4 | playful, danceable | dancing
    Feeling Lonely | 2018 | Soy Pablo | 4 | sunny, bittersweet | loneliness
- name: Cavetown
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [bedroom pop, indie pop, indie folk]
  moods: [tender, warm, bittersweet]
  sound: gentle ukulele reassurance for anxious teenagers
  kin: [girl in red, beabadoobee, Frankie Cosmos, Sidney Gish, Clairo, Current Joys]
  beyond: [dodie]
  tracks: |
    This Is Home | 2015 | | 2 | tender, sad | identity, growing up
    Boys Will Be Bugs | 2018 | | 3 | playful, bittersweet | growing up | explicit
    Lemon Boy | 2018 | Lemon Boy | 3 | warm, quirky | friendship
- name: Current Joys
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, bedroom pop, lo-fi]
  moods: [nostalgic, lonely, melancholic]
  sound: a cracking voice over two looping chords and a drum machine
  kin: [Beach Fossils, Teen Suicide, TV Girl, Fog Lake, Alex G, Duster]
  beyond: [Surf Curse]
  tracks: |
    New Flesh | 2013 | Wild Heart | 3 | melancholic, hypnotic
    Blondie | 2013 | Wild Heart | 3 | nostalgic, romantic
    A Different Age | 2018 | A Different Age | 2 | lonely, nostalgic
- name: Frankie Cosmos
  country: US
  language: en
  voice: female
  fame: 2
  genres: [indie pop, bedroom pop, twee pop]
  moods: [tender, playful, bittersweet]
  sound: ninety-second diary poems about dogs, friends and New York
  kin: [Florist, The Softies, Sidney Gish, Jay Som, Beat Happening, Clairo, Snail Mail]
  tracks: |
    Fool | 2016 | Next Thing | 2 | bittersweet, tender | heartbreak
    Birthday Song | 2014 | Zentropy | 2 | bittersweet, quirky | birthday, growing up
    Jesse | 2018 | Vessel | 3 | bittersweet, energetic
- name: Jay Som
  country: US
  language: en
  voice: female
  fame: 2
  genres: [indie pop, bedroom pop, dream pop]
  moods: [warm, dreamy, mellow]
  sound: self-produced, softly fuzzed guitar pop full of patient detail
  kin: [Japanese Breakfast, Soccer Mommy, Fazerdaze, Snail Mail, Frankie Cosmos, Hatchie, Yo La Tengo]
  tracks: |
    The Bus Song | 2017 | Everybody Works | 3 | warm, bittersweet | love, city
    Superbike | 2019 | Anak Ko | 4 | dreamy, uplifting | farewell
    Tenderness | 2019 | Anak Ko | 2 | smooth, mellow | love
- name: Faye Webster
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie pop, indie folk, alt-country]
  moods: [mellow, romantic, smooth]
  sound: drowsy Atlanta deadpan where pedal steel meets slow-jam grooves
  kin: [Clairo, Julia Jacklin, Men I Trust, Andy Shauf, The Marías, Weyes Blood, Mac DeMarco]
  tracks: |
    Kingston | 2018 | Atlanta Millionaires Club | 2 | romantic, smooth | love
    I Know You | | | 2 | melancholic, tender | love
    Right Side of My Neck | 2019 | Atlanta Millionaires Club | 2 | romantic, mellow | longing
- name: The Marías
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie pop, dream pop, bedroom pop]
  moods: [sensual, dreamy, smooth]
  sound: velvet bilingual whispers over lounge grooves and muted trumpet
  kin: [Men I Trust, Clairo, Crumb, Faye Webster, Cigarettes After Sex, Night Tapes, Cuco]
  tracks: |
    No One Noticed | 2024 | Submarine | 2 | dreamy, lonely | longing
    Cariño | 2018 | Superclean, Vol. II | 2 | romantic, smooth | love | language es
    Hush | 2021 | CINEMA | 3 | sensual, dark
- name: Vansire
  country: US
  language: en
  voice: male
  fame: 2
  genres: [dream pop, bedroom pop, chillwave]
  moods: [dreamy, mellow, nostalgic]
  sound: hazy Minnesota synths and well-read, sleepy small talk
  kin: [Men I Trust, boy pablo, Mac DeMarco, TV Girl, Beach Fossils, Night Tapes, Wild Nothing]
  tracks: |
    Nice to See You | 2018 | Angel Youth | 3 | dreamy, romantic | longing | with Floor Cry
    Metamodernity | 2019 | | 3 | groovy, mellow
    That I Miss You | 2018 | Angel Youth | 3 | groovy, nostalgic | longing
- name: Teen Suicide
  country: US
  language: en
  voice: male
  fame: 2
  genres: [lo-fi, indie rock, bedroom pop, emo]
  moods: [sad, raw, lonely]
  sound: tape-smothered fragments of numbness, piano and sudden noise
  kin: [Alex G, Fog Lake, Current Joys, Duster, Car Seat Headrest, The Microphones]
  beyond: [Elvis Depressedly]
  tracks: |
    haunt me (x 3) | 2012 | | 3 | dreamy, melancholic | longing
    everything is fine | | | 2 | sad, raw | mental health
    salvia plath | 2012 | dc snuff film | 2 | sad, dreamy
- name: Daniel Johnston
  country: US
  language: en
  voice: male
  fame: 3
  genres: [lo-fi, singer-songwriter, indie pop, outsider music, anti-folk]
  moods: [raw, tender, lonely]
  sound: childlike, devastating love songs pounded out on a chord organ
  kin: [Beat Happening, Sparklehorse, The Microphones, Neutral Milk Hotel, Eels, The Mountain Goats]
  beyond: [Half Japanese]
  tracks: |
    True Love Will Find You in the End | 1985 | | 1 | hopeful, tender | love
    Walking the Cow | 1983 | Hi, How Are You | 2 | raw, lonely
    Some Things Last a Long Time | 1990 | 1990 | 1 | sad, sparse | longing
- name: Fog Lake
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [lo-fi, bedroom pop, slowcore, dream pop]
  moods: [melancholic, nostalgic, dreamy]
  sound: Newfoundland regrets in a high, smudged voice over tape-worn piano
  kin: [Teen Suicide, Alex G, Duster, Current Joys, Horse Jumper of Love, Sparklehorse, Elliott Smith]
  tracks: |
    Rattlesnake | 2017 | Dragonchaser | 3 | melancholic, dreamy
    Kerosene | 2017 | Dragonchaser | 2 | sad, nostalgic
    Push | 2017 | Dragonchaser | 2 | melancholic, dreamy
- name: Sidney Gish
  country: US
  language: en
  voice: female
  fame: 2
  genres: [indie pop, bedroom pop, anti-folk]
  moods: [funny, quirky, playful]
  sound: looped jazzy guitar and fast, self-deprecating student wit
  kin: [Frankie Cosmos, Car Seat Headrest, Regina Spektor, Cavetown, The Beths, They Might Be Giants, Courtney Barnett]
  tracks: |
    Impostor Syndrome | 2017 | No Dogs Allowed | 3 | funny, bittersweet | identity
    Presumably Dead Arm | 2016 | Ed Buys Houses | 3 | quirky, bittersweet | growing up | explicit
    Sin Triangle | 2017 | No Dogs Allowed | 3 | groovy, quirky | identity
- name: King Krule
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indie rock, art rock, post-punk]
  moods: [nocturnal, lonely, raw]
  sound: a gutter baritone snarling over blue jazz chords and murk
  kin: [Mac DeMarco, Morphine, Crumb, black midi, Alex G, Unknown Mortal Orchestra]
  beyond: [Puma Blue]
  tracks: |
    Easy Easy | 2013 | 6 Feet Beneath the Moon | 3 | raw, sparse | work, city | explicit
    Baby Blue | 2013 | 6 Feet Beneath the Moon | 1 | tender, nocturnal | longing
    Dum Surfer | 2017 | The OOZ | 4 | dark, groovy | drinking, night | explicit
- name: Rex Orange County
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [indie pop, bedroom pop, neo soul]
  moods: [warm, romantic]
  sound: awkward, open-hearted love songs on jazzy keys
  kin: [boy pablo, Clairo, Steve Lacy, Cuco, Mac DeMarco, "Tyler, The Creator", Vansire]
  tracks: |
    Best Friend | 2017 | | 3 | playful,bittersweet | longing | explicit
    Loving Is Easy | 2017 | | 3 | sunny,happy | love | explicit; with Benny Sings
    Sunflower | 2017 | | 3 | sunny,romantic | love
    Pluto Projector | 2019 | Pony | 2 | tender,lush | love
- name: Cuco
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie pop, bedroom pop, psychedelic pop]
  moods: [dreamy, romantic]
  sound: lovesick Spanglish serenades with woozy synths and trumpet
  kin: [boy pablo, The Marías, Rex Orange County, Mac DeMarco, Clairo, Vansire]
  tracks: |
    Lo Que Siento | 2017 | | 2 | dreamy,romantic | love
    Lover Is a Day | 2016 | Wannabewithu | 2 | dreamy,melancholic | longing
    Amor de Siempre | 2016 | Wannabewithu | 2 | romantic,mellow | love | language es
- name: Joji
  country: JP
  language: en
  voice: male
  fame: 4
  genres: [r&b, alternative r&b, alt-pop]
  moods: [melancholic, nocturnal]
  sound: bruised, blurry slow jams for three in the morning
  kin: [James Blake, Frank Ocean, Daniel Caesar, Rex Orange County, The Weeknd, Nick Hakim]
  tracks: |
    Glimpse of Us | 2022 | SMITHEREENS | 1 | sad,tender | heartbreak
    SLOW DANCING IN THE DARK | 2018 | BALLADS 1 | 2 | passionate,melancholic | heartbreak | explicit
    Sanctuary | 2019 | Nectar | 2 | dreamy,romantic | love
    Gimme Love | 2020 | Nectar | 4 | bittersweet,cinematic | longing
    Die For You | 2022 | SMITHEREENS | 2 | melancholic,dreamy | heartbreak
- name: Beach Bunny
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie pop, power pop, indie rock]
  moods: [bittersweet, energetic]
  sound: diary-page crushes at surf-pop speed
  kin: [beabadoobee, Snail Mail, The Beths, Soccer Mommy, girl in red, Sidney Gish]
  tracks: |
    Prom Queen | 2018 | Prom Queen | 4 | bittersweet,energetic | growing up
    Cloud 9 | 2020 | Honeymoon | 4 | happy,romantic | love
    Sports | 2018 | | 4 | bittersweet,playful | heartbreak
