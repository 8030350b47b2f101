- name: Joy Division
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, post-punk, gothic rock]
  moods: [dark, tense, melancholic]
  sound: a haunted baritone over high melodic bass and cold, cavernous drums
  kin: [The Sound, Interpol, The Chameleons, New Order, Bauhaus, The Cure, The Comsat Angels, Magazine]
  tracks: |
    Love Will Tear Us Apart | 1980 | | 4 | melancholic, bittersweet | heartbreak
    Disorder | 1979 | Unknown Pleasures | 4 | tense, energetic | mental health
    She's Lost Control | 1979 | Unknown Pleasures | 3 | dark, hypnotic
    Atmosphere | 1980 | | 2 | melancholic, atmospheric | loneliness
    Transmission | 1979 | | 4 | tense, danceable | music, dancing
    New Dawn Fades | 1979 | Unknown Pleasures | 3 | dark, sad | mental health
    Decades | 1980 | Closer | 2 | dark, eerie | | deep
    The Eternal | 1980 | Closer | 1 | sad, dark | death | deep
- name: New Order
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [new wave, post-punk, synth-pop, alternative dance]
  moods: [danceable, bittersweet, euphoric]
  sound: singing basslines and offhand melancholy wired to club drum machines
  kin: [Joy Division, Depeche Mode, Pet Shop Boys, The Cure, LCD Soundsystem, The Psychedelic Furs, Happy Mondays, Cold Cave]
  tracks: |
    Blue Monday | 1983 | | 4 | danceable, hypnotic, dark
    Bizarre Love Triangle | 1986 | Brotherhood | 4 | danceable, euphoric, bittersweet | love
    Age of Consent | 1983 | Power, Corruption & Lies | 4 | energetic, bittersweet | heartbreak
    True Faith | 1987 | Substance | 4 | danceable, bittersweet | addiction
    Ceremony | 1981 | | 4 | bittersweet, uplifting
    Regret | 1993 | Republic | 3 | bittersweet, warm
    Your Silent Face | 1983 | Power, Corruption & Lies | 2 | dreamy, melancholic | | deep
    Elegia | 1985 | Low-Life | 1 | dark, cinematic | | instrumental; deep
- name: The Cure
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, post-punk, gothic rock, new wave, alternative rock]
  moods: [melancholic, romantic, atmospheric]
  sound: yelping lovesick pop and vast, rain-soaked gloom on chorused guitars
  kin: [Siouxsie and the Banshees, Echo & the Bunnymen, The Chameleons, Joy Division, The Smiths, New Order, Cocteau Twins, Sad Lovers & Giants]
  tracks: |
    Friday I'm in Love | 1992 | Wish | 4 | happy, romantic | love
    Just Like Heaven | 1987 | Kiss Me, Kiss Me, Kiss Me | 4 | romantic, euphoric | love
    Boys Don't Cry | 1979 | | 4 | bittersweet, energetic | heartbreak
    Lovesong | 1989 | Disintegration | 3 | romantic, melancholic | love
    Pictures of You | 1989 | Disintegration | 3 | nostalgic, melancholic, lush | longing
    A Forest | 1980 | Seventeen Seconds | 4 | dark, hypnotic, nocturnal | night
    Alone | 2024 | Songs of a Lost World | 2 | epic, melancholic | death
    The Same Deep Water as You | 1989 | Disintegration | 1 | sad, atmospheric | love | deep
    All Cats Are Grey | 1981 | Faith | 1 | atmospheric, lonely | | deep
- name: Talking Heads
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, new wave, post-punk, art rock]
  moods: [quirky, groovy, danceable]
  sound: twitchy art-school anxiety set to interlocking funk and African rhythms
  kin: [XTC, Television, LCD Soundsystem, Gang of Four, The Feelies, Pylon, David Bowie, Devo, Blondie]
  tracks: |
    Psycho Killer | 1977 | Talking Heads: 77 | 3 | tense, quirky, groovy | crime
    Once in a Lifetime | 1980 | Remain in Light | 4 | groovy, hypnotic, quirky | identity
    This Must Be the Place (Naive Melody) | 1983 | Speaking in Tongues | 3 | warm, romantic, groovy | love, home
    Burning Down the House | 1983 | Speaking in Tongues | 4 | danceable, energetic
    Road to Nowhere | 1985 | Little Creatures | 4 | uplifting, playful | road
    Heaven | 1979 | Fear of Music | 2 | reflective, bittersweet
    The Great Curve | 1980 | Remain in Light | 5 | groovy, complex | | deep
    Listening Wind | 1980 | Remain in Light | 2 | eerie, hypnotic | storytelling | deep
- name: U2
  country: IE
  language: en
  voice: male
  fame: 5
  genres: [rock, alternative rock, pop rock]
  moods: [anthemic, uplifting, passionate]
  sound: chiming delay-pedal guitar and open-throated hymns built for stadiums
  kin: [Simple Minds, Coldplay, Echo & the Bunnymen, R.E.M., The Killers, The Chameleons, Snow Patrol, James]
  tracks: |
    With or Without You | 1987 | The Joshua Tree | 3 | passionate, melancholic | love, longing
    One | 1991 | Achtung Baby | 2 | bittersweet, passionate | love
    I Still Haven't Found What I'm Looking For | 1987 | The Joshua Tree | 3 | spiritual, hopeful | faith
    Beautiful Day | 2000 | All That You Can't Leave Behind | 4 | uplifting, anthemic
    Sunday Bloody Sunday | 1983 | War | 4 | angry, anthemic | protest, war
    Where the Streets Have No Name | 1987 | The Joshua Tree | 4 | epic, euphoric | freedom
    Running to Stand Still | 1987 | The Joshua Tree | 1 | sad, tender | addiction | deep
    Acrobat | 1991 | Achtung Baby | 4 | dark, passionate | | deep
- name: XTC
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, new wave, post-punk, art pop, zolo]
  moods: [quirky, playful, complex]
  sound: jerky English wit that ripened into ornate pastoral pop
  kin: [Talking Heads, The Soft Boys, Game Theory, The dB's, Blur, Cleaners From Venus, Squeeze]
  tracks: |
    Making Plans for Nigel | 1979 | Drums and Wires | 3 | quirky, groovy | work, family
    Dear God | 1986 | | 3 | angry, passionate | faith
    Senses Working Overtime | 1982 | English Settlement | 4 | playful, uplifting
- name: Siouxsie and the Banshees
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [rock, post-punk, gothic rock]
  moods: [dark, hypnotic, passionate]
  sound: an imperious wail over tribal drums and spidery flanged guitar
  kin: [The Cure, Bauhaus, Xmal Deutschland, Cocteau Twins, Magazine, Savages, The Sisters of Mercy]
  tracks: |
    Spellbound | 1981 | Juju | 5 | dark, energetic
    Cities in Dust | 1985 | Tinderbox | 4 | dark, danceable | history
    Happy House | 1980 | Kaleidoscope | 3 | eerie, quirky | family
    Hong Kong Garden | 1978 | | 4 | energetic, playful
    Night Shift | 1981 | Juju | 3 | dark, eerie | night, crime | deep; explicit
- name: Echo & the Bunnymen
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, post-punk, new wave, neo-psychedelia]
  moods: [nocturnal, passionate, atmospheric]
  sound: grand moonlit crooning over shimmering guitar and sweeping strings
  kin: [The Chameleons, The Sound, The Psychedelic Furs, The Cure, The Church, The Comsat Angels, U2]
  tracks: |
    The Killing Moon | 1984 | Ocean Rain | 3 | nocturnal, romantic, dark | night | from Donnie Darko
    Lips Like Sugar | 1987 | Echo & the Bunnymen | 4 | romantic, anthemic | desire
    The Cutter | 1983 | Porcupine | 4 | tense, anthemic
    Bring On the Dancing Horses | 1985 | | 3 | dreamy, lush | | from Pretty in Pink
    Ocean Rain | 1984 | Ocean Rain | 2 | epic, melancholic | sea | deep
- name: Gang of Four
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-punk, dance-punk]
  moods: [tense, groovy, rebellious]
  sound: splintered guitar and dry funk bass beneath Marxist slogans
  kin: [Wire, Au Pairs, Delta 5, Mission of Burma, Pylon, Public Image Ltd., Bloc Party]
  tracks: |
    Damaged Goods | 1978 | Entertainment! | 4 | danceable, tense | desire
    Natural's Not in It | 1979 | Entertainment! | 4 | groovy, rebellious | protest
    I Found That Essence Rare | 1979 | Entertainment! | 5 | energetic, rebellious | protest
- name: Wire
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-punk, art punk]
  moods: [tense, quirky, raw]
  sound: punk cut down to cryptic miniatures, then stretched into cool abstraction
  kin: [Gang of Four, Magazine, The Fall, Mission of Burma, Elastica, Omni, Parquet Courts]
  tracks: |
    Outdoor Miner | 1978 | Chairs Missing | 3 | dreamy, quirky | nature
    Ex Lion Tamer | 1977 | Pink Flag | 4 | energetic, raw
    The 15th | 1979 | 154 | 3 | melancholic, hypnotic
- name: Television
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-punk, art punk]
  moods: [complex, nocturnal, tense]
  sound: two clean, wiry guitars spiralling around strangled street poetry
  kin: [The Feelies, Talking Heads, The Velvet Underground, Wire, Felt, Ought, The Strokes, Patti Smith]
  tracks: |
    Marquee Moon | 1977 | Marquee Moon | 3 | epic, hypnotic, complex | night
    See No Evil | 1977 | Marquee Moon | 4 | energetic, confident
    Days | 1978 | Adventure | 2 | warm, reflective | | deep
- name: The Fall
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-punk, art punk]
  moods: [raw, quirky, hypnotic]
  sound: slurred Mancunian rants over relentless, repetitive garage riffs
  kin: [Wire, Public Image Ltd., Protomartyr, Pavement, The Birthday Party, Parquet Courts, Pere Ubu]
  tracks: |
    Totally Wired | 1980 | | 4 | raw, tense
    Blindness | 2005 | Fall Heads Roll | 4 | hypnotic, heavy
    Bill Is Dead | 1990 | Extricate | 2 | tender, reflective | | deep
- name: Public Image Ltd.
  aliases: [PiL]
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-punk, experimental rock]
  moods: [tense, hypnotic, rebellious]
  sound: dub-deep bass, metallic guitar scrape and a sneering wail
  kin: [Gang of Four, Killing Joke, The Slits, Magazine, The Fall, This Heat]
  beyond: [The Pop Group]
  tracks: |
    Rise | 1986 | Album | 3 | anthemic, rebellious | protest
    Public Image | 1978 | Public Image: First Issue | 4 | rebellious, energetic | identity
    Poptones | 1979 | Metal Box | 3 | hypnotic, eerie | crime
- name: Magazine
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, new wave]
  moods: [tense, dark, quirky]
  sound: arch literary paranoia with icy keyboards and serrated guitar
  kin: [Wire, Public Image Ltd., The Sound, Siouxsie and the Banshees, Josef K, Joy Division, Buzzcocks]
  tracks: |
    Shot by Both Sides | 1978 | Real Life | 5 | tense, energetic
    The Light Pours Out of Me | 1978 | Real Life | 3 | dark, hypnotic
    A Song from Under the Floorboards | 1980 | The Correct Use of Soap | 3 | dark, groovy | identity
- name: The Chameleons
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, gothic rock]
  moods: [atmospheric, passionate, melancholic]
  sound: twin echoing guitars weaving huge skies over urgent, yearning vocals
  kin: [The Sound, Sad Lovers & Giants, The Comsat Angels, Echo & the Bunnymen, Kitchens of Distinction, Interpol, The Church]
  tracks: |
    Swamp Thing | 1986 | Strange Times | 3 | epic, atmospheric
    Second Skin | 1983 | Script of the Bridge | 3 | dreamy, epic | death
    Up the Down Escalator | 1983 | Script of the Bridge | 4 | anthemic, tense
- name: The Sound
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, new wave]
  moods: [passionate, tense, melancholic]
  sound: desperate, clear-eyed anthems with taut bass and cold keyboards
  kin: [The Chameleons, The Comsat Angels, Joy Division, Echo & the Bunnymen, Sad Lovers & Giants, Magazine, Editors]
  tracks: |
    I Can't Escape Myself | 1980 | Jeopardy | 3 | tense, dark | mental health
    Winning | 1981 | From the Lions Mouth | 3 | passionate, hopeful | perseverance
    Total Recall | 1985 | Heads and Hearts | 3 | melancholic, passionate | longing
- name: The Comsat Angels
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, new wave]
  moods: [tense, sparse, dark]
  sound: ringing harmonics and heavy drums in wide, wary empty spaces
  kin: [The Sound, The Chameleons, Joy Division, Sad Lovers & Giants, Echo & the Bunnymen, Interpol, Editors]
  tracks: |
    Independence Day | 1980 | Waiting for a Miracle | 3 | tense, atmospheric
    Total War | 1980 | Waiting for a Miracle | 3 | sparse, tense
    Eye Dance | 1981 | Sleep No More | 4 | dark, tense
- name: Sad Lovers & Giants
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, gothic rock]
  moods: [melancholic, atmospheric, dreamy]
  sound: misty pastoral gloom with glassy arpeggios and stray saxophone
  kin: [The Chameleons, The Sound, Asylum Party, The Cure, The Comsat Angels, The Church]
  beyond: [And Also the Trees]
  tracks: |
    Things We Never Did | 1982 | | 3 | melancholic, atmospheric | longing
    Imagination | 1981 | | 3 | dreamy, melancholic
    Colourless Dream | | | 4 | atmospheric, tense
- name: The Psychedelic Furs
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, new wave, post-punk]
  moods: [romantic, bittersweet, nostalgic]
  sound: a sandpaper drawl over smeared saxophone and romantic guitar haze
  kin: [Echo & the Bunnymen, The Cure, The Church, New Order, The Sound, Simple Minds, The Chameleons]
  tracks: |
    Love My Way | 1982 | Forever Now | 3 | dreamy, danceable | love, identity | from Call Me by Your Name
    Pretty in Pink | 1981 | Talk Talk Talk | 4 | bittersweet, energetic | storytelling | from Pretty in Pink
    The Ghost in You | 1984 | Mirror Moves | 3 | romantic, dreamy | love
- name: Killing Joke
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-punk, industrial rock]
  moods: [dark, heavy, aggressive]
  sound: apocalyptic chants over pounding toms and sheet-metal guitar
  kin: [Public Image Ltd., The Sisters of Mercy, Bauhaus, Big Black, Ministry, Joy Division, Fields of the Nephilim]
  tracks: |
    Love Like Blood | 1985 | Night Time | 4 | dark, anthemic
    Eighties | 1984 | Night Time | 4 | energetic, rebellious | protest
    Requiem | 1980 | Killing Joke | 3 | heavy, dark
- name: The Raincoats
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [rock, post-punk, art punk]
  moods: [raw, quirky, playful]
  sound: scraping violin and tumbling homemade harmonies that ignore every rule
  kin: [The Slits, Delta 5, Young Marble Giants, Au Pairs, Life Without Buildings, Beat Happening, Cate Le Bon]
  tracks: |
    Fairytale in the Supermarket | 1979 | | 4 | raw, playful
    Lola | 1979 | The Raincoats | 3 | playful, raw | storytelling
    The Void | 1979 | The Raincoats | 3 | eerie, raw
- name: The Slits
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [rock, post-punk, punk rock]
  moods: [rebellious, playful, groovy]
  sound: gleeful whoops and scratchy guitar over loose dub rhythms
  kin: [The Raincoats, Delta 5, Au Pairs, Public Image Ltd., X-Ray Spex, Pylon, ESG]
  tracks: |
    Typical Girls | 1979 | Cut | 4 | playful, rebellious | identity, protest
    I Heard It Through the Grapevine | 1979 | | 4 | groovy, raw | heartbreak
    Instant Hit | 1979 | Cut | 3 | quirky, groovy | addiction
- name: Delta 5
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [rock, post-punk, dance-punk]
  moods: [groovy, quirky, rebellious]
  sound: two bass guitars and deadpan overlapping put-downs
  kin: [Au Pairs, Gang of Four, The Slits, Pylon, The Raincoats, Dry Cleaning, ESG]
  tracks: |
    Mind Your Own Business | 1979 | | 4 | groovy, rebellious
    You | 1980 | | 4 | funny, energetic
    Anticipation | 1980 | | 4 | danceable, tense
- name: Au Pairs
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [rock, post-punk, dance-punk]
  moods: [tense, groovy, rebellious]
  sound: scathing sexual politics over lean, choppy funk
  kin: [Delta 5, Gang of Four, The Slits, Pylon, The Raincoats, Savages, Sleater-Kinney]
  tracks: |
    It's Obvious | 1981 | Playing with a Different Sex | 4 | groovy, rebellious | identity
    Headache for Michelle | 1981 | Playing with a Different Sex | 3 | hypnotic, dark
    Come Again | 1981 | Playing with a Different Sex | 4 | tense, funny | desire | explicit
- name: Young Marble Giants
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [post-punk, indie pop, lo-fi]
  moods: [sparse, calm, quirky]
  sound: hushed plain singing, muted guitar and a ticking homemade drum machine
  kin: [The Raincoats, The xx, Broadcast, Beat Happening, The Durutti Column, Stereolab]
  beyond: [Marine Girls]
  tracks: |
    Brand - New - Life | 1980 | Colossal Youth | 3 | sparse, bittersweet | heartbreak
    Final Day | 1980 | | 2 | sparse, eerie | war
    Searching for Mr. Right | 1980 | Colossal Youth | 2 | sparse, lonely | longing
- name: Pylon
  country: US
  language: en
  voice: female
  fame: 2
  genres: [rock, post-punk, dance-punk]
  moods: [danceable, raw, tense]
  sound: barked art-school slogans over stark, springy party grooves
  kin: [Gang of Four, Delta 5, The B-52's, Au Pairs, R.E.M., Omni, Life Without Buildings]
  tracks: |
    Crazy | 1981 | Chomp | 3 | hypnotic, passionate
    Cool | 1979 | | 4 | danceable, raw
    Feast on My Heart | 1980 | Gyrate | 4 | energetic, raw
- name: Mission of Burma
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, noise rock]
  moods: [noisy, anthemic, tense]
  sound: deafening brainy anthems scrambled by live tape loops
  kin: [Wire, Gang of Four, Sonic Youth, Protomartyr, Archers of Loaf, Unwound, Fugazi]
  tracks: |
    That's When I Reach for My Revolver | 1981 | Signals, Calls, and Marches | 4 | anthemic, tense
    Academy Fight Song | 1980 | | 4 | anthemic, rebellious
    Trem Two | 1982 | Vs. | 3 | hypnotic, dark
- name: This Heat
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [experimental rock, post-punk, art rock, avant-prog]
  moods: [tense, complex, eerie]
  sound: Cold War dread spliced from tape loops, chants and clattering drums
  kin: [Public Image Ltd., Women, black midi, Wire, Preoccupations, Can, Swans]
  tracks: |
    Paper Hats | 1981 | Deceit | 4 | tense, complex
    24 Track Loop | 1979 | This Heat | 3 | hypnotic, groovy | | instrumental
    S.P.Q.R. | 1981 | Deceit | 4 | tense, energetic | history
- name: The Durutti Column
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [post-punk, dream pop, art rock]
  moods: [dreamy, calm, melancholic]
  sound: rippling, echo-laden guitar sketches as delicate as watercolours
  kin: [Felt, Young Marble Giants, Cocteau Twins, Disco Inferno, Talk Talk, The Clientele, Bark Psychosis]
  tracks: |
    Sketch for Summer | 1980 | The Return of the Durutti Column | 2 | dreamy, sunny | | instrumental
    Otis | 1989 | Vini Reilly | 2 | ethereal, nostalgic
    Never Known | 1981 | LC | 2 | melancholic, dreamy
- name: Josef K
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, indie pop]
  moods: [tense, energetic, quirky]
  sound: trebly, frantically scrubbed guitars and existential Edinburgh crooning
  kin: [Orange Juice, Magazine, Franz Ferdinand, Gang of Four, The Wedding Present, Omni, The Feelies]
  tracks: |
    Sorry for Laughing | 1981 | | 4 | energetic, quirky
    It's Kinda Funny | 1980 | | 2 | melancholic, sparse
    Chance Meeting | | | 3 | bittersweet, romantic
- name: Nick Cave & The Bad Seeds
  aliases: [Nick Cave]
  country: AU
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, post-punk, art rock]
  moods: [dark, passionate, spiritual]
  sound: fire-and-brimstone murder tales and grave, grieving piano hymns
  kin: [The Birthday Party, Tindersticks, PJ Harvey, Mark Lanegan, Leonard Cohen, Tom Waits, Dirty Three, The Triffids]
  tracks: |
    Red Right Hand | 1994 | Let Love In | 3 | dark, eerie, groovy | storytelling | from Peaky Blinders
    Into My Arms | 1997 | The Boatman's Call | 1 | tender, romantic | love, faith
    O Children | 2004 | Abattoir Blues / The Lyre of Orpheus | 2 | spiritual, melancholic | | from Harry Potter and the Deathly Hallows
    Where the Wild Roses Grow | 1995 | Murder Ballads | 2 | dark, romantic | crime, storytelling | with Kylie Minogue
    The Mercy Seat | 1988 | Tender Prey | 4 | tense, dark | death, crime
    Bright Horses | 2019 | Ghosteen | 1 | sad, ethereal | grief
    The Ship Song | 1990 | The Good Son | 2 | romantic,tender | love
    Darker with the Day | 2001 | No More Shall We Part | 1 | melancholic,reflective | longing | deep
- name: The Birthday Party
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [rock, post-punk, noise rock, punk blues]
  moods: [aggressive, dark, raw]
  sound: feral swamp-blues howling over lurching bass and razor guitar
  kin: [Nick Cave & The Bad Seeds, The Jesus Lizard, Swans, Iceage, Bauhaus, The Fall, The Gun Club]
  tracks: |
    Release the Bats | 1981 | | 5 | aggressive, raw | halloween
    Nick the Stripper | 1981 | Prayers on Fire | 4 | dark, raw
    Junkyard | 1982 | Junkyard | 4 | heavy, noisy
- name: The Stranglers
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, new wave, punk, post-punk, pub rock]
  moods: [dark, groovy]
  sound: growling bass and baroque keyboard runs
  kin: [The Damned, Magazine, The Doors, Buzzcocks, The Jam, The Ruts]
  tracks: |
    Golden Brown | 1981 | La Folie | 2 | hypnotic,dreamy | addiction
    No More Heroes | 1977 | No More Heroes | 4 | energetic,rebellious | history
    Always the Sun | 1986 | Dreamtime | 3 | reflective,warm
- name: The The
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [post-punk, new wave, alternative rock]
  moods: [bittersweet, passionate]
  sound: feverish self-examination over richly arranged pop
  kin: [Echo & the Bunnymen, The Smiths, Talk Talk, New Order, The Psychedelic Furs, The Sound]
  tracks: |
    This Is the Day | 1983 | Soul Mining | 3 | bittersweet,hopeful | morning
    Uncertain Smile | 1982 | Soul Mining | 3 | bittersweet,groovy | longing
    Love Is Stronger Than Death | 1993 | Dusk | 2 | melancholic,hopeful | grief
- name: The Modern Lovers
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, proto-punk, garage rock]
  moods: [raw, playful]
  sound: two-chord drones about suburbia and wanting a girlfriend
  kin: [The Velvet Underground, Violent Femmes, Talking Heads, Television, The Feelies]
  tracks: |
    Roadrunner | 1976 | The Modern Lovers | 4 | euphoric,raw | road,night
    Pablo Picasso | 1976 | The Modern Lovers | 3 | funny,hypnotic | | explicit
    Hospital | 1976 | The Modern Lovers | 1 | sad,raw | longing
- name: John Cale
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, art rock, baroque pop]
  moods: [reflective, tense]
  sound: stately chamber pop that can crack into screams
  kin: [Lou Reed, The Velvet Underground, Brian Eno, Nico, Scott Walker, Kevin Ayers]
  tracks: |
    Paris 1919 | 1973 | Paris 1919 | 3 | lush,quirky | history
    Fear Is a Man's Best Friend | 1974 | Fear | 3 | tense,raw
    Andalucia | 1973 | Paris 1919 | 1 | tender,romantic | love
- name: Nico
  country: DE
  language: en
  voice: female
  fame: 3
  genres: [art rock, baroque pop, avant-folk]
  moods: [melancholic, eerie]
  sound: a glacial contralto over strings and harmonium drones
  kin: [The Velvet Underground, John Cale, Leonard Cohen, Scott Walker, Sibylle Baier, Brigitte Fontaine]
  tracks: |
    These Days | 1967 | Chelsea Girl | 2 | melancholic,reflective | loneliness | from The Royal Tenenbaums
    The Fairest of the Seasons | 1967 | Chelsea Girl | 2 | bittersweet,tender | farewell
    Janitor of Lunacy | 1970 | Desertshore | 1 | eerie,dark
- name: ESG
  country: US
  language: en
  voice: female
  fame: 2
  genres: [post-punk, dance-punk, no wave, funk]
  moods: [groovy, sparse]
  sound: skeletal Bronx funk of bass, drums and chants
  kin: [Delta 5, The Slits, Gang of Four, LCD Soundsystem, Pylon, Talking Heads, The Rapture]
  tracks: |
    Dance | 1983 | Come Away with ESG | 4 | groovy | dancing
    Moody | 1981 | ESG | 4 | hypnotic
    UFO | 1981 | ESG | 3 | eerie | | instrumental
- name: Pere Ubu
  country: US
  language: en
  voice: male
  fame: 2
  genres: [post-punk, art punk, experimental rock]
  moods: [quirky, tense]
  sound: rust-belt garage rock with bleating vocals and hissing synth
  kin: [Devo, Captain Beefheart & His Magic Band, Wire, The Fall, Television, This Heat, Mission of Burma]
  tracks: |
    Final Solution | 1976 | | 4 | dark | growing up
    Non-Alignment Pact | 1978 | The Modern Dance | 5 | noisy
    30 Seconds Over Tokyo | 1975 | | 3 | eerie | war
