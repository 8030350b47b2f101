- name: The Doors
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, psychedelic rock, blues rock, classic rock, acid rock]
  moods: [dark, hypnotic, psychedelic]
  instruments: [organ]
  sound: carnival organ and a brooding baritone reciting sex and death
  kin: [Jefferson Airplane, Love, Jimi Hendrix, The Animals, The Velvet Underground, The Seeds, The Music Machine]
  tracks: |
    Riders on the Storm | 1971 | L.A. Woman | 2 | nocturnal, hypnotic | rain, road
    Light My Fire | 1967 | The Doors | 4 | psychedelic, sensual | desire
    Break On Through (To the Other Side) | 1967 | The Doors | 5 | energetic, rebellious | freedom
    People Are Strange | 1967 | Strange Days | 3 | eerie, quirky | loneliness
    Roadhouse Blues | 1970 | Morrison Hotel | 4 | raw, groovy | road, drinking
    The End | 1967 | The Doors | 2 | dark, hypnotic, epic | death, farewell | from Apocalypse Now; explicit
    Indian Summer | 1970 | Morrison Hotel | 1 | tender, dreamy | love | deep
    Hyacinth House | 1971 | L.A. Woman | 2 | melancholic, mellow | loneliness | deep
- name: Jimi Hendrix
  aliases: [The Jimi Hendrix Experience, Hendrix]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, psychedelic rock, blues rock, hard rock, classic rock, acid rock]
  moods: [psychedelic, passionate, groovy]
  instruments: [electric guitar]
  sound: molten feedback, wah-wah and liquid chord work rooted in blues
  kin: [Cream, Santana, Led Zeppelin, The Doors, Janis Joplin, Blue Cheer, Stevie Ray Vaughan, Funkadelic]
  tracks: |
    All Along the Watchtower | 1968 | Electric Ladyland | 4 | epic, passionate | storytelling
    Purple Haze | 1967 | Are You Experienced | 4 | psychedelic, heavy
    Voodoo Child (Slight Return) | 1968 | Electric Ladyland | 5 | heavy, confident
    Little Wing | 1967 | Axis: Bold as Love | 2 | dreamy, tender | love
    Hey Joe | 1966 | Are You Experienced | 3 | dark, groovy | crime
    The Wind Cries Mary | 1967 | Are You Experienced | 2 | mellow, melancholic | heartbreak
    One Rainy Wish | 1967 | Axis: Bold as Love | 2 | dreamy, psychedelic | fantasy | deep
    Drifting | 1971 | The Cry of Love | 1 | dreamy, tender | sea | deep
- name: Jefferson Airplane
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [rock, psychedelic rock, folk rock, acid rock]
  moods: [psychedelic, rebellious]
  sound: steely, duelling voices and roaming bass from Haight-Ashbury
  kin: [Janis Joplin, Quicksilver Messenger Service, The Doors, Moby Grape, Grateful Dead, Love, The United States of America]
  tracks: |
    White Rabbit | 1967 | Surrealistic Pillow | 3 | psychedelic, hypnotic | fantasy | voice female
    Somebody to Love | 1967 | Surrealistic Pillow | 4 | passionate, energetic | love | voice female
    Today | 1967 | Surrealistic Pillow | 2 | tender, dreamy | love | voice male
    Volunteers | 1969 | Volunteers | 4 | rebellious, anthemic | protest
    Embryonic Journey | 1967 | Surrealistic Pillow | 2 | warm, reflective | | instrumental
- name: The Byrds
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, folk rock, psychedelic rock, country rock, raga rock]
  moods: [warm, psychedelic, reflective]
  sound: chiming twelve-string Rickenbacker under high, cool harmonies
  kin: [Gene Clark, Buffalo Springfield, Gram Parsons, The Beau Brummels, Love, Tom Petty, Moby Grape]
  tracks: |
    Turn! Turn! Turn! | 1965 | Turn! Turn! Turn! | 3 | reflective, hopeful | faith
    Mr. Tambourine Man | 1965 | Mr. Tambourine Man | 3 | dreamy, sunny | music
    Eight Miles High | 1966 | Fifth Dimension | 4 | psychedelic, tense | travel
    You Ain't Goin' Nowhere | 1968 | Sweetheart of the Rodeo | 3 | mellow, warm
    Draft Morning | 1968 | The Notorious Byrd Brothers | 2 | dreamy, melancholic | war | deep
- name: Love
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, psychedelic rock, folk rock, baroque pop]
  moods: [bittersweet, lush, psychedelic]
  sound: mariachi brass and delicate strings around paranoid Los Angeles visions
  kin: [The Byrds, The Doors, The Zombies, Spirit, Moby Grape, The West Coast Pop Art Experimental Band]
  tracks: |
    Alone Again Or | 1967 | Forever Changes | 3 | bittersweet, lush | loneliness
    A House Is Not a Motel | 1967 | Forever Changes | 4 | tense, psychedelic | war
    7 and 7 Is | 1966 | Da Capo | 5 | raw, aggressive
    Everybody's Gotta Live | 1974 | Reel to Real | 2 | warm, hopeful | perseverance
- name: Cream
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, blues rock, psychedelic rock, hard rock, british blues, acid rock]
  moods: [heavy, psychedelic, groovy]
  sound: three virtuosos jostling through thick, overdriven blues
  kin: [Jimi Hendrix, Eric Clapton, The Yardbirds, Mountain, Traffic, Led Zeppelin, Groundhogs]
  tracks: |
    Sunshine of Your Love | 1967 | Disraeli Gears | 4 | heavy, groovy | desire
    White Room | 1968 | Wheels of Fire | 4 | psychedelic, epic | heartbreak
    Crossroads | 1968 | Wheels of Fire | 5 | energetic, raw
    Strange Brew | 1967 | Disraeli Gears | 3 | groovy, psychedelic
    Badge | 1969 | Goodbye | 3 | bittersweet, groovy
- name: Janis Joplin
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, blues rock, psychedelic rock, soul]
  moods: [passionate, raw]
  sound: a shredded, all-or-nothing blues wail
  kin: [Jefferson Airplane, Joe Cocker, Jimi Hendrix, Fanny, The Doors, Tedeschi Trucks Band, Etta James]
  tracks: |
    Me and Bobby McGee | 1971 | Pearl | 3 | bittersweet, passionate | road, freedom
    Piece of My Heart | 1968 | Cheap Thrills | 4 | passionate, raw | heartbreak | with Big Brother & The Holding Company
    Cry Baby | 1971 | Pearl | 3 | passionate, raw | love
    Mercedes Benz | 1971 | Pearl | 2 | funny, sparse | money
    Little Girl Blue | 1969 | I Got Dem Ol' Kozmic Blues Again Mama! | 2 | sad, tender | loneliness | deep
- name: Donovan
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [folk, folk rock, psychedelic folk, psychedelic pop]
  moods: [psychedelic, mellow, playful]
  sound: flower-child fables with sitar, jazz bass and soft vibrato
  kin: [Cat Stevens, Bob Dylan, Syd Barrett, Vashti Bunyan, Bert Jansch, The Lovin' Spoonful, Kaleidoscope]
  tracks: |
    Season of the Witch | 1966 | Sunshine Superman | 3 | eerie, groovy | halloween
    Sunshine Superman | 1966 | Sunshine Superman | 3 | groovy, sunny | love
    Catch the Wind | 1965 | | 2 | tender, bittersweet | longing
    Hurdy Gurdy Man | 1968 | The Hurdy Gurdy Man | 3 | psychedelic, hypnotic | music
    Mellow Yellow | 1966 | Mellow Yellow | 3 | playful, mellow
- name: The Velvet Underground
  aliases: [Velvet Underground & Nico]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, art rock, proto-punk, experimental rock]
  moods: [raw, hypnotic, tender]
  sound: viola drones, primal drums and deadpan reports from New York's underside
  kin: [Lou Reed, The Monks, Silver Apples, Television, Can, The Doors, The Stooges, Nico, John Cale, The Modern Lovers]
  tracks: |
    Sunday Morning | 1966 | The Velvet Underground & Nico | 2 | dreamy, bittersweet | morning
    Pale Blue Eyes | 1969 | The Velvet Underground | 1 | tender, melancholic | longing
    Sweet Jane | 1970 | Loaded | 3 | confident, groovy | city
    Venus in Furs | 1967 | The Velvet Underground & Nico | 2 | dark, hypnotic | desire
    Heroin | 1967 | The Velvet Underground & Nico | 3 | dark, noisy | addiction
    I'm Waiting for the Man | 1967 | The Velvet Underground & Nico | 4 | raw, hypnotic | addiction, city
    After Hours | 1969 | The Velvet Underground | 2 | playful, lonely | loneliness | voice female
    I Found a Reason | 1970 | Loaded | 1 | tender, romantic | love | deep
    Foggy Notion | 1985 | VU | 4 | energetic, groovy | | deep
- name: The 13th Floor Elevators
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, psychedelic rock, garage rock, acid rock, garage psych]
  moods: [psychedelic, raw]
  sound: Texas acid evangelism with banshee screams and electric jug
  kin: [The Seeds, The Electric Prunes, The Chocolate Watchband, Love, The Sonics, The Music Machine]
  tracks: |
    You're Gonna Miss Me | 1966 | The Psychedelic Sounds of the 13th Floor Elevators | 5 | raw, energetic | heartbreak
    Slip Inside This House | 1967 | Easter Everywhere | 3 | hypnotic, psychedelic | faith
    May the Circle Remain Unbroken | 1969 | Bull of the Woods | 1 | ethereal, eerie | | deep
- name: The Sonics
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, garage rock, proto-punk]
  moods: [raw, aggressive, energetic]
  sound: needle-in-the-red screaming and honking sax from Tacoma
  kin: [The Kingsmen, The Monks, The Standells, Little Richard, The Seeds, Link Wray, The Stooges]
  tracks: |
    Have Love Will Travel | 1965 | Here Are the Sonics | 4 | raw, groovy | desire
    Psycho | 1965 | Here Are the Sonics | 5 | raw, aggressive | heartbreak
    Strychnine | 1965 | Here Are the Sonics | 5 | raw, rebellious | drinking
- name: The Seeds
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, garage rock, psychedelic rock, garage psych]
  moods: [raw, hypnotic]
  sound: two-chord trances with a nasal sneer and tinny keyboard
  kin: [The 13th Floor Elevators, The Standells, The Music Machine, The Electric Prunes, The Chocolate Watchband, The Doors]
  tracks: |
    Can't Seem to Make You Mine | 1965 | The Seeds | 2 | raw, bittersweet | longing
    Pushin' Too Hard | 1965 | The Seeds | 4 | rebellious, tense | freedom
    Mr. Farmer | 1966 | A Web of Sound | 3 | psychedelic, quirky
- name: The Electric Prunes
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, garage rock, psychedelic rock, garage psych]
  moods: [psychedelic, tense]
  sound: backwards fuzz and shuddering tremolo on hallucinating garage singles
  kin: [The Seeds, The Chocolate Watchband, The Music Machine, The 13th Floor Elevators, Strawberry Alarm Clock, The Standells]
  tracks: |
    I Had Too Much to Dream (Last Night) | 1966 | The Electric Prunes | 4 | psychedelic, tense | longing, night
    Get Me to the World on Time | 1967 | The Electric Prunes | 4 | energetic, psychedelic | desire
    Kyrie Eleison | 1968 | Mass in F Minor | 3 | spiritual, psychedelic | faith | language la
- name: The Monks
  aliases: [Monks]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, garage rock, proto-punk]
  moods: [raw, quirky, angry]
  sound: tonsured ex-soldiers hammering electric banjo, organ and feedback
  kin: [The Sonics, The Velvet Underground, The Music Machine, The Seeds, Faust, The Fall]
  tracks: |
    Monk Time | 1966 | Black Monk Time | 5 | raw, rebellious | war, protest
    I Hate You | 1966 | Black Monk Time | 3 | angry, hypnotic | heartbreak
    Complication | 1966 | Black Monk Time | 5 | aggressive, tense | war
- name: The Music Machine
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, garage rock, psychedelic rock]
  moods: [dark, raw]
  sound: black-gloved, down-tuned fuzz in terse stop-start bursts
  kin: [The Seeds, The Standells, The Electric Prunes, The Monks, Love, The Doors]
  tracks: |
    Talk Talk | 1966 | (Turn On) The Music Machine | 5 | angry, raw | identity
    The People in Me | 1966 | (Turn On) The Music Machine | 4 | tense, psychedelic | identity
    Masculine Intuition | 1966 | (Turn On) The Music Machine | 4 | energetic, raw
- name: The Chocolate Watchband
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, garage rock, psychedelic rock, garage psych]
  moods: [raw, psychedelic]
  sound: Jagger-style snarl wrapped in San Jose acid haze
  kin: [The Standells, The Electric Prunes, The Seeds, The Rolling Stones, Them, The 13th Floor Elevators]
  tracks: |
    Let's Talk About Girls | 1967 | No Way Out | 4 | raw, confident | desire
    Are You Gonna Be There (At the Love-In) | 1967 | No Way Out | 4 | raw, psychedelic
    Sweet Young Thing | 1966 | | 4 | raw, groovy | desire
- name: The Standells
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, garage rock, proto-punk]
  moods: [raw, rebellious]
  sound: sneering delinquent anthems with fuzz and Vox organ
  kin: [The Seeds, The Chocolate Watchband, The Kingsmen, The Remains, The Sonics, The Music Machine]
  tracks: |
    Dirty Water | 1965 | Dirty Water | 4 | raw, groovy | city
    Sometimes Good Guys Don't Wear White | 1966 | Dirty Water | 4 | rebellious, confident | identity
    Riot on Sunset Strip | 1967 | | 4 | rebellious, energetic | protest
- name: The Remains
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, garage rock, beat music]
  moods: [energetic, raw]
  sound: taut Boston garage rock with electric piano and real chops
  kin: [The Standells, The Easybeats, The Kinks, The Yardbirds, The Beau Brummels, Flamin' Groovies]
  tracks: |
    Don't Look Back | 1966 | The Remains | 4 | energetic, passionate
    Why Do I Cry | 1965 | The Remains | 4 | bittersweet, energetic | heartbreak
    Diddy Wah Diddy | 1966 | The Remains | 4 | groovy, raw
- name: The Kingsmen
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, garage rock, rock and roll]
  moods: [raw, danceable]
  sound: gloriously slurred frat-party stomps
  kin: [The Sonics, The Troggs, The Standells, The Remains, The Pleasure Seekers]
  tracks: |
    Louie Louie | 1963 | | 4 | raw, danceable | sea, longing
    The Jolly Green Giant | 1964 | | 4 | funny, danceable
- name: Buffalo Springfield
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, folk rock, country rock]
  moods: [reflective, warm]
  sound: three rival songwriters braiding folk, country and fuzz guitar
  kin: [The Byrds, "Crosby, Stills, Nash & Young", Neil Young, Moby Grape, Love, The Lovin' Spoonful]
  tracks: |
    For What It's Worth | 1966 | Buffalo Springfield | 3 | tense, mellow | protest
    Mr. Soul | 1967 | Buffalo Springfield Again | 4 | raw, energetic | identity
    Expecting to Fly | 1967 | Buffalo Springfield Again | 1 | dreamy, lush | heartbreak
- name: Moby Grape
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, psychedelic rock, folk rock, country rock]
  moods: [energetic, warm]
  sound: three crosstalking guitars and five singers in tight, joyous songs
  kin: [Buffalo Springfield, Jefferson Airplane, The Byrds, Quicksilver Messenger Service, Spirit, Love]
  tracks: |
    Omaha | 1967 | Moby Grape | 5 | euphoric, energetic | friendship
    8:05 | 1967 | Moby Grape | 2 | tender, melancholic | farewell
    I Am Not Willing | 1969 | Moby Grape '69 | 2 | melancholic, mellow | heartbreak
- name: Spirit
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, psychedelic rock, progressive rock]
  moods: [psychedelic, groovy]
  sound: jazz-tinged California psychedelia with long, singing guitar sustain
  kin: [Love, Traffic, Moby Grape, Quicksilver Messenger Service, The Doors, Jefferson Airplane]
  tracks: |
    I Got a Line on You | 1968 | The Family That Plays Together | 4 | energetic, groovy | love
    Nature's Way | 1970 | Twelve Dreams of Dr. Sardonicus | 2 | melancholic, reflective | nature
    Taurus | 1968 | Spirit | 1 | dreamy, atmospheric | | instrumental
- name: Quicksilver Messenger Service
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, psychedelic rock, jam band, acid rock]
  moods: [psychedelic, groovy]
  sound: quivering twin-guitar ballroom jams with a western streak
  kin: [Jefferson Airplane, Grateful Dead, Moby Grape, Spirit, Santana, Steve Miller Band]
  tracks: |
    Fresh Air | 1970 | Just for Love | 3 | groovy, psychedelic
    Pride of Man | 1968 | Quicksilver Messenger Service | 4 | tense, passionate | faith
    Gold and Silver | 1968 | Quicksilver Messenger Service | 3 | psychedelic, complex | | instrumental
- name: Syd Barrett
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, psychedelic folk, psychedelic pop, outsider music]
  moods: [quirky, psychedelic, lonely]
  sound: fraying nursery-rhyme songs that stumble out of time
  kin: [Pink Floyd, Kevin Ayers, Robert Wyatt, Donovan, Kaleidoscope, July]
  tracks: |
    Terrapin | 1970 | The Madcap Laughs | 2 | mellow, dreamy | love
    Octopus | 1969 | The Madcap Laughs | 3 | quirky, psychedelic | fantasy
    Dominoes | 1970 | Barrett | 2 | melancholic, psychedelic
- name: Traffic
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, psychedelic rock, progressive rock, folk rock]
  moods: [groovy, mellow, psychedelic]
  sound: unhurried organ-and-flute jams mixing soul, jazz and English folk
  kin: [The Spencer Davis Group, Cream, Procol Harum, Spirit, Jethro Tull, Caravan]
  tracks: |
    Dear Mr. Fantasy | 1967 | Mr. Fantasy | 3 | psychedelic, passionate | music
    The Low Spark of High Heeled Boys | 1971 | The Low Spark of High Heeled Boys | 2 | hypnotic, nocturnal | money
    Glad | 1970 | John Barleycorn Must Die | 4 | groovy, happy | | instrumental
- name: Procol Harum
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, progressive rock, baroque pop]
  moods: [melancholic, epic]
  instruments: [organ]
  sound: Bach-like organ and soulful singing of cryptic seafaring verse
  kin: [The Moody Blues, Traffic, The Zombies, Aphrodite's Child, Genesis, The Band]
  tracks: |
    A Whiter Shade of Pale | 1967 | | 2 | melancholic, dreamy
    A Salty Dog | 1969 | A Salty Dog | 2 | epic, lush | sea
    Conquistador | 1967 | Procol Harum | 4 | epic, energetic | history
- name: The United States of America
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [rock, psychedelic rock, experimental rock]
  moods: [psychedelic, eerie]
  sound: ring modulators, electric violin and an ice-cool voice, with no guitars
  kin: [Silver Apples, Jefferson Airplane, Ultimate Spinach, The Velvet Underground, The West Coast Pop Art Experimental Band, Broadcast]
  tracks: |
    The Garden of Earthly Delights | 1968 | The United States of America | 4 | psychedelic, tense | desire | voice female
    Love Song for the Dead Ché | 1968 | The United States of America | 1 | dreamy, tender | love | voice female
    Cloud Song | 1968 | The United States of America | 1 | ethereal, calm | | voice female
- name: Silver Apples
  country: US
  language: en
  voice: male
  fame: 2
  genres: [psychedelic rock, electronic, experimental rock]
  moods: [hypnotic, eerie]
  sound: home-built oscillators pulsing over looping live drums
  kin: [The United States of America, Can, NEU!, Faust, The Velvet Underground, Suicide]
  tracks: |
    Oscillations | 1968 | Silver Apples | 3 | hypnotic, psychedelic | technology
    Program | 1968 | Silver Apples | 3 | hypnotic, quirky
    I Have Known Love | 1969 | Contact | 3 | hypnotic, bittersweet | love
- name: Kaleidoscope
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [rock, psychedelic pop, psychedelic folk]
  moods: [dreamy, psychedelic]
  sound: storybook English psychedelia with chiming guitars and soft diction
  kin: [Tomorrow, July, Syd Barrett, Donovan, Billy Nicholls, The Zombies]
  tracks: |
    Flight from Ashiya | 1967 | Tangerine Dream | 3 | eerie, psychedelic | travel
    The Sky Children | 1967 | Tangerine Dream | 2 | dreamy, tender | fantasy
    Faintly Blowing | 1969 | Faintly Blowing | 3 | psychedelic, hypnotic
- name: Tomorrow
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [rock, psychedelic rock, freakbeat]
  moods: [psychedelic, playful]
  sound: backwards tapes and darting Steve Howe guitar from London's underground clubs
  kin: [The Pretty Things, July, Kaleidoscope, The Move, The Creation, Syd Barrett]
  tracks: |
    My White Bicycle | 1967 | Tomorrow | 4 | psychedelic, energetic | freedom
    Revolution | 1967 | Tomorrow | 4 | psychedelic, quirky | protest
    Real Life Permanent Dream | 1968 | Tomorrow | 3 | psychedelic, playful
- name: July
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [rock, psychedelic rock, psychedelic pop]
  moods: [psychedelic, eerie]
  sound: phased voices, tabla and acid guitar from suburban Ealing
  kin: [Tomorrow, Kaleidoscope, The Pretty Things, Syd Barrett, The Electric Prunes]
  tracks: |
    My Clown | 1968 | July | 3 | psychedelic, eerie
    Dandelion Seeds | 1968 | July | 4 | psychedelic, groovy
    The Way | 1968 | July | 3 | hypnotic, psychedelic
- name: The West Coast Pop Art Experimental Band
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, psychedelic rock, folk rock]
  moods: [dreamy, eerie]
  sound: fragile harmonies undercut by fuzz and unsettling monologues
  kin: [Love, The Byrds, Ultimate Spinach, The Electric Prunes, The United States of America, Strawberry Alarm Clock]
  tracks: |
    I Won't Hurt You | 1967 | Part One | 1 | tender, sparse | love | from Isle of Dogs
    Eighteen Is Over the Hill | 1968 | | 2 | dreamy, psychedelic
    Smell of Incense | 1967 | | 3 | psychedelic, hypnotic
- name: Strawberry Alarm Clock
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, psychedelic pop, psychedelic rock]
  moods: [psychedelic, sunny]
  sound: paisley organ, cowbell and fuzz under breezy harmonies
  kin: [The Electric Prunes, Tommy James & The Shondells, The West Coast Pop Art Experimental Band, The Association, Ultimate Spinach]
  tracks: |
    Incense and Peppermints | 1967 | Incense and Peppermints | 4 | psychedelic, groovy
    Tomorrow | 1967 | | 3 | sunny, psychedelic
    Barefoot in Baltimore | 1968 | The World in a Sea Shell | 2 | sunny, mellow | summer
- name: Shocking Blue
  country: NL
  language: en
  voice: female
  fame: 3
  genres: [rock, psychedelic rock, pop rock]
  moods: [groovy, confident]
  sound: a commanding contralto over sitar and wiry Dutch guitar riffs
  kin: [Jefferson Airplane, The Guess Who, Fanny, The Pleasure Seekers, Creedence Clearwater Revival, Strawberry Alarm Clock]
  tracks: |
    Venus | 1969 | | 4 | groovy, confident | desire
    Send Me a Postcard | 1968 | | 5 | raw, energetic | longing
    Love Buzz | 1969 | At Home | 3 | hypnotic, psychedelic | desire
- name: Captain Beefheart & His Magic Band
  aliases: [Captain Beefheart]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, experimental rock, blues rock, outsider music]
  moods: [quirky, raw, complex]
  sound: Delta growls and surreal verse over splintered, colliding guitar parts
  kin: [Frank Zappa, Tom Waits, The Monks, Faust, Groundhogs, Pere Ubu]
  tracks: |
    Electricity | 1967 | Safe as Milk | 4 | quirky, psychedelic
    I'm Glad | 1967 | Safe as Milk | 2 | tender, bittersweet | heartbreak
    Moonlight on Vermont | 1969 | Trout Mask Replica | 4 | noisy, complex
    Her Eyes Are a Blue Million Miles | 1972 | Clear Spot | 3 | romantic, quirky | love | from The Big Lebowski
- name: Pearls Before Swine
  country: US
  language: en
  voice: male
  fame: 1
  genres: [folk, psychedelic folk, folk rock]
  moods: [melancholic, eerie]
  sound: lisping, literate laments with medieval chamber colours
  kin: [Leonard Cohen, Tim Buckley, Bill Fay, Donovan, Linda Perhacs, Syd Barrett]
  tracks: |
    Another Time | 1967 | One Nation Underground | 1 | melancholic, dreamy | death
    Rocket Man | 1970 | The Use of Ashes | 2 | sad, tender | space, grief
    Translucent Carriages | 1968 | Balaklava | 1 | eerie, sparse | war
- name: Ultimate Spinach
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [rock, psychedelic rock, psychedelic pop]
  moods: [psychedelic, hypnotic]
  sound: slow Boston head trips with harpsichord, theremin and solemn narration
  kin: [The United States of America, Jefferson Airplane, The West Coast Pop Art Experimental Band, Strawberry Alarm Clock, The Doors]
  tracks: |
    (Ballad of the) Hip Death Goddess | 1968 | Ultimate Spinach | 3 | hypnotic, eerie | death | voice female
    Mind Flowers | 1968 | Behold & See | 2 | psychedelic, hypnotic
- name: The Pleasure Seekers
  country: US
  language: en
  voice: female
  fame: 1
  genres: [rock, garage rock, proto-punk]
  moods: [raw, playful]
  sound: teenage Detroit sisters screaming through beer-soaked garage rock
  kin: [Suzi Quatro, Fanny, The Sonics, The Shangri-Las, The Kingsmen]
  tracks: |
    What a Way to Die | | | 5 | raw, funny | drinking
    Never Thought You'd Leave Me | | | 3 | bittersweet, raw | heartbreak
