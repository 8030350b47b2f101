- name: Led Zeppelin
  aliases: [Led Zep, Zeppelin]
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, hard rock, blues rock, classic rock]
  moods: [heavy, epic, passionate]
  instruments: [electric guitar, drums]
  sound: colossal drums, wailing blues and misty acoustic interludes
  kin: [Deep Purple, Cream, Jimi Hendrix, The Who, Free, Black Sabbath, Rival Sons, Leaf Hound, Terry Reid]
  tracks: |
    Stairway to Heaven | 1971 | Led Zeppelin IV | 3 | epic, reflective | fantasy
    Immigrant Song | 1970 | Led Zeppelin III | 5 | aggressive, epic | war, history | from Thor: Ragnarok
    Whole Lotta Love | 1969 | Led Zeppelin II | 4 | heavy, sensual | desire
    Kashmir | 1975 | Physical Graffiti | 4 | epic, hypnotic | travel
    Black Dog | 1971 | Led Zeppelin IV | 4 | heavy, confident | desire
    Going to California | 1971 | Led Zeppelin IV | 2 | tender, reflective | travel | genre folk rock
    Ramble On | 1969 | Led Zeppelin II | 3 | groovy, uplifting | road, fantasy
    The Rain Song | 1973 | Houses of the Holy | 2 | lush, romantic | love
    Ten Years Gone | 1975 | Physical Graffiti | 3 | nostalgic, epic | longing | deep
    Bron-Yr-Aur | 1975 | Physical Graffiti | 1 | calm, warm | | instrumental; deep; genre folk
- name: Queen
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, hard rock, glam rock, classic rock, pop rock]
  moods: [anthemic, triumphant, playful]
  sound: operatic overdubs, orchestral guitar and stadium-sized showmanship
  kin: [Electric Light Orchestra, David Bowie, Sweet, Led Zeppelin, Meat Loaf, Elton John, Sparks, Jellyfish, Be Bop Deluxe]
  tracks: |
    Bohemian Rhapsody | 1975 | A Night at the Opera | 4 | epic, passionate, complex | death, storytelling
    Don't Stop Me Now | 1978 | Jazz | 5 | euphoric, energetic | party
    Another One Bites the Dust | 1980 | The Game | 4 | groovy, confident | revenge | genre funk rock
    Under Pressure | 1981 | Hot Space | 4 | anthemic, passionate | love | with David Bowie
    We Will Rock You | 1977 | News of the World | 4 | anthemic, confident | self-belief
    We Are the Champions | 1977 | News of the World | 3 | triumphant, anthemic | perseverance
    Somebody to Love | 1976 | A Day at the Races | 3 | passionate, uplifting | loneliness
    Love of My Life | 1975 | A Night at the Opera | 1 | tender, sad | heartbreak
    '39 | 1975 | A Night at the Opera | 3 | bittersweet, warm | space | deep; genre folk rock
    The March of the Black Queen | 1974 | Queen II | 4 | complex, epic | fantasy | deep
    Thank God It's Christmas | 1984 | | 2 | warm, anthemic | christmas
- name: AC/DC
  country: AU
  language: en
  voice: male
  fame: 5
  genres: [rock, hard rock, classic rock, blues rock]
  moods: [energetic, confident, rebellious]
  instruments: [electric guitar]
  sound: bone-dry power chords, a straight backbeat and gleeful shrieking
  kin: [Aerosmith, KISS, Van Halen, ZZ Top, Nazareth, Guns N' Roses, Status Quo, Motörhead, Cactus, The Sensational Alex Harvey Band]
  tracks: |
    Back in Black | 1980 | Back in Black | 4 | confident, heavy | self-belief
    Highway to Hell | 1979 | Highway to Hell | 4 | rebellious, anthemic | road
    Thunderstruck | 1990 | The Razors Edge | 5 | energetic, anthemic
    You Shook Me All Night Long | 1980 | Back in Black | 4 | anthemic, confident | desire
    T.N.T. | 1975 | T.N.T. | 4 | rebellious, confident
    Hells Bells | 1980 | Back in Black | 4 | dark, heavy | death
    Ride On | 1976 | Dirty Deeds Done Dirt Cheap | 2 | lonely, reflective | loneliness, drinking | deep
    Down Payment Blues | 1978 | Powerage | 4 | raw, groovy | money | deep
- name: Aerosmith
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, hard rock, blues rock, classic rock]
  moods: [confident, groovy, passionate]
  sound: funky, sleazy riffs and motormouth screeching, plus giant power ballads
  kin: [Guns N' Roses, Led Zeppelin, The Rolling Stones, Van Halen, AC/DC, The Black Crowes, Cactus]
  tracks: |
    Dream On | 1973 | Aerosmith | 3 | epic, passionate | perseverance
    I Don't Want to Miss a Thing | 1998 | | 3 | romantic, epic | love | from Armageddon
    Sweet Emotion | 1975 | Toys in the Attic | 4 | groovy, confident
    Walk This Way | 1975 | Toys in the Attic | 4 | groovy, playful | desire
    Crazy | 1993 | Get a Grip | 3 | passionate, romantic | longing
    Cryin' | 1993 | Get a Grip | 3 | passionate,anthemic | heartbreak
    Seasons of Wither | 1974 | Get Your Wings | 2 | melancholic, atmospheric | winter | deep
    Nobody's Fault | 1976 | Rocks | 4 | heavy, dark | | deep
- name: Deep Purple
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, heavy metal, classic rock]
  moods: [heavy, energetic]
  instruments: [organ, electric guitar]
  sound: overdriven Hammond duelling with classical-tinged guitar under banshee screams
  kin: [Uriah Heep, Led Zeppelin, Black Sabbath, Atomic Rooster, Captain Beyond, UFO, Rainbow]
  tracks: |
    Smoke on the Water | 1972 | Machine Head | 4 | heavy, groovy | storytelling
    Highway Star | 1972 | Machine Head | 5 | energetic, confident | road
    Child in Time | 1970 | Deep Purple in Rock | 4 | epic, passionate | war
    Burn | 1974 | Burn | 5 | heavy, energetic | fantasy
    Soldier of Fortune | 1974 | Stormbringer | 1 | melancholic, reflective | travel
    Perfect Strangers | 1984 | Perfect Strangers | 4 | heavy,epic
    Hush | 1968 | Shades of Deep Purple | 4 | groovy,psychedelic | love
    Pictures of Home | 1972 | Machine Head | 5 | energetic,heavy | loneliness | deep
- name: Guns N' Roses
  aliases: [GNR, Guns and Roses]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, hard rock, glam metal, classic rock]
  moods: [rebellious, energetic, passionate]
  sound: gutter-level Sunset Strip snarl with long, singing guitar solos
  kin: [Aerosmith, AC/DC, Van Halen, Mötley Crüe, Nazareth, Bon Jovi, Alice Cooper, Hanoi Rocks, L.A. Guns]
  tracks: |
    Sweet Child O' Mine | 1987 | Appetite for Destruction | 4 | anthemic, romantic | love
    Welcome to the Jungle | 1987 | Appetite for Destruction | 5 | aggressive, energetic | city
    Paradise City | 1987 | Appetite for Destruction | 5 | anthemic, energetic | home, city
    November Rain | 1991 | Use Your Illusion I | 3 | epic, sad | heartbreak, rain
    Patience | 1988 | G N' R Lies | 2 | tender, hopeful | longing
    Don't Cry | 1991 | Use Your Illusion I | 2 | sad,passionate | farewell
    Estranged | 1991 | Use Your Illusion II | 3 | epic, lonely | heartbreak | deep
    It's So Easy | 1987 | Appetite for Destruction | 5 | aggressive, raw | | explicit; deep
- name: Van Halen
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, arena rock, glam metal]
  moods: [energetic, playful, confident]
  instruments: [electric guitar]
  sound: two-handed tapping fireworks and grinning backyard-party swagger
  kin: [Aerosmith, AC/DC, KISS, Def Leppard, ZZ Top, Guns N' Roses, Cactus]
  tracks: |
    Jump | 1983 | 1984 | 4 | euphoric, anthemic | self-belief
    Panama | 1984 | 1984 | 5 | energetic, confident | road
    Ain't Talkin' 'bout Love | 1978 | Van Halen | 4 | heavy, confident | desire
    Eruption | 1978 | Van Halen | 5 | complex, energetic | | instrumental
    Runnin' with the Devil | 1978 | Van Halen | 4 | heavy,confident | freedom
    Hot for Teacher | 1984 | 1984 | 5 | energetic,playful | desire
    Dance the Night Away | 1979 | Van Halen II | 4 | sunny,happy | dancing
    Little Guitars | 1982 | Diver Down | 4 | sunny, playful | love | deep
- name: KISS
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, glam rock, arena rock]
  moods: [anthemic, energetic]
  sound: greasepaint, pyrotechnics and shout-along party riffs
  kin: [Alice Cooper, AC/DC, Aerosmith, Cheap Trick, Slade, Van Halen, Sweet, L.A. Guns, Crashdïet]
  tracks: |
    I Was Made for Lovin' You | 1979 | Dynasty | 4 | danceable, energetic | desire
    Rock and Roll All Nite | 1975 | Dressed to Kill | 4 | anthemic, happy | party
    Detroit Rock City | 1976 | Destroyer | 5 | energetic, anthemic | road
    Beth | 1976 | Destroyer | 1 | tender, lush | longing
    Strutter | 1974 | Kiss | 4 | confident, groovy | desire
- name: Creedence Clearwater Revival
  aliases: [CCR, Creedence]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, roots rock, swamp rock, classic rock]
  moods: [raw, groovy, warm]
  sound: lean, chooglin' bayou rock sung in a flannel-shirted howl
  kin: [The Band, Tony Joe White, Lynyrd Skynyrd, Bob Seger, The Doobie Brothers, Tom Petty, The Guess Who]
  tracks: |
    Have You Ever Seen the Rain | 1970 | Pendulum | 3 | bittersweet, warm | rain
    Fortunate Son | 1969 | Willy and the Poor Boys | 5 | angry, rebellious | war, protest
    Bad Moon Rising | 1969 | Green River | 4 | energetic, playful
    Proud Mary | 1969 | Bayou Country | 3 | groovy, uplifting | freedom, travel
    Lookin' Out My Back Door | 1970 | Cosmo's Factory | 3 | happy, playful | home
    Long as I Can See the Light | 1970 | Cosmo's Factory | 2 | spiritual, warm | home
    Ramble Tamble | 1970 | Cosmo's Factory | 4 | hypnotic, energetic | | deep
    Wrote a Song for Everyone | 1969 | Green River | 2 | reflective, bittersweet | music | deep
- name: Bruce Springsteen
  aliases: [Springsteen, The Boss]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, heartland rock, singer-songwriter, classic rock]
  moods: [anthemic, passionate, reflective]
  sound: widescreen working-class escape stories with saxophone and glockenspiel
  kin: [Tom Petty, Bob Seger, John Mellencamp, Bob Dylan, Jackson Browne, Steve Earle, The War On Drugs, The Gaslight Anthem, James McMurtry, John Moreland]
  tracks: |
    Dancing in the Dark | 1984 | Born in the U.S.A. | 4 | danceable, passionate | longing
    Born in the U.S.A. | 1984 | Born in the U.S.A. | 4 | anthemic, angry | war, protest
    I'm on Fire | 1984 | Born in the U.S.A. | 2 | nocturnal, sensual | desire
    Born to Run | 1975 | Born to Run | 5 | anthemic, euphoric | road, freedom
    Thunder Road | 1975 | Born to Run | 3 | hopeful, passionate | road, love
    The River | 1980 | The River | 2 | melancholic, nostalgic | work, storytelling
    Atlantic City | 1982 | Nebraska | 2 | dark, sparse | crime, money | genre folk
    Streets of Philadelphia | 1994 | | 2 | lonely, sad | loneliness, city | from Philadelphia
    State Trooper | 1982 | Nebraska | 2 | tense, nocturnal | road, night | deep
    Racing in the Street | 1978 | Darkness on the Edge of Town | 1 | melancholic, reflective | road | deep
    Santa Claus Is Comin' to Town | 1981 | | 4 | happy, energetic | christmas
- name: Tom Petty
  aliases: [Tom Petty and the Heartbreakers]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, heartland rock, classic rock, roots rock]
  moods: [warm, anthemic, confident]
  sound: plain-spoken underdog anthems with Rickenbacker jangle and a drawl
  kin: [Bruce Springsteen, The Byrds, John Mellencamp, Bob Seger, Dwight Twilley Band, Stevie Nicks, The Jayhawks]
  tracks: |
    Free Fallin' | 1989 | Full Moon Fever | 3 | bittersweet, anthemic | freedom, heartbreak
    American Girl | 1976 | Tom Petty and the Heartbreakers | 4 | energetic, hopeful | longing
    I Won't Back Down | 1989 | Full Moon Fever | 3 | confident, uplifting | perseverance
    Runnin' Down a Dream | 1989 | Full Moon Fever | 5 | energetic, confident | road
    Mary Jane's Last Dance | 1993 | Greatest Hits | 3 | groovy, melancholic | farewell
    Wildflowers | 1994 | Wildflowers | 2 | tender, warm | freedom, nature
    Crawling Back to You | 1994 | Wildflowers | 2 | reflective, nocturnal | love | deep
    Room at the Top | 1999 | Echo | 2 | lonely, melancholic | loneliness | deep
- name: Eric Clapton
  aliases: [Clapton]
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, blues rock, soft rock, classic rock, british blues]
  moods: [mellow, passionate, warm]
  instruments: [electric guitar]
  sound: fluent Stratocaster blues and easygoing, weathered ballads
  kin: [Cream, J.J. Cale, Dire Straits, The Allman Brothers Band, George Harrison, Rory Gallagher, B.B. King, Tony Joe White, Bobby Charles]
  tracks: |
    Tears in Heaven | 1992 | Rush | 1 | sad, tender | grief
    Wonderful Tonight | 1977 | Slowhand | 2 | romantic, tender | love
    Layla | 1970 | Layla and Other Assorted Love Songs | 4 | passionate, epic | longing | with Derek & The Dominos
    Cocaine | 1977 | Slowhand | 3 | groovy, confident | addiction
    Change the World | 1996 | | 2 | smooth, romantic | love
    Lay Down Sally | 1977 | Slowhand | 3 | groovy,warm | love
    Bad Love | 1989 | Journeyman | 4 | passionate,anthemic | love
    Let It Grow | 1974 | 461 Ocean Boulevard | 2 | hopeful, mellow | love | deep
    The Core | 1977 | Slowhand | 4 | groovy,energetic | | deep; with Marcy Levy; voice mixed
- name: Santana
  aliases: [Carlos Santana]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, latin rock, psychedelic rock, jazz fusion, chicano rock]
  moods: [groovy, passionate, sunny]
  instruments: [electric guitar, percussion]
  sound: long, singing guitar notes over congas, timbales and organ
  kin: [Jimi Hendrix, The Allman Brothers Band, Eric Clapton, Traffic, Quicksilver Messenger Service, War]
  tracks: |
    Smooth | 1999 | Supernatural | 4 | groovy, sensual | desire | with Rob Thomas
    Oye Como Va | 1970 | Abraxas | 4 | groovy, danceable | dancing | language es
    Black Magic Woman | 1970 | Abraxas | 3 | sensual, hypnotic | desire
    Samba Pa Ti | 1970 | Abraxas | 2 | romantic, mellow | | instrumental
    Soul Sacrifice | 1969 | Santana | 5 | energetic, groovy | | instrumental
- name: Thin Lizzy
  country: IE
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, classic rock]
  moods: [confident, energetic, romantic]
  sound: harmonised twin guitars behind a street poet's soulful patter
  kin: [UFO, Wishbone Ash, Rory Gallagher, Blue Öyster Cult, Bad Company, Bob Seger]
  tracks: |
    The Boys Are Back in Town | 1976 | Jailbreak | 4 | anthemic, confident | friendship, summer
    Whiskey in the Jar | 1972 | | 3 | bittersweet, groovy | crime, storytelling
    Jailbreak | 1976 | Jailbreak | 4 | heavy, rebellious | crime
    Dancing in the Moonlight (It's Caught Me in Its Spotlight) | 1977 | Bad Reputation | 3 | groovy, romantic | night, growing up
    Still in Love with You | 1974 | Nightlife | 2 | sad, passionate | heartbreak | deep
- name: ZZ Top
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, blues rock, hard rock, southern rock, texas blues, boogie rock]
  moods: [groovy, confident]
  sound: greasy Texas boogie with pinched harmonics and a sly wink
  kin: [Lynyrd Skynyrd, AC/DC, Joe Walsh, Molly Hatchet, Cactus, Gov't Mule, Stevie Ray Vaughan]
  tracks: |
    La Grange | 1973 | Tres Hombres | 4 | groovy, raw
    Sharp Dressed Man | 1983 | Eliminator | 4 | confident, groovy
    Gimme All Your Lovin' | 1983 | Eliminator | 4 | energetic, confident | desire
    Tush | 1975 | Fandango! | 4 | raw, energetic | desire
    Blue Jean Blues | 1975 | Fandango! | 1 | nocturnal, melancholic | heartbreak | deep
- name: Heart
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, hard rock, arena rock, folk rock]
  moods: [passionate, confident]
  sound: a gale-force voice over galloping riffs and acoustic filigree
  kin: [Pat Benatar, Led Zeppelin, Stevie Nicks, Fleetwood Mac, Fanny, Joan Jett & The Blackhearts]
  tracks: |
    Barracuda | 1977 | Little Queen | 5 | angry, energetic | revenge
    Alone | 1987 | Bad Animals | 3 | passionate, epic | longing
    Crazy on You | 1975 | Dreamboat Annie | 4 | passionate, energetic | desire
    Magic Man | 1975 | Dreamboat Annie | 4 | groovy, sensual | desire
    Dog & Butterfly | 1978 | Dog & Butterfly | 2 | tender, reflective
- name: Free
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, blues rock, hard rock, british blues]
  moods: [groovy, passionate]
  sound: spacious, slow-burning blues rock with a soul singer's grain
  kin: [Bad Company, Humble Pie, Faces, Cream, Led Zeppelin, Terry Reid]
  tracks: |
    All Right Now | 1970 | Fire and Water | 4 | confident, groovy | desire
    Wishing Well | 1972 | Heartbreaker | 4 | passionate, heavy | friendship
    Fire and Water | 1970 | Fire and Water | 3 | groovy, raw | heartbreak
- name: Bad Company
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, blues rock, classic rock]
  moods: [confident, groovy]
  sound: muscular, uncluttered riffs and drifter ballads
  kin: [Free, Foreigner, Humble Pie, Lynyrd Skynyrd, Grand Funk Railroad, Nazareth]
  tracks: |
    Feel Like Makin' Love | 1975 | Straight Shooter | 3 | sensual, confident | desire
    Bad Company | 1974 | Bad Company | 3 | dark, confident | crime
    Can't Get Enough | 1974 | Bad Company | 4 | energetic, confident | desire
- name: Blue Öyster Cult
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, classic rock, psychedelic rock, occult rock]
  moods: [eerie, energetic]
  sound: cryptic science-fiction biker rock with silvery guitar leads
  kin: [Thin Lizzy, Uriah Heep, UFO, Alice Cooper, Steppenwolf, Wishbone Ash, Ghost]
  tracks: |
    (Don't Fear) The Reaper | 1976 | Agents of Fortune | 4 | eerie, hypnotic | death, halloween
    Burnin' for You | 1981 | Fire of Unknown Origin | 4 | energetic, bittersweet | desire
    Godzilla | 1977 | Spectres | 4 | heavy, playful | fantasy
    Astronomy | 1974 | Secret Treaties | 3 | epic, eerie | space | deep
- name: Steppenwolf
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, psychedelic rock]
  moods: [rebellious, raw]
  sound: gravel-throated biker rock with churning organ
  kin: [The Guess Who, Blue Cheer, Grand Funk Railroad, Mountain, The Doors, Deep Purple]
  tracks: |
    Born to Be Wild | 1968 | Steppenwolf | 5 | rebellious, energetic | road, freedom | from Easy Rider
    Magic Carpet Ride | 1968 | The Second | 4 | groovy, psychedelic | fantasy
    The Pusher | 1968 | Steppenwolf | 2 | dark, hypnotic | addiction
- name: Dire Straits
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, roots rock, classic rock, blues rock]
  moods: [mellow, reflective, groovy]
  instruments: [electric guitar]
  sound: clean fingerpicked Stratocaster and murmured short stories
  kin: [J.J. Cale, Eric Clapton, Tom Petty, Gerry Rafferty, Bruce Springsteen, Fleetwood Mac, Tony Joe White, Bobby Charles, Chris Rea]
  tracks: |
    Sultans of Swing | 1978 | Dire Straits | 4 | groovy, nocturnal | music, city
    Money for Nothing | 1985 | Brothers in Arms | 4 | confident, groovy | money, work | explicit
    Walk of Life | 1985 | Brothers in Arms | 4 | happy, danceable | music
    Brothers in Arms | 1985 | Brothers in Arms | 1 | sad, atmospheric | war
    Romeo and Juliet | 1980 | Making Movies | 2 | bittersweet, romantic | heartbreak
    So Far Away | 1985 | Brothers in Arms | 2 | mellow,bittersweet | longing
    Telegraph Road | 1982 | Love over Gold | 3 | epic, reflective | history, work | deep
    Wild West End | 1978 | Dire Straits | 2 | mellow, warm | city | deep
- name: Bob Seger
  aliases: [Bob Seger & The Silver Bullet Band]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, heartland rock, classic rock]
  moods: [nostalgic, passionate]
  sound: raspy Michigan bar-band rock about time slipping by
  kin: [Bruce Springsteen, John Mellencamp, Tom Petty, Eagles, Creedence Clearwater Revival, Joe Cocker, James McMurtry, John Moreland]
  tracks: |
    Night Moves | 1976 | Night Moves | 3 | nostalgic, warm | growing up, summer
    Old Time Rock & Roll | 1978 | Stranger in Town | 4 | danceable, nostalgic | music | from Risky Business
    Against the Wind | 1980 | Against the Wind | 2 | reflective, nostalgic | perseverance
    Turn the Page | 1973 | Back in '72 | 2 | lonely, nocturnal | road
    Hollywood Nights | 1978 | Stranger in Town | 5 | energetic, anthemic | city
- name: Steve Miller Band
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, classic rock, blues rock, pop rock]
  moods: [sunny, groovy]
  sound: laid-back FM hooks with spacey synthesizer swooshes
  kin: [The Doobie Brothers, Joe Walsh, Peter Frampton, Eagles, Boz Scaggs, The Guess Who, Quicksilver Messenger Service, Spirit]
  tracks: |
    The Joker | 1973 | The Joker | 3 | playful, mellow | love
    Fly Like an Eagle | 1976 | Fly Like an Eagle | 3 | psychedelic, groovy | freedom
    Take the Money and Run | 1976 | Fly Like an Eagle | 4 | playful, sunny | crime
    Jet Airliner | 1977 | Book of Dreams | 4 | sunny, energetic | travel
    Abracadabra | 1982 | Abracadabra | 4 | danceable, playful | desire
- name: John Lennon
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, pop rock, singer-songwriter]
  moods: [reflective, raw, tender]
  sound: bare confessions and peace slogans in slapback echo
  kin: [The Beatles, George Harrison, Paul McCartney, Harry Nilsson, Bob Dylan, Badfinger, Emitt Rhodes, Chris Bell, Bill Fay]
  tracks: |
    Imagine | 1971 | Imagine | 2 | hopeful, tender | protest
    Jealous Guy | 1971 | Imagine | 2 | tender, melancholic | love
    Happy Xmas (War Is Over) | 1971 | | 3 | hopeful, anthemic | christmas, war | with Yoko Ono
    Beautiful Boy (Darling Boy) | 1980 | Double Fantasy | 2 | tender, warm | family, children
    Instant Karma! (We All Shine On) | 1970 | | 4 | uplifting, raw
    Working Class Hero | 1970 | John Lennon/Plastic Ono Band | 2 | angry, sparse | protest, work | explicit
    Woman | 1980 | Double Fantasy | 2 | romantic,tender | love
    Watching the Wheels | 1980 | Double Fantasy | 2 | reflective,warm | freedom
    Isolation | 1970 | John Lennon/Plastic Ono Band | 2 | lonely, raw | loneliness | deep
- name: Paul McCartney
  aliases: [Wings, Paul McCartney & Wings]
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, pop, pop rock, soft rock]
  moods: [warm, playful, romantic]
  sound: effortless melody, from homemade whimsy to arena suites
  kin: [The Beatles, George Harrison, John Lennon, Emitt Rhodes, Electric Light Orchestra, Badfinger, Harry Nilsson]
  tracks: |
    Band on the Run | 1973 | Band on the Run | 4 | uplifting, epic | freedom
    Maybe I'm Amazed | 1970 | McCartney | 3 | passionate, romantic | love
    Live and Let Die | 1973 | | 4 | epic, cinematic | | from Live and Let Die
    Wonderful Christmastime | 1979 | | 3 | happy, quirky | christmas
    Silly Love Songs | 1976 | Wings at the Speed of Sound | 3 | happy, groovy | love
    Jet | 1973 | Band on the Run | 4 | energetic,anthemic
    Ram On | 1971 | Ram | 2 | dreamy, quirky | | deep
    Jenny Wren | 2005 | Chaos and Creation in the Backyard | 1 | tender, melancholic | | deep
- name: George Harrison
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, folk rock]
  moods: [spiritual, warm]
  instruments: [slide guitar]
  sound: sweet, weeping slide guitar and gently searching devotional songs
  kin: [The Beatles, John Lennon, Paul McCartney, Badfinger, Eric Clapton, Tom Petty, Emitt Rhodes, Chris Bell, Bill Fay]
  tracks: |
    My Sweet Lord | 1970 | All Things Must Pass | 3 | spiritual, uplifting | faith
    Got My Mind Set on You | 1987 | Cloud Nine | 4 | happy, danceable | love
    What Is Life | 1970 | All Things Must Pass | 4 | euphoric, uplifting | love
    All Things Must Pass | 1970 | All Things Must Pass | 2 | reflective, hopeful | perseverance
    Be Here Now | 1973 | Living in the Material World | 1 | meditative, spiritual | | deep
- name: Rod Stewart
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, soft rock, folk rock]
  moods: [warm, romantic]
  sound: a sandpaper rasp on mandolin-laced tales and glossy come-ons
  kin: [Faces, Joe Cocker, The Rolling Stones, Bryan Adams, Bob Seger, Elton John, Terry Reid, Humble Pie]
  tracks: |
    Maggie May | 1971 | Every Picture Tells a Story | 3 | bittersweet, warm | love, growing up
    Da Ya Think I'm Sexy? | 1978 | Blondes Have More Fun | 4 | danceable, playful | desire | genre disco
    Sailing | 1975 | Atlantic Crossing | 2 | anthemic, tender | sea, home
    Young Turks | 1981 | Tonight I'm Yours | 4 | energetic, uplifting | freedom
    Mandolin Wind | 1971 | Every Picture Tells a Story | 2 | tender, warm | winter, love | deep
- name: Faces
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, blues rock, classic rock]
  moods: [raw, warm, playful]
  sound: boozy, ramshackle pub swagger with a sentimental heart
  kin: [Rod Stewart, The Rolling Stones, Small Faces, Humble Pie, The Black Crowes, Mott The Hoople]
  tracks: |
    Ooh La La | 1973 | Ooh La La | 3 | nostalgic, warm | growing up | from Rushmore
    Stay with Me | 1971 | | 5 | raw, energetic | desire
    Debris | 1971 | | 2 | tender, nostalgic | family | deep
- name: Humble Pie
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, hard rock, blues rock, boogie rock]
  moods: [raw, groovy]
  sound: sweaty boogie topped by Steve Marriott's scorched soul scream
  kin: [Faces, Free, Small Faces, Peter Frampton, Cactus, The Black Crowes]
  tracks: |
    30 Days in the Hole | 1972 | Smokin' | 4 | groovy, raw | crime, addiction
    I Don't Need No Doctor | 1971 | Performance: Rockin' the Fillmore | 5 | heavy, energetic | longing
    Black Coffee | 1973 | Eat It | 3 | passionate, groovy
- name: The Guess Who
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [rock, classic rock, pop rock]
  moods: [groovy, passionate]
  sound: prairie rock swinging between jazzy ballads and sustained fuzz
  kin: [Steppenwolf, Grand Funk Railroad, Creedence Clearwater Revival, Steve Miller Band, The Doobie Brothers, Shocking Blue]
  tracks: |
    American Woman | 1970 | American Woman | 4 | heavy, rebellious | protest
    These Eyes | 1968 | Wheatfield Soul | 2 | sad, lush | heartbreak
    Undun | 1969 | Canned Wheat | 3 | smooth, melancholic
- name: Grand Funk Railroad
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, blues rock]
  moods: [energetic, groovy]
  sound: loud, bass-heavy factory-town rock with soul shouting
  kin: [Mountain, Cactus, The Guess Who, Bad Company, Humble Pie, Steppenwolf]
  tracks: |
    We're an American Band | 1973 | We're an American Band | 4 | anthemic, confident | party, road
    Some Kind of Wonderful | 1974 | | 3 | happy, groovy | love
    I'm Your Captain (Closer to Home) | 1970 | Closer to Home | 3 | epic, reflective | sea, home
- name: Mountain
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, blues rock]
  moods: [heavy, raw]
  sound: a huge, thick guitar tone, cowbell and a bearish roar
  kin: [Cream, Cactus, Grand Funk Railroad, Blue Cheer, Free, Gov't Mule]
  tracks: |
    Mississippi Queen | 1970 | Climbing! | 4 | heavy, groovy | desire
    Theme for an Imaginary Western | 1970 | Climbing! | 2 | epic, bittersweet | travel
    Nantucket Sleighride | 1971 | Nantucket Sleighride | 3 | epic, heavy | sea
- name: Uriah Heep
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, progressive rock]
  moods: [epic, heavy]
  sound: wizards, roaring organ and towering falsetto harmonies
  kin: [Deep Purple, Atomic Rooster, Blue Öyster Cult, Wishbone Ash, Nazareth, Rainbow]
  tracks: |
    Lady in Black | 1971 | Salisbury | 3 | hypnotic, melancholic | war, fantasy
    Easy Livin' | 1972 | Demons and Wizards | 5 | energetic, heavy
    July Morning | 1971 | Look at Yourself | 3 | epic, passionate | longing, morning
- name: UFO
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, heavy metal]
  moods: [energetic, anthemic]
  sound: streetwise hard rock lifted by Michael Schenker's lyrical solos
  kin: [Thin Lizzy, Deep Purple, Budgie, Blue Öyster Cult, Wishbone Ash, Scorpions]
  tracks: |
    Doctor Doctor | 1974 | Phenomenon | 4 | anthemic, energetic | heartbreak
    Rock Bottom | 1974 | Phenomenon | 5 | heavy, energetic
    Love to Love | 1977 | Lights Out | 3 | epic, passionate | love
- name: Wishbone Ash
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, progressive rock, hard rock]
  moods: [epic, reflective]
  sound: pastoral twin-lead guitar harmonies and tales of ancient battles
  kin: [Thin Lizzy, Camel, Uriah Heep, Jethro Tull, The Allman Brothers Band, UFO]
  tracks: |
    The King Will Come | 1972 | Argus | 4 | epic, groovy | faith
    Throw Down the Sword | 1972 | Argus | 3 | epic, melancholic | war
    Blowin' Free | 1972 | Argus | 4 | sunny, energetic | longing
- name: Rory Gallagher
  country: IE
  language: en
  voice: male
  fame: 3
  genres: [rock, blues rock, hard rock]
  moods: [raw, passionate]
  instruments: [electric guitar]
  sound: sweat-soaked blues wrung from a battered Stratocaster
  kin: [Thin Lizzy, Eric Clapton, Cream, Groundhogs, Free, Stevie Ray Vaughan]
  tracks: |
    Bad Penny | 1979 | Top Priority | 4 | raw, confident | heartbreak
    A Million Miles Away | 1973 | Tattoo | 3 | lonely, passionate | loneliness
    I Fall Apart | 1971 | Rory Gallagher | 2 | melancholic, passionate | love
- name: Joe Walsh
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, classic rock]
  moods: [playful, groovy]
  sound: swaggering slide riffs, talk box and self-mocking humour
  kin: [Eagles, Steve Miller Band, ZZ Top, Peter Frampton, Bad Company, Little Feat]
  tracks: |
    Life's Been Good | 1978 | But Seriously, Folks... | 3 | funny, groovy | money
    Rocky Mountain Way | 1973 | The Smoker You Drink, the Player You Get | 3 | heavy, groovy
    Turn to Stone | 1972 | Barnstorm | 4 | heavy, tense
- name: Joe Cocker
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, blues rock, blue-eyed soul]
  moods: [passionate, raw]
  sound: other people's songs torn open by a gravelly gospel roar
  kin: [Janis Joplin, Rod Stewart, Van Morrison, Eric Clapton, Bob Seger, Terry Reid]
  tracks: |
    With a Little Help from My Friends | 1968 | With a Little Help from My Friends | 3 | passionate, uplifting | friendship | from The Wonder Years
    You Are So Beautiful | 1974 | I Can Stand a Little Rain | 1 | tender, romantic | love
    Feelin' Alright | 1969 | With a Little Help from My Friends | 3 | groovy
    You Can Leave Your Hat On | 1986 | Cocker | 3 | sensual, groovy | desire
- name: John Mellencamp
  aliases: [John Cougar Mellencamp, John Cougar]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, heartland rock, roots rock]
  moods: [nostalgic, anthemic]
  sound: small-town Indiana vignettes with handclaps, fiddle and cracking snare
  kin: [Bruce Springsteen, Tom Petty, Bob Seger, Steve Earle, Bryan Adams, James McMurtry]
  tracks: |
    Jack & Diane | 1982 | American Fool | 3 | nostalgic, warm | growing up
    Hurts So Good | 1982 | American Fool | 4 | confident, playful | desire
    Small Town | 1985 | Scarecrow | 4 | warm, anthemic | home
    Pink Houses | 1983 | Uh-Huh | 3 | bittersweet, anthemic | home
- name: Joan Jett & The Blackhearts
  aliases: [Joan Jett]
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, hard rock, punk rock, glam rock]
  moods: [rebellious, confident]
  sound: leather-clad three-chord stomps with gang-shout choruses
  kin: [Suzi Quatro, Pat Benatar, Heart, Sweet, Fanny, Ramones, The Runaways]
  tracks: |
    I Love Rock 'n Roll | 1981 | I Love Rock 'n Roll | 4 | anthemic, confident | music, desire
    Bad Reputation | 1980 | Bad Reputation | 5 | rebellious, energetic | self-belief
    I Hate Myself for Loving You | 1988 | Up Your Alley | 4 | angry, anthemic | heartbreak
    Crimson and Clover | 1981 | I Love Rock 'n Roll | 3 | romantic, raw | love
- name: Fanny
  country: US
  language: en
  voice: female
  fame: 2
  genres: [rock, hard rock, blues rock]
  moods: [raw, groovy, confident]
  sound: funky, hard-hitting rock from four women years ahead of the industry
  kin: [Heart, Suzi Quatro, Janis Joplin, The Pleasure Seekers, Humble Pie, Badfinger]
  tracks: |
    Ain't That Peculiar | 1972 | Fanny Hill | 4 | groovy, raw | heartbreak
    Blind Alley | 1972 | Fanny Hill | 5 | heavy, energetic
    Charity Ball | 1971 | Charity Ball | 4 | happy, danceable | dancing
- name: Budgie
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, hard rock, heavy metal]
  moods: [heavy, quirky]
  sound: Welsh power-trio riffing with helium vocals and absurd titles
  kin: [Black Sabbath, Rush, Sir Lord Baltimore, Captain Beyond, UFO, Dust]
  tracks: |
    Breadfan | 1973 | Never Turn Your Back on a Friend | 5 | heavy, energetic | money
    Parents | 1973 | Never Turn Your Back on a Friend | 2 | melancholic, epic | family
    Crash Course in Brain Surgery | 1971 | | 4 | heavy, groovy
- name: Blue Cheer
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, hard rock, psychedelic rock, blues rock, acid rock, heavy psych]
  moods: [heavy, noisy]
  sound: blues crushed under walls of overloaded amplifiers
  kin: [Sir Lord Baltimore, Jimi Hendrix, Mountain, Cactus, Steppenwolf, MC5]
  tracks: |
    Summertime Blues | 1968 | Vincebus Eruptum | 5 | heavy, noisy | summer, work
    Doctor Please | 1968 | Vincebus Eruptum | 4 | heavy, psychedelic | addiction
    Out of Focus | 1968 | Vincebus Eruptum | 4 | heavy, groovy
- name: Sir Lord Baltimore
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, hard rock, heavy metal, heavy psych]
  moods: [heavy, raw]
  sound: frantic Brooklyn fuzz led by a howling drummer
  kin: [Blue Cheer, Dust, Leaf Hound, Captain Beyond, Cactus, Budgie]
  tracks: |
    Kingdom Come | 1970 | Kingdom Come | 4 | heavy, epic | fantasy
    Master Heartache | 1970 | Kingdom Come | 4 | heavy, raw | heartbreak
    Hell Hound | 1970 | Kingdom Come | 5 | aggressive, raw
- name: Captain Beyond
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, hard rock, progressive rock, psychedelic rock, heavy psych]
  moods: [heavy, complex]
  sound: cosmic riff suites tumbling through odd time signatures
  kin: [Deep Purple, Budgie, Dust, Sir Lord Baltimore, Atomic Rooster, Leaf Hound]
  tracks: |
    Dancing Madly Backwards (On a Sea of Air) | 1972 | Captain Beyond | 4 | heavy, groovy | space
    Mesmerization Eclipse | 1972 | Captain Beyond | 4 | heavy, complex
    Sufficiently Breathless | 1973 | Sufficiently Breathless | 2 | mellow, sunny
- name: Leaf Hound
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [rock, hard rock, blues rock, heavy psych]
  moods: [heavy, raw]
  sound: hoarse, woolly riff rock cut in one marathon session
  kin: [Led Zeppelin, Cactus, Atomic Rooster, Free, Sir Lord Baltimore, Dust]
  tracks: |
    Freelance Fiend | 1971 | Growers of Mushroom | 4 | heavy, groovy
    Drowned My Life in Fear | 1971 | Growers of Mushroom | 3 | heavy, dark
    Growers of Mushroom | 1971 | Growers of Mushroom | 3 | psychedelic, raw
- name: Cactus
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, hard rock, blues rock, boogie rock]
  moods: [raw, energetic]
  sound: breakneck boogie with a bludgeoning rhythm section
  kin: [Mountain, Humble Pie, Grand Funk Railroad, Leaf Hound, Led Zeppelin, ZZ Top]
  tracks: |
    Evil | 1971 | Restrictions | 4 | heavy, groovy
    Parchman Farm | 1970 | Cactus | 5 | energetic, raw | crime
    You Can't Judge a Book by the Cover | 1970 | Cactus | 4 | raw, groovy
- name: Dust
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, hard rock, heavy metal]
  moods: [heavy, energetic]
  sound: teenage New York proto-metal with runaway bass and drums
  kin: [Sir Lord Baltimore, Captain Beyond, Budgie, Mountain, Leaf Hound, Blue Cheer]
  tracks: |
    From a Dry Camel | 1971 | Dust | 3 | heavy, dark
    Suicide | 1972 | Hard Attack | 4 | heavy, dark | death
    Stone Woman | 1971 | Dust | 4 | energetic, raw
- name: Groundhogs
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, blues rock, hard rock, psychedelic rock, british blues]
  moods: [raw, tense]
  sound: jagged, squalling power-trio blues about war and mental collapse
  kin: [Cream, Rory Gallagher, Jimi Hendrix, Budgie, Captain Beefheart & His Magic Band, Hawkwind]
  tracks: |
    Cherry Red | 1971 | Split | 5 | raw, heavy | desire
    Strange Town | 1970 | Thank Christ for the Bomb | 4 | tense, groovy
    Thank Christ for the Bomb | 1970 | Thank Christ for the Bomb | 3 | dark, tense | war
- name: Terry Reid
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, blues rock, folk rock]
  moods: [passionate, mellow]
  sound: a frayed, soaring soul voice over loose, sunlit grooves
  kin: [Free, Led Zeppelin, Humble Pie, John Martyn, Tim Buckley, Van Morrison]
  tracks: |
    Seed of Memory | 1976 | Seed of Memory | 2 | reflective, warm | | from The Devil's Rejects
    To Be Treated Rite | 1976 | Seed of Memory | 2 | melancholic, tender
    River | 1973 | River | 2 | mellow, dreamy | nature
- name: Greta Van Fleet
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, blues rock]
  moods: [epic, energetic]
  sound: sky-high wails and seventies riffs played without irony
  kin: [Led Zeppelin, Rival Sons, Rush, The Black Crowes, Aerosmith, Wolfmother]
  tracks: |
    Highway Tune | 2017 | Black Smoke Rising | 5 | energetic, confident | road
    Heat Above | 2021 | The Battle at Garden's Gate | 3 | epic, uplifting
    Light My Love | 2021 | The Battle at Garden's Gate | 3 | romantic, epic | love
- name: Rival Sons
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, hard rock, blues rock]
  moods: [heavy, passionate]
  sound: fuzz-caked riffs under a full-throated soul belter
  kin: [Led Zeppelin, Free, Greta Van Fleet, The Black Crowes, Bad Company, Humble Pie]
  tracks: |
    Electric Man | 2014 | Great Western Valkyrie | 4 | heavy, confident | desire
    Pressure and Time | 2011 | Pressure & Time | 4 | groovy, heavy | money
    Jordan | 2012 | Head Down | 2 | spiritual, sad | grief
- name: Status Quo
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, boogie rock, hard rock]
  moods: [energetic, happy]
  sound: heads-down denim boogie on two chugging Telecasters
  kin: [Slade, AC/DC, ZZ Top, Nazareth, Chuck Berry, Creedence Clearwater Revival]
  tracks: |
    Whatever You Want | 1979 | Whatever You Want | 4 | energetic, anthemic
    Rockin' All Over the World | 1977 | Rockin' All Over the World | 4 | happy, anthemic | music
    Pictures of Matchstick Men | 1968 | | 3 | psychedelic | longing | genre psychedelic pop
- name: Nazareth
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, blues rock]
  moods: [raw, passionate]
  sound: razor-throated Scottish hard rock and bruised ballads
  kin: [AC/DC, Uriah Heep, Deep Purple, Bad Company, Aerosmith, Status Quo]
  tracks: |
    Love Hurts | 1974 | | 2 | sad, passionate | heartbreak
    Hair of the Dog | 1975 | Hair of the Dog | 4 | heavy, confident | revenge | explicit
    This Flight Tonight | 1973 | Loud 'n' Proud | 4 | tense, energetic | travel
- name: Peter Frampton
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, classic rock, pop rock]
  moods: [sunny, warm]
  sound: breezy arena songs with melodic solos and a talking guitar
  kin: [Humble Pie, Steve Miller Band, Joe Walsh, Boston, Eric Clapton, The Doobie Brothers]
  tracks: |
    Baby, I Love Your Way | 1975 | Frampton | 2 | romantic, warm | love
    Show Me the Way | 1975 | Frampton | 3 | sunny, hopeful | love
    Do You Feel Like We Do | 1973 | Frampton's Camel | 4 | groovy, epic | party
- name: Atomic Rooster
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, hard rock, progressive rock]
  moods: [dark, heavy]
  instruments: [organ]
  sound: doom-laden Hammond riffs with a funky undertow
  kin: [Deep Purple, Uriah Heep, "Emerson, Lake & Palmer", Leaf Hound, Captain Beyond, Black Sabbath]
  tracks: |
    Tomorrow Night | 1970 | Death Walks Behind You | 4 | groovy, heavy | desire
    Death Walks Behind You | 1970 | Death Walks Behind You | 3 | dark, heavy | death
    Devil's Answer | 1971 | | 4 | groovy, energetic
- name: Scorpions
  country: DE
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, heavy metal, arena rock]
  moods: [anthemic, passionate]
  sound: stinging twin guitars and lighter-waving ballads
  kin: [UFO, Whitesnake, Def Leppard, Accept, Rainbow, Dokken, Warlock, Riot]
  tracks: |
    Wind of Change | 1990 | Crazy World | 2 | hopeful,nostalgic | freedom,history
    Rock You Like a Hurricane | 1984 | Love at First Sting | 5 | anthemic,confident | desire
    Still Loving You | 1984 | Love at First Sting | 2 | passionate,sad | heartbreak
    No One Like You | 1982 | Blackout | 4 | passionate,anthemic | longing
    The Sails of Charon | 1977 | Taken by Force | 4 | epic,heavy | | deep
- name: Rainbow
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, heavy metal]
  moods: [epic, energetic]
  sound: castle-storming fantasy rock with baroque guitar runs
  kin: [Deep Purple, Dio, Uriah Heep, Whitesnake, Scorpions, Riot]
  tracks: |
    Since You Been Gone | 1979 | Down to Earth | 4 | anthemic,energetic | heartbreak
    Stargazer | 1976 | Rising | 4 | epic,heavy | fantasy
    Man on the Silver Mountain | 1975 | Ritchie Blackmore's Rainbow | 4 | confident,heavy | fantasy
- name: Whitesnake
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, glam metal]
  moods: [anthemic, passionate]
  sound: lion-throated blues rock polished for the arena
  kin: [Deep Purple, Def Leppard, Scorpions, Rainbow, Europe, Bad Company, Strangeways]
  tracks: |
    Here I Go Again | 1982 | Saints & Sinners | 4 | anthemic,hopeful | perseverance,road
    Is This Love | 1987 | Whitesnake | 2 | romantic,smooth | love
    Still of the Night | 1987 | Whitesnake | 5 | heavy,sensual | desire,night
    Fool for Your Loving | 1980 | Ready an' Willing | 4 | groovy,confident | heartbreak
- name: Europe
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, glam metal, arena rock]
  moods: [anthemic, triumphant]
  sound: keyboard fanfares and gleaming Scandinavian hard rock
  kin: [Bon Jovi, Scorpions, Whitesnake, Survivor, Def Leppard, FM]
  tracks: |
    The Final Countdown | 1986 | The Final Countdown | 4 | triumphant,anthemic | space
    Carrie | 1986 | The Final Countdown | 2 | passionate,sad | heartbreak
    Rock the Night | 1985 | | 4 | energetic,anthemic | party
- name: The Cult
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, gothic rock, alternative rock]
  moods: [anthemic, confident]
  sound: shimmering goth guitar grown into shamanic biker rock
  kin: [The Mission, Billy Idol, The Sisters of Mercy, Danzig, Guns N' Roses, Unto Others]
  tracks: |
    She Sells Sanctuary | 1985 | Love | 4 | euphoric,anthemic
    Fire Woman | 1989 | Sonic Temple | 5 | energetic,confident | desire
    Rain | 1985 | Love | 4 | anthemic,dark | rain
- name: The Runaways
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, hard rock, glam rock, proto-punk, glam punk]
  moods: [rebellious, raw]
  sound: snarling teenage glam riffs from the Sunset Strip
  kin: [Joan Jett & The Blackhearts, Suzi Quatro, Lita Ford, Girlschool, L7, Fanny]
  tracks: |
    Cherry Bomb | 1976 | The Runaways | 5 | rebellious,raw | growing up
    Queens of Noise | 1977 | Queens of Noise | 4 | confident,raw | music
    You Drive Me Wild | 1976 | The Runaways | 4 | groovy,raw | desire
- name: Jeff Beck
  country: GB
  voice: none
  fame: 3
  genres: [rock, blues rock, jazz fusion, instrumental rock, british blues]
  moods: [passionate, groovy]
  sound: a guitar that swoops and sighs like a human voice
  kin: [The Yardbirds, Jimi Hendrix, Eric Clapton, Mahavishnu Orchestra, Joe Satriani, Terry Reid]
  tracks: |
    Cause We've Ended as Lovers | 1975 | Blow by Blow | 2 | melancholic,passionate
    Freeway Jam | 1975 | Blow by Blow | 4 | groovy,energetic
    Beck's Bolero | 1967 | Truth | 4 | epic,psychedelic
- name: Joe Satriani
  country: US
  voice: none
  fame: 3
  genres: [rock, instrumental rock, hard rock]
  moods: [energetic, uplifting]
  sound: liquid, singable guitar leads at dazzling speed
  kin: [Jeff Beck, Van Halen, Plini, Dream Theater, Intervals, Polyphia]
  tracks: |
    Always with Me, Always with You | 1987 | Surfing with the Alien | 2 | tender,uplifting
    Surfing with the Alien | 1987 | Surfing with the Alien | 5 | energetic,playful
    Summer Song | 1992 | The Extremist | 5 | sunny,energetic
- name: Wolfmother
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, stoner rock, heavy psych]
  moods: [heavy, energetic]
  sound: wailing retro riffs about unicorns and pyramids
  kin: [Led Zeppelin, Black Sabbath, Greta Van Fleet, Rival Sons, The White Stripes, The Sword, Jet]
  tracks: |
    Joker and the Thief | 2005 | Wolfmother | 5 | epic
    Woman | 2005 | Wolfmother | 5 | energetic | desire
    Vagabond | 2005 | Wolfmother | 3 | uplifting | freedom
- name: Velvet Revolver
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock]
  moods: [confident, heavy]
  sound: sleazy riffs under a slithering grunge croon
  kin: [Guns N' Roses, Stone Temple Pilots, Audioslave, Buckcherry, Alter Bridge, The Cult, Aerosmith]
  tracks: |
    Slither | 2004 | Contraband | 4 | heavy
    Fall to Pieces | 2004 | Contraband | 3 | sad | addiction
    She Builds Quick Machines | 2007 | Libertad | 4 | energetic
- name: Buckcherry
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock]
  moods: [rebellious, energetic]
  sound: tattooed strip-club boogie
  kin: [Velvet Revolver, Guns N' Roses, Hinder, Aerosmith, Mötley Crüe, AC/DC, Theory of a Deadman]
  tracks: |
    Crazy Bitch | 2005 | 15 | 4 | rebellious | desire | explicit
    Sorry | 2005 | 15 | 2 | tender | love
    Lit Up | 1999 | Buckcherry | 5 | energetic | party | explicit
- name: Airbourne
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock]
  moods: [energetic, rebellious]
  sound: beer-soaked pub riffs at full throttle
  kin: [AC/DC, Motörhead, The Darkness, Buckcherry, Volbeat, Jet, ZZ Top]
  tracks: |
    Runnin' Wild | 2007 | Runnin' Wild | 5 | energetic | freedom
    Too Much, Too Young, Too Fast | 2007 | Runnin' Wild | 4 | rebellious
    Live It Up | 2013 | Black Dog Barking | 5 | energetic | party
- name: Bachman-Turner Overdrive
  aliases: [BTO]
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [rock, classic rock, hard rock, boogie rock]
  moods: [confident, happy]
  sound: meat-and-potatoes riffs for the drive to work
  kin: [The Guess Who, Grand Funk Railroad, Foghat, Bad Company, Steve Miller Band, The Doobie Brothers, ZZ Top]
  tracks: |
    You Ain't Seen Nothing Yet | 1974 | Not Fragile | 4 | happy | desire
    Takin' Care of Business | 1973 | Bachman-Turner Overdrive II | 4 | confident | work
    Let It Ride | 1973 | Bachman-Turner Overdrive II | 4 | groovy
- name: Foghat
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, classic rock, boogie rock, blues rock]
  moods: [groovy, energetic]
  sound: slide-guitar boogie built for vans
  kin: [Bachman-Turner Overdrive, ZZ Top, Humble Pie, Bad Company, Grand Funk Railroad, Status Quo, Nazareth]
  tracks: |
    Slow Ride | 1975 | Fool for the City | 4 | groovy | desire
    I Just Want to Make Love to You | 1972 | Foghat | 4 | raw | desire
    Fool for the City | 1975 | Fool for the City | 4 | energetic | city
- name: Golden Earring
  country: NL
  language: en
  voice: male
  fame: 3
  genres: [rock, classic rock, hard rock]
  moods: [energetic, tense]
  sound: long, pulsing night-drive rockers
  kin: [Blue Öyster Cult, Deep Purple, Steppenwolf, Focus, Bachman-Turner Overdrive, The Who, Foghat]
  tracks: |
    Radar Love | 1973 | Moontan | 4 | energetic | road
    Twilight Zone | 1982 | Cut | 4 | tense | crime
    When the Lady Smiles | 1984 | N.E.W.S. | 4 | passionate | desire
- name: Three Dog Night
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, classic rock, pop rock]
  moods: [happy, uplifting]
  sound: three lead singers belting other writers' gems
  kin: [The Guess Who, The Doobie Brothers, Creedence Clearwater Revival, Chicago, Grand Funk Railroad, Harry Nilsson, The Turtles]
  tracks: |
    Joy to the World | 1970 | Naturally | 4 | happy
    Shambala | 1973 | Cyan | 3 | uplifting
    Mama Told Me (Not to Come) | 1970 | It Ain't Easy | 3 | groovy, funny | party
- name: Mark Knopfler
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, roots rock, folk rock]
  moods: [mellow, reflective]
  sound: murmured character studies and liquid fingerpicking
  kin: [Dire Straits, J.J. Cale, Eric Clapton, Chris Rea, Ry Cooder, Bob Dylan, James Taylor, Michael Chapman]
  tracks: |
    What It Is | 2000 | Sailing to Philadelphia | 3 | reflective | city
    Sailing to Philadelphia | 2000 | Sailing to Philadelphia | 2 | warm | history | with James Taylor
    Going Home: Theme of the Local Hero | 1983 | Local Hero | 3 | uplifting | | instrumental; from Local Hero
