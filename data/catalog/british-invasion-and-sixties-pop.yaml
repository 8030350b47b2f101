- name: The Beatles
  aliases: [Fab Four]
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, pop, pop rock, psychedelic pop, beat music, british invasion]
  moods: [warm, playful, psychedelic]
  sound: bright harmonies, restless melody and studio experiments on every record
  kin: [Paul McCartney, John Lennon, George Harrison, The Kinks, The Beach Boys, The Zombies, The Hollies, Badfinger, Emitt Rhodes, The Move, Honeybus, The Rubinoos]
  tracks: |
    Here Comes the Sun | 1969 | Abbey Road | 3 | sunny, hopeful, warm | spring
    Come Together | 1969 | Abbey Road | 3 | groovy, confident
    Let It Be | 1970 | Let It Be | 2 | hopeful, spiritual | perseverance
    Hey Jude | 1968 | | 3 | uplifting, anthemic | perseverance
    Yesterday | 1965 | Help! | 1 | melancholic, nostalgic | heartbreak
    In My Life | 1965 | Rubber Soul | 2 | nostalgic, tender | love, friendship
    Twist and Shout | 1963 | Please Please Me | 5 | danceable, raw | dancing
    Eleanor Rigby | 1966 | Revolver | 3 | lonely, melancholic | loneliness, death | genre baroque pop
    Strawberry Fields Forever | 1967 | Magical Mystery Tour | 2 | psychedelic, dreamy | growing up
    A Day in the Life | 1967 | Sgt. Pepper's Lonely Hearts Club Band | 3 | epic, psychedelic | storytelling
    Blackbird | 1968 | The Beatles | 1 | tender, sparse, hopeful | freedom | genre folk
    Hey Bulldog | 1969 | Yellow Submarine | 4 | groovy, playful | | deep
    Long, Long, Long | 1968 | The Beatles | 1 | spiritual, tender | faith | deep
- name: The Rolling Stones
  aliases: [The Stones]
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, blues rock, classic rock, rock and roll, british invasion]
  moods: [confident, raw, groovy]
  sound: loose, interlocking blues riffs and a strutting, sneering frontman
  kin: [Faces, The Who, The Animals, The Kinks, The Pretty Things, The Yardbirds, The Black Crowes, Flamin' Groovies]
  tracks: |
    Paint It Black | 1966 | Aftermath | 4 | dark, tense | grief
    (I Can't Get No) Satisfaction | 1965 | Out of Our Heads | 4 | rebellious, energetic | desire
    Gimme Shelter | 1969 | Let It Bleed | 4 | tense, passionate | war
    Sympathy for the Devil | 1968 | Beggars Banquet | 4 | groovy, dark | history
    Start Me Up | 1981 | Tattoo You | 4 | confident, energetic | desire
    Wild Horses | 1971 | Sticky Fingers | 2 | tender, melancholic | love
    Beast of Burden | 1978 | Some Girls | 3 | groovy, warm | love
    Moonlight Mile | 1971 | Sticky Fingers | 2 | nocturnal, lush | road, longing | deep
    Loving Cup | 1972 | Exile on Main St. | 3 | warm, passionate | love | deep
- name: The Who
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, hard rock, classic rock, mod, british invasion]
  moods: [anthemic, rebellious, energetic]
  sound: windmilled power chords, avalanche drums and rock-opera ambition
  kin: [The Kinks, Small Faces, The Rolling Stones, The Creation, Led Zeppelin, The Move, The Jam]
  tracks: |
    Baba O'Riley | 1971 | Who's Next | 4 | anthemic, epic | growing up
    Behind Blue Eyes | 1971 | Who's Next | 3 | melancholic, angry | loneliness
    Won't Get Fooled Again | 1971 | Who's Next | 5 | rebellious, epic | protest
    My Generation | 1965 | My Generation | 5 | rebellious, raw | identity
    Pinball Wizard | 1969 | Tommy | 4 | energetic, triumphant | storytelling
    Love, Reign o'er Me | 1973 | Quadrophenia | 3 | epic, passionate | rain, love
    So Sad About Us | 1966 | A Quick One | 4 | bittersweet, energetic | heartbreak | deep
    Blue, Red and Grey | 1975 | The Who by Numbers | 1 | tender, warm | | deep
- name: The Kinks
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, beat music, garage rock, british invasion]
  moods: [nostalgic, playful, bittersweet]
  sound: buzzsaw riffs and wry, fond sketches of English life
  kin: [The Who, Small Faces, The Beatles, The Zombies, The Move, The Pretty Things, The Easybeats, Blur]
  tracks: |
    You Really Got Me | 1964 | Kinks | 5 | raw, energetic | desire
    Lola | 1970 | Lola Versus Powerman and the Moneygoround, Part One | 3 | playful, anthemic | identity, storytelling
    Waterloo Sunset | 1967 | Something Else by the Kinks | 2 | bittersweet, warm | city
    Sunny Afternoon | 1966 | Face to Face | 3 | sunny, mellow | summer, money
    Strangers | 1970 | Lola Versus Powerman and the Moneygoround, Part One | 2 | tender, reflective | friendship
    Father Christmas | 1977 | | 5 | funny, rebellious | christmas, money
    Big Sky | 1968 | The Kinks Are the Village Green Preservation Society | 3 | reflective, uplifting | | deep
    Shangri-La | 1969 | Arthur (Or the Decline and Fall of the British Empire) | 3 | bittersweet, epic | home | deep
- name: The Animals
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, blues rock, rhythm and blues, british blues, british invasion]
  moods: [raw, passionate, dark]
  instruments: [organ]
  sound: a Tyneside blues bellow over swirling combo organ
  kin: [Them, The Yardbirds, The Rolling Stones, The Spencer Davis Group, The Pretty Things, Manfred Mann, The Doors]
  tracks: |
    House of the Rising Sun | 1964 | | 3 | dark, passionate | storytelling
    Don't Let Me Be Misunderstood | 1965 | | 3 | passionate, melancholic | identity
    We Gotta Get Out of This Place | 1965 | | 4 | tense, anthemic | freedom, work
    It's My Life | 1965 | | 4 | rebellious, raw | freedom
- name: The Yardbirds
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, blues rock, psychedelic rock, british blues, british invasion]
  moods: [energetic, raw]
  sound: blues rave-ups stretched by fuzz, feedback and Eastern scales
  kin: [Cream, The Animals, The Pretty Things, Them, The Rolling Stones, Led Zeppelin, The Creation]
  tracks: |
    For Your Love | 1965 | For Your Love | 4 | tense, energetic | love
    Heart Full of Soul | 1965 | | 4 | psychedelic, passionate | longing
    Shapes of Things | 1966 | | 4 | psychedelic, energetic | protest
- name: The Zombies
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, rock, baroque pop, psychedelic pop, british invasion]
  moods: [bittersweet, lush, dreamy]
  sound: breathy choirboy vocals and jazzy minor-key electric piano
  kin: [The Left Banke, The Kinks, The Beach Boys, The Hollies, Love, The Millennium, Honeybus]
  tracks: |
    Time of the Season | 1968 | Odessey and Oracle | 3 | groovy, psychedelic | desire
    She's Not There | 1964 | | 4 | tense, groovy | heartbreak
    This Will Be Our Year | 1968 | Odessey and Oracle | 3 | hopeful, warm | love
    Care of Cell 44 | 1967 | Odessey and Oracle | 3 | sunny, lush | love
    The Way I Feel Inside | 1965 | Begin Here | 1 | sparse, tender | longing | deep
- name: The Hollies
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, pop rock, beat music, british invasion, merseybeat]
  moods: [sunny, warm]
  sound: gleaming three-part harmonies on tightly built Manchester pop
  kin: [The Searchers, The Beatles, The Zombies, The Byrds, Herman's Hermits, The Everly Brothers, Badfinger]
  tracks: |
    Long Cool Woman (In a Black Dress) | 1971 | Distant Light | 4 | groovy, confident | storytelling
    The Air That I Breathe | 1974 | Hollies | 2 | romantic, lush | love
    Bus Stop | 1966 | | 3 | bittersweet, romantic | rain, love
    He Ain't Heavy, He's My Brother | 1969 | | 2 | tender, uplifting | friendship
- name: Small Faces
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, mod, psychedelic pop, rhythm and blues, freakbeat]
  moods: [energetic, playful, passionate]
  sound: soul-shouting East End mod pop with music-hall cheek
  kin: [The Who, The Kinks, Faces, Humble Pie, The Action, The Creation, The Move]
  tracks: |
    Itchycoo Park | 1967 | | 3 | sunny, psychedelic
    Tin Soldier | 1967 | | 4 | passionate, energetic | love
    Lazy Sunday | 1968 | Ogdens' Nut Gone Flake | 3 | funny, playful | home
- name: Them
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, garage rock, rhythm and blues]
  moods: [raw, passionate]
  sound: snarling Belfast R&B with stabbing organ
  kin: [The Animals, Van Morrison, The Pretty Things, The Yardbirds, The Rolling Stones, The Chocolate Watchband]
  tracks: |
    Gloria | 1964 | | 4 | raw, energetic | desire
    It's All Over Now, Baby Blue | 1966 | Them Again | 2 | dreamy, melancholic | farewell
    Baby, Please Don't Go | 1964 | | 5 | raw, tense | longing
- name: The Searchers
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, beat music, pop rock, merseybeat, british invasion]
  moods: [bittersweet, sunny]
  sound: chiming guitars and polite Merseyside harmonies
  kin: [The Hollies, The Beatles, The Byrds, The Beau Brummels, Herman's Hermits, The Everly Brothers]
  tracks: |
    Needles and Pins | 1964 | | 3 | bittersweet | heartbreak
    Love Potion No. 9 | 1963 | Meet the Searchers | 3 | playful, funny | storytelling
    When You Walk in the Room | 1964 | | 3 | romantic, sunny | longing
- name: Herman's Hermits
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, beat music, pop rock, british invasion, merseybeat]
  moods: [happy, playful]
  sound: toothy, clean-cut singalongs with a Lancashire accent
  kin: [The Hollies, The Monkees, The Searchers, Manfred Mann, The Turtles, The Beatles]
  tracks: |
    I'm into Something Good | 1964 | | 3 | happy, sunny | love
    No Milk Today | 1966 | | 3 | bittersweet | heartbreak
    There's a Kind of Hush | 1967 | | 3 | romantic, warm | love
- name: Manfred Mann
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, beat music, rhythm and blues, british invasion]
  moods: [happy, playful]
  sound: jazz-schooled beat players turning out organ-led chant-alongs
  kin: [The Animals, The Spencer Davis Group, The Hollies, Herman's Hermits, The Yardbirds, The Zombies]
  tracks: |
    Do Wah Diddy Diddy | 1964 | | 4 | happy, danceable | love
    Mighty Quinn | 1968 | | 3 | playful, sunny
    Pretty Flamingo | 1966 | | 3 | warm, romantic | longing
- name: The Troggs
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, garage rock, beat music]
  moods: [raw, playful]
  sound: lusty three-chord caveman stomps and unexpectedly sweet ballads
  kin: [The Kingsmen, The Kinks, The Standells, The Seeds, Them, The Pretty Things]
  tracks: |
    Wild Thing | 1966 | | 4 | raw, playful | desire
    With a Girl Like You | 1966 | | 3 | happy, romantic | love
    Love Is All Around | 1967 | | 2 | tender, romantic | love
- name: The Spencer Davis Group
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, rhythm and blues, blue-eyed soul]
  moods: [energetic, groovy]
  instruments: [organ]
  sound: surging Hammond organ and a teenage Steve Winwood's soul holler
  kin: [Traffic, The Animals, Small Faces, Them, Manfred Mann, The Action]
  tracks: |
    Gimme Some Lovin' | 1966 | | 5 | euphoric, danceable | desire
    I'm a Man | 1967 | | 4 | groovy, confident
    Keep On Running | 1965 | | 4 | energetic, danceable | desire
- name: The Pretty Things
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, psychedelic rock, garage rock, rhythm and blues, freakbeat]
  moods: [raw, psychedelic]
  sound: feral R&B that mutated into dark, dense psychedelic song cycles
  kin: [The Yardbirds, The Rolling Stones, Them, The Creation, Tomorrow, The Kinks, July]
  tracks: |
    S.F. Sorrow Is Born | 1968 | S.F. Sorrow | 3 | psychedelic, lush | storytelling
    Don't Bring Me Down | 1964 | | 4 | raw, rebellious | desire
    Defecting Grey | 1967 | | 4 | psychedelic, quirky
- name: The Creation
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, mod, freakbeat, psychedelic rock]
  moods: [raw, energetic]
  sound: pop-art mod anthems with violin-bowed guitar feedback
  kin: [The Who, The Action, Small Faces, The Pretty Things, The Move, The Easybeats]
  tracks: |
    Making Time | 1966 | | 4 | raw, rebellious | | from Rushmore
    Painter Man | 1966 | | 4 | playful, energetic | work
    How Does It Feel to Feel | 1968 | | 3 | heavy, psychedelic
- name: The Action
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [rock, mod, blue-eyed soul, psychedelic pop, freakbeat]
  moods: [uplifting, passionate]
  sound: Motown sung in soaring harmony by sharp-suited London mods
  kin: [Small Faces, The Creation, The Who, The Spencer Davis Group, The Zombies, Tomorrow]
  tracks: |
    I'll Keep On Holding On | 1966 | | 4 | uplifting, danceable | love
    Shadows and Reflections | 1967 | | 3 | bittersweet, lush
    Brain | | Rolled Gold | 3 | psychedelic, passionate
- name: The Move
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, psychedelic pop, power pop, freakbeat]
  moods: [quirky, energetic]
  sound: eccentric Birmingham pop with thumping bass and classical quotations
  kin: [Electric Light Orchestra, Wizzard, Small Faces, The Who, The Creation, The Kinks, Cheap Trick]
  tracks: |
    Flowers in the Rain | 1967 | Move | 3 | playful, psychedelic | rain
    I Can Hear the Grass Grow | 1967 | | 4 | psychedelic, energetic
    Blackberry Way | 1968 | | 3 | melancholic, lush | heartbreak
- name: The Easybeats
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [rock, beat music, garage rock]
  moods: [energetic, happy]
  sound: jittery, hook-crammed beat music from a Sydney migrant hostel
  kin: [The Kinks, Small Faces, The Creation, The Who, The Remains, The Hollies]
  tracks: |
    Friday on My Mind | 1966 | | 5 | energetic, euphoric | work, party
    Sorry | 1966 | Volume 3 | 5 | raw, energetic
    Good Times | 1968 | Vigil | 5 | happy, raw | party
- name: The Beach Boys
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop, rock, surf rock, baroque pop, sunshine pop]
  moods: [sunny, lush, bittersweet]
  sound: stacked California harmonies and pocket symphonies about innocence slipping away
  kin: [The Beatles, The Zombies, The Millennium, Sagittarius, The Association, The Mamas & The Papas, Billy Nicholls, The Ronettes]
  tracks: |
    Wouldn't It Be Nice | 1966 | Pet Sounds | 4 | hopeful, sunny | love, growing up
    God Only Knows | 1966 | Pet Sounds | 2 | romantic, lush | love
    Good Vibrations | 1966 | Smiley Smile | 4 | euphoric, psychedelic | love
    Surfin' U.S.A. | 1963 | Surfin' U.S.A. | 4 | sunny, energetic | summer, sea
    Don't Worry Baby | 1964 | Shut Down Volume 2 | 2 | tender, dreamy | love
    Kokomo | 1988 | | 3 | sunny, mellow | travel, summer | from Cocktail
    Little Saint Nick | 1963 | | 3 | happy, playful | christmas
    All I Wanna Do | 1970 | Sunflower | 2 | dreamy, ethereal | love | deep
    'Til I Die | 1971 | Surf's Up | 2 | melancholic, lush | death, sea | deep
- name: The Monkees
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, bubblegum pop, psychedelic pop]
  moods: [happy, playful, sunny]
  sound: made-for-television pop with tambourines, jangle and first-rate hooks
  kin: [The Turtles, The Beatles, Herman's Hermits, The Lovin' Spoonful, Tommy James & The Shondells, The Association, The Beau Brummels, The Rubinoos]
  tracks: |
    I'm a Believer | 1966 | More of the Monkees | 4 | happy, danceable | love
    Daydream Believer | 1967 | | 3 | warm, uplifting | love, morning
    Last Train to Clarksville | 1966 | The Monkees | 4 | energetic, bittersweet | farewell
    Pleasant Valley Sunday | 1967 | Pisces, Aquarius, Capricorn & Jones Ltd. | 4 | sunny, energetic | home
    Porpoise Song | 1968 | Head | 2 | psychedelic, dreamy | farewell | deep
- name: The Mamas & The Papas
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [pop, folk rock, sunshine pop]
  moods: [sunny, bittersweet, lush]
  sound: four-part call-and-response harmonies with an autumnal ache
  kin: [The Lovin' Spoonful, The Association, The Turtles, The Byrds, The Beach Boys, "Peter, Paul and Mary", The Free Design]
  tracks: |
    California Dreamin' | 1965 | If You Can Believe Your Eyes and Ears | 3 | bittersweet, nostalgic | winter, longing
    Monday, Monday | 1966 | If You Can Believe Your Eyes and Ears | 3 | bittersweet, lush | heartbreak, morning
    Dream a Little Dream of Me | 1968 | The Papas & the Mamas | 2 | dreamy, romantic | love, night
    Creeque Alley | 1967 | Deliver | 3 | playful, nostalgic | music
- name: The Turtles
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, folk rock, sunshine pop]
  moods: [happy, sunny]
  sound: tongue-in-cheek love songs with enormous harmony choruses
  kin: [The Monkees, The Lovin' Spoonful, The Association, The Mamas & The Papas, The Hollies, The Zombies]
  tracks: |
    Happy Together | 1967 | Happy Together | 3 | happy, romantic | love
    Elenore | 1968 | | 3 | playful, sunny | love
    You Showed Me | 1968 | | 2 | dreamy, mellow | love
- name: The Lovin' Spoonful
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, folk rock, pop rock]
  moods: [sunny, warm]
  sound: good-time jug-band pop with autoharp sparkle
  kin: [The Turtles, The Mamas & The Papas, The Byrds, The Monkees, The Beau Brummels, Buffalo Springfield]
  tracks: |
    Summer in the City | 1966 | Hums of the Lovin' Spoonful | 4 | energetic, tense | summer, city
    Do You Believe in Magic | 1965 | Do You Believe in Magic | 4 | happy, sunny | music
    Daydream | 1966 | Daydream | 2 | mellow, sunny | love
- name: The Association
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, sunshine pop, baroque pop]
  moods: [lush, romantic]
  sound: plush many-voiced harmonies over crisp Los Angeles session playing
  kin: [The Millennium, The Mamas & The Papas, The Turtles, Sagittarius, The Free Design, The Beach Boys]
  tracks: |
    Never My Love | 1967 | Insight Out | 2 | romantic, tender | love
    Windy | 1967 | Insight Out | 3 | happy, sunny
    Cherish | 1966 | | 2 | lush, romantic | longing
- name: The Left Banke
  country: US
  language: en
  voice: male
  fame: 2
  genres: [pop, baroque pop, psychedelic pop]
  moods: [melancholic, lush]
  instruments: [harpsichord, strings]
  sound: lovelorn teenage chamber pop with harpsichord and string quartet
  kin: [The Zombies, Honeybus, Sagittarius, The Association, Love, The Millennium]
  tracks: |
    Walk Away Renée | 1966 | | 2 | bittersweet, lush | heartbreak
    Pretty Ballerina | 1966 | | 2 | dreamy, melancholic | longing
    She May Call You Up Tonight | 1967 | | 3 | bittersweet, sunny | love
- name: The Millennium
  country: US
  language: en
  voice: male
  fame: 1
  genres: [pop, sunshine pop, psychedelic pop]
  moods: [dreamy, lush, sunny]
  sound: feather-light harmonies layered into dazzling sixteen-track collages
  kin: [Sagittarius, The Association, The Beach Boys, The Free Design, The Zombies, Billy Nicholls]
  tracks: |
    To Claudia on Thursday | 1968 | Begin | 3 | sunny, warm | love
    5 A.M. | 1968 | Begin | 2 | mellow, dreamy | morning
    The Island | 1968 | Begin | 2 | dreamy, ethereal
- name: Sagittarius
  country: US
  language: en
  voice: male
  fame: 1
  genres: [pop, sunshine pop, baroque pop, psychedelic pop]
  moods: [dreamy, lush]
  sound: ornate studio daydreams of harps, harpsichords and whispered harmony
  kin: [The Millennium, The Beach Boys, The Association, The Left Banke, The Free Design, The Zombies]
  tracks: |
    My World Fell Down | 1967 | Present Tense | 3 | lush, bittersweet | heartbreak
    Another Time | 1968 | Present Tense | 2 | dreamy, tender
    Song to the Magic Frog (Will You Ever Know) | 1968 | Present Tense | 2 | dreamy, psychedelic
- name: Margo Guryan
  country: US
  language: en
  voice: female
  fame: 2
  genres: [pop, sunshine pop, baroque pop]
  moods: [dreamy, tender, playful]
  sound: whispery, jazz-literate miniatures about love and lazy mornings
  kin: [The Free Design, The Millennium, The Zombies, Evie Sands, The Left Banke, Françoise Hardy]
  tracks: |
    Why Do I Cry | | | 3 | bittersweet, playful | heartbreak
    Sunday Morning | 1968 | Take a Picture | 3 | sunny, groovy | morning, love
    Think of Rain | 1968 | Take a Picture | 2 | tender, dreamy | rain, love
- name: The Free Design
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [pop, sunshine pop, baroque pop]
  moods: [sunny, playful, lush]
  sound: childlike wonder in intricate, jazz-chord sibling harmonies
  kin: [Margo Guryan, The Millennium, The Association, Sagittarius, The Mamas & The Papas, Stereolab]
  tracks: |
    Kites Are Fun | 1967 | Kites Are Fun | 2 | sunny, playful | children
    Love You | 1970 | Stars/Time/Bubbles/Love | 2 | happy, playful | children
    Bubbles | 1970 | Stars/Time/Bubbles/Love | 3 | groovy, quirky
- name: The Ronettes
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, girl group, rhythm and blues, brill building]
  moods: [romantic, lush]
  sound: a tough, quivering lead voice against thunderous echo-chamber orchestras
  kin: [The Shangri-Las, Lesley Gore, The Beach Boys, Evie Sands, The Walker Brothers, The Crystals, The Shirelles]
  tracks: |
    Be My Baby | 1963 | | 3 | romantic, euphoric | love | from Dirty Dancing
    Sleigh Ride | 1963 | A Christmas Gift for You from Phil Spector | 4 | happy, playful | christmas, winter
    Baby, I Love You | 1963 | | 3 | romantic, lush | love
    Walking in the Rain | 1964 | | 2 | dreamy, romantic | rain, longing
    Frosty the Snowman | 1963 | A Christmas Gift for You from Phil Spector | 4 | happy, lush | christmas
- name: The Shangri-Las
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, girl group, rock and roll, brill building]
  moods: [passionate, cinematic, sad]
  sound: teenage tragedies with spoken asides, seagulls and revving motorbikes
  kin: [The Ronettes, Lesley Gore, Nancy Sinatra, Evie Sands, The Pleasure Seekers, The Crystals]
  tracks: |
    Leader of the Pack | 1964 | | 3 | cinematic, sad | death, love
    Remember (Walking in the Sand) | 1964 | | 2 | dark, passionate | heartbreak
    Out in the Streets | 1965 | | 2 | melancholic, lush | love
- name: Lesley Gore
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, girl group, traditional pop, brill building]
  moods: [bittersweet, confident]
  sound: double-tracked teenage drama with a streak of defiance
  kin: [The Shangri-Las, The Ronettes, Brenda Lee, Petula Clark, Nancy Sinatra, Evie Sands]
  tracks: |
    You Don't Own Me | 1963 | | 3 | confident, passionate | freedom, self-belief
    It's My Party | 1963 | I'll Cry If I Want To | 4 | bittersweet, danceable | heartbreak, birthday
    Sunshine, Lollipops and Rainbows | 1963 | | 4 | happy, sunny | love
- name: Nancy Sinatra
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, country pop, baroque pop]
  moods: [confident, cinematic, sensual]
  sound: cool, deadpan kiss-offs over twang and go-go brass
  kin: [Lee Hazlewood, Bobbie Gentry, Petula Clark, Lesley Gore, The Shangri-Las, Dusty Springfield]
  tracks: |
    These Boots Are Made for Walkin' | 1965 | Boots | 3 | confident, groovy | revenge
    Bang Bang (My Baby Shot Me Down) | 1966 | How Does That Grab You? | 1 | sparse, dark | heartbreak | from Kill Bill: Vol. 1
    Summer Wine | 1966 | | 2 | cinematic, sensual | storytelling | with Lee Hazlewood; voice mixed
    You Only Live Twice | 1967 | | 2 | lush, dreamy | | from You Only Live Twice
- name: Lee Hazlewood
  country: US
  language: en
  voice: male
  fame: 2
  genres: [pop, country, baroque pop, psychedelic pop]
  moods: [cinematic, quirky, lonely]
  sound: cowboy psychedelia in a bone-dry, bottomless baritone
  kin: [Nancy Sinatra, Sanford Clark, The Walker Brothers, Leonard Cohen, Bobbie Gentry, Mickey Newbury]
  tracks: |
    Your Sweet Love | | | 2 | romantic, lush | love
    My Autumn's Done Come | 1966 | The Very Special World of Lee Hazlewood | 1 | reflective, melancholic | autumn
    Some Velvet Morning | 1967 | | 2 | psychedelic, eerie | desire | with Nancy Sinatra; voice mixed
- name: Petula Clark
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, traditional pop, easy listening]
  moods: [uplifting, lush]
  sound: bright, brassy city pop songs sung with crisp optimism
  kin: [Lesley Gore, Nancy Sinatra, Brenda Lee, The Walker Brothers, Evie Sands, Dusty Springfield]
  tracks: |
    Downtown | 1964 | Downtown | 3 | uplifting, hopeful | city
    I Know a Place | 1965 | | 4 | happy, danceable | city
    Don't Sleep in the Subway | 1967 | | 3 | lush, warm | love
- name: The Walker Brothers
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, baroque pop, blue-eyed soul]
  moods: [lush, melancholic, cinematic]
  sound: a brooding baritone adrift in cathedral-sized orchestral heartbreak
  kin: [Roy Orbison, Lee Hazlewood, The Ronettes, The Left Banke, The Zombies, Scott Walker]
  tracks: |
    The Sun Ain't Gonna Shine Anymore | 1966 | | 3 | lush, lonely | loneliness
    Make It Easy on Yourself | 1965 | | 2 | sad, lush | heartbreak
    The Electrician | 1978 | Nite Flights | 2 | eerie, dark, cinematic | | genre art rock
- name: Frankie Valli & The Four Seasons
  aliases: [The Four Seasons]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, doo-wop, blue-eyed soul]
  moods: [danceable, romantic]
  sound: piercing falsetto over stomping New Jersey harmony pop
  kin: [Dion, The Beach Boys, Del Shannon, Tommy James & The Shondells, Lesley Gore, The Association, The Jive Five, The Five Satins]
  tracks: |
    December, 1963 (Oh, What a Night) | 1975 | Who Loves You | 4 | happy, danceable | night, love | genre disco
    Sherry | 1962 | | 3 | happy, playful | love
    Big Girls Don't Cry | 1962 | | 3 | playful, danceable | heartbreak
    Beggin' | 1967 | | 4 | passionate, groovy | longing
    The Night | 1972 | Chameleon | 4 | tense, danceable | heartbreak | deep
- name: Tommy James & The Shondells
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, pop rock, psychedelic pop, bubblegum pop]
  moods: [sunny, psychedelic]
  sound: garage-bred bubblegum that melted into tremolo-soaked reveries
  kin: [The Monkees, The Turtles, Strawberry Alarm Clock, The Troggs, The Association, The Lovin' Spoonful]
  tracks: |
    Crimson and Clover | 1968 | Crimson & Clover | 2 | dreamy, psychedelic | love
    Crystal Blue Persuasion | 1968 | Crimson & Clover | 2 | mellow, sunny | faith | from Breaking Bad
    I Think We're Alone Now | 1967 | | 4 | happy, energetic | love
- name: Billy Nicholls
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [pop, psychedelic pop, baroque pop]
  moods: [sunny, lush]
  sound: Swinging London's harpsichord-laden answer to California harmony pop
  kin: [Small Faces, The Beach Boys, The Zombies, The Millennium, Honeybus, Kaleidoscope]
  tracks: |
    Would You Believe | 1968 | Would You Believe | 3 | lush, psychedelic
    London Social Degree | 1968 | Would You Believe | 3 | psychedelic, sunny | city
    Girl from New York | 1968 | Would You Believe | 4 | energetic, psychedelic
- name: Honeybus
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [pop, baroque pop, folk pop]
  moods: [tender, bittersweet]
  sound: gentle English pop dressed in oboes and strings
  kin: [The Left Banke, The Zombies, Badfinger, Emitt Rhodes, Billy Nicholls, The Hollies]
  tracks: |
    I Can't Let Maggie Go | 1968 | | 2 | tender, warm | love
    (Do I Figure) In Your Life | 1967 | | 2 | melancholic, lush | heartbreak
- name: Evie Sands
  country: US
  language: en
  voice: female
  fame: 1
  genres: [pop, blue-eyed soul, singer-songwriter]
  moods: [passionate, bittersweet]
  sound: husky Brooklyn soul-pop on songs that others made into hits
  kin: [Bobbie Gentry, Laura Nyro, The Shangri-Las, Carole King, Margo Guryan, Dusty Springfield]
  tracks: |
    Any Way That You Want Me | 1969 | Any Way That You Want Me | 3 | passionate, lush | love
    I Can't Let Go | 1965 | | 4 | passionate, danceable | longing
    Take Me for a Little While | 1965 | | 3 | bittersweet, passionate | longing
- name: The Beau Brummels
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, folk rock, pop rock]
  moods: [melancholic, warm]
  sound: minor-key San Francisco jangle with a quavering lead voice
  kin: [The Byrds, The Searchers, The Zombies, Gene Clark, The Lovin' Spoonful, Buffalo Springfield]
  tracks: |
    Laugh, Laugh | 1964 | Introducing the Beau Brummels | 3 | bittersweet | heartbreak
    Just a Little | 1965 | Introducing the Beau Brummels | 3 | melancholic | farewell
    Magic Hollow | 1967 | Triangle | 2 | dreamy, eerie | fantasy
- name: Dusty Springfield
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, blue-eyed soul, pop soul]
  moods: [passionate, sensual]
  sound: a husky, aching voice amid grand orchestral soul
  kin: [Dionne Warwick, Petula Clark, Bobbie Gentry, The Walker Brothers, Aretha Franklin, Evie Sands]
  tracks: |
    Son of a Preacher Man | 1968 | Dusty in Memphis | 3 | groovy,sensual | love | from Pulp Fiction
    I Only Want to Be with You | 1963 | | 4 | happy,energetic | love
    You Don't Have to Say You Love Me | 1966 | | 3 | passionate,sad | heartbreak
    The Look of Love | 1967 | | 1 | sensual,smooth | love
    Just a Little Lovin' | 1969 | Dusty in Memphis | 2 | warm,sensual | morning | deep
- name: Tom Jones
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, blue-eyed soul, traditional pop]
  moods: [confident, passionate]
  sound: a brassy, chest-beating Welsh baritone
  kin: [Elvis Presley, Neil Diamond, Dusty Springfield, Joe Cocker, Bobby Darin, Lee Hazlewood]
  tracks: |
    It's Not Unusual | 1965 | Along Came Jones | 4 | happy,confident | love
    Delilah | 1968 | Delilah | 3 | passionate,epic | crime,storytelling
    She's a Lady | 1971 | | 4 | confident,groovy | love
    Green, Green Grass of Home | 1966 | | 2 | nostalgic,sad | home
- name: Scott Walker
  country: US
  language: en
  voice: male
  fame: 3
  genres: [art pop, baroque pop, singer-songwriter]
  moods: [lush, dark]
  sound: a velvet baritone brooding over uneasy orchestras
  kin: [The Walker Brothers, Jacques Brel, David Bowie, The Divine Comedy, Tindersticks, David Sylvian, Lee Hazlewood]
  tracks: |
    Jackie | 1967 | Scott 2 | 4 | playful,epic
    It's Raining Today | 1969 | Scott 3 | 1 | melancholic,eerie | rain
    The Old Man's Back Again (Dedicated to the Neo-Stalinist Regime) | 1969 | Scott 4 | 3 | groovy,dark | history
- name: The Shirelles
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, girl group, brill building]
  moods: [romantic, tender]
  sound: sweetly unpolished harmonies about teenage doubt
  kin: [The Crystals, The Ronettes, The Marvelettes, The Chantels, The Shangri-Las, The Supremes]
  tracks: |
    Will You Love Me Tomorrow | 1960 | Tonight's the Night | 3 | tender,bittersweet | love
    Mama Said | 1961 | | 3 | happy,warm | family
    Baby It's You | 1961 | | 2 | romantic,tender | love
- name: The Crystals
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, girl group, brill building]
  moods: [happy, romantic]
  sound: street-corner crushes inside a thundering wall of sound
  kin: [The Ronettes, The Shirelles, The Shangri-Las, The Marvelettes, Lesley Gore, The Chantels]
  tracks: |
    Then He Kissed Me | 1963 | | 3 | romantic,euphoric | love | from Goodfellas
    Da Doo Ron Ron | 1963 | | 4 | happy,energetic | love
    He's a Rebel | 1962 | | 4 | confident,happy | love
- name: The Righteous Brothers
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, blue-eyed soul]
  moods: [passionate, romantic]
  sound: a bass and a tenor climbing to cathedral-sized climaxes
  kin: [The Walker Brothers, Roy Orbison, Ben E. King, The Platters, Dusty Springfield, Percy Sledge]
  tracks: |
    Unchained Melody | 1965 | Just Once in My Life | 2 | romantic,passionate | longing | from Ghost
    You've Lost That Lovin' Feelin' | 1964 | | 2 | sad,epic | heartbreak
    (You're My) Soul and Inspiration | 1966 | | 3 | passionate,lush | love
- name: Darlene Love
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, brill building, pop soul]
  moods: [passionate, uplifting]
  sound: a gospel roar cutting through the Wall of Sound
  kin: [The Ronettes, The Crystals, The Shirelles, Martha Reeves & The Vandellas, Brenda Lee, The Righteous Brothers, Lesley Gore]
  tracks: |
    Christmas (Baby Please Come Home) | 1963 | A Christmas Gift for You from Phil Spector | 4 | passionate | christmas, longing
    Marshmallow World | 1963 | A Christmas Gift for You from Phil Spector | 4 | happy | christmas
    (Today I Met) The Boy I'm Gonna Marry | 1963 | | 2 | romantic | wedding
