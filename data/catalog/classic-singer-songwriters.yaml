- name: Bob Dylan
  aliases: [Dylan]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [folk, folk rock, singer-songwriter, rock]
  moods: [reflective, raw, bittersweet]
  instruments: [harmonica, acoustic guitar]
  sound: torrents of surreal, scornful verse in a nasal rasp
  kin: [Leonard Cohen, Neil Young, The Band, Woody Guthrie, Joan Baez, Phil Ochs, Townes Van Zandt, John Prine]
  tracks: |
    Like a Rolling Stone | 1965 | Highway 61 Revisited | 4 | anthemic, rebellious | loneliness
    Knockin' on Heaven's Door | 1973 | Pat Garrett & Billy the Kid | 2 | melancholic, spiritual | death
    Blowin' in the Wind | 1963 | The Freewheelin' Bob Dylan | 2 | reflective, sparse | protest, war
    Don't Think Twice, It's All Right | 1963 | The Freewheelin' Bob Dylan | 2 | bittersweet, sparse | heartbreak, farewell
    The Times They Are A-Changin' | 1964 | The Times They Are A-Changin' | 2 | hopeful, rebellious | protest
    Hurricane | 1975 | Desire | 4 | angry, passionate | protest, crime | explicit
    Tangled Up in Blue | 1975 | Blood on the Tracks | 3 | nostalgic, bittersweet | love, storytelling
    Not Dark Yet | 1997 | Time Out of Mind | 1 | melancholic, atmospheric | death
    Buckets of Rain | 1975 | Blood on the Tracks | 2 | tender, bittersweet | love | deep
    Blind Willie McTell | 1991 | | 2 | dark, sparse | history | deep
- name: Joni Mitchell
  country: CA
  language: en
  voice: female
  fame: 5
  genres: [folk, singer-songwriter, folk rock, folk jazz, laurel canyon]
  moods: [reflective, bittersweet, tender]
  instruments: [acoustic guitar, piano]
  sound: open tunings, swooping melodies and unsparing self-portraits
  kin: [Judee Sill, Laura Nyro, Carole King, James Taylor, Leonard Cohen, Linda Perhacs, Laura Marling]
  tracks: |
    A Case of You | 1971 | Blue | 1 | tender, bittersweet | love
    Big Yellow Taxi | 1970 | Ladies of the Canyon | 3 | playful, sunny | nature, protest
    Both Sides Now | 1969 | Clouds | 1 | reflective, bittersweet | growing up
    River | 1971 | Blue | 1 | sad, lonely | christmas, heartbreak
    California | 1971 | Blue | 3 | sunny, bittersweet | home, travel
    Help Me | 1974 | Court and Spark | 3 | smooth, romantic | love
    Coyote | 1976 | Hejira | 3 | groovy, reflective | road
    Amelia | 1976 | Hejira | 1 | dreamy, lonely | travel | deep
    Edith and the Kingpin | 1975 | The Hissing of Summer Lawns | 2 | smooth, nocturnal | storytelling | deep
- name: Neil Young
  aliases: [Neil Young & Crazy Horse]
  country: CA
  language: en
  voice: male
  fame: 5
  genres: [rock, folk rock, singer-songwriter, country rock]
  moods: [melancholic, raw, warm]
  instruments: [harmonica]
  sound: a quavering tenor over fireside strums or howling, ragged guitar
  kin: ["Crosby, Stills, Nash & Young", Bob Dylan, Buffalo Springfield, Joni Mitchell, Gene Clark, The Band, "Songs: Ohia"]
  tracks: |
    Heart of Gold | 1972 | Harvest | 2 | reflective, warm | longing
    Harvest Moon | 1992 | Harvest Moon | 2 | romantic, warm | love, dancing
    Old Man | 1972 | Harvest | 2 | reflective, bittersweet | growing up
    Rockin' in the Free World | 1989 | Freedom | 5 | angry, anthemic | protest
    After the Gold Rush | 1970 | After the Gold Rush | 1 | melancholic, sparse | nature
    Cortez the Killer | 1975 | Zuma | 2 | epic, hypnotic | history
    Cinnamon Girl | 1969 | Everybody Knows This Is Nowhere | 4 | raw, groovy | love
    On the Beach | 1974 | On the Beach | 2 | lonely, dark | loneliness | deep
    Albuquerque | 1975 | Tonight's the Night | 2 | lonely, raw | road | deep
- name: Leonard Cohen
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [folk, singer-songwriter, contemporary folk]
  moods: [dark, reflective, romantic]
  sound: grave, wry poems of sex and God in a deepening murmur
  kin: [Bob Dylan, Nick Cave & The Bad Seeds, Tom Waits, Townes Van Zandt, Joni Mitchell, Nick Drake, Lee Hazlewood]
  tracks: |
    Hallelujah | 1984 | Various Positions | 2 | spiritual, bittersweet | love, faith
    Suzanne | 1967 | Songs of Leonard Cohen | 1 | tender, hypnotic | love
    Dance Me to the End of Love | 1984 | Various Positions | 2 | romantic, melancholic | love, dancing
    Famous Blue Raincoat | 1971 | Songs of Love and Hate | 1 | sad, nocturnal | heartbreak, winter
    You Want It Darker | 2016 | You Want It Darker | 2 | dark, spiritual | death, faith
    Everybody Knows | 1988 | I'm Your Man | 3 | dark, hypnotic | protest
    The Stranger Song | 1967 | Songs of Leonard Cohen | 1 | hypnotic, sparse | storytelling | deep
    Alexandra Leaving | 2001 | Ten New Songs | 1 | tender, melancholic | farewell | deep
- name: Simon & Garfunkel
  country: US
  language: en
  voice: male
  fame: 5
  genres: [folk, folk rock, folk pop]
  moods: [tender, reflective, melancholic]
  sound: hushed choirboy harmonies on bookish songs of city loneliness
  kin: [Paul Simon, The Everly Brothers, Cat Stevens, "Peter, Paul and Mary", "Crosby, Stills, Nash & Young", Jackson C. Frank, Kings of Convenience]
  tracks: |
    The Sound of Silence | 1964 | Wednesday Morning, 3 A.M. | 2 | melancholic, reflective | loneliness | from The Graduate
    Mrs. Robinson | 1968 | Bookends | 3 | playful, sunny | | from The Graduate
    Bridge over Troubled Water | 1970 | Bridge over Troubled Water | 2 | uplifting, epic | friendship
    The Boxer | 1969 | Bridge over Troubled Water | 3 | reflective, bittersweet | perseverance, city
    Cecilia | 1970 | Bridge over Troubled Water | 4 | happy, playful | love
    America | 1968 | Bookends | 2 | nostalgic, bittersweet | road
    Kathy's Song | 1966 | Sounds of Silence | 1 | tender, sparse | rain, longing | deep
    The Dangling Conversation | 1966 | Parsley, Sage, Rosemary and Thyme | 1 | melancholic, lush | loneliness | deep
- name: Paul Simon
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, singer-songwriter, folk rock, worldbeat]
  moods: [warm, playful, reflective]
  sound: conversational wit skipping over township, gospel and samba rhythms
  kin: [Simon & Garfunkel, James Taylor, Randy Newman, Cat Stevens, Joni Mitchell, Vampire Weekend, Tim Hardin, Ted Lucas]
  tracks: |
    You Can Call Me Al | 1986 | Graceland | 4 | happy, danceable | identity
    Me and Julio Down by the Schoolyard | 1972 | Paul Simon | 4 | playful, sunny | storytelling
    50 Ways to Leave Your Lover | 1975 | Still Crazy After All These Years | 3 | groovy, playful | farewell
    Graceland | 1986 | Graceland | 3 | warm, bittersweet | road, heartbreak
    Kodachrome | 1973 | There Goes Rhymin' Simon | 4 | happy,nostalgic | growing up
    Still Crazy After All These Years | 1975 | Still Crazy After All These Years | 2 | reflective,bittersweet
    Diamonds on the Soles of Her Shoes | 1986 | Graceland | 3 | sunny,groovy | love
    Hearts and Bones | 1983 | Hearts and Bones | 2 | tender, reflective | love | deep
- name: Carole King
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, singer-songwriter, soft rock, laurel canyon]
  moods: [warm, tender]
  instruments: [piano]
  sound: homely piano soul sung like advice from a friend
  kin: [James Taylor, Carly Simon, Laura Nyro, Joni Mitchell, Carpenters, Evie Sands]
  tracks: |
    It's Too Late | 1971 | Tapestry | 3 | smooth, bittersweet | heartbreak
    I Feel the Earth Move | 1971 | Tapestry | 4 | groovy, passionate | desire
    You've Got a Friend | 1971 | Tapestry | 2 | warm, tender | friendship
    So Far Away | 1971 | Tapestry | 2 | lonely, tender | longing
    Bitter with the Sweet | 1972 | Rhymes & Reasons | 3 | groovy, warm | | deep
- name: James Taylor
  country: US
  language: en
  voice: male
  fame: 4
  genres: [folk, singer-songwriter, soft rock, folk rock]
  moods: [warm, calm, tender]
  instruments: [acoustic guitar]
  sound: intricate fingerpicking and a soothing voice with trouble underneath
  kin: [Carole King, Jackson Browne, Jim Croce, Cat Stevens, Gordon Lightfoot, Carly Simon, Tim Hardin, Ted Lucas]
  tracks: |
    Fire and Rain | 1970 | Sweet Baby James | 2 | melancholic, tender | grief
    Carolina in My Mind | 1968 | James Taylor | 2 | nostalgic, warm | home
    You've Got a Friend | 1971 | Mud Slide Slim and the Blue Horizon | 2 | warm, tender | friendship
    How Sweet It Is (To Be Loved by You) | 1975 | Gorilla | 3 | happy, romantic | love
    Sweet Baby James | 1970 | Sweet Baby James | 1 | calm, tender | children, road
- name: Cat Stevens
  aliases: [Yusuf, Yusuf / Cat Stevens]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [folk, singer-songwriter, folk rock, folk pop]
  moods: [warm, reflective, hopeful]
  sound: grainy, gentle songs of seeking, with sudden bursts of strumming
  kin: [James Taylor, Simon & Garfunkel, Donovan, Jim Croce, Labi Siffre, Nick Drake, Tim Hardin, Ted Lucas]
  tracks: |
    Wild World | 1970 | Tea for the Tillerman | 3 | bittersweet, warm | farewell
    Father and Son | 1970 | Tea for the Tillerman | 2 | tender, reflective | family, growing up
    Morning Has Broken | 1971 | Teaser and the Firecat | 2 | spiritual, calm | morning, nature
    The Wind | 1971 | Teaser and the Firecat | 1 | calm, reflective | faith
    Peace Train | 1971 | Teaser and the Firecat | 3 | hopeful, uplifting | protest
- name: Van Morrison
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, singer-songwriter, blue-eyed soul, folk rock]
  moods: [warm, spiritual, passionate]
  sound: Celtic soul incantations that repeat a phrase until it glows
  kin: [Them, The Band, Bob Dylan, Tim Buckley, John Martyn, Joe Cocker, Terry Callier, Bobby Charles]
  tracks: |
    Brown Eyed Girl | 1967 | Blowin' Your Mind! | 4 | happy, nostalgic | love, summer
    Into the Mystic | 1970 | Moondance | 2 | warm, spiritual | sea, love
    Moondance | 1970 | Moondance | 3 | romantic, groovy | autumn, night
    Days Like This | 1995 | Days Like This | 3 | warm, hopeful
    Sweet Thing | 1968 | Astral Weeks | 3 | euphoric, lush | love
    Crazy Love | 1970 | Moondance | 1 | tender,romantic | love
    And It Stoned Me | 1970 | Moondance | 2 | warm,nostalgic | rain,nature
    Fair Play | 1974 | Veedon Fleece | 2 | mellow, reflective | | deep
- name: Nick Drake
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [folk, singer-songwriter, chamber folk, british folk]
  moods: [melancholic, tender, calm]
  instruments: [acoustic guitar]
  sound: hushed, autumnal singing over intricate open-tuned fingerpicking
  kin: [John Martyn, Vashti Bunyan, Jackson C. Frank, Bert Jansch, Sibylle Baier, Elliott Smith, Ted Lucas, José González]
  tracks: |
    Pink Moon | 1972 | Pink Moon | 2 | sparse, melancholic | night
    Place to Be | 1972 | Pink Moon | 1 | melancholic, sparse | growing up
    Northern Sky | 1971 | Bryter Layter | 2 | romantic, tender | love
    River Man | 1969 | Five Leaves Left | 1 | hypnotic, lush, melancholic | nature
    From the Morning | 1972 | Pink Moon | 2 | hopeful, calm | morning
    Hazey Jane II | 1971 | Bryter Layter | 3 | sunny, bittersweet | city
    Horn | 1972 | Pink Moon | 1 | sparse, lonely | | instrumental; deep
    Black Eyed Dog | 1979 | | 1 | eerie, sparse | mental health | deep
- name: "Crosby, Stills, Nash & Young"
  aliases: [CSNY, "Crosby, Stills & Nash"]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, folk rock, classic rock, laurel canyon]
  moods: [warm, reflective]
  sound: close, ringing canyon harmonies from four clashing egos
  kin: [Neil Young, Buffalo Springfield, The Byrds, America, Joni Mitchell, Jackson Browne, Fleet Foxes, Gene Clark, Judee Sill]
  tracks: |
    Our House | 1970 | Déjà Vu | 2 | warm, tender | home, love
    Teach Your Children | 1970 | Déjà Vu | 3 | warm, hopeful | family
    Ohio | 1970 | | 4 | angry, raw | protest
    Helplessly Hoping | 1969 | Crosby, Stills & Nash | 1 | tender, melancholic | longing
    Suite: Judy Blue Eyes | 1969 | Crosby, Stills & Nash | 3 | uplifting, complex | heartbreak
- name: Jackson Browne
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, singer-songwriter, soft rock, folk rock, laurel canyon]
  moods: [reflective, bittersweet]
  sound: long, searching verses about fading ideals, traced by lap steel
  kin: [Eagles, James Taylor, Warren Zevon, Linda Ronstadt, Bruce Springsteen, Gene Clark, Judee Sill]
  beyond: [Dawes]
  tracks: |
    Running on Empty | 1977 | Running on Empty | 4 | anthemic, reflective | road
    Doctor My Eyes | 1972 | Jackson Browne | 3 | groovy, bittersweet | growing up
    These Days | 1973 | For Everyman | 2 | melancholic, reflective
    Somebody's Baby | 1982 | | 3 | sunny, romantic | longing | from Fast Times at Ridgemont High
    For a Dancer | 1974 | Late for the Sky | 2 | sad, hopeful | grief | deep
- name: Carly Simon
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, singer-songwriter, soft rock]
  moods: [confident, romantic]
  sound: frank, worldly confessions in a rich alto
  kin: [Carole King, James Taylor, Joni Mitchell, Linda Ronstadt, Stevie Nicks, Judy Collins, Laura Nyro, Evie Sands]
  tracks: |
    You're So Vain | 1972 | No Secrets | 3 | confident, bittersweet | revenge
    Nobody Does It Better | 1977 | | 2 | romantic, lush | love | from The Spy Who Loved Me
    Anticipation | 1971 | Anticipation | 3 | hopeful, warm | love
    Coming Around Again | 1986 | Coming Around Again | 2 | bittersweet, tender | love
- name: Jim Croce
  country: US
  language: en
  voice: male
  fame: 4
  genres: [folk, singer-songwriter, folk rock, soft rock]
  moods: [warm, tender, playful]
  sound: barroom character sketches and tender ballads on two interlaced guitars
  kin: [James Taylor, Gordon Lightfoot, Cat Stevens, Don McLean, John Denver, John Prine, Tim Hardin, Ted Lucas]
  tracks: |
    Time in a Bottle | 1972 | You Don't Mess Around with Jim | 1 | tender, melancholic | love
    Bad, Bad Leroy Brown | 1973 | Life and Times | 4 | playful, funny | storytelling
    I Got a Name | 1973 | I Got a Name | 3 | uplifting, warm | road, self-belief
    Operator (That's Not the Way It Feels) | 1972 | You Don't Mess Around with Jim | 2 | bittersweet, tender | heartbreak
- name: Gordon Lightfoot
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [folk, singer-songwriter, folk rock]
  moods: [reflective, warm]
  sound: a burnished baritone telling of lakes, railroads and regret
  kin: [Jim Croce, James Taylor, John Denver, Don McLean, Fred Neil, Tony Rice]
  tracks: |
    If You Could Read My Mind | 1970 | Sit Down Young Stranger | 2 | melancholic, tender | heartbreak
    Sundown | 1974 | Sundown | 3 | groovy, mellow | desire
    The Wreck of the Edmund Fitzgerald | 1976 | Summertime Dream | 3 | epic, sad | sea, history
    Carefree Highway | 1974 | Sundown | 3 | nostalgic, warm | road
- name: Don McLean
  country: US
  language: en
  voice: male
  fame: 3
  genres: [folk, singer-songwriter, folk rock]
  moods: [nostalgic, tender]
  sound: clear-voiced elegies for lost heroes
  kin: [Jim Croce, Gordon Lightfoot, Cat Stevens, James Taylor, Simon & Garfunkel, John Denver]
  tracks: |
    American Pie | 1971 | American Pie | 3 | nostalgic, anthemic | music, history
    Vincent | 1971 | American Pie | 1 | tender, sad | mental health
    Empty Chairs | 1971 | American Pie | 1 | lonely, tender | heartbreak
- name: Harry Nilsson
  aliases: [Nilsson]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, singer-songwriter, baroque pop, pop rock]
  moods: [playful, bittersweet]
  sound: a three-octave voice wandering between lullaby and prank
  kin: [Randy Newman, John Lennon, Paul McCartney, Emitt Rhodes, Todd Rundgren, Father John Misty]
  tracks: |
    Everybody's Talkin' | 1968 | Aerial Ballet | 3 | bittersweet, warm | freedom, travel | from Midnight Cowboy
    Without You | 1971 | Nilsson Schmilsson | 2 | sad, passionate | heartbreak
    Gotta Get Up | 1971 | Nilsson Schmilsson | 4 | playful, nostalgic | morning | from Russian Doll
    Coconut | 1971 | Nilsson Schmilsson | 3 | funny, quirky
- name: Randy Newman
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, singer-songwriter, americana]
  moods: [funny, bittersweet]
  instruments: [piano]
  sound: unreliable narrators drawling over ragtime piano and Hollywood strings
  kin: [Harry Nilsson, Warren Zevon, Tom Waits, Paul Simon, Terry Allen, John Prine]
  tracks: |
    You've Got a Friend in Me | 1995 | Toy Story | 3 | warm, playful | friendship | from Toy Story
    Short People | 1977 | Little Criminals | 3 | funny, playful
    Louisiana 1927 | 1974 | Good Old Boys | 2 | sad, lush | history, rain
    I Think It's Going to Rain Today | 1968 | Randy Newman | 1 | lonely, sparse | loneliness, rain
- name: Tom Waits
  country: US
  language: en
  voice: male
  fame: 4
  genres: [singer-songwriter, experimental rock, blues, rock]
  moods: [nocturnal, raw, quirky]
  sound: gravel-pit growls, junkyard percussion and last-call piano ballads
  kin: [Captain Beefheart & His Magic Band, Leonard Cohen, Nick Cave & The Bad Seeds, Randy Newman, Warren Zevon, The Handsome Family]
  tracks: |
    I Hope That I Don't Fall in Love with You | 1973 | Closing Time | 1 | tender, lonely | longing, drinking
    Martha | 1973 | Closing Time | 1 | nostalgic, sad | longing
    Hold On | 1999 | Mule Variations | 2 | tender, hopeful | perseverance
    Downtown Train | 1985 | Rain Dogs | 3 | romantic, nocturnal | city, longing
    Clap Hands | 1985 | Rain Dogs | 2 | eerie, hypnotic | city
    Way Down in the Hole | 1987 | Franks Wild Years | 3 | groovy, dark | faith | from The Wire
    Goin' Out West | 1992 | Bone Machine | 4 | raw, confident | road
    Johnsburg, Illinois | 1983 | Swordfishtrombones | 1 | tender, sparse | love | deep
    Alice | 2002 | Alice | 1 | nocturnal, melancholic | longing | deep
- name: Warren Zevon
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, singer-songwriter, pop rock]
  moods: [funny, dark, bittersweet]
  sound: hard-boiled piano rock about mercenaries, drunks and dying
  kin: [Jackson Browne, Randy Newman, Tom Petty, Bruce Springsteen, John Prine, James McMurtry]
  tracks: |
    Werewolves of London | 1978 | Excitable Boy | 3 | funny, groovy | halloween
    Lawyers, Guns and Money | 1978 | Excitable Boy | 4 | funny, confident | crime | explicit
    Keep Me in Your Heart | 2003 | The Wind | 2 | tender, sad | death, farewell
    Desperados Under the Eaves | 1976 | Warren Zevon | 2 | melancholic, lush | drinking | deep
- name: Laura Nyro
  country: US
  language: en
  voice: female
  fame: 2
  genres: [pop, singer-songwriter, blue-eyed soul]
  moods: [passionate, complex]
  instruments: [piano]
  sound: tempo-shifting Bronx piano rhapsodies of gospel and girl-group soul
  kin: [Carole King, Joni Mitchell, Judee Sill, Todd Rundgren, Evie Sands]
  tracks: |
    Stoned Soul Picnic | 1968 | Eli and the Thirteenth Confession | 3 | sunny, groovy
    Wedding Bell Blues | 1966 | More Than a New Discovery | 3 | passionate, playful | wedding, longing
    New York Tendaberry | 1969 | New York Tendaberry | 1 | nocturnal, sparse | city
- name: Tim Buckley
  country: US
  language: en
  voice: male
  fame: 3
  genres: [folk, singer-songwriter, psychedelic folk, folk jazz]
  moods: [dreamy, passionate]
  sound: an elastic, multi-octave voice drifting from folk into free jazz
  kin: [Fred Neil, Tim Hardin, John Martyn, Jeff Buckley, Nick Drake, Van Morrison]
  tracks: |
    Song to the Siren | 1970 | Starsailor | 1 | ethereal, sad | longing, sea
    Buzzin' Fly | 1969 | Happy Sad | 2 | warm, mellow | love
    Once I Was | 1967 | Goodbye and Hello | 1 | melancholic, tender | heartbreak
- name: Judee Sill
  country: US
  language: en
  voice: female
  fame: 2
  genres: [folk, singer-songwriter, baroque pop, laurel canyon]
  moods: [spiritual, tender, lush]
  sound: Bach-like hymns to outlaw saviours in a plain Western twang
  kin: [Joni Mitchell, Laura Nyro, Linda Perhacs, Carole King, Gene Clark, Weyes Blood]
  tracks: |
    The Kiss | 1973 | Heart Food | 1 | spiritual, ethereal | love, faith
    Jesus Was a Cross Maker | 1971 | Judee Sill | 3 | bittersweet, warm | heartbreak
    Lopin' Along Thru the Cosmos | 1971 | Judee Sill | 1 | tender, reflective | faith
- name: Rodriguez
  aliases: [Sixto Rodriguez]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [folk, folk rock, singer-songwriter, psychedelic folk]
  moods: [reflective, bittersweet]
  sound: streetwise Detroit protest folk with woozy strings
  kin: [Bob Dylan, Donovan, Jim Sullivan, Cat Stevens, Love, Bill Fay]
  tracks: |
    Sugar Man | 1970 | Cold Fact | 2 | psychedelic, melancholic | addiction | from Searching for Sugar Man
    I Wonder | 1970 | Cold Fact | 3 | groovy, playful | love
    Crucify Your Mind | 1970 | Cold Fact | 2 | reflective, bittersweet
- name: Joan Armatrading
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [singer-songwriter, folk rock, pop rock]
  moods: [passionate, tender]
  sound: a deep, private voice over percussive, jazz-edged guitar
  kin: [Joni Mitchell, Labi Siffre, John Martyn, Van Morrison, Carole King, Tracy Chapman]
  tracks: |
    Love and Affection | 1976 | Joan Armatrading | 2 | passionate, warm | love
    The Weakness in Me | 1981 | Walk Under Ladders | 2 | sad, tender | love
    Drop the Pilot | 1983 | The Key | 4 | energetic, playful | desire
- name: Labi Siffre
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [singer-songwriter, folk, soul]
  moods: [tender, warm]
  sound: light, precise love songs with occasional bursts of funk
  kin: [Cat Stevens, Joan Armatrading, Bill Withers, Harry Nilsson, Paul Simon, Nick Drake]
  tracks: |
    Bless the Telephone | 1971 | The Singer and the Song | 1 | tender, warm | love
    Crying, Laughing, Loving, Lying | 1972 | Crying Laughing Loving Lying | 1 | bittersweet, calm | love
    I Got The... | 1975 | Remember My Song | 3 | groovy | longing | genre funk
    (Something Inside) So Strong | 1987 | | 3 | uplifting, anthemic | protest, perseverance
- name: Bill Fay
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [singer-songwriter, folk rock, chamber folk]
  moods: [spiritual, tender]
  instruments: [piano]
  sound: humble piano hymns about gardens and the end of the world
  kin: [Nick Drake, Robert Wyatt, Leonard Cohen, Judee Sill, Roy Harper, Wilco]
  tracks: |
    Be Not So Fearful | 1970 | Bill Fay | 2 | hopeful, tender | perseverance
    I Hear You Calling | 1971 | Time of the Last Persecution | 2 | spiritual, melancholic | faith, work
    The Never Ending Happening | 2012 | Life Is People | 1 | reflective, calm | nature
- name: Jim Sullivan
  country: US
  language: en
  voice: male
  fame: 1
  genres: [folk, folk rock, singer-songwriter, psychedelic folk]
  moods: [reflective, eerie]
  sound: desert-highway folk with funky session drums and uncanny strings
  kin: [Fred Neil, Rodriguez, Gene Clark, Tim Hardin, Ted Lucas]
  tracks: |
    U.F.O. | 1969 | U.F.O. | 2 | eerie, lush | space, faith
    Highways | 1969 | U.F.O. | 3 | warm, reflective | road
    Jerome | 1969 | U.F.O. | 3 | groovy, cinematic | travel
- name: Linda Perhacs
  country: US
  language: en
  voice: female
  fame: 2
  genres: [folk, psychedelic folk, singer-songwriter]
  moods: [ethereal, dreamy]
  sound: layered whispers that turn rain and geometry into song
  kin: [Vashti Bunyan, Judee Sill, Joni Mitchell, Sibylle Baier, Bridget St John, Jessica Pratt]
  tracks: |
    Chimacum Rain | 1970 | Parallelograms | 1 | ethereal, calm | rain, nature
    Parallelograms | 1970 | Parallelograms | 1 | psychedelic, ethereal
    Hey, Who Really Cares? | 1970 | Parallelograms | 1 | lonely, dreamy | loneliness
- name: Gene Clark
  country: US
  language: en
  voice: male
  fame: 2
  genres: [folk rock, country rock, singer-songwriter, laurel canyon, cosmic country]
  moods: [melancholic, lush]
  sound: stately minor-key laments that swelled into cosmic gospel
  kin: [The Byrds, Gram Parsons, Neil Young, Townes Van Zandt, Jim Sullivan, Mickey Newbury]
  tracks: |
    No Other | 1974 | No Other | 3 | psychedelic, groovy | faith
    Strength of Strings | 1974 | No Other | 3 | epic, spiritual | music
    For a Spanish Guitar | 1971 | White Light | 1 | reflective, tender | music
- name: Ted Lucas
  country: US
  language: en
  voice: male
  fame: 1
  genres: [folk, psychedelic folk, singer-songwriter]
  moods: [calm, dreamy]
  sound: drowsy self-harmonised lullabies from a Detroit attic
  kin: [Nick Drake, Jim Sullivan, Sibylle Baier, Michael Hurley, John Fahey]
  tracks: |
    Baby Where You Are | 1975 | Ted Lucas | 1 | tender, calm | longing
    I'll Find a Way (To Carry It All) | 1975 | Ted Lucas | 1 | sad, tender | heartbreak
    It Is So Nice to Get Stoned | 1975 | Ted Lucas | 1 | dreamy, mellow
- name: Kate & Anna McGarrigle
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [folk, singer-songwriter, contemporary folk]
  moods: [tender, bittersweet]
  sound: tremulous Montreal parlour harmonies with piano, banjo and accordion
  kin: [Emmylou Harris, Joni Mitchell, Richard & Linda Thompson, Linda Ronstadt, Iris DeMent, Judee Sill]
  tracks: |
    Heart Like a Wheel | 1976 | Kate & Anna McGarrigle | 1 | sad, sparse | heartbreak
    (Talk to Me of) Mendocino | 1976 | Kate & Anna McGarrigle | 1 | nostalgic, tender | travel, longing
    Complainte pour Ste-Catherine | 1976 | Kate & Anna McGarrigle | 3 | playful, warm | city | language fr
