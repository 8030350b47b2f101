- name: B.B. King
  country: US
  language: en
  voice: male
  fame: 4
  genres: [blues, electric blues, soul blues]
  moods: [passionate, warm]
  instruments: [electric guitar]
  sound: stinging single-note vibrato answering a gospel shout
  kin: [Albert King, Freddie King, Buddy Guy, T-Bone Walker, Otis Rush, Fenton Robinson, Eric Clapton]
  tracks: |
    The Thrill Is Gone | 1969 | Completely Well | 2 | melancholic, smooth | heartbreak
    Every Day I Have the Blues | 1965 | Live at the Regal | 4 | energetic, groovy | loneliness
    Sweet Little Angel | 1965 | Live at the Regal | 2 | passionate, sensual | love
    Rock Me Baby | 1964 | | 3 | groovy, sensual | desire
    Lucille | 1968 | Lucille | 2 | warm, reflective | music, storytelling
    Chains and Things | 1970 | Indianola Mississippi Seeds | 2 | melancholic, nocturnal | | deep
- name: Muddy Waters
  country: US
  language: en
  voice: male
  fame: 4
  genres: [blues, chicago blues, electric blues]
  moods: [raw, confident]
  instruments: [slide guitar, harmonica]
  sound: regal boasting and Delta slide plugged in on Chicago's South Side
  kin: [Howlin' Wolf, Little Walter, John Lee Hooker, Elmore James, Buddy Guy, Son House, Robert Johnson, Otis Rush, Hound Dog Taylor]
  tracks: |
    Mannish Boy | 1955 | | 3 | confident, raw | self-belief
    Hoochie Coochie Man | 1954 | | 3 | confident, raw | desire
    Got My Mojo Working | 1957 | | 4 | energetic, groovy | desire
    Rollin' Stone | 1950 | | 2 | raw, sparse | road
    My Home Is in the Delta | 1964 | Folk Singer | 1 | sparse, lonely | home | deep
- name: Howlin' Wolf
  country: US
  language: en
  voice: male
  fame: 4
  genres: [blues, chicago blues, electric blues]
  moods: [raw, dark]
  instruments: [harmonica, electric guitar]
  sound: a feral, gravel-pit roar over one-chord stomps
  kin: [Muddy Waters, John Lee Hooker, Elmore James, Little Walter, Hound Dog Taylor, Koko Taylor, R.L. Burnside]
  tracks: |
    Smokestack Lightning | 1956 | | 3 | hypnotic, raw | longing
    Spoonful | 1960 | | 3 | raw, dark | desire
    Killing Floor | 1964 | | 4 | groovy, raw | heartbreak
    Back Door Man | 1961 | | 3 | raw, confident | desire
    Moanin' at Midnight | 1951 | | 3 | eerie, raw | night
- name: John Lee Hooker
  country: US
  language: en
  voice: male
  fame: 4
  genres: [blues, electric blues, delta blues]
  moods: [hypnotic, raw, groovy]
  instruments: [electric guitar]
  sound: a low mutter and endless foot-stomping boogie
  kin: [Muddy Waters, Lightnin' Hopkins, Howlin' Wolf, Junior Kimbrough, R.L. Burnside, Slim Harpo, Ali Farka Touré]
  tracks: |
    Boom Boom | 1962 | Burnin' | 4 | groovy, confident | desire
    Boogie Chillen' | 1948 | | 3 | hypnotic, raw | music
    One Bourbon, One Scotch, One Beer | 1966 | The Real Folk Blues | 3 | groovy, raw | drinking
    Dimples | 1956 | | 3 | groovy, playful | desire
    Tupelo | | | 1 | dark, sparse | history, rain | deep
- name: Robert Johnson
  country: US
  language: en
  voice: male
  fame: 4
  genres: [blues, delta blues, acoustic blues]
  moods: [raw, eerie, lonely]
  instruments: [slide guitar]
  sound: a haunted wail and guitar that sounds like two players
  kin: [Son House, Skip James, Elmore James, Muddy Waters, Blind Willie Johnson, Mississippi Fred McDowell, Geeshie Wiley]
  tracks: |
    Cross Road Blues | 1937 | | 3 | raw, tense | road
    Sweet Home Chicago | 1937 | | 3 | raw, groovy | travel
    Me and the Devil Blues | 1938 | | 2 | dark, eerie | death
    Hellhound on My Trail | 1937 | | 2 | eerie, lonely | road
    Love in Vain | 1939 | | 2 | sad, sparse | heartbreak
- name: Buddy Guy
  country: US
  language: en
  voice: male
  fame: 4
  genres: [blues, chicago blues, electric blues]
  moods: [passionate, raw]
  instruments: [electric guitar]
  sound: wild string bends that leap from whisper to scream
  kin: [Otis Rush, Magic Sam, B.B. King, Stevie Ray Vaughan, Muddy Waters, Freddie King, "Christone \"Kingfish\" Ingram"]
  tracks: |
    Damn Right, I've Got the Blues | 1991 | Damn Right, I've Got the Blues | 3 | passionate, raw
    Feels Like Rain | 1993 | Feels Like Rain | 2 | sensual, warm | rain, love
    Stone Crazy | | | 2 | passionate, raw | heartbreak
    Mary Had a Little Lamb | 1968 | A Man and the Blues | 3 | groovy, playful
    Baby Please Don't Leave Me | 2001 | Sweet Tea | 4 | heavy, hypnotic | longing | deep
- name: Stevie Ray Vaughan
  aliases: [SRV, Stevie Ray Vaughan and Double Trouble]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [blues, blues rock, texas blues]
  moods: [passionate, energetic]
  instruments: [electric guitar]
  sound: ferocious Texas shuffles wrung from a battered Stratocaster
  kin: [Albert King, Freddie King, Buddy Guy, Jimi Hendrix, Joe Bonamassa, Gary Clark Jr., B.B. King, "Christone \"Kingfish\" Ingram", Magic Sam]
  tracks: |
    Pride and Joy | 1983 | Texas Flood | 4 | groovy, confident | love
    Texas Flood | 1983 | Texas Flood | 3 | passionate, raw | rain
    Lenny | 1983 | Texas Flood | 1 | tender, dreamy | | instrumental
    Little Wing | 1991 | The Sky Is Crying | 2 | passionate, reflective | | instrumental
    Life by the Drop | 1991 | The Sky Is Crying | 2 | bittersweet, warm | friendship, addiction
    Scuttle Buttin' | 1984 | Couldn't Stand the Weather | 5 | energetic, playful | | instrumental
    Tin Pan Alley | 1984 | Couldn't Stand the Weather | 1 | nocturnal, dark | crime
    Riviera Paradise | 1989 | In Step | 1 | smooth, calm | | instrumental; deep
- name: Albert King
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, electric blues, soul blues]
  moods: [groovy, passionate]
  instruments: [electric guitar]
  sound: huge upside-down string bends over Stax grooves
  kin: [B.B. King, Freddie King, Stevie Ray Vaughan, Otis Rush, Buddy Guy, Fenton Robinson]
  beyond: [Albert Collins]
  tracks: |
    Born Under a Bad Sign | 1967 | Born Under a Bad Sign | 3 | groovy, dark
    As the Years Go Passing By | 1967 | Born Under a Bad Sign | 2 | melancholic, passionate | heartbreak
    I'll Play the Blues for You | 1972 | I'll Play the Blues for You | 2 | smooth, nocturnal | music
- name: Freddie King
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, electric blues, texas blues]
  moods: [energetic, passionate]
  instruments: [electric guitar]
  sound: biting guitar instrumentals and a full-throated holler
  kin: [Albert King, B.B. King, Stevie Ray Vaughan, Magic Sam, Otis Rush, Buddy Guy, T-Bone Walker]
  tracks: |
    Going Down | 1971 | Getting Ready... | 4 | heavy, energetic
    Hide Away | 1961 | | 4 | playful, groovy | | instrumental
    Have You Ever Loved a Woman | 1960 | | 2 | passionate, sad | longing
- name: Elmore James
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, electric blues, chicago blues]
  moods: [raw, passionate]
  instruments: [slide guitar]
  sound: a slashing, overdriven slide riff and a desperate cry
  kin: [Hound Dog Taylor, Muddy Waters, Robert Johnson, Howlin' Wolf, Little Walter, Otis Rush, Magic Sam]
  tracks: |
    Dust My Broom | 1951 | | 4 | raw, energetic | farewell
    The Sky Is Crying | 1960 | | 2 | sad, passionate | rain, heartbreak
    Shake Your Moneymaker | 1961 | | 5 | danceable, raw | dancing
- name: Little Walter
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, chicago blues, electric blues]
  moods: [groovy, raw]
  instruments: [harmonica]
  sound: amplified harmonica that swoops like a saxophone
  kin: [Muddy Waters, Howlin' Wolf, Slim Harpo, Elmore James, Buddy Guy, Magic Sam]
  beyond: [Sonny Boy Williamson II]
  tracks: |
    My Babe | 1955 | | 3 | groovy, playful | love
    Juke | 1952 | | 4 | groovy, danceable | | instrumental
    Last Night | 1954 | | 2 | sad, raw | heartbreak
- name: T-Bone Walker
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, texas blues, jump blues]
  moods: [smooth, nocturnal]
  instruments: [electric guitar]
  sound: suave, jazzy licks that founded electric blues guitar
  kin: [B.B. King, Freddie King, Fenton Robinson, Albert King, Kenny Burrell, Otis Rush, Lightnin' Hopkins]
  tracks: |
    Call It Stormy Monday | 1947 | | 2 | melancholic, smooth | heartbreak
    T-Bone Shuffle | | | 3 | groovy, happy | party
    Mean Old World | | | 2 | lonely, smooth | loneliness
- name: Otis Rush
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, chicago blues, electric blues]
  moods: [passionate, dark]
  instruments: [electric guitar]
  sound: anguished minor-key blues with slow, shivering bends
  kin: [Magic Sam, Buddy Guy, Albert King, Fenton Robinson, Freddie King, B.B. King, Stevie Ray Vaughan]
  tracks: |
    I Can't Quit You Baby | 1956 | | 2 | passionate, raw | desire
    All Your Love (I Miss Loving) | | | 3 | groovy, nocturnal | longing
    Double Trouble | | | 2 | dark, sad | money
- name: Magic Sam
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, chicago blues, soul blues]
  moods: [passionate, groovy]
  instruments: [electric guitar]
  sound: tremolo-soaked West Side guitar and a soaring soul voice
  kin: [Otis Rush, Buddy Guy, Freddie King, Fenton Robinson, Elmore James, Hound Dog Taylor, Little Walter]
  tracks: |
    That's All I Need | | West Side Soul | 3 | warm, groovy | love
    All Your Love | 1957 | | 2 | passionate, nocturnal | desire
    I Feel So Good (I Wanna Boogie) | | West Side Soul | 5 | energetic, danceable | dancing
- name: Lightnin' Hopkins
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, texas blues, country blues]
  moods: [raw, sparse]
  instruments: [acoustic guitar]
  sound: dry front-porch tales over loose, darting guitar
  kin: [John Lee Hooker, Mississippi Fred McDowell, Muddy Waters, Lead Belly, Son House, Skip James, Slim Harpo]
  tracks: |
    Mojo Hand | | | 3 | groovy, raw | desire
    Bring Me My Shotgun | | | 2 | dark, sparse | revenge
    Woke Up This Morning | | | 3 | raw, groovy | heartbreak
- name: Son House
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, delta blues, country blues]
  moods: [raw, spiritual]
  instruments: [slide guitar]
  sound: a fallen preacher's roar and flailed steel guitar
  kin: [Robert Johnson, Skip James, Blind Willie Johnson, Mississippi Fred McDowell, Muddy Waters, Lead Belly]
  beyond: [Charley Patton]
  tracks: |
    Death Letter | 1965 | Father of Folk Blues | 3 | raw, passionate | grief, death
    Grinnin' in Your Face | 1965 | Father of Folk Blues | 2 | raw, sparse | friendship
    John the Revelator | 1965 | Father of Folk Blues | 2 | spiritual, raw | faith
- name: Skip James
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, delta blues, country blues]
  moods: [eerie, lonely]
  instruments: [acoustic guitar]
  sound: a ghostly falsetto over minor-tuned fingerpicking
  kin: [Robert Johnson, Geeshie Wiley, Son House, Mississippi John Hurt, Blind Willie Johnson, Lightnin' Hopkins, Washington Phillips]
  tracks: |
    Hard Time Killing Floor Blues | 1931 | | 1 | eerie, sad | money
    Devil Got My Woman | 1931 | | 1 | eerie, lonely | heartbreak
    Crow Jane | | | 2 | dark, sparse | death
- name: Mississippi John Hurt
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, country blues, folk, piedmont blues]
  moods: [warm, calm]
  instruments: [acoustic guitar]
  sound: gentle, rolling fingerpicking and a grandfatherly murmur
  kin: [Elizabeth Cotten, Skip James, Taj Mahal, Lead Belly, Washington Phillips, Mississippi Fred McDowell, John Fahey]
  tracks: |
    Coffee Blues | 1966 | Today! | 2 | warm, playful | love
    Make Me a Pallet on Your Floor | 1966 | Today! | 2 | warm, mellow
    Avalon Blues | | | 2 | nostalgic, warm | home
- name: Blind Willie Johnson
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, gospel blues, country blues]
  moods: [spiritual, raw]
  instruments: [slide guitar]
  sound: a sandpaper growl and slide guitar that prays
  kin: [Son House, Washington Phillips, Mississippi Fred McDowell, Robert Johnson, Skip James, Lead Belly, Geeshie Wiley]
  tracks: |
    Dark Was the Night, Cold Was the Ground | 1928 | | 1 | lonely, spiritual
    It's Nobody's Fault but Mine | | | 3 | raw, spiritual | faith
    The Soul of a Man | 1930 | | 2 | spiritual, raw | faith
- name: Lead Belly
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, folk, country blues]
  moods: [raw, passionate]
  instruments: [acoustic guitar]
  sound: work songs and ballads boomed over a twelve-string
  kin: [Woody Guthrie, Son House, Lightnin' Hopkins, Mississippi John Hurt, Blind Willie Johnson, Robert Johnson, Taj Mahal]
  tracks: |
    Where Did You Sleep Last Night? | 1944 | | 2 | dark, raw | death
    Goodnight, Irene | | | 2 | bittersweet, nostalgic | longing
    Midnight Special | | | 3 | hopeful, raw | freedom
- name: Bessie Smith
  country: US
  language: en
  voice: female
  fame: 3
  genres: [blues, classic female blues, vocal jazz]
  moods: [passionate, raw]
  sound: a majestic voice built to fill tents without a microphone
  kin: [Billie Holiday, Memphis Minnie, Big Mama Thornton, Louis Armstrong, Dinah Washington, Sidney Bechet]
  beyond: [Ma Rainey]
  tracks: |
    Nobody Knows You When You're Down and Out | 1929 | | 2 | melancholic, raw | money, loneliness
    St. Louis Blues | 1925 | | 1 | sad, passionate | heartbreak
    Gimme a Pigfoot | 1933 | | 3 | playful, raw | party, drinking
- name: Memphis Minnie
  country: US
  language: en
  voice: female
  fame: 2
  genres: [blues, country blues, acoustic blues]
  moods: [confident, raw]
  instruments: [acoustic guitar]
  sound: tough, sly songs and guitar that outplayed the men
  kin: [Bessie Smith, Geeshie Wiley, Jessie Mae Hemphill, Big Mama Thornton, Robert Johnson, Koko Taylor, Sister Rosetta Tharpe]
  tracks: |
    Me and My Chauffeur Blues | 1941 | | 3 | playful, confident | desire
    Bumble Bee | 1930 | | 2 | sensual, raw | desire
    Hoodoo Lady | 1936 | | 3 | raw, playful
- name: Big Mama Thornton
  country: US
  language: en
  voice: female
  fame: 3
  genres: [blues, electric blues, rhythm and blues, jump blues]
  moods: [raw, confident]
  sound: a growling, house-wrecking shout that rock and roll copied
  kin: [Koko Taylor, Etta James, Bessie Smith, Memphis Minnie, Howlin' Wolf, Muddy Waters, Janis Joplin]
  tracks: |
    Hound Dog | 1953 | | 3 | raw, confident | heartbreak
    Ball and Chain | 1968 | | 2 | passionate, sad | heartbreak
    They Call Me Big Mama | 1953 | | 4 | confident, danceable | self-belief
- name: Koko Taylor
  country: US
  language: en
  voice: female
  fame: 3
  genres: [blues, chicago blues, electric blues]
  moods: [raw, confident]
  sound: a rasping, full-tilt roar from the Chicago clubs
  kin: [Big Mama Thornton, Howlin' Wolf, Etta James, Muddy Waters, Buddy Guy, Hound Dog Taylor, Memphis Minnie]
  tracks: |
    Wang Dang Doodle | 1966 | | 4 | groovy, raw | party
    I'm a Woman | 1978 | The Earthshaker | 3 | confident, raw | self-belief
    Voodoo Woman | 1975 | I Got What It Takes | 4 | groovy, confident
- name: Taj Mahal
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, country blues, blues rock]
  moods: [warm, sunny]
  instruments: [harmonica, acoustic guitar]
  sound: easygoing country blues with Caribbean and African breezes
  kin: [Keb' Mo', Mississippi John Hurt, Otis Taylor, Lead Belly, Muddy Waters, Slim Harpo, Ry Cooder]
  tracks: |
    Leaving Trunk | 1968 | Taj Mahal | 4 | groovy, raw | farewell
    Queen Bee | 1997 | Señor Blues | 2 | warm, romantic | love
    Fishin' Blues | 1969 | | 2 | sunny, playful | nature
- name: Keb' Mo'
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, country blues, americana, contemporary blues]
  moods: [warm, mellow]
  instruments: [slide guitar]
  sound: genial, polished Delta picking with a songwriter's ease
  kin: [Taj Mahal, Robert Johnson, Mississippi John Hurt, B.B. King, Robert Finley, Bonnie Raitt]
  beyond: [Eric Bibb]
  tracks: |
    Am I Wrong | 1994 | Keb' Mo' | 3 | groovy, raw | love
    Every Morning | 1994 | Keb' Mo' | 2 | warm, mellow | love, morning
    Life Is Beautiful | 2006 | Suitcase | 2 | happy, warm | love
- name: Joe Bonamassa
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, blues rock, hard rock, contemporary blues]
  moods: [passionate, heavy]
  instruments: [electric guitar]
  sound: muscular, marathon solos on vintage guitars
  kin: [Stevie Ray Vaughan, Gary Clark Jr., "Christone \"Kingfish\" Ingram", B.B. King, Freddie King, Eric Clapton, Gary Moore]
  tracks: |
    Sloe Gin | 2007 | Sloe Gin | 3 | sad, epic | loneliness, drinking
    Drive | 2016 | Blues of Desperation | 2 | nocturnal, smooth | road
    The Ballad of John Henry | 2009 | The Ballad of John Henry | 4 | heavy, epic | work
- name: Gary Clark Jr.
  country: US
  language: en
  voice: male
  fame: 3
  genres: [blues, blues rock, soul, texas blues, contemporary blues]
  moods: [raw, heavy]
  instruments: [electric guitar]
  sound: fuzz-caked Austin guitar and a sweet soul falsetto
  kin: [Stevie Ray Vaughan, "Christone \"Kingfish\" Ingram", The Black Keys, Buddy Guy, Joe Bonamassa, Cedric Burnside, Albert King]
  tracks: |
    Bright Lights | 2012 | Blak and Blu | 3 | heavy, confident | city, drinking
    When My Train Pulls In | 2012 | Blak and Blu | 3 | heavy, passionate | travel
    This Land | 2019 | This Land | 4 | angry, heavy | protest | explicit
- name: "Christone \"Kingfish\" Ingram"
  aliases: [Kingfish]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, electric blues, blues rock, contemporary blues]
  moods: [passionate, groovy]
  instruments: [electric guitar]
  sound: searing young Clarksdale guitar with an old man's voice
  kin: [Buddy Guy, B.B. King, Gary Clark Jr., Albert King, Stevie Ray Vaughan, Joe Bonamassa, Freddie King]
  tracks: |
    Fresh Out | 2019 | Kingfish | 2 | passionate, groovy | heartbreak | with Buddy Guy
    Outside of This Town | 2019 | Kingfish | 4 | heavy, confident | home
    662 | 2021 | 662 | 4 | energetic, groovy | home
- name: R.L. Burnside
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, hill country blues, electric blues]
  moods: [hypnotic, raw]
  instruments: [slide guitar]
  sound: droning juke-joint stomps with a wicked grin
  kin: [Junior Kimbrough, Mississippi Fred McDowell, Cedric Burnside, John Lee Hooker, Jessie Mae Hemphill, Hound Dog Taylor, The Black Keys]
  tracks: |
    It's Bad You Know | 1998 | Come On In | 4 | groovy, hypnotic
    Goin' Down South | | | 3 | hypnotic, raw | travel
    See My Jumper Hanging on the Line | | | 3 | hypnotic, raw
- name: Junior Kimbrough
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, hill country blues, electric blues]
  moods: [hypnotic, raw]
  instruments: [electric guitar]
  sound: humid one-chord trances that moan all night
  kin: [R.L. Burnside, Jessie Mae Hemphill, John Lee Hooker, Cedric Burnside, Mississippi Fred McDowell, The Black Keys, Otis Taylor]
  tracks: |
    Meet Me in the City | | | 2 | tender, raw | longing
    All Night Long | 1992 | All Night Long | 3 | hypnotic, sensual | desire
    Sad Days, Lonely Nights | | Sad Days, Lonely Nights | 3 | hypnotic, lonely | loneliness
- name: Mississippi Fred McDowell
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, hill country blues, country blues, gospel blues]
  moods: [raw, hypnotic]
  instruments: [slide guitar]
  sound: driving bottleneck guitar that finishes his sentences
  kin: [R.L. Burnside, Son House, Jessie Mae Hemphill, Blind Willie Johnson, Junior Kimbrough, Lightnin' Hopkins, Robert Johnson]
  tracks: |
    You Gotta Move | 1965 | | 2 | spiritual, raw | faith, death
    Shake 'Em On Down | | | 4 | hypnotic, raw
    Write Me a Few Lines | | | 3 | hypnotic, raw | longing
- name: Jessie Mae Hemphill
  country: US
  language: en
  voice: female
  fame: 1
  genres: [blues, hill country blues, country blues]
  moods: [hypnotic, raw]
  instruments: [electric guitar]
  sound: trance guitar with a tambourine strapped to her foot
  kin: [Junior Kimbrough, R.L. Burnside, Mississippi Fred McDowell, Memphis Minnie, Cedric Burnside, John Lee Hooker, Geeshie Wiley]
  tracks: |
    She-Wolf | 1981 | She-Wolf | 3 | hypnotic, raw
    Standing in My Doorway Crying | 1981 | She-Wolf | 2 | sad, hypnotic | heartbreak
    Lord, Help the Poor and Needy | | | 2 | spiritual, sparse | faith
- name: Hound Dog Taylor
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, chicago blues, electric blues]
  moods: [raw, energetic]
  instruments: [slide guitar]
  sound: gleefully ragged slide boogie on cheap guitars
  kin: [Elmore James, R.L. Burnside, Howlin' Wolf, Magic Sam, Koko Taylor, John Lee Hooker, George Thorogood & The Destroyers]
  tracks: |
    Give Me Back My Wig | 1971 | Hound Dog Taylor and the HouseRockers | 5 | raw, funny
    She's Gone | 1971 | Hound Dog Taylor and the HouseRockers | 4 | raw, groovy | heartbreak
    Sadie | 1974 | Natural Boogie | 3 | raw, hypnotic | longing
- name: Geeshie Wiley
  country: US
  language: en
  voice: female
  fame: 1
  genres: [blues, country blues, delta blues]
  moods: [eerie, sparse]
  instruments: [acoustic guitar]
  sound: a handful of spectral 78s from a vanished life
  kin: [Skip James, Memphis Minnie, Robert Johnson, Blind Willie Johnson, Washington Phillips, Jessie Mae Hemphill, Son House]
  tracks: |
    Last Kind Words Blues | 1930 | | 2 | eerie, sad | death, war
    Skinny Leg Blues | 1930 | | 2 | dark, raw | crime
    Pick Poor Robin Clean | 1931 | | 3 | playful, raw
- name: Cedric Burnside
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, hill country blues, electric blues, contemporary blues]
  moods: [groovy, raw]
  instruments: [electric guitar, drums]
  sound: lean, rhythmic hill country riffs learned from his grandfather
  kin: [R.L. Burnside, Junior Kimbrough, Jessie Mae Hemphill, Mississippi Fred McDowell, Robert Finley, Gary Clark Jr., Otis Taylor]
  tracks: |
    We Made It | 2018 | Benton County Relic | 3 | groovy, raw | perseverance
    Step In | 2021 | I Be Trying | 3 | hypnotic, raw | faith
    The World Can Be So Cold | 2021 | I Be Trying | 2 | sparse, reflective | perseverance
- name: Otis Taylor
  country: US
  language: en
  voice: male
  fame: 1
  genres: [blues, country blues, americana, contemporary blues]
  moods: [dark, hypnotic]
  instruments: [banjo]
  sound: droning electric banjo and stark tales of racial history
  kin: [John Lee Hooker, Junior Kimbrough, R.L. Burnside, Taj Mahal, Cedric Burnside, Skip James, Son House]
  tracks: |
    Ten Million Slaves | 2002 | Respect the Dead | 4 | hypnotic, tense | history
    Nasty Letter | 2003 | Truth Is Not Fiction | 2 | dark, hypnotic | heartbreak
    Resurrection Blues | 2001 | White African | 2 | dark, sparse | death
- name: Robert Finley
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, soul blues, southern soul, contemporary blues]
  moods: [raw, groovy]
  sound: swampy Louisiana soul from a late-blooming growler
  kin: [Cedric Burnside, Charles Bradley, The Black Keys, Slim Harpo, B.B. King, Gary Clark Jr., Junior Kimbrough]
  tracks: |
    Souled Out on You | 2021 | Sharecropper's Son | 2 | passionate, sad | heartbreak
    Medicine Woman | 2017 | Goin' Platinum! | 3 | groovy, dark | desire
    Get It While You Can | 2017 | Goin' Platinum! | 4 | groovy, confident
- name: Washington Phillips
  country: US
  language: en
  voice: male
  fame: 1
  genres: [gospel blues, gospel, country blues]
  moods: [spiritual, tender]
  sound: soft sermons over a celestial homemade zither
  kin: [Blind Willie Johnson, Mississippi John Hurt, Skip James, Geeshie Wiley, Lead Belly, Laraaji, Elizabeth Cotten]
  tracks: |
    What Are They Doing in Heaven Today | | | 1 | spiritual, tender | faith, death
    Denomination Blues | | | 2 | spiritual, warm | faith
    Mother's Last Word to Her Son | | | 1 | tender, nostalgic | family, faith
- name: Fenton Robinson
  country: US
  language: en
  voice: male
  fame: 1
  genres: [blues, chicago blues, soul blues]
  moods: [smooth, melancholic]
  instruments: [electric guitar]
  sound: mellow, jazz-shaded guitar and an aching tenor
  kin: [Otis Rush, T-Bone Walker, B.B. King, Magic Sam, Albert King, Buddy Guy, Freddie King]
  tracks: |
    Somebody Loan Me a Dime | 1974 | Somebody Loan Me a Dime | 2 | melancholic, smooth | heartbreak
    You Don't Know What Love Is | 1974 | Somebody Loan Me a Dime | 3 | groovy, smooth | heartbreak
    I Hear Some Blues Downstairs | 1977 | I Hear Some Blues Downstairs | 3 | groovy, warm | music
- name: Slim Harpo
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, swamp blues, electric blues]
  moods: [groovy, mellow]
  instruments: [harmonica]
  sound: a lazy nasal drawl over humid Louisiana grooves
  kin: [Little Walter, John Lee Hooker, Lightnin' Hopkins, Muddy Waters, Robert Finley, Taj Mahal]
  beyond: [Jimmy Reed]
  tracks: |
    I'm a King Bee | 1957 | | 3 | groovy, sensual | desire
    Baby Scratch My Back | | | 3 | groovy, playful | desire
    Shake Your Hips | 1966 | | 4 | danceable, hypnotic | dancing
- name: Bonnie Raitt
  country: US
  language: en
  voice: female
  fame: 4
  genres: [blues, blues rock, roots rock]
  moods: [warm, bittersweet]
  sound: smoky, lived-in singing and unhurried slide guitar
  kin: [Tedeschi Trucks Band, Linda Ronstadt, Little Feat, Sheryl Crow, John Prine, Bettye LaVette]
  tracks: |
    I Can't Make You Love Me | 1991 | Luck of the Draw | 1 | sad,tender | heartbreak
    Something to Talk About | 1991 | Luck of the Draw | 3 | playful,groovy | love
    Angel from Montgomery | 1974 | Streetlights | 2 | melancholic,warm | longing
    Nick of Time | 1989 | Nick of Time | 2 | reflective,hopeful | love
- name: George Thorogood & The Destroyers
  aliases: [George Thorogood]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, blues rock, boogie rock]
  moods: [confident, raw]
  sound: growled barroom tall tales and slashing slide
  kin: [ZZ Top, John Lee Hooker, Bo Diddley, Hound Dog Taylor, Elmore James, Foghat, Stevie Ray Vaughan]
  tracks: |
    Bad to the Bone | 1982 | Bad to the Bone | 4 | confident
    One Bourbon, One Scotch, One Beer | 1977 | George Thorogood and the Destroyers | 4 | funny | drinking
    I Drink Alone | 1985 | Maverick | 4 | raw | drinking
- name: Gary Moore
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, blues rock, british blues, hard rock]
  moods: [passionate, melancholic]
  sound: endlessly sustained, weeping Les Paul solos
  kin: [Joe Bonamassa, Thin Lizzy, Rory Gallagher, Eric Clapton, Stevie Ray Vaughan, Albert King, Jeff Beck]
  tracks: |
    Still Got the Blues | 1990 | Still Got the Blues | 2 | sad, passionate | heartbreak
    Parisienne Walkways | 1978 | Back on the Streets | 2 | nostalgic | city
    Over the Hills and Far Away | 1986 | Wild Frontier | 4 | epic | storytelling
- name: Ry Cooder
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, roots rock, blues, americana]
  moods: [warm, atmospheric]
  sound: dusty bottleneck guitar roaming old American songbooks
  kin: [Taj Mahal, Little Feat, J.J. Cale, Ali Farka Touré, Buena Vista Social Club, Bonnie Raitt, Mark Knopfler]
  tracks: |
    Paris, Texas | 1985 | Paris, Texas | 1 | lonely, sparse | | instrumental; from Paris, Texas
    Jesus on the Mainline | 1974 | Paradise and Lunch | 3 | spiritual | faith
    Little Sister | 1979 | Bop till You Drop | 3 | groovy
- name: Blind Willie McTell
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, country blues, piedmont blues]
  moods: [warm, melancholic]
  sound: a clear, high voice over ragtime twelve-string
  kin: [Reverend Gary Davis, Mississippi John Hurt, Lead Belly, Robert Johnson, Blind Willie Johnson, Skip James, Elizabeth Cotten]
  tracks: |
    Statesboro Blues | 1928 | | 3 | raw
    Searching the Desert for the Blues | 1932 | | 2 | playful
    You Was Born to Die | 1933 | | 3 | raw
- name: Reverend Gary Davis
  country: US
  language: en
  voice: male
  fame: 2
  genres: [blues, piedmont blues, gospel blues]
  moods: [spiritual, raw]
  sound: street-corner sermons over dazzling fingerpicking
  kin: [Blind Willie McTell, Blind Willie Johnson, Mississippi John Hurt, Dave Van Ronk, Son House, Elizabeth Cotten, Sister Rosetta Tharpe]
  tracks: |
    Death Don't Have No Mercy | 1960 | Harlem Street Singer | 2 | dark | death
    Samson and Delilah | 1960 | Harlem Street Singer | 3 | raw | faith
    Twelve Gates to the City | | | 3 | spiritual | faith
