- name: The Platters
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, doo-wop, traditional pop]
  moods: [romantic, nostalgic, tender]
  sound: an operatic tenor soaring over slow-dance triplets and satin harmony
  kin: [The Flamingos, The Drifters, The Five Satins, The Orioles, The Moonglows, Sam Cooke, The Ink Spots]
  tracks: |
    Only You (And You Alone) | 1955 | | 2 | romantic, tender | love
    The Great Pretender | 1955 | | 2 | bittersweet, passionate | loneliness
    Smoke Gets in Your Eyes | 1958 | Remember When? | 2 | lush, bittersweet | heartbreak
    Twilight Time | 1958 | | 2 | romantic, dreamy | love, night
    My Prayer | 1956 | | 2 | passionate, romantic | love
- name: The Drifters
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, doo-wop, soul, brill building]
  moods: [romantic, warm, nostalgic]
  sound: rooftop and boardwalk daydreams with strings and a Latin sway
  kin: [Ben E. King, The Platters, The Coasters, Sam Cooke, The Impressions, The Jive Five, Jackie Wilson]
  tracks: |
    Under the Boardwalk | 1964 | Under the Boardwalk | 3 | sunny, romantic | summer, sea
    Save the Last Dance for Me | 1960 | | 3 | romantic, warm | dancing, love
    This Magic Moment | 1960 | | 3 | romantic, lush | love
    Up on the Roof | 1962 | | 3 | hopeful, warm | city
    White Christmas | 1954 | | 2 | playful, nostalgic | christmas | from Home Alone
- name: The Flamingos
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, doo-wop]
  moods: [dreamy, romantic, nocturnal]
  sound: moonlit harmonies suspended in cavernous echo
  kin: [The Platters, The Moonglows, The Five Satins, The Orioles, Nolan Strong & The Diablos, The Chantels, The Jive Five]
  tracks: |
    I Only Have Eyes for You | 1959 | Flamingo Serenade | 1 | dreamy, romantic | love
    Lovers Never Say Goodbye | 1958 | | 1 | tender, romantic | love, farewell
    I'll Be Home | 1956 | | 2 | tender, nostalgic | longing, home
- name: The Coasters
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, doo-wop, rock and roll]
  moods: [funny, playful, energetic]
  sound: comic teenage playlets with bass-voice punchlines and stuttering saxophone
  kin: [The Drifters, "The \"5\" Royales", Frankie Lymon & The Teenagers, The Moonglows, The Platters, Jackie Wilson, Chuck Berry]
  tracks: |
    Yakety Yak | 1958 | | 4 | funny, energetic | family
    Down in Mexico | 1956 | | 3 | groovy, sensual | storytelling | from Death Proof
    Poison Ivy | 1959 | | 3 | playful, groovy | desire
    Charlie Brown | 1959 | | 4 | funny, playful | growing up
- name: Frankie Lymon & The Teenagers
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, doo-wop, rock and roll]
  moods: [happy, playful, nostalgic]
  sound: a boy soprano leaping over jumping street-corner harmony
  kin: [The Chantels, The Coasters, The Five Satins, The Platters, The Jackson 5, The Moonglows, The Drifters]
  tracks: |
    Why Do Fools Fall in Love | 1956 | | 4 | happy, playful | love
    I Want You to Be My Girl | 1956 | | 4 | playful, energetic | love
    I'm Not a Juvenile Delinquent | 1956 | | 3 | playful, happy | growing up
- name: The Five Satins
  country: US
  language: en
  voice: male
  fame: 2
  genres: [r&b, doo-wop]
  moods: [romantic, nostalgic, tender]
  sound: hushed slow-dance harmony recorded in a church basement
  kin: [The Flamingos, The Platters, The Moonglows, The Orioles, The Jive Five, The Chantels]
  beyond: [The Penguins]
  tracks: |
    In the Still of the Night | 1956 | | 2 | romantic, nostalgic | love, night | from The Irishman
    To the Aisle | 1957 | | 2 | tender, romantic | wedding
- name: The Moonglows
  country: US
  language: en
  voice: male
  fame: 2
  genres: [r&b, doo-wop]
  moods: [romantic, warm, tender]
  sound: breathy blow harmony cushioning bluesy Chess ballads
  kin: [The Flamingos, The Orioles, The Five Satins, The Platters, Nolan Strong & The Diablos, The Drifters]
  beyond: [The Spaniels]
  tracks: |
    Sincerely | 1954 | | 2 | romantic, tender | love
    Ten Commandments of Love | 1958 | | 1 | romantic, tender | love
    Most of All | 1955 | | 2 | warm, bittersweet | longing
- name: The Chantels
  country: US
  language: en
  voice: female
  fame: 2
  genres: [r&b, doo-wop, girl group]
  moods: [passionate, romantic, sad]
  sound: Bronx choir-school harmony behind a wrenching teenage wail
  kin: [The Marvelettes, Frankie Lymon & The Teenagers, The Flamingos, The Five Satins, The Platters, The Ronettes, The Shirelles]
  tracks: |
    Maybe | 1957 | We Are the Chantels | 2 | passionate, sad | longing
    Look in My Eyes | 1961 | | 2 | romantic, lush | love
    He's Gone | 1957 | We Are the Chantels | 2 | sad, passionate | heartbreak
- name: The Orioles
  country: US
  language: en
  voice: male
  fame: 2
  genres: [r&b, doo-wop]
  moods: [tender, sparse, romantic]
  sound: Sonny Til's trembling tenor over barely accompanied harmony
  kin: [The Flamingos, The Moonglows, The Platters, The Five Satins, Nolan Strong & The Diablos, The Ink Spots, The Drifters]
  tracks: |
    Crying in the Chapel | 1953 | | 1 | spiritual, tender | faith
    It's Too Soon to Know | 1948 | | 1 | tender, sparse | longing
    What Are You Doing New Year's Eve | 1949 | | 1 | romantic, tender | longing, winter
- name: The Jive Five
  country: US
  language: en
  voice: male
  fame: 1
  genres: [r&b, doo-wop, soul]
  moods: [bittersweet, romantic, nostalgic]
  sound: late Brooklyn corner harmony with a soul singer's cry
  kin: [The Five Satins, The Drifters, The Flamingos, The Moonglows, The Impressions, Nolan Strong & The Diablos, The Platters]
  tracks: |
    My True Story | 1961 | | 2 | sad, passionate | heartbreak, storytelling
    What Time Is It? | 1962 | | 2 | romantic, dreamy | love
    I'm a Happy Man | 1965 | | 3 | happy, warm | love
- name: Nolan Strong & The Diablos
  country: US
  language: en
  voice: male
  fame: 1
  genres: [r&b, doo-wop]
  moods: [ethereal, romantic, nocturnal]
  sound: a ghostly high tenor drifting out of a Detroit back room
  kin: [The Flamingos, Smokey Robinson & The Miracles, The Orioles, The Moonglows, The Five Satins, The Jive Five, "The \"5\" Royales"]
  tracks: |
    The Wind | 1954 | | 1 | ethereal, lonely | longing
    Mind Over Matter | 1962 | | 4 | groovy, playful | love
    Daddy Rockin' Strong | 1955 | | 4 | playful, energetic
- name: "The \"5\" Royales"
  country: US
  language: en
  voice: male
  fame: 2
  genres: [r&b, doo-wop, soul]
  moods: [raw, passionate, groovy]
  sound: church-wrecking harmonies cut by Lowman Pauling's stinging guitar
  kin: [The Coasters, James Brown, Ray Charles, The Drifters, The Soul Stirrers, The Moonglows]
  beyond: [Hank Ballard & The Midnighters]
  tracks: |
    Think | 1957 | | 3 | groovy, raw | heartbreak
    Dedicated to the One I Love | 1957 | | 2 | passionate, romantic | love
    The Slummer the Slum | 1958 | | 4 | raw, groovy | dancing
- name: Marvin Gaye
  country: US
  language: en
  voice: male
  fame: 5
  genres: [soul, r&b, motown, smooth soul, progressive soul]
  moods: [smooth, sensual, passionate]
  sound: a silken, multitracked tenor torn between prayer and desire
  kin: [Curtis Mayfield, Stevie Wonder, Al Green, Leon Ware, Donny Hathaway, Smokey Robinson & The Miracles, The Temptations, D'Angelo]
  tracks: |
    What's Going On | 1971 | What's Going On | 3 | smooth, reflective | protest, war
    Ain't No Mountain High Enough | 1967 | United | 4 | uplifting, happy | love | with Tammi Terrell; voice mixed
    Let's Get It On | 1973 | Let's Get It On | 2 | sensual, passionate | desire
    I Heard It Through the Grapevine | 1968 | In the Groove | 3 | tense, groovy | heartbreak
    Sexual Healing | 1982 | Midnight Love | 3 | sensual, smooth | desire
    Got to Give It Up | 1977 | Live at the London Palladium | 4 | groovy, danceable | dancing, party | genre disco
    Inner City Blues (Make Me Wanna Holler) | 1971 | What's Going On | 2 | melancholic, hypnotic | protest, city
    Just to Keep You Satisfied | 1973 | Let's Get It On | 1 | sad, lush | heartbreak, farewell | deep
    Is That Enough | 1978 | Here, My Dear | 2 | nocturnal, bittersweet | heartbreak | deep
- name: Stevie Wonder
  country: US
  language: en
  voice: male
  fame: 5
  genres: [soul, r&b, funk, motown, progressive soul]
  moods: [uplifting, groovy, warm]
  sound: overflowing melody, chattering clavinet and jazz chords played with joy
  kin: [Marvin Gaye, Donny Hathaway, "Earth, Wind & Fire", Curtis Mayfield, Sly & The Family Stone, Ray Charles, Bill Withers, Minnie Riperton, Omar, Leroy Hutson, Shuggie Otis]
  tracks: |
    Superstition | 1972 | Talking Book | 4 | groovy, danceable
    Signed, Sealed, Delivered (I'm Yours) | 1970 | Signed, Sealed & Delivered | 4 | happy, energetic | love
    Sir Duke | 1976 | Songs in the Key of Life | 4 | happy, euphoric | music
    Isn't She Lovely | 1976 | Songs in the Key of Life | 3 | happy, warm | children, family
    Living for the City | 1973 | Innervisions | 4 | angry, groovy | city, protest
    My Cherie Amour | 1969 | My Cherie Amour | 2 | romantic, tender | longing
    Happy Birthday | 1980 | Hotter than July | 4 | happy, uplifting | birthday
    What Christmas Means to Me | 1967 | Someday at Christmas | 4 | happy, warm | christmas
    Visions | 1973 | Innervisions | 1 | reflective, dreamy | | deep
    They Won't Go When I Go | 1974 | Fulfillingness' First Finale | 1 | sad, spiritual | death, faith | deep
    Someday at Christmas | 1966 | Someday at Christmas | 2 | hopeful, warm | christmas
- name: The Temptations
  country: US
  language: en
  voice: male
  fame: 5
  genres: [soul, motown, r&b, psychedelic soul]
  moods: [warm, passionate, groovy]
  sound: five lead voices moving from sweet courtship to wah-wah drama
  kin: [Four Tops, Smokey Robinson & The Miracles, Marvin Gaye, The Spinners, The O'Jays, The Impressions, The Supremes, The Dramatics]
  tracks: |
    My Girl | 1964 | The Temptations Sing Smokey | 3 | happy, romantic, sunny | love
    Papa Was a Rollin' Stone | 1972 | All Directions | 3 | tense, cinematic, groovy | family
    Ain't Too Proud to Beg | 1966 | Gettin' Ready | 4 | passionate, danceable | longing
    Just My Imagination (Running Away with Me) | 1971 | Sky's the Limit | 2 | dreamy, bittersweet | longing
    Get Ready | 1966 | Gettin' Ready | 4 | energetic, danceable | desire
    I Wish It Would Rain | 1967 | The Temptations Wish It Would Rain | 2 | sad, passionate | heartbreak, rain
    The Way You Do the Things You Do | 1964 | Meet the Temptations | 3 | happy,playful | love
    Slave | 1969 | Puzzle People | 3 | psychedelic, tense | protest | deep
- name: The Supremes
  aliases: [Diana Ross & The Supremes]
  country: US
  language: en
  voice: female
  fame: 5
  genres: [soul, motown, pop, girl group]
  moods: [bittersweet, danceable, romantic]
  sound: cooing heartbreak over foot stomps, vibraphone and tambourine
  kin: [Martha Reeves & The Vandellas, The Marvelettes, Diana Ross, Mary Wells, The Velvelettes, Four Tops, The Temptations]
  tracks: |
    You Can't Hurry Love | 1966 | The Supremes A' Go-Go | 4 | happy, danceable | love
    Baby Love | 1964 | Where Did Our Love Go | 3 | bittersweet, playful | longing
    Stop! In the Name of Love | 1965 | More Hits by The Supremes | 3 | passionate, danceable | heartbreak
    Where Did Our Love Go | 1964 | Where Did Our Love Go | 3 | bittersweet, groovy | heartbreak
    You Keep Me Hangin' On | 1966 | The Supremes Sing Holland-Dozier-Holland | 4 | tense, energetic | heartbreak
    Someday We'll Be Together | 1969 | Cream of the Crop | 3 | hopeful, bittersweet | longing, farewell
    Come See About Me | 1964 | Where Did Our Love Go | 3 | bittersweet,groovy | longing
    Ask Any Girl | 1964 | Where Did Our Love Go | 3 | bittersweet, lush | heartbreak | deep
- name: Four Tops
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, motown, r&b]
  moods: [passionate, energetic, danceable]
  sound: Levi Stubbs's desperate roar over galloping Detroit melodrama
  kin: [The Temptations, The Supremes, Smokey Robinson & The Miracles, The Spinners, Martha Reeves & The Vandellas, Jackie Wilson, The O'Jays, The Dramatics]
  tracks: |
    Reach Out I'll Be There | 1966 | Reach Out | 4 | passionate, anthemic | love, friendship
    I Can't Help Myself (Sugar Pie, Honey Bunch) | 1965 | Four Tops Second Album | 4 | happy, danceable | love
    Baby I Need Your Loving | 1964 | Four Tops | 3 | romantic, passionate | longing
    It's the Same Old Song | 1965 | Four Tops Second Album | 4 | bittersweet, danceable | heartbreak
    Bernadette | 1967 | Reach Out | 4 | passionate, tense | desire
- name: Smokey Robinson & The Miracles
  aliases: [The Miracles, Smokey Robinson]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, motown, r&b]
  moods: [tender, bittersweet, romantic]
  sound: a feathery falsetto turning heartache into perfect metaphors
  kin: [The Temptations, Marvin Gaye, The Impressions, Four Tops, Mary Wells, The Delfonics, Nolan Strong & The Diablos]
  tracks: |
    The Tracks of My Tears | 1965 | Going to a Go-Go | 2 | bittersweet, tender | heartbreak
    The Tears of a Clown | 1967 | Make It Happen | 4 | bittersweet, danceable | heartbreak
    Ooo Baby Baby | 1965 | Going to a Go-Go | 1 | tender, sad | heartbreak
    You've Really Got a Hold on Me | 1962 | The Fabulous Miracles | 2 | passionate, romantic | love
    I Second That Emotion | 1967 | | 3 | warm, groovy | love
- name: The Jackson 5
  aliases: [Jackson Five]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [soul, motown, pop, funk, bubblegum]
  moods: [happy, energetic, danceable]
  sound: a child prodigy wailing over somersaulting bubblegum basslines
  kin: [Michael Jackson, Stevie Wonder, The Supremes, The Temptations, New Edition, Frankie Lymon & The Teenagers, Sly & The Family Stone, The Velvelettes, Brenda Holloway]
  tracks: |
    I Want You Back | 1969 | Diana Ross Presents The Jackson 5 | 4 | happy, danceable | longing
    ABC | 1970 | ABC | 4 | happy, playful | love
    I'll Be There | 1970 | Third Album | 2 | tender, hopeful | love, friendship
    Dancing Machine | 1973 | G.I.T.: Get It Together | 4 | groovy, danceable | dancing
    Who's Lovin' You | 1969 | Diana Ross Presents The Jackson 5 | 2 | passionate, sad | heartbreak
    Santa Claus Is Coming to Town | 1970 | Jackson 5 Christmas Album | 4 | happy, energetic | christmas
    Never Can Say Goodbye | 1971 | Maybe Tomorrow | 2 | bittersweet,tender | heartbreak
    Hum Along and Dance | 1973 | G.I.T.: Get It Together | 5 | groovy, psychedelic | dancing | deep
    I Saw Mommy Kissing Santa Claus | 1970 | Jackson 5 Christmas Album | 3 | playful, happy | christmas
    Give Love on Christmas Day | 1970 | Jackson 5 Christmas Album | 2 | tender, warm | christmas
- name: Martha Reeves & The Vandellas
  aliases: [Martha and the Vandellas]
  country: US
  language: en
  voice: female
  fame: 3
  genres: [soul, motown, girl group]
  moods: [energetic, danceable, passionate]
  sound: brassy gospel shouting over Motown's hardest backbeat
  kin: [The Supremes, The Marvelettes, The Velvelettes, Gladys Knight & The Pips, Four Tops, Mary Wells, Gloria Jones]
  tracks: |
    Dancing in the Street | 1964 | Dance Party | 4 | euphoric, danceable | dancing, summer
    Heat Wave | 1963 | Heat Wave | 5 | energetic, happy | desire
    Nowhere to Run | 1965 | Dance Party | 4 | tense, danceable | love
- name: The Marvelettes
  country: US
  language: en
  voice: female
  fame: 3
  genres: [soul, motown, girl group]
  moods: [playful, romantic, danceable]
  sound: raspy schoolgirl pleas and handclaps maturing into sly cool
  kin: [The Supremes, Martha Reeves & The Vandellas, Mary Wells, The Velvelettes, The Chantels, Brenda Holloway, The Shirelles]
  tracks: |
    Please Mr. Postman | 1961 | Please Mr. Postman | 4 | playful, danceable | longing
    Don't Mess with Bill | 1965 | | 3 | smooth, confident | love
    The Hunter Gets Captured by the Game | 1966 | The Marvelettes | 2 | sensual, smooth | love
- name: Gladys Knight & The Pips
  aliases: [Gladys Knight]
  country: US
  language: en
  voice: female
  fame: 4
  genres: [soul, r&b, motown]
  moods: [passionate, warm, bittersweet]
  sound: a grainy, grown-up alto answered by impeccably timed family harmonies
  kin: [Aretha Franklin, The Staple Singers, Candi Staton, Roberta Flack, Martha Reeves & The Vandellas, The Spinners, The Temptations, Ann Peebles, Linda Jones]
  tracks: |
    Midnight Train to Georgia | 1973 | Imagination | 3 | bittersweet, warm | love, home
    Neither One of Us (Wants to Be the First to Say Goodbye) | 1972 | Neither One of Us | 2 | sad, passionate | heartbreak, farewell
    I Heard It Through the Grapevine | 1967 | Everybody Needs Love | 4 | energetic, groovy | heartbreak
    If I Were Your Woman | 1970 | If I Were Your Woman | 2 | passionate, romantic | longing
- name: Mary Wells
  country: US
  language: en
  voice: female
  fame: 3
  genres: [soul, motown, r&b]
  moods: [warm, romantic, playful]
  sound: coy, smoky devotion over finger snaps and calypso lilt
  kin: [Brenda Holloway, The Marvelettes, The Supremes, Smokey Robinson & The Miracles, Barbara Lynn, Martha Reeves & The Vandellas, The Velvelettes]
  tracks: |
    My Guy | 1964 | Mary Wells Sings My Guy | 3 | happy, romantic | love
    You Beat Me to the Punch | 1962 | The One Who Really Loves You | 3 | playful, smooth | love
    Two Lovers | 1962 | | 2 | bittersweet, smooth | love
- name: Brenda Holloway
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, motown, northern soul]
  moods: [passionate, bittersweet, romantic]
  sound: stately, tear-streaked ballads from Motown's Los Angeles outpost
  kin: [Mary Wells, The Velvelettes, Gloria Jones, Irma Thomas, Bettye Swann, Gladys Knight & The Pips]
  beyond: [Kim Weston]
  tracks: |
    Every Little Bit Hurts | 1964 | Every Little Bit Hurts | 2 | sad, passionate | heartbreak
    You've Made Me So Very Happy | 1967 | | 3 | happy, romantic | love
    When I'm Gone | 1965 | | 3 | bittersweet, groovy | heartbreak
- name: The Velvelettes
  country: US
  language: en
  voice: female
  fame: 1
  genres: [soul, motown, girl group, northern soul]
  moods: [danceable, playful, energetic]
  sound: sassy nonsense-syllable hooks over stomping Norman Whitfield beats
  kin: [The Marvelettes, Martha Reeves & The Vandellas, The Supremes, Brenda Holloway, Gloria Jones, Mary Wells]
  beyond: [Kim Weston]
  tracks: |
    Needle in a Haystack | 1964 | | 4 | playful, danceable | love
    He Was Really Sayin' Somethin' | 1964 | | 4 | groovy, happy | desire
    These Things Will Keep Me Loving You | 1966 | | 4 | romantic, danceable | love
- name: Gloria Jones
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, northern soul, r&b]
  moods: [energetic, passionate, danceable]
  sound: urgent gospel-trained belting that filled English all-nighters
  kin: [The Velvelettes, Martha Reeves & The Vandellas, Brenda Holloway, Jackie Wilson, Marlena Shaw, Wendy Rene]
  beyond: [Dobie Gray]
  tracks: |
    Tainted Love | 1965 | | 5 | energetic, danceable | heartbreak
    Heartbeat | 1965 | Come Go with Me | 4 | raw, energetic | desire
