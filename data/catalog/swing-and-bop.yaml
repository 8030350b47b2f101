- name: Miles Davis
  country: US
  voice: none
  fame: 5
  genres: [jazz, modal jazz, cool jazz, hard bop]
  moods: [nocturnal, reflective, smooth]
  instruments: [trumpet]
  sound: a lonely muted trumpet and restless reinventions of jazz
  kin: [John Coltrane, Bill Evans, Cannonball Adderley, Wayne Shorter, Chet Baker, Herbie Hancock, Tomasz Stańko, Booker Little]
  tracks: |
    So What | 1959 | Kind of Blue | 3 | smooth, nocturnal, confident
    Blue in Green | 1959 | Kind of Blue | 1 | melancholic, nocturnal, tender
    Freddie Freeloader | 1959 | Kind of Blue | 3 | groovy, mellow
    It Never Entered My Mind | | Workin' with the Miles Davis Quintet | 1 | tender, romantic, lonely
    Milestones | 1958 | Milestones | 4 | energetic, confident
    Générique | 1958 | Ascenseur pour l'échafaud | 1 | nocturnal, lonely, cinematic | | from Ascenseur pour l'échafaud
    Miles Runs the Voodoo Down | 1970 | Bitches Brew | 4 | psychedelic, groovy, dark | | genre jazz fusion
    Shhh / Peaceful | 1969 | In a Silent Way | 2 | hypnotic, atmospheric | | genre jazz fusion
    Black Satin | 1972 | On the Corner | 4 | groovy, psychedelic | | deep; genre jazz-funk
    He Loved Him Madly | 1974 | Get Up with It | 1 | eerie, sparse, sad | | deep
- name: John Coltrane
  country: US
  voice: none
  fame: 5
  genres: [jazz, modal jazz, hard bop, spiritual jazz]
  moods: [spiritual, passionate, complex]
  instruments: [saxophone]
  sound: torrents of tenor saxophone that reach toward prayer
  kin: [Pharoah Sanders, McCoy Tyner, Miles Davis, Sonny Rollins, Wayne Shorter, Alice Coltrane, Eric Dolphy, Billy Harper]
  tracks: |
    My Favorite Things | 1961 | My Favorite Things | 3 | hypnotic, uplifting
    Giant Steps | 1960 | Giant Steps | 5 | energetic, complex
    Naima | 1960 | Giant Steps | 1 | tender, meditative
    A Love Supreme, Pt. I – Acknowledgement | 1965 | A Love Supreme | 3 | spiritual, hypnotic | faith
    Blue Train | 1958 | Blue Train | 3 | confident, groovy
    Equinox | 1964 | Coltrane's Sound | 2 | nocturnal, dark
    Say It (Over and Over Again) | 1963 | Ballads | 1 | romantic, tender
    Wise One | 1964 | Crescent | 2 | reflective, spiritual | | deep
    Olé | 1961 | Olé Coltrane | 4 | hypnotic, passionate | | deep
- name: Duke Ellington
  country: US
  voice: none
  fame: 4
  genres: [jazz, swing, big band]
  moods: [lush, smooth, nostalgic]
  instruments: [piano, brass]
  sound: elegant big-band tone poems tailored to each soloist
  kin: [Count Basie, Benny Goodman, Ben Webster, Charles Mingus, Fats Waller, Thelonious Monk, Louis Armstrong, Duke Pearson]
  tracks: |
    Take the "A" Train | 1941 | | 4 | happy, danceable
    In a Sentimental Mood | 1963 | Duke Ellington & John Coltrane | 1 | romantic, nocturnal | | with John Coltrane
    It Don't Mean a Thing (If It Ain't Got That Swing) | 1932 | | 4 | playful, danceable | music | vocal; voice female; language en
    Mood Indigo | 1930 | | 1 | melancholic, mellow
    Fleurette Africaine | 1963 | Money Jungle | 1 | sparse, reflective | | deep
- name: Count Basie
  country: US
  voice: none
  fame: 4
  genres: [jazz, swing, big band]
  moods: [groovy, happy, confident]
  instruments: [piano, brass]
  sound: a purring Kansas City rhythm section under blasting riffs
  kin: [Duke Ellington, Benny Goodman, Glenn Miller, Oscar Peterson, Fats Waller, Ben Webster, Frank Sinatra, Duke Pearson]
  tracks: |
    One O'Clock Jump | 1937 | | 4 | danceable, happy
    April in Paris | 1957 | April in Paris | 3 | lush, triumphant
    Jumpin' at the Woodside | 1938 | | 5 | energetic, danceable
    Li'l Darlin' | 1958 | The Atomic Mr. Basie | 1 | mellow, romantic
    The Kid from Red Bank | 1958 | The Atomic Mr. Basie | 5 | energetic, playful
- name: Benny Goodman
  country: US
  voice: none
  fame: 3
  genres: [jazz, swing, big band]
  moods: [danceable, happy, nostalgic]
  instruments: [clarinet]
  sound: hot, spotless clarinet over ballroom-shaking swing
  kin: [Glenn Miller, Count Basie, Duke Ellington, Sidney Bechet, Django Reinhardt, Louis Prima, Artie Shaw]
  tracks: |
    Sing, Sing, Sing | 1937 | | 5 | energetic, danceable
    Stompin' at the Savoy | 1936 | | 3 | happy, danceable
    Moonglow | | | 2 | romantic, mellow
- name: Glenn Miller
  country: US
  voice: none
  fame: 4
  genres: [jazz, swing, big band]
  moods: [nostalgic, danceable, romantic]
  instruments: [brass, clarinet]
  sound: silky clarinet-led reeds from the wartime ballroom
  kin: [Benny Goodman, Count Basie, Duke Ellington, Al Bowlly, Bing Crosby, The Ink Spots, Artie Shaw]
  tracks: |
    In the Mood | 1939 | | 4 | happy, danceable
    Moonlight Serenade | 1939 | | 1 | romantic, nostalgic
    Chattanooga Choo Choo | 1941 | | 3 | playful, happy | travel | vocal; voice male; language en
    A String of Pearls | | | 3 | smooth, danceable
    Pennsylvania 6-5000 | 1940 | | 3 | playful, danceable
- name: Django Reinhardt
  country: FR
  voice: none
  fame: 4
  genres: [jazz, swing, gypsy jazz]
  moods: [playful, nostalgic, warm]
  instruments: [acoustic guitar, violin]
  sound: dazzling two-fingered guitar runs from prewar Paris
  kin: [Sidney Bechet, Benny Goodman, Cyrille Aimée, Fats Waller, Wes Montgomery, Louis Armstrong]
  beyond: [Stéphane Grappelli]
  tracks: |
    Minor Swing | 1937 | | 4 | playful, danceable
    Nuages | 1940 | | 2 | dreamy, romantic
    I'll See You in My Dreams | 1939 | | 3 | happy, nostalgic
    Djangology | 1935 | | 3 | playful, sunny
    Belleville | 1942 | | 4 | happy, danceable
- name: Sidney Bechet
  country: US
  voice: none
  fame: 3
  genres: [jazz, dixieland, swing]
  moods: [nostalgic, passionate, warm]
  instruments: [saxophone, clarinet]
  sound: a wide, singing soprano vibrato from New Orleans
  kin: [Louis Armstrong, Django Reinhardt, Fats Waller, Benny Goodman, Duke Ellington, Bessie Smith, Jelly Roll Morton]
  tracks: |
    Si tu vois ma mère | 1952 | | 2 | romantic, nostalgic | | from Midnight in Paris
    Petite Fleur | 1952 | | 2 | bittersweet, romantic
    Summertime | 1939 | | 2 | melancholic, passionate
- name: Fats Waller
  country: US
  language: en
  voice: male
  fame: 3
  genres: [jazz, swing, stride]
  moods: [playful, funny, happy]
  instruments: [piano]
  sound: rollicking stride piano and eyebrow-waggling asides
  kin: [Louis Armstrong, Duke Ellington, Count Basie, Louis Prima, Sidney Bechet, Oscar Peterson]
  beyond: [Cab Calloway]
  tracks: |
    Ain't Misbehavin' | | | 3 | playful, warm | love
    Your Feet's Too Big | 1939 | | 3 | funny, playful
    Handful of Keys | 1929 | | 4 | energetic, happy | | instrumental
- name: Charlie Parker
  country: US
  voice: none
  fame: 4
  genres: [jazz, bebop]
  moods: [energetic, complex, playful]
  instruments: [saxophone]
  sound: quicksilver alto lines that invented the bebop language
  kin: [Dizzy Gillespie, Bud Powell, Thelonious Monk, Cannonball Adderley, Sonny Rollins, Clifford Brown, Dexter Gordon, Elmo Hope, Booker Little]
  tracks: |
    Now's the Time | 1945 | | 3 | groovy, playful
    Ornithology | 1946 | | 4 | energetic, complex
    Ko-Ko | | | 5 | energetic, complex
    Just Friends | 1950 | Charlie Parker with Strings | 2 | lush, romantic
    Yardbird Suite | 1946 | | 4 | happy, playful
- name: Dizzy Gillespie
  country: US
  voice: none
  fame: 4
  genres: [jazz, bebop, afro-cuban jazz]
  moods: [energetic, playful, complex]
  instruments: [trumpet]
  sound: stratospheric trumpet, clowning wit and Afro-Cuban drums
  kin: [Charlie Parker, Clifford Brown, Bud Powell, Thelonious Monk, Lee Morgan, Art Blakey, Sonny Rollins, Elmo Hope, Booker Little]
  tracks: |
    A Night in Tunisia | | | 4 | energetic, nocturnal
    Manteca | 1947 | | 5 | danceable, energetic
    Salt Peanuts | 1945 | | 5 | playful, energetic
    Groovin' High | 1945 | | 4 | happy, complex
    Con Alma | 1954 | Afro | 3 | warm, groovy
- name: Thelonious Monk
  country: US
  voice: none
  fame: 4
  genres: [jazz, bebop, hard bop, piano jazz]
  moods: [quirky, playful, complex]
  instruments: [piano]
  sound: jabbing, angular piano where the wrong notes are right
  kin: [Bud Powell, Herbie Nichols, Charles Mingus, Elmo Hope, Andrew Hill, Sonny Rollins, Duke Ellington]
  tracks: |
    'Round Midnight | | | 1 | nocturnal, melancholic
    Blue Monk | 1954 | | 3 | playful, groovy
    Straight, No Chaser | | | 3 | quirky, groovy
    Ruby, My Dear | | | 2 | romantic, tender
    Brilliant Corners | 1957 | Brilliant Corners | 4 | complex, quirky
- name: Bud Powell
  country: US
  voice: none
  fame: 3
  genres: [jazz, bebop, hard bop, piano jazz]
  moods: [energetic, complex]
  instruments: [piano]
  sound: feverish right-hand runs that put bebop on the piano
  kin: [Thelonious Monk, Charlie Parker, Elmo Hope, Sonny Clark, Oscar Peterson, Herbie Nichols, Dizzy Gillespie]
  tracks: |
    Cleopatra's Dream | 1959 | The Scene Changes | 4 | energetic, nocturnal
    Un Poco Loco | 1951 | | 5 | complex, energetic
    Parisian Thoroughfare | | | 4 | playful, sunny
- name: Charles Mingus
  country: US
  voice: none
  fame: 4
  genres: [jazz, post-bop, hard bop, avant-garde jazz, third stream]
  moods: [passionate, complex, raw]
  instruments: [bass, brass]
  sound: brawling, gospel-fired ensembles driven from the double bass
  kin: [Eric Dolphy, Duke Ellington, Thelonious Monk, Ornette Coleman, Art Blakey, Andrew Hill, Horace Tapscott]
  tracks: |
    Moanin' | 1960 | Blues & Roots | 5 | raw, energetic
    Goodbye Pork Pie Hat | 1959 | Mingus Ah Um | 1 | melancholic, nocturnal
    Better Git It in Your Soul | 1959 | Mingus Ah Um | 5 | euphoric, spiritual
    Haitian Fight Song | 1957 | The Clown | 4 | rebellious, passionate
    Myself When I Am Real | 1964 | Mingus Plays Piano | 2 | reflective, tender | | deep
- name: Bill Evans
  aliases: [Bill Evans Trio]
  country: US
  voice: none
  fame: 4
  genres: [jazz, cool jazz, modal jazz, post-bop, piano jazz]
  moods: [reflective, tender, melancholic]
  instruments: [piano]
  sound: hushed impressionist chords and conversational trio playing
  kin: [Keith Jarrett, Chet Baker, Ahmad Jamal, Brad Mehldau, Ryo Fukui, Miles Davis, Vince Guaraldi Trio, Jan Johansson]
  tracks: |
    Waltz for Debby | 1962 | Waltz for Debby | 2 | warm, tender
    My Foolish Heart | 1962 | Waltz for Debby | 1 | romantic, tender
    Peace Piece | 1959 | Everybody Digs Bill Evans | 1 | calm, meditative
    Autumn Leaves | 1960 | Portrait in Jazz | 3 | playful, bittersweet
    Nardis | 1961 | Explorations | 3 | reflective, nocturnal
    Gloria's Step | 1961 | Sunday at the Village Vanguard | 2 | mellow, complex
    Jade Visions | 1961 | Sunday at the Village Vanguard | 1 | sparse, meditative | | deep
    B Minor Waltz | 1981 | You Must Believe in Spring | 1 | sad, tender | | deep
- name: Dave Brubeck
  aliases: [The Dave Brubeck Quartet]
  country: US
  voice: none
  fame: 4
  genres: [jazz, cool jazz, west coast jazz, third stream]
  moods: [smooth, playful, complex]
  instruments: [piano, saxophone]
  sound: odd time signatures made as easy as a stroll
  kin: [Paul Desmond, Gerry Mulligan, Vince Guaraldi Trio, Stan Getz, Bill Evans, Ahmad Jamal, Chet Baker, Jimmy Giuffre]
  tracks: |
    Take Five | 1959 | Time Out | 3 | smooth, groovy
    Blue Rondo à la Turk | 1959 | Time Out | 4 | complex, playful
    Strange Meadow Lark | 1959 | Time Out | 2 | calm, warm
    Unsquare Dance | 1961 | Time Further Out | 4 | playful, quirky
    Koto Song | 1964 | Jazz Impressions of Japan | 1 | meditative, sparse | | deep
- name: Chet Baker
  country: US
  language: en
  voice: male
  fame: 4
  genres: [jazz, cool jazz, vocal jazz, west coast jazz]
  moods: [melancholic, romantic, nocturnal]
  instruments: [trumpet]
  sound: a fragile, boyish murmur and trumpet to match
  kin: [Paul Desmond, Gerry Mulligan, Bill Evans, Stan Getz, Miles Davis, Julie London, Matt Dennis, Blossom Dearie]
  tracks: |
    I Fall in Love Too Easily | 1954 | Chet Baker Sings | 1 | melancholic, tender | love
    My Funny Valentine | 1954 | Chet Baker Sings | 1 | melancholic, romantic | love
    But Not for Me | 1954 | Chet Baker Sings | 3 | bittersweet, playful | heartbreak
    I Get Along Without You Very Well | 1954 | Chet Baker Sings | 1 | sad, tender | heartbreak
    Almost Blue | | | 1 | sad, nocturnal | heartbreak
    It Could Happen to You | 1958 | It Could Happen to You | 2 | mellow, romantic | love
    Alone Together | 1959 | Chet | 1 | nocturnal, lonely | | instrumental
    'Tis Autumn | 1959 | Chet | 1 | mellow, tender | | instrumental; deep
- name: Stan Getz
  country: US
  voice: none
  fame: 4
  genres: [jazz, cool jazz, bossa nova]
  moods: [smooth, warm, mellow]
  instruments: [saxophone]
  sound: a feather-soft tenor that carried bossa nova north
  kin: [Paul Desmond, João Gilberto, Chet Baker, Gerry Mulligan, Antônio Carlos Jobim, Ben Webster, Dave Brubeck, Jimmy Giuffre]
  tracks: |
    The Girl from Ipanema | 1964 | Getz/Gilberto | 2 | sunny, smooth | longing | vocal; voice mixed; language en; with João Gilberto; with Astrud Gilberto
    Corcovado | 1964 | Getz/Gilberto | 1 | romantic, calm | love | vocal; voice mixed; language pt; with João Gilberto
    Desafinado | 1962 | Jazz Samba | 3 | sunny, smooth | | with Charlie Byrd
    Samba Triste | 1962 | Jazz Samba | 2 | melancholic, smooth | | with Charlie Byrd
    I'm Late, I'm Late | 1962 | Focus | 4 | tense, playful | | deep
- name: Paul Desmond
  country: US
  voice: none
  fame: 3
  genres: [jazz, cool jazz, west coast jazz]
  moods: [smooth, mellow, romantic]
  instruments: [saxophone]
  sound: an alto tone as dry as a martini
  kin: [Dave Brubeck, Stan Getz, Gerry Mulligan, Chet Baker, Jimmy Giuffre, Bill Evans]
  beyond: [Jim Hall]
  tracks: |
    Take Ten | 1963 | Take Ten | 3 | smooth, groovy
    Bossa Antigua | 1965 | Bossa Antigua | 2 | sunny, mellow
    Glad to Be Unhappy | 1965 | Glad to Be Unhappy | 1 | bittersweet, tender
- name: Gerry Mulligan
  country: US
  voice: none
  fame: 3
  genres: [jazz, cool jazz, west coast jazz]
  moods: [mellow, smooth, nocturnal]
  instruments: [saxophone]
  sound: light-footed baritone saxophone in airy counterpoint
  kin: [Chet Baker, Paul Desmond, Stan Getz, Dave Brubeck, Jimmy Giuffre, Ben Webster, Miles Davis]
  tracks: |
    Night Lights | 1963 | Night Lights | 1 | nocturnal, calm
    Prelude in E Minor | 1963 | Night Lights | 2 | mellow, melancholic
    Bernie's Tune | 1952 | | 4 | playful, smooth
- name: Art Blakey
  aliases: [Art Blakey & The Jazz Messengers]
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop]
  moods: [energetic, groovy, confident]
  instruments: [drums, trumpet]
  sound: thunderous press rolls pushing hungry young horn players
  kin: [Lee Morgan, Horace Silver, Cannonball Adderley, Hank Mobley, Clifford Brown, Wayne Shorter, Tina Brooks]
  tracks: |
    Moanin' | 1959 | Moanin' | 3 | groovy, confident
    Along Came Betty | 1959 | Moanin' | 2 | smooth, mellow
    A Night in Tunisia | 1961 | A Night in Tunisia | 5 | energetic, raw
- name: Sonny Rollins
  country: US
  voice: none
  fame: 4
  genres: [jazz, hard bop, bebop]
  moods: [confident, playful, warm]
  instruments: [saxophone]
  sound: a huge, witty tenor that never runs out of ideas
  kin: [Dexter Gordon, John Coltrane, Hank Mobley, Clifford Brown, Thelonious Monk, Charlie Parker, Cannonball Adderley, Tina Brooks, Ike Quebec]
  tracks: |
    St. Thomas | 1957 | Saxophone Colossus | 4 | sunny, happy
    You Don't Know What Love Is | 1957 | Saxophone Colossus | 2 | nocturnal, passionate
    Blue 7 | 1957 | Saxophone Colossus | 2 | mellow, groovy
    I'm an Old Cowhand | 1957 | Way Out West | 3 | playful, quirky
    Without a Song | 1962 | The Bridge | 3 | warm, smooth
- name: Cannonball Adderley
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop, soul jazz]
  moods: [warm, groovy, happy]
  instruments: [saxophone]
  sound: jubilant, blues-soaked alto with a preacher's warmth
  kin: [Art Blakey, Horace Silver, Miles Davis, Lee Morgan, Charlie Parker, Hank Mobley, Sonny Rollins]
  tracks: |
    Autumn Leaves | 1958 | Somethin' Else | 2 | nocturnal, smooth | | with Miles Davis
    Mercy, Mercy, Mercy | | | 2 | warm, uplifting
    Work Song | 1960 | Them Dirty Blues | 4 | groovy, confident
- name: Lee Morgan
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop, soul jazz]
  moods: [groovy, confident]
  instruments: [trumpet]
  sound: cocky, crackling trumpet over boogaloo backbeats
  kin: [Art Blakey, Hank Mobley, Clifford Brown, Horace Silver, Donald Byrd, Booker Little]
  beyond: [Freddie Hubbard]
  tracks: |
    The Sidewinder | 1964 | The Sidewinder | 4 | groovy, danceable
    Ceora | 1967 | Cornbread | 2 | romantic, smooth
    Search for the New Land | 1966 | Search for the New Land | 2 | spiritual, reflective
- name: Horace Silver
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop, soul jazz]
  moods: [groovy, warm]
  instruments: [piano]
  sound: funky, hummable themes with a Cape Verdean lilt
  kin: [Art Blakey, Lee Morgan, Cannonball Adderley, Sonny Clark, Hank Mobley, Duke Pearson, Donald Byrd]
  tracks: |
    Song for My Father | 1965 | Song for My Father | 3 | groovy, warm
    Peace | 1959 | Blowin' the Blues Away | 1 | calm, tender
    Sister Sadie | 1959 | Blowin' the Blues Away | 4 | happy, energetic
- name: Hank Mobley
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop, soul jazz]
  moods: [warm, smooth, groovy]
  instruments: [saxophone]
  sound: a round, unhurried tenor at the heart of Blue Note
  kin: [Dexter Gordon, Tina Brooks, Lee Morgan, Sonny Clark, Sonny Rollins, Art Blakey, Ike Quebec]
  tracks: |
    Remember | 1960 | Soul Station | 3 | warm, happy
    This I Dig of You | 1960 | Soul Station | 4 | sunny, energetic
    Recado Bossa Nova | 1966 | Dippin' | 4 | groovy, danceable
- name: Dexter Gordon
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop, bebop]
  moods: [warm, confident, nocturnal]
  instruments: [saxophone]
  sound: a towering tenor that lounges behind the beat
  kin: [Sonny Rollins, Hank Mobley, Ben Webster, Ike Quebec, John Coltrane, Sonny Clark, Charlie Parker]
  tracks: |
    Cheese Cake | 1962 | Go | 4 | confident, groovy
    I Guess I'll Hang My Tears Out to Dry | 1962 | Go | 1 | melancholic, nocturnal
    Scrapple from the Apple | 1963 | Our Man in Paris | 4 | energetic, playful
- name: Wayne Shorter
  country: US
  voice: none
  fame: 3
  genres: [jazz, post-bop, modal jazz]
  moods: [reflective, complex, nocturnal]
  instruments: [saxophone]
  sound: elliptical melodies floating over mysterious harmony
  kin: [Herbie Hancock, Miles Davis, John Coltrane, McCoy Tyner, Andrew Hill, Weather Report]
  beyond: [Joe Henderson]
  tracks: |
    Footprints | 1967 | Adam's Apple | 3 | hypnotic, nocturnal
    Speak No Evil | 1966 | Speak No Evil | 3 | confident, complex
    Infant Eyes | 1966 | Speak No Evil | 1 | tender, dreamy
- name: Clifford Brown
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop, bebop]
  moods: [happy, warm, energetic]
  instruments: [trumpet]
  sound: fat-toned, flawless trumpet brimming with good cheer
  kin: [Lee Morgan, Dizzy Gillespie, Booker Little, Sonny Rollins, Art Blakey, Charlie Parker, Helen Merrill]
  tracks: |
    Joy Spring | 1954 | Clifford Brown & Max Roach | 3 | happy, sunny | | with Max Roach
    Sandu | 1955 | Study in Brown | 3 | groovy, warm | | with Max Roach
    Cherokee | 1955 | Study in Brown | 5 | energetic, complex | | with Max Roach
- name: Oscar Peterson
  aliases: [Oscar Peterson Trio]
  country: CA
  voice: none
  fame: 4
  genres: [jazz, swing, bebop, piano jazz]
  moods: [happy, warm, groovy]
  instruments: [piano]
  sound: hard-swinging piano of effortless speed and bluesy joy
  kin: [Ahmad Jamal, Bud Powell, Count Basie, Bill Evans, Vince Guaraldi Trio, Ryo Fukui, Hiromi]
  tracks: |
    C Jam Blues | 1963 | Night Train | 4 | happy, groovy
    Hymn to Freedom | 1963 | Night Train | 2 | hopeful, spiritual
    Night Train | 1963 | Night Train | 2 | groovy, nocturnal
    You Look Good to Me | 1964 | We Get Requests | 3 | warm, playful
    Wheatland | 1964 | Canadiana Suite | 2 | mellow, warm | | deep
- name: Ahmad Jamal
  aliases: [Ahmad Jamal Trio]
  country: US
  voice: none
  fame: 3
  genres: [jazz, cool jazz, post-bop, piano jazz]
  moods: [smooth, groovy, mellow]
  instruments: [piano]
  sound: poised trio grooves that make drama out of space
  kin: [Bill Evans, Oscar Peterson, Ryo Fukui, Vince Guaraldi Trio, McCoy Tyner, Miles Davis, Robert Glasper]
  tracks: |
    Poinciana | 1958 | At the Pershing: But Not for Me | 2 | hypnotic, warm
    The Awakening | 1970 | The Awakening | 3 | reflective, groovy
    I Love Music | 1970 | The Awakening | 2 | lush, reflective
- name: Vince Guaraldi Trio
  aliases: [Vince Guaraldi]
  country: US
  voice: none
  fame: 3
  genres: [jazz, cool jazz, west coast jazz, piano jazz]
  moods: [warm, nostalgic, playful]
  instruments: [piano]
  sound: cosy, wistful piano jazz for the Peanuts gang
  kin: [Dave Brubeck, Bill Evans, Oscar Peterson, Ahmad Jamal, Ryo Fukui, Paul Desmond, Jan Johansson]
  tracks: |
    Linus and Lucy | 1965 | A Charlie Brown Christmas | 4 | happy, playful | | from A Charlie Brown Christmas
    Christmas Time Is Here (Instrumental) | 1965 | A Charlie Brown Christmas | 1 | nostalgic, calm | christmas | from A Charlie Brown Christmas
    O Tannenbaum | 1965 | A Charlie Brown Christmas | 2 | warm, mellow | christmas | from A Charlie Brown Christmas
    Cast Your Fate to the Wind | 1962 | Jazz Impressions of Black Orpheus | 2 | sunny, reflective
- name: Wes Montgomery
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop, soul jazz]
  moods: [smooth, warm, groovy]
  instruments: [electric guitar]
  sound: velvet octaves picked with a bare thumb
  kin: [Grant Green, Kenny Burrell, George Benson, Jimmy Smith, Pat Metheny, Django Reinhardt]
  beyond: [Joe Pass]
  tracks: |
    Four on Six | 1960 | The Incredible Jazz Guitar of Wes Montgomery | 4 | groovy, energetic
    Polka Dots and Moonbeams | 1960 | The Incredible Jazz Guitar of Wes Montgomery | 1 | romantic, tender
    Bumpin' on Sunset | 1966 | Tequila | 2 | smooth, nocturnal
- name: Grant Green
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop, soul jazz]
  moods: [groovy, mellow]
  instruments: [electric guitar]
  sound: clean single-note guitar lines steeped in blues
  kin: [Kenny Burrell, Wes Montgomery, Jimmy Smith, Ike Quebec, Sonny Clark, George Benson, Hank Mobley]
  tracks: |
    Idle Moments | 1965 | Idle Moments | 1 | nocturnal, mellow
    Jean de Fleur | 1965 | Idle Moments | 4 | energetic, groovy
    Sookie Sookie | 1970 | Alive! | 4 | groovy, danceable | | genre jazz-funk
- name: Kenny Burrell
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop, soul jazz]
  moods: [nocturnal, smooth]
  instruments: [electric guitar]
  sound: after-hours blues guitar with the lights turned low
  kin: [Grant Green, Wes Montgomery, Jimmy Smith, Ike Quebec, T-Bone Walker, Hank Mobley, George Benson]
  tracks: |
    Chitlins con Carne | 1963 | Midnight Blue | 3 | groovy, nocturnal
    Midnight Blue | 1963 | Midnight Blue | 3 | smooth, nocturnal
    Soul Lament | 1963 | Midnight Blue | 1 | lonely, sparse
- name: Jimmy Smith
  country: US
  voice: none
  fame: 3
  genres: [jazz, soul jazz, hard bop]
  moods: [groovy, warm]
  instruments: [organ]
  sound: greasy, churchy Hammond organ workouts
  kin: [Kenny Burrell, Grant Green, Wes Montgomery, Cannonball Adderley, Horace Silver, Lee Morgan, Ike Quebec]
  tracks: |
    Back at the Chicken Shack | 1963 | Back at the Chicken Shack | 3 | groovy, warm
    The Cat | 1964 | The Cat | 4 | groovy, playful
    Root Down (And Get It) | 1972 | Root Down | 4 | groovy, danceable
- name: Ben Webster
  country: US
  voice: none
  fame: 3
  genres: [jazz, swing]
  moods: [romantic, warm, nocturnal]
  instruments: [saxophone]
  sound: ballads that are half tenor saxophone, half breath
  kin: [Ike Quebec, Dexter Gordon, Duke Ellington, Stan Getz, Oscar Peterson, Gerry Mulligan]
  beyond: [Coleman Hawkins]
  tracks: |
    Soulville | | Soulville | 2 | nocturnal, sensual
    Tenderly | | King of the Tenors | 1 | romantic, tender
    When Your Lover Has Gone | 1959 | Ben Webster Meets Oscar Peterson | 2 | mellow, bittersweet
- name: Sonny Clark
  country: US
  voice: none
  fame: 2
  genres: [jazz, hard bop, bebop]
  moods: [groovy, smooth]
  instruments: [piano]
  sound: crisp, strutting piano with a bluesy shadow
  kin: [Bud Powell, Horace Silver, Hank Mobley, Tina Brooks, Elmo Hope, Grant Green, Duke Pearson]
  tracks: |
    Cool Struttin' | 1958 | Cool Struttin' | 3 | groovy, confident
    Blue Minor | 1958 | Cool Struttin' | 4 | nocturnal, groovy
    Melody for C | 1962 | Leapin' and Lopin' | 3 | sunny, smooth
- name: Tina Brooks
  country: US
  voice: none
  fame: 1
  genres: [jazz, hard bop]
  moods: [groovy, bittersweet]
  instruments: [saxophone]
  sound: a keening, soulful tenor heard on too few records
  kin: [Hank Mobley, Sonny Clark, Ike Quebec, Lee Morgan, Dexter Gordon, Art Blakey, Kenny Burrell]
  tracks: |
    Good Old Soul | 1960 | True Blue | 3 | groovy, nocturnal
    True Blue | 1960 | True Blue | 3 | groovy, playful
    Theme for Doris | 1960 | True Blue | 3 | bittersweet, smooth
- name: Ike Quebec
  country: US
  voice: none
  fame: 2
  genres: [jazz, soul jazz, hard bop]
  moods: [nocturnal, sensual, warm]
  instruments: [saxophone]
  sound: smoky, big-hearted tenor for closing time
  kin: [Ben Webster, Grant Green, Dexter Gordon, Kenny Burrell, Hank Mobley, Stan Getz, Tina Brooks]
  tracks: |
    Blue and Sentimental | | Blue & Sentimental | 1 | nocturnal, romantic
    Loie | 1962 | Bossa Nova Soul Samba | 2 | sensual, mellow
    Heavy Soul | 1962 | Heavy Soul | 3 | groovy, nocturnal
- name: Ryo Fukui
  aliases: [福居良]
  country: JP
  voice: none
  fame: 2
  genres: [jazz, modal jazz, hard bop, japanese jazz, piano jazz]
  moods: [warm, mellow, uplifting]
  instruments: [piano]
  sound: bright, tumbling trio piano from a self-taught Sapporo player
  kin: [Bill Evans, Ahmad Jamal, Hiroshi Suzuki, Oscar Peterson, Bud Powell, Vince Guaraldi Trio, Jiro Inagaki]
  tracks: |
    Early Summer | 1976 | Scenery | 4 | uplifting, energetic
    Scenery | 1976 | Scenery | 2 | reflective, mellow
    Mellow Dream | 1977 | Mellow Dream | 3 | warm, dreamy
- name: Elmo Hope
  country: US
  voice: none
  fame: 1
  genres: [jazz, bebop, hard bop, piano jazz]
  moods: [complex, reflective]
  instruments: [piano]
  sound: brittle, sidelong bop tunes from Monk's inner circle
  kin: [Herbie Nichols, Bud Powell, Thelonious Monk, Sonny Clark, Andrew Hill, Clifford Brown, Tina Brooks]
  tracks: |
    Barfly | | Elmo Hope Trio | 1 | nocturnal, melancholic
    Minor Bertha | | Elmo Hope Trio | 4 | complex, energetic
- name: Herbie Nichols
  country: US
  voice: none
  fame: 1
  genres: [jazz, bebop, post-bop, piano jazz]
  moods: [quirky, complex]
  instruments: [piano]
  sound: sly, knotty piano miniatures in dialogue with the drums
  kin: [Thelonious Monk, Elmo Hope, Andrew Hill, Bud Powell, Sonny Clark, Charles Mingus, Duke Ellington]
  tracks: |
    The Third World | 1955 | | 4 | complex, quirky
    House Party Starting | 1956 | Herbie Nichols Trio | 3 | playful, nocturnal
    The Lady Sings the Blues | 1956 | Herbie Nichols Trio | 2 | bittersweet, reflective
- name: Booker Little
  country: US
  voice: none
  fame: 1
  genres: [jazz, hard bop, post-bop]
  moods: [melancholic, complex]
  instruments: [trumpet]
  sound: pure, sorrowing trumpet over bittersweet dissonance
  kin: [Eric Dolphy, Clifford Brown, Lee Morgan, Andrew Hill, Charles Mingus, Wayne Shorter, Miles Davis]
  tracks: |
    Man of Words | 1961 | Out Front | 1 | sad, sparse
    We Speak | 1961 | Out Front | 3 | complex, passionate
    Strength and Sanity | 1961 | Out Front | 1 | melancholic, reflective
- name: Jan Johansson
  country: SE
  voice: none
  fame: 2
  genres: [jazz, cool jazz, nordic folk, piano jazz]
  moods: [sparse, calm, melancholic]
  instruments: [piano, bass]
  sound: Swedish folk tunes pared down to piano and bass
  kin: [Esbjörn Svensson Trio, Tord Gustavsen, Bill Evans, Svaneborg Kardyb, Vince Guaraldi Trio, Jimmy Giuffre, Mathias Eick]
  tracks: |
    Visa från Utanmyra | 1964 | Jazz på svenska | 1 | melancholic, sparse
    Emigrantvisa | 1964 | Jazz på svenska | 2 | bittersweet, calm
    Berg-Kirstis polska | 1964 | Jazz på svenska | 2 | playful, sparse
- name: Jimmy Giuffre
  country: US
  voice: none
  fame: 2
  genres: [jazz, cool jazz, third stream]
  moods: [sparse, mellow]
  instruments: [clarinet]
  sound: drummerless, folk-tinged chamber jazz in a low murmur
  kin: [Gerry Mulligan, Paul Desmond, Bill Frisell, Chet Baker, Jan Johansson, Bill Evans, Stan Getz]
  tracks: |
    The Train and the River | 1957 | The Jimmy Giuffre 3 | 3 | playful, warm
    Jesus Maria | 1961 | Fusion | 1 | sparse, reflective
    Emphasis | 1961 | Fusion | 2 | complex, sparse
- name: Duke Pearson
  country: US
  voice: none
  fame: 2
  genres: [jazz, hard bop, soul jazz]
  moods: [smooth, warm]
  instruments: [piano]
  sound: graceful, songlike arrangements from Blue Note's back room
  kin: [Donald Byrd, Horace Silver, Sonny Clark, Grant Green, Lee Morgan, Herbie Hancock, Hank Mobley]
  tracks: |
    After the Rain | 1967 | Sweet Honey Bee | 1 | calm, tender
    Sweet Honey Bee | 1967 | Sweet Honey Bee | 3 | sunny, groovy
    The Phantom | 1968 | The Phantom | 3 | hypnotic, nocturnal
- name: Scott Joplin
  country: US
  voice: none
  fame: 4
  genres: [jazz, ragtime]
  moods: [playful, nostalgic]
  sound: courtly, syncopated piano rags
  kin: [Jelly Roll Morton, Fats Waller, Art Tatum, George Gershwin, Sidney Bechet, Louis Armstrong, Duke Ellington]
  tracks: |
    The Entertainer | 1902 | | 3 | playful | | from The Sting
    Maple Leaf Rag | 1899 | | 4 | happy
    Solace | 1909 | | 1 | bittersweet
- name: Jelly Roll Morton
  country: US
  voice: none
  fame: 3
  genres: [jazz, dixieland, ragtime]
  moods: [playful, energetic]
  sound: tightly plotted New Orleans stomps with a Spanish tinge
  kin: [Scott Joplin, Sidney Bechet, Louis Armstrong, Fats Waller, Duke Ellington, Art Tatum]
  tracks: |
    Black Bottom Stomp | 1926 | | 5 | energetic
    King Porter Stomp | 1923 | | 4 | playful
    The Crave | 1939 | | 2 | sensual
- name: Art Tatum
  country: US
  voice: none
  fame: 3
  genres: [jazz, swing, stride, piano jazz]
  moods: [complex, playful]
  sound: torrents of notes that sound like two pianists
  kin: [Oscar Peterson, Fats Waller, Bud Powell, Jelly Roll Morton, Duke Ellington, Thelonious Monk, Scott Joplin]
  tracks: |
    Tea for Two | 1933 | | 4 | playful
    Tiger Rag | 1933 | | 5 | complex
    Willow Weep for Me | 1949 | | 2 | reflective
- name: Artie Shaw
  country: US
  voice: none
  fame: 3
  genres: [jazz, swing, big band]
  moods: [romantic, smooth]
  sound: a liquid clarinet soaring over elegant dance bands
  kin: [Benny Goodman, Glenn Miller, Duke Ellington, Count Basie, Sidney Bechet, Django Reinhardt]
  tracks: |
    Begin the Beguine | 1938 | | 3 | romantic
    Frenesi | 1940 | | 3 | lush
    Nightmare | 1938 | | 2 | dark
- name: Big Bad Voodoo Daddy
  country: US
  language: en
  voice: male
  fame: 2
  genres: [jazz, swing, swing revival, jump blues]
  moods: [playful, danceable]
  sound: zoot-suited horn riffs and cocktail patter
  kin: [Squirrel Nut Zippers, The Brian Setzer Orchestra, Louis Prima, Stray Cats, Benny Goodman, Caravan Palace, Count Basie]
  tracks: |
    Go Daddy-O | 1998 | Big Bad Voodoo Daddy | 5 | danceable
    You & Me & the Bottle Makes 3 Tonight (Baby) | 1998 | Big Bad Voodoo Daddy | 5 | playful | drinking
    Mr. Pinstripe Suit | 1998 | Big Bad Voodoo Daddy | 5 | confident
- name: Squirrel Nut Zippers
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [jazz, swing, swing revival, dixieland]
  moods: [quirky, playful]
  sound: ramshackle hot jazz with a whiff of brimstone
  kin: [Big Bad Voodoo Daddy, The Brian Setzer Orchestra, Fats Waller, Louis Prima, Django Reinhardt, Andrew Bird, Caravan Palace]
  tracks: |
    Hell | 1996 | Hot | 4 | playful | death
    Put a Lid on It | 1996 | Hot | 4 | playful
    Ghost of Stephen Foster | 1998 | Perennial Favorites | 5 | eerie, playful
- name: The Brian Setzer Orchestra
  country: US
  language: en
  voice: male
  fame: 3
  genres: [swing, swing revival, big band, rockabilly]
  moods: [energetic, danceable]
  sound: a Gretsch twanging in front of seventeen horns
  kin: [Stray Cats, Big Bad Voodoo Daddy, Louis Prima, Squirrel Nut Zippers, Bill Haley & His Comets, Glenn Miller]
  tracks: |
    Jump Jive an' Wail | 1998 | The Dirty Boogie | 5 | danceable | dancing
    The Dirty Boogie | 1998 | The Dirty Boogie | 5 | energetic
    Jingle Bells | 2002 | Boogie Woogie Christmas | 5 | happy | christmas
- name: Rebirth Brass Band
  country: US
  language: en
  voice: male
  fame: 2
  genres: [jazz, brass band, funk]
  moods: [groovy, euphoric]
  sound: sousaphone-driven funk from New Orleans street parades
  kin: [The Dirty Dozen Brass Band, The Meters, Dr. John, Sons of Kemet, Fanfare Ciocărlia, Louis Armstrong]
  tracks: |
    Do Whatcha Wanna | 1989 | Feel Like Funkin' It Up | 4 | happy | party
    Feel Like Funkin' It Up | 1989 | Feel Like Funkin' It Up | 4 | groovy | party
- name: The Dirty Dozen Brass Band
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [jazz, brass band, jazz-funk]
  moods: [groovy, energetic]
  sound: second-line marches spiked with bebop
  kin: [Rebirth Brass Band, The Meters, Dr. John, Dizzy Gillespie, Tower Of Power, Sons of Kemet]
  tracks: |
    My Feet Can't Fail Me Now | 1984 | My Feet Can't Fail Me Now | 5 | energetic | dancing
    Blackbird Special | 1984 | My Feet Can't Fail Me Now | 5 | groovy | | instrumental
