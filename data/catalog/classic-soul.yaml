- name: Aretha Franklin
  country: US
  language: en
  voice: female
  fame: 5
  genres: [soul, r&b, southern soul, gospel]
  moods: [passionate, confident, uplifting]
  sound: a preacher's daughter's towering voice driven by her own church piano
  kin: [Etta James, Otis Redding, Gladys Knight & The Pips, Ray Charles, The Staple Singers, Sam Cooke, Candi Staton, Mahalia Jackson, Ann Peebles, Linda Jones]
  tracks: |
    Respect | 1967 | I Never Loved a Man the Way I Love You | 4 | confident, energetic | self-belief
    I Say a Little Prayer | 1968 | Aretha Now | 3 | warm, romantic | love
    (You Make Me Feel Like) A Natural Woman | 1967 | Lady Soul | 2 | passionate, romantic | love
    Think | 1968 | Aretha Now | 5 | energetic, confident | freedom | from The Blues Brothers
    Chain of Fools | 1967 | Lady Soul | 4 | groovy, raw | heartbreak
    Day Dreaming | 1972 | Young, Gifted and Black | 2 | dreamy, romantic | love
    Ain't No Way | 1968 | Lady Soul | 1 | sad, passionate | heartbreak
    One Step Ahead | 1965 | | 2 | tender, bittersweet | heartbreak | deep; from Moonlight
    Mary, Don't You Weep | 1972 | Amazing Grace | 2 | spiritual, passionate | faith | deep; genre gospel
- name: Otis Redding
  country: US
  language: en
  voice: male
  fame: 5
  genres: [soul, southern soul, deep soul, r&b, memphis soul]
  moods: [passionate, raw, tender]
  sound: hoarse, all-out pleading against slow-swelling Memphis horns
  kin: [Sam Cooke, Wilson Pickett, Sam & Dave, James Carr, Percy Sledge, Solomon Burke, William Bell, O.V. Wright]
  tracks: |
    (Sittin' On) The Dock of the Bay | 1968 | The Dock of the Bay | 2 | mellow, bittersweet | loneliness, sea
    Try a Little Tenderness | 1966 | Complete & Unbelievable: The Otis Redding Dictionary of Soul | 3 | passionate, tender | love
    These Arms of Mine | 1962 | Pain in My Heart | 1 | tender, lonely | longing
    Hard to Handle | 1968 | The Immortal Otis Redding | 4 | confident, groovy | desire
    I've Been Loving You Too Long | 1965 | Otis Blue | 2 | passionate, sad | heartbreak
    Merry Christmas Baby | 1968 | | 3 | warm, happy | christmas
    Cigarettes and Coffee | 1966 | The Soul Album | 1 | nocturnal, romantic | love, night | deep
    Ole Man Trouble | 1965 | Otis Blue | 2 | raw, melancholic | perseverance | deep
- name: Sam Cooke
  country: US
  language: en
  voice: male
  fame: 5
  genres: [soul, r&b, pop]
  moods: [warm, romantic, smooth]
  sound: a gliding gospel tenor that makes every melody sound easy
  kin: [Otis Redding, The Soul Stirrers, Jackie Wilson, Ben E. King, Ray Charles, Bobby Womack, The Drifters, Leon Bridges]
  tracks: |
    A Change Is Gonna Come | 1964 | Ain't That Good News | 2 | hopeful, lush, passionate | protest, perseverance
    Wonderful World | 1960 | The Wonderful World of Sam Cooke | 3 | happy, romantic | love
    You Send Me | 1957 | Sam Cooke | 2 | romantic, tender | love
    Bring It On Home to Me | 1962 | | 2 | passionate, warm | longing
    Twistin' the Night Away | 1962 | Twistin' the Night Away | 4 | happy, danceable | dancing
    Cupid | 1961 | | 3 | romantic, smooth | longing
    Lost and Lookin' | 1963 | Night Beat | 1 | sparse, lonely | longing | deep
    Mean Old World | 1963 | Night Beat | 2 | nocturnal, melancholic | loneliness | deep
- name: Ray Charles
  country: US
  language: en
  voice: male
  fame: 5
  genres: [soul, r&b, blues, jazz, piano blues]
  moods: [passionate, warm, groovy]
  sound: church moans and barrelhouse piano poured into blues and country
  kin: [Sam Cooke, Aretha Franklin, Etta James, Solomon Burke, Stevie Wonder, Otis Redding, "The \"5\" Royales"]
  tracks: |
    Hit the Road Jack | 1961 | | 4 | playful, groovy | farewell
    Georgia on My Mind | 1960 | The Genius Hits the Road | 1 | nostalgic, tender | home
    I Got a Woman | 1954 | Ray Charles | 4 | happy, groovy | love
    What'd I Say | 1959 | What'd I Say | 5 | energetic, danceable | desire, dancing
    I Can't Stop Loving You | 1962 | Modern Sounds in Country and Western Music | 2 | lush, sad | heartbreak
    Mess Around | 1953 | | 5 | playful, energetic | dancing
    Hallelujah I Love Her So | 1956 | Ray Charles | 4 | happy,groovy | love
    Hard Times (No One Knows Better Than I) | 1961 | The Genius Sings the Blues | 1 | sad, nocturnal | money | deep
- name: Al Green
  country: US
  language: en
  voice: male
  fame: 5
  genres: [soul, southern soul, r&b, smooth soul, memphis soul]
  moods: [romantic, warm, sensual]
  sound: a fluttering, intimate falsetto over plush, unhurried Memphis backbeats
  kin: [Ann Peebles, Marvin Gaye, Bill Withers, Syl Johnson, Otis Redding, O.V. Wright, Bobby Womack, Curtis Mayfield]
  tracks: |
    Let's Stay Together | 1971 | Let's Stay Together | 3 | romantic, warm | love | from Pulp Fiction
    Love and Happiness | 1972 | I'm Still in Love with You | 3 | groovy, passionate | love
    Tired of Being Alone | 1971 | Al Green Gets Next to You | 3 | warm, passionate | loneliness, longing
    How Can You Mend a Broken Heart | 1972 | Let's Stay Together | 1 | sad, tender | heartbreak | from Notting Hill
    Take Me to the River | 1974 | Al Green Explores Your Mind | 4 | groovy, passionate | desire, faith
    Simply Beautiful | 1972 | I'm Still in Love with You | 1 | sensual, sparse | love
    I'm Still in Love with You | 1972 | I'm Still in Love with You | 2 | romantic,smooth | love
    Jesus Is Waiting | 1973 | Call Me | 2 | spiritual, hypnotic | faith | deep
- name: Bill Withers
  country: US
  language: en
  voice: male
  fame: 5
  genres: [soul, r&b, funk, smooth soul]
  moods: [warm, groovy, tender]
  sound: plain-spoken working man's wisdom over acoustic guitar and dry funk
  kin: [Al Green, Donny Hathaway, Terry Callier, Bobby Womack, Curtis Mayfield, Michael Kiwanuka, Gil Scott-Heron, Labi Siffre]
  tracks: |
    Ain't No Sunshine | 1971 | Just as I Am | 2 | melancholic, lonely | longing
    Lovely Day | 1977 | Menagerie | 3 | sunny, happy | love, morning
    Lean on Me | 1972 | Still Bill | 2 | warm, uplifting | friendship
    Use Me | 1972 | Still Bill | 3 | groovy, sensual | desire
    Grandma's Hands | 1971 | Just as I Am | 2 | nostalgic, warm | family
    Who Is He (And What Is He to You)? | 1972 | Still Bill | 3 | tense,groovy | heartbreak
    Hope She'll Be Happier | 1971 | Just as I Am | 1 | sad, sparse | heartbreak | deep
    Can We Pretend | 1974 | +'Justments | 2 | tender, bittersweet | heartbreak | deep
- name: Curtis Mayfield
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, funk, psychedelic soul, chicago soul, progressive soul]
  moods: [groovy, hopeful, lush]
  sound: gentle falsetto sermons over congas, wah-wah and sweeping strings
  kin: [The Impressions, Marvin Gaye, Isaac Hayes, Leroy Hutson, Baby Huey, Donny Hathaway, Gil Scott-Heron, Bobby Womack]
  tracks: |
    Move On Up | 1970 | Curtis | 5 | uplifting, euphoric | perseverance
    Pusherman | 1972 | Super Fly | 3 | groovy, nocturnal | crime, addiction | explicit; from Super Fly
    Superfly | 1972 | Super Fly | 4 | groovy, cinematic | crime | from Super Fly
    The Makings of You | 1970 | Curtis | 2 | tender, lush | love
    Right On for the Darkness | 1973 | Back to the World | 3 | dark, cinematic | protest | deep
- name: The Impressions
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, r&b, gospel, chicago soul]
  moods: [hopeful, warm, tender]
  sound: three-part Chicago harmony carrying civil rights hymns on filigree guitar
  kin: [Curtis Mayfield, Smokey Robinson & The Miracles, The Temptations, The Chi-Lites, Sam Cooke, The Staple Singers, Leroy Hutson]
  tracks: |
    People Get Ready | 1965 | People Get Ready | 2 | spiritual, hopeful | faith, freedom
    It's All Right | 1963 | The Impressions | 3 | happy, warm | music
    Keep On Pushing | 1964 | Keep On Pushing | 3 | uplifting, hopeful | perseverance
- name: Etta James
  country: US
  language: en
  voice: female
  fame: 4
  genres: [soul, r&b, blues]
  moods: [passionate, raw, romantic]
  sound: a bruising contralto equally at home with violins and gutbucket blues
  kin: [Aretha Franklin, Irma Thomas, Ray Charles, Otis Redding, Candi Staton, Ann Peebles, Amy Winehouse]
  tracks: |
    At Last | 1960 | At Last! | 2 | romantic, lush | love, wedding
    I'd Rather Go Blind | 1967 | Tell Mama | 2 | sad, passionate | heartbreak
    Something's Got a Hold on Me | 1962 | | 4 | energetic, happy | love
    A Sunday Kind of Love | 1960 | At Last! | 1 | romantic, tender | longing
    I Just Want to Make Love to You | 1960 | At Last! | 3 | sensual, confident | desire
- name: Wilson Pickett
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, southern soul, r&b]
  moods: [energetic, raw, groovy]
  sound: a sandpaper scream over punching horns and delayed backbeats
  kin: [Sam & Dave, Otis Redding, James Brown, Solomon Burke, Bobby Womack, Eddie Hinton, Lee Moses]
  tracks: |
    In the Midnight Hour | 1965 | In the Midnight Hour | 4 | groovy, confident | desire, night
    Land of 1000 Dances | 1966 | The Exciting Wilson Pickett | 5 | energetic, danceable | dancing
    Mustang Sally | 1966 | The Wicked Pickett | 3 | groovy, playful | road
    Hey Jude | 1968 | Hey Jude | 3 | passionate, raw | perseverance
- name: Sam & Dave
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, southern soul, r&b, memphis soul]
  moods: [energetic, passionate, groovy]
  sound: sweat-drenched call and response over blaring Stax horns
  kin: [Wilson Pickett, Otis Redding, Booker T. & the M.G.'s, William Bell, Solomon Burke, Isaac Hayes, Eddie Floyd]
  tracks: |
    Soul Man | 1967 | Soul Men | 4 | confident, groovy | identity
    Hold On, I'm Comin' | 1966 | Hold On, I'm Comin' | 4 | energetic, uplifting | love
    I Thank You | 1968 | I Thank You | 4 | groovy, happy | love
    When Something Is Wrong with My Baby | 1967 | Double Dynamite | 2 | passionate, tender | love
- name: Percy Sledge
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, southern soul, deep soul]
  moods: [passionate, sad, tender]
  sound: country-soul anguish over funereal Muscle Shoals organ
  kin: [James Carr, Otis Redding, William Bell, Solomon Burke, O.V. Wright, Ben E. King, Eddie Hinton]
  tracks: |
    When a Man Loves a Woman | 1966 | When a Man Loves a Woman | 2 | passionate, romantic | love
    Warm and Tender Love | 1966 | Warm & Tender Soul | 2 | tender, warm | love
    Take Time to Know Her | 1968 | Take Time to Know Her | 2 | sad, reflective | heartbreak, storytelling
- name: Ben E. King
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, r&b, pop]
  moods: [warm, romantic, passionate]
  sound: a dignified, grainy baritone over strings and baion rhythms
  kin: [The Drifters, Sam Cooke, Solomon Burke, Percy Sledge, Jackie Wilson, Otis Redding, The Platters, William Bell, Howard Tate]
  tracks: |
    Stand by Me | 1961 | Don't Play That Song! | 2 | warm, hopeful | love, friendship | from Stand by Me
    Spanish Harlem | 1960 | Spanish Harlem | 2 | romantic, tender | love, city
    I (Who Have Nothing) | 1963 | | 2 | passionate, sad | longing
    Supernatural Thing | 1975 | Supernatural | 3 | groovy, smooth | love | genre funk
- name: Jackie Wilson
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, r&b, northern soul]
  moods: [euphoric, energetic, passionate]
  sound: acrobatic near-operatic leaps over brassy dance arrangements
  kin: [Sam Cooke, Four Tops, Ben E. King, The Drifters, James Brown, Wilson Pickett, The Temptations]
  tracks: |
    (Your Love Keeps Lifting Me) Higher and Higher | 1967 | Higher and Higher | 4 | euphoric, uplifting | love
    Lonely Teardrops | 1958 | | 3 | passionate, danceable | heartbreak
    Reet Petite | 1957 | He's So Fine | 5 | playful, energetic | desire
- name: Solomon Burke
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, r&b, deep soul]
  moods: [passionate, warm, spiritual]
  sound: a bishop's huge, velvety voice preaching country-tinged heartache
  kin: [Otis Redding, Wilson Pickett, Ben E. King, Percy Sledge, James Carr, Ray Charles, O.V. Wright]
  tracks: |
    Cry to Me | 1962 | | 3 | passionate, sensual | loneliness | from Dirty Dancing
    Everybody Needs Somebody to Love | 1964 | | 4 | energetic, uplifting | love
    Don't Give Up on Me | 2002 | Don't Give Up on Me | 1 | tender, passionate | love
- name: Booker T. & the M.G.'s
  country: US
  voice: none
  fame: 3
  genres: [soul, southern soul, r&b, funk, memphis soul]
  moods: [groovy, confident, mellow]
  instruments: [organ, electric guitar]
  sound: lean Hammond grooves and clipped guitar without a wasted note
  kin: [The Meters, Sam & Dave, Otis Redding, Menahan Street Band, The J.B.'s, Isaac Hayes]
  beyond: [The Mar-Keys]
  tracks: |
    Green Onions | 1962 | Green Onions | 3 | groovy, confident
    Time Is Tight | 1969 | Up Tight | 4 | groovy, uplifting
    Melting Pot | 1971 | Melting Pot | 4 | groovy, hypnotic
    Hip Hug-Her | 1967 | Hip Hug-Her | 3 | groovy, playful
- name: Isaac Hayes
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, funk, psychedelic soul, progressive soul]
  moods: [cinematic, lush, sensual]
  sound: bass-voiced monologues stretched across vast fuzz-and-strings arrangements
  kin: [Curtis Mayfield, Barry White, Bobby Womack, 24-Carat Black, Marvin Gaye, The Temptations, Booker T. & the M.G.'s]
  tracks: |
    Theme from Shaft | 1971 | Shaft | 4 | cinematic, groovy | | from Shaft
    Walk On By | 1969 | Hot Buttered Soul | 2 | epic, psychedelic, sad | heartbreak
    Hung Up on My Baby | 1974 | Tough Guys | 2 | smooth, cinematic | | instrumental
    Hyperbolicsyllabicsesquedalymistic | 1969 | Hot Buttered Soul | 3 | groovy, hypnotic | desire
    Never Can Say Goodbye | 1971 | Black Moses | 2 | smooth, bittersweet | love
- name: Donny Hathaway
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, r&b, gospel]
  moods: [passionate, tender, warm]
  sound: aching, church-schooled phrasing over glowing Wurlitzer piano
  kin: [Roberta Flack, Stevie Wonder, Marvin Gaye, Curtis Mayfield, Leroy Hutson, Bill Withers, Terry Callier]
  tracks: |
    A Song for You | 1971 | Donny Hathaway | 1 | tender, melancholic | love, music
    This Christmas | 1970 | | 3 | warm, happy | christmas
    Someday We'll All Be Free | 1973 | Extension of a Man | 2 | hopeful, lush | freedom, perseverance
    The Ghetto | 1969 | Everything Is Everything | 3 | groovy, hypnotic | city
- name: Roberta Flack
  country: US
  language: en
  voice: female
  fame: 4
  genres: [soul, r&b, quiet storm]
  moods: [tender, calm, romantic]
  sound: classically poised ballads slowed almost to stillness
  kin: [Donny Hathaway, Minnie Riperton, Anita Baker, Gladys Knight & The Pips, Bill Withers, Marlena Shaw, Nina Simone]
  tracks: |
    Killing Me Softly with His Song | 1973 | Killing Me Softly | 2 | tender, bittersweet | music
    The First Time Ever I Saw Your Face | 1969 | First Take | 1 | tender, romantic, sparse | love
    Feel Like Makin' Love | 1974 | Feel Like Makin' Love | 2 | sensual, mellow | desire
    The Closer I Get to You | 1977 | Blue Lights in the Basement | 2 | romantic, smooth | love | with Donny Hathaway
    Compared to What | 1969 | First Take | 3 | groovy, rebellious | protest | deep
- name: Bobby Womack
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, r&b, funk]
  moods: [passionate, raw, warm]
  sound: gravelly hard-won advice over liquid left-handed guitar
  kin: [Curtis Mayfield, Sam Cooke, Wilson Pickett, Bill Withers, Al Green, Isaac Hayes, Teddy Pendergrass]
  tracks: |
    Across 110th Street | 1972 | Across 110th Street | 4 | cinematic, passionate | city, perseverance | from Jackie Brown
    If You Think You're Lonely Now | 1981 | The Poet | 2 | passionate, nocturnal | heartbreak
    California Dreamin' | 1968 | Fly Me to the Moon | 3 | melancholic, warm | longing, winter
- name: Ann Peebles
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, southern soul, r&b, memphis soul]
  moods: [groovy, bittersweet, raw]
  sound: small, steely vocals plotting revenge over Hi Records grooves
  kin: [Al Green, Candi Staton, Syl Johnson, O.V. Wright, Irma Thomas, Bettye Swann, Doris Duke]
  tracks: |
    I Can't Stand the Rain | 1973 | I Can't Stand the Rain | 3 | groovy, bittersweet | rain, heartbreak
    I'm Gonna Tear Your Playhouse Down | 1972 | I Can't Stand the Rain | 2 | smooth, confident | revenge
    Trouble, Heartaches & Sadness | 1972 | Straight from the Heart | 2 | melancholic, passionate | heartbreak
- name: Irma Thomas
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, r&b, southern soul]
  moods: [tender, bittersweet, warm]
  sound: rain-streaked New Orleans ballads sung with unforced warmth
  kin: [Etta James, Barbara Lynn, Bettye Swann, Ann Peebles, Candi Staton, Wendy Rene, Brenda Holloway]
  tracks: |
    Anyone Who Knows What Love Is (Will Understand) | 1964 | | 2 | dreamy, bittersweet | love | from Black Mirror
    It's Raining | 1962 | | 2 | lonely, tender | rain, longing
    Time Is on My Side | 1964 | Wish Someone Would Care | 3 | passionate, confident | heartbreak
    Ruler of My Heart | 1963 | | 2 | tender, sad | longing
- name: James Carr
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, southern soul, deep soul]
  moods: [sad, passionate, raw]
  sound: a haunted baritone singing guilt as if already sentenced
  kin: [O.V. Wright, Otis Redding, Percy Sledge, William Bell, Solomon Burke, Eddie Hinton, Doris Duke]
  tracks: |
    The Dark End of the Street | 1967 | You Got My Mind Messed Up | 2 | sad, passionate | love
    Pouring Water on a Drowning Man | 1966 | You Got My Mind Messed Up | 3 | passionate, raw | heartbreak
    You've Got My Mind Messed Up | 1966 | You Got My Mind Messed Up | 2 | passionate, raw | love
- name: O.V. Wright
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, southern soul, deep soul, memphis soul]
  moods: [passionate, sad, raw]
  sound: minor-key gospel desperation turned on faithless lovers
  kin: [James Carr, Syl Johnson, Otis Redding, Ann Peebles, Al Green, Lee Moses, Percy Sledge]
  tracks: |
    A Nickel and a Nail | 1971 | A Nickel and a Nail and Ace of Spades | 3 | raw, passionate | money, heartbreak
    Let's Straighten It Out | 1978 | | 2 | nocturnal, passionate | love
    That's How Strong My Love Is | 1964 | | 2 | passionate, tender | love
- name: Candi Staton
  country: US
  language: en
  voice: female
  fame: 3
  genres: [soul, southern soul, disco]
  moods: [passionate, bittersweet, danceable]
  sound: a tear-cracked Alabama voice carrying hard truths onto the dancefloor
  kin: [Ann Peebles, Bettye Swann, Gladys Knight & The Pips, Gwen McCrae, Doris Duke, Loleatta Holloway, Aretha Franklin]
  tracks: |
    Young Hearts Run Free | 1976 | Young Hearts Run Free | 4 | bittersweet, danceable | freedom
    I'm Just a Prisoner (Of Your Good Lovin') | 1969 | I'm Just a Prisoner | 3 | raw, passionate | love
    He Called Me Baby | 1970 | Stand by Your Man | 3 | groovy, passionate | longing
- name: William Bell
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, southern soul, r&b, memphis soul]
  moods: [tender, reflective, warm]
  sound: understated Stax regret with a country songwriter's economy
  kin: [Otis Redding, Percy Sledge, James Carr, Sam & Dave, Al Green, Booker T. & the M.G.'s, Lee Fields & The Expressions]
  tracks: |
    I Forgot to Be Your Lover | 1968 | Bound to Happen | 2 | tender, bittersweet | love
    You Don't Miss Your Water | 1961 | | 1 | sad, reflective | heartbreak
    Everybody Loves a Winner | 1967 | The Soul of a Bell | 2 | melancholic, reflective | loneliness
- name: Syl Johnson
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, funk, blues, chicago soul]
  moods: [raw, groovy, passionate]
  sound: a pinched, bluesy cry over much-sampled Chicago grooves
  kin: [Al Green, O.V. Wright, Ann Peebles, Lee Moses, Darondo, Baby Huey, James Brown]
  tracks: |
    Is It Because I'm Black | 1969 | Is It Because I'm Black | 2 | melancholic, hypnotic | protest, identity
    Different Strokes | 1967 | Dresses Too Short | 4 | groovy, raw | dancing
    I Hate I Walked Away | 1973 | Back for a Taste of Your Love | 2 | sad, passionate | heartbreak
- name: Bettye Swann
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, southern soul, r&b]
  moods: [tender, bittersweet, warm]
  sound: a sweet, slightly hoarse voice finding soul in country songs
  kin: [Candi Staton, Irma Thomas, Barbara Lynn, Doris Duke, Ann Peebles, Brenda Holloway, Wendy Rene]
  tracks: |
    Make Me Yours | 1967 | Make Me Yours | 3 | warm, romantic | love
    Then You Can Tell Me Goodbye | 1969 | The Soul View Now! | 2 | tender, romantic | love
    (My Heart Is) Closed for the Season | 1968 | The Soul View Now! | 3 | bittersweet, warm | heartbreak
- name: Barbara Lynn
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, r&b, blues]
  moods: [confident, bittersweet, warm]
  sound: cool Gulf Coast warnings sung over her own left-handed guitar
  kin: [Irma Thomas, Bettye Swann, Etta James, Mary Wells, Wendy Rene, Ann Peebles, Gloria Jones]
  tracks: |
    You'll Lose a Good Thing | 1962 | You'll Lose a Good Thing | 2 | bittersweet, smooth | love
    I'm a Good Woman | 1966 | | 4 | confident, passionate | heartbreak
    Oh! Baby (We Got a Good Thing Goin') | 1964 | | 3 | happy, groovy | love
- name: Wendy Rene
  country: US
  language: en
  voice: female
  fame: 1
  genres: [soul, southern soul, r&b]
  moods: [passionate, raw, sad]
  sound: a teenage Stax wail over spooky, skeletal organ
  kin: [Irma Thomas, Barbara Lynn, Ann Peebles, Bettye Swann, The Chantels, Otis Redding, Carla Thomas]
  tracks: |
    After Laughter (Comes Tears) | 1964 | | 2 | sad, eerie | heartbreak
    Bar-B-Q | 1964 | | 4 | playful, danceable | party
- name: Darondo
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, funk, deep soul]
  moods: [tender, raw, sensual]
  sound: a frayed Bay Area falsetto on a handful of lost singles
  kin: [Al Green, Syl Johnson, Lee Moses, Shuggie Otis, Baby Huey, Bobby Oroza, Curtis Mayfield]
  tracks: |
    Didn't I | 1972 | Let My People Go | 2 | tender, bittersweet | heartbreak | from Breaking Bad
    Let My People Go | | Let My People Go | 3 | groovy, raw | protest
    Legs | | Let My People Go | 4 | groovy, playful | desire
- name: Terry Callier
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, folk, jazz, chicago soul]
  moods: [reflective, warm, spiritual]
  sound: burnished folk-jazz meditations swelling into orchestral soul
  kin: [Bill Withers, Gil Scott-Heron, Minnie Riperton, Donny Hathaway, Curtis Mayfield, Michael Kiwanuka, John Martyn]
  tracks: |
    Dancing Girl | 1972 | What Color Is Love | 2 | epic, dreamy | storytelling
    What Color Is Love | 1972 | What Color Is Love | 1 | tender, lush | love
    Ordinary Joe | 1972 | Occasional Rain | 3 | uplifting, groovy | identity
    You Goin' Miss Your Candyman | 1972 | What Color Is Love | 4 | groovy, passionate | farewell
- name: Baby Huey
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, psychedelic soul, funk, chicago soul]
  moods: [raw, psychedelic, passionate]
  sound: giant echoing screams over heavy Chicago horns and breakbeats
  kin: [Curtis Mayfield, Lee Moses, Sly & The Family Stone, Syl Johnson, 24-Carat Black, Charles Bradley, Darondo]
  tracks: |
    Hard Times | 1971 | The Baby Huey Story: The Living Legend | 3 | tense, groovy | city
    Listen to Me | 1971 | The Baby Huey Story: The Living Legend | 4 | energetic, passionate
    A Change Is Going to Come | 1971 | The Baby Huey Story: The Living Legend | 2 | psychedelic, passionate | perseverance
- name: Doris Duke
  country: US
  language: en
  voice: female
  fame: 1
  genres: [soul, deep soul, southern soul]
  moods: [sad, raw, passionate]
  sound: weary, unvarnished testimony from the losing side of affairs
  kin: [Candi Staton, Bettye Swann, Ann Peebles, Irma Thomas, James Carr, O.V. Wright]
  beyond: [Swamp Dogg]
  tracks: |
    To the Other Woman (I'm the Other Woman) | 1969 | I'm a Loser | 2 | sad, passionate | love
    I Don't Care Anymore | 1969 | I'm a Loser | 2 | sad, raw | storytelling
    Feet Start Walking | 1969 | I'm a Loser | 3 | bittersweet, groovy | heartbreak
- name: Lee Moses
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, deep soul, southern soul, funk]
  moods: [raw, passionate, groovy]
  sound: throat-tearing Atlanta pleas over scratchy, Hendrix-tinged guitar
  kin: [Baby Huey, O.V. Wright, Darondo, Charles Bradley, Wilson Pickett, Syl Johnson, Eddie Hinton]
  tracks: |
    Bad Girl | 1967 | | 3 | raw, passionate | love
    Time and Place | 1971 | Time and Place | 3 | groovy, raw | desire
    California Dreaming | 1971 | Time and Place | 3 | raw, melancholic | longing
- name: Gil Scott-Heron
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, jazz-funk, spoken word, jazz poetry]
  moods: [reflective, rebellious, groovy]
  sound: sardonic street poetry and weary blues over flute and Rhodes
  kin: [Curtis Mayfield, Terry Callier, Bill Withers, Marvin Gaye, Donny Hathaway, Mos Def]
  beyond: [The Last Poets]
  tracks: |
    The Revolution Will Not Be Televised | 1971 | Pieces of a Man | 3 | rebellious, groovy | protest
    The Bottle | 1974 | Winter in America | 4 | groovy, danceable | addiction, drinking | with Brian Jackson
    Home Is Where the Hatred Is | 1971 | Pieces of a Man | 3 | tense, melancholic | addiction, home
    I'm New Here | 2010 | I'm New Here | 1 | sparse, reflective | identity | genre folk
- name: Minnie Riperton
  country: US
  language: en
  voice: female
  fame: 3
  genres: [soul, smooth soul, psychedelic soul]
  moods: [dreamy, romantic, lush]
  sound: a whistle-register soprano floating through orchestral gardens
  kin: [Roberta Flack, Stevie Wonder, Terry Callier, Leon Ware, Patrice Rushen, Marlena Shaw, Cleo Sol]
  tracks: |
    Lovin' You | 1974 | Perfect Angel | 1 | tender, romantic | love
    Les Fleurs | 1970 | Come to My Garden | 3 | euphoric, lush | nature, spring | from Us
    Inside My Love | 1975 | Adventures in Paradise | 2 | sensual, dreamy | desire
    Memory Lane | 1979 | Minnie | 2 | nostalgic, bittersweet | longing
- name: The O'Jays
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, philly soul, r&b, funk]
  moods: [passionate, groovy, uplifting]
  sound: gruff gospel urgency riding Philadelphia's sleekest orchestra
  kin: [Harold Melvin & The Blue Notes, The Spinners, The Temptations, Teddy Pendergrass, The Trammps, Four Tops, The Isley Brothers, The Dramatics]
  tracks: |
    Love Train | 1972 | Back Stabbers | 4 | happy, uplifting | friendship
    Back Stabbers | 1972 | Back Stabbers | 3 | tense, groovy | friendship
    For the Love of Money | 1973 | Ship Ahoy | 4 | groovy, psychedelic | money
    Use ta Be My Girl | 1978 | So Full of Love | 3 | sunny, bittersweet | longing
- name: The Spinners
  aliases: [Detroit Spinners]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, philly soul, r&b]
  moods: [smooth, warm, romantic]
  sound: genial harmonies over Thom Bell's strings and thudding toms
  kin: [The O'Jays, The Stylistics, Four Tops, The Temptations, Harold Melvin & The Blue Notes, The Delfonics, The Chi-Lites]
  tracks: |
    I'll Be Around | 1972 | Spinners | 3 | smooth, bittersweet | love
    The Rubberband Man | 1976 | Happiness Is Being with the Spinners | 4 | playful, groovy | music | from Avengers: Infinity War
    Could It Be I'm Falling in Love | 1972 | Spinners | 3 | romantic, happy | love
    It's a Shame | 1970 | 2nd Time Around | 4 | bittersweet, groovy | heartbreak
- name: The Delfonics
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, philly soul, smooth soul]
  moods: [romantic, dreamy, lush]
  sound: swooning falsetto amid French horns and electric sitar
  kin: [The Stylistics, The Chi-Lites, The Spinners, Smokey Robinson & The Miracles, Thee Sacred Souls, The Impressions, Durand Jones & The Indications]
  tracks: |
    Didn't I (Blow Your Mind This Time) | 1969 | The Delfonics | 2 | lush, bittersweet | heartbreak | from Jackie Brown
    La-La Means I Love You | 1968 | La La Means I Love You | 2 | romantic, tender | love
    Ready or Not Here I Come (Can't Hide from Love) | 1968 | Sound of Sexy Soul | 3 | cinematic, romantic | love
- name: The Stylistics
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, philly soul, smooth soul]
  moods: [romantic, tender, lush]
  sound: a helium-sweet falsetto wrapped in oboes and strings
  kin: [The Delfonics, The Chi-Lites, The Spinners, Smokey Robinson & The Miracles, Harold Melvin & The Blue Notes, Silk Sonic]
  beyond: [Blue Magic]
  tracks: |
    You Make Me Feel Brand New | 1973 | Rockin' Roll Baby | 2 | tender, romantic | love
    You Are Everything | 1971 | The Stylistics | 2 | dreamy, bittersweet | longing
    People Make the World Go Round | 1971 | The Stylistics | 2 | atmospheric, reflective | city, protest
- name: Harold Melvin & The Blue Notes
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, philly soul, disco]
  moods: [passionate, lush, danceable]
  sound: a young Teddy Pendergrass roaring over strings and hissing hi-hats
  kin: [Teddy Pendergrass, The O'Jays, The Spinners, The Trammps, The Stylistics, Four Tops, First Choice]
  tracks: |
    If You Don't Know Me by Now | 1972 | I Miss You | 2 | passionate, bittersweet | love
    Wake Up Everybody | 1975 | Wake Up Everybody | 3 | hopeful, warm | protest
    Don't Leave Me This Way | 1975 | Wake Up Everybody | 4 | passionate, danceable | longing
    The Love I Lost | 1973 | Black & Blue | 4 | bittersweet, danceable | heartbreak
- name: The Chi-Lites
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, smooth soul, r&b, chicago soul]
  moods: [tender, melancholic, smooth]
  sound: forlorn Chicago harmony with spoken asides and lonesome harmonica
  kin: [The Delfonics, The Stylistics, The Impressions, The Spinners, The Temptations, Leroy Hutson, The Dramatics]
  tracks: |
    Oh Girl | 1972 | A Lonely Man | 2 | tender, melancholic | heartbreak
    Have You Seen Her | 1971 | (For God's Sake) Give More Power to the People | 2 | lonely, tender | longing
    Are You My Woman? (Tell Me So) | 1970 | I Like Your Lovin' (Do You Like Mine?) | 4 | energetic, groovy | desire
- name: Marlena Shaw
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, soul jazz, vocal jazz]
  moods: [confident, groovy, lush]
  sound: worldly jazz phrasing over sweeping strings and hard drums
  kin: [Minnie Riperton, Roberta Flack, Aretha Franklin, Terry Callier, Etta James, Lyn Collins, Nina Simone]
  tracks: |
    California Soul | 1969 | The Spice of Life | 4 | sunny, groovy | music
    Woman of the Ghetto | 1969 | The Spice of Life | 3 | hypnotic, rebellious | protest
    Feel Like Makin' Love | 1975 | Who Is This Bitch, Anyway? | 2 | sensual, smooth | desire
- name: Eddie Hinton
  country: US
  language: en
  voice: male
  fame: 1
  genres: [soul, southern soul, blue-eyed soul]
  moods: [raw, passionate, warm]
  sound: a Muscle Shoals session guitarist howling himself hoarse
  kin: [Otis Redding, Wilson Pickett, James Carr, Percy Sledge, Lee Moses, O.V. Wright]
  beyond: [Dan Penn]
  tracks: |
    You Got Me Singing | 1978 | Very Extremely Dangerous | 3 | happy, raw | love
    Yeah Man | 1978 | Very Extremely Dangerous | 3 | warm, passionate
    Hard Luck Guy | | Hard Luck Guy | 2 | sad, raw | loneliness
- name: Leroy Hutson
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, smooth soul, funk, chicago soul]
  moods: [smooth, romantic, groovy]
  sound: featherlight Chicago romance in luxurious self-penned arrangements
  kin: [Curtis Mayfield, Donny Hathaway, Leon Ware, Marvin Gaye, The Impressions, The Chi-Lites, Maze]
  tracks: |
    All Because of You | 1975 | Hutson | 3 | romantic, groovy | love
    Lucky Fellow | 1975 | Hutson | 3 | happy, smooth | love
    Cool Out | 1975 | Hutson | 2 | mellow, smooth | | instrumental
- name: Tina Turner
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop rock, soul, r&b]
  moods: [passionate, confident, raw]
  sound: a scorched, unstoppable rasp carried from soul revues to stadiums
  kin: [Aretha Franklin, Etta James, Chaka Khan, Betty Davis, Gladys Knight & The Pips, Donna Summer, Ann Peebles, Cher]
  tracks: |
    What's Love Got to Do with It | 1984 | Private Dancer | 3 | smooth, bittersweet | love
    The Best | 1989 | Foreign Affair | 4 | anthemic, triumphant | love
    Proud Mary | 1993 | What's Love Got to Do with It | 5 | energetic, raw | work, travel
    Private Dancer | 1984 | Private Dancer | 2 | melancholic, nocturnal | work, money
    We Don't Need Another Hero (Thunderdome) | 1985 | | 3 | epic, anthemic | freedom | from Mad Max Beyond Thunderdome
    GoldenEye | 1995 | | 3 | cinematic, sensual | revenge | from GoldenEye
    Better Be Good to Me | 1984 | Private Dancer | 4 | confident,passionate | love
    I Might Have Been Queen | 1984 | Private Dancer | 4 | passionate, energetic | perseverance | deep
- name: Dionne Warwick
  country: US
  language: en
  voice: female
  fame: 4
  genres: [soul, pop, pop soul]
  moods: [bittersweet, smooth, lush]
  sound: poised, featherlight navigation of Burt Bacharach's trickiest melodies
  kin: [Roberta Flack, Diana Ross, Gladys Knight & The Pips, The Supremes, Brenda Holloway, Marlena Shaw, Dusty Springfield]
  tracks: |
    Walk On By | 1964 | Make Way for Dionne Warwick | 2 | sad, smooth | heartbreak
    I Say a Little Prayer | 1967 | The Windows of the World | 3 | romantic, warm | love
    Do You Know the Way to San Jose | 1968 | Dionne Warwick in Valley of the Dolls | 3 | sunny, bittersweet | home, travel
    Heartbreaker | 1982 | Heartbreaker | 3 | bittersweet, smooth | heartbreak
    Anyone Who Had a Heart | 1963 | Anyone Who Had a Heart | 2 | passionate, sad | heartbreak
- name: Linda Jones
  country: US
  language: en
  voice: female
  fame: 1
  genres: [soul, deep soul, r&b]
  moods: [passionate, raw, sad]
  sound: ballads torn to shreds by wild gospel melisma
  kin: [Doris Duke, Aretha Franklin, Gladys Knight & The Pips, Irma Thomas, Candi Staton, O.V. Wright]
  beyond: [Lorraine Ellison]
  tracks: |
    Hypnotized | 1967 | Hypnotized | 2 | passionate, romantic | love
    Your Precious Love | 1972 | Your Precious Love | 2 | raw, passionate | love
    I Just Can't Live My Life (Without You Babe) | 1969 | | 4 | passionate, danceable | longing
- name: Sam Dees
  country: US
  language: en
  voice: male
  fame: 1
  genres: [soul, southern soul, deep soul]
  moods: [passionate, melancholic, warm]
  sound: a songwriter's songwriter grieving over brooding Birmingham arrangements
  kin: [Bobby Womack, James Carr, Leroy Hutson, William Bell, Donny Hathaway, O.V. Wright, Syl Johnson]
  tracks: |
    Child of the Streets | 1975 | The Show Must Go On | 2 | dark, cinematic | city, protest
    Lonely for You Baby | 1968 | | 3 | raw, passionate | longing
    The Show Must Go On | 1975 | The Show Must Go On | 2 | sad, passionate | heartbreak
- name: Bettye LaVette
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, deep soul, blues]
  moods: [raw, passionate, sad]
  sound: a cracked, unsparing voice that strips songs to the bone
  kin: [Ann Peebles, Etta James, Candi Staton, Irma Thomas, Doris Duke, Sharon Jones & The Dap-Kings, Tina Turner]
  tracks: |
    Let Me Down Easy | 1965 | | 2 | sad, passionate | heartbreak
    My Man - He's a Lovin' Man | 1962 | | 3 | groovy, raw | love
    Joy | 2005 | I've Got My Own Hell to Raise | 3 | raw, angry | heartbreak
- name: Howard Tate
  country: US
  language: en
  voice: male
  fame: 1
  genres: [soul, deep soul, blues]
  moods: [passionate, warm, raw]
  sound: bluesy pleading that flips without warning into falsetto
  kin: [James Carr, Solomon Burke, Sam Cooke, Otis Redding, O.V. Wright, Al Green, Syl Johnson]
  tracks: |
    Get It While You Can | 1967 | Get It While You Can | 2 | passionate, warm | love
    Ain't Nobody Home | 1966 | Get It While You Can | 3 | groovy, confident | heartbreak
    Look at Granny Run Run | 1966 | Get It While You Can | 4 | funny, groovy | storytelling
- name: Barbara Mason
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, philly soul, r&b]
  moods: [tender, romantic, lush]
  sound: a wavering, girlish voice over early Philadelphia strings
  kin: [The Delfonics, Barbara Lynn, Mary Wells, Brenda Holloway, Bettye Swann, Thee Sacred Souls, The Stylistics]
  tracks: |
    Yes, I'm Ready | 1965 | Yes, I'm Ready | 2 | tender, romantic | love
    Oh, How It Hurts | 1967 | Oh How It Hurts | 2 | sad, tender | heartbreak
    Give Me Your Love | 1972 | Give Me Your Love | 3 | sensual, groovy | desire
- name: The Dramatics
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, r&b, psychedelic soul]
  moods: [passionate, lush, cinematic]
  sound: growl-and-falsetto Detroit harmony staged with thunderstorms and echoing guitar
  kin: [The Temptations, The Chi-Lites, The Delfonics, Harold Melvin & The Blue Notes, The O'Jays, Isaac Hayes, The Stylistics]
  tracks: |
    Whatcha See Is Whatcha Get | 1971 | Whatcha See Is Whatcha Get | 3 | groovy, confident | love
    In the Rain | 1971 | Whatcha See Is Whatcha Get | 2 | sad, atmospheric | rain, heartbreak
    Hey You! Get Off My Mountain | 1973 | A Dramatic Experience | 2 | passionate, lush | heartbreak
- name: Eddie Floyd
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, southern soul, memphis soul]
  moods: [groovy, passionate]
  sound: punchy Stax stompers sung with easy grace
  kin: [Wilson Pickett, Sam & Dave, William Bell, Otis Redding, Carla Thomas, Booker T. & the M.G.'s, Solomon Burke]
  tracks: |
    Knock on Wood | 1966 | Knock on Wood | 4 | groovy | love
    Big Bird | 1968 | | 4 | energetic | travel
    I've Never Found a Girl (To Love Me Like You Do) | 1968 | | 3 | warm | love
- name: Carla Thomas
  country: US
  language: en
  voice: female
  fame: 3
  genres: [soul, southern soul, memphis soul]
  moods: [warm, romantic]
  sound: girlish sweetness over Memphis horns
  kin: [Otis Redding, Eddie Floyd, William Bell, Irma Thomas, Wendy Rene, Mary Wells, Ann Peebles]
  tracks: |
    B-A-B-Y | 1966 | Carla | 3 | happy | love
    Gee Whiz (Look at His Eyes) | 1960 | Gee Whiz | 1 | romantic | love
    Gee Whiz, It's Christmas | 1963 | | 3 | warm | christmas
- name: Lou Rawls
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, philly soul, smooth soul]
  moods: [smooth, warm]
  sound: a mahogany baritone with supper-club poise
  kin: [Barry White, Teddy Pendergrass, Billy Paul, Sam Cooke, The O'Jays, Bill Withers, Gregory Porter]
  tracks: |
    You'll Never Find Another Love Like Mine | 1976 | All Things in Time | 3 | smooth | heartbreak
    Love Is a Hurtin' Thing | 1966 | Soulin' | 2 | bittersweet | heartbreak
    Lady Love | 1977 | When You Hear Lou, You've Heard It All | 3 | romantic | love
- name: Billy Paul
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, philly soul]
  moods: [smooth, passionate]
  sound: jazz phrasing over sumptuous Philadelphia strings
  kin: [Lou Rawls, Harold Melvin & The Blue Notes, The O'Jays, Teddy Pendergrass, Marvin Gaye, The Stylistics, The Spinners]
  tracks: |
    Me and Mrs. Jones | 1972 | 360 Degrees of Billy Paul | 2 | sensual | love
    Am I Black Enough for You? | 1972 | 360 Degrees of Billy Paul | 4 | groovy | identity
    Your Song | 1972 | 360 Degrees of Billy Paul | 3 | uplifting | love
